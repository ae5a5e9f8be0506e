//! The Python package `isa`. Without its default feature, it gives the same classes to any instruction set:
//!
//! ```ignore
//! use isa_python::pyo3::prelude::*;
//!
//! #[pymodule(crate = "isa_python::pyo3")]
//! fn mine(module: &Bound<'_, PyModule>) -> PyResult<()> {
//!     isa_python::fill(module, isa_python::Program::new("mine", "1.0.0").with_set::<Instruction>())
//! }
//! ```
//!
//! The comments of its classes are their docstrings, and `isa.pyi` has their types.

mod error;
mod finding;
mod instruction;
#[cfg(feature = "shipped")]
mod kernel;
mod object;
mod operand;
mod target;
mod worker;

use std::ffi::OsString;
use std::io::Write;
use std::sync::OnceLock;

pub use isa_cli::Program;
pub use pyo3;
use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;

static PROGRAM: OnceLock<Program> = OnceLock::new();

fn program() -> PyResult<&'static Program> {
    PROGRAM.get().ok_or_else(|| PyImportError::new_err("the module has not been filled"))
}

/// Gives a module all classes and functions, for the instruction sets of `program`. A library has one such module.
///
/// # Errors
/// If Python refuses an attribute.
pub fn fill(module: &Bound<'_, PyModule>, program: Program) -> PyResult<()> {
    module.add("__version__", PROGRAM.get_or_init(|| program).version())?;
    error::add_to(module)?;
    module.add_class::<target::Target>()?;
    module.add_class::<instruction::Instruction>()?;
    module.add_class::<instruction::Instructions>()?;
    module.add_class::<operand::Operand>()?;
    module.add_class::<operand::Register>()?;
    module.add_class::<object::CodeObject>()?;
    module.add_class::<object::Function>()?;
    module.add_class::<finding::Finding>()?;
    #[cfg(feature = "shipped")]
    {
        module.add_class::<kernel::Kernel>()?;
        module.add_class::<kernel::Parameter>()?;
    }
    module.add_function(wrap_pyfunction!(object::open, module)?)?;
    module.add_function(wrap_pyfunction!(processors, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}

/// Decode, edit, assemble, check and run machine code for AMDGPU and MIPS. Start with `Target` or `open`.
#[cfg(feature = "shipped")]
#[pymodule]
fn isa(module: &Bound<'_, PyModule>) -> PyResult<()> {
    fill(module, Program::new("isa", env!("CARGO_PKG_VERSION")).with_shipped_sets())
}

/// The name of every processor that `Target` takes.
#[pyfunction]
fn processors() -> PyResult<Vec<&'static str>> {
    Ok(program()?.processors().iter().flatten().map(|processor| processor.name()).collect())
}

/// The command's entry point: carries out `sys.argv`, and gives the exit status. It may end the process.
#[pyfunction]
fn main(py: Python<'_>) -> PyResult<u8> {
    let arguments: Vec<OsString> = py.import("sys")?.getattr("argv")?.extract()?;
    // Python's own handler would only note a Ctrl-C, for when the command is over.
    let signal = py.import("signal")?;
    signal.call_method1("signal", (signal.getattr("SIGINT")?, signal.getattr("SIG_DFL")?))?;
    let program = program()?;
    let status = py.detach(|| program.run_with(arguments));
    _ = std::io::stdout().flush();
    Ok(status)
}

/// A string as Python's `repr` shows it.
fn quoted(py: Python<'_>, text: &str) -> PyResult<String> {
    Ok(pyo3::types::PyString::new(py, text).repr()?.to_string())
}

/// A copy of the bytes of any buffer.
fn bytes_of<'py>(buffer: &Bound<'py, PyAny>) -> PyResult<Bound<'py, pyo3::types::PyBytes>> {
    match buffer.cast() {
        Ok(bytes) => Ok(Bound::clone(bytes)),
        Err(_) => Ok(pyo3::types::PyMemoryView::from(buffer)?.call_method0("tobytes")?.cast_into()?),
    }
}
