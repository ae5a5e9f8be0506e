#[format(Cpu, bits = "op:8 rd:4 rs/imm:4")]
#[outputs(rd)]
pub struct short {}

#[isa(Cpu)]
pub enum Arithmetic {
    /// Adds a constant.
    #[short(op = 1)]
    #[defs(CARRY)]
    #[alias("inc {rd}", imm = 1, print)]
    Add { rd: Reg, imm: Small },
    #[short(op = 2, rev = "Multiply")]
    Mul { rd: Reg, rs: Reg },
}
