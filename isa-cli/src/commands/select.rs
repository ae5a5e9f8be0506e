//! `isa select` and `isa expand`: from trees and pseudos to instructions.

use anyhow::{Context, anyhow};
use isa_core::codegen::{Selector, Statement, Storage};
use isa_core::{InstructionSet, Subtarget, Target, Untyped};

use super::{Session, lines};
use crate::files::{Input, Output};

#[derive(clap::Args, Debug)]
pub struct Options {
    /// What to turn into instructions. Without it, each line of standard input is one.
    #[arg(allow_negative_numbers = true)]
    text: Vec<String>,
    /// Registers that the instructions may overwrite, with commas between them.
    #[arg(long, value_name = "REGISTERS", value_delimiter = ',')]
    scratch: Vec<String>,
    /// Answers each line of standard input with one line: its instructions with `; ` between them, or an error.
    #[arg(long, conflicts_with = "text")]
    lines: bool,
}

/// What a line of input is.
#[derive(Clone, Copy)]
pub enum Source {
    Tree,
    Pseudo,
}

type Generate<P> = fn(Target<P>, Source, &str, &[String]) -> anyhow::Result<Vec<String>>;

/// What gives an instruction set with the processors `P` the commands `select` and `expand`.
pub struct Backend<P>(pub(crate) Generate<P>);

impl<P> Backend<P> {
    /// For the instructions `I`, whose values are kept in registers `R`.
    pub const fn of<I: InstructionSet<Processor = P>, R: Storage>() -> Self {
        Backend(generate::<I, R>)
    }
}

fn generate<I: InstructionSet, R: Storage>(
    target: Target<I::Processor>,
    source: Source,
    text: &str,
    scratch: &[String],
) -> anyhow::Result<Vec<String>> {
    let register = |name: &str| {
        let found = R::parse(&name.to_ascii_lowercase(), &target).filter(|it| it.can_be_lent());
        found.with_context(|| format!("`{}` is no register that {} can lend", name.escape_debug(), target.name()))
    };
    let names = scratch.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
    let scratch = names.map(register).collect::<anyhow::Result<Vec<R>>>()?;
    let mut lines = Vec::new();
    let emit = |instruction: &Untyped| lines.push(instruction.to_string());
    let located =
        |error: isa_core::Error| anyhow!("column {}: {error}", column(text, error.span().unwrap_or_default().start));
    match source {
        Source::Pseudo => I::parse_with(target, text, None).map_err(located)?.instruction.expand(&scratch, emit)?,
        Source::Tree => {
            let statement = Statement::<R>::parse(text, &target).map_err(located)?;
            let selector = Selector::new::<I>(target, &scratch);
            selector.select(&statement.tree, statement.root, statement.into, emit).map_err(|error| {
                let name = statement.name(error.value);
                let at = column(text, statement.span(error.value).start);
                anyhow!("column {at}: cannot select `{name}` on {}: {}", target.name(), error.reason)
            })?;
        }
    }
    Ok(lines)
}

fn column(text: &str, offset: usize) -> usize {
    text.char_indices().take_while(|(at, _)| *at < offset).count() + 1
}

fn is_blank(line: &str, target: &Subtarget) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with(target.comment()) || line.starts_with("//")
}

pub fn run(session: &Session<'_>, source: Source, options: &Options) -> anyhow::Result<bool> {
    let machine = session.sets.select(&session.selection)?;
    let (input, output) = (Input::default(), Output::default());
    let answer = |text: &str| machine.generate(source, text, &options.scratch);
    if options.lines {
        return lines::answer(&input, &output, |line| Ok(answer(line)?.join("; ")));
    }
    let mut all = Vec::new();
    if options.text.is_empty() {
        let bytes = input.read()?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !is_blank(line, machine.target())) {
            all.extend(answer(line).with_context(|| format!("line {number}"))?);
        }
    } else {
        all = answer(&options.text.join(" "))?;
    }
    output.write(all.iter().flat_map(|line| [line, "\n"]).collect::<String>().as_bytes()).map(|()| true)
}
