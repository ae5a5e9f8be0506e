//! Clang offload bundles, in which HIP programs carry a code object for each GPU.
//!
//! ```no_run
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! use isa_object::{bundle, elf::Elf};
//!
//! let file = std::fs::read("librocrand.so")?;
//! for bundle in bundle::find(&file)?.into_iter().flatten() {
//!     let mut bundle = bundle?;
//!     for entry in bundle.entries().to_vec() {
//!         if entry.runs_on("gfx90a") {
//!             println!("{} symbols", Elf::parse(&bundle.read(&entry)?)?.symbols.len());
//!         }
//!     }
//! }
//! # Ok(()) }
//! ```

#[cfg(feature = "compression")]
mod compressed;
mod containers;
mod offload;

use std::borrow::Cow;
use std::io::{self, Read};

#[cfg(feature = "compression")]
use self::compressed::Compressed;
use self::containers::Part;
use super::{Name, elf};

const PLAIN_MAGIC: &[u8; 24] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED_MAGIC: &[u8; 4] = b"CCOB";
const MAX_ENTRIES: u64 = 4096;
const MAX_ID_LENGTH: u64 = 1024;
/// What the bundles of a file may unpack to, all together, beyond a plausible ratio.
const ALLOWANCE: u64 = 64 << 20;

/// Why a file's bundles cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The ELF file around the bundles is at fault.
    #[error(transparent)]
    Elf(#[from] elf::Error),
    /// The archive around the bundles is at fault.
    #[error("truncated or damaged archive: {0}")]
    Archive(String),
    /// The Windows library around the bundles is at fault.
    #[error("truncated or damaged Windows library: {0}")]
    Library(String),
    /// A bundle is cut short, contradicts itself or passes a limit.
    #[error("offload bundle at offset {offset:#x}: {reason}")]
    Bundle {
        /// Where the bundle starts in the file.
        offset: usize,
        /// What is wrong with it.
        reason: String,
    },
}

fn fault(offset: usize, error: io::Error) -> Error {
    let reason = match error.kind() {
        io::ErrorKind::UnexpectedEof => "it is truncated".into(),
        _ => error.to_string(),
    };
    Error::Bundle { offset, reason }
}

fn refuse<T>(reason: String) -> io::Result<T> {
    Err(io::Error::other(reason))
}

/// The bundles of a file; `None` if it has none.
///
/// They may stand alone, or lie in an ELF file, a Windows library or an archive. An offload binary of LLVM counts as a
/// bundle of one entry, and so does an archive's member that is an ELF file with no bundles of its own.
pub fn find(file: &[u8]) -> Result<Option<Bundles<'_>>, Error> {
    let mut parts = containers::parts(file)?;
    parts.reverse();
    Ok((!parts.is_empty()).then_some(Bundles { file, parts, allowance: ALLOWANCE }))
}

/// The bundles of a file, each opened when it is reached. An error is the last item.
pub struct Bundles<'a> {
    file: &'a [u8],
    /// The next one is last.
    parts: Vec<Part<'a>>,
    allowance: u64,
}

impl<'a> Iterator for Bundles<'a> {
    type Item = Result<Bundle<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let offset_of = |bytes: &[u8]| bytes.as_ptr().addr() - self.file.as_ptr().addr();
        let rest = loop {
            match self.parts.pop()? {
                Part::Single(bytes, entry) => {
                    return Some(Ok(Bundle::new(offset_of(bytes), vec![entry], Contents::Plain(bytes))));
                }
                // The linker aligns each translation unit's bundle with zeros.
                Part::Run(run) => {
                    if let Some(padding) = run.iter().position(|&byte| byte != 0) {
                        break &run[padding..];
                    }
                }
            }
        };
        let offset = offset_of(rest);
        Some(match Bundle::open(rest, offset, &mut self.allowance) {
            Ok((bundle, length)) => {
                self.parts.push(Part::Run(&rest[length..]));
                Ok(bundle)
            }
            Err(error) => {
                self.parts.clear();
                Err(fault(offset, error))
            }
        })
    }
}

/// The code objects of one translation unit.
pub struct Bundle<'a> {
    offset: usize,
    entries: Vec<Entry>,
    contents: Contents<'a>,
}

enum Contents<'a> {
    Plain(&'a [u8]),
    #[cfg(feature = "compression")]
    Compressed(Compressed<'a>),
}

/// A bundle's entries, its contents and its length.
type Opened<'a> = (Vec<Entry>, Contents<'a>, usize);

fn open_plain(bytes: &[u8]) -> io::Result<Opened<'_>> {
    let (entries, end) = read_table(&mut &*bytes, bytes.len() as u64)?;
    Ok((entries, Contents::Plain(&bytes[..end as usize]), end as usize))
}

#[cfg(feature = "compression")]
fn open_compressed<'a>(bytes: &'a [u8], allowance: &mut u64) -> io::Result<Opened<'a>> {
    let (mut stream, length) = Compressed::open(bytes, allowance)?;
    let size = stream.size();
    Ok((read_table(&mut stream, size)?.0, Contents::Compressed(stream), length))
}

#[cfg(not(feature = "compression"))]
fn open_compressed<'a>(_: &'a [u8], _: &mut u64) -> io::Result<Opened<'a>> {
    refuse("it is compressed, and this program lacks the feature `compression`".into())
}

impl<'a> Bundle<'a> {
    /// Returns the bundle at the start of `bytes`, and its length there.
    fn open(bytes: &'a [u8], offset: usize, allowance: &mut u64) -> io::Result<(Self, usize)> {
        let (entries, contents, length) = match bytes.first_chunk() {
            Some(COMPRESSED_MAGIC) => open_compressed(bytes, allowance),
            Some(offload::MAGIC) => offload::open(bytes),
            _ => open_plain(bytes),
        }?;
        Ok((Self::new(offset, entries, contents), length))
    }

    fn new(offset: usize, mut entries: Vec<Entry>, contents: Contents<'a>) -> Self {
        entries.retain(|entry| entry.is_member || !entry.id.starts_with("host-"));
        Self { offset, entries, contents }
    }

    /// Where the bundle starts in the file.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The entries that hold something for a device, in the order that is quickest to read.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The contents of one of this bundle's entries. A compressed bundle is unpacked only that far, and only the entry
    /// is kept.
    pub fn read(&mut self, entry: &Entry) -> Result<Cow<'a, [u8]>, Error> {
        let is_own =
            self.entries.binary_search_by_key(&entry.offset, |it| it.offset).is_ok_and(|at| self.entries[at] == *entry);
        let bytes = match &mut self.contents {
            _ if !is_own => refuse(format!("`{}` is another bundle's entry", entry.id)),
            Contents::Plain(bytes) => Ok(Cow::Borrowed(&bytes[entry.offset as usize..][..entry.size as usize])),
            #[cfg(feature = "compression")]
            Contents::Compressed(stream) => stream.extract(entry).map(Cow::Owned),
        };
        bytes.map_err(|error| fault(self.offset, error))
    }
}

/// A bundle's record of one code object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    id: String,
    offset: u64,
    size: u64,
    is_member: bool,
}

impl Entry {
    /// Whether it is a member of an archive. Its ID is then its name, and only its contents tell its target.
    pub fn is_member(&self) -> bool {
        self.is_member
    }

    /// The offload kind, triple and target, such as `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+`. It is safe to print.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The processor and its features, such as `gfx90a:xnack+`; empty if the entry names none.
    pub fn target_id(&self) -> &str {
        // Older compilers leave out the triple's fourth part, and a target may hold dashes of its own.
        let rest = self.id.splitn(5, '-').nth(4).filter(|_| !self.is_member).unwrap_or_default();
        rest.strip_prefix('-').or_else(|| rest.strip_prefix("unknown-")).unwrap_or(rest)
    }

    /// The processor alone, such as `gfx90a`.
    pub fn processor(&self) -> &str {
        self.target_id().split(':').next().unwrap_or_default()
    }

    /// Whether the processor of that name runs it: it is for that one, or for its family's generic processor.
    pub fn runs_on(&self, processor: &str) -> bool {
        runs_on(self.processor(), processor)
    }

    /// The size of the code object in bytes, once unpacked.
    pub fn size(&self) -> u64 {
        self.size
    }
}

/// Whether code that is `built_for` one processor runs on another, such as that for `gfx11-generic` on `gfx1100`.
pub fn runs_on(built_for: &str, processor: &str) -> bool {
    #[cfg(feature = "amdgpu")]
    {
        use isa_amdgpu::{Gfx, Processor};
        if let Some((built_for, processor)) = Gfx::from_name(built_for).zip(Gfx::from_name(processor)) {
            return built_for == processor || Some(built_for) == processor.family();
        }
    }
    built_for == processor
}

/// Reads the table of a bundle of at most `limit` bytes. Returns the entries that aren't empty, and where the last ends.
fn read_table(source: &mut impl Read, limit: u64) -> io::Result<(Vec<Entry>, u64)> {
    let mut source = source.take(limit);
    if read_array(&mut source)? != *PLAIN_MAGIC {
        return refuse("it does not start with `__CLANG_OFFLOAD_BUNDLE__`".into());
    }
    let count = read_u64(&mut source)?;
    if count > MAX_ENTRIES {
        return refuse(format!("it claims {count} entries; the limit is {MAX_ENTRIES}"));
    }
    let mut entries = Vec::new();
    for _ in 0..count {
        let offset = read_u64(&mut source)?;
        let size = read_u64(&mut source)?;
        let id_length = read_u64(&mut source)?;
        if id_length > MAX_ID_LENGTH {
            return refuse(format!("it claims an entry ID of {id_length} bytes; the limit is {MAX_ID_LENGTH}"));
        }
        let mut id = vec![0; id_length as usize];
        source.read_exact(&mut id)?;
        if size != 0 {
            entries.push(Entry { id: Name(&id).to_string(), offset, size, is_member: false });
        }
    }
    entries.sort_by_key(|entry| entry.offset);
    let mut end = limit - source.limit();
    for Entry { id, offset, size, .. } in &entries {
        if *offset < end {
            return refuse(format!("`{id}` overlaps the table or another entry"));
        }
        end = match offset.checked_add(*size) {
            Some(end) if end <= limit => end,
            _ => {
                return refuse(format!("`{id}` claims {size} bytes at {offset}, but the data is truncated at {limit}"));
            }
        };
    }
    Ok((entries, end))
}

fn read_array<const N: usize>(source: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    source.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn read_u64(source: &mut impl Read) -> io::Result<u64> {
    read_array(source).map(u64::from_le_bytes)
}

#[cfg(all(test, feature = "compression"))]
mod tests;
