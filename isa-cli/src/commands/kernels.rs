//! `isa kernels`: what each kernel of a file needs.

use anyhow::Context;
use isa_object::kernel::{self, Kernel};
use serde_json::{Value, json};

use super::{Session, table};
use crate::code::Object;
use crate::code::find::{Source, Wanted};
use crate::files::Output;

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: Output,
    /// Writes a JSON object for each kernel, with its arguments and its first registers.
    #[arg(long)]
    json: bool,
}

pub fn run(session: &Session<'_>, Options { source, output, json }: &Options) -> anyhow::Result<bool> {
    const HEADINGS: [&str; 9] = ["object", "cpu", "wave", "vgprs", "sgprs", "lds", "scratch", "occupancy", "name"];
    output.spare(&source.input)?;
    output.write_with(|out| {
        let mut rows = vec![HEADINGS.map(String::from)];
        source.each_object(session, Wanted::All, &mut |object| {
            let file = object.file.ok_or(kernel::Error::Unsupported);
            for kernel in file.and_then(kernel::all).with_context(|| source.input.name())? {
                if *json { writeln!(out, "{}", record(object, &kernel))? } else { rows.push(row(object, &kernel)) }
            }
            Ok(())
        })?;
        if !*json {
            // Names are long, so each follows the columns unpadded.
            let names: Vec<_> = rows.iter_mut().map(|[.., name]| std::mem::replace(name, "|".into())).collect();
            for (line, name) in table("", &rows).lines().zip(names) {
                writeln!(out, "{}{name}", line.trim_end_matches('|'))?;
            }
        }
        Ok(true)
    })
}

fn row(object: &Object<'_>, kernel: &Kernel<'_>) -> [String; 9] {
    [
        object.entry.map_or(1, |(number, _)| number).to_string(),
        kernel.target.name().into(),
        kernel.descriptor.wave_size().to_string(),
        kernel.vgprs.to_string(),
        kernel.sgprs.map_or("-".into(), |count| count.to_string()),
        kernel.descriptor.lds_size().to_string(),
        kernel.descriptor.scratch_size().to_string(),
        kernel.occupancy().to_string(),
        kernel.name.to_string(),
    ]
}

fn record(object: &Object<'_>, kernel: &Kernel<'_>) -> Value {
    let descriptor = &kernel.descriptor;
    let arguments = kernel.arguments.iter();
    let arguments =
        arguments.map(|it| json!({ "name": it.name, "kind": it.kind, "offset": it.offset, "size": it.size }));
    let registers = descriptor.user_sgprs().into_iter();
    let registers = registers.map(|(name, range)| json!({ "name": name, "first": range.start, "count": range.len() }));
    json!({
        "object": object.entry.map_or(1, |(number, _)| number),
        "name": kernel.name.to_text(),
        "cpu": kernel.target.name(),
        "wave_size": descriptor.wave_size(),
        "vgprs": kernel.vgprs,
        "sgprs": kernel.sgprs,
        "lds": descriptor.lds_size(),
        "scratch": descriptor.scratch_size(),
        "occupancy": kernel.occupancy(),
        "code_size": kernel.code.map(<[u8]>::len),
        "args": arguments.collect::<Vec<_>>(),
        "user_sgprs": registers.collect::<Vec<_>>(),
    })
}
