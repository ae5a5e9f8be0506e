//! `#[model]`.

use isa_schema::{Timing, limits};
use syn::DeriveInput;

use super::arguments::{self, Argument};
use super::{formula, selector};
use crate::model::{Cost, Isa, Schedule};
use crate::support::syntax::{named, span_of};
use crate::support::{Errors, Interner};

pub fn schedule(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Schedule {
    let mut classes = Interner::default();
    let mut units = Interner::default();
    let mut costs: Vec<Cost> = Vec::new();
    for attribute in named(&item.attrs, "model") {
        let (cpus, listed) = selector::take(isa, attribute, errors);
        let first = costs.len();
        for argument in listed {
            let (unit, members) = match argument {
                Argument::List(unit, members) => {
                    (Some(units.add(unit.to_string())), arguments::split(members.stream()))
                }
                class => (None, vec![class]),
            };
            for (name, latency) in members.into_iter().filter_map(|member| class(member, errors)).collect::<Vec<_>>() {
                let class = classes.add(name.to_string());
                if costs[first..].iter().any(|cost| cost.class == class) {
                    errors.at(name.span(), format!("`{name}` is given twice in this model"));
                }
                costs.push(Cost { cpus: cpus.unwrap_or(isa.all()), class, unit, latency });
            }
        }
        if classes.len().max(units.len()) > limits::SCHEDULING_CLASSES {
            errors.at(
                span_of(attribute),
                format!("there can be at most {0} classes and {0} units", limits::SCHEDULING_CLASSES),
            );
        }
    }
    Schedule { classes: classes.to_vec(), units: units.to_vec(), costs }
}

/// Its name and its latency.
fn class(argument: Argument, errors: &mut Errors) -> Option<(proc_macro2::Ident, Option<u16>)> {
    match argument {
        Argument::Word(name) => Some((name, None)),
        Argument::Pair(name, cycles) => {
            let cycles = formula::number(&cycles, errors);
            let latency =
                cycles.and_then(|cycles| u16::try_from(cycles).ok()).filter(|&it| it != Timing::UNKNOWN.latency);
            if latency.is_none() && cycles.is_some() {
                errors.at(name.span(), "a latency is at most 65,534 cycles");
            }
            Some((name, latency))
        }
        _ => {
            errors.at(argument.span(), "expected `Class = cycles`, or a bare class if its latency is unknown");
            None
        }
    }
}
