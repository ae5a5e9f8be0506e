//! ELF output.

mod toy;

use object::read::elf::ElfFile64;
use object::{Object, ObjectComdat, ObjectSection, ObjectSymbol, RelocationTarget};

fn assemble(source: &str) -> Vec<u8> {
    isa_asm::Assembler::new(toy::Toy).assemble("test.s", source).unwrap_or_else(|errors| panic!("{errors}")).bytes
}

#[test]
fn symbols_have_their_binding_value_and_size() {
    let bytes =
        assemble(".globl f\nnop\nf: nop\nnop\n.Lend: .size f, .Lend - f\nalias = f\nn = 5\n.comm c, 8, 4\n.weak w");
    let file: ElfFile64<object::Endianness> = ElfFile64::parse(&*bytes).unwrap();
    let found: Vec<_> = file
        .symbols()
        .map(|it| (it.name().unwrap(), it.is_global(), it.elf_symbol().st_value.get(file.endian()), it.size()))
        .collect();
    assert_eq!(
        found,
        [("alias", false, 1, 2), ("n", false, 5, 0), ("f", true, 1, 2), ("c", true, 4, 8), ("w", true, 0, 0)]
    );
}

#[test]
fn relocations_name_globals_and_the_sections_of_locals() {
    let bytes = assemble("load here + 1\n.long far - .\n.long shared\n.data\n.globl shared\nshared: .byte 0\nhere:");
    let file: ElfFile64<object::Endianness> = ElfFile64::parse(&*bytes).unwrap();
    let text = file.section_by_name(".text").unwrap();
    let found = text.relocations().map(|(offset, relocation)| {
        let RelocationTarget::Symbol(index) = relocation.target() else { panic!("no symbol") };
        (offset, file.symbol_by_index(index).unwrap().name().unwrap(), relocation.addend())
    });
    assert_eq!(found.collect::<Vec<_>>(), [(1, "", 2), (5, "far", 0), (9, "shared", 0)]);
}

#[test]
fn sections_keep_their_contents_and_groups() {
    let source =
        ".pushsection .a,\"aG\",@progbits,f,comdat\nf: .byte 1\n.popsection\nnop\n.bss\n.zero 1<<30\n.previous\nnop";
    let bytes = assemble(source);
    let file: ElfFile64<object::Endianness> = ElfFile64::parse(&*bytes).unwrap();
    let section = |name| file.section_by_name(name).unwrap();
    assert_eq!(section(".text").data().unwrap(), [0x90, 0x90]);
    assert_eq!(section(".bss").size(), 1 << 30);
    let group = file.comdats().next().unwrap();
    assert_eq!((group.name().unwrap(), group.sections().collect()), ("f", vec![section(".a").index()]));
}

#[test]
fn only_some_names_pass_their_flags_on_to_longer_ones() {
    for (name, flags) in [(".init", 6), (".init.data", 0), (".data1.x", 0), (".text.x", 6), (".data.x", 3)] {
        assert_eq!(isa_asm::SectionSpec::new(name).flags.0, flags, "{name}");
    }
}

#[test]
fn the_more_particular_type_of_a_symbol_holds() {
    let bytes = assemble(".type f, @function\n.type f, @object\nf: nop");
    let file = object::File::parse(&*bytes).unwrap();
    assert_eq!(file.symbol_by_name("f").unwrap().kind(), object::SymbolKind::Text);
}
