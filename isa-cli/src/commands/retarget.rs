//! `isa retarget`: a source file for one processor to one for another.

use std::io::{self, Write};

use isa_asm::check::Kind;

use super::asm::Environment;
use super::{Session, show, warn};
use crate::check::{Text, Wanted};
use crate::files::{Input, Output};
use crate::machine::{Job, Selection};

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    /// The processor that the source is written for.
    #[arg(long, value_name = "CPU")]
    from: String,
    /// That processor's modes.
    #[arg(long, value_name = "MODES", allow_hyphen_values = true)]
    from_mattr: Vec<String>,
    /// Only warns where the result relies on what the code does not show, such as the layout of descriptors.
    #[arg(long)]
    accept_caveats: bool,
    #[command(flatten)]
    environment: Environment,
}

pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<bool> {
    let Options { input, output, from, from_mattr, accept_caveats, environment } = options;
    let from = Selection { mcpu: Some(from.clone()), mattr: from_mattr.clone(), ..session.selection.clone() };
    let from = session.sets.select(&from)?;
    let named = session.sets.select(&session.selection)?;
    let mut selection = session.selection.clone();
    selection.mattr.splice(..0, Some(from.modes_kept(&*named)?).filter(|it| !it.is_empty()).map(String::from));
    let to = session.sets.select(&selection)?;
    let job = Job { path: &input.name(), source: input.read()?, environment };
    let result = from.retarget(&*to, job, *accept_caveats)?;
    show(result.as_ref().map_or_else(|errors| errors, |retargeted| &retargeted.warnings));
    let Ok(retargeted) = result else { return Ok(false) };
    if to.target() != named.target() {
        _ = writeln!(io::stderr(), "note: the result keeps the source's modes; assemble it with `{}`", to.options());
    }
    let text = with_options(&retargeted.text, session.program, &to.options()).into_bytes();
    let source = Text { machine: &*to, path: &input.name(), environment };
    // A piece of a larger source may not assemble alone.
    let Ok(checked) = source.check(&text, Wanted::default())? else {
        warn("the result does not assemble alone, so nothing is added against the new processor's hazards");
        return output.write(&text).map(|()| true);
    };
    match source.repair(text, checked, |finding| finding.kind == Kind::Hazard)? {
        Ok(text) => output.write(&text).map(|()| true),
        Err(errors) => {
            show(&errors);
            Ok(false)
        }
    }
}

/// Puts other options into the first line, if `disasm` wrote that. `asm` takes its processor from there.
fn with_options(source: &str, program: &str, options: &str) -> String {
    let line = source.lines().next().unwrap_or_default();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [comment, name, "asm", ..] if name == program => {
            format!("{comment} {program} asm {options}{}", &source[line.len()..])
        }
        _ => source.to_owned(),
    }
}
