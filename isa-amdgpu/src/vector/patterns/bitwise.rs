//! What the operations of [`Bitwise`](crate::vector::Bitwise) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;
use crate::constants::{field_offset, field_width, run_length};

#[patterns(Gfx)]
#[select(divergent)] #[data(i32)]
#[rustfmt::skip]
pub(crate) enum BitwisePatterns {
    // Logic
    #[select(not(src0))] VNotB32,
    #[select(and(src0, src1))] #[select(zext.i32.i8(src1), src0 = 0xff)] #[select(zext.i32.i16(src1), src0 = 0xffff)]
    #[select(fabs.f32(src1), src0 = 0x7fffffff)]
    VAndB32,
    #[select(or(src0, src1))] VOrB32,
    #[select(xor(src0, src1))] #[select(fneg.f32(src1), src0 = -0x80000000)] VXorB32,
    #[select(not(xor(src0, src1)))] #[select(xor(src0, not(src1)))] VXnorB32,
    #[select(and(src2, not(src0)), src1 = 0)] #[select(or(src1, not(src0)), src2 = -1)] VBfiB32,

    // Shifts
    #[select(shl(src1, src0))] VLshlrevB32,
    #[select(lshr(src1, src0))] #[select(extractelement.v2i16(src1, 1), src0 = 16)]
    #[select(extractelement.v2f16(src1, 1), src0 = 16)]
    VLshrrevB32,
    #[select(ashr(src1, src0))] VAshrrevI32,
    #[select(shl.i64(src1, src0))] VLshlrevB64,
    #[select(lshr.i64(src1, src0))] VLshrrevB64,
    #[select(ashr.i64(src1, src0))] VAshrrevI64,
    #[select(shl(src0, src1), priority = -1)] VLshlB32,
    #[select(lshr(src0, src1), priority = -1)] VLshrB32,
    #[select(ashr(src0, src1), priority = -1)] VAshrI32,
    #[select(shl.i64(src0, src1))] VLshlB64,
    #[select(lshr.i64(src0, src1))] VLshrB64,
    #[select(ashr.i64(src0, src1))] VAshrI64,

    // Fields and bytes
    #[select(and(lshr(src0, src1), #run_length(src2)))]
    #[select(lshr(shl(src0, #field_offset[src1]), #field_width[src2]))]
    VBfeU32,
    #[select(sext.i32.i8(src0), src1 = 0, src2 = 8)] #[select(sext.i32(trunc.i8(src0)), src1 = 0, src2 = 8)]
    #[select(sext.i32.i16(src0), src1 = 0, src2 = 16)] #[select(sext.i32(trunc.i16(src0)), src1 = 0, src2 = 16)]
    #[select(ashr(shl(src0, #field_offset[src1]), #field_width[src2]))]
    VBfeI32,
    #[select(shl(add(shl(1, src0), -1), src1))] #[select(add(shl(1, src0), -1), src1 = 0)] VBfmB32,
    #[select(bitreverse(src0))] VBfrevB32,
    #[select(build_vector.v2i16(src1, src0), src2 = 0x5040100, gfx = "10..")] VPermB32,

    // Counting
    #[select(ctpop(src0), src1 = 0)] VBcntU32B32,
    #[select(ctlz.zero_poison(src0))] VFfbhU32,
    #[select(cttz.zero_poison(src0))] VFfblB32,
}
