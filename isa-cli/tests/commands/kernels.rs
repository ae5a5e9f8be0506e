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
            .amdhsa_system_sgpr_workgroup_id_z 1
            .amdhsa_system_vgpr_workitem_id 1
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
        "object": 1, "name": "k", "cpu": "gfx900", "stage": null, "wave_size": 64, "vgprs": 41, "agprs": null,
        "sgprs": 16, "lds": 512, "scratch": 0,
        "occupancy": 5, "code_size": 8,
        "args": [{ "name": "out", "kind": "global_buffer", "offset": 0, "size": 8 }],
        "user_sgprs": [
            { "name": "dispatch_ptr", "first": 0, "count": 2 },
            { "name": "kernarg_segment_ptr", "first": 2, "count": 2 },
        ],
        "system_sgprs": [
            { "name": "workgroup_id_x", "first": 4, "count": 1 },
            { "name": "workgroup_id_z", "first": 5, "count": 1 },
        ],
        "system_vgprs": [
            { "name": "workitem_id_x", "first": 0, "shift": 0, "width": 32 },
            { "name": "workitem_id_y", "first": 1, "shift": 0, "width": 32 },
        ],
    });
    assert_eq!(records("kernels --json", &file), [expected]);
    let expected = ["object cpu wave vgprs sgprs lds scratch occupancy name", "1 gfx900 64 41 16 512 0 5 k"];
    assert_eq!(lines("kernels", file), expected);
    assert_fails("kernels", object("--mcpu=mips32r5", "nop"), "no HSA code object");
}

#[test]
fn later_processors_pass_their_ids_elsewhere() {
    let record = &records("kernels --json", kernel("gfx1201", 4, 0))[0];
    assert_eq!(record["system_sgprs"], json!([]));
    assert_eq!(record["system_vgprs"][1], json!({ "name": "workitem_id_y", "first": 0, "shift": 10, "width": 10 }));
}

fn pipeline(metadata: &str) -> Vec<u8> {
    let source = format!(
        ".type main,@function\nmain: v_cmp_eq_u32 vcc, 0, v0\n.size main, 4
        .amdgpu_pal_metadata\namdpal.pipelines: [{{{metadata}}}]\n.end_amdgpu_pal_metadata"
    );
    object("--mcpu=gfx1030 --mattr=+wavefrontsize64 --triple=amdgcn-amd-amdpal", &source)
}

#[test]
fn both_kinds_of_pal_metadata_describe_a_kernel() {
    let stage = ".entry_point_symbol: main, .vgpr_count: 100, .sgpr_count: 9, .scratch_memory_size: 16";
    let with_registers = format!(
        ".hardware_stages: {{.cs: {{{stage}}}}},
        .registers: {{0x2e07: 64, 0x2e08: 1, 0x2e09: 1, 0x2e12: 24, 0x2e13: 0x10106}}"
    );
    let with_fields = format!(
        ".hardware_stages: {{.cs: {{{stage}, .lds_size: 1024, .user_sgprs: 3, .wavefront_size: 64,
        .threadgroup_dimensions: [64, 1, 1]}}}}, .compute_registers: {{.tgid_y_en: true}}"
    );
    for file in [with_registers, with_fields].map(|metadata| pipeline(&metadata)) {
        assert_eq!(lines("kernels", &file)[1], "1 gfx1030 64 100 9 1024 16 4 main");
        let record = &records("kernels --json", &file)[0];
        assert_eq!((&record["stage"], &record["code_size"]), (&json!("cs"), &json!(4)));
        assert_eq!(record["user_sgprs"], json!([{ "name": "user_data", "first": 0, "count": 3 }]));
        assert_eq!(record["system_sgprs"], json!([{ "name": "workgroup_id_y", "first": 3, "count": 1 }]));
        assert!(text("objdump", &file).contains("v_cmp_eq_u32_e32 vcc, 0, v0"));
    }
    let pixels =
        pipeline(".hardware_stages: {.ps: {.entry_point: main, .vgpr_count: 3}}, .registers: {0xa1b6: 0x8000}");
    assert_eq!(lines("kernels", pixels)[1], "1 gfx1030 32 3 - 0 0 16 main");
    assert_fails("kernels", pipeline(".hardware_stages: {.cs: {.vgpr_count: 9999}}"), "more than the processor has");
}

#[test]
fn a_descriptor_with_every_scalar_register_stays_a_block() {
    let source = ".globl k\nk: s_endpgm\n.rodata
        .amdhsa_kernel k\n.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 102\n.end_amdhsa_kernel";
    assert!(text("disasm", object("--mcpu=gfx900", source)).contains(".amdhsa_next_free_sgpr 102\n"));
}

#[test]
fn a_descriptor_among_the_code_is_reported() {
    let source = "k: s_endpgm\n.p2align 6
        .amdhsa_kernel k\n.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 4\n.end_amdhsa_kernel";
    let warnings = run("disasm", object("--mcpu=gfx900", source)).stderr;
    assert!(String::from_utf8_lossy(&warnings).contains("`.text` at 0x40: this descriptor lies among the code"));
}

#[test]
fn a_listing_can_have_labels() {
    let source = "s_nop 0\n.La: s_cbranch_scc0 .La\ns_branch 99\ns_branch far\n.section .text.far\nfar: s_endpgm";
    let listing = lines("objdump --labels", object("--mcpu=gfx900", source));
    let text: Vec<_> = listing[3..7].iter().map(|line| line.split(" //").next().unwrap()).collect();
    assert_eq!(text, [".L4:", "s_cbranch_scc0 .L4", "s_branch 99", "s_branch 0"]);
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

fn bundle(processors: &[&str]) -> Vec<u8> {
    const TABLE_SIZE: usize = 512;
    let mut table = [&b"__CLANG_OFFLOAD_BUNDLE__"[..], &(processors.len() as u64).to_le_bytes()].concat();
    let mut objects = Vec::new();
    for cpu in processors {
        let (id, object) = (format!("hipv4-amdgcn-amd-amdhsa--{cpu}"), kernel(cpu, 4, 0));
        let words = [TABLE_SIZE + objects.len(), object.len(), id.len()];
        table.extend(words.into_iter().flat_map(|word| (word as u64).to_le_bytes()).chain(id.bytes()));
        objects.extend(object);
    }
    table.resize(TABLE_SIZE, 0);
    [table, objects].concat()
}

#[test]
fn a_generic_object_serves_its_family_unless_the_processor_has_its_own() {
    let file = bundle(&["gfx11-generic", "gfx1100", "gfx9-generic", "gfx12-generic", "gfx1250"]);
    for (wanted, found) in
        [("gfx1151", "gfx11-generic"), ("gfx1100", "gfx1100"), ("gfx906", "gfx9-generic"), ("gfx1250", "gfx1250")]
    {
        let all = records(&format!("kernels --json --mcpu={wanted}"), &file);
        assert!(all.len() == 1 && all[0]["cpu"] == found, "{wanted}: {all:?}");
        assert!(text(&format!("disasm --mcpu={wanted}"), &file).contains(&format!("amdhsa--{found}\"")));
    }
    for unserved in ["gfx90a", "gfx942", "gfx1251"] {
        assert_fails(&format!("kernels --mcpu={unserved}"), &file, "it holds no such code object");
    }
    let members = archive(&[("a.o", kernel("gfx10-3-generic", 4, 0))]);
    assert_eq!(records("kernels --json --mcpu=gfx1032", members).len(), 1);
}
