use super::*;
use isa_mutations::mutations;

const CODE: [u8; 8] = [0x10, 0x23, 0x15, 0x80, 0x00, 0x00, 0x81, 0xbf];

/// Ways to write `CODE`.
const DUMPS: &[&str] = &[
    "80152310 BF810000",
    " 80152310 bf810000\n",
    "0x80152310,\n0xbf810000,\n",
    "10 23 15 80\t00 00 81 bf",
    "0x10,0x23,0x15,0x80 # add\n0x00,0x00,0x81,0xbf ; end",
    "[0x10,0x23,0x15,0x80]\n[0x00,0x00,0x81,0xbf]",
    "#include <stdint.h>\nstatic const uint32_t code[2] = {\n  0x80152310u, /* add,\n 0x00 */\n  0xbf810000, // end\n};",
    "unsigned char code[] =\n{ 0x10, 0x23, 0x15, 0x80, 0, 0x0, 0x81, 0xbf };\nunsigned int code_len = 8;",
    "const CODE: [u32; 2] = [0x80152310, 0xbf810000];",
    "\t.text\nmain:\n\ts_add_u32 s21, s16, s35 ; encoding: [0x10,0x23,0x15,0x80]\n\ts_endpgm # encoding: [0x00,0x00,0x81,0xbf]",
    "a.o:\tfile format elf64-amdgpu\n\nDisassembly of section .text:\n\n0000000000000100 <main>:\n\
     \ts_add_u32 s21, s16, s35 // 000000000100: 80152310 <main+0x4>\n\ts_endpgm // 000000000104: BF810000",
    "00000010 <main>:\n  10: 10 23 15 80  \tadd\t$2, $3\n  14: 00 00 81 bf   cache 1, 0($28)",
    "BB0:\n\ts_add_u32 s21, s16, s35 ; 80152310\nBB1:\n\ts_endpgm ; bf810000",
    "```\n0x0000: 80152310\n0x0004: BF810000\n```",
    "00000000: 1023 1580 0000 81bf                      .#......",
    "00000000: 80152310 bf810000                    .#......",
    "00000000: 10231580 000081bf                    .#......",
    "00000000  10 23 15 80 00 00 81 bf                           |.#......|\n00000008",
    "0000000 2310 8015 0000 bf81\n0000010",
    "000000 80152310 bf810000\n000008",
    "0000000 10 23 15 80\n0000004 00 00 81 bf\n0000010",
    "Contents of section .text:\n 0000 10231580 000081bf                    .#......        ",
    "0x7f00 <k::f(int, int)+8>:\t0x80152310\n0x7f04 <k+12>:\t0xbf810000",
    "0x7f00:\t0xbf81000080152310",
    "Dump of assembler code for function k:\n=> 0x7f00 <+0>:\t10 23 15 80\ts_add_u32 s21, s16, s35\n\
     0x7f04 <+4>:\t00 00 81 bf\ts_endpgm\nEnd of assembler dump.",
    "#ifndef CODE_H\n#ifdef __cplusplus\n#endif\nuint64_t code[] = { 0xbf81000080152310 };\n#endif",
];

fn little(dump: &str) -> Result<Vec<u8>, String> {
    parse(dump.as_bytes(), ByteOrder::Little).map_err(|error| error.to_string())
}

#[test]
fn every_kind_of_dump_gives_the_same_bytes() {
    for dump in DUMPS {
        assert_eq!(little(dump), Ok(CODE.into()), "{dump}");
    }
}

#[test]
fn the_way_a_dump_was_saved_does_not_matter() {
    for dump in DUMPS {
        for saved in [
            format!("\u{feff}{}", dump.replace('\n', "\r\n")),
            dump.replace('\n', "\r"),
            dump.replace('\n', "  \n\n"),
            dump.to_uppercase(),
            format!("Shader dump of 2024-01-05 (wave 12)\n=====\n\n{dump}"),
        ] {
            assert_eq!(little(&saved), Ok(CODE.into()), "{saved}");
        }
        let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(dump.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        assert_eq!(parse(&utf16, ByteOrder::Little), Ok(CODE.into()));
    }
}

#[test]
fn byte_order_applies_to_dwords_only() {
    assert_eq!(parse(b"01020304", ByteOrder::Big), Ok(vec![1, 2, 3, 4]));
    assert_eq!(parse(b"01 02 03 04", ByteOrder::Big), Ok(vec![1, 2, 3, 4]));
}

#[test]
fn an_arrays_type_gives_the_width_of_short_numbers() {
    assert_eq!(little("uint32_t code[] = {0x12, 0};"), Ok(vec![0x12, 0, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn a_star_repeats_the_row_before_up_to_the_next_offset() {
    let expected = [&[1, 2, 3, 4].repeat(3)[..], &[5]].concat();
    assert_eq!(little("0000000 01 02 03 04\n*\n0000014 05\n0000015"), Ok(expected.clone()));
    assert_eq!(little("000000 04030201\n*\n00000c 00000005\n00000d"), Ok(expected));
}

#[test]
fn a_column_of_text_is_never_code_or_a_comment() {
    assert_eq!(little("00000000: 31 32 20 33 34  12 34"), Ok(b"12 34".into()));
    assert_eq!(little("00000000: 2f2a 3b23  /*;#\n00000004: 2020 2020"), Ok(b"/*;#    ".into()));
}

#[test]
fn plain_xxd_is_in_memory_order() {
    assert_eq!(little(&format!("{}\n0102", "00".repeat(30))), Ok([&[0; 30][..], &[1, 2]].concat()));
}

#[test]
fn a_dump_that_might_lose_or_gain_a_word_is_refused() {
    for (dump, expected) in [
        (" 00 00 00 00\n*", "stands for repeated lines"),
        ("0000000 00 00 00 00\n*", "no offset after it"),
        ("0000000 00 00 00 00\n*\n0000020", "octal, decimal or hex"),
        ("000000 00 00 00 00\n*\nfffffff0", "limit of 256 MiB"),
        ("0000000 00 00 00 00\n0000010 00 00 00 00", "does not follow on"),
        (" bf810000 00000005", "zeros that od has added"),
        ("Dump:\n bf800000 bf800000 bf800000 bf800000\n 00810000\n\n", "zeros that od has added"),
        ("0000000 bf810000 00000005", "zeros that od has added"),
        ("0000000 0000 0081", "zeros that od has added"),
        ("00000000: 000080bf 000081bf  ........", "either order"),
        ("00000000: 0000 80bf  ....\n00000004: 4142 4344  ....", "text does not match"),
        ("00000000: 10001001 11101011  ..", "xxd -b"),
        ("00000000 BF800000 BF800000\n00000008 BF800000 BF810000", "counts up"),
        ("00000000  BF800000 BF810000", "may be an address"),
        ("0x10:\t12345678\t87654321", "may not be hex"),
        ("BF800000\n[...]\nBF810000", "`...`"),
        ("s_nop 0\ns_endpgm ; bf810000", "looks like an instruction"),
        ("0: bf800000\nbf800000\n4: bf810000", "does not follow on"),
        ("BF800000\n…\nBF810000", "left out"),
        ("BF800000 s_nop 0 first\nBF810000", "neither hex nor"),
        ("int a[] = {\n#if 0\n0x1,\n#endif\n0x2 };", "decides whether"),
        ("#ifdef A\nint a[] = { 0x1 };\n#endif", "decides whether"),
        ("int a[] = {\n#include \"more.h\"\n0x2 };", "adds values"),
        ("int a[] = { 0x1, // one \\\n0x2,\n0x3 };", "takes in the next line"),
        ("int a[3] = { 0x1, 0x2 };", "lists 2 values"),
        ("int a[] = { 0x1 };\na[0] = 0xbf810000;", "neither hex nor"),
        ("s_nop 0 ; bf800000\n.p2align 4\ns_endpgm ; bf810000", "adds padding"),
    ] {
        let message = little(dump).expect_err(dump);
        assert!(message.contains(expected), "{dump}: {message}");
    }
}

#[test]
fn a_blank_dump_is_no_bytes() {
    assert_eq!(little(" \n"), Ok(Vec::new()));
}

#[test]
fn doubtful_dumps_are_refused_with_the_place_and_cause() {
    for (dump, expected) in [
        ("BF810000\n  BF81", "line 2, column 3: `BF81` is ambiguous: its count of hex digits is 4"),
        ("1023 1580\n10 23", "line 1, column 1: `1023` is ambiguous"),
        ("10231580000081bf", "line 1, column 1: `10231580000081bf` is ambiguous"),
        ("BF81OO00 BF810000\nBF810000", "line 1, column 1: `BF81OO00` is not a hex number"),
        ("BF81000O\nBF810000", "line 1, column 1: `BF81000O` is not a hex number"),
        ("Code: BF800000\nBF810000", "line 1, column 1: `Code:` is not a hex number"),
        ("10;23;15;80", "line 1, column 1: `10;23;15;80` is not a hex number"),
        ("00000000  10 23", "line 1, column 11: `10` mixes bytes and dwords"),
        ("{ 10, 23 }", "line 1, column 3: `10` has no `0x`"),
        ("char a[] = {0x100};", "line 1, column 13: `0x100` does not fit"),
        ("int a[] = {\n0x1,", "line 1, column 11: `{` is never closed"),
        ("a = [0x10]\nb = [0x23]", "line 2, column 1: `b =` starts a second piece of code"),
        ("10 /* 23", "line 1, column 4: `/*` is never closed"),
        ("s_branch x ; encoding: [A,A,0x82,0xbf]", "line 1, column 25: `A` stands for bits that a fixup"),
        ("s_nop 0 ; bf800000\ns_endpgm", "line 2, column 1: `s_endpgm` is neither hex nor an instruction"),
        ("s_nop 0 ; bf800000\n.long 5", "line 2, column 1: `.long 5` is assembly source"),
        ("; bf800000", "line 1, column 3: `bf800000` could be code or a comment"),
        ("nop // 00: BF800000\nnop // 08: BF800000", "line 2, column 8: `08` does not follow on"),
        ("nop // 00: BF800000\n...", "line 2, column 1: `...` stands for bytes that were left out"),
        ("10 23 \x1b[2J", r"line 1, column 7: `\u{1b}[2J` is not a hex number"),
        ("just some words", "line 1, column 1: found no machine code"),
    ] {
        let message = little(dump).expect_err(dump);
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn mutated_dumps_give_bytes_or_a_printable_error() {
    for dump in DUMPS {
        for mutated in mutations(dump.as_bytes(), 2000) {
            if let Err(error) = parse(&mutated, ByteOrder::Big) {
                assert!(!error.reason.contains(char::is_control), "{error:?}");
            }
        }
    }
}
