//! The ranges of bits that `ext` and `ins` work on.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Site, Text};

/// The bits that are taken out of a register of `WIDTH` bits.
pub type Extracted<const WIDTH: u8> = BitRange<WIDTH, false>;

/// The bits that are replaced in a register of `WIDTH` bits.
pub type Inserted<const WIDTH: u8> = BitRange<WIDTH, true>;

/// Neighbouring bits of a register, written `position, size`.
///
/// The code has five bits of the position, then five of an *extent*: the index of the last bit, counted from the
/// position or, for an insertion, from zero. With a `WIDTH` of 64, two more bits tell which of them is 32 more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitRange<const WIDTH: u8, const INSERTED: bool> {
    /// The lowest bit.
    pub position: u8,
    /// How many bits there are.
    pub size: u8,
}

/// The two further bits, which are those of the opcodes `dextm`, `dextu` and `dext`, and likewise for `dins`.
const LONG: u32 = 1;
const UPPER: u32 = 2;
const LOWER: u32 = 3;

impl<const WIDTH: u8, const INSERTED: bool> Operand for BitRange<WIDTH, INSERTED> {
    const INFO: Info = Info::new("BitRange", if WIDTH == 64 { 12 } else { 10 });

    fn from_raw(raw: u64) -> Self {
        BitRange { position: raw as u8, size: (raw >> 8) as u8 }
    }

    fn to_raw(self) -> u64 {
        u64::from(self.position) | u64::from(self.size) << 8
    }

    fn decode(code: u32, _cx: &mut Decoding<'_>) -> Option<Self> {
        let (position, extent) = (code as u8 & 31, (code >> 5) as u8 & 31);
        let size = (extent + 1).wrapping_sub(if INSERTED { position } else { 0 });
        let (position, size) = match if WIDTH == 64 { code >> 10 } else { LOWER } {
            LOWER => (position, size),
            UPPER => (position + 32, size),
            LONG => (position, size.wrapping_add(32)),
            _ => return None,
        };
        (1..=WIDTH).contains(&size).then_some(BitRange { position, size })
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let position = u32::from(self.position);
        let size = u32::from(self.size);
        let width = u32::from(WIDTH);
        // `ext` has bits for a range that runs past the word, and other assemblers take it.
        let may_overrun = !INSERTED && (WIDTH == 32 || !cx.is_strict());
        if position >= width || !(1..=width).contains(&size) || position + size > width && !may_overrun {
            return Err(Cause::Invalid("the range must hold at least one bit, and end within the register"));
        }
        let extent = size - 1 + if INSERTED { position % 32 } else { 0 };
        let half = match (position, extent) {
            _ if WIDTH == 32 => 0,
            (32.., _) => UPPER,
            (_, 32..) => LONG,
            _ => LOWER,
        };
        Ok(half << 10 | (extent % 32) << 5 | (position % 32))
    }

    fn print(self, out: &mut Text, _site: Site<'_>) {
        out.decimal(self.position).push(", ").decimal(self.size);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let position = input.integer_in(0..=i64::from(WIDTH) - 1)? as u8;
        input.expect(b',')?;
        Ok(BitRange { position, size: input.integer_in(1..=WIDTH.into())? as u8 })
    }
}
