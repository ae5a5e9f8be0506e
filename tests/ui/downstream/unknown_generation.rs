use isa_amdgpu::define::*;

#[isa(Gfx)]
pub enum Mine {
    #[sop2(op = 0x5f, gfx = "6,7,13")]
    SMine { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
}

fn main() {}
