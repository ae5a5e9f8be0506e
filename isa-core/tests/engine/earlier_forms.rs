//! Forms of the language and the interface that the manual no longer has. They keep their meaning.
#![allow(deprecated)]

use isa_core::*;

#[features]
pub enum Feature {
    Big,
    Stack,
}

#[subtargets(key = rev, unit = 16, features = Feature, big_endian = Big, comment = ";", optional_commas)]
pub enum Cpu {
    #[target("1")]
    Little,
    #[target("2", features(Big, Stack))]
    Big,
}

#[operand(Cpu, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
pub struct Reg(pub u8);

#[operand(Cpu)]
pub struct Number(pub u32);

/// The word after the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word(pub u32);

impl Operand for Word {
    const INFO: Info = Info::new("Word", 0).direct(&Direct::new([0; 8]).with_literal(0), 0).tag(7);

    fn from_raw(raw: u64) -> Self {
        Word((raw >> 32) as u32)
    }

    fn to_raw(self) -> u64 {
        u64::from(self.0) << 32
    }

    fn decode(_: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        cx.trailing(0).map(Word)
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        cx.set_trailing(0, self.0).map(|()| 0)
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.hex(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer().map(|word| Word(word as u32))
    }
}

#[format(Cpu)]
#[layout(bits = "op:8 rd:4 rs:4", given = "carry=15", then = extra)]
pub struct short {}

#[format(Cpu, bits = "a[15:0] op:8 a[23:16]")]
pub struct long {}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Ops {
    #[short(op = 1)] #[requires(Stack)] #[preset(rs = 15)] Push { rd: Reg },
    #[short(op = 2)] #[reserved(rs = 15)] #[guard(is_even)] Widen { rd: Reg, rs: Reg },
    #[short(op = 3)] Adc { rd: Reg, #[hidden] rs: Reg, carry: Reg, #[optional] shift: Number },
    #[short(op = 4)] Load { rd: Reg, extra: Word },
    #[each(size: B, H)] #[short(op = 6 + size)] #[flags(Commutable, when = size)] Add { rd: Reg, rs: Reg },
    #[long(op = 0x58)] Far { a: Number },
}

#[isa_set(Cpu)]
pub enum All {
    Ops(Ops),
}

fn is_even(instruction: &mut Untyped) -> bool {
    instruction.get(Name::new("rd")).is_some_and(|Reg(number)| number % 2 == 0)
}

fn text(code: &[u8]) -> Option<String> {
    let decoded = Decoder::<All>::new(Cpu::Big, code).next()?.ok()?;
    Some(decoded.instruction.display(Cpu::Big).to_string())
}

#[test]
fn big_endian_swaps_the_bytes_of_each_unit_only() {
    assert_eq!(*All::assemble(Cpu::Big, "far 0x123008").unwrap(), [0x58, 0x12, 0x30, 0x08]);
    assert_eq!(*All::assemble(Cpu::Big, "load r1 0x12345678 ; two units").unwrap(), [4, 0x10, 0x56, 0x78, 0x12, 0x34]);
    assert_eq!(text(&[4, 0x10, 0xd6, 0x78, 0xf2, 0x34, 0, 0]).unwrap(), "load r1, 0xf234d678");
}

#[test]
fn properties_and_markers_keep_their_meaning() {
    assert!(All::parse(Cpu::Little, "push r1").is_err());
    assert_eq!(*All::assemble(Cpu::Big, "push r1").unwrap(), [1, 0x1f]);
    assert_eq!(text(&[1, 0x13]).unwrap(), "push r1");
    assert_eq!([[2, 0x21], [2, 0x2f], [2, 0x11]].map(|code| text(&code).is_some()), [true, false, false]);
    assert_eq!(text(&[3, 0x12]).unwrap(), "adc r1, r15");
    let flags = |line| All::parse(Cpu::Big, line).unwrap().description(Cpu::Big).unwrap().flags();
    assert_eq!([flags("add_b r1, r2"), flags("add_h r1, r2")], [Flags::empty(), Flags::Commutable]);
}

#[test]
fn operands_are_read_and_set_without_a_check() {
    let mut load = Ops::Load { rd: Reg(1), extra: Word(u32::MAX) }.untyped(Cpu::Little).unwrap();
    load.set(0, Number(2));
    let extra = load.operand(Name::new("extra")).unwrap();
    assert_eq!((load.get(Name::new("rd")), extra.get(), extra.tag()), (Some(Reg(2)), Word(u32::MAX), 7));
}
