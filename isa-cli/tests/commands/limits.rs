//! Runs with little memory or little disk.
#![cfg(all(target_os = "linux", feature = "compression"))]

use std::fs;
use std::io::Read;
use std::process::Command;

use crate::objdump::bundle;
use crate::object;

/// Runs on `input` under a shell's `ulimit`. The run must fail for `reason`, and leave its folder as it was.
#[track_caller]
fn assert_refused(limit: &str, arguments: &str, input: &[u8], reason: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), input).unwrap();
    fs::write(folder.path().join("out"), "old").unwrap();
    let script = format!("trap '' XFSZ; ulimit {limit} && exec \"$0\" {arguments} in -o out");
    let output =
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_isa")]).current_dir(&folder).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(reason), "{}: {message}", output.status);
    assert_eq!(fs::read(folder.path().join("out")).unwrap(), b"old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

fn with_number(mut file: Vec<u8>, at: usize, number: u64) -> Vec<u8> {
    file[at..at + 8].copy_from_slice(&number.to_le_bytes());
    file
}

fn compressed(bundle: &[u8], claimed: u64) -> Vec<u8> {
    let mut packed = Vec::new();
    flate2::read::ZlibEncoder::new(bundle, flate2::Compression::fast()).read_to_end(&mut packed).unwrap();
    [&b"CCOB\x03\0\0\0"[..], &[packed.len() as u64 + 32, claimed, 0].map(u64::to_le_bytes).concat(), &packed].concat()
}

#[test]
fn damaged_files_are_refused_within_a_gigabyte() {
    let elf = object("--mcpu=gfx900", "s_endpgm");
    let plain = bundle(&[("gfx900", elf.clone())]);
    let second_section = u64::from_le_bytes(elf[40..48].try_into().unwrap()) as usize + 128;
    for (file, reason) in [
        (elf[..elf.len() - 1].to_vec(), "truncated or damaged ELF file"),
        (with_number(elf, second_section + 32, 1 << 40), "runs past the end of the file"),
        (plain[..plain.len() - 1].to_vec(), "the data is truncated"),
        (with_number(plain.clone(), 24, 1 << 40), "claims 1099511627776 entries"),
        (compressed(&plain, 1 << 40), "to 1099511627776 bytes; the limit is"),
        (compressed(&with_number(plain, 40, 50 << 20), 60 << 20), "does not unpack to the 62914560 bytes"),
    ] {
        ["objdump", "disasm"].iter().for_each(|command| assert_refused("-v 1048576", command, &file, reason));
    }
}

#[test]
fn a_write_that_fails_midway_keeps_the_old_output() {
    assert_refused("-f 8", "asm --mcpu=gfx900 --filetype=obj", b".zero 100000", "cannot write out");
    for command in ["objdump --mcpu=mips32r5", "disasm --mcpu=mips32r5"] {
        assert_refused("-f 8", command, &[0; 100_000], "cannot write out");
    }
}
