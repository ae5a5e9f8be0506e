//! A kernel's arguments, as the command line gives them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use isa_amdgpu::run::Device;
use isa_object::kernel;
use isa_object::launch::Value;
use npyz::{DType, Endianness, NpyHeader, Order};

use super::numbers::{Type, integer};
use crate::files::{Input, Output};

pub enum Argument {
    Bytes(Vec<u8>),
    List(Type, Vec<u8>),
    In(Contents),
    Out(PathBuf, Contents),
    Local(u32),
}

/// A file's bytes, of which the first are the header of an array.
pub struct Contents {
    bytes: Vec<u8>,
    header: usize,
}

impl Argument {
    /// `code` is the file that holds the kernel.
    pub fn read(text: &str, parameter: Option<&kernel::Argument>, code: &Input) -> anyhow::Result<Self> {
        const EXPECTED: &str = "expected a type and a number as in `u32:7`, or `in:`, `inout:`, `out:` or `local:`";
        let (kind, rest) = text.split_once(':').context(EXPECTED)?;
        let argument = match &*kind.to_ascii_lowercase() {
            "in" => Argument::In(Contents::read(rest.as_ref())?),
            "inout" => Argument::Out(rest.into(), Contents::read(rest.as_ref())?),
            "out" => zeros(rest)?,
            "local" => Argument::Local(integer(rest)?.try_into().ok().context("that is no size of LDS")?),
            name => numbers(Type::named(name).context(EXPECTED)?, rest, parameter)?,
        };
        if let Argument::Out(path, _) = &argument {
            Output::to(path).spare(code)?;
        }
        Ok(argument)
    }

    /// Finds before the run what would lose a result after it.
    pub fn check_outputs(all: &[Argument]) -> anyhow::Result<()> {
        let mut seen = Vec::new();
        for argument in all {
            let Argument::Out(path, _) = argument else { continue };
            let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
            let folder = folder.canonicalize().with_context(|| format!("cannot write {}", path.display()))?;
            let whole = folder.join(path.file_name().unwrap_or_default());
            let whole = if whole.starts_with("/dev") { whole } else { whole.canonicalize().unwrap_or(whole) };
            ensure!(!whole.is_dir(), "cannot write {}: it is a folder", path.display());
            ensure!(
                !seen.contains(&whole) || whole.starts_with("/dev"),
                "two arguments would write {}",
                path.display()
            );
            seen.push(whole);
        }
        Ok(())
    }

    pub fn value(&mut self) -> Value<'_> {
        match self {
            Argument::Bytes(bytes) => Value::Bytes(bytes),
            Argument::List(_, bytes) => Value::Out(bytes),
            Argument::In(contents) => Value::In(&contents.bytes[contents.header..]),
            Argument::Out(_, contents) => Value::Out(&mut contents.bytes[contents.header..]),
            Argument::Local(size) => Value::Local(*size),
        }
    }

    /// Writes or prints what the kernel has left.
    pub fn deliver(&self) -> anyhow::Result<()> {
        match self {
            Argument::Out(path, contents) => Output::to(path).write(&contents.bytes),
            Argument::List(ty, bytes) => {
                let numbers: Vec<String> = bytes.chunks(ty.size).map(|bytes| ty.text(bytes)).collect();
                Ok(writeln!(io::stdout(), "{}:{}", ty.name, numbers.join(","))?)
            }
            Argument::Bytes(_) | Argument::In(_) | Argument::Local(_) => Ok(()),
        }
    }
}

/// A list is a buffer, unless its parameter is a vector or a struct.
fn numbers(ty: Type, text: &str, parameter: Option<&kernel::Argument>) -> anyhow::Result<Argument> {
    const MOST_NUMBERS: usize = 1 << 20;
    let mut bytes = Vec::new();
    for item in text.strip_suffix(',').unwrap_or(text).split(',') {
        let (number, count) = item.split_once('*').unwrap_or((item, "1"));
        let count =
            usize::try_from(integer(count)?).ok().filter(|count| *count <= MOST_NUMBERS - bytes.len() / ty.size);
        let count = count.with_context(|| format!("a list has at most {MOST_NUMBERS} numbers; use a file"))?;
        bytes.extend(ty.bytes(number)?.repeat(count));
    }
    let is_by_value = parameter.is_some_and(|it| it.kind == "by_value" && it.size as usize == bytes.len());
    Ok(if text.contains([',', '*']) && !is_by_value { Argument::List(ty, bytes) } else { Argument::Bytes(bytes) })
}

fn is_array(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("npy"))
}

fn checked_size(size: Option<u64>) -> anyhow::Result<usize> {
    let size = size.filter(|&size| size <= Device::CAPACITY).and_then(|size| size.try_into().ok());
    size.with_context(|| format!("a buffer has at most {} GiB", Device::CAPACITY >> 30))
}

/// `FILE:BYTES`, or `FILE.npy:TYPE:SHAPE`.
fn zeros(text: &str) -> anyhow::Result<Argument> {
    let (path, size) = text.rsplit_once(':').context("expected a size after the file, as in `out:result.bin:4096`")?;
    let array = path.rsplit_once(':').and_then(|(path, name)| Some((path, Type::named(name)?)));
    let (path, mut bytes, size) = match array {
        Some((path, ty)) => {
            ensure!(is_array(path.as_ref()), "only a .npy file has a type and a shape");
            let shape: Result<Vec<u64>, _> = size.split([',', 'x', 'X']).map(|extent| extent.trim().parse()).collect();
            let shape = shape.ok().context("expected a shape, as in `2x3`")?;
            let size = checked_size(shape.iter().try_fold(ty.size as u64, |size, &extent| size.checked_mul(extent)))?;
            (path, ty.npy_header(&shape)?, size)
        }
        None if is_array(path.as_ref()) => bail!("an array has a type and a shape, as in `out:result.npy:f32:2x3`"),
        None => (path, Vec::new(), checked_size(integer(size)?.try_into().ok())?),
    };
    let header = bytes.len();
    bytes.try_reserve_exact(size).context("there is no room for it")?;
    bytes.resize(header + size, 0);
    Ok(Argument::Out(path.into(), Contents { bytes, header }))
}

impl Contents {
    fn read(path: &Path) -> anyhow::Result<Self> {
        let mut bytes = Vec::new();
        let file = std::fs::File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
        let (size, file) = file.with_context(|| format!("cannot read {}", path.display()))?;
        checked_size(Some(size))?;
        io::copy(&mut io::Read::take(file, Device::CAPACITY + 1), &mut bytes)
            .with_context(|| format!("cannot read {}", path.display()))?;
        checked_size(Some(bytes.len() as u64))?;
        let header = if is_array(path) || bytes.starts_with(b"\x93NUMPY") { header_size(&bytes)? } else { 0 };
        Ok(Contents { bytes, header })
    }
}

fn header_size(file: &[u8]) -> anyhow::Result<usize> {
    let mut data = file;
    let header = NpyHeader::from_reader(&mut data).context("it is no .npy file")?;
    let dtype = header.dtype();
    ensure!(!matches!(&dtype, DType::Plain(it) if it.endianness() == Endianness::Big), "the array is big-endian");
    let is_flat = header.shape().iter().filter(|&&extent| extent > 1).count() < 2;
    ensure!(
        header.order() == Order::C || is_flat,
        "the array is in Fortran's order; save it with `numpy.ascontiguousarray`"
    );
    let element =
        dtype.num_bytes().filter(|_| !header.uses_pickled_array()).context("the array holds Python objects")?;
    let size = header.shape().iter().try_fold(element as u64, |size, &extent| size.checked_mul(extent));
    ensure!(size == Some(data.len() as u64), "the array's shape does not fit the size of the file");
    Ok(file.len() - data.len())
}
