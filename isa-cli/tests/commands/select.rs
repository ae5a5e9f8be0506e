use serde_json::json;

use super::{assert_fails, command, lines, records, text};

#[test]
fn a_tree_on_the_command_line_gives_one_instruction_to_a_line() {
    let cases = [
        ("mips32r5", "$w0 = add.v4i32($w1, splat(7))", "addvi.w $w0, $w1, 7\n"),
        ("mips32r5", "$w0 = add.v8i16($w0, mul.v8i16($w1, $w2))", "maddv.h $w0, $w1, $w2\n"),
        ("gfx900", "s0 = and.i32(s1, not(s2))", "s_andn2_b32 s0, s1, s2\n"),
        ("gfx1100", "s0 = and.i32(s1, not(s2))", "s_and_not1_b32 s0, s1, s2\n"),
        ("gfx900", "v0 = add.i32(v1, v2)", "v_add_u32_e32 v0, v1, v2\n"),
        ("gfx803", "v0 = load.i32(add(v1, 8))", "s_mov_b32 m0, -1\nds_read_b32 v0, v1 offset:8\n"),
    ];
    for (cpu, tree, code) in cases {
        assert_eq!(command(&["select", "--mcpu", cpu, tree], "").output().unwrap().stdout, code.as_bytes(), "{tree}");
    }
}

#[test]
fn input_is_read_as_people_save_it() {
    let input = "\u{feff}; squares\r\n\r\nV0 = MUL.I32( V1 , V1 ) ; first\r\nv0=sub.i32(v0,mul(v2,v2))\r\n";
    let code = "v_mul_lo_u32 v0, v1, v1\nv_mul_lo_u32 v9, v2, v2\nv_sub_u32_e32 v0, v0, v9\n";
    assert_eq!(text("select --mcpu=gfx900 --scratch=s4,V9", input), code);
}

#[test]
fn a_failure_names_the_place_and_the_node() {
    let input = "s0 = not.i32(s1)\ns0 = add.i32(s1, sdiv.i32(s2, s3))";
    assert_fails("select --mcpu=gfx900", input, "line 2: column 18: cannot select `sdiv.i32` on gfx900: no pattern");
    assert_fails("select --mcpu=gfx900", "s0 = add.i32(s1, s2", "column 20: expected `,` or `)`");
    assert_fails("select --mcpu=gfx900 --scratch=exec", "s0 = 1", "`exec` is no register that gfx900 can lend");
}

#[test]
fn a_pseudo_expands_with_the_scratch_registers() {
    let code = text("expand --mcpu=mips32r5 --lines --scratch=$w9", "abs_w_pseudo $w0, $w0\naddv.b $w0, $w1, $w2");
    assert_eq!(code, "ldi.b $w9, 0; add_a.w $w0, $w0, $w9\naddv.b $w0, $w1, $w2\n");
}

#[test]
fn explain_knows_pseudos_patterns_and_latency() {
    let spill = &records("explain --json --mcpu=gfx900 SI_SPILL_S32_SAVE", "")[0];
    assert_eq!(spill["flags"], json!(["Pseudo", "MayStore", "UnmodeledSideEffects"]));
    assert_eq!([&spill["implicit_uses"], &spill["latency"]], [&json!(["exec"]), &json!(null)]);
    let page = lines("explain --mcpu=mips32r5 maddv.h", "");
    for row in ["latency 5 cycles", "unit Float", "pattern wd = add.v8i16(wd, mul.v8i16(ws, wt))"] {
        assert!(page.iter().any(|line| line == row), "{row} is not in {page:#?}");
    }
    assert!(lines("explain --mcpu=gfx900 S_ADD_U64_PSEUDO", "").contains(&"latency unknown".to_owned()));
}
