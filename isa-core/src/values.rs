//! The raw values of an instruction's operands, and its literal.

use isa_schema::limits;

use crate::Operand;

/// An operand as the engine holds it: a raw value, and the literal that goes with it.
pub type Parts = (u64, Option<u64>);

/// An instruction that can be encoded has one literal at most. There is room for more so that a value that was built
/// with several can be printed, and refused with the right operand's name.
const LITERALS: usize = 4;
/// In the raw value of an operand with a literal, the bits from this one up say which.
const LITERAL_INDEX: u32 = 62;

/// One raw value for each operand, by its index.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Values {
    pub(crate) operands: [u64; limits::OPERANDS],
    literals: [u64; LITERALS],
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

    /// The first literal, which is the only one in an instruction that can be encoded.
    #[inline(always)]
    pub(crate) fn literal(&self) -> u64 {
        self.literals[0]
    }

    /// Makes this the instruction's only literal.
    #[inline(always)]
    pub(crate) fn set_literal(&mut self, literal: u64) {
        self.literals[0] = literal;
    }

    /// Forgets the literals, before each operand is stored anew.
    #[inline(always)]
    pub(crate) fn clear_literals(&mut self) {
        self.literal_count = 0;
    }

    /// The code of an operand whose type has literals, and the literal that it would stand for.
    #[inline(always)]
    pub(crate) fn code_and_literal(&self, index: usize) -> (u64, u64) {
        let raw = self.raw(index);
        (raw & !(u64::MAX << LITERAL_INDEX), self.literals[(raw >> LITERAL_INDEX) as usize])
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
        let which = literal.map_or(0, |literal| self.add_literal(literal));
        self.set_raw(index, raw | which << LITERAL_INDEX);
    }

    #[inline]
    fn add_literal(&mut self, literal: u64) -> u64 {
        let count = usize::from(self.literal_count);
        let known = self.literals.iter().take(count).position(|&other| other == literal);
        let index = known.unwrap_or(count).min(LITERALS - 1);
        self.literals[index] = literal;
        self.literal_count = self.literal_count.max(index as u8 + 1);
        index as u64
    }
}
