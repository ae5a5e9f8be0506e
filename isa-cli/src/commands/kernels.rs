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
            out.write_all(table("", &rows).as_bytes())?;
        }
        Ok(true)
    })
}

fn row(object: &Object<'_>, kernel: &Kernel<'_>) -> [String; 9] {
    [
        object.number().to_string(),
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
    let registers = kernel.user_sgprs().into_iter();
    let registers = registers.map(|(name, range)| json!({ "name": name, "first": range.start, "count": range.len() }));
    let system = descriptor.system_sgprs().into_iter();
    let system = system.map(|(name, number)| json!({ "name": name, "first": number, "count": 1 }));
    let ids = descriptor.system_vgprs().into_iter();
    let ids = ids
        .map(|(name, number, bits)| json!({ "name": name, "first": number, "shift": bits.start, "width": bits.len() }));
    json!({
        "object": object.number(),
        "name": kernel.name.to_text(),
        "cpu": kernel.target.name(),
        "stage": kernel.stage,
        "wave_size": descriptor.wave_size(),
        "vgprs": kernel.vgprs,
        "agprs": kernel.agprs,
        "sgprs": kernel.sgprs,
        "lds": descriptor.lds_size(),
        "scratch": descriptor.scratch_size(),
        "occupancy": kernel.occupancy(),
        "code_size": kernel.code.map(<[u8]>::len),
        "args": arguments.collect::<Vec<_>>(),
        "user_sgprs": registers.collect::<Vec<_>>(),
        "system_sgprs": system.collect::<Vec<_>>(),
        "system_vgprs": ids.collect::<Vec<_>>(),
    })
}
