//! Whole source files at one, ten and a hundred times a size. Linear growth shows as the same throughput.
#![allow(missing_docs)]

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use isa_amdgpu::Gfx;
use isa_amdgpu::asm::Amdgpu;
use isa_asm::Assembler;

/// Makes the statements with a number, of which each refers to the next.
type Statement = fn(u64) -> String;

const SOURCES: [(&str, Statement); 3] = [
    ("instructions", |at| format!("v_add_f32 v{}, s2, v3\n", at % 256)),
    ("labels", |at| format!("s{at}_: s_branch s{}_\n", at + 1)),
    ("chain of .set", |at| format!(".set s{at}_, s{}_ + 1\n", at + 1)),
];

fn growth(criterion: &mut Criterion) {
    for (name, statement) in SOURCES {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10);
        for count in [1_000, 10_000, 100_000] {
            let source: String = (0..count).map(statement).chain([format!("s{count}_: s_endpgm\n")]).collect();
            group.throughput(Throughput::Elements(count));
            group.bench_function(BenchmarkId::from_parameter(count), |it| {
                it.iter(|| Assembler::new(Amdgpu::new(Gfx::Gfx900)).assemble("growth.s", &*source).unwrap());
            });
        }
    }
}

criterion_group!(benches, growth);
criterion_main!(benches);
