//! The memory formats.
//!
//! `rtn` is the bit of the cache policy that makes an atomic return the old value.

use isa_core::format;

use crate::Gfx;

/// An access for the whole wave, through the scalar cache. Before gfx8 it is called SMRD.
#[format(Gfx)]
#[layout(gfx = "6", bits = "11000 op:5 sdata:7 sbase[6:1] offset.imm offset:8")]
#[layout(gfx = "7", bits = "11000 op:5 sdata:7 sbase[6:1] offset.imm offset:8", then = literal)]
#[layout(gfx = "8", bits = "110000 op:8 offset.imm cache.glc _:3 sdata/imm:7 sbase[6:1] | _:12 offset:20")]
#[layout(gfx = "9", bits = "110000 op:8 offset.imm cache.glc/rtn _ offset.soe _ sdata/imm:7 sbase[6:1]
                            | offset.register:7 _:4 offset:21")]
#[layout(gfx = "10", bits = "111101 op:8 _ cache.glc/rtn _ cache.dlc _ sdata/imm:7 sbase[6:1]
                             | offset.register:7 _:4 offset:21")]
#[layout(gfx = "11", bits = "111101 op:8 _:3 cache.glc cache.dlc sdata/imm:7 sbase[6:1]
                             | offset.register:7 _:4 offset:21")]
#[layout(gfx = "12.0", bits = "111101 _ cache.th[1] cache.th0 cache.scope:2 _:2 op:6 sdata[6:5] sdata[4:0]/imm sbase[6:1]
                               | offset.register/soffset:7 _ offset:24")]
#[layout(gfx = "12.5", bits = "111101 _ cache.th[1] cache.th0 cache.scope:2 cache.nv _ op:6
                               sdata[6:5] sdata[4:0]/imm sbase[6:1]
                               | offset.register/soffset:7 cache.scale offset:24")]
#[flags(SMEM)]
#[sched(Smem)]
#[fixed(imm = 0, offset = 0, rtn = 0, sbase = 0, sdata = 0, soffset = 0, ignored)]
#[rustfmt::skip]
pub struct smem {}

/// An access by an address in each lane. `seg` tells flat, scratch and global addresses apart.
#[format(Gfx)]
#[layout(gfx = "7,8",
    bits = "110111 _ op:7 cache.slc cache.glc/rtn _:16 | vdst:8 _:8 vdata:8 vaddr:8 seg=0 offset=0")]
#[layout(gfx = "9 & !Cdna2", bits = "110111 _ op:7 cache.slc cache.glc/rtn seg:2 lds offset:13
                                     | vdst:8 _ saddr/vaddr.base:7 vdata:8 vaddr:8")]
#[layout(gfx = "gfx90a", bits = "110111 cache.scc op:7 cache.slc cache.glc/rtn seg:2 lds offset:13
                                 | vdst:8 vdst.acc/vdata.acc saddr/vaddr.base:7 vdata:8 vaddr:8")]
#[layout(gfx = "Cdna3", bits = "110111 cache.scc op:7 cache.slc cache.glc/rtn seg:2 vaddr.enabled offset:13
                                | vdst:8 vdst.acc/vdata.acc saddr:7 vdata:8 vaddr:8")]
#[layout(gfx = "10", bits = "110111 _ op:7 cache.slc cache.glc/rtn seg:2 lds cache.dlc offset:12
                             | vdst:8 _ saddr/vaddr.base:7 vdata:8 vaddr:8")]
#[layout(gfx = "11", bits = "110111 _ op:7 seg:2 cache.slc cache.glc/rtn cache.dlc offset:13
                             | vdst:8 vaddr.enabled saddr:7 vdata:8 vaddr:8")]
#[layout(gfx = "12.0", bits = "111011 seg:2 _:2 op:8 _:7 saddr:7
                               | _ vdata:8 cache.th[2:1] cache.th0/rtn cache.scope:2 vaddr.enabled _:9 vdst:8
                               | offset:24 vaddr:8")]
#[layout(gfx = "12.5", bits = "111011 seg:2 _:2 op:8 _:6 cache.nv saddr:7
                               | _ vdata:8 cache.th[2:1] cache.th0/rtn cache.scope:2 vaddr.enabled
                                 cache.scale _:8 vdst:8
                               | offset:24 vaddr:8")]
#[fixed(saddr = 0x7d, ignored, gfx = "10")] #[fixed(saddr = 0x7c, ignored, gfx = "11..")] #[fixed(lds = 0)]
#[outputs(vdst)] #[flags(FLAT)] #[uses(EXEC)]
#[sched(Vmem)]
#[fixed(offset = 0, vaddr = 0, vdata = 0, vdst = 0, ignored)]
#[rustfmt::skip]
pub struct flat {}

/// An access to a buffer that a descriptor gives the place, size and element format of. gfx12 calls it VBUFFER.
#[format(Gfx)]
#[layout(gfx = "6,7", bits = "111000 _ op:7 _ lds mode[2] cache.glc/rtn mode[1:0] offset:12
                              | soffset:8 tfe cache.slc _ srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "8..=9 & !Cdna2", bits = "111000 _ op:7 cache.slc lds _ cache.glc/rtn mode:2 offset:12
                                         | soffset:8 tfe _:2 srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "Cdna2", bits = "111000 _ op:7 cache.slc lds cache.scc cache.glc/rtn mode:2 offset:12
                                | soffset:8 vdata.acc _:2 srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "10", bits = "111000 op:8 _ lds cache.dlc cache.glc/rtn mode:2 offset:12
                             | soffset:8 tfe cache.slc _ srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "11", bits = "111000 op:8 _:3 cache.glc/rtn cache.dlc cache.slc offset:12
                             | soffset:8 mode:2 tfe srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "12.0", bits = "110001 _:3 tfe 0 op:7 _:7 soffset:7
    | mode:2 format:7 cache.th[2:1] cache.th0/rtn cache.scope:2 _:2 srsrc:7 _ vdata:8
    | 0 offset:23 vaddr:8 soffset[7]=0")]
#[layout(gfx = "12.5", bits = "110001 _:3 tfe 0 op:7 _:6 cache.nv soffset:7
    | mode:2 format:7 cache.th[2:1] cache.th0/rtn cache.scope:2 _:2 srsrc:7 _ vdata:8
    | 0 offset:23 vaddr:8 soffset[7]=0")]
#[fixed(format = 1, ignored)] #[fixed(lds = 0, tfe = 0)]
#[flags(MUBUF)] #[uses(EXEC)]
#[sched(Vmem)]
#[fixed(mode = 0, offset = 0, rtn = 0, soffset = 0, srsrc = 0, vaddr = 0, vdata = 0, ignored)]
#[rustfmt::skip]
pub struct mubuf {}

/// The same, with the element format in the instruction.
#[format(Gfx)]
#[layout(gfx = "6,7", bits = "111010 format:7 op:3 mode[2] cache.glc mode[1:0] offset:12
                              | soffset:8 _ cache.slc _ srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "8..=9 & !Cdna2", bits = "111010 format:7 op:4 cache.glc mode:2 offset:12
                                         | soffset:8 _ cache.slc _ srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "Cdna2", bits = "111010 format:7 op:4 cache.glc mode:2 offset:12
                                | soffset:8 vdata.acc cache.slc cache.scc srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "10", bits = "111010 format:7 op[2:0] cache.dlc cache.glc mode:2 offset:12
                             | soffset:8 _ cache.slc op[3] srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "11", bits = "111010 format:7 op:4 cache.glc cache.dlc cache.slc offset:12
                             | soffset:8 mode:2 _ srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "12.0", bits = "110001 _:4 1000 op:4 _:7 soffset:7
    | mode:2 format:7 cache.th[2:1] cache.th0 cache.scope:2 _:2 srsrc:7 _ vdata:8
    | 0 offset:23 vaddr:8 soffset[7]=0")]
#[flags(MTBUF)] #[uses(EXEC)]
#[sched(Vmem)]
#[rustfmt::skip]
pub struct mtbuf {}

/// An access to an image, before gfx12. `nsa` counts the words that follow, which list scattered address registers.
#[format(Gfx)]
#[layout(gfx = "..=9 & !Cdna2", bits = "111100 cache.slc op:7 lwe tfe r128/a16 da cache.glc unorm dmask:4 _:8
                                        | d16 _:5 ssamp[6:2] srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "Cdna2", bits = "111100 cache.slc op:7 lwe vdata.acc a16 da cache.glc unorm dmask:4 cache.scc _:7
                                | d16 _:5 ssamp[6:2] srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "10", then = [listed; 3],
    bits = "111100 cache.slc op[6:0] lwe tfe r128 _ cache.glc unorm dmask:4 cache.dlc _ dim:3 vaddr.nsa/more.nsa:2 op[7]
            | d16 a16 _:4 ssamp[6:2] srsrc[6:2] vdata:8 vaddr:8")]
#[layout(gfx = "11", then = listed,
    bits = "111100 op:8 d16 a16 r128 cache.glc cache.dlc cache.slc dmask:4 unorm _:2 dim:3 _ vaddr.nsa/more.nsa
            | _ ssamp[6:2] _:3 lwe tfe srsrc[6:2] vdata:8 vaddr:8")]
#[without(d16, gfx = "..=7")] #[without(a16, gfx = "..=8")] #[without(r128, gfx = "9")]
#[flags(MIMG)] #[uses(EXEC)]
#[sched(Vmem)]
#[fixed(dim = 0, lwe = 0, ssamp = 0, tfe = 0, ignored)]
#[without(more, dim, gfx = "..=9")]
#[rustfmt::skip]
pub struct mimg {}

/// An access to an image without a sampler, with five address registers.
#[format(Gfx)]
#[layout(gfx = "12.0", bits = "110100 dmask:4 op:8 _:7 a16 d16 r128 _ dim:3
                             | more:8 tfe cache.th[2:1] cache.th0 cache.scope:2 _:2 srsrc:7 _ vdata:8 | vaddr:32")]
#[flags(MIMG)] #[uses(EXEC)]
#[sched(Vmem)]
#[fixed(dim = 0, tfe = 0, ignored)]
#[without(unorm, lwe, da)]
#[rustfmt::skip]
pub struct vimage {}

/// An access to an image through a sampler, with four address registers.
#[format(Gfx)]
#[layout(gfx = "12.0", bits = "111001 dmask:4 op:8 unorm _:6 a16 d16 r128 tfe dim:3
                             | _:2 ssamp:7 cache.th[2:1] cache.th0 cache.scope:2 _:2 srsrc:7 lwe vdata:8 | vaddr:32")]
#[flags(MIMG)] #[uses(EXEC)]
#[sched(Vmem)]
#[fixed(ssamp = 0, ignored)]
#[without(more, da)]
#[rustfmt::skip]
pub struct vsample {}

/// A copy of a tensor, which up to four groups of scalar registers describe.
#[format(Gfx)]
#[layout(gfx = "12.5", bits = "110100 0001 op:8 _:6 cache.nv _:4 001
                               | 01111100 _ cache.th[2:1] cache.th0 cache.scope:2 _:18
                               | group3:8 group2:8 group1:8 group0:8")]
#[uses(EXEC)]
#[sched(Vmem)]
#[rustfmt::skip]
pub struct tensor {}

/// Four values for the fixed stages of the graphics pipeline.
#[format(Gfx)]
#[layout(gfx = "6,7,10", bits = "111110 _:13 vm done compr target:6 enabled:4 | vsrc:32")]
#[layout(gfx = "8,9", bits = "110001 _:13 vm done compr target:6 enabled:4 | vsrc:32")]
#[layout(gfx = "11..=12.0", bits = "111110 _:12 row _ done _ target:6 enabled:4 | vsrc:32")]
#[flags(EXP)] #[uses(EXEC)]
#[sched(Export)]
#[rustfmt::skip]
pub struct exp {}
