//! Copies of tensors between global memory and LDS, which run beside the wave. `s_wait_tensorcnt` waits for them.

use crate::define::*;

/// An operation of the unit that moves tensors.
#[isa(Gfx)]
#[only(gfx = "12.5")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Tensor {
    // Copies

    /// Starts to copy a tile of up to five dimensions to LDS.
    #[tensor(op = 196)]
    TensorLoadToLds(TensorCopy<Reading>),
    /// Starts to copy a tile of up to two dimensions to LDS.
    #[tensor(op = 196, group2 = 0x7c, group3 = 0x7c)] #[mnemonic("tensor_load_to_lds")] #[overlaps(TensorLoadToLds)]
    TensorLoadToLdsD2(PlaneCopy<Reading>),
    /// Starts to copy a tile of up to five dimensions from LDS.
    #[tensor(op = 197)]
    TensorStoreFromLds(TensorCopy<Writing>),
    /// Starts to copy a tile of up to two dimensions from LDS.
    #[tensor(op = 197, group2 = 0x7c, group3 = 0x7c)]
    #[mnemonic("tensor_store_from_lds")] #[overlaps(TensorStoreFromLds)]
    TensorStoreFromLdsD2(PlaneCopy<Writing>),

    // Switching contexts
    #[group(fixed(seg = 2), without(scale), flags(FlatGlobal, MayStore))]

    /// Writes the state of the wave's unfinished copies to global memory.
    #[flat(op = 110)]
    TensorSave { saddr: Location<B64, { class::SCALAR_REGISTER }>, offset: SignedOffset, cache: Cache<Writing> },
    /// Halts the wave's unfinished copies.
    #[flat(op = 111)]
    TensorStop { cache: Cache<Writing> },
}

/// A copy that two groups of registers describe. `A` says which way it goes.
#[shape(Gfx)]
#[flags(MayLoad, MayStore)]
pub struct PlaneCopy<A> {
    /// The addresses in global memory and in LDS.
    pub group0: Descriptor,
    /// The sizes and strides of the first two dimensions.
    pub group1: Descriptor<B256>,
    /// How the caches are used.
    pub cache: Cache<A>,
}

/// A copy that four groups of registers describe. `A` says which way it goes.
#[shape(Gfx)]
#[flags(MayLoad, MayStore)]
pub struct TensorCopy<A> {
    /// The addresses in global memory and in LDS.
    pub group0: Descriptor,
    /// The sizes and strides of the first two dimensions.
    pub group1: Descriptor<B256>,
    /// Those of further dimensions.
    pub group2: Descriptor,
    /// The rest of those.
    pub group3: Descriptor,
    /// How the caches are used.
    pub cache: Cache<A>,
}
