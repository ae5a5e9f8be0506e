//! `Kernel`: what an AMDGPU kernel needs, and running it.

mod argument;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use isa_cli::erased::{Code, CodeObject};
use isa_object::elf::Elf;
use isa_object::kernel;
use isa_object::launch::{self, Launch, Observer};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use self::argument::Arguments;
use crate::error::{Error, RunError, described};
use crate::object::Function;
use crate::quoted;
use crate::worker::interruptibly;

/// A function that a runtime can launch.
#[pyclass(module = "isa", frozen)]
pub struct Kernel {
    object: CodeObject,
    code: Option<Code>,
    parameters: Vec<kernel::Argument>,
    /// Its name.
    #[pyo3(get)]
    name: String,
    /// The lanes in a wave.
    #[pyo3(get)]
    wave_size: u32,
    /// The vector registers that it uses.
    #[pyo3(get)]
    vgprs: u32,
    /// How many of those are accumulation registers, or None if the file does not tell.
    #[pyo3(get)]
    agprs: Option<u32>,
    /// The scalar registers that it uses, or None if the file does not tell.
    #[pyo3(get)]
    sgprs: Option<u32>,
    /// Bytes of LDS for each workgroup.
    #[pyo3(get)]
    lds: u32,
    /// Bytes of scratch memory for each work-item.
    #[pyo3(get)]
    scratch: u32,
    /// How many of its waves fit on a SIMD.
    #[pyo3(get)]
    occupancy: u32,
    /// The most work-items that a workgroup may have, or None if the file does not tell.
    #[pyo3(get)]
    max_workgroup_size: Option<u32>,
}

/// One value that a kernel takes.
#[pyclass(module = "isa", frozen, get_all)]
pub struct Parameter {
    /// Its name, or None if the compiler has not kept that.
    name: Option<String>,
    /// Its `.value_kind`, such as "global_buffer" or "by_value".
    kind: String,
    /// Bytes from the start of the segment of arguments.
    offset: u32,
    /// Its size in bytes.
    size: u32,
}

#[pymethods]
impl Parameter {
    fn __repr__(&self) -> String {
        let name = self.name.as_ref().map(|name| format!("{name}: "));
        format!("<Parameter {}{}, {} bytes>", name.unwrap_or_default(), self.kind, self.size)
    }
}

fn refused(error: impl ToString) -> PyErr {
    Error::new_err(error.to_string())
}

pub fn all(object: &CodeObject) -> PyResult<Vec<Kernel>> {
    let file = Elf::parse(object.bytes()).map_err(refused)?;
    let functions = object.functions().map_err(refused)?;
    let functions: HashMap<_, _> = functions.iter().map(|code| (&code.name, code)).collect();
    let describe = |kernel: kernel::Kernel<'_>| Kernel {
        object: object.clone(),
        code: functions.get(&kernel.name.to_text()).copied().cloned(),
        name: kernel.name.to_text(),
        wave_size: kernel.descriptor.wave_size(),
        vgprs: kernel.vgprs,
        agprs: kernel.agprs,
        sgprs: kernel.sgprs,
        lds: kernel.descriptor.lds_size(),
        scratch: kernel.descriptor.scratch_size(),
        occupancy: kernel.occupancy(),
        max_workgroup_size: kernel.max_workgroup_size,
        parameters: kernel.arguments,
    };
    Ok(kernel::all(&file).map_err(refused)?.into_iter().map(describe).collect())
}

#[pymethods]
impl Kernel {
    /// Its code, or None if the file has no function of its name.
    #[getter]
    fn function(&self) -> Option<Function> {
        self.code.clone().map(Function)
    }

    /// What `run` must be given, if the file has metadata.
    #[getter]
    fn parameters(&self) -> Vec<Parameter> {
        let own = self.parameters.iter().filter(|it| !it.kind.starts_with("hidden_")).cloned();
        own.map(|it| Parameter { name: it.name, kind: it.kind, offset: it.offset, size: it.size }).collect()
    }

    /// Runs it on the emulator, in `grid` workgroups of `block` work-items. Each is an int, or up to three.
    ///
    /// A pointer takes a NumPy array or any other contiguous buffer, which gets what the kernel writes, or None. A value
    /// takes an int, a float, a NumPy scalar or its bytes. A pointer to LDS takes a size. `lds` is LDS beyond the
    /// kernel's own, `threads` how many workgroups run at a time, and `max_steps` the most instructions for each.
    ///
    /// A fault raises RunError. After any exception, no buffer has changed.
    #[pyo3(signature = (*arguments, grid, block, lds = 0, threads = None, max_steps = None))]
    fn run(
        &self,
        arguments: &Bound<'_, PyTuple>,
        grid: Extents,
        block: Extents,
        lds: u32,
        threads: Option<NonZeroUsize>,
        max_steps: Option<u64>,
    ) -> PyResult<()> {
        let py = arguments.py();
        let mut launch = py.detach(|| {
            let file = Elf::parse(self.object.bytes()).map_err(refused)?;
            Launch::new(&file, &self.name).map_err(refused)
        })?;
        launch = launch.grid(grid.all("grid")?).block(block.all("block")?).dynamic_lds(lds);
        launch = threads.into_iter().fold(launch, Launch::threads);
        launch = max_steps.into_iter().fold(launch, Launch::max_steps);
        let (buffers, mut copies) = Arguments::read(arguments, launch.parameters().as_deref(), &self.name)?;

        let interrupt = Arc::new(Interrupt::default());
        let observer = interrupt.clone();
        let work = move || {
            let mut values: Vec<_> = copies.iter_mut().map(argument::Passed::value).collect();
            launch.run(&mut values, &*observer).map(|()| copies)
        };
        let outcome = interruptibly(py, work).inspect_err(|_| interrupt.0.store(true, Ordering::Relaxed))?;
        buffers.deliver(&outcome.map_err(|error| exception(py, error))?)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Kernel {} for {}>", quoted(py, &self.name)?, self.object.target().subtarget().name()))
    }
}

fn exception(py: Python<'_>, error: launch::Error) -> PyErr {
    let launch::Error::Stopped(stop) = error else { return refused(error) };
    described(py, RunError::new_err(stop.to_string()), |exception| {
        exception.setattr("address", stop.address)?;
        exception.setattr("workgroup", <(u32, u32, u32)>::from(stop.workgroup))?;
        exception.setattr("wave", stop.wave)?;
        exception.setattr("lane", stop.lane)
    })
}

#[derive(FromPyObject)]
enum Extents {
    #[pyo3(annotation = "int")]
    One(i64),
    #[pyo3(annotation = "Sequence[int]")]
    Several(Vec<i64>),
}

impl Extents {
    fn all(self, name: &str) -> PyResult<[u32; 3]> {
        let wrong = || PyValueError::new_err(format!("`{name}` must be one to three numbers from 1 to {}", u32::MAX));
        let given = match self {
            Extents::One(extent) => vec![extent],
            Extents::Several(extents) if (1..=3).contains(&extents.len()) => extents,
            Extents::Several(_) => return Err(wrong()),
        };
        let mut all = [1; 3];
        for (place, extent) in all.iter_mut().zip(given) {
            *place = u32::try_from(extent).ok().filter(|&extent| extent > 0).ok_or_else(wrong)?;
        }
        Ok(all)
    }
}

#[derive(Default)]
struct Interrupt(AtomicBool);

impl Observer for Interrupt {
    fn goes_on(&self, _: u64) -> bool {
        !self.0.load(Ordering::Relaxed)
    }
}
