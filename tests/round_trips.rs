//! Bytes to a value and back, and a value to text and back, for random operands of every encoding.

mod samples;

use isa_amdgpu::Gfx;
use isa_core::{Decoded, Decoder, InstructionSet, Processor, Target};
use isa_msa::Mips;

/// Their immediates have bits that no name stands for, or several values with one meaning.
const AMDGPU_LOSES_BITS: &[&str] = &[
    "s_waitcnt",
    "s_delay_alu",
    "s_sendmsg",
    "s_sendmsghalt",
    "s_set_gpr_idx_on",
    "s_set_gpr_idx_mode",
    "ds_swizzle_b32",
];
/// Each stands for several encodings. In release 6, `lui` prints as `aui`.
const MIPS_LOSES_BITS: &[&str] = &["move", "jr", "sync", "aui"];

fn amdgpu_targets() -> Vec<Target<Gfx>> {
    let wave64 = Target::from(Gfx::Gfx1100).with(isa_amdgpu::Feature::Wave64, true).unwrap();
    [samples::generations(), vec![Gfx::Gfx90a.into(), Gfx::Gfx950.into(), wave64]].concat()
}

fn mips_targets() -> Vec<Target<Mips>> {
    let big_endian = Target::from(Mips::Mips64r6).with(isa_msa::Feature::BigEndian, true).unwrap();
    Mips::ALL.iter().copied().map(Target::from).chain([big_endian]).collect()
}

fn decode<I: InstructionSet>(target: Target<I::Processor>, bytes: &[u8]) -> Option<Decoded<'_, I>> {
    Decoder::new(target, bytes).next()?.ok().filter(|decoded| decoded.bytes == bytes)
}

/// Fails with the first problems that `check` finds in any sample.
fn check_all<I: InstructionSet>(
    targets: &[Target<I::Processor>],
    each: usize,
    check: impl Fn(Target<I::Processor>, Decoded<'_, I>) -> Result<(), String>,
) {
    let mut problems = Vec::new();
    for &target in targets {
        let samples = samples::instructions::<I>(target, each);
        assert!(samples.len() > samples::encodings::<I>(target).count(), "too few samples on {target:?}");
        for bytes in samples {
            let decoded = decode::<I>(target, &bytes).unwrap();
            if let Err(problem) = check(target, decoded) {
                problems.push(format!("{target:?} {bytes:02x?} `{}` {problem}", decoded.instruction.display(target)));
            }
        }
    }
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems[..problems.len().min(30)].join("\n"));
}

fn encodes_to_the_same_bytes<I: InstructionSet>(
    target: Target<I::Processor>,
    it: Decoded<'_, I>,
) -> Result<(), String> {
    match it.encode(target) {
        Ok(bytes) if *bytes == *it.bytes => Ok(()),
        other => Err(format!("encodes to {other:?}")),
    }
}

/// Decoding is tolerant, so a decoded value may break a constraint. All others must survive without their spare bits.
fn survives_as_a_value<I: InstructionSet>(target: Target<I::Processor>, it: Decoded<'_, I>) -> Result<(), String> {
    let Ok(bytes) = it.instruction.encode(target) else { return Ok(()) };
    match decode::<I>(target, &bytes).map(|again| again.instruction) {
        Some(again) if again == it.instruction => Ok(()),
        other => Err(format!("comes back as {other:?}")),
    }
}

/// `loses_bits` names the mnemonics whose text cannot tell all of their values apart.
fn survives_as_text<I: InstructionSet>(
    target: Target<I::Processor>,
    it: Decoded<'_, I>,
    loses_bits: &[&str],
) -> Result<(), String> {
    let text = it.instruction.display(target).to_string();
    let may_change = loses_bits.iter().any(|mnemonic| text.split(' ').next() == Some(mnemonic));
    match I::parse(target, &text) {
        Ok(parsed) if parsed == it.instruction => Ok(()),
        Ok(parsed) if may_change && parsed.display(target).to_string() == text => Ok(()),
        _ if it.instruction.encode(target).is_err() => Ok(()),
        Err(_) if may_change => Ok(()),
        Ok(parsed) => Err(format!("is parsed as {parsed:?}, not {:?}", it.instruction)),
        Err(error) => Err(format!("is refused: {error}")),
    }
}

#[test]
fn decoded_instructions_encode_to_the_same_bytes() {
    check_all::<isa_amdgpu::Instruction>(&amdgpu_targets(), 4, encodes_to_the_same_bytes);
    check_all::<isa_msa::Instruction>(&mips_targets(), 16, encodes_to_the_same_bytes);
}

#[test]
fn encoded_values_decode_to_the_same_value() {
    check_all::<isa_amdgpu::Instruction>(&amdgpu_targets(), 4, survives_as_a_value);
    check_all::<isa_msa::Instruction>(&mips_targets(), 16, survives_as_a_value);
}

#[test]
fn printed_amdgpu_instructions_parse_to_the_same_value() {
    check_all::<isa_amdgpu::Instruction>(&amdgpu_targets(), 4, |target, it| {
        survives_as_text(target, it, AMDGPU_LOSES_BITS)
    });
}

#[test]
fn printed_mips_instructions_parse_to_the_same_value() {
    check_all::<isa_msa::Instruction>(&mips_targets(), 16, |target, it| survives_as_text(target, it, MIPS_LOSES_BITS));
}
