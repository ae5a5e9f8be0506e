//! Where an instruction does the same on another processor only if something holds that the code does not show.

use isa_core::{Subtarget, Untyped};

use super::differences::{Rule, changes};
use super::{has_descriptor, is_gfx12_5};
use crate::define::*;
use crate::ds::Ds::*;
use crate::memory::Flat::*;
use crate::memory::Mubuf::*;
use crate::scalar::Sop2::*;
use crate::vector::Double::*;
use crate::vector::Dual::*;
use crate::vector::Float::*;
use crate::vector::Half::*;
use crate::vector::Packed::*;
use crate::{Instruction, names};

const CAVEATS: &[(Rule, &str)] = &[
    (
        reads_other_descriptor,
        "the descriptors of buffers, images and samplers have another layout on the new processor",
    ),
    (orders_nans_otherwise, "only from gfx12 on does a minimum or maximum always prefer a number to a signalling NaN"),
    (needs_wait_for_replay, "the new processor needs `s_wait_xcnt` before an access's registers are overwritten"),
];

pub(super) fn find(old: &Untyped, new: &Untyped) -> Option<&'static str> {
    CAVEATS.iter().find(|(applies, _)| applies(old, new)).map(|&(_, caveat)| caveat)
}

fn reads_other_descriptor(old: &Untyped, new: &Untyped) -> bool {
    let layout = |target: &Subtarget| (target.generation().max(9), is_gfx12_5(target));
    has_descriptor(old) && changes(old, new, layout)
}

fn needs_wait_for_replay(old: &Untyped, new: &Untyped) -> bool {
    new.operand(names::CACHE).is_some() && is_gfx12_5(new.target()) && !is_gfx12_5(old.target())
}

fn orders_nans_otherwise(old: &Untyped, new: &Untyped) -> bool {
    let second = old.downcast(names::SECOND).map(|second: Second| second.op);
    changes(old, new, |target| target.generation() >= 12)
        && (old.typed().is_some_and(picks_a_float) || matches!(second, Some(SecondOp::MinF32 | SecondOp::MaxF32)))
}

/// The operations that gfx12 has with `_num` in their names, and earlier processors without.
#[rustfmt::skip]
fn picks_a_float(instruction: Instruction) -> bool {
    matches!(
        instruction,
        Instruction::Sop2(SMinF16 { .. } | SMaxF16 { .. } | SMinF32 { .. } | SMaxF32 { .. })
        | Instruction::Half(
            VMinF16(_) | VMaxF16(_) | VMin3F16(_) | VMax3F16(_) | VMed3F16(_) | VMinmaxF16(_) | VMaxminF16(_)
        )
        | Instruction::Float(
            VMinF32(_) | VMaxF32(_) | VMin3F32(_) | VMax3F32(_) | VMed3F32(_) | VMinmaxF32(_) | VMaxminF32(_)
        )
        | Instruction::Double(VMinF64(_) | VMaxF64(_))
        | Instruction::Packed(VPkMinF16(_) | VPkMaxF16(_))
        | Instruction::Dual(VDualMinF32(_) | VDualMaxF32(_))
        | Instruction::Ds(
            DsMinF32(_) | DsMinRtnF32(_) | DsMinF64(_) | DsMinRtnF64(_)
            | DsMaxF32(_) | DsMaxRtnF32(_) | DsMaxF64(_) | DsMaxRtnF64(_)
        )
        | Instruction::Flat(
            FlatAtomicFmin(_) | FlatAtomicFminRtn(_) | FlatAtomicMinF64(_) | FlatAtomicMinF64Rtn(_)
            | FlatAtomicFmax(_) | FlatAtomicFmaxRtn(_) | FlatAtomicMaxF64(_) | FlatAtomicMaxF64Rtn(_)
            | GlobalAtomicFmin(_) | GlobalAtomicFminRtn(_) | GlobalAtomicMinF64(_) | GlobalAtomicMinF64Rtn(_)
            | GlobalAtomicFmax(_) | GlobalAtomicFmaxRtn(_) | GlobalAtomicMaxF64(_) | GlobalAtomicMaxF64Rtn(_)
        )
        | Instruction::Mubuf(
            BufferAtomicFmin(_) | BufferAtomicFminRtn(_) | BufferAtomicMinF64(_) | BufferAtomicMinF64Rtn(_)
            | BufferAtomicFmax(_) | BufferAtomicFmaxRtn(_) | BufferAtomicMaxF64(_) | BufferAtomicMaxF64Rtn(_)
        )
    )
}
