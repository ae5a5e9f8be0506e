//! Directives that choose a section.

use isa_core::expr::{Extent, constant};

use super::Call;
use crate::{Arguments, Context, Error, SectionSpec, abi};

pub(super) fn conventional(call: Call<'_, '_>) -> Result<(), Error> {
    call.cx.switch_section(&SectionSpec::new(call.name))?;
    subsection(call)
}

pub(super) fn subsection(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    if args.is_empty() || cx.constant(args)? == 0 {
        return Ok(());
    }
    Err(Error::new("subsections are not supported").help("use a section of its own, such as `.section .text.1`"))
}

pub(super) fn section(Call { name: directive, args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let name = if args.rest().starts_with('"') { args.quoted()? } else { args.until_comma() };
    if name.is_empty() {
        return Err(args.expected("a section's name"));
    }
    let mut spec = SectionSpec::new(name);
    let has_attributes = args.eat(',');
    let mut has_kind = false;
    if has_attributes && args.rest().starts_with('#') {
        args.list(|args| named_flag(args, &mut spec))?;
    } else if has_attributes {
        has_kind = args.rest().contains(',');
        attributes(cx, args, &mut spec)?;
    }
    if directive == ".pushsection" {
        cx.sections.stack.push(cx.sections.cursor);
    }
    cx.switch_section(&spec)?;
    let existing = &cx.sections.current().spec;
    if has_attributes && (existing.flags, existing.entry_size) != (spec.flags, spec.entry_size) {
        return Err(Error::new(format!("`{name}` was first declared with other flags or another entry size")));
    }
    if has_kind && existing.kind != spec.kind && [existing.kind, spec.kind].contains(&abi::SHT_NOBITS) {
        return Err(Error::new(format!("`{name}` was first declared with another type")));
    }
    Ok(())
}

/// A flag in the older spelling, such as `#alloc`.
fn named_flag(args: &mut Arguments<'_>, spec: &mut SectionSpec) -> Result<(), Error> {
    args.expect('#')?;
    spec.flags |= match args.name()? {
        "alloc" => abi::SHF_ALLOC,
        "write" => abi::SHF_WRITE,
        "execinstr" => abi::SHF_EXECINSTR,
        "tls" => abi::SHF_TLS,
        other => return Err(Error::new(format!("unknown section flag `#{other}`")).at(other)),
    };
    Ok(())
}

/// `"flags", @type, entry size, linked symbol, group, comdat, unique, number`
fn attributes(cx: &mut Context, args: &mut Arguments<'_>, spec: &mut SectionSpec) -> Result<(), Error> {
    let letters = args.quoted()?;
    let number = constant(letters, Extent::Whole).ok().filter(|&(_, length)| length == letters.len());
    spec.flags.0 |= number.map_or(0, |(flags, _)| flags as u64);
    for letter in letters.chars().filter(|_| number.is_none()) {
        spec.flags |= match letter {
            'a' => abi::SHF_ALLOC,
            'w' => abi::SHF_WRITE,
            'x' => abi::SHF_EXECINSTR,
            'e' => abi::SHF_EXCLUDE,
            'o' => abi::SHF_LINK_ORDER,
            'M' => abi::SHF_MERGE,
            'S' => abi::SHF_STRINGS,
            'T' => abi::SHF_TLS,
            'G' => abi::SHF_GROUP,
            'R' => abi::SHF_GNU_RETAIN,
            _ => return Err(Error::new(format!("unknown section flag `{letter}`")).at(letters)),
        };
    }
    if args.eat(',') {
        let _ = args.eat('@') || args.eat('%');
        let is_number = args.rest().starts_with(|first: char| first.is_ascii_digit());
        spec.kind = match if is_number { "" } else { args.name()? } {
            "" => abi::SectionType(cx.constant_in(args, 0..=u32::MAX.into())? as u32),
            "progbits" => abi::SHT_PROGBITS,
            "nobits" => abi::SHT_NOBITS,
            "note" => abi::SHT_NOTE,
            "init_array" => abi::SHT_INIT_ARRAY,
            "fini_array" => abi::SHT_FINI_ARRAY,
            "preinit_array" => abi::SHT_PREINIT_ARRAY,
            other => return Err(Error::new(format!("unknown section type `{other}`")).at(other)),
        };
    }
    if spec.has(abi::SHF_MERGE) {
        args.expect(',')?;
        spec.entry_size = cx.constant_in(args, 1..=u32::MAX.into())? as u64;
    }
    if spec.has(abi::SHF_LINK_ORDER) {
        args.expect(',')?;
        spec.linked_to = if args.eat('0') { None } else { Some(cx.symbol(args.name()?)) };
    }
    if spec.has(abi::SHF_GROUP) {
        args.expect(',')?;
        spec.group = Some((cx.symbol(args.name()?), false));
    }
    while args.eat(',') {
        match (args.name()?, &mut spec.group) {
            ("comdat", Some((_, is_comdat))) => *is_comdat = true,
            ("unique", _) => spec.unique = Some(args.expect(',').and_then(|()| cx.constant(args))?),
            (other, _) => return Err(Error::new("expected `unique`, or `comdat` after a group").at(other)),
        }
    }
    Ok(())
}

pub(super) fn pop(Call { cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let saved = cx.sections.stack.pop().ok_or_else(|| Error::new("this `.popsection` has no `.pushsection`"))?;
    cx.sections.cursor = saved;
    Ok(())
}

pub(super) fn previous(Call { cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let cursor = &mut cx.sections.cursor;
    let previous = cursor.previous.as_mut().ok_or_else(|| Error::new("there is no previous section"))?;
    std::mem::swap(previous, &mut cursor.current);
    Ok(())
}

pub(super) fn ident(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let spec = SectionSpec { flags: abi::SHF_MERGE | abi::SHF_STRINGS, entry_size: 1, ..SectionSpec::new(".comment") };
    cx.in_section(&spec, |cx| {
        if cx.sections.current().is_empty() {
            cx.emit(&[0])?;
        }
        cx.emit(&args.string()?)?;
        cx.emit(&[0])
    })
}
