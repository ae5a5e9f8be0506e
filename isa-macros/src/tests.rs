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
        // These need other crates, modules, or errors of the compiler's own.
        if ["isa_amdgpu", "\nmod "].iter().any(|it| source.contains(it)) || expected.contains("error: cannot find") {
            continue;
        }
        let mut expected: Vec<&str> = expected.lines().filter_map(|line| line.strip_prefix("error: ")).collect();
        let mut found = messages(&source);
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, expected, "{}", case.display());
    }
}

#[test]
fn correct_definitions_give_no_message() {
    let manual = read(path("docs/language.md"));
    let examples =
        manual.split("```rust\n").skip(1).filter_map(|rest| Some(vec![rest.split_once("```")?.0.to_owned()]));
    let crates = ["isa-core/tests/engine", "examples/riscv/src"].map(|it| files(path(it)).map(read).collect());
    for sources in examples.chain(crates) {
        let mut expander = Expander::default();
        for source in sources {
            assert_eq!(expander.read(&source), [""; 0], "{source}");
        }
    }
}
