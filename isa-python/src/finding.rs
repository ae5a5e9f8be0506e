//! `Finding`: what a check reports.

use isa_cli::erased;
use pyo3::prelude::*;

use crate::error::Diagnostic;
use crate::quoted;

/// A missing wait, a hazard, a register beyond a kernel's own, or a place that cannot be checked.
#[pyclass(module = "isa", frozen)]
pub struct Finding(pub erased::Finding);

#[pymethods]
impl Finding {
    /// "wait", "hazard", "limit" or "unchecked".
    #[getter]
    fn kind(&self) -> String {
        format!("{:?}", self.0.kind).to_lowercase()
    }

    /// Whether the code may give wrong results. That is so for every kind but "unchecked".
    #[getter]
    fn is_fault(&self) -> bool {
        self.0.kind.is_fault()
    }

    /// The name of the function that it is in, or None.
    #[getter]
    fn function(&self) -> Option<&str> {
        self.0.function.as_deref()
    }

    /// The address of the instruction at fault.
    #[getter]
    fn address(&self) -> u64 {
        self.0.line.address
    }

    /// The text of that instruction.
    #[getter]
    fn instruction(&self) -> String {
        self.0.line.instruction.to_string()
    }

    /// The address of the instruction whose effect is still under way there, or None.
    #[getter]
    fn cause(&self) -> Option<u64> {
        self.0.cause.as_ref().map(|line| line.address)
    }

    /// What is wrong.
    #[getter]
    fn message(&self) -> &str {
        &self.0.diagnostic.message
    }

    /// The instructions that mend it, when put before the one at fault.
    #[getter]
    fn fix(&self) -> Vec<String> {
        self.0.fix.clone()
    }

    /// The message with its rule, and with its line if a source was checked.
    #[getter]
    fn diagnostic(&self) -> Diagnostic {
        Diagnostic::from(&self.0.diagnostic)
    }

    fn __str__(&self) -> String {
        let place = match (&self.0.diagnostic.place, self.function()) {
            (Some(place), _) => format!("{}:{}", place.path, place.line),
            (None, Some(function)) => format!("{:#x} in {function}", self.address()),
            (None, None) => format!("{:#x}", self.address()),
        };
        format!("{place}: {}", self.message())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Finding {}>", quoted(py, &self.__str__())?))
    }
}
