//! Wait states, and the dependencies that `s_wait_alu` guards.

use crate::assert_fixes;

#[test]
fn other_instructions_count_as_wait_states() {
    assert_fixes(
        "gfx900",
        "v_readfirstlane_b32 s0, v0; s_nop 1; s_mov_b32 s9, 0; +s_nop 1; buffer_load_dword v1, off, s[0:3], 0",
    );
    assert_fixes("gfx1030", "v_readfirstlane_b32 s0, v0; buffer_load_dword v1, off, s[0:3], 0");
    assert_fixes("gfx900", "v_mov_b32 v1, 0; s_cbranch_scc0 1; s_nop 7; +s_nop 0; v_mov_b32_dpp v2, v1 row_shr:1");
}

#[test]
fn the_scalar_side_of_gcn() {
    assert_fixes("gfx600", "v_readfirstlane_b32 s0, v0; +s_nop 3; s_load_dword s2, s[0:1], 0");
    assert_fixes("gfx803", "v_cmp_eq_u32 vcc, 0, v0; +s_nop 3; v_div_fmas_f32 v0, v1, v2, v3");
    assert_fixes("gfx803", "v_readfirstlane_b32 s0, v0; +s_nop 3; v_readlane_b32 s1, v1, s0");
    assert_fixes("gfx900", "s_mov_b32 m0, 0; +s_nop 0; s_movrels_b32 s0, s1");
    assert_fixes(
        "gfx900",
        "s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0; s_getreg_b32 s1, hwreg(HW_REG_STATUS); +s_nop 0; s_getreg_b32 s1, hwreg(HW_REG_MODE)",
    );
    assert_fixes("gfx900", "global_store_dwordx4 v[0:1], v[4:7], off; +s_nop 0; v_mov_b32 v5, 0");
}

#[test]
fn a_run_of_loads_keeps_its_sources_with_xnack() {
    assert_fixes("gfx900,+xnack", "global_load_dword v2, v[0:1], off; +s_nop 0; global_load_dword v0, v[4:5], off");
    assert_fixes("gfx900", "global_load_dword v2, v[0:1], off; global_load_dword v0, v[4:5], off");
}

#[test]
fn cdna3_forwards_less() {
    assert_fixes("gfx942", "v_exp_f32 v1, v0; +s_nop 0; v_add_f32 v2, v1, v1");
    assert_fixes("gfx942", "v_exp_f32 v1, v0; v_log_f32 v2, v1");
    assert_fixes("gfx942", "v_cmp_eq_u32 vcc, 0, v0; +s_nop 1; v_cndmask_b32 v0, v1, v2, vcc");
    assert_fixes("gfx942", "v_mov_b32_sdwa v1, v0 dst_sel:WORD_1; +s_nop 0; v_mov_b32 v2, v1");
    assert_fixes("gfx90a", "v_dot2_f32_f16 v4, v0, v1, v4; v_dot2_f32_f16 v4, v2, v3, v4; +s_nop 2; v_mov_b32 v5, v4");
}

#[test]
fn a_product_takes_its_passes() {
    let product = "v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]";
    for (name, nop) in [("gfx908", 9), ("gfx90a", 10), ("gfx942", 6), ("gfx950", 7)] {
        assert_fixes(name, &format!("{product}; {product}; +s_nop {nop}; v_accvgpr_read_b32 v4, a1"));
    }
    let long = "v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[0:15]";
    assert_fixes("gfx90a", &format!("{long}; +s_nop 15; +s_nop 2; v_accvgpr_read_b32 v4, a9"));
    assert_fixes("gfx90a", &format!("{long}; +s_nop 15; {product}"));
    assert_fixes("gfx90a", &format!("v_mov_b32 v0, 0; +s_nop 1; {product}"));
}

#[test]
fn wmma_needs_vector_instructions_between() {
    let product = |result, factor| format!("v_wmma_f32_16x16x32_f16 {result}, {factor}, v[8:15], {result}");
    let first = product("v[16:23]", "v[0:7]");
    assert_fixes("gfx1250", &format!("{first}; s_nop 9; v_mov_b32 v40, 0; +v_nop; +v_nop; +v_nop; v_mov_b32 v41, v16"));
    assert_fixes("gfx1250", &format!("{first}; {first}; {}{}", "+v_nop; ".repeat(5), product("v[24:31]", "v[16:23]")));
}

#[test]
fn a_transcendental_operation_runs_beside_the_next_on_gfx1250() {
    assert_fixes("gfx1250", "v_exp_f32 v1, v0; +v_nop; v_mov_b32 v2, v1");
    assert_fixes("gfx1250", "v_exp_f32 v1, v0; +v_nop; v_mov_b32 v0, 0");
    assert_fixes("gfx1250", "v_exp_f32 v1, v0; v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v3, 0");
}

#[test]
fn rdna1_reads_scalar_registers_late() {
    assert_fixes("gfx1010", "global_load_dword v1, v0, s[0:1]; +s_waitcnt_depctr depctr_vm_vsrc(0); s_mov_b32 s0, 0");
    assert_fixes("gfx1010", "global_load_dword v1, v0, s[0:1]; v_nop; s_mov_b32 s0, 0");
    assert_fixes("gfx1010", "s_load_dword s2, s[0:1], 0; +s_mov_b32 null, 0; v_readfirstlane_b32 s0, v0");
    assert_fixes(
        "gfx1010",
        "ds_write_b32 v0, v1; s_branch 0; +s_waitcnt_vscnt null, 0x0; global_load_dword v2, v0, s[0:1]",
    );
}

#[test]
fn rdna3_does_not_wait_for_some_results() {
    let wait = "+s_waitcnt_depctr depctr_va_vdst(0)";
    assert_fixes("gfx1100", &format!("v_exp_f32 v1, v0; v_exp_f32 v2, v0; {wait}; v_mov_b32 v3, v1"));
    assert_fixes("gfx1100", "v_exp_f32 v1, v0; v_exp_f32 v2, v0; v_exp_f32 v3, v0; v_mov_b32 v4, v1");
    assert_fixes("gfx1100", "v_exp_f16 v1.l, v0.l; v_mov_b16 v2.l, v1.h");
    assert_fixes("gfx1150", "v_exp_f32 v1, v0; v_mov_b32 v3, v1");
    let wide = "gfx1100,+wavefrontsize64";
    assert_fixes(wide, &format!("v_mov_b32 v0, 0; s_mov_b64 exec, -1; v_mov_b32 v1, 0; {wait}; v_add_f32 v2, v0, v1"));
    assert_fixes(
        wide,
        "v_cndmask_b32 v0, v1, v2, s[2:3]; s_mov_b32 s2, 0; +s_waitcnt_depctr depctr_sa_sdst(0); s_mov_b32 s4, s2",
    );
    assert_fixes(
        wide,
        "v_mov_b32 v0, 0; s_mov_b64 exec, -1; v_mov_b32 v1, 0; v_mov_b32 v2, 0; v_add_f64 v[4:5], v[0:1], v[2:3]",
    );
    assert_fixes(
        "gfx1100",
        "v_cmpx_eq_u32 0, v0; v_nop; +v_cmp_eq_u32_e64 null, 0, 0; v_permlane16_b32 v1, v2, s0, s1",
    );
}

#[test]
fn rdna4_remembers_the_pairs_that_it_has_read() {
    assert_fixes("gfx1201", "s_mov_b32 s1, 0; v_mov_b32 v0, s1");
    assert_fixes("gfx1201", "v_mov_b32 v0, s0; s_mov_b32 s1, 0; +s_wait_alu depctr_sa_sdst(0); v_mov_b32 v0, s1");
    assert_fixes(
        "gfx1201",
        "v_mov_b32 v0, s0; v_readfirstlane_b32 s0, v1; +s_wait_alu depctr_va_sdst(0); v_mov_b32 v0, s0",
    );
}

#[test]
fn vccz_follows_only_a_whole_write_by_an_alu() {
    assert_fixes("gfx900", "s_mov_b32 vcc_lo, 0; s_mov_b32 vcc_hi, 0; +s_mov_b64 vcc, vcc; s_cbranch_vccz 0; s_endpgm");
    assert_fixes("gfx900", "s_mov_b32 vcc_lo, 0; v_cmp_eq_u32 vcc, 0, v0; s_cbranch_vccz 0; s_endpgm");
    assert_fixes("gfx1030", "s_mov_b32 vcc_lo, 0; s_cbranch_vccz 0; s_endpgm");
    let load = "s_load_dwordx2 vcc, s[0:1], 0; s_waitcnt lgkmcnt(0)";
    assert_fixes("gfx700", &format!("{load}; +s_mov_b64 vcc, vcc; s_cbranch_vccz 0; s_endpgm"));
    assert_fixes("gfx803", &format!("{load}; s_cbranch_vccz 0; s_endpgm"));
}

#[test]
fn a_conversion_into_an_odd_byte_is_not_forwarded() {
    for operation in ["v_cvt_scalef32_pk_fp4_f32", "v_cvt_scalef32_sr_fp8_f32"] {
        assert_fixes("gfx950", &format!("{operation} v0, v1, v2, v3 op_sel:[0,0,1,0]; +s_nop 0; v_mov_b32 v5, v0"));
        assert_fixes("gfx950", &format!("{operation} v0, v1, v2, v3; v_mov_b32 v5, v0"));
    }
    assert_fixes("gfx950", "v_mad_u16 v0, v1, v2, v3 op_sel:[0,0,1,0]; v_mov_b32 v5, v0");
}

#[test]
fn a_load_of_a_parameter_counts_the_vector_instructions_before_it() {
    let before = "v_mov_b32 v1, v0; v_mov_b32 v2, 0; v_mov_b32 v3, 0";
    let load = |count| format!("lds_param_load v0, attr0.x wait_vdst:{count}");
    assert_fixes("gfx1100", &format!("{before}; {}", load(2)));
    assert_fixes("gfx1100", &format!("{before}; +s_waitcnt_depctr depctr_va_vdst(2); {}", load(3)));
    assert_fixes("gfx1100", &format!("{before}; ds_store_b32 v4, v4; {}", load(15)));
    assert_fixes("gfx1100", &format!("v_mov_b32 v1, v0; {}{}", "v_mov_b32 v2, 0; ".repeat(15), load(15)));
    assert_fixes("gfx1201", &format!("{before}; +s_wait_alu depctr_va_vdst(2); ds_direct_load v0 wait_va_vdst:15"));
    for unordered in ["v_exp_f32 v1, v0; v_mov_b32 v2, 0", "v_mov_b32 v1, v0; v_exp_f32 v2, v3"] {
        assert_fixes("gfx1100", &format!("{unordered}; +s_waitcnt_depctr depctr_va_vdst(0); {}", load(1)));
        assert_fixes("gfx1100", &format!("{unordered}; {}", load(0)));
        assert_fixes("gfx1100", &format!("{unordered}; v_mov_b32 v4, v0; v_mov_b32 v5, 0; {}", load(1)));
    }
}

#[test]
fn a_load_of_a_parameter_waits_for_the_sources_of_accesses() {
    let store = "ds_store_b32 v0, v1";
    assert_fixes("gfx1100", &format!("{store}; +s_waitcnt_depctr depctr_vm_vsrc(0); lds_direct_load v1"));
    assert_fixes("gfx1100", &format!("{store}; v_mov_b32 v2, 0; lds_direct_load v1"));
    assert_fixes("gfx1201", &format!("{store}; +s_wait_alu depctr_vm_vsrc(0); ds_direct_load v1 wait_vm_vsrc:1"));
    assert_fixes("gfx1201", &format!("{store}; ds_direct_load v1 wait_vm_vsrc:0"));
}

#[test]
fn global_counters_are_waited_for_at_once() {
    assert_fixes("gfx90a", "ds_gws_barrier v0 gds; +s_waitcnt lgkmcnt(0); s_mov_b32 s0, 0");
    assert_fixes("gfx900", "ds_ordered_count v1, v0 gds; +s_waitcnt lgkmcnt(0); +s_nop 0; s_endpgm");
}

#[test]
fn gfx1250_reads_its_status_without_waiting() {
    let idle = "s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(0) depctr_va_sdst(0) depctr_va_ssrc(0) \
        depctr_va_vcc(0) depctr_vm_vsrc(0)";
    let read = |name| format!("s_getreg_b32 s0, hwreg(HW_REG_{name})");
    assert_fixes("gfx1250", &format!("v_rcp_f32 v0, v1; +{idle}; {}", read("EXCP_FLAG_USER")));
    assert_fixes("gfx1250", &format!("v_rcp_f32 v0, v1; {}", read("MODE")));
    assert_fixes("gfx1201", &format!("v_rcp_f32 v0, v1; {}", read("STATUS")));
    assert_fixes("gfx1250", &format!("s_setprio 1; +s_nop 0; {}", read("STATE_PRIV")));
    assert_fixes("gfx1250", &format!("s_mov_b32 s1, 0; +s_wait_idle; {}", read("XNACK_MASK")));
}

#[test]
fn gfx1250_takes_two_sgprs_for_the_base_of_scratch_memory() {
    let wait = "+s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)";
    let after = |count| format!("s_mov_b32 s102, 0; {}", "s_mov_b32 s1, 0; v_mov_b32 v0, 0; ".repeat(count));
    assert_fixes("gfx1250", &format!("{}{wait}; v_mov_b32 v1, src_flat_scratch_base_lo", after(9)));
    assert_fixes("gfx1250", &format!("{}v_mov_b32 v1, src_flat_scratch_base_lo", after(10)));
    assert_fixes("gfx1250", "s_mov_b32 s103, 0; s_mov_b32 s0, src_flat_scratch_base_lo");
    assert_fixes("gfx1250", &format!("s_mov_b32 s103, 0; {wait}; s_mov_b64 s[0:1], src_flat_scratch_base_lo"));
    assert_fixes("gfx1250", &format!("s_mov_b32 s103, 0; {wait}; s_getreg_b32 s0, hwreg(HW_REG_SCRATCH_BASE_HI)"));
}

#[test]
fn an_asynchronous_arrival_stands_alone() {
    let wait = "+s_wait_alu depctr_vm_vsrc(0)";
    assert_fixes(
        "gfx1250",
        &format!("ds_store_b32 v0, v1; {wait}; ds_atomic_async_barrier_arrive_b64 v2; {wait}; v_mov_b32 v3, 0"),
    );
}
