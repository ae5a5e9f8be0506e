//! What the operations of [`Sopc`](crate::scalar::Sopc) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;
use crate::constants::only_bit;

#[patterns(Gfx)]
#[select(uniform, into = SCC)]
#[rustfmt::skip]
pub(crate) enum SopcPatterns {
    // Integer comparisons
    #[select(icmp.eq.i32(src0, src1))] SCmpEqU32,
    #[select(icmp.eq.i64(src0, src1))] SCmpEqU64,
    #[select(icmp.sge.i32(src0, src1))] SCmpGeI32,
    #[select(icmp.uge.i32(src0, src1))] SCmpGeU32,
    #[select(icmp.sgt.i32(src0, src1))] SCmpGtI32,
    #[select(icmp.ugt.i32(src0, src1))] SCmpGtU32,
    #[select(icmp.sle.i32(src0, src1))] SCmpLeI32,
    #[select(icmp.ule.i32(src0, src1))] SCmpLeU32,
    #[select(icmp.ne.i32(src0, src1))] SCmpLgU32,
    #[select(icmp.ne.i64(src0, src1))] SCmpLgU64,
    #[select(icmp.slt.i32(src0, src1))] SCmpLtI32,
    #[select(icmp.ult.i32(src0, src1))] SCmpLtU32,

    // Tests of one bit
    #[select(icmp.eq.i32(and(src0, #only_bit(src1)), 0))] #[select(icmp.eq.i32(and(lshr(src0, src1), 1), 0))]
    SBitcmp0B32,
    #[select(icmp.eq.i64(and(src0, #only_bit(src1)), 0))] #[select(icmp.eq.i64(and(lshr(src0, src1), 1), 0))]
    SBitcmp0B64,
    #[select(icmp.ne.i32(and(src0, #only_bit(src1)), 0))] #[select(icmp.ne.i32(and(lshr(src0, src1), 1), 0))]
    SBitcmp1B32,
    #[select(icmp.ne.i64(and(src0, #only_bit(src1)), 0))] #[select(icmp.ne.i64(and(lshr(src0, src1), 1), 0))]
    SBitcmp1B64,

    // Float comparisons
    #[select(fcmp.oeq.f16(src0, src1))] SCmpEqF16,
    #[select(fcmp.oeq.f32(src0, src1))] SCmpEqF32,
    #[select(fcmp.oge.f16(src0, src1))] SCmpGeF16,
    #[select(fcmp.oge.f32(src0, src1))] SCmpGeF32,
    #[select(fcmp.ogt.f16(src0, src1))] SCmpGtF16,
    #[select(fcmp.ogt.f32(src0, src1))] SCmpGtF32,
    #[select(fcmp.ole.f16(src0, src1))] SCmpLeF16,
    #[select(fcmp.ole.f32(src0, src1))] SCmpLeF32,
    #[select(fcmp.one.f16(src0, src1))] SCmpLgF16,
    #[select(fcmp.one.f32(src0, src1))] SCmpLgF32,
    #[select(fcmp.olt.f16(src0, src1))] SCmpLtF16,
    #[select(fcmp.olt.f32(src0, src1))] SCmpLtF32,
    #[select(fcmp.une.f16(src0, src1))] SCmpNeqF16,
    #[select(fcmp.une.f32(src0, src1))] SCmpNeqF32,
    #[select(fcmp.ult.f16(src0, src1))] SCmpNgeF16,
    #[select(fcmp.ult.f32(src0, src1))] SCmpNgeF32,
    #[select(fcmp.ule.f16(src0, src1))] SCmpNgtF16,
    #[select(fcmp.ule.f32(src0, src1))] SCmpNgtF32,
    #[select(fcmp.ugt.f16(src0, src1))] SCmpNleF16,
    #[select(fcmp.ugt.f32(src0, src1))] SCmpNleF32,
    #[select(fcmp.ueq.f16(src0, src1))] SCmpNlgF16,
    #[select(fcmp.ueq.f32(src0, src1))] SCmpNlgF32,
    #[select(fcmp.uge.f16(src0, src1))] SCmpNltF16,
    #[select(fcmp.uge.f32(src0, src1))] SCmpNltF32,
    #[select(fcmp.ord.f16(src0, src1))] SCmpOF16,
    #[select(fcmp.ord.f32(src0, src1))] SCmpOF32,
    #[select(fcmp.uno.f16(src0, src1))] SCmpUF16,
    #[select(fcmp.uno.f32(src0, src1))] SCmpUF32,
}
