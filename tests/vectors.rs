//! Fixed pairs of bytes and text, one for every real encoding. Each was compared with LLVM 22 when it was added,
//! in the directions where `docs/llvm-differences.md` has the two agree, or with GNU as if LLVM lacks it.
//!
//! A line of a file in `vectors/` holds a processor, the bytes in memory order, and the text.

use std::collections::HashSet;
use std::path::Path;

use isa_core::{Decoder, Description, InstructionSet, Processor, Target};

struct Vector<P> {
    target: Target<P>,
    bytes: Vec<u8>,
    text: String,
}

fn vectors<P: Processor>(folder: &str) -> Vec<Vector<P>> {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vectors").join(folder).read_dir().unwrap();
    let all: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let read = |line: &str| {
        let [cpu, hex, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("`{line}` is no vector") };
        let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
        Vector { target: P::from_name(cpu).unwrap().into(), bytes, text: text.to_owned() }
    };
    all.lines().map(read).collect()
}

/// Processors share a vector where they agree on an operation's form, mnemonic, fixed bits and layout.
fn identity(encoding: Description) -> String {
    let layout: Vec<_> = encoding.bit_fields().collect();
    let (operation, form) = (encoding.operation().path(), encoding.form());
    format!("{operation:?} {form:?} {} {:x?} {layout:?}", encoding.mnemonic(), encoding.pattern())
}

fn hold_both_ways<I: InstructionSet>(folder: &str) {
    for Vector { target, bytes, text } in vectors::<I::Processor>(folder) {
        let decoded = Decoder::<I>::new(target, &bytes).next().unwrap().unwrap();
        // An operation without operands prints no suffix, so its vector spells the form out.
        let expected = text.strip_suffix("_e64").or(text.strip_suffix("_sdwa")).unwrap_or(&text);
        assert_eq!(decoded.instruction.display(target).to_string(), expected, "{bytes:02x?} on {target:?}");
        // Amid other code, the decoder takes its fast path.
        let padded = [&bytes[..], &[0xff; 16]].concat();
        let amid = Decoder::<I>::new(target, &padded).next().unwrap().unwrap();
        assert!(amid.instruction == decoded.instruction && *amid.bytes == *bytes, "`{text}` on {target:?}");
        assert_eq!(*decoded.instruction.encode(target).unwrap(), *bytes, "the value of `{text}` on {target:?}");
        assert_eq!(*I::assemble(target, &text).unwrap(), *bytes, "`{text}` on {target:?}");
    }
}

fn cover_every_real<I: InstructionSet>(folder: &str) {
    let real = |Vector { target, text, .. }| I::parse_with(target, &text, None).unwrap().instruction.description();
    let covered: HashSet<_> = vectors::<I::Processor>(folder).into_iter().map(real).map(identity).collect();
    let reals = I::operations().flat_map(|operation| operation.encodings()).filter(|it| it.format().is_some());
    let missing: Vec<_> = reals
        .filter(|&it| !covered.contains(&identity(it)))
        .map(|it| format!("{}{} on {}", it.mnemonic(), it.suffix(), it.processors()))
        .collect();
    assert!(missing.is_empty(), "{} reals have no vector:\n{}", missing.len(), missing.join("\n"));
}

#[test]
fn amdgpu_vectors_hold_both_ways() {
    hold_both_ways::<isa_amdgpu::Instruction>("amdgpu");
}

#[test]
fn mips_vectors_hold_both_ways() {
    hold_both_ways::<isa_msa::Instruction>("mips");
}

#[test]
fn every_amdgpu_real_has_a_vector() {
    cover_every_real::<isa_amdgpu::Instruction>("amdgpu");
}

#[test]
fn every_mips_real_has_a_vector() {
    cover_every_real::<isa_msa::Instruction>("mips");
}
