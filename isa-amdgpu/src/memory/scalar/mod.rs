//! Scalar accesses, in the [`smem`] format: one address and one result for the whole wave.

mod offset;
pub(super) mod operands;
pub(super) mod shapes;

use isa_core::{Cause, Error, Name, Untyped};

use crate::define::*;
use shapes::*;

/// A scalar access to memory, by an address or through a buffer's descriptor.
#[isa(Gfx)]
#[mnemonic("{}")]
#[each(base: Pointer as _ = 0 "an address", #[check(goes_forward)] Descriptor as Buffer = 1 "a buffer")]
#[each(size: B32 as Dword = 0 "one word", B64 as Dwordx2 "two words", B128 as Dwordx4 "four words",
    B256 as Dwordx8 "eight words", B512 as Dwordx16 "sixteen words")]
#[each(width: B32 as _ = 0, B64 as X2 = 32)]
#[each(result: ScalarUpdate as _ "", ScalarExchange as Rtn ", and returns the old value")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Smem {
    // Loads and stores

    /// Loads {size} from {base}.
    #[each(base)] #[each(size)] #[rename("s_{Base}_load_{size}", gfx = "11..")]
    #[smem(op = 8 * base + size, gfx = "..=11")] #[smem(op = 16 * base + size, gfx = "12")]
    SBaseLoadSize(ScalarLoad<base, size>),
    /// Loads three words from {base}.
    #[each(base)] #[smem(op = 5 + 16 * base, gfx = "12")] #[rename("s_{Base}_load_b96")]
    SBaseLoadDwordx3(ScalarLoad<base, B96>),
    /// Loads {part} from {base}, and extends it to a word.
    #[each(base)]
    #[each(part: I8 = 8 "a signed byte", U8 "an unsigned byte", I16 "a signed half", U16 "an unsigned half")]
    #[smem(op = part + 16 * base, gfx = "12")]
    SBaseLoadPart(ScalarLoad<base, B32>),
    /// Stores {size} to {base}.
    #[each(base)] #[each(size: B32, B64, B128)] #[smem(op = 16 + 8 * base + size)]
    SBaseStoreSize(ScalarStore<base, size>),
    /// Loads {size} from the wave's scratch memory.
    #[each(size: B32, B64, B128)] #[smem(op = 5 + size)] #[requires(ScalarAtomics)] #[uses(FLAT_SCR)]
    SScratchLoadSize(ScalarLoad<Pointer, size>),
    /// Stores {size} to the wave's scratch memory.
    #[each(size: B32, B64, B128)] #[smem(op = 21 + size)] #[requires(ScalarAtomics)] #[uses(FLAT_SCR)]
    SScratchStoreSize(ScalarStore<Pointer, size>),

    // Atomics

    /// {kind} at {base}{result}.
    #[each(base)]
    #[each(kind: Swap "Stores", Add = 2 "Adds", Sub "Subtracts", Smin "Keeps the signed minimum",
        Umin "Keeps the unsigned minimum", Smax "Keeps the signed maximum", Umax "Keeps the unsigned maximum",
        And "Masks bits", Or "Sets bits", Xor "Flips bits", Inc "Counts up to a limit", Dec "Counts down from a limit")]
    #[each(width)] #[each(result)] #[smem(op = [128, 64][base] + kind + width)] #[twin(result)]
    SBaseAtomicKindWidth(result<base, width>),
    /// Stores the first value at {base} if that holds the second{result}.
    #[each(base)] #[each(width)] #[each(result)] #[smem(op = [129, 65][base] + width)] #[twin(result)]
    SBaseAtomicCmpswapWidth(result<base, Pair<width>>),

    // Caches

    /// Drops everything in the scalar cache.
    #[smem(op = 31, gfx = "6,7")] #[smem(op = 32, gfx = "8..=10")] #[smem(op = 33, gfx = "11..")]
    #[flags(UnmodeledSideEffects)]
    SDcacheInv,
    /// Drops the scalar cache's volatile lines.
    #[smem(op = 29, gfx = "7")] #[smem(op = 34, gfx = "8,9")] #[flags(UnmodeledSideEffects)]
    SDcacheInvVol,
    /// Writes back what scalar stores left in the cache.
    #[smem(op = 33)] #[requires(ScalarStores)] #[flags(UnmodeledSideEffects)]
    SDcacheWb,
    /// Writes back the volatile lines only.
    #[smem(op = 35, gfx = "8,9")] #[flags(UnmodeledSideEffects)]
    SDcacheWbVol,
    /// Drops {lines} from the scalar cache, without writing it back.
    #[each(lines: One as _ = 40 "one line", Two as X2 "two lines")]
    #[smem(op = lines)] #[requires(ScalarAtomics)] #[flags(UnmodeledSideEffects)]
    SDcacheDiscardLines { sbase: Pointer, offset: ScalarOffset },
    /// Drops everything in the shader array's cache.
    #[smem(op = 31, gfx = "10")] #[smem(op = 32, gfx = "11")] #[flags(UnmodeledSideEffects)]
    SGl1Inv,
    /// Has the translation of {base} looked up ahead of time; `imm` holds the permissions to ask for.
    #[each(base)] #[smem(op = 38 + base, gfx = "8..=10")] #[smem(op = 34 + base, gfx = "11..")]
    #[flags(UnmodeledSideEffects)]
    SAtcProbeBase { imm: SmemImm, sbase: base, offset: ScalarOffset },
    /// Fetches {cache} ahead of time: one more line than the sum of `soffset` and `imm`.
    #[each(cache: Inst = 36 "instructions", Data = 38 "data")] #[smem(op = cache, gfx = "12")]
    #[without(register)] #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    SPrefetchCache { sbase: Pointer, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches {cache} ahead of time, at a distance from the program counter.
    #[each(cache: Inst = 37 "instructions", Data = 40 "data")] #[smem(op = cache, gfx = "12")]
    #[without(register)] #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    SPrefetchCachePcRel { offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },
    /// Fetches part of a buffer ahead of time.
    #[smem(op = 39, gfx = "12")] #[check(prefetches_forward)]
    #[without(register)] #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    SBufferPrefetchData { sbase: Descriptor, offset: PrefetchOffset, soffset: SDst32, imm: SmemImm },

    // The wave and the clocks

    /// Reads a counter of the shader's clock cycles.
    #[smem(op = 30, gfx = "6,7")] #[smem(op = 36, gfx = "8..=10")] #[outputs(sdata)] #[flags(UnmodeledSideEffects)]
    SMemtime { sdata: SData<B64> },
    /// Reads a counter that runs at a constant rate.
    #[smem(op = 37, gfx = "8..=10")] #[outputs(sdata)] #[flags(UnmodeledSideEffects)]
    SMemrealtime { sdata: SData<B64> },
    /// Reads the wave's number within its workgroup.
    #[smem(op = 42, gfx = "10.1")] #[outputs(sdata)] #[flags(UnmodeledSideEffects)]
    SGetWaveidInWorkgroup { sdata: SData<B32> },
}

fn goes_forward(instruction: &Untyped) -> Result<(), Error> {
    refuse_negative(instruction, ScalarOffset::bytes)
}

fn prefetches_forward(instruction: &Untyped) -> Result<(), Error> {
    refuse_negative(instruction, |PrefetchOffset(bytes)| bytes.into())
}

fn refuse_negative<T: isa_core::Operand>(instruction: &Untyped, bytes: impl Fn(T) -> i64) -> Result<(), Error> {
    match instruction.operand(const { Name::new("offset") }) {
        Some(site) if bytes(site.get()) < 0 => {
            Err(site.error(Cause::Invalid("an offset into a buffer is not negative")))
        }
        _ => Ok(()),
    }
}
