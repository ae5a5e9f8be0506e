//! What the operations of [`Integer`](crate::base::Integer) compute.

use crate::Mips;

#[isa_core::patterns(Mips)]
#[rustfmt::skip]
pub(crate) enum IntegerPatterns {
    // Addition and subtraction that wrap around
    #[select(add.i32(rs, rt))] Addu,
    #[select(add.i64(rs, rt))] Daddu,
    #[select(sub.i32(rs, rt))] Subu,
    #[select(sub.i64(rs, rt))] Dsubu,
    #[select(add.i32(rs, #imm))] Addiu,
    #[select(add.i64(rs, #imm))] Daddiu,
}
