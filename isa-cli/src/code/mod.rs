//! Stretches of machine code with their symbols, and the walk through them.

pub mod find;
pub mod text;

use std::collections::{HashMap, HashSet};
use std::ops::{ControlFlow, Range};

use isa_core::Untyped;

use crate::input::Name;
use crate::input::elf::{Elf, Symbol, SymbolKind};
use crate::machine::Machine;

/// The code of one ELF file, raw binary or dump.
pub struct Object<'a> {
    pub machine: Box<dyn Machine>,
    /// The same in the modes of the functions that differ from the first.
    others: HashMap<&'static str, Box<dyn Machine>>,
    modes: HashMap<Name<'a>, &'static str>,
    pub sections: Vec<Code<'a>>,
    pub file: Option<&'a Elf<'a>>,
    /// Whether addresses count from the start of each section.
    pub is_relocatable: bool,
    /// Whether it is bare code, and no ELF file.
    pub is_image: bool,
    /// Its number among the file's bundled code objects, and its ID.
    pub entry: Option<(usize, &'a str)>,
}

/// One section.
pub struct Code<'a> {
    /// Its place in the file's table of sections.
    pub index: usize,
    pub name: Name<'a>,
    pub address: u64,
    pub bytes: &'a [u8],
    /// Sorted by offset.
    pub marks: Vec<Mark<'a>>,
}

/// A symbol inside a section. Decoding starts afresh at each.
pub struct Mark<'a> {
    pub symbol: &'a Symbol<'a>,
    pub offset: usize,
    /// Where the data ends that this symbol or an earlier one covers.
    pub data_end: usize,
}

/// An instruction, or bytes that are none.
pub struct Item<'a> {
    pub offset: usize,
    pub bytes: &'a [u8],
    pub instruction: Option<&'a Untyped>,
}

impl<'a> Object<'a> {
    /// Bare code, in runs that each have their address.
    pub fn raw(machine: Box<dyn Machine>, runs: impl IntoIterator<Item = (u64, &'a [u8])>) -> Self {
        let code = |(address, bytes)| Code { index: 0, name: Name(b".text"), address, bytes, marks: Vec::new() };
        let sections = runs.into_iter().map(code).collect();
        let (others, modes) = Default::default();
        Self { machine, others, modes, sections, file: None, is_relocatable: false, is_image: true, entry: None }
    }

    pub fn elf(machine: Box<dyn Machine>, file: &'a Elf<'a>, entry: Option<(usize, &'a str)>) -> anyhow::Result<Self> {
        let mut modes = machine.modes_in(file);
        let mut others = HashMap::new();
        let machine = machine.in_modes(modes.first().map_or("", |first| first.1))?;
        for list in modes.iter().map(|it| it.1).collect::<HashSet<_>>() {
            others.extend(
                Some(machine.in_modes(list)?).filter(|it| it.target() != machine.target()).map(|it| (list, it)),
            );
        }
        modes.retain(|(_, list)| others.contains_key(list));
        let code = file.code.iter().map(|it| Code {
            index: it.index,
            name: it.name,
            address: it.address,
            bytes: it.bytes,
            marks: vec![],
        });
        let mut sections: Vec<_> = code.collect();
        for symbol in &file.symbols {
            let Ok(index) = file.code.binary_search_by_key(&symbol.section, |section| section.index) else { continue };
            let Code { address, bytes, marks, .. } = &mut sections[index];
            if let Some(offset) = symbol.address.checked_sub(*address).filter(|&offset| offset < bytes.len() as u64) {
                let own_end = offset.saturating_add(machine.data_at(symbol)).min(bytes.len() as u64) as usize;
                let data_end = marks.last().map_or(0, |mark| mark.data_end).max(own_end);
                marks.push(Mark { symbol, offset: offset as usize, data_end });
            }
        }
        sections.retain(|code| !code.bytes.is_empty());
        Ok(Self {
            machine,
            others,
            modes: modes.into_iter().collect(),
            sections,
            file: Some(file),
            is_relocatable: file.is_relocatable,
            is_image: false,
            entry,
        })
    }

    /// Its number in its file, counted from 1.
    pub fn number(&self) -> usize {
        self.entry.map_or(1, |(number, _)| number)
    }

    /// What reads the code that starts at some symbols, unless they are mere labels, which change nothing.
    fn machine_from(&self, marks: &[Mark<'a>]) -> Option<&dyn Machine> {
        match marks.iter().find_map(|mark| self.modes.get(&mark.symbol.name)) {
            Some(list) => Some(&*self.others[list]),
            None if !self.modes.is_empty() && marks.iter().all(|mark| mark.symbol.kind == SymbolKind::Label) => None,
            None => Some(&*self.machine),
        }
    }

    /// What reads the code at an offset.
    pub fn machine_at(&self, code: &Code<'a>, offset: usize) -> &dyn Machine {
        let before = &code.marks[..code.marks.partition_point(|mark| mark.offset <= offset)];
        let mut places = before.chunk_by(|a, b| a.offset == b.offset).rev();
        places.find_map(|marks| self.machine_from(marks)).unwrap_or(&*self.machine)
    }

    /// Divides a section where the modes change. Those of a function hold up to the next one.
    pub fn parts(&self, code: &Code<'a>) -> Vec<(Range<usize>, &dyn Machine)> {
        let mut parts = vec![(0..code.bytes.len(), &*self.machine)];
        for marks in code.marks.chunk_by(|a, b| a.offset == b.offset).filter(|_| !self.modes.is_empty()) {
            let Some(machine) = self.machine_from(marks) else { continue };
            if let Some((range, _)) = parts.last_mut().filter(|(_, last)| last.target() != machine.target()) {
                range.end = marks[0].offset;
                parts.push((marks[0].offset..code.bytes.len(), machine));
            }
        }
        parts
    }
}

impl<'a> Code<'a> {
    /// The last mark at or before `offset`, and the first after it.
    pub fn marks_around(&self, offset: usize) -> (Option<&Mark<'a>>, Option<&Mark<'a>>) {
        let (before, after) = self.marks.split_at(self.marks.partition_point(|mark| mark.offset <= offset));
        (before.last(), after.first())
    }

    /// The marks from `offset` on.
    pub fn marks_from(&self, offset: usize) -> Marks<'_, 'a> {
        Marks(&self.marks[self.marks.partition_point(|mark| mark.offset < offset)..])
    }

    /// Where a symbol's code ends: after its size, or else at the next symbol.
    pub fn end_of(&self, mark: &Mark<'a>) -> usize {
        let end = match mark.symbol.size {
            0 => self.marks_around(mark.offset).1.map(|next| next.offset),
            size => self.offset_of(mark.symbol.address.saturating_add(size)),
        };
        end.unwrap_or(self.bytes.len())
    }

    /// The offset of an address in the section or at its end.
    pub fn offset_of(&self, address: u64) -> Option<usize> {
        usize::try_from(address.checked_sub(self.address)?).ok().filter(|&offset| offset <= self.bytes.len())
    }

    /// Visits the items that start in `range`, the first at its start, and tells where the last ends.
    pub fn walk(&self, machine: &dyn Machine, range: Range<usize>, mut visit: impl FnMut(Item<'_>)) -> usize {
        let mut at = range.start;
        let unit = machine.target().unit();
        while at < range.end.min(self.bytes.len()) {
            let (before, after) = self.marks_around(at);
            let bytes = &self.bytes[..after.map_or(self.bytes.len(), |mark| mark.offset)];
            let data_end = before.map_or(0, |mark| mark.data_end).min(bytes.len());
            if at < data_end {
                let end = data_end.min(at + unit);
                visit(Item { offset: at, bytes: &bytes[at..end], instruction: None });
                at = end;
                continue;
            }
            machine.decode(bytes, at, &mut |offset, decoded| {
                let item = match decoded {
                    Ok((instruction, bytes)) => Item { offset, bytes, instruction: Some(instruction) },
                    Err(error) => {
                        let end = bytes.len().min(offset + error.size().next_multiple_of(machine.granule()));
                        Item { offset, bytes: &bytes[offset..end], instruction: None }
                    }
                };
                at = offset + item.bytes.len();
                // After data, the decoder may have stopped short of where that ends.
                let is_in_step = item.instruction.is_some();
                visit(item);
                if at < range.end && is_in_step { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        at
    }
}

/// The marks that a walk has yet to pass.
pub struct Marks<'m, 'a>(&'m [Mark<'a>]);

impl<'m, 'a> Marks<'m, 'a> {
    /// Takes those at `offset`.
    #[inline]
    pub fn at(&mut self, offset: usize) -> &'m [Mark<'a>] {
        let here;
        (here, self.0) = self.0.split_at(self.0.iter().take_while(|mark| mark.offset <= offset).count());
        here
    }
}

impl Item<'_> {
    /// The operand that names a place in the code, and that place, if the item stands at `address`.
    #[inline]
    pub fn branch(&self, address: u64) -> Option<(usize, u64)> {
        // A register points nowhere, and leaving those out spares most operands a call.
        let mut operands = self.instruction?.operands().filter(|site| site.description().width().is_none());
        operands.find_map(|site| site.branch_target(address).map(|target| (site.description().index(), target)))
    }
}
