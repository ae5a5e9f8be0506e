//! Jumps and calls. The low three bits of an opcode are its class: 5 compares 64 bits, and 6 compares 32.

use isa_core::isa;

use crate::Bpf;
use crate::define::*;

/// Jumps and calls.
#[isa(Bpf)]
#[each(class: Reg64 as _ = 5, Reg32 as Half = 6)]
#[rustfmt::skip]
pub enum Jump {
    #[group(flags(Branch, Terminator))]
    /// Jumps if `dst` equals `src`.
    #[each(class)] #[slot(op = 0x18 + class)] #[line("if {dst} == {src} goto {off:+}")] Jeq(Compare<class>),
    /// Jumps if `dst` equals a constant.
    #[each(class)] #[slot(op = 0x10 + class)] #[line("if {dst} == {imm} goto {off:+}")] JeqImm(CompareConstant<class>),
    /// Jumps if `dst` differs from `src`.
    #[each(class)] #[slot(op = 0x58 + class)] #[line("if {dst} != {src} goto {off:+}")] Jne(Compare<class>),
    /// Jumps if `dst` differs from a constant.
    #[each(class)] #[slot(op = 0x50 + class)] #[line("if {dst} != {imm} goto {off:+}")] JneImm(CompareConstant<class>),
    /// Jumps if `dst` shares a set bit with `src`.
    #[each(class)] #[slot(op = 0x48 + class)] #[line("if {dst} & {src} goto {off:+}")] Jset(Compare<class>),
    /// Jumps if `dst` shares a set bit with a constant.
    #[each(class)] #[slot(op = 0x40 + class)] #[line("if {dst} & {imm} goto {off:+}")] JsetImm(CompareConstant<class>),
    /// Jumps if `dst` is above `src`, without signs.
    #[each(class)] #[slot(op = 0x28 + class)] #[line("if {dst} > {src} goto {off:+}")] Jgt(Compare<class>),
    /// Jumps if `dst` is above a constant, without signs.
    #[each(class)] #[slot(op = 0x20 + class)] #[line("if {dst} > {imm} goto {off:+}")] JgtImm(CompareConstant<class>),
    /// Jumps if `dst` is at least `src`, without signs.
    #[each(class)] #[slot(op = 0x38 + class)] #[line("if {dst} >= {src} goto {off:+}")] Jge(Compare<class>),
    /// Jumps if `dst` is at least a constant, without signs.
    #[each(class)] #[slot(op = 0x30 + class)] #[line("if {dst} >= {imm} goto {off:+}")] JgeImm(CompareConstant<class>),
    /// Jumps if `dst` is below `src`, without signs.
    #[each(class)] #[slot(op = 0xa8 + class)] #[line("if {dst} < {src} goto {off:+}")] Jlt(Compare<class>),
    /// Jumps if `dst` is below a constant, without signs.
    #[each(class)] #[slot(op = 0xa0 + class)] #[line("if {dst} < {imm} goto {off:+}")] JltImm(CompareConstant<class>),
    /// Jumps if `dst` is at most `src`, without signs.
    #[each(class)] #[slot(op = 0xb8 + class)] #[line("if {dst} <= {src} goto {off:+}")] Jle(Compare<class>),
    /// Jumps if `dst` is at most a constant, without signs.
    #[each(class)] #[slot(op = 0xb0 + class)] #[line("if {dst} <= {imm} goto {off:+}")] JleImm(CompareConstant<class>),
    /// Jumps if `dst` is above `src`, with signs.
    #[each(class)] #[slot(op = 0x68 + class)] #[line("if {dst} s> {src} goto {off:+}")] Jsgt(Compare<class>),
    /// Jumps if `dst` is above a constant, with signs.
    #[each(class)] #[slot(op = 0x60 + class)] #[line("if {dst} s> {imm} goto {off:+}")] JsgtImm(CompareConstant<class>),
    /// Jumps if `dst` is at least `src`, with signs.
    #[each(class)] #[slot(op = 0x78 + class)] #[line("if {dst} s>= {src} goto {off:+}")] Jsge(Compare<class>),
    /// Jumps if `dst` is at least a constant, with signs.
    #[each(class)] #[slot(op = 0x70 + class)] #[line("if {dst} s>= {imm} goto {off:+}")] JsgeImm(CompareConstant<class>),
    /// Jumps if `dst` is below `src`, with signs.
    #[each(class)] #[slot(op = 0xc8 + class)] #[line("if {dst} s< {src} goto {off:+}")] Jslt(Compare<class>),
    /// Jumps if `dst` is below a constant, with signs.
    #[each(class)] #[slot(op = 0xc0 + class)] #[line("if {dst} s< {imm} goto {off:+}")] JsltImm(CompareConstant<class>),
    /// Jumps if `dst` is at most `src`, with signs.
    #[each(class)] #[slot(op = 0xd8 + class)] #[line("if {dst} s<= {src} goto {off:+}")] Jsle(Compare<class>),
    /// Jumps if `dst` is at most a constant, with signs.
    #[each(class)] #[slot(op = 0xd0 + class)] #[line("if {dst} s<= {imm} goto {off:+}")] JsleImm(CompareConstant<class>),
    /// Jumps once the program has used up its allowance of turns.
    #[slot(op = 0xe5)] #[syntax("{off:+}")] MayGoto { off: Distance },

    #[group(flags(Branch, Barrier, Terminator))]
    /// Jumps.
    #[slot(op = 0x05)] #[syntax("{off:+}")] Goto { off: Distance },
    /// Jumps by a distance of 32 bits.
    #[slot(op = 0x06)] #[syntax("{imm:+}")] Gotol { imm: Distance },
    /// Jumps to the address in a register.
    #[slot(op = 0x0d)] #[flags(IndirectBranch)] Gotox { dst: Reg64 },

    #[group(flags(Call), defs(R0))]
    /// Calls one of the runtime's helpers, by its number.
    #[slot(op = 0x85, src = 0)] Call { imm: Imm },
    /// Calls a function of the program.
    #[slot(op = 0x85, src = 1)] #[mnemonic("call")] #[relocation(imm, R_BPF_64_32 = 10)] CallLocal { imm: Function },
    /// Calls a function of the kernel, by its number in the type information.
    #[slot(op = 0x85, src = 2)] CallKfunc { imm: Imm },
    /// Calls the address in a register.
    #[slot(op = 0x8d)] Callx { dst: Reg64 },

    #[group()]
    /// Returns the value in `r0`.
    #[slot(op = 0x95, imm = 0)] #[flags(Return, Barrier, Terminator)] #[uses(R0)] Exit,
}
