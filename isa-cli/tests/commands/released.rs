//! The commands, flags and JSON keys of version 0.1.0. Scripts rely on them, so these lists only grow.

use serde_json::Value;

use crate::{object, records, run};

/// Each command with every flag that it takes, in lines that it must accept.
const COMMAND_LINES: &[&str] = &[
    "asm --mcpu=gfx900 --mattr=+xnack --triple=amdgcn-amd-amdhsa --show-encoding -I . --defsym a=1 -o out",
    "asm -mcpu=gfx900 -mattr=+xnack -triple=amdgcn-amd-amdhsa -show-encoding -defsym a=1 -filetype=asm --output out",
    "asm --filetype=obj",
    "asm --filetype=bin",
    "asm --filetype=null",
    "asm --lines --json in.s",
    "disasm --hex --lines --json -o out",
    "disasm --raw --output out in.bin",
    "disasm --object 1",
    "objdump --hex --symbol a --symbol b --json --color always -o out",
    "objdump --raw --color never --output out -d in.bin",
    "objdump --object 1 --color auto --disassemble",
    "explain --json --lines",
    "explain s_nop 0",
    "list --against gfx700 --json -o out s_nop",
    "list --output out",
    "retarget --from gfx900 --from-mattr=+xnack -I . --defsym a=1 -o out in.s",
    "retarget --from gfx900 --output out",
    "select --scratch s0,s1 --lines",
    "expand --scratch s0,s1 --lines",
    "completions bash",
    "completions elvish",
    "completions fish",
    "completions powershell",
    "completions zsh",
];

const ENCODING: &str = "pseudo summary mnemonic syntax processors format form opcode size mask pattern flags \
    target_flags implicit_uses implicit_defs patterns expansion scheduling_class twin \
    fields/0/name fields/0/start fields/0/width fields/0/value \
    operands/0/name operands/0/role operands/0/class operands/0/width operands/0/modifier operands/0/fixed";

#[track_caller]
fn assert_has(record: &Value, keys: &str) {
    for key in keys.split_whitespace() {
        assert!(record.pointer(&format!("/{key}")).is_some(), "`{key}` is missing from {record}");
    }
}

/// The arguments are checked in order up to `--help`, so nothing is carried out.
#[test]
fn every_command_takes_its_flags() {
    for line in COMMAND_LINES.iter().chain(&["--version", "--mcpu=gfx900 list"]) {
        let output = run(&format!("{line} --help"), "");
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
    for line in ["asm --hex --help", "asm --filetype=elf --help", "assemble --help"] {
        assert_eq!(run(line, "").status.code(), Some(2), "{line}");
    }
}

#[test]
fn code_keeps_its_keys() {
    assert_has(&records("asm --mcpu=gfx900 --json", "s_nop 0")[0], "bytes text");
    assert_has(&records("asm --mcpu=gfx900 --json --lines", "s_nop 0")[0], "bytes text");
    assert_has(&records("disasm --mcpu=gfx900 --json --lines", "00 00 80 bf")[0], "bytes text");
    let file = object("--mcpu=gfx900", "f: s_branch f");
    for command in ["objdump --json", "disasm --json"] {
        assert_has(&records(command, &file)[0], "cpu section address bytes text target symbols");
    }
    assert_has(&records("objdump --json", crate::objdump::bundle(&[("gfx900", file)]))[0], "object");
}

#[test]
fn explanations_keep_their_keys() {
    let [instruction, operation] =
        &records("explain --mcpu=gfx900 --json --lines", "s_add_u32 s0, s1, 5\ns_add_u32")[..]
    else {
        panic!("two queries have two answers");
    };
    assert_has(instruction, ENCODING);
    assert_has(instruction, "text bytes operands/0/text reads writes flow target latency unit");
    assert_has(operation, ENCODING);
    assert_has(operation, "latency unit");
    assert_has(&operation["encodings"][0], ENCODING);
}

#[test]
fn lists_keep_their_keys() {
    assert_has(&records("list --mcpu=gfx900 --json s_add_u32", "")[0], ENCODING);
    let change = &records("list --mcpu=gfx900 --against=gfx700 --json s_and_b32", "")[0];
    assert_has(change, "change");
    assert_has(&change["old"], ENCODING);
    assert_has(&change["new"], ENCODING);
}
