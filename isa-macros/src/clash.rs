//! Checks operations against each other: no two share an encoding, a mnemonic and syntax, or a pattern.

use std::collections::{HashMap, HashSet};

use crate::digest::{Digest, Spelling};
use crate::errors::Errors;
use crate::model::{Cpus, Isa};
use crate::resolve::Outline;
use crate::tree::Trees;

/// A family checks its own operations, so a set checks only pairs from different families.
#[derive(Clone, Copy, PartialEq)]
pub enum Between {
    Operations,
    Families,
}

/// A family's index, and an operation's.
type Party = (usize, usize);

struct Reporter<'a> {
    isa: &'a Isa,
    digests: &'a [Digest],
    between: Between,
    reported: HashSet<(Party, Party)>,
    errors: &'a mut Errors,
}

pub fn check(isa: &Isa, digests: &[Digest], between: Between, errors: &mut Errors) -> Trees {
    let trees = Trees::build(digests, isa.processors.len());
    if between == Between::Families {
        check_overlaps(digests, errors);
    }
    let mut reporter = Reporter { isa, digests, between, reported: HashSet::new(), errors };
    for leaf in &trees.leaves {
        for (at, &one) in leaf.iter().enumerate() {
            for &other in &leaf[..at] {
                let ((family, a), (other_family, b)) = (trees.patterns[one as usize], trees.patterns[other as usize]);
                let (one, other) = ((family, a.op), (other_family, b.op));
                if (a.bits ^ b.bits) & a.mask & b.mask == 0
                    && !reporter.allows(one, other)
                    && !reporter.allows(other, one)
                {
                    reporter
                        .report(one, other, a.cpus & b.cpus, || format!("share the encoding {:#x}", a.bits | b.bits));
                }
            }
        }
    }
    // A name with a brace in it has been refused already.
    let is_printed = |it: &&Spelling| it.signature != 0 && !it.name.contains('{');
    let mut seen: HashMap<(&str, u64), Vec<(Party, Cpus)>> = HashMap::new();
    for (family, digest) in digests.iter().enumerate() {
        for Spelling { name, op, cpus, signature, .. } in digest.spellings.iter().filter(is_printed) {
            let same = seen.entry((name, *signature)).or_default();
            for &(other, its) in &*same {
                reporter.report((family, *op), other, cpus & its, || {
                    format!("are both written `{name}`, with the same operands,")
                });
            }
            same.push(((family, *op), *cpus));
        }
    }
    reporter.check_ties();
    trees
}

/// An `#[overlaps]` must name a variant, if its family is another one of the set.
fn check_overlaps(digests: &[Digest], errors: &mut Errors) {
    for (digest, (op, path)) in digests.iter().flat_map(|digest| digest.overlaps.iter().map(move |it| (digest, it))) {
        let Some((family, variant)) = path.split_once("::").filter(|(family, _)| digest.name != family) else {
            continue;
        };
        let known: Vec<String> = digests
            .iter()
            .filter(|it| it.name == family)
            .flat_map(|it| &it.variants)
            .map(ToString::to_string)
            .collect();
        if !known.is_empty() && !known.iter().any(|it| it == variant) {
            errors.unknown(digest.variants[*op].span(), &format!("variant of `{family}` to overlap:"), variant, known);
        }
    }
}

impl Reporter<'_> {
    fn check_ties(&mut self) {
        let mut seen: HashMap<String, Vec<(usize, &Outline)>> = HashMap::new();
        for (family, digest) in self.digests.iter().enumerate() {
            for outline in &digest.outlines {
                let rivals = seen.entry(outline.key()).or_default();
                for (other, its) in rivals.iter().filter(|(_, its)| its.ties_with(outline)) {
                    self.report((family, outline.op), (*other, its.op), outline.cpus & its.cpus, || {
                        "have patterns that fit one tree equally well, so one of them needs a `priority`,".into()
                    });
                }
                rivals.push((family, outline));
            }
        }
    }

    fn allows(&self, one: Party, other: Party) -> bool {
        let (family, variant) = (&self.digests[other.0].name, &self.digests[other.0].variants[other.1]);
        let names = |path: &str| path.split_once("::").is_some_and(|(a, b)| family == a && variant == b);
        self.digests[one.0].overlaps.iter().any(|(op, allowed)| *op == one.1 && names(allowed))
    }

    fn report(&mut self, one: Party, other: Party, cpus: Cpus, what: impl Fn() -> String) {
        let (first, second) = (one.min(other), one.max(other));
        let is_ours = first != second && (first.0 != second.0) == (self.between == Between::Families);
        if is_ours && cpus != 0 && self.reported.insert((first, second)) {
            let name =
                |(family, op): Party| format!("{}::{}", self.digests[family].name, self.digests[family].variants[op]);
            let message = format!("`{}` and `{}` {} on {}", name(second), name(first), what(), self.isa.first(cpus));
            self.errors.at(self.digests[second.0].variants[second.1].span(), message);
        }
    }
}
