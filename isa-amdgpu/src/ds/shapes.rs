//! The operands of the LDS's operations, by pattern. `T` is the type of one element in memory.

use crate::define::*;

/// A load.
#[shape(Gfx)]
#[flags(MayLoad)]
pub struct Load<T> {
    /// Where the result goes.
    pub vdst: AvReg<T>,
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// Added to the address.
    pub offset: DsOffset,
    /// LDS or GDS.
    pub gds: Gds,
}

/// A load from two places.
#[shape(Gfx)]
#[flags(MayLoad)]
pub struct Load2<T> {
    /// Takes both values.
    pub vdst: AvReg<Pair<T>>,
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// Where the first access is.
    pub offset0: Offset0,
    /// Where the second access is.
    pub offset1: Offset1,
    /// LDS or GDS.
    pub gds: Gds,
}

/// A store.
#[shape(Gfx)]
#[flags(MayStore)]
pub struct Store<T> {
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// The value.
    pub data0: AvReg<T>,
    /// Added to the address.
    pub offset: DsOffset,
    /// LDS or GDS.
    pub gds: Gds,
}

/// A store to two places.
#[shape(Gfx)]
#[flags(MayStore)]
pub struct Store2<T> {
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// The first value.
    pub data0: AvReg<T>,
    /// The second value.
    pub data1: AvReg<T>,
    /// Where the first access is.
    pub offset0: Offset0,
    /// Where the second access is.
    pub offset1: Offset1,
    /// LDS or GDS.
    pub gds: Gds,
}

/// An atomic operation.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
pub struct Update<T> {
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// The value.
    pub data0: AvReg<T>,
    /// Added to the address.
    pub offset: DsOffset,
    /// LDS or GDS.
    pub gds: Gds,
}

/// An atomic operation that returns the old value.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
pub struct Exchange<T> {
    /// Takes what memory held before.
    pub vdst: AvReg<T>,
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// The value.
    pub data0: AvReg<T>,
    /// Added to the address.
    pub offset: DsOffset,
    /// LDS or GDS.
    pub gds: Gds,
}

/// An atomic operation with two values.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
pub struct Update2<T> {
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// The first value.
    pub data0: AvReg<T>,
    /// The second value.
    pub data1: AvReg<T>,
    /// Added to the address.
    pub offset: DsOffset,
    /// LDS or GDS.
    pub gds: Gds,
}

/// An atomic operation with two values that returns the old one.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
pub struct Exchange2<T> {
    /// Takes what memory held before.
    pub vdst: AvReg<T>,
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// The first value.
    pub data0: AvReg<T>,
    /// The second value.
    pub data1: AvReg<T>,
    /// Added to the address.
    pub offset: DsOffset,
    /// LDS or GDS.
    pub gds: Gds,
}

/// An atomic swap in two places.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
pub struct Swap2<T> {
    /// Takes both old values.
    pub vdst: AvReg<Pair<T>>,
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// The first value.
    pub data0: AvReg<T>,
    /// The second value.
    pub data1: AvReg<T>,
    /// Where the first access is.
    pub offset0: Offset0,
    /// Where the second access is.
    pub offset1: Offset1,
    /// LDS or GDS.
    pub gds: Gds,
}

/// An atomic operation whose value is in LDS too.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[uses(M0)]
#[only(gfx = "DsSrc2")]
pub struct InPlace {
    /// The address in bytes.
    pub addr: VReg<B32>,
    /// How far the value is from the address.
    pub offset: DsOffset,
    /// LDS or GDS.
    pub gds: Gds,
}

/// An exchange between lanes, which touches no memory.
#[shape(Gfx)]
#[flags(Convergent)]
#[uses(!M0)]
pub struct Permute {
    /// Where the result goes.
    pub vdst: AvReg<B32>,
    /// Four times the number of the other lane.
    pub addr: VReg<B32>,
    /// The value.
    pub data0: AvReg<B32>,
    /// Added to the address.
    pub offset: DsOffset,
}

/// A step on a stack of nodes of a bounding volume hierarchy.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, UnmodeledSideEffects)]
#[uses(M0)]
#[tied(addr)]
pub struct BvhStack<Popped, Pushed> {
    /// The nodes to visit next.
    pub vdst: VReg<Popped>,
    /// The top of the stack, which is updated.
    pub addr: VReg<B32>,
    /// The node that was visited last.
    pub data0: VReg<B32>,
    /// The nodes that the ray hit.
    pub data1: VReg<Pushed>,
    /// The size of the stack, and options.
    pub offset: DsOffset,
}

/// An operation on a counter that waves of the whole device wait on.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, UnmodeledSideEffects, Convergent, GWS)]
#[uses(M0)]
#[fixed(gds = 1)]
#[with(gds)]
pub struct WaveSync {
    /// Added to the number of the resource, which M0 gives.
    pub offset: DsOffset,
    /// Always written.
    #[text]
    pub gds: GdsWord,
}

/// The same, with a count.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, UnmodeledSideEffects, Convergent, GWS)]
#[uses(M0)]
#[fixed(gds = 1)]
#[with(gds)]
pub struct WaveSyncCount {
    /// The count, from the first active lane.
    pub value: AvReg<B32>,
    /// Added to the number of the resource, which M0 gives.
    pub offset: DsOffset,
    /// Always written.
    #[text]
    pub gds: GdsWord,
}
