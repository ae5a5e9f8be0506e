//! What the operations do.

use std::collections::HashSet;

use isa_core::semantics::{Cpu, Fault, Start};
use isa_core::{Flags, InstructionSet, Typed};
use isa_riscv::{Hart, Instruction, Rv};

const A0: usize = 10;
const RA: usize = 1;
const SP: usize = 2;

/// Runs an instruction at 0x40, with `a0` = 0x1234, `a1` = -7, `a2` = 3, and `s0` and `sp` at the bytes 81 82 83 84.
fn run(text: &str) -> (Result<(), Fault>, Hart, u32) {
    let mut memory = vec![0; 0x40];
    memory.extend(&*Instruction::assemble(Rv::Rv32imc, text).unwrap());
    memory.resize(0x100, 0);
    memory.extend([0x81, 0x82, 0x83, 0x84]);
    let mut hart = Hart::start(Rv::Rv32imc.into(), Start::default(), &mut memory);
    hart.pc = 0x40;
    hart.x[A0..A0 + 3].copy_from_slice(&[0x1234, -7_i32 as u32, 3]);
    hart.x[8] = 0x100;
    hart.x[SP] = 0x100;
    (hart.step(&mut memory), hart, u32::from_le_bytes(memory[0x100..].try_into().unwrap()))
}

#[rustfmt::skip]
const RESULTS: &[(&str, i32)] = &[
    ("add a0, a1, a2", -4), ("sub a0, a1, a2", -10), ("slt a0, a1, a2", 1), ("sltu a0, a1, a2", 0),
    ("xor a0, a1, a2", -6), ("or a0, a1, a2", -5), ("and a0, a1, a2", 1),
    ("sll a0, a2, a1", 3 << 25), ("srl a0, a1, a2", 0x1fff_ffff), ("sra a0, a1, a2", -1),
    ("addi a0, a2, -5", -2), ("slti a0, a2, -1", 0), ("sltiu a0, a2, -1", 1),
    ("xori a0, a2, -1", -4), ("ori a0, a2, 6", 7), ("andi a0, a2, 6", 2),
    ("slli a0, a1, 2", -28), ("srli a0, a1, 28", 15), ("srai a0, a1, 1", -4),
    ("lui a0, 0xfffff", -0x1000), ("auipc a0, 1", 0x1040), ("jal a0, 8", 0x44), ("jalr a0, 0(a0)", 0x44),
    ("lb a0, 1(s0)", -0x7e), ("lbu a0, 1(s0)", 0x82), ("lh a0, 2(s0)", -0x7b7d), ("lhu a0, 2(s0)", 0x8483),
    ("lw a0, 0(s0)", -0x7b7c_7d7f), ("c.lw a0, 0(s0)", -0x7b7c_7d7f), ("c.lwsp a0, 0(sp)", -0x7b7c_7d7f),
    ("mul a0, a1, a2", -21), ("mulh a0, a1, a1", 0), ("mulhsu a0, a1, a1", -7), ("mulhu a0, a1, a1", -14),
    ("div a0, a1, a2", -2), ("divu a0, a1, a2", 0x5555_5553), ("rem a0, a1, a2", -1), ("remu a0, a1, a2", 0),
    ("div a0, a1, zero", -1), ("rem a0, a1, zero", -7),
    ("c.mv a0, a1", -7), ("c.add a0, a2", 0x1237), ("c.sub a0, a2", 0x1231),
    ("c.xor a0, a1", -0x1233), ("c.or a0, a1", -3), ("c.and a0, a1", 0x1230),
    ("c.li a0, -2", -2), ("c.lui a0, 0xfffff", -0x1000), ("c.addi a0, -4", 0x1230), ("c.addi4spn a0, sp, 8", 0x108),
    ("c.slli a0, 4", 0x12340), ("c.srli a0, 4", 0x123), ("c.srai a0, 8", 0x12), ("c.andi a0, -16", 0x1230),
];

#[rustfmt::skip]
const STORES: &[(&str, u32)] = &[
    ("sb a0, 1(s0)", 0x8483_3481), ("sh a0, 2(s0)", 0x1234_8281), ("sw a0, 0(s0)", 0x1234),
    ("c.sw a0, 0(s0)", 0x1234), ("c.swsp a0, 0(sp)", 0x1234),
];

/// The next address, `ra` and `sp`.
#[rustfmt::skip]
const JUMPS: &[(&str, [u32; 3])] = &[
    ("beq a1, a1, -8", [0x38, 0, 0x100]), ("bne a1, a1, -8", [0x44, 0, 0x100]),
    ("blt a1, a2, 8", [0x48, 0, 0x100]), ("bge a1, a2, 8", [0x44, 0, 0x100]),
    ("bltu a1, a2, 8", [0x44, 0, 0x100]), ("bgeu a1, a2, 8", [0x48, 0, 0x100]),
    ("c.beqz a1, 8", [0x42, 0, 0x100]), ("c.bnez a1, 8", [0x48, 0, 0x100]),
    ("jalr ra, 3(a0)", [0x1236, 0x44, 0x100]), ("c.j 8", [0x48, 0, 0x100]), ("c.jal 8", [0x48, 0x42, 0x100]),
    ("c.jr a0", [0x1234, 0, 0x100]), ("c.jalr a0", [0x1234, 0x42, 0x100]), ("c.addi16sp sp, -16", [0x42, 0, 0xf0]),
    ("fence", [0x44, 0, 0x100]), ("fence.tso", [0x44, 0, 0x100]), ("c.nop", [0x42, 0, 0x100]),
];

const FAULTS: &[(&str, &str)] = &[
    ("ecall", "operating system"),
    ("ebreak", "breakpoint"),
    ("c.ebreak", "breakpoint"),
    ("unimp", "traps"),
    ("c.unimp", "traps"),
    ("lw a0, 0(a0)", "0x1234"),
];

#[test]
fn operations_give_their_fixed_values() {
    RESULTS.iter().for_each(|&(text, value)| assert_eq!(run(text).1.x[A0].cast_signed(), value, "{text}"));
    STORES.iter().for_each(|&(text, word)| assert_eq!(run(text).2, word, "{text}"));
    for &(text, expected) in JUMPS {
        let (outcome, hart, _) = run(text);
        assert_eq!((outcome, [hart.pc, hart.x[RA], hart.x[SP]]), (Ok(()), expected), "{text}");
    }
    for &(text, cause) in FAULTS {
        assert!(run(text).0.unwrap_err().to_string().contains(cause), "{text}");
    }
    assert_eq!(run("addi zero, a0, 1").1.x[0], 0);
}

#[test]
fn each_operation_has_values() {
    let texts = RESULTS.iter().map(|it| it.0).chain(STORES.iter().map(|it| it.0));
    let texts = texts.chain(JUMPS.iter().map(|it| it.0)).chain(FAULTS.iter().map(|it| it.0));
    let tested: HashSet<_> = texts.map(|text| Instruction::parse(Rv::Rv32imc, text).unwrap().operation()).collect();
    for operation in Instruction::operations() {
        let is_pseudo = operation.encodings().all(|it| it.flags().contains(Flags::Pseudo));
        assert!(is_pseudo || tested.contains(&operation), "{}", operation.name());
    }
}
