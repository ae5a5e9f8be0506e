//! Kernels, run from the command line.
#![cfg(feature = "run-amdgpu")]

use crate::{assert_fails, run, text};

/// Multiplies each word of its buffer by its second argument.
const SCALE: &str = r#".amdgcn_target "amdgcn-amd-amdhsa--gfx900"
    .globl k
    .p2align 8
    .type k,@function
k:  s_load_dwordx4 s[4:7], s[0:1], 0
    v_lshlrev_b32 v0, 2, v0
    s_waitcnt lgkmcnt(0)
    global_load_dword v1, v0, s[4:5]
    s_waitcnt vmcnt(0)
    v_mul_f32 v1, s6, v1
    global_store_dword v0, v1, s[4:5]
    s_endpgm
    .rodata
    .p2align 6
    .amdhsa_kernel k
        .amdhsa_next_free_vgpr 2
        .amdhsa_next_free_sgpr 8
        .amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_kernarg_size 12
    .end_amdhsa_kernel
"#;

#[test]
fn a_list_is_printed_back() {
    assert_eq!(text("run --grid=1 --block=3 - k f32:1,2*2,7 f32:2.5", SCALE), "f32:2.5,5.0,5.0,7.0\n");
}

#[test]
fn a_source_with_a_mark_and_crlf_names_its_processor() {
    let saved = format!("\u{feff}{}", SCALE.replace('\n', "\r\n"));
    assert_eq!(text("run --grid=1 --block=1 - k f32:3, f32:2", saved), "f32:6.0\n");
}

#[test]
fn an_array_keeps_its_header() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("x.npy");
    text(&format!("run --grid=1 --block=6 - k out:{}:f32:2x3 f32:1", path.display()), SCALE);
    let mut array = std::fs::read(&path).unwrap();
    let data = array.len() - 24;
    assert!(String::from_utf8_lossy(&array[..data]).contains("'shape': (2, 3"));
    array[data..data + 4].copy_from_slice(&3_f32.to_le_bytes());
    std::fs::write(&path, &array).unwrap();
    text(&format!("run --grid=1 --block=6 - k inout:{} f32:2", path.display()), SCALE);
    array[data..data + 4].copy_from_slice(&6_f32.to_le_bytes());
    assert_eq!(std::fs::read(&path).unwrap(), array);
}

#[test]
fn a_stop_names_the_line_and_the_lane() {
    for part in [":8: ", "global_load_dword v1, v0, s[4:5]", "lane 2"] {
        assert_fails("run --grid=1 --block=4 - k f32:1,2 f32:1", SCALE, part);
    }
}

#[test]
fn a_trace_shows_changes() {
    let trace = String::from_utf8(run("run --trace --grid=1 --block=1 - k f32:1, f32:2", SCALE).stderr).unwrap();
    assert!(trace.contains("v_mul_f32_e32 v1, s6, v1\n    v1 = "), "{trace}");
}

#[test]
fn a_number_that_does_not_fit_is_refused() {
    assert_fails("run --grid=1 --block=1 - k f32:1, u8:256", SCALE, "argument 2, `u8:256`");
    assert_fails("run --grid=1 --block=1 - q f32:1, f32:1", SCALE, "`q`");
    assert_fails("run - k f32:1, f32:1", SCALE, "`--grid` and `--block`");
}

/// [`SCALE`] with metadata, in which the second parameter has eight bytes.
fn described(required: &str) -> String {
    let metadata = format!(
        ".amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {{ .name: k, .symbol: k.kd, .kernarg_segment_size: 16, .kernarg_segment_align: 8, .group_segment_fixed_size: 0,
      .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 8, .vgpr_count: 2, .max_flat_workgroup_size: 4,
      .reqd_workgroup_size: [{required}],
      .args: [{{ .offset: 0, .size: 8, .value_kind: global_buffer }},
              {{ .offset: 8, .size: 8, .value_kind: by_value, .type_name: float2 }}] }}
.end_amdgpu_metadata"
    );
    SCALE.replace("size 12", "size 16") + &metadata
}

#[test]
fn a_workgroup_has_the_size_that_the_kernel_requires() {
    assert_eq!(text("run --grid=1 --block=2 - k f32:1,2 f32:3,0", described("2, 1, 1")), "f32:3.0,6.0\n");
    assert_fails("run --grid=1 --block=1,2 - k f32:1,2 f32:3,0", described("2, 1, 1"), "exactly 2,1,1");
}

#[test]
fn a_vector_takes_no_buffer() {
    assert_fails("run --grid=1 --block=1 - k f32:1, f32:3,0,0", described("1, 1, 1"), "a value of 8 bytes");
}

#[test]
fn the_constructors_run_first() {
    let kernel = |name: &str, body: &str| {
        format!(
            ".text; .globl {name}; .p2align 8
            {name}: s_getpc_b64 s[2:3]; s_add_u32 s2, s2, g@rel32@lo+4; s_addc_u32 s3, s3, g@rel32@hi+12
            v_mov_b32 v0, 0; {body}; s_endpgm
            .rodata; .p2align 6; .amdhsa_kernel {name}; .amdhsa_next_free_vgpr 2; .amdhsa_next_free_sgpr 8
            .amdhsa_user_sgpr_kernarg_segment_ptr 1; .end_amdhsa_kernel;"
        )
    };
    let constructor = kernel("amdgcn.device.init", "v_mov_b32 v1, 42; global_store_dword v0, v1, s[2:3]");
    let copy = "s_load_dwordx2 s[4:5], s[0:1], 0; global_load_dword v1, v0, s[2:3]; global_store_dword v0, v1, s[4:5]";
    let source = format!("{constructor}{}.data; g: .long 0", kernel("k", copy)).replace(';', "\n");
    assert_eq!(text("run --mcpu=gfx900 --grid=1 --block=1 - k u32:0,", source), "u32:42\n");
}

#[test]
fn a_half_just_past_a_tie_is_rounded_up() {
    assert_eq!(text("run --grid=1 --block=1 - k f16:0,0,1.0004883 f32:1", SCALE), "f16:0.0,0.0,1.0009766\n");
}
