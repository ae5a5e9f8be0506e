//! The longer expansions of the vector pseudos.

use isa_core::codegen::Expansion;
use isa_core::{Error, Typed};

use super::pairs::{Partial, apart_from, by_halves, halves, long_product, move_back, nth};
use super::words::{shortest, word};
use crate::define::*;
use crate::vector::{Bitwise, Integer, Move};

/// The short form takes only a vector register second.
fn in_order([to, first, second]: [Source; 3], commutes: bool) -> [Source; 3] {
    if commutes && !matches!(second.place(), Place::Vgpr(_)) { [to, second, first] } else { [to, first, second] }
}

pub(super) fn on_each_word<T: Typed>(
    out: &mut Expansion<'_>,
    operands: [Source; 3],
    step: fn(Binary<B32>) -> T,
) -> Result<(), Error> {
    by_halves(out, in_order(operands, true), |out, _, words| on_words(out, step, words))
}

pub(super) fn choose(out: &mut Expansion<'_>, operands: [Source; 3], mask: LaneMask) -> Result<(), Error> {
    by_halves(out, operands, |out, _, [vdst, src0, src1]| {
        let vdst = vdst.into();
        let src0 = src0.into();
        let src1 = src1.into();
        shortest(out, |form| Move::VCndmaskB32(Choice { vdst, src0, src1, mask, form }))
    })
}

pub(super) fn with_carry(
    out: &mut Expansion<'_>,
    operands: [Source; 3],
    commutes: bool,
    low: fn(CarryOut) -> Integer,
    high: fn(CarryInOut) -> Integer,
) -> Result<(), Error> {
    let (carry, carry_in) = (Scalar::VccLo.into(), Scalar::VccLo.into());
    by_halves(out, in_order(operands, commutes), |out, half, [vdst, src0, src1]| {
        let vdst = vdst.into();
        let src0 = src0.into();
        let src1 = src1.into();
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

pub(super) fn multiply(out: &mut Expansion<'_>, operands: [Source; 3]) -> Result<(), Error> {
    long_product(out, operands, |out, step, words @ [vdst, src0, src1]| match step {
        Partial::Low => on_words(out, Integer::VMulLoU32, words),
        Partial::High => on_words(out, Integer::VMulHiU32, words),
        Partial::Sum if out.target().generation() >= 9 => on_words(out, Integer::VAddU32, words),
        Partial::Sum => {
            let vdst = vdst.into();
            let carry = Scalar::VccLo.into();
            let src0 = src0.into();
            let src1 = src1.into();
            out.push(Integer::VAddCoU32(CarryOut { vdst, carry, src0, src1, form: Form::E32 }))
        }
    })
}

pub(super) fn spread_sign(out: &mut Expansion<'_>, pair: Source) -> Result<(), Error> {
    let vdst = nth(pair, 1)?.into();
    out.push(Bitwise::VAshrrevI32(Reversed { vdst, src0: 31.into(), src1: pair.into(), form: Form::E32 }))
}

pub(super) fn pack(out: &mut Expansion<'_>, vdst: VReg<B32>, low: VSrc<B32>, high: VSrc<B32>) -> Result<(), Error> {
    let shifted = apart_from(out, *vdst, &[*low])?;
    let mask = word(0xffff, out.target());
    shortest(out, |form| Bitwise::VLshlrevB32(Reversed { vdst: shifted.into(), src0: 16.into(), src1: high, form }))?;
    let kept = apart_from(out, *vdst, &[shifted])?;
    on_words(out, Bitwise::VAndB32, [kept, mask, *low])?;
    on_words(out, Bitwise::VOrB32, [*vdst, kept, shifted])
}

/// Counts in the word at `near`, and in the other with 32 added. A count of -1, for no set bit, stays the greatest.
pub(super) fn zeros(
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
    let vdst = to.into();
    let src0 = to.into();
    let src1 = far.into();
    out.push(Integer::VMin3U32(Ternary { vdst, src0, src1, src2: 64.into(), form: Form::PLAIN_E64 }))
}

pub(super) fn reverse(out: &mut Expansion<'_>, to: Source, from: Source) -> Result<(), Error> {
    let (to, [low, high]) = (halves(to, out.target())?, halves(from, out.target())?);
    let first = apart_from(out, to[0], &[low])?;
    for (vdst, word) in [(first, high), (to[1], low)] {
        shortest(out, |form| Bitwise::VBfrevB32(Unary { vdst: vdst.into(), src0: word.into(), form }))?;
    }
    move_back(out, to[0], first)
}

pub(super) fn count(out: &mut Expansion<'_>, to: Source, from: Source) -> Result<(), Error> {
    let [low, high] = halves(from, out.target())?;
    let first = apart_from(out, to, &[high])?;
    on_words(out, Bitwise::VBcntU32B32, [first, low, word(0, out.target())])?;
    on_words(out, Bitwise::VBcntU32B32, [to, high, first])
}

pub(super) fn magnitude(out: &mut Expansion<'_>, vdst: VReg<B32>, value: Source) -> Result<(), Error> {
    let negated = apart_from(out, *vdst, &[value])?.into();
    let src0 = 0.into();
    let src1 = value.into();
    let form = Form::E32;
    out.push(match out.target().generation() {
        ..=8 => Integer::VSubCoU32(CarryOut { vdst: negated, carry: Scalar::VccLo.into(), src0, src1, form }),
        _ => Integer::VSubU32(Binary { vdst: negated, src0, src1, form }),
    })?;
    out.push(Integer::VMaxI32(Binary { vdst, src0: (*negated).into(), src1, form }))
}
