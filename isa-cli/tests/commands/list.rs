use serde_json::json;

use crate::{assert_fails, lines, records};

fn mnemonics(arguments: &str) -> Vec<String> {
    lines(arguments, "").iter().map(|line| line.split(' ').next().unwrap().into()).collect()
}

#[test]
fn a_pattern_is_a_part_a_glob_or_a_format() {
    assert_eq!(mnemonics("list --mcpu=gfx900 S_ADDK"), ["s_addk_i32"]);
    assert_eq!(mnemonics("list --mcpu=mips32r5 addv.?"), ["addv.b", "addv.d", "addv.h", "addv.w"]);
    assert!(records("list --mcpu=gfx900 --json sopk", "").iter().all(|record| record["format"] == "sopk"));
    assert_fails("list --mcpu=gfx900 s_clause", "", "no instruction matches `s_clause`");
}

#[test]
fn without_a_processor_each_encoding_names_its_own() {
    assert_eq!(lines("list ds_add_f32", ""), ["ds_add_f32 ds 0x15 gfx8, gfx9, gfx10, gfx11 and gfx12"]);
}

#[test]
fn two_processors_are_compared() {
    let changes = lines("list --mcpu=gfx1200 --against=gfx900 s_*", "");
    for change in [
        "added s_add_f32 sop2 0x40",
        "removed s_cbranch_join sop1 0x2e",
        "renamed s_add_u32 -> s_add_co_u32 sop2 0x0",
        "renumbered s_endpgm sopp 0x1 -> sopp 0x30",
    ] {
        assert!(changes.iter().any(|it| it == change), "no `{change}`");
    }
    assert_eq!(lines("list --mcpu=gfx900 --against=gfx900", ""), [""; 0]);
    assert_fails("list --mcpu=gfx900 --against=mips32r5", "", "different instruction sets");
}

#[test]
fn json_gives_an_encodings_bit_fields() {
    let record = &records("list --json --mcpu=gfx900 s_addc_u32", "")[0];
    assert_eq!([&record["mask"], &record["pattern"]], ["0xff800000", "0x82000000"]);
    assert_eq!(record["fields"][1], json!({ "name": "op", "start": 23, "width": 7, "value": 4 }));
    assert_eq!(record["fields"][2], json!({ "name": "sdst", "start": 16, "width": 7, "value": null }));
}
