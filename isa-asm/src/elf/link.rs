//! Links the sections of one source: gives them addresses, and applies their relocations.

use foldhash::HashMap;

use crate::section::Section;
use crate::symbol::Definition;
use crate::{Context, Error, RelocationEntry, SectionSpec, Symbol, abi, limits};

pub(super) const PAGE: u64 = 4096;
const POINTER: u64 = 8;

/// What it takes to link a target's code into a [shared object](crate::Format::SharedObject).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Linker {
    pointer: u32,
    relative: u32,
    formula: fn(u32) -> Option<Formula>,
    store: Store,
}

type Store = fn(u32, i64, &mut [u8]) -> Result<(), Error>;

impl Linker {
    /// `pointer` is the relocation type of a 64-bit address, and `relative` the one by which a loader adds the object's
    /// base. `formula` tells what a type computes, and `store` writes that into the bytes from the relocation on.
    pub fn new(pointer: u32, relative: u32, formula: fn(u32) -> Option<Formula>, store: Store) -> Self {
        Self { pointer, relative, formula, store }
    }
}

/// What a relocation adds its addend to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formula {
    /// The symbol's address.
    Address,
    /// The symbol's distance from the relocation.
    Distance,
    /// The distance of the symbol's entry in the global offset table.
    DistanceOfEntry,
}

/// The kinds of segment, in the order of their addresses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Read,
    Execute,
    Write,
}

impl Access {
    pub fn of(section: &Section) -> Self {
        match () {
            () if section.spec.has(abi::SHF_EXECINSTR) => Self::Execute,
            () if section.spec.has(abi::SHF_WRITE) || !section.has_contents() => Self::Write,
            () => Self::Read,
        }
    }
}

/// Leaves out what only a linker reads, hides what is hidden, and refuses what no loader would place.
pub(super) fn prepare(cx: &mut Context) -> Result<(), Error> {
    for section in &mut cx.sections.all {
        let spec = &mut section.spec;
        if spec.has(abi::SHF_TLS) || spec.has(abi::SHF_WRITE) && spec.has(abi::SHF_EXECINSTR) {
            return Err(Error::new(format!("`{}` is thread-local or writable code, which needs a linker", spec.name)));
        }
        spec.group = None;
        spec.flags.0 &= !abi::SHF_GROUP.0;
        if spec.has(abi::SHF_EXCLUDE) || spec.name == ".note.GNU-stack" {
            section.start = None;
            section.relocations.clear();
        }
    }
    for symbol in cx.symbols.all() {
        let entry = &mut cx.symbols[symbol];
        let is_hidden = [abi::STV_HIDDEN, abi::STV_INTERNAL].contains(&entry.attributes.visibility);
        match entry.definition {
            Definition::Common { .. } if entry.is_in_relocation || !entry.is_private => {
                let error = Error::new(format!("only a linker can allocate {}", cx.symbols.describe(symbol)));
                return Err(error.help("define it in a section, or as a number"));
            }
            Definition::Undefined if is_hidden && entry.is_in_relocation => {
                return Err(Error::new(format!("{} is hidden, but not defined", cx.symbols.describe(symbol))));
            }
            Definition::Undefined => {}
            _ => {
                entry.is_in_relocation = false;
                entry.attributes.binding = entry.attributes.binding.filter(|_| !is_hidden);
            }
        }
    }
    Ok(())
}

/// The global offset table: its section, and the offset of each symbol's entry.
#[derive(Default)]
pub(super) struct OffsetTable {
    section: usize,
    entries: HashMap<Option<Symbol>, u64>,
}

impl OffsetTable {
    pub fn build(cx: &mut Context, linker: &Linker) -> Result<Self, Error> {
        let relocations = cx.sections.all.iter().flat_map(|section| &section.relocations);
        let wanted = relocations.filter(|it| (linker.formula)(it.kind) == Some(Formula::DistanceOfEntry));
        let symbols: Vec<_> = wanted.map(|it| it.symbol).collect();
        let mut table = Self::default();
        if symbols.is_empty() {
            return Ok(table);
        }
        let flags = abi::SHF_ALLOC | abi::SHF_WRITE;
        // It is a section apart from any `.got` of the source.
        let spec = SectionSpec { flags, alignment: POINTER, unique: Some(i64::MIN), ..SectionSpec::new(".got") };
        cx.sections.switch(&spec, &mut cx.symbols)?;
        table.section = cx.sections.cursor.current;
        for symbol in symbols {
            let offset = cx.sections.current().size();
            if *table.entries.entry(symbol).or_insert(offset) == offset {
                cx.sections.append(&[0; POINTER as usize])?;
                let entry = RelocationEntry { offset, kind: linker.pointer, symbol, local: false, addend: 0 };
                cx.sections.current_mut().relocations.push(entry);
            }
        }
        Ok(table)
    }
}

/// The indices of the sections that are loaded, in the order in which they get their addresses.
pub(super) fn loaded(cx: &Context) -> Vec<usize> {
    let all = &cx.sections.all;
    let mut order: Vec<_> =
        (0..all.len()).filter(|&it| all[it].start.is_some() && all[it].spec.has(abi::SHF_ALLOC)).collect();
    order
        .sort_by_key(|&it| (Access::of(&all[it]), !all[it].has_contents(), all[it].stated_address.unwrap_or(u64::MAX)));
    order
}

/// Gives addresses from `end` on, and tells where the last section ends. A stated address is kept if it is still free.
pub(super) fn place(cx: &mut Context, order: &[usize], mut end: u64) -> Result<u64, Error> {
    let mut access = Access::Read;
    for &index in order {
        let section = &mut cx.sections.all[index];
        if std::mem::replace(&mut access, Access::of(section)) != access {
            end = end.next_multiple_of(PAGE);
        }
        let stated = section.stated_address.filter(|address| (end..limits::OUTPUT).contains(address));
        let start = stated.unwrap_or(end).next_multiple_of(section.spec.alignment);
        section.start = Some(start);
        end = start + section.size();
        if section.has_contents() && end > limits::OUTPUT {
            return Err(limits::output_exceeded());
        }
    }
    Ok(end)
}

/// Applies the relocations, and gives those that are left to the loader, each with its address for an offset.
pub(super) fn relocate(cx: &mut Context, linker: &Linker, table: &OffsetTable) -> Result<Vec<RelocationEntry>, Error> {
    let mut dynamic = Vec::new();
    for index in 0..cx.sections.all.len() {
        for entry in std::mem::take(&mut cx.sections.all[index].relocations) {
            let left = apply(cx, linker, table, index, entry).map_err(|mut error| {
                let place = format!("`{}`+{:#x}: ", cx.sections.all[index].spec.name, entry.offset);
                error.0.message.insert_str(0, &place);
                error
            })?;
            dynamic.extend(left);
        }
    }
    Ok(dynamic)
}

fn apply(
    cx: &mut Context,
    linker: &Linker,
    table: &OffsetTable,
    index: usize,
    entry: RelocationEntry,
) -> Result<Option<RelocationEntry>, Error> {
    let start = |section: usize| cx.sections.all[section].start.unwrap_or(0);
    let here = start(index) + entry.offset;
    let is_loaded = cx.sections.all[index].spec.has(abi::SHF_ALLOC);
    let address = || {
        let symbol = entry.symbol.ok_or_else(|| Error::new("this relocation needs a symbol"))?;
        let (home, offset) = cx.symbols.address_of(symbol, &cx.sections).ok_or_else(|| cx.symbols.undefined(symbol))?;
        let home = &cx.sections.all[home];
        let start = home.start.filter(|_| !is_loaded || home.spec.has(abi::SHF_ALLOC));
        let start =
            start.ok_or_else(|| Error::new(format!("this refers to `{}`, which is not loaded", home.spec.name)))?;
        Ok::<_, Error>(offset.wrapping_add_unsigned(start))
    };
    let unknown = || Error::new(format!("a relocation of type {} needs a linker", entry.kind));
    let value = match (linker.formula)(entry.kind).ok_or_else(unknown)? {
        Formula::Distance => address()?.wrapping_sub_unsigned(here),
        Formula::DistanceOfEntry => (start(table.section) + table.entries[&entry.symbol]).wrapping_sub(here) as i64,
        Formula::Address if entry.symbol.is_none() => 0,
        // A compiler's debug information may name what has no address, such as a variable in LDS.
        Formula::Address if !is_loaded && entry.symbol.is_some_and(|symbol| !cx.symbols[symbol].is_defined()) => 0,
        Formula::Address if !is_loaded => address()?,
        Formula::Address if entry.kind != linker.pointer => {
            address()?;
            let error = Error::new("an address is not known until the object is loaded");
            return Err(error.help("use its distance, or a 64-bit word of data"));
        }
        Formula::Address if entry.offset + POINTER > cx.sections.all[index].size() => {
            return Err(Error::new("the relocation passes the end"));
        }
        Formula::Address if entry.symbol.is_some_and(|symbol| !cx.symbols[symbol].is_defined()) => {
            return Ok(Some(RelocationEntry { offset: here, ..entry }));
        }
        Formula::Address => {
            let addend = address()?.wrapping_add(entry.addend);
            return Ok(Some(RelocationEntry { offset: here, kind: linker.relative, symbol: None, addend, ..entry }));
        }
    };
    let bytes = cx.sections.all[index].data.get_mut(entry.offset as usize..).unwrap_or_default();
    (linker.store)(entry.kind, value.wrapping_add(entry.addend), bytes).map(|()| None)
}
