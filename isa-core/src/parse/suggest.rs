//! "Did you mean" for mnemonics, without an allocator.

use isa_schema::{Anchor, SpellingView};

use crate::Subtarget;
use crate::table::Set;

const LONGEST: usize = 63;

/// The target's mnemonic that is fewest edits from `word`, if it is few enough to be a slip.
#[cold]
pub(super) fn nearest(set: &Set, target: &Subtarget, word: &str) -> Option<&'static str> {
    let most = (word.len() / 3).clamp(1, 2);
    let is_written = |spelling: &SpellingView| Anchor::from_code(spelling.anchor()) != Anchor::Nowhere;
    let available = set.all_spellings().filter(is_written).filter(|spelling| target.is_in(spelling.processors()));
    let names = available.map(|spelling| set.name(spelling));
    names.filter_map(|name| Some((distance(word.as_bytes(), name.as_bytes(), most)?, name))).min().map(|(_, name)| name)
}

/// The Levenshtein distance, if it is at most `most`.
fn distance(a: &[u8], b: &[u8], most: usize) -> Option<usize> {
    if a.len().abs_diff(b.len()) > most || b.len() > LONGEST {
        return None;
    }
    let mut row: [usize; LONGEST + 1] = core::array::from_fn(|at| at);
    for (done, x) in a.iter().enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], done + 1);
        for (at, y) in b.iter().enumerate() {
            let least = (diagonal + usize::from(!x.eq_ignore_ascii_case(y))).min(row[at] + 1).min(row[at + 1] + 1);
            diagonal = core::mem::replace(&mut row[at + 1], least);
        }
        if row[..=b.len()].iter().all(|&cost| cost > most) {
            return None;
        }
    }
    Some(row[b.len()]).filter(|&cost| cost <= most)
}
