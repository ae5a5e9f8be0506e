//! Decoding and encoding, on an instruction set that is small enough to try every path.
#![allow(missing_docs, dead_code)]

mod earlier_forms;
mod edges;
mod literals;
mod lookup;
mod pieces;
mod plain;
mod probe;
mod reading;
mod types;

use isa_core::{Cause, DecodeError, Decoder, Error, InstructionSet, Target, Typed};
use probe::{Numbers::*, Oddities::*, Sources::*, *};

fn bytes(halves: &[u16]) -> Vec<u8> {
    halves.iter().flat_map(|half| half.to_le_bytes()).collect()
}

fn mode(mode: Mode) -> Target<Cpu> {
    Target::from(Cpu::Old).with(mode, true).unwrap()
}

fn literal(word: u64) -> Source {
    Source(LITERAL | word << 32)
}

fn first(target: impl Into<Target<Cpu>>, code: &[u8]) -> Result<(Probe, usize), DecodeError> {
    Decoder::new(target, code).next().unwrap().map(|it| (it.instruction, it.bytes.len()))
}

/// Checks both directions, and gives the calls that decoding amid other code and encoding took.
#[track_caller]
fn both_on(target: Target<Cpu>, value: impl Into<Probe>, code: &[u8]) -> (usize, usize) {
    let value = value.into();
    assert_eq!(first(target, code).unwrap(), (value, code.len()));
    CALLS.set(0);
    assert_eq!(first(target, &[code, &[0xff; 16]].concat()).unwrap(), (value, code.len()));
    let decoding = CALLS.replace(0);
    assert_eq!(value.encode(target).unwrap().as_ref(), code);
    let calls = (decoding, CALLS.get());
    assert_eq!(*value.untyped(target).unwrap().encode().unwrap(), *code);
    calls
}

#[track_caller]
fn both(value: impl Into<Probe>, halves: &[u16]) -> (usize, usize) {
    both_on(Cpu::Old.into(), value, &bytes(halves))
}

#[track_caller]
fn refusal(value: impl Into<Probe>) -> (Option<&'static str>, Cause) {
    let error: Error = value.into().encode(Cpu::Old).unwrap_err();
    (error.subject(), error.cause())
}

/// The message for code that is no instruction, which must not depend on what follows it.
#[track_caller]
fn complaint(halves: &[u16]) -> String {
    let message = first(Cpu::Old, &bytes(halves)).unwrap_err().to_string();
    assert_eq!(first(Cpu::Old, &[bytes(halves), vec![0; 16]].concat()).unwrap_err().to_string(), message);
    message
}

fn again(target: impl Into<Target<Cpu>> + Copy, halves: &[u16], edit: impl Fn(&mut Probe)) -> Result<Vec<u8>, Error> {
    let code = bytes(halves);
    let mut decoded = Decoder::new(target, &code).next().unwrap().unwrap();
    edit(&mut decoded.instruction);
    decoded.encode(target).map(|it| it.to_vec())
}

#[test]
fn numbers_reach_both_ends_of_their_range() {
    both(Add { rd: Reg(1), imm: Signed(-128) }, &[0x0180]);
    both(Add { rd: Reg(15), imm: Signed(127) }, &[0x0f7f]);
    both(Load { rd: Reg(2), imm: Scaled(-512) }, &[0x1280]);
    both(Load { rd: Reg(2), imm: Scaled(508) }, &[0x127f]);
    both(Repeat { rd: Reg(0), imm: Count(1) }, &[0x2000]);
    both(Repeat { rd: Reg(0), imm: Count(256) }, &[0x20ff]);
    both(Skip { imm: Distance(-1022) }, &[0xee00]);
    both(Skip { imm: Distance(1024) }, &[0xedff]);
    both(Shift { rd: Reg(3), imm: Nibble(15) }, &[0x330f]);
    both(Set { rd: Reg(3), imm: Byte(255) }, &[0x43ff]);
    both_on(Cpu::New.into(), Trap { imm: Number(255) }, &bytes(&[0x50ff]));
}

#[test]
fn numbers_past_their_range_are_refused() {
    let range = |min, max| (Some("imm"), Cause::OutOfRange { min, max });
    assert_eq!(refusal(Add { rd: Reg(1), imm: Signed(128) }), range(-128, 127));
    assert_eq!(refusal(Add { rd: Reg(1), imm: Signed(-129) }), range(-128, 127));
    assert_eq!(refusal(Load { rd: Reg(1), imm: Scaled(512) }), range(-512, 508));
    assert_eq!(refusal(Load { rd: Reg(1), imm: Scaled(6) }), (Some("imm"), Cause::Misaligned(4)));
    assert_eq!(refusal(Skip { imm: Distance(-1024) }), range(-1022, 1024));
    assert_eq!(refusal(Repeat { rd: Reg(1), imm: Count(0) }), range(1, 256));
    assert_eq!(refusal(Shift { rd: Reg(1), imm: Nibble(16) }), range(0, 15));
    assert_eq!(refusal(Set { rd: Reg(1), imm: Byte(256) }), range(0, 255));
    assert_eq!(Trap { imm: Number(256) }.encode(Cpu::New).unwrap_err().cause(), range(0, 255).1);
    assert_eq!(complaint(&[0x3310]), "the bits of `imm` mean nothing on old");
}

#[test]
fn scattered_and_inverted_bits_find_their_places() {
    both(Flipped { a: Source(3) }, &[0xcb5c]);
    both(Jump { imm: Even(0) }, &[0xe40f]);
    both(Jump { imm: Even(0b1_0100_1100) }, &[0xe465]);
    assert_eq!(refusal(Jump { imm: Even(3) }), (Some("imm"), Cause::Misaligned(2)));
    assert_eq!(refusal(Jump { imm: Even(512) }), (Some("imm"), Cause::OutOfRange { min: 0, max: 510 }));
}

#[test]
fn later_words_hold_operands_and_opcodes() {
    let (rd, ra, imm, more) = (Reg(5), Reg(6), Number(0x1234_5678), Number(0xabcd));
    both(Long { rd, ra, imm, more }, &[0xc405, 0, 0x5678, 0x1234, 0x16, 0, 0xabcd, 0]);
    both(Longer { rd, ra, imm, more }, &[0xc405, 0, 0x5678, 0x1234, 0x26, 0, 0xabcd, 0]);
    assert!(first(Cpu::Old, &bytes(&[0xc405, 0, 0, 0, 0x36, 0, 0, 0])).is_err());
}

#[test]
fn codes_in_a_range_take_no_call() {
    assert_eq!(both(Pair { a: Source(3), b: Source(14) }, &[0x806e]), (0, 0));
    assert_eq!(both(Pair { a: Source(3 | NEG), b: Source(0) }, &[0x8460]), (0, 0));
    let (a, b, c) = (Source(1), Source(2), Source(1));
    assert_eq!(both(Wide { a, b, c, d: Upper(263), clamp: Clamp(false) }, &[0xa422, 0x0070]), (0, 0));
    assert_eq!(both(Wide { a, b, c, d: Upper(263), clamp: Clamp(true) }, &[0xa422, 0x1070]), (0, 0));
    let (c, d) = (Source(13 | NEG), Upper(263 | 512));
    assert_eq!(both(Wide { a, b, c, d, clamp: Clamp(false) }, &[0xa422, 0x8176]), (0, 0));
    assert_eq!(both(Five { a, b, c: Source(3), d: Source(4), e: Source(5) }, &[0xc022, 3, 0xa4, 0]), (0, 0));
    assert_eq!(both(Rounded { a, round: Round(2) }, &[0xa820, 0x0800]), (0, 0));
    assert_eq!(both(Rounded { a, round: Round(0) }, &[0xa820, 0]), (0, 0));
}

#[test]
fn other_codes_take_one_call_each() {
    assert_eq!(both(Pair { a: Source(116), b: Source(1) }, &[0x8201]), (1, 1));
    assert_eq!(both(Pair { a: Source(116 | NEG), b: Source(123) }, &[0x8617]), (2, 2));
    let (a, c, d, clamp) = (Source(1), Source(0), Upper(256), Clamp(false));
    assert_eq!(both(Wide { a, b: Source(2 | ABS), c, d, clamp }, &[0xa022, 0x4000]), (1, 1));
    assert_eq!(both(Five { a, b: a, c: a, d: a, e: Source(117) }, &[0xc021, 1, 0x221, 0]), (1, 1));
    assert_eq!(both(Clamped { a: Source(116), clamp: Clamp(true) }, &[0xfb42]), (1, 1));
    assert_eq!(refusal(Clamped { a: Source(16), clamp: Clamp(true) }).0, Some("a"));
    assert_eq!(complaint(&[0x8018]), "the bits of `b` mean nothing on old");
    assert_eq!(refusal(Pair { a, b: Source(16) }), (Some("b"), Cause::Expected("a source")));
    assert_eq!(refusal(Wide { a, b: a, c, d: Upper(7), clamp }), (Some("d"), Cause::Expected("an upper register")));
    let no_place = Cause::Invalid("this encoding cannot hold that kind of value");
    assert_eq!(refusal(Pair { a, b: Source(NEG) }), (Some("b"), no_place));
}

#[test]
fn a_number_takes_the_fast_path_only_in_one_plain_run_that_its_type_can_hold() {
    let imm = Twice(-4);
    assert_eq!(both(Mixed { a: Source(1), imm }, &[0xf4fe, 1]), (0, 0));
    assert_eq!(both(Mixed { a: Source(116), imm }, &[0xf4fe, 16]), (1, 1));
    assert_eq!(both(Mixed { a: Source(116), imm: Twice(4) }, &[0xf402, 16]), (1, 1));
    let a = Source(1);
    assert_eq!(both(Fourth { a, b: a, c: a, imm }, &[0xfcfe, 0x421]), (0, 0));
    assert_eq!(both(Inverted { imm }, &[0xf501]), (1, 1));
    assert_eq!(both(Wider { imm }, &[0xf7fe]), (1, 1));
    assert_eq!(both(Swapped { imm }, &[0xf8ef]), (1, 1));
    assert_eq!(both(Coarse { imm }, &[0xf97f]), (1, 1));
    assert_eq!(complaint(&[0xf680]), "the bits of `imm` mean nothing on old");
}

#[test]
fn a_last_operand_whose_bits_are_zero_need_not_be_zero() {
    let [a, b, c, d] = [Source(0); 4];
    both(Implied { a, b, c, d, rd: Reg(15) }, &[0xfe00, 0]);
    both(Last { a, b, c, d, sweet: Flavour::Sweet }, &[0xfd01, 0]);
    assert_eq!(complaint(&[0xfd00, 0]), "the bits of `sweet` mean nothing on old");
}

#[test]
fn a_field_too_wide_for_the_fast_path_has_its_ranges_too() {
    assert_eq!(both(Roomy { a: Source(1) }, &[0xf000, 1]), (0, 0));
    assert_eq!(both(Sign { a: Source(NEG) }, &[0xcb81]), (0, 0));
}

#[test]
fn an_operand_after_the_layout_has_the_code_zero() {
    both(After { extra: Source(0) }, &[0xcb00]);
}

#[test]
fn of_several_candidates_the_most_telling_failure_is_reported() {
    assert_eq!(complaint(&[0xc400, 0, 0, 0, 0, 0, 16, 0]), "the bits of `more` mean nothing on old");
    assert_eq!(complaint(&[0x8b00]), "the bits of `a` mean nothing on old");
    assert_eq!(first(Cpu::Old, &bytes(&[0x8b1f])).unwrap_err().cause(), Cause::Truncated);
    assert_eq!(first(Cpu::Old, &bytes(&[0x8be0])).unwrap_err().cause(), Cause::Truncated);
    assert_eq!(first(Cpu::Old, &bytes(&[0x8b01])).unwrap().0, Latter { b: Source(1) }.into());
}

#[test]
fn only_an_operand_that_the_layout_gives_may_be_left_out() {
    assert_eq!(Probe::parse(Cpu::Old, "pop r5").unwrap(), Pop { rd: Reg(5), rs: Reg(15) }.into());
    assert!(Probe::parse(Cpu::Old, "push").is_err());
}

#[test]
fn an_unedited_instruction_is_not_decoded_again() {
    let calls = again(Cpu::Old, &[0x8201], |_| CALLS.set(0)).map(|_| CALLS.get());
    assert_eq!(calls, Ok(1));
}

#[test]
fn a_feature_sends_its_codes_through_the_hooks() {
    let calls =
        |target, a: u64| both_on(target, Pair { a: Source(a), b: Source(0) }, &bytes(&[0x8000 | (a as u16) << 5]));
    assert_eq!([calls(mode(Mode::Narrow), 14), calls(mode(Mode::Narrow), 13)], [(1, 1), (0, 0)]);
    assert_eq!([calls(mode(Mode::Paired), 14), calls(Cpu::Old.into(), 15)], [(0, 0), (0, 0)]);
    let odd = Pair { a: Source(1), b: Source(0) }.encode(mode(Mode::Paired));
    assert_eq!(odd.unwrap_err().cause(), Cause::Misaligned(2));
}

#[test]
fn operands_share_one_literal() {
    let (word, one) = (literal(0x1234_5678), Source(1));
    assert_eq!(both(Pair { a: one, b: word }, &[0x803f, 0x5678, 0x1234]), (0, 0));
    assert_eq!(both(Pair { a: word, b: word }, &[0x83ff, 0x5678, 0x1234]), (0, 0));
    assert_eq!(both(Pair { a: literal(0), b: one }, &[0x83e1, 0, 0]), (0, 0));
    assert_eq!(both(Pair { a: Source(word.0 | NEG), b: one }, &[0x87e1, 0x5678, 0x1234]), (0, 0));
    let five = Five { a: one, b: one, c: one, d: one, e: word };
    assert_eq!(both(five, &[0xc021, 1, 0x3e1, 0, 0x5678, 0x1234]), (0, 0));
    let second = Cause::Invalid("an instruction holds one literal value, and this is a second");
    assert_eq!(refusal(Pair { a: word, b: literal(0x1234_5670) }), (Some("b"), second));
    assert_eq!(refusal(Pair { a: word, b: Source(1 | 8 << 32) }), (Some("b"), Cause::Expected("a source")));
}

#[test]
fn a_word_that_always_follows_is_the_literal_too() {
    assert_eq!(both(Constant { b: Source(1), extra: Word(0x1234_5678) }, &[0xc901, 0x5678, 0x1234]), (0, 0));
    assert_eq!(both(Constant { b: literal(7), extra: Word(7) }, &[0xc91f, 7, 0]), (0, 0));
    assert_eq!(both(Constant { b: Source(116), extra: Word(0) }, &[0xc910, 0, 0]), (1, 1));
    assert_eq!(refusal(Constant { b: literal(7), extra: Word(6) }).0, Some("extra"));
}

#[test]
fn operands_read_shared_bits_each_in_its_own_way() {
    both(Overlaid { a: Byte(0x81), imm: Signed(-127) }, &[0xc881]);
    both(Overlaid { a: Byte(1), imm: Signed(1) }, &[0xc801]);
}

#[test]
fn the_ninth_of_many_switches_is_kept() {
    let (o, on) = (Clamp(false), Clamp(true));
    both(Switches { a: o, b: o, c: o, d: o, e: o, f: o, g: o, h: o, i: on }, &[0xcc01]);
    both(Switches { a: o, b: o, c: o, d: o, e: o, f: o, g: o, h: on, i: o }, &[0xcc02]);
    let code = bytes(&[0xcc01, 0xcc00, 0, 0, 0, 0]);
    let second = Decoder::<Probe>::new(Cpu::Old, &code).nth(1).unwrap().unwrap().instruction;
    assert!(matches!(second, Probe::Oddities(Switches { i: Clamp(false), .. })));
}

#[test]
fn every_combination_of_switches_is_kept() {
    for bits in 0..512 {
        let [a, b, c, d, e, f, g, h, i] = std::array::from_fn(|index| Clamp(bits >> (8 - index) & 1 != 0));
        both(Switches { a, b, c, d, e, f, g, h, i }, &[0xcc00 | bits]);
    }
}

#[test]
fn a_set_of_mostly_plain_instructions_takes_the_word_after_the_others() {
    let code = [0x7a, 0x1234_5678, 0x79, 0x79_u32].map(u32::to_be_bytes).concat();
    let mut decoder = Decoder::<words::All>::new(words::Cpu::Only, &code);
    assert_eq!(decoder.next().unwrap().unwrap().instruction, words::Ops::Carry { extra: Word(0x1234_5678) }.into());
    assert_eq!(decoder.offset(), 8);
}

#[test]
fn a_more_specific_real_takes_only_its_own_bits() {
    both(Rival, &[0xca11]);
    both(OtherRival, &[0xca12]);
    for imm in [0, 0x10, 0x13, 0x91] {
        both(Usual { imm: Byte(imm) }, &[0xca00 | imm]);
    }
}

/// The last seven bytes of any code are decoded without shortcuts.
#[test]
fn code_means_the_same_at_the_end_as_in_the_middle() {
    let mut decoded = 0;
    for half in 0..=u16::MAX {
        let code = bytes(&[half, half.wrapping_mul(0x9e37), half.wrapping_mul(0x79b1), 0]);
        let amid = first(Cpu::Old, &code).ok().filter(|(_, size)| *size <= 6);
        assert_eq!(first(Cpu::Old, &code[..6]).ok(), amid, "{half:#x}");
        decoded += usize::from(amid.is_some());
    }
    assert!(decoded > 20_000);
}

#[test]
fn operands_keep_their_values_whatever_the_others_hold() {
    let sources = [1, 2 | ABS, 3 | NEG, 15, 116, literal(1).0].map(Source);
    let values = sources.into_iter().flat_map(|a| {
        let wide = move |b, clamp| Wide { a, b, c: Source(0), d: Upper(256), clamp: Clamp(clamp) };
        let wides = sources.into_iter().flat_map(move |b| [wide(b, false), wide(b, true)]);
        wides.chain((0..4).map(move |round| Rounded { a, round: Round(round) }))
    });
    let mut encoded = 0;
    for value in values {
        let Ok(code) = value.encode(Cpu::Old) else { continue };
        both_on(Cpu::Old.into(), value, &code);
        encoded += 1;
    }
    // Only `a` can be negated, and only `b` has an absolute value.
    assert_eq!(encoded, 5 * (5 * 2 + 4));
}

#[test]
fn a_layout_takes_as_many_words_as_it_allows() {
    let second = Source(SECOND | 9 << 32);
    both(Pair { a: second, b: literal(7) }, &[0x83df, 7, 0, 9, 0]);
    both(Pair { a: second, b: Source(0) }, &[0x83c0, 0, 0, 9, 0]);
    assert!(Pair { a: second, b: Source(SECOND | 8 << 32) }.encode(Cpu::Old).is_err());
    let no_room = Cause::Invalid("this encoding has no room for a literal");
    assert_eq!(refusal(Rounded { a: second, round: Round(0) }), (Some("a"), no_room));
    assert_eq!(refusal(Bare { b: literal(7) }), (Some("b"), no_room));
    assert_eq!(complaint(&[0xabc0, 0, 0, 0, 0, 0]), "the bits of `a` mean nothing on old");
    assert_eq!(complaint(&[0xe91f, 0, 0]), "the bits of `b` mean nothing on old");
}

#[test]
fn bits_that_are_set_twice_must_agree() {
    both(Square { rd: Reg(5), rs: Reg(5) }, &[0xd050]);
    both(Pop { rd: Reg(5), rs: Reg(15) }, &[0xe055]);
    both(Mirrored { rd: Reg(5) }, &[0xfaaa]);
    let disagree = Cause::Invalid("it shares bits with the opcode or another operand, and they disagree");
    assert_eq!(refusal(Square { rd: Reg(5), rs: Reg(4) }), (Some("rs"), disagree));
    assert_eq!(refusal(Square { rd: Reg(4), rs: Reg(5) }), (Some("rs"), disagree));
    assert_eq!(complaint(&[0xe054]), "the bits of `rd` mean nothing on old");
}

#[test]
fn an_operand_without_bits_keeps_its_value() {
    let (fixed, absent) = ("this encoding fixes it to another value", "this encoding has no place for it");
    assert_eq!(refusal(Pop { rd: Reg(5), rs: Reg(14) }), (Some("rs"), Cause::Invalid(fixed)));
    assert_eq!(refusal(Clear { rd: Reg(5), imm: Byte(1) }), (Some("imm"), Cause::Invalid(absent)));
}

#[test]
fn a_hook_sees_which_bits_the_layout_holds() {
    assert_eq!(first(Cpu::Old, &bytes(&[0xe800])).unwrap().0, Partial { a: Covered(7) }.into());
    assert_eq!(*Partial { a: Covered(8 << 32 | 7) }.encode(Cpu::Old).unwrap(), *bytes(&[0xe8e0]));
}

#[test]
fn checks_refuse_values_and_some_refuse_bits_too() {
    both(Swap { rd: Reg(1), imm: Byte(99) }, &[0x6163]);
    both(Clear { rd: Reg(5), imm: Byte(0) }, &[0xd150]);
    both(Fill { rd: Reg(4) }, &[0x7400]);
    assert_eq!(refusal(Swap { rd: Reg(1), imm: Byte(1) }).1, Cause::Invalid("they are the same"));
    assert_eq!(refusal(Clear { rd: Reg(0), imm: Byte(0) }).1, Cause::Invalid("they are the same"));
    assert_eq!(refusal(Clear { rd: Reg(15), imm: Byte(0) }).1, Cause::Invalid("it is the last"));
    assert_eq!(refusal(Swap { rd: Reg(1), imm: Byte(100) }).1, Cause::Invalid("it is too large"));
    assert_eq!(complaint(&[0x6164]), "an operand's bits mean nothing");
    assert_eq!(refusal(Fill { rd: Reg(5) }).0, Some("rd"));
    assert_eq!(refusal(Forget { rd: Reg(5) }), (Some("FORGET"), Cause::NeedsExpansion));
}

#[test]
fn decoded_bytes_come_back_with_their_reserved_bits_and_broken_rules() {
    for halves in [&[0xd15a][..], &[0xd10a], &[0x6101], &[0xc7f5, 0xffff, 1, 2, 0xf016, 0xffff, 3, 0xffff]] {
        assert_eq!(again(Cpu::Old, halves, |_| ()).unwrap(), bytes(halves));
    }
    assert_eq!(again(mode(Mode::Paired), &[0x8020], |_| ()).unwrap(), bytes(&[0x8020]));
    assert_eq!(again(Cpu::Old, &[0xabe0, 0x0200, 7, 0], |_| ()).unwrap(), bytes(&[0xabe0, 0x0200, 7, 0]));
}

#[test]
fn an_edit_is_checked_and_keeps_reserved_bits_only_in_the_same_operation() {
    let to = |value: Numbers| again(Cpu::Old, &[0xd15a], |it| *it = value.into());
    assert_eq!(to(Clear { rd: Reg(6), imm: Byte(0) }).unwrap(), bytes(&[0xd16a]));
    assert_eq!(to(Square { rd: Reg(6), rs: Reg(6) }).unwrap(), bytes(&[0xd060]));
    assert!(to(Clear { rd: Reg(0), imm: Byte(0) }).is_err());
    let shorter = again(Cpu::Old, &[0x803f, 7, 7], |it| *it = Pair { a: Source(1), b: literal(8) }.into());
    assert_eq!(shorter.unwrap(), bytes(&[0x803f, 8, 0]));
}

#[test]
fn an_edit_to_an_overlapping_operation_does_not_pass_for_the_original() {
    let to = |from: u16, value: Numbers| again(Cpu::Old, &[from], |it| *it = value.into());
    assert_eq!(to(0xd201, Idle { rd: Reg(0) }).unwrap(), bytes(&[0xd200]));
    assert_eq!(to(0xd300, Large { rd: Reg(0) }).unwrap_err().subject(), Some("rd"));
    assert!(again(Cpu::Old, &[0xd100], |it| *it = Pair { a: Source(16), b: Source(0) }.into()).is_err());
}

#[test]
fn big_endian_targets_put_the_top_of_each_word_first() {
    assert_eq!(*words::All::assemble(words::Cpu::Only, "mark 0x123456").unwrap(), [0x12, 0x34, 0x56, 0x78]);
    assert_eq!(*bytes::All::assemble(bytes::Cpu::Only, "mark 0x123456").unwrap(), [0x12, 0x34, 0x56, 0x78]);
}

#[test]
fn code_that_ends_early_is_truncated() {
    for code in [&[0x80][..], &[0x3f, 0x80, 1, 2, 3], &[0x22, 0xa4, 0], &bytes(&[0xc405, 0, 0, 0, 0x16, 0, 0])] {
        assert_eq!(first(Cpu::Old, code).unwrap_err().cause(), Cause::Truncated, "{code:x?}");
    }
    assert_eq!(first(Cpu::Old, &bytes(&[0xc021, 1, 0x3e1, 0, 7])).unwrap_err().cause(), Cause::Truncated);
    assert_eq!(first(Cpu::Old, &[0xff]).unwrap_err().cause(), Cause::Truncated);
}

#[test]
fn an_unknown_opcode_names_the_processors_that_have_it() {
    assert_eq!(complaint(&[0x5000]), "this opcode is not available on old; it exists on new and newest");
    assert_eq!(complaint(&[0xffff]), "these bits are no instruction");
    let error = first(Cpu::Old, &[0xff; 2]).unwrap_err();
    assert_eq!(format!("{error:?}"), "DecodeError { offset: 0, size: 2, cause: UnknownEncoding }");
}

#[test]
fn every_way_to_walk_takes_the_same_steps() {
    let code =
        [bytes(&[0x0180, 0xffff, 0x803f, 1, 2, 0xa422, 0x1070, 0xe055, 0x4001, 0x4002, 0x4003]), vec![7]].concat();
    let expected =
        [Ok(0..2), Err(2..4), Ok(4..10), Ok(10..14), Ok(14..16), Ok(16..18), Ok(18..20), Ok(20..22), Err(22..23)];
    let skipped = |error: DecodeError| error.offset()..error.offset() + error.size();
    let decoder = || Decoder::<Probe>::new(Cpu::Old, &code);
    assert_eq!(decoder().spans().map(|it| it.map_err(skipped)).collect::<Vec<_>>(), expected);
    let (mut typed, mut untyped) = (decoder(), decoder());
    for span in expected {
        let (typed, step) = (typed.next().unwrap(), untyped.next_untyped().unwrap());
        assert_eq!(step.map(|it| it.instruction.typed()).ok(), typed.map(|it| Some(it.instruction)).ok());
        assert_eq!(
            step.map(|it| it.instruction.to_string()).ok(),
            typed.map(|it| it.instruction.display(Cpu::Old).to_string()).ok()
        );
        assert_eq!(step.map(|it| it.offset..it.offset + it.bytes.len()).map_err(skipped), span);
        assert_eq!(typed.map(|it| it.offset..it.offset + it.bytes.len()).map_err(skipped), span);
    }
    assert!(typed.next().is_none() && untyped.next_untyped().is_none());
    typed.seek(10);
    assert_eq!((typed.next().unwrap().unwrap().offset, typed.offset()), (10, 14));
    typed.seek(24);
    assert!(typed.next().is_none());
}

#[test]
fn nothing_of_one_instruction_shows_in_the_next() {
    let code = bytes(&[0xa422, 0x1070, 0xa422, 0x0070, 0, 0, 0, 0]);
    let second = Decoder::<Probe>::new(Cpu::Old, &code).nth(1).unwrap().unwrap().instruction;
    assert!(matches!(second, Probe::Sources(Wide { clamp: Clamp(false), .. })));
}

#[test]
fn sources_are_the_operands_that_are_only_read() {
    let names = |text| {
        let it = Probe::parse(Cpu::Old, text).unwrap().untyped(Cpu::Old).unwrap();
        it.sources().map(|site| site.description().name()).collect::<Vec<_>>()
    };
    assert_eq!(names("add r1, 2"), ["imm"]);
    assert_eq!(names("wide 1, 2, 3, 256 clamp"), ["a", "b", "c", "d"]);
    assert_eq!(names("clear r1"), ["rd"]);
}

#[test]
fn an_operand_that_the_layout_lacks_is_not_listed() {
    let it = Clear { rd: Reg(5), imm: Byte(0) }.untyped(Cpu::Old).unwrap();
    assert_eq!(it.operands().map(|site| site.description().name()).collect::<Vec<_>>(), ["rd"]);
}

#[test]
fn bytes_show_in_hexadecimal() {
    assert_eq!(format!("{:?}", Set { rd: Reg(3), imm: Byte(10) }.encode(Cpu::Old).unwrap()), "[0a, 43]");
}
