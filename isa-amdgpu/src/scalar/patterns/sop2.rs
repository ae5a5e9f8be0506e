//! What the operations of [`Sop2`](crate::scalar::Sop2) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;
use crate::constants::{masked_field, shifted_field};

#[patterns(Gfx)]
#[select(uniform)]
#[rustfmt::skip]
pub(crate) enum Sop2Patterns {
    // Selects
    #[data(i32, f32)] #[select(select(SCC, src0, src1))] #[select(zext.i32.i1(SCC), src0 = 1, src1 = 0)]
    #[select(sext.i32.i1(SCC), src0 = -1, src1 = 0)]
    SCselectB32,
    #[data(i64, f64)] #[select(select(SCC, src0, src1))] SCselectB64,

    // Packing halves
    #[select(build_vector.v2i16(src0, src1))] SPackLlB32B16,
    #[select(build_vector.v2i16(src0, extractelement.v2i16(src1, 1)))] SPackLhB32B16,
    #[select(build_vector.v2i16(extractelement.v2i16(src0, 1), src1), priority = 1)] SPackHlB32B16,
    #[select(build_vector.v2i16(extractelement.v2i16(src0, 1), extractelement.v2i16(src1, 1)))] SPackHhB32B16,

    // Sums and differences
    #[select(add.i32(src0, src1))] SAddI32,
    #[select(sub.i32(src0, src1))] SSubI32,
    #[select(add.i64(src0, src1))] SAddU64,
    #[select(sub.i64(src0, src1))] SSubU64,
    #[select(add.i32(shl(src0, 1), src1), priority = 1)] SLshl1AddU32,
    #[select(add.i32(shl(src0, 2), src1), priority = 2)] SLshl2AddU32,
    #[select(add.i32(shl(src0, 3), src1), priority = 3)] SLshl3AddU32,
    #[select(add.i32(shl(src0, 4), src1), priority = 4)] SLshl4AddU32,
    #[select(abs.i32(sub(src0, src1)))] SAbsdiffI32,

    // Products
    #[select(mul.i32(src0, src1))] SMulI32,
    #[select(mulhs.i32(src0, src1))] SMulHiI32,
    #[select(mulhu.i32(src0, src1))] SMulHiU32,
    #[select(mul.i64(src0, src1))] SMulU64,

    // Minima and maxima
    #[select(smax.i32(src0, src1))] SMaxI32,
    #[select(umax.i32(src0, src1))] SMaxU32,
    #[select(smin.i32(src0, src1))] SMinI32,
    #[select(umin.i32(src0, src1))] SMinU32,

    // Bitwise logic
    #[select(and.i32(src0, src1))] #[select(zext.i32.i8(src0), src1 = 0xff)]
    #[select(zext.i32.i16(src0), src1 = 0xffff)] #[select(fabs.f32(src0), src1 = 0x7fffffff)]
    SAndB32,
    #[select(and.i64(src0, src1))] SAndB64,
    #[select(not.i32(and(src0, src1)))] SNandB32,
    #[select(not.i64(and(src0, src1)))] SNandB64,
    #[select(not.i32(or(src0, src1)))] SNorB32,
    #[select(not.i64(or(src0, src1)))] SNorB64,
    #[select(or.i32(src0, src1))] SOrB32,
    #[select(or.i64(src0, src1))] SOrB64,
    #[select(not.i32(xor(src0, src1)))] #[select(xor.i32(src0, not(src1)))] SXnorB32,
    #[select(not.i64(xor(src0, src1)))] #[select(xor.i64(src0, not(src1)))] SXnorB64,
    #[select(xor.i32(src0, src1))] #[select(fneg.f32(src0), src1 = -0x80000000)] SXorB32,
    #[select(xor.i64(src0, src1))] SXorB64,

    // Logic with the second source inverted
    #[select(and.i32(src0, not(src1)))] SAndn2B32,
    #[select(and.i64(src0, not(src1)))] SAndn2B64,
    #[select(or.i32(src0, not(src1)))] SOrn2B32,
    #[select(or.i64(src0, not(src1)))] SOrn2B64,

    // Shifts
    #[select(shl.i32(src0, src1))] SLshlB32,
    #[select(shl.i64(src0, src1))] SLshlB64,
    #[data(v2i16, v2f16)] #[select(lshr.i32(src0, src1))] #[select(extractelement(src0, 1), src1 = 16)] SLshrB32,
    #[select(lshr.i64(src0, src1))] SLshrB64,
    #[select(ashr.i32(src0, src1))] SAshrI32,
    #[select(ashr.i64(src0, src1))] SAshrI64,

    // Bit fields
    #[select(shl.i32(add(shl(1, src0), -1), src1))] #[select(add.i32(shl(1, src0), -1), src1 = 0, priority = 5)]
    SBfmB32,
    #[select(shl.i64(add(shl(1, src0), -1), src1))] #[select(add.i64(shl(1, src0), -1), src1 = 0)] SBfmB64,
    #[select(and.i32(lshr(src0, #masked_field[src1]), #masked_field[src1]))]
    #[select(lshr.i32(shl(src0, #shifted_field[src1]), #shifted_field[src1]))]
    SBfeU32,
    #[select(and.i64(lshr(src0, #masked_field[src1]), #masked_field[src1]))]
    #[select(lshr.i64(shl(src0, #shifted_field[src1]), #shifted_field[src1]))]
    SBfeU64,
    #[select(ashr.i32(shl(src0, #shifted_field[src1]), #shifted_field[src1]))] SBfeI32,
    #[select(ashr.i64(shl(src0, #shifted_field[src1]), #shifted_field[src1]))]
    #[select(sext.i64(trunc.i32.i64(src0)), src1 = 0x200000)]
    SBfeI64,

    // Float arithmetic
    #[select(fadd.f16(src0, src1))] SAddF16,
    #[select(fadd.f32(src0, src1))] SAddF32,
    #[select(fsub.f16(src0, src1))] SSubF16,
    #[select(fsub.f32(src0, src1))] SSubF32,
    #[select(fmul.f16(src0, src1))] SMulF16,
    #[select(fmul.f32(src0, src1))] SMulF32,

    // Fused multiply-adds
    #[select(fma.f16(src0, src1, sdst), priority = 1)] SFmacF16,
    #[select(fma.f32(src0, src1, sdst), priority = 1)] SFmacF32,
    #[select(fma.f32(src0, src1, #literal))] SFmaakF32,
    #[select(fma.f32(src0, #literal, src1), priority = -1)] SFmamkF32,

    // Minima and maxima of floats that prefer a number to a NaN
    #[select(maxnum.f16(src0, src1))] SMaxF16,
    #[select(maxnum.f32(src0, src1))] SMaxF32,
    #[select(minnum.f16(src0, src1))] SMinF16,
    #[select(minnum.f32(src0, src1))] SMinF32,

    // Minima and maxima of floats that pass a NaN on
    #[select(maximum.f16(src0, src1))] SMaximumF16,
    #[select(maximum.f32(src0, src1))] SMaximumF32,
    #[select(minimum.f16(src0, src1))] SMinimumF16,
    #[select(minimum.f32(src0, src1))] SMinimumF32,
}
