//! Exceptions, and the diagnostics that they carry.

use std::ffi::CString;

use isa_cli::erased;
use isa_cli::isa_asm::{self, Diagnostics, Severity};
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::quoted;

create_exception!(isa, Error, PyException, "Input was refused. For a source, `diagnostics` has each message.");
create_exception!(isa, DecodeError, Error, "The `size` bytes at `address` are no instruction.");
create_exception!(isa, RunError, Error, "A kernel stopped early, at `address` in a `workgroup`, `wave` and `lane`.");
create_exception!(isa, SourceWarning, PyUserWarning, "A source assembles, but the assembler has a doubt.");

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    py.get_type::<Error>().setattr("diagnostics", PyTuple::empty(py))?;
    module.add("Error", py.get_type::<Error>())?;
    module.add("DecodeError", py.get_type::<DecodeError>())?;
    module.add("RunError", py.get_type::<RunError>())?;
    module.add("SourceWarning", py.get_type::<SourceWarning>())?;
    module.add_class::<Diagnostic>()
}

/// The exception after `describe` has set its attributes.
pub fn described(py: Python<'_>, error: PyErr, describe: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<()>) -> PyErr {
    describe(error.value(py)).err().unwrap_or(error)
}

pub trait OrRaise<T> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, erased::Error> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T> {
        self.map_err(|error| {
            described(py, Error::new_err(error.to_string()), |exception| {
                let Some(all) = error.diagnostics() else { return Ok(()) };
                exception.setattr("diagnostics", PyTuple::new(py, all.iter().map(Diagnostic::from))?)
            })
        })
    }
}

pub fn warn(py: Python<'_>, warnings: &Diagnostics) -> PyResult<()> {
    if warnings.is_empty() {
        return Ok(());
    }
    let text = CString::new(warnings.to_string().trim_end().replace('\0', " "))?;
    PyErr::warn(py, &py.get_type::<SourceWarning>(), &text, 1)
}

/// One message about a source.
#[pyclass(module = "isa", frozen, get_all)]
pub struct Diagnostic {
    /// "error" or "warning".
    severity: &'static str,
    /// What is wrong.
    message: String,
    /// What would be right, or None.
    help: Option<String>,
    /// The file, or None if it concerns the whole source.
    path: Option<String>,
    /// The line, counted from 1, or None.
    line: Option<usize>,
    /// The text of that line, with macro arguments filled in, or None.
    text: Option<String>,
    /// The start and the end of the characters of `text` that are meant, or None.
    span: Option<(usize, usize)>,
}

impl From<&isa_asm::Diagnostic> for Diagnostic {
    fn from(diagnostic: &isa_asm::Diagnostic) -> Self {
        let place = diagnostic.place.as_ref();
        let characters = |text: &str, bytes| text.char_indices().take_while(|(at, _)| *at < bytes).count();
        Diagnostic {
            severity: if diagnostic.severity == Severity::Error { "error" } else { "warning" },
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone(),
            path: place.map(|it| it.path.clone()),
            line: place.map(|it| it.line),
            text: place.map(|it| it.text.clone()),
            span: place.map(|it| (characters(&it.text, it.range.start), characters(&it.text, it.range.end))),
        }
    }
}

#[pymethods]
impl Diagnostic {
    fn __str__(&self) -> String {
        let place = self.path.as_ref().zip(self.line).map(|(path, line)| format!("{path}:{line}: "));
        format!("{}{}: {}", place.unwrap_or_default(), self.severity, self.message)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Diagnostic {}>", quoted(py, &self.__str__())?))
    }
}
