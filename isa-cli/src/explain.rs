//! `isa explain`: what is known of an instruction.

use isa_core::{Register, Role, Untyped};
use serde_json::{Value, json};

/// The registers that pass a test of their role and of whether they are implicit, each once.
fn registers(instruction: &Untyped, wanted: impl Fn(Role, bool) -> bool) -> Vec<&'static str> {
    let mut names = Vec::new();
    instruction.registers(|register: Register, role, is_implicit| {
        if wanted(role, is_implicit) && !names.contains(&register.name()) {
            names.push(register.name());
        }
    });
    names
}

pub fn json(instruction: &Untyped) -> Value {
    let description = instruction.description();
    json!({
        "text": instruction.to_string(),
        "pseudo": description.operation().name(),
        "flags": description.flags().iter_names().map(|(name, _)| name).collect::<Vec<_>>(),
        "target_flags": description.target_flags().collect::<Vec<_>>(),
        "implicit_uses": registers(instruction, |role, is_implicit| role.reads() && is_implicit),
        "implicit_defs": registers(instruction, |role, is_implicit| role.writes() && is_implicit),
        "reads": registers(instruction, |role, _| role.reads()),
        "writes": registers(instruction, |role, _| role.writes()),
        "latency": Value::Null,
    })
}
