use serde_json::json;

use crate::{assert_fails, lines, records, run, text};

#[test]
fn text_and_bytes_give_the_same_explanation() {
    let explanation = text("explain --mcpu=gfx900 s_add_u32 s0, s1, 5", "");
    assert_eq!(text("explain --mcpu=gfx900 01 85 00 80", ""), explanation);
    assert_eq!(text("explain --mcpu=gfx900 0x80008501", ""), explanation);
}

#[test]
fn people_get_a_diagram_and_the_processors() {
    let page = lines("explain --mcpu=gfx900 s_add_u32 s0, s1, 0x12345", "");
    for line in [
        "31:30 29:23 22:16 15:8 7:0",
        "│ │ op │ sdst │ src1 │ src0 │",
        "│ 10 │ 0000000 │ 0000000 │ 11111111 │ 00000001 │",
        "│ 0x12345 │",
        "writes s0 scc",
        "s_add_co_u32 sop2 0x0 gfx12",
    ] {
        assert!(page.iter().any(|it| it == line), "no `{line}` in {page:#?}");
    }
}

#[test]
fn json_gives_registers_flags_and_flow() {
    let [add, branch] = &records("explain --json --lines --mcpu=gfx900", "s_addc_u32 s0, s1, 5\ns_cbranch_scc0 -3")[..]
    else {
        panic!("expected two answers")
    };
    let keys = ["pseudo", "reads", "writes", "implicit_uses", "bytes"];
    let expected = [json!("S_ADDC_U32"), json!(["s1", "scc"]), json!(["s0", "scc"]), json!(["scc"]), json!("01850082")];
    assert_eq!(keys.map(|key| add[key].clone()), expected);
    assert_eq!([&branch["flow"], &branch["target"]], [&json!("branch"), &json!(-8)]);
}

#[test]
fn fields_have_the_same_values_in_either_byte_order() {
    let fields = |mode| {
        records(&format!("explain --json --mcpu=mips32r5 --mattr={mode} addiu $2, $3, 4"), "")[0]["fields"].clone()
    };
    assert_eq!(fields("big-endian"), fields("little-endian"));
    assert_eq!(fields("big-endian")[1]["value"], 3);
}

#[test]
fn an_operation_goes_by_any_of_its_names() {
    for name in ["s_add_u32", "s_add_co_u32", "S_ADD_U32", "S_ADD_U32_gfx9"] {
        let record = &records(&format!("explain --json --mcpu=gfx1200 {name}"), "")[0];
        assert_eq!([&record["pseudo"], &record["mnemonic"]], ["S_ADD_U32", "s_add_co_u32"]);
    }
    assert_eq!(lines("explain addv.w", "")[0], "ADDV_W");
}

#[test]
fn another_generations_instruction_is_refused_with_those_that_have_it() {
    for query in ["s_add_f32", "S_ADD_F32", "s_add_f32 s0, s1, s2"] {
        assert_fails(&format!("explain --mcpu=gfx1100 {query}"), "", "not available on gfx1100; it exists on gfx1150");
    }
}

#[test]
fn a_faulty_query_is_refused_with_its_cause() {
    assert_fails("explain --mcpu=gfx900 s_endpg", "", "did you mean `s_endpgm`?");
    assert_fails("explain --mcpu=gfx900 0xBF81", "", "`0xBF81`");
    assert_fails("explain s_nop 0", "", "text and bytes need `--mcpu`");
    let output = run("explain --json --lines --mcpu=gfx900", "s_nope\n\ns_nop 0\n");
    let answers: Vec<_> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert!(answers[0].starts_with("error: ") && answers[1].is_empty() && answers[2].starts_with('{'));
}
