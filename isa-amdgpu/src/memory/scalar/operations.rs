//! The operations of the [`smem`] format.

use super::rules::{goes_forward, prefetches_forward};
use super::shapes::*;
use crate::define::*;

/// A scalar access to memory, by an address or through a buffer's descriptor.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::scalar::Wave))]
#[place(MEM = Cell::at(sbase, offset))]
#[fact(Request::Scalar)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Smem {
    // Loads and stores by address

    /// Loads one word from an address.
    #[smem(op = 0)] #[rename("s_load_b32", gfx = "11..")]
    #[does(u32, sdata = MEM)]
    SLoadDword(ScalarLoad<Pointer, B32>),
    /// Loads two words from an address.
    #[smem(op = 1)] #[rename("s_load_b64", gfx = "11..")]
    #[does([u32; 2], sdata = MEM)]
    SLoadDwordx2(ScalarLoad<Pointer, B64>),
    /// Loads four words from an address.
    #[smem(op = 2)] #[rename("s_load_b128", gfx = "11..")]
    #[does([u32; 4], sdata = MEM)]
    SLoadDwordx4(ScalarLoad<Pointer, B128>),
    /// Loads eight words from an address.
    #[smem(op = 3)] #[rename("s_load_b256", gfx = "11..")]
    #[does([u32; 8], sdata = MEM)]
    SLoadDwordx8(ScalarLoad<Pointer, B256>),
    /// Loads sixteen words from an address.
    #[smem(op = 4)] #[rename("s_load_b512", gfx = "11..")]
    #[does([u32; 16], sdata = MEM)]
    SLoadDwordx16(ScalarLoad<Pointer, B512>),
    /// Loads three words from an address.
    #[smem(op = 5, gfx = "12")] #[rename("s_load_b96")]
    #[does([u32; 3], sdata = MEM)]
    SLoadDwordx3(ScalarLoad<Pointer, B96>),
    /// Loads a signed byte from an address, and extends it to a word.
    #[smem(op = 8, gfx = "12")]
    #[does(MEM: i8, sdata = MEM as u32)]
    SLoadI8(ScalarLoad<Pointer, B32>),
    /// Loads an unsigned byte from an address, and extends it to a word.
    #[smem(op = 9, gfx = "12")]
    #[does(MEM: u8, sdata = MEM as u32)]
    SLoadU8(ScalarLoad<Pointer, B32>),
    /// Loads a signed 16-bit integer from an address, and extends it to a word.
    #[smem(op = 10, gfx = "12")]
    #[does(MEM: i16, sdata = MEM as u32)]
    SLoadI16(ScalarLoad<Pointer, B32>),
    /// Loads an unsigned 16-bit integer from an address, and extends it to a word.
    #[smem(op = 11, gfx = "12")]
    #[does(MEM: u16, sdata = MEM as u32)]
    SLoadU16(ScalarLoad<Pointer, B32>),
    /// Stores one word to an address.
    #[smem(op = 16)]
    #[does(u32, MEM = sdata)]
    SStoreDword(ScalarStore<Pointer, B32>),
    /// Stores two words to an address.
    #[smem(op = 17)]
    #[does([u32; 2], MEM = sdata)]
    SStoreDwordx2(ScalarStore<Pointer, B64>),
    /// Stores four words to an address.
    #[smem(op = 18)]
    #[does([u32; 4], MEM = sdata)]
    SStoreDwordx4(ScalarStore<Pointer, B128>),

    // Loads and stores in a buffer
    #[group(check(goes_forward))]

    /// Loads one word from a buffer.
    #[smem(op = 8, gfx = "..=11")] #[smem(op = 16, gfx = "12")] #[rename("s_buffer_load_b32", gfx = "11..")]
    #[without(scale)]
    #[does(u32, sdata = MEM)]
    SBufferLoadDword(ScalarLoad<Descriptor, B32>),
    /// Loads two words from a buffer.
    #[smem(op = 9, gfx = "..=11")] #[smem(op = 17, gfx = "12")] #[rename("s_buffer_load_b64", gfx = "11..")]
    #[without(scale)]
    #[does([u32; 2], sdata = MEM)]
    SBufferLoadDwordx2(ScalarLoad<Descriptor, B64>),
    /// Loads four words from a buffer.
    #[smem(op = 10, gfx = "..=11")] #[smem(op = 18, gfx = "12")] #[rename("s_buffer_load_b128", gfx = "11..")]
    #[without(scale)]
    #[does([u32; 4], sdata = MEM)]
    SBufferLoadDwordx4(ScalarLoad<Descriptor, B128>),
    /// Loads eight words from a buffer.
    #[smem(op = 11, gfx = "..=11")] #[smem(op = 19, gfx = "12")] #[rename("s_buffer_load_b256", gfx = "11..")]
    #[without(scale)]
    #[does([u32; 8], sdata = MEM)]
    SBufferLoadDwordx8(ScalarLoad<Descriptor, B256>),
    /// Loads sixteen words from a buffer.
    #[smem(op = 12, gfx = "..=11")] #[smem(op = 20, gfx = "12")] #[rename("s_buffer_load_b512", gfx = "11..")]
    #[without(scale)]
    #[does([u32; 16], sdata = MEM)]
    SBufferLoadDwordx16(ScalarLoad<Descriptor, B512>),
    /// Loads three words from a buffer.
    #[smem(op = 21, gfx = "12")] #[rename("s_buffer_load_b96")] #[without(scale)]
    #[does([u32; 3], sdata = MEM)]
    SBufferLoadDwordx3(ScalarLoad<Descriptor, B96>),
    /// Loads a signed byte from a buffer, and extends it to a word.
    #[smem(op = 24, gfx = "12")] #[without(scale)]
    #[does(MEM: i8, sdata = MEM as u32)]
    SBufferLoadI8(ScalarLoad<Descriptor, B32>),
    /// Loads an unsigned byte from a buffer, and extends it to a word.
    #[smem(op = 25, gfx = "12")] #[without(scale)]
    #[does(MEM: u8, sdata = MEM as u32)]
    SBufferLoadU8(ScalarLoad<Descriptor, B32>),
    /// Loads a signed 16-bit integer from a buffer, and extends it to a word.
    #[smem(op = 26, gfx = "12")] #[without(scale)]
    #[does(MEM: i16, sdata = MEM as u32)]
    SBufferLoadI16(ScalarLoad<Descriptor, B32>),
    /// Loads an unsigned 16-bit integer from a buffer, and extends it to a word.
    #[smem(op = 27, gfx = "12")] #[without(scale)]
    #[does(MEM: u16, sdata = MEM as u32)]
    SBufferLoadU16(ScalarLoad<Descriptor, B32>),
    /// Stores one word to a buffer.
    #[smem(op = 24)]
    #[does(u32, MEM = sdata)]
    SBufferStoreDword(ScalarStore<Descriptor, B32>),
    /// Stores two words to a buffer.
    #[smem(op = 25)]
    #[does([u32; 2], MEM = sdata)]
    SBufferStoreDwordx2(ScalarStore<Descriptor, B64>),
    /// Stores four words to a buffer.
    #[smem(op = 26)]
    #[does([u32; 4], MEM = sdata)]
    SBufferStoreDwordx4(ScalarStore<Descriptor, B128>),

    // Scratch memory
    #[group(only(gfx = "ScalarAtomics"), uses(FLAT_SCR), place(MEM = Cell::in_scratch(sbase, offset)))]

    /// Loads one word from the wave's scratch memory.
    #[smem(op = 5)]
    #[does(u32, sdata = MEM)]
    SScratchLoadDword(ScalarLoad<Pointer, B32>),
    /// Loads two words from the wave's scratch memory.
    #[smem(op = 6)]
    #[does([u32; 2], sdata = MEM)]
    SScratchLoadDwordx2(ScalarLoad<Pointer, B64>),
    /// Loads four words from the wave's scratch memory.
    #[smem(op = 7)]
    #[does([u32; 4], sdata = MEM)]
    SScratchLoadDwordx4(ScalarLoad<Pointer, B128>),
    /// Stores one word to the wave's scratch memory.
    #[smem(op = 21)]
    #[does(u32, MEM = sdata)]
    SScratchStoreDword(ScalarStore<Pointer, B32>),
    /// Stores two words to the wave's scratch memory.
    #[smem(op = 22)]
    #[does([u32; 2], MEM = sdata)]
    SScratchStoreDwordx2(ScalarStore<Pointer, B64>),
    /// Stores four words to the wave's scratch memory.
    #[smem(op = 23)]
    #[does([u32; 4], MEM = sdata)]
    SScratchStoreDwordx4(ScalarStore<Pointer, B128>),

    // Atomics by address
    #[group()]

    /// Replaces a word at an address.
    #[smem(op = 128)]
    #[does(u32, MEM = sdata)]
    SAtomicSwap(ScalarUpdate<Pointer, B32>),
    /// Replaces a word at an address, and returns the old value.
    #[smem(op = 128)] #[mnemonic("s_atomic_swap")] #[twin(SAtomicSwap)]
    #[does(u32, (sdata, MEM) = (MEM, sdata))]
    SAtomicSwapRtn(ScalarExchange<Pointer, B32>),
    /// Replaces 64 bits at an address.
    #[smem(op = 160)]
    #[does(u64, MEM = sdata)]
    SAtomicSwapX2(ScalarUpdate<Pointer, B64>),
    /// Replaces 64 bits at an address, and returns the old value.
    #[smem(op = 160)] #[mnemonic("s_atomic_swap_x2")] #[twin(SAtomicSwapX2)]
    #[does(u64, (sdata, MEM) = (MEM, sdata))]
    SAtomicSwapX2Rtn(ScalarExchange<Pointer, B64>),
    /// Adds to a word at an address.
    #[smem(op = 130)]
    #[does(u32, MEM += sdata)]
    SAtomicAdd(ScalarUpdate<Pointer, B32>),
    /// Adds to a word at an address, and returns the old value.
    #[smem(op = 130)] #[mnemonic("s_atomic_add")] #[twin(SAtomicAdd)]
    #[does(u32, (sdata, MEM) = (MEM, MEM + sdata))]
    SAtomicAddRtn(ScalarExchange<Pointer, B32>),
    /// Adds to a 64-bit integer at an address.
    #[smem(op = 162)]
    #[does(u64, MEM += sdata)]
    SAtomicAddX2(ScalarUpdate<Pointer, B64>),
    /// Adds to a 64-bit integer at an address, and returns the old value.
    #[smem(op = 162)] #[mnemonic("s_atomic_add_x2")] #[twin(SAtomicAddX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM + sdata))]
    SAtomicAddX2Rtn(ScalarExchange<Pointer, B64>),
    /// Subtracts from a word at an address.
    #[smem(op = 131)]
    #[does(u32, MEM -= sdata)]
    SAtomicSub(ScalarUpdate<Pointer, B32>),
    /// Subtracts from a word at an address, and returns the old value.
    #[smem(op = 131)] #[mnemonic("s_atomic_sub")] #[twin(SAtomicSub)]
    #[does(u32, (sdata, MEM) = (MEM, MEM - sdata))]
    SAtomicSubRtn(ScalarExchange<Pointer, B32>),
    /// Subtracts from a 64-bit integer at an address.
    #[smem(op = 163)]
    #[does(u64, MEM -= sdata)]
    SAtomicSubX2(ScalarUpdate<Pointer, B64>),
    /// Subtracts from a 64-bit integer at an address, and returns the old value.
    #[smem(op = 163)] #[mnemonic("s_atomic_sub_x2")] #[twin(SAtomicSubX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM - sdata))]
    SAtomicSubX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the smaller of the value and a signed word at an address.
    #[smem(op = 132)]
    #[does(i32, MEM = MEM.min(sdata))]
    SAtomicSmin(ScalarUpdate<Pointer, B32>),
    /// Keeps the smaller of the value and a signed word at an address, and returns the old value.
    #[smem(op = 132)] #[mnemonic("s_atomic_smin")] #[twin(SAtomicSmin)]
    #[does(i32, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SAtomicSminRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer at an address.
    #[smem(op = 164)]
    #[does(i64, MEM = MEM.min(sdata))]
    SAtomicSminX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the smaller of the value and a signed 64-bit integer at an address, and returns the old value.
    #[smem(op = 164)] #[mnemonic("s_atomic_smin_x2")] #[twin(SAtomicSminX2)]
    #[does(i64, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SAtomicSminX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the smaller of the value and an unsigned word at an address.
    #[smem(op = 133)]
    #[does(u32, MEM = MEM.min(sdata))]
    SAtomicUmin(ScalarUpdate<Pointer, B32>),
    /// Keeps the smaller of the value and an unsigned word at an address, and returns the old value.
    #[smem(op = 133)] #[mnemonic("s_atomic_umin")] #[twin(SAtomicUmin)]
    #[does(u32, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SAtomicUminRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at an address.
    #[smem(op = 165)]
    #[does(u64, MEM = MEM.min(sdata))]
    SAtomicUminX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at an address, and returns the old value.
    #[smem(op = 165)] #[mnemonic("s_atomic_umin_x2")] #[twin(SAtomicUminX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SAtomicUminX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the larger of the value and a signed word at an address.
    #[smem(op = 134)]
    #[does(i32, MEM = MEM.max(sdata))]
    SAtomicSmax(ScalarUpdate<Pointer, B32>),
    /// Keeps the larger of the value and a signed word at an address, and returns the old value.
    #[smem(op = 134)] #[mnemonic("s_atomic_smax")] #[twin(SAtomicSmax)]
    #[does(i32, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SAtomicSmaxRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the larger of the value and a signed 64-bit integer at an address.
    #[smem(op = 166)]
    #[does(i64, MEM = MEM.max(sdata))]
    SAtomicSmaxX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the larger of the value and a signed 64-bit integer at an address, and returns the old value.
    #[smem(op = 166)] #[mnemonic("s_atomic_smax_x2")] #[twin(SAtomicSmaxX2)]
    #[does(i64, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SAtomicSmaxX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the larger of the value and an unsigned word at an address.
    #[smem(op = 135)]
    #[does(u32, MEM = MEM.max(sdata))]
    SAtomicUmax(ScalarUpdate<Pointer, B32>),
    /// Keeps the larger of the value and an unsigned word at an address, and returns the old value.
    #[smem(op = 135)] #[mnemonic("s_atomic_umax")] #[twin(SAtomicUmax)]
    #[does(u32, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SAtomicUmaxRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at an address.
    #[smem(op = 167)]
    #[does(u64, MEM = MEM.max(sdata))]
    SAtomicUmaxX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at an address, and returns the old value.
    #[smem(op = 167)] #[mnemonic("s_atomic_umax_x2")] #[twin(SAtomicUmaxX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SAtomicUmaxX2Rtn(ScalarExchange<Pointer, B64>),
    /// ANDs the value into a word at an address.
    #[smem(op = 136)]
    #[does(u32, MEM &= sdata)]
    SAtomicAnd(ScalarUpdate<Pointer, B32>),
    /// ANDs the value into a word at an address, and returns the old value.
    #[smem(op = 136)] #[mnemonic("s_atomic_and")] #[twin(SAtomicAnd)]
    #[does(u32, (sdata, MEM) = (MEM, MEM & sdata))]
    SAtomicAndRtn(ScalarExchange<Pointer, B32>),
    /// ANDs the value into 64 bits at an address.
    #[smem(op = 168)]
    #[does(u64, MEM &= sdata)]
    SAtomicAndX2(ScalarUpdate<Pointer, B64>),
    /// ANDs the value into 64 bits at an address, and returns the old value.
    #[smem(op = 168)] #[mnemonic("s_atomic_and_x2")] #[twin(SAtomicAndX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM & sdata))]
    SAtomicAndX2Rtn(ScalarExchange<Pointer, B64>),
    /// ORs the value into a word at an address.
    #[smem(op = 137)]
    #[does(u32, MEM |= sdata)]
    SAtomicOr(ScalarUpdate<Pointer, B32>),
    /// ORs the value into a word at an address, and returns the old value.
    #[smem(op = 137)] #[mnemonic("s_atomic_or")] #[twin(SAtomicOr)]
    #[does(u32, (sdata, MEM) = (MEM, MEM | sdata))]
    SAtomicOrRtn(ScalarExchange<Pointer, B32>),
    /// ORs the value into 64 bits at an address.
    #[smem(op = 169)]
    #[does(u64, MEM |= sdata)]
    SAtomicOrX2(ScalarUpdate<Pointer, B64>),
    /// ORs the value into 64 bits at an address, and returns the old value.
    #[smem(op = 169)] #[mnemonic("s_atomic_or_x2")] #[twin(SAtomicOrX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM | sdata))]
    SAtomicOrX2Rtn(ScalarExchange<Pointer, B64>),
    /// XORs the value into a word at an address.
    #[smem(op = 138)]
    #[does(u32, MEM ^= sdata)]
    SAtomicXor(ScalarUpdate<Pointer, B32>),
    /// XORs the value into a word at an address, and returns the old value.
    #[smem(op = 138)] #[mnemonic("s_atomic_xor")] #[twin(SAtomicXor)]
    #[does(u32, (sdata, MEM) = (MEM, MEM ^ sdata))]
    SAtomicXorRtn(ScalarExchange<Pointer, B32>),
    /// XORs the value into 64 bits at an address.
    #[smem(op = 170)]
    #[does(u64, MEM ^= sdata)]
    SAtomicXorX2(ScalarUpdate<Pointer, B64>),
    /// XORs the value into 64 bits at an address, and returns the old value.
    #[smem(op = 170)] #[mnemonic("s_atomic_xor_x2")] #[twin(SAtomicXorX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM ^ sdata))]
    SAtomicXorX2Rtn(ScalarExchange<Pointer, B64>),
    /// Counts a word at an address up, back to zero after the value.
    #[smem(op = 139)]
    #[does(u32, MEM = if MEM >= sdata { 0 } else { MEM + 1 })]
    SAtomicInc(ScalarUpdate<Pointer, B32>),
    /// Counts a word at an address up, back to zero after the value, and returns the old value.
    #[smem(op = 139)] #[mnemonic("s_atomic_inc")] #[twin(SAtomicInc)]
    #[does(u32, (sdata, MEM) = (MEM, if MEM >= sdata { 0 } else { MEM + 1 }))]
    SAtomicIncRtn(ScalarExchange<Pointer, B32>),
    /// Counts a 64-bit integer at an address up, back to zero after the value.
    #[smem(op = 171)]
    #[does(u64, MEM = if MEM >= sdata { 0 } else { MEM + 1 })]
    SAtomicIncX2(ScalarUpdate<Pointer, B64>),
    /// Counts a 64-bit integer at an address up, back to zero after the value, and returns the old value.
    #[smem(op = 171)] #[mnemonic("s_atomic_inc_x2")] #[twin(SAtomicIncX2)]
    #[does(u64, (sdata, MEM) = (MEM, if MEM >= sdata { 0 } else { MEM + 1 }))]
    SAtomicIncX2Rtn(ScalarExchange<Pointer, B64>),
    /// Counts a word at an address down, back to the value after zero.
    #[smem(op = 140)]
    #[does(u32, MEM = if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 })]
    SAtomicDec(ScalarUpdate<Pointer, B32>),
    /// Counts a word at an address down, back to the value after zero, and returns the old value.
    #[smem(op = 140)] #[mnemonic("s_atomic_dec")] #[twin(SAtomicDec)]
    #[does(u32, (sdata, MEM) = (MEM, if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 }))]
    SAtomicDecRtn(ScalarExchange<Pointer, B32>),
    /// Counts a 64-bit integer at an address down, back to the value after zero.
    #[smem(op = 172)]
    #[does(u64, MEM = if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 })]
    SAtomicDecX2(ScalarUpdate<Pointer, B64>),
    /// Counts a 64-bit integer at an address down, back to the value after zero, and returns the old value.
    #[smem(op = 172)] #[mnemonic("s_atomic_dec_x2")] #[twin(SAtomicDecX2)]
    #[does(u64, (sdata, MEM) = (MEM, if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 }))]
    SAtomicDecX2Rtn(ScalarExchange<Pointer, B64>),
    /// Replaces a word at an address with the first value if the second matches.
    #[smem(op = 129)]
    #[does(u32, sdata: [u32; 2], MEM = if MEM == sdata[1] { sdata[0] } else { MEM })]
    SAtomicCmpswap(ScalarUpdate<Pointer, Pair<B32>>),
    /// Replaces a word at an address with the first value if the second matches, and returns the old value.
    #[smem(op = 129)] #[mnemonic("s_atomic_cmpswap")] #[twin(SAtomicCmpswap)]
    #[does(u32, sdata: [u32; 2], (sdata[0], MEM) = (MEM, if MEM == sdata[1] { sdata[0] } else { MEM }))]
    SAtomicCmpswapRtn(ScalarExchange<Pointer, Pair<B32>>),
    /// Replaces 64 bits at an address with the first value if the second matches.
    #[smem(op = 161)]
    #[does(u64, sdata: [u64; 2], MEM = if MEM == sdata[1] { sdata[0] } else { MEM })]
    SAtomicCmpswapX2(ScalarUpdate<Pointer, Pair<B64>>),
    /// Replaces 64 bits at an address with the first value if the second matches, and returns the old value.
    #[smem(op = 161)] #[mnemonic("s_atomic_cmpswap_x2")] #[twin(SAtomicCmpswapX2)]
    #[does(u64, sdata: [u64; 2], (sdata[0], MEM) = (MEM, if MEM == sdata[1] { sdata[0] } else { MEM }))]
    SAtomicCmpswapX2Rtn(ScalarExchange<Pointer, Pair<B64>>),

    // Atomics in a buffer
    #[group(check(goes_forward))]

    /// Replaces a word in a buffer.
    #[smem(op = 64)]
    #[does(u32, MEM = sdata)]
    SBufferAtomicSwap(ScalarUpdate<Descriptor, B32>),
    /// Replaces a word in a buffer, and returns the old value.
    #[smem(op = 64)] #[mnemonic("s_buffer_atomic_swap")] #[twin(SBufferAtomicSwap)]
    #[does(u32, (sdata, MEM) = (MEM, sdata))]
    SBufferAtomicSwapRtn(ScalarExchange<Descriptor, B32>),
    /// Replaces 64 bits in a buffer.
    #[smem(op = 96)]
    #[does(u64, MEM = sdata)]
    SBufferAtomicSwapX2(ScalarUpdate<Descriptor, B64>),
    /// Replaces 64 bits in a buffer, and returns the old value.
    #[smem(op = 96)] #[mnemonic("s_buffer_atomic_swap_x2")] #[twin(SBufferAtomicSwapX2)]
    #[does(u64, (sdata, MEM) = (MEM, sdata))]
    SBufferAtomicSwapX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Adds to a word in a buffer.
    #[smem(op = 66)]
    #[does(u32, MEM += sdata)]
    SBufferAtomicAdd(ScalarUpdate<Descriptor, B32>),
    /// Adds to a word in a buffer, and returns the old value.
    #[smem(op = 66)] #[mnemonic("s_buffer_atomic_add")] #[twin(SBufferAtomicAdd)]
    #[does(u32, (sdata, MEM) = (MEM, MEM + sdata))]
    SBufferAtomicAddRtn(ScalarExchange<Descriptor, B32>),
    /// Adds to a 64-bit integer in a buffer.
    #[smem(op = 98)]
    #[does(u64, MEM += sdata)]
    SBufferAtomicAddX2(ScalarUpdate<Descriptor, B64>),
    /// Adds to a 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 98)] #[mnemonic("s_buffer_atomic_add_x2")] #[twin(SBufferAtomicAddX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM + sdata))]
    SBufferAtomicAddX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Subtracts from a word in a buffer.
    #[smem(op = 67)]
    #[does(u32, MEM -= sdata)]
    SBufferAtomicSub(ScalarUpdate<Descriptor, B32>),
    /// Subtracts from a word in a buffer, and returns the old value.
    #[smem(op = 67)] #[mnemonic("s_buffer_atomic_sub")] #[twin(SBufferAtomicSub)]
    #[does(u32, (sdata, MEM) = (MEM, MEM - sdata))]
    SBufferAtomicSubRtn(ScalarExchange<Descriptor, B32>),
    /// Subtracts from a 64-bit integer in a buffer.
    #[smem(op = 99)]
    #[does(u64, MEM -= sdata)]
    SBufferAtomicSubX2(ScalarUpdate<Descriptor, B64>),
    /// Subtracts from a 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 99)] #[mnemonic("s_buffer_atomic_sub_x2")] #[twin(SBufferAtomicSubX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM - sdata))]
    SBufferAtomicSubX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the smaller of the value and a signed word in a buffer.
    #[smem(op = 68)]
    #[does(i32, MEM = MEM.min(sdata))]
    SBufferAtomicSmin(ScalarUpdate<Descriptor, B32>),
    /// Keeps the smaller of the value and a signed word in a buffer, and returns the old value.
    #[smem(op = 68)] #[mnemonic("s_buffer_atomic_smin")] #[twin(SBufferAtomicSmin)]
    #[does(i32, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SBufferAtomicSminRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer in a buffer.
    #[smem(op = 100)]
    #[does(i64, MEM = MEM.min(sdata))]
    SBufferAtomicSminX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the smaller of the value and a signed 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 100)] #[mnemonic("s_buffer_atomic_smin_x2")] #[twin(SBufferAtomicSminX2)]
    #[does(i64, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SBufferAtomicSminX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the smaller of the value and an unsigned word in a buffer.
    #[smem(op = 69)]
    #[does(u32, MEM = MEM.min(sdata))]
    SBufferAtomicUmin(ScalarUpdate<Descriptor, B32>),
    /// Keeps the smaller of the value and an unsigned word in a buffer, and returns the old value.
    #[smem(op = 69)] #[mnemonic("s_buffer_atomic_umin")] #[twin(SBufferAtomicUmin)]
    #[does(u32, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SBufferAtomicUminRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in a buffer.
    #[smem(op = 101)]
    #[does(u64, MEM = MEM.min(sdata))]
    SBufferAtomicUminX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 101)] #[mnemonic("s_buffer_atomic_umin_x2")] #[twin(SBufferAtomicUminX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM.min(sdata)))]
    SBufferAtomicUminX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the larger of the value and a signed word in a buffer.
    #[smem(op = 70)]
    #[does(i32, MEM = MEM.max(sdata))]
    SBufferAtomicSmax(ScalarUpdate<Descriptor, B32>),
    /// Keeps the larger of the value and a signed word in a buffer, and returns the old value.
    #[smem(op = 70)] #[mnemonic("s_buffer_atomic_smax")] #[twin(SBufferAtomicSmax)]
    #[does(i32, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SBufferAtomicSmaxRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the larger of the value and a signed 64-bit integer in a buffer.
    #[smem(op = 102)]
    #[does(i64, MEM = MEM.max(sdata))]
    SBufferAtomicSmaxX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the larger of the value and a signed 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 102)] #[mnemonic("s_buffer_atomic_smax_x2")] #[twin(SBufferAtomicSmaxX2)]
    #[does(i64, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SBufferAtomicSmaxX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the larger of the value and an unsigned word in a buffer.
    #[smem(op = 71)]
    #[does(u32, MEM = MEM.max(sdata))]
    SBufferAtomicUmax(ScalarUpdate<Descriptor, B32>),
    /// Keeps the larger of the value and an unsigned word in a buffer, and returns the old value.
    #[smem(op = 71)] #[mnemonic("s_buffer_atomic_umax")] #[twin(SBufferAtomicUmax)]
    #[does(u32, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SBufferAtomicUmaxRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in a buffer.
    #[smem(op = 103)]
    #[does(u64, MEM = MEM.max(sdata))]
    SBufferAtomicUmaxX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 103)] #[mnemonic("s_buffer_atomic_umax_x2")] #[twin(SBufferAtomicUmaxX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM.max(sdata)))]
    SBufferAtomicUmaxX2Rtn(ScalarExchange<Descriptor, B64>),
    /// ANDs the value into a word in a buffer.
    #[smem(op = 72)]
    #[does(u32, MEM &= sdata)]
    SBufferAtomicAnd(ScalarUpdate<Descriptor, B32>),
    /// ANDs the value into a word in a buffer, and returns the old value.
    #[smem(op = 72)] #[mnemonic("s_buffer_atomic_and")] #[twin(SBufferAtomicAnd)]
    #[does(u32, (sdata, MEM) = (MEM, MEM & sdata))]
    SBufferAtomicAndRtn(ScalarExchange<Descriptor, B32>),
    /// ANDs the value into 64 bits in a buffer.
    #[smem(op = 104)]
    #[does(u64, MEM &= sdata)]
    SBufferAtomicAndX2(ScalarUpdate<Descriptor, B64>),
    /// ANDs the value into 64 bits in a buffer, and returns the old value.
    #[smem(op = 104)] #[mnemonic("s_buffer_atomic_and_x2")] #[twin(SBufferAtomicAndX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM & sdata))]
    SBufferAtomicAndX2Rtn(ScalarExchange<Descriptor, B64>),
    /// ORs the value into a word in a buffer.
    #[smem(op = 73)]
    #[does(u32, MEM |= sdata)]
    SBufferAtomicOr(ScalarUpdate<Descriptor, B32>),
    /// ORs the value into a word in a buffer, and returns the old value.
    #[smem(op = 73)] #[mnemonic("s_buffer_atomic_or")] #[twin(SBufferAtomicOr)]
    #[does(u32, (sdata, MEM) = (MEM, MEM | sdata))]
    SBufferAtomicOrRtn(ScalarExchange<Descriptor, B32>),
    /// ORs the value into 64 bits in a buffer.
    #[smem(op = 105)]
    #[does(u64, MEM |= sdata)]
    SBufferAtomicOrX2(ScalarUpdate<Descriptor, B64>),
    /// ORs the value into 64 bits in a buffer, and returns the old value.
    #[smem(op = 105)] #[mnemonic("s_buffer_atomic_or_x2")] #[twin(SBufferAtomicOrX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM | sdata))]
    SBufferAtomicOrX2Rtn(ScalarExchange<Descriptor, B64>),
    /// XORs the value into a word in a buffer.
    #[smem(op = 74)]
    #[does(u32, MEM ^= sdata)]
    SBufferAtomicXor(ScalarUpdate<Descriptor, B32>),
    /// XORs the value into a word in a buffer, and returns the old value.
    #[smem(op = 74)] #[mnemonic("s_buffer_atomic_xor")] #[twin(SBufferAtomicXor)]
    #[does(u32, (sdata, MEM) = (MEM, MEM ^ sdata))]
    SBufferAtomicXorRtn(ScalarExchange<Descriptor, B32>),
    /// XORs the value into 64 bits in a buffer.
    #[smem(op = 106)]
    #[does(u64, MEM ^= sdata)]
    SBufferAtomicXorX2(ScalarUpdate<Descriptor, B64>),
    /// XORs the value into 64 bits in a buffer, and returns the old value.
    #[smem(op = 106)] #[mnemonic("s_buffer_atomic_xor_x2")] #[twin(SBufferAtomicXorX2)]
    #[does(u64, (sdata, MEM) = (MEM, MEM ^ sdata))]
    SBufferAtomicXorX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Counts a word in a buffer up, back to zero after the value.
    #[smem(op = 75)]
    #[does(u32, MEM = if MEM >= sdata { 0 } else { MEM + 1 })]
    SBufferAtomicInc(ScalarUpdate<Descriptor, B32>),
    /// Counts a word in a buffer up, back to zero after the value, and returns the old value.
    #[smem(op = 75)] #[mnemonic("s_buffer_atomic_inc")] #[twin(SBufferAtomicInc)]
    #[does(u32, (sdata, MEM) = (MEM, if MEM >= sdata { 0 } else { MEM + 1 }))]
    SBufferAtomicIncRtn(ScalarExchange<Descriptor, B32>),
    /// Counts a 64-bit integer in a buffer up, back to zero after the value.
    #[smem(op = 107)]
    #[does(u64, MEM = if MEM >= sdata { 0 } else { MEM + 1 })]
    SBufferAtomicIncX2(ScalarUpdate<Descriptor, B64>),
    /// Counts a 64-bit integer in a buffer up, back to zero after the value, and returns the old value.
    #[smem(op = 107)] #[mnemonic("s_buffer_atomic_inc_x2")] #[twin(SBufferAtomicIncX2)]
    #[does(u64, (sdata, MEM) = (MEM, if MEM >= sdata { 0 } else { MEM + 1 }))]
    SBufferAtomicIncX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Counts a word in a buffer down, back to the value after zero.
    #[smem(op = 76)]
    #[does(u32, MEM = if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 })]
    SBufferAtomicDec(ScalarUpdate<Descriptor, B32>),
    /// Counts a word in a buffer down, back to the value after zero, and returns the old value.
    #[smem(op = 76)] #[mnemonic("s_buffer_atomic_dec")] #[twin(SBufferAtomicDec)]
    #[does(u32, (sdata, MEM) = (MEM, if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 }))]
    SBufferAtomicDecRtn(ScalarExchange<Descriptor, B32>),
    /// Counts a 64-bit integer in a buffer down, back to the value after zero.
    #[smem(op = 108)]
    #[does(u64, MEM = if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 })]
    SBufferAtomicDecX2(ScalarUpdate<Descriptor, B64>),
    /// Counts a 64-bit integer in a buffer down, back to the value after zero, and returns the old value.
    #[smem(op = 108)] #[mnemonic("s_buffer_atomic_dec_x2")] #[twin(SBufferAtomicDecX2)]
    #[does(u64, (sdata, MEM) = (MEM, if MEM == 0 || MEM > sdata { sdata } else { MEM - 1 }))]
    SBufferAtomicDecX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Replaces a word in a buffer with the first value if the second matches.
    #[smem(op = 65)]
    #[does(u32, sdata: [u32; 2], MEM = if MEM == sdata[1] { sdata[0] } else { MEM })]
    SBufferAtomicCmpswap(ScalarUpdate<Descriptor, Pair<B32>>),
    /// Replaces a word in a buffer with the first value if the second matches, and returns the old value.
    #[smem(op = 65)] #[mnemonic("s_buffer_atomic_cmpswap")] #[twin(SBufferAtomicCmpswap)]
    #[does(u32, sdata: [u32; 2], (sdata[0], MEM) = (MEM, if MEM == sdata[1] { sdata[0] } else { MEM }))]
    SBufferAtomicCmpswapRtn(ScalarExchange<Descriptor, Pair<B32>>),
    /// Replaces 64 bits in a buffer with the first value if the second matches.
    #[smem(op = 97)]
    #[does(u64, sdata: [u64; 2], MEM = if MEM == sdata[1] { sdata[0] } else { MEM })]
    SBufferAtomicCmpswapX2(ScalarUpdate<Descriptor, Pair<B64>>),
    /// Replaces 64 bits in a buffer with the first value if the second matches, and returns the old value.
    #[smem(op = 97)] #[mnemonic("s_buffer_atomic_cmpswap_x2")] #[twin(SBufferAtomicCmpswapX2)]
    #[does(u64, sdata: [u64; 2], (sdata[0], MEM) = (MEM, if MEM == sdata[1] { sdata[0] } else { MEM }))]
    SBufferAtomicCmpswapX2Rtn(ScalarExchange<Descriptor, Pair<B64>>),

    // Caches
    #[group(flags(UnmodeledSideEffects))]

    /// Drops everything in the scalar cache.
    #[smem(op = 31, gfx = "6,7")] #[smem(op = 32, gfx = "8..=10")] #[smem(op = 33, gfx = "11..")]
    #[does({})]
    SDcacheInv,
    /// Drops the scalar cache's volatile lines.
    #[smem(op = 29, gfx = "7")] #[smem(op = 34, gfx = "8,9")]
    #[does({})]
    SDcacheInvVol,
    /// Writes back what scalar stores left in the cache.
    #[smem(op = 33, gfx = "ScalarStores")]
    #[does({})]
    SDcacheWb,
    /// Writes back the scalar cache's volatile lines.
    #[smem(op = 35, gfx = "8,9")]
    #[does({})]
    SDcacheWbVol,
    /// Drops one line from the scalar cache, without writing it back.
    #[smem(op = 40, gfx = "ScalarAtomics")]
    #[does({})]
    SDcacheDiscard { sbase: Pointer, offset: ScalarOffset },
    /// Drops two lines from the scalar cache, without writing it back.
    #[smem(op = 41, gfx = "ScalarAtomics")]
    #[does({})]
    SDcacheDiscardX2 { sbase: Pointer, offset: ScalarOffset },
    /// Drops everything in the shader array's cache.
    #[smem(op = 31, gfx = "10")] #[smem(op = 32, gfx = "11")]
    #[does({})]
    SGl1Inv,
    /// Has the translation of an address looked up ahead of time; `imm` holds the permissions to ask for.
    #[smem(op = 38, gfx = "8..=10")] #[smem(op = 34, gfx = "11..")]
    #[does({})]
    SAtcProbe { imm: SmemImm, sbase: Pointer, offset: ScalarOffset },
    /// Has the translation of a buffer looked up ahead of time; `imm` holds the permissions to ask for.
    #[smem(op = 39, gfx = "8..=10")] #[smem(op = 35, gfx = "11..")] #[check(goes_forward)]
    #[does({})]
    SAtcProbeBuffer { imm: SmemImm, sbase: Descriptor, offset: ScalarOffset },

    // Prefetches
    #[group(without(register), flags(MayLoad, MayStore, UnmodeledSideEffects))]

    /// Fetches instructions ahead of time: one more line than the sum of `soffset` and `imm`.
    #[smem(op = 36, gfx = "12")]
    #[does({})]
    SPrefetchInst { sbase: Pointer, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches data ahead of time: one more line than the sum of `soffset` and `imm`.
    #[smem(op = 38, gfx = "12")]
    #[does({})]
    SPrefetchData { sbase: Pointer, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches instructions ahead of time, at a distance from the program counter.
    #[smem(op = 37, gfx = "12")]
    #[does({})]
    SPrefetchInstPcRel { offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches data ahead of time, at a distance from the program counter.
    #[smem(op = 40, gfx = "12")]
    #[does({})]
    SPrefetchDataPcRel { offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches part of a buffer ahead of time.
    #[smem(op = 39, gfx = "12")] #[check(prefetches_forward)]
    #[does({})]
    SBufferPrefetchData { sbase: Descriptor, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },

    // The wave and the clocks
    #[group(outputs(sdata), flags(UnmodeledSideEffects))]

    /// Reads a counter of the shader's clock cycles.
    #[smem(op = 30, gfx = "6,7")] #[smem(op = 36, gfx = "8..=10")]
    #[does(sdata = self.clock())]
    SMemtime { sdata: SData<B64> },
    /// Reads a counter that runs at a constant rate.
    #[smem(op = 37, gfx = "8..=10")]
    #[does(sdata = self.clock())]
    SMemrealtime { sdata: SData<B64> },
    /// Reads the wave's number within its workgroup.
    #[smem(op = 42, gfx = "10.1")]
    #[does(sdata = self.number())]
    SGetWaveidInWorkgroup { sdata: SData<B32> },
}
