//! The strict crate's instruction set works.

use isa_manners::{Alu, Cpu, Instruction};
use renamed::{InstructionSet, Typed};

#[test]
fn a_renamed_dependency_is_enough() {
    assert_eq!(*Instruction::assemble(Cpu::One, "sub r1, r2").unwrap(), [0x12, 0x02]);
    assert_eq!(*Instruction::assemble(Cpu::One, "add r1, r2 sat round:mode0").unwrap(), [0x12, 0x81, 0x03, 0x00]);
}

#[test]
fn only_the_variants_whose_condition_holds_exist() {
    assert_eq!(Alu::operations().map(|it| it.name()).collect::<Vec<_>>(), ["ADD", "SUB", "LOAD"]);
    assert!(Instruction::parse(Cpu::One, "gone r1, r2").is_err());
}
