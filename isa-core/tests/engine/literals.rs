//! Literals of one, four and eight bytes after the layout.

use isa_core::*;

#[features]
pub enum Mode {
    Big,
}

#[subtargets(key = rev, unit = 8, features = Mode, byte_order = Big)]
pub enum Cpu {
    #[target("1")]
    Little,
    #[target("2", features(Big))]
    Big,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Register(u8),
    Byte(u64),
    Word(u64),
    Long(u64),
}

impl Operand for Source {
    const INFO: Info = Info::new("Source", 4).ranges(&[
        CodeRange::new(0..=11),
        CodeRange::literal(13, 8),
        CodeRange::literal(14, 32),
        CodeRange::literal(15, 64),
    ]);

    fn from_raw(raw: u64) -> Self {
        Self::from_parts(raw, 0)
    }

    fn to_raw(self) -> u64 {
        self.to_parts().0
    }

    fn from_parts(raw: u64, literal: u64) -> Self {
        match raw {
            13 => Source::Byte(literal),
            14 => Source::Word(literal),
            15 => Source::Long(literal),
            _ => Source::Register(raw as u8),
        }
    }

    fn to_parts(self) -> (u64, Option<u64>) {
        match self {
            Source::Register(number) => (number.into(), None),
            Source::Byte(literal) => (13, Some(literal)),
            Source::Word(literal) => (14, Some(literal)),
            Source::Long(literal) => (15, Some(literal)),
        }
    }

    fn decode(_: u32, _: &mut Decoding<'_>) -> Option<Self> {
        None
    }

    fn encode(self, _: &mut Encoding<'_>) -> Result<u32, Cause> {
        Err(Cause::Expected("a source"))
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push(&format!("{self:x?}"));
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer().map(|value| Source::Long(value.cast_unsigned()))
    }
}

#[format(Cpu, bits = "op:8 | a:4 b:4", then = [literal; 2])]
pub struct two {}

#[isa(Cpu)]
pub enum Ops {
    #[two(op = 1)]
    Add { a: Source, b: Source },
}

#[isa_set(Cpu)]
pub enum All {
    Ops(Ops),
}

fn decode(cpu: Cpu, code: &[u8]) -> Result<(All, usize), Cause> {
    let decoded = Decoder::new(cpu, code).next().unwrap().map_err(|error| error.cause())?;
    Ok((decoded.instruction, decoded.bytes.len()))
}

#[track_caller]
fn both(cpu: Cpu, a: Source, b: Source, code: &[u8]) {
    let add = Ops::Add { a, b };
    assert_eq!(*add.encode(cpu).unwrap(), *code);
    assert_eq!(decode(cpu, code), Ok((add.into(), code.len())));
    assert_eq!(decode(cpu, &[code, &[0xff; 16]].concat()), Ok((add.into(), code.len())));
    assert_eq!(decode(cpu, &code[..code.len() - 1]), Err(Cause::Truncated));
}

#[test]
fn a_literal_has_the_width_of_its_code_and_the_order_of_its_target() {
    let (long, register) = (Source::Long(0xf1f2_f3f4_f5f6_f7f8), Source::Register(3));
    both(Cpu::Little, register, long, &[1, 0x3f, 0xf8, 0xf7, 0xf6, 0xf5, 0xf4, 0xf3, 0xf2, 0xf1]);
    both(Cpu::Big, long, long, &[1, 0xff, 0xf1, 0xf2, 0xf3, 0xf4, 0xf5, 0xf6, 0xf7, 0xf8]);
    both(Cpu::Little, Source::Long(0), register, &[1, 0xf3, 0, 0, 0, 0, 0, 0, 0, 0]);
    both(Cpu::Little, Source::Word(0x0102_0304), register, &[1, 0xe3, 4, 3, 2, 1]);
    both(Cpu::Big, Source::Word(0x0102_0304), register, &[1, 0xe3, 1, 2, 3, 4]);
    both(Cpu::Big, register, Source::Byte(0x80), &[1, 0x3d, 0x80]);
    both(Cpu::Big, register, Source::Byte(0xff), &[1, 0x3d, 0xff]);
}

#[test]
fn a_literal_is_never_cut_or_replaced() {
    let blamed = |a, b| Ops::Add { a, b }.encode(Cpu::Little).unwrap_err().subject();
    assert_eq!(blamed(Source::Word(1 << 32), Source::Register(0)), Some("a"));
    assert_eq!(blamed(Source::Register(0), Source::Byte(256)), Some("b"));
    assert_eq!(blamed(Source::Long(1), Source::Long(1 | 1 << 63)), Some("b"));
    assert_eq!(blamed(Source::Word(1), Source::Long(1)), Some("b"));
    assert!(decode(Cpu::Little, &[1, 0xef, 0, 0, 0, 0, 0, 0, 0, 0]).is_err());
    assert!(All::assemble(Cpu::Little, "add 1, 2").is_err());
}

#[test]
fn an_instruction_with_two_literals_prints_both() {
    let add = Ops::Add { a: Source::Long(1), b: Source::Word(2) };
    assert_eq!(add.display(Cpu::Little).to_string(), "add Long(1), Word(2)");
}

#[test]
fn a_replaced_literal_leaves_no_trace() {
    let mut add = Ops::Add { a: Source::Word(1), b: Source::Register(3) }.untyped(Cpu::Little).unwrap();
    for literal in 2..8 {
        add.replace(Name::new("a"), Source::Word(literal)).unwrap();
        assert_eq!(*add.encode().unwrap(), [1, 0xe3, literal as u8, 0, 0, 0]);
    }
    add.replace(Name::new("b"), Source::Word(9)).unwrap();
    assert_eq!(add.to_string(), "add Word(7), Word(9)");
    add.replace(Name::new("a"), Source::Word(9)).unwrap();
    assert_eq!(*add.encode().unwrap(), [1, 0xee, 9, 0, 0, 0]);
}
