//! The raw values of an instruction's operands, and its literal.

use isa_schema::limits;

use crate::Operand;

/// An operand as the engine holds it: a raw value, and the literal that goes with it.
pub type Parts = (u64, Option<u64>);

/// An instruction that can be encoded has one literal at most. There is room for more so that a value that was built
/// with several can be printed, and refused with the right operand's name.
const LITERALS: usize = 3;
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
    literals: [u64; 1 + LITERALS],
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

    /// In two parts, each of which is small enough to be copied without a call.
    #[inline(always)]
    pub(crate) fn copy_from(&mut self, other: &Values) {
        self.operands = other.operands;
        (self.literals, self.literal_count) = (other.literals, other.literal_count);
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
        match literal {
            None => self.set_raw(index, raw),
            Some(literal) if self.literal_count == 0 => {
                self.literal_count = 1;
                self.set_raw(index, raw);
                self.set_literal(index, literal);
            }
            Some(literal) => self.store_with_further_literal(index, raw, literal),
        }
    }

    #[cold]
    #[inline(never)]
    fn store_with_further_literal(&mut self, index: usize, raw: u64, literal: u64) {
        let count = usize::from(self.literal_count);
        let known = (1..=count).find(|&number| self.literals.get(number) == Some(&literal));
        let number = known.unwrap_or(count + 1).min(LITERALS);
        self.literals[number] = literal;
        self.literal_count = self.literal_count.max(number as u8);
        self.set_raw(index, raw | (number as u64) << LITERAL_NUMBER);
    }
}
