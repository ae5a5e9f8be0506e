//! The operations of the [`smem`] format.

use super::rules::{goes_forward, prefetches_forward};
use super::shapes::*;
use crate::define::*;

/// A scalar access to memory, by an address or through a buffer's descriptor.
#[isa(Gfx)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Smem {
    // Loads and stores by address

    /// Loads one word from an address.
    #[smem(op = 0)] #[rename("s_load_b32", gfx = "11..")]
    SLoadDword(ScalarLoad<Pointer, B32>),
    /// Loads two words from an address.
    #[smem(op = 1)] #[rename("s_load_b64", gfx = "11..")]
    SLoadDwordx2(ScalarLoad<Pointer, B64>),
    /// Loads four words from an address.
    #[smem(op = 2)] #[rename("s_load_b128", gfx = "11..")]
    SLoadDwordx4(ScalarLoad<Pointer, B128>),
    /// Loads eight words from an address.
    #[smem(op = 3)] #[rename("s_load_b256", gfx = "11..")]
    SLoadDwordx8(ScalarLoad<Pointer, B256>),
    /// Loads sixteen words from an address.
    #[smem(op = 4)] #[rename("s_load_b512", gfx = "11..")]
    SLoadDwordx16(ScalarLoad<Pointer, B512>),
    /// Loads three words from an address.
    #[smem(op = 5, gfx = "12")] #[rename("s_load_b96")]
    SLoadDwordx3(ScalarLoad<Pointer, B96>),
    /// Loads a signed byte from an address, and extends it to a word.
    #[smem(op = 8, gfx = "12")]
    SLoadI8(ScalarLoad<Pointer, B32>),
    /// Loads an unsigned byte from an address, and extends it to a word.
    #[smem(op = 9, gfx = "12")]
    SLoadU8(ScalarLoad<Pointer, B32>),
    /// Loads a signed 16-bit integer from an address, and extends it to a word.
    #[smem(op = 10, gfx = "12")]
    SLoadI16(ScalarLoad<Pointer, B32>),
    /// Loads an unsigned 16-bit integer from an address, and extends it to a word.
    #[smem(op = 11, gfx = "12")]
    SLoadU16(ScalarLoad<Pointer, B32>),
    /// Stores one word to an address.
    #[smem(op = 16)]
    SStoreDword(ScalarStore<Pointer, B32>),
    /// Stores two words to an address.
    #[smem(op = 17)]
    SStoreDwordx2(ScalarStore<Pointer, B64>),
    /// Stores four words to an address.
    #[smem(op = 18)]
    SStoreDwordx4(ScalarStore<Pointer, B128>),

    // Loads and stores in a buffer
    #[group(check(goes_forward))]

    /// Loads one word from a buffer.
    #[smem(op = 8, gfx = "..=11")] #[smem(op = 16, gfx = "12")] #[rename("s_buffer_load_b32", gfx = "11..")]
    #[without(scale)]
    SBufferLoadDword(ScalarLoad<Descriptor, B32>),
    /// Loads two words from a buffer.
    #[smem(op = 9, gfx = "..=11")] #[smem(op = 17, gfx = "12")] #[rename("s_buffer_load_b64", gfx = "11..")]
    #[without(scale)]
    SBufferLoadDwordx2(ScalarLoad<Descriptor, B64>),
    /// Loads four words from a buffer.
    #[smem(op = 10, gfx = "..=11")] #[smem(op = 18, gfx = "12")] #[rename("s_buffer_load_b128", gfx = "11..")]
    #[without(scale)]
    SBufferLoadDwordx4(ScalarLoad<Descriptor, B128>),
    /// Loads eight words from a buffer.
    #[smem(op = 11, gfx = "..=11")] #[smem(op = 19, gfx = "12")] #[rename("s_buffer_load_b256", gfx = "11..")]
    #[without(scale)]
    SBufferLoadDwordx8(ScalarLoad<Descriptor, B256>),
    /// Loads sixteen words from a buffer.
    #[smem(op = 12, gfx = "..=11")] #[smem(op = 20, gfx = "12")] #[rename("s_buffer_load_b512", gfx = "11..")]
    #[without(scale)]
    SBufferLoadDwordx16(ScalarLoad<Descriptor, B512>),
    /// Loads three words from a buffer.
    #[smem(op = 21, gfx = "12")] #[rename("s_buffer_load_b96")] #[without(scale)]
    SBufferLoadDwordx3(ScalarLoad<Descriptor, B96>),
    /// Loads a signed byte from a buffer, and extends it to a word.
    #[smem(op = 24, gfx = "12")] #[without(scale)]
    SBufferLoadI8(ScalarLoad<Descriptor, B32>),
    /// Loads an unsigned byte from a buffer, and extends it to a word.
    #[smem(op = 25, gfx = "12")] #[without(scale)]
    SBufferLoadU8(ScalarLoad<Descriptor, B32>),
    /// Loads a signed 16-bit integer from a buffer, and extends it to a word.
    #[smem(op = 26, gfx = "12")] #[without(scale)]
    SBufferLoadI16(ScalarLoad<Descriptor, B32>),
    /// Loads an unsigned 16-bit integer from a buffer, and extends it to a word.
    #[smem(op = 27, gfx = "12")] #[without(scale)]
    SBufferLoadU16(ScalarLoad<Descriptor, B32>),
    /// Stores one word to a buffer.
    #[smem(op = 24)]
    SBufferStoreDword(ScalarStore<Descriptor, B32>),
    /// Stores two words to a buffer.
    #[smem(op = 25)]
    SBufferStoreDwordx2(ScalarStore<Descriptor, B64>),
    /// Stores four words to a buffer.
    #[smem(op = 26)]
    SBufferStoreDwordx4(ScalarStore<Descriptor, B128>),

    // Scratch memory
    #[group(only(gfx = "ScalarAtomics"), uses(FLAT_SCR), place(MEM = Cell::in_scratch(sbase, offset)))]

    /// Loads one word from the wave's scratch memory.
    #[smem(op = 5)]
    SScratchLoadDword(ScalarLoad<Pointer, B32>),
    /// Loads two words from the wave's scratch memory.
    #[smem(op = 6)]
    SScratchLoadDwordx2(ScalarLoad<Pointer, B64>),
    /// Loads four words from the wave's scratch memory.
    #[smem(op = 7)]
    SScratchLoadDwordx4(ScalarLoad<Pointer, B128>),
    /// Stores one word to the wave's scratch memory.
    #[smem(op = 21)]
    SScratchStoreDword(ScalarStore<Pointer, B32>),
    /// Stores two words to the wave's scratch memory.
    #[smem(op = 22)]
    SScratchStoreDwordx2(ScalarStore<Pointer, B64>),
    /// Stores four words to the wave's scratch memory.
    #[smem(op = 23)]
    SScratchStoreDwordx4(ScalarStore<Pointer, B128>),

    // Atomics by address
    #[group()]

    /// Replaces a word at an address.
    #[smem(op = 128)]
    SAtomicSwap(ScalarUpdate<Pointer, B32>),
    /// Replaces a word at an address, and returns the old value.
    #[smem(op = 128)] #[mnemonic("s_atomic_swap")] #[twin(SAtomicSwap)]
    SAtomicSwapRtn(ScalarExchange<Pointer, B32>),
    /// Replaces 64 bits at an address.
    #[smem(op = 160)]
    SAtomicSwapX2(ScalarUpdate<Pointer, B64>),
    /// Replaces 64 bits at an address, and returns the old value.
    #[smem(op = 160)] #[mnemonic("s_atomic_swap_x2")] #[twin(SAtomicSwapX2)]
    SAtomicSwapX2Rtn(ScalarExchange<Pointer, B64>),
    /// Adds to a word at an address.
    #[smem(op = 130)]
    SAtomicAdd(ScalarUpdate<Pointer, B32>),
    /// Adds to a word at an address, and returns the old value.
    #[smem(op = 130)] #[mnemonic("s_atomic_add")] #[twin(SAtomicAdd)]
    SAtomicAddRtn(ScalarExchange<Pointer, B32>),
    /// Adds to a 64-bit integer at an address.
    #[smem(op = 162)]
    SAtomicAddX2(ScalarUpdate<Pointer, B64>),
    /// Adds to a 64-bit integer at an address, and returns the old value.
    #[smem(op = 162)] #[mnemonic("s_atomic_add_x2")] #[twin(SAtomicAddX2)]
    SAtomicAddX2Rtn(ScalarExchange<Pointer, B64>),
    /// Subtracts from a word at an address.
    #[smem(op = 131)]
    SAtomicSub(ScalarUpdate<Pointer, B32>),
    /// Subtracts from a word at an address, and returns the old value.
    #[smem(op = 131)] #[mnemonic("s_atomic_sub")] #[twin(SAtomicSub)]
    SAtomicSubRtn(ScalarExchange<Pointer, B32>),
    /// Subtracts from a 64-bit integer at an address.
    #[smem(op = 163)]
    SAtomicSubX2(ScalarUpdate<Pointer, B64>),
    /// Subtracts from a 64-bit integer at an address, and returns the old value.
    #[smem(op = 163)] #[mnemonic("s_atomic_sub_x2")] #[twin(SAtomicSubX2)]
    SAtomicSubX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the smaller of the value and a signed word at an address.
    #[smem(op = 132)]
    SAtomicSmin(ScalarUpdate<Pointer, B32>),
    /// Keeps the smaller of the value and a signed word at an address, and returns the old value.
    #[smem(op = 132)] #[mnemonic("s_atomic_smin")] #[twin(SAtomicSmin)]
    SAtomicSminRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer at an address.
    #[smem(op = 164)]
    SAtomicSminX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the smaller of the value and a signed 64-bit integer at an address, and returns the old value.
    #[smem(op = 164)] #[mnemonic("s_atomic_smin_x2")] #[twin(SAtomicSminX2)]
    SAtomicSminX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the smaller of the value and an unsigned word at an address.
    #[smem(op = 133)]
    SAtomicUmin(ScalarUpdate<Pointer, B32>),
    /// Keeps the smaller of the value and an unsigned word at an address, and returns the old value.
    #[smem(op = 133)] #[mnemonic("s_atomic_umin")] #[twin(SAtomicUmin)]
    SAtomicUminRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at an address.
    #[smem(op = 165)]
    SAtomicUminX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer at an address, and returns the old value.
    #[smem(op = 165)] #[mnemonic("s_atomic_umin_x2")] #[twin(SAtomicUminX2)]
    SAtomicUminX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the larger of the value and a signed word at an address.
    #[smem(op = 134)]
    SAtomicSmax(ScalarUpdate<Pointer, B32>),
    /// Keeps the larger of the value and a signed word at an address, and returns the old value.
    #[smem(op = 134)] #[mnemonic("s_atomic_smax")] #[twin(SAtomicSmax)]
    SAtomicSmaxRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the larger of the value and a signed 64-bit integer at an address.
    #[smem(op = 166)]
    SAtomicSmaxX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the larger of the value and a signed 64-bit integer at an address, and returns the old value.
    #[smem(op = 166)] #[mnemonic("s_atomic_smax_x2")] #[twin(SAtomicSmaxX2)]
    SAtomicSmaxX2Rtn(ScalarExchange<Pointer, B64>),
    /// Keeps the larger of the value and an unsigned word at an address.
    #[smem(op = 135)]
    SAtomicUmax(ScalarUpdate<Pointer, B32>),
    /// Keeps the larger of the value and an unsigned word at an address, and returns the old value.
    #[smem(op = 135)] #[mnemonic("s_atomic_umax")] #[twin(SAtomicUmax)]
    SAtomicUmaxRtn(ScalarExchange<Pointer, B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at an address.
    #[smem(op = 167)]
    SAtomicUmaxX2(ScalarUpdate<Pointer, B64>),
    /// Keeps the larger of the value and an unsigned 64-bit integer at an address, and returns the old value.
    #[smem(op = 167)] #[mnemonic("s_atomic_umax_x2")] #[twin(SAtomicUmaxX2)]
    SAtomicUmaxX2Rtn(ScalarExchange<Pointer, B64>),
    /// ANDs the value into a word at an address.
    #[smem(op = 136)]
    SAtomicAnd(ScalarUpdate<Pointer, B32>),
    /// ANDs the value into a word at an address, and returns the old value.
    #[smem(op = 136)] #[mnemonic("s_atomic_and")] #[twin(SAtomicAnd)]
    SAtomicAndRtn(ScalarExchange<Pointer, B32>),
    /// ANDs the value into 64 bits at an address.
    #[smem(op = 168)]
    SAtomicAndX2(ScalarUpdate<Pointer, B64>),
    /// ANDs the value into 64 bits at an address, and returns the old value.
    #[smem(op = 168)] #[mnemonic("s_atomic_and_x2")] #[twin(SAtomicAndX2)]
    SAtomicAndX2Rtn(ScalarExchange<Pointer, B64>),
    /// ORs the value into a word at an address.
    #[smem(op = 137)]
    SAtomicOr(ScalarUpdate<Pointer, B32>),
    /// ORs the value into a word at an address, and returns the old value.
    #[smem(op = 137)] #[mnemonic("s_atomic_or")] #[twin(SAtomicOr)]
    SAtomicOrRtn(ScalarExchange<Pointer, B32>),
    /// ORs the value into 64 bits at an address.
    #[smem(op = 169)]
    SAtomicOrX2(ScalarUpdate<Pointer, B64>),
    /// ORs the value into 64 bits at an address, and returns the old value.
    #[smem(op = 169)] #[mnemonic("s_atomic_or_x2")] #[twin(SAtomicOrX2)]
    SAtomicOrX2Rtn(ScalarExchange<Pointer, B64>),
    /// XORs the value into a word at an address.
    #[smem(op = 138)]
    SAtomicXor(ScalarUpdate<Pointer, B32>),
    /// XORs the value into a word at an address, and returns the old value.
    #[smem(op = 138)] #[mnemonic("s_atomic_xor")] #[twin(SAtomicXor)]
    SAtomicXorRtn(ScalarExchange<Pointer, B32>),
    /// XORs the value into 64 bits at an address.
    #[smem(op = 170)]
    SAtomicXorX2(ScalarUpdate<Pointer, B64>),
    /// XORs the value into 64 bits at an address, and returns the old value.
    #[smem(op = 170)] #[mnemonic("s_atomic_xor_x2")] #[twin(SAtomicXorX2)]
    SAtomicXorX2Rtn(ScalarExchange<Pointer, B64>),
    /// Counts a word at an address up, back to zero after the value.
    #[smem(op = 139)]
    SAtomicInc(ScalarUpdate<Pointer, B32>),
    /// Counts a word at an address up, back to zero after the value, and returns the old value.
    #[smem(op = 139)] #[mnemonic("s_atomic_inc")] #[twin(SAtomicInc)]
    SAtomicIncRtn(ScalarExchange<Pointer, B32>),
    /// Counts a 64-bit integer at an address up, back to zero after the value.
    #[smem(op = 171)]
    SAtomicIncX2(ScalarUpdate<Pointer, B64>),
    /// Counts a 64-bit integer at an address up, back to zero after the value, and returns the old value.
    #[smem(op = 171)] #[mnemonic("s_atomic_inc_x2")] #[twin(SAtomicIncX2)]
    SAtomicIncX2Rtn(ScalarExchange<Pointer, B64>),
    /// Counts a word at an address down, back to the value after zero.
    #[smem(op = 140)]
    SAtomicDec(ScalarUpdate<Pointer, B32>),
    /// Counts a word at an address down, back to the value after zero, and returns the old value.
    #[smem(op = 140)] #[mnemonic("s_atomic_dec")] #[twin(SAtomicDec)]
    SAtomicDecRtn(ScalarExchange<Pointer, B32>),
    /// Counts a 64-bit integer at an address down, back to the value after zero.
    #[smem(op = 172)]
    SAtomicDecX2(ScalarUpdate<Pointer, B64>),
    /// Counts a 64-bit integer at an address down, back to the value after zero, and returns the old value.
    #[smem(op = 172)] #[mnemonic("s_atomic_dec_x2")] #[twin(SAtomicDecX2)]
    SAtomicDecX2Rtn(ScalarExchange<Pointer, B64>),
    /// Replaces a word at an address with the first value if the second matches.
    #[smem(op = 129)]
    SAtomicCmpswap(ScalarUpdate<Pointer, Pair<B32>>),
    /// Replaces a word at an address with the first value if the second matches, and returns the old value.
    #[smem(op = 129)] #[mnemonic("s_atomic_cmpswap")] #[twin(SAtomicCmpswap)]
    SAtomicCmpswapRtn(ScalarExchange<Pointer, Pair<B32>>),
    /// Replaces 64 bits at an address with the first value if the second matches.
    #[smem(op = 161)]
    SAtomicCmpswapX2(ScalarUpdate<Pointer, Pair<B64>>),
    /// Replaces 64 bits at an address with the first value if the second matches, and returns the old value.
    #[smem(op = 161)] #[mnemonic("s_atomic_cmpswap_x2")] #[twin(SAtomicCmpswapX2)]
    SAtomicCmpswapX2Rtn(ScalarExchange<Pointer, Pair<B64>>),

    // Atomics in a buffer
    #[group(check(goes_forward))]

    /// Replaces a word in a buffer.
    #[smem(op = 64)]
    SBufferAtomicSwap(ScalarUpdate<Descriptor, B32>),
    /// Replaces a word in a buffer, and returns the old value.
    #[smem(op = 64)] #[mnemonic("s_buffer_atomic_swap")] #[twin(SBufferAtomicSwap)]
    SBufferAtomicSwapRtn(ScalarExchange<Descriptor, B32>),
    /// Replaces 64 bits in a buffer.
    #[smem(op = 96)]
    SBufferAtomicSwapX2(ScalarUpdate<Descriptor, B64>),
    /// Replaces 64 bits in a buffer, and returns the old value.
    #[smem(op = 96)] #[mnemonic("s_buffer_atomic_swap_x2")] #[twin(SBufferAtomicSwapX2)]
    SBufferAtomicSwapX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Adds to a word in a buffer.
    #[smem(op = 66)]
    SBufferAtomicAdd(ScalarUpdate<Descriptor, B32>),
    /// Adds to a word in a buffer, and returns the old value.
    #[smem(op = 66)] #[mnemonic("s_buffer_atomic_add")] #[twin(SBufferAtomicAdd)]
    SBufferAtomicAddRtn(ScalarExchange<Descriptor, B32>),
    /// Adds to a 64-bit integer in a buffer.
    #[smem(op = 98)]
    SBufferAtomicAddX2(ScalarUpdate<Descriptor, B64>),
    /// Adds to a 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 98)] #[mnemonic("s_buffer_atomic_add_x2")] #[twin(SBufferAtomicAddX2)]
    SBufferAtomicAddX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Subtracts from a word in a buffer.
    #[smem(op = 67)]
    SBufferAtomicSub(ScalarUpdate<Descriptor, B32>),
    /// Subtracts from a word in a buffer, and returns the old value.
    #[smem(op = 67)] #[mnemonic("s_buffer_atomic_sub")] #[twin(SBufferAtomicSub)]
    SBufferAtomicSubRtn(ScalarExchange<Descriptor, B32>),
    /// Subtracts from a 64-bit integer in a buffer.
    #[smem(op = 99)]
    SBufferAtomicSubX2(ScalarUpdate<Descriptor, B64>),
    /// Subtracts from a 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 99)] #[mnemonic("s_buffer_atomic_sub_x2")] #[twin(SBufferAtomicSubX2)]
    SBufferAtomicSubX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the smaller of the value and a signed word in a buffer.
    #[smem(op = 68)]
    SBufferAtomicSmin(ScalarUpdate<Descriptor, B32>),
    /// Keeps the smaller of the value and a signed word in a buffer, and returns the old value.
    #[smem(op = 68)] #[mnemonic("s_buffer_atomic_smin")] #[twin(SBufferAtomicSmin)]
    SBufferAtomicSminRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the smaller of the value and a signed 64-bit integer in a buffer.
    #[smem(op = 100)]
    SBufferAtomicSminX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the smaller of the value and a signed 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 100)] #[mnemonic("s_buffer_atomic_smin_x2")] #[twin(SBufferAtomicSminX2)]
    SBufferAtomicSminX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the smaller of the value and an unsigned word in a buffer.
    #[smem(op = 69)]
    SBufferAtomicUmin(ScalarUpdate<Descriptor, B32>),
    /// Keeps the smaller of the value and an unsigned word in a buffer, and returns the old value.
    #[smem(op = 69)] #[mnemonic("s_buffer_atomic_umin")] #[twin(SBufferAtomicUmin)]
    SBufferAtomicUminRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in a buffer.
    #[smem(op = 101)]
    SBufferAtomicUminX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the smaller of the value and an unsigned 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 101)] #[mnemonic("s_buffer_atomic_umin_x2")] #[twin(SBufferAtomicUminX2)]
    SBufferAtomicUminX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the larger of the value and a signed word in a buffer.
    #[smem(op = 70)]
    SBufferAtomicSmax(ScalarUpdate<Descriptor, B32>),
    /// Keeps the larger of the value and a signed word in a buffer, and returns the old value.
    #[smem(op = 70)] #[mnemonic("s_buffer_atomic_smax")] #[twin(SBufferAtomicSmax)]
    SBufferAtomicSmaxRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the larger of the value and a signed 64-bit integer in a buffer.
    #[smem(op = 102)]
    SBufferAtomicSmaxX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the larger of the value and a signed 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 102)] #[mnemonic("s_buffer_atomic_smax_x2")] #[twin(SBufferAtomicSmaxX2)]
    SBufferAtomicSmaxX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Keeps the larger of the value and an unsigned word in a buffer.
    #[smem(op = 71)]
    SBufferAtomicUmax(ScalarUpdate<Descriptor, B32>),
    /// Keeps the larger of the value and an unsigned word in a buffer, and returns the old value.
    #[smem(op = 71)] #[mnemonic("s_buffer_atomic_umax")] #[twin(SBufferAtomicUmax)]
    SBufferAtomicUmaxRtn(ScalarExchange<Descriptor, B32>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in a buffer.
    #[smem(op = 103)]
    SBufferAtomicUmaxX2(ScalarUpdate<Descriptor, B64>),
    /// Keeps the larger of the value and an unsigned 64-bit integer in a buffer, and returns the old value.
    #[smem(op = 103)] #[mnemonic("s_buffer_atomic_umax_x2")] #[twin(SBufferAtomicUmaxX2)]
    SBufferAtomicUmaxX2Rtn(ScalarExchange<Descriptor, B64>),
    /// ANDs the value into a word in a buffer.
    #[smem(op = 72)]
    SBufferAtomicAnd(ScalarUpdate<Descriptor, B32>),
    /// ANDs the value into a word in a buffer, and returns the old value.
    #[smem(op = 72)] #[mnemonic("s_buffer_atomic_and")] #[twin(SBufferAtomicAnd)]
    SBufferAtomicAndRtn(ScalarExchange<Descriptor, B32>),
    /// ANDs the value into 64 bits in a buffer.
    #[smem(op = 104)]
    SBufferAtomicAndX2(ScalarUpdate<Descriptor, B64>),
    /// ANDs the value into 64 bits in a buffer, and returns the old value.
    #[smem(op = 104)] #[mnemonic("s_buffer_atomic_and_x2")] #[twin(SBufferAtomicAndX2)]
    SBufferAtomicAndX2Rtn(ScalarExchange<Descriptor, B64>),
    /// ORs the value into a word in a buffer.
    #[smem(op = 73)]
    SBufferAtomicOr(ScalarUpdate<Descriptor, B32>),
    /// ORs the value into a word in a buffer, and returns the old value.
    #[smem(op = 73)] #[mnemonic("s_buffer_atomic_or")] #[twin(SBufferAtomicOr)]
    SBufferAtomicOrRtn(ScalarExchange<Descriptor, B32>),
    /// ORs the value into 64 bits in a buffer.
    #[smem(op = 105)]
    SBufferAtomicOrX2(ScalarUpdate<Descriptor, B64>),
    /// ORs the value into 64 bits in a buffer, and returns the old value.
    #[smem(op = 105)] #[mnemonic("s_buffer_atomic_or_x2")] #[twin(SBufferAtomicOrX2)]
    SBufferAtomicOrX2Rtn(ScalarExchange<Descriptor, B64>),
    /// XORs the value into a word in a buffer.
    #[smem(op = 74)]
    SBufferAtomicXor(ScalarUpdate<Descriptor, B32>),
    /// XORs the value into a word in a buffer, and returns the old value.
    #[smem(op = 74)] #[mnemonic("s_buffer_atomic_xor")] #[twin(SBufferAtomicXor)]
    SBufferAtomicXorRtn(ScalarExchange<Descriptor, B32>),
    /// XORs the value into 64 bits in a buffer.
    #[smem(op = 106)]
    SBufferAtomicXorX2(ScalarUpdate<Descriptor, B64>),
    /// XORs the value into 64 bits in a buffer, and returns the old value.
    #[smem(op = 106)] #[mnemonic("s_buffer_atomic_xor_x2")] #[twin(SBufferAtomicXorX2)]
    SBufferAtomicXorX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Counts a word in a buffer up, back to zero after the value.
    #[smem(op = 75)]
    SBufferAtomicInc(ScalarUpdate<Descriptor, B32>),
    /// Counts a word in a buffer up, back to zero after the value, and returns the old value.
    #[smem(op = 75)] #[mnemonic("s_buffer_atomic_inc")] #[twin(SBufferAtomicInc)]
    SBufferAtomicIncRtn(ScalarExchange<Descriptor, B32>),
    /// Counts a 64-bit integer in a buffer up, back to zero after the value.
    #[smem(op = 107)]
    SBufferAtomicIncX2(ScalarUpdate<Descriptor, B64>),
    /// Counts a 64-bit integer in a buffer up, back to zero after the value, and returns the old value.
    #[smem(op = 107)] #[mnemonic("s_buffer_atomic_inc_x2")] #[twin(SBufferAtomicIncX2)]
    SBufferAtomicIncX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Counts a word in a buffer down, back to the value after zero.
    #[smem(op = 76)]
    SBufferAtomicDec(ScalarUpdate<Descriptor, B32>),
    /// Counts a word in a buffer down, back to the value after zero, and returns the old value.
    #[smem(op = 76)] #[mnemonic("s_buffer_atomic_dec")] #[twin(SBufferAtomicDec)]
    SBufferAtomicDecRtn(ScalarExchange<Descriptor, B32>),
    /// Counts a 64-bit integer in a buffer down, back to the value after zero.
    #[smem(op = 108)]
    SBufferAtomicDecX2(ScalarUpdate<Descriptor, B64>),
    /// Counts a 64-bit integer in a buffer down, back to the value after zero, and returns the old value.
    #[smem(op = 108)] #[mnemonic("s_buffer_atomic_dec_x2")] #[twin(SBufferAtomicDecX2)]
    SBufferAtomicDecX2Rtn(ScalarExchange<Descriptor, B64>),
    /// Replaces a word in a buffer with the first value if the second matches.
    #[smem(op = 65)]
    SBufferAtomicCmpswap(ScalarUpdate<Descriptor, Pair<B32>>),
    /// Replaces a word in a buffer with the first value if the second matches, and returns the old value.
    #[smem(op = 65)] #[mnemonic("s_buffer_atomic_cmpswap")] #[twin(SBufferAtomicCmpswap)]
    SBufferAtomicCmpswapRtn(ScalarExchange<Descriptor, Pair<B32>>),
    /// Replaces 64 bits in a buffer with the first value if the second matches.
    #[smem(op = 97)]
    SBufferAtomicCmpswapX2(ScalarUpdate<Descriptor, Pair<B64>>),
    /// Replaces 64 bits in a buffer with the first value if the second matches, and returns the old value.
    #[smem(op = 97)] #[mnemonic("s_buffer_atomic_cmpswap_x2")] #[twin(SBufferAtomicCmpswapX2)]
    SBufferAtomicCmpswapX2Rtn(ScalarExchange<Descriptor, Pair<B64>>),

    // Caches
    #[group(flags(UnmodeledSideEffects))]

    /// Drops everything in the scalar cache.
    #[smem(op = 31, gfx = "6,7")] #[smem(op = 32, gfx = "8..=10")] #[smem(op = 33, gfx = "11..")]
    SDcacheInv,
    /// Drops the scalar cache's volatile lines.
    #[smem(op = 29, gfx = "7")] #[smem(op = 34, gfx = "8,9")]
    SDcacheInvVol,
    /// Writes back what scalar stores left in the cache.
    #[smem(op = 33, gfx = "ScalarStores")]
    SDcacheWb,
    /// Writes back the scalar cache's volatile lines.
    #[smem(op = 35, gfx = "8,9")]
    SDcacheWbVol,
    /// Drops one line from the scalar cache, without writing it back.
    #[smem(op = 40, gfx = "ScalarAtomics")]
    SDcacheDiscard { sbase: Pointer, offset: ScalarOffset },
    /// Drops two lines from the scalar cache, without writing it back.
    #[smem(op = 41, gfx = "ScalarAtomics")]
    SDcacheDiscardX2 { sbase: Pointer, offset: ScalarOffset },
    /// Drops everything in the shader array's cache.
    #[smem(op = 31, gfx = "10")] #[smem(op = 32, gfx = "11")]
    SGl1Inv,
    /// Has the translation of an address looked up ahead of time; `imm` holds the permissions to ask for.
    #[smem(op = 38, gfx = "8..=10")] #[smem(op = 34, gfx = "11..")]
    SAtcProbe { imm: SmemImm, sbase: Pointer, offset: ScalarOffset },
    /// Has the translation of a buffer looked up ahead of time; `imm` holds the permissions to ask for.
    #[smem(op = 39, gfx = "8..=10")] #[smem(op = 35, gfx = "11..")] #[check(goes_forward)]
    SAtcProbeBuffer { imm: SmemImm, sbase: Descriptor, offset: ScalarOffset },

    // Prefetches
    #[group(without(register), flags(MayLoad, MayStore, UnmodeledSideEffects))]

    /// Fetches instructions ahead of time: one more line than the sum of `soffset` and `imm`.
    #[smem(op = 36, gfx = "12")]
    SPrefetchInst { sbase: Pointer, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches data ahead of time: one more line than the sum of `soffset` and `imm`.
    #[smem(op = 38, gfx = "12")]
    SPrefetchData { sbase: Pointer, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches instructions ahead of time, at a distance from the program counter.
    #[smem(op = 37, gfx = "12")]
    SPrefetchInstPcRel { offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches data ahead of time, at a distance from the program counter.
    #[smem(op = 40, gfx = "12")]
    SPrefetchDataPcRel { offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches part of a buffer ahead of time.
    #[smem(op = 39, gfx = "12")] #[check(prefetches_forward)]
    SBufferPrefetchData { sbase: Descriptor, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },

    // The wave and the clocks
    #[group(outputs(sdata), flags(UnmodeledSideEffects))]

    /// Reads a counter of the shader's clock cycles.
    #[smem(op = 30, gfx = "6,7")] #[smem(op = 36, gfx = "8..=10")]
    SMemtime { sdata: SData<B64> },
    /// Reads a counter that runs at a constant rate.
    #[smem(op = 37, gfx = "8..=10")]
    SMemrealtime { sdata: SData<B64> },
    /// Reads the wave's number within its workgroup.
    #[smem(op = 42, gfx = "10.1")]
    SGetWaveidInWorkgroup { sdata: SData<B32> },
}
