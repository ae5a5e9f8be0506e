//! Runs the command of the example whose tests include this file.

use std::io::Write;
use std::process::{Command, Stdio};

/// The output, unless the command fails.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Option<Vec<u8>> {
    let mut command = Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));
    command.args(arguments.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    Some(child.wait_with_output().unwrap()).filter(|it| it.status.success()).map(|it| it.stdout)
}

pub fn text(arguments: &str, input: impl AsRef<[u8]>) -> String {
    String::from_utf8(run(arguments, input).unwrap()).unwrap()
}
