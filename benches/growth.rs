//! Whole source files and their graphs at one, ten and a hundred times a size. Linear growth shows as the same throughput.
#![allow(missing_docs)]

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use isa_amdgpu::asm::Amdgpu;
use isa_amdgpu::check::Checker;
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

/// Makes the branch that ends a block, from its number and the count of all. A block starts at the label `b{number}`.
type Shape = fn(u64, u64) -> String;

/// So many registers wait for their loads at any time.
const PENDING: u64 = 200;

fn load(at: u64) -> String {
    format!("global_load_dword v{}, v[250:251], off", at % PENDING)
}

/// Each block has a load that is never waited for, and a branch. A branch reaches only so far, so shapes repeat.
const SHAPES: [(&str, Shape); 4] = [
    ("overlapping loops", |at, _| format!("s_cbranch_scc0 b{}", at.saturating_sub(1))),
    ("nests of 1,000 loops", |at, _| format!("s_cbranch_scc0 b{}", at - at % 2000 + (at % 2000).min(1999 - at % 2000))),
    ("1,000 branches to a label", |at, count| {
        format!("s_cbranch_scc0 b{}", (at + 1).next_multiple_of(1000).min(count))
    }),
    ("switches of 1,000 cases", |at, count| match at % 2000 {
        ..1000 => format!("s_cbranch_scc0 b{}", (at + 1000).min(count)),
        _ => format!("s_branch b{}", (at + 1).next_multiple_of(2000).min(count)),
    }),
];

fn check(criterion: &mut Criterion) {
    for (name, branch) in SHAPES {
        let mut group = criterion.benchmark_group(format!("check {name}"));
        group.sample_size(10);
        for count in [8_000, 80_000, 800_000] {
            let blocks = count / 4;
            let block = |at| {
                format!("b{at}: {}\nv_add_f32 v252, s2, v253\ns_cmp_eq_u32 s0, 1\n{}\n", load(at), branch(at, blocks))
            };
            let source: String = (0..blocks).map(block).chain([format!("b{blocks}: s_endpgm\n")]).collect();
            let assembler = Assembler::new(Amdgpu::new(Gfx::Gfx900)).format(Format::Binary);
            let code = assembler.assemble("growth.s", source).unwrap().bytes;
            let graph = Graph::decode::<Instruction>(Gfx::Gfx900, &code, 0).unwrap();
            group.throughput(Throughput::Elements(count));
            group.bench_function(BenchmarkId::from_parameter(count), |it| {
                it.iter(|| Checker::new(Gfx::Gfx900).check(&graph))
            });
        }
    }
}

criterion_group!(benches, growth, liveness, check);
criterion_main!(benches);
