//! Branches, waits, messages and the rest of program control, in the [`sopp`] format.

use super::flow;
use crate::define::*;

/// An operation that steers the wave, and has no register operand.
#[isa(Gfx)]
#[flags(UnmodeledSideEffects)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sopp {
    // Register indexing

    /// Ends indexing of vector registers.
    #[sopp(op = 0x1c)] #[requires(VgprIndexMode)] #[uses(MODE)] #[defs(MODE)]
    SSetGprIdxOff,
    /// Changes which vector operands are indexed.
    #[sopp(op = 0x1d)] #[requires(VgprIndexMode)] #[flags(!UnmodeledSideEffects)] #[uses(M0, MODE)] #[defs(M0, MODE)]
    SSetGprIdxMode { mode: GprIndexMode },

    // Branches

    /// Jumps by a signed count of words from the next instruction.
    #[sopp(op = 0x2, gfx = "..=10")] #[sopp(op = 0x20, gfx = "11..")]
    #[flags(Barrier, Terminator, Branch, !UnmodeledSideEffects)] #[sched(Branch)]
    SBranch { target: BranchOffset },
    /// Jumps if SCC is clear.
    #[sopp(op = 0x4, gfx = "..=10")] #[sopp(op = 0x21, gfx = "11..")]
    #[flags(Terminator, Branch, !UnmodeledSideEffects)] #[uses(SCC)] #[sched(Branch)]
    SCbranchScc0 { target: BranchOffset },
    /// Jumps if SCC is set.
    #[sopp(op = 0x5, gfx = "..=10")] #[sopp(op = 0x22, gfx = "11..")]
    #[flags(Terminator, Branch, !UnmodeledSideEffects)] #[uses(SCC)] #[sched(Branch)]
    SCbranchScc1 { target: BranchOffset },
    /// Jumps if no bit of VCC is set.
    #[sopp(op = 0x6, gfx = "..=10")] #[sopp(op = 0x23, gfx = "11..")]
    #[flags(Terminator, Branch, !UnmodeledSideEffects)] #[uses(VCC)] #[sched(Branch)]
    SCbranchVccz { target: BranchOffset },
    /// Jumps if any bit of VCC is set.
    #[sopp(op = 0x7, gfx = "..=10")] #[sopp(op = 0x24, gfx = "11..")]
    #[flags(Terminator, Branch, !UnmodeledSideEffects)] #[uses(VCC)] #[sched(Branch)]
    SCbranchVccnz { target: BranchOffset },
    /// Jumps if no lane is active.
    #[sopp(op = 0x8, gfx = "..=10")] #[sopp(op = 0x25, gfx = "11..")]
    #[flags(Terminator, Branch, !UnmodeledSideEffects)] #[uses(EXEC)] #[sched(Branch)]
    SCbranchExecz { target: BranchOffset },
    /// Jumps if any lane is active.
    #[sopp(op = 0x9, gfx = "..=10")] #[sopp(op = 0x26, gfx = "11..")]
    #[flags(Terminator, Branch, !UnmodeledSideEffects)] #[uses(EXEC)] #[sched(Branch)]
    SCbranchExecnz { target: BranchOffset },
    /// Jumps if the system's debug flag is set.
    #[sopp(op = 0x17, gfx = "..=10")] #[sopp(op = 0x27, gfx = "11")] #[flags(Terminator, Branch, !UnmodeledSideEffects)]
    #[sched(Branch)]
    SCbranchCdbgsys { target: BranchOffset },
    /// Jumps if the user's debug flag is set.
    #[sopp(op = 0x18, gfx = "..=10")] #[sopp(op = 0x28, gfx = "11")] #[flags(Terminator, Branch, !UnmodeledSideEffects)]
    #[sched(Branch)]
    SCbranchCdbguser { target: BranchOffset },
    /// Jumps if either debug flag is set.
    #[sopp(op = 0x19, gfx = "..=10")] #[sopp(op = 0x29, gfx = "11")] #[flags(Terminator, Branch, !UnmodeledSideEffects)]
    #[sched(Branch)]
    SCbranchCdbgsysOrUser { target: BranchOffset },
    /// Jumps if both debug flags are set.
    #[sopp(op = 0x1a, gfx = "..=10")] #[sopp(op = 0x2a, gfx = "11")] #[flags(Terminator, Branch, !UnmodeledSideEffects)]
    #[sched(Branch)]
    SCbranchCdbgsysAndUser { target: BranchOffset },

    // Calls and returns

    /// Enters the trap handler with a trap number.
    #[sopp(op = 0x12, gfx = "..=10")] #[sopp(op = 0x10, gfx = "11..")] #[flags(Trap)]
    STrap { imm: Count },
    /// Ends the wave and frees its resources.
    #[sopp(op = 0x1, gfx = "..=10")] #[sopp(op = 0x30, gfx = "11..")] #[flags(Return, Barrier, Terminator)]
    SEndpgm { imm: ExitCode },
    /// Ends a wave whose state has been saved for a context switch.
    #[sopp(op = 0x1b, gfx = "8..=10")] #[sopp(op = 0x31, gfx = "11..")]
    #[flags(Return, Barrier, Terminator, !UnmodeledSideEffects)]
    SEndpgmSaved,
    /// Leaves the ordered section of a pixel shader and ends the wave.
    #[sopp(op = 0x1e, gfx = "9,10")] #[sopp(op = 0x32, gfx = "11")]
    #[flags(Return, Barrier, Terminator, !UnmodeledSideEffects)]
    SEndpgmOrderedPsDone,
    /// Pads the end of the code for tools and prefetch; running it faults.
    #[sopp(op = 0x1f, gfx = "10..")] #[flags(Return, Barrier, Terminator, !UnmodeledSideEffects)] #[flow(flow::faults)]
    SCodeEnd,

    // Waits

    /// Idles for one cycle more than its operand says.
    #[sopp(op = 0x0)]
    SNop { imm: Count },
    /// Stalls until the memory and export counters fall to the given levels.
    #[sopp(op = 0xc, gfx = "..=10")] #[sopp(op = 0x9, gfx = "11..")]
    SWaitcnt { counters: Waitcnt },
    /// Stalls until no more than the given number of ray intersections are pending.
    #[sopp(op = 0x43, gfx = "12")]
    SWaitBvhcnt { imm: Simm16 },
    /// Stalls until no more than the given number of LDS operations are pending.
    #[sopp(op = 0x46, gfx = "12")]
    SWaitDscnt { imm: Simm16 },
    /// Stalls until no more than the given number of exports are pending.
    #[sopp(op = 0x44, gfx = "12")]
    SWaitExpcnt { imm: Simm16 },
    /// Stalls until no more than the given number of scalar loads and messages are pending.
    #[sopp(op = 0x47, gfx = "12")]
    SWaitKmcnt { imm: Simm16 },
    /// Stalls until no more than the given number of vector memory loads are pending.
    #[sopp(op = 0x40, gfx = "12")]
    SWaitLoadcnt { imm: Simm16 },
    /// Stalls until no more than the given number of image samples are pending.
    #[sopp(op = 0x42, gfx = "12")]
    SWaitSamplecnt { imm: Simm16 },
    /// Stalls until no more than the given number of vector memory stores are pending.
    #[sopp(op = 0x41, gfx = "12")]
    SWaitStorecnt { imm: Simm16 },
    /// Waits on the counts of vector memory loads and LDS operations together.
    #[sopp(op = 0x48, gfx = "12")]
    SWaitLoadcntDscnt { imm: Simm16 },
    /// Waits on the counts of vector memory stores and LDS operations together.
    #[sopp(op = 0x49, gfx = "12")]
    SWaitStorecntDscnt { imm: Simm16 },
    /// Stalls until the chosen ALU dependency counters fall to the given levels.
    #[sopp(op = 0x23, gfx = "10")] #[sopp(op = 0x8, gfx = "11..")] #[rename("s_wait_alu", gfx = "12")]
    #[flags(!UnmodeledSideEffects)]
    SWaitcntDepctr { counters: DepCtr },
    /// Stalls until all of the wave's outstanding work has finished.
    #[sopp(op = 0x22, gfx = "10")] #[sopp(op = 0xa, gfx = "11..")] #[flags(!UnmodeledSideEffects)]
    SWaitIdle,
    /// Stalls until an event, such as the wave's turn to export.
    #[sopp(op = 0xb, gfx = "11..")]
    SWaitEvent { imm: Simm16 },
    /// Tells the scheduler which earlier ALU results the coming instructions depend on.
    #[sopp(op = 0x7, gfx = "11..")] #[flags(!UnmodeledSideEffects)]
    SDelayAlu { imm: DelayAlu },

    // Barriers

    /// Stalls until every wave of the workgroup has got here.
    #[sopp(op = 0xa, gfx = "..=10")] #[sopp(op = 0x3d, gfx = "11")] #[flags(Convergent)] #[sched(Barrier)]
    SBarrier,
    /// Stalls until every member has signalled the barrier.
    #[sopp(op = 0x14, gfx = "12")] #[flags(Convergent)] #[sched(Barrier)]
    SBarrierWait { imm: Count },
    /// Withdraws the wave from the named barrier that it joined.
    #[sopp(op = 0x15, gfx = "12")] #[flags(Convergent)] #[defs(SCC)] #[sched(Barrier)]
    SBarrierLeave,

    // Wave control

    /// Suspends the wave for about 64 cycles times a constant.
    #[sopp(op = 0xe, gfx = "..=10")] #[sopp(op = 0x3, gfx = "11..")]
    SSleep { imm: Count },
    /// Ends the sleep of the workgroup's other waves early.
    #[sopp(op = 0x3, gfx = "8..=10")] #[sopp(op = 0x34, gfx = "11..")] #[flags(MayLoad, MayStore)]
    SWakeup,
    /// Sets the wave's scheduling priority, from 0 up to 3.
    #[sopp(op = 0xf, gfx = "..=10")] #[sopp(op = 0x35, gfx = "11..")]
    SSetprio { imm: Count },
    /// Halts the wave, or clears its halt flag.
    #[sopp(op = 0xd, gfx = "..=10")] #[sopp(op = 0x2, gfx = "11..")]
    SSethalt { imm: Count },
    /// Kills the wave if the constant's low bit is set; meant for debugging.
    #[sopp(op = 0xb, gfx = "..=10")] #[sopp(op = 0x1, gfx = "11..")]
    SSetkill { imm: Count },
    /// Keeps the following instructions of one kind together, with no other wave's between.
    #[sopp(op = 0x21, gfx = "10")] #[sopp(op = 0x5, gfx = "11..")] #[flags(!UnmodeledSideEffects)]
    SClause { imm: Simm16 },
    /// Chooses how far ahead instructions are fetched.
    #[sopp(op = 0x20, gfx = "10")] #[sopp(op = 0x4, gfx = "11")] #[rename("s_set_inst_prefetch_distance", gfx = "11")]
    #[flags(!UnmodeledSideEffects)]
    SInstPrefetch { imm: Simm16 },
    /// Discards the contents of the first-level instruction cache.
    #[sopp(op = 0x13, gfx = "..=10")] #[sopp(op = 0x3c, gfx = "11..")]
    SIcacheInv,

    // Hardware registers

    /// Sets the float rounding fields of MODE from a constant.
    #[sopp(op = 0x24, gfx = "10")] #[sopp(op = 0x11, gfx = "11..")] #[flags(!UnmodeledSideEffects)] #[uses(MODE)]
    #[defs(MODE)]
    SRoundMode { imm: Simm16 },
    /// Sets the denormal handling fields of MODE from a constant.
    #[sopp(op = 0x25, gfx = "10")] #[sopp(op = 0x12, gfx = "11..")] #[flags(!UnmodeledSideEffects)] #[uses(MODE)]
    #[defs(MODE)]
    SDenormMode { imm: Count },

    // Messages and tracing

    /// Sends a message to the hardware outside the shader, with any payload in M0.
    #[sopp(op = 0x10, gfx = "..=10")] #[sopp(op = 0x36, gfx = "11..")] #[uses(EXEC, M0)]
    SSendmsg { message: SendMsg },
    /// Sends a message, then halts the wave.
    #[sopp(op = 0x11, gfx = "..=10")] #[sopp(op = 0x37, gfx = "11..")] #[uses(EXEC, M0)]
    SSendmsghalt { message: SendMsg },
    /// Writes M0 to the thread trace.
    #[sopp(op = 0x16, gfx = "..=10")] #[sopp(op = 0x3a, gfx = "11..")] #[uses(M0)]
    STtracedata,
    /// Writes a constant to the thread trace.
    #[sopp(op = 0x28, gfx = "10")] #[sopp(op = 0x3b, gfx = "11..")]
    STtracedataImm { imm: Simm16 },
    /// Raises the numbered performance counter by one.
    #[sopp(op = 0x14, gfx = "..=10")] #[sopp(op = 0x38, gfx = "11..")]
    SIncperflevel { imm: Count },
    /// Lowers the numbered performance counter by one.
    #[sopp(op = 0x15, gfx = "..=10")] #[sopp(op = 0x39, gfx = "11..")]
    SDecperflevel { imm: Count },
}
