//! The page that compares the processors, and short names for sets of them.

use syn::DeriveInput;

use super::markup::{code, codes, escape, table};
use super::{add_search_names, append, append_page, group, variants_mut};
use crate::model::{Cpus, Generation, Isa, TypeNames};

pub fn processors(isa: &Isa, types: &TypeNames, item: &mut DeriveInput) {
    let features = |mask: u128| isa.features.iter().enumerate().filter(move |(bit, _)| mask >> bit & 1 != 0);
    let mut rows = Vec::new();
    for (variant, it) in variants_mut(item).zip(&isa.processors) {
        let generation = it.generation.to_string();
        let name = format!("[{}](#variant.{})", code(&it.names[0]), it.variant);
        rows.push(vec![name, generation, codes(&it.names[1..])]);
        if it.features != 0 {
            append(&mut variant.attrs, &format!("Features: {}.", codes(features(it.features).map(|(_, name)| name))));
        }
        add_search_names(variant, &it.names);
    }
    let mut text = format!("# Processors\n\n{}", table(&["Name", "Generation", "Other names"], &rows));
    let having = |bit: usize| label(isa, isa.having(bit));
    let feature = |name: &String| match &types.features {
        Some(path) => format!("[{}]({}::{name})", code(name), crate::support::tokens::text_of(path)),
        None => code(name),
    };
    let fixed = features(u128::MAX).filter(|(bit, _)| isa.modes.iter().all(|mode| mode.feature != *bit));
    let rows: Vec<_> = fixed.map(|(bit, name)| vec![feature(name), having(bit)]).collect();
    if !rows.is_empty() {
        text += &format!("# Features\n\n{}", table(&["Feature", "Processors"], &rows));
    }
    let mode = |it: &crate::model::Mode| {
        vec![feature(&isa.features[it.feature]), code(&it.on), codes(&it.off), having(it.feature), label(isa, it.cpus)]
    };
    let rows: Vec<_> = isa.modes.iter().map(mode).collect();
    if !rows.is_empty() {
        text += &format!("# Modes\n\n{}", table(&["Mode", "On", "Off", "On by default", "Can be switched"], &rows));
    }
    append_page(item, &(text + &latencies(isa)));
}

fn latencies(isa: &Isa) -> String {
    let mut rows = Vec::new();
    for (class, name) in isa.schedule.classes.iter().enumerate() {
        let cost = |cpu| isa.schedule.cost(class, cpu).map(|cost| ((cost.unit, cost.latency), cpu));
        let costs = members(isa, isa.all()).filter_map(cost);
        rows.extend(group(costs).into_iter().enumerate().map(|(at, ((unit, cycles), cpus))| {
            let cycles = cycles.map_or("unknown".to_owned(), |cycles| cycles.to_string());
            let cpus = label(isa, cpus.iter().fold(0, |all, cpu| all | 1 << cpu));
            vec![
                code(if at == 0 { name } else { "" }),
                unit.map_or("unknown", |unit| &isa.schedule.units[unit]).to_owned(),
                cycles,
                cpus,
            ]
        }));
    }
    let table = table(&["Class", "Unit", "Cycles", "Processors"], &rows);
    if rows.is_empty() { table } else { format!("# Latencies\n\n{table}") }
}

/// The processors of each generation, oldest first.
pub fn generations(isa: &Isa) -> Vec<Cpus> {
    let mut majors: Vec<u8> = isa.processors.iter().map(|it| it.generation.major).collect();
    majors.sort_unstable();
    majors.dedup();
    majors.into_iter().map(|major| isa.matching(|it| it.generation.major == major)).collect()
}

fn members(isa: &Isa, cpus: Cpus) -> impl Iterator<Item = usize> {
    (0..isa.processors.len()).filter(move |at| cpus >> at & 1 != 0)
}

/// A set of processors in few words: `cpu1–cpu3, cpu4 (not big)`.
pub fn label(isa: &Isa, cpus: Cpus) -> String {
    if cpus == 0 || cpus == isa.all() {
        return if cpus == 0 { "none" } else { "all" }.to_owned();
    }
    let all = generations(isa);
    let mut words = Vec::new();
    let is_whole = |generation: &Cpus| cpus & generation == *generation;
    for run in all.chunk_by(|a, b| is_whole(a) && is_whole(b)) {
        match *run {
            [first, _, .., last] => words.push(format!("{}–{}", generation(isa, first), generation(isa, last))),
            _ => words.extend(run.iter().filter(|&it| it & cpus != 0).map(|&it| part(isa, it, it & cpus))),
        }
    }
    words.join(", ")
}

/// The name of a whole generation.
pub fn generation(isa: &Isa, cpus: Cpus) -> String {
    let major = isa.processors.get(cpus.trailing_zeros() as usize).map_or(0, |it| it.generation.major);
    if cpus.count_ones() == 1 { escape(isa.first(cpus)) } else { format!("{}{major}", isa.key) }
}

/// Some processors of one generation: by their names, or by those that are left out.
fn part(isa: &Isa, whole: Cpus, cpus: Cpus) -> String {
    let names = |cpus: Cpus| {
        let revisions = group(members(isa, whole).map(|at| (isa.processors[at].generation, at)));
        let words = revisions.into_iter().flat_map(|(Generation { major, minor }, all)| match minor {
            Some(minor) if all.len() > 1 && all.iter().all(|at| cpus >> at & 1 != 0) => {
                vec![format!("{}{major}.{minor}", isa.key)]
            }
            _ => all.into_iter().filter(|at| cpus >> at & 1 != 0).map(|at| escape(isa.first(1 << at))).collect(),
        });
        words.collect::<Vec<_>>()
    };
    match (names(cpus), names(whole & !cpus)) {
        (_, lacking) if lacking.is_empty() => generation(isa, whole),
        (having, lacking) if having.len() > lacking.len() + 1 => {
            format!("{} (not {})", generation(isa, whole), lacking.join(", "))
        }
        (having, _) => having.join(", "),
    }
}
