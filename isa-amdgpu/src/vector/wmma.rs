//! Products of matrices that a whole wave holds, on RDNA 3 and 4. Each is `D = A * B + C`.

use isa_core::{Error, Name, Untyped};

use super::rules::{negates_only, refuse};
use crate::define::*;

/// A product of 16 by 16 matrices on gfx11, where each sixteen lanes hold their own copy of both factors.
#[isa(Gfx)]
#[each(half: F16 "halves", Bf16 "brain floats")]
#[flags(WMMA, Convergent)]
#[uses(MODE)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum ReplicatedWmma {
    /// Multiplies {half}, and adds floats.
    #[each(half)] #[vop3p(op = 0x40 + half, gfx = "11")] #[without(op_sel, op_sel_hi, clamp)]
    VWmmaF32_16x16x16Half(Replicated<F32, 8>),
    /// Multiplies and adds halves. The sums take the half of each register that `op_sel` picks.
    #[vop3p(op = 0x42, gfx = "11")] #[without(clamp)] #[tied(vdst)]
    VWmmaF16_16x16x16F16(Replicated<PkF16, 8>),
    /// Multiplies and adds brain floats. The sums take the half of each register that `op_sel` picks.
    #[vop3p(op = 0x43, gfx = "11")] #[without(clamp)] #[tied(vdst)]
    VWmmaBf16_16x16x16Bf16(Replicated<B32, 8>),
    /// Multiplies bytes, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x44, gfx = "11")] #[without(op_sel, op_sel_hi)]
    VWmmaI32_16x16x16Iu8(Replicated<B32, 4>),
    /// Multiplies nibbles, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x45, gfx = "11")] #[without(op_sel, op_sel_hi)]
    VWmmaI32_16x16x16Iu4(Replicated<B32, 2>),
}

/// A product of matrices on gfx12. In the sparse ones, `A` holds two of every four values, and an index says which.
#[isa(Gfx)]
#[each(half: F16 "halves", Bf16 "brain floats")]
#[each(pair: Fp8Fp8 "E4M3 by E4M3", Fp8Bf8 "E4M3 by E5M2", Bf8Fp8 "E5M2 by E4M3", Bf8Bf8 "E5M2 by E5M2")]
#[flags(WMMA, Convergent)]
#[uses(MODE)]
#[without(clamp)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Wmma {
    // Dense

    /// Multiplies {half}, and adds floats.
    #[each(half)] #[vop3p(op = 0x40 + half, gfx = "12")]
    VWmmaF32_16x16x16Half(Dense<Regs<F32, 8, 4>, Regs<B32, 4, 2>>),
    /// Multiplies and adds halves.
    #[vop3p(op = 0x42, gfx = "12")]
    VWmmaF16_16x16x16F16(Dense<Regs<PkF16, 4, 2>, Regs<B32, 4, 2>>),
    /// Multiplies and adds brain floats.
    #[vop3p(op = 0x43, gfx = "12")]
    VWmmaBf16_16x16x16Bf16(Dense<Regs<B32, 4, 2>, Regs<B32, 4, 2>>),
    /// Multiplies 8-bit floats, {pair}, and adds floats.
    #[each(pair)] #[vop3p(op = 0x46 + pair, gfx = "12")] #[check(rules::only_addend_negated)]
    VWmmaF32_16x16x16Pair(Dense<Regs<F32, 8, 4>, Regs<B32, 2, 1>>),
    /// Multiplies bytes, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x44, gfx = "12")] #[with(clamp)] #[without(neg_hi)] #[check(only_factors_negated)]
    VWmmaI32_16x16x16Iu8(Dense<Regs<B32, 8, 4>, Regs<B32, 2, 1>>),
    /// Multiplies nibbles, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x45, gfx = "12")] #[with(clamp)] #[without(neg_hi)] #[check(only_factors_negated)]
    VWmmaI32_16x16x16Iu4(Dense<Regs<B32, 8, 4>, B32>),
    /// Multiplies rows of 32 nibbles, and adds words; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x4a, gfx = "12")] #[with(clamp)] #[without(neg_hi)] #[check(only_factors_negated)]
    VWmmaI32_16x16x32Iu4(Dense<Regs<B32, 8, 4>, Regs<B32, 2, 1>>),

    // Sparse

    /// Multiplies {half}, and adds to floats in place.
    #[each(half)] #[vop3p(op = 0x50 + half, gfx = "12")]
    VSwmmacF32_16x16x32Half(Sparse<Regs<F32, 8, 4>, Regs<B32, 4, 2>, Regs<B32, 8, 4>>),
    /// Multiplies halves, and adds to halves in place.
    #[vop3p(op = 0x52, gfx = "12")]
    VSwmmacF16_16x16x32F16(Sparse<Regs<PkF16, 4, 2>, Regs<B32, 4, 2>, Regs<B32, 8, 4>>),
    /// Multiplies brain floats, and adds to brain floats in place.
    #[vop3p(op = 0x53, gfx = "12")]
    VSwmmacBf16_16x16x32Bf16(Sparse<Regs<B32, 4, 2>, Regs<B32, 4, 2>, Regs<B32, 8, 4>>),
    /// Multiplies 8-bit floats, {pair}, and adds to floats in place.
    #[each(pair)] #[vop3p(op = 0x57 + pair, gfx = "12")] #[without(neg_lo, neg_hi)]
    VSwmmacF32_16x16x32Pair(Sparse<Regs<F32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
    /// Multiplies bytes, and adds to words in place; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x54, gfx = "12")] #[with(clamp)] #[without(neg_hi)]
    VSwmmacI32_16x16x32Iu8(Sparse<Regs<B32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
    /// Multiplies nibbles, and adds to words in place; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x55, gfx = "12")] #[with(clamp)] #[without(neg_hi)] #[check(at_most_two_keys)]
    VSwmmacI32_16x16x32Iu4(Sparse<Regs<B32, 8, 4>, B32, Regs<B32, 2, 1>>),
    /// Multiplies rows of 64 nibbles, and adds to words in place; `neg_lo` makes a factor signed.
    #[vop3p(op = 0x56, gfx = "12")] #[with(clamp)] #[without(neg_hi)] #[check(wide_keys)]
    VSwmmacI32_16x16x64Iu4(Sparse<Regs<B32, 8, 4>, Regs<B32, 2, 1>, Regs<B32, 4, 2>>),
}

/// The addend of a wave's matrix product: registers, or one constant for every element.
pub type Addend<T> = Location<T, { class::VGPR | class::INLINE }>;

/// Two factors of `N` registers, and an addend of `T`s.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Replicated<T, const N: u8> {
    pub vdst: VReg<Regs<T, 8, 4>>, pub src0: VReg<Regs<B32, N>>, pub src1: VReg<Regs<B32, N>>,
    pub src2: Addend<Regs<T, 8, 4>>,
    pub op_sel: PerSource, pub op_sel_hi: PerSource<7>, pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// Two factors and an addend.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct Dense<D, A> {
    pub vdst: VReg<D>, pub src0: VReg<A>, pub src1: VReg<A>, pub src2: Addend<D>,
    pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

/// A sparse factor and a dense one. `index_key` picks the part of `index` that counts.
#[shape(Gfx)]
#[tied(vdst)] #[check(only_factors_negated)] #[check(narrow_keys)]
#[rustfmt::skip]
pub struct Sparse<D, A, B> {
    pub vdst: VReg<D>, pub src0: VReg<A>, pub src1: VReg<B>, pub index: VReg<B32>, pub index_key: Setting,
    pub neg_lo: PerSource, pub neg_hi: PerSource, pub clamp: Clamp,
}

fn only_factors_negated(instruction: &Untyped) -> Result<(), Error> {
    negates_only(instruction, 0b011, "it applies only to the two factors")
}

fn narrow_keys(instruction: &Untyped) -> Result<(), Error> {
    keys(instruction, 2, 4)
}

fn at_most_two_keys(instruction: &Untyped) -> Result<(), Error> {
    keys(instruction, 2, 2)
}

fn wide_keys(instruction: &Untyped) -> Result<(), Error> {
    keys(instruction, 1, 2)
}

/// The index register holds this many sets of indices in each wave size.
fn keys(instruction: &Untyped, wave32: u8, wave64: u8) -> Result<(), Error> {
    let count = if instruction.target().has(Feature::Wave64) { wave64 } else { wave32 };
    let rule = "the index register holds fewer sets of indices";
    refuse(instruction, const { Name::new("index_key") }, rule, |site| site.get::<Setting>().0 >= count)
}
