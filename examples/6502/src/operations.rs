//! The operations. One that takes an address lists its modes with their opcodes.
//!
//! P holds all the flags, so an operation that sets only some of them also uses it.

use isa_core::isa;

use crate::Cpu;
use crate::modes::*;

/// The operations that have several addressing modes. Each mode is a variant, such as `LdaZeroPageX`.
#[isa(Cpu)]
#[runs(crate::run::Registers)]
#[mnemonic("{}")]
#[each(mode:
    #[implied(op = mode)] #[flags(!MayLoad, !MayStore)] Accumulator, #[byte(op = mode)] #[flags(!MayLoad)] Immediate,
    #[byte(op = mode)] ZeroPage, #[byte(op = mode)] ZeroPageX, #[byte(op = mode)] ZeroPageY,
    #[word(op = mode)] Absolute, #[word(op = mode)] AbsoluteX, #[word(op = mode)] AbsoluteY,
    #[byte(op = mode)] IndirectX, #[byte(op = mode)] IndirectY,
)]
#[rustfmt::skip]
pub enum Data {
    #[group(flags(MayLoad), uses(P), defs(P))]
    /// Loads A.
    #[each(mode: Immediate = 0xa9, ZeroPage = 0xa5, ZeroPageX = 0xb5, Absolute = 0xad,
                 AbsoluteX = 0xbd, AbsoluteY = 0xb9, IndirectX = 0xa1, IndirectY = 0xb1)]
    #[defs(A)] #[does(A = M; (N, Z) = sign(A))] Lda(mode),
    /// Loads X.
    #[each(mode: Immediate = 0xa2, ZeroPage = 0xa6, ZeroPageY = 0xb6, Absolute = 0xae, AbsoluteY = 0xbe)]
    #[defs(X)] #[does(X = M; (N, Z) = sign(X))] Ldx(mode),
    /// Loads Y.
    #[each(mode: Immediate = 0xa0, ZeroPage = 0xa4, ZeroPageX = 0xb4, Absolute = 0xac, AbsoluteX = 0xbc)]
    #[defs(Y)] #[does(Y = M; (N, Z) = sign(Y))] Ldy(mode),
    /// Sets the flags by A minus the operand.
    #[each(mode: Immediate = 0xc9, ZeroPage = 0xc5, ZeroPageX = 0xd5, Absolute = 0xcd,
                 AbsoluteX = 0xdd, AbsoluteY = 0xd9, IndirectX = 0xc1, IndirectY = 0xd1)]
    #[uses(A)] #[does(C = A >= M; (N, Z) = sign(A - M))] Cmp(mode),
    /// Sets the flags by X minus the operand.
    #[each(mode: Immediate = 0xe0, ZeroPage = 0xe4, Absolute = 0xec)]
    #[uses(X)] #[does(C = X >= M; (N, Z) = sign(X - M))] Cpx(mode),
    /// Sets the flags by Y minus the operand.
    #[each(mode: Immediate = 0xc0, ZeroPage = 0xc4, Absolute = 0xcc)]
    #[uses(Y)] #[does(C = Y >= M; (N, Z) = sign(Y - M))] Cpy(mode),
    /// Tests the operand against A, and copies its top two bits to N and V.
    #[each(mode: ZeroPage = 0x24, Absolute = 0x2c)]
    #[uses(A)] #[does((N, V, Z) = (M & 0x80 != 0, M & 0x40 != 0, A & M == 0))] Bit(mode),

    #[group(flags(MayLoad), uses(A, P), defs(A, P))]
    /// Adds the operand and the carry to A.
    #[each(mode: Immediate = 0x69, ZeroPage = 0x65, ZeroPageX = 0x75, Absolute = 0x6d,
                 AbsoluteX = 0x7d, AbsoluteY = 0x79, IndirectX = 0x61, IndirectY = 0x71)]
    #[does((A, C, V, (N, Z)) = sum(A, M, C, D))] Adc(mode),
    /// Subtracts the operand from A, and one more if the carry is clear.
    #[each(mode: Immediate = 0xe9, ZeroPage = 0xe5, ZeroPageX = 0xf5, Absolute = 0xed,
                 AbsoluteX = 0xfd, AbsoluteY = 0xf9, IndirectX = 0xe1, IndirectY = 0xf1)]
    #[does((A, C, V, (N, Z)) = difference(A, M, C, D))] Sbc(mode),
    /// Keeps the bits of A that are set in the operand.
    #[each(mode: Immediate = 0x29, ZeroPage = 0x25, ZeroPageX = 0x35, Absolute = 0x2d,
                 AbsoluteX = 0x3d, AbsoluteY = 0x39, IndirectX = 0x21, IndirectY = 0x31)]
    #[does(A &= M; (N, Z) = sign(A))]
    And(mode),
    /// Sets the bits of A that are set in the operand.
    #[each(mode: Immediate = 0x09, ZeroPage = 0x05, ZeroPageX = 0x15, Absolute = 0x0d,
                 AbsoluteX = 0x1d, AbsoluteY = 0x19, IndirectX = 0x01, IndirectY = 0x11)]
    #[does(A |= M; (N, Z) = sign(A))]
    Ora(mode),
    /// Flips the bits of A that are set in the operand.
    #[each(mode: Immediate = 0x49, ZeroPage = 0x45, ZeroPageX = 0x55, Absolute = 0x4d,
                 AbsoluteX = 0x5d, AbsoluteY = 0x59, IndirectX = 0x41, IndirectY = 0x51)]
    #[does(A ^= M; (N, Z) = sign(A))]
    Eor(mode),

    #[group(flags(MayStore))]
    /// Stores A.
    #[each(mode: ZeroPage = 0x85, ZeroPageX = 0x95, Absolute = 0x8d, AbsoluteX = 0x9d,
                 AbsoluteY = 0x99, IndirectX = 0x81, IndirectY = 0x91)]
    #[uses(A)] #[does(M = A)] Sta(mode),
    /// Stores X.
    #[each(mode: ZeroPage = 0x86, ZeroPageY = 0x96, Absolute = 0x8e)]
    #[uses(X)] #[does(M = X)] Stx(mode),
    /// Stores Y.
    #[each(mode: ZeroPage = 0x84, ZeroPageX = 0x94, Absolute = 0x8c)]
    #[uses(Y)] #[does(M = Y)] Sty(mode),

    #[group(flags(MayLoad, MayStore), uses(P), defs(P))]
    /// Shifts left, into the carry.
    #[each(mode: Accumulator = 0x0a, ZeroPage = 0x06, ZeroPageX = 0x16, Absolute = 0x0e, AbsoluteX = 0x1e)]
    #[does((M, C) = (M << 1, M >= 0x80); (N, Z) = sign(M))]
    Asl(mode),
    /// Shifts right, into the carry.
    #[each(mode: Accumulator = 0x4a, ZeroPage = 0x46, ZeroPageX = 0x56, Absolute = 0x4e, AbsoluteX = 0x5e)]
    #[does((M, C) = (M >> 1, M & 1 != 0); (N, Z) = sign(M))]
    Lsr(mode),
    /// Rotates left, through the carry.
    #[each(mode: Accumulator = 0x2a, ZeroPage = 0x26, ZeroPageX = 0x36, Absolute = 0x2e, AbsoluteX = 0x3e)]
    #[does((M, C) = (M << 1 | u8::from(C), M >= 0x80); (N, Z) = sign(M))] Rol(mode),
    /// Rotates right, through the carry.
    #[each(mode: Accumulator = 0x6a, ZeroPage = 0x66, ZeroPageX = 0x76, Absolute = 0x6e, AbsoluteX = 0x7e)]
    #[does((M, C) = (M >> 1 | u8::from(C) << 7, M & 1 != 0); (N, Z) = sign(M))] Ror(mode),
    /// Adds one in memory.
    #[each(mode: ZeroPage = 0xe6, ZeroPageX = 0xf6, Absolute = 0xee, AbsoluteX = 0xfe)]
    #[does(M += 1; (N, Z) = sign(M))]
    Inc(mode),
    /// Subtracts one in memory.
    #[each(mode: ZeroPage = 0xc6, ZeroPageX = 0xd6, Absolute = 0xce, AbsoluteX = 0xde)]
    #[does(M -= 1; (N, Z) = sign(M))]
    Dec(mode),
}

/// Branches, jumps and returns.
#[isa(Cpu)]
#[runs(crate::run::Registers)]
#[rustfmt::skip]
pub enum Control {
    #[group(flags(Branch, Terminator), uses(P))]
    /// Branches if the result was not negative.
    #[byte(op = 0x10)] #[does(if !N { PC += address })]
    Bpl { address: Near },
    /// Branches if the result was negative.
    #[byte(op = 0x30)] #[does(if N { PC += address })]
    Bmi { address: Near },
    /// Branches if there was no overflow.
    #[byte(op = 0x50)] #[does(if !V { PC += address })]
    Bvc { address: Near },
    /// Branches if there was an overflow.
    #[byte(op = 0x70)] #[does(if V { PC += address })]
    Bvs { address: Near },
    /// Branches if the carry is clear.
    #[byte(op = 0x90)] #[does(if !C { PC += address })]
    Bcc { address: Near },
    /// Branches if the carry is set.
    #[byte(op = 0xb0)] #[does(if C { PC += address })]
    Bcs { address: Near },
    /// Branches if the result was not zero.
    #[byte(op = 0xd0)] #[does(if !Z { PC += address })]
    Bne { address: Near },
    /// Branches if the result was zero.
    #[byte(op = 0xf0)] #[does(if Z { PC += address })]
    Beq { address: Near },

    #[group()]
    /// Jumps.
    #[word(op = 0x4c)] #[flags(Branch, Barrier, Terminator)] #[does(PC = address)]
    Jmp { address: Code },
    /// Jumps to the address that memory holds.
    #[word(op = 0x6c)] #[mnemonic("jmp")] #[syntax("({address})")] #[flags(Branch, IndirectBranch, Barrier, Terminator, MayLoad)]
    #[does(PC = pointer(self.memory, address)?)]
    JmpIndirect { address: Word },

    #[group(uses(S), defs(S))]
    /// Calls a subroutine.
    #[word(op = 0x20)] #[flags(Call, MayStore)] #[does(TOP_ADDRESS = PC - 1; PC = address)]
    Jsr { address: Code },
    /// Returns from a subroutine.
    #[implied(op = 0x60)] #[flags(Return, Barrier, Terminator, MayLoad)] #[does(PC = TOP_ADDRESS + 1)] Rts,
    /// Returns from an interrupt, and restores the flags.
    #[implied(op = 0x40)] #[flags(Return, Barrier, Terminator, MayLoad)] #[defs(P)] #[does(P = TOP; PC = TOP_ADDRESS)]
    Rti,
    /// Raises an interrupt.
    #[implied(op = 0x00)] #[flags(Trap, MayLoad, MayStore)] #[uses(P)] #[defs(P)] #[does(TOP_ADDRESS = PC + 1; TOP = P; I = true; PC = interrupt_handler(self.memory)?)]
    Brk,
}

/// The operations on registers alone, and on the stack.
#[isa(Cpu)]
#[runs(crate::run::Registers)]
#[rustfmt::skip]
pub enum Implied {
    /// Copies A to X.
    #[implied(op = 0xaa)] #[uses(A, P)] #[defs(X, P)] #[does(X = A; (N, Z) = sign(X))] Tax,
    /// Copies A to Y.
    #[implied(op = 0xa8)] #[uses(A, P)] #[defs(Y, P)] #[does(Y = A; (N, Z) = sign(Y))] Tay,
    /// Copies X to A.
    #[implied(op = 0x8a)] #[uses(X, P)] #[defs(A, P)] #[does(A = X; (N, Z) = sign(A))] Txa,
    /// Copies Y to A.
    #[implied(op = 0x98)] #[uses(Y, P)] #[defs(A, P)] #[does(A = Y; (N, Z) = sign(A))] Tya,
    /// Copies the stack pointer to X.
    #[implied(op = 0xba)] #[uses(S, P)] #[defs(X, P)] #[does(X = S; (N, Z) = sign(X))] Tsx,
    /// Copies X to the stack pointer.
    #[implied(op = 0x9a)] #[uses(X)] #[defs(S)] #[does(S = X)] Txs,
    /// Adds one to X.
    #[implied(op = 0xe8)] #[uses(X, P)] #[defs(X, P)] #[does(X += 1; (N, Z) = sign(X))] Inx,
    /// Adds one to Y.
    #[implied(op = 0xc8)] #[uses(Y, P)] #[defs(Y, P)] #[does(Y += 1; (N, Z) = sign(Y))] Iny,
    /// Subtracts one from X.
    #[implied(op = 0xca)] #[uses(X, P)] #[defs(X, P)] #[does(X -= 1; (N, Z) = sign(X))] Dex,
    /// Subtracts one from Y.
    #[implied(op = 0x88)] #[uses(Y, P)] #[defs(Y, P)] #[does(Y -= 1; (N, Z) = sign(Y))] Dey,
    /// Does nothing.
    #[implied(op = 0xea)] #[does({})] Nop,

    #[group(uses(S), defs(S))]
    /// Pushes A.
    #[implied(op = 0x48)] #[flags(MayStore)] #[uses(A)] #[does(TOP = A)] Pha,
    /// Pushes the flags.
    #[implied(op = 0x08)] #[flags(MayStore)] #[uses(P)] #[does(TOP = P)] Php,
    /// Pulls A.
    #[implied(op = 0x68)] #[flags(MayLoad)] #[uses(P)] #[defs(A, P)] #[does(A = TOP; (N, Z) = sign(A))] Pla,
    /// Pulls the flags.
    #[implied(op = 0x28)] #[flags(MayLoad)] #[defs(P)] #[does(P = TOP)] Plp,

    #[group(uses(P), defs(P))]
    /// Clears the carry.
    #[implied(op = 0x18)] #[does(C = false)] Clc,
    /// Sets the carry.
    #[implied(op = 0x38)] #[does(C = true)] Sec,
    /// Lets interrupts in.
    #[implied(op = 0x58)] #[does(I = false)] Cli,
    /// Keeps interrupts out.
    #[implied(op = 0x78)] #[does(I = true)] Sei,
    /// Clears the overflow flag.
    #[implied(op = 0xb8)] #[does(V = false)] Clv,
    /// Makes arithmetic binary.
    #[implied(op = 0xd8)] #[does(D = false)] Cld,
    /// Makes arithmetic decimal.
    #[implied(op = 0xf8)] #[does(D = true)] Sed,
}
