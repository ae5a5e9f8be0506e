//! An operation's declared reads, writes and flags, against what it does to a random state.

use std::collections::HashSet;
use std::path::Path;

use isa_amdgpu::operand::Scalar;
use isa_amdgpu::run::{Fault, Step};
use isa_amdgpu::{Flag, Implicit};
use isa_core::{Flags, Flow, Untyped};

use crate::state::{State, VECTOR_REGISTERS, scalars, target};

/// They reach registers that no operand names: by M0, by a stack, or by a change in how many there are.
const INDIRECT: &[&str] = &["MOVREL", "SWAPREL", "FORK", "JOIN", "ALLOC_VGPR"];
/// The first saves half of EXEC in an operand that LLVM calls a source. The second keeps its destination in wave32.
const UNLIKE_LLVM: &[&str] = &["S_SUBVECTOR_LOOP_BEGIN", "V_PERMLANE64_B32"];

/// A line for each encoding, in a few runs that each keep one wave.
fn each_encoding(mut each: impl FnMut(&mut State, &Step, &str) -> Vec<String>) {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vectors/amdgpu").read_dir().unwrap();
    let all: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut lines: Vec<Vec<&str>> = all.lines().map(|line| line.splitn(3, ' ').collect()).collect();
    lines.sort();
    let mut problems = Vec::new();
    let mut count = 0;
    for run in lines.chunk_by(|one, other| one[0] == other[0]) {
        let mut state = State::new(target(run[0][0]), 0x14000);
        randomise(&mut state);
        for line in run {
            let step = state.prepare(line[2]);
            let description = step.instruction().description();
            if description.semantics().is_some() || description.has(Flag::VOPD) {
                let named = |problem| format!("{} `{}`: {problem}", line[0], line[2]);
                problems.extend(each(&mut state, &step, description.operation().name()).into_iter().map(named));
                count += 1;
            }
        }
    }
    assert!(count > 8000, "only {count} encodings ran");
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems.join("\n"));
}

fn randomise(state: &mut State) {
    let mut random = fastrand::Rng::with_seed(1);
    for number in 0..VECTOR_REGISTERS {
        for name in [format!("v{number}"), format!("a{number}")] {
            state.lanes(&name).into_iter().flatten().for_each(|word| *word = random.u32(..));
        }
    }
    scalars().for_each(|(_, register)| state.wave.set_scalar(register, random.u32(..)));
    state.wave.set_exec(u64::MAX);
    state.wave.set_scalar(Scalar::M0, 0xf000);
    random.fill(&mut state.group.lds);
    state.memory.seed = Some(random.u64(..));
}

/// The names of the registers that it reads, and of those that it writes.
fn declared(instruction: &Untyped) -> [HashSet<&'static str>; 2] {
    let [mut reads, mut writes] = [HashSet::new(), HashSet::new()];
    instruction.registers(|register, role, _| {
        reads.extend(role.reads().then(|| register.name()));
        writes.extend(role.writes().then(|| register.name()));
    });
    if reads.iter().any(|name| name.starts_with("src_flat_scratch_base")) {
        reads.extend(["flat_scratch_lo", "flat_scratch_hi"]);
    }
    [reads, writes]
}

/// Makes the registers that hold addresses in LDS small.
fn stay_in_lds(state: &mut State, instruction: &Untyped) {
    let is_copy = instruction.description().operation().name().contains("ASYNC");
    let holds_address = |name: &str| name == "addr" || is_copy && matches!(name, "vdst" | "vdata");
    for site in instruction.operands().filter(|site| holds_address(site.description().name())) {
        site.registers(|register, _| {
            state.lanes(register.name()).into_iter().flatten().for_each(|word| *word &= 0x3f8)
        });
    }
}

fn access_problems(instruction: &Untyped, has_read: bool, has_written: bool, has_jumped: bool) -> Vec<String> {
    let flags = instruction.description().flags();
    let problems = [
        (has_read && !flags.contains(Flags::MayLoad), "it loads without `MayLoad`"),
        (has_written && !flags.contains(Flags::MayStore), "it stores without `MayStore`"),
        (has_jumped && instruction.flow(0) == Flow::Next, "it jumps, and its flow goes on"),
    ];
    problems.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect()
}

#[test]
fn operations_touch_only_what_they_declare() {
    each_encoding(|state, step, name| {
        let [reads, writes] = declared(step.instruction());
        let original = state.wave.clone();
        stay_in_lds(state, step.instruction());
        let (before, old_lds) = (state.wave.clone(), state.group.lds.clone());
        (state.memory.was_read, state.memory.bytes) = Default::default();
        let outcome = state.run(step);
        let has_written = !state.memory.bytes.is_empty() || state.group.lds != old_lds;
        let has_jumped = state.wave.pc.wrapping_sub(before.pc) > 16;
        let mut problems = access_problems(step.instruction(), state.memory.was_read, has_written, has_jumped);
        let changes = state.changes(&before);
        let undeclared = changes.iter().filter(|(register, _)| !writes.contains(&**register));
        problems.extend(undeclared.map(|(register, _)| format!("it writes {register}")));

        // Again, with other values in all that it is not said to read.
        let first = std::mem::replace(&mut state.wave, before);
        let first_memory = std::mem::take(&mut state.memory.bytes);
        let first_lds = std::mem::replace(&mut state.group.lds, old_lds);
        for register in writes.difference(&reads) {
            state.lanes(register).into_iter().flatten().for_each(|word| *word = !*word);
        }
        for (_, register) in scalars().filter(|(name, _)| !reads.contains(&**name)) {
            state.wave.set_scalar(
                register,
                if register == Scalar::Scc { state.wave.scalar(register) ^ 1 } else { !state.wave.scalar(register) },
            );
        }
        let is_same = state.run(step) == outcome && first_memory == state.memory.bytes && first_lds == state.group.lds;
        problems.extend((!is_same || first.pc != state.wave.pc).then(|| "it reads more than it declares".to_owned()));
        let differing = state.changes(&first).into_iter().filter(|(register, _)| writes.contains(&**register));
        problems.extend(
            differing
                .filter(|_| outcome.is_ok())
                .map(|(register, _)| format!("{register} depends on more than is declared")),
        );
        problems.extend(outcome.err().filter(|fault| !matches!(fault, Fault::Trap(_))).map(|fault| fault.to_string()));
        state.wave = original;
        if INDIRECT.iter().any(|word| name.contains(word)) || UNLIKE_LLVM.contains(&name) {
            Vec::new()
        } else {
            problems
        }
    });
}

#[test]
fn statements_name_what_operations_declare() {
    each_encoding(|_, step, _| {
        let description = step.instruction().description();
        let Some(statement) = description.semantics() else { return Vec::new() };
        let mut problems = Vec::new();
        for operand in description.operands().filter(|operand| operand.role().writes()) {
            let is_assigned = statement.accesses().iter().any(|it| it.name == operand.name() && it.writes);
            problems.extend((!is_assigned).then(|| format!("nothing is assigned to {}", operand.name())));
        }
        for (name, register) in
            [("SCC", Implicit::SCC), ("M0", Implicit::M0), ("VCC", Implicit::VCC), ("EXEC", Implicit::EXEC)]
        {
            let access = statement.accesses().iter().find(|access| access.name == name);
            let is_unused =
                register == Implicit::SCC && description.writes(register) && !access.is_some_and(|it| it.writes);
            problems.extend(is_unused.then(|| format!("nothing is assigned to {name}")));
            problems.extend(
                (access.is_some_and(|it| it.reads) && !description.reads(register)).then(|| format!("it reads {name}")),
            );
            problems.extend(
                (access.is_some_and(|it| it.writes) && !description.writes(register))
                    .then(|| format!("it writes {name}")),
            );
        }
        problems
    });
}
