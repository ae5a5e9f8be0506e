//! Whole source files and their graphs at one, ten and a hundred times a size. Linear growth shows as the same throughput.
#![allow(missing_docs)]

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use isa_amdgpu::asm::Amdgpu;
use isa_amdgpu::{Gfx, Instruction};
use isa_asm::flow::Graph;
use isa_asm::{Assembler, Format};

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

/// Each block may jump back to the one before, which is the worst order for values to spread in.
fn liveness(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("graph and liveness");
    group.sample_size(10);
    for count in [1_000, 10_000, 100_000] {
        let block = |at: u64| format!("v_add_f32 v{}, s2, v{}\ns_cbranch_scc0 -4\n", at % 256, at * 7 % 256);
        let source: String = std::iter::once("s_nop 0\ns_nop 0\n".into()).chain((0..count / 2).map(block)).collect();
        let assembler = Assembler::new(Amdgpu::new(Gfx::Gfx900)).format(Format::Binary);
        let code = assembler.assemble("growth.s", source + "s_endpgm").unwrap().bytes;
        group.throughput(Throughput::Elements(count));
        group.bench_function(BenchmarkId::from_parameter(count), |it| {
            it.iter(|| Graph::decode::<Instruction>(Gfx::Gfx900, &code, 0).unwrap().liveness());
        });
    }
}

criterion_group!(benches, growth, liveness);
criterion_main!(benches);
