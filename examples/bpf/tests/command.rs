//! The command line.

#[path = "../../../tests/command/mod.rs"]
mod command;

use command::{run, text};

#[test]
fn an_assignment_to_a_register_is_an_instruction() {
    assert_eq!(run("asm --mcpu=bpfel --filetype=bin", "size = 5\nr1 = size").unwrap(), [0xb7, 1, 0, 0, 5, 0, 0, 0]);
    for slip in ["r1 = r2 + 5", "r12 = 4", "r1 = 1 2"] {
        assert_eq!(run("asm --mcpu=bpfel", slip), None, "{slip}");
    }
}

#[test]
fn a_call_takes_a_label_or_a_number() {
    let code = run("asm --mcpu=bpfel --filetype=bin", "call f; call helper; f: helper = 8").unwrap();
    assert_eq!(code, [0x85, 0x10, 0, 0, 1, 0, 0, 0, 0x85, 0, 0, 0, 8, 0, 0, 0]);
}

#[test]
fn an_object_tells_its_byte_order_and_keeps_addends_in_place() {
    let object = run("asm --mcpu=bpfeb --filetype=obj", "r1 = data ll; call outside; .data; .quad 0; data:").unwrap();
    let source = text("disasm", object);
    assert!(source.contains("--mcpu=bpfeb") && source.contains(" R_BPF_64_64\n\tr1 = 8 ll\n"), "{source}");
    assert!(source.contains(", outside ") && source.contains(" R_BPF_64_32\n\tcall .+0\n"), "{source}");
    assert_eq!(text("disasm", run("asm --filetype=obj", &source).unwrap()), source);
}

#[test]
fn a_slot_that_is_no_instruction_is_skipped_whole() {
    let source = text("disasm --mcpu=bpfel --hex", "ff 00 00 00 05 00 00 00 95 00 00 00 00 00 00 00");
    assert!(source.ends_with("\t.long 0x000000ff, 0x00000005\n\texit\n"), "{source}");
}
