//! An operation's declared reads, writes and flags, against what it does.

use std::collections::HashSet;

use isa_core::{Flags, Register, Role};
use isa_msa::Feature;
use isa_msa::define::{Fcc, FloatControl, Fpr, VectorControl};

use crate::case::{self, Case};

/// The names that the emulator has for a register.
fn names(register: Register, case: &Case) -> Vec<String> {
    match Fpr::CODES.value_of(register) {
        Some(number) if case.target.has(Feature::Fp64) => vec![format!("$w{number}")],
        Some(number) => vec![format!("$w{number}"), format!("$w{}", number ^ 1)],
        _ if Fcc::CODES.value_of(register).or(FloatControl::CODES.value_of(register)).is_some() => vec!["$fcsr".into()],
        _ if VectorControl::CODES.value_of(register).is_some() => vec!["$msacsr".into()],
        _ => vec![register.name().into()],
    }
}

fn declared(case: &Case, wanted: fn(Role) -> bool) -> HashSet<String> {
    let mut all = HashSet::new();
    for instruction in &case.code {
        instruction
            .registers(|register, role, _| all.extend(names(register, case).into_iter().filter(|_| wanted(role))));
    }
    all
}

fn check(problems_of: impl Fn(&Case) -> Vec<String>) {
    let cases = case::all();
    let named = |case: &Case| problems_of(case).iter().map(|it| format!("{}: {it}", case.line)).collect::<Vec<_>>();
    let problems: Vec<String> = cases.iter().flat_map(named).collect();
    assert!(cases.len() > 900 && problems.is_empty(), "{}", problems.join("\n"));
}

/// The register that the test's own delay slot counts in.
const SLOT: &str = "$12";

#[test]
fn only_declared_registers_change() {
    check(|case| {
        let writes = declared(case, Role::writes);
        let changes = case.run(case.state()).changes(&case.state()).into_iter();
        changes.map(|it| it.0).filter(|name| !writes.contains(name) && name != SLOT).collect()
    });
}

#[test]
fn only_declared_registers_matter() {
    check(|case| {
        let touched = declared(case, |_| true);
        let plain = case.state();
        let mut scrambled = plain.clone();
        for (name, value) in &plain.registers()[1..] {
            if !touched.contains(name) && name != SLOT {
                scrambled.set(name, !value);
            }
        }
        let found = case.run(scrambled.clone()).summary(&scrambled);
        (found != case.run(plain.clone()).summary(&plain)).then_some(found).into_iter().collect()
    });
}

#[test]
fn statements_use_operands_in_their_roles() {
    check(|case| {
        let instruction = case.code.last().unwrap();
        let Some(statement) = instruction.description().semantics().filter(|it| !it.is_empty()) else { return vec![] };
        let mut problems = Vec::new();
        for site in instruction.operands() {
            let name = site.description().name();
            let accesses = || statement.accesses().iter().filter(|access| access.name == name);
            let mut is_register = false;
            site.registers(|_, _| is_register = true);
            let used = (accesses().any(|it| it.reads), accesses().any(|it| it.writes));
            if is_register && used != (site.role().reads(), site.role().writes()) {
                problems.push(format!("`{name}` is {:?}", site.role()));
            }
        }
        problems
    });
}

#[test]
fn flags_tell_of_loads_stores_and_jumps() {
    check(|case| {
        let has = |flag| case.code.iter().any(|it| it.description().flags().contains(flag));
        let state = case.run(case.state());
        let problems = [
            (state.has_loaded && !has(Flags::MayLoad), "it loads"),
            (state.has_stored && !has(Flags::MayStore), "it stores"),
            (state.has_jumped && !has(Flags::Branch) && !has(Flags::Call), "it jumps"),
            (state.fault.is_none() && has(Flags::MayLoad) && !state.has_loaded, "it does not load"),
        ];
        problems.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect()
    });
}
