//! Accesses by an address in each lane, in the [`flat`] format. Its three segments share their opcodes.

pub(super) mod operands;
pub(super) mod shapes;

use crate::define::*;
use shapes::*;

/// An access to flat, global or scratch addresses.
#[isa(Gfx)]
#[mnemonic("{}")] #[without(base)]
#[each(segment:
    #[fixed(seg = 0)] #[without(saddr)] #[uses(FLAT_SCR)] Unified as Flat "a flat address",
    #[fixed(seg = 2)] #[requires(FlatSegments)] #[flags(FlatGlobal)] Global "global memory",
    #[fixed(seg = 1)] #[requires(FlatSegments)] #[flags(FlatScratch)] #[with(base)]
    #[uses(FLAT_SCR)] Scratch "scratch memory")]
#[each(narrow: U8 as Ubyte = [8, 16] "an unsigned byte", I8 as Sbyte "a signed byte",
    U16 as Ushort "an unsigned half", I16 as Sshort "a signed half")]
#[each(size: B32 as Dword = [12, 20] "one word", B64 as Dwordx2 "two words",
    B96 as Dwordx3 = [15, 22] "three words", B128 as Dwordx4 = [14, 23] "four words")]
#[each(width: #[rename("{Segment}_atomic_{kind}32", gfx = "11..")] B32 as _ = 0,
    #[rename("{Segment}_atomic_{kind}64", gfx = "11..")] B64 as X2)]
#[each(result: FlatUpdate as _ "", FlatExchange as Rtn ", and returns the old value")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Flat {
    // Loads

    /// Loads {narrow} from {segment}, and extends it to a word.
    #[each(narrow)] #[each(segment)] #[rename("{Segment}_load_{narrow}", gfx = "11..")]
    #[flat(op = narrow[0], gfx = "7,10")] #[flat(op = narrow[1], gfx = "8,9,11..")]
    SegmentLoadNarrow(FlatLoad<segment, B32>),
    /// Loads {size} from {segment}.
    #[each(size)] #[each(segment)] #[rename("{Segment}_load_{size}", gfx = "11..")]
    #[flat(op = size[0], gfx = "7,10")] #[flat(op = size[1], gfx = "8,9,11..")]
    SegmentLoadSize(FlatLoad<segment, size>),
    /// Loads {part} from {segment} into the {half} half of a register, and keeps the other.
    #[each(part: U8 as Ubyte "an unsigned byte", I8 as Sbyte "a signed byte", B16 as Short "16 bits")]
    #[each(half: D16 "lower", D16Hi "upper")] #[each(segment)] #[rename("{Segment}_load_{half}_{part}", gfx = "11..")]
    #[flat(op = 32 + 2 * part + half, gfx = "9,10")] #[flat(op = 30 + part + 3 * half, gfx = "11..")] #[tied(vdst)]
    SegmentLoadPartHalf(FlatLoad<segment, B32>),
    /// Loads {part} from {segment} into the data share.
    #[each(part: Ubyte "an unsigned byte", Sbyte "a signed byte", Ushort "an unsigned half", Sshort "a signed half",
        Dword "one word")]
    #[each(segment: Global, Scratch)] #[mnemonic("{segment}_load_{part}", gfx = "!Cdna3")]
    #[flat(op = 8 + part, gfx = "10")] #[flat(op = 16 + part, gfx = "9 & !Cdna3")]
    #[flat(op = 38 + part, gfx = "Cdna3")]
    SegmentLoadLdsPart(FlatLoadLds<segment>),
    /// Loads {size} from global memory into the data share.
    #[each(size: B96 = 126, B128 = 125)] #[each(segment: Global)] #[flat(op = size, gfx = "Cdna4")]
    SegmentLoadLdsSize(FlatLoadLds<segment>),
    /// Loads a word for each lane from consecutive addresses.
    #[each(segment: Global)] #[flat(op = 22, gfx = "10.3")] #[flat(op = 40, gfx = "11..")] #[flags(MayLoad)]
    #[rename("global_load_addtid_b32", gfx = "11..")]
    SegmentLoadDwordAddtid { vdst: VReg<B32>, saddr: AnyGlobalBase, offset: SignedOffset, cache: Cache<Reading> },
    /// Loads those of 32 registers that M0 selects, from {segment}.
    #[each(segment: Global, Scratch)] #[flat(op = 83, gfx = "12")] #[uses(M0)] #[tied(vdst)]
    SegmentLoadBlock(FlatLoad<segment, Regs<B32, 32>>),
    /// Loads a matrix of 16-bit elements, transposed across the lanes.
    #[each(segment: Global)] #[flat(op = 87, gfx = "12")]
    SegmentLoadTrB128(FlatLoad<segment, Regs<B32, 4, 2>>),
    /// Loads a matrix of 8-bit elements, transposed across the lanes.
    #[each(segment: Global)] #[flat(op = 88, gfx = "12")]
    SegmentLoadTrB64(FlatLoad<segment, Regs<B32, 2, 1>>),

    // Stores

    /// Stores the lowest {part} of a register to {segment}.
    #[each(part: B8 as Byte "byte", B16 as Short "16 bits")] #[each(segment)]
    #[rename("{Segment}_store_{part}", gfx = "11..")]
    #[flat(op = 24 + 2 * part, gfx = "7..=10")] #[flat(op = 24 + part, gfx = "11..")]
    SegmentStorePart(FlatStore<segment, B32>),
    /// Stores {part} from the upper half of a register to {segment}.
    #[each(part: B8 as Byte "a byte", B16 as Short "16 bits")] #[each(segment)]
    #[flat(op = 25 + 2 * part, gfx = "9,10")] #[flat(op = 36 + part, gfx = "11..")]
    #[rename("{Segment}_store_d16_hi_{part}", gfx = "11..")]
    SegmentStorePartD16Hi(FlatStore<segment, B32>),
    /// Stores {size} to {segment}.
    #[each(size)] #[each(segment)] #[rename("{Segment}_store_{size}", gfx = "11..")]
    #[flat(op = size[0] + 16, gfx = "7,10")] #[flat(op = size[1] + 8, gfx = "8,9")]
    #[flat(op = size[1] + 6, gfx = "11..")]
    SegmentStoreSize(FlatStore<segment, size>),
    /// Stores a word from each lane at consecutive addresses.
    #[each(segment: Global)] #[flat(op = 23, gfx = "10.3")] #[flat(op = 41, gfx = "11..")] #[flags(MayStore)]
    #[rename("global_store_addtid_b32", gfx = "11..")]
    SegmentStoreDwordAddtid { vdata: VReg<B32>, saddr: AnyGlobalBase, offset: SignedOffset, cache: Cache<Writing> },
    /// Stores those of 32 registers that M0 selects, to {segment}.
    #[each(segment: Global, Scratch)] #[flat(op = 84, gfx = "12")] #[uses(M0)]
    SegmentStoreBlock(FlatStore<segment, Regs<B32, 32>>),

    // Integer atomics. From gfx11 on, each width has a column of its own.

    /// {kind} in {segment}{result}.
    #[each(kind: SwapB as Swap = [48, 64, 51, 65] "Stores", AddU as Add = [50, 66, 53, 67] "Adds",
        SubU as Sub "Subtracts",
        MinI as Smin = [53, 68, 56, 69] "Keeps the signed minimum", MinU as Umin "Keeps the unsigned minimum",
        MaxI as Smax "Keeps the signed maximum", MaxU as Umax "Keeps the unsigned maximum",
        AndB as And "Masks bits", OrB as Or "Sets bits", XorB as Xor "Flips bits",
        IncU as Inc "Counts up to a limit", DecU as Dec "Counts down from a limit")]
    #[each(width)] #[each(segment: Unified, Global)] #[each(result)] #[twin(result)]
    #[flat(op = kind[0] + 32 * width, gfx = "7,10")] #[flat(op = kind[1] + 32 * width, gfx = "8,9")]
    #[flat(op = kind[2 + width], gfx = "11..")]
    SegmentAtomicKindWidth(result<segment, width>),
    /// Stores the first value in {segment} if that holds the second{result}.
    #[each(kind: CmpswapB as Cmpswap)] #[each(width)] #[each(segment: Unified, Global)] #[each(result)] #[twin(result)]
    #[flat(op = 49 + 32 * width, gfx = "7,10")] #[flat(op = 65 + 32 * width, gfx = "8,9")]
    #[flat(op = [52, 66][width], gfx = "11..")]
    SegmentAtomicKindWidth(result<segment, Pair<width>>),
    /// Subtracts in global memory, stopping at zero{result}.
    #[each(segment: Global)] #[each(result)] #[twin(result)] #[flat(op = 52, gfx = "10.3")]
    #[flat(op = 55, gfx = "11..")]
    #[rename("global_atomic_csub_u32", gfx = "11..")] #[rename("global_atomic_sub_clamp_u32", gfx = "12")]
    SegmentAtomicCsub(result<segment, B32>),
    /// Subtracts at a flat address, stopping at zero{result}.
    #[each(segment: Unified)] #[each(result)] #[twin(result)] #[flat(op = 55, gfx = "12")]
    #[rename("flat_atomic_sub_clamp_u32")]
    SegmentAtomicCsubU32(result<segment, B32>),
    /// Subtracts in {segment}, unless that would go below zero{result}.
    #[each(segment: Unified, Global)] #[each(result)] #[twin(result)] #[flat(op = 80, gfx = "12")]
    SegmentAtomicCondSubU32(result<segment, B32>),
    /// Adds to the upper word in global memory if the lower one holds the wave's turn{result}.
    #[each(segment: Global)] #[each(result)] #[twin(result)] #[flat(op = 115, gfx = "12")]
    SegmentAtomicOrderedAddB64(result<segment, B64>),

    // Floating-point atomics

    /// Stores the first float in {segment} if that holds the second{result}.
    #[each(segment: Unified, Global)] #[each(result)] #[twin(result)]
    #[rename("{Segment}_atomic_cmpswap_f32", gfx = "11")]
    #[flat(op = 62, gfx = "7,10")] #[flat(op = 80, gfx = "11")]
    SegmentAtomicFcmpswap(result<segment, Pair<B32>>),
    /// Stores the first double in {segment} if that holds the second{result}.
    #[each(segment: Unified, Global)] #[each(result)] #[twin(result)] #[flat(op = 94, gfx = "7,10")]
    SegmentAtomicFcmpswapX2(result<segment, Pair<B64>>),
    /// Keeps the {kind} float in {segment}{result}.
    #[each(kind: Min as Fmin "smaller", Max as Fmax "larger")] #[each(segment: Unified, Global)] #[each(result)]
    #[flat(op = 63 + kind, gfx = "7,10")] #[flat(op = 81 + kind, gfx = "11..")] #[twin(result)]
    #[rename("{Segment}_atomic_{kind}_f32", gfx = "11..")] #[rename("{Segment}_atomic_{kind}_num_f32", gfx = "12")]
    SegmentAtomicKind(result<segment, F32>),
    /// Keeps the {kind} double in {segment}{result}.
    #[each(kind: Min "smaller", Max "larger")] #[each(segment: Unified, Global)] #[each(result)] #[twin(result)]
    #[flat(op = 95 + kind, gfx = "7,10")] #[flat(op = 80 + kind, gfx = "Cdna2")]
    #[mnemonic("{Segment}_atomic_f{kind}_x2", gfx = "7,10")] #[without(scc, gfx = "gfx90a")]
    SegmentAtomicKindF64(result<segment, F64>),
    /// Adds {data} in {segment}{result}.
    #[each(data: #[flat(op = 86, gfx = "11..")] F32 as AddF32 = 77 "a float",
        #[flat(op = 89, gfx = "12")] PkF16 as PkAddF16 "a pair of halves")]
    #[each(segment: #[requires(Cdna3, gfx = "9")] Unified, Global)]
    #[each(result: FlatUpdate, #[requires(Cdna2, gfx = "9")] FlatExchange)] #[twin(result)]
    #[flat(op = data, gfx = "Cdna")] #[without(scc, gfx = "gfx90a")]
    SegmentAtomicData(result<segment, data>),
    /// Adds a pair of brain floats in {segment}{result}.
    #[each(segment: Unified, Global)] #[each(result)] #[twin(result)]
    #[flat(op = 82, gfx = "Cdna3")] #[flat(op = 90, gfx = "12")]
    SegmentAtomicPkAddBf16(result<segment, PkBf16>),
    /// Adds a double in {segment}{result}.
    #[each(segment: Unified, Global)] #[each(result)] #[twin(result)] #[flat(op = 79, gfx = "Cdna2")]
    #[without(scc, gfx = "gfx90a")]
    SegmentAtomicAddF64(result<segment, F64>),

    // Caches

    /// {kind} the caches inside the policy's scope.
    #[each(kind: Inv = 43 "Empties", Wb "Writes back", Wbinv = 79 "Writes back and empties")] #[each(segment: Global)]
    #[flat(op = kind, gfx = "12")] #[flags(UnmodeledSideEffects)]
    SegmentKind { cache: Cache<Reading> },
}
