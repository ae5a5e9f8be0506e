//! What the operations of [`ScalarPseudo`](crate::pseudo::ScalarPseudo) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;

#[patterns(Gfx)]
#[select(uniform)]
#[rustfmt::skip]
pub(crate) enum ScalarPseudoPatterns {
    // Sixty-four bits
    #[select(add.i64(src0, src1), gfx = "..=11")] SAddU64Pseudo,
    #[select(sub.i64(src0, src1), gfx = "..=11")] SSubU64Pseudo,
    #[select(mul.i64(src0, src1))] SMulU64Pseudo,
    #[select(zext.i64.i32(src0))] SZextB64Pseudo,
    #[select(sext.i64.i32(src0))] SSextB64Pseudo,

    // Narrowing
    #[select(trunc.i32.i64(src0))] STruncB64Pseudo,

    // Counts
    #[select(ctlz.i32(src0))] SCtlzB32Pseudo,
    #[select(cttz.i32(src0))] SCttzB32Pseudo,
    #[select(ctlz.i64(src0))] #[select(ctlz.zero_poison.i64(src0))] SCtlzB64Pseudo,
    #[select(cttz.i64(src0))] #[select(cttz.zero_poison.i64(src0))] SCttzB64Pseudo,
    #[select(ctpop.i64(src0))] SCtpopB64Pseudo,
}
