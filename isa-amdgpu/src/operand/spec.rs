//! What the type of a register or constant operand says of it, and which registers it then touches.

use isa_core::{Flags, Info, Operand, Register, Role, Site, Subtarget};

use super::data::{B32, Number, Size};
use super::registers::{scalar_register, vector_register};
use super::{Agpr, LaneMask, Place, Scalar, Source, Src0, class, codec};
use crate::vector::has_dpp;
use crate::vector::operands::{Select, Unused};
use crate::{Feature, names};

/// A type's parameters as a value, so that one copy of the code serves all types.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spec {
    pub class: u32,
    pub size: Size,
    pub number: Number,
    pub negates: bool,
}

/// The fact that gives a type's parameters from gfx11 on.
#[derive(Debug)]
pub(super) struct FromGfx11(pub Spec);

impl Spec {
    /// Any 32-bit source.
    pub(super) const ANY: Spec = Src0::<B32>::SPEC;

    /// That of the operand at a site before gfx11, if it is a [`Location`](super::Location).
    #[inline]
    pub fn at(site: Site<'_>) -> Option<&'static Spec> {
        site.fact()
    }

    /// That of the operand at a site, on its target.
    #[inline]
    pub(super) fn in_force(site: Site<'_>) -> Spec {
        let later = || site.fact().map(|FromGfx11(spec)| spec);
        *(if site.target().generation() >= 11 { later() } else { Spec::at(site) }).unwrap_or(&Spec::ANY)
    }

    #[inline]
    pub fn registers(self, source: Source, target: &Subtarget) -> u8 {
        match self.size {
            Size::Half => 1,
            Size::Fixed(count) => count,
            Size::ByWave(wave32, wave64) => {
                if target.has(Feature::Wave64) {
                    wave64
                } else {
                    wave32
                }
            }
            Size::Varying => source.count().max(1),
        }
    }

    #[inline]
    pub fn has_halves(self, target: &Subtarget) -> bool {
        matches!(self.size, Size::Half) && target.generation() >= 11
    }

    pub fn each_register(self, source: Source, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        let (target, class) = (site.target(), source.class());
        let is_tuple = class & (class::SGPR | class::PAIR_LOW | class::EXEC_LOW | class::VGPR | class::AGPR) != 0;
        let count = if is_tuple {
            self.registers(source, target)
        } else {
            u8::from(class & (class::INLINE | class::LITERAL | class::NULL) == 0)
        };
        let is_partial = source.is_high() || self.size == Size::Half && keeps_other_half(site);
        let role =
            if site.role().writes() && is_partial && class == class::VGPR { Role::ReadWrite } else { site.role() };
        let role = if role == Role::ReadWrite && sdwa_replaces(site) { Role::Write } else { role };
        // SDWA always spells a comparison's result out.
        let is_explicit = site.is(names::SDST) && site.instruction().operand(names::SRC0_SEL).is_some();
        let first = if class == class::SGPR { codec::aligned(source.number(), count) } else { source.number() };
        for number in (0..count).map(|step| u64::from(first) + u64::from(step)) {
            let register = match class {
                class::VGPR => vector_register(number, target),
                class::AGPR => Agpr::CODES.register(number, target),
                _ => scalar_register(number, target),
            };
            each(if is_explicit { register.implicit(false) } else { register }, role);
        }
        match source.place() {
            Place::Scalar(Scalar::Vccz) => LaneMask::from(Scalar::VccLo).registers(site, each),
            Place::Scalar(Scalar::Execz) => LaneMask::from(Scalar::ExecLo).registers(site, each),
            Place::Scalar(Scalar::LdsDirect) => each(scalar_register(Scalar::M0.raw(), target), Role::Read),
            _ => {}
        }
    }
}

/// Whether a 16-bit result leaves the other half of its register as it was, or else clears it. SDWA has its own say.
pub(crate) fn keeps_other_half(result: Site<'_>) -> bool {
    let instruction = result.instruction();
    let is_tied = result.role() == Role::ReadWrite;
    match result.target().generation() {
        _ if instruction.operand(names::SRC0_SEL).is_some() => false,
        ..=8 => false,
        // Only the operations that can pick a half, and the multiply-adds. DPP ties every result.
        9 if has_dpp(instruction) => instruction.description().flags().contains(Flags::ConvertibleTo3Addr),
        9 => is_tied || result.covered() & Source::HIGH != 0,
        _ => true,
    }
}

/// Whether SDWA leaves nothing of the destination's old value.
fn sdwa_replaces(site: Site<'_>) -> bool {
    let instruction = site.instruction();
    let keeps = match (instruction.downcast(names::DST_SEL), instruction.downcast(names::DST_UNUSED)) {
        (Some(Select::Byte(_) | Select::Word(_)), Some(Unused::Preserve)) | (None, _) => true,
        _ => instruction.description().flags().contains(Flags::ConvertibleTo3Addr),
    };
    !keeps
}

/// What the engine must know of a type with these parameters before gfx11, and the `later` ones.
pub(super) const fn info(name: &'static str, spec: Spec, later: Spec) -> Info {
    const PARTS: &[(&str, u8)] = &[("neg", 10), ("abs", 11), ("acc", 9), ("op_sel", 13), ("vcc", 14), ("sext", 12)];
    let width = match spec.size {
        Size::Half => 16,
        Size::Fixed(count) => 32 * count as u16,
        Size::ByWave(..) | Size::Varying => 0,
    };
    let is_vector = spec.class & (class::VGPR | class::AGPR) != 0;
    let bits = if is_vector && spec.class & class::SCALAR != 0 {
        9
    } else if is_vector || spec.class & class::INLINE != 0 {
        8
    } else {
        7
    };
    let parts = match (spec.negates, later.negates) {
        _ if spec.class & class::NO_OP_SEL != 0 => &[],
        (true, true) => PARTS.split_at(5).0,
        (false, false) => PARTS.split_at(2).1,
        _ => PARTS,
    };
    let default = match spec.size {
        _ if is_vector => Source::VECTOR,
        Size::ByWave(..) => Scalar::ExecLo.raw() as u32,
        _ => 0,
    };
    let info = Info::new(name, bits).width(width).parts(parts).default(default).reads_as::<Source>();
    if spec.class & class::LITERAL == 0 { info } else { info.with_literals() }
}
