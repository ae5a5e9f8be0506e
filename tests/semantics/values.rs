//! Fixed values for every operation. A line of a file in `values/` has three parts:
//!
//! ```text
//! gfx900 v_add_u32 v0, v1, v2 | v1=5 v2=lane exec=7 | v0=5,6,7
//! ```
//!
//! The first is a processor and instructions, with `;` between them. The second sets registers and words of memory, such
//! as `[40]` and `lds[8]`, in hex; all else is zero, and all lanes are active. The third is all that changes. A vector
//! register has one number if its active lanes agree. `UPDATE_EXPECT=1` writes the third parts anew.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use isa_amdgpu::operand::Scalar;
use isa_amdgpu::run::Memory;
use isa_amdgpu::{Flag, Instruction, InstructionSet, Typed};
use isa_core::{Flags, Operation};

use crate::state::{State, scalars, target};

fn files() -> impl Iterator<Item = (PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/semantics/values").read_dir().unwrap();
    folder.map(|file| file.unwrap().path()).map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

/// The processor, the instructions, the inputs and the outputs. `None` for a comment.
fn parts(line: &str) -> Option<[&str; 4]> {
    let (processor, rest) = line.split_once(' ').filter(|_| !line.starts_with('#'))?;
    let (rest, outputs) = rest.rsplit_once('|')?;
    let (instructions, inputs) = rest.rsplit_once('|')?;
    Some([processor, instructions, inputs, outputs].map(str::trim))
}

fn number(text: &str) -> u64 {
    u64::from_str_radix(text, 16).unwrap_or_else(|_| panic!("`{text}` is no number"))
}

/// `5`, `5,6,7` over and over, or `lane*4+10`.
fn lane_value(text: &str, lane: usize) -> u32 {
    let factor = |text: &str| if text == "lane" { lane as u64 } else { number(text) };
    let formula = text.split(',').cycle().nth(lane).unwrap();
    formula.split('+').map(|term| term.split('*').map(factor).product::<u64>()).sum::<u64>() as u32
}

fn set(state: &mut State, name: &str, value: &str) {
    let word = || lane_value(value, 0);
    let address = |prefix: &str| Some(number(name.strip_prefix(prefix)?.strip_suffix(']')?));
    if let Some(address) = address("[") {
        state.memory.write(address, &word().to_le_bytes()).unwrap();
    } else if let Some(address) = address("lds[") {
        state.group.lds.write(address, &word().to_le_bytes()).unwrap();
    } else if let Some(lanes) = state.lanes(name) {
        lanes.iter_mut().enumerate().for_each(|(lane, word)| *word = lane_value(value, lane));
    } else if name == "exec" {
        state.wave.set_exec(number(value));
    } else if name == "mode" {
        state.wave.mode = word();
    } else {
        let register: Scalar = scalars().find(|it| it.0 == name).unwrap_or_else(|| panic!("`{name}` is no place")).1;
        state.wave.set_scalar(register, word());
    }
}

fn outputs(processor: &str, instructions: &str, inputs: &str) -> String {
    let mut state = State::new(target(processor), 0x2000);
    for (name, value) in inputs.split_whitespace().map(|input| input.split_once('=').unwrap()) {
        set(&mut state, name, value);
    }
    let (before, mut old_memory, old_lds) = (state.wave.clone(), state.memory.clone(), state.group.lds.clone());
    let mut next = 0;
    for text in instructions.split(';') {
        let step = state.prepare(text);
        next = state.wave.pc + Instruction::assemble(state.target, text).unwrap().len() as u64;
        if let Err(fault) = state.run(&step) {
            return format!("fault: {fault}");
        }
    }
    let mut all = Vec::new();
    for (name, lanes) in state.changes(&before) {
        let is_shown = |lane: usize| {
            lanes.len() == 1 || before.exec() >> lane & 1 != 0 || is_changed(&before, &name, lane, &lanes)
        };
        let mut words: Vec<String> =
            (0..lanes.len()).filter(|&lane| is_shown(lane)).map(|lane| format!("{:x}", lanes[lane])).collect();
        words.truncate(if words.iter().all(|word| *word == words[0]) { 1 } else { 64 });
        all.push(format!("{name}={}", words.join(",")));
    }
    let words = old_lds.as_chunks().0.iter().zip(state.group.lds.as_chunks().0).enumerate();
    let changed = words.filter(|(_, (old, new))| old != new);
    all.extend(changed.map(|(index, (_, new))| format!("lds[{:x}]={:x}", 4 * index, u32::from_le_bytes(*new))));
    let mut addresses: Vec<u64> = state.memory.bytes.keys().map(|address| address & !3).collect();
    addresses.dedup();
    for address in addresses {
        let [old, new] = [&mut old_memory, &mut state.memory].map(|memory| word_at(memory, address));
        all.extend((old != new).then(|| format!("[{address:x}]={new:x}")));
    }
    all.extend((state.wave.pc != next).then(|| format!("pc={:x}", state.wave.pc)));
    all.extend(state.wave.has_ended().then(|| "ended".to_owned()));
    all.extend(state.wave.is_waiting().then(|| "waiting".to_owned()));
    if all.is_empty() { "nothing".into() } else { all.join(" ") }
}

fn is_changed(before: &isa_amdgpu::run::Wave, name: &str, lane: usize, lanes: &[u32]) -> bool {
    let number = name[1..].parse().unwrap();
    let old = if name.starts_with('v') { before.vector(number) } else { before.accumulator(number) };
    old.unwrap()[lane] != lanes[lane]
}

fn word_at(memory: &mut impl Memory, address: u64) -> u32 {
    let mut bytes = [0; 4];
    memory.read(address, &mut bytes).unwrap();
    u32::from_le_bytes(bytes)
}

#[test]
fn operations_give_their_fixed_values() {
    let updates = std::env::var_os("UPDATE_EXPECT").is_some();
    let mut wrong = Vec::new();
    for (path, text) in files() {
        let mut updated = String::new();
        for line in text.lines() {
            let Some([processor, instructions, inputs, expected]) = parts(line) else {
                updated += &format!("{line}\n");
                continue;
            };
            let actual = outputs(processor, instructions, inputs);
            wrong.extend((actual != expected).then(|| format!("{line}\n    gave {actual}")));
            updated += &format!("{processor} {instructions} | {inputs} | {actual}\n").replace("|  |", "| |");
        }
        if updates {
            std::fs::write(path, updated).unwrap();
        }
    }
    assert!(updates || wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Why an operation is not emulated, if it is not.
fn exclusion(operation: Operation) -> Option<&'static str> {
    let (family, variant) = operation.path();
    let starts_with = |prefixes: &[&str]| prefixes.iter().any(|prefix| variant.starts_with(prefix));
    Some(match family {
        _ if operation.encodings().all(|it| it.flags().contains(Flags::Pseudo)) => "it expands to others",
        "Dual" | "WideDual" => "it runs as its two operations",
        "Mimg" | "Mtbuf" | "Interpolate" | "Exp" => "graphics",
        _ if starts_with(&["BufferLoadFormat", "BufferStoreFormat", "VScreenPartition", "DsBvh"]) => "graphics",
        _ if starts_with(&["STrap", "SRfe", "SSendmsghalt"]) => "traps",
        _ if operation.encodings().any(|it| it.has(Flag::GWS)) => "GDS",
        _ if starts_with(&["DsOrderedCount", "DsAddGsReg", "DsSubGsReg"]) => "GDS",
        "Tensor" => "tensors",
        _ if starts_with(&["ClusterLoad", "DsAtomicBarrier", "DsAtomicAsyncBarrier"]) => "clusters, and their barriers",
        _ if variant.contains("LdScale") => "it is the first half of a scaled product",
        _ => return None,
    })
}

#[test]
fn exactly_the_operations_in_scope_have_semantics() {
    let disagrees = |operation: &Operation| {
        operation.encodings().any(|it| it.semantics().is_some() == exclusion(*operation).is_some())
    };
    let names: Vec<_> = Instruction::operations().filter(disagrees).map(|it| (it.name(), exclusion(it))).collect();
    assert!(names.is_empty(), "{names:?}");
}

#[test]
fn every_operation_with_semantics_has_fixed_values() {
    let mut covered = HashSet::new();
    for (_, text) in files() {
        for [processor, instructions, ..] in text.lines().filter_map(parts) {
            covered.extend(
                instructions.split(';').map(|text| Instruction::parse(target(processor), text).unwrap().operation()),
            );
        }
    }
    let runs = |operation: &Operation| exclusion(*operation).is_none() || operation.path().0.ends_with("Dual");
    let missing: Vec<_> =
        Instruction::operations().filter(runs).filter(|it| !covered.contains(it)).map(|it| it.name()).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
