//! Codes past the table of exceptions, placeholders for symbols, and names that start as others do.

use isa_core::expr::{Extent, Symbols, Term};
use isa_core::*;

use crate::lookup::Cpu;

/// Every third code from 502 to 1000 is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Third(u64);

impl Operand for Third {
    const INFO: Info = Info::new("Third", 10).ranges(&[CodeRange::new(502..=1000).step_by(3)]);

    fn from_raw(raw: u64) -> Self {
        Third(raw)
    }

    fn to_raw(self) -> u64 {
        self.0
    }

    fn decode(_: u32, _: &mut Decoding<'_>) -> Option<Self> {
        None
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        if cx.is_strict() { Err(Cause::Expected("a third code")) } else { Ok(0) }
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.decimal(self.0 as u32);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        Ok(Third(input.deferrable()?.unwrap_or(0).cast_unsigned()))
    }
}

#[operand(Cpu, bits = 4)]
#[rustfmt::skip]
pub enum Name {
    #[code(0, "x")] X,
    #[code(1, "x+")] Raised,
    #[code(2, "x, y")] Both,
    #[code(3, "t0", rev = "1")] Early,
    #[code(4, "t0", rev = "2")] Late,
    #[code(5, "eight__8")] Eight,
    #[code(6, "eight__89")] Nine,
    #[code(7, "(hl)")] Indirect,
    #[code(8, "new", rev = "2")] New,
}

#[operand(Cpu, switch = "clamp")]
pub struct Clamp(bool);

#[format(Cpu)]
#[layout(bits = "0 _:5 a:10 kind=0")]
#[layout(bits = "1 _:10 clamp a:4 kind=1")]
pub struct half {}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Ops {
    #[half(kind = 0)] Far { a: Third },
    #[half(kind = 1)] Take { a: Name, clamp: Clamp },
}

#[isa_set(Cpu)]
pub enum All {
    Ops(Ops),
}

/// Knows no value yet.
struct Later;

impl Symbols for Later {
    fn evaluate(&mut self, text: &str, _: Extent) -> Result<(Term, usize), expr::Error> {
        Ok((Term::Deferred(7), text.len()))
    }
}

#[test]
fn a_range_holds_on_both_sides_of_the_tables_end() {
    for code in 0..1024_u16 {
        let is_valid = (502..=1000).contains(&code) && code % 3 == 1;
        let value = Ops::Far { a: Third(code.into()) };
        assert_eq!(value.encode(Cpu::Old).is_ok(), is_valid, "{code}");
        let bytes = code.to_le_bytes().repeat(8);
        let decoded = Decoder::<All>::new(Cpu::Old, &bytes).next().unwrap();
        assert_eq!(decoded.ok().map(|it| it.instruction), is_valid.then_some(value.into()), "{code}");
    }
}

#[test]
fn a_placeholder_need_not_keep_the_rules() {
    let parsed = All::parse_with(Cpu::Old, "far later", Some(&mut Later)).unwrap();
    assert_eq!((&*parsed.bytes.unwrap(), parsed.fixup.unwrap().token), (&[0, 0][..], 7));
    assert!(All::parse_with(Cpu::Old, "far 0", Some(&mut Later)).is_err());
}

#[test]
fn reserved_bits_end_with_the_instruction() {
    let far = Ops::Far { a: Third(502) }.untyped(Cpu::Old).unwrap();
    let plain = far.encode().unwrap();
    assert_eq!(far.encode_like(&[&plain[..], &[0xff; 14]].concat()).unwrap(), plain);
    assert_eq!(*far.encode_like(&[0, 0x7c]).unwrap(), (0x7c00_u16 | 502).to_le_bytes());
}

#[test]
fn a_modifier_of_one_line_is_not_kept_for_the_next() {
    let mut room = None;
    for (line, bytes) in [("take x clamp", [0x10, 0x80]), ("take x", [0, 0x80])] {
        assert_eq!(*All::parse_into(Cpu::Old, line, &mut Later, &mut room).unwrap().bytes.unwrap(), bytes);
    }
}

#[test]
fn the_longest_name_that_the_processor_has_wins() {
    let name = |cpu, text: &str| match All::parse(cpu, &format!("take {text}")) {
        Ok(All::Ops(Ops::Take { a, .. })) => Ok(a),
        other => Err(other.unwrap_err().cause()),
    };
    let all = [("x", Name::X), ("x+", Name::Raised), ("x, y", Name::Both), ("(hl)", Name::Indirect)];
    for (text, value) in all.into_iter().chain([("eight__8", Name::Eight), ("eight__89", Name::Nine)]) {
        assert_eq!(name(Cpu::Old, text), Ok(value));
        assert_eq!(name(Cpu::Old, &format!("{text} clamp")), Ok(value));
    }
    assert_eq!([Cpu::Old, Cpu::New].map(|cpu| name(cpu, "t0")), [Ok(Name::Early), Ok(Name::Late)]);
    assert!(matches!(name(Cpu::Old, "new"), Err(Cause::Unavailable(_))));
    for text in ["\0x", "xx", "X", "t", "eight__88"] {
        assert!(matches!(name(Cpu::Old, text), Err(Cause::Expected(_))), "{text}");
    }
}
