//! The trait behind every operand type.

mod codes;
mod erased;
mod info;
mod list;
mod meaning;
mod number;
mod ranges;
mod register;
mod site;
mod value;

use core::fmt;

pub use codes::{CodeClass, CodeName, Codes};
pub(crate) use erased::CodeKind;
pub use erased::OperandType;
pub(crate) use info::Linear;
pub use info::{Info, Style};
pub use list::{list_registers, parse_list, print_list};
pub use number::{Distance, Number, Switch, Table, narrow_code};
pub use ranges::{CodeRange, Condition};
pub use register::Register;
pub use site::Site;
pub use value::Value;

use crate::values::Values;
use crate::{Cause, Decoding, Encoding, Parser, Role, Subtarget, Text, Untyped};

/// The type of an instruction's field.
///
/// `#[operand]` implements it for registers, names, numbers and switches. Implement it by hand for what is
/// irregular. An operand goes by three representations: the typed value; its *raw* value, which is the same on
/// every processor; and its *code*, the bits that a layout holds on one processor.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no operand type",
    note = "declare one with `#[operand]`, or implement `Operand`"
)]
pub trait Operand: Copy + fmt::Debug + 'static {
    /// What the engine must know about the type.
    const INFO: Info;

    #[doc(hidden)]
    const __ERASED: &'static OperandType = &OperandType::of::<Self>();

    /// The value that [`to_raw`](Self::to_raw) gave.
    fn from_raw(raw: u64) -> Self;

    /// The value as a number that is the same on every processor.
    fn to_raw(self) -> u64;

    /// For a type [with literals](Info::with_literals): the value of a raw one. `literal` is zero unless that stands for one.
    fn from_parts(raw: u64, _literal: u64) -> Self {
        Self::from_raw(raw)
    }

    /// For a type [with literals](Info::with_literals): a raw value below 2<sup>62</sup>, and the literal that it stands
    /// for, if any.
    fn to_parts(self) -> (u64, Option<u64>) {
        (self.to_raw(), None)
    }

    /// The value that a code outside its [ranges](Info::ranges) stands for, if any. Encoding it must give the same code.
    fn decode(code: u32, _cx: &mut Decoding<'_>) -> Option<Self> {
        Some(Self::from_raw(code.into()))
    }

    /// The code of a value outside its [ranges](Info::ranges). The engine refuses a code with bits that the layout does not hold.
    ///
    /// # Errors
    /// If the value has no code on this target.
    fn encode(self, _cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        narrow_code(self.to_raw())
    }

    /// Takes the place of [`decode`](Self::decode) for a type whose codes have more than 32 bits.
    #[inline]
    fn decode_wide(code: u64, cx: &mut Decoding<'_>) -> Option<Self> {
        Self::decode(code.try_into().ok()?, cx)
    }

    /// Takes the place of [`encode`](Self::encode) for a type whose codes have more than 32 bits.
    ///
    /// # Errors
    /// If the value has no code on this target.
    #[inline]
    fn encode_wide(self, cx: &mut Encoding<'_>) -> Result<u64, Cause> {
        self.encode(cx).map(u64::from)
    }

    // Generated code goes through these two, so that a type that is no operand gives one error and not several.
    #[doc(hidden)]
    #[inline(always)]
    fn __load(values: &Values, index: usize) -> Self {
        values.load(index)
    }

    #[doc(hidden)]
    #[inline(always)]
    fn __store(self, values: &mut Values, index: usize) {
        values.store(index, self);
    }

    /// The value whose raw value is a number that an alias has computed, if there is one.
    #[doc(hidden)]
    fn __from_number(number: i128, _target: &Subtarget) -> Option<Self> {
        let raw = i64::try_from(number).ok()?.cast_unsigned();
        let value = Self::from_raw(raw);
        if value.to_raw() == raw { Some(value) } else { None }
    }

    /// Appends its text. A modifier may append nothing.
    fn print(self, out: &mut Text, site: Site<'_>);

    /// Reads its text.
    ///
    /// # Errors
    /// [`Cause::Expected`] without consuming anything if the text is something else altogether, and any cause
    /// if it is a bad value of this type.
    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause>;

    /// For a [text-only](Info::text_only) modifier that was written: moves what it says into the other operands.
    ///
    /// # Errors
    /// If it contradicts them.
    fn settle(self, _instruction: &mut Untyped) -> Result<(), Cause> {
        Ok(())
    }

    /// Calls `each` for every single register that it names, normally with the site's role.
    fn registers(self, _site: Site<'_>, _each: &mut dyn FnMut(Register, Role)) {}

    /// The constant that it stands for, if it is one.
    fn constant(self, _site: Site<'_>) -> Option<i64> {
        None
    }

    /// What it is, for tools that know no operand types. The default goes by its registers and its constant.
    fn as_value(self, site: Site<'_>) -> Value {
        Value::of(self, site)
    }

    /// The address that it points to, in an instruction that stands at `address`.
    fn branch_target(self, _address: u64) -> Option<u64> {
        None
    }

    /// Takes the value of the symbol that [`Parser::deferrable`] met. For a [relative](Info::relative) operand,
    /// that is the address to point to from an instruction at `address`.
    ///
    /// # Errors
    /// If the value does not fit.
    fn resolve(self, _value: i64, _address: u64, _site: Site<'_>) -> Result<Self, Cause> {
        Err(Cause::Invalid("it cannot take a symbol's value"))
    }
}
