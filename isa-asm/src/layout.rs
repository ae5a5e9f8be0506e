//! Gives sizes to what depends on addresses, and so addresses to labels.
//!
//! Each pass evaluates all gaps against the addresses of the pass before, as llvm-mc does. Instructions only grow, so
//! that ends. But in a chain, where each size decides the next, a pass settles only one link. So after a few passes
//! there are sweeps, in which each new size counts at once. A sweep settles a small window of gaps before it moves on,
//! which takes in the chains that zigzag. The window doubles for as long as sweeps are needed.

use crate::evaluate::Stage;
use crate::fixup::{self, Purpose};
use crate::fragment::{FillPattern, Fragment};
use crate::prefix_sums::PrefixSums;
use crate::section::{Gap, Placement};
use crate::site::Site;
use crate::source::Span;
use crate::{Context, Error, Expr, Field, Severity, Target, image, limits};

/// How many passes may change the layout for a reason other than relaxation, which always ends.
const UNSETTLED_PASSES: u32 = 100;
/// After how many passes the sweeps begin.
const PLAIN_PASSES: u32 = 8;
/// How many gaps a first sweep settles together.
const FIRST_WINDOW: usize = 8;

/// Appends `fragment` now if its size is settled, and otherwise leaves a gap for it.
pub(crate) fn append(cx: &mut Context, fragment: Fragment, target: &dyn Target) -> Result<(), Error> {
    cx.sections.last_fragment = Some(fragment);
    let section = cx.sections.cursor.current;
    let offset = cx.offset_so_far();
    let value = match fragment {
        Fragment::Align { alignment, .. } => {
            cx.align_section(alignment);
            Some(0).filter(|_| offset.is_some())
        }
        Fragment::Fill { count: value, .. } | Fragment::Leb128 { value, .. } => {
            cx.evaluator().absolute(value, Stage::Reading).ok()
        }
        Fragment::Origin { to, .. } if offset.is_some() && cx.sections.placement != Placement::Image => {
            cx.evaluator().offset_in(section, to, Stage::Reading).ok()
        }
        _ => None,
    };
    let Some(value) = value else {
        cx.add_gap(fragment);
        return Ok(());
    };
    let size = fragment.size(cx.sections.base(section) + cx.sections.current().fixed_size, value)?;
    let big_endian = cx.syntax.big_endian;
    cx.sections.append_with(size, fragment.is_zero(), |out| fragment.write(value, out, big_endian, target))
}

/// `.org`. In an image, one that comes before all contents of its section gives that section its address.
pub(crate) fn move_to(
    cx: &mut Context,
    to: Expr,
    pattern: Option<FillPattern>,
    target: &dyn Target,
) -> Result<(), Error> {
    let section = cx.sections.current();
    if cx.sections.placement != Placement::Image || section.origin.is_some() || !section.is_empty() {
        return append(cx, Fragment::Origin { to, pattern }, target);
    }
    let address = cx.evaluator().absolute(to, Stage::Reading)?;
    let address = u64::try_from(address).map_err(|_| Error::new(format!("the address {address} is negative")))?;
    let section = cx.sections.current_mut();
    section.origin = Some(address);
    section.start = Some(address);
    Ok(())
}

/// Settles the size of every gap and the address of every section, and writes the gaps into their sections.
pub(crate) fn settle(cx: &mut Context, target: &dyn Target) {
    let order = image::order(&cx.sections);
    let mut layout = Layout { cx, target, order };
    let mut faults = match layout.iterate() {
        Ok(faults) => faults,
        Err(error) => return layout.cx.report(error),
    };
    for section in 0..layout.cx.sections.all.len() {
        layout.close_gaps(section, &mut faults);
    }
    for (error, span) in faults {
        cx.diagnose(Severity::Error, error, &span);
    }
}

/// What an evaluation found out, in rising order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    None,
    Value,
    Relaxed,
}

#[derive(Clone, Copy)]
enum Direction {
    Forward,
    Backward,
}

type Faults = Vec<(Error, Span)>;

struct Layout<'a> {
    cx: &'a mut Context,
    target: &'a dyn Target,
    /// The indices of the sections, as they follow each other in a flat binary.
    order: Vec<usize>,
}

/// A gap's size at `address`. A fault is reported once the layout has settled, and the bound keeps offsets from
/// overflowing until then.
fn size_at(gap: &Gap, address: u64) -> u64 {
    gap.fragment.size(address, gap.value).unwrap_or(0).clamp(gap.least, limits::RESERVED + 1)
}

impl Layout<'_> {
    /// Gives the gaps that have no value in the end.
    fn iterate(&mut self) -> Result<Faults, Error> {
        let mut passes = 0;
        let mut unsettled = 0;
        self.assign_addresses();
        loop {
            let (change, faults) = self.evaluate_gaps();
            if change == Change::None || faults.iter().any(|(error, _)| error.0.fatal) {
                return Ok(faults);
            }
            unsettled += u32::from(change != Change::Relaxed);
            if unsettled > UNSETTLED_PASSES || self.cx.expressions.steps > limits::EVALUATION {
                return Err(Error::fatal("the layout does not settle: a size depends on itself"));
            }
            self.assign_addresses();
            passes += 1;
            if let Some(sweeps) = u32::checked_sub(passes, PLAIN_PASSES) {
                let direction = if sweeps % 2 == 0 { Direction::Backward } else { Direction::Forward };
                let window = FIRST_WINDOW << (sweeps / 2).min(16);
                (0..self.cx.sections.all.len()).for_each(|section| self.sweep(section, direction, window));
                self.assign_addresses();
            }
        }
    }

    /// Gives each gap the size that its value asks for, and each section of a flat binary its start.
    fn assign_addresses(&mut self) {
        let sections = &mut self.cx.sections;
        let mut placer = image::Placer::default();
        for &index in &self.order {
            let is_placed = sections.placement != Placement::Linked && sections.all[index].start.is_some();
            if is_placed {
                sections.all[index].start = Some(placer.start_of(&sections.all[index]));
            }
            let mut shift = sections.base(index);
            let section = &mut sections.all[index];
            for gap in &mut section.gaps {
                gap.size = size_at(gap, gap.offset.wrapping_add(shift));
                shift = shift.wrapping_add(gap.size);
            }
            section.gap_sizes = PrefixSums::new(section.gaps.iter().map(|gap| gap.size));
            if is_placed {
                placer.pass(section);
            }
            self.cx.expressions.steps += section.gaps.len() as u64;
        }
        self.cx.expressions.pass += 1;
    }

    /// One pass. It tells the weightiest change, and what has no value.
    fn evaluate_gaps(&mut self) -> (Change, Faults) {
        let mut weightiest = Change::None;
        let mut faults = Vec::new();
        for section in 0..self.cx.sections.all.len() {
            for index in 0..self.cx.sections.all[section].gaps.len() {
                match self.evaluate_gap(section, index) {
                    Ok(change) => weightiest = weightiest.max(change),
                    Err(error) => faults.push((error, self.cx.sections.all[section].gaps[index].span.clone())),
                }
                if faults.len() >= limits::ERRORS {
                    return (Change::None, faults);
                }
            }
        }
        (weightiest, faults)
    }

    /// Goes through a section's gaps in windows that overlap by half. It repeats each until no instruction grows.
    fn sweep(&mut self, section: usize, direction: Direction, window: usize) {
        let count = self.cx.sections.all[section].gaps.len();
        let index_at = |step: usize| match direction {
            Direction::Forward => step,
            Direction::Backward => count - 1 - step,
        };
        let mut is_relaxing = false;
        for start in (0..count).step_by(window / 2) {
            let mut first = if is_relaxing { start.saturating_sub(window / 2) } else { start };
            is_relaxing = false;
            loop {
                let steps = first..count.min(start + window / 2);
                if steps.map(|step| self.resize_gap(section, index_at(step))).max() != Some(Change::Relaxed) {
                    break;
                }
                first = start.saturating_sub(window / 2);
                is_relaxing = true;
            }
        }
    }

    /// Evaluates a gap, and moves what follows it at once.
    fn resize_gap(&mut self, section: usize, index: usize) -> Change {
        // The next pass finds a fault again.
        let change = self.evaluate_gap(section, index).unwrap_or(Change::None);
        let base = self.cx.sections.base(section);
        let section = &mut self.cx.sections.all[section];
        let size = size_at(&section.gaps[index], base.wrapping_add(section.offset_of_gap(index)));
        let gap = &mut section.gaps[index];
        // A number whose size would swing back and forth is padded instead.
        if matches!(gap.fragment, Fragment::Leb128 { .. }) {
            gap.least = size;
        }
        let old_size = std::mem::replace(&mut gap.size, size);
        if size != old_size {
            section.gap_sizes.add(index, size.wrapping_sub(old_size));
            self.cx.expressions.pass += 1;
        }
        change
    }

    fn evaluate_gap(&mut self, section: usize, index: usize) -> Result<Change, Error> {
        let Gap { fragment, value: earlier, .. } = self.cx.sections.all[section].gaps[index];
        let is_image = self.cx.sections.placement == Placement::Image;
        let (value, change) = match fragment {
            Fragment::Fill { count: value, .. } | Fragment::Leb128 { value, .. } => {
                (self.cx.evaluator().absolute(value, Stage::Layout)?, Change::Value)
            }
            Fragment::Origin { to, .. } if is_image => {
                (self.cx.evaluator().absolute(to, Stage::Layout)?, Change::Value)
            }
            Fragment::Origin { to, .. } => (self.cx.evaluator().offset_in(section, to, Stage::Layout)?, Change::Value),
            Fragment::Growth { fixup } => (self.growth(fixup).unwrap_or(earlier), Change::Relaxed),
            Fragment::Insertion { fixup, bytes: [] } if let Some(bytes @ [_, ..]) = self.insertion(fixup) => {
                self.cx.sections.all[section].gaps[index].fragment = Fragment::Insertion { fixup, bytes };
                return Ok(Change::Relaxed);
            }
            Fragment::Insertion { .. } | Fragment::Align { .. } => return Ok(Change::None),
        };
        self.cx.sections.all[section].gaps[index].value = value;
        Ok(if value == earlier { Change::None } else { change })
    }

    fn insertion(&mut self, fixup: usize) -> Option<&'static [u8]> {
        let fixup::Fixup { position, value, purpose: Purpose::Field(Field::Target(handle)), .. } =
            self.cx.fixups.all[fixup]
        else {
            return None;
        };
        let (reference, _) = fixup::reference(self.cx.evaluator(), position, value).ok()?;
        self.target.relax(handle, &reference)
    }

    /// How much longer than at first an instruction must be now. If nothing fits, that shows after layout.
    fn growth(&mut self, index: usize) -> Option<i64> {
        let fixup = self.cx.fixups.all[index];
        let Purpose::Instruction(choice) = fixup.purpose else { return None };
        let values = [fixup.value].into_iter().chain(self.cx.fixups.choices[choice as usize].second);
        let sites = values.map(|value| Site::new(self.cx, fixup.position, value).ok()).collect::<Option<Vec<_>>>()?;
        let choice = &mut self.cx.fixups.choices[choice as usize];
        choice.grow(&sites);
        Some((choice.size - fixup.size()) as i64)
    }

    /// Writes a section's gaps into its data.
    fn close_gaps(&mut self, index: usize, faults: &mut Faults) {
        let sections = &mut self.cx.sections;
        let base = sections.base(index);
        let section = &mut sections.all[index];
        let Some(largest) = section.gaps.iter().max_by_key(|gap| gap.size) else { return };
        if section.has_contents() {
            sections.total = sections.total.saturating_add(section.size() - section.fixed_size);
        }
        if sections.total > limits::OUTPUT || section.size() > limits::RESERVED {
            return faults.push((limits::output_exceeded(), largest.span.clone()));
        }
        let mut data = Vec::new();
        let mut copied = 0;
        for (index, gap) in section.gaps.iter().enumerate() {
            if let Err(error) = gap.fragment.size(base + section.offset_of_gap(index), gap.value) {
                faults.push((error, gap.span.clone()));
            } else if section.has_contents() {
                data.extend_from_slice(&section.data[copied..gap.offset as usize]);
                copied = gap.offset as usize;
                let start = data.len();
                data.resize(start + gap.size as usize, 0);
                gap.fragment.write(gap.value, &mut data[start..], self.cx.syntax.big_endian, self.target);
            } else if !gap.fragment.is_zero() {
                faults.push((Error::new("this section can hold only zeros"), gap.span.clone()));
            }
        }
        data.extend_from_slice(&section.data[copied..]);
        section.data = data;
    }
}
