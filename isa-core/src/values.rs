//! The raw values of an instruction's operands, and its literal.

use isa_schema::limits;

use crate::Operand;

/// An operand as the engine holds it: a raw value, and the literal that goes with it.
pub type Parts = (u64, Option<u64>);

/// An instruction that can be encoded has one literal at most. There is room for more so that a value that was built
/// with several can be printed, and refused with the right operand's name.
const LITERALS: u8 = 3;
/// In the raw value of an operand whose type has literals, the bits from this one up count to its literal, from one.
const LITERAL_NUMBER: u32 = 62;
/// Those bits for the first literal.
pub(crate) const FIRST_LITERAL: u64 = 1 << LITERAL_NUMBER;

/// One raw value for each operand, by its index.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Values {
    pub(crate) operands: [u64; limits::OPERANDS],
    /// By their number. The entry for "none" stays zero, which spares a test on every load.
    literals: [u64; 1 + LITERALS as usize],
    literal_count: u8,
}

impl Values {
    pub(crate) const ZERO: Values = Values { operands: [0; _], literals: [0; _], literal_count: 0 };

    #[inline(always)]
    pub(crate) fn raw(&self, index: usize) -> u64 {
        debug_assert!(index < limits::OPERANDS);
        self.operands[index % limits::OPERANDS]
    }

    #[inline(always)]
    pub(crate) fn set_raw(&mut self, index: usize, raw: u64) {
        debug_assert!(index < limits::OPERANDS);
        self.operands[index % limits::OPERANDS] = raw;
    }

    /// Makes each operand zero, and forgets the literals.
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.operands = [0; _];
        self.clear_literals();
    }

    /// The first literal, which is the only one in an instruction that can be encoded.
    #[inline(always)]
    pub(crate) fn literal(&self) -> u64 {
        self.literals[1]
    }

    /// Gives the operand of an index the instruction's only literal.
    #[inline(always)]
    pub(crate) fn set_literal(&mut self, index: usize, literal: u64) {
        self.set_raw(index, self.raw(index) | FIRST_LITERAL);
        self.set_only_literal(literal);
    }

    /// Sets the literal that operands with [`FIRST_LITERAL`] stand for.
    #[inline(always)]
    pub(crate) fn set_only_literal(&mut self, literal: u64) {
        self.literals[1] = literal;
    }

    /// Forgets the literals, before each operand is stored anew.
    #[inline(always)]
    pub(crate) fn clear_literals(&mut self) {
        self.literal_count = 0;
    }

    /// The code of an operand whose type has literals, and its literal or zero.
    #[inline(always)]
    pub(crate) fn code_and_literal(&self, index: usize) -> (u64, u64) {
        let raw = self.raw(index);
        (raw % FIRST_LITERAL, self.literals[(raw >> LITERAL_NUMBER) as usize])
    }

    /// The parts of the operand of that index, given whether its type has literals.
    pub(crate) fn parts(&self, index: usize, has_literals: bool) -> Parts {
        if !has_literals || self.raw(index) < FIRST_LITERAL {
            return (self.raw(index), None);
        }
        let (code, literal) = self.code_and_literal(index);
        (code, Some(literal))
    }

    /// The operand of that index, which must be a `T`.
    #[inline(always)]
    pub(crate) fn load<T: Operand>(&self, index: usize) -> T {
        if T::INFO.has_literals {
            let (raw, literal) = self.code_and_literal(index);
            T::from_parts(raw, literal)
        } else {
            T::from_raw(self.raw(index))
        }
    }

    /// Sets an operand that has not been stored since the literals were cleared.
    #[inline(always)]
    pub(crate) fn store<T: Operand>(&mut self, index: usize, value: T) {
        self.store_parts(index, value.to_parts());
    }

    #[inline(always)]
    pub(crate) fn store_parts(&mut self, index: usize, (raw, literal): Parts) {
        let Some(literal) = literal else { return self.set_raw(index, raw) };
        let is_first = (self.literal_count == 0) | (self.literal() == literal);
        let number = if is_first { 1 } else { (self.literal_count + 1).min(LITERALS) };
        self.literals[usize::from(number)] = literal;
        self.literal_count = self.literal_count.max(number);
        self.set_raw(index, raw | u64::from(number) << LITERAL_NUMBER);
    }
}
