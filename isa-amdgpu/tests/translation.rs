//! What single instructions become on other processors.

use isa_amdgpu::Gfx::{self, *};
use isa_amdgpu::isa_core::Untyped;
use isa_amdgpu::{Feature, Instruction, InstructionSet, Target, Typed};

fn wave64(gfx: Gfx) -> Target {
    Target::from(gfx).with(Feature::Wave64, true).unwrap()
}

fn untyped(target: Target, text: &str) -> Untyped {
    Instruction::parse(target, text).unwrap().untyped(target).unwrap()
}

/// The new instructions with `; ` between them, or the error.
fn translated(from: Target, to: Target, text: &str) -> Result<String, String> {
    let mut lines = Vec::new();
    let outcome = untyped(from, text).translate(to, |new| lines.push(new.encode().map(|_| new.to_string())));
    let lines = outcome.and(lines.into_iter().collect::<Result<Vec<_>, _>>());
    lines.map(|lines| lines.join("; ")).map_err(|error| error.to_string())
}

#[track_caller]
fn becomes(from: Gfx, to: Gfx, text: &str, expected: &str) {
    assert_eq!(translated(wave64(from), wave64(to), text).as_deref(), Ok(expected));
}

#[track_caller]
fn is_refused(from: Gfx, to: Gfx, text: &str, reason: &str) {
    let error = translated(wave64(from), wave64(to), text).unwrap_err();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn an_access_keeps_its_scope() {
    const LOAD: &str = "global_load_dword v0, v[0:1], off";
    const STORE: &str = "global_store_dword v[0:1], v2, off";
    const ATOMIC: &str = "global_atomic_add v0, v[0:1], v2, off";
    for (access, from, before, to, after) in [
        (LOAD, Gfx90a, "", Gfx942, ""),
        (LOAD, Gfx90a, " glc", Gfx942, " sc0 sc1"),
        (LOAD, Gfx90a, " slc", Gfx942, " nt"),
        (LOAD, Gfx942, " sc1", Gfx90a, " glc"),
        (LOAD, Gfx900, " glc", Gfx1030, " glc dlc"),
        (LOAD, Gfx1030, " glc dlc", Gfx1100, " glc"),
        (LOAD, Gfx1100, " glc", Gfx1030, " glc dlc"),
        (LOAD, Gfx1100, " slc dlc", Gfx1030, " slc"),
        (LOAD, Gfx1030, " glc", Gfx1200, " scope:SCOPE_SE"),
        (LOAD, Gfx1200, " th:TH_LOAD_NT scope:SCOPE_DEV", Gfx942, " nt sc1"),
        (STORE, Gfx90a, "", Gfx942, " sc1"),
        (STORE, Gfx942, " sc1", Gfx90a, ""),
        (STORE, Gfx1030, "", Gfx1100, ""),
        (STORE, Gfx1100, "", Gfx1200, " scope:SCOPE_DEV"),
        (ATOMIC, Gfx90a, " glc", Gfx942, " sc0 sc1"),
        (ATOMIC, Gfx1100, " glc slc", Gfx1200, " th:TH_ATOMIC_NT_RETURN scope:SCOPE_SYS"),
        (ATOMIC, Gfx942, " sc0", Gfx1200, " th:TH_ATOMIC_RETURN scope:SCOPE_DEV"),
    ] {
        let moved = untyped(wave64(from), &[access, before].concat()).on(wave64(to)).unwrap().to_string();
        assert_eq!(moved.split_once("off").unwrap().1, after, "{access}{before} from {from} to {to}");
    }
    becomes(Gfx90a, Gfx942, "s_load_dword s0, s[2:3], 0x4 glc", "s_load_dword s0, s[2:3], 0x4 glc");
    becomes(Gfx1100, Gfx1200, "s_load_b32 s0, s[2:3], 0x4 glc", "s_load_b32 s0, s[2:3], 0x4 scope:SCOPE_SYS");
    becomes(
        Gfx1100,
        Gfx1200,
        "image_atomic_and v0, v1, s[0:7] dmask:0x1 dim:1D glc",
        "image_atomic_and v0, v1, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_ATOMIC_RETURN scope:SCOPE_SYS",
    );
}

#[test]
fn cache_maintenance_keeps_its_scope() {
    becomes(Gfx90a, Gfx942, "buffer_wbl2", "buffer_wbl2 sc0 sc1");
    becomes(Gfx90a, Gfx942, "buffer_wbinvl1_vol", "buffer_inv sc1");
    becomes(Gfx942, Gfx90a, "buffer_inv sc0 sc1", "buffer_invl2; buffer_wbinvl1");
    becomes(Gfx900, Gfx1030, "buffer_wbinvl1_vol", "buffer_gl1_inv; buffer_gl0_inv");
    becomes(Gfx1100, Gfx1200, "buffer_gl0_inv", "global_inv scope:SCOPE_SE");
    is_refused(Gfx1200, Gfx1100, "global_wb scope:SCOPE_SYS", "second-level cache");
}

#[test]
fn a_wait_covers_the_same_accesses() {
    becomes(
        Gfx900,
        Gfx1030,
        "s_waitcnt vmcnt(2) lgkmcnt(1)",
        "s_waitcnt vmcnt(0) lgkmcnt(1); s_waitcnt_vscnt null, 0x0",
    );
    becomes(Gfx1030, Gfx1100, "s_waitcnt vmcnt(2)", "s_waitcnt vmcnt(2)");
    becomes(Gfx1030, Gfx900, "s_waitcnt_vscnt null, 0x1", "s_waitcnt vmcnt(0)");
    becomes(Gfx1100, Gfx1200, "s_waitcnt lgkmcnt(1)", "s_wait_dscnt 0x0; s_wait_kmcnt 0x0");
    becomes(Gfx1100, Gfx1200, "s_waitcnt vmcnt(1)", "s_wait_loadcnt 0x0; s_wait_samplecnt 0x0; s_wait_bvhcnt 0x0");
    becomes(Gfx1200, Gfx1100, "s_wait_storecnt_dscnt 0x101", "s_waitcnt lgkmcnt(0); s_waitcnt_vscnt null, 0x0");
    becomes(Gfx1200, Gfx900, "s_waitcnt lgkmcnt(3)", "s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)");
    assert!(untyped(Gfx900.into(), "s_waitcnt vmcnt(0)").on(wave64(Gfx1030)).is_err());
}

#[test]
fn the_other_half_of_a_result_stays_cleared_or_kept() {
    becomes(Gfx900, Gfx1030, "v_add_u16 v3, v1, v2", "v_add_nc_u16 v3, v1, v2; v_and_b32_e32 v3, 0xffff, v3");
    becomes(Gfx803, Gfx900, "v_mac_f16 v3, v1, v2", "v_mac_f16_e32 v3, v1, v2; v_and_b32_e32 v3, 0xffff, v3");
    becomes(Gfx900, Gfx1030, "v_fma_f16 v3, v1, v2, v0", "v_fma_f16 v3, v1, v2, v0");
    becomes(Gfx1030, Gfx1100, "v_add_f16 v200, v1, v2", "v_add_f16_e64 v200.l, v1.l, v2.l");
    is_refused(Gfx1030, Gfx900, "v_add_f16 v3, v1, v2", "clear the upper half");
    is_refused(Gfx900, Gfx1030, "v_add_f16 v3, v1, v2 row_shl:1", "DPP");
    is_refused(Gfx900, Gfx90a, "ds_read_u16_d16 v0, v1", "keeps the rest");
    is_refused(Gfx803, Gfx900, "buffer_load_format_d16_x v0, off, s[0:3], 0", "keeps the rest");
}

#[test]
fn other_registers_are_never_touched() {
    is_refused(Gfx803, Gfx900, "buffer_store_format_d16_xy v[0:1], off, s[0:3], 0", "");
    is_refused(Gfx900, Gfx803, "image_load v0, v2, s[0:7] dmask:3 d16", "");
    is_refused(Gfx900, Gfx803, "ds_read_b32 v0, v1", "M0");
    is_refused(Gfx1200, Gfx1100, "s_mov_b32 s0, ttmp9", "workgroup's id");
    becomes(Gfx1030, Gfx900, "v_cmpx_eq_u32 v0, v1", "v_cmpx_eq_u32_e64 exec, v0, v1");
}

#[test]
fn what_depends_on_the_wave_size_keeps_it() {
    for text in ["v_cmp_eq_u32 s0, v0, v1", "s_mov_b32 exec_lo, -1", "s_cbranch_vccz 1", "v_mbcnt_lo_u32_b32 v0, -1, 0"]
    {
        assert!(translated(Gfx1030.into(), Gfx900.into(), text).is_err(), "{text}");
    }
    assert_eq!(translated(Gfx1030.into(), Gfx900.into(), "v_mov_b32 v0, 1").unwrap(), "v_mov_b32_e32 v0, 1");
    is_refused(Gfx900, Gfx1030, "ds_bpermute_b32 v0, v1, v2", "own half");
}

#[test]
fn numbers_whose_meaning_changes_are_refused() {
    becomes(Gfx900, Gfx1200, "s_getreg_b32 s0, hwreg(1, 4, 4)", "s_getreg_b32 s0, hwreg(HW_REG_WAVE_MODE, 4, 4)");
    is_refused(Gfx1100, Gfx1200, "s_getreg_b32 s0, hwreg(HW_REG_MODE, 9, 1)", "hardware register");
    is_refused(Gfx900, Gfx1030, "s_getreg_b32 s0, hwreg(HW_REG_GPR_ALLOC)", "hardware register");
    is_refused(Gfx900, Gfx1030, "s_getreg_b32 s0, hwreg(23)", "hardware register");
    is_refused(Gfx1030, Gfx1100, "s_sendmsg 2", "message");
    is_refused(Gfx1100, Gfx1200, "s_wait_event 0", "constant");
    is_refused(Gfx900, Gfx803, "ds_swizzle_b32 v0, v1 offset:0xc020", "constant");
    is_refused(Gfx1030, Gfx1100, "v_pk_fmac_f16 v0, 1.0, v1", "inline constant");
    is_refused(Gfx942, Gfx950, "v_cvt_f32_fp8 v0, v1", "8-bit floats");
    is_refused(Gfx942, Gfx950, "v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[4:5], v[6:7], 0", "8-bit floats");
    is_refused(Gfx900, Gfx1010, "flat_load_dword v0, v[0:1] offset:4", "ignores the offset");
    is_refused(Gfx900, Gfx1010, "s_branch 0x3f", "0x3f");
}

#[test]
fn what_holds_only_with_a_caveat_is_no_plain_move() {
    let pair = "v_dual_mov_b32 v0, v1 :: v_dual_max_f32 v3, v4, v6";
    for (from, to, text, reason) in [
        (Gfx900, Gfx1030, "buffer_load_dword v0, off, s[0:3], 0", "another layout"),
        (Gfx1100, Gfx1200, "v_max_f32 v0, v1, v2", "signalling NaN"),
        (Gfx1200, Gfx1100, "ds_min_num_f32 v0, v1", "signalling NaN"),
        (Gfx1100, Gfx1200, pair, "signalling NaN"),
        (Gfx1200, Gfx1250, "global_load_b32 v0, v[0:1], off", "s_wait_xcnt"),
    ] {
        let instruction = untyped(from.into(), text);
        assert!(instruction.on(to).unwrap_err().to_string().contains(reason), "{text}");
        assert!(instruction.translate(to, |_| {}).unwrap().unwrap().contains(reason), "{text}");
    }
    assert!(untyped(Gfx1030.into(), "v_max_f32 v0, v1, v2").on(Gfx1100).is_ok());
    assert!(untyped(Gfx1100.into(), "v_max_i32 v0, v1, v2").on(Gfx1200).is_ok());
}

#[test]
fn a_retired_operation_gives_way_to_its_successor() {
    becomes(Gfx1030, Gfx1100, "ds_cmpst_rtn_b32 v0, v1, v2, v3", "ds_cmpstore_rtn_b32 v0, v1, v3, v2");
    becomes(Gfx1100, Gfx1030, "ds_cmpstore_b32 v1, v2, v3", "ds_cmpst_b32 v1, v3, v2");
    becomes(Gfx1030, Gfx1100, "v_dot4c_i32_i8 v0, v1, v2", "v_dot4_i32_iu8 v0, v1, v2, v0 neg_lo:[1,1,0]");
    becomes(Gfx1100, Gfx1200, "s_barrier", "s_barrier_signal -1; s_barrier_wait 0xffff");
    becomes(Gfx1100, Gfx1200, "buffer_load_b32 v0, off, s[0:3], 0", "buffer_load_b32 v0, off, s[0:3], null");
    is_refused(Gfx1100, Gfx803, "ds_cmpstore_b32 v1, v2, v3", "M0");
}

#[test]
fn another_form_drops_no_operand() {
    let lanes = "v0, v1, v2 dpp8:[0,0,0,0,0,0,0,0]";
    becomes(Gfx1100, Gfx1030, &format!("v_add_f32_e64_dpp {lanes}"), &format!("v_add_f32_dpp {lanes}"));
    is_refused(Gfx1100, Gfx1030, "v_cmp_eq_u32 vcc, v1, v2 dpp8:[0,0,0,0,0,0,0,0]", "not available");
}

#[test]
fn an_image_access_is_stated_as_gfx12_wants_it() {
    let (earlier, later) = ("s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm", "s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D");
    becomes(
        Gfx1100,
        Gfx1200,
        &format!("image_load v0, v[1:2], {earlier}"),
        &format!("image_load v0, [v1, v2], {later}"),
    );
    becomes(
        Gfx1200,
        Gfx1100,
        &format!("image_store v0, [v1, v5], {later}"),
        &format!("image_store v0, [v1, v5], {earlier}"),
    );
    let sample = |address| format!("image_sample_d v0, {address}, s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D");
    becomes(Gfx1100, Gfx1200, &sample("v[1:6]"), &sample("[v1, v2, v3, v[4:6]]"));
}

#[test]
fn a_selected_source_goes_through_the_destination() {
    for (text, expected) in [
        ("v_xor_b32_sdwa v0, v1, v2 src1_sel:WORD_1", "v_bfe_u32 v0, v2, 16, 16; v_xor_b32_e32 v0, v1, v0"),
        ("v_cvt_f32_i32_sdwa v0, sext(v0) src0_sel:BYTE_1", "v_bfe_i32 v0, v0, 8, 8; v_cvt_f32_i32_e32 v0, v0"),
        ("v_cvt_f32_f16_sdwa v0, -v1 src0_sel:WORD_1", "v_bfe_u32 v0, v1, 16, 16; v_cvt_f32_f16_e64 v0, -v0.l"),
    ] {
        becomes(Gfx1030, Gfx1100, text, expected);
    }
    for operands in
        ["v0, v0, v2 src1_sel:WORD_1", "v0, v1, v2 src0_sel:BYTE_0 src1_sel:BYTE_1", "v0, v1, v2 dst_sel:WORD_1"]
    {
        is_refused(Gfx1030, Gfx1100, &format!("v_xor_b32_sdwa {operands}"), "not available");
    }
}
