//! The checks, run without the compiler: quick enough to try each at its very limit.

use std::fs;
use std::path::{Path, PathBuf};

use crate::simulate::Expander;

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn files(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The messages for definitions that may use the toy instruction set.
fn messages(source: &str) -> Vec<String> {
    thread_local! {
        static TOY: Expander = {
            let mut toy = Expander::default();
            toy.read(&read(path("tests/toy/lib.rs")));
            toy
        };
    }
    syn::parse_file(source).unwrap();
    TOY.with(Expander::clone).read(source)
}

#[test]
fn the_compile_fail_cases_give_their_messages() {
    for case in files(path("tests/ui")).flat_map(files).filter(|it| it.extension().is_some_and(|it| it == "rs")) {
        let (source, expected) = (read(&case), read(case.with_extension("stderr")));
        // These need another instruction set, or the compiler's own errors or macros.
        let is_about_toy = !source.starts_with("use ") || source.starts_with("use toy::*");
        let stands_alone = source.starts_with("use isa_core::*") && !source.contains("toy::");
        let needs_compiler = expected.contains("error: cannot find") || source.contains("macro_rules!");
        if !(is_about_toy || stands_alone) || syn::parse_file(&source).is_err() || needs_compiler {
            continue;
        }
        let mut expected: Vec<&str> = expected.lines().filter_map(|line| line.strip_prefix("error: ")).collect();
        expected.retain(|message| !message.starts_with("use of deprecated"));
        let mut found = if stands_alone { Expander::default().read(&source) } else { messages(&source) };
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, expected, "{}", case.display());
    }
}

#[test]
fn correct_definitions_give_no_message() {
    let manual = read(path("isa-core/docs/language.md"));
    let examples =
        manual.split("```rust\n").skip(1).filter_map(|rest| Some(vec![rest.split_once("```")?.0.to_owned()]));
    let modules = ["isa-core/tests/engine", "tests/other_sets"].into_iter().flat_map(|it| files(path(it)));
    let whole_crate = files(path("examples/riscv/src")).map(read).collect();
    for sources in examples.chain(modules.map(|module| vec![read(module)])).chain([whole_crate]) {
        let mut expander = Expander::default();
        for source in sources {
            assert_eq!(expander.read(&source), [""; 0], "{source}");
        }
    }
}

/// `UPDATE_EXPECT=1 cargo test -p isa-macros-impl` rewrites the snapshots.
#[test]
fn the_generated_code_matches_its_snapshots() {
    let mut expander = Expander::default();
    for name in ["processors", "operands", "family", "set"] {
        let source = read(path(&format!("isa-macros-impl/snapshots/{name}.rs")));
        assert_eq!(expander.read(&source), [""; 0]);
        let items = std::mem::take(&mut expander.items);
        let expanded = prettyplease::unparse(&syn::parse_quote!(#(#items)*));
        expect_test::expect_file![path(&format!("isa-macros-impl/snapshots/{name}.expanded"))].assert_eq(&expanded);
    }
}

/// Checks that definitions give one message, which has `part` in it; or none, if that is empty.
#[track_caller]
fn gives(source: &str, part: &str) {
    let found = messages(source);
    assert!(found.len() == usize::from(!part.is_empty()) && found.iter().all(|it| it.contains(part)), "{found:?}");
}

/// A family of operations that have the fields of `Binary`, from the attributes of each.
fn family(operations: &[&str]) -> String {
    let variants = operations.iter().zip(1..).map(|(it, op)| format!("#[rrr(op = {op})] {it} Op{op}(Binary),"));
    format!("#[isa(Toy)] pub enum Ops {{ {} }}", variants.collect::<String>())
}

#[test]
fn an_enum_needs_variants() {
    gives("#[isa(Toy)] pub enum Ops {}", "goes on an enum with variants");
}

#[test]
fn a_mnemonic_has_from_1_to_255_bytes() {
    let named = |length: usize| family(&[&format!("#[mnemonic(\"{}\")]", "a".repeat(length))]);
    gives(&named(0), "is no mnemonic");
    gives(&named(255), "");
    gives(&named(256), "at most 255 bytes");
}

#[test]
fn one_mnemonic_may_go_to_another_operation_on_another_processor() {
    gives(&family(&[r#"#[mnemonic("a", rev = "1")]"#, r#"#[mnemonic("a", rev = "2")]"#]), "");
    gives(&family(&[r#"#[mnemonic("a")]"#, r#"#[mnemonic("a", rev = "2")]"#]), "both written `a`");
}

#[test]
fn an_overlap_with_another_family_must_name_its_variant_if_the_set_has_that_family() {
    let set = |overlap: &str| {
        let other = "#[isa(Toy)] pub enum Other { #[rrr(op = 9)] Nine(Binary) }";
        format!("{} {other} #[isa_set(Toy)] pub enum All {{ A(Ops), B(Other) }}", family(&[overlap]))
    };
    gives(&set("#[overlaps(Other::Nine)]"), "");
    gives(&set("#[overlaps(Absent::Nine)]"), "");
    gives(&set("#[overlaps(Other::Ten)]"), "variant of `Other` to overlap");
}

#[test]
fn an_operation_has_one_twin() {
    gives(&family(&["#[twin(Op2)]", "#[twin(Op1)]"]), "");
    gives(&family(&["#[twin(Op2)]", "#[twin(Op3)]", ""]), "only one twin");
    gives(&family(&["#[twin(Op2)]", "", "#[twin(Op2)]"]), "only one twin");
}

#[test]
fn patterns_tie_only_where_one_tree_fits_both() {
    let ties = |one: &str, other: &str| {
        let found = messages(&family(&[&format!("#[select({one})]"), &format!("#[select({other})]")]));
        assert!(found.iter().all(|it| it.contains("fit one tree equally well")), "{found:?}");
        !found.is_empty()
    };
    gives(&family(&["#[select(add.i32(ra, rb))]", r#"#[select(add.i32(ra, rb), rev = "2")]"#]), "on toy2");
    assert!(ties("extractelement.v4i32(ra, rb)", "extractelement.v4i32(rb, ra)"));
    let own = [
        "#[select(target.mix.i32(abs(ra), not(rb)))] #[flags(Commutable)]",
        "#[select(target.mix.i32(not(ra), abs(rb)))]",
    ];
    gives(&family(&own), "fit one tree equally well");
    assert!(ties("add.i32(ra, rb), uniform", "add.i32(ra, rb)"));
    assert!(!ties("add.i32(ra, rb), uniform", "add.i32(ra, rb), divergent"));
    assert!(!ties(r#"add.i32(ra, rb), rev = "1""#, r#"add.i32(ra, rb), rev = "2""#));
    assert!(ties("add.i32(ra, not(rb))", "add.i32(ra, abs(rb))"));
    assert!(!ties("sub.i32(ra, not(rb))", "sub.i32(ra, abs(rb))"));
    assert!(ties("add.i32(abs(ra), not(rb))", "add.i32(not(ra), abs(rb))"));
    assert!(!ties("sub.i32(abs(ra), not(rb))", "sub.i32(not(ra), abs(rb))"));
    assert!(ties("sub.i32(abs(ra), not(rb))", "sub.i32(abs(rb), not(ra))"));
    assert!(ties("fma.f32(fabs(ra), fneg(rb), sqrt(ra))", "fma.f32(fneg(ra), fabs(rb), sqrt(ra))"));
    assert!(!ties("fma.f32(fabs(ra), fneg(rb), sqrt(ra))", "fma.f32(fneg(ra), fabs(rb), ceil(ra))"));
    assert!(!ties("add.i32(abs(ra), not(rb))", "add.i32(not(ra), not(rb))"));
}

#[test]
fn a_field_has_at_most_sixteen_pieces() {
    let layout = |pieces: usize| {
        let bits: String = (0..pieces).map(|bit| format!("a[{bit}] ")).collect();
        format!("#[format(Toy)] #[layout(bits = \"{bits} b:{}\")] pub struct many {{}}", 32 - pieces)
    };
    gives(&layout(16), "");
    gives(&layout(17), "`a` is in more than 16 pieces");
}

#[test]
fn an_opcode_is_placed_as_its_layout_says() {
    let two = |layout: &str, first: &str, second: &str| {
        format!("#[format(Toy)] {layout} pub struct own {{}} #[isa(Toy)] pub enum Ops {{ {first} A, {second} B }}")
    };
    gives(&two(r#"#[layout(bits = "_:28 !op:4")]"#, "#[own(op = 1)]", "#[own(op = 1)]"), "share the encoding 0xe");
    let given = r#"#[layout(bits = "_:28 op:4 op[4]=1")]"#;
    gives(&two(given, "#[own(op = 17)]", "#[own(op = 18)]"), "");
    gives(&two(given, "#[own(op = 17)]", "#[own(op = 2)]"), "0x2");
}

#[test]
fn a_form_appends_only_where_all_three_exist() {
    let forms = |base: &str, extension: &str, rule: &str| {
        format!(
            r#"#[format(Toy)] #[layout(bits = "op:32", rev = "{base}")] pub struct base {{}}
            #[format(Toy)] #[layout(bits = "_:32", escape = "rc = 1", rev = "{extension}")] pub struct more {{}}
            #[forms(Toy)] pub enum Mine {{ #[form(of(base), append = more, rev = "{rule}")] Longer }}"#
        )
    };
    gives(&forms("1", "1", "1"), "cannot append `more` to `base`");
    gives(&forms("1", "2", "1,2"), "");
    gives(&forms("1", "1", "2"), "");
}

#[test]
fn a_type_must_hold_every_value_to_the_last() {
    let number = |keys: &str, ty: &str| format!("#[operand(Toy, {keys})] pub struct Number(pub {ty});");
    gives(&number("bits = 8", "u8"), "");
    gives(&number("bits = 8, bias = 1", "u8"), "cannot hold the values from 1 to 256");
    gives(&number("bits = 8, signed", "i8"), "");
    gives(&number("bits = 8, signed, bias = 1", "i8"), "cannot hold the values from -127 to 128");
    gives(&number("bits = 32, signed", "i64"), "");
}

#[test]
fn codes_may_touch_but_not_overlap() {
    let codes = |first: &str, second: &str| {
        format!(
            r#"#[operand(Toy, bits = 4)] pub enum Two {{ #[code({first}, "a{{}}")] A(u8), #[code({second}, "b{{}}")] B(u8) }}"#
        )
    };
    gives(&codes("0..=3", "4..=7"), "");
    gives(&codes("4..=7", "0..=3"), "");
    gives(&codes("3..=7", "0..=3"), "code 3 already stands for another value");
    gives(&codes("0..=3", "4..=7, value = 4"), "");
    gives(&codes("0..=3", "4..=7, value = 3"), "have taken the raw values below 4");
    gives(&codes("0..=3", "4..=7, value = 0"), "have taken the raw values below 4");
}

#[test]
fn a_variable_may_have_the_name_of_a_key() {
    gives("#[isa(Toy)] pub enum Ops { #[each(op: Add = 1, Sub = 2)] #[rrr(op = op)] WideOp(Binary) }", "");
}

#[test]
fn a_known_key_in_the_wrong_form_is_not_called_unknown() {
    gives(&family(&[r#"#[mnemonic("a", rev)]"#]), "has the wrong form");
    gives(&family(&[r#"#[mnemonic("a", rew = "1")]"#]), "did you mean `rev`");
}

#[test]
fn an_allowed_overlap_excuses_no_other() {
    let operations =
        "#[rrr(op = 1)] Add(Binary), #[rrr(op = 2)] Sub(Binary), #[rrr(op = 2)] #[overlaps(Add)] Mul(Binary)";
    gives(&format!("#[isa(Toy)] pub enum Ops {{ {operations} }}"), "share the encoding");
}
