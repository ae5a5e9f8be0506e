//! `open`, `CodeObject` and `Function`.

use std::path::PathBuf;

use isa_cli::erased::{self, Code};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;

use crate::error::OrRaise;
use crate::finding::Finding;
use crate::instruction::Instructions;
use crate::target::Target;
use crate::worker::interruptibly;
use crate::{bytes_of, program, quoted};

/// The code objects of an ELF file, a HIP library, an offload bundle or an archive.
///
/// `file` is a path, or the contents as any buffer. A `processor` chooses among bundled code objects, and overrides what
/// a lone one says, as `--mcpu` does.
#[pyfunction]
#[pyo3(signature = (file, processor = None))]
pub fn open(file: &Bound<'_, PyAny>, processor: Option<String>) -> PyResult<Vec<CodeObject>> {
    let py = file.py();
    let (path, contents): (PathBuf, PyBackedBytes) =
        if file.is_instance_of::<PyString>() || file.hasattr("__fspath__")? {
            // Python's own reading raises the usual `OSError`, with the file's name.
            let path = py.import("pathlib")?.call_method1("Path", (file,))?;
            (path.extract()?, bytes_of(&path.call_method0("read_bytes")?)?.into())
        } else {
            ("<bytes>".into(), bytes_of(file)?.into())
        };
    let program = program()?;
    // The contents come back, so that Python can free them at once.
    let work = move || (program.open(&path, &contents, processor.as_deref()), contents);
    Ok(interruptibly(py, work)?.0.or_raise(py)?.into_iter().map(CodeObject).collect())
}

/// An ELF file with code for one processor. `bytes()` gives the file.
#[pyclass(module = "isa", frozen)]
pub struct CodeObject(erased::CodeObject);

#[pymethods]
impl CodeObject {
    /// Its processor, in the modes of its first function.
    #[getter]
    fn target(&self) -> Target {
        Target(self.0.target().clone())
    }

    /// Its ID in an offload bundle, its name in an archive, or None.
    #[getter]
    fn id(&self) -> Option<&str> {
        self.0.id()
    }

    /// A new list of its functions, kernels included.
    #[getter]
    fn functions(&self, py: Python<'_>) -> PyResult<Vec<Function>> {
        let object = self.0.clone();
        Ok(interruptibly(py, move || object.functions())?.or_raise(py)?.into_iter().map(Function).collect())
    }

    /// A new list of its AMDGPU kernels. A file for another machine raises Error.
    #[cfg(feature = "shipped")]
    #[getter]
    fn kernels(&self, py: Python<'_>) -> PyResult<Vec<crate::kernel::Kernel>> {
        let object = self.0.clone();
        interruptibly(py, move || crate::kernel::all(&object))?
    }

    /// Iterates over all of its code, each function in its own modes, and with padding between them.
    ///
    /// Bytes that are no instruction come as an Instruction whose `is_valid` is false.
    fn instructions(&self, py: Python<'_>) -> PyResult<Instructions> {
        let object = self.0.clone();
        Ok(Instructions::of_code(interruptibly(py, move || object.code())?.or_raise(py)?))
    }

    /// Finds missing waits, hazards, and registers beyond a kernel's own, as `isa check` does.
    fn check(&self, py: Python<'_>) -> PyResult<Vec<Finding>> {
        let object = self.0.clone();
        Ok(interruptibly(py, move || object.check())?.or_raise(py)?.into_iter().map(Finding).collect())
    }

    fn __bytes__(&self) -> &[u8] {
        self.0.bytes()
    }

    fn __repr__(&self) -> String {
        format!("<CodeObject for {}, {} bytes>", self.0.target().subtarget().name(), self.0.bytes().len())
    }
}

/// The code of one symbol.
#[pyclass(module = "isa", frozen)]
pub struct Function(pub Code);

#[pymethods]
impl Function {
    /// Its symbol's name.
    #[getter]
    fn name(&self) -> &str {
        &self.0.name
    }

    /// Its address. In a relocatable file, that counts from the start of its section.
    #[getter]
    fn address(&self) -> u64 {
        self.0.address
    }

    /// Its bytes.
    #[getter]
    fn code(&self) -> &[u8] {
        self.0.bytes()
    }

    /// The processor, in the modes of this function.
    #[getter]
    fn target(&self) -> Target {
        Target(self.0.target.clone())
    }

    /// Iterates over its code. Bytes that are no instruction come as an Instruction whose `is_valid` is false.
    fn instructions(&self) -> Instructions {
        Instructions::of_code(vec![self.0.clone()])
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Function {} at {:#x}>", quoted(py, self.name())?, self.address()))
    }
}
