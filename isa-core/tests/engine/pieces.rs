//! Operands whose pieces lie in both halves of 128 bits, and switches that the fast path leaves out.

use isa_core::*;

#[subtargets(key = rev, unit = 32)]
pub enum Cpu {
    #[target("1")]
    Only,
}

#[operand(Cpu, bits = 8)]
pub struct Byte(pub u8);

#[operand(Cpu, switch = "on")]
pub struct On(pub bool);

#[format(Cpu)]
#[layout(bits = "op:8 _:20 imm[3:0] | _:32 | _:24 imm[7:4] _:4 | _:32 kind=0")]
#[layout(bits = "op:8 _:24 | _:32 | _:20 imm[7:4] _:4 imm[3:0] | _:32 kind=1")]
#[layout(bits = "op:8 _:18 a b c d e f kind=2")]
pub struct any {}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Ops {
    #[any(op = 1, kind = 0)] Across { imm: Byte },
    #[any(op = 2, kind = 1)] Above { imm: Byte },
    #[any(op = 3, kind = 2)] Switches { a: On, b: On, c: On, d: On, e: On, f: On },
}

#[isa_set(Cpu)]
pub enum All {
    Ops(Ops),
}

#[track_caller]
fn both(value: Ops, words: &[u32]) {
    let code: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    assert_eq!(*value.encode(Cpu::Only).unwrap(), *code);
    assert_eq!(Decoder::<All>::new(Cpu::Only, &code).next().unwrap().unwrap().instruction, value.into());
}

#[test]
fn pieces_stay_in_their_halves() {
    both(Ops::Across { imm: Byte(0x5a) }, &[0x0100_000a, 0, 0x50, 0]);
    both(Ops::Above { imm: Byte(0x5a) }, &[0x0200_0000, 0, 0x50a, 0]);
}

#[test]
fn switches_do_not_cancel_each_other() {
    for bits in 0..64 {
        let [a, b, c, d, e, f] = std::array::from_fn(|index| On(bits >> (5 - index) & 1 != 0));
        both(Ops::Switches { a, b, c, d, e, f }, &[0x0300_0000 | bits]);
    }
}
