//! What the operations of [`Compare`](crate::vector::Compare) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)]
#[rustfmt::skip]
pub(crate) enum ComparePatterns {
    // 16-bit floats, to a mask
    #[group(data(f16))]
    #[select(fcmp.olt(src0, src1))] VCmpLtF16,
    #[select(fcmp.oeq(src0, src1))] VCmpEqF16,
    #[select(fcmp.ole(src0, src1))] VCmpLeF16,
    #[select(fcmp.ogt(src0, src1))] VCmpGtF16,
    #[select(fcmp.one(src0, src1))] VCmpLgF16,
    #[select(fcmp.oge(src0, src1))] VCmpGeF16,
    #[select(fcmp.ord(src0, src1))] VCmpOF16,
    #[select(fcmp.uno(src0, src1))] VCmpUF16,
    #[select(fcmp.ult(src0, src1))] VCmpNgeF16,
    #[select(fcmp.ueq(src0, src1))] VCmpNlgF16,
    #[select(fcmp.ule(src0, src1))] VCmpNgtF16,
    #[select(fcmp.ugt(src0, src1))] VCmpNleF16,
    #[select(fcmp.une(src0, src1))] VCmpNeqF16,
    #[select(fcmp.uge(src0, src1))] VCmpNltF16,

    // Floats, to a mask
    #[group(data(f32))]
    #[select(fcmp.olt(src0, src1))] VCmpLtF32,
    #[select(fcmp.oeq(src0, src1))] VCmpEqF32,
    #[select(fcmp.ole(src0, src1))] VCmpLeF32,
    #[select(fcmp.ogt(src0, src1))] VCmpGtF32,
    #[select(fcmp.one(src0, src1))] VCmpLgF32,
    #[select(fcmp.oge(src0, src1))] VCmpGeF32,
    #[select(fcmp.ord(src0, src1))] VCmpOF32,
    #[select(fcmp.uno(src0, src1))] VCmpUF32,
    #[select(fcmp.ult(src0, src1))] VCmpNgeF32,
    #[select(fcmp.ueq(src0, src1))] VCmpNlgF32,
    #[select(fcmp.ule(src0, src1))] VCmpNgtF32,
    #[select(fcmp.ugt(src0, src1))] VCmpNleF32,
    #[select(fcmp.une(src0, src1))] VCmpNeqF32,
    #[select(fcmp.uge(src0, src1))] VCmpNltF32,

    // Doubles, to a mask
    #[group(data(f64))]
    #[select(fcmp.olt(src0, src1))] VCmpLtF64,
    #[select(fcmp.oeq(src0, src1))] VCmpEqF64,
    #[select(fcmp.ole(src0, src1))] VCmpLeF64,
    #[select(fcmp.ogt(src0, src1))] VCmpGtF64,
    #[select(fcmp.one(src0, src1))] VCmpLgF64,
    #[select(fcmp.oge(src0, src1))] VCmpGeF64,
    #[select(fcmp.ord(src0, src1))] VCmpOF64,
    #[select(fcmp.uno(src0, src1))] VCmpUF64,
    #[select(fcmp.ult(src0, src1))] VCmpNgeF64,
    #[select(fcmp.ueq(src0, src1))] VCmpNlgF64,
    #[select(fcmp.ule(src0, src1))] VCmpNgtF64,
    #[select(fcmp.ugt(src0, src1))] VCmpNleF64,
    #[select(fcmp.une(src0, src1))] VCmpNeqF64,
    #[select(fcmp.uge(src0, src1))] VCmpNltF64,

    // 16-bit integers, to a mask
    #[group(data(i16))]
    #[select(icmp.slt(src0, src1))] VCmpLtI16,
    #[select(icmp.sle(src0, src1))] VCmpLeI16,
    #[select(icmp.sgt(src0, src1))] VCmpGtI16,
    #[select(icmp.sge(src0, src1))] VCmpGeI16,
    #[select(icmp.ult(src0, src1))] VCmpLtU16,
    #[select(icmp.eq(src0, src1))] VCmpEqU16,
    #[select(icmp.ule(src0, src1))] VCmpLeU16,
    #[select(icmp.ugt(src0, src1))] VCmpGtU16,
    #[select(icmp.ne(src0, src1))] VCmpNeU16,
    #[select(icmp.uge(src0, src1))] VCmpGeU16,

    // Words, to a mask
    #[group(data(i32))]
    #[select(icmp.slt(src0, src1))] VCmpLtI32,
    #[select(icmp.sle(src0, src1))] VCmpLeI32,
    #[select(icmp.sgt(src0, src1))] VCmpGtI32,
    #[select(icmp.sge(src0, src1))] VCmpGeI32,
    #[select(icmp.ult(src0, src1))] VCmpLtU32,
    #[select(icmp.eq(src0, src1))] VCmpEqU32,
    #[select(icmp.ule(src0, src1))] VCmpLeU32,
    #[select(icmp.ugt(src0, src1))] VCmpGtU32,
    #[select(icmp.ne(src0, src1))] VCmpNeU32,
    #[select(icmp.uge(src0, src1))] VCmpGeU32,

    // 64-bit integers, to a mask
    #[group(data(i64))]
    #[select(icmp.slt(src0, src1))] VCmpLtI64,
    #[select(icmp.sle(src0, src1))] VCmpLeI64,
    #[select(icmp.sgt(src0, src1))] VCmpGtI64,
    #[select(icmp.sge(src0, src1))] VCmpGeI64,
    #[select(icmp.ult(src0, src1))] VCmpLtU64,
    #[select(icmp.eq(src0, src1))] VCmpEqU64,
    #[select(icmp.ule(src0, src1))] VCmpLeU64,
    #[select(icmp.ugt(src0, src1))] VCmpGtU64,
    #[select(icmp.ne(src0, src1))] VCmpNeU64,
    #[select(icmp.uge(src0, src1))] VCmpGeU64,
}
