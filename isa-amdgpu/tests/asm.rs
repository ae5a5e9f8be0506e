//! Whole source files to code objects.
#![cfg(feature = "asm")]

use isa_amdgpu::Gfx;
use isa_amdgpu::asm::Amdgpu;
use isa_asm::{Assembler, Format};
use object::{Object, ObjectSection, ObjectSymbol, RelocationFlags};

fn object(gfx: Gfx, source: &str) -> Vec<u8> {
    Assembler::new(Amdgpu::new(gfx)).assemble("test.s", source).unwrap_or_else(|errors| panic!("{errors}")).bytes
}

fn section(gfx: Gfx, source: &str, name: &str) -> Vec<u8> {
    object::File::parse(&*object(gfx, source)).unwrap().section_by_name(name).unwrap().data().unwrap().into()
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

fn error(gfx: Gfx, source: &str) -> String {
    Assembler::new(Amdgpu::new(gfx)).assemble("test.s", source).unwrap_err()[0].message.clone()
}

fn kernel(settings: &str) -> String {
    format!(
        "k: s_nop 0\n.rodata\n.amdhsa_kernel k\n{}\n.end_amdhsa_kernel\nlater = 41",
        settings.replace('+', "\n.amdhsa_")
    )
}

#[test]
fn code_is_padded_with_nops() {
    assert_eq!(words(&section(Gfx::Gfx900, ".byte 1 ; one\n.p2align 3", ".text")), [1, 0xbf80_0000]);
}

#[test]
fn only_gfx101x_pads_a_branch_of_0x3f() {
    let source = "s_branch end\n.fill 0x3f, 4, 0\nend:";
    assert_eq!(words(&section(Gfx::Gfx1010, source, ".text"))[..2], [0xbf82_0040, 0xbf80_0000]);
    assert_eq!(words(&section(Gfx::Gfx1030, source, ".text"))[..2], [0xbf82_003f, 0]);
}

#[test]
fn the_next_free_register_follows_the_code() {
    let source = "s_mov_b32 s7, s2\n.data\n.long .amdgcn.next_free_sgpr, .amdgcn.gfx_generation_number";
    assert_eq!(words(&section(Gfx::Gfx900, source, ".data")), [8, 9]);
}

#[test]
fn a_specifier_gives_a_relocation_at_the_literal() {
    let bytes = object(Gfx::Gfx900, "s_add_u32 s0, s0, table@rel32@lo+4");
    let file = object::File::parse(&*bytes).unwrap();
    let (offset, relocation) = file.section_by_name(".text").unwrap().relocations().next().unwrap();
    let RelocationFlags::Elf { r_type } = relocation.flags() else { panic!("not ELF") };
    assert_eq!((offset, r_type.0, relocation.addend()), (4, 10, 4));
}

#[test]
fn a_flat_binary_links_its_own_labels() {
    let assembler = Assembler::new(Amdgpu::new(Gfx::Gfx900)).format(Format::Binary);
    let bytes = assembler.assemble("test.s", "s_add_u32 s0, s0, table@rel32@lo+4\ntable:").unwrap().bytes;
    assert_eq!(words(&bytes), [0x8000_ff00, 8]);
}

#[test]
fn descriptors_differ_by_generation() {
    let counts = "+next_free_vgpr max(later, 1)+next_free_sgpr 20+user_sgpr_kernarg_segment_ptr 1";
    let resources =
        |gfx, more: &str| words(&section(gfx, &kernel(&[counts, more].concat()), ".rodata"))[11..15].to_vec();
    assert_eq!(resources(Gfx::Gfx900, ""), [0, 0x00ac_00ca, 0x84, 8]);
    assert_eq!(resources(Gfx::Gfx90a, "+accum_offset 12"), [2, 0x00ac_00c5, 0x84, 8]);
    assert_eq!(resources(Gfx::Gfx1201, "+inst_pref_size 3"), [0x30, 0xe00c_0005, 0x84, 0x408]);
}

#[test]
fn a_descriptor_has_a_symbol() {
    let bytes = object(Gfx::Gfx900, &kernel("+next_free_vgpr 1+next_free_sgpr 1"));
    assert_eq!(object::File::parse(&*bytes).unwrap().symbol_by_name("k.kd").unwrap().size(), 64);
}

#[test]
fn faulty_descriptors_and_targets_are_refused() {
    for (source, message) in [
        (kernel("+next_free_vgpr 1"), "needs `.amdhsa_next_free_sgpr`"),
        (kernel("+next_free_vgpr 257+next_free_sgpr 1"), "must be from 0 to 256"),
        (kernel("+next_free_vgpr 1+next_free_sgpr 1+ieee_mode later"), "41 is out of range"),
        (kernel("+tg_split 1"), "does not apply"),
        (".amdgcn_target \"amdgcn-amd-amdhsa--gfx906\"".into(), "the source is for gfx906"),
        (".amdgpu_metadata\namdhsa.version: [1, 2]\n.end_amdgpu_metadata".into(), "`amdhsa.kernels`"),
    ] {
        assert!(error(Gfx::Gfx900, &source).contains(message), "{source}");
    }
}

#[test]
fn metadata_becomes_a_note_with_sorted_keys() {
    let source =
        ".amdgpu_metadata\n---\namdhsa.version: [1, 0x2] ; note\namdhsa.kernels: []\n...\n.end_amdgpu_metadata";
    let note = section(Gfx::Gfx900, source, ".note");
    assert_eq!(words(&note[..12]), [7, 35, 32]);
    assert_eq!(note[12..], *b"AMDGPU\0\0\x82\xaeamdhsa.kernels\x90\xaeamdhsa.version\x92\x01\x02\0");
}

#[test]
fn the_target_id_sets_the_header_flags() {
    let bytes = object(
        Gfx::Gfx90a,
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-\"\n.amdhsa_code_object_version 5",
    );
    assert_eq!((bytes[7], bytes[8], words(&bytes)[12]), (64, 3, 0xe3f));
}

#[test]
fn the_older_kernel_header_has_defaults() {
    let header =
        words(&section(Gfx::Gfx900, ".amd_kernel_code_t\nuser_sgpr_count = 2\n.end_amd_kernel_code_t", ".text"));
    assert_eq!((header.len(), &header[..5], header[13]), (64, &[1, 2, 0x9_0001, 0, 256][..], 4));
}

#[test]
fn a_common_symbols_alignment_is_an_exponent() {
    let bytes = object(Gfx::Gfx900, ".lcomm first, 1\n.local second\n.comm second, 4, 5");
    assert_eq!(object::File::parse(&*bytes).unwrap().symbol_by_name("second").unwrap().address(), 32);
}

#[test]
fn a_modifier_in_an_operands_place_is_no_symbol() {
    let source = "s_load_dword s1, s[2:3] glc\ntbuffer_load_format_x v1, off, s[4:7], dfmt:15, nfmt:2, s1";
    assert_eq!(words(&section(Gfx::Gfx900, source, ".text")), [0xc003_0041, 0, 0xe978_0000, 0x0101_0100]);
}

#[test]
fn section_flags_can_be_given_by_name() {
    let by_name = object(Gfx::Gfx900, ".section .own,#alloc,#write\n.long 1");
    assert_eq!(by_name, object(Gfx::Gfx900, ".section .own,\"aw\"\n.long 1"));
}

#[test]
fn a_family_has_its_own_number_and_the_rules_of_its_generation() {
    let flags = |gfx, source| words(&object(gfx, source))[12];
    let stated = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx10-1-generic\"";
    assert_eq!(
        [flags(Gfx::Gfx10_1Generic, ""), flags(Gfx::Gfx10_1Generic, stated), flags(Gfx::Gfx1010, stated)],
        [0x100_0152; 3]
    );
    let source = ".long .amdgcn.gfx_generation_number\ns_branch end\n.fill 0x3f, 4, 0\nend:";
    assert_eq!(words(&section(Gfx::Gfx10_1Generic, source, ".text"))[..3], [10, 0xbf82_0040, 0xbf80_0000]);
}

#[test]
fn a_generic_target_has_only_its_familys_instructions() {
    let source = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx9-generic\"\nv_mad_mix_f32 v0, v1, v2, v3";
    assert!(error(Gfx::Gfx900, source).contains("not available on gfx9-generic"));
}

#[test]
fn register_counts_cover_what_the_text_names() {
    let source = "image_load v0, v[10:13], s[0:7] dmask:1\n.data\n.long .amdgcn.next_free_vgpr";
    assert_eq!(words(&section(Gfx::Gfx900, source, ".data")), [14]);
    for (gfx, count) in [(Gfx::Gfx908, 49), (Gfx::Gfx90a, 93)] {
        let assembler = Assembler::new(Amdgpu::new(gfx).with_triple("amdgcn-amd-amdpal").unwrap());
        let source = "v_accvgpr_read_b32 v48, a40\n.long .kernel.vgpr_count";
        assert_eq!(words(&assembler.format(Format::Binary).assemble("test.s", source).unwrap().bytes)[2], count);
    }
}

#[test]
fn a_doubles_upper_word_is_inline_unless_a_literal_is_asked_for() {
    let source = "v_ceil_f64 v[0:1], 0x3ff00000\nv_ceil_f64 v[0:1], lit(0x3ff00000)";
    assert_eq!(words(&section(Gfx::Gfx1010, source, ".text")), [0x7e00_30f2, 0x7e00_30ff, 0x3ff0_0000]);
}

#[test]
fn a_dimension_is_read_in_either_letter_case() {
    let source = "image_load v0, v[0:2], s[0:7] dmask:1 dim:2d_array";
    assert_eq!(words(&section(Gfx::Gfx1010, source, ".text")), [0xf000_0128, 0]);
}

fn metadata(kernels: &str, rest: &str) -> String {
    format!(".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: [{kernels}]\n{rest}\n.end_amdgpu_metadata")
}

#[test]
fn metadata_keeps_its_strings_and_has_the_types_of_llvm() {
    for (value, packed) in [
        ("'a /* b; c' ; comment", &b"\xa9a /* b; c"[..]),
        ("a /* b */ c // comment", b"\xaba /* b */ c"),
        ("/* comment\n */ 5", b"\x05"),
        ("|\n  a ; b\n\n  # c\n; comment", b"\xaba ; b\n\n# c\n"),
        ("[True, yes, n, true, 0x10]", b"\x95\xa4True\xa3yes\xa1n\xc3\x10"),
        ("[+5, 0.0]", b"\x92\xca\x40\xa0\0\0\xcb\0\0\0\0\0\0\0\0"),
        ("{b: 1, true: 2, 10: 3, -1: 4, .name: 5}", b"\x85\xff\x04\x0a\x03\xc3\x02\xa5.name\x05\xa1b\x01"),
    ] {
        let note = section(Gfx::Gfx900, &metadata("", &format!("z: {value}")), ".note");
        let document = &note[20..][..words(&note)[1] as usize];
        assert!(document.ends_with(&[b"\xa1z", packed].concat()), "{value}: {}", document.escape_ascii());
    }
}

#[test]
fn the_runtimes_own_keys_are_checked() {
    let kernel = ".name: k, .symbol: k.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8, .wavefront_size: 64, \
        .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .sgpr_count: 8, .vgpr_count: 8, \
        .max_flat_workgroup_size: 64";
    for (key, message) in [
        (".reqd_workgroup_size: [64]", "3 numbers"),
        (".uses_dynamic_stack: maybe", "`true` or `false`"),
        (".args: [{.size: 8, .offset: 0, .value_kind: global_bufer}]", "one of by_value"),
    ] {
        assert!(error(Gfx::Gfx900, &metadata(&format!("{{{kernel}, {key}}}"), "")).contains(message), "{key}");
    }
}

#[test]
fn a_descriptor_of_gfx1250_has_wider_counts_and_named_barriers() {
    let source =
        kernel("+next_free_vgpr 1024+next_free_sgpr 1+user_sgpr_kernarg_preload_length 32+named_barrier_count 7");
    assert_eq!(words(&section(Gfx::Gfx1250, &source, ".rodata"))[11..15], [0x1_c000, 0xc00c_003f, 0xc0, 0x20_0400]);
    let with = |setting| kernel(&format!("+next_free_vgpr 1+next_free_sgpr 1+{setting}"));
    assert!(error(Gfx::Gfx1250, &with("workgroup_processor_mode 1")).contains("does not apply"));
    assert!(error(Gfx::Gfx1250, &with("wavefront_size32 0")).contains("must be 1"));
    assert!(error(Gfx::Gfx1201, &with("named_barrier_count 1")).contains("does not apply"));
}

#[test]
fn a_symbol_takes_a_64_bit_literal_on_gfx1250() {
    let bytes =
        object(Gfx::Gfx1250, "s_add_nc_u64 s[0:1], s[0:1], far@rel64+4\ns_mov_b64 s[0:1], far\ns_mov_b32 s0, far");
    let file = object::File::parse(&*bytes).unwrap();
    let relocations = file.section_by_name(".text").unwrap().relocations();
    let places: Vec<_> = relocations.map(|(offset, relocation)| (offset, relocation.addend())).collect();
    assert_eq!(places, [(4, 4), (16, 0), (28, 0)]);
    assert_eq!(
        words(&section(Gfx::Gfx1250, "top: s_nop 0\ns_mov_b64 s[0:1], top", ".text"))[2..],
        [0xffff_fff8, u32::MAX]
    );
}

#[test]
fn a_name_that_starts_as_a_register_is_a_symbol() {
    let source = "s1.end = 5\nscc.x = 6\ns2$x = 7\ns_mov_b32 s0, s1.end\ns_mov_b32 s0, scc.x\ns_mov_b32 s0, s2$x";
    assert_eq!(words(&section(Gfx::Gfx900, source, ".text")), [0xbe80_0085, 0xbe80_0086, 0xbe80_0087]);
    assert!(error(Gfx::Gfx900, "s_mov_b32 s62.0").contains("`sdst`"));
}

#[test]
fn only_a_literal_takes_a_relocation() {
    let lines =
        ["ds_read_b32 v5, v1 offset:", "global_load_dword v0, v[0:1], off offset:", "s_load_dword s0, s[0:1], "];
    for line in lines {
        assert!(error(Gfx::Gfx900, &format!("{line}misspelt")).contains("not defined"), "{line}");
        assert!(error(Gfx::Gfx900, &format!("{line}far@abs32@lo")).contains("address"), "{line}");
        assert!(error(Gfx::Gfx900, &format!("{line}next\nnext:")).contains("address"), "{line}");
        let [later, known] =
            [format!("{line}x\nx = 8"), format!("{line}8")].map(|it| section(Gfx::Gfx900, &it, ".text"));
        assert_eq!(later, known, "{line}");
    }
    assert!(error(Gfx::Gfx1250, "v_bitop3_b32 v0, 0x1234, v1, v2 bitop3:misspelt").contains("not defined"));
}

#[test]
fn every_kind_of_literal_takes_one() {
    for (gfx, line) in [
        (Gfx::Gfx700, "s_load_dword s0, s[0:1], far@abs32@lo"),
        (Gfx::Gfx900, "v_madak_f32 v0, v1, v2, far@abs32@lo"),
        (Gfx::Gfx900, "s_setreg_imm32_b32 hwreg(1), far@abs32@lo"),
        (Gfx::Gfx1100, "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, far@abs32@lo"),
        (Gfx::Gfx1250, "v_fmaak_f64 v[0:1], v[2:3], v[4:5], far@abs64"),
    ] {
        let bytes = object(gfx, line);
        assert_eq!(object::File::parse(&*bytes).unwrap().section_by_name(".text").unwrap().relocations().count(), 1);
    }
}

#[test]
fn a_specifier_makes_a_symbol_of_a_registers_name() {
    for name in ["a1", "s1", "v2", "off", "exec", "m0", "scc"] {
        let bytes = object(Gfx::Gfx900, &format!("s_add_u32 s0, s0, {name}@rel32@lo+4"));
        assert!(object::File::parse(&*bytes).unwrap().symbol_by_name(name).is_some(), "{name}");
        assert_eq!(object(Gfx::Gfx900, &format!("s_add_u32 s0, s0, \"{name}\"@rel32@lo+4")), bytes);
    }
}

#[test]
fn a_slip_is_not_read_as_other_operands() {
    assert!(error(Gfx::Gfx900, "v_add_f32 v0, 1.0-0.5").contains("floats cannot"));
    for half in ["v1.H", "v1.hi", "m0.h"] {
        assert!(error(Gfx::Gfx1100, &format!("v_mov_b16 v0.l, {half}")).contains("`src0`"), "{half}");
    }
    assert_eq!(words(&section(Gfx::Gfx900, "abs = 2\ns_mov_b32 s0, -abs", ".text")), [0xbe80_00c2]);
}

#[test]
fn a_later_constant_keeps_its_meaning_or_is_refused() {
    for (gfx, line, value) in [
        (Gfx::Gfx900, "s_and_b64 exec, exec, x", -1),
        (Gfx::Gfx900, "v_fract_f64 v[0:1], x", 1),
        (Gfx::Gfx1250, "v_add_f64 v[0:1], x, v[0:1]", 0x4059_0000),
        (Gfx::Gfx1250, "v_fmaak_f64 v[0:1], v[2:3], v[4:5], x", 0x4059_0000),
    ] {
        assert!(error(gfx, &format!("{line}\nx = {value}")).contains("before the instruction"), "{line}");
    }
    let literal = |gfx, source| words(&section(gfx, source, ".text"))[1..].to_vec();
    assert_eq!(literal(Gfx::Gfx900, "s_mov_b64 s[0:1], x\nx = 5"), [5]);
    assert_eq!(literal(Gfx::Gfx900, "v_fract_f64 v[0:1], x\nx = 0x40590000"), [0x4059_0000]);
    assert_eq!(literal(Gfx::Gfx1250, "s_mov_b64 s[0:1], x\nx = -1"), [u32::MAX; 2]);
}

#[test]
fn a_relocation_changes_only_its_own_operand() {
    for (gfx, line, complaint) in [
        (Gfx::Gfx900, "v_madak_f32 v0, far@abs32@lo, v1, 0", "one literal"),
        (Gfx::Gfx1100, "v_dual_mov_b32 v0, far@abs32@lo :: v_dual_fmaak_f32 v1, v2, v3, 0", "one literal"),
        (Gfx::Gfx1100, "v_dual_mov_b32 v0, v1 :: v_dual_fmaak_f32 v1, far@abs32@lo, v3, 0", "one literal"),
        (Gfx::Gfx900, "s_mov_b64 s[0:1], far@abs64", "eight bytes"),
        (Gfx::Gfx900, ".long far@rel64", "eight bytes"),
        (Gfx::Gfx900, "s_mov_b32 s0, x@gotpcrel32@lo+4\nx = 5", "is a number"),
    ] {
        assert!(error(gfx, line).contains(complaint), "{line}");
    }
}

#[test]
fn a_half_just_past_a_tie_is_rounded_up() {
    assert_eq!(words(&section(Gfx::Gfx900, "v_add_f16 v0, 1.0004883, v1", ".text"))[1], 0x3c01);
}
