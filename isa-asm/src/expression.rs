//! Reads expressions. Constants fold at once, and the rest is kept as postfix code until layout.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use isa_core::expr::{self, Algebra, Binary, Extent, Leaf, Notation, Unary};

use crate::evaluate::Stacks;
use crate::{Context, Symbol};

/// An expression of the source, whose value may have to wait for layout or linking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expr(pub(crate) Repr);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repr {
    Constant(Unaligned),
    /// Most expressions that wait are just a label, and need no code.
    Symbol(Symbol),
    Code(Code),
}

/// Makes an expression a quarter smaller, and so each fixup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct Unaligned(pub i64);

impl Expr {
    /// The value, if it depends on no label and no later definition.
    pub fn known(self) -> Option<i64> {
        match self.0 {
            Repr::Constant(value) => Some(value.0),
            Repr::Symbol(_) | Repr::Code(_) => None,
        }
    }
}

impl From<i64> for Expr {
    fn from(value: i64) -> Self {
        Self(Repr::Constant(Unaligned(value)))
    }
}

/// A range of [`Expressions::code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    start: u32,
    end: u32,
}

impl Code {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Op {
    Number(i64),
    Symbol(Symbol),
    Unary(Unary),
    Binary(Binary),
    Specifier(u32),
    Call { function: u32, arguments: u32 },
}

type Body = dyn Fn(&[i64]) -> Result<i64, &'static str>;

pub(crate) struct Function {
    pub name: &'static str,
    pub arity: RangeInclusive<usize>,
    pub evaluate: Box<Body>,
}

pub(crate) struct Specifier {
    pub name: &'static str,
    pub code: u8,
    pub fold: Option<fn(i64) -> i64>,
    /// Whether `fold` also takes the address of a label in a flat binary.
    pub folds_addresses: bool,
}

/// The expressions of a run, and what they may use.
pub(crate) struct Expressions {
    pub notation: Notation,
    pub functions: Vec<Function>,
    pub specifiers: Vec<Specifier>,
    pub code: Vec<Op>,
    /// The deferred operands of the current statement.
    pub operands: Vec<Expr>,
    pub stacks: Stacks,
    /// It grows whenever an address changes, so that remembered values go stale. It is 0 while the source is read.
    pub pass: u32,
    /// The work that evaluation and layout have done.
    pub steps: u64,
}

impl Expressions {
    pub fn new(notation: Notation) -> Self {
        Self {
            notation,
            functions: Vec::new(),
            specifiers: Vec::new(),
            code: Vec::new(),
            operands: Vec::new(),
            stacks: Stacks::default(),
            pass: 0,
            steps: 0,
        }
    }

    /// The expression whose code runs from `start` to the end.
    pub fn since(&self, start: usize) -> Expr {
        Expr(Repr::Code(self.code_since(start)))
    }

    fn code_since(&self, start: usize) -> Code {
        Code { start: start as u32, end: self.code.len() as u32 }
    }

    /// Appends the code of an expression.
    pub fn append(&mut self, expr: Expr) -> Code {
        let start = self.code.len();
        match expr.0 {
            Repr::Constant(value) => self.code.push(Op::Number(value.0)),
            Repr::Symbol(symbol) => self.code.push(Op::Symbol(symbol)),
            Repr::Code(code) => self.code.extend_from_within(code.range()),
        }
        self.code_since(start)
    }

    /// The sum of an expression and a number.
    pub fn plus(&mut self, expr: Expr, number: i64) -> Expr {
        let start = self.append(expr).range().start;
        self.code.extend([Op::Number(number), Op::Binary(Binary::Add)]);
        self.since(start)
    }

    /// A constant has none.
    pub fn code_of(&self, expr: Expr) -> Cow<'_, [Op]> {
        match expr.0 {
            Repr::Code(code) => self.code[code.range()].into(),
            Repr::Symbol(symbol) => vec![Op::Symbol(symbol)].into(),
            Repr::Constant(_) => Cow::Borrowed(&[]),
        }
    }

    pub fn symbols_in(&self, expr: Expr) -> impl Iterator<Item = Symbol> {
        let code = self.code_of(expr);
        (0..code.len()).filter_map(move |at| if let Op::Symbol(symbol) = code[at] { Some(symbol) } else { None })
    }

    /// The token of an operand that waits.
    pub fn defer(&mut self, operand: Expr) -> u32 {
        self.operands.push(operand);
        self.operands.len() as u32 - 1
    }
}

/// Where an expression stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Operand,
    Directive,
}

/// Appends to the code. Each value is one `Op::Number` if it is known, and any code otherwise.
struct Compiler<'a> {
    cx: &'a mut Context,
    text: &'a str,
    place: Place,
}

impl Compiler<'_> {
    /// In quotes or with a specifier after it, even a register's name is a symbol's.
    fn is_reserved(&self, name: &str) -> bool {
        let end = (name.as_ptr().addr() + name.len()).wrapping_sub(self.text.as_ptr().addr());
        let is_bare = !matches!(self.text.as_bytes().get(end), Some(b'@' | b'"'));
        self.place == Place::Operand && is_bare && (self.cx.syntax.is_reserved)(name)
    }

    /// Replaces the last `operands` numbers with their result.
    fn fold(&mut self, operands: usize, value: i64) -> Option<i64> {
        self.cx.expressions.code.truncate(self.cx.expressions.code.len() - operands);
        self.cx.expressions.code.push(Op::Number(value));
        Some(value)
    }

    fn keep(&mut self, op: Op) -> Result<Option<i64>, &'static str> {
        if self.cx.expressions.code.len() > crate::limits::RECORDS {
            return Err("too many terms wait for layout");
        }
        self.cx.expressions.code.push(op);
        Ok(None)
    }
}

impl Algebra for Compiler<'_> {
    type Value = Option<i64>;
    type Call = (usize, Vec<Option<i64>>);

    fn notation(&self) -> Notation {
        self.cx.expressions.notation
    }

    fn leaf(&mut self, leaf: Leaf<'_>) -> Result<Option<i64>, &'static str> {
        let symbol = match leaf {
            Leaf::Number(value) => return Ok(self.fold(0, value)),
            Leaf::Real(value) if self.place == Place::Directive => return Ok(self.fold(0, value.to_bits() as i64)),
            Leaf::Symbol(name) => match self.cx.symbols.find(name) {
                Some(symbol) if self.cx.symbols[symbol].is_defined() => symbol,
                _ if self.is_reserved(name) => return Err("expected a number"),
                found => found.unwrap_or_else(|| self.cx.symbols.named(name)),
            },
            Leaf::Forward(number) => self.cx.symbols.next_numeric(number),
            Leaf::Backward(number) => {
                self.cx.symbols.latest_numeric(number).ok_or("no earlier label has this number")?
            }
            Leaf::Here => self.cx.here(),
            _ => return Err("expected an integer"),
        };
        match self.cx.evaluator().constant_value(symbol) {
            Some(value) => Ok(self.fold(0, value)),
            None => {
                self.cx.symbols[symbol].is_captured = true;
                self.keep(Op::Symbol(symbol))
            }
        }
    }

    fn unary(&mut self, op: Unary, value: Option<i64>) -> Result<Option<i64>, &'static str> {
        match value {
            Some(value) => Ok(self.fold(1, op.apply(value))),
            None => self.keep(Op::Unary(op)),
        }
    }

    fn binary(&mut self, op: Binary, left: Option<i64>, right: Option<i64>) -> Result<Option<i64>, &'static str> {
        match left.zip(right) {
            Some((left, right)) => Ok(self.fold(2, op.apply(left, right)?)),
            None => self.keep(Op::Binary(op)),
        }
    }

    fn specifier(&mut self, name: &str, value: Option<i64>) -> Result<Option<i64>, &'static str> {
        let index =
            self.cx.expressions.specifiers.iter().position(|specifier| specifier.name.eq_ignore_ascii_case(name));
        let index = index.ok_or("unknown relocation specifier")?;
        match value.zip(self.cx.expressions.specifiers[index].fold) {
            Some((value, fold)) => Ok(self.fold(1, fold(value))),
            None => self.keep(Op::Specifier(index as u32)),
        }
    }

    fn function(&mut self, name: &str) -> Option<Self::Call> {
        Some((self.cx.expressions.functions.iter().position(|function| function.name == name)?, Vec::new()))
    }

    fn argument(&mut self, call: &mut Self::Call, value: Option<i64>) {
        call.1.push(value);
    }

    fn call(&mut self, (index, arguments): Self::Call) -> Result<Option<i64>, &'static str> {
        let function = &self.cx.expressions.functions[index];
        let count = arguments.len();
        if !function.arity.contains(&count) {
            return Err("wrong number of arguments for this function");
        }
        match arguments.into_iter().collect::<Option<Vec<_>>>() {
            Some(values) => Ok(self.fold(count, (function.evaluate)(&values)?)),
            None => self.keep(Op::Call { function: index as u32, arguments: count as u32 }),
        }
    }
}

/// Reads the expression that starts `text`, and tells how many bytes it takes.
pub(crate) fn compile(
    cx: &mut Context,
    text: &str,
    extent: Extent,
    place: Place,
) -> Result<(Expr, usize), expr::Error> {
    let start = cx.expressions.code.len();
    let parsed = expr::parse(text, extent, &mut Compiler { cx, text, place });
    let expressions = &mut cx.expressions;
    let compiled = parsed.map(|(value, length)| match (value, &expressions.code[start..]) {
        (Some(value), _) => (value.into(), length),
        (None, &[Op::Symbol(symbol)]) => (Expr(Repr::Symbol(symbol)), length),
        (None, _) => (expressions.since(start), length),
    });
    if !matches!(compiled, Ok((Expr(Repr::Code(_)), _))) {
        expressions.code.truncate(start);
    }
    compiled
}
