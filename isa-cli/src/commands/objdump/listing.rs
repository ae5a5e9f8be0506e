//! The lines of a listing, for people and as JSON. Only labels allocate for an instruction.

use std::io::{self, Write};
use std::ops::Range;

use isa_core::{Subtarget, Text};
use serde_json::json;

use super::{Labels, Stretch};
use crate::code::{Code, Item, Mark, Object, text};
use crate::input::Name;
use crate::input::elf::contents::{Contents, Definition};

/// The width of the column of instructions.
const COLUMN: usize = 59;
/// A name that is repeated on many lines is cut to this many bytes.
const LONGEST_REPEATED_NAME: usize = 1024;

const BOLD: &str = "\x1b[1m";
const CYAN: &str = "\x1b[36m";
const DIM: &str = "\x1b[2m";
const RED: &str = "\x1b[31m";
const RESET: &str = "\x1b[0m";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Colored,
    Json,
}

pub struct Listing<'a> {
    pub object: &'a Object<'a>,
    target: &'a Subtarget,
    style: Style,
    /// The sections that a branch can reach from another, sorted by address.
    placed: Vec<&'a Code<'a>>,
    /// The file's contents, if its relocations are shown.
    contents: Option<&'a Contents<'a>>,
    labels: Option<Labels>,
}

impl<'a> Listing<'a> {
    pub fn new(object: &'a Object<'a>, style: Style) -> Self {
        let mut placed: Vec<_> = object.sections.iter().filter(|_| !object.is_relocatable).collect();
        placed.sort_by_key(|code| code.address);
        Self { object, target: object.machine.target(), style, placed, contents: None, labels: None }
    }

    pub fn with_relocations(self, contents: Option<&'a Contents<'a>>) -> Self {
        Self { contents, ..self }
    }

    pub fn with_labels(self, labels: Option<Labels>) -> Self {
        Self { labels, ..self }
    }

    pub fn heading(&self, file: &str, out: &mut dyn Write) -> io::Result<()> {
        let (file, target) = (file.replace(char::is_control, " "), self.target);
        match self.object.entry {
            _ if self.style == Style::Json => Ok(()),
            Some((number, id)) => writeln!(out, "\n// {file}, code object {number} ({id}): {target:?}"),
            None => writeln!(out, "// {file}: {target:?}"),
        }
    }

    pub fn section_heading(&self, code: &Code<'_>, out: &mut dyn Write) -> io::Result<()> {
        if self.style == Style::Json { Ok(()) } else { writeln!(out, "\nDisassembly of section {}:", code.name) }
    }

    pub fn modes_heading(&self, target: &Subtarget, out: &mut dyn Write) -> io::Result<()> {
        if self.style == Style::Json { Ok(()) } else { writeln!(out, "\n// from here: {target:?}") }
    }

    /// Appends the items that start in `range`, and tells where the last ends. `state` is the annotator's.
    pub fn lines(
        &self,
        &Stretch { code, machine, .. }: &Stretch<'_>,
        range: Range<usize>,
        state: &mut u64,
        out: &mut Vec<u8>,
    ) -> usize {
        let mut marks = code.marks_from(range.start);
        let mut text = Text::new();
        let origin = if self.style == Style::Json { self.origin(code) } else { String::new() };
        let annotator = machine.annotator().filter(|_| self.style != Style::Json);
        code.walk(machine, range, |item| {
            let address = code.address + item.offset as u64;
            let marks = marks.at(item.offset);
            if !marks.is_empty() {
                *state = 0;
            }
            text.clear();
            match (item.instruction, annotator) {
                (Some(instruction), Some(annotate)) => annotate(state, instruction, &mut text),
                (Some(instruction), None) => instruction.print(&mut text),
                (None, _) => {}
            }
            if let Some(labels) = &self.labels {
                labels.print_branch(code, address, &item, &mut text);
            }
            // Writing to a vector cannot fail.
            _ = match self.style {
                Style::Json => self.record(&item, address, marks, &text, &origin, out),
                _ => self.line(&item, address, marks, &text, code, out),
            };
        })
    }

    #[inline]
    fn paint(&self, color: &str, out: &mut Vec<u8>) {
        if self.style == Style::Colored {
            out.extend_from_slice(color.as_bytes());
        }
    }

    #[inline]
    fn line(
        &self,
        item: &Item<'_>,
        address: u64,
        marks: &[Mark<'_>],
        text: &Text,
        code: &Code<'_>,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        for mark in marks {
            self.paint(BOLD, out);
            write!(out, "\n{address:016x} <{}>:", mark.symbol.name)?;
            self.paint(RESET, out);
            out.push(b'\n');
        }
        if let Some(label) = self.labels.as_ref().and_then(|labels| labels.at(code, address)) {
            writeln!(out, "{label}:")?;
        }
        let (target, text) = (self.target, text.as_bytes());
        out.push(b'\t');
        let width = if item.instruction.is_none() {
            self.paint(RED, out);
            let start = out.len();
            text::data(out, item.bytes, target);
            let width = out.len() - start;
            self.paint(RESET, out);
            width
        } else if self.style == Style::Colored {
            let (mnemonic, operands) = text.split_at(text.iter().position(|&it| it == b' ').unwrap_or(text.len()));
            out.extend([CYAN.as_bytes(), mnemonic, RESET.as_bytes(), operands].into_iter().flatten());
            text.len()
        } else {
            out.extend_from_slice(text);
            text.len()
        };
        text::start_of(out, &[b' '; COLUMN], COLUMN.saturating_sub(width).max(1));
        self.paint(DIM, out);
        text::address(out, address);
        let (words, rest) = if target.unit() == 4 { item.bytes.as_chunks::<4>() } else { (&[][..], item.bytes) };
        let value = |word| if target.is_big_endian() { u32::from_be_bytes(word) } else { u32::from_le_bytes(word) };
        // Whether there is a second word is hard to predict, so they go in pairs.
        for pair in words.chunks(2) {
            text::words(out, [pair[0], pair[pair.len() - 1]].map(value), pair.len());
        }
        for &byte in rest {
            out.push(b' ');
            text::hex(out, byte.into(), 2);
        }
        self.paint(RESET, out);
        if let Some((_, target)) = item.branch(address) {
            self.place(target, code, out)?;
        }
        out.push(b'\n');
        self.contents.map_or(Ok(()), |contents| self.relocations(contents, item, code, out))
    }

    fn relocations(
        &self,
        contents: &Contents<'_>,
        item: &Item<'_>,
        code: &Code<'_>,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let Some((file, section)) = self.object.file.zip(contents.sections.get(code.index)) else { return Ok(()) };
        for relocation in section.relocations_in(item.offset as u64..(item.offset + item.bytes.len()) as u64) {
            let kind = file.relocation_name(relocation.kind).unwrap_or_else(|| relocation.kind.to_string());
            write!(out, "\t\t// {:016x}:  {kind} ", code.address + relocation.offset)?;
            match relocation.symbol.map(|symbol| contents.symbols[symbol]) {
                Some(symbol) => match symbol.definition {
                    Definition::At(place) if symbol.name == "" => shortened(contents.sections[place.section].name, out),
                    _ => shortened(symbol.name, out),
                },
                None => write!(out, "*ABS*"),
            }?;
            match relocation.addend.unwrap_or(0) {
                0 => writeln!(out),
                addend => writeln!(out, "{}{:#x}", if addend < 0 { '-' } else { '+' }, addend.unsigned_abs()),
            }?;
        }
        Ok(())
    }

    /// Appends an address as its distance from a symbol.
    fn place(&self, address: u64, here: &Code<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        let elsewhere = self.placed[..self.placed.partition_point(|code| code.address <= address)].last();
        let code = elsewhere.map_or(here, |code| code);
        match code.offset_of(address).and_then(|offset| Some((code.marks_around(offset).0?, offset))) {
            Some((mark, offset)) => {
                out.extend_from_slice(b" <");
                shortened(mark.symbol.name, out)?;
                if let distance @ 1.. = (offset - mark.offset) as u64 {
                    out.extend_from_slice(b"+0x");
                    text::hex(out, distance, text::hex_digits(distance));
                }
            }
            None => {
                out.extend_from_slice(b" <0x");
                text::hex(out, address, text::hex_digits(address));
            }
        }
        out.write_all(b">")
    }

    /// The start of every record of a section.
    fn origin(&self, code: &Code<'_>) -> String {
        let object = self.object.entry.map(|(number, _)| format!("\"object\":{number},")).unwrap_or_default();
        let section = match code.name.0.split_at_checked(LONGEST_REPEATED_NAME) {
            Some((start, [_, ..])) => Name(start).to_text() + "...",
            _ => code.name.to_text(),
        };
        let (cpu, section) = (json!(self.target.name()), json!(section));
        format!("{{{object}\"cpu\":{cpu},\"section\":{section},\"address\":")
    }

    fn record(
        &self,
        item: &Item<'_>,
        address: u64,
        marks: &[Mark<'_>],
        text: &Text,
        origin: &str,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        out.extend_from_slice(origin.as_bytes());
        serde_json::to_writer(&mut *out, &address)?;
        out.extend_from_slice(b",\"bytes\":\"");
        item.bytes.iter().for_each(|&byte| text::hex(out, byte.into(), 2));
        out.extend_from_slice(b"\",\"text\":");
        if item.instruction.is_some() {
            serde_json::to_writer(&mut *out, text.as_str())?;
        } else {
            out.push(b'"');
            text::data(out, item.bytes, self.target);
            out.push(b'"');
        }
        if let Some((_, target)) = item.branch(address) {
            out.extend_from_slice(b",\"target\":");
            serde_json::to_writer(&mut *out, &target)?;
        }
        if !marks.is_empty() {
            let names: Vec<_> = marks.iter().map(|mark| mark.symbol.name.to_text()).collect();
            write!(out, ",\"symbols\":{}", json!(names))?;
        }
        out.write_all(b"}\n")
    }
}

fn shortened(name: Name<'_>, out: &mut Vec<u8>) -> io::Result<()> {
    match name.0.split_at_checked(LONGEST_REPEATED_NAME) {
        Some((start, [_, ..])) => write!(out, "{}...", Name(start)),
        _ => write!(out, "{name}"),
    }
}
