//! The operations. One that takes an address lists its modes with their opcodes.

use isa_core::isa;

use crate::Cpu;
use crate::modes::*;

/// The operations that have several addressing modes. Each mode is a variant, such as `LdaZeroPageX`.
#[isa(Cpu)]
#[mnemonic("{}")]
#[each(mode:
    #[implied(op = mode)] #[flags(!MayLoad, !MayStore)] Accumulator, #[byte(op = mode)] #[flags(!MayLoad)] Immediate,
    #[byte(op = mode)] ZeroPage, #[byte(op = mode)] ZeroPageX, #[byte(op = mode)] ZeroPageY,
    #[word(op = mode)] Absolute, #[word(op = mode)] AbsoluteX, #[word(op = mode)] AbsoluteY,
    #[byte(op = mode)] IndirectX, #[byte(op = mode)] IndirectY,
)]
#[rustfmt::skip]
pub enum Data {
    #[group(flags(MayLoad), defs(P))]
    /// Loads A.
    #[each(mode: Immediate = 0xa9, ZeroPage = 0xa5, ZeroPageX = 0xb5, Absolute = 0xad,
                 AbsoluteX = 0xbd, AbsoluteY = 0xb9, IndirectX = 0xa1, IndirectY = 0xb1)]
    #[defs(A)] Lda(mode),
    /// Loads X.
    #[each(mode: Immediate = 0xa2, ZeroPage = 0xa6, ZeroPageY = 0xb6, Absolute = 0xae, AbsoluteY = 0xbe)]
    #[defs(X)] Ldx(mode),
    /// Loads Y.
    #[each(mode: Immediate = 0xa0, ZeroPage = 0xa4, ZeroPageX = 0xb4, Absolute = 0xac, AbsoluteX = 0xbc)]
    #[defs(Y)] Ldy(mode),
    /// Sets the flags by A minus the operand.
    #[each(mode: Immediate = 0xc9, ZeroPage = 0xc5, ZeroPageX = 0xd5, Absolute = 0xcd,
                 AbsoluteX = 0xdd, AbsoluteY = 0xd9, IndirectX = 0xc1, IndirectY = 0xd1)]
    #[uses(A)] Cmp(mode),
    /// Sets the flags by X minus the operand.
    #[each(mode: Immediate = 0xe0, ZeroPage = 0xe4, Absolute = 0xec)]
    #[uses(X)] Cpx(mode),
    /// Sets the flags by Y minus the operand.
    #[each(mode: Immediate = 0xc0, ZeroPage = 0xc4, Absolute = 0xcc)]
    #[uses(Y)] Cpy(mode),
    /// Tests the operand against A, and copies its top two bits to N and V.
    #[each(mode: ZeroPage = 0x24, Absolute = 0x2c)]
    #[uses(A)] Bit(mode),

    #[group(flags(MayLoad), uses(A), defs(A, P))]
    /// Adds the operand and the carry to A.
    #[each(mode: Immediate = 0x69, ZeroPage = 0x65, ZeroPageX = 0x75, Absolute = 0x6d,
                 AbsoluteX = 0x7d, AbsoluteY = 0x79, IndirectX = 0x61, IndirectY = 0x71)]
    #[uses(P)] Adc(mode),
    /// Subtracts the operand from A, and one more if the carry is clear.
    #[each(mode: Immediate = 0xe9, ZeroPage = 0xe5, ZeroPageX = 0xf5, Absolute = 0xed,
                 AbsoluteX = 0xfd, AbsoluteY = 0xf9, IndirectX = 0xe1, IndirectY = 0xf1)]
    #[uses(P)] Sbc(mode),
    /// Keeps the bits of A that are set in the operand.
    #[each(mode: Immediate = 0x29, ZeroPage = 0x25, ZeroPageX = 0x35, Absolute = 0x2d,
                 AbsoluteX = 0x3d, AbsoluteY = 0x39, IndirectX = 0x21, IndirectY = 0x31)]
    And(mode),
    /// Sets the bits of A that are set in the operand.
    #[each(mode: Immediate = 0x09, ZeroPage = 0x05, ZeroPageX = 0x15, Absolute = 0x0d,
                 AbsoluteX = 0x1d, AbsoluteY = 0x19, IndirectX = 0x01, IndirectY = 0x11)]
    Ora(mode),
    /// Flips the bits of A that are set in the operand.
    #[each(mode: Immediate = 0x49, ZeroPage = 0x45, ZeroPageX = 0x55, Absolute = 0x4d,
                 AbsoluteX = 0x5d, AbsoluteY = 0x59, IndirectX = 0x41, IndirectY = 0x51)]
    Eor(mode),

    #[group(flags(MayStore))]
    /// Stores A.
    #[each(mode: ZeroPage = 0x85, ZeroPageX = 0x95, Absolute = 0x8d, AbsoluteX = 0x9d,
                 AbsoluteY = 0x99, IndirectX = 0x81, IndirectY = 0x91)]
    #[uses(A)] Sta(mode),
    /// Stores X.
    #[each(mode: ZeroPage = 0x86, ZeroPageY = 0x96, Absolute = 0x8e)]
    #[uses(X)] Stx(mode),
    /// Stores Y.
    #[each(mode: ZeroPage = 0x84, ZeroPageX = 0x94, Absolute = 0x8c)]
    #[uses(Y)] Sty(mode),

    #[group(flags(MayLoad, MayStore), defs(P))]
    /// Shifts left, into the carry.
    #[each(mode: Accumulator = 0x0a, ZeroPage = 0x06, ZeroPageX = 0x16, Absolute = 0x0e, AbsoluteX = 0x1e)]
    Asl(mode),
    /// Shifts right, into the carry.
    #[each(mode: Accumulator = 0x4a, ZeroPage = 0x46, ZeroPageX = 0x56, Absolute = 0x4e, AbsoluteX = 0x5e)]
    Lsr(mode),
    /// Rotates left, through the carry.
    #[each(mode: Accumulator = 0x2a, ZeroPage = 0x26, ZeroPageX = 0x36, Absolute = 0x2e, AbsoluteX = 0x3e)]
    #[uses(P)] Rol(mode),
    /// Rotates right, through the carry.
    #[each(mode: Accumulator = 0x6a, ZeroPage = 0x66, ZeroPageX = 0x76, Absolute = 0x6e, AbsoluteX = 0x7e)]
    #[uses(P)] Ror(mode),
    /// Adds one in memory.
    #[each(mode: ZeroPage = 0xe6, ZeroPageX = 0xf6, Absolute = 0xee, AbsoluteX = 0xfe)]
    Inc(mode),
    /// Subtracts one in memory.
    #[each(mode: ZeroPage = 0xc6, ZeroPageX = 0xd6, Absolute = 0xce, AbsoluteX = 0xde)]
    Dec(mode),
}

/// Branches, jumps and returns.
#[isa(Cpu)]
#[rustfmt::skip]
pub enum Control {
    #[group(flags(Branch, Terminator), uses(P))]
    /// Branches if the result was not negative.
    #[byte(op = 0x10)] Bpl { address: Near },
    /// Branches if the result was negative.
    #[byte(op = 0x30)] Bmi { address: Near },
    /// Branches if there was no overflow.
    #[byte(op = 0x50)] Bvc { address: Near },
    /// Branches if there was an overflow.
    #[byte(op = 0x70)] Bvs { address: Near },
    /// Branches if the carry is clear.
    #[byte(op = 0x90)] Bcc { address: Near },
    /// Branches if the carry is set.
    #[byte(op = 0xb0)] Bcs { address: Near },
    /// Branches if the result was not zero.
    #[byte(op = 0xd0)] Bne { address: Near },
    /// Branches if the result was zero.
    #[byte(op = 0xf0)] Beq { address: Near },

    #[group()]
    /// Jumps.
    #[word(op = 0x4c)] #[flags(Branch, Barrier, Terminator)] Jmp { address: Code },
    /// Jumps to the address that memory holds.
    #[word(op = 0x6c)] #[mnemonic("jmp")] #[syntax("({address})")] #[flags(Branch, IndirectBranch, Barrier, Terminator, MayLoad)]
    JmpIndirect { address: Word },

    #[group(uses(S), defs(S))]
    /// Calls a subroutine.
    #[word(op = 0x20)] #[flags(Call, MayStore)] Jsr { address: Code },
    /// Returns from a subroutine.
    #[implied(op = 0x60)] #[flags(Return, Barrier, Terminator, MayLoad)] Rts,
    /// Returns from an interrupt, and restores the flags.
    #[implied(op = 0x40)] #[flags(Return, Barrier, Terminator, MayLoad)] #[defs(P)] Rti,
    /// Raises an interrupt.
    #[implied(op = 0x00)] #[flags(Trap, MayLoad, MayStore)] #[uses(P)] #[defs(P)] Brk,
}

/// The operations on registers alone, and on the stack.
#[isa(Cpu)]
#[rustfmt::skip]
pub enum Implied {
    /// Copies A to X.
    #[implied(op = 0xaa)] #[uses(A)] #[defs(X, P)] Tax,
    /// Copies A to Y.
    #[implied(op = 0xa8)] #[uses(A)] #[defs(Y, P)] Tay,
    /// Copies X to A.
    #[implied(op = 0x8a)] #[uses(X)] #[defs(A, P)] Txa,
    /// Copies Y to A.
    #[implied(op = 0x98)] #[uses(Y)] #[defs(A, P)] Tya,
    /// Copies the stack pointer to X.
    #[implied(op = 0xba)] #[uses(S)] #[defs(X, P)] Tsx,
    /// Copies X to the stack pointer.
    #[implied(op = 0x9a)] #[uses(X)] #[defs(S)] Txs,
    /// Adds one to X.
    #[implied(op = 0xe8)] #[uses(X)] #[defs(X, P)] Inx,
    /// Adds one to Y.
    #[implied(op = 0xc8)] #[uses(Y)] #[defs(Y, P)] Iny,
    /// Subtracts one from X.
    #[implied(op = 0xca)] #[uses(X)] #[defs(X, P)] Dex,
    /// Subtracts one from Y.
    #[implied(op = 0x88)] #[uses(Y)] #[defs(Y, P)] Dey,
    /// Does nothing.
    #[implied(op = 0xea)] Nop,

    #[group(uses(S), defs(S))]
    /// Pushes A.
    #[implied(op = 0x48)] #[flags(MayStore)] #[uses(A)] Pha,
    /// Pushes the flags.
    #[implied(op = 0x08)] #[flags(MayStore)] #[uses(P)] Php,
    /// Pulls A.
    #[implied(op = 0x68)] #[flags(MayLoad)] #[defs(A, P)] Pla,
    /// Pulls the flags.
    #[implied(op = 0x28)] #[flags(MayLoad)] #[defs(P)] Plp,

    #[group(defs(P))]
    /// Clears the carry.
    #[implied(op = 0x18)] Clc,
    /// Sets the carry.
    #[implied(op = 0x38)] Sec,
    /// Lets interrupts in.
    #[implied(op = 0x58)] Cli,
    /// Keeps interrupts out.
    #[implied(op = 0x78)] Sei,
    /// Clears the overflow flag.
    #[implied(op = 0xb8)] Clv,
    /// Makes arithmetic binary.
    #[implied(op = 0xd8)] Cld,
    /// Makes arithmetic decimal.
    #[implied(op = 0xf8)] Sed,
}
