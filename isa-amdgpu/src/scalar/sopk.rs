//! Scalar operations with a 16-bit constant, in the [`sopk`] format.

use isa_core::{Cause, Error, Name, Untyped};

use crate::define::*;

/// A scalar operation with a 16-bit constant.
#[isa(Gfx)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sopk {
    // Moves and selects

    /// Loads a sign-extended 16-bit constant.
    #[sopk(op = 0x0)] #[flags(MoveImm, Rematerializable)]
    SMovkI32 { sdst: SDst32, imm: Simm16 },
    /// Loads a sign-extended 16-bit constant only if SCC is set.
    #[sopk(op = 0x2, gfx = "6,7,10..")] #[sopk(op = 0x1, gfx = "8,9")] #[uses(SCC)] #[tied(sdst)]
    SCmovkI32 { sdst: SDst32, imm: Simm16 },

    // Integer arithmetic

    /// Adds a signed 16-bit constant in place; SCC tells of overflow.
    #[sopk(op = 0xf, gfx = "6,7,10..")] #[sopk(op = 0xe, gfx = "8,9")] #[rename("s_addk_co_i32", gfx = "12")]
    #[tied(sdst)] #[flags(Commutable)] #[defs(SCC)]
    SAddkI32 { sdst: SDst32, imm: Simm16 },
    /// Multiplies a register in place by a signed 16-bit constant.
    #[sopk(op = 0x10, gfx = "6,7,10..")] #[sopk(op = 0xf, gfx = "8,9")] #[tied(sdst)] #[flags(Commutable)]
    SMulkI32 { sdst: SDst32, imm: Simm16 },

    // Integer comparisons

    /// Sets SCC to whether a register is equal to a sign-extended 16-bit constant.
    #[sopk(op = 0x3, gfx = "6,7,10,11")] #[sopk(op = 0x2, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkEqI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is at least a sign-extended 16-bit constant.
    #[sopk(op = 0x6, gfx = "6,7,10,11")] #[sopk(op = 0x5, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkGeI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is greater than a sign-extended 16-bit constant.
    #[sopk(op = 0x5, gfx = "6,7,10,11")] #[sopk(op = 0x4, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkGtI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is at most a sign-extended 16-bit constant.
    #[sopk(op = 0x8, gfx = "6,7,10,11")] #[sopk(op = 0x7, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkLeI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is different from a sign-extended 16-bit constant.
    #[sopk(op = 0x4, gfx = "6,7,10,11")] #[sopk(op = 0x3, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkLgI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is less than a sign-extended 16-bit constant.
    #[sopk(op = 0x7, gfx = "6,7,10,11")] #[sopk(op = 0x6, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkLtI32 { src0: SDst32, imm: Simm16 },
    /// Sets SCC to whether a register is equal to a zero-extended 16-bit constant.
    #[sopk(op = 0x9, gfx = "6,7,10,11")] #[sopk(op = 0x8, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkEqU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is at least a zero-extended 16-bit constant.
    #[sopk(op = 0xc, gfx = "6,7,10,11")] #[sopk(op = 0xb, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkGeU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is greater than a zero-extended 16-bit constant.
    #[sopk(op = 0xb, gfx = "6,7,10,11")] #[sopk(op = 0xa, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkGtU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is at most a zero-extended 16-bit constant.
    #[sopk(op = 0xe, gfx = "6,7,10,11")] #[sopk(op = 0xd, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkLeU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is different from a zero-extended 16-bit constant.
    #[sopk(op = 0xa, gfx = "6,7,10,11")] #[sopk(op = 0x9, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkLgU32 { src0: SDst32, imm: Uimm16 },
    /// Sets SCC to whether a register is less than a zero-extended 16-bit constant.
    #[sopk(op = 0xd, gfx = "6,7,10,11")] #[sopk(op = 0xc, gfx = "8,9")] #[flags(Compare)] #[defs(SCC)]
    SCmpkLtU32 { src0: SDst32, imm: Uimm16 },

    // Branches

    /// Splits the lanes by a mask at a relative branch, stacking the side that runs later.
    #[sopk(op = 0x11, gfx = "6,7")] #[sopk(op = 0x10, gfx = "8,9")] #[uses(EXEC, MODE)] #[defs(EXEC, MODE)]
    SCbranchIFork { src0: SDst64, target: BranchOffset },
    /// Opens a stretch of code that runs once for each half of a 64-lane wave.
    #[sopk(op = 0x1b, gfx = "10")] #[sopk(op = 0x16, gfx = "11")] #[flags(Terminator, Branch)] #[uses(EXEC)]
    #[defs(EXEC)] #[sched(Branch)]
    SSubvectorLoopBegin { src0: SDst32, target: BranchOffset },
    /// Loops back for the other half of the wave, or restores EXEC when both are done.
    #[sopk(op = 0x1c, gfx = "10")] #[sopk(op = 0x17, gfx = "11")] #[flags(Terminator, Branch)] #[uses(EXEC)]
    #[defs(EXEC)] #[sched(Branch)]
    SSubvectorLoopEnd { src0: SDst32, target: BranchOffset },

    // Calls and returns

    /// Jumps by a signed count of words and saves the return address.
    #[sopk(op = 0x15, gfx = "9")] #[sopk(op = 0x16, gfx = "10")] #[sopk(op = 0x14, gfx = "11..")] #[flags(Call)]
    SCallB64 { sdst: SDst64, target: BranchOffset },

    // Waits

    /// Stalls until few enough exports are outstanding.
    #[sopk(op = 0x19, gfx = "10")] #[sopk(op = 0x1a, gfx = "11")] #[check(takes_only_null, gfx = "11")]
    #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    SWaitcntExpcnt { src0: SDst32, imm: Simm16 },
    /// Stalls until few enough LDS, GDS, scalar memory and message operations are outstanding.
    #[sopk(op = 0x1a, gfx = "10")] #[sopk(op = 0x1b, gfx = "11")] #[check(takes_only_null, gfx = "11")]
    #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    SWaitcntLgkmcnt { src0: SDst32, imm: Simm16 },
    /// Stalls until few enough vector memory loads are outstanding.
    #[sopk(op = 0x18, gfx = "10")] #[sopk(op = 0x19, gfx = "11")] #[check(takes_only_null, gfx = "11")]
    #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    SWaitcntVmcnt { src0: SDst32, imm: Simm16 },
    /// Stalls until few enough vector memory stores are outstanding.
    #[sopk(op = 0x17, gfx = "10")] #[sopk(op = 0x18, gfx = "11")] #[check(takes_only_null, gfx = "11")]
    #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    SWaitcntVscnt { src0: SDst32, imm: Simm16 },

    // Wave control

    /// Records for tools which instruction set the code is meant for; does nothing.
    #[sopk(op = 0x1, gfx = "10..")]
    SVersion { imm: Version },

    // Hardware registers

    /// Reads a bit field of a hardware register.
    #[sopk(op = 0x12, gfx = "6,7,10")] #[sopk(op = 0x11, gfx = "8,9,11..")] #[flags(UnmodeledSideEffects)] #[uses(MODE)]
    SGetregB32 { sdst: SDst32, hwreg: HwReg },
    /// Writes a scalar register into a bit field of a hardware register.
    #[sopk(op = 0x13, gfx = "6,7,10")] #[sopk(op = 0x12, gfx = "8,9,11..")] #[flags(UnmodeledSideEffects)] #[uses(MODE)]
    #[defs(MODE)]
    SSetregB32 { hwreg: HwReg, src0: SDst32 },
    /// Writes a literal into a bit field of a hardware register.
    #[sopk(op = 0x15, gfx = "6,7,10")] #[sopk(op = 0x14, gfx = "8,9")] #[sopk(op = 0x13, gfx = "11..")]
    #[flags(UnmodeledSideEffects)] #[uses(MODE)] #[defs(MODE)]
    SSetregImm32B32 { hwreg: HwReg, literal: Literal<B32> },
}

fn takes_only_null(instruction: &Untyped) -> Result<(), Error> {
    match instruction.operand(const { Name::new("src0") }) {
        Some(site) if site.get::<Source>().place() != Place::Scalar(Scalar::Null) => {
            Err(site.error(Cause::Expected("`null`")))
        }
        _ => Ok(()),
    }
}
