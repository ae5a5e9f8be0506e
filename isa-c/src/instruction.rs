//! The plain structs that describe an instruction.

use std::ffi::c_char;

use isa_cli::erased::{Instruction, Target};
use isa_core::{Flow, Register, Role, Site, Style, Value};

use crate::boundary::Failure;
use crate::register_id;

/// The most bytes that an instruction has.
pub const ISA_MAX_SIZE: usize = 32;
/// The most operands that an instruction has, modifiers included.
pub const ISA_MAX_OPERANDS: usize = 16;
/// Room for the text of any instruction, and its final zero.
pub const ISA_MAX_TEXT: usize = 516;
/// The operation of bytes that are no instruction.
pub const ISA_NO_OPERATION: u32 = 0xffff_ffff;

const _: () = assert!(ISA_MAX_SIZE == Instruction::MAX_SIZE);

/// Text that belongs to the library and lives as long as that is loaded. No zero ends it, so print it with `%.*s`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct IsaName {
    /// Its first byte. It is never null.
    pub data: *const c_char,
    /// How many bytes it has.
    pub size: i32,
}

impl From<&'static str> for IsaName {
    #[inline]
    fn from(text: &'static str) -> Self {
        // An empty string of Rust may point nowhere.
        let data = if text.is_empty() { c"".as_ptr() } else { text.as_ptr().cast() };
        IsaName { data, size: text.len() as i32 }
    }
}

/// Where control goes after an instruction, and after its delay slot if it has one.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum IsaFlow {
    /// To the next instruction.
    Next,
    /// Always elsewhere.
    Jump,
    /// Elsewhere, or to the next instruction.
    Branch,
    /// Into a function, which returns to the next instruction.
    Call,
    /// Out of the function or program.
    Return,
    /// Nowhere that the instruction tells.
    Stop,
}

/// What an operand is, and so which part of its value counts.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum IsaKind {
    /// `count` registers, of which `reg` is the first.
    Register,
    /// The constant `integer`. AMDGPU gives its floats this way too, as their bits.
    Integer,
    /// The constant `real`.
    Float,
    /// A branch's target, in `address`.
    Address,
    /// One of several names, such as a rounding mode, in `name`.
    Name,
    /// A modifier, whose `integer` is 1 if it is set and else 0.
    Switch,
    /// Anything else, as the number `raw`. `isa_print_operand` says more.
    Other,
}

/// The value of an operand.
#[derive(Clone, Copy)]
#[repr(C)]
pub union IsaValue {
    /// An id from `isa_ids.h`. Its low 16 bits are the register's number, and the others tell its file.
    pub reg: u32,
    /// A constant, or a switch.
    pub integer: i64,
    /// A floating-point constant.
    pub real: f64,
    /// A branch's target.
    pub address: u64,
    /// One of several names.
    pub name: IsaName,
    /// A number that only the instruction set's own definitions explain.
    pub raw: u64,
}

/// An operand or a modifier.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct IsaOperand {
    /// Its name, as `isa_encode` takes it.
    pub name: IsaName,
    /// Its value, without modifiers of its own such as the sign of `-v1`.
    pub value: IsaValue,
    /// Which part of `value` counts.
    pub kind: IsaKind,
    /// How many registers it names.
    pub count: u16,
    /// Bits in the data that it stands for, or zero if that is no register or depends on its value.
    pub width: u16,
    /// Whether its old value matters.
    pub is_read: bool,
    /// Whether it gets a value.
    pub is_written: bool,
    /// Whether it is written after the other operands, as `offset:16` is.
    pub is_modifier: bool,
}

/// An instruction. It owns nothing, so it can be copied and needs no freeing. Functions that take one look only at its
/// `address`, `bytes` and `size`; `isa_encode` changes operands.
#[repr(C)]
pub struct IsaInstruction {
    /// Where it stands.
    pub address: u64,
    /// Its first `size` are the instruction's.
    pub bytes: [u8; ISA_MAX_SIZE],
    /// How many bytes it has.
    pub size: u32,
    /// An id from `isa_ids.h`, which is the same in every form and on every processor of an instruction set.
    pub operation: u32,
    /// Its mnemonic. The text may use an alias instead.
    pub mnemonic: IsaName,
    /// What follows the mnemonic to tell the form, such as `_e32`.
    pub suffix: IsaName,
    /// The `ISA_FLAG_` bits of `isa_ids.h`.
    pub flags: u64,
    /// Where control goes after it.
    pub flow: IsaFlow,
    /// Whether it holds the address that it goes to.
    pub has_target: bool,
    /// That address, or zero.
    pub target: u64,
    /// How many operands it has.
    pub operand_count: u32,
    /// In the order of their declaration. Those from `operand_count` on are not written.
    pub operands: [IsaOperand; ISA_MAX_OPERANDS],
}

/// One use of a single register.
#[repr(C)]
pub struct IsaAccess {
    /// The register's name in assembly text.
    pub name: IsaName,
    /// Its id from `isa_ids.h`.
    pub reg: u32,
    /// Whether its old value matters.
    pub is_read: bool,
    /// Whether it gets a value.
    pub is_written: bool,
    /// Whether it goes unnamed in the instruction's bits.
    pub is_implicit: bool,
}

impl IsaAccess {
    pub(crate) fn new(register: Register, role: Role, is_implicit: bool) -> Self {
        let name = register.name().into();
        IsaAccess { name, reg: register_id(register), is_read: role.reads(), is_written: role.writes(), is_implicit }
    }
}

impl IsaOperand {
    #[inline]
    fn new(site: Site<'_>, address: u64) -> Self {
        let mut count = 0;
        let (kind, value) = match site.value() {
            Value::Register { first, count: registers, .. } => {
                count = registers;
                (IsaKind::Register, IsaValue { reg: register_id(first) })
            }
            _ if let Some(address) = site.branch_target(address) => (IsaKind::Address, IsaValue { address }),
            Value::Integer(integer) => (IsaKind::Integer, IsaValue { integer }),
            Value::Float(real) => (IsaKind::Float, IsaValue { real }),
            Value::Name(name) => (IsaKind::Name, IsaValue { name: name.into() }),
            Value::Switch(is_set) => (IsaKind::Switch, IsaValue { integer: is_set.into() }),
            Value::Other(raw) => (IsaKind::Other, IsaValue { raw }),
            _ => (IsaKind::Other, IsaValue { raw: 0 }),
        };
        let description = site.description();
        IsaOperand {
            name: description.name().into(),
            value,
            kind,
            count,
            width: description.width().unwrap_or(0),
            is_read: site.role().reads(),
            is_written: site.role().writes(),
            is_modifier: !matches!(description.style(), Style::Positional | Style::Hidden),
        }
    }
}

/// The caller's struct may be uninitialised, so it is reached field by field, and never through a reference.
impl IsaInstruction {
    /// # Safety
    /// `out` can be written, and `bytes` lie elsewhere.
    #[inline]
    pub(crate) unsafe fn write_data(out: *mut Self, bytes: &[u8], address: u64) {
        let mut padded = [0; ISA_MAX_SIZE];
        padded[..bytes.len()].copy_from_slice(bytes);
        // SAFETY: the caller lets `out` be written, and no field has anything to drop.
        unsafe {
            (*out).address = address;
            (*out).bytes = padded;
            (*out).size = bytes.len() as u32;
            (*out).operation = ISA_NO_OPERATION;
            (*out).mnemonic = "".into();
            (*out).suffix = "".into();
            (*out).flags = 0;
            (*out).flow = IsaFlow::Stop;
            (*out).has_target = false;
            (*out).target = 0;
            (*out).operand_count = 0;
        }
    }

    /// # Safety
    /// `out` can be written.
    #[inline]
    pub(crate) unsafe fn write(out: *mut Self, instruction: &Instruction, target: &Target) {
        let untyped = instruction.untyped();
        let description = untyped.description();
        let address = instruction.address();
        let flow = untyped.flow(address);
        // SAFETY: the caller lets `out` be written, and no field has anything to drop.
        unsafe {
            Self::write_data(out, instruction.bytes(), address);
            (*out).operation =
                target.operation_id(description.operation()).map_or(ISA_NO_OPERATION, |id| id.index() as u32);
            (*out).mnemonic = description.mnemonic().into();
            (*out).suffix = description.suffix().into();
            (*out).flags = description.flags().bits();
            (*out).flow = flow.into();
            (*out).has_target = flow.target().is_some();
            (*out).target = flow.target().unwrap_or(0);
            for (index, site) in untyped.operands().enumerate() {
                (*out).operands[index] = IsaOperand::new(site, address);
                (*out).operand_count += 1;
            }
        }
    }

    /// Its address and its bytes, which are all that is trusted of a struct that the caller could have changed.
    ///
    /// # Safety
    /// It is null, or those fields are initialised and live for `'a`.
    #[inline]
    pub(crate) unsafe fn read<'a>(this: *const Self) -> Result<(&'a [u8], u64), Failure> {
        if this.is_null() {
            return Err(crate::boundary::null("instruction"));
        }
        // SAFETY: it is not null, so the caller vouches for these fields.
        let (bytes, size, address) = unsafe { (&(*this).bytes, (*this).size, (*this).address) };
        Ok((bytes.get(..size as usize).ok_or(Failure::Argument("instruction", "has too great a size"))?, address))
    }
}

impl From<Flow> for IsaFlow {
    #[inline]
    fn from(flow: Flow) -> Self {
        match flow {
            Flow::Next => IsaFlow::Next,
            Flow::Jump(_) => IsaFlow::Jump,
            Flow::Branch(_) => IsaFlow::Branch,
            Flow::Call(_) => IsaFlow::Call,
            Flow::Return => IsaFlow::Return,
            _ => IsaFlow::Stop,
        }
    }
}
