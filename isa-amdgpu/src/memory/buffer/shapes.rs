//! The operands of buffer accesses, by pattern. `T` is the data.

use crate::define::*;

/// A load from a buffer.
#[shape(Gfx)]
#[flags(MayLoad)]
#[outputs(vdata)]
pub struct BufferLoad<T: Components> {
    /// Where the data goes.
    pub vdata: Tuple<BufferData<T>>,
    /// Each lane's index, offset or address, as `mode` says.
    pub vaddr: Tuple<ByMode>,
    /// The descriptor of the buffer.
    pub srsrc: Descriptor,
    /// Bytes that are added for the whole wave.
    pub soffset: SInline<B32>,
    /// What `vaddr` holds.
    pub mode: Addressing,
    /// Added to the address.
    pub offset: BufferOffset,
    /// How the caches are used.
    pub cache: Cache<Reading>,
    /// Whether one more register tells of a fault.
    pub tfe: Tfe,
}

/// A load from a buffer into LDS, at M0 plus the offset plus the lane's place.
#[shape(Gfx)]
#[flags(MayLoad, MayStore)]
#[uses(M0)]
#[fixed(lds = 1)]
pub struct BufferLoadLds {
    /// Each lane's index, offset or address, as `mode` says.
    pub vaddr: Tuple<ByMode>,
    /// The descriptor of the buffer.
    pub srsrc: Descriptor,
    /// Bytes that are added for the whole wave.
    pub soffset: SInline<B32>,
    /// What `vaddr` holds.
    pub mode: Addressing,
    /// Added to the address.
    pub offset: BufferOffset,
    /// How the caches are used.
    pub cache: Cache<Reading>,
    /// Always written.
    #[text]
    pub lds: LdsWord,
}

/// A store to a buffer.
#[shape(Gfx)]
#[flags(MayStore)]
pub struct BufferStore<T: Components> {
    /// The data.
    pub vdata: Tuple<BufferData<T>>,
    /// Each lane's index, offset or address, as `mode` says.
    pub vaddr: Tuple<ByMode>,
    /// The descriptor of the buffer.
    pub srsrc: Descriptor,
    /// Bytes that are added for the whole wave.
    pub soffset: SInline<B32>,
    /// What `vaddr` holds.
    pub mode: Addressing,
    /// Added to the address.
    pub offset: BufferOffset,
    /// How the caches are used.
    pub cache: Cache<Writing>,
}

/// An atomic operation on a buffer, which returns the old value or not as `A` says.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[without(glc, th0)]
pub struct BufferAtomic<T, A> {
    /// The value, and afterwards what memory held if that is returned.
    pub vdata: AvReg<T>,
    /// Each lane's index, offset or address, as `mode` says.
    pub vaddr: Tuple<ByMode>,
    /// The descriptor of the buffer.
    pub srsrc: Descriptor,
    /// Bytes that are added for the whole wave.
    pub soffset: SInline<B32>,
    /// What `vaddr` holds.
    pub mode: Addressing,
    /// Added to the address.
    pub offset: BufferOffset,
    /// How the caches are used.
    pub cache: Cache<A>,
}

/// A load or store, as `A` says, of elements in a given format.
#[shape(Gfx)]
pub struct TypedAccess<T: Components, A> {
    /// The data, or where it goes.
    pub vdata: Tuple<BufferData<T>>,
    /// Each lane's index, offset or address, as `mode` says.
    pub vaddr: Tuple<ByMode>,
    /// The descriptor of the buffer.
    pub srsrc: Descriptor,
    /// Bytes that are added for the whole wave.
    pub soffset: SInline<B32>,
    /// How an element is stored.
    pub format: ElementFormat,
    /// What `vaddr` holds.
    pub mode: Addressing,
    /// Added to the address.
    pub offset: BufferOffset,
    /// How the caches are used.
    pub cache: Cache<A>,
}
