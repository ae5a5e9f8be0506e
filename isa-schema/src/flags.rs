//! The properties that every instruction set shares.

bitflags::bitflags! {
    /// What a compiler may assume about an instruction. The names are those of LLVM's `MCID` flags.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u64 {
        /// Has no encoding, and must be expanded first.
        const Pseudo = 1 << 0;
        /// Stands for no machine code at all.
        const Meta = 1 << 1;
        /// Leaves the function.
        const Return = 1 << 2;
        /// Calls a function and expects to come back.
        const Call = 1 << 3;
        /// Control never reaches the next instruction.
        const Barrier = 1 << 4;
        /// Belongs at the end of a basic block.
        const Terminator = 1 << 5;
        /// May jump.
        const Branch = 1 << 6;
        /// Jumps to an address that a register holds.
        const IndirectBranch = 1 << 7;
        /// Compares two values.
        const Compare = 1 << 8;
        /// Can put a constant in a register.
        const MoveImm = 1 << 9;
        /// Copies one register to another.
        const MoveReg = 1 << 10;
        /// Moves bits unchanged between register files.
        const Bitcast = 1 << 11;
        /// Picks one of two values.
        const Select = 1 << 12;
        /// The next instruction runs before the jump takes effect.
        const DelaySlot = 1 << 13;
        /// A load that another instruction can absorb.
        const FoldableAsLoad = 1 << 14;
        /// May read memory.
        const MayLoad = 1 << 15;
        /// May write memory.
        const MayStore = 1 << 16;
        /// May raise a floating-point exception.
        const MayRaiseFPException = 1 << 17;
        /// Can be made conditional.
        const Predicable = 1 << 18;
        /// Must not be copied.
        const NotDuplicable = 1 << 19;
        /// Does something that its operands and other flags don't tell.
        const UnmodeledSideEffects = 1 << 20;
        /// Its first two sources can trade places, perhaps under another opcode.
        const Commutable = 1 << 21;
        /// Has a relative whose result is not tied to a source.
        const ConvertibleTo3Addr = 1 << 22;
        /// Can be computed again instead of being kept.
        const Rematerializable = 1 << 23;
        /// Costs no more than a copy.
        const CheapAsAMove = 1 << 24;
        /// Depends on which threads run it together.
        const Convergent = 1 << 25;
        /// An integer addition.
        const Add = 1 << 26;
        /// Raises a trap.
        const Trap = 1 << 27;
        /// Takes any number of operands.
        const Variadic = 1 << 28;
        /// A pseudo that is to be expanded before registers are allocated, since it needs temporaries or branches.
        const UsesCustomInserter = 1 << 29;
        /// A pseudo whose operands may need adjusting once it has been selected.
        const HasPostISelHook = 1 << 30;
        /// A pseudo whose sources obey more rules than their classes tell, so they cannot be renamed freely.
        const ExtraSrcRegAllocReq = 1 << 31;
    }
}
