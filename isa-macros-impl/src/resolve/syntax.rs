//! From templates to the steps that the printer and the parser follow.

use isa_schema::{Action, Anchor, Placement, Sign, limits};
use proc_macro2::Span;
use syn::LitStr;

use super::Syntax;
use crate::model::{Isa, Piece, Placeholder, Template};
use crate::support::Errors;

/// An operand by its index.
pub struct Operand {
    pub name: String,
    pub is_present: bool,
    /// Whether the text has it.
    pub is_written: bool,
}

/// A mnemonic, which may go on with operands: `b.{cond}`.
pub struct Mnemonic {
    pub stem: String,
    pub rest: Template,
}

impl Mnemonic {
    pub fn plain(text: &LitStr) -> Mnemonic {
        Mnemonic { stem: text.value(), rest: Template { pieces: Vec::new(), span: text.span() } }
    }

    pub fn parse(text: &LitStr, errors: &mut Errors) -> Mnemonic {
        let whole = text.value();
        let stem = whole.split_once('{').map_or(&*whole, |(stem, _)| stem.trim_end_matches('.'));
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte);
        let rest = if stem.is_empty() || !stem.bytes().all(is_allowed) || whole.contains(' ') {
            Err(syn::Error::new(
                text.span(),
                format!("`{}` is no mnemonic: use letters, digits, `_` and `.`", whole.escape_debug()),
            ))
        } else if stem.len() > limits::MNEMONIC_BYTES {
            Err(syn::Error::new(text.span(), format!("a mnemonic has at most {} bytes", limits::MNEMONIC_BYTES)))
        } else {
            Template::parse(&whole[stem.len()..], text.span())
        };
        match errors.take(rest) {
            Some(rest) => Mnemonic { stem: stem.to_owned(), rest },
            None => Mnemonic::plain(&LitStr::new("", text.span())),
        }
    }
}

/// All that a definition says of an instruction's text.
pub struct Templates<'a> {
    pub prefix: Option<&'a Template>,
    pub mnemonic: &'a Mnemonic,
    /// The operands after the mnemonic or, with `is_whole_line`, everything.
    pub text: Option<&'a Template>,
    pub is_whole_line: bool,
}

/// The operands that the templates leave out follow in order.
pub fn of_row(isa: &Isa, templates: &Templates<'_>, operands: &[Operand], errors: &mut Errors) -> Syntax {
    let mut builder = Builder::new(isa, operands, errors);
    builder.templates(templates);
    for (index, _) in operands.iter().enumerate().filter(|(_, operand)| operand.is_written) {
        if !builder.has_named(index) {
            let before = if builder.has_listed_operand { ", " } else { " " };
            builder.text.push_str(before);
            builder.has_listed_operand = true;
            builder.push(Action::Operand(index as u8));
        }
    }
    builder.syntax
}

pub fn of_alias(isa: &Isa, templates: &Templates<'_>, operands: &[Operand], errors: &mut Errors) -> Syntax {
    let mut builder = Builder::new(isa, operands, errors);
    builder.templates(templates);
    builder.syntax
}

struct Builder<'a> {
    isa: &'a Isa,
    operands: &'a [Operand],
    errors: &'a mut Errors,
    syntax: Syntax,
    /// The fixed text for the next step.
    text: String,
    /// Whether the list after the mnemonic has begun.
    has_listed_operand: bool,
    /// The text before the list's first operand, if that operand is absent and the next must take its place.
    opening: Option<String>,
    group_depth: usize,
}

impl<'a> Builder<'a> {
    fn new(isa: &'a Isa, operands: &'a [Operand], errors: &'a mut Errors) -> Self {
        let syntax = Syntax::default();
        Builder {
            isa,
            operands,
            errors,
            syntax,
            text: String::new(),
            has_listed_operand: false,
            opening: None,
            group_depth: 0,
        }
    }

    fn has_named(&self, operand: usize) -> bool {
        self.syntax.steps.iter().any(|(_, action)| action.operand() == Some(operand))
    }

    fn push(&mut self, action: Action) {
        let text = std::mem::take(&mut self.text);
        if self.group_depth == 0 {
            let marks = text.chars().filter(|it| !matches!(it, ' ' | ',')).count();
            self.syntax.specificity = self.syntax.specificity.saturating_add(marks.try_into().unwrap_or(u8::MAX));
        }
        self.syntax.steps.push((text, action));
    }

    fn flush(&mut self) {
        if !self.text.is_empty() {
            self.push(Action::Text);
        }
    }

    fn templates(&mut self, templates: &Templates<'_>) {
        let Templates { prefix, mnemonic, text, is_whole_line } = *templates;
        let has_mnemonic = !is_whole_line || text.is_some_and(|text| text.pieces.contains(&Piece::Mnemonic));
        self.syntax.anchor = match (has_mnemonic, is_whole_line || prefix.is_some(), mnemonic.rest.pieces.is_empty()) {
            (false, ..) => Anchor::Nowhere,
            (true, true, _) => Anchor::Inside,
            (true, false, false) => Anchor::Start,
            (true, false, true) => Anchor::FirstWord,
        };
        if let Some(prefix) = prefix {
            self.placed_pieces(&prefix.pieces, prefix.span);
        }
        if !is_whole_line && self.syntax.anchor != Anchor::FirstWord {
            self.mnemonic(mnemonic);
        }
        for (template, piece) in
            text.iter().flat_map(|template| template.pieces.iter().map(move |piece| (template, piece)))
        {
            match piece {
                Piece::Mnemonic if is_whole_line => self.mnemonic(mnemonic),
                Piece::Operand(placeholder) => self.listed_operand(placeholder, template.span),
                _ => self.placed_pieces(std::slice::from_ref(piece), template.span),
            }
        }
        self.text.truncate(self.text.trim_end().len());
        self.flush();
        let groups = self.syntax.steps.iter().filter(|(_, action)| matches!(action, Action::Optional(_))).count();
        if groups > limits::OPTIONAL_GROUPS {
            let span = text.map_or(mnemonic.rest.span, |text| text.span);
            self.errors.at(span, format!("a syntax has at most {} optional groups", limits::OPTIONAL_GROUPS));
        }
    }

    fn mnemonic(&mut self, mnemonic: &Mnemonic) {
        self.push(Action::WordStart);
        self.push(Action::Mnemonic);
        self.placed_pieces(&mnemonic.rest.pieces, mnemonic.rest.span);
        self.push(Action::WordEnd);
    }

    fn index_of(&mut self, placeholder: &Placeholder, span: Span) -> Option<usize> {
        let index = self.operands.iter().position(|operand| operand.name == placeholder.name);
        if index.is_none() {
            let known = self.operands.iter().map(|operand| &operand.name).filter(|name| !name.is_empty());
            self.errors.unknown(span, "field", &placeholder.name, known);
        }
        index
    }

    /// An operand in the list after the mnemonic. If it is absent, so is the text before it.
    fn listed_operand(&mut self, placeholder: &Placeholder, span: Span) {
        let Some(index) = self.index_of(placeholder, span) else { return };
        if !self.operands[index].is_written {
            let text = std::mem::take(&mut self.text);
            if !self.has_listed_operand {
                self.opening.get_or_insert(text);
            }
            return;
        }
        if let Some(opening) = self.opening.take() {
            self.text = opening;
        }
        self.has_listed_operand = true;
        if placeholder.has_sign || placeholder.offset != 0 || self.has_named(index) {
            self.placed_operand(placeholder, index, span);
        } else {
            self.push(Action::Operand(index as u8));
        }
    }

    /// Pieces whose operands stand just where they are named.
    fn placed_pieces(&mut self, pieces: &[Piece], span: Span) {
        for piece in pieces {
            match piece {
                Piece::Text(text) => self.fixed_text(text, span),
                Piece::Mnemonic => {
                    self.errors.at(span, "`{}` stands for the mnemonic only in `#[line]`, or first in an alias")
                }
                Piece::Operand(placeholder) => match self.index_of(placeholder, span) {
                    Some(index) if self.operands[index].is_written => self.placed_operand(placeholder, index, span),
                    _ => {}
                },
                Piece::Optional(inside) => self.group(piece, inside, span),
            }
        }
    }

    fn fixed_text(&mut self, text: &str, span: Span) {
        if let Some(mark) =
            [&*self.isa.dialect.comment, "//"].into_iter().find(|mark| !mark.is_empty() && text.contains(mark))
        {
            let advice = if mark == "//" {
                ""
            } else {
                "; choose another with `#[dialect(comment = \"..\")]` on the processors"
            };
            self.errors.at(span, format!("`{mark}` starts a comment, so a syntax cannot hold it{advice}"));
        }
        self.text.push_str(text);
    }

    fn placed_operand(&mut self, placeholder: &Placeholder, index: usize, span: Span) {
        if placeholder.offset != 0 && !self.has_named(index) {
            self.errors
                .at(span, format!("`{{{0}}}` must come before `{{{0}+{1}}}`", placeholder.name, placeholder.offset));
        }
        let follows_a_gap = self.text.ends_with(|it: char| !it.is_alphanumeric() && it != ')' && it != ']');
        let sign = match placeholder {
            Placeholder { has_sign: false, .. } => Sign::OnlyMinus,
            Placeholder { has_blanks_around_sign: true, .. } => Sign::Spaced,
            _ if follows_a_gap => Sign::Printed,
            _ => Sign::Required,
        };
        self.push(Action::Placed(Placement { operand: index as u8, offset: placeholder.offset, sign }));
    }

    fn group(&mut self, group: &Piece, inside: &[Piece], span: Span) {
        let placeholders = group.placeholders();
        let is_absent =
            |placeholder: &&Placeholder| self.operands.iter().any(|it| it.name == placeholder.name && !it.is_written);
        if !placeholders.is_empty() && placeholders.iter().all(is_absent) {
            return;
        }
        // A blank before a group that is left out would trail, or double.
        let blank = if self.text == " " && !matches!(inside.last(), Some(Piece::Text(text)) if text.ends_with(' ')) {
            std::mem::take(&mut self.text)
        } else {
            String::new()
        };
        self.push(Action::Optional(0));
        self.text = blank;
        let first = self.syntax.steps.len();
        self.group_depth += 1;
        self.placed_pieces(inside, span);
        self.flush();
        self.group_depth -= 1;
        match u8::try_from(self.syntax.steps.len() - first) {
            Ok(count) => self.syntax.steps[first - 1].1 = Action::Optional(count),
            Err(_) => self.errors.at(span, "an optional group names at most 254 operands"),
        }
    }
}
