//! Two operations in one instruction, in the [`vopd`] format. They exist only in wave32.

use isa_core::{Cause, Decoding, Encoding, Error, Info, Operand, Parser, Register, Role, Site, Text, Untyped};

use super::modifiers::SOURCES;
use crate::define::*;
use crate::names;
use crate::operand::{Spec, codec, parse, print};

/// A pair of operations. The variant is the first, and its field `second` the other.
#[isa(Gfx)]
#[uses(MODE)]
#[check(can_pair)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Dual {
    /// Adds a product to the destination, with one rounding.
    #[vopd(op = 0)] #[tied(vdst)]
    VDualFmacF32(DualBinary<F32>),
    /// Multiplies and adds a literal, with one rounding.
    #[vopd(op = 1)] #[syntax("{vdst}, {src0}, {src1}, {literal} :: {second}")]
    VDualFmaakF32 { vdst: VReg<F32>, src0: VSrc<F32>, src1: VReg<F32>, literal: Literal<F32>, second: Second },
    /// Multiplies by a literal and adds, with one rounding.
    #[vopd(op = 2)] #[syntax("{vdst}, {src0}, {literal}, {src1} :: {second}")]
    VDualFmamkF32 { vdst: VReg<F32>, src0: VSrc<F32>, literal: Literal<F32>, src1: VReg<F32>, second: Second },
    /// Multiplies two floats.
    #[vopd(op = 3)]
    VDualMulF32(DualBinary<F32>),
    /// Adds two floats.
    #[vopd(op = 4)]
    VDualAddF32(DualBinary<F32>),
    /// Subtracts the second source from the first.
    #[vopd(op = 5)]
    VDualSubF32(DualBinary<F32>),
    /// Subtracts the first source from the second.
    #[vopd(op = 6)]
    VDualSubrevF32(DualBinary<F32>),
    /// Multiplies, with zero times anything giving zero.
    #[vopd(op = 7)]
    VDualMulDx9ZeroF32(DualBinary<F32>),
    /// Copies a register or a constant.
    #[vopd(op = 8)] #[syntax("{vdst}, {src0} :: {second}")]
    VDualMovB32 { vdst: VReg<B32>, src0: VSrc<B32>, second: Second },
    /// Picks the second source in the lanes of VCC, and the first elsewhere.
    #[vopd(op = 9)] #[uses(VCC)]
    VDualCndmaskB32(DualBinary<B32>),
    /// Picks the larger float, and a number before a NaN.
    #[vopd(op = 10)] #[mnemonic("v_dual_max_num_f32", gfx = "12")]
    VDualMaxF32(DualBinary<F32>),
    /// Picks the smaller float, and a number before a NaN.
    #[vopd(op = 11)] #[mnemonic("v_dual_min_num_f32", gfx = "12")]
    VDualMinF32(DualBinary<F32>),
    /// Adds the products of two pairs of halves to the destination.
    #[vopd(op = 12)] #[tied(vdst)]
    VDualDot2accF32F16(DualBinary<PkF16>),
    /// Adds the products of two pairs of bf16 values to the destination.
    #[vopd(op = 13)] #[tied(vdst)]
    VDualDot2accF32Bf16(DualBinary<PkBf16>),
}

/// A first operation with two sources, and the second operation.
#[shape(Gfx)]
#[syntax("{vdst}, {src0}, {src1} :: {second}")]
#[rustfmt::skip]
pub struct DualBinary<T> { pub vdst: VReg<B32>, pub src0: VSrc<T>, pub src1: VReg<T>, pub second: Second }

/// What the second half of a pair does: the same as a first half can, and some integer operations.
///
/// `Bitop2B32` and `FmaF32` are only for a [`WideSecond`].
#[operand(Gfx, bits = 5, what = "a second operation, such as `v_dual_mov_b32`")]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum SecondOp {
    #[code(0, "v_dual_fmac_f32")] FmacF32,
    #[code(1, "v_dual_fmaak_f32")] FmaakF32,
    #[code(2, "v_dual_fmamk_f32")] FmamkF32,
    #[code(3, "v_dual_mul_f32")] MulF32,
    #[code(4, "v_dual_add_f32")] AddF32,
    #[code(5, "v_dual_sub_f32")] SubF32,
    #[code(6, "v_dual_subrev_f32")] SubrevF32,
    #[code(7, "v_dual_mul_dx9_zero_f32")] MulDx9ZeroF32,
    #[code(8, "v_dual_mov_b32")] MovB32,
    #[code(9, "v_dual_cndmask_b32")] CndmaskB32,
    #[code(10, "v_dual_max_f32", gfx = "11")] #[code(10, "v_dual_max_num_f32", gfx = "12")] MaxF32,
    #[code(11, "v_dual_min_f32", gfx = "11")] #[code(11, "v_dual_min_num_f32", gfx = "12")] MinF32,
    #[code(12, "v_dual_dot2acc_f32_f16")] Dot2accF32F16,
    #[code(13, "v_dual_dot2acc_f32_bf16")] Dot2accF32Bf16,
    #[code(16, "v_dual_add_nc_u32")] AddNcU32,
    #[code(17, "v_dual_lshlrev_b32")] LshlrevB32,
    #[code(18, "v_dual_and_b32", gfx = "..=12.0")] AndB32,
    #[code(18, "v_dual_bitop2_b32", gfx = "12.5")] Bitop2B32,
    #[code(19, "v_dual_fma_f32", gfx = "12.5")] FmaF32,
    #[code(20, "v_dual_sub_nc_u32", gfx = "12.5")] SubNcU32,
    #[code(21, "v_dual_lshrrev_b32", gfx = "12.5")] LshrrevB32,
    #[code(22, "v_dual_ashrrev_i32", gfx = "12.5")] AshrrevI32,
    #[code(23, "v_dual_max_i32", gfx = "12.5")] MaxI32,
    #[code(24, "v_dual_min_i32", gfx = "12.5")] MinI32,
}

impl SecondOp {
    #[inline]
    fn source(self) -> Spec {
        match self {
            SecondOp::Dot2accF32F16 => VSrc::<PkF16>::SPEC,
            SecondOp::Dot2accF32Bf16 => VSrc::<PkBf16>::SPEC,
            _ => VSrc::<B32>::SPEC,
        }
    }

    pub(super) fn has_literal(self) -> bool {
        matches!(self, SecondOp::FmaakF32 | SecondOp::FmamkF32)
    }

    fn needs_three_words(self) -> bool {
        matches!(self, SecondOp::Bitop2B32 | SecondOp::FmaF32)
    }

    pub(super) fn accumulates(self) -> bool {
        matches!(self, SecondOp::FmacF32 | SecondOp::Dot2accF32F16 | SecondOp::Dot2accF32Bf16)
    }
}

/// The second operation of a pair, with its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Second {
    /// What it does.
    pub op: SecondOp,
    /// Where its result goes: an odd register if the first operation's is even, and the other way round.
    pub vdst: Vgpr,
    /// Its first source.
    pub src0: VSrc<B32>,
    /// Its second source. A move ignores it.
    pub src1: Vgpr,
    /// The constant of `fmaak` and `fmamk`. Others ignore it.
    pub literal: u32,
}

impl Second {
    /// In a raw value: `src0` has more to it than an encoding can hold.
    const UNFIT: u64 = 1 << 10;

    pub(super) fn vector(Vgpr(number): Vgpr) -> Source {
        Source::new(Place::Vgpr(number))
    }
}

impl Operand for Second {
    const INFO: Info = Info::new("Second", 0).parts(&[("src0", 0), ("op", 11), ("vdst", 16), ("src1", 24)]);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        let op = SecondOp::from_raw(raw >> 11 & 31);
        let place = Source::of(raw & 0x3ff);
        let word = raw & !0 << 32;
        let src0 = Source::of(place.0 | if place.class() == class::LITERAL { word } else { 0 } | raw & Self::UNFIT);
        let literal = if op.has_literal() { (word >> 32) as u32 } else { 0 };
        Second { op, vdst: Vgpr((raw >> 16) as u8), src0: src0.into(), src1: Vgpr((raw >> 24) as u8), literal }
    }

    #[inline]
    fn to_raw(self) -> u64 {
        let source: Source = *self.src0;
        let word = if self.op.has_literal() { self.literal } else { source.literal() };
        let is_unfit = source.has(!Source::PLACE) || source.class() == class::LITERAL && source.literal() != word;
        let fields = self.op.raw() << 11 | self.vdst.raw() << 16 | self.src1.raw() << 24 | u64::from(word) << 32;
        fields | source.0 & u64::from(Source::PLACE) | if is_unfit { Self::UNFIT } else { 0 }
    }

    #[inline]
    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        let op = SecondOp::decode(code >> 11 & 31, cx).filter(|op| !op.needs_three_words())?;
        let src0 = codec::decode(&VSrc::<B32>::SPEC, code & 0x1ff, cx)?.into();
        let literal = if op.has_literal() { cx.trailing(0)? } else { 0 };
        Some(Second { op, vdst: Vgpr((code >> 16) as u8), src0, src1: Vgpr((code >> 24) as u8), literal })
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let has_same_parity = |first: Source| (first.number() ^ self.vdst.0) & 1 == 0;
        if self.src0.is_negated() {
            return Err(Cause::Invalid("a pair has no modifiers, and room for one literal value"));
        } else if self.op.needs_three_words() {
            return Err(Cause::Invalid("this operation pairs up only in three words, which have no literal"));
        } else if cx.instruction().downcast(names::VDST).is_some_and(has_same_parity) {
            return Err(Cause::Invalid("one result goes to an even register, and the other to an odd one"));
        } else if self.op.has_literal() {
            cx.set_trailing(0, self.literal)?;
        }
        let op = self.op.encode(cx)?;
        let src0 = codec::encode(VSrc::<B32>::SPEC, *self.src0, cx)?;
        Ok(src0 | op << 11 | u32::from(self.vdst.0) << 16 | u32::from(self.src1.0) << 24)
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        self.op.print(out, site);
        self.vdst.print(out.push(" "), site);
        print::source(self.op.source(), *self.src0, out.push(", "), site.target());
        if self.op == SecondOp::FmamkF32 {
            out.push(", ").hex(self.literal);
        }
        if self.op != SecondOp::MovB32 {
            self.src1.print(out.push(", "), site);
        }
        if self.op == SecondOp::FmaakF32 {
            out.push(", ").hex(self.literal);
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let register = |input: &mut Parser<'_>| VReg::<B32>::parse_place(input).map(|register| Vgpr(register.number()));
        let (op, vdst) = (SecondOp::parse(input)?, register(input)?);
        input.eat(b',');
        let mut second =
            Second { op, vdst, src0: parse::source(&op.source(), input)?.into(), src1: Vgpr(0), literal: 0 };
        for is_literal in [op == SecondOp::FmamkF32, op == SecondOp::FmaakF32].into_iter().take(operands_after(op)) {
            input.eat(b',');
            if is_literal {
                second.literal = Literal::<F32>::parse(input)?.bits();
            } else {
                second.src1 = register(input)?;
            }
        }
        Ok(second)
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        self.vdst
            .registers(site, &mut |it, _| each(it, if self.op.accumulates() { Role::ReadWrite } else { Role::Write }));
        self.src0.registers(site, each);
        match self.op {
            SecondOp::MovB32 => {}
            _ => self.src1.registers(site, each),
        }
        if self.op == SecondOp::CndmaskB32 {
            LaneMask::from(Scalar::VccLo).registers(site, &mut |register, role| each(register.implicit(true), role));
        }
    }

    fn resolve(self, value: i64, address: u64, site: Site<'_>) -> Result<Self, Cause> {
        if self.op.has_literal() && self.src0.class() == class::LITERAL {
            return Err(Cause::Invalid("an instruction holds one literal value, and a symbol needs it for itself"));
        }
        let resolved = self.src0.resolve(value, address, site)?;
        let src0 = if self.src0.class() == class::LITERAL { resolved } else { self.src0 };
        Ok(Second { src0, literal: resolved.literal(), ..self })
    }
}

/// How many operands follow the first source.
fn operands_after(op: SecondOp) -> usize {
    usize::from(op != SecondOp::MovB32) + usize::from(op.has_literal())
}

/// The vector register that an operation reads through each of the three ports.
fn ports(op: SecondOp, vdst: u8, src0: Source, src1: u8) -> [Option<u8>; 3] {
    let src0 = src0.has(Source::VECTOR).then_some(src0.number());
    match op {
        SecondOp::MovB32 => [src0, None, None],
        SecondOp::FmamkF32 => [src0, None, Some(src1)],
        _ => [src0, Some(src1), op.accumulates().then_some(vdst)],
    }
}

/// Both halves read their operands in the same cycle, so they must use different banks of registers or, on gfx12.5, the
/// same register.
fn can_pair(instruction: &Untyped) -> Result<(), Error> {
    let target = instruction.target();
    if target.has(Feature::Wave64) {
        return Err(Cause::Invalid("operations pair up only in wave32").into());
    }
    let Some(site) = instruction.operand(names::SECOND) else { return Ok(()) };
    let Some(second) = site.downcast::<Second>() else { return Ok(()) };
    let first = SecondOp::from_raw(instruction.description().opcode().into());
    let operand = |name| instruction.downcast(name).unwrap_or(Second::vector(Vgpr(0)));
    let src0 = operand(SOURCES[0]);
    let one = ports(first, operand(names::VDST).number(), src0, operand(SOURCES[1]).number());
    let other = ports(second.op, second.vdst.0, *second.src0, second.src1.0);
    let two_moves = target.generation() >= 12 && (first, second.op) == (SecondOp::MovB32, SecondOp::MovB32);
    let shares_reads = target.has(Feature::Vopd3);
    let collides = |(port, banks): (usize, u8)| {
        one[port].zip(other[port]).is_some_and(|(a, b)| a % banks == b % banks && !(shares_reads && a == b))
    };
    if !two_moves && [(0, 4), (1, 4), (2, 2)].into_iter().any(collides) {
        return Err(site.error(Cause::Invalid("it reads a vector register from the same bank as the first operation")));
    }
    let mut bus = rules::Bus::of(instruction);
    if first == SecondOp::CndmaskB32 || second.op == SecondOp::CndmaskB32 {
        bus = bus.implying(Place::Scalar(Scalar::VccLo), 2);
    }
    let has_literal = first.has_literal() || second.op.has_literal();
    if bus.read(src0, 1) && bus.read(*second.src0, 1) && (!has_literal || bus.read(Source::new(Place::Literal(0)), 1)) {
        Ok(())
    } else {
        Err(site.error(bus.overflow()))
    }
}
