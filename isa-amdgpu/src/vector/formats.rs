//! The formats of the vector ALU, and the words that DPP and SDWA add to them.

use isa_core::format;

use crate::Gfx;

/// One source and a destination.
#[format(Gfx)]
#[layout(bits = "0111111 vdst/sdst:8 op:8 src0:9", then = [literal; 2])]
#[outputs(vdst, sdst)]
#[flags(VALU, VOP1)]
#[uses(EXEC)]
#[suffix("_e32")]
#[sched(Valu)]
#[fixed(sdst = 0, src0 = 0, vdst = 0, ignored)]
#[without(src1_sel, source_byte)]
pub struct vop1 {}

/// Two sources, of which the second is a vector register. Carries and masks are in VCC.
#[format(Gfx)]
#[layout(
    bits = "0 op:6 vdst/sdst:8 src1/lane:8 src0:9 src1[8]=1 carry=106 carry_in=106 mask=106",
    then = [literal; 2]
)]
#[outputs(vdst, sdst, carry)]
#[flags(VALU, VOP2)]
#[uses(EXEC)]
#[suffix("_e32")]
#[sched(Valu)]
pub struct vop2 {}

/// A comparison with a vector register, whose result goes to VCC.
#[format(Gfx)]
#[layout(bits = "0111110 op:8 src1:8 src0:9 src1[8]=1 sdst=106", then = [literal; 2])]
#[outputs(sdst)]
#[flags(VALU, VOPC)]
#[uses(EXEC)]
#[sched(Valu)]
pub struct vopc {}

/// Up to three sources of any kind, with modifiers. An operation asks for those of the result with `#[with]`.
#[format(Gfx)]
#[layout(
    gfx = "6,7",
    bits = "110100 op:9 _:5 clamp src2.abs src1.abs src0.abs vdst/sdst:8
          | src2.neg src1.neg src0.neg omod:2 src2/mask:9 src1/lane:9 src0:9"
)]
#[layout(
    gfx = "8,9",
    bits = "110100 op:10 clamp vdst.op_sel src2.op_sel/byte src1.op_sel/bound_ctrl src0.op_sel/fi
            src2.abs src1.abs src0.abs vdst/sdst:8
          | src2.neg src1.neg src0.neg omod:2 src2/mask:9 src1/lane:9 src0:9"
)]
#[layout(
    gfx = "10..",
    bits = "110101 op:10 clamp vdst.op_sel/byte_sel[1] src2.op_sel/byte_sel[0]
            src1.op_sel/fetch[1]/source_byte[0] src0.op_sel/fetch[0]/source_byte[1]
            src2.abs src1.abs src0.abs vdst/sdst:8
          | src2.neg src1.neg src0.neg omod:2 src2/mask:9 src1/lane:9 src0:9",
    then = [literal; 2]
)]
#[outputs(vdst, sdst)]
#[flags(VALU, VOP3)]
#[uses(EXEC)]
#[without(clamp, omod, op_sel)]
#[check(rules::constant_bus)]
#[suffix("_e64")]
#[sched(Valu)]
#[fixed(vdst = 0, sdst = 0, src0 = 0, src1 = 0, src2 = 0, lane = 0, mask = 0, ignored)]
#[fixed(bound_ctrl = 0, fi = 0, fetch = 0, byte = 0, byte_sel = 0, source_byte = 0, ignored)]
pub struct vop3 {}

/// As [`vop3`], with a scalar register for the carry in place of `abs` and `op_sel`.
#[format(Gfx)]
#[layout(
    gfx = "6,7",
    bits = "110100 op:9 _:2 carry:7 vdst:8 | src2.neg src1.neg src0.neg omod:2 src2/carry_in:9 src1:9 src0:9"
)]
#[layout(
    gfx = "8,9",
    bits = "110100 op:10 clamp carry:7 vdst:8 | src2.neg src1.neg src0.neg omod:2 src2/carry_in:9 src1:9 src0:9"
)]
#[layout(
    gfx = "10..",
    bits = "110101 op:10 clamp carry:7 vdst:8 | src2.neg src1.neg src0.neg omod:2 src2/carry_in:9 src1:9 src0:9",
    then = [literal; 2]
)]
#[outputs(vdst, carry)]
#[flags(VALU, VOP3)]
#[uses(EXEC)]
#[without(omod, op_sel)]
#[check(rules::constant_bus)]
#[suffix("_e64")]
#[sched(Valu)]
#[fixed(carry_in = 0, src2 = 0, ignored)]
pub struct vop3b {}

/// As [`vop3`], with a truth table in place of the modifiers.
#[format(Gfx)]
#[layout(
    gfx = "Cdna4",
    bits = "110100 op:10 _ vdst.op_sel src2.op_sel src1.op_sel src0.op_sel bitop3[5:3] vdst:8
          | bitop3[2:0] bitop3[7:6] src2:9 src1:9 src0:9"
)]
#[layout(
    gfx = "12.5",
    bits = "110101 op:10 _ vdst.op_sel src2.op_sel src1.op_sel src0.op_sel bitop3[5:3] vdst:8
          | bitop3[2:0] bitop3[7:6] src2:9 src1:9 src0:9",
    then = literal
)]
#[outputs(vdst)]
#[flags(VALU, VOP3)]
#[uses(EXEC)]
#[check(rules::constant_bus)]
#[suffix("_e64")]
#[sched(Valu)]
pub struct vop3_table {}

/// As [`vop3`], with a choice among the scales of a register in place of the modifiers.
#[format(Gfx)]
#[layout(gfx = "12.5", bits = "110101 op:10 _ scale_sel:4 _:3 vdst:8 | _:14 src1:9 src0:9", then = literal)]
#[outputs(vdst)]
#[flags(VALU, VOP3)]
#[uses(EXEC)]
#[suffix("_e64")]
#[sched(Valu)]
pub struct vop3_scale {}

/// [`vop1`], for an operation whose long form is [`vop3_swap`].
#[format(Gfx)]
#[layout(gfx = "12.5", bits = "0111111 vdst:8 op:8 src0:9")]
#[flags(VALU, VOP1)]
#[uses(EXEC)]
#[sched(Valu)]
pub struct vop1_swap {}

/// As [`vop3`], with DPP's controls for lanes that are switched off in place of the modifiers.
#[format(Gfx)]
#[layout(gfx = "12.5", bits = "110101 op:10 _:3 bound_ctrl fi _:3 vdst:8 | _:23 src0:9")]
#[flags(VALU, VOP3)]
#[uses(EXEC)]
#[sched(Valu)]
pub struct vop3_swap {}

/// Up to three sources that each hold two values, with modifiers for either.
#[format(Gfx)]
#[layout(
    gfx = "9",
    bits = "110100111 op:7 clamp op_sel_hi[2] op_sel:3 neg_hi[2]/src2.abs neg_hi[1]/src1.abs neg_hi[0]/src0.abs vdst:8
          | neg_lo[2]/src2.neg neg_lo[1]/src1.neg neg_lo[0]/src0.neg op_sel_hi[1:0] src2:9 src1:9 src0:9"
)]
#[layout(
    gfx = "10..",
    bits = "11001100 op:8 clamp op_sel_hi[2] op_sel[2] op_sel[1:0]/index_key:2
            neg_hi[2]/src2.abs neg_hi[1]/src1.abs neg_hi[0]/src0.abs vdst:8
          | neg_lo[2]/src2.neg neg_lo[1]/src1.neg neg_lo[0]/src0.neg op_sel_hi[1:0] src2/index:9 src1:9 src0:9",
    then = literal
)]
#[outputs(vdst)]
#[flags(VALU, VOP3P)]
#[uses(EXEC)]
#[without(neg, abs)]
#[fixed(op_sel_hi = 7, ignored)]
#[check(rules::constant_bus)]
#[suffix("_e64")]
#[sched(Valu)]
#[fixed(clamp = 0, index = 0, index_key = 0, neg_hi = 0, neg_lo = 0, op_sel = 0, src1 = 0, src2 = 0, vdst = 0, ignored)]
pub struct vop3p {}

/// Takes the first source from another lane, in a fixed pattern over rows of sixteen.
#[format(Gfx)]
#[layout(
    gfx = "8,9",
    escape = "src0 = 011111010",
    bits = "row_mask:4 bank_mask:4 src1.abs src1.neg src0.abs src0.neg bound_ctrl _:2 control:9 src0:8 src0[8]=1"
)]
#[layout(
    gfx = "10..",
    escape = "src0 = 011111010",
    bits = "row_mask:4 bank_mask:4 src1.abs src1.neg src0.abs src0.neg bound_ctrl fi _ control:9 src0:8 src0[8]=1"
)]
#[flags(DPP, Convergent)]
#[tied(vdst)]
#[check(rules::dpp)]
pub struct dpp16 {}

/// Takes the first source from any lane of the same group of eight.
#[format(Gfx)]
#[layout(gfx = "10..", escape = "src0 = 0111010 fi:2", bits = "lanes:24 src0:8 src0[8]=1")]
#[flags(DPP, Convergent)]
#[tied(vdst)]
#[check(rules::dpp)]
pub struct dpp8 {}

/// Picks a byte or a word of each source, and of the destination.
#[format(Gfx)]
#[layout(
    gfx = "8",
    escape = "src0 = 011111001",
    bits = "_:2 src1.abs src1.neg src1.sext src1_sel:3 _:2 src0.abs src0.neg src0.sext src0_sel:3
            _:2 clamp dst_unused:2 dst_sel:3 src0:8 src0[8]=1"
)]
#[layout(
    gfx = "9,10",
    escape = "src0 = 011111001",
    bits = "!src1[8] _ src1.abs src1.neg src1.sext src1_sel:3 !src0[8] _ src0.abs src0.neg src0.sext src0_sel:3
            omod:2 clamp dst_unused:2 dst_sel:3 src0:8"
)]
#[flags(SDWA)]
#[tied(vdst)]
#[without(omod)]
#[check(rules::sdwa)]
pub struct sdwa {}

/// Picks a byte or a word of each side of a comparison.
#[format(Gfx)]
#[layout(
    gfx = "8",
    escape = "src0 = 011111001",
    bits = "_:2 src1.abs src1.neg src1.sext src1_sel:3 _:2 src0.abs src0.neg src0.sext src0_sel:3
            _:2 clamp _:5 src0:8 src0[8]=1"
)]
#[layout(
    gfx = "9,10",
    escape = "src0 = 011111001",
    bits = "!src1[8] _ src1.abs src1.neg src1.sext src1_sel:3 !src0[8] _ src0.abs src0.neg src0.sext src0_sel:3
            !sdst.vcc sdst:7 src0:8"
)]
#[flags(SDWA)]
#[check(rules::sdwa)]
pub struct sdwa_compare {}

/// A product of matrices, with operands in vector or accumulation registers.
#[format(Gfx)]
#[layout(
    gfx = "Cdna & !Cdna2",
    bits = "110100111 op:7 _ abid:4 cbsz:3 vdst:8 | blgp:3 src1.acc src0.acc src2:9 src1:9 src0:9 vdst.acc=1 src2.acc=1"
)]
#[layout(
    gfx = "Cdna2",
    bits = "110100111 op:7 vdst.acc/src2.acc abid:4 cbsz:3 vdst:8
          | blgp/neg:3 src1.acc src0.acc src2/index:9 src1:9 src0:9"
)]
#[outputs(vdst)]
#[flags(VALU, VOP3P, MAI, Convergent)]
#[uses(EXEC)]
#[suffix("_e64")]
#[fixed(abid = 0, blgp = 0, neg = 0, ignored)]
pub struct mai {}

/// As [`mai`], after two words that load a scale for each matrix.
#[format(Gfx)]
#[layout(
    gfx = "Cdna4",
    bits = "110100111 0101100 _:3 op_sel:2 _:11 | _:3 op_sel_hi:2 _:9 scale1:9 scale0:9
          | 110100111 op:7 vdst.acc/src2.acc abid:4 cbsz:3 vdst:8 | blgp:3 src1.acc src0.acc src2:9 src1:9 src0:9"
)]
#[outputs(vdst)]
#[flags(VALU, VOP3P, MAI, Convergent)]
#[uses(EXEC)]
#[fixed(abid = 1, ignored)]
#[suffix("_e64")]
pub struct mai_scaled {}

/// A product of matrices that says which factors the next product uses again.
#[format(Gfx)]
#[layout(
    gfx = "12.5",
    bits = "11001100 op:8 clamp reuse_b reuse_a _ index_key neg_hi:3 vdst:8
          | neg_lo:3 op_sel_hi:2 src2/index:9 src1:9 src0:9"
)]
#[outputs(vdst)]
#[flags(VALU, VOP3P)]
#[uses(EXEC)]
#[fixed(op_sel_hi = 3, clamp = 0, index_key = 0, neg_hi = 0, neg_lo = 0, ignored)]
#[suffix("_e64")]
pub struct wmma {}

/// A product of matrices that names the type of each factor.
#[format(Gfx)]
#[layout(
    gfx = "12.5",
    bits = "11001100 op:8 _ matrix_b_fmt[2] matrix_a_fmt:3 neg_hi:3 vdst:8
          | neg_lo:3 matrix_b_fmt[1:0] src2:9 src1:9 src0:9"
)]
#[outputs(vdst)]
#[flags(VALU, VOP3P)]
#[uses(EXEC)]
#[fixed(matrix_a_fmt = 0, matrix_b_fmt = 7, ignored)]
#[suffix("_e64")]
pub struct wmma_typed {}

/// Loads the scales of both factors for the product that follows.
#[format(Gfx)]
#[layout(
    gfx = "12.5",
    bits = "11001100 op:8 _ reuse_b reuse_a _ matrix_a_scale _ matrix_b_scale_fmt:2 _:8
          | _ matrix_a_scale_fmt:2 _ matrix_b_scale unused:9 scale1:9 scale0:9"
)]
#[flags(VALU, VOP3P)]
#[uses(EXEC)]
#[fixed(unused = 256, ignored)]
#[suffix("_e64")]
#[sched(Valu)]
pub struct wmma_scales {}

/// [`wmma_scales`] with the opcode `load`, and then [`wmma_typed`].
#[format(Gfx)]
#[layout(
    gfx = "12.5",
    bits = "11001100 load:8 _ reuse_b reuse_a _ matrix_a_scale _ matrix_b_scale_fmt:2 _:8
          | _ matrix_a_scale_fmt:2 _ matrix_b_scale unused:9 scale1:9 scale0:9
          | 11001100 op:8 _ matrix_b_fmt[2] matrix_a_fmt:3 neg_hi:3 vdst:8
          | neg_lo:3 matrix_b_fmt[1:0] src2:9 src1:9 src0:9"
)]
#[outputs(vdst)]
#[flags(VALU, VOP3P)]
#[uses(EXEC)]
#[fixed(unused = 256, matrix_a_fmt = 0, matrix_b_fmt = 7, ignored)]
#[suffix("_e64")]
pub struct wmma_scaled {}

/// Two operations that issue together. Their results go to an even and an odd register.
#[format(Gfx)]
#[layout(
    gfx = "11..",
    bits = "110010 op:4 second.op:5 src1:8 src0:9
          | vdst[7:1] vdst[0]/!second.vdst[0] second.vdst[7:1] second.src1:8 second.src0:9",
    then = literal
)]
#[outputs(vdst)]
#[flags(VALU, VOPD)]
#[uses(EXEC)]
#[suffix("_e32")]
#[sched(Valu)]
#[fixed(src1 = 0, ignored)]
pub struct vopd {}

/// As [`vopd`], with third sources, `neg` and any two results, but no literal.
#[format(Gfx)]
#[layout(
    gfx = "Vopd3",
    bits = "11001111 op:6 second.op:6 _:3 src0:9
          | src2/mask:8 src1:8 _ second.neg:3 src2.neg src1.neg src0.neg second.src0:9
          | second.vdst:8 second.src2:8 second.src1:8 vdst:8"
)]
#[outputs(vdst)]
#[flags(VALU, VOPD)]
#[uses(EXEC)]
#[sched(Valu)]
#[fixed(mask = 0, src1 = 0, src2 = 0, ignored)]
pub struct vopd3 {}

/// Interpolates an attribute of a triangle, which is in LDS.
#[format(Gfx)]
#[layout(gfx = "6,7,10", bits = "110010 vdst:8 op:2 attr[5:0] attr[7:6] src0:8")]
#[layout(gfx = "8,9", bits = "110101 vdst:8 op:2 attr[5:0] attr[7:6] src0:8")]
#[outputs(vdst)]
#[flags(VALU, VINTRP)]
#[uses(EXEC, M0)]
#[sched(Valu)]
pub struct vintrp {}

/// As [`vop3`], with an attribute in place of the first source.
#[format(Gfx)]
#[layout(
    gfx = "8,9",
    bits = "110100 op:10 clamp vdst.op_sel src1.op_sel _ src0.op_sel src1.abs src0.abs _ vdst:8
          | src1.neg src0.neg _ omod:2 src1:9 src0:9 high attr:8"
)]
#[layout(
    gfx = "10",
    bits = "110101 op:10 clamp vdst.op_sel src1.op_sel _ src0.op_sel src1.abs src0.abs _ vdst:8
          | src1.neg src0.neg _ omod:2 src1:9 src0:9 high attr:8"
)]
#[outputs(vdst)]
#[flags(VALU, VOP3)]
#[uses(EXEC, M0)]
#[without(op_sel)]
#[check(rules::constant_bus_with_m0)]
#[suffix("_e64")]
#[sched(Valu)]
#[fixed(high = 0, omod = 0, src1 = 0, ignored)]
pub struct vop3_interp {}

/// Interpolates between values that neighbouring lanes hold in registers.
#[format(Gfx)]
#[layout(
    gfx = "11..=12.0",
    bits = "11001101 _ op:7 clamp vdst.op_sel src2.op_sel src1.op_sel src0.op_sel wait_exp:3 vdst:8
          | src2.neg src1.neg src0.neg _:2 src2:9 src1:9 src0:9"
)]
#[outputs(vdst)]
#[flags(VALU, VINTERP)]
#[uses(EXEC, M0)]
#[suffix("_e32")]
#[sched(Valu)]
pub struct vinterp {}

/// Loads from LDS without an address register.
#[format(Gfx)]
#[layout(gfx = "11", bits = "11001110 _:2 op:2 wait_vdst:4 attr[5:0] attr[7:6] vdst:8")]
#[layout(gfx = "12.0", bits = "11001110 wait_vm_vsrc _ op:2 wait_vdst:4 attr[5:0] attr[7:6] vdst:8")]
#[outputs(vdst)]
#[flags(LDSDIR, MayLoad)]
#[uses(EXEC, M0)]
#[suffix("_e32")]
#[sched(Lds)]
#[fixed(attr = 0, ignored)]
pub struct ldsdir {}
