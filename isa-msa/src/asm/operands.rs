//! An instruction's operands as text, for the macros that take them apart.

use std::borrow::Cow;

use isa_asm::{Arguments, Context, Error};
use isa_core::expr::is_name_byte;

use super::register;

/// The names, numbers, quotations and single marks that make up `text`.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match text.as_bytes() {
            [] => return None,
            [b'"', rest @ ..] => rest.iter().position(|&byte| byte == b'"').map_or(text.len(), |inner| inner + 2),
            [b'\'', b'\\', _, b'\'', ..] => 4,
            [b'\'', _, b'\'', ..] => 3,
            bytes => bytes.iter().take_while(|&&byte| is_name_byte(byte)).count().max(1),
        };
        let token;
        (token, text) = text.split_at_checked(length)?;
        Some(token)
    })
}

/// The mnemonic in lower case, and the operands.
pub(super) fn split(text: &str) -> (String, Vec<&str>) {
    let mnemonic = tokens(text).next().unwrap_or_default();
    let rest = &text[mnemonic.len()..];
    let mut operands = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for token in tokens(rest) {
        end += token.len();
        if token == "," {
            operands.push(rest[start..end - 1].trim());
            start = end;
        }
    }
    operands.extend((!rest.is_empty()).then(|| rest[start..].trim()));
    (mnemonic.to_ascii_lowercase(), operands)
}

/// Splits `offset($base)`. Either part may be missing.
pub(super) fn memory(text: &str, is_n64: bool) -> (&str, u8) {
    let split = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    match split.and_then(|(offset, base)| Some((offset.trim(), register::number(base.trim(), is_n64)?))) {
        Some(("", base)) => ("0", base),
        parts => parts.unwrap_or((text, 0)),
    }
}

/// The value of an operand that must be known where it stands.
pub(super) fn number(text: &str, cx: &mut Context) -> Result<i64, Error> {
    let mut args = Arguments::new(text);
    cx.constant(&mut args).and_then(|value| args.end().map(|()| value))
}

/// `text`, with each token that `replacement` knows replaced.
pub(super) fn replace<'a>(text: &'a str, replacement: impl Fn(&str) -> Option<String>) -> Cow<'a, str> {
    if tokens(text).all(|token| replacement(token).is_none()) {
        return text.into();
    }
    tokens(text).map(|token| replacement(token).map_or(Cow::from(token), Cow::from)).collect::<String>().into()
}
