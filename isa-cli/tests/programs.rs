//! `isa run` on programs for MIPS.
#![cfg(feature = "run-msa")]

use std::io::{Seek, Write};
use std::process::{Command, Output};

const EXIT: &str = "\nli $2, 4001\nsyscall";
const BASE: u32 = 0x40_0000;
const HEADERS: u32 = 52 + 32;

fn isa(arguments: &str, file: impl AsRef<[u8]>, input: &str) -> Output {
    let mut program = tempfile::NamedTempFile::new().unwrap();
    program.write_all(file.as_ref()).unwrap();
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let arguments = arguments.split(' ').map(|word| if word == "FILE" { program.path() } else { word.as_ref() });
    Command::new(env!("CARGO_BIN_EXE_isa")).args(arguments).stdin(stdin).output().unwrap()
}

/// A little-endian o32 executable, with one segment that cannot be written.
fn executable(source: &str) -> Vec<u8> {
    let code = isa("asm --mcpu=mips32r5 --filetype=bin FILE", source, "").stdout;
    assert!(!code.is_empty());
    let size = HEADERS + code.len() as u32;
    let header = [2 | 8 << 16, 1, BASE + HEADERS, 52, 0, 0x7000_1000, 52 | 32 << 16, 1, 0];
    let segment = [1, 0, BASE, BASE, size, size, 5, 4096];
    let words = header.into_iter().chain(segment).flat_map(u32::to_le_bytes);
    b"\x7fELF\x01\x01\x01\0\0\0\0\0\0\0\0\0".iter().copied().chain(words).chain(code).collect()
}

fn status(source: &str) -> Option<i32> {
    let output = isa("run FILE", executable(&format!("{source}{EXIT}")), "");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    output.status.code()
}

#[track_caller]
fn assert_stops(arguments: &str, file: impl AsRef<[u8]>, words: &str) {
    let output = isa(arguments, file, "");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(words), "{message}");
}

#[test]
fn a_program_has_arguments_streams_and_a_status() {
    let read = "lw $5, 8($sp)\nli $4, 0\nli $6, 2\nli $2, 4003\nsyscall";
    let write = "li $4, 1\nli $6, 5\nli $2, 4004\nsyscall";
    let output = isa("run FILE hello there", executable(&format!("{read}\n{write}\nlw $4, 0($sp){EXIT}")), "jet");
    assert_eq!((&output.stdout[..], output.status.code()), (&b"jello"[..], Some(3)));
}

#[test]
fn a_source_runs_with_its_data_in_each_word_size() {
    let source = |la, write, exit| {
        format!(
            "nop\n__start: li $4, 1\n{la} $5, text\nli $6, 2\nli $2, {write}\nsyscall\nli $2, {exit}\nsyscall\n\
             .data\ntext: .ascii \"hi\""
        )
    };
    assert_eq!(isa("run --mcpu=mips32r6 --mattr=+big-endian FILE", source("la", 4004, 4001), "").stdout, b"hi");
    assert_eq!(isa("run --mcpu=mips64r6 FILE", source("dla", 5001, 5058), "").stdout, b"hi");
}

const MAP: &str = "li $4, 0\nli $6, 7\nli $7, 0x802\nli $2, 4210\nsyscall";

#[test]
fn memory_grows_up_to_a_limit() {
    let grow = "li $4, 0\nli $2, 4045\nsyscall\naddiu $4, $2, 5000\nli $2, 4045\nsyscall";
    assert_eq!(status(&format!("{grow}\nli $8, 9\nsw $8, -4($2)\nlw $4, -4($2)")), Some(9));
    assert_eq!(status(&format!("li $5, 8192\n{MAP}\nli $8, 9\nsw $8, 4094($2)\nlw $4, 4094($2)")), Some(9));
    assert_eq!(status(&format!("li $5, 0x50000000\n{MAP}\naddu $4, $2, $7")), Some(12 + 1));
    let unmap = "move $4, $2\nsw $4, 0($4)\nli $2, 4091\nsyscall\nlw $8, 0($4)";
    assert_stops("run FILE", executable(&format!("li $5, 1\n{MAP}\n{unmap}")), "nothing to read at 0x20000000");
}

#[test]
fn code_that_is_written_runs_as_it_now_is() {
    let [jr_ra, li_a0] = [0x03e0_0008, 0x2404_0000];
    let call = |value| format!("li $8, {}\nsw $8, 4($2)\njalr $2", li_a0 + value);
    assert_eq!(status(&format!("li $5, 8\n{MAP}\nli $8, {jr_ra}\nsw $8, 0($2)\n{}\n{}", call(1), call(2))), Some(2));
}

#[test]
fn a_program_reaches_nothing_else() {
    assert_eq!(status("li $4, 3\nmove $5, $sp\nli $6, 1\nli $2, 4004\nsyscall\nmove $4, $2"), Some(9));
    assert_eq!(status("li $4, 1\nli $5, 0\nli $6, -1\nli $2, 4004\nsyscall\nmove $4, $2"), Some(14));
    assert_stops("run FILE", executable("li $2, 4005\nsyscall"), "system call 4005 is not supported");
}

#[test]
fn a_stop_names_the_instruction_and_its_place() {
    let store = executable("lui $8, 0x40\nsw $8, 0($8)");
    assert_stops("run FILE", store, "`sw $8, 0($8)` at 0x400058: there is nothing to write at 0x400000");
    assert_stops("run FILE", executable("jr $sp"), "there is no code here");
    assert_stops("run FILE", executable(".word -1"), "at 0x400054: these bytes are no instruction");
    assert_stops("run --mcpu=mips32r5 FILE", "nop\n\ntlbr", ":3: `tlbr` at 0x4: it needs privileges");
    assert_stops("run --mcpu=mips32r5 --max-steps=100 FILE", "1: b 1b", "not ended after 100 steps");
}

#[test]
fn a_trace_shows_changes() {
    let trace = isa("run --trace --mcpu=mips32r5 FILE", format!("li $4, 7\nsh $4, 100($0){EXIT}"), "").stderr;
    let expected = "0x0: addiu $4, $zero, 7\n    $4 = 0x7\n0x4: sh $4, 100($zero)\n    [0x64] = 07 00\n";
    assert!(trace.starts_with(expected.as_bytes()), "{}", String::from_utf8_lossy(&trace));
}

#[test]
fn what_is_no_static_program_is_refused() {
    assert_stops("run FILE", isa("asm --mcpu=mips32r5 --filetype=obj FILE", "nop", "").stdout, "not linked");
    let with_word = |at: usize, word: u32| {
        let mut file = executable("nop");
        file[at..at + 4].copy_from_slice(&word.to_le_bytes());
        file
    };
    assert_stops("run FILE", with_word(16, 3 | 8 << 16), "`-static`");
    assert_stops("run FILE", with_word(72, 0x7000_0000), "more than 1024 MiB");
    assert_stops("run FILE", with_word(72, 1), "a segment's size");
    assert_stops("run FILE", with_word(60, 0x7ffe_0000), "overlaps the stack");
}
