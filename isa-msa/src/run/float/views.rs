//! The ways in which a statement sees registers as [`Real`]s, and how their exceptions reach FCSR and MSACSR.

use isa_core::semantics::{Context, Fault, Read, Unit, Write};

use super::exact::Rounding;
use super::real::{Kind, Mode, Real, SUBNORMAL, UNDERFLOW};
use crate::define::{Fcc, Fpr, Vector};
use crate::run::Core;
use crate::run::control::{CAUSE, FLUSH, NAN_2008, NON_TRAPPING, ROUNDING, enabled, signal};
use crate::run::views::{AllOf, Element, Integer, Sample, Unsigned, View, each_vector_lane};

/// A floating-point register, in the format with the code `FMT`. A pair of singles has two lanes.
pub struct Fmt<const FMT: u8>;
/// Floating-point lanes of `32 << DF` bits.
pub struct Floats<const DF: u8>;
/// Those of half the width.
pub struct Narrow<const DF: u8>;
pub type AllFloats<const DF: u8> = AllOf<Floats<DF>>;
pub type AllNarrow<const DF: u8> = AllOf<Narrow<DF>>;

const DOUBLE: u8 = 17;
const WORD: u8 = 20;
const LONG: u8 = 21;
const PAIR: u8 = 22;

#[inline]
fn mode(status: u32, is_vector: bool) -> Mode {
    Mode {
        rounding: [Rounding::Nearest, Rounding::Zero, Rounding::Up, Rounding::Down][(status & ROUNDING) as usize],
        flushes: status & FLUSH != 0,
        has_legacy_nans: !is_vector && status & NAN_2008 == 0,
        is_vector,
    }
}

impl<const FMT: u8> Unit<Fmt<FMT>> for Core {
    #[inline]
    fn each_lane(
        mut cx: Context<'_, Self>,
        statement: impl Fn(Context<'_, Self>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        cx.fcsr &= !CAUSE;
        (0..if FMT == PAIR { 2 } else { 1 }).try_for_each(|lane| statement(cx.at(lane, 0)))
    }
}

impl<const FMT: u8> Read<Core, Fmt<FMT>> for Fpr {
    type Value = Real;

    #[inline]
    fn read(&self, cx: &mut Context<'_, Core>) -> Result<Real, Fault> {
        let (bits, width) = match FMT {
            DOUBLE | LONG => (Read::<Core, u64>::read(self, cx)?, 64),
            PAIR => (Read::<Core, u64>::read(self, cx)? << (32 - 32 * cx.lane) >> 32, 32),
            _ => (Read::<Core, u32>::read(self, cx)?.into(), 32),
        };
        let kind = if matches!(FMT, WORD | LONG) { Kind::Signed } else { Kind::Float };
        Ok(Real { bits, width, kind, mode: mode(cx.fcsr, false), raised: 0 })
    }
}

/// The value's own width counts, since a conversion changes it.
impl<const FMT: u8> Write<Core, Fmt<FMT>> for Fpr {
    #[inline]
    fn write(&self, cx: &mut Context<'_, Core>, value: Real) -> Result<(), Fault> {
        signal(&mut cx.fcsr, value.raised)?;
        if FMT == PAIR {
            let kept = Read::<Core, u64>::read(self, cx)? & 0xffff_ffff << (32 - 32 * cx.lane);
            Write::<Core, u64>::write(self, cx, kept | value.bits << (32 * cx.lane))
        } else if value.width == 64 {
            Write::<Core, u64>::write(self, cx, value.bits)
        } else {
            Write::<Core, u32>::write(self, cx, value.bits as u32)
        }
    }
}

impl<const FMT: u8> Read<Core, Fmt<FMT>> for Fcc {
    type Value = Real;

    fn read(&self, cx: &mut Context<'_, Core>) -> Result<Real, Fault> {
        let bits = Read::<Core, u8>::read(self, cx)?.into();
        Ok(Real { bits, width: 32, kind: Kind::Unsigned, mode: mode(cx.fcsr, false), raised: 0 })
    }
}

impl<const FMT: u8> Write<Core, Fmt<FMT>> for Fcc {
    fn write(&self, cx: &mut Context<'_, Core>, value: Real) -> Result<(), Fault> {
        signal(&mut cx.fcsr, value.raised)?;
        self.set(cx, value.bits != 0);
        Ok(())
    }
}

impl Element for Real {
    #[inline]
    fn width(self) -> u32 {
        self.width.into()
    }

    #[inline]
    fn like(self, vector: &[u8; 16], lane: usize) -> Self {
        let bits = match self.width {
            16 => u16::lane_of(vector, lane).into(),
            32 => u32::lane_of(vector, lane).into(),
            _ => u64::lane_of(vector, lane),
        };
        Real { bits, ..self }
    }
}

/// Signals a lane's exceptions, and gives its bits.
#[inline]
fn finished(lane: Real, status: &mut u32) -> Result<u64, Fault> {
    let enabled = enabled(*status);
    let raised = (lane.raised & !SUBNORMAL) | if lane.raised & SUBNORMAL != 0 { enabled & UNDERFLOW } else { 0 };
    if raised & enabled != 0 && *status & NON_TRAPPING != 0 {
        return Ok(lane.infinity() | u64::from(raised));
    }
    signal(status, raised).map(|()| lane.bits)
}

macro_rules! vector_views {
    ($($view:ty = $width:literal as $bits:ty),*) => {$(
        impl Sample for AllOf<$view> {
            type Element = Real;

            #[inline]
            fn example(core: &Core) -> Real {
                Real { bits: 0, width: $width, kind: Kind::Float, mode: mode(core.msacsr, true), raised: 0 }
            }
        }

        impl Unit<$view> for Core {
            #[inline]
            fn each_lane(
                mut cx: Context<'_, Self>,
                statement: impl Fn(Context<'_, Self>) -> Result<(), Fault>,
            ) -> Result<(), Fault> {
                cx.msacsr &= !CAUSE;
                each_vector_lane::<<$bits as View>::Value>(cx, statement)
            }
        }

        impl Read<Core, $view> for Vector {
            type Value = Real;

            #[inline]
            fn read(&self, cx: &mut Context<'_, Core>) -> Result<Real, Fault> {
                Ok(Real { bits: Read::<Core, $bits>::read(self, cx)?.into(), ..AllOf::<$view>::example(cx) })
            }
        }

        impl Write<Core, $view> for Vector {
            #[inline]
            fn write(&self, cx: &mut Context<'_, Core>, value: Real) -> Result<(), Fault> {
                let bits = finished(value, &mut cx.msacsr)?;
                Write::<Core, $bits>::write(self, cx, Integer::wrapped(bits.into()))
            }
        }
    )*};
}

vector_views!(Narrow<0> = 16 as Unsigned<1>, Narrow<1> = 32 as Unsigned<2>);
vector_views!(Floats<0> = 32 as Unsigned<2>, Floats<1> = 64 as Unsigned<3>);
