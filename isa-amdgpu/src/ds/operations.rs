//! The operations on LDS, or on GDS where they say `gds`, in the [`ds`] format.
//!
//! Among the atomics, returning the old value adds 32 to the opcode, 64-bit data adds 64, and `src2` adds 128.

use isa_core::{Cause, Error, Untyped};

use super::shapes::*;
use crate::define::*;
use crate::names;
use crate::refusal::refuse_as;

type Unaligned<T> = Location<T, { class::VGPR | class::AGPR | class::UNALIGNED }>;

/// An operation of LDS. Up to gfx8, M0 limits the addresses that it reaches.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[cfg_attr(feature = "select", patterns(super::patterns::DsPatterns))]
#[uses(M0, gfx = "..=8")] #[without(gds, gfx = "!Gds")] #[fixed(gds = 0, gfx = "Gds")]
#[fact(Request::Lds)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Ds {
    // Loads

    /// Loads a signed byte and extends it to a word.
    #[ds(op = 57)] #[rename("ds_load_i8", gfx = "11..")]
    #[does(MEM: i8, vdst = MEM as u32)]
    DsReadI8(Load<B32>),
    /// Loads an unsigned byte and extends it to a word.
    #[ds(op = 58)] #[rename("ds_load_u8", gfx = "11..")]
    #[does(MEM: u8, vdst = MEM as u32)]
    DsReadU8(Load<B32>),
    /// Loads a signed 16-bit integer and extends it to a word.
    #[ds(op = 59)] #[rename("ds_load_i16", gfx = "11..")]
    #[does(MEM: i16, vdst = MEM as u32)]
    DsReadI16(Load<B32>),
    /// Loads an unsigned 16-bit integer and extends it to a word.
    #[ds(op = 60)] #[rename("ds_load_u16", gfx = "11..")]
    #[does(MEM: u16, vdst = MEM as u32)]
    DsReadU16(Load<B32>),
    /// Loads 32-bit data.
    #[ds(op = 54)] #[rename("ds_load_b32", gfx = "11..")]
    #[does(u32, vdst = MEM)]
    DsReadB32(Load<B32>),
    /// Loads 64-bit data.
    #[ds(op = 118)] #[rename("ds_load_b64", gfx = "11..")]
    #[does([u32; 2], vdst = MEM)]
    DsReadB64(Load<B64>),
    /// Loads three words.
    #[ds(op = 254, gfx = "7..")] #[rename("ds_load_b96", gfx = "11..")]
    #[does([u32; 3], vdst = MEM)]
    DsReadB96(Load<B96>),
    /// Loads four words.
    #[ds(op = 255, gfx = "7..")] #[rename("ds_load_b128", gfx = "11..")]
    #[does([u32; 4], vdst = MEM)]
    DsReadB128(Load<B128>),
    /// Loads 32-bit data from two offsets.
    #[ds(op = 55)] #[rename("ds_load_2addr_b32", gfx = "11..")]
    #[does(u32, vdst: [u32; 2], vdst = [MEM0, MEM1])]
    DsRead2B32(Load2<B32>),
    /// Loads 64-bit data from two offsets.
    #[ds(op = 119)] #[rename("ds_load_2addr_b64", gfx = "11..")]
    #[does(u64, vdst: [u64; 2], vdst = [MEM0, MEM1])]
    DsRead2B64(Load2<B64>),
    /// Loads 32-bit data from two offsets, which count in blocks of 64 elements.
    #[ds(op = 56)] #[rename("ds_load_2addr_stride64_b32", gfx = "11..")]
    #[does(u32, vdst: [u32; 2], vdst = [FAR0, FAR1])]
    DsRead2st64B32(Load2<B32>),
    /// Loads 64-bit data from two offsets, which count in blocks of 64 elements.
    #[ds(op = 120)] #[rename("ds_load_2addr_stride64_b64", gfx = "11..")]
    #[does(u64, vdst: [u64; 2], vdst = [FAR0, FAR1])]
    DsRead2st64B64(Load2<B64>),
    /// Loads a word for each lane from consecutive addresses, starting at M0.
    #[ds(op = 182, gfx = "9")] #[ds(op = 177, gfx = "10..")]
    #[rename("ds_load_addtid_b32", gfx = "11..")] #[flags(MayLoad)] #[uses(M0)] #[fact(Special::EarlyM0)]
    #[does(u32, vdst = MEM)]
    DsReadAddtidB32 { vdst: AvReg<B32>, offset: DsOffset, gds: Gds },
    /// Loads part of a matrix of 4-bit elements, transposed across the lanes.
    #[ds(op = 224, gfx = "Cdna4")]
    #[does([Bits<4>; 16], vdst = self.transposed(TILE, transposes::in_rows))]
    DsReadB64TrB4(Load<B64>),
    /// Loads part of a matrix of 8-bit elements, transposed across the lanes.
    #[ds(op = 226, gfx = "Cdna4")]
    #[does([u8; 8], vdst = self.transposed(TILE, transposes::in_rows))]
    DsReadB64TrB8(Load<B64>),
    /// Loads part of a matrix of 16-bit elements, transposed across the lanes.
    #[ds(op = 227, gfx = "Cdna4")]
    #[does([u16; 4], vdst = self.transposed(TILE, transposes::in_rows))]
    DsReadB64TrB16(Load<B64>),
    /// Loads part of a matrix of 6-bit elements, transposed across the lanes.
    #[ds(op = 225, gfx = "Cdna4")] #[flags(MayLoad)]
    #[does([Bits<6>; 16], vdst = self.transposed(TILE, transposes::in_rows))]
    DsReadB96TrB6 { vdst: Unaligned<B96>, addr: VReg<B32>, offset: DsOffset, gds: Gds },
    /// Loads two words of a matrix of 4-bit values, transposed across the wave.
    #[ds(op = 250, gfx = "12.5")] #[alias("ds_load_b64_tr_b4")]
    #[does([Bits<4>; 16], vdst = self.transposed(TILE, transposes::of_4_bits))]
    DsLoadTr4B64(Load<B64>),
    /// Loads three words of a matrix of 6-bit values, transposed across the wave.
    #[ds(op = 251, gfx = "12.5")] #[alias("ds_load_b96_tr_b6")] #[flags(MayLoad)]
    #[does([Bits<6>; 16], vdst = self.transposed(TILE, transposes::of_6_bits))]
    DsLoadTr6B96 { vdst: Unaligned<B96>, addr: VReg<B32>, offset: DsOffset },
    /// Loads two words of a matrix of bytes, transposed across the wave.
    #[ds(op = 253, gfx = "12.5")] #[alias("ds_load_tr_b64")] #[alias("ds_load_b64_tr_b8")]
    #[does([u8; 8], vdst = self.transposed(TILE, transposes::of_8_bits))]
    DsLoadTr8B64(Load<B64>),
    /// Loads four words of a matrix of 16-bit values, transposed across the wave.
    #[ds(op = 252, gfx = "12.5")] #[alias("ds_load_tr_b128")] #[alias("ds_load_b128_tr_b16")]
    #[does([u16; 8], vdst = self.transposed(TILE, transposes::of_16_bits))]
    DsLoadTr16B128(Load<B128>),

    // Loads into half of a register
    #[group(tied(vdst))]

    /// Loads an unsigned byte into the lower half of a register, and keeps the other.
    #[ds(op = 86, gfx = "9")] #[ds(op = 162, gfx = "10..")] #[rename("ds_load_u8_d16", gfx = "11..")]
    #[does(vdst: Lower<u16>, MEM: u8, vdst = MEM as u16)]
    DsReadU8D16(Load<B32>),
    /// Loads an unsigned byte into the upper half of a register, and keeps the other.
    #[ds(op = 87, gfx = "9")] #[ds(op = 163, gfx = "10..")] #[rename("ds_load_u8_d16_hi", gfx = "11..")]
    #[does(vdst: Upper<u16>, MEM: u8, vdst = MEM as u16)]
    DsReadU8D16Hi(Load<B32>),
    /// Loads a signed byte into the lower half of a register, and keeps the other.
    #[ds(op = 88, gfx = "9")] #[ds(op = 164, gfx = "10..")] #[rename("ds_load_i8_d16", gfx = "11..")]
    #[does(vdst: Lower<u16>, MEM: i8, vdst = MEM as u16)]
    DsReadI8D16(Load<B32>),
    /// Loads a signed byte into the upper half of a register, and keeps the other.
    #[ds(op = 89, gfx = "9")] #[ds(op = 165, gfx = "10..")] #[rename("ds_load_i8_d16_hi", gfx = "11..")]
    #[does(vdst: Upper<u16>, MEM: i8, vdst = MEM as u16)]
    DsReadI8D16Hi(Load<B32>),
    /// Loads 16 bits into the lower half of a register, and keeps the other.
    #[ds(op = 90, gfx = "9")] #[ds(op = 166, gfx = "10..")] #[rename("ds_load_u16_d16", gfx = "11..")]
    #[does(vdst: Lower<u16>, MEM: u16, vdst = MEM)]
    DsReadU16D16(Load<B32>),
    /// Loads 16 bits into the upper half of a register, and keeps the other.
    #[ds(op = 91, gfx = "9")] #[ds(op = 167, gfx = "10..")] #[rename("ds_load_u16_d16_hi", gfx = "11..")]
    #[does(vdst: Upper<u16>, MEM: u16, vdst = MEM)]
    DsReadU16D16Hi(Load<B32>),

    // Stores
    #[group()]

    /// Stores the lowest byte of a register.
    #[ds(op = 30)] #[rename("ds_store_b8", gfx = "11..")]
    #[does(u8, MEM = data0)]
    DsWriteB8(Store<B32>),
    /// Stores the lowest 16 bits of a register.
    #[ds(op = 31)] #[rename("ds_store_b16", gfx = "11..")]
    #[does(u16, MEM = data0)]
    DsWriteB16(Store<B32>),
    /// Stores 32-bit data.
    #[ds(op = 13)] #[rename("ds_store_b32", gfx = "11..")]
    #[does(u32, MEM = data0)]
    DsWriteB32(Store<B32>),
    /// Stores 64-bit data.
    #[ds(op = 77)] #[rename("ds_store_b64", gfx = "11..")]
    #[does([u32; 2], MEM = data0)]
    DsWriteB64(Store<B64>),
    /// Stores three words.
    #[ds(op = 222, gfx = "7..")] #[rename("ds_store_b96", gfx = "11..")]
    #[does([u32; 3], MEM = data0)]
    DsWriteB96(Store<B96>),
    /// Stores four words.
    #[ds(op = 223, gfx = "7..")] #[rename("ds_store_b128", gfx = "11..")]
    #[does([u32; 4], MEM = data0)]
    DsWriteB128(Store<B128>),
    /// Stores 32-bit data at two offsets.
    #[ds(op = 14)] #[rename("ds_store_2addr_b32", gfx = "11..")]
    #[does(u32, (MEM0, MEM1) = (data0, data1))]
    DsWrite2B32(Store2<B32>),
    /// Stores 64-bit data at two offsets.
    #[ds(op = 78)] #[rename("ds_store_2addr_b64", gfx = "11..")]
    #[does(u64, (MEM0, MEM1) = (data0, data1))]
    DsWrite2B64(Store2<B64>),
    /// Stores 32-bit data at two offsets, which count in blocks of 64 elements.
    #[ds(op = 15)] #[rename("ds_store_2addr_stride64_b32", gfx = "11..")]
    #[does(u32, (FAR0, FAR1) = (data0, data1))]
    DsWrite2st64B32(Store2<B32>),
    /// Stores 64-bit data at two offsets, which count in blocks of 64 elements.
    #[ds(op = 79)] #[rename("ds_store_2addr_stride64_b64", gfx = "11..")]
    #[does(u64, (FAR0, FAR1) = (data0, data1))]
    DsWrite2st64B64(Store2<B64>),
    /// Stores a byte from the upper half of a register.
    #[ds(op = 84, gfx = "9")] #[ds(op = 160, gfx = "10..")] #[rename("ds_store_b8_d16_hi", gfx = "11..")]
    #[does(data0: Upper<u16>, MEM: u8, MEM = data0 as u8)]
    DsWriteB8D16Hi(Store<B32>),
    /// Stores 16 bits from the upper half of a register.
    #[ds(op = 85, gfx = "9")] #[ds(op = 161, gfx = "10..")] #[rename("ds_store_b16_d16_hi", gfx = "11..")]
    #[does(data0: Upper<u16>, MEM: u16, MEM = data0)]
    DsWriteB16D16Hi(Store<B32>),
    /// Stores a word from each lane at consecutive addresses, starting at M0.
    #[ds(op = 29, gfx = "9")] #[ds(op = 176, gfx = "10..")]
    #[rename("ds_store_addtid_b32", gfx = "11..")] #[flags(MayStore)] #[uses(M0)] #[fact(Special::EarlyM0)]
    #[does(u32, MEM = data0)]
    DsWriteAddtidB32 { data0: AvReg<B32>, offset: DsOffset, gds: Gds },

    // Integer atomics

    /// Adds to a word in LDS.
    #[ds(op = 0)]
    #[does(u32, MEM += data0)]
    DsAddU32(Update<B32>),
    /// Adds to a 64-bit integer in LDS.
    #[ds(op = 64)]
    #[does(u64, MEM += data0)]
    DsAddU64(Update<B64>),
    /// Adds to a word in LDS, and returns the old value.
    #[ds(op = 32)] #[twin(DsAddU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM + data0))]
    DsAddRtnU32(Exchange<B32>),
    /// Adds to a 64-bit integer in LDS, and returns the old value.
    #[ds(op = 96)] #[twin(DsAddU64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM + data0))]
    DsAddRtnU64(Exchange<B64>),
    /// Subtracts from a word in LDS.
    #[ds(op = 1)]
    #[does(u32, MEM -= data0)]
    DsSubU32(Update<B32>),
    /// Subtracts from a 64-bit integer in LDS.
    #[ds(op = 65)]
    #[does(u64, MEM -= data0)]
    DsSubU64(Update<B64>),
    /// Subtracts from a word in LDS, and returns the old value.
    #[ds(op = 33)] #[twin(DsSubU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM - data0))]
    DsSubRtnU32(Exchange<B32>),
    /// Subtracts from a 64-bit integer in LDS, and returns the old value.
    #[ds(op = 97)] #[twin(DsSubU64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM - data0))]
    DsSubRtnU64(Exchange<B64>),
    /// Replaces a word in LDS with the value minus it.
    #[ds(op = 2)] #[alias("ds_subrev_u32", gfx = "12")]
    #[does(u32, MEM = data0 - MEM)]
    DsRsubU32(Update<B32>),
    /// Replaces a 64-bit integer in LDS with the value minus it.
    #[ds(op = 66)] #[alias("ds_subrev_u64", gfx = "12")]
    #[does(u64, MEM = data0 - MEM)]
    DsRsubU64(Update<B64>),
    /// Replaces a word in LDS with the value minus it, and returns the old value.
    #[ds(op = 34)] #[alias("ds_subrev_rtn_u32", gfx = "12")] #[twin(DsRsubU32)]
    #[does(u32, (vdst, MEM) = (MEM, data0 - MEM))]
    DsRsubRtnU32(Exchange<B32>),
    /// Replaces a 64-bit integer in LDS with the value minus it, and returns the old value.
    #[ds(op = 98)] #[alias("ds_subrev_rtn_u64", gfx = "12")] #[twin(DsRsubU64)]
    #[does(u64, (vdst, MEM) = (MEM, data0 - MEM))]
    DsRsubRtnU64(Exchange<B64>),
    /// Counts a word in LDS up, back to zero after the value.
    #[ds(op = 3)]
    #[does(u32, MEM = if MEM >= data0 { 0 } else { MEM + 1 })]
    DsIncU32(Update<B32>),
    /// Counts a 64-bit integer in LDS up, back to zero after the value.
    #[ds(op = 67)]
    #[does(u64, MEM = if MEM >= data0 { 0 } else { MEM + 1 })]
    DsIncU64(Update<B64>),
    /// Counts a word in LDS up, back to zero after the value, and returns the old value.
    #[ds(op = 35)] #[twin(DsIncU32)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM >= data0 { 0 } else { MEM + 1 }))]
    DsIncRtnU32(Exchange<B32>),
    /// Counts a 64-bit integer in LDS up, back to zero after the value, and returns the old value.
    #[ds(op = 99)] #[twin(DsIncU64)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM >= data0 { 0 } else { MEM + 1 }))]
    DsIncRtnU64(Exchange<B64>),
    /// Counts a word in LDS down, back to the value after zero.
    #[ds(op = 4)]
    #[does(u32, MEM = if MEM == 0 || MEM > data0 { data0 } else { MEM - 1 })]
    DsDecU32(Update<B32>),
    /// Counts a 64-bit integer in LDS down, back to the value after zero.
    #[ds(op = 68)]
    #[does(u64, MEM = if MEM == 0 || MEM > data0 { data0 } else { MEM - 1 })]
    DsDecU64(Update<B64>),
    /// Counts a word in LDS down, back to the value after zero, and returns the old value.
    #[ds(op = 36)] #[twin(DsDecU32)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM == 0 || MEM > data0 { data0 } else { MEM - 1 }))]
    DsDecRtnU32(Exchange<B32>),
    /// Counts a 64-bit integer in LDS down, back to the value after zero, and returns the old value.
    #[ds(op = 100)] #[twin(DsDecU64)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM == 0 || MEM > data0 { data0 } else { MEM - 1 }))]
    DsDecRtnU64(Exchange<B64>),
    /// Keeps the smaller of the value and an unsigned word in LDS.
    #[ds(op = 7)]
    #[does(u32, MEM = MEM.min(data0))]
    DsMinU32(Update<B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in LDS.
    #[ds(op = 71)]
    #[does(u64, MEM = MEM.min(data0))]
    DsMinU64(Update<B64>),
    /// Keeps the smaller of the value and an unsigned word in LDS, and returns the old value.
    #[ds(op = 39)] #[twin(DsMinU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.min(data0)))]
    DsMinRtnU32(Exchange<B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in LDS, and returns the old value.
    #[ds(op = 103)] #[twin(DsMinU64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.min(data0)))]
    DsMinRtnU64(Exchange<B64>),
    /// Keeps the larger of the value and an unsigned word in LDS.
    #[ds(op = 8)]
    #[does(u32, MEM = MEM.max(data0))]
    DsMaxU32(Update<B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in LDS.
    #[ds(op = 72)]
    #[does(u64, MEM = MEM.max(data0))]
    DsMaxU64(Update<B64>),
    /// Keeps the larger of the value and an unsigned word in LDS, and returns the old value.
    #[ds(op = 40)] #[twin(DsMaxU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.max(data0)))]
    DsMaxRtnU32(Exchange<B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in LDS, and returns the old value.
    #[ds(op = 104)] #[twin(DsMaxU64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM.max(data0)))]
    DsMaxRtnU64(Exchange<B64>),
    /// Keeps the smaller of the value and a signed word in LDS.
    #[ds(op = 5)]
    #[does(i32, MEM = MEM.min(data0))]
    DsMinI32(Update<B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer in LDS.
    #[ds(op = 69)]
    #[does(i64, MEM = MEM.min(data0))]
    DsMinI64(Update<B64>),
    /// Keeps the smaller of the value and a signed word in LDS, and returns the old value.
    #[ds(op = 37)] #[twin(DsMinI32)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.min(data0)))]
    DsMinRtnI32(Exchange<B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer in LDS, and returns the old value.
    #[ds(op = 101)] #[twin(DsMinI64)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.min(data0)))]
    DsMinRtnI64(Exchange<B64>),
    /// Keeps the larger of the value and a signed word in LDS.
    #[ds(op = 6)]
    #[does(i32, MEM = MEM.max(data0))]
    DsMaxI32(Update<B32>),
    /// Keeps the larger of the value and a signed 64-bit integer in LDS.
    #[ds(op = 70)]
    #[does(i64, MEM = MEM.max(data0))]
    DsMaxI64(Update<B64>),
    /// Keeps the larger of the value and a signed word in LDS, and returns the old value.
    #[ds(op = 38)] #[twin(DsMaxI32)]
    #[does(i32, (vdst, MEM) = (MEM, MEM.max(data0)))]
    DsMaxRtnI32(Exchange<B32>),
    /// Keeps the larger of the value and a signed 64-bit integer in LDS, and returns the old value.
    #[ds(op = 102)] #[twin(DsMaxI64)]
    #[does(i64, (vdst, MEM) = (MEM, MEM.max(data0)))]
    DsMaxRtnI64(Exchange<B64>),
    /// ANDs the value into a word in LDS.
    #[ds(op = 9)]
    #[does(u32, MEM &= data0)]
    DsAndB32(Update<B32>),
    /// ANDs the value into 64 bits in LDS.
    #[ds(op = 73)]
    #[does(u64, MEM &= data0)]
    DsAndB64(Update<B64>),
    /// ANDs the value into a word in LDS, and returns the old value.
    #[ds(op = 41)] #[twin(DsAndB32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM & data0))]
    DsAndRtnB32(Exchange<B32>),
    /// ANDs the value into 64 bits in LDS, and returns the old value.
    #[ds(op = 105)] #[twin(DsAndB64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM & data0))]
    DsAndRtnB64(Exchange<B64>),
    /// ORs the value into a word in LDS.
    #[ds(op = 10)]
    #[does(u32, MEM |= data0)]
    DsOrB32(Update<B32>),
    /// ORs the value into 64 bits in LDS.
    #[ds(op = 74)]
    #[does(u64, MEM |= data0)]
    DsOrB64(Update<B64>),
    /// ORs the value into a word in LDS, and returns the old value.
    #[ds(op = 42)] #[twin(DsOrB32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM | data0))]
    DsOrRtnB32(Exchange<B32>),
    /// ORs the value into 64 bits in LDS, and returns the old value.
    #[ds(op = 106)] #[twin(DsOrB64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM | data0))]
    DsOrRtnB64(Exchange<B64>),
    /// XORs the value into a word in LDS.
    #[ds(op = 11)]
    #[does(u32, MEM ^= data0)]
    DsXorB32(Update<B32>),
    /// XORs the value into 64 bits in LDS.
    #[ds(op = 75)]
    #[does(u64, MEM ^= data0)]
    DsXorB64(Update<B64>),
    /// XORs the value into a word in LDS, and returns the old value.
    #[ds(op = 43)] #[twin(DsXorB32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM ^ data0))]
    DsXorRtnB32(Exchange<B32>),
    /// XORs the value into 64 bits in LDS, and returns the old value.
    #[ds(op = 107)] #[twin(DsXorB64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM ^ data0))]
    DsXorRtnB64(Exchange<B64>),
    /// Updates a word in LDS: clears the first value's bits, sets the second's.
    #[ds(op = 12)]
    #[does(u32, MEM = MEM & !data0 | data1)]
    DsMskorB32(Update2<B32>),
    /// Updates 64 bits in LDS: clears the first value's bits, sets the second's.
    #[ds(op = 76)]
    #[does(u64, MEM = MEM & !data0 | data1)]
    DsMskorB64(Update2<B64>),
    /// Updates a word in LDS: clears the first value's bits, sets the second's, and returns the old value.
    #[ds(op = 44)] #[twin(DsMskorB32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM & !data0 | data1))]
    DsMskorRtnB32(Exchange2<B32>),
    /// Updates 64 bits in LDS: clears the first value's bits, sets the second's, and returns the old value.
    #[ds(op = 108)] #[twin(DsMskorB64)]
    #[does(u64, (vdst, MEM) = (MEM, MEM & !data0 | data1))]
    DsMskorRtnB64(Exchange2<B64>),
    /// Subtracts from a word in LDS unless that would go below zero.
    #[ds(op = 152, gfx = "12")]
    #[does(u32, MEM = MEM.checked_sub(data0).unwrap_or(MEM))]
    DsCondSubU32(Update<B32>),
    /// Subtracts from a word in LDS unless that would go below zero, and returns the old value.
    #[ds(op = 168, gfx = "12")] #[twin(DsCondSubU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.checked_sub(data0).unwrap_or(MEM)))]
    DsCondSubRtnU32(Exchange<B32>),
    /// Subtracts from a word in LDS, stopping at zero.
    #[ds(op = 153, gfx = "12")]
    #[does(u32, MEM = MEM.saturating_sub(data0))]
    DsSubClampU32(Update<B32>),
    /// Subtracts from a word in LDS, stopping at zero, and returns the old value.
    #[ds(op = 169, gfx = "12")] #[twin(DsSubClampU32)]
    #[does(u32, (vdst, MEM) = (MEM, MEM.saturating_sub(data0)))]
    DsSubClampRtnU32(Exchange<B32>),
    /// Subtracts the first value if memory holds as much, and otherwise adds the second.
    #[ds(op = 52, gfx = "7..=11")]
    #[does(u32, (vdst, MEM) = (MEM, if MEM >= data0 { MEM - data0 } else { MEM + data1 }))]
    DsWrapRtnB32(Exchange2<B32>),

    // Floating-point atomics

    /// Keeps the smaller of the value and a float in LDS.
    #[ds(op = 18)] #[rename("ds_min_num_f32", gfx = "12")]
    #[does(F32, MEM = MEM.min(data0))]
    DsMinF32(Update<F32>),
    /// Keeps the smaller of the value and a double in LDS.
    #[ds(op = 82)] #[rename("ds_min_num_f64", gfx = "12")]
    #[does(F64, MEM = MEM.min(data0))]
    DsMinF64(Update<F64>),
    /// Keeps the smaller of the value and a float in LDS, and returns the old value.
    #[ds(op = 50)] #[rename("ds_min_num_rtn_f32", gfx = "12")] #[twin(DsMinF32)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.min(data0)))]
    DsMinRtnF32(Exchange<F32>),
    /// Keeps the smaller of the value and a double in LDS, and returns the old value.
    #[ds(op = 114)] #[rename("ds_min_num_rtn_f64", gfx = "12")] #[twin(DsMinF64)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.min(data0)))]
    DsMinRtnF64(Exchange<F64>),
    /// Keeps the larger of the value and a float in LDS.
    #[ds(op = 19)] #[rename("ds_max_num_f32", gfx = "12")]
    #[does(F32, MEM = MEM.max(data0))]
    DsMaxF32(Update<F32>),
    /// Keeps the larger of the value and a double in LDS.
    #[ds(op = 83)] #[rename("ds_max_num_f64", gfx = "12")]
    #[does(F64, MEM = MEM.max(data0))]
    DsMaxF64(Update<F64>),
    /// Keeps the larger of the value and a float in LDS, and returns the old value.
    #[ds(op = 51)] #[rename("ds_max_num_rtn_f32", gfx = "12")] #[twin(DsMaxF32)]
    #[does(F32, (vdst, MEM) = (MEM, MEM.max(data0)))]
    DsMaxRtnF32(Exchange<F32>),
    /// Keeps the larger of the value and a double in LDS, and returns the old value.
    #[ds(op = 115)] #[rename("ds_max_num_rtn_f64", gfx = "12")] #[twin(DsMaxF64)]
    #[does(F64, (vdst, MEM) = (MEM, MEM.max(data0)))]
    DsMaxRtnF64(Exchange<F64>),
    /// Adds to a float in LDS.
    #[ds(op = 21, gfx = "8..")]
    #[does(F32, MEM += data0)]
    DsAddF32(Update<F32>),
    /// Adds to a float in LDS, and returns the old value.
    #[ds(op = 53, gfx = "8,9")] #[ds(op = 85, gfx = "10")] #[ds(op = 121, gfx = "11..")] #[twin(DsAddF32)]
    #[does(F32, (vdst, MEM) = (MEM, MEM + data0))]
    DsAddRtnF32(Exchange<F32>),
    /// Adds to a double in LDS.
    #[ds(op = 92, gfx = "Cdna2")] #[ds(op = 84, gfx = "12.5")]
    #[does(F64, MEM += data0)]
    DsAddF64(Update<F64>),
    /// Adds to a double in LDS, and returns the old value.
    #[ds(op = 124, gfx = "Cdna2")] #[ds(op = 116, gfx = "12.5")] #[twin(DsAddF64)]
    #[does(F64, (vdst, MEM) = (MEM, MEM + data0))]
    DsAddRtnF64(Exchange<F64>),
    /// Adds to a pair of halves in LDS.
    #[ds(op = 23, gfx = "Cdna3")] #[ds(op = 154, gfx = "12")]
    #[does([F16; 2], MEM = zip(MEM, data0, |old, new| old + new))]
    DsPkAddF16(Update<PkF16>),
    /// Adds to a pair of bf16 values in LDS.
    #[ds(op = 24, gfx = "Cdna3")] #[ds(op = 155, gfx = "12")]
    #[does([Bf16; 2], MEM = zip(MEM, data0, |old, new| old + new))]
    DsPkAddBf16(Update<PkBf16>),
    /// Adds to a pair of halves in LDS, and returns the old value.
    #[ds(op = 183, gfx = "Cdna3")] #[ds(op = 170, gfx = "12")] #[twin(DsPkAddF16)]
    #[does([F16; 2], (vdst, MEM) = (MEM, zip(MEM, data0, |old, new| old + new)))]
    DsPkAddRtnF16(Exchange<PkF16>),
    /// Adds to a pair of bf16 values in LDS, and returns the old value.
    #[ds(op = 184, gfx = "Cdna3")] #[ds(op = 171, gfx = "12")] #[twin(DsPkAddBf16)]
    #[does([Bf16; 2], (vdst, MEM) = (MEM, zip(MEM, data0, |old, new| old + new)))]
    DsPkAddRtnBf16(Exchange<PkBf16>),

    // Swaps

    /// Stores 32-bit data, and returns what was there.
    #[ds(op = 45)] #[rename("ds_storexchg_rtn_b32", gfx = "11..")]
    #[does(u32, (vdst, MEM) = (MEM, data0))]
    DsWrxchgRtnB32(Exchange<B32>),
    /// Stores 64-bit data, and returns what was there.
    #[ds(op = 109)] #[rename("ds_storexchg_rtn_b64", gfx = "11..")]
    #[does(u64, (vdst, MEM) = (MEM, data0))]
    DsWrxchgRtnB64(Exchange<B64>),
    /// Swaps 32-bit data at two offsets.
    #[ds(op = 46)] #[rename("ds_storexchg_2addr_rtn_b32", gfx = "11..")]
    #[does(u32, vdst: [u32; 2], (vdst, MEM0, MEM1) = ([MEM0, MEM1], data0, data1))]
    DsWrxchg2RtnB32(Swap2<B32>),
    /// Swaps 64-bit data at two offsets.
    #[ds(op = 110)] #[rename("ds_storexchg_2addr_rtn_b64", gfx = "11..")]
    #[does(u64, vdst: [u64; 2], (vdst, MEM0, MEM1) = ([MEM0, MEM1], data0, data1))]
    DsWrxchg2RtnB64(Swap2<B64>),
    /// Swaps 32-bit data at two offsets, which count in blocks of 64 elements.
    #[ds(op = 47)] #[rename("ds_storexchg_2addr_stride64_rtn_b32", gfx = "11..")]
    #[does(u32, vdst: [u32; 2], (vdst, FAR0, FAR1) = ([FAR0, FAR1], data0, data1))]
    DsWrxchg2st64RtnB32(Swap2<B32>),
    /// Swaps 64-bit data at two offsets, which count in blocks of 64 elements.
    #[ds(op = 111)] #[rename("ds_storexchg_2addr_stride64_rtn_b64", gfx = "11..")]
    #[does(u64, vdst: [u64; 2], (vdst, FAR0, FAR1) = ([FAR0, FAR1], data0, data1))]
    DsWrxchg2st64RtnB64(Swap2<B64>),
    /// Replaces a word in LDS with the second value if the first matches.
    #[ds(op = 16, gfx = "..=10")]
    #[does(u32, MEM = if MEM == data0 { data1 } else { MEM })]
    DsCmpstB32(Update2<B32>),
    /// Replaces 64 bits in LDS with the second value if the first matches.
    #[ds(op = 80, gfx = "..=10")]
    #[does(u64, MEM = if MEM == data0 { data1 } else { MEM })]
    DsCmpstB64(Update2<B64>),
    /// Replaces a float in LDS with the second value if the first matches.
    #[ds(op = 17, gfx = "..=10")]
    #[does(F32, MEM = if MEM == data0 { data1 } else { MEM })]
    DsCmpstF32(Update2<F32>),
    /// Replaces a double in LDS with the second value if the first matches.
    #[ds(op = 81, gfx = "..=10")]
    #[does(F64, MEM = if MEM == data0 { data1 } else { MEM })]
    DsCmpstF64(Update2<F64>),
    /// Replaces a word in LDS with the second value if the first matches, and returns the old value.
    #[ds(op = 48, gfx = "..=10")] #[twin(DsCmpstB32)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM == data0 { data1 } else { MEM }))]
    DsCmpstRtnB32(Exchange2<B32>),
    /// Replaces 64 bits in LDS with the second value if the first matches, and returns the old value.
    #[ds(op = 112, gfx = "..=10")] #[twin(DsCmpstB64)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM == data0 { data1 } else { MEM }))]
    DsCmpstRtnB64(Exchange2<B64>),
    /// Replaces a float in LDS with the second value if the first matches, and returns the old value.
    #[ds(op = 49, gfx = "..=10")] #[twin(DsCmpstF32)]
    #[does(F32, (vdst, MEM) = (MEM, if MEM == data0 { data1 } else { MEM }))]
    DsCmpstRtnF32(Exchange2<F32>),
    /// Replaces a double in LDS with the second value if the first matches, and returns the old value.
    #[ds(op = 113, gfx = "..=10")] #[twin(DsCmpstF64)]
    #[does(F64, (vdst, MEM) = (MEM, if MEM == data0 { data1 } else { MEM }))]
    DsCmpstRtnF64(Exchange2<F64>),
    /// Replaces a word in LDS with the first value if the second matches.
    #[ds(op = 16, gfx = "11..")]
    #[does(u32, MEM = if MEM == data1 { data0 } else { MEM })]
    DsCmpstoreB32(Update2<B32>),
    /// Replaces 64 bits in LDS with the first value if the second matches.
    #[ds(op = 80, gfx = "11..")]
    #[does(u64, MEM = if MEM == data1 { data0 } else { MEM })]
    DsCmpstoreB64(Update2<B64>),
    /// Replaces a word in LDS with the first value if the second matches, and returns the old value.
    #[ds(op = 48, gfx = "11..")] #[twin(DsCmpstoreB32)]
    #[does(u32, (vdst, MEM) = (MEM, if MEM == data1 { data0 } else { MEM }))]
    DsCmpstoreRtnB32(Exchange2<B32>),
    /// Replaces 64 bits in LDS with the first value if the second matches, and returns the old value.
    #[ds(op = 112, gfx = "11..")] #[twin(DsCmpstoreB64)]
    #[does(u64, (vdst, MEM) = (MEM, if MEM == data1 { data0 } else { MEM }))]
    DsCmpstoreRtnB64(Exchange2<B64>),
    /// Replaces a float in LDS with the first value if the second matches.
    #[ds(op = 17, gfx = "11")]
    #[does(F32, MEM = if MEM == data1 { data0 } else { MEM })]
    DsCmpstoreF32(Update2<F32>),
    /// Replaces a double in LDS with the first value if the second matches.
    #[ds(op = 81, gfx = "11")]
    #[does(F64, MEM = if MEM == data1 { data0 } else { MEM })]
    DsCmpstoreF64(Update2<F64>),
    /// Replaces a float in LDS with the first value if the second matches, and returns the old value.
    #[ds(op = 49, gfx = "11")] #[twin(DsCmpstoreF32)]
    #[does(F32, (vdst, MEM) = (MEM, if MEM == data1 { data0 } else { MEM }))]
    DsCmpstoreRtnF32(Exchange2<F32>),
    /// Replaces a double in LDS with the first value if the second matches, and returns the old value.
    #[ds(op = 113, gfx = "11")] #[twin(DsCmpstoreF64)]
    #[does(F64, (vdst, MEM) = (MEM, if MEM == data1 { data0 } else { MEM }))]
    DsCmpstoreRtnF64(Exchange2<F64>),
    /// Swaps each of two words whose new value has its top bit set.
    #[ds(op = 126, gfx = "7..")]
    #[does([u32; 2], (vdst, MEM) = (MEM, zip(MEM, data0, |old, new| if new >> 31 != 0 { new << 1 >> 1 } else { old })))]
    DsCondxchg32RtnB64(Exchange<B64>),

    // Atomics between two places in LDS

    /// Does `ds_add_u32` with a value that is itself in LDS.
    #[ds(op = 128)]
    #[does(u32, HERE += THERE)]
    DsAddSrc2U32(InPlace),
    /// Does `ds_add_u64` with a value that is itself in LDS.
    #[ds(op = 192)]
    #[does(u64, HERE += THERE)]
    DsAddSrc2U64(InPlace),
    /// Does `ds_sub_u32` with a value that is itself in LDS.
    #[ds(op = 129)]
    #[does(u32, HERE -= THERE)]
    DsSubSrc2U32(InPlace),
    /// Does `ds_sub_u64` with a value that is itself in LDS.
    #[ds(op = 193)]
    #[does(u64, HERE -= THERE)]
    DsSubSrc2U64(InPlace),
    /// Does `ds_rsub_u32` with a value that is itself in LDS.
    #[ds(op = 130)]
    #[does(u32, HERE = THERE - HERE)]
    DsRsubSrc2U32(InPlace),
    /// Does `ds_rsub_u64` with a value that is itself in LDS.
    #[ds(op = 194)]
    #[does(u64, HERE = THERE - HERE)]
    DsRsubSrc2U64(InPlace),
    /// Does `ds_inc_u32` with a value that is itself in LDS.
    #[ds(op = 131)]
    #[does(u32, HERE = if HERE >= THERE { 0 } else { HERE + 1 })]
    DsIncSrc2U32(InPlace),
    /// Does `ds_inc_u64` with a value that is itself in LDS.
    #[ds(op = 195)]
    #[does(u64, HERE = if HERE >= THERE { 0 } else { HERE + 1 })]
    DsIncSrc2U64(InPlace),
    /// Does `ds_dec_u32` with a value that is itself in LDS.
    #[ds(op = 132)]
    #[does(u32, HERE = if HERE == 0 || HERE > THERE { THERE } else { HERE - 1 })]
    DsDecSrc2U32(InPlace),
    /// Does `ds_dec_u64` with a value that is itself in LDS.
    #[ds(op = 196)]
    #[does(u64, HERE = if HERE == 0 || HERE > THERE { THERE } else { HERE - 1 })]
    DsDecSrc2U64(InPlace),
    /// Does `ds_min_u32` with a value that is itself in LDS.
    #[ds(op = 135)]
    #[does(u32, HERE = HERE.min(THERE))]
    DsMinSrc2U32(InPlace),
    /// Does `ds_min_u64` with a value that is itself in LDS.
    #[ds(op = 199)]
    #[does(u64, HERE = HERE.min(THERE))]
    DsMinSrc2U64(InPlace),
    /// Does `ds_max_u32` with a value that is itself in LDS.
    #[ds(op = 136)]
    #[does(u32, HERE = HERE.max(THERE))]
    DsMaxSrc2U32(InPlace),
    /// Does `ds_max_u64` with a value that is itself in LDS.
    #[ds(op = 200)]
    #[does(u64, HERE = HERE.max(THERE))]
    DsMaxSrc2U64(InPlace),
    /// Does `ds_min_i32` with a value that is itself in LDS.
    #[ds(op = 133)]
    #[does(i32, HERE = HERE.min(THERE))]
    DsMinSrc2I32(InPlace),
    /// Does `ds_min_i64` with a value that is itself in LDS.
    #[ds(op = 197)]
    #[does(i64, HERE = HERE.min(THERE))]
    DsMinSrc2I64(InPlace),
    /// Does `ds_min_f32` with a value that is itself in LDS.
    #[ds(op = 146)]
    #[does(F32, HERE = HERE.min(THERE))]
    DsMinSrc2F32(InPlace),
    /// Does `ds_min_f64` with a value that is itself in LDS.
    #[ds(op = 210)]
    #[does(F64, HERE = HERE.min(THERE))]
    DsMinSrc2F64(InPlace),
    /// Does `ds_max_i32` with a value that is itself in LDS.
    #[ds(op = 134)]
    #[does(i32, HERE = HERE.max(THERE))]
    DsMaxSrc2I32(InPlace),
    /// Does `ds_max_i64` with a value that is itself in LDS.
    #[ds(op = 198)]
    #[does(i64, HERE = HERE.max(THERE))]
    DsMaxSrc2I64(InPlace),
    /// Does `ds_max_f32` with a value that is itself in LDS.
    #[ds(op = 147)]
    #[does(F32, HERE = HERE.max(THERE))]
    DsMaxSrc2F32(InPlace),
    /// Does `ds_max_f64` with a value that is itself in LDS.
    #[ds(op = 211)]
    #[does(F64, HERE = HERE.max(THERE))]
    DsMaxSrc2F64(InPlace),
    /// Does `ds_and_b32` with a value that is itself in LDS.
    #[ds(op = 137)]
    #[does(u32, HERE &= THERE)]
    DsAndSrc2B32(InPlace),
    /// Does `ds_and_b64` with a value that is itself in LDS.
    #[ds(op = 201)]
    #[does(u64, HERE &= THERE)]
    DsAndSrc2B64(InPlace),
    /// Does `ds_or_b32` with a value that is itself in LDS.
    #[ds(op = 138)]
    #[does(u32, HERE |= THERE)]
    DsOrSrc2B32(InPlace),
    /// Does `ds_or_b64` with a value that is itself in LDS.
    #[ds(op = 202)]
    #[does(u64, HERE |= THERE)]
    DsOrSrc2B64(InPlace),
    /// Does `ds_xor_b32` with a value that is itself in LDS.
    #[ds(op = 139)]
    #[does(u32, HERE ^= THERE)]
    DsXorSrc2B32(InPlace),
    /// Does `ds_xor_b64` with a value that is itself in LDS.
    #[ds(op = 203)]
    #[does(u64, HERE ^= THERE)]
    DsXorSrc2B64(InPlace),
    /// Copies 32 bits from one place in LDS to another.
    #[ds(op = 141)]
    #[does(u32, HERE = THERE)]
    DsWriteSrc2B32(InPlace),
    /// Copies 64 bits from one place in LDS to another.
    #[ds(op = 205)]
    #[does(u64, HERE = THERE)]
    DsWriteSrc2B64(InPlace),
    /// Does `ds_add_f32` with a value that is itself in LDS.
    #[ds(op = 149, gfx = "8..")]
    #[does(F32, HERE += THERE)]
    DsAddSrc2F32(InPlace),

    // Between lanes

    /// Moves a word between lanes in a fixed pattern.
    #[ds(op = 53, gfx = "6,7,10..")] #[ds(op = 61, gfx = "8,9")] #[flags(Convergent)] #[uses(!M0)]
    #[does(addr: Across, vdst = self.of_active(addr, self.swizzled(offset)).unwrap_or(0))]
    DsSwizzleB32 { vdst: AvReg<B32>, addr: VReg<B32>, offset: Swizzle, gds: Gds },
    /// Each lane sends a word to the lane that it addresses.
    #[ds(op = 62, gfx = "8,9")] #[ds(op = 178, gfx = "10..")]
    #[does(addr: Across, data0: Across, vdst = self.received(data0, addr, offset))]
    DsPermuteB32(Permute),
    /// Each lane fetches a word from the lane that it addresses.
    #[ds(op = 63, gfx = "8,9")] #[ds(op = 179, gfx = "10..")]
    #[does(data0: Across, vdst = self.of_active(data0, self.addressed(addr + offset)).unwrap_or(0))]
    DsBpermuteB32(Permute),
    /// Each lane fetches a word from the lane that it addresses, even an inactive one.
    #[ds(op = 205, gfx = "12")] #[uses(M0)]
    #[does(data0: Across, vdst = self.of_lane(data0, self.addressed(addr + offset)))]
    DsBpermuteFiB32(Permute),

    // Counters
    #[group(flags(MayLoad, MayStore, Atomic), uses(M0))]

    /// Subtracts the number of active lanes at the address in M0, and returns the old count.
    #[ds(op = 61, gfx = "6,7,10..")] #[ds(op = 189, gfx = "8,9")]
    #[does(u32, vdst = COUNTER + self.active_before(); COUNTER -= 1)]
    DsConsume { vdst: AvReg<B32>, offset: DsOffset, gds: Gds },
    /// Adds the number of active lanes at the address in M0, and returns the old count.
    #[ds(op = 62, gfx = "6,7,10..")] #[ds(op = 190, gfx = "8,9")]
    #[does(u32, vdst = COUNTER - self.active_before(); COUNTER += 1)]
    DsAppend { vdst: AvReg<B32>, offset: DsOffset, gds: Gds },
    /// Updates a global counter in the order in which the waves were launched.
    #[ds(op = 63, gfx = "6,7,10,11")] #[ds(op = 191, gfx = "8,9")] #[only(gfx = "Gds")] #[fixed(gds = 1)]
    #[fact(Special::OrderedCount)]
    DsOrderedCount { vdst: VReg<B32>, addr: VReg<B32>, offset: DsOffset, #[text] gds: GdsWord },
    /// Adds to a counter of the geometry stage, and returns the old count.
    #[ds(op = 122, gfx = "11")] #[fixed(gds = 1)] #[flags(UnmodeledSideEffects)]
    DsAddGsRegRtn { vdst: VReg<B64>, data0: VReg<B32>, offset: DsOffset, #[text] gds: GdsWord },
    /// Subtracts from a counter of the geometry stage, and returns the old count.
    #[ds(op = 123, gfx = "11")] #[fixed(gds = 1)] #[flags(UnmodeledSideEffects)]
    DsSubGsRegRtn { vdst: VReg<B64>, data0: VReg<B32>, offset: DsOffset, #[text] gds: GdsWord },

    // Waiting across the device
    #[group()]

    /// Sets a barrier's or a semaphore's count.
    #[ds(op = 25, gfx = "6,7,10,11")] #[ds(op = 153, gfx = "8,9")]
    #[check(has_even_value, gfx = "Cdna2")] #[flags(!MayLoad)]
    DsGwsInit(WaveSyncCount),
    /// Lets that many waves past a semaphore.
    #[ds(op = 27, gfx = "6,7,10,11")] #[ds(op = 155, gfx = "8,9")] #[check(has_even_value, gfx = "Cdna2")]
    DsGwsSemaBr(WaveSyncCount),
    /// Waits until that many other waves arrive.
    #[ds(op = 29, gfx = "6,7,10,11")] #[ds(op = 157, gfx = "8,9")] #[check(has_even_value, gfx = "Cdna2")]
    DsGwsBarrier(WaveSyncCount),
    /// Signals a semaphore.
    #[ds(op = 26, gfx = "6,7,10,11")] #[ds(op = 154, gfx = "8,9")]
    DsGwsSemaV(WaveSync),
    /// Waits on a semaphore.
    #[ds(op = 28, gfx = "6,7,10,11")] #[ds(op = 156, gfx = "8,9")]
    DsGwsSemaP(WaveSync),
    /// Lets every waiting wave past a semaphore.
    #[ds(op = 24, gfx = "7,10,11")] #[ds(op = 152, gfx = "8,9")]
    DsGwsSemaReleaseAll(WaveSync),

    // Barriers in LDS

    /// Counts arrivals at a barrier, and returns the state that it had.
    #[ds(op = 117, gfx = "12.5")]
    DsAtomicBarrierArriveRtnB64(Exchange<B64>),
    /// Counts an arrival at a barrier, once the wave's earlier asynchronous copies are done.
    #[ds(op = 86, gfx = "12.5")] #[flags(MayLoad, MayStore, Atomic)] #[fact(Special::AsyncArrival)]
    DsAtomicAsyncBarrierArriveB64 { addr: VReg<B32>, offset: DsOffset },

    // Ray tracing

    /// Pushes up to four nodes, and pops one.
    #[ds(op = 173, gfx = "11")] #[ds(op = 224, gfx = "12.0")] #[rename("ds_bvh_stack_push4_pop1_rtn_b32", gfx = "12")]
    DsBvhStackRtnB32(BvhStack<B32, B128>),
    /// Pushes up to eight nodes, and pops one.
    #[ds(op = 225, gfx = "12.0")]
    DsBvhStackPush8Pop1RtnB32(BvhStack<B32, B256>),
    /// Pushes up to eight nodes, and pops two.
    #[ds(op = 226, gfx = "12.0")]
    DsBvhStackPush8Pop2RtnB64(BvhStack<B64, B256>),

    // Without operands

    /// Passes through the LDS's queue, and does nothing.
    #[ds(op = 20, gfx = "7..")] #[flags(UnmodeledSideEffects)] #[uses(M0)]
    #[does({})]
    DsNop,
}

/// CDNA 2 fetches the count as if it were the start of a pair.
fn has_even_value(instruction: &Untyped) -> Result<(), Error> {
    refuse_as(instruction, names::VALUE, Cause::Misaligned(2), |value: Source| !value.number().is_multiple_of(2))
}
