//! Links the `isa` command at a fixed address on Linux.
//!
//! The tables hold about 100,000 pointers. Relocating them at each start would take longer than assembling a kernel.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    let is_static = setting("FEATURE").split(',').any(|feature| feature == "crt-static");
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
