//! The formats of a typed buffer's elements.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Site, Style, Subtarget, Text, operand};

use crate::Gfx;

/// The bits in each component of an element.
#[operand(Gfx, bits = 4, what = "a data format")]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum DataFormat {
    #[code(0, "INVALID")] Invalid,
    #[code(1, "8")] X8,
    #[code(2, "16")] X16,
    #[code(3, "8_8")] X8Y8,
    #[code(4, "32")] X32,
    #[code(5, "16_16")] X16Y16,
    #[code(6, "10_11_11")] X11Y11Z10,
    #[code(7, "11_11_10")] X10Y11Z11,
    #[code(8, "10_10_10_2")] X2Y10Z10W10,
    #[code(9, "2_10_10_10")] X10Y10Z10W2,
    #[code(10, "8_8_8_8")] X8Y8Z8W8,
    #[code(11, "32_32")] X32Y32,
    #[code(12, "16_16_16_16")] X16Y16Z16W16,
    #[code(13, "32_32_32")] X32Y32Z32,
    #[code(14, "32_32_32_32")] X32Y32Z32W32,
    #[code(15, "RESERVED_15")] Reserved,
}

/// How the bits of a component stand for a number.
#[operand(Gfx, bits = 3, what = "a number format")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum NumberFormat {
    /// A fraction from 0 to 1.
    #[code(0, "UNORM")] Unorm,
    /// A fraction from -1 to 1.
    #[code(1, "SNORM")] Snorm,
    /// An unsigned integer, as a float.
    #[code(2, "USCALED")] Uscaled,
    /// A signed integer, as a float.
    #[code(3, "SSCALED")] Sscaled,
    /// An unsigned integer.
    #[code(4, "UINT")] Uint,
    /// A signed integer.
    #[code(5, "SINT")] Sint,
    /// On gfx6 and gfx7, a fraction from -1 to 1 that has no zero.
    #[code(6, "SNORM_OGL", gfx = "6,7")] #[code(6, "RESERVED_6", gfx = "8..")] SnormOgl,
    /// A float.
    #[code(7, "FLOAT")] Float,
}

/// The format of an element. Before gfx10 its code is the two formats side by side; later ones number the pairs
/// that they have.
///
/// It is written as in `format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]` or `format:[BUF_FMT_32_FLOAT]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElementFormat(u8);

/// Marks a later processor's code that stands for no pair.
const UNKNOWN: u8 = 0x80;

impl ElementFormat {
    /// The format with these parts.
    pub const fn new(data: DataFormat, number: NumberFormat) -> Self {
        ElementFormat((data.raw() | number.raw() << 4) as u8)
    }

    /// Its parts, unless it is a code without a meaning.
    pub fn parts(self) -> Option<(DataFormat, NumberFormat)> {
        let raw = u64::from(self.0);
        (self.0 < UNKNOWN).then(|| (DataFormat::from_raw(raw & 15), NumberFormat::from_raw(raw >> 4)))
    }

    fn of_code(code: u8, target: &Subtarget) -> Self {
        if target.generation() < 10 {
            return ElementFormat(code);
        }
        numbered(target).nth(code.into()).unwrap_or(ElementFormat(UNKNOWN | code))
    }
}

impl Default for ElementFormat {
    fn default() -> Self {
        Self::new(DataFormat::X8, NumberFormat::Unorm)
    }
}

/// The pairs that gfx10 or a later processor has, in the order of their codes.
fn numbered(target: &Subtarget) -> impl Iterator<Item = ElementFormat> {
    // Sets of number formats.
    const FIXED: u8 = 0b0011_1111;
    const FLOAT: u8 = 0b1000_0000;
    const INTEGER: u8 = 0b0011_0000;
    const NORMALIZED: u8 = 0b0000_0011;
    let is_trimmed = target.generation() >= 11;
    (0..16).flat_map(move |data| {
        use DataFormat::*;
        let numbers = match DataFormat::from_raw(data.into()) {
            Invalid => 1,
            Reserved => 0,
            X11Y11Z10 | X10Y11Z11 if is_trimmed => FLOAT,
            X2Y10Z10W10 if is_trimmed => NORMALIZED | INTEGER,
            X8 | X8Y8 | X8Y8Z8W8 | X2Y10Z10W10 | X10Y10Z10W2 => FIXED,
            X16 | X16Y16 | X16Y16Z16W16 | X11Y11Z10 | X10Y11Z11 => FIXED | FLOAT,
            X32 | X32Y32 | X32Y32Z32 | X32Y32Z32W32 => INTEGER | FLOAT,
        };
        (0..8).filter(move |number| numbers >> number & 1 != 0).map(move |number| ElementFormat(data | number << 4))
    })
}

fn named<T: Operand>(codes: &isa_core::Codes, name: &str, target: &Subtarget) -> Option<T> {
    (0..16).find(|&raw| codes.name(raw, target) == name).map(T::from_raw)
}

/// What stands between the brackets: one `BUF_FMT_` name, or a name for either part or both.
fn parse_names(input: &mut Parser<'_>) -> Result<ElementFormat, Cause> {
    const NO_FORMAT: Cause = Cause::Invalid("this processor has no format of that name");
    let target = input.target();
    let mut data = None;
    let mut number = None;
    loop {
        let word = input.peek_word();
        input.advance(word.len());
        if let Some(name) = word.strip_prefix("BUF_DATA_FORMAT_").filter(|_| data.is_none()) {
            data = Some(named(DataFormat::CODES, name, target).ok_or(NO_FORMAT)?);
        } else if let Some(name) = word.strip_prefix("BUF_NUM_FORMAT_").filter(|_| number.is_none()) {
            number = Some(named(NumberFormat::CODES, name, target).ok_or(NO_FORMAT)?);
        } else if let (Some(name), None, None, 10..) =
            (word.strip_prefix("BUF_FMT_"), data, number, target.generation())
        {
            let (data, number) =
                name.rsplit_once('_').filter(|(data, _)| *data != "INVALID").unwrap_or((name, "UNORM"));
            let parts = named(DataFormat::CODES, data, target).zip(named(NumberFormat::CODES, number, target));
            let is_whole = name.contains('_') || name == "INVALID";
            return parts.filter(|_| is_whole).map(|(data, number)| ElementFormat::new(data, number)).ok_or(NO_FORMAT);
        } else {
            return Err(Cause::Expected("the name of a format, or of a part that has none yet"));
        }
        if !input.eat(b',') {
            return Ok(ElementFormat::new(data.unwrap_or(DataFormat::X8), number.unwrap_or(NumberFormat::Unorm)));
        }
    }
}

/// The older syntax, `dfmt:4, nfmt:7`.
fn parse_numbers(input: &mut Parser<'_>) -> Result<ElementFormat, Cause> {
    let mut data = None;
    let mut number = None;
    loop {
        let before_comma = input.position();
        if data.or(number).is_some() {
            input.eat(b',');
        }
        if data.is_none() && input.eat_pair("dfmt", b':') {
            data = Some(input.integer_in(0..=15)?);
        } else if number.is_none() && input.eat_pair("nfmt", b':') {
            number = Some(input.integer_in(0..=7)?);
        } else {
            input.rewind(before_comma);
            let code = data.or(number).map(|_| data.unwrap_or(1) | number.unwrap_or(0) << 4);
            return code.map(|code| ElementFormat(code as u8)).ok_or(Cause::Expected("format"));
        }
    }
}

impl Operand for ElementFormat {
    const INFO: Info = Info::new("ElementFormat", 7).style(Style::Optional).default(DataFormat::X8.raw() as u32);

    fn from_raw(raw: u64) -> Self {
        ElementFormat(raw as u8)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        Some(Self::of_code(code as u8, cx.target()))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let bits = self.0 & !UNKNOWN;
        let code = if Self::of_code(bits, cx.target()) == self {
            Some(bits.into())
        } else {
            numbered(cx.target()).position(|format| format == self).map(|code| code as u32)
        };
        code.ok_or(Cause::Invalid("this processor lacks that format"))
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let Some((data, number)) = self.parts() else {
            out.push("format:").decimal(self.0 & !UNKNOWN);
            return;
        };
        let target = site.target();
        let size = DataFormat::CODES.name(data.raw(), target);
        let kind = NumberFormat::CODES.name(number.raw(), target);
        out.push("format:[");
        match (data, number, target.generation()) {
            (DataFormat::Invalid, _, 10..) => out.push("BUF_FMT_").push(size),
            (_, _, 10..) => out.push("BUF_FMT_").push(size).push("_").push(kind),
            (_, NumberFormat::Unorm, _) => out.push("BUF_DATA_FORMAT_").push(size),
            (DataFormat::X8, _, _) => out.push("BUF_NUM_FORMAT_").push(kind),
            _ => out.push("BUF_DATA_FORMAT_").push(size).push(",BUF_NUM_FORMAT_").push(kind),
        };
        out.push("]");
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if !input.eat_pair("format", b':') {
            if input.target().generation() < 10 { parse_numbers(input) } else { Err(Cause::Expected("format")) }
        } else if input.eat(b'[') {
            let format = parse_names(input)?;
            input.expect(b']').map(|()| format)
        } else {
            input.integer_in(0..=127).map(|code| Self::of_code(code as u8, input.target()))
        }
    }
}
