//! How an operation's operands sit in an instruction's bits and in its text.

use isa_schema::{FieldIndex, FieldIndexView, LayoutParts, LayoutPartsView};

use super::{Binding, Field, Suffix, Syntax};
use crate::fast::FastLayout;
use crate::print::Snippet;
use crate::{Error, Flow, Role, Style, Untyped};

pub type Check = fn(&Untyped) -> Result<(), Error>;
/// Looks at a decoded instruction, perhaps fills in operands, and tells whether the bits are this instruction.
pub type Guard = fn(&mut Untyped) -> bool;

/// The operand layout of an encoding: operands of particular types in one format. Many rows share one.
#[repr(C, align(32))]
pub struct Layout {
    pub(crate) fast: FastLayout,
    /// A copy of the format's check, which saves a load while encoding.
    pub(crate) check: Option<Check>,
    /// One bit for each operand that is only read, and is no modifier.
    pub(crate) sources: u16,
    /// One bit for each operand whose default is not zero.
    pub(crate) defaults: u16,
    /// One for each field of the typed value.
    pub(crate) fields: &'static [&'static Field],
    pub(crate) format: &'static Format,
    pub(crate) syntax: Syntax,
}

/// What a layout owes to its format and its form, whatever the operands' types.
pub struct Format {
    /// Empty for a pseudo that has no encoding.
    pub name: &'static str,
    pub form: &'static str,
    /// `name start length` for each run of bits, separated by commas.
    pub diagram: &'static str,
    /// The bits that identify the operation.
    pub mask: u128,
    /// In bytes; zero for a pseudo.
    pub size: u8,
    /// How many 32-bit words may follow.
    pub trailing_words: u8,
    /// Whether one of them always does.
    pub has_trailing_operand: bool,
    /// The suffix of the mnemonic that selects this form.
    pub suffix: Suffix,
    pub printed_suffix: Snippet<8>,
    /// Whether some bit is set from two places, which must then agree.
    pub has_shared_bits: bool,
    /// Whether it holds an operand twice, which is the only sharing that decoding must check.
    pub has_copies: bool,
    /// All of its checks, for encoding.
    pub check: Option<Check>,
    /// The checks that hold for decoding too, and `infer`.
    pub accept: Option<Guard>,
    /// Fills in what depends on several operands.
    pub infer: Option<Guard>,
    pub flow: Option<fn(&Untyped, Flow) -> Flow>,
}

impl Layout {
    /// Stands in an instruction that the decoder or the parser has yet to fill in.
    pub(crate) const EMPTY: Layout = Layout::new(&[], Syntax { steps: &[], is_whole_line: false }, &Format::EMPTY);

    /// The fields of all a family's layouts, one layout after another. There must be some.
    pub const fn list_fields<const N: usize>(
        indices: &'static [[u8; FieldIndex::SIZE]],
        fields: &'static [Field],
    ) -> [&'static Field; N] {
        let mut list = [&fields[0]; N];
        let mut at = 0;
        while at < N {
            list[at] = &fields[FieldIndexView(&indices[at]).field() as usize];
            at += 1;
        }
        list
    }

    /// All of a family's layouts. The compiler checks a table of records far sooner than an expression for each.
    pub const fn all<const N: usize>(
        parts: &'static [[u8; LayoutParts::SIZE]],
        mut fields: &'static [&'static Field],
        syntaxes: &[Syntax],
        formats: &'static [Format],
    ) -> [Layout; N] {
        let mut all = [Layout::EMPTY; N];
        let mut at = 0;
        while at < N {
            let parts = LayoutPartsView(&parts[at]);
            let own;
            (own, fields) = fields.split_at(parts.field_count() as usize);
            all[at] = Layout::new(own, syntaxes[parts.syntax() as usize], &formats[parts.format() as usize]);
            at += 1;
        }
        all
    }

    const fn new(fields: &'static [&'static Field], syntax: Syntax, format: &'static Format) -> Self {
        let mut sources = 0;
        let mut defaults = 0;
        let mut index = 0;
        while index < fields.len() {
            let field = fields[index];
            if let (
                Role::Read,
                Style::Positional | Style::Hidden,
                Binding::Bits | Binding::Trailing | Binding::Unencoded,
            ) = (field.role, field.ty.info.style, field.binding)
            {
                sources |= 1 << index;
            }
            defaults |= ((field.ty.info.default != 0) as u16) << index;
            index += 1;
        }
        Layout { fast: FastLayout::of(fields, format), check: format.check, sources, defaults, fields, format, syntax }
    }
}

impl Format {
    pub const EMPTY: Format = Format {
        name: "",
        form: "",
        diagram: "",
        mask: 0,
        size: 0,
        trailing_words: 0,
        has_trailing_operand: false,
        suffix: Suffix::NONE,
        printed_suffix: Snippet::new(""),
        has_shared_bits: false,
        has_copies: false,
        check: None,
        accept: None,
        infer: None,
        flow: None,
    };
}
