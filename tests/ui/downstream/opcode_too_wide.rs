use isa_amdgpu::define::*;

#[isa(Gfx)]
pub enum Mine {
    #[sop2(op = 0x80, gfx = "6,7,10,11,12")]
    SMine { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
}

fn main() {}
