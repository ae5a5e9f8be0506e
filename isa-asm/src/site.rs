//! What an expression comes to at the place that needs it, after its operator.

use isa_core::__private::{DeclaredOperator, OperatorKind};

use crate::evaluate::Value;
use crate::section::Position;
use crate::{Context, Error, Expr, Reference, Syntax, fixup};

/// Stands in for the address of a section in an object. It is well aligned, and no branch from it reaches below zero.
pub(crate) const UNKNOWN_ADDRESS: u64 = 1 << 48;

/// Where a value is needed, and what its expression came to.
pub(crate) struct Site {
    syntax: Syntax,
    pub reference: Reference,
    /// The same as a symbol with an addend.
    pub symbolic: Value,
    /// The place's own address.
    pub address: u64,
    is_address_known: bool,
    /// For a `paired` operator: the distance that the operand at its label found.
    pub paired_distance: Option<i64>,
}

impl Site {
    pub fn new(cx: &mut Context, position: Position, expr: Expr) -> Result<Self, Error> {
        let (reference, symbolic) = fixup::reference(cx.evaluator(), position, expr)?;
        let start = cx.sections.load_address(position.section());
        let address = start.unwrap_or(UNKNOWN_ADDRESS).wrapping_add(reference.offset);
        Ok(Self {
            syntax: cx.syntax,
            reference,
            symbolic,
            address,
            is_address_known: start.is_some(),
            paired_distance: None,
        })
    }

    /// The declared operator around the expression.
    pub fn operator(&self) -> Option<&'static DeclaredOperator> {
        self.syntax.operator(self.reference.specifier)
    }

    /// The name of the operator around the expression, which is empty if there is none. `None` if it is not declared.
    pub fn operator_name(&self) -> Option<&'static str> {
        match self.reference.specifier {
            0 => Some(""),
            _ => self.operator().map(|operator| operator.name),
        }
    }

    /// How far the address is from here, unless it takes a linker to tell.
    pub fn distance(&self) -> Option<i64> {
        let to_number = self.reference.value.filter(|_| self.is_address_known);
        let distance = self.reference.distance.or(to_number.map(|to| to.wrapping_sub_unsigned(self.address)));
        distance.filter(|_| !self.reference.relative)
    }

    /// The value after its operator, unless it takes a linker to tell.
    pub fn value(&self) -> Option<i64> {
        if self.reference.specifier == 0 {
            return self.reference.value;
        }
        let operator = self.operator()?;
        let argument = match operator.kind {
            OperatorKind::Absolute => self.reference.value,
            OperatorKind::Relative => self.distance(),
            OperatorKind::Paired => self.paired_distance,
        };
        Some(operator.value?(argument?))
    }

    pub fn no_relocation(&self) -> Error {
        match self.operator_name() {
            Some("") if self.reference.symbol.is_none() => {
                Error::new("the instruction's own address is not known here")
                    .help("go by a label, or write a flat binary")
            }
            Some("") if self.syntax.elf().is_none() => {
                Error::new("this value needs a relocation, and the target has none for it")
            }
            Some("") => Error::new("no relocation puts an address here"),
            Some(name) => Error::new(format!("no relocation puts `{name}` of an address here")),
            None => Error::new("no relocation holds these operators"),
        }
    }
}
