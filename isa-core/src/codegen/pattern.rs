//! The patterns that `#[select]` declares.

use core::fmt;

use isa_schema::{PatternStep, PatternStepView, StepKind};

use super::Type;
use crate::table::{Family, PatternFunction, PatternRow, entry};
use crate::{Operation, Processors, Subtarget};

/// A tree that an operation computes. It prints as in a definition, with its types filled in.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub(super) family: &'static Family,
    pub(super) row: &'static PatternRow,
}

impl Operation {
    /// The trees that it computes, on any processor.
    pub fn patterns(&self) -> impl Iterator<Item = Pattern> + use<> {
        let operation = *self;
        let all = self.family.patterns.rows.iter().map(move |row| Pattern::new(operation.family, row));
        all.filter(move |pattern| pattern.operation() == operation)
    }
}

impl Pattern {
    pub(crate) fn new(family: &'static Family, row: &'static PatternRow) -> Self {
        Pattern { family, row }
    }

    /// The operation that it selects.
    pub fn operation(&self) -> Operation {
        Operation::new(self.family, self.row.operation)
    }

    /// The processors on which it holds.
    pub fn processors(&self) -> Processors {
        Processors { isa: self.family.isa, mask: self.row.processors }
    }

    /// Its text, such as `wd = add.v4i32(ws, splat.v4i32(#imm))`.
    pub fn text(&self) -> &'static str {
        self.row.text
    }

    /// Whether it is for divergent values or for uniform ones; `None` if it makes no difference.
    pub fn is_divergent(&self) -> Option<bool> {
        self.row.divergent
    }

    /// The nodes of its tree, each before its operands, and then its pins.
    pub(super) fn steps(&self) -> &'static [Step] {
        self.row.steps
    }

    /// The type of the value at its root; `None` for a store.
    pub(super) fn result(&self) -> Option<Type> {
        self.steps().first().and_then(value_type)
    }

    /// What one of the family's functions makes of constants.
    pub(super) fn call(&self, function: usize, constants: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
        match self.family.patterns.functions.get(function)? {
            PatternFunction::One(function) => function(*constants.first()?, ty, target),
            PatternFunction::Many(function) => function(constants, ty, target),
        }
    }

    pub(super) fn part(&self, step: &'static Step) -> Part {
        let step = PatternStepView(step);
        let index = usize::from(step.index());
        let function = usize::from(step.function()).checked_sub(1);
        let argument = step.argument();
        let register = |index: usize| entry(self.family.isa.registers, index).copied().unwrap_or("");
        let operation = |commutes| Part::Operation {
            name: entry(self.family.patterns.names, step.name()).copied().unwrap_or(""),
            ty: Type::from_code(step.named_type()),
            from: Type::from_code(step.source_type()),
            operands: index,
            commutes,
        };
        let gathered = |field| Leaf::Gathered { field, function: function.unwrap_or(0), place: argument as u8 };
        match StepKind::from_code(step.kind()).unwrap_or(StepKind::Operation) {
            StepKind::Operation => operation(false),
            StepKind::CommutingOperation => operation(true),
            StepKind::Field => Part::Leaf(Leaf::Field(index)),
            StepKind::Index => Part::Leaf(Leaf::Index(index)),
            StepKind::Immediate => Part::Leaf(Leaf::Immediate(index, function)),
            StepKind::Implicit => Part::Leaf(Leaf::Implicit(register(index))),
            StepKind::Number => Part::Number(argument),
            StepKind::PinNumber => Part::Pin(index, Pin::Number(argument)),
            StepKind::PinImplicit => Part::Pin(index, Pin::Implicit(register(argument as usize))),
            StepKind::PinSameAs => Part::Pin(index, Pin::SameAs(argument as usize)),
            StepKind::GatheredIntoField => Part::Leaf(gathered(Some(index))),
            StepKind::Gathered => Part::Leaf(gathered(None)),
        }
    }
}

pub(super) type Step = [u8; PatternStep::SIZE];

/// `None` for an address or an index, whose type is up to the tree.
pub(super) fn value_type(step: &'static Step) -> Option<Type> {
    Type::from_code(PatternStepView(step).value_type())
}

/// The steps of each operand of the subtree that `steps` starts with.
pub(super) fn operands(steps: &'static [Step]) -> impl Iterator<Item = &'static [Step]> {
    let length = |steps: &'static [Step]| steps.first().map(|step| usize::from(PatternStepView(step).length()));
    let mut rest = length(steps).and_then(|length| steps.get(1..length)).unwrap_or(&[]);
    core::iter::from_fn(move || rest.split_off(..length(rest)?))
}

#[derive(Clone, Copy)]
pub(super) enum Part {
    Operation { name: &'static str, ty: Option<Type>, from: Option<Type>, operands: usize, commutes: bool },
    Leaf(Leaf),
    Number(i32),
    Pin(usize, Pin),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaf {
    /// Any value, in this field.
    Field(usize),
    /// The same, but no constant: one that no immediate took is out of range.
    Index(usize),
    /// A constant in this field, perhaps through one of the family's functions.
    Immediate(usize, Option<usize>),
    /// One of several constants that a function sees together, in the order of their places, or a shuffle's mask.
    Gathered {
        field: Option<usize>,
        function: usize,
        place: u8,
    },
    Implicit(&'static str),
}

/// The value of a field that is no leaf.
#[derive(Clone, Copy)]
pub(super) enum Pin {
    Number(i32),
    Implicit(&'static str),
    SameAs(usize),
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.row, other.row)
    }
}

impl Eq for Pattern {}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.operation())
    }
}
