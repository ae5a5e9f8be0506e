//! Where one operand's bits are in one layout.

pub use isa_schema::Binding;
use isa_schema::limits;

use crate::fast::FastField;
use crate::operand::{CodeKind, OperandType};
use crate::{Cause, Name, Parser, Role, Site, Style, Subtarget, Text};

/// Some of an instruction's bits that move into an operand's code by one rotation.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(crate) struct Fragment {
    /// The bits of the code.
    pub mask: u64,
    /// Whether they are in the instruction's second 64 bits.
    pub is_high: bool,
    /// How far to the left of the code they are.
    pub rotation: u8,
}

impl Fragment {
    const EMPTY: Fragment = Fragment { mask: 0, is_high: false, rotation: 0 };

    /// The instruction's bits for its part of a code.
    #[inline]
    pub const fn insert(self, code: u64) -> u128 {
        let half = self.insert_in_half(code) as u128;
        if self.is_high { half << 64 } else { half }
    }

    #[inline]
    const fn insert_in_half(self, code: u64) -> u64 {
        (code & self.mask).rotate_left(self.rotation as u32)
    }

    /// The instruction's bits that it takes.
    pub const fn place(self) -> u128 {
        self.insert(u64::MAX)
    }

    #[inline]
    pub const fn extract(self, bits: u128) -> u64 {
        let half = if self.is_high { (bits >> 64) as u64 } else { bits as u64 };
        half.rotate_right(self.rotation as u32) & self.mask
    }
}

/// A fragment as the macros know it, which is without the operand's type.
pub struct Run {
    /// The name of a part of the operand's code; empty for the main part.
    pub part: &'static str,
    /// The first bit within that part.
    pub from: u8,
    pub length: u8,
    pub origin: Origin,
}

/// Where a run's bits come from. A run stays within one half of the instruction's 128 bits.
pub enum Origin {
    At(u8),
    InvertedAt(u8),
    /// The layout implies them.
    Implied(u64),
}

/// One operand of a layout. What decoding and encoding need most comes first.
#[repr(C)]
pub struct Field {
    pub(crate) fast: FastField,
    pub(crate) ty: &'static OperandType,
    /// The code's inverted and implied bits.
    pub(crate) base: u64,
    /// The bits of the code that the instruction holds.
    pub(crate) covered: u64,
    /// Copies of its type's functions, which save a load before the call.
    pub(crate) print: fn(Site<'_>, &mut Text),
    pub(crate) parse: fn(&mut Parser<'_>) -> Result<(), Cause>,
    pub(crate) key: Name,
    pub(crate) role: Role,
    pub(crate) binding: Binding,
    /// Whether every code is a value, and stands for itself.
    pub(crate) is_plain: bool,
    /// Whether its type's ranges of codes apply.
    pub(crate) has_ranges: bool,
    /// A copy of whether its type is [positional](Style::Positional), which saves a load while printing.
    pub(crate) is_positional: bool,
    /// Whether it is written after the other operands, in any order.
    pub(crate) is_modifier: bool,
    pub(crate) is_omittable: bool,
    fragment_count: u8,
    /// The one with the code's lowest bits comes first.
    fragments: [Fragment; limits::FRAGMENTS],
    /// The instruction's bits that it holds.
    pub(crate) place: u128,
    pub(crate) name: &'static str,
}

impl Field {
    pub const fn new(ty: &'static OperandType, name: &'static str, role: Role, binding: Binding, runs: &[Run]) -> Self {
        let info = &ty.info;
        let mut field = Field {
            fast: FastField::NEVER,
            ty,
            base: 0,
            covered: 0,
            print: ty.print,
            parse: ty.parse,
            key: Name::new(name),
            role,
            binding,
            is_plain: true,
            has_ranges: false,
            is_positional: matches!(info.style, Style::Positional),
            is_modifier: matches!(info.style, Style::Optional | Style::Always | Style::Required),
            is_omittable: false,
            fragment_count: 0,
            fragments: [Fragment::EMPTY; limits::FRAGMENTS],
            place: 0,
            name,
        };
        let mut rest = runs;
        while let [run, others @ ..] = rest {
            field.add_run(run);
            rest = others;
        }
        match binding {
            Binding::Absent | Binding::Text => field.base = info.default as u64,
            Binding::Unencoded => {}
            Binding::Bits | Binding::Trailing => {
                field.base |= info.implied_bits as u64 & !field.covered;
                // In a field wider than its own codes, even a plain type must refuse the rest.
                field.is_plain = info.plain && (info.bits() == 0 || field.width() <= info.bits() as u32);
            }
        }
        field.has_ranges = !info.ranges.is_empty() && field.covered & info.mode_bits as u64 == 0;
        field.fast = FastField::of(&field);
        field
    }

    /// A run of a part that the operand's type lacks is left out, so those bits are reserved.
    const fn add_run(&mut self, run: &Run) {
        let Some(part_start) = self.ty.info.part(run.part) else { return };
        let start = (part_start + run.from) as u32;
        let mask = (u64::MAX >> (64 - run.length)) << start;
        let at = match run.origin {
            Origin::Implied(value) => {
                self.base |= value << start;
                return;
            }
            Origin::InvertedAt(at) => {
                self.base |= mask;
                at
            }
            Origin::At(at) => at,
        };
        let rotation = ((at as u32 + 64 - start) % 64) as u8;
        self.add_fragment(Fragment { mask, is_high: at >= 64, rotation });
    }

    const fn add_fragment(&mut self, fragment: Fragment) {
        self.covered |= fragment.mask;
        self.place |= fragment.place();
        let first = self.fragments[0];
        if self.fragment_count > 0 && first.is_high == fragment.is_high && first.rotation == fragment.rotation {
            self.fragments[0].mask |= fragment.mask;
            return;
        }
        let last = self.fragment_count as usize;
        self.fragments[last] = fragment;
        self.fragment_count += 1;
        if fragment.mask.trailing_zeros() < first.mask.trailing_zeros() {
            self.fragments.swap(0, last);
        }
    }

    /// Lets the text leave it out, if the layout implies its value.
    pub const fn omittable(self) -> Self {
        Field { is_omittable: self.is_implied(), ..self }
    }

    #[inline]
    pub(crate) const fn fragments(&self) -> &[Fragment] {
        self.fragments.split_at(self.fragment_count as usize).0
    }

    /// The operand's code.
    #[inline]
    pub(crate) const fn extract(&self, bits: u128) -> u64 {
        let mut code = 0;
        let mut rest = self.fragments();
        while let [fragment, others @ ..] = rest {
            code |= fragment.extract(bits);
            rest = others;
        }
        code ^ self.base
    }

    /// The instruction's bits for a code.
    #[inline]
    pub(crate) fn insert(&self, code: u64) -> u128 {
        let stored = code ^ self.base;
        match self.fragments() {
            [only] => only.insert(stored),
            all if self.place >> 64 == 0 => all.iter().fold(0, |bits, it| bits | it.insert_in_half(stored)).into(),
            all => all.iter().fold(0, |bits, fragment| bits | fragment.insert(stored)),
        }
    }

    /// Whether the layout has a place for every bit of a code, or implies it.
    #[inline]
    pub(crate) const fn holds(&self, code: u64) -> bool {
        (code ^ self.base) & !self.covered == 0
    }

    /// Whether a field that the layout repeats has the same bits each time.
    pub(crate) fn copies_agree(&self, bits: u128) -> bool {
        let stored = self.extract(bits) ^ self.base;
        self.fragments().iter().all(|fragment| fragment.extract(bits) == stored & fragment.mask)
    }

    /// Bits in the operand's code, up to the highest that the instruction holds.
    #[inline]
    pub(crate) const fn width(&self) -> u32 {
        64 - self.covered.leading_zeros()
    }

    #[inline]
    pub(crate) fn classify(&self, code: u64, target: &Subtarget) -> CodeKind {
        if !self.has_ranges {
            return CodeKind::Other;
        }
        let free_bits = u64::from(self.ty.info.free_bits) & self.covered;
        self.ty.classify(code & !free_bits, target)
    }

    #[inline]
    pub(crate) const fn is_present(&self) -> bool {
        !matches!(self.binding, Binding::Absent | Binding::Text)
    }

    /// Whether the layout fixes the operand, so that it takes no bits.
    pub(crate) const fn is_implied(&self) -> bool {
        matches!(self.binding, Binding::Bits) && self.covered == 0
    }

    /// Why the layout does not [hold](Self::holds) a code.
    #[cold]
    pub(crate) fn misfit(&self, code: u64) -> Cause {
        let lowest = 1_u32.checked_shl(self.covered.trailing_zeros()).unwrap_or(1);
        let is_number = self.ty.info.parts.is_empty() && self.base & !self.covered == 0;
        if self.binding == Binding::Absent {
            Cause::Invalid("this encoding has no place for it")
        } else if self.is_implied() {
            Cause::Invalid("this encoding fixes it to another value")
        } else if is_number && !code.is_multiple_of(lowest.into()) {
            Cause::Misaligned(lowest)
        } else if is_number && code > self.covered {
            Cause::OutOfRange { min: 0, max: self.covered.try_into().unwrap_or(i64::MAX) }
        } else {
            Cause::Invalid("this encoding cannot hold that kind of value")
        }
    }
}
