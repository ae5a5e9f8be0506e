//! Whole objects, through `disasm` and `asm` again.

use object::elf::{R_MIPS_HI16, R_MIPS_LO16};
use object::{File, Object, ObjectKind, ObjectSection, ObjectSymbol};

use crate::{assert_fails, bytes, lines, object, run, text};

const KERNEL: &str = r#"
    .amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
    .amdhsa_code_object_version 5
    .p2align 8
    .globl k, outside
    .type k,@function
k:  s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, table@rel32@lo+4
    s_addc_u32 s1, s1, table@rel32@hi+12
    s_getpc_b64 s[2:3]
    s_add_u32 s2, s2, outside@gotpcrel32@lo+4
    s_addc_u32 s3, s3, outside@gotpcrel32@hi+12
    s_endpgm
    .size k, . - k
    .rodata
    .p2align 6
    .amdhsa_kernel k
        .amdhsa_next_free_vgpr 13
        .amdhsa_next_free_sgpr 4
        .amdhsa_accum_offset 8
        .amdhsa_group_segment_fixed_size 512
    .end_amdhsa_kernel
table: .long 3, 1, 4
    .data
    .p2align 3
pointer: .quad table + 4
    .bss
    .zero 100
    .amdgpu_metadata
    amdhsa.version: [1, 2]
    amdhsa.kernels: []
    own: {text: "a; \"b\" // é", digits: !str 12, empty: "", real: 0.5}
    .end_amdgpu_metadata
"#;

fn linked(source: &str) -> Vec<u8> {
    bytes("asm --filetype=hsaco --mcpu=gfx90a", source)
}

fn section<'a>(file: &'a [u8], name: &str) -> &'a [u8] {
    File::parse(file).unwrap().section_by_name(name).unwrap().data().unwrap()
}

fn address(file: &[u8], name: &str) -> u64 {
    File::parse(file).unwrap().symbol_by_name(name).unwrap().address()
}

/// The two literals at these offsets in the code, as one number.
fn literals(file: &[u8], offsets: [usize; 2]) -> u64 {
    let [low, high] = offsets.map(|at| u32::from_le_bytes(*section(file, ".text")[at..].first_chunk().unwrap()));
    u64::from(high) << 32 | u64::from(low)
}

#[track_caller]
fn assert_has(source: &[String], expected: &[&str]) {
    for line in expected {
        assert!(source.iter().any(|it| it == line), "no `{line}` in {source:#?}");
    }
}

#[test]
fn a_code_object_comes_back_whether_linked_or_not() {
    for (file, kind) in [(object("--mcpu=gfx90a", KERNEL), "obj"), (linked(KERNEL), "hsaco")] {
        let expected = [
            r#".amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-""#,
            ".amdhsa_code_object_version 5",
            ".amdhsa_kernel k",
            ".amdhsa_group_segment_fixed_size 512",
            ".amdhsa_next_free_vgpr 16",
            ".amdhsa_accum_offset 8",
            "digits: !str 12",
        ];
        assert_has(&lines("disasm", &file), &expected);
        let source = text("disasm", &file);
        let again = bytes(&format!("asm --filetype={kind}"), &source);
        for name in [".text", ".rodata", ".data", ".note"] {
            assert_eq!(section(&again, name), section(&file, name), "{name} of {kind}");
        }
        assert_eq!(text("disasm", again), source);
        assert_eq!(bytes("asm --filetype=bin", source), section(&file, ".text"));
    }
}

#[test]
fn linking_fills_in_distances_and_leaves_addresses_to_the_loader() {
    let file = linked(KERNEL);
    let parsed = File::parse(&*file).unwrap();
    assert_eq!(parsed.kind(), ObjectKind::Dynamic);
    let exported: Vec<_> = parsed.dynamic_symbols().map(|symbol| symbol.name().unwrap()).collect();
    assert_eq!(exported, ["k", "outside", "k.kd"]);
    let [code, table, pointer] = ["k", "table", "pointer"].map(|name| address(&file, name));
    let entry = parsed.section_by_name(".got").unwrap().address();
    assert_eq!((code + 4).wrapping_add(literals(&file, [8, 16])), table);
    assert_eq!(code + 24 + literals(&file, [28, 36]), entry);
    assert_eq!(section(&file, ".rodata")[16..24], (code - address(&file, "k.kd")).to_le_bytes());
    let words: Vec<_> = section(&file, ".rela.dyn").as_chunks().0.iter().map(|&it| u64::from_le_bytes(it)).collect();
    assert_eq!(words, [pointer, 13, table + 4, entry, 2 << 32 | 3, 0]);
}

#[test]
fn addresses_and_sizes_follow_an_edit() {
    let source = text("disasm", linked(KERNEL)).replace("s_getpc_b64 s[0:1]", "s_getpc_b64 s[0:1]\ns_nop 3");
    let file = linked(&source.replace("\nk:", "\nk: s_nop 1").replace("\ntable:", "\n.long 9\ntable:"));
    assert_eq!((address(&file, "k") + 8).wrapping_add(literals(&file, [16, 24])), address(&file, "table"));
    assert_eq!(File::parse(&*file).unwrap().symbol_by_name("k").unwrap().size(), 52);
}

#[test]
fn a_long_branch_follows_an_edit() {
    let code = "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, lit(20)\ns_addc_u32 s1, s1, lit(0)\ns_setpc_b64 s[0:1]\ns_endpgm";
    let source = text("disasm", object("--mcpu=gfx900", code));
    let file = bytes("asm --filetype=obj", source.replace("s_setpc", "s_nop 0\ns_setpc"));
    assert_eq!(literals(&file, [8, 16]), 24);
}

#[test]
fn a_literal_of_64_bits_follows_an_edit() {
    let code = "k: s_get_pc_i64 s[0:1]\ns_add_nc_u64 s[0:1], s[0:1], table@rel64+4\n.data\ntable: .long 1";
    let source = text("disasm", bytes("asm --filetype=hsaco --mcpu=gfx1250", code));
    let file = bytes("asm --filetype=hsaco", source.replace("\ts_add_nc", "s_nop 0\ns_add_nc"));
    assert_eq!(address(&file, "k") + 4 + literals(&file, [12, 16]), address(&file, "table"));
}

#[test]
fn what_cannot_move_is_reported_with_its_address() {
    let file = object("--mcpu=gfx900", "s_nop 0\ns_getpc_b64 s[0:1]\ns_add_u32 s0, s0, s5\ns_branch 100");
    let warnings = String::from_utf8(run("disasm", file).stderr).unwrap();
    assert!(warnings.contains("`.text` at 0x4: what is added to this program counter stays a number"), "{warnings}");
    assert!(warnings.contains("`.text` at 0xc: this branch keeps its number"), "{warnings}");
    let warnings = run("disasm", object("--mcpu=gfx1250", "s_add_pc_i64 lit64(8)")).stderr;
    assert!(String::from_utf8_lossy(&warnings).contains("`.text` at 0x0: what is added to this program counter"));
}

#[test]
fn each_kernel_has_its_own_wave_size() {
    let kernel = |name, lanes, mask| {
        format!(
            ".text\n.amdgcn_wavefront_size {lanes}\n.type {name},@function\n{name}: v_cmp_lt_i32 {mask}, v0, v1\n.rodata
            .amdhsa_kernel {name}\n.amdhsa_next_free_vgpr 2\n.amdhsa_next_free_sgpr 0\n.amdhsa_unused_sgpr_blocks 3
            .end_amdhsa_kernel\n"
        )
    };
    let file = object("--mcpu=gfx1030", &(kernel("wide", 64, "vcc") + &kernel("narrow", 32, "vcc_lo")));
    let expected = ["v_cmp_lt_i32_e32 vcc, v0, v1", "v_cmp_lt_i32_e32 vcc_lo, v0, v1", ".amdhsa_unused_sgpr_blocks 3"];
    assert_has(&lines("disasm", &file), &expected);
    let again = object("--mcpu=gfx1030", &text("disasm", &file));
    assert_eq!(section(&again, ".rodata"), section(&file, ".rodata"));
}

#[test]
fn a_descriptor_with_reserved_bits_stays_data_and_still_finds_its_code() {
    let source = "k: s_endpgm\n.rodata\nk.kd: .quad 0, -1, k - k.kd\n.zero 40\n.size k.kd, 64";
    assert_has(&lines("disasm", object("--mcpu=gfx900", source)), &[".quad k - .L1_0"]);
}

#[test]
fn mips_keeps_sections_symbols_and_the_order_of_relocations() {
    let source = r#"
        .set noreorder
        .abicalls
        .weak "a b"
        .hidden f
        .comm shared, 8, 4
        f: addiu $2, $2, %lo(text + 1)
        lui $2, %hi(text + 1)
        .section .text.g,"axG",@progbits,g,comdat
        .p2align 5
        g: jal "a b"
        .section .rodata.str,"aMS",@progbits,1
        .byte 0
        text: .asciz "say \"hi\"\n"
    "#;
    let file = object("--mcpu=mips32r5", source);
    let expected = [
        ".elf_flags mips32r5, 0x70001007",
        r#".section .text.g,"axG",@progbits,g,comdat"#,
        r#".weak "a b""#,
        ".hidden f",
        ".comm shared, 8, 4",
    ];
    assert_has(&lines("disasm", &file), &expected);
    let source = text("disasm", &file);
    let again = bytes("asm --filetype=obj", &source);
    for name in [".text", ".text.g", ".rodata.str", ".reginfo", ".MIPS.abiflags"] {
        assert_eq!(section(&again, name), section(&file, name), "{name}");
    }
    let relocations = section(&again, ".rel.text");
    assert_eq!([0, 4, 8, 12].map(|at| u32::from(relocations[at])), [4, R_MIPS_HI16.0, 0, R_MIPS_LO16.0]);
    assert_eq!(File::parse(&*again).unwrap().flags(), File::parse(&*file).unwrap().flags());
    assert_eq!(bytes("asm --filetype=bin", source), [section(&file, ".text"), section(&file, ".text.g")].concat());
}

#[test]
fn what_needs_a_linker_is_refused() {
    for (source, reason) in [
        ("s_add_u32 s0, s0, missing@rel32@lo", "`.text`+0x4: `missing` is not defined"),
        ("here: s_mov_b32 s0, here@abs32@lo", "not known until the object is loaded"),
        (".comm shared, 4", "only a linker can allocate `shared`"),
        (".hsa_code_object_version 2, 1", "`.amdhsa_kernel` and `.amdgpu_metadata` have replaced it"),
    ] {
        assert_fails("asm --filetype=hsaco --mcpu=gfx900", source, reason);
    }
    assert_fails("asm --filetype=hsaco --mcpu=mips64r6", "nop", "this target needs a linker");
}

#[test]
fn a_damaged_object_gives_source_or_an_error() {
    let mut random = fastrand::Rng::with_seed(1);
    for file in [object("--mcpu=gfx90a", KERNEL), linked(KERNEL)] {
        // The tables of symbols, relocations and sections are at the end.
        for _ in 0..60 {
            let mut damaged = file.clone();
            for _ in 0..4 {
                damaged[file.len() - 1 - random.usize(..1200)] = *random.choice(&[0, 1, 2, 8, 0x80, 0xff]).unwrap();
            }
            let output = run("disasm", damaged);
            assert!(matches!(output.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&output.stderr));
        }
    }
}

#[test]
fn a_copy_with_abi_sections_is_retargeted_only_on_request() {
    let source = text("disasm", object("--mcpu=mips32r5", "addu $2, $3, $4"));
    crate::assert_fails("retarget --from=mips32r5 --mcpu=mips32r6", &source, "ABI sections are not translated");
    let output = run("retarget --from=mips32r5 --mcpu=mips32r6 --accept-caveats", source);
    assert!(output.stdout.starts_with(b"# isa asm --mcpu=mips32r6\n"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("ABI sections are not translated"));
}
