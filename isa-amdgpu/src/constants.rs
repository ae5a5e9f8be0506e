//! The functions that patterns pass their constants through.

use isa_core::Subtarget;
use isa_core::codegen::Type;

/// The index of its one set bit.
pub fn only_bit(value: i64, ty: Type, _: &Subtarget) -> Option<i64> {
    ((value << (64 - ty.bits())).count_ones() == 1).then_some(value.trailing_zeros().into())
}

/// The length of a run of ones at the bottom, which leaves at least one zero.
pub fn run_length(mask: i64, _: Type, _: &Subtarget) -> Option<i64> {
    (mask > 0 && mask & mask.wrapping_add(1) == 0).then_some(mask.count_ones().into())
}

/// A field as the scalar unit takes it: its width above its offset.
fn field(offset: i64, width: i64, ty: Type) -> Option<i64> {
    (0..ty.bits().into()).contains(&offset).then_some(width << 16 | offset)
}

/// The field that is left by a shift to the right and a mask.
pub fn masked_field(constants: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
    field(constants[0], run_length(constants[1], ty, target)?, ty)
}

/// The field that is left by a shift to the left, and one at least as far to the right.
pub fn shifted_field(counts: &[i64], ty: Type, _: &Subtarget) -> Option<i64> {
    let left = counts[0];
    let right = counts[1];
    let bits = i64::from(ty.bits());
    (0 < left && left <= right && right < bits).then(|| field(right - left, bits - right, ty))?
}

/// The offset of that field.
pub fn field_offset(counts: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
    shifted_field(counts, ty, target).map(|field| field & 0xffff)
}

/// The width of that field.
pub fn field_width(counts: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
    shifted_field(counts, ty, target).map(|field| field >> 16)
}

/// An offset that may go into an access of LDS. gfx6 checks the base alone against its bounds, and that may
/// be negative.
pub fn folded(offset: i64, _: Type, target: &Subtarget) -> Option<i64> {
    (target.generation() > 6).then_some(offset)
}
