//! The commands. Each has its `Options` and a `run`, which tells whether everything succeeded.

pub mod asm;
pub mod check;
pub mod disasm;
pub mod explain;
mod facts;
#[cfg(feature = "amdgpu")]
pub mod kernels;
mod lines;
pub mod list;
pub mod objdump;
mod progress;
pub mod retarget;
pub mod run;
pub mod select;

use std::io::{self, IsTerminal, Write};

use isa_asm::Diagnostics;

use crate::Mapper;
use crate::machine::{Selection, Sets};

/// What every command is given.
pub struct Session<'a> {
    pub program: &'static str,
    pub sets: &'a Sets,
    pub selection: Selection,
    pub mapper: Option<Mapper>,
}

/// Shows an error, which may quote a file's name.
pub fn report(error: &anyhow::Error) {
    let message = format!("{error:#}").replace(|it: char| it.is_control() && it != '\n', " ");
    _ = writeln!(io::stderr(), "error: {message}");
}

pub fn warn(message: &str) {
    _ = writeln!(io::stderr(), "warning: {message}");
}

fn show(diagnostics: &Diagnostics) {
    _ = io::stderr().write_all(diagnostics.render(takes_color(&io::stderr())).as_bytes());
}

fn takes_color(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Lines of columns, each as wide as its widest cell. The last is not padded, so its cells may have any length.
fn table<const N: usize>(indent: &str, rows: &[[String; N]]) -> String {
    let widths: [usize; N] = std::array::from_fn(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).take(N - 1).filter(|(_, width)| *width > 0);
        let cells: String = cells.map(|(cell, width)| format!("{cell:width$}  ")).collect();
        format!("{indent}{}\n", (cells + &row[N - 1]).trim_end())
    };
    rows.iter().map(line).collect()
}
