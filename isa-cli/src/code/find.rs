//! Finds the code in a file, whatever its kind.

use anyhow::{Context, bail, ensure};
use isa_core::Subtarget;

use super::Object;
use crate::commands::{Session, report, warn};
use crate::files::Input;
use crate::input::bundle::{self, Entry};
use crate::input::elf::{self, Elf};
use crate::input::{intel_hex, kind};
use crate::machine::Selection;

/// The options that say where the code is.
#[derive(clap::Args, Debug)]
pub struct Source {
    #[command(flatten)]
    pub input: Input,
    /// Reads a hex dump, an array or another tool's listing.
    #[arg(long, conflicts_with = "raw")]
    hex: bool,
    /// Reads bare machine code, whatever it looks like.
    #[arg(long)]
    raw: bool,
    /// Takes only this one of the bundled code objects, counted from 1.
    #[arg(long, value_name = "N", conflicts_with_all = ["hex", "raw"])]
    object: Option<usize>,
    /// The address of the first byte of bare code or a dump.
    #[arg(long, value_name = "ADDRESS", conflicts_with = "object")]
    origin: Option<String>,
}

/// How many of a file's code objects a command can take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    One,
    All,
}

/// A bundled code object, and its number in the file.
type Numbered = (usize, Entry);
type Each<'a> = dyn FnMut(&Object<'_>) -> anyhow::Result<()> + 'a;

impl Source {
    /// For a command that takes only ELF files and bundles.
    pub fn of(input: &Input, object: Option<usize>) -> Self {
        Source { input: input.clone(), hex: false, raw: false, object, origin: None }
    }

    /// The same, for one that also takes bare code.
    pub fn or_bare(self, raw: bool, origin: Option<String>) -> Self {
        Source { raw, origin, ..self }
    }

    /// Whether the options say that the file is machine code, or a dump of some.
    pub fn is_bare(&self) -> bool {
        self.hex || self.raw
    }

    /// Hands over each code object in turn.
    pub fn each_object(&self, session: &Session<'_>, wanted: Wanted, each: &mut Each<'_>) -> anyhow::Result<()> {
        self.each_object_in((*self.input.map(session.mapper)?).as_ref(), session, wanted, each)
    }

    /// The same, once the input has been read.
    pub fn each_object_in(
        &self,
        file: &[u8],
        session: &Session<'_>,
        wanted: Wanted,
        each: &mut Each<'_>,
    ) -> anyhow::Result<()> {
        let name = || self.input.name();
        let is_intel_hex = !self.raw && intel_hex::is_intel_hex(file);
        if self.origin.is_some() && (is_intel_hex || !self.hex && !self.raw && elf::is_elf(file)) {
            bail!("{}: it tells its own addresses, so it takes no `--origin`", name());
        }
        if !self.hex && !self.raw && !is_intel_hex {
            if bundle::find(file).with_context(name)?.is_some() {
                return self.each_bundled(file, session, wanted, each);
            } else if self.object.is_some() {
                bail!("{}: `--object` chooses among offload bundles, and it holds none", name());
            } else if elf::is_elf(file) {
                let file = Elf::parse(file).with_context(name)?;
                let machine = session.sets.select_for(&file, &session.selection).with_context(name)?;
                return each(&Object::elf(machine, &file, None)?);
            } else if let Some(kind) = kind::other_than_code(file) {
                bail!("{}: this looks like {kind}, or `--raw` if it is machine code", name());
            }
        }
        let machine = match session.sets.select_any(&session.selection)? {
            Some(machine) => machine,
            None => bail!("{}: only an ELF file tells its processor; name one with `--mcpu`", name()),
        };
        if is_intel_hex {
            let runs = intel_hex::parse(file).with_context(name)?;
            return each(&Object::raw(machine, runs.iter().map(|(address, bytes)| (*address, &bytes[..]))));
        }
        let dump = self.hex.then(|| machine.parse_hex(file)).transpose().with_context(name)?;
        let code = dump.as_deref().unwrap_or(file);
        let origin = self.origin.as_deref().map_or(Ok(0), |text| machine.number(text)).context("`--origin`")?;
        let origin = origin.cast_unsigned();
        ensure!(origin.checked_add(code.len() as u64).is_some(), "`--origin`: the code would pass the last address");
        each(&Object::raw(machine, [(origin, code)]))
    }

    /// Whether the options choose a bundled code object.
    fn chooses(&self, (number, entry): &Numbered, processor: Option<&Subtarget>, session: &Session<'_>) -> bool {
        let stem = |mode: &str| mode.trim_end_matches(['+', '-']).to_owned();
        let contradicts = |mode| entry.target_id().split(':').any(|own| own != mode && stem(own) == stem(mode));
        let mut modes = session.selection.mcpu.iter().flat_map(|id| id.split(':').skip(1));
        match self.object {
            Some(only) => only == *number,
            None if entry.is_member() => true,
            None => processor.is_none_or(|it| entry.runs_on(it.name())) && !modes.any(contradicts),
        }
    }

    /// Those that the options choose of one bundle's entries. As for a runtime, a processor's own code comes before
    /// that of its family.
    fn chosen(&self, entries: &[Numbered], processor: Option<&Subtarget>, session: &Session<'_>) -> Vec<Numbered> {
        let mut chosen: Vec<_> = entries.iter().filter(|it| self.chooses(it, processor, session)).cloned().collect();
        let is_own = |(_, entry): &Numbered| processor.is_some_and(|it| it.names().contains(&entry.processor()));
        if chosen.iter().any(is_own) {
            chosen.retain(is_own);
        }
        chosen
    }

    fn each_bundled(
        &self,
        file: &[u8],
        session: &Session<'_>,
        wanted: Wanted,
        each: &mut Each<'_>,
    ) -> anyhow::Result<()> {
        let name = || self.input.name();
        let machine = session.sets.select_any(&session.selection)?;
        let chosen_of = |entries: &[Numbered]| self.chosen(entries, machine.as_ref().map(|it| it.target()), session);
        let bundles = || bundle::find(file).into_iter().flatten().flatten().map(|it| it.with_context(name));
        if wanted == Wanted::One {
            let mut count = 0;
            let mut chosen = Vec::new();
            for bundle in bundles() {
                let entries: Vec<_> = (count + 1..).zip(bundle?.entries().to_vec()).collect();
                count += entries.len();
                chosen.extend(chosen_of(&entries));
            }
            ensure!(chosen.len() < 2, "{}: choose one of its code objects with `--object`:{}", name(), table(&chosen));
        }
        // Here `--mcpu` chooses among the objects, unless `--object` does.
        let mcpu = session.selection.mcpu.clone().filter(|_| self.object.is_some());
        let selection = Selection { mcpu, ..session.selection.clone() };
        let is_other =
            |own: &Subtarget| machine.as_ref().is_some_and(|it| !bundle::runs_on(own.name(), it.target().name()));
        let mut all = Vec::new();
        let mut skipped = 0;
        let mut found = 0;
        for bundle in bundles() {
            let mut bundle = bundle?;
            let first = all.len();
            all.extend((first + 1..).zip(bundle.entries().to_vec()));
            for (number, entry) in &chosen_of(&all[first..]) {
                let bytes = bundle.read(entry).with_context(name)?;
                let opened = Elf::parse(&bytes).map_err(anyhow::Error::from);
                let is_foreign = |file: &Elf<'_>| entry.is_member() && !session.sets.iter().any(|set| set.takes(file));
                if kind::is_portable(&bytes) || opened.as_ref().is_ok_and(is_foreign) {
                    let id = entry.id();
                    warn(&format!(
                        "{}: code object {number}, {id}, is skipped: it is for no supported processor",
                        name()
                    ));
                    continue;
                }
                match opened.and_then(|file| Ok((session.sets.select_for(&file, &selection)?, file))) {
                    Ok((own, _)) if entry.is_member() && is_other(own.target()) => {}
                    Ok((machine, file)) => {
                        each(&Object::elf(machine, &file, Some((*number, entry.id())))?)?;
                        found += 1;
                    }
                    Err(error) => {
                        report(&error.context(format!("{}: code object {number}, {}", name(), entry.id())));
                        skipped += 1;
                    }
                }
            }
        }
        ensure!(!all.is_empty(), "{}: its offload bundles hold no code object", name());
        ensure!(found + skipped > 0, "{}: it holds no such code object, only these:{}", name(), table(&all));
        ensure!(skipped == 0, "{}: {skipped} of its code objects could not be read", name());
        Ok(())
    }
}

fn table(entries: &[Numbered]) -> String {
    entries.iter().map(|(number, it)| format!("\n{number:5}  {} ({} bytes)", it.id(), it.size())).collect()
}
