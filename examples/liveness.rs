//! Counts the scalar and vector registers that are live before each instruction of a kernel.
//!
//! `cargo run --example liveness -- [CPU FILE SYMBOL]`
//!
//! A write is taken to end a value's life, which holds for the lanes that are active.

mod kernel;

use std::collections::BTreeSet;

use isa_core::Register;

fn main() -> anyhow::Result<()> {
    let graph = kernel::Kernel::open(&Vec::from_iter(std::env::args().skip(1)))?.graph()?;
    let (lines, liveness) = (graph.lines(), graph.liveness());
    let live: Vec<BTreeSet<_>> = (0..lines.len()).map(|line| liveness.before(line).collect()).collect();

    let count = |live: &BTreeSet<Register>, file| live.iter().filter(|register| register.file() == file).count();
    println!("scalar vector");
    for (line, live) in lines.iter().zip(&live) {
        println!("{:6} {:6}  {}", count(live, "Scalar"), count(live, "Vgpr"), line.instruction);
    }
    let peak = |file| live.iter().map(|live| count(live, file)).max().unwrap_or(0);
    let inputs: Vec<&str> = live.iter().take(1).flatten().map(Register::name).collect();
    println!(
        "live on entry: {}\npeak: {} scalar and {} vector registers",
        inputs.join(" "),
        peak("Scalar"),
        peak("Vgpr")
    );
    Ok(())
}
