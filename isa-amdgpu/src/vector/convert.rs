//! Conversions between types of up to 32 bits.

use crate::define::*;

/// A conversion. The result's type comes first in its name.
#[isa(Gfx)]
#[uses(MODE)]
#[select(divergent)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Convert {
    // Between floats and words

    /// Converts a signed word, rounding as MODE says.
    #[vop1(op = 0x5)] #[with(clamp, omod)] #[sched(Convert)] #[select(sitofp.f32(src0))]
    VCvtF32I32(Unary<F32, B32>),
    /// Converts an unsigned word, rounding as MODE says.
    #[vop1(op = 0x6)] #[with(clamp, omod)] #[sched(Convert)] #[select(uitofp.f32(src0))]
    VCvtF32U32(Unary<F32, B32>),
    /// Truncates to a signed word, saturating.
    #[vop1(op = 0x8)] #[with(omod)] #[with(clamp, gfx = "8..")] #[sched(Convert)] #[select(fptosi.i32(src0))]
    VCvtI32F32(Unary<B32, F32>),
    /// Truncates to an unsigned word, saturating.
    #[vop1(op = 0x7)] #[with(omod)] #[with(clamp, gfx = "8..")] #[sched(Convert)] #[select(fptoui.i32(src0))]
    VCvtU32F32(Unary<B32, F32>),
    /// Rounds down to a signed word.
    #[vop1(op = 0xd)] #[rename("v_cvt_floor_i32_f32", gfx = "11..")] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    VCvtFlrI32F32(Unary<B32, F32>),
    /// Rounds to the nearest signed word, and up at a tie.
    #[vop1(op = 0xc)] #[rename("v_cvt_nearest_i32_f32", gfx = "11..")] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    VCvtRpiI32F32(Unary<B32, F32>),
    /// Converts byte {byte} of a word, as unsigned.
    #[each(byte: Ubyte0 "0", Ubyte1 "1", Ubyte2 "2", Ubyte3 "3")] #[vop1(op = 0x11 + byte)] #[with(clamp, omod)]
    VCvtF32Byte(Unary<F32, B32>),
    /// Converts a signed 4-bit offset in sixteenths of a pixel.
    #[vop1(op = 0xe)] #[with(clamp, omod)] #[sched(Convert)]
    VCvtOffF32I4(Unary<F32, B32>),

    // To and from 16 bits

    /// Narrows a float, rounding as MODE says.
    #[vop1(op = 0xa)] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")] #[sched(Convert)]
    #[select(fptrunc.f16.f32(src0))]
    VCvtF16F32(Unary<F16, F32>),
    /// Widens a half, which is exact.
    #[vop1(op = 0xb)] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")] #[sched(Convert)]
    #[select(fpext.f32.f16(src0))]
    VCvtF32F16(Unary<F32, F16>),
    /// Widens a brain float, which is exact.
    #[vop1(op = 0x5b, gfx = "Cdna4")] #[with(clamp, omod)] #[sched(Transcendental)]
    VCvtF32Bf16(Unary<F32, Bf16>),
    /// Converts a signed integer to a half.
    #[vop1(op = 0x3a, gfx = "8,9")] #[vop1(op = 0x51, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtF16I16(Unary<F16, B16>),
    /// Converts an unsigned integer to a half.
    #[vop1(op = 0x39, gfx = "8,9")] #[vop1(op = 0x50, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtF16U16(Unary<F16, B16>),
    /// Truncates a half to a signed integer, saturating.
    #[vop1(op = 0x3c, gfx = "8,9")] #[vop1(op = 0x53, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtI16F16(Unary<B16, F16>),
    /// Truncates a half to an unsigned integer, saturating.
    #[vop1(op = 0x3b, gfx = "8,9")] #[vop1(op = 0x52, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtU16F16(Unary<B16, F16>),
    /// Maps a half between -1 and 1 to the whole range of a signed integer.
    #[vop1(op = 0x4d, gfx = "9")] #[vop1(op = 0x63, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtNormI16F16(Unary<B16, F16>),
    /// Maps a half between 0 and 1 to the whole range of an unsigned integer.
    #[vop1(op = 0x4e, gfx = "9")] #[vop1(op = 0x64, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    VCvtNormU16F16(Unary<B16, F16>),
    /// Extends a 16-bit integer's sign.
    #[vop1(op = 0x6a, gfx = "11..")] #[with(op_sel)]
    VCvtI32I16(Unary<B32, B16>),
    /// Extends a 16-bit integer with zeros.
    #[vop1(op = 0x6b, gfx = "11..")] #[with(op_sel)]
    VCvtU32U16(Unary<B32, B16>),
    /// Narrows a float to a half, rounding by the second source's random bits.
    #[vop3(op = 0x2a6, gfx = "Cdna4")] #[with(op_sel)] #[tied(vdst)]
    VCvtSrF16F32(Binary<F16, F32, B32>),
    /// Narrows a float to a brain float, rounding by the second source's random bits.
    #[vop3(op = 0x2a7, gfx = "Cdna4")] #[with(op_sel)] #[tied(vdst)]
    VCvtSrBf16F32(Binary<Bf16, F32, B32>),

    // Two values into one register, the first source's at the bottom

    /// Joins two halves.
    #[vop3(op = 0x2a0, gfx = "9")] #[vop3(op = 0x311, gfx = "10..")] #[with(clamp, op_sel)]
    VPackB32F16(Binary<PkF16, F16>),
    /// Narrows two floats to halves, rounding towards zero.
    #[vop2(op = 0x2f, gfx = "6,7,10..")] #[vop3(op = 0x296, gfx = "8,9")]
    #[rename("v_cvt_pk_rtz_f16_f32", gfx = "11..")] #[with(clamp, omod)]
    VCvtPkrtzF16F32(Binary<PkF16, F32>),
    /// Narrows two floats to halves, rounding to the nearest.
    #[vop3(op = 0x267, gfx = "Cdna4")] #[with(clamp, omod)]
    VCvtPkF16F32(Binary<PkF16, F32>),
    /// Narrows two floats to brain floats, rounding to the nearest.
    #[vop3(op = 0x268, gfx = "Cdna4")] #[with(clamp, omod)]
    VCvtPkBf16F32(Binary<PkBf16, F32>),
    /// Truncates two floats to signed 16-bit integers.
    #[vop3(op = 0x306, gfx = "11..")] #[with(clamp)]
    VCvtPkI16F32(Binary<B32, F32>),
    /// Truncates two floats to unsigned 16-bit integers.
    #[vop3(op = 0x307, gfx = "11..")] #[with(clamp)]
    VCvtPkU16F32(Binary<B32, F32>),
    /// Maps two floats between -1 and 1 to the range of signed 16-bit integers.
    #[vop2(op = 0x2d, gfx = "6,7")] #[vop3(op = 0x294, gfx = "8,9")] #[vop3(op = 0x368, gfx = "10")]
    #[vop3(op = 0x321, gfx = "11..")] #[rename("v_cvt_pk_norm_i16_f32", gfx = "11..")] #[with(clamp, gfx = "8..")]
    VCvtPknormI16F32(Binary<B32, F32>),
    /// Maps two floats between 0 and 1 to the range of unsigned 16-bit integers.
    #[vop2(op = 0x2e, gfx = "6,7")] #[vop3(op = 0x295, gfx = "8,9")] #[vop3(op = 0x369, gfx = "10")]
    #[vop3(op = 0x322, gfx = "11..")] #[rename("v_cvt_pk_norm_u16_f32", gfx = "11..")] #[with(clamp, gfx = "8..")]
    VCvtPknormU16F32(Binary<B32, F32>),
    /// Maps two halves between -1 and 1 to the range of signed 16-bit integers.
    #[vop3(op = 0x299, gfx = "9")] #[vop3(op = 0x312, gfx = "10..")] #[rename("v_cvt_pk_norm_i16_f16", gfx = "11..")]
    #[with(clamp, op_sel)]
    VCvtPknormI16F16(Binary<B32, F16>),
    /// Maps two halves between 0 and 1 to the range of unsigned 16-bit integers.
    #[vop3(op = 0x29a, gfx = "9")] #[vop3(op = 0x313, gfx = "10..")] #[rename("v_cvt_pk_norm_u16_f16", gfx = "11..")]
    #[with(clamp, op_sel)]
    VCvtPknormU16F16(Binary<B32, F16>),
    /// Narrows two signed words to 16 bits, saturating.
    #[vop2(op = 0x31, gfx = "6,7")] #[vop3(op = 0x298, gfx = "8,9")] #[vop3(op = 0x36b, gfx = "10")]
    #[vop3(op = 0x324, gfx = "11..")]
    VCvtPkI16I32(Binary<B32>),
    /// Narrows two unsigned words to 16 bits, saturating.
    #[vop2(op = 0x30, gfx = "6,7")] #[vop3(op = 0x297, gfx = "8,9")] #[vop3(op = 0x36a, gfx = "10")]
    #[vop3(op = 0x323, gfx = "11..")]
    VCvtPkU16U32(Binary<B32>),

    // Into bytes

    /// Converts a float to a byte, and puts it at a numbered place in the third source.
    #[vop3(op = 0x15e, gfx = "6,7,10")] #[vop3(op = 0x1dd, gfx = "8,9")] #[vop3(op = 0x226, gfx = "11..")]
    #[with(clamp, gfx = "8..")]
    VCvtPkU8F32(Ternary<B32, F32, B32>),
    /// Converts a float to a byte, and puts it at a numbered place in the destination.
    #[vop2(op = 0x2c, gfx = "6,7")] #[vop3(op = 0x1f0, gfx = "8,9")] #[with(clamp, gfx = "8..")] #[tied(vdst)]
    VCvtPkaccumU8F32(Binary<B32, F32, B32>),
    /// Narrows two signed 16-bit integers to unsigned bytes, saturating.
    #[vop1(op = 0x4f, gfx = "9")] #[vop1(op = 0x62, gfx = "10..")] #[with(op_sel, gfx = "11..")]
    VSatPkU8I16(Unary<B16, B32>),
    /// Shifts two words right by the third, and saturates them to signed bytes.
    #[vop3(op = 0x265, gfx = "Cdna4")] #[with(op_sel)]
    VAshrPkI8I32(Ternary<B16, B32, B32, B32>),
    /// Shifts two words right by the third, and saturates them to unsigned bytes.
    #[vop3(op = 0x266, gfx = "Cdna4")] #[with(op_sel)]
    VAshrPkU8I32(Ternary<B16, B32, B32, B32>),
}
