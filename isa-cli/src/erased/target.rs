//! A processor of any instruction set, and whole sources for it.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use isa_asm::{Assembly, Format};
use isa_core::{Operation, OperationId, Subtarget};

use super::Error;
use crate::commands::asm::Environment;
use crate::machine::{Job, Machine};

/// A processor in particular modes. [`Program::target`](crate::Program::target) gives one, and clones are cheap.
#[derive(Clone)]
pub struct Target(pub(super) Arc<dyn Machine>);

/// A source file, and what it can refer to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Source {
    /// What messages call it.
    pub path: String,
    /// Its contents.
    pub text: Vec<u8>,
    /// The directories in which `.include` searches.
    pub include: Vec<PathBuf>,
    /// Symbols that have a value from the start.
    pub symbols: Vec<(String, i64)>,
}

impl Source {
    /// A text that is no file.
    pub fn new(text: impl Into<Vec<u8>>) -> Self {
        Source { path: "<source>".into(), text: text.into(), include: Vec::new(), symbols: Vec::new() }
    }

    pub(super) fn environment(&self) -> Environment {
        Environment::new(self.include.clone(), &self.symbols)
    }
}

impl Target {
    pub(super) fn new(machine: Box<dyn Machine>) -> Self {
        Target(machine.into())
    }

    /// Its name, features and byte order.
    pub fn subtarget(&self) -> &Subtarget {
        self.0.target()
    }

    /// The modes that differ from the processor's defaults, as `--mattr` takes them.
    pub fn modes(&self) -> String {
        self.0.selection().mattr.join(",")
    }

    /// Every operation of its instruction set, in the order of their ids.
    pub fn operations(&self) -> Vec<Operation> {
        self.0.set().operations()
    }

    /// The number of an operation, if it is one of its instruction set.
    pub fn operation_id(&self, operation: Operation) -> Option<OperationId> {
        self.0.set().operation_id(operation)
    }

    /// Assembles a whole source.
    ///
    /// # Errors
    /// If the source is at fault. The error then has [`diagnostics`](Error::diagnostics).
    pub fn assemble(&self, source: Source, format: Format) -> Result<Assembly, Error> {
        let job = Job { path: &source.path, environment: &source.environment(), source: source.text };
        Ok(self.0.assemble(job, format, false)??)
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.subtarget().fmt(f)
    }
}
