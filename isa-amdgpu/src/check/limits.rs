//! Registers and LDS beyond what a kernel's descriptor asks for.

use isa_asm::check::{Finding, Kind};
use isa_asm::flow::Graph;
use isa_core::Untyped;

use super::registers::{AGPR, Registers, SGPR, VCC, VGPR};
use super::step::{Part, Step};
use super::{Lds, name_among};
use crate::asm::Descriptor;
use crate::define::*;
use crate::names;
use crate::scalar::Sop1;

/// For each file, the first use of its highest register, if that is out of bounds.
pub fn registers(graph: &Graph, steps: &[Step], descriptor: &Descriptor) -> Vec<Finding> {
    let mut lines = graph.lines().iter();
    if lines.any(|line| matches!(line.instruction.typed(), Some(Sop1::SAllocVgpr { .. }))) {
        return Vec::new();
    }
    let all = descriptor.vgprs();
    let (vgprs, agprs) = descriptor.accum_offset().map_or((all, all), |offset| (offset, all.saturating_sub(offset)));
    // VCC is the last pair of those that the wave gets.
    let for_vcc = 2 * u32::from(steps.iter().any(|step| step.has(Part::READ | Part::WRITTEN, VCC)));
    let sgprs = descriptor.sgprs().map(|count| count.saturating_sub(for_vcc));
    let files = [(VGPR, Some(vgprs), "vector"), (AGPR, Some(agprs), "accumulation"), (SGPR, sgprs, "scalar")];
    let finding = |(file, given, name): (Registers, Option<u32>, &str)| {
        let operands = steps.iter().enumerate().flat_map(|(line, step)| {
            step.matching(Part::READ | Part::WRITTEN, file).map(move |registers| (line, registers))
        });
        let (line, registers) = operands.min_by_key(|(_, it)| std::cmp::Reverse(it.extent_in(file)))?;
        let (needed, given) = (registers.extent_in(file), given?);
        let register = name_among(&graph.lines()[line].instruction, registers).filter(|_| needed > given)?;
        let message =
            format!("`{register}` makes {needed} {name} registers, and the kernel's descriptor gives it {given}");
        Some(Finding::new(Kind::Limit, line, message, "a register beyond the wave's own is lost, or is another's"))
    };
    files.into_iter().filter_map(finding).collect()
}

/// On CDNA 2, a 64-bit shift reads its amount as a pair of registers, so that must not be in the wave's last.
pub fn shifts(graph: &Graph, descriptor: &Descriptor) -> Vec<Finding> {
    let is_faulty = |instruction: &Untyped| {
        let mut is_last = false;
        if let Some(amount) = instruction.operand(names::SRC0) {
            amount.registers(|register, _| is_last = Registers::of(register).extent_in(VGPR) == descriptor.vgprs());
        }
        is_last && instruction.target().has(Feature::Cdna2) && !instruction.target().has(Feature::Cdna3)
    };
    let lines = graph.lines().iter().map(|line| &line.instruction).enumerate();
    let shifts = lines.filter(|(_, it)| it.description().fact() == Some(&Special::WideShift) && is_faulty(it));
    let rule = "a 64-bit shift also reads the register after its amount, and goes wrong if the wave lacks that";
    shifts.map(|(line, _)| Finding::new(Kind::Limit, line, "the amount is in the wave's last register", rule)).collect()
}

/// The access with the greatest offset, if that alone is out of bounds.
pub fn lds(graph: &Graph, steps: &[Step], descriptor: &Descriptor, growth: Lds) -> Option<Finding> {
    let accesses =
        graph.lines().iter().zip(steps).enumerate().filter(|(_, (_, step))| step.request == Some(Request::Lds));
    let ends = accesses.filter_map(|(index, (line, _))| Some((index, least_end(&line.instruction)?)));
    let (line, end) = ends.min_by_key(|&(_, end)| std::cmp::Reverse(end))?;
    let kind = match growth {
        Lds::Fixed => Kind::Limit,
        Lds::MayGrow => Kind::Unchecked,
        Lds::Grows => return None,
    };
    let size = descriptor.lds_size();
    let message = format!("this reaches at least byte {} of LDS, and the kernel's descriptor asks for {size}", end - 1);
    let rule = "unless the launch adds more, LDS beyond the workgroup's own reads as zero and drops writes";
    (end > size).then(|| Finding::new(kind, line, message, rule))
}

/// One past the first byte that it reaches with an address of zero.
fn least_end(instruction: &Untyped) -> Option<u32> {
    let flags = instruction.description().flags();
    if !flags.intersects(isa_core::Flags::MayLoad | isa_core::Flags::MayStore) {
        return None;
    }
    let pair = instruction.downcast(names::OFFSET0).zip(instruction.downcast(names::OFFSET1));
    let of_pair = pair.map(|(Offset0(first), Offset1(second))| 4 * u32::from(first.max(second)));
    Some(instruction.downcast(names::OFFSET).map(|DsOffset(offset)| offset.into()).or(of_pair)? + 1)
}
