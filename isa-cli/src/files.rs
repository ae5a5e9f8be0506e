//! The input and the output that a command's arguments name. No name, or `-`, is a standard stream.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use crate::output;

/// Maps a file into memory. That takes `unsafe`, so a binary supplies it.
pub type Mapper = fn(&File) -> io::Result<Box<dyn AsRef<[u8]>>>;

fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

/// Opening a pipe could block, and writing to one replaces nothing.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct Input {
    /// The file to read. Without one, or with `-`, standard input is read.
    file: Option<PathBuf>,
}

impl Input {
    pub fn at(path: &Path) -> Self {
        Input { file: Some(path.into()) }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        named(self.file.as_deref()).map_or("<stdin>".into(), |path| path.display().to_string())
    }

    fn failure(&self) -> String {
        format!("cannot read {}", self.name())
    }

    pub fn open(&self) -> anyhow::Result<Box<dyn BufRead>> {
        Ok(match named(self.file.as_deref()) {
            Some(path) => Box::new(BufReader::new(File::open(path).with_context(|| self.failure())?)),
            None => Box::new(io::stdin().lock()),
        })
    }

    pub fn read(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes).with_context(|| self.failure())?;
        Ok(bytes)
    }

    /// The contents, mapped if they are those of a regular file.
    pub fn map(&self, mapper: Option<Mapper>) -> anyhow::Result<Box<dyn AsRef<[u8]>>> {
        match named(self.file.as_deref()).filter(|path| path.is_file()).zip(mapper) {
            Some((path, map)) => File::open(path).and_then(|file| map(&file)).with_context(|| self.failure()),
            None => Ok(Box::new(self.read()?)),
        }
    }
}

#[derive(clap::Args, Debug, Default)]
pub struct Output {
    /// The file to write, whole or not at all, instead of standard output.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    #[cfg(feature = "run-amdgpu")]
    pub fn to(path: &Path) -> Self {
        Output { output: Some(path.into()) }
    }

    pub fn is_file(&self) -> bool {
        named(self.output.as_deref()).is_some()
    }

    /// Refuses to replace the input, for a command whose result is of another kind.
    pub fn spare(&self, input: &Input) -> anyhow::Result<()> {
        match named(input.file.as_deref()) {
            Some(path) => self.spare_file(path),
            None => self.spare_handle(Handle::stdin().ok()),
        }
    }

    /// The same for any file that was read.
    pub fn spare_file(&self, path: &Path) -> anyhow::Result<()> {
        self.spare_handle(regular_file(path))
    }

    fn spare_handle(&self, input: Option<Handle>) -> anyhow::Result<()> {
        let Some(path) = named(self.output.as_deref()) else { return Ok(()) };
        let is_input = input.is_some() && input == regular_file(path);
        ensure!(!is_input, "{} is an input, which the result would replace; name another file", path.display());
        Ok(())
    }

    pub fn write_with<T>(&self, produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>) -> anyhow::Result<T> {
        let mut result = None;
        let produce = |out: &mut dyn Write| produce(out).map(|value| result = Some(value));
        let (name, outcome) = match named(self.output.as_deref()) {
            Some(path) => (path, output::write_with(path, produce)),
            None => {
                let mut out = BufWriter::new(io::stdout().lock());
                (Path::new("the output"), produce(&mut out).and_then(|()| Ok(out.flush()?)))
            }
        };
        // Errors of the input come with a context of their own.
        outcome.map_err(|error| match error.chain().next().is_some_and(|outer| outer.is::<io::Error>()) {
            true => error.context(format!("cannot write {}", name.display())),
            false => error,
        })?;
        result.context("nothing was written")
    }

    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        self.write_with(|out| Ok(out.write_all(bytes)?))
    }
}
