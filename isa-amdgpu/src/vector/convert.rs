//! Conversions between types of up to 32 bits.

use crate::define::*;

/// A conversion. The result's type comes first in its name.
#[isa(Gfx)]
#[cfg_attr(feature = "select", patterns(super::patterns::convert::ConvertPatterns))]
#[uses(MODE)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Convert {
    // Between floats and words

    /// Converts a signed word, rounding as MODE says.
    #[vop1(op = 5)] #[with(clamp, omod)] #[sched(Convert)]
    VCvtF32I32(Unary<F32, B32>),
    /// Converts an unsigned word, rounding as MODE says.
    #[vop1(op = 6)] #[with(clamp, omod)] #[sched(Convert)]
    VCvtF32U32(Unary<F32, B32>),
    /// Truncates to a signed word, saturating.
    #[vop1(op = 8)] #[with(omod)] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    VCvtI32F32(Unary<B32, F32>),
    /// Truncates to an unsigned word, saturating.
    #[vop1(op = 7)] #[with(omod)] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    VCvtU32F32(Unary<B32, F32>),
    /// Rounds down to a signed word.
    #[vop1(op = 13)] #[rename("v_cvt_floor_i32_f32", gfx = "11..")] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    VCvtFlrI32F32(Unary<B32, F32>),
    /// Rounds to the nearest signed word, and up at a tie.
    #[vop1(op = 12)] #[rename("v_cvt_nearest_i32_f32", gfx = "11..")] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    VCvtRpiI32F32(Unary<B32, F32>),
    /// Converts byte 0 of a word, as unsigned.
    #[vop1(op = 17)] #[with(clamp, omod)]
    VCvtF32Ubyte0(Unary<F32, B32>),
    /// Converts byte 1 of a word, as unsigned.
    #[vop1(op = 18)] #[with(clamp, omod)]
    VCvtF32Ubyte1(Unary<F32, B32>),
    /// Converts byte 2 of a word, as unsigned.
    #[vop1(op = 19)] #[with(clamp, omod)]
    VCvtF32Ubyte2(Unary<F32, B32>),
    /// Converts byte 3 of a word, as unsigned.
    #[vop1(op = 20)] #[with(clamp, omod)]
    VCvtF32Ubyte3(Unary<F32, B32>),
    /// Converts a signed 4-bit offset in sixteenths of a pixel.
    #[vop1(op = 14)] #[with(clamp, omod)] #[sched(Convert)]
    VCvtOffF32I4(Unary<F32, B32>),

    // To and from 16 bits

    /// Narrows a float, rounding as MODE says.
    #[vop1(op = 10)] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")] #[sched(Convert)]
    VCvtF16F32(Unary<F16, F32>),
    /// Widens a half, which is exact.
    #[vop1(op = 11)] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")] #[sched(Convert)]
    VCvtF32F16(Unary<F32, F16>),
    /// Widens a bf16 value, which is exact.
    #[vop1(op = 91, gfx = "Cdna4")] #[vop1(op = 114, gfx = "12.5")] #[with(clamp, omod, gfx = "Cdna4")]
    #[sched(Transcendental, gfx = "Cdna4")] #[with(op_sel, gfx = "12.5")]
    VCvtF32Bf16(Unary<F32, Bf16>),
    /// Converts a signed integer to a half.
    #[vop1(op = 58, gfx = "8,9")] #[vop1(op = 81, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtF16I16(Unary<F16, B16>),
    /// Converts an unsigned integer to a half.
    #[vop1(op = 57, gfx = "8,9")] #[vop1(op = 80, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtF16U16(Unary<F16, B16>),
    /// Truncates a half to a signed integer, saturating.
    #[vop1(op = 60, gfx = "8,9")] #[vop1(op = 83, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtI16F16(Unary<B16, F16>),
    /// Truncates a half to an unsigned integer, saturating.
    #[vop1(op = 59, gfx = "8,9")] #[vop1(op = 82, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtU16F16(Unary<B16, F16>),
    /// Maps a half between -1 and 1 to the whole range of a signed integer.
    #[vop1(op = 77, gfx = "9")] #[vop1(op = 99, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtNormI16F16(Unary<B16, F16>),
    /// Maps a half between 0 and 1 to the whole range of an unsigned integer.
    #[vop1(op = 78, gfx = "9")] #[vop1(op = 100, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtNormU16F16(Unary<B16, F16>),
    /// Extends a 16-bit integer's sign.
    #[vop1(op = 106, gfx = "11..")] #[with(op_sel)]
    VCvtI32I16(Unary<B32, B16>),
    /// Extends a 16-bit integer with zeros.
    #[vop1(op = 107, gfx = "11..")] #[with(op_sel)]
    VCvtU32U16(Unary<B32, B16>),
    /// Narrows a float to a half, rounding by the second source's random bits.
    #[vop3(op = 678, gfx = "Cdna4")] #[with(op_sel)] #[tied(vdst)]
    VCvtSrF16F32(Binary<F16, F32, B32>),
    /// Narrows a float to a bf16 value, rounding by the second source's random bits.
    #[vop3(op = 679, gfx = "Cdna4")] #[with(op_sel)] #[tied(vdst)]
    VCvtSrBf16F32(Binary<Bf16, F32, B32>),

    // Two values into one register, the first source's at the bottom

    /// Joins two halves.
    #[vop3(op = 672, gfx = "9")] #[vop3(op = 785, gfx = "10..")] #[with(clamp, op_sel)]
    VPackB32F16(Binary<PkF16, F16>),
    /// Narrows two floats to halves, rounding towards zero.
    #[vop2(op = 47, gfx = "6,7,10..")] #[vop3(op = 662, gfx = "8,9")]
    #[rename("v_cvt_pk_rtz_f16_f32", gfx = "11..")] #[with(clamp, omod)]
    VCvtPkrtzF16F32(Binary<PkF16, F32>),
    /// Narrows two floats to halves, rounding to the nearest.
    #[vop3(op = 615, gfx = "Cdna4")] #[vop3(op = 879, gfx = "12.5")] #[with(clamp, omod)]
    VCvtPkF16F32(Binary<PkF16, F32>),
    /// Narrows two floats to bf16 values, rounding to the nearest.
    #[vop3(op = 616, gfx = "Cdna4")] #[vop3(op = 877, gfx = "12.5")] #[with(clamp, omod)]
    VCvtPkBf16F32(Binary<PkBf16, F32>),
    /// Narrows two floats to halves, rounding by the third source's random bits.
    #[vop3(op = 880, gfx = "12.5")] #[with(clamp, omod)]
    VCvtSrPkF16F32(Ternary<PkF16, F32, F32, B32>),
    /// Narrows two floats to bf16 values, rounding by the third source's random bits.
    #[vop3(op = 878, gfx = "12.5")] #[with(clamp, omod)]
    VCvtSrPkBf16F32(Ternary<PkBf16, F32, F32, B32>),
    /// Truncates two floats to signed 16-bit integers.
    #[vop3(op = 774, gfx = "11..")] #[with(clamp)]
    VCvtPkI16F32(Binary<B32, F32>),
    /// Truncates two floats to unsigned 16-bit integers.
    #[vop3(op = 775, gfx = "11..")] #[with(clamp)]
    VCvtPkU16F32(Binary<B32, F32>),
    /// Maps two floats between -1 and 1 to the range of signed 16-bit integers.
    #[vop2(op = 45, gfx = "6,7")] #[vop3(op = 660, gfx = "8,9")] #[vop3(op = 872, gfx = "10")]
    #[vop3(op = 801, gfx = "11..")] #[rename("v_cvt_pk_norm_i16_f32", gfx = "11..")] #[with(clamp, gfx = "8..")]
    VCvtPknormI16F32(Binary<B32, F32>),
    /// Maps two floats between 0 and 1 to the range of unsigned 16-bit integers.
    #[vop2(op = 46, gfx = "6,7")] #[vop3(op = 661, gfx = "8,9")] #[vop3(op = 873, gfx = "10")]
    #[vop3(op = 802, gfx = "11..")] #[rename("v_cvt_pk_norm_u16_f32", gfx = "11..")] #[with(clamp, gfx = "8..")]
    VCvtPknormU16F32(Binary<B32, F32>),
    /// Maps two halves between -1 and 1 to the range of signed 16-bit integers.
    #[vop3(op = 665, gfx = "9")] #[vop3(op = 786, gfx = "10..")]
    #[rename("v_cvt_pk_norm_i16_f16", gfx = "11..")] #[with(clamp, op_sel)]
    VCvtPknormI16F16(Binary<B32, F16>),
    /// Maps two halves between 0 and 1 to the range of unsigned 16-bit integers.
    #[vop3(op = 666, gfx = "9")] #[vop3(op = 787, gfx = "10..")]
    #[rename("v_cvt_pk_norm_u16_f16", gfx = "11..")] #[with(clamp, op_sel)]
    VCvtPknormU16F16(Binary<B32, F16>),
    /// Narrows two signed words to 16 bits, saturating.
    #[vop2(op = 49, gfx = "6,7")] #[vop3(op = 664, gfx = "8,9")] #[vop3(op = 875, gfx = "10")]
    #[vop3(op = 804, gfx = "11..")]
    VCvtPkI16I32(Binary<B32>),
    /// Narrows two unsigned words to 16 bits, saturating.
    #[vop2(op = 48, gfx = "6,7")] #[vop3(op = 663, gfx = "8,9")] #[vop3(op = 874, gfx = "10")]
    #[vop3(op = 803, gfx = "11..")]
    VCvtPkU16U32(Binary<B32>),

    // Into bytes

    /// Converts a float to a byte, and puts it at a numbered place in the third source.
    #[vop3(op = 350, gfx = "6,7,10")] #[vop3(op = 477, gfx = "8,9")] #[vop3(op = 550, gfx = "11..")]
    #[with(clamp, gfx = "8..")]
    VCvtPkU8F32(Ternary<B32, F32, B32>),
    /// Converts a float to a byte, and puts it at a numbered place in the destination.
    #[vop2(op = 44, gfx = "6,7")] #[vop3(op = 496, gfx = "8,9")] #[with(clamp, gfx = "8..")] #[tied(vdst)]
    VCvtPkaccumU8F32(Binary<B32, F32, B32>),
    /// Narrows two signed 16-bit integers to unsigned bytes, saturating.
    #[vop1(op = 79, gfx = "9")] #[vop1(op = 98, gfx = "10..")] #[with(op_sel, gfx = "11..")]
    VSatPkU8I16(Unary<B16, B32>),
    /// Narrows four signed bytes to signed nibbles, saturating.
    #[vop1(op = 115, gfx = "12.5")] #[with(op_sel)] #[uses(!MODE)]
    VSatPk4I4I8(Unary<B16, B32>),
    /// Narrows four unsigned bytes to unsigned nibbles, saturating.
    #[vop1(op = 116, gfx = "12.5")] #[with(op_sel)] #[uses(!MODE)]
    VSatPk4U4U8(Unary<B16, B32>),
    /// Shifts two words right by the third, and saturates them to signed bytes.
    #[vop3(op = 613, gfx = "Cdna4")] #[with(op_sel)]
    VAshrPkI8I32(Ternary<B16, B32, B32, B32>),
    /// Shifts two words right by the third, and saturates them to unsigned bytes.
    #[vop3(op = 614, gfx = "Cdna4")] #[with(op_sel)]
    VAshrPkU8I32(Ternary<B16, B32, B32, B32>),
}
