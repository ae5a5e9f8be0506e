//! The lists of operands that the operations of the base share.

use isa_core::shape;

use crate::define::*;

/// A result from two general registers.
#[shape(Mips)]
#[alias("{} {rd}, {rt}", rs = rd)]
pub struct Registers {
    /// The result.
    pub rd: Gpr,
    /// The first source.
    pub rs: Gpr,
    /// The second source.
    pub rt: Gpr,
}

/// A result from a general register and a constant.
#[shape(Mips)]
#[alias("{} {rt}, {imm}", rs = rt)]
pub struct Constant<T> {
    /// The result.
    pub rt: Gpr,
    /// The source.
    pub rs: Gpr,
    /// The constant.
    pub imm: T,
}

/// A constant that is added to a register, which the text names twice.
#[shape(Mips)]
#[outputs(rd)]
#[alias("{} {rd}, {imm}", rs = rd)]
pub struct InPlace {
    /// The result.
    pub rd: Gpr,
    /// The source, which must be the same register.
    pub rs: Gpr,
    /// The constant's bits.
    pub imm: Uimm16,
}

/// A sum whose first term is shifted.
#[shape(Mips)]
pub struct ScaledSum {
    /// The result.
    pub rd: Gpr,
    /// The term that is shifted.
    pub rs: Gpr,
    /// The other term.
    pub rt: Gpr,
    /// The shift count.
    pub sa: Scale,
}

/// A shift by a constant.
#[shape(Mips)]
#[alias("{} {rd}, {sa}", rt = rd)]
pub struct Shift {
    /// The result.
    pub rd: Gpr,
    /// The source.
    pub rt: Gpr,
    /// The count.
    pub sa: Uimm5,
}

/// A shift by a register.
#[shape(Mips)]
pub struct VariableShift {
    /// The result.
    pub rd: Gpr,
    /// The source.
    pub rt: Gpr,
    /// The count.
    pub rs: Gpr,
}

/// An operation on a range of bits.
#[shape(Mips)]
pub struct Field<T> {
    /// The result.
    pub rt: Gpr,
    /// The source.
    pub rs: Gpr,
    /// The bits.
    pub range: T,
}

/// A result from the bits of one register.
#[shape(Mips)]
#[alias("{} {rd}", rt = rd)]
pub struct Rearrange {
    /// The result.
    pub rd: Gpr,
    /// The source.
    pub rt: Gpr,
}

/// A count of a register's leading bits.
#[shape(Mips)]
pub struct Count {
    /// The count.
    pub rd: Gpr,
    /// The source.
    pub rs: Gpr,
}

/// A result from the bytes of two registers.
#[shape(Mips)]
pub struct Funnel {
    /// The result.
    pub rd: Gpr,
    /// The source of its low bytes.
    pub rs: Gpr,
    /// The source of its high bytes.
    pub rt: Gpr,
    /// How many bytes come from `rs`.
    pub bp: ByteCount,
}

/// Two sources of a result in HI and LO.
#[shape(Mips)]
#[defs(HI, LO)]
pub struct HiLo {
    /// The first source.
    pub rs: Gpr,
    /// The second source.
    pub rt: Gpr,
}

/// A result from an address near the instruction.
#[shape(Mips)]
pub struct PcRelative<T> {
    /// The result.
    pub rt: Gpr,
    /// The distance to the address.
    pub offset: T,
}

/// An access to memory at a register plus an offset.
#[shape(Mips)]
#[syntax("{rt}, {offset}({base})")]
#[alias("{} {rt}, ({base})", offset = 0)]
#[place(MEM = Cell(base + offset))]
#[place(ADDRESS = Address(base + offset))]
pub struct Access<T> {
    /// The register that is loaded or stored.
    pub rt: T,
    /// What is added to the base.
    pub offset: Offset,
    /// The base of the address.
    pub base: Gpr,
}

/// An access to a value of two registers, at the address in a third.
#[shape(Mips)]
#[syntax("{rt}, {rd}, ({base})")]
#[alias("{} {rt}, {rd}, {base}")]
#[alias("{} {rt}, {rd}, 0({base})")]
#[place(ADDRESS = Address(base))]
pub struct PairAccess {
    /// The less significant half.
    pub rt: Gpr,
    /// The more significant half.
    pub rd: Gpr,
    /// The address.
    pub base: Gpr,
}

/// An access to memory at the sum of two registers.
#[shape(Mips)]
#[syntax("{data}, {index}({base})")]
#[place(MEM = Cell(base + index))]
pub struct IndexedAccess {
    /// The register that is loaded or stored.
    pub data: Fpr,
    /// What is added to the base.
    pub index: Gpr,
    /// The base of the address.
    pub base: Gpr,
}

/// A branch that compares a register with zero.
#[shape(Mips)]
pub struct Test {
    /// The register.
    pub rs: Gpr,
    /// Where the branch leads.
    pub offset: Displacement,
}

/// A branch that compares two registers.
#[shape(Mips)]
pub struct Comparison {
    /// The left side.
    pub rs: Gpr,
    /// The right side.
    pub rt: Gpr,
    /// Where the branch leads.
    pub offset: Displacement,
}

/// A branch on a floating-point condition.
#[shape(Mips)]
#[alias("{} {offset}", cc = 0, print)]
pub struct FlagTest {
    /// The condition code.
    pub cc: Fcc,
    /// Where the branch leads.
    pub offset: Displacement,
}

/// A trap that compares two registers.
#[shape(Mips)]
#[alias("{} {rs}, {rt}", code = 0, print)]
pub struct TrapTest {
    /// The left side.
    pub rs: Gpr,
    /// The right side.
    pub rt: Gpr,
    /// A number for the handler.
    pub code: Code,
}

/// A result from one floating-point register.
#[shape(Mips)]
pub struct FloatUnary {
    /// The result.
    pub fd: Fpr,
    /// The source.
    pub fs: Fpr,
}

/// A result from two floating-point registers.
#[shape(Mips)]
pub struct FloatBinary {
    /// The result, and a third source where it is tied.
    pub fd: Fpr,
    /// The first source.
    pub fs: Fpr,
    /// The second source.
    pub ft: Fpr,
}

/// A result from a product and a third floating-point register.
#[shape(Mips)]
pub struct FloatTernary {
    /// The result.
    pub fd: Fpr,
    /// What is added or subtracted.
    pub fr: Fpr,
    /// The first factor.
    pub fs: Fpr,
    /// The second factor.
    pub ft: Fpr,
}

/// A move, either way, between a general register and the floating-point unit.
#[shape(Mips)]
pub struct Exchange<T> {
    /// The general register.
    pub rt: Gpr,
    /// The unit's register.
    pub fs: T,
}

/// A move, either way, between a general register and a coprocessor.
#[shape(Mips)]
#[alias("{} {rt}, {rd}", sel = 0)]
pub struct Banked<T> {
    /// The general register.
    pub rt: Gpr,
    /// The coprocessor's register.
    pub rd: T,
    /// Which of the registers with that number.
    pub sel: Select,
}
