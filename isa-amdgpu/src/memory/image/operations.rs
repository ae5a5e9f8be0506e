//! The operations on images, in the [`mimg`] format and gfx12's [`vimage`] and [`vsample`].
//!
//! Target flags tell what an operation takes beside the coordinates.

use super::coordinates::has_whole_list;
use super::rules::{gathers_one_component, has_atomic_size, is_multisampled};
use super::shapes::*;
use crate::define::*;

/// An access to an image.
#[isa(Gfx)]
#[only(gfx = "Images")] #[fixed(d16 = 0)]
#[fact(Request::Memory)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mimg {
    // Loads
    #[group(flags(MayLoad), outputs(vdata))]

    /// Loads a texel.
    #[mimg(op = 0)] #[vimage(op = 0)]
    ImageLoad(ImageAccess<Reading>),
    /// Loads a texel, as it is stored.
    #[mimg(op = 2)] #[vimage(op = 2)] #[without(d16)]
    ImageLoadPck(ImageAccess<Reading>),
    /// Loads a texel, as it is stored and sign-extended.
    #[mimg(op = 3)] #[vimage(op = 3)] #[without(d16)]
    ImageLoadPckSgn(ImageAccess<Reading>),
    /// Loads a texel of a given level.
    #[mimg(op = 1)] #[vimage(op = 1)] #[flags(ImageLevel)]
    ImageLoadMip(ImageAccess<Reading>),
    /// Loads a texel of a given level, as it is stored.
    #[mimg(op = 4)] #[vimage(op = 4)] #[flags(ImageLevel)] #[without(d16)]
    ImageLoadMipPck(ImageAccess<Reading>),
    /// Loads a texel of a given level, as it is stored and sign-extended.
    #[mimg(op = 5)] #[vimage(op = 5)] #[flags(ImageLevel)] #[without(d16)]
    ImageLoadMipPckSgn(ImageAccess<Reading>),
    /// Loads up to four samples of a pixel's first component.
    #[mimg(op = 128, gfx = "10 & RayTracing")] #[mnemonic("image_msaa_load")] #[check(is_multisampled)]
    ImageMsaaLoadX(ImageAccess<Reading>),
    /// Loads four samples of one component of a pixel.
    #[mimg(op = 24, gfx = "11")] #[vsample(op = 24)]
    #[check(is_multisampled)] #[check(gathers_one_component)] #[flags(ImageGather)]
    #[fact(Request::Sample, gfx = "12")]
    ImageMsaaLoad(ImageAccess<Reading>),

    // Stores
    #[group(flags(MayStore))]

    /// Stores a texel.
    #[mimg(op = 8, gfx = "..=10")] #[mimg(op = 6, gfx = "11")] #[vimage(op = 6)]
    ImageStore(ImageAccess<Writing>),
    /// Stores a texel, with no conversion.
    #[mimg(op = 10, gfx = "..=10")] #[mimg(op = 8, gfx = "11")] #[vimage(op = 8)] #[without(d16)]
    ImageStorePck(ImageAccess<Writing>),
    /// Stores a texel of a given level.
    #[mimg(op = 9, gfx = "..=10")] #[mimg(op = 7, gfx = "11")] #[vimage(op = 7)] #[flags(ImageLevel)]
    ImageStoreMip(ImageAccess<Writing>),
    /// Stores a texel of a given level, with no conversion.
    #[mimg(op = 11, gfx = "..=10")] #[mimg(op = 9, gfx = "11")] #[vimage(op = 9)] #[flags(ImageLevel)] #[without(d16)]
    ImageStoreMipPck(ImageAccess<Writing>),

    // Queries
    #[group()]

    /// Gives the size of a level, and the number of levels.
    #[mimg(op = 14, gfx = "..=10")] #[mimg(op = 23, gfx = "11")] #[vimage(op = 23)]
    #[flags(ImageQuery, ImageLevel)] #[outputs(vdata)] #[without(d16)]
    ImageGetResinfo(ImageAccess<Reading>),
    /// Gives the level that sampling would use.
    #[mimg(op = 96, gfx = "..=10")] #[mimg(op = 56, gfx = "11")] #[vsample(op = 56)]
    #[flags(!MayLoad)] #[only(gfx = "ExtendedImages")] #[without(d16)]
    ImageGetLod(ImageSample),

    // Atomics. The policy's lowest bit asks for the old value.

    /// Replaces a texel.
    #[mimg(op = 15, gfx = "6,7,10")] #[mimg(op = 16, gfx = "8,9")] #[mimg(op = 10, gfx = "11")] #[vimage(op = 10)]
    ImageAtomicSwap(ImageAtomic),
    /// Compares and swaps in a texel.
    #[mimg(op = 16, gfx = "6,7,10")] #[mimg(op = 17, gfx = "8,9")] #[mimg(op = 11, gfx = "11")] #[vimage(op = 11)]
    #[flags(ImageCompareSwap)]
    ImageAtomicCmpswap(ImageAtomic),
    /// Adds to a texel.
    #[mimg(op = 17, gfx = "6,7,10")] #[mimg(op = 18, gfx = "8,9")] #[mimg(op = 12, gfx = "11")] #[vimage(op = 12)]
    #[rename("image_atomic_add_uint", gfx = "12")]
    ImageAtomicAdd(ImageAtomic),
    /// Subtracts from a texel.
    #[mimg(op = 18, gfx = "6,7,10")] #[mimg(op = 19, gfx = "8,9")] #[mimg(op = 13, gfx = "11")] #[vimage(op = 13)]
    #[rename("image_atomic_sub_uint", gfx = "12")]
    ImageAtomicSub(ImageAtomic),
    /// Keeps the signed minimum in a texel.
    #[mimg(op = 20, gfx = "..=10")] #[mimg(op = 14, gfx = "11")] #[vimage(op = 14)]
    #[rename("image_atomic_min_int", gfx = "12")]
    ImageAtomicSmin(ImageAtomic),
    /// Keeps the unsigned minimum in a texel.
    #[mimg(op = 21, gfx = "..=10")] #[mimg(op = 15, gfx = "11")] #[vimage(op = 15)]
    #[rename("image_atomic_min_uint", gfx = "12")]
    ImageAtomicUmin(ImageAtomic),
    /// Keeps the signed maximum in a texel.
    #[mimg(op = 22, gfx = "..=10")] #[mimg(op = 16, gfx = "11")] #[vimage(op = 16)]
    #[rename("image_atomic_max_int", gfx = "12")]
    ImageAtomicSmax(ImageAtomic),
    /// Keeps the unsigned maximum in a texel.
    #[mimg(op = 23, gfx = "..=10")] #[mimg(op = 17, gfx = "11")] #[vimage(op = 17)]
    #[rename("image_atomic_max_uint", gfx = "12")]
    ImageAtomicUmax(ImageAtomic),
    /// Masks bits in a texel.
    #[mimg(op = 24, gfx = "..=10")] #[mimg(op = 18, gfx = "11")] #[vimage(op = 18)]
    ImageAtomicAnd(ImageAtomic),
    /// Sets bits in a texel.
    #[mimg(op = 25, gfx = "..=10")] #[mimg(op = 19, gfx = "11")] #[vimage(op = 19)]
    ImageAtomicOr(ImageAtomic),
    /// Flips bits in a texel.
    #[mimg(op = 26, gfx = "..=10")] #[mimg(op = 20, gfx = "11")] #[vimage(op = 20)]
    ImageAtomicXor(ImageAtomic),
    /// Counts up to a limit in a texel.
    #[mimg(op = 27, gfx = "..=10")] #[mimg(op = 21, gfx = "11")] #[vimage(op = 21)]
    #[rename("image_atomic_inc_uint", gfx = "12")]
    ImageAtomicInc(ImageAtomic),
    /// Counts down from a limit in a texel.
    #[mimg(op = 28, gfx = "..=10")] #[mimg(op = 22, gfx = "11")] #[vimage(op = 22)]
    #[rename("image_atomic_dec_uint", gfx = "12")]
    ImageAtomicDec(ImageAtomic),
    /// Subtracts a texel from the value.
    #[mimg(op = 19, gfx = "6,7")]
    ImageAtomicRsub(ImageAtomic),
    /// Compares floats and swaps in a texel.
    #[mimg(op = 29, gfx = "6,7,10")] #[flags(ImageCompareSwap)] #[fact(Special::FloatAtomic)]
    ImageAtomicFcmpswap(ImageAtomic),
    /// Keeps the smaller float in a texel.
    #[mimg(op = 30, gfx = "6,7,10")] #[fact(Special::FloatAtomic)]
    ImageAtomicFmin(ImageAtomic),
    /// Keeps the larger float in a texel.
    #[mimg(op = 31, gfx = "6,7,10")] #[fact(Special::FloatAtomic)]
    ImageAtomicFmax(ImageAtomic),
    /// Keeps the smaller float in a texel.
    #[vimage(op = 132)] #[alias("image_atomic_fmin")] #[alias("image_atomic_min_num_flt")]
    ImageAtomicMinFlt(ImageAtomic),
    /// Keeps the larger float in a texel.
    #[vimage(op = 133)] #[alias("image_atomic_fmax")] #[alias("image_atomic_max_num_flt")]
    ImageAtomicMaxFlt(ImageAtomic),
    /// Adds a float to a texel.
    #[vimage(op = 131)]
    ImageAtomicAddFlt(ImageAtomic),
    /// Adds a pair of halves to a texel.
    #[vimage(op = 134)]
    ImageAtomicPkAddF16(ImageAtomic),
    /// Adds a pair of bf16 values to a texel.
    #[vimage(op = 135)]
    ImageAtomicPkAddBf16(ImageAtomic),

    // Plain sampling

    /// Filters texels at the implied level.
    #[mimg(op = 32, gfx = "..=10")] #[mimg(op = 27, gfx = "11")] #[vsample(op = 27)]
    ImageSample(ImageSample),

    // Sampling at the level that the neighbouring lanes imply
    #[group(only(gfx = "ExtendedImages"))]

    /// Filters texels at the implied level, with an offset.
    #[mimg(op = 48, gfx = "..=10")] #[mimg(op = 37, gfx = "11")] #[vsample(op = 37)] #[flags(ImageOffset)]
    ImageSampleO(ImageSample),
    /// Filters texels at the implied level, with a depth comparison.
    #[mimg(op = 40, gfx = "..=10")] #[mimg(op = 32, gfx = "11")] #[vsample(op = 32)] #[flags(ImageCompare)]
    ImageSampleC(ImageSample),
    /// Filters texels at the implied level, with a depth comparison and an offset.
    #[mimg(op = 56, gfx = "..=10")] #[mimg(op = 42, gfx = "11")] #[vsample(op = 42)] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCO(ImageSample),
    /// Filters texels at the implied level, with a limit on the level.
    #[mimg(op = 33, gfx = "..=10")] #[mimg(op = 64, gfx = "11")] #[vsample(op = 64)] #[flags(ImageLevel)]
    ImageSampleCl(ImageSample),
    /// Filters texels at the implied level, with a limit on the level and an offset.
    #[mimg(op = 49, gfx = "..=10")] #[mimg(op = 70, gfx = "11")] #[vsample(op = 70)] #[flags(ImageLevel, ImageOffset)]
    ImageSampleClO(ImageSample),
    /// Filters texels at the implied level, with a limit on the level and a depth comparison.
    #[mimg(op = 41, gfx = "..=10")] #[mimg(op = 67, gfx = "11")] #[vsample(op = 67)] #[flags(ImageCompare, ImageLevel)]
    ImageSampleCCl(ImageSample),
    /// Filters texels at the implied level, with a limit on the level, a depth comparison and an offset.
    #[mimg(op = 57, gfx = "..=10")] #[mimg(op = 73, gfx = "11")] #[vsample(op = 73)]
    #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageSampleCClO(ImageSample),

    // Sampling with a bias on that level
    #[group(only(gfx = "ExtendedImages"), flags(ImageBias))]

    /// Filters texels at a biased level.
    #[mimg(op = 37, gfx = "..=10")] #[mimg(op = 30, gfx = "11")] #[vsample(op = 30)]
    ImageSampleB(ImageSample),
    /// Filters texels at a biased level, with an offset.
    #[mimg(op = 53, gfx = "..=10")] #[mimg(op = 40, gfx = "11")] #[vsample(op = 40)] #[flags(ImageOffset)]
    ImageSampleBO(ImageSample),
    /// Filters texels at a biased level, with a depth comparison.
    #[mimg(op = 45, gfx = "..=10")] #[mimg(op = 35, gfx = "11")] #[vsample(op = 35)] #[flags(ImageCompare)]
    ImageSampleCB(ImageSample),
    /// Filters texels at a biased level, with a depth comparison and an offset.
    #[mimg(op = 61, gfx = "..=10")] #[mimg(op = 45, gfx = "11")] #[vsample(op = 45)] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCBO(ImageSample),
    /// Filters texels at a biased level, with a limit on the level.
    #[mimg(op = 38, gfx = "..=10")] #[mimg(op = 66, gfx = "11")] #[vsample(op = 66)] #[flags(ImageLevel)]
    ImageSampleBCl(ImageSample),
    /// Filters texels at a biased level, with a limit on the level and an offset.
    #[mimg(op = 54, gfx = "..=10")] #[mimg(op = 72, gfx = "11")] #[vsample(op = 72)] #[flags(ImageLevel, ImageOffset)]
    ImageSampleBClO(ImageSample),
    /// Filters texels at a biased level, with a limit on the level and a depth comparison.
    #[mimg(op = 46, gfx = "..=10")] #[mimg(op = 69, gfx = "11")] #[vsample(op = 69)] #[flags(ImageCompare, ImageLevel)]
    ImageSampleCBCl(ImageSample),
    /// Filters texels at a biased level, with a limit on the level, a depth comparison and an offset.
    #[mimg(op = 62, gfx = "..=10")] #[mimg(op = 75, gfx = "11")] #[vsample(op = 75)]
    #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageSampleCBClO(ImageSample),

    // Sampling at level zero
    #[group(only(gfx = "ExtendedImages"))]

    /// Filters texels at level zero.
    #[mimg(op = 39, gfx = "..=10")] #[mimg(op = 31, gfx = "11")] #[vsample(op = 31)]
    ImageSampleLz(ImageSample),
    /// Filters texels at level zero, with an offset.
    #[mimg(op = 55, gfx = "..=10")] #[mimg(op = 41, gfx = "11")] #[vsample(op = 41)] #[flags(ImageOffset)]
    ImageSampleLzO(ImageSample),
    /// Filters texels at level zero, with a depth comparison.
    #[mimg(op = 47, gfx = "..=10")] #[mimg(op = 36, gfx = "11")] #[vsample(op = 36)] #[flags(ImageCompare)]
    ImageSampleCLz(ImageSample),
    /// Filters texels at level zero, with a depth comparison and an offset.
    #[mimg(op = 63, gfx = "..=10")] #[mimg(op = 46, gfx = "11")] #[vsample(op = 46)] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCLzO(ImageSample),

    // Sampling at a given level
    #[group(only(gfx = "ExtendedImages"), flags(ImageLevel))]

    /// Filters texels at a given level.
    #[mimg(op = 36, gfx = "..=10")] #[mimg(op = 29, gfx = "11")] #[vsample(op = 29)]
    ImageSampleL(ImageSample),
    /// Filters texels at a given level, with an offset.
    #[mimg(op = 52, gfx = "..=10")] #[mimg(op = 39, gfx = "11")] #[vsample(op = 39)] #[flags(ImageOffset)]
    ImageSampleLO(ImageSample),
    /// Filters texels at a given level, with a depth comparison.
    #[mimg(op = 44, gfx = "..=10")] #[mimg(op = 34, gfx = "11")] #[vsample(op = 34)] #[flags(ImageCompare)]
    ImageSampleCL(ImageSample),
    /// Filters texels at a given level, with a depth comparison and an offset.
    #[mimg(op = 60, gfx = "..=10")] #[mimg(op = 44, gfx = "11")] #[vsample(op = 44)] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCLO(ImageSample),

    // Sampling with gradients
    #[group(only(gfx = "ExtendedImages"), flags(ImageGradients))]

    /// Filters texels at the level of given gradients.
    #[mimg(op = 34, gfx = "..=10")] #[mimg(op = 28, gfx = "11")] #[vsample(op = 28)]
    ImageSampleD(ImageSample),
    /// Filters texels at the level of given gradients, with an offset.
    #[mimg(op = 50, gfx = "..=10")] #[mimg(op = 38, gfx = "11")] #[vsample(op = 38)] #[flags(ImageOffset)]
    ImageSampleDO(ImageSample),
    /// Filters texels at the level of given gradients, with a depth comparison.
    #[mimg(op = 42, gfx = "..=10")] #[mimg(op = 33, gfx = "11")] #[vsample(op = 33)] #[flags(ImageCompare)]
    ImageSampleCD(ImageSample),
    /// Filters texels at the level of given gradients, with a depth comparison and an offset.
    #[mimg(op = 58, gfx = "..=10")] #[mimg(op = 43, gfx = "11")] #[vsample(op = 43)] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCDO(ImageSample),
    /// Filters texels at the level of given gradients, with a limit on the level.
    #[mimg(op = 35, gfx = "..=10")] #[mimg(op = 65, gfx = "11")] #[vsample(op = 65)] #[flags(ImageLevel)]
    ImageSampleDCl(ImageSample),
    /// Filters texels at the level of given gradients, with a limit on the level and an offset.
    #[mimg(op = 51, gfx = "..=10")] #[mimg(op = 71, gfx = "11")] #[vsample(op = 71)] #[flags(ImageLevel, ImageOffset)]
    ImageSampleDClO(ImageSample),
    /// Filters texels at the level of given gradients, with a limit on the level and a depth comparison.
    #[mimg(op = 43, gfx = "..=10")] #[mimg(op = 68, gfx = "11")] #[vsample(op = 68)] #[flags(ImageCompare, ImageLevel)]
    ImageSampleCDCl(ImageSample),
    /// Filters texels at the level of given gradients, with a limit on the level, a depth comparison and an offset.
    #[mimg(op = 59, gfx = "..=10")] #[mimg(op = 74, gfx = "11")] #[vsample(op = 74)]
    #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageSampleCDClO(ImageSample),

    // Sampling with 16-bit gradients
    #[group(only(gfx = "ExtendedImages"), flags(ImageGradients, ImageG16))]

    /// Filters texels at the level of given 16-bit gradients.
    #[mimg(op = 162, gfx = "10")] #[mimg(op = 57, gfx = "11")] #[vsample(op = 57)]
    ImageSampleDG16(ImageSample),
    /// Filters texels at the level of given 16-bit gradients, with an offset.
    #[mimg(op = 178, gfx = "10")] #[mimg(op = 59, gfx = "11")] #[vsample(op = 59)] #[flags(ImageOffset)]
    ImageSampleDOG16(ImageSample),
    /// Filters texels at the level of given 16-bit gradients, with a limit on the level.
    #[mimg(op = 163, gfx = "10")] #[mimg(op = 95, gfx = "11")] #[vsample(op = 95)] #[flags(ImageLevel)]
    ImageSampleDClG16(ImageSample),
    /// Filters texels at the level of given 16-bit gradients, with a limit on the level and an offset.
    #[mimg(op = 179, gfx = "10")] #[mimg(op = 85, gfx = "11")] #[vsample(op = 85)] #[flags(ImageLevel, ImageOffset)]
    ImageSampleDClOG16(ImageSample),
    /// Filters texels at the level of given 16-bit gradients, with a depth comparison.
    #[mimg(op = 170, gfx = "10")] #[mimg(op = 58, gfx = "11")] #[vsample(op = 58)] #[flags(ImageCompare)]
    ImageSampleCDG16(ImageSample),
    /// Filters texels at the level of given 16-bit gradients, with a depth comparison and an offset.
    #[mimg(op = 186, gfx = "10")] #[mimg(op = 60, gfx = "11")] #[vsample(op = 60)] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCDOG16(ImageSample),
    /// Filters texels at the level of given 16-bit gradients, with a limit on the level and a depth comparison.
    #[mimg(op = 171, gfx = "10")] #[mimg(op = 84, gfx = "11")] #[vsample(op = 84)] #[flags(ImageCompare, ImageLevel)]
    ImageSampleCDClG16(ImageSample),
    /// Filters texels at the level of given 16-bit gradients, with a level limit, a depth comparison and an offset.
    #[mimg(op = 187, gfx = "10")] #[mimg(op = 86, gfx = "11")] #[vsample(op = 86)]
    #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageSampleCDClOG16(ImageSample),

    // Sampling with gradients for each quad
    #[group(only(gfx = "ExtendedImages"), flags(ImageGradients))]

    /// Filters texels at the level of per-quad gradients.
    #[mimg(op = 104, gfx = "..=10")]
    ImageSampleCd(ImageSample),
    /// Filters texels at the level of per-quad gradients, with an offset.
    #[mimg(op = 108, gfx = "..=10")] #[flags(ImageOffset)]
    ImageSampleCdO(ImageSample),
    /// Filters texels at the level of per-quad gradients, with a limit on the level.
    #[mimg(op = 105, gfx = "..=10")] #[flags(ImageLevel)]
    ImageSampleCdCl(ImageSample),
    /// Filters texels at the level of per-quad gradients, with a limit on the level and an offset.
    #[mimg(op = 109, gfx = "..=10")] #[flags(ImageLevel, ImageOffset)]
    ImageSampleCdClO(ImageSample),
    /// Filters texels at the level of per-quad gradients, with a depth comparison.
    #[mimg(op = 106, gfx = "..=10")] #[flags(ImageCompare)]
    ImageSampleCCd(ImageSample),
    /// Filters texels at the level of per-quad gradients, with a depth comparison and an offset.
    #[mimg(op = 110, gfx = "..=10")] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCCdO(ImageSample),
    /// Filters texels at the level of per-quad gradients, with a limit on the level and a depth comparison.
    #[mimg(op = 107, gfx = "..=10")] #[flags(ImageCompare, ImageLevel)]
    ImageSampleCCdCl(ImageSample),
    /// Filters texels at the level of per-quad gradients, with a limit on the level, a depth comparison and an offset.
    #[mimg(op = 111, gfx = "..=10")] #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageSampleCCdClO(ImageSample),

    // Sampling with 16-bit gradients for each quad
    #[group(only(gfx = "ExtendedImages"), flags(ImageGradients, ImageG16))]

    /// Filters texels at the level of per-quad 16-bit gradients.
    #[mimg(op = 232, gfx = "10")]
    ImageSampleCdG16(ImageSample),
    /// Filters texels at the level of per-quad 16-bit gradients, with an offset.
    #[mimg(op = 236, gfx = "10")] #[flags(ImageOffset)]
    ImageSampleCdOG16(ImageSample),
    /// Filters texels at the level of per-quad 16-bit gradients, with a limit on the level.
    #[mimg(op = 233, gfx = "10")] #[flags(ImageLevel)]
    ImageSampleCdClG16(ImageSample),
    /// Filters texels at the level of per-quad 16-bit gradients, with a limit on the level and an offset.
    #[mimg(op = 237, gfx = "10")] #[flags(ImageLevel, ImageOffset)]
    ImageSampleCdClOG16(ImageSample),
    /// Filters texels at the level of per-quad 16-bit gradients, with a depth comparison.
    #[mimg(op = 234, gfx = "10")] #[flags(ImageCompare)]
    ImageSampleCCdG16(ImageSample),
    /// Filters texels at the level of per-quad 16-bit gradients, with a depth comparison and an offset.
    #[mimg(op = 238, gfx = "10")] #[flags(ImageCompare, ImageOffset)]
    ImageSampleCCdOG16(ImageSample),
    /// Filters texels at the level of per-quad 16-bit gradients, with a limit on the level and a depth comparison.
    #[mimg(op = 235, gfx = "10")] #[flags(ImageCompare, ImageLevel)]
    ImageSampleCCdClG16(ImageSample),
    /// Filters texels at the level of per-quad 16-bit gradients, with a level limit, a depth comparison and an offset.
    #[mimg(op = 239, gfx = "10")] #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageSampleCCdClOG16(ImageSample),

    // Gathering
    #[group(only(gfx = "ExtendedImages"), flags(ImageGather), check(gathers_one_component))]

    /// Gathers a component of four texels at the implied level.
    #[mimg(op = 64, gfx = "..=10")] #[mimg(op = 47, gfx = "11")] #[vsample(op = 47)]
    ImageGather4(ImageSample),
    /// Gathers a component of four texels at a given level.
    #[mimg(op = 68, gfx = "..=10")] #[mimg(op = 48, gfx = "11")] #[vsample(op = 48)] #[flags(ImageLevel)]
    ImageGather4L(ImageSample),
    /// Gathers a component of four texels at a biased level.
    #[mimg(op = 69, gfx = "..=10")] #[mimg(op = 49, gfx = "11")] #[vsample(op = 49)] #[flags(ImageBias)]
    ImageGather4B(ImageSample),
    /// Gathers a component of four texels at level zero.
    #[mimg(op = 71, gfx = "..=10")] #[mimg(op = 50, gfx = "11")] #[vsample(op = 50)]
    ImageGather4Lz(ImageSample),
    /// Gathers a component of four texels at the implied level, with a depth comparison.
    #[mimg(op = 72, gfx = "..=10")] #[mimg(op = 51, gfx = "11")] #[vsample(op = 51)] #[flags(ImageCompare)]
    ImageGather4C(ImageSample),
    /// Gathers a component of four texels at a given level, with a depth comparison.
    #[mimg(op = 76, gfx = "..=10")] #[mimg(op = 99, gfx = "11")] #[vsample(op = 99)] #[flags(ImageCompare, ImageLevel)]
    ImageGather4CL(ImageSample),
    /// Gathers a component of four texels at a biased level, with a depth comparison.
    #[mimg(op = 77, gfx = "..=10")] #[mimg(op = 100, gfx = "11")] #[vsample(op = 100)] #[flags(ImageCompare, ImageBias)]
    ImageGather4CB(ImageSample),
    /// Gathers a component of four texels at level zero, with a depth comparison.
    #[mimg(op = 79, gfx = "..=10")] #[mimg(op = 52, gfx = "11")] #[vsample(op = 52)] #[flags(ImageCompare)]
    ImageGather4CLz(ImageSample),
    /// Gathers a component of four texels at the implied level, with a limit on the level.
    #[mimg(op = 65, gfx = "..=10")] #[mimg(op = 96, gfx = "11")] #[vsample(op = 96)] #[flags(ImageLevel)]
    ImageGather4Cl(ImageSample),
    /// Gathers a component of four texels at a biased level, with a limit on the level.
    #[mimg(op = 70, gfx = "..=10")] #[mimg(op = 97, gfx = "11")] #[vsample(op = 97)] #[flags(ImageBias, ImageLevel)]
    ImageGather4BCl(ImageSample),
    /// Gathers a component of four texels at the implied level, with a limit on the level and a depth comparison.
    #[mimg(op = 73, gfx = "..=10")] #[mimg(op = 98, gfx = "11")] #[vsample(op = 98)] #[flags(ImageCompare, ImageLevel)]
    ImageGather4CCl(ImageSample),
    /// Gathers a component of four texels at a biased level, with a limit on the level and a depth comparison.
    #[mimg(op = 78, gfx = "..=10")] #[mimg(op = 101, gfx = "11")] #[vsample(op = 101)]
    #[flags(ImageCompare, ImageBias, ImageLevel)]
    ImageGather4CBCl(ImageSample),
    /// Gathers a component of four texels at the implied level, with an offset.
    #[mimg(op = 80, gfx = "..=10")] #[mimg(op = 53, gfx = "11")] #[vsample(op = 53)] #[flags(ImageOffset)]
    ImageGather4O(ImageSample),
    /// Gathers a component of four texels at level zero, with an offset.
    #[mimg(op = 87, gfx = "..=10")] #[mimg(op = 54, gfx = "11")] #[vsample(op = 54)] #[flags(ImageOffset)]
    ImageGather4LzO(ImageSample),
    /// Gathers a component of four texels at level zero, with a depth comparison and an offset.
    #[mimg(op = 95, gfx = "..=10")] #[mimg(op = 55, gfx = "11")] #[vsample(op = 55)] #[flags(ImageCompare, ImageOffset)]
    ImageGather4CLzO(ImageSample),
    /// Gathers a component of four texels at the implied level, with a depth comparison and an offset.
    #[mimg(op = 88, gfx = "..=10")] #[flags(ImageCompare, ImageOffset)]
    ImageGather4CO(ImageSample),
    /// Gathers a component of four texels at a given level, with an offset.
    #[mimg(op = 84, gfx = "..=10")] #[flags(ImageLevel, ImageOffset)]
    ImageGather4LO(ImageSample),
    /// Gathers a component of four texels at a biased level, with an offset.
    #[mimg(op = 85, gfx = "..=10")] #[flags(ImageBias, ImageOffset)]
    ImageGather4BO(ImageSample),
    /// Gathers a component of four texels at a given level, with a depth comparison and an offset.
    #[mimg(op = 92, gfx = "..=10")] #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageGather4CLO(ImageSample),
    /// Gathers a component of four texels at a biased level, with a depth comparison and an offset.
    #[mimg(op = 93, gfx = "..=10")] #[flags(ImageCompare, ImageBias, ImageOffset)]
    ImageGather4CBO(ImageSample),
    /// Gathers a component of four texels at the implied level, with a limit on the level and an offset.
    #[mimg(op = 81, gfx = "..=10")] #[flags(ImageLevel, ImageOffset)]
    ImageGather4ClO(ImageSample),
    /// Gathers a component of four texels at a biased level, with a limit on the level and an offset.
    #[mimg(op = 86, gfx = "..=10")] #[flags(ImageBias, ImageLevel, ImageOffset)]
    ImageGather4BClO(ImageSample),
    /// Gathers a component of four texels at the implied level, with a level limit, a depth comparison and an offset.
    #[mimg(op = 89, gfx = "..=10")] #[flags(ImageCompare, ImageLevel, ImageOffset)]
    ImageGather4CClO(ImageSample),
    /// Gathers a component of four texels at a biased level, with a level limit, a depth comparison and an offset.
    #[mimg(op = 94, gfx = "..=10")] #[flags(ImageCompare, ImageBias, ImageLevel, ImageOffset)]
    ImageGather4CBClO(ImageSample),
    /// Gives one component of each of four texels in a row.
    #[mimg(op = 66, gfx = "9")] #[mimg(op = 97, gfx = "10")] #[mimg(op = 144, gfx = "11")] #[vsample(op = 144)]
    ImageGather4h(ImageSample),

    // Ray tracing
    #[group()]

    /// Tests a ray against a node with a 32-bit address.
    #[mimg(op = 230, gfx = "10")] #[mimg(op = 25, gfx = "11")] #[vimage(op = 25)]
    #[alias("bvh_intersect_ray", gfx = "12")] #[check(has_whole_list::<Ray<1>>, decode, gfx = "10")]
    ImageBvhIntersectRay(ImageRay<Ray<1>>),
    /// Tests a ray against a node with a 64-bit address.
    #[mimg(op = 231, gfx = "10")] #[mimg(op = 26, gfx = "11")] #[vimage(op = 26)]
    #[alias("bvh64_intersect_ray", gfx = "12")] #[check(has_whole_list::<Ray<2>>, decode, gfx = "10")]
    ImageBvh64IntersectRay(ImageRay<Ray<2>>),
    /// Tests a ray against two nodes of four children each.
    #[vimage(op = 128)] #[alias("bvh_dual_intersect_ray")] #[without(a16)]
    ImageBvhDualIntersectRay(ImageRay<InstanceRay<2>, Regs<B32, 10>>),
    /// Tests a ray against a node of eight children.
    #[vimage(op = 129)] #[alias("bvh8_intersect_ray")] #[without(a16)]
    ImageBvh8IntersectRay(ImageRay<InstanceRay<1>, Regs<B32, 10>>),
}
