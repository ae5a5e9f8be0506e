//! Comparisons, which give one bit for each lane. Inactive lanes get zero.

use crate::define::*;

/// A vector comparison. `v_cmp` writes a mask to scalar registers, and `v_cmpx` to EXEC; before gfx10, `v_cmpx`
/// writes both.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::compare::ComparePatterns))]
#[flags(Compare)]
#[omittable(sdst)]
#[without(dpp, gfx = "..=10")]
#[suffix(Dpp = "", Dpp8 = "")]
#[suffix(Sdwa = "", gfx = "8")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Compare {
    // 16-bit floats, to a mask
    #[group(with(op_sel, gfx = "11.."))]

    /// Marks no lane, whatever the two 16-bit floats are.
    #[vopc(op = 32, gfx = "8,9")] #[vopc(op = 200, gfx = "10")] #[vopc(op = 0, gfx = "11")]
    #[does(sdst = false)]
    VCmpFF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is less than the second.
    #[vopc(op = 33, gfx = "8,9")] #[vopc(op = 201, gfx = "10")] #[vopc(op = 1, gfx = "11..")]
    #[does(sdst = src0 < src1)]
    VCmpLtF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float equals the second.
    #[vopc(op = 34, gfx = "8,9")] #[vopc(op = 202, gfx = "10")] #[vopc(op = 2, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpEqF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at most the second.
    #[vopc(op = 35, gfx = "8,9")] #[vopc(op = 203, gfx = "10")] #[vopc(op = 3, gfx = "11..")]
    #[does(sdst = src0 <= src1)]
    VCmpLeF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is greater than the second.
    #[vopc(op = 36, gfx = "8,9")] #[vopc(op = 204, gfx = "10")] #[vopc(op = 4, gfx = "11..")]
    #[does(sdst = src0 > src1)]
    VCmpGtF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is less or greater than the second.
    #[vopc(op = 37, gfx = "8,9")] #[vopc(op = 205, gfx = "10")] #[vopc(op = 5, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1)]
    VCmpLgF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at least the second.
    #[vopc(op = 38, gfx = "8,9")] #[vopc(op = 206, gfx = "10")] #[vopc(op = 6, gfx = "11..")]
    #[does(sdst = src0 >= src1)]
    VCmpGeF16(FloatComparison<F16>),
    /// Marks the lanes where neither 16-bit float is a NaN.
    #[vopc(op = 39, gfx = "8,9")] #[vopc(op = 207, gfx = "10")] #[vopc(op = 7, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan())]
    VCmpOF16(FloatComparison<F16>),
    /// Marks the lanes where either 16-bit float is a NaN.
    #[vopc(op = 40, gfx = "8,9")] #[vopc(op = 232, gfx = "10")] #[vopc(op = 8, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan())]
    VCmpUF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is less than the second, or either is a NaN.
    #[vopc(op = 41, gfx = "8,9")] #[vopc(op = 233, gfx = "10")] #[vopc(op = 9, gfx = "11..")]
    #[does(sdst = !(src0 >= src1))]
    VCmpNgeF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float equals the second, or either is a NaN.
    #[vopc(op = 42, gfx = "8,9")] #[vopc(op = 234, gfx = "10")] #[vopc(op = 10, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1))]
    VCmpNlgF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at most the second, or either is a NaN.
    #[vopc(op = 43, gfx = "8,9")] #[vopc(op = 235, gfx = "10")] #[vopc(op = 11, gfx = "11..")]
    #[does(sdst = !(src0 > src1))]
    VCmpNgtF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is greater than the second, or either is a NaN.
    #[vopc(op = 44, gfx = "8,9")] #[vopc(op = 236, gfx = "10")] #[vopc(op = 12, gfx = "11..")]
    #[does(sdst = !(src0 <= src1))]
    VCmpNleF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float differs from the second, or either is a NaN.
    #[vopc(op = 45, gfx = "8,9")] #[vopc(op = 237, gfx = "10")] #[vopc(op = 13, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpNeqF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at least the second, or either is a NaN.
    #[vopc(op = 46, gfx = "8,9")] #[vopc(op = 238, gfx = "10")] #[vopc(op = 14, gfx = "11..")]
    #[does(sdst = !(src0 < src1))]
    VCmpNltF16(FloatComparison<F16>),
    /// Marks every active lane, whatever the two 16-bit floats are.
    #[vopc(op = 47, gfx = "8,9")] #[vopc(op = 239, gfx = "10")] #[vopc(op = 15, gfx = "11")]
    #[rename("v_cmp_t_f16", gfx = "11")]
    #[does(sdst = true)]
    VCmpTruF16(FloatComparison<F16>),
    /// Marks the lanes whose 16-bit float is of a class that the second source has a bit for.
    #[vopc(op = 20, gfx = "8,9")] #[vopc(op = 143, gfx = "10")] #[vopc(op = 125, gfx = "11..")]
    #[does(src0: Unflushed<F16>, src1: u16, sdst = src0.is_among(src1))]
    VCmpClassF16(Comparison<F16, Narrowed<B32, F16>>),

    // 16-bit floats, to EXEC
    #[group(with(op_sel, gfx = "11.."), defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two 16-bit floats are.
    #[vopc(op = 48, gfx = "8,9")] #[vopc(op = 216, gfx = "10")] #[vopc(op = 128, gfx = "11")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is less than the second.
    #[vopc(op = 49, gfx = "8,9")] #[vopc(op = 217, gfx = "10")] #[vopc(op = 129, gfx = "11..")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float equals the second.
    #[vopc(op = 50, gfx = "8,9")] #[vopc(op = 218, gfx = "10")] #[vopc(op = 130, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at most the second.
    #[vopc(op = 51, gfx = "8,9")] #[vopc(op = 219, gfx = "10")] #[vopc(op = 131, gfx = "11..")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is greater than the second.
    #[vopc(op = 52, gfx = "8,9")] #[vopc(op = 220, gfx = "10")] #[vopc(op = 132, gfx = "11..")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is less or greater than the second.
    #[vopc(op = 53, gfx = "8,9")] #[vopc(op = 221, gfx = "10")] #[vopc(op = 133, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1; EXEC = sdst)]
    VCmpxLgF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at least the second.
    #[vopc(op = 54, gfx = "8,9")] #[vopc(op = 222, gfx = "10")] #[vopc(op = 134, gfx = "11..")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeF16(FloatComparison<F16>),
    /// Leaves active only the lanes where neither 16-bit float is a NaN.
    #[vopc(op = 55, gfx = "8,9")] #[vopc(op = 223, gfx = "10")] #[vopc(op = 135, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan(); EXEC = sdst)]
    VCmpxOF16(FloatComparison<F16>),
    /// Leaves active only the lanes where either 16-bit float is a NaN.
    #[vopc(op = 56, gfx = "8,9")] #[vopc(op = 248, gfx = "10")] #[vopc(op = 136, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan(); EXEC = sdst)]
    VCmpxUF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is less than the second, or either is a NaN.
    #[vopc(op = 57, gfx = "8,9")] #[vopc(op = 249, gfx = "10")] #[vopc(op = 137, gfx = "11..")]
    #[does(sdst = !(src0 >= src1); EXEC = sdst)]
    VCmpxNgeF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float equals the second, or either is a NaN.
    #[vopc(op = 58, gfx = "8,9")] #[vopc(op = 250, gfx = "10")] #[vopc(op = 138, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1); EXEC = sdst)]
    VCmpxNlgF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at most the second, or either is a NaN.
    #[vopc(op = 59, gfx = "8,9")] #[vopc(op = 251, gfx = "10")] #[vopc(op = 139, gfx = "11..")]
    #[does(sdst = !(src0 > src1); EXEC = sdst)]
    VCmpxNgtF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is greater than the second, or either is a NaN.
    #[vopc(op = 60, gfx = "8,9")] #[vopc(op = 252, gfx = "10")] #[vopc(op = 140, gfx = "11..")]
    #[does(sdst = !(src0 <= src1); EXEC = sdst)]
    VCmpxNleF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float differs from the second, or either is a NaN.
    #[vopc(op = 61, gfx = "8,9")] #[vopc(op = 253, gfx = "10")] #[vopc(op = 141, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeqF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at least the second, or either is a NaN.
    #[vopc(op = 62, gfx = "8,9")] #[vopc(op = 254, gfx = "10")] #[vopc(op = 142, gfx = "11..")]
    #[does(sdst = !(src0 < src1); EXEC = sdst)]
    VCmpxNltF16(FloatComparison<F16>),
    /// Keeps every active lane, whatever the two 16-bit floats are.
    #[vopc(op = 63, gfx = "8,9")] #[vopc(op = 255, gfx = "10")] #[vopc(op = 143, gfx = "11")]
    #[rename("v_cmpx_t_f16", gfx = "11")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTruF16(FloatComparison<F16>),
    /// Leaves active only the lanes whose 16-bit float is of a class that the second source has a bit for.
    #[vopc(op = 21, gfx = "8,9")] #[vopc(op = 159, gfx = "10")] #[vopc(op = 253, gfx = "11..")]
    #[does(src0: Unflushed<F16>, src1: u16, sdst = src0.is_among(src1); EXEC = sdst)]
    VCmpxClassF16(Comparison<F16, Narrowed<B32, F16>>),

    // Floats, to a mask
    #[group()]

    /// Marks no lane, whatever the two floats are.
    #[vopc(op = 0, gfx = "6,7,10")] #[vopc(op = 64, gfx = "8,9")] #[vopc(op = 16, gfx = "11")]
    #[does(sdst = false)]
    VCmpFF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second.
    #[vopc(op = 1, gfx = "6,7,10")] #[vopc(op = 65, gfx = "8,9")] #[vopc(op = 17, gfx = "11..")]
    #[does(sdst = src0 < src1)]
    VCmpLtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second.
    #[vopc(op = 2, gfx = "6,7,10")] #[vopc(op = 66, gfx = "8,9")] #[vopc(op = 18, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpEqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second.
    #[vopc(op = 3, gfx = "6,7,10")] #[vopc(op = 67, gfx = "8,9")] #[vopc(op = 19, gfx = "11..")]
    #[does(sdst = src0 <= src1)]
    VCmpLeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second.
    #[vopc(op = 4, gfx = "6,7,10")] #[vopc(op = 68, gfx = "8,9")] #[vopc(op = 20, gfx = "11..")]
    #[does(sdst = src0 > src1)]
    VCmpGtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less or greater than the second.
    #[vopc(op = 5, gfx = "6,7,10")] #[vopc(op = 69, gfx = "8,9")] #[vopc(op = 21, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1)]
    VCmpLgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second.
    #[vopc(op = 6, gfx = "6,7,10")] #[vopc(op = 70, gfx = "8,9")] #[vopc(op = 22, gfx = "11..")]
    #[does(sdst = src0 >= src1)]
    VCmpGeF32(FloatComparison<F32>),
    /// Marks the lanes where neither float is a NaN.
    #[vopc(op = 7, gfx = "6,7,10")] #[vopc(op = 71, gfx = "8,9")] #[vopc(op = 23, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan())]
    VCmpOF32(FloatComparison<F32>),
    /// Marks the lanes where either float is a NaN.
    #[vopc(op = 8, gfx = "6,7,10")] #[vopc(op = 72, gfx = "8,9")] #[vopc(op = 24, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan())]
    VCmpUF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second, or either is a NaN.
    #[vopc(op = 9, gfx = "6,7,10")] #[vopc(op = 73, gfx = "8,9")] #[vopc(op = 25, gfx = "11..")]
    #[does(sdst = !(src0 >= src1))]
    VCmpNgeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second, or either is a NaN.
    #[vopc(op = 10, gfx = "6,7,10")] #[vopc(op = 74, gfx = "8,9")] #[vopc(op = 26, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1))]
    VCmpNlgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second, or either is a NaN.
    #[vopc(op = 11, gfx = "6,7,10")] #[vopc(op = 75, gfx = "8,9")] #[vopc(op = 27, gfx = "11..")]
    #[does(sdst = !(src0 > src1))]
    VCmpNgtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second, or either is a NaN.
    #[vopc(op = 12, gfx = "6,7,10")] #[vopc(op = 76, gfx = "8,9")] #[vopc(op = 28, gfx = "11..")]
    #[does(sdst = !(src0 <= src1))]
    VCmpNleF32(FloatComparison<F32>),
    /// Marks the lanes where the first float differs from the second, or either is a NaN.
    #[vopc(op = 13, gfx = "6,7,10")] #[vopc(op = 77, gfx = "8,9")] #[vopc(op = 29, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpNeqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second, or either is a NaN.
    #[vopc(op = 14, gfx = "6,7,10")] #[vopc(op = 78, gfx = "8,9")] #[vopc(op = 30, gfx = "11..")]
    #[does(sdst = !(src0 < src1))]
    VCmpNltF32(FloatComparison<F32>),
    /// Marks every active lane, whatever the two floats are.
    #[vopc(op = 15, gfx = "6,7,10")] #[vopc(op = 79, gfx = "8,9")] #[vopc(op = 31, gfx = "11")]
    #[rename("v_cmp_t_f32", gfx = "11")]
    #[does(sdst = true)]
    VCmpTruF32(FloatComparison<F32>),
    /// Marks the lanes whose float is of a class that the second source has a bit for.
    #[vopc(op = 136, gfx = "6,7,10")] #[vopc(op = 16, gfx = "8,9")] #[vopc(op = 126, gfx = "11..")]
    #[does(src0: Unflushed<F32>, sdst = src0.is_among(src1))]
    VCmpClassF32(Comparison<F32, B32>),

    // Floats, to EXEC
    #[group(defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two floats are.
    #[vopc(op = 16, gfx = "6,7,10")] #[vopc(op = 80, gfx = "8,9")] #[vopc(op = 144, gfx = "11")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second.
    #[vopc(op = 17, gfx = "6,7,10")] #[vopc(op = 81, gfx = "8,9")] #[vopc(op = 145, gfx = "11..")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second.
    #[vopc(op = 18, gfx = "6,7,10")] #[vopc(op = 82, gfx = "8,9")] #[vopc(op = 146, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second.
    #[vopc(op = 19, gfx = "6,7,10")] #[vopc(op = 83, gfx = "8,9")] #[vopc(op = 147, gfx = "11..")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second.
    #[vopc(op = 20, gfx = "6,7,10")] #[vopc(op = 84, gfx = "8,9")] #[vopc(op = 148, gfx = "11..")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less or greater than the second.
    #[vopc(op = 21, gfx = "6,7,10")] #[vopc(op = 85, gfx = "8,9")] #[vopc(op = 149, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1; EXEC = sdst)]
    VCmpxLgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second.
    #[vopc(op = 22, gfx = "6,7,10")] #[vopc(op = 86, gfx = "8,9")] #[vopc(op = 150, gfx = "11..")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where neither float is a NaN.
    #[vopc(op = 23, gfx = "6,7,10")] #[vopc(op = 87, gfx = "8,9")] #[vopc(op = 151, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan(); EXEC = sdst)]
    VCmpxOF32(FloatComparison<F32>),
    /// Leaves active only the lanes where either float is a NaN.
    #[vopc(op = 24, gfx = "6,7,10")] #[vopc(op = 88, gfx = "8,9")] #[vopc(op = 152, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan(); EXEC = sdst)]
    VCmpxUF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second, or either is a NaN.
    #[vopc(op = 25, gfx = "6,7,10")] #[vopc(op = 89, gfx = "8,9")] #[vopc(op = 153, gfx = "11..")]
    #[does(sdst = !(src0 >= src1); EXEC = sdst)]
    VCmpxNgeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second, or either is a NaN.
    #[vopc(op = 26, gfx = "6,7,10")] #[vopc(op = 90, gfx = "8,9")] #[vopc(op = 154, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1); EXEC = sdst)]
    VCmpxNlgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second, or either is a NaN.
    #[vopc(op = 27, gfx = "6,7,10")] #[vopc(op = 91, gfx = "8,9")] #[vopc(op = 155, gfx = "11..")]
    #[does(sdst = !(src0 > src1); EXEC = sdst)]
    VCmpxNgtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second, or either is a NaN.
    #[vopc(op = 28, gfx = "6,7,10")] #[vopc(op = 92, gfx = "8,9")] #[vopc(op = 156, gfx = "11..")]
    #[does(sdst = !(src0 <= src1); EXEC = sdst)]
    VCmpxNleF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float differs from the second, or either is a NaN.
    #[vopc(op = 29, gfx = "6,7,10")] #[vopc(op = 93, gfx = "8,9")] #[vopc(op = 157, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second, or either is a NaN.
    #[vopc(op = 30, gfx = "6,7,10")] #[vopc(op = 94, gfx = "8,9")] #[vopc(op = 158, gfx = "11..")]
    #[does(sdst = !(src0 < src1); EXEC = sdst)]
    VCmpxNltF32(FloatComparison<F32>),
    /// Keeps every active lane, whatever the two floats are.
    #[vopc(op = 31, gfx = "6,7,10")] #[vopc(op = 95, gfx = "8,9")] #[vopc(op = 159, gfx = "11")]
    #[rename("v_cmpx_t_f32", gfx = "11")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTruF32(FloatComparison<F32>),
    /// Leaves active only the lanes whose float is of a class that the second source has a bit for.
    #[vopc(op = 152, gfx = "6,7,10")] #[vopc(op = 17, gfx = "8,9")] #[vopc(op = 254, gfx = "11..")]
    #[does(src0: Unflushed<F32>, sdst = src0.is_among(src1); EXEC = sdst)]
    VCmpxClassF32(Comparison<F32, B32>),

    // Doubles, to a mask
    #[group(sched(DoubleAdd), without(Sdwa, dpp))]

    /// Marks no lane, whatever the two doubles are.
    #[vopc(op = 32, gfx = "6,7,10")] #[vopc(op = 96, gfx = "8,9")] #[vopc(op = 32, gfx = "11")]
    #[does(sdst = false)]
    VCmpFF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second.
    #[vopc(op = 33, gfx = "6,7,10")] #[vopc(op = 97, gfx = "8,9")] #[vopc(op = 33, gfx = "11..")]
    #[does(sdst = src0 < src1)]
    VCmpLtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second.
    #[vopc(op = 34, gfx = "6,7,10")] #[vopc(op = 98, gfx = "8,9")] #[vopc(op = 34, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpEqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second.
    #[vopc(op = 35, gfx = "6,7,10")] #[vopc(op = 99, gfx = "8,9")] #[vopc(op = 35, gfx = "11..")]
    #[does(sdst = src0 <= src1)]
    VCmpLeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second.
    #[vopc(op = 36, gfx = "6,7,10")] #[vopc(op = 100, gfx = "8,9")] #[vopc(op = 36, gfx = "11..")]
    #[does(sdst = src0 > src1)]
    VCmpGtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less or greater than the second.
    #[vopc(op = 37, gfx = "6,7,10")] #[vopc(op = 101, gfx = "8,9")] #[vopc(op = 37, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1)]
    VCmpLgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second.
    #[vopc(op = 38, gfx = "6,7,10")] #[vopc(op = 102, gfx = "8,9")] #[vopc(op = 38, gfx = "11..")]
    #[does(sdst = src0 >= src1)]
    VCmpGeF64(FloatComparison<F64>),
    /// Marks the lanes where neither double is a NaN.
    #[vopc(op = 39, gfx = "6,7,10")] #[vopc(op = 103, gfx = "8,9")] #[vopc(op = 39, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan())]
    VCmpOF64(FloatComparison<F64>),
    /// Marks the lanes where either double is a NaN.
    #[vopc(op = 40, gfx = "6,7,10")] #[vopc(op = 104, gfx = "8,9")] #[vopc(op = 40, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan())]
    VCmpUF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second, or either is a NaN.
    #[vopc(op = 41, gfx = "6,7,10")] #[vopc(op = 105, gfx = "8,9")] #[vopc(op = 41, gfx = "11..")]
    #[does(sdst = !(src0 >= src1))]
    VCmpNgeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second, or either is a NaN.
    #[vopc(op = 42, gfx = "6,7,10")] #[vopc(op = 106, gfx = "8,9")] #[vopc(op = 42, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1))]
    VCmpNlgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second, or either is a NaN.
    #[vopc(op = 43, gfx = "6,7,10")] #[vopc(op = 107, gfx = "8,9")] #[vopc(op = 43, gfx = "11..")]
    #[does(sdst = !(src0 > src1))]
    VCmpNgtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second, or either is a NaN.
    #[vopc(op = 44, gfx = "6,7,10")] #[vopc(op = 108, gfx = "8,9")] #[vopc(op = 44, gfx = "11..")]
    #[does(sdst = !(src0 <= src1))]
    VCmpNleF64(FloatComparison<F64>),
    /// Marks the lanes where the first double differs from the second, or either is a NaN.
    #[vopc(op = 45, gfx = "6,7,10")] #[vopc(op = 109, gfx = "8,9")] #[vopc(op = 45, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpNeqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second, or either is a NaN.
    #[vopc(op = 46, gfx = "6,7,10")] #[vopc(op = 110, gfx = "8,9")] #[vopc(op = 46, gfx = "11..")]
    #[does(sdst = !(src0 < src1))]
    VCmpNltF64(FloatComparison<F64>),
    /// Marks every active lane, whatever the two doubles are.
    #[vopc(op = 47, gfx = "6,7,10")] #[vopc(op = 111, gfx = "8,9")] #[vopc(op = 47, gfx = "11")]
    #[rename("v_cmp_t_f64", gfx = "11")]
    #[does(sdst = true)]
    VCmpTruF64(FloatComparison<F64>),
    /// Marks the lanes whose double is of a class that the second source has a bit for.
    #[vopc(op = 168, gfx = "6,7,10")] #[vopc(op = 18, gfx = "8,9")] #[vopc(op = 127, gfx = "11..")]
    #[does(src0: Unflushed<F64>, sdst = src0.is_among(src1))]
    VCmpClassF64(Comparison<F64, B32>),

    // Doubles, to EXEC
    #[group(
        sched(DoubleAdd), sched(Valu64, gfx = "10.."), defs(EXEC), without(sdst, gfx = "10.."),
        fixed(vdst = 126, ignored), without(Sdwa, dpp),
    )]

    /// Leaves no lane active, whatever the two doubles are.
    #[vopc(op = 48, gfx = "6,7,10")] #[vopc(op = 112, gfx = "8,9")] #[vopc(op = 160, gfx = "11")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second.
    #[vopc(op = 49, gfx = "6,7,10")] #[vopc(op = 113, gfx = "8,9")] #[vopc(op = 161, gfx = "11..")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second.
    #[vopc(op = 50, gfx = "6,7,10")] #[vopc(op = 114, gfx = "8,9")] #[vopc(op = 162, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second.
    #[vopc(op = 51, gfx = "6,7,10")] #[vopc(op = 115, gfx = "8,9")] #[vopc(op = 163, gfx = "11..")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second.
    #[vopc(op = 52, gfx = "6,7,10")] #[vopc(op = 116, gfx = "8,9")] #[vopc(op = 164, gfx = "11..")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less or greater than the second.
    #[vopc(op = 53, gfx = "6,7,10")] #[vopc(op = 117, gfx = "8,9")] #[vopc(op = 165, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1; EXEC = sdst)]
    VCmpxLgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second.
    #[vopc(op = 54, gfx = "6,7,10")] #[vopc(op = 118, gfx = "8,9")] #[vopc(op = 166, gfx = "11..")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where neither double is a NaN.
    #[vopc(op = 55, gfx = "6,7,10")] #[vopc(op = 119, gfx = "8,9")] #[vopc(op = 167, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan(); EXEC = sdst)]
    VCmpxOF64(FloatComparison<F64>),
    /// Leaves active only the lanes where either double is a NaN.
    #[vopc(op = 56, gfx = "6,7,10")] #[vopc(op = 120, gfx = "8,9")] #[vopc(op = 168, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan(); EXEC = sdst)]
    VCmpxUF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second, or either is a NaN.
    #[vopc(op = 57, gfx = "6,7,10")] #[vopc(op = 121, gfx = "8,9")] #[vopc(op = 169, gfx = "11..")]
    #[does(sdst = !(src0 >= src1); EXEC = sdst)]
    VCmpxNgeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second, or either is a NaN.
    #[vopc(op = 58, gfx = "6,7,10")] #[vopc(op = 122, gfx = "8,9")] #[vopc(op = 170, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1); EXEC = sdst)]
    VCmpxNlgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second, or either is a NaN.
    #[vopc(op = 59, gfx = "6,7,10")] #[vopc(op = 123, gfx = "8,9")] #[vopc(op = 171, gfx = "11..")]
    #[does(sdst = !(src0 > src1); EXEC = sdst)]
    VCmpxNgtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second, or either is a NaN.
    #[vopc(op = 60, gfx = "6,7,10")] #[vopc(op = 124, gfx = "8,9")] #[vopc(op = 172, gfx = "11..")]
    #[does(sdst = !(src0 <= src1); EXEC = sdst)]
    VCmpxNleF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double differs from the second, or either is a NaN.
    #[vopc(op = 61, gfx = "6,7,10")] #[vopc(op = 125, gfx = "8,9")] #[vopc(op = 173, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second, or either is a NaN.
    #[vopc(op = 62, gfx = "6,7,10")] #[vopc(op = 126, gfx = "8,9")] #[vopc(op = 174, gfx = "11..")]
    #[does(sdst = !(src0 < src1); EXEC = sdst)]
    VCmpxNltF64(FloatComparison<F64>),
    /// Keeps every active lane, whatever the two doubles are.
    #[vopc(op = 63, gfx = "6,7,10")] #[vopc(op = 127, gfx = "8,9")] #[vopc(op = 175, gfx = "11")]
    #[rename("v_cmpx_t_f64", gfx = "11")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTruF64(FloatComparison<F64>),
    /// Leaves active only the lanes whose double is of a class that the second source has a bit for.
    #[vopc(op = 184, gfx = "6,7,10")] #[vopc(op = 19, gfx = "8,9")] #[vopc(op = 255, gfx = "11..")]
    #[does(src0: Unflushed<F64>, sdst = src0.is_among(src1); EXEC = sdst)]
    VCmpxClassF64(Comparison<F64, B32>),

    // Floats with every NaN signalling, to a mask
    #[group()]

    /// Marks no lane, whatever the two floats are; NaNs signal.
    #[vopc(op = 64, gfx = "6,7")]
    #[does(sdst = false)]
    VCmpsFF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second; NaNs signal.
    #[vopc(op = 65, gfx = "6,7")]
    #[does(sdst = src0 < src1)]
    VCmpsLtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second; NaNs signal.
    #[vopc(op = 66, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpsEqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second; NaNs signal.
    #[vopc(op = 67, gfx = "6,7")]
    #[does(sdst = src0 <= src1)]
    VCmpsLeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second; NaNs signal.
    #[vopc(op = 68, gfx = "6,7")]
    #[does(sdst = src0 > src1)]
    VCmpsGtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less or greater than the second; NaNs signal.
    #[vopc(op = 69, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1)]
    VCmpsLgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second; NaNs signal.
    #[vopc(op = 70, gfx = "6,7")]
    #[does(sdst = src0 >= src1)]
    VCmpsGeF32(FloatComparison<F32>),
    /// Marks the lanes where neither float is a NaN; NaNs signal.
    #[vopc(op = 71, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan())]
    VCmpsOF32(FloatComparison<F32>),
    /// Marks the lanes where either float is a NaN; NaNs signal.
    #[vopc(op = 72, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan())]
    VCmpsUF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 73, gfx = "6,7")]
    #[does(sdst = !(src0 >= src1))]
    VCmpsNgeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 74, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1))]
    VCmpsNlgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 75, gfx = "6,7")]
    #[does(sdst = !(src0 > src1))]
    VCmpsNgtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 76, gfx = "6,7")]
    #[does(sdst = !(src0 <= src1))]
    VCmpsNleF32(FloatComparison<F32>),
    /// Marks the lanes where the first float differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 77, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpsNeqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 78, gfx = "6,7")]
    #[does(sdst = !(src0 < src1))]
    VCmpsNltF32(FloatComparison<F32>),
    /// Marks every active lane, whatever the two floats are; NaNs signal.
    #[vopc(op = 79, gfx = "6,7")]
    #[does(sdst = true)]
    VCmpsTruF32(FloatComparison<F32>),

    // Floats with every NaN signalling, to EXEC
    #[group(defs(EXEC))]

    /// Leaves no lane active, whatever the two floats are; NaNs signal.
    #[vopc(op = 80, gfx = "6,7")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpsxFF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second; NaNs signal.
    #[vopc(op = 81, gfx = "6,7")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpsxLtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second; NaNs signal.
    #[vopc(op = 82, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpsxEqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second; NaNs signal.
    #[vopc(op = 83, gfx = "6,7")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpsxLeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second; NaNs signal.
    #[vopc(op = 84, gfx = "6,7")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpsxGtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less or greater than the second; NaNs signal.
    #[vopc(op = 85, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1; EXEC = sdst)]
    VCmpsxLgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second; NaNs signal.
    #[vopc(op = 86, gfx = "6,7")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpsxGeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where neither float is a NaN; NaNs signal.
    #[vopc(op = 87, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan(); EXEC = sdst)]
    VCmpsxOF32(FloatComparison<F32>),
    /// Leaves active only the lanes where either float is a NaN; NaNs signal.
    #[vopc(op = 88, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan(); EXEC = sdst)]
    VCmpsxUF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 89, gfx = "6,7")]
    #[does(sdst = !(src0 >= src1); EXEC = sdst)]
    VCmpsxNgeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 90, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1); EXEC = sdst)]
    VCmpsxNlgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 91, gfx = "6,7")]
    #[does(sdst = !(src0 > src1); EXEC = sdst)]
    VCmpsxNgtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 92, gfx = "6,7")]
    #[does(sdst = !(src0 <= src1); EXEC = sdst)]
    VCmpsxNleF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 93, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpsxNeqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 94, gfx = "6,7")]
    #[does(sdst = !(src0 < src1); EXEC = sdst)]
    VCmpsxNltF32(FloatComparison<F32>),
    /// Keeps every active lane, whatever the two floats are; NaNs signal.
    #[vopc(op = 95, gfx = "6,7")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpsxTruF32(FloatComparison<F32>),

    // Doubles with every NaN signalling, to a mask
    #[group(sched(DoubleAdd))]

    /// Marks no lane, whatever the two doubles are; NaNs signal.
    #[vopc(op = 96, gfx = "6,7")]
    #[does(sdst = false)]
    VCmpsFF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second; NaNs signal.
    #[vopc(op = 97, gfx = "6,7")]
    #[does(sdst = src0 < src1)]
    VCmpsLtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second; NaNs signal.
    #[vopc(op = 98, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpsEqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second; NaNs signal.
    #[vopc(op = 99, gfx = "6,7")]
    #[does(sdst = src0 <= src1)]
    VCmpsLeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second; NaNs signal.
    #[vopc(op = 100, gfx = "6,7")]
    #[does(sdst = src0 > src1)]
    VCmpsGtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less or greater than the second; NaNs signal.
    #[vopc(op = 101, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1)]
    VCmpsLgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second; NaNs signal.
    #[vopc(op = 102, gfx = "6,7")]
    #[does(sdst = src0 >= src1)]
    VCmpsGeF64(FloatComparison<F64>),
    /// Marks the lanes where neither double is a NaN; NaNs signal.
    #[vopc(op = 103, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan())]
    VCmpsOF64(FloatComparison<F64>),
    /// Marks the lanes where either double is a NaN; NaNs signal.
    #[vopc(op = 104, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan())]
    VCmpsUF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 105, gfx = "6,7")]
    #[does(sdst = !(src0 >= src1))]
    VCmpsNgeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 106, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1))]
    VCmpsNlgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 107, gfx = "6,7")]
    #[does(sdst = !(src0 > src1))]
    VCmpsNgtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 108, gfx = "6,7")]
    #[does(sdst = !(src0 <= src1))]
    VCmpsNleF64(FloatComparison<F64>),
    /// Marks the lanes where the first double differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 109, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpsNeqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 110, gfx = "6,7")]
    #[does(sdst = !(src0 < src1))]
    VCmpsNltF64(FloatComparison<F64>),
    /// Marks every active lane, whatever the two doubles are; NaNs signal.
    #[vopc(op = 111, gfx = "6,7")]
    #[does(sdst = true)]
    VCmpsTruF64(FloatComparison<F64>),

    // Doubles with every NaN signalling, to EXEC
    #[group(sched(DoubleAdd), defs(EXEC))]

    /// Leaves no lane active, whatever the two doubles are; NaNs signal.
    #[vopc(op = 112, gfx = "6,7")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpsxFF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second; NaNs signal.
    #[vopc(op = 113, gfx = "6,7")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpsxLtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second; NaNs signal.
    #[vopc(op = 114, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpsxEqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second; NaNs signal.
    #[vopc(op = 115, gfx = "6,7")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpsxLeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second; NaNs signal.
    #[vopc(op = 116, gfx = "6,7")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpsxGtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less or greater than the second; NaNs signal.
    #[vopc(op = 117, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 < src1 || src0 > src1; EXEC = sdst)]
    VCmpsxLgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second; NaNs signal.
    #[vopc(op = 118, gfx = "6,7")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpsxGeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where neither double is a NaN; NaNs signal.
    #[vopc(op = 119, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !src0.is_nan() && !src1.is_nan(); EXEC = sdst)]
    VCmpsxOF64(FloatComparison<F64>),
    /// Leaves active only the lanes where either double is a NaN; NaNs signal.
    #[vopc(op = 120, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0.is_nan() || src1.is_nan(); EXEC = sdst)]
    VCmpsxUF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 121, gfx = "6,7")]
    #[does(sdst = !(src0 >= src1); EXEC = sdst)]
    VCmpsxNgeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 122, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = !(src0 < src1 || src0 > src1); EXEC = sdst)]
    VCmpsxNlgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 123, gfx = "6,7")]
    #[does(sdst = !(src0 > src1); EXEC = sdst)]
    VCmpsxNgtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 124, gfx = "6,7")]
    #[does(sdst = !(src0 <= src1); EXEC = sdst)]
    VCmpsxNleF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 125, gfx = "6,7")] #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpsxNeqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 126, gfx = "6,7")]
    #[does(sdst = !(src0 < src1); EXEC = sdst)]
    VCmpsxNltF64(FloatComparison<F64>),
    /// Keeps every active lane, whatever the two doubles are; NaNs signal.
    #[vopc(op = 127, gfx = "6,7")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpsxTruF64(FloatComparison<F64>),

    // 16-bit integers, to a mask
    #[group(with(op_sel, gfx = "11.."))]

    /// Marks no lane, whatever the two signed 16-bit integers are.
    #[vopc(op = 160, gfx = "8,9")]
    #[does(sdst = false)]
    VCmpFI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is less than the second.
    #[vopc(op = 161, gfx = "8,9")] #[vopc(op = 137, gfx = "10")] #[vopc(op = 49, gfx = "11..")]
    #[does(i16, sdst = src0 < src1)]
    VCmpLtI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer equals the second.
    #[vopc(op = 162, gfx = "8,9")] #[vopc(op = 138, gfx = "10")] #[vopc(op = 50, gfx = "11..")] #[flags(Commutable)]
    #[does(i16, sdst = src0 == src1)]
    VCmpEqI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is at most the second.
    #[vopc(op = 163, gfx = "8,9")] #[vopc(op = 139, gfx = "10")] #[vopc(op = 51, gfx = "11..")]
    #[does(i16, sdst = src0 <= src1)]
    VCmpLeI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is greater than the second.
    #[vopc(op = 164, gfx = "8,9")] #[vopc(op = 140, gfx = "10")] #[vopc(op = 52, gfx = "11..")]
    #[does(i16, sdst = src0 > src1)]
    VCmpGtI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer differs from the second.
    #[vopc(op = 165, gfx = "8,9")] #[vopc(op = 141, gfx = "10")] #[vopc(op = 53, gfx = "11..")] #[flags(Commutable)]
    #[does(i16, sdst = src0 != src1)]
    VCmpNeI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is at least the second.
    #[vopc(op = 166, gfx = "8,9")] #[vopc(op = 142, gfx = "10")] #[vopc(op = 54, gfx = "11..")]
    #[does(i16, sdst = src0 >= src1)]
    VCmpGeI16(Comparison<B16>),
    /// Marks every active lane, whatever the two signed 16-bit integers are.
    #[vopc(op = 167, gfx = "8,9")]
    #[does(sdst = true)]
    VCmpTI16(Comparison<B16>),
    /// Marks no lane, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 168, gfx = "8,9")]
    #[does(sdst = false)]
    VCmpFU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is less than the second.
    #[vopc(op = 169, gfx = "8..=10")] #[vopc(op = 57, gfx = "11..")]
    #[does(sdst = src0 < src1)]
    VCmpLtU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer equals the second.
    #[vopc(op = 170, gfx = "8..=10")] #[vopc(op = 58, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpEqU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is at most the second.
    #[vopc(op = 171, gfx = "8..=10")] #[vopc(op = 59, gfx = "11..")]
    #[does(sdst = src0 <= src1)]
    VCmpLeU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is greater than the second.
    #[vopc(op = 172, gfx = "8..=10")] #[vopc(op = 60, gfx = "11..")]
    #[does(sdst = src0 > src1)]
    VCmpGtU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer differs from the second.
    #[vopc(op = 173, gfx = "8..=10")] #[vopc(op = 61, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpNeU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is at least the second.
    #[vopc(op = 174, gfx = "8..=10")] #[vopc(op = 62, gfx = "11..")]
    #[does(sdst = src0 >= src1)]
    VCmpGeU16(Comparison<B16>),
    /// Marks every active lane, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 175, gfx = "8,9")]
    #[does(sdst = true)]
    VCmpTU16(Comparison<B16>),

    // 16-bit integers, to EXEC
    #[group(defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored), with(op_sel, gfx = "11.."))]

    /// Leaves no lane active, whatever the two signed 16-bit integers are.
    #[vopc(op = 176, gfx = "8,9")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is less than the second.
    #[vopc(op = 177, gfx = "8,9,11..")] #[vopc(op = 153, gfx = "10")]
    #[does(i16, sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer equals the second.
    #[vopc(op = 178, gfx = "8,9,11..")] #[vopc(op = 154, gfx = "10")] #[flags(Commutable)]
    #[does(i16, sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is at most the second.
    #[vopc(op = 179, gfx = "8,9,11..")] #[vopc(op = 155, gfx = "10")]
    #[does(i16, sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is greater than the second.
    #[vopc(op = 180, gfx = "8,9,11..")] #[vopc(op = 156, gfx = "10")]
    #[does(i16, sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer differs from the second.
    #[vopc(op = 181, gfx = "8,9,11..")] #[vopc(op = 157, gfx = "10")] #[flags(Commutable)]
    #[does(i16, sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is at least the second.
    #[vopc(op = 182, gfx = "8,9,11..")] #[vopc(op = 158, gfx = "10")]
    #[does(i16, sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeI16(Comparison<B16>),
    /// Keeps every active lane, whatever the two signed 16-bit integers are.
    #[vopc(op = 183, gfx = "8,9")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTI16(Comparison<B16>),
    /// Leaves no lane active, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 184, gfx = "8,9")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is less than the second.
    #[vopc(op = 185, gfx = "8..")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer equals the second.
    #[vopc(op = 186, gfx = "8..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is at most the second.
    #[vopc(op = 187, gfx = "8..")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is greater than the second.
    #[vopc(op = 188, gfx = "8..")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer differs from the second.
    #[vopc(op = 189, gfx = "8..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is at least the second.
    #[vopc(op = 190, gfx = "8..")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeU16(Comparison<B16>),
    /// Keeps every active lane, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 191, gfx = "8,9")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTU16(Comparison<B16>),

    // Words, to a mask
    #[group()]

    /// Marks no lane, whatever the two signed words are.
    #[vopc(op = 128, gfx = "6,7,10")] #[vopc(op = 192, gfx = "8,9")] #[vopc(op = 64, gfx = "11")]
    #[does(sdst = false)]
    VCmpFI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is less than the second.
    #[vopc(op = 129, gfx = "6,7,10")] #[vopc(op = 193, gfx = "8,9")] #[vopc(op = 65, gfx = "11..")]
    #[does(i32, sdst = src0 < src1)]
    VCmpLtI32(Comparison<B32>),
    /// Marks the lanes where the first signed word equals the second.
    #[vopc(op = 130, gfx = "6,7,10")] #[vopc(op = 194, gfx = "8,9")] #[vopc(op = 66, gfx = "11..")] #[flags(Commutable)]
    #[does(i32, sdst = src0 == src1)]
    VCmpEqI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is at most the second.
    #[vopc(op = 131, gfx = "6,7,10")] #[vopc(op = 195, gfx = "8,9")] #[vopc(op = 67, gfx = "11..")]
    #[does(i32, sdst = src0 <= src1)]
    VCmpLeI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is greater than the second.
    #[vopc(op = 132, gfx = "6,7,10")] #[vopc(op = 196, gfx = "8,9")] #[vopc(op = 68, gfx = "11..")]
    #[does(i32, sdst = src0 > src1)]
    VCmpGtI32(Comparison<B32>),
    /// Marks the lanes where the first signed word differs from the second.
    #[vopc(op = 133, gfx = "6,7,10")] #[vopc(op = 197, gfx = "8,9")] #[vopc(op = 69, gfx = "11..")] #[flags(Commutable)]
    #[does(i32, sdst = src0 != src1)]
    VCmpNeI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is at least the second.
    #[vopc(op = 134, gfx = "6,7,10")] #[vopc(op = 198, gfx = "8,9")] #[vopc(op = 70, gfx = "11..")]
    #[does(i32, sdst = src0 >= src1)]
    VCmpGeI32(Comparison<B32>),
    /// Marks every active lane, whatever the two signed words are.
    #[vopc(op = 135, gfx = "6,7,10")] #[vopc(op = 199, gfx = "8,9")] #[vopc(op = 71, gfx = "11")]
    #[does(sdst = true)]
    VCmpTI32(Comparison<B32>),
    /// Marks no lane, whatever the two unsigned words are.
    #[vopc(op = 192, gfx = "6,7,10")] #[vopc(op = 200, gfx = "8,9")] #[vopc(op = 72, gfx = "11")]
    #[does(sdst = false)]
    VCmpFU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is less than the second.
    #[vopc(op = 193, gfx = "6,7,10")] #[vopc(op = 201, gfx = "8,9")] #[vopc(op = 73, gfx = "11..")]
    #[does(sdst = src0 < src1)]
    VCmpLtU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word equals the second.
    #[vopc(op = 194, gfx = "6,7,10")] #[vopc(op = 202, gfx = "8,9")] #[vopc(op = 74, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpEqU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is at most the second.
    #[vopc(op = 195, gfx = "6,7,10")] #[vopc(op = 203, gfx = "8,9")] #[vopc(op = 75, gfx = "11..")]
    #[does(sdst = src0 <= src1)]
    VCmpLeU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is greater than the second.
    #[vopc(op = 196, gfx = "6,7,10")] #[vopc(op = 204, gfx = "8,9")] #[vopc(op = 76, gfx = "11..")]
    #[does(sdst = src0 > src1)]
    VCmpGtU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word differs from the second.
    #[vopc(op = 197, gfx = "6,7,10")] #[vopc(op = 205, gfx = "8,9")] #[vopc(op = 77, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpNeU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is at least the second.
    #[vopc(op = 198, gfx = "6,7,10")] #[vopc(op = 206, gfx = "8,9")] #[vopc(op = 78, gfx = "11..")]
    #[does(sdst = src0 >= src1)]
    VCmpGeU32(Comparison<B32>),
    /// Marks every active lane, whatever the two unsigned words are.
    #[vopc(op = 199, gfx = "6,7,10")] #[vopc(op = 207, gfx = "8,9")] #[vopc(op = 79, gfx = "11")]
    #[does(sdst = true)]
    VCmpTU32(Comparison<B32>),

    // Words, to EXEC
    #[group(defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two signed words are.
    #[vopc(op = 144, gfx = "6,7,10")] #[vopc(op = 208, gfx = "8,9")] #[vopc(op = 192, gfx = "11")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is less than the second.
    #[vopc(op = 145, gfx = "6,7,10")] #[vopc(op = 209, gfx = "8,9")] #[vopc(op = 193, gfx = "11..")]
    #[does(i32, sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word equals the second.
    #[vopc(op = 146, gfx = "6,7,10")] #[vopc(op = 210, gfx = "8,9")] #[vopc(op = 194, gfx = "11..")]
    #[flags(Commutable)]
    #[does(i32, sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is at most the second.
    #[vopc(op = 147, gfx = "6,7,10")] #[vopc(op = 211, gfx = "8,9")] #[vopc(op = 195, gfx = "11..")]
    #[does(i32, sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is greater than the second.
    #[vopc(op = 148, gfx = "6,7,10")] #[vopc(op = 212, gfx = "8,9")] #[vopc(op = 196, gfx = "11..")]
    #[does(i32, sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word differs from the second.
    #[vopc(op = 149, gfx = "6,7,10")] #[vopc(op = 213, gfx = "8,9")] #[vopc(op = 197, gfx = "11..")]
    #[flags(Commutable)]
    #[does(i32, sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is at least the second.
    #[vopc(op = 150, gfx = "6,7,10")] #[vopc(op = 214, gfx = "8,9")] #[vopc(op = 198, gfx = "11..")]
    #[does(i32, sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeI32(Comparison<B32>),
    /// Keeps every active lane, whatever the two signed words are.
    #[vopc(op = 151, gfx = "6,7,10")] #[vopc(op = 215, gfx = "8,9")] #[vopc(op = 199, gfx = "11")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTI32(Comparison<B32>),
    /// Leaves no lane active, whatever the two unsigned words are.
    #[vopc(op = 208, gfx = "6,7,10")] #[vopc(op = 216, gfx = "8,9")] #[vopc(op = 200, gfx = "11")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is less than the second.
    #[vopc(op = 209, gfx = "6,7,10")] #[vopc(op = 217, gfx = "8,9")] #[vopc(op = 201, gfx = "11..")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word equals the second.
    #[vopc(op = 210, gfx = "6,7,10")] #[vopc(op = 218, gfx = "8,9")] #[vopc(op = 202, gfx = "11..")]
    #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is at most the second.
    #[vopc(op = 211, gfx = "6,7,10")] #[vopc(op = 219, gfx = "8,9")] #[vopc(op = 203, gfx = "11..")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is greater than the second.
    #[vopc(op = 212, gfx = "6,7,10")] #[vopc(op = 220, gfx = "8,9")] #[vopc(op = 204, gfx = "11..")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word differs from the second.
    #[vopc(op = 213, gfx = "6,7,10")] #[vopc(op = 221, gfx = "8,9")] #[vopc(op = 205, gfx = "11..")]
    #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is at least the second.
    #[vopc(op = 214, gfx = "6,7,10")] #[vopc(op = 222, gfx = "8,9")] #[vopc(op = 206, gfx = "11..")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeU32(Comparison<B32>),
    /// Keeps every active lane, whatever the two unsigned words are.
    #[vopc(op = 215, gfx = "6,7,10")] #[vopc(op = 223, gfx = "8,9")] #[vopc(op = 207, gfx = "11")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTU32(Comparison<B32>),

    // 64-bit integers, to a mask
    #[group(without(Sdwa, dpp), sched(Valu64))]

    /// Marks no lane, whatever the two signed 64-bit integers are.
    #[vopc(op = 160, gfx = "6,7,10")] #[vopc(op = 224, gfx = "8,9")] #[vopc(op = 80, gfx = "11")]
    #[does(sdst = false)]
    VCmpFI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is less than the second.
    #[vopc(op = 161, gfx = "6,7,10")] #[vopc(op = 225, gfx = "8,9")] #[vopc(op = 81, gfx = "11..")]
    #[does(i64, sdst = src0 < src1)]
    VCmpLtI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer equals the second.
    #[vopc(op = 162, gfx = "6,7,10")] #[vopc(op = 226, gfx = "8,9")] #[vopc(op = 82, gfx = "11..")] #[flags(Commutable)]
    #[does(i64, sdst = src0 == src1)]
    VCmpEqI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is at most the second.
    #[vopc(op = 163, gfx = "6,7,10")] #[vopc(op = 227, gfx = "8,9")] #[vopc(op = 83, gfx = "11..")]
    #[does(i64, sdst = src0 <= src1)]
    VCmpLeI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is greater than the second.
    #[vopc(op = 164, gfx = "6,7,10")] #[vopc(op = 228, gfx = "8,9")] #[vopc(op = 84, gfx = "11..")]
    #[does(i64, sdst = src0 > src1)]
    VCmpGtI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer differs from the second.
    #[vopc(op = 165, gfx = "6,7,10")] #[vopc(op = 229, gfx = "8,9")] #[vopc(op = 85, gfx = "11..")] #[flags(Commutable)]
    #[does(i64, sdst = src0 != src1)]
    VCmpNeI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is at least the second.
    #[vopc(op = 166, gfx = "6,7,10")] #[vopc(op = 230, gfx = "8,9")] #[vopc(op = 86, gfx = "11..")]
    #[does(i64, sdst = src0 >= src1)]
    VCmpGeI64(Comparison<B64>),
    /// Marks every active lane, whatever the two signed 64-bit integers are.
    #[vopc(op = 167, gfx = "6,7,10")] #[vopc(op = 231, gfx = "8,9")] #[vopc(op = 87, gfx = "11")]
    #[does(sdst = true)]
    VCmpTI64(Comparison<B64>),
    /// Marks no lane, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 224, gfx = "6,7,10")] #[vopc(op = 232, gfx = "8,9")] #[vopc(op = 88, gfx = "11")]
    #[does(sdst = false)]
    VCmpFU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is less than the second.
    #[vopc(op = 225, gfx = "6,7,10")] #[vopc(op = 233, gfx = "8,9")] #[vopc(op = 89, gfx = "11..")]
    #[does(sdst = src0 < src1)]
    VCmpLtU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer equals the second.
    #[vopc(op = 226, gfx = "6,7,10")] #[vopc(op = 234, gfx = "8,9")] #[vopc(op = 90, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 == src1)]
    VCmpEqU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is at most the second.
    #[vopc(op = 227, gfx = "6,7,10")] #[vopc(op = 235, gfx = "8,9")] #[vopc(op = 91, gfx = "11..")]
    #[does(sdst = src0 <= src1)]
    VCmpLeU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is greater than the second.
    #[vopc(op = 228, gfx = "6,7,10")] #[vopc(op = 236, gfx = "8,9")] #[vopc(op = 92, gfx = "11..")]
    #[does(sdst = src0 > src1)]
    VCmpGtU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer differs from the second.
    #[vopc(op = 229, gfx = "6,7,10")] #[vopc(op = 237, gfx = "8,9")] #[vopc(op = 93, gfx = "11..")] #[flags(Commutable)]
    #[does(sdst = src0 != src1)]
    VCmpNeU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is at least the second.
    #[vopc(op = 230, gfx = "6,7,10")] #[vopc(op = 238, gfx = "8,9")] #[vopc(op = 94, gfx = "11..")]
    #[does(sdst = src0 >= src1)]
    VCmpGeU64(Comparison<B64>),
    /// Marks every active lane, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 231, gfx = "6,7,10")] #[vopc(op = 239, gfx = "8,9")] #[vopc(op = 95, gfx = "11")]
    #[does(sdst = true)]
    VCmpTU64(Comparison<B64>),

    // 64-bit integers, to EXEC
    #[group(without(Sdwa, dpp), sched(Valu64), defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two signed 64-bit integers are.
    #[vopc(op = 176, gfx = "6,7,10")] #[vopc(op = 240, gfx = "8,9")] #[vopc(op = 208, gfx = "11")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is less than the second.
    #[vopc(op = 177, gfx = "6,7,10")] #[vopc(op = 241, gfx = "8,9")] #[vopc(op = 209, gfx = "11..")]
    #[does(i64, sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer equals the second.
    #[vopc(op = 178, gfx = "6,7,10")] #[vopc(op = 242, gfx = "8,9")] #[vopc(op = 210, gfx = "11..")]
    #[flags(Commutable)]
    #[does(i64, sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is at most the second.
    #[vopc(op = 179, gfx = "6,7,10")] #[vopc(op = 243, gfx = "8,9")] #[vopc(op = 211, gfx = "11..")]
    #[does(i64, sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is greater than the second.
    #[vopc(op = 180, gfx = "6,7,10")] #[vopc(op = 244, gfx = "8,9")] #[vopc(op = 212, gfx = "11..")]
    #[does(i64, sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer differs from the second.
    #[vopc(op = 181, gfx = "6,7,10")] #[vopc(op = 245, gfx = "8,9")] #[vopc(op = 213, gfx = "11..")]
    #[flags(Commutable)]
    #[does(i64, sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is at least the second.
    #[vopc(op = 182, gfx = "6,7,10")] #[vopc(op = 246, gfx = "8,9")] #[vopc(op = 214, gfx = "11..")]
    #[does(i64, sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeI64(Comparison<B64>),
    /// Keeps every active lane, whatever the two signed 64-bit integers are.
    #[vopc(op = 183, gfx = "6,7,10")] #[vopc(op = 247, gfx = "8,9")] #[vopc(op = 215, gfx = "11")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTI64(Comparison<B64>),
    /// Leaves no lane active, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 240, gfx = "6,7,10")] #[vopc(op = 248, gfx = "8,9")] #[vopc(op = 216, gfx = "11")]
    #[does(sdst = false; EXEC = sdst)]
    VCmpxFU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is less than the second.
    #[vopc(op = 241, gfx = "6,7,10")] #[vopc(op = 249, gfx = "8,9")] #[vopc(op = 217, gfx = "11..")]
    #[does(sdst = src0 < src1; EXEC = sdst)]
    VCmpxLtU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer equals the second.
    #[vopc(op = 242, gfx = "6,7,10")] #[vopc(op = 250, gfx = "8,9")] #[vopc(op = 218, gfx = "11..")]
    #[flags(Commutable)]
    #[does(sdst = src0 == src1; EXEC = sdst)]
    VCmpxEqU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is at most the second.
    #[vopc(op = 243, gfx = "6,7,10")] #[vopc(op = 251, gfx = "8,9")] #[vopc(op = 219, gfx = "11..")]
    #[does(sdst = src0 <= src1; EXEC = sdst)]
    VCmpxLeU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is greater than the second.
    #[vopc(op = 244, gfx = "6,7,10")] #[vopc(op = 252, gfx = "8,9")] #[vopc(op = 220, gfx = "11..")]
    #[does(sdst = src0 > src1; EXEC = sdst)]
    VCmpxGtU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer differs from the second.
    #[vopc(op = 245, gfx = "6,7,10")] #[vopc(op = 253, gfx = "8,9")] #[vopc(op = 221, gfx = "11..")]
    #[flags(Commutable)]
    #[does(sdst = src0 != src1; EXEC = sdst)]
    VCmpxNeU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is at least the second.
    #[vopc(op = 246, gfx = "6,7,10")] #[vopc(op = 254, gfx = "8,9")] #[vopc(op = 222, gfx = "11..")]
    #[does(sdst = src0 >= src1; EXEC = sdst)]
    VCmpxGeU64(Comparison<B64>),
    /// Keeps every active lane, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 247, gfx = "6,7,10")] #[vopc(op = 255, gfx = "8,9")] #[vopc(op = 223, gfx = "11")]
    #[does(sdst = true; EXEC = sdst)]
    VCmpxTU64(Comparison<B64>),
}
