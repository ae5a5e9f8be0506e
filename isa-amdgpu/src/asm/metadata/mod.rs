//! `.amdgpu_metadata`: YAML in the source, MessagePack in a note.

mod comments;
pub(super) mod print;
mod schema;

use std::collections::BTreeMap;

use isa_asm::{Context, Error};
use rmpv::Value;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use self::comments::{Comments, indentation};
use self::schema::Kind;
use super::chip::{Chip, Runtime};

const NT_AMDGPU_METADATA: u32 = 32;
const MAX_NESTING: usize = 64;

/// The directives around each runtime's document.
pub(super) const HSA_BLOCK: (&str, &str) = (".amdgpu_metadata", ".end_amdgpu_metadata");
pub(super) const PAL_BLOCK: (&str, &str) = (".amdgpu_pal_metadata", ".end_amdgpu_pal_metadata");

/// Reads the rest of a block.
pub(super) fn assemble(chip: &Chip, directives: (&str, &str), cx: &mut Context) -> Result<(), Error> {
    let block = cx.verbatim_block(directives.1)?;
    let packed = pack(&block.lines().collect::<Vec<_>>(), directives)?;
    cx.emit_note("AMDGPU", NT_AMDGPU_METADATA, &packed, chip.runtime == Runtime::Hsa)
}

/// Only the HSA runtime's document has keys that it must hold.
fn pack(lines: &[&str], directives: (&str, &str)) -> Result<Vec<u8>, Error> {
    let mut comments = Comments::default();
    let yaml: Vec<_> = lines.iter().map(|line| comments.blank(line)).collect();
    let margin = yaml.iter().filter(|line| !line.trim_ascii().is_empty()).map(|line| indentation(line)).min();
    let text: String = yaml.iter().flat_map(|line| [line.get(margin.unwrap_or(0)..).unwrap_or(""), "\n"]).collect();
    let is_pal = directives == PAL_BLOCK;
    let kind = if is_pal { Kind::Any } else { schema::DOCUMENT };
    let document = Reader { parser: Parser::new_from_str(&text), lines, line: 0, is_pal }.document(kind)?;
    kind.check(&document, "the document", "")?;
    let mut packed = Vec::new();
    rmpv::encode::write_value(&mut packed, &document).map_err(|error| Error::new(error.to_string()))?;
    Ok(packed)
}

struct Reader<'a> {
    parser: Parser<std::str::Chars<'a>>,
    lines: &'a [&'a str],
    /// The line of the latest event, counted from 1.
    line: usize,
    is_pal: bool,
}

impl Reader<'_> {
    fn error(&self, message: &str) -> Error {
        let line = self.lines.get(self.line.saturating_sub(1)).or(self.lines.last());
        Error::new(format!("invalid metadata: {message}")).at(line.map_or("", |line| line.trim_start()))
    }

    fn next(&mut self) -> Result<Event, Error> {
        let token = self.parser.next_token();
        self.line = token.as_ref().map_or_else(|error| error.marker().line(), |token| token.1.line());
        token.map(|token| token.0).map_err(|error| self.error(error.info()))
    }

    fn document(&mut self, kind: Kind) -> Result<Value, Error> {
        let mut document = None;
        loop {
            match self.next()? {
                Event::StreamStart | Event::DocumentStart | Event::DocumentEnd => {}
                Event::StreamEnd => return document.ok_or_else(|| self.error("it is empty")),
                _ if document.is_some() => return Err(self.error("there is a second document")),
                event => document = Some(self.value(event, kind, 0)?),
            }
        }
    }

    fn value(&mut self, event: Event, kind: Kind, depth: usize) -> Result<Value, Error> {
        match event {
            _ if depth > MAX_NESTING => Err(self.error(&format!("it nests more than {MAX_NESTING} deep"))),
            Event::Scalar(text, _, _, Some(tag)) => {
                let value = match &*tag.suffix {
                    "int" => integer(&text),
                    "bool" => truth(&text),
                    "float" => real(&text),
                    "nil" | "null" => Some(Value::Nil),
                    _ => Some(text.as_str().into()),
                };
                value.ok_or_else(|| self.error(&format!("`{text}` is no `!{}`", tag.suffix)))
            }
            Event::Scalar(text, style, ..) => Ok(match kind {
                Kind::Text => text.into(),
                Kind::Truth => truth(&text).unwrap_or_else(|| text.into()),
                _ if text.is_empty() && style == TScalarStyle::Plain => Value::Array(Vec::new()),
                _ => scalar(&text),
            }),
            Event::SequenceStart(..) => {
                let mut items = Vec::new();
                loop {
                    match self.next()? {
                        Event::SequenceEnd => return Ok(Value::Array(items)),
                        event => items.push(self.value(event, kind.item(), depth + 1)?),
                    }
                }
            }
            Event::MappingStart(..) => self.mapping(kind, depth),
            _ => Err(self.error("aliases are not supported")),
        }
    }

    /// The keys come out sorted.
    fn mapping(&mut self, kind: Kind, depth: usize) -> Result<Value, Error> {
        let mut entries = BTreeMap::new();
        loop {
            let (name, tag) = match self.next()? {
                Event::MappingEnd => return Ok(Value::Map(entries.into_values().collect())),
                Event::Scalar(name, _, _, tag) => (name, tag),
                _ => return Err(self.error("a key must be a name or a number")),
            };
            // A register's number may be followed by its name: `0x2c0a (SPI_SHADER_PGM_RSRC1_PS)`.
            let register = name.split(" (").next().and_then(unsigned).filter(|_| self.is_pal);
            let key = match register {
                Some(number) => number.into(),
                None if tag.is_some_and(|tag| tag.suffix == "str") => name.as_str().into(),
                None => scalar(&name),
            };
            let event = self.next()?;
            let value = self.value(event, kind.at(&name), depth + 1)?;
            if entries.insert(Order::of(&key), (key, value)).is_some() {
                return Err(self.error(&format!("`{name}` is given twice")));
            }
        }
    }
}

/// A key's place in its map: by type, and then by value.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Integer(i128),
    Truth(bool),
    /// A float's bits, arranged to sort as the number does.
    Real(i64),
    Text(String),
}

impl Order {
    fn of(key: &Value) -> Self {
        match key {
            Value::Integer(it) => Self::Integer(it.as_i64().map_or(it.as_u64().unwrap_or(0).into(), i128::from)),
            Value::Boolean(truth) => Self::Truth(*truth),
            Value::String(text) => Self::Text(text.as_str().unwrap_or_default().into()),
            _ => {
                let bits = key.as_f64().unwrap_or(0.0).to_bits().cast_signed();
                Self::Real(if bits < 0 { bits ^ i64::MAX } else { bits })
            }
        }
    }
}

fn unsigned(text: &str) -> Option<u64> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', b'b' | b'B', ..] => (&text[2..], 2),
        [b'0', b'o', ..] => (&text[2..], 8),
        [b'0', _, ..] => (text, 8),
        _ => (text, 10),
    };
    u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))
}

fn integer(text: &str) -> Option<Value> {
    match text.strip_prefix('-') {
        Some(size) => 0i64.checked_sub_unsigned(unsigned(size)?).map(Value::from),
        None => unsigned(text).map(Value::from),
    }
}

/// Any of YAML's spellings, for a place where only a truth value can be meant.
fn truth(text: &str) -> Option<Value> {
    match &*text.to_ascii_lowercase() {
        "true" | "yes" | "y" | "on" => Some(true.into()),
        "false" | "no" | "n" | "off" => Some(false.into()),
        _ => None,
    }
}

/// A number in the range of the normal singles is stored as one.
fn real(text: &str) -> Option<Value> {
    let real: f64 = text.parse().ok()?;
    let is_single = (f32::MIN_POSITIVE.into()..=f32::MAX.into()).contains(&real.abs());
    Some(if is_single { (real as f32).into() } else { real.into() })
}

/// A value whose type only its spelling tells.
fn scalar(text: &str) -> Value {
    let truth = || text.parse::<bool>().ok().map(Value::from);
    integer(text).or_else(truth).or_else(|| real(text)).unwrap_or_else(|| text.into())
}
