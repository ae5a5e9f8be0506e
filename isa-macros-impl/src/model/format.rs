//! `#[format]`.

use super::{Cpus, Layout, Property, Real};

pub struct Format {
    pub name: String,
    pub layouts: Vec<Layout>,
    pub properties: Vec<Property>,
}

impl Format {
    pub fn cpus(&self) -> Cpus {
        self.layouts.iter().fold(0, |cpus, layout| cpus | layout.cpus)
    }

    /// Whether any of its layouts has a field.
    pub fn has(&self, field: &str) -> bool {
        self.layouts.iter().any(|layout| layout.has(field))
    }

    /// The index of the layout for these processors: of several, the one that agrees with what a real fixes.
    pub fn choose(&self, cpus: Cpus, real: Option<&Real>) -> Option<usize> {
        let mut fitting = self.layouts.iter().enumerate().filter(|(_, layout)| layout.cpus & cpus != 0);
        let agrees = |layout: &Layout| {
            let mut fixed = real.iter().flat_map(|real| &real.fixed);
            fixed.all(|field| layout.implied(&field.name).is_none_or(|implied| implied == field.value))
        };
        fitting.clone().find(|(_, layout)| agrees(layout)).or(fitting.next()).map(|(index, _)| index)
    }

    pub fn layout(&self, cpus: Cpus) -> Option<&Layout> {
        self.layouts.iter().find(|layout| layout.cpus & cpus != 0)
    }
}
