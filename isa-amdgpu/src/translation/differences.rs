//! Where the same operation with the same operands does something else on another processor, and nothing mends that.

use isa_core::{Error, Flags, Register, Role, Subtarget, Untyped};

use super::{is_gfx12_5, refuse};
use crate::define::*;
use crate::ds::Ds;
use crate::memory::{Flat, may_fault};
use crate::names;
use crate::operand::scalar_register;
use crate::scalar::Sopp;
use crate::vector::{Bitwise, Mfma, Minifloat};

pub(super) type Rule = fn(&Untyped, &Untyped) -> bool;

pub(super) const NEEDS_M0: &str =
    "there M0 limits the addresses that it reaches, and this code does not set M0 for that";

/// Each test of an instruction before and after its move, and why it refuses.
const DIFFERENCES: &[(Rule, &str)] = &[
    (depends_on_wave_size, "it depends on the number of lanes in a wave, which changes"),
    (names_other_registers, "it would read or write other registers there"),
    (needs_m0, NEEDS_M0),
    (keeps_other_bits, "one of the two processors keeps the rest of a register that it loads 16 bits into"),
    (has_other_constant, "its inline constant stands for other bits there"),
    (has_other_float_format, "the two processors have different formats of 8-bit floats"),
    (clamps_a_byte, "on gfx12.5, `clamp` chooses another format of 8-bit floats"),
    (names_other_hardware_bits, "these bits of a hardware register mean something else there"),
    (sends_other_message, "a message without a name means something else there"),
    (has_other_options, "the bits of its constant mean something else there"),
    (permutes_other_lanes, "on gfx10 and gfx11 it reaches only its own half of 64 lanes"),
    (loses_flat_offset, "gfx10.1 ignores the offset of a flat address in global memory"),
    (has_faulty_distance, "gfx10.1 mishandles a branch by 0x3f; give it a label in place of the number"),
    (reads_workgroup_id, "only gfx12 has the workgroup's id in `ttmp7` to `ttmp9`"),
    (reads_cluster_id, "only gfx12.5 has the workgroup's place in its cluster in `ttmp6`"),
    (makes_scratch_address, "gfx12.5 makes flat addresses of scratch memory in another way"),
];

pub(super) fn check(old: &Untyped, new: &Untyped) -> Result<(), Error> {
    DIFFERENCES.iter().find(|(differs, _)| differs(old, new)).map_or(Ok(()), |(_, reason)| refuse(reason))
}

/// Whether a property of the two targets differs.
pub(super) fn changes<T: PartialEq>(old: &Untyped, new: &Untyped, property: impl Fn(&Subtarget) -> T) -> bool {
    property(old.target()) != property(new.target())
}

/// Whether a register passes a test of itself, its role and whether it is implicit.
pub(super) fn touches(instruction: &Untyped, test: impl Fn(Register, Role, bool) -> bool) -> bool {
    let mut found = false;
    instruction.registers(|register, role, is_implicit| found |= test(register, role, is_implicit));
    found
}

fn is_among(register: Register, scalars: &[Scalar], instruction: &Untyped) -> bool {
    scalars.iter().any(|scalar| register == scalar_register(scalar.raw(), instruction.target()))
}

fn depends_on_wave_size(old: &Untyped, new: &Untyped) -> bool {
    let is_exec = |register| is_among(register, &[Scalar::ExecLo, Scalar::ExecHi], old);
    let is_vcc = |register| is_among(register, &[Scalar::VccLo, Scalar::VccHi], old);
    // To run only in the active lanes is the same in a wave of any size.
    let handles_mask = |register, role: Role, is_implicit: bool| {
        is_vcc(register) || is_exec(register) && (role.writes() || !is_implicit)
    };
    let is_barrier = old.typed::<Sopp>().is_some();
    changes(old, new, |target| target.has(Feature::Wave64))
        && (touches(old, handles_mask)
            || old.description().flags().contains(Flags::Convergent) && !is_barrier
            || matches!(old.typed(), Some(Bitwise::VMbcntLoU32B32(_) | Bitwise::VMbcntHiU32B32(_))))
}

/// This finds packed against unpacked 16-bit data, lane masks of another size, and `v_cmpx`'s second result.
fn names_other_registers(old: &Untyped, new: &Untyped) -> bool {
    let has_more = |one: &Untyped, other: &Untyped| {
        touches(one, |register, role, is_implicit| {
            let is_same = |it: Register, its: Role, _| it == register && its.writes() == role.writes();
            (role.writes() || !is_implicit) && !touches(other, is_same)
        })
    };
    has_more(old, new) || has_more(new, old)
}

pub(super) fn reads_m0(instruction: &Untyped) -> bool {
    touches(instruction, |register, _, _| is_among(register, &[Scalar::M0], instruction))
}

fn needs_m0(old: &Untyped, new: &Untyped) -> bool {
    reads_m0(new) && !reads_m0(old)
}

/// With error correction, which such a processor may have on, a load writes the whole register.
fn keeps_other_bits(old: &Untyped, new: &Untyped) -> bool {
    let keeps = |it: &Untyped| {
        !it.target().has(Feature::SramEccSupport) && touches(it, |_, role, _| role == Role::ReadWrite) && !may_fault(it)
    };
    old.description().flags() & (Flags::MayLoad | Flags::MayStore) == Flags::MayLoad && keeps(old) != keeps(new)
}

fn has_other_constant(old: &Untyped, new: &Untyped) -> bool {
    old.sources().any(|was| {
        let is = new.sources().find(|is| is.description().index() == was.description().index());
        was.constant().zip(is.and_then(|is| is.constant())).is_some_and(|(was, is)| was != is)
    })
}

/// CDNA 3 has formats with another bias and no negative zero. Later processors have those of the OCP.
fn has_other_float_format(old: &Untyped, new: &Untyped) -> bool {
    changes(old, new, |target| target.has(Feature::Cdna3) && !target.has(Feature::Cdna4))
        && (old.typed::<Minifloat>().is_some() || old.typed::<Mfma>().is_some())
        && old.description().operation().processors().iter().all(|target| target.has(Feature::Fp8Conversions))
}

fn clamps_a_byte(old: &Untyped, new: &Untyped) -> bool {
    changes(old, new, is_gfx12_5)
        && old.typed::<Minifloat>().is_some()
        && old.downcast(names::CLAMP) == Some(Clamp(true))
}

/// Processors with the same value number their hardware registers and messages alike, and lay them out alike.
fn design(target: &Subtarget) -> (u8, u8, [bool; 2]) {
    (target.generation(), target.revision(), [Feature::Cdna2, Feature::Cdna3].map(|feature| target.has(feature)))
}

fn names_other_hardware_bits(old: &Untyped, new: &Untyped) -> bool {
    let Some(HwReg { id, offset, size }) = old.downcast(names::HWREG) else { return false };
    let shared = match id {
        HwRegId::Named(register) => lasting_bits(register, old.target(), new.target()),
        HwRegId::Number(_) => 0,
    };
    let field = (u64::MAX >> (64 - size.clamp(1, 32)) << offset.min(32)) as u32;
    changes(old, new, design) && field & !shared != 0
}

/// The bits of a hardware register that mean the same on two processors that both have it.
fn lasting_bits(register: HwRegister, one: &Subtarget, other: &Subtarget) -> u32 {
    const ROUNDING_AND_DENORMALS: u32 = 0xff;
    const CLAMP_IEEE_AND_EXCEPTIONS: u32 = 0x7_f300;
    const HALF_OVERFLOW: u32 = 1 << 23;
    const SHORT_CLOCK: u32 = 0xf_ffff;
    let earlier = one.generation().min(other.generation());
    let later = one.generation().max(other.generation());
    match register {
        HwRegister::Mode | HwRegister::Status | HwRegister::TrapStatus
            if earlier == later && is_gfx12_5(one) == is_gfx12_5(other) =>
        {
            u32::MAX
        }
        HwRegister::Mode => {
            let until_gfx11 = if later <= 11 { CLAMP_IEEE_AND_EXCEPTIONS } else { 0 };
            let from_gfx9 = if earlier >= 9 { HALF_OVERFLOW } else { 0 };
            ROUNDING_AND_DENORMALS | until_gfx11 | from_gfx9
        }
        HwRegister::ShaderCyclesLo if later <= 11 => u32::MAX,
        HwRegister::ShaderCyclesLo => SHORT_CLOCK,
        HwRegister::MemoryBases
        | HwRegister::ScratchBaseLo
        | HwRegister::ScratchBaseHi
        | HwRegister::TbaLo
        | HwRegister::TbaHi
        | HwRegister::TmaLo
        | HwRegister::TmaHi => u32::MAX,
        _ => 0,
    }
}

fn sends_other_message(old: &Untyped, new: &Untyped) -> bool {
    matches!(old.downcast(names::MESSAGE), Some(SendMsg::Bits(_))) && changes(old, new, design)
}

fn has_other_options(old: &Untyped, new: &Untyped) -> bool {
    const FIRST_ROTATION: u16 = 0xc000;
    const SHORT_SLEEP: u16 = 0x7f;
    match (old.typed(), old.typed()) {
        (Some(Ds::DsSwizzleB32 { offset: Swizzle(FIRST_ROTATION..), .. }), _) => {
            changes(old, new, |target| target.generation() >= 9)
        }
        (_, Some(Sopp::SSleep { imm: Count(count) })) if count <= SHORT_SLEEP => false,
        (Some(Ds::DsOrderedCount { .. } | Ds::DsBvhStackRtnB32(_)), _)
        | (_, Some(Sopp::SWaitEvent { .. } | Sopp::SSleep { .. })) => changes(old, new, Subtarget::generation),
        _ => false,
    }
}

fn permutes_other_lanes(old: &Untyped, new: &Untyped) -> bool {
    matches!(old.typed(), Some(Ds::DsPermuteB32(_) | Ds::DsBpermuteB32(_)))
        && changes(old, new, |target| target.has(Feature::Wave64) && !matches!(target.generation(), 10 | 11))
}

fn is_gfx10_1(target: &Subtarget) -> bool {
    (target.generation(), target.revision()) == (10, 1)
}

fn loses_flat_offset(old: &Untyped, new: &Untyped) -> bool {
    changes(old, new, is_gfx10_1)
        && old.typed::<Flat>().is_some()
        && old.operand(names::SADDR).is_none()
        && old.downcast(names::OFFSET).is_some_and(|offset: FlatOffset| offset.0 != 0)
}

fn has_faulty_distance(old: &Untyped, new: &Untyped) -> bool {
    is_gfx10_1(new.target()) && !is_gfx10_1(old.target()) && old.flow(0).target() == Some(4 + 4 * 0x3f)
}

fn reads_workgroup_id(old: &Untyped, new: &Untyped) -> bool {
    old.target().generation() >= 12
        && new.target().generation() < 12
        && touches(old, |register, role, _| role.reads() && is_among(register, &[7, 8, 9].map(Scalar::Ttmp), old))
}

fn reads_cluster_id(old: &Untyped, new: &Untyped) -> bool {
    is_gfx12_5(old.target())
        && !is_gfx12_5(new.target())
        && touches(old, |register, role, _| role.reads() && is_among(register, &[Scalar::Ttmp(6)], old))
}

fn makes_scratch_address(old: &Untyped, new: &Untyped) -> bool {
    changes(old, new, is_gfx12_5)
        && touches(old, |register, _, _| is_among(register, &[Scalar::PrivateBase, Scalar::PrivateLimit], old))
}
