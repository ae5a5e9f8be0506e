//! The engine behind an instruction set that is defined with attributes.
#![no_std]

pub mod expr;
