//! Operations that a later processor gave up for others.

use isa_core::{Error, Translation};

use super::differences::NEEDS_M0;
use super::refuse;
use crate::define::*;
use crate::ds::Ds;
use crate::ds::shapes::{Exchange2, Update2};
use crate::scalar::{Sop1, Sopp};
use crate::vector::Packed;

/// Pushes what takes the place of an operation that the new processor lacks. `None` if nothing does.
pub(super) fn push(translation: &mut Translation<'_>) -> Option<Result<(), Error>> {
    const WORKGROUP: i32 = -1;
    let old = translation.original();
    let generation = translation.target().generation();
    if old.typed() == Some(Sopp::SBarrier) {
        let signal = translation.push(Sop1::SBarrierSignalImm { src0: WORKGROUP.into() });
        Some(signal.and_then(|()| translation.push(Sopp::SBarrierWait { imm: Count(WORKGROUP as u16) })))
    } else if let Some(swap) = old.typed().and_then(with_operands_exchanged) {
        if generation <= 8 {
            return Some(refuse(NEEDS_M0));
        }
        translation.push(swap).ok().map(Ok)
    } else {
        let product = old.typed().and_then(with_signs_stated).filter(|_| generation >= 11)?;
        Some(translation.push(product))
    }
}

/// gfx11 takes the new value first, and the one to compare with second.
fn with_operands_exchanged(operation: Ds) -> Option<Ds> {
    fn update<T>(it: Update2<T>) -> Update2<T> {
        Update2 { data0: it.data1, data1: it.data0, ..it }
    }
    fn exchange<T>(it: Exchange2<T>) -> Exchange2<T> {
        Exchange2 { data0: it.data1, data1: it.data0, ..it }
    }
    macro_rules! both_ways {
        ($($earlier:ident, $later:ident: $exchanged:ident;)*) => {
            match operation {
                $(
                    Ds::$earlier(operands) => Some(Ds::$later($exchanged(operands))),
                    Ds::$later(operands) => Some(Ds::$earlier($exchanged(operands))),
                )*
                _ => None,
            }
        };
    }
    both_ways! {
        DsCmpstB32, DsCmpstoreB32: update;
        DsCmpstB64, DsCmpstoreB64: update;
        DsCmpstF32, DsCmpstoreF32: update;
        DsCmpstF64, DsCmpstoreF64: update;
        DsCmpstRtnB32, DsCmpstoreRtnB32: exchange;
        DsCmpstRtnB64, DsCmpstoreRtnB64: exchange;
        DsCmpstRtnF32, DsCmpstoreRtnF32: exchange;
        DsCmpstRtnF64, DsCmpstoreRtnF64: exchange;
    }
}

/// gfx11 has one dot product for signed and unsigned factors, and `neg_lo` marks the signed ones.
fn with_signs_stated(operation: Packed) -> Option<Packed> {
    let (none, factors) = (PerSource(0), PerSource(0b011));
    let signed =
        |it: NarrowDot| (it.neg_lo == none && it.neg_hi == none).then_some(NarrowDot { neg_lo: factors, ..it });
    match operation {
        Packed::VDot4I32I8(operands) => signed(operands).map(Packed::VDot4I32Iu8),
        Packed::VDot8I32I4(operands) => signed(operands).map(Packed::VDot8I32Iu4),
        Packed::VDot4cI32I8(Accumulate { vdst, src0, src1, form: Form::E32 }) => {
            let (src2, clamp) = ((*vdst).into(), Clamp(false));
            Some(Packed::VDot4I32Iu8(NarrowDot { vdst, src0, src1, src2, neg_lo: factors, neg_hi: none, clamp }))
        }
        _ => None,
    }
}
