//! The upper bits of the numbers of vector registers, which `s_set_vgpr_msb` sets for the code that follows it.

use isa_core::{Register, Role, Site, Subtarget, Text, Untyped};

use crate::define::*;
use crate::operand::vector_register;
use crate::processors::ModeWritesSetMsb;
use crate::scalar::{Sopk, Sopp};
use crate::{Flag, names};

const REGISTERS: u16 = 1024;

/// The state that `s_set_vgpr_msb` sets: two bits for each of three sources, and then two for the result.
///
/// An instruction names one of 256 vector registers, and these bits extend that to the 1,024 of gfx12.5. They are zero
/// when a wave starts. They are also part of MODE, so `s_setreg` can change them.
///
/// ```
/// use isa_amdgpu::vector::VgprMsb;
/// use isa_amdgpu::{Gfx::Gfx1250, Instruction, InstructionSet, Typed};
///
/// let mut msb = VgprMsb::default();
/// let mut names = Vec::new();
/// for line in ["s_set_vgpr_msb 0x41", "v_add_nc_u32 v0, v1, v2"] {
///     let instruction = Instruction::parse(Gfx1250, line)?.untyped(Gfx1250)?;
///     msb.registers(&instruction, |register, _, is_implicit| names.extend((!is_implicit).then(|| register.name())));
///     msb = msb.after(&instruction);
/// }
/// assert_eq!(names, ["v256", "v257", "v2"]);
/// # Ok::<(), isa_amdgpu::isa_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct VgprMsb(pub u8);

/// Which two bits an operand takes.
#[derive(Clone, Copy)]
pub(crate) enum Slot {
    First,
    Second,
    Third,
    Result,
}

/// An operand that is in vector registers.
#[derive(Clone, Copy, Default)]
struct Extended {
    /// What is added to each of its registers' numbers.
    offset: u16,
    first: u16,
    count: u16,
}

impl VgprMsb {
    /// The state once an instruction has run. `s_setreg_b32` takes its bits from a register, and counts as keeping these.
    #[must_use]
    pub fn after(self, instruction: &Untyped) -> Self {
        match (instruction.typed(), instruction.typed()) {
            // The upper byte repeats the state before, for the trap handler.
            (Some(Sopp::SSetVgprMsb { imm: Count(bits) }), _) => VgprMsb(bits as u8),
            (_, Some(Sopk::SSetregImm32B32 { hwreg, .. })) if hwreg.id == HwRegId::Named(HwRegister::Mode) => {
                let bits = instruction.operand(names::LITERAL).and_then(|literal| literal.constant());
                self.after_write_to_mode(hwreg, bits.unwrap_or(0) as u32, instruction.target())
            }
            _ => self,
        }
    }

    fn after_write_to_mode(self, field: HwReg, bits: u32, target: &Subtarget) -> Self {
        // MODE has the result's two bits first, and then those of the sources.
        const LOWEST_BIT: u32 = 12;
        let mode = if !target.has(Feature::VgprMsb) {
            return self;
        } else if target.fact() == Some(&ModeWritesSetMsb(true)) {
            bits
        } else {
            let old = u32::from(self.0.rotate_left(2)) << LOWEST_BIT;
            let written = (!u32::MAX.unbounded_shl(field.size.into())).unbounded_shl(field.offset.into());
            (old & !written) | (bits.unbounded_shl(field.offset.into()) & written)
        };
        VgprMsb(((mode >> LOWEST_BIT) as u8).rotate_right(2))
    }

    /// As [`Untyped::registers`], with the vector registers that the instruction reaches in this state.
    pub fn registers(self, instruction: &Untyped, mut each: impl FnMut(Register, Role, bool)) {
        let operands = self.operands(instruction);
        let mut offsets = operands.iter().flat_map(|it| core::iter::repeat_n(it.offset, it.count.into()));
        instruction.registers(|register, role, is_implicit| {
            let offset = if is_vector(register, instruction) { offsets.next() } else { None };
            let moved =
                |offset: u16| vector_register(((register.number() + offset) % REGISTERS).into(), instruction.target());
            each(offset.map_or(register, moved), role, is_implicit);
        });
    }

    /// Appends the instruction's text, with a comment after each register that stands for another: `v1 /*v257*/`.
    pub fn print(self, instruction: &Untyped, out: &mut Text) {
        if self.0 == 0 {
            return instruction.print(out);
        }
        let mut text = Text::new();
        instruction.print(&mut text);
        let mut operands = self.operands(instruction).into_iter();
        for word in text.as_str().split_inclusive([' ', ',', '|', '-', '(', ')']) {
            let name = word.trim_end_matches([' ', ',', '|', '-', '(', ')']);
            out.push(name);
            if matches!(name.as_bytes(), [b'v', b'0'..=b'9' | b'[', ..])
                && let Some(Extended { offset: offset @ 1.., first, count }) = operands.next()
            {
                match count {
                    1 => out.push(" /*v").decimal(offset + first).push(name.find('.').map_or("", |at| &name[at..])),
                    _ => out
                        .push(" /*v[")
                        .decimal(offset + first)
                        .push(":")
                        .decimal(offset + first + count - 1)
                        .push("]"),
                }
                .push("*/");
            }
            out.push(&word[name.len()..]);
        }
    }

    /// The operands in vector registers, in the order of the text. No instruction has more than a pair's eight.
    fn operands(self, instruction: &Untyped) -> [Extended; 8] {
        let mut all = [Extended::default(); _];
        let mut free = all.iter_mut();
        let mut add = |slot: Option<Slot>, first: u16, count: u16| {
            let offset = slot.map_or(0, |slot| u16::from(self.0 >> (2 * slot as u8) & 3) << 8);
            if let Some(operand) = free.next() {
                *operand = Extended { offset, first, count };
            }
        };
        for site in instruction.operands() {
            if let Some(sources) = second_operation(site) {
                for (slot, source) in [Slot::Result, Slot::First, Slot::Second, Slot::Third].into_iter().zip(sources) {
                    if let Some(Place::Vgpr(number)) = source.map(Source::place) {
                        add(Some(slot), number.into(), 1);
                    }
                }
                continue;
            }
            let mut first = None;
            let mut count = 0;
            site.registers(|register, _| {
                if is_vector(register, instruction) {
                    first.get_or_insert(register.number());
                    count += 1;
                }
            });
            if let Some(first) = first {
                add(slot(site), first, count);
            }
        }
        all
    }
}

fn is_vector(register: Register, instruction: &Untyped) -> bool {
    register.file() == vector_register(0, instruction.target()).file()
}

/// The result and the three sources of a pair's second operation.
fn second_operation(site: Site<'_>) -> Option<[Option<Source>; 4]> {
    if let Some(second) = site.downcast::<WideSecond>() {
        let [src0, src1, src2] = second.sources();
        return Some([Some(Second::vector(second.vdst)), src0, src1, src2]);
    }
    let Second { op, vdst, src0, src1, .. } = site.downcast()?;
    let [src1, src2] = match op {
        SecondOp::MovB32 => [None, None],
        SecondOp::FmamkF32 => [None, Some(Second::vector(src1))],
        _ => [Some(Second::vector(src1)), None],
    };
    Some([Some(Second::vector(vdst)), Some(*src0), src1, src2])
}

/// The scales of a matrix product have none, and are among the first 256 registers.
pub(crate) fn slot(site: Site<'_>) -> Option<Slot> {
    let instruction = site.instruction();
    let follows_literal =
        instruction.operand(names::LITERAL).is_some_and(|it| it.description().index() < site.description().index());
    let slots = [
        (names::VDST, Slot::Result),
        (names::SRC0, Slot::First),
        (names::ADDR, Slot::First),
        (names::VADDR, Slot::First),
        (names::SRC1, if follows_literal { Slot::Third } else { Slot::Second }),
        (names::DATA0, Slot::Second),
        (names::VDATA, if instruction.description().has(Flag::MUBUF) { Slot::Result } else { Slot::Second }),
        (names::SRC2, Slot::Third),
        (names::DATA1, Slot::Third),
        (names::INDEX, Slot::Third),
    ];
    slots.into_iter().find(|&(name, _)| site.is(name)).map(|(_, slot)| slot)
}
