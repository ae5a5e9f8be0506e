//! Whether two patterns fit one tree equally well. A set compares those of different families, so this works on
//! text that travels in a digest.

use super::typing::{Node, Part};
use crate::model::{Cpus, Tree, Ty};

#[derive(Clone)]
pub struct Outline {
    pub operation: usize,
    pub cpus: Cpus,
    /// One bit for uniform values, and one for divergent ones.
    pub values: u8,
    /// Its standing, then its nodes in prefix order, with `|` between them.
    pub text: String,
}

/// An operation is its operand count, whether it commutes, and its name. A leaf is `_` for any value, `?` for any but
/// a constant, `#` for any constant, or a number.
pub fn describe(standing: &str, root: &Node<'_>) -> String {
    let word = |node: &Node<'_>| match &node.part {
        Part::Operation { name, ty, from, signature } => {
            let mark = if signature.commutes { '~' } else { ':' };
            format!("{}{mark}{name}.{}.{}", node.operands.len(), Ty::code(*ty), Ty::code(*from))
        }
        Part::Leaf(Tree::Immediate(..) | Tree::Gathered(..), _) => "#".into(),
        Part::Leaf(Tree::Number(number, _), _) => format!("={number}"),
        Part::Leaf(_, is_index) => if *is_index { "?" } else { "_" }.into(),
    };
    [standing.to_owned()].into_iter().chain(root.all().into_iter().map(word)).collect::<Vec<_>>().join("|")
}

struct Shape<'a> {
    word: &'a str,
    operands: Vec<Shape<'a>>,
}

impl<'a> Shape<'a> {
    fn read(words: &mut impl Iterator<Item = &'a str>) -> Shape<'a> {
        let word = words.next().unwrap_or("_");
        let count = word.split([':', '~']).next().and_then(|count| count.parse().ok()).unwrap_or(0);
        Shape { word, operands: (0..count).map(|_| Shape::read(words)).collect() }
    }

    fn meets(&self, other: &Shape<'_>) -> bool {
        let is_constant = |word: &str| word.starts_with(['#', '=']);
        let all_meet = |swap: usize| {
            let mut all = self.operands.iter().enumerate();
            all.all(|(at, it)| it.meets(&other.operands[if at < 2 { at ^ swap } else { at }]))
        };
        match (self.word, other.word) {
            ("_", _) | (_, "_") => true,
            ("?", word) | (word, "?") => !is_constant(word),
            ("#", word) | (word, "#") => is_constant(word),
            (one, other) => {
                one.replace('~', ":") == other.replace('~', ":")
                    && (all_meet(0) || (one.contains('~') || other.contains('~')) && all_meet(1))
            }
        }
    }
}

impl Outline {
    /// Only patterns with the same key can tie.
    pub fn key(&self) -> String {
        self.text.replace('~', ":").split('|').take(2).collect()
    }

    pub fn ties_with(&self, other: &Outline) -> bool {
        fn shape(outline: &Outline) -> Shape<'_> {
            Shape::read(&mut outline.text.split('|').skip(1))
        }
        self.values & other.values != 0 && self.cpus & other.cpus != 0 && shape(self).meets(&shape(other))
    }
}
