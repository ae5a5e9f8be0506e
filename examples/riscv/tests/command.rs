//! The command line.

use std::io::Write;
use std::process::{Command, Stdio};

use object::{Object, ObjectSection, RelocationFlags};

fn run(arguments: &str, input: &str) -> Option<Vec<u8>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isa-riscv"));
    command.args(arguments.split(' ')).arg("--mcpu=rv32imc");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    Some(child.wait_with_output().unwrap()).filter(|it| it.status.success()).map(|it| it.stdout)
}

#[test]
fn li_takes_as_few_instructions_as_it_can() {
    let bytes = run("asm --lines", "li a0, -1\nli a0, 0x1000\nli a0, 0x7ffff800\nli a0, 0xffffffff").unwrap();
    assert_eq!(str::from_utf8(&bytes), Ok("7d 55\n05 65\n37 05 00 80 13 05 05 80\n7d 55\n"));
}

#[test]
fn a_label_counts_the_bytes_of_an_expansion() {
    let bytes = run("asm --filetype=bin", "top: li a0, 0x12345678\nc.bnez a0, top").unwrap();
    assert_eq!(bytes, [0x37, 0x55, 0x34, 0x12, 0x13, 0x05, 0x85, 0x67, 0x65, 0xfd]);
}

/// The expected bytes from here on are llvm-mc's.
fn code(source: &str) -> Vec<u8> {
    run("asm --filetype=bin", source).unwrap()
}

#[test]
fn instructions_are_compressed_unless_the_source_says_otherwise() {
    let source = "addi sp, sp, -64; .option push; .option norvc; mv a0, a1; .option pop; mv a0, a1; .p2align 4";
    assert_eq!(code(source), [0x39, 0x71, 0x13, 0x85, 0x05, 0, 0x2e, 0x85, 0x13, 0, 0, 0, 0x13, 0, 0, 0]);
}

#[test]
fn a_branch_grows_with_its_distance() {
    let branch = |gap: usize| {
        let code = code(&format!("beqz a0, far; .space {gap}; far:"));
        code[..code.len() - gap].to_vec()
    };
    assert_eq!(branch(252), [0x7d, 0xcd]);
    assert_eq!(branch(254), [0x63, 0x01, 0x05, 0x10]);
    assert_eq!(branch(4092), [0x19, 0xe1, 0x6f, 0x10, 0x00, 0x00]);
}

#[test]
fn sequences_and_pairs_reach_a_label() {
    let pair = "1: auipc a0, %pcrel_hi(far); addi a0, a0, %pcrel_lo(1b); .space 0x7f8; far:";
    assert_eq!(code(pair)[..8], [0x17, 0x15, 0, 0, 0x13, 0x05, 0x05, 0x80]);
    assert_eq!(code("la a0, far; .space 0x7f8; far:"), code(pair));
    assert_eq!(run("asm", "1: addi a0, a0, %pcrel_lo(1b)"), None);
}

#[test]
fn outside_symbols_get_relocations() {
    let object = run("asm --filetype=obj", "call f; la a0, x; sw a0, %lo(x)(a1); beqz a0, f; .word x").unwrap();
    let file = object::File::parse(&*object).unwrap();
    let relocations = file.section_by_name(".text").unwrap().relocations().map(|(offset, it)| (offset, it.flags()));
    let expected = [(0, 19), (8, 23), (12, 24), (16, 28), (22, 17), (26, 1)];
    let flags = |(offset, kind)| (offset, RelocationFlags::Elf { r_type: object::elf::RelocationType(kind) });
    assert_eq!(relocations.collect::<Vec<_>>(), expected.map(flags));
}

#[test]
fn disassembly_keeps_a_long_form() {
    let source = run("disasm --hex", "13 05 15 00").unwrap();
    assert_eq!(code(str::from_utf8(&source).unwrap()), [0x13, 0x05, 0x15, 0]);
}

#[test]
fn a_source_runs() {
    let source = "_start: li a0, 1\nla a1, text\nli a2, 2\nli a7, 64\necall\nli a0, 0\nli a7, 93\necall\n.data\ntext: .ascii \"hi\"";
    assert_eq!(run("run", source).unwrap(), b"hi");
}

#[test]
fn the_first_command_in_the_main_readme_explains_an_instruction() {
    let mut lines = include_str!("../../../README.md").lines();
    let line = lines.find_map(|line| line.strip_prefix("cargo run -p isa-riscv -- ")).unwrap();
    let mut parts = line.split('\'');
    let (options, query) = (parts.next().unwrap().split_whitespace(), parts.next().unwrap());
    let output = Command::new(env!("CARGO_BIN_EXE_isa-riscv")).args(options).arg(query).output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(query.as_bytes()), "{output:?}");
}
