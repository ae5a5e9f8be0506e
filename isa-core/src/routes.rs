//! Tests that usual instructions take the short routes. All routes give the same result, so no other test can tell.

use crate::decode::Match;
use crate::fast::Outcome;
use crate::values::Values;
use crate::*;

#[subtargets(key = rev, unit = 32, crate = crate)]
enum Cpu {
    #[target("1")]
    Only,
}

const NEG: u64 = 1 << 9;
const LITERAL: u64 = 31;

/// Its codes from 16 to 30 are in no range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Source(u64, u64);

impl Operand for Source {
    const INFO: Info = Info::new("Source", 5)
        .parts(&[("neg", 9)])
        .free_bits(NEG as u32)
        .ranges(&[CodeRange::new(0..=15), CodeRange::literal(LITERAL as u32, 32)]);

    fn from_raw(raw: u64) -> Self {
        Source(raw, 0)
    }

    fn to_raw(self) -> u64 {
        self.0
    }

    fn from_parts(raw: u64, literal: u64) -> Self {
        Source(raw, literal)
    }

    fn to_parts(self) -> (u64, Option<u64>) {
        (self.0, (self.0 == LITERAL).then_some(self.1))
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.decimal(self.0 as u32);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer().map(|raw| Source(raw.cast_unsigned(), 0))
    }
}

#[operand(Cpu, bits = 5)]
struct Small(u8);

#[operand(Cpu, bits = 8, signed)]
struct Signed(i8);

#[operand(Cpu, switch = "clamp")]
struct Clamp(bool);

#[format(Cpu)]
#[layout(bits = "0000 op:4 _:6 a:5 b:5 imm:8 kind=0")]
#[layout(bits = "0001 op:4 _:2 clamp a.neg a:5 b:5 c:5 d:5 kind=1", then = extra)]
#[layout(bits = "0010 op:4 _:11 a:5 imm:8 kind=2")]
#[layout(bits = "0000 0000 _:6 00000 b:5 imm:8 kind=3")]
struct word {}

#[isa(Cpu)]
#[rustfmt::skip]
enum Ops {
    #[word(op = 0, kind = 0)] Add { a: Small, b: Small, imm: Signed },
    #[word(kind = 3)] #[overlaps(Add)] Hint { b: Small, imm: Signed },
    #[word(op = 0, kind = 1)] Mix { a: Source, b: Source, c: Source, d: Small, clamp: Clamp },
    #[word(op = 0, kind = 2)] Offset { a: Source, imm: Signed },
}

#[isa_set(Cpu)]
enum All {
    Ops(Ops),
}

/// What the fast path makes of its bytes, and whether it also encodes it.
fn route(value: Ops) -> (Outcome, bool) {
    let instruction = value.untyped(Cpu::Only).unwrap();
    let mut code = [0; 16];
    let bytes = instruction.encode().unwrap();
    code[..bytes.len()].copy_from_slice(&bytes);
    let (target, mut values) = (instruction.target(), Values::ZERO);
    let found = Match::find::<All>(All::SET.root(target.index), &code, target).expect("a match");
    assert_eq!(found.candidate.operation(), instruction.raw.operation);
    assert_eq!(found.decode::<All>(&code, target, &mut values), Some(bytes.len()));
    let outcome = instruction.layout.fast.decode(u128::from_le_bytes(code) as u64, target, &mut values);
    (outcome, instruction.encode_fast().is_some())
}

fn mix(a: Source, clamp: bool) -> Ops {
    Ops::Mix { a, b: Source(2, 0), c: Source(15, 0), d: Small(31), clamp: Clamp(clamp) }
}

#[test]
fn numbers_make_a_plain_layout() {
    let is_plain = |value: Ops| value.untyped(Cpu::Only).unwrap().layout.fast.is_plain();
    let add = Ops::Add { a: Small(1), b: Small(31), imm: Signed(-128) };
    assert!(is_plain(add));
    assert_eq!(route(add), (Outcome::Done, true));
    assert!(!is_plain(Ops::Offset { a: Source(1, 0), imm: Signed(0) }));
}

#[test]
fn a_more_specific_encoding_is_a_match_too() {
    assert_eq!(route(Ops::Hint { b: Small(3), imm: Signed(1) }), (Outcome::Done, true));
}

#[test]
fn four_operands_in_range_and_an_unused_modifier_take_the_fast_path() {
    assert_eq!(route(mix(Source(7, 0), false)), (Outcome::Done, true));
    assert_eq!(route(Ops::Offset { a: Source(15, 0), imm: Signed(-1) }), (Outcome::Done, true));
}

#[test]
fn so_does_a_literal() {
    assert_eq!(route(mix(Source(LITERAL, 0x8765_4321), false)), (Outcome::NeedsLiteral, true));
}

#[test]
fn a_modifier_takes_it_only_for_encoding() {
    assert_eq!(route(mix(Source(7 | NEG, 0), false)), (Outcome::NeedsGeneralPath, true));
    assert_eq!(route(mix(Source(7, 0), true)), (Outcome::NeedsGeneralPath, true));
}

#[test]
fn a_code_out_of_range_does_not() {
    assert_eq!(route(mix(Source(16, 0), false)), (Outcome::NeedsGeneralPath, false));
}
