//! Rust's integer expressions, as constants and as formulas over operands.

use isa_schema::Operator;
use proc_macro2::{Ident, TokenStream};
use syn::spanned::Spanned;
use syn::{BinOp, Expr, Lit, UnOp};

use crate::model::Formula;
use crate::support::Errors;

fn refuse<T>(expr: &Expr, message: &str) -> syn::Result<T> {
    Err(syn::Error::new(expr.span(), message))
}

/// What holds no name is worked out at once.
pub fn formula(expr: &Expr) -> syn::Result<Formula<Ident>> {
    let (operator, left, right) = match expr {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => return number.base10_parse().map(Formula::Number),
        Expr::Paren(inner) => return formula(&inner.expr),
        Expr::Group(inner) => return formula(&inner.expr),
        Expr::Path(path) if let Some(name) = path.path.get_ident() => return Ok(Formula::Name(name.clone())),
        Expr::Path(_) => return refuse(expr, NO_CONSTANTS),
        Expr::Index(index) => return formula(element(expr, index)?),
        Expr::Unary(unary) => match unary.op {
            UnOp::Neg(_) => (Operator::Subtract, Formula::Number(0), formula(&unary.expr)?),
            UnOp::Not(_) => {
                (Operator::Xor, Formula::Number(if is_truth(&unary.expr) { 1 } else { -1 }), formula(&unary.expr)?)
            }
            _ => return refuse(expr, "expected an arithmetic operator"),
        },
        Expr::Binary(binary) => match operator(binary.op) {
            Some(operator) => (operator, formula(&binary.left)?, formula(&binary.right)?),
            None => return refuse(expr, "expected an arithmetic operator"),
        },
        _ => return refuse(expr, "expected a number"),
    };
    match (&left, &right) {
        (&Formula::Number(a), &Formula::Number(b)) => match operator.apply(a, b) {
            Some(value) => Ok(Formula::Number(value)),
            None => refuse(expr, OUT_OF_RANGE),
        },
        _ => Ok(Formula::binary(operator, left, right)),
    }
}

const NO_CONSTANTS: &str = "expected a number; constants are out of a macro's sight";
const OUT_OF_RANGE: &str = "the value is negative, too large or undefined";

/// An element of a row of numbers, as `#[each]` makes them.
fn element<'a>(whole: &Expr, index: &'a syn::ExprIndex) -> syn::Result<&'a Expr> {
    let Expr::Array(row) = &*index.expr else { return refuse(whole, "only a row of numbers has an index") };
    let found = usize::try_from(constant(&index.index)?).ok().and_then(|at| row.elems.iter().nth(at));
    found.map_or_else(|| refuse(whole, "the index is past the end of the row"), Ok)
}

/// Whether it is true or false, and no number.
pub fn is_truth(expr: &Expr) -> bool {
    match expr {
        Expr::Paren(inner) => is_truth(&inner.expr),
        Expr::Group(inner) => is_truth(&inner.expr),
        Expr::Unary(unary) => matches!(unary.op, UnOp::Not(_)) && is_truth(&unary.expr),
        Expr::Binary(binary) => match binary.op {
            BinOp::And(_) | BinOp::Or(_) => is_truth(&binary.left) && is_truth(&binary.right),
            BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Lt(_) | BinOp::Le(_) | BinOp::Gt(_) | BinOp::Ge(_) => true,
            _ => false,
        },
        _ => false,
    }
}

/// A formula that is true or false.
pub fn condition(expr: &Expr) -> syn::Result<Formula<Ident>> {
    if is_truth(expr) { formula(expr) } else { refuse(expr, "expected a comparison, such as `rd != 0`") }
}

fn operator(op: BinOp) -> Option<Operator> {
    Some(match op {
        BinOp::Add(_) => Operator::Add,
        BinOp::Sub(_) => Operator::Subtract,
        BinOp::Mul(_) => Operator::Multiply,
        BinOp::Div(_) => Operator::Divide,
        BinOp::Rem(_) => Operator::Remainder,
        BinOp::Shl(_) => Operator::ShiftLeft,
        BinOp::Shr(_) => Operator::ShiftRight,
        BinOp::BitAnd(_) | BinOp::And(_) => Operator::And,
        BinOp::BitOr(_) | BinOp::Or(_) => Operator::Or,
        BinOp::BitXor(_) => Operator::Xor,
        BinOp::Eq(_) => Operator::Equal,
        BinOp::Ne(_) => Operator::NotEqual,
        BinOp::Lt(_) => Operator::Less,
        BinOp::Le(_) => Operator::LessOrEqual,
        BinOp::Gt(_) => Operator::Greater,
        BinOp::Ge(_) => Operator::GreaterOrEqual,
        _ => return None,
    })
}

/// A formula in which only `variable` may be named.
pub fn of_variable(expr: &Expr, variable: Option<&str>) -> syn::Result<Formula<Ident>> {
    let formula = formula(expr)?;
    match formula.names().into_iter().find(|name| variable.is_none_or(|variable| *name != variable)) {
        Some(name) => Err(syn::Error::new(name.span(), NO_CONSTANTS)),
        None => Ok(formula),
    }
}

pub fn constant(expr: &Expr) -> syn::Result<i128> {
    of_variable(expr, None)?.evaluate(&|_| None).map_or_else(|| refuse(expr, OUT_OF_RANGE), Ok)
}

pub fn unsigned(expr: &Expr) -> syn::Result<u64> {
    u64::try_from(constant(expr)?).or_else(|_| refuse(expr, OUT_OF_RANGE))
}

pub fn number(tokens: &TokenStream, errors: &mut Errors) -> Option<u64> {
    errors.take(syn::parse2(tokens.clone()).and_then(|expr| unsigned(&expr)))
}
