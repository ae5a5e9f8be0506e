//! The types of data that operands hold. A type decides how many registers an operand takes, and what a
//! constant in its place means.

use core::fmt::Debug;
use core::hash::Hash;
use core::marker::PhantomData;

/// How a constant is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Number {
    B16,
    F16,
    Bf16,
    B32,
    F32,
    B64,
    F64,
    PkF16,
    PkBf16,
    SplatF16,
    LowF16,
}

impl Number {
    /// The width of a constant.
    pub(crate) const fn bits(self) -> u32 {
        match self {
            Number::B16 | Number::F16 | Number::Bf16 => 16,
            Number::B32 | Number::F32 | Number::PkF16 | Number::PkBf16 | Number::SplatF16 | Number::LowF16 => 32,
            Number::B64 | Number::F64 => 64,
        }
    }

    /// Whether it is a floating-point number.
    pub const fn is_float(self) -> bool {
        !matches!(self, Number::B16 | Number::B32 | Number::B64 | Number::LowF16)
    }
}

/// How many registers an operand takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// Half of one where the processor can address halves, and otherwise a whole one.
    Half,
    /// This many.
    Fixed(u8),
    /// The first in wave32, and the second in wave64.
    ByWave(u8, u8),
    /// As many as the value itself says.
    Varying,
}

/// A type of data.
pub trait Data: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// How many registers it takes.
    const SIZE: Size;
    /// How a constant is read.
    const NUMBER: Number;
    /// Whether it takes `neg` and `abs`, rather than `sext`.
    const NEGATES: bool = Self::NUMBER.is_float();
    /// The size, number and `NEGATES` that it has from gfx11 on.
    const FROM_GFX11: (Size, Number, bool) = (Self::SIZE, Self::NUMBER, Self::NEGATES);
}

macro_rules! data {
    ($($(#[$doc:meta])* $name:ident = $size:expr, $number:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {}

        impl Data for $name {
            const SIZE: Size = { use Size::*; $size };
            const NUMBER: Number = Number::$number;
        }
    )*};
}

data! {
    /// A 16-bit integer.
    B16 = Half, B16;
    /// A 16-bit IEEE float.
    F16 = Half, F16;
    /// The upper half of a 32-bit float.
    Bf16 = Half, Bf16;
    /// A 32-bit integer, or smaller integers packed together.
    B32 = Fixed(1), B32;
    /// A 32-bit float.
    F32 = Fixed(1), F32;
    /// Two 16-bit IEEE floats.
    PkF16 = Fixed(1), PkF16;
    /// Two 16-bit IEEE floats, both of which an inline constant sets.
    SplatF16 = Fixed(1), SplatF16;
    /// A word with a 16-bit float in its low half. A literal gives the word's bits, so it is written as an integer.
    LowF16 = Fixed(1), LowF16;
    /// Two upper halves of 32-bit floats.
    PkBf16 = Fixed(1), PkBf16;
    /// A 64-bit integer.
    B64 = Fixed(2), B64;
    /// A 64-bit float. A literal gives its upper half.
    F64 = Fixed(2), F64;
    /// Three registers.
    B96 = Fixed(3), B32;
    /// Four registers.
    B128 = Fixed(4), B32;
    /// Eight registers.
    B256 = Fixed(8), B32;
    /// Sixteen registers.
    B512 = Fixed(16), B32;
    /// One bit for each lane of the wave.
    Lanes = ByWave(1, 2), B32;
    /// As many registers as other operands call for.
    Varying = Varying, B32;
}

/// `N` whole registers of `T`s, or `WAVE64` of them in wave64. A constant stands for every element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Regs<T, const N: u8, const WAVE64: u8 = N>(PhantomData<T>);

impl<T: Data, const N: u8, const WAVE64: u8> Data for Regs<T, N, WAVE64> {
    const SIZE: Size = if N == WAVE64 { Size::Fixed(N) } else { Size::ByWave(N, WAVE64) };
    const NUMBER: Number = T::NUMBER;
    const NEGATES: bool = T::NEGATES;
}

/// Two floats side by side: in one register if they have 16 bits, and otherwise in two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Two<T>(PhantomData<T>);

impl<T: Data> Data for Two<T> {
    const SIZE: Size = Size::Fixed(if matches!(T::SIZE, Size::Half) { 1 } else { 2 });
    const NUMBER: Number = match T::NUMBER {
        Number::F16 => Number::PkF16,
        Number::Bf16 => Number::PkBf16,
        other => other,
    };
}

/// A `T` that takes `neg` and `abs` if `NEGATES` is set, whatever its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Modifiable<T, const NEGATES: bool>(PhantomData<T>);

impl<T: Data, const NEGATES: bool> Data for Modifiable<T, NEGATES> {
    const SIZE: Size = T::SIZE;
    const NUMBER: Number = T::NUMBER;
    const NEGATES: bool = NEGATES;
}

/// A `Before` up to gfx10, and an `After` from gfx11 on, which changed the type of a few operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Narrowed<Before, After>(PhantomData<(Before, After)>);

impl<Before: Data, After: Data> Data for Narrowed<Before, After> {
    const SIZE: Size = Before::SIZE;
    const NUMBER: Number = Before::NUMBER;
    const NEGATES: bool = Before::NEGATES;
    const FROM_GFX11: (Size, Number, bool) = After::FROM_GFX11;
}

/// A 16-bit `T` that is named by its whole register on every processor.
pub type Whole<T> = Regs<T, 1>;

/// Two `T`s, in consecutive registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair<T>(PhantomData<T>);

impl<T: Data> Data for Pair<T> {
    const SIZE: Size = Size::Fixed(if let Size::Fixed(count) = T::SIZE { 2 * count } else { 2 });
    const NUMBER: Number = T::NUMBER;
}
