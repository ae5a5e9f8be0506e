//! The expected bytes and text are those on which this crate and `llvm-mc -M no-aliases` agree.

use isa_core::{Decoder, Flow, InstructionSet, Typed};
use isa_riscv::Instruction;
use isa_riscv::Rv::{Rv32i, Rv32imc};

/// Lines of a number in hexadecimal, and the text.
fn cases(table: &str) -> impl Iterator<Item = (Vec<u8>, &str)> {
    table.lines().map(|line| {
        let (hex, text) = line.split_once(' ').unwrap();
        (u32::from_str_radix(hex, 16).unwrap().to_le_bytes()[..hex.len() / 2].to_vec(), text)
    })
}

fn decode(bytes: &[u8]) -> Option<Instruction> {
    Decoder::new(Rv32imc, bytes).next()?.ok().map(|it| it.instruction)
}

#[test]
fn every_instruction_has_its_bytes_and_its_text() {
    let mut untested: Vec<_> =
        Instruction::operations().filter(|it| it.encodings().any(|encoding| encoding.format().is_some())).collect();
    for (bytes, text) in cases(include_str!("instructions.txt")) {
        assert_eq!(*Instruction::assemble(Rv32imc, text).unwrap(), bytes, "{text}");
        let instruction = decode(&bytes).unwrap();
        assert_eq!(instruction.display(Rv32imc).to_string(), text);
        untested.retain(|it| *it != instruction.operation());
    }
    assert_eq!(untested, []);
}

#[test]
fn aliases_are_read() {
    for (bytes, text) in cases(include_str!("aliases.txt")) {
        assert_eq!(*Instruction::assemble(Rv32imc, text).unwrap(), bytes, "{text}");
    }
}

#[test]
fn every_short_instruction_reads_back_from_its_text() {
    let mut count = 0;
    for bytes in (0..=u16::MAX).map(u16::to_le_bytes) {
        let Some(instruction) = decode(&bytes) else { continue };
        assert_eq!(*Instruction::assemble(Rv32imc, &instruction.display(Rv32imc).to_string()).unwrap(), bytes);
        count += 1;
    }
    assert_eq!(count, 28824);
}

#[test]
fn what_has_no_encoding_is_refused() {
    for text in
        ["c.mv a0, zero", "c.lui sp, 1", "c.lw t0, 0(a0)", "c.lwsp a0, 0(a1)", "beq a0, a1, 3", "addi a0, a0, 2048"]
    {
        assert!(Instruction::assemble(Rv32imc, text).is_err(), "{text}");
    }
    assert!(Instruction::assemble(Rv32i, "mul a0, a0, a1").is_err());
}

#[test]
fn the_link_register_tells_calls_jumps_and_returns_apart() {
    let flow = |text| Instruction::parse(Rv32imc, text).unwrap().untyped(Rv32imc).unwrap().flow(0x100);
    assert_eq!([flow("jal 8"), flow("j -8")], [Flow::Call(Some(0x108)), Flow::Jump(Some(0xf8))]);
    assert_eq!([flow("ret"), flow("c.jr ra"), flow("c.jr a0")], [Flow::Return, Flow::Return, Flow::Jump(None)]);
}

#[test]
fn the_upper_bits_of_c_lui_are_written_without_a_sign() {
    assert_eq!(*Instruction::assemble(Rv32imc, "c.lui a0, 0xfffe0").unwrap(), [0x01, 0x75]);
    for value in ["32", "0xfffdf", "0x100000", "-1"] {
        let error = Instruction::assemble(Rv32imc, &format!("c.lui a0, {value}")).unwrap_err();
        assert_eq!(error.to_string(), "`imm`: the value must be from 0 to 31, or from 0xfffe0 to 0xfffff");
    }
}

#[test]
fn an_implicit_return_address_is_the_register_ra() {
    let written = |text| {
        let mut all = Vec::new();
        let call = Instruction::parse(Rv32imc, text).unwrap().untyped(Rv32imc).unwrap();
        call.registers(|register, _, _| all.push(register));
        all
    };
    assert_eq!(written("c.jal 8"), written("jal ra, 8"));
    assert_eq!(written("c.jal 8")[0].to_string(), "ra");
}
