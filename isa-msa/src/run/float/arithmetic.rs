//! The operations whose result is a float of the same format.

use isa_core::semantics::Arithmetic;

use super::exact::{Exact, Rounding};
use super::real::Value::{self, Finite, Infinite, Nan};
use super::real::{DIVISION_BY_ZERO, INEXACT, INVALID, Real};

fn negated(value: Value) -> Value {
    match value {
        Finite(number) => Finite(Exact { is_negative: !number.is_negative, ..number }),
        Infinite { is_negative } => Infinite { is_negative: !is_negative },
        Nan => Nan,
    }
}

#[inline]
fn sum(left: Value, right: Value, rounding: Rounding) -> Value {
    match (left, right) {
        (Finite(left), Finite(right)) => Finite(left.sum(right, rounding)),
        (Finite(_), other) | (other, Finite(_)) => other,
        (Infinite { .. }, Infinite { .. }) if left.is_negative() == right.is_negative() => left,
        _ => Nan,
    }
}

#[inline]
fn product(left: Value, right: Value) -> Value {
    match (left, right) {
        (Finite(left), Finite(right)) => Finite(left.product(right)),
        (Nan, _) | (_, Nan) => Nan,
        _ if left.is_zero() || right.is_zero() => Nan,
        _ => Infinite { is_negative: left.is_negative() != right.is_negative() },
    }
}

impl Real {
    /// Deals with flushing and with NaNs, which are preferred in the order of the operands. The operation gets a value
    /// with the format, the mode and the exceptions so far.
    #[inline]
    pub(super) fn compute<const N: usize>(operands: [Real; N], operation: impl Fn(Real, [Value; N]) -> Real) -> Real {
        let operands = operands.map(Real::as_operand);
        let result = operands.iter().fold(operands[0], |result, it| result.raising(it.raised));
        if operands.iter().any(|it| it.is_nan()) {
            result.nan_among(&operands)
        } else {
            operation(result, operands.map(Real::value))
        }
    }

    /// The fast path for singles that round to the nearest, with a normal result. `terms` gives two exact doubles, and
    /// the result is their sum.
    #[inline]
    fn on_host<const N: usize>(operands: [Real; N], terms: impl Fn([f64; N]) -> [f64; 2]) -> Option<Real> {
        /// The bits of a double that a single lacks.
        const LOST: u64 = (1 << 29) - 1;
        let first = operands[0];
        if first.width != 32 || first.mode.rounding != Rounding::Nearest || first.mode.flushes {
            return None;
        }
        let [left, right] = terms(operands.map(|it| f32::from_bits(it.bits as u32).into()));
        let sum = left + right;
        let lost = sum.to_bits() & LOST;
        let is_sum_exact = sum - left == right && sum - right == left;
        let would_round_twice = !is_sum_exact && lost == LOST / 2 + 1;
        let result = sum as f32;
        if would_round_twice || !result.is_finite() || result.abs() <= f32::MIN_POSITIVE {
            return None;
        }
        let inexact = if is_sum_exact && lost == 0 { 0 } else { INEXACT };
        let raised = operands.iter().fold(inexact, |all, it| all | it.raised);
        Some(Real { bits: result.to_bits().into(), raised, ..first })
    }

    /// `self + left * right`, rounded once.
    #[inline]
    pub fn plus_product(self, left: Real, right: Real) -> Real {
        Real::on_host([self, left, right], |[term, left, right]| [term, left * right])
            .unwrap_or_else(|| self.fused(left, right, |product| product))
    }

    /// `self - left * right`, rounded once.
    #[inline]
    pub fn minus_product(self, left: Real, right: Real) -> Real {
        Real::on_host([self, left, right], |[term, left, right]| [term, -left * right])
            .unwrap_or_else(|| self.fused(left, right, negated))
    }

    fn exact_sum(self, other: Real) -> Real {
        Real::compute([self, other], |result, [left, right]| result.holding(sum(left, right, self.mode.rounding)))
    }

    fn exact_product(self, other: Real) -> Real {
        Real::compute([self, other], |result, [left, right]| result.holding(product(left, right)))
    }

    #[inline(never)]
    fn fused(self, left: Real, right: Real, signed: impl Fn(Value) -> Value) -> Real {
        let result = Real::compute([self, left, right], |result, [term, left, right]| {
            result.holding(sum(term, signed(product(left, right)), self.mode.rounding))
        });
        // Zero times infinity is invalid even beside a quiet NaN.
        let is_invalid = || matches!(product(left.as_operand().value(), right.as_operand().value()), Nan);
        let hides_invalid = self.is_nan() && !left.is_nan() && !right.is_nan() && is_invalid();
        result.raising(if hides_invalid { INVALID } else { 0 })
    }

    pub fn sqrt(self) -> Real {
        Real::compute([self], |result, [value]| {
            result.holding(match value {
                _ if value.is_zero() => value,
                _ if value.is_negative() => Nan,
                Finite(number) => Finite(number.root()),
                _ => value,
            })
        })
    }

    /// MSA calls it inexact, and nothing else, unless it is special.
    pub fn reciprocal(self) -> Real {
        let result = Real { raised: 0, ..self }.holding(Finite(Exact::whole(1))).div(self);
        let is_special = self.unsigned_bits() >= self.infinity() || result.raised & (INVALID | DIVISION_BY_ZERO) != 0;
        if self.mode.is_vector && !is_special { Real { raised: INEXACT, ..result } } else { result }
    }

    /// The whole number that it rounds to.
    pub fn whole(self) -> Real {
        Real::compute([self], |result, [value]| match value {
            Finite(number) if number.exponent < 0 => {
                let (significand, is_inexact) = number.units(0, self.mode.rounding);
                let whole = Exact { significand, exponent: 0, ..number };
                result.holding(Finite(whole)).raising(if is_inexact { INEXACT } else { 0 })
            }
            _ => result,
        })
    }

    /// Multiplies by a power of two.
    pub fn scaled(self, exponent: impl Into<i64>) -> Real {
        /// It takes any number out of range.
        const FAR: i64 = 1 << 12;
        let exponent = exponent.into().clamp(-FAR, FAR) as i32;
        Real::compute([self], |result, [value]| match value {
            Finite(number) => result.holding(Finite(number.scaled(exponent))),
            _ => result,
        })
    }

    /// The logarithm to base two, rounded down.
    pub fn exponent(self) -> Real {
        Real::compute([self], |result, [value]| match value {
            _ if value.is_zero() => result.holding(Infinite { is_negative: true }).raising(DIVISION_BY_ZERO),
            _ if value.is_negative() => result.holding(Nan),
            Finite(number) => result.holding(Finite(Exact::whole(number.magnitude().into()))),
            _ => result,
        })
    }
}

impl Arithmetic for Real {
    #[inline]
    fn add(self, other: Self) -> Self {
        Real::on_host([self, other], |terms| terms).unwrap_or_else(|| self.exact_sum(other))
    }

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.add(if other.is_nan() { other } else { other.neg() })
    }

    #[inline]
    fn mul(self, other: Self) -> Self {
        Real::on_host([self, other], |[left, right]| [left * right, 0.0]).unwrap_or_else(|| self.exact_product(other))
    }

    fn div(self, other: Self) -> Self {
        Real::compute([self, other], |result, [left, right]| {
            let is_negative = left.is_negative() != right.is_negative();
            match (left, right) {
                (Finite(left), Finite(right)) if !right.is_zero() => result.holding(Finite(left.quotient(right))),
                (Finite(_), Finite(_)) if !left.is_zero() => {
                    result.holding(Infinite { is_negative }).raising(DIVISION_BY_ZERO)
                }
                (Finite(_), Infinite { .. }) => result.with_sign(is_negative, 0),
                (Infinite { .. }, Finite(_)) => result.holding(Infinite { is_negative }),
                _ => result.holding(Nan),
            }
        })
    }

    /// The processor has no remainder, so it is an invalid operation.
    fn rem(self, _: Self) -> Self {
        self.holding(Nan)
    }

    fn neg(self) -> Self {
        Real { bits: self.bits ^ self.sign_bit(), ..self }
    }
}
