//! Decodes every possible first word, with seeded words after it, and checks that whatever decodes also prints, and
//! encodes to the same bytes: `sweep CPU [STEP]`. With a step, it takes one word in so many.

use std::num::NonZero;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use isa_core::{Decoder, InstructionSet, Processor, Target, Text};

/// Checks some first words, and counts those that start an instruction.
fn check<I: InstructionSet>(target: Target<I::Processor>, words: impl Iterator<Item = u32>) -> Result<u64> {
    let (mut decoded, mut text) = (0, Text::new());
    for word in words {
        let mut random = fastrand::Rng::with_seed(word.into());
        // Sparse bits make valid operands more often.
        let tail = random.u128(..) & if random.bool() { random.u128(..) } else { u128::MAX };
        let mut bytes = [0; 20];
        bytes[..4].copy_from_slice(&word.to_le_bytes());
        bytes[4..].copy_from_slice(&tail.to_le_bytes());
        let Some(Ok(found)) = Decoder::<I>::new(target, &bytes).next() else { continue };
        text.clear();
        found.instruction.untyped(target)?.print(&mut text);
        let again = found.encode(target);
        ensure!(again.is_ok_and(|it| *it == *found.bytes), "{:02x?} is `{text}`, which gives {again:?}", found.bytes);
        decoded += 1;
    }
    Ok(decoded)
}

fn sweep<I: InstructionSet>(cpu: &str, step: NonZero<usize>) -> Option<Result<u64>> {
    let target = Target::from(I::Processor::from_name(cpu)?);
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let share = |index| (0..=u32::MAX).step_by(step.get()).skip(index).step_by(threads);
    Some(thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|index| scope.spawn(move || check::<I>(target, share(index)))).collect();
        workers.into_iter().map(|worker| worker.join().ok().context("a thread panicked")?).sum()
    }))
}

fn main() -> Result<()> {
    let (cpu, step) = match &std::env::args().collect::<Vec<_>>()[..] {
        [_, cpu] => (cpu.clone(), NonZero::<usize>::MIN),
        [_, cpu, step] => (cpu.clone(), step.parse().context("the step is a positive number")?),
        _ => bail!("usage: sweep CPU [STEP]"),
    };
    let outcome = sweep::<isa_amdgpu::Instruction>(&cpu, step).or_else(|| sweep::<isa_msa::Instruction>(&cpu, step));
    let decoded = outcome.with_context(|| format!("unknown processor `{cpu}`"))??;
    println!("{cpu}: {} words, {decoded} instructions, all the same again", (1u64 << 32).div_ceil(step.get() as u64));
    Ok(())
}
