//! Accesses to buffers in the [`mubuf`] format, and the upkeep of the vector caches.

use super::shapes::*;
use crate::define::*;

/// An access to a buffer. Formatted ones convert elements as the descriptor says.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[fact(Request::Memory)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mubuf {
    // Formatted loads and stores
    #[group(only(gfx = "..=12.0"))]

    /// Loads one component of an element.
    #[mubuf(op = 0)]
    BufferLoadFormatX(BufferLoad<B32>),
    /// Loads two components of an element.
    #[mubuf(op = 1)]
    BufferLoadFormatXy(BufferLoad<B64>),
    /// Loads three components of an element.
    #[mubuf(op = 2)]
    BufferLoadFormatXyz(BufferLoad<B96>),
    /// Loads four components of an element.
    #[mubuf(op = 3)]
    BufferLoadFormatXyzw(BufferLoad<B128>),
    /// Stores one component of an element.
    #[mubuf(op = 4)]
    BufferStoreFormatX(BufferStore<B32>),
    /// Stores two components of an element.
    #[mubuf(op = 5)]
    BufferStoreFormatXy(BufferStore<B64>),
    /// Stores three components of an element.
    #[mubuf(op = 6)]
    BufferStoreFormatXyz(BufferStore<B96>),
    /// Stores four components of an element.
    #[mubuf(op = 7)]
    BufferStoreFormatXyzw(BufferStore<B128>),
    /// Loads one component of an element, as 16 bits each.
    #[mubuf(op = 8, gfx = "8,9,11..")] #[mubuf(op = 128, gfx = "10")]
    #[rename("buffer_load_d16_format_x", gfx = "11..")]
    BufferLoadFormatD16X(BufferLoad<Halves<B32>>),
    /// Loads two components of an element, as 16 bits each.
    #[mubuf(op = 9, gfx = "8,9,11..")] #[mubuf(op = 129, gfx = "10")]
    #[rename("buffer_load_d16_format_xy", gfx = "11..")]
    BufferLoadFormatD16Xy(BufferLoad<Halves<B64>>),
    /// Loads three components of an element, as 16 bits each.
    #[mubuf(op = 10, gfx = "8,9,11..")] #[mubuf(op = 130, gfx = "10")]
    #[rename("buffer_load_d16_format_xyz", gfx = "11..")]
    BufferLoadFormatD16Xyz(BufferLoad<Halves<B96>>),
    /// Loads four components of an element, as 16 bits each.
    #[mubuf(op = 11, gfx = "8,9,11..")] #[mubuf(op = 131, gfx = "10")]
    #[rename("buffer_load_d16_format_xyzw", gfx = "11..")]
    BufferLoadFormatD16Xyzw(BufferLoad<Halves<B128>>),
    /// Stores one component of an element, from 16 bits each.
    #[mubuf(op = 12, gfx = "8,9,11..")] #[mubuf(op = 132, gfx = "10")]
    #[rename("buffer_store_d16_format_x", gfx = "11..")]
    BufferStoreFormatD16X(BufferStore<Halves<B32>>),
    /// Stores two components of an element, from 16 bits each.
    #[mubuf(op = 13, gfx = "8,9,11..")] #[mubuf(op = 133, gfx = "10")]
    #[rename("buffer_store_d16_format_xy", gfx = "11..")]
    BufferStoreFormatD16Xy(BufferStore<Halves<B64>>),
    /// Stores three components of an element, from 16 bits each.
    #[mubuf(op = 14, gfx = "8,9,11..")] #[mubuf(op = 134, gfx = "10")]
    #[rename("buffer_store_d16_format_xyz", gfx = "11..")]
    BufferStoreFormatD16Xyz(BufferStore<Halves<B96>>),
    /// Stores four components of an element, from 16 bits each.
    #[mubuf(op = 15, gfx = "8,9,11..")] #[mubuf(op = 135, gfx = "10")]
    #[rename("buffer_store_d16_format_xyzw", gfx = "11..")]
    BufferStoreFormatD16Xyzw(BufferStore<Halves<B128>>),
    /// Loads one component into the upper half of a register, and keeps the other.
    #[mubuf(op = 38, gfx = "9..")] #[rename("buffer_load_d16_hi_format_x", gfx = "11..")] #[tied(vdata)]
    BufferLoadFormatD16HiX(BufferLoad<B32>),
    /// Stores one component from the upper half of a register.
    #[mubuf(op = 39, gfx = "9..")] #[rename("buffer_store_d16_hi_format_x", gfx = "11..")]
    BufferStoreFormatD16HiX(BufferStore<B32>),

    // Plain loads
    #[group()]

    /// Loads an unsigned byte, and extends it to a word.
    #[mubuf(op = 8, gfx = "6,7,10")] #[mubuf(op = 16, gfx = "8,9,11..")] #[rename("buffer_load_u8", gfx = "11..")]
    #[does(MEM: u8, vdata = MEM as u32)]
    BufferLoadUbyte(BufferLoad<B32>),
    /// Loads a signed byte, and extends it to a word.
    #[mubuf(op = 9, gfx = "6,7,10")] #[mubuf(op = 17, gfx = "8,9,11..")] #[rename("buffer_load_i8", gfx = "11..")]
    #[does(MEM: i8, vdata = MEM as u32)]
    BufferLoadSbyte(BufferLoad<B32>),
    /// Loads an unsigned 16-bit integer, and extends it to a word.
    #[mubuf(op = 10, gfx = "6,7,10")] #[mubuf(op = 18, gfx = "8,9,11..")] #[rename("buffer_load_u16", gfx = "11..")]
    #[does(MEM: u16, vdata = MEM as u32)]
    BufferLoadUshort(BufferLoad<B32>),
    /// Loads a signed 16-bit integer, and extends it to a word.
    #[mubuf(op = 11, gfx = "6,7,10")] #[mubuf(op = 19, gfx = "8,9,11..")] #[rename("buffer_load_i16", gfx = "11..")]
    #[does(MEM: i16, vdata = MEM as u32)]
    BufferLoadSshort(BufferLoad<B32>),
    /// Loads one word.
    #[mubuf(op = 12, gfx = "6,7,10")] #[mubuf(op = 20, gfx = "8,9,11..")] #[rename("buffer_load_b32", gfx = "11..")]
    #[does(u32, vdata = MEM)]
    BufferLoadDword(BufferLoad<B32>),
    /// Loads two words.
    #[mubuf(op = 13, gfx = "6,7,10")] #[mubuf(op = 21, gfx = "8,9,11..")] #[rename("buffer_load_b64", gfx = "11..")]
    #[does([u32; 2], vdata = MEM)]
    BufferLoadDwordx2(BufferLoad<B64>),
    /// Loads three words.
    #[mubuf(op = 15, gfx = "6,7,10")] #[mubuf(op = 22, gfx = "8,9,11..")] #[rename("buffer_load_b96", gfx = "11..")]
    #[does([u32; 3], vdata = MEM)]
    BufferLoadDwordx3(BufferLoad<B96>),
    /// Loads four words.
    #[mubuf(op = 14, gfx = "6,7,10")] #[mubuf(op = 23, gfx = "8,9,11..")] #[rename("buffer_load_b128", gfx = "11..")]
    #[does([u32; 4], vdata = MEM)]
    BufferLoadDwordx4(BufferLoad<B128>),

    // Loads into half of a register
    #[group(tied(vdata))]

    /// Loads an unsigned byte into the lower half of a register, and keeps the other.
    #[mubuf(op = 32, gfx = "9,10")] #[mubuf(op = 30, gfx = "11..")] #[rename("buffer_load_d16_u8", gfx = "11..")]
    #[does(vdata: Lower<u16>, MEM: u8, vdata = MEM as u16)]
    BufferLoadUbyteD16(BufferLoad<B32>),
    /// Loads an unsigned byte into the upper half of a register, and keeps the other.
    #[mubuf(op = 33, gfx = "9..")] #[rename("buffer_load_d16_hi_u8", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u8, vdata = MEM as u16)]
    BufferLoadUbyteD16Hi(BufferLoad<B32>),
    /// Loads a signed byte into the lower half of a register, and keeps the other.
    #[mubuf(op = 34, gfx = "9,10")] #[mubuf(op = 31, gfx = "11..")] #[rename("buffer_load_d16_i8", gfx = "11..")]
    #[does(vdata: Lower<u16>, MEM: i8, vdata = MEM as u16)]
    BufferLoadSbyteD16(BufferLoad<B32>),
    /// Loads a signed byte into the upper half of a register, and keeps the other.
    #[mubuf(op = 35, gfx = "9,10")] #[mubuf(op = 34, gfx = "11..")] #[rename("buffer_load_d16_hi_i8", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: i8, vdata = MEM as u16)]
    BufferLoadSbyteD16Hi(BufferLoad<B32>),
    /// Loads 16 bits into the lower half of a register, and keeps the other.
    #[mubuf(op = 36, gfx = "9,10")] #[mubuf(op = 32, gfx = "11..")] #[rename("buffer_load_d16_b16", gfx = "11..")]
    #[does(vdata: Lower<u16>, MEM: u16, vdata = MEM)]
    BufferLoadShortD16(BufferLoad<B32>),
    /// Loads 16 bits into the upper half of a register, and keeps the other.
    #[mubuf(op = 37, gfx = "9,10")] #[mubuf(op = 35, gfx = "11..")] #[rename("buffer_load_d16_hi_b16", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u16, vdata = MEM)]
    BufferLoadShortD16Hi(BufferLoad<B32>),

    // Plain stores
    #[group()]

    /// Stores the lowest byte of a register.
    #[mubuf(op = 24)] #[rename("buffer_store_b8", gfx = "11..")]
    #[does(u8, MEM = vdata)]
    BufferStoreByte(BufferStore<B32>),
    /// Stores the lowest 16 bits of a register.
    #[mubuf(op = 26, gfx = "..=10")] #[mubuf(op = 25, gfx = "11..")] #[rename("buffer_store_b16", gfx = "11..")]
    #[does(u16, MEM = vdata)]
    BufferStoreShort(BufferStore<B32>),
    /// Stores a byte from the upper half of a register.
    #[mubuf(op = 25, gfx = "9,10")] #[mubuf(op = 36, gfx = "11..")] #[rename("buffer_store_d16_hi_b8", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u8, MEM = vdata as u8)]
    BufferStoreByteD16Hi(BufferStore<B32>),
    /// Stores 16 bits from the upper half of a register.
    #[mubuf(op = 27, gfx = "9,10")] #[mubuf(op = 37, gfx = "11..")] #[rename("buffer_store_d16_hi_b16", gfx = "11..")]
    #[does(vdata: Upper<u16>, MEM: u16, MEM = vdata)]
    BufferStoreShortD16Hi(BufferStore<B32>),
    /// Stores one word.
    #[mubuf(op = 28, gfx = "..=10")] #[mubuf(op = 26, gfx = "11..")] #[rename("buffer_store_b32", gfx = "11..")]
    #[does(u32, MEM = vdata)]
    BufferStoreDword(BufferStore<B32>),
    /// Stores two words.
    #[mubuf(op = 29, gfx = "..=10")] #[mubuf(op = 27, gfx = "11..")] #[rename("buffer_store_b64", gfx = "11..")]
    #[does([u32; 2], MEM = vdata)]
    BufferStoreDwordx2(BufferStore<B64>),
    /// Stores three words.
    #[mubuf(op = 31, gfx = "6,7,10")] #[mubuf(op = 30, gfx = "8,9")] #[mubuf(op = 28, gfx = "11..")]
    #[rename("buffer_store_b96", gfx = "11..")]
    #[does([u32; 3], MEM = vdata)]
    BufferStoreDwordx3(BufferStore<B96>),
    /// Stores four words.
    #[mubuf(op = 30, gfx = "6,7,10")] #[mubuf(op = 31, gfx = "8,9")] #[mubuf(op = 29, gfx = "11..")]
    #[rename("buffer_store_b128", gfx = "11..")]
    #[does([u32; 4], MEM = vdata)]
    BufferStoreDwordx4(BufferStore<B128>),

    // To and from LDS

    /// Loads one component into LDS.
    #[mubuf(op = 0, gfx = "..=10")] #[mnemonic("buffer_load_format_x")]
    BufferLoadFormatXLds(BufferLoadLds),
    /// Loads an unsigned byte into LDS.
    #[mubuf(op = 8, gfx = "6,7,10")] #[mubuf(op = 16, gfx = "8,9")] #[mnemonic("buffer_load_ubyte")]
    #[does(MEM: u8, LDS: u32, LDS = MEM as u32)]
    BufferLoadUbyteLds(BufferLoadLds),
    /// Loads a signed byte into LDS.
    #[mubuf(op = 9, gfx = "6,7,10")] #[mubuf(op = 17, gfx = "8,9")] #[mnemonic("buffer_load_sbyte")]
    #[does(MEM: i8, LDS: u32, LDS = MEM as u32)]
    BufferLoadSbyteLds(BufferLoadLds),
    /// Loads an unsigned 16-bit integer into LDS.
    #[mubuf(op = 10, gfx = "6,7,10")] #[mubuf(op = 18, gfx = "8,9")] #[mnemonic("buffer_load_ushort")]
    #[does(MEM: u16, LDS: u32, LDS = MEM as u32)]
    BufferLoadUshortLds(BufferLoadLds),
    /// Loads a signed 16-bit integer into LDS.
    #[mubuf(op = 11, gfx = "6,7,10")] #[mubuf(op = 19, gfx = "8,9")] #[mnemonic("buffer_load_sshort")]
    #[does(MEM: i16, LDS: u32, LDS = MEM as u32)]
    BufferLoadSshortLds(BufferLoadLds),
    /// Loads one word into LDS.
    #[mubuf(op = 12, gfx = "6,7,10")] #[mubuf(op = 20, gfx = "8,9")] #[mnemonic("buffer_load_dword")]
    #[does(u32, LDS = MEM)]
    BufferLoadDwordLds(BufferLoadLds),
    /// Loads three words into LDS.
    #[mubuf(op = 22, gfx = "Cdna4")] #[mnemonic("buffer_load_dwordx3")]
    #[does([u32; 3], LDS = MEM)]
    BufferLoadDwordx3Lds(BufferLoadLds),
    /// Loads four words into LDS.
    #[mubuf(op = 23, gfx = "Cdna4")] #[mnemonic("buffer_load_dwordx4")]
    #[does([u32; 4], LDS = MEM)]
    BufferLoadDwordx4Lds(BufferLoadLds),
    /// Stores a word from LDS.
    #[mubuf(op = 61, gfx = "8..=9 & !Cdna3")] #[fixed(lds = 1)] #[flags(MayLoad, MayStore)] #[uses(M0)]
    #[does(u32, MEM = LDS)]
    BufferStoreLdsDword {
        srsrc: Descriptor, soffset: SInline<B32>, offset: BufferOffset, #[text] lds: LdsWord, cache: Cache<Writing>,
    },

    // Atomics
    #[group(fixed(rtn = 0))]

    /// Replaces a word in a buffer.
    #[mubuf(op = 48, gfx = "6,7,10")] #[mubuf(op = 64, gfx = "8,9")] #[mubuf(op = 51, gfx = "11..")]
    #[rename("buffer_atomic_swap_b32", gfx = "11..")]
    #[does(u32, MEM = vdata)]
    BufferAtomicSwap(BufferAtomic<B32, Updating>),
    /// Replaces 64 bits in a buffer.
    #[mubuf(op = 80, gfx = "6,7,10")] #[mubuf(op = 96, gfx = "8,9")] #[mubuf(op = 65, gfx = "11..")]
    #[rename("buffer_atomic_swap_b64", gfx = "11..")]
    #[does(u64, MEM = vdata)]
    BufferAtomicSwapX2(BufferAtomic<B64, Updating>),
    /// Adds to a word in a buffer.
    #[mubuf(op = 50, gfx = "6,7,10")] #[mubuf(op = 66, gfx = "8,9")] #[mubuf(op = 53, gfx = "11..")]
    #[rename("buffer_atomic_add_u32", gfx = "11..")]
    #[does(u32, MEM += vdata)]
    BufferAtomicAdd(BufferAtomic<B32, Updating>),
    /// Adds to a 64-bit integer in a buffer.
    #[mubuf(op = 82, gfx = "6,7,10")] #[mubuf(op = 98, gfx = "8,9")] #[mubuf(op = 67, gfx = "11..")]
    #[rename("buffer_atomic_add_u64", gfx = "11..")]
    #[does(u64, MEM += vdata)]
    BufferAtomicAddX2(BufferAtomic<B64, Updating>),
    /// Subtracts from a word in a buffer.
    #[mubuf(op = 51, gfx = "6,7,10")] #[mubuf(op = 67, gfx = "8,9")] #[mubuf(op = 54, gfx = "11..")]
    #[rename("buffer_atomic_sub_u32", gfx = "11..")]
    #[does(u32, MEM -= vdata)]
    BufferAtomicSub(BufferAtomic<B32, Updating>),
    /// Subtracts from a 64-bit integer in a buffer.
    #[mubuf(op = 83, gfx = "6,7,10")] #[mubuf(op = 99, gfx = "8,9")] #[mubuf(op = 68, gfx = "11..")]
    #[rename("buffer_atomic_sub_u64", gfx = "11..")]
    #[does(u64, MEM -= vdata)]
    BufferAtomicSubX2(BufferAtomic<B64, Updating>),
    /// Keeps the smaller of the value and a signed word in a buffer.
    #[mubuf(op = 53, gfx = "6,7,10")] #[mubuf(op = 68, gfx = "8,9")] #[mubuf(op = 56, gfx = "11..")]
    #[rename("buffer_atomic_min_i32", gfx = "11..")]
    #[does(i32, MEM = MEM.min(vdata))]
    BufferAtomicSmin(BufferAtomic<B32, Updating>),
    /// Keeps the smaller of the value and a signed 64-bit integer in a buffer.
    #[mubuf(op = 85, gfx = "6,7,10")] #[mubuf(op = 100, gfx = "8,9")] #[mubuf(op = 69, gfx = "11..")]
    #[rename("buffer_atomic_min_i64", gfx = "11..")]
    #[does(i64, MEM = MEM.min(vdata))]
    BufferAtomicSminX2(BufferAtomic<B64, Updating>),
    /// Keeps the smaller of the value and an unsigned word in a buffer.
    #[mubuf(op = 54, gfx = "6,7,10")] #[mubuf(op = 69, gfx = "8,9")] #[mubuf(op = 57, gfx = "11..")]
    #[rename("buffer_atomic_min_u32", gfx = "11..")]
    #[does(u32, MEM = MEM.min(vdata))]
    BufferAtomicUmin(BufferAtomic<B32, Updating>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in a buffer.
    #[mubuf(op = 86, gfx = "6,7,10")] #[mubuf(op = 101, gfx = "8,9")] #[mubuf(op = 70, gfx = "11..")]
    #[rename("buffer_atomic_min_u64", gfx = "11..")]
    #[does(u64, MEM = MEM.min(vdata))]
    BufferAtomicUminX2(BufferAtomic<B64, Updating>),
    /// Keeps the larger of the value and a signed word in a buffer.
    #[mubuf(op = 55, gfx = "6,7,10")] #[mubuf(op = 70, gfx = "8,9")] #[mubuf(op = 58, gfx = "11..")]
    #[rename("buffer_atomic_max_i32", gfx = "11..")]
    #[does(i32, MEM = MEM.max(vdata))]
    BufferAtomicSmax(BufferAtomic<B32, Updating>),
    /// Keeps the larger of the value and a signed 64-bit integer in a buffer.
    #[mubuf(op = 87, gfx = "6,7,10")] #[mubuf(op = 102, gfx = "8,9")] #[mubuf(op = 71, gfx = "11..")]
    #[rename("buffer_atomic_max_i64", gfx = "11..")]
    #[does(i64, MEM = MEM.max(vdata))]
    BufferAtomicSmaxX2(BufferAtomic<B64, Updating>),
    /// Keeps the larger of the value and an unsigned word in a buffer.
    #[mubuf(op = 56, gfx = "6,7,10")] #[mubuf(op = 71, gfx = "8,9")] #[mubuf(op = 59, gfx = "11..")]
    #[rename("buffer_atomic_max_u32", gfx = "11..")]
    #[does(u32, MEM = MEM.max(vdata))]
    BufferAtomicUmax(BufferAtomic<B32, Updating>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in a buffer.
    #[mubuf(op = 88, gfx = "6,7,10")] #[mubuf(op = 103, gfx = "8,9")] #[mubuf(op = 72, gfx = "11..")]
    #[rename("buffer_atomic_max_u64", gfx = "11..")]
    #[does(u64, MEM = MEM.max(vdata))]
    BufferAtomicUmaxX2(BufferAtomic<B64, Updating>),
    /// ANDs the value into a word in a buffer.
    #[mubuf(op = 57, gfx = "6,7,10")] #[mubuf(op = 72, gfx = "8,9")] #[mubuf(op = 60, gfx = "11..")]
    #[rename("buffer_atomic_and_b32", gfx = "11..")]
    #[does(u32, MEM &= vdata)]
    BufferAtomicAnd(BufferAtomic<B32, Updating>),
    /// ANDs the value into 64 bits in a buffer.
    #[mubuf(op = 89, gfx = "6,7,10")] #[mubuf(op = 104, gfx = "8,9")] #[mubuf(op = 73, gfx = "11..")]
    #[rename("buffer_atomic_and_b64", gfx = "11..")]
    #[does(u64, MEM &= vdata)]
    BufferAtomicAndX2(BufferAtomic<B64, Updating>),
    /// ORs the value into a word in a buffer.
    #[mubuf(op = 58, gfx = "6,7,10")] #[mubuf(op = 73, gfx = "8,9")] #[mubuf(op = 61, gfx = "11..")]
    #[rename("buffer_atomic_or_b32", gfx = "11..")]
    #[does(u32, MEM |= vdata)]
    BufferAtomicOr(BufferAtomic<B32, Updating>),
    /// ORs the value into 64 bits in a buffer.
    #[mubuf(op = 90, gfx = "6,7,10")] #[mubuf(op = 105, gfx = "8,9")] #[mubuf(op = 74, gfx = "11..")]
    #[rename("buffer_atomic_or_b64", gfx = "11..")]
    #[does(u64, MEM |= vdata)]
    BufferAtomicOrX2(BufferAtomic<B64, Updating>),
    /// XORs the value into a word in a buffer.
    #[mubuf(op = 59, gfx = "6,7,10")] #[mubuf(op = 74, gfx = "8,9")] #[mubuf(op = 62, gfx = "11..")]
    #[rename("buffer_atomic_xor_b32", gfx = "11..")]
    #[does(u32, MEM ^= vdata)]
    BufferAtomicXor(BufferAtomic<B32, Updating>),
    /// XORs the value into 64 bits in a buffer.
    #[mubuf(op = 91, gfx = "6,7,10")] #[mubuf(op = 106, gfx = "8,9")] #[mubuf(op = 75, gfx = "11..")]
    #[rename("buffer_atomic_xor_b64", gfx = "11..")]
    #[does(u64, MEM ^= vdata)]
    BufferAtomicXorX2(BufferAtomic<B64, Updating>),
    /// Counts a word in a buffer up, back to zero after the value.
    #[mubuf(op = 60, gfx = "6,7,10")] #[mubuf(op = 75, gfx = "8,9")] #[mubuf(op = 63, gfx = "11..")]
    #[rename("buffer_atomic_inc_u32", gfx = "11..")]
    #[does(u32, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    BufferAtomicInc(BufferAtomic<B32, Updating>),
    /// Counts a 64-bit integer in a buffer up, back to zero after the value.
    #[mubuf(op = 92, gfx = "6,7,10")] #[mubuf(op = 107, gfx = "8,9")] #[mubuf(op = 76, gfx = "11..")]
    #[rename("buffer_atomic_inc_u64", gfx = "11..")]
    #[does(u64, MEM = if MEM >= vdata { 0 } else { MEM + 1 })]
    BufferAtomicIncX2(BufferAtomic<B64, Updating>),
    /// Counts a word in a buffer down, back to the value after zero.
    #[mubuf(op = 61, gfx = "6,7,10")] #[mubuf(op = 76, gfx = "8,9")] #[mubuf(op = 64, gfx = "11..")]
    #[rename("buffer_atomic_dec_u32", gfx = "11..")]
    #[does(u32, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    BufferAtomicDec(BufferAtomic<B32, Updating>),
    /// Counts a 64-bit integer in a buffer down, back to the value after zero.
    #[mubuf(op = 93, gfx = "6,7,10")] #[mubuf(op = 108, gfx = "8,9")] #[mubuf(op = 77, gfx = "11..")]
    #[rename("buffer_atomic_dec_u64", gfx = "11..")]
    #[does(u64, MEM = if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 })]
    BufferAtomicDecX2(BufferAtomic<B64, Updating>),
    /// Replaces a word in a buffer with the first value if the second matches.
    #[mubuf(op = 49, gfx = "6,7,10")] #[mubuf(op = 65, gfx = "8,9")] #[mubuf(op = 52, gfx = "11..")]
    #[rename("buffer_atomic_cmpswap_b32", gfx = "11..")]
    #[does(u32, vdata: [u32; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    BufferAtomicCmpswap(BufferAtomic<Pair<B32>, Updating>),
    /// Replaces 64 bits in a buffer with the first value if the second matches.
    #[mubuf(op = 81, gfx = "6,7,10")] #[mubuf(op = 97, gfx = "8,9")] #[mubuf(op = 66, gfx = "11..")]
    #[rename("buffer_atomic_cmpswap_b64", gfx = "11..")]
    #[does(u64, vdata: [u64; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    BufferAtomicCmpswapX2(BufferAtomic<Pair<B64>, Updating>),
    /// Subtracts from a word in a buffer, stopping at zero.
    #[mubuf(op = 52, gfx = "10.3")] #[mubuf(op = 55, gfx = "11..")]
    #[rename("buffer_atomic_csub_u32", gfx = "11..")] #[rename("buffer_atomic_sub_clamp_u32", gfx = "12")]
    #[does(u32, MEM = MEM.saturating_sub(vdata))]
    BufferAtomicCsub(BufferAtomic<B32, Updating>),
    /// Subtracts from a word in a buffer unless that would go below zero.
    #[mubuf(op = 80, gfx = "12")]
    #[does(u32, MEM = MEM.checked_sub(vdata).unwrap_or(MEM))]
    BufferAtomicCondSubU32(BufferAtomic<B32, Updating>),
    /// Replaces a float in a buffer with the first value if the second matches.
    #[mubuf(op = 62, gfx = "6,7,10")] #[mubuf(op = 80, gfx = "11")] #[rename("buffer_atomic_cmpswap_f32", gfx = "11")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, vdata: [F32; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    BufferAtomicFcmpswap(BufferAtomic<Pair<B32>, Updating>),
    /// Replaces a double in a buffer with the first value if the second matches.
    #[mubuf(op = 94, gfx = "6,7,10")] #[fact(Special::FloatAtomic)]
    #[does(F64, vdata: [F64; 2], MEM = if MEM == vdata[1] { vdata[0] } else { MEM })]
    BufferAtomicFcmpswapX2(BufferAtomic<Pair<B64>, Updating>),
    /// Keeps the smaller of the value and a float in a buffer.
    #[mubuf(op = 63, gfx = "6,7,10")] #[mubuf(op = 81, gfx = "11..")]
    #[rename("buffer_atomic_min_f32", gfx = "11..")] #[rename("buffer_atomic_min_num_f32", gfx = "12")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, MEM = MEM.min(vdata))]
    BufferAtomicFmin(BufferAtomic<F32, Updating>),
    /// Keeps the larger of the value and a float in a buffer.
    #[mubuf(op = 64, gfx = "6,7,10")] #[mubuf(op = 82, gfx = "11..")]
    #[rename("buffer_atomic_max_f32", gfx = "11..")] #[rename("buffer_atomic_max_num_f32", gfx = "12")]
    #[fact(Special::FloatAtomic)]
    #[does(F32, MEM = MEM.max(vdata))]
    BufferAtomicFmax(BufferAtomic<F32, Updating>),
    /// Keeps the smaller of the value and a double in a buffer.
    #[mubuf(op = 95, gfx = "6,7,10")] #[mubuf(op = 80, gfx = "Cdna2")] #[mubuf(op = 91, gfx = "12.5")]
    #[mnemonic("buffer_atomic_fmin_x2", gfx = "6,7,10")] #[without(scc, gfx = "gfx90a")]
    #[rename("buffer_atomic_min_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, MEM = MEM.min(vdata))]
    BufferAtomicMinF64(BufferAtomic<F64, Updating>),
    /// Keeps the larger of the value and a double in a buffer.
    #[mubuf(op = 96, gfx = "6,7,10")] #[mubuf(op = 81, gfx = "Cdna2")] #[mubuf(op = 92, gfx = "12.5")]
    #[mnemonic("buffer_atomic_fmax_x2", gfx = "6,7,10")] #[without(scc, gfx = "gfx90a")]
    #[rename("buffer_atomic_max_num_f64", gfx = "12.5")] #[fact(Special::FloatAtomic)]
    #[does(F64, MEM = MEM.max(vdata))]
    BufferAtomicMaxF64(BufferAtomic<F64, Updating>),
    /// Adds to a float in a buffer.
    #[mubuf(op = 77, gfx = "Cdna")] #[mubuf(op = 86, gfx = "11..")] #[without(scc, gfx = "gfx90a")]
    #[does(F32, MEM += vdata)]
    BufferAtomicAddF32(BufferAtomic<F32, Updating>),
    /// Adds to a pair of halves in a buffer.
    #[mubuf(op = 78, gfx = "Cdna")] #[mubuf(op = 89, gfx = "12")] #[without(scc, gfx = "gfx90a")]
    #[does([F16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    BufferAtomicPkAddF16(BufferAtomic<PkF16, Updating>),
    /// Adds to a pair of bf16 values in a buffer.
    #[mubuf(op = 82, gfx = "Cdna4")] #[mubuf(op = 90, gfx = "12")]
    #[does([Bf16; 2], MEM = zip(MEM, vdata, |old, new| old + new))]
    BufferAtomicPkAddBf16(BufferAtomic<PkBf16, Updating>),
    /// Adds to a double in a buffer.
    #[mubuf(op = 79, gfx = "Cdna2")] #[mubuf(op = 85, gfx = "12.5")] #[without(scc, gfx = "gfx90a")]
    #[does(F64, MEM += vdata)]
    BufferAtomicAddF64(BufferAtomic<F64, Updating>),

    // Atomics that return the old value
    #[group(fixed(rtn = 1), tied(vdata))]

    /// Replaces a word in a buffer, and returns the old value.
    #[mubuf(op = 48, gfx = "6,7,10")] #[mubuf(op = 64, gfx = "8,9")] #[mubuf(op = 51, gfx = "11..")]
    #[mnemonic("buffer_atomic_swap")] #[rename("buffer_atomic_swap_b32", gfx = "11..")] #[twin(BufferAtomicSwap)]
    #[does(u32, (vdata, MEM) = (MEM, vdata))]
    BufferAtomicSwapRtn(BufferAtomic<B32, Returning>),
    /// Replaces 64 bits in a buffer, and returns the old value.
    #[mubuf(op = 80, gfx = "6,7,10")] #[mubuf(op = 96, gfx = "8,9")] #[mubuf(op = 65, gfx = "11..")]
    #[mnemonic("buffer_atomic_swap_x2")] #[rename("buffer_atomic_swap_b64", gfx = "11..")] #[twin(BufferAtomicSwapX2)]
    #[does(u64, (vdata, MEM) = (MEM, vdata))]
    BufferAtomicSwapX2Rtn(BufferAtomic<B64, Returning>),
    /// Adds to a word in a buffer, and returns the old value.
    #[mubuf(op = 50, gfx = "6,7,10")] #[mubuf(op = 66, gfx = "8,9")] #[mubuf(op = 53, gfx = "11..")]
    #[mnemonic("buffer_atomic_add")] #[rename("buffer_atomic_add_u32", gfx = "11..")] #[twin(BufferAtomicAdd)]
    #[does(u32, (vdata, MEM) = (MEM, MEM + vdata))]
    BufferAtomicAddRtn(BufferAtomic<B32, Returning>),
    /// Adds to a 64-bit integer in a buffer, and returns the old value.
    #[mubuf(op = 82, gfx = "6,7,10")] #[mubuf(op = 98, gfx = "8,9")] #[mubuf(op = 67, gfx = "11..")]
    #[mnemonic("buffer_atomic_add_x2")] #[rename("buffer_atomic_add_u64", gfx = "11..")] #[twin(BufferAtomicAddX2)]
    #[does(u64, (vdata, MEM) = (MEM, MEM + vdata))]
    BufferAtomicAddX2Rtn(BufferAtomic<B64, Returning>),
    /// Subtracts from a word in a buffer, and returns the old value.
    #[mubuf(op = 51, gfx = "6,7,10")] #[mubuf(op = 67, gfx = "8,9")] #[mubuf(op = 54, gfx = "11..")]
    #[mnemonic("buffer_atomic_sub")] #[rename("buffer_atomic_sub_u32", gfx = "11..")] #[twin(BufferAtomicSub)]
    #[does(u32, (vdata, MEM) = (MEM, MEM - vdata))]
    BufferAtomicSubRtn(BufferAtomic<B32, Returning>),
    /// Subtracts from a 64-bit integer in a buffer, and returns the old value.
    #[mubuf(op = 83, gfx = "6,7,10")] #[mubuf(op = 99, gfx = "8,9")] #[mubuf(op = 68, gfx = "11..")]
    #[mnemonic("buffer_atomic_sub_x2")] #[rename("buffer_atomic_sub_u64", gfx = "11..")] #[twin(BufferAtomicSubX2)]
    #[does(u64, (vdata, MEM) = (MEM, MEM - vdata))]
    BufferAtomicSubX2Rtn(BufferAtomic<B64, Returning>),
    /// Keeps the smaller of the value and a signed word in a buffer, and returns the old value.
    #[mubuf(op = 53, gfx = "6,7,10")] #[mubuf(op = 68, gfx = "8,9")] #[mubuf(op = 56, gfx = "11..")]
    #[mnemonic("buffer_atomic_smin")] #[rename("buffer_atomic_min_i32", gfx = "11..")] #[twin(BufferAtomicSmin)]
    #[does(i32, (vdata, MEM) = (MEM, MEM.min(vdata)))]
    BufferAtomicSminRtn(BufferAtomic<B32, Returning>),
    /// Keeps the smaller of the value and a signed 64-bit integer in a buffer, and returns the old value.
    #[mubuf(op = 85, gfx = "6,7,10")] #[mubuf(op = 100, gfx = "8,9")] #[mubuf(op = 69, gfx = "11..")]
    #[mnemonic("buffer_atomic_smin_x2")] #[rename("buffer_atomic_min_i64", gfx = "11..")] #[twin(BufferAtomicSminX2)]
    #[does(i64, (vdata, MEM) = (MEM, MEM.min(vdata)))]
    BufferAtomicSminX2Rtn(BufferAtomic<B64, Returning>),
    /// Keeps the smaller of the value and an unsigned word in a buffer, and returns the old value.
    #[mubuf(op = 54, gfx = "6,7,10")] #[mubuf(op = 69, gfx = "8,9")] #[mubuf(op = 57, gfx = "11..")]
    #[mnemonic("buffer_atomic_umin")] #[rename("buffer_atomic_min_u32", gfx = "11..")] #[twin(BufferAtomicUmin)]
    #[does(u32, (vdata, MEM) = (MEM, MEM.min(vdata)))]
    BufferAtomicUminRtn(BufferAtomic<B32, Returning>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in a buffer, and returns the old value.
    #[mubuf(op = 86, gfx = "6,7,10")] #[mubuf(op = 101, gfx = "8,9")] #[mubuf(op = 70, gfx = "11..")]
    #[mnemonic("buffer_atomic_umin_x2")] #[rename("buffer_atomic_min_u64", gfx = "11..")] #[twin(BufferAtomicUminX2)]
    #[does(u64, (vdata, MEM) = (MEM, MEM.min(vdata)))]
    BufferAtomicUminX2Rtn(BufferAtomic<B64, Returning>),
    /// Keeps the larger of the value and a signed word in a buffer, and returns the old value.
    #[mubuf(op = 55, gfx = "6,7,10")] #[mubuf(op = 70, gfx = "8,9")] #[mubuf(op = 58, gfx = "11..")]
    #[mnemonic("buffer_atomic_smax")] #[rename("buffer_atomic_max_i32", gfx = "11..")] #[twin(BufferAtomicSmax)]
    #[does(i32, (vdata, MEM) = (MEM, MEM.max(vdata)))]
    BufferAtomicSmaxRtn(BufferAtomic<B32, Returning>),
    /// Keeps the larger of the value and a signed 64-bit integer in a buffer, and returns the old value.
    #[mubuf(op = 87, gfx = "6,7,10")] #[mubuf(op = 102, gfx = "8,9")] #[mubuf(op = 71, gfx = "11..")]
    #[mnemonic("buffer_atomic_smax_x2")] #[rename("buffer_atomic_max_i64", gfx = "11..")] #[twin(BufferAtomicSmaxX2)]
    #[does(i64, (vdata, MEM) = (MEM, MEM.max(vdata)))]
    BufferAtomicSmaxX2Rtn(BufferAtomic<B64, Returning>),
    /// Keeps the larger of the value and an unsigned word in a buffer, and returns the old value.
    #[mubuf(op = 56, gfx = "6,7,10")] #[mubuf(op = 71, gfx = "8,9")] #[mubuf(op = 59, gfx = "11..")]
    #[mnemonic("buffer_atomic_umax")] #[rename("buffer_atomic_max_u32", gfx = "11..")] #[twin(BufferAtomicUmax)]
    #[does(u32, (vdata, MEM) = (MEM, MEM.max(vdata)))]
    BufferAtomicUmaxRtn(BufferAtomic<B32, Returning>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in a buffer, and returns the old value.
    #[mubuf(op = 88, gfx = "6,7,10")] #[mubuf(op = 103, gfx = "8,9")] #[mubuf(op = 72, gfx = "11..")]
    #[mnemonic("buffer_atomic_umax_x2")] #[rename("buffer_atomic_max_u64", gfx = "11..")] #[twin(BufferAtomicUmaxX2)]
    #[does(u64, (vdata, MEM) = (MEM, MEM.max(vdata)))]
    BufferAtomicUmaxX2Rtn(BufferAtomic<B64, Returning>),
    /// ANDs the value into a word in a buffer, and returns the old value.
    #[mubuf(op = 57, gfx = "6,7,10")] #[mubuf(op = 72, gfx = "8,9")] #[mubuf(op = 60, gfx = "11..")]
    #[mnemonic("buffer_atomic_and")] #[rename("buffer_atomic_and_b32", gfx = "11..")] #[twin(BufferAtomicAnd)]
    #[does(u32, (vdata, MEM) = (MEM, MEM & vdata))]
    BufferAtomicAndRtn(BufferAtomic<B32, Returning>),
    /// ANDs the value into 64 bits in a buffer, and returns the old value.
    #[mubuf(op = 89, gfx = "6,7,10")] #[mubuf(op = 104, gfx = "8,9")] #[mubuf(op = 73, gfx = "11..")]
    #[mnemonic("buffer_atomic_and_x2")] #[rename("buffer_atomic_and_b64", gfx = "11..")] #[twin(BufferAtomicAndX2)]
    #[does(u64, (vdata, MEM) = (MEM, MEM & vdata))]
    BufferAtomicAndX2Rtn(BufferAtomic<B64, Returning>),
    /// ORs the value into a word in a buffer, and returns the old value.
    #[mubuf(op = 58, gfx = "6,7,10")] #[mubuf(op = 73, gfx = "8,9")] #[mubuf(op = 61, gfx = "11..")]
    #[mnemonic("buffer_atomic_or")] #[rename("buffer_atomic_or_b32", gfx = "11..")] #[twin(BufferAtomicOr)]
    #[does(u32, (vdata, MEM) = (MEM, MEM | vdata))]
    BufferAtomicOrRtn(BufferAtomic<B32, Returning>),
    /// ORs the value into 64 bits in a buffer, and returns the old value.
    #[mubuf(op = 90, gfx = "6,7,10")] #[mubuf(op = 105, gfx = "8,9")] #[mubuf(op = 74, gfx = "11..")]
    #[mnemonic("buffer_atomic_or_x2")] #[rename("buffer_atomic_or_b64", gfx = "11..")] #[twin(BufferAtomicOrX2)]
    #[does(u64, (vdata, MEM) = (MEM, MEM | vdata))]
    BufferAtomicOrX2Rtn(BufferAtomic<B64, Returning>),
    /// XORs the value into a word in a buffer, and returns the old value.
    #[mubuf(op = 59, gfx = "6,7,10")] #[mubuf(op = 74, gfx = "8,9")] #[mubuf(op = 62, gfx = "11..")]
    #[mnemonic("buffer_atomic_xor")] #[rename("buffer_atomic_xor_b32", gfx = "11..")] #[twin(BufferAtomicXor)]
    #[does(u32, (vdata, MEM) = (MEM, MEM ^ vdata))]
    BufferAtomicXorRtn(BufferAtomic<B32, Returning>),
    /// XORs the value into 64 bits in a buffer, and returns the old value.
    #[mubuf(op = 91, gfx = "6,7,10")] #[mubuf(op = 106, gfx = "8,9")] #[mubuf(op = 75, gfx = "11..")]
    #[mnemonic("buffer_atomic_xor_x2")] #[rename("buffer_atomic_xor_b64", gfx = "11..")] #[twin(BufferAtomicXorX2)]
    #[does(u64, (vdata, MEM) = (MEM, MEM ^ vdata))]
    BufferAtomicXorX2Rtn(BufferAtomic<B64, Returning>),
    /// Counts a word in a buffer up, back to zero after the value, and returns the old value.
    #[mubuf(op = 60, gfx = "6,7,10")] #[mubuf(op = 75, gfx = "8,9")] #[mubuf(op = 63, gfx = "11..")]
    #[mnemonic("buffer_atomic_inc")] #[rename("buffer_atomic_inc_u32", gfx = "11..")] #[twin(BufferAtomicInc)]
    #[does(u32, (vdata, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    BufferAtomicIncRtn(BufferAtomic<B32, Returning>),
    /// Counts a 64-bit integer in a buffer up, back to zero after the value, and returns the old value.
    #[mubuf(op = 92, gfx = "6,7,10")] #[mubuf(op = 107, gfx = "8,9")] #[mubuf(op = 76, gfx = "11..")]
    #[mnemonic("buffer_atomic_inc_x2")] #[rename("buffer_atomic_inc_u64", gfx = "11..")] #[twin(BufferAtomicIncX2)]
    #[does(u64, (vdata, MEM) = (MEM, if MEM >= vdata { 0 } else { MEM + 1 }))]
    BufferAtomicIncX2Rtn(BufferAtomic<B64, Returning>),
    /// Counts a word in a buffer down, back to the value after zero, and returns the old value.
    #[mubuf(op = 61, gfx = "6,7,10")] #[mubuf(op = 76, gfx = "8,9")] #[mubuf(op = 64, gfx = "11..")]
    #[mnemonic("buffer_atomic_dec")] #[rename("buffer_atomic_dec_u32", gfx = "11..")] #[twin(BufferAtomicDec)]
    #[does(u32, (vdata, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    BufferAtomicDecRtn(BufferAtomic<B32, Returning>),
    /// Counts a 64-bit integer in a buffer down, back to the value after zero, and returns the old value.
    #[mubuf(op = 93, gfx = "6,7,10")] #[mubuf(op = 108, gfx = "8,9")] #[mubuf(op = 77, gfx = "11..")]
    #[mnemonic("buffer_atomic_dec_x2")] #[rename("buffer_atomic_dec_u64", gfx = "11..")] #[twin(BufferAtomicDecX2)]
    #[does(u64, (vdata, MEM) = (MEM, if MEM == 0 || MEM > vdata { vdata } else { MEM - 1 }))]
    BufferAtomicDecX2Rtn(BufferAtomic<B64, Returning>),
    /// Replaces a word in a buffer with the first value if the second matches, and returns the old value.
    #[mubuf(op = 49, gfx = "6,7,10")] #[mubuf(op = 65, gfx = "8,9")] #[mubuf(op = 52, gfx = "11..")]
    #[mnemonic("buffer_atomic_cmpswap")] #[rename("buffer_atomic_cmpswap_b32", gfx = "11..")]
    #[twin(BufferAtomicCmpswap)]
    #[does(u32, vdata: [u32; 2], (vdata[0], MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    BufferAtomicCmpswapRtn(BufferAtomic<Pair<B32>, Returning>),
    /// Replaces 64 bits in a buffer with the first value if the second matches, and returns the old value.
    #[mubuf(op = 81, gfx = "6,7,10")] #[mubuf(op = 97, gfx = "8,9")] #[mubuf(op = 66, gfx = "11..")]
    #[mnemonic("buffer_atomic_cmpswap_x2")] #[rename("buffer_atomic_cmpswap_b64", gfx = "11..")]
    #[twin(BufferAtomicCmpswapX2)]
    #[does(u64, vdata: [u64; 2], (vdata[0], MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    BufferAtomicCmpswapX2Rtn(BufferAtomic<Pair<B64>, Returning>),
    /// Subtracts from a word in a buffer, stopping at zero, and returns the old value.
    #[mubuf(op = 52, gfx = "10.3")] #[mubuf(op = 55, gfx = "11..")]
    #[mnemonic("buffer_atomic_csub")] #[rename("buffer_atomic_csub_u32", gfx = "11..")]
    #[rename("buffer_atomic_sub_clamp_u32", gfx = "12")] #[twin(BufferAtomicCsub)]
    #[does(u32, (vdata, MEM) = (MEM, MEM.saturating_sub(vdata)))]
    BufferAtomicCsubRtn(BufferAtomic<B32, Returning>),
    /// Subtracts from a word in a buffer unless that would go below zero, and returns the old value.
    #[mubuf(op = 80, gfx = "12")] #[mnemonic("buffer_atomic_cond_sub_u32")] #[twin(BufferAtomicCondSubU32)]
    #[does(u32, (vdata, MEM) = (MEM, MEM.checked_sub(vdata).unwrap_or(MEM)))]
    BufferAtomicCondSubU32Rtn(BufferAtomic<B32, Returning>),
    /// Replaces a float in a buffer with the first value if the second matches, and returns the old value.
    #[mubuf(op = 62, gfx = "6,7,10")] #[mubuf(op = 80, gfx = "11")] #[mnemonic("buffer_atomic_fcmpswap")]
    #[rename("buffer_atomic_cmpswap_f32", gfx = "11")] #[twin(BufferAtomicFcmpswap)] #[fact(Special::FloatAtomic)]
    #[does(F32, vdata: [F32; 2], (vdata[0], MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    BufferAtomicFcmpswapRtn(BufferAtomic<Pair<B32>, Returning>),
    /// Replaces a double in a buffer with the first value if the second matches, and returns the old value.
    #[mubuf(op = 94, gfx = "6,7,10")] #[mnemonic("buffer_atomic_fcmpswap_x2")] #[twin(BufferAtomicFcmpswapX2)]
    #[fact(Special::FloatAtomic)]
    #[does(F64, vdata: [F64; 2], (vdata[0], MEM) = (MEM, if MEM == vdata[1] { vdata[0] } else { MEM }))]
    BufferAtomicFcmpswapX2Rtn(BufferAtomic<Pair<B64>, Returning>),
    /// Keeps the smaller of the value and a float in a buffer, and returns the old value.
    #[mubuf(op = 63, gfx = "6,7,10")] #[mubuf(op = 81, gfx = "11..")]
    #[mnemonic("buffer_atomic_fmin")] #[rename("buffer_atomic_min_f32", gfx = "11..")]
    #[rename("buffer_atomic_min_num_f32", gfx = "12")] #[twin(BufferAtomicFmin)] #[fact(Special::FloatAtomic)]
    #[does(F32, (vdata, MEM) = (MEM, MEM.min(vdata)))]
    BufferAtomicFminRtn(BufferAtomic<F32, Returning>),
    /// Keeps the larger of the value and a float in a buffer, and returns the old value.
    #[mubuf(op = 64, gfx = "6,7,10")] #[mubuf(op = 82, gfx = "11..")]
    #[mnemonic("buffer_atomic_fmax")] #[rename("buffer_atomic_max_f32", gfx = "11..")]
    #[rename("buffer_atomic_max_num_f32", gfx = "12")] #[twin(BufferAtomicFmax)] #[fact(Special::FloatAtomic)]
    #[does(F32, (vdata, MEM) = (MEM, MEM.max(vdata)))]
    BufferAtomicFmaxRtn(BufferAtomic<F32, Returning>),
    /// Keeps the smaller of the value and a double in a buffer, and returns the old value.
    #[mubuf(op = 95, gfx = "6,7,10")] #[mubuf(op = 80, gfx = "Cdna2")] #[mubuf(op = 91, gfx = "12.5")]
    #[mnemonic("buffer_atomic_min_f64")] #[mnemonic("buffer_atomic_fmin_x2", gfx = "6,7,10")]
    #[without(scc, gfx = "gfx90a")] #[twin(BufferAtomicMinF64)] #[rename("buffer_atomic_min_num_f64", gfx = "12.5")]
    #[fact(Special::FloatAtomic)]
    #[does(F64, (vdata, MEM) = (MEM, MEM.min(vdata)))]
    BufferAtomicMinF64Rtn(BufferAtomic<F64, Returning>),
    /// Keeps the larger of the value and a double in a buffer, and returns the old value.
    #[mubuf(op = 96, gfx = "6,7,10")] #[mubuf(op = 81, gfx = "Cdna2")] #[mubuf(op = 92, gfx = "12.5")]
    #[mnemonic("buffer_atomic_max_f64")] #[mnemonic("buffer_atomic_fmax_x2", gfx = "6,7,10")]
    #[without(scc, gfx = "gfx90a")] #[twin(BufferAtomicMaxF64)] #[rename("buffer_atomic_max_num_f64", gfx = "12.5")]
    #[fact(Special::FloatAtomic)]
    #[does(F64, (vdata, MEM) = (MEM, MEM.max(vdata)))]
    BufferAtomicMaxF64Rtn(BufferAtomic<F64, Returning>),
    /// Adds to a float in a buffer, and returns the old value.
    #[mubuf(op = 77, gfx = "Cdna2")] #[mubuf(op = 86, gfx = "11..")]
    #[mnemonic("buffer_atomic_add_f32")] #[without(scc, gfx = "gfx90a")] #[twin(BufferAtomicAddF32)]
    #[does(F32, (vdata, MEM) = (MEM, MEM + vdata))]
    BufferAtomicAddF32Rtn(BufferAtomic<F32, Returning>),
    /// Adds to a pair of halves in a buffer, and returns the old value.
    #[mubuf(op = 78, gfx = "Cdna2")] #[mubuf(op = 89, gfx = "12")]
    #[mnemonic("buffer_atomic_pk_add_f16")] #[without(scc, gfx = "gfx90a")] #[twin(BufferAtomicPkAddF16)]
    #[does([F16; 2], (vdata, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    BufferAtomicPkAddF16Rtn(BufferAtomic<PkF16, Returning>),
    /// Adds to a pair of bf16 values in a buffer, and returns the old value.
    #[mubuf(op = 82, gfx = "Cdna4")] #[mubuf(op = 90, gfx = "12")]
    #[mnemonic("buffer_atomic_pk_add_bf16")] #[twin(BufferAtomicPkAddBf16)]
    #[does([Bf16; 2], (vdata, MEM) = (MEM, zip(MEM, vdata, |old, new| old + new)))]
    BufferAtomicPkAddBf16Rtn(BufferAtomic<PkBf16, Returning>),
    /// Adds to a double in a buffer, and returns the old value.
    #[mubuf(op = 79, gfx = "Cdna2")] #[mubuf(op = 85, gfx = "12.5")] #[mnemonic("buffer_atomic_add_f64")]
    #[without(scc, gfx = "gfx90a")] #[twin(BufferAtomicAddF64)]
    #[does(F64, (vdata, MEM) = (MEM, MEM + vdata))]
    BufferAtomicAddF64Rtn(BufferAtomic<F64, Returning>),

    // Caches
    #[group(flags(UnmodeledSideEffects))]

    /// Writes back and empties the first-level cache.
    #[mubuf(op = 113, gfx = "6,7")] #[mubuf(op = 62, gfx = "8..=9 & !Cdna3")]
    #[does({})]
    BufferWbinvl1,
    /// Writes back and empties the first-level cache's volatile lines.
    #[mubuf(op = 112, gfx = "7")] #[mubuf(op = 63, gfx = "8..=9 & !Cdna3")]
    #[does({})]
    BufferWbinvl1Vol,
    /// Writes back and empties the first-level cache's lines that are coherent with the system.
    #[mubuf(op = 112, gfx = "6")]
    #[does({})]
    BufferWbinvl1Sc,
    /// Writes back the second-level cache; from CDNA 3 on, as far as the policy says.
    #[mubuf(op = 40, gfx = "Cdna2")] #[without(slc)] #[without(cache, gfx = "!Cdna3")]
    #[does({})]
    BufferWbl2 { cache: Cache<Writing> },
    /// Empties the second-level cache.
    #[mubuf(op = 41, gfx = "Cdna2 & !Cdna3")]
    #[does({})]
    BufferInvl2,
    /// Empties the caches, as far as the policy says.
    #[mubuf(op = 41, gfx = "Cdna3")] #[without(slc)]
    #[does({})]
    BufferInv { cache: Cache<Reading> },
    /// Empties the cache of the compute unit.
    #[mubuf(op = 113, gfx = "10")] #[mubuf(op = 43, gfx = "11")]
    #[does({})]
    BufferGl0Inv,
    /// Empties the cache of the shader array.
    #[mubuf(op = 114, gfx = "10")] #[mubuf(op = 44, gfx = "11")]
    #[does({})]
    BufferGl1Inv,
}
