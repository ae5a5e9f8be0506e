//! What is decided about a source before it is written: its names, its labels, and the passages that stand for bytes.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

use isa_asm::Syntax;
use object::elf;

use crate::code::Object;
use crate::input::Name;
use crate::input::elf::contents::{Contents, Definition, Place, Section};

/// An instruction set adds to it what only it can tell of a file.
pub struct Plan<'a> {
    pub(crate) object: &'a Object<'a>,
    pub(crate) contents: &'a Contents<'a>,
    pub(crate) syntax: Syntax,
    /// The lines that come before all sections.
    pub(crate) header: Vec<String>,
    pub(crate) sections: Vec<SectionPlan>,
    /// Each symbol's name as the source spells it, unless it cannot have that name there.
    pub(crate) names: Vec<Option<String>>,
    /// The symbols that a passage or the header defines.
    pub(crate) defined: HashSet<usize>,
    /// The symbols to which a passage gives their visibility.
    pub(crate) with_visibility: HashSet<usize>,
    /// Whether the addresses that linked code holds have been looked for.
    pub(crate) finds_addresses: bool,
    /// What the source lacks of the file.
    pub(crate) warnings: Vec<String>,
    /// What would be wrong once code moves.
    pub(crate) stale: Vec<String>,
    /// The kernels that need more registers than the file gives them, by the names of their descriptors.
    #[cfg(feature = "amdgpu")]
    pub(crate) raised: HashMap<Vec<u8>, crate::architecture::amdgpu::rewrite::Raised>,
    /// The symbols that no other object can take the place of, by their section and offset.
    own_symbols: HashMap<(usize, u64), usize>,
}

#[derive(Default)]
pub(crate) struct SectionPlan {
    /// Its position in the source, unless it is left out.
    pub number: Option<usize>,
    pub labels: BTreeSet<u64>,
    /// The labels that take the place of symbols, and so stay in the relocations that name them.
    pub stand_ins: BTreeSet<u64>,
    /// The offsets of relocations that are stated after the section. Unlike a branch, they skip what is inserted there.
    pub relocated: BTreeSet<u64>,
    /// The exponent of the alignment that an offset must keep.
    pub alignments: BTreeMap<u64, u32>,
    pub passages: BTreeMap<u64, Passage>,
    pub edits: BTreeMap<u64, Edit>,
}

/// New lines around an instruction, or in its place.
pub(crate) struct Edit {
    pub end: u64,
    pub before: String,
    pub fate: Fate,
    pub after: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Kept,
    /// It goes with its relocations.
    Removed,
    /// Instructions that name no symbol take its place, so it must not hold an address.
    Replaced,
}

/// Lines that give some bytes, and the relocations in them.
pub(crate) struct Passage {
    pub end: u64,
    pub text: String,
}

impl SectionPlan {
    /// What becomes of the instruction that holds an offset.
    pub fn fate_at(&self, offset: u64) -> Fate {
        let edit = self.edits.range(..=offset).next_back().filter(|(_, edit)| offset < edit.end);
        edit.map_or(Fate::Kept, |(_, edit)| edit.fate)
    }

    pub fn has_passage_in(&self, range: Range<u64>) -> bool {
        self.passages.range(..range.end).next_back().is_some_and(|(_, passage)| passage.end > range.start)
    }
}

impl<'a> Plan<'a> {
    pub(crate) fn new(object: &'a Object<'a>, contents: &'a Contents<'a>, syntax: Syntax) -> Self {
        let mut sections: Vec<_> = contents.sections.iter().map(|_| SectionPlan::default()).collect();
        let mut kept: Vec<_> = (0..sections.len()).filter(|&index| !is_made_anew(&contents.sections[index])).collect();
        kept.sort_by_key(|&index| !contents.sections[index].has(elf::SHF_EXECINSTR));
        kept.into_iter().enumerate().for_each(|(number, index)| sections[index].number = Some(number));
        let mut plan = Self {
            object,
            contents,
            syntax,
            header: Vec::new(),
            sections,
            names: vec![None; contents.symbols.len()],
            defined: HashSet::new(),
            with_visibility: HashSet::new(),
            finds_addresses: false,
            warnings: Vec::new(),
            stale: Vec::new(),
            #[cfg(feature = "amdgpu")]
            raised: HashMap::new(),
            own_symbols: HashMap::new(),
        };
        plan.choose_names();
        plan
    }

    /// A name goes to one symbol, and to a global one before a local one.
    fn choose_names(&mut self) {
        let contents = self.contents;
        let mut taken: HashSet<_> =
            contents.sections.iter().map(|it| it.name).filter(|it| it.0.starts_with(b".")).collect();
        let mut order: Vec<_> = contents.symbols.iter().enumerate().collect();
        order.sort_by_key(|(_, symbol)| symbol.binding == elf::STB_LOCAL);
        for (index, symbol) in order {
            let is_kept = match symbol.definition {
                Definition::At(place) => self.is_in_source(place),
                // Numbers with a leading dot are the assembler's own.
                Definition::Special(..) => !symbol.name.0.starts_with(b"."),
                Definition::Undefined => !symbol.name.0.starts_with(self.syntax.private_prefix.as_bytes()),
            };
            if is_kept && ![elf::STT_SECTION, elf::STT_FILE].contains(&symbol.kind) && !self.is_like_label(symbol.name)
            {
                self.names[index] = self.spelling(symbol.name).filter(|_| taken.insert(symbol.name));
            }
            let is_own = symbol.binding == elf::STB_LOCAL
                || symbol.binding == elf::STB_GLOBAL && symbol.visibility != elf::STV_DEFAULT;
            match (symbol.definition, &self.names[index]) {
                (Definition::At(place), Some(_)) if is_own => {
                    self.own_symbols.entry((place.section, place.offset)).or_insert(index);
                }
                (_, None) if symbol.binding != elf::STB_LOCAL && symbol.name != "" => {
                    self.warnings.push(format!("the symbol `{}` is left out", symbol.name));
                }
                _ => {}
            }
        }
    }

    fn spelling(&self, name: Name<'_>) -> Option<String> {
        match name.as_identifier() {
            Some(plain) if !(self.syntax.is_reserved)(plain) => Some(plain.into()),
            _ if name == "." || name.0.first().is_none_or(u8::is_ascii_digit) => None,
            _ => quoted(name),
        }
    }

    fn is_like_label(&self, name: Name<'_>) -> bool {
        let number = name.0.strip_prefix(self.label_prefix().as_bytes());
        number.is_some_and(|number| number.iter().all(|&byte| byte.is_ascii_hexdigit() || b"_prs".contains(&byte)))
    }

    fn label_prefix(&self) -> &'static str {
        if self.syntax.private_prefix == "$" && !self.object.is_image { "$L" } else { ".L" }
    }

    pub(crate) fn is_in_source(&self, place: Place) -> bool {
        self.sections[place.section].number.is_some() && place.offset <= self.contents.sections[place.section].size
    }

    /// The name that a label at `place` has, whether or not there is one.
    pub(crate) fn label_name(&self, place: Place) -> String {
        let address = self.contents.sections[place.section].address.wrapping_add(place.offset);
        match self.sections[place.section].number {
            Some(number @ 1..) => format!("{}{number}_{address:x}", self.label_prefix()),
            _ => format!("{}{address:x}", self.label_prefix()),
        }
    }

    pub(crate) fn stand_in_name(&self, place: Place) -> String {
        self.label_name(place) + "s"
    }

    pub(crate) fn relocated_name(&self, place: Place) -> String {
        self.label_name(place) + "r"
    }

    /// An expression for a place in a section of the source. One outside it counts from the section's start.
    pub(crate) fn label(&mut self, place: Place) -> Term {
        let offset = if self.is_in_source(place) { place.offset } else { 0 };
        self.sections[place.section].labels.insert(offset);
        Term { name: self.label_name(Place { offset, ..place }), addend: (place.offset - offset).cast_signed() }
    }

    /// The same, by the name of a symbol if one is there.
    #[cfg(feature = "amdgpu")]
    pub(crate) fn name_or_label(&mut self, place: Place) -> Term {
        let name = self.own_symbols.get(&(place.section, place.offset)).and_then(|&it| self.names[it].clone());
        name.map_or_else(|| self.label(place), |name| Term { name, addend: 0 })
    }

    /// An expression for a symbol and an addend, unless the symbol is not in the source.
    pub(crate) fn term(&mut self, symbol: usize, addend: i64) -> Option<Term> {
        match (&self.names[symbol], self.contents.symbols[symbol]) {
            (Some(name), _) => Some(Term { name: name.clone(), addend }),
            (None, symbol) => match symbol.definition {
                Definition::At(place) if self.sections[place.section].number.is_none() => None,
                Definition::At(place) if symbol.kind == elf::STT_SECTION => {
                    Some(self.label(Place { offset: place.offset.wrapping_add_signed(addend), ..place }))
                }
                Definition::At(place) if self.is_in_source(place) => {
                    self.sections[place.section].stand_ins.insert(place.offset);
                    Some(Term { name: self.stand_in_name(place), addend })
                }
                _ => None,
            },
        }
    }

    /// Lets `text` stand for `size` bytes, unless other text does for some of them.
    #[cfg(feature = "amdgpu")]
    pub(crate) fn add_passage(&mut self, place: Place, size: u64, text: String) -> bool {
        let end = place.offset.saturating_add(size);
        let plan = &mut self.sections[place.section];
        let is_free =
            end <= self.contents.sections[place.section].bytes.len() as u64 && !plan.has_passage_in(place.offset..end);
        if is_free {
            plan.passages.insert(place.offset, Passage { end, text });
        }
        is_free
    }

    /// Reports a place that will be wrong once code moves.
    pub(crate) fn warn(&mut self, place: Place, message: &str) {
        let section = &self.contents.sections[place.section];
        self.stale.push(format!("`{}` at {:#x}: {message}", section.name, section.address.wrapping_add(place.offset)));
    }
}

/// A name with a number added.
#[derive(Clone)]
pub(crate) struct Term {
    pub name: String,
    pub addend: i64,
}

impl Term {
    /// Its text, with `specifier` after the name.
    pub fn with(&self, specifier: &str) -> String {
        match self.addend {
            0 => format!("{}{specifier}", self.name),
            addend => format!("{}{specifier}{addend:+}", self.name),
        }
    }
}

/// The name in quotes, if it needs no escapes there.
pub(super) fn quoted(name: Name<'_>) -> Option<String> {
    let is_plain = |byte: &u8| (b' '..=b'~').contains(byte) && !b"\"\\".contains(byte);
    (!name.0.is_empty() && name.0.iter().all(is_plain)).then(|| format!("\"{}\"", String::from_utf8_lossy(name.0)))
}

/// Whether an assembler or a linker makes the section from the rest of the file.
fn is_made_anew(section: &Section<'_>) -> bool {
    /// LLVM's hints to a linker, which hold the indices of symbols.
    const HINTS: [u32; 2] = [0x6fff_4c03, 0x6fff_4c09];
    #[rustfmt::skip]
    const TABLES: &[elf::SectionType] = &[
        elf::SHT_NULL, elf::SHT_SYMTAB, elf::SHT_SYMTAB_SHNDX, elf::SHT_STRTAB, elf::SHT_GROUP,
        elf::SHT_REL, elf::SHT_RELA, elf::SHT_RELR, elf::SHT_CREL,
        elf::SHT_DYNAMIC, elf::SHT_DYNSYM, elf::SHT_HASH, elf::SHT_GNU_HASH,
        elf::SHT_GNU_VERSYM, elf::SHT_GNU_VERDEF, elf::SHT_GNU_VERNEED,
    ];
    TABLES.contains(&section.kind) || HINTS.contains(&section.kind.0) || section.name == ".relro_padding"
}
