//! Waits on counters.

use isa_asm::check::Kind;

use crate::{assert_fixes, assert_fixes_with, findings};

const GLOBAL: &str = "global_load_dword v2, v[0:1], off";

#[test]
fn later_requests_of_the_same_order_loosen_a_wait() {
    assert_fixes(
        "gfx900",
        &format!("{GLOBAL}; global_store_dword v[0:1], v3, off; +s_waitcnt vmcnt(1); v_mov_b32 v4, v2"),
    );
    assert_fixes(
        "gfx1030",
        &format!("{GLOBAL}; global_store_dword v[0:1], v3, off; +s_waitcnt vmcnt(0); v_mov_b32 v4, v2"),
    );
    assert_fixes(
        "gfx900",
        "ds_read_b32 v1, v0; s_load_dword s2, s[0:1], 0; ds_write_b32 v0, v3; +s_waitcnt lgkmcnt(1); v_mov_b32 v1, 0",
    );
}

#[test]
fn scalar_loads_return_in_any_order() {
    let loads = "s_load_dword s2, s[0:1], 0; s_load_dword s3, s[0:1], 4";
    assert_fixes("gfx900", &format!("{loads}; s_waitcnt lgkmcnt(1); +s_waitcnt lgkmcnt(0); s_mov_b32 s4, s2"));
    assert_fixes("gfx1201", &format!("{loads}; +s_wait_kmcnt 0x0; s_mov_b32 s4, s2"));
}

#[test]
fn a_flat_load_raises_two_counters() {
    let loads = "flat_load_dword v2, v[0:1]; flat_load_dword v3, v[0:1]";
    assert_fixes("gfx803", &format!("{loads}; +s_waitcnt vmcnt(1); v_mov_b32 v4, v2"));
    assert_fixes("gfx900", &format!("{loads}; +s_waitcnt vmcnt(0) lgkmcnt(0); v_mov_b32 v4, v2"));
    assert_fixes("gfx1030", &format!("{loads}; +s_waitcnt vmcnt(1) lgkmcnt(1); v_mov_b32 v4, v2"));
    assert_fixes("gfx1201", &format!("{loads}; +s_wait_loadcnt_dscnt 0x101; v_mov_b32 v4, v2"));
}

#[test]
fn loads_overwrite_each_other_in_order_before_gfx12() {
    assert_fixes("gfx1100", &format!("{GLOBAL}; {GLOBAL}; global_load_short_d16_hi v2, v[0:1], off"));
    assert_fixes("gfx1201", &format!("{GLOBAL}; +s_wait_loadcnt 0x0; {GLOBAL}"));
    let sample = "image_sample v2, v0, s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_1D";
    assert_fixes("gfx1030", &format!("{sample}; +s_waitcnt vmcnt(0); {GLOBAL}"));
    assert_fixes("gfx1201", &format!("{sample}; +s_wait_samplecnt 0x0; v_mov_b32 v3, v2"));
}

#[test]
fn some_requests_keep_their_sources() {
    assert_fixes("gfx900", "exp mrt0 v0, v1, v2, v3; v_mov_b32 v4, v1; +s_waitcnt expcnt(0); v_mov_b32 v1, 0");
    assert_fixes("gfx900", "exp mrt0 v0, v1, v2, v3; +s_waitcnt expcnt(0); s_mov_b64 exec, 0");
    assert_fixes("gfx600", "buffer_store_dword v1, off, s[0:3], 0; +s_waitcnt expcnt(0); v_mov_b32 v1, 0");
    assert_fixes("gfx700", "buffer_store_dword v1, off, s[0:3], 0; v_mov_b32 v1, 0");
    assert_fixes("gfx1250", &format!("{GLOBAL}; +s_wait_xcnt 0x0; v_mov_b32 v0, 0"));
    assert_fixes("gfx1250", &format!("{GLOBAL}; s_wait_loadcnt 0; v_mov_b32 v0, 0"));
}

#[test]
fn the_path_with_the_fewest_later_requests_counts() {
    assert_fixes(
        "gfx900",
        "ds_read_b32 v1, v0; ds_read_b32 v2, v0; s_cbranch_scc0 2; ds_read_b32 v3, v0; +s_waitcnt lgkmcnt(1); v_mov_b32 v4, v1",
    );
}

#[test]
fn banks_of_vector_registers_are_told_apart() {
    let load = "s_set_vgpr_msb 0x40; ds_load_b32 v1, v0";
    assert_fixes(
        "gfx1250",
        &format!("{load}; s_set_vgpr_msb 0; v_mov_b32 v2, v1; s_set_vgpr_msb 1; +s_wait_dscnt 0x0; v_mov_b32 v2, v1"),
    );
}

#[test]
fn calls_follow_the_abi() {
    assert_fixes("gfx900", &format!("{GLOBAL}; s_swappc_b64 s[30:31], s[4:5]; v_mov_b32 v3, v2"));
    let function =
        "+s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0); ds_write_b32 v0, v1; +s_waitcnt lgkmcnt(0); s_setpc_b64 s[30:31]";
    assert_fixes_with("gfx900", function, |checker| checker.called(true));
}

#[test]
fn an_interpolation_waits_by_its_own_field() {
    let loads = "lds_param_load v1, attr0.x; lds_param_load v2, attr0.y";
    assert_fixes("gfx1100", &format!("{loads}; v_interp_p10_f32 v3, v1, v0, v1 wait_exp:1"));
    assert_fixes("gfx1100", &format!("{loads}; +s_waitcnt expcnt(1); v_interp_p10_f32 v3, v1, v0, v1 wait_exp:2"));
    assert_fixes("gfx1100", &format!("{loads}; +s_waitcnt expcnt(0); v_interp_p10_f32 v3, v2, v0, v2 wait_exp:7"));
    let after = |count| format!("lds_param_load v1, attr0.x; {}", "lds_param_load v2, attr0.y; ".repeat(count));
    assert_fixes("gfx1100", &format!("{}+s_waitcnt expcnt(6); v_mov_b32 v3, v1", after(6)));
    assert_fixes("gfx1100", &format!("{}v_mov_b32 v3, v1", after(7)));
}

#[test]
fn only_exports_of_one_kind_keep_their_order() {
    let after = |target| format!("exp pos0 v0, v0, v0, v0; exp {target} v1, v1, v1, v1");
    assert_fixes("gfx900", &format!("{}; +s_waitcnt expcnt(1); v_mov_b32 v0, 0", after("pos1")));
    assert_fixes("gfx900", &format!("{}; +s_waitcnt expcnt(0); v_mov_b32 v0, 0", after("param0")));
}

#[test]
fn an_access_to_lds_during_a_copy_is_unchecked() {
    let found = |name, code: &str| -> Vec<_> {
        findings(name, code, |checker| checker).into_iter().map(|it| (it.kind, it.line, it.cause, it.message)).collect()
    };
    let message = |wait| format!("LDS is accessed while a copy is under way, which `{wait}` would wait for");
    let copy = format!("global_load_lds_dword v[0:1], off; {GLOBAL}");
    assert_eq!(
        found("gfx942", &format!("{copy}; ds_read_b32 v3, v4; ds_read_b32 v5, v4")),
        [(Kind::Unchecked, 2, Some(0), message("s_waitcnt vmcnt(1)"))]
    );
    assert_eq!(found("gfx942", &format!("{copy}; s_waitcnt vmcnt(1); ds_read_b32 v3, v4")), []);
    assert_eq!(found("gfx942", &format!("{copy}; ds_bpermute_b32 v3, v4, v5")), []);
    assert_eq!(
        found("gfx1250", "global_load_async_to_lds_b32 v1, v2, s[0:1]; ds_load_b32 v3, v1"),
        [(Kind::Unchecked, 1, Some(0), message("s_wait_asynccnt 0"))]
    );
}

#[test]
fn a_load_runs_back_along_a_chain_of_loops() {
    let chain = "s_nop 0; s_cbranch_scc0 -4; ".repeat(20);
    let code = format!("+s_waitcnt lgkmcnt(0); v_mov_b32 v2, v1; s_nop 0; {chain}ds_read_b32 v1, v0; s_branch -5");
    assert_fixes("gfx900", &code);
}
