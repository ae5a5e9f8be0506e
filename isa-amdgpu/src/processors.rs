//! The processors, and what sets them apart within a generation.

use isa_core::{Processor, Subtarget, Target, features, subtargets};

/// Something that only some processors have, or a mode that they run in.
#[features]
#[non_exhaustive]
pub enum Feature {
    /// Mode: a wave has 64 lanes, not 32.
    Wave64,
    /// Mode: memory accesses may be replayed after a page fault.
    Xnack,
    /// Mode: on-chip memory is error-corrected.
    SramEcc,
    /// Mode: 16-bit operands print with the half of the register, as `v1.l`.
    True16,
    /// CDNA 2 and later: aligned vector tuples, full-rate doubles, accumulation registers in memory accesses.
    Cdna2,
    /// Can replay memory accesses.
    XnackSupport,
    /// Can error-correct on-chip memory.
    SramEccSupport,
    /// Stands for several processors, and has only what they share.
    Generic,
    /// Indexes vector registers through the `v_movrel` instructions.
    Movrel,
    /// Indexes vector registers through a mode.
    VgprIndexMode,
    /// The scalar unit does floating-point arithmetic.
    SaluFloat,
    /// The scalar unit writes memory.
    ScalarStores,
    /// The scalar unit has atomics and reaches scratch memory.
    ScalarAtomics,
    /// Has GDS.
    Gds,
    /// LDS can combine two of its own locations.
    DsSrc2,
    /// Has global and scratch instructions beside the flat ones.
    FlatSegments,
    /// Has image instructions.
    Images,
    /// Has the whole range of image sampling.
    ExtendedImages,
    /// Has ray-tracing instructions.
    RayTracing,
    /// Each 16-bit component of a formatted access takes a register of its own.
    UnpackedD16,
    /// Has the unfused 32-bit multiply-adds.
    MadMacF32,
    /// Has unfused multiply-adds on mixed precisions.
    MadMix,
    /// Has fused multiply-adds on mixed precisions.
    FmaMix,
    /// Has `v_fmac_f32` and `v_xnor_b32`.
    DeepLearning,
    /// Has the first dot products, on floats and unsigned integers.
    Dot,
    /// Has the first dot products on signed and 16-bit integers.
    SignedDot,
    /// Has dot products that accumulate in place.
    AccumulatingDot,
    /// Has the comparisons that always and that never hold.
    TrivialCompares,
    /// Converts to and from 8-bit floats.
    Fp8Conversions,
    /// Multiplies matrices of 8-bit floats with MFMA.
    Fp8Matrices,
    /// Has the matrix unit and its accumulation registers: CDNA 1 and later.
    Cdna,
    /// CDNA 3 and later: no graphics, sparse matrices, new cache controls.
    Cdna3,
    /// CDNA 4: 4- and 6-bit floats, scaled conversions and matrices.
    Cdna4,
    /// A tuple of vector registers starts at an even number.
    AlignedVgprs,
    /// A 64-bit operand can have a literal of 64 bits.
    Literal64,
    /// Has 1,024 vector registers. `s_set_vgpr_msb` gives the upper bits of their numbers.
    VgprMsb,
    /// Launches workgroups in clusters, and each on one compute unit, with up to 32 user SGPRs and named barriers.
    Clusters,
    /// Has pairs of operations in three words, and lets both operations of any pair read the same register.
    Vopd3,
    /// Has DPP in the unit for 64-bit arithmetic and 32-bit products, in every form with rows.
    WideDpp,
    /// Every wave must ask for one fixed number of SGPRs.
    FixedSgprCount,
}

/// A processor's number in `e_flags`, and its major version, minor version and stepping. Each must state its own.
#[derive(Debug)]
pub(crate) struct Id(pub u8, pub [u8; 3]);

/// Whether a write to any field of MODE takes the upper bits of the vector registers' numbers from its unshifted value.
#[derive(Debug, PartialEq)]
pub(crate) struct ModeWritesSetMsb(pub bool);

/// The most kilobytes of LDS that a workgroup can have.
#[derive(Debug)]
#[cfg_attr(not(feature = "asm"), expect(dead_code))]
pub(crate) struct LdsSize(u32);

/// On a generic processor: the first of its family, whose code may be marked as being for all of it.
#[derive(Debug)]
#[cfg_attr(not(feature = "asm"), expect(dead_code))]
pub(crate) struct Generic(pub Gfx);

/// An AMDGPU processor.
#[subtargets(
    key = gfx, features = Feature, conditions(Wave64, AlignedVgprs), flags = Flag, registers = Implicit, classes = Class,
    implicit = crate::operand::implicit_registers, translate = crate::translation::translate
)]
#[dialect(comment = ";", optional_commas)]
#[registers(SCC, VCC, EXEC, M0, MODE, FLAT_SCR, EXEC_HI)]
#[target_flags(
    SALU, VALU, SOP1, SOP2, SOPC, SOPK, SOPP, VOP1, VOP2, VOPC, VOP3, VOP3P, VOPD, VINTRP, VINTERP, LDSDIR, SDWA, DPP, MAI,
    WMMA, SMEM, MUBUF, MTBUF, MIMG, EXP, FLAT, FlatGlobal, FlatScratch, DS, GWS, Atomic,
    ImageOffset, ImageBias, ImageCompare, ImageGradients, ImageG16, ImageLevel, ImageQuery, ImageGather,
    ImageCompareSwap
)]
#[modifiers(
    A16, Addressing, BoundCtrl, BufferOffset, Cache, Clamp, Compressed, D16, Da, Dim, Dmask, DsOffset, ElementFormat,
    ExitCode, Fetch, FetchInactive, FlatOffset, Gds, High, Lwe, Offset0, Offset1, Omod, PerSource, R128,
    ScaleHalves, SegmentOffset, Setting, SignedOffset, SourceByte, Swizzle, Tfe, TruthTable, Unorm, ValidMask, WaitExp,
    WaitVdst, WaitVmVsrc, MatrixFormat, ReuseA, ReuseB, ScaleFormat, ScaleRow
)]
#[hidden(Enabled, MoreCoordinates, OddByte)]
#[mode(Wave64, on = "wavefrontsize64", off = "wavefrontsize32", gfx = "10..=12.0")]
#[mode(Xnack, on = "xnack", gfx = "XnackSupport")]
#[mode(SramEcc, on = "sramecc", gfx = "SramEccSupport")]
#[mode(True16, on = "real-true16", gfx = "11..")]
#[model(Several)]
#[model(
    gfx = "..=9",
    Scalar(Salu = 1), Branch(Branch = 8, Barrier = 500), Export(Export = 4),
    DataShare(Lds = 5, Smem = 5), VectorMemory(Vmem = 80),
    Vector(
        Valu = 1, Valu64 = 2, Convert = 4, Multiply = 4, QuarterRate = 4, Transcendental = 4, DivideStep = 16,
        DoubleAdd = 8, DoubleConvert = 4, DoubleStep = 16, DoubleTranscendental = 16,
    ),
    Matrix(Passes2 = 2, Passes4 = 4, Passes8 = 8, Passes16 = 16, PassesByFormat),
)]
#[model(gfx = "gfx600, gfx701", Vector(DivideStep = 1, DoubleAdd = 2, DoubleStep = 4, DoubleTranscendental = 4))]
#[model(
    gfx = "Cdna2",
    Vector(
        Valu64 = 1, Multiply = 1, DivideStep = 1,
        DoubleAdd = 1, DoubleConvert = 1, DoubleStep = 1, DoubleTranscendental = 4,
    ),
)]
#[model(
    gfx = "10..",
    Scalar(Salu = 2, SaluFloat = 4), Branch(Branch = 32, Barrier = 2000), Export(Export = 16),
    DataShare(Lds = 20, Smem = 20), VectorMemory(Vmem = 320),
    Vector(
        Valu = 5, Valu64 = 6, Convert = 5, Multiply = 8, QuarterRate = 8, DivideStep = 5, UniformTranscendental = 7,
        DoubleAdd = 22, DoubleConvert = 22, DoubleStep = 22,
    ),
    Transcendental(Transcendental = 10, DoubleTranscendental = 24),
)]
#[model(
    gfx = "11..",
    Vector(DoubleAdd = 38, DoubleConvert = 38, DoubleStep = 38), Transcendental(DoubleTranscendental = 40),
)]
#[model(gfx = "12", Vector(Transcendental = 10, DoubleTranscendental = 40))]
#[model(
    gfx = "12.5",
    Vector(
        Valu64 = 7, Multiply = 11, QuarterRate = 6, Transcendental = 7, UniformTranscendental = 8,
        DoubleAdd = 32, DoubleConvert = 32, DoubleStep = 32, DoubleTranscendental = 38,
    ),
    Matrix(Passes8 = 8, Passes16 = 16, PassesByFormat),
)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Gfx {
    /// GCN 1: Tahiti.
    #[target("6", alias("tahiti"), features(Wave64, Movrel, TrivialCompares, Gds, DsSrc2, Images, ExtendedImages, MadMacF32), facts(Id(0x20, [6, 0, 0]), LdsSize(32)))]
    Gfx600,
    /// GCN 1: Pitcairn and Cape Verde.
    #[target(extends = Gfx600, alias("pitcairn", "verde"), facts(Id(0x21, [6, 0, 1])))] Gfx601,
    /// GCN 1: Hainan and Oland.
    #[target(extends = Gfx600, alias("hainan", "oland"), facts(Id(0x3a, [6, 0, 2])))] Gfx602,

    /// GCN 2: Kaveri.
    #[target("7", extends = Gfx600, alias("kaveri"), facts(Id(0x22, [7, 0, 0]), LdsSize(64)))] Gfx700,
    /// GCN 2: Hawaii, with fast doubles.
    #[target(extends = Gfx700, alias("hawaii"), facts(Id(0x23, [7, 0, 1])))] Gfx701,
    /// GCN 2: Hawaii, as sold for games.
    #[target(extends = Gfx700, facts(Id(0x24, [7, 0, 2])))] Gfx702,
    /// GCN 2: Kabini and Mullins.
    #[target(extends = Gfx700, alias("kabini", "mullins"), facts(Id(0x25, [7, 0, 3])))] Gfx703,
    /// GCN 2: Bonaire.
    #[target(extends = Gfx700, alias("bonaire"), facts(Id(0x26, [7, 0, 4])))] Gfx704,
    /// GCN 2: a later low-power part.
    #[target(extends = Gfx700, facts(Id(0x3b, [7, 0, 5])))] Gfx705,

    /// GCN 3: Carrizo.
    #[target("8", extends = Gfx700, alias("carrizo"), features(VgprIndexMode, ScalarStores, UnpackedD16, XnackSupport), facts(Id(0x28, [8, 0, 1])))]
    Gfx801,
    /// GCN 3: Iceland and Tonga.
    #[target(extends = Gfx801, alias("iceland", "tonga"), features(FixedSgprCount), without(XnackSupport), facts(Id(0x29, [8, 0, 2])))] Gfx802,
    /// GCN 3 and 4: Fiji and Polaris.
    #[target(extends = Gfx802, alias("fiji", "polaris10", "polaris11"), without(FixedSgprCount), facts(Id(0x2a, [8, 0, 3])))] Gfx803,
    /// GCN 3: Tonga for workstations.
    #[target(extends = Gfx802, alias("tongapro"), facts(Id(0x3c, [8, 0, 5])))] Gfx805,
    /// GCN 3: Stoney.
    #[target(extends = Gfx801, alias("stoney"), without(UnpackedD16), facts(Id(0x2b, [8, 1, 0])))] Gfx810,

    /// GCN 5: Vega 10.
    #[target("9", extends = Gfx810, features(ScalarAtomics, FlatSegments, MadMix), without(Movrel), facts(Id(0x2c, [9, 0, 0])))]
    Gfx900,
    /// GCN 5: Raven.
    #[target(extends = Gfx900, facts(Id(0x2d, [9, 0, 2])))] Gfx902,
    /// GCN 5: Vega 12.
    #[target(extends = Gfx900, features(FmaMix), without(MadMix), facts(Id(0x2e, [9, 0, 4])))] Gfx904,
    /// GCN 5: Vega 20.
    #[target(extends = Gfx904, features(DeepLearning, Dot, SignedDot, SramEccSupport), facts(Id(0x2f, [9, 0, 6])))]
    Gfx906,
    /// CDNA 1: MI100.
    #[target(extends = Gfx906, features(Cdna, AccumulatingDot), facts(Id(0x30, [9, 0, 8])))] Gfx908,
    /// GCN 5: Raven 2.
    #[target(extends = Gfx900, facts(Id(0x31, [9, 0, 9])))] Gfx909,
    /// CDNA 2: MI200.
    #[target(extends = Gfx908, features(Cdna2, AlignedVgprs), without(Gds, DsSrc2, ExtendedImages), facts(Id(0x3f, [9, 0, 10])))]
    Gfx90a,
    /// GCN 5: Renoir.
    #[target(extends = Gfx900, facts(Id(0x32, [9, 0, 12])))] Gfx90c,
    /// CDNA 3: MI300.
    #[target(extends = Gfx90a, features(Cdna3, Fp8Conversions, Fp8Matrices), without(Images, MadMacF32), facts(Id(0x4c, [9, 4, 2])))]
    Gfx942,
    /// CDNA 4: MI350.
    #[target(extends = Gfx942, features(Cdna4), facts(Id(0x4f, [9, 5, 0]), LdsSize(160)))] Gfx950,

    /// RDNA 1: Navi 10.
    #[target("10.1", extends = Gfx904, features(Movrel, DeepLearning), without(Wave64, VgprIndexMode), facts(Id(0x33, [10, 1, 0])))]
    Gfx1010,
    /// RDNA 1: Navi 12.
    #[target(extends = Gfx1010, features(Dot, SignedDot, AccumulatingDot), facts(Id(0x34, [10, 1, 1])))] Gfx1011,
    /// RDNA 1: Navi 14.
    #[target(extends = Gfx1011, facts(Id(0x35, [10, 1, 2])))] Gfx1012,
    /// RDNA 1 with ray tracing.
    #[target(extends = Gfx1010, features(RayTracing), facts(Id(0x42, [10, 1, 3])))] Gfx1013,

    /// RDNA 2: Navi 21.
    #[target("10.3", extends = Gfx1011, features(RayTracing), without(XnackSupport, ScalarStores, ScalarAtomics, DsSrc2, MadMacF32), facts(Id(0x36, [10, 3, 0])))]
    Gfx1030,
    /// RDNA 2: Navi 22.
    #[target(extends = Gfx1030, facts(Id(0x37, [10, 3, 1])))] Gfx1031,
    /// RDNA 2: Navi 23.
    #[target(extends = Gfx1030, facts(Id(0x38, [10, 3, 2])))] Gfx1032,
    /// RDNA 2: Van Gogh.
    #[target(extends = Gfx1030, facts(Id(0x39, [10, 3, 3])))] Gfx1033,
    /// RDNA 2: Navi 24.
    #[target(extends = Gfx1030, facts(Id(0x3e, [10, 3, 4])))] Gfx1034,
    /// RDNA 2: Rembrandt.
    #[target(extends = Gfx1030, facts(Id(0x3d, [10, 3, 5])))] Gfx1035,
    /// RDNA 2: Raphael.
    #[target(extends = Gfx1030, facts(Id(0x45, [10, 3, 6])))] Gfx1036,

    /// RDNA 3: Navi 31.
    #[target("11.0", extends = Gfx1030, features(True16), without(SignedDot), facts(Id(0x41, [11, 0, 0])))] Gfx1100,
    /// RDNA 3: Navi 32.
    #[target(extends = Gfx1100, facts(Id(0x46, [11, 0, 1])))] Gfx1101,
    /// RDNA 3: Navi 33.
    #[target(extends = Gfx1100, facts(Id(0x47, [11, 0, 2])))] Gfx1102,
    /// RDNA 3: Phoenix.
    #[target(extends = Gfx1100, facts(Id(0x44, [11, 0, 3])))] Gfx1103,

    /// RDNA 3.5: Strix Point.
    #[target("11.5", extends = Gfx1100, features(SaluFloat), facts(Id(0x43, [11, 5, 0])))] Gfx1150,
    /// RDNA 3.5: Strix Halo.
    #[target(extends = Gfx1150, facts(Id(0x4a, [11, 5, 1])))] Gfx1151,
    /// RDNA 3.5: Krackan Point.
    #[target(extends = Gfx1150, facts(Id(0x55, [11, 5, 2])))] Gfx1152,
    /// RDNA 3.5: a later low-power part.
    #[target(extends = Gfx1150, facts(Id(0x58, [11, 5, 3])))] Gfx1153,

    /// RDNA 4: Navi 44.
    #[target("12.0", extends = Gfx1150, features(Fp8Conversions), without(TrivialCompares, Gds, AccumulatingDot), facts(Id(0x48, [12, 0, 0])))]
    Gfx1200,
    /// RDNA 4: Navi 48.
    #[target(extends = Gfx1200, facts(Id(0x4e, [12, 0, 1])))] Gfx1201,

    /// What the GCN 5 processors share.
    #[target(extends = Gfx900, name = "gfx9-generic", features(Generic), without(MadMix), facts(Id(0x51, [9, 0, 0]), Generic(Gfx::Gfx900)))]
    Gfx9Generic,
    /// What gfx942 and gfx950 share.
    #[target(extends = Gfx942, name = "gfx9-4-generic", features(Generic), without(Fp8Conversions, Fp8Matrices), facts(Id(0x5f, [9, 4, 0]), Generic(Gfx::Gfx942)))]
    Gfx9_4Generic,
    /// What the RDNA 1 processors share.
    #[target(extends = Gfx1010, name = "gfx10-1-generic", features(Generic), facts(Id(0x52, [10, 1, 0]), Generic(Gfx::Gfx1010)))]
    Gfx10_1Generic,
    /// What the RDNA 2 processors share.
    #[target(extends = Gfx1030, name = "gfx10-3-generic", features(Generic), facts(Id(0x53, [10, 3, 0]), Generic(Gfx::Gfx1030)))]
    Gfx10_3Generic,
    /// What the RDNA 3 and 3.5 processors share.
    #[target(extends = Gfx1100, name = "gfx11-generic", features(Generic), facts(Id(0x54, [11, 0, 3]), Generic(Gfx::Gfx1100)))]
    Gfx11Generic,
    /// What the RDNA 4 processors share.
    #[target(extends = Gfx1200, name = "gfx12-generic", features(Generic), facts(Id(0x59, [12, 0, 0]), Generic(Gfx::Gfx1200)))]
    Gfx12Generic,

    /// A processor for computing only, in wave32: large matrices, tensors, and clusters of workgroups.
    #[target(
        "12.5", extends = Gfx1200, features(AlignedVgprs, Literal64, VgprMsb, Clusters, Vopd3, XnackSupport, SramEccSupport),
        without(Images, ExtendedImages, RayTracing), facts(Id(0x49, [12, 5, 0]), LdsSize(320), ModeWritesSetMsb(true)),
    )]
    Gfx1250,
    /// As gfx1250, with DPP on 64-bit operands.
    #[target(extends = Gfx1250, features(WideDpp), facts(Id(0x5a, [12, 5, 1]), ModeWritesSetMsb(false)))] Gfx1251,
}

impl Id {
    pub(crate) fn of(processor: &Subtarget) -> &'static Id {
        processor.fact().unwrap_or(&Id(0, [0; 3]))
    }
}

#[cfg(feature = "asm")]
impl LdsSize {
    pub(crate) fn bytes_of(processor: &Subtarget) -> u32 {
        processor.fact().map_or(0, |LdsSize(kilobytes)| kilobytes << 10)
    }
}

impl Gfx {
    /// The major version, the minor version and the stepping: `[9, 0, 10]` for gfx90a.
    pub fn version(self) -> [u8; 3] {
        Id::of(&Target::from(self)).1
    }

    /// The processor that an ELF header names, from its `e_flags`, `EI_OSABI` and `EI_ABIVERSION`. The modes `Xnack` and
    /// `SramEcc` are on if the code demands them. The wave size is not in the header, but in each kernel's descriptor.
    ///
    /// ```
    /// use isa_amdgpu::{Feature, Gfx};
    ///
    /// let target = Gfx::from_elf(0x73f, 64, 4).unwrap();
    /// assert_eq!(target.processor(), Gfx::Gfx90a);
    /// assert!(target.has(Feature::Xnack) && !target.has(Feature::SramEcc));
    /// ```
    pub fn from_elf(flags: u32, os_abi: u8, abi_version: u8) -> Option<Target<Gfx>> {
        const HSA: u8 = 64;
        let target = Self::ALL.iter().map(|&it| Target::from(it)).find(|it| u32::from(Id::of(it).0) == flags & 0xff)?;
        // From code object version 4 each mode has two bits, which are both set if it must be on.
        let masks = if os_abi == HSA && abi_version >= 2 { [0x300, 0xc00] } else { [0x100, 0x200] };
        let switch = |target: Target<Gfx>, (mode, mask)| target.with(mode, flags & mask == mask).unwrap_or(target);
        Some([Feature::Xnack, Feature::SramEcc].into_iter().zip(masks).fold(target, switch))
    }
}
