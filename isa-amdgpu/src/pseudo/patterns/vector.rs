//! What the operations of [`VectorPseudo`](crate::pseudo::VectorPseudo) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(divergent)] #[data(i64)]
#[rustfmt::skip]
pub(crate) enum VectorPseudoPatterns {
    // Moves and selects
    #[data(i64, f64)] #[select(select(mask, src1, src0))] VCndmaskB64Pseudo,
    #[select(build_vector.v2i16(src0, src1), gfx = "..=9")] VPackLlB32B16Pseudo,

    // Arithmetic
    #[select(add(src0, src1))] VAddU64Pseudo,
    #[select(sub(src0, src1))] VSubU64Pseudo,
    #[select(mul(src0, src1))] VMulU64Pseudo,
    #[select(abs.i32(src0))] VAbsI32Pseudo,

    // Changes of width
    #[select(zext.i64.i32(src0))] VZextB64Pseudo,
    #[select(sext.i64.i32(src0))] VSextB64Pseudo,
    #[select(trunc.i32(src0))] VTruncB64Pseudo,

    // Logic
    #[select(and(src0, src1))] VAndB64Pseudo,
    #[select(or(src0, src1))] VOrB64Pseudo,
    #[select(xor(src0, src1))] VXorB64Pseudo,
    #[select(not(src0))] VNotB64Pseudo,
    #[select(bitreverse(src0))] VBfrevB64Pseudo,

    // Counts
    #[select(trunc.i32(ctpop(src0)))] VBcntB64Pseudo,
    #[select(ctpop(src0))] VCtpopB64Pseudo,
    #[select(trunc.i32(ctlz(src0)))] #[select(trunc.i32(ctlz.zero_poison(src0)))] VCtlzI32B64Pseudo,
    #[select(trunc.i32(cttz(src0)))] #[select(trunc.i32(cttz.zero_poison(src0)))] VCttzI32B64Pseudo,
    #[select(ctlz(src0))] #[select(ctlz.zero_poison(src0))] VCtlzB64Pseudo,
    #[select(cttz(src0))] #[select(cttz.zero_poison(src0))] VCttzB64Pseudo,
    #[select(ctlz.i32(src0))] VCtlzB32Pseudo,
    #[select(cttz.i32(src0))] VCttzB32Pseudo,
}
