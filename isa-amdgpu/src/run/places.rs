//! The names in capitals that statements use beside their operands.
#![allow(clippy::upper_case_acronyms, reason = "places go by capitals")]

/// The scalar condition code.
pub struct SCC;
/// The active lanes. In a vector operation it is the lane's own bit.
pub struct EXEC;
/// The same for the result of comparisons.
pub struct VCC;
pub struct M0;
/// In a scalar operation all of the register; elsewhere its settings for floats.
pub struct MODE;
/// The address of the next instruction.
pub struct PC;
/// Whether an instruction with an integer result has `clamp`.
pub struct CLAMP;
/// The lane's number in its wave.
pub struct LANE;

/// Memory at the instruction's address.
pub struct MEM;
/// LDS at `offset0` elements from the address.
pub struct MEM0;
/// The same for `offset1`.
pub struct MEM1;
/// LDS at 64 times `offset0` elements from the address.
pub struct FAR0;
/// The same for `offset1`.
pub struct FAR1;
/// LDS at the address, which then has no offset.
pub struct HERE;
/// LDS at the distance from there that the offset gives, in words.
pub struct THERE;
/// The word of LDS that M0 and the offset name, for all lanes.
pub struct COUNTER;
/// The LDS side of a copy from or to other memory.
pub struct LDS;
/// Those of 32 words of memory whose bits are set in M0.
pub struct BLOCK;
/// Memory at the addresses of a matrix, which is about to be transposed.
pub struct TILE;
