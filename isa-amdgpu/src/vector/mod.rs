//! The vector unit: one value for each lane of the wave.
//!
//! The families go by what an operation computes, since its format differs between generations. Most operations
//! hold a [shape](shapes), whose [`Form`] says how this one is encoded.

mod bitwise;
mod common;
mod compare;
mod convert;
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
mod packed;
#[cfg(feature = "select")]
mod patterns;
pub mod rules;
mod short;
mod split;
mod wmma;
mod wmma_shapes;

pub use bitwise::Bitwise;
pub use compare::Compare;
pub use convert::Convert;
pub use double::Double;
pub use dual::Dual;
pub use float::Float;
pub use forms::{Form, InterpolationForm, PackedForm};
pub use half::Half;
pub use integer::Integer;
pub use interpolate::Interpolate;
pub use lanes::{Dpp, DppPattern, Sdwa};
pub use mfma::Mfma;
pub use minifloat::Minifloat;
pub(crate) use modifiers::has_dpp;
pub use movement::Move;
pub use packed::Packed;
pub use short::Short;
pub use wmma::{ReplicatedWmma, Wmma};

/// The lists of operands that vector operations hold.
pub mod shapes {
    pub use super::common::*;
    pub use super::dual::DualBinary;
    pub use super::interpolate::InRegisters;
    pub use super::mfma_shapes::{DoubleProduct, Product, ScaledProduct, SparseProduct, TinyProduct};
    pub use super::minifloat::{Block, RandomBlock};
    pub use super::wmma_shapes::{Dense, Replicated, Sparse};
}

/// The operands that only vector instructions have.
pub mod operands {
    use crate::operand::{Location, class, data};

    pub use super::dpp::{BoundCtrl, Dpp8Lanes, DppControl, DppMask, FetchInactive};
    pub use super::dual::{Second, SecondOp};
    pub use super::interpolate::{Attribute, High, Parameter, WaitExp, WaitVdst, WaitVmVsrc};
    pub use super::mfma_shapes::Accumulator;
    pub use super::modifiers::{
        Clamp, Fetch, OddByte, Omod, OpSel, PerSource, ScaleHalves, Select, Setting, SourceByte, TruthTable, Unused,
    };
    pub use super::wmma_shapes::Addend;

    /// What one lane is set to: anything but a vector register.
    pub type WaveValue = Location<data::B32, { class::ANY & !class::VGPR }>;

    /// What one lane is read from: a vector register or `lds_direct`.
    pub type LaneValue = Location<data::B32, { class::VGPR | class::LDS_DIRECT }>;
}
