//! `check`, on sources and on objects.

use serde_json::Value;

use crate::{assert_fails, object, run, text};

const LATE: &str = ".macro load r\n  ds_read_b32 \\r, v0\n.endm\nload v1\nv_mov_b32 v2, v1\n";

fn findings(arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(&format!("check --json {arguments}"), input);
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn kernel(body: &str, settings: &str) -> String {
    let counts = ".amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 8";
    format!("k: {body}\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n{counts}\n{settings}\n.end_amdhsa_kernel\n")
}

#[test]
fn a_message_has_both_instructions_and_the_macro() {
    for part in
        ["`v1` is read before its load is back", ":5:1", "ds_read_b32 v1, v0", "in this call of `load`", "lgkmcnt(0)"]
    {
        assert_fails("check --mcpu=gfx900", LATE, part);
    }
}

#[test]
fn a_shader_needs_no_descriptor() {
    for triple in ["amdgcn--", "amdgcn-mesa-mesa3d"] {
        let source = format!(".amdgcn_target \"{triple}--gfx900\"\n{LATE}");
        assert_fails("check --mcpu=gfx900", source, "`v1` is read before its load is back");
    }
}

#[test]
fn an_object_goes_by_addresses() {
    let [source] = &findings("--mcpu=gfx900", LATE)[..] else { panic!() };
    let [code] = &findings("-", object("--mcpu=gfx900", LATE))[..] else { panic!() };
    assert_eq!([&source["line"], &source["cause"]["line"], &code["address"], &code["cause"]["address"]], [5, 2, 8, 0]);
    assert_eq!([&source["fix"], &code["fix"]], ["s_waitcnt lgkmcnt(0)"; 2]);
    assert_fails("check --fix", object("--mcpu=gfx900", LATE), "`disasm`");
}

#[test]
fn a_fix_keeps_the_rest_of_the_text() {
    let source = "\u{feff}ds_read_b32 v1, v0 ; note\r\n  v_mov_b32 v2, v1\r\nds_read_b32 v1, v0\r\ntop: /* x */ v_mov_b32 v2, v1";
    let mended =
        source.replace("  v_mov", "  s_waitcnt lgkmcnt(0)\r\n  v_mov").replace("*/ ", "*/ s_waitcnt lgkmcnt(0)\r\n\t");
    assert_eq!(text("check --fix --mcpu=gfx900", source), mended);
    assert_eq!(text("check --fix --mcpu=gfx900", &mended), mended);
}

#[test]
fn a_fix_in_a_macro_serves_every_call() {
    let source = ".macro use r\n v_mov_b32 v9, \\r\n.endm\nds_read_b32 v1, v0\nds_read_b32 v2, v0\nuse v1\nuse v2\n";
    let mended = source.replace(" v_mov", " s_waitcnt lgkmcnt(1)\n s_waitcnt lgkmcnt(0)\n v_mov");
    assert_eq!(text("check --fix --mcpu=gfx900", source), mended);
}

#[test]
fn a_fix_keeps_distances_or_refuses() {
    let skip = |to| format!("s_cbranch_scc0 {to}\nds_read_b32 v1, v0\nv_mov_b32 v2, v1\nend: s_endpgm\n");
    assert!(text("check --fix --mcpu=gfx900", skip("end")).contains("s_waitcnt"));
    assert_fails("check --fix --mcpu=gfx900", skip("3"), "would spoil this distance");
    assert_fails("check --fix --mcpu=gfx900", format!("far = 3\n{}", skip("far")), "would spoil this distance");
    let address = "v_mov_b32 v0, s0\ns_getpc_b64 s[0:1]\ns_add_co_u32 s0, s0, far@rel32@lo+4\ns_add_co_ci_u32 s1, s1, far@rel32@hi+12\n";
    let mended = text("check --fix --mcpu=gfx1201", address);
    assert!(mended.contains("@lo+4+4\n") && mended.contains("@hi+12+4\n"), "{mended}");
    assert_fails("check --fix --mcpu=gfx1201", address.replace("far@rel32@lo+4", "400"), "would spoil");
    let here = "v_mov_b32 v0, s0\ns_getpc_b64 s[0:1]\ns_add_co_u32 s0, s0, x-.\ns_nop 0\ns_endpgm\nx: s_endpgm\n";
    assert_fails("check --fix --mcpu=gfx1201", here, "would spoil");
    let anchored = here.replace("s_add", "from: s_add").replace("x-.", "x-from");
    assert!(text("check --fix --mcpu=gfx1201", anchored).contains("s_wait_alu"));
}

#[test]
fn a_kernel_stays_within_its_descriptor() {
    assert_fails("check --mcpu=gfx900", kernel("v_mov_b32 v4, 0", ""), "`v4` makes 5 vector registers");
    assert_fails("check --mcpu=gfx900", kernel("s_mov_b32 s40, 0", ""), "`s40`");
    assert_fails("check --mcpu=gfx90a", kernel("v_accvgpr_write_b32 a4, 0", ".amdhsa_accum_offset 4"), "`a4`");
    let store =
        |offset| kernel(&format!("ds_write_b32 v0, v1 offset:{offset}"), ".amdhsa_group_segment_fixed_size 256");
    assert_fails("check --mcpu=gfx900", store(256), "byte 256 of LDS");
    assert_fails("check --fix --mcpu=gfx900", store(256), "cannot be mended");
    assert_eq!(text("check --mcpu=gfx900", store(252)), "");
}

#[test]
fn the_peak_of_live_registers_is_told() {
    let [figures] = &findings("--registers --mcpu=gfx900", kernel("v_mov_b32 v1, s3\nv_add_f32 v3, v0, v1", ""))[..]
    else {
        panic!()
    };
    assert_eq!([&figures["live_vgprs"], &figures["live_sgprs"], &figures["occupancy"]], [2, 1, 10]);
}

#[test]
fn mips_slots_hold_no_branch() {
    let code = |first| format!(".set noreorder\nx: {first}\nj x\nnop\n");
    assert_fails("check --mcpu=mips32r5", code("b x"), "`j` stands in a delay slot");
    assert_fails("check --mcpu=mips64r6", code("beqzc $2, x"), "`j` stands in a forbidden slot");
    assert_eq!(text("check --fix --mcpu=mips32r5", code("b x")), code("b x\nnop"));
    assert_eq!(text("check --mcpu=mips32r5", "x: b x\nj x\n"), "");
}

#[test]
fn nothing_to_check_is_no_success() {
    assert_fails("check --mcpu=gfx900", "; empty\n", "no instructions");
}

#[test]
fn retarget_adds_what_the_new_processor_needs() {
    let moved = text("retarget --from=gfx90a --mcpu=gfx942", "v_exp_f32 v1, v0\nv_add_f32 v2, v1, v1\n");
    assert_eq!(moved, "v_exp_f32 v1, v0\ns_nop 0\nv_add_f32 v2, v1, v1\n");
}

#[test]
fn a_wait_goes_before_a_clause() {
    let source =
        "s_load_b64 s[0:1], s[4:5]\ns_clause 1\nglobal_load_b32 v1, v0, s[0:1]\nglobal_load_b32 v2, v0, s[0:1]\n";
    assert_eq!(
        text("check --fix --mcpu=gfx1100", source),
        source.replace("s_clause", "s_waitcnt lgkmcnt(0)\ns_clause")
    );
}

#[test]
fn no_code_is_passed_over_in_silence() {
    let kinds =
        |source: &str| findings("--mcpu=gfx900", source).iter().map(|it| it["kind"].to_string()).collect::<String>();
    let (load, late) = ("ds_read_b32 v1, v0\n", "v_mov_b32 v3, v1\ns_endpgm\n");
    assert_eq!(kinds(&format!(".type a,@function\na: s_endpgm\n.size a, 4\n{load}{late}")), r#""wait""#);
    assert_eq!(kinds(&format!("{load}.type b,@function\nb: {late}")), r#""unchecked""#);
    assert_eq!(kinds(&format!("{load}s_call_b64 s[30:31], f\n{late}f: s_setpc_b64 s[30:31]\n")), r#""unchecked""#);
    assert_fails("check --mcpu=gfx900", format!("{late}\x1a"), "error");
}

#[test]
fn a_fix_never_moves_what_an_address_leads_to() {
    let start = "s_load_dword s10, s[0:1], 0\ns_getpc_b64 s[6:7]\np: s_mov_b32 s11, s10";
    for rest in [
        "s_add_u32 s6, s6, far - . + 4",
        "q: s_add_u32 s6, s6, far@rel32@lo + (q - p + 4)",
        "s_add_u32 s6, s6, later\nlater = far@rel32@lo + 8",
        "s_load_dword s2, s[6:7], 16\ns_endpgm\ns_nop 5",
    ] {
        assert_fails("check --fix --mcpu=gfx900", format!("{start}\n{rest}"), "spoil this distance");
    }
}

#[test]
fn a_wait_stays_out_of_a_clause() {
    let clause = "s_clause 1\nglobal_load_b32 v4, v[6:7], off\nglobal_load_b32 v5, v1, s[0:1]\n";
    let first = "global_load_b32 v1, v[6:7], off\n";
    let mended = text("check --fix --mcpu=gfx1100", format!("{first}{clause}"));
    assert_eq!(mended, format!("{first}s_waitcnt vmcnt(0)\n{clause}"));
}
