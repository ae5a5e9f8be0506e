//! Kernels, and the containers in which they are found.

use serde_json::json;

use crate::{assert_fails, lines, object, records, run, text};

fn kernel(cpu: &str, vgprs: u32, lds: u32) -> Vec<u8> {
    let source = format!(
        ".type k,@function
        k: s_add_u32 s0, s0, far@rel32@lo+4
        .size k, 8
        .rodata
        .amdhsa_kernel k
            .amdhsa_next_free_vgpr {vgprs}
            .amdhsa_next_free_sgpr 10
            .amdhsa_group_segment_fixed_size {lds}
            .amdhsa_user_sgpr_dispatch_ptr 1
            .amdhsa_user_sgpr_kernarg_segment_ptr 1
        .end_amdhsa_kernel
        .amdgpu_metadata
        amdhsa.version: [1, 2]
        amdhsa.kernels:
          - {{.name: k, .symbol: k.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8, .wavefront_size: 64,
             .group_segment_fixed_size: {lds}, .private_segment_fixed_size: 0, .sgpr_count: 16, .vgpr_count: {vgprs},
             .max_flat_workgroup_size: 256, .args: [{{.name: out, .offset: 0, .size: 8, .value_kind: global_buffer}}]}}
        .end_amdgpu_metadata"
    );
    object(&format!("--mcpu={cpu}"), &source)
}

#[test]
fn a_kernel_tells_what_it_needs() {
    let file = kernel("gfx900", 41, 512);
    let expected = json!({
        "object": 1, "name": "k", "cpu": "gfx900", "wave_size": 64, "vgprs": 41, "sgprs": 16, "lds": 512, "scratch": 0,
        "occupancy": 5, "code_size": 8,
        "args": [{ "name": "out", "kind": "global_buffer", "offset": 0, "size": 8 }],
        "user_sgprs": [
            { "name": "dispatch_ptr", "first": 0, "count": 2 },
            { "name": "kernarg_segment_ptr", "first": 2, "count": 2 },
        ],
    });
    assert_eq!(records("kernels --json", &file), [expected]);
    let expected = ["object cpu wave vgprs sgprs lds scratch occupancy name", "1 gfx900 64 41 16 512 0 5 k"];
    assert_eq!(lines("kernels", file), expected);
    assert_fails("kernels", object("--mcpu=mips32r5", "nop"), "no HSA code object");
}

#[test]
fn registers_and_lds_limit_occupancy() {
    for (cpu, vgprs, lds, waves) in
        [("gfx900", 4, 0, 10), ("gfx900", 4, 32768, 2), ("gfx1030", 100, 0, 9), ("gfx1100", 100, 0, 12)]
    {
        assert_eq!(records("kernels --json", kernel(cpu, vgprs, lds))[0]["occupancy"], waves, "{cpu}");
    }
}

#[test]
fn a_listing_shows_descriptors_and_relocations() {
    let file = kernel("gfx900", 41, 512);
    assert!(text("objdump -r", &file).contains("0000000000000004:  R_AMDGPU_REL32_LO far+0x4\n"));
    for command in ["objdump --symbol k.kd", "objdump --descriptors"] {
        assert!(text(command, &file).contains("\t.amdhsa_next_free_vgpr 44\n"));
    }
}

fn archive(members: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut file = b"!<arch>\n".to_vec();
    for (name, bytes) in members {
        file.extend(format!("{:48}{:<10}`\n", format!("{name}/"), bytes.len()).bytes().chain(bytes.iter().copied()));
        file.resize(file.len().next_multiple_of(2), b'\n');
    }
    file
}

fn offload_binary(cpu: &str, image: &[u8]) -> Vec<u8> {
    const STRINGS: u64 = 104;
    let strings = format!("triple\0amdgcn-amd-amdhsa\0arch\0{cpu}\0");
    let start = STRINGS + strings.len() as u64;
    let header = [0x1_ad10_ff10, start + image.len() as u64, 32, 40];
    let entry = [0, 72, 2, start, image.len() as u64];
    let pairs = [0, 7, 25, 30].map(|offset| STRINGS + offset);
    let words = header.into_iter().chain(entry).chain(pairs);
    words.flat_map(u64::to_le_bytes).chain(strings.bytes()).chain(image.iter().copied()).collect()
}

#[test]
fn archives_and_offload_binaries_are_opened() {
    let package = offload_binary("gfx1030", &kernel("gfx1030", 4, 0));
    let spirv = offload_binary("amdgcnspirv", b"\x03\x02\x23\x07");
    let file = archive(&[("a.o", kernel("gfx900", 4, 0)), ("b.bin", package.clone()), ("c.bin", spirv)]);
    let found =
        |flags| records(&format!("kernels {flags}"), &file).iter().map(|it| it["cpu"].clone()).collect::<Vec<_>>();
    assert_eq!(found("--json"), ["gfx900", "gfx1030"]);
    assert_eq!(found("--json --mcpu=gfx1030"), ["gfx1030"]);
    assert_eq!(found("--json --mcpu=gfx900"), ["gfx900"]);
    assert!(String::from_utf8_lossy(&run("kernels", &file).stderr).contains("is skipped"));
    assert_fails("kernels --mcpu=gfx90a", &file, "it holds no such code object");
    assert_fails("kernels", &package[..200], "it is truncated");
    assert_fails("kernels", &file[..200], "damaged archive");
}
