//! The types and constants of a tree.

use core::fmt;

/// An integer or a float, or a vector of them. It is written as in LLVM's intrinsics: `i32`, `v4f32`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(u16);

impl Type {
    /// A condition.
    pub const I1: Type = Type(1);
    /// An integer of 32 bits.
    pub const I32: Type = Type(32);
    /// An integer of 64 bits.
    pub const I64: Type = Type(64);
    const FLOAT: u16 = isa_schema::FLOAT_TYPE;

    /// The tables hold zero for no type.
    #[cfg(feature = "select")]
    pub(super) fn from_code(code: u16) -> Option<Type> {
        (code != 0).then_some(Type(code))
    }

    /// The type of that name. An element has at most 64 bits, and a vector at most 255 lanes.
    pub fn parse(name: &str) -> Option<Type> {
        isa_schema::type_code(name).map(Type)
    }

    /// Whether its elements are floats.
    pub fn is_float(self) -> bool {
        self.0 & Self::FLOAT != 0
    }

    /// Whether it is a vector.
    pub fn is_vector(self) -> bool {
        self.0 >> 8 != 0
    }

    /// How many elements it has: one, unless it is a vector.
    pub fn lanes(self) -> u32 {
        u32::from(self.0 >> 8).max(1)
    }

    /// The type of one element.
    #[must_use]
    pub fn element(self) -> Type {
        Type(self.0 & 0xff)
    }

    /// Its size in bits.
    pub fn bits(self) -> u32 {
        u32::from(self.0 & 0x7f) * self.lanes()
    }
}

#[cfg(feature = "select")]
impl Type {
    /// Integers for floats of the same size, and the other way around.
    pub(super) fn twin(self) -> Type {
        Type(self.0 ^ Self::FLOAT)
    }

    /// The bits of one element.
    pub(super) fn mask(self) -> u64 {
        u64::MAX >> (64 - self.element().bits())
    }

    /// A whole number as a value of this scalar type, if it is one when read as signed or as unsigned.
    pub(super) fn integer(self, value: i128) -> Option<Constant> {
        if self.is_float() {
            return self.float(value as f64).filter(|_| value as f64 as i128 == value);
        }
        let (bits, spare) = (self.element().bits(), 64 - self.element().bits());
        let fits = !self.is_vector() && (-(1 << (bits - 1))..1 << bits).contains(&value);
        fits.then_some(Constant::Integer((value as i64) << spare >> spare))
    }

    /// A number as a value of this scalar type, unless rounding would make it zero or infinite.
    pub(super) fn float(self, value: f64) -> Option<Constant> {
        let (zero, infinite) = match self.bits() {
            16 => (2.980_232_238_769_531_3e-8, 65520.0),
            32 => (f64::from(f32::from_bits(1)) / 2.0, 3.402_823_567_797_336_6e38),
            _ => (0.0, f64::INFINITY),
        };
        let fits = value == 0.0 || !value.is_finite() || zero < value.abs() && value.abs() < infinite;
        (self.is_float() && !self.is_vector() && fits).then_some(Constant::Float(value))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_vector() {
            write!(f, "v{}", self.lanes())?;
        }
        write!(f, "{}{}", if self.is_float() { 'f' } else { 'i' }, self.element().bits())
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A number that is known to be in the range of its scalar [`Type`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    /// An integer, sign-extended from the width of its type.
    Integer(i64),
    /// A float, which is still to be rounded to its type.
    Float(f64),
}
