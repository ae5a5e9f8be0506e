//! Compiles a vector expression to an MSA function, `void kernel(v4 *result, v4 *a, v4 *b)`, and wraps it in a program.
//!
//! ```sh
//! cargo run --example compile -- kernel.o 'smin(add(mul(a, b), splat(7)), splat(100))'
//! ld.lld kernel.o -o kernel && qemu-mipsel -cpu P5600 kernel | od -An -td4    # 17 47 97 100
//! ```

use anyhow::{Context, anyhow};
use isa_asm::{Assembler, Format};
use isa_core::Target;
use isa_core::codegen::{Selector, Statement};
use isa_msa::asm::MipsAssembly;
use isa_msa::define::{Gpr, Vector};
use isa_msa::{AnyRegister, Instruction, Mips};

const CPU: Mips = Mips::Mips32r5;

/// Calls the function on two vectors of words, and writes the result to standard output.
const PROGRAM: &str = "
        .data
result: .space 16
a:      .word 1, 2, 3, 4
b:      .word 10, 20, 30, 40

        .text
        .globl __start, kernel
__start:
        la $a0, result
        la $a1, a
        la $a2, b
        jal kernel
        li $v0, 4004    # write
        li $a0, 1
        la $a1, result
        li $a2, 16
        syscall
        li $v0, 4001    # exit
        li $a0, 0
        syscall
";

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().context("usage: compile OBJECT [EXPRESSION]")?;
    let expression = arguments.next().unwrap_or("smin(add(mul(a, b), splat(7)), splat(100))".into());

    // The arguments are pointers, so each variable is a load, and the whole is a store.
    let load = |piece: &str| match piece.trim_start().split_at_checked(1) {
        Some(("a", rest @ ("" | "," | ")"))) => format!("load($a1){rest}"),
        Some(("b", rest @ ("" | "," | ")"))) => format!("load($a2){rest}"),
        _ => piece.to_owned(),
    };
    let text =
        format!("store.v4i32({}, $a0)", expression.split_inclusive(['(', ',', ')']).map(load).collect::<String>());
    let statement = Statement::parse(&text, &Target::from(CPU))?;

    // The calling convention lets a function overwrite these.
    let scratch: Vec<AnyRegister> =
        (0..12).map(|it| Vector(it).into()).chain((8..16).map(|it| Gpr(it).into())).collect();
    let mut function = String::from("        .set noreorder\nkernel:\n");
    Selector::new::<Instruction>(CPU, &scratch)
        .select(&statement.tree, statement.root, None, |instruction| function += &format!("        {instruction}\n"))
        .map_err(|error| anyhow!("cannot select `{}`: {}", statement.name(error.value), error.reason))?;
    function += "        jr $ra\n        nop\n";
    print!("{function}");

    let assembler = Assembler::new(MipsAssembly::new(CPU).with_attributes("+nan2008")?).format(Format::Object);
    let object = assembler.assemble("kernel.s", [PROGRAM, &function].concat()).map_err(|errors| anyhow!("{errors}"))?;
    std::fs::write(&path, object.bytes).with_context(|| format!("cannot write {path}"))
}
