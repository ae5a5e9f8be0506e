//! `isa list`: the encodings that a processor has, or how they differ from another's.

use anyhow::{Context, bail};
use isa_core::{Description, Operation, Subtarget};
use serde_json::json;
use wildmatch::WildMatch;

use super::{Session, facts, table};
use crate::files::Output;
use crate::machine::{Selection, Set};

#[derive(clap::Args, Debug)]
pub struct Options {
    /// Part of a mnemonic or a pseudo's name, or a format. With `*` or `?`, it must match the whole.
    pattern: Option<String>,
    /// Shows what was added, removed, renamed and renumbered since this processor.
    #[arg(long, value_name = "CPU")]
    against: Option<String>,
    /// Writes a JSON object for each encoding, with its bit fields.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<bool> {
    let pattern = options.pattern.as_deref().unwrap_or_default();
    let glob = if pattern.contains(['*', '?']) { pattern.into() } else { format!("*{pattern}*") };
    let glob = WildMatch::new_case_insensitive(&glob);
    let is_wanted = |it: &Description| {
        [it.mnemonic(), &facts::name(it), it.operation().name()].iter().any(|name| glob.matches(name))
            || it.format().is_some_and(|format| format.eq_ignore_ascii_case(pattern))
    };
    let machine = session.sets.select_any(&session.selection)?;
    let text = if let Some(against) = &options.against {
        let new = machine.context("`--against` compares with the processor that `--mcpu` names")?;
        let old = session.sets.select(&Selection { mcpu: Some(against.clone()), ..Selection::default() })?;
        if !new.set().processors().iter().any(|it| it.name() == old.target().name()) {
            bail!("{} and {} belong to different instruction sets", new.target().name(), old.target().name());
        }
        let mut changes: Vec<_> =
            new.set().operations().into_iter().flat_map(|it| changes(it, old.target(), new.target())).collect();
        changes.retain(|change| change.old.iter().chain(&change.new).any(is_wanted));
        changes.sort_by_cached_key(|change| (change.kind, change.new.or(change.old).as_ref().map(facts::name)));
        if options.json {
            changes.iter().map(Change::json).collect()
        } else {
            let mut rows: Vec<_> = changes.iter().map(Change::row).collect();
            rows.dedup();
            table("", &rows)
        }
    } else {
        let mut encodings: Vec<_> = match &machine {
            Some(machine) => {
                machine.set().operations().iter().flat_map(|it| it.encodings_on(machine.target())).collect()
            }
            None => session.sets.iter().flat_map(Set::operations).flat_map(|it| it.encodings()).collect(),
        };
        encodings.retain(is_wanted);
        if encodings.is_empty() {
            bail!("no instruction matches `{}`", pattern.escape_debug());
        }
        encodings.sort_by_key(Description::mnemonic);
        match machine {
            _ if options.json => encodings.iter().map(|it| format!("{}\n", facts::encoding(it, None))).collect(),
            Some(_) => rows(&encodings, |it| [facts::name(it), facts::place(it), it.operation().summary().into()]),
            None => table("", &facts::availability(encodings.into_iter())),
        }
    };
    options.output.write(text.as_bytes()).map(|()| true)
}

fn rows<T, const N: usize>(items: &[T], row: impl Fn(&T) -> [String; N]) -> String {
    table("", &items.iter().map(row).collect::<Vec<_>>())
}

struct Change {
    kind: &'static str,
    old: Option<Description>,
    new: Option<Description>,
}

/// How each form of an operation differs between two processors.
fn changes(operation: Operation, old: &Subtarget, new: &Subtarget) -> Vec<Change> {
    let like = |it: &Description, target| operation.encodings_on(target).find(|other| other.form() == it.form());
    let removed = operation.encodings_on(old).filter(|it| like(it, new).is_none());
    let mut changes: Vec<_> = removed.map(|it| Change { kind: "removed", old: Some(it), new: None }).collect();
    for new in operation.encodings_on(new) {
        let old = like(&new, old);
        let kinds = [
            ("added", old.is_none()),
            ("renamed", old.is_some_and(|old| old.mnemonic() != new.mnemonic())),
            ("renumbered", old.is_some_and(|old| (old.format(), old.opcode()) != (new.format(), new.opcode()))),
        ];
        changes.extend(kinds.iter().filter(|kind| kind.1).map(|&(kind, _)| Change { kind, old, new: Some(new) }));
    }
    changes
}

impl Change {
    fn row(&self) -> [String; 3] {
        let both = |show: fn(&Description) -> String| {
            let mut shown: Vec<_> = self.old.iter().chain(&self.new).map(show).collect();
            shown.dedup();
            shown.join(" -> ")
        };
        [self.kind.into(), both(facts::name), both(facts::place)]
    }

    fn json(&self) -> String {
        let side = |side: Option<Description>| side.map(|it| facts::encoding(&it, None));
        format!("{}\n", json!({ "change": self.kind, "old": side(self.old), "new": side(self.new) }))
    }
}
