//! Changes one instruction in a binary and nothing else: the first `v_fmac_f32` becomes `v_mul_f32`, so that the
//! sample kernel computes `y = a * x` in place of `y += a * x`.
//!
//! `cargo run --example patch -- OUTPUT [CPU FILE SYMBOL]`

mod kernel;

use anyhow::{Context, bail, ensure};
use isa_amdgpu::vector::Float;
use isa_amdgpu::vector::shapes::Binary;
use isa_amdgpu::{Decoder, Instruction, Typed};

fn main() -> anyhow::Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (output, input) = arguments.split_first().context("expected OUTPUT [CPU FILE SYMBOL]")?;
    let kernel = kernel::Kernel::open(input)?;

    for decoded in Decoder::new(kernel.gfx, kernel.code()) {
        let old = decoded?;
        let Instruction::Float(Float::VFmacF32(it)) = old.instruction else { continue };
        let new = Float::VMulF32(Binary { vdst: it.vdst, src0: it.src0, src1: it.src1, form: it.form });
        let bytes = new.encode(kernel.gfx)?;
        ensure!(bytes.len() == old.bytes.len(), "the new instruction has another size, and branches would miss");

        let mut file = kernel.file.clone();
        file[kernel.range.start + old.offset..][..bytes.len()].copy_from_slice(&bytes);
        std::fs::write(output, file).with_context(|| format!("cannot write {output}"))?;
        println!("{:#x}: {} -> {}", old.offset, old.instruction.display(kernel.gfx), new.display(kernel.gfx));
        return Ok(());
    }
    bail!("the function has no `v_fmac_f32`")
}
