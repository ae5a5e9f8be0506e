#[isa_set(Cpu, operands = names)]
pub enum Instruction {
    Arithmetic(Arithmetic),
}
