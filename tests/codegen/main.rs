//! Selection, expansion and scheduling, through the library. What MIPS code computes is checked in `tests/qemu`.

mod downstream;
mod expansions;
mod scheduling;
mod selection;
