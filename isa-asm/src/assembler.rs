//! One run, from source text to output.

use std::path::PathBuf;

use crate::source::Source;
use crate::{Context, Diagnostics, Error, SectionSpec, Target, abi, elf, limits};

/// The kind of output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A relocatable ELF object.
    #[default]
    Object,
    /// The code sections one after another, as loaded at address 0.
    Binary,
}

/// Assembles one source for a [`Target`].
#[derive(Debug)]
pub struct Assembler<T> {
    pub(crate) target: T,
    pub(crate) options: Options,
}

#[derive(Debug, Default)]
pub(crate) struct Options {
    format: Format,
    pub include_dirs: Vec<PathBuf>,
    definitions: Vec<(String, i64)>,
    listing: bool,
}

/// What a successful run gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assembly {
    /// The output file.
    pub bytes: Vec<u8>,
    /// The warnings.
    pub warnings: Diagnostics,
    /// What `.print` printed.
    pub printed: String,
    /// The statements after expansion, if [`Assembler::listing`] asked for them.
    pub listing: Vec<Listed>,
    /// The files that `.include` and `.incbin` read.
    pub included: Vec<PathBuf>,
}

/// One statement of a listing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// A label with its colon, a directive, or an instruction, as written.
    pub text: String,
    /// An instruction's final bytes. Other statements have none.
    pub bytes: Vec<u8>,
    /// Whether it is a line in another language, whose indentation counts.
    pub is_verbatim: bool,
}

impl<T: Target> Assembler<T> {
    /// An assembler that writes an object file.
    pub fn new(target: T) -> Self {
        Self { target, options: Options::default() }
    }

    /// Chooses the kind of output.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.options.format = format;
        self
    }

    /// Adds a directory in which `.include` and `.incbin` search.
    #[must_use]
    pub fn include_dir(mut self, directory: impl Into<PathBuf>) -> Self {
        self.options.include_dirs.push(directory.into());
        self
    }

    /// Gives a symbol a value before the first statement, as `--defsym` does.
    #[must_use]
    pub fn define(mut self, name: impl Into<String>, value: i64) -> Self {
        self.options.definitions.push((name.into(), value));
        self
    }

    /// Chooses whether to fill [`Assembly::listing`].
    #[must_use]
    pub fn listing(mut self, listing: bool) -> Self {
        self.options.listing = listing;
        self
    }

    /// Assembles `source`, which diagnostics call `path`. A failure holds every error and warning.
    pub fn assemble(mut self, path: &str, source: impl Into<Vec<u8>>) -> Result<Assembly, Diagnostics> {
        run(&mut self.target, self.options, path, source.into())
    }
}

fn run(target: &mut dyn Target, mut options: Options, path: &str, source: Vec<u8>) -> Result<Assembly, Diagnostics> {
    let mut cx = Context::new(target.syntax(), std::mem::take(&mut options.include_dirs));
    cx.listing = options.listing.then(Vec::new);
    cx.is_flat = options.format == Format::Binary;
    let bytes = cx.assemble(target, &options, path, source).unwrap_or_else(|error| {
        cx.report(error);
        Vec::new()
    });
    let diagnostics = Diagnostics(std::mem::take(&mut cx.diagnostics));
    if cx.errors > 0 {
        return Err(diagnostics);
    }
    let listing = cx.listing.take().into_iter().flatten().enumerate().map(|(index, (text, position, size))| {
        let (data, offset) = (&cx.sections.all[position.section()].data, cx.offset_of(position) as usize);
        let bytes = data.get(offset..offset + size).unwrap_or_default().into();
        Listed { text, bytes, is_verbatim: cx.listed_verbatim.contains(&index) }
    });
    let (listing, included) = (listing.collect(), cx.included.into_iter().collect());
    Ok(Assembly { bytes, warnings: diagnostics, listing, printed: cx.printed, included })
}

impl Context {
    /// Carries out every statement of the source.
    pub(crate) fn read(
        &mut self,
        target: &mut dyn Target,
        options: &Options,
        path: &str,
        source: Vec<u8>,
    ) -> Result<(), Error> {
        self.section_index(&SectionSpec::new(".text"))?;
        target.start(self)?;
        for (name, value) in &options.definitions {
            self.assign(name, (*value).into())?;
        }
        let text = self.splitter.prepare(source).map_err(|mut error| {
            error.0.message.insert_str(0, &format!("{path}: "));
            error
        })?;
        self.push_source(Source::new(text, path.into(), 1, None), 0)?;
        self.read_all(target);
        Ok(())
    }

    fn assemble(
        &mut self,
        target: &mut dyn Target,
        options: &Options,
        path: &str,
        source: Vec<u8>,
    ) -> Result<Vec<u8>, Error> {
        self.read(target, options, path, source)?;
        self.choose_sections();
        if !self.is_stopped {
            let own = self.sections.all.len();
            target.finish(self)?;
            if self.is_flat {
                self.sections.all[own..].iter_mut().for_each(|section| section.start = None);
            }
            let errors = self.errors;
            self.lay_out(target);
            // Fixups are checked even after errors in statements, but they need a sound layout.
            if self.errors == errors && !self.is_stopped {
                self.place_sections()?;
                self.resolve_all(target);
            }
        }
        match options.format {
            _ if self.errors > 0 => Ok(Vec::new()),
            Format::Object => elf::write(self, target.elf_header()),
            Format::Binary => Ok(self.flat_image()),
        }
    }

    /// Leaves out the sections that the output does not hold.
    fn choose_sections(&mut self) {
        let mut lost = Vec::new();
        for section in &mut self.sections.all {
            let spec = &section.spec;
            if self.is_flat && !(spec.has(abi::SHF_EXECINSTR) && section.has_contents()) {
                section.start = None;
                if spec.has(abi::SHF_ALLOC) && section.size > 0 {
                    lost.push(format!("`{}`", spec.name));
                }
            } else if self.has_debug_directives && spec.name.starts_with(".debug_") {
                // Without the line table that they refer to, these would mislead a debugger.
                section.start = None;
            }
        }
        if !lost.is_empty() {
            self.warn(Error::new(format!("a flat binary holds only code, so it lacks {}", lost.join(", "))));
        }
    }

    fn place_sections(&mut self) -> Result<(), Error> {
        let mut end = 0u64;
        for section in self.sections.all.iter_mut().filter(|section| self.is_flat && section.start.is_some()) {
            let start = if section.size == 0 { end } else { end.next_multiple_of(section.spec.alignment) };
            (section.start, end) = (Some(start), start + section.size);
        }
        if end > limits::OUTPUT { Err(limits::output_exceeded()) } else { Ok(()) }
    }

    fn flat_image(&self) -> Vec<u8> {
        let mut image = Vec::new();
        for section in &self.sections.all {
            if let Some(start) = section.start {
                image.resize(start as usize, 0);
                image.extend_from_slice(&section.data);
            }
        }
        image
    }
}
