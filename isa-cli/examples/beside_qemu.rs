//! Times loops for MIPS on the emulator and on qemu, and checks that they agree. It needs `ld.lld` and `qemu-mips64el`.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::ensure;
use isa_asm::Assembler;
use isa_msa::Mips::Mips64r6;
use isa_msa::asm::MipsAssembly;
use isa_msa::run::Core;
use isa_object::elf::Elf;
use isa_object::process::{Options, Process, Program};

const ROUNDS: u32 = 1_000_000;
const COPIES: u32 = 4;
const TRIES: usize = 3;

const LOOPS: &[(&str, &str)] = &[
    (
        "MSA integers",
        "addv.b $w1,$w1,$w2; mulv.h $w3,$w1,$w2; dpadd_s.w $w4,$w3,$w1; adds_u.b $w5,$w4,$w3; srai.w $w6,$w5,3",
    ),
    (
        "MSA shuffles",
        "ilvr.b $w3,$w1,$w2; pckev.h $w4,$w3,$w1; shf.w $w5,$w4,27; splati.h $w6,$w5[3]; xor.v $w1,$w1,$w5",
    ),
    (
        "MSA floats",
        "fmul.w $w3,$w7,$w8; fadd.w $w4,$w4,$w3; fmadd.w $w5,$w7,$w8; fmax.w $w6,$w4,$w5; fsub.w $w1,$w6,$w7",
    ),
    (
        "MSA loads and stores",
        "ld.w $w3,0($16); ld.b $w4,16($16); addv.w $w6,$w3,$w2; st.w $w6,0($16); st.b $w3,16($16)",
    ),
    ("scalar integers", "daddu $8,$8,$17; xor $9,$9,$8; dsll $10,$9,3; ld $11,0($16); sd $10,8($16)"),
];

fn source(body: &str) -> String {
    format!(
        ".globl __start\n__start: dla $16, data\nli $17, {ROUNDS}\nldi.b $w1, 37\nldi.h $w2, -411\n\
         ffint_s.w $w7, $w1\nfrsqrt.w $w8, $w7\n\
         1: .rept {COPIES}\n{body}\n.endr\naddiu $17, $17, -1\nbnezc $17, 1b\nnop\n\
         st.b $w6, 16($16)\nli $4, 1\nmove $5, $16\nli $6, 32\nli $2, 5001\nsyscall\nli $4, 0\nli $2, 5058\nsyscall\n\
         .data\n.p2align 4\ndata: .space 32\n"
    )
}

/// The shortest time, and the output.
fn best(run: impl Fn() -> anyhow::Result<Vec<u8>>) -> anyhow::Result<(Duration, Vec<u8>)> {
    let timed = |_| {
        let start = Instant::now();
        run().map(|output| (start.elapsed(), output))
    };
    Ok((0..TRIES).map(timed).collect::<Result<Vec<_>, _>>()?.into_iter().min().unwrap_or_default())
}

fn emulate(file: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut output = Vec::new();
    let mut process = Process::<Core>::load(Mips64r6.into(), &Program::from_elf(&Elf::parse(file)?)?, &[])?;
    process.run(Options::new(&mut io::empty(), &mut output, &mut io::sink()))?;
    Ok(output)
}

fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let [object, program] = ["loop.o", "loop"].map(|name| folder.path().join(name));
    for (name, body) in LOOPS {
        fs::write(&object, Assembler::new(MipsAssembly::new(Mips64r6)).assemble(name, source(body))?.bytes)?;
        ensure!(Command::new("ld.lld").arg(&object).arg("-o").arg(&program).status()?.success(), "ld.lld failed");
        let file = fs::read(&program)?;
        let (ours, output) = best(|| emulate(&file))?;
        let (qemus, expected) =
            best(|| Ok(Command::new("qemu-mips64el").args(["-cpu", "I6400"]).arg(&program).output()?.stdout))?;
        ensure!(output == expected, "{name}: the results differ");
        let instructions = f64::from(ROUNDS) * (f64::from(COPIES) * body.split(';').count() as f64 + 2.0);
        let speed = instructions / ours.as_secs_f64() / 1e6;
        println!(
            "{name:22}{speed:5.0} million instructions a second, {:5.1} times qemu's time",
            ours.div_duration_f64(qemus)
        );
    }
    Ok(())
}
