//! The awkward corners of other instruction sets, each defined with attributes alone.
//!
//! The text and bytes are those of `llvm-mc`. `cargo test --test other_sets -- --ignored` asks it again.

#[rustfmt::skip]
mod aarch64;
#[rustfmt::skip]
mod avr;
mod harness;
#[rustfmt::skip]
mod systemz;
#[rustfmt::skip]
mod thumb;
#[rustfmt::skip]
mod wide;
