//! The patterns of `ds_swizzle_b32`.

use isa_core::{Cause, Info, Operand, Parser, Site, Style, Text};

const QUAD: u16 = 0x8000;
const ROTATE: u16 = 0xc000;
const FFT: u16 = 0xe000;
/// The bits of a lane's number within a group of 32.
const LANE: u16 = 0x1f;

/// Which lane each lane reads, written `offset:swizzle(..)`.
///
/// | bits | pattern |
/// | --- | --- |
/// | `0 xor:5 or:5 and:5` | the lane whose number comes of these three masks |
/// | `10000000 d:2 c:2 b:2 a:2` | in each group of four, lanes `a`, `b`, `c` and `d` |
/// | `110 _:2 right count:5 _:5` | a rotation, from gfx9 on |
/// | `111 _:8 mask:5` | a step of a Fourier transform, from gfx9 on |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Swizzle(pub u16);

const fn masks(and: u16, or: u16, xor: u16) -> u16 {
    and | or << 5 | xor << 10
}

fn print_call(mode: &str, arguments: &[u16], out: &mut Text) {
    out.push("swizzle(").push(mode);
    arguments.iter().for_each(|&argument| _ = out.push(",").decimal(argument));
    out.push(")");
}

fn print_masks(bits: u16, out: &mut Text) {
    let and = bits & LANE;
    let or = bits >> 5 & LANE;
    let xor = bits >> 10 & LANE;
    let only_flips = and == LANE && or == 0 && xor != 0;
    let group = LANE + 1 - and;
    if only_flips && xor.is_power_of_two() {
        print_call("SWAP", &[xor], out);
    } else if only_flips && (xor + 1).is_power_of_two() {
        print_call("REVERSE", &[xor + 1], out);
    } else if xor == 0 && group > 1 && group.is_power_of_two() && or < group {
        print_call("BROADCAST", &[group, or], out);
    } else {
        let (from_zero, from_one) = (or ^ xor, (and | or) ^ xor);
        out.push("swizzle(BITMASK_PERM,\"");
        for bit in (0..5).rev() {
            out.push([["0", "p"], ["i", "1"]][usize::from(from_zero >> bit & 1)][usize::from(from_one >> bit & 1)]);
        }
        out.push("\")");
    }
}

fn argument(input: &mut Parser<'_>, least: u16, most: u16) -> Result<u16, Cause> {
    input.expect(b',')?;
    input.integer_in(least.into()..=most.into()).map(|value| value as u16)
}

fn group_size(input: &mut Parser<'_>, least: u16, most: u16) -> Result<u16, Cause> {
    let size = argument(input, least, most)?;
    if size.is_power_of_two() { Ok(size) } else { Err(Cause::Invalid("the size of a group is a power of two")) }
}

/// `"01pip"`: each bit of the lane's number is cleared, set, preserved or inverted.
fn parse_masks(input: &mut Parser<'_>) -> Result<u16, Cause> {
    const EXPECTED: Cause = Cause::Expected("five of `0`, `1`, `p` and `i` in quotes");
    input.expect(b',')?;
    let Some([b'"', letters @ .., b'"']) = input.rest().as_bytes().first_chunk::<7>() else { return Err(EXPECTED) };
    input.advance(7);
    letters.iter().try_fold(0, |bits, letter| match letter {
        b'0' => Ok(bits << 1),
        b'1' => Ok(bits << 1 | masks(0, 1, 0)),
        b'p' => Ok(bits << 1 | masks(1, 0, 0)),
        b'i' => Ok(bits << 1 | masks(1, 0, 1)),
        _ => Err(EXPECTED),
    })
}

fn parse_pattern(input: &mut Parser<'_>) -> Result<u16, Cause> {
    let mode = input.peek_word();
    input.advance(mode.len());
    Ok(match mode {
        "QUAD_PERM" => (0..4).try_fold(QUAD, |bits, lane| Ok(bits | argument(input, 0, 3)? << (2 * lane)))?,
        "BITMASK_PERM" => parse_masks(input)?,
        "SWAP" => masks(LANE, 0, group_size(input, 1, 16)?),
        "REVERSE" => masks(LANE, 0, group_size(input, 2, 32)? - 1),
        "BROADCAST" => {
            let group = group_size(input, 2, 32)?;
            masks(LANE + 1 - group, argument(input, 0, group - 1)?, 0)
        }
        "FFT" | "ROTATE" if input.target().generation() < 9 => {
            return Err(Cause::Invalid("`FFT` and `ROTATE` need gfx9 or later"));
        }
        "FFT" => FFT | argument(input, 0, LANE)?,
        "ROTATE" => ROTATE | argument(input, 0, 1)? << 10 | argument(input, 0, LANE)? << 5,
        _ => return Err(Cause::Expected("QUAD_PERM, BITMASK_PERM, SWAP, REVERSE, BROADCAST, FFT or ROTATE")),
    })
}

impl Operand for Swizzle {
    const INFO: Info = Info::new("Swizzle", 16).style(Style::Optional).plain();

    fn from_raw(raw: u64) -> Self {
        Swizzle(raw as u16)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let (bits, has_all_modes) = (self.0, site.target().generation() >= 9);
        out.push("offset:");
        match bits {
            ..QUAD => print_masks(bits, out),
            QUAD..=0x80ff => print_call("QUAD_PERM", &[0, 2, 4, 6].map(|shift| bits >> shift & 3), out),
            ROTATE..FFT if has_all_modes => print_call("ROTATE", &[bits >> 10 & 1, bits >> 5 & LANE], out),
            FFT.. if has_all_modes => print_call("FFT", &[bits & LANE], out),
            _ => _ = out.decimal(bits),
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.keyword("offset")?;
        if !input.eat_pair("swizzle", b'(') {
            return input.integer_in(0..=0xffff).map(|bits| Swizzle(bits as u16));
        }
        let bits = parse_pattern(input)?;
        input.expect(b')').map(|()| Swizzle(bits))
    }
}
