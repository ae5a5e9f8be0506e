//! Shifts, bit fields and byte order, in general registers.
//!
//! On a 64-bit processor, an operation on words sign-extends its result. A name that starts with `D` works on
//! doublewords.

use crate::define::*;

/// Shifts and bit manipulation.
#[isa_core::isa(Mips)]
#[sched(Alu)]
#[rustfmt::skip]
#[non_exhaustive]
pub enum Bitwise {
    // Shifts by a constant

    /// Shifts a word left.
    #[special(op = 0x00, rs = 0)] #[alias("nop", rd = 0, rt = 0, sa = 0, print)]
    Sll(Shift),
    /// Shifts a word right, filling with zeros.
    #[special(op = 0x02, rs = 0)]
    Srl(Shift),
    /// Shifts a word right, copying the sign.
    #[special(op = 0x03, rs = 0)]
    Sra(Shift),
    /// Rotates a word right.
    #[special(op = 0x02, rs = 1)] #[alias("ror")]
    Rotr(Shift),
    /// Shifts a doubleword left by less than 32.
    #[special(op = 0x38, rs = 0)] #[only(r = "Gp64")]
    Dsll(Shift),
    /// Shifts a doubleword right by less than 32, filling with zeros.
    #[special(op = 0x3a, rs = 0)] #[only(r = "Gp64")]
    Dsrl(Shift),
    /// Shifts a doubleword right by less than 32, copying the sign.
    #[special(op = 0x3b, rs = 0)] #[only(r = "Gp64")]
    Dsra(Shift),
    /// Rotates a doubleword right by less than 32.
    #[special(op = 0x3a, rs = 1)] #[only(r = "Gp64")]
    Drotr(Shift),
    /// Shifts a doubleword left by `sa + 32`.
    #[special(op = 0x3c, rs = 0)] #[only(r = "Gp64")] #[alias("dsll {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("dsll {rd}, {sa}", rt = rd, sa = less_32(sa))]
    Dsll32(Shift),
    /// Shifts a doubleword right by `sa + 32`, filling with zeros.
    #[special(op = 0x3e, rs = 0)] #[only(r = "Gp64")] #[alias("dsrl {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("dsrl {rd}, {sa}", rt = rd, sa = less_32(sa))]
    Dsrl32(Shift),
    /// Shifts a doubleword right by `sa + 32`, copying the sign.
    #[special(op = 0x3f, rs = 0)] #[only(r = "Gp64")] #[alias("dsra {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("dsra {rd}, {sa}", rt = rd, sa = less_32(sa))]
    Dsra32(Shift),
    /// Rotates a doubleword right by `sa + 32`.
    #[special(op = 0x3e, rs = 1)] #[only(r = "Gp64")] #[alias("drotr {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("drotr {rd}, {sa}", rt = rd, sa = less_32(sa))]
    Drotr32(Shift),

    // Shifts by a register, modulo the width

    /// Shifts a word left.
    #[special(op = 0x04, sa = 0)] #[alias("sll {rd}, {rt}, {rs}")] #[alias("sll {rd}, {rs}", rt = rd)]
    Sllv(VariableShift),
    /// Shifts a word right, filling with zeros.
    #[special(op = 0x06, sa = 0)] #[alias("srl {rd}, {rt}, {rs}")] #[alias("srl {rd}, {rs}", rt = rd)]
    Srlv(VariableShift),
    /// Shifts a word right, copying the sign.
    #[special(op = 0x07, sa = 0)] #[alias("sra {rd}, {rt}, {rs}")] #[alias("sra {rd}, {rs}", rt = rd)]
    Srav(VariableShift),
    /// Rotates a word right.
    #[special(op = 0x06, sa = 1)] #[alias("ror {rd}, {rt}, {rs}")]
    Rotrv(VariableShift),
    /// Shifts a doubleword left.
    #[special(op = 0x14, sa = 0)] #[only(r = "Gp64")] #[alias("dsll {rd}, {rt}, {rs}")]
    #[alias("dsll {rd}, {rs}", rt = rd)]
    Dsllv(VariableShift),
    /// Shifts a doubleword right, filling with zeros.
    #[special(op = 0x16, sa = 0)] #[only(r = "Gp64")] #[alias("dsrl {rd}, {rt}, {rs}")]
    #[alias("dsrl {rd}, {rs}", rt = rd)]
    Dsrlv(VariableShift),
    /// Shifts a doubleword right, copying the sign.
    #[special(op = 0x17, sa = 0)] #[only(r = "Gp64")] #[alias("dsra {rd}, {rt}, {rs}")]
    #[alias("dsra {rd}, {rs}", rt = rd)]
    Dsrav(VariableShift),
    /// Rotates a doubleword right.
    #[special(op = 0x16, sa = 1)] #[only(r = "Gp64")]
    Drotrv(VariableShift),

    // Bit fields

    /// Zero-extends a range of a word's bits.
    #[field32(op = 0x00)]
    Ext(Field<Extracted<32>>),
    /// Replaces a range of the word in `rt` with the low bits of `rs`.
    #[field32(op = 0x04)] #[tied(rt)]
    Ins(Field<Inserted<32>>),
    /// Zero-extends a range of a doubleword's bits.
    #[field64(op = 0)] #[only(r = "Gp64")] #[overlaps(Ext)] #[alias("dextm")] #[alias("dextu")]
    Dext(Field<Extracted<64>>),
    /// Replaces a range of the doubleword in `rt` with the low bits of `rs`.
    #[field64(op = 1)] #[only(r = "Gp64")] #[overlaps(Ins)] #[tied(rt)] #[alias("dinsm")] #[alias("dinsu")]
    Dins(Field<Inserted<64>>),
    /// Sign-extends the low byte.
    #[shuffle(op = 0x20, sa = 0x10)]
    Seb(Rearrange),
    /// Sign-extends the low 16 bits.
    #[shuffle(op = 0x20, sa = 0x18)]
    Seh(Rearrange),

    // Order of bytes and bits

    /// Swaps the two bytes in each half of a word.
    #[shuffle(op = 0x20, sa = 0x02)]
    Wsbh(Rearrange),
    /// Swaps the two bytes in each quarter of a doubleword.
    #[shuffle(op = 0x24, sa = 0x02)] #[only(r = "Gp64")]
    Dsbh(Rearrange),
    /// Reverses the order of a doubleword's quarters.
    #[shuffle(op = 0x24, sa = 0x05)] #[only(r = "Gp64")]
    Dshd(Rearrange),
    /// Reverses the bits in each byte of a word.
    #[shuffle(op = 0x20, sa = 0x00, r = "6")]
    Bitswap(Rearrange),
    /// Reverses the bits in each byte of a doubleword.
    #[shuffle(op = 0x24, sa = 0x00, r = "6")] #[only(r = "Gp64")]
    Dbitswap(Rearrange),
    /// Shifts the word in `rt` left by `bp` bytes, filling from the top of `rs`.
    #[funnel(op = 0x20, r = "6")]
    Align(Funnel),
    /// Shifts the doubleword in `rt` left by `bp` bytes, filling from the top of `rs`.
    #[funnel(op = 0x24, r = "6")] #[only(r = "Gp64")]
    Dalign(Funnel),

    // Counting

    /// Counts the zeros above a word's highest one.
    #[count(op = 0x20, r = "..=5")] #[special(op = 0x10, rt = 0, sa = 1, r = "6")]
    Clz(Count),
    /// Counts the ones above a word's highest zero.
    #[count(op = 0x21, r = "..=5")] #[special(op = 0x11, rt = 0, sa = 1, r = "6")]
    Clo(Count),
    /// Counts the zeros above a doubleword's highest one.
    #[count(op = 0x24, r = "..=5")] #[special(op = 0x12, rt = 0, sa = 1, r = "6")] #[only(r = "Gp64")]
    Dclz(Count),
    /// Counts the ones above a doubleword's highest zero.
    #[count(op = 0x25, r = "..=5")] #[special(op = 0x13, rt = 0, sa = 1, r = "6")] #[only(r = "Gp64")]
    Dclo(Count),
}
