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
    #[optional]
    pub tfe: Tfe,
}

/// A load from a buffer into the data share, at M0 plus the offset plus the lane's place.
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

/// An atomic operation on a buffer.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[without(glc, th0)]
#[fixed(rtn = 0)]
pub struct BufferUpdate<T> {
    /// The value.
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
    pub cache: Cache<Updating>,
}

/// An atomic operation on a buffer that returns the old value.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[without(glc, th0)]
#[fixed(rtn = 1)]
#[tied(vdata)]
pub struct BufferExchange<T> {
    /// The value, and afterwards what memory held.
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
    pub cache: Cache<Returning>,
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
