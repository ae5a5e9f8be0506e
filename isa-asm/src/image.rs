//! Flat binaries: which sections they hold and where, and their bytes or Intel HEX.

use ihex::Record;

use crate::fragment::Fragment;
use crate::section::{Placement, Section, Sections};
use crate::{Error, abi, limits};

/// The bytes in a full line of Intel HEX.
const RECORD_BYTES: u64 = 16;

/// Leaves out the sections that the output does not hold, and warns of those that will be missed.
pub(crate) fn choose_sections(sections: &mut Sections) -> Option<Error> {
    let mut lost = Vec::new();
    for section in &mut sections.all {
        let spec = &section.spec;
        let is_debug = spec.name.starts_with(".debug_");
        let (is_kept, is_missed) = match sections.placement {
            // Without the line table that they refer to, these would mislead a debugger.
            Placement::Linked => (!(is_debug && sections.lacks_line_table), false),
            Placement::CodeOnly => (spec.has(abi::SHF_EXECINSTR) && section.has_contents(), spec.has(abi::SHF_ALLOC)),
            Placement::Image => (spec.has(abi::SHF_ALLOC) || section.origin.is_some(), spec.flags.0 == 0 && !is_debug),
        };
        let is_copied = sections.is_unlinked || section.stated_address.is_some();
        if is_copied && sections.placement != Placement::Linked {
            section.spec.alignment = 1;
        }
        if !is_kept {
            section.start = None;
            lost.extend((is_missed && !section.is_empty()).then(|| format!("`{}`", section.spec.name)));
        }
    }
    let holds = match sections.placement {
        Placement::Image => "the sections that have the flag `a` or start with `.org`",
        _ => "code",
    };
    (!lost.is_empty()).then(|| Error::new(format!("a flat binary holds only {holds}, so it lacks {}", lost.join(", "))))
}

/// The indices of the sections, with those that have no contents last.
pub(crate) fn order(sections: &Sections) -> Vec<usize> {
    let mut order: Vec<usize> = (0..sections.all.len()).collect();
    order.sort_by_key(|&index| !sections.all[index].has_contents());
    order
}

/// Puts the sections that have no address of their own after the first section.
#[derive(Default)]
pub(crate) struct Placer {
    end: Option<u64>,
}

impl Placer {
    pub fn start_of(&self, section: &Section) -> u64 {
        let alignment = if section.is_empty() { 1 } else { section.spec.alignment };
        section.origin.unwrap_or(self.end.unwrap_or(0).next_multiple_of(alignment))
    }

    /// Moves past a section that has its start and its size.
    pub fn pass(&mut self, section: &Section) {
        let is_first = self.end.is_none() && (section.origin.is_some() || !section.is_empty());
        if is_first || self.end.is_some() && section.origin.is_none() {
            self.end = section.start.map(|start| start.saturating_add(section.size()).min(i64::MAX as u64));
        }
    }
}

/// The sections with bytes to load, by rising address.
fn loaded(sections: &Sections) -> Result<Vec<(u64, &Section)>, Error> {
    let placed = sections.all.iter().filter(|it| it.size() > 0).filter_map(|it| Some((it.start?, it)));
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by_key(|(start, _)| *start);
    for [(first_start, first), (start, second)] in placed.array_windows() {
        if first_start + first.size() > *start {
            let (first, second) = (&first.spec.name, &second.spec.name);
            return Err(Error::new(format!("`{second}` at {start:#x} overlaps `{first}`")));
        }
    }
    placed.retain(|(_, section)| section.has_contents());
    Ok(placed)
}

pub(crate) fn binary(sections: &Sections) -> Result<Vec<u8>, Error> {
    let loaded = loaded(sections)?;
    let lowest = loaded.first().map_or(0, |(start, _)| *start);
    let mut image = Vec::new();
    for (start, section) in loaded {
        if start - lowest + section.size() > limits::OUTPUT {
            return Err(limits::output_exceeded());
        }
        image.resize((start - lowest) as usize, 0);
        image.extend_from_slice(&section.data);
    }
    Ok(image)
}

/// The offsets and bytes of a section, without what a bare `.org` has skipped.
fn runs(section: &Section) -> Vec<(u64, &[u8])> {
    let mut runs = Vec::new();
    let mut start = 0;
    for (index, gap) in section.gaps.iter().enumerate() {
        if matches!(gap.fragment, Fragment::Origin { pattern: None, .. }) {
            let end = section.offset_of_gap(index);
            runs.push((start, &section.data[start as usize..end as usize]));
            start = end + gap.size;
        }
    }
    runs.push((start, &section.data[start as usize..]));
    runs
}

pub(crate) fn intel_hex(sections: &Sections) -> Result<Vec<u8>, Error> {
    let mut records = Vec::new();
    let mut current_page = 0;
    for (start, section) in loaded(sections)? {
        for (offset, mut bytes) in runs(section) {
            let mut address = start + offset;
            while !bytes.is_empty() {
                let too_high = |_| Error::new(format!("Intel HEX has no address {address:#x}: it reaches 4 GiB"));
                let page = u16::try_from(address >> 16).map_err(too_high)?;
                if std::mem::replace(&mut current_page, page) != page {
                    records.push(Record::ExtendedLinearAddress(page));
                }
                let rest_of_page = 0x1_0000 - address % 0x1_0000;
                let (line, rest) = bytes.split_at(bytes.len().min(RECORD_BYTES.min(rest_of_page) as usize));
                records.push(Record::Data { offset: address as u16, value: line.into() });
                address += line.len() as u64;
                bytes = rest;
            }
        }
    }
    records.push(Record::EndOfFile);
    let text = ihex::create_object_file_representation(&records).map_err(|error| Error::new(error.to_string()))?;
    Ok(text.into_bytes())
}
