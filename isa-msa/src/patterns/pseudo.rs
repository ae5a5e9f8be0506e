//! What the operations of [`Pseudo`](crate::msa::Pseudo) compute.

use crate::Mips;

#[isa_core::patterns(Mips)]
#[each(df: #[data(v16i8)] B, #[data(v8i16)] H, #[data(v4i32)] W, #[data(v2i64)] D)]
#[each(float: #[data(v4f32)] Fw, #[data(v2f64)] Fd)]
#[each(by:
    #[select(insertelement(wd, value, index), r = "!Gp64")] Vidx,
    #[select(insertelement(wd, value, index))] Vidx64,
)]
#[rustfmt::skip]
pub(crate) enum PseudoPatterns {
    // Floats to and from lanes
    #[each(float)] #[select(extractelement(ws, #lane))] CopyFloatPseudo,
    #[each(float)] #[select(splat(fs))] FillFloatPseudo,
    #[each(float)] #[select(insertelement(wd, fs, #lane))] InsertFloatPseudo,

    // Lanes that a general register names
    #[each(df)] #[each(by)] InsertDfByPseudo,
    #[each(float)] #[each(by)] InsertFloatByPseudo,
    #[each(df)] #[select(extractelement(ws, index))] CopyDfVidxPseudo,
    #[each(float)] #[select(extractelement(ws, index))] CopyFloatVidxPseudo,

    // What takes two instructions
    #[each(df)] #[select(icmp.ne(ws, wt))] CneDfPseudo,
    #[each(df)] #[select(abs(ws))] AbsDfPseudo,
}
