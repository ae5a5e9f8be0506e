//! The operations of the data share, in the [`ds`] format.
//!
//! Among the atomics, returning the old value adds 32 to the opcode, 64-bit data adds 64, and `src2` adds 128.

use isa_core::{Cause, Error, Name, Untyped};

use super::shapes::*;
use crate::constants::folded;
use crate::define::*;

type Unaligned<T> = Location<T, { class::VGPR | class::AGPR | class::UNALIGNED }>;

/// An operation of the data share. Up to gfx8, M0 limits the addresses that it reaches.
#[isa(Gfx)]
#[uses(M0, gfx = "..=8")] #[without(gds, gfx = "!Gds")] #[fixed(gds = 0, gfx = "Gds")]
#[each(size:
    #[data(i32)] B32 = 0 "32-bit", #[data(i64)] B64 = 64 "64-bit",
    #[data(f32)] F32 = 0 "32-bit", #[data(f64)] F64 = 64 "64-bit",
)]
#[each(result: Update as _ = 0 "", Exchange as Rtn = 32 ", and returns the old value")]
#[each(outcome: Update2 as _ = 0 "", Exchange2 as Rtn = 32 ", and returns the old value")]
#[select(divergent)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Ds {
    // Loads

    /// Loads {part} and extends it to a word.
    #[each(part:
        #[data(i8)] I8 = 57 "a signed byte", #[data(i8)] U8 "an unsigned byte",
        #[data(i16)] I16 "a signed half",
        #[data(i16)] #[select(load.f16(addr + #folded(offset)))] U16 "an unsigned half",
    )]
    #[ds(op = part)] #[rename("ds_load_{part}", gfx = "11..")]
    #[select(sext.i32(load(addr + #folded(offset))), when = part % 2)]
    #[select(zext.i32(load(addr + #folded(offset))), when = 1 - part % 2)]
    #[select(load(addr + #folded(offset)), when = 1 - part % 2)]
    DsReadPart(Load<B32>),
    /// Loads {size} data.
    #[each(size: #[data(i32, f32, v2i16, v2f16)] B32, #[data(i64, f64, v2i32, v2f32)] B64)]
    #[ds(op = 54 + size)] #[rename("ds_load_{size}", gfx = "11..")] #[select(load(addr + #folded(offset)))]
    DsReadSize(Load<size>),
    /// Loads {wide} words.
    #[each(wide: #[data(v3i32, v3f32)] B96 = 254 "three", #[data(v4i32, v4f32, v2i64, v2f64)] B128 "four")]
    #[ds(op = wide, gfx = "7..")]
    #[rename("ds_load_{wide}", gfx = "11..")] #[select(load(addr + #folded(offset)))]
    DsReadWide(Load<wide>),
    /// Loads {size} data from two offsets.
    #[each(size: B32, B64)] #[ds(op = 55 + size)] #[rename("ds_load_2addr_{size}", gfx = "11..")]
    DsRead2Size(Load2<size>),
    /// Loads {size} data from two offsets, which count in blocks of 64 elements.
    #[each(size: B32, B64)] #[ds(op = 56 + size)] #[rename("ds_load_2addr_stride64_{size}", gfx = "11..")]
    DsRead2st64Size(Load2<size>),
    /// Loads {part} into the {half} half of a register, and keeps the other.
    #[each(part:
        #[select(insertelement.v2i16(vdst, zext.i16.i8(load(addr + #folded(offset))), half))] U8 = 0 "an unsigned byte",
        #[select(insertelement.v2i16(vdst, sext.i16.i8(load(addr + #folded(offset))), half))] I8 = 2 "a signed byte",
        #[data(v2i16, v2f16)] #[select(insertelement(vdst, load(addr + #folded(offset)), half))] U16 = 4 "16 bits",
    )]
    #[without(select, gfx = "SramEccSupport")]
    #[each(half: D16 "lower", D16Hi "upper")] #[tied(vdst)] #[rename("ds_load_{part}_{half}", gfx = "11..")]
    #[ds(op = 86 + part + half, gfx = "9")] #[ds(op = 162 + part + half, gfx = "10..")]
    DsReadPartHalf(Load<B32>),
    /// Loads a word for each lane from consecutive addresses, starting at M0.
    #[ds(op = 182, gfx = "9")] #[ds(op = 177, gfx = "10..")] #[rename("ds_load_addtid_b32", gfx = "11..")]
    #[flags(MayLoad)] #[uses(M0)]
    DsReadAddtidB32 { vdst: AvReg<B32>, offset: DsOffset, gds: Gds },
    /// Loads part of a matrix of {element}-bit elements, transposed across the lanes.
    #[each(element: B4 = 224 "4", B8 = 226 "8", B16 "16")] #[ds(op = element, gfx = "Cdna4")]
    DsReadB64TrElement(Load<B64>),
    /// Loads part of a matrix of 6-bit elements, transposed across the lanes.
    #[ds(op = 225, gfx = "Cdna4")] #[flags(MayLoad)]
    DsReadB96TrB6 { vdst: Unaligned<B96>, addr: VReg<B32>, offset: DsOffset, gds: Gds },

    // Stores

    /// Stores the lowest {part} of a register.
    #[each(part:
        #[data(i8)] #[select(store(trunc.i8.i32(data0), addr + #folded(offset)))] B8 = 30 "byte",
        #[data(i16, f16)] #[select(store.i16(trunc.i16.i32(data0), addr + #folded(offset)))] B16 "16 bits",
    )]
    #[ds(op = part)] #[rename("ds_store_{part}", gfx = "11..")] #[select(store(data0, addr + #folded(offset)))]
    DsWritePart(Store<B32>),
    /// Stores {size} data.
    #[each(size: #[data(i32, f32, v2i16, v2f16)] B32, #[data(i64, f64, v2i32, v2f32)] B64)]
    #[ds(op = 13 + size)] #[rename("ds_store_{size}", gfx = "11..")] #[select(store(data0, addr + #folded(offset)))]
    DsWriteSize(Store<size>),
    /// Stores {wide} words.
    #[each(wide: #[data(v3i32, v3f32)] B96 = 222 "three", #[data(v4i32, v4f32, v2i64, v2f64)] B128 "four")]
    #[ds(op = wide, gfx = "7..")]
    #[rename("ds_store_{wide}", gfx = "11..")] #[select(store(data0, addr + #folded(offset)))]
    DsWriteWide(Store<wide>),
    /// Stores {size} data at two offsets.
    #[each(size: B32, B64)] #[ds(op = 14 + size)] #[rename("ds_store_2addr_{size}", gfx = "11..")]
    DsWrite2Size(Store2<size>),
    /// Stores {size} data at two offsets, which count in blocks of 64 elements.
    #[each(size: B32, B64)] #[ds(op = 15 + size)] #[rename("ds_store_2addr_stride64_{size}", gfx = "11..")]
    DsWrite2st64Size(Store2<size>),
    /// Stores {part} from the upper half of a register.
    #[select(priority = 1)]
    #[each(part:
        #[select(store.i8(trunc(extractelement.v2i16(data0, 1)), addr + #folded(offset)))] B8 "a byte",
        #[select(store.i16(extractelement.v2i16(data0, 1), addr + #folded(offset)))]
        #[select(store.f16(extractelement.v2f16(data0, 1), addr + #folded(offset)))] B16 "16 bits",
    )]
    #[rename("ds_store_{part}_d16_hi", gfx = "11..")]
    #[ds(op = 84 + part, gfx = "9")] #[ds(op = 160 + part, gfx = "10..")]
    DsWritePartD16Hi(Store<B32>),
    /// Stores a word from each lane at consecutive addresses, starting at M0.
    #[ds(op = 29, gfx = "9")] #[ds(op = 176, gfx = "10..")] #[rename("ds_store_addtid_b32", gfx = "11..")]
    #[flags(MayStore)] #[uses(M0)]
    DsWriteAddtidB32 { data0: AvReg<B32>, offset: DsOffset, gds: Gds },

    // Integer atomics

    /// {kind}{result}.
    #[each(kind:
        #[select(atomicrmw.add(addr + #folded(offset), data0))] Add "Adds to memory",
        #[select(atomicrmw.sub(addr + #folded(offset), data0))] Sub "Subtracts from memory",
        #[alias("ds_subrev_{Result}_{Size}", gfx = "12")] Rsub "Subtracts memory from the value",
        #[select(atomicrmw.uinc_wrap(addr + #folded(offset), data0))] Inc "Counts up, back to zero after the value",
        #[select(atomicrmw.udec_wrap(addr + #folded(offset), data0))] Dec "Counts down, back to the value after zero",
        #[select(atomicrmw.umin(addr + #folded(offset), data0))] Min = 7 "Keeps the smaller unsigned number",
        #[select(atomicrmw.umax(addr + #folded(offset), data0))] Max "Keeps the larger unsigned number",
    )]
    #[each(result)] #[each(size: B32 as U32, B64 as U64)] #[ds(op = kind + result + size)] #[twin(result)]
    DsKindResultSize(result<size>),
    /// Keeps the {kind} signed number{result}.
    #[each(kind: Min = 5 "smaller", Max "larger")] #[select("atomicrmw.{kind}(addr + #folded(offset), data0)")]
    #[each(result)] #[each(size: B32 as I32, B64 as I64)] #[ds(op = kind + result + size)] #[twin(result)]
    DsKindResultSize(result<size>),
    /// {kind} the bits of memory that the value selects{result}.
    #[each(kind: And = 9 "Keeps only", Or "Sets", Xor "Flips")]
    #[select("atomicrmw.{kind}(addr + #folded(offset), data0)")]
    #[each(result)] #[each(size: B32, B64)] #[ds(op = kind + result + size)] #[twin(result)]
    DsKindResultSize(result<size>),
    /// Clears the bits of the first value, sets those of the second{outcome}.
    #[each(outcome)] #[each(size: B32, B64)] #[ds(op = 12 + outcome + size)] #[twin(outcome)]
    DsMskorOutcomeSize(outcome<size>),
    /// Subtracts, {kind}{result}.
    #[each(kind:
        #[select(atomicrmw.usub_cond.i32(addr + #folded(offset), data0))]
        CondSub = 152 "unless that would go below zero",
        #[select(atomicrmw.usub_sat.i32(addr + #folded(offset), data0))] SubClamp "stopping at zero",
    )]
    #[each(result: Update, Exchange = 16)] #[ds(op = kind + result, gfx = "12")] #[twin(result)]
    DsKindResultU32(result<B32>),
    /// Subtracts the first value if memory holds as much, and otherwise adds the second.
    #[ds(op = 52, gfx = "7..=11")]
    DsWrapRtnB32(Exchange2<B32>),

    // Floating-point atomics

    /// Keeps the {kind} float{result}.
    #[each(kind: Min = 18 "smaller", Max "larger")] #[each(result)] #[each(size: F32, F64)]
    #[select("atomicrmw.f{kind}(addr + #folded(offset), data0)")]
    #[ds(op = kind + result + size)] #[rename("ds_{kind}_num_{Result}_{size}", gfx = "12")] #[twin(result)]
    DsKindResultSize(result<size>),
    /// Adds a float to memory{result}.
    #[each(result: Update = [21, 21, 21], Exchange = [53, 85, 121])] #[twin(result)]
    #[ds(op = result[0], gfx = "8,9")] #[ds(op = result[1], gfx = "10")] #[ds(op = result[2], gfx = "11..")]
    #[select(atomicrmw.fadd.f32(addr + #folded(offset), data0))]
    DsAddResultF32(result<F32>),
    /// Adds a double to memory{result}.
    #[each(result)] #[ds(op = 92 + result, gfx = "Cdna2")] #[twin(result)]
    #[select(atomicrmw.fadd.f64(addr + #folded(offset), data0))]
    DsAddResultF64(result<F64>),
    /// Adds a pair of 16-bit floats to memory{result}.
    #[each(result: Update = [23, 154], Exchange = [183, 170])] #[each(pair: PkF16 as F16, PkBf16 as Bf16)]
    #[ds(op = result[0] + pair, gfx = "Cdna3")] #[ds(op = result[1] + pair, gfx = "12")] #[twin(result)]
    #[select(atomicrmw.fadd.v2f16(addr + #folded(offset), data0), when = 1 - pair)]
    DsPkAddResultPair(result<pair>),

    // Swaps

    /// Stores {size} data, and returns what was there.
    #[each(size: #[data(i32, f32)] B32, #[data(i64, f64)] B64)] #[ds(op = 45 + size)]
    #[rename("ds_storexchg_rtn_{size}", gfx = "11..")] #[select(atomicrmw.xchg(addr + #folded(offset), data0))]
    DsWrxchgRtnSize(Exchange<size>),
    /// Swaps {size} data at two offsets.
    #[each(size: B32, B64)] #[ds(op = 46 + size)] #[rename("ds_storexchg_2addr_rtn_{size}", gfx = "11..")]
    DsWrxchg2RtnSize(Swap2<size>),
    /// Swaps {size} data at two offsets, which count in blocks of 64 elements.
    #[each(size: B32, B64)] #[ds(op = 47 + size)] #[rename("ds_storexchg_2addr_stride64_rtn_{size}", gfx = "11..")]
    DsWrxchg2st64RtnSize(Swap2<size>),
    /// Stores the second value if memory equals the first{outcome}.
    #[each(outcome)] #[each(size: B32, B64, F32 = 1, F64 = 65)] #[twin(outcome)]
    #[ds(op = 16 + outcome + size, gfx = "..=10")]
    #[select(cmpxchg(addr + #folded(offset), data0, data1), when = 1 - size % 2)]
    DsCmpstOutcomeSize(outcome<size>),
    /// Stores the first value if memory equals the second{outcome}.
    #[each(outcome)] #[each(size: B32, B64)] #[ds(op = 16 + outcome + size, gfx = "11..")] #[twin(outcome)]
    #[select(cmpxchg(addr + #folded(offset), data1, data0))]
    DsCmpstoreOutcomeSize(outcome<size>),
    /// Stores the first float if memory equals the second{outcome}.
    #[each(outcome)] #[each(size: F32, F64)] #[ds(op = 17 + outcome + size, gfx = "11")] #[twin(outcome)]
    DsCmpstoreOutcomeSize(outcome<size>),
    /// Swaps each of two words whose new value has its top bit set.
    #[ds(op = 126, gfx = "7..")]
    DsCondxchg32RtnB64(Exchange<B64>),

    // Atomics between two places in the data share

    /// Does `ds_{kind}_{Size}` with a value from the data share.
    #[each(kind: Add, Sub, Rsub, Inc, Dec, Min = 7, Max)] #[each(size: B32 as U32, B64 as U64)]
    #[ds(op = 128 + kind + size)]
    DsKindSrc2Size(InPlace),
    /// Does `ds_{kind}_{Size}` with a value from the data share.
    #[each(kind: Min = 5, Max)] #[each(size: B32 as I32, B64 as I64, F32 = 13, F64 = 77)] #[ds(op = 128 + kind + size)]
    DsKindSrc2Size(InPlace),
    /// Does `ds_{kind}_{size}` with a value from the data share.
    #[each(kind: And = 9, Or, Xor, Write = 13)] #[each(size: B32, B64)] #[ds(op = 128 + kind + size)]
    DsKindSrc2Size(InPlace),
    /// Does `ds_add_f32` with a value from the data share.
    #[ds(op = 149, gfx = "8..")]
    DsAddSrc2F32(InPlace),

    // Between lanes

    /// Moves a word between lanes in a fixed pattern.
    #[ds(op = 53, gfx = "6,7,10..")] #[ds(op = 61, gfx = "8,9")] #[flags(Convergent)] #[uses(!M0)]
    DsSwizzleB32 { vdst: AvReg<B32>, addr: VReg<B32>, offset: Swizzle, gds: Gds },
    /// Each lane {kind} the lane that it addresses.
    #[each(kind: Permute "sends a word to", Bpermute "fetches a word from")]
    #[ds(op = 62 + kind, gfx = "8,9")] #[ds(op = 178 + kind, gfx = "10..")]
    DsKindB32(Permute),
    /// Each lane fetches a word from the lane that it addresses, even an inactive one.
    #[ds(op = 205, gfx = "12")] #[uses(M0)]
    DsBpermuteFiB32(Permute),

    // Counters

    /// {kind} the number of active lanes at the address in M0, and returns the old count.
    #[each(kind: Consume "Subtracts", Append "Adds")] #[flags(MayLoad, MayStore, Atomic)] #[uses(M0)]
    #[ds(op = 61 + kind, gfx = "6,7,10..")] #[ds(op = 189 + kind, gfx = "8,9")]
    DsKind { vdst: AvReg<B32>, offset: DsOffset, gds: Gds },
    /// Updates a global counter in the order in which the waves were launched.
    #[ds(op = 63, gfx = "6,7,10,11")] #[ds(op = 191, gfx = "8,9")] #[requires(Gds)] #[fixed(gds = 1)]
    #[flags(MayLoad, MayStore, Atomic)] #[uses(M0)]
    DsOrderedCount { vdst: VReg<B32>, addr: VReg<B32>, offset: DsOffset, #[text] gds: GdsWord },
    /// {kind} a counter of the geometry stage, and returns the old count.
    #[each(kind: Add = 122 "Adds to", Sub "Subtracts from")] #[ds(op = kind, gfx = "11")] #[fixed(gds = 1)]
    #[flags(MayLoad, MayStore, UnmodeledSideEffects, Atomic)] #[uses(M0)]
    DsKindGsRegRtn { vdst: VReg<B64>, data0: VReg<B32>, offset: DsOffset, #[text] gds: GdsWord },

    // Waiting across the device

    /// {kind}.
    #[each(kind: #[flags(!MayLoad)] Init = 25 "Sets a barrier's or a semaphore's count",
        SemaBr = 27 "Lets that many waves past a semaphore", Barrier = 29 "Waits until that many other waves arrive")]
    #[ds(op = kind, gfx = "6,7,10,11")] #[ds(op = 128 + kind, gfx = "8,9")] #[check(has_even_value, gfx = "Cdna2")]
    DsGwsKind(WaveSyncCount),
    /// {kind} a semaphore.
    #[each(kind: V = 26 "Signals", P = 28 "Waits on")] #[ds(op = kind, gfx = "6,7,10,11")]
    #[ds(op = 128 + kind, gfx = "8,9")]
    DsGwsSemaKind(WaveSync),
    /// Lets every waiting wave past a semaphore.
    #[ds(op = 24, gfx = "7,10,11")] #[ds(op = 152, gfx = "8,9")]
    DsGwsSemaReleaseAll(WaveSync),

    // Ray tracing

    /// Pushes up to four nodes, and pops one.
    #[ds(op = 173, gfx = "11")] #[ds(op = 224, gfx = "12")] #[rename("ds_bvh_stack_push4_pop1_rtn_b32", gfx = "12")]
    DsBvhStackRtnB32(BvhStack<B32, B128>),
    /// Pushes up to eight nodes, and pops one.
    #[ds(op = 225, gfx = "12")]
    DsBvhStackPush8Pop1RtnB32(BvhStack<B32, B256>),
    /// Pushes up to eight nodes, and pops two.
    #[ds(op = 226, gfx = "12")]
    DsBvhStackPush8Pop2RtnB64(BvhStack<B64, B256>),

    /// Passes through the data share's queue, and does nothing.
    #[ds(op = 20, gfx = "7..")] #[flags(UnmodeledSideEffects)] #[uses(M0)]
    DsNop,
}

/// CDNA 2 fetches the count as if it were the start of a pair.
fn has_even_value(instruction: &Untyped) -> Result<(), Error> {
    match instruction.operand(const { Name::new("value") }) {
        Some(site) if !site.get::<Source>().number().is_multiple_of(2) => Err(site.error(Cause::Misaligned(2))),
        _ => Ok(()),
    }
}
