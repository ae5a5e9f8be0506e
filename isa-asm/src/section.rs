//! Sections and their contents.

use foldhash::HashMap;

use crate::source::Span;
use crate::symbol::Definition;
use crate::{Context, Error, Expr, RelocationEntry, Symbol, abi, limits};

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
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    section: u32,
    gaps_before: u32,
    /// Not counting gaps.
    offset: u64,
}

impl Position {
    pub fn section(self) -> usize {
        self.section as usize
    }

    pub fn is_fixed_against(self, other: Self) -> bool {
        (self.section, self.gaps_before) == (other.section, other.gaps_before)
    }
}

/// Where the next byte goes, from [`Context::location`]. Two are equal if only padding can lie between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    section: usize,
    offset: u64,
}

/// One repeated value.
#[derive(Clone, Copy)]
pub(crate) struct Pattern {
    pub value: i64,
    pub size: usize,
}

impl Pattern {
    pub const ZERO: Self = Self { value: 0, size: 1 };
}

/// Contents whose size layout decides.
#[derive(Clone, Copy)]
pub(crate) enum Stretch {
    /// Without a pattern, the target pads.
    Align {
        alignment: u64,
        most: u64,
        pattern: Option<Pattern>,
    },
    Fill {
        count: Expr,
        pattern: Pattern,
    },
    Origin {
        offset: Expr,
        pattern: Pattern,
    },
    Leb128 {
        value: Expr,
        signed: bool,
    },
    Relaxation {
        fixup: usize,
        bytes: &'static [u8],
    },
}

pub(crate) struct Gap {
    pub stretch: Stretch,
    pub span: Span,
    /// Not counting gaps.
    pub offset: u64,
    /// What its expression came to in the latest pass.
    pub value: i64,
    pub size: u64,
    /// The size of this gap and all before it.
    pub shift: u64,
    /// The size below which it no longer shrinks.
    pub least: u64,
}

pub(crate) struct Section {
    pub spec: SectionSpec,
    /// Empty if the section has no contents.
    pub data: Vec<u8>,
    pub size: u64,
    pub gaps: Vec<Gap>,
    /// During a sweep: the gaps from this index on have yet to add this amount, which wraps, to their shifts.
    pub drift: (usize, u64),
    pub symbol: Symbol,
    pub relocations: Vec<RelocationEntry>,
    /// Where it starts in the output; `None` if it is left out. Only a flat binary has starts other than 0.
    pub start: Option<u64>,
}

impl Section {
    pub fn has_contents(&self) -> bool {
        self.spec.kind != abi::SHT_NOBITS
    }

    /// The size of all gaps before that of this index.
    pub fn shift_before(&self, index: usize) -> u64 {
        let Some(last) = index.checked_sub(1) else { return 0 };
        let (first_behind, drift) = self.drift;
        self.gaps[last].shift.wrapping_add(if last >= first_behind { drift } else { 0 })
    }
}

/// What tells sections apart: the name, the group, the linked symbol and the `unique` number.
type Identity = (String, Option<Symbol>, Option<Symbol>, Option<i64>);

#[derive(Default)]
pub(crate) struct Sections {
    pub all: Vec<Section>,
    by_identity: HashMap<Identity, usize>,
    pub current: usize,
    pub previous: Option<usize>,
    pub stack: Vec<(usize, Option<usize>)>,
    /// The bytes that all of them hold.
    pub total: u64,
}

impl Context {
    /// The index of the section that `spec` names. It is made if it is new.
    pub(crate) fn section_index(&mut self, spec: &SectionSpec) -> Result<usize, Error> {
        let identity = (spec.name.clone(), spec.group.map(|group| group.0), spec.linked_to, spec.unique);
        let next = self.sections.all.len();
        let index = self.sections.by_identity.get(&identity).copied().unwrap_or(next);
        if index == next {
            if next == limits::SECTIONS {
                return Err(Error::fatal(format!("there are more than {next} sections")));
            }
            let start = Definition::Label(Position { section: next as u32, gaps_before: 0, offset: 0 });
            let symbol = self.symbols.anonymous(start.clone());
            self.symbols[symbol].attributes.kind = abi::STT_SECTION;
            // The section's name stands for its start, unless the source gives that name another meaning.
            let alias = self.symbols.named(&spec.name);
            if spec.name.starts_with('.') && !self.symbols[alias].is_defined() {
                let alias = &mut self.symbols[alias];
                (alias.definition, alias.is_private) = (start, true);
            }
            let (data, gaps, relocations) = Default::default();
            self.sections.all.push(Section {
                spec: spec.clone(),
                data,
                size: 0,
                gaps,
                drift: (0, 0),
                symbol,
                relocations,
                start: Some(0),
            });
            self.sections.by_identity.insert(identity, index);
        }
        let alignment = &mut self.sections.all[index].spec.alignment;
        *alignment = spec.alignment.max(*alignment);
        Ok(index)
    }

    /// Makes a section the current one. If it exists, it keeps its attributes but for a greater alignment.
    pub fn switch_section(&mut self, spec: &SectionSpec) -> Result<(), Error> {
        let index = self.section_index(spec)?;
        self.sections.previous = Some(std::mem::replace(&mut self.sections.current, index));
        Ok(())
    }

    /// Runs `write` in another section, and comes back.
    pub fn in_section(
        &mut self,
        spec: &SectionSpec,
        write: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let saved = (self.sections.current, self.sections.previous);
        let result = self.switch_section(spec).and_then(|()| write(self));
        (self.sections.current, self.sections.previous) = saved;
        result
    }

    #[inline]
    pub(crate) fn section(&mut self) -> &mut Section {
        &mut self.sections.all[self.sections.current]
    }

    pub(crate) fn position(&self) -> Position {
        let section = &self.sections.all[self.sections.current];
        Position { section: self.sections.current as u32, gaps_before: section.gaps.len() as u32, offset: section.size }
    }

    pub(crate) fn offset_of(&self, position: Position) -> u64 {
        position.offset + self.sections.all[position.section()].shift_before(position.gaps_before as usize)
    }

    /// Where the next byte goes.
    pub fn location(&self) -> Location {
        let section = self.sections.current;
        Location { section, offset: self.sections.all[section].size }
    }

    /// The offset of the next byte in its section, unless it waits for layout.
    pub fn offset_so_far(&self) -> Option<u64> {
        let section = &self.sections.all[self.sections.current];
        section.gaps.is_empty().then_some(section.size)
    }

    /// Makes the current section start at a multiple of `alignment`, a power of two.
    pub fn align_section(&mut self, alignment: u64) {
        let least = &mut self.section().spec.alignment;
        *least = alignment.max(*least);
    }

    /// Accounts for `size` more bytes in the current section, and tells whether they must be stored.
    #[inline]
    fn grow(&mut self, size: u64, is_zero: impl FnOnce() -> bool) -> Result<bool, Error> {
        let section = &mut self.sections.all[self.sections.current];
        if section.has_contents() {
            if size > limits::OUTPUT - self.sections.total {
                return Err(limits::output_exceeded());
            }
            self.sections.total += size;
        } else if !is_zero() {
            return Err(Error::new(format!("`{}` can hold only zeros", section.spec.name)));
        } else if size > limits::RESERVED - section.size {
            return Err(Error::fatal(format!("`{}` would exceed the limit of 1 TiB", section.spec.name)));
        }
        section.size += size;
        Ok(section.has_contents())
    }

    /// Appends bytes to the current section.
    #[inline]
    pub fn emit(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if self.grow(bytes.len() as u64, || bytes.iter().all(|&byte| byte == 0))? {
            self.section().data.extend_from_slice(bytes);
        }
        Ok(())
    }

    /// Appends `size` bytes that `write` fills, starting from zeros.
    pub(crate) fn emit_with(&mut self, size: u64, is_zero: bool, write: impl FnOnce(&mut [u8])) -> Result<(), Error> {
        if self.grow(size, || is_zero)? {
            let data = &mut self.section().data;
            let start = data.len();
            data.resize(start + size as usize, 0);
            write(&mut data[start..]);
        }
        Ok(())
    }

    pub(crate) fn add_gap(&mut self, stretch: Stretch) {
        let (span, section) = (self.statement.clone(), self.section());
        section.gaps.push(Gap { stretch, span, offset: section.size, value: 0, size: 0, shift: 0, least: 0 });
        self.other_records += 1;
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
