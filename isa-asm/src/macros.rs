//! Macros and repetitions.

use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

use foldhash::HashMap;

use crate::arguments::split_word;
use crate::diagnostic::Among;
use crate::source::{Origin, Source, Span, is_blank, quotation_length};
use crate::{Arguments, Context, Error};

/// What starting an expansion counts for, in bytes of text, so that empty ones reach the limit too.
const EXPANSION_OVERHEAD: usize = 128;

#[derive(Default)]
pub(crate) struct Macros {
    by_name: HashMap<Rc<str>, Rc<Macro>>,
    /// The value of `\@`.
    calls: u64,
    /// Whether `.altmacro` is in force.
    pub is_alternate: bool,
    /// The macros and their parameters.
    records: usize,
}

impl Macros {
    pub fn records(&self) -> usize {
        self.records
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<Rc<Macro>> {
        self.by_name.get(name).cloned()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(|name| &**name)
    }
}

pub(crate) struct Macro {
    name: Rc<str>,
    parameters: Vec<Parameter>,
    by_name: HashMap<String, usize>,
    body: Body,
    /// The value of `\+`.
    calls: Cell<u64>,
}

#[derive(Default)]
struct Parameter {
    name: String,
    default: String,
    is_required: bool,
    takes_rest: bool,
}

struct Body {
    text: String,
    path: Rc<str>,
    line: usize,
}

impl Body {
    fn new(span: &Span) -> Self {
        let Span { source, range } = span;
        Self { text: source.text[range.clone()].into(), path: source.path.clone(), line: source.line_of(range.start) }
    }
}

/// Takes one argument. A comma ends it, and so does a blank with no operator beside it, but not inside parentheses.
fn plain_argument<'a>(args: &mut Arguments<'a>) -> Result<Cow<'a, str>, Error> {
    let is_operator = |byte: u8| b"+-~/*=|^&!<>".contains(&byte);
    let (text, bytes) = (args.rest(), args.rest().as_bytes());
    // `edited` holds the text before `copied`, once quotes or blanks have had to be left out.
    let mut edited = String::new();
    let mut copied = 0;
    let mut at = 0;
    let mut depth = 0usize;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b',' if depth == 0 => break,
            b'"' => {
                edited += &text[copied..at];
                edited += Arguments::new(&text[at..]).quoted()?;
                at += quotation_length(&bytes[at..]);
                copied = at;
            }
            b'\'' => at += quotation_length(&bytes[at..]),
            b'(' => (at, depth) = (at + 1, depth + 1),
            b')' => (at, depth) = (at + 1, depth.saturating_sub(1)),
            _ if depth == 0 && is_blank(byte) => {
                let next = at + bytes[at..].iter().take_while(|&&byte| is_blank(byte)).count();
                let is_dot = split_word(&text[next..]).0 == ".";
                if !(at > 0 && is_operator(bytes[at - 1])
                    || is_dot
                    || bytes.get(next).copied().is_some_and(is_operator))
                {
                    break;
                }
                edited += &text[copied..at];
                (at, copied) = (next, next);
            }
            _ => at += 1,
        }
    }
    let taken = args.take(at);
    match (depth, copied) {
        (0, 0) => Ok(taken.into()),
        (0, _) => Ok((edited + &taken[copied..]).into()),
        _ => Err(Error::new("this argument has a `(` that is never closed").at(taken)),
    }
}

/// Takes `<text>`, in which `!` quotes the next character.
fn bracketed_argument(args: &mut Arguments<'_>) -> Option<String> {
    let mut characters = args.rest().strip_prefix('<')?.chars();
    let mut text = String::new();
    loop {
        match characters.next()? {
            '>' => break,
            '!' => text.push(characters.next()?),
            other => text.push(other),
        }
    }
    *args = Arguments::new(characters.as_str());
    Some(text)
}

pub(crate) fn define(cx: &mut Context, args: &mut Arguments<'_>) -> Result<(), Error> {
    let mut header = Arguments::new(args.take_rest());
    let body = Body::new(&cx.reader.skip_to_end(&[".macro"], &[".endm", ".endmacro"], drop)?);
    let name = header.name()?;
    header.eat(',');
    let mut parameters = Vec::<Parameter>::new();
    let mut by_name = HashMap::default();
    while !header.is_empty() {
        let name = header.name()?;
        if parameters.last().is_some_and(|last| last.takes_rest) {
            return Err(Error::new("no parameter can follow a `vararg` one").at(name));
        }
        if by_name.insert(name.to_owned(), parameters.len()).is_some() {
            return Err(Error::new(format!("there are two parameters named `{name}`")).at(name));
        }
        let mut parameter = Parameter { name: name.into(), ..Parameter::default() };
        if header.eat(':') {
            match header.name()? {
                "req" => parameter.is_required = true,
                "vararg" => parameter.takes_rest = true,
                other => return Err(Error::new("expected `req` or `vararg`").at(other)),
            }
        }
        if header.eat('=') {
            parameter.default = plain_argument(&mut header)?.into();
        }
        parameters.push(parameter);
        header.eat(',');
    }
    if cx.macros.by_name.contains_key(name) {
        return Err(Error::new(format!("the macro `{name}` is already defined")).at(name).help("`.purgem` removes it"));
    }
    cx.macros.records += 1 + parameters.len();
    let definition = Macro { name: name.into(), parameters, by_name, body, calls: Cell::new(0) };
    cx.macros.by_name.insert(definition.name.clone(), Rc::new(definition));
    Ok(())
}

pub(crate) fn purge(cx: &mut Context, args: &mut Arguments<'_>) -> Result<(), Error> {
    let name = args.name()?;
    let Some(definition) = cx.macros.by_name.remove(name) else {
        return Err(Error::new(format!("there is no macro `{name}`")).at(name).suggest_among(name, Among::Macros));
    };
    cx.macros.records -= 1 + definition.parameters.len();
    Ok(())
}

fn argument<'a>(cx: &mut Context, args: &mut Arguments<'a>, takes_rest: bool) -> Result<Cow<'a, str>, Error> {
    if cx.macros.is_alternate {
        if args.eat('%') {
            return Ok(cx.constant(args)?.to_string().into());
        }
        if let Some(text) = bracketed_argument(args) {
            return Ok(text.into());
        }
    }
    if takes_rest { Ok(args.take_rest().into()) } else { plain_argument(args) }
}

pub(crate) fn call(cx: &mut Context, definition: &Macro, text: &str) -> Result<(), Error> {
    let Macro { name, parameters, by_name, body, calls } = definition;
    let mut values = vec![None; parameters.len()];
    let mut args = Arguments::new(text);
    let mut position = 0;
    let mut has_keywords = false;
    while !args.is_empty() {
        let (keyword, rest) = split_word(args.rest());
        let value = rest.trim_ascii_start().strip_prefix('=').filter(|value| !value.starts_with('='));
        let index = if let Some(value) = value.filter(|_| !keyword.is_empty()) {
            args = Arguments::new(value);
            has_keywords = true;
            *by_name.get(keyword).ok_or_else(|| {
                let error = Error::new(format!("`{name}` has no parameter `{keyword}`"));
                error.at(keyword).suggest(keyword, by_name.keys())
            })?
        } else if has_keywords {
            return Err(Error::new("a positional argument cannot follow a keyword argument").at(args.rest()));
        } else if position == parameters.len() {
            return Err(Error::new(format!("too many arguments: `{name}` takes {position}")).at(args.rest()));
        } else {
            position += 1;
            position - 1
        };
        let is_quoted = args.rest().starts_with('"');
        let value = argument(cx, &mut args, parameters[index].takes_rest)?;
        values[index] = (is_quoted || !value.is_empty()).then_some(value);
        args.eat(',');
    }
    for (value, parameter) in values.iter_mut().zip(parameters).filter(|(value, _)| value.is_none()) {
        if parameter.is_required {
            return Err(Error::new(format!("`{name}` needs a value for `{}`", parameter.name)));
        }
        *value = Some(Cow::Borrowed(&*parameter.default));
    }
    cx.reader.charge_expansion(parameters.len(), 1)?;
    let mut text = String::with_capacity(body.text.len() + text.len());
    let value_of = |name: &str| values[*by_name.get(name)?].as_deref();
    substitute(cx, &body.text, calls.replace(calls.get() + 1), value_of, &mut text)?;
    cx.macros.calls += 1;
    let caller = Some((Origin::Macro(name.clone()), cx.reader.statement.clone()));
    cx.reader.push(Source::new(text, body.path.clone(), body.line, caller), 0)
}

/// Appends `body` with its parameters filled in.
fn substitute<'a>(
    cx: &mut Context,
    mut body: &str,
    count: u64,
    value_of: impl Fn(&str) -> Option<&'a str>,
    out: &mut String,
) -> Result<(), Error> {
    let is_alternate = cx.macros.is_alternate;
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
    cx.reader.charge_expansion(body.len() + EXPANSION_OVERHEAD, 1)?;
    loop {
        let next = match is_alternate {
            true => body.bytes().position(|byte| byte == b'\\' || is_word(byte)),
            false => memchr::memchr(b'\\', body.as_bytes()),
        };
        let (plain, special) = body.split_at(next.unwrap_or(body.len()));
        out.push_str(plain);
        body = match special.as_bytes() {
            [] => return Ok(()),
            [b'\\', b'(', b')', ..] => &special[3..],
            [b'\\', which @ (b'@' | b'+'), ..] => {
                out.push_str(&if *which == b'@' { cx.macros.calls } else { count }.to_string());
                &special[2..]
            }
            _ => {
                let name = special.strip_prefix('\\').unwrap_or(special);
                let (name, rest) = name.split_at(name.bytes().take_while(|&byte| is_word(byte)).count());
                if let Some(value) = value_of(name) {
                    cx.reader.charge_expansion(value.len(), 1)?;
                    out.push_str(value);
                    rest.strip_prefix('&').filter(|_| is_alternate).unwrap_or(rest)
                } else {
                    out.push_str(&special[..special.len() - rest.len()]);
                    rest
                }
            }
        };
    }
}

/// `.rept`, `.irp` and `.irpc`.
pub(crate) fn repeat(cx: &mut Context, directive: &str, args: &mut Arguments<'_>) -> Result<(), Error> {
    let mut args = Arguments::new(args.take_rest());
    let body = Body::new(&cx.reader.skip_to_end(&[".rept", ".rep", ".irp", ".irpc"], &[".endr"], drop)?);
    cx.reader.charge_expansion(body.text.len(), 1)?;
    let mut parameter = None;
    let mut values = Vec::new();
    let count = if directive.starts_with(".irp") {
        parameter = Some(args.name()?);
        let has_list = args.eat(',');
        while !args.is_empty() {
            let value = argument(cx, &mut args, false)?;
            cx.reader
                .charge_expansion(EXPANSION_OVERHEAD, if directive == ".irpc" { value.len() as u64 } else { 1 })?;
            match directive {
                ".irpc" => values.extend(value.chars().map(|character| Cow::Owned(character.into()))),
                _ => values.push(value),
            }
            args.eat(',');
        }
        // An empty list has no turn, as with llvm-mc. GNU as alone takes no list at all, and has one.
        values.len().max(usize::from(directive == ".irp" && !has_list)) as u64
    } else {
        cx.constant_in(&mut args, 0..=i64::MAX)? as u64
    };
    args.end()?;
    let Some(repeats) = count.checked_sub(1) else { return Ok(()) };
    let caller = Some((Origin::Repetition, cx.reader.statement.clone()));
    if parameter.is_none() && !body.text.contains("\\+") && !body.text.contains("\\()") {
        cx.reader.charge_expansion(body.text.len().max(EXPANSION_OVERHEAD / 8), count)?;
        return cx.reader.push(Source::new(body.text, body.path, body.line, caller), repeats);
    }
    cx.reader.foresee_expansion(count.saturating_mul((body.text.len() + EXPANSION_OVERHEAD) as u64))?;
    let mut text = String::new();
    for index in 0..count {
        let value = values.get(index as usize).map_or("", |value| value);
        substitute(cx, &body.text, index, |name| (Some(name) == parameter).then_some(value), &mut text)?;
    }
    let period = body.text.matches('\n').count();
    cx.reader.push(Source::repeating(text, body.path, body.line, period, caller), 0)
}
