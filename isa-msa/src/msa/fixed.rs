//! Arithmetic on fixed-point fractions from -1 up to 1: Q15 in `h` lanes, and Q31 in `w` lanes.
//!
//! Every result is clamped to that range.

use crate::define::*;

/// Fixed-point operations on vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: H, W)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[sched(VectorMultiply)]
pub enum Fixed {
    /// Multiplies, and drops the low bits.
    #[each(df)] #[r3f(minor = 0x1c, op = 4, df = df)]
    #[does(Signed<{ df + 1 }>, wd = fraction(product(ws, wt)))]
    MulQ(Binary),
    /// Adds the product to `wd`, and drops the low bits.
    #[each(df)] #[r3f(minor = 0x1c, op = 5, df = df)] #[tied(wd)]
    #[does(Signed<{ df + 1 }>, wd = fraction(as_product(wd) + product(ws, wt)))]
    MaddQ(Binary),
    /// Subtracts the product from `wd`, and drops the low bits.
    #[each(df)] #[r3f(minor = 0x1c, op = 6, df = df)] #[tied(wd)]
    #[does(Signed<{ df + 1 }>, wd = fraction(as_product(wd) - product(ws, wt)))]
    MsubQ(Binary),
    /// Multiplies, and rounds to the nearest.
    #[each(df)] #[r3f(minor = 0x1c, op = 12, df = df)]
    #[does(Signed<{ df + 1 }>, wd = nearest_fraction(product(ws, wt)))]
    MulrQ(Binary),
    /// Adds the product to `wd`, and rounds to the nearest.
    #[each(df)] #[r3f(minor = 0x1c, op = 13, df = df)] #[tied(wd)]
    #[does(Signed<{ df + 1 }>, wd = nearest_fraction(as_product(wd) + product(ws, wt)))]
    MaddrQ(Binary),
    /// Subtracts the product from `wd`, and rounds to the nearest.
    #[each(df)] #[r3f(minor = 0x1c, op = 14, df = df)] #[tied(wd)]
    #[does(Signed<{ df + 1 }>, wd = nearest_fraction(as_product(wd) - product(ws, wt)))]
    MsubrQ(Binary),
}
