//! The types that a `#[does]` can state for an operand: how its words become a value, and back.

use core::marker::PhantomData;

use isa_core::semantics::Natural;

use super::format::Format;
use super::mode::Mode;
use super::real::{Precision, Real};
use crate::operand::data::*;

/// What the emulator must know of a view to fetch or store its bits.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// The bits of one element.
    pub width: u32,
    pub count: u32,
    pub class: Class,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Unsigned,
    Signed,
    /// Of 16 bits or more. Narrower floats have no modifiers.
    Float(&'static Format),
    /// One bit of a mask for each lane.
    Truth,
}

/// What a wrapper such as [`Each`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Plain,
    Each,
    Half {
        is_upper: bool,
    },
    Widened(&'static Format),
    Unflushed,
    /// The bits of M0 that are added to the register's number.
    Indexed {
        shift: u32,
        mask: u32,
    },
}

impl Kind {
    /// The bits of the whole operand.
    pub const fn bits(&self) -> u32 {
        self.width * self.elements()
    }

    pub const fn elements(&self) -> u32 {
        if matches!(self.manner, Manner::Each) { 2 } else { self.count }
    }

    pub const fn words(&self) -> usize {
        self.bits().div_ceil(32) as usize
    }

    pub const fn format(&self) -> Option<&'static Format> {
        if let Class::Float(format) = self.class { Some(format) } else { None }
    }
}

/// One number.
pub trait Element: 'static {
    type Value: Copy;
    const WIDTH: u32;
    const CLASS: Class;

    /// `bits` has nothing above the width.
    fn from_bits(bits: u64, mode: Mode) -> Self::Value;
    /// Anything above the width is dropped.
    fn to_bits(value: Self::Value, mode: Mode) -> u64;
}

/// An integer `T` in a wider type, in which a sum is exact. A result wraps or, with `clamp`, saturates.
pub struct Exact<T>(PhantomData<T>);

macro_rules! integers {
    ($($integer:ty: $class:ident, $wide:ty;)*) => {$(
        impl Element for $integer {
            type Value = Self;
            const WIDTH: u32 = Self::BITS;
            const CLASS: Class = Class::$class;

            #[inline(always)]
            fn from_bits(bits: u64, _: Mode) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn to_bits(value: Self, _: Mode) -> u64 {
                value as u64
            }
        }

        impl Element for Exact<$integer> {
            type Value = $wide;
            const WIDTH: u32 = <$integer>::BITS;
            const CLASS: Class = Class::$class;

            #[inline(always)]
            fn from_bits(bits: u64, _: Mode) -> $wide {
                (bits as $integer).into()
            }

            #[inline(always)]
            fn to_bits(value: $wide, mode: Mode) -> u64 {
                let limited = value.clamp(<$integer>::MIN.into(), <$integer>::MAX.into());
                (if mode.has(Mode::SATURATES) { limited } else { value }) as u64
            }
        }
    )*};
}

integers! {
    u8: Unsigned, i64; u16: Unsigned, i64; u32: Unsigned, i64; u64: Unsigned, i128;
    i8: Signed, i64; i16: Signed, i64; i32: Signed, i64; i64: Signed, i128;
}

/// An unsigned integer of an odd width, up to a byte.
pub struct Bits<const WIDTH: u32>;

impl<const WIDTH: u32> Element for Bits<WIDTH> {
    type Value = u8;
    const WIDTH: u32 = WIDTH;
    const CLASS: Class = Class::Unsigned;

    #[inline(always)]
    fn from_bits(bits: u64, _: Mode) -> u8 {
        bits as u8
    }

    #[inline(always)]
    fn to_bits(value: u8, _: Mode) -> u64 {
        value.into()
    }
}

impl Element for bool {
    type Value = bool;
    const WIDTH: u32 = 32;
    const CLASS: Class = Class::Truth;

    #[inline(always)]
    fn from_bits(bits: u64, _: Mode) -> bool {
        bits != 0
    }

    #[inline(always)]
    fn to_bits(value: bool, _: Mode) -> u64 {
        value.into()
    }
}

impl<P: Precision> Element for P {
    type Value = Real<P>;
    const WIDTH: u32 = P::BITS;
    const CLASS: Class = if P::BITS >= 16 { Class::Float(P::FORMAT) } else { Class::Unsigned };

    #[inline(always)]
    fn from_bits(bits: u64, mode: Mode) -> Real<P> {
        Real::new(bits, mode)
    }

    #[inline(always)]
    fn to_bits(value: Real<P>, _: Mode) -> u64 {
        value.bits
    }
}

/// A type for a whole operand: an element, an array of them from the lowest bits up, or a wrapper.
pub trait View: 'static {
    type Value;
    const KIND: Kind;

    fn load(word: impl Fn(usize) -> u32, mode: Mode) -> Self::Value;
    fn store(value: Self::Value, mode: Mode, put: impl FnMut(usize, u32));
}

/// The element at an index, which may straddle two words.
#[inline(always)]
pub fn element_bits(width: u32, index: usize, word: impl Fn(usize) -> u32) -> u64 {
    let first = index * width as usize;
    let shift = first as u32 % 32;
    let upper = if shift + width > 32 { word(first / 32 + 1) } else { 0 };
    (u64::from(upper) << 32 | u64::from(word(first / 32))) >> shift & u64::MAX >> (64 - width)
}

impl<E: Element> View for E {
    type Value = E::Value;
    const KIND: Kind = Kind { width: E::WIDTH, count: 1, class: E::CLASS, manner: Manner::Plain };

    #[inline(always)]
    fn load(word: impl Fn(usize) -> u32, mode: Mode) -> E::Value {
        E::from_bits(element_bits(E::WIDTH, 0, word), mode)
    }

    #[inline(always)]
    fn store(value: E::Value, mode: Mode, mut put: impl FnMut(usize, u32)) {
        let bits = E::to_bits(value, mode) & u64::MAX >> (64 - E::WIDTH);
        put(0, bits as u32);
        if E::WIDTH > 32 {
            put(1, (bits >> 32) as u32);
        }
    }
}

impl<E: Element, const N: usize> View for [E; N] {
    type Value = [E::Value; N];
    const KIND: Kind = Kind { count: N as u32, ..E::KIND };

    #[inline(always)]
    fn load(word: impl Fn(usize) -> u32, mode: Mode) -> Self::Value {
        let mut all = [E::from_bits(0, mode); N];
        for (index, element) in all.iter_mut().enumerate() {
            *element = E::from_bits(element_bits(E::WIDTH, index, &word), mode);
        }
        all
    }

    #[inline(always)]
    fn store(value: Self::Value, mode: Mode, mut put: impl FnMut(usize, u32)) {
        let mut words = [0; 32];
        for (index, element) in value.into_iter().enumerate() {
            let first = index * E::WIDTH as usize;
            let bits = (E::to_bits(element, mode) & u64::MAX >> (64 - E::WIDTH)) << (first % 32);
            words[first / 32] |= bits as u32;
            if first as u32 % 32 + E::WIDTH > 32 {
                words[first / 32 + 1] |= (bits >> 32) as u32;
            }
        }
        for (index, &word) in words[..(N * E::WIDTH as usize).div_ceil(32)].iter().enumerate() {
            put(index, word);
        }
    }
}

macro_rules! wrappers {
    ($($(#[$doc:meta])* $name:ident<$inner:ident: $bound:ident>($view:ty) = $manner:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name<$inner>(PhantomData<$inner>);

        impl<$inner: $bound> View for $name<$inner> {
            type Value = <$view as View>::Value;
            const KIND: Kind = Kind { manner: $manner, ..<$view>::KIND };

            #[inline(always)]
            fn load(word: impl Fn(usize) -> u32, mode: Mode) -> Self::Value {
                <$view>::load(word, mode)
            }

            #[inline(always)]
            fn store(value: Self::Value, mode: Mode, put: impl FnMut(usize, u32)) {
                <$view>::store(value, mode, put);
            }
        }
    )*};
}

wrappers! {
    /// Each of two packed elements in turn, as `op_sel`, `op_sel_hi`, `neg_lo` and `neg_hi` give them.
    Each<E: Element>(E) = Manner::Each;
    /// The lower half of a register, whose upper half stays.
    Lower<E: Element>(E) = Manner::Half { is_upper: false };
    /// The upper half of a register, whose lower half stays.
    Upper<E: Element>(E) = Manner::Half { is_upper: true };
    /// A single or, with its bit of `op_sel_hi`, the 16-bit float that `op_sel` picks.
    Widened<P: Precision>(F32) = Manner::Widened(P::FORMAT);
    /// A float whose denormals stay in every mode.
    Unflushed<P: Precision>(P) = Manner::Unflushed;
    /// The register that is M0 places further on.
    PlusM0<E: Element>(E) = Manner::Indexed { shift: 0, mask: u32::MAX };
    /// The same, by ten bits of the lower half of M0.
    PlusLowM0<E: Element>(E) = Manner::Indexed { shift: 0, mask: 0x3ff };
    /// The same, by ten bits of its upper half.
    PlusHighM0<E: Element>(E) = Manner::Indexed { shift: 16, mask: 0x3ff };
}

/// The views of an operand that holds this data.
pub trait Holds {
    /// Where the statement names none.
    type Natural: View;
    /// Where it names `V`. A mask stays a mask.
    type As<V: View>: View;
}

macro_rules! holds {
    ($($data:ty $(where [$($parameters:tt)*])? => $view:ty;)*) => {$(
        impl<$($($parameters)*)?> Holds for $data {
            type Natural = $view;
            type As<V: View> = V;
        }
    )*};
}

holds! {
    B16 => u16; B32 => u32; B64 => u64; B96 => [u32; 3]; B128 => [u32; 4]; B256 => [u32; 8]; B512 => [u32; 16];
    F16 => F16; Bf16 => Bf16; F32 => F32; F64 => F64; LowF16 => F16;
    PkF16 => [F16; 2]; SplatF16 => [F16; 2]; PkBf16 => [Bf16; 2];
    Regs<T, N, WAVE64> where [T: Holds, const N: u8, const WAVE64: u8] => T::Natural;
    Modifiable<T, NEGATES> where [T: Holds, const NEGATES: bool] => T::Natural;
    Narrowed<Before, After> where [Before: Holds, After] => Before::Natural;
    Two<T> where [T: Element] => [T; 2];
    Pair<T> where [T: Holds<Natural: Element>] => [T::Natural; 2];
}

impl Holds for Lanes {
    type Natural = bool;
    type As<V: View> = bool;
}

/// What a statement says of an operand's type: a view, or nothing.
pub trait Choice: 'static {
    type Of<T: Holds>: View;
}

impl Choice for Natural {
    type Of<T: Holds> = T::Natural;
}

impl<V: View> Choice for V {
    type Of<T: Holds> = T::As<V>;
}
