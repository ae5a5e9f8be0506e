//! Decodes every possible first word, with seeded words after it, and checks that whatever decodes encodes to the same
//! bytes: `sweep CPU [STEP]`. With a step, it takes one word in so many. One instruction in 61 is also printed.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use isa_core::{Decoder, InstructionSet, Processor, Target, Text};

const WORDS: u64 = 1 << 32;
/// Words for a thread to take at once. Neighbours take the same branches, which makes them quick.
const BATCH: u64 = 1 << 9;

/// Checks some first words, and counts those that start an instruction.
fn check<I: InstructionSet>(target: Target<I::Processor>, indices: Range<u64>, step: u64) -> Result<u64> {
    let mut random = fastrand::Rng::with_seed(indices.start);
    let record = |index: u64| {
        // Sparse bits make valid operands more often.
        let tail = random.u128(..) & if index & 0x100 == 0 { random.u128(..) } else { u128::MAX };
        [tail << 32 | u128::from((index * step) as u32), tail.swap_bytes()].map(u128::to_le_bytes)
    };
    let records: Vec<[[u8; 16]; 2]> = indices.map(record).collect();
    let (mut decoded, mut text) = (0, Text::new());
    let mut decoder = Decoder::<I>::new(target, records.as_flattened().as_flattened());
    for index in 0..records.len() {
        decoder.seek(32 * index);
        let Some(Ok(found)) = &decoder.next() else { continue };
        let (again, shown) = (found.encode(target), || found.instruction.display(target));
        ensure!(matches!(&again, Ok(it) if **it == *found.bytes), "{:02x?} is `{}`: {again:?}", found.bytes, shown());
        if decoded % 61 == 0 {
            text.clear();
            found.instruction.untyped(target)?.print(&mut text);
        }
        decoded += 1;
    }
    Ok(decoded)
}

fn sweep<I: InstructionSet>(cpu: &str, step: u64) -> Option<Result<u64>> {
    let (target, next, end) = (Target::from(I::Processor::from_name(cpu)?), AtomicU64::new(0), WORDS.div_ceil(step));
    let work = || {
        let starts = std::iter::repeat_with(|| next.fetch_add(BATCH, Ordering::Relaxed)).take_while(|&it| it < end);
        starts.map(|start| check::<I>(target, start..end.min(start + BATCH), step)).sum::<Result<u64>>()
    };
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    Some(thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().ok().context("a thread panicked")?).sum()
    }))
}

fn main() -> Result<()> {
    let (cpu, step) = match &std::env::args().collect::<Vec<_>>()[..] {
        [_, cpu] => (cpu.clone(), 1),
        [_, cpu, step] => (cpu.clone(), step.parse::<NonZero<u64>>().context("the step is a positive number")?.get()),
        _ => bail!("usage: sweep CPU [STEP]"),
    };
    let outcome = sweep::<isa_amdgpu::Instruction>(&cpu, step).or_else(|| sweep::<isa_msa::Instruction>(&cpu, step));
    let decoded = outcome.with_context(|| format!("unknown processor `{cpu}`"))??;
    println!("{cpu}: {} words, {decoded} instructions, all the same again", WORDS.div_ceil(step));
    Ok(())
}
