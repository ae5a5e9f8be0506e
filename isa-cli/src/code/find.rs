//! Finds the code in a file, whatever its kind.

use anyhow::{Context, bail};

use super::Object;
use crate::commands::{Session, report};
use crate::files::Input;
use crate::input::bundle::{self, Bundles, Entry};
use crate::input::elf::{self, Elf};
use crate::input::hex;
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
}

/// How many of a file's code objects a command can take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    One,
    All,
}

type Each<'a> = dyn FnMut(&Object<'_>) -> anyhow::Result<()> + 'a;

impl Source {
    /// Hands over each code object in turn, and tells whether none had to be skipped.
    pub fn each_object(&self, session: &Session<'_>, wanted: Wanted, each: &mut Each<'_>) -> anyhow::Result<bool> {
        let contents = self.input.map(session.mapper)?;
        let (file, name) = ((*contents).as_ref(), || self.input.name());
        if !self.hex && !self.raw {
            if let Some(bundles) = bundle::find(file).with_context(name)? {
                let chosen = self.choose(file, session, wanted).with_context(name)?;
                return self.each_bundled(bundles, &chosen, session, each);
            } else if self.object.is_some() {
                bail!("{}: `--object` chooses among offload bundles, and it holds none", name());
            } else if elf::is_elf(file) {
                let file = Elf::parse(file).with_context(name)?;
                let machine = session.sets.select_for(&file, &session.selection).with_context(name)?;
                return each(&Object::elf(machine, &file)).map(|()| true);
            } else if let Some(kind) = other_kind(file) {
                bail!("{}: this looks like {kind}, or `--raw` if it is machine code", name());
            }
        }
        let machine = match session.sets.select_any(&session.selection)? {
            Some(machine) => machine,
            None => bail!("{}: only an ELF file tells its processor; name one with `--mcpu`", name()),
        };
        let dump = self.hex.then(|| hex::parse(file, machine.byte_order())).transpose().with_context(name)?;
        each(&Object::raw(machine, dump.as_deref().unwrap_or(file))).map(|()| true)
    }

    /// The numbers of the bundled code objects that the options choose, in order.
    fn choose(&self, file: &[u8], session: &Session<'_>, wanted: Wanted) -> anyhow::Result<Vec<usize>> {
        let mut all = Vec::new();
        for bundle in bundle::find(file)?.into_iter().flatten() {
            all.extend_from_slice(bundle?.entries());
        }
        let machine = session.sets.select_any(&session.selection)?;
        let modes = session.selection.mcpu.iter().flat_map(|id| id.split(':').skip(1));
        let fits = |entry: &Entry| {
            let own: Vec<_> = entry.target_id().split(':').collect();
            let contradicts = |mode: &str| {
                own.iter()
                    .any(|its| *its != mode && its.trim_end_matches(['+', '-']) == mode.trim_end_matches(['+', '-']))
            };
            machine.as_ref().is_none_or(|machine| machine.target().names().contains(&entry.processor()))
                && !modes.clone().any(contradicts)
        };
        let numbered = || all.iter().zip(1..);
        let chosen: Vec<_> =
            numbered().filter(|&(it, number)| self.object.map_or(fits(it), |only| only == number)).collect();
        let table = |entries: Vec<(&Entry, usize)>| {
            let rows = entries.iter().map(|(it, number)| format!("\n{number:5}  {} ({} bytes)", it.id(), it.size()));
            rows.collect::<String>()
        };
        match chosen.len() {
            0 if all.is_empty() => bail!("its offload bundles hold no code object"),
            0 => bail!("it holds no such code object, only these:{}", table(numbered().collect())),
            2.. if wanted == Wanted::One => bail!("choose one of its code objects with `--object`:{}", table(chosen)),
            _ => Ok(chosen.into_iter().map(|(_, number)| number).collect()),
        }
    }

    fn each_bundled(
        &self,
        bundles: Bundles<'_>,
        chosen: &[usize],
        session: &Session<'_>,
        each: &mut Each<'_>,
    ) -> anyhow::Result<bool> {
        // Here `--mcpu` has chosen among the objects, unless `--object` did.
        let mcpu = session.selection.mcpu.clone().filter(|_| self.object.is_some());
        let selection = Selection { mcpu, ..session.selection.clone() };
        let (mut number, mut all_held) = (0, true);
        for bundle in bundles {
            let mut bundle = bundle.with_context(|| self.input.name())?;
            for entry in bundle.entries().to_vec() {
                number += 1;
                if chosen.binary_search(&number).is_err() {
                    continue;
                }
                let bytes = bundle.read(&entry).with_context(|| self.input.name())?;
                let opened = Elf::parse(&bytes).map_err(anyhow::Error::from);
                let opened = opened.and_then(|file| Ok((session.sets.select_for(&file, &selection)?, file)));
                match opened.with_context(|| format!("{}: code object {number}, {}", self.input.name(), entry.id())) {
                    Ok((machine, file)) => {
                        each(&Object { entry: Some((number, entry.id())), ..Object::elf(machine, &file) })?
                    }
                    Err(error) if chosen.len() == 1 => return Err(error),
                    Err(error) => {
                        report(&error);
                        all_held = false;
                    }
                }
            }
        }
        Ok(all_held)
    }
}

/// What a file is, and what to do about it, if it is unlikely to be bare code.
fn other_kind(file: &[u8]) -> Option<&'static str> {
    let is_text = |text: &str| text.chars().all(|it| !it.is_control() || it.is_ascii_whitespace());
    let is_utf16 = |mark: [u8; 2], high| {
        file.strip_prefix(&mark)
            .is_some_and(|rest| rest.len() >= 16 && rest.chunks(2).all(|it| it.get(high) == Some(&0)))
    };
    if file.starts_with(b"!<arch>\n") {
        Some("an archive; unpack it with `ar x`")
    } else if file.len() >= 8 && str::from_utf8(file).is_ok_and(is_text)
        || is_utf16([0xff, 0xfe], 1)
        || is_utf16([0xfe, 0xff], 0)
    {
        Some("text; pass `--hex` if it is a dump")
    } else {
        None
    }
}
