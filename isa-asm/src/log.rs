//! What a run has to say: errors, warnings, and the text of `.print`.

use crate::source::Span;
use crate::{Diagnostic, Diagnostics, Error, Severity, limits};

#[derive(Default)]
pub(crate) struct Log {
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    is_stopped: bool,
    pub printed: String,
}

impl Log {
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Whether an error has ended the run.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Whether there is room for another diagnostic.
    pub fn takes(&self, severity: Severity) -> bool {
        !self.is_stopped && (severity == Severity::Error || self.diagnostics.len() < limits::ERRORS)
    }

    pub fn add(&mut self, severity: Severity, error: Error, span: Option<&Span>) {
        self.is_stopped = error.0.fatal;
        self.diagnostics.push(Diagnostic::new(severity, error, span));
        self.errors += usize::from(severity == Severity::Error);
        if self.errors == limits::ERRORS {
            let error = Error::new(format!("stopped after {} errors", self.errors));
            self.diagnostics.push(Diagnostic::new(Severity::Error, error, None));
            self.is_stopped = true;
        }
    }

    pub fn forget_warnings(&mut self) {
        self.diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Error);
    }

    /// The warnings of a run that has succeeded, or else all diagnostics.
    pub fn outcome(&mut self) -> Result<Diagnostics, Diagnostics> {
        let diagnostics = Diagnostics(std::mem::take(&mut self.diagnostics));
        if self.errors == 0 { Ok(diagnostics) } else { Err(diagnostics) }
    }
}
