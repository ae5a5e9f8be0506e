//! `.amdgpu_metadata`: YAML in the source, MessagePack in a note.

use isa_asm::{Context, Error};
use rmpv::Value;
use yaml_rust2::parser::{Event, Parser};

use super::chip::{Chip, Runtime};

const NT_AMDGPU_METADATA: u32 = 32;
const MAX_NESTING: usize = 64;

/// Keys whose values are text, even where they look like numbers or truth values.
const TEXT_KEYS: &[&str] = &[".name", ".symbol", ".type_name", ".language", ".vec_type_hint", ".device_enqueue_symbol"];
const KERNEL_TEXTS: &[&str] = &[".name", ".symbol"];
const KERNEL_NUMBERS: &[&str] = &[
    ".kernarg_segment_size",
    ".kernarg_segment_align",
    ".group_segment_fixed_size",
    ".private_segment_fixed_size",
    ".wavefront_size",
    ".sgpr_count",
    ".vgpr_count",
    ".max_flat_workgroup_size",
];

/// Reads the block that `end` closes. Only the HSA runtime's document has keys that it must hold.
pub(super) fn assemble(chip: &Chip, end: &str, is_hsa: bool, cx: &mut Context) -> Result<(), Error> {
    let block = cx.block(end)?;
    let lines: Vec<_> = block.lines().collect();
    let indentation = lines.iter().map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    let text: String = lines.iter().flat_map(|line| [&line[indentation..], "\n"]).collect();
    let document = Reader { parser: Parser::new_from_str(&text), lines: &lines, line: 0 }.document()?;
    if is_hsa {
        check(&document)?;
    }
    let mut packed = Vec::new();
    rmpv::encode::write_value(&mut packed, &document).map_err(|error| Error::new(error.to_string()))?;
    cx.emit_note("AMDGPU", NT_AMDGPU_METADATA, &packed, chip.runtime == Runtime::Hsa)
}

struct Reader<'a> {
    parser: Parser<std::str::Chars<'a>>,
    lines: &'a [&'a str],
    /// The line of the latest event, counted from 1.
    line: usize,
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

    fn document(&mut self) -> Result<Value, Error> {
        let mut document = None;
        loop {
            match self.next()? {
                Event::StreamStart | Event::DocumentStart | Event::DocumentEnd => {}
                Event::StreamEnd => return document.ok_or_else(|| self.error("it is empty")),
                _ if document.is_some() => return Err(self.error("there is a second document")),
                event => document = Some(self.value(event, false, 0)?),
            }
        }
    }

    fn value(&mut self, event: Event, is_text: bool, depth: usize) -> Result<Value, Error> {
        match event {
            _ if depth > MAX_NESTING => Err(self.error(&format!("it nests more than {MAX_NESTING} deep"))),
            Event::Scalar(text, _, _, tag) if is_text || tag.as_ref().is_some_and(|tag| tag.suffix == "str") => {
                Ok(text.into())
            }
            Event::Scalar(text, ..) => Ok(scalar(text)),
            Event::SequenceStart(..) => {
                let mut items = Vec::new();
                loop {
                    match self.next()? {
                        Event::SequenceEnd => return Ok(Value::Array(items)),
                        event => items.push(self.value(event, false, depth + 1)?),
                    }
                }
            }
            Event::MappingStart(..) => self.mapping(depth),
            _ => Err(self.error("aliases are not supported")),
        }
    }

    /// The keys come out sorted, numbers first.
    fn mapping(&mut self, depth: usize) -> Result<Value, Error> {
        let mut entries = std::collections::BTreeMap::new();
        loop {
            let key = match self.next()? {
                Event::MappingEnd => break,
                Event::Scalar(key, ..) => key,
                _ => return Err(self.error("a key must be a name or a number")),
            };
            // A register's number may be followed by its name: `0x2c0a (SPI_SHADER_PGM_RSRC1_PS)`.
            let number = key.split(" (").next().and_then(unsigned);
            let event = self.next()?;
            let value = self.value(event, TEXT_KEYS.contains(&&*key), depth + 1)?;
            if entries.insert(number.ok_or_else(|| key.clone()), value).is_some() {
                return Err(self.error(&format!("`{key}` is given twice")));
            }
        }
        Ok(Value::Map(
            entries.into_iter().map(|(key, value)| (key.map_or_else(Value::from, Value::from), value)).collect(),
        ))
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
    u64::from_str_radix(digits, radix).ok()
}

fn scalar(text: String) -> Value {
    if let Some(number) = unsigned(&text) {
        return number.into();
    }
    if let Some(number) = text.strip_prefix('-').and_then(unsigned).and_then(|size| 0i64.checked_sub_unsigned(size)) {
        return number.into();
    }
    match &*text.to_ascii_lowercase() {
        "true" | "yes" | "y" | "on" => true.into(),
        "false" | "no" | "n" | "off" => false.into(),
        _ => text.parse::<f32>().ok().filter(|real| real.is_finite()).map_or_else(|| text.into(), Value::from),
    }
}

/// Checks for what the runtime cannot do without.
fn check(document: &Value) -> Result<(), Error> {
    fn require(map: &Value, owner: &str, keys: &[&str], kind: &str, is_valid: fn(&Value) -> bool) -> Result<(), Error> {
        match keys.iter().find(|&&key| !is_valid(&map[key])) {
            Some(key) => Err(Error::new(format!("invalid metadata: {owner} needs {kind} for `{key}`"))),
            None => Ok(()),
        }
    }
    let is_version =
        |value: &Value| value.as_array().is_some_and(|pair| pair.len() == 2 && pair.iter().all(Value::is_u64));
    require(document, "the document", &["amdhsa.version"], "two numbers", is_version)?;
    require(document, "the document", &["amdhsa.kernels"], "a list", Value::is_array)?;
    for kernel in document["amdhsa.kernels"].as_array().into_iter().flatten() {
        require(kernel, "each kernel", KERNEL_TEXTS, "a name", Value::is_str)?;
        let owner = format!("the kernel {}", kernel[".name"]);
        require(kernel, &owner, KERNEL_NUMBERS, "a number", Value::is_u64)?;
        for argument in kernel[".args"].as_array().into_iter().flatten() {
            let owner = format!("each argument of {owner}");
            require(argument, &owner, &[".size", ".offset"], "a number", Value::is_u64)?;
            require(argument, &owner, &[".value_kind"], "a name", Value::is_str)?;
        }
    }
    Ok(())
}
