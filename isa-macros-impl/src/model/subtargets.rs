//! `#[subtargets]` and `#[features]`.

use std::fmt;

use proc_macro2::Ident;
use syn::{ExprCall, Path};

use super::{Conventions, Cpus, Elf, Fact, Operator, Relocation, Schedule};

/// What other declarations know of the subtargets. It holds no tokens, so it may outlive a call of a macro.
#[derive(Default)]
pub struct Isa {
    /// The word that introduces a selector.
    pub key: String,
    /// Bits in the shortest instruction.
    pub unit: u8,
    pub byte_order: ByteOrder,
    pub dialect: Dialect,
    pub processors: Vec<Processor>,
    pub features: Vec<String>,
    pub modes: Vec<Mode>,
    /// The features that ranges of codes can depend on.
    pub conditions: Vec<usize>,
    /// The operand types that the manual shows as modifiers.
    pub modifiers: Vec<String>,
    /// The operand types that the manual leaves out of a syntax.
    pub hidden_types: Vec<String>,
    pub registers: Vec<String>,
    pub target_flags: Vec<String>,
    pub schedule: Schedule,
    pub is_broken: bool,
}

/// The parts of `#[subtargets]` that hold Rust code, which only its own expansion needs.
#[derive(Default)]
pub struct IsaCode {
    /// The implicit registers that are an operand's too, each with that value.
    pub register_values: Vec<(usize, ExprCall)>,
    /// For each processor.
    pub facts: Vec<Vec<Fact>>,
    pub operators: Vec<Operator>,
    pub data_relocations: Vec<Relocation>,
    pub types: TypeNames,
    pub implicit_hook: Option<Path>,
    pub enclosing_hook: Option<Path>,
    pub translate_hook: Option<Path>,
}

/// The enum of features, and the enums to generate.
#[derive(Default)]
pub struct TypeNames {
    pub features: Option<Path>,
    pub flags: Option<Ident>,
    pub registers: Option<Ident>,
    pub classes: Option<Ident>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ByteOrder {
    #[default]
    Little,
    Big,
    /// Big on targets with the feature of this index.
    BigWith(usize),
    /// The same, but only within each unit.
    BigUnitsWith(usize),
}

#[derive(Default)]
pub struct Dialect {
    pub comment: String,
    pub optional_commas: bool,
    pub ignores_case: bool,
    pub hex_prefix: String,
    pub binary_prefix: String,
    pub here: String,
    pub has_indirect_parentheses: bool,
    /// Their names.
    pub operators: Vec<String>,
    pub conventions: Conventions,
}

pub struct Processor {
    pub variant: String,
    pub names: Vec<String>,
    pub generation: Generation,
    pub features: u128,
    pub elf: Option<Elf>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Generation {
    pub major: u8,
    pub minor: Option<u8>,
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.major)?;
        self.minor.map_or(Ok(()), |minor| write!(f, ".{minor}"))
    }
}

pub struct Mode {
    pub feature: usize,
    pub on: String,
    pub off: Option<String>,
    pub cpus: Cpus,
}

impl Isa {
    pub fn all(&self) -> Cpus {
        self.matching(|_| true)
    }

    pub fn matching(&self, holds: impl Fn(&Processor) -> bool) -> Cpus {
        self.processors.iter().enumerate().filter(|(_, it)| holds(it)).fold(0, |cpus, (at, _)| cpus | 1 << at)
    }

    pub fn having(&self, feature: usize) -> Cpus {
        self.matching(|processor| processor.features >> feature & 1 != 0)
    }

    /// The name of the first processor in a set.
    pub fn first(&self, cpus: Cpus) -> &str {
        self.processors.get(cpus.trailing_zeros() as usize).map_or("", |processor| &processor.names[0])
    }
}
