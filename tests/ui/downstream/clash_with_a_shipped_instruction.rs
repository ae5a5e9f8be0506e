use isa_amdgpu::define::*;

#[isa(Gfx)]
pub enum Mine {
    #[sop2(op = 0x0, gfx = "9")]
    SMine { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
}

#[isa_set(Gfx)]
pub enum Extended {
    Shipped(isa_amdgpu::Instruction),
    Mine(Mine),
}

fn main() {}
