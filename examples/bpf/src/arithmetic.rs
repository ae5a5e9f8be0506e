//! Arithmetic and moves. The low three bits of an opcode are its class: 7 for 64 bits, and 4 for 32.

use isa_core::isa;

use crate::Bpf;
use crate::define::*;

/// Arithmetic and moves.
#[isa(Bpf)]
#[fixed(off = 0)]
#[each(class: Reg64 as _ = 7, Reg32 as Half = 4)]
#[rustfmt::skip]
pub enum Arithmetic {
    #[group(tied(dst))]
    /// Adds a register.
    #[each(class)] #[slot(op = 0x08 + class)] #[line("{dst} += {src}")] Add(Registers<class>),
    /// Adds a constant.
    #[each(class)] #[slot(op = 0x00 + class)] #[line("{dst} += {imm}")] AddImm(Constant<class>),
    /// Subtracts a register.
    #[each(class)] #[slot(op = 0x18 + class)] #[line("{dst} -= {src}")] Sub(Registers<class>),
    /// Subtracts a constant.
    #[each(class)] #[slot(op = 0x10 + class)] #[line("{dst} -= {imm}")] SubImm(Constant<class>),
    /// Multiplies by a register.
    #[each(class)] #[slot(op = 0x28 + class)] #[line("{dst} *= {src}")] Mul(Registers<class>),
    /// Multiplies by a constant.
    #[each(class)] #[slot(op = 0x20 + class)] #[line("{dst} *= {imm}")] MulImm(Constant<class>),
    /// Divides by a register, without signs.
    #[each(class)] #[slot(op = 0x38 + class)] #[line("{dst} /= {src}")] Div(Registers<class>),
    /// Divides by a constant, without signs.
    #[each(class)] #[slot(op = 0x30 + class)] #[line("{dst} /= {imm}")] DivImm(Constant<class>),
    /// Divides by a register, with signs.
    #[each(class)] #[slot(op = 0x38 + class, off = 1)] #[line("{dst} s/= {src}")] Sdiv(Registers<class>),
    /// Divides by a constant, with signs.
    #[each(class)] #[slot(op = 0x30 + class, off = 1)] #[line("{dst} s/= {imm}")] SdivImm(Constant<class>),
    /// Takes the remainder by a register, without signs.
    #[each(class)] #[slot(op = 0x98 + class)] #[line("{dst} %= {src}")] Mod(Registers<class>),
    /// Takes the remainder by a constant, without signs.
    #[each(class)] #[slot(op = 0x90 + class)] #[line("{dst} %= {imm}")] ModImm(Constant<class>),
    /// Takes the remainder by a register, with signs.
    #[each(class)] #[slot(op = 0x98 + class, off = 1)] #[line("{dst} s%= {src}")] Smod(Registers<class>),
    /// Takes the remainder by a constant, with signs.
    #[each(class)] #[slot(op = 0x90 + class, off = 1)] #[line("{dst} s%= {imm}")] SmodImm(Constant<class>),
    /// Sets the bits that are set in a register.
    #[each(class)] #[slot(op = 0x48 + class)] #[line("{dst} |= {src}")] Or(Registers<class>),
    /// Sets the bits that are set in a constant.
    #[each(class)] #[slot(op = 0x40 + class)] #[line("{dst} |= {imm}")] OrImm(Constant<class>),
    /// Keeps the bits that are set in a register.
    #[each(class)] #[slot(op = 0x58 + class)] #[line("{dst} &= {src}")] And(Registers<class>),
    /// Keeps the bits that are set in a constant.
    #[each(class)] #[slot(op = 0x50 + class)] #[line("{dst} &= {imm}")] AndImm(Constant<class>),
    /// Flips the bits that are set in a register.
    #[each(class)] #[slot(op = 0xa8 + class)] #[line("{dst} ^= {src}")] Xor(Registers<class>),
    /// Flips the bits that are set in a constant.
    #[each(class)] #[slot(op = 0xa0 + class)] #[line("{dst} ^= {imm}")] XorImm(Constant<class>),
    /// Shifts left by a register.
    #[each(class)] #[slot(op = 0x68 + class)] #[line("{dst} <<= {src}")] Lsh(Registers<class>),
    /// Shifts left by a constant.
    #[each(class)] #[slot(op = 0x60 + class)] #[line("{dst} <<= {imm}")] LshImm(Constant<class>),
    /// Shifts right by a register, filling with zeros.
    #[each(class)] #[slot(op = 0x78 + class)] #[line("{dst} >>= {src}")] Rsh(Registers<class>),
    /// Shifts right by a constant, filling with zeros.
    #[each(class)] #[slot(op = 0x70 + class)] #[line("{dst} >>= {imm}")] RshImm(Constant<class>),
    /// Shifts right by a register, keeping the sign.
    #[each(class)] #[slot(op = 0xc8 + class)] #[line("{dst} s>>= {src}")] Arsh(Registers<class>),
    /// Shifts right by a constant, keeping the sign.
    #[each(class)] #[slot(op = 0xc0 + class)] #[line("{dst} s>>= {imm}")] ArshImm(Constant<class>),
    /// Negates.
    #[each(class)] #[slot(op = 0x80 + class)] #[line("{dst} = -{dst}")] Neg { dst: class },
    /// Keeps the low 16 bits, converted to or from little-endian.
    #[slot(op = 0xd4, imm = 16)] #[line("{dst} = le16 {dst}")] Le16 { dst: Reg64 },
    /// Keeps the low 32 bits, converted to or from little-endian.
    #[slot(op = 0xd4, imm = 32)] #[line("{dst} = le32 {dst}")] Le32 { dst: Reg64 },
    /// Keeps the low 64 bits, converted to or from little-endian.
    #[slot(op = 0xd4, imm = 64)] #[line("{dst} = le64 {dst}")] Le64 { dst: Reg64 },
    /// Keeps the low 16 bits, converted to or from big-endian.
    #[slot(op = 0xdc, imm = 16)] #[line("{dst} = be16 {dst}")] Be16 { dst: Reg64 },
    /// Keeps the low 32 bits, converted to or from big-endian.
    #[slot(op = 0xdc, imm = 32)] #[line("{dst} = be32 {dst}")] Be32 { dst: Reg64 },
    /// Keeps the low 64 bits, converted to or from big-endian.
    #[slot(op = 0xdc, imm = 64)] #[line("{dst} = be64 {dst}")] Be64 { dst: Reg64 },
    /// Keeps the low 16 bits, with their bytes reversed.
    #[slot(op = 0xd7, imm = 16)] #[line("{dst} = bswap16 {dst}")] Bswap16 { dst: Reg64 },
    /// Keeps the low 32 bits, with their bytes reversed.
    #[slot(op = 0xd7, imm = 32)] #[line("{dst} = bswap32 {dst}")] Bswap32 { dst: Reg64 },
    /// Keeps the low 64 bits, with their bytes reversed.
    #[slot(op = 0xd7, imm = 64)] #[line("{dst} = bswap64 {dst}")] Bswap64 { dst: Reg64 },

    #[group(outputs(dst))]
    /// Copies a register.
    #[slot(op = 0xbf)] #[line("{dst} = {src}")] #[flags(MoveReg)] Mov(Registers<Reg64>),
    /// Copies the low half of a register, and clears the high half.
    #[slot(op = 0xbc)] #[line("{dst} = {src}")] #[flags(MoveReg)] #[alias("{whole} = {src}", whole: Reg64, dst = whole)]
    MovHalf(Registers<Reg32>),
    /// Loads a constant.
    #[each(class)] #[slot(op = 0xb0 + class)] #[line("{dst} = {imm}")] #[flags(MoveImm)] MovImm(Constant<class>),
    /// Extends the sign of a byte.
    #[each(class)] #[slot(op = 0xb8 + class, off = 8)] #[line("{dst} = (s8){src}")] Movsx8(Registers<class>),
    /// Extends the sign of 16 bits.
    #[each(class)] #[slot(op = 0xb8 + class, off = 16)] #[line("{dst} = (s16){src}")] Movsx16(Registers<class>),
    /// Extends the sign of 32 bits.
    #[slot(op = 0xbf, off = 32)] #[line("{dst} = (s32){src}")] Movsx32(Registers<Reg64>),
    /// Converts a pointer between address spaces.
    #[cast(op = 0xbf, off = 1)] #[line("{dst} = addr_space_cast({src}, {to}, {from})")]
    AddrSpaceCast { dst: Reg64, src: Reg64, to: Number, from: Number },
}
