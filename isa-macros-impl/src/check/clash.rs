//! Checks operations against each other: no two share an encoding, a mnemonic and syntax, or a pattern.

use std::collections::{BTreeMap, HashMap, HashSet};

use isa_schema::Anchor;
use proc_macro2::Span;

use crate::model::{Cpus, Isa};
use crate::resolve::Outline;
use crate::resolve::digest::{BitPattern, Digest};
use crate::resolve::tree::Trees;
use crate::support::Errors;

/// A family checks its own operations, so a set checks only pairs from different families.
#[derive(Clone, Copy, PartialEq)]
pub enum Between {
    Operations,
    Families,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Party {
    family: usize,
    operation: usize,
}

/// Two operations whose fixed bits agree. Their operands' codes may still keep them apart, which only the compiler can tell.
pub struct PossibleOverlap {
    /// Pairs of rows, each as the index of its family and its own.
    pub rows: Vec<[(usize, usize); 2]>,
    pub span: Span,
    pub message: String,
}

struct Checker<'a> {
    isa: &'a Isa,
    digests: &'a [Digest],
    between: Between,
    reported: HashSet<(Party, Party)>,
    errors: &'a mut Errors,
}

pub fn clashes(
    isa: &Isa,
    digests: &[Digest],
    trees: &Trees,
    between: Between,
    errors: &mut Errors,
) -> Vec<PossibleOverlap> {
    if between == Between::Families {
        check_overlap_names(digests, errors);
    }
    // Mnemonics and syntaxes that could not be read would all look alike.
    let is_text_sound = errors.count() == 0;
    let mut checker = Checker { isa, digests, between, reported: HashSet::new(), errors };
    let possible = checker.encodings(trees);
    if is_text_sound {
        checker.spellings();
    }
    checker.patterns();
    possible
}

/// An `#[overlaps]` must name a variant, if its family is another one of the set.
fn check_overlap_names(digests: &[Digest], errors: &mut Errors) {
    for digest in digests {
        for (operation, path) in &digest.contents.overlaps {
            let Some((family, variant)) = path.split_once("::").filter(|(family, _)| digest.name != family) else {
                continue;
            };
            let variants = digests.iter().filter(|other| other.name == family).flat_map(|other| &other.variants);
            let known: Vec<String> = variants.map(ToString::to_string).collect();
            if !known.is_empty() && !known.iter().any(|name| name == variant) {
                errors.unknown(
                    digest.variants[*operation].span(),
                    &format!("variant of `{family}` to overlap:"),
                    variant,
                    known,
                );
            }
        }
    }
}

fn operands_may_differ(one: &BitPattern, other: &BitPattern) -> bool {
    let have_other_types = one.operand_bits & other.operand_bits != 0 && one.operand_types != other.operand_types;
    have_other_types || one.operand_bits & other.mask != 0 || other.operand_bits & one.mask != 0
}

impl Checker<'_> {
    fn encodings(&mut self, trees: &Trees) -> Vec<PossibleOverlap> {
        let mut possible: BTreeMap<(Party, Party), PossibleOverlap> = BTreeMap::new();
        for ((family, a), (other_family, b)) in trees.overlapping_pairs() {
            let one = Party { family, operation: a.operation };
            let other = Party { family: other_family, operation: b.operation };
            if !self.is_ours(one, other, a.cpus & b.cpus) || self.allows(one, other) || self.allows(other, one) {
                continue;
            }
            let what = format!("share the encoding {:#x}", a.bits | b.bits);
            if !operands_may_differ(a, b) {
                self.report(one, other, a.cpus & b.cpus, &what);
                continue;
            }
            let entry = possible.entry((one.min(other), one.max(other))).or_insert_with(|| {
                let (span, message) = self.describe(one, other, a.cpus & b.cpus, &what);
                PossibleOverlap { rows: Vec::new(), span, message }
            });
            let rows = [(family, a.row), (other_family, b.row)];
            if !entry.rows.contains(&rows) {
                entry.rows.push(rows);
            }
        }
        possible.into_iter().filter(|(pair, _)| !self.reported.contains(pair)).map(|(_, overlap)| overlap).collect()
    }

    fn spellings(&mut self) {
        let mut seen: HashMap<(String, u64), Vec<(Party, Cpus)>> = HashMap::new();
        for (family, digest) in self.digests.iter().enumerate() {
            for spelling in digest.contents.spellings.iter().filter(|spelling| spelling.signature != 0) {
                let party = Party { family, operation: spelling.operation };
                let (name, what) = match spelling.anchor {
                    Anchor::Nowhere => (String::new(), "are written alike,".to_owned()),
                    _ => (
                        spelling.name.to_lowercase(),
                        format!("are both written `{}`, with the same operands,", spelling.name),
                    ),
                };
                let same = seen.entry((name, spelling.signature)).or_default();
                for &(other, cpus) in &*same {
                    self.report(party, other, spelling.cpus & cpus, &what);
                }
                same.push((party, spelling.cpus));
            }
        }
    }

    fn patterns(&mut self) {
        const WHAT: &str = "have patterns that fit one tree equally well, so one of them needs a `priority`,";
        let mut seen: HashMap<String, Vec<(Party, &Outline)>> = HashMap::new();
        for (family, digest) in self.digests.iter().enumerate() {
            for outline in &digest.contents.outlines {
                let party = Party { family, operation: outline.operation };
                let similar = seen.entry(outline.key()).or_default();
                for &(other, its) in similar.iter().filter(|(_, its)| its.ties_with(outline)) {
                    self.report(party, other, outline.cpus & its.cpus, WHAT);
                }
                similar.push((party, outline));
            }
        }
    }

    fn path(&self, party: Party) -> String {
        let digest = &self.digests[party.family];
        format!("{}::{}", digest.name, digest.variants[party.operation])
    }

    fn allows(&self, one: Party, other: Party) -> bool {
        let overlaps = &self.digests[one.family].contents.overlaps;
        overlaps.iter().any(|(operation, allowed)| *operation == one.operation && *allowed == self.path(other))
    }

    fn is_ours(&self, one: Party, other: Party, cpus: Cpus) -> bool {
        cpus != 0 && one != other && (one.family != other.family) == (self.between == Between::Families)
    }

    /// The later of the two gets the blame.
    fn describe(&self, one: Party, other: Party, cpus: Cpus, what: &str) -> (Span, String) {
        let (earlier, later) = (one.min(other), one.max(other));
        let message = format!("`{}` and `{}` {what} on {}", self.path(later), self.path(earlier), self.isa.first(cpus));
        (self.digests[later.family].variants[later.operation].span(), message)
    }

    fn report(&mut self, one: Party, other: Party, cpus: Cpus, what: &str) {
        if self.is_ours(one, other, cpus) && self.reported.insert((one.min(other), one.max(other))) {
            let (span, message) = self.describe(one, other, cpus, what);
            self.errors.at(span, message);
        }
    }
}
