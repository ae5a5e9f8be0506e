//! Conversions between types of up to 32 bits.

use crate::define::*;

/// A conversion. The result's type comes first in its name.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::convert::ConvertPatterns))]
#[uses(MODE)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Convert {
    // Between floats and words

    /// Converts a signed word, rounding as MODE says.
    #[vop1(op = 5)] #[with(clamp, omod)] #[sched(Convert)]
    #[does(src0: i32, vdst = MODE.round(src0))]
    VCvtF32I32(Unary<F32, B32>),
    /// Converts an unsigned word, rounding as MODE says.
    #[vop1(op = 6)] #[with(clamp, omod)] #[sched(Convert)]
    #[does(vdst = MODE.round(src0))]
    VCvtF32U32(Unary<F32, B32>),
    /// Truncates to a signed word, saturating.
    #[vop1(op = 8)] #[with(omod)] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    #[does(vdst: i32, vdst = src0.get() as i32)]
    VCvtI32F32(Unary<B32, F32>),
    /// Truncates to an unsigned word, saturating.
    #[vop1(op = 7)] #[with(omod)] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    #[does(vdst = src0.get() as u32)]
    VCvtU32F32(Unary<B32, F32>),
    /// Rounds down to a signed word.
    #[vop1(op = 13)] #[rename("v_cvt_floor_i32_f32", gfx = "11..")] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    #[does(vdst: i32, vdst = src0.get().floor() as i32)]
    VCvtFlrI32F32(Unary<B32, F32>),
    /// Rounds to the nearest signed word, and up at a tie.
    #[vop1(op = 12)] #[rename("v_cvt_nearest_i32_f32", gfx = "11..")] #[with(clamp, gfx = "8..")] #[sched(Convert)]
    #[does(vdst: i32, vdst = (src0.get() + 0.5).floor() as i32)]
    VCvtRpiI32F32(Unary<B32, F32>),
    /// Converts byte 0 of a word, as unsigned.
    #[vop1(op = 17)] #[with(clamp, omod)]
    #[does(src0: [u8; 4], vdst = MODE.round(src0[0]))]
    VCvtF32Ubyte0(Unary<F32, B32>),
    /// Converts byte 1 of a word, as unsigned.
    #[vop1(op = 18)] #[with(clamp, omod)]
    #[does(src0: [u8; 4], vdst = MODE.round(src0[1]))]
    VCvtF32Ubyte1(Unary<F32, B32>),
    /// Converts byte 2 of a word, as unsigned.
    #[vop1(op = 19)] #[with(clamp, omod)]
    #[does(src0: [u8; 4], vdst = MODE.round(src0[2]))]
    VCvtF32Ubyte2(Unary<F32, B32>),
    /// Converts byte 3 of a word, as unsigned.
    #[vop1(op = 20)] #[with(clamp, omod)]
    #[does(src0: [u8; 4], vdst = MODE.round(src0[3]))]
    VCvtF32Ubyte3(Unary<F32, B32>),
    /// Converts a signed 4-bit offset in sixteenths of a pixel.
    #[vop1(op = 14)] #[with(clamp, omod)] #[sched(Convert)]
    #[does(src0: i32, vdst = MODE.round(field(src0, 0, 4) as f64 / 16.0))]
    VCvtOffF32I4(Unary<F32, B32>),

    // To and from 16 bits

    /// Narrows a float, rounding as MODE says.
    #[vop1(op = 10)] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")] #[sched(Convert)]
    #[does(vdst = src0.convert())]
    VCvtF16F32(Unary<F16, F32>),
    /// Widens a half, which is exact.
    #[vop1(op = 11)] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")] #[sched(Convert)]
    #[does(vdst = src0.convert())]
    VCvtF32F16(Unary<F32, F16>),
    /// Widens a bf16 value, which is exact.
    #[vop1(op = 91, gfx = "Cdna4")] #[vop1(op = 114, gfx = "12.5")] #[with(clamp, omod, gfx = "Cdna4")]
    #[sched(Transcendental, gfx = "Cdna4")] #[with(op_sel, gfx = "12.5")]
    #[does(vdst = src0.convert())]
    VCvtF32Bf16(Unary<F32, Bf16>),
    /// Converts a signed integer to a half.
    #[vop1(op = 58, gfx = "8,9")] #[vop1(op = 81, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    #[does(src0: i16, vdst = MODE.round(src0))]
    VCvtF16I16(Unary<F16, B16>),
    /// Converts an unsigned integer to a half.
    #[vop1(op = 57, gfx = "8,9")] #[vop1(op = 80, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    #[does(vdst = MODE.round(src0))]
    VCvtF16U16(Unary<F16, B16>),
    /// Truncates a half to a signed integer, saturating.
    #[vop1(op = 60, gfx = "8,9")] #[vop1(op = 83, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    #[does(vdst: i16, vdst = src0.get() as i16)]
    VCvtI16F16(Unary<B16, F16>),
    /// Truncates a half to an unsigned integer, saturating.
    #[vop1(op = 59, gfx = "8,9")] #[vop1(op = 82, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    #[does(vdst = src0.get() as u16)]
    VCvtU16F16(Unary<B16, F16>),
    /// Maps a half between -1 and 1 to the whole range of a signed integer.
    #[vop1(op = 77, gfx = "9")] #[vop1(op = 99, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    #[does(vdst: i16, vdst = src0.snorm())]
    VCvtNormI16F16(Unary<B16, F16>),
    /// Maps a half between 0 and 1 to the whole range of an unsigned integer.
    #[vop1(op = 78, gfx = "9")] #[vop1(op = 100, gfx = "10..")] #[with(clamp, omod)] #[with(op_sel, gfx = "11..")]
    #[does(vdst = src0.unorm())]
    VCvtNormU16F16(Unary<B16, F16>),
    /// Extends a 16-bit integer's sign.
    #[vop1(op = 106, gfx = "11..")] #[with(op_sel)]
    #[does(src0: i16, vdst = src0 as u32)]
    VCvtI32I16(Unary<B32, B16>),
    /// Extends a 16-bit integer with zeros.
    #[vop1(op = 107, gfx = "11..")] #[with(op_sel)]
    #[does(vdst = src0 as u32)]
    VCvtU32U16(Unary<B32, B16>),
    /// Narrows a float to a half, rounding by the second source's random bits.
    #[vop3(op = 678, gfx = "Cdna4")] #[with(op_sel)] #[tied(vdst)]
    #[does(vdst = src0.stochastic(src1))]
    VCvtSrF16F32(Binary<F16, F32, B32>),
    /// Narrows a float to a bf16 value, rounding by the second source's random bits.
    #[vop3(op = 679, gfx = "Cdna4")] #[with(op_sel)] #[tied(vdst)]
    #[does(vdst = src0.stochastic(src1))]
    VCvtSrBf16F32(Binary<Bf16, F32, B32>),

    // Two values into one register, the first source's at the bottom

    /// Joins two halves.
    #[vop3(op = 672, gfx = "9")] #[vop3(op = 785, gfx = "10..")] #[with(clamp, op_sel)]
    #[does(vdst = [src0, src1])]
    VPackB32F16(Binary<PkF16, F16>),
    /// Narrows two floats to halves, rounding towards zero.
    #[vop2(op = 47, gfx = "6,7,10..")] #[vop3(op = 662, gfx = "8,9")]
    #[rename("v_cvt_pk_rtz_f16_f32", gfx = "11..")] #[with(clamp, omod)]
    #[does(vdst = [src0.toward_zero(), src1.toward_zero()])]
    VCvtPkrtzF16F32(Binary<PkF16, F32>),
    /// Narrows two floats to halves, rounding to the nearest.
    #[vop3(op = 615, gfx = "Cdna4")] #[vop3(op = 879, gfx = "12.5")] #[with(clamp, omod)]
    #[does(vdst = [src0.convert(), src1.convert()])]
    VCvtPkF16F32(Binary<PkF16, F32>),
    /// Narrows two floats to bf16 values, rounding to the nearest.
    #[vop3(op = 616, gfx = "Cdna4")] #[vop3(op = 877, gfx = "12.5")] #[with(clamp, omod)]
    #[does(vdst = [src0.nearest(), src1.nearest()])]
    VCvtPkBf16F32(Binary<PkBf16, F32>),
    /// Narrows two floats to halves, rounding by the third source's random bits.
    #[vop3(op = 880, gfx = "12.5")] #[with(clamp, omod)]
    #[does(vdst = [src0.stochastic(src2 << 16), src1.stochastic(src2 & 0xffff_0000)])]
    VCvtSrPkF16F32(Ternary<PkF16, F32, F32, B32>),
    /// Narrows two floats to bf16 values, rounding by the third source's random bits.
    #[vop3(op = 878, gfx = "12.5")] #[with(clamp, omod)]
    #[does(vdst = [src0.stochastic(src2 << 16), src1.stochastic(src2 & 0xffff_0000)])]
    VCvtSrPkBf16F32(Ternary<PkBf16, F32, F32, B32>),
    /// Truncates two floats to signed 16-bit integers.
    #[vop3(op = 774, gfx = "11..")] #[with(clamp)]
    #[does(vdst: [i16; 2], vdst = [src0.get() as i16, src1.get() as i16])]
    VCvtPkI16F32(Binary<B32, F32>),
    /// Truncates two floats to unsigned 16-bit integers.
    #[vop3(op = 775, gfx = "11..")] #[with(clamp)]
    #[does(vdst: [u16; 2], vdst = [src0.get() as u16, src1.get() as u16])]
    VCvtPkU16F32(Binary<B32, F32>),
    /// Maps two floats between -1 and 1 to the range of signed 16-bit integers.
    #[vop2(op = 45, gfx = "6,7")] #[vop3(op = 660, gfx = "8,9")] #[vop3(op = 872, gfx = "10")]
    #[vop3(op = 801, gfx = "11..")] #[rename("v_cvt_pk_norm_i16_f32", gfx = "11..")] #[with(clamp, gfx = "8..")]
    #[does(vdst: [i16; 2], vdst = [src0.snorm(), src1.snorm()])]
    VCvtPknormI16F32(Binary<B32, F32>),
    /// Maps two floats between 0 and 1 to the range of unsigned 16-bit integers.
    #[vop2(op = 46, gfx = "6,7")] #[vop3(op = 661, gfx = "8,9")] #[vop3(op = 873, gfx = "10")]
    #[vop3(op = 802, gfx = "11..")] #[rename("v_cvt_pk_norm_u16_f32", gfx = "11..")] #[with(clamp, gfx = "8..")]
    #[does(vdst: [u16; 2], vdst = [src0.unorm(), src1.unorm()])]
    VCvtPknormU16F32(Binary<B32, F32>),
    /// Maps two halves between -1 and 1 to the range of signed 16-bit integers.
    #[vop3(op = 665, gfx = "9")] #[vop3(op = 786, gfx = "10..")]
    #[rename("v_cvt_pk_norm_i16_f16", gfx = "11..")] #[with(clamp, op_sel)]
    #[does(vdst: [i16; 2], vdst = [src0.snorm(), src1.snorm()])]
    VCvtPknormI16F16(Binary<B32, F16>),
    /// Maps two halves between 0 and 1 to the range of unsigned 16-bit integers.
    #[vop3(op = 666, gfx = "9")] #[vop3(op = 787, gfx = "10..")]
    #[rename("v_cvt_pk_norm_u16_f16", gfx = "11..")] #[with(clamp, op_sel)]
    #[does(vdst: [u16; 2], vdst = [src0.unorm(), src1.unorm()])]
    VCvtPknormU16F16(Binary<B32, F16>),
    /// Narrows two signed words to 16 bits, saturating.
    #[vop2(op = 49, gfx = "6,7")] #[vop3(op = 664, gfx = "8,9")] #[vop3(op = 875, gfx = "10")]
    #[vop3(op = 804, gfx = "11..")]
    #[does(i32, vdst: [i16; 2], vdst = [src0.clamp(-0x8000, 0x7fff) as i16, src1.clamp(-0x8000, 0x7fff) as i16])]
    VCvtPkI16I32(Binary<B32>),
    /// Narrows two unsigned words to 16 bits, saturating.
    #[vop2(op = 48, gfx = "6,7")] #[vop3(op = 663, gfx = "8,9")] #[vop3(op = 874, gfx = "10")]
    #[vop3(op = 803, gfx = "11..")]
    #[does(vdst: [u16; 2], vdst = [src0.min(0xffff) as u16, src1.min(0xffff) as u16])]
    VCvtPkU16U32(Binary<B32>),

    // Into bytes

    /// Converts a float to a byte, and puts it at a numbered place in the third source.
    #[vop3(op = 350, gfx = "6,7,10")] #[vop3(op = 477, gfx = "8,9")] #[vop3(op = 550, gfx = "11..")]
    #[with(clamp, gfx = "8..")]
    #[does(vdst = with_byte(src2, src1, src0))]
    VCvtPkU8F32(Ternary<B32, F32, B32>),
    /// Converts a float to a byte, and puts it at a numbered place in the destination.
    #[vop2(op = 44, gfx = "6,7")] #[vop3(op = 496, gfx = "8,9")] #[with(clamp, gfx = "8..")] #[tied(vdst)]
    #[does(vdst = with_byte(vdst, src1, src0))]
    VCvtPkaccumU8F32(Binary<B32, F32, B32>),
    /// Narrows two signed 16-bit integers to unsigned bytes, saturating.
    #[vop1(op = 79, gfx = "9")] #[vop1(op = 98, gfx = "10..")] #[with(op_sel, gfx = "11..")]
    #[does(vdst: [u8; 2], src0: [i16; 2], vdst = src0.map(|it| it.clamp(0, 255) as u8))]
    VSatPkU8I16(Unary<B16, B32>),
    /// Narrows four signed bytes to signed nibbles, saturating.
    #[vop1(op = 115, gfx = "12.5")] #[with(op_sel)] #[uses(!MODE)]
    #[does(vdst: [Bits<4>; 4], src0: [i8; 4], vdst = src0.map(|it| it.clamp(-8, 7) as u8))]
    VSatPk4I4I8(Unary<B16, B32>),
    /// Narrows four unsigned bytes to unsigned nibbles, saturating.
    #[vop1(op = 116, gfx = "12.5")] #[with(op_sel)] #[uses(!MODE)]
    #[does(vdst: [Bits<4>; 4], src0: [u8; 4], vdst = src0.map(|it| it.min(15)))]
    VSatPk4U4U8(Unary<B16, B32>),
    /// Shifts two words right by the third, and saturates them to signed bytes.
    #[vop3(op = 613, gfx = "Cdna4")] #[with(op_sel)]
    #[does(i32, vdst: [i8; 2], vdst = [src0, src1].map(|it| (it >> src2).clamp(-128, 127) as i8))]
    VAshrPkI8I32(Ternary<B16, B32, B32, B32>),
    /// Shifts two words right by the third, and saturates them to unsigned bytes.
    #[vop3(op = 614, gfx = "Cdna4")] #[with(op_sel)]
    #[does(i32, vdst: [u8; 2], vdst = [src0, src1].map(|it| (it >> src2).clamp(0, 255) as u8))]
    VAshrPkU8I32(Ternary<B16, B32, B32, B32>),
}
