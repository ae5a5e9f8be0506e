//! Whole source files to o32 and n64 objects.
#![cfg(feature = "asm")]

use isa_asm::{Assembler, Format};
use isa_msa::Mips;
use isa_msa::asm::MipsAssembly;
use object::{Object, ObjectSection, RelocationFlags};

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

fn assemble(mips: Mips, format: Format, source: &str) -> Vec<u8> {
    let assembler = Assembler::new(MipsAssembly::new(mips)).format(format);
    assembler.assemble("test.s", source).unwrap_or_else(|errors| panic!("{errors}")).bytes
}

fn code(source: &str) -> Vec<u32> {
    words(&assemble(Mips::Mips32r5, Format::Binary, source))
}

/// The words of `.text`, and the offset and type of each of its relocations.
fn text(mips: Mips, source: &str) -> (Vec<u32>, Vec<(u64, u32)>) {
    let bytes = assemble(mips, Format::Object, source);
    let file = object::File::parse(&*bytes).unwrap();
    let section = file.section_by_name(".text").unwrap();
    let relocations = section.relocations().map(|(offset, relocation)| match relocation.flags() {
        RelocationFlags::Elf { r_type } => (offset, r_type.0),
        _ => panic!("not ELF"),
    });
    (words(section.data().unwrap()), relocations.collect())
}

#[test]
fn delay_slots_are_filled_unless_reordering_is_off() {
    assert_eq!(code(".set push; .set noreorder; jr $ra; .set pop; jr $ra"), [0x03e0_0008, 0x03e0_0008, 0]);
}

#[test]
fn li_takes_the_shortest_sequence() {
    assert_eq!(code("li $2, -1; li $2, 0x8000; li $2, 0x10000"), [0x2402_ffff, 0x3402_8000, 0x3c02_0001]);
    assert_eq!(code("li $v0, 0x12345678"), [0x3c02_1234, 0x3442_5678]);
}

#[test]
fn a_comparing_branch_uses_the_temporary() {
    assert_eq!(code("1: blt $4, $5, 1b"), [0x0085_082a, 0x1420_fffe, 0]);
    let errors = Assembler::new(MipsAssembly::new(Mips::Mips32r5)).assemble("test.s", ".set noat\n1: blt $4, $5, 1b");
    assert!(errors.unwrap_err()[0].message.contains("needs `$at`"));
}

#[test]
fn o32_keeps_addends_in_place_and_pairs_the_halves() {
    let source = "lui $4, %hi(a+0x9000); la $5, b; addiu $4, $4, %lo(a+0x9000)";
    let (words, relocations) = text(Mips::Mips32r5, source);
    assert_eq!(words, [0x3c04_0001, 0x3c05_0000, 0x24a5_0000, 0x2484_9000]);
    assert_eq!(relocations, [(4, 5), (8, 6), (0, 5), (12, 6)]);
}

#[test]
fn n64_nests_relocation_operators() {
    assert_eq!(text(Mips::Mips64r5, "lui $1, %hi(%neg(%gp_rel(f)))").1, [(0, 0x05_18_07)]);
}

#[test]
fn directives_set_the_header_flags() {
    let bytes = assemble(Mips::Mips32r5, Format::Object, ".nan 2008; .set noreorder; .abicalls");
    assert_eq!(words(&bytes)[9], 0x7000_1407);
}

fn warnings(source: &str) -> Vec<String> {
    let assembly = Assembler::new(MipsAssembly::new(Mips::Mips32r5)).assemble("test.s", source).unwrap();
    assembly.warnings.iter().map(|warning| warning.message.clone()).collect()
}

fn error(mips: Mips, source: &str) -> String {
    Assembler::new(MipsAssembly::new(mips)).assemble("test.s", source).expect_err(source)[0].message.clone()
}

fn section(target: MipsAssembly, source: &str, name: &str) -> Vec<u8> {
    let bytes = Assembler::new(target).assemble("test.s", source).unwrap_or_else(|errors| panic!("{errors}")).bytes;
    object::File::parse(&*bytes).unwrap().section_by_name(name).unwrap().data().unwrap().into()
}

#[test]
fn a_half_of_a_number_fills_a_field_of_either_sign() {
    let source = "ori $4, $4, %lo(A); addiu $4, $4, %hi(A); lw $4, %hi(A)($3)";
    let expected = [0x3484_8000, 0x2484_9235, 0x8c64_9235];
    assert_eq!(code(&format!("A = 0x92348000; {source}")), expected);
    assert_eq!(code(&format!("{source}; A = 0x92348000")), expected);
}

#[test]
fn a_forbidden_slot_gets_a_nop() {
    let after_branch = |rest: &str| text(Mips::Mips32r6, &format!("1: beqzc $4, 1b; {rest}")).0[1..].to_vec();
    assert_eq!(after_branch("pause"), [0, 0x140]);
    assert_eq!(after_branch("eret"), [0, 0x4200_0018]);
    assert_eq!(after_branch(".set noreorder; bc 1b"), [0, 0xcbff_fffd]);
    assert_eq!(after_branch(".data; .word 1; .text; bc 1b"), [0, 0xcbff_fffd]);
    assert_eq!(after_branch(""), [0]);
    assert_eq!(after_branch("syscall"), [0xc]);
    assert_eq!(after_branch(".word 7; bc 1b"), [7, 0xcbff_fffd]);
}

#[test]
fn reloc_keeps_its_addend_and_the_one_in_place() {
    assert_eq!(text(Mips::Mips32r5, "nop; t: .reloc p, R_MIPS_32, t+4; p: .word 0"), (vec![0, 8], vec![(4, 2)]));
    assert_eq!(text(Mips::Mips32r5, "nop; t: .reloc p, R_MIPS_32, t; p: .word 3").0, [0, 3]);
    assert_eq!(text(Mips::Mips32r5, "nop; t: .reloc t, R_MIPS_JALR, t; jalr $25").0, [0, 0x0320_f809, 0]);
    assert!(error(Mips::Mips32r5, ".reloc 0, R_MIPS_32, t+4; .word 3").contains("no room"));
}

#[test]
fn position_independent_code_follows_a_symbols_final_binding() {
    let pic = |source: &str| text(Mips::Mips32r5, &format!(".option pic2; {source}"));
    let (load, add) = (0x8f84_0000, 0x2484_0000);
    assert_eq!(pic("la $4, far"), (vec![load], vec![(0, 9)]));
    assert_eq!(pic("la $4, near; near:"), (vec![load, add + 8], vec![(0, 9), (4, 6)]));
    assert_eq!(pic("la $4, near+4; near:"), (vec![load, add + 12], vec![(0, 9), (4, 6)]));
    assert_eq!(pic("nop; f: la $4, f+4; .globl f"), (vec![0, load, add + 4], vec![(4, 9)]));
    assert_eq!(pic("la $25, far"), (vec![0x8f99_0000], vec![(0, 11)]));
    assert_eq!(pic("la $25, far+4"), (vec![0x8f99_0000, 0x2739_0004], vec![(0, 9)]));
    assert_eq!(pic("la $4, far+0x18000").0, [load, 0x3c01_0002, 0x0081_2021, add + 0x8000]);
    assert_eq!(pic("near: la $4, near+0x18000").0, [load, add, 0x3c01_0002, 0x0081_2021, add + 0x8000]);
    assert!(error(Mips::Mips32r5, "lw $4, %got(far+4)($28)").contains("would be lost"));
}

#[test]
fn cpload_after_abicalls_sets_up_the_global_pointer() {
    assert_eq!(text(Mips::Mips32r5, ".abicalls; .cpload $25; la $4, far").1, [(0, 5), (4, 6), (12, 9)]);
}

#[test]
fn a_bare_end_closes_the_function() {
    assert_eq!(text(Mips::Mips32r5, ".ent f; f: nop; .end; syscall").0, [0, 0xc]);
}

#[test]
fn set_chooses_a_release_and_the_abi_still_names_registers() {
    assert_eq!(
        text(Mips::Mips32r6, ".set mips2; ll $2, 0($3); .set mips0; ll $2, 0($3)").0,
        [0xc062_0000, 0x7c62_0036]
    );
    assert_eq!(code(".set mips64r2; addu $t0, $t0, $t0"), [0x0108_4021]);
    assert_eq!(text(Mips::Mips64r5, ".set mips32r2; addu $t0, $t0, $a4").0, [0x0188_6021]);
}

#[test]
fn ldpc_counts_from_its_doubleword() {
    let source = "nop; ldpc $4, x; nop; nop; x: .dword 1";
    assert_eq!(text(Mips::Mips64r6, source).0[1], 0xec98_0002);
    assert_eq!(words(&assemble(Mips::Mips64r6, Format::Binary, source))[1], 0xec98_0002);
    assert!(error(Mips::Mips64r6, "nop; ldpc $4, x; nop; x: nop").contains("multiple of 8"));
}

#[test]
fn a_dot_in_a_macro_is_its_start() {
    assert_eq!(code("blt $4, $5, ."), [0x0085_082a, 0x1420_fffe, 0]);
}

#[test]
fn macros_give_their_sequences() {
    for (source, expected) in [
        ("subu $2, $3, 0x12345", "lui $2, 1; ori $2, $2, 0x2345; subu $2, $3, $2"),
        ("l.d $f0, 0x12348($4)", "lui $1, 1; addu $1, $1, $4; ldc1 $f0, 0x2348($1)"),
        ("ld $4, 8($4)", "lw $5, 12($4); lw $4, 8($4)"),
        ("ulw $4, 1($4)", "lwl $1, 4($4); lwr $1, 1($4); move $4, $1"),
        ("ush $2, 0($4)", "sb $2, 0($4); srl $1, $2, 8; sb $1, 1($4)"),
        ("seq $2, $3, 5", "xori $2, $3, 5; sltiu $2, $2, 1"),
        ("sleu $2, $3, $4", "sltu $2, $4, $3; xori $2, $2, 1"),
        ("rol $2, $3, 4", "rotr $2, $3, 28"),
        ("abs $2, $3", "bgez $3, 12; move $2, $3; neg $2, $3"),
        ("rem $2, $3, $4", "div $0, $3, $4; bnez $4, 12; nop; break 7; mfhi $2"),
        ("bgeul $2, $3, 8", "sltu $1, $2, $3; beqzl $1, 8; nop"),
        ("li.s $f0, 1.5", "lui $1, 0x3fc0; mtc1 $1, $f0"),
        ("li $2, ','", "addiu $2, $0, 44"),
        (".set mips32r6; ll $2, 0x100($3)", ".set mips32r6; addiu $2, $3, 0x100; ll $2, 0($2)"),
        (".asciiz \"abc\"", ".word 0x636261"),
    ] {
        assert_eq!(code(source), code(&format!(".set noreorder; {expected}")), "{source}");
    }
}

#[test]
fn doubtful_code_gets_a_warning() {
    for (source, message) in [
        ("sw $1, x", "temporary"),
        ("move $at, $2", "temporary"),
        (".set noreorder; b 1f; li $2, 0x12345678; 1:", "delay slot"),
        ("addiu $2, $2, 0x8000", "stands for -32768"),
        (".option pic2; jal f", "`.cprestore`"),
        (".abicalls; la $2, x", "absolute"),
        (".byte 1; .word 2", "not aligned"),
        ("add.d $f1, $f2, $f4", "even register"),
        (".module fp=32; addv.w $w0, $w1, $w2", "64 bits"),
        (".ent f; f: nop", "no `.end`"),
    ] {
        assert!(matches!(&warnings(source)[..], [only] if only.contains(message)), "{source}");
    }
    assert_eq!(warnings("blt $2, $3, 1f; 1: .set noat; move $1, $2; .byte 1; .align 0; .word 2"), [""; 0]);
}

#[test]
fn the_abi_flags_ask_for_what_the_code_uses() {
    let plain = || MipsAssembly::new(Mips::Mips32r5);
    // The floating-point ABI, and the extensions.
    let flags = |target, source| Some(section(target, source, ".MIPS.abiflags")).map(|it| (it[7], words(&it)[3]));
    assert_eq!(flags(plain(), "addv.w $w0, $w1, $w2"), Some((6, 0x200)));
    assert_eq!(flags(plain(), "add.s $f0, $f0, $f0"), Some((1, 0)));
    assert_eq!(flags(plain(), "nop"), Some((0, 0)));
    assert_eq!(flags(plain(), ".gnu_attribute 4, 5"), Some((5, 0)));
    assert_eq!(flags(plain().with_triple("mipsel-linux-gnu").unwrap(), "nop"), Some((1, 0)));
    assert_eq!(flags(plain().with_attributes("+msa").unwrap(), "nop"), Some((6, 0x200)));
}

#[test]
fn release_2_lacks_what_came_later() {
    assert!(error(Mips::Mips32r2, "eretnc").contains("not available"));
    assert!(error(Mips::Mips32r2, "addv.w $w0, $w1, $w2").contains("MSA is switched off"));
    assert_eq!(text(Mips::Mips32r2, ".set msa; addv.w $w1, $w2, $w3").0, [0x7843_104e]);
}

#[test]
fn a_leading_zero_makes_a_registers_number_octal() {
    assert_eq!(code("addu $2, $3, $010; li $02, 1"), code("addu $2, $3, $8; li $2, 1"));
}

#[test]
fn an_access_to_a_small_address_is_one_instruction() {
    assert_eq!(code(".set noat; lw $2, 5; sw $2, -0x8000; lw $2, 4($03)"), [0x8c02_0005, 0xac02_8000, 0x8c62_0004]);
}

#[test]
fn a_register_that_does_not_exist_is_no_symbol() {
    for line in ["lw $2, ($t10)", "lw $2, ($a8)", "addu $2, $3, $08", "li $+4, 1"] {
        assert!(Assembler::new(MipsAssembly::new(Mips::Mips64r5)).assemble("test.s", line).is_err(), "{line}");
    }
}

#[test]
fn an_operator_is_applied_once() {
    for mips in [Mips::Mips32r5, Mips::Mips64r5] {
        assert_eq!(text(mips, "lw $2, %lo(x)"), text(mips, "lw $2, %lo(x)($0)"));
    }
    let source = "x = %got_disp(far); ld $2, x($28)";
    assert!(Assembler::new(MipsAssembly::new(Mips::Mips64r5)).assemble("test.s", source).is_err());
}

#[test]
fn a_private_name_for_a_global_label_stays_local() {
    assert_eq!(text(Mips::Mips64r5, ".globl a; .Lx = a; b .Lx; a: nop"), (vec![0x1000_0001, 0, 0], vec![]));
}

#[test]
fn a_long_fill_starts_with_its_value() {
    let big = isa_core::Target::from(Mips::Mips32r5).with_attributes("+big-endian").unwrap();
    let assembly =
        Assembler::new(MipsAssembly::new(big)).format(Format::Binary).assemble("test.s", ".fill 1, 8, 0x81020304");
    assert_eq!(assembly.unwrap().bytes, [0x81, 2, 3, 4, 0, 0, 0, 0]);
}
