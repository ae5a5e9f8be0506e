//! The statements after expansion, with their addresses and bytes.

use crate::check::Trace;
use crate::section::{Position, Sections};
use crate::source::Span;

/// A listing shows no more of a directive's data than this.
const SHOWN_DATA: usize = 64;

/// One statement of a listing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// A label with its colon, a directive, or an instruction, as written.
    pub text: String,
    /// An instruction's final bytes. Other statements have none.
    pub bytes: Vec<u8>,
    /// Whether it is a line in another language, whose indentation counts.
    pub is_verbatim: bool,
    /// Its address in a flat binary, or its offset in a section of an object.
    pub address: u64,
    /// What a directive has put there, up to 64 bytes.
    pub data: Vec<u8>,
    /// The file and the line of an instruction.
    pub line: Option<(String, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Instruction,
    Verbatim,
    Other,
}

struct Entry {
    text: String,
    kind: Kind,
    start: Position,
    end: Position,
    line: Option<(String, usize)>,
}

/// It collects nothing unless it is wanted.
#[derive(Default)]
pub(crate) struct Listing {
    pub is_wanted: bool,
    entries: Vec<Entry>,
    /// If wanted: each instruction and directive, and where its bytes start and end.
    pub origins: Option<Vec<(Span, Position, Position)>>,
}

impl Listing {
    pub fn records(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    fn push(&mut self, text: &str, kind: Kind, start: Position, end: Position) {
        if self.is_wanted {
            self.entries.push(Entry { text: text.into(), kind, start, end, line: None });
        }
    }

    #[inline]
    pub fn add(&mut self, text: &str, position: Position) {
        self.push(text, Kind::Other, position, position);
    }

    pub fn add_verbatim(&mut self, text: &str, position: Position) {
        self.push(text, Kind::Verbatim, position, position);
    }

    #[inline]
    pub fn add_instruction(&mut self, text: &str, span: &Span, start: Position, end: Position) {
        self.push(text, Kind::Instruction, start, end);
        if let Some(origins) = &mut self.origins {
            origins.push((span.clone(), start, end));
        }
        if let Some(entry) = self.entries.last_mut() {
            entry.line = Some((span.source.path.to_string(), span.source.line_of(span.range.start)));
        }
    }

    /// For each offset in a section of code, the statement whose bytes hold it. Empty sections are not counted.
    pub fn traces(&self, wanted: &[(usize, u64)], sections: &Sections) -> Vec<Option<Trace>> {
        let code = sections
            .all
            .iter()
            .enumerate()
            .filter(|(_, it)| it.spec.has(crate::abi::SHF_EXECINSTR) && !it.data.is_empty());
        let code: Vec<_> = code.map(|(index, _)| index).collect();
        let key = |position: Position| (position.section(), sections.offset_of(position));
        let mut origins: Vec<_> = self.origins.iter().flatten().map(|it| (key(it.1), key(it.2), &it.0)).collect();
        origins.retain(|(start, end, _)| start < end);
        origins.sort_by_key(|it| it.0);
        let trace = |&(section, offset): &(usize, u64)| {
            let place = (*code.get(section)?, offset);
            let (_, end, span) = origins[..origins.partition_point(|it| it.0 <= place)].last()?;
            (place < *end).then(|| Trace { place: span.place(), backtrace: span.backtrace() })
        };
        wanted.iter().map(trace).collect()
    }

    /// Notes where the directive of that index has left off. One that changes the section is listed in the new one.
    pub fn end_directive(&mut self, index: usize, end: Position) {
        let Some(entry) = self.entries.get_mut(index) else { return };
        entry.end = end;
        if entry.start.section() != end.section() {
            entry.start = end;
        }
    }

    /// The listing, once the sections have their final contents.
    pub fn finish(self, sections: &Sections) -> Vec<Listed> {
        let listed = |Entry { text, kind, start, end, line }| {
            let section = &sections.all[start.section()];
            let range = sections.offset_of(start) as usize..sections.offset_of(end) as usize;
            let contents = section.data.get(range.clone()).unwrap_or_default();
            let (bytes, data) = match kind {
                Kind::Instruction => (contents.into(), Vec::new()),
                _ => (Vec::new(), contents[..contents.len().min(SHOWN_DATA)].into()),
            };
            let address = section.start.unwrap_or(0) + range.start as u64;
            Listed { text, bytes, is_verbatim: kind == Kind::Verbatim, address, data, line }
        };
        self.entries.into_iter().map(listed).collect()
    }
}
