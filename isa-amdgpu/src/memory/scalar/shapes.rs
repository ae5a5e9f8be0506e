//! The operands of scalar accesses, by pattern. `B` is a [`Pointer`] or a [`Descriptor`], and `T` the data.

use crate::define::*;

/// A scalar load.
#[shape(Gfx)]
#[flags(MayLoad)]
#[outputs(sdata)]
pub struct ScalarLoad<B, T> {
    /// Where the data goes.
    pub sdata: SData<T>,
    /// The address, or the descriptor of the buffer.
    pub sbase: B,
    /// Added to the address.
    pub offset: ScalarOffset,
    /// How the caches are used.
    pub cache: Cache<Reading>,
}

/// A scalar store.
#[shape(Gfx)]
#[flags(MayStore)]
#[only(gfx = "ScalarStores")]
pub struct ScalarStore<B, T> {
    /// The data.
    pub sdata: SData<T>,
    /// The address, or the descriptor of the buffer.
    pub sbase: B,
    /// Added to the address.
    pub offset: ScalarOffset,
    /// How the caches are used.
    pub cache: Cache<Writing>,
}

/// A scalar atomic operation.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[only(gfx = "ScalarAtomics")]
#[without(glc)]
#[fixed(rtn = 0)]
pub struct ScalarUpdate<B, T> {
    /// The value.
    pub sdata: SData<T>,
    /// The address, or the descriptor of the buffer.
    pub sbase: B,
    /// Added to the address.
    pub offset: ScalarOffset,
    /// How the caches are used.
    pub cache: Cache<Updating>,
}

/// A scalar atomic operation that returns the old value.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[only(gfx = "ScalarAtomics")]
#[without(glc)]
#[fixed(rtn = 1)]
#[tied(sdata)]
pub struct ScalarExchange<B, T> {
    /// The value, and afterwards what memory held.
    pub sdata: SData<T>,
    /// The address, or the descriptor of the buffer.
    pub sbase: B,
    /// Added to the address.
    pub offset: ScalarOffset,
    /// How the caches are used.
    pub cache: Cache<Returning>,
}
