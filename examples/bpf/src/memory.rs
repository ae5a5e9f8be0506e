//! Loads, stores and atomic operations. Below 64 bits, the text may name the data's register as `w1` or as `r1`.

use isa_core::isa;

use crate::Bpf;
use crate::define::*;

/// Loads, stores and atomic operations.
#[isa(Bpf)]
#[rustfmt::skip]
pub enum Memory {
    /// Loads a constant of 64 bits, or an address.
    #[wide(op = 0x18, src = 0)] #[line("{dst} = {imm} ll")] #[outputs(dst)] #[relocation(imm, R_BPF_64_64 = 1)]
    Lddw { dst: Reg64, imm: Imm64 },
    /// Loads what the loader puts there, such as a map. `src` tells the kind.
    #[wide(op = 0x18)] #[overlaps(Lddw)] #[check(src != 0)] #[outputs(dst)]
    LdPseudo { dst: Reg64, src: Number, imm: Number },

    /// Loads a byte.
    #[slot(op = 0x71)] #[line("{dst} = *(u8 *)({src}{off: + })")]
    #[alias("{whole} = *(u8 *)({src}{off: + })", whole: Reg64, dst = whole)]
    Ldxb(Load<Reg32>),
    /// Loads 16 bits.
    #[slot(op = 0x69)] #[line("{dst} = *(u16 *)({src}{off: + })")]
    #[alias("{whole} = *(u16 *)({src}{off: + })", whole: Reg64, dst = whole)]
    Ldxh(Load<Reg32>),
    /// Loads 32 bits.
    #[slot(op = 0x61)] #[line("{dst} = *(u32 *)({src}{off: + })")]
    #[alias("{whole} = *(u32 *)({src}{off: + })", whole: Reg64, dst = whole)]
    Ldxw(Load<Reg32>),
    /// Loads 64 bits.
    #[slot(op = 0x79)] #[line("{dst} = *(u64 *)({src}{off: + })")] Ldxdw(Load<Reg64>),
    /// Loads a byte, and extends the sign.
    #[slot(op = 0x91)] #[line("{dst} = *(s8 *)({src}{off: + })")] Ldxsb(Load<Reg64>),
    /// Loads 16 bits, and extends the sign.
    #[slot(op = 0x89)] #[line("{dst} = *(s16 *)({src}{off: + })")] Ldxsh(Load<Reg64>),
    /// Loads 32 bits, and extends the sign.
    #[slot(op = 0x81)] #[line("{dst} = *(s32 *)({src}{off: + })")] Ldxsw(Load<Reg64>),

    /// Stores a byte of a register.
    #[slot(op = 0x73)] #[line("*(u8 *)({dst}{off: + }) = {src}")]
    #[alias("*(u8 *)({dst}{off: + }) = {whole}", whole: Reg64, src = whole)]
    Stxb(Store<Reg32>),
    /// Stores 16 bits of a register.
    #[slot(op = 0x6b)] #[line("*(u16 *)({dst}{off: + }) = {src}")]
    #[alias("*(u16 *)({dst}{off: + }) = {whole}", whole: Reg64, src = whole)]
    Stxh(Store<Reg32>),
    /// Stores 32 bits of a register.
    #[slot(op = 0x63)] #[line("*(u32 *)({dst}{off: + }) = {src}")]
    #[alias("*(u32 *)({dst}{off: + }) = {whole}", whole: Reg64, src = whole)]
    Stxw(Store<Reg32>),
    /// Stores 64 bits of a register.
    #[slot(op = 0x7b)] #[line("*(u64 *)({dst}{off: + }) = {src}")] Stxdw(Store<Reg64>),
    /// Stores a byte of a constant.
    #[slot(op = 0x72)] #[line("*(u8 *)({dst}{off: + }) = {imm}")] Stb(StoreConstant),
    /// Stores 16 bits of a constant.
    #[slot(op = 0x6a)] #[line("*(u16 *)({dst}{off: + }) = {imm}")] Sth(StoreConstant),
    /// Stores 32 bits of a constant.
    #[slot(op = 0x62)] #[line("*(u32 *)({dst}{off: + }) = {imm}")] Stw(StoreConstant),
    /// Stores 64 bits of a constant.
    #[slot(op = 0x7a)] #[line("*(u64 *)({dst}{off: + }) = {imm}")] Stdw(StoreConstant),

    /// Loads a byte before any later access.
    #[slot(op = 0xd3, imm = 0x100)] #[line("{dst} = load_acquire((u8 *)({src}{off: + }))")] LoadAcquire8(Load<Reg32>),
    /// Loads 16 bits before any later access.
    #[slot(op = 0xcb, imm = 0x100)] #[line("{dst} = load_acquire((u16 *)({src}{off: + }))")] LoadAcquire16(Load<Reg32>),
    /// Loads 32 bits before any later access.
    #[slot(op = 0xc3, imm = 0x100)] #[line("{dst} = load_acquire((u32 *)({src}{off: + }))")] LoadAcquire32(Load<Reg32>),
    /// Loads 64 bits before any later access.
    #[slot(op = 0xdb, imm = 0x100)] #[line("{dst} = load_acquire((u64 *)({src}{off: + }))")] LoadAcquire64(Load<Reg64>),
    /// Stores a byte after every earlier access.
    #[slot(op = 0xd3, imm = 0x110)] #[line("store_release((u8 *)({dst}{off: + }), {src})")] StoreRelease8(Store<Reg32>),
    /// Stores 16 bits after every earlier access.
    #[slot(op = 0xcb, imm = 0x110)] #[line("store_release((u16 *)({dst}{off: + }), {src})")] StoreRelease16(Store<Reg32>),
    /// Stores 32 bits after every earlier access.
    #[slot(op = 0xc3, imm = 0x110)] #[line("store_release((u32 *)({dst}{off: + }), {src})")] StoreRelease32(Store<Reg32>),
    /// Stores 64 bits after every earlier access.
    #[slot(op = 0xdb, imm = 0x110)] #[line("store_release((u64 *)({dst}{off: + }), {src})")] StoreRelease64(Store<Reg64>),

    #[group(flags(MayLoad))]
    /// Adds to memory atomically, in 32 bits.
    #[slot(op = 0xc3, imm = 0x00)] #[line("lock *(u32 *)({dst}{off: + }) += {src}")]
    #[alias("lock *(u32 *)({dst}{off: + }) += {whole}", whole: Reg64, src = whole)]
    AtomicAdd32(Store<Reg32>),
    /// Adds to memory atomically, in 64 bits.
    #[slot(op = 0xdb, imm = 0x00)] #[line("lock *(u64 *)({dst}{off: + }) += {src}")] AtomicAdd64(Store<Reg64>),
    /// Sets bits in memory atomically, in 32 bits.
    #[slot(op = 0xc3, imm = 0x40)] #[line("lock *(u32 *)({dst}{off: + }) |= {src}")] AtomicOr32(Store<Reg32>),
    /// Sets bits in memory atomically, in 64 bits.
    #[slot(op = 0xdb, imm = 0x40)] #[line("lock *(u64 *)({dst}{off: + }) |= {src}")] AtomicOr64(Store<Reg64>),
    /// Keeps bits in memory atomically, in 32 bits.
    #[slot(op = 0xc3, imm = 0x50)] #[line("lock *(u32 *)({dst}{off: + }) &= {src}")] AtomicAnd32(Store<Reg32>),
    /// Keeps bits in memory atomically, in 64 bits.
    #[slot(op = 0xdb, imm = 0x50)] #[line("lock *(u64 *)({dst}{off: + }) &= {src}")] AtomicAnd64(Store<Reg64>),
    /// Flips bits in memory atomically, in 32 bits.
    #[slot(op = 0xc3, imm = 0xa0)] #[line("lock *(u32 *)({dst}{off: + }) ^= {src}")] AtomicXor32(Store<Reg32>),
    /// Flips bits in memory atomically, in 64 bits.
    #[slot(op = 0xdb, imm = 0xa0)] #[line("lock *(u64 *)({dst}{off: + }) ^= {src}")] AtomicXor64(Store<Reg64>),
    /// Stores 32 bits if memory equals `w0`, which gets the old value.
    #[slot(op = 0xc3, imm = 0xf1)] #[line("w0 = cmpxchg32_32({dst}{off: + }, w0, {src})")] #[uses(R0)] #[defs(R0)]
    Cmpxchg32(Store<Reg32>),
    /// Stores 64 bits if memory equals `r0`, which gets the old value.
    #[slot(op = 0xdb, imm = 0xf1)] #[line("r0 = cmpxchg_64({dst}{off: + }, r0, {src})")] #[uses(R0)] #[defs(R0)]
    Cmpxchg64(Store<Reg64>),

    #[group(flags(MayLoad), tied(src))]
    /// Adds to memory atomically, and gives the old 32 bits.
    #[slot(op = 0xc3, imm = 0x01)] #[line("{src} = atomic_fetch_add((u32 *)({dst}{off: + }), {src})")] FetchAdd32(Store<Reg32>),
    /// Adds to memory atomically, and gives the old 64 bits.
    #[slot(op = 0xdb, imm = 0x01)] #[line("{src} = atomic_fetch_add((u64 *)({dst}{off: + }), {src})")] FetchAdd64(Store<Reg64>),
    /// Sets bits in memory atomically, and gives the old 32 bits.
    #[slot(op = 0xc3, imm = 0x41)] #[line("{src} = atomic_fetch_or((u32 *)({dst}{off: + }), {src})")] FetchOr32(Store<Reg32>),
    /// Sets bits in memory atomically, and gives the old 64 bits.
    #[slot(op = 0xdb, imm = 0x41)] #[line("{src} = atomic_fetch_or((u64 *)({dst}{off: + }), {src})")] FetchOr64(Store<Reg64>),
    /// Keeps bits in memory atomically, and gives the old 32 bits.
    #[slot(op = 0xc3, imm = 0x51)] #[line("{src} = atomic_fetch_and((u32 *)({dst}{off: + }), {src})")] FetchAnd32(Store<Reg32>),
    /// Keeps bits in memory atomically, and gives the old 64 bits.
    #[slot(op = 0xdb, imm = 0x51)] #[line("{src} = atomic_fetch_and((u64 *)({dst}{off: + }), {src})")] FetchAnd64(Store<Reg64>),
    /// Flips bits in memory atomically, and gives the old 32 bits.
    #[slot(op = 0xc3, imm = 0xa1)] #[line("{src} = atomic_fetch_xor((u32 *)({dst}{off: + }), {src})")] FetchXor32(Store<Reg32>),
    /// Flips bits in memory atomically, and gives the old 64 bits.
    #[slot(op = 0xdb, imm = 0xa1)] #[line("{src} = atomic_fetch_xor((u64 *)({dst}{off: + }), {src})")] FetchXor64(Store<Reg64>),
    /// Exchanges 32 bits with memory.
    #[slot(op = 0xc3, imm = 0xe1)] #[line("{src} = xchg32_32({dst}{off: + }, {src})")] Xchg32(Store<Reg32>),
    /// Exchanges 64 bits with memory.
    #[slot(op = 0xdb, imm = 0xe1)] #[line("{src} = xchg_64({dst}{off: + }, {src})")] Xchg64(Store<Reg64>),

    #[group(flags(MayLoad), uses(R6), defs(R0))]
    /// Loads a byte of the packet, at a constant offset.
    #[slot(op = 0x30)] #[line("r0 = *(u8 *)skb[{imm}]")] Ldabsb { imm: Imm },
    /// Loads 16 bits of the packet, at a constant offset.
    #[slot(op = 0x28)] #[line("r0 = *(u16 *)skb[{imm}]")] Ldabsh { imm: Imm },
    /// Loads 32 bits of the packet, at a constant offset.
    #[slot(op = 0x20)] #[line("r0 = *(u32 *)skb[{imm}]")] Ldabsw { imm: Imm },
    /// Loads a byte of the packet, at the offset in a register.
    #[slot(op = 0x50)] #[line("r0 = *(u8 *)skb[{src}{?{imm: + }}]")] Ldindb { src: Reg64, imm: Imm },
    /// Loads 16 bits of the packet, at the offset in a register.
    #[slot(op = 0x48)] #[line("r0 = *(u16 *)skb[{src}{?{imm: + }}]")] Ldindh { src: Reg64, imm: Imm },
    /// Loads 32 bits of the packet, at the offset in a register.
    #[slot(op = 0x40)] #[line("r0 = *(u32 *)skb[{src}{?{imm: + }}]")] Ldindw { src: Reg64, imm: Imm },
}
