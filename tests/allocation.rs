//! The engine allocates nothing, for any encoding and for bytes that are none.

mod samples;

use std::fmt::Write;
use std::hint::black_box;

use isa_core::{Decoder, InstructionSet, Text};

fn allocations<I: InstructionSet>() -> u64 {
    let mut total = 0;
    for target in samples::generations::<I::Processor>() {
        let mut code = samples::instructions::<I>(target, 1).concat();
        code.extend([0xff; 7]);
        let (mut text, mut count) = (Text::new(), 0);
        let measured = allocation_counter::measure(|| {
            for item in Decoder::<I>::new(target, &code) {
                text.clear();
                match item {
                    Ok(decoded) => {
                        write!(text, "{}", decoded.instruction.display(target)).unwrap();
                        black_box((&decoded.instruction.encode(target), &I::assemble(target, text.as_str())));
                        count += 1;
                    }
                    Err(error) => write!(text, "{error}").unwrap(),
                }
            }
        });
        assert!(count > 100, "only {count} instructions on {target:?}");
        total += measured.count_total;
    }
    total
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(allocation_counter::measure(|| drop(black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn amdgpu_decodes_encodes_prints_and_parses_without_allocating() {
    assert_eq!(allocations::<isa_amdgpu::Instruction>(), 0);
}

#[test]
fn mips_decodes_encodes_prints_and_parses_without_allocating() {
    assert_eq!(allocations::<isa_msa::Instruction>(), 0);
}
