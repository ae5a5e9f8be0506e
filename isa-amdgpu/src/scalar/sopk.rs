//! Scalar operations with a 16-bit constant, in the [`sopk`] format.

use isa_core::{Cause, Error, Untyped};

use crate::define::*;
use crate::names;
use crate::refusal::refuse_as;

/// A scalar operation with a 16-bit constant.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::scalar::Wave))]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sopk {
    // Moves and selects

    /// Loads a sign-extended 16-bit constant.
    #[sopk(op = 0)] #[flags(MoveImm, Rematerializable)]
    #[does(i32, sdst = imm)]
    SMovkI32 { sdst: SDst32, imm: Simm16 },
    /// Loads a sign-extended 16-bit constant only if SCC is set.
    #[sopk(op = 2, gfx = "6,7,10..")] #[sopk(op = 1, gfx = "8,9")] #[uses(SCC)] #[tied(sdst)]
    #[does(i32, if SCC { sdst = imm })]
    SCmovkI32 { sdst: SDst32, imm: Simm16 },

    // Integer arithmetic
    #[group(tied(sdst), flags(Commutable))]

    /// Adds a signed 16-bit constant in place; SCC tells of overflow.
    #[sopk(op = 15, gfx = "6,7,10..")] #[sopk(op = 14, gfx = "8,9")] #[rename("s_addk_co_i32", gfx = "12")] #[defs(SCC)]
    #[does(i32, (sdst, SCC) = sdst.overflowing_add(imm))]
    SAddkI32 { sdst: SDst32, imm: Simm16 },
    /// Multiplies a register in place by a signed 16-bit constant.
    #[sopk(op = 16, gfx = "6,7,10..")] #[sopk(op = 15, gfx = "8,9")]
    #[does(i32, sdst *= imm)]
    SMulkI32 { sdst: SDst32, imm: Simm16 },

    // Integer comparisons
    #[group(flags(Compare), defs(SCC))]

    /// Sets SCC to whether a register is equal to a sign-extended 16-bit constant.
    #[sopk(op = 3, gfx = "6,7,10,11")] #[sopk(op = 2, gfx = "8,9")]
    #[does(i32, SCC = src0 == imm)]
    SCmpkEqI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is at least a sign-extended 16-bit constant.
    #[sopk(op = 6, gfx = "6,7,10,11")] #[sopk(op = 5, gfx = "8,9")]
    #[does(i32, SCC = src0 >= imm)]
    SCmpkGeI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is greater than a sign-extended 16-bit constant.
    #[sopk(op = 5, gfx = "6,7,10,11")] #[sopk(op = 4, gfx = "8,9")]
    #[does(i32, SCC = src0 > imm)]
    SCmpkGtI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is at most a sign-extended 16-bit constant.
    #[sopk(op = 8, gfx = "6,7,10,11")] #[sopk(op = 7, gfx = "8,9")]
    #[does(i32, SCC = src0 <= imm)]
    SCmpkLeI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is different from a sign-extended 16-bit constant.
    #[sopk(op = 4, gfx = "6,7,10,11")] #[sopk(op = 3, gfx = "8,9")]
    #[does(i32, SCC = src0 != imm)]
    SCmpkLgI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is less than a sign-extended 16-bit constant.
    #[sopk(op = 7, gfx = "6,7,10,11")] #[sopk(op = 6, gfx = "8,9")]
    #[does(i32, SCC = src0 < imm)]
    SCmpkLtI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is equal to a zero-extended 16-bit constant.
    #[sopk(op = 9, gfx = "6,7,10,11")] #[sopk(op = 8, gfx = "8,9")]
    #[does(SCC = src0 == imm)]
    SCmpkEqU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is at least a zero-extended 16-bit constant.
    #[sopk(op = 12, gfx = "6,7,10,11")] #[sopk(op = 11, gfx = "8,9")]
    #[does(SCC = src0 >= imm)]
    SCmpkGeU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is greater than a zero-extended 16-bit constant.
    #[sopk(op = 11, gfx = "6,7,10,11")] #[sopk(op = 10, gfx = "8,9")]
    #[does(SCC = src0 > imm)]
    SCmpkGtU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is at most a zero-extended 16-bit constant.
    #[sopk(op = 14, gfx = "6,7,10,11")] #[sopk(op = 13, gfx = "8,9")]
    #[does(SCC = src0 <= imm)]
    SCmpkLeU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is different from a zero-extended 16-bit constant.
    #[sopk(op = 10, gfx = "6,7,10,11")] #[sopk(op = 9, gfx = "8,9")]
    #[does(SCC = src0 != imm)]
    SCmpkLgU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is less than a zero-extended 16-bit constant.
    #[sopk(op = 13, gfx = "6,7,10,11")] #[sopk(op = 12, gfx = "8,9")]
    #[does(SCC = src0 < imm)]
    SCmpkLtU32 { src0: SDst32, imm: Uimm16 },

    // Branches
    #[group(uses(EXEC), defs(EXEC))]

    /// Splits the lanes by a mask at a relative branch, stacking the side that runs later.
    #[sopk(op = 17, gfx = "6,7")] #[sopk(op = 16, gfx = "8,9")] #[uses(MODE)] #[defs(MODE)]
    #[does(self.fork(src0, target))]
    SCbranchIFork { src0: SDst64, target: BranchOffset },
    /// Opens a stretch of code that runs once for each half of a 64-lane wave.
    #[sopk(op = 27, gfx = "10")] #[sopk(op = 22, gfx = "11")] #[flags(Terminator, Branch)] #[sched(Branch)]
    #[does(
        EXEC: [u32; 2],
        match EXEC { [0, 0] => PC = target, [0, _] => src0 = 0, [lower, upper] => (src0, EXEC) = (upper, [lower, 0]) }
    )]
    SSubvectorLoopBegin { src0: SDst32, target: BranchOffset },
    /// Loops back for the other half of the wave, or restores EXEC when both are done.
    #[sopk(op = 28, gfx = "10")] #[sopk(op = 23, gfx = "11")] #[flags(Terminator, Branch)] #[sched(Branch)]
    #[does(
        EXEC: [u32; 2],
        if EXEC[1] != 0 { EXEC[0] = src0 } else if src0 != 0 { (src0, EXEC, PC) = (EXEC[0], [0, src0], target) }
    )]
    SSubvectorLoopEnd { src0: SDst32, target: BranchOffset },

    // Calls and returns
    #[group()]

    /// Jumps by a signed count of words and saves the return address.
    #[sopk(op = 21, gfx = "9")] #[sopk(op = 22, gfx = "10")] #[sopk(op = 20, gfx = "11..")] #[flags(Call)]
    #[rename("s_call_i64", gfx = "12.5")]
    #[does((sdst, PC) = (PC, target))]
    SCallB64 { sdst: SDst64, target: BranchOffset },

    // Waits
    #[group(check(takes_only_null, gfx = "11"), flags(MayLoad, MayStore, UnmodeledSideEffects))]

    /// Stalls until few enough exports are outstanding.
    #[sopk(op = 25, gfx = "10")] #[sopk(op = 26, gfx = "11")]
    #[does({})]
    SWaitcntExpcnt { src0: SDst32, imm: Simm16 },
    /// Stalls until few enough LDS, GDS, scalar memory and message operations are outstanding.
    #[sopk(op = 26, gfx = "10")] #[sopk(op = 27, gfx = "11")]
    #[does({})]
    SWaitcntLgkmcnt { src0: SDst32, imm: Simm16 },
    /// Stalls until few enough vector memory loads are outstanding.
    #[sopk(op = 24, gfx = "10")] #[sopk(op = 25, gfx = "11")]
    #[does({})]
    SWaitcntVmcnt { src0: SDst32, imm: Simm16 },
    /// Stalls until few enough vector memory stores are outstanding.
    #[sopk(op = 23, gfx = "10")] #[sopk(op = 24, gfx = "11")]
    #[does({})]
    SWaitcntVscnt { src0: SDst32, imm: Simm16 },

    // Wave control
    #[group()]

    /// Records for tools which instruction set the code is meant for; does nothing.
    #[sopk(op = 1, gfx = "10..")]
    #[does({})]
    SVersion { imm: Version },

    // Hardware registers
    #[group(flags(UnmodeledSideEffects), uses(MODE))]

    /// Reads a bit field of a hardware register.
    #[sopk(op = 18, gfx = "6,7,10")] #[sopk(op = 17, gfx = "8,9,11..")] #[fact(Special::GetReg)]
    #[does(sdst = self.get(hwreg)?)]
    SGetregB32 { sdst: SDst32, hwreg: HwReg },
    /// Writes a scalar register into a bit field of a hardware register.
    #[sopk(op = 19, gfx = "6,7,10")] #[sopk(op = 18, gfx = "8,9,11..")] #[defs(MODE)] #[fact(Special::SetReg)]
    #[does(self.set(hwreg, src0)?)]
    SSetregB32 { hwreg: HwReg, src0: SDst32 },
    /// Writes a literal into a bit field of a hardware register.
    #[sopk(op = 21, gfx = "6,7,10")] #[sopk(op = 20, gfx = "8,9")] #[sopk(op = 19, gfx = "11..")] #[defs(MODE)]
    #[fact(Special::SetReg)]
    #[does(self.set(hwreg, literal)?)]
    SSetregImm32B32 { hwreg: HwReg, literal: Literal<B32> },
}

fn takes_only_null(instruction: &Untyped) -> Result<(), Error> {
    let is_other = |source: Source| source.place() != Place::Scalar(Scalar::Null);
    refuse_as(instruction, names::SRC0, Cause::Expected("`null`"), is_other)
}
