//! `Target`: a processor, and all that needs only that.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use isa_cli::erased::{self, Source};
use isa_cli::isa_asm::Format;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::error::{OrRaise, warn};
use crate::finding::Finding;
use crate::instruction::{Instruction, Instructions};
use crate::worker::interruptibly;
use crate::{bytes_of, program, quoted};

/// A processor in particular modes.
///
/// The arguments are those of `--mcpu`, `--mattr` and `--triple`: `Target("gfx1100", "+wavefrontsize64")`.
#[pyclass(module = "isa", frozen)]
pub struct Target(pub erased::Target);

#[pymethods]
impl Target {
    #[new]
    #[pyo3(signature = (processor, modes = "", *, triple = None))]
    fn new(py: Python<'_>, processor: &str, modes: &str, triple: Option<&str>) -> PyResult<Self> {
        program()?.target(processor, modes, triple).map(Target).or_raise(py)
    }

    /// The processor's name.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.subtarget().name()
    }

    /// The modes that differ from the processor's defaults.
    #[getter]
    fn modes(&self) -> String {
        self.0.modes()
    }

    /// Iterates over the instructions in any buffer, the first of which stands at `address`.
    ///
    /// Bytes that are no instruction raise DecodeError, after which the iterator can go on. With `strict=False` they
    /// come as an Instruction whose `is_valid` is false.
    #[pyo3(signature = (code, address = 0, *, strict = true))]
    fn decode(&self, code: &Bound<'_, PyAny>, address: u64, strict: bool) -> PyResult<Instructions> {
        let code = bytes_of(code)?;
        if address.checked_add(code.as_bytes().len().saturating_sub(1) as u64).is_none() {
            return Err(PyValueError::new_err("the code would pass the last address"));
        }
        Ok(Instructions::of_buffer(self.0.clone(), code.into(), address, strict))
    }

    /// Reads one instruction, which stands at address 0. It is much quicker than `assemble`, and knows no labels.
    fn parse(&self, py: Python<'_>, text: &str) -> PyResult<Instruction> {
        Ok(Instruction::new(self.0.clone(), self.0.parse(text).or_raise(py)?))
    }

    /// Assembles a whole source, with labels, macros and directives.
    ///
    /// `format` is "bin" for bare code, "obj" for a relocatable ELF file, "hsaco" for a linked one, or "hex". Messages
    /// call the source `path`. `.include` searches the directories `include`, and `symbols` have values from the start.
    #[pyo3(signature = (source, format = "bin", *, path = None, include = None, symbols = None))]
    fn assemble<'py>(
        &self,
        source: &Bound<'py, PyAny>,
        format: &str,
        path: Option<PathBuf>,
        include: Option<Vec<PathBuf>>,
        symbols: Option<BTreeMap<String, i64>>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let py = source.py();
        let format = match format {
            "bin" => Format::Binary,
            "obj" => Format::Object,
            "hsaco" => Format::SharedObject,
            "hex" => Format::IntelHex,
            _ => return Err(PyValueError::new_err("the format must be 'bin', 'obj', 'hsaco' or 'hex'")),
        };
        let source = source_of(source, path, include, symbols)?;
        let target = self.0.clone();
        let assembly = interruptibly(py, move || target.assemble(source, format))?.or_raise(py)?;
        warn(py, &assembly.warnings)?;
        if !assembly.printed.is_empty() {
            py.import("sys")?.getattr("stdout")?.call_method1("write", (&assembly.printed,))?;
        }
        Ok(PyBytes::new(py, &assembly.bytes))
    }

    /// Finds a source's missing waits and hazards, as `isa check` does. The arguments are those of `assemble`.
    #[pyo3(signature = (source, *, path = None, include = None, symbols = None))]
    fn check(
        &self,
        source: &Bound<'_, PyAny>,
        path: Option<PathBuf>,
        include: Option<Vec<PathBuf>>,
        symbols: Option<BTreeMap<String, i64>>,
    ) -> PyResult<Vec<Finding>> {
        let py = source.py();
        let source = source_of(source, path, include, symbols)?;
        let target = self.0.clone();
        Ok(interruptibly(py, move || target.check(&source))?.or_raise(py)?.into_iter().map(Finding).collect())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.subtarget() == other.0.subtarget()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.name().hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let name = quoted(py, self.name())?;
        Ok(match &*self.modes() {
            "" => format!("Target({name})"),
            modes => format!("Target({name}, {})", quoted(py, modes)?),
        })
    }
}

fn source_of(
    text: &Bound<'_, PyAny>,
    path: Option<PathBuf>,
    include: Option<Vec<PathBuf>>,
    symbols: Option<BTreeMap<String, i64>>,
) -> PyResult<Source> {
    let mut source = match text.cast::<PyString>() {
        Ok(text) => Source::new(text.to_str()?),
        Err(_) => Source::new(bytes_of(text)?.as_bytes()),
    };
    if let Some(path) = path {
        source.path = path.display().to_string();
    }
    source.include = include.unwrap_or_default();
    source.symbols = symbols.into_iter().flatten().collect();
    Ok(source)
}
