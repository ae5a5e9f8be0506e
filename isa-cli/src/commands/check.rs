//! `isa check`: missing waits, hazards, and registers beyond a kernel's own.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, ensure};
use isa_asm::check::{Finding, Kind, Trace};
use serde_json::{Value, json};

use super::asm::{self, Environment};
use super::{Session, show};
use crate::check::{Report, Text, Wanted, each_function};
use crate::code::find::{self, Source};
use crate::files::Output;
use crate::input::{bundle, elf};

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Writes an object on a line for each finding.
    #[arg(long)]
    json: bool,
    /// Writes the source with what is missing inserted.
    #[arg(long, conflicts_with_all = ["json", "loose", "registers"])]
    fix: bool,
    /// Also tells which waits are stricter than the registers need.
    #[arg(long)]
    loose: bool,
    /// Also tells each kernel's peak of live registers, beside its occupancy.
    #[arg(long)]
    registers: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    environment: Environment,
}

#[derive(Default)]
struct Tally {
    instructions: usize,
    faults: usize,
    unchecked: usize,
    /// For the output: JSON, or figures.
    lines: Vec<String>,
}

pub fn run(session: &Session<'_>, options: &Options) -> anyhow::Result<bool> {
    let input = &options.source.input;
    let name = input.name();
    options.output.spare(input)?;
    let contents = input.map(session.mapper)?;
    let contents = (*contents).as_ref();
    let is_object = elf::is_elf(contents) || bundle::find(contents).with_context(|| name.clone())?.is_some();
    let mut tally = Tally::default();
    if !is_object && !options.source.is_bare() {
        let machine = asm::machine_for(session, contents)?;
        let text = Text { machine: &*machine, path: &name, environment: &options.environment };
        if let Some(has_succeeded) = of_source(text, contents, options, &mut tally)? {
            return Ok(has_succeeded);
        }
    } else {
        ensure!(!options.fix, "{name}: `--fix` mends a source; `disasm` makes one of this file");
        let mut messages = BufWriter::new(io::stderr());
        options.source.each_object_in(contents, session, find::Wanted::All, &mut |object| {
            let number = object.entry.map(|(number, _)| number);
            each_function(object, options.wanted(), &mut |report| {
                Ok(of_code(&report, (&name, number), options, &mut tally, &mut messages)?)
            })
        })?;
        messages.flush()?;
    }
    ensure!(tally.instructions > 0, "{name}: it holds no instructions");
    options.output.write(tally.lines.concat().as_bytes())?;
    if !options.json {
        let Tally { instructions, faults, unchecked, .. } = tally;
        let counted = |count, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let rest =
            if unchecked > 0 { format!(", and {} unchecked", counted(unchecked, "place")) } else { String::new() };
        _ = writeln!(io::stderr(), "{} in {}{rest}", counted(faults, "fault"), counted(instructions, "instruction"));
    }
    Ok(tally.faults == 0)
}

impl Options {
    fn wanted(&self) -> Wanted {
        Wanted { advice: self.loose, figures: self.registers }
    }
}

impl Tally {
    fn add(&mut self, report: &Report, options: &Options) {
        self.instructions += report.graph.lines().len();
        self.faults += report.findings.iter().filter(|it| it.kind.is_fault()).count();
        self.unchecked += report.findings.iter().filter(|it| it.kind == Kind::Unchecked).count();
        if report.figures.is_empty() {
            return;
        }
        self.lines.push(if options.json {
            let figures = report.figures.iter().map(|&(name, value)| (name, json!(value)));
            let all = [("kind", json!("registers")), ("function", json!(report.name))].into_iter().chain(figures);
            format!("{}\n", all.collect::<Value>())
        } else {
            let figures: Vec<_> =
                report.figures.iter().map(|(name, value)| format!("{} {value}", name.replace('_', " "))).collect();
            format!("{}: {}\n", report.name.as_deref().unwrap_or_default().escape_debug(), figures.join(", "))
        });
    }
}

/// Tells whether the command has succeeded, if it is over.
fn of_source(text: Text<'_>, source: &[u8], options: &Options, tally: &mut Tally) -> anyhow::Result<Option<bool>> {
    let result = text.check(source, options.wanted())?;
    show(result.as_ref().map_or_else(|errors| errors, |checked| &checked.warnings));
    let Ok(checked) = result else { return Ok(Some(false)) };
    checked.included.iter().try_for_each(|path| options.output.spare_file(path))?;
    let mut findings = text.findings(source, &checked.reports)?;
    findings.retain(|it| !options.fix || !it.finding.kind.is_fault());
    if options.json {
        let place =
            |trace: &Option<Trace>| trace.as_ref().map(|it| json!({ "path": it.place.path, "line": it.place.line }));
        for it in &findings {
            let mut record = record(it.report, it.finding, [place(&it.line), place(&it.cause)]);
            let calls = it.line.iter().flat_map(|trace| &trace.backtrace);
            record["calls"] = calls.map(|(_, call)| json!({ "path": call.path, "line": call.line })).collect();
            tally.lines.push(format!("{record}\n"));
        }
    } else {
        show(&findings.into_iter().map(|it| it.finding.diagnostic(it.line, it.cause)).collect());
    }
    checked.reports.iter().for_each(|report| tally.add(report, options));
    if !options.fix {
        return Ok(None);
    }
    let repaired = text.repair(source.into(), checked, |_| true)?.inspect_err(show);
    repaired.map_or(Ok(Some(false)), |source| options.output.write(&source).map(|()| Some(true)))
}

fn of_code(
    report: &Report,
    (path, object): (&str, Option<usize>),
    options: &Options,
    tally: &mut Tally,
    messages: &mut dyn Write,
) -> io::Result<()> {
    let lines = report.graph.lines();
    for finding in &report.findings {
        if options.json {
            let mut record = record(report, finding, [None, None]);
            record["object"] = json!(object);
            tally.lines.push(format!("{record}\n"));
            continue;
        }
        let level = if finding.kind.is_fault() { "error" } else { "warning" };
        let object = object.map(|number| format!(", code object {number}"));
        let function = report.name.as_ref().map(|name| format!(", in `{}`", name.escape_debug()));
        let line = |index: usize| format!("{:#10x} | {}", lines[index].address, lines[index].instruction);
        writeln!(messages, "{level}: {}", finding.message)?;
        writeln!(
            messages,
            "  --> {}{}{}",
            path.escape_debug(),
            object.unwrap_or_default(),
            function.unwrap_or_default()
        )?;
        writeln!(messages, "{}\n  = help: {}", line(finding.line), finding.help())?;
        finding
            .cause
            .iter()
            .try_for_each(|&cause| writeln!(messages, "note: it follows this instruction\n{}", line(cause)))?;
        writeln!(messages)?;
    }
    tally.add(report, options);
    Ok(())
}

/// `places` are those in a source of its line and of its cause. Without one, an instruction goes by its address.
fn record(report: &Report, finding: &Finding, [own, cause]: [Option<Value>; 2]) -> Value {
    let at = |index: usize, place: Option<Value>| {
        let line = &report.graph.lines()[index];
        let mut place = place.unwrap_or_else(|| json!({ "address": line.address }));
        place["instruction"] = json!(line.instruction.to_string());
        place
    };
    let fix: Vec<_> = finding.fix.iter().map(ToString::to_string).collect();
    let mut record = at(finding.line, own);
    record["kind"] = json!(format!("{:?}", finding.kind).to_lowercase());
    record["function"] = json!(report.name);
    record["message"] = json!(finding.message);
    record["rule"] = json!(finding.rule);
    record["fix"] = json!((!fix.is_empty()).then(|| fix.join("\n")));
    record["cause"] = json!(finding.cause.map(|index| at(index, cause)));
    record
}
