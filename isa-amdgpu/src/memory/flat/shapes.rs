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
    /// The wave's part of the address. Always off for flat addresses.
    pub saddr: WaveAddress<S>,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// How the caches are used.
    pub cache: Cache<Reading>,
}

/// A load into the data share, at M0 plus the offset plus the lane's place.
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
    /// The wave's part of the address. Always off for flat addresses.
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
    /// The wave's part of the address. Always off for flat addresses.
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
    /// The wave's part of the address. Always off for flat addresses.
    pub saddr: WaveAddress<S>,
    /// Added to the address.
    pub offset: SegmentOffset<S>,
    /// How the caches are used.
    pub cache: Cache<Returning>,
}
