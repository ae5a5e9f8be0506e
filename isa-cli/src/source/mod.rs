//! Writes the source from which the assembler makes an object again.

mod code;
mod data;
mod marks;
pub(crate) mod plan;
pub(crate) mod symbols;

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Context;
use isa_asm::Format;
use object::elf;

use self::marks::Marks;
use self::plan::{Plan, quoted};
use crate::code::{Object, text};
use crate::commands::asm::Environment;
use crate::input::elf::Elf;
use crate::input::elf::contents::{Contents, Place, Section};
use crate::machine::{Job, Machine};

/// Writes the source, and gives a warning for each thing that it loses or that is not safe to move.
pub(crate) fn write(
    program: &str,
    path: &str,
    object: &Object<'_>,
    out: &mut dyn Write,
) -> anyhow::Result<Vec<String>> {
    let mut contents =
        object.file.map(Contents::read).transpose().with_context(|| path.to_owned())?.unwrap_or_default();
    if contents.sections.is_empty() {
        contents.sections.extend(object.sections.iter().map(|it| Section::of_code(it.name, it.address, it.bytes)));
        contents.is_bare = true;
    }
    let losses = write_planned(program, Plan::new(object, &contents, object.machine.syntax()?), out)?;
    Ok([losses.others, losses.stale].concat())
}

/// Where a source falls short of its file.
pub(crate) struct Losses {
    /// What is right only as long as no code moves.
    pub stale: Vec<String>,
    pub others: Vec<String>,
}

/// The same for a plan that may hold edits.
pub(crate) fn write_planned(program: &str, mut plan: Plan<'_>, out: &mut dyn Write) -> anyhow::Result<Losses> {
    let Plan { object, contents, .. } = plan;
    let machine = &*object.machine;
    let is_bare = contents.is_bare;
    let mut code = vec![None; contents.sections.len()];
    for (number, section) in object.sections.iter().enumerate() {
        code[if is_bare { number } else { section.index }] = Some(section);
    }
    plan.header.extend(machine.verbatim().iter().map(|directive| directive.to_string()));
    plan.header.extend(machine.shortens().then(|| ".exact".into()));
    if let Some(file) = object.file.filter(|_| !is_bare) {
        machine.recover(file, &mut plan);
        keep_header(file, &mut plan)?;
    }
    let mut order: Vec<_> = (0..contents.sections.len()).filter(|&it| plan.sections[it].number.is_some()).collect();
    order.sort_by_key(|&index| plan.sections[index].number);
    let mut names = HashSet::new();
    let starts: Vec<_> = order.iter().map(|&index| start_of(index, &mut plan, &mut names, is_bare)).collect();
    let relocations: Vec<_> = order.iter().map(|&index| marks::relocations(index, &mut plan)).collect();
    for &index in &order {
        code[index].into_iter().for_each(|code| code::find_labels(index, code, &mut plan));
    }

    writeln!(out, "{} {program} asm {}", machine.target().comment(), machine.options())?;
    plan.header.iter().try_for_each(|line| writeln!(out, "\t{line}"))?;
    symbols::write_files(&plan, out)?;
    let mut symbols = symbols::by_section(&plan);
    let mut writer = code::Writer::new(&plan);
    for ((index, start), relocations) in order.into_iter().zip(starts).zip(relocations) {
        out.write_all(start.as_bytes())?;
        let mut marks = Marks::new(&plan, index, &std::mem::take(&mut symbols[index]), relocations);
        match code[index] {
            Some(code) => writer.write(index, code, &mut marks, out)?,
            None => data::write(&plan, index, &mut marks, out)?,
        }
        marks.finish(out)?;
    }
    let (stale, others) = (writer.warnings, symbols::write_placeless(&plan, out)?);
    Ok(Losses { stale: [plan.stale, stale].concat(), others: [plan.warnings, others].concat() })
}

/// Adds the directives that keep what the file's header says, and warns of what none can.
fn keep_header(file: &Elf<'_>, plan: &mut Plan<'_>) -> anyhow::Result<()> {
    let machine: &dyn Machine = &*plan.object.machine;
    let sections = &plan.contents.sections;
    let job = Job { path: "", source: plan.header.join("\n").into(), environment: &Environment::default() };
    let empty = machine.assemble(job, Format::Object, false)?.map(|assembly| assembly.bytes).unwrap_or_default();
    let name = machine.target().name();
    match Elf::parse(&empty) {
        Ok(own) if (own.is_64, own.os_abi, own.abi_version) != (file.is_64, file.os_abi, file.abi_version) => {
            plan.warnings.push("the source gives a file of another ELF class, OS ABI or ABI version".into());
        }
        Ok(own) if own.flags != file.flags && machine.set().processor_of(file) == Some(name) => {
            plan.header.push(format!(".elf_flags {name}, {}{:x}", text::hex_prefix(machine.target()), file.flags));
        }
        _ => {}
    }
    let mut code = sections.iter().filter(|section| section.has(elf::SHF_EXECINSTR));
    if file.is_relocatable && (code.clone().count() > 1 || code.any(|section| !section.relocations.is_empty())) {
        plan.header.push(".unlinked".into());
    }
    let has_edits = plan.sections.iter().any(|section| !section.edits.is_empty());
    let holds_addresses = |it: &&Section<'_>| it.name.0.starts_with(b".debug_") || it.name == ".eh_frame";
    if !file.is_relocatable && !plan.finds_addresses {
        plan.stale.push("the file is linked, and the addresses in it stay numbers: nothing is safe to move".into());
    } else if let Some(section) = sections.iter().find(holds_addresses).filter(|_| !file.is_relocatable || has_edits) {
        plan.warnings.push(format!("`{}` and its like will not follow code that moves", section.name));
    }
    for section in sections.iter().filter(|section| [elf::SHT_CREL, elf::SHT_RELR].contains(&section.kind)) {
        plan.stale.push(format!("the packed relocations of `{}` are left out", section.name));
    }
    Ok(())
}

/// The lines that start a section. `names` holds those of the sections before it.
fn start_of(index: usize, plan: &mut Plan<'_>, names: &mut HashSet<String>, is_bare: bool) -> String {
    let (object, section) = (plan.object, &plan.contents.sections[index]);
    let number = plan.sections[index].number.unwrap_or(0);
    let name = section.name.as_identifier().map(String::from).or_else(|| quoted(section.name));
    let name = name.unwrap_or_else(|| {
        plan.warnings.push(format!("the section `{}` becomes `.section.{number}`", section.name));
        format!(".section.{number}")
    });
    let attributes = attributes(index, plan);
    let is_usual = attributes == "\"ax\",@progbits";
    // The assembler starts with a `.text` of the usual kind.
    let is_first = (name != ".text" || is_usual) && names.insert(name.clone()) || is_bare;
    let mut lines = match (is_first, &*name) {
        (true, ".text") => "\t.text\n".into(),
        (true, _) => format!("\n\t.section {name},{attributes}\n"),
        (false, _) => format!("\n\t.section {name},{attributes},unique,{number}\n"),
    };
    let prefix = text::hex_prefix(object.machine.target());
    if code::has_origins(object) && (section.address != 0 || object.sections.len() > 1) {
        lines += &format!("\t.org {prefix}{:x}\n", section.address);
    } else if !is_bare && !object.is_relocatable && section.has(elf::SHF_ALLOC) {
        lines += &format!("\t.address {prefix}{:x}\n", section.address);
    }
    if section.alignment > 1 {
        lines += &format!("\t.p2align {}\n", section.alignment.trailing_zeros().min(31));
    }
    lines
}

/// A section's flags and type, and the arguments that those ask for.
fn attributes(index: usize, plan: &mut Plan<'_>) -> String {
    #[rustfmt::skip]
    const LETTERS: &[(elf::SectionFlags, char)] = &[
        (elf::SHF_ALLOC, 'a'), (elf::SHF_WRITE, 'w'), (elf::SHF_EXECINSTR, 'x'), (elf::SHF_EXCLUDE, 'e'),
        (elf::SHF_MERGE, 'M'), (elf::SHF_STRINGS, 'S'), (elf::SHF_TLS, 'T'), (elf::SHF_LINK_ORDER, 'o'),
        (elf::SHF_GROUP, 'G'), (elf::SHF_GNU_RETAIN, 'R'),
    ];
    let section = &plan.contents.sections[index];
    let entry_size = (section.has(elf::SHF_MERGE) && section.entry_size > 0).then(|| section.entry_size.to_string());
    let linked = section.has(elf::SHF_LINK_ORDER).then(|| match plan.sections.get(section.link) {
        Some(other) if other.number.is_some() => plan.label(Place { section: section.link, offset: 0 }).name,
        _ => "0".into(),
    });
    let group = section.group.and_then(|(signature, is_comdat)| {
        let name = plan.names[signature].clone().or_else(|| quoted(plan.contents.symbols[signature].name));
        let name = name.or_else(|| quoted(section.name))?;
        Some(if is_comdat { name + ",comdat" } else { name })
    });
    let mut flags = section.flags & !(elf::SHF_MERGE.0 | elf::SHF_GROUP.0);
    flags |= entry_size.as_ref().map_or(0, |_| elf::SHF_MERGE.0) | group.as_ref().map_or(0, |_| elf::SHF_GROUP.0);
    let letters: String = LETTERS.iter().filter(|(flag, _)| flags & flag.0 != 0).map(|it| it.1).collect();
    let flags = if letters.len() == flags.count_ones() as usize { letters } else { format!("{flags:#x}") };
    let kind = match section.kind {
        elf::SHT_PROGBITS => "progbits".into(),
        elf::SHT_NOBITS => "nobits".into(),
        elf::SHT_NOTE => "note".into(),
        other => other.0.to_string(),
    };
    let parts = [Some(format!("\"{flags}\",@{kind}")), entry_size, linked, group];
    parts.into_iter().flatten().collect::<Vec<_>>().join(",")
}

/// Writes the lines that have gathered.
fn flush(lines: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(lines).map(|()| lines.clear())
}
