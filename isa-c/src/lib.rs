//! The C library of `isa`. Without its default feature, it gives the same functions to any instruction set, in a crate of
//! the type `cdylib` or `staticlib`:
//!
//! ```ignore
//! isa_c::export!(isa_c::Program::new("mine", "1.0.0").with_set::<Instruction>());
//! ```
//!
//! `include/isa.h` then serves as it is, and [`ids_header`] writes the enums of that set's operations and registers.
//! cbindgen copies the comments of the `extern` functions and of their types to the header.

mod boundary;
mod code;
mod ids;
mod instruction;

use std::ffi::c_char;

pub use boundary::{IsaStatus, isa_error_free};
pub use code::*;
pub use ids::{ids_header, register_id};
pub use instruction::*;
pub use isa_cli::Program;
use isa_cli::erased::Target;

use crate::boundary::{guarded, optional_string, string};

/// A processor in particular modes.
pub struct IsaTarget(Target);

/// AMDGPU and MIPS.
#[cfg(feature = "shipped")]
pub fn shipped() -> Program {
    Program::new("isa", env!("CARGO_PKG_VERSION")).with_shipped_sets()
}

/// Makes the target that `--mcpu`, `--mattr` and `--triple` would choose, or gives null. The caller frees it with
/// `isa_target_free`.
///
/// # Safety
/// `processor` is a string. `modes` and `triple` are strings, or null.
#[cfg(feature = "shipped")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_target_new(
    processor: *const c_char,
    modes: *const c_char,
    triple: *const c_char,
    error: *mut *mut c_char,
) -> *mut IsaTarget {
    // SAFETY: the caller makes the same promises.
    unsafe { __target_new(shipped, processor, modes, triple, error) }
}

/// Defines `isa_target_new` for the instruction sets of a [`Program`]. The other functions serve every set.
#[macro_export]
macro_rules! export {
    ($program:expr) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn isa_target_new(
            processor: *const ::core::ffi::c_char,
            modes: *const ::core::ffi::c_char,
            triple: *const ::core::ffi::c_char,
            error: *mut *mut ::core::ffi::c_char,
        ) -> *mut $crate::IsaTarget {
            let program = || $program;
            // SAFETY: the caller makes the promises that the header asks for.
            unsafe { $crate::__target_new(program, processor, modes, triple, error) }
        }
    };
}

/// # Safety
/// As for `isa_target_new`.
#[doc(hidden)]
pub unsafe fn __target_new(
    program: fn() -> Program,
    processor: *const c_char,
    modes: *const c_char,
    triple: *const c_char,
    error: *mut *mut c_char,
) -> *mut IsaTarget {
    let mut target = std::ptr::null_mut();
    // SAFETY: each string is null or ends with a zero, and `error` is null or can be written.
    unsafe {
        guarded(error, || {
            let modes = optional_string(modes, "modes")?.unwrap_or_default();
            let chosen =
                program().target(string(processor, "processor")?, modes, optional_string(triple, "triple")?)?;
            target = Box::into_raw(Box::new(IsaTarget(chosen)));
            Ok(IsaStatus::Ok)
        });
    }
    target
}

/// Frees a target. Null is ignored.
///
/// # Safety
/// It comes from `isa_target_new`, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_target_free(target: *mut IsaTarget) {
    if !target.is_null() {
        // SAFETY: `isa_target_new` has made it from a box, and the caller gives it up.
        drop(unsafe { Box::from_raw(target) });
    }
}
