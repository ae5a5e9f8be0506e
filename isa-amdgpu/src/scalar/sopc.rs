//! Scalar comparisons, in the [`sopc`] format.

use crate::constants::only_bit;
use crate::define::*;

/// A scalar comparison. The result goes to SCC.
#[isa(Gfx)]
#[flags(Compare)]
#[defs(SCC)]
#[select(uniform, into = SCC)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sopc {
    // Integer comparisons

    /// Sets SCC to whether one signed 32-bit integer is equal to another.
    #[sopc(op = 0x0)] #[flags(Commutable)]
    SCmpEqI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is equal to another.
    #[sopc(op = 0x6)] #[flags(Commutable)] #[select(icmp.eq.i32(src0, src1))]
    SCmpEqU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 64-bit integer is equal to another.
    #[sopc(op = 0x12, gfx = "8..=10")] #[sopc(op = 0x10, gfx = "11..")] #[flags(Commutable)]
    #[select(icmp.eq.i64(src0, src1))]
    SCmpEqU64 { src0: SSrc64, src1: SSrc64 },
    /// Sets SCC to whether one signed 32-bit integer is at least another.
    #[sopc(op = 0x3)] #[flags(Commutable)] #[select(icmp.sge.i32(src0, src1))]
    SCmpGeI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is at least another.
    #[sopc(op = 0x9)] #[flags(Commutable)] #[select(icmp.uge.i32(src0, src1))]
    SCmpGeU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one signed 32-bit integer is greater than another.
    #[sopc(op = 0x2)] #[flags(Commutable)] #[select(icmp.sgt.i32(src0, src1))]
    SCmpGtI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is greater than another.
    #[sopc(op = 0x8)] #[flags(Commutable)] #[select(icmp.ugt.i32(src0, src1))]
    SCmpGtU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one signed 32-bit integer is at most another.
    #[sopc(op = 0x5)] #[flags(Commutable)] #[select(icmp.sle.i32(src0, src1))]
    SCmpLeI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is at most another.
    #[sopc(op = 0xb)] #[flags(Commutable)] #[select(icmp.ule.i32(src0, src1))]
    SCmpLeU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one signed 32-bit integer is different from another.
    #[sopc(op = 0x1)] #[flags(Commutable)]
    SCmpLgI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is different from another.
    #[sopc(op = 0x7)] #[flags(Commutable)] #[select(icmp.ne.i32(src0, src1))]
    SCmpLgU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 64-bit integer is different from another.
    #[sopc(op = 0x13, gfx = "8..=10")] #[sopc(op = 0x11, gfx = "11..")] #[flags(Commutable)]
    #[select(icmp.ne.i64(src0, src1))]
    SCmpLgU64 { src0: SSrc64, src1: SSrc64 },
    /// Sets SCC to whether one signed 32-bit integer is less than another.
    #[sopc(op = 0x4)] #[flags(Commutable)] #[select(icmp.slt.i32(src0, src1))]
    SCmpLtI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is less than another.
    #[sopc(op = 0xa)] #[flags(Commutable)] #[select(icmp.ult.i32(src0, src1))]
    SCmpLtU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether a numbered bit of a 32-bit value is clear.
    #[sopc(op = 0xc)] #[flags(!Compare)] #[select(icmp.eq.i32(and(src0, #only_bit(src1)), 0))]
    #[select(icmp.eq.i32(and(lshr(src0, src1), 1), 0))]
    SBitcmp0B32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether a numbered bit of a 64-bit value is clear.
    #[sopc(op = 0xe)] #[flags(!Compare)] #[select(icmp.eq.i64(and(src0, #only_bit(src1)), 0))]
    #[select(icmp.eq.i64(and(lshr(src0, src1), 1), 0))]
    SBitcmp0B64 { src0: SSrc64, src1: SSrc32 },
    /// Sets SCC to whether a numbered bit of a 32-bit value is set.
    #[sopc(op = 0xd)] #[flags(!Compare)] #[select(icmp.ne.i32(and(src0, #only_bit(src1)), 0))]
    #[select(icmp.ne.i32(and(lshr(src0, src1), 1), 0))]
    SBitcmp1B32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether a numbered bit of a 64-bit value is set.
    #[sopc(op = 0xf)] #[flags(!Compare)] #[select(icmp.ne.i64(and(src0, #only_bit(src1)), 0))]
    #[select(icmp.ne.i64(and(lshr(src0, src1), 1), 0))]
    SBitcmp1B64 { src0: SSrc64, src1: SSrc32 },

    // Float comparisons

    /// Sets SCC to whether one half-precision float is equal to another; a NaN clears it.
    #[sopc(op = 0x52)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.oeq.f16(src0, src1))]
    SCmpEqF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is equal to another; a NaN clears it.
    #[sopc(op = 0x42)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.oeq.f32(src0, src1))]
    SCmpEqF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is at least another; a NaN clears it.
    #[sopc(op = 0x56)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.oge.f16(src0, src1))]
    SCmpGeF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is at least another; a NaN clears it.
    #[sopc(op = 0x46)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.oge.f32(src0, src1))]
    SCmpGeF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is greater than another; a NaN clears it.
    #[sopc(op = 0x54)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ogt.f16(src0, src1))]
    SCmpGtF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is greater than another; a NaN clears it.
    #[sopc(op = 0x44)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ogt.f32(src0, src1))]
    SCmpGtF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is at most another; a NaN clears it.
    #[sopc(op = 0x53)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ole.f16(src0, src1))]
    SCmpLeF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is at most another; a NaN clears it.
    #[sopc(op = 0x43)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ole.f32(src0, src1))]
    SCmpLeF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is different from another; a NaN clears it.
    #[sopc(op = 0x55)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.one.f16(src0, src1))]
    SCmpLgF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is different from another; a NaN clears it.
    #[sopc(op = 0x45)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.one.f32(src0, src1))]
    SCmpLgF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is less than another; a NaN clears it.
    #[sopc(op = 0x51)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.olt.f16(src0, src1))]
    SCmpLtF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is less than another; a NaN clears it.
    #[sopc(op = 0x41)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.olt.f32(src0, src1))]
    SCmpLtF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is equal to another, else sets it, as for a NaN.
    #[sopc(op = 0x5d)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.une.f16(src0, src1))]
    SCmpNeqF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is equal to another, else sets it, as for a NaN.
    #[sopc(op = 0x4d)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.une.f32(src0, src1))]
    SCmpNeqF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is at least another, else sets it, as for a NaN.
    #[sopc(op = 0x59)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ult.f16(src0, src1))]
    SCmpNgeF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is at least another, else sets it, as for a NaN.
    #[sopc(op = 0x49)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ult.f32(src0, src1))]
    SCmpNgeF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is greater than another, else sets it, as for a NaN.
    #[sopc(op = 0x5b)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ule.f16(src0, src1))]
    SCmpNgtF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is greater than another, else sets it, as for a NaN.
    #[sopc(op = 0x4b)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ule.f32(src0, src1))]
    SCmpNgtF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is at most another, else sets it, as for a NaN.
    #[sopc(op = 0x5c)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ugt.f16(src0, src1))]
    SCmpNleF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is at most another, else sets it, as for a NaN.
    #[sopc(op = 0x4c)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ugt.f32(src0, src1))]
    SCmpNleF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is different from another, else sets it, as for a NaN.
    #[sopc(op = 0x5a)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ueq.f16(src0, src1))]
    SCmpNlgF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is different from another, else sets it, as for a NaN.
    #[sopc(op = 0x4a)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ueq.f32(src0, src1))]
    SCmpNlgF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is less than another, else sets it, as for a NaN.
    #[sopc(op = 0x5e)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.uge.f16(src0, src1))]
    SCmpNltF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is less than another, else sets it, as for a NaN.
    #[sopc(op = 0x4e)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.uge.f32(src0, src1))]
    SCmpNltF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether neither half-precision source is a NaN.
    #[sopc(op = 0x57)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ord.f16(src0, src1))]
    SCmpOF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether neither single-precision source is a NaN.
    #[sopc(op = 0x47)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.ord.f32(src0, src1))]
    SCmpOF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether either half-precision source is a NaN.
    #[sopc(op = 0x58)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.uno.f16(src0, src1))]
    SCmpUF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether either single-precision source is a NaN.
    #[sopc(op = 0x48)] #[requires(SaluFloat)] #[flags(MayRaiseFPException, Commutable)] #[uses(MODE)]
    #[sched(SaluFloat)] #[select(fcmp.uno.f32(src0, src1))]
    SCmpUF32 { src0: SSrc32, src1: SSrc32 },

    // Register indexing

    /// Starts indexing of vector registers, with the offset and the operands it applies to.
    #[sopc(op = 0x11)] #[requires(VgprIndexMode)] #[flags(UnmodeledSideEffects, !Compare)] #[uses(M0, MODE)]
    #[defs(M0, MODE, !SCC)]
    SSetGprIdxOn { src0: SSrc32, mode: GprIndexMode },

    // Wave control

    /// Turns skipping of vector instructions on or off from one bit of a word.
    #[sopc(op = 0x10, gfx = "..=9")] #[flags(!Compare)] #[uses(MODE)] #[defs(MODE, !SCC)]
    SSetvskip { src0: SSrc32, src1: SSrc32 },
}
