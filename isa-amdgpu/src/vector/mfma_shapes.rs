//! The operands of CDNA's matrix products.

use isa_core::Untyped;

use super::modifiers::SOURCES;
use crate::define::*;
use crate::names;

/// The addend of a matrix product: registers of the result's file, or one constant for every element.
pub type Accumulator<T> = Location<T, { class::VGPR | class::AGPR | class::INLINE }>;

/// Two factors of `A` registers, and an addend of `N` registers of `T`s.
#[shape(Gfx)]
#[check(rules::addend_apart_or_in_place)] #[check(rules::no_constant_addend, gfx = "!Cdna2")]
#[rustfmt::skip]
pub struct Product<T, const N: u8, const A: u8> {
    pub vdst: AvReg<Regs<T, N>>, pub src0: AvReg<Regs<B32, A>>, pub src1: AvReg<Regs<B32, A>>,
    pub src2: Accumulator<Regs<T, N>>, pub cbsz: Setting, pub abid: Setting, pub blgp: Setting,
}

/// Two doubles for each lane, and an addend of `N` registers. From CDNA 3 on, `neg` takes the place of `blgp`.
#[shape(Gfx)]
#[check(rules::addend_apart_or_in_place)] #[without(neg, gfx = "!Cdna3")] #[without(blgp, gfx = "Cdna3")]
#[rustfmt::skip]
pub struct DoubleProduct<const N: u8> {
    pub vdst: AvReg<Regs<F64, N>>, pub src0: AvReg<F64>, pub src1: AvReg<F64>, pub src2: Accumulator<Regs<F64, N>>,
    pub cbsz: Setting, pub abid: Setting, pub blgp: Setting, pub neg: PerSource,
}

/// Two factors whose types are in `cbsz` and `blgp`: E4M3, E5M2, E2M3, E3M2 or E2M1, counting from zero.
#[shape(Gfx)]
#[infer(factor_sizes)]
#[rustfmt::skip]
pub struct TinyProduct<const N: u8> {
    pub vdst: AvReg<Regs<F32, N>>, pub src0: AvReg<Varying>, pub src1: AvReg<Varying>,
    pub src2: Accumulator<Regs<F32, N>>, pub cbsz: Setting, pub blgp: Setting,
}

/// As [`TinyProduct`], with a scale for each factor. `op_sel_hi` and `op_sel` pick its byte.
#[shape(Gfx)]
#[infer(factor_sizes)]
#[rustfmt::skip]
pub struct ScaledProduct<const N: u8> {
    pub vdst: AvReg<Regs<F32, N>>, pub src0: AvReg<Varying>, pub src1: AvReg<Varying>,
    pub src2: Accumulator<Regs<F32, N>>, pub scale0: VReg<B32>, pub scale1: VReg<B32>,
    pub op_sel: PerSource, pub op_sel_hi: ScaleHalves, pub cbsz: Setting, pub blgp: Setting,
}

/// A sparse factor of `A` registers and a dense one of `B`, added to `N`. `cbsz` and `abid` pick from `index`.
#[shape(Gfx)]
#[tied(vdst)]
#[rustfmt::skip]
pub struct SparseProduct<const N: u8, const A: u8, const B: u8> {
    pub vdst: AvReg<Regs<B32, N>>, pub src0: AvReg<Regs<B32, A>>, pub src1: AvReg<Regs<B32, B>>, pub index: VReg<B32>,
    pub cbsz: Setting, pub abid: Setting,
}

/// A lane's 32 values take as many registers as each has bits.
pub(super) fn factor_sizes(instruction: &mut Untyped) -> bool {
    [(SOURCES[0], names::CBSZ), (SOURCES[1], names::BLGP)].into_iter().all(|(factor, format)| {
        let count = match instruction.downcast(format) {
            Some(Setting(2 | 3)) => 6,
            Some(Setting(4)) => 4,
            _ => 8,
        };
        let Some(source) = instruction.downcast::<Source>(factor) else { return false };
        instruction.replace(factor, source.with_count(count)).is_ok()
            && source.number().checked_add(count - 1).is_some()
    })
}
