//! What instructions read and write, and where control goes after them.

use isa_amdgpu::Gfx::{self, *};
use isa_amdgpu::isa_core::{Flow, Role, Untyped};
use isa_amdgpu::{Decoder, Instruction, InstructionSet, Typed};

fn untyped(gfx: Gfx, text: &str) -> Untyped {
    Instruction::parse(gfx, text).unwrap().untyped(gfx).unwrap()
}

fn names(instruction: &Untyped, has_role: fn(Role) -> bool) -> String {
    let mut names = Vec::new();
    instruction.registers(|register, role, _| names.extend(has_role(role).then_some(register.name())));
    names.join(" ")
}

/// The registers that it writes, and whose old value matters too.
fn updated(gfx: Gfx, text: &str) -> String {
    names(&untyped(gfx, text), |role| role == Role::ReadWrite)
}

#[test]
fn a_write_that_may_not_happen_reads_its_destination() {
    assert_eq!(updated(Gfx900, "s_cmov_b32 s0, s1"), "s0");
    assert_eq!(updated(Gfx900, "s_cmov_b64 s[2:3], 0"), "s2 s3");
    assert_eq!(updated(Gfx1100, "s_cmovk_i32 s3, 7"), "s3");
    assert_eq!(updated(Gfx1100, "s_movrelsd_2_b32 s3, s4"), "s3");
    assert_eq!(updated(Gfx900, "buffer_load_dword v[1:2], off, s[0:3], 0 tfe"), "v1 v2");
    assert_eq!(updated(Gfx900, "image_load v1, v0, s[0:7] dmask:1 lwe"), "v1");
    assert!(updated(Gfx1200, "global_load_block v[8:39], v[0:1], off").ends_with("v38 v39"));
    assert_eq!(updated(Gfx900, "buffer_load_dword v1, off, s[0:3], 0"), "");
}

#[test]
fn a_16_bit_result_keeps_the_other_half_as_its_generation_does() {
    for (text, keeping, clearing) in [
        ("v_add_f16 v9, v1, v2", Gfx1030, Gfx900),
        ("v_cvt_f16_f32 v9, v1", Gfx1010, Gfx700),
        ("v_lshlrev_b16 v9, v1, v2", Gfx1030, Gfx942),
        ("v_fma_f16 v9, v1, v2, v3", Gfx900, Gfx803),
        ("v_mad_u16 v9, v1, v2, v3", Gfx900, Gfx803),
        ("v_madak_f16 v9, v1, v2, 0x1234", Gfx900, Gfx803),
        ("buffer_load_format_d16_x v9, off, s[0:3], 0", Gfx900, Gfx803),
        ("tbuffer_load_format_d16_x v9, off, s[0:3], 0", Gfx1030, Gfx803),
        ("image_load v9, v0, s[0:7] dmask:1 d16", Gfx900, Gfx803),
    ] {
        assert_eq!([updated(keeping, text), updated(clearing, text)], ["v9", ""], "{text}");
    }
    assert_eq!(updated(Gfx900, "v_fma_legacy_f16 v9, v1, v2, v3"), "");
    assert_eq!(updated(Gfx900, "v_min3_i16 v9, v1, v2, v3"), "v9");
    assert_eq!(updated(Gfx900, "buffer_load_format_d16_xyz v[8:9], off, s[0:3], 0"), "v9");
    assert_eq!(updated(Gfx900, "buffer_load_format_d16_xy v9, off, s[0:3], 0"), "");
    assert_eq!(updated(Gfx1030, "v_add_f16_sdwa v9, v1, v2 dst_sel:WORD_0 dst_unused:UNUSED_PAD"), "");
    assert!(updated(Gfx1100, "v_wmma_f16_16x16x16_f16 v[24:31], v[0:7], v[8:15], v[16:23]").starts_with("v24 v25"));
}

#[test]
fn registers_behind_other_names_are_told() {
    for (gfx, text, reads, writes) in [
        (Gfx900, "v_mov_b32 v0, lds_direct", "src_lds_direct m0 exec_lo exec_hi", "v0"),
        (Gfx900, "s_mov_b32 s0, vccz", "src_vccz vcc_lo vcc_hi", "s0"),
        (Gfx1030, "s_mov_b32 s0, execz", "src_execz exec_lo", "s0"),
        (Gfx900, "s_cbranch_join s4", "s4 exec_lo exec_hi mode", "exec_lo exec_hi mode"),
        (Gfx900, "s_cbranch_i_fork s[4:5], 1", "s4 s5 exec_lo exec_hi mode", "exec_lo exec_hi mode"),
        (Gfx900, "s_cbranch_g_fork s[4:5], s[6:7]", "s4 s5 s6 s7 exec_lo exec_hi mode", "exec_lo exec_hi mode"),
        (Gfx1030, "s_or_saveexec_b32 s0, s2", "s2 exec_lo", "s0 scc exec_lo"),
        (Gfx1030, "s_or_saveexec_b64 s[0:1], -1", "exec_lo exec_hi", "s0 s1 scc exec_lo exec_hi"),
        (Gfx900, "s_andn2_wrexec_b64 s[0:1], -1", "exec_lo exec_hi", "s0 s1 scc exec_lo exec_hi"),
        (Gfx900, "s_setvskip s0, 1", "s0 mode", "mode"),
        (Gfx900, "s_set_gpr_idx_mode gpr_idx(DST)", "m0 mode", "m0 mode"),
        (Gfx1030, "s_sendmsg sendmsg(MSG_GET_DOORBELL)", "exec_lo exec_lo m0", "exec_lo"),
        (Gfx1030, "s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1", "flat_scratch_hi s1 mode", "flat_scratch_hi mode"),
        (Gfx1030, "s_getreg_b32 s1, hwreg(HW_REG_STATUS)", "scc mode", "s1"),
    ] {
        let instruction = untyped(gfx, text);
        assert_eq!([names(&instruction, Role::reads), names(&instruction, Role::writes)], [reads, writes], "{text}");
    }
}

#[test]
fn a_pair_at_an_odd_number_is_the_pair_that_the_hardware_takes() {
    let bytes = 0xbe85_0103_u32.to_le_bytes();
    let instruction = Decoder::new(Gfx900, &bytes).next().unwrap().unwrap().instruction.untyped(Gfx900).unwrap();
    assert_eq!([names(&instruction, Role::reads), names(&instruction, Role::writes)], ["s2 s3", "s4 s5"]);
}

#[test]
fn control_leaves_where_the_flags_do_not_say_so() {
    for (gfx, text, flow) in [
        (Gfx900, "s_rfe_b64 s[0:1]", Flow::Return),
        (Gfx900, "s_rfe_restore_b64 s[0:1], s2", Flow::Return),
        (Gfx900, "s_cbranch_g_fork s[0:1], s[2:3]", Flow::Branch(None)),
        (Gfx900, "s_cbranch_i_fork s[0:1], 2", Flow::Branch(Some(12))),
        (Gfx900, "s_cbranch_join s0", Flow::Branch(None)),
        (Gfx1100, "s_sendmsg_rtn_b64 s[0:1], sendmsg(MSG_RTN_GET_TBA_TO_PC)", Flow::Jump(None)),
        (Gfx1100, "s_sendmsg_rtn_b64 s[0:1], sendmsg(MSG_RTN_GET_TBA)", Flow::Next),
        (Gfx1250, "s_add_pc_i64 8", Flow::Jump(Some(12))),
        (Gfx1250, "s_add_pc_i64 -4", Flow::Jump(Some(0))),
        (Gfx1250, "s_add_pc_i64 0x100", Flow::Jump(Some(0x108))),
        (Gfx1250, "s_add_pc_i64 lit64(-12)", Flow::Jump(Some(0))),
        (Gfx1250, "s_add_pc_i64 s[0:1]", Flow::Jump(None)),
        (Gfx1030, "s_code_end", Flow::Stop),
        (Gfx1030, "v_illegal", Flow::Stop),
    ] {
        assert_eq!(untyped(gfx, text).flow(0), flow, "{text}");
    }
}
