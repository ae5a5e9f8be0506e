//! What follows the operands of a vector instruction, apart from DPP's controls.

use isa_core::{Cause, Description, Info, Name, Operand, Parser, Site, Style, Text, Untyped, operand};

use crate::operand::Source;
use crate::{Gfx, names};

pub(super) const SOURCES: [Name; 3] = [names::SRC0, names::SRC1, names::SRC2];

/// Every form with DPP has one of these operands, and no other does.
pub(crate) fn has_dpp(instruction: &Untyped) -> bool {
    [names::CONTROL, names::LANES].into_iter().any(|name| instruction.operand(name).is_some())
}

/// Limits a float result to the range from 0 to 1, and saturates an integer one.
#[operand(Gfx, switch = "clamp", off = "noclamp")]
pub struct Clamp(pub bool);

/// Scales a float result, before any clamp.
///
/// It is written `mul:2`, `mul:4` or `div:2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Omod {
    /// Leaves it alone.
    #[default]
    None,
    /// Doubles it: `mul:2`.
    Times2,
    /// Quadruples it: `mul:4`.
    Times4,
    /// Halves it: `div:2`.
    Half,
}

impl Omod {
    /// What it multiplies the result by.
    pub fn factor(self) -> f32 {
        match self {
            Omod::None => 1.0,
            Omod::Times2 => 2.0,
            Omod::Times4 => 4.0,
            Omod::Half => 0.5,
        }
    }
}

impl Operand for Omod {
    const INFO: Info = Info::new("Omod", 2).style(Style::Optional).plain();

    fn from_raw(raw: u64) -> Self {
        [Omod::None, Omod::Times2, Omod::Times4, Omod::Half][raw as usize % 4]
    }

    fn to_raw(self) -> u64 {
        self as u64
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push(["", "mul:2", "mul:4", "div:2"][self as usize]);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let divides = input.eat_pair("div", b':');
        if !divides {
            input.keyword("mul")?;
        }
        match (divides, input.integer()?) {
            (_, 1) => Ok(Omod::None),
            (false, 2) => Ok(Omod::Times2),
            (false, 4) => Ok(Omod::Times4),
            (true, 2) => Ok(Omod::Half),
            _ => Err(Cause::Invalid("a result is scaled by `mul:2`, `mul:4` or `div:2`")),
        }
    }
}

/// The part of a register that SDWA reads or writes.
#[operand(Gfx, bits = 3, keyword = "{}", default = 6, always, what = "`BYTE_0` to `BYTE_3`, `WORD_0`, `WORD_1` or `DWORD`")]
#[rustfmt::skip]
pub enum Select {
    /// One of its bytes.
    #[code(0..=3, "BYTE_{}")] Byte(u8),
    /// One of its halves.
    #[code(4..=5, "WORD_{}")] Word(u8),
    /// All of it.
    #[code(6, "DWORD")] Dword,
}

/// What SDWA does with the rest of the destination.
#[operand(Gfx, bits = 2, keyword = "dst_unused", default = 2, always)]
#[rustfmt::skip]
pub enum Unused {
    /// Clears it.
    #[code(0, "UNUSED_PAD")] Pad,
    /// Extends the sign upwards, and clears what is below.
    #[code(1, "UNUSED_SEXT")] SignExtend,
    /// Keeps it.
    #[code(2, "UNUSED_PRESERVE")] Preserve,
}

/// A small number that is written after the name of its field, unless it is zero.
#[operand(Gfx, keyword = "{}")]
pub struct Setting(pub u8);

/// The result for each combination of three bits. The first source gives the highest bit of the index.
#[operand(Gfx, bits = 8, keyword = "bitop3", hex_from = 11)]
pub struct TruthTable(pub u8);

/// Reads `name:[1,0,1]`, the first entry into the lowest bit.
fn named_list(name: &'static str, input: &mut Parser<'_>) -> Result<u8, Cause> {
    input.keyword(name)?;
    input.expect(b'[')?;
    let mut bits = 0;
    let mut count = 0;
    loop {
        (bits, count) = (bits | (input.integer_in(0..=1)? as u8) << count, count + 1);
        if count == 4 || !input.eat(b',') {
            return input.expect(b']').map(|()| bits);
        }
    }
}

fn print_list(name: &str, bits: u8, count: u8, out: &mut Text) {
    out.push(name).push(":[");
    for at in 0..count {
        out.push([["0", "1"], [",0", ",1"]][usize::from(at > 0)][usize::from(bits >> at & 1)]);
    }
    out.push("]");
}

/// One bit for each source, the first source's lowest. `DEFAULT` goes unwritten.
///
/// It is written as in `neg_lo:[1,0]` or `op_sel_hi:[0,1]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerSource<const DEFAULT: u8 = 0>(pub u8);

impl<const DEFAULT: u8> Default for PerSource<DEFAULT> {
    fn default() -> Self {
        PerSource(DEFAULT)
    }
}

impl<const DEFAULT: u8> PerSource<DEFAULT> {
    /// How many of its bits have a source.
    fn count(description: Description) -> u8 {
        2 + u8::from(description.operands().any(|operand| operand.is(names::SRC2) || operand.is(names::INDEX)))
    }
}

impl<const DEFAULT: u8> Operand for PerSource<DEFAULT> {
    const INFO: Info =
        Info::new("PerSource", 2).style(Style::Optional).default(DEFAULT as u32).plain().reads_as::<PerSource>();

    fn from_raw(raw: u64) -> Self {
        PerSource(raw as u8)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let count = Self::count(site.instruction().description());
        if (self.0 ^ DEFAULT) & ((1 << count) - 1) != 0 {
            print_list(site.description().name(), self.0, count, out);
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let unused = u8::MAX << Self::count(input.description());
        match named_list(input.field(), input)? {
            bits if bits & unused & !DEFAULT != 0 => Err(Cause::Invalid("it has more entries than there are sources")),
            bits => Ok(PerSource(bits | DEFAULT & unused)),
        }
    }
}

/// As [`PerSource`], but printed even when it is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScaleHalves(pub u8);

impl Operand for ScaleHalves {
    const INFO: Info = Info::new("ScaleHalves", 2).style(Style::Always).plain();

    fn from_raw(raw: u64) -> Self {
        ScaleHalves(raw as u8)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        print_list(site.description().name(), self.0, 3, out);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        named_list(input.field(), input).map(ScaleHalves)
    }
}

/// How a permutation treats lanes that are switched off. Its text borrows the name `op_sel`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fetch {
    /// Reads from them all the same.
    pub inactive: bool,
    /// Reads zero from them, where the result would otherwise stay as it was.
    pub bound_ctrl: bool,
}

impl Operand for Fetch {
    const INFO: Info = Info::new("Fetch", 2).style(Style::Optional).plain();

    fn from_raw(raw: u64) -> Self {
        Fetch { inactive: raw & 1 != 0, bound_ctrl: raw & 2 != 0 }
    }

    fn to_raw(self) -> u64 {
        u64::from(self.inactive) | u64::from(self.bound_ctrl) << 1
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        print_list("op_sel", self.to_raw() as u8, 2, out);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        match named_list("op_sel", input)? {
            bits @ 0..4 => Ok(Self::from_raw(bits.into())),
            _ => Err(Cause::Invalid("it has two entries here")),
        }
    }
}

/// Which byte of the half that `op_sel` picks. It is written as the third entry of `op_sel`.
#[operand(Gfx, hidden)]
pub struct OddByte(pub bool);

/// The text `op_sel:[..]`, which lists for each source, and then for the result, whether it is the upper half
/// of its register. The operands hold that themselves: see [`Source::is_high`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpSel(u8);

impl OpSel {
    /// The operand that each entry speaks of, and how many entries there are.
    fn entries(instruction: &Untyped) -> ([Option<Site<'_>>; 4], u8) {
        let mut entries = [None; 4];
        let mut count = 0;
        let mut result = None;
        for site in instruction.operands() {
            if site.is(names::VDST) || site.is(names::SDST) {
                result = Some(site);
            } else if Source::at(site).is_some() || site.is(names::BYTE) || site.is(names::ATTR) {
                (entries[count % 4], count) = (Some(site), count + 1);
            }
        }
        // A result that is also the addend has an entry in each role.
        let is_addend = instruction.description().flags().contains(isa_core::Flags::ConvertibleTo3Addr);
        // With DPP, a comparison's mask has no entry.
        let result = result.filter(|site| site.is(names::VDST) || !has_dpp(instruction));
        for site in result.filter(|_| is_addend).into_iter().chain(result) {
            (entries[count % 4], count) = (Some(site), count + 1);
        }
        (entries, count.min(4) as u8)
    }

    fn holds(site: Site<'_>) -> bool {
        site.downcast() == Some(OddByte(true)) || Source::at(site).is_some_and(Source::is_high)
    }
}

impl Operand for OpSel {
    const INFO: Info = Info::new("OpSel", 0).style(Style::Optional).text_only();

    fn from_raw(raw: u64) -> Self {
        OpSel(raw as u8)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let instruction = site.instruction();
        if !instruction.operands().any(Self::holds) || instruction.operand(names::MASK).is_some() {
            return;
        }
        let (entries, count) = Self::entries(instruction);
        let bits = entries.iter().rev().fold(0, |bits, site| bits << 1 | u8::from(site.is_some_and(Self::holds)));
        print_list("op_sel", bits, count, out);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        named_list("op_sel", input).map(OpSel)
    }

    fn settle(self, instruction: &mut Untyped) -> Result<(), Cause> {
        let before = instruction.clone();
        for (at, site) in Self::entries(&before).0.into_iter().enumerate() {
            let high = self.0 >> at & 1 != 0;
            let outcome = match (site, site.and_then(Source::at)) {
                (_, Some(source)) if source.has(Source::HALF_NAMED) && source.is_high() != high => {
                    return Err(Cause::Invalid("it contradicts the `.l` or `.h` of an operand"));
                }
                (Some(site), Some(source)) => {
                    instruction.replace_at(site.description().index(), source.with(Source::HIGH, high))
                }
                (Some(site), None) if site.is(names::BYTE) => instruction.replace(names::BYTE, OddByte(high)),
                _ if high => return Err(Cause::Invalid("it has an entry that no operand goes with")),
                _ => Ok(()),
            };
            outcome.map_err(|error| error.cause())?;
        }
        Ok(())
    }
}

/// Which byte of the source is converted.
#[operand(Gfx, bits = 2, keyword = "byte_sel")]
pub struct SourceByte(pub u8);
