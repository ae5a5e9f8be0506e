//! What every function does at the boundary: it checks pointers, catches panics and hands out messages.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use isa_cli::erased;

/// How a call ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum IsaStatus {
    /// It succeeded.
    Ok,
    /// No bytes are left to decode.
    End,
    /// The bytes are no instruction.
    Invalid,
    /// The bytes end in the middle of an instruction.
    Truncated,
    /// A text, a name or a value was refused.
    Refused,
    /// A pointer is null, a string is not UTF-8, or a struct was not filled for this target.
    BadArgument,
    /// The library is at fault.
    Internal,
}

pub enum Failure {
    Refused(erased::Error),
    /// An argument's name, and what is wrong with it. It needs no allocation, as decoding promises.
    Argument(&'static str, &'static str),
}

impl From<erased::Error> for Failure {
    fn from(error: erased::Error) -> Self {
        Failure::Refused(error)
    }
}

pub fn null(name: &'static str) -> Failure {
    Failure::Argument(name, "is null")
}

/// Does the work of one function, so that no panic leaves it.
///
/// # Safety
/// `error` is null, or can be written.
#[inline]
pub unsafe fn guarded(error: *mut *mut c_char, work: impl FnOnce() -> Result<IsaStatus, Failure>) -> IsaStatus {
    let wants_message = !error.is_null();
    let outcome = catch_unwind(AssertUnwindSafe(|| match work() {
        Ok(status) => (status, None),
        Err(Failure::Refused(cause)) => (IsaStatus::Refused, wants_message.then(|| cause.to_string())),
        Err(Failure::Argument(name, fault)) => {
            (IsaStatus::BadArgument, wants_message.then(|| format!("`{name}` {fault}")))
        }
    }));
    let (status, message) = outcome.unwrap_or_else(|_| (IsaStatus::Internal, Some("the library has panicked".into())));
    if wants_message {
        // SAFETY: it is not null, so the caller lets it be written.
        unsafe { error.write(message.map_or(std::ptr::null_mut(), owned_string)) };
    }
    status
}

/// A string that `isa_error_free` takes.
pub fn owned_string(text: String) -> *mut c_char {
    CString::new(text.replace('\0', " ")).unwrap_or_default().into_raw()
}

/// Frees a message. Null is ignored.
///
/// # Safety
/// It comes from this library with its length unchanged, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_error_free(error: *mut c_char) {
    if !error.is_null() {
        // SAFETY: `owned_string` has made it, and the caller gives it up.
        drop(unsafe { CString::from_raw(error) });
    }
}

/// # Safety
/// It is null, or ends with a zero and lives for `'a`.
pub unsafe fn optional_string<'a>(text: *const c_char, name: &'static str) -> Result<Option<&'a str>, Failure> {
    // SAFETY: it is not null, so it is a string.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) });
    text.map(|text| text.to_str().or(Err(Failure::Argument(name, "is not UTF-8")))).transpose()
}

/// # Safety
/// As for [`optional_string`].
pub unsafe fn string<'a>(text: *const c_char, name: &'static str) -> Result<&'a str, Failure> {
    // SAFETY: the caller makes the same promise.
    unsafe { optional_string(text, name) }?.ok_or(null(name))
}

/// # Safety
/// It is null, or points to `count` items that live for `'a`.
#[inline]
pub unsafe fn slice<'a, T>(first: *const T, count: usize, name: &'static str) -> Result<&'a [T], Failure> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(null(name)),
        _ if count > isize::MAX.cast_unsigned() / size_of::<T>() => Err(Failure::Argument(name, "is too large")),
        // SAFETY: it is not null, so the caller vouches for the items.
        _ => Ok(unsafe { std::slice::from_raw_parts(first, count) }),
    }
}
