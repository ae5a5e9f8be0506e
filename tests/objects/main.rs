//! Whole objects from Rust: their debug information, their graphs, and edits to them.

mod debug;
mod flow;
mod rewrite;

use isa_amdgpu::Gfx;
use isa_amdgpu::asm::Amdgpu;
use isa_asm::{Assembler, Format};

#[track_caller]
fn linked(gfx: Gfx, source: &str) -> Vec<u8> {
    let assembly = Assembler::new(Amdgpu::new(gfx)).format(Format::SharedObject).assemble("k.s", source);
    assembly.unwrap_or_else(|errors| panic!("{errors}")).bytes
}
