//! Prints a kernel's control-flow graph for Graphviz.
//!
//! `cargo run --example graph -- [CPU FILE SYMBOL] | dot -Tsvg > graph.svg`

mod kernel;

use std::collections::BTreeSet;

fn main() -> anyhow::Result<()> {
    let lines = kernel::Kernel::open(&Vec::from_iter(std::env::args().skip(1)))?.lines()?;

    // A block starts at the entry, after every jump, and wherever one leads.
    let mut starts = BTreeSet::from([0, lines.len()]);
    for (index, line) in lines.iter().enumerate().filter(|(index, line)| line.successors != [index + 1]) {
        starts.extend(line.successors.iter().copied().chain([index + 1]));
    }

    println!("digraph {{\n  node [shape=box, fontname=monospace]");
    for (&start, &end) in starts.iter().zip(starts.iter().skip(1)) {
        let text: String =
            lines[start..end].iter().map(|it| format!("{:4x}  {}\\l", it.offset, it.instruction)).collect();
        println!("  at_{:x} [label=\"{}\"]", lines[start].offset, text.replace('"', "\\\""));
        for &next in &lines[end - 1].successors {
            println!("  at_{:x} -> at_{:x}", lines[start].offset, lines[next].offset);
        }
    }
    println!("}}");
    Ok(())
}
