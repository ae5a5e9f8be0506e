//! The text of `#[syntax]` and its kin, with placeholders for operands.

use proc_macro2::Span;

#[derive(Clone)]
pub struct Template {
    pub pieces: Vec<Piece>,
    pub span: Span,
}

#[derive(Clone, PartialEq)]
pub enum Piece {
    Text(String),
    Operand(Placeholder),
    /// `{}`
    Mnemonic,
    Optional(Vec<Piece>),
}

/// `{name}`, `{name+1}`, `{name:+}` or `{name: + }`.
#[derive(Clone, PartialEq)]
pub struct Placeholder {
    pub name: String,
    pub offset: u8,
    pub has_sign: bool,
    pub has_blanks_around_sign: bool,
}

impl Piece {
    /// Its operands, with those in its groups.
    pub fn placeholders(&self) -> Vec<&Placeholder> {
        match self {
            Piece::Operand(placeholder) => vec![placeholder],
            Piece::Optional(pieces) => pieces.iter().flat_map(Piece::placeholders).collect(),
            Piece::Text(_) | Piece::Mnemonic => Vec::new(),
        }
    }
}

impl Template {
    pub fn parse(text: &str, span: Span) -> syn::Result<Template> {
        let mut rest = text;
        let pieces = parse_pieces(&mut rest, 0).map_err(|message| syn::Error::new(span, message))?;
        Ok(Template { pieces, span })
    }
}

/// Reads up to the end of the text or, at a `depth` above zero, of the group.
fn parse_pieces(rest: &mut &str, depth: usize) -> Result<Vec<Piece>, String> {
    if depth > isa_schema::limits::OPTIONAL_GROUPS {
        return Err(format!("a syntax has at most {} optional groups", isa_schema::limits::OPTIONAL_GROUPS));
    }
    let mut pieces = Vec::new();
    while let Some(next) = rest.chars().next() {
        if next == '}' && depth > 0 {
            *rest = &rest[1..];
            return Ok(pieces);
        } else if next == '{' && !rest.starts_with("{{") {
            *rest = &rest[1..];
            pieces.push(parse_braces(rest, depth)?);
            continue;
        }
        let is_doubled_brace = rest.starts_with("{{") || rest.starts_with("}}");
        *rest = &rest[if is_doubled_brace { 2 } else { next.len_utf8() }..];
        match pieces.last_mut() {
            Some(Piece::Text(text)) => text.push(next),
            _ => pieces.push(Piece::Text(next.to_string())),
        }
    }
    if depth == 0 { Ok(pieces) } else { Err(UNCLOSED.to_owned()) }
}

const UNCLOSED: &str = "a `{` has no `}`";

/// Reads what follows an opening brace.
fn parse_braces(rest: &mut &str, depth: usize) -> Result<Piece, String> {
    if let Some(after) = rest.strip_prefix('}') {
        *rest = after;
        return if depth == 0 { Ok(Piece::Mnemonic) } else { Err("the mnemonic cannot be optional".to_owned()) };
    }
    if !rest.starts_with(|it: char| it.is_alphabetic() || it == '_') {
        *rest = rest.strip_prefix('?').unwrap_or(rest);
        return parse_pieces(rest, depth + 1).map(Piece::Optional);
    }
    let (inside, after) = rest.split_once('}').ok_or(UNCLOSED)?;
    *rest = after;
    parse_placeholder(inside).map(Piece::Operand).ok_or_else(|| {
        format!("cannot read `{{{inside}}}`; expected `{{name}}`, `{{name:+}}` or `{{name+1}}`, or `{{?` before optional text")
    })
}

fn parse_placeholder(text: &str) -> Option<Placeholder> {
    let (operand, sign) = text.split_once(':').unwrap_or((text, ""));
    let (name, offset) = operand.split_once('+').unwrap_or((operand, "0"));
    let is_name = name.chars().all(|it| it.is_alphanumeric() || it == '_');
    (is_name && ["", "+", " + "].contains(&sign)).then_some(Placeholder {
        name: name.to_owned(),
        offset: offset.parse().ok()?,
        has_sign: !sign.is_empty(),
        has_blanks_around_sign: sign == " + ",
    })
}
