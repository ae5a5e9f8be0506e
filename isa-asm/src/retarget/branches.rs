//! Finds the branches by a number of bytes that the rewriting would lead astray.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use crate::source::Span;
use crate::symbol::Definition;
use crate::{Context, Error, Severity};

/// Where a branch goes.
pub(super) enum Destination {
    /// So many bytes from its own address.
    Distance(i64),
    /// To the value of an expression that is more than a name, and may count bytes.
    Computed,
    Label(String),
}

/// What happens in each section. Offsets leave out the padding that layout decides.
#[derive(Default)]
pub(super) struct Branches {
    sections: HashMap<usize, Section>,
    labels: HashSet<String>,
}

#[derive(Default)]
struct Section {
    /// Where the instructions are whose size changes.
    resized: Vec<i64>,
    /// Where padding starts, even if it is empty now.
    padding: Vec<i64>,
    /// The data that is left as it is because nothing seems to reach it.
    unreached: Vec<Range<i64>>,
    /// Each with its own offset.
    branches: Vec<(i64, Destination, Span)>,
}

impl Branches {
    pub fn resized(&mut self, section: usize, offset: i64) {
        self.sections.entry(section).or_default().resized.push(offset);
    }

    pub fn padded(&mut self, section: usize, offset: i64) {
        self.sections.entry(section).or_default().padding.push(offset);
    }

    pub fn unreached(&mut self, section: usize, data: Range<i64>) {
        self.sections.entry(section).or_default().unreached.push(data);
    }

    pub fn add(&mut self, section: usize, offset: i64, destination: Destination, span: &Span) {
        if let Destination::Label(name) = &destination {
            self.labels.insert(name.clone());
        }
        self.sections.entry(section).or_default().branches.push((offset, destination, span.clone()));
    }

    pub fn goes_to(&self, label: &str) -> bool {
        self.labels.contains(label)
    }

    pub fn review(&self, cx: &mut Context) {
        for index in 0..cx.sections.all.len() {
            let Some(section) = self.sections.get(&index) else { continue };
            for (offset, destination, span) in &section.branches {
                let target = match destination {
                    Destination::Distance(distance) => Some(offset.saturating_add(*distance)),
                    Destination::Label(name) if !is_computed(name, cx) => continue,
                    Destination::Label(_) | Destination::Computed => None,
                };
                if let Some(fault) = section.fault(*offset, target) {
                    cx.diagnose(
                        Severity::Error,
                        Error::new(fault).help("give it a label in place of the number"),
                        span,
                    );
                }
            }
        }
    }
}

impl Section {
    fn fault(&self, offset: i64, target: Option<i64>) -> Option<&'static str> {
        let Some(target) = target else {
            return self.resized.first().map(|_| "this branch may pass over an instruction whose size changes");
        };
        let (start, end) = (offset.min(target), offset.max(target));
        let next_data = self.unreached.get(self.unreached.partition_point(|data| data.end <= target));
        if has_within(&self.resized, start..end) {
            Some("this branch passes over an instruction whose size changes")
        } else if has_within(&self.padding, start + 1..end.saturating_add(1)) && has_within(&self.resized, 0..end) {
            Some("this branch passes over padding whose size may change")
        } else {
            next_data.filter(|data| data.contains(&target)).map(|_| "this branch goes to data, which is not translated")
        }
    }
}

/// Whether a name has been assigned more than a label.
fn is_computed(name: &str, cx: &Context) -> bool {
    let Some(symbol) = cx.symbols.find(name) else { return false };
    match &cx.symbols[symbol].definition {
        Definition::Variable(variable) => variable.code.range().len() > 1,
        definition => matches!(definition, Definition::Constant(_)),
    }
}

fn has_within(ascending: &[i64], range: Range<i64>) -> bool {
    ascending.get(ascending.partition_point(|&offset| offset < range.start)).is_some_and(|it| range.contains(it))
}
