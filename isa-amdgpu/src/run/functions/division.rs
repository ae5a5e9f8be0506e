//! The steps around a division by Newton's method, and the reduction of a large angle.

use rustc_apfloat::ieee::{Double, Quad};
use rustc_apfloat::{Float, FloatConvert};

use crate::operand::data::F64;
use crate::run::number::format::power_of_two;
use crate::run::number::real::{Precision, Real, double, round, sum_to_odd};

/// The power of two by which a division's operands are moved away from the ends of the range.
const fn scale_step<P: Precision>() -> i32 {
    if P::BITS == 64 { 128 } else { 64 }
}

/// Scales `own`, which is one of the other two, and tells whether that changes the quotient.
pub fn scale_for_division<P: Precision>(own: Real<P>, denominator: Real<P>, numerator: Real<P>) -> (Real<P>, bool) {
    let step = scale_step::<P>();
    let (huge_gap, tiny_numerator) = if P::BITS == 64 { (768, 53) } else { (96, 23) };
    let is_denormal = |value: Real<P>| value.exponent() == 0;
    let scaled_if = |it: Real<P>, step: i32| if own == it { own.ldexp(step) } else { own };
    let has_tiny_inverse = denominator.get().abs() > power_of_two(P::FORMAT.bias - 1);
    let has_tiny_quotient = numerator.exponent() - denominator.exponent() <= -huge_gap;
    if denominator.get() == 0.0 || numerator.get() == 0.0 {
        (own.with(-f64::NAN), true)
    } else if numerator.exponent() - denominator.exponent() >= huge_gap {
        (scaled_if(denominator, step), true)
    } else if is_denormal(denominator) {
        (own.ldexp(step), false)
    } else if has_tiny_inverse && has_tiny_quotient {
        (scaled_if(denominator, -step), true)
    } else if has_tiny_inverse {
        (own.ldexp(-step), false)
    } else if has_tiny_quotient {
        (scaled_if(numerator, step), true)
    } else if numerator.exponent() <= tiny_numerator {
        (own.ldexp(step), false)
    } else {
        (own, false)
    }
}

/// A fused multiply-add that undoes the scaling before it rounds. The size of the quotient so far tells which way.
pub fn unscaled_mul_add<P: Precision>(first: Real<P>, factor: Real<P>, quotient: Real<P>) -> Real<P> {
    let step = if quotient.exponent() > P::FORMAT.bias { scale_step::<P>() } else { -scale_step::<P>() };
    let rounding = first.mode.rounding(P::BITS);
    if P::BITS < 64 {
        return first.with(sum_to_odd(first.get() * factor.get(), quotient.get(), rounding) * power_of_two(step));
    }
    let widened = |it: Real<P>| -> Quad { double(it.bits).convert(&mut false).value };
    let sum = widened(first).mul_add_r(widened(factor), widened(quotient), round(rounding)).value;
    let narrowed: Double = sum.scalbn(step).convert_r(round(rounding), &mut false).value;
    first.with_bits(narrowed.to_bits() as u64)
}

/// Gives a quotient its sign, or replaces it where the operands are special.
pub fn fix_quotient<P: Precision>(quotient: Real<P>, denominator: Real<P>, numerator: Real<P>) -> Real<P> {
    let (over, under) = (numerator.get().abs(), denominator.get().abs());
    let vanishes = numerator.exponent() - denominator.exponent() < -(P::FORMAT.bias + P::FORMAT.fraction_bits as i32);
    let magnitude = match () {
        _ if numerator.is_nan() => return numerator.quieted(),
        _ if denominator.is_nan() => return denominator.quieted(),
        _ if over == under && (over == 0.0 || over.is_infinite()) => return quotient.with(-f64::NAN),
        _ if under == 0.0 || over.is_infinite() => f64::INFINITY,
        _ if over == 0.0 || under.is_infinite() || vanishes => 0.0,
        // The iteration overflowed.
        _ if quotient.is_nan() => f64::INFINITY,
        _ => quotient.get().abs(),
    };
    quotient.with(if numerator.is_negative() == denominator.is_negative() { magnitude } else { -magnitude })
}

/// The first bits of 2/π after the point.
#[rustfmt::skip]
const TWO_OVER_PI: [u64; 19] = [
    0xa2f9_836e_4e44_1529, 0xfc27_57d1_f534_ddc0, 0xdb62_9599_3c43_9041, 0xfe51_63ab_debb_c561, 0xb724_6e3a_424d_d2e0,
    0x0649_2eea_09d1_921c, 0xfe1d_eb1c_b129_a73e, 0xe882_35f5_2ebb_4484, 0xe99c_7026_b45f_7e41, 0x3991_d639_8353_39f4,
    0x9c84_5f8b_bdf9_283b, 0x1ff8_97ff_de05_980f, 0xef2f_118b_5a0a_6d1f, 0x6d36_7ecf_27cb_09b7, 0x4f46_3f66_9e5f_ea2d,
    0x7527_bac7_ebe5_f17b, 0x3d07_39f7_8a52_92ea, 0x6bfb_5fb1_1f8d_5d08, 0x5603_3046_fc7b_0000,
];

/// One run of 53 bits of 2/π. The runs start after the bits that give whole revolutions when `angle` is multiplied.
pub fn piece_of_two_over_pi(angle: Real<F64>, piece: u32) -> Real<F64> {
    const PIECE: i32 = 53;
    let skipped = (piece % 32) as i32 * PIECE + (angle.exponent() - 1077).max(0);
    let word = |index: i32| u128::from(TWO_OVER_PI.get(index as usize).copied().unwrap_or(0));
    let bits = (word(skipped / 64) << 64 | word(skipped / 64 + 1)) << (skipped % 64) >> (128 - PIECE);
    // For the greatest angles the pieces would underflow, and callers make up for this.
    let lift = if angle.exponent() >= 1968 { 128 } else { 0 };
    angle.with(bits as f64).ldexp(lift - PIECE - skipped)
}
