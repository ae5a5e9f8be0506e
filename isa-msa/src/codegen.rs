//! What the selector needs to know of MIPS: its registers, and how to copy and load them.

use isa_core::codegen::{Constant as Number, Expansion, Storage, Type};
use isa_core::{Cause, Error, Operand, Subtarget};

use crate::base::{Bitwise, FloatMove, Integer};
use crate::define::*;
use crate::msa::Transfer;

/// A register that holds values. A vector register can be lent as the floating-point one in its low half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyRegister {
    /// For integers and addresses. On a 64-bit processor, an `i32` in it is sign-extended.
    Gpr(Gpr),
    /// For `f32` and `f64`. Writing it may change all of the vector register with the same number.
    Fpr(Fpr),
    /// For vectors of 128 bits.
    Vector(Vector),
}

impl From<Gpr> for AnyRegister {
    fn from(register: Gpr) -> Self {
        AnyRegister::Gpr(register)
    }
}

impl From<Fpr> for AnyRegister {
    fn from(register: Fpr) -> Self {
        AnyRegister::Fpr(register)
    }
}

impl From<Vector> for AnyRegister {
    fn from(register: Vector) -> Self {
        AnyRegister::Vector(register)
    }
}

impl Storage for AnyRegister {
    fn parse(name: &str, target: &Subtarget) -> Option<Self> {
        let gpr = Gpr::CODES.named(name, target).map(|raw| Gpr::from_raw(raw).into());
        gpr.or_else(|| Vector::CODES.named(name, target).map(|raw| Vector::from_raw(raw).into()))
            .or_else(|| Fpr::CODES.named(name, target).map(|raw| Fpr::from_raw(raw).into()))
    }

    fn holding(self, ty: Type, target: &Subtarget) -> Option<Self> {
        match (self, ty.is_vector(), ty.is_float()) {
            (Self::Vector(_), true, _) if ty.bits() == 128 => Some(self),
            (Self::Vector(Vector(number)) | Self::Fpr(Fpr(number)), false, true) if ty.bits() >= 32 => {
                Some(Fpr(number).into())
            }
            (Self::Gpr(_), false, false) if ty.bits() <= Self::address_type(target).bits() => Some(self),
            _ => None,
        }
    }

    fn operand(self, class: &str, _: u16) -> Option<u64> {
        match (self, class) {
            (Self::Gpr(Gpr(number)), "Gpr") | (Self::Fpr(Fpr(number)), "Fpr") => Some(number.into()),
            (Self::Vector(Vector(number)), "Vector" | "Fpr") => Some(number.into()),
            _ => None,
        }
    }

    fn copy_from(self, source: Self, ty: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        match (self, source, ty.bits() == 64) {
            (Self::Vector(wd), Self::Vector(ws), _) => out.push(Transfer::MoveV(Unary { wd, ws })),
            (Self::Gpr(rd), Self::Gpr(rs), _) => out.push(Integer::Or(Registers { rd, rs, rt: Gpr::ZERO })),
            (Self::Fpr(fd), Self::Fpr(fs), false) => out.push(FloatMove::MovS(FloatUnary { fd, fs })),
            (Self::Fpr(fd), Self::Fpr(fs), true) => out.push(FloatMove::MovD(FloatUnary { fd, fs })),
            (Self::Fpr(fs), Self::Gpr(rt), false) => out.push(FloatMove::Mtc1(Exchange { rt, fs })),
            (Self::Fpr(fs), Self::Gpr(rt), true) => out.push(FloatMove::Dmtc1(Exchange { rt, fs })),
            (Self::Gpr(rt), Self::Fpr(fs), false) => out.push(FloatMove::Mfc1(Exchange { rt, fs })),
            (Self::Gpr(rt), Self::Fpr(fs), true) => out.push(FloatMove::Dmfc1(Exchange { rt, fs })),
            _ => Err(Cause::Invalid("a vector is copied only to a vector register").into()),
        }
    }

    fn load(self, value: Number, ty: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        match (self, value) {
            (Self::Gpr(rt), Number::Integer(value)) => load_integer(out, rt, value),
            (Self::Fpr(fs), Number::Float(value)) if ty.bits() == 32 => {
                load_words(out, fs, &[(value as f32).to_bits()])
            }
            (Self::Fpr(fs), Number::Float(value)) => {
                load_words(out, fs, &[0, 32].map(|at| (value.to_bits() >> at) as u32))
            }
            _ => Err(Cause::Invalid("this register cannot hold that constant").into()),
        }
    }

    /// A word at a time through a general register, unless all words are the same.
    fn load_lanes(self, lanes: &[Number], ty: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        let Self::Vector(wd) = self else {
            return Err(Cause::Invalid("this register cannot hold that constant").into());
        };
        let width = ty.element().bits();
        let bits = |lane: &Number| match *lane {
            Number::Integer(value) => value.cast_unsigned() & u64::MAX >> (64 - width),
            Number::Float(value) if width == 32 => (value as f32).to_bits().into(),
            Number::Float(value) => value.to_bits(),
        };
        if ty.is_float() && width == 16 {
            return Err(Cause::Invalid("a float has 32 or 64 bits").into());
        }
        let all = lanes.iter().rev().fold(0, |all, lane| all << width | u128::from(bits(lane)));
        let words = [0, 32, 64, 96].map(|at| (all >> at) as i32);
        let rs = out.scratch()?;
        load_integer(out, rs, words[0].into())?;
        out.push(Transfer::FillW { wd, rs })?;
        words.into_iter().zip(0..).filter(|(word, _)| *word != words[0]).try_for_each(|(word, lane)| {
            load_integer(out, rs, word.into())?;
            out.push(Transfer::InsertW { wd, lane: Lane(lane), rs })
        })
    }

    fn overlaps(self, other: Self) -> bool {
        let whole = |it| if let Self::Fpr(Fpr(number)) = it { Vector(number).into() } else { it };
        whole(self) == whole(other)
    }

    fn can_be_lent(self) -> bool {
        self != Gpr::ZERO.into()
    }

    fn constant(value: Number, _: Type, class: &str, _: &Subtarget) -> Option<u64> {
        (value == Number::Integer(0) && class == "Gpr").then_some(Gpr::ZERO.to_raw())
    }

    fn address_type(target: &Subtarget) -> Type {
        if target.has(Feature::Gp64) { Type::I64 } else { Type::I32 }
    }
}

fn load_integer(out: &mut Expansion<'_>, rt: Gpr, value: i64) -> Result<(), Error> {
    let low = Uimm16(value as u16);
    if let Ok(value) = i16::try_from(value) {
        return out.push(Integer::Addiu(Constant { rt, rs: Gpr::ZERO, imm: Simm16(value) }));
    } else if value >> 16 == 0 {
        return out.push(Integer::Ori(Constant { rt, rs: Gpr::ZERO, imm: low }));
    } else if i32::try_from(value).is_ok() {
        out.push(Integer::Lui { rt, imm: Bits16((value >> 16) as u16) })?;
    } else {
        load_integer(out, rt, value >> 16)?;
        out.push(Bitwise::Dsll(Shift { rd: rt, rt, sa: Uimm5(16) }))?;
    }
    if low.0 == 0 { Ok(()) } else { out.push(Integer::Ori(Constant { rt, rs: rt, imm: low })) }
}

/// The low word comes first, since moving it spoils the high one.
fn load_words(out: &mut Expansion<'_>, fs: Fpr, words: &[u32]) -> Result<(), Error> {
    let scratch = if words.iter().all(|&word| word == 0) { Gpr::ZERO } else { out.scratch()? };
    words.iter().zip([FloatMove::Mtc1, FloatMove::Mthc1]).try_for_each(|(&word, transfer)| {
        let rt = if word == 0 { Gpr::ZERO } else { scratch };
        if word != 0 {
            load_integer(out, rt, word.cast_signed().into())?;
        }
        out.push(transfer(Exchange { rt, fs }))
    })
}
