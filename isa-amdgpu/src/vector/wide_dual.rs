//! Two operations in one instruction of three words, in the [`vopd3`] format. Text takes it where [`vopd`] cannot serve.

use isa_core::{Cause, Error, Role, Site, Untyped};

use super::modifiers::SOURCES;
use crate::define::*;
use crate::names;

/// A pair of operations in three words. The variant is the first, and its field `second` the other.
#[isa(Gfx)]
#[uses(MODE)]
#[check(can_pair)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum WideDual {
    // Floats

    /// Adds a product to the destination, with one rounding.
    #[vopd3(op = 0)] #[tied(vdst)]
    VDualFmacF32(WideBinary<F32>),
    /// Multiplies and adds, with one rounding.
    #[vopd3(op = 19)]
    VDualFmaF32(WideTernary<F32>),
    /// Multiplies two floats.
    #[vopd3(op = 3)]
    VDualMulF32(WideBinary<F32>),
    /// Multiplies, with zero times anything giving zero.
    #[vopd3(op = 7)]
    VDualMulDx9ZeroF32(WideBinary<F32>),
    /// Adds two floats.
    #[vopd3(op = 4)]
    VDualAddF32(WideBinary<F32>),
    /// Subtracts the second source from the first.
    #[vopd3(op = 5)]
    VDualSubF32(WideBinary<F32>),
    /// Subtracts the first source from the second.
    #[vopd3(op = 6)]
    VDualSubrevF32(WideBinary<F32>),
    /// Picks the larger float, and a number before a NaN.
    #[vopd3(op = 10)]
    VDualMaxNumF32(WideBinary<F32>),
    /// Picks the smaller float, and a number before a NaN.
    #[vopd3(op = 11)]
    VDualMinNumF32(WideBinary<F32>),
    /// Adds the products of two pairs of halves to the destination.
    #[vopd3(op = 12)] #[tied(vdst)]
    VDualDot2accF32F16(WideBinary<PkF16>),
    /// Adds the products of two pairs of bf16 values to the destination.
    #[vopd3(op = 13)] #[tied(vdst)]
    VDualDot2accF32Bf16(WideBinary<PkBf16>),

    // Words

    /// Copies a register or a constant.
    #[vopd3(op = 8)] #[syntax("{vdst}, {src0} :: {second}")]
    VDualMovB32 { vdst: VReg<B32>, src0: PairedSource<B32>, second: WideSecond },
    /// Picks the second source in the lanes of the mask, and the first elsewhere.
    #[vopd3(op = 9)] #[syntax("{vdst}, {src0}, {src1}, {mask} :: {second}")]
    VDualCndmaskB32 { vdst: VReg<F32>, src0: PairedSource<F32>, src1: VReg<F32>, mask: LaneMask, second: WideSecond },
    /// Adds two words.
    #[vopd3(op = 16)]
    VDualAddNcU32(WideBinary<B32>),
    /// Subtracts the second word from the first.
    #[vopd3(op = 20)]
    VDualSubNcU32(WideBinary<B32>),
    /// Shifts the second source left by the first.
    #[vopd3(op = 17)]
    VDualLshlrevB32(WideBinary<B32>),
    /// Shifts the second source right by the first, bringing in zeros.
    #[vopd3(op = 21)]
    VDualLshrrevB32(WideBinary<B32>),
    /// Shifts the second source right by the first, keeping its sign.
    #[vopd3(op = 22)]
    VDualAshrrevI32(WideBinary<B32>),

    // Doubles

    /// Multiplies and adds doubles, with one rounding.
    #[vopd3(op = 32)]
    VDualFmaF64(WideTernary<F64>),
    /// Adds two doubles.
    #[vopd3(op = 33)]
    VDualAddF64(WideBinary<F64>),
    /// Multiplies two doubles.
    #[vopd3(op = 34)]
    VDualMulF64(WideBinary<F64>),
    /// Picks the larger double, and a number before a NaN.
    #[vopd3(op = 35)]
    VDualMaxNumF64(WideBinary<F64>),
    /// Picks the smaller double, and a number before a NaN.
    #[vopd3(op = 36)]
    VDualMinNumF64(WideBinary<F64>),
}

/// A first operation with two sources, and the second operation.
#[shape(Gfx)]
#[syntax("{vdst}, {src0}, {src1} :: {second}")]
#[rustfmt::skip]
pub struct WideBinary<T> { pub vdst: VReg<T>, pub src0: PairedSource<T>, pub src1: VReg<T>, pub second: WideSecond }

/// A first operation with three sources, and the second operation.
#[shape(Gfx)]
#[syntax("{vdst}, {src0}, {src1}, {src2} :: {second}")]
#[rustfmt::skip]
pub struct WideTernary<T> {
    pub vdst: VReg<T>, pub src0: PairedSource<T>, pub src1: VReg<T>, pub src2: VReg<T>, pub second: WideSecond,
}

const BANKS: u32 = 4;

/// Whether two reads through one port need different registers of one bank.
fn collide(first: Site<'_>, second: Source) -> bool {
    let count = rules::registers(first);
    let Some((Place::Vgpr(one), Place::Vgpr(other))) = Source::at(first).map(|it| (it.place(), second.place())) else {
        return false;
    };
    u32::from(other.wrapping_sub(one)) % BANKS < count && (one != other || count > 1)
}

/// Both halves read their operands in the same cycle, and write their results in the same cycle.
fn can_pair(instruction: &Untyped) -> Result<(), Error> {
    let (Some(site), Some(result)) = (instruction.operand(names::SECOND), instruction.operand(names::VDST)) else {
        return Ok(());
    };
    let (Some(second), Some(vdst)) = (site.downcast::<WideSecond>(), Source::at(result)) else { return Ok(()) };
    if u32::from(second.vdst.0.wrapping_sub(vdst.number())) < rules::registers(result) {
        return Err(site.error(Cause::Invalid("it writes the same register as the first operation")));
    }
    let [src0, src1, src2] = SOURCES.map(|name| instruction.operand(name));
    let first_ports = [src0, src1, src2.or((result.role() == Role::ReadWrite).then_some(result))];
    let mut second_ports = second.sources();
    if second.op.accumulates() {
        second_ports[2] = Some(Second::vector(second.vdst));
    }
    let two_moves = src1.is_none() && second.op == SecondOp::MovB32;
    // LLVM, the only authority on these pairs, does not keep this operation's sources apart.
    let is_unchecked =
        second.op == SecondOp::Dot2accF32Bf16 || matches!(instruction.typed(), Some(WideDual::VDualDot2accF32Bf16(_)));
    let mut ports = first_ports.into_iter().zip(second_ports);
    if !two_moves
        && !is_unchecked
        && ports.any(|(one, other)| one.zip(other).is_some_and(|(one, other)| collide(one, other)))
    {
        return Err(site.error(Cause::Invalid("it reads a vector register from the same bank as the first operation")));
    }
    let mut bus = rules::Bus::of(instruction);
    let first_reads = instruction.sources().filter_map(|site| Some((Source::at(site)?, rules::registers(site))));
    let mut reads = first_reads.chain(second.sources().into_iter().flatten().map(|source| (source, 1)));
    if reads.all(|(source, count)| bus.read(source, count)) { Ok(()) } else { Err(site.error(bus.overflow())) }
}
