//! The values that wait for layout, and what each comes to.

use std::rc::Rc;

use crate::choice::Choice;
use crate::evaluate::{Evaluator, Stage, Value};
use crate::section::Position;
use crate::source::{Source, Span};
use crate::{Error, Expr, Field, Reference, Relocation, abi};

#[derive(Default)]
pub(crate) struct Fixups {
    pub all: Vec<Fixup>,
    pub choices: Vec<Choice>,
    pub stated: Vec<Stated>,
    /// The texts that hold their statements, each with the index of the first fixup in it.
    sources: Vec<(usize, Rc<Source>)>,
    pub computed: Vec<Computed>,
    computed_inputs: usize,
}

/// A source may have millions, so what is large or shared is kept in [`Fixups`].
#[derive(Clone, Copy)]
pub(crate) struct Fixup {
    pub position: Position,
    size: u32,
    pub value: Expr,
    pub purpose: Purpose,
    /// Where its statement starts and ends.
    statement: (u32, u32),
}

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Data, or a place that the target fills.
    Field(Field),
    /// An instruction whose definition tells all that is needed, by the index of its choice.
    Instruction(u32),
    /// A `.reloc`, by its index.
    Stated(u32),
}

#[derive(Clone, Copy)]
pub(crate) struct Stated {
    pub offset: Expr,
    pub relocation: Relocation,
    /// Whether its type was given as a number, so that the target has no say in its symbol or its order.
    pub is_verbatim: bool,
}

type Writer = dyn FnOnce(&[i64], &mut [u8]) -> Result<(), (usize, Error)>;

/// Bytes that a target computes from numbers.
pub(crate) struct Computed {
    pub position: Position,
    pub size: usize,
    pub inputs: Vec<(Expr, Span)>,
    pub span: Span,
    pub write: Box<Writer>,
}

impl Fixup {
    pub fn size(&self) -> usize {
        self.size as usize
    }
}

impl Fixups {
    pub fn records(&self) -> usize {
        self.all.len() + self.computed_inputs
    }

    pub fn add(&mut self, position: Position, size: usize, value: Expr, purpose: Purpose, span: &Span) {
        if self.sources.last().is_none_or(|(_, latest)| !Rc::ptr_eq(latest, &span.source)) {
            self.sources.push((self.all.len(), span.source.clone()));
        }
        let statement = (span.range.start as u32, span.range.end as u32);
        self.all.push(Fixup { position, size: size as u32, value, purpose, statement });
    }

    pub fn add_choice(&mut self, choice: Choice) -> Purpose {
        self.choices.push(choice);
        Purpose::Instruction(self.choices.len() as u32 - 1)
    }

    pub fn add_stated(&mut self, stated: Stated) -> Purpose {
        self.stated.push(stated);
        Purpose::Stated(self.stated.len() as u32 - 1)
    }

    /// The statement of the fixup of that index.
    pub fn span(&self, index: usize) -> Span {
        let (_, source) = &self.sources[self.sources.partition_point(|(first, _)| *first <= index) - 1];
        let (start, end) = self.all[index].statement;
        Span { source: source.clone(), range: start as usize..end as usize }
    }

    pub fn add_computed(&mut self, computed: Computed) {
        self.computed_inputs += computed.inputs.len();
        self.computed.push(computed);
    }
}

/// What `expr` comes to at `position`: as the target sees it, and as a symbol with an addend.
pub(crate) fn reference(
    mut evaluator: Evaluator<'_>,
    position: Position,
    expr: Expr,
) -> Result<(Reference, Value), Error> {
    let mut value = evaluator.value(expr, Stage::Layout)?;
    let sections = evaluator.sections;
    let offset = sections.offset_of(position) as i64;
    let mut reference = Reference {
        value: None,
        distance: None,
        specifier: value.specifier,
        relative: false,
        symbol: value.plus,
        addend: value.constant,
        offset: offset as u64,
        defined: true,
        local: true,
    };
    if let Some(base) = value.minus {
        let in_own_section = evaluator.address_of(base).filter(|(section, _)| *section == position.section());
        if let Some((_, base)) = in_own_section.filter(|_| value.plus.is_some()) {
            value.minus = None;
            value.constant = value.constant.wrapping_add(offset.wrapping_sub(base));
            reference.relative = true;
        } else if let Some(number) = evaluator.number(value, Stage::Layout) {
            value = Value::number(number);
            reference.symbol = None;
        } else if evaluator.symbols[base].is_defined() {
            return Err(Error::new("only a label of this section, or of the other label's, can be subtracted"));
        } else {
            return Err(evaluator.symbols.undefined(base));
        }
    }
    let Some(symbol) = value.plus else {
        return Ok((Reference { value: Some(value.constant), ..reference }, value));
    };
    let entry = &evaluator.symbols[symbol];
    reference.defined = entry.is_defined();
    reference.local = entry.is_local();
    if let Some((home, offset_there)) = evaluator.address_of(symbol) {
        let offset_there = offset_there.wrapping_add(value.constant);
        if let Some((there, here)) = sections.load_address(home).zip(sections.load_address(position.section())) {
            let address = offset_there.wrapping_add_unsigned(there);
            let distance = address.wrapping_sub(offset.wrapping_add_unsigned(here));
            reference.distance = Some(distance);
            reference.value = Some(if reference.relative { distance } else { address });
        } else if home == position.section() && entry.is_local() && entry.attributes.kind != abi::STT_GNU_IFUNC {
            reference.distance = Some(offset_there.wrapping_sub(offset));
        }
    }
    Ok((reference, value))
}
