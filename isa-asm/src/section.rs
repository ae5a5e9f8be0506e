//! Sections and their contents.

use foldhash::HashMap;

use crate::directives::copied::Encoding;
use crate::fragment::Fragment;
use crate::prefix_sums::PrefixSums;
use crate::source::Span;
use crate::symbol::{Definition, SymbolTable};
use crate::{Error, RelocationEntry, Symbol, abi, limits};

/// A section's name and attributes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SectionSpec {
    /// The name.
    pub name: String,
    /// `sh_type`
    pub kind: abi::SectionType,
    /// `sh_flags`
    pub flags: abi::SectionFlags,
    /// `sh_entsize`
    pub entry_size: u64,
    /// The least alignment, a power of two.
    pub alignment: u64,
    /// The group's signature, and whether it is a COMDAT.
    pub(crate) group: Option<(Symbol, bool)>,
    pub(crate) linked_to: Option<Symbol>,
    pub(crate) unique: Option<i64>,
}

impl SectionSpec {
    /// A section with the attributes that its name has by convention.
    pub fn new(name: &str) -> Self {
        use abi::{SHF_ALLOC as A, SHF_EXECINSTR as X, SHF_TLS as T, SHF_WRITE as W};
        let family = name.get(1..).and_then(|rest| rest.find('.')).map_or(name, |dot| &name[..=dot]);
        let (kind, flags) = match family {
            ".text" => (abi::SHT_PROGBITS, A | X),
            ".rodata" => (abi::SHT_PROGBITS, A),
            ".data" => (abi::SHT_PROGBITS, A | W),
            ".init" | ".fini" if family == name => (abi::SHT_PROGBITS, A | X),
            ".rodata1" if family == name => (abi::SHT_PROGBITS, A),
            ".data1" if family == name => (abi::SHT_PROGBITS, A | W),
            ".bss" => (abi::SHT_NOBITS, A | W),
            ".tdata" => (abi::SHT_PROGBITS, A | W | T),
            ".tbss" => (abi::SHT_NOBITS, A | W | T),
            ".init_array" => (abi::SHT_INIT_ARRAY, A | W),
            ".fini_array" => (abi::SHT_FINI_ARRAY, A | W),
            ".preinit_array" => (abi::SHT_PREINIT_ARRAY, A | W),
            _ if name.starts_with(".note") => (abi::SHT_NOTE, abi::SectionFlags(0)),
            _ => (abi::SHT_PROGBITS, abi::SectionFlags(0)),
        };
        Self { name: name.into(), kind, flags, entry_size: 0, alignment: 1, group: None, linked_to: None, unique: None }
    }

    pub(crate) fn has(&self, flag: abi::SectionFlags) -> bool {
        self.flags.0 & flag.0 != 0
    }
}

/// A place in a section, which moves as the gaps before it get their sizes.
///
/// Each label and each fixup has one, so it is packed into 12 bytes.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub(crate) struct Position {
    /// The section's index, above the offset.
    place: u64,
    gaps_before: u32,
}

impl Position {
    const OFFSET_BITS: u32 = 48;

    #[inline]
    fn new(section: usize, gaps_before: usize, offset: u64) -> Self {
        const { assert!(limits::RESERVED >> Self::OFFSET_BITS == 0 && limits::SECTIONS >> (64 - Self::OFFSET_BITS) == 0) };
        Position { place: (section as u64) << Self::OFFSET_BITS | offset, gaps_before: gaps_before as u32 }
    }

    #[inline]
    pub fn section(self) -> usize {
        (self.place >> Self::OFFSET_BITS) as usize
    }

    /// Not counting gaps.
    fn offset(self) -> u64 {
        self.place % (1 << Self::OFFSET_BITS)
    }

    pub fn is_fixed_against(self, other: Self) -> bool {
        (self.section(), self.gaps_before) == (other.section(), other.gaps_before)
    }
}

/// Where the next byte goes, from [`Context::location`](crate::Context::location). Two are equal if only padding can lie between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    section: usize,
    offset: u64,
}

/// The place of a fragment that waits for its size.
pub(crate) struct Gap {
    pub fragment: Fragment,
    pub span: Span,
    /// Not counting gaps.
    pub offset: u64,
    /// What its expression came to in the latest pass.
    pub value: i64,
    pub size: u64,
    /// The size below which it no longer shrinks.
    pub least: u64,
}

pub(crate) struct Section {
    pub spec: SectionSpec,
    /// Empty if the section has no contents. It lacks the gaps until layout has settled.
    pub data: Vec<u8>,
    /// Not counting gaps.
    pub fixed_size: u64,
    pub gaps: Vec<Gap>,
    pub gap_sizes: PrefixSums,
    pub symbol: Symbol,
    pub relocations: Vec<RelocationEntry>,
    /// Those that go after the others, in the order of the source.
    pub verbatim_relocations: Vec<RelocationEntry>,
    /// What `.address` has said.
    pub stated_address: Option<u64>,
    /// The address that a first `.org` gave it.
    pub origin: Option<u64>,
    /// Its address; `None` if it is left out of the output. In a relocatable object it is 0.
    pub start: Option<u64>,
}

impl Section {
    pub fn has_contents(&self) -> bool {
        self.spec.kind != abi::SHT_NOBITS
    }

    pub fn holds_only_zeros(&self) -> Error {
        Error::new(format!("`{}` can hold only zeros", self.spec.name))
    }

    pub fn is_empty(&self) -> bool {
        self.fixed_size == 0 && self.gaps.is_empty()
    }

    /// Its size in the current layout.
    pub fn size(&self) -> u64 {
        self.fixed_size + self.gap_sizes.sum_before(self.gaps.len())
    }

    /// The offset of a gap in the current layout.
    pub fn offset_of_gap(&self, index: usize) -> u64 {
        self.gaps[index].offset + self.gap_sizes.sum_before(index)
    }
}

/// What tells sections apart: the name, the group, the linked symbol and the `unique` number.
type Identity = (String, Option<Symbol>, Option<Symbol>, Option<i64>);

/// The indices of the section that is being filled, and of the one before.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor {
    pub current: usize,
    pub previous: Option<usize>,
}

/// What becomes of the sections.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Placement {
    /// A linker places them.
    #[default]
    Linked,
    /// Those with code follow each other from address 0.
    CodeOnly,
    /// All make one image of memory, in which `.org` takes addresses.
    Image,
}

#[derive(Default)]
pub(crate) struct Sections {
    pub all: Vec<Section>,
    by_identity: HashMap<Identity, usize>,
    pub cursor: Cursor,
    /// What `.pushsection` has saved.
    pub stack: Vec<Cursor>,
    pub placement: Placement,
    /// The bytes that all of them hold.
    pub total: u64,
    /// The latest padding or fill, whether or not its size was known at once.
    pub last_fragment: Option<Fragment>,
    /// Whether the source had a line table, which is not written.
    pub lacks_line_table: bool,
    /// Whether `.unlinked` has been given.
    pub is_unlinked: bool,
    /// What `.elf_flags` has said.
    pub stated_flags: Option<u32>,
    /// What `.encoding` has said of the next instruction.
    pub next_encoding: Option<Encoding>,
    gap_count: usize,
}

impl Sections {
    pub fn records(&self) -> usize {
        self.gap_count + self.stack.len()
    }

    /// The index of the section that `spec` names. It is made if it is new.
    pub fn index(&mut self, spec: &SectionSpec, symbols: &mut SymbolTable) -> Result<usize, Error> {
        let identity = (spec.name.clone(), spec.group.map(|group| group.0), spec.linked_to, spec.unique);
        if let Some(&index) = self.by_identity.get(&identity) {
            let alignment = &mut self.all[index].spec.alignment;
            *alignment = spec.alignment.max(*alignment);
            return Ok(index);
        }
        let index = self.all.len();
        if index == limits::SECTIONS {
            return Err(Error::fatal(format!("there are more than {index} sections")));
        }
        let start = Definition::Label(Position::new(index, 0, 0));
        let symbol = symbols.anonymous(start.clone());
        symbols[symbol].attributes.kind = abi::STT_SECTION;
        // The section's name stands for its start, unless the source gives that name another meaning.
        let alias = symbols.named(&spec.name);
        if spec.name.starts_with('.') && !symbols[alias].is_defined() {
            symbols[alias].definition = start;
            symbols[alias].is_private = true;
        }
        self.all.push(Section {
            spec: spec.clone(),
            data: Vec::new(),
            fixed_size: 0,
            gaps: Vec::new(),
            gap_sizes: PrefixSums::default(),
            symbol,
            relocations: Vec::new(),
            verbatim_relocations: Vec::new(),
            stated_address: None,
            origin: None,
            start: Some(0),
        });
        self.by_identity.insert(identity, index);
        Ok(index)
    }

    pub fn switch(&mut self, spec: &SectionSpec, symbols: &mut SymbolTable) -> Result<(), Error> {
        self.cursor = Cursor { current: self.index(spec, symbols)?, previous: Some(self.cursor.current) };
        Ok(())
    }

    #[inline]
    pub fn current(&self) -> &Section {
        &self.all[self.cursor.current]
    }

    #[inline]
    pub fn current_mut(&mut self) -> &mut Section {
        &mut self.all[self.cursor.current]
    }

    #[inline]
    pub fn position(&self) -> Position {
        self.end_of(self.cursor.current)
    }

    #[inline]
    pub fn end_of(&self, index: usize) -> Position {
        let section = &self.all[index];
        Position::new(index, section.gaps.len(), section.fixed_size)
    }

    pub fn location(&self) -> Location {
        Location { section: self.cursor.current, offset: self.current().fixed_size }
    }

    pub fn offset_of(&self, position: Position) -> u64 {
        position.offset() + self.all[position.section()].gap_sizes.sum_before(position.gaps_before as usize)
    }

    /// A section's address, unless it is a linker's to choose or the section is left out.
    pub fn load_address(&self, index: usize) -> Option<u64> {
        let section = &self.all[index];
        section.stated_address.or(section.start).filter(|_| !self.takes_relocations())
    }

    /// Whether a value may be left to a linker.
    pub fn takes_relocations(&self) -> bool {
        self.placement == Placement::Linked || self.is_unlinked
    }

    /// What `.org` and alignment count from in a section: its address in an image, and otherwise 0.
    pub fn base(&self, index: usize) -> u64 {
        self.all[index].start.filter(|_| self.placement == Placement::Image).unwrap_or(0)
    }

    /// Accounts for `size` more bytes in the current section, and tells whether they must be stored.
    #[inline]
    fn grow(&mut self, size: u64, is_zero: impl FnOnce() -> bool) -> Result<bool, Error> {
        let section = &mut self.all[self.cursor.current];
        if section.has_contents() {
            if size > limits::OUTPUT - self.total {
                return Err(limits::output_exceeded());
            }
            self.total += size;
        } else if !is_zero() {
            return Err(section.holds_only_zeros());
        } else if size > limits::RESERVED - section.fixed_size {
            return Err(Error::fatal(format!("`{}` would exceed the limit of 1 TiB", section.spec.name)));
        }
        section.fixed_size += size;
        Ok(section.has_contents())
    }

    #[inline]
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if self.grow(bytes.len() as u64, || bytes.iter().all(|&byte| byte == 0))? {
            self.current_mut().data.extend_from_slice(bytes);
        }
        Ok(())
    }

    /// Appends `size` bytes that `write` fills, starting from zeros.
    pub fn append_with(&mut self, size: u64, is_zero: bool, write: impl FnOnce(&mut [u8])) -> Result<(), Error> {
        if self.grow(size, || is_zero)? {
            let data = &mut self.current_mut().data;
            let start = data.len();
            data.resize(start + size as usize, 0);
            write(&mut data[start..]);
        }
        Ok(())
    }

    pub fn add_gap(&mut self, fragment: Fragment, span: Span) {
        let section = self.current_mut();
        section.gaps.push(Gap { fragment, span, offset: section.fixed_size, value: 0, size: 0, least: 0 });
        self.gap_count += 1;
    }
}

/// Writes `value` into all of `bytes`, of which there are at most eight, and drops what does not fit.
pub(crate) fn store(value: i64, bytes: &mut [u8], big_endian: bool) {
    bytes.copy_from_slice(&value.to_le_bytes()[..bytes.len()]);
    if big_endian {
        bytes.reverse();
    }
}

/// Checks that `value` fits `size` bytes, as a signed or an unsigned number.
pub(crate) fn check_fit(value: i64, size: usize) -> Result<(), Error> {
    let bits = size * 8;
    if (-(1i128 << bits >> 1)..1 << bits).contains(&value.into()) {
        return Ok(());
    }
    Err(Error::new(format!("{value} does not fit in {bits} bits")))
}
