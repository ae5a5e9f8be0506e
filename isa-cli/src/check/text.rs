//! Checks a source, by way of its object.

use isa_asm::check::{Finding, Trace};
use isa_asm::{Diagnostics, Format};

use super::{Report, Wanted, each_function};
use crate::code::Object;
use crate::commands::asm::Environment;
use crate::input::elf::Elf;
use crate::machine::{Job, Machine};

/// All that is needed to assemble a source.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub machine: &'a dyn Machine,
    pub path: &'a str,
    pub environment: &'a Environment,
}

pub struct Checked {
    pub reports: Vec<Report>,
    pub warnings: Diagnostics,
    pub included: Vec<std::path::PathBuf>,
}

/// A finding, with the statements of its line and of its cause.
pub struct Traced<'a> {
    pub report: &'a Report,
    pub finding: &'a Finding,
    pub line: Option<Trace>,
    pub cause: Option<Trace>,
}

impl Text<'_> {
    fn job(&self, source: &[u8]) -> Job<'_> {
        Job { path: self.path, source: source.into(), environment: self.environment }
    }

    pub fn check(&self, source: &[u8], wanted: Wanted) -> anyhow::Result<Result<Checked, Diagnostics>> {
        let assembly = match self.machine.assemble(self.job(source), Format::Object, false)? {
            Ok(assembly) => assembly,
            Err(errors) => return Ok(Err(errors)),
        };
        let file = Elf::parse(&assembly.bytes)?;
        let mut reports = Vec::new();
        each_function(&Object::elf(self.machine.in_modes("")?, &file, None)?, wanted, &mut |report| {
            reports.push(report);
            Ok(())
        })?;
        Ok(Ok(Checked { reports, warnings: assembly.warnings, included: assembly.included }))
    }

    /// The statements of some lines. That takes another run of the assembler, which clean code is spared.
    pub fn trace(&self, source: &[u8], lines: &[(&Report, usize)]) -> anyhow::Result<Vec<Option<Trace>>> {
        let places: Vec<_> =
            lines.iter().map(|(report, line)| (report.section, report.graph.lines()[*line].address)).collect();
        if places.is_empty() { Ok(Vec::new()) } else { self.machine.trace(self.job(source), &places) }
    }

    pub fn findings<'a>(&self, source: &[u8], reports: &'a [Report]) -> anyhow::Result<Vec<Traced<'a>>> {
        let all = || reports.iter().flat_map(|report| report.findings.iter().map(move |finding| (report, finding)));
        let lines: Vec<_> =
            all().flat_map(|(report, it)| [(report, it.line), (report, it.cause.unwrap_or(it.line))]).collect();
        let mut traces = self.trace(source, &lines)?.into_iter();
        let traced = |(report, finding): (&'a Report, &'a Finding)| {
            let [line, cause] = [(); 2].map(|()| traces.next().flatten());
            Traced { report, finding, line, cause: cause.filter(|_| finding.cause.is_some()) }
        };
        Ok(all().map(traced).collect())
    }
}
