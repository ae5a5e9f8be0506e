//! Where a format's fields are among an instruction's bits.
//!
//! Bits are numbered through the whole instruction, as in one little-endian number of its units in the order of memory.

use std::collections::BTreeSet;

use isa_schema::limits;

use super::Cpus;

#[derive(Clone, Default)]
pub struct Layout {
    pub cpus: Cpus,
    /// In bits.
    pub size: u8,
    pub mask: u128,
    pub bits: u128,
    pub runs: Vec<Run>,
    /// The bits that repeat a field.
    pub copies: u128,
    /// The items of each word, as they were written.
    pub words: Vec<Vec<Item>>,
    /// The same items by their place. None crosses a multiple of 32 bits.
    pub diagram: Vec<Segment>,
    pub trailing: Option<Trailing>,
    pub escape: Option<Escape>,
}

/// Bits `from..from + length` of a field's part. The part is empty for the field's main code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub field: String,
    pub part: String,
    pub from: u8,
    pub length: u8,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    At {
        bit: u8,
        is_inverted: bool,
    },
    /// The layout implies the value, and has no bits for it.
    Implied(u64),
}

/// One item of a bit string.
#[derive(Clone)]
pub struct Item {
    pub label: String,
    pub width: u8,
    pub kind: ItemKind,
}

#[derive(Clone)]
pub enum ItemKind {
    Fixed(u128),
    Reserved,
    /// The bits go by each of these names. The runs' origins say only whether they are inverted.
    Named(Vec<Run>),
    Copy(Run),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Segment {
    pub label: String,
    pub start: u8,
    pub width: u8,
}

/// The 32-bit words that may follow.
#[derive(Clone)]
pub struct Trailing {
    pub name: String,
    pub count: u8,
}

/// For a format that is appended: the base format's field that announces it, and the items that take its place.
#[derive(Clone)]
pub struct Escape {
    pub field: String,
    pub text: String,
    pub items: Vec<Item>,
}

pub fn ones(count: u8) -> u128 {
    u128::MAX.unbounded_shr(128 - u32::from(count))
}

impl Run {
    /// The length of a run that stands for all of an implied code.
    pub const WHOLE: u8 = limits::FIELD_BITS as u8;

    /// The instruction's bits that it takes.
    pub fn place(&self) -> u128 {
        match self.origin {
            Origin::At { bit, .. } => ones(self.length) << bit,
            Origin::Implied(_) => 0,
        }
    }

    /// The bits of the code that it stands for.
    fn code_bits(&self) -> u128 {
        ones(self.length) << self.from
    }

    fn meets(&self, other: &Run) -> bool {
        self.field == other.field && self.part == other.part && self.code_bits() & other.code_bits() != 0
    }
}

impl Item {
    /// The label of some of its bits.
    fn label_of(&self, from: u8, length: u8) -> String {
        match &self.kind {
            _ if length == self.width => self.label.clone(),
            ItemKind::Fixed(bits) => format!("{:01$b}", bits >> from & ones(length), length.into()),
            ItemKind::Reserved => self.label.clone(),
            ItemKind::Named(runs) if let [run, ..] = &runs[..] => {
                format!("{}[{}:{}]", run.field, run.from + from + length - 1, run.from + from)
            }
            ItemKind::Named(_) | ItemKind::Copy(_) => self.label.clone(),
        }
    }
}

impl Layout {
    /// Adds a word after the others. With `reversed_unit`, its units of so many bits go from the most significant.
    pub fn push_word(&mut self, items: Vec<Item>, reversed_unit: Option<u8>) {
        let start = self.size;
        let width: u8 = items.iter().map(|item| item.width).sum();
        let position = |bit: u8| match reversed_unit {
            Some(unit) => start + (width - unit - bit / unit * unit) + bit % unit,
            None => start + bit,
        };
        let mut top = width;
        for item in &items {
            top -= item.width;
            self.place(item, |bit| position(top + bit));
        }
        self.size += width;
        self.words.push(items);
        self.sort_diagram();
    }

    fn sort_diagram(&mut self) {
        self.diagram.sort_by_key(|segment| (segment.start / 32, u8::MAX - segment.start));
    }

    /// Places an item, given the position of each of its bits. It is cut where those jump, or cross a multiple of 32.
    fn place(&mut self, item: &Item, position: impl Fn(u8) -> u8) {
        let bits: Vec<u8> = (0..item.width).collect();
        let goes_on = |&low: &u8, &high: &u8| position(high) == position(low) + 1 && !position(high).is_multiple_of(32);
        for piece in bits.chunk_by(goes_on).rev() {
            self.place_piece(item, piece[0], piece.len() as u8, position(piece[0]));
        }
    }

    fn place_piece(&mut self, item: &Item, from: u8, length: u8, bit: u8) {
        self.diagram.push(Segment { label: item.label_of(from, length), start: bit, width: length });
        let placed = |run: &Run| {
            let is_inverted = matches!(run.origin, Origin::At { is_inverted: true, .. });
            Run { from: run.from + from, length, origin: Origin::At { bit, is_inverted }, ..run.clone() }
        };
        match &item.kind {
            ItemKind::Fixed(value) => {
                self.mask |= ones(length) << bit;
                self.bits |= (value >> from & ones(length)) << bit;
            }
            ItemKind::Reserved => {}
            ItemKind::Named(runs) => self.runs.extend(runs.iter().map(placed)),
            ItemKind::Copy(run) => {
                self.copies |= ones(length) << bit;
                self.runs.push(placed(run));
            }
        }
    }

    /// Every bit of a field is placed once.
    pub fn check_fields(&self) -> Result<(), String> {
        let is_original = |run: &&Run| run.place() & self.copies == 0;
        for (at, run) in self.runs.iter().enumerate().filter(|(_, run)| is_original(run)) {
            let field = &run.field;
            if let Some(other) = self.runs[..at].iter().filter(is_original).find(|other| other.meets(run)) {
                let bit = run.from.max(other.from);
                return Err(format!("the layout has an overlap: bit {bit} of `{field}` is placed twice"));
            }
            if self.runs.iter().filter(|other| other.field == *field).count() > limits::FRAGMENTS {
                return Err(format!("`{field}` is in more than {} pieces", limits::FRAGMENTS));
            }
            let held = self.main(field).fold(0, |held, run| held | run.code_bits());
            let filled = held.unbounded_shr(held.trailing_zeros());
            if filled & (filled + 1) != 0 {
                let missing = held.trailing_zeros() + filled.trailing_ones();
                return Err(format!("the layout has a gap: bit {missing} of `{field}` is nowhere"));
            }
        }
        Ok(())
    }

    fn main<'a>(&'a self, field: &'a str) -> impl Iterator<Item = &'a Run> {
        self.runs.iter().filter(move |run| run.field == field && run.part.is_empty())
    }

    /// The code that the layout implies for a whole field.
    pub fn implied(&self, field: &str) -> Option<u64> {
        self.main(field).find_map(|run| match run.origin {
            Origin::Implied(code) if run.length == Run::WHOLE => Some(code),
            _ => None,
        })
    }

    /// Whether the two imply different codes for a field, so that an operation can pick one.
    pub fn is_alternative_to(&self, other: &Layout) -> bool {
        self.runs.iter().any(|run| self.implied(&run.field).zip(other.implied(&run.field)).is_some_and(|(a, b)| a != b))
    }

    pub fn is_trailing(&self, field: &str) -> bool {
        self.trailing.as_ref().is_some_and(|trailing| trailing.name == field)
    }

    pub fn has(&self, field: &str) -> bool {
        self.runs.iter().any(|run| run.field == field) || self.is_trailing(field)
    }

    pub fn fields(&self) -> BTreeSet<&str> {
        self.runs.iter().map(|run| &*run.field).chain(self.trailing.as_ref().map(|trailing| &*trailing.name)).collect()
    }

    /// Bits in a field's main code.
    pub fn width(&self, field: &str) -> u8 {
        self.main(field).map(|run| run.from + run.length).max().unwrap_or(0)
    }

    /// The instruction's bits that hold a field's main code.
    pub fn place_of(&self, field: &str) -> u128 {
        self.main(field).fold(0, |place, run| place | run.place())
    }

    /// The instruction's bits that give a field a value, or `None` if it does not fit.
    pub fn assign(&self, field: &str, value: u64) -> Option<u128> {
        let mut bits = 0;
        let mut unplaced = u128::from(value);
        for run in self.main(field) {
            let slice = u128::from(value) >> run.from & ones(run.length);
            unplaced &= !run.code_bits();
            match run.origin {
                Origin::At { bit, is_inverted } => bits |= (slice << bit) ^ if is_inverted { run.place() } else { 0 },
                Origin::Implied(implied) if slice != implied.into() => return None,
                Origin::Implied(_) => {}
            }
        }
        (unplaced == 0).then_some(bits)
    }

    /// This layout with the words of another after it.
    pub fn append(&self, extension: &Layout) -> Result<Layout, String> {
        if usize::from(self.size) + usize::from(extension.size) > limits::LAYOUT_BITS {
            return Err(format!("together they have more than {} bits", limits::LAYOUT_BITS));
        }
        let mut all = self.clone();
        if let Some(escape) = &extension.escape {
            all.replace_field(escape)?;
        }
        // What the base only implies, the extension may hold. What the base holds stays there.
        all.runs.retain(|run| run.place() != 0 || !extension.runs.iter().any(|other| other.meets(run)));
        let added: Vec<&Run> = extension.runs.iter().filter(|run| !all.runs.iter().any(|own| own.meets(run))).collect();
        for run in added {
            all.push_shifted(run, self.size);
        }
        let shifted = |segment: &Segment| Segment { start: segment.start + self.size, ..segment.clone() };
        all.diagram.extend(extension.diagram.iter().map(shifted));
        all.sort_diagram();
        all.mask |= extension.mask << self.size;
        all.bits |= extension.bits << self.size;
        all.copies |= extension.copies << self.size;
        all.size += extension.size;
        all.trailing.clone_from(&extension.trailing);
        all.check_fields().map(|()| all)
    }

    /// Adds a run further up, cut in two if it then crosses from the first 64 bits into the second.
    fn push_shifted(&mut self, run: &Run, distance: u8) {
        let Origin::At { bit, is_inverted } = run.origin else { return self.runs.push(run.clone()) };
        let bit = bit + distance;
        let low = if bit < 64 { run.length.min(64 - bit) } else { run.length };
        for (skipped, length) in [(0, low), (low, run.length - low)].into_iter().filter(|(_, length)| *length != 0) {
            let origin = Origin::At { bit: bit + skipped, is_inverted };
            self.runs.push(Run { from: run.from + skipped, length, origin, ..run.clone() });
        }
    }

    fn replace_field(&mut self, escape: &Escape) -> Result<(), String> {
        let width: usize = escape.items.iter().map(|item| usize::from(item.width)).sum();
        let place = self.place_of(&escape.field);
        if place == 0 || width > 127 || place >> place.trailing_zeros() != ones(width as u8) {
            return Err(format!("the base format has no field `{}` of {width} bits in one piece", escape.field));
        }
        self.runs.retain(|run| run.place() & place == 0);
        self.diagram.retain(|segment| place >> segment.start & 1 == 0);
        let mut top = (128 - place.leading_zeros()) as u8;
        for item in &escape.items {
            top -= item.width;
            self.place(item, |bit| top + bit);
        }
        Ok(())
    }
}
