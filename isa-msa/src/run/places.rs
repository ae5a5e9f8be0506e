//! The state that no operand names.

use isa_core::semantics::{Context, Fault, Natural, Read, Write};

use super::Core;
use super::views::{Integer, View, extended};
use crate::define::Gpr;

/// The instruction's own address.
pub struct PC;
/// The return address, `$ra`.
pub struct RA;
pub struct HI;
pub struct LO;
/// The low words of HI and LO, as one number.
#[allow(non_camel_case_types)]
pub struct HI_LO;
/// The index of the lane that is computed.
#[allow(clippy::upper_case_acronyms)]
pub struct LANE;
/// How many lanes there are.
#[allow(clippy::upper_case_acronyms)]
pub struct LANES;

impl Read<Core> for PC {
    type Value = i64;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<i64, Fault> {
        Ok(cx.native(cx.pc.cast_signed()))
    }
}

impl Read<Core> for RA {
    type Value = i64;

    fn read(&self, cx: &mut Context<'_, Core>) -> Result<i64, Fault> {
        Read::<Core, Natural>::read(&Gpr::RA, cx)
    }
}

impl Write<Core> for RA {
    #[inline]
    fn write(&self, cx: &mut Context<'_, Core>, value: i64) -> Result<(), Fault> {
        Write::<Core, Natural>::write(&Gpr::RA, cx, value)
    }
}

macro_rules! halves {
    ($($place:ty = $field:ident),*) => {$(
        impl<V: View> Read<Core, V> for $place {
            type Value = V::Value;

            fn read(&self, cx: &mut Context<'_, Core>) -> Result<V::Value, Fault> {
                Ok(Integer::wrapped(cx.$field.into()))
            }
        }

        impl<V: View> Write<Core, V> for $place {
            fn write(&self, cx: &mut Context<'_, Core>, value: V::Value) -> Result<(), Fault> {
                cx.$field = extended(value);
                Ok(())
            }
        }
    )*};
}

halves!(HI = hi, LO = lo);

impl<V> Read<Core, V> for HI_LO {
    type Value = i64;

    fn read(&self, cx: &mut Context<'_, Core>) -> Result<i64, Fault> {
        Ok(cx.hi << 32 | i64::from(cx.lo as u32))
    }
}

impl<V> Write<Core, V> for HI_LO {
    fn write(&self, cx: &mut Context<'_, Core>, value: i64) -> Result<(), Fault> {
        cx.hi = value >> 32;
        cx.lo = extended(value as i32);
        Ok(())
    }
}

impl<V> Read<Core, V> for LANE {
    type Value = u32;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<u32, Fault> {
        Ok(cx.lane as u32)
    }
}

impl<V> Read<Core, V> for LANES {
    type Value = u32;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<u32, Fault> {
        Ok(cx.mode)
    }
}
