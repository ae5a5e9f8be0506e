//! The operands of flat, global and scratch accesses, by pattern. `T` is the data.

use crate::define::*;

/// A load.
#[shape(Gfx)]
#[flags(MayLoad)]
pub struct FlatLoad<S: Segment, T> {
    /// Where the data goes.
    pub vdst: AvReg<T>,
    /// Each lane's part of the address.
    pub vaddr: LaneAddress<S>,
    /// The wave's part of the address. Always off for [`Unified`] addresses.
    pub saddr: WaveAddress<S>,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// How the caches are used.
    pub cache: Cache<Reading>,
}

/// A load into LDS, at M0 plus the offset plus the lane's place.
#[shape(Gfx)]
#[flags(MayLoad, MayStore)]
#[uses(M0)]
#[fixed(lds = 1)]
#[without(lds, gfx = "Cdna3")]
pub struct FlatLoadLds<S: Segment> {
    /// Each lane's part of the address.
    pub vaddr: LaneAddress<S>,
    /// The wave's part of the address.
    pub saddr: <S as Segment>::LdsWave,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// How the caches are used.
    pub cache: Cache<Reading>,
    /// Always written.
    #[text]
    pub lds: LdsWord,
}

/// A store.
#[shape(Gfx)]
#[flags(MayStore)]
pub struct FlatStore<S: Segment, T> {
    /// Each lane's part of the address.
    pub vaddr: LaneAddress<S>,
    /// The data.
    pub vdata: AvReg<T>,
    /// The wave's part of the address. Always off for [`Unified`] addresses.
    pub saddr: WaveAddress<S>,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// How the caches are used.
    pub cache: Cache<Writing>,
}

/// An atomic operation with a `V` as its value.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[without(glc, th0)]
#[fixed(rtn = 0)]
pub struct FlatUpdate<S: Segment, V> {
    /// Each lane's part of the address.
    pub vaddr: LaneAddress<S>,
    /// The value.
    pub vdata: AvReg<V>,
    /// The wave's part of the address. Always off for [`Unified`] addresses.
    pub saddr: WaveAddress<S>,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// How the caches are used.
    pub cache: Cache<Updating>,
}

/// An atomic operation with a `V` as its value, which returns the old one.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[without(glc, th0)]
#[fixed(rtn = 1)]
pub struct FlatExchange<S: Segment, V: AtomicValue> {
    /// Takes what memory held before.
    pub vdst: AvReg<OldValue<V>>,
    /// Each lane's part of the address.
    pub vaddr: LaneAddress<S>,
    /// The value.
    pub vdata: AvReg<V>,
    /// The wave's part of the address. Always off for [`Unified`] addresses.
    pub saddr: WaveAddress<S>,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// How the caches are used.
    pub cache: Cache<Returning>,
}

/// A copy from global memory to LDS.
#[shape(Gfx)]
#[flags(MayLoad, MayStore)]
#[outputs()]
pub struct CopyToLds {
    /// Holds the address in LDS, and is only read.
    pub vdst: VReg<B32>,
    /// Each lane's part of the global address.
    pub vaddr: Tuple<ByBase>,
    /// The wave's part of the global address.
    pub saddr: AnyGlobalBase,
    /// Added to both addresses.
    pub offset: SignedOffset,
    /// How the caches are used.
    pub cache: Cache<Reading>,
}

/// A copy from LDS to global memory.
#[shape(Gfx)]
#[flags(MayLoad, MayStore)]
pub struct CopyFromLds {
    /// Each lane's part of the global address.
    pub vaddr: Tuple<ByBase>,
    /// Holds the address in LDS.
    pub vdata: VReg<B32>,
    /// The wave's part of the global address.
    pub saddr: AnyGlobalBase,
    /// Added to both addresses.
    pub offset: SignedOffset,
    /// How the caches are used.
    pub cache: Cache<Writing>,
}

/// A prefetch.
#[shape(Gfx)]
#[flags(MayLoad, MayStore)]
pub struct Prefetch<S: Segment> {
    /// Each lane's part of the address.
    pub vaddr: LaneAddress<S>,
    /// The wave's part of the address. Always off for [`Unified`] addresses.
    pub saddr: <S as Segment>::LdsWave,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// Which cache it goes to.
    pub cache: Cache<Reading>,
}
