//! The source language, through flat binaries.

mod toy;

use std::fmt::Write;

use toy::{bytes, flat};

#[test]
fn data_directives_write_their_sizes() {
    assert_eq!(
        bytes(".byte 1+2<<3, 2==2, 010, 'a'\n.short -2\n.long 0x01020304"),
        [17, 255, 8, 97, 254, 255, 4, 3, 2, 1]
    );
    assert_eq!(bytes(r#".ascii "a;#" "\x41\101\n"; .asciz "b""#), b"a;#AA\nb\0");
    assert_eq!(bytes(".float 1.5\n.uleb128 300\n.sleb128 -65"), [0, 0, 0xc0, 0x3f, 0xac, 2, 0xbf, 0x7f]);
    assert_eq!(bytes(".fill 2, 2, 0x102\n.space 1, 7\n.org 7, 9"), [2, 1, 2, 1, 7, 9, 9]);
}

#[test]
fn code_is_aligned_with_the_targets_padding() {
    assert_eq!(bytes(".byte 1\n.p2align 2\n.byte 2\n.balign 2, 0\n.p2align 4,,3"), [1, 0x90, 0x90, 0x90, 2, 0]);
}

#[test]
fn numeric_labels_go_to_the_nearest() {
    assert_eq!(bytes("1: jump 1f\n1: jump 1b\njump 1f\nnop\n1:"), [0xeb, 2, 0xeb, 0, 0xeb, 3, 0x90]);
}

#[test]
fn a_use_keeps_the_value_that_the_symbol_had() {
    assert_eq!(bytes(".byte x\nx = 1\n.byte x\n.set x, x + 1\n.byte x"), [1, 1, 2]);
    assert_eq!(bytes("a: p = a + 1\n.byte p\np = p + 1\n.byte p"), [1, 2]);
    assert_eq!(bytes(".byte top\ntop = max(low, 3)\nlow = 7"), [7]);
}

#[test]
fn an_operand_that_depends_on_labels_takes_the_long_form() {
    assert_eq!(bytes("n = 2\na: load n\nb: load b - a"), [0xb0, 2, 0xb8, 2, 0, 0, 0]);
}

#[test]
fn relaxation_moves_what_follows() {
    let code = bytes("jump end\n.zero 7\nend: .byte end\n.p2align 2");
    assert_eq!(code, [0xeb, 10, 0x90, 0, 0, 0, 0, 0, 0, 0, 10, 0x90]);
}

#[test]
fn sizes_may_depend_on_later_labels() {
    assert_eq!(bytes(".fill b - a, 1, 5\n.uleb128 b - a + 3\na: .byte 1, 2\nb:"), [5, 5, 5, 1, 2]);
}

#[test]
fn macros_take_defaults_keywords_and_the_rest() {
    let define = ".macro .put a, b=2, rest:vararg\n.byte \\a, \\b, \\rest\n.endm\n";
    assert_eq!(bytes(&format!("{define}.put 1\n.put b=4, a=3\n.put 5,,6, 7")), [1, 2, 3, 4, 5, 2, 6, 7]);
    assert_eq!(bytes(&format!("{define}.put 1 + 2 (3 * 2) 4\n.put \"1, 9\"")), [3, 6, 4, 1, 9, 2]);
}

#[test]
fn macros_count_join_and_exit() {
    let source = ".macro m x\n.byte \\x\\()0, \\@\n.if \\x == 2\n.exitm\n.endif\nnop\n.endm\nm 1\nm 2\n.purgem m";
    assert_eq!(bytes(source), [10, 0, 0x90, 20, 1]);
}

#[test]
fn alternate_macros_evaluate_and_quote() {
    assert_eq!(bytes(".altmacro\nv3 = 9\n.macro m n, list\n.byte v\\n, list\n.endm\nm %1+2, <4, 5>"), [9, 4, 5]);
}

#[test]
fn repetitions_nest() {
    assert_eq!(bytes("i = 0\n.rept 2\n.irp x, 10, 20\n.byte \\x + i\n.endr\ni = i + 1\n.endr"), [10, 20, 11, 21]);
    assert_eq!(bytes(".irpc c, 12\n.byte \\c\n.endr\n.rept 2\n.byte \\+\n.endr\n.rept 0\nnop\n.endr"), [1, 2, 0, 1]);
}

#[test]
fn one_arm_of_a_condition_is_taken() {
    let source = ".if 0\n.if junk\n.else\nnop\n.endif\n.elseif 1\n.byte 1\n.elseif 1\nnop\n.else\nnop\n.endif";
    assert_eq!(bytes(source), [1]);
    assert_eq!(bytes(".ifndef x\n.ifc a, a\n.ifb\n.byte 2\n.endif\n.endif\n.endif\n.end\njunk"), [2]);
}

#[test]
fn comments_and_line_ends_change_nothing() {
    let clean = ".macro m\nnop // one\n.endm\nm # two\n.byte 1, /* three\n */ 2\n/* four\n*/ .byte '#'\n";
    for source in [clean.into(), clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.trim_end().into()] {
        assert_eq!(bytes(&source), [0x90, 1, 2, b'#']);
    }
}

#[test]
fn includes_and_definitions_come_from_the_caller() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("part.inc"), ".byte n").unwrap();
    let assembler = flat().include_dir(directory.path()).define("n", 4);
    let assembly =
        assembler.assemble("test.s", ".include \"part.inc\"\n.incbin \"part.inc\", 1, 2\n.print \"hi\"").unwrap();
    assert_eq!((&assembly.bytes[..], &*assembly.printed), (&b"\x04by"[..], "hi\n"));
}

#[test]
fn a_listing_has_final_bytes() {
    let listing = flat().listing(true).assemble("test.s", "jump a\na: nop").unwrap().listing;
    let listing: Vec<_> = listing.iter().map(|line| (&*line.text, &*line.bytes)).collect();
    assert_eq!(listing, [("jump a", &[0xeb, 2][..]), ("a:", &[]), ("nop", &[0x90])]);
}

#[test]
fn long_chains_of_assignments_resolve() {
    let (mut forward, mut backward) = (String::from(".long s0\n"), String::from("s0:\n"));
    for index in 0..100_000 {
        writeln!(forward, "s{index} = s{} + 1", index + 1).unwrap();
        writeln!(backward, "s{} = s{index} + 1", index + 1).unwrap();
    }
    assert_eq!(bytes(&(forward + "s100000 = 0")), 100_000u32.to_le_bytes());
    assert_eq!(bytes(&(backward + ".long s100000")), 100_000u32.to_le_bytes());
}

#[test]
fn letters_outside_ascii_may_stand_in_a_defined_name_and_anything_in_text() {
    assert_eq!(bytes("größe = 7\n.byte größe # \u{2212}\n.irp sign, →\n.ascii \"\\sign\"\n.endr"), "\x07→".as_bytes());
}

#[test]
fn wide_numbers_are_read_in_any_base() {
    let binary = format!("0b1{}", "0".repeat(63));
    for number in ["01000000000000000000000", "0x8000000000000000ULL", "9223372036854775808", &binary] {
        assert_eq!(bytes(&format!(".octa {number}")), (1u128 << 63).to_le_bytes(), "{number}");
    }
}

#[test]
fn a_long_chain_of_sizes_settles() {
    // Each number spans the next, and reaches 128 only once that one has grown.
    const LINKS: usize = 2000;
    let mut source = String::from("a0: .uleb128 b0 - a0\n.space 125\n");
    for link in 1..LINKS {
        writeln!(source, "a{link}: .uleb128 b{link} - a{link}\nb{}: .space 125", link - 1).unwrap();
    }
    let output = bytes(&format!("{source}.space 3\nb{}:", LINKS - 1));
    assert_eq!((output.len(), &output[..2]), (127 * LINKS + 3, &[0x81, 1][..]));
}

#[test]
fn a_number_whose_size_would_swing_is_padded() {
    assert_eq!(bytes("a: .uleb128 129 - (b - a)\nb:"), [0xff, 0]);
}

#[test]
fn an_empty_list_has_no_turn_and_an_empty_string_is_an_argument() {
    assert_eq!(bytes(".macro all list:vararg\n.irp x, \\list\n.byte 1\\x\n.endr\n.endm\nall\nall 2"), [12]);
    assert_eq!(bytes(".macro one a=9\n.byte \\a + 0\n.endm\none\none \"\""), [9, 0]);
}
