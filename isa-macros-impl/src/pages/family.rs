//! A family's page with its opcode maps, and a set's with its families.

use std::collections::{BTreeMap, BTreeSet};

use syn::DeriveInput;

use super::markup::{code, escape, link, table};
use super::operation::Entry;
use super::processors::{generation, generations, label};
use super::{add_search_names, append, append_page, group, variants_mut};
use crate::model::{Cpus, Family, FixedField, Isa, Scope};
use crate::read::arguments;
use crate::resolve::digest::Member;
use crate::resolve::{FormatRow, Resolved, Row};
use crate::support::Errors;
use crate::support::syntax::{named, tokens_of};

/// The operations that have one opcode, each with its mnemonic and processors.
type Users<'a> = BTreeMap<(usize, &'a str), Cpus>;

/// What the entries of one family's page share.
pub struct Page<'a> {
    pub isa: &'a Isa,
    pub scope: &'a Scope,
    pub family: &'a Family<'a>,
    pub resolved: &'a Resolved,
    /// The names of the operand types that are written as modifiers.
    pub modifiers: Vec<String>,
}

pub fn family(isa: &Isa, scope: &Scope, family: &Family<'_>, resolved: &Resolved, item: &mut DeriveInput) {
    let own = named(&item.attrs, "modifiers").flat_map(|it| arguments::words(tokens_of(it), &mut Errors::default()));
    let modifiers = own.map(|name| name.to_string()).chain(isa.modifiers.iter().cloned()).collect();
    let page = Page { isa, scope, family, resolved, modifiers };
    for (op, variant) in variants_mut(item).enumerate() {
        let entry = Entry::new(&page, op);
        append(&mut variant.attrs, &entry.text());
        add_search_names(variant, &entry.names());
    }
    let encoded =
        resolved.rows.iter().map(|row| (&*page.format_row(row).name, row)).filter(|(name, _)| !name.is_empty());
    let formats = group(encoded);
    let mut text = String::from(if formats.is_empty() { "" } else { "# Opcodes\n\n" });
    text.extend(formats.iter().map(|(format, rows)| page.map(format, rows)));
    text += "In each operation's syntax, modifiers are in italics. They come in any order, and most may be left out.";
    append_page(item, &text);
}

impl Page<'_> {
    pub fn format_row(&self, row: &Row) -> &FormatRow {
        self.resolved.format_of(row)
    }

    pub fn mnemonic(&self, row: &Row) -> &str {
        &self.resolved.mnemonics[row.mnemonic]
    }

    /// A link to a format, which an import may have given another name here.
    pub fn format_link(&self, name: &str) -> String {
        let known = self.scope.formats.iter().filter(|(_, it)| it.as_ref().is_some_and(|it| it.name == name));
        known.map(|(path, _)| path).min().map_or_else(|| "none".to_owned(), |path| format!("[{name}](struct@{path})"))
    }

    /// The fields that tell a real from the others of its format, the opcode first.
    pub fn opcode(&self, row: &Row) -> String {
        let operation = &self.family.operations[row.operation];
        let declared = operation.reals.iter().filter(|real| real.cpus.is_none_or(|cpus| cpus & row.cpus != 0));
        let is_own = |real: &&crate::model::Real| {
            self.scope.format(&real.format).is_some_and(|it| it.name == self.format_row(row).name)
        };
        let Some(real) = declared.clone().find(is_own).or(declared.clone().next()) else { return String::new() };
        let opcode = real.fixed.iter().any(|field| field.name == "op").then(|| format!("{:#04x}", row.opcode));
        let others = real.fixed.iter().filter(|field| field.name != "op");
        let others = others.map(
            |FixedField { name, value, .. }| {
                if *value < 10 { format!("{name}={value}") } else { format!("{name}={value:#x}") }
            },
        );
        opcode.into_iter().chain(others).map(|field| code(&field)).collect::<Vec<_>>().join(" ")
    }

    /// The operations that have another's mnemonic on some processor, so that only their variants' names tell them apart.
    fn namesakes(&self, rows: &[&Row]) -> BTreeSet<usize> {
        let by_mnemonic = group(rows.iter().map(|&row| (row.mnemonic, row)));
        let is_shared =
            |row: &Row, all: &[&Row]| all.iter().any(|it| it.operation != row.operation && it.cpus & row.cpus != 0);
        let shared = by_mnemonic.iter().flat_map(|(_, all)| all.iter().filter(|row| is_shared(row, all)));
        shared.map(|row| row.operation).collect()
    }

    /// A row for each opcode, and a column for each run of generations that agree.
    fn map(&self, format: &str, rows: &[&Row]) -> String {
        let mut opcodes: BTreeMap<(u32, String), Users<'_>> = BTreeMap::new();
        for row in rows {
            let users = opcodes.entry((row.opcode, self.opcode(row))).or_default();
            *users.entry((row.operation, self.mnemonic(row))).or_default() |= row.cpus;
        }
        let namesakes = self.namesakes(rows);
        let cell = |users: &Users<'_>, column: Cpus| {
            let user = |(&(op, name), cpus): (&(usize, &str), &Cpus)| {
                let mark = if cpus & column == column { "" } else { "†" };
                let variant = &self.family.operations[op].ident;
                let which = if namesakes.contains(&op) { format!(" <small>{variant}</small>") } else { String::new() };
                format!("[{}](#variant.{variant}){which}{mark}", escape(name))
            };
            users.iter().filter(|(_, cpus)| *cpus & column != 0).map(user).collect::<Vec<_>>().join("<br>")
        };
        let column = |cpus| (opcodes.values().map(|users| cell(users, cpus)).collect::<Vec<_>>(), cpus);
        let columns = group(generations(self.isa).into_iter().map(column));
        let titles = columns.iter().map(|(_, all)| label(self.isa, all.iter().fold(0, |a, b| a | b)));
        let header: Vec<String> = ["Opcode".to_owned()].into_iter().chain(titles).collect();
        let line = |(at, (_, opcode)): (usize, &(u32, String))| {
            [opcode.clone()].into_iter().chain(columns.iter().map(|(cells, _)| cells[at].clone())).collect()
        };
        let table = table(&header, &opcodes.keys().enumerate().map(line).collect::<Vec<_>>());
        let note = if table.contains('†') { "† Only on some processors of that generation.\n\n" } else { "" };
        let title = format!("The map of <code>{format}</code>");
        let format = self.format_link(format);
        format!(
            "<details class=\"isa-map\"><summary>{title}</summary>\n\nIts bits: {format}.\n\n{table}{note}</details>\n\n"
        )
    }
}

pub fn set(isa: &Isa, members: &[Member], item: &mut DeriveInput) {
    let columns = generations(isa);
    let header = ["Family".to_owned()].into_iter().chain(columns.iter().map(|&cpus| generation(isa, cpus)));
    let row = |member: &Member| {
        let count = |&cpus: &Cpus| {
            let spellings = member
                .digests
                .iter()
                .enumerate()
                .flat_map(|(at, it)| it.contents.spellings.iter().map(move |it| (at, it)));
            let all: BTreeSet<_> =
                spellings.filter(|(_, it)| it.cpus & cpus != 0).map(|(at, it)| (at, it.operation)).collect();
            if all.is_empty() { String::new() } else { all.len().to_string() }
        };
        [link(&crate::support::tokens::text_of(&member.ty))].into_iter().chain(columns.iter().map(count)).collect()
    };
    let table = table(&header.collect::<Vec<_>>(), &members.iter().map(row).collect::<Vec<_>>());
    append_page(item, &format!("# Operations in each generation\n\n{table}"));
}
