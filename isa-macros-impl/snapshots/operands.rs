#[operand(Cpu, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
pub struct Reg(pub u8);

#[operand(Cpu, bits = 4, signed)]
pub struct Small(pub i8);
