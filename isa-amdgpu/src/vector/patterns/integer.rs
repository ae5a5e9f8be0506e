//! What the operations of [`Integer`](crate::vector::Integer) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)] #[data(i32)]
#[rustfmt::skip]
pub(crate) enum IntegerPatterns {
    // Sums without a carry
    #[select(add(src0, src1))] VAddU32,
    #[select(sub(src0, src1))] VSubU32,
    #[select(sub(src1, src0), priority = -1)] VSubrevU32,
    #[select(add(shl(src0, src1), src2))] VLshlAddU32,

    // Sums with a carry
    #[select(add(src0, src1), carry = VCC, gfx = "..=8")] VAddCoU32,
    #[select(sub(src0, src1), carry = VCC, gfx = "..=8")] VSubCoU32,
    #[select(sub(src1, src0), priority = -1, carry = VCC, gfx = "..=8")] VSubrevCoU32,

    // Products of words
    #[select(mul(src0, src1))] VMulLoU32,
    #[select(mulhu(src0, src1))] VMulHiU32,
    #[select(mulhs(src0, src1))] VMulHiI32,

    // Minima and maxima
    #[select(smin(src0, src1))] VMinI32,
    #[select(umin(src0, src1))] VMinU32,
    #[select(smax(src0, src1))] VMaxI32,
    #[select(umax(src0, src1))] VMaxU32,
}
