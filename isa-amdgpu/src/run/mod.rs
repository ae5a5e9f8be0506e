//! An emulator for compute kernels, made of the operations' `#[does]`.
//!
//! A [`Step`] is one instruction, ready to run on a [`Wave`] and on memory that the caller owns:
//!
//! ```
//! use isa_amdgpu::run::{Step, Workgroup};
//! use isa_amdgpu::{Gfx::Gfx1100, Instruction, InstructionSet};
//!
//! let mut group = Workgroup::new(Gfx1100, 0);
//! let mut wave = group.add_wave();
//! let mut memory = vec![0_u8; 128];
//! for line in ["v_mbcnt_lo_u32_b32 v0, -1, 0", "v_lshlrev_b32 v1, 2, v0", "global_store_b32 v1, v0, s[0:1]"] {
//!     Step::new(Gfx1100, &Instruction::parse(Gfx1100, line)?)?.run(&mut wave, &mut group, &mut memory)?;
//! }
//! assert_eq!(wave.vector(1).unwrap()[..3], [0, 4, 8]);
//! assert_eq!(memory[124], 31);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Device`] runs a whole grid on all cores. `isa_object::launch` loads a code object and its arguments into one.

mod functions;
mod launch;
pub(crate) mod matrix;
mod number;
mod places;
pub(crate) mod scalar;
mod simd;
mod step;
pub(crate) mod vector;
mod wave;
mod workgroup;

pub use isa_core::semantics::{Fault, Memory};
pub use launch::{Device, Dispatch, Observer, Stop, StopCause, Traced};
pub use step::Step;
pub use wave::{PRIVATE_BASE, SHARED_BASE, Wave};
pub use workgroup::Workgroup;

/// What the statements of every unit can name.
mod prelude {
    pub use core::array::from_fn;

    pub use isa_core::semantics::Fault;

    pub use super::functions::*;
    pub use super::number::real::{Bf6, Bf8, Fp4, Fp6, Fp8};
    pub use super::number::view::{Bits, Each, Exact, Lower, PlusHighM0, PlusLowM0, PlusM0, Unflushed, Upper, Widened};
    pub use super::places::*;
}
