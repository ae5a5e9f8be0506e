use object::write::{Object, Symbol as NewSymbol, SymbolSection};
use object::{Architecture, BinaryFormat, SectionKind, SymbolFlags, SymbolScope};

use super::*;
use isa_mutations::mutations;

fn object(architecture: Architecture, endian: Endianness) -> Vec<u8> {
    let mut object = Object::new(BinaryFormat::Elf, architecture, endian);
    object.flags = object::FileFlags::Elf { os_abi: elf::OsAbi(64), abi_version: 3, e_flags: elf::FileFlags(0x2c) };
    let mut section = |name: &str, kind, bytes: &[u8]| {
        let id = object.add_section(Vec::new(), name.into(), kind);
        object.append_section_data(id, bytes, 4);
        SymbolSection::Section(id)
    };
    let text = section(".text", SectionKind::Text, b"codemore");
    let data = section(".rodata", SectionKind::ReadOnlyData, b"..table.");
    for (name, value, size, kind, section) in [
        ("second", 4, 400, object::SymbolKind::Text, text),
        ("first", 0, 4, object::SymbolKind::Text, text),
        ("first.kd", 2, 5, object::SymbolKind::Data, data),
        ("elsewhere", 0, 0, object::SymbolKind::Text, SymbolSection::Undefined),
    ] {
        let (scope, flags) = (SymbolScope::Dynamic, SymbolFlags::None);
        object.add_symbol(NewSymbol { name: name.into(), value, size, kind, scope, weak: false, section, flags });
    }
    object.write().unwrap()
}

fn object64() -> Vec<u8> {
    object(Architecture::X86_64, Endianness::Little)
}

/// Overwrites a field of the first section after the null one.
fn with_text_field(offset: usize, value: u64) -> Vec<u8> {
    let mut file = object64();
    let table = u64::from_le_bytes(file[40..48].try_into().unwrap()) as usize;
    file[table + 64 + offset..][..8].copy_from_slice(&value.to_le_bytes());
    file
}

#[test]
fn both_classes_and_byte_orders_give_the_same_view() {
    for (file, machine, is_64, byte_order) in [
        (object64(), 62, true, ByteOrder::Little),
        (object(Architecture::Mips, Endianness::Big), 8, false, ByteOrder::Big),
    ] {
        let view = Elf::parse(&file).unwrap();
        assert_eq!((view.machine, view.is_64, view.byte_order), (machine, is_64, byte_order));
        assert_eq!((view.flags, view.os_abi, view.abi_version, view.is_relocatable), (0x2c, 64, 3, true));
        assert_eq!(view.code, [Section { index: 1, name: Name(b".text"), address: 0, bytes: b"codemore" }]);
        let symbols: Vec<_> = view.symbols.iter().map(|s| (s.name, s.address, s.kind, s.bytes)).collect();
        let expected = [
            (Name(b"first"), 0, SymbolKind::Function, Some(&b"code"[..])),
            (Name(b"first.kd"), 2, SymbolKind::Data, Some(b"table")),
            (Name(b"second"), 4, SymbolKind::Function, None),
        ];
        assert_eq!(symbols, expected);
    }
}

#[test]
fn a_section_is_found_by_name() {
    let file = object64();
    let rodata = all_sections(&file).unwrap().into_iter().find(|section| section.name == ".rodata");
    assert_eq!(rodata.unwrap().bytes, b"..table.");
}

#[test]
fn executable_segments_stand_in_for_a_missing_section_table() {
    let mut file = b"\x7fELF\x01\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    let header = [2 | 8 << 16, 1, 0x1000, 52, 0, 0, 52 | 32 << 16, 1, 0];
    let segment = [1, 84, 0x1000, 0x1000, 4, 4, 5, 4];
    file.extend(header.into_iter().chain(segment).flat_map(u32::to_le_bytes).chain(*b"code"));
    let expected = Section { index: 0, name: Name(b"PT_LOAD"), address: 0x1000, bytes: b"code" };
    assert_eq!(Elf::parse(&file).unwrap().code, [expected]);
}

#[test]
fn false_sizes_name_the_section() {
    let message = |file: Vec<u8>| Elf::parse(&file).unwrap_err().to_string();
    assert!(message(with_text_field(32, 1 << 40)).ends_with("section `.text` runs past the end of the file"));
    assert!(message(with_text_field(16, u64::MAX)).ends_with("section `.text` runs past the highest address"));
    assert!(message(with_text_field(32, object64().len() as u64 - 64)).ends_with("overlaps another"));
    assert_eq!(message(b"plain text".to_vec()), "not an ELF file");
}

#[test]
fn every_truncation_is_refused() {
    let file = object64();
    assert!((4..file.len()).all(|length| matches!(Elf::parse(&file[..length]), Err(Error::Damaged(_)))));
}

#[test]
fn mutated_files_are_refused_or_keep_their_symbols_sorted() {
    for sample in [object64(), object(Architecture::Mips, Endianness::Big)] {
        for file in mutations(&sample, 10_000) {
            if let Ok(view) = Elf::parse(&file) {
                assert!(view.symbols.is_sorted_by_key(|symbol| symbol.address));
            }
        }
    }
}
