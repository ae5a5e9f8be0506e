//! Reading text, and operand types that share what they mean.

use isa_core::expr::{self, Extent, Symbols, Term};
use isa_core::*;

#[subtargets(key = rev, unit = 16)]
pub enum Tiny {
    #[target("1")]
    Only,
}

#[derive(Debug)]
struct Count(u16);

/// A register, and as many after it as its type's fact says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct First(u8);

impl Operand for First {
    const INFO: Info = Info::new("First", 8).plain();

    fn from_raw(raw: u64) -> Self {
        First(raw as u8)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push("r").decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let text = input.rest_bytes();
        let number = text.strip_prefix(b"r").and_then(isa_core::expr::leading_decimal);
        let (number, rest) = number.ok_or(Cause::Expected("a register"))?;
        input.advance(text.len() - rest.len());
        number.try_into().map(First).map_err(|_| Cause::OutOfRange { min: 0, max: 255 })
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        let count = site.fact().map_or(1, |Count(count)| *count);
        (0..count).for_each(|step| each(Register::new("", "r", u16::from(self.0) + step), site.role()));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tuple<const COUNT: u16>(First);

impl<const COUNT: u16> Operand for Tuple<COUNT> {
    const INFO: Info = First::INFO.facts(&[&Count(COUNT)]).means_as::<First>();

    fn from_raw(raw: u64) -> Self {
        Tuple(First::from_raw(raw))
    }

    fn to_raw(self) -> u64 {
        self.0.to_raw()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        self.0.print(out, site);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        First::parse(input).map(Tuple)
    }
}

#[operand(Tiny, bits = 8)]
#[rustfmt::skip]
pub enum Port {
    #[code(0..=99, "p{}", first = 4000)] Short(u16),
    #[code(100..=199, "a_long_prefix{}x", first = 0)] Long(u8),
}

#[format(Tiny, bits = "op:8 a:8")]
pub struct one {}

#[isa(Tiny)]
#[rustfmt::skip]
pub enum Ops {
    #[one(op = 1)] Push2 { a: Tuple<2> },
    #[one(op = 2)] Push3 { a: Tuple<3> },
    #[one(op = 3)] #[mnemonic("a_mnemonic_of_many_words.1")] Out { a: Port },
    #[one(op = 4)] #[mnemonic("a_mnemonic_in_many_words.1")] In { a: Port },
}

#[isa_set(Tiny)]
pub enum All {
    Ops(Ops),
}

struct NoSymbols;

impl Symbols for NoSymbols {
    fn evaluate(&mut self, text: &str, extent: Extent) -> Result<(Term, usize), expr::Error> {
        let (value, length) = Target::from(Tiny::Only).notation().constant(text, extent)?;
        Ok((Term::Known(value), length))
    }
}

#[test]
fn a_shared_meaning_goes_by_each_types_facts() {
    let numbers = |text| {
        let mut all = Vec::new();
        let instruction = All::parse(Tiny::Only, text).unwrap().untyped(Tiny::Only).unwrap();
        instruction.registers(|register, _, _| all.push(register.number()));
        all
    };
    assert_eq!(numbers("push2 r10"), [10, 11]);
    assert_eq!(numbers("push3 r7"), [7, 8, 9]);
}

#[test]
fn reused_room_keeps_nothing_of_the_last_line() {
    let mut room = None;
    for line in ["push2 r200", "push3 r256", "push3 r1", "a_mnemonic_of_many_words.1 p4000"] {
        let bytes = All::parse_into(Tiny::Only, line, &mut NoSymbols, &mut room).map(|parsed| parsed.bytes.unwrap());
        assert_eq!(bytes, All::assemble(Tiny::Only, line));
    }
}

#[test]
fn a_mnemonic_must_agree_in_every_byte_but_for_case() {
    let mnemonic = "a_mnemonic_of_many_words.1";
    assert_eq!(All::lookup(&mnemonic.to_uppercase()).count(), 1);
    for at in 0..mnemonic.len() {
        for other in ["z", "\x7f", "\x0e", "\x11"] {
            let changed = [&mnemonic[..at], other, &mnemonic[at + 1..]].concat();
            assert_eq!(All::lookup(&changed).count(), 0, "{changed}");
            assert!(All::parse(Tiny::Only, &format!("{changed} p4000")).is_err(), "{changed}");
        }
    }
}

#[test]
fn a_numbered_name_is_read_whole() {
    let port = |name: &str| match All::parse(Tiny::Only, &format!("a_mnemonic_in_many_words.1 {name}")) {
        Ok(All::Ops(Ops::In { a })) => Some(a),
        _ => None,
    };
    assert_eq!(port("p4099"), Some(Port::Short(4099)));
    assert_eq!(port("a_long_prefix0x"), Some(Port::Long(0)));
    assert_eq!(port("a_long_prefix99x"), Some(Port::Long(99)));
    for name in ["p4100", "p40990", "p4099000", "p04099", "p", "a_long_prefix07x", "a_long_prefix7", "a_long_prefiy7x"]
    {
        assert_eq!(port(name), None, "{name}");
    }
}
