//! `isa disasm`: code to source that assembles to the same bytes.

use std::collections::HashSet;
use std::io::{self, Write};

use isa_core::{Text, Untyped};

use super::{Session, asm, lines, objdump};
use crate::code::find::{Source, Wanted};
use crate::code::{Code, Item, Mark, Object, text};
use crate::files::Output;
use crate::input::elf::SymbolKind;
use crate::machine::Machine;

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: Output,
    /// Takes each line as the bytes of one instruction, and answers with its text or an error.
    #[arg(long, conflicts_with_all = ["raw", "object", "origin"])]
    lines: bool,
    /// Writes a JSON object for each instruction, instead of source.
    #[arg(long)]
    json: bool,
}

pub fn run(session: &Session<'_>, Options { source, output, lines, json }: &Options) -> anyhow::Result<bool> {
    if *lines {
        let machine = session.sets.select(&session.selection)?;
        return lines::answer(&source.input, output, |line| {
            let bytes = machine.parse_hex(line.as_bytes())?;
            let text = machine.decode_one(&bytes)?.to_string();
            Ok(if *json { asm::record(&text, &bytes) } else { text })
        });
    }
    output.spare(&source.input)?;
    output.write_with(|out| {
        source.each_object(session, Wanted::One, &mut |object| {
            Ok(if *json { objdump::json(object, out) } else { write_source(session.program, object, out) }?)
        })?;
        Ok(true)
    })
}

fn write_source(program: &str, object: &Object<'_>, out: &mut dyn Write) -> io::Result<()> {
    let machine = &*object.machine;
    writeln!(out, "{} {program} asm {}", machine.target().comment(), machine.options())?;
    machine.verbatim().iter().try_for_each(|directive| writeln!(out, "\t{directive}"))?;
    if machine.shortens() {
        writeln!(out, "\t.exact")?;
    }
    let has_origins = object.is_image && machine.target().__conventions().is_flat;
    let mut names = HashSet::new();
    for (number, code) in object.sections.iter().enumerate() {
        match code.name.as_identifier() {
            Some(".text") => writeln!(out, "\t.text")?,
            Some(name) => writeln!(out, "\t.section {name},\"ax\",@progbits")?,
            None => writeln!(out, "\t.section .text.{number},\"ax\",@progbits")?,
        }
        if has_origins && (code.address != 0 || object.sections.len() > 1) {
            writeln!(out, "\t.org {}{:x}", text::hex_prefix(machine.target()), code.address)?;
        }
        let keeps_addresses = has_origins || number == 0 && code.address == 0 && !object.is_relocatable;
        let mut section = Section { machine, code, number, keeps_addresses, labels: HashSet::new() };
        section.find_labels();
        section.write(&mut names, out)?;
    }
    Ok(())
}

struct Section<'a> {
    machine: &'a dyn Machine,
    code: &'a Code<'a>,
    number: usize,
    /// Whether the assembler will put it at the address that it has now.
    keeps_addresses: bool,
    /// The offsets that are branched to, and that no instruction covers.
    labels: HashSet<usize>,
}

impl<'a> Section<'a> {
    fn find_labels(&mut self) {
        let code = self.code;
        let mut is_inside = vec![false; code.bytes.len() + 1];
        code.walk(self.machine, 0..code.bytes.len(), |item| {
            is_inside[item.offset + 1..item.offset + item.bytes.len()].fill(true);
            let branch = item.branch(code.address + item.offset as u64);
            self.labels.extend(branch.and_then(|(_, target)| code.offset_of(target)));
        });
        self.labels.retain(|&offset| !is_inside[offset]);
    }

    fn label(&self, offset: usize) -> String {
        let address = self.code.address + offset as u64;
        if self.number == 0 { format!(".L{address:x}") } else { format!(".L{}_{address:x}", self.number) }
    }

    /// `names` holds the symbols that are defined so far.
    fn write(&self, names: &mut HashSet<&'a str>, out: &mut dyn Write) -> io::Result<()> {
        let end = self.code.bytes.len();
        let mut marks = self.code.marks_from(0);
        let mut lines = Vec::new();
        let mut at = 0;
        let mut text = Text::new();
        while at < end {
            at = self.code.walk(self.machine, at..at + (1 << 14), |item| {
                marks.at(item.offset).iter().for_each(|mark| lines.extend(self.symbol(mark, names).bytes()));
                if self.labels.contains(&item.offset) {
                    lines.extend(self.label(item.offset).bytes().chain(*b":\n"));
                }
                lines.push(b'\t');
                match item.instruction {
                    Some(instruction) => self.instruction(instruction, &item, &mut text, &mut lines),
                    None => text::data(&mut lines, item.bytes, self.machine.target()),
                }
                lines.push(b'\n');
            });
            out.write_all(&lines)?;
            lines.clear();
        }
        if self.labels.contains(&end) { writeln!(out, "{}:", self.label(end)) } else { Ok(()) }
    }

    /// A name that is no plain label, or that is taken, becomes a comment.
    fn symbol(&self, Mark { symbol, .. }: &Mark<'a>, names: &mut HashSet<&'a str>) -> String {
        // Names with a leading dot belong to the assembler and to the labels that are made here.
        match symbol.name.as_identifier().filter(|name| !name.starts_with('.') && names.insert(name)) {
            Some(name) => {
                let global = symbol.is_global.then(|| format!("\t.globl {name}\n"));
                let function = (symbol.kind == SymbolKind::Function).then(|| format!("\t.type {name},@function\n"));
                format!("\n{}{}{name}:\n", global.unwrap_or_default(), function.unwrap_or_default())
            }
            None => format!("\n{} \"{}\":\n", self.machine.target().comment(), symbol.name),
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

    fn instruction(&self, instruction: &Untyped, item: &Item<'_>, text: &mut Text, out: &mut Vec<u8>) {
        let target = self.machine.target();
        let address = self.code.address + item.offset as u64;
        let branch = item.branch(address);
        text.clear();
        let place = instruction.print_marking(text, branch.map_or(usize::MAX, |(operand, _)| operand));
        let text = text.as_str();
        if !self.machine.parse(text).is_ok_and(|again| again.bytes.as_deref() == Some(item.bytes)) {
            text::data(out, item.bytes, target);
            return out.extend([" ", target.comment(), " ", text].concat().bytes());
        }
        let labelled = branch.and_then(|(_, to)| self.code.offset_of(to)).filter(|to| self.labels.contains(to));
        let Some((to, place)) = labelled.zip(place) else { return out.extend(text.bytes()) };
        // A label must stand for the same bits wherever the assembler puts the section.
        let holds_at = |start: u64| {
            let branch = item.branch(start.wrapping_add(item.offset as u64));
            branch.is_some_and(|(_, target)| target == start.wrapping_add(to as u64))
        };
        let is_relative = holds_at(0) && holds_at(64);
        let distance = to as i64 - item.offset as i64;
        let may_change_size =
            self.machine.pads_branch(distance) || is_relative && self.may_shrink(instruction, item, distance);
        let parts = if (is_relative || self.keeps_addresses) && !may_change_size {
            [&text[..place.start], &self.label(to), &text[place.end..]].concat()
        } else {
            [text, " ", target.comment(), " ", &self.label(to)].concat()
        };
        out.extend(parts.bytes());
    }
}
