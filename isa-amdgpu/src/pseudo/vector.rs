//! The pseudos of the vector unit: what takes it several instructions, mostly because it works a word at a time.

use isa_core::codegen::Expansion;
use isa_core::{Error, Typed};

use super::pairs::{by_halves, halves, load_pair};
use super::shortest;
use crate::codegen::move_word;
use crate::define::*;
use crate::vector::{Bitwise, Integer, Move};

/// A vector operation that stands for other instructions. Where its first result would overwrite a source that is
/// still needed, it takes a scratch vector register.
#[isa(Gfx)]
#[pseudo]
#[flags(VALU)] #[uses(EXEC)] #[outputs(vdst)] #[sched(Several)] #[select(divergent)] #[data(i64)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum VectorPseudo {
    /// Loads any 64 bits, with one instruction if it can.
    #[flags(MoveImm, Rematerializable, CheapAsAMove)]
    #[expand(load_pair(*vdst, imm, |src0| Move::VMovB64(Unary { vdst, src0: src0.into(), form: Form::E32 })))]
    VMovB64Pseudo { vdst: VReg<B64>, imm: Imm64 },
    /// Picks the second 64-bit source in the lanes of the mask, and the first elsewhere.
    #[data(i64, f64)] #[select(select(mask, src1, src0))] #[expand(choose([*vdst, *src0, *src1], mask))]
    VCndmaskB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64>, mask: LaneMask },
    /// Adds 64-bit integers.
    #[defs(VCC)] #[select(add(src0, src1))]
    #[expand(with_carry([*vdst, *src0, *src1], true, Integer::VAddCoU32, Integer::VAddcU32))]
    #[expand(gfx = "Cdna3", Integer::VLshlAddU64(Ternary {
        vdst, src0: (*src0).into(), src1: 0.into(), src2: src1, form: Form::PLAIN_E64
    }))]
    VAddU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// Subtracts 64-bit integers.
    #[defs(VCC)] #[select(sub(src0, src1))]
    #[expand(with_carry([*vdst, *src0, *src1], false, Integer::VSubCoU32, Integer::VSubbU32))]
    VSubU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// `v_{kind}_b32` on both words.
    #[each(kind: And, Or, Xor)] #[flags(Commutable)] #[select("{kind}(src0, src1)")]
    #[expand(on_each_word([*vdst, *src0, *src1], Bitwise::VKindB32))]
    VKindB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// `v_not_b32` on both words.
    #[select(not(src0))]
    #[expand(on_each_word([*vdst, *src0, *src0], |Binary { vdst, src0, form, .. }| {
        Bitwise::VNotB32(Unary { vdst, src0, form })
    }))]
    VNotB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
    /// Reverses the order of 64 bits.
    #[select(bitreverse(src0))] #[expand(reverse(*vdst, *src0))]
    VBfrevB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
    /// Counts the set bits among 64.
    #[select(trunc.i32(ctpop(src0)))] #[expand(count(vdst, *src0))]
    VBcntB64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },
    /// Counts the {end} zeros of a word; zero gives 32.
    #[each(end:
        #[select(ctlz.i32(src0))] FfbhU32 as Ctlz "leading", #[select(cttz.i32(src0))] FfblB32 as Cttz "trailing",
    )]
    #[expand(
        shortest(|form| Bitwise::VEnd(Unary { vdst, src0, form })),
        Integer::VMinU32(Binary { vdst, src0: 32.into(), src1: (*vdst).into(), form: Form::E32 }),
    )]
    VEndB32Pseudo { vdst: VReg<B32>, src0: Src0<B32> },
    /// Takes a word's magnitude.
    #[defs(VCC, gfx = "..=8")] #[select(abs.i32(src0))] #[expand(magnitude(vdst, *src0))]
    VAbsI32Pseudo { vdst: VReg<B32>, src0: VReg<B32> },
}

/// The short form takes only a vector register second.
fn in_order([to, first, second]: [Source; 3], commutes: bool) -> [Source; 3] {
    if commutes && !matches!(second.place(), Place::Vgpr(_)) { [to, second, first] } else { [to, first, second] }
}

fn on_each_word<T: Typed>(
    out: &mut Expansion<'_>,
    operands: [Source; 3],
    step: fn(Binary<B32>) -> T,
) -> Result<(), Error> {
    by_halves(out, in_order(operands, true), |out, _, [vdst, src0, src1]| {
        shortest(out, |form| step(Binary { vdst: vdst.into(), src0: src0.into(), src1: src1.into(), form }))
    })
}

fn choose(out: &mut Expansion<'_>, operands: [Source; 3], mask: LaneMask) -> Result<(), Error> {
    by_halves(out, operands, |out, _, [vdst, src0, src1]| {
        let (vdst, src0, src1) = (vdst.into(), src0.into(), src1.into());
        shortest(out, |form| Move::VCndmaskB32(Choice { vdst, src0, src1, mask, form }))
    })
}

fn with_carry(
    out: &mut Expansion<'_>,
    operands: [Source; 3],
    commutes: bool,
    low: fn(CarryOut) -> Integer,
    high: fn(CarryInOut) -> Integer,
) -> Result<(), Error> {
    let (carry, carry_in) = (Scalar::VccLo.into(), Scalar::VccLo.into());
    by_halves(out, in_order(operands, commutes), |out, half, [vdst, src0, src1]| {
        let (vdst, src0, src1) = (vdst.into(), src0.into(), src1.into());
        shortest(out, |form| match half {
            0 => low(CarryOut { vdst, carry, src0, src1, form }),
            _ => high(CarryInOut { vdst, carry, src0, src1, carry_in, form }),
        })
    })
}

/// The destination, or a scratch register if it is `needed` later.
fn apart_from(out: &mut Expansion<'_>, vdst: Source, needed: Source) -> Result<VReg<B32>, Error> {
    if vdst == needed { out.scratch() } else { Ok(vdst.into()) }
}

fn reverse(out: &mut Expansion<'_>, to: Source, from: Source) -> Result<(), Error> {
    let (to, [low, high]) = (halves(to, out.target())?, halves(from, out.target())?);
    let first = apart_from(out, to[0], low)?;
    for (vdst, word) in [(first, high), (to[1].into(), low)] {
        shortest(out, |form| Bitwise::VBfrevB32(Unary { vdst, src0: word.into(), form }))?;
    }
    if *first == to[0] { Ok(()) } else { move_word(out, to[0], *first) }
}

fn count(out: &mut Expansion<'_>, vdst: VReg<B32>, from: Source) -> Result<(), Error> {
    let [low, high] = halves(from, out.target())?;
    let first = apart_from(out, *vdst, high)?;
    [(first, low, 0.into()), (vdst, high, (*first).into())].into_iter().try_for_each(|(vdst, word, src1)| {
        shortest(out, |form| Bitwise::VBcntU32B32(Binary { vdst, src0: word.into(), src1, form }))
    })
}

fn magnitude(out: &mut Expansion<'_>, vdst: VReg<B32>, value: Source) -> Result<(), Error> {
    let (negated, src0, src1, form) = (apart_from(out, *vdst, value)?, 0.into(), value.into(), Form::E32);
    out.push(match out.target().generation() {
        ..=8 => Integer::VSubCoU32(CarryOut { vdst: negated, carry: Scalar::VccLo.into(), src0, src1, form }),
        _ => Integer::VSubU32(Binary { vdst: negated, src0, src1, form }),
    })?;
    out.push(Integer::VMaxI32(Binary { vdst, src0: (*negated).into(), src1, form }))
}
