//! Seeded samples of every encoding of an instruction set.

use isa_core::{Decoder, Description, InstructionSet, Processor, Target};

/// The first processor of each generation. Processors of one generation share nearly all encodings.
pub fn generations<P: Processor>() -> Vec<Target<P>> {
    let mut targets: Vec<_> = P::ALL.iter().copied().map(Target::from).collect();
    targets.sort_by_key(|target| (target.generation(), target.revision()));
    targets.dedup_by_key(|target| (target.generation(), target.revision()));
    targets
}

/// The encodings that a target has.
pub fn encodings<I: InstructionSet>(target: Target<I::Processor>) -> impl Iterator<Item = Description> {
    I::operations().flat_map(move |operation| operation.encodings_on(&target)).filter(|it| it.format().is_some())
}

/// The bytes of up to `each` instructions for every encoding, with random bits in all that is not fixed.
pub fn instructions<I: InstructionSet>(target: Target<I::Processor>, each: usize) -> Vec<Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut samples = Vec::new();
    for encoding in encodings::<I>(target) {
        let (mask, pattern) = encoding.pattern();
        let attempt = |_| {
            // Dense bits reach the high codes. Sparse ones make valid operands, and leave the spare bits clear.
            let bits = (0..random.u8(1..5)).fold(u128::MAX, |bits, _| bits & random.u128(..));
            let mut bytes = [bits & !mask | pattern, random.u128(..)].map(u128::to_le_bytes).concat();
            if target.is_big_endian() {
                bytes.chunks_mut(target.unit()).for_each(<[u8]>::reverse);
            }
            Some(Decoder::<I>::new(target, &bytes).next()?.ok()?.bytes.to_vec())
        };
        samples.extend((0..8 * each).filter_map(attempt).take(each));
    }
    samples
}
