//! Counts the scalar and vector registers that are live before each instruction of a kernel.
//!
//! `cargo run --example liveness -- [CPU FILE SYMBOL]`
//!
//! A write is taken to end a value's life, which holds for the lanes that are active.

mod kernel;

use std::collections::BTreeSet;

use isa_core::Register;

fn main() -> anyhow::Result<()> {
    let lines = kernel::Kernel::open(&Vec::from_iter(std::env::args().skip(1)))?.lines()?;

    let mut live = vec![BTreeSet::<Register>::new(); lines.len()];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (index, line) in lines.iter().enumerate().rev() {
            let mut before: BTreeSet<_> = line.successors.iter().flat_map(|&next| &live[next]).copied().collect();
            let mut read = Vec::new();
            line.instruction.registers(|register, role, _| {
                if role.writes() {
                    before.remove(&register);
                }
                read.extend(role.reads().then_some(register));
            });
            before.extend(read);
            has_changed |= before != live[index];
            live[index] = before;
        }
    }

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
