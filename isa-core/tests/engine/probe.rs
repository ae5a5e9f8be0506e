//! An instruction set with one of everything that the engine handles.

use std::cell::Cell;

use isa_core::*;

#[features]
pub enum Mode {
    Paired,
    Narrow,
}

#[subtargets(key = rev, unit = 16, features = Mode, conditions(Paired, Narrow))]
#[mode(Paired, on = "paired")]
#[mode(Narrow, on = "narrow")]
pub enum Cpu {
    #[target("1")]
    Old,
    #[target("2")]
    New,
    #[target("3")]
    Newest,
}

thread_local! {
    /// How often the engine has called the `decode` or `encode` of a type that is written by hand.
    pub static CALLS: Cell<usize> = const { Cell::new(0) };
}

pub const NEG: u64 = 1 << 9;
pub const ABS: u64 = 1 << 10;
/// The code, and the low half of the raw value, of the first word after the layout.
pub const LITERAL: u64 = 31;
/// The same for the second word.
pub const SECOND: u64 = 30;

/// Codes 0 to 15 are their own raw value, 16 to 23 stand for 116 to 123, and 24 to 29 for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(pub u64);

impl Operand for Source {
    const INFO: Info = Info::new("Source", 5).parts(&[("neg", 9), ("abs", 10)]).free_bits(NEG as u32).ranges(&[
        CodeRange::new(0..=12).step_by(2),
        CodeRange::new(1..=15).step_by(2).unless(Cpu::PAIRED),
        CodeRange::new(14..=14).unless(Cpu::NARROW),
        CodeRange::literal(LITERAL as u32, 32),
    ]);

    fn from_parts(raw: u64, literal: u64) -> Self {
        Source(if raw & 511 == LITERAL { raw | literal << 32 } else { raw })
    }

    fn to_parts(self) -> (u64, Option<u64>) {
        if self.0 & 511 == LITERAL { (self.0 & 0xffff_ffff, Some(self.0 >> 32)) } else { (self.0, None) }
    }

    fn from_raw(raw: u64) -> Self {
        Source(raw)
    }

    fn to_raw(self) -> u64 {
        self.0
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        CALLS.set(CALLS.get() + 1);
        let code = u64::from(code);
        match code & 31 {
            0..16 => Some(Source(code)),
            16..24 => Some(Source(code + 100)),
            SECOND => Some(Source(code | u64::from(cx.trailing(1)?) << 32)),
            LITERAL => Some(Source(code | u64::from(cx.trailing(0)?) << 32)),
            _ => None,
        }
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        CALLS.set(CALLS.get() + 1);
        let (code, word) = (self.0 as u32, (self.0 >> 32) as u32);
        match (self.0 & 511, word) {
            (0..16, 0) if code % 2 == 1 && cx.target().has(Mode::Paired) && cx.is_strict() => Err(Cause::Misaligned(2)),
            (0..16, 0) => Ok(code),
            (116..124, 0) => Ok(code - 100),
            (SECOND, _) => cx.set_trailing(1, word).map(|()| code),
            (LITERAL, _) => cx.set_trailing(0, word).map(|()| code),
            _ => Err(Cause::Expected("a source")),
        }
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.hex(self.0.cast_signed());
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer().map(|raw| Source(raw.cast_unsigned()))
    }
}

/// A register whose code has bit 8 set, which a layout may leave out. Its hooks never run for a valid one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Upper(pub u16);

impl Operand for Upper {
    const INFO: Info = Info::new("Upper", 4)
        .parts(&[("neg", 9)])
        .ranges(&[CodeRange::new(256..=319)])
        .free_bits(512)
        .implied_bits(256);

    fn from_raw(raw: u64) -> Self {
        Upper(raw as u16)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn decode(code: u32, _: &mut Decoding<'_>) -> Option<Self> {
        CALLS.set(CALLS.get() + 1);
        Some(Upper(code as u16 | 256))
    }

    fn encode(self, _: &mut Encoding<'_>) -> Result<u32, Cause> {
        CALLS.set(CALLS.get() + 1);
        (self.0 & 256 != 0).then_some(u32::from(self.0 ^ 256)).ok_or(Cause::Expected("an upper register"))
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer().map(|raw| Upper(raw as u16))
    }
}

/// A signed number of nine bits, which is twice its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Twice(pub i64);

impl Operand for Twice {
    const INFO: Info = Info::new("Twice", 0).__linear(true, 1, 0, 9);

    fn from_raw(raw: u64) -> Self {
        Twice(raw.cast_signed())
    }

    fn to_raw(self) -> u64 {
        self.0.cast_unsigned()
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        CALLS.set(CALLS.get() + 1);
        let spare = cx.covered().leading_zeros();
        Some(Twice(2 * i64::from((code << spare).cast_signed() >> spare))).filter(|it| (-256..256).contains(&it.0))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        CALLS.set(CALLS.get() + 1);
        Ok((self.0 / 2) as u32 & cx.covered())
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer().map(Twice)
    }
}

/// Decodes to the bits that its layout holds. It encodes only as those, with the given ones above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Covered(pub u64);

impl Operand for Covered {
    const INFO: Info = Info::new("Covered", 0);

    fn from_raw(raw: u64) -> Self {
        Covered(raw)
    }

    fn to_raw(self) -> u64 {
        self.0
    }

    fn decode(_: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        Some(Covered(cx.covered().into()))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let holds = self.0 == u64::from(cx.given()) << 32 | u64::from(cx.covered());
        holds.then_some(cx.given()).ok_or(Cause::Expected("the layout's bits"))
    }

    fn print(self, _: &mut Text, _: Site<'_>) {}

    fn parse(_: &mut Parser<'_>) -> Result<Self, Cause> {
        Ok(Covered(0))
    }
}

/// The word after the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word(pub u32);

impl Operand for Word {
    const INFO: Info = Info::new("Word", 0).ranges(&[CodeRange::literal(0, 32)]);

    fn from_parts(_: u64, literal: u64) -> Self {
        Word(literal as u32)
    }

    fn to_parts(self) -> (u64, Option<u64>) {
        (0, Some(self.0.into()))
    }

    fn from_raw(raw: u64) -> Self {
        Word((raw >> 32) as u32)
    }

    fn to_raw(self) -> u64 {
        u64::from(self.0) << 32
    }

    fn decode(_: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        CALLS.set(CALLS.get() + 1);
        cx.trailing(0).map(Word)
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        CALLS.set(CALLS.get() + 1);
        cx.set_trailing(0, self.0).map(|()| 0)
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.hex(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer().map(|word| Word(word as u32))
    }
}

#[operand(Cpu, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
pub struct Reg(pub u8);

#[operand(Cpu, bits = 8, signed)]
pub struct Signed(pub i16);

#[operand(Cpu, bits = 8, signed, scale = 4)]
pub struct Scaled(pub i16);

#[operand(Cpu, bits = 8, bias = 1)]
pub struct Count(pub u16);

#[operand(Cpu, signed, scale = 2, bias = 2)]
pub struct Distance(pub i16);

#[operand(Cpu, bits = 4)]
pub struct Nibble(pub u8);

#[operand(Cpu, bits = 8)]
pub struct Byte(pub u16);

#[operand(Cpu)]
pub struct Number(pub u32);

#[operand(Cpu, bits = 9)]
pub struct Even(pub u16);

#[operand(Cpu, bits = 1, modifier)]
pub enum Flavour {
    #[code(1, "sweet")]
    Sweet,
}

#[operand(Cpu, switch = "clamp")]
pub struct Clamp(pub bool);

#[operand(Cpu, bits = 2, keyword = "round", default = 2)]
pub struct Round(pub u8);

#[format(Cpu)]
#[layout(bits = "0 op:3 rd:4 imm:8")]
#[outputs(rd)]
#[fixed(imm = 0, rd = 0, ignored)]
pub struct short {}

#[format(Cpu)]
#[layout(bits = "100 op:2 a.neg a:5 b:5", then = [extra; 2])]
#[fixed(a = 0, b = 0, ignored)]
pub struct pair {}

#[format(Cpu)]
#[layout(bits = "c.neg b.abs a.neg clamp round:2 _ d.neg d:4 c[4:1] 101 op:2 c[0] a:5 b:5", then = extra)]
#[fixed(b = 0, c = 0, clamp = 0, d = 0, round = 0, ignored)]
pub struct wide {}

#[format(Cpu)]
#[layout(bits = "_:11 c:5 1100 00 a:5 b:5 | _:22 e:5 d:5", then = extra)]
pub struct double {}

#[format(Cpu)]
#[layout(bits = "_:16 1100 01 _:6 rd:4 | imm:32 | _:20 op:8 ra:4 | _:16 more:16")]
#[fixed(imm = 0, ra = 0, rd = 0, ignored)]
pub struct long {}

#[format(Cpu)]
#[layout(bits = "1101 op:4 rd/rs:4 _:4")]
pub struct shared {}

#[format(Cpu)]
#[layout(bits = "1101 0010 0000 0001")]
pub struct hint {}

#[format(Cpu)]
#[layout(bits = "1110 11 imm:10")]
pub struct near {}

#[format(Cpu)]
#[layout(bits = "1110 00 op:2 rd:4 =rd:4 rs=15")]
pub struct doubled {}

#[format(Cpu)]
#[layout(bits = "1110 01 op:2 imm[4:1] !imm[8:5]")]
pub struct scattered {}

#[format(Cpu)]
#[layout(bits = "1110 10 op:2 !a:3 b:5 a[3]=1")]
#[fixed(a = 0, b = 0, ignored)]
pub struct partial {}

#[format(Cpu)]
#[layout(bits = "_:6 a:10 1111 00 _:2 imm:8 kind=0")]
#[layout(bits = "_:11 a:5 1111 0100 imm:8 kind=1")]
#[layout(bits = "1111 0101 !imm:8 kind=2")]
#[layout(bits = "1111 011 imm:9 kind=3")]
#[layout(bits = "1111 1000 imm[3:0] imm[7:4] kind=4")]
#[layout(bits = "1111 1001 _ imm[7:1] kind=5")]
#[layout(bits = "1111 1010 !rd:4 =rd:4 kind=6")]
#[layout(bits = "1111 1011 _ a:5 clamp _ kind=7")]
#[layout(bits = "_ a:5 b:5 c:5 1111 1100 imm:8 kind=8")]
#[layout(bits = "_ a:5 b:5 c:5 1111 1101 d:5 _:2 sweet kind=9")]
#[layout(bits = "_ a:5 b:5 c:5 1111 1110 d:5 _:3 kind=10 rd=15")]
#[fixed(imm = 0, ignored)]
pub struct odd {}

#[format(Cpu)]
#[layout(bits = "1100 1000 a/imm:8 kind=0")]
#[layout(bits = "1100 1001 _:3 b:5 kind=1", then = extra)]
#[layout(bits = "1100 1010 imm:8 kind=2")]
#[layout(bits = "1100 1010 0001 0001 kind=3")]
#[layout(bits = "1100 1010 0001 0010 kind=4")]
#[layout(bits = "1100 110 a b c d e f g h i kind=5")]
#[layout(bits = "1100 1011 00 _:6 kind=6", then = extra)]
#[layout(bits = "1100 1011 1 _:6 a.neg kind=7")]
#[layout(bits = "1100 1011 01 _ !a:5 kind=8")]
pub struct rare {}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Oddities {
    #[odd(kind = 0)] Roomy { a: Source },
    #[odd(kind = 1)] Mixed { a: Source, imm: Twice },
    #[odd(kind = 2)] Inverted { imm: Twice },
    #[odd(kind = 3)] Wider { imm: Twice },
    #[odd(kind = 4)] Swapped { imm: Twice },
    #[odd(kind = 5)] Coarse { imm: Twice },
    #[odd(kind = 6)] Mirrored { rd: Reg },
    #[odd(kind = 7)] Clamped { a: Source, clamp: Clamp },
    #[odd(kind = 8)] Fourth { a: Source, b: Source, c: Source, imm: Twice },
    #[odd(kind = 9)] Last { a: Source, b: Source, c: Source, d: Source, sweet: Flavour },
    #[odd(kind = 10)] Implied { a: Source, b: Source, c: Source, d: Source, rd: Reg },
    #[rare(kind = 0)] Overlaid { a: Byte, imm: Signed },
    #[rare(kind = 1)] Constant { b: Source, extra: Word },
    #[rare(kind = 2)] Usual { imm: Byte },
    #[rare(kind = 3)] #[overlaps(Usual)] Rival,
    #[rare(kind = 4)] #[overlaps(Usual)] OtherRival,
    #[rare(kind = 5)] Switches { a: Clamp, b: Clamp, c: Clamp, d: Clamp, e: Clamp, f: Clamp, g: Clamp, h: Clamp, i: Clamp },
    #[rare(kind = 6)] After { extra: Source },
    #[rare(kind = 7)] Sign { a: Source },
    #[rare(kind = 8)] Flipped { a: Source },
    #[long(op = 0)] Narrow { more: Nibble },
    #[pair(op = 1)] Former { a: Source },
    #[pair(op = 1)] #[overlaps(Former)] #[check(b != 0)] Latter { b: Source },
}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Numbers {
    #[short(op = 0)] Add { rd: Reg, imm: Signed },
    #[short(op = 1)] Load { rd: Reg, imm: Scaled },
    #[short(op = 2)] Repeat { rd: Reg, imm: Count },
    #[short(op = 3)] Shift { rd: Reg, imm: Nibble },
    #[near] Skip { imm: Distance },
    #[short(op = 4)] Set { rd: Reg, imm: Byte },
    #[short(op = 5, rev = "2..")] Trap { imm: Number },
    #[short(op = 6)] #[check(differ)] #[check(is_small, decode)] Swap { rd: Reg, imm: Byte },
    #[short(op = 7)] #[infer(round_down)] Fill { rd: Reg },
    #[long(op = 1)] Long { rd: Reg, ra: Reg, imm: Number, more: Number },
    #[long(op = 2)] Longer { rd: Reg, ra: Reg, imm: Number, more: Number },
    #[shared(op = 0)] Square { rd: Reg, rs: Reg },
    #[shared(op = 1)] #[check(differ)] #[check(is_not_last)] #[without(imm)] Clear { rd: Reg, imm: Byte },
    #[shared(op = 2)] Idle { rd: Reg },
    #[hint] #[overlaps(Idle)] Wake,
    #[shared(op = 3)] #[check(rd != 0)] Large { rd: Reg },
    #[shared(op = 3)] #[overlaps(Large)] Small { rd: Reg },
    #[doubled(op = 0)] #[omittable(rs)] Pop { rd: Reg, rs: Reg },
    #[shared(op = 4)] #[omittable(rd)] Push { rd: Reg },
    #[scattered(op = 0)] Jump { imm: Even },
    #[pseudo] Forget { rd: Reg },
}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Sources {
    #[pair(op = 0)] Pair { a: Source, b: Source },
    #[wide(op = 0)] Wide { a: Source, b: Source, c: Source, d: Upper, clamp: Clamp },
    #[wide(op = 1)] Rounded { a: Source, round: Round },
    #[double] Five { a: Source, b: Source, c: Source, d: Source, e: Source },
    #[partial(op = 0)] Partial { a: Covered },
    #[partial(op = 1)] Bare { b: Source },
}

#[isa_set(Cpu)]
pub enum Probe {
    Oddities(Oddities),
    Numbers(Numbers),
    Sources(Sources),
}

fn differ(it: &Untyped) -> Result<(), Error> {
    let imm = it.downcast::<Byte>(Name::new("imm")).map_or(0, |imm| imm.0);
    let is_same = it.downcast::<Reg>(Name::new("rd")).is_some_and(|rd| u16::from(rd.0) == imm);
    if is_same { Err(Cause::Invalid("they are the same").into()) } else { Ok(()) }
}

fn is_not_last(it: &Untyped) -> Result<(), Error> {
    if it.downcast(Name::new("rd")) == Some(Reg(15)) { Err(Cause::Invalid("it is the last").into()) } else { Ok(()) }
}

fn is_small(it: &Untyped) -> Result<(), Error> {
    let is_small = it.downcast::<Byte>(Name::new("imm")).is_some_and(|imm| imm.0 < 100);
    if is_small { Ok(()) } else { Err(Cause::Invalid("it is too large").into()) }
}

fn round_down(it: &mut Untyped) -> bool {
    it.downcast::<Reg>(Name::new("rd")).is_some_and(|rd| it.replace(Name::new("rd"), Reg(rd.0 & !1)).is_ok())
}

macro_rules! with_unit {
    ($module:ident, $unit:literal) => {
        pub mod $module {
            use isa_core::*;

            #[features]
            pub(crate) enum Mode {
                Big,
            }

            #[subtargets(key = rev, unit = $unit, features = Mode, byte_order = Big)]
            pub(crate) enum Cpu {
                #[target("1", features(Big))]
                Only,
            }

            #[operand(Cpu)]
            pub(crate) struct Number(pub u32);

            #[format(Cpu)]
            #[layout(bits = "imm:24 op:8", then = extra)]
            #[fixed(imm = 0, ignored)]
            pub(crate) struct word {}

            #[isa(Cpu)]
            pub(crate) enum Ops {
                #[word(op = 0x78)]
                Mark { imm: Number },
                #[word(op = 0x79)]
                Rest,
                #[word(op = 0x7a)]
                Carry { extra: super::Word },
            }

            #[isa_set(Cpu)]
            pub(crate) enum All {
                Ops(Ops),
            }
        }
    };
}

with_unit!(bytes, 8);
with_unit!(words, 32);
