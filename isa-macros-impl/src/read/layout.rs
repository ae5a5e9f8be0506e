//! The bit strings of `#[layout]`.

use isa_schema::limits;

use crate::model::{Escape, Item, ItemKind, Layout, Origin, Run, ones};

/// A bit string, item by item.
pub struct BitString {
    /// In the order of memory.
    words: Vec<Vec<Item>>,
    /// What takes no bits: `carry=106`.
    pub implied: Vec<Run>,
}

impl BitString {
    pub fn parse(text: &str, unit: u8) -> Result<BitString, String> {
        let mut string = BitString { words: Vec::new(), implied: Vec::new() };
        let count = text.split('|').count();
        for (index, word) in text.split('|').enumerate() {
            let (implied, placed): (Vec<&str>, Vec<&str>) =
                word.split_whitespace().partition(|it| it.find('=') > Some(0));
            string.implied.extend(implied_runs(implied)?);
            let items = items(placed)?;
            let name = if count == 1 { "the layout".to_owned() } else { format!("word {} of the layout", index + 1) };
            check_width(&name, width_of(&items), unit.into())?;
            string.words.push(items);
        }
        let size: usize = string.words.iter().map(|items| width_of(items)).sum();
        if size > limits::LAYOUT_BITS {
            return Err(format!("a layout has at most {} bits, and this one has {size}", limits::LAYOUT_BITS));
        }
        string.check_copies().map(|()| string)
    }

    fn check_copies(&self) -> Result<(), String> {
        let items: Vec<&Item> = self.words.iter().flatten().collect();
        for (at, item) in items.iter().enumerate() {
            let ItemKind::Copy(copy) = &item.kind else { continue };
            let is_original = |run: &Run| Run { origin: copy.origin, ..run.clone() } == *copy;
            if !items[..at]
                .iter()
                .any(|item| matches!(&item.kind, ItemKind::Named(runs) if runs.iter().any(is_original)))
            {
                return Err(format!("`={0}` repeats nothing: no `{0}` of that width comes before it", copy.field));
            }
        }
        Ok(())
    }

    /// Whether byte order matters beyond a single unit.
    pub fn has_word_longer_than(&self, unit: u8) -> bool {
        self.words.iter().any(|items| width_of(items) > unit.into())
    }

    /// With `reversed_unit`, each word's units of so many bits go from the most significant.
    pub fn lay_out(&self, reversed_unit: Option<u8>) -> Result<Layout, String> {
        let mut layout = Layout::default();
        self.words.iter().for_each(|items| layout.push_word(items.clone(), reversed_unit));
        layout.runs.extend_from_slice(&self.implied);
        layout.check_fields().map(|()| layout)
    }
}

fn width_of(items: &[Item]) -> usize {
    items.iter().map(|item| usize::from(item.width)).sum()
}

/// A word is a whole number of units. It is taken for the nearest such.
fn check_width(name: &str, width: usize, unit: usize) -> Result<(), String> {
    let nearest = ((width + unit / 2) / unit).max(1) * unit;
    if width < nearest {
        let missing = nearest - width;
        Err(format!(
            "{name} has a gap: its items add up to {width} of {nearest} bits; `_:{missing}` marks reserved bits"
        ))
    } else if width > nearest {
        Err(format!("{name} has an overlap: its items add up to {width} bits, and a word has a multiple of {unit}"))
    } else {
        Ok(())
    }
}

/// Reads `a.part[7:4]`. The length is zero where the name does not give it.
fn run(text: &str, is_inverted: bool) -> Option<Run> {
    let (path, slice) = text.split_once('[').map_or((text, None), |(path, slice)| (path, Some(slice)));
    let (field, part) = path.split_once('.').unwrap_or((path, ""));
    let is_name =
        |name: &str| name.starts_with(char::is_alphabetic) && name.chars().all(|it| it.is_alphanumeric() || it == '_');
    let origin = Origin::At { bit: 0, is_inverted };
    let mut run = Run { field: field.to_owned(), part: part.to_owned(), from: 0, length: 0, origin };
    if let Some(slice) = slice {
        let slice = slice.strip_suffix(']')?;
        let (high, low) = slice.split_once(':').unwrap_or((slice, slice));
        run.from = low.parse().ok()?;
        run.length = high.parse::<u8>().ok()?.checked_sub(run.from)?.checked_add(1)?;
    }
    (is_name(field) && (!path.contains('.') || is_name(part))).then_some(run)
}

fn item(text: &str) -> Option<Item> {
    if text.bytes().all(|byte| byte == b'0' || byte == b'1') {
        let kind = ItemKind::Fixed(u128::from_str_radix(text, 2).ok()?);
        return Some(Item { label: text.to_owned(), width: text.len().try_into().ok()?, kind });
    }
    let (label, width) = match text.rsplit_once(':').filter(|(_, width)| !width.contains(']')) {
        Some((label, width)) => (label, Some(width.parse::<u8>().ok().filter(|&width| width != 0)?)),
        None => (text, None),
    };
    let item = |width, kind| Some(Item { label: label.to_owned(), width, kind });
    if label == "_" {
        return item(width.unwrap_or(1), ItemKind::Reserved);
    }
    if let Some(copied) = label.strip_prefix('=') {
        let copied = run(copied, false).filter(|run| run.length == 0)?;
        return item(width.unwrap_or(1), ItemKind::Copy(Run { length: width.unwrap_or(1), ..copied }));
    }
    let name = |text: &str| run(text.trim_start_matches('!'), text.starts_with('!'));
    let mut runs: Vec<Run> = label.split('/').map(name).collect::<Option<_>>()?;
    let width = width.or(runs.iter().map(|run| run.length).find(|&length| length != 0)).unwrap_or(1);
    for run in &mut runs {
        run.length = Some(width).filter(|_| run.length == 0 || run.length == width)?;
    }
    item(width, ItemKind::Named(runs))
}

fn check_length(run: &Run) -> Result<(), String> {
    if usize::from(run.from) + usize::from(run.length) > limits::FIELD_BITS {
        return Err(format!("a field has at most {} bits, and `{}` has more", limits::FIELD_BITS, run.field));
    }
    Ok(())
}

fn items<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<Item>, String> {
    let read = |text| {
        let expected = "expected bits, `name:width`, `name[high:low]` or `_:width`";
        let item = item(text).ok_or_else(|| format!("cannot read `{text}`; {expected}"))?;
        if let ItemKind::Named(runs) = &item.kind {
            runs.iter().try_for_each(check_length)?;
        }
        Ok(item)
    };
    texts.into_iter().map(read).collect()
}

/// Reads `a=106` and `b[8]=1`.
pub fn implied_runs<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<Run>, String> {
    let implied = |text: &str| {
        let (name, value) = text.split_once('=')?;
        let run = run(name, false)?;
        let value = syn::parse_str::<syn::LitInt>(value).ok()?.base10_parse::<u64>().ok()?;
        let length = match run.length {
            0 if run.part.is_empty() => Run::WHOLE,
            0 => 1,
            length => length,
        };
        let run = Run { length, origin: Origin::Implied(value), ..run };
        (check_length(&run).is_ok() && u128::from(value) <= ones(length)).then_some(run)
    };
    let read =
        |text| implied(text).ok_or_else(|| format!("cannot read `{text}`; expected `name=code` or `name[bit]=1`"));
    texts.into_iter().map(read).collect()
}

pub fn escape(text: &str) -> Result<Escape, String> {
    let (field, bits) =
        text.split_once('=').ok_or("expected a field and the bits that take its place: `name = 1010`")?;
    Ok(Escape { field: field.trim().to_owned(), text: bits.trim().to_owned(), items: items(bits.split_whitespace())? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(text: &str, unit: u8) -> Result<Layout, String> {
        BitString::parse(text, unit)?.lay_out(None)
    }

    #[test]
    fn a_scattered_field_takes_its_value_in_pieces() {
        let layout = layout("imm[3] 1010 imm[2:0] _:8", 16).unwrap();
        assert_eq!((layout.size, layout.mask, layout.bits), (16, 0x7800, 0x5000));
        assert_eq!((layout.place_of("imm"), layout.assign("imm", 0b1001)), (0x8700, Some(0x8100)));
        assert_eq!(layout.assign("imm", 16), None);
    }

    #[test]
    fn an_appended_word_takes_over_the_escaped_field() {
        let extension = Layout { escape: escape("a = 1111101 mode").ok(), ..layout("control:24 a:8", 32).unwrap() };
        let all = layout("0 op:23 a:8", 32).unwrap().append(&extension).unwrap();
        assert_eq!((all.size, all.mask, all.bits), (64, 0x8000_00fe, 0xfa));
        assert_eq!((all.assign("a", 3), all.assign("mode", 1)), (Some(3 << 32), Some(1)));
    }

    #[test]
    fn a_copy_takes_the_value_of_its_field() {
        assert_eq!(layout("a:3 =a:3 00", 8).unwrap().assign("a", 5), Some(0b1011_0100));
        assert_eq!(
            layout("a:3 =b:3 00", 8).err().unwrap(),
            "`=b` repeats nothing: no `b` of that width comes before it"
        );
    }

    #[test]
    fn a_missing_bit_of_a_field_is_a_gap() {
        assert_eq!(layout("a[7:5] a[3:0] 0", 8).err().unwrap(), "the layout has a gap: bit 4 of `a` is nowhere");
        assert_eq!(layout("a[7:5] a[3:0] 0 a[4]=1", 8).unwrap().assign("a", 0x31), Some(0x22));
    }

    #[test]
    fn a_big_endian_word_starts_with_its_most_significant_unit() {
        let layout = BitString::parse("op:8 a:24", 16).unwrap().lay_out(Some(16)).unwrap();
        assert_eq!((layout.assign("op", 0x58), layout.assign("a", 0x12_3008)), (Some(0x5800), Some(0x3008_0012)));
    }
}
