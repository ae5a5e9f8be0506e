//! Moves within a lane, between lanes, and between the files of registers.

use crate::define::*;
use crate::scalar::flow;

/// A move, or an operation without operands.
#[isa(Gfx)]
#[select(divergent)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Move {
    // Within a lane

    /// Copies a register or a constant to every active lane.
    #[vop1(op = 0x1)] #[flags(MoveImm)] #[select(trunc.i8.i32(src0))] #[select(trunc.i16.i32(src0))]
    #[data(v2i16, v2f16)] #[select(extractelement(src0, 0))]
    VMovB32(Unary<B32>),
    /// Copies 16 bits, and keeps the destination's other half.
    #[vop1(op = 0x1c, gfx = "11..")] #[with(op_sel)]
    VMovB16(Unary<B16>),
    /// Copies a pair of registers or a constant.
    #[vop1(op = 0x38, gfx = "Cdna3")] #[flags(MoveImm)] #[without(Sdwa)]
    VMovB64(Unary<B64>),
    /// Picks the second source in the lanes of the mask, and the first elsewhere.
    #[vop2(op = 0x0, gfx = "..=9")] #[vop2(op = 0x1, gfx = "10..")] #[data(i32, f32)]
    #[select(select(mask, src1, src0))] #[select(zext.i32.i1(mask), src0 = 0, src1 = 1)]
    #[select(sext.i32.i1(mask), src0 = 0, src1 = -1)]
    VCndmaskB32(Choice<F32>),
    /// Picks the second 16-bit source in the lanes of the mask, and the first elsewhere.
    #[vop3(op = 0x25d, gfx = "11..")] #[with(op_sel)]
    VCndmaskB16(Choice<Modifiable<B16, true>>),
    /// Exchanges two registers.
    #[vop1(op = 0x51, gfx = "9")] #[vop1(op = 0x65, gfx = "10..")] #[tied(vdst, src0)] #[sched(Valu64)]
    VSwapB32 { vdst: VReg<B32>, src0: VReg<B32> },
    /// Exchanges two halves of registers.
    #[vop1(op = 0x66, gfx = "11..")] #[tied(vdst, src0)] #[sched(Valu64)]
    VSwapB16 { vdst: VReg<B16>, src0: VReg<B16> },

    // With M0 added to a register's number, so that the one named is only the base

    /// Copies to the register that lies M0 places after the destination.
    #[vop1(op = 0x42, gfx = "6,7,10..")] #[vop1(op = 0x36, gfx = "8")] #[uses(M0)] #[without(Sdwa, dpp, gfx = "8")]
    #[outputs()] #[check(rules::constant_bus_with_m0)]
    VMovreldB32(Unary<B32>),
    /// Copies from the register that lies M0 places after the source.
    #[vop1(op = 0x43, gfx = "6,7,10..")] #[vop1(op = 0x37, gfx = "8")] #[uses(M0)] #[without(Sdwa, dpp, gfx = "8")]
    VMovrelsB32(FromRegister),
    /// Copies between the registers that lie M0 places after the source and the destination.
    #[vop1(op = 0x44, gfx = "6,7,10..")] #[vop1(op = 0x38, gfx = "8")] #[uses(M0)] #[without(Sdwa, dpp, gfx = "8")]
    #[outputs()]
    VMovrelsdB32(FromRegister),
    /// Copies between registers at two separate offsets, which M0 holds.
    #[vop1(op = 0x48, gfx = "10..")] #[uses(M0)] #[without(Sdwa, dpp, gfx = "8")] #[outputs()]
    VMovrelsd_2B32(FromRegister),
    /// Exchanges registers at two separate offsets, which M0 holds.
    #[vop1(op = 0x68, gfx = "10..")] #[tied(vdst, src0)] #[uses(M0)] #[sched(Valu64)]
    VSwaprelB32 { vdst: VReg<B32>, src0: VReg<B32> },

    // Between a lane and the scalar unit

    /// Copies the first active lane's value to a scalar register.
    #[vop1(op = 0x2)] #[flags(Convergent)]
    VReadfirstlaneB32 { sdst: SWord, src0: LaneValue },
    /// Copies one lane's value to a scalar register, whether or not the lane is active.
    #[vop2(op = 0x1, gfx = "6,7")] #[vop3(op = 0x289, gfx = "8,9")] #[vop3(op = 0x360, gfx = "10..")]
    #[flags(Convergent)] #[uses(!EXEC)]
    VReadlaneB32 { sdst: SWord, src0: LaneValue, lane: SInline<B32> },
    /// Copies a scalar to one lane, whether or not it is active.
    #[vop2(op = 0x2, gfx = "6,7")] #[vop3(op = 0x28a, gfx = "8,9")] #[vop3(op = 0x361, gfx = "10..")]
    #[flags(Convergent)] #[uses(!EXEC)] #[tied(vdst)] #[check(rules::constant_bus_with_lane)]
    #[check(rules::no_lds_direct, gfx = "8,9")]
    VWritelaneB32 { vdst: VReg<B32>, src0: WaveValue, lane: SInline<B32> },

    // Between lanes

    /// Reads any lane of the same row, as sixteen nibbles in two scalars say.
    #[vop3(op = 0x377, gfx = "10")] #[vop3(op = 0x25b, gfx = "11..")]
    VPermlane16B32(Permutation),
    /// Reads any lane of the other row, as sixteen nibbles in two scalars say.
    #[vop3(op = 0x378, gfx = "10")] #[vop3(op = 0x25c, gfx = "11..")]
    VPermlanex16B32(Permutation),
    /// Reads the lane of the same row that each lane's second source names.
    #[vop3(op = 0x30f, gfx = "12")]
    VPermlane16VarB32(VaryingPermutation),
    /// Reads the lane of the other row that each lane's second source names.
    #[vop3(op = 0x310, gfx = "12")]
    VPermlanex16VarB32(VaryingPermutation),
    /// Exchanges the two halves of a wave of 64 lanes.
    #[vop1(op = 0x67, gfx = "11..")] #[flags(Convergent)]
    VPermlane64B32 { vdst: VReg<B32>, src0: VReg<B32> },
    /// Exchanges the odd rows of the first register with the even rows of the second.
    #[vop1(op = 0x59, gfx = "Cdna4")]
    VPermlane16SwapB32(RowSwap),
    /// Exchanges the upper 32 lanes of the first register with the lower 32 of the second.
    #[vop1(op = 0x5a, gfx = "Cdna4")]
    VPermlane32SwapB32(RowSwap),

    // To and from accumulation registers

    /// Copies an accumulation register to a vector register.
    #[vop3p(op = 0x58, gfx = "Cdna")] #[alias("v_accvgpr_read")]
    VAccvgprReadB32 { vdst: VReg<B32>, src0: AReg<B32> },
    /// Copies a register or an inline constant to an accumulation register.
    #[vop3p(op = 0x59, gfx = "Cdna")] #[flags(MoveImm)] #[alias("v_accvgpr_write")]
    #[check(rules::no_scalar_register, gfx = "!Cdna2")]
    VAccvgprWriteB32 { vdst: AReg<B32>, src0: VSrc<B32> },
    /// Copies one accumulation register to another.
    #[vop1(op = 0x52, gfx = "Cdna2")]
    VAccvgprMovB32 { vdst: AReg<B32>, src0: AReg<B32> },

    // Without operands

    /// Does nothing, for one issue slot of the vector unit.
    #[vop1(op = 0x0)] #[without(dpp, gfx = "11..")] #[suffix(E32 = "", E64 = "", Dpp = "", Dpp8 = "", Sdwa = "")]
    #[without(clamp, omod)]
    VNop(Nullary),
    /// Clears the wave's floating-point exceptions.
    #[vop1(op = 0x41, gfx = "6,7,10")] #[vop1(op = 0x35, gfx = "8,9")] #[without(Sdwa, dpp)]
    #[suffix(E32 = "", E64 = "")]
    VClrexcp(Nullary),
    /// Empties the vector unit's cache of recent results.
    #[vop1(op = 0x1b, gfx = "10..")] #[without(Sdwa, dpp)] #[suffix(E32 = "", E64 = "")]
    VPipeflush(Nullary),
    /// Raises the exception for an illegal instruction. It is the word zero.
    #[vop2(op = 0, vdst = 0, src0 = 0, lane = 0, gfx = "10..")] #[flags(UnmodeledSideEffects)] #[flow(flow::faults)]
    VIllegal,
}
