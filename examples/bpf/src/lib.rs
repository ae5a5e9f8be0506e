//! eBPF in LLVM's syntax, in both byte orders. Few of its lines have a mnemonic.
#![no_std]

mod arithmetic;
pub mod define;
mod jumps;
mod memory;

pub use arithmetic::Arithmetic;
use isa_core::{features, isa_set, subtargets};
pub use jumps::Jump;
pub use memory::Memory;

/// What the processors differ in.
#[features]
pub enum Feature {
    /// The most significant byte comes first.
    Big,
}

/// The two byte orders. Both have every instruction up to version 4.
#[subtargets(key = bpf, features = Feature, byte_order = Big)]
#[registers(R0 = define::Reg64(0), R6 = define::Reg64(6))]
#[dialect(padding("goto +0"))]
#[elf(machine = 247, class = 64, rel)]
#[data_relocation(R_BPF_64_ABS64 = 2, bytes = 8)]
#[data_relocation(R_BPF_64_ABS32 = 3, bytes = 4)]
#[rustfmt::skip]
pub enum Bpf {
    /// Little-endian.
    #[target("4")] Bpfel,
    /// Big-endian.
    #[target("4", features(Big))] Bpfeb,
}

/// Any instruction of eBPF.
#[isa_set(Bpf)]
pub enum Instruction {
    /// Arithmetic and moves.
    Arithmetic(Arithmetic),
    /// Jumps and calls.
    Jump(Jump),
    /// Loads, stores and atomic operations.
    Memory(Memory),
}
