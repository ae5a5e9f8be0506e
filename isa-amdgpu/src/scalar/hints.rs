//! Bit sets with names: ALU delays, register indexing and the microcode version.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Site, Text};

use super::sixteen_bits;

/// Which earlier instructions the next ones depend on, as the bits of `s_delay_alu`.
///
/// It is written as in `instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DelayAlu(pub u16);

/// What an instruction waits for under `s_delay_alu`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Delay {
    /// Nothing.
    #[default]
    None,
    /// The result of the vector instruction from 1 to 4 places back.
    Valu(u8),
    /// The result of the transcendental instruction from 1 to 3 places back.
    Transcendental(u8),
    /// One cycle, for the accumulator of a multiply-add.
    FmaAccumulator,
    /// From 1 to 3 cycles, for a scalar result.
    SaluCycles(u8),
}

impl Delay {
    fn from_code(code: u8) -> Option<Self> {
        Some(match code {
            0 => Delay::None,
            1..=4 => Delay::Valu(code),
            5..=7 => Delay::Transcendental(code - 4),
            8 => Delay::FmaAccumulator,
            9..=11 => Delay::SaluCycles(code - 8),
            _ => return None,
        })
    }

    fn code(self) -> Option<u8> {
        (0..16).find(|&code| Self::from_code(code) == Some(self))
    }
}

impl DelayAlu {
    /// The next instruction waits for `first`, and the one `skip` places after that for `second`. `None` if a number
    /// is out of range.
    ///
    /// ```
    /// use isa_amdgpu::scalar::operands::{Delay, DelayAlu};
    ///
    /// assert_eq!(DelayAlu::new(Delay::Valu(1), 1, Delay::SaluCycles(1)), Some(DelayAlu(0x491)));
    /// assert_eq!(DelayAlu(0x491).second(), Some(Delay::SaluCycles(1)));
    /// ```
    pub fn new(first: Delay, skip: u8, second: Delay) -> Option<Self> {
        let mut fields = [first.code()?, skip, second.code()?].into_iter().zip(Self::FIELDS);
        let bits = fields.try_fold(0, |bits, (code, (_, shift, _, values))| {
            (usize::from(code) < values.len()).then(|| bits | u16::from(code) << shift)
        });
        bits.map(DelayAlu)
    }

    /// What the next instruction waits for: `instid0`. `None` for a reserved code, as with the other fields.
    pub fn first(self) -> Option<Delay> {
        self.field(0).and_then(Delay::from_code)
    }

    /// How many places after that instruction the second wait applies, from 0 to 5: `instskip`.
    pub fn skip(self) -> Option<u8> {
        self.field(1)
    }

    /// What the instruction there waits for: `instid1`.
    pub fn second(self) -> Option<Delay> {
        self.field(2).and_then(Delay::from_code)
    }

    fn field(self, index: usize) -> Option<u8> {
        let (_, shift, mask, values) = Self::FIELDS[index];
        Some((self.0 >> shift & mask) as u8).filter(|&code| usize::from(code) < values.len())
    }

    #[rustfmt::skip]
    const CAUSES: &[&str] = &[
        "NO_DEP", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3",
        "FMA_ACCUM_CYCLE_1", "SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3",
    ];
    const SKIPS: &[&str] = &["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"];
    /// Each field's name, lowest bit, mask and values.
    const FIELDS: [(&str, u8, u16, &[&str]); 3] =
        [("instid0", 0, 15, Self::CAUSES), ("instskip", 4, 7, Self::SKIPS), ("instid1", 7, 15, Self::CAUSES)];
}

impl Operand for DelayAlu {
    const INFO: Info = Info::new("DelayAlu", 16).plain();

    fn from_raw(raw: u64) -> Self {
        DelayAlu(raw as u16)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        let fields =
            Self::FIELDS.map(|(name, shift, mask, values)| (name, usize::from(self.0 >> shift & mask), values));
        if fields.iter().any(|(_, value, values)| *value >= values.len()) {
            out.hex(self.0);
        } else if fields.iter().all(|(_, value, _)| *value == 0) {
            out.push("0");
        } else {
            for (at, (name, value, values)) in fields.into_iter().filter(|(_, value, _)| *value != 0).enumerate() {
                out.push(if at == 0 { "" } else { " | " }).push(name).push("(").push(values[value]).push(")");
            }
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let first_word = input.peek_word();
        if !Self::FIELDS.iter().any(|(name, ..)| *name == first_word) {
            return sixteen_bits(input).map(DelayAlu);
        }
        let mut bits = 0;
        loop {
            let field = Self::FIELDS.into_iter().find(|(name, ..)| input.eat_pair(name, b'('));
            let (_, shift, mask, values) = field.ok_or(Cause::Expected("`instid0`, `instskip` or `instid1`"))?;
            let word = input.peek_word();
            let value =
                values.iter().position(|name| *name == word).ok_or(Cause::Expected("one of this field's values"))?;
            input.advance(word.len());
            if bits >> shift & mask != 0 {
                return Err(Cause::Invalid("the field is given twice"));
            }
            bits |= (value as u16) << shift;
            input.expect(b')')?;
            if !input.eat(b'|') {
                return Ok(DelayAlu(bits));
            }
        }
    }
}

/// Which operands of vector instructions M0 indexes: bits 0 to 2 for the sources, and bit 3 for the destination.
///
/// It is written as in `gpr_idx(SRC0,DST)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GprIndexMode(pub u8);

impl GprIndexMode {
    const NAMES: [&str; 4] = ["SRC0", "SRC1", "SRC2", "DST"];
}

impl Operand for GprIndexMode {
    const INFO: Info = Info::new("GprIndexMode", 4);

    fn from_raw(raw: u64) -> Self {
        GprIndexMode(raw as u8)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn decode(code: u32, _: &mut Decoding<'_>) -> Option<Self> {
        (code < 16).then_some(GprIndexMode(code as u8))
    }

    fn encode(self, _: &mut Encoding<'_>) -> Result<u32, Cause> {
        if self.0 < 16 { Ok(self.0.into()) } else { Err(Cause::OutOfRange { min: 0, max: 15 }) }
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push("gpr_idx(");
        for (at, bit) in (0..4).filter(|bit| self.0 >> bit & 1 != 0).enumerate() {
            out.push(if at == 0 { "" } else { "," }).push(Self::NAMES[bit]);
        }
        out.push(")");
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if !input.eat_pair("gpr_idx", b'(') {
            return input.integer_in(0..=15).map(|bits| GprIndexMode(bits as u8));
        }
        let mut bits = 0;
        while !input.eat(b')') {
            if bits != 0 {
                input.expect(b',')?;
            }
            let bit = Self::NAMES
                .iter()
                .position(|name| input.eat_word(name))
                .ok_or(Cause::Expected("`SRC0`, `SRC1`, `SRC2` or `DST`"))?;
            if bits >> bit & 1 != 0 {
                return Err(Cause::Invalid("the operand is given twice"));
            }
            bits |= 1 << bit;
        }
        Ok(GprIndexMode(bits))
    }
}

/// The generation and modes that a program says it was built for.
///
/// It is written as in `UC_VERSION_GFX11|UC_VERSION_W32_BIT`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Version(pub u16);

impl Version {
    const GENERATIONS: [(&str, u16); 4] =
        [("UC_VERSION_GFX7", 0), ("UC_VERSION_GFX10", 4), ("UC_VERSION_GFX11", 6), ("UC_VERSION_GFX12", 9)];
    const MODES: [(&str, u16); 3] =
        [("UC_VERSION_W64_BIT", 1 << 13), ("UC_VERSION_W32_BIT", 1 << 14), ("UC_VERSION_MDP_BIT", 1 << 15)];
}

impl Operand for Version {
    const INFO: Info = Info::new("Version", 16).plain();

    fn from_raw(raw: u64) -> Self {
        Version(raw as u16)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        if self.0 & 0x1f00 != 0 {
            out.hex(self.0);
            return;
        }
        let modes = Self::MODES.iter().filter(|(_, bit)| self.0 & bit != 0);
        modes.clone().skip(1).for_each(|_| _ = out.push("("));
        match Self::GENERATIONS.iter().find(|(_, code)| *code == self.0 & 0xff) {
            Some((name, _)) => out.push(name),
            None => out.decimal(self.0 & 0xff),
        };
        modes.enumerate().for_each(|(at, (name, _))| _ = out.push(if at == 0 { "|" } else { ")|" }).push(name));
    }

    /// With `|` as the only operator, parentheses only have to balance.
    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if !input.rest().contains("UC_VERSION_") {
            return sixteen_bits(input).map(Version);
        }
        let mut bits = 0;
        let mut depth = 0usize;
        loop {
            while input.eat(b'(') {
                depth += 1;
            }
            bits |= match Self::GENERATIONS.iter().chain(&Self::MODES).find(|(name, _)| input.eat_word(name)) {
                Some((_, value)) => *value,
                None => input
                    .deferrable_within(isa_core::expr::Extent::Primary)?
                    .and_then(|it| u16::try_from(it).ok())
                    .ok_or(Cause::OutOfRange { min: 0, max: 0xffff })?,
            };
            while depth > 0 && input.eat(b')') {
                depth -= 1;
            }
            if !input.eat(b'|') {
                return if depth == 0 { Ok(Version(bits)) } else { Err(Cause::Expected("`)`")) };
            }
        }
    }
}
