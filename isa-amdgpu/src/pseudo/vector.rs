//! The pseudos of the vector unit: what takes it several instructions, mostly because it works a word at a time.

use super::pairs::{clear_high, load_pair, move_low, nth};
use super::vector_steps::*;
use super::words::{move_word, shortest};
use crate::define::*;
use crate::vector::{Bitwise, Integer, Move};

/// A vector operation that stands for other instructions. Where its first result would overwrite a source that is
/// still needed, it takes a scratch vector register.
#[isa(Gfx)]
#[cfg_attr(feature = "select", patterns(super::patterns::vector::VectorPseudoPatterns))]
#[pseudo]
#[flags(VALU)] #[uses(EXEC)] #[outputs(vdst)] #[sched(Several)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum VectorPseudo {
    // Moves and selects

    /// Loads any 64 bits, with one instruction if it can.
    #[flags(MoveImm, Rematerializable, CheapAsAMove, ExtraSrcRegAllocReq)]
    #[expand(load_pair(*vdst, imm, |src0| Move::VMovB64(Unary { vdst, src0: src0.into(), form: Form::E32 })))]
    VMovB64Pseudo { vdst: VReg<B64>, imm: Imm64 },
    /// Picks the second 64-bit source in the lanes of the mask, and the first elsewhere.
    #[flags(UsesCustomInserter, HasPostISelHook, ExtraSrcRegAllocReq)] #[expand(choose([*vdst, *src0, *src1], mask))]
    VCndmaskB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64>, mask: LaneMask },
    /// Joins the low halves of two words, the first source's at the bottom.
    #[expand(pack(vdst, src0, src1))]
    VPackLlB32B16Pseudo { vdst: VReg<B32>, src0: VSrc<B32>, src1: VSrc<B32> },

    // Arithmetic

    /// Adds 64-bit integers.
    #[flags(UsesCustomInserter, ExtraSrcRegAllocReq)] #[defs(VCC)]
    #[expand(with_carry([*vdst, *src0, *src1], true, Integer::VAddCoU32, Integer::VAddcU32))]
    #[expand(gfx = "Cdna3", Integer::VLshlAddU64(Ternary {
        vdst, src0: (*src0).into(), src1: 0.into(), src2: src1, form: Form::PLAIN_E64
    }))]
    VAddU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// Subtracts 64-bit integers.
    #[flags(UsesCustomInserter, ExtraSrcRegAllocReq)] #[defs(VCC)]
    #[expand(with_carry([*vdst, *src0, *src1], false, Integer::VSubCoU32, Integer::VSubbU32))]
    VSubU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// Keeps the low 64 bits of a product. It takes two scratch registers if the result overlaps a source.
    #[flags(Commutable)] #[defs(VCC, gfx = "..=8")] #[expand(multiply([*vdst, *src0, *src1]))]
    VMulU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// Takes a word's magnitude.
    #[defs(VCC, gfx = "..=8")] #[expand(magnitude(vdst, *src0))]
    VAbsI32Pseudo { vdst: VReg<B32>, src0: VReg<B32> },

    // Changes of width

    /// Widens a word with zeros.
    #[expand(move_word(*vdst, *src0), clear_high(*vdst))]
    VZextB64Pseudo { vdst: VReg<B64>, src0: VSrc<B32> },
    /// Widens a word with copies of its sign.
    #[expand(move_word(*vdst, *src0), spread_sign(*vdst))]
    VSextB64Pseudo { vdst: VReg<B64>, src0: VSrc<B32> },
    /// Takes the low word of a pair.
    #[expand(move_low(*vdst, *src0))]
    VTruncB64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },

    // Logic

    /// `v_and_b32` on both words.
    #[flags(Commutable)] #[expand(on_each_word([*vdst, *src0, *src1], Bitwise::VAndB32))]
    VAndB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// `v_or_b32` on both words.
    #[flags(Commutable)] #[expand(on_each_word([*vdst, *src0, *src1], Bitwise::VOrB32))]
    VOrB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// `v_xor_b32` on both words.
    #[flags(Commutable)] #[expand(on_each_word([*vdst, *src0, *src1], Bitwise::VXorB32))]
    VXorB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// `v_not_b32` on both words.
    #[expand(on_each_word([*vdst, *src0, *src0], |Binary { vdst, src0, form, .. }| {
        Bitwise::VNotB32(Unary { vdst, src0, form })
    }))]
    VNotB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
    /// Reverses the order of 64 bits.
    #[expand(reverse(*vdst, *src0))]
    VBfrevB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },

    // Counts

    /// Counts the set bits among 64, into a word.
    #[expand(count(*vdst, *src0))]
    VBcntB64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },
    /// Counts the set bits among 64.
    #[expand(count(*vdst, *src0), clear_high(*vdst))]
    VCtpopB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
    /// Counts the leading zeros among 64 bits, into a word; zero gives 64. It takes a scratch register.
    #[expand(zeros([*vdst, *vdst, *src0], 1, Bitwise::VFfbhU32))]
    VCtlzI32B64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },
    /// Counts the trailing zeros among 64 bits, into a word; zero gives 64. It takes a scratch register.
    #[expand(zeros([*vdst, *vdst, *src0], 0, Bitwise::VFfblB32))]
    VCttzI32B64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },
    /// Counts the leading zeros among 64 bits; zero gives 64.
    #[expand(zeros([*vdst, nth(*vdst, 1)?, *src0], 1, Bitwise::VFfbhU32), clear_high(*vdst))]
    VCtlzB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
    /// Counts the trailing zeros among 64 bits; zero gives 64.
    #[expand(zeros([*vdst, nth(*vdst, 1)?, *src0], 0, Bitwise::VFfblB32), clear_high(*vdst))]
    VCttzB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
    /// Counts the leading zeros of a word; zero gives 32.
    #[expand(
        shortest(|form| Bitwise::VFfbhU32(Unary { vdst, src0, form })),
        Integer::VMinU32(Binary { vdst, src0: 32.into(), src1: (*vdst).into(), form: Form::E32 }),
    )]
    VCtlzB32Pseudo { vdst: VReg<B32>, src0: Src0<B32> },
    /// Counts the trailing zeros of a word; zero gives 32.
    #[expand(
        shortest(|form| Bitwise::VFfblB32(Unary { vdst, src0, form })),
        Integer::VMinU32(Binary { vdst, src0: 32.into(), src1: (*vdst).into(), form: Form::E32 }),
    )]
    VCttzB32Pseudo { vdst: VReg<B32>, src0: Src0<B32> },
}
