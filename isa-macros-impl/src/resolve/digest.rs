//! What a set must know of a family: its encodings and its mnemonics. It travels between macros as one string.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use isa_schema::Anchor;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use super::{Outline, Resolved, Row, Syntax};
use crate::gather::{Kind, Packet};
use crate::model::{Cpus, Effect, Family};
use crate::support::hash_of;

#[derive(Clone)]
pub struct Digest {
    pub name: Ident,
    pub variants: Vec<Ident>,
    pub contents: Contents,
}

#[derive(Clone, Default)]
pub struct Contents {
    /// Each operation's group, and its rank in that group.
    pub group_places: Vec<(usize, usize)>,
    pub groups: usize,
    pub encodings: Vec<BitPattern>,
    pub spellings: Vec<Spelling>,
    /// Operations, and those that they may overlap, as `Family::Variant`.
    pub overlaps: Vec<(usize, String)>,
    pub suffixes: BTreeSet<String>,
    pub operand_names: BTreeSet<String>,
    /// Its selection patterns.
    pub outlines: Vec<Outline>,
}

/// The bits that identify a row.
#[derive(Clone, Copy)]
pub struct BitPattern {
    pub operation: usize,
    pub form: usize,
    pub row: usize,
    pub layout: usize,
    pub cpus: Cpus,
    pub mask: u128,
    pub bits: u128,
    /// In bytes.
    pub size: u8,
    /// Whether the first 64 bits and the operands decide whether it fits.
    pub is_fast: bool,
    /// The bits that operands hold.
    pub operand_bits: u128,
    /// A hash of which type of operand holds which of those.
    pub operand_types: u64,
}

/// A mnemonic that is read for an operation.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    pub operation: usize,
    /// One more than the alias's index, or zero.
    pub alias: usize,
    pub name: String,
    /// A hash of the operands' syntax, or zero where the mnemonic is read but not printed.
    pub signature: u64,
    pub anchor: Anchor,
    pub specificity: u8,
    pub cpus: Cpus,
}

/// A variant of an `#[isa_set]`: a family, or another set.
pub struct Member {
    pub variant: Ident,
    pub ty: syn::Type,
    pub digests: Vec<Digest>,
}

fn signature(row: &Row, resolved: &Resolved) -> u64 {
    let layout = &resolved.layouts[row.layout];
    let step = |(before, action): &(String, isa_schema::Action)| {
        let ty =
            action.operand().and_then(|index| layout.fields.get(index)).map(|&field| &resolved.fields[field].ty.text);
        hash_of((before, ty))
    };
    hash_of((layout.syntax.steps.iter().map(step).collect::<Vec<_>>(), &resolved.format_of(row).printed_suffix)) | 1
}

fn bit_pattern(index: usize, row: &Row, resolved: &Resolved) -> BitPattern {
    let format = resolved.format_of(row);
    let placed =
        resolved.fields_of(row).map(|field| (field.runs.iter().fold(0, |all, run| all | run.place()), &field.ty.text));
    let placed: BTreeSet<(u128, &String)> = placed.filter(|(place, _)| *place != 0).collect();
    let has_more_to_check =
        format.has_copies || !format.infers.is_empty() || format.checks.iter().any(|it| it.holds_on_decoding());
    BitPattern {
        operation: row.operation,
        form: row.form,
        row: index,
        layout: row.layout,
        cpus: row.cpus,
        mask: format.mask,
        bits: row.bits & format.mask,
        size: format.size,
        is_fast: format.size <= 8 && !has_more_to_check,
        operand_bits: placed.iter().fold(0, |all, (place, _)| all | place),
        operand_types: hash_of(&placed),
    }
}

/// Each mnemonic of each operation once, with all the processors that take it.
fn spellings(resolved: &Resolved) -> Vec<Spelling> {
    let mut all: BTreeMap<Spelling, Cpus> = BTreeMap::new();
    for row in &resolved.rows {
        let mut add = |alias: usize, name: &String, signature: u64, syntax: &Syntax, cpus: Cpus| {
            let Syntax { anchor, specificity, .. } = *syntax;
            let key = Spelling {
                operation: row.operation,
                alias,
                name: name.clone(),
                signature,
                anchor,
                specificity,
                cpus: 0,
            };
            *all.entry(key).or_default() |= cpus;
        };
        let syntax = &resolved.layouts[row.layout].syntax;
        add(0, &resolved.mnemonics[row.mnemonic], signature(row, resolved), syntax, row.cpus);
        row.also_read.iter().for_each(|&name| add(0, &resolved.mnemonics[name], 0, syntax, row.cpus));
        for (alias, number) in resolved.aliases[row.operation].iter().zip(1..) {
            add(number, &alias.mnemonic, 0, &alias.syntax, row.cpus & alias.cpus);
        }
    }
    // A mnemonic that was refused is empty.
    let is_read = |spelling: &Spelling| spelling.cpus != 0 && !spelling.name.is_empty();
    all.into_iter().map(|(spelling, cpus)| Spelling { cpus, ..spelling }).filter(is_read).collect()
}

fn overlaps(name: &Ident, family: &Family<'_>) -> Vec<(usize, String)> {
    let mut all = Vec::new();
    for (index, operation) in family.operations.iter().enumerate() {
        for property in &operation.properties {
            let Effect::Overlaps(others) = &property.effect else { continue };
            all.extend(
                others
                    .iter()
                    .map(|(family, variant)| (index, format!("{}::{variant}", family.as_ref().unwrap_or(name)))),
            );
        }
    }
    all
}

impl Digest {
    pub fn of(name: &Ident, family: &Family<'_>, resolved: &Resolved) -> Digest {
        let encoded = resolved.rows.iter().enumerate().filter(|(_, row)| resolved.format_of(row).size != 0);
        let contents = Contents {
            group_places: family.group_places(),
            groups: family.groups().len(),
            encodings: encoded.map(|(index, row)| bit_pattern(index, row, resolved)).collect(),
            spellings: spellings(resolved),
            overlaps: overlaps(name, family),
            suffixes: resolved.formats.iter().map(|format| format.suffix.clone()).filter(|it| !it.is_empty()).collect(),
            operand_names: resolved.fields.iter().map(|field| field.name.clone()).collect(),
            outlines: resolved.patterns.all.iter().map(|pattern| pattern.outline.clone()).collect(),
        };
        Digest { name: name.clone(), variants: family.operations.iter().map(|it| it.ident.clone()).collect(), contents }
    }

    /// The names stay tokens, so that an error can point at them.
    pub fn pack(digests: &[Digest]) -> Packet {
        let one = |Digest { name, variants, contents }: &Digest| {
            let text = contents.write();
            quote!({ #name #text #(#variants)* })
        };
        Packet::new(Kind::Digests, quote!(), digests.iter().map(one).collect::<TokenStream>())
    }

    pub fn unpack(packet: &Packet) -> Option<Vec<Digest>> {
        let one = |token: TokenTree| {
            let TokenTree::Group(group) = token else { return None };
            let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
            let [TokenTree::Ident(name), TokenTree::Literal(text), variants @ ..] = &tokens[..] else { return None };
            let ident =
                |token: &TokenTree| if let TokenTree::Ident(ident) = token { Some(ident.clone()) } else { None };
            let contents = Contents::read(text.to_string().trim_matches('"'))?;
            Some(Digest { name: name.clone(), variants: variants.iter().filter_map(ident).collect(), contents })
        };
        packet.body.clone().into_iter().map(one).collect()
    }
}

/// The words of one record: numbers in hexadecimal, and perhaps a name last.
struct Words<'a>(std::str::Split<'a, char>);

impl Words<'_> {
    fn number<T: TryFrom<u128>>(&mut self) -> Option<T> {
        u128::from_str_radix(self.0.next()?, 16).ok()?.try_into().ok()
    }

    fn name(&mut self) -> Option<String> {
        self.0.next().map(str::to_owned)
    }
}

impl Contents {
    /// Records end in `;`, and start with a word for their kind.
    fn write(&self) -> String {
        let mut text = format!("groups {:x};", self.groups);
        let mut record = |words: std::fmt::Arguments<'_>| write!(text, "{words};").unwrap_or_default();
        for it in &self.encodings {
            let BitPattern {
                operation, form, row, layout, cpus, mask, bits, size, operand_bits, operand_types, ..
            } = it;
            let is_fast = u8::from(it.is_fast);
            record(format_args!(
                "e {operation:x} {form:x} {row:x} {layout:x} {cpus:x} {mask:x} {bits:x} {size:x} {is_fast} {operand_bits:x} {operand_types:x}"
            ));
        }
        for Spelling { operation, alias, name, signature, anchor, specificity, cpus } in &self.spellings {
            record(format_args!(
                "m {operation:x} {alias:x} {cpus:x} {signature:x} {} {specificity:x} {name}",
                *anchor as u8
            ));
        }
        for Outline { operation, cpus, values, text } in &self.outlines {
            record(format_args!("p {operation:x} {cpus:x} {values:x} {text}"));
        }
        self.group_places.iter().for_each(|(group, rank)| record(format_args!("g {group:x} {rank:x}")));
        self.overlaps.iter().for_each(|(operation, other)| record(format_args!("overlap {operation:x} {other}")));
        self.suffixes.iter().for_each(|suffix| record(format_args!("suffix {suffix}")));
        self.operand_names.iter().for_each(|name| record(format_args!("operand {name}")));
        text
    }

    fn read(text: &str) -> Option<Contents> {
        let mut contents = Contents::default();
        for record in text.split_terminator(';') {
            let (kind, rest) = record.split_once(' ')?;
            contents.read_record(kind, &mut Words(rest.split(' ')))?;
        }
        Some(contents)
    }

    /// A struct's fields are evaluated in the order in which they are written here.
    fn read_record(&mut self, kind: &str, words: &mut Words<'_>) -> Option<()> {
        match kind {
            "e" => self.encodings.push(BitPattern {
                operation: words.number()?,
                form: words.number()?,
                row: words.number()?,
                layout: words.number()?,
                cpus: words.number()?,
                mask: words.number()?,
                bits: words.number()?,
                size: words.number()?,
                is_fast: words.number::<u8>()? != 0,
                operand_bits: words.number()?,
                operand_types: words.number()?,
            }),
            "m" => self.spellings.push(Spelling {
                operation: words.number()?,
                alias: words.number()?,
                cpus: words.number()?,
                signature: words.number()?,
                anchor: Anchor::from_code(words.number()?),
                specificity: words.number()?,
                name: words.name()?,
            }),
            "p" => self.outlines.push(Outline {
                operation: words.number()?,
                cpus: words.number()?,
                values: words.number()?,
                text: words.name()?,
            }),
            "g" => self.group_places.push((words.number()?, words.number()?)),
            "groups" => self.groups = words.number()?,
            "overlap" => self.overlaps.push((words.number()?, words.name()?)),
            "suffix" => self.suffixes.extend(words.name()),
            "operand" => self.operand_names.extend(words.name()),
            _ => return None,
        }
        Some(())
    }
}
