//! The code objects of a file, and their code.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow};

use super::{Error, Target};
use crate::Program;
use crate::code::Object;
use crate::code::find::{Source, Wanted};
use crate::commands::Session;
use crate::files::Input;
use crate::input::bundle;
use crate::input::elf::{self, Elf, SymbolKind};
use crate::machine::Selection;

/// An ELF file with code, alone or out of a library. Clones share its bytes.
#[derive(Clone)]
pub struct CodeObject {
    bytes: Arc<[u8]>,
    target: Target,
    id: Option<String>,
}

/// A stretch of a code object's code, all for one target.
#[derive(Clone)]
#[non_exhaustive]
pub struct Code {
    /// The symbol at its start, or else its section.
    pub name: String,
    /// Its address. In a relocatable file, that counts from the start of its section.
    pub address: u64,
    /// The processor, in the modes that hold there.
    pub target: Target,
    section: Arc<[u8]>,
    range: Range<usize>,
}

impl Code {
    /// Its bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.section[self.range.clone()]
    }
}

impl Program {
    /// The code objects of an ELF file, a library, an offload bundle or an archive. `path` is only for messages.
    /// A `processor` chooses among bundled ones, and overrides what a lone one says, as `--mcpu` does.
    ///
    /// # Errors
    /// If the file is of another kind, is damaged, or has no code object for the processor.
    pub fn open(&self, path: &Path, file: &[u8], processor: Option<&str>) -> Result<Vec<CodeObject>, Error> {
        let input = Input::at(path);
        if !elf::is_elf(file) && bundle::find(file).with_context(|| input.name())?.is_none() {
            return Err(anyhow!("{}: it is no ELF file, and holds no offload bundle", input.name()).into());
        }
        let selection = Selection { mcpu: processor.map(String::from), ..Selection::default() };
        let session = Session { program: self.name, sets: &self.sets, selection, mapper: None };
        let mut all = Vec::new();
        Source::of(&input, None).each_object_in(file, &session, Wanted::All, &mut |object| {
            all.push(CodeObject {
                bytes: object.file.context("it is no ELF file")?.bytes().into(),
                target: Target::new(object.machine.in_modes("")?),
                id: object.entry.map(|(_, id)| id.into()),
            });
            Ok(())
        })?;
        Ok(all)
    }
}

impl CodeObject {
    /// The ELF file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its processor, in the modes of its first function.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// Its ID in an offload bundle, or its name in an archive.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// All of its code, divided at each symbol, and without what symbols mark as data.
    ///
    /// # Errors
    /// If a function asks for modes that the processor lacks.
    pub fn code(&self) -> Result<Vec<Code>, Error> {
        self.divide(|section| {
            let mut starts: Vec<_> = section.marks.iter().map(|mark| mark.offset).collect();
            starts.insert(0, 0);
            starts.dedup();
            let stretch = |start| {
                let (before, after) = section.marks_around(start);
                let end = after.map_or(section.bytes.len(), |mark| mark.offset);
                let name = before.map_or(section.name, |mark| mark.symbol.name);
                (name.to_text(), before.map_or(start, |mark| mark.data_end.max(start))..end)
            };
            starts.into_iter().map(stretch).filter(|(_, range)| !range.is_empty()).collect()
        })
    }

    /// The code of each function's symbol.
    ///
    /// # Errors
    /// As [`code`](Self::code).
    pub fn functions(&self) -> Result<Vec<Code>, Error> {
        self.divide(|section| {
            let functions = section.marks.iter().filter(|mark| mark.symbol.kind == SymbolKind::Function);
            functions.map(|mark| (mark.symbol.name.to_text(), mark.offset..section.end_of(mark))).collect()
        })
    }

    fn divide(
        &self,
        ranges: impl Fn(&crate::code::Code<'_>) -> Vec<(String, Range<usize>)>,
    ) -> Result<Vec<Code>, Error> {
        self.with_object(|object| {
            let mut all = Vec::new();
            for section in &object.sections {
                let bytes = Arc::<[u8]>::from(section.bytes);
                let mut targets = Vec::new();
                for (range, machine) in object.parts(section) {
                    targets.push((range.start, Target::new(machine.in_modes("")?)));
                }
                for (name, range) in ranges(section) {
                    let part = targets.partition_point(|(start, _)| *start <= range.start) - 1;
                    let address = section.address.wrapping_add(range.start as u64);
                    all.push(Code { name, address, target: targets[part].1.clone(), section: bytes.clone(), range });
                }
            }
            Ok(all)
        })
    }

    pub(super) fn with_object<T>(&self, work: impl FnOnce(&Object<'_>) -> anyhow::Result<T>) -> Result<T, Error> {
        let file = Elf::parse(&self.bytes).map_err(anyhow::Error::from)?;
        Ok(work(&Object::elf(self.target.0.in_modes("")?, &file, None)?)?)
    }
}
