//! The patterns that `#[select]` declares.

use core::fmt;

use super::Type;
use crate::table::{Family, PatternFunction, PatternRow, field, short};
use crate::{Operation, Processors, Subtarget};

/// A tree that an operation computes. It prints as in a definition, with its types filled in.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub(super) family: &'static Family,
    pub(super) row: &'static PatternRow,
}

impl Pattern {
    pub(crate) fn new(family: &'static Family, row: &'static PatternRow) -> Self {
        Pattern { family, row }
    }

    /// The operation that it selects.
    pub fn operation(&self) -> Operation {
        Operation::new(self.family, self.row.op)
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
        self.row.steps.as_chunks().0
    }

    /// The type of the value at its root; `None` for a store.
    pub(super) fn result(&self) -> Option<Type> {
        self.steps().first().and_then(value_type)
    }

    /// What one of the family's functions makes of constants.
    pub(super) fn call(&self, function: usize, constants: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
        match self.family.pattern_functions.get(function)? {
            PatternFunction::One(function) => function(*constants.first()?, ty, target),
            PatternFunction::Many(function) => function(constants, ty, target),
        }
    }

    pub(super) fn part(&self, step: &Step) -> Part {
        let (index, number) = (usize::from(step[1]), i32::from_le_bytes(field(step, 8)));
        let register = |index: usize| self.family.isa.registers.get(index).copied().unwrap_or("");
        match step[0] {
            kind @ (0 | 1) => Part::Operation {
                name: self.family.pattern_names.get(usize::from(short(step, 10))).copied().unwrap_or(""),
                ty: Type::from_code(short(step, 6)),
                from: Type::from_code(short(step, 8)),
                operands: index,
                commutes: kind == 1,
            },
            2 => Part::Leaf(Leaf::Field(index)),
            3 => Part::Leaf(Leaf::Index(index)),
            4 => Part::Leaf(Leaf::Immediate(index, usize::from(step[2]).checked_sub(1))),
            5 => Part::Leaf(Leaf::Implicit(register(index))),
            6 => Part::Number(number),
            7 => Part::Pin(index, Pin::Number(number)),
            8 => Part::Pin(index, Pin::Implicit(register(number as usize))),
            9 => Part::Pin(index, Pin::SameAs(number as usize)),
            kind => Part::Leaf(Leaf::Gathered {
                field: (kind == 10).then_some(index),
                function: usize::from(step[2]).saturating_sub(1),
                place: step[8],
            }),
        }
    }
}

/// Its kind, an index or a count, a function, the length of its subtree, the type of its value, and three numbers.
pub(super) type Step = [u8; 12];

/// `None` for an address or an index, whose type is up to the tree.
pub(super) fn value_type(step: &Step) -> Option<Type> {
    Type::from_code(short(step, 4))
}

/// The steps of each operand of the subtree that `steps` starts with.
pub(super) fn operands(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    let length = |steps: &[Step]| steps.first().map(|step| usize::from(step[3]));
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
