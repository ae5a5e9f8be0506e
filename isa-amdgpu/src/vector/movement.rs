//! Moves within a lane, between lanes, and between the files of registers.

use crate::define::*;
use crate::scalar::flow;

/// A move, or an operation without operands.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::movement::MovePatterns))]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Move {
    // Within a lane

    /// Copies a register or a constant to every active lane.
    #[vop1(op = 1)] #[flags(MoveImm)]
    #[does(vdst = src0)]
    VMovB32(Unary<B32>),
    /// Copies 16 bits, and keeps the destination's other half.
    #[vop1(op = 28, gfx = "11..")] #[with(op_sel)]
    #[does(vdst = src0)]
    VMovB16(Unary<B16>),
    /// Copies a pair of registers or a constant.
    #[vop1(op = 56, gfx = "Cdna3")] #[vop1(op = 29, gfx = "12.5")] #[flags(MoveImm)] #[without(Sdwa)]
    #[without(dpp, gfx = "12.5 & !WideDpp")] #[without(Dpp8, E64Dpp8)] #[sched(Valu64, gfx = "12.5")]
    #[does(vdst = src0)]
    VMovB64(Unary<B64>),
    /// Picks the second source in the lanes of the mask, and the first elsewhere.
    #[vop2(op = 0, gfx = "..=9")] #[vop2(op = 1, gfx = "10..")]
    #[does(u32, vdst = if mask { src1 } else { src0 })]
    VCndmaskB32(Choice<F32>),
    /// Picks the second 16-bit source in the lanes of the mask, and the first elsewhere.
    #[vop3(op = 605, gfx = "11..")] #[with(op_sel)]
    #[does(u16, vdst = if mask { src1 } else { src0 })]
    VCndmaskB16(Choice<Modifiable<B16, true>>),
    /// Exchanges two registers.
    #[vop1(op = 81, gfx = "9")] #[vop1(op = 101, gfx = "10..")] #[tied(vdst, src0)] #[sched(Valu64)]
    #[does((vdst, src0) = (src0, vdst))]
    VSwapB32 { vdst: VReg<B32>, src0: VReg<B32> },
    /// Exchanges two halves of registers.
    #[vop1(op = 102, gfx = "11..")] #[tied(vdst, src0)] #[sched(Valu64)]
    #[does((vdst, src0) = (src0, vdst))]
    VSwapB16 { vdst: VReg<B16>, src0: VReg<B16> },

    // With M0 added to a register's number, so that the one named is only the base
    #[group(uses(M0), fact(Indexes))]

    /// Copies to the register that lies M0 places after the destination.
    #[vop1(op = 66, gfx = "6,7,10..")] #[vop1(op = 54, gfx = "8")]
    #[without(Sdwa, dpp, gfx = "8")] #[outputs()] #[check(rules::constant_bus_with_m0)]
    #[does(vdst: PlusM0<u32>, vdst = src0)]
    VMovreldB32(Unary<B32>),
    /// Copies from the register that lies M0 places after the source.
    #[vop1(op = 67, gfx = "6,7,10..")] #[vop1(op = 55, gfx = "8")] #[without(Sdwa, dpp, gfx = "8")]
    #[does(src0: PlusM0<u32>, vdst = src0)]
    VMovrelsB32(FromRegister),
    /// Copies between the registers that lie M0 places after the source and the destination.
    #[vop1(op = 68, gfx = "6,7,10..")] #[vop1(op = 56, gfx = "8")] #[without(Sdwa, dpp, gfx = "8")] #[outputs()]
    #[does(PlusM0<u32>, vdst = src0)]
    VMovrelsdB32(FromRegister),
    /// Copies between registers at two separate offsets, which M0 holds.
    #[vop1(op = 72, gfx = "10..")] #[without(Sdwa, dpp, gfx = "8")] #[outputs()]
    #[does(vdst: PlusHighM0<u32>, src0: PlusLowM0<u32>, vdst = src0)]
    VMovrelsd_2B32(FromRegister),
    /// Exchanges registers at two separate offsets, which M0 holds.
    #[vop1(op = 104, gfx = "10..")] #[tied(vdst, src0)] #[sched(Valu64)]
    #[does(vdst: PlusHighM0<u32>, src0: PlusLowM0<u32>, (vdst, src0) = (src0, vdst))]
    VSwaprelB32 { vdst: VReg<B32>, src0: VReg<B32> },

    // Between a lane and the scalar unit
    #[group(flags(Convergent))]

    /// Copies the first active lane's value to a scalar register.
    #[vop1(op = 2)] #[fact(Special::ReadLane)]
    #[does(src0: Across, sdst = self.of_lane(src0, self.first_active()))]
    VReadfirstlaneB32 { sdst: SWord, src0: LaneValue },
    /// Copies one lane's value to a scalar register, whether or not the lane is active.
    #[vop2(op = 1, gfx = "6,7")] #[vop3(op = 649, gfx = "8,9")] #[vop3(op = 864, gfx = "10..")] #[uses(!EXEC)]
    #[fact(Special::ReadLane)]
    #[does(src0: Across, sdst = self.of_lane(src0, lane))]
    VReadlaneB32 { sdst: SWord, src0: LaneValue, lane: SInline<B32> },
    /// Copies a scalar to one lane, whether or not it is active.
    #[vop2(op = 2, gfx = "6,7")] #[vop3(op = 650, gfx = "8,9")] #[vop3(op = 865, gfx = "10..")]
    #[uses(!EXEC)] #[tied(vdst)] #[check(rules::constant_bus_with_lane)] #[check(rules::no_lds_direct, gfx = "8,9")]
    #[fact(Special::WriteLane)]
    #[does(if LANE == lane & self.wave_size() - 1 { vdst = src0 })]
    VWritelaneB32 { vdst: VReg<B32>, src0: WaveValue, lane: SInline<B32> },

    // Between lanes
    #[group()]

    /// Reads any lane of the same row, as sixteen nibbles in two scalars say.
    #[vop3(op = 887, gfx = "10")] #[vop3(op = 603, gfx = "11..")] #[fact(Special::Permlane)]
    #[does(src0: Across, vdst = self.fetched(src0, LANE & !15 | nibble(join(src2, src1), LANE), fetch).unwrap_or(vdst))]
    VPermlane16B32(Permutation),
    /// Reads any lane of the other row, as sixteen nibbles in two scalars say.
    #[vop3(op = 888, gfx = "10")] #[vop3(op = 604, gfx = "11..")] #[fact(Special::Permlane)]
    #[does(
        src0: Across,
        vdst = self.fetched(src0, LANE & !15 ^ 16 | nibble(join(src2, src1), LANE), fetch).unwrap_or(vdst)
    )]
    VPermlanex16B32(Permutation),
    /// Reads the lane of the same row that each lane's second source names.
    #[vop3(op = 783, gfx = "12")] #[fact(Special::Permlane)]
    #[does(src0: Across, vdst = self.fetched(src0, LANE & !15 | src1 & 15, fetch).unwrap_or(vdst))]
    VPermlane16VarB32(VaryingPermutation),
    /// Reads the lane of the other row that each lane's second source names.
    #[vop3(op = 784, gfx = "12")] #[fact(Special::Permlane)]
    #[does(src0: Across, vdst = self.fetched(src0, LANE & !15 ^ 16 | src1 & 15, fetch).unwrap_or(vdst))]
    VPermlanex16VarB32(VaryingPermutation),
    /// Exchanges the two halves of a wave of 64 lanes.
    #[vop1(op = 103, gfx = "11..")] #[flags(Convergent)] #[fact(Special::Permlane)]
    #[does(src0: Across, if self.wave_size() == 64 { vdst = self.of_lane(src0, LANE ^ 32) })]
    VPermlane64B32 { vdst: VReg<B32>, src0: VReg<B32> },
    /// Exchanges the odd rows of the first register with the even rows of the second.
    #[vop1(op = 89, gfx = "Cdna4")] #[vop1_swap(op = 73)]
    #[place(FIRST = vdst)] #[place(SECOND = src0)] #[fact(Special::Permlane)]
    #[does(
        FIRST: Across, SECOND: Across,
        if LANE & 16 != 0 { vdst = self.of_lane(SECOND, LANE ^ 16) } else { src0 = self.of_lane(FIRST, LANE ^ 16) }
    )]
    VPermlane16SwapB32(RowSwap),
    /// Exchanges the upper 32 lanes of the first register with the lower 32 of the second.
    #[vop1(op = 90, gfx = "Cdna4")]
    #[place(FIRST = vdst)] #[place(SECOND = src0)] #[fact(Special::Permlane)]
    #[does(
        FIRST: Across, SECOND: Across,
        if LANE & 32 != 0 { vdst = self.of_lane(SECOND, LANE ^ 32) } else { src0 = self.of_lane(FIRST, LANE ^ 32) }
    )]
    VPermlane32SwapB32(RowSwap),
    /// Reads one lane of each group of lanes. The scalars give its number, and the size of a group.
    #[vop3(op = 624, gfx = "12.5")] #[flags(Convergent)] #[fact(Special::Permlane)]
    #[does(src0: Across, vdst = self.of_lane(src0, LANE & !(src2 - 1) | src1 & src2 - 1))]
    VPermlaneBcastB32 { vdst: VReg<B32>, src0: VReg<B32>, src1: SSrc32, src2: SSrc32 },
    /// Reads the lane some places lower in its group. The scalars give the distance, and the size of a group.
    #[vop3(op = 625, gfx = "12.5")] #[flags(Convergent)] #[fact(Special::Permlane)]
    #[does(src0: Across, vdst = self.of_lane(src0, if LANE % src2 < src1 { LANE } else { LANE - src1 }))]
    VPermlaneUpB32 { vdst: VReg<B32>, src0: VReg<B32>, src1: SSrc32, src2: SSrc32 },
    /// Reads the lane some places higher in its group. The scalars give the distance, and the size of a group.
    #[vop3(op = 626, gfx = "12.5")] #[flags(Convergent)] #[fact(Special::Permlane)]
    #[does(src0: Across, vdst = self.of_lane(src0, if src1 < src2 - LANE % src2 { LANE + src1 } else { LANE }))]
    VPermlaneDownB32 { vdst: VReg<B32>, src0: VReg<B32>, src1: SSrc32, src2: SSrc32 },
    /// Reads the lane of its group whose number differs in some bits. The scalars give those, and the size of a group.
    #[vop3(op = 627, gfx = "12.5")] #[flags(Convergent)] #[fact(Special::Permlane)]
    #[does(
        src0: Across,
        vdst = self.of_lane(src0, if src1 < 32 && (LANE ^ src1) / src2 <= LANE / src2 { LANE ^ src1 } else { LANE })
    )]
    VPermlaneXorB32 { vdst: VReg<B32>, src0: VReg<B32>, src1: SSrc32, src2: SSrc32 },
    /// Turns the number of a lane within a group of some size into an address for `ds_bpermute_b32`.
    #[vop3(op = 788, gfx = "12.5")] #[flags(Convergent)] #[fact(Special::Permlane)]
    #[does(vdst = (LANE & !(src1 - 1) | src0 & 63 & src1 - 1) << 2)]
    VPermlaneIdxGenB32 { vdst: VReg<B32>, src0: VReg<B32>, src1: SSrc32 },

    // To and from accumulation registers

    /// Copies an accumulation register to a vector register.
    #[vop3p(op = 88, gfx = "Cdna")] #[alias("v_accvgpr_read")] #[fact(Special::AccRead)]
    #[does(vdst = src0)]
    VAccvgprReadB32 { vdst: VReg<B32>, src0: AReg<B32> },
    /// Copies a register or an inline constant to an accumulation register.
    #[vop3p(op = 89, gfx = "Cdna")]
    #[flags(MoveImm)] #[alias("v_accvgpr_write")] #[check(rules::no_scalar_register, gfx = "!Cdna2")]
    #[fact(Special::AccWrite)]
    #[does(vdst = src0)]
    VAccvgprWriteB32 { vdst: AReg<B32>, src0: VSrc<B32> },
    /// Copies one accumulation register to another.
    #[vop1(op = 82, gfx = "Cdna2")]
    #[does(vdst = src0)]
    VAccvgprMovB32 { vdst: AReg<B32>, src0: AReg<B32> },

    // Without operands

    /// Does nothing, for one issue slot of the vector unit.
    #[vop1(op = 0)]
    #[without(dpp, gfx = "11..")] #[suffix(E32 = "", E64 = "", Dpp = "", Dpp8 = "", Sdwa = "")] #[without(clamp, omod)]
    #[fact(Special::VectorNop)]
    #[does({})]
    VNop(Nullary),
    /// Clears the wave's floating-point exceptions.
    #[vop1(op = 65, gfx = "6,7,10")] #[vop1(op = 53, gfx = "8,9")] #[without(Sdwa, dpp)] #[suffix(E32 = "", E64 = "")]
    #[does({})]
    VClrexcp(Nullary),
    /// Empties the vector unit's cache of recent results.
    #[vop1(op = 27, gfx = "10..")] #[without(Sdwa, dpp)] #[suffix(E32 = "", E64 = "")]
    #[does({})]
    VPipeflush(Nullary),
    /// Raises the exception for an illegal instruction. It is the word zero.
    #[vop2(op = 0, vdst = 0, src0 = 0, lane = 0, gfx = "10..")] #[flags(UnmodeledSideEffects)] #[flow(flow::faults)]
    #[does(return Err(Fault::Trap("the instruction is illegal on purpose")))]
    VIllegal,
}
