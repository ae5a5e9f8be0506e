//! What `isa check` finds, as plain values.

use isa_asm::Diagnostic;
use isa_asm::check::{self, Kind};
use isa_asm::flow::Line;

use super::{CodeObject, Error, Source, Target};
use crate::check::{Report, Text, Wanted, each_function};

/// A missing wait, a hazard, a register beyond a kernel's own, or a place that cannot be checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What sort of thing it is.
    pub kind: Kind,
    /// The function that it is in, if that has a name.
    pub function: Option<String>,
    /// The instruction at fault.
    pub line: Line,
    /// The instruction whose effect is still under way there.
    pub cause: Option<Line>,
    /// The text of the instructions that mend it, when put before the one at fault.
    pub fix: Vec<String>,
    /// What is wrong and why, with its place if a source was checked.
    pub diagnostic: Diagnostic,
}

impl Finding {
    fn new(report: &Report, finding: &check::Finding, diagnostic: Diagnostic) -> Self {
        let lines = report.graph.lines();
        Finding {
            kind: finding.kind,
            function: report.name.clone(),
            line: lines[finding.line].clone(),
            cause: finding.cause.map(|index| lines[index].clone()),
            fix: finding.fix.iter().map(ToString::to_string).collect(),
            diagnostic,
        }
    }
}

impl CodeObject {
    /// Checks each function.
    ///
    /// # Errors
    /// If the file is damaged, or its instruction set has no checks.
    pub fn check(&self) -> Result<Vec<Finding>, Error> {
        self.with_object(|object| {
            let mut all = Vec::new();
            each_function(object, Wanted::default(), &mut |report| {
                all.extend(report.findings.iter().map(|it| Finding::new(&report, it, it.diagnostic(None, None))));
                Ok(())
            })?;
            Ok(all)
        })
    }
}

impl Target {
    /// Assembles a source, and checks each of its functions.
    ///
    /// # Errors
    /// If the source does not assemble, or the instruction set has no checks.
    pub fn check(&self, source: &Source) -> Result<Vec<Finding>, Error> {
        let text = Text { machine: &*self.0, path: &source.path, environment: &source.environment() };
        let checked = text.check(&source.text, Wanted::default())??;
        let findings = text.findings(&source.text, &checked.reports)?.into_iter();
        Ok(findings.map(|it| Finding::new(it.report, it.finding, it.finding.diagnostic(it.line, it.cause))).collect())
    }
}
