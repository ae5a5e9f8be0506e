//! The fast path, which decodes or encodes all of an instruction's operands with no call and hardly a branch.
//!
//! Most operands in real code are a register or a number whose bits lie together in the instruction's first 64. An
//! [`Extractor`] moves those with a rotation and a mask, and looks the code up in a table of *exception flags*. The flags
//! of all operands are joined and tested once. If any is set, the instruction takes the general path, field by field.
//!
//! Nothing here is a rule of its own: all is derived at compile time from a [`Field`] and its type's `Info`.

use core::hint::select_unpredictable;
use core::ops::Range;

use crate::operand::{CodeKind, CodeRange, Info, Linear};
use crate::table::{Binding, Field, Format, Layout};
use crate::values::{FIRST_LITERAL, Values};
use crate::{Style, Subtarget};

/// The flags that keep a code off the fast path.
pub(crate) mod exception {
    /// The code is in none of its type's ranges.
    pub const NOT_IN_RANGE: u8 = 1 << 0;
    /// The code stands for a literal. The fast path takes one of 32 bits, and the others are `NOT_IN_RANGE` too.
    pub const LITERAL: u8 = 1 << 1;
    /// These count on every target.
    pub const ALWAYS: u8 = NOT_IN_RANGE | LITERAL;

    /// The flags for a set of conditions. A code with one of them is out of its range where that condition holds.
    pub const fn for_conditions(conditions: u8) -> u8 {
        conditions << 2
    }
}

/// The exception flags of an operand type's first codes. Greater codes take the general path.
pub(crate) struct ExceptionTable([u8; ExceptionTable::CODES]);

impl ExceptionTable {
    const CODES: usize = 512;
    const NONE: &ExceptionTable = &ExceptionTable([0; _]);
    pub const ALL: &ExceptionTable = &ExceptionTable([exception::NOT_IN_RANGE; _]);

    /// Where ranges overlap, the first one counts.
    pub const fn of(mut ranges: &[CodeRange]) -> ExceptionTable {
        let mut table = [exception::NOT_IN_RANGE; ExceptionTable::CODES];
        while let [earlier @ .., range] = ranges {
            let flags = Self::flags_in(range);
            let step = range.step as usize;
            let last = if range.last < Self::CODES as u32 { range.last as usize } else { Self::CODES - 1 };
            let mut code = range.first as usize;
            while code <= last {
                table[code] = flags;
                code += step;
            }
            ranges = earlier;
        }
        ExceptionTable(table)
    }

    const fn flags_in(range: &CodeRange) -> u8 {
        let literal = match range.literal_bits {
            None => 0,
            Some(32) => exception::LITERAL,
            Some(_) => exception::LITERAL | exception::NOT_IN_RANGE,
        };
        match range.unless {
            Some(condition) => literal | exception::for_conditions(1 << condition.0),
            None => literal,
        }
    }

    /// The flags of a code's low bits. The caller sees to the others.
    #[inline(always)]
    const fn flags(&self, code: u64) -> u8 {
        self.0[code as usize % Self::CODES]
    }

    /// The flags of a code, if the table reaches that far.
    #[inline(always)]
    pub fn get(&self, code: u64) -> Option<u8> {
        self.0.get(usize::try_from(code).ok()?).copied()
    }
}

/// Moves an operand's first fragment between an instruction's first 64 bits and a raw value.
///
/// It works on bits in which the inverted ones and each sign have been flipped. With its sign flipped, a signed number
/// is an unsigned one with a bias, so one subtraction extends it.
#[derive(Clone, Copy)]
struct Extractor {
    exceptions: &'static ExceptionTable,
    mask: u64,
    /// What turns a raw value into its bits.
    bias: u64,
    rotation: u8,
}

impl Extractor {
    #[inline(always)]
    fn extract(&self, flipped: u64) -> u64 {
        (flipped.rotate_right(self.rotation.into()) & self.mask).wrapping_sub(self.bias)
    }

    #[inline(always)]
    fn insert(&self, raw: u64) -> Inserted {
        let biased = raw.wrapping_add(self.bias);
        Inserted { flipped: (biased & self.mask).rotate_left(self.rotation.into()), excess: biased & !self.mask }
    }
}

struct Inserted {
    flipped: u64,
    /// The bits of the value that found no place.
    excess: u64,
}

/// What the fast path knows of one field.
#[derive(Clone, Copy)]
pub(crate) struct FastField {
    extractor: Extractor,
    /// The instruction's bits to flip for the extractor.
    flip: u64,
    /// The field's bits that the extractor does not move. They must be zero, and nearly always are.
    other_bits: u64,
    kind: FieldKind,
}

#[derive(Clone, Copy)]
enum FieldKind {
    /// Every value takes the general path.
    General,
    /// The exception table says which codes do.
    LookedUp,
    /// No code does.
    Plain,
    /// The raw value is zero unless some of `other_bits` are set: a modifier that is seldom used, or no operand at all.
    Zero,
}

impl FastField {
    pub const NEVER: FastField = FastField::without_bits(ExceptionTable::ALL, FieldKind::General);
    const UNUSED: FastField = FastField::without_bits(ExceptionTable::NONE, FieldKind::Zero);

    const fn without_bits(exceptions: &'static ExceptionTable, kind: FieldKind) -> FastField {
        FastField { extractor: Extractor { exceptions, mask: 0, bias: 0, rotation: 0 }, flip: 0, other_bits: 0, kind }
    }

    pub const fn of(field: &Field) -> FastField {
        let info = &field.ty.info;
        if matches!(field.binding, Binding::Trailing) {
            let is_literal = !field.is_plain && field.ty.exceptions.flags(0) == exception::LITERAL;
            return if is_literal { Self::without_bits(field.ty.exceptions, FieldKind::LookedUp) } else { Self::NEVER };
        }
        let (mask, rotation) = match field.fragments() {
            [first, ..] => (first.mask, first.rotation as u32),
            [] => (0, 0),
        };
        let has_copies = field.place.count_ones() != field.covered.count_ones();
        if field.place >> 64 != 0 || has_copies {
            Self::NEVER
        } else if field.is_plain {
            Self::of_codes(field, mask, rotation, ExceptionTable::NONE, FieldKind::Plain)
        } else if field.has_ranges && (mask | field.base) < ExceptionTable::CODES as u64 {
            Self::of_codes(field, mask, rotation, field.ty.exceptions, FieldKind::LookedUp)
        } else if let Some(linear) = info.linear
            && is_whole_number(field, info, linear)
        {
            Self::of_number(field.width(), rotation, linear)
        } else {
            Self::NEVER
        }
    }

    /// For codes that are their own raw value.
    const fn of_codes(
        field: &Field,
        mask: u64,
        rotation: u32,
        exceptions: &'static ExceptionTable,
        kind: FieldKind,
    ) -> Self {
        let info = &field.ty.info;
        let is_small_modifier = !matches!(info.style, Style::Positional) && info.default == 0 && mask.count_ones() <= 2;
        if (mask == 0 || is_small_modifier) && field.base == 0 && exceptions.flags(0) == 0 {
            return FastField { other_bits: field.place as u64, ..Self::UNUSED };
        }
        let implied = field.base & !field.covered;
        let inverted = field.base & field.covered;
        FastField {
            extractor: Extractor { exceptions, mask, bias: implied.wrapping_neg(), rotation: rotation as u8 },
            flip: (inverted & mask).rotate_left(rotation),
            other_bits: field.place as u64 & !mask.rotate_left(rotation),
            kind: if inverted & !mask == 0 { kind } else { return Self::NEVER },
        }
    }

    /// For a number whose raw value is its code, shifted, perhaps sign-extended, and biased.
    const fn of_number(width: u32, rotation: u32, linear: Linear) -> FastField {
        let sign = (linear.is_signed as u64) << (width + linear.shift - 1);
        let rotation = rotation.wrapping_sub(linear.shift) % 64;
        let extractor = Extractor {
            exceptions: ExceptionTable::NONE,
            mask: (u64::MAX >> (64 - width)) << linear.shift,
            bias: sign.wrapping_sub(linear.bias as u64),
            rotation: rotation as u8,
        };
        FastField { extractor, flip: sign.rotate_left(rotation), other_bits: 0, kind: FieldKind::Plain }
    }

    /// The raw value in an instruction's first 64 bits, and whether that is wrong, since it takes the general path.
    #[inline(always)]
    fn decode(&self, bits: u64, target: &Subtarget) -> (u64, bool) {
        let raw = self.extractor.extract(bits ^ self.flip);
        let exceptions = self.extractor.exceptions.flags(raw) & target.exceptions;
        (raw, ((bits & self.other_bits) | u64::from(exceptions)) != 0)
    }

    /// The instruction's bits for a raw value, and whether those are wrong, since it takes the general path.
    #[inline(always)]
    fn encode(&self, raw: u64, target: &Subtarget) -> (u64, bool) {
        let Inserted { flipped, excess } = self.extractor.insert(raw);
        let exceptions = self.extractor.exceptions.flags(raw) & target.exceptions;
        (flipped ^ self.flip, (excess | u64::from(exceptions)) != 0)
    }
}

/// The indices of the fields that are left to the general path, from the first on.
#[derive(Clone, Copy)]
pub(crate) struct Remaining(u32);

impl Remaining {
    #[inline(always)]
    pub fn of(mask: u32) -> Self {
        Remaining(mask)
    }

    pub fn all(fields: &[&Field]) -> Self {
        Remaining((1 << fields.len()) - 1)
    }
}

impl Iterator for Remaining {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = core::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(index as usize)
    }
}

/// Decodes each field that it can, with no branch on their values.
#[inline(always)]
pub(crate) fn decode_each(fields: &[&Field], bits: u64, target: &Subtarget, values: &mut Values) -> Remaining {
    let mut remaining = 0;
    for (field, value) in fields.iter().zip(&mut values.operands).rev() {
        let (raw, is_left) = field.fast.decode(bits, target);
        *value = raw;
        remaining = 2 * remaining + u32::from(is_left);
    }
    Remaining(remaining)
}

/// The bits of each field that it can encode, with no branch on their values.
#[inline(always)]
pub(crate) fn encode_each(fields: &[&Field], values: &Values, target: &Subtarget) -> (u64, Remaining) {
    let mut bits = 0;
    let mut remaining = 0;
    for (field, &raw) in fields.iter().zip(&values.operands).rev() {
        let (own, is_left) = field.fast.encode(raw, target);
        bits |= select_unpredictable(is_left, 0, own);
        remaining = 2 * remaining + u32::from(is_left);
    }
    (bits, Remaining(remaining))
}

/// Whether a field holds all of a number in one piece, and each of its codes is a value of the Rust type.
const fn is_whole_number(field: &Field, info: &Info, linear: Linear) -> bool {
    let is_whole = field.fragments().len() == 1 && field.base == 0 && field.covered.count_ones() == field.width();
    is_whole && (info.bits() == 0 || info.bits() as u32 == field.width()) && field.width() + linear.shift <= linear.room
}

/// So many operands are handled whether or not a layout has them, which is quicker than a loop of unknown length.
const UNROLLED: usize = 4;
/// The same for a [plain](LayoutKind::Plain) layout.
const UNROLLED_PLAIN: usize = 3;
/// The operands that are [`Zero`](FieldKind::Zero) in a [short](LayoutKind::Short) layout.
const ZEROED: Range<usize> = UNROLLED..8;

/// What the fast path knows of all the fields of a layout.
pub(crate) struct FastLayout {
    extractors: [Extractor; UNROLLED],
    flip: u64,
    other_bits: u64,
    kind: LayoutKind,
    /// `NOT_IN_RANGE` for a long layout, so that the decoder's one test covers that too.
    exceptions: u8,
    /// Bytes in the layout, or zero if it is never encoded here.
    encoded_size: u8,
    has_room_for_literal: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LayoutKind {
    /// A few operands that have no exceptions and no other bits, as in most instructions of a RISC processor.
    Plain,
    /// A few operands, and perhaps a few modifiers that are seldom used.
    Short,
    /// Any other, which takes the general path.
    Long,
}

impl FastLayout {
    pub const fn of(fields: &[&Field], format: &Format) -> FastLayout {
        let can_encode = format.size <= 8 && !format.has_shared_bits && format.infer.is_none();
        let mut fast = FastLayout {
            extractors: [FastField::UNUSED.extractor; UNROLLED],
            flip: 0,
            other_bits: 0,
            kind: LayoutKind::Short,
            exceptions: 0,
            encoded_size: if can_encode { format.size } else { 0 },
            has_room_for_literal: format.trailing_words != 0,
        };
        let mut are_all_plain = true;
        let mut is_short = fields.len() <= ZEROED.end;
        let mut index = 0;
        while index < fields.len() {
            let field = &fields[index].fast;
            if index < UNROLLED {
                fast.extractors[index] = field.extractor;
            } else {
                is_short &= matches!(field.kind, FieldKind::Zero);
            }
            fast.flip |= field.flip;
            fast.other_bits |= field.other_bits;
            are_all_plain &= matches!(field.kind, FieldKind::Plain | FieldKind::Zero);
            if matches!(field.kind, FieldKind::General) {
                fast.encoded_size = 0;
            }
            index += 1;
        }
        // Operands that share a bit may not agree on flipping it.
        let flips_shared_bits = format.has_shared_bits && fast.flip != 0;
        if !is_short || flips_shared_bits {
            fast.kind = LayoutKind::Long;
            fast.exceptions = exception::NOT_IN_RANGE;
            fast.encoded_size = 0;
        } else if are_all_plain && fields.len() <= UNROLLED_PLAIN && fast.other_bits == 0 {
            fast.kind = LayoutKind::Plain;
        }
        fast
    }

    pub const fn is_plain(&self) -> bool {
        matches!(self.kind, LayoutKind::Plain)
    }

    /// Decodes the operands of a [plain](Self::is_plain) layout.
    #[inline(always)]
    pub fn decode_plain(&self, bits: u64, values: &mut Values) {
        for index in 0..UNROLLED_PLAIN {
            values.operands[index] = self.extractors[index].extract(bits ^ self.flip);
        }
    }

    /// Decodes the operands, or tells that they need more.
    #[inline(always)]
    pub fn decode(&self, bits: u64, target: &Subtarget, values: &mut Values) -> Outcome {
        let mut exceptions = self.exceptions;
        for (value, extractor) in values.operands.iter_mut().zip(&self.extractors) {
            *value = extractor.extract(bits ^ self.flip);
            exceptions |= extractor.exceptions.flags(*value);
        }
        values.operands[ZEROED].fill(0);
        self.outcome(exceptions & target.exceptions, bits & self.other_bits, 0)
    }

    /// Completes operands that were decoded up to [`NeedsLiteral`](Outcome::NeedsLiteral).
    #[inline(never)]
    pub fn give_literal(&self, literal: u64, values: &mut Values) {
        for (index, extractor) in self.extractors.iter().enumerate() {
            let is_literal = extractor.exceptions.flags(values.raw(index)) == exception::LITERAL;
            values.operands[index] |= select_unpredictable(is_literal, FIRST_LITERAL, 0);
        }
        values.set_only_literal(literal);
    }

    /// `with_literal` is what `stray_bits` must be if an operand stands for a literal.
    #[inline(always)]
    fn outcome(&self, exceptions: u8, stray_bits: u64, with_literal: u64) -> Outcome {
        if (stray_bits | u64::from(exceptions)) == 0 {
            Outcome::Done
        } else if stray_bits == with_literal && exceptions == exception::LITERAL && self.has_room_for_literal {
            Outcome::NeedsLiteral
        } else {
            Outcome::NeedsGeneralPath
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    /// Done, but for a 32-bit literal after the layout.
    NeedsLiteral,
    NeedsGeneralPath,
}

/// Joins the bits of several operands, and what went wrong with any of them.
struct Joined {
    bits: u64,
    excess: u64,
    exceptions: u8,
}

impl Joined {
    #[inline(always)]
    fn add_plain(&mut self, extractor: &Extractor, raw: u64) {
        let Inserted { flipped, excess } = extractor.insert(raw);
        self.bits ^= flipped;
        self.excess |= excess;
    }

    #[inline(always)]
    fn add(&mut self, extractor: &Extractor, raw: u64) {
        self.add_plain(extractor, raw);
        self.exceptions |= extractor.exceptions.flags(raw);
    }

    #[inline(always)]
    fn expect_zeros(&mut self, values: &[u64]) {
        self.excess = values.iter().fold(self.excess, |excess, value| excess | value);
    }
}

/// An instruction's bytes as one little-endian number, and how many they are.
#[inline(always)]
pub(crate) fn encode(layout: &Layout, fixed_bits: u64, values: &Values, target: &Subtarget) -> Option<(u128, usize)> {
    let fast = &layout.fast;
    let size = usize::from(fast.encoded_size);
    if size == 0 || target.is_big_endian() {
        return None;
    }
    let mut joined = Joined { bits: fixed_bits ^ fast.flip, excess: 0, exceptions: 0 };
    if fast.kind == LayoutKind::Plain {
        (0..UNROLLED_PLAIN).for_each(|index| joined.add_plain(&fast.extractors[index], values.operands[index]));
        return (joined.excess == 0).then_some((joined.bits.into(), size));
    }
    (0..UNROLLED).for_each(|index| joined.add(&fast.extractors[index], values.operands[index]));
    joined.expect_zeros(&values.operands[ZEROED]);
    match fast.outcome(joined.exceptions & target.exceptions, joined.excess, FIRST_LITERAL) {
        Outcome::Done => Some((joined.bits.into(), size)),
        Outcome::NeedsLiteral => {
            let literal = u32::try_from(values.literal()).ok()?;
            Some((u128::from(joined.bits) | u128::from(literal) << (8 * size), size + 4))
        }
        Outcome::NeedsGeneralPath if joined.exceptions & target.exceptions == 0 => {
            Some((with_modifiers(joined.bits, layout.fields, values, target)?.into(), size))
        }
        Outcome::NeedsGeneralPath => None,
    }
}

/// Adds the operands that their extractors cannot move whole, such as a register with a sign. `None` unless each of those
/// is its own code.
#[inline(never)]
fn with_modifiers(mut bits: u64, fields: &[&Field], values: &Values, target: &Subtarget) -> Option<u64> {
    for (field, &raw) in fields.iter().zip(&values.operands) {
        if field.fast.extractor.insert(raw).excess != 0 {
            let is_own_code = field.is_plain || matches!(field.classify(raw, target), CodeKind::Itself);
            bits |= (is_own_code && field.holds(raw)).then(|| field.insert(raw) as u64)?;
        }
    }
    Some(bits)
}
