//! What a set must know of a family: its encodings and its mnemonics. It travels as one string.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro2::{Ident, TokenTree};
use quote::quote;

use crate::gather::{Kind, Packet};
use crate::model::{Cpus, Effect, Family};
use crate::resolve::{Outline, Resolved, Syntax};

#[derive(Clone, Copy)]
pub struct Pattern {
    pub op: usize,
    pub form: usize,
    pub row: usize,
    pub plan: usize,
    pub cpus: Cpus,
    pub mask: u128,
    pub bits: u128,
    /// Its size, or zero if the decoder has more to check than two words and the operands.
    pub simple_size: usize,
}

/// A mnemonic that is read for an operation.
#[derive(Clone)]
pub struct Spelling {
    pub name: String,
    pub op: usize,
    /// One more than the alias's index, or zero.
    pub alias: usize,
    pub cpus: Cpus,
    /// A hash of the operands' syntax, or zero where the mnemonic is read but not printed.
    pub signature: u64,
}

#[derive(Clone)]
pub struct Digest {
    pub name: Ident,
    pub variants: Vec<Ident>,
    /// Each operation's group, and its rank in that group.
    pub places: Vec<(usize, usize)>,
    pub groups: usize,
    pub patterns: Vec<Pattern>,
    pub spellings: Vec<Spelling>,
    /// Operations, and those that they may overlap, as `Family::Variant`.
    pub overlaps: Vec<(usize, String)>,
    pub suffixes: Vec<String>,
    /// Its selection patterns.
    pub outlines: Vec<Outline>,
}

fn signature(syntax: &Syntax, plan: &crate::resolve::Plan, resolved: &Resolved) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (before, index) in &syntax.steps {
        (before, plan.slots.get(*index).map(|&slot| &resolved.slots.all[slot].type_name)).hash(&mut hasher);
    }
    (&syntax.tail, &resolved.frames.all[plan.frame].suffix.1).hash(&mut hasher);
    hasher.finish() | 1
}

impl Digest {
    pub fn of(name: &Ident, family: &Family<'_>, resolved: &Resolved) -> Digest {
        let mut patterns = Vec::new();
        let mut spellings: BTreeMap<(usize, usize, &str, u64), Cpus> = BTreeMap::new();
        for (index, row) in resolved.rows.iter().enumerate() {
            let plan = &resolved.plans.all[row.plan];
            let (mask, cpus) = (resolved.frames.all[plan.frame].mask, row.cpus);
            let frame = &resolved.frames.all[plan.frame];
            if frame.size != 0 {
                let is_simple = frame.size <= 8 && !frame.repeats && frame.guards.is_empty();
                patterns.push(Pattern {
                    op: row.op,
                    form: row.form,
                    row: index,
                    plan: row.plan,
                    cpus,
                    mask,
                    bits: row.bits & mask,
                    simple_size: if is_simple { frame.size.into() } else { 0 },
                });
            }
            let printed = (0, &*resolved.mnemonics.all[row.mnemonic], signature(&plan.syntax, plan, resolved), cpus);
            let read = row.also_read.iter().map(|&name| (0, &*resolved.mnemonics.all[name], 0, cpus));
            let aliases =
                resolved.aliases[row.op].iter().zip(1..).map(|(it, alias)| (alias, &*it.mnemonic, 0, cpus & it.cpus));
            for (alias, name, signature, cpus) in [printed].into_iter().chain(read).chain(aliases) {
                *spellings.entry((row.op, alias, name, signature)).or_default() |= cpus;
            }
        }
        let spelling = |((op, alias, name, signature), cpus): ((_, _, &str, _), _)| Spelling {
            name: name.to_owned(),
            op,
            alias,
            cpus,
            signature,
        };
        let mut overlaps = Vec::new();
        for (op, operation) in family.operations.iter().enumerate() {
            for property in &operation.properties {
                if let Effect::Overlaps(names) = &property.effect {
                    let path = |(family, variant): &(Option<Ident>, Ident)| {
                        (op, format!("{}::{variant}", family.as_ref().unwrap_or(name)))
                    };
                    overlaps.extend(names.iter().map(path));
                }
            }
        }
        let mut suffixes: Vec<String> =
            resolved.frames.all.iter().map(|frame| frame.suffix.0.clone()).filter(|it| !it.is_empty()).collect();
        suffixes.sort();
        suffixes.dedup();
        Digest {
            name: name.clone(),
            variants: family.operations.iter().map(|operation| operation.ident.clone()).collect(),
            places: family.places(),
            groups: family.groups().len(),
            patterns,
            spellings: spellings.into_iter().map(spelling).filter(|it| it.cpus != 0).collect(),
            overlaps,
            suffixes,
            outlines: resolved.patterns.all.iter().map(|pattern| pattern.outline.clone()).collect(),
        }
    }

    pub fn pack(digests: &[Digest]) -> Packet {
        let one = |digest: &Digest| {
            let mut text = format!("n {:x};", digest.groups);
            for Pattern { op, form, row, plan, cpus, mask, bits, simple_size } in &digest.patterns {
                let _ = write!(text, "p {op:x} {form:x} {row:x} {plan:x} {cpus:x} {mask:x} {bits:x} {simple_size:x};");
            }
            for Spelling { name, op, alias, cpus, signature } in &digest.spellings {
                let _ = write!(text, "m {op:x} {alias:x} {cpus:x} {signature:x} {name};");
            }
            for Outline { op, cpus, values, text: tree } in &digest.outlines {
                let _ = write!(text, "t {op:x} {cpus:x} {values:x} {tree};");
            }
            text.extend(digest.places.iter().map(|(group, rank)| format!("g {group:x} {rank:x};")));
            text.extend(digest.overlaps.iter().map(|(op, name)| format!("o {op:x} {name};")));
            text.extend(digest.suffixes.iter().map(|suffix| format!("s {suffix};")));
            let (name, variants) = (&digest.name, &digest.variants);
            quote!({ #name #text #(#variants)* })
        };
        Packet::new(Kind::Digests, quote!(), digests.iter().map(one).collect::<proc_macro2::TokenStream>())
    }

    pub fn unpack(packet: &Packet) -> Option<Vec<Digest>> {
        packet.body.clone().into_iter().map(|group| Digest::read(&group)).collect()
    }

    fn read(group: &TokenTree) -> Option<Digest> {
        let TokenTree::Group(group) = group else { return None };
        let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
        let [TokenTree::Ident(name), TokenTree::Literal(text), variants @ ..] = &tokens[..] else { return None };
        let ident = |token: &TokenTree| if let TokenTree::Ident(ident) = token { Some(ident.clone()) } else { None };
        let variants = variants.iter().filter_map(ident).collect();
        let mut digest = Digest {
            name: name.clone(),
            variants,
            places: vec![],
            groups: 0,
            patterns: vec![],
            spellings: vec![],
            overlaps: vec![],
            suffixes: vec![],
            outlines: vec![],
        };
        for record in text.to_string().trim_matches('"').split_terminator(';') {
            let words: Vec<&str> = record.split(' ').collect();
            let wide = |at: usize| u128::from_str_radix(words.get(at)?, 16).ok();
            let (index, long, last) =
                (|at| Some(wide(at)? as usize), |at| Some(wide(at)? as u64), || Some((*words.last()?).to_owned()));
            match *words.first()? {
                "p" => digest.patterns.push(Pattern {
                    op: index(1)?,
                    form: index(2)?,
                    row: index(3)?,
                    plan: index(4)?,
                    cpus: long(5)?,
                    mask: wide(6)?,
                    bits: wide(7)?,
                    simple_size: index(8)?,
                }),
                "m" => digest.spellings.push(Spelling {
                    op: index(1)?,
                    alias: index(2)?,
                    cpus: long(3)?,
                    signature: long(4)?,
                    name: last()?,
                }),
                "t" => digest.outlines.push(Outline {
                    op: index(1)?,
                    cpus: long(2)?,
                    values: index(3)? as u8,
                    text: last()?,
                }),
                "n" => digest.groups = index(1)?,
                "g" => digest.places.push((index(1)?, index(2)?)),
                "o" => digest.overlaps.push((index(1)?, last()?)),
                _ => digest.suffixes.push(last()?),
            }
        }
        Some(digest)
    }
}
