use serde_json::json;

use crate::{assert_fails, bytes, lines, object, records, run, text, with_name};

#[test]
fn branches_get_labels_and_symbols_stay() {
    let file = object("--mcpu=gfx1100", ".globl f\nf: s_nop 0\n1: s_cbranch_scc0 1b\ns_branch 2f\ns_branch 9\n2:");
    let expected = [".globl f", "f:", "s_nop 0", ".L4:", "s_cbranch_scc0 .L4", "s_branch .L10", "s_branch 9", ".L10:"];
    let target = [r#".amdgcn_target "amdgcn-amd-amdhsa--gfx1100""#, ".amdhsa_code_object_version 6"];
    let start = [&["; isa asm --mcpu=gfx1100"][..], &target, &[".text", ".p2align 2"]].concat();
    assert_eq!(lines("disasm", file), [&start[..], &expected].concat());
}

#[test]
fn an_instruction_keeps_stray_bits_until_it_is_edited() {
    // Bit 7 belongs to no counter.
    let source = text("disasm --hex --mcpu=gfx900", "BF8C00FF");
    assert!(
        source.ends_with("gfx900, \"7f 00 8c bf\", \"ff 00 8c bf\"\n\ts_waitcnt vmcnt(15) lgkmcnt(0)\n"),
        "{source}"
    );
    assert_eq!(bytes("asm --filetype=bin", &source), [0xff, 0, 0x8c, 0xbf]);
    let edited = run("asm --filetype=bin", source.replace("vmcnt(15)", "vmcnt(1)"));
    assert_eq!(edited.stdout, [0x71, 0, 0x8c, 0xbf]);
    assert!(String::from_utf8_lossy(&edited.stderr).contains("gets its usual bytes"));
    assert_eq!(bytes("asm --filetype=bin --mcpu=gfx906", &source), [0x7f, 0, 0x8c, 0xbf]);
    assert_eq!(text("disasm --lines --mcpu=gfx900", "BF8C00FF"), "s_waitcnt vmcnt(15) lgkmcnt(0)\n");
}

#[test]
fn llvms_text_that_reads_back_in_another_size_becomes_data() {
    for (cpu, source, expected) in [
        ("gfx900", "v_nop_e64", ".long 0xd1400000, 0x00000000 ; v_nop"),
        ("gfx900", "v_max3_u16 v64, 3, 7, 0.5", ".long 0xd1f90040, 0x03c10e83 ; v_max3_u16 v64, 3, 7, 0x3800"),
    ] {
        assert_eq!(lines("disasm", object(&format!("--mcpu={cpu}"), source))[5], expected);
    }
}

#[test]
fn any_bytes_assemble_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for target in ["gfx600", "gfx900", "gfx1010", "gfx1201", "mips32r5", "mips64r6 --mattr=+big-endian"] {
        let mut code = vec![0; 20_003];
        random.fill(&mut code);
        let source = bytes(&format!("disasm --mcpu={target}"), &code);
        assert!(bytes(&format!("asm --filetype=bin --mcpu={target}"), source) == code, "{target}");
    }
}

#[test]
fn a_branch_that_the_assembler_would_pad_keeps_its_number() {
    let code = bytes("asm --filetype=bin --mcpu=gfx1010", "s_branch 0x3f\n.rept 70\ns_nop 0\n.endr");
    let source = text("disasm --mcpu=gfx1010", &code);
    assert!(source.contains("s_branch 63 ; .L100\n"));
    assert_eq!(bytes("asm --filetype=bin --mcpu=gfx1010", source), code);
}

#[test]
fn the_first_line_tells_how_to_assemble() {
    let file = object("--mcpu=mips32r6 --triple=mips-linux-gnu", "nop");
    assert_eq!(lines("disasm", file)[0], "# isa asm --mcpu=mips32r6 --mattr=+big-endian");
}

#[test]
fn a_symbols_name_cannot_add_a_statement() {
    let file = with_name(object("--mcpu=mips32r5", "XXXXXXXX: jr $ra"), b"a:\nsync;");
    let source = text("disasm", file);
    assert!(source.contains("# \"a:\\nsync;\":\n"));
    assert_eq!(bytes("asm --filetype=bin --mcpu=mips32r5", source), [0x08, 0, 0xe0, 0x03, 0, 0, 0, 0]);
}

#[test]
fn a_dump_is_not_taken_for_code() {
    assert_fails("disasm --mcpu=gfx900", "BF810000\n", "looks like text; pass `--hex`");
    assert_fails("disasm --mcpu=gfx900 --hex", "BF81", "line 1, column 1");
    assert_fails("disasm --hex", "BF810000", "name one with `--mcpu`");
    assert_eq!(records("disasm --raw --json --mcpu=mips32r5", "BF810000")[0]["bytes"], "42463831");
}

#[test]
fn a_line_must_be_one_whole_instruction() {
    let output = run("disasm --lines --mcpu=gfx900", "00 00 81 bf 00\n00 00\n");
    let expected = "error: `s_endpgm` takes 4 of the 5 bytes\nerror: the bytes end in the middle of an instruction\n";
    assert_eq!((output.status.code(), str::from_utf8(&output.stdout)), (Some(1), Ok(expected)));
    let expected = json!({ "bytes": "000081bf", "text": "s_endpgm" });
    assert_eq!(records("disasm --lines --json --mcpu=gfx900", "BF810000"), [expected]);
}
