use super::*;
use isa_mutations::mutations;

const ZLIB: u16 = 0;
const ZSTD: u16 = 1;

fn table(entries: &[(&str, u64, u64)]) -> Vec<u8> {
    let mut bytes = [&PLAIN_MAGIC[..], &(entries.len() as u64).to_le_bytes()].concat();
    for &(id, offset, size) in entries {
        bytes.extend([offset, size, id.len() as u64].into_iter().flat_map(u64::to_le_bytes).chain(id.bytes()));
    }
    bytes
}

fn plain() -> Vec<u8> {
    let mut bytes = table(&[
        ("host-x86_64-unknown-linux-gnu", 256, 0),
        ("hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", 264, 6),
        ("hipv4-amdgcn-amd-amdhsa--gfx900", 256, 5),
    ]);
    bytes.resize(256, 0);
    [&bytes[..], b"first\0\0\0second"].concat()
}

fn wrap(version: u16, method: u16, size: u64, packed: &[u8]) -> Vec<u8> {
    let sizes = match version {
        1 => (size as u32).to_le_bytes().to_vec(),
        2 => [packed.len() as u32 + 24, size as u32].map(u32::to_le_bytes).concat(),
        _ => [packed.len() as u64 + 32, size].map(u64::to_le_bytes).concat(),
    };
    [&b"CCOB"[..], &version.to_le_bytes(), &method.to_le_bytes(), &sizes, &[0; 8], packed].concat()
}

fn pack(method: u16, bytes: &[u8]) -> Vec<u8> {
    if method == ZSTD {
        return ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest);
    }
    let mut packed = Vec::new();
    flate2::read::ZlibEncoder::new(bytes, flate2::Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

fn every_format() -> Vec<Vec<u8>> {
    let wrapped = |method| (1..=3).map(move |version| wrap(version, method, 270, &pack(method, &plain())));
    wrapped(ZLIB).chain(wrapped(ZSTD)).chain([plain()]).collect()
}

/// Each code object of a file, as `target=contents`.
fn contents(file: &[u8]) -> Result<Vec<String>, Error> {
    let mut found = Vec::new();
    for bundle in find(file)?.into_iter().flatten() {
        let mut bundle = bundle?;
        for entry in bundle.entries().to_vec() {
            found.push(format!("{}={}", entry.target_id(), Name(&bundle.read(&entry)?)));
        }
    }
    Ok(found)
}

#[track_caller]
fn assert_refused(file: &[u8], reason: &str) {
    let message = contents(file).unwrap_err().to_string();
    assert!(message.contains(reason), "{message}");
}

const EXPECTED: [&str; 2] = ["gfx900=first", "gfx90a:xnack-=second"];

#[test]
fn bundles_of_every_format_follow_one_another_with_or_without_padding() {
    for padding in [&[][..], &[0; 100]] {
        assert_eq!(contents(&every_format().join(padding)).unwrap(), EXPECTED.repeat(7));
    }
}

#[test]
fn bundles_are_found_in_a_host_file() {
    use object::{Architecture, BinaryFormat, Endianness, SectionKind};
    let mut host = object::write::Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
    assert!(find(&host.write().unwrap()).unwrap().is_none());
    let section = host.add_section(Vec::new(), ".hip_fatbin".into(), SectionKind::ReadOnlyData);
    host.append_section_data(section, &plain(), 4096);
    host.append_section_data(section, &plain(), 4096);
    let file = host.write().unwrap();
    assert_eq!(contents(&file).unwrap(), EXPECTED.repeat(2));
    let offsets: Vec<_> = find(&file).unwrap().unwrap().map(|bundle| bundle.unwrap().offset()).collect();
    assert_eq!(offsets, [4096, 8192]);
}

fn with_bundle_sections() -> Vec<u8> {
    use object::{Architecture, BinaryFormat, Endianness, SectionKind};
    let mut host = object::write::Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
    for (id, bytes) in [
        ("host-x86_64-unknown-linux-gnu-", &b"\0"[..]),
        ("hip-amdgcn-amd-amdhsa--gfx900", b"first"),
        ("hip-amdgcn-amd-amdhsa--gfx90a:xnack-", b"second"),
    ] {
        let section = host.add_section(Vec::new(), [PLAIN_MAGIC, id.as_bytes()].concat(), SectionKind::Other);
        host.append_section_data(section, bytes, 1);
    }
    host.write().unwrap()
}

#[test]
fn each_bundle_section_is_an_entry() {
    assert_eq!(contents(&with_bundle_sections()).unwrap(), EXPECTED);
}

fn windows_library(is_64: bool, section: [u8; 8]) -> Vec<u8> {
    use object::pe;
    use object::write::pe::{NtHeaders, Writer};
    let (mut file, bundle) = (Vec::new(), plain());
    let mut writer = Writer::new(is_64, 4096, 512, &mut file);
    writer.reserve_dos_header();
    writer.reserve_nt_headers(16);
    writer.reserve_section_headers(1);
    let range = writer.reserve_section(section, pe::IMAGE_SCN_MEM_READ, bundle.len() as u32, bundle.len() as u32);
    writer.write_empty_dos_header().unwrap();
    writer.write_nt_headers(NtHeaders {
        machine: pe::IMAGE_FILE_MACHINE_AMD64,
        time_date_stamp: 0,
        characteristics: pe::IMAGE_FILE_DLL,
        major_linker_version: 0,
        minor_linker_version: 0,
        address_of_entry_point: 0,
        image_base: 0,
        major_operating_system_version: 0,
        minor_operating_system_version: 0,
        major_image_version: 0,
        minor_image_version: 0,
        major_subsystem_version: 0,
        minor_subsystem_version: 0,
        subsystem: Default::default(),
        dll_characteristics: Default::default(),
        size_of_stack_reserve: 0,
        size_of_stack_commit: 0,
        size_of_heap_reserve: 0,
        size_of_heap_commit: 0,
    });
    writer.write_section_headers();
    writer.write_section(range.file_offset, &bundle);
    file
}

#[test]
fn bundles_are_found_in_a_windows_library() {
    for is_64 in [false, true] {
        let file = windows_library(is_64, *b".hip_fat");
        assert_eq!(contents(&file).unwrap(), EXPECTED);
        assert_refused(&file[..file.len() - 300], "truncated or damaged Windows library");
        assert!(find(&windows_library(is_64, *b".rdata\0\0")).unwrap().is_none());
    }
}

#[test]
fn entries_can_be_read_in_any_order() {
    for file in every_format() {
        let mut bundle = find(&file).unwrap().unwrap().next().unwrap().unwrap();
        let entries = bundle.entries().to_vec();
        assert_eq!(*bundle.read(&entries[1]).unwrap(), *b"second");
        assert_eq!(*bundle.read(&entries[0]).unwrap(), *b"first");
    }
}

#[test]
fn processors_are_read_from_old_and_new_ids() {
    for (id, processor) in [
        ("hip-amdgcn-amd-amdhsa-gfx803", "gfx803"),
        ("hip-amdgcn-amd-amdhsa-gfx906:sramecc-:xnack+", "gfx906"),
        ("hipv4-amdgcn-amd-amdhsa--gfx10-3-generic", "gfx10-3-generic"),
        ("hip-amdgcn-amd-amdhsa-unknown-gfx1100", "gfx1100"),
        ("openmp-amdgcn-amd-amdhsa", ""),
    ] {
        assert_eq!(Entry { id: id.into(), offset: 0, size: 0, is_member: false }.processor(), processor);
    }
}

#[test]
fn every_truncation_is_refused() {
    for file in every_format() {
        assert!((PLAIN_MAGIC.len()..file.len()).all(|length| contents(&file[..length]).is_err()));
    }
}

#[test]
fn false_tables_are_refused() {
    assert_refused(&table(&[("a\x1b", u64::MAX, 2)]), r"`a\u{1b}` claims 2 bytes at 18446744073709551615");
    assert_refused(&table(&[("a", 8, 2)]), "`a` overlaps");
    assert_refused(&[&PLAIN_MAGIC[..], &[0xff; 8]].concat(), "entries; the limit is 4096");
    assert_refused(&[plain(), vec![b'?'; 32]].concat(), "at offset 0x10e: it does not start with");
}

#[test]
fn false_headers_are_refused() {
    assert_refused(&wrap(4, ZSTD, 0, &[]), "version 4 is unknown");
    assert_refused(&wrap(3, 2, 0, &[]), "method 2 is neither");
    for method in [ZLIB, ZSTD] {
        for version in 1..=3 {
            let longer = pack(method, &[plain(), vec![0; 1000]].concat());
            assert_refused(&wrap(version, method, 270, &longer), "does not unpack to the 270 bytes");
            assert_refused(&wrap(version, method, 270, &pack(method, &plain()[..266])), "does not unpack to");
        }
    }
}

#[test]
fn a_wrong_zstd_checksum_is_refused() {
    let mut packed = pack(ZSTD, &plain());
    *packed.last_mut().unwrap() ^= 1;
    assert_refused(&wrap(3, ZSTD, 270, &packed), "its checksum is wrong");
}

#[test]
fn bombs_are_refused_before_they_are_unpacked() {
    assert_refused(&wrap(3, ZSTD, 1 << 40, &pack(ZSTD, &plain())), "to 1099511627776 bytes; the limit is 67");
    let mut packed = pack(ZLIB, &table(&[("huge", 256, 600 << 20)]));
    packed.resize(1 << 20, 0);
    assert_refused(&wrap(3, ZLIB, 1 << 30, &packed), "`huge` unpacks to 629145600 bytes; the limit is 512 MiB");
}

#[test]
fn small_bombs_share_one_allowance() {
    let bomb = wrap(3, ZLIB, 40 << 20, &pack(ZLIB, &table(&[("large", 256, 39 << 20)])));
    let opened: Vec<_> = find(&bomb.repeat(100)).unwrap().unwrap().map(|bundle| bundle.is_ok()).collect();
    assert_eq!(opened, [true, false]);
}

#[test]
fn mutated_bundles_give_printable_results() {
    for sample in every_format().into_iter().chain([with_bundle_sections(), windows_library(true, *b".hip_fat")]) {
        for file in mutations(&sample, 2000) {
            let text = contents(&file).map_or_else(|error| error.to_string(), |found| found.concat());
            assert!(!text.contains(char::is_control), "{text:?}");
        }
    }
}
