//! Characters outside ASCII. A pasted space, dash or look-alike letter must not become part of a symbol.

use std::collections::BTreeMap;

use crate::arguments::split_word;
use crate::source::{Span, quotation_length};
use crate::{Context, Error, Severity};

/// The unquoted names with letters outside ASCII, each with its first use unless `.extern` declares it.
pub(crate) type NonAsciiNames = BTreeMap<String, Option<Span>>;

/// The directives whose arguments are bare text, which may hold anything.
const TAKE_TEXT: &[&str] = &[".irp", ".irpc", ".ifc", ".ifnc", ".ifb", ".ifnb"];

/// Unicode counts these as letters, but they show as nothing.
const FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

fn may_stand_in_name(character: char) -> bool {
    character.is_ascii() || character.is_alphanumeric() && !FILLERS.contains(&character)
}

/// Names a character so that it can be told from its look-alike.
fn describe(character: char) -> String {
    let kind = match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => "a typographic dash or minus sign",
        '\u{2018}'..='\u{201f}' => "a typographic quote",
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => "an invisible character",
        _ if FILLERS.contains(&character) => "an invisible character",
        char::REPLACEMENT_CHARACTER => "or bytes that are not UTF-8",
        _ if character.is_whitespace() => "a typographic space",
        _ if character.is_alphanumeric() => "a letter or digit outside ASCII",
        _ => "a character outside ASCII",
    };
    format!("U+{:04X} ({kind})", u32::from(character))
}

/// The words outside quotes that are not all ASCII.
fn non_ascii_words(mut text: &str) -> impl Iterator<Item = &str> {
    let tokens = std::iter::from_fn(move || {
        let word = split_word(text).0;
        let length = if word.is_empty() { quotation_length(text.as_bytes()) } else { word.len() };
        text = text.get(length..)?;
        Some(word)
    });
    tokens.filter(|word| !word.is_ascii())
}

/// Refuses what no name can hold, and notes the names with letters outside ASCII.
#[cold]
pub(crate) fn check_characters(cx: &mut Context, statement: &str) -> Result<(), Error> {
    let (first, rest) = match statement.as_bytes() {
        quoted @ [b'"', ..] => statement.split_at(quotation_length(quoted)),
        _ => split_word(statement),
    };
    let is_label = rest.trim_ascii_start().starts_with(':');
    let takes_text = cx.macros.find(first).is_some() || TAKE_TEXT.iter().any(|it| it.eq_ignore_ascii_case(first));
    let is_declaration = first.eq_ignore_ascii_case(".extern");
    for word in non_ascii_words(if is_label || takes_text { first } else { statement }) {
        if let Some((at, stray)) = word.char_indices().find(|&(_, it)| !may_stand_in_name(it)) {
            let error = Error::new(format!("unexpected {}", describe(stray)));
            return Err(error.at(&word[at..][..stray.len_utf8()]).help("type it again in ASCII, or quote the name"));
        }
        let span = cx.reader.span_of(word);
        let first_use = cx.reader.non_ascii_names.entry(word.into()).or_insert(Some(span));
        first_use.take_if(|_| is_declaration);
    }
    Ok(())
}

/// Refuses the noted names that the source neither defines nor declares. The linker would be asked for them.
pub(crate) fn check_names(cx: &mut Context) {
    for (name, first_use) in std::mem::take(&mut cx.reader.non_ascii_names) {
        let entry = cx.symbols.find(&name).map(|symbol| &cx.symbols[symbol]);
        if entry.is_some_and(|entry| !entry.is_defined() && entry.attributes == Default::default())
            && let Some((span, letter)) = first_use.zip(name.chars().find(|it| !it.is_ascii()))
        {
            let error = Error::new(format!("`{name}` is not defined, and holds {}", describe(letter)));
            cx.diagnose(Severity::Error, error.help("if another file defines it, quote the name"), &span);
        }
    }
}

/// Points out the first character outside ASCII in a word that was not understood.
pub(crate) fn note(text: &str) -> Option<String> {
    let character = non_ascii_words(text).next()?.chars().find(|it| !it.is_ascii())?;
    Some(format!("it holds {}", describe(character)))
}
