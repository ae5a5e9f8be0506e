//! The command line.

use std::io::Write;
use std::process::{Command, Stdio};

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
    assert_eq!(str::from_utf8(&bytes), Ok("13 05 f0 ff\n37 15 00 00\n37 05 00 80 13 05 05 80\n13 05 f0 ff\n"));
}

#[test]
fn a_label_counts_the_bytes_of_an_expansion() {
    let bytes = run("asm --filetype=bin", "top: li a0, 0x12345678\nc.bnez a0, top").unwrap();
    assert_eq!(bytes, [0x37, 0x55, 0x34, 0x12, 0x13, 0x05, 0x85, 0x67, 0x65, 0xfd]);
}

#[test]
fn li_refuses_a_value_that_is_not_known_yet() {
    assert_eq!(run("asm", "li a0, later\nlater:"), None);
}
