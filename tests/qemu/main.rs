//! Every pattern and expansion of MIPS, run under qemu on seeded inputs and compared with plain Rust.
//!
//! The programs go through our assembler and `ld.lld`. Without qemu or the linker the tests are skipped, unless
//! `ISA_REQUIRE_QEMU` is set.

mod cases;
mod evaluate;
mod machine;

use isa_msa::Mips;

fn check(processor: Mips, cases: impl Fn(Mips) -> Vec<cases::Case>) {
    let cases = cases(processor);
    let Some(results) = machine::run(processor, &cases) else { return };
    let problems: Vec<_> = cases.iter().zip(&results).filter_map(|(case, after)| case.verify(after).err()).collect();
    let first = problems[..problems.len().min(20)].join("\n");
    assert!(problems.is_empty(), "{} of {} cases fail on {processor}:\n{first}", problems.len(), cases.len());
    println!("{} cases hold on {processor}", cases.len());
}

#[test]
fn every_pattern_computes_its_tree() {
    [Mips::Mips32r5, Mips::Mips64r6].into_iter().for_each(|processor| check(processor, cases::of_patterns));
}

#[test]
fn every_expansion_does_what_its_pseudo_says() {
    [Mips::Mips32r5, Mips::Mips64r6].into_iter().for_each(|processor| check(processor, cases::of_pseudos));
}

#[test]
fn nested_trees_keep_their_values_apart() {
    [Mips::Mips32r5, Mips::Mips64r6].into_iter().for_each(|processor| check(processor, cases::of_random_trees));
}

#[test]
fn the_two_processors_have_every_pattern_between_them() {
    use isa_core::{Target, Typed};
    for pattern in isa_msa::Instruction::operations().flat_map(|operation| operation.patterns()) {
        let has_it = |processor| pattern.processors().contains(&Target::from(processor));
        assert!(has_it(Mips::Mips32r5) || has_it(Mips::Mips64r6), "{pattern:?} has no case");
    }
}
