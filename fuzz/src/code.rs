//! The targets that check machine code, or run it.

use std::num::NonZeroUsize;

use isa_amdgpu::asm::Descriptor;
use isa_amdgpu::check::{Checker, Lds, follow_jumps};
use isa_amdgpu::operand::Scalar;
use isa_amdgpu::run::{Step, Workgroup};
use isa_amdgpu::{Feature, Gfx, Instruction};
use isa_asm::check::Kind;
use isa_asm::flow::{Graph, Line};
use isa_core::semantics::Cpu as _;
use isa_core::{Decoder, Target};
use isa_msa::Mips;
use isa_msa::run::Core;
use isa_object::elf::Elf;
use isa_object::launch::{Launch, Value};
use isa_object::process::{Options, Process, Program};

use crate::targets::{Cpu, assert_printable, split};

const MOST_STEPS: u64 = 2000;
const MEMORY: usize = 1 << 16;

/// The input's length, beyond its whole words, chooses the modes.
fn in_modes(processor: Gfx, code: &[u8]) -> Target<Gfx> {
    let switch = |target: Target<Gfx>, (mode, bit): (Feature, usize)| match code.len() & bit {
        0 => target,
        _ => target.with(mode, true).unwrap_or(target),
    };
    [(Feature::Wave64, 1), (Feature::Xnack, 2)].into_iter().fold(processor.into(), switch)
}

/// Every missing wait and every hazard has a fix that encodes. The code's first bytes also serve as its descriptor.
pub fn check(input: &[u8]) {
    let Some((Cpu::Gfx(processor), code)) = split(input) else { return };
    let target = in_modes(processor, code);
    let mut decoder = Decoder::<Instruction>::new(target, code);
    let mut lines = Vec::new();
    while let Some(item) = decoder.next_untyped() {
        lines.extend(item.map(|it| Line::new(it.offset as u64, it.bytes.len(), it.instruction.clone())));
    }
    follow_jumps(&mut lines);
    let graph = Graph::new(lines);
    let checker = Checker::new(target).called(code.len() & 4 != 0).advises(code.len() & 8 != 0);
    let descriptor = Descriptor::new(processor, code.first_chunk().copied().unwrap_or([0; 64]));
    for finding in checker.kernel(descriptor, Lds::Fixed).check(&graph) {
        assert_printable(&finding.message);
        assert_printable(&finding.help());
        assert!(finding.before <= finding.line && finding.line.max(finding.cause.unwrap_or(0)) < graph.lines().len());
        assert_eq!(matches!(finding.kind, Kind::Wait | Kind::Hazard), !finding.fix.is_empty(), "{finding:?}");
        assert!(finding.fix.iter().all(|it| it.encode().is_ok()), "{finding:?}");
    }
}

/// Small numbers serve as addresses, and the others are where arithmetic goes wrong.
fn word(random: &mut fastrand::Rng) -> u32 {
    const EDGES: [u32; 8] = [u32::MAX, 1 << 31, u32::MAX >> 1, 0x7f80_0000, 0x7ff0_0000, 0x7fc0_7e00, 0x8000_8000, 64];
    match random.u8(..4) {
        0 => 0,
        1 => random.u32(..256),
        2 => EDGES[random.usize(..EDGES.len())],
        _ => random.u32(..),
    }
}

/// Runs each instruction in turn on random registers, and goes on after a fault.
pub fn steps(input: &[u8]) {
    let mut random = fastrand::Rng::with_seed(input.len() as u64);
    match split(input) {
        Some((Cpu::Gfx(processor), code)) => on_a_wave(in_modes(processor, code), code, &mut random),
        Some((Cpu::Mips(processor), code)) => on_a_core(processor, code, &mut random),
        None => {}
    }
}

fn on_a_wave(target: Target<Gfx>, code: &[u8], random: &mut fastrand::Rng) {
    let mut group = Workgroup::new(target, MEMORY);
    let mut wave = group.add_wave();
    (0..102).for_each(|number| wave.set_scalar(Scalar::Sgpr(number), word(random)));
    wave.set_scalar(Scalar::M0, word(random));
    for number in 0..256 {
        let values = [(); 4].map(|()| word(random));
        wave.vector_mut(number)
            .into_iter()
            .flatten()
            .zip(values.iter().cycle())
            .for_each(|(lane, value)| *lane = *value);
    }
    let mut memory = vec![0; MEMORY];
    for decoded in Decoder::<Instruction>::new(target, code).flatten() {
        if let Ok(step) = Step::new(target, &decoded.instruction) {
            step.run(&mut wave, &mut group, &mut memory).unwrap_or_else(|fault| assert_printable(&fault.to_string()));
        }
    }
}

fn on_a_core(processor: Mips, code: &[u8], random: &mut fastrand::Rng) {
    let mut core = Core::new(processor);
    core.general[1..].fill_with(|| word(random).cast_signed().into());
    core.vectors.as_flattened_mut().as_chunks_mut().0.fill_with(|| word(random).to_le_bytes());
    let mut memory = code.to_vec();
    memory.resize(MEMORY, 0);
    for address in (0..code.len() as u64).step_by(4) {
        core.pc = address;
        core.step(&mut memory).unwrap_or_else(|fault| assert_printable(&fault.to_string()));
        assert_eq!(core.general[0], 0);
    }
}

/// Whether a segment ends far out, but within the gigabyte that may be loaded. That would take the fuzzer's memory and time.
fn is_large(file: &[u8]) -> bool {
    const SEGMENT_SIZE: usize = 56;
    let field = |bytes: &[u8], at: usize| {
        bytes.get(at..).and_then(|it| it.first_chunk()).map_or(0, |it| u64::from_le_bytes(*it))
    };
    let (table, count) = (field(file, 32) as usize, field(file, 56) as u16);
    let segments = file.get(table..).unwrap_or_default().chunks(SEGMENT_SIZE).take(count.into());
    segments.map(|it| field(it, 16).saturating_add(field(it, 40))).any(|end| (1 << 24..=1 << 30).contains(&end))
}

/// The first kernel of a linked code object, in two workgroups of more than one wave.
pub fn launch(input: &[u8]) {
    let Some(file) = Elf::parse(input).ok().filter(|_| !is_large(input)) else { return };
    let Some(kernel) = isa_object::kernel::all(&file).ok().and_then(|all| all.into_iter().next()) else { return };
    let outcome = Launch::new(&file, &kernel.name.to_string()).and_then(|launch| {
        let launch = launch.grid([2, 1, 1]).block([33, 2, 1]).max_steps(MOST_STEPS).threads(NonZeroUsize::MIN);
        let bytes = [1; 1024];
        let values = launch.parameters().into_iter().flatten().map(|parameter| match &*parameter.kind {
            "global_buffer" => Value::In(&bytes),
            "dynamic_shared_pointer" => Value::Local(256),
            _ => Value::Bytes(bytes.get(..parameter.size as usize).unwrap_or_default()),
        });
        launch.run(&mut values.collect::<Vec<_>>(), &())
    });
    outcome.unwrap_or_else(|error| assert_printable(&error.to_string()));
}

/// An ELF file or a flat image as a Linux program, with its system calls.
pub fn process(input: &[u8]) {
    const ORIGIN: u64 = 0x1_0000;
    let Some((Cpu::Mips(processor), bytes)) = split(input) else { return };
    let program = match Elf::parse(bytes) {
        Ok(file) => Program::from_elf(&file),
        Err(_) => Program::from_image(&[(ORIGIN, bytes)], ORIGIN, Target::from(processor).name().starts_with("mips64")),
    };
    let (mut input, mut output, mut errors) = (bytes, std::io::sink(), std::io::sink());
    let mut options = Options::new(&mut input, &mut output, &mut errors);
    options.max_steps = Some(MOST_STEPS);
    options.trace = bytes.len() % 4 == 1;
    let outcome = program.and_then(|it| Process::<Core>::load(processor.into(), &it, &["name"])?.run(options));
    outcome.err().inspect(|error| assert_printable(&error.to_string()));
}
