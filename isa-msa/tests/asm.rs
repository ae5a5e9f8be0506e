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
fn a_later_local_symbol_gets_a_whole_table_entry() {
    assert_eq!(text(Mips::Mips32r5, ".option pic2; la $4, far; la $4, near; near:").1, [(0, 9), (4, 19)]);
}

#[test]
fn directives_set_the_header_flags() {
    let bytes = assemble(Mips::Mips32r5, Format::Object, ".nan 2008; .set noreorder; .abicalls");
    assert_eq!(words(&bytes)[9], 0x7000_1407);
}
