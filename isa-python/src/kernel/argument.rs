//! A kernel's arguments. It runs on copies, so other threads cannot pull a buffer away from under it.

use std::ops::Range;

use isa_object::kernel::Argument as Parameter;
use isa_object::launch::Value;
use pyo3::buffer::PyUntypedBuffer;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyMemoryView, PyTuple};

use crate::bytes_of;
use crate::error::Error;

/// What the emulator gets for one argument.
pub enum Passed {
    Value(Vec<u8>),
    Buffer(Vec<u8>),
    Local(u32),
}

impl Passed {
    pub fn value(&mut self) -> Value<'_> {
        match self {
            Passed::Value(bytes) => Value::Bytes(bytes),
            Passed::Buffer(bytes) => Value::Out(bytes),
            Passed::Local(size) => Value::Local(*size),
        }
    }
}

/// The caller's buffers, each of which its owner cannot resize or free while this lives.
pub struct Arguments<'py>(Vec<Buffer<'py>>);

struct Buffer<'py> {
    index: usize,
    /// Of single bytes, in one dimension.
    view: Bound<'py, PyAny>,
    addresses: Range<usize>,
    is_read_only: bool,
    before: Bound<'py, PyBytes>,
}

impl<'py> Arguments<'py> {
    pub fn read(
        all: &Bound<'py, PyTuple>,
        parameters: Option<&[&Parameter]>,
        kernel: &str,
    ) -> PyResult<(Self, Vec<Passed>)> {
        if let Some(count) = parameters.map(<[_]>::len).filter(|&count| count != all.len()) {
            let plural = if count == 1 { "" } else { "s" };
            return Err(PyTypeError::new_err(format!("`{kernel}` takes {count} argument{plural}, not {}", all.len())));
        }
        let mut buffers = Arguments(Vec::new());
        let read = |(index, argument): (usize, Bound<'py, PyAny>)| {
            buffers.copy(index, &argument, parameters.map(|all| all[index])).map_err(|error| {
                let message = format!("argument {} of `{kernel}`: {}", index + 1, error.value(all.py()));
                PyErr::from_type(error.get_type(all.py()), message)
            })
        };
        let copies = all.iter().enumerate().map(read).collect::<PyResult<_>>()?;
        Ok((buffers, copies))
    }

    fn copy(&mut self, index: usize, argument: &Bound<'py, PyAny>, parameter: Option<&Parameter>) -> PyResult<Passed> {
        let kind = parameter.map(|it| it.kind.as_str());
        if argument.is_none() {
            return Ok(Passed::Value(vec![0; 8]));
        } else if kind == Some("dynamic_shared_pointer") {
            return Ok(Passed::Local(argument.extract()?));
        } else if argument.is_instance_of::<PyInt>() || argument.is_exact_instance_of::<PyFloat>() {
            return number(argument, parameter).map(Passed::Value);
        }
        let view = PyMemoryView::from(argument)?;
        let format: String = view.getattr("format")?.extract()?;
        // Between colons stand the names of a struct's fields.
        if format.split(':').step_by(2).any(|types| types.contains(['>', '!', 'O'])) {
            return Err(PyValueError::new_err("it must hold little-endian numbers"));
        }
        let is_read_only = view.getattr("readonly")?.is_truthy()?;
        let is_scalar = view.getattr("ndim")?.extract::<usize>()? == 0;
        let before = bytes_of(argument)?;
        let is_value = match parameter {
            // A pointer whose address space the compiler does not know is also passed by value.
            Some(it) if it.kind == "by_value" => it.size != 8 || is_scalar || argument.is_instance_of::<PyBytes>(),
            Some(_) => is_scalar && is_read_only,
            None => is_scalar,
        };
        let copy = before.as_bytes().to_vec();
        if is_value && kind == Some("global_buffer") {
            return Err(not_a_buffer());
        } else if is_value {
            return Ok(Passed::Value(copy));
        } else if !view.getattr("c_contiguous")?.is_truthy()? {
            return Err(PyValueError::new_err("it must be contiguous, in C's order"));
        } else if !copy.is_empty() {
            let view = view.call_method1("cast", ("B",))?;
            let start = PyUntypedBuffer::get(&view)?.buf_ptr().addr();
            self.0.push(Buffer { index, view, addresses: start..start + copy.len(), is_read_only, before });
        }
        Ok(Passed::Buffer(copy))
    }

    /// Gives the buffers what the kernel has written: all of them, or none.
    pub fn deliver(&self, copies: &[Passed]) -> PyResult<()> {
        let changed = self.0.iter().filter_map(|buffer| match &copies[buffer.index] {
            Passed::Buffer(after) if after != buffer.before.as_bytes() => Some((buffer, after)),
            _ => None,
        });
        let changed: Vec<_> = changed.collect();
        for (buffer, _) in &changed {
            let number = buffer.index + 1;
            if buffer.is_read_only {
                return Err(Error::new_err(format!("the kernel writes to argument {number}, which is read-only")));
            }
            if let Some(other) = self.0.iter().find(|other| other.index != buffer.index && other.overlaps(buffer)) {
                return Err(Error::new_err(format!(
                    "the kernel writes to argument {number}, which shares memory with argument {}; pass a copy as one",
                    other.index + 1
                )));
            }
        }
        for (Buffer { view, .. }, after) in changed {
            view.set_item(pyo3::types::PySlice::full(view.py()), PyBytes::new(view.py(), after))?;
        }
        Ok(())
    }
}

impl Buffer<'_> {
    fn overlaps(&self, other: &Self) -> bool {
        self.addresses.start < other.addresses.end && other.addresses.start < self.addresses.end
    }
}

fn not_a_buffer() -> PyErr {
    PyTypeError::new_err("it must be a buffer or None, not a number")
}

const INTEGER_TYPES: [&str; 8] = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"];

/// An int or a float, in the size of its parameter. An int may be signed or not, as in C.
fn number(number: &Bound<'_, PyAny>, parameter: Option<&Parameter>) -> PyResult<Vec<u8>> {
    let size = match parameter {
        Some(it) if it.kind == "global_buffer" => return Err(not_a_buffer()),
        Some(it) => it.size as usize,
        None => return Err(PyTypeError::new_err("the file does not tell its size; pass a NumPy or ctypes scalar")),
    };
    let is_given_as_float = number.is_instance_of::<PyFloat>();
    let is_float = match parameter.and_then(|it| it.type_name.as_deref()) {
        Some("half" | "float" | "double") => true,
        Some(name) if is_given_as_float && INTEGER_TYPES.contains(&name) => {
            return Err(PyTypeError::new_err(format!("its type is `{name}`, so it cannot be a float")));
        }
        _ => is_given_as_float,
    };
    match (is_float, size) {
        (true, 2 | 4 | 8) => {
            let format = ["<e", "<f", "<d"][size / 4];
            number.py().import("struct")?.call_method1("pack", (format, number))?.extract()
        }
        (false, 1 | 2 | 4 | 8) => {
            let bits = 8 * size;
            let fitting = number.extract::<i128>().ok().filter(|value| (-1 << (bits - 1)..1 << bits).contains(value));
            let value = fitting.ok_or_else(|| PyOverflowError::new_err(format!("it does not fit {bits} bits")))?;
            Ok(value.to_le_bytes()[..size].into())
        }
        _ => Err(PyTypeError::new_err(format!("it must be a buffer of {size} bytes"))),
    }
}
