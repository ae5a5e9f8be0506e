//! The `isa` command, run as a user runs it.
#![cfg(all(feature = "amdgpu", feature = "msa"))]

mod asm;
mod check;
mod disasm;
mod explain;
mod files;
mod kernels;
mod limits;
mod list;
mod objdump;
mod released;
mod retarget;
mod round_trip;
mod run;
mod select;

use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::Value;

/// The command with these arguments, and `input` as its standard input.
fn command(arguments: &[&str], input: impl AsRef<[u8]>) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_isa"));
    command.args(arguments).stdin(file);
    command
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    command(&arguments.split(' ').collect::<Vec<_>>(), input).output().unwrap()
}

/// The output of a run that must succeed.
#[track_caller]
fn bytes(arguments: &str, input: impl AsRef<[u8]>) -> Vec<u8> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[track_caller]
fn text(arguments: &str, input: impl AsRef<[u8]>) -> String {
    String::from_utf8(bytes(arguments, input)).unwrap()
}

/// The lines of the output, with single blanks between their words.
#[track_caller]
fn lines(arguments: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text(arguments, input).lines().map(squeezed).filter(|line| !line.is_empty()).collect()
}

#[track_caller]
fn records(arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    text(arguments, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_fails(arguments: &str, input: impl AsRef<[u8]>, reason: &str) {
    let output = run(arguments, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(reason), "{}: {message}", output.status);
}

#[track_caller]
fn object(flags: &str, source: &str) -> Vec<u8> {
    bytes(&format!("asm --filetype=obj {flags}"), source)
}

/// An object whose symbol `XXXXXXXX` has another name of eight bytes.
fn with_name(mut object: Vec<u8>, name: &[u8; 8]) -> Vec<u8> {
    let at = object.windows(8).position(|bytes| bytes == b"XXXXXXXX").unwrap();
    object[at..at + 8].copy_from_slice(name);
    object
}

#[test]
fn a_wrong_target_is_refused_with_the_right_ones() {
    assert_fails("list --mcpu=gfx9000", "", "unknown processor `gfx9000`; there are gfx600, ");
    assert_fails("list --mcpu=gfx1100 --mattr=+wave64", "", "the modes are wavefrontsize64, ");
    assert_fails("asm", "", "name a processor with `--mcpu`");
}

#[test]
fn completions_know_commands_and_processors() {
    let script = text("completions bash", "");
    assert!(["objdump", "--against", "gfx1100", "mips64r6"].iter().all(|word| script.contains(word)));
}
