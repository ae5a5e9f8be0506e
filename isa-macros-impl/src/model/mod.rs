//! What was declared, as plain data.

mod assembler;
mod expansion;
mod family;
mod fields;
mod format;
mod forms;
mod formula;
mod layout;
mod operand;
mod pattern;
mod property;
mod schedule;
mod statement;
mod subtargets;
mod template;

use std::collections::HashMap;

pub use assembler::{Conventions, Directive, Elf, Operator, OperatorKind, Relocation};
pub use expansion::{Expansion, Step};
pub use family::{Family, FixedField, Operands, Operation, PatternSet, Real};
pub use fields::{Field, FieldList, Shape};
pub use format::Format;
pub use forms::{Form, Forms, Rule};
pub use formula::Formula;
pub use layout::{Escape, Item, ItemKind, Layout, Origin, Run, Segment, Trailing, ones};
pub use operand::{Case, Code, Distance, Number, OperandType, Table, Values, Writing};
pub use pattern::{Selection, Tree, Ty};
pub use property::{Alias, Assigned, Change, Constraint, Effect, Fact, Property};
pub use schedule::{Cost, Schedule};
pub use statement::{NamedPlace, RustCode};
pub use subtargets::{ByteOrder, Dialect, Generation, Isa, IsaCode, Mode, Processor, TypeNames};
pub use template::{Piece, Placeholder, Template};

/// A set of processors, one bit for each.
pub type Cpus = u64;

/// The declarations that were gathered, by the names they were asked for. A broken one is `None`: it has said
/// so itself, and whatever uses it stays quiet.
#[derive(Default)]
pub struct Scope {
    pub formats: HashMap<String, Option<Format>>,
    pub shapes: HashMap<String, Option<Shape>>,
    pub forms: HashMap<String, Option<Forms>>,
    pub patterns: HashMap<String, Option<PatternSet>>,
}

impl Scope {
    pub fn format(&self, name: &str) -> Option<&Format> {
        self.formats.get(name)?.as_ref()
    }
}
