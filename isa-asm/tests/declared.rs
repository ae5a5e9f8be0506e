//! The dialect, relaxation and relocations, from the definitions alone: on a big-endian set of odd sizes.

use isa_asm::{Assembler, Assembly, Diagnostics, Format, Instructions};
use isa_core::{format, isa, isa_set, operand, subtargets};
use object::{Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget};

#[subtargets(key = rev, unit = 8, byte_order = big)]
#[dialect(comment = "--", hex = "$", here = "$", word = 16, padding("nop"), flat)]
#[operator("lo8", value = |word| word & 0xff)]
#[operator("hi8", value = |word| (word >> 8) & 0xff)]
#[directive(".db", means = ".byte")]
#[directive(".list on", ignored)]
#[elf(machine = 0x1234, class = 32, flags = 5, rel)]
#[data_relocation(R_TOY_16 = 1, bytes = 2)]
enum Toy {
    #[target("1")]
    Toy1,
}

#[operand(Toy, bits = 8)]
struct Byte(u8);

#[operand(Toy, bits = 16)]
struct Word(u16);

#[operand(Toy, bits = 8, signed, relative, address, from = 2)]
struct Near(i8);

#[operand(Toy, bits = 16, signed, relative, address, from = 2)]
struct Far(i16);

#[format(Toy, bits = "op:8")]
struct bare {}

#[format(Toy, bits = "op:8 | value:8")]
struct short {}

#[format(Toy, bits = "op:8 | value:16")]
struct long {}

#[format(Toy, bits = "op:8 | value:16 | to:8")]
struct both {}

#[isa(Toy)]
#[rustfmt::skip]
enum Basic {
    #[bare(op = 0xee)]
    Nop,
    #[short(op = 1)] #[mnemonic("load")] #[relocation(value, R_TOY_LO8 = 2, operator = "lo8", offset = 1)]
    LoadByte { value: Byte },
    #[long(op = 2)] #[mnemonic("load")] #[relocation(value, R_TOY_16 = 1, offset = 1)]
    LoadWord { value: Word },
    #[short(op = 3)] #[mnemonic("jump")] #[flags(Branch)]
    JumpNear { value: Near },
    #[long(op = 4)] #[mnemonic("jump")] #[flags(Branch)] #[relocation(value, R_TOY_PC16 = 3, offset = 1)]
    JumpFar { value: Far },
    #[both(op = 5)] #[flags(Branch)] #[relocation(value, R_TOY_16 = 1, offset = 1)]
    Test { value: Word, to: Near },
    #[pseudo] #[expand(Basic::LoadByte { value: Byte(value.0 as u8) }, Basic::LoadByte { value: Byte((value.0 >> 8) as u8) })]
    Halves { value: Word },
}

#[isa_set(Toy)]
enum Instruction {
    Basic(Basic),
}

fn assemble(format: Format, source: &str) -> Result<Assembly, Diagnostics> {
    Assembler::new(Instructions::<Instruction>::new(Toy::Toy1)).format(format).listing(true).assemble("toy.s", source)
}

#[track_caller]
fn bytes(source: &str) -> Vec<u8> {
    assemble(Format::Binary, source).unwrap_or_else(|errors| panic!("{errors}")).bytes
}

#[track_caller]
fn message(format: Format, source: &str) -> String {
    assemble(format, source).unwrap_err()[0].message.clone()
}

#[test]
fn the_dialect_holds_in_directives() {
    let source = ".list on\n.db $1f, 3-1 -- note\n.word $1234, $\n.balign 8\n.if $10 == 16\n.db hi8($abcd)\n.endif";
    assert_eq!(bytes(source), [0x1f, 2, 0x12, 0x34, 0, 4, 0xee, 0xee, 0xab]);
    assert_eq!(message(Format::Binary, ".list off"), "`.list off` is not supported");
}

#[test]
fn a_value_picks_the_shortest_encoding_in_either_direction() {
    assert_eq!(bytes("load small; load large; small = 255; large = 256"), [1, 255, 2, 1, 0]);
    assert_eq!(bytes("jump end; .zero 127; end:")[..2], [3, 127]);
    assert_eq!(bytes("jump end; .zero 128; end:")[..3], [4, 0, 129]);
    assert_eq!(bytes("top: .zero 126; jump top")[126..], [3, 0x80]);
    assert_eq!(bytes("top: .zero 127; jump top")[127..], [4, 0xff, 0x7f]);
    assert_eq!(message(Format::Binary, "jump end; .zero 40000; end:"), "cannot reach a target 40002 bytes away");
}

/// Each jump just reaches, until the one that it passes over has grown.
#[test]
fn a_long_chain_of_jumps_settles() {
    const LINKS: usize = 3000;
    let forward = (0..LINKS).map(|link| format!("jump L{}\n.zero 25\nL{link}: .zero 75\n", link + 1));
    let image = bytes(&(forward.collect::<String>() + &format!(".zero 28\nL{LINKS}:")));
    assert_eq!(image.len(), LINKS * 103 + 28);
    let backward = (1..=LINKS).map(|link| format!("L{link}: .zero 24\njump L{}\n.zero 76\n", link - 1));
    assert_eq!(bytes(&("L0: .zero 103\n".to_owned() + &backward.collect::<String>())).len(), 103 + LINKS * 103);
}

#[test]
fn two_operands_can_wait() {
    assert_eq!(bytes(".org $1200; test flag, end; nop; end: flag:"), [5, 0x12, 5, 3, 0xee]);
    assert_eq!(message(Format::Binary, "test end, end; .zero 200; end:"), "cannot reach a target 204 bytes away");
    let object = assemble(Format::Object, "top: test outside + 9, top").unwrap().bytes;
    let file = object::File::parse(&*object).unwrap();
    let text = file.section_by_name(".text").unwrap();
    assert_eq!((text.data().unwrap(), text.relocations().count()), (&[5, 0, 9, 0xfe][..], 1));
}

#[test]
fn a_pseudo_takes_a_label() {
    assert_eq!(bytes(".org $1200; halves end; end:"), [1, 4, 1, 0x12]);
}

#[test]
fn in_an_image_a_label_is_a_number() {
    assert_eq!(
        bytes(".org $12fe; a: .db hi8(a) + 1, a >> 8, hi8(a + 2), lo8(-a); jump $1300"),
        [0x13, 0x12, 0x13, 2, 3, 0xfc]
    );
}

#[test]
fn an_image_has_its_data_at_its_addresses() {
    let source = ".section .page,\"aw\",@nobits; .org $20; p: .zero 2\n.text; .org $101; load p; load d; .balign 4\n.data; d: .db 7";
    assert_eq!(bytes(source), [1, 0x20, 2, 1, 8, 0xee, 0xee, 7]);
    assert_eq!(message(Format::Binary, ".org 8; nop; nop; .data; .org 9; .db 1"), "`.data` at 0x9 overlaps `.text`");
    assert_eq!(message(Format::Binary, ".org 8; nop; .org 4"), "cannot move back from offset 9 to 4");
}

#[test]
fn intel_hex_skips_what_an_origin_does() {
    let text = assemble(Format::IntelHex, ".org $100; nop; .org $ffff; .word $1234").unwrap().bytes;
    assert_eq!(
        str::from_utf8(&text),
        Ok(":01010000EE10\n:01FFFF0012EF\n:020000040001F9\n:0100000034CB\n:00000001FF\n")
    );
}

#[test]
fn a_listing_has_addresses_and_symbols() {
    let assembly = assemble(Format::Binary, "size = 200; .org $100; jump end; .zero size; end: .word end").unwrap();
    let rows: Vec<_> = assembly.listing.iter().map(|it| (it.address, it.bytes.len(), it.data.len())).collect();
    assert_eq!(rows[2..], [(0x100, 3, 0), (0x103, 0, 64), (0x1cb, 0, 0), (0x1cb, 0, 2)]);
    assert_eq!(assembly.symbols, [("end".into(), 0x1cb), ("size".into(), 200)]);
}

#[test]
fn relocations_follow_from_operands_and_operators() {
    let bytes = assemble(Format::Object, "load far + 5; load lo8(far + 6); jump far; .word far + 7").unwrap().bytes;
    let file = object::File::parse(&*bytes).unwrap();
    let text = file.section_by_name(".text").unwrap();
    assert_eq!(text.data().unwrap(), [2, 0, 5, 1, 6, 4, 0xff, 0xfe, 0, 7]);
    let far = RelocationTarget::Symbol(file.symbols().find(|symbol| symbol.name() == Ok("far")).unwrap().index());
    let found: Vec<_> = text.relocations().map(|(offset, it)| (offset, it.flags(), it.target())).collect();
    let expected = [(1, 1), (4, 2), (6, 3), (8, 1)]
        .map(|(offset, kind)| (offset, RelocationFlags::Elf { r_type: object::elf::RelocationType(kind) }, far));
    assert_eq!(found, expected);
    assert_eq!((&bytes[18..20], &bytes[36..40]), (&[0x12, 0x34][..], &[0, 0, 0, 5][..]));
    assert_eq!(message(Format::Object, "load hi8(far)"), "no relocation puts `hi8` of an address here");
}
