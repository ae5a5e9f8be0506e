//! `#[model]`: what each scheduling class costs on each processor.

use super::Cpus;

#[derive(Default)]
pub struct Schedule {
    pub classes: Vec<String>,
    pub units: Vec<String>,
    /// A later one overrides an earlier one.
    pub costs: Vec<Cost>,
}

pub struct Cost {
    pub cpus: Cpus,
    pub class: usize,
    pub unit: Option<usize>,
    pub latency: Option<u16>,
}

impl Schedule {
    pub fn cost(&self, class: usize, cpu: usize) -> Option<&Cost> {
        self.costs.iter().rfind(|cost| cost.class == class && cost.cpus >> cpu & 1 != 0)
    }
}
