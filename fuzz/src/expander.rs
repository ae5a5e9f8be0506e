//! The attribute macros as a library.

#[path = "../../isa-macros/src/args.rs"]
mod args;
#[path = "../../isa-macros/src/clash.rs"]
mod clash;
#[path = "../../isa-macros/src/digest.rs"]
mod digest;
#[path = "../../isa-macros/src/each.rs"]
mod each;
#[path = "../../isa-macros/src/emit/mod.rs"]
mod emit;
#[path = "../../isa-macros/src/errors.rs"]
mod errors;
#[path = "../../isa-macros/src/finish.rs"]
mod finish;
#[path = "../../isa-macros/src/gather.rs"]
mod gather;
#[path = "../../isa-macros/src/keys.rs"]
mod keys;
#[path = "../../isa-macros/src/model/mod.rs"]
mod model;
#[path = "../../isa-macros/src/pages/mod.rs"]
mod pages;
#[path = "../../isa-macros/src/resolve/mod.rs"]
mod resolve;
#[path = "../../isa-macros/src/simulate.rs"]
mod simulate;
#[path = "../../isa-macros/src/start.rs"]
mod start;
#[path = "../../isa-macros/src/tree.rs"]
mod tree;

/// Expands every annotated item of a source file.
pub fn expand(source: &str) {
    proc_macro2::extra::invalidate_current_thread_spans();
    simulate::Expander::default().read(source);
}
