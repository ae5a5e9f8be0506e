//! What the operations do.

mod case;
mod declarations;

use std::collections::HashSet;

use isa_core::Flags;
use isa_msa::{Flag, Instruction, Typed};

#[test]
fn operations_give_their_fixed_values() {
    let wrong: Vec<String> = case::all()
        .iter()
        .filter_map(|case| {
            let outcome = case.run(case.state());
            let found = outcome.summary(&case.state());
            let holds = match case.expected.strip_prefix("! ") {
                Some(cause) => outcome.fault.is_some_and(|fault| fault.to_string().contains(cause)),
                None => found == case.expected,
            };
            (!holds).then(|| format!("{}\n    gives {found}", case.line))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Those that do not have the flag `Privileged`: they need a kernel, coprocessor 2 or a compressed instruction set.
const OUT_OF_SCOPE: &[&str] =
    &["WAIT", "JALX", "BC2EQZ", "BC2NEZ", "LWC2", "LDC2", "SWC2", "SDC2", "MFC2", "DMFC2", "MTC2", "DMTC2"];

#[test]
fn each_operation_of_user_mode_has_semantics_and_values() {
    let cases = case::all();
    let tested: HashSet<_> = cases.iter().flat_map(|case| &case.code).map(|it| it.description().operation()).collect();
    let mut problems = Vec::new();
    for operation in Instruction::operations() {
        for encoding in operation.encodings().filter(|it| !it.flags().contains(Flags::Pseudo)) {
            let is_in_scope = !encoding.has(Flag::Privileged) && !OUT_OF_SCOPE.contains(&operation.name());
            if encoding.semantics().is_some() != is_in_scope {
                problems.push(format!("{} has semantics only if it is in scope", operation.name()));
            } else if is_in_scope && !tested.contains(&operation) {
                problems.push(format!("{} has no line of values", operation.name()));
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}
