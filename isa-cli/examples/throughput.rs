//! Times the basic jobs on a file of raw code: `throughput CPU FILE`.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use isa_core::{Decoder, InstructionSet, Processor, Target, Text};

/// The best of five passes, in nanoseconds for each of `count` items.
fn best(count: usize, mut pass: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        pass();
        start.elapsed().as_secs_f64() * 1e9 / count as f64
    };
    (0..5).map(time).fold(f64::INFINITY, f64::min)
}

fn target<P: Processor>(cpu: &str) -> Option<Target<P>> {
    let (name, attributes) = cpu.strip_suffix("-w64").map_or((cpu, ""), |name| (name, "+wavefrontsize64"));
    Target::from(P::from_name(name)?).with_attributes(attributes).ok()
}

fn measure<I: InstructionSet>(target: Target<I::Processor>, code: &[u8]) -> anyhow::Result<serde_json::Value> {
    let (decoded, skipped): (Vec<_>, Vec<_>) = Decoder::new(target, code).partition(Result::is_ok);
    let values: Vec<I> = decoded.into_iter().flatten().map(|decoded| decoded.instruction).collect();
    // A linker's padding between functions need not be code.
    ensure!(skipped.len() < values.len().div_ceil(20), "{} pieces are no instruction", skipped.len());
    let lines: Vec<String> = values.iter().map(|value| value.display(target).to_string()).collect();
    // A job that fails early would look fast.
    ensure!(lines.iter().all(|line| I::assemble(target, line).is_ok()), "some instructions' text does not assemble");
    let encodes = |value: &I| value.untyped(target).and_then(|untyped| untyped.encode()).is_ok();
    ensure!(values.iter().all(encodes), "some instructions do not encode");
    let mut text = Text::new();
    Ok(serde_json::json!({
        "instructions": values.len(),
        "value_bytes": size_of::<I>(),
        "decode_ns": best(values.len(), || {
            let mut decoder = Decoder::<I>::new(target, black_box(code));
            while black_box(&decoder.next()).is_some() {}
        }),
        "scan_ns": best(values.len(), || {
            let mut spans = Decoder::<I>::new(target, black_box(code)).spans();
            while black_box(&spans.next()).is_some() {}
        }),
        "decode_print_ns": best(values.len(), || {
            let mut decoder = Decoder::<I>::new(target, black_box(code));
            while let Some(item) = decoder.next_untyped() {
                text.clear();
                if let Ok(decoded) = item {
                    decoded.instruction.print(&mut text);
                }
                black_box(text.as_bytes());
            }
        }),
        "encode_ns": best(values.len(), || {
            for value in &values {
                black_box(&black_box(value).encode(target));
            }
        }),
        "assemble_ns": best(lines.len(), || {
            for line in &lines {
                black_box(&I::assemble(target, black_box(line)));
            }
        }),
    }))
}

fn main() -> anyhow::Result<()> {
    let [_, cpu, file] = &std::env::args().collect::<Vec<_>>()[..] else { bail!("usage: throughput CPU FILE") };
    let code = std::fs::read(file).with_context(|| format!("cannot read {file}"))?;
    let figures = match (target(cpu), target(cpu)) {
        (Some(target), _) => measure::<isa_amdgpu::Instruction>(target, &code)?,
        (_, Some(target)) => measure::<isa_msa::Instruction>(target, &code)?,
        _ => bail!("unknown processor `{cpu}`"),
    };
    println!("{figures}");
    Ok(())
}
