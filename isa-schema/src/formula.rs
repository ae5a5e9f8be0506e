//! The arithmetic of a definition's expressions, which is the same at compile time and at run time.

/// A binary operator of Rust. Truth is 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Operator {
    Add, Subtract, Multiply, Divide, Remainder,
    ShiftLeft, ShiftRight, And, Or, Xor,
    Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual,
}

impl Operator {
    /// Its result, unless that is undefined or too large.
    pub fn apply(self, a: i128, b: i128) -> Option<i128> {
        match self {
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Divide => a.checked_div(b),
            Operator::Remainder => a.checked_rem(b),
            Operator::ShiftLeft => a.checked_mul(2_i128.checked_pow(b.try_into().ok()?)?),
            Operator::ShiftRight => a.checked_shr(b.try_into().ok()?),
            Operator::And => Some(a & b),
            Operator::Or => Some(a | b),
            Operator::Xor => Some(a ^ b),
            Operator::Equal => Some((a == b).into()),
            Operator::NotEqual => Some((a != b).into()),
            Operator::Less => Some((a < b).into()),
            Operator::LessOrEqual => Some((a <= b).into()),
            Operator::Greater => Some((a > b).into()),
            Operator::GreaterOrEqual => Some((a >= b).into()),
        }
    }
}
