//! Errors, warnings and limits.

mod toy;

use toy::{failure, flat};

#[test]
fn an_error_shows_its_line_its_callers_and_a_suggestion() {
    let expected = "\
error: unknown directive `.bite`
 --> test.s:2:3
  |
2 |   .bite 7
  |   ^^^^^
  |
  = help: did you mean `.byte`?
note: in this call of `put`
 --> test.s:4:1
  |
4 | put 7
  | ^^^^^
";
    assert_eq!(failure(".macro put x\n  .bite \\x\n.endm\nput 7").to_string(), expected);
}

#[test]
fn all_errors_come_in_one_run() {
    let errors = failure("bad\n.byte 256\nloop: jump lop\n.irp x, 1, 300\n.byte \\x\n.endr");
    let found: Vec<_> = errors.iter().map(|error| (error.place.as_ref().unwrap().line, &*error.message)).collect();
    let expected = [
        (1, "unknown instruction"),
        (2, "256 does not fit in 8 bits"),
        (5, "300 does not fit in 8 bits"),
        (3, "`lop` is not defined"),
    ];
    assert_eq!(found, expected);
    assert_eq!(errors[3].help.as_deref(), Some("did you mean `loop`?"));
}

#[test]
fn each_mistake_is_named() {
    for (source, message) in [
        ("a:\na:", "`a` is already defined"),
        ("nop\u{a0}", "U+00A0"),
        (".long \u{2212}1", "U+2212"),
        (".ifdef a\u{200b}\n.endif", "U+200B"),
        (".ascii \u{201c}a\u{201d}", "U+201C"),
        ("one: .long \u{43e}ne", "U+043E"),
        ("a\u{3164}: nop", "U+3164"),
        (".weak a\n.globl a", "changes the binding"),
        (".comm a, 4\n.local a", "changes the binding"),
        (".section .a,\"a\"\n.section .a,\"a\",@nobits", "another type"),
        (".octa 0x100000000000000000000000000000000", "128 bits"),
        ("a = b\nb = a", "depends on itself"),
        (".if 1", "has no `.endif`"),
        (".else", "has no `.if`"),
        (".if later\n.endif\nlater = 1", "`later` is not defined"),
        (".macro m", "has no `.endm`"),
        (".macro m a:req\n.endm\nm", "needs a value for `a`"),
        (".macro m a\n.endm\nm 1, 2", "too many arguments"),
        ("jump 1f", "no later label"),
        ("jump far\n.zero 200\nfar:", "out of reach"),
        (".byte 1, 2\n.org 1", "cannot move back"),
        (".balign 3", "not a power of two"),
        (".bss\n.byte 1", "only zeros"),
        (".ascii \"open", "never closed"),
        ("/* open", "never closed"),
        (".error \"mine\"", "mine"),
        (".include \"absent.inc\"", "cannot find"),
        (".long table\n.data\ntable:", "flat binary cannot hold"),
    ] {
        let errors = failure(source);
        assert!(errors.iter().any(|error| error.message.contains(message)), "{source}: {errors}");
    }
}

#[test]
fn input_past_a_limit_is_refused_with_one_error() {
    for (source, message) in [
        (".macro m\nm\nm\n.endm\nm", "nest more than 256 deep"),
        (".rept 1<<40\n.endr", "expanded source would exceed"),
        (".fill 1<<40", "output would exceed"),
        (".fill n\nn = 1<<40", "output would exceed"),
        ("a: .fill b - a + 1\nb:", "does not settle"),
    ] {
        let errors = failure(source);
        assert!(errors.len() == 1 && errors[0].message.contains(message), "{source}: {errors}");
    }
}

#[test]
fn debug_directives_give_one_warning_in_a_flat_binary() {
    let assembly = flat().assemble("test.s", ".file 1 \"a.c\"\n.loc 1 2 3\n.cfi_startproc\nnop").unwrap();
    assert_eq!((assembly.warnings.len(), assembly.bytes), (1, vec![0x90]));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    for control in ['\x1b', '\u{9b}'] {
        assert!(!failure(&format!(".error \"{control}[2J\"")).to_string().contains(control));
    }
}

#[test]
fn shuffled_fragments_never_panic() {
    let fragments: Vec<_> =
        ".macro m a|.endm|m|\\a|.rept 3|.endr|.irpc a,|.if|.else|.endif|.exitm|.altmacro|%|<|>|\"|'|\\|é|/*|*/|\
        a|b|a:|b:|1:|1f|1b|.|=|-|+|*|,|(|)|7|-1|.byte|.quad|.fill|.org|.p2align|.uleb128|.size|.comm|.globl|.bss|.text|\
        .section|.ascii|jump|load|max(|;|#|\r|\n|\n|\n|\n|\n|\n| | | "
            .split('|')
            .collect();
    let mut state = 1u64;
    for _ in 0..5000 {
        let mut source = String::new();
        for _ in 0..14 {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            source += fragments[(state >> 33) as usize % fragments.len()];
            source += [" ", ""][usize::from(state >> 20 & 3 == 0)];
        }
        if let Err(errors) = isa_asm::Assembler::new(toy::Toy).assemble("test.s", &*source) {
            assert!(errors.to_string().contains("error"), "{source}");
        }
    }
}

#[test]
fn nested_repetitions_are_refused_at_the_outer_one_before_they_run() {
    // Each turn gives an error, so that the errors count the turns.
    let errors = failure("n = 30000\n.rept n\nbad\n.rept n\n.endr\n.endr");
    let lines: Vec<_> = errors.iter().map(|error| error.place.as_ref().unwrap().line).collect();
    assert_eq!(lines, [3, 3, 2]);
    assert!(errors[2].message.contains("expanded source would exceed"));
}

#[test]
fn a_repetition_that_a_condition_ends_early_is_not_refused() {
    let source = "i = 0\n.rept 30000\ni = i + 1\n.if i < 4\n.rept 30000\n.endr\n.endif\n.endr\n.short i";
    assert_eq!(flat().assemble("test.s", source).unwrap().bytes, 30000u16.to_le_bytes());
}

#[test]
fn a_chain_that_is_used_while_it_grows_stays_below_the_limit_of_steps() {
    let each = |line: fn(u32) -> String| (0..12_000).map(line).collect::<String>();
    let forward = each(|i| format!("a{i} = a{} + 1\n.short a0\n", i + 1)) + "a12000 = 0";
    let sum = "a0 = 0\n".to_owned() + &each(|i| format!("a0 = a0 + b{i}\n"));
    let upwards = each(|i| format!("b{i} = 1\n.short a0\n"));
    let downwards = each(|i| format!("b{} = 1\n.short a0\n", 11_999 - i));
    for source in [forward, sum.clone() + &upwards, sum + &downwards] {
        assert!(flat().assemble("test.s", source).unwrap().bytes == 12_000u16.to_le_bytes().repeat(12_000));
    }
}

#[test]
fn every_kind_of_line_end_gives_the_same_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let errors = failure(&["# one", "nop /* two */", "bad"].join(end));
        assert_eq!((errors.len(), errors[0].place.as_ref().unwrap().line), (1, 3), "{end:?}");
    }
}

#[test]
fn only_the_first_errors_search_the_macros_for_a_suggestion() {
    let errors = failure(&format!(".macro step\n.endm\n{}", "stp\n".repeat(20)));
    assert_eq!((errors.len(), errors.iter().filter(|error| error.help.is_some()).count()), (20, 10));
}
