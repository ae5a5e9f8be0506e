//! Runs cases as one program, which reads their states from its input and writes them back.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::Write as _;
use std::process::Command;

use isa_asm::{Assembler, Format};
use isa_msa::Mips;
use isa_msa::asm::MipsAssembly;

use crate::cases::Case;

/// The registers that cases compute with, and sixteen bytes of memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// `$w0` to `$w3`.
    pub vectors: [u128; 4],
    /// `$8` to `$11`.
    pub integers: [u64; 4],
    pub memory: u128,
}

const STATE_SIZE: usize = 112;
const MEMORY_OFFSET: i64 = 96;
/// Holds the address of the state's memory, less the case's offset.
pub const BASE: &str = "$12";

impl State {
    fn to_bytes(self) -> Vec<u8> {
        let (vectors, integers) = (self.vectors.map(u128::to_le_bytes), self.integers.map(u64::to_le_bytes));
        [vectors.as_flattened(), integers.as_flattened(), &self.memory.to_le_bytes()].concat()
    }

    fn from_bytes(bytes: &[u8; STATE_SIZE]) -> State {
        let wide = |at: usize| u128::from_le_bytes(bytes.as_chunks().0[at]);
        let integers = std::array::from_fn(|at| u64::from_le_bytes(bytes.as_chunks().0[8 + at]));
        State { vectors: std::array::from_fn(wide), integers, memory: wide(6) }
    }
}

/// The first of these programs that is installed.
fn installed(names: &[&'static str]) -> Option<&'static str> {
    let found = names.iter().copied().find(|name| Command::new(name).arg("--version").output().is_ok());
    if found.is_none() {
        assert!(std::env::var_os("ISA_REQUIRE_QEMU").is_none(), "`{}` is not installed", names[0]);
        // Written past the test harness, which would hide it.
        _ = writeln!(std::io::stderr(), "skipped: `{}` is not installed (packages qemu-user and lld)", names[0]);
    }
    found
}

fn source(is_wide: bool, cases: &[Case]) -> String {
    let (wide, load, store) = if is_wide { ("d", "ld", "sd") } else { ("", "lw", "sw") };
    let [read, write, exit] = if is_wide { [5000, 5001, 5058] } else { [4003, 4004, 4001] };
    let size = cases.len() * STATE_SIZE;
    let call = |number, file| format!("li $2, {number}\nli $4, {file}\nmove $5, $sp\nli $6, {size}\nsyscall\n");
    let mut text = format!(".set noreorder\n.globl __start\n__start:\nli $2, {size}\n{wide}subu $sp, $sp, $2\n");
    text += &(call(read, 0) + "move $16, $sp\n");
    for case in cases {
        writeln!(text, "jal enter\n{wide}addiu {BASE}, $16, {}", MEMORY_OFFSET - case.offset).unwrap();
        writeln!(text, "{}\njal leave\nnop", case.code.join("\n")).unwrap();
    }
    text += &(call(write, 1) + &call(exit, 0));
    let moves = |vector: &str, integer: &str| -> String {
        (0..4)
            .map(|at| format!("{vector} $w{at}, {}($16)\n{integer} ${}, {}($16)\n", 16 * at, 8 + at, 64 + 8 * at))
            .collect()
    };
    writeln!(text, "enter:\n{}jr $ra\nnop", moves("ld.b", load)).unwrap();
    writeln!(text, "leave:\n{}jr $ra\n{wide}addiu $16, $16, {STATE_SIZE}", moves("st.b", store)).unwrap();
    text
}

/// The state after each case, or `None` if a tool is missing.
pub fn run(processor: Mips, cases: &[Case]) -> Option<Vec<State>> {
    let is_wide = processor == Mips::Mips64r6;
    let (qemu, model) = if is_wide { ("qemu-mips64el", "I6400") } else { ("qemu-mipsel", "P5600") };
    let (qemu, linker) = (installed(&[qemu])?, installed(&["ld.lld", "ld.lld-22"])?);
    let assembler = Assembler::new(MipsAssembly::new(processor).with_attributes("+nan2008").unwrap());
    let object = assembler.format(Format::Object).assemble("cases.s", source(is_wide, cases));
    let directory = tempfile::tempdir().unwrap();
    let path = |name| directory.path().join(name);
    fs::write(path("cases.o"), object.unwrap_or_else(|errors| panic!("{errors}")).bytes).unwrap();
    fs::write(path("input"), cases.iter().flat_map(|case| case.before.to_bytes()).collect::<Vec<_>>()).unwrap();
    assert!(Command::new(linker).arg(path("cases.o")).arg("-o").arg(path("cases")).status().unwrap().success());
    let mut run = Command::new(qemu);
    run.args(["-cpu", model]).arg(path("cases")).current_dir(directory.path());
    let status = run.stdin(File::open(path("input")).unwrap()).stdout(File::create(path("output")).unwrap()).status();
    assert!(status.as_ref().unwrap().success(), "{qemu}: {status:?}");
    let states: Vec<_> = fs::read(path("output")).unwrap().as_chunks().0.iter().map(State::from_bytes).collect();
    assert_eq!(states.len(), cases.len());
    Some(states)
}
