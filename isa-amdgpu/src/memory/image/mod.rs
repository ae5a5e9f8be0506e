//! Accesses to images, in the [`mimg`] format and gfx12's [`vimage`] and [`vsample`].
//!
//! Target flags tell what an operation takes beside the coordinates. Rows of opcodes are for gfx6 to gfx10, and then
//! for later processors.

pub(super) mod coordinates;
pub(super) mod operands;
pub(super) mod shapes;

use isa_core::{Cause, Error, Untyped};

use crate::define::*;
use coordinates::has_whole_list;
use operands::{DIM, DMASK, has_flag};
use shapes::*;

/// An access to an image.
#[isa(Gfx)]
#[requires(Images)] #[fixed(d16 = 0)]
#[each(level: Base as _ = 0 "", #[flags(ImageLevel)] Mip " of a given level")]
#[each(compare: Value as _ = 0 "", #[flags(ImageCompare)] #[requires(ExtendedImages)] C ", comparing with a reference")]
#[each(offset: Centred as _ = 0 "", #[flags(ImageOffset)] #[requires(ExtendedImages)] O ", moved by some texels")]
#[each(clamp: Free as _ = 0 "", #[flags(ImageLevel)] #[requires(ExtendedImages)] Cl ", no finer than a limit")]
#[each(detail: Auto as _ "that the neighbouring lanes imply",
    #[flags(ImageGradients)] #[requires(ExtendedImages)] D "that given gradients imply",
    #[flags(ImageLevel)] #[requires(ExtendedImages)] L "that is given",
    #[flags(ImageBias)] #[requires(ExtendedImages)] B "that the neighbouring lanes imply, plus a bias",
    #[requires(ExtendedImages)] Lz "of zero")]
#[each(gather: #[flags(ImageGather)] #[requires(ExtendedImages)] #[check(gathers_one_component)] Gather4)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mimg {
    // Loads and stores

    /// Loads a texel{level}{packing}.
    #[each(level)] #[each(packing: Converted as _ = [0, 1] "", #[without(d16)] Pck = [2, 2] ", as it is stored",
        #[without(d16)] PckSgn = [3, 2] ", as it is stored and sign-extended")]
    #[mimg(op = packing[0] + packing[1] * level)] #[vimage(op = packing[0] + packing[1] * level)]
    #[flags(MayLoad)] #[outputs(vdata)]
    ImageLoadLevelPacking(ImageAccess<Reading>),
    /// Stores a texel{level}{packing}.
    #[each(level)] #[each(packing: Converted as _ = 0 "", #[without(d16)] Pck = 2 ", with no conversion")]
    #[mimg(op = 8 + packing + level, gfx = "..=10")] #[mimg(op = 6 + packing + level, gfx = "11")]
    #[vimage(op = 6 + packing + level)] #[flags(MayStore)]
    ImageStoreLevelPacking(ImageAccess<Writing>),
    /// Loads up to four samples of a pixel's first component.
    #[mimg(op = 128, gfx = "10 & RayTracing")] #[mnemonic("image_msaa_load")] #[check(is_multisampled)]
    #[flags(MayLoad)] #[outputs(vdata)]
    ImageMsaaLoadX(ImageAccess<Reading>),
    /// Loads four samples of one component of a pixel.
    #[mimg(op = 24, gfx = "11")] #[vsample(op = 24)] #[check(is_multisampled)] #[check(gathers_one_component)]
    #[flags(MayLoad, ImageGather)] #[outputs(vdata)]
    ImageMsaaLoad(ImageAccess<Reading>),
    /// Gives the size of a level, and the number of levels.
    #[mimg(op = 14, gfx = "..=10")] #[mimg(op = 23, gfx = "11")] #[vimage(op = 23)]
    #[flags(ImageQuery, ImageLevel)] #[outputs(vdata)] #[without(d16)]
    ImageGetResinfo(ImageAccess<Reading>),

    // Atomics. Rows are for gfx6, gfx7 and gfx10; for gfx8 and gfx9; and for later processors.

    /// {kind} in a texel. The policy's lowest bit asks for the old value.
    #[each(kind: Swap = [15, 16, 10] "Stores", #[flags(ImageCompareSwap)] Cmpswap "Compares and swaps",
        AddUint as Add "Adds", SubUint as Sub "Subtracts",
        MinInt as Smin = [20, 20, 14] "Keeps the signed minimum", MinUint as Umin "Keeps the unsigned minimum",
        MaxInt as Smax "Keeps the signed maximum", MaxUint as Umax "Keeps the unsigned maximum",
        And "Masks bits", Or "Sets bits", Xor "Flips bits",
        IncUint as Inc "Counts up to a limit", DecUint as Dec "Counts down from a limit")]
    #[mimg(op = kind[0], gfx = "6,7,10")] #[mimg(op = kind[1], gfx = "8,9")] #[mimg(op = kind[2], gfx = "11")]
    #[vimage(op = kind[2])] #[rename("image_atomic_{kind}", gfx = "12")]
    ImageAtomicKind(ImageAtomic),
    /// Subtracts a texel from the value.
    #[mimg(op = 19, gfx = "6,7")]
    ImageAtomicRsub(ImageAtomic),
    /// {kind} in a texel.
    #[each(kind: #[flags(ImageCompareSwap)] Fcmpswap = 29 "Compares floats and swaps",
        Fmin "Keeps the smaller float", Fmax "Keeps the larger float")]
    #[mimg(op = kind, gfx = "6,7,10")]
    ImageAtomicKind(ImageAtomic),
    /// Keeps the {kind} float in a texel.
    #[each(kind: Min = 132 "smaller", Max "larger")] #[vimage(op = kind)]
    #[alias("image_atomic_f{kind}")] #[alias("image_atomic_{kind}_num_flt")]
    ImageAtomicKindFlt(ImageAtomic),
    /// Adds {kind} to a texel.
    #[each(kind: AddFlt = 131 "a float", PkAddF16 = 134 "a pair of halves", PkAddBf16 "a pair of brain floats")]
    #[vimage(op = kind)]
    ImageAtomicKind(ImageAtomic),

    // Sampling

    /// Filters texels at the level {detail}{compare}{offset}.
    #[each(compare)] #[each(detail: Auto = [32, 27], D = [34, 28], L = [36, 29], B = [37, 30], Lz = [39, 31])]
    #[each(offset)]
    #[mimg(op = detail[0] + 8 * compare + 16 * offset, gfx = "..=10")]
    #[mimg(op = detail[1] + 5 * compare + 10 * offset, gfx = "11")]
    #[vsample(op = detail[1] + 5 * compare + 10 * offset)]
    ImageSampleCompareDetailOffset(ImageSample),
    /// Filters texels at the level {detail}{clamp}{compare}{offset}.
    #[each(compare)] #[each(detail: Auto = [33, 64], D = [35, 65], B = [38, 66])] #[each(clamp: Cl)] #[each(offset)]
    #[mimg(op = detail[0] + 8 * compare + 16 * offset, gfx = "..=10")]
    #[mimg(op = detail[1] + 3 * compare + 6 * offset, gfx = "11")] #[vsample(op = detail[1] + 3 * compare + 6 * offset)]
    ImageSampleCompareDetailClampOffset(ImageSample),
    /// Filters texels at the level that 16-bit gradients imply{clamp}{compare}{offset}.
    #[each(compare)] #[each(clamp: Free = [162, 57, 58, 59, 60], Cl = [163, 95, 84, 85, 86])] #[each(offset)]
    #[mimg(op = clamp[0] + 8 * compare + 16 * offset, gfx = "10")] #[flags(ImageGradients, ImageG16)]
    #[mimg(op = clamp[1 + compare + 2 * offset], gfx = "11")] #[vsample(op = clamp[1 + compare + 2 * offset])]
    ImageSampleCompareDClampOffsetG16(ImageSample),
    /// Filters texels at the level that {gradients} imply for each quad{clamp}{compare}{offset}.
    #[each(gradients: #[mimg(op = 104 + clamp + 2 * compare + 4 * offset, gfx = "..=10")] G32 as _ "gradients",
        #[mimg(op = 232 + clamp + 2 * compare + 4 * offset, gfx = "10")] #[flags(ImageG16)] G16 "16-bit gradients")]
    #[each(compare)] #[each(clamp)] #[each(offset)]
    #[flags(ImageGradients)] #[requires(ExtendedImages)]
    ImageSampleCompareCdClampOffset(ImageSample),
    /// Gives the level that sampling would use.
    #[mimg(op = 96, gfx = "..=10")] #[mimg(op = 56, gfx = "11")] #[vsample(op = 56)]
    #[flags(!MayLoad)] #[requires(ExtendedImages)] #[without(d16)]
    ImageGetLod(ImageSample),

    // Gathering. Rows end with the opcodes without and with a comparison.

    /// Gives one component of each of the four nearest texels, at the level {detail}{compare}.
    #[each(gather)]
    #[each(compare)] #[each(detail: Auto = [64, 47, 51], L = [68, 48, 99], B = [69, 49, 100], Lz = [71, 50, 52])]
    #[mimg(op = detail[0] + 8 * compare, gfx = "..=10")]
    #[mimg(op = detail[1 + compare], gfx = "11")] #[vsample(op = detail[1 + compare])]
    ImageGatherCompareDetail(ImageSample),
    /// Gathers at the level {detail}{clamp}{compare}.
    #[each(gather)] #[each(compare)] #[each(detail: Auto = [65, 96, 98], B = [70, 97, 101])] #[each(clamp: Cl)]
    #[mimg(op = detail[0] + 8 * compare, gfx = "..=10")]
    #[mimg(op = detail[1 + compare], gfx = "11")] #[vsample(op = detail[1 + compare])]
    ImageGatherCompareDetailClamp(ImageSample),
    /// Gathers at the level {detail}{offset}.
    #[each(gather)] #[each(detail: Auto = [80, 53], Lz = [87, 54])] #[each(offset: O)]
    #[mimg(op = detail[0], gfx = "..=10")] #[mimg(op = detail[1], gfx = "11")] #[vsample(op = detail[1])]
    ImageGatherDetailOffset(ImageSample),
    /// Gathers at the level of zero{compare}{offset}.
    #[each(gather)] #[each(compare: C)] #[each(offset: O)] #[mimg(op = 95, gfx = "..=10")] #[mimg(op = 55, gfx = "11")]
    #[vsample(op = 55)]
    ImageGatherCompareLzOffset(ImageSample),
    /// Gathers at the level that the neighbouring lanes imply{compare}{offset}.
    #[each(gather)] #[each(compare: C)] #[each(offset: O)] #[mimg(op = 88, gfx = "..=10")]
    ImageGatherCompareOffset(ImageSample),
    /// Gathers at the level {detail}{compare}{offset}.
    #[each(gather)] #[each(compare)] #[each(detail: L = 84, B = 85)] #[each(offset: O)]
    #[mimg(op = detail + 8 * compare, gfx = "..=10")]
    ImageGatherCompareDetailOffset(ImageSample),
    /// Gathers at the level {detail}{clamp}{compare}{offset}.
    #[each(gather)] #[each(compare)] #[each(detail: Auto = 81, B = 86)] #[each(clamp: Cl)] #[each(offset: O)]
    #[mimg(op = detail + 8 * compare, gfx = "..=10")]
    ImageGatherCompareDetailClampOffset(ImageSample),
    /// Gives one component of each of four texels in a row.
    #[mimg(op = 66, gfx = "9")] #[mimg(op = 97, gfx = "10")] #[mimg(op = 144, gfx = "11")] #[vsample(op = 144)]
    #[each(gather)]
    ImageGatherh(ImageSample),

    // Ray tracing

    /// Tests a ray against a node with a 32-bit address.
    #[mimg(op = 230, gfx = "10")] #[mimg(op = 25, gfx = "11")] #[vimage(op = 25)]
    #[alias("bvh_intersect_ray", gfx = "12")] #[guard(has_whole_list::<Ray<1>>, gfx = "10")]
    ImageBvhIntersectRay(ImageRay<Ray<1>>),
    /// Tests a ray against a node with a 64-bit address.
    #[mimg(op = 231, gfx = "10")] #[mimg(op = 26, gfx = "11")] #[vimage(op = 26)]
    #[alias("bvh64_intersect_ray", gfx = "12")] #[guard(has_whole_list::<Ray<2>>, gfx = "10")]
    ImageBvh64IntersectRay(ImageRay<Ray<2>>),
    /// Tests a ray against two nodes of four children each.
    #[vimage(op = 128)] #[alias("bvh_dual_intersect_ray")] #[without(a16)]
    ImageBvhDualIntersectRay(ImageRay<InstanceRay<2>, Regs<B32, 10>>),
    /// Tests a ray against a node of eight children.
    #[vimage(op = 129)] #[alias("bvh8_intersect_ray")] #[without(a16)]
    ImageBvh8IntersectRay(ImageRay<InstanceRay<1>, Regs<B32, 10>>),
}

/// Refuses the operand of a name unless it obeys a rule.
fn demand<T: isa_core::Operand>(
    instruction: &Untyped,
    name: isa_core::Name,
    holds: impl Fn(T) -> bool,
    rule: &'static str,
) -> Result<(), Error> {
    instruction
        .operand(name)
        .filter(|site| !holds(site.get()))
        .map_or(Ok(()), |site| Err(site.error(Cause::Invalid(rule))))
}

fn is_multisampled(instruction: &Untyped) -> Result<(), Error> {
    let holds = |dim| matches!(dim, Dim::Multisampled | Dim::MultisampledPlanes);
    demand(instruction, DIM, holds, "only `2D_MSAA` and `2D_MSAA_ARRAY` have samples")
}

fn gathers_one_component(instruction: &Untyped) -> Result<(), Error> {
    demand(instruction, DMASK, |Dmask(mask)| mask.is_power_of_two(), "a gather reads exactly one component")
}

/// With the register of `tfe` counted, a comparison takes at least two, and anything else at most three.
fn has_atomic_size(instruction: &Untyped) -> Result<(), Error> {
    let (count, compares) = (ImageData::count(instruction), has_flag(instruction, "ImageCompareSwap"));
    let holds = |Dmask(mask)| matches!(mask, 0x1 | 0x3 | 0xf) && if compares { count >= 2 } else { count <= 3 };
    demand(instruction, DMASK, holds, "it is 0x1 for 32 bits or 0x3 for 64, and 0x3 or 0xf with a comparison")
}
