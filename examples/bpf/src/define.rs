//! The operands, the layouts, and the sets of operands that operations share.
#![allow(missing_docs, reason = "the fields have the specification's names")]

use isa_core::{format, operand, shape};

use crate::Bpf;

/// A whole register.
#[operand(Bpf, bits = 4, register = 64, what = "a register")]
#[code(0..=11, "r{}")]
pub struct Reg64(pub u8);

/// The low half of a register. A write clears the high half.
#[operand(Bpf, bits = 4, register = 32, what = "a register")]
#[code(0..=11, "w{}")]
pub struct Reg32(pub u8);

/// A constant, which is sign-extended.
#[operand(Bpf, bits = 32, signed, wraps)]
pub struct Imm(pub i32);

/// A constant of 64 bits.
#[operand(Bpf, bits = 64, signed)]
pub struct Imm64(pub i64);

/// A number without a sign.
#[operand(Bpf)]
pub struct Number(pub u64);

/// Bytes from an address.
#[operand(Bpf, bits = 16, signed)]
pub struct Offset(pub i16);

/// How many slots of eight bytes a jump skips.
#[operand(Bpf, signed, relative, from = 8, step = 8)]
pub struct Distance(pub i32);

/// The same for a call. Its text is an address, since a bare number means a helper.
#[operand(Bpf, bits = 32, signed, relative, address, from = 8, step = 8)]
pub struct Function(pub i32);

/// One slot. The registers trade places with the byte order.
#[format(Bpf)]
#[layout(bits = "off:16 src:4 dst:4 op:8 | imm:32", bpf = "bpfel")]
#[layout(bits = "op:8 dst:4 src:4 off:16 | imm:32", bpf = "bpfeb")]
#[fixed(dst = 0, src = 0, off = 0, imm = 0, ignored)]
pub struct slot {}

/// One slot, with two address spaces in place of the constant.
#[format(Bpf)]
#[layout(bits = "off:16 src:4 dst:4 op:8 | to:16 from:16", bpf = "bpfel")]
#[layout(bits = "op:8 dst:4 src:4 off:16 | to:16 from:16", bpf = "bpfeb")]
pub struct cast {}

/// Two slots, for a constant of 64 bits.
#[format(Bpf)]
#[layout(bits = "_:16 src:4 dst:4 op:8 | imm[31:0] | _:32 | imm[63:32]", bpf = "bpfel")]
#[layout(bits = "op:8 dst:4 src:4 _:16 | imm[31:0] | _:32 | imm[63:32]", bpf = "bpfeb")]
pub struct wide {}

/// Two registers.
#[shape(Bpf)]
pub struct Registers<R> {
    pub dst: R,
    pub src: R,
}

/// A register and a constant.
#[shape(Bpf)]
pub struct Constant<R> {
    pub dst: R,
    pub imm: Imm,
}

/// A comparison of two registers, and where to go if it holds.
#[shape(Bpf)]
pub struct Compare<R> {
    pub dst: R,
    pub src: R,
    pub off: Distance,
}

/// The same with a constant.
#[shape(Bpf)]
pub struct CompareConstant<R> {
    pub dst: R,
    pub imm: Imm,
    pub off: Distance,
}

/// A load into `dst`, from `src` plus an offset.
#[shape(Bpf)]
#[outputs(dst)]
#[flags(MayLoad)]
pub struct Load<R> {
    pub dst: R,
    pub src: Reg64,
    pub off: Offset,
}

/// A store of `src`, to `dst` plus an offset.
#[shape(Bpf)]
#[flags(MayStore)]
pub struct Store<R> {
    pub dst: Reg64,
    pub off: Offset,
    pub src: R,
}

/// The same with a constant.
#[shape(Bpf)]
#[flags(MayStore)]
pub struct StoreConstant {
    pub dst: Reg64,
    pub off: Offset,
    pub imm: Imm,
}
