use isa_core::*;

#[subtargets(key = rev)]
#[operator("%lo")]
#[elf(machine = 1, class = 32)]
#[data_relocation(bytes = 4)]
#[data_relocation(R_32 = 1)]
#[data_relocation(R_32 = 256, bytes = 4)]
#[data_relocation(R_LO = 2, bytes = 2, operator = "%low")]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
