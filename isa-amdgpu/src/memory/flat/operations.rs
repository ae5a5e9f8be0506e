//! The operations of the [`flat`] format. Its three segments share their opcodes, and `seg` tells them apart.

use super::rules::scales_an_index;
use super::shapes::*;
use crate::define::*;

/// An access to flat, global or scratch addresses.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[without(base)] #[check(scales_an_index, gfx = "12.5")]
#[fact(Request::Flat)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Flat {
    // Flat addresses, which may lie in any kind of memory
    #[group(fixed(seg = 0), without(saddr), fixed(saddr = 0x7c, gfx = "12.5"), uses(FLAT_SCR))]

    // Flat loads

    /// Loads an unsigned byte from a flat address, and extends it to a word.
    #[flat(op = 8, gfx = "7,10")] #[flat(op = 16, gfx = "8,9,11..")] #[rename("flat_load_u8", gfx = "11..")]
    #[does(MEM: u8, vdst = MEM as u32)]
    FlatLoadUbyte(FlatLoad<Unified, B32>),
    /// Loads a signed byte from a flat address, and extends it to a word.
    #[flat(op = 9, gfx = "7,10")] #[flat(op = 17, gfx = "8,9,11..")] #[rename("flat_load_i8", gfx = "11..")]
    #[does(MEM: i8, vdst = MEM as u32)]
    FlatLoadSbyte(FlatLoad<Unified, B32>),
    /// Loads an unsigned 16-bit integer from a flat address, and extends it to a word.
    #[flat(op = 10, gfx = "7,10")] #[flat(op = 18, gfx = "8,9,11..")] #[rename("flat_load_u16", gfx = "11..")]
    #[does(MEM: u16, vdst = MEM as u32)]
    FlatLoadUshort(FlatLoad<Unified, B32>),
    /// Loads a signed 16-bit integer from a flat address, and extends it to a word.
    #[flat(op = 11, gfx = "7,10")] #[flat(op = 19, gfx = "8,9,11..")] #[rename("flat_load_i16", gfx = "11..")]
    #[does(MEM: i16, vdst = MEM as u32)]
    FlatLoadSshort(FlatLoad<Unified, B32>),
    /// Loads one word from a flat address.
    #[flat(op = 12, gfx = "7,10")] #[flat(op = 20, gfx = "8,9,11..")] #[rename("flat_load_b32", gfx = "11..")]
    #[does(u32, vdst = MEM)]
    FlatLoadDword(FlatLoad<Unified, B32>),
    /// Loads two words from a flat address.
    #[flat(op = 13, gfx = "7,10")] #[flat(op = 21, gfx = "8,9,11..")] #[rename("flat_load_b64", gfx = "11..")]
    #[does([u32; 2], vdst = MEM)]
    FlatLoadDwordx2(FlatLoad<Unified, B64>),
    /// Loads three words from a flat address.
    #[flat(op = 15, gfx = "7,10")] #[flat(op = 22, gfx = "8,9,11..")] #[rename("flat_load_b96", gfx = "11..")]
    #[does([u32; 3], vdst = MEM)]
    FlatLoadDwordx3(FlatLoad<Unified, B96>),
    /// Loads four words from a flat address.
    #[flat(op = 14, gfx = "7,10")] #[flat(op = 23, gfx = "8,9,11..")] #[rename("flat_load_b128", gfx = "11..")]
    #[does([u32; 4], vdst = MEM)]
    FlatLoadDwordx4(FlatLoad<Unified, B128>),

    // Flat loads into half of a register

    /// Loads an unsigned byte from a flat address into the lower half of a register, and keeps the other.
    #[flat(op = 32, gfx = "9,10")] #[flat(op = 30, gfx = "11..")]
    #[rename("flat_load_d16_u8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: u8, vdst = MEM as u16)]
    FlatLoadUbyteD16(FlatLoad<Unified, B32>),
    /// Loads an unsigned byte from a flat address into the upper half of a register, and keeps the other.
    #[flat(op = 33, gfx = "9..")] #[rename("flat_load_d16_hi_u8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: u8, vdst = MEM as u16)]
    FlatLoadUbyteD16Hi(FlatLoad<Unified, B32>),
    /// Loads a signed byte from a flat address into the lower half of a register, and keeps the other.
    #[flat(op = 34, gfx = "9,10")] #[flat(op = 31, gfx = "11..")]
    #[rename("flat_load_d16_i8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: i8, vdst = MEM as u16)]
    FlatLoadSbyteD16(FlatLoad<Unified, B32>),
    /// Loads a signed byte from a flat address into the upper half of a register, and keeps the other.
    #[flat(op = 35, gfx = "9,10")] #[flat(op = 34, gfx = "11..")]
    #[rename("flat_load_d16_hi_i8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: i8, vdst = MEM as u16)]
    FlatLoadSbyteD16Hi(FlatLoad<Unified, B32>),
    /// Loads 16 bits from a flat address into the lower half of a register, and keeps the other.
    #[flat(op = 36, gfx = "9,10")] #[flat(op = 32, gfx = "11..")]
    #[rename("flat_load_d16_b16", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: u16, vdst = MEM)]
    FlatLoadShortD16(FlatLoad<Unified, B32>),
    /// Loads 16 bits from a flat address into the upper half of a register, and keeps the other.
    #[flat(op = 37, gfx = "9,10")] #[flat(op = 35, gfx = "11..")]
    #[rename("flat_load_d16_hi_b16", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: u16, vdst = MEM)]
    FlatLoadShortD16Hi(FlatLoad<Unified, B32>),

    // Flat stores

    /// Stores the lowest byte of a register to a flat address.
    #[flat(op = 24, gfx = "7..=10")] #[flat(op = 24, gfx = "11..")] #[rename("flat_store_b8", gfx = "11..")]
    #[does(u8, MEM = vdata)]
    FlatStoreByte(FlatStore<Unified, B32>),
    /// Stores the lowest 16 bits of a register to a flat address.
    #[flat(op = 26, gfx = "7..=10")] #[flat(op = 25, gfx = "11..")] #[rename("flat_store_b16", gfx = "11..")]
    #[does(u16, MEM = vdata)]
    FlatStoreShort(FlatStore<Unified, B32>),
    /// Stores a byte from the upper half of a register to a flat address.
    #[flat(op = 25, gfx = "9,10")] #[flat(op = 36, gfx = "11..")] #[rename("flat_store_d16_hi_b8", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u8, MEM = vdata as u8)]
    FlatStoreByteD16Hi(FlatStore<Unified, B32>),
    /// Stores 16 bits from the upper half of a register to a flat address.
    #[flat(op = 27, gfx = "9,10")] #[flat(op = 37, gfx = "11..")] #[rename("flat_store_d16_hi_b16", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u16, MEM = vdata)]
    FlatStoreShortD16Hi(FlatStore<Unified, B32>),
    /// Stores one word to a flat address.
    #[flat(op = 28, gfx = "7,10")] #[flat(op = 28, gfx = "8,9")] #[flat(op = 26, gfx = "11..")]
    #[rename("flat_store_b32", gfx = "11..")]
    #[does(u32, MEM = vdata)]
    FlatStoreDword(FlatStore<Unified, B32>),
    /// Stores two words to a flat address.
    #[flat(op = 29, gfx = "7,10")] #[flat(op = 29, gfx = "8,9")] #[flat(op = 27, gfx = "11..")]
    #[rename("flat_store_b64", gfx = "11..")]
    #[does([u32; 2], MEM = vdata)]
    FlatStoreDwordx2(FlatStore<Unified, B64>),
    /// Stores three words to a flat address.
    #[flat(op = 31, gfx = "7,10")] #[flat(op = 30, gfx = "8,9")] #[flat(op = 28, gfx = "11..")]
    #[rename("flat_store_b96", gfx = "11..")]
    #[does([u32; 3], MEM = vdata)]
    FlatStoreDwordx3(FlatStore<Unified, B96>),
    /// Stores four words to a flat address.
    #[flat(op = 30, gfx = "7,10")] #[flat(op = 31, gfx = "8,9")] #[flat(op = 29, gfx = "11..")]
    #[rename("flat_store_b128", gfx = "11..")]
    #[does([u32; 4], MEM = vdata)]
    FlatStoreDwordx4(FlatStore<Unified, B128>),

    // Flat atomics on integers

    /// Replaces a word at a flat address.
    #[flat(op = 48, gfx = "7,10")] #[flat(op = 64, gfx = "8,9")] #[flat(op = 51, gfx = "11..")]
    #[rename("flat_atomic_swap_b32", gfx = "11..")]
    #[does(u32, MEM = vdata)]
    FlatAtomicSwap(FlatUpdate<Unified, B32>),
    /// Replaces a word at a flat address, and returns the old value.
    #[flat(op = 48, gfx = "7,10")] #[flat(op = 64, gfx = "8,9")] #[flat(op = 51, gfx = "11..")]
    #[mnemonic("flat_atomic_swap")] #[rename("flat_atomic_swap_b32", gfx = "11..")] #[twin(FlatAtomicSwap)]
    #[does(u32, (vdst, MEM) = (MEM, vdata))]
    FlatAtomicSwapRtn(FlatExchange<Unified, B32>),
    /// Replaces 64 bits at a flat address.
    #[flat(op = 80, gfx = "7,10")] #[flat(op = 96, gfx = "8,9")] #[flat(op = 65, gfx = "11..")]
    #[rename("flat_atomic_swap_b64", gfx = "11..")]
    #[does(u64, MEM = vdata)]
    FlatAtomicSwapX2(FlatUpdate<Unified, B64>),
    /// Replaces 64 bits at a flat address, and returns the old value.
    #[flat(op = 80, gfx = "7,10")] #[flat(op = 96, gfx = "8,9")] #[flat(op = 65, gfx = "11..")]
    #[mnemonic("flat_atomic_swap_x2")] #[rename("flat_atomic_swap_b64", gfx = "11..")] #[twin(FlatAtomicSwapX2)]
    #[does(u64, (vdst, MEM) = (MEM, vdata))]
    FlatAtomicSwapX2Rtn(FlatExchange<Unified, B64>),
    /// Adds to a word at a flat address.
    #[flat(op = 50, gfx = "7,10")] #[flat(op = 66, gfx = "8,9")] #[flat(op = 53, gfx = "11..")]
    #[rename("flat_atomic_add_u32", gfx = "11..")]
    #[does(u32, MEM += vdata)]
    FlatAtomicAdd(FlatUpdate<Unified, B32>),
    /// Adds to a word at a flat address, and returns the old value.
    #[flat(op = 50, gfx = "7,10")] #[flat(op = 66, gfx = "8,9")] #[flat(op = 53, gfx = "11..")]
    #[mnemonic("flat_atomic_add")] #[rename("flat_atomic_add_u32", gfx = "11..")] #[twin(FlatAtomicAdd)]
    #[does(u32, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddRtn(FlatExchange<Unified, B32>),
    /// Adds to a 64-bit integer at a flat address.
    #[flat(op = 82, gfx = "7,10")] #[flat(op = 98, gfx = "8,9")] #[flat(op = 67, gfx = "11..")]
    #[rename("flat_atomic_add_u64", gfx = "11..")]
    #[does(u64, MEM += vdata)]
    FlatAtomicAddX2(FlatUpdate<Unified, B64>),
    /// Adds to a 64-bit integer at a flat address, and returns the old value.
    #[flat(op = 82, gfx = "7,10")] #[flat(op = 98, gfx = "8,9")] #[flat(op = 67, gfx = "11..")]
    #[mnemonic("flat_atomic_add_x2")] #[rename("flat_atomic_add_u64", gfx = "11..")] #[twin(FlatAtomicAddX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddX2Rtn(FlatExchange<Unified, B64>),
    /// Subtracts from a word at a flat address.
    #[flat(op = 51, gfx = "7,10")] #[flat(op = 67, gfx = "8,9")] #[flat(op = 54, gfx = "11..")]
    #[rename("flat_atomic_sub_u32", gfx = "11..")]
    #[does(u32, MEM -= vdata)]
    FlatAtomicSub(FlatUpdate<Unified, B32>),
    /// Subtracts from a word at a flat address, and returns the old value.
    #[flat(op = 51, gfx = "7,10")] #[flat(op = 67, gfx = "8,9")] #[flat(op = 54, gfx = "11..")]
    #[mnemonic("flat_atomic_sub")] #[rename("flat_atomic_sub_u32", gfx = "11..")] #[twin(FlatAtomicSub)]
    #[does(u32, (vdst, MEM) = (MEM, MEM - vdata))]
    FlatAtomicSubRtn(FlatExchange<Unified, B32>),
    /// Subtracts from a 64-bit integer at a flat address.
    #[flat(op = 83, gfx = "7,10")] #[flat(op = 99, gfx = "8,9")] #[flat(op = 68, gfx = "11..")]
    #[rename("flat_atomic_sub_u64", gfx = "11..")]
    #[does(u64, MEM -= vdata)]
    FlatAtomicSubX2(FlatUpdate<Unified, B64>),
    /// Subtracts from a 64-bit integer at a flat address, and returns the old value.
    #[flat(op = 83, gfx = "7,10")] #[flat(op = 99, gfx = "8,9")] #[flat(op = 68, gfx = "11..")]
    #[mnemonic("flat_atomic_sub_x2")] #[rename("flat_atomic_sub_u64", gfx = "11..")] #[twin(FlatAtomicSubX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM - vdata))]
    FlatAtomicSubX2Rtn(FlatExchange<Unified, B64>),
    /// Keeps the smaller of the value and a signed word at a flat address.
    #[flat(op = 53, gfx = "7,10")] #[flat(op = 68, gfx = "8,9")] #[flat(op = 56, gfx = "11..")]
    #[rename("flat_atomic_min_i32", gfx = "11..")]
    #[does(i32, MEM = MEM.min(vdata))]
    FlatAtomicSmin(FlatUpdate<Unified, B32>),
    /// Keeps the smaller of the value and a signed word at a flat address, and returns the old value.
    #[flat(op = 53, gfx = "7,10")] #[flat(op = 68, gfx = "8,9")] #[flat(op = 56, gfx = "11..")]
    #[mnemonic("flat_atomic_smin")] #[rename("flat_atomic_min_i32", gfx = "11..")] #[twin(FlatAtomicSmin)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicSminRtn(FlatExchange<Unified, B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer at a flat address.
    #[flat(op = 85, gfx = "7,10")] #[flat(op = 100, gfx = "8,9")] #[flat(op = 69, gfx = "11..")]
    #[rename("flat_atomic_min_i64", gfx = "11..")]
    #[does(i64, MEM = MEM.min(vdata))]
    FlatAtomicSminX2(FlatUpdate<Unified, B64>),
    /// Keeps the smaller of the value and a signed 64-bit integer at a flat address, and returns the old value.
    #[flat(op = 85, gfx = "7,10")] #[flat(op = 100, gfx = "8,9")] #[flat(op = 69, gfx = "11..")]
    #[mnemonic("flat_atomic_smin_x2")] #[rename("flat_atomic_min_i64", gfx = "11..")] #[twin(FlatAtomicSminX2)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicSminX2Rtn(FlatExchange<Unified, B64>),
    /// Keeps the smaller of the value and an unsigned word at a flat address.
    #[flat(op = 54, gfx = "7,10")] #[flat(op = 69, gfx = "8,9")] #[flat(op = 57, gfx = "11..")]
    #[rename("flat_atomic_min_u32", gfx = "11..")]
    #[does(u32, MEM = MEM.min(vdata))]
    FlatAtomicUmin(FlatUpdate<Unified, B32>),
    /// Keeps the smaller of the value and an unsigned word at a flat address, and returns the old value.
    #[flat(op = 54, gfx = "7,10")] #[flat(op = 69, gfx = "8,9")] #[flat(op = 57, gfx = "11..")]
    #[mnemonic("flat_atomic_umin")] #[rename("flat_atomic_min_u32", gfx = "11..")] #[twin(FlatAtomicUmin)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicUminRtn(FlatExchange<Unified, B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at a flat address.
    #[flat(op = 86, gfx = "7,10")] #[flat(op = 101, gfx = "8,9")] #[flat(op = 70, gfx = "11..")]
    #[rename("flat_atomic_min_u64", gfx = "11..")]
    #[does(u64, MEM = MEM.min(vdata))]
    FlatAtomicUminX2(FlatUpdate<Unified, B64>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at a flat address, and returns the old value.
    #[flat(op = 86, gfx = "7,10")] #[flat(op = 101, gfx = "8,9")] #[flat(op = 70, gfx = "11..")]
    #[mnemonic("flat_atomic_umin_x2")] #[rename("flat_atomic_min_u64", gfx = "11..")] #[twin(FlatAtomicUminX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicUminX2Rtn(FlatExchange<Unified, B64>),
    /// Keeps the larger of the value and a signed word at a flat address.
    #[flat(op = 55, gfx = "7,10")] #[flat(op = 70, gfx = "8,9")] #[flat(op = 58, gfx = "11..")]
    #[rename("flat_atomic_max_i32", gfx = "11..")]
    #[does(i32, MEM = MEM.max(vdata))]
    FlatAtomicSmax(FlatUpdate<Unified, B32>),
    /// Keeps the larger of the value and a signed word at a flat address, and returns the old value.
    #[flat(op = 55, gfx = "7,10")] #[flat(op = 70, gfx = "8,9")] #[flat(op = 58, gfx = "11..")]
    #[mnemonic("flat_atomic_smax")] #[rename("flat_atomic_max_i32", gfx = "11..")] #[twin(FlatAtomicSmax)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicSmaxRtn(FlatExchange<Unified, B32>),
    /// Keeps the larger of the value and a signed 64-bit integer at a flat address.
    #[flat(op = 87, gfx = "7,10")] #[flat(op = 102, gfx = "8,9")] #[flat(op = 71, gfx = "11..")]
    #[rename("flat_atomic_max_i64", gfx = "11..")]
    #[does(i64, MEM = MEM.max(vdata))]
    FlatAtomicSmaxX2(FlatUpdate<Unified, B64>),
    /// Keeps the larger of the value and a signed 64-bit integer at a flat address, and returns the old value.
    #[flat(op = 87, gfx = "7,10")] #[flat(op = 102, gfx = "8,9")] #[flat(op = 71, gfx = "11..")]
    #[mnemonic("flat_atomic_smax_x2")] #[rename("flat_atomic_max_i64", gfx = "11..")] #[twin(FlatAtomicSmaxX2)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicSmaxX2Rtn(FlatExchange<Unified, B64>),
    /// Keeps the larger of the value and an unsigned word at a flat address.
    #[flat(op = 56, gfx = "7,10")] #[flat(op = 71, gfx = "8,9")] #[flat(op = 59, gfx = "11..")]
    #[rename("flat_atomic_max_u32", gfx = "11..")]
    #[does(u32, MEM = MEM.max(vdata))]
    FlatAtomicUmax(FlatUpdate<Unified, B32>),
    /// Keeps the larger of the value and an unsigned word at a flat address, and returns the old value.
    #[flat(op = 56, gfx = "7,10")] #[flat(op = 71, gfx = "8,9")] #[flat(op = 59, gfx = "11..")]
    #[mnemonic("flat_atomic_umax")] #[rename("flat_atomic_max_u32", gfx = "11..")] #[twin(FlatAtomicUmax)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicUmaxRtn(FlatExchange<Unified, B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at a flat address.
    #[flat(op = 88, gfx = "7,10")] #[flat(op = 103, gfx = "8,9")] #[flat(op = 72, gfx = "11..")]
    #[rename("flat_atomic_max_u64", gfx = "11..")]
    #[does(u64, MEM = MEM.max(vdata))]
    FlatAtomicUmaxX2(FlatUpdate<Unified, B64>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at a flat address, and returns the old value.
    #[flat(op = 88, gfx = "7,10")] #[flat(op = 103, gfx = "8,9")] #[flat(op = 72, gfx = "11..")]
    #[mnemonic("flat_atomic_umax_x2")] #[rename("flat_atomic_max_u64", gfx = "11..")] #[twin(FlatAtomicUmaxX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicUmaxX2Rtn(FlatExchange<Unified, B64>),
    /// ANDs the value into a word at a flat address.
    #[flat(op = 57, gfx = "7,10")] #[flat(op = 72, gfx = "8,9")] #[flat(op = 60, gfx = "11..")]
    #[rename("flat_atomic_and_b32", gfx = "11..")]
    #[does(u32, MEM &= vdata)]
    FlatAtomicAnd(FlatUpdate<Unified, B32>),
    /// ANDs the value into a word at a flat address, and returns the old value.
    #[flat(op = 57, gfx = "7,10")] #[flat(op = 72, gfx = "8,9")] #[flat(op = 60, gfx = "11..")]
    #[mnemonic("flat_atomic_and")] #[rename("flat_atomic_and_b32", gfx = "11..")] #[twin(FlatAtomicAnd)]
    #[does(u32, (vdst, MEM) = (MEM, MEM & vdata))]
    FlatAtomicAndRtn(FlatExchange<Unified, B32>),
    /// ANDs the value into 64 bits at a flat address.
    #[flat(op = 89, gfx = "7,10")] #[flat(op = 104, gfx = "8,9")] #[flat(op = 73, gfx = "11..")]
    #[rename("flat_atomic_and_b64", gfx = "11..")]
    #[does(u64, MEM &= vdata)]
    FlatAtomicAndX2(FlatUpdate<Unified, B64>),
    /// ANDs the value into 64 bits at a flat address, and returns the old value.
    #[flat(op = 89, gfx = "7,10")] #[flat(op = 104, gfx = "8,9")] #[flat(op = 73, gfx = "11..")]
    #[mnemonic("flat_atomic_and_x2")] #[rename("flat_atomic_and_b64", gfx = "11..")] #[twin(FlatAtomicAndX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM & vdata))]
    FlatAtomicAndX2Rtn(FlatExchange<Unified, B64>),
    /// ORs the value into a word at a flat address.
    #[flat(op = 58, gfx = "7,10")] #[flat(op = 73, gfx = "8,9")] #[flat(op = 61, gfx = "11..")]
    #[rename("flat_atomic_or_b32", gfx = "11..")]
    #[does(u32, MEM |= vdata)]
    FlatAtomicOr(FlatUpdate<Unified, B32>),
    /// ORs the value into a word at a flat address, and returns the old value.
    #[flat(op = 58, gfx = "7,10")] #[flat(op = 73, gfx = "8,9")] #[flat(op = 61, gfx = "11..")]
    #[mnemonic("flat_atomic_or")] #[rename("flat_atomic_or_b32", gfx = "11..")] #[twin(FlatAtomicOr)]
    #[does(u32, (vdst, MEM) = (MEM, MEM | vdata))]
    FlatAtomicOrRtn(FlatExchange<Unified, B32>),
    /// ORs the value into 64 bits at a flat address.
    #[flat(op = 90, gfx = "7,10")] #[flat(op = 105, gfx = "8,9")] #[flat(op = 74, gfx = "11..")]
    #[rename("flat_atomic_or_b64", gfx = "11..")]
    #[does(u64, MEM |= vdata)]
    FlatAtomicOrX2(FlatUpdate<Unified, B64>),
    /// ORs the value into 64 bits at a flat address, and returns the old value.
    #[flat(op = 90, gfx = "7,10")] #[flat(op = 105, gfx = "8,9")] #[flat(op = 74, gfx = "11..")]
    #[mnemonic("flat_atomic_or_x2")] #[rename("flat_atomic_or_b64", gfx = "11..")] #[twin(FlatAtomicOrX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM | vdata))]
    FlatAtomicOrX2Rtn(FlatExchange<Unified, B64>),
    /// XORs the value into a word at a flat address.
    #[flat(op = 59, gfx = "7,10")] #[flat(op = 74, gfx = "8,9")] #[flat(op = 62, gfx = "11..")]
    #[rename("flat_atomic_xor_b32", gfx = "11..")]
    #[does(u32, MEM ^= vdata)]
    FlatAtomicXor(FlatUpdate<Unified, B32>),
    /// XORs the value into a word at a flat address, and returns the old value.
    #[flat(op = 59, gfx = "7,10")] #[flat(op = 74, gfx = "8,9")] #[flat(op = 62, gfx = "11..")]
    #[mnemonic("flat_atomic_xor")] #[rename("flat_atomic_xor_b32", gfx = "11..")] #[twin(FlatAtomicXor)]
    #[does(u32, (vdst, MEM) = (MEM, MEM ^ vdata))]
    FlatAtomicXorRtn(FlatExchange<Unified, B32>),
    /// XORs the value into 64 bits at a flat address.
    #[flat(op = 91, gfx = "7,10")] #[flat(op = 106, gfx = "8,9")] #[flat(op = 75, gfx = "11..")]
    #[rename("flat_atomic_xor_b64", gfx = "11..")]
    #[does(u64, MEM ^= vdata)]
    FlatAtomicXorX2(FlatUpdate<Unified, B64>),
    /// XORs the value into 64 bits at a flat address, and returns the old value.
    #[flat(op = 91, gfx = "7,10")] #[flat(op = 106, gfx = "8,9")] #[flat(op = 75, gfx = "11..")]
    #[mnemonic("flat_atomic_xor_x2")] #[rename("flat_atomic_xor_b64", gfx = "11..")] #[twin(FlatAtomicXorX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM ^ vdata))]
    FlatAtomicXorX2Rtn(FlatExchange<Unified, B64>),
    /// Counts a word at a flat address up, back to zero after the value.
    #[flat(op = 60, gfx = "7,10")] #[flat(op = 75, gfx = "8,9")] #[flat(op = 63, gfx = "11..")]
    #[rename("flat_atomic_inc_u32", gfx = "11..")]
    #[does(u32, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    FlatAtomicInc(FlatUpdate<Unified, B32>),
    /// Counts a word at a flat address up, back to zero after the value, and returns the old value.
    #[flat(op = 60, gfx = "7,10")] #[flat(op = 75, gfx = "8,9")] #[flat(op = 63, gfx = "11..")]
    #[mnemonic("flat_atomic_inc")] #[rename("flat_atomic_inc_u32", gfx = "11..")] #[twin(FlatAtomicInc)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    FlatAtomicIncRtn(FlatExchange<Unified, B32>),
    /// Counts a 64-bit integer at a flat address up, back to zero after the value.
    #[flat(op = 92, gfx = "7,10")] #[flat(op = 107, gfx = "8,9")] #[flat(op = 76, gfx = "11..")]
    #[rename("flat_atomic_inc_u64", gfx = "11..")]
    #[does(u64, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    FlatAtomicIncX2(FlatUpdate<Unified, B64>),
    /// Counts a 64-bit integer at a flat address up, back to zero after the value, and returns the old value.
    #[flat(op = 92, gfx = "7,10")] #[flat(op = 107, gfx = "8,9")] #[flat(op = 76, gfx = "11..")]
    #[mnemonic("flat_atomic_inc_x2")] #[rename("flat_atomic_inc_u64", gfx = "11..")] #[twin(FlatAtomicIncX2)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    FlatAtomicIncX2Rtn(FlatExchange<Unified, B64>),
    /// Counts a word at a flat address down, back to the value after zero.
    #[flat(op = 61, gfx = "7,10")] #[flat(op = 76, gfx = "8,9")] #[flat(op = 64, gfx = "11..")]
    #[rename("flat_atomic_dec_u32", gfx = "11..")]
    #[does(u32, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    FlatAtomicDec(FlatUpdate<Unified, B32>),
    /// Counts a word at a flat address down, back to the value after zero, and returns the old value.
    #[flat(op = 61, gfx = "7,10")] #[flat(op = 76, gfx = "8,9")] #[flat(op = 64, gfx = "11..")]
    #[mnemonic("flat_atomic_dec")] #[rename("flat_atomic_dec_u32", gfx = "11..")] #[twin(FlatAtomicDec)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    FlatAtomicDecRtn(FlatExchange<Unified, B32>),
    /// Counts a 64-bit integer at a flat address down, back to the value after zero.
    #[flat(op = 93, gfx = "7,10")] #[flat(op = 108, gfx = "8,9")] #[flat(op = 77, gfx = "11..")]
    #[rename("flat_atomic_dec_u64", gfx = "11..")]
    #[does(u64, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    FlatAtomicDecX2(FlatUpdate<Unified, B64>),
    /// Counts a 64-bit integer at a flat address down, back to the value after zero, and returns the old value.
    #[flat(op = 93, gfx = "7,10")] #[flat(op = 108, gfx = "8,9")] #[flat(op = 77, gfx = "11..")]
    #[mnemonic("flat_atomic_dec_x2")] #[rename("flat_atomic_dec_u64", gfx = "11..")] #[twin(FlatAtomicDecX2)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    FlatAtomicDecX2Rtn(FlatExchange<Unified, B64>),
    /// Replaces a word at a flat address with the first value if the second matches.
    #[flat(op = 49, gfx = "7,10")] #[flat(op = 65, gfx = "8,9")] #[flat(op = 52, gfx = "11..")]
    #[rename("flat_atomic_cmpswap_b32", gfx = "11..")]
    #[does(u32, vdata: [u32; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    FlatAtomicCmpswap(FlatUpdate<Unified, Pair<B32>>),
    /// Replaces a word at a flat address with the first value if the second matches, and returns the old value.
    #[flat(op = 49, gfx = "7,10")] #[flat(op = 65, gfx = "8,9")] #[flat(op = 52, gfx = "11..")]
    #[mnemonic("flat_atomic_cmpswap")] #[rename("flat_atomic_cmpswap_b32", gfx = "11..")] #[twin(FlatAtomicCmpswap)]
    #[does(u32, vdata: [u32; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    FlatAtomicCmpswapRtn(FlatExchange<Unified, Pair<B32>>),
    /// Replaces 64 bits at a flat address with the first value if the second matches.
    #[flat(op = 81, gfx = "7,10")] #[flat(op = 97, gfx = "8,9")] #[flat(op = 66, gfx = "11..")]
    #[rename("flat_atomic_cmpswap_b64", gfx = "11..")]
    #[does(u64, vdata: [u64; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    FlatAtomicCmpswapX2(FlatUpdate<Unified, Pair<B64>>),
    /// Replaces 64 bits at a flat address with the first value if the second matches, and returns the old value.
    #[flat(op = 81, gfx = "7,10")] #[flat(op = 97, gfx = "8,9")] #[flat(op = 66, gfx = "11..")]
    #[mnemonic("flat_atomic_cmpswap_x2")] #[rename("flat_atomic_cmpswap_b64", gfx = "11..")]
    #[twin(FlatAtomicCmpswapX2)]
    #[does(u64, vdata: [u64; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    FlatAtomicCmpswapX2Rtn(FlatExchange<Unified, Pair<B64>>),
    /// Subtracts from a word at a flat address, stopping at zero.
    #[flat(op = 55, gfx = "12")] #[rename("flat_atomic_sub_clamp_u32")]
    #[does(u32, MEM = MEM.saturating_sub(vdata))]
    FlatAtomicCsubU32(FlatUpdate<Unified, B32>),
    /// Subtracts from a word at a flat address, stopping at zero, and returns the old value.
    #[flat(op = 55, gfx = "12")]
    #[mnemonic("flat_atomic_csub_u32")] #[rename("flat_atomic_sub_clamp_u32")] #[twin(FlatAtomicCsubU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.saturating_sub(vdata)))]
    FlatAtomicCsubU32Rtn(FlatExchange<Unified, B32>),
    /// Subtracts from a word at a flat address unless that would go below zero.
    #[flat(op = 80, gfx = "12")]
    #[does(u32, MEM = MEM.checked_sub(vdata).unwrap_or(MEM))]
    FlatAtomicCondSubU32(FlatUpdate<Unified, B32>),
    /// Subtracts from a word at a flat address unless that would go below zero, and returns the old value.
    #[flat(op = 80, gfx = "12")] #[mnemonic("flat_atomic_cond_sub_u32")] #[twin(FlatAtomicCondSubU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.checked_sub(vdata).unwrap_or(MEM)))]
    FlatAtomicCondSubU32Rtn(FlatExchange<Unified, B32>),

    // Flat atomics on floats

    /// Replaces a float at a flat address with the first value if the second matches.
    #[flat(op = 62, gfx = "7,10")] #[flat(op = 80, gfx = "11")] #[rename("flat_atomic_cmpswap_f32", gfx = "11")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, vdata: [F32; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    FlatAtomicFcmpswap(FlatUpdate<Unified, Pair<B32>>),
    /// Replaces a float at a flat address with the first value if the second matches, and returns the old value.
    #[flat(op = 62, gfx = "7,10")] #[flat(op = 80, gfx = "11")]
    #[mnemonic("flat_atomic_fcmpswap")] #[rename("flat_atomic_cmpswap_f32", gfx = "11")] #[twin(FlatAtomicFcmpswap)]
    #[fact(Special::FloatAtomic)]
    #[does(F32, vdata: [F32; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    FlatAtomicFcmpswapRtn(FlatExchange<Unified, Pair<B32>>),
    /// Replaces a double at a flat address with the first value if the second matches.
    #[flat(op = 94, gfx = "7,10")] #[fact(Special::FloatAtomic)]
    #[does(F64, vdata: [F64; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    FlatAtomicFcmpswapX2(FlatUpdate<Unified, Pair<B64>>),
    /// Replaces a double at a flat address with the first value if the second matches, and returns the old value.
    #[flat(op = 94, gfx = "7,10")] #[mnemonic("flat_atomic_fcmpswap_x2")] #[twin(FlatAtomicFcmpswapX2)]
    #[fact(Special::FloatAtomic)]
    #[does(F64, vdata: [F64; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    FlatAtomicFcmpswapX2Rtn(FlatExchange<Unified, Pair<B64>>),
    /// Keeps the smaller of the value and a float at a flat address.
    #[flat(op = 63, gfx = "7,10")] #[flat(op = 81, gfx = "11..")]
    #[rename("flat_atomic_min_f32", gfx = "11..")] #[rename("flat_atomic_min_num_f32", gfx = "12")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, MEM = MEM.min(vdata))]
    FlatAtomicFmin(FlatUpdate<Unified, F32>),
    /// Keeps the smaller of the value and a float at a flat address, and returns the old value.
    #[flat(op = 63, gfx = "7,10")] #[flat(op = 81, gfx = "11..")]
    #[mnemonic("flat_atomic_fmin")] #[rename("flat_atomic_min_f32", gfx = "11..")]
    #[rename("flat_atomic_min_num_f32", gfx = "12")] #[twin(FlatAtomicFmin)] #[fact(Special::FloatAtomic)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicFminRtn(FlatExchange<Unified, F32>),
    /// Keeps the larger of the value and a float at a flat address.
    #[flat(op = 64, gfx = "7,10")] #[flat(op = 82, gfx = "11..")]
    #[rename("flat_atomic_max_f32", gfx = "11..")] #[rename("flat_atomic_max_num_f32", gfx = "12")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, MEM = MEM.max(vdata))]
    FlatAtomicFmax(FlatUpdate<Unified, F32>),
    /// Keeps the larger of the value and a float at a flat address, and returns the old value.
    #[flat(op = 64, gfx = "7,10")] #[flat(op = 82, gfx = "11..")]
    #[mnemonic("flat_atomic_fmax")] #[rename("flat_atomic_max_f32", gfx = "11..")]
    #[rename("flat_atomic_max_num_f32", gfx = "12")] #[twin(FlatAtomicFmax)] #[fact(Special::FloatAtomic)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicFmaxRtn(FlatExchange<Unified, F32>),
    /// Keeps the smaller of the value and a double at a flat address.
    #[flat(op = 95, gfx = "7,10")] #[flat(op = 80, gfx = "Cdna2")] #[flat(op = 91, gfx = "12.5")]
    #[mnemonic("flat_atomic_fmin_x2", gfx = "7,10")] #[without(scc, gfx = "gfx90a")]
    #[rename("flat_atomic_min_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, MEM = MEM.min(vdata))]
    FlatAtomicMinF64(FlatUpdate<Unified, F64>),
    /// Keeps the smaller of the value and a double at a flat address, and returns the old value.
    #[flat(op = 95, gfx = "7,10")] #[flat(op = 80, gfx = "Cdna2")] #[flat(op = 91, gfx = "12.5")]
    #[mnemonic("flat_atomic_min_f64")] #[mnemonic("flat_atomic_fmin_x2", gfx = "7,10")] #[without(scc, gfx = "gfx90a")]
    #[twin(FlatAtomicMinF64)] #[rename("flat_atomic_min_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    FlatAtomicMinF64Rtn(FlatExchange<Unified, F64>),
    /// Keeps the larger of the value and a double at a flat address.
    #[flat(op = 96, gfx = "7,10")] #[flat(op = 81, gfx = "Cdna2")] #[flat(op = 92, gfx = "12.5")]
    #[mnemonic("flat_atomic_fmax_x2", gfx = "7,10")] #[without(scc, gfx = "gfx90a")]
    #[rename("flat_atomic_max_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, MEM = MEM.max(vdata))]
    FlatAtomicMaxF64(FlatUpdate<Unified, F64>),
    /// Keeps the larger of the value and a double at a flat address, and returns the old value.
    #[flat(op = 96, gfx = "7,10")] #[flat(op = 81, gfx = "Cdna2")] #[flat(op = 92, gfx = "12.5")]
    #[mnemonic("flat_atomic_max_f64")] #[mnemonic("flat_atomic_fmax_x2", gfx = "7,10")] #[without(scc, gfx = "gfx90a")]
    #[twin(FlatAtomicMaxF64)] #[rename("flat_atomic_max_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    FlatAtomicMaxF64Rtn(FlatExchange<Unified, F64>),
    /// Adds to a float at a flat address.
    #[flat(op = 77, gfx = "Cdna3")] #[flat(op = 86, gfx = "11..")]
    #[does(F32, MEM += vdata)]
    FlatAtomicAddF32(FlatUpdate<Unified, F32>),
    /// Adds to a float at a flat address, and returns the old value.
    #[flat(op = 77, gfx = "Cdna3")] #[flat(op = 86, gfx = "11..")]
    #[mnemonic("flat_atomic_add_f32")] #[twin(FlatAtomicAddF32)]
    #[does(F32, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddF32Rtn(FlatExchange<Unified, F32>),
    /// Adds to a pair of halves at a flat address.
    #[flat(op = 78, gfx = "Cdna3")] #[flat(op = 89, gfx = "12")]
    #[does([F16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    FlatAtomicPkAddF16(FlatUpdate<Unified, PkF16>),
    /// Adds to a pair of halves at a flat address, and returns the old value.
    #[flat(op = 78, gfx = "Cdna3")] #[flat(op = 89, gfx = "12")]
    #[mnemonic("flat_atomic_pk_add_f16")] #[twin(FlatAtomicPkAddF16)]
    #[does([F16; 2], (vdst, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    FlatAtomicPkAddF16Rtn(FlatExchange<Unified, PkF16>),
    /// Adds to a pair of bf16 values at a flat address.
    #[flat(op = 82, gfx = "Cdna3")] #[flat(op = 90, gfx = "12")]
    #[does([Bf16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    FlatAtomicPkAddBf16(FlatUpdate<Unified, PkBf16>),
    /// Adds to a pair of bf16 values at a flat address, and returns the old value.
    #[flat(op = 82, gfx = "Cdna3")] #[flat(op = 90, gfx = "12")]
    #[mnemonic("flat_atomic_pk_add_bf16")] #[twin(FlatAtomicPkAddBf16)]
    #[does([Bf16; 2], (vdst, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    FlatAtomicPkAddBf16Rtn(FlatExchange<Unified, PkBf16>),
    /// Adds to a double at a flat address.
    #[flat(op = 79, gfx = "Cdna2")] #[flat(op = 85, gfx = "12.5")] #[without(scc, gfx = "gfx90a")]
    #[does(F64, MEM += vdata)]
    FlatAtomicAddF64(FlatUpdate<Unified, F64>),
    /// Adds to a double at a flat address, and returns the old value.
    #[flat(op = 79, gfx = "Cdna2")] #[flat(op = 85, gfx = "12.5")] #[mnemonic("flat_atomic_add_f64")]
    #[without(scc, gfx = "gfx90a")] #[twin(FlatAtomicAddF64)]
    #[does(F64, (vdst, MEM) = (MEM, MEM + vdata))]
    FlatAtomicAddF64Rtn(FlatExchange<Unified, F64>),

    // Global memory
    #[group(fixed(seg = 2), flags(FlatGlobal))]

    // Global loads

    /// Loads an unsigned byte from global memory, and extends it to a word.
    #[flat(op = 16, gfx = "9,11..")] #[flat(op = 8, gfx = "10")] #[rename("global_load_u8", gfx = "11..")]
    #[does(MEM: u8, vdst = MEM as u32)]
    GlobalLoadUbyte(FlatLoad<Global, B32>),
    /// Loads a signed byte from global memory, and extends it to a word.
    #[flat(op = 17, gfx = "9,11..")] #[flat(op = 9, gfx = "10")] #[rename("global_load_i8", gfx = "11..")]
    #[does(MEM: i8, vdst = MEM as u32)]
    GlobalLoadSbyte(FlatLoad<Global, B32>),
    /// Loads an unsigned 16-bit integer from global memory, and extends it to a word.
    #[flat(op = 18, gfx = "9,11..")] #[flat(op = 10, gfx = "10")] #[rename("global_load_u16", gfx = "11..")]
    #[does(MEM: u16, vdst = MEM as u32)]
    GlobalLoadUshort(FlatLoad<Global, B32>),
    /// Loads a signed 16-bit integer from global memory, and extends it to a word.
    #[flat(op = 19, gfx = "9,11..")] #[flat(op = 11, gfx = "10")] #[rename("global_load_i16", gfx = "11..")]
    #[does(MEM: i16, vdst = MEM as u32)]
    GlobalLoadSshort(FlatLoad<Global, B32>),
    /// Loads one word from global memory.
    #[flat(op = 20, gfx = "9,11..")] #[flat(op = 12, gfx = "10")] #[rename("global_load_b32", gfx = "11..")]
    #[does(u32, vdst = MEM)]
    GlobalLoadDword(FlatLoad<Global, B32>),
    /// Loads two words from global memory.
    #[flat(op = 21, gfx = "9,11..")] #[flat(op = 13, gfx = "10")] #[rename("global_load_b64", gfx = "11..")]
    #[does([u32; 2], vdst = MEM)]
    GlobalLoadDwordx2(FlatLoad<Global, B64>),
    /// Loads three words from global memory.
    #[flat(op = 22, gfx = "9,11..")] #[flat(op = 15, gfx = "10")] #[rename("global_load_b96", gfx = "11..")]
    #[does([u32; 3], vdst = MEM)]
    GlobalLoadDwordx3(FlatLoad<Global, B96>),
    /// Loads four words from global memory.
    #[flat(op = 23, gfx = "9,11..")] #[flat(op = 14, gfx = "10")] #[rename("global_load_b128", gfx = "11..")]
    #[does([u32; 4], vdst = MEM)]
    GlobalLoadDwordx4(FlatLoad<Global, B128>),
    /// Loads a word for each lane from consecutive addresses.
    #[flat(op = 22, gfx = "10.3")] #[flat(op = 40, gfx = "11..")]
    #[rename("global_load_addtid_b32", gfx = "11..")] #[flags(MayLoad)]
    #[does(u32, vdst = MEM)]
    GlobalLoadDwordAddtid { vdst: VReg<B32>, saddr: AnyGlobalBase, offset: SignedOffset, cache: Cache<Reading> },
    /// Loads those of 32 registers that M0 selects, from global memory.
    #[flat(op = 83, gfx = "12")] #[uses(M0)] #[tied(vdst)]
    #[does([u32; 32], vdst = blend(M0, BLOCK, vdst))]
    GlobalLoadBlock(FlatLoad<Global, Regs<B32, 32>>),
    /// Loads a matrix of 16-bit elements, transposed across the lanes.
    #[flat(op = 87, gfx = "12")] #[rename("global_load_tr16_b128", gfx = "12.5")]
    #[alias("global_load_b128_tr_b16", gfx = "12.5")]
    #[does([u16; 8], vdst = self.transposed(TILE, transposes::of_16_bits))]
    GlobalLoadTrB128(FlatLoad<Global, Regs<B32, 4, 2>>),
    /// Loads a matrix of 8-bit elements, transposed across the lanes.
    #[flat(op = 88, gfx = "12")] #[rename("global_load_tr8_b64", gfx = "12.5")]
    #[alias("global_load_b64_tr_b8", gfx = "12.5")]
    #[does([u8; 8], vdst = self.transposed(TILE, transposes::of_8_bits))]
    GlobalLoadTrB64(FlatLoad<Global, Regs<B32, 2, 1>>),
    /// Loads two words of a matrix of 4-bit values, transposed across the wave.
    #[flat(op = 115, gfx = "12.5")] #[alias("global_load_b64_tr_b4")]
    #[does([Bits<4>; 16], vdst = self.transposed(TILE, transposes::of_4_bits))]
    GlobalLoadTr4B64(FlatLoad<Global, B64>),
    /// Loads three words of a matrix of 6-bit values, transposed across the wave.
    #[flat(op = 116, gfx = "12.5")] #[alias("global_load_b96_tr_b6")] #[flags(MayLoad)]
    #[does([Bits<6>; 16], vdst = self.transposed(TILE, transposes::of_6_bits))]
    GlobalLoadTr6B96 {
        vdst: Location<B96, { class::VGPR | class::UNALIGNED }>, vaddr: Tuple<ByBase>, saddr: GlobalBase,
        offset: SignedOffset, cache: Cache<Reading>,
    },

    // Global loads into half of a register

    /// Loads an unsigned byte from global memory into the lower half of a register, and keeps the other.
    #[flat(op = 32, gfx = "9,10")] #[flat(op = 30, gfx = "11..")]
    #[rename("global_load_d16_u8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: u8, vdst = MEM as u16)]
    GlobalLoadUbyteD16(FlatLoad<Global, B32>),
    /// Loads an unsigned byte from global memory into the upper half of a register, and keeps the other.
    #[flat(op = 33, gfx = "9..")] #[rename("global_load_d16_hi_u8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: u8, vdst = MEM as u16)]
    GlobalLoadUbyteD16Hi(FlatLoad<Global, B32>),
    /// Loads a signed byte from global memory into the lower half of a register, and keeps the other.
    #[flat(op = 34, gfx = "9,10")] #[flat(op = 31, gfx = "11..")]
    #[rename("global_load_d16_i8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: i8, vdst = MEM as u16)]
    GlobalLoadSbyteD16(FlatLoad<Global, B32>),
    /// Loads a signed byte from global memory into the upper half of a register, and keeps the other.
    #[flat(op = 35, gfx = "9,10")] #[flat(op = 34, gfx = "11..")]
    #[rename("global_load_d16_hi_i8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: i8, vdst = MEM as u16)]
    GlobalLoadSbyteD16Hi(FlatLoad<Global, B32>),
    /// Loads 16 bits from global memory into the lower half of a register, and keeps the other.
    #[flat(op = 36, gfx = "9,10")] #[flat(op = 32, gfx = "11..")]
    #[rename("global_load_d16_b16", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: u16, vdst = MEM)]
    GlobalLoadShortD16(FlatLoad<Global, B32>),
    /// Loads 16 bits from global memory into the upper half of a register, and keeps the other.
    #[flat(op = 37, gfx = "9,10")] #[flat(op = 35, gfx = "11..")]
    #[rename("global_load_d16_hi_b16", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: u16, vdst = MEM)]
    GlobalLoadShortD16Hi(FlatLoad<Global, B32>),

    // Global loads into LDS

    /// Loads an unsigned byte from global memory into LDS.
    #[flat(op = 16, gfx = "9 & !Cdna3")] #[flat(op = 38, gfx = "Cdna3")] #[flat(op = 8, gfx = "10")]
    #[mnemonic("global_load_ubyte", gfx = "!Cdna3")]
    #[does(MEM: u8, LDS: u32, LDS = MEM as u32)]
    GlobalLoadLdsUbyte(FlatLoadLds<Global>),
    /// Loads a signed byte from global memory into LDS.
    #[flat(op = 17, gfx = "9 & !Cdna3")] #[flat(op = 39, gfx = "Cdna3")] #[flat(op = 9, gfx = "10")]
    #[mnemonic("global_load_sbyte", gfx = "!Cdna3")]
    #[does(MEM: i8, LDS: u32, LDS = MEM as u32)]
    GlobalLoadLdsSbyte(FlatLoadLds<Global>),
    /// Loads an unsigned 16-bit integer from global memory into LDS.
    #[flat(op = 18, gfx = "9 & !Cdna3")] #[flat(op = 40, gfx = "Cdna3")] #[flat(op = 10, gfx = "10")]
    #[mnemonic("global_load_ushort", gfx = "!Cdna3")]
    #[does(MEM: u16, LDS: u32, LDS = MEM as u32)]
    GlobalLoadLdsUshort(FlatLoadLds<Global>),
    /// Loads a signed 16-bit integer from global memory into LDS.
    #[flat(op = 19, gfx = "9 & !Cdna3")] #[flat(op = 41, gfx = "Cdna3")] #[flat(op = 11, gfx = "10")]
    #[mnemonic("global_load_sshort", gfx = "!Cdna3")]
    #[does(MEM: i16, LDS: u32, LDS = MEM as u32)]
    GlobalLoadLdsSshort(FlatLoadLds<Global>),
    /// Loads one word from global memory into LDS.
    #[flat(op = 20, gfx = "9 & !Cdna3")] #[flat(op = 42, gfx = "Cdna3")] #[flat(op = 12, gfx = "10")]
    #[mnemonic("global_load_dword", gfx = "!Cdna3")]
    #[does(u32, LDS = MEM)]
    GlobalLoadLdsDword(FlatLoadLds<Global>),
    /// Loads three words from global memory into LDS.
    #[flat(op = 126, gfx = "Cdna4")]
    #[does([u32; 3], LDS = MEM)]
    GlobalLoadLdsDwordx3(FlatLoadLds<Global>),
    /// Loads four words from global memory into LDS.
    #[flat(op = 125, gfx = "Cdna4")]
    #[does([u32; 4], LDS = MEM)]
    GlobalLoadLdsDwordx4(FlatLoadLds<Global>),

    // Global stores

    /// Stores the lowest byte of a register to global memory.
    #[flat(op = 24, gfx = "9..")] #[rename("global_store_b8", gfx = "11..")]
    #[does(u8, MEM = vdata)]
    GlobalStoreByte(FlatStore<Global, B32>),
    /// Stores the lowest 16 bits of a register to global memory.
    #[flat(op = 26, gfx = "9,10")] #[flat(op = 25, gfx = "11..")] #[rename("global_store_b16", gfx = "11..")]
    #[does(u16, MEM = vdata)]
    GlobalStoreShort(FlatStore<Global, B32>),
    /// Stores a byte from the upper half of a register to global memory.
    #[flat(op = 25, gfx = "9,10")] #[flat(op = 36, gfx = "11..")] #[rename("global_store_d16_hi_b8", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u8, MEM = vdata as u8)]
    GlobalStoreByteD16Hi(FlatStore<Global, B32>),
    /// Stores 16 bits from the upper half of a register to global memory.
    #[flat(op = 27, gfx = "9,10")] #[flat(op = 37, gfx = "11..")] #[rename("global_store_d16_hi_b16", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u16, MEM = vdata)]
    GlobalStoreShortD16Hi(FlatStore<Global, B32>),
    /// Stores one word to global memory.
    #[flat(op = 28, gfx = "9,10")] #[flat(op = 26, gfx = "11..")] #[rename("global_store_b32", gfx = "11..")]
    #[does(u32, MEM = vdata)]
    GlobalStoreDword(FlatStore<Global, B32>),
    /// Stores two words to global memory.
    #[flat(op = 29, gfx = "9,10")] #[flat(op = 27, gfx = "11..")] #[rename("global_store_b64", gfx = "11..")]
    #[does([u32; 2], MEM = vdata)]
    GlobalStoreDwordx2(FlatStore<Global, B64>),
    /// Stores three words to global memory.
    #[flat(op = 30, gfx = "9")] #[flat(op = 31, gfx = "10")] #[flat(op = 28, gfx = "11..")]
    #[rename("global_store_b96", gfx = "11..")]
    #[does([u32; 3], MEM = vdata)]
    GlobalStoreDwordx3(FlatStore<Global, B96>),
    /// Stores four words to global memory.
    #[flat(op = 31, gfx = "9")] #[flat(op = 30, gfx = "10")] #[flat(op = 29, gfx = "11..")]
    #[rename("global_store_b128", gfx = "11..")]
    #[does([u32; 4], MEM = vdata)]
    GlobalStoreDwordx4(FlatStore<Global, B128>),
    /// Stores a word from each lane at consecutive addresses.
    #[flat(op = 23, gfx = "10.3")] #[flat(op = 41, gfx = "11..")]
    #[rename("global_store_addtid_b32", gfx = "11..")] #[flags(MayStore)]
    #[does(u32, MEM = vdata)]
    GlobalStoreDwordAddtid { vdata: VReg<B32>, saddr: AnyGlobalBase, offset: SignedOffset, cache: Cache<Writing> },
    /// Stores those of 32 registers that M0 selects, to global memory.
    #[flat(op = 84, gfx = "12")] #[uses(M0)]
    #[does([u32; 32], BLOCK = vdata)]
    GlobalStoreBlock(FlatStore<Global, Regs<B32, 32>>),

    // Global atomics on integers

    /// Replaces a word in global memory.
    #[flat(op = 64, gfx = "9")] #[flat(op = 48, gfx = "10")] #[flat(op = 51, gfx = "11..")]
    #[rename("global_atomic_swap_b32", gfx = "11..")]
    #[does(u32, MEM = vdata)]
    GlobalAtomicSwap(FlatUpdate<Global, B32>),
    /// Replaces a word in global memory, and returns the old value.
    #[flat(op = 64, gfx = "9")] #[flat(op = 48, gfx = "10")] #[flat(op = 51, gfx = "11..")]
    #[mnemonic("global_atomic_swap")] #[rename("global_atomic_swap_b32", gfx = "11..")] #[twin(GlobalAtomicSwap)]
    #[does(u32, (vdst, MEM) = (MEM, vdata))]
    GlobalAtomicSwapRtn(FlatExchange<Global, B32>),
    /// Replaces 64 bits in global memory.
    #[flat(op = 96, gfx = "9")] #[flat(op = 80, gfx = "10")] #[flat(op = 65, gfx = "11..")]
    #[rename("global_atomic_swap_b64", gfx = "11..")]
    #[does(u64, MEM = vdata)]
    GlobalAtomicSwapX2(FlatUpdate<Global, B64>),
    /// Replaces 64 bits in global memory, and returns the old value.
    #[flat(op = 96, gfx = "9")] #[flat(op = 80, gfx = "10")] #[flat(op = 65, gfx = "11..")]
    #[mnemonic("global_atomic_swap_x2")] #[rename("global_atomic_swap_b64", gfx = "11..")] #[twin(GlobalAtomicSwapX2)]
    #[does(u64, (vdst, MEM) = (MEM, vdata))]
    GlobalAtomicSwapX2Rtn(FlatExchange<Global, B64>),
    /// Adds to a word in global memory.
    #[flat(op = 66, gfx = "9")] #[flat(op = 50, gfx = "10")] #[flat(op = 53, gfx = "11..")]
    #[rename("global_atomic_add_u32", gfx = "11..")]
    #[does(u32, MEM += vdata)]
    GlobalAtomicAdd(FlatUpdate<Global, B32>),
    /// Adds to a word in global memory, and returns the old value.
    #[flat(op = 66, gfx = "9")] #[flat(op = 50, gfx = "10")] #[flat(op = 53, gfx = "11..")]
    #[mnemonic("global_atomic_add")] #[rename("global_atomic_add_u32", gfx = "11..")] #[twin(GlobalAtomicAdd)]
    #[does(u32, (vdst, MEM) = (MEM, MEM + vdata))]
    GlobalAtomicAddRtn(FlatExchange<Global, B32>),
    /// Adds to a 64-bit integer in global memory.
    #[flat(op = 98, gfx = "9")] #[flat(op = 82, gfx = "10")] #[flat(op = 67, gfx = "11..")]
    #[rename("global_atomic_add_u64", gfx = "11..")]
    #[does(u64, MEM += vdata)]
    GlobalAtomicAddX2(FlatUpdate<Global, B64>),
    /// Adds to a 64-bit integer in global memory, and returns the old value.
    #[flat(op = 98, gfx = "9")] #[flat(op = 82, gfx = "10")] #[flat(op = 67, gfx = "11..")]
    #[mnemonic("global_atomic_add_x2")] #[rename("global_atomic_add_u64", gfx = "11..")] #[twin(GlobalAtomicAddX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM + vdata))]
    GlobalAtomicAddX2Rtn(FlatExchange<Global, B64>),
    /// Subtracts from a word in global memory.
    #[flat(op = 67, gfx = "9")] #[flat(op = 51, gfx = "10")] #[flat(op = 54, gfx = "11..")]
    #[rename("global_atomic_sub_u32", gfx = "11..")]
    #[does(u32, MEM -= vdata)]
    GlobalAtomicSub(FlatUpdate<Global, B32>),
    /// Subtracts from a word in global memory, and returns the old value.
    #[flat(op = 67, gfx = "9")] #[flat(op = 51, gfx = "10")] #[flat(op = 54, gfx = "11..")]
    #[mnemonic("global_atomic_sub")] #[rename("global_atomic_sub_u32", gfx = "11..")] #[twin(GlobalAtomicSub)]
    #[does(u32, (vdst, MEM) = (MEM, MEM - vdata))]
    GlobalAtomicSubRtn(FlatExchange<Global, B32>),
    /// Subtracts from a 64-bit integer in global memory.
    #[flat(op = 99, gfx = "9")] #[flat(op = 83, gfx = "10")] #[flat(op = 68, gfx = "11..")]
    #[rename("global_atomic_sub_u64", gfx = "11..")]
    #[does(u64, MEM -= vdata)]
    GlobalAtomicSubX2(FlatUpdate<Global, B64>),
    /// Subtracts from a 64-bit integer in global memory, and returns the old value.
    #[flat(op = 99, gfx = "9")] #[flat(op = 83, gfx = "10")] #[flat(op = 68, gfx = "11..")]
    #[mnemonic("global_atomic_sub_x2")] #[rename("global_atomic_sub_u64", gfx = "11..")] #[twin(GlobalAtomicSubX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM - vdata))]
    GlobalAtomicSubX2Rtn(FlatExchange<Global, B64>),
    /// Keeps the smaller of the value and a signed word in global memory.
    #[flat(op = 68, gfx = "9")] #[flat(op = 53, gfx = "10")] #[flat(op = 56, gfx = "11..")]
    #[rename("global_atomic_min_i32", gfx = "11..")]
    #[does(i32, MEM = MEM.min(vdata))]
    GlobalAtomicSmin(FlatUpdate<Global, B32>),
    /// Keeps the smaller of the value and a signed word in global memory, and returns the old value.
    #[flat(op = 68, gfx = "9")] #[flat(op = 53, gfx = "10")] #[flat(op = 56, gfx = "11..")]
    #[mnemonic("global_atomic_smin")] #[rename("global_atomic_min_i32", gfx = "11..")] #[twin(GlobalAtomicSmin)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    GlobalAtomicSminRtn(FlatExchange<Global, B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer in global memory.
    #[flat(op = 100, gfx = "9")] #[flat(op = 85, gfx = "10")] #[flat(op = 69, gfx = "11..")]
    #[rename("global_atomic_min_i64", gfx = "11..")]
    #[does(i64, MEM = MEM.min(vdata))]
    GlobalAtomicSminX2(FlatUpdate<Global, B64>),
    /// Keeps the smaller of the value and a signed 64-bit integer in global memory, and returns the old value.
    #[flat(op = 100, gfx = "9")] #[flat(op = 85, gfx = "10")] #[flat(op = 69, gfx = "11..")]
    #[mnemonic("global_atomic_smin_x2")] #[rename("global_atomic_min_i64", gfx = "11..")] #[twin(GlobalAtomicSminX2)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    GlobalAtomicSminX2Rtn(FlatExchange<Global, B64>),
    /// Keeps the smaller of the value and an unsigned word in global memory.
    #[flat(op = 69, gfx = "9")] #[flat(op = 54, gfx = "10")] #[flat(op = 57, gfx = "11..")]
    #[rename("global_atomic_min_u32", gfx = "11..")]
    #[does(u32, MEM = MEM.min(vdata))]
    GlobalAtomicUmin(FlatUpdate<Global, B32>),
    /// Keeps the smaller of the value and an unsigned word in global memory, and returns the old value.
    #[flat(op = 69, gfx = "9")] #[flat(op = 54, gfx = "10")] #[flat(op = 57, gfx = "11..")]
    #[mnemonic("global_atomic_umin")] #[rename("global_atomic_min_u32", gfx = "11..")] #[twin(GlobalAtomicUmin)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    GlobalAtomicUminRtn(FlatExchange<Global, B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in global memory.
    #[flat(op = 101, gfx = "9")] #[flat(op = 86, gfx = "10")] #[flat(op = 70, gfx = "11..")]
    #[rename("global_atomic_min_u64", gfx = "11..")]
    #[does(u64, MEM = MEM.min(vdata))]
    GlobalAtomicUminX2(FlatUpdate<Global, B64>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in global memory, and returns the old value.
    #[flat(op = 101, gfx = "9")] #[flat(op = 86, gfx = "10")] #[flat(op = 70, gfx = "11..")]
    #[mnemonic("global_atomic_umin_x2")] #[rename("global_atomic_min_u64", gfx = "11..")] #[twin(GlobalAtomicUminX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    GlobalAtomicUminX2Rtn(FlatExchange<Global, B64>),
    /// Keeps the larger of the value and a signed word in global memory.
    #[flat(op = 70, gfx = "9")] #[flat(op = 55, gfx = "10")] #[flat(op = 58, gfx = "11..")]
    #[rename("global_atomic_max_i32", gfx = "11..")]
    #[does(i32, MEM = MEM.max(vdata))]
    GlobalAtomicSmax(FlatUpdate<Global, B32>),
    /// Keeps the larger of the value and a signed word in global memory, and returns the old value.
    #[flat(op = 70, gfx = "9")] #[flat(op = 55, gfx = "10")] #[flat(op = 58, gfx = "11..")]
    #[mnemonic("global_atomic_smax")] #[rename("global_atomic_max_i32", gfx = "11..")] #[twin(GlobalAtomicSmax)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    GlobalAtomicSmaxRtn(FlatExchange<Global, B32>),
    /// Keeps the larger of the value and a signed 64-bit integer in global memory.
    #[flat(op = 102, gfx = "9")] #[flat(op = 87, gfx = "10")] #[flat(op = 71, gfx = "11..")]
    #[rename("global_atomic_max_i64", gfx = "11..")]
    #[does(i64, MEM = MEM.max(vdata))]
    GlobalAtomicSmaxX2(FlatUpdate<Global, B64>),
    /// Keeps the larger of the value and a signed 64-bit integer in global memory, and returns the old value.
    #[flat(op = 102, gfx = "9")] #[flat(op = 87, gfx = "10")] #[flat(op = 71, gfx = "11..")]
    #[mnemonic("global_atomic_smax_x2")] #[rename("global_atomic_max_i64", gfx = "11..")] #[twin(GlobalAtomicSmaxX2)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    GlobalAtomicSmaxX2Rtn(FlatExchange<Global, B64>),
    /// Keeps the larger of the value and an unsigned word in global memory.
    #[flat(op = 71, gfx = "9")] #[flat(op = 56, gfx = "10")] #[flat(op = 59, gfx = "11..")]
    #[rename("global_atomic_max_u32", gfx = "11..")]
    #[does(u32, MEM = MEM.max(vdata))]
    GlobalAtomicUmax(FlatUpdate<Global, B32>),
    /// Keeps the larger of the value and an unsigned word in global memory, and returns the old value.
    #[flat(op = 71, gfx = "9")] #[flat(op = 56, gfx = "10")] #[flat(op = 59, gfx = "11..")]
    #[mnemonic("global_atomic_umax")] #[rename("global_atomic_max_u32", gfx = "11..")] #[twin(GlobalAtomicUmax)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    GlobalAtomicUmaxRtn(FlatExchange<Global, B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in global memory.
    #[flat(op = 103, gfx = "9")] #[flat(op = 88, gfx = "10")] #[flat(op = 72, gfx = "11..")]
    #[rename("global_atomic_max_u64", gfx = "11..")]
    #[does(u64, MEM = MEM.max(vdata))]
    GlobalAtomicUmaxX2(FlatUpdate<Global, B64>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in global memory, and returns the old value.
    #[flat(op = 103, gfx = "9")] #[flat(op = 88, gfx = "10")] #[flat(op = 72, gfx = "11..")]
    #[mnemonic("global_atomic_umax_x2")] #[rename("global_atomic_max_u64", gfx = "11..")] #[twin(GlobalAtomicUmaxX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    GlobalAtomicUmaxX2Rtn(FlatExchange<Global, B64>),
    /// ANDs the value into a word in global memory.
    #[flat(op = 72, gfx = "9")] #[flat(op = 57, gfx = "10")] #[flat(op = 60, gfx = "11..")]
    #[rename("global_atomic_and_b32", gfx = "11..")]
    #[does(u32, MEM &= vdata)]
    GlobalAtomicAnd(FlatUpdate<Global, B32>),
    /// ANDs the value into a word in global memory, and returns the old value.
    #[flat(op = 72, gfx = "9")] #[flat(op = 57, gfx = "10")] #[flat(op = 60, gfx = "11..")]
    #[mnemonic("global_atomic_and")] #[rename("global_atomic_and_b32", gfx = "11..")] #[twin(GlobalAtomicAnd)]
    #[does(u32, (vdst, MEM) = (MEM, MEM & vdata))]
    GlobalAtomicAndRtn(FlatExchange<Global, B32>),
    /// ANDs the value into 64 bits in global memory.
    #[flat(op = 104, gfx = "9")] #[flat(op = 89, gfx = "10")] #[flat(op = 73, gfx = "11..")]
    #[rename("global_atomic_and_b64", gfx = "11..")]
    #[does(u64, MEM &= vdata)]
    GlobalAtomicAndX2(FlatUpdate<Global, B64>),
    /// ANDs the value into 64 bits in global memory, and returns the old value.
    #[flat(op = 104, gfx = "9")] #[flat(op = 89, gfx = "10")] #[flat(op = 73, gfx = "11..")]
    #[mnemonic("global_atomic_and_x2")] #[rename("global_atomic_and_b64", gfx = "11..")] #[twin(GlobalAtomicAndX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM & vdata))]
    GlobalAtomicAndX2Rtn(FlatExchange<Global, B64>),
    /// ORs the value into a word in global memory.
    #[flat(op = 73, gfx = "9")] #[flat(op = 58, gfx = "10")] #[flat(op = 61, gfx = "11..")]
    #[rename("global_atomic_or_b32", gfx = "11..")]
    #[does(u32, MEM |= vdata)]
    GlobalAtomicOr(FlatUpdate<Global, B32>),
    /// ORs the value into a word in global memory, and returns the old value.
    #[flat(op = 73, gfx = "9")] #[flat(op = 58, gfx = "10")] #[flat(op = 61, gfx = "11..")]
    #[mnemonic("global_atomic_or")] #[rename("global_atomic_or_b32", gfx = "11..")] #[twin(GlobalAtomicOr)]
    #[does(u32, (vdst, MEM) = (MEM, MEM | vdata))]
    GlobalAtomicOrRtn(FlatExchange<Global, B32>),
    /// ORs the value into 64 bits in global memory.
    #[flat(op = 105, gfx = "9")] #[flat(op = 90, gfx = "10")] #[flat(op = 74, gfx = "11..")]
    #[rename("global_atomic_or_b64", gfx = "11..")]
    #[does(u64, MEM |= vdata)]
    GlobalAtomicOrX2(FlatUpdate<Global, B64>),
    /// ORs the value into 64 bits in global memory, and returns the old value.
    #[flat(op = 105, gfx = "9")] #[flat(op = 90, gfx = "10")] #[flat(op = 74, gfx = "11..")]
    #[mnemonic("global_atomic_or_x2")] #[rename("global_atomic_or_b64", gfx = "11..")] #[twin(GlobalAtomicOrX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM | vdata))]
    GlobalAtomicOrX2Rtn(FlatExchange<Global, B64>),
    /// XORs the value into a word in global memory.
    #[flat(op = 74, gfx = "9")] #[flat(op = 59, gfx = "10")] #[flat(op = 62, gfx = "11..")]
    #[rename("global_atomic_xor_b32", gfx = "11..")]
    #[does(u32, MEM ^= vdata)]
    GlobalAtomicXor(FlatUpdate<Global, B32>),
    /// XORs the value into a word in global memory, and returns the old value.
    #[flat(op = 74, gfx = "9")] #[flat(op = 59, gfx = "10")] #[flat(op = 62, gfx = "11..")]
    #[mnemonic("global_atomic_xor")] #[rename("global_atomic_xor_b32", gfx = "11..")] #[twin(GlobalAtomicXor)]
    #[does(u32, (vdst, MEM) = (MEM, MEM ^ vdata))]
    GlobalAtomicXorRtn(FlatExchange<Global, B32>),
    /// XORs the value into 64 bits in global memory.
    #[flat(op = 106, gfx = "9")] #[flat(op = 91, gfx = "10")] #[flat(op = 75, gfx = "11..")]
    #[rename("global_atomic_xor_b64", gfx = "11..")]
    #[does(u64, MEM ^= vdata)]
    GlobalAtomicXorX2(FlatUpdate<Global, B64>),
    /// XORs the value into 64 bits in global memory, and returns the old value.
    #[flat(op = 106, gfx = "9")] #[flat(op = 91, gfx = "10")] #[flat(op = 75, gfx = "11..")]
    #[mnemonic("global_atomic_xor_x2")] #[rename("global_atomic_xor_b64", gfx = "11..")] #[twin(GlobalAtomicXorX2)]
    #[does(u64, (vdst, MEM) = (MEM, MEM ^ vdata))]
    GlobalAtomicXorX2Rtn(FlatExchange<Global, B64>),
    /// Counts a word in global memory up, back to zero after the value.
    #[flat(op = 75, gfx = "9")] #[flat(op = 60, gfx = "10")] #[flat(op = 63, gfx = "11..")]
    #[rename("global_atomic_inc_u32", gfx = "11..")]
    #[does(u32, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    GlobalAtomicInc(FlatUpdate<Global, B32>),
    /// Counts a word in global memory up, back to zero after the value, and returns the old value.
    #[flat(op = 75, gfx = "9")] #[flat(op = 60, gfx = "10")] #[flat(op = 63, gfx = "11..")]
    #[mnemonic("global_atomic_inc")] #[rename("global_atomic_inc_u32", gfx = "11..")] #[twin(GlobalAtomicInc)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    GlobalAtomicIncRtn(FlatExchange<Global, B32>),
    /// Counts a 64-bit integer in global memory up, back to zero after the value.
    #[flat(op = 107, gfx = "9")] #[flat(op = 92, gfx = "10")] #[flat(op = 76, gfx = "11..")]
    #[rename("global_atomic_inc_u64", gfx = "11..")]
    #[does(u64, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    GlobalAtomicIncX2(FlatUpdate<Global, B64>),
    /// Counts a 64-bit integer in global memory up, back to zero after the value, and returns the old value.
    #[flat(op = 107, gfx = "9")] #[flat(op = 92, gfx = "10")] #[flat(op = 76, gfx = "11..")]
    #[mnemonic("global_atomic_inc_x2")] #[rename("global_atomic_inc_u64", gfx = "11..")] #[twin(GlobalAtomicIncX2)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    GlobalAtomicIncX2Rtn(FlatExchange<Global, B64>),
    /// Counts a word in global memory down, back to the value after zero.
    #[flat(op = 76, gfx = "9")] #[flat(op = 61, gfx = "10")] #[flat(op = 64, gfx = "11..")]
    #[rename("global_atomic_dec_u32", gfx = "11..")]
    #[does(u32, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    GlobalAtomicDec(FlatUpdate<Global, B32>),
    /// Counts a word in global memory down, back to the value after zero, and returns the old value.
    #[flat(op = 76, gfx = "9")] #[flat(op = 61, gfx = "10")] #[flat(op = 64, gfx = "11..")]
    #[mnemonic("global_atomic_dec")] #[rename("global_atomic_dec_u32", gfx = "11..")] #[twin(GlobalAtomicDec)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    GlobalAtomicDecRtn(FlatExchange<Global, B32>),
    /// Counts a 64-bit integer in global memory down, back to the value after zero.
    #[flat(op = 108, gfx = "9")] #[flat(op = 93, gfx = "10")] #[flat(op = 77, gfx = "11..")]
    #[rename("global_atomic_dec_u64", gfx = "11..")]
    #[does(u64, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    GlobalAtomicDecX2(FlatUpdate<Global, B64>),
    /// Counts a 64-bit integer in global memory down, back to the value after zero, and returns the old value.
    #[flat(op = 108, gfx = "9")] #[flat(op = 93, gfx = "10")] #[flat(op = 77, gfx = "11..")]
    #[mnemonic("global_atomic_dec_x2")] #[rename("global_atomic_dec_u64", gfx = "11..")] #[twin(GlobalAtomicDecX2)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    GlobalAtomicDecX2Rtn(FlatExchange<Global, B64>),
    /// Replaces a word in global memory with the first value if the second matches.
    #[flat(op = 65, gfx = "9")] #[flat(op = 49, gfx = "10")] #[flat(op = 52, gfx = "11..")]
    #[rename("global_atomic_cmpswap_b32", gfx = "11..")]
    #[does(u32, vdata: [u32; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    GlobalAtomicCmpswap(FlatUpdate<Global, Pair<B32>>),
    /// Replaces a word in global memory with the first value if the second matches, and returns the old value.
    #[flat(op = 65, gfx = "9")] #[flat(op = 49, gfx = "10")] #[flat(op = 52, gfx = "11..")]
    #[mnemonic("global_atomic_cmpswap")] #[rename("global_atomic_cmpswap_b32", gfx = "11..")]
    #[twin(GlobalAtomicCmpswap)]
    #[does(u32, vdata: [u32; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    GlobalAtomicCmpswapRtn(FlatExchange<Global, Pair<B32>>),
    /// Replaces 64 bits in global memory with the first value if the second matches.
    #[flat(op = 97, gfx = "9")] #[flat(op = 81, gfx = "10")] #[flat(op = 66, gfx = "11..")]
    #[rename("global_atomic_cmpswap_b64", gfx = "11..")]
    #[does(u64, vdata: [u64; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    GlobalAtomicCmpswapX2(FlatUpdate<Global, Pair<B64>>),
    /// Replaces 64 bits in global memory with the first value if the second matches, and returns the old value.
    #[flat(op = 97, gfx = "9")] #[flat(op = 81, gfx = "10")] #[flat(op = 66, gfx = "11..")]
    #[mnemonic("global_atomic_cmpswap_x2")] #[rename("global_atomic_cmpswap_b64", gfx = "11..")]
    #[twin(GlobalAtomicCmpswapX2)]
    #[does(u64, vdata: [u64; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    GlobalAtomicCmpswapX2Rtn(FlatExchange<Global, Pair<B64>>),
    /// Subtracts from a word in global memory, stopping at zero.
    #[flat(op = 52, gfx = "10.3")] #[flat(op = 55, gfx = "11..")]
    #[rename("global_atomic_csub_u32", gfx = "11..")] #[rename("global_atomic_sub_clamp_u32", gfx = "12")]
    #[does(u32, MEM = MEM.saturating_sub(vdata))]
    GlobalAtomicCsub(FlatUpdate<Global, B32>),
    /// Subtracts from a word in global memory, stopping at zero, and returns the old value.
    #[flat(op = 52, gfx = "10.3")] #[flat(op = 55, gfx = "11..")]
    #[mnemonic("global_atomic_csub")] #[rename("global_atomic_csub_u32", gfx = "11..")]
    #[rename("global_atomic_sub_clamp_u32", gfx = "12")] #[twin(GlobalAtomicCsub)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.saturating_sub(vdata)))]
    GlobalAtomicCsubRtn(FlatExchange<Global, B32>),
    /// Subtracts from a word in global memory unless that would go below zero.
    #[flat(op = 80, gfx = "12")]
    #[does(u32, MEM = MEM.checked_sub(vdata).unwrap_or(MEM))]
    GlobalAtomicCondSubU32(FlatUpdate<Global, B32>),
    /// Subtracts from a word in global memory unless that would go below zero, and returns the old value.
    #[flat(op = 80, gfx = "12")] #[mnemonic("global_atomic_cond_sub_u32")] #[twin(GlobalAtomicCondSubU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.checked_sub(vdata).unwrap_or(MEM)))]
    GlobalAtomicCondSubU32Rtn(FlatExchange<Global, B32>),
    /// Adds to the upper word in global memory if the lower one holds the wave's turn.
    #[flat(op = 115, gfx = "12.0")]
    #[does([u32; 2], MEM = if MEM[0] == vdata[0] { [MEM[0] + 1, MEM[1] + vdata[1]] } else { MEM })]
    GlobalAtomicOrderedAddB64(FlatUpdate<Global, B64>),
    /// Adds to the upper word in global memory if the lower one holds the wave's turn, and returns the old value.
    #[flat(op = 115, gfx = "12.0")] #[mnemonic("global_atomic_ordered_add_b64")] #[twin(GlobalAtomicOrderedAddB64)]
    #[does([u32; 2], (vdst, MEM) = (MEM, if MEM[0] == vdata[0] { [MEM[0] + 1, MEM[1] + vdata[1]] } else { MEM }))]
    GlobalAtomicOrderedAddB64Rtn(FlatExchange<Global, B64>),

    // Global atomics on floats

    /// Replaces a float in global memory with the first value if the second matches.
    #[flat(op = 62, gfx = "10")] #[flat(op = 80, gfx = "11")] #[rename("global_atomic_cmpswap_f32", gfx = "11")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, vdata: [F32; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    GlobalAtomicFcmpswap(FlatUpdate<Global, Pair<B32>>),
    /// Replaces a float in global memory with the first value if the second matches, and returns the old value.
    #[flat(op = 62, gfx = "10")] #[flat(op = 80, gfx = "11")] #[mnemonic("global_atomic_fcmpswap")]
    #[rename("global_atomic_cmpswap_f32", gfx = "11")] #[twin(GlobalAtomicFcmpswap)] #[fact(Special::FloatAtomic)]
    #[does(F32, vdata: [F32; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    GlobalAtomicFcmpswapRtn(FlatExchange<Global, Pair<B32>>),
    /// Replaces a double in global memory with the first value if the second matches.
    #[flat(op = 94, gfx = "10")] #[fact(Special::FloatAtomic)]
    #[does(F64, vdata: [F64; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    GlobalAtomicFcmpswapX2(FlatUpdate<Global, Pair<B64>>),
    /// Replaces a double in global memory with the first value if the second matches, and returns the old value.
    #[flat(op = 94, gfx = "10")] #[mnemonic("global_atomic_fcmpswap_x2")] #[twin(GlobalAtomicFcmpswapX2)]
    #[fact(Special::FloatAtomic)]
    #[does(F64, vdata: [F64; 2], (vdst, MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    GlobalAtomicFcmpswapX2Rtn(FlatExchange<Global, Pair<B64>>),
    /// Keeps the smaller of the value and a float in global memory.
    #[flat(op = 63, gfx = "10")] #[flat(op = 81, gfx = "11..")]
    #[rename("global_atomic_min_f32", gfx = "11..")] #[rename("global_atomic_min_num_f32", gfx = "12")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, MEM = MEM.min(vdata))]
    GlobalAtomicFmin(FlatUpdate<Global, F32>),
    /// Keeps the smaller of the value and a float in global memory, and returns the old value.
    #[flat(op = 63, gfx = "10")] #[flat(op = 81, gfx = "11..")]
    #[mnemonic("global_atomic_fmin")] #[rename("global_atomic_min_f32", gfx = "11..")]
    #[rename("global_atomic_min_num_f32", gfx = "12")] #[twin(GlobalAtomicFmin)] #[fact(Special::FloatAtomic)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    GlobalAtomicFminRtn(FlatExchange<Global, F32>),
    /// Keeps the larger of the value and a float in global memory.
    #[flat(op = 64, gfx = "10")] #[flat(op = 82, gfx = "11..")]
    #[rename("global_atomic_max_f32", gfx = "11..")] #[rename("global_atomic_max_num_f32", gfx = "12")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, MEM = MEM.max(vdata))]
    GlobalAtomicFmax(FlatUpdate<Global, F32>),
    /// Keeps the larger of the value and a float in global memory, and returns the old value.
    #[flat(op = 64, gfx = "10")] #[flat(op = 82, gfx = "11..")]
    #[mnemonic("global_atomic_fmax")] #[rename("global_atomic_max_f32", gfx = "11..")]
    #[rename("global_atomic_max_num_f32", gfx = "12")] #[twin(GlobalAtomicFmax)] #[fact(Special::FloatAtomic)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    GlobalAtomicFmaxRtn(FlatExchange<Global, F32>),
    /// Keeps the smaller of the value and a double in global memory.
    #[flat(op = 80, gfx = "Cdna2")] #[flat(op = 95, gfx = "10")] #[flat(op = 91, gfx = "12.5")]
    #[mnemonic("global_atomic_fmin_x2", gfx = "7,10")] #[without(scc, gfx = "gfx90a")]
    #[rename("global_atomic_min_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, MEM = MEM.min(vdata))]
    GlobalAtomicMinF64(FlatUpdate<Global, F64>),
    /// Keeps the smaller of the value and a double in global memory, and returns the old value.
    #[flat(op = 80, gfx = "Cdna2")] #[flat(op = 95, gfx = "10")] #[flat(op = 91, gfx = "12.5")]
    #[mnemonic("global_atomic_min_f64")] #[mnemonic("global_atomic_fmin_x2", gfx = "7,10")]
    #[without(scc, gfx = "gfx90a")] #[twin(GlobalAtomicMinF64)] #[rename("global_atomic_min_num_f64", gfx = "12.5")]
    #[fact(Special::FloatAtomic)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.min(vdata)))]
    GlobalAtomicMinF64Rtn(FlatExchange<Global, F64>),
    /// Keeps the larger of the value and a double in global memory.
    #[flat(op = 81, gfx = "Cdna2")] #[flat(op = 96, gfx = "10")] #[flat(op = 92, gfx = "12.5")]
    #[mnemonic("global_atomic_fmax_x2", gfx = "7,10")] #[without(scc, gfx = "gfx90a")]
    #[rename("global_atomic_max_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, MEM = MEM.max(vdata))]
    GlobalAtomicMaxF64(FlatUpdate<Global, F64>),
    /// Keeps the larger of the value and a double in global memory, and returns the old value.
    #[flat(op = 81, gfx = "Cdna2")] #[flat(op = 96, gfx = "10")] #[flat(op = 92, gfx = "12.5")]
    #[mnemonic("global_atomic_max_f64")] #[mnemonic("global_atomic_fmax_x2", gfx = "7,10")]
    #[without(scc, gfx = "gfx90a")] #[twin(GlobalAtomicMaxF64)] #[rename("global_atomic_max_num_f64", gfx = "12.5")]
    #[fact(Special::FloatAtomic)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.max(vdata)))]
    GlobalAtomicMaxF64Rtn(FlatExchange<Global, F64>),
    /// Adds to a float in global memory.
    #[flat(op = 77, gfx = "Cdna")] #[flat(op = 86, gfx = "11..")] #[without(scc, gfx = "gfx90a")]
    #[does(F32, MEM += vdata)]
    GlobalAtomicAddF32(FlatUpdate<Global, F32>),
    /// Adds to a float in global memory, and returns the old value.
    #[flat(op = 77, gfx = "Cdna2")] #[flat(op = 86, gfx = "11..")]
    #[mnemonic("global_atomic_add_f32")] #[without(scc, gfx = "gfx90a")] #[twin(GlobalAtomicAddF32)]
    #[does(F32, (vdst, MEM) = (MEM, MEM + vdata))]
    GlobalAtomicAddF32Rtn(FlatExchange<Global, F32>),
    /// Adds to a pair of halves in global memory.
    #[flat(op = 78, gfx = "Cdna")] #[flat(op = 89, gfx = "12")] #[without(scc, gfx = "gfx90a")]
    #[does([F16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    GlobalAtomicPkAddF16(FlatUpdate<Global, PkF16>),
    /// Adds to a pair of halves in global memory, and returns the old value.
    #[flat(op = 78, gfx = "Cdna2")] #[flat(op = 89, gfx = "12")]
    #[mnemonic("global_atomic_pk_add_f16")] #[without(scc, gfx = "gfx90a")] #[twin(GlobalAtomicPkAddF16)]
    #[does([F16; 2], (vdst, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    GlobalAtomicPkAddF16Rtn(FlatExchange<Global, PkF16>),
    /// Adds to a pair of bf16 values in global memory.
    #[flat(op = 82, gfx = "Cdna3")] #[flat(op = 90, gfx = "12")]
    #[does([Bf16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    GlobalAtomicPkAddBf16(FlatUpdate<Global, PkBf16>),
    /// Adds to a pair of bf16 values in global memory, and returns the old value.
    #[flat(op = 82, gfx = "Cdna3")] #[flat(op = 90, gfx = "12")]
    #[mnemonic("global_atomic_pk_add_bf16")] #[twin(GlobalAtomicPkAddBf16)]
    #[does([Bf16; 2], (vdst, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    GlobalAtomicPkAddBf16Rtn(FlatExchange<Global, PkBf16>),
    /// Adds to a double in global memory.
    #[flat(op = 79, gfx = "Cdna2")] #[flat(op = 85, gfx = "12.5")] #[without(scc, gfx = "gfx90a")]
    #[does(F64, MEM += vdata)]
    GlobalAtomicAddF64(FlatUpdate<Global, F64>),
    /// Adds to a double in global memory, and returns the old value.
    #[flat(op = 79, gfx = "Cdna2")] #[flat(op = 85, gfx = "12.5")] #[mnemonic("global_atomic_add_f64")]
    #[without(scc, gfx = "gfx90a")] #[twin(GlobalAtomicAddF64)]
    #[does(F64, (vdst, MEM) = (MEM, MEM + vdata))]
    GlobalAtomicAddF64Rtn(FlatExchange<Global, F64>),

    // Caches

    /// Empties the caches inside the policy's scope.
    #[flat(op = 43, gfx = "12")] #[flags(UnmodeledSideEffects)]
    #[does({})]
    GlobalInv { cache: Cache<Reading> },
    /// Writes back the caches inside the policy's scope.
    #[flat(op = 44, gfx = "12")] #[flags(UnmodeledSideEffects)]
    #[does({})]
    GlobalWb { cache: Cache<Reading> },
    /// Writes back and empties the caches inside the policy's scope.
    #[flat(op = 79, gfx = "12")] #[flags(UnmodeledSideEffects)]
    #[does({})]
    GlobalWbinv { cache: Cache<Reading> },

    // Scratch memory, of which each lane has its own
    #[group(fixed(seg = 1), flags(FlatScratch), with(base), uses(FLAT_SCR))]

    // Scratch loads

    /// Loads an unsigned byte from scratch memory, and extends it to a word.
    #[flat(op = 16, gfx = "9,11..")] #[flat(op = 8, gfx = "10")] #[rename("scratch_load_u8", gfx = "11..")]
    #[does(MEM: u8, vdst = MEM as u32)]
    ScratchLoadUbyte(FlatLoad<Scratch, B32>),
    /// Loads a signed byte from scratch memory, and extends it to a word.
    #[flat(op = 17, gfx = "9,11..")] #[flat(op = 9, gfx = "10")] #[rename("scratch_load_i8", gfx = "11..")]
    #[does(MEM: i8, vdst = MEM as u32)]
    ScratchLoadSbyte(FlatLoad<Scratch, B32>),
    /// Loads an unsigned 16-bit integer from scratch memory, and extends it to a word.
    #[flat(op = 18, gfx = "9,11..")] #[flat(op = 10, gfx = "10")] #[rename("scratch_load_u16", gfx = "11..")]
    #[does(MEM: u16, vdst = MEM as u32)]
    ScratchLoadUshort(FlatLoad<Scratch, B32>),
    /// Loads a signed 16-bit integer from scratch memory, and extends it to a word.
    #[flat(op = 19, gfx = "9,11..")] #[flat(op = 11, gfx = "10")] #[rename("scratch_load_i16", gfx = "11..")]
    #[does(MEM: i16, vdst = MEM as u32)]
    ScratchLoadSshort(FlatLoad<Scratch, B32>),
    /// Loads one word from scratch memory.
    #[flat(op = 20, gfx = "9,11..")] #[flat(op = 12, gfx = "10")] #[rename("scratch_load_b32", gfx = "11..")]
    #[does(u32, vdst = MEM)]
    ScratchLoadDword(FlatLoad<Scratch, B32>),
    /// Loads two words from scratch memory.
    #[flat(op = 21, gfx = "9,11..")] #[flat(op = 13, gfx = "10")] #[rename("scratch_load_b64", gfx = "11..")]
    #[does([u32; 2], vdst = MEM)]
    ScratchLoadDwordx2(FlatLoad<Scratch, B64>),
    /// Loads three words from scratch memory.
    #[flat(op = 22, gfx = "9,11..")] #[flat(op = 15, gfx = "10")] #[rename("scratch_load_b96", gfx = "11..")]
    #[does([u32; 3], vdst = MEM)]
    ScratchLoadDwordx3(FlatLoad<Scratch, B96>),
    /// Loads four words from scratch memory.
    #[flat(op = 23, gfx = "9,11..")] #[flat(op = 14, gfx = "10")] #[rename("scratch_load_b128", gfx = "11..")]
    #[does([u32; 4], vdst = MEM)]
    ScratchLoadDwordx4(FlatLoad<Scratch, B128>),
    /// Loads those of 32 registers that M0 selects, from scratch memory.
    #[flat(op = 83, gfx = "12")] #[uses(M0)] #[tied(vdst)]
    #[does([u32; 32], vdst = blend(M0, BLOCK, vdst))]
    ScratchLoadBlock(FlatLoad<Scratch, Regs<B32, 32>>),

    // Scratch loads into half of a register

    /// Loads an unsigned byte from scratch memory into the lower half of a register, and keeps the other.
    #[flat(op = 32, gfx = "9,10")] #[flat(op = 30, gfx = "11..")]
    #[rename("scratch_load_d16_u8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: u8, vdst = MEM as u16)]
    ScratchLoadUbyteD16(FlatLoad<Scratch, B32>),
    /// Loads an unsigned byte from scratch memory into the upper half of a register, and keeps the other.
    #[flat(op = 33, gfx = "9..")] #[rename("scratch_load_d16_hi_u8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: u8, vdst = MEM as u16)]
    ScratchLoadUbyteD16Hi(FlatLoad<Scratch, B32>),
    /// Loads a signed byte from scratch memory into the lower half of a register, and keeps the other.
    #[flat(op = 34, gfx = "9,10")] #[flat(op = 31, gfx = "11..")]
    #[rename("scratch_load_d16_i8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: i8, vdst = MEM as u16)]
    ScratchLoadSbyteD16(FlatLoad<Scratch, B32>),
    /// Loads a signed byte from scratch memory into the upper half of a register, and keeps the other.
    #[flat(op = 35, gfx = "9,10")] #[flat(op = 34, gfx = "11..")]
    #[rename("scratch_load_d16_hi_i8", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: i8, vdst = MEM as u16)]
    ScratchLoadSbyteD16Hi(FlatLoad<Scratch, B32>),
    /// Loads 16 bits from scratch memory into the lower half of a register, and keeps the other.
    #[flat(op = 36, gfx = "9,10")] #[flat(op = 32, gfx = "11..")]
    #[rename("scratch_load_d16_b16", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Lower<u16>, MEM: u16, vdst = MEM)]
    ScratchLoadShortD16(FlatLoad<Scratch, B32>),
    /// Loads 16 bits from scratch memory into the upper half of a register, and keeps the other.
    #[flat(op = 37, gfx = "9,10")] #[flat(op = 35, gfx = "11..")]
    #[rename("scratch_load_d16_hi_b16", gfx = "11..")] #[tied(vdst)]
    #[does(vdst: Upper<u16>, MEM: u16, vdst = MEM)]
    ScratchLoadShortD16Hi(FlatLoad<Scratch, B32>),

    // Scratch loads into LDS

    /// Loads an unsigned byte from scratch memory into LDS.
    #[flat(op = 16, gfx = "9 & !Cdna3")] #[flat(op = 38, gfx = "Cdna3")] #[flat(op = 8, gfx = "10")]
    #[mnemonic("scratch_load_ubyte", gfx = "!Cdna3")]
    #[does(MEM: u8, LDS: u32, LDS = MEM as u32)]
    ScratchLoadLdsUbyte(FlatLoadLds<Scratch>),
    /// Loads a signed byte from scratch memory into LDS.
    #[flat(op = 17, gfx = "9 & !Cdna3")] #[flat(op = 39, gfx = "Cdna3")] #[flat(op = 9, gfx = "10")]
    #[mnemonic("scratch_load_sbyte", gfx = "!Cdna3")]
    #[does(MEM: i8, LDS: u32, LDS = MEM as u32)]
    ScratchLoadLdsSbyte(FlatLoadLds<Scratch>),
    /// Loads an unsigned 16-bit integer from scratch memory into LDS.
    #[flat(op = 18, gfx = "9 & !Cdna3")] #[flat(op = 40, gfx = "Cdna3")] #[flat(op = 10, gfx = "10")]
    #[mnemonic("scratch_load_ushort", gfx = "!Cdna3")]
    #[does(MEM: u16, LDS: u32, LDS = MEM as u32)]
    ScratchLoadLdsUshort(FlatLoadLds<Scratch>),
    /// Loads a signed 16-bit integer from scratch memory into LDS.
    #[flat(op = 19, gfx = "9 & !Cdna3")] #[flat(op = 41, gfx = "Cdna3")] #[flat(op = 11, gfx = "10")]
    #[mnemonic("scratch_load_sshort", gfx = "!Cdna3")]
    #[does(MEM: i16, LDS: u32, LDS = MEM as u32)]
    ScratchLoadLdsSshort(FlatLoadLds<Scratch>),
    /// Loads one word from scratch memory into LDS.
    #[flat(op = 20, gfx = "9 & !Cdna3")] #[flat(op = 42, gfx = "Cdna3")] #[flat(op = 12, gfx = "10")]
    #[mnemonic("scratch_load_dword", gfx = "!Cdna3")]
    #[does(u32, LDS = MEM)]
    ScratchLoadLdsDword(FlatLoadLds<Scratch>),

    // Scratch stores

    /// Stores the lowest byte of a register to scratch memory.
    #[flat(op = 24, gfx = "9..")] #[rename("scratch_store_b8", gfx = "11..")]
    #[does(u8, MEM = vdata)]
    ScratchStoreByte(FlatStore<Scratch, B32>),
    /// Stores the lowest 16 bits of a register to scratch memory.
    #[flat(op = 26, gfx = "9,10")] #[flat(op = 25, gfx = "11..")] #[rename("scratch_store_b16", gfx = "11..")]
    #[does(u16, MEM = vdata)]
    ScratchStoreShort(FlatStore<Scratch, B32>),
    /// Stores a byte from the upper half of a register to scratch memory.
    #[flat(op = 25, gfx = "9,10")] #[flat(op = 36, gfx = "11..")] #[rename("scratch_store_d16_hi_b8", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u8, MEM = vdata as u8)]
    ScratchStoreByteD16Hi(FlatStore<Scratch, B32>),
    /// Stores 16 bits from the upper half of a register to scratch memory.
    #[flat(op = 27, gfx = "9,10")] #[flat(op = 37, gfx = "11..")] #[rename("scratch_store_d16_hi_b16", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u16, MEM = vdata)]
    ScratchStoreShortD16Hi(FlatStore<Scratch, B32>),
    /// Stores one word to scratch memory.
    #[flat(op = 28, gfx = "9,10")] #[flat(op = 26, gfx = "11..")] #[rename("scratch_store_b32", gfx = "11..")]
    #[does(u32, MEM = vdata)]
    ScratchStoreDword(FlatStore<Scratch, B32>),
    /// Stores two words to scratch memory.
    #[flat(op = 29, gfx = "9,10")] #[flat(op = 27, gfx = "11..")] #[rename("scratch_store_b64", gfx = "11..")]
    #[does([u32; 2], MEM = vdata)]
    ScratchStoreDwordx2(FlatStore<Scratch, B64>),
    /// Stores three words to scratch memory.
    #[flat(op = 30, gfx = "9")] #[flat(op = 31, gfx = "10")] #[flat(op = 28, gfx = "11..")]
    #[rename("scratch_store_b96", gfx = "11..")]
    #[does([u32; 3], MEM = vdata)]
    ScratchStoreDwordx3(FlatStore<Scratch, B96>),
    /// Stores four words to scratch memory.
    #[flat(op = 31, gfx = "9")] #[flat(op = 30, gfx = "10")] #[flat(op = 29, gfx = "11..")]
    #[rename("scratch_store_b128", gfx = "11..")]
    #[does([u32; 4], MEM = vdata)]
    ScratchStoreDwordx4(FlatStore<Scratch, B128>),
    /// Stores those of 32 registers that M0 selects, to scratch memory.
    #[flat(op = 84, gfx = "12")] #[uses(M0)]
    #[does([u32; 32], BLOCK = vdata)]
    ScratchStoreBlock(FlatStore<Scratch, Regs<B32, 32>>),
}
