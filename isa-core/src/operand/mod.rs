//! The trait behind every operand type.

mod codes;
mod direct;
mod number;

use core::fmt;

pub use codes::{CodeClass, Codes, Spelling};
pub use direct::Direct;
pub(crate) use direct::mark;
pub use number::{Number, Switch};

use crate::table::{DecodeHook, EncodeHook, MAX_OPERANDS, Slot};
use crate::{Cause, Decoding, Encoding, Error, OperandDescription, Parser, Role, Subtarget, Text, Untyped};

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
    const __KIND: &'static Kind = &Kind::of::<Self>();

    /// The value that [`to_raw`](Self::to_raw) gave.
    fn from_raw(raw: u64) -> Self;

    /// The value as a number that is the same on every processor.
    fn to_raw(self) -> u64;

    /// The value that a code stands for, if any. Encoding it must give the same code.
    fn decode(code: u32, _cx: &mut Decoding<'_>) -> Option<Self> {
        Some(Self::from_raw(code.into()))
    }

    /// Its code. The engine refuses a code with bits that the layout does not hold.
    ///
    /// # Errors
    /// If the value has no code on this target.
    fn encode(self, _cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        u32::try_from(self.to_raw()).map_err(|_| Cause::OutOfRange { min: 0, max: u32::MAX.into() })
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

/// How an operand is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// In its place in the list of operands.
    Positional,
    /// As a modifier after that list, and only when it differs from its default.
    Optional,
    /// As a modifier that is always printed but may be left out.
    Always,
    /// As a modifier that cannot be left out.
    Required,
}

/// A number whose raw value is its code, shifted left, perhaps sign-extended, and biased, in a type of `room` bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Linear {
    pub signed: bool,
    pub shift: u32,
    pub bias: i64,
    pub room: u32,
}

/// The constant facts about an operand type. Start from [`Info::new`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Info {
    pub(crate) class: &'static str,
    bits: u8,
    pub(crate) width: u16,
    pub(crate) style: Style,
    pub(crate) default: u32,
    pub(crate) parts: &'static [(&'static str, u8)],
    pub(crate) tag: u32,
    pub(crate) plain: bool,
    pub(crate) direct: Option<(&'static Direct, u32)>,
    pub(crate) linear: Option<Linear>,
    pub(crate) text_only: bool,
    pub(crate) repeatable: bool,
    pub(crate) relative: bool,
}

impl Info {
    /// A positional operand of the named class, which needs a field of at least `bits` bits.
    pub const fn new(class: &'static str, bits: u8) -> Self {
        Info {
            class,
            bits,
            width: 0,
            style: Style::Positional,
            default: 0,
            parts: &[],
            tag: 0,
            plain: false,
            direct: None,
            linear: None,
            text_only: false,
            repeatable: false,
            relative: false,
        }
    }

    /// The least width of a field for it.
    #[must_use]
    pub const fn bits(&self) -> u8 {
        self.bits
    }

    /// Sets the width of the data that it stands for.
    pub const fn width(self, width: u16) -> Self {
        Info { width, ..self }
    }

    /// Sets how it is written.
    pub const fn style(self, style: Style) -> Self {
        Info { style, ..self }
    }

    /// Sets the raw value that it has when it is not written, or when an encoding lacks it.
    pub const fn default(self, default: u32) -> Self {
        Info { default, ..self }
    }

    /// Names parts of its code by their lowest bit. A layout places part `neg` of operand `a` as `a.neg`.
    pub const fn parts(self, parts: &'static [(&'static str, u8)]) -> Self {
        Info { parts, ..self }
    }

    /// Sets a number that the instruction set's own checks can read through [`Site::tag`].
    pub const fn tag(self, tag: u32) -> Self {
        Info { tag, ..self }
    }

    /// Says that its code is its raw value and that all codes are valid, which spares two calls.
    pub const fn plain(self) -> Self {
        Info { plain: true, ..self }
    }

    /// Says which codes are their own raw value, which spares a call for each. Those bits of `implied` that the
    /// layout does not hold count as set.
    pub const fn direct(self, codes: &'static Direct, implied: u32) -> Self {
        Info { direct: Some((codes, implied)), ..self }
    }

    #[doc(hidden)]
    pub const fn linear(self, signed: bool, shift: u32, bias: i64, room: u32) -> Self {
        Info { linear: Some(Linear { signed, shift, bias, room }), ..self }
    }

    /// Says that it has no value of its own, and spells facts that other operands hold. Its field is `#[text]`.
    pub const fn text_only(self) -> Self {
        Info { text_only: true, ..self }
    }

    /// Says that it is written as several words, each of which adds to [`Parser::previous`].
    pub const fn repeatable(self) -> Self {
        Info { repeatable: true, ..self }
    }

    /// Says that it holds a distance from the instruction, so that a symbol in its place is a branch target.
    pub const fn relative(self) -> Self {
        Info { relative: true, ..self }
    }

    /// The lowest bit of a part. The main code, whose name is empty, starts at zero.
    pub(crate) const fn part(&self, name: &str) -> Option<u8> {
        if name.is_empty() {
            return Some(0);
        }
        let mut rest = self.parts;
        while let [(part, start), others @ ..] = rest {
            if part.len() == name.len() && part.eq_ignore_ascii_case(name) {
                return Some(*start);
            }
            rest = others;
        }
        None
    }
}

/// One register, as the unit of reading and writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Register {
    file: &'static str,
    number: u16,
    name: &'static str,
    pub(crate) implicit: Option<bool>,
}

impl Register {
    /// The register of that name, which is number `number` in `file`.
    pub const fn new(name: &'static str, file: &'static str, number: u16) -> Self {
        Register { file, number, name, implicit: None }
    }

    /// For [`Operand::registers`]: says whether it counts as implicit, where the layout alone would mislead.
    #[must_use]
    pub const fn implicit(self, implicit: bool) -> Self {
        Register { implicit: Some(implicit), ..self }
    }

    /// Its name in assembly text.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the set of registers that it belongs to.
    pub fn file(&self) -> &'static str {
        self.file
    }

    /// Its place in that set, which is the same on every processor.
    pub fn number(&self) -> u16 {
        self.number
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// An operand in an instruction. It prints as the operand's text.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub(crate) instruction: &'a Untyped,
    pub(crate) slot: &'static Slot,
    pub(crate) index: usize,
}

impl<'a> Site<'a> {
    /// The instruction that it belongs to.
    #[inline]
    pub fn instruction(&self) -> &'a Untyped {
        self.instruction
    }

    /// The processor and its modes.
    #[inline]
    pub fn target(&self) -> &'a Subtarget {
        &self.instruction.target
    }

    /// Its index, name, role, class and width.
    #[inline]
    pub fn description(&self) -> OperandDescription {
        OperandDescription { slot: self.slot, index: self.index }
    }

    /// Whether it has this name.
    #[inline]
    pub fn is(&self, name: crate::Name) -> bool {
        self.slot.key == name
    }

    /// Whether it is read, written, or both.
    #[inline]
    pub fn role(&self) -> Role {
        self.slot.role
    }

    /// Its type's [`Info::tag`].
    #[inline]
    pub fn tag(&self) -> u32 {
        self.slot.tag
    }

    /// The bits of its code that the layout holds.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.slot.covered
    }

    #[inline]
    pub(crate) fn raw(&self) -> u64 {
        self.instruction.values()[self.index % MAX_OPERANDS]
    }

    /// Its value as a `T`, which must read raw values as the operand's own type does.
    #[inline]
    pub fn get<T: Operand>(&self) -> T {
        T::from_raw(self.raw())
    }

    /// The constant that it stands for, if it is one.
    pub fn constant(&self) -> Option<i64> {
        (self.slot.kind.constant)(*self)
    }

    /// The address that it points to, if the instruction stands at `address`.
    pub fn branch_target(&self, address: u64) -> Option<u64> {
        (self.slot.kind.branch_target)(self.raw(), address)
    }

    /// Calls `each` for every single register that it names.
    pub fn registers(&self, mut each: impl FnMut(Register, Role)) {
        (self.slot.kind.registers)(*self, &mut |mut register, role| {
            register.implicit = None;
            each(register, role);
        });
    }

    /// An error that points at this operand.
    #[cold]
    pub fn error(&self, cause: Cause) -> Error {
        let mut error = Error::from(cause).about(self.slot.name).on(self.target());
        error.operand = u8::try_from(self.index).ok();
        error
    }
}

impl fmt::Display for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Text::new();
        (self.slot.kind.print)(*self, &mut text);
        f.pad(text.as_str())
    }
}

impl fmt::Debug for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.slot.kind.debug)(self.raw(), f)
    }
}

type EachRegister<'a> = &'a mut dyn FnMut(Register, Role);

/// An operand type with the type erased.
pub struct Kind {
    pub(crate) print: fn(Site<'_>, &mut Text),
    pub(crate) info: Info,
    pub(crate) decode: DecodeHook,
    pub(crate) encode: EncodeHook,
    pub(crate) parse: fn(&mut Parser<'_>) -> Result<u64, Cause>,
    pub(crate) settle: fn(u64, &mut Untyped) -> Result<(), Cause>,
    pub(crate) registers: fn(Site<'_>, EachRegister<'_>),
    pub(crate) constant: fn(Site<'_>) -> Option<i64>,
    pub(crate) branch_target: fn(u64, u64) -> Option<u64>,
    pub(crate) resolve: fn(Site<'_>, i64, u64) -> Result<u64, Cause>,
    pub(crate) debug: fn(u64, &mut fmt::Formatter<'_>) -> fmt::Result,
}

impl Kind {
    const fn of<T: Operand>() -> Self {
        Kind {
            info: T::INFO,
            decode: |code, cx| T::decode(code, cx).map(T::to_raw),
            encode: |raw, cx| T::from_raw(raw).encode(cx).map_err(|cause| cx.cause = cause).ok(),
            print: |site, out| site.get::<T>().print(out, site),
            parse: |input| T::parse(input).map(T::to_raw),
            settle: |raw, instruction| T::from_raw(raw).settle(instruction),
            registers: |site, each| site.get::<T>().registers(site, each),
            constant: |site| site.get::<T>().constant(site),
            branch_target: |raw, address| T::from_raw(raw).branch_target(address),
            resolve: |site, value, address| site.get::<T>().resolve(value, address, site).map(T::to_raw),
            debug: |raw, f| T::from_raw(raw).fmt(f),
        }
    }
}
