//! `Operand` and `Register`.

use isa_cli::erased::operand_text;
use isa_core::{OperandDescription, Role, Site, Style, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::quoted;

/// One register, as the unit of reading and writing. Registers sort by file and number.
#[pyclass(module = "isa", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Register(pub isa_core::Register);

#[pymethods]
impl Register {
    /// Its name in assembly text.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The name of the set of registers that it belongs to.
    #[getter]
    fn file(&self) -> &'static str {
        self.0.file()
    }

    /// Its place in that set, which is the same on every processor.
    #[getter]
    fn number(&self) -> u16 {
        self.0.number()
    }

    fn __str__(&self) -> &'static str {
        self.name()
    }

    fn __repr__(&self) -> String {
        format!("<Register {}>", self.name())
    }
}

/// An operand or a modifier of an instruction.
#[pyclass(module = "isa", frozen)]
pub struct Operand {
    description: OperandDescription,
    value: Value,
    branch_target: Option<u64>,
    registers: Vec<isa_core::Register>,
    /// How it is written, with any modifiers of its own, as in "-|v1|".
    #[pyo3(get)]
    text: String,
}

impl Operand {
    pub fn new(site: Site<'_>, address: u64) -> Self {
        let mut registers = Vec::new();
        site.registers(|register, _| registers.push(register));
        let text = operand_text(site).to_string();
        Operand {
            description: site.description(),
            value: as_written(site.value(), &text),
            branch_target: site.branch_target(address),
            registers,
            text,
        }
    }
}

/// An instruction set may give a float's bits as an integer. In Python, a constant that is written as a float is one.
fn as_written(value: Value, text: &str) -> Value {
    let numbers = text.split(|it: char| !it.is_ascii_digit() && !matches!(it, '.' | '-'));
    let float = numbers.filter(|number| number.contains('.')).find_map(|number| number.parse().ok());
    match (value, float) {
        (Value::Integer(_), Some(float)) => Value::Float(float),
        _ => value,
    }
}

#[pymethods]
impl Operand {
    /// Its name, as `Instruction.replace` takes it.
    #[getter]
    fn name(&self) -> &'static str {
        self.description.name()
    }

    /// What `value` is: "register", "integer", "float", "address", "name", "switch" or "other".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.value {
            _ if self.branch_target.is_some() => "address",
            Value::Register { .. } => "register",
            Value::Integer(_) => "integer",
            Value::Float(_) => "float",
            Value::Name(_) => "name",
            Value::Switch(_) => "switch",
            _ => "other",
        }
    }

    /// Its first Register, a constant, a branch's target, a name or a bool. Of the kind "other", it is the text.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.value {
            _ if let Some(address) = self.branch_target => address.into_bound_py_any(py),
            Value::Register { first, .. } => Register(first).into_bound_py_any(py),
            Value::Integer(number) => number.into_bound_py_any(py),
            Value::Float(number) => number.into_bound_py_any(py),
            Value::Name(name) => name.into_bound_py_any(py),
            Value::Switch(is_set) => is_set.into_bound_py_any(py),
            _ => self.text.as_str().into_bound_py_any(py),
        }
    }

    /// Each single register that it names.
    #[getter]
    fn registers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.registers.iter().copied().map(Register))
    }

    /// "read", "write" or "read-write".
    #[getter]
    fn role(&self) -> &'static str {
        match self.description.role() {
            Role::Read => "read",
            Role::Write => "write",
            Role::ReadWrite => "read-write",
        }
    }

    /// Bits in the data that it stands for, or None if that is no register or depends on its value.
    #[getter]
    fn width(&self) -> Option<u16> {
        self.description.width()
    }

    /// Whether it is written after the other operands, as `offset:16` is.
    #[getter]
    fn is_modifier(&self) -> bool {
        !matches!(self.description.style(), Style::Positional | Style::Hidden)
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Operand {}={}>", self.name(), quoted(py, &self.text)?))
    }
}
