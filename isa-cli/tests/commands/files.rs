//! Files of the wrong kind, and outputs that must not be written.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::{assert_fails, object, records, text};

#[test]
fn a_file_of_another_kind_is_listed_only_as_raw() {
    for (start, kind) in [
        (&b"BC\xc0\xde"[..], "LLVM bitcode"),
        (b"\x1f\x8b\x08\x00", "gzip"),
        (b"\x28\xb5\x2f\xfd", "zstd"),
        (b"PK\x03\x04", "zip"),
        (b"MZ\x90\x00", "PE file"),
        (b"\x64\x86\x03\x00", "COFF"),
        (b"\xcf\xfa\xed\xfe", "Mach-O"),
        (b"\x03\x02\x23\x07", "SPIR-V"),
        (b"!<thin>\n", "archive"),
    ] {
        let file = [start, &[0; 64]].concat();
        assert_fails("objdump --mcpu=gfx900", &file, kind);
        assert_fails("disasm --mcpu=mips32r5", &file, kind);
        assert!(text("disasm --raw --mcpu=mips32r5", &file).ends_with("\tnop\n"));
    }
    assert_fails("objdump --mcpu=gfx900", b"; gr\xf6\xdfe, saved as Latin-1\ns_nop 0\ns_endpgm\n", "text");
}

#[test]
fn compressed_mips_code_is_refused_even_with_a_processor() {
    const ASE_BYTE: usize = 39;
    for (flag, name) in [(2, "microMIPS"), (4, "MIPS16")] {
        let mut file = object("--mcpu=mips32r5", "nop");
        file[ASE_BYTE] |= flag;
        assert_fails("objdump --mcpu=mips32r5", file, name);
    }
}

#[test]
fn a_name_in_json_is_escaped_once() {
    let file = object("--mcpu=gfx900", r#""a\"b\\c": s_nop 0"#);
    assert_eq!(records("objdump --json", file)[0]["symbols"], json!([r#"a"b\c"#]));
}

#[test]
fn a_result_of_another_kind_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("in.s", ".include \"part.s\""), ("part.s", "s_nop 0")];
    files.iter().for_each(|(name, contents)| fs::write(folder.path().join(name), contents).unwrap());
    for arguments in [
        "asm --filetype=obj in.s -o ./in.s",
        "asm in.s -o part.s",
        "asm --lines part.s -o part.s",
        "asm -o in.s",
        "disasm --raw in.s -o in.s",
        "objdump --raw in.s -o in.s",
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_isa"));
        command.current_dir(&folder).stdin(fs::File::open(folder.path().join("in.s")).unwrap());
        let output = command.args(arguments.split(' ')).arg("--mcpu=gfx900").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("is an input"), "{arguments}");
        assert!(
            files.iter().all(|(name, contents)| fs::read_to_string(folder.path().join(name)).unwrap() == *contents)
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_killed_run_leaves_no_file() {
    use std::io::Write;
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_isa"));
    command.current_dir(&folder).args(["objdump", "--raw", "--mcpu=gfx900", "-o", "out"]);
    let mut child = command.stdin(std::process::Stdio::piped()).spawn().unwrap();
    // This is more than a pipe holds, so afterwards the run has opened its output and is reading.
    child.stdin.as_mut().unwrap().write_all(&vec![0; 2 << 20]).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
