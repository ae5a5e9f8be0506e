//! The unit of scalar operations, which is the wave itself. Operands are read where they are.

mod cell;
mod control;

pub use cell::Cell;
use isa_core::semantics::{Context, Natural, Read, Unit, Write};

use super::number::view::{Choice, Class, Holds, Kind, Manner, View};
pub use super::prelude::*;
pub use super::wave::Wave;
use super::wave::aligned;
use crate::define::*;
use crate::operand::constant;

impl<V> Unit<V> for Wave {}

type Cx<'a> = Context<'a, Wave>;

/// The bits of a constant in an operand of this kind, whose type says `number`.
#[inline]
pub(crate) fn constant_bits(source: Source, number: Number, kind: &Kind) -> Option<u64> {
    let number = match (number, kind.class) {
        (Number::B16 | Number::LowF16, Class::Float(_)) => Number::F16,
        _ => number,
    };
    match (source.place(), kind.class) {
        (Place::Literal(bits), Class::Signed) => Some(i64::from(bits.cast_signed()).cast_unsigned()),
        _ => constant::value(source, number).map(i64::cast_unsigned),
    }
}

impl Wave {
    /// The register of a scalar operand, after any indexing.
    #[inline(always)]
    fn first_register(&self, source: Source, kind: &Kind) -> Result<u8, Fault> {
        let first = aligned(source, kind.words());
        let Manner::Indexed { shift, mask } = kind.manner else { return Ok(first) };
        let indexed = u64::from(first) + u64::from(self.m0() >> shift & mask);
        let exists = indexed + kind.words() as u64 <= Scalar::VccLo.raw();
        if exists { Ok(indexed as u8) } else { Err(Fault::Trap("M0 leads beyond the scalar registers")) }
    }

    /// Any operand of up to 64 bits.
    fn read_bits(&self, source: Source, number: Number, kind: &Kind) -> Result<u64, Fault> {
        let bits = match constant_bits(source, number, kind) {
            Some(bits) => bits,
            None => self.pair(self.first_register(source, kind)?),
        };
        let flushed = kind.format().filter(|it| kind.count == 1 && self.float_mode().flushes_sources(it));
        Ok(flushed.map_or(bits, |it| it.flush(bits)))
    }

    /// The same for a 32-bit integer, which is by far the most common.
    #[inline]
    fn read_word(&self, source: Source) -> u32 {
        if let Place::Literal(bits) = source.place() { bits } else { self.word(source.number(), 0) }
    }
}

impl<T: Data + Holds, const CLASS: u32, V: Choice> Read<Wave, V> for Location<T, CLASS> {
    type Value = <V::Of<T> as View>::Value;

    #[inline]
    fn read(&self, cx: &mut Cx<'_>) -> Result<Self::Value, Fault> {
        let kind = &const { <V::Of<T>>::KIND };
        let mode = cx.float_mode();
        if const {
            matches!(
                <V::Of<T>>::KIND,
                Kind { width: ..=32, class: Class::Unsigned | Class::Signed, manner: Manner::Plain, .. }
            )
        } && kind.words() == 1
        {
            let word = cx.read_word(**self);
            Ok(<V::Of<T>>::load(|_| word, mode))
        } else if kind.words() <= 2 {
            let bits = cx.read_bits(**self, T::NUMBER, kind)?;
            Ok(<V::Of<T>>::load(|index| (bits >> (32 * (index % 2))) as u32, mode))
        } else {
            let first = cx.first_register(**self, kind)?;
            Ok(<V::Of<T>>::load(|index| cx.word(first, index), mode))
        }
    }
}

impl<T: Data + Holds, const CLASS: u32, V: Choice> Write<Wave, V> for Location<T, CLASS> {
    #[inline]
    fn write(&self, cx: &mut Cx<'_>, value: Self::Value) -> Result<(), Fault> {
        let kind = &const { <V::Of<T>>::KIND };
        let first = cx.first_register(**self, kind)?;
        let mode = cx.float_mode();
        let flushed = kind.format().filter(|it| kind.count == 1 && mode.flushes_results(it));
        <V::Of<T>>::store(value, mode, |index, word| {
            cx.set_word(first, index, flushed.map_or(word, |it| it.flush(word.into()) as u32));
        });
        Ok(())
    }
}

impl<T: Data + Holds, V: Choice> Read<Wave, V> for Literal<T> {
    type Value = <V::Of<T> as View>::Value;

    fn read(&self, cx: &mut Cx<'_>) -> Result<Self::Value, Fault> {
        <SSrc<T> as Read<Wave, V>>::read(&Location::new(Place::Literal(self.bits())), cx)
    }
}

/// What has one type, whatever a statement says of the others.
macro_rules! values {
    ($($name:ty: $value:ty = |$this:pat_param, $cx:pat_param| $read:expr $(, |$new:ident| $write:expr)?;)*) => {$(
        impl<V> Read<Wave, V> for $name {
            type Value = $value;

            #[inline]
            fn read(&self, $cx: &mut Cx<'_>) -> Result<$value, Fault> {
                let $this = self;
                Ok($read)
            }
        }

        values!(@write $name, $value, $cx $(, $new, $write)?);
    )*};
    (@write $name:ty, $value:ty, $cx:pat_param) => {};
    (@write $name:ty, $value:ty, $cx:pat_param, $new:ident, $write:expr) => {
        impl<V> Write<Wave, V> for $name {
            #[inline]
            fn write(&self, $cx: &mut Cx<'_>, $new: $value) -> Result<(), Fault> {
                $write;
                Ok(())
            }
        }
    };
}

values! {
    SCC: bool = |_, cx| cx.scc(), |value| cx.set_scc(value);
    M0: u32 = |_, cx| cx.m0(), |value| cx.set_scalar(Scalar::M0, value);
    MODE: u32 = |_, cx| cx.unit.mode, |value| cx.unit.mode = value;
    PC: u64 = |_, cx| cx.pc, |value| cx.pc = value;
    VCC: u64 = |_, cx| cx.vcc();
    BranchOffset: u64 = |it, cx| cx.pc.wrapping_add_signed(4 * i64::from(it.0));
    Simm16: i32 = |it, _| it.0.cast_signed().into();
    Uimm16: u32 = |it, _| it.0.into();
    Count: u32 = |it, _| it.0.into();
    GprIndexMode: u32 = |it, _| it.0.into();
    HwReg: HwReg = |it, _| *it;
    SendMsg: SendMsg = |it, _| *it;
    ScalarOffset: ScalarOffset = |it, _| *it;
}

/// With no type stated, it has a bit for each lane.
impl Read<Wave, Natural> for EXEC {
    type Value = u64;

    #[inline]
    fn read(&self, cx: &mut Cx<'_>) -> Result<u64, Fault> {
        Ok(cx.exec())
    }
}

impl<V: View> Read<Wave, V> for EXEC {
    type Value = V::Value;

    #[inline]
    fn read(&self, cx: &mut Cx<'_>) -> Result<V::Value, Fault> {
        Ok(V::load(|index| cx.word(Scalar::ExecLo.raw() as u8, index), cx.float_mode()))
    }
}

impl<V: View> Write<Wave, V> for EXEC {
    #[inline]
    fn write(&self, cx: &mut Cx<'_>, value: V::Value) -> Result<(), Fault> {
        V::store(value, cx.float_mode(), |index, word| cx.set_word(Scalar::ExecLo.raw() as u8, index, word));
        Ok(())
    }
}
