//! Branches, waits, messages and the rest of program control, in the [`sopp`] format.

use super::flow;
use crate::define::*;

/// An operation that steers the wave, and has no register operand.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::scalar::Wave))]
#[flags(UnmodeledSideEffects)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Sopp {
    // Register indexing
    #[group(only(gfx = "VgprIndexMode"), uses(MODE), defs(MODE))]

    /// Ends indexing of vector registers.
    #[sopp(op = 28)]
    #[does(MODE &= !Wave::INDEXING)]
    SSetGprIdxOff,
    /// Changes which vector operands are indexed.
    #[sopp(op = 29)] #[flags(!UnmodeledSideEffects)] #[uses(M0)] #[defs(M0)]
    #[does(M0 = M0 & !0xf000 | mode << 12)]
    SSetGprIdxMode { mode: GprIndexMode },

    // Branches
    #[group(flags(Terminator, Branch, !UnmodeledSideEffects), sched(Branch))]

    /// Jumps by a signed count of words from the next instruction.
    #[sopp(op = 2, gfx = "..=10")] #[sopp(op = 32, gfx = "11..")] #[flags(Barrier)]
    #[does(PC = target)]
    SBranch { target: BranchOffset },
    /// Jumps if SCC is clear.
    #[sopp(op = 4, gfx = "..=10")] #[sopp(op = 33, gfx = "11..")] #[uses(SCC)]
    #[does(if !SCC { PC = target })]
    SCbranchScc0 { target: BranchOffset },
    /// Jumps if SCC is set.
    #[sopp(op = 5, gfx = "..=10")] #[sopp(op = 34, gfx = "11..")] #[uses(SCC)]
    #[does(if SCC { PC = target })]
    SCbranchScc1 { target: BranchOffset },
    /// Jumps if no bit of VCC is set.
    #[sopp(op = 6, gfx = "..=10")] #[sopp(op = 35, gfx = "11..")] #[uses(VCC)]
    #[does(if VCC == 0 { PC = target })]
    SCbranchVccz { target: BranchOffset },
    /// Jumps if any bit of VCC is set.
    #[sopp(op = 7, gfx = "..=10")] #[sopp(op = 36, gfx = "11..")] #[uses(VCC)]
    #[does(if VCC != 0 { PC = target })]
    SCbranchVccnz { target: BranchOffset },
    /// Jumps if no lane is active.
    #[sopp(op = 8, gfx = "..=10")] #[sopp(op = 37, gfx = "11..")] #[uses(EXEC)]
    #[does(if EXEC == 0 { PC = target })]
    SCbranchExecz { target: BranchOffset },
    /// Jumps if any lane is active.
    #[sopp(op = 9, gfx = "..=10")] #[sopp(op = 38, gfx = "11..")] #[uses(EXEC)]
    #[does(if EXEC != 0 { PC = target })]
    SCbranchExecnz { target: BranchOffset },
    /// Jumps if the system's debug flag is set.
    #[sopp(op = 23, gfx = "..=10")] #[sopp(op = 39, gfx = "11")]
    #[does({})]
    SCbranchCdbgsys { target: BranchOffset },
    /// Jumps if the user's debug flag is set.
    #[sopp(op = 24, gfx = "..=10")] #[sopp(op = 40, gfx = "11")]
    #[does({})]
    SCbranchCdbguser { target: BranchOffset },
    /// Jumps if either debug flag is set.
    #[sopp(op = 25, gfx = "..=10")] #[sopp(op = 41, gfx = "11")]
    #[does({})]
    SCbranchCdbgsysOrUser { target: BranchOffset },
    /// Jumps if both debug flags are set.
    #[sopp(op = 26, gfx = "..=10")] #[sopp(op = 42, gfx = "11")]
    #[does({})]
    SCbranchCdbgsysAndUser { target: BranchOffset },

    // Calls and returns
    #[group()]

    /// Enters the trap handler with a trap number.
    #[sopp(op = 18, gfx = "..=10")] #[sopp(op = 16, gfx = "11..")] #[flags(Trap)]
    STrap { imm: Count },
    /// Ends the wave and frees its resources.
    #[sopp(op = 1, gfx = "..=10")] #[sopp(op = 48, gfx = "11..")] #[flags(Return, Barrier, Terminator)]
    #[does(self.end())]
    SEndpgm { imm: ExitCode },
    /// Ends a wave whose state has been saved for a context switch.
    #[sopp(op = 27, gfx = "8..=10")] #[sopp(op = 49, gfx = "11..")]
    #[flags(Return, Barrier, Terminator, !UnmodeledSideEffects)]
    #[does(self.end())]
    SEndpgmSaved,
    /// Leaves the ordered section of a pixel shader and ends the wave.
    #[sopp(op = 30, gfx = "9,10")] #[sopp(op = 50, gfx = "11")]
    #[flags(Return, Barrier, Terminator, !UnmodeledSideEffects)]
    #[does(self.end())]
    SEndpgmOrderedPsDone,
    /// Pads the end of the code for tools and prefetch; running it faults.
    #[sopp(op = 31, gfx = "10..")] #[flags(Return, Barrier, Terminator, !UnmodeledSideEffects)] #[flow(flow::faults)]
    #[does(return Err(Fault::Trap("the wave has run past the end of its code")))]
    SCodeEnd,

    // Waits

    /// Idles for one cycle more than its operand says.
    #[sopp(op = 0)]
    #[does({})]
    SNop { imm: Count },
    /// Stalls until the memory and export counters fall to the given levels.
    #[sopp(op = 12, gfx = "..=10")] #[sopp(op = 9, gfx = "11..=12.0")]
    #[does({})]
    SWaitcnt { counters: Waitcnt },
    /// Stalls until no more than the given number of ray intersections are pending.
    #[sopp(op = 67, gfx = "12.0")]
    #[does({})]
    SWaitBvhcnt { imm: Simm16 },
    /// Stalls until no more than the given number of LDS operations are pending.
    #[sopp(op = 70, gfx = "12")]
    #[does({})]
    SWaitDscnt { imm: Simm16 },
    /// Stalls until no more than the given number of exports are pending.
    #[sopp(op = 68, gfx = "12.0")]
    #[does({})]
    SWaitExpcnt { imm: Simm16 },
    /// Stalls until no more than the given number of scalar loads and messages are pending.
    #[sopp(op = 71, gfx = "12")]
    #[does({})]
    SWaitKmcnt { imm: Simm16 },
    /// Stalls until no more than the given number of vector memory loads are pending.
    #[sopp(op = 64, gfx = "12")]
    #[does({})]
    SWaitLoadcnt { imm: Simm16 },
    /// Stalls until no more than the given number of image samples are pending.
    #[sopp(op = 66, gfx = "12.0")]
    #[does({})]
    SWaitSamplecnt { imm: Simm16 },
    /// Stalls until no more than the given number of vector memory stores are pending.
    #[sopp(op = 65, gfx = "12")]
    #[does({})]
    SWaitStorecnt { imm: Simm16 },
    /// Waits on the counts of vector memory loads and LDS operations together.
    #[sopp(op = 72, gfx = "12")]
    #[does({})]
    SWaitLoadcntDscnt { imm: Simm16 },
    /// Waits on the counts of vector memory stores and LDS operations together.
    #[sopp(op = 73, gfx = "12")]
    #[does({})]
    SWaitStorecntDscnt { imm: Simm16 },
    /// Stalls until no more than the given number of accesses still wait for their addresses to be translated.
    #[sopp(op = 69, gfx = "12.5")]
    #[does({})]
    SWaitXcnt { imm: Simm16 },
    /// Stalls until no more than the given number of asynchronous copies to or from LDS are pending.
    #[sopp(op = 74, gfx = "12.5")] #[flags(MayLoad, MayStore)]
    #[does({})]
    SWaitAsynccnt { imm: Simm16 },
    /// Stalls until no more than the given number of copies of tensors are pending.
    #[sopp(op = 75, gfx = "12.5")] #[flags(MayLoad, MayStore)]
    #[does({})]
    SWaitTensorcnt { imm: Simm16 },
    /// Stalls until the chosen ALU dependency counters fall to the given levels.
    #[sopp(op = 35, gfx = "10")] #[sopp(op = 8, gfx = "11..")]
    #[rename("s_wait_alu", gfx = "12")] #[flags(!UnmodeledSideEffects)]
    #[does({})]
    SWaitcntDepctr { counters: DepCtr },
    /// Stalls until all of the wave's outstanding work has finished.
    #[sopp(op = 34, gfx = "10")] #[sopp(op = 10, gfx = "11..")] #[flags(!UnmodeledSideEffects)]
    #[does({})]
    SWaitIdle,
    /// Stalls until an event, such as the wave's turn to export.
    #[sopp(op = 11, gfx = "11..=12.0")]
    #[does({})]
    SWaitEvent { imm: Simm16 },
    /// Tells the scheduler which earlier ALU results the coming instructions depend on.
    #[sopp(op = 7, gfx = "11..")] #[flags(!UnmodeledSideEffects)]
    #[does({})]
    SDelayAlu { imm: DelayAlu },

    // Barriers
    #[group(flags(Convergent), sched(Barrier))]

    /// Stalls until every wave of the workgroup has got here.
    #[sopp(op = 10, gfx = "..=10")] #[sopp(op = 61, gfx = "11")]
    #[does(self.signal(-1, 0)?; self.wait(-1)?)]
    SBarrier,
    /// Stalls until every member has signalled the barrier.
    #[sopp(op = 20, gfx = "12")]
    #[does(self.wait((imm as i16).into())?)]
    SBarrierWait { imm: Count },
    /// Withdraws the wave from the named barrier that it joined.
    #[sopp(op = 21, gfx = "12")] #[defs(SCC)] #[fact(Request::Message)]
    #[does(SCC = self.leave_barrier())]
    SBarrierLeave,

    // Wave control
    #[group()]

    /// Suspends the wave for about 64 cycles times a constant.
    #[sopp(op = 14, gfx = "..=10")] #[sopp(op = 3, gfx = "11..")]
    #[does({})]
    SSleep { imm: Count },
    /// Suspends the wave until memory that it monitors is written, or the time is up.
    #[sopp(op = 4, gfx = "12.5")]
    #[does({})]
    SMonitorSleep { imm: Count },
    /// Ends the sleep of the workgroup's other waves early.
    #[sopp(op = 3, gfx = "8..=10")] #[sopp(op = 52, gfx = "11..")] #[flags(MayLoad, MayStore)]
    #[does({})]
    SWakeup,
    /// Sets the wave's scheduling priority, from 0 up to 3.
    #[sopp(op = 15, gfx = "..=10")] #[sopp(op = 53, gfx = "11..")] #[fact(Special::SetState)]
    #[does({})]
    SSetprio { imm: Count },
    /// Sets the wave's scheduling priority, and raises that of the workgroup's other waves.
    #[sopp(op = 62, gfx = "12.5")]
    #[does({})]
    SSetprioIncWg { imm: Count },
    /// Halts the wave, or clears its halt flag.
    #[sopp(op = 13, gfx = "..=10")] #[sopp(op = 2, gfx = "11..")] #[fact(Special::SetState)]
    #[does(if imm & 1 != 0 { return Err(Fault::Trap("the wave halts, and nothing would wake it")) })]
    SSethalt { imm: Count },
    /// Kills the wave if the constant's low bit is set; meant for debugging.
    #[sopp(op = 11, gfx = "..=10")] #[sopp(op = 1, gfx = "11..=12.0")]
    #[does(if imm & 1 != 0 { self.end() })]
    SSetkill { imm: Count },
    /// Keeps the following instructions of one kind together, with no other wave's between.
    #[sopp(op = 33, gfx = "10")] #[sopp(op = 5, gfx = "11..")] #[flags(!UnmodeledSideEffects)]
    #[does({})]
    SClause { imm: Simm16 },
    /// Chooses how far ahead instructions are fetched.
    #[sopp(op = 32, gfx = "10")] #[sopp(op = 4, gfx = "11")]
    #[rename("s_set_inst_prefetch_distance", gfx = "11")] #[flags(!UnmodeledSideEffects)]
    #[does({})]
    SInstPrefetch { imm: Simm16 },
    /// Discards the contents of the first-level instruction cache.
    #[sopp(op = 19, gfx = "..=10")] #[sopp(op = 60, gfx = "11..")]
    #[does({})]
    SIcacheInv,

    // Hardware registers
    #[group(flags(!UnmodeledSideEffects), uses(MODE), defs(MODE))]

    /// Sets the float rounding fields of MODE from a constant.
    #[sopp(op = 36, gfx = "10")] #[sopp(op = 17, gfx = "11..")]
    #[does(MODE = MODE & !0xf | imm as u32 & 0xf)]
    SRoundMode { imm: Simm16 },
    /// Sets the denormal handling fields of MODE from a constant.
    #[sopp(op = 37, gfx = "10")] #[sopp(op = 18, gfx = "11..")] #[fact(Special::DenormMode)]
    #[does(MODE = MODE & !0xf0 | imm << 4 & 0xf0)]
    SDenormMode { imm: Count },
    /// Sets the upper two bits of the numbers of vector registers, for three sources and the result.
    #[sopp(op = 6, gfx = "12.5")] #[flags(UnmodeledSideEffects)] #[uses(!MODE)]
    #[does(self.set_vgpr_msb(imm))]
    SSetVgprMsb { imm: Count },

    // Messages and tracing
    #[group()]

    /// Sends a message to the hardware outside the shader, with any payload in M0.
    #[sopp(op = 16, gfx = "..=10")] #[sopp(op = 54, gfx = "11..")] #[uses(EXEC, M0)] #[fact(Request::Message)]
    #[does(self.send(message)?)]
    SSendmsg { message: SendMsg },
    /// Sends a message, then halts the wave.
    #[sopp(op = 17, gfx = "..=10")] #[sopp(op = 55, gfx = "11..")] #[uses(EXEC, M0)] #[fact(Request::Message)]
    SSendmsghalt { message: SendMsg },
    /// Writes M0 to the thread trace.
    #[sopp(op = 22, gfx = "..=10")] #[sopp(op = 58, gfx = "11..")] #[uses(M0)]
    #[does({})]
    STtracedata,
    /// Writes a constant to the thread trace.
    #[sopp(op = 40, gfx = "10")] #[sopp(op = 59, gfx = "11..")]
    #[does({})]
    STtracedataImm { imm: Simm16 },
    /// Raises the numbered performance counter by one.
    #[sopp(op = 20, gfx = "..=10")] #[sopp(op = 56, gfx = "11..")]
    #[does({})]
    SIncperflevel { imm: Count },
    /// Lowers the numbered performance counter by one.
    #[sopp(op = 21, gfx = "..=10")] #[sopp(op = 57, gfx = "11..")]
    #[does({})]
    SDecperflevel { imm: Count },
}
