//! Tells the files that are no bare code.

use infer::{app, archive, image};

type Test = fn(&[u8]) -> bool;

/// What a file is, and what to do about it. Kinds with a short signature that is common in code are left out.
const KINDS: &[(Test, &str)] = &[
    (
        |file| archive::is_ar(file) || file.starts_with(b"!<thin>\n"),
        "an archive that holds no ELF file itself; give one",
    ),
    (archive::is_tar, "a tar archive; unpack it"),
    (archive::is_zip, "a zip archive; unpack it"),
    (archive::is_7z, "a 7z archive; unpack it"),
    (archive::is_rar, "a RAR archive; unpack it"),
    (archive::is_rpm, "an RPM package; unpack it"),
    (archive::is_gz, "gzip data; unpack it"),
    (archive::is_bz2, "bzip2 data; unpack it"),
    (archive::is_xz, "xz data; unpack it"),
    (archive::is_zst, "zstd data; unpack it"),
    (archive::is_lz4, "LZ4 data; unpack it"),
    (archive::is_lz, "lzip data; unpack it"),
    (is_bitcode, "LLVM bitcode; compile it"),
    (is_spirv, "SPIR-V; compile it"),
    (|file| file.starts_with(b"DXBC"), "a DirectX shader; compile it"),
    (app::is_wasm, "WebAssembly; give an ELF file"),
    (app::is_mach, "a Mach-O file; give an ELF file"),
    (|file| app::is_exe(file) && file.len() >= 64, "a PE file for Windows with no GPU code; give an ELF file"),
    (is_coff, "a COFF object for Windows; give an ELF file"),
    (|file| file.starts_with(b"%PDF"), "a PDF document; give an ELF file"),
    (|file| image::is_png(file) || image::is_jpeg(file) || image::is_gif(file), "a picture; give an ELF file"),
    (is_text, "text; pass `--hex` if it is a dump"),
];

/// What a file is, and what to do about it, if it is unlikely to be bare code.
pub fn other_than_code(file: &[u8]) -> Option<&'static str> {
    KINDS.iter().find(|(is_kind, _)| is_kind(file)).map(|&(_, advice)| advice)
}

/// Whether it is code that has yet to be compiled for a processor.
pub fn is_portable(file: &[u8]) -> bool {
    is_bitcode(file) || is_spirv(file)
}

fn is_bitcode(file: &[u8]) -> bool {
    file.starts_with(b"BC\xc0\xde") || file.starts_with(b"\xde\xc0\x17\x0b")
}

fn is_spirv(file: &[u8]) -> bool {
    file.starts_with(b"\x03\x02\x23\x07") || file.starts_with(b"\x07\x23\x02\x03")
}

/// An object has no optional header, whose size would be at offset 16.
fn is_coff(file: &[u8]) -> bool {
    matches!(file, [0x64, 0x86 | 0xaa, _, 0, ..] | [0x4c, 0x01, _, 0, ..]) && file.get(16..18) == Some(&[0, 0])
}

pub fn is_text(file: &[u8]) -> bool {
    let is_shown = |it: char| !it.is_control() || it.is_ascii_whitespace() || it == '\x1b';
    // Code seldom lacks control bytes for long, so this mostly ends at the first word.
    let is_utf16 = encoding_rs::Encoding::for_bom(file).is_some_and(|(_, length)| length == 2);
    if file.len() < 8 || !is_utf16 && !file.iter().all(|&byte| !byte.is_ascii() || is_shown(byte.into())) {
        return false;
    }
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(file);
    let is_mostly_ascii = text.chars().filter(char::is_ascii).count() * 8 >= text.chars().count() * 7;
    text.chars().all(is_shown) && (is_mostly_ascii || !is_damaged && !is_utf16) && (!is_damaged || file.len() >= 32)
}
