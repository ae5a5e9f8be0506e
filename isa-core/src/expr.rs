//! Integer expressions with the rules of GNU as.
//!
//! From loosest to tightest, the binary operators are `||`; `&&`; the comparisons; `+ -`; `| & ^ !`; `* / % << >>`.
//! Arithmetic wraps at 64 bits, `>>` is logical, and a true comparison is -1.
//!
//! ```
//! use isa_core::expr::{Extent, constant};
//! assert_eq!(constant("1+2<<3, s0", Extent::Whole), Ok((17, 6)));
//! ```

pub use crate::parse::digits::leading_decimal;
use crate::table::{DeclaredOperator, OperatorKind};

/// How deeply parentheses, unary operators and calls may nest.
pub const MAX_NESTING: u32 = 256;

/// How much of the text an expression may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The longest expression there is.
    Whole,
    /// One term with its unary operators, so that a `|` after it is left alone.
    Primary,
}

/// Why some text is no expression, or has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    /// The byte offset of the cause in the text.
    pub at: usize,
    /// The cause.
    pub message: &'static str,
}

impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.message)
    }
}

impl core::error::Error for Error {}

/// What an expression in an operand stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// A number.
    Known(i64),
    /// A value that only layout or linking will tell, under a token of the evaluator's choice.
    Deferred(u32),
}

/// How an instruction set writes numbers and the current address, besides as GNU as does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// What starts a hexadecimal number, such as `$`; or nothing.
    pub hex: &'static str,
    /// What starts a binary number, such as `%`; or nothing.
    pub binary: &'static str,
    /// What stands for the current address. `.` always does.
    pub here: &'static str,
    pub(crate) operators: &'static [DeclaredOperator],
}

impl Notation {
    /// Nothing beyond GNU as.
    pub const GNU: Notation = Notation::new("", "", ".", &[]);

    #[doc(hidden)]
    pub const fn new(
        hex: &'static str,
        binary: &'static str,
        here: &'static str,
        operators: &'static [DeclaredOperator],
    ) -> Self {
        Notation { hex, binary, here, operators }
    }

    /// As [`constant`], with numbers and operators in this notation.
    pub fn constant(self, text: &str, extent: Extent) -> Result<(i64, usize), Error> {
        parse(text, extent, &mut Constants(self))
    }

    /// The longest operator that `text` starts with. One that ends in a letter or a digit has `(` after it.
    fn operator(&self, text: &[u8]) -> Option<&'static DeclaredOperator> {
        let starts_text = |operator: &&DeclaredOperator| {
            let Some((start, rest)) = text.split_at_checked(operator.name.len()) else { return false };
            let is_word = start.last().is_some_and(|&last| is_name_byte(last));
            start.eq_ignore_ascii_case(operator.name.as_bytes())
                && (!is_word || rest.trim_ascii_start().starts_with(b"("))
        };
        self.operators.iter().filter(starts_text).max_by_key(|operator| operator.name.len())
    }

    /// The radix of the number that `text` starts with, and the length of its prefix, if it has one of these.
    fn prefixed(&self, text: &[u8]) -> Option<(u32, usize)> {
        let has = |prefix: &str, radix| {
            let digit = text.strip_prefix(prefix.as_bytes()).and_then(<[u8]>::first).filter(|_| !prefix.is_empty())?;
            char::from(*digit).is_digit(radix).then_some((radix, prefix.len()))
        };
        has(self.hex, 16).or_else(|| has(self.binary, 2))
    }

    /// Whether a number with a leading zero is octal. It is not in the assemblers that have other prefixes.
    fn has_octal(&self) -> bool {
        self.hex.is_empty()
    }
}

/// Gives meaning to the expressions in an instruction's operands.
pub trait Symbols {
    /// Evaluates the expression that starts `text`, and tells how many bytes it takes.
    fn evaluate(&mut self, text: &str, extent: Extent) -> Result<(Term, usize), Error>;

    /// A token for a known address that an operand must reach from wherever the instruction comes to stand. The default
    /// refuses.
    fn defer(&mut self, _address: i64) -> Option<u32> {
        None
    }
}

/// An operator before its operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unary {
    /// `-`
    Negate,
    /// `~`
    Complement,
    /// `!`
    Not,
}

impl Unary {
    /// The operator's result.
    pub fn apply(self, value: i64) -> i64 {
        match self {
            Self::Negate => value.wrapping_neg(),
            Self::Complement => !value,
            Self::Not => i64::from(value == 0),
        }
    }
}

/// An operator between its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Binary {
    LogicalOr, LogicalAnd,
    Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual,
    Add, Subtract,
    Or, OrNot, Xor, And,
    Multiply, Divide, Remainder, ShiftLeft, ShiftRight,
}

impl Binary {
    /// The operator's result. Only division by zero has none.
    pub fn apply(self, a: i64, b: i64) -> Result<i64, &'static str> {
        Ok(match self {
            Self::LogicalOr => i64::from(a != 0 || b != 0),
            Self::LogicalAnd => i64::from(a != 0 && b != 0),
            Self::Equal => -i64::from(a == b),
            Self::NotEqual => -i64::from(a != b),
            Self::Less => -i64::from(a < b),
            Self::LessOrEqual => -i64::from(a <= b),
            Self::Greater => -i64::from(a > b),
            Self::GreaterOrEqual => -i64::from(a >= b),
            Self::Add => a.wrapping_add(b),
            Self::Subtract => a.wrapping_sub(b),
            Self::Or => a | b,
            Self::OrNot => a | !b,
            Self::Xor => a ^ b,
            Self::And => a & b,
            Self::Multiply => a.wrapping_mul(b),
            Self::Divide | Self::Remainder if b == 0 => return Err("division by zero"),
            Self::Divide => a.wrapping_div(b),
            Self::Remainder => a.wrapping_rem(b),
            Self::ShiftLeft => a.wrapping_shl(b as u32),
            Self::ShiftRight => (a as u64).wrapping_shr(b as u32) as i64,
        })
    }

    /// The operator that starts `text`, its length and its precedence.
    fn at_start(text: &[u8]) -> Option<(Self, usize, u8)> {
        Some(match text {
            [b'|', b'|', ..] => (Self::LogicalOr, 2, 1),
            [b'&', b'&', ..] => (Self::LogicalAnd, 2, 2),
            [b'=', b'=', ..] => (Self::Equal, 2, 3),
            [b'!', b'=', ..] | [b'<', b'>', ..] => (Self::NotEqual, 2, 3),
            [b'<', b'=', ..] => (Self::LessOrEqual, 2, 3),
            [b'>', b'=', ..] => (Self::GreaterOrEqual, 2, 3),
            [b'<', b'<', ..] => (Self::ShiftLeft, 2, 6),
            [b'>', b'>', ..] => (Self::ShiftRight, 2, 6),
            [b'<', ..] => (Self::Less, 1, 3),
            [b'>', ..] => (Self::Greater, 1, 3),
            [b'+', ..] => (Self::Add, 1, 4),
            [b'-', ..] => (Self::Subtract, 1, 4),
            [b'|', ..] => (Self::Or, 1, 5),
            [b'!', ..] => (Self::OrNot, 1, 5),
            [b'^', ..] => (Self::Xor, 1, 5),
            [b'&', ..] => (Self::And, 1, 5),
            [b'*', ..] => (Self::Multiply, 1, 6),
            [b'/', b'/' | b'*', ..] => return None,
            [b'/', ..] => (Self::Divide, 1, 6),
            [b'%', ..] => (Self::Remainder, 1, 6),
            _ => return None,
        })
    }
}

/// A term with no operands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Leaf<'a> {
    /// An integer or a character constant.
    Number(i64),
    /// A number with a fraction or an exponent.
    Real(f64),
    /// A name, without its quotes if it had any.
    Symbol(&'a str),
    /// `1f`: the next numeric label of that number.
    Forward(u64),
    /// `1b`: the latest numeric label of that number.
    Backward(u64),
    /// `.`: the current position.
    Here,
}

/// What [`parse`] builds from an expression's parts: a number, a tree, or anything else.
pub trait Algebra {
    /// What an expression becomes.
    type Value;
    /// A call whose arguments are being read.
    type Call;

    /// How numbers are written.
    fn notation(&self) -> Notation {
        Notation::GNU
    }
    /// A term with no operands.
    fn leaf(&mut self, leaf: Leaf<'_>) -> Result<Self::Value, &'static str>;
    /// An operator and its operand.
    fn unary(&mut self, op: Unary, value: Self::Value) -> Result<Self::Value, &'static str>;
    /// An operator and its operands.
    fn binary(&mut self, op: Binary, left: Self::Value, right: Self::Value) -> Result<Self::Value, &'static str>;
    /// A relocation specifier, named with its sigil: `@rel32@lo` or `%hi`.
    fn specifier(&mut self, name: &str, value: Self::Value) -> Result<Self::Value, &'static str>;
    /// Starts a call if `name` is a function. Otherwise it is a symbol, and the expression ends before the `(`.
    fn function(&mut self, name: &str) -> Option<Self::Call>;
    /// Adds an argument to a call.
    fn argument(&mut self, call: &mut Self::Call, value: Self::Value);
    /// Ends a call.
    fn call(&mut self, call: Self::Call) -> Result<Self::Value, &'static str>;
}

/// Reads the expression that starts `text`, and tells how many bytes it takes, without the blanks after it.
pub fn parse<A: Algebra>(text: &str, extent: Extent, algebra: &mut A) -> Result<(A::Value, usize), Error> {
    let mut parser = Parser { text, at: 0, depth: 0, algebra };
    let value = match extent {
        Extent::Whole => parser.binary(1)?,
        Extent::Primary => parser.term()?,
    };
    Ok((value, parser.at))
}

/// Evaluates the expression that starts `text`, which may name no symbol, and tells how many bytes it takes.
pub fn constant(text: &str, extent: Extent) -> Result<(i64, usize), Error> {
    Notation::GNU.constant(text, extent)
}

/// Whether `byte` may stand in a symbol's name. A name does not start with a digit.
#[inline]
pub const fn is_name_byte(byte: u8) -> bool {
    // Every byte of a source comes by here, so it pays to look it up.
    const TABLE: &[bool; 256] = &{
        let mut table = [true; 256];
        let mut byte = 0_u8;
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'?');
            byte += 1;
        }
        table
    };
    TABLE[byte as usize]
}

/// How many of the first bytes of `text` may stand in a name.
#[inline]
pub fn name_length(text: &str) -> usize {
    // In pieces of a known size, the loop is unrolled, and tests for the end once in eight bytes.
    let (pieces, rest) = text.as_bytes().as_chunks::<8>();
    let end_in = |bytes: &[u8]| bytes.iter().position(|&byte| !is_name_byte(byte));
    let in_pieces = pieces.iter().enumerate().find_map(|(index, piece)| Some(8 * index + end_in(piece)?));
    in_pieces.unwrap_or_else(|| 8 * pieces.len() + end_in(rest).unwrap_or(rest.len()))
}

struct Constants(Notation);

impl Algebra for Constants {
    type Value = i64;
    type Call = core::convert::Infallible;

    fn notation(&self) -> Notation {
        self.0
    }
    fn leaf(&mut self, leaf: Leaf<'_>) -> Result<i64, &'static str> {
        match leaf {
            Leaf::Number(value) => Ok(value),
            Leaf::Real(_) => Err("expected an integer"),
            _ => Err("expected a number"),
        }
    }
    fn unary(&mut self, op: Unary, value: i64) -> Result<i64, &'static str> {
        Ok(op.apply(value))
    }
    fn binary(&mut self, op: Binary, left: i64, right: i64) -> Result<i64, &'static str> {
        op.apply(left, right)
    }
    fn specifier(&mut self, name: &str, value: i64) -> Result<i64, &'static str> {
        let is_it = |it: &&DeclaredOperator| it.kind == OperatorKind::Absolute && it.name.eq_ignore_ascii_case(name);
        let apply = self.0.operators.iter().find(is_it).and_then(|operator| operator.value);
        apply.map(|apply| apply(value)).ok_or("a relocation specifier needs a whole source file")
    }
    fn function(&mut self, _: &str) -> Option<Self::Call> {
        None
    }
    fn argument(&mut self, call: &mut Self::Call, _: i64) {
        match *call {}
    }
    fn call(&mut self, call: Self::Call) -> Result<i64, &'static str> {
        match call {}
    }
}

struct Parser<'a, A> {
    text: &'a str,
    /// The end of what has been read.
    at: usize,
    depth: u32,
    algebra: &'a mut A,
}

fn place<T>(at: usize, result: Result<T, &'static str>) -> Result<T, Error> {
    result.map_err(|message| Error { at, message })
}

impl<'a, A: Algebra> Parser<'a, A> {
    fn bytes(&self, from: usize) -> &'a [u8] {
        self.text.as_bytes().get(from..).unwrap_or_default()
    }

    fn skip(&self, from: usize, keep: impl Fn(u8) -> bool) -> usize {
        from + self.bytes(from).iter().take_while(|&&byte| keep(byte)).count()
    }

    fn next_token(&self) -> usize {
        self.skip(self.at, |byte| byte == b' ' || byte == b'\t')
    }

    fn eat(&mut self, byte: u8) -> bool {
        let at = self.next_token();
        let found = self.bytes(at).first() == Some(&byte);
        if found {
            self.at = at + 1;
        }
        found
    }

    fn expect(&mut self, byte: u8, message: &'static str) -> Result<(), Error> {
        if self.eat(byte) { Ok(()) } else { Err(Error { at: self.next_token(), message }) }
    }

    fn binary(&mut self, loosest: u8) -> Result<A::Value, Error> {
        let mut left = self.term()?;
        loop {
            let at = self.next_token();
            match Binary::at_start(self.bytes(at)) {
                Some((op, length, precedence)) if precedence >= loosest => {
                    self.at = at + length;
                    let right = self.binary(precedence + 1)?;
                    left = place(at, self.algebra.binary(op, left, right))?;
                }
                _ => return Ok(left),
            }
        }
    }

    fn term(&mut self) -> Result<A::Value, Error> {
        let start = self.next_token();
        if self.depth == MAX_NESTING {
            return Err(Error { at: start, message: "this expression nests more than 256 deep" });
        }
        self.depth += 1;
        self.at = start + 1;
        let notation = self.algebra.notation();
        let mut value = match self.bytes(start) {
            text if notation.prefixed(text).is_some() => {
                let leaf = place(start, self.number(start))?;
                place(start, self.algebra.leaf(leaf))
            }
            text if let Some(operator) = notation.operator(text) => {
                self.at = start + operator.name.len();
                let value = self.term()?;
                place(start, self.algebra.specifier(operator.name, value))
            }
            text if notation.here != "." && text.starts_with(notation.here.as_bytes()) => {
                self.at = start + notation.here.len();
                place(start, self.algebra.leaf(Leaf::Here))
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] if !self.is_dotted_name(start) => {
                let leaf = place(start, self.number(start))?;
                place(start, self.algebra.leaf(leaf))
            }
            [b'+', ..] => self.term(),
            [b'-', ..] => self.unary(start, Unary::Negate),
            [b'~', ..] => self.unary(start, Unary::Complement),
            [b'!', ..] => self.unary(start, Unary::Not),
            [b'(', ..] => self.group(b')', "expected `)`"),
            [b'[', ..] => self.group(b']', "expected `]`"),
            [b'\'', ..] => self.character(start),
            [b'"', ..] => self.quoted(start),
            [b'%', first, ..] if first.is_ascii_alphabetic() => self.prefix_specifier(start),
            [first, ..] if is_name_byte(*first) => self.name(start),
            _ => Err(Error { at: start, message: "expected an expression" }),
        }?;
        if self.bytes(self.at).first() == Some(&b'@') {
            let at = self.at;
            self.at = self.skip(at, |byte| byte == b'@' || is_name_byte(byte));
            value = place(at, self.algebra.specifier(&self.text[at..self.at], value))?;
        }
        self.depth -= 1;
        Ok(value)
    }

    /// `.5x` is a name, while `.5` and `.5e3` are numbers.
    fn is_dotted_name(&self, start: usize) -> bool {
        let [b'.', ..] = self.bytes(start) else { return false };
        let after = self.bytes(self.skip(start + 1, |byte| byte.is_ascii_digit()));
        after.first().is_some_and(|&byte| is_name_byte(byte) && !byte.eq_ignore_ascii_case(&b'e'))
    }

    fn unary(&mut self, start: usize, op: Unary) -> Result<A::Value, Error> {
        let value = self.term()?;
        place(start, self.algebra.unary(op, value))
    }

    fn group(&mut self, close: u8, unclosed: &'static str) -> Result<A::Value, Error> {
        let value = self.binary(1)?;
        self.expect(close, unclosed)?;
        Ok(value)
    }

    fn prefix_specifier(&mut self, start: usize) -> Result<A::Value, Error> {
        self.at = self.skip(self.at, is_name_byte);
        let name = &self.text[start..self.at];
        self.expect(b'(', "expected `(`")?;
        let value = self.group(b')', "expected `)`")?;
        place(start, self.algebra.specifier(name, value))
    }

    fn character(&mut self, start: usize) -> Result<A::Value, Error> {
        let (value, length) = match self.bytes(self.at) {
            [b'\\', b'n', b'\'', ..] => (b'\n', 3),
            [b'\\', b't', b'\'', ..] => (b'\t', 3),
            [b'\\', b'r', b'\'', ..] => (b'\r', 3),
            [b'\\', b'b', b'\'', ..] => (8, 3),
            [b'\\', b'f', b'\'', ..] => (12, 3),
            [b'\\', byte, b'\'', ..] => (*byte, 3),
            [byte, b'\'', ..] => (*byte, 2),
            _ => return Err(Error { at: start, message: "expected one ASCII character between single quotes" }),
        };
        self.at += length;
        place(start, self.algebra.leaf(Leaf::Number(value.into())))
    }

    fn quoted(&mut self, start: usize) -> Result<A::Value, Error> {
        self.at = self.skip(self.at, |byte| byte != b'"');
        let name = &self.text[start + 1..self.at];
        self.expect(b'"', "expected a closing `\"`")?;
        place(start, self.algebra.leaf(Leaf::Symbol(name)))
    }

    fn name(&mut self, start: usize) -> Result<A::Value, Error> {
        self.at = self.skip(start, is_name_byte);
        let name = &self.text[start..self.at];
        if self.bytes(self.next_token()).first() == Some(&b'(')
            && let Some(mut call) = self.algebra.function(name)
        {
            self.eat(b'(');
            loop {
                let value = self.binary(1)?;
                self.algebra.argument(&mut call, value);
                if !self.eat(b',') {
                    break;
                }
            }
            self.expect(b')', "expected `,` or `)`")?;
            return place(start, self.algebra.call(call));
        }
        place(start, self.algebra.leaf(if name == "." { Leaf::Here } else { Leaf::Symbol(name) }))
    }

    fn number(&mut self, start: usize) -> Result<Leaf<'a>, &'static str> {
        let notation = self.algebra.notation();
        let (radix, first) = match self.bytes(start) {
            text if let Some((radix, length)) = notation.prefixed(text) => (radix, start + length),
            [b'0', b'x' | b'X', ..] => (16, start + 2),
            [b'0', b'b' | b'B', b'0'..=b'9', ..] => (2, start + 2),
            [b'0', b'0'..=b'9', ..] if notation.has_octal() => (8, start + 1),
            _ => (10, start),
        };
        self.at = self.skip(first, |byte| if radix == 16 { byte.is_ascii_hexdigit() } else { byte.is_ascii_digit() });
        if radix == 10 && matches!(self.bytes(self.at), [b'.' | b'e' | b'E', ..]) {
            return self.real(start);
        }
        let value =
            u64::from_str_radix(&self.text[first..self.at], radix).map_err(|error| match (error.kind(), radix) {
                (core::num::IntErrorKind::PosOverflow, _) => "this number does not fit in 64 bits",
                (_, 8) => "a number that starts with 0 is octal, and has no digit 8 or 9",
                _ => "malformed number",
            })?;
        let digits_end = self.at;
        self.at = self.skip(digits_end, is_name_byte);
        match &self.text[digits_end..self.at] {
            "" => Ok(Leaf::Number(value as i64)),
            "f" if radix == 10 => Ok(Leaf::Forward(value)),
            "b" if radix == 10 => Ok(Leaf::Backward(value)),
            suffix if ["u", "l", "ul", "ll", "ull"].iter().any(|known| known.eq_ignore_ascii_case(suffix)) => {
                Ok(Leaf::Number(value as i64))
            }
            _ => Err("malformed number"),
        }
    }

    fn real(&mut self, start: usize) -> Result<Leaf<'a>, &'static str> {
        self.at = self.skip(start, is_name_byte);
        if let [b'e' | b'E', b'+' | b'-', ..] = self.bytes(self.at - 1) {
            self.at = self.skip(self.at + 1, is_name_byte);
        }
        self.text[start..self.at].parse().map(Leaf::Real).map_err(|_| "malformed number")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[rustfmt::skip]
    fn values_follow_gnu_rules() {
        for (text, value) in [
            ("1+2<<3", 17), ("2==2", -1), ("010", 8), ("0b101", 5), ("0xfUL", 15), ("1+1&2", 1), ("-1>>60", 15),
            ("2&&3", 1), ("1||0&&0", 1), ("'a'", 97), ("'\\n'", 10), ("-(1 + 2) * ~0", 3), ("!5", 0), ("7%4", 3),
            ("0xffffffffffffffff", -1), ("0x8000000000000000/-1", i64::MIN), ("8-2-1", 5), ("0!0", -1),
        ] {
            assert_eq!(constant(text, Extent::Whole), Ok((value, text.len())), "{text}");
        }
    }

    #[test]
    fn an_expression_ends_before_operand_punctuation() {
        for text in ["8($sp)", "8:9]", "8]", "8 , 1", "8 glc", "8 // note"] {
            assert_eq!(constant(text, Extent::Whole), Ok((8, 1)), "{text}");
        }
        assert_eq!(constant("-1|, v0", Extent::Primary), Ok((-1, 2)));
    }

    #[test]
    fn errors_point_at_their_cause() {
        for (text, at) in [("1/0", 1), ("1+0x10000000000000000", 2), ("09", 0), ("(1", 2), ("1+", 2), ("1.5", 0)] {
            assert_eq!(constant(text, Extent::Whole).map_err(|error| error.at), Err(at), "{text}");
        }
    }

    #[test]
    fn deep_nesting_is_refused() {
        let text = core::str::from_utf8(&[b'('; 10_000]).unwrap();
        assert_eq!(constant(text, Extent::Whole).unwrap_err().at, 256);
    }
}
