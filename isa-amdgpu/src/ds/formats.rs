//! The format of LDS.

use isa_core::format;

use crate::Gfx;

/// An address, two sources and a destination, with one 16-bit offset or two of 8 bits.
#[format(Gfx)]
#[layout(gfx = "6,7,10..", bits = "110110 op:8 gds _ offset[15:8]/offset1 offset[7:0]/offset0
                                   | vdst:8 data1:8 data0:8 addr/value:8")]
#[layout(gfx = "8..=9 & !Cdna2", bits = "110110 _ op:8 gds offset[15:8]/offset1 offset[7:0]/offset0
                                         | vdst:8 data1:8 data0:8 addr/value:8")]
#[layout(gfx = "Cdna2", bits = "110110 vdst.acc/data0.acc/data1.acc/value.acc op:8 gds offset[15:8]/offset1
                                offset[7:0]/offset0 | vdst:8 data1:8 data0:8 addr/value:8")]
#[outputs(vdst)]
#[flags(DS)]
#[uses(EXEC)]
#[sched(Lds)]
#[fixed(addr = 0, data0 = 0, data1 = 0, offset = 0, offset0 = 0, offset1 = 0, value = 0, vdst = 0, ignored)]
#[rustfmt::skip]
pub struct ds {}
