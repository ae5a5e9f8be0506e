//! Prints a kernel's control-flow graph for Graphviz.
//!
//! `cargo run --example graph -- [CPU FILE SYMBOL] | dot -Tsvg > graph.svg`

mod kernel;

fn main() -> anyhow::Result<()> {
    let graph = kernel::Kernel::open(&Vec::from_iter(std::env::args().skip(1)))?.graph()?;
    let (lines, blocks) = (graph.lines(), graph.blocks());
    let address = |block: usize| lines[blocks[block].lines.start].address;

    println!("digraph {{\n  node [shape=box, fontname=monospace]");
    for (index, block) in blocks.iter().enumerate() {
        let text: String =
            lines[block.lines.clone()].iter().map(|it| format!("{:4x}  {}\\l", it.address, it.instruction)).collect();
        println!("  at_{:x} [label=\"{}\"]", address(index), text.replace('"', "\\\""));
        for &next in &block.successors {
            println!("  at_{:x} -> at_{:x}", address(index), address(next));
        }
    }
    println!("}}");
    Ok(())
}
