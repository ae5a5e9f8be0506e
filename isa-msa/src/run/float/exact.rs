//! Finite numbers before they are rounded.

/// In the order of their codes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    Nearest,
    Zero,
    Up,
    Down,
}

/// `significand * 2^exponent`. Where bits far below those that rounding keeps are lost, the lowest is set.
#[derive(Clone, Copy)]
pub struct Exact {
    pub is_negative: bool,
    pub significand: u128,
    pub exponent: i32,
}

impl Exact {
    pub fn whole(value: i128) -> Self {
        Exact { is_negative: value < 0, significand: value.unsigned_abs(), exponent: 0 }
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self.significand == 0
    }

    /// The exponent of its highest bit.
    #[inline]
    pub fn magnitude(self) -> i32 {
        self.exponent + 127 - self.significand.leading_zeros() as i32
    }

    pub fn scaled(self, by: i32) -> Self {
        Exact { exponent: self.exponent + by, ..self }
    }

    /// The same number with another exponent, which must leave room for it.
    #[inline]
    fn with_exponent(self, exponent: i32) -> Self {
        let count = self.exponent.abs_diff(exponent);
        let significand = if exponent <= self.exponent {
            self.significand.unbounded_shl(count)
        } else {
            self.significand.unbounded_shr(count) | u128::from(self.significand.trailing_zeros() < count.min(128))
        };
        Exact { significand, exponent, ..self }
    }

    #[inline]
    pub fn sum(self, other: Self, rounding: Rounding) -> Self {
        let magnitude = match (self.is_zero(), other.is_zero()) {
            (true, _) => other.magnitude(),
            (_, true) => self.magnitude(),
            _ => self.magnitude().max(other.magnitude()),
        };
        let exponent = magnitude - 125;
        let signed = |term: Exact| {
            let significand = term.with_exponent(exponent).significand.cast_signed();
            if term.is_negative { -significand } else { significand }
        };
        let mut sum = Exact::whole(signed(self) + signed(other)).scaled(exponent);
        if sum.is_zero() {
            let cancels = self.is_negative != other.is_negative;
            sum.is_negative = if cancels { rounding == Rounding::Down } else { self.is_negative };
        }
        sum
    }

    #[inline]
    pub fn product(self, other: Self) -> Self {
        Exact {
            is_negative: self.is_negative != other.is_negative,
            significand: self.significand * other.significand,
            exponent: self.exponent + other.exponent,
        }
    }

    /// The divisor is not zero.
    pub fn quotient(self, divisor: Self) -> Self {
        let dividend = self.with_exponent(self.magnitude() - 126);
        let quotient = dividend.significand / divisor.significand;
        Exact {
            is_negative: self.is_negative != divisor.is_negative,
            significand: quotient | u128::from(quotient * divisor.significand != dividend.significand),
            exponent: dividend.exponent - divisor.exponent,
        }
    }

    /// It is not below zero.
    pub fn root(self) -> Self {
        let square = self.with_exponent((self.magnitude() - 124) & !1);
        let root = square.significand.isqrt();
        Exact {
            significand: root | u128::from(root * root != square.significand),
            exponent: square.exponent / 2,
            ..self
        }
    }

    /// How many units of `2^exponent` it rounds to, which must be less than 2^125, and whether that changes it.
    #[inline]
    pub fn units(self, exponent: i32, rounding: Rounding) -> (u128, bool) {
        let quarters = self.with_exponent(exponent - 2).significand;
        let units = quarters >> 2;
        let rest = quarters & 3;
        let rounds_away = match rounding {
            Rounding::Nearest => rest + (units & 1) > 2,
            _ => rest != 0 && self.leads_away(rounding),
        };
        (units + u128::from(rounds_away), rest != 0)
    }

    /// Whether a rounding can lead it away from zero.
    #[inline]
    pub fn leads_away(self, rounding: Rounding) -> bool {
        match rounding {
            Rounding::Nearest => true,
            Rounding::Zero => false,
            Rounding::Up => !self.is_negative,
            Rounding::Down => self.is_negative,
        }
    }
}
