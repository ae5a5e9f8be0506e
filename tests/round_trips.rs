//! Bytes to a value and back, and a value to text and back, for random operands of every encoding.

mod samples;

use isa_amdgpu::Gfx;
use isa_amdgpu::operand::{Place, Scalar, Source};
use isa_core::{Cause, Decoded, Decoder, Encoded, InstructionSet, Processor, Site, Style, Target, Typed};
use isa_msa::Mips;

/// An image instruction can have more words of coordinates than it needs.
const AMDGPU_SURPLUS: &[&str] = &["Coordinates", "MoreCoordinates"];
/// These have bits that no name stands for, several values with one meaning, or registers that are switched off.
#[rustfmt::skip]
const AMDGPU_LOSES_BITS: &[&str] = &[
    "Waitcnt", "DelayAlu", "SendMsg", "GprIndexMode", "Swizzle", "ScalarOffset", "ScratchIndex", "VectorRegisters",
    "ExportedRegisters", "Coordinates", "MoreCoordinates", "PerSource", "Second", "WideSecond",
    "v_nop", "v_clrexcp", "v_pipeflush", "v_cvt_pk_f16_fp8", "v_cvt_pk_f16_bf8",
];
/// Each stands for several encodings. In release 6, `lui` prints as `aui`.
const MIPS_LOSES_BITS: &[&str] = &["move", "jr", "sync", "aui"];

/// LLVM's text for these operands reads back as something else, or not at all.
fn is_ambiguous(site: Site<'_>) -> bool {
    // Half of a compressed register reads back as the whole.
    if site.description().class() == "ExportedRegisters" && site.instruction().to_string().contains("compr") {
        return site.to_string().split(", ").collect::<Vec<_>>().chunks(2).any(|pair| pair[0] != pair[1]);
    }
    let Some(source) = Source::at(site) else { return false };
    match (source.place(), site.description().width()) {
        // SDWA has many ways to say VCC.
        (place @ Place::Scalar(Scalar::VccLo), None) => source != Source::new(place),
        (Place::Scalar(_) | Place::Literal(_), _) if source.is_high() => {
            !site.instruction().to_string().contains("op_sel") || site.to_string().contains("0x")
        }
        (Place::Scalar(_), _) => site.to_string().contains("0x"),
        (Place::Literal(bits), Some(16)) => bits > 0xffff,
        (Place::Literal(_), Some(64)) => source.is_negated() || source.is_absolute(),
        _ => false,
    }
}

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

/// Checks that two values differ only in what `excused` names: a mnemonic, or an operand's class. Even then, all but
/// the modifiers must print alike.
fn compare<I: InstructionSet>(target: Target<I::Processor>, old: I, new: I, excused: &[&str]) -> Result<(), String> {
    let (before, after) = (old.untyped(target).unwrap(), new.untyped(target).unwrap());
    let text = after.to_string();
    if old == new || text == before.to_string() && text.split(' ').next().is_some_and(|it| excused.contains(&it)) {
        return Ok(());
    }
    let mut changes =
        before.operands().zip(after.operands()).filter(|(a, b)| format!("{a:?}") != format!("{b:?}")).peekable();
    changes.peek().ok_or_else(|| format!("comes back as {:?}", after.description()))?;
    changes.try_for_each(|(a, b)| {
        let operand = a.description();
        let is_unseen = operand.style() != Style::Positional || a.to_string() == b.to_string();
        let holds = is_unseen && excused.contains(&operand.class());
        holds.then_some(()).ok_or_else(|| format!("has {operand:?} change from {a:?} to {b:?}"))
    })
}

/// Decoding is tolerant, so a decoded value may break a rule of the hardware. Nothing else may keep it from encoding.
fn encoded<I: InstructionSet>(target: Target<I::Processor>, value: I) -> Result<Option<Encoded>, String> {
    match value.encode(target) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.cause() {
            Cause::Invalid(rule) if !rule.starts_with("this encoding") => Ok(None),
            Cause::Expected("`null`") => Ok(None),
            Cause::Misaligned(_) | Cause::OutOfRange { min: -0x8000, max: 0xffff } => Ok(None),
            // These fields have more bits than the hardware takes.
            Cause::OutOfRange { .. } if matches!(error.subject(), Some("attr" | "offset")) => Ok(None),
            _ => Err(format!("does not encode: {error}")),
        },
    }
}

/// Every value that breaks no rule must survive without its reserved bits.
fn survives_as_a_value<I: InstructionSet>(
    target: Target<I::Processor>,
    it: Decoded<'_, I>,
    excused: &[&str],
) -> Result<(), String> {
    let Some(bytes) = encoded(target, it.instruction)? else { return Ok(()) };
    compare(target, it.instruction, decode::<I>(target, &bytes).ok_or("does not decode again")?.instruction, excused)
}

fn survives_as_text<I: InstructionSet>(
    target: Target<I::Processor>,
    it: Decoded<'_, I>,
    excused: &[&str],
) -> Result<(), String> {
    if encoded(target, it.instruction)?.is_none() {
        return Ok(());
    }
    match I::parse(target, &it.instruction.display(target).to_string()) {
        Ok(parsed) => compare(target, it.instruction, parsed, excused),
        Err(error) => {
            let operands = it.instruction.description(target).into_iter().flat_map(|it| it.operands());
            let mut at_fault = operands.filter(|operand| Some(operand.index()) == error.operand());
            if at_fault.any(|it| excused.contains(&it.class())) { Ok(()) } else { Err(format!("is refused: {error}")) }
        }
    }
}

#[test]
fn decoded_instructions_encode_to_the_same_bytes() {
    check_all::<isa_amdgpu::Instruction>(&amdgpu_targets(), 4, encodes_to_the_same_bytes);
    check_all::<isa_msa::Instruction>(&mips_targets(), 16, encodes_to_the_same_bytes);
}

#[test]
fn encoded_values_decode_to_the_same_value() {
    check_all::<isa_amdgpu::Instruction>(&amdgpu_targets(), 4, |target, it| {
        survives_as_a_value(target, it, AMDGPU_SURPLUS)
    });
    check_all::<isa_msa::Instruction>(&mips_targets(), 16, |target, it| survives_as_a_value(target, it, &[]));
}

#[test]
fn printed_amdgpu_instructions_parse_to_the_same_value() {
    // On gfx12, some temporal hints have no name of their own.
    let on_gfx12 = [AMDGPU_LOSES_BITS, &["CachePolicy"]].concat();
    check_all::<isa_amdgpu::Instruction>(&amdgpu_targets(), 4, |target, it| {
        if it.instruction.untyped(target).unwrap().operands().any(is_ambiguous) {
            return Ok(());
        }
        survives_as_text(target, it, if target.generation() == 12 { &on_gfx12 } else { AMDGPU_LOSES_BITS })
    });
}

#[test]
fn printed_mips_instructions_parse_to_the_same_value() {
    check_all::<isa_msa::Instruction>(&mips_targets(), 16, |target, it| survives_as_text(target, it, MIPS_LOSES_BITS));
}
