//! The counters that a wave can wait for.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Site, Subtarget, Text};

use super::sixteen_bits;

/// Where a counter's bits are: the start and width of its low part, and of its high part.
#[derive(Clone, Copy)]
struct Field([(u8, u8); 2]);

impl Field {
    const fn at(start: u8, width: u8) -> Self {
        Field([(start, width), (0, 0)])
    }

    fn most(self) -> u8 {
        (1 << (self.0[0].1 + self.0[1].1)) - 1
    }

    fn get(self, bits: u16) -> u8 {
        let [(low, low_width), (high, high_width)] = self.0;
        (bits >> low & ((1 << low_width) - 1) | (bits >> high & ((1 << high_width) - 1)) << low_width) as u8
    }

    fn place(self, count: u8) -> u16 {
        let [(low, low_width), (high, _)] = self.0;
        (u16::from(count) & ((1 << low_width) - 1)) << low | u16::from(count) >> low_width << high
    }

    fn mask(self) -> u16 {
        self.place(self.most())
    }
}

/// Prints the counters that wait for something or, if none does, all of them.
fn print_counters(counters: impl Iterator<Item = (&'static str, u8, Field)> + Clone, out: &mut Text) {
    let is_idle = counters.clone().all(|(_, count, field)| count == field.most());
    for (at, (name, count, _)) in counters.filter(|(_, count, field)| is_idle || *count != field.most()).enumerate() {
        out.push(if at == 0 { "" } else { " " }).push(name).push("(").decimal(count).push(")");
    }
}

/// Whether the text is a list of `name(count)`, and not a number.
fn is_list(input: &Parser<'_>, prefixes: &[&str]) -> bool {
    let word = input.peek_word();
    prefixes.iter().any(|prefix| word.starts_with(prefix)) && input.rest()[word.len()..].trim_start().starts_with('(')
}

/// Reads `name(count)` items, with a blank, `&` or `,` between them, up to the end of the line.
fn parse_list(input: &mut Parser<'_>, mut item: impl FnMut(&str, i64) -> Result<(), Cause>) -> Result<(), Cause> {
    loop {
        let (start, name) = (input.position(), input.peek_word());
        input.advance(name.len());
        if name.is_empty() || !input.eat(b'(') {
            input.rewind(start);
            return Err(Cause::Expected("a counter, as `name(count)`"));
        }
        item(name, input.integer()?)?;
        input.expect(b')')?;
        if !input.eat(b'&') && !input.eat(b',') && input.is_at_end() {
            return Ok(());
        }
    }
}

/// How many operations of each kind may still be under way when `s_waitcnt` lets the wave go on.
///
/// `None` is no limit, which each generation encodes as its own greatest count.
///
/// It is written as in `vmcnt(0) expcnt(1) lgkmcnt(2)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Waitcnt {
    /// Vector memory accesses.
    pub vm: Option<u8>,
    /// Exports, and writes to GDS.
    pub exp: Option<u8>,
    /// LDS and scalar memory accesses, and messages.
    pub lgkm: Option<u8>,
    /// Bits that belong to no counter, as they were decoded.
    pub spare: u16,
}

impl Waitcnt {
    const NAMES: [&str; 3] = ["vmcnt", "expcnt", "lgkmcnt"];

    /// Each generation gets its own copy of `job`, in which the fields are constants.
    #[inline(always)]
    fn with_fields<R>(target: &Subtarget, job: impl FnOnce([Field; 3]) -> R) -> R {
        match target.generation() {
            ..=8 => job([Field::at(0, 4), Field::at(4, 3), Field::at(8, 4)]),
            9 => job([Field([(0, 4), (14, 2)]), Field::at(4, 3), Field::at(8, 4)]),
            10 => job([Field([(0, 4), (14, 2)]), Field::at(4, 3), Field::at(8, 6)]),
            _ => job([Field::at(10, 6), Field::at(0, 3), Field::at(4, 6)]),
        }
    }

    fn fields(target: &Subtarget) -> [Field; 3] {
        Self::with_fields(target, |fields| fields)
    }

    fn new([vm, exp, lgkm]: [Option<u8>; 3], spare: u16) -> Self {
        Waitcnt { vm, exp, lgkm, spare }
    }

    fn from_bits(bits: u16, target: &Subtarget) -> Self {
        Self::with_fields(
            target,
            #[inline(always)]
            |fields| {
                let counts = fields.map(|field| Some(field.get(bits)).filter(|&count| count != field.most()));
                Waitcnt::new(counts, fields.iter().fold(bits, |spare, field| spare & !field.mask()))
            },
        )
    }

    #[inline(always)]
    fn to_bits(self, fields: [Field; 3]) -> Result<u32, Cause> {
        let mut bits = self.spare;
        for (field, count) in fields.into_iter().zip(self.counts()) {
            let count = count.unwrap_or(field.most());
            if self.spare & field.mask() != 0 {
                return Err(Cause::Invalid("its reserved bits belong to a counter on this processor"));
            } else if count > field.most() {
                return Err(Cause::OutOfRange { min: 0, max: field.most().into() });
            }
            bits |= field.place(count);
        }
        Ok(bits.into())
    }

    fn counts(self) -> [Option<u8>; 3] {
        [self.vm, self.exp, self.lgkm]
    }
}

impl Operand for Waitcnt {
    const INFO: Info = Info::new("Waitcnt", 16);

    fn from_raw(raw: u64) -> Self {
        Waitcnt::new(
            [0, 16, 32].map(|shift| ((raw >> shift) as u16).checked_sub(1).map(|count| count as u8)),
            (raw >> 48) as u16,
        )
    }

    fn to_raw(self) -> u64 {
        self.counts()
            .iter()
            .rev()
            .fold(self.spare.into(), |raw, count| raw << 16 | count.map_or(0, |it| u64::from(it) + 1))
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        Some(Waitcnt::from_bits(code as u16, cx.target()))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        Self::with_fields(
            cx.target(),
            #[inline(always)]
            |fields| self.to_bits(fields),
        )
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let counters = Self::NAMES.into_iter().zip(self.counts()).zip(Self::fields(site.target()));
        print_counters(counters.map(|((name, count), field)| (name, count.unwrap_or(field.most()), field)), out);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let target = input.target();
        if !is_list(input, &Self::NAMES) {
            return sixteen_bits(input).map(|bits| Waitcnt::from_bits(bits, target));
        }
        let mut counts = [None; 3];
        parse_list(input, |name, count| {
            let (name, saturates) = name.strip_suffix("_sat").map_or((name, false), |name| (name, true));
            let which = Self::NAMES
                .iter()
                .position(|&it| it == name)
                .ok_or(Cause::Expected("`vmcnt`, `expcnt` or `lgkmcnt`"))?;
            let max = Self::fields(target)[which].most().into();
            if !saturates && !(0..=max).contains(&count) {
                return Err(Cause::OutOfRange { min: 0, max });
            }
            counts[which] = (0..max).contains(&count).then_some(count as u8);
            Ok(())
        })?;
        Ok(Waitcnt::new(counts, 0))
    }
}

/// The counters of dependencies between ALU instructions, as their bits. A counter with all ones does not wait.
///
/// It is written as in `depctr_va_vdst(0) depctr_vm_vsrc(1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DepCtr(pub u16);

/// One of the counters of a [`DepCtr`]. Each counts instructions that are still under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dependency {
    /// Those that hold the wave's later instructions back. From gfx10.3 on.
    HoldCnt,
    /// Scalar instructions that write an SGPR.
    SaSdst,
    /// Vector instructions that write a VGPR.
    VaVdst,
    /// Vector instructions that write an SGPR.
    VaSdst,
    /// Vector instructions that read an SGPR.
    VaSsrc,
    /// Vector instructions that write VCC.
    VaVcc,
    /// Memory instructions that have yet to read their VGPRs.
    VmVsrc,
}

impl DepCtr {
    /// Waits for nothing.
    pub const NONE: Self = DepCtr(0xff9f);

    /// In the order of [`Dependency`].
    const FIELDS: [(&str, Field); 7] = [
        ("depctr_hold_cnt", Field::at(7, 1)),
        ("depctr_sa_sdst", Field::at(0, 1)),
        ("depctr_va_vdst", Field::at(12, 4)),
        ("depctr_va_sdst", Field::at(9, 3)),
        ("depctr_va_ssrc", Field::at(8, 1)),
        ("depctr_va_vcc", Field::at(1, 1)),
        ("depctr_vm_vsrc", Field::at(2, 3)),
    ];

    /// The count that it waits for a counter to fall to, if it waits for that one.
    ///
    /// ```
    /// use isa_amdgpu::scalar::operands::{DepCtr, Dependency};
    ///
    /// assert_eq!(DepCtr(0x0fff).count(Dependency::VaVdst), Some(0));
    /// assert_eq!(DepCtr(0x0fff).count(Dependency::VmVsrc), None);
    /// ```
    pub fn count(self, counter: Dependency) -> Option<u8> {
        let (_, field) = Self::FIELDS[counter as usize];
        Some(field.get(self.0)).filter(|&count| count != field.most())
    }

    /// The same, with another count for one counter. `None` if its field cannot hold that.
    #[must_use]
    pub fn with(self, counter: Dependency, count: u8) -> Option<Self> {
        let (_, field) = Self::FIELDS[counter as usize];
        (count <= field.most()).then(|| DepCtr(self.0 & !field.mask() | field.place(count)))
    }

    fn fields(target: &Subtarget) -> &'static [(&'static str, Field)] {
        &Self::FIELDS[usize::from((target.generation(), target.revision()) < (10, 3))..]
    }

    /// Waits for nothing, and sets no bit that the processor lacks.
    #[cfg(feature = "asm")]
    pub(crate) fn idle(target: &Subtarget) -> Self {
        DepCtr(Self::mask(target))
    }

    fn mask(target: &Subtarget) -> u16 {
        Self::fields(target).iter().fold(0, |mask, (_, field)| mask | field.mask())
    }
}

impl Operand for DepCtr {
    const INFO: Info = Info::new("DepCtr", 16).plain();

    fn from_raw(raw: u64) -> Self {
        DepCtr(raw as u16)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        if self.0 & !Self::mask(site.target()) != 0 {
            out.hex(self.0);
        } else {
            print_counters(
                Self::fields(site.target()).iter().map(|&(name, field)| (name, field.get(self.0), field)),
                out,
            );
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if !is_list(input, &["depctr_"]) {
            return sixteen_bits(input).map(DepCtr);
        }
        let fields = Self::fields(input.target());
        let mut bits = Self::mask(input.target());
        let mut seen = 0;
        parse_list(input, |name, count| {
            let (_, field) = fields
                .iter()
                .find(|(it, _)| *it == name)
                .ok_or(Cause::Invalid("this processor has no such counter"))?;
            if seen & field.mask() != 0 {
                return Err(Cause::Invalid("the counter is given twice"));
            }
            let count = u8::try_from(count)
                .ok()
                .filter(|&it| it <= field.most())
                .ok_or(Cause::OutOfRange { min: 0, max: field.most().into() })?;
            (bits, seen) = (bits & !field.mask() | field.place(count), seen | field.mask());
            Ok(())
        })?;
        Ok(DepCtr(bits))
    }
}
