//! Comparisons, bounds and classes.

use core::cmp::Ordering;

use super::exact::Rounding;
use super::real::{INVALID, Kind, Mode, Real};
use crate::run::views::Integer;

/// The bits of a condition. The first four are those of its number in `c.cond` and `cmp.cond`.
#[allow(non_upper_case_globals, reason = "in a statement, a name in capitals is a place")]
pub mod condition {
    pub const Never: u8 = 0;
    pub const Unordered: u8 = 1;
    pub const Equal: u8 = 2;
    pub const Less: u8 = 4;
    /// A quiet NaN is invalid too.
    pub const Signals: u8 = 8;
    pub const Greater: u8 = 16;
}

/// All ones if the relation is among those of the condition, and zero otherwise.
pub fn compare(left: Real, right: Real, condition: u8) -> Real {
    let [left, right] = [left, right].map(Real::as_operand);
    let is_unordered = left.is_nan() || right.is_nan();
    let relation = match left.rank().cmp(&right.rank()) {
        _ if is_unordered => condition::Unordered,
        _ if left.unsigned_bits() == 0 && right.unsigned_bits() == 0 => condition::Equal,
        Ordering::Equal => condition::Equal,
        Ordering::Less => condition::Less,
        Ordering::Greater => condition::Greater,
    };
    let is_invalid =
        is_unordered && condition & condition::Signals != 0 || left.is_signalling() || right.is_signalling();
    let bits = if condition & relation == 0 { 0 } else { u64::MAX >> (64 - left.width) };
    Real { bits, kind: Kind::Unsigned, raised: if is_invalid { INVALID } else { 0 }, ..left }
}

/// One of ten bits: a signalling and a quiet NaN, then a negative infinity, normal, subnormal and zero, and the same
/// four positive.
pub fn class<T: Integer>(bits: T) -> T {
    let mode = Mode { rounding: Rounding::Nearest, flushes: false, has_legacy_nans: false, is_vector: false };
    let value = Real { bits: bits.wide() as u64, width: T::BITS as u8, kind: Kind::Float, mode, raised: 0 };
    let first = if value.is_negative() { 2 } else { 6 };
    let index = match value.unsigned_bits() {
        _ if value.is_nan() => u32::from(!value.is_signalling()),
        0 => first + 3,
        _ if value.is_subnormal() => first + 2,
        bits if bits < value.infinity() => first + 1,
        _ => first,
    };
    T::wrapped(1 << index)
}

impl Real {
    /// It orders numbers, with -0 below +0.
    fn rank(self) -> i64 {
        let magnitude = self.unsigned_bits().cast_signed();
        if self.is_negative() { !magnitude } else { magnitude }
    }

    #[inline]
    pub fn min(self, other: Real) -> Real {
        self.bound(other, |left, right| left.rank() < right.rank())
    }

    #[inline]
    pub fn max(self, other: Real) -> Real {
        self.bound(other, |left, right| left.rank() > right.rank())
    }

    pub fn min_magnitude(self, other: Real) -> Real {
        self.bound(other, |left, right| (left.unsigned_bits(), left.rank()) < (right.unsigned_bits(), right.rank()))
    }

    pub fn max_magnitude(self, other: Real) -> Real {
        self.bound(other, |left, right| (left.unsigned_bits(), left.rank()) > (right.unsigned_bits(), right.rank()))
    }

    /// A number wins over a quiet NaN.
    #[inline]
    fn bound(self, other: Real, wins: fn(Real, Real) -> bool) -> Real {
        if self.is_nan() || other.is_nan() || self.mode.flushes {
            return self.special_bound(other, wins);
        }
        if wins(self, other) { self.raising(other.raised) } else { other.raising(self.raised) }
    }

    fn special_bound(self, other: Real, wins: fn(Real, Real) -> bool) -> Real {
        let loses = |nan: Real, rival: Real| nan.is_nan() && !nan.is_signalling() && !rival.is_nan();
        let left = if loses(self, other) { other } else { self };
        let right = if loses(other, self) { self } else { other };
        let winner = if wins(left.as_operand(), right.as_operand()) { left } else { right };
        Real::compute([left, right], |result, _| Real {
            bits: result.holding(winner.as_operand().value()).bits,
            ..result
        })
    }
}
