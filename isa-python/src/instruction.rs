//! `Instruction`, and the iterator that decodes them.

use std::hash::{DefaultHasher, Hash, Hasher};

use isa_cli::erased::{self, Code, Replacement};
use isa_core::{Flow, Role, Text, Untyped};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyFloat, PyFrozenSet, PyString};

use crate::error::{DecodeError, Error, OrRaise, described};
use crate::operand::{Operand, Register};
use crate::quoted;

/// One instruction at an address. It never changes; `replace` makes another.
#[pyclass(module = "isa", frozen)]
pub struct Instruction {
    target: erased::Target,
    contents: Contents,
}

#[expect(clippy::large_enum_variant, reason = "nearly all are valid, and a box would cost each an allocation")]
enum Contents {
    Valid(erased::Instruction),
    Data { address: u64, bytes: Vec<u8> },
}

impl Instruction {
    pub fn new(target: erased::Target, instruction: erased::Instruction) -> Self {
        Instruction { target, contents: Contents::Valid(instruction) }
    }

    fn untyped(&self) -> Option<&Untyped> {
        match &self.contents {
            Contents::Valid(instruction) => Some(instruction.untyped()),
            Contents::Data { .. } => None,
        }
    }

    fn control_flow(&self) -> Flow {
        self.untyped().map_or(Flow::Stop, |untyped| untyped.flow(self.address()))
    }

    fn registers<'py>(&self, py: Python<'py>, counts: fn(Role) -> bool) -> PyResult<Bound<'py, PyFrozenSet>> {
        let mut all = Vec::new();
        if let Some(untyped) = self.untyped() {
            untyped.registers(|register, role, _| all.extend(counts(role).then_some(Register(register))));
        }
        PyFrozenSet::new(py, all)
    }
}

#[pymethods]
impl Instruction {
    /// False for bytes that are no instruction. Those have a directive as their text, and no operands.
    #[getter]
    fn is_valid(&self) -> bool {
        self.untyped().is_some()
    }

    /// Where it stands.
    #[getter]
    fn address(&self) -> u64 {
        match &self.contents {
            Contents::Valid(instruction) => instruction.address(),
            Contents::Data { address, .. } => *address,
        }
    }

    /// How many bytes it has.
    #[getter]
    fn size(&self) -> usize {
        self.encode().len()
    }

    /// Its text, as LLVM prints it.
    #[getter]
    fn text<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        let Some(untyped) = self.untyped() else {
            return PyString::new(py, &self.target.data_directive(self.encode()));
        };
        let mut text = Text::new();
        untyped.print(&mut text);
        PyString::new(py, text.as_str())
    }

    /// Its mnemonic, with the suffix of its form: "v_add_f32_e32". The text may use an alias instead.
    #[getter]
    fn mnemonic(&self) -> String {
        match self.untyped().map(Untyped::description) {
            Some(description) => [description.mnemonic(), description.suffix()].concat(),
            None => self.target.data_directive(self.encode()).split(' ').take(1).collect(),
        }
    }

    /// The name of its operation, which is the same in every form and on every processor: "V_ADD_F32".
    #[getter]
    fn operation(&self) -> Option<&'static str> {
        Some(self.untyped()?.description().operation().name())
    }

    /// What it does, in a sentence.
    #[getter]
    fn summary(&self) -> Option<&'static str> {
        Some(self.untyped()?.description().operation().summary())
    }

    /// The name of its bit layout.
    #[getter]
    fn format(&self) -> Option<&'static str> {
        self.untyped()?.description().format()
    }

    /// Its properties, such as "MayLoad" or "DelaySlot", and those that its instruction set defines.
    #[getter]
    fn flags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        let descriptions = self.untyped().map(Untyped::description).into_iter();
        PyFrozenSet::new(
            py,
            descriptions.flat_map(|it| it.flags().iter_names().map(|it| it.0).chain(it.target_flags())),
        )
    }

    /// A new dict of its operands and modifiers by name, in the order of their declaration.
    #[getter]
    fn operands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let all = PyDict::new(py);
        for site in self.untyped().into_iter().flat_map(Untyped::operands) {
            all.set_item(site.description().name(), Operand::new(site, self.address()))?;
        }
        Ok(all)
    }

    /// The single registers that it reads, named or not.
    #[getter]
    fn reads<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        self.registers(py, Role::reads)
    }

    /// The single registers that it writes, named or not.
    #[getter]
    fn writes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        self.registers(py, Role::writes)
    }

    /// Where control goes after it: "next", "jump", "branch" (conditionally), "call", "return" or "stop".
    #[getter]
    fn flow(&self) -> &'static str {
        self.control_flow().name()
    }

    /// The address that it jumps to or calls, or None if it holds none.
    #[getter]
    fn target(&self) -> Option<u64> {
        self.control_flow().target()
    }

    /// The same instruction with other values for the named operands. It grows or shrinks if a literal comes or goes.
    ///
    /// A value is a number, a Register, or the operand's text, such as "-v3" or "offset:16". For a branch, an int is the
    /// address that it goes to. A value that does not fit raises Error.
    #[pyo3(signature = (**operands))]
    fn replace(&self, py: Python<'_>, operands: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let Contents::Valid(instruction) = &self.contents else {
            return Err(Error::new_err("these bytes are no instruction, so they have no operands"));
        };
        let read = |(name, value): (Bound<'_, PyAny>, _)| Ok((name.extract()?, NewValue::of(&value)?));
        let values: Vec<(String, _)> = operands.into_iter().flatten().map(read).collect::<PyResult<_>>()?;
        let edits: Vec<_> = values.iter().map(|(name, value)| (name.as_str(), value.replacement())).collect();
        Ok(Instruction::new(self.target.clone(), self.target.replace(instruction, &edits).or_raise(py)?))
    }

    /// Its bytes. Reserved bits stay as they were decoded.
    fn encode(&self) -> &[u8] {
        match &self.contents {
            Contents::Valid(instruction) => instruction.bytes(),
            Contents::Data { bytes, .. } => bytes,
        }
    }

    fn __bytes__(&self) -> &[u8] {
        self.encode()
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.target.subtarget(), self.address(), self.encode())
            == (other.target.subtarget(), other.address(), other.encode())
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.address(), self.encode()).hash(&mut hasher);
        hasher.finish()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        self.text(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Instruction {} at {:#x}>", quoted(py, self.text(py).to_str()?)?, self.address()))
    }
}

enum NewValue {
    Number(i128),
    Text(String),
}

impl NewValue {
    fn of(value: &Bound<'_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() || value.is_instance_of::<Register>() || value.is_instance_of::<Operand>()
        {
            Ok(NewValue::Text(value.str()?.extract()?))
        } else if let Ok(float) = value.cast::<PyFloat>() {
            Ok(NewValue::Text(format!("{:?}", float.value())))
        } else if value.hasattr("__index__")? {
            Ok(NewValue::Number(value.extract()?))
        } else {
            let kind = value.get_type().name()?;
            Err(PyTypeError::new_err(format!("an operand must be an int, a float, a str or a Register, not {kind}")))
        }
    }

    fn replacement(&self) -> Replacement<'_> {
        match self {
            NewValue::Number(number) => Replacement::Number(*number),
            NewValue::Text(text) => Replacement::Text(text),
        }
    }
}

enum Stretch {
    Buffer { target: erased::Target, bytes: PyBackedBytes, address: u64 },
    Code(Code),
}

impl Stretch {
    fn parts(&self) -> (&erased::Target, &[u8], u64) {
        match self {
            Stretch::Buffer { target, bytes, address } => (target, bytes, *address),
            Stretch::Code(code) => (&code.target, code.bytes(), code.address),
        }
    }
}

/// An iterator that decodes instructions as they are asked for.
#[pyclass(module = "isa")]
pub struct Instructions {
    /// What is left to decode, with the current stretch last.
    stretches: Vec<Stretch>,
    offset: usize,
    is_strict: bool,
}

impl Instructions {
    pub fn of_buffer(target: erased::Target, bytes: PyBackedBytes, address: u64, is_strict: bool) -> Self {
        Instructions { stretches: vec![Stretch::Buffer { target, bytes, address }], offset: 0, is_strict }
    }

    pub fn of_code(code: Vec<Code>) -> Self {
        Instructions { stretches: code.into_iter().rev().map(Stretch::Code).collect(), offset: 0, is_strict: false }
    }
}

#[pymethods]
impl Instructions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Instruction>> {
        // `list` and its like run no bytecode between items, and so would not see a Ctrl-C.
        py.check_signals()?;
        while let Some(stretch) = self.stretches.last() {
            let (target, bytes, start) = stretch.parts();
            let rest = &bytes[self.offset..];
            let address = start.wrapping_add(self.offset as u64);
            let contents = match target.decode(rest, address) {
                Some(Ok(instruction)) => {
                    self.offset += instruction.bytes().len();
                    Contents::Valid(instruction)
                }
                Some(Err(invalid)) => {
                    self.offset += invalid.size;
                    if self.is_strict {
                        return Err(described(py, DecodeError::new_err(format!("at {address:#x}: {invalid}")), |it| {
                            it.setattr("address", address)?;
                            it.setattr("size", invalid.size)
                        }));
                    }
                    Contents::Data { address, bytes: rest[..invalid.size].into() }
                }
                None => {
                    self.stretches.pop();
                    self.offset = 0;
                    continue;
                }
            };
            return Ok(Some(Instruction { target: target.clone(), contents }));
        }
        Ok(None)
    }
}
