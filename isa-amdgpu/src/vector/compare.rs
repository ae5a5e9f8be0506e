//! Comparisons, which give one bit for each lane. Inactive lanes get zero.

use crate::define::*;

/// A vector comparison. `v_cmp` writes a mask to scalar registers, and `v_cmpx` to EXEC; before gfx10, `v_cmpx`
/// writes both.
#[isa(Gfx)]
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
    VCmpFF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is less than the second.
    #[vopc(op = 33, gfx = "8,9")] #[vopc(op = 201, gfx = "10")] #[vopc(op = 1, gfx = "11..")]
    VCmpLtF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float equals the second.
    #[vopc(op = 34, gfx = "8,9")] #[vopc(op = 202, gfx = "10")] #[vopc(op = 2, gfx = "11..")] #[flags(Commutable)]
    VCmpEqF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at most the second.
    #[vopc(op = 35, gfx = "8,9")] #[vopc(op = 203, gfx = "10")] #[vopc(op = 3, gfx = "11..")]
    VCmpLeF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is greater than the second.
    #[vopc(op = 36, gfx = "8,9")] #[vopc(op = 204, gfx = "10")] #[vopc(op = 4, gfx = "11..")]
    VCmpGtF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is less or greater than the second.
    #[vopc(op = 37, gfx = "8,9")] #[vopc(op = 205, gfx = "10")] #[vopc(op = 5, gfx = "11..")] #[flags(Commutable)]
    VCmpLgF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at least the second.
    #[vopc(op = 38, gfx = "8,9")] #[vopc(op = 206, gfx = "10")] #[vopc(op = 6, gfx = "11..")]
    VCmpGeF16(FloatComparison<F16>),
    /// Marks the lanes where neither 16-bit float is a NaN.
    #[vopc(op = 39, gfx = "8,9")] #[vopc(op = 207, gfx = "10")] #[vopc(op = 7, gfx = "11..")] #[flags(Commutable)]
    VCmpOF16(FloatComparison<F16>),
    /// Marks the lanes where either 16-bit float is a NaN.
    #[vopc(op = 40, gfx = "8,9")] #[vopc(op = 232, gfx = "10")] #[vopc(op = 8, gfx = "11..")] #[flags(Commutable)]
    VCmpUF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is less than the second, or either is a NaN.
    #[vopc(op = 41, gfx = "8,9")] #[vopc(op = 233, gfx = "10")] #[vopc(op = 9, gfx = "11..")]
    VCmpNgeF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float equals the second, or either is a NaN.
    #[vopc(op = 42, gfx = "8,9")] #[vopc(op = 234, gfx = "10")] #[vopc(op = 10, gfx = "11..")] #[flags(Commutable)]
    VCmpNlgF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at most the second, or either is a NaN.
    #[vopc(op = 43, gfx = "8,9")] #[vopc(op = 235, gfx = "10")] #[vopc(op = 11, gfx = "11..")]
    VCmpNgtF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is greater than the second, or either is a NaN.
    #[vopc(op = 44, gfx = "8,9")] #[vopc(op = 236, gfx = "10")] #[vopc(op = 12, gfx = "11..")]
    VCmpNleF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float differs from the second, or either is a NaN.
    #[vopc(op = 45, gfx = "8,9")] #[vopc(op = 237, gfx = "10")] #[vopc(op = 13, gfx = "11..")] #[flags(Commutable)]
    VCmpNeqF16(FloatComparison<F16>),
    /// Marks the lanes where the first 16-bit float is at least the second, or either is a NaN.
    #[vopc(op = 46, gfx = "8,9")] #[vopc(op = 238, gfx = "10")] #[vopc(op = 14, gfx = "11..")]
    VCmpNltF16(FloatComparison<F16>),
    /// Marks every active lane, whatever the two 16-bit floats are.
    #[vopc(op = 47, gfx = "8,9")] #[vopc(op = 239, gfx = "10")] #[vopc(op = 15, gfx = "11")]
    #[rename("v_cmp_t_f16", gfx = "11")]
    VCmpTruF16(FloatComparison<F16>),
    /// Marks the lanes whose 16-bit float is of a class that the second source has a bit for.
    #[vopc(op = 20, gfx = "8,9")] #[vopc(op = 143, gfx = "10")] #[vopc(op = 125, gfx = "11..")]
    VCmpClassF16(Comparison<F16, Narrowed<B32, F16>>),

    // 16-bit floats, to EXEC
    #[group(with(op_sel, gfx = "11.."), defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two 16-bit floats are.
    #[vopc(op = 48, gfx = "8,9")] #[vopc(op = 216, gfx = "10")] #[vopc(op = 128, gfx = "11")]
    VCmpxFF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is less than the second.
    #[vopc(op = 49, gfx = "8,9")] #[vopc(op = 217, gfx = "10")] #[vopc(op = 129, gfx = "11..")]
    VCmpxLtF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float equals the second.
    #[vopc(op = 50, gfx = "8,9")] #[vopc(op = 218, gfx = "10")] #[vopc(op = 130, gfx = "11..")] #[flags(Commutable)]
    VCmpxEqF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at most the second.
    #[vopc(op = 51, gfx = "8,9")] #[vopc(op = 219, gfx = "10")] #[vopc(op = 131, gfx = "11..")]
    VCmpxLeF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is greater than the second.
    #[vopc(op = 52, gfx = "8,9")] #[vopc(op = 220, gfx = "10")] #[vopc(op = 132, gfx = "11..")]
    VCmpxGtF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is less or greater than the second.
    #[vopc(op = 53, gfx = "8,9")] #[vopc(op = 221, gfx = "10")] #[vopc(op = 133, gfx = "11..")] #[flags(Commutable)]
    VCmpxLgF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at least the second.
    #[vopc(op = 54, gfx = "8,9")] #[vopc(op = 222, gfx = "10")] #[vopc(op = 134, gfx = "11..")]
    VCmpxGeF16(FloatComparison<F16>),
    /// Leaves active only the lanes where neither 16-bit float is a NaN.
    #[vopc(op = 55, gfx = "8,9")] #[vopc(op = 223, gfx = "10")] #[vopc(op = 135, gfx = "11..")] #[flags(Commutable)]
    VCmpxOF16(FloatComparison<F16>),
    /// Leaves active only the lanes where either 16-bit float is a NaN.
    #[vopc(op = 56, gfx = "8,9")] #[vopc(op = 248, gfx = "10")] #[vopc(op = 136, gfx = "11..")] #[flags(Commutable)]
    VCmpxUF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is less than the second, or either is a NaN.
    #[vopc(op = 57, gfx = "8,9")] #[vopc(op = 249, gfx = "10")] #[vopc(op = 137, gfx = "11..")]
    VCmpxNgeF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float equals the second, or either is a NaN.
    #[vopc(op = 58, gfx = "8,9")] #[vopc(op = 250, gfx = "10")] #[vopc(op = 138, gfx = "11..")] #[flags(Commutable)]
    VCmpxNlgF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at most the second, or either is a NaN.
    #[vopc(op = 59, gfx = "8,9")] #[vopc(op = 251, gfx = "10")] #[vopc(op = 139, gfx = "11..")]
    VCmpxNgtF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is greater than the second, or either is a NaN.
    #[vopc(op = 60, gfx = "8,9")] #[vopc(op = 252, gfx = "10")] #[vopc(op = 140, gfx = "11..")]
    VCmpxNleF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float differs from the second, or either is a NaN.
    #[vopc(op = 61, gfx = "8,9")] #[vopc(op = 253, gfx = "10")] #[vopc(op = 141, gfx = "11..")] #[flags(Commutable)]
    VCmpxNeqF16(FloatComparison<F16>),
    /// Leaves active only the lanes where the first 16-bit float is at least the second, or either is a NaN.
    #[vopc(op = 62, gfx = "8,9")] #[vopc(op = 254, gfx = "10")] #[vopc(op = 142, gfx = "11..")]
    VCmpxNltF16(FloatComparison<F16>),
    /// Keeps every active lane, whatever the two 16-bit floats are.
    #[vopc(op = 63, gfx = "8,9")] #[vopc(op = 255, gfx = "10")] #[vopc(op = 143, gfx = "11")]
    #[rename("v_cmpx_t_f16", gfx = "11")]
    VCmpxTruF16(FloatComparison<F16>),
    /// Leaves active only the lanes whose 16-bit float is of a class that the second source has a bit for.
    #[vopc(op = 21, gfx = "8,9")] #[vopc(op = 159, gfx = "10")] #[vopc(op = 253, gfx = "11..")]
    VCmpxClassF16(Comparison<F16, Narrowed<B32, F16>>),

    // Floats, to a mask
    #[group()]

    /// Marks no lane, whatever the two floats are.
    #[vopc(op = 0, gfx = "6,7,10")] #[vopc(op = 64, gfx = "8,9")] #[vopc(op = 16, gfx = "11")]
    VCmpFF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second.
    #[vopc(op = 1, gfx = "6,7,10")] #[vopc(op = 65, gfx = "8,9")] #[vopc(op = 17, gfx = "11..")]
    VCmpLtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second.
    #[vopc(op = 2, gfx = "6,7,10")] #[vopc(op = 66, gfx = "8,9")] #[vopc(op = 18, gfx = "11..")] #[flags(Commutable)]
    VCmpEqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second.
    #[vopc(op = 3, gfx = "6,7,10")] #[vopc(op = 67, gfx = "8,9")] #[vopc(op = 19, gfx = "11..")]
    VCmpLeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second.
    #[vopc(op = 4, gfx = "6,7,10")] #[vopc(op = 68, gfx = "8,9")] #[vopc(op = 20, gfx = "11..")]
    VCmpGtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less or greater than the second.
    #[vopc(op = 5, gfx = "6,7,10")] #[vopc(op = 69, gfx = "8,9")] #[vopc(op = 21, gfx = "11..")] #[flags(Commutable)]
    VCmpLgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second.
    #[vopc(op = 6, gfx = "6,7,10")] #[vopc(op = 70, gfx = "8,9")] #[vopc(op = 22, gfx = "11..")]
    VCmpGeF32(FloatComparison<F32>),
    /// Marks the lanes where neither float is a NaN.
    #[vopc(op = 7, gfx = "6,7,10")] #[vopc(op = 71, gfx = "8,9")] #[vopc(op = 23, gfx = "11..")] #[flags(Commutable)]
    VCmpOF32(FloatComparison<F32>),
    /// Marks the lanes where either float is a NaN.
    #[vopc(op = 8, gfx = "6,7,10")] #[vopc(op = 72, gfx = "8,9")] #[vopc(op = 24, gfx = "11..")] #[flags(Commutable)]
    VCmpUF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second, or either is a NaN.
    #[vopc(op = 9, gfx = "6,7,10")] #[vopc(op = 73, gfx = "8,9")] #[vopc(op = 25, gfx = "11..")]
    VCmpNgeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second, or either is a NaN.
    #[vopc(op = 10, gfx = "6,7,10")] #[vopc(op = 74, gfx = "8,9")] #[vopc(op = 26, gfx = "11..")] #[flags(Commutable)]
    VCmpNlgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second, or either is a NaN.
    #[vopc(op = 11, gfx = "6,7,10")] #[vopc(op = 75, gfx = "8,9")] #[vopc(op = 27, gfx = "11..")]
    VCmpNgtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second, or either is a NaN.
    #[vopc(op = 12, gfx = "6,7,10")] #[vopc(op = 76, gfx = "8,9")] #[vopc(op = 28, gfx = "11..")]
    VCmpNleF32(FloatComparison<F32>),
    /// Marks the lanes where the first float differs from the second, or either is a NaN.
    #[vopc(op = 13, gfx = "6,7,10")] #[vopc(op = 77, gfx = "8,9")] #[vopc(op = 29, gfx = "11..")] #[flags(Commutable)]
    VCmpNeqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second, or either is a NaN.
    #[vopc(op = 14, gfx = "6,7,10")] #[vopc(op = 78, gfx = "8,9")] #[vopc(op = 30, gfx = "11..")]
    VCmpNltF32(FloatComparison<F32>),
    /// Marks every active lane, whatever the two floats are.
    #[vopc(op = 15, gfx = "6,7,10")] #[vopc(op = 79, gfx = "8,9")] #[vopc(op = 31, gfx = "11")]
    #[rename("v_cmp_t_f32", gfx = "11")]
    VCmpTruF32(FloatComparison<F32>),
    /// Marks the lanes whose float is of a class that the second source has a bit for.
    #[vopc(op = 136, gfx = "6,7,10")] #[vopc(op = 16, gfx = "8,9")] #[vopc(op = 126, gfx = "11..")]
    VCmpClassF32(Comparison<F32, B32>),

    // Floats, to EXEC
    #[group(defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two floats are.
    #[vopc(op = 16, gfx = "6,7,10")] #[vopc(op = 80, gfx = "8,9")] #[vopc(op = 144, gfx = "11")]
    VCmpxFF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second.
    #[vopc(op = 17, gfx = "6,7,10")] #[vopc(op = 81, gfx = "8,9")] #[vopc(op = 145, gfx = "11..")]
    VCmpxLtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second.
    #[vopc(op = 18, gfx = "6,7,10")] #[vopc(op = 82, gfx = "8,9")] #[vopc(op = 146, gfx = "11..")] #[flags(Commutable)]
    VCmpxEqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second.
    #[vopc(op = 19, gfx = "6,7,10")] #[vopc(op = 83, gfx = "8,9")] #[vopc(op = 147, gfx = "11..")]
    VCmpxLeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second.
    #[vopc(op = 20, gfx = "6,7,10")] #[vopc(op = 84, gfx = "8,9")] #[vopc(op = 148, gfx = "11..")]
    VCmpxGtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less or greater than the second.
    #[vopc(op = 21, gfx = "6,7,10")] #[vopc(op = 85, gfx = "8,9")] #[vopc(op = 149, gfx = "11..")] #[flags(Commutable)]
    VCmpxLgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second.
    #[vopc(op = 22, gfx = "6,7,10")] #[vopc(op = 86, gfx = "8,9")] #[vopc(op = 150, gfx = "11..")]
    VCmpxGeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where neither float is a NaN.
    #[vopc(op = 23, gfx = "6,7,10")] #[vopc(op = 87, gfx = "8,9")] #[vopc(op = 151, gfx = "11..")] #[flags(Commutable)]
    VCmpxOF32(FloatComparison<F32>),
    /// Leaves active only the lanes where either float is a NaN.
    #[vopc(op = 24, gfx = "6,7,10")] #[vopc(op = 88, gfx = "8,9")] #[vopc(op = 152, gfx = "11..")] #[flags(Commutable)]
    VCmpxUF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second, or either is a NaN.
    #[vopc(op = 25, gfx = "6,7,10")] #[vopc(op = 89, gfx = "8,9")] #[vopc(op = 153, gfx = "11..")]
    VCmpxNgeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second, or either is a NaN.
    #[vopc(op = 26, gfx = "6,7,10")] #[vopc(op = 90, gfx = "8,9")] #[vopc(op = 154, gfx = "11..")] #[flags(Commutable)]
    VCmpxNlgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second, or either is a NaN.
    #[vopc(op = 27, gfx = "6,7,10")] #[vopc(op = 91, gfx = "8,9")] #[vopc(op = 155, gfx = "11..")]
    VCmpxNgtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second, or either is a NaN.
    #[vopc(op = 28, gfx = "6,7,10")] #[vopc(op = 92, gfx = "8,9")] #[vopc(op = 156, gfx = "11..")]
    VCmpxNleF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float differs from the second, or either is a NaN.
    #[vopc(op = 29, gfx = "6,7,10")] #[vopc(op = 93, gfx = "8,9")] #[vopc(op = 157, gfx = "11..")] #[flags(Commutable)]
    VCmpxNeqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second, or either is a NaN.
    #[vopc(op = 30, gfx = "6,7,10")] #[vopc(op = 94, gfx = "8,9")] #[vopc(op = 158, gfx = "11..")]
    VCmpxNltF32(FloatComparison<F32>),
    /// Keeps every active lane, whatever the two floats are.
    #[vopc(op = 31, gfx = "6,7,10")] #[vopc(op = 95, gfx = "8,9")] #[vopc(op = 159, gfx = "11")]
    #[rename("v_cmpx_t_f32", gfx = "11")]
    VCmpxTruF32(FloatComparison<F32>),
    /// Leaves active only the lanes whose float is of a class that the second source has a bit for.
    #[vopc(op = 152, gfx = "6,7,10")] #[vopc(op = 17, gfx = "8,9")] #[vopc(op = 254, gfx = "11..")]
    VCmpxClassF32(Comparison<F32, B32>),

    // Doubles, to a mask
    #[group(sched(DoubleAdd), without(Sdwa, dpp))]

    /// Marks no lane, whatever the two doubles are.
    #[vopc(op = 32, gfx = "6,7,10")] #[vopc(op = 96, gfx = "8,9")] #[vopc(op = 32, gfx = "11")]
    VCmpFF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second.
    #[vopc(op = 33, gfx = "6,7,10")] #[vopc(op = 97, gfx = "8,9")] #[vopc(op = 33, gfx = "11..")]
    VCmpLtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second.
    #[vopc(op = 34, gfx = "6,7,10")] #[vopc(op = 98, gfx = "8,9")] #[vopc(op = 34, gfx = "11..")] #[flags(Commutable)]
    VCmpEqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second.
    #[vopc(op = 35, gfx = "6,7,10")] #[vopc(op = 99, gfx = "8,9")] #[vopc(op = 35, gfx = "11..")]
    VCmpLeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second.
    #[vopc(op = 36, gfx = "6,7,10")] #[vopc(op = 100, gfx = "8,9")] #[vopc(op = 36, gfx = "11..")]
    VCmpGtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less or greater than the second.
    #[vopc(op = 37, gfx = "6,7,10")] #[vopc(op = 101, gfx = "8,9")] #[vopc(op = 37, gfx = "11..")] #[flags(Commutable)]
    VCmpLgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second.
    #[vopc(op = 38, gfx = "6,7,10")] #[vopc(op = 102, gfx = "8,9")] #[vopc(op = 38, gfx = "11..")]
    VCmpGeF64(FloatComparison<F64>),
    /// Marks the lanes where neither double is a NaN.
    #[vopc(op = 39, gfx = "6,7,10")] #[vopc(op = 103, gfx = "8,9")] #[vopc(op = 39, gfx = "11..")] #[flags(Commutable)]
    VCmpOF64(FloatComparison<F64>),
    /// Marks the lanes where either double is a NaN.
    #[vopc(op = 40, gfx = "6,7,10")] #[vopc(op = 104, gfx = "8,9")] #[vopc(op = 40, gfx = "11..")] #[flags(Commutable)]
    VCmpUF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second, or either is a NaN.
    #[vopc(op = 41, gfx = "6,7,10")] #[vopc(op = 105, gfx = "8,9")] #[vopc(op = 41, gfx = "11..")]
    VCmpNgeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second, or either is a NaN.
    #[vopc(op = 42, gfx = "6,7,10")] #[vopc(op = 106, gfx = "8,9")] #[vopc(op = 42, gfx = "11..")] #[flags(Commutable)]
    VCmpNlgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second, or either is a NaN.
    #[vopc(op = 43, gfx = "6,7,10")] #[vopc(op = 107, gfx = "8,9")] #[vopc(op = 43, gfx = "11..")]
    VCmpNgtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second, or either is a NaN.
    #[vopc(op = 44, gfx = "6,7,10")] #[vopc(op = 108, gfx = "8,9")] #[vopc(op = 44, gfx = "11..")]
    VCmpNleF64(FloatComparison<F64>),
    /// Marks the lanes where the first double differs from the second, or either is a NaN.
    #[vopc(op = 45, gfx = "6,7,10")] #[vopc(op = 109, gfx = "8,9")] #[vopc(op = 45, gfx = "11..")] #[flags(Commutable)]
    VCmpNeqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second, or either is a NaN.
    #[vopc(op = 46, gfx = "6,7,10")] #[vopc(op = 110, gfx = "8,9")] #[vopc(op = 46, gfx = "11..")]
    VCmpNltF64(FloatComparison<F64>),
    /// Marks every active lane, whatever the two doubles are.
    #[vopc(op = 47, gfx = "6,7,10")] #[vopc(op = 111, gfx = "8,9")] #[vopc(op = 47, gfx = "11")]
    #[rename("v_cmp_t_f64", gfx = "11")]
    VCmpTruF64(FloatComparison<F64>),
    /// Marks the lanes whose double is of a class that the second source has a bit for.
    #[vopc(op = 168, gfx = "6,7,10")] #[vopc(op = 18, gfx = "8,9")] #[vopc(op = 127, gfx = "11..")]
    VCmpClassF64(Comparison<F64, B32>),

    // Doubles, to EXEC
    #[group(
        sched(DoubleAdd), sched(Valu64, gfx = "10.."), defs(EXEC), without(sdst, gfx = "10.."),
        fixed(vdst = 126, ignored), without(Sdwa, dpp),
    )]

    /// Leaves no lane active, whatever the two doubles are.
    #[vopc(op = 48, gfx = "6,7,10")] #[vopc(op = 112, gfx = "8,9")] #[vopc(op = 160, gfx = "11")]
    VCmpxFF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second.
    #[vopc(op = 49, gfx = "6,7,10")] #[vopc(op = 113, gfx = "8,9")] #[vopc(op = 161, gfx = "11..")]
    VCmpxLtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second.
    #[vopc(op = 50, gfx = "6,7,10")] #[vopc(op = 114, gfx = "8,9")] #[vopc(op = 162, gfx = "11..")] #[flags(Commutable)]
    VCmpxEqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second.
    #[vopc(op = 51, gfx = "6,7,10")] #[vopc(op = 115, gfx = "8,9")] #[vopc(op = 163, gfx = "11..")]
    VCmpxLeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second.
    #[vopc(op = 52, gfx = "6,7,10")] #[vopc(op = 116, gfx = "8,9")] #[vopc(op = 164, gfx = "11..")]
    VCmpxGtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less or greater than the second.
    #[vopc(op = 53, gfx = "6,7,10")] #[vopc(op = 117, gfx = "8,9")] #[vopc(op = 165, gfx = "11..")] #[flags(Commutable)]
    VCmpxLgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second.
    #[vopc(op = 54, gfx = "6,7,10")] #[vopc(op = 118, gfx = "8,9")] #[vopc(op = 166, gfx = "11..")]
    VCmpxGeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where neither double is a NaN.
    #[vopc(op = 55, gfx = "6,7,10")] #[vopc(op = 119, gfx = "8,9")] #[vopc(op = 167, gfx = "11..")] #[flags(Commutable)]
    VCmpxOF64(FloatComparison<F64>),
    /// Leaves active only the lanes where either double is a NaN.
    #[vopc(op = 56, gfx = "6,7,10")] #[vopc(op = 120, gfx = "8,9")] #[vopc(op = 168, gfx = "11..")] #[flags(Commutable)]
    VCmpxUF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second, or either is a NaN.
    #[vopc(op = 57, gfx = "6,7,10")] #[vopc(op = 121, gfx = "8,9")] #[vopc(op = 169, gfx = "11..")]
    VCmpxNgeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second, or either is a NaN.
    #[vopc(op = 58, gfx = "6,7,10")] #[vopc(op = 122, gfx = "8,9")] #[vopc(op = 170, gfx = "11..")] #[flags(Commutable)]
    VCmpxNlgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second, or either is a NaN.
    #[vopc(op = 59, gfx = "6,7,10")] #[vopc(op = 123, gfx = "8,9")] #[vopc(op = 171, gfx = "11..")]
    VCmpxNgtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second, or either is a NaN.
    #[vopc(op = 60, gfx = "6,7,10")] #[vopc(op = 124, gfx = "8,9")] #[vopc(op = 172, gfx = "11..")]
    VCmpxNleF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double differs from the second, or either is a NaN.
    #[vopc(op = 61, gfx = "6,7,10")] #[vopc(op = 125, gfx = "8,9")] #[vopc(op = 173, gfx = "11..")] #[flags(Commutable)]
    VCmpxNeqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second, or either is a NaN.
    #[vopc(op = 62, gfx = "6,7,10")] #[vopc(op = 126, gfx = "8,9")] #[vopc(op = 174, gfx = "11..")]
    VCmpxNltF64(FloatComparison<F64>),
    /// Keeps every active lane, whatever the two doubles are.
    #[vopc(op = 63, gfx = "6,7,10")] #[vopc(op = 127, gfx = "8,9")] #[vopc(op = 175, gfx = "11")]
    #[rename("v_cmpx_t_f64", gfx = "11")]
    VCmpxTruF64(FloatComparison<F64>),
    /// Leaves active only the lanes whose double is of a class that the second source has a bit for.
    #[vopc(op = 184, gfx = "6,7,10")] #[vopc(op = 19, gfx = "8,9")] #[vopc(op = 255, gfx = "11..")]
    VCmpxClassF64(Comparison<F64, B32>),

    // Floats with every NaN signalling, to a mask
    #[group()]

    /// Marks no lane, whatever the two floats are; NaNs signal.
    #[vopc(op = 64, gfx = "6,7")]
    VCmpsFF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second; NaNs signal.
    #[vopc(op = 65, gfx = "6,7")]
    VCmpsLtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second; NaNs signal.
    #[vopc(op = 66, gfx = "6,7")] #[flags(Commutable)]
    VCmpsEqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second; NaNs signal.
    #[vopc(op = 67, gfx = "6,7")]
    VCmpsLeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second; NaNs signal.
    #[vopc(op = 68, gfx = "6,7")]
    VCmpsGtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less or greater than the second; NaNs signal.
    #[vopc(op = 69, gfx = "6,7")] #[flags(Commutable)]
    VCmpsLgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second; NaNs signal.
    #[vopc(op = 70, gfx = "6,7")]
    VCmpsGeF32(FloatComparison<F32>),
    /// Marks the lanes where neither float is a NaN; NaNs signal.
    #[vopc(op = 71, gfx = "6,7")] #[flags(Commutable)]
    VCmpsOF32(FloatComparison<F32>),
    /// Marks the lanes where either float is a NaN; NaNs signal.
    #[vopc(op = 72, gfx = "6,7")] #[flags(Commutable)]
    VCmpsUF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 73, gfx = "6,7")]
    VCmpsNgeF32(FloatComparison<F32>),
    /// Marks the lanes where the first float equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 74, gfx = "6,7")] #[flags(Commutable)]
    VCmpsNlgF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 75, gfx = "6,7")]
    VCmpsNgtF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 76, gfx = "6,7")]
    VCmpsNleF32(FloatComparison<F32>),
    /// Marks the lanes where the first float differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 77, gfx = "6,7")] #[flags(Commutable)]
    VCmpsNeqF32(FloatComparison<F32>),
    /// Marks the lanes where the first float is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 78, gfx = "6,7")]
    VCmpsNltF32(FloatComparison<F32>),
    /// Marks every active lane, whatever the two floats are; NaNs signal.
    #[vopc(op = 79, gfx = "6,7")]
    VCmpsTruF32(FloatComparison<F32>),

    // Floats with every NaN signalling, to EXEC
    #[group(defs(EXEC))]

    /// Leaves no lane active, whatever the two floats are; NaNs signal.
    #[vopc(op = 80, gfx = "6,7")]
    VCmpsxFF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second; NaNs signal.
    #[vopc(op = 81, gfx = "6,7")]
    VCmpsxLtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second; NaNs signal.
    #[vopc(op = 82, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxEqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second; NaNs signal.
    #[vopc(op = 83, gfx = "6,7")]
    VCmpsxLeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second; NaNs signal.
    #[vopc(op = 84, gfx = "6,7")]
    VCmpsxGtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less or greater than the second; NaNs signal.
    #[vopc(op = 85, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxLgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second; NaNs signal.
    #[vopc(op = 86, gfx = "6,7")]
    VCmpsxGeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where neither float is a NaN; NaNs signal.
    #[vopc(op = 87, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxOF32(FloatComparison<F32>),
    /// Leaves active only the lanes where either float is a NaN; NaNs signal.
    #[vopc(op = 88, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxUF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 89, gfx = "6,7")]
    VCmpsxNgeF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 90, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxNlgF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 91, gfx = "6,7")]
    VCmpsxNgtF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 92, gfx = "6,7")]
    VCmpsxNleF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 93, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxNeqF32(FloatComparison<F32>),
    /// Leaves active only the lanes where the first float is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 94, gfx = "6,7")]
    VCmpsxNltF32(FloatComparison<F32>),
    /// Keeps every active lane, whatever the two floats are; NaNs signal.
    #[vopc(op = 95, gfx = "6,7")]
    VCmpsxTruF32(FloatComparison<F32>),

    // Doubles with every NaN signalling, to a mask
    #[group(sched(DoubleAdd))]

    /// Marks no lane, whatever the two doubles are; NaNs signal.
    #[vopc(op = 96, gfx = "6,7")]
    VCmpsFF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second; NaNs signal.
    #[vopc(op = 97, gfx = "6,7")]
    VCmpsLtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second; NaNs signal.
    #[vopc(op = 98, gfx = "6,7")] #[flags(Commutable)]
    VCmpsEqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second; NaNs signal.
    #[vopc(op = 99, gfx = "6,7")]
    VCmpsLeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second; NaNs signal.
    #[vopc(op = 100, gfx = "6,7")]
    VCmpsGtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less or greater than the second; NaNs signal.
    #[vopc(op = 101, gfx = "6,7")] #[flags(Commutable)]
    VCmpsLgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second; NaNs signal.
    #[vopc(op = 102, gfx = "6,7")]
    VCmpsGeF64(FloatComparison<F64>),
    /// Marks the lanes where neither double is a NaN; NaNs signal.
    #[vopc(op = 103, gfx = "6,7")] #[flags(Commutable)]
    VCmpsOF64(FloatComparison<F64>),
    /// Marks the lanes where either double is a NaN; NaNs signal.
    #[vopc(op = 104, gfx = "6,7")] #[flags(Commutable)]
    VCmpsUF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 105, gfx = "6,7")]
    VCmpsNgeF64(FloatComparison<F64>),
    /// Marks the lanes where the first double equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 106, gfx = "6,7")] #[flags(Commutable)]
    VCmpsNlgF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 107, gfx = "6,7")]
    VCmpsNgtF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 108, gfx = "6,7")]
    VCmpsNleF64(FloatComparison<F64>),
    /// Marks the lanes where the first double differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 109, gfx = "6,7")] #[flags(Commutable)]
    VCmpsNeqF64(FloatComparison<F64>),
    /// Marks the lanes where the first double is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 110, gfx = "6,7")]
    VCmpsNltF64(FloatComparison<F64>),
    /// Marks every active lane, whatever the two doubles are; NaNs signal.
    #[vopc(op = 111, gfx = "6,7")]
    VCmpsTruF64(FloatComparison<F64>),

    // Doubles with every NaN signalling, to EXEC
    #[group(sched(DoubleAdd), defs(EXEC))]

    /// Leaves no lane active, whatever the two doubles are; NaNs signal.
    #[vopc(op = 112, gfx = "6,7")]
    VCmpsxFF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second; NaNs signal.
    #[vopc(op = 113, gfx = "6,7")]
    VCmpsxLtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second; NaNs signal.
    #[vopc(op = 114, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxEqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second; NaNs signal.
    #[vopc(op = 115, gfx = "6,7")]
    VCmpsxLeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second; NaNs signal.
    #[vopc(op = 116, gfx = "6,7")]
    VCmpsxGtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less or greater than the second; NaNs signal.
    #[vopc(op = 117, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxLgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second; NaNs signal.
    #[vopc(op = 118, gfx = "6,7")]
    VCmpsxGeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where neither double is a NaN; NaNs signal.
    #[vopc(op = 119, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxOF64(FloatComparison<F64>),
    /// Leaves active only the lanes where either double is a NaN; NaNs signal.
    #[vopc(op = 120, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxUF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is less than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 121, gfx = "6,7")]
    VCmpsxNgeF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double equals the second, or either is a NaN; NaNs signal.
    #[vopc(op = 122, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxNlgF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at most the second, or either is a NaN; NaNs signal.
    #[vopc(op = 123, gfx = "6,7")]
    VCmpsxNgtF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is greater than the second, or either is a NaN; NaNs signal.
    #[vopc(op = 124, gfx = "6,7")]
    VCmpsxNleF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double differs from the second, or either is a NaN; NaNs signal.
    #[vopc(op = 125, gfx = "6,7")] #[flags(Commutable)]
    VCmpsxNeqF64(FloatComparison<F64>),
    /// Leaves active only the lanes where the first double is at least the second, or either is a NaN; NaNs signal.
    #[vopc(op = 126, gfx = "6,7")]
    VCmpsxNltF64(FloatComparison<F64>),
    /// Keeps every active lane, whatever the two doubles are; NaNs signal.
    #[vopc(op = 127, gfx = "6,7")]
    VCmpsxTruF64(FloatComparison<F64>),

    // 16-bit integers, to a mask
    #[group(with(op_sel, gfx = "11.."))]

    /// Marks no lane, whatever the two signed 16-bit integers are.
    #[vopc(op = 160, gfx = "8,9")]
    VCmpFI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is less than the second.
    #[vopc(op = 161, gfx = "8,9")] #[vopc(op = 137, gfx = "10")] #[vopc(op = 49, gfx = "11..")]
    VCmpLtI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer equals the second.
    #[vopc(op = 162, gfx = "8,9")] #[vopc(op = 138, gfx = "10")] #[vopc(op = 50, gfx = "11..")] #[flags(Commutable)]
    VCmpEqI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is at most the second.
    #[vopc(op = 163, gfx = "8,9")] #[vopc(op = 139, gfx = "10")] #[vopc(op = 51, gfx = "11..")]
    VCmpLeI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is greater than the second.
    #[vopc(op = 164, gfx = "8,9")] #[vopc(op = 140, gfx = "10")] #[vopc(op = 52, gfx = "11..")]
    VCmpGtI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer differs from the second.
    #[vopc(op = 165, gfx = "8,9")] #[vopc(op = 141, gfx = "10")] #[vopc(op = 53, gfx = "11..")] #[flags(Commutable)]
    VCmpNeI16(Comparison<B16>),
    /// Marks the lanes where the first signed 16-bit integer is at least the second.
    #[vopc(op = 166, gfx = "8,9")] #[vopc(op = 142, gfx = "10")] #[vopc(op = 54, gfx = "11..")]
    VCmpGeI16(Comparison<B16>),
    /// Marks every active lane, whatever the two signed 16-bit integers are.
    #[vopc(op = 167, gfx = "8,9")]
    VCmpTI16(Comparison<B16>),
    /// Marks no lane, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 168, gfx = "8,9")]
    VCmpFU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is less than the second.
    #[vopc(op = 169, gfx = "8..=10")] #[vopc(op = 57, gfx = "11..")]
    VCmpLtU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer equals the second.
    #[vopc(op = 170, gfx = "8..=10")] #[vopc(op = 58, gfx = "11..")] #[flags(Commutable)]
    VCmpEqU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is at most the second.
    #[vopc(op = 171, gfx = "8..=10")] #[vopc(op = 59, gfx = "11..")]
    VCmpLeU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is greater than the second.
    #[vopc(op = 172, gfx = "8..=10")] #[vopc(op = 60, gfx = "11..")]
    VCmpGtU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer differs from the second.
    #[vopc(op = 173, gfx = "8..=10")] #[vopc(op = 61, gfx = "11..")] #[flags(Commutable)]
    VCmpNeU16(Comparison<B16>),
    /// Marks the lanes where the first unsigned 16-bit integer is at least the second.
    #[vopc(op = 174, gfx = "8..=10")] #[vopc(op = 62, gfx = "11..")]
    VCmpGeU16(Comparison<B16>),
    /// Marks every active lane, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 175, gfx = "8,9")]
    VCmpTU16(Comparison<B16>),

    // 16-bit integers, to EXEC
    #[group(defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored), with(op_sel, gfx = "11.."))]

    /// Leaves no lane active, whatever the two signed 16-bit integers are.
    #[vopc(op = 176, gfx = "8,9")]
    VCmpxFI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is less than the second.
    #[vopc(op = 177, gfx = "8,9,11..")] #[vopc(op = 153, gfx = "10")]
    VCmpxLtI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer equals the second.
    #[vopc(op = 178, gfx = "8,9,11..")] #[vopc(op = 154, gfx = "10")] #[flags(Commutable)]
    VCmpxEqI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is at most the second.
    #[vopc(op = 179, gfx = "8,9,11..")] #[vopc(op = 155, gfx = "10")]
    VCmpxLeI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is greater than the second.
    #[vopc(op = 180, gfx = "8,9,11..")] #[vopc(op = 156, gfx = "10")]
    VCmpxGtI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer differs from the second.
    #[vopc(op = 181, gfx = "8,9,11..")] #[vopc(op = 157, gfx = "10")] #[flags(Commutable)]
    VCmpxNeI16(Comparison<B16>),
    /// Leaves active only the lanes where the first signed 16-bit integer is at least the second.
    #[vopc(op = 182, gfx = "8,9,11..")] #[vopc(op = 158, gfx = "10")]
    VCmpxGeI16(Comparison<B16>),
    /// Keeps every active lane, whatever the two signed 16-bit integers are.
    #[vopc(op = 183, gfx = "8,9")]
    VCmpxTI16(Comparison<B16>),
    /// Leaves no lane active, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 184, gfx = "8,9")]
    VCmpxFU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is less than the second.
    #[vopc(op = 185, gfx = "8..")]
    VCmpxLtU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer equals the second.
    #[vopc(op = 186, gfx = "8..")] #[flags(Commutable)]
    VCmpxEqU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is at most the second.
    #[vopc(op = 187, gfx = "8..")]
    VCmpxLeU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is greater than the second.
    #[vopc(op = 188, gfx = "8..")]
    VCmpxGtU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer differs from the second.
    #[vopc(op = 189, gfx = "8..")] #[flags(Commutable)]
    VCmpxNeU16(Comparison<B16>),
    /// Leaves active only the lanes where the first unsigned 16-bit integer is at least the second.
    #[vopc(op = 190, gfx = "8..")]
    VCmpxGeU16(Comparison<B16>),
    /// Keeps every active lane, whatever the two unsigned 16-bit integers are.
    #[vopc(op = 191, gfx = "8,9")]
    VCmpxTU16(Comparison<B16>),

    // Words, to a mask
    #[group()]

    /// Marks no lane, whatever the two signed words are.
    #[vopc(op = 128, gfx = "6,7,10")] #[vopc(op = 192, gfx = "8,9")] #[vopc(op = 64, gfx = "11")]
    VCmpFI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is less than the second.
    #[vopc(op = 129, gfx = "6,7,10")] #[vopc(op = 193, gfx = "8,9")] #[vopc(op = 65, gfx = "11..")]
    VCmpLtI32(Comparison<B32>),
    /// Marks the lanes where the first signed word equals the second.
    #[vopc(op = 130, gfx = "6,7,10")] #[vopc(op = 194, gfx = "8,9")] #[vopc(op = 66, gfx = "11..")] #[flags(Commutable)]
    VCmpEqI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is at most the second.
    #[vopc(op = 131, gfx = "6,7,10")] #[vopc(op = 195, gfx = "8,9")] #[vopc(op = 67, gfx = "11..")]
    VCmpLeI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is greater than the second.
    #[vopc(op = 132, gfx = "6,7,10")] #[vopc(op = 196, gfx = "8,9")] #[vopc(op = 68, gfx = "11..")]
    VCmpGtI32(Comparison<B32>),
    /// Marks the lanes where the first signed word differs from the second.
    #[vopc(op = 133, gfx = "6,7,10")] #[vopc(op = 197, gfx = "8,9")] #[vopc(op = 69, gfx = "11..")] #[flags(Commutable)]
    VCmpNeI32(Comparison<B32>),
    /// Marks the lanes where the first signed word is at least the second.
    #[vopc(op = 134, gfx = "6,7,10")] #[vopc(op = 198, gfx = "8,9")] #[vopc(op = 70, gfx = "11..")]
    VCmpGeI32(Comparison<B32>),
    /// Marks every active lane, whatever the two signed words are.
    #[vopc(op = 135, gfx = "6,7,10")] #[vopc(op = 199, gfx = "8,9")] #[vopc(op = 71, gfx = "11")]
    VCmpTI32(Comparison<B32>),
    /// Marks no lane, whatever the two unsigned words are.
    #[vopc(op = 192, gfx = "6,7,10")] #[vopc(op = 200, gfx = "8,9")] #[vopc(op = 72, gfx = "11")]
    VCmpFU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is less than the second.
    #[vopc(op = 193, gfx = "6,7,10")] #[vopc(op = 201, gfx = "8,9")] #[vopc(op = 73, gfx = "11..")]
    VCmpLtU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word equals the second.
    #[vopc(op = 194, gfx = "6,7,10")] #[vopc(op = 202, gfx = "8,9")] #[vopc(op = 74, gfx = "11..")] #[flags(Commutable)]
    VCmpEqU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is at most the second.
    #[vopc(op = 195, gfx = "6,7,10")] #[vopc(op = 203, gfx = "8,9")] #[vopc(op = 75, gfx = "11..")]
    VCmpLeU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is greater than the second.
    #[vopc(op = 196, gfx = "6,7,10")] #[vopc(op = 204, gfx = "8,9")] #[vopc(op = 76, gfx = "11..")]
    VCmpGtU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word differs from the second.
    #[vopc(op = 197, gfx = "6,7,10")] #[vopc(op = 205, gfx = "8,9")] #[vopc(op = 77, gfx = "11..")] #[flags(Commutable)]
    VCmpNeU32(Comparison<B32>),
    /// Marks the lanes where the first unsigned word is at least the second.
    #[vopc(op = 198, gfx = "6,7,10")] #[vopc(op = 206, gfx = "8,9")] #[vopc(op = 78, gfx = "11..")]
    VCmpGeU32(Comparison<B32>),
    /// Marks every active lane, whatever the two unsigned words are.
    #[vopc(op = 199, gfx = "6,7,10")] #[vopc(op = 207, gfx = "8,9")] #[vopc(op = 79, gfx = "11")]
    VCmpTU32(Comparison<B32>),

    // Words, to EXEC
    #[group(defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two signed words are.
    #[vopc(op = 144, gfx = "6,7,10")] #[vopc(op = 208, gfx = "8,9")] #[vopc(op = 192, gfx = "11")]
    VCmpxFI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is less than the second.
    #[vopc(op = 145, gfx = "6,7,10")] #[vopc(op = 209, gfx = "8,9")] #[vopc(op = 193, gfx = "11..")]
    VCmpxLtI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word equals the second.
    #[vopc(op = 146, gfx = "6,7,10")] #[vopc(op = 210, gfx = "8,9")] #[vopc(op = 194, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxEqI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is at most the second.
    #[vopc(op = 147, gfx = "6,7,10")] #[vopc(op = 211, gfx = "8,9")] #[vopc(op = 195, gfx = "11..")]
    VCmpxLeI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is greater than the second.
    #[vopc(op = 148, gfx = "6,7,10")] #[vopc(op = 212, gfx = "8,9")] #[vopc(op = 196, gfx = "11..")]
    VCmpxGtI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word differs from the second.
    #[vopc(op = 149, gfx = "6,7,10")] #[vopc(op = 213, gfx = "8,9")] #[vopc(op = 197, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxNeI32(Comparison<B32>),
    /// Leaves active only the lanes where the first signed word is at least the second.
    #[vopc(op = 150, gfx = "6,7,10")] #[vopc(op = 214, gfx = "8,9")] #[vopc(op = 198, gfx = "11..")]
    VCmpxGeI32(Comparison<B32>),
    /// Keeps every active lane, whatever the two signed words are.
    #[vopc(op = 151, gfx = "6,7,10")] #[vopc(op = 215, gfx = "8,9")] #[vopc(op = 199, gfx = "11")]
    VCmpxTI32(Comparison<B32>),
    /// Leaves no lane active, whatever the two unsigned words are.
    #[vopc(op = 208, gfx = "6,7,10")] #[vopc(op = 216, gfx = "8,9")] #[vopc(op = 200, gfx = "11")]
    VCmpxFU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is less than the second.
    #[vopc(op = 209, gfx = "6,7,10")] #[vopc(op = 217, gfx = "8,9")] #[vopc(op = 201, gfx = "11..")]
    VCmpxLtU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word equals the second.
    #[vopc(op = 210, gfx = "6,7,10")] #[vopc(op = 218, gfx = "8,9")] #[vopc(op = 202, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxEqU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is at most the second.
    #[vopc(op = 211, gfx = "6,7,10")] #[vopc(op = 219, gfx = "8,9")] #[vopc(op = 203, gfx = "11..")]
    VCmpxLeU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is greater than the second.
    #[vopc(op = 212, gfx = "6,7,10")] #[vopc(op = 220, gfx = "8,9")] #[vopc(op = 204, gfx = "11..")]
    VCmpxGtU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word differs from the second.
    #[vopc(op = 213, gfx = "6,7,10")] #[vopc(op = 221, gfx = "8,9")] #[vopc(op = 205, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxNeU32(Comparison<B32>),
    /// Leaves active only the lanes where the first unsigned word is at least the second.
    #[vopc(op = 214, gfx = "6,7,10")] #[vopc(op = 222, gfx = "8,9")] #[vopc(op = 206, gfx = "11..")]
    VCmpxGeU32(Comparison<B32>),
    /// Keeps every active lane, whatever the two unsigned words are.
    #[vopc(op = 215, gfx = "6,7,10")] #[vopc(op = 223, gfx = "8,9")] #[vopc(op = 207, gfx = "11")]
    VCmpxTU32(Comparison<B32>),

    // 64-bit integers, to a mask
    #[group(without(Sdwa, dpp), sched(Valu64))]

    /// Marks no lane, whatever the two signed 64-bit integers are.
    #[vopc(op = 160, gfx = "6,7,10")] #[vopc(op = 224, gfx = "8,9")] #[vopc(op = 80, gfx = "11")]
    VCmpFI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is less than the second.
    #[vopc(op = 161, gfx = "6,7,10")] #[vopc(op = 225, gfx = "8,9")] #[vopc(op = 81, gfx = "11..")]
    VCmpLtI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer equals the second.
    #[vopc(op = 162, gfx = "6,7,10")] #[vopc(op = 226, gfx = "8,9")] #[vopc(op = 82, gfx = "11..")] #[flags(Commutable)]
    VCmpEqI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is at most the second.
    #[vopc(op = 163, gfx = "6,7,10")] #[vopc(op = 227, gfx = "8,9")] #[vopc(op = 83, gfx = "11..")]
    VCmpLeI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is greater than the second.
    #[vopc(op = 164, gfx = "6,7,10")] #[vopc(op = 228, gfx = "8,9")] #[vopc(op = 84, gfx = "11..")]
    VCmpGtI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer differs from the second.
    #[vopc(op = 165, gfx = "6,7,10")] #[vopc(op = 229, gfx = "8,9")] #[vopc(op = 85, gfx = "11..")] #[flags(Commutable)]
    VCmpNeI64(Comparison<B64>),
    /// Marks the lanes where the first signed 64-bit integer is at least the second.
    #[vopc(op = 166, gfx = "6,7,10")] #[vopc(op = 230, gfx = "8,9")] #[vopc(op = 86, gfx = "11..")]
    VCmpGeI64(Comparison<B64>),
    /// Marks every active lane, whatever the two signed 64-bit integers are.
    #[vopc(op = 167, gfx = "6,7,10")] #[vopc(op = 231, gfx = "8,9")] #[vopc(op = 87, gfx = "11")]
    VCmpTI64(Comparison<B64>),
    /// Marks no lane, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 224, gfx = "6,7,10")] #[vopc(op = 232, gfx = "8,9")] #[vopc(op = 88, gfx = "11")]
    VCmpFU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is less than the second.
    #[vopc(op = 225, gfx = "6,7,10")] #[vopc(op = 233, gfx = "8,9")] #[vopc(op = 89, gfx = "11..")]
    VCmpLtU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer equals the second.
    #[vopc(op = 226, gfx = "6,7,10")] #[vopc(op = 234, gfx = "8,9")] #[vopc(op = 90, gfx = "11..")] #[flags(Commutable)]
    VCmpEqU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is at most the second.
    #[vopc(op = 227, gfx = "6,7,10")] #[vopc(op = 235, gfx = "8,9")] #[vopc(op = 91, gfx = "11..")]
    VCmpLeU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is greater than the second.
    #[vopc(op = 228, gfx = "6,7,10")] #[vopc(op = 236, gfx = "8,9")] #[vopc(op = 92, gfx = "11..")]
    VCmpGtU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer differs from the second.
    #[vopc(op = 229, gfx = "6,7,10")] #[vopc(op = 237, gfx = "8,9")] #[vopc(op = 93, gfx = "11..")] #[flags(Commutable)]
    VCmpNeU64(Comparison<B64>),
    /// Marks the lanes where the first unsigned 64-bit integer is at least the second.
    #[vopc(op = 230, gfx = "6,7,10")] #[vopc(op = 238, gfx = "8,9")] #[vopc(op = 94, gfx = "11..")]
    VCmpGeU64(Comparison<B64>),
    /// Marks every active lane, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 231, gfx = "6,7,10")] #[vopc(op = 239, gfx = "8,9")] #[vopc(op = 95, gfx = "11")]
    VCmpTU64(Comparison<B64>),

    // 64-bit integers, to EXEC
    #[group(without(Sdwa, dpp), sched(Valu64), defs(EXEC), without(sdst, gfx = "10.."), fixed(vdst = 126, ignored))]

    /// Leaves no lane active, whatever the two signed 64-bit integers are.
    #[vopc(op = 176, gfx = "6,7,10")] #[vopc(op = 240, gfx = "8,9")] #[vopc(op = 208, gfx = "11")]
    VCmpxFI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is less than the second.
    #[vopc(op = 177, gfx = "6,7,10")] #[vopc(op = 241, gfx = "8,9")] #[vopc(op = 209, gfx = "11..")]
    VCmpxLtI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer equals the second.
    #[vopc(op = 178, gfx = "6,7,10")] #[vopc(op = 242, gfx = "8,9")] #[vopc(op = 210, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxEqI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is at most the second.
    #[vopc(op = 179, gfx = "6,7,10")] #[vopc(op = 243, gfx = "8,9")] #[vopc(op = 211, gfx = "11..")]
    VCmpxLeI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is greater than the second.
    #[vopc(op = 180, gfx = "6,7,10")] #[vopc(op = 244, gfx = "8,9")] #[vopc(op = 212, gfx = "11..")]
    VCmpxGtI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer differs from the second.
    #[vopc(op = 181, gfx = "6,7,10")] #[vopc(op = 245, gfx = "8,9")] #[vopc(op = 213, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxNeI64(Comparison<B64>),
    /// Leaves active only the lanes where the first signed 64-bit integer is at least the second.
    #[vopc(op = 182, gfx = "6,7,10")] #[vopc(op = 246, gfx = "8,9")] #[vopc(op = 214, gfx = "11..")]
    VCmpxGeI64(Comparison<B64>),
    /// Keeps every active lane, whatever the two signed 64-bit integers are.
    #[vopc(op = 183, gfx = "6,7,10")] #[vopc(op = 247, gfx = "8,9")] #[vopc(op = 215, gfx = "11")]
    VCmpxTI64(Comparison<B64>),
    /// Leaves no lane active, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 240, gfx = "6,7,10")] #[vopc(op = 248, gfx = "8,9")] #[vopc(op = 216, gfx = "11")]
    VCmpxFU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is less than the second.
    #[vopc(op = 241, gfx = "6,7,10")] #[vopc(op = 249, gfx = "8,9")] #[vopc(op = 217, gfx = "11..")]
    VCmpxLtU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer equals the second.
    #[vopc(op = 242, gfx = "6,7,10")] #[vopc(op = 250, gfx = "8,9")] #[vopc(op = 218, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxEqU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is at most the second.
    #[vopc(op = 243, gfx = "6,7,10")] #[vopc(op = 251, gfx = "8,9")] #[vopc(op = 219, gfx = "11..")]
    VCmpxLeU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is greater than the second.
    #[vopc(op = 244, gfx = "6,7,10")] #[vopc(op = 252, gfx = "8,9")] #[vopc(op = 220, gfx = "11..")]
    VCmpxGtU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer differs from the second.
    #[vopc(op = 245, gfx = "6,7,10")] #[vopc(op = 253, gfx = "8,9")] #[vopc(op = 221, gfx = "11..")]
    #[flags(Commutable)]
    VCmpxNeU64(Comparison<B64>),
    /// Leaves active only the lanes where the first unsigned 64-bit integer is at least the second.
    #[vopc(op = 246, gfx = "6,7,10")] #[vopc(op = 254, gfx = "8,9")] #[vopc(op = 222, gfx = "11..")]
    VCmpxGeU64(Comparison<B64>),
    /// Keeps every active lane, whatever the two unsigned 64-bit integers are.
    #[vopc(op = 247, gfx = "6,7,10")] #[vopc(op = 255, gfx = "8,9")] #[vopc(op = 223, gfx = "11")]
    VCmpxTU64(Comparison<B64>),
}
