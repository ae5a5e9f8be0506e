//! Exports to the fixed stages of the graphics pipeline, in the [`exp`] format.

pub(super) mod operands;

use crate::define::*;

/// An export of up to four components from each lane.
#[isa(Gfx)]
#[only(gfx = "..=12.0 & !Cdna2")] #[flags(MayStore)] #[fixed(done = 0, row = 0)]
#[mnemonic("exp")] #[rename("export", gfx = "12")]
#[syntax("{target} {vsrc}")]
#[fact(Request::Export)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Exp {
    /// Hands values to the pipeline.
    #[exp] #[without(done)]
    Exp {
        target: ExportTarget, vsrc: Exported, enabled: Enabled, #[text] done: DoneWord, compr: Compressed,
        vm: ValidMask,
    },
    /// Hands values to the pipeline, as the last of its kind.
    #[exp] #[fixed(done = 1)] #[flags(MayLoad)]
    ExpDone {
        target: ExportTarget, vsrc: Exported, enabled: Enabled, #[text] done: DoneWord, compr: Compressed,
        vm: ValidMask,
    },
    /// Hands over values for the row of vertices or primitives that M0 selects.
    #[exp(row = 1, gfx = "11..")] #[uses(M0)] #[without(done)]
    ExpRow {
        target: ExportTarget, vsrc: Exported, enabled: Enabled, #[text] done: DoneWord, #[text] row: RowWord,
    },
    /// Hands over values for the row of vertices or primitives that M0 selects, as the last of its kind.
    #[exp(row = 1, gfx = "11..")] #[uses(M0)] #[fixed(done = 1)] #[flags(MayLoad)]
    ExpRowDone {
        target: ExportTarget, vsrc: Exported, enabled: Enabled, #[text] done: DoneWord, #[text] row: RowWord,
    },
}
