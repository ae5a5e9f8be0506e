//! Flat accesses with a scalar base, which gfx12.5 added. Each has the opcode of its counterpart in [`Flat`](super::Flat).

use super::shapes::*;
use crate::define::*;

/// An access to a flat address that is the sum of a pair of scalar registers and an offset in each lane.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[only(gfx = "12.5")] #[fixed(seg = 0)] #[uses(FLAT_SCR)]
#[fact(Request::Flat)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum BasedFlat {
    // Loads

    /// Loads an unsigned byte from a flat base and offset, and extends it to a word.
    #[flat(op = 16)] #[mnemonic("flat_load_u8")] #[alias("flat_load_ubyte")] #[overlaps(Flat::FlatLoadUbyte)]
    #[does(MEM: u8, vdst = MEM as u32)]
    FlatLoadUbyteSaddr(FlatLoad<Based, B32>),
    /// Loads a signed byte from a flat base and offset, and extends it to a word.
    #[flat(op = 17)] #[mnemonic("flat_load_i8")] #[alias("flat_load_sbyte")] #[overlaps(Flat::FlatLoadSbyte)]
    #[does(MEM: i8, vdst = MEM as u32)]
    FlatLoadSbyteSaddr(FlatLoad<Based, B32>),
    /// Loads an unsigned 16-bit integer from a flat base and offset, and extends it to a word.
    #[flat(op = 18)] #[mnemonic("flat_load_u16")] #[alias("flat_load_ushort")] #[overlaps(Flat::FlatLoadUshort)]
    #[does(MEM: u16, vdst = MEM as u32)]
    FlatLoadUshortSaddr(FlatLoad<Based, B32>),
    /// Loads a signed 16-bit integer from a flat base and offset, and extends it to a word.
    #[flat(op = 19)] #[mnemonic("flat_load_i16")] #[alias("flat_load_sshort")] #[overlaps(Flat::FlatLoadSshort)]
    #[does(MEM: i16, vdst = MEM as u32)]
    FlatLoadSshortSaddr(FlatLoad<Based, B32>),
    /// Loads one word from a flat base and offset.
    #[flat(op = 20)] #[mnemonic("flat_load_b32")] #[alias("flat_load_dword")] #[overlaps(Flat::FlatLoadDword)]
    #[does(u32, vdst = MEM)]
    FlatLoadDwordSaddr(FlatLoad<Based, B32>),
    /// Loads two words from a flat base and offset.
    #[flat(op = 21)] #[mnemonic("flat_load_b64")] #[alias("flat_load_dwordx2")] #[overlaps(Flat::FlatLoadDwordx2)]
    #[does([u32; 2], vdst = MEM)]
    FlatLoadDwordx2Saddr(FlatLoad<Based, B64>),
    /// Loads three words from a flat base and offset.
    #[flat(op = 22)] #[mnemonic("flat_load_b96")] #[alias("flat_load_dwordx3")] #[overlaps(Flat::FlatLoadDwordx3)]
    #[does([u32; 3], vdst = MEM)]
    FlatLoadDwordx3Saddr(FlatLoad<Based, B96>),
    /// Loads four words from a flat base and offset.
    #[flat(op = 23)] #[mnemonic("flat_load_b128")] #[alias("flat_load_dwordx4")] #[overlaps(Flat::FlatLoadDwordx4)]
    #[does([u32; 4], vdst = MEM)]
    FlatLoadDwordx4Saddr(FlatLoad<Based, B128>),

    // Loads into half of a register

    /// Loads an unsigned byte from a flat base and offset into the lower half of a register, and keeps the other.
    #[flat(op = 30)] #[mnemonic("flat_load_d16_u8")] #[alias("flat_load_ubyte_d16")] #[tied(vdst)]
    #[overlaps(Flat::FlatLoadUbyteD16)]
    #[does(vdst: Lower<u16>, MEM: u8, vdst = MEM as u16)]
    FlatLoadUbyteD16Saddr(FlatLoad<Based, B32>),
    /// Loads an unsigned byte from a flat base and offset into the upper half of a register, and keeps the other.
    #[flat(op = 33)] #[mnemonic("flat_load_d16_hi_u8")] #[alias("flat_load_ubyte_d16_hi")] #[tied(vdst)]
    #[overlaps(Flat::FlatLoadUbyteD16Hi)]
    #[does(vdst: Upper<u16>, MEM: u8, vdst = MEM as u16)]
    FlatLoadUbyteD16HiSaddr(FlatLoad<Based, B32>),
    /// Loads a signed byte from a flat base and offset into the lower half of a register, and keeps the other.
    #[flat(op = 31)] #[mnemonic("flat_load_d16_i8")] #[alias("flat_load_sbyte_d16")] #[tied(vdst)]
    #[overlaps(Flat::FlatLoadSbyteD16)]
    #[does(vdst: Lower<u16>, MEM: i8, vdst = MEM as u16)]
    FlatLoadSbyteD16Saddr(FlatLoad<Based, B32>),
    /// Loads a signed byte from a flat base and offset into the upper half of a register, and keeps the other.
    #[flat(op = 34)] #[mnemonic("flat_load_d16_hi_i8")] #[alias("flat_load_sbyte_d16_hi")] #[tied(vdst)]
    #[overlaps(Flat::FlatLoadSbyteD16Hi)]
    #[does(vdst: Upper<u16>, MEM: i8, vdst = MEM as u16)]
    FlatLoadSbyteD16HiSaddr(FlatLoad<Based, B32>),
    /// Loads 16 bits from a flat base and offset into the lower half of a register, and keeps the other.
    #[flat(op = 32)] #[mnemonic("flat_load_d16_b16")] #[alias("flat_load_short_d16")] #[tied(vdst)]
    #[overlaps(Flat::FlatLoadShortD16)]
    #[does(vdst: Lower<u16>, MEM: u16, vdst = MEM)]
    FlatLoadShortD16Saddr(FlatLoad<Based, B32>),
    /// Loads 16 bits from a flat base and offset into the upper half of a register, and keeps the other.
    #[flat(op = 35)] #[mnemonic("flat_load_d16_hi_b16")] #[alias("flat_load_short_d16_hi")] #[tied(vdst)]
    #[overlaps(Flat::FlatLoadShortD16Hi)]
    #[does(vdst: Upper<u16>, MEM: u16, vdst = MEM)]
    FlatLoadShortD16HiSaddr(FlatLoad<Based, B32>),

    // Stores

    /// Stores the lowest byte of a register to a flat base and offset.
    #[flat(op = 24)] #[mnemonic("flat_store_b8")] #[alias("flat_store_byte")] #[overlaps(Flat::FlatStoreByte)]
    #[does(u8, MEM = vdata)]
    FlatStoreByteSaddr(FlatStore<Based, B32>),
    /// Stores the lowest 16 bits of a register to a flat base and offset.
    #[flat(op = 25)] #[mnemonic("flat_store_b16")] #[alias("flat_store_short")] #[overlaps(Flat::FlatStoreShort)]
    #[does(u16, MEM = vdata)]
    FlatStoreShortSaddr(FlatStore<Based, B32>),
    /// Stores a byte from the upper half of a register to a flat base and offset.
    #[flat(op = 36)] #[mnemonic("flat_store_d16_hi_b8")] #[alias("flat_store_byte_d16_hi")]
    #[overlaps(Flat::FlatStoreByteD16Hi)]
    #[does(vdata: Upper<u16>, MEM: u8, MEM = vdata as u8)]
    FlatStoreByteD16HiSaddr(FlatStore<Based, B32>),
    /// Stores 16 bits from the upper half of a register to a flat base and offset.
    #[flat(op = 37)] #[mnemonic("flat_store_d16_hi_b16")] #[alias("flat_store_short_d16_hi")]
    #[overlaps(Flat::FlatStoreShortD16Hi)]
    #[does(vdata: Upper<u16>, MEM: u16, MEM = vdata)]
    FlatStoreShortD16HiSaddr(FlatStore<Based, B32>),
    /// Stores one word to a flat base and offset.
    #[flat(op = 26)] #[mnemonic("flat_store_b32")] #[alias("flat_store_dword")] #[overlaps(Flat::FlatStoreDword)]
    #[does(u32, MEM = vdata)]
    FlatStoreDwordSaddr(FlatStore<Based, B32>),
    /// Stores two words to a flat base and offset.
    #[flat(op = 27)] #[mnemonic("flat_store_b64")] #[alias("flat_store_dwordx2")] #[overlaps(Flat::FlatStoreDwordx2)]
    #[does([u32; 2], MEM = vdata)]
    FlatStoreDwordx2Saddr(FlatStore<Based, B64>),
    /// Stores three words to a flat base and offset.
    #[flat(op = 28)] #[mnemonic("flat_store_b96")] #[alias("flat_store_dwordx3")] #[overlaps(Flat::FlatStoreDwordx3)]
    #[does([u32; 3], MEM = vdata)]
    FlatStoreDwordx3Saddr(FlatStore<Based, B96>),
    /// Stores four words to a flat base and offset.
    #[flat(op = 29)] #[mnemonic("flat_store_b128")] #[alias("flat_store_dwordx4")] #[overlaps(Flat::FlatStoreDwordx4)]
    #[does([u32; 4], MEM = vdata)]
    FlatStoreDwordx4Saddr(FlatStore<Based, B128>),

    // Atomics on integers

    /// Replaces a word at a flat base and offset.
    #[flat(op = 51)] #[mnemonic("flat_atomic_swap_b32")] #[alias("flat_atomic_swap")] #[overlaps(Flat::FlatAtomicSwap)]
    #[does(u32, MEM = vdata)]
    FlatAtomicSwapSaddr(FlatUpdate<Based, B32>),
    /// Replaces a word at a flat base and offset, and returns the old value.
    #[flat(op = 51)] #[mnemonic("flat_atomic_swap_b32")] #[alias("flat_atomic_swap")] #[twin(FlatAtomicSwapSaddr)]
    #[overlaps(Flat::FlatAtomicSwapRtn)]
    #[does(u32, (vdst, MEM) = (MEM, vdata))]
    FlatAtomicSwapRtnSaddr(FlatExchange<Based, B32>),
    /// Replaces 64 bits at a flat base and offset.
    #[flat(op = 65)] #[mnemonic("flat_atomic_swap_b64")] #[alias("flat_atomic_swap_x2")]
    #[overlaps(Flat::FlatAtomicSwapX2)]
    #[does(u64, MEM = vdata)]
    FlatAtomicSwapX2Saddr(FlatUpdate<Based, B64>),
    /// Replaces 64 bits at a flat base and offset, and returns the old value.
    #[flat(op = 65)] #[mnemonic("flat_atomic_swap_b64")] #[alias("flat_atomic_swap_x2")] #[twin(FlatAtomicSwapX2Saddr)]
    #[overlaps(Flat::FlatAtomicSwapX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, vdata))]
    FlatAtomicSwapX2RtnSaddr(FlatExchange<Based, B64>),
    /// Adds to a word at a flat base and offset.
    #[flat(op = 53)] #[mnemonic("flat_atomic_add_u32")] #[alias("flat_atomic_add")] #[overlaps(Flat::FlatAtomicAdd)]
    #[does(u32, MEM += vdata)]
    FlatAtomicAddSaddr(FlatUpdate<Based, B32>),
    /// Adds to a word at a flat base and offset, and returns the old value.
    #[flat(op = 53)] #[mnemonic("flat_atomic_add_u32")] #[alias("flat_atomic_add")] #[twin(FlatAtomicAddSaddr)]
    #[overlaps(Flat::FlatAtomicAddRtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddRtnSaddr(FlatExchange<Based, B32>),
    /// Adds to a 64-bit integer at a flat base and offset.
    #[flat(op = 67)] #[mnemonic("flat_atomic_add_u64")] #[alias("flat_atomic_add_x2")]
    #[overlaps(Flat::FlatAtomicAddX2)]
    #[does(u64, MEM += vdata)]
    FlatAtomicAddX2Saddr(FlatUpdate<Based, B64>),
    /// Adds to a 64-bit integer at a flat base and offset, and returns the old value.
    #[flat(op = 67)] #[mnemonic("flat_atomic_add_u64")] #[alias("flat_atomic_add_x2")] #[twin(FlatAtomicAddX2Saddr)]
    #[overlaps(Flat::FlatAtomicAddX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddX2RtnSaddr(FlatExchange<Based, B64>),
    /// Subtracts from a word at a flat base and offset.
    #[flat(op = 54)] #[mnemonic("flat_atomic_sub_u32")] #[alias("flat_atomic_sub")] #[overlaps(Flat::FlatAtomicSub)]
    #[does(u32, MEM -= vdata)]
    FlatAtomicSubSaddr(FlatUpdate<Based, B32>),
    /// Subtracts from a word at a flat base and offset, and returns the old value.
    #[flat(op = 54)] #[mnemonic("flat_atomic_sub_u32")] #[alias("flat_atomic_sub")] #[twin(FlatAtomicSubSaddr)]
    #[overlaps(Flat::FlatAtomicSubRtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM - vdata))]
    FlatAtomicSubRtnSaddr(FlatExchange<Based, B32>),
    /// Subtracts from a 64-bit integer at a flat base and offset.
    #[flat(op = 68)] #[mnemonic("flat_atomic_sub_u64")] #[alias("flat_atomic_sub_x2")]
    #[overlaps(Flat::FlatAtomicSubX2)]
    #[does(u64, MEM -= vdata)]
    FlatAtomicSubX2Saddr(FlatUpdate<Based, B64>),
    /// Subtracts from a 64-bit integer at a flat base and offset, and returns the old value.
    #[flat(op = 68)] #[mnemonic("flat_atomic_sub_u64")] #[alias("flat_atomic_sub_x2")] #[twin(FlatAtomicSubX2Saddr)]
    #[overlaps(Flat::FlatAtomicSubX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, MEM - vdata))]
    FlatAtomicSubX2RtnSaddr(FlatExchange<Based, B64>),
    /// Keeps the smaller of the value and a signed word at a flat base and offset.
    #[flat(op = 56)] #[mnemonic("flat_atomic_min_i32")] #[alias("flat_atomic_smin")] #[overlaps(Flat::FlatAtomicSmin)]
    #[does(i32, MEM = MEM.min(vdata))]
    FlatAtomicSminSaddr(FlatUpdate<Based, B32>),
    /// Keeps the smaller of the value and a signed word at a flat base and offset, and returns the old value.
    #[flat(op = 56)] #[mnemonic("flat_atomic_min_i32")] #[alias("flat_atomic_smin")] #[twin(FlatAtomicSminSaddr)]
    #[overlaps(Flat::FlatAtomicSminRtn)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicSminRtnSaddr(FlatExchange<Based, B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer at a flat base and offset.
    #[flat(op = 69)] #[mnemonic("flat_atomic_min_i64")] #[alias("flat_atomic_smin_x2")]
    #[overlaps(Flat::FlatAtomicSminX2)]
    #[does(i64, MEM = MEM.min(vdata))]
    FlatAtomicSminX2Saddr(FlatUpdate<Based, B64>),
    /// Keeps the smaller of the value and a signed 64-bit integer at a flat base and offset, and returns the old value.
    #[flat(op = 69)] #[mnemonic("flat_atomic_min_i64")] #[alias("flat_atomic_smin_x2")] #[twin(FlatAtomicSminX2Saddr)]
    #[overlaps(Flat::FlatAtomicSminX2Rtn)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicSminX2RtnSaddr(FlatExchange<Based, B64>),
    /// Keeps the smaller of the value and an unsigned word at a flat base and offset.
    #[flat(op = 57)] #[mnemonic("flat_atomic_min_u32")] #[alias("flat_atomic_umin")] #[overlaps(Flat::FlatAtomicUmin)]
    #[does(u32, MEM = MEM.min(vdata))]
    FlatAtomicUminSaddr(FlatUpdate<Based, B32>),
    /// Keeps the smaller of the value and an unsigned word at a flat base and offset, and returns the old value.
    #[flat(op = 57)] #[mnemonic("flat_atomic_min_u32")] #[alias("flat_atomic_umin")] #[twin(FlatAtomicUminSaddr)]
    #[overlaps(Flat::FlatAtomicUminRtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicUminRtnSaddr(FlatExchange<Based, B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at a flat base and offset.
    #[flat(op = 70)] #[mnemonic("flat_atomic_min_u64")] #[alias("flat_atomic_umin_x2")]
    #[overlaps(Flat::FlatAtomicUminX2)]
    #[does(u64, MEM = MEM.min(vdata))]
    FlatAtomicUminX2Saddr(FlatUpdate<Based, B64>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at a flat base and offset, and returns the old value.
    #[flat(op = 70)] #[mnemonic("flat_atomic_min_u64")] #[alias("flat_atomic_umin_x2")] #[twin(FlatAtomicUminX2Saddr)]
    #[overlaps(Flat::FlatAtomicUminX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicUminX2RtnSaddr(FlatExchange<Based, B64>),
    /// Keeps the larger of the value and a signed word at a flat base and offset.
    #[flat(op = 58)] #[mnemonic("flat_atomic_max_i32")] #[alias("flat_atomic_smax")] #[overlaps(Flat::FlatAtomicSmax)]
    #[does(i32, MEM = MEM.max(vdata))]
    FlatAtomicSmaxSaddr(FlatUpdate<Based, B32>),
    /// Keeps the larger of the value and a signed word at a flat base and offset, and returns the old value.
    #[flat(op = 58)] #[mnemonic("flat_atomic_max_i32")] #[alias("flat_atomic_smax")] #[twin(FlatAtomicSmaxSaddr)]
    #[overlaps(Flat::FlatAtomicSmaxRtn)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicSmaxRtnSaddr(FlatExchange<Based, B32>),
    /// Keeps the larger of the value and a signed 64-bit integer at a flat base and offset.
    #[flat(op = 71)] #[mnemonic("flat_atomic_max_i64")] #[alias("flat_atomic_smax_x2")]
    #[overlaps(Flat::FlatAtomicSmaxX2)]
    #[does(i64, MEM = MEM.max(vdata))]
    FlatAtomicSmaxX2Saddr(FlatUpdate<Based, B64>),
    /// Keeps the larger of the value and a signed 64-bit integer at a flat base and offset, and returns the old value.
    #[flat(op = 71)] #[mnemonic("flat_atomic_max_i64")] #[alias("flat_atomic_smax_x2")] #[twin(FlatAtomicSmaxX2Saddr)]
    #[overlaps(Flat::FlatAtomicSmaxX2Rtn)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicSmaxX2RtnSaddr(FlatExchange<Based, B64>),
    /// Keeps the larger of the value and an unsigned word at a flat base and offset.
    #[flat(op = 59)] #[mnemonic("flat_atomic_max_u32")] #[alias("flat_atomic_umax")] #[overlaps(Flat::FlatAtomicUmax)]
    #[does(u32, MEM = MEM.max(vdata))]
    FlatAtomicUmaxSaddr(FlatUpdate<Based, B32>),
    /// Keeps the larger of the value and an unsigned word at a flat base and offset, and returns the old value.
    #[flat(op = 59)] #[mnemonic("flat_atomic_max_u32")] #[alias("flat_atomic_umax")] #[twin(FlatAtomicUmaxSaddr)]
    #[overlaps(Flat::FlatAtomicUmaxRtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicUmaxRtnSaddr(FlatExchange<Based, B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at a flat base and offset.
    #[flat(op = 72)] #[mnemonic("flat_atomic_max_u64")] #[alias("flat_atomic_umax_x2")]
    #[overlaps(Flat::FlatAtomicUmaxX2)]
    #[does(u64, MEM = MEM.max(vdata))]
    FlatAtomicUmaxX2Saddr(FlatUpdate<Based, B64>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at a flat base and offset, and returns the old value.
    #[flat(op = 72)] #[mnemonic("flat_atomic_max_u64")] #[alias("flat_atomic_umax_x2")] #[twin(FlatAtomicUmaxX2Saddr)]
    #[overlaps(Flat::FlatAtomicUmaxX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicUmaxX2RtnSaddr(FlatExchange<Based, B64>),
    /// ANDs the value into a word at a flat base and offset.
    #[flat(op = 60)] #[mnemonic("flat_atomic_and_b32")] #[alias("flat_atomic_and")] #[overlaps(Flat::FlatAtomicAnd)]
    #[does(u32, MEM &= vdata)]
    FlatAtomicAndSaddr(FlatUpdate<Based, B32>),
    /// ANDs the value into a word at a flat base and offset, and returns the old value.
    #[flat(op = 60)] #[mnemonic("flat_atomic_and_b32")] #[alias("flat_atomic_and")] #[twin(FlatAtomicAndSaddr)]
    #[overlaps(Flat::FlatAtomicAndRtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM & vdata))]
    FlatAtomicAndRtnSaddr(FlatExchange<Based, B32>),
    /// ANDs the value into 64 bits at a flat base and offset.
    #[flat(op = 73)] #[mnemonic("flat_atomic_and_b64")] #[alias("flat_atomic_and_x2")]
    #[overlaps(Flat::FlatAtomicAndX2)]
    #[does(u64, MEM &= vdata)]
    FlatAtomicAndX2Saddr(FlatUpdate<Based, B64>),
    /// ANDs the value into 64 bits at a flat base and offset, and returns the old value.
    #[flat(op = 73)] #[mnemonic("flat_atomic_and_b64")] #[alias("flat_atomic_and_x2")] #[twin(FlatAtomicAndX2Saddr)]
    #[overlaps(Flat::FlatAtomicAndX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, MEM & vdata))]
    FlatAtomicAndX2RtnSaddr(FlatExchange<Based, B64>),
    /// ORs the value into a word at a flat base and offset.
    #[flat(op = 61)] #[mnemonic("flat_atomic_or_b32")] #[alias("flat_atomic_or")] #[overlaps(Flat::FlatAtomicOr)]
    #[does(u32, MEM |= vdata)]
    FlatAtomicOrSaddr(FlatUpdate<Based, B32>),
    /// ORs the value into a word at a flat base and offset, and returns the old value.
    #[flat(op = 61)] #[mnemonic("flat_atomic_or_b32")] #[alias("flat_atomic_or")] #[twin(FlatAtomicOrSaddr)]
    #[overlaps(Flat::FlatAtomicOrRtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM | vdata))]
    FlatAtomicOrRtnSaddr(FlatExchange<Based, B32>),
    /// ORs the value into 64 bits at a flat base and offset.
    #[flat(op = 74)] #[mnemonic("flat_atomic_or_b64")] #[alias("flat_atomic_or_x2")] #[overlaps(Flat::FlatAtomicOrX2)]
    #[does(u64, MEM |= vdata)]
    FlatAtomicOrX2Saddr(FlatUpdate<Based, B64>),
    /// ORs the value into 64 bits at a flat base and offset, and returns the old value.
    #[flat(op = 74)] #[mnemonic("flat_atomic_or_b64")] #[alias("flat_atomic_or_x2")] #[twin(FlatAtomicOrX2Saddr)]
    #[overlaps(Flat::FlatAtomicOrX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, MEM | vdata))]
    FlatAtomicOrX2RtnSaddr(FlatExchange<Based, B64>),
    /// XORs the value into a word at a flat base and offset.
    #[flat(op = 62)] #[mnemonic("flat_atomic_xor_b32")] #[alias("flat_atomic_xor")] #[overlaps(Flat::FlatAtomicXor)]
    #[does(u32, MEM ^= vdata)]
    FlatAtomicXorSaddr(FlatUpdate<Based, B32>),
    /// XORs the value into a word at a flat base and offset, and returns the old value.
    #[flat(op = 62)] #[mnemonic("flat_atomic_xor_b32")] #[alias("flat_atomic_xor")] #[twin(FlatAtomicXorSaddr)]
    #[overlaps(Flat::FlatAtomicXorRtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM ^ vdata))]
    FlatAtomicXorRtnSaddr(FlatExchange<Based, B32>),
    /// XORs the value into 64 bits at a flat base and offset.
    #[flat(op = 75)] #[mnemonic("flat_atomic_xor_b64")] #[alias("flat_atomic_xor_x2")]
    #[overlaps(Flat::FlatAtomicXorX2)]
    #[does(u64, MEM ^= vdata)]
    FlatAtomicXorX2Saddr(FlatUpdate<Based, B64>),
    /// XORs the value into 64 bits at a flat base and offset, and returns the old value.
    #[flat(op = 75)] #[mnemonic("flat_atomic_xor_b64")] #[alias("flat_atomic_xor_x2")] #[twin(FlatAtomicXorX2Saddr)]
    #[overlaps(Flat::FlatAtomicXorX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, MEM ^ vdata))]
    FlatAtomicXorX2RtnSaddr(FlatExchange<Based, B64>),
    /// Counts a word at a flat base and offset up, back to zero after the value.
    #[flat(op = 63)] #[mnemonic("flat_atomic_inc_u32")] #[alias("flat_atomic_inc")] #[overlaps(Flat::FlatAtomicInc)]
    #[does(u32, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    FlatAtomicIncSaddr(FlatUpdate<Based, B32>),
    /// Counts a word at a flat base and offset up, back to zero after the value, and returns the old value.
    #[flat(op = 63)] #[mnemonic("flat_atomic_inc_u32")] #[alias("flat_atomic_inc")] #[twin(FlatAtomicIncSaddr)]
    #[overlaps(Flat::FlatAtomicIncRtn)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    FlatAtomicIncRtnSaddr(FlatExchange<Based, B32>),
    /// Counts a 64-bit integer at a flat base and offset up, back to zero after the value.
    #[flat(op = 76)] #[mnemonic("flat_atomic_inc_u64")] #[alias("flat_atomic_inc_x2")]
    #[overlaps(Flat::FlatAtomicIncX2)]
    #[does(u64, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    FlatAtomicIncX2Saddr(FlatUpdate<Based, B64>),
    /// Counts a 64-bit integer at a flat base and offset up, back to zero after the value, and returns the old value.
    #[flat(op = 76)] #[mnemonic("flat_atomic_inc_u64")] #[alias("flat_atomic_inc_x2")] #[twin(FlatAtomicIncX2Saddr)]
    #[overlaps(Flat::FlatAtomicIncX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    FlatAtomicIncX2RtnSaddr(FlatExchange<Based, B64>),
    /// Counts a word at a flat base and offset down, back to the value after zero.
    #[flat(op = 64)] #[mnemonic("flat_atomic_dec_u32")] #[alias("flat_atomic_dec")] #[overlaps(Flat::FlatAtomicDec)]
    #[does(u32, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    FlatAtomicDecSaddr(FlatUpdate<Based, B32>),
    /// Counts a word at a flat base and offset down, back to the value after zero, and returns the old value.
    #[flat(op = 64)] #[mnemonic("flat_atomic_dec_u32")] #[alias("flat_atomic_dec")] #[twin(FlatAtomicDecSaddr)]
    #[overlaps(Flat::FlatAtomicDecRtn)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    FlatAtomicDecRtnSaddr(FlatExchange<Based, B32>),
    /// Counts a 64-bit integer at a flat base and offset down, back to the value after zero.
    #[flat(op = 77)] #[mnemonic("flat_atomic_dec_u64")] #[alias("flat_atomic_dec_x2")]
    #[overlaps(Flat::FlatAtomicDecX2)]
    #[does(u64, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    FlatAtomicDecX2Saddr(FlatUpdate<Based, B64>),
    /// Counts a 64-bit integer at a flat base and offset down, back to the value after zero, and returns the old value.
    #[flat(op = 77)] #[mnemonic("flat_atomic_dec_u64")] #[alias("flat_atomic_dec_x2")] #[twin(FlatAtomicDecX2Saddr)]
    #[overlaps(Flat::FlatAtomicDecX2Rtn)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    FlatAtomicDecX2RtnSaddr(FlatExchange<Based, B64>),
    /// Replaces a word at a flat base and offset with the first value if the second matches.
    #[flat(op = 52)] #[mnemonic("flat_atomic_cmpswap_b32")] #[alias("flat_atomic_cmpswap")]
    #[overlaps(Flat::FlatAtomicCmpswap)]
    #[does(u32, vdata: [u32; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    FlatAtomicCmpswapSaddr(FlatUpdate<Based, Pair<B32>>),
    /// Replaces a word at a flat base and offset with the first value if the second matches, and returns the old value.
    #[flat(op = 52)] #[mnemonic("flat_atomic_cmpswap_b32")] #[alias("flat_atomic_cmpswap")]
    #[twin(FlatAtomicCmpswapSaddr)] #[overlaps(Flat::FlatAtomicCmpswapRtn)]
    #[does(u32, vdata: [u32; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    FlatAtomicCmpswapRtnSaddr(FlatExchange<Based, Pair<B32>>),
    /// Replaces 64 bits at a flat base and offset with the first value if the second matches.
    #[flat(op = 66)] #[mnemonic("flat_atomic_cmpswap_b64")] #[alias("flat_atomic_cmpswap_x2")]
    #[overlaps(Flat::FlatAtomicCmpswapX2)]
    #[does(u64, vdata: [u64; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    FlatAtomicCmpswapX2Saddr(FlatUpdate<Based, Pair<B64>>),
    /// Replaces 64 bits at a flat base and offset with the first value if the second matches, and returns the old value.
    #[flat(op = 66)] #[mnemonic("flat_atomic_cmpswap_b64")] #[alias("flat_atomic_cmpswap_x2")]
    #[twin(FlatAtomicCmpswapX2Saddr)] #[overlaps(Flat::FlatAtomicCmpswapX2Rtn)]
    #[does(u64, vdata: [u64; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    FlatAtomicCmpswapX2RtnSaddr(FlatExchange<Based, Pair<B64>>),
    /// Subtracts from a word at a flat base and offset, stopping at zero.
    #[flat(op = 55)] #[mnemonic("flat_atomic_sub_clamp_u32")] #[alias("flat_atomic_csub_u32")]
    #[overlaps(Flat::FlatAtomicCsubU32)]
    #[does(u32, MEM = MEM.saturating_sub(vdata))]
    FlatAtomicCsubU32Saddr(FlatUpdate<Based, B32>),
    /// Subtracts from a word at a flat base and offset, stopping at zero, and returns the old value.
    #[flat(op = 55)] #[mnemonic("flat_atomic_sub_clamp_u32")] #[alias("flat_atomic_csub_u32")]
    #[twin(FlatAtomicCsubU32Saddr)] #[overlaps(Flat::FlatAtomicCsubU32Rtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.saturating_sub(vdata)))]
    FlatAtomicCsubU32RtnSaddr(FlatExchange<Based, B32>),
    /// Subtracts from a word at a flat base and offset unless that would go below zero.
    #[flat(op = 80)] #[mnemonic("flat_atomic_cond_sub_u32")] #[overlaps(Flat::FlatAtomicCondSubU32)]
    #[does(u32, MEM = MEM.checked_sub(vdata).unwrap_or(MEM))]
    FlatAtomicCondSubU32Saddr(FlatUpdate<Based, B32>),
    /// Subtracts from a word at a flat base and offset unless that would go below zero, and returns the old value.
    #[flat(op = 80)] #[mnemonic("flat_atomic_cond_sub_u32")] #[twin(FlatAtomicCondSubU32Saddr)]
    #[overlaps(Flat::FlatAtomicCondSubU32Rtn)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.checked_sub(vdata).unwrap_or(MEM)))]
    FlatAtomicCondSubU32RtnSaddr(FlatExchange<Based, B32>),

    // Atomics on floats

    /// Keeps the smaller of the value and a float at a flat base and offset.
    #[flat(op = 81)] #[mnemonic("flat_atomic_min_num_f32")] #[alias("flat_atomic_fmin")] #[alias("flat_atomic_min_f32")]
    #[overlaps(Flat::FlatAtomicFmin)]
    #[does(F32, MEM = MEM.min(vdata))]
    FlatAtomicFminSaddr(FlatUpdate<Based, F32>),
    /// Keeps the smaller of the value and a float at a flat base and offset, and returns the old value.
    #[flat(op = 81)] #[mnemonic("flat_atomic_min_num_f32")] #[alias("flat_atomic_fmin")] #[alias("flat_atomic_min_f32")]
    #[twin(FlatAtomicFminSaddr)] #[overlaps(Flat::FlatAtomicFminRtn)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicFminRtnSaddr(FlatExchange<Based, F32>),
    /// Keeps the larger of the value and a float at a flat base and offset.
    #[flat(op = 82)] #[mnemonic("flat_atomic_max_num_f32")] #[alias("flat_atomic_fmax")] #[alias("flat_atomic_max_f32")]
    #[overlaps(Flat::FlatAtomicFmax)]
    #[does(F32, MEM = MEM.max(vdata))]
    FlatAtomicFmaxSaddr(FlatUpdate<Based, F32>),
    /// Keeps the larger of the value and a float at a flat base and offset, and returns the old value.
    #[flat(op = 82)] #[mnemonic("flat_atomic_max_num_f32")] #[alias("flat_atomic_fmax")] #[alias("flat_atomic_max_f32")]
    #[twin(FlatAtomicFmaxSaddr)] #[overlaps(Flat::FlatAtomicFmaxRtn)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicFmaxRtnSaddr(FlatExchange<Based, F32>),
    /// Keeps the smaller of the value and a double at a flat base and offset.
    #[flat(op = 91)] #[mnemonic("flat_atomic_min_num_f64")] #[alias("flat_atomic_min_f64")]
    #[overlaps(Flat::FlatAtomicMinF64)]
    #[does(F64, MEM = MEM.min(vdata))]
    FlatAtomicMinF64Saddr(FlatUpdate<Based, F64>),
    /// Keeps the smaller of the value and a double at a flat base and offset, and returns the old value.
    #[flat(op = 91)] #[mnemonic("flat_atomic_min_num_f64")] #[alias("flat_atomic_min_f64")]
    #[twin(FlatAtomicMinF64Saddr)] #[overlaps(Flat::FlatAtomicMinF64Rtn)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicMinF64RtnSaddr(FlatExchange<Based, F64>),
    /// Keeps the larger of the value and a double at a flat base and offset.
    #[flat(op = 92)] #[mnemonic("flat_atomic_max_num_f64")] #[alias("flat_atomic_max_f64")]
    #[overlaps(Flat::FlatAtomicMaxF64)]
    #[does(F64, MEM = MEM.max(vdata))]
    FlatAtomicMaxF64Saddr(FlatUpdate<Based, F64>),
    /// Keeps the larger of the value and a double at a flat base and offset, and returns the old value.
    #[flat(op = 92)] #[mnemonic("flat_atomic_max_num_f64")] #[alias("flat_atomic_max_f64")]
    #[twin(FlatAtomicMaxF64Saddr)] #[overlaps(Flat::FlatAtomicMaxF64Rtn)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicMaxF64RtnSaddr(FlatExchange<Based, F64>),
    /// Adds to a float at a flat base and offset.
    #[flat(op = 86)] #[mnemonic("flat_atomic_add_f32")] #[overlaps(Flat::FlatAtomicAddF32)]
    #[does(F32, MEM += vdata)]
    FlatAtomicAddF32Saddr(FlatUpdate<Based, F32>),
    /// Adds to a float at a flat base and offset, and returns the old value.
    #[flat(op = 86)] #[mnemonic("flat_atomic_add_f32")] #[twin(FlatAtomicAddF32Saddr)]
    #[overlaps(Flat::FlatAtomicAddF32Rtn)]
    #[does(F32, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddF32RtnSaddr(FlatExchange<Based, F32>),
    /// Adds to a pair of halves at a flat base and offset.
    #[flat(op = 89)] #[mnemonic("flat_atomic_pk_add_f16")] #[overlaps(Flat::FlatAtomicPkAddF16)]
    #[does([F16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    FlatAtomicPkAddF16Saddr(FlatUpdate<Based, PkF16>),
    /// Adds to a pair of halves at a flat base and offset, and returns the old value.
    #[flat(op = 89)] #[mnemonic("flat_atomic_pk_add_f16")] #[twin(FlatAtomicPkAddF16Saddr)]
    #[overlaps(Flat::FlatAtomicPkAddF16Rtn)]
    #[does([F16; 2], (vdst, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    FlatAtomicPkAddF16RtnSaddr(FlatExchange<Based, PkF16>),
    /// Adds to a pair of bf16 values at a flat base and offset.
    #[flat(op = 90)] #[mnemonic("flat_atomic_pk_add_bf16")] #[overlaps(Flat::FlatAtomicPkAddBf16)]
    #[does([Bf16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    FlatAtomicPkAddBf16Saddr(FlatUpdate<Based, PkBf16>),
    /// Adds to a pair of bf16 values at a flat base and offset, and returns the old value.
    #[flat(op = 90)] #[mnemonic("flat_atomic_pk_add_bf16")] #[twin(FlatAtomicPkAddBf16Saddr)]
    #[overlaps(Flat::FlatAtomicPkAddBf16Rtn)]
    #[does([Bf16; 2], (vdst, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    FlatAtomicPkAddBf16RtnSaddr(FlatExchange<Based, PkBf16>),
    /// Adds to a double at a flat base and offset.
    #[flat(op = 85)] #[mnemonic("flat_atomic_add_f64")] #[overlaps(Flat::FlatAtomicAddF64)]
    #[does(F64, MEM += vdata)]
    FlatAtomicAddF64Saddr(FlatUpdate<Based, F64>),
    /// Adds to a double at a flat base and offset, and returns the old value.
    #[flat(op = 85)] #[mnemonic("flat_atomic_add_f64")] #[twin(FlatAtomicAddF64Saddr)]
    #[overlaps(Flat::FlatAtomicAddF64Rtn)]
    #[does(F64, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddF64RtnSaddr(FlatExchange<Based, F64>),
}
