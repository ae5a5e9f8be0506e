//! The bit layouts of the base. Names in capitals are those of the major opcodes in the architecture's manuals.

use isa_core::format;

use crate::Mips;

// General registers

/// SPECIAL: up to three registers, and a shift count or a further opcode.
#[format(Mips)]
#[layout(bits = "000000 rs:5 rt:5 rd:5 sa:5 op:6")]
#[outputs(rd)]
pub struct special {}

/// SPECIAL2: the multiplications that release 6 moves or drops.
#[format(Mips)]
#[layout(bits = "011100 rs:5 rt:5 rd:5 00000 op:6")]
#[outputs(rd)]
pub struct special2 {}

/// SPECIAL2, with the result's register given twice.
#[format(Mips)]
#[layout(bits = "011100 rs:5 rd:5 =rd:5 00000 op:6")]
#[outputs(rd)]
pub struct count {}

/// Two registers and a constant.
#[format(Mips)]
#[layout(bits = "op:6 rs:5 rt:5 imm:16")]
#[outputs(rt)]
pub struct immediate {}

/// REGIMM: one register and 16 bits.
#[format(Mips)]
#[layout(bits = "000001 rs/rd/base:5 op:5 offset/imm/code:16")]
pub struct regimm {}

/// SPECIAL, with a shift count of two bits.
#[format(Mips)]
#[layout(bits = "000000 rs:5 rt:5 rd:5 000 sa:2 op:6")]
#[outputs(rd)]
pub struct shift_add {}

/// A move that depends on a floating-point condition.
#[format(Mips)]
#[layout(bits = "000000 rs:5 cc:3 0 tf rd:5 00000 000001")]
#[tied(rd)]
pub struct move_on_flag {}

/// SPECIAL3, with a range of a word's bits.
#[format(Mips)]
#[layout(bits = "011111 rs:5 rt:5 range:10 op:6")]
#[outputs(rt)]
pub struct field32 {}

/// SPECIAL3, with a range of a doubleword's bits, which spills into the opcode.
#[format(Mips)]
#[layout(bits = "011111 rs:5 rt:5 range[9:0] 000 op range[11:10]")]
#[outputs(rt)]
pub struct field64 {}

/// SPECIAL3, with one source. `sa` is a further opcode.
#[format(Mips)]
#[layout(bits = "011111 00000 rt:5 rd:5 sa:5 op:6")]
#[outputs(rd)]
pub struct shuffle {}

/// SPECIAL3, with two sources and a count of bytes.
#[format(Mips)]
#[layout(bits = "011111 rs:5 rt:5 rd:5 010 bp:2 100000 op=0x20")]
#[layout(bits = "011111 rs:5 rt:5 rd:5 01 bp:3 100100 op=0x24")]
#[outputs(rd)]
pub struct funnel {}

/// PCREL, with a distance in words.
#[format(Mips)]
#[layout(bits = "111011 rt:5 op:2 offset:19")]
#[outputs(rt)]
#[place(MEM = Cell(PC + offset))]
pub struct pc_word {}

/// PCREL, with a distance in doublewords.
#[format(Mips)]
#[layout(bits = "111011 rt:5 op:3 offset:18")]
#[outputs(rt)]
#[place(MEM = Cell((PC & !7) + offset))]
pub struct pc_double {}

/// PCREL, with the high half of a distance.
#[format(Mips)]
#[layout(bits = "111011 rt:5 op:5 imm:16")]
#[outputs(rt)]
pub struct pc_upper {}

// Memory

/// A load from a register plus an offset.
#[format(Mips)]
#[layout(bits = "op:6 base:5 rt:5 offset:16")]
#[outputs(rt)]
#[flags(MayLoad)]
pub struct load {}

/// A store to a register plus an offset.
#[format(Mips)]
#[layout(bits = "op:6 base:5 rt:5 offset:16")]
#[flags(MayStore)]
pub struct store {}

/// SPECIAL3, with an offset of 9 bits.
#[format(Mips)]
#[layout(bits = "011111 base:5 rt:5 offset:9 0 op:6")]
pub struct near {}

/// SPECIAL3: an atomic access to two registers' worth of memory, with no offset.
#[format(Mips)]
#[layout(bits = "011111 base:5 rt:5 rd:5 00001 op:6")]
#[flags(UnmodeledSideEffects)]
pub struct atomic_pair {}

/// COP2, with an offset of 11 bits.
#[format(Mips)]
#[layout(bits = "010010 op:5 rt:5 base:5 offset:11")]
pub struct cop2_access {}

/// COP1X: a load from the sum of two registers.
#[format(Mips)]
#[layout(bits = "010011 base:5 index:5 00000 data:5 op:6")]
#[outputs(data)]
#[flags(MayLoad)]
pub struct indexed_load {}

/// COP1X: a store to the sum of two registers.
#[format(Mips)]
#[layout(bits = "010011 base:5 index:5 data:5 00000 op:6")]
#[flags(MayStore)]
pub struct indexed_store {}

// Control flow

/// A place in the current 256 MiB.
#[format(Mips)]
#[layout(bits = "op:6 target:26")]
pub struct jump {}

/// SPECIAL, with the bit that asks for a hazard barrier.
#[format(Mips)]
#[layout(bits = "000000 rs:5 00000 rd:5 hb 0000 op:6")]
#[outputs(rd)]
pub struct jump_register {}

/// Two registers and a distance.
#[format(Mips)]
#[layout(bits = "op:6 rs:5 rt:5 offset:16")]
pub struct branch {}

/// A compact branch whose first register field is zero.
#[format(Mips)]
#[layout(bits = "op:6 00000 rs:5 offset:16")]
pub struct compact_zero {}

/// A compact branch whose register fields are equal.
#[format(Mips)]
#[layout(bits = "op:6 rs:5 =rs:5 offset:16")]
pub struct compact_twice {}

/// One register and a distance of 21 bits.
#[format(Mips)]
#[layout(bits = "op:6 rs:5 offset:21")]
pub struct long_branch {}

/// A distance of 26 bits.
#[format(Mips)]
#[layout(bits = "op:6 offset:26")]
pub struct far_branch {}

/// A branch on a floating-point condition code.
#[format(Mips)]
#[layout(bits = "010001 01000 cc:3 op:2 offset:16")]
pub struct flag_branch {}

/// A branch on a coprocessor's register.
#[format(Mips)]
#[layout(bits = "0100 cop:2 op:5 ft/ct:5 offset:16")]
pub struct cop_branch {}

// Floating point

/// COP1: up to three registers in the format `fmt`.
#[format(Mips)]
#[layout(bits = "010001 fmt:5 ft/rt:5 fs:5 fd:5 op:6")]
#[outputs(fd)]
pub struct cop1 {}

/// COP1X: four registers.
#[format(Mips)]
#[layout(bits = "010011 fr:5 ft:5 fs:5 fd:5 op:3 fmt:3")]
#[outputs(fd)]
pub struct cop1x {}

/// COP1, with a condition code for the result.
#[format(Mips)]
#[layout(bits = "010001 fmt:5 ft:5 fs:5 cc:3 00 11 op:4")]
#[outputs(cc)]
pub struct compare {}

/// COP1: a move that depends on a condition code.
#[format(Mips)]
#[layout(bits = "010001 fmt:5 cc:3 0 tf fs:5 fd:5 010001")]
#[tied(fd)]
pub struct cop1_on_flag {}

/// COP1: a move to or from a general register.
#[format(Mips)]
#[layout(bits = "010001 op:5 rt:5 fs:5 00000000000")]
#[flags(MoveReg)]
pub struct cop1_move {}

// The system

/// A code for an exception's handler.
#[format(Mips)]
#[layout(bits = "major:6 code:20 op:6")]
pub struct coded {}

/// SPECIAL, with a code in two parts.
#[format(Mips)]
#[layout(bits = "000000 code:10 subcode:10 op:6")]
pub struct breakpoint {}

/// SPECIAL, with two registers and a code.
#[format(Mips)]
#[layout(bits = "000000 rs:5 rt:5 code:10 op:6")]
pub struct trap {}

/// SPECIAL, with the kind of a memory barrier.
#[format(Mips)]
#[layout(bits = "000000 _:15 kind:5 op:6")]
pub struct barrier {}

/// A shift of `$zero` into itself, whose count has a meaning.
#[format(Mips)]
#[layout(bits = "000000 00000 00000 00000 op:5 000000")]
pub struct hint {}

/// SPECIAL3, with a hardware register.
#[format(Mips)]
#[layout(bits = "011111 00000 rt:5 rd:5 00 sel:3 op:6")]
pub struct hardware {}

/// A move between a general register and a coprocessor's.
#[format(Mips)]
#[layout(bits = "0100 cop:2 op:5 rt:5 rd:5 00000000 sel:3")]
pub struct cop_move {}

/// COP0: sets or clears a bit of the system control register `rd`.
#[format(Mips)]
#[layout(bits = "010000 01011 rt:5 rd:5 00000 op:6")]
#[outputs(rt)]
#[flags(Privileged)]
pub struct switch {}

/// COP0: a move between two sets of general registers.
#[format(Mips)]
#[layout(bits = "010000 op:5 rt:5 rd:5 00000000000")]
#[flags(Privileged)]
pub struct shadow {}

/// COP0, without operands.
#[format(Mips)]
#[layout(bits = "010000 1 000000000000000000 op:7")]
#[flags(Privileged)]
pub struct cop0 {}
