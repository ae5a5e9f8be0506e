//! The bit strings of `#[layout]`.

use std::collections::BTreeSet;

use super::Cpus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    At { bit: u8, inverted: bool },
    Given(u32),
}

/// Bits `from..from + length` of a field's part. The part is empty for the field's main code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub field: String,
    pub part: String,
    pub from: u8,
    pub length: u8,
    pub source: Source,
}

impl Run {
    /// The instruction's bits that it takes.
    pub fn place(&self) -> u128 {
        match self.source {
            Source::At { bit, .. } => ones(self.length) << bit,
            Source::Given(_) => 0,
        }
    }

    fn meets(&self, other: &Run) -> bool {
        (&self.field, &self.part) == (&other.field, &other.part)
            && self.from < other.from + other.length
            && other.from < self.from + self.length
    }
}

fn ones(count: u8) -> u128 {
    (1 << count) - 1
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub cpus: Cpus,
    /// In bits.
    pub size: u8,
    pub mask: u128,
    pub bits: u128,
    pub runs: Vec<Run>,
    /// The bits that repeat a field.
    pub copies: u128,
    /// Each item's text, lowest bit and width.
    pub diagram: Vec<(String, u8, u8)>,
    /// The name of the words that may follow, and how many.
    pub trailing: Option<(String, u8)>,
    /// The base format's field that announces this one, and the items that take its place.
    pub escape: Option<(String, String)>,
}

/// One item of a bit string.
enum Item {
    Fixed(u128),
    Spare,
    Named(Vec<(Run, bool)>),
    Copy(Run),
}

/// Reads `a.part[7:4]`. The length is zero where the name does not give it.
fn name(text: &str) -> Option<Run> {
    let (path, slice) = text.split_once('[').map_or((text, None), |(path, slice)| (path, Some(slice)));
    let (field, part) = path.split_once('.').unwrap_or((path, ""));
    let is_name =
        |name: &str| name.starts_with(char::is_alphabetic) && name.chars().all(|it| it.is_alphanumeric() || it == '_');
    let (from, length) = match slice {
        None => (0, 0),
        Some(slice) => {
            let slice = slice.strip_suffix(']')?;
            let (high, low) = slice.split_once(':').unwrap_or((slice, slice));
            let (high, low) = (high.parse::<u8>().ok().filter(|&high| high < 32)?, low.parse().ok()?);
            (low, high.checked_sub(low)? + 1)
        }
    };
    let run = Run { field: field.to_owned(), part: part.to_owned(), from, length, source: Source::Given(0) };
    (is_name(field) && (!path.contains('.') || is_name(part))).then_some(run)
}

/// Reads one item, and gives its label and width too.
fn item(text: &str) -> Option<(Item, &str, u8)> {
    if text.bytes().all(|byte| byte == b'0' || byte == b'1') {
        return Some((Item::Fixed(u128::from_str_radix(text, 2).ok()?), text, u8::try_from(text.len()).ok()?));
    }
    let (label, width) = match text.rsplit_once(':').filter(|(_, width)| !width.contains(']')) {
        Some((label, width)) => (label, Some(width.parse().ok().filter(|width| (1..=32).contains(width))?)),
        None => (text, None),
    };
    if label == "_" {
        return Some((Item::Spare, label, width.unwrap_or(1)));
    }
    if let Some(copied) = label.strip_prefix('=') {
        let run = name(copied).filter(|run| run.length == 0)?;
        return Some((Item::Copy(Run { length: width.unwrap_or(1), ..run }), label, width.unwrap_or(1)));
    }
    let one = |text: &str| Some((name(text.trim_start_matches('!'))?, text.starts_with('!')));
    let mut runs: Vec<(Run, bool)> = label.split('/').map(one).collect::<Option<_>>()?;
    let width = width.or(runs.iter().map(|(run, _)| run.length).find(|&length| length != 0)).unwrap_or(1);
    for (run, _) in &mut runs {
        run.length = Some(width).filter(|_| run.length == 0 || run.length == width)?;
    }
    Some((Item::Named(runs), label, width))
}

/// Items, each with its label and width.
type Items<'a> = Vec<(Item, &'a str, u8)>;

fn items(text: &str) -> Result<(Items<'_>, usize), String> {
    let read = |text| {
        item(text)
            .ok_or_else(|| format!("cannot read `{text}`; expected bits, `name:width`, `name[high:low]` or `_:width`"))
    };
    let items: Vec<_> = text.split_whitespace().map(read).collect::<Result<_, _>>()?;
    let width = items.iter().map(|(_, _, width)| usize::from(*width)).sum();
    Ok((items, width))
}

impl Layout {
    pub fn parse(text: &str, unit: u8) -> Result<Layout, String> {
        let mut layout = Layout::default();
        let words: Vec<&str> = text.split('|').collect();
        if words.len() > 4 {
            return Err("a layout has at most four words".to_owned());
        }
        for (index, word) in words.iter().enumerate() {
            let (items, width) = items(word)?;
            let which =
                if words.len() == 1 { "the layout".to_owned() } else { format!("word {} of the layout", index + 1) };
            let whole =
                if index + 1 == words.len() { width.next_multiple_of(unit.into()).clamp(unit.into(), 32) } else { 32 };
            if width < whole {
                return Err(format!(
                    "{which} has a gap: its items add up to {width} of {whole} bits; `_:{}` marks spare bits",
                    whole - width
                ));
            } else if width > whole {
                return Err(format!(
                    "{which} has an overlap: its items add up to {width} bits, and a word has {whole}"
                ));
            }
            layout.size += whole as u8;
            layout.place(items, layout.size);
        }
        Ok(layout)
    }

    /// Lays items down from just below bit `top`.
    fn place(&mut self, items: Items<'_>, mut top: u8) {
        for (item, label, width) in items {
            top -= width;
            self.diagram.push((label.to_owned(), top, width));
            match item {
                Item::Fixed(bits) => (self.mask, self.bits) = (self.mask | ones(width) << top, self.bits | bits << top),
                Item::Spare => {}
                Item::Copy(run) => {
                    self.copies |= ones(width) << top;
                    self.runs.push(Run { source: Source::At { bit: top, inverted: false }, ..run });
                }
                Item::Named(runs) => {
                    let placed = |(run, inverted)| Run { source: Source::At { bit: top, inverted }, ..run };
                    self.runs.extend(runs.into_iter().map(placed));
                }
            }
        }
    }

    /// Reads `a=106 b[8]=1`.
    pub fn give(&mut self, text: &str) -> Result<(), String> {
        for item in text.split_whitespace() {
            let read = item.split_once('=').and_then(|(target, value)| {
                let (run, value) =
                    (name(target)?, syn::parse_str::<syn::LitInt>(value).ok()?.base10_parse::<u32>().ok()?);
                let length = [run.length, if run.part.is_empty() { 32 } else { 1 }].into_iter().find(|&it| it != 0)?;
                (u128::from(value) <= ones(length)).then_some(Run { length, source: Source::Given(value), ..run })
            });
            self.runs.push(read.ok_or_else(|| format!("cannot read `{item}`; expected `name=code` or `name[bit]=1`"))?);
        }
        Ok(())
    }

    pub fn escape(&mut self, text: &str) -> Result<(), String> {
        let (field, replacement) =
            text.split_once('=').ok_or("expected a field and the bits that take its place: `name = 1010`")?;
        items(replacement)?;
        self.escape = Some((field.trim().to_owned(), replacement.to_owned()));
        Ok(())
    }

    /// Every bit of a field is placed once.
    pub fn check_fields(&self) -> Result<(), String> {
        for (at, run) in self.runs.iter().enumerate() {
            let is_original = |run: &Run| run.place() & self.copies == 0;
            let mut originals = self.runs[..at].iter().filter(|other| is_original(other) && other.meets(run));
            if !is_original(run) {
                if !originals.any(|other| (other.from, other.length) == (run.from, run.length)) {
                    return Err(format!("`={0}` repeats nothing: no `{0}` of that width comes before it", run.field));
                }
            } else if let Some(other) = originals.next() {
                return Err(format!(
                    "the layout has an overlap: bit {} of `{}` is placed twice",
                    run.from.max(other.from),
                    run.field
                ));
            }
            if self.runs.iter().filter(|it| it.field == run.field).count() > 12 {
                return Err(format!("`{}` is in more than 12 pieces", run.field));
            }
            let held = self.main(&run.field).fold(0, |held, run| held | ones(run.length) << run.from);
            let filled = held >> held.trailing_zeros().min(127);
            if filled & (filled + 1) != 0 {
                let missing = held.trailing_zeros() + filled.trailing_ones();
                return Err(format!("the layout has a gap: bit {missing} of `{}` is nowhere", run.field));
            }
        }
        Ok(())
    }

    fn main<'a>(&'a self, field: &'a str) -> impl Iterator<Item = &'a Run> {
        self.runs.iter().filter(move |run| run.field == field && run.part.is_empty())
    }

    /// The code that the layout implies for a whole field.
    pub fn given(&self, field: &str) -> Option<u64> {
        self.main(field).find_map(|run| match run.source {
            Source::Given(code) if run.length == 32 => Some(code.into()),
            _ => None,
        })
    }

    /// Whether the two imply different codes for a field, so that an operation can pick one.
    pub fn is_alternative_to(&self, other: &Layout) -> bool {
        self.runs.iter().any(|run| self.given(&run.field).zip(other.given(&run.field)).is_some_and(|(a, b)| a != b))
    }

    pub fn has(&self, field: &str) -> bool {
        self.runs.iter().any(|run| run.field == field) || self.trailing.as_ref().is_some_and(|(name, _)| name == field)
    }

    pub fn fields(&self) -> BTreeSet<&str> {
        self.runs.iter().map(|run| &*run.field).chain(self.trailing.as_ref().map(|(name, _)| &**name)).collect()
    }

    /// Bits in a field's main code.
    pub fn width(&self, field: &str) -> u8 {
        self.main(field).map(|run| run.from + run.length).max().unwrap_or(0)
    }

    /// The mask and bits that give a field a value, or `None` if it does not fit.
    pub fn assign(&self, field: &str, value: u64) -> Option<(u128, u128)> {
        let (mut mask, mut bits, mut rest) = (0, 0, u128::from(value));
        for run in self.main(field) {
            let slice = u128::from(value) >> run.from & ones(run.length);
            rest &= !(ones(run.length) << run.from);
            match run.source {
                Source::At { bit, inverted } => {
                    (mask, bits) = (mask | run.place(), bits | (slice << bit ^ if inverted { run.place() } else { 0 }));
                }
                Source::Given(given) if slice != given.into() => return None,
                Source::Given(_) => {}
            }
        }
        (rest == 0).then_some((mask, bits))
    }

    /// This layout with the words of another after it.
    pub fn append(&self, extension: &Layout) -> Result<Layout, String> {
        let mut all = self.clone();
        if !self.size.is_multiple_of(32) || usize::from(self.size) + usize::from(extension.size) > 128 {
            return Err("formats can be joined after whole words, up to four in all".to_owned());
        }
        if let Some((field, replacement)) = &extension.escape {
            let (items, width) = items(replacement)?;
            let place = self.main(field).fold(0, |place, run| place | run.place());
            let top = 128 - place.leading_zeros();
            if place == 0 || place >> place.trailing_zeros() != ones(width.min(127) as u8) {
                return Err(format!("the base format has no field `{field}` of {width} bits in one piece"));
            }
            all.runs.retain(|run| run.place() & place == 0);
            all.diagram.retain(|(_, start, _)| place >> start & 1 == 0);
            all.place(items, top as u8);
        }
        all.runs.retain(|run| run.place() != 0 || !extension.runs.iter().any(|it| it.meets(run)));
        for run in
            extension.runs.iter().filter(|run| !all.runs.iter().any(|it| it.meets(run))).cloned().collect::<Vec<_>>()
        {
            let source = match run.source {
                Source::At { bit, inverted } => Source::At { bit: bit + self.size, inverted },
                given @ Source::Given(_) => given,
            };
            all.runs.push(Run { source, ..run });
        }
        all.diagram
            .extend(extension.diagram.iter().map(|(label, start, width)| (label.clone(), start + self.size, *width)));
        all.diagram.sort_by_key(|&(_, start, _)| (start / 32, u8::MAX - start));
        (all.mask, all.bits) = (all.mask | extension.mask << self.size, all.bits | extension.bits << self.size);
        all.copies |= extension.copies << self.size;
        (all.size, all.trailing) = (self.size + extension.size, extension.trailing.clone());
        all.check_fields().map(|()| all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scattered_field_takes_its_value_in_pieces() {
        let layout = Layout::parse("imm[3] 1010 imm[2:0] _:8", 16).unwrap();
        assert_eq!((layout.size, layout.mask, layout.bits), (16, 0x7800, 0x5000));
        assert_eq!(layout.assign("imm", 0b1001), Some((0x8700, 0x8100)));
        assert_eq!(layout.assign("imm", 16), None);
    }

    #[test]
    fn an_appended_word_takes_over_the_escaped_field() {
        let base = Layout::parse("0 op:23 a:8", 32).unwrap();
        let mut extension = Layout::parse("control:24 a:8", 32).unwrap();
        extension.escape("a = 1111101 mode").unwrap();
        let all = base.append(&extension).unwrap();
        assert_eq!((all.size, all.mask, all.bits), (64, 0x8000_00fe, 0xfa));
        assert_eq!(all.assign("a", 3), Some((0xff << 32, 3 << 32)));
        assert_eq!(all.assign("mode", 1), Some((1, 1)));
    }

    #[test]
    fn a_copy_takes_the_value_of_its_field() {
        let layout = Layout::parse("a:3 =a:3 00", 8).unwrap();
        assert_eq!((layout.check_fields(), layout.assign("a", 5)), (Ok(()), Some((0xfc, 0b1011_0100))));
        let alone = Layout::parse("a:3 =b:3 00", 8).unwrap();
        assert_eq!(alone.check_fields().unwrap_err(), "`=b` repeats nothing: no `b` of that width comes before it");
    }

    #[test]
    fn a_missing_bit_of_a_field_is_a_gap() {
        let layout = Layout::parse("a[7:5] a[3:0] 0", 8).unwrap();
        assert_eq!(layout.check_fields().unwrap_err(), "the layout has a gap: bit 4 of `a` is nowhere");
    }
}
