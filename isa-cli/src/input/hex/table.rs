//! The tables that xxd, hexdump, od, `objdump -s` and `readelf -x` print.
//!
//! A row is an offset, groups of hex digits, and perhaps the same bytes as text. Both the offsets and the text must
//! agree with the groups, and they settle what the digits leave open: the radix and the order within a group.

use super::Fault;
use super::line::{Line, hex_digits};
use crate::input::ByteOrder;

/// The widest row that xxd prints.
const MAX_ROW: usize = 256;
/// How large a dump may grow through the rows that `*` stands for.
const MAX_SIZE: usize = 256 << 20;

struct Row<'a> {
    /// The digits alone.
    offset: &'a str,
    groups: Vec<&'a str>,
    /// The column of text, without its frame.
    text: Option<&'a str>,
    has_colon: bool,
    follows_star: bool,
}

/// The bytes of a table, or `None` if the dump is none. `order` is the processor's.
pub fn parse(dump: &str, order: ByteOrder) -> Option<Result<Vec<u8>, Fault<'_>>> {
    let is_first_row = |line| Row::parse(line).is_some_and(|row| row.starts_table());
    let mut lines = dump.lines().map(str::trim).peekable();
    let mut is_section = false;
    while let Some(title) = lines.next_if(|&line| !is_first_row(line) && Line::split(line).is_title()) {
        is_section |= title.starts_with("Contents of section") || title.starts_with("Hex dump of section");
    }
    let first = *lines.peek()?;
    if let Some(word) = last_bare_word_of_od(dump).filter(|word| may_be_filled(word)) {
        return Some(Err(Fault::new(word, FILLED)));
    }
    let lines = lines.filter(|&line| line.starts_with(['*', '.', '[', '…']) || !Line::split(line).is_blank());
    if is_first_row(first) {
        Some(rows(lines).and_then(|rows| assemble(&rows, group_order(&rows, order, is_section)?)))
    } else {
        (first.len() == PLAIN_ROW && is_bytes(first)).then(|| plain(lines))
    }
}

const FILLED: &str = "may end in zeros that od has added; keep od's last offset, or dump single bytes with `-tx1`";

/// od fills its last word up with zeros, and prints those first.
fn may_be_filled(word: &str) -> bool {
    word.len() > 2 && word.starts_with("00")
}

/// The last word, if the dump is just what `od -An -tx4` prints: rows of one length, with a blank before each word.
fn last_bare_word_of_od(dump: &str) -> Option<&str> {
    let is_word = |word: &str| word.len() == 8 && word.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    let is_row = |row: &str| row.strip_prefix(' ').is_some_and(|words| words.split(' ').all(is_word));
    let mut rows = dump.lines().map(str::trim_end).skip_while(|line| !is_row(line) && Line::split(line).is_title());
    let first = rows.next().filter(|row| is_row(row))?;
    let mut rows = rows.filter(|line| !Line::split(line).is_blank() && !line.starts_with("```"));
    let last = rows.try_fold(first, |before, row| (before.len() == first.len() && is_row(row)).then_some(row))?;
    last.rsplit(' ').next()
}

/// The digits in a row of `xxd -p`.
const PLAIN_ROW: usize = 60;

fn plain<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<u8>, Fault<'a>> {
    let mut bytes = Vec::new();
    for line in lines {
        if !is_bytes(line) || line.len() > PLAIN_ROW || !bytes.len().is_multiple_of(PLAIN_ROW / 2) {
            return Err(Fault::new(line, "does not continue the output of `xxd -p`"));
        }
        bytes.extend(group_bytes(&[line], ByteOrder::Big));
    }
    Ok(bytes)
}

fn is_bytes(group: &str) -> bool {
    !group.is_empty() && group.len().is_multiple_of(2) && group.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// Groups that are big-endian show their bytes in memory order.
fn group_bytes(groups: &[&str], order: ByteOrder) -> Vec<u8> {
    let mut bytes = Vec::new();
    for group in groups {
        let start = bytes.len();
        bytes.extend((0..group.len()).step_by(2).filter_map(|at| u8::from_str_radix(&group[at..at + 2], 16).ok()));
        if order == ByteOrder::Little {
            bytes[start..].reverse();
        }
    }
    bytes
}

/// Whether `text` shows `bytes`. Blanks and letter case don't count, since pasting changes them.
fn shows(text: &str, bytes: &[u8]) -> bool {
    let glyph = |&byte: &u8| if byte.is_ascii_graphic() { byte.to_ascii_lowercase() } else { b'.' };
    let shown = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).map(|byte| byte.to_ascii_lowercase());
    shown.eq(bytes.iter().filter(|&&byte| byte != b' ').map(glyph))
}

fn split_token(text: &str) -> (&str, &str) {
    text.split_at(text.find([' ', '\t']).unwrap_or(text.len()))
}

impl<'a> Row<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (label, mut rest) = split_token(line);
        let offset = hex_digits(label.strip_suffix(':').unwrap_or(label)).filter(|it| (4..=16).contains(&it.len()))?;
        let mut row =
            Self { offset, groups: Vec::new(), text: None, has_colon: label.ends_with(':'), follows_star: false };
        let mut is_spaced_as_od = true;
        while !rest.is_empty() {
            let after_gap = rest.trim_ascii_start();
            let (gap, (group, after)) = (rest.len() - after_gap.len(), split_token(after_gap));
            // Only readelf puts no more than one blank before the text.
            let is_wide_gap = gap > 1 || label.starts_with("0x") && !row.has_colon && row.size() == 16;
            if !row.groups.is_empty() && (is_wide_gap || !is_bytes(group)) && row.take_text(after_gap) {
                return Some(row);
            }
            if !is_bytes(group) || row.size() + group.len() / 2 > MAX_ROW {
                return None;
            }
            // Decimal columns are wider than their digits. So are those of `hexdump -x`, by exactly this much.
            is_spaced_as_od &= gap == 1 || (gap, group.len()) == (4, 4);
            row.groups.push(group);
            rest = after;
        }
        let is_blank = !row.groups.is_empty() && !row.has_od_offset() && row.take_text("");
        let is_even = row.groups.iter().all(|it| it.len() == row.groups[0].len() && it.len().is_power_of_two());
        (is_blank || is_spaced_as_od && is_even && !row.has_colon).then_some(row)
    }

    /// Takes `rest` as the column of text, if it shows the groups so far.
    fn take_text(&mut self, rest: &'a str) -> bool {
        let framed = |open, close| rest.strip_prefix(open)?.strip_suffix(close);
        self.text = [framed('|', '|'), framed('>', '<'), Some(rest)]
            .into_iter()
            .flatten()
            .find(|&text| [ByteOrder::Big, ByteOrder::Little].into_iter().any(|order| self.is_shown_by(text, order)));
        self.text.is_some()
    }

    /// od fills a last group up with zeros, which its text leaves out.
    fn is_shown_by(&self, text: &str, order: ByteOrder) -> bool {
        let bytes = group_bytes(&self.groups, order);
        let most_filled = if self.has_colon { 0 } else { self.groups.last().map_or(0, |group| group.len() / 2 - 1) };
        let filled = bytes.iter().rev().take(most_filled).take_while(|&&byte| byte == 0).count();
        (0..=filled).any(|filled| shows(text, &bytes[..bytes.len() - filled]))
    }

    fn size(&self) -> usize {
        self.groups.iter().map(|group| group.len() / 2).sum()
    }

    /// Without text, only the width of od's and hexdump's offsets tells them from a value.
    fn has_od_offset(&self) -> bool {
        !self.has_colon && matches!(self.offset.len(), 6 | 7)
    }

    fn starts_table(&self) -> bool {
        self.text.map_or(self.has_od_offset(), |text| !text.is_empty()) && !self.groups.is_empty()
    }
}

fn rows<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let mut rows = Vec::<Row<'_>>::new();
    let mut star = None;
    for line in lines {
        if line == "*" {
            star = Some(line);
            continue;
        }
        let is_ended = rows.last().is_some_and(|last| last.groups.is_empty());
        let is_like_first = |row: &Row<'_>| {
            rows.first().is_none_or(|first| match (first.text, row.groups.first()) {
                (_, None) => row.offset.len() >= first.offset.len(),
                (Some(_), _) => row.text.is_some() || row.is_shown_by("", ByteOrder::Big),
                (None, Some(group)) => group.len() == first.groups[0].len(),
            })
        };
        let row = Row::parse(line).filter(|row| !is_ended && is_like_first(row));
        let row = row.ok_or_else(|| Fault::new(line, "is no row of this table, or its text does not match its hex"))?;
        rows.push(Row { follows_star: star.take().is_some(), ..row });
    }
    star.map_or(Ok(rows), |star| Err(Fault::new(star, "repeats a row, but no offset after it tells how often")))
}

/// The order of the bytes within a group.
fn group_order<'a>(rows: &[Row<'a>], processor: ByteOrder, is_section: bool) -> Result<ByteOrder, Fault<'a>> {
    use ByteOrder::{Big, Little};
    let fits = |order| rows.iter().all(|row| row.text.is_none_or(|text| row.is_shown_by(text, order)));
    let is_symmetric = || rows.iter().all(|row| group_bytes(&row.groups, Big) == group_bytes(&row.groups, Little));
    let (first, group) = (&rows[0], rows[0].groups[0]);
    match (fits(Big), fits(Little)) {
        (false, false) => Err(Fault::new(group, "starts a table whose text does not match its hex")),
        (true, false) => Ok(Big),
        (false, true) => Ok(Little),
        _ if is_section || first.has_colon && group.len() == 4 || is_symmetric() => Ok(Big),
        _ if first.has_od_offset() && processor == Little => Ok(Little),
        _ => Err(Fault::new(group, "may hold its bytes in either order; dump single bytes, as `xxd -g1` does")),
    }
}

/// Reads the rows in the one radix that their offsets allow.
fn assemble<'a>(rows: &[Row<'a>], order: ByteOrder) -> Result<Vec<u8>, Fault<'a>> {
    let first = &rows[0];
    let star = rows.iter().find(|row| row.follows_star);
    // Seven digits are od's octal or decimal, or the hex of hexdump's 16-bit words. `xxd -d` counts in decimal.
    let radixes: &[u32] = match (first.offset.len(), first.groups[0].len()) {
        (7, 4) if !first.has_colon => &[8, 16, 10],
        (7, _) if !first.has_colon => &[8, 10],
        _ if first.has_colon && star.is_none() => &[16, 10],
        _ => &[16],
    };
    let mut readings: Vec<_> = radixes.iter().map(|&radix| assemble_in(rows, order, radix)).collect();
    readings.sort_by_key(Result::is_err);
    if let [Ok(bytes), others @ ..] = &readings[..]
        && others.iter().flatten().any(|other| other != bytes)
    {
        let culprit = star.unwrap_or(&rows[rows.len() - 1]).offset;
        return Err(Fault::new(culprit, "may be octal, decimal or hex; dump with `od -Ax -tx1` or `hexdump -C`"));
    }
    readings.swap_remove(0)
}

fn assemble_in<'a>(rows: &[Row<'a>], order: ByteOrder, radix: u32) -> Result<Vec<u8>, Fault<'a>> {
    let offset_of = |row: &Row<'a>| {
        u64::from_str_radix(row.offset, radix).map_err(|_| Fault::new(row.offset, "is not an offset like the first"))
    };
    let start = offset_of(&rows[0])?;
    let mut bytes = Vec::new();
    let mut previous = &rows[0];
    for row in rows {
        let wanted = usize::try_from(offset_of(row)?.wrapping_sub(start)).unwrap_or(usize::MAX);
        let (size, end) = (previous.size(), bytes.len());
        if row.follows_star && wanted > MAX_SIZE {
            return Err(Fault::new(row.offset, format!("makes the dump pass the limit of {} MiB", MAX_SIZE >> 20)));
        } else if row.follows_star && wanted > end && (wanted - end).is_multiple_of(size) {
            bytes.extend(bytes[end - size..].repeat((wanted - end) / size));
        } else if row.groups.is_empty() && wanted < end && end - wanted < previous.groups[0].len() / 2 {
            // The closing offset cuts off the zeros that filled up the last group.
            bytes.truncate(if bytes[wanted..].iter().all(|&byte| byte == 0) { wanted } else { end });
        }
        if bytes.len() != wanted || row.follows_star && wanted == end {
            return Err(Fault::new(row.offset, "does not follow on from the row before"));
        }
        bytes.extend(group_bytes(&row.groups, order));
        previous = row;
    }
    match previous.groups.last() {
        Some(word) if previous.has_od_offset() && order == ByteOrder::Little && may_be_filled(word) => {
            Err(Fault::new(word, FILLED))
        }
        _ => Ok(bytes),
    }
}
