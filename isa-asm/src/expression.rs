//! Reads expressions. Constants fold at once, and the rest is kept as postfix code until layout.

use std::ops::{Range, RangeInclusive};

use isa_core::expr::{self, Algebra, Binary, Extent, Leaf, Symbols, Term, Unary};

use crate::evaluate::Stage;
use crate::symbol::Definition;
use crate::{Arguments, Context, Error, Symbol};

/// An expression of the source, whose value may have to wait for layout or linking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expr(pub(crate) Repr);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repr {
    Constant(i64),
    Code(Code),
}

impl Expr {
    /// The value, if it depends on no label and no later definition.
    pub fn known(self) -> Option<i64> {
        match self.0 {
            Repr::Constant(value) => Some(value),
            Repr::Code(_) => None,
        }
    }
}

impl From<i64> for Expr {
    fn from(value: i64) -> Self {
        Self(Repr::Constant(value))
    }
}

/// A stretch of `Context::code`.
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

type Evaluator = dyn Fn(&[i64]) -> Result<i64, &'static str>;

pub(crate) struct Function {
    pub name: &'static str,
    pub arity: RangeInclusive<usize>,
    pub evaluate: Box<Evaluator>,
}

pub(crate) struct Specifier {
    pub name: &'static str,
    pub code: u8,
    pub fold: Option<fn(i64) -> i64>,
}

/// Appends to the code. Each value is one `Op::Number` if it is known, and any code otherwise.
struct Compiler<'a> {
    cx: &'a mut Context,
    is_operand: bool,
}

impl Compiler<'_> {
    /// Replaces the last `operands` numbers with their result.
    fn fold(&mut self, operands: usize, value: i64) -> Option<i64> {
        self.cx.code.truncate(self.cx.code.len() - operands);
        self.cx.code.push(Op::Number(value));
        Some(value)
    }

    fn keep(&mut self, op: Op) -> Result<Option<i64>, &'static str> {
        if self.cx.code.len() > crate::limits::RECORDS {
            return Err("too many terms wait for layout");
        }
        self.cx.code.push(op);
        Ok(None)
    }
}

impl Algebra for Compiler<'_> {
    type Value = Option<i64>;
    type Call = (usize, Vec<Option<i64>>);

    fn leaf(&mut self, leaf: Leaf<'_>) -> Result<Option<i64>, &'static str> {
        let symbols = &mut self.cx.symbols;
        let symbol = match leaf {
            Leaf::Number(value) => return Ok(self.fold(0, value)),
            Leaf::Real(value) if !self.is_operand => return Ok(self.fold(0, value.to_bits() as i64)),
            Leaf::Symbol(name) => match symbols.find(name) {
                Some(symbol) if symbols[symbol].is_defined() => symbol,
                _ if self.is_operand && (self.cx.syntax.is_reserved)(name) => return Err("expected a number"),
                found => found.unwrap_or_else(|| symbols.named(name)),
            },
            Leaf::Forward(number) => symbols.next_numeric(number),
            Leaf::Backward(number) => symbols.latest_numeric(number).ok_or("no earlier label has this number")?,
            Leaf::Here => self.cx.here(),
            _ => return Err("expected an integer"),
        };
        match self.cx.constant_value(symbol) {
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
        let index = self.cx.specifiers.iter().position(|specifier| specifier.name.eq_ignore_ascii_case(name));
        let index = index.ok_or("unknown relocation specifier")?;
        match value.zip(self.cx.specifiers[index].fold) {
            Some((value, fold)) => Ok(self.fold(1, fold(value))),
            None => self.keep(Op::Specifier(index as u32)),
        }
    }

    fn function(&mut self, name: &str) -> Option<Self::Call> {
        Some((self.cx.functions.iter().position(|function| function.name == name)?, Vec::new()))
    }

    fn argument(&mut self, call: &mut Self::Call, value: Option<i64>) {
        call.1.push(value);
    }

    fn call(&mut self, (index, arguments): Self::Call) -> Result<Option<i64>, &'static str> {
        let (function, count) = (&self.cx.functions[index], arguments.len());
        if !function.arity.contains(&count) {
            return Err("wrong number of arguments for this function");
        }
        match arguments.into_iter().collect::<Option<Vec<_>>>() {
            Some(values) => Ok(self.fold(count, (function.evaluate)(&values)?)),
            None => self.keep(Op::Call { function: index as u32, arguments: count as u32 }),
        }
    }
}

impl Symbols for Context {
    fn evaluate(&mut self, text: &str, extent: Extent) -> Result<(Term, usize), expr::Error> {
        let (value, length) = self.compile(text, extent, true)?;
        let term = value.known().map(Term::Known).unwrap_or_else(|| {
            self.operands.push(value);
            Term::Deferred(self.operands.len() as u32 - 1)
        });
        Ok((term, length))
    }
}

impl Context {
    fn compile(&mut self, text: &str, extent: Extent, is_operand: bool) -> Result<(Expr, usize), expr::Error> {
        let start = self.code.len();
        let parsed = expr::parse(text, extent, &mut Compiler { cx: self, is_operand });
        if !matches!(parsed, Ok((None, _))) {
            self.code.truncate(start);
        }
        let code = Code { start: start as u32, end: self.code.len() as u32 };
        parsed.map(|(value, length)| (Expr(value.map_or(Repr::Code(code), Repr::Constant)), length))
    }

    /// Reads an expression.
    pub fn expression(&mut self, args: &mut Arguments<'_>) -> Result<Expr, Error> {
        let text = args.rest();
        let compiled = self.compile(text, Extent::Whole, false);
        let (value, length) = compiled.map_err(|error| Error::in_expression(error, text))?;
        args.take(length);
        Ok(value)
    }

    /// Reads an expression whose value is needed now. It may subtract labels that have been placed.
    pub fn constant(&mut self, args: &mut Arguments<'_>) -> Result<i64, Error> {
        let (text, mark) = (args.rest(), self.code.len());
        let value = self.expression(args)?;
        let value = self.absolute(value, Stage::Reading);
        self.code.truncate(mark);
        value.map_err(|error| error.at(text[..text.len() - args.rest().len()].trim_ascii_end()))
    }

    /// Reads a constant that must lie in `range`.
    pub fn constant_in(&mut self, args: &mut Arguments<'_>, range: RangeInclusive<i64>) -> Result<i64, Error> {
        let text = args.rest();
        match self.constant(args)? {
            value if range.contains(&value) => Ok(value),
            value => Err(Error::new(format!("{value} is out of range ({range:?})"))
                .at(text[..text.len() - args.rest().len()].trim_ascii_end())),
        }
    }

    /// The expression behind a [`Term::Deferred`] of the current statement.
    pub fn deferred(&self, token: u32) -> Result<Expr, Error> {
        self.operands.get(token as usize).copied().ok_or_else(|| Error::new("this operand is of another statement"))
    }

    /// The expression `symbol - base`, or `symbol` alone.
    pub fn address(&mut self, symbol: Symbol, base: Option<Symbol>) -> Expr {
        let start = self.code.len() as u32;
        for symbol in std::iter::once(symbol).chain(base) {
            self.symbols[symbol].is_captured = true;
            self.code.push(Op::Symbol(symbol));
        }
        self.code.extend(base.map(|_| Op::Binary(Binary::Subtract)));
        Expr(Repr::Code(Code { start, end: self.code.len() as u32 }))
    }

    /// A nameless label at the current position.
    pub fn here(&mut self) -> Symbol {
        self.symbols.anonymous(Definition::Label(self.position()))
    }

    /// Lets expressions call `name` with a number of arguments in `arity`.
    pub fn define_function(
        &mut self,
        name: &'static str,
        arity: RangeInclusive<usize>,
        evaluate: impl Fn(&[i64]) -> Result<i64, &'static str> + 'static,
    ) {
        self.functions.push(Function { name, arity, evaluate: Box::new(evaluate) });
    }

    /// Lets expressions use a specifier such as `%hi` or `@got`. It reaches the target as `code`, which is not 0, in
    /// [`Reference::specifier`](crate::Reference::specifier). `fold` gives its meaning for a plain number.
    pub fn define_specifier(&mut self, name: &'static str, code: u8, fold: Option<fn(i64) -> i64>) {
        self.specifiers.push(Specifier { name, code, fold });
    }
}
