//! What the selector needs to know of AMDGPU: its registers, and how to copy and load them.

use half::f16;
use isa_core::codegen::{Constant, Expansion, Storage, Type};
use isa_core::{Cause, Error, Operand, OperandType, Subtarget, Untyped};

use crate::define::*;
use crate::operand::Spec;
use crate::pseudo::words::{inline_pair, move_word, word};
use crate::pseudo::{ScalarPseudo, VectorPseudo};
use crate::scalar::{Sop1, Sop2};
use crate::{Flag, Implicit};

/// Where vector registers start in [`AnyRegister`]'s numbering, after the raw values of [`Scalar`].
const FIRST_VGPR: u16 = 256;

/// Consecutive scalar or vector registers, or SCC.
///
/// A value in vector registers is divergent. A condition is uniform in SCC, and in other scalar registers it is a
/// divergent one, with a bit for each lane. A value of 8 or 16 bits leaves the rest of its register undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyRegister {
    first: u16,
    count: u8,
}

impl AnyRegister {
    const SCC: AnyRegister = AnyRegister::scalar(Scalar::Scc, 1);

    /// `count` scalar registers, from `first` on. Whether they exist shows on encoding.
    pub const fn scalar(first: Scalar, count: u8) -> Self {
        AnyRegister { first: first.raw() as u16 % FIRST_VGPR, count }
    }

    /// `count` vector registers, from `first` on.
    pub const fn vector(first: Vgpr, count: u8) -> Self {
        AnyRegister { first: FIRST_VGPR + first.0 as u16, count }
    }

    /// Its first register.
    pub fn place(self) -> Place {
        match self.first.checked_sub(FIRST_VGPR) {
            Some(number) => Place::Vgpr(number as u8),
            None => Place::Scalar(Scalar::from_raw(self.first.into())),
        }
    }

    /// How many registers it has.
    pub fn count(self) -> u8 {
        self.count
    }

    fn is_vector(self) -> bool {
        self.first >= FIRST_VGPR
    }

    fn word(self, index: u8) -> Source {
        Source::new(AnyRegister { first: self.first + u16::from(index), ..self }.place())
    }

    fn lane_words(target: &Subtarget) -> u8 {
        1 + u8::from(target.has(Feature::Wave64))
    }

    fn single(name: &str, target: &Subtarget) -> Option<Self> {
        let vector =
            Vgpr::CODES.named(name.trim_end_matches(".l"), target).map(|raw| Self::vector(Vgpr::from_raw(raw), 1));
        let scalar = || Scalar::CODES.named(name, target).map(Scalar::from_raw);
        let is_register = |it: &Scalar| it.raw() <= Scalar::M0.raw() || *it == Scalar::Scc;
        vector.or_else(|| scalar().filter(is_register).map(|it| Self::scalar(it, 1)))
    }

    /// `s[4:5]`, `v[7]` and the like.
    fn range(name: &str, target: &Subtarget) -> Option<Self> {
        let (file, numbers) = name.strip_suffix(']')?.split_once('[')?;
        let (first, last) = numbers.split_once(':').unwrap_or((numbers, numbers));
        let first = first.trim().parse::<u8>().ok()?;
        let last = last.trim().parse::<u8>().ok()?;
        let count = last.checked_sub(first).filter(|&more| more < 32)? + 1;
        let (scalar, most): (fn(u8) -> Scalar, u8) = match file.trim() {
            "v" => return Some(Self::vector(Vgpr(first), count)),
            "s" => (Scalar::Sgpr, 105),
            "ttmp" => (Scalar::Ttmp, 15),
            _ => return None,
        };
        (last <= most && Scalar::CODES.code(scalar(last).raw(), target).is_ok())
            .then(|| Self::scalar(scalar(first), count))
    }
}

impl From<Vgpr> for AnyRegister {
    fn from(register: Vgpr) -> Self {
        Self::vector(register, 1)
    }
}

impl From<Scalar> for AnyRegister {
    fn from(register: Scalar) -> Self {
        Self::scalar(register, 1)
    }
}

impl Storage for AnyRegister {
    fn parse(name: &str, target: &Subtarget) -> Option<Self> {
        match name {
            "vcc" => Some(Self::scalar(Scalar::VccLo, 2)),
            "exec" => Some(Self::scalar(Scalar::ExecLo, 2)),
            _ => Self::range(name, target).or_else(|| Self::single(name, target)),
        }
    }

    fn holding(self, ty: Type, target: &Subtarget) -> Option<Self> {
        let count = match ty {
            _ if self == Self::SCC => return (ty == Type::I1).then_some(self),
            Type::I1 if self.is_vector() => return None,
            Type::I1 => Self::lane_words(target),
            _ => u8::try_from(ty.bits().div_ceil(32)).ok()?,
        };
        let is_aligned =
            count == 1 || self.first.is_multiple_of(2) || self.is_vector() && !target.has(Feature::AlignedVgprs);
        let ends_in_its_file = self.first % FIRST_VGPR + u16::from(count) <= FIRST_VGPR;
        (count <= self.count && is_aligned && ends_in_its_file).then_some(AnyRegister { count, ..self })
    }

    fn as_operand(self, operand: &OperandType) -> Option<u64> {
        let file = if self.is_vector() { class::VGPR } else { class::SCALAR };
        let takes_it = operand.fact::<Spec>()?.class & file != 0;
        let is_enough = operand.width().unwrap_or(0) <= 32 * u16::from(self.count);
        (takes_it && is_enough && self != Self::SCC).then(|| self.word(0).to_raw())
    }

    fn copy_from(self, source: Self, _: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        let (sdst, active) = (self.word(0), Scalar::ExecLo);
        if self == Self::SCC {
            return Err(Cause::Invalid("SCC is set only by a comparison").into());
        } else if source == Self::SCC {
            return out.push(match self.count {
                1 => Sop2::SCselectB32 { sdst: sdst.into(), src0: active.into(), src1: 0.into() },
                _ => Sop2::SCselectB64 { sdst: sdst.into(), src0: active.into(), src1: 0.into() },
            });
        } else if self.count == 2 && !self.is_vector() {
            return out.push(Sop1::SMovB64 { sdst: self.word(0).into(), src0: source.word(0).into() });
        }
        // Where they overlap, each word is read before it is overwritten.
        let order = |step| if self.first > source.first { self.count - 1 - step } else { step };
        (0..self.count).map(order).try_for_each(|at| move_word(out, self.word(at), source.word(at)))
    }

    fn load(self, value: Constant, ty: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        let (bits, place) = (bits_of(value, ty), self.word(0));
        match (self.count, self.is_vector()) {
            _ if self == Self::SCC => Err(Cause::Invalid("SCC is set only by a comparison").into()),
            (1, _) => move_word(out, place, word(bits as i32, out.target())),
            (_, false) => out.push(ScalarPseudo::SMovB64ImmPseudo { sdst: place.into(), imm: Imm64(bits) }),
            (_, true) => out.push(VectorPseudo::VMovB64Pseudo { vdst: place.into(), imm: Imm64(bits) }),
        }
    }

    fn load_lanes(self, lanes: &[Constant], ty: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        let (element, width) = (ty.element(), ty.element().bits() as usize);
        let bit =
            |at: usize| lanes.get(at / width).map_or(0, |&lane| (bits_of(lane, element) >> (at % width)) as i32 & 1);
        (0..self.count).try_for_each(|at| {
            let bits = (0..32).fold(0, |bits, place| bits | bit(32 * usize::from(at) + place) << place);
            move_word(out, self.word(at), word(bits, out.target()))
        })
    }

    fn overlaps(self, other: Self) -> bool {
        self.first < other.first + u16::from(other.count) && other.first < self.first + u16::from(self.count)
    }

    fn rest(self) -> Option<Self> {
        (self.count > 1).then(|| AnyRegister { first: self.first + 1, count: self.count - 1 })
    }

    fn joined(self, next: Self) -> Option<Self> {
        let follows = next.first == self.first + u16::from(self.count) && next.is_vector() == self.is_vector();
        Some(AnyRegister { count: self.count.checked_add(next.count)?, ..self }).filter(|_| follows)
    }

    fn can_be_lent(self) -> bool {
        self.is_vector() || u64::from(self.first) + u64::from(self.count) <= Scalar::VccHi.raw() + 1
    }

    fn is_divergent(self, ty: Type) -> bool {
        self.is_vector() || ty == Type::I1 && self != Self::SCC
    }

    fn constant_operand(value: Constant, ty: Type, operand: &OperandType, target: &Subtarget) -> Option<u64> {
        let bits = bits_of(value, ty);
        if operand.is::<Literal<B32>>() {
            return Some(Literal::<B32>::new(bits as u32).to_raw());
        } else if operand.fact::<Spec>()?.class & class::INLINE == 0 {
            return None;
        }
        let source = match (ty.bits(), ty.is_float()) {
            (16, true) => *SSrc::<F16>::integer(bits).ok()?,
            (2..=32, _) => word(bits as i32, target),
            (64, is_float) => inline_pair(bits, target).or_else(|| {
                // Operations differ in how they extend an integer's literal.
                let literal = if is_float {
                    Some(bits >> 32).filter(|_| bits as u32 == 0)
                } else {
                    Some(bits).filter(|it| it >> 31 == 0)
                };
                literal.map(|literal| Source::new(Place::Literal(literal as u32)))
            })?,
            _ => return None,
        };
        Some(source.to_raw())
    }

    fn implicit(name: &str, target: &Subtarget) -> Option<Self> {
        match isa_core::Member::from_name(name)? {
            Implicit::SCC => Some(Self::SCC),
            Implicit::VCC => Some(Self::scalar(Scalar::VccLo, Self::lane_words(target))),
            _ => None,
        }
    }

    /// Up to gfx8, M0 limits the addresses that LDS reaches.
    fn prepare(instruction: &Untyped, out: &mut Expansion<'_>) -> Result<(), Error> {
        let description = instruction.description();
        if description.has(Flag::DS) && description.reads(Implicit::M0) {
            out.push(Sop1::SMovB32 { sdst: Scalar::M0.into(), src0: (-1).into() })?;
        }
        Ok(())
    }
}

fn bits_of(value: Constant, ty: Type) -> i64 {
    match (value, ty.bits()) {
        (Constant::Integer(value), _) => value,
        (Constant::Float(value), 16) => f16::from_f64(crate::operand::constant::for_rounding(value)).to_bits().into(),
        (Constant::Float(value), 32) => (value as f32).to_bits().into(),
        (Constant::Float(value), _) => value.to_bits().cast_signed(),
    }
}
