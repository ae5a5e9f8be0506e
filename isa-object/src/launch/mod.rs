//! Runs a kernel of a linked AMDGPU code object on slices, as the HSA runtime would launch it.
//!
//! ```no_run
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! use isa_object::elf::Elf;
//! use isa_object::launch::{Launch, Value};
//!
//! let file = std::fs::read("scale.hsaco")?;
//! let mut data: Vec<u8> = (0..256).flat_map(|number| (number as f32).to_le_bytes()).collect();
//! let launch = Launch::new(&Elf::parse(&file)?, "scale")?.grid([4, 1, 1]).block([64, 1, 1]);
//! launch.run(&mut [Value::Out(&mut data), Value::Bytes(&2.5_f32.to_le_bytes())], &())?;
//! # Ok(()) }
//! ```

mod arguments;
mod image;

use std::num::NonZeroUsize;

use image::Image;
use isa_amdgpu::run::{Device, Dispatch};
pub use isa_amdgpu::run::{Observer, Stop, StopCause, Traced};

use crate::elf::Elf;
use crate::kernel::{self, Argument};

const INITIALIZER: &str = "amdgcn.device.init.kd";

/// Why a kernel did not run to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file's kernels cannot be read.
    #[error(transparent)]
    Kernel(#[from] kernel::Error),
    /// The file cannot be loaded, or the launch does not suit the kernel.
    #[error("{0}")]
    Refused(String),
    /// A wave could not go on. Its address is one of the file's.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// What is passed for one parameter.
#[derive(Debug)]
#[non_exhaustive]
pub enum Value<'a> {
    /// A number or a struct, little-endian. For a pointer, only zeros make sense.
    Bytes(&'a [u8]),
    /// A pointer to a copy of these bytes.
    In(&'a [u8]),
    /// The same, and the copy comes back if the kernel runs to its end.
    Out(&'a mut [u8]),
    /// A pointer to so many bytes of LDS, as for a `local` parameter in OpenCL.
    Local(u32),
}

/// A kernel, and the settings with which it runs. At first those are for one work-item.
#[derive(Debug)]
pub struct Launch {
    name: String,
    image: Image,
    /// `None` without metadata.
    parameters: Option<Vec<Argument>>,
    arguments_size: u32,
    lds: u32,
    max_workgroup_size: Option<u32>,
    required_workgroup_size: Option<[u32; 3]>,
    /// The kernel that calls the file's constructors, which a runtime launches on loading it.
    initializer: Option<Dispatch>,
    /// Its addresses are still those of the file.
    dispatch: Dispatch,
}

impl Launch {
    /// Loads the kernel of that name.
    ///
    /// # Errors
    /// If there is none, or the file is not linked, or needs symbols from elsewhere.
    pub fn new(file: &Elf<'_>, name: &str) -> Result<Self, Error> {
        let kernels = kernel::all(file)?;
        let Some(kernel) = kernels.iter().find(|kernel| kernel.name == name) else {
            const SHOWN: usize = 20;
            let mut names: Vec<String> = kernels.iter().take(SHOWN).map(|it| format!("`{}`", it.name)).collect();
            names.extend((kernels.len() > SHOWN).then(|| format!("and {} more", kernels.len() - SHOWN)));
            let names = if names.is_empty() { "none".into() } else { names.join(", ") };
            return Err(Error::Refused(format!("there is no kernel `{}`; it has {names}", name.escape_debug())));
        };
        let descriptor = format!("{name}.kd");
        let descriptor = file.symbols.iter().find(|symbol| symbol.name == &*descriptor && kernel.stage.is_none());
        let descriptor =
            descriptor.ok_or_else(|| Error::Refused("only kernels for HSA can be run, and not PAL's".into()))?;
        let initializer =
            file.symbols.iter().find(|symbol| symbol.name == INITIALIZER && symbol.name != descriptor.name);
        let is_described = !kernel.arguments.is_empty()
            || kernel.descriptor.kernarg_size() == 0 && kernel.max_workgroup_size.is_some();
        Ok(Launch {
            name: name.into(),
            image: Image::new(file)?,
            parameters: is_described.then(|| kernel.arguments.clone()),
            arguments_size: kernel.descriptor.kernarg_size(),
            lds: kernel.descriptor.lds_size(),
            max_workgroup_size: kernel.max_workgroup_size,
            required_workgroup_size: kernel.required_workgroup_size,
            initializer: initializer.map(|symbol| Dispatch::new(kernel.target, symbol.address, 0)),
            dispatch: Dispatch::new(kernel.target, descriptor.address, 0),
        })
    }

    /// How many workgroups there are.
    #[must_use]
    pub fn grid(mut self, workgroups: [u32; 3]) -> Self {
        self.dispatch.grid = workgroups;
        self
    }

    /// How many work-items a workgroup has.
    #[must_use]
    pub fn block(mut self, work_items: [u32; 3]) -> Self {
        self.dispatch.block = work_items;
        self
    }

    /// Bytes of LDS after the kernel's own, as for `extern __shared__` in HIP.
    #[must_use]
    pub fn dynamic_lds(mut self, bytes: u32) -> Self {
        self.dispatch.extra_lds = bytes;
        self
    }

    /// The most instructions that one workgroup may run. At first 2³².
    #[must_use]
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.dispatch.max_steps = steps;
        self
    }

    /// How many workgroups run at a time. At first, as many as the host has cores.
    #[must_use]
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.dispatch.threads = threads;
        self
    }

    /// The parameters that take a value, if the metadata tells.
    pub fn parameters(&self) -> Option<Vec<&Argument>> {
        Some(self.parameters.as_ref()?.iter().filter(|it| !it.kind.starts_with("hidden_")).collect())
    }

    /// Runs the kernel with a value for each parameter. Without metadata, values lie one after another, each aligned to its size.
    ///
    /// # Errors
    /// If the values do not suit the kernel, or a wave cannot go on. No slice has changed then.
    pub fn run(&self, values: &mut [Value<'_>], observer: &dyn Observer) -> Result<(), Error> {
        self.check_block()?;
        let mut device = Device::new();
        let base = self.image.load(&mut device)?;
        let in_file = |mut stop: Stop| {
            stop.address = stop.address.map(|address| self.image.address_in_file(address, base));
            stop
        };
        let mut dispatch = self.dispatch.clone();
        dispatch.descriptor = dispatch.descriptor.wrapping_add(base);
        let addresses = arguments::pass(self, values, &mut device, &mut dispatch)?;
        if let Some(mut initializer) = self.initializer.clone() {
            initializer.descriptor = initializer.descriptor.wrapping_add(base);
            initializer.max_steps = dispatch.max_steps;
            device.dispatch(&initializer, &()).map_err(in_file)?;
        }
        device.dispatch(&dispatch, &InFile { observer, base }).map_err(in_file)?;
        for (value, address) in values.iter_mut().zip(addresses) {
            if let Value::Out(bytes) = value {
                device.read(address, bytes).map_err(|fault| Error::Refused(fault.to_string()))?;
            }
        }
        Ok(())
    }

    fn check_block(&self) -> Result<(), Error> {
        let block = self.dispatch.block;
        let work_items = block.into_iter().fold(1, |all: u64, size| all.saturating_mul(size.into()));
        let size = match (self.required_workgroup_size, self.max_workgroup_size) {
            (Some(required @ [x, y, z]), _) if required != block => format!("exactly {x},{y},{z}"),
            (_, Some(most)) if work_items > most.into() => format!("at most {most}"),
            _ => return Ok(()),
        };
        Err(Error::Refused(format!("`{}` was compiled for workgroups of {size} work-items", self.name)))
    }
}

/// Tells another observer the addresses that the file has.
struct InFile<'a> {
    observer: &'a dyn Observer,
    base: u64,
}

impl Observer for InFile<'_> {
    fn traces(&self) -> bool {
        self.observer.traces()
    }

    fn trace(&self, step: &Traced<'_>) {
        let mut step = step.clone();
        step.address = step.address.wrapping_sub(self.base);
        self.observer.trace(&step);
    }

    fn goes_on(&self, finished: u64) -> bool {
        self.observer.goes_on(finished)
    }
}

fn allocate(device: &mut Device, bytes: &[u8], writable: std::ops::Range<usize>) -> Result<u64, Error> {
    let full =
        || Error::Refused(format!("there is no room: all buffers together can have {} GiB", Device::CAPACITY >> 30));
    device.allocate(bytes, writable).ok_or_else(full)
}
