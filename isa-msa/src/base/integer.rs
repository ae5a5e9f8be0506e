//! Arithmetic, logic and moves on general registers.
//!
//! On a 64-bit processor, an operation on words sign-extends its result. A name that starts with `D` works on
//! doublewords.

use crate::define::*;

/// Integer arithmetic, logic and moves.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[cfg_attr(feature = "select", patterns(crate::patterns::integer::IntegerPatterns))]
#[sched(Alu)]
#[rustfmt::skip]
#[non_exhaustive]
pub enum Integer {
    // Logic

    /// Keeps the bits that are set in both sources.
    #[special(op = 0x24, sa = 0)] #[flags(Commutable, Rematerializable)]
    #[does(rd = rs & rt)]
    And(Registers),
    /// Keeps the bits that are set in either source.
    #[special(op = 0x25, sa = 0)] #[flags(Commutable, Rematerializable)] #[alias("move {rd}, {rs}", rt = 0, print)]
    #[does(rd = rs | rt)]
    Or(Registers),
    /// Sets the bits in which the sources differ.
    #[special(op = 0x26, sa = 0)] #[flags(Commutable, Rematerializable)]
    #[does(rd = rs ^ rt)]
    Xor(Registers),
    /// Sets the bits that are clear in both sources.
    #[special(op = 0x27, sa = 0)] #[flags(Commutable)] #[alias("not {rd}, {rs}", rt = 0, print)]
    #[alias("not {rd}", rt = 0, rs = rd)]
    #[does(rd = !(rs | rt))]
    Nor(Registers),
    /// Keeps the bits that a zero-extended constant has.
    #[immediate(op = 0x0c)] #[flags(Rematerializable)] #[alias("and {rt}, {rs}, {imm}")]
    #[alias("and {rt}, {imm}", rs = rt)]
    #[does(rt = rs & imm)]
    Andi(Constant<Uimm16>),
    /// Sets the bits that a zero-extended constant has.
    #[immediate(op = 0x0d)] #[flags(Rematerializable)] #[alias("or {rt}, {rs}, {imm}")]
    #[alias("or {rt}, {imm}", rs = rt)]
    #[does(rt = rs | imm)]
    Ori(Constant<Uimm16>),
    /// Flips the bits that a zero-extended constant has.
    #[immediate(op = 0x0e)] #[flags(Rematerializable)] #[alias("xor {rt}, {rs}, {imm}")]
    #[alias("xor {rt}, {imm}", rs = rt)]
    #[does(rt = rs ^ imm)]
    Xori(Constant<Uimm16>),

    // Addition and subtraction that wrap around

    /// Adds words.
    #[special(op = 0x21, sa = 0)] #[flags(Commutable, Rematerializable)]
    #[alias("move {rd}, {rs}", rt = 0, print, r = "!Gp64")]
    #[does(i32, rd = rs + rt)]
    Addu(Registers),
    /// Adds doublewords.
    #[special(op = 0x2d, sa = 0)] #[only(r = "Gp64")] #[flags(Commutable, Rematerializable)]
    #[alias("move {rd}, {rs}", rt = 0, print)]
    #[does(rd = rs + rt)]
    Daddu(Registers),
    /// Subtracts words.
    #[special(op = 0x23, sa = 0)] #[flags(Rematerializable)] #[alias("negu {rd}, {rt}", rs = 0, print)]
    #[alias("negu {rd}", rs = 0, rt = rd)]
    #[does(i32, rd = rs - rt)]
    Subu(Registers),
    /// Subtracts doublewords.
    #[special(op = 0x2f, sa = 0)] #[only(r = "Gp64")] #[flags(Rematerializable)]
    #[alias("dnegu {rd}, {rt}", rs = 0, print)] #[alias("dnegu {rd}", rs = 0, rt = rd)]
    #[does(rd = rs - rt)]
    Dsubu(Registers),
    /// Adds a signed constant to a word.
    #[immediate(op = 0x09)] #[flags(Rematerializable, CheapAsAMove)] #[alias("addu {rt}, {rs}, {imm}")]
    #[alias("addu {rt}, {imm}", rs = rt)] #[alias("subu {rt}, {rs}, {imm}", imm = negated(imm))]
    #[alias("subu {rt}, {imm}", rs = rt, imm = negated(imm))]
    #[does(i32, rt = rs + imm)]
    Addiu(Constant<Simm16>),
    /// Adds a signed constant to a doubleword.
    #[immediate(op = 0x19)] #[only(r = "Gp64")] #[flags(Rematerializable, CheapAsAMove)]
    #[alias("daddu {rt}, {rs}, {imm}")] #[alias("daddu {rt}, {imm}", rs = rt)]
    #[alias("dsubu {rt}, {rs}, {imm}", imm = negated(imm))] #[alias("dsubu {rt}, {imm}", rs = rt, imm = negated(imm))]
    #[does(rt = rs + imm)]
    Daddiu(Constant<Simm16>),
    /// Shifts the word in `rs` left, and adds `rt`. In release 5 it comes with MSA.
    #[shift_add(op = 0x05, r = "5..")]
    #[does(i32, rd = (rs << sa) + rt)]
    Lsa(ScaledSum),
    /// Shifts the doubleword in `rs` left, and adds `rt`. In release 5 it comes with MSA.
    #[shift_add(op = 0x15, r = "5..")] #[only(r = "Gp64")]
    #[does(rd = (rs << sa) + rt)]
    Dlsa(ScaledSum),

    // Addition and subtraction that trap on signed overflow

    /// Adds words, or traps.
    #[special(op = 0x20, sa = 0)] #[flags(Commutable, UnmodeledSideEffects)]
    #[does(i32, rd = or_overflow(rs.checked_add(rt))?)]
    Add(Registers),
    /// Adds doublewords, or traps.
    #[special(op = 0x2c, sa = 0)] #[only(r = "Gp64")] #[flags(Commutable, UnmodeledSideEffects)]
    #[does(rd = or_overflow(rs.checked_add(rt))?)]
    Dadd(Registers),
    /// Subtracts words, or traps.
    #[special(op = 0x22, sa = 0)] #[flags(UnmodeledSideEffects)] #[alias("neg {rd}, {rt}", rs = 0, print)]
    #[alias("neg {rd}", rs = 0, rt = rd)]
    #[does(i32, rd = or_overflow(rs.checked_sub(rt))?)]
    Sub(Registers),
    /// Subtracts doublewords, or traps.
    #[special(op = 0x2e, sa = 0)] #[only(r = "Gp64")] #[flags(UnmodeledSideEffects)]
    #[alias("dneg {rd}, {rt}", rs = 0, print)] #[alias("dneg {rd}", rs = 0, rt = rd)]
    #[does(rd = or_overflow(rs.checked_sub(rt))?)]
    Dsub(Registers),
    /// Adds a signed constant to a word, or traps.
    #[immediate(op = 0x08, r = "..=5")] #[flags(UnmodeledSideEffects)] #[alias("add {rt}, {rs}, {imm}")]
    #[alias("add {rt}, {imm}", rs = rt)] #[alias("sub {rt}, {rs}, {imm}", imm = negated(imm))]
    #[alias("sub {rt}, {imm}", rs = rt, imm = negated(imm))]
    #[does(i32, rt = or_overflow(rs.checked_add(imm))?)]
    Addi(Constant<Simm16>),
    /// Adds a signed constant to a doubleword, or traps.
    #[immediate(op = 0x18, r = "..=5")] #[only(r = "Gp64")] #[flags(UnmodeledSideEffects)]
    #[alias("dadd {rt}, {rs}, {imm}")] #[alias("dadd {rt}, {imm}", rs = rt)]
    #[alias("dsub {rt}, {rs}, {imm}", imm = negated(imm))] #[alias("dsub {rt}, {imm}", rs = rt, imm = negated(imm))]
    #[does(rt = or_overflow(rs.checked_add(imm))?)]
    Daddi(Constant<Simm16>),

    // Building constants and addresses

    /// Adds a constant to the high half of a word.
    #[immediate(op = 0x0f, r = "6")] #[overlaps(Lui)]
    #[does(i32, rt = rs + (imm << 16))]
    Aui { rt: Gpr, rs: Gpr, imm: Uimm16 },
    /// Makes a word with a constant in its high half, and zeros below.
    #[immediate(op = 0x0f, rs = 0)] #[flags(Rematerializable, CheapAsAMove)]
    #[alias("aui {rt}, $zero, {imm}", print, r = "6")]
    #[does(i32, rt = imm << 16)]
    Lui { rt: Gpr, imm: Bits16 },
    /// Adds a constant, shifted left by 16 and sign-extended, to a doubleword.
    #[immediate(op = 0x1d, r = "6")] #[only(r = "Gp64")] #[check(nonzero, decode)]
    #[does(imm: i16, rt = rs + (i64::from(imm) << 16))]
    Daui { rt: Gpr, rs: Gpr, imm: Uimm16 },
    /// Adds a constant, shifted left by 32 and sign-extended.
    #[regimm(op = 0x06, r = "6")] #[only(r = "Gp64")]
    #[does(imm: i16, rd = rs + (i64::from(imm) << 32))]
    Dahi(InPlace),
    /// Adds a constant to the highest 16 bits.
    #[regimm(op = 0x1e, r = "6")] #[only(r = "Gp64")]
    #[does(rd = rs + (imm << 48))]
    Dati(InPlace),
    /// Gives an address near the instruction's own.
    #[pc_word(op = 0, r = "6")] #[rename("lapc")]
    #[does(rt = self.native(PC + offset))]
    Addiupc(PcRelative<PcOffset<4>>),
    /// Adds a constant, shifted left by 16, to the instruction's address.
    #[pc_upper(op = 0x1e, r = "6")]
    #[does(rt = self.native(PC + (imm << 16)))]
    Auipc { rt: Gpr, imm: Simm16 },
    /// Does as `auipc`, then clears the low 16 bits.
    #[pc_upper(op = 0x1f, r = "6")]
    #[does(rt = self.native(PC + (imm << 16)) & !0xffff)]
    Aluipc { rt: Gpr, imm: Simm16 },

    // Comparisons, which give 1 or 0

    /// Tests `rs < rt`, signed.
    #[special(op = 0x2a, sa = 0)] #[alias("sgt {rd}, {rt}, {rs}")] #[alias("sgt {rd}, {rs}", rt = rd)]
    #[does(rd = (rs < rt).into())]
    Slt(Registers),
    /// Tests `rs < rt`, unsigned.
    #[special(op = 0x2b, sa = 0)] #[alias("sgtu {rd}, {rt}, {rs}")] #[alias("sgtu {rd}, {rs}", rt = rd)]
    #[does(u64, rd = (rs < rt).into())]
    Sltu(Registers),
    /// Tests `rs < imm`, signed.
    #[immediate(op = 0x0a)] #[alias("slt {rt}, {rs}, {imm}")] #[alias("slt {rt}, {imm}", rs = rt)]
    #[does(rt = (rs < imm).into())]
    Slti(Constant<Simm16>),
    /// Sign-extends the constant, then tests `rs < imm`, unsigned.
    #[immediate(op = 0x0b)] #[alias("sltu {rt}, {rs}, {imm}")] #[alias("sltu {rt}, {imm}", rs = rt)]
    #[does(u64, rt = (rs < imm).into())]
    Sltiu(Constant<Simm16>),

    // Conditional moves

    /// Copies `rs` if `rt` is zero.
    #[special(op = 0x0a, sa = 0, r = "..=5")] #[tied(rd)]
    #[does(if rt == 0 { rd = rs })]
    Movz { rd: Gpr, rs: Gpr, rt: Gpr },
    /// Copies `rs` unless `rt` is zero.
    #[special(op = 0x0b, sa = 0, r = "..=5")] #[tied(rd)]
    #[does(if rt != 0 { rd = rs })]
    Movn { rd: Gpr, rs: Gpr, rt: Gpr },
    /// Copies `rs` if a floating-point condition is false.
    #[move_on_flag(tf = 0, r = "..=5")] #[sched(FloatShort)]
    #[does(if !cc { rd = rs })]
    Movf { rd: Gpr, rs: Gpr, cc: Fcc },
    /// Copies `rs` if a floating-point condition is true.
    #[move_on_flag(tf = 1, r = "..=5")] #[sched(FloatShort)]
    #[does(if cc { rd = rs })]
    Movt { rd: Gpr, rs: Gpr, cc: Fcc },
    /// Gives `rs` if `rt` is zero, and zero otherwise.
    #[special(op = 0x35, sa = 0, r = "6")]
    #[does(rd = if rt == 0 { rs } else { 0 })]
    Seleqz(Registers),
    /// Gives zero if `rt` is zero, and `rs` otherwise.
    #[special(op = 0x37, sa = 0, r = "6")]
    #[does(rd = if rt != 0 { rs } else { 0 })]
    Selnez(Registers),
}
