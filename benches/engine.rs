//! The jobs on single instructions, over the test vectors: every operation once, which no real program is as hard as.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use isa_amdgpu::Gfx;
use isa_core::{Decoder, InstructionSet, Processor, Text};
use isa_msa::Mips;

/// The text of each vector in a folder of `tests/vectors` that the processor can assemble.
fn lines<I: InstructionSet>(folder: &str, cpu: I::Processor) -> Vec<String> {
    let folder = format!("{}/../tests/vectors/{folder}", env!("CARGO_MANIFEST_DIR"));
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let all: String = paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let texts = all.lines().filter_map(|line| line.splitn(3, ' ').nth(2));
    texts.filter(|text| I::assemble(cpu, text).is_ok()).map(String::from).collect()
}

fn jobs<I: InstructionSet>(criterion: &mut Criterion, folder: &str, cpu: I::Processor) {
    let (lines, target) = (lines::<I>(folder, cpu), isa_core::Target::from(cpu));
    let code: Vec<u8> = lines.iter().flat_map(|line| I::assemble(target, line).unwrap().to_vec()).collect();
    let decoder = || Decoder::<I>::new(target, black_box(&code));
    let values: Vec<I> = decoder().map(|decoded| decoded.unwrap().instruction).collect();

    let mut group = criterion.benchmark_group(cpu.name());
    group.throughput(Throughput::Elements(values.len() as u64));
    group.bench_function("scan", |it| it.iter(|| decoder().spans().for_each(|span| _ = black_box(&span))));
    group.bench_function("decode", |it| it.iter(|| decoder().for_each(|decoded| _ = black_box(&decoded))));
    group.bench_function("print", |it| {
        it.iter(|| {
            let (mut decoder, mut text) = (decoder(), Text::new());
            while let Some(Ok(decoded)) = decoder.next_untyped() {
                text.clear();
                decoded.instruction.print(&mut text);
                black_box(&text);
            }
        });
    });
    group.bench_function("encode", |it| it.iter(|| values.iter().for_each(|it| _ = black_box(&it.encode(target)))));
    group.bench_function("assemble", |it| {
        it.iter(|| lines.iter().for_each(|it| _ = black_box(&I::assemble(target, it))))
    });
}

fn engine(criterion: &mut Criterion) {
    for gfx in [Gfx::Gfx900, Gfx::Gfx1100, Gfx::Gfx1201] {
        jobs::<isa_amdgpu::Instruction>(criterion, "amdgpu", gfx);
    }
    jobs::<isa_msa::Instruction>(criterion, "mips", Mips::Mips64r5);
}

criterion_group!(benches, engine);
criterion_main!(benches);
