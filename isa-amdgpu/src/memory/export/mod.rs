//! Exports to the fixed stages of the graphics pipeline, in the [`exp`] format.

pub(super) mod operands;

use crate::define::*;

/// An export of up to four components from each lane.
#[isa(Gfx)]
#[requires(!Cdna2)] #[flags(MayStore)] #[fixed(done = 0, row = 0)]
#[mnemonic("exp")] #[rename("export", gfx = "12")]
#[syntax("{target} {vsrc}")]
#[each(last: #[without(done)] More as _ "", #[fixed(done = 1)] #[flags(MayLoad)] Done ", as the last of its kind")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Exp {
    /// Hands values to the pipeline{last}.
    #[each(last)] #[exp()]
    ExpLast {
        target: ExportTarget, vsrc: Exported, #[hidden] enabled: Enabled, #[text] done: DoneWord,
        #[optional] compr: Compressed, #[optional] vm: ValidMask,
    },
    /// Hands over values for the row of vertices or primitives that M0 selects{last}.
    #[each(last)] #[exp(row = 1, gfx = "11..")] #[uses(M0)]
    ExpRowLast {
        target: ExportTarget, vsrc: Exported, #[hidden] enabled: Enabled, #[text] done: DoneWord, #[text] row: RowWord,
    },
}
