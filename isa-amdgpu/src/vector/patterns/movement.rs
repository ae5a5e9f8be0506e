//! What the operations of [`Move`](crate::vector::Move) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)]
#[rustfmt::skip]
pub(crate) enum MovePatterns {
    // Within a lane
    #[data(v2i16, v2f16)] #[select(trunc.i8.i32(src0))] #[select(trunc.i16.i32(src0))]
    #[select(extractelement(src0, 0))]
    VMovB32,
    #[data(i32, f32)] #[select(select(mask, src1, src0))] #[select(zext.i32.i1(mask), src0 = 0, src1 = 1)]
    #[select(sext.i32.i1(mask), src0 = 0, src1 = -1)]
    VCndmaskB32,
}
