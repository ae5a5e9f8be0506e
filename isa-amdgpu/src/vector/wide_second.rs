//! The second operation of a pair in the [`vopd3`] format.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Register, Role, Site, Text};

use crate::define::*;
use crate::operand::{Spec, codec, parse, print};

/// The first source of an operation in a pair of three words: a register or an inline constant.
pub type PairedSource<T> = Location<T, { class::VGPR | class::SCALAR | class::INLINE }>;

/// What follows the second source of a [`WideSecond`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Third {
    /// Nothing.
    None,
    /// The addend of `v_dual_fma_f32`.
    Addend(Vgpr),
    /// The mask of `v_dual_cndmask_b32`.
    Mask(Scalar),
    /// The function of `v_dual_bitop2_b32`, as if it had a third source of zero.
    Table(TruthTable),
}

/// The second operation of a pair of three words, with its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WideSecond {
    /// What it does.
    pub op: SecondOp,
    /// Where its result goes, which is not where the first operation's does.
    pub vdst: Vgpr,
    /// Its first source, without modifiers.
    pub src0: PairedSource<B32>,
    /// Its second source. A move ignores it.
    pub src1: Vgpr,
    /// What else the operation takes.
    pub third: Third,
    /// Which sources of an operation on floats are negated.
    pub neg: PerSource,
}

// The lowest bit of each part of a code. `src0` comes first, and a raw value has its place there.
const OP: u8 = 16;
const VDST: u8 = 24;
const SRC1: u8 = 32;
const THIRD: u8 = 40;
const NEG: u8 = 48;
/// In a raw value: which variant `third` is.
const THIRD_KIND: u8 = 56;

/// The type of an operation's first two sources.
fn source_spec(op: SecondOp) -> Spec {
    use SecondOp::*;
    match op {
        Dot2accF32F16 => PairedSource::<PkF16>::SPEC,
        Dot2accF32Bf16 => PairedSource::<PkBf16>::SPEC,
        MovB32 | AddNcU32 | SubNcU32 | LshlrevB32 | LshrrevB32 | AshrrevI32 | AndB32 | Bitop2B32 | MaxI32 | MinI32 => {
            PairedSource::<B32>::SPEC
        }
        _ => PairedSource::<F32>::SPEC,
    }
}

/// The bits of `neg` that an operation has.
fn negatable(op: SecondOp) -> u8 {
    match op {
        SecondOp::FmaF32 => 0b111,
        _ if source_spec(op).negates => 0b011,
        _ => 0,
    }
}

impl WideSecond {
    /// Its sources in order, each with its `neg`. A mask is the third.
    pub(super) fn sources(self) -> [Option<Source>; 3] {
        let third = match self.third {
            Third::Addend(register) => Some(Second::vector(register)),
            Third::Mask(mask) => Some(Source::new(Place::Scalar(mask))),
            Third::None | Third::Table(_) => None,
        };
        let sources = [Some(*self.src0), (self.op != SecondOp::MovB32).then(|| Second::vector(self.src1)), third];
        core::array::from_fn(|at| sources[at].map(|source| source.with(Source::NEG, self.neg.0 >> at & 1 != 0)))
    }

    fn encode_third(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        match (self.op, self.third) {
            (SecondOp::FmaF32, Third::Addend(Vgpr(code))) | (SecondOp::Bitop2B32, Third::Table(TruthTable(code))) => {
                Ok(code.into())
            }
            (SecondOp::CndmaskB32, Third::Mask(mask)) => LaneMask::from(mask).encode(cx),
            (op, Third::None) if !matches!(op, SecondOp::FmaF32 | SecondOp::Bitop2B32 | SecondOp::CndmaskB32) => Ok(0),
            _ => Err(Cause::Invalid("its third operand does not go with its operation")),
        }
    }
}

impl Operand for WideSecond {
    const INFO: Info = Info::new("WideSecond", 0).parts(&[
        ("src0", 0),
        ("op", OP),
        ("vdst", VDST),
        ("src1", SRC1),
        ("src2", THIRD),
        ("neg", NEG),
    ]);

    fn from_raw(raw: u64) -> Self {
        let byte = |at: u8| (raw >> at) as u8;
        let third = match byte(THIRD_KIND) {
            0 => Third::None,
            1 => Third::Addend(Vgpr(byte(THIRD))),
            2 => Third::Mask(Scalar::from_raw(byte(THIRD).into())),
            _ => Third::Table(TruthTable(byte(THIRD))),
        };
        WideSecond {
            op: SecondOp::from_raw(byte(OP).into()),
            vdst: Vgpr(byte(VDST)),
            src0: PairedSource::from_raw(raw & 0xffff),
            src1: Vgpr(byte(SRC1)),
            third,
            neg: PerSource(byte(NEG)),
        }
    }

    fn to_raw(self) -> u64 {
        let (kind, third): (u8, u8) = match self.third {
            Third::None => (0, 0),
            Third::Addend(Vgpr(number)) => (1, number),
            Third::Mask(mask) => (2, Source::new(Place::Scalar(mask)).number()),
            Third::Table(TruthTable(table)) => (3, table),
        };
        let op = self.op.raw() as u8;
        let bytes =
            [(op, OP), (self.vdst.0, VDST), (self.src1.0, SRC1), (third, THIRD), (self.neg.0, NEG), (kind, THIRD_KIND)];
        let src0: Source = *self.src0;
        bytes.into_iter().fold(src0.0 & 0xffff, |raw, (byte, at)| raw | u64::from(byte) << at)
    }

    fn decode_wide(code: u64, cx: &mut Decoding<'_>) -> Option<Self> {
        let byte = |at: u8| (code >> at) as u8;
        let op = SecondOp::decode(byte(OP).into(), cx).filter(|op| !op.has_literal())?;
        let third = match op {
            SecondOp::FmaF32 => Third::Addend(Vgpr(byte(THIRD))),
            SecondOp::Bitop2B32 => Third::Table(TruthTable(byte(THIRD))),
            SecondOp::CndmaskB32 => Third::Mask(Scalar::from_raw(LaneMask::decode(byte(THIRD).into(), cx)?.to_raw())),
            _ if byte(THIRD) == 0 => Third::None,
            _ => return None,
        };
        let src0 = codec::decode(&PairedSource::<B32>::SPEC, code as u32 & 0x1ff, cx)?.into();
        let second =
            WideSecond { op, vdst: Vgpr(byte(VDST)), src0, src1: Vgpr(byte(SRC1)), third, neg: PerSource(byte(NEG)) };
        (second.neg.0 & !negatable(op) == 0).then_some(second)
    }

    fn encode_wide(self, cx: &mut Encoding<'_>) -> Result<u64, Cause> {
        if self.op.has_literal() {
            return Err(Cause::Invalid("a pair of three words has no literal"));
        } else if self.neg.0 & !negatable(self.op) != 0 || self.src0.has(Source::MODIFIERS) {
            return Err(Cause::Invalid("the only modifier in a pair is `neg`, on floats"));
        }
        let parts = [
            (codec::encode(PairedSource::<B32>::SPEC, *self.src0, cx)?, 0),
            (self.op.encode(cx)?, OP),
            (self.vdst.0.into(), VDST),
            (self.src1.0.into(), SRC1),
            (self.encode_third(cx)?, THIRD),
            (self.neg.0.into(), NEG),
        ];
        Ok(parts.into_iter().fold(0, |code, (part, at)| code | u64::from(part) << at))
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        self.op.print(out, site);
        self.vdst.print(out.push(" "), site);
        for source in self.sources().into_iter().flatten() {
            print::source(source_spec(self.op), source, out.push(", "), site.target());
        }
        if let Third::Table(table @ TruthTable(1..)) = self.third {
            table.print(out.push(" "), site);
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let op = SecondOp::parse(input)?;
        let vdst = Vgpr(VReg::<B32>::parse_place(input)?.number());
        let mut neg = 0;
        let mut source = |at: u8, spec: Spec, input: &mut Parser<'_>| {
            input.eat(b',');
            let source = parse::source(&spec, input)?;
            if source.has(Source::ABS | Source::SEXT) {
                return Err(Cause::Invalid("the only modifier in a pair is `neg`, on floats"));
            }
            neg |= u8::from(source.is_negated()) << at;
            Ok(source.with(Source::NEG, false))
        };
        let register = Spec { class: class::VGPR, ..source_spec(op) };
        let src0 = source(0, source_spec(op), input)?.into();
        let src1 = Vgpr(if op == SecondOp::MovB32 { 0 } else { source(1, register, input)?.number() });
        let third = match op {
            SecondOp::FmaF32 => Third::Addend(Vgpr(source(2, register, input)?.number())),
            SecondOp::CndmaskB32 => Third::Mask(Scalar::from_raw(source(2, LaneMask::SPEC, input)?.number().into())),
            SecondOp::Bitop2B32 if input.peek_word() == "bitop3" => Third::Table(TruthTable::parse(input)?),
            SecondOp::Bitop2B32 => Third::Table(TruthTable(0)),
            _ => Third::None,
        };
        Ok(WideSecond { op, vdst, src0, src1, third, neg: PerSource(neg) })
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        let role = if self.op.accumulates() { Role::ReadWrite } else { Role::Write };
        self.vdst.registers(site, &mut |register, _| each(register, role));
        for source in self.sources().into_iter().flatten() {
            PairedSource::<B32>::from(source).registers(site, each);
        }
    }
}
