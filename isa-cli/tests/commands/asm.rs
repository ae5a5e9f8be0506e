use std::process::{Command, Output};

use serde_json::json;

use crate::{records, text};

/// Runs on `source` with an existing output file, and gives that file's contents afterwards.
fn run(source: &str, flags: &[&str]) -> (Output, Vec<u8>) {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("in.s"), source).unwrap();
    std::fs::write(directory.path().join("out"), "old").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_isa"));
    let output = command.current_dir(&directory).args(["asm", "in.s", "-o", "out"]).args(flags).output().unwrap();
    (output, std::fs::read(directory.path().join("out")).unwrap())
}

#[test]
fn flags_take_one_dash() {
    let (_, bytes) = run("s_add_u32 s0, s1, n", &["-mcpu=gfx900", "-defsym", "n=5", "-filetype=bin"]);
    assert_eq!(bytes, [0x01, 0x85, 0x00, 0x80]);
}

#[test]
fn a_listing_shows_encodings_in_the_triples_byte_order() {
    let (_, text) = run("li $2, 1", &["--mcpu=mips32r5", "--triple=mips-linux-gnu", "--show-encoding"]);
    assert!(text.ends_with(b"# encoding: [0x24,0x02,0x00,0x01]\n"));
}

#[test]
fn a_failure_names_its_place_and_keeps_the_old_output() {
    let (output, bytes) = run("s_nop 0\ns_nope 0", &["--mcpu=gfx900", "--filetype=obj"]);
    assert_eq!((output.status.code(), &*bytes), (Some(1), &b"old"[..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("in.s:2:1"));
}

#[test]
fn each_line_gets_one_answer() {
    let output = crate::run("asm --lines --mcpu=gfx900", "\u{feff}s_endpgm\r\ns_nop 0x12345\n\ns_nop 1");
    let answers: Vec<_> =
        str::from_utf8(&output.stdout).unwrap().lines().map(|line| &line[..line.len().min(5)]).collect();
    assert_eq!((output.status.code(), answers), (Some(1), vec!["00 00", "error", "", "01 00"]));
}

#[test]
fn json_gives_text_and_bytes() {
    let expected = [json!({ "bytes": "000081bf", "text": "s_endpgm" })];
    assert_eq!(records("asm --json --mcpu=gfx900", "s_endpgm"), expected);
    assert_eq!(records("asm --json --lines --mcpu=gfx900", "S_ENDPGM"), expected);
}

#[test]
fn blank_lines_and_any_line_end_are_no_failure() {
    let answers = text("asm --lines --mcpu=gfx900", "s_nop 1\r \r\ns_nop 2\r\n\ns_nop 3\r");
    assert_eq!(answers, "01 00 80 bf\n\n02 00 80 bf\n\n03 00 80 bf\n");
}

#[test]
fn a_listing_keeps_strings_and_metadata_as_written() {
    let yaml = "amdhsa.version: [1, 2]\namdhsa.kernels: []\nown:\n  key: 'a; b'\n";
    let listing = text("asm --mcpu=gfx900", format!(".ascii \"a\tb\"\n.amdgpu_metadata\n{yaml}.end_amdgpu_metadata"));
    assert_eq!(listing, format!("\t.ascii \"a\tb\"\n\t.amdgpu_metadata\n{yaml}\t.end_amdgpu_metadata\n"));
}
