//! `#[model]`: what each scheduling class costs on each processor.

use syn::DeriveInput;

use super::{Cpus, Isa, named};
use crate::args::{self, Arg};
use crate::errors::Errors;

const NO_UNIT: usize = 0xff;

#[derive(Default)]
pub struct Schedule {
    pub classes: Vec<String>,
    pub units: Vec<String>,
    /// A later one overrides an earlier one.
    entries: Vec<Entry>,
}

struct Entry {
    cpus: Cpus,
    class: usize,
    unit: usize,
    latency: Option<u16>,
}

fn index_of(names: &mut Vec<String>, name: String) -> usize {
    names.iter().position(|it| *it == name).unwrap_or_else(|| {
        names.push(name);
        names.len() - 1
    })
}

impl Schedule {
    pub fn read(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Schedule {
        let mut schedule = Schedule::default();
        for attribute in named(&item.attrs, "model") {
            let (cpus, units) = isa.selected(args::of(attribute), errors);
            let (cpus, first) = (cpus.unwrap_or(isa.all()), schedule.entries.len());
            for arg in units {
                let (unit, classes) = match arg {
                    Arg::List(unit, classes) => (index_of(&mut schedule.units, unit.to_string()), args::split(classes)),
                    class => (NO_UNIT, vec![class]),
                };
                classes.into_iter().for_each(|class| schedule.add(class, unit, cpus, first, errors));
            }
            if schedule.classes.len().max(schedule.units.len()) > 255 {
                errors.at(args::span_of(attribute), "there can be at most 255 classes and 255 units");
            }
        }
        schedule
    }

    /// The entries of the same attribute start at `first`.
    fn add(&mut self, arg: Arg, unit: usize, cpus: Cpus, first: usize, errors: &mut Errors) {
        let (name, cycles) = match arg {
            Arg::Word(name, true) => (name, None),
            Arg::Pair(name, cycles) => (name, args::number(&cycles, errors)),
            _ => return errors.at(arg.span(), "expected `Class = cycles`, or a bare class if its latency is unknown"),
        };
        let latency = cycles.and_then(|cycles| u16::try_from(cycles).ok()).filter(|&cycles| cycles != u16::MAX);
        if latency.is_none() && cycles.is_some() {
            errors.at(name.span(), "a latency is at most 65,534 cycles");
        }
        let class = index_of(&mut self.classes, name.to_string());
        if self.entries[first..].iter().any(|entry| entry.class == class) {
            errors.at(name.span(), format!("`{name}` is given twice in this model"));
        }
        self.entries.push(Entry { cpus, class, unit, latency });
    }

    /// A class's unit and latency on a processor.
    pub fn cost(&self, class: usize, cpu: usize) -> Option<(&str, Option<u16>)> {
        let entry = self.entries.iter().rfind(|entry| entry.class == class && entry.cpus >> cpu & 1 != 0)?;
        Some((self.units.get(entry.unit).map_or("unknown", |unit| unit), entry.latency))
    }

    /// For each class: its latency or `0xffff`, and its unit or `0xff`.
    pub fn table(&self, cpu: usize) -> Vec<u8> {
        let mut table = vec![[u8::MAX; 3]; self.classes.len()];
        for entry in self.entries.iter().filter(|entry| entry.cpus >> cpu & 1 != 0) {
            let [low, high] = entry.latency.unwrap_or(u16::MAX).to_le_bytes();
            table[entry.class] = [low, high, entry.unit as u8];
        }
        table.concat()
    }
}
