//! Makes a kernel count how many work-items enter each of its basic blocks. The counts are the words of a new
//! variable, `block_counts`, which the host finds by its name. It takes code objects from gfx9 on.
//!
//! `cargo run --example count_blocks -- OUTPUT [FILE KERNEL]`

use anyhow::bail;
use isa_amdgpu::operand::Scalar;
use isa_amdgpu::scalar::Sop1;
use isa_asm::Format;
use isa_cli::{Amdgpu, rewrite::Rewriter};
use isa_object::elf::Elf;

fn main() -> anyhow::Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (output, path, name) = match &arguments[..] {
        [output] => (output, concat!(env!("CARGO_MANIFEST_DIR"), "/examples/saxpy.o"), "saxpy"),
        [output, path, name] => (output, &**path, &**name),
        _ => bail!("expected OUTPUT [FILE KERNEL]"),
    };
    let file = std::fs::read(path)?;
    let file = Elf::parse(&file)?;
    let mut object = Rewriter::<Amdgpu>::new(&file)?;

    let kernel = object.function(name)?;
    let starts: Vec<_> = kernel.graph().blocks().iter().map(|block| block.lines.start).collect();
    for (block, &line) in starts.iter().enumerate() {
        let (s, v) = (kernel.free_run(line, "Scalar", 2)?, kernel.free_run(line, "Vgpr", 2)?);
        // The counter's distance goes in a vector register, since a scalar addition would change SCC.
        kernel
            .before(line)?
            .assemble(&format!("v_mov_b32 v{}, 1", v + 1))?
            .push(Sop1::SGetpcB64 { sdst: Scalar::Sgpr(s as u8).into() })?
            .assemble(&format!("v_mov_b32 v{v}, block_counts@rel32@lo+{}", 4 * block + 4))?
            .assemble(&format!("global_atomic_add v{v}, v{}, s[{s}:{}]", v + 1, s + 1))?;
    }
    object.add_variable("block_counts", 4 * starts.len() as u64)?;

    let rewritten = object.finish(Format::SharedObject)?;
    rewritten.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    std::fs::write(output, rewritten.bytes)?;
    println!("{name} counts {} blocks", starts.len());
    Ok(())
}
