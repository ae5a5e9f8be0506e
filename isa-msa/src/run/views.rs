//! The ways in which a statement sees registers and constants as integers, and how it is repeated for lanes.
//!
//! A plain integer type sees a register's low bits. [`Signed`] and [`Unsigned`] see a vector lane by lane.

use core::marker::PhantomData;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use isa_core::Untyped;
use isa_core::semantics::{Arithmetic, Context, Fault, Natural, Read, Shift, Unit, Write};

use super::Core;
use crate::Feature;
use crate::define::*;

/// A number in a register or a lane.
pub trait Integer:
    Copy
    + Ord
    + Arithmetic
    + Shift
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const BITS: u32;
    const MIN: Self;
    const MAX: Self;

    /// Its value, with room for any sum or signed product.
    fn wide(self) -> i128;
    /// The low bits of a value.
    fn wrapped(value: i128) -> Self;
    /// A vector's lane, counted modulo their number.
    fn lane_of(vector: &[u8; 16], lane: usize) -> Self;
    fn set_lane(self, vector: &mut [u8; 16], lane: usize);
}

/// A view whose values are integers.
pub trait View {
    type Value: Integer;
    /// Whether a statement is repeated for each lane of a vector.
    const HAS_LANES: bool = false;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {
            const BITS: u32 = Self::BITS;
            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;

            #[inline]
            fn wide(self) -> i128 {
                self as i128
            }

            #[inline]
            fn wrapped(value: i128) -> Self {
                value as Self
            }

            #[inline]
            fn lane_of(vector: &[u8; 16], lane: usize) -> Self {
                let lanes = vector.as_chunks().0;
                Self::from_le_bytes(lanes[lane % lanes.len()])
            }

            #[inline]
            fn set_lane(self, vector: &mut [u8; 16], lane: usize) {
                let lanes = vector.as_chunks_mut().0;
                lanes[lane % lanes.len()] = self.to_le_bytes();
            }
        }

        impl View for $integer {
            type Value = Self;
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 i8 i16 i32 i64);

impl View for Natural {
    type Value = i64;
}

/// Signed lanes of `8 << DF` bits.
pub struct Signed<const DF: u8>;
/// Unsigned lanes of `8 << DF` bits.
pub struct Unsigned<const DF: u8>;
/// The bits of a floating-point register, in the format with the code `FMT`.
pub struct Bits<const FMT: u8>;

macro_rules! lanes {
    ($($view:ty = $lane:ty),*) => {$(
        impl View for $view {
            type Value = $lane;
            const HAS_LANES: bool = true;
        }
    )*};
}

lanes!(Signed<0> = i8, Signed<1> = i16, Signed<2> = i32, Signed<3> = i64);
lanes!(Unsigned<0> = u8, Unsigned<1> = u16, Unsigned<2> = u32, Unsigned<3> = u64);

impl View for Bits<16> {
    type Value = u32;
}

impl View for Bits<17> {
    type Value = u64;
}

impl<V: View> Unit<V> for Core {
    #[inline]
    fn each_lane(
        cx: Context<'_, Self>,
        statement: impl Fn(Context<'_, Self>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if V::HAS_LANES { each_vector_lane::<V::Value>(cx, statement) } else { statement(cx) }
    }
}

/// The result replaces its register at the end, since a lane may come from other lanes of the same one. The context's
/// mode is the number of lanes.
#[inline]
pub fn each_vector_lane<T: Integer>(
    cx: Context<'_, Core>,
    statement: impl Fn(Context<'_, Core>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    lanes_of::<T>(cx.instruction, cx, statement)
}

/// With the instruction as an argument of its own, the compiler knows that no lane changes it, and reads it once.
#[inline(never)]
fn lanes_of<'a, T: Integer>(
    instruction: &'a Untyped,
    mut cx: Context<'a, Core>,
    statement: impl Fn(Context<'_, Core>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    cx.instruction = instruction;
    let lanes = 128 / T::BITS;
    for lane in 0..lanes as usize {
        statement(cx.at(lane, lanes))?;
    }
    cx.unit.vectors[index(cx.unit.destination)] = core::mem::take(&mut cx.unit.result);
    Ok(())
}

#[inline]
fn index(register: u8) -> usize {
    usize::from(register % 32)
}

/// What a general register holds of a value. A word is sign-extended, even an unsigned one.
#[inline]
pub fn extended<T: Integer>(value: T) -> i64 {
    if T::BITS == 32 { (value.wide() as i32).into() } else { value.wide() as i64 }
}

impl<V: View> Read<Core, V> for Gpr {
    type Value = V::Value;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<V::Value, Fault> {
        Ok(Integer::wrapped(cx.general[index(self.0)].into()))
    }
}

impl<V: View> Write<Core, V> for Gpr {
    #[inline]
    fn write(&self, cx: &mut Context<'_, Core>, value: V::Value) -> Result<(), Fault> {
        if *self != Gpr::ZERO {
            cx.general[index(self.0)] = extended(value);
        }
        Ok(())
    }
}

impl Fpr {
    /// The register, and the word in it, that hold one of its two words.
    #[inline]
    fn home(self, word: usize, is_double: bool, core: &Core) -> (usize, usize) {
        if is_double && !core.target.has(Feature::Fp64) {
            (index(self.0 & !1) + word, 0)
        } else {
            (index(self.0), word)
        }
    }
}

impl<V: View> Read<Core, V> for Fpr {
    type Value = V::Value;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<V::Value, Fault> {
        let word = |word| {
            let (register, word) = self.home(word, V::Value::BITS == 64, cx);
            u32::lane_of(&cx.vectors[register], word).wide()
        };
        Ok(Integer::wrapped(word(1) << 32 | word(0)))
    }
}

impl<V: View> Write<Core, V> for Fpr {
    #[inline]
    fn write(&self, cx: &mut Context<'_, Core>, value: V::Value) -> Result<(), Fault> {
        for word in 0..V::Value::BITS as usize / 32 {
            let bits = u32::wrapped(value.wide() >> (32 * word));
            let (register, word) = self.home(word, V::Value::BITS == 64, cx);
            bits.set_lane(&mut cx.vectors[register], word);
        }
        Ok(())
    }
}

impl<V: View> Read<Core, V> for Vector {
    type Value = V::Value;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<V::Value, Fault> {
        Ok(Integer::lane_of(&cx.vectors[index(self.0)], cx.lane))
    }
}

impl<V: View> Write<Core, V> for Vector {
    #[inline]
    fn write(&self, cx: &mut Context<'_, Core>, value: V::Value) -> Result<(), Fault> {
        if V::HAS_LANES {
            cx.destination = self.0;
            value.set_lane(&mut cx.unit.result, cx.lane);
        } else {
            value.set_lane(&mut cx.vectors[index(self.0)], 0);
        }
        Ok(())
    }
}

/// All the lanes of a vector at once, as the view `V` has them.
pub struct AllOf<V>(PhantomData<V>);
/// All unsigned lanes.
pub type All<const DF: u8> = AllOf<Unsigned<DF>>;

/// What a lane can hold.
pub trait Element: Copy {
    fn width(self) -> u32;
    /// A lane of the same kind from a vector.
    fn like(self, vector: &[u8; 16], lane: usize) -> Self;
}

impl<T: Integer> Element for T {
    #[inline]
    fn width(self) -> u32 {
        T::BITS
    }

    #[inline]
    fn like(self, vector: &[u8; 16], lane: usize) -> Self {
        T::lane_of(vector, lane)
    }
}

#[derive(Clone, Copy)]
pub struct Elements<T> {
    vector: [u8; 16],
    example: T,
}

impl<T: Element> Elements<T> {
    #[inline]
    pub fn count(self) -> u32 {
        128 / self.example.width()
    }

    /// A lane, counted modulo their number.
    #[inline]
    pub fn at(self, lane: impl Shift) -> T {
        self.example.like(&self.vector, lane.count() as usize)
    }
}

impl<T: Integer> Elements<T> {
    pub fn has_zero(self) -> bool {
        (0..self.count()).any(|lane| self.at(lane).wide() == 0)
    }
}

impl<V> Read<Core, AllOf<V>> for Vector
where
    AllOf<V>: Sample,
{
    type Value = Elements<<AllOf<V> as Sample>::Element>;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<Self::Value, Fault> {
        Ok(Elements { vector: cx.vectors[index(self.0)], example: AllOf::<V>::example(cx) })
    }
}

/// Tells [`Elements`] what kind of lane to make.
pub trait Sample {
    type Element: Element;

    fn example(core: &Core) -> Self::Element;
}

impl<V: View> Sample for AllOf<V> {
    type Element = V::Value;

    #[inline]
    fn example(_: &Core) -> V::Value {
        Integer::MIN
    }
}

/// A constant is extended to the view's type as its own type says.
macro_rules! constants {
    ($($constant:ty)*) => {$(
        impl<V: View> Read<Core, V> for $constant {
            type Value = V::Value;

            #[inline]
            fn read(&self, _: &mut Context<'_, Core>) -> Result<V::Value, Fault> {
                Ok(Integer::wrapped(self.0.into()))
            }
        }
    )*};
}

constants!(Uimm5 Simm16 Uimm16 Bits16 Scale ByteCount Offset Displacement JumpTarget PcOffset<4> PcOffset<8>);
constants!(Lane BitIndex Simm5 Uimm8 Simm10 ByteOffset HalfOffset WordOffset DoubleOffset Code);

impl<V, const WIDTH: u8, const INSERTED: bool> Read<Core, V> for BitRange<WIDTH, INSERTED> {
    type Value = Self;

    #[inline]
    fn read(&self, _: &mut Context<'_, Core>) -> Result<Self, Fault> {
        Ok(*self)
    }
}
