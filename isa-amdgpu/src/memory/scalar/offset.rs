//! The offset of a scalar access, which every generation encodes in its own way.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Register, Role, Site, Text};

use crate::operand::data::B32;
use crate::operand::{Place, SReg, Scalar, Source};

// The parts of the code, above the immediate's bits.
const IMM: u32 = 1 << 22;
const SOE: u32 = 1 << 23;
const REGISTER: u32 = 24;
/// On gfx7, the code that announces a literal.
const LITERAL: u32 = 0xff;
const NO_REGISTER: u8 = u8::MAX;

/// Where gfx7 and gfx9 have two encodings for one offset, which one this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Spelling {
    Shortest,
    /// A literal that is small, or a zero beside a register.
    Long,
    /// A lone register in the immediate's field, whose other bits `value` keeps.
    RegisterFirst,
    /// A lone register in its own field, and the unused immediate in `value`.
    RegisterSecond,
}

/// What a scalar access adds to its base: a register, a number of bytes, or from gfx9 on both.
///
/// The text of gfx6 and gfx7 counts in words; the value is in bytes there too.
///
/// It is written as in `s4`, `0x10` or `s4 offset:0x10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScalarOffset {
    value: i64,
    register: u8,
    spelling: Spelling,
    /// The bits of gfx9's register field while it is switched off.
    unused: u8,
}

impl ScalarOffset {
    /// The sum of a register, if any, and some bytes.
    pub const fn new(register: Option<Scalar>, bytes: i32) -> Self {
        let register = match register {
            None | Some(Scalar::Null) => NO_REGISTER,
            Some(scalar) => Source::new(Place::Scalar(scalar)).number(),
        };
        Self::of(register, bytes as i64, Spelling::Shortest)
    }

    const fn of(register: u8, value: i64, spelling: Spelling) -> Self {
        ScalarOffset { value, register, spelling, unused: 0 }
    }

    /// The register whose value is added.
    pub fn register(self) -> Option<Scalar> {
        (self.register != NO_REGISTER).then(|| Scalar::from_raw(self.register.into()))
    }

    /// The bytes that are added.
    pub const fn bytes(self) -> i64 {
        if matches!(self.spelling, Spelling::Shortest | Spelling::Long) { self.value } else { 0 }
    }

    fn location(self) -> Option<SReg<B32>> {
        (self.register != NO_REGISTER).then(|| SReg::from_raw(self.register.into()))
    }

    fn has_both(self) -> bool {
        self.register != NO_REGISTER && (self.bytes() != 0 || self.spelling == Spelling::Long)
    }

    fn decode_in_words(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        let words = match code {
            IMM.. => code & !IMM,
            LITERAL => cx.trailing(0)?,
            _ => return Some(Self::of(SReg::<B32>::decode(code, cx)?.number(), 0, Spelling::Shortest)),
        };
        let spelling = if code == LITERAL && words <= 0xff { Spelling::Long } else { Spelling::Shortest };
        Some(Self::of(NO_REGISTER, 4 * i64::from(words), spelling))
    }

    fn encode_in_words(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let has_literal = cx.target().generation() == 7;
        let words = self.bytes() / 4;
        let max = if has_literal { u32::MAX.into() } else { 0xff };
        if self.bytes() % 4 != 0 {
            Err(Cause::Misaligned(4))
        } else if !(0..=max).contains(&words) {
            Err(Cause::OutOfRange { min: 0, max })
        } else if words > 0xff || has_literal && self.spelling == Spelling::Long {
            cx.set_trailing(0, words as u32).map(|()| LITERAL)
        } else {
            Ok(IMM | words as u32)
        }
    }

    /// The immediate's bits, which are signed from gfx9 on.
    fn immediate(self, cx: &Encoding<'_>) -> Result<u32, Cause> {
        let (min, max, mask) = match cx.target().generation() {
            ..=8 => (0, 0xf_ffff, 0xf_ffff),
            9..=11 => (-0x10_0000, 0xf_ffff, 0x1f_ffff),
            _ => (-0x80_0000, 0x7f_ffff, 0xff_ffff),
        };
        let fits = (min..=max).contains(&self.bytes());
        if fits { Ok(self.bytes() as u32 & mask) } else { Err(Cause::OutOfRange { min, max }) }
    }
}

impl From<i32> for ScalarOffset {
    fn from(bytes: i32) -> Self {
        Self::new(None, bytes)
    }
}

impl From<Scalar> for ScalarOffset {
    fn from(register: Scalar) -> Self {
        Self::new(Some(register), 0)
    }
}

/// Fits a number from the text into the raw value. Whether it fits the field shows on encoding.
fn in_bytes(number: i64, generation: u8) -> i64 {
    number.clamp(-1 << 33, 1 << 33) * if generation <= 7 { 4 } else { 1 }
}

impl Operand for ScalarOffset {
    const INFO: Info = Info::new("ScalarOffset", 8).parts(&[("imm", 22), ("soe", 23), ("register", REGISTER as u8)]);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        use Spelling::*;
        let spelling = [Shortest, Long, RegisterFirst, RegisterSecond][(raw >> 16 & 3) as usize];
        ScalarOffset { value: raw.cast_signed() >> 24, register: raw as u8, spelling, unused: (raw >> 8) as u8 }
    }

    #[inline]
    fn to_raw(self) -> u64 {
        self.value.cast_unsigned() << 24
            | (self.spelling as u64) << 16
            | u64::from(self.unused) << 8
            | u64::from(self.register)
    }

    #[inline]
    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        let generation = cx.target().generation();
        if generation <= 7 {
            return Self::decode_in_words(code, cx);
        }
        let register = |code: u32| Scalar::CODES.value(code & 0x7f, cx.target()).map(|raw| raw as u8);
        let spare = if generation >= 12 { 8 } else { 11 };
        let bytes = i64::from((code << spare).cast_signed() >> spare);
        let second = code >> REGISTER;
        if generation >= 10 {
            let register = Some(register(second)?).filter(|&raw| u64::from(raw) != Scalar::Null.raw());
            return Some(Self::of(register.unwrap_or(NO_REGISTER), bytes, Spelling::Shortest));
        }
        let (unused, rest) = (second as u8, bytes & 0x1f_ff80);
        Some(match (code & IMM != 0, code & SOE != 0) {
            (true, false) => ScalarOffset { unused, ..Self::of(NO_REGISTER, bytes, Spelling::Shortest) },
            (true, true) if bytes == 0 => Self::of(register(second)?, 0, Spelling::Long),
            (true, true) => Self::of(register(second)?, bytes, Spelling::Shortest),
            (false, true) => Self::of(register(second)?, bytes & 0x1f_ffff, Spelling::RegisterSecond),
            (false, false) if rest == 0 => ScalarOffset { unused, ..Self::of(register(code)?, 0, Spelling::Shortest) },
            (false, false) => ScalarOffset { unused, ..Self::of(register(code)?, rest, Spelling::RegisterFirst) },
        })
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let generation = cx.target().generation();
        let register = self.location().map(|register| register.encode(cx)).transpose()?;
        if generation >= 8 && register.is_some_and(|code| code > 0x7f) {
            return Err(Cause::Expected("a register that can be written"));
        }
        let unused = if generation == 9 { u32::from(self.unused) << REGISTER } else { 0 };
        match (generation, register) {
            (10.., Some(code)) => Ok(code << REGISTER | self.immediate(cx)?),
            (10.., None) => Ok(Scalar::CODES.code(Scalar::Null.raw(), cx.target())? << REGISTER | self.immediate(cx)?),
            (9, Some(code)) if self.has_both() => Ok(IMM | SOE | code << REGISTER | self.immediate(cx)?),
            (9, Some(code)) if self.spelling == Spelling::RegisterSecond => {
                Ok(SOE | code << REGISTER | self.value as u32)
            }
            (_, Some(_)) if self.bytes() != 0 => {
                Err(Cause::Invalid("before gfx9 it is a register or a number, not both"))
            }
            (8.., Some(code)) if self.spelling == Spelling::RegisterFirst => Ok(unused | code | self.value as u32),
            (_, Some(code)) => Ok(unused | code),
            (8.., None) => Ok(IMM | unused | self.immediate(cx)?),
            (_, None) => self.encode_in_words(cx),
        }
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        match (self.location(), site.target().generation()) {
            (None, ..=7) => _ = out.hex(self.bytes() / 4),
            (None, 10 | 11) if self.bytes() == 0 => _ = out.push("null"),
            (None, _) => _ = out.hex(self.bytes()),
            (Some(register), generation) => {
                register.print(out, site);
                if self.has_both() || generation >= 12 {
                    out.push(" offset:").hex(self.bytes());
                }
            }
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let (generation, start) = (input.target().generation(), input.position());
        // A modifier in place of an offset that was left out would otherwise pass for a symbol.
        let is_modifier = match input.peek_word() {
            "glc" | "noglc" | "dlc" | "nodlc" | "th" | "scope" => true,
            "nv" | "nonv" | "scale_offset" | "noscale_offset" => (generation, input.target().revision()) >= (12, 5),
            _ => false,
        };
        if input.is_at_end() || is_modifier {
            return Ok(0.into());
        }
        let register = match SReg::<B32>::parse_place(input) {
            Ok(register) => Scalar::CODES.code(register.number().into(), input.target()).map(|_| register.number())?,
            Err(Cause::Expected(_)) if input.position() == start => {
                let number = input.deferrable()?;
                // A symbol's value may need the literal.
                let spelling = if number.is_none() && generation == 7 { Spelling::Long } else { Spelling::Shortest };
                return Ok(Self::of(NO_REGISTER, in_bytes(number.unwrap_or(0), generation), spelling));
            }
            Err(cause) => return Err(cause),
        };
        let register = if u64::from(register) == Scalar::Null.raw() { NO_REGISTER } else { register };
        let has_number = generation >= 9 && input.eat_pair("offset", b':');
        let bytes = if has_number { in_bytes(input.integer()?, generation) } else { 0 };
        let is_long = has_number && bytes == 0 && generation == 9;
        Ok(Self::of(register, bytes, if is_long { Spelling::Long } else { Spelling::Shortest }))
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        if let Some(register) = self.location() {
            register.registers(site, each);
        }
    }

    fn constant(self, _: Site<'_>) -> Option<i64> {
        (self.register == NO_REGISTER).then_some(self.bytes())
    }

    fn resolve(self, value: i64, _: u64, site: Site<'_>) -> Result<Self, Cause> {
        Ok(ScalarOffset { value: in_bytes(value, site.target().generation()), ..self })
    }
}
