use std::process::Stdio;

use serde_json::json;

use crate::{assert_fails, bytes, command, lines, object, records, run, text, with_name};

const SOURCE: &str = "f: s_mov_b32 s0, 0x12345\ns_branch g + 4\n.size f, 8\ng: .long -1\ns_endpgm\n.byte 7";

pub fn bundle(entries: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut file = [&b"__CLANG_OFFLOAD_BUNDLE__"[..], &(entries.len() as u64).to_le_bytes()].concat();
    let mut contents = Vec::<u8>::new();
    for (target, bytes) in entries {
        let id = format!("hipv4-amdgcn-amd-amdhsa--{target}");
        let numbers = [1024 + contents.len(), bytes.len(), id.len()];
        file.extend(numbers.into_iter().flat_map(|it| (it as u64).to_le_bytes()).chain(id.bytes()));
        contents.extend(bytes);
    }
    file.resize(1024, 0);
    [file, contents].concat()
}

#[test]
fn a_listing_has_symbols_addresses_bytes_and_targets() {
    assert_eq!(
        lines("objdump", object("--mcpu=gfx900", SOURCE)),
        [
            "// <stdin>: gfx900",
            "Disassembly of section .text:",
            "0000000000000000 <f>:",
            "s_mov_b32 s0, 0x12345 // 000000000000: be8000ff 00012345",
            "s_branch 1 // 000000000008: bf820001 <g+0x4>",
            "000000000000000c <g>:",
            ".long 0xffffffff // 00000000000c: ffffffff",
            "s_endpgm // 000000000010: bf810000",
            ".byte 0x07 // 000000000014: 07",
        ]
    );
}

#[test]
fn a_listing_can_be_read_back_as_a_dump() {
    let listing = text("objdump", object("--mcpu=gfx900", "f: s_mov_b32 s0, 0x12345\ng: s_branch f"));
    assert_eq!(lines("disasm --hex --mcpu=gfx900", listing)[2..], [".L0:", "s_mov_b32 s0, 0x12345", "s_branch .L0"]);
}

#[test]
fn json_has_a_record_for_each_instruction() {
    let records = records("objdump --json", object("--mcpu=gfx900", SOURCE));
    let branch = json!({
        "cpu": "gfx900", "section": ".text", "address": 8, "bytes": "010082bf", "text": "s_branch 1", "target": 16
    });
    assert_eq!((records.len(), &records[1], &records[2]["symbols"]), (5, &branch, &json!(["g"])));
}

#[test]
fn a_named_file_is_listed_to_a_file() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("a.o"), object("--mcpu=gfx900", "s_endpgm")).unwrap();
    let status = |arguments: &[&str]| command(arguments, "").current_dir(&directory).output().unwrap().status.code();
    assert_eq!(status(&["objdump", "-d", "a.o", "-o", "out"]), Some(0));
    assert_eq!(status(&["objdump", "a.o", "--symbol=missing", "-o", "out"]), Some(1));
    assert!(std::fs::read_to_string(directory.path().join("out")).unwrap().ends_with(": bf810000\n"));
}

#[test]
fn a_symbol_reaches_as_far_as_its_size_or_the_next() {
    let file = object("--mcpu=gfx900", SOURCE);
    assert_eq!(records("objdump --json --symbol f", &file).len(), 1);
    assert_eq!(records("objdump --json --symbol g --symbol f", &file).len(), 4);
    assert_fails("objdump --symbol h", &file, "its code has no symbol `h`");
}

#[test]
fn a_table_among_code_is_data() {
    let file = object("--mcpu=gfx900", ".type t,@object\nt: s_nop 0\n.size t, 4\ns_nop 0");
    let texts: Vec<_> = records("objdump --json", file).iter().map(|record| record["text"].clone()).collect();
    assert_eq!(texts, [".long 0xbf800000", "s_nop 0"]);
}

#[test]
fn the_file_tells_the_target_and_options_override_it() {
    let kernel = "k: s_endpgm\n.rodata\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel";
    let (wave32, wave64) =
        (object("--mcpu=gfx1030", kernel), object("--mcpu=gfx1030 --mattr=+wavefrontsize64", kernel));
    assert_eq!(lines("objdump", &wave32)[0], "// <stdin>: gfx1030");
    assert_eq!(lines("objdump", &wave64)[0], "// <stdin>: gfx1030,+wavefrontsize64");
    assert_eq!(lines("objdump --mcpu=gfx1100 --mattr=+wavefrontsize32", &wave64)[0], "// <stdin>: gfx1100");
    assert_fails("objdump --mcpu=mips32r5", &wave32, "another instruction set");

    let mips = lines("objdump", object("--mcpu=mips64r6 --triple=mips64-linux-gnuabi64", "li $2, 1"));
    assert_eq!(
        [&mips[0], &mips[2]],
        ["// <stdin>: mips64r6,+big-endian", "addiu $2, $zero, 1 // 000000000000: 24020001"]
    );
}

#[test]
fn the_processor_chooses_among_bundled_objects() {
    let entry = |target: &'static str| (target, object(&format!("--mcpu={target}"), "s_endpgm"));
    let file = [bundle(&[entry("gfx90a:xnack+"), entry("gfx1100")]), bundle(&[entry("gfx90a:xnack-")])].concat();
    let chosen = |flags| -> Vec<_> {
        records(&format!("objdump {flags}"), &file).iter().map(|record| record["object"].clone()).collect()
    };
    assert_eq!(chosen("--json"), [1, 2, 3]);
    assert_eq!(chosen("--json --mcpu=gfx90a"), [1, 3]);
    assert_eq!(chosen("--json --mcpu=gfx90a:xnack-"), [3]);
    assert_eq!(chosen("--json --object=2"), [2]);
    assert_fails("objdump --mcpu=gfx900", &file, "only these:\n    1  hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+");
    assert_fails("disasm --mcpu=gfx90a", &file, "choose one of its code objects with `--object`");
}

#[test]
fn an_unreadable_bundled_object_does_not_hide_the_rest() {
    let file = bundle(&[("amdgcnspirv", vec![1; 8]), ("gfx900", object("--mcpu=gfx900", "s_endpgm"))]);
    assert_fails("objdump", &file, "code object 1, hipv4-amdgcn-amd-amdhsa--amdgcnspirv: not an ELF file");
    assert!(String::from_utf8_lossy(&run("objdump", &file).stdout).contains("s_endpgm"));
}

#[test]
fn long_code_is_listed_in_order_even_where_decoding_never_falls_into_step() {
    // The literal is the instruction's own first word, so that decoding from the wrong word works just as well.
    let file = object("--mcpu=gfx900", "s_nop 0\n.rept 10000\ns_mov_b32 s0, 0xbe8000ff\n.endr\ns_endpgm");
    let addresses: Vec<_> = records("objdump --json", file).iter().map(|it| it["address"].as_u64().unwrap()).collect();
    assert_eq!(addresses, [0].into_iter().chain((4..=80_004).step_by(8)).collect::<Vec<_>>());
}

#[test]
fn control_characters_in_names_are_escaped() {
    let file = with_name(object("--mcpu=gfx900", "XXXXXXXX: s_branch XXXXXXXX"), b"\x1b[2J\n\"\xff\\");
    let escaped = r#"\u{1b}[2J\n\"\xff\\"#;
    assert_eq!(text("objdump", &file).matches(escaped).count(), 2);
    assert_eq!(records("objdump --json", &file)[0]["symbols"], json!([escaped]));
}

#[test]
fn colours_come_only_when_asked_for() {
    let file = object("--mcpu=gfx900", "s_endpgm");
    assert!(!bytes("objdump", &file).contains(&0x1b));
    assert!(text("objdump --color=always", &file).contains("\x1b[36ms_endpgm\x1b[0m"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = command(&["objdump", "--mcpu=mips32r5"], vec![0; 1 << 20]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn a_truncated_file_is_refused() {
    assert_fails("objdump", &object("--mcpu=gfx900", SOURCE)[..200], "<stdin>: truncated or damaged ELF file");
    assert_fails("objdump no-such-file", "", "cannot read no-such-file");
    assert_fails("objdump a\x1b[2J", "", "cannot read a [2J");
}

#[test]
fn the_sample_kernel_is_listed() {
    let listing = lines("objdump ../examples/saxpy.o --symbol saxpy", "");
    assert_eq!([&listing[0], &listing[2]], ["// ../examples/saxpy.o: gfx1100", "0000000000000000 <saxpy>:"]);
    assert!(listing.last().unwrap().starts_with("s_endpgm //"));
}

#[test]
fn each_kernel_is_read_in_its_own_wave_size() {
    let descriptor = |name, is_wave32| {
        format!(".rodata\n.type {name}.kd,@object\n{name}.kd: .zero 57\n.byte {is_wave32} << 2\n.size {name}.kd, 58\n")
    };
    let code = ".irp f, a, b, c\n.type \\f,@function\n\\f: s_nop 0\nin_\\f: v_cmp_eq_u32 vcc_lo, 0, v0\n.endr\n";
    let file = object("--mcpu=gfx1100", &[code, &descriptor("a", 1), &descriptor("b", 0)].concat());
    let masks = |flags| -> Vec<_> {
        let listing = lines(&format!("objdump{flags}"), &file);
        listing
            .iter()
            .filter_map(|line| Some(line.strip_prefix("v_cmp_eq_u32_e32 ")?.split(',').next()?.to_owned()))
            .collect()
    };
    assert_eq!(masks(""), ["vcc_lo", "vcc", "vcc_lo"]);
    assert_eq!(masks(" --symbol=in_b"), ["vcc"]);
    assert_eq!(masks(" --mattr=+wavefrontsize32"), ["vcc_lo"; 3]);
    assert!(text("objdump", &file).contains("// from here: gfx1100,+wavefrontsize64\n\n0000000000000008 <b>:"));
}

#[test]
fn a_family_is_told_from_its_first_member() {
    assert_eq!(lines("objdump", object("--mcpu=gfx11-generic", "s_endpgm"))[0], "// <stdin>: gfx11-generic");
}

#[test]
fn the_true_vector_registers_are_shown_up_to_a_branch_or_a_symbol() {
    // Long enough for several threads to share it.
    let moves = ".rept 10000\nv_mov_b32 v0, v1\n.endr";
    let source =
        format!("s_set_vgpr_msb 1\n{moves}\ns_branch 0\nv_mov_b32 v0, v1\ns_set_vgpr_msb 1\ng: v_mov_b32 v0, v1");
    let listing = text("objdump", object("--mcpu=gfx1250", &source));
    assert_eq!((listing.matches("v0, v1 /*v257*/").count(), listing.matches("v0, v1").count()), (10000, 10002));
}
