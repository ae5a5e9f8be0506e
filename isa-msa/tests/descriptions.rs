//! Control flow, and the registers that an instruction touches.

use isa_core::{Flags, Flow, InstructionSet, Untyped};
use isa_msa::Mips::{Mips32r5, Mips64r6};
use isa_msa::{Instruction, Mips};

fn untyped(cpu: Mips, text: &str) -> Untyped {
    Instruction::parse_with(cpu, text, None).unwrap().instruction
}

/// What it reads, and what it writes.
fn registers(cpu: Mips, text: &str) -> [String; 2] {
    let (mut reads, mut writes) = (Vec::new(), Vec::new());
    untyped(cpu, text).registers(|register, role, _| {
        reads.extend(role.reads().then_some(register.name()));
        writes.extend(role.writes().then_some(register.name()));
    });
    [reads.join(" "), writes.join(" ")]
}

#[test]
fn flow_follows_the_operands() {
    for (cpu, text, flow) in [
        (Mips32r5, "beq $2, $3, -8", Flow::Branch(Some(0x1fff_fff4))),
        (Mips32r5, "bz.v $w1, 8", Flow::Branch(Some(0x2000_0004))),
        (Mips32r5, "b 8", Flow::Jump(Some(0x2000_0004))),
        (Mips32r5, "jal 64", Flow::Call(Some(0x2000_0040))),
        (Mips32r5, "jr $25", Flow::Jump(None)),
        (Mips32r5, "jr $ra", Flow::Return),
        (Mips32r5, "jalr $25", Flow::Call(None)),
        (Mips32r5, "nal", Flow::Next),
        (Mips32r5, "eret", Flow::Return),
        (Mips64r6, "nal", Flow::Next),
        (Mips64r6, "jrc $ra", Flow::Return),
        (Mips64r6, "jic $ra, 8", Flow::Jump(None)),
        (Mips64r6, "beqzalc $2, 8", Flow::Call(Some(0x2000_0004))),
        (Mips64r6, "lwpc $2, 8", Flow::Next),
    ] {
        assert_eq!(untyped(cpu, text).flow(0x1fff_fffc), flow, "{text}");
    }
}

#[test]
fn only_compact_branches_lack_a_delay_slot() {
    let has_slot = |text| untyped(Mips64r6, text).description().flags().contains(Flags::DelaySlot);
    assert_eq!(["bnez $2, 8", "bnz.b $w0, 8", "bnezc $2, 8", "balc 8"].map(has_slot), [true, true, false, false]);
}

#[test]
fn tied_and_implicit_registers_are_listed() {
    assert_eq!(registers(Mips32r5, "maddv.h $w1, $w2, $w3"), ["$w1 $w2 $w3", "$w1"]);
    assert_eq!(registers(Mips32r5, "st.b $w1, 0($sp)"), ["$w1 $sp", ""]);
    assert_eq!(registers(Mips32r5, "sc $2, 0($3)"), ["$2 $3", "$2"]);
    assert_eq!(registers(Mips32r5, "mtc1 $2, $f3"), ["$2", "$f3"]);
    assert_eq!(registers(Mips32r5, "madd $2, $3"), ["$2 $3 $hi $lo", "$hi $lo"]);
    assert_eq!(registers(Mips32r5, "jal 0"), ["", "$ra"]);
}

#[test]
fn a_control_register_brings_the_registers_that_it_holds() {
    const CODES: &str = "$fcc0 $fcc1 $fcc2 $fcc3 $fcc4 $fcc5 $fcc6 $fcc7";
    assert_eq!(registers(Mips32r5, "cfc1 $2, $31"), [&format!("$31 {CODES}"), "$2"]);
    assert_eq!(registers(Mips32r5, "ctc1 $2, $31"), ["$2", &format!("$31 {CODES}")]);
    assert_eq!(registers(Mips32r5, "ctc1 $2, $25"), ["$2 $31", &format!("$25 $31 {CODES}")]);
    assert_eq!(registers(Mips32r5, "cfc1 $2, $28"), ["$28 $31", "$2"]);
    assert_eq!(registers(Mips32r5, "cfc1 $2, $0"), ["$0", "$2"]);
    assert_eq!(registers(Mips64r6, "ctc1 $2, $31"), ["$2", "$31"]);
}

#[test]
fn registers_that_share_bits_have_one_enclosing_register() {
    let enclosing = |modes: &str, text: &str| {
        let target = isa_core::Target::from(Mips32r5).with_attributes(modes).unwrap();
        let mut names = Vec::new();
        untyped(Mips32r5, text).registers(|register, _, _| names.push(target.enclosing_register(register).name()));
        names.join(" ")
    };
    assert_eq!(enclosing("+msa", "movt.s $f3, $f4, $fcc1"), "$w3 $w4 $31");
    assert_eq!(enclosing("+msa", "fill.w $w3, $3"), "$w3 $3");
    assert_eq!(enclosing("-msa", "mov.s $f3, $f4"), "$f3 $f4");
    assert_eq!(enclosing("-msa,-fp64", "mov.s $f3, $f4"), "$f2 $f4");
}

#[test]
fn a_symbol_resolves_against_the_instruction_s_address() {
    let resolved = |cpu, text, operand, value| {
        let mut instruction = untyped(cpu, text);
        instruction.resolve(operand, value, 0x1000_0004).ok().map(|()| instruction.to_string())
    };
    assert_eq!(resolved(Mips32r5, "b 4", 2, 0x1000_0000).as_deref(), Some("b -4"));
    assert_eq!(resolved(Mips32r5, "j 0", 0, 0x1000_0040).as_deref(), Some("j 64"));
    assert_eq!(resolved(Mips32r5, "j 0", 0, 0x2000_0040), None);
    assert_eq!(resolved(Mips64r6, "ldpc $2, 0", 1, 0x1000_0010).as_deref(), Some("ldpc $2, 16"));
}
