//! Scalar comparisons, in the [`sopc`] format.

use crate::define::*;

/// A scalar comparison. The result goes to SCC.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::scalar::Wave))]
#[cfg_attr(feature = "select", patterns(super::patterns::sopc::SopcPatterns))]
#[flags(Compare)]
#[defs(SCC)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sopc {
    // Integer comparisons
    #[group(flags(Commutable))]

    /// Sets SCC to whether one signed 32-bit integer is equal to another.
    #[sopc(op = 0)]
    #[does(i32, SCC = src0 == src1)]
    SCmpEqI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is equal to another.
    #[sopc(op = 6)]
    #[does(SCC = src0 == src1)]
    SCmpEqU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 64-bit integer is equal to another.
    #[sopc(op = 18, gfx = "8..=10")] #[sopc(op = 16, gfx = "11..")]
    #[does(SCC = src0 == src1)]
    SCmpEqU64 { src0: SSrc64, src1: SSrc64 },
    /// Sets SCC to whether one signed 32-bit integer is at least another.
    #[sopc(op = 3)]
    #[does(i32, SCC = src0 >= src1)]
    SCmpGeI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is at least another.
    #[sopc(op = 9)]
    #[does(SCC = src0 >= src1)]
    SCmpGeU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one signed 32-bit integer is greater than another.
    #[sopc(op = 2)]
    #[does(i32, SCC = src0 > src1)]
    SCmpGtI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is greater than another.
    #[sopc(op = 8)]
    #[does(SCC = src0 > src1)]
    SCmpGtU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one signed 32-bit integer is at most another.
    #[sopc(op = 5)]
    #[does(i32, SCC = src0 <= src1)]
    SCmpLeI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is at most another.
    #[sopc(op = 11)]
    #[does(SCC = src0 <= src1)]
    SCmpLeU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one signed 32-bit integer is different from another.
    #[sopc(op = 1)]
    #[does(i32, SCC = src0 != src1)]
    SCmpLgI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is different from another.
    #[sopc(op = 7)]
    #[does(SCC = src0 != src1)]
    SCmpLgU32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 64-bit integer is different from another.
    #[sopc(op = 19, gfx = "8..=10")] #[sopc(op = 17, gfx = "11..")]
    #[does(SCC = src0 != src1)]
    SCmpLgU64 { src0: SSrc64, src1: SSrc64 },
    /// Sets SCC to whether one signed 32-bit integer is less than another.
    #[sopc(op = 4)]
    #[does(i32, SCC = src0 < src1)]
    SCmpLtI32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one unsigned 32-bit integer is less than another.
    #[sopc(op = 10)]
    #[does(SCC = src0 < src1)]
    SCmpLtU32 { src0: SSrc32, src1: SSrc32 },

    // Tests of one bit
    #[group(flags(!Compare))]

    /// Sets SCC to whether a numbered bit of a 32-bit value is clear.
    #[sopc(op = 12)]
    #[does(SCC = src0 >> src1 & 1 == 0)]
    SBitcmp0B32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether a numbered bit of a 64-bit value is clear.
    #[sopc(op = 14)]
    #[does(SCC = src0 >> src1 & 1 == 0)]
    SBitcmp0B64 { src0: SSrc64, src1: SSrc32 },
    /// Sets SCC to whether a numbered bit of a 32-bit value is set.
    #[sopc(op = 13)]
    #[does(SCC = src0 >> src1 & 1 != 0)]
    SBitcmp1B32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether a numbered bit of a 64-bit value is set.
    #[sopc(op = 15)]
    #[does(SCC = src0 >> src1 & 1 != 0)]
    SBitcmp1B64 { src0: SSrc64, src1: SSrc32 },

    // Float comparisons
    #[group(only(gfx = "SaluFloat"), flags(MayRaiseFPException, Commutable), uses(MODE), sched(SaluFloat))]

    /// Sets SCC to whether one half-precision float is equal to another; a NaN clears it.
    #[sopc(op = 82)]
    #[does(F16, SCC = src0 == src1)]
    SCmpEqF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is equal to another; a NaN clears it.
    #[sopc(op = 66)]
    #[does(F32, SCC = src0 == src1)]
    SCmpEqF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is at least another; a NaN clears it.
    #[sopc(op = 86)]
    #[does(F16, SCC = src0 >= src1)]
    SCmpGeF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is at least another; a NaN clears it.
    #[sopc(op = 70)]
    #[does(F32, SCC = src0 >= src1)]
    SCmpGeF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is greater than another; a NaN clears it.
    #[sopc(op = 84)]
    #[does(F16, SCC = src0 > src1)]
    SCmpGtF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is greater than another; a NaN clears it.
    #[sopc(op = 68)]
    #[does(F32, SCC = src0 > src1)]
    SCmpGtF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is at most another; a NaN clears it.
    #[sopc(op = 83)]
    #[does(F16, SCC = src0 <= src1)]
    SCmpLeF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is at most another; a NaN clears it.
    #[sopc(op = 67)]
    #[does(F32, SCC = src0 <= src1)]
    SCmpLeF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is different from another; a NaN clears it.
    #[sopc(op = 85)]
    #[does(F16, SCC = src0 < src1 || src0 > src1)]
    SCmpLgF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is different from another; a NaN clears it.
    #[sopc(op = 69)]
    #[does(F32, SCC = src0 < src1 || src0 > src1)]
    SCmpLgF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether one half-precision float is less than another; a NaN clears it.
    #[sopc(op = 81)]
    #[does(F16, SCC = src0 < src1)]
    SCmpLtF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether one single-precision float is less than another; a NaN clears it.
    #[sopc(op = 65)]
    #[does(F32, SCC = src0 < src1)]
    SCmpLtF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is equal to another, else sets it, as for a NaN.
    #[sopc(op = 93)]
    #[does(F16, SCC = src0 != src1)]
    SCmpNeqF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is equal to another, else sets it, as for a NaN.
    #[sopc(op = 77)]
    #[does(F32, SCC = src0 != src1)]
    SCmpNeqF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is at least another, else sets it, as for a NaN.
    #[sopc(op = 89)]
    #[does(F16, SCC = !(src0 >= src1))]
    SCmpNgeF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is at least another, else sets it, as for a NaN.
    #[sopc(op = 73)]
    #[does(F32, SCC = !(src0 >= src1))]
    SCmpNgeF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is greater than another, else sets it, as for a NaN.
    #[sopc(op = 91)]
    #[does(F16, SCC = !(src0 > src1))]
    SCmpNgtF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is greater than another, else sets it, as for a NaN.
    #[sopc(op = 75)]
    #[does(F32, SCC = !(src0 > src1))]
    SCmpNgtF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is at most another, else sets it, as for a NaN.
    #[sopc(op = 92)]
    #[does(F16, SCC = !(src0 <= src1))]
    SCmpNleF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is at most another, else sets it, as for a NaN.
    #[sopc(op = 76)]
    #[does(F32, SCC = !(src0 <= src1))]
    SCmpNleF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is different from another, else sets it, as for a NaN.
    #[sopc(op = 90)]
    #[does(F16, SCC = !(src0 < src1 || src0 > src1))]
    SCmpNlgF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is different from another, else sets it, as for a NaN.
    #[sopc(op = 74)]
    #[does(F32, SCC = !(src0 < src1 || src0 > src1))]
    SCmpNlgF32 { src0: SSrc32, src1: SSrc32 },
    /// Clears SCC if one half-precision float is less than another, else sets it, as for a NaN.
    #[sopc(op = 94)]
    #[does(F16, SCC = !(src0 < src1))]
    SCmpNltF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Clears SCC if one single-precision float is less than another, else sets it, as for a NaN.
    #[sopc(op = 78)]
    #[does(F32, SCC = !(src0 < src1))]
    SCmpNltF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether neither half-precision source is a NaN.
    #[sopc(op = 87)]
    #[does(F16, SCC = !src0.is_nan() && !src1.is_nan())]
    SCmpOF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether neither single-precision source is a NaN.
    #[sopc(op = 71)]
    #[does(F32, SCC = !src0.is_nan() && !src1.is_nan())]
    SCmpOF32 { src0: SSrc32, src1: SSrc32 },
    /// Sets SCC to whether either half-precision source is a NaN.
    #[sopc(op = 88)]
    #[does(F16, SCC = src0.is_nan() || src1.is_nan())]
    SCmpUF16 { src0: SSrc<Whole<B16>>, src1: SSrc<Whole<B16>> },
    /// Sets SCC to whether either single-precision source is a NaN.
    #[sopc(op = 72)]
    #[does(F32, SCC = src0.is_nan() || src1.is_nan())]
    SCmpUF32 { src0: SSrc32, src1: SSrc32 },

    // Register indexing
    #[group()]

    /// Starts indexing of vector registers, with the offset and the operands it applies to.
    #[sopc(op = 17, gfx = "VgprIndexMode")]
    #[flags(UnmodeledSideEffects, !Compare)] #[uses(M0, MODE)] #[defs(M0, MODE, !SCC)] #[fact(Indexes)]
    #[does(M0 = M0 & !0xf0ff | mode << 12 | src0 & 0xff; MODE |= Wave::INDEXING)]
    SSetGprIdxOn { src0: SSrc32, mode: GprIndexMode },

    // Wave control

    /// Turns skipping of vector instructions on or off from one bit of a word.
    #[sopc(op = 16, gfx = "..=9")] #[flags(!Compare)] #[uses(MODE)] #[defs(MODE, !SCC)] #[fact(Special::SetReg)]
    #[does(MODE = if src0 >> src1 & 1 != 0 { MODE | Wave::SKIPPING } else { MODE & !Wave::SKIPPING })]
    SSetvskip { src0: SSrc32, src1: SSrc32 },
}
