//! What stands between a section's bytes: symbols, labels, alignment and relocations.

use std::io::{self, Write};

use object::elf;

use super::plan::{Fate, Plan};
use super::symbols;
use crate::input::elf::contents::{Definition, Place};

/// Those at one offset are written in the order of the variants.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    EndOf(usize),
    Alignment(u32),
    Symbol(usize),
    Label,
    StandIn,
    /// The new lines before an instruction.
    Insertion,
    /// The label by which a relocation that comes last finds its place.
    Relocated,
    /// Its index among the section's statements.
    Relocation(usize),
}

/// The arguments of `.reloc` after the offset.
pub(super) struct Stated {
    offset: u64,
    arguments: String,
}

/// A section's relocations, but for those that passages give.
pub(super) struct Relocations {
    all: Vec<Stated>,
    /// Whether they follow the section, since their order is not that of their offsets and may matter.
    come_last: bool,
}

pub(super) fn relocations(index: usize, plan: &mut Plan<'_>) -> Relocations {
    let contents = plan.contents;
    let section = &contents.sections[index];
    let own = &plan.sections[index];
    let is_left =
        |offset: u64| !own.has_passage_in(offset..offset.saturating_add(1)) && own.fate_at(offset) == Fate::Kept;
    let mut left: Vec<_> = section.relocations.iter().filter(|it| is_left(it.offset)).collect();
    let come_last = !left.is_sorted_by_key(|it| it.rank);
    left.sort_by_key(|it| it.rank);
    let mut all = Vec::new();
    for relocation in left {
        let place = Place { section: index, offset: relocation.offset };
        let addend = relocation.addend.unwrap_or(0);
        let value = relocation.symbol.map_or(Some(addend.to_string()), |it| Some(plan.term(it, addend)?.with("")));
        let is_inside = relocation.offset <= section.bytes.len() as u64 && section.kind != elf::SHT_NOBITS;
        let Some(value) = value.filter(|_| is_inside && plan.object.is_relocatable) else {
            plan.warn(place, &format!("a relocation of type {} is left out", relocation.kind));
            continue;
        };
        if let Some(symbol) = relocation.symbol.map(|symbol| contents.symbols[symbol])
            && let Definition::At(home) = symbol.definition
            && relocation.addend.is_none()
            && symbol.kind == elf::STT_SECTION
            && section.has(elf::SHF_ALLOC)
            && contents.sections[home.section].has(elf::SHF_EXECINSTR)
        {
            plan.warn(place, "this offset into code is kept in place, and will not follow code that moves");
        }
        if come_last {
            plan.sections[index].relocated.insert(place.offset);
        }
        let comment = plan.object.machine.target().comment();
        let name = plan.object.file.and_then(|file| file.relocation_name(relocation.kind));
        let name = name.map(|name| format!(" {comment} {name}")).unwrap_or_default();
        all.push(Stated { offset: relocation.offset, arguments: format!("{}, {value}{name}", relocation.kind) });
    }
    Relocations { all, come_last }
}

/// The marks of a section that are yet to be written.
pub(super) struct Marks<'a> {
    plan: &'a Plan<'a>,
    section: usize,
    /// With their offsets, the next one last.
    left: Vec<(u64, Mark)>,
    relocations: Relocations,
}

impl<'a> Marks<'a> {
    pub fn new(plan: &'a Plan<'a>, section: usize, symbols: &[(u64, usize)], relocations: Relocations) -> Self {
        let own = &plan.sections[section];
        let mut left: Vec<_> = own.labels.iter().map(|&offset| (offset, Mark::Label)).collect();
        left.extend(own.stand_ins.iter().map(|&offset| (offset, Mark::StandIn)));
        left.extend(own.edits.keys().map(|&offset| (offset, Mark::Insertion)));
        left.extend(own.relocated.iter().map(|&offset| (offset, Mark::Relocated)));
        left.extend(own.alignments.iter().map(|(&offset, &exponent)| (offset, Mark::Alignment(exponent))));
        for &(offset, symbol) in symbols {
            left.push((offset, Mark::Symbol(symbol)));
            left.extend(symbols::end_of(plan, symbol).map(|end| (end, Mark::EndOf(symbol))));
        }
        if !relocations.come_last {
            left.extend(relocations.all.iter().enumerate().map(|(index, it)| (it.offset, Mark::Relocation(index))));
        }
        left.sort_unstable_by(|a, b| b.cmp(a));
        Self { plan, section, left, relocations }
    }

    pub fn next_offset(&self) -> Option<u64> {
        self.left.last().map(|mark| mark.0)
    }

    /// Writes the marks that lie before `end`, where the source has come to `at`.
    #[inline]
    pub fn write_until(&mut self, at: u64, end: u64, out: &mut Vec<u8>) {
        while let Some((offset, mark)) = self.left.pop_if(|mark| mark.0 < end) {
            out.extend(self.text(offset, at, &mark).bytes());
        }
    }

    fn text(&self, offset: u64, at: u64, mark: &Mark) -> String {
        let plan = self.plan;
        let target = plan.object.machine.target();
        let here = Some(target.notation().here).filter(|here| !here.is_empty()).unwrap_or(".");
        let place = if offset == at { here.into() } else { format!("{here}+{}", offset - at) };
        let define = |name: &str| if offset == at { format!("{name}:\n") } else { format!("\t.set {name}, {place}\n") };
        match *mark {
            Mark::EndOf(symbol) => format!("\t.size {0}, {place} - {0}\n", plan.names[symbol].as_deref().unwrap_or("")),
            Mark::Alignment(exponent) if offset == at && offset > 0 => format!("\t.p2align {exponent}\n"),
            Mark::Alignment(_) => String::new(),
            Mark::Symbol(symbol) => match &plan.names[symbol] {
                Some(name) => format!("\n{}{}", symbols::attributes(plan, symbol), define(name)),
                None => format!("\n{} \"{}\":\n", target.comment(), plan.contents.symbols[symbol].name),
            },
            Mark::Label => define(&plan.label_name(Place { section: self.section, offset })),
            Mark::StandIn => {
                let name = plan.stand_in_name(Place { section: self.section, offset });
                format!("\t.local {name}\n{}", define(&name))
            }
            Mark::Insertion => plan.sections[self.section].edits[&offset].before.clone(),
            Mark::Relocated => define(&plan.relocated_name(Place { section: self.section, offset })),
            Mark::Relocation(index) => format!("\t.reloc {place}, {}\n", self.relocations.all[index].arguments),
        }
    }

    /// Writes what follows the section's last byte.
    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut lines = Vec::new();
        self.write_until(self.plan.contents.sections[self.section].size, u64::MAX, &mut lines);
        for Stated { offset, arguments } in self.relocations.all.iter().filter(|_| self.relocations.come_last) {
            let label = self.plan.relocated_name(Place { section: self.section, offset: *offset });
            writeln!(lines, "\t.reloc {label}, {arguments}")?;
        }
        out.write_all(&lines)
    }
}
