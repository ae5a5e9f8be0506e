//! A program's memory: pages with permissions, which take room once they are touched.

use std::collections::BTreeMap;
use std::ops::Range;

use isa_core::semantics::{Fault, Memory};

use super::Error;

pub const PAGE: u64 = 4096;
/// The most that may be mapped at once.
const LIMIT: u64 = 1 << 30;
/// No address beyond it is mapped, so that sums of addresses and sizes do not overflow.
pub const END: u64 = 1 << 62;
const RECENT: usize = 256;

/// What may be done with a page, in the bits that `mmap` takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Access(pub u8);

impl Access {
    pub const NONE: Access = Access(0);
    pub const READ: Access = Access(1);
    pub const WRITE: Access = Access(2);
    pub const DATA: Access = Access(3);
    pub const EXECUTE: Access = Access(4);
    pub const ALL: Access = Access(7);

    fn allows(self, wanted: Access) -> bool {
        self.0 & wanted.0 == wanted.0
    }
}

/// A mapping would pass the limit.
pub struct Exhausted;

impl From<Exhausted> for Error {
    fn from(_: Exhausted) -> Self {
        Error::Load(format!("it needs more than {} MiB of memory", LIMIT >> 20))
    }
}

struct Frame {
    access: Access,
    /// Whether an instruction has been decoded from it.
    has_run: bool,
    bytes: Option<Box<[u8; PAGE as usize]>>,
}

pub struct AddressSpace {
    /// The frame of each page, by the page's number.
    pages: BTreeMap<u64, usize>,
    frames: Vec<Frame>,
    free_frames: Vec<usize>,
    /// Some entries of `pages`, by the low bits of their numbers.
    recent: Box<[(u64, usize); RECENT]>,
    /// The addresses whose decoded instructions no longer hold.
    pub changed_code: Vec<Range<u64>>,
}

const NO_PAGE: (u64, usize) = (u64::MAX, 0);

/// The numbers of the pages that hold some bytes.
fn pages_of(address: u64, size: u64) -> Range<u64> {
    let end = if size == 0 { 0 } else { address.saturating_add(size).div_ceil(PAGE) };
    address / PAGE..end.max(address / PAGE)
}

impl AddressSpace {
    pub fn new() -> Self {
        AddressSpace {
            pages: BTreeMap::new(),
            frames: Vec::new(),
            free_frames: Vec::new(),
            recent: Box::new([NO_PAGE; RECENT]),
            changed_code: Vec::new(),
        }
    }

    /// Adds pages of zeros. One that is there already keeps its bytes, and gains the access.
    pub fn map(&mut self, address: u64, size: u64, access: Access) -> Result<(), Exhausted> {
        let pages = pages_of(address, size);
        let added = pages.end - pages.start - self.pages.range(pages.clone()).count() as u64;
        if pages.end > END / PAGE || self.pages.len() as u64 + added > LIMIT / PAGE {
            return Err(Exhausted);
        }
        for page in pages {
            let index = *self.pages.entry(page).or_insert_with(|| {
                self.free_frames.pop().unwrap_or_else(|| {
                    self.frames.push(Frame { access: Access::NONE, has_run: false, bytes: None });
                    self.frames.len() - 1
                })
            });
            self.frames[index].access.0 |= access.0;
        }
        Ok(())
    }

    pub fn unmap(&mut self, address: u64, size: u64) {
        self.protect(address, size, Access::NONE);
        for (page, index) in self.pages.extract_if(pages_of(address, size), |_, _| true) {
            self.frames[index].bytes = None;
            self.free_frames.push(index);
            self.recent[page as usize % RECENT] = NO_PAGE;
        }
    }

    /// Sets the access of the pages that are there, and tells whether all are.
    pub fn protect(&mut self, address: u64, size: u64, access: Access) -> bool {
        let pages = pages_of(address, size);
        let mut missing = pages.end - pages.start;
        for (page, &index) in self.pages.range(pages) {
            let frame = &mut self.frames[index];
            frame.access = access;
            if std::mem::take(&mut frame.has_run) {
                self.changed_code.push(page * PAGE..(page + 1) * PAGE);
            }
            missing -= 1;
        }
        missing == 0
    }

    /// The end of the last page that is mapped among some bytes.
    pub fn last_used(&self, address: u64, size: u64) -> Option<u64> {
        self.pages.range(pages_of(address, size)).next_back().map(|(page, _)| (page + 1) * PAGE)
    }

    /// Whether all of some bytes are mapped with an access.
    pub fn allows(&self, address: u64, size: u64, access: Access) -> bool {
        let allows = |page| self.pages.get(&page).is_some_and(|&index| self.frames[index].access.allows(access));
        pages_of(address, size).all(allows)
    }

    /// Stores bytes in mapped pages, whatever their access.
    pub fn fill(&mut self, address: u64, bytes: &[u8]) {
        self.each_part(address, bytes.len(), Access::NONE, |part, range| part.copy_from_slice(&bytes[range]));
    }

    /// The bytes from an address to the end of its page, of which `size` will be used.
    #[inline(always)]
    fn rest_of_page(&mut self, address: u64, size: usize, access: Access) -> Option<&mut [u8]> {
        let page = address / PAGE;
        let recent = &mut self.recent[page as usize % RECENT];
        if recent.0 != page {
            *recent = (page, *self.pages.get(&page)?);
        }
        let frame = self.frames.get_mut(recent.1).filter(|frame| frame.access.allows(access))?;
        if access == Access::EXECUTE {
            frame.has_run = true;
        } else if access == Access::WRITE && frame.has_run {
            self.changed_code.push(address..address + size as u64);
        }
        Some(&mut frame.bytes.get_or_insert_with(zeros)[(address % PAGE) as usize..])
    }

    /// Hands over the part in each page, with its place among the `size` bytes. If one is refused, none is.
    #[inline(always)]
    fn each_part(
        &mut self,
        address: u64,
        size: usize,
        access: Access,
        mut each: impl FnMut(&mut [u8], Range<usize>),
    ) -> Option<()> {
        if size > (PAGE - address % PAGE) as usize && !self.allows(address, size as u64, access) {
            return None;
        }
        let mut done = 0;
        while done < size {
            let rest = self.rest_of_page(address + done as u64, size - done, access)?;
            let length = rest.len().min(size - done);
            each(&mut rest[..length], done..done + length);
            done += length;
        }
        Some(())
    }

    #[inline(always)]
    fn copy_out(&mut self, address: u64, bytes: &mut [u8], access: Access) -> Result<(), Fault> {
        self.each_part(address, bytes.len(), access, |part, range| bytes[range].copy_from_slice(part))
            .ok_or(Fault::Load { address })
    }
}

#[cold]
fn zeros() -> Box<[u8; PAGE as usize]> {
    Box::new([0; _])
}

impl Memory for AddressSpace {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        self.copy_out(address, bytes, Access::READ)
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        self.each_part(address, bytes.len(), Access::WRITE, |part, range| part.copy_from_slice(&bytes[range]))
            .ok_or(Fault::Store { address })
    }
}

/// The memory as instruction fetch sees it.
pub struct Code<'a>(pub &'a mut AddressSpace);

impl Memory for Code<'_> {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        self.0.copy_out(address, bytes, Access::EXECUTE)
    }

    fn write(&mut self, address: u64, _: &[u8]) -> Result<(), Fault> {
        Err(Fault::Store { address })
    }
}
