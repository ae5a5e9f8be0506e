//! The lists of operands that MSA's operations share.

use isa_core::shape;

use crate::define::*;

/// A vector that is computed from another.
#[shape(Mips)]
pub struct Unary {
    /// The result.
    pub wd: Vector,
    /// The source.
    pub ws: Vector,
}

/// A vector that is computed from two others.
#[shape(Mips)]
pub struct Binary {
    /// The result, and a third source where it is tied.
    pub wd: Vector,
    /// The first source.
    pub ws: Vector,
    /// The second source.
    pub wt: Vector,
}

/// A vector that is computed from another and a constant.
#[shape(Mips)]
pub struct Immediate<T> {
    /// The result, and a further source where it is tied.
    pub wd: Vector,
    /// The source.
    pub ws: Vector,
    /// The constant, which is the same for every lane.
    pub imm: T,
}

/// A vector that is computed from another and the index of a lane.
#[shape(Mips)]
#[syntax("{wd}, {ws}[{lane}]")]
pub struct Indexed<T> {
    /// The result, and a further source where it is tied.
    pub wd: Vector,
    /// The source.
    pub ws: Vector,
    /// The index, or the register that holds it.
    pub lane: T,
}

/// A lane that goes to a general register.
#[shape(Mips)]
#[syntax("{rd}, {ws}[{lane}]")]
#[outputs(rd)]
pub struct Extract {
    /// The result.
    pub rd: Gpr,
    /// The source.
    pub ws: Vector,
    /// The lane of the source.
    pub lane: Lane,
}

/// A vector and its address.
#[shape(Mips)]
#[syntax("{wd}, {offset}({base})")]
#[alias("{} {wd}, ({base})", offset = 0)]
#[place(MEM = Cell(base + offset))]
pub struct VectorAccess<T> {
    /// The vector that is loaded or stored.
    pub wd: Vector,
    /// What is added to the base, in bytes.
    pub offset: T,
    /// The base of the address.
    pub base: Gpr,
}

/// A branch on the lanes of a vector.
#[shape(Mips)]
pub struct VectorTest {
    /// The vector that is tested.
    pub wt: Vector,
    /// Where the branch leads.
    pub offset: Displacement,
}
