//! Tells what kind each statement is, and hands it to what carries it out.

use std::borrow::Cow;

use crate::arguments::split_word;
use crate::diagnostic::Among;
use crate::source::Span;
use crate::{Arguments, Context, Error, Severity, Target, conditions, debug, directives, layout, macros, non_ascii};

pub(crate) fn lower_case(name: &str) -> Cow<'_, str> {
    if name.bytes().any(|byte| byte.is_ascii_uppercase()) { name.to_ascii_lowercase().into() } else { name.into() }
}

/// Carries out every statement that the reader has.
pub(crate) fn carry_out_all(cx: &mut Context, target: &mut dyn Target) {
    while !cx.log.is_stopped() {
        let outcome = match cx.reader.next_statement() {
            Ok(Some(span)) => carry_out(cx, &span.source.text[span.range], target).and_then(|()| cx.check_records()),
            Ok(None) => break,
            Err(error) => Err(error),
        };
        if let Err(error) = outcome {
            cx.report(error);
        }
    }
    for condition in std::mem::take(&mut cx.reader.conditions.open) {
        cx.diagnose(Severity::Error, Error::new("this condition has no `.endif`"), &condition.span);
    }
    non_ascii::check_names(cx);
    cx.reader.statement = Span::nowhere();
}

#[inline]
fn carry_out(cx: &mut Context, mut text: &str, target: &mut dyn Target) -> Result<(), Error> {
    let is_ascii = cx.reader.statement.source.is_ascii || text.is_ascii();
    loop {
        let (mut word, mut rest) = split_word(text);
        if !is_ascii && !cx.reader.conditions.is_skipping() {
            match non_ascii::check_characters(cx, text) {
                // A faulty condition still opens, so that its `.endif` is no second error.
                Err(error) if word.starts_with(".if") => cx.report(error),
                checked => checked?,
            }
        }
        let is_condition = word.starts_with('.') && conditions::carry_out(cx, &lower_case(word), rest)?;
        if is_condition || cx.reader.conditions.is_skipping() {
            return Ok(());
        }
        if text.starts_with('"') {
            let mut args = Arguments::new(text);
            word = args.quoted()?;
            rest = args.rest();
        }
        let rest = rest.trim_ascii_start();
        let Some(after_label) = rest.strip_prefix(':').filter(|_| !word.is_empty()) else {
            return unlabelled(cx, text, word, rest, target);
        };
        if let Err(error) = label(cx, word) {
            cx.report(error);
        }
        text = after_label.trim_ascii_start();
        cx.reader.statement.range.start = cx.reader.statement.range.end - text.len();
        if text.is_empty() || text.starts_with('#') {
            return Ok(());
        }
        cx.check_records()?;
    }
}

/// `text` is its first `word` and the `rest`.
#[inline]
fn unlabelled(cx: &mut Context, text: &str, word: &str, rest: &str, target: &mut dyn Target) -> Result<(), Error> {
    cx.expressions.operands.clear();
    if let Some((name, value)) = assigned(text, word, rest, cx.expressions.notation.here)
        && !target.is_instruction(text, cx)
    {
        let mut args = Arguments::new(value);
        cx.listing.add(text, cx.sections.position());
        return assignment(cx, name, &mut args, target).and_then(|()| args.end());
    }
    if let Some(definition) = cx.macros.find(word) {
        macros::call(cx, &definition, rest)
    } else if word.starts_with('.') {
        let origin = cx.listing.origins.is_some().then(|| (cx.reader.statement.clone(), cx.sections.position()));
        directives::carry_out(cx, word, text, Arguments::new(rest), target)?;
        if let (Some(origins), Some((statement, start))) = (&mut cx.listing.origins, origin) {
            origins.push((statement, start, cx.sections.end_of(start.section())));
        }
        Ok(())
    } else {
        instruction(cx, word, text, target)
    }
}

/// The name and the value in `name = value`. The name is `.` for `here`, the dialect's own sign for that.
#[inline]
fn assigned<'a>(text: &'a str, word: &'a str, rest: &'a str, here: &str) -> Option<(&'a str, &'a str)> {
    if word.is_empty() {
        return Some((".", text.strip_prefix(here)?.trim_ascii_start().strip_prefix('=')?));
    }
    let value = rest.strip_prefix('=')?;
    Some((if word == here { "." } else { word }, value))
}

fn label(cx: &mut Context, name: &str) -> Result<(), Error> {
    cx.symbols.labels += 1;
    if cx.listing.is_wanted {
        cx.listing.add(&format!("{name}:"), cx.sections.position());
    }
    if !name.starts_with(|first: char| first.is_ascii_digit()) {
        return cx.define_label(name).map(drop);
    }
    let number = name.parse().map_err(|_| Error::new("a label's name cannot start with a digit").at(name))?;
    cx.symbols.define_numeric(number, cx.sections.position());
    Ok(())
}

pub(crate) fn assignment(
    cx: &mut Context,
    name: &str,
    args: &mut Arguments<'_>,
    target: &dyn Target,
) -> Result<(), Error> {
    let value = cx.expression(args)?;
    if name == "." { layout::move_to(cx, value, None, target) } else { cx.assign(name, value).map(drop) }
}

#[inline]
fn instruction(cx: &mut Context, mnemonic: &str, text: &str, target: &mut dyn Target) -> Result<(), Error> {
    let start = cx.sections.position();
    debug::lines::note_instruction(cx, start);
    let outcome = match cx.sections.next_encoding.take() {
        Some(encoding) => encoding.apply(cx, |cx| target.instruction(text, cx)),
        None => target.instruction(text, cx),
    };
    outcome.map_err(|error| match non_ascii::note(text) {
        Some(note) => error.help(note),
        None => error.suggest_among(mnemonic, Among::Macros),
    })?;
    cx.listing.add_instruction(text, &cx.reader.statement, start, cx.sections.end_of(start.section()));
    Ok(())
}
