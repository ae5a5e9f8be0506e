//! Shifts, bit fields and byte order, in general registers.
//!
//! On a 64-bit processor, an operation on words sign-extends its result. A name that starts with `D` works on
//! doublewords.

use crate::define::*;

/// Shifts and bit manipulation.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[sched(Alu)]
#[rustfmt::skip]
#[non_exhaustive]
pub enum Bitwise {
    // Shifts by a constant

    /// Shifts a word left.
    #[special(op = 0x00, rs = 0)] #[alias("nop", rd = 0, rt = 0, sa = 0, print)]
    #[does(u32, rd = rt << sa)]
    Sll(Shift),
    /// Shifts a word right, filling with zeros.
    #[special(op = 0x02, rs = 0)]
    #[does(u32, rd = rt >> sa)]
    Srl(Shift),
    /// Shifts a word right, copying the sign.
    #[special(op = 0x03, rs = 0)]
    #[does(i32, rd = rt >> sa)]
    Sra(Shift),
    /// Rotates a word right.
    #[special(op = 0x02, rs = 1)] #[alias("ror")]
    #[does(u32, rd = rt.rotate_right(sa))]
    Rotr(Shift),
    /// Shifts a doubleword left by less than 32.
    #[special(op = 0x38, rs = 0)] #[only(r = "Gp64")]
    #[does(rd = rt << sa)]
    Dsll(Shift),
    /// Shifts a doubleword right by less than 32, filling with zeros.
    #[special(op = 0x3a, rs = 0)] #[only(r = "Gp64")]
    #[does(u64, rd = rt >> sa)]
    Dsrl(Shift),
    /// Shifts a doubleword right by less than 32, copying the sign.
    #[special(op = 0x3b, rs = 0)] #[only(r = "Gp64")]
    #[does(rd = rt >> sa)]
    Dsra(Shift),
    /// Rotates a doubleword right by less than 32.
    #[special(op = 0x3a, rs = 1)] #[only(r = "Gp64")]
    #[does(sa: u32, rd = rt.rotate_right(sa))]
    Drotr(Shift),
    /// Shifts a doubleword left by `sa + 32`.
    #[special(op = 0x3c, rs = 0)] #[only(r = "Gp64")] #[alias("dsll {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("dsll {rd}, {sa}", rt = rd, sa = less_32(sa))]
    #[does(rd = rt << (sa + 32))]
    Dsll32(Shift),
    /// Shifts a doubleword right by `sa + 32`, filling with zeros.
    #[special(op = 0x3e, rs = 0)] #[only(r = "Gp64")] #[alias("dsrl {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("dsrl {rd}, {sa}", rt = rd, sa = less_32(sa))]
    #[does(u64, rd = rt >> (sa + 32))]
    Dsrl32(Shift),
    /// Shifts a doubleword right by `sa + 32`, copying the sign.
    #[special(op = 0x3f, rs = 0)] #[only(r = "Gp64")] #[alias("dsra {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("dsra {rd}, {sa}", rt = rd, sa = less_32(sa))]
    #[does(rd = rt >> (sa + 32))]
    Dsra32(Shift),
    /// Rotates a doubleword right by `sa + 32`.
    #[special(op = 0x3e, rs = 1)] #[only(r = "Gp64")] #[alias("drotr {rd}, {rt}, {sa}", sa = less_32(sa))]
    #[alias("drotr {rd}, {sa}", rt = rd, sa = less_32(sa))]
    #[does(sa: u32, rd = rt.rotate_right(sa + 32))]
    Drotr32(Shift),

    // Shifts by a register, modulo the width

    /// Shifts a word left.
    #[special(op = 0x04, sa = 0)] #[alias("sll {rd}, {rt}, {rs}")] #[alias("sll {rd}, {rs}", rt = rd)]
    #[does(u32, rd = rt << rs)]
    Sllv(VariableShift),
    /// Shifts a word right, filling with zeros.
    #[special(op = 0x06, sa = 0)] #[alias("srl {rd}, {rt}, {rs}")] #[alias("srl {rd}, {rs}", rt = rd)]
    #[does(u32, rd = rt >> rs)]
    Srlv(VariableShift),
    /// Shifts a word right, copying the sign.
    #[special(op = 0x07, sa = 0)] #[alias("sra {rd}, {rt}, {rs}")] #[alias("sra {rd}, {rs}", rt = rd)]
    #[does(i32, rd = rt >> rs)]
    Srav(VariableShift),
    /// Rotates a word right.
    #[special(op = 0x06, sa = 1)] #[alias("ror {rd}, {rt}, {rs}")]
    #[does(u32, rd = rt.rotate_right(rs))]
    Rotrv(VariableShift),
    /// Shifts a doubleword left.
    #[special(op = 0x14, sa = 0)] #[only(r = "Gp64")] #[alias("dsll {rd}, {rt}, {rs}")]
    #[alias("dsll {rd}, {rs}", rt = rd)]
    #[does(rd = rt << rs)]
    Dsllv(VariableShift),
    /// Shifts a doubleword right, filling with zeros.
    #[special(op = 0x16, sa = 0)] #[only(r = "Gp64")] #[alias("dsrl {rd}, {rt}, {rs}")]
    #[alias("dsrl {rd}, {rs}", rt = rd)]
    #[does(u64, rd = rt >> rs)]
    Dsrlv(VariableShift),
    /// Shifts a doubleword right, copying the sign.
    #[special(op = 0x17, sa = 0)] #[only(r = "Gp64")] #[alias("dsra {rd}, {rt}, {rs}")]
    #[alias("dsra {rd}, {rs}", rt = rd)]
    #[does(rd = rt >> rs)]
    Dsrav(VariableShift),
    /// Rotates a doubleword right.
    #[special(op = 0x16, sa = 1)] #[only(r = "Gp64")]
    #[does(rs: u32, rd = rt.rotate_right(rs))]
    Drotrv(VariableShift),

    // Bit fields

    /// Zero-extends a range of a word's bits.
    #[field32(op = 0x00)]
    #[does(u32, rt = extract(rs, range))]
    Ext(Field<Extracted<32>>),
    /// Replaces a range of the word in `rt` with the low bits of `rs`.
    #[field32(op = 0x04)] #[tied(rt)]
    #[does(u32, rt = insert(rt, rs, range))]
    Ins(Field<Inserted<32>>),
    /// Zero-extends a range of a doubleword's bits.
    #[field64(op = 0)] #[only(r = "Gp64")] #[overlaps(Ext)] #[alias("dextm")] #[alias("dextu")]
    #[does(u64, rt = extract(rs, range))]
    Dext(Field<Extracted<64>>),
    /// Replaces a range of the doubleword in `rt` with the low bits of `rs`.
    #[field64(op = 1)] #[only(r = "Gp64")] #[overlaps(Ins)] #[tied(rt)] #[alias("dinsm")] #[alias("dinsu")]
    #[does(u64, rt = insert(rt, rs, range))]
    Dins(Field<Inserted<64>>),
    /// Sign-extends the low byte.
    #[shuffle(op = 0x20, sa = 0x10)]
    #[does(i8, rd = rt)]
    Seb(Rearrange),
    /// Sign-extends the low 16 bits.
    #[shuffle(op = 0x20, sa = 0x18)]
    #[does(i16, rd = rt)]
    Seh(Rearrange),

    // Order of bytes and bits

    /// Swaps the two bytes in each half of a word.
    #[shuffle(op = 0x20, sa = 0x02)]
    #[does(u32, rd = swap_neighbours(rt, 8))]
    Wsbh(Rearrange),
    /// Swaps the two bytes in each quarter of a doubleword.
    #[shuffle(op = 0x24, sa = 0x02)] #[only(r = "Gp64")]
    #[does(u64, rd = swap_neighbours(rt, 8))]
    Dsbh(Rearrange),
    /// Reverses the order of a doubleword's quarters.
    #[shuffle(op = 0x24, sa = 0x05)] #[only(r = "Gp64")]
    #[does(u64, rd = swap_neighbours(rt, 16).rotate_right(32))]
    Dshd(Rearrange),
    /// Reverses the bits in each byte of a word.
    #[shuffle(op = 0x20, sa = 0x00, r = "6")]
    #[does(u32, rd = rt.reverse_bits().swap_bytes())]
    Bitswap(Rearrange),
    /// Reverses the bits in each byte of a doubleword.
    #[shuffle(op = 0x24, sa = 0x00, r = "6")] #[only(r = "Gp64")]
    #[does(rd = rt.reverse_bits().swap_bytes())]
    Dbitswap(Rearrange),
    /// Shifts the word in `rt` left by `bp` bytes, filling from the top of `rs`.
    #[funnel(op = 0x20, r = "6")]
    #[does(u32, rd = wrapped(joined(rt, rs) >> (32 - 8 * bp)))]
    Align(Funnel),
    /// Shifts the doubleword in `rt` left by `bp` bytes, filling from the top of `rs`.
    #[funnel(op = 0x24, r = "6")] #[only(r = "Gp64")]
    #[does(u64, rd = wrapped(joined(rt, rs) >> (64 - 8 * bp)))]
    Dalign(Funnel),

    // Counting

    /// Counts the zeros above a word's highest one.
    #[count(op = 0x20, r = "..=5")] #[special(op = 0x10, rt = 0, sa = 1, r = "6")]
    #[does(u32, rd = rs.leading_zeros())]
    Clz(Count),
    /// Counts the ones above a word's highest zero.
    #[count(op = 0x21, r = "..=5")] #[special(op = 0x11, rt = 0, sa = 1, r = "6")]
    #[does(u32, rd = rs.leading_ones())]
    Clo(Count),
    /// Counts the zeros above a doubleword's highest one.
    #[count(op = 0x24, r = "..=5")] #[special(op = 0x12, rt = 0, sa = 1, r = "6")] #[only(r = "Gp64")]
    #[does(rd = rs.leading_zeros().into())]
    Dclz(Count),
    /// Counts the ones above a doubleword's highest zero.
    #[count(op = 0x25, r = "..=5")] #[special(op = 0x13, rt = 0, sa = 1, r = "6")] #[only(r = "Gp64")]
    #[does(rd = rs.leading_ones().into())]
    Dclo(Count),
}
