//! The pseudos of the vector unit: what takes it several instructions, mostly because it works a word at a time.

use isa_core::codegen::Expansion;
use isa_core::{Error, Typed};

use super::pairs::{
    Partial, apart_from, by_halves, clear_high, halves, load_pair, long_product, move_back, move_low, nth,
};
use super::shortest;
use crate::codegen::{move_word, word};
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
    #[flags(MoveImm, Rematerializable, CheapAsAMove, ExtraSrcRegAllocReq)]
    #[expand(load_pair(*vdst, imm, |src0| Move::VMovB64(Unary { vdst, src0: src0.into(), form: Form::E32 })))]
    VMovB64Pseudo { vdst: VReg<B64>, imm: Imm64 },
    /// Picks the second 64-bit source in the lanes of the mask, and the first elsewhere.
    #[flags(UsesCustomInserter, HasPostISelHook, ExtraSrcRegAllocReq)]
    #[data(i64, f64)] #[select(select(mask, src1, src0))] #[expand(choose([*vdst, *src0, *src1], mask))]
    VCndmaskB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64>, mask: LaneMask },
    /// Adds 64-bit integers.
    #[flags(UsesCustomInserter, ExtraSrcRegAllocReq)] #[defs(VCC)] #[select(add(src0, src1))]
    #[expand(with_carry([*vdst, *src0, *src1], true, Integer::VAddCoU32, Integer::VAddcU32))]
    #[expand(gfx = "Cdna3", Integer::VLshlAddU64(Ternary {
        vdst, src0: (*src0).into(), src1: 0.into(), src2: src1, form: Form::PLAIN_E64
    }))]
    VAddU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// Subtracts 64-bit integers.
    #[flags(UsesCustomInserter, ExtraSrcRegAllocReq)] #[defs(VCC)] #[select(sub(src0, src1))]
    #[expand(with_carry([*vdst, *src0, *src1], false, Integer::VSubCoU32, Integer::VSubbU32))]
    VSubU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// Keeps the low 64 bits of a product. It takes two scratch registers if the result overlaps a source.
    #[flags(Commutable)] #[defs(VCC, gfx = "..=8")] #[select(mul(src0, src1))]
    #[expand(multiply([*vdst, *src0, *src1]))]
    VMulU64Pseudo { vdst: VReg<B64>, src0: VSrc<B64>, src1: VSrc<B64> },
    /// Widens a word with zeros.
    #[select(zext.i64.i32(src0))] #[expand(move_word(*vdst, *src0), clear_high(*vdst))]
    VZextB64Pseudo { vdst: VReg<B64>, src0: VSrc<B32> },
    /// Widens a word with copies of its sign.
    #[select(sext.i64.i32(src0))] #[expand(move_word(*vdst, *src0), spread_sign(*vdst))]
    VSextB64Pseudo { vdst: VReg<B64>, src0: VSrc<B32> },
    /// Takes the low word of a pair.
    #[select(trunc.i32(src0))] #[expand(move_low(*vdst, *src0))]
    VTruncB64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },
    /// Joins the low halves of two words, the first source's at the bottom.
    #[select(build_vector.v2i16(src0, src1), gfx = "..=9")] #[expand(pack(vdst, src0, src1))]
    VPackLlB32B16Pseudo { vdst: VReg<B32>, src0: VSrc<B32>, src1: VSrc<B32> },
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
    /// Counts the set bits among 64, into a word.
    #[select(trunc.i32(ctpop(src0)))] #[expand(count(*vdst, *src0))]
    VBcntB64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },
    /// Counts the set bits among 64.
    #[select(ctpop(src0))] #[expand(count(*vdst, *src0), clear_high(*vdst))]
    VCtpopB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
    /// Counts the {end} zeros among 64 bits, into a word; zero gives 64. It takes a scratch register.
    #[each(end: FfbhU32 as Ctlz = 1 "leading", FfblB32 as Cttz = 0 "trailing")]
    #[select("trunc.i32({End}(src0))")] #[select("trunc.i32({End}.zero_poison(src0))")]
    #[expand(zeros([*vdst, *vdst, *src0], end, Bitwise::VEnd))]
    VEndI32B64Pseudo { vdst: VReg<B32>, src0: VSrc<B64> },
    /// Counts the {end} zeros among 64 bits; zero gives 64.
    #[each(end: FfbhU32 as Ctlz = 1 "leading", FfblB32 as Cttz = 0 "trailing")]
    #[select("{End}(src0)")] #[select("{End}.zero_poison(src0)")]
    #[expand(zeros([*vdst, nth(*vdst, 1)?, *src0], end, Bitwise::VEnd), clear_high(*vdst))]
    VEndB64Pseudo { vdst: VReg<B64>, src0: VSrc<B64> },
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
    by_halves(out, in_order(operands, true), |out, _, words| on_words(out, step, words))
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

fn on_words<T: Typed>(
    out: &mut Expansion<'_>,
    step: fn(Binary<B32>) -> T,
    [vdst, src0, src1]: [Source; 3],
) -> Result<(), Error> {
    shortest(out, |form| step(Binary { vdst: vdst.into(), src0: src0.into(), src1: src1.into(), form }))
}

fn multiply(out: &mut Expansion<'_>, operands: [Source; 3]) -> Result<(), Error> {
    long_product(out, operands, |out, step, words @ [vdst, src0, src1]| match step {
        Partial::Low => on_words(out, Integer::VMulLoU32, words),
        Partial::High => on_words(out, Integer::VMulHiU32, words),
        Partial::Sum if out.target().generation() >= 9 => on_words(out, Integer::VAddU32, words),
        Partial::Sum => {
            let (vdst, carry, src0, src1) = (vdst.into(), Scalar::VccLo.into(), src0.into(), src1.into());
            out.push(Integer::VAddCoU32(CarryOut { vdst, carry, src0, src1, form: Form::E32 }))
        }
    })
}

fn spread_sign(out: &mut Expansion<'_>, pair: Source) -> Result<(), Error> {
    let vdst = nth(pair, 1)?.into();
    out.push(Bitwise::VAshrrevI32(Reversed { vdst, src0: 31.into(), src1: pair.into(), form: Form::E32 }))
}

fn pack(out: &mut Expansion<'_>, vdst: VReg<B32>, low: VSrc<B32>, high: VSrc<B32>) -> Result<(), Error> {
    let (shifted, mask) = (apart_from(out, *vdst, &[*low])?, word(0xffff, out.target()));
    shortest(out, |form| Bitwise::VLshlrevB32(Reversed { vdst: shifted.into(), src0: 16.into(), src1: high, form }))?;
    let kept = apart_from(out, *vdst, &[shifted])?;
    on_words(out, Bitwise::VAndB32, [kept, mask, *low])?;
    on_words(out, Bitwise::VOrB32, [*vdst, kept, shifted])
}

/// Counts in the word at `near`, and in the other with 32 added. A count of -1, for no set bit, stays the greatest.
fn zeros(
    out: &mut Expansion<'_>,
    [to, spare, from]: [Source; 3],
    near: usize,
    find: fn(Unary<B32>) -> Bitwise,
) -> Result<(), Error> {
    let words = halves(from, out.target())?;
    let far = apart_from(out, spare, &[to, words[near]])?;
    for (vdst, word) in [(far, words[1 - near]), (to, words[near])] {
        shortest(out, |form| find(Unary { vdst: vdst.into(), src0: word.into(), form }))?;
    }
    on_words(out, Bitwise::VOrB32, [far, word(32, out.target()), far])?;
    let (vdst, src0, src1) = (to.into(), to.into(), far.into());
    out.push(Integer::VMin3U32(Ternary { vdst, src0, src1, src2: 64.into(), form: Form::PLAIN_E64 }))
}

fn reverse(out: &mut Expansion<'_>, to: Source, from: Source) -> Result<(), Error> {
    let (to, [low, high]) = (halves(to, out.target())?, halves(from, out.target())?);
    let first = apart_from(out, to[0], &[low])?;
    for (vdst, word) in [(first, high), (to[1], low)] {
        shortest(out, |form| Bitwise::VBfrevB32(Unary { vdst: vdst.into(), src0: word.into(), form }))?;
    }
    move_back(out, to[0], first)
}

fn count(out: &mut Expansion<'_>, to: Source, from: Source) -> Result<(), Error> {
    let [low, high] = halves(from, out.target())?;
    let first = apart_from(out, to, &[high])?;
    on_words(out, Bitwise::VBcntU32B32, [first, low, word(0, out.target())])?;
    on_words(out, Bitwise::VBcntU32B32, [to, high, first])
}

fn magnitude(out: &mut Expansion<'_>, vdst: VReg<B32>, value: Source) -> Result<(), Error> {
    let (negated, src0, src1, form) = (apart_from(out, *vdst, &[value])?.into(), 0.into(), value.into(), Form::E32);
    out.push(match out.target().generation() {
        ..=8 => Integer::VSubCoU32(CarryOut { vdst: negated, carry: Scalar::VccLo.into(), src0, src1, form }),
        _ => Integer::VSubU32(Binary { vdst: negated, src0, src1, form }),
    })?;
    out.push(Integer::VMaxI32(Binary { vdst, src0: (*negated).into(), src1, form }))
}
