use crate::{assert_fails, run, text};

#[test]
fn a_source_is_rewritten_with_its_symbols() {
    let source = "top: s_andn2_b32 s[n], m0, ttmp3 ; mask\n\ts_cbranch_scc1 top\n";
    let rewritten = text("retarget --from=gfx900 --mcpu=gfx1100 --defsym n=4", source);
    assert_eq!(rewritten, "top: s_and_not1_b32 s[n], m0, ttmp3 ; mask\n\ts_cbranch_scc1 top\n");
}

#[test]
fn a_failure_reports_every_line_and_writes_nothing() {
    let output = run("retarget --from=mips32r5 --mcpu=mips32r6", "addi $2, $3, 4\nnop\nmflo $2\n");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(errors.contains("<stdin>:1:1") && errors.contains("`mflo` has no counterpart on mips32r6"), "{errors}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
}

#[test]
fn a_caveat_must_be_accepted() {
    let source = "v_max_f32 v0, v1, v2\n";
    assert_fails("retarget --from=gfx1100 --mcpu=gfx1200", source, "--accept-caveats");
    let output = run("retarget --from=gfx1100 --mcpu=gfx1200 --accept-caveats", source);
    assert!(output.status.success() && output.stderr.starts_with(b"warning"));
    assert_eq!(output.stdout, b"v_max_num_f32 v0, v1, v2\n");
}

#[test]
fn both_processors_must_share_an_instruction_set() {
    assert_fails("retarget --from=gfx900 --mcpu=mips32r5", "s_nop 0", "different instruction sets");
}

#[test]
fn modifiers_survive_a_rename() {
    let rewritten = text("retarget --from=gfx900 --mcpu=gfx1100", "ds_read_b32 v1, v2 offset:16\n");
    assert_eq!(rewritten, "ds_load_b32 v1, v2 offset:16\n");
}

#[test]
fn wave64_code_stays_wave64_unless_an_option_says_otherwise() {
    let source = "v_cmp_eq_u32 vcc, 0, v0\n";
    for from in ["gfx900", "gfx1030 --from-mattr=+wavefrontsize64"] {
        let output = run(&format!("retarget --from={from} --mcpu=gfx1100"), source);
        assert_eq!(output.stdout, source.as_bytes());
        assert!(output.stderr.ends_with(b"assemble it with `--mcpu=gfx1100 --mattr=+wavefrontsize64`\n"));
    }
    assert_eq!(run("retarget --from=gfx1030 --mcpu=gfx1100", "s_nop 0").stderr, b"");
    assert_eq!(run("retarget --from=gfx900 --mcpu=gfx1100 --mattr=+wavefrontsize32", "s_nop 0").stderr, b"");
}

#[test]
fn line_ends_stay() {
    let rewritten = text("retarget --from=gfx900 --mcpu=gfx1100", "; one\rds_read_b32 v1, v2 /* two */\r\ns_nop 0\r");
    assert_eq!(rewritten, "; one\rds_load_b32 v1, v2 /* two */\r\ns_nop 0\r");
}
