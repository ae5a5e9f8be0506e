//! A set whose layouts are mostly plain, as a RISC processor's are, so that it decodes by the shortest route.

use isa_core::*;

#[subtargets(key = rev, unit = 16)]
pub enum Cpu {
    #[target("1")]
    Only,
}

#[operand(Cpu, bits = 8)]
pub struct Byte(pub u8);

#[operand(Cpu, bits = 8, signed)]
pub struct Signed(pub i8);

#[format(Cpu)]
#[layout(bits = "0000 op:4 imm:8 kind=0")]
#[layout(bits = "0001 op:4 imm[7:4] !imm[3:0] kind=1")]
#[layout(bits = "0010 op:4 imm[3:0] !imm[7:4] kind=2")]
#[layout(bits = "0011 op:4 imm[3:0] imm[7:4] kind=3")]
pub struct one {}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Ops {
    #[one(op = 0, kind = 0)] Set { imm: Byte },
    #[one(op = 1, kind = 0)] Add { imm: Signed },
    #[one(op = 2, kind = 0)] Subtract { imm: Signed },
    #[one(op = 3, kind = 0)] Compare { imm: Signed },
    #[one(op = 4, kind = 0)] Multiply { imm: Signed },
    #[one(op = 5, kind = 0)] Divide { imm: Signed },
    #[one(op = 6, kind = 0)] Mask { imm: Byte },
    #[one(op = 7, kind = 0)] Flip { imm: Byte },
    #[one(op = 0, kind = 1)] HalfInverted { imm: Byte },
    #[one(op = 0, kind = 2)] Swapped { imm: Byte },
    #[one(op = 0, kind = 3)] Rotated { imm: Byte },
}

#[isa_set(Cpu)]
pub enum All {
    Ops(Ops),
}

#[track_caller]
fn both(value: Ops, code: [u8; 2]) {
    assert_eq!(*value.encode(Cpu::Only).unwrap(), code);
    let code = code.repeat(8);
    assert!(Decoder::<All>::new(Cpu::Only, &code).all(|it| it.unwrap().instruction == value.into()), "{value:?}");
}

#[test]
fn every_number_keeps_its_sign() {
    for byte in 0..=u8::MAX {
        both(Ops::Set { imm: Byte(byte) }, [byte, 0x00]);
        both(Ops::Add { imm: Signed(byte.cast_signed()) }, [byte, 0x01]);
    }
}

#[test]
fn the_pieces_of_a_number_may_be_swapped_or_inverted() {
    for byte in 0..=u8::MAX {
        both(Ops::HalfInverted { imm: Byte(byte) }, [byte ^ 0x0f, 0x10]);
        both(Ops::Swapped { imm: Byte(byte) }, [byte.rotate_left(4) ^ 0x0f, 0x20]);
        both(Ops::Rotated { imm: Byte(byte) }, [byte.rotate_left(4), 0x30]);
    }
}
