//! A plain expression tree, for those who have no IR of their own.

extern crate alloc;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::{Ir, MAX_DEPTH, MAX_NODES, Node, Storage, Type};
use crate::{Cause, Error, Subtarget};

/// A node of a [`Tree`]. It means nothing in another tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(usize);

#[derive(Clone, Debug)]
enum Entry<R> {
    Leaf(Node<'static, R>),
    Operation { name: String, ty: Option<Type>, from: Option<Type>, operands: Vec<Value> },
}

/// Operations on registers and numbers, built from the leaves up or read from text.
#[derive(Clone, Debug)]
pub struct Tree<R>(Vec<Entry<R>>);

impl<R> Default for Tree<R> {
    fn default() -> Self {
        Tree(Vec::new())
    }
}

impl<R: Storage> Tree<R> {
    fn add(&mut self, entry: Entry<R>) -> Value {
        self.0.push(entry);
        Value(self.0.len() - 1)
    }

    /// Adds a value that is in a register.
    pub fn register(&mut self, register: impl Into<R>) -> Value {
        self.add(Entry::Leaf(Node::Register(register.into())))
    }

    /// Adds a whole number.
    pub fn integer(&mut self, number: impl Into<i128>) -> Value {
        self.add(Entry::Leaf(Node::Integer(number.into())))
    }

    /// Adds a floating-point number.
    pub fn float(&mut self, number: f64) -> Value {
        self.add(Entry::Leaf(Node::Float(number)))
    }

    /// Adds an operation, named with its types: `not`, `icmp.slt.v4i32`, `sext.i32.i8`.
    pub fn operation(&mut self, name: &str, operands: &[Value]) -> Value {
        fn split(name: &str) -> (&str, Option<Type>) {
            name.rsplit_once('.').and_then(|(rest, ty)| Some((rest, Some(Type::parse(ty)?)))).unwrap_or((name, None))
        }
        let (rest, last) = split(name);
        let (name, first) = split(rest);
        let (ty, from) = if first.is_some() { (first, last) } else { (last, None) };
        self.add(Entry::Operation { name: name.into(), ty, from, operands: operands.into() })
    }
}

impl<R: Storage> Ir for Tree<R> {
    type Value = Value;
    type Register = R;

    fn node(&self, value: Value) -> Node<'_, R> {
        match self.0.get(value.0) {
            Some(Entry::Leaf(leaf)) => *leaf,
            Some(Entry::Operation { name, ty, from, operands }) => {
                Node::Operation { name, ty: *ty, from: *from, operands: operands.len() }
            }
            None => Node::Operation { name: "", ty: None, from: None, operands: 0 },
        }
    }

    fn operand(&self, value: Value, index: usize) -> Value {
        match self.0.get(value.0) {
            Some(Entry::Operation { operands, .. }) => operands.get(index).copied().unwrap_or(value),
            _ => value,
        }
    }
}

/// A tree that was read from text: `r0 = add.i32(r1, 7)`. Where the value is unused, `_` or nothing stands before it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Statement<R> {
    /// The nodes.
    pub tree: Tree<R>,
    /// The whole expression.
    pub root: Value,
    /// The destination.
    pub into: Option<R>,
    /// The text in lower case, and where each node's name is in it.
    text: String,
    spans: Vec<Range<usize>>,
}

impl<R: Storage> Statement<R> {
    /// Reads a statement, in any letter case. A comment may follow it.
    ///
    /// # Errors
    /// If the text is none, or is beyond [`MAX_DEPTH`] or [`MAX_NODES`]. The error has the span at fault.
    pub fn parse(text: &str, target: &Subtarget) -> Result<Self, Error> {
        let code = [target.comment(), "//"].into_iter().fold(text, |text, mark| text.split(mark).next().unwrap_or(""));
        let text = code.to_ascii_lowercase();
        let mut reader = Reader { text: &text, at: 0, target, tree: Tree::default(), spans: Vec::new() };
        let first = reader.word();
        let into = match reader.eat('=') {
            true if &text[first.clone()] == "_" => None,
            true => Some(R::parse(&text[first.clone()], target).ok_or(expected("a register", first))?),
            false => {
                reader.at = 0;
                None
            }
        };
        let root = reader.expression(1)?;
        if !text[reader.at..].trim().is_empty() {
            return Err(expected("the end of the expression", reader.at..text.trim_end().len()));
        }
        let Reader { tree, spans, .. } = reader;
        Ok(Statement { tree, root, into, text, spans })
    }

    /// Where a leaf, or an operation's name, is in the text.
    pub fn span(&self, value: Value) -> Range<usize> {
        self.spans.get(value.0).cloned().unwrap_or_default()
    }

    /// A leaf's text, or an operation's name with its types.
    pub fn name(&self, value: Value) -> impl fmt::Display {
        self.text[self.span(value)].escape_debug()
    }
}

fn expected(what: &'static str, span: Range<usize>) -> Error {
    Error::from(Cause::Expected(what)).at(span)
}

struct Reader<'a, R> {
    text: &'a str,
    at: usize,
    target: &'a Subtarget,
    tree: Tree<R>,
    spans: Vec<Range<usize>>,
}

impl<R: Storage> Reader<'_, R> {
    fn skip_blanks(&mut self) {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
    }

    fn eat(&mut self, mark: char) -> bool {
        self.skip_blanks();
        let found = self.text[self.at..].starts_with(mark);
        self.at += usize::from(found);
        found
    }

    /// Up to the next punctuation.
    fn word(&mut self) -> Range<usize> {
        self.skip_blanks();
        let (start, rest) = (self.at, &self.text[self.at..]);
        self.at += rest[..rest.find(['(', ')', ',', '=']).unwrap_or(rest.len())].trim_end().len();
        start..self.at
    }

    fn expression(&mut self, depth: usize) -> Result<Value, Error> {
        let span = self.word();
        let word = &self.text[span.clone()];
        if depth > MAX_DEPTH || self.spans.len() >= MAX_NODES {
            return Err(
                Error::from(Cause::Invalid("a tree has at most 4096 nodes, and nests at most 64 deep")).at(span)
            );
        }
        let value = if !word.is_empty() && self.eat('(') {
            let mut operands = Vec::new();
            while !self.eat(')') {
                if !operands.is_empty() && !self.eat(',') {
                    return Err(expected("`,` or `)`", self.at..self.at));
                }
                operands.push(self.expression(depth + 1)?);
            }
            self.tree.operation(word, &operands)
        } else {
            let leaf = number(word).or_else(|| R::parse(word, self.target).map(Node::Register));
            self.tree.add(Entry::Leaf(leaf.ok_or(expected("a register, a number or an operation", span.clone()))?))
        };
        self.spans.push(span);
        Ok(value)
    }
}

fn number<R>(word: &str) -> Option<Node<'static, R>> {
    let magnitude = word.strip_prefix('-').unwrap_or(word);
    let (digits, radix) = match magnitude.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        _ => (magnitude, 10),
    };
    if !digits.is_empty() && digits.chars().all(|it| it.is_digit(radix)) {
        let value = i128::from_str_radix(digits, radix).ok()?;
        return Some(Node::Integer(if magnitude == word { value } else { -value }));
    }
    word.parse::<f64>().ok().filter(|it| it.is_finite() || matches!(magnitude, "inf" | "nan")).map(Node::Float)
}
