//! From bits and mnemonics to the right form of the right operation.

use isa_core::*;

#[subtargets(key = rev, unit = 16)]
pub enum Cpu {
    #[target("1")]
    Old,
    #[target("2")]
    New,
}

#[operand(Cpu, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
pub struct Reg(pub u8);

#[format(Cpu)]
#[layout(bits = "0 op:7 rd:4 rs:4")]
pub struct small {}

#[format(Cpu)]
#[layout(bits = "1 op:7 rd:4 rs:4")]
pub struct large {}

#[forms(Cpu)]
pub enum Form {
    #[form(of(small))]
    Small,
    #[form(of(small), to(large), suffix = "_l")]
    Large,
}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Ops {
    #[small(op = 1)] Move { rd: Reg, rs: Reg, #[forms] form: Form },
    #[small(op = 2, rev = "2")] #[alias("clear {rd}", rs = 0)] #[alias("fill {rd}", rs = 15)] Mask { rd: Reg, rs: Reg },
}

#[isa_set(Cpu)]
pub enum All {
    Ops(Ops),
}

#[test]
fn bits_decode_to_their_own_form_wherever_they_stand() {
    for (form, high) in [(Form::Small, 0x01), (Form::Large, 0x81)] {
        let code = [0x12, high].repeat(8);
        let decoded: Vec<_> = Decoder::<All>::new(Cpu::Old, &code).map(|it| it.unwrap().instruction).collect();
        assert_eq!(decoded, [Ops::Move { rd: Reg(1), rs: Reg(2), form }.into(); 8]);
    }
}

#[test]
fn each_alias_gives_its_own_operands() {
    for (line, low) in [("mask r1, r2", 0x12), ("clear r1", 0x10), ("fill r1", 0x1f)] {
        assert_eq!(*All::assemble(Cpu::New, line).unwrap(), [low, 2]);
        assert!(All::assemble(Cpu::Old, line).is_err());
    }
}

#[test]
fn a_mnemonic_is_found_in_any_letter_case() {
    assert_eq!(*All::assemble(Cpu::Old, "MoVe r1, r2").unwrap(), [0x12, 1]);
}

#[test]
fn a_suffix_selects_its_form() {
    assert_eq!(*All::assemble(Cpu::Old, "move r1, r2").unwrap(), [0x12, 0x01]);
    assert_eq!(*All::assemble(Cpu::Old, "move_L r1, r2").unwrap(), [0x12, 0x81]);
    assert!(All::assemble(Cpu::New, "mask_l r1, r2").is_err());
}

mod three_forms {
    use super::*;

    #[format(Cpu, bits = "10 op:6 rd:4 rs:4")]
    pub struct upper {}

    #[format(Cpu, bits = "11 op:6 rd:4 rs:4")]
    pub struct lower {}

    #[forms(Cpu)]
    pub enum Bank {
        #[form(of(small))]
        Usual,
        #[form(of(small), to(upper), suffix = "_upper_registers")]
        Upper,
        #[form(of(small), to(lower), suffix = "_lower_registers")]
        Lower,
    }

    #[isa(Cpu)]
    #[rustfmt::skip]
    pub enum Banked {
        #[small(op = 1)] Move { rd: Reg, rs: Reg, #[forms] bank: Bank },
    }

    #[isa_set(Cpu)]
    pub enum All {
        Banked(Banked),
    }

    #[test]
    fn suffixes_may_differ_before_their_last_eight_letters() {
        assert_eq!(*All::assemble(Cpu::Old, "move_upper_registers r1, r2").unwrap(), [0x12, 0x81]);
        assert_eq!(*All::assemble(Cpu::Old, "move_lower_registers r1, r2").unwrap(), [0x12, 0xc1]);
        assert!(All::assemble(Cpu::Old, "move_other_registers r1, r2").is_err());
    }

    #[test]
    fn a_third_form_decodes_like_the_first_two() {
        for (bank, high) in [(Bank::Usual, 0x01), (Bank::Upper, 0x81), (Bank::Lower, 0xc1)] {
            let code = [0x12, high].repeat(8);
            let decoded: Vec<_> = Decoder::<All>::new(Cpu::Old, &code).map(|it| it.unwrap().instruction).collect();
            assert_eq!(decoded, [Banked::Move { rd: Reg(1), rs: Reg(2), bank }.into(); 8]);
        }
    }
}
