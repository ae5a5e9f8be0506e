//! Loads, stores and cache control.
//!
//! Release 6 drops the partial and indexed accesses, and moves the rarer others to layouts with shorter offsets.

use crate::define::*;

/// Loads and stores.
#[isa_core::isa(Mips)]
#[sched(Load)]
#[rustfmt::skip]
#[non_exhaustive]
pub enum Memory {
    // Loads

    /// Loads a byte, and sign-extends it.
    #[load(op = 0x20)]
    Lb(Access<Gpr>),
    /// Loads a byte, and zero-extends it.
    #[load(op = 0x24)]
    Lbu(Access<Gpr>),
    /// Loads 16 bits, and sign-extends them.
    #[load(op = 0x21)]
    Lh(Access<Gpr>),
    /// Loads 16 bits, and zero-extends them.
    #[load(op = 0x25)]
    Lhu(Access<Gpr>),
    /// Loads a word, and sign-extends it.
    #[load(op = 0x23)]
    Lw(Access<Gpr>),
    /// Loads a word, and zero-extends it.
    #[load(op = 0x27)] #[only(r = "Gp64")]
    Lwu(Access<Gpr>),
    /// Loads all 64 bits.
    #[load(op = 0x37)] #[only(r = "Gp64")]
    Ld(Access<Gpr>),
    /// Loads a word near the instruction, and sign-extends it.
    #[pc_word(op = 1, r = "6")] #[flags(MayLoad)]
    Lwpc(PcRelative<PcOffset<4>>),
    /// Loads a word near the instruction, and zero-extends it.
    #[pc_word(op = 2, r = "6")] #[only(r = "Gp64")] #[flags(MayLoad)]
    Lwupc(PcRelative<PcOffset<4>>),
    /// Loads a doubleword near the instruction.
    #[pc_double(op = 6, r = "6")] #[only(r = "Gp64")] #[flags(MayLoad)]
    Ldpc(PcRelative<PcOffset<8>>),

    // Stores

    /// Stores the low 8 bits.
    #[store(op = 0x28)] #[sched(Store)]
    Sb(Access<Gpr>),
    /// Stores the low 16 bits.
    #[store(op = 0x29)] #[sched(Store)]
    Sh(Access<Gpr>),
    /// Stores the low 32 bits.
    #[store(op = 0x2b)] #[sched(Store)]
    Sw(Access<Gpr>),
    /// Stores all 64 bits.
    #[store(op = 0x3f)] #[only(r = "Gp64")] #[sched(Store)]
    Sd(Access<Gpr>),

    // The two parts of an unaligned value, on either side of an aligned boundary

    /// Loads the high part of a word, and keeps the rest.
    #[load(op = 0x22, r = "..=5")] #[tied(rt)]
    Lwl(Access<Gpr>),
    /// Loads the low part of a word, and keeps the rest.
    #[load(op = 0x26, r = "..=5")] #[tied(rt)]
    Lwr(Access<Gpr>),
    /// Loads the high part of a doubleword, and keeps the rest.
    #[load(op = 0x1a, r = "..=5")] #[only(r = "Gp64")] #[tied(rt)]
    Ldl(Access<Gpr>),
    /// Loads the low part of a doubleword, and keeps the rest.
    #[load(op = 0x1b, r = "..=5")] #[only(r = "Gp64")] #[tied(rt)]
    Ldr(Access<Gpr>),
    /// Stores the high part of a word.
    #[store(op = 0x2a, r = "..=5")] #[sched(Store)]
    Swl(Access<Gpr>),
    /// Stores the low part of a word.
    #[store(op = 0x2e, r = "..=5")] #[sched(Store)]
    Swr(Access<Gpr>),
    /// Stores the high part of a doubleword.
    #[store(op = 0x2c, r = "..=5")] #[only(r = "Gp64")] #[sched(Store)]
    Sdl(Access<Gpr>),
    /// Stores the low part of a doubleword.
    #[store(op = 0x2d, r = "..=5")] #[only(r = "Gp64")] #[sched(Store)]
    Sdr(Access<Gpr>),

    // Atomic sequences

    /// Loads a word, and watches its address for `sc`.
    #[load(op = 0x30, r = "..=5")] #[near(op = 0x36, r = "6")] #[outputs(rt)] #[flags(MayLoad, UnmodeledSideEffects)]
    Ll(Access<Gpr>),
    /// Loads a doubleword, and watches its address for `scd`.
    #[load(op = 0x34, r = "..=5")] #[near(op = 0x37, r = "6")] #[only(r = "Gp64")] #[outputs(rt)]
    #[flags(MayLoad, UnmodeledSideEffects)]
    Lld(Access<Gpr>),
    /// Stores a word if nothing came between it and `ll`. `rt` becomes 1 if so, and 0 if not.
    #[store(op = 0x38, r = "..=5")] #[near(op = 0x26, r = "6")] #[tied(rt)] #[flags(MayStore, UnmodeledSideEffects)]
    Sc(Access<Gpr>),
    /// Stores a doubleword if nothing came between it and `lld`. `rt` becomes 1 if so, and 0 if not.
    #[store(op = 0x3c, r = "..=5")] #[near(op = 0x27, r = "6")] #[only(r = "Gp64")] #[tied(rt)]
    #[flags(MayStore, UnmodeledSideEffects)] #[sched(Store, r = "..=5")]
    Scd(Access<Gpr>),
    /// Loads two words at once, and watches their address for `scwp`.
    #[atomic_pair(op = 0x36, r = "6")] #[outputs(rt, rd)] #[flags(MayLoad)]
    Llwp(PairAccess),
    /// Loads two doublewords at once, and watches their address for `scdp`.
    #[atomic_pair(op = 0x37, r = "6")] #[only(r = "Gp64")] #[outputs(rt, rd)] #[flags(MayLoad)]
    Lldp(PairAccess),
    /// Stores two words if nothing came between it and `llwp`. `rt` becomes 1 if so, and 0 if not.
    #[atomic_pair(op = 0x26, r = "6")] #[tied(rt)] #[flags(MayStore)]
    Scwp(PairAccess),
    /// Stores two doublewords if nothing came between it and `lldp`. `rt` becomes 1 if so, and 0 if not.
    #[atomic_pair(op = 0x27, r = "6")] #[only(r = "Gp64")] #[tied(rt)] #[flags(MayStore)]
    Scdp(PairAccess),

    // Floating-point registers

    /// Loads a single-precision value.
    #[load(op = 0x31)] #[alias("l.s")] #[sched(FloatLoad)]
    Lwc1(Access<Fpr>),
    /// Loads a double-precision value.
    #[load(op = 0x35)] #[alias("l.d")] #[sched(FloatLoad)] #[fact(Double)]
    Ldc1(Access<Fpr>),
    /// Stores a single-precision value.
    #[store(op = 0x39)] #[alias("s.s")] #[sched(FloatStore)]
    Swc1(Access<Fpr>),
    /// Stores a double-precision value.
    #[store(op = 0x3d)] #[alias("s.d")] #[sched(FloatStore)] #[fact(Double)]
    Sdc1(Access<Fpr>),
    /// Loads a single-precision value from the sum of two registers.
    #[indexed_load(op = 0x00, r = "..=5")] #[sched(FloatLoad)]
    Lwxc1(IndexedAccess),
    /// Loads a double-precision value from the sum of two registers.
    #[indexed_load(op = 0x01, r = "..=5")] #[sched(FloatLoad)] #[fact(Double)]
    Ldxc1(IndexedAccess),
    /// Loads as `ldxc1`, with the address rounded down to a multiple of 8.
    #[indexed_load(op = 0x05, r = "..=5")] #[sched(FloatLoad)]
    Luxc1(IndexedAccess),
    /// Stores a single-precision value at the sum of two registers.
    #[indexed_store(op = 0x08, r = "..=5")] #[sched(FloatStore)]
    Swxc1(IndexedAccess),
    /// Stores a double-precision value at the sum of two registers.
    #[indexed_store(op = 0x09, r = "..=5")] #[sched(FloatStore)] #[fact(Double)]
    Sdxc1(IndexedAccess),
    /// Stores as `sdxc1`, with the address rounded down to a multiple of 8.
    #[indexed_store(op = 0x0d, r = "..=5")] #[sched(FloatStore)]
    Suxc1(IndexedAccess),

    // Coprocessor 2

    /// Loads a word into the coprocessor.
    #[load(op = 0x32, r = "..=5")] #[cop2_access(op = 0x0a, r = "6")] #[outputs(rt)] #[flags(MayLoad)]
    Lwc2(Access<Cop2>),
    /// Loads a doubleword into the coprocessor.
    #[load(op = 0x36, r = "..=5")] #[cop2_access(op = 0x0e, r = "6")] #[outputs(rt)] #[flags(MayLoad)]
    Ldc2(Access<Cop2>),
    /// Stores a word from the coprocessor.
    #[store(op = 0x3a, r = "..=5")] #[cop2_access(op = 0x0b, r = "6")] #[flags(MayStore)] #[sched(Store)]
    Swc2(Access<Cop2>),
    /// Stores a doubleword from the coprocessor.
    #[store(op = 0x3e, r = "..=5")] #[cop2_access(op = 0x0f, r = "6")] #[flags(MayStore)] #[sched(Store)]
    Sdc2(Access<Cop2>),

    // Caches

    /// Announces an access, of the kind that the number in `rt` tells. It never faults.
    #[store(op = 0x33, r = "..=5")] #[near(op = 0x35, r = "6")] #[flags(!MayStore, UnmodeledSideEffects)]
    #[sched(Store)]
    Pref(Access<Uimm5>),
    /// Acts on a cache line. The number in `rt` picks the cache and the action.
    #[store(op = 0x2f, r = "..=5")] #[near(op = 0x25, r = "6")] #[flags(!MayStore, UnmodeledSideEffects, Privileged)]
    #[sched(Cache)]
    Cache(Access<Uimm5>),
    /// Makes the code that was written to a cache line visible to instruction fetch.
    #[regimm(op = 0x1f)] #[flags(UnmodeledSideEffects)] #[syntax("{offset}({base})")]
    #[alias("synci ({base})", offset = 0)] #[sched(Store)]
    Synci { offset: Offset, base: Gpr },
}
