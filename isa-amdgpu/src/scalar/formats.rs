//! The scalar formats. They share their leading bits, so each gives up opcodes to the next.

use isa_core::format;

use crate::Gfx;

/// Two sources and a destination.
#[format(Gfx)]
#[layout(bits = "10 op:7 sdst:7 src1:8 src0:8", then = [literal; 2])]
#[outputs(sdst)]
#[flags(SALU, SOP2)]
#[suffix("_e32")]
#[sched(Salu)]
#[fixed(sdst = 0, ignored)]
pub struct sop2 {}

/// A 16-bit constant, and one register that is the destination or a source.
#[format(Gfx)]
#[layout(bits = "1011 op:5 sdst/src0:7 imm/target/hwreg:16", then = literal)]
#[outputs(sdst)]
#[flags(SALU, SOPK)]
#[suffix("_e32")]
#[sched(Salu)]
#[fixed(sdst = 0, src0 = 0, ignored)]
pub struct sopk {}

/// One source and a destination.
#[format(Gfx)]
#[layout(bits = "101111101 sdst:7 op:8 src0/message:8", then = [literal; 2])]
#[outputs(sdst)]
#[flags(SALU, SOP1)]
#[suffix("_e32")]
#[sched(Salu)]
#[fixed(message = 0, sdst = 0, src0 = 0, ignored)]
pub struct sop1 {}

/// Two sources, and the result in SCC.
#[format(Gfx)]
#[layout(bits = "101111110 op:7 src1/mode:8 src0:8", then = [literal; 2])]
#[flags(SALU, SOPC)]
#[suffix("_e32")]
#[sched(Salu)]
pub struct sopc {}

/// Only a 16-bit constant.
#[format(Gfx)]
#[layout(bits = "101111111 op:7 imm/target/message/counters/mode:16")]
#[flags(SALU, SOPP)]
#[suffix("_e32")]
#[sched(Salu)]
#[fixed(counters = 0, imm = 0, message = 0, mode = 0, target = 0, ignored)]
pub struct sopp {}
