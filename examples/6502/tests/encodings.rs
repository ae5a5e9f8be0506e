//! The expected bytes are ca65's.

use isa_6502::{Cpu::Mos6502, Instruction};
use isa_core::{Decoder, InstructionSet, Typed};

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn decode(bytes: &[u8]) -> Option<Instruction> {
    Decoder::new(Mos6502, bytes).next()?.ok().map(|it| it.instruction)
}

#[test]
fn every_opcode_has_its_bytes_and_its_text() {
    let cases: Vec<_> = include_str!("opcodes.txt").lines().filter_map(|line| line.split_once(' ')).collect();
    for &(hex, text) in &cases {
        assert_eq!(*Instruction::assemble(Mos6502, text).unwrap(), bytes(hex), "{text}");
        assert_eq!(*Instruction::assemble(Mos6502, &text.to_uppercase()).unwrap(), bytes(hex), "{text}");
        assert_eq!(decode(&bytes(hex)).unwrap().display(Mos6502).to_string(), text);
    }
    assert_eq!((cases.len(), Instruction::OPERATION_COUNT), (151, 151));
}

#[test]
fn a_long_form_of_a_small_address_is_marked() {
    assert_eq!(decode(&[0xbd, 0x20, 0]).unwrap().display(Mos6502).to_string(), "lda a:$20,x");
    assert_eq!(*Instruction::assemble(Mos6502, "lda a:$20,x").unwrap(), [0xbd, 0x20, 0]);
}

#[test]
fn parentheses_around_an_operand_are_never_arithmetic() {
    for text in ["lda ($1234),y", "ldx ($20),y", "lda ($20)", "lda ($20),x", "jsr ($1234)"] {
        assert!(Instruction::assemble(Mos6502, text).is_err(), "{text}");
    }
    assert_eq!(*Instruction::assemble(Mos6502, "lda (1+2)*3,x").unwrap(), [0xb5, 9]);
    assert_eq!(*Instruction::assemble(Mos6502, "lda #(1+2)").unwrap(), [0xa9, 3]);
}
