//! Sets of registers, small enough to copy.

use isa_core::Register;

use crate::operand::Scalar;

/// Any of the scalar registers that have codes below 128, and one run of the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    scalars: u128,
    first: u16,
    end: u16,
}

// A run counts in halves of registers. This is where each kind starts.
const AGPRS: u16 = 2 * 1024;
const RARE_SCALARS: u16 = AGPRS + 2 * 256;
const HARDWARE_REGISTERS: u16 = RARE_SCALARS + 2 * 256;

pub const VGPR: Registers = Registers::run(0, AGPRS);
pub const AGPR: Registers = Registers::run(AGPRS, RARE_SCALARS);
pub const VECTOR: Registers = Registers::run(0, RARE_SCALARS);
pub const HARDWARE: Registers = Registers::run(HARDWARE_REGISTERS, u16::MAX);
pub const SGPR: Registers = Registers::scalars(Scalar::Sgpr(0), 106);
pub const VCC: Registers = Registers::scalars(Scalar::VccLo, 2);
pub const SGPR_OR_VCC: Registers = Registers::scalars(Scalar::Sgpr(0), 108);
pub const EXEC: Registers = Registers::scalars(Scalar::ExecLo, 2);
pub const M0: Registers = Registers::scalars(Scalar::M0, 1);
pub const SCALAR: Registers = Registers { scalars: u128::MAX, ..Registers::run(RARE_SCALARS, HARDWARE_REGISTERS) };
pub const ANY: Registers = Registers { scalars: u128::MAX, ..Registers::run(0, u16::MAX) };

impl Registers {
    const fn run(first: u16, end: u16) -> Self {
        Registers { scalars: 0, first, end }
    }

    pub const fn scalars(first: Scalar, count: u32) -> Self {
        Registers { scalars: ((1 << count) - 1) << first.raw(), first: 0, end: 0 }
    }

    pub const fn hardware(id: u8) -> Self {
        Self::run(HARDWARE_REGISTERS + id as u16, HARDWARE_REGISTERS + id as u16 + 1)
    }

    /// Empty for MODE, which counts as a hardware register.
    pub fn of(register: Register) -> Self {
        let one = |start, number| Self::run(start + 2 * number, start + 2 * number + 2);
        match (register.file(), register.number()) {
            ("Vgpr", number) => one(0, number),
            ("Agpr", number) => one(AGPRS, number),
            ("Mode", _) => Self::default(),
            (_, number @ ..128) => Registers { scalars: 1 << number, ..Self::default() },
            (_, number) => one(RARE_SCALARS, number),
        }
    }

    /// Of one vector register.
    pub fn half(self, is_upper: bool) -> Self {
        Self::run(self.first + u16::from(is_upper), self.end - u16::from(!is_upper))
    }

    pub fn is_empty(self) -> bool {
        self.scalars == 0 && self.first >= self.end
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.scalars & other.scalars != 0 || self.first.max(other.first) < self.end.min(other.end)
    }

    pub fn within(self, other: Self) -> Self {
        let (first, end) = (self.first.max(other.first), self.end.min(other.end));
        Registers {
            scalars: self.scalars & other.scalars,
            ..if first < end { Self::run(first, end) } else { Self::default() }
        }
    }

    /// Both, and what lies between their runs.
    pub fn around(self, other: Self) -> Self {
        let scalars = self.scalars | other.scalars;
        match (self.first < self.end, other.first < other.end) {
            (true, true) => Registers { scalars, first: self.first.min(other.first), end: self.end.max(other.end) },
            (true, false) => Registers { scalars, ..self },
            (false, _) => Registers { scalars, ..other },
        }
    }

    /// A run goes whole if any of it is in `other`.
    pub fn without(self, other: Self) -> Self {
        let run = Self::run(self.first, self.end);
        Registers { scalars: self.scalars & !other.scalars, ..if run.overlaps(other) { Self::default() } else { run } }
    }

    /// Whether `next` goes on where these end.
    pub fn leads_to(self, next: Self) -> bool {
        if self.scalars != 0 {
            self.scalars << 1 & next.scalars != 0
        } else {
            next.scalars == 0 && self.end == next.first
        }
    }

    /// With the other half of each aligned pair of scalars.
    pub fn in_pairs(self) -> Self {
        const EVEN: u128 = u128::MAX / 3;
        Registers { scalars: ((self.scalars | self.scalars >> 1) & EVEN) * 3, ..self }
    }

    /// A bit for each register of the run, modulo 128.
    pub fn folded(self) -> u128 {
        (self.first..self.end).fold(0, |bits, half| bits | 1 << (half / 2 % 128))
    }

    pub fn count(self) -> u32 {
        self.scalars.count_ones() + u32::from(self.end - self.first).div_ceil(2)
    }

    /// How many registers of `file` there must be for these.
    pub fn extent_in(self, file: Self) -> u32 {
        let own = self.within(file);
        (u128::BITS - own.scalars.leading_zeros()).max(own.end.saturating_sub(file.first).div_ceil(2).into())
    }
}

/// The registers of one operand or one file, in less room. Each scalar register stands at its place among the rare ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Span {
    pub end: u16,
    pub first: u16,
}

impl Span {
    pub fn length(self) -> u16 {
        self.end - self.first
    }
}

impl From<Registers> for Span {
    fn from(registers: Registers) -> Self {
        let Registers { scalars, first, end } = registers;
        if scalars == 0 {
            return Span { first, end };
        }
        let place = |number: u32| RARE_SCALARS + 2 * number as u16;
        Span { first: place(scalars.trailing_zeros()), end: place(u128::BITS - scalars.leading_zeros()).max(end) }
    }
}

impl From<Span> for Registers {
    fn from(Span { first, end }: Span) -> Self {
        const AFTER_SCALARS: u16 = RARE_SCALARS + 2 * 128;
        if !(RARE_SCALARS..AFTER_SCALARS).contains(&first) {
            return Registers::run(first, end);
        }
        let below = |place: u16| u128::MAX.unbounded_shr(u32::from(AFTER_SCALARS.saturating_sub(place) / 2));
        let rare = if end > AFTER_SCALARS { Registers::run(AFTER_SCALARS, end) } else { Registers::default() };
        Registers { scalars: below(end) & !below(first), ..rare }
    }
}
