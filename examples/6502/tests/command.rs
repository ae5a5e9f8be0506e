//! The command line.

#[path = "../../../tests/command/mod.rs"]
mod command;

use command::{run, text};

const SOURCE: &str = "* = $8000\nstart: LDA text,X ; note\nsta small\nldy #>text+1\nbne start\njmp start\ntext: .byte \"a;\", %11\n\
    .word start\nsmall = 5";
const IMAGE: [u8; 17] = [0xbd, 0x0c, 0x80, 0x85, 5, 0xa0, 0x81, 0xd0, 0xf7, 0x4c, 0, 0x80, b'a', b';', 3, 0, 0x80];

#[test]
fn a_program_is_an_image_at_its_origin() {
    assert_eq!(run("asm --filetype=bin", SOURCE).unwrap(), IMAGE);
}

#[test]
fn an_image_comes_back_from_its_source() {
    let source = text("disasm --raw --origin=$8000", IMAGE);
    assert!(source.contains("\t.org $8000\n") && source.contains("\tbne .L8000\n\tjmp .L8000\n"), "{source}");
    assert_eq!(run("asm --filetype=bin", source).unwrap(), IMAGE);
}

#[test]
fn intel_hex_is_written_and_read() {
    let hex = text("asm --filetype=hex", ".org $200\nrts\n.org $fffc\nnop");
    assert_eq!(hex, ":01020000609D\n:01FFFC00EA1A\n:00000001FF\n");
    let saved_elsewhere = format!("\u{feff}{}\r\n", hex.to_lowercase().replace('\n', "\r\n"));
    assert_eq!(text("asm --filetype=hex", text("disasm", saved_elsewhere)), hex);
    for damaged in [":01020000609E\n:00000001FF", ":01020000609D", ":01020000609D\n:01020000609D\n:00000001FF"] {
        assert_eq!(run("objdump", damaged), None, "{damaged}");
    }
    assert_eq!(run("objdump --origin=1", hex), None);
}

#[test]
fn a_listing_has_addresses_and_symbols() {
    let listing = text("asm --filetype=lst --defsym=port=$d020", ".org $801\ntop: inc port\nbne top");
    let lines: Vec<_> = listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        lines[1..],
        ["0801 top:", "0801 ee 20 d0 inc port", "0804 d0 fb bne top", "", "Symbols:", "d020 port", "0801 top"]
    );
}

#[test]
fn single_lines_stand_at_address_zero() {
    assert_eq!(text("asm --lines", "bne $10\nbne *-2\nlda #<$1234"), "d0 0e\nd0 fc\na9 34\n");
    assert_eq!(text("disasm --lines", "$a9, $01"), "lda #$1\n");
}

#[test]
fn a_source_runs_and_prints() {
    let source =
        ".org $8000\ntext: .asciiz \"hi\"\nloop: lda text,x\nbeq end\nsta $fff0\ninx\nbne loop\nend: sta $fff1";
    assert_eq!(text("run", source), "hi");
    assert_eq!(run("run", "lda #1\nsta $fff1"), None);
}

#[test]
fn an_image_starts_at_its_reset_vector_or_else_at_its_origin() {
    let print = "start: lda letter\nsta $fff0\nstx $fff1\nletter: .byte 65";
    let image = run("asm --filetype=bin", format!(".org $200\n{print}")).unwrap();
    assert_eq!(text("run --raw --origin=$200", image), "A");
    assert_eq!(
        text("run", text("asm --filetype=hex", format!(".org $200\nbrk\n{print}\n.org $fffc\n.word start"))),
        "A"
    );
}

#[test]
fn code_that_changes_itself_is_decoded_again() {
    let source = ".org $200\nldx #3\nloop: lda #65\nsta $fff0\ninc loop+1\ndex\nbne loop\nstx $fff1";
    assert_eq!(text("run", source), "ABC");
}
