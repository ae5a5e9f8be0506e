//! Accesses through a buffer's descriptor, in the [`mubuf`] and [`mtbuf`] formats.

pub(super) mod element;
pub(super) mod operands;
pub(super) mod shapes;

use crate::define::*;
use shapes::*;

/// An access to a buffer. Formatted ones convert elements as the descriptor says.
#[isa(Gfx)]
#[mnemonic("{}")]
#[each(narrow: U8 as Ubyte = [8, 16] "an unsigned byte", I8 as Sbyte "a signed byte",
    U16 as Ushort "an unsigned half", I16 as Sshort "a signed half")]
#[each(size: B32 as Dword = [12, 20] "one word", B64 as Dwordx2 "two words",
    B96 as Dwordx3 = [15, 22] "three words", B128 as Dwordx4 = [14, 23] "four words")]
#[each(count: B32 as X "one component", B64 as Xy "two components", B96 as Xyz "three components",
    B128 as Xyzw "four components")]
#[each(width: #[rename("buffer_atomic_{kind}32", gfx = "11..")] B32 as _ = 0,
    #[rename("buffer_atomic_{kind}64", gfx = "11..")] B64 as X2)]
#[each(result: #[fixed(rtn = 0)] Updating as _ "",
    #[fixed(rtn = 1)] #[tied(vdata)] Returning as Rtn ", and returns the old value")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mubuf {
    // Formatted loads and stores

    /// Loads {count} of an element.
    #[each(count)] #[mubuf(op = count)]
    BufferLoadFormatCount(BufferLoad<count>),
    /// Stores {count} of an element.
    #[each(count)] #[mubuf(op = 4 + count)]
    BufferStoreFormatCount(BufferStore<count>),
    /// Loads {count} of an element, as 16 bits each.
    #[each(count)] #[mubuf(op = 8 + count, gfx = "8,9,11..")] #[mubuf(op = 128 + count, gfx = "10")]
    #[rename("buffer_load_d16_format_{Count}", gfx = "11..")]
    BufferLoadFormatD16Count(BufferLoad<Halves<count>>),
    /// Stores {count} of an element, from 16 bits each.
    #[each(count)] #[mubuf(op = 12 + count, gfx = "8,9,11..")] #[mubuf(op = 132 + count, gfx = "10")]
    #[rename("buffer_store_d16_format_{Count}", gfx = "11..")]
    BufferStoreFormatD16Count(BufferStore<Halves<count>>),
    /// Loads one component into the upper half of a register, and keeps the other.
    #[mubuf(op = 38, gfx = "9..")] #[rename("buffer_load_d16_hi_format_x", gfx = "11..")] #[tied(vdata)]
    BufferLoadFormatD16HiX(BufferLoad<B32>),
    /// Stores one component from the upper half of a register.
    #[mubuf(op = 39, gfx = "9..")] #[rename("buffer_store_d16_hi_format_x", gfx = "11..")]
    BufferStoreFormatD16HiX(BufferStore<B32>),

    // Plain loads and stores

    /// Loads {narrow}, and extends it to a word.
    #[each(narrow)] #[mubuf(op = narrow[0], gfx = "6,7,10")] #[mubuf(op = narrow[1], gfx = "8,9,11..")]
    #[rename("buffer_load_{narrow}", gfx = "11..")]
    BufferLoadNarrow(BufferLoad<B32>),
    /// Loads {size}.
    #[each(size)] #[mubuf(op = size[0], gfx = "6,7,10")] #[mubuf(op = size[1], gfx = "8,9,11..")]
    #[rename("buffer_load_{size}", gfx = "11..")]
    BufferLoadSize(BufferLoad<size>),
    /// Loads {part} into the {half} half of a register, and keeps the other.
    #[each(part: U8 as Ubyte "an unsigned byte", I8 as Sbyte "a signed byte", B16 as Short "16 bits")]
    #[each(half: D16 "lower", D16Hi "upper")] #[rename("buffer_load_{half}_{part}", gfx = "11..")] #[tied(vdata)]
    #[mubuf(op = 32 + 2 * part + half, gfx = "9,10")] #[mubuf(op = 30 + part + 3 * half, gfx = "11..")]
    BufferLoadPartHalf(BufferLoad<B32>),
    /// Stores the lowest {part} of a register.
    #[each(part: B8 as Byte "byte", B16 as Short "16 bits")] #[rename("buffer_store_{part}", gfx = "11..")]
    #[mubuf(op = 24 + 2 * part, gfx = "..=10")] #[mubuf(op = 24 + part, gfx = "11..")]
    BufferStorePart(BufferStore<B32>),
    /// Stores {part} from the upper half of a register.
    #[each(part: B8 as Byte "a byte", B16 as Short "16 bits")] #[rename("buffer_store_d16_hi_{part}", gfx = "11..")]
    #[mubuf(op = 25 + 2 * part, gfx = "9,10")] #[mubuf(op = 36 + part, gfx = "11..")]
    BufferStorePartD16Hi(BufferStore<B32>),
    /// Stores {size}.
    #[each(size)] #[rename("buffer_store_{size}", gfx = "11..")] #[mubuf(op = size[0] + 16, gfx = "6,7,10")]
    #[mubuf(op = size[1] + 8, gfx = "8,9")] #[mubuf(op = size[1] + 6, gfx = "11..")]
    BufferStoreSize(BufferStore<size>),

    // To and from the data share

    /// Loads {part} into the data share.
    #[each(part: FormatX = [0, 0] "one component", Ubyte = [8, 16] "an unsigned byte", Sbyte "a signed byte",
        Ushort "an unsigned half", Sshort "a signed half", Dword "one word",
        #[requires(Cdna4)] Dwordx3 = [15, 22] "three words", #[requires(Cdna4)] Dwordx4 = [14, 23] "four words")]
    #[mubuf(op = part[0], gfx = "6,7,10")] #[mubuf(op = part[1], gfx = "8,9")] #[mnemonic("buffer_load_{part}")]
    BufferLoadPartLds(BufferLoadLds),
    /// Stores a word from the data share.
    #[mubuf(op = 61, gfx = "8..=9 & !Cdna3")] #[fixed(lds = 1)] #[flags(MayLoad, MayStore)] #[uses(M0)]
    BufferStoreLdsDword {
        srsrc: Descriptor, soffset: SInline<B32>, offset: BufferOffset, #[text] lds: LdsWord, cache: Cache<Writing>,
    },

    // Integer atomics. From gfx11 on, each width has a column of its own.

    /// {kind}{result}.
    #[each(kind: SwapB as Swap = [48, 64, 51, 65] "Stores", AddU as Add = [50, 66, 53, 67] "Adds",
        SubU as Sub "Subtracts",
        MinI as Smin = [53, 68, 56, 69] "Keeps the signed minimum", MinU as Umin "Keeps the unsigned minimum",
        MaxI as Smax "Keeps the signed maximum", MaxU as Umax "Keeps the unsigned maximum",
        AndB as And "Masks bits", OrB as Or "Sets bits", XorB as Xor "Flips bits",
        IncU as Inc "Counts up to a limit", DecU as Dec "Counts down from a limit")]
    #[each(width)] #[each(result)] #[twin(result)] #[mubuf(op = kind[0] + 32 * width, gfx = "6,7,10")]
    #[mubuf(op = kind[1] + 32 * width, gfx = "8,9")] #[mubuf(op = kind[2 + width], gfx = "11..")]
    BufferAtomicKindWidth(BufferAtomic<width, result>),
    /// Stores the first value if memory holds the second{result}.
    #[each(kind: CmpswapB as Cmpswap)] #[each(width)] #[each(result)] #[twin(result)]
    #[mubuf(op = 49 + 32 * width, gfx = "6,7,10")] #[mubuf(op = 65 + 32 * width, gfx = "8,9")]
    #[mubuf(op = [52, 66][width], gfx = "11..")]
    BufferAtomicKindWidth(BufferAtomic<Pair<width>, result>),
    /// Subtracts, stopping at zero{result}.
    #[each(result)] #[twin(result)] #[mubuf(op = 52, gfx = "10.3")] #[mubuf(op = 55, gfx = "11..")]
    #[rename("buffer_atomic_csub_u32", gfx = "11..")] #[rename("buffer_atomic_sub_clamp_u32", gfx = "12")]
    BufferAtomicCsub(BufferAtomic<B32, result>),
    /// Subtracts, unless that would go below zero{result}.
    #[each(result)] #[twin(result)] #[mubuf(op = 80, gfx = "12")]
    BufferAtomicCondSubU32(BufferAtomic<B32, result>),

    // Floating-point atomics

    /// Stores the first float if memory holds the second{result}.
    #[each(result)] #[twin(result)] #[mubuf(op = 62, gfx = "6,7,10")] #[mubuf(op = 80, gfx = "11")]
    #[rename("buffer_atomic_cmpswap_f32", gfx = "11")]
    BufferAtomicFcmpswap(BufferAtomic<Pair<B32>, result>),
    /// Stores the first double if memory holds the second{result}.
    #[each(result)] #[twin(result)] #[mubuf(op = 94, gfx = "6,7,10")]
    BufferAtomicFcmpswapX2(BufferAtomic<Pair<B64>, result>),
    /// Keeps the {kind} float{result}.
    #[each(kind: Min as Fmin "smaller", Max as Fmax "larger")] #[each(result)] #[twin(result)]
    #[mubuf(op = 63 + kind, gfx = "6,7,10")] #[mubuf(op = 81 + kind, gfx = "11..")]
    #[rename("buffer_atomic_{kind}_f32", gfx = "11..")] #[rename("buffer_atomic_{kind}_num_f32", gfx = "12")]
    BufferAtomicKind(BufferAtomic<F32, result>),
    /// Keeps the {kind} double{result}.
    #[each(kind: Min "smaller", Max "larger")] #[each(result)] #[twin(result)]
    #[mubuf(op = 95 + kind, gfx = "6,7,10")] #[mubuf(op = 80 + kind, gfx = "Cdna2")]
    #[mnemonic("buffer_atomic_f{kind}_x2", gfx = "6,7,10")] #[without(scc, gfx = "gfx90a")]
    BufferAtomicKindF64(BufferAtomic<F64, result>),
    /// Adds {data}{result}.
    #[each(data: #[mubuf(op = 86, gfx = "11..")] F32 as AddF32 = 77 "a float",
        #[mubuf(op = 89, gfx = "12")] PkF16 as PkAddF16 "a pair of halves")]
    #[each(result: Updating, #[requires(Cdna2, gfx = "9")] Returning)] #[twin(result)]
    #[mubuf(op = data, gfx = "Cdna")] #[without(scc, gfx = "gfx90a")]
    BufferAtomicData(BufferAtomic<data, result>),
    /// Adds a pair of brain floats{result}.
    #[each(result)] #[twin(result)] #[mubuf(op = 82, gfx = "Cdna4")] #[mubuf(op = 90, gfx = "12")]
    BufferAtomicPkAddBf16(BufferAtomic<PkBf16, result>),
    /// Adds a double{result}.
    #[each(result)] #[twin(result)] #[mubuf(op = 79, gfx = "Cdna2")] #[without(scc, gfx = "gfx90a")]
    BufferAtomicAddF64(BufferAtomic<F64, result>),

    // Caches

    /// Writes back and empties the first-level cache.
    #[mubuf(op = 113, gfx = "6,7")] #[mubuf(op = 62, gfx = "8..=9 & !Cdna3")] #[flags(UnmodeledSideEffects)]
    BufferWbinvl1,
    /// The same, for volatile lines only.
    #[mubuf(op = 112, gfx = "7")] #[mubuf(op = 63, gfx = "8..=9 & !Cdna3")] #[flags(UnmodeledSideEffects)]
    BufferWbinvl1Vol,
    /// The same, for lines that are coherent with the system only.
    #[mubuf(op = 112, gfx = "6")] #[flags(UnmodeledSideEffects)]
    BufferWbinvl1Sc,
    /// Writes back the second-level cache; from CDNA 3 on, as far as the policy says.
    #[mubuf(op = 40, gfx = "Cdna2")] #[without(slc)] #[without(cache, gfx = "!Cdna3")] #[flags(UnmodeledSideEffects)]
    BufferWbl2 { cache: Cache<Writing> },
    /// Empties the second-level cache.
    #[mubuf(op = 41, gfx = "Cdna2 & !Cdna3")] #[flags(UnmodeledSideEffects)]
    BufferInvl2,
    /// Empties the caches, as far as the policy says.
    #[mubuf(op = 41, gfx = "Cdna3")] #[without(slc)] #[flags(UnmodeledSideEffects)]
    BufferInv { cache: Cache<Reading> },
    /// Empties the cache of the {level}.
    #[each(level: Gl0 "compute unit", Gl1 "shader array")] #[flags(UnmodeledSideEffects)]
    #[mubuf(op = 113 + level, gfx = "10")] #[mubuf(op = 43 + level, gfx = "11")]
    BufferLevelInv,
}

/// An access to a buffer that converts elements as the instruction says.
#[isa(Gfx)]
#[each(access: #[flags(MayLoad)] #[outputs(vdata)] Reading as Load = 0 "Loads",
    #[flags(MayStore)] Writing as Store = 4 "Stores")]
#[each(count: B32 as X "one component", B64 as Xy "two components", B96 as Xyz "three components",
    B128 as Xyzw "four components")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mtbuf {
    /// {access} {count} of an element.
    #[each(access)] #[each(count)] #[mtbuf(op = access + count)]
    TbufferAccessFormatCount(TypedAccess<count, access>),
    /// {access} {count} of an element, with 16 bits for each in the registers.
    #[each(access)] #[each(count)] #[mtbuf(op = 8 + access + count, gfx = "8..")]
    #[rename("tbuffer_{Access}_d16_format_{Count}", gfx = "11..")]
    TbufferAccessFormatD16Count(TypedAccess<Halves<count>, access>),
}
