//! Line tables and call frames, read back by `gimli`.

use gimli::{BaseAddresses, CieOrFde, EndianSlice, LittleEndian, UnwindSection};
use isa_amdgpu::Gfx;
use isa_amdgpu::asm::Amdgpu;
use isa_asm::{Assembler, Format};
use isa_msa::Mips;
use isa_msa::asm::MipsAssembly;
use object::{Object, ObjectSection};

use crate::linked;

/// A section's address and bytes.
fn section<'a>(file: &'a [u8], name: &str) -> (u64, &'a [u8]) {
    let file = object::File::parse(file).unwrap();
    file.section_by_name(name).map_or((0, &[]), |section| (section.address(), section.data().unwrap()))
}

/// Each row of the first table, with its address counted from the start of `.text`.
fn rows(file: &[u8]) -> Vec<String> {
    let table = gimli::DebugLine::new(section(file, ".debug_line").1, LittleEndian);
    let mut rows = table.program(gimli::DebugLineOffset(0), 8, None, None).unwrap().rows();
    let mut all = Vec::new();
    while let Some((header, row)) = rows.next_row().unwrap() {
        let gimli::AttributeValue::String(name) = row.file(header).unwrap().path_name() else { panic!() };
        let flags = [(row.is_stmt(), " stmt"), (row.prologue_end(), " prologue_end"), (row.end_sequence(), " end")];
        let flags: String = flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
        let (offset, line) = (row.address() - section(file, ".text").0, row.line().map_or(0, u64::from));
        all.push(format!("{offset} #{} {}:{line}{flags}", row.file_index(), name.to_string_lossy()));
    }
    all
}

#[test]
fn a_loc_describes_the_code_after_it() {
    let source = r#"
        .file 0 "/src" "a.c" md5 0x00112233445566778899aabbccddeeff
        .file 1 "/src" "a.c"
        .file 3 "b.h"
        .loc 0 7 1
        .loc 1 8 0 prologue_end is_stmt 0
        s_nop 0
        .loc 3 2
        .p2align 4
        s_nop 0
        s_nop 0
        .loc 0 9 is_stmt 1 view .LVU1
        .long .LVU1"#;
    let expected =
        ["0 #0 a.c:7 stmt", "0 #1 ./a.c:8 prologue_end", "16 #3 b.h:2", "24 #0 a.c:9 stmt", "28 #0 a.c:9 stmt end"];
    assert_eq!(rows(&linked(Gfx::Gfx900, source)), expected);
}

#[test]
fn a_compilers_sections_are_kept_and_find_the_table() {
    let source = ".file 1 \"a.c\"\n.loc 1 1\ns_nop 0
        .section .debug_info\n.long shared + 7, .Ltable\n.section .debug_line\n.long 9\n.Ltable:";
    let file = linked(Gfx::Gfx900, source);
    assert_eq!(section(&file, ".debug_info").1, [7, 0, 0, 0, 4, 0, 0, 0]);
    let table = gimli::DebugLine::new(section(&file, ".debug_line").1, LittleEndian);
    assert_eq!(table.program(gimli::DebugLineOffset(4), 8, None, None).unwrap().header().version(), 4);
}

#[test]
fn a_source_can_describe_itself() {
    let source = ".macro two\ns_nop 0\ns_nop 1\n.endm\ns_nop 0\n\ntwo\n.rept 2\ns_endpgm\n.endr";
    let assembler = Assembler::new(Amdgpu::new(Gfx::Gfx900)).format(Format::SharedObject).debug_lines(true);
    let file = assembler.assemble("k.s", source).unwrap().bytes;
    let expected = [(0, 5), (4, 7), (8, 7), (12, 9), (16, 9)].map(|(at, line)| format!("{at} #1 k.s:{line} stmt"));
    assert_eq!(rows(&file)[..5], expected);
    let load = |id: gimli::SectionId| Ok::<_, ()>(EndianSlice::new(section(&file, id.name()).1, LittleEndian));
    let dwarf = gimli::Dwarf::load(load).unwrap();
    let unit = dwarf.unit(dwarf.units().next().unwrap().unwrap()).unwrap();
    let range = dwarf.unit_ranges(&unit).unwrap().next().unwrap().unwrap();
    assert_eq!((range.begin, range.end - range.begin), (section(&file, ".text").0, 20));
    assert!(unit.line_program.is_some());
}

/// For each row of the first frame: its offset, the frame's address, and where the register `saved` is.
fn frame(file: &[u8], saved: u16) -> Vec<String> {
    let (address, bytes) = section(file, ".eh_frame");
    let (frames, bases) = (gimli::EhFrame::new(bytes, LittleEndian), BaseAddresses::default().set_eh_frame(address));
    let mut entries = frames.entries(&bases);
    entries.next().unwrap();
    let Some(CieOrFde::Fde(entry)) = entries.next().unwrap() else { panic!() };
    let entry = entry.parse(gimli::EhFrame::cie_from_offset).unwrap();
    let mut context = gimli::UnwindContext::new();
    let mut rows = entry.rows(&frames, &bases, &mut context).unwrap();
    let mut all = Vec::new();
    while let Some(row) = rows.next_row().unwrap() {
        let cfa = match row.cfa() {
            gimli::CfaRule::RegisterAndOffset { register, offset } => format!("r{}+{offset}", register.0),
            gimli::CfaRule::Expression(expression) => format!("{} bytes", expression.length),
        };
        let offset = row.start_address() - entry.initial_address();
        all.push(format!("{offset} {cfa} {:?}", row.register(gimli::Register(saved))));
    }
    all
}

#[test]
fn frames_follow_their_directives() {
    let source = "
        .cfi_startproc
        nop
        .cfi_def_cfa_offset 32
        .cfi_rel_offset $ra, 24
        nop
        .cfi_remember_state
        .cfi_adjust_cfa_offset -32
        .cfi_restore 31
        .p2align 4
        .cfi_restore_state
        .cfi_adjust_cfa_offset 8
        .cfi_def_cfa_register $fp
        nop
        .cfi_endproc";
    let file = Assembler::new(MipsAssembly::new(Mips::Mips64r6)).assemble("f.s", source).unwrap().bytes;
    let expected = ["0 r29+0 None", "4 r29+32 Some(Offset(-8))", "8 r29+0 None", "16 r30+40 Some(Offset(-8))"];
    assert_eq!(frame(&file, 31), expected);
    let source = ".cfi_startproc\n.cfi_escape 0x0f, 2, 0x30, 0x96\n.cfi_register v1, s65\ns_nop 0\n.cfi_endproc";
    assert_eq!(frame(&linked(Gfx::Gfx900, source), 2561), ["0 2 bytes Some(Register(Register(1089)))"]);
}

#[test]
fn mips_has_its_own_type_of_section() {
    let assembler = Assembler::new(MipsAssembly::new(Mips::Mips32r5)).debug_lines(true);
    let file = assembler.assemble("f.s", "nop").unwrap().bytes;
    let file = object::read::elf::ElfFile32::<object::Endianness>::parse(&*file).unwrap();
    let kind = file.section_by_name(".debug_line").unwrap().elf_section_header().sh_type.get(file.endian());
    assert_eq!(kind, object::elf::SHT_MIPS_DWARF);
}

#[test]
fn faulty_directives_are_refused() {
    for (source, message) in [
        (".loc 1 2", "no `.file` has the number 1"),
        (".file 1 \"a\"\n.file 1 \"b\"", "another file has the number 1"),
        (".file 70000 \"a\"", "out of range"),
        (".file 1 \"a\\0\"", "a zero byte"),
        (".file 1 \"a\"\n.loc 1 2 stmt", "no option of `.loc`"),
        (".cfi_offset 1, 4", "belongs between"),
        (".cfi_startproc", "has no `.cfi_endproc`"),
        (".cfi_startproc\n.cfi_offset 1, 6\n.cfi_endproc", "no multiple of 4"),
        (".cfi_startproc\n.cfi_restore_state\n.cfi_endproc", "no state"),
        (".cfi_startproc\n.cfi_lsda 1, x\n.cfi_endproc", "a fixed size"),
        (".cfi_startproc\n.data\n.cfi_endproc", "another section"),
    ] {
        let errors = Assembler::new(Amdgpu::new(Gfx::Gfx900)).assemble("k.s", source).unwrap_err();
        assert!(errors.len() == 1 && errors[0].message.contains(message), "{source}: {errors}");
    }
}

#[test]
fn what_cannot_be_written_is_left_out_with_a_warning() {
    for (source, lacking) in [
        (".cfi_startproc\n.cfi_window_save\n.cfi_endproc", ".eh_frame"),
        (".file 1 \"a\"\n.loc_label .La\n.section .debug_info\n.long .La", ".debug_info"),
    ] {
        let assembly = Assembler::new(Amdgpu::new(Gfx::Gfx900)).assemble("k.s", source).unwrap();
        assert_eq!((assembly.warnings.len(), section(&assembly.bytes, lacking).1), (1, &[][..]), "{source}");
    }
}
