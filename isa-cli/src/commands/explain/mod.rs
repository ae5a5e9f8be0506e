//! `isa explain`: what is known of an instruction or an operation.

mod diagram;
mod json;
mod page;

use anyhow::{Context, anyhow, bail};
use isa_core::{Cause, Operation, Register, Role, Subtarget, Untyped};

use super::{Session, lines, report};
use crate::files::{Input, Output};
use crate::machine::{Machine, Set};

#[derive(clap::Args, Debug)]
pub struct Options {
    /// An instruction's text or bytes, a mnemonic, or a pseudo's name. Without it, each line of standard input is one.
    #[arg(allow_negative_numbers = true)]
    query: Vec<String>,
    /// Writes a JSON object.
    #[arg(long)]
    json: bool,
    /// Answers each line of standard input with one line: JSON, a summary or an error.
    #[arg(long, conflicts_with = "query")]
    lines: bool,
}

/// What a query turns out to be.
enum Subject {
    Instruction(Box<Instruction>),
    /// All that go by a name; at least one.
    Operations(Vec<Operation>),
}

struct Instruction {
    value: Untyped,
    /// Empty for a pseudo that has no encoding.
    bytes: Vec<u8>,
}

pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<bool> {
    let machine = session.sets.select_any(&session.selection)?;
    let input = Input::default();
    let output = Output::default();
    let machine = machine.as_deref();
    let answer = |query: &str| {
        let subject = subject(query.trim(), machine, session)?;
        let target = machine.map(Machine::target);
        Ok(match (options.json, options.lines) {
            (true, _) => json::of(&subject, target).to_string(),
            (false, true) => page::summary(&subject),
            (false, false) => page::of(&subject, target),
        })
    };
    if options.lines {
        return lines::answer(&input, &output, answer);
    } else if !options.query.is_empty() {
        return output
            .write((answer(&options.query.join(" "))?.trim_end().to_owned() + "\n").as_bytes())
            .map(|()| true);
    }
    let queries = input.read()?;
    let mut all_held = true;
    let (queries, ..) = encoding_rs::UTF_8.decode(&queries);
    for (query, number) in
        queries.replace("\r\n", "\n").split(['\n', '\r']).zip(1..).filter(|(query, _)| !query.trim().is_empty())
    {
        match answer(query) {
            Ok(answer) => output.write((answer + "\n").as_bytes())?,
            Err(error) => {
                report(&error.context(format!("line {number}")));
                all_held = false;
            }
        }
    }
    Ok(all_held)
}

fn subject(query: &str, machine: Option<&dyn Machine>, session: &Session<'_>) -> anyhow::Result<Subject> {
    let Some(machine) = machine else {
        let found: Vec<_> = session.sets.iter().flat_map(|set| operations(set, query)).collect();
        if found.is_empty() {
            bail!("`{}` is no mnemonic or pseudo; text and bytes need `--mcpu`", query.escape_debug());
        }
        return Ok(Subject::Operations(found));
    };
    let instruction = |value, bytes| Subject::Instruction(Box::new(Instruction { value, bytes }));
    let refusal = match machine.parse(query) {
        Ok(parsed) => return Ok(instruction(parsed.instruction, parsed.bytes.map_or(vec![], |it| it.to_vec()))),
        Err(refusal) => refusal,
    };
    let mut found = operations(machine.set(), query);
    if let Some(elsewhere) = found.first().map(Operation::processors) {
        found.retain(|operation| operation.processors().contains(machine.target()));
        let processor = machine.target().name();
        return (!found.is_empty())
            .then_some(Subject::Operations(found))
            .with_context(|| format!("`{query}` is not available on {processor}; it exists on {elsewhere}"));
    }
    let is_unknown =
        matches!(refusal.cause(), Cause::UnknownMnemonic(_)) || refusal.span().is_some_and(|it| it.is_empty());
    match machine.parse_hex(query.as_bytes()) {
        Ok(bytes) if is_unknown && !bytes.is_empty() => Ok(instruction(machine.decode_one(&bytes)?, bytes)),
        Err(error) if query.starts_with(|first: char| first.is_ascii_digit()) => Err(anyhow!(error.reason)),
        _ => Err(refusal.into()),
    }
}

/// The operations that a word names: as a pseudo in capitals, as a mnemonic, or as a pseudo in any case.
fn operations(set: &dyn Set, word: &str) -> Vec<Operation> {
    if word.contains(char::is_whitespace) {
        return Vec::new();
    }
    let all = set.operations();
    let those = |test: &dyn Fn(&Operation) -> bool| all.iter().copied().filter(test).collect::<Vec<_>>();
    // LLVM's names go on in lower case, to tell a form or a generation: `V_ADD_F32_e32`.
    let capitals = word.split('_').take_while(|part| !part.contains(char::is_lowercase)).collect::<Vec<_>>().join("_");
    let mut found = those(&|it| it.name() == word);
    if found.is_empty() {
        found = set.lookup(word);
    }
    if found.is_empty() {
        let is_printed = |it: &Operation| it.encodings().any(|it| super::facts::name(&it).eq_ignore_ascii_case(word));
        found = those(&|it| it.name().eq_ignore_ascii_case(word) || it.name() == capitals || is_printed(it));
    }
    let mut seen = std::collections::HashSet::new();
    found.retain(|operation| seen.insert(*operation));
    found
}

impl Instruction {
    /// The registers that pass a test of their role and of whether they are implicit, each once.
    fn registers(&self, wanted: impl Fn(Role, bool) -> bool) -> Vec<&'static str> {
        let mut names = Vec::new();
        self.value.registers(|register: Register, role, is_implicit| {
            if wanted(role, is_implicit) && !names.contains(&register.name()) {
                names.push(register.name());
            }
        });
        names
    }

    /// Its bytes in the order in which bit fields are numbered: each unit starts with its least significant.
    fn ordered_bytes(&self) -> Vec<u8> {
        let target: &Subtarget = self.value.target();
        let mut bytes = self.bytes.clone();
        if target.is_big_endian() {
            bytes.chunks_mut(target.unit()).for_each(<[u8]>::reverse);
        }
        bytes
    }

    fn bits(&self) -> u128 {
        self.ordered_bytes().iter().take(16).rfold(0, |all, &byte| (all << 8) | u128::from(byte))
    }

    /// The kind of its control flow, and the target if it stood at address 0.
    fn flow(&self) -> (&'static str, Option<i64>) {
        let flow = self.value.flow(0);
        (flow.name(), flow.target().map(u64::cast_signed))
    }
}
