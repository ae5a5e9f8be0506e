//! `isa asm` on whole files.

use std::process::{Command, Output};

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
