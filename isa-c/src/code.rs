//! The functions that decode, print, edit and assemble.

use std::ffi::c_char;
use std::fmt::Write;
use std::ptr;

use isa_cli::erased::{Instruction, Replacement, Source, Target, operand_text};
use isa_cli::isa_asm::Format;
use isa_core::{Cause, Text};

use crate::boundary::{Failure, guarded, null, optional_string, owned_string, slice, string};
use crate::{ISA_MAX_SIZE, IsaAccess, IsaInstruction, IsaStatus, IsaTarget};

/// # Safety
/// It is null, or comes from `isa_target_new` and lives for `'a`.
#[inline]
unsafe fn borrowed<'a>(target: *const IsaTarget) -> Result<&'a Target, Failure> {
    // SAFETY: the caller vouches for it.
    Ok(&unsafe { target.as_ref() }.ok_or(null("target"))?.0)
}

fn writable<T>(out: *mut T) -> Result<*mut T, Failure> {
    if out.is_null() { Err(null("out")) } else { Ok(out) }
}

/// # Safety
/// As for [`IsaInstruction::read`].
unsafe fn decoded(target: &Target, instruction: *const IsaInstruction) -> Result<Instruction, Failure> {
    // SAFETY: the caller makes the same promise.
    let (bytes, address) = unsafe { IsaInstruction::read(instruction) }?;
    let whole = target.decode(bytes, address).and_then(Result::ok).filter(|it| it.bytes().len() == bytes.len());
    whole.ok_or(Failure::Argument("instruction", "holds no instruction of this target"))
}

/// Decodes the instruction at the start of `code`, which stands at `address`. It allocates nothing.
///
/// After `ISA_STATUS_INVALID` or `ISA_STATUS_TRUNCATED`, `out` holds the bytes to skip, with `ISA_NO_OPERATION`.
///
/// # Safety
/// `code` has `size` bytes, and `out` has room for the struct.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_decode(
    target: *const IsaTarget,
    code: *const u8,
    size: usize,
    address: u64,
    out: *mut IsaInstruction,
) -> IsaStatus {
    // SAFETY: each pointer is checked for null, and the caller vouches for the rest.
    unsafe {
        guarded(ptr::null_mut(), || {
            let target = borrowed(target)?;
            let out = writable(out)?;
            let code = slice(code, size, "code")?;
            match target.decode(code, address) {
                None => Ok(IsaStatus::End),
                Some(Ok(instruction)) => {
                    IsaInstruction::write(out, &instruction, target);
                    Ok(IsaStatus::Ok)
                }
                Some(Err(invalid)) => {
                    // `code` may be the bytes of `out` itself.
                    let mut skipped = [0; ISA_MAX_SIZE];
                    skipped[..invalid.size].copy_from_slice(&code[..invalid.size]);
                    IsaInstruction::write_data(out, &skipped[..invalid.size], address);
                    Ok(if invalid.error.cause() == Cause::Truncated {
                        IsaStatus::Truncated
                    } else {
                        IsaStatus::Invalid
                    })
                }
            }
        })
    }
}

/// Copies as `snprintf` does. A failure gives empty text.
///
/// # Safety
/// `buffer` is null, or has room for `capacity` bytes.
#[inline]
unsafe fn print_with(
    buffer: *mut c_char,
    capacity: usize,
    print: impl FnOnce(&mut Text) -> Result<(), Failure>,
) -> usize {
    let mut text = Text::new();
    // SAFETY: no message is asked for.
    let status = unsafe { guarded(ptr::null_mut(), || print(&mut text).map(|()| IsaStatus::Ok)) };
    let text = if status == IsaStatus::Ok { text.as_bytes() } else { &[] };
    if !buffer.is_null() && capacity > 0 {
        let size = text.len().min(capacity - 1);
        // SAFETY: with the zero, that is at most `capacity` bytes.
        unsafe {
            ptr::copy_nonoverlapping(text.as_ptr(), buffer.cast(), size);
            buffer.add(size).write(0);
        }
    }
    text.len()
}

/// Writes an instruction's text, or a directive for bytes that are none, which is the only case that allocates.
///
/// As `snprintf` does, it ends the text with a zero, and gives the length of the whole text even if that was cut.
/// `ISA_MAX_TEXT` bytes always suffice. A bad argument gives empty text.
///
/// # Safety
/// This library has filled `instruction`. `buffer` has room for `capacity` bytes, or is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_print(
    target: *const IsaTarget,
    instruction: *const IsaInstruction,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: each pointer is checked for null, and the caller vouches for the rest.
    unsafe {
        print_with(buffer, capacity, |text| {
            let target = borrowed(target)?;
            let (bytes, address) = IsaInstruction::read(instruction)?;
            match &target.decode(bytes, address) {
                Some(Ok(decoded)) if decoded.bytes().len() == bytes.len() => decoded.untyped().print(text),
                Some(_) => _ = text.push(&target.data_directive(bytes)),
                None => {}
            }
            Ok(())
        })
    }
}

/// The same for the operand at `index` in `operands`, with any modifiers of its own, as in `-|v1|`.
///
/// # Safety
/// As for `isa_print`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_print_operand(
    target: *const IsaTarget,
    instruction: *const IsaInstruction,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: each pointer is checked for null, and the caller vouches for the rest.
    unsafe {
        print_with(buffer, capacity, |text| {
            let instruction = decoded(borrowed(target)?, instruction)?;
            instruction
                .untyped()
                .operands()
                .nth(index)
                .into_iter()
                .for_each(|site| _ = write!(text, "{}", operand_text(site)));
            Ok(())
        })
    }
}

/// Lists each use of a single register, named or not, with tuples taken apart. It allocates nothing.
///
/// It writes at most `capacity` of them, and gives the count of all. A bad argument gives zero.
///
/// # Safety
/// This library has filled `instruction`. `out` has room for `capacity` structs, or is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_registers(
    target: *const IsaTarget,
    instruction: *const IsaInstruction,
    out: *mut IsaAccess,
    capacity: usize,
) -> usize {
    let mut count = 0;
    // SAFETY: each pointer is checked for null, and only the first `capacity` structs are written.
    let status = unsafe {
        guarded(ptr::null_mut(), || {
            decoded(borrowed(target)?, instruction)?.untyped().registers(|register, role, is_implicit| {
                if count < capacity && !out.is_null() {
                    out.add(count).write(IsaAccess::new(register, role, is_implicit));
                }
                count += 1;
            });
            Ok(IsaStatus::Ok)
        })
    };
    if status == IsaStatus::Ok { count } else { 0 }
}

/// Reads and encodes one instruction, which stands at address 0. After a failure, `out` is unchanged.
///
/// # Safety
/// `text` is a string, and `out` has room for the struct.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_parse(
    target: *const IsaTarget,
    text: *const c_char,
    out: *mut IsaInstruction,
    error: *mut *mut c_char,
) -> IsaStatus {
    // SAFETY: each pointer is checked for null, and the caller vouches for the rest.
    unsafe {
        guarded(error, || {
            let target = borrowed(target)?;
            IsaInstruction::write(writable(out)?, &target.parse(string(text, "text")?)?, target);
            Ok(IsaStatus::Ok)
        })
    }
}

/// A new value for an operand. Its strings are the caller's.
#[repr(C)]
pub struct IsaEdit {
    /// The operand's name.
    pub operand: *const c_char,
    /// The operand as it is written, such as `-v3` or `offset:16`, or null for `number`. Empty text leaves a modifier out.
    pub text: *const c_char,
    /// A constant, the value of a modifier, 0 or 1 for a switch, or the address that a branch goes to.
    pub number: i64,
}

/// Encodes an instruction again with other values for some operands, and with the same reserved bits. It grows or shrinks
/// if a literal comes or goes. A value that does not fit is refused, and `out` is unchanged then.
///
/// # Safety
/// This library has filled `instruction`, and `edits` has `count` items. `out` has room for the struct, and may be
/// `instruction` itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_encode(
    target: *const IsaTarget,
    instruction: *const IsaInstruction,
    edits: *const IsaEdit,
    count: usize,
    out: *mut IsaInstruction,
    error: *mut *mut c_char,
) -> IsaStatus {
    // SAFETY: each pointer is checked for null, and the caller vouches for the rest. `instruction` is copied before `out`
    // is written.
    unsafe {
        guarded(error, || {
            let target = borrowed(target)?;
            let read = |edit: &IsaEdit| {
                let text = optional_string(edit.text, "text")?;
                let replacement = text.map_or(Replacement::Number(edit.number.into()), Replacement::Text);
                Ok((string(edit.operand, "operand")?, replacement))
            };
            let edits = slice(edits, count, "edits")?.iter().map(read).collect::<Result<Vec<_>, Failure>>()?;
            IsaInstruction::write(writable(out)?, &target.replace(&decoded(target, instruction)?, &edits)?, target);
            Ok(IsaStatus::Ok)
        })
    }
}

/// What `isa_assemble` makes.
#[repr(C)]
pub enum IsaFormat {
    /// Bare code.
    Binary,
    /// A relocatable ELF file.
    Object,
    /// A linked ELF file, which a runtime can load.
    Linked,
}

/// What a source has become. The caller frees its parts with `isa_assembly_free`.
#[repr(C)]
pub struct IsaAssembly {
    /// The output.
    pub bytes: *mut u8,
    /// How many bytes that has.
    pub size: usize,
    /// The assembler's warnings as a string, or null if there are none.
    pub warnings: *mut c_char,
}

const NO_ASSEMBLY: IsaAssembly = IsaAssembly { bytes: ptr::null_mut(), size: 0, warnings: ptr::null_mut() };

/// Assembles a whole source, with labels, macros and directives. `format` is an `IsaFormat`. After a failure, `out` is
/// empty, and the message has each error with its line.
///
/// # Safety
/// `source` has `size` bytes, and `out` has room for the struct.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_assemble(
    target: *const IsaTarget,
    source: *const c_char,
    size: usize,
    format: u32,
    out: *mut IsaAssembly,
    error: *mut *mut c_char,
) -> IsaStatus {
    // SAFETY: each pointer is checked for null, and the caller vouches for the rest.
    unsafe {
        guarded(error, || {
            writable(out)?.write(NO_ASSEMBLY);
            // C lets an enum hold any number, and Rust does not.
            let format = match format {
                _ if format == IsaFormat::Binary as u32 => Format::Binary,
                _ if format == IsaFormat::Object as u32 => Format::Object,
                _ if format == IsaFormat::Linked as u32 => Format::SharedObject,
                _ => return Err(Failure::Argument("format", "is no `IsaFormat`")),
            };
            let source = Source::new(slice(source.cast::<u8>(), size, "source")?);
            let assembly = borrowed(target)?.assemble(source, format)?;
            let warnings = Some(&assembly.warnings).filter(|all| !all.is_empty());
            out.write(IsaAssembly {
                size: assembly.bytes.len(),
                warnings: warnings.map_or(ptr::null_mut(), |all| owned_string(all.to_string())),
                bytes: Box::into_raw(assembly.bytes.into_boxed_slice()).cast(),
            });
            Ok(IsaStatus::Ok)
        })
    }
}

/// Frees the parts of an assembly, and leaves it empty. Null and an empty one are ignored.
///
/// # Safety
/// `isa_assemble` has filled it, and its fields are unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn isa_assembly_free(assembly: *mut IsaAssembly) {
    // SAFETY: `isa_assemble` has made the bytes from a box of that size, and the warnings as any message.
    unsafe {
        let Some(assembly) = assembly.as_mut() else { return };
        let IsaAssembly { bytes, size, warnings } = std::mem::replace(assembly, NO_ASSEMBLY);
        if !bytes.is_null() {
            drop(Box::from_raw(ptr::slice_from_raw_parts_mut(bytes, size)));
        }
        crate::isa_error_free(warnings);
    }
}
