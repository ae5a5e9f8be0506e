//! What the operators mean in `#[does]`. None of them can panic.

/// `+`, `-`, `*`, `/` and `%`. Integers wrap. A division by zero sets every bit, and its remainder is the dividend.
#[allow(missing_docs)]
#[diagnostic::on_unimplemented(message = "`{Self}` has no arithmetic in `#[does]`")]
pub trait Arithmetic: Sized {
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn div(self, other: Self) -> Self;
    fn rem(self, other: Self) -> Self;
    fn neg(self) -> Self;
}

/// `<<` and `>>`. The count is taken modulo the width of what is shifted.
#[allow(missing_docs)]
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be shifted, or count a shift")]
pub trait Shift: Sized {
    /// Its low bits, as the count of a shift.
    fn count(self) -> u32;
    fn shl(self, count: impl Shift) -> Self;
    fn shr(self, count: impl Shift) -> Self;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Arithmetic for $integer {
            #[inline(always)] fn add(self, other: Self) -> Self { self.wrapping_add(other) }
            #[inline(always)] fn sub(self, other: Self) -> Self { self.wrapping_sub(other) }
            #[inline(always)] fn mul(self, other: Self) -> Self { self.wrapping_mul(other) }
            #[inline(always)] fn div(self, other: Self) -> Self { if other == 0 { !0 } else { self.wrapping_div(other) } }
            #[inline(always)] fn rem(self, other: Self) -> Self { if other == 0 { self } else { self.wrapping_rem(other) } }
            #[inline(always)] fn neg(self) -> Self { self.wrapping_neg() }
        }

        impl Shift for $integer {
            #[inline(always)] fn count(self) -> u32 { self as u32 }
            #[inline(always)] fn shl(self, count: impl Shift) -> Self { self.wrapping_shl(count.count()) }
            #[inline(always)] fn shr(self, count: impl Shift) -> Self { self.wrapping_shr(count.count()) }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128);

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl Arithmetic for $float {
            #[inline(always)] fn add(self, other: Self) -> Self { self + other }
            #[inline(always)] fn sub(self, other: Self) -> Self { self - other }
            #[inline(always)] fn mul(self, other: Self) -> Self { self * other }
            #[inline(always)] fn div(self, other: Self) -> Self { self / other }
            #[inline(always)] fn rem(self, other: Self) -> Self { self % other }
            #[inline(always)] fn neg(self) -> Self { -self }
        }
    )*};
}

floats!(f32 f64);
