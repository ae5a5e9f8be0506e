//! One run, from source text to output.

use std::path::PathBuf;

use crate::check::Trace;
use crate::evaluate::Stage;
use crate::section::Placement;
use crate::source::Source;
use crate::{
    Context, Diagnostics, Error, Listed, SectionSpec, Target, debug, dialect, elf, image, layout, resolve, statement,
};

/// The kind of output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A relocatable ELF object.
    #[default]
    Object,
    /// The code sections one after another, as loaded at address 0. In a `flat` dialect it is an image of memory
    /// from its lowest address, with the data too.
    Binary,
    /// The same with its addresses, as the text of Intel HEX.
    IntelHex,
    /// A linked ELF object that a loader takes as it is, for a target that has a [`Linker`](crate::Linker).
    SharedObject,
    /// Intel HEX of all that a run needs in memory: the data too, in any dialect.
    Image,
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
    debug_lines: bool,
    pub accepts_caveats: bool,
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
    /// With a listing: the labels and constants by name. In an object, a label's value is its offset in its section.
    pub symbols: Vec<(String, i64)>,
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

    /// Chooses whether an object gets a line table for the source itself, as with `-g`. A source with numbered `.file`s
    /// always gets the table that it describes.
    #[must_use]
    pub fn debug_lines(mut self, debug_lines: bool) -> Self {
        self.options.debug_lines = debug_lines;
        self
    }

    /// Assembles `source`, which diagnostics call `path`. A failure holds every error and warning.
    pub fn assemble(mut self, path: &str, source: impl Into<Vec<u8>>) -> Result<Assembly, Diagnostics> {
        run(&mut self.target, self.options, path, source.into())
    }

    /// Tells where in `source` some instructions of its object come from. Each is given by the place of its section among
    /// those that hold code, and its offset there.
    pub fn trace(mut self, path: &str, source: impl Into<Vec<u8>>, wanted: &[(usize, u64)]) -> Vec<Option<Trace>> {
        let mut cx = Context::new(self.target.syntax(), std::mem::take(&mut self.options.include_dirs));
        cx.listing.origins = Some(Vec::new());
        cx.sections.placement = Placement::Linked;
        match assemble(&mut cx, &mut self.target, &self.options, path, source.into()) {
            Ok(_) if cx.log.errors() == 0 => cx.listing.traces(wanted, &cx.sections),
            _ => vec![None; wanted.len()],
        }
    }
}

fn run(target: &mut dyn Target, mut options: Options, path: &str, source: Vec<u8>) -> Result<Assembly, Diagnostics> {
    let mut cx = Context::new(target.syntax(), std::mem::take(&mut options.include_dirs));
    cx.listing.is_wanted = options.listing;
    cx.sections.placement = match options.format {
        Format::Object | Format::SharedObject => Placement::Linked,
        Format::Image => Placement::Image,
        _ if cx.syntax.conventions().is_flat => Placement::Image,
        _ => Placement::CodeOnly,
    };
    let bytes = assemble(&mut cx, target, &options, path, source).unwrap_or_else(|error| {
        cx.report(error);
        Vec::new()
    });
    Ok(Assembly {
        bytes,
        warnings: cx.log.outcome()?,
        symbols: if options.listing { listed_symbols(&mut cx) } else { Vec::new() },
        listing: cx.listing.finish(&cx.sections),
        printed: cx.log.printed,
        included: cx.reader.included.into_iter().collect(),
    })
}

/// Carries out every statement of the source.
pub(crate) fn read(
    cx: &mut Context,
    target: &mut dyn Target,
    options: &Options,
    path: &str,
    source: Vec<u8>,
) -> Result<(), Error> {
    cx.sections.index(&SectionSpec::new(".text"), &mut cx.symbols)?;
    dialect::define_operators(cx);
    target.start(cx)?;
    for (name, value) in &options.definitions {
        cx.assign(name, (*value).into())?;
    }
    let text = cx.reader.splitter.prepare(source).map_err(|mut error| {
        error.0.message.insert_str(0, &format!("{path}: "));
        error
    })?;
    cx.reader.push(Source::new(text, path.into(), 1, None), 0)?;
    statement::carry_out_all(cx, target);
    Ok(())
}

fn assemble(
    cx: &mut Context,
    target: &mut dyn Target,
    options: &Options,
    path: &str,
    source: Vec<u8>,
) -> Result<Vec<u8>, Error> {
    if options.debug_lines {
        cx.debug.lines.follow_source(path);
    }
    read(cx, target, options, path, source)?;
    if !cx.log.is_stopped() {
        debug::close(cx, target);
    }
    if let Some(warning) = image::choose_sections(&mut cx.sections) {
        cx.warn(warning);
    }
    if !cx.log.is_stopped() {
        let own = cx.sections.all.len();
        target.finish(cx)?;
        if cx.sections.placement != Placement::Linked {
            cx.sections.all[own..].iter_mut().for_each(|section| section.start = None);
        }
        let errors = cx.log.errors();
        layout::settle(cx, target);
        // Fixups are checked even after errors in statements, but they need a sound layout.
        if cx.log.errors() == errors && !cx.log.is_stopped() {
            debug::write(cx, target)?;
            resolve::resolve_all(cx, target);
        }
    }
    match options.format {
        _ if cx.log.errors() > 0 => Ok(Vec::new()),
        Format::Object => elf::write(cx, target.elf_header()),
        Format::SharedObject => elf::shared::write(cx, target.elf_header(), target.linker()),
        Format::Binary => image::binary(&cx.sections),
        Format::IntelHex | Format::Image => image::intel_hex(&cx.sections),
    }
}

fn listed_symbols(cx: &mut Context) -> Vec<(String, i64)> {
    let mut all = Vec::new();
    for symbol in cx.symbols.all() {
        let name = cx.symbols.names.of(symbol).filter(|_| !cx.symbols[symbol].is_private);
        let Some(name) = name.map(String::from) else { continue };
        let mut evaluator = cx.evaluator();
        let number = evaluator.symbol_value(symbol).ok().and_then(|value| evaluator.number(value, Stage::Layout));
        let value = number.or(evaluator.address_of(symbol).map(|(_, offset)| offset));
        all.extend(value.map(|value| (name, value)));
    }
    all.sort();
    all
}
