//! The vector unit: one value for each lane of the wave.
//!
//! The families go by what an operation computes, since its format differs between generations. Most operations
//! hold a [shape](shapes), whose [`Form`] says how this one is encoded.

mod bfloat;
mod bitwise;
mod block_convert;
mod common;
mod compare;
mod convert;
mod deep_wmma;
mod deep_wmma_shapes;
mod double;
mod dpp;
mod dual;
mod float;
pub mod formats;
mod forms;
mod half;
mod integer;
mod interpolate;
mod lanes;
mod mfma;
mod mfma_shapes;
mod minifloat;
mod modifiers;
mod movement;
pub(crate) mod msb;
mod packed;
#[cfg(feature = "select")]
mod patterns;
pub mod rules;
mod short;
mod split;
mod wide_dual;
mod wide_second;
mod wmma;
mod wmma_shapes;

pub use bfloat::Bfloat;
pub use bitwise::Bitwise;
pub use block_convert::BlockConvert;
pub use compare::Compare;
pub use convert::Convert;
pub use deep_wmma::DeepWmma;
pub use double::Double;
pub use dual::Dual;
pub use float::Float;
pub use forms::{ByteForm, Form, InterpolationForm, PackedForm};
pub use half::Half;
pub use integer::Integer;
pub use interpolate::Interpolate;
pub use lanes::{Dpp, DppPattern, Sdwa};
pub use mfma::Mfma;
pub use minifloat::Minifloat;
pub(crate) use modifiers::has_dpp;
pub use movement::Move;
pub use msb::VgprMsb;
pub use packed::Packed;
pub use short::Short;
pub use wide_dual::WideDual;
pub use wmma::{ReplicatedWmma, Wmma};

/// The lists of operands that vector operations hold.
pub mod shapes {
    pub use super::block_convert::{RandomNarrowing, Widening};
    pub use super::common::*;
    pub use super::deep_wmma_shapes::{
        DeepDense, DeepSparse, Fp4Product, ScaledFp4Product, ScaledTypedProduct, Scales, TypedProduct,
    };
    pub use super::dual::DualBinary;
    pub use super::interpolate::InRegisters;
    pub use super::mfma_shapes::{DoubleProduct, Product, ScaledProduct, SparseProduct, TinyProduct};
    pub use super::minifloat::{Block, RandomBlock};
    pub use super::wide_dual::{WideBinary, WideTernary};
    pub use super::wmma_shapes::{Dense, Replicated, Sparse};
}

/// The operands that only vector instructions have.
pub mod operands {
    use crate::operand::{Location, class, data};

    pub use super::deep_wmma_shapes::{MatrixFormat, ReuseA, ReuseB, Scale, ScaleFormat, ScaleRow};
    pub use super::dpp::{BoundCtrl, Dpp8Lanes, DppControl, DppMask, FetchInactive};
    pub use super::dual::{Second, SecondOp};
    pub use super::interpolate::{Attribute, High, Parameter, WaitExp, WaitVdst, WaitVmVsrc};
    pub use super::mfma_shapes::Accumulator;
    pub use super::modifiers::{
        Clamp, Fetch, OddByte, Omod, OpSel, PerSource, ScaleHalves, Select, Setting, SourceByte, TruthTable, Unused,
    };
    pub use super::wide_second::{PairedSource, Third, WideSecond};
    pub use super::wmma_shapes::Addend;

    /// A word of which `byte_sel` picks the byte to read.
    pub type ByteSource = Location<data::B32, { class::ANY | class::NO_OP_SEL }>;

    /// A register of which `byte_sel` picks the byte to write.
    pub type ByteDestination = Location<data::B32, { class::VGPR | class::NO_OP_SEL }>;

    /// A double in an operation that always has a 64-bit literal, which is the only one that it can share.
    pub type BesideLiteral64 = Location<data::F64, { class::ANY | class::ONLY_LITERAL64 }>;

    /// A register or a literal, in an operation that takes no inline constants.
    pub type NoInline<T> = Location<T, { class::ANY & !class::INLINE }>;

    /// What one lane is set to: anything but a vector register.
    pub type WaveValue = Location<data::B32, { class::ANY & !class::VGPR }>;

    /// What one lane is read from: a vector register or `lds_direct`.
    pub type LaneValue = Location<data::B32, { class::VGPR | class::LDS_DIRECT }>;
}
