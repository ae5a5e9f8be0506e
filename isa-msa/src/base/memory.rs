//! Loads, stores and cache control.
//!
//! Release 6 drops the partial and indexed accesses, and moves the rarer others to layouts with shorter offsets.

use crate::define::*;

/// Loads and stores.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[sched(Load)]
#[rustfmt::skip]
#[non_exhaustive]
pub enum Memory {
    // Loads

    /// Loads a byte, and sign-extends it.
    #[load(op = 0x20)]
    #[does(i8, rt = MEM)]
    Lb(Access<Gpr>),
    /// Loads a byte, and zero-extends it.
    #[load(op = 0x24)]
    #[does(u8, rt = MEM)]
    Lbu(Access<Gpr>),
    /// Loads 16 bits, and sign-extends them.
    #[load(op = 0x21)]
    #[does(i16, rt = MEM)]
    Lh(Access<Gpr>),
    /// Loads 16 bits, and zero-extends them.
    #[load(op = 0x25)]
    #[does(u16, rt = MEM)]
    Lhu(Access<Gpr>),
    /// Loads a word, and sign-extends it.
    #[load(op = 0x23)]
    #[does(i32, rt = MEM)]
    Lw(Access<Gpr>),
    /// Loads a word, and zero-extends it.
    #[load(op = 0x27)] #[only(r = "Gp64")]
    #[does(MEM: u32, rt = MEM.into())]
    Lwu(Access<Gpr>),
    /// Loads all 64 bits.
    #[load(op = 0x37)] #[only(r = "Gp64")]
    #[does(rt = MEM)]
    Ld(Access<Gpr>),
    /// Loads a word near the instruction, and sign-extends it.
    #[pc_word(op = 1, r = "6")] #[flags(MayLoad)]
    #[does(i32, rt = MEM)]
    Lwpc(PcRelative<PcOffset<4>>),
    /// Loads a word near the instruction, and zero-extends it.
    #[pc_word(op = 2, r = "6")] #[only(r = "Gp64")] #[flags(MayLoad)]
    #[does(MEM: u32, rt = MEM.into())]
    Lwupc(PcRelative<PcOffset<4>>),
    /// Loads a doubleword near the instruction.
    #[pc_double(op = 6, r = "6")] #[only(r = "Gp64")] #[flags(MayLoad)]
    #[does(rt = MEM)]
    Ldpc(PcRelative<PcOffset<8>>),

    // Stores

    /// Stores the low 8 bits.
    #[store(op = 0x28)] #[sched(Store)]
    #[does(u8, MEM = rt)]
    Sb(Access<Gpr>),
    /// Stores the low 16 bits.
    #[store(op = 0x29)] #[sched(Store)]
    #[does(u16, MEM = rt)]
    Sh(Access<Gpr>),
    /// Stores the low 32 bits.
    #[store(op = 0x2b)] #[sched(Store)]
    #[does(u32, MEM = rt)]
    Sw(Access<Gpr>),
    /// Stores all 64 bits.
    #[store(op = 0x3f)] #[only(r = "Gp64")] #[sched(Store)]
    #[does(MEM = rt)]
    Sd(Access<Gpr>),

    // The two parts of an unaligned value, on either side of an aligned boundary

    /// Loads the high part of a word, and keeps the rest.
    #[load(op = 0x22, r = "..=5")] #[tied(rt)]
    #[does(u32, rt = self.load_left(ADDRESS, rt)?)]
    Lwl(Access<Gpr>),
    /// Loads the low part of a word, and keeps the rest.
    #[load(op = 0x26, r = "..=5")] #[tied(rt)]
    #[does(u32, rt = self.load_right(ADDRESS, rt)?)]
    Lwr(Access<Gpr>),
    /// Loads the high part of a doubleword, and keeps the rest.
    #[load(op = 0x1a, r = "..=5")] #[only(r = "Gp64")] #[tied(rt)]
    #[does(u64, rt = self.load_left(ADDRESS, rt)?)]
    Ldl(Access<Gpr>),
    /// Loads the low part of a doubleword, and keeps the rest.
    #[load(op = 0x1b, r = "..=5")] #[only(r = "Gp64")] #[tied(rt)]
    #[does(u64, rt = self.load_right(ADDRESS, rt)?)]
    Ldr(Access<Gpr>),
    /// Stores the high part of a word.
    #[store(op = 0x2a, r = "..=5")] #[sched(Store)]
    #[does(u32, self.store_left(ADDRESS, rt)?)]
    Swl(Access<Gpr>),
    /// Stores the low part of a word.
    #[store(op = 0x2e, r = "..=5")] #[sched(Store)]
    #[does(u32, self.store_right(ADDRESS, rt)?)]
    Swr(Access<Gpr>),
    /// Stores the high part of a doubleword.
    #[store(op = 0x2c, r = "..=5")] #[only(r = "Gp64")] #[sched(Store)]
    #[does(u64, self.store_left(ADDRESS, rt)?)]
    Sdl(Access<Gpr>),
    /// Stores the low part of a doubleword.
    #[store(op = 0x2d, r = "..=5")] #[only(r = "Gp64")] #[sched(Store)]
    #[does(u64, self.store_right(ADDRESS, rt)?)]
    Sdr(Access<Gpr>),

    // Atomic sequences

    /// Loads a word, and watches its address for `sc`.
    #[load(op = 0x30, r = "..=5")] #[near(op = 0x36, r = "6")] #[outputs(rt)] #[flags(MayLoad, UnmodeledSideEffects)]
    #[does(i32, rt = self.load_and_watch(ADDRESS)?)]
    Ll(Access<Gpr>),
    /// Loads a doubleword, and watches its address for `scd`.
    #[load(op = 0x34, r = "..=5")] #[near(op = 0x37, r = "6")] #[only(r = "Gp64")] #[outputs(rt)]
    #[flags(MayLoad, UnmodeledSideEffects)]
    #[does(rt = self.load_and_watch(ADDRESS)?)]
    Lld(Access<Gpr>),
    /// Stores a word if nothing came between it and `ll`. `rt` becomes 1 if so, and 0 if not.
    #[store(op = 0x38, r = "..=5")] #[near(op = 0x26, r = "6")] #[tied(rt)] #[flags(MayStore, UnmodeledSideEffects)]
    #[does(i32, rt = self.store_if_watched(ADDRESS, rt)?.into())]
    Sc(Access<Gpr>),
    /// Stores a doubleword if nothing came between it and `lld`. `rt` becomes 1 if so, and 0 if not.
    #[store(op = 0x3c, r = "..=5")] #[near(op = 0x27, r = "6")] #[only(r = "Gp64")] #[tied(rt)]
    #[flags(MayStore, UnmodeledSideEffects)] #[sched(Store, r = "..=5")]
    #[does(rt = self.store_if_watched(ADDRESS, rt)?.into())]
    Scd(Access<Gpr>),
    /// Loads two words at once, and watches their address for `scwp`.
    #[atomic_pair(op = 0x36, r = "6")] #[outputs(rt, rd)] #[flags(MayLoad)]
    #[does(u32, (rd, rt) = halves(self.load_and_watch::<u64>(ADDRESS)?))]
    Llwp(PairAccess),
    /// Loads two doublewords at once, and watches their address for `scdp`.
    #[atomic_pair(op = 0x37, r = "6")] #[only(r = "Gp64")] #[outputs(rt, rd)] #[flags(MayLoad)]
    #[does(u64, (rd, rt) = halves(self.load_and_watch::<u128>(ADDRESS)?))]
    Lldp(PairAccess),
    /// Stores two words if nothing came between it and `llwp`. `rt` becomes 1 if so, and 0 if not.
    #[atomic_pair(op = 0x26, r = "6")] #[tied(rt)] #[flags(MayStore)]
    #[does(u32, rt = self.store_if_watched(ADDRESS, joined(rd, rt) as u64)?.into())]
    Scwp(PairAccess),
    /// Stores two doublewords if nothing came between it and `lldp`. `rt` becomes 1 if so, and 0 if not.
    #[atomic_pair(op = 0x27, r = "6")] #[only(r = "Gp64")] #[tied(rt)] #[flags(MayStore)]
    #[does(u64, rt = self.store_if_watched(ADDRESS, joined(rd, rt) as u128)?.into())]
    Scdp(PairAccess),

    // Floating-point registers

    /// Loads a single-precision value.
    #[load(op = 0x31)] #[alias("l.s")] #[sched(FloatLoad)]
    #[does(u32, rt = MEM)]
    Lwc1(Access<Fpr>),
    /// Loads a double-precision value.
    #[load(op = 0x35)] #[alias("l.d")] #[sched(FloatLoad)] #[fact(Double)]
    #[does(rt = MEM)]
    Ldc1(Access<Fpr>),
    /// Stores a single-precision value.
    #[store(op = 0x39)] #[alias("s.s")] #[sched(FloatStore)]
    #[does(u32, MEM = rt)]
    Swc1(Access<Fpr>),
    /// Stores a double-precision value.
    #[store(op = 0x3d)] #[alias("s.d")] #[sched(FloatStore)] #[fact(Double)]
    #[does(MEM = rt)]
    Sdc1(Access<Fpr>),
    /// Loads a single-precision value from the sum of two registers.
    #[indexed_load(op = 0x00, r = "..=5")] #[sched(FloatLoad)]
    #[does(u32, data = MEM)]
    Lwxc1(IndexedAccess),
    /// Loads a double-precision value from the sum of two registers.
    #[indexed_load(op = 0x01, r = "..=5")] #[sched(FloatLoad)] #[fact(Double)]
    #[does(data = MEM)]
    Ldxc1(IndexedAccess),
    /// Loads as `ldxc1`, with the address rounded down to a multiple of 8.
    #[indexed_load(op = 0x05, r = "..=5")] #[sched(FloatLoad)]
    #[does(data = MEM)]
    #[place(MEM = Cell((base + index) & !7))]
    Luxc1(IndexedAccess),
    /// Stores a single-precision value at the sum of two registers.
    #[indexed_store(op = 0x08, r = "..=5")] #[sched(FloatStore)]
    #[does(u32, MEM = data)]
    Swxc1(IndexedAccess),
    /// Stores a double-precision value at the sum of two registers.
    #[indexed_store(op = 0x09, r = "..=5")] #[sched(FloatStore)] #[fact(Double)]
    #[does(MEM = data)]
    Sdxc1(IndexedAccess),
    /// Stores as `sdxc1`, with the address rounded down to a multiple of 8.
    #[indexed_store(op = 0x0d, r = "..=5")] #[sched(FloatStore)]
    #[does(MEM = data)]
    #[place(MEM = Cell((base + index) & !7))]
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
    #[does({})]
    Pref(Access<Uimm5>),
    /// Acts on a cache line. The number in `rt` picks the cache and the action.
    #[store(op = 0x2f, r = "..=5")] #[near(op = 0x25, r = "6")] #[flags(!MayStore, UnmodeledSideEffects, Privileged)]
    #[sched(Cache)]
    Cache(Access<Uimm5>),
    /// Makes the code that was written to a cache line visible to instruction fetch.
    #[regimm(op = 0x1f)] #[flags(UnmodeledSideEffects)] #[syntax("{offset}({base})")]
    #[alias("synci ({base})", offset = 0)] #[sched(Store)]
    #[does({})]
    Synci { offset: Offset, base: Gpr },
}
