//! What the operations do.

use std::collections::HashSet;

use isa_6502::{Cpu, Instruction, Registers};
use isa_core::semantics::Cpu as _;
use isa_core::{Decoded, Decoder, InstructionSet, Typed};

const BEFORE: Registers = Registers { a: 0x59, x: 2, y: 3, s: 0xfc, p: 0, pc: 0x400 };

/// Runs some instructions, and tells what changed.
fn changes(code: &str) -> String {
    let mut memory = vec![0; 1 << 16];
    memory[0x10..0x16].copy_from_slice(&[0xc1, 0x00, 0x43, 0x28, 0xff, 0x02]);
    memory[0x1fd..0x201].copy_from_slice(&[0xf3, 0x34, 0x12, 0x56]);
    memory[0x2ff..0x303].copy_from_slice(&[0x77, 0x01, 0x00, 0x66]);
    memory[0xffff] = 0x90;
    let bytes: Vec<u8> =
        code.split("; ").flat_map(|it| Instruction::assemble(Cpu::Mos6502, it).unwrap().to_vec()).collect();
    memory[0x400..][..bytes.len()].copy_from_slice(&bytes);
    let old_memory = memory.clone();
    let mut new = BEFORE;
    code.split("; ").for_each(|_| new.step(&mut memory).unwrap());

    let values = |it: &Registers| [it.a, it.x, it.y, it.s, it.p];
    let registers = "AXYSP".chars().zip(values(&new)).zip(values(&BEFORE)).filter(|((_, new), old)| new != old);
    let mut parts: Vec<_> = registers.map(|((name, value), _)| format!("{name}={value:02x}")).collect();
    let stores = (0..memory.len()).filter(|&at| memory[at] != old_memory[at]);
    parts.extend(stores.map(|at| format!("{at:x}={:02x}", memory[at])));
    parts.extend((usize::from(new.pc) != 0x400 + bytes.len()).then(|| format!("PC={:x}", new.pc)));
    parts.join(" ")
}

#[rustfmt::skip]
const CASES: &[(&str, &str)] = &[
    ("lda #0", "A=00 P=02"), ("lda $10", "A=c1 P=80"), ("lda $10,x", "A=43"), ("ldx $10,y", "X=28"),
    ("lda $2ff", "A=77"), ("ldy $2fe,x", "Y=01"), ("lda $2ff,y", "A=66"), ("lda ($12,x)", "A=77"),
    ("lda ($14),y", "A=66"), ("ldx #$12; lda $fe,x", "A=c1 X=12 P=80"),
    ("sta $20", "20=59"), ("stx $20,y", "23=02"), ("sty $20", "20=03"),
    ("cmp #$59", "P=03"), ("cpx #3", "P=80"), ("cpy #2", "P=01"), ("bit $10", "P=c0"), ("bit $11", "P=02"),
    ("adc #$28", "A=81 P=c0"), ("sec; adc #$a6", "A=00 P=03"), ("sbc #$59", "A=ff P=80"), ("sec; sbc #$c1", "A=98 P=c0"),
    ("sed; adc #$28", "A=87 P=c8"), ("sed; adc #$41", "A=00 P=c9"), ("sed; sec; sbc #$60", "A=99 P=88"),
    ("sed; lda #$40; sbc #$13", "A=26 P=09"),
    ("and #$0f", "A=09"), ("ora #$81", "A=d9 P=80"), ("eor #$59", "A=00 P=02"),
    ("asl a", "A=b2 P=80"), ("lsr $10", "P=01 10=60"), ("sec; rol $10", "P=81 10=83"), ("sec; ror a", "A=ac P=81"),
    ("inc $14", "P=02 14=00"), ("dec $11", "P=80 11=ff"),
    ("bpl *+16", "PC=410"), ("bmi *+16", ""), ("bvc *+16", "PC=410"), ("bvs *+16", ""),
    ("bcc *+0", "PC=400"), ("bcs *+16", ""), ("bne *+16", "PC=410"), ("beq *+16", ""),
    ("jmp $1234", "PC=1234"), ("jmp ($2ff)", "PC=5677"), ("jsr $1234", "S=fa 1fb=02 1fc=04 PC=1234"),
    ("rts", "S=fe PC=34f4"), ("rti", "S=ff P=c3 PC=1234"), ("brk", "S=f9 P=04 1fa=30 1fb=02 1fc=04 PC=9000"),
    ("tax", "X=59"), ("tay", "Y=59"), ("txa", "A=02"), ("tya", "A=03"), ("tsx", "X=fc P=80"), ("txs", "S=02"),
    ("inx", "X=03"), ("iny", "Y=04"), ("dex", "X=01"), ("dey", "Y=02"), ("nop", ""),
    ("pha", "S=fb 1fc=59"), ("php", "S=fb 1fc=30"), ("pla", "A=f3 S=fd P=80"), ("plp", "S=fd P=c3"),
    ("sei", "P=04"), ("sei; cli", ""), ("sec; clc", ""), ("sed; cld", ""), ("bit $10; clv", "P=80"),
];

#[test]
fn operations_give_their_fixed_values() {
    CASES.iter().for_each(|&(code, expected)| assert_eq!(changes(code), expected, "{code}"));
}

/// The modes are stated apart from the operations, and the loads try each.
#[test]
fn each_operation_has_semantics_and_each_mnemonic_has_values() {
    let parse = |text| Instruction::parse(Cpu::Mos6502, text).unwrap().description(Cpu::Mos6502).unwrap().mnemonic();
    let tested: HashSet<_> = CASES.iter().flat_map(|(code, _)| code.split("; ")).map(parse).collect();
    for encoding in Instruction::operations().flat_map(|operation| operation.encodings()) {
        assert!(encoding.semantics().is_some() && tested.contains(encoding.mnemonic()), "{}", encoding.mnemonic());
    }
}

/// Otherwise liveness would take the carry for dead in `clc; lda #1; adc #2`.
#[test]
fn an_operation_that_keeps_some_flags_reads_them() {
    for opcode in 0..=0xff {
        let code = [opcode, 0x10, 0];
        let mut decoder = Decoder::<Instruction>::new(Cpu::Mos6502, &code);
        let Some(Ok(Decoded { instruction, .. })) = decoder.next_untyped() else { continue };
        let (mut reads, mut writes) = (false, false);
        instruction.registers(|register, role, _| {
            if register.to_string().eq_ignore_ascii_case("p") {
                reads |= role.reads();
                writes |= role.writes();
            }
        });
        let flags_after = |p| {
            let mut memory = vec![0; 1 << 16];
            memory[0x400..][..3].copy_from_slice(&code);
            memory[0xffff] = 0x90;
            let mut registers = Registers { p, ..BEFORE };
            registers.step(&mut memory).unwrap();
            registers.p
        };
        let after = [flags_after(0), flags_after(0xcf)];
        assert_eq!(writes, after != [0, 0xcf], "{instruction}");
        assert!(!writes || reads == (after[0] != after[1]), "{instruction}");
    }
}
