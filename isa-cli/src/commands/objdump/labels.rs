//! Labels at the targets of branches.

use std::collections::{HashMap, HashSet};

use isa_core::Text;

use super::Stretch;
use crate::code::{Code, Item};
use crate::input::elf::contents::Contents;

/// The index of a section, and an address in it.
type Place = (usize, u64);

pub struct Labels {
    /// The listed lines that are branched to.
    targets: HashSet<Place>,
    /// The branches whose targets are known, each with its target.
    branches: HashMap<Place, u64>,
}

impl Labels {
    pub fn find(stretches: &[Stretch<'_>], contents: Option<&Contents<'_>>) -> Self {
        let mut branches = HashMap::new();
        each_item(stretches, |code, address, item| {
            let span = item.offset as u64..(item.offset + item.bytes.len()) as u64;
            let section = contents.and_then(|contents| contents.sections.get(code.index));
            // A branch that waits for the linker holds only a placeholder.
            if let Some((_, target)) = item.branch(address)
                && section.is_none_or(|section| section.relocations_in(span).is_empty())
            {
                branches.insert((code.index, address), target);
            }
        });
        let wanted: HashSet<_> = branches.iter().map(|(&(section, _), &target)| (section, target)).collect();
        let mut targets = HashSet::new();
        each_item(stretches, |code, address, _| targets.extend(wanted.get(&(code.index, address))));
        Self { targets, branches }
    }

    /// The name of the label at an address, if there is one.
    pub fn at(&self, code: &Code<'_>, address: u64) -> Option<String> {
        self.targets.contains(&(code.index, address)).then(|| format!(".L{address:x}"))
    }

    /// Replaces the text of a branch, if its target has a label.
    pub fn print_branch(&self, code: &Code<'_>, address: u64, item: &Item<'_>, out: &mut Text) -> Option<()> {
        let label = self.at(code, *self.branches.get(&(code.index, address))?)?;
        let mut plain = Text::new();
        let place = item.instruction?.print_marking(&mut plain, item.branch(address)?.0)?;
        out.clear();
        [&plain.as_str()[..place.start], &label, &plain.as_str()[place.end..]]
            .into_iter()
            .for_each(|it| _ = out.push(it));
        Some(())
    }
}

fn each_item(stretches: &[Stretch<'_>], mut visit: impl FnMut(&Code<'_>, u64, &Item<'_>)) {
    for &Stretch { code, ref range, machine } in stretches {
        code.walk(machine, range.clone(), |item| visit(code, code.address + item.offset as u64, &item));
    }
}
