//! Gives sizes to what depends on addresses, and so addresses to labels.

use crate::evaluate::Stage;
use crate::fixup::Purpose;
use crate::section::{Gap, Pattern, Stretch, store};
use crate::source::Span;
use crate::{Context, Error, Expr, Field, Severity, Target, limits};

/// How many passes may change the layout for a reason other than relaxation, which always ends.
const UNSETTLED_PASSES: u32 = 100;
/// After how many passes the sizes are taken to form a chain, which a pass settles by only one link.
const PLAIN_PASSES: u32 = 8;

/// What a pass found out about one gap.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    None,
    Value,
    Relaxed,
}

impl Gap {
    /// Its size if the gaps before it take `shift` bytes. A fault is reported once the layout has settled, and the
    /// bound keeps offsets from overflowing until then.
    fn size_after(&self, shift: u64) -> u64 {
        self.stretch.size(self.offset + shift, self.value).unwrap_or(0).clamp(self.least, limits::RESERVED + 1)
    }
}

impl Stretch {
    /// The size at `offset`, if its expression is `value`.
    fn size(self, offset: u64, value: i64) -> Result<u64, Error> {
        match self {
            Self::Align { alignment, most, pattern } => {
                let size = Some(offset.wrapping_neg() % alignment).filter(|&size| size <= most).unwrap_or(0);
                match pattern.map_or(1, |pattern| pattern.size as u64) {
                    unit if size.is_multiple_of(unit) => Ok(size),
                    unit => Err(Error::new(format!("{size} bytes of padding cannot be made of {unit}-byte values"))),
                }
            }
            Self::Fill { pattern, .. } => u64::try_from(value)
                .map(|count| count.saturating_mul(pattern.size as u64))
                .map_err(|_| Error::new(format!("the count {value} is negative"))),
            Self::Origin { .. } => u64::try_from(value)
                .ok()
                .and_then(|to| to.checked_sub(offset))
                .ok_or_else(|| Error::new(format!("cannot move back from offset {offset} to {value}"))),
            Self::Leb128 { signed: true, .. } => Ok((65 - (value ^ value >> 63).leading_zeros()).div_ceil(7).into()),
            Self::Leb128 { signed: false, .. } => Ok((64 - (value | 1).leading_zeros()).div_ceil(7).into()),
            Self::Relaxation { bytes, .. } => Ok(bytes.len() as u64),
        }
    }

    fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Align { pattern, .. } => pattern,
            Self::Fill { pattern, .. } | Self::Origin { pattern, .. } => Some(pattern),
            _ => None,
        }
    }

    fn is_zero(self) -> bool {
        self.pattern().is_some_and(|pattern| pattern.value == 0)
    }

    /// Fills `out`, which holds zeros.
    fn write(self, value: i64, out: &mut [u8], big_endian: bool, target: &dyn Target) {
        match (self, self.pattern()) {
            _ if self.is_zero() => {}
            (_, Some(Pattern { value, size })) => {
                out.chunks_exact_mut(size).for_each(|unit| store(value, unit, big_endian));
            }
            (Self::Leb128 { signed, .. }, _) => {
                let (value, last) = (if signed { i128::from(value) } else { i128::from(value as u64) }, out.len() - 1);
                for (index, byte) in out.iter_mut().enumerate() {
                    *byte = (value >> (7 * index)) as u8 & 0x7f | u8::from(index < last) << 7;
                }
            }
            (Self::Relaxation { bytes, .. }, _) => out.copy_from_slice(bytes),
            _ => target.pad(out),
        }
    }
}

impl Context {
    /// Appends `stretch` now if its size is settled, and otherwise leaves a gap for it.
    pub(crate) fn stretch(&mut self, stretch: Stretch, target: &dyn Target) -> Result<(), Error> {
        self.last_stretch = Some(stretch);
        let is_placed = self.section().gaps.is_empty();
        let value = match stretch {
            Stretch::Align { alignment, .. } => {
                self.align_section(alignment);
                is_placed.then_some(0)
            }
            Stretch::Fill { count: value, .. } | Stretch::Leb128 { value, .. } => self.value_so_far(value),
            Stretch::Origin { offset, .. } if is_placed => {
                self.offset_here(offset, self.sections.current, Stage::Reading).ok()
            }
            _ => None,
        };
        let Some(value) = value else {
            self.add_gap(stretch);
            return Ok(());
        };
        let (size, big_endian) = (stretch.size(self.section().size, value)?, self.syntax.big_endian);
        self.emit_with(size, stretch.is_zero(), |out| stretch.write(value, out, big_endian, target))
    }

    pub(crate) fn advance_to(&mut self, offset: Expr, pattern: Pattern, target: &dyn Target) -> Result<(), Error> {
        self.stretch(Stretch::Origin { offset, pattern }, target)
    }

    /// The offset in `section` that `expr` names, by a number or by a label.
    pub(crate) fn offset_here(&mut self, expr: Expr, section: usize, stage: Stage) -> Result<i64, Error> {
        let value = self.value(expr, stage)?;
        let label = value.plus.and_then(|label| self.address_of(label));
        match label.filter(|label| label.0 == section && value.minus.is_none() && value.specifier == 0) {
            Some((_, offset)) => Ok(offset.wrapping_add(value.constant)),
            None => self.absolute(expr, stage),
        }
    }

    /// Settles the size of every gap, and writes the gaps into their sections.
    pub(crate) fn lay_out(&mut self, target: &dyn Target) {
        let (mut passes, mut unsettled) = (0, 0);
        self.shift_gaps();
        let faults = loop {
            self.pass += 1;
            let (is_relaxed, is_changed, faults) = self.evaluate_gaps(target);
            if !is_relaxed && !is_changed || faults.iter().any(|fault| fault.0.0.fatal) {
                break faults;
            }
            unsettled += u32::from(!is_relaxed);
            if unsettled > UNSETTLED_PASSES || self.steps > limits::EVALUATION {
                return self.report(Error::fatal("the layout does not settle: a size depends on itself"));
            }
            self.shift_gaps();
            passes += 1;
            if passes >= PLAIN_PASSES {
                self.sweep(target, passes % 2 == 0);
            }
        };
        for (error, span) in faults {
            self.diagnose(Severity::Error, error, &span);
        }
        for index in 0..self.sections.all.len() {
            self.close_gaps(index, target);
        }
    }

    fn shift_gaps(&mut self) {
        for section in &mut self.sections.all {
            let mut shift = 0;
            for gap in &mut section.gaps {
                gap.size = gap.size_after(shift);
                shift += gap.size;
                gap.shift = shift;
            }
            section.drift = (0, 0);
            self.steps += section.gaps.len() as u64;
        }
    }

    /// A pass in which each new size counts at once, so that a chain that runs in its direction settles as a whole.
    fn sweep(&mut self, target: &dyn Target, is_backward: bool) {
        for home in 0..self.sections.all.len() {
            let count = self.sections.all[home].gaps.len();
            self.sections.all[home].drift = (if is_backward { count } else { 0 }, 0);
            for index in (0..count).map(|step| if is_backward { count - 1 - step } else { step }) {
                // The next plain pass finds a fault again.
                _ = self.evaluate_gap(home, index, target);
                let section = &mut self.sections.all[home];
                let (before, drift) = (section.shift_before(index), section.drift.1);
                let gap = &mut section.gaps[index];
                let size = gap.size_after(before);
                let growth = size.wrapping_sub(std::mem::replace(&mut gap.size, size));
                // A number whose size would swing back and forth is padded instead.
                if matches!(gap.stretch, Stretch::Leb128 { .. }) {
                    gap.least = size;
                }
                let drift = drift.wrapping_add(growth);
                gap.shift = (before + size).wrapping_sub(if is_backward { drift } else { 0 });
                section.drift = (if is_backward { index } else { index + 1 }, drift);
                self.pass += u32::from(growth != 0);
            }
        }
        self.shift_gaps();
    }

    /// One pass: tells whether an instruction grew, whether a value changed, and what has no value.
    fn evaluate_gaps(&mut self, target: &dyn Target) -> (bool, bool, Vec<(Error, Span)>) {
        let (mut is_relaxed, mut is_changed, mut faults) = (false, false, Vec::new());
        for section in 0..self.sections.all.len() {
            for index in 0..self.sections.all[section].gaps.len() {
                match self.evaluate_gap(section, index, target) {
                    Ok(Change::None) => {}
                    Ok(Change::Value) => is_changed = true,
                    Ok(Change::Relaxed) => is_relaxed = true,
                    Err(error) => faults.push((error, self.sections.all[section].gaps[index].span.clone())),
                }
                if faults.len() >= limits::ERRORS {
                    return (false, false, faults);
                }
            }
        }
        (is_relaxed, is_changed, faults)
    }

    fn evaluate_gap(&mut self, section: usize, index: usize, target: &dyn Target) -> Result<Change, Error> {
        let value = match self.sections.all[section].gaps[index].stretch {
            Stretch::Fill { count: value, .. } | Stretch::Leb128 { value, .. } => {
                self.absolute(value, Stage::Layout)?
            }
            Stretch::Origin { offset, .. } => self.offset_here(offset, section, Stage::Layout)?,
            Stretch::Relaxation { fixup, bytes: [] } => {
                if let Purpose::Field(Field::Target(handle)) = self.fixups[fixup].purpose
                    && let Ok((reference, _)) = self.reference(self.fixups[fixup].position, self.fixups[fixup].value)
                    && let Some(bytes @ [_, ..]) = target.relax(handle, &reference)
                {
                    self.sections.all[section].gaps[index].stretch = Stretch::Relaxation { fixup, bytes };
                    return Ok(Change::Relaxed);
                }
                return Ok(Change::None);
            }
            _ => return Ok(Change::None),
        };
        let earlier = std::mem::replace(&mut self.sections.all[section].gaps[index].value, value);
        Ok(if earlier == value { Change::None } else { Change::Value })
    }

    fn close_gaps(&mut self, index: usize, target: &dyn Target) {
        let section = &mut self.sections.all[index];
        let Some(added) = section.gaps.last().map(|gap| gap.shift) else { return };
        let mut faults = Vec::new();
        let is_stored = section.has_contents();
        section.size += added;
        self.sections.total = self.sections.total.saturating_add(if is_stored { added } else { 0 });
        if self.sections.total > limits::OUTPUT || section.size > limits::RESERVED {
            let largest = section.gaps.iter().max_by_key(|gap| gap.size);
            faults.extend(largest.map(|gap| (limits::output_exceeded(), gap.span.clone())));
        } else {
            let (mut data, mut copied) = (Vec::new(), 0);
            for gap in &section.gaps {
                if let Err(error) = gap.stretch.size(gap.offset + gap.shift - gap.size, gap.value) {
                    faults.push((error, gap.span.clone()));
                } else if is_stored {
                    data.extend_from_slice(&section.data[copied..gap.offset as usize]);
                    copied = gap.offset as usize;
                    let start = data.len();
                    data.resize(start + gap.size as usize, 0);
                    gap.stretch.write(gap.value, &mut data[start..], self.syntax.big_endian, target);
                } else if !gap.stretch.is_zero() {
                    faults.push((Error::new("this section can hold only zeros"), gap.span.clone()));
                }
            }
            data.extend_from_slice(&section.data[copied..]);
            section.data = data;
        }
        for (error, span) in faults {
            self.diagnose(Severity::Error, error, &span);
        }
    }
}
