//! The operands of image accesses, by pattern.

use crate::define::*;

/// A load or a store, as `A` says, without a sampler.
#[shape(Gfx)]
#[check(has_whole_list::<Texel>, decode, gfx = "10")]
pub struct ImageAccess<A> {
    /// The data, or where it goes.
    pub vdata: Tuple<ImageData>,
    /// The offset, bias, reference, gradients, coordinates and level that the operation takes, in that order.
    pub vaddr: Coordinates<Texel>,
    /// The rest of `vaddr`, where that is a list.
    pub more: MoreCoordinates<Texel>,
    /// The descriptor of the image.
    pub srsrc: Descriptor<B256>,
    /// Which components are transferred.
    pub dmask: Dmask,
    /// The kind of image, from gfx10 on.
    pub dim: Dim,
    /// Whether coordinates count in texels, not from 0 to 1.
    pub unorm: Unorm,
    /// How the caches are used.
    pub cache: Cache<A>,
    /// Whether the descriptor has only four words.
    pub r128: R128,
    /// Whether coordinates have 16 bits.
    pub a16: A16,
    /// Whether one more register tells of a fault.
    pub tfe: Tfe,
    /// Whether a level below those in memory counts as a fault.
    pub lwe: Lwe,
    /// Before gfx10, whether the image is an array.
    pub da: Da,
    /// Whether components have 16 bits.
    pub d16: D16,
}

/// An atomic operation on a texel.
#[shape(Gfx)]
#[flags(MayLoad, MayStore, Atomic)]
#[tied(vdata)]
#[check(has_atomic_size)]
#[check(has_whole_list::<Texel>, decode, gfx = "10")]
pub struct ImageAtomic {
    /// The value, and afterwards what the texel held if the policy asks for that.
    pub vdata: Tuple<ImageData>,
    /// The offset, bias, reference, gradients, coordinates and level that the operation takes, in that order.
    pub vaddr: Coordinates<Texel>,
    /// The rest of `vaddr`, where that is a list.
    pub more: MoreCoordinates<Texel>,
    /// The descriptor of the image.
    pub srsrc: Descriptor<B256>,
    /// The size of the value.
    pub dmask: Dmask,
    /// The kind of image, from gfx10 on.
    pub dim: Dim,
    /// Whether coordinates count in texels, not from 0 to 1.
    pub unorm: Unorm,
    /// How the caches are used.
    pub cache: Cache<Updating>,
    /// Whether the descriptor has only four words.
    pub r128: R128,
    /// Whether coordinates have 16 bits.
    pub a16: A16,
    /// Whether one more register tells of a fault.
    pub tfe: Tfe,
    /// Whether a level below those in memory counts as a fault.
    pub lwe: Lwe,
    /// Before gfx10, whether the image is an array.
    pub da: Da,
}

/// A read of an image through a sampler.
#[shape(Gfx)]
#[flags(MayLoad)]
#[outputs(vdata)]
#[fact(Request::Sample)]
#[check(has_whole_list::<Texel>, decode, gfx = "10")]
pub struct ImageSample {
    /// Where the data goes.
    pub vdata: Tuple<ImageData>,
    /// The offset, bias, reference, gradients, coordinates and level that the operation takes, in that order.
    pub vaddr: Coordinates<Texel>,
    /// The rest of `vaddr`, where that is a list.
    pub more: MoreCoordinates<Texel>,
    /// The descriptor of the image.
    pub srsrc: Descriptor<B256>,
    /// The descriptor of the sampler.
    pub ssamp: Descriptor,
    /// Which components are transferred. A gather takes one, from each of four texels.
    pub dmask: Dmask,
    /// The kind of image, from gfx10 on.
    pub dim: Dim,
    /// Whether coordinates count in texels, not from 0 to 1.
    pub unorm: Unorm,
    /// How the caches are used.
    pub cache: Cache<Reading>,
    /// Whether the descriptor has only four words.
    pub r128: R128,
    /// Whether coordinates have 16 bits.
    pub a16: A16,
    /// Whether one more register tells of a fault.
    pub tfe: Tfe,
    /// Whether a level below those in memory counts as a fault.
    pub lwe: Lwe,
    /// Before gfx10, whether the image is an array.
    pub da: Da,
    /// Whether components have 16 bits.
    pub d16: D16,
}

/// A test of a ray against a node of a bounding volume hierarchy, with a `T` as its result.
#[shape(Gfx)]
#[flags(MayLoad)]
#[outputs(vdata)]
#[fact(Request::Ray)]
#[only(gfx = "RayTracing")]
#[fixed(dmask = 15, unorm = 1, r128 = 1, ignored)]
pub struct ImageRay<R: Arguments, T = B128> {
    /// What the ray hit.
    pub vdata: VReg<T>,
    /// The node, then the length, origin and direction of the ray.
    pub vaddr: Coordinates<R>,
    /// The rest of `vaddr`, where that is a list.
    pub more: MoreCoordinates<R>,
    /// The descriptor of the hierarchy.
    pub srsrc: Descriptor,
    /// Whether directions have 16 bits.
    pub a16: A16,
}
