//! A section of instructions.

use std::io::{self, Write};

use isa_core::{Text, Untyped};

use super::flush;
use super::marks::Marks;
use super::plan::{Fate, Plan};
use crate::code::{Code, Item, Object, text};
use crate::input::elf::contents::Place;
use crate::machine::Machine;

/// Whether each run of code starts with its address.
pub(super) fn has_origins(object: &Object<'_>) -> bool {
    object.is_image && object.machine.target().__conventions().is_flat
}

/// Whether a linker has yet to fill in some of an item's bits.
fn is_relocated(plan: &Plan<'_>, section: usize, item: &Item<'_>) -> bool {
    let start = item.offset as u64;
    !plan.contents.sections[section].relocations_in(start..start + item.bytes.len() as u64).is_empty()
}

/// Gives a label to each offset that is branched to, and that no instruction covers.
pub(super) fn find_labels(section: usize, code: &Code<'_>, plan: &mut Plan<'_>) {
    let mut is_inside = vec![false; code.bytes.len() + 1];
    let mut targets = Vec::new();
    for (range, machine) in plan.object.parts(code) {
        code.walk(machine, range, |item| {
            is_inside[item.offset + 1..item.offset + item.bytes.len()].fill(true);
            let branch = item.branch(code.address + item.offset as u64).filter(|_| !is_relocated(plan, section, &item));
            targets.extend(branch.and_then(|(_, target)| code.offset_of(target)));
        });
    }
    let targets = targets.into_iter().filter(|&offset| !is_inside[offset]);
    plan.sections[section].labels.extend(targets.map(|offset| offset as u64));
}

pub(super) struct Writer<'a> {
    plan: &'a Plan<'a>,
    /// The directive for the modes that the assembler is in.
    modes: Option<String>,
    pub warnings: Vec<String>,
}

impl<'a> Writer<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        let machine = &plan.object.machine;
        let usual = machine.set().processors().into_iter().find(|it| it.name() == machine.target().name());
        let modes =
            machine.mode_directive(usual.as_ref().filter(|_| !plan.object.is_image).unwrap_or(machine.target()));
        Self { plan, modes, warnings: Vec::new() }
    }

    pub fn write(
        &mut self,
        index: usize,
        code: &'a Code<'a>,
        marks: &mut Marks<'_>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let plan = self.plan;
        let object = plan.object;
        let is_at_zero = plan.sections[index].number == Some(0) && code.address == 0 && !object.is_relocatable;
        let mut lines = Vec::new();
        let mut text = Text::new();
        for (range, machine) in object.parts(code) {
            let modes = machine.mode_directive(machine.target());
            if modes != self.modes {
                modes.iter().try_for_each(|directive| writeln!(lines, "\t{directive}"))?;
                self.modes = modes;
            }
            let part = Part { plan, machine, code, index, keeps_addresses: has_origins(object) || is_at_zero };
            let mut at = range.start;
            while at < range.end {
                at = code.walk(machine, at..range.end.min(at + (1 << 14)), |item| {
                    let start = item.offset as u64;
                    marks.write_until(start, start + item.bytes.len() as u64, &mut lines);
                    let edit = plan.sections[index].edits.get(&start);
                    let fault =
                        part.edited_item(&item, edit.map_or(Fate::Kept, |edit| edit.fate), &mut text, &mut lines);
                    let address = code.address + start;
                    self.warnings.extend(fault.map(|fault| format!("`{}` at {address:#x}: {fault}", code.name)));
                    lines.extend(edit.iter().flat_map(|edit| edit.after.bytes()));
                });
                flush(&mut lines, out)?;
            }
        }
        flush(&mut lines, out)
    }
}

/// Code in one set of modes.
struct Part<'a> {
    plan: &'a Plan<'a>,
    machine: &'a dyn Machine,
    code: &'a Code<'a>,
    index: usize,
    /// Whether the assembler will put it at the address that it has now.
    keeps_addresses: bool,
}

impl Part<'_> {
    /// Writes the line of an item unless an edit takes it out, and tells what will be wrong once code moves.
    fn edited_item(&self, item: &Item<'_>, fate: Fate, text: &mut Text, out: &mut Vec<u8>) -> Option<&'static str> {
        let plan = self.plan;
        match fate {
            Fate::Kept => {
                let follows = self.item(item, text, out);
                out.push(b'\n');
                let can_move = plan.object.is_relocatable || plan.finds_addresses;
                (!follows && can_move).then_some("this branch keeps its number, and will not follow code that moves")
            }
            Fate::Removed => None,
            Fate::Replaced => {
                let has_passage = plan.sections[self.index].passages.contains_key(&(item.offset as u64));
                let holds_address = has_passage || is_relocated(plan, self.index, item);
                holds_address.then_some("this instruction forms an address, and what replaces it names no symbol")
            }
        }
    }

    /// Writes an item, and tells whether it is still right when code moves.
    fn item(&self, item: &Item<'_>, text: &mut Text, out: &mut Vec<u8>) -> bool {
        if let Some(passage) = self.plan.sections[self.index].passages.get(&(item.offset as u64)) {
            out.extend(passage.text.bytes());
            return true;
        }
        out.push(b'\t');
        let target = self.machine.target();
        let Some(instruction) = item.instruction else {
            text::data(out, item.bytes, target);
            return true;
        };
        let branch = item.branch(self.code.address + item.offset as u64);
        let branch = branch.filter(|_| !is_relocated(self.plan, self.index, item));
        text.clear();
        let place = instruction.print_marking(text, branch.map_or(usize::MAX, |(operand, _)| operand));
        let text = text.as_str();
        let again = self.machine.parse(text).ok().and_then(|again| again.bytes);
        if again.as_deref() != Some(item.bytes) {
            self.with_other_bytes(item, text, again.as_deref(), out);
            return branch.is_none();
        }
        let labels = &self.plan.sections[self.index].labels;
        let labelled = branch.and_then(|(_, to)| self.code.offset_of(to)).filter(|&to| labels.contains(&(to as u64)));
        let Some((to, place)) = labelled.zip(place) else {
            out.extend(text.bytes());
            return branch.is_none();
        };
        // A label must stand for the same bits wherever the assembler puts the section.
        let holds_at = |start: u64| {
            let branch = item.branch(start.wrapping_add(item.offset as u64));
            branch.is_some_and(|(_, target)| target == start.wrapping_add(to as u64))
        };
        let is_relative = holds_at(0) && holds_at(64);
        let distance = to as i64 - item.offset as i64;
        let may_change_size =
            self.machine.pads_branch(distance) || is_relative && self.may_shrink(instruction, item, distance);
        let label = self.plan.label_name(Place { section: self.index, offset: to as u64 });
        let takes_label = (is_relative || self.keeps_addresses) && !may_change_size;
        let parts = if takes_label {
            [&text[..place.start], &label, &text[place.end..]].concat()
        } else {
            [text, " ", target.comment(), " ", &label].concat()
        };
        out.extend(parts.bytes());
        takes_label
    }

    /// Writes an instruction whose text gives the `usual` bytes, if any, and not its own.
    fn with_other_bytes(&self, item: &Item<'_>, text: &str, usual: Option<&[u8]>, out: &mut Vec<u8>) {
        let target = self.machine.target();
        let is_plain = item.branch(0).is_none();
        match usual.filter(|usual| usual.len() == item.bytes.len() && is_plain) {
            Some(usual) => {
                let [usual, own] = [usual, item.bytes].map(|bytes| text::bytes(bytes, " "));
                out.extend(format!(".encoding {}, \"{usual}\", \"{own}\"\n\t{text}", target.name()).bytes());
            }
            None => {
                text::data(out, item.bytes, target);
                out.extend([" ", target.comment(), " ", text].concat().bytes());
            }
        }
    }

    /// Whether a label might give a branch a shorter encoding. Its own size counts in the distance, and so do those of
    /// the branches that it passes, so a quarter of the distance must still need the long one.
    fn may_shrink(&self, instruction: &Untyped, item: &Item<'_>, distance: i64) -> bool {
        let mut nearer = instruction.clone();
        let is_resolved =
            item.branch(0).is_some_and(|(operand, _)| nearer.resolve(operand, distance / 64 * 16, 0).is_ok());
        let shortest = || self.machine.parse(&nearer.to_string()).ok()?.bytes;
        is_resolved && shortest().is_some_and(|bytes| bytes.len() < item.bytes.len())
    }
}
