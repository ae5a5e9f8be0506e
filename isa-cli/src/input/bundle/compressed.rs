//! The `CCOB` wrapper: a header, then a whole bundle as one zlib or zstd stream.

use std::io::{self, ErrorKind, Read};

use flate2::bufread::ZlibDecoder;
use zstd::zstd_safe;

use super::{Entry, read_array, read_u64, refuse};

pub const MAGIC: &[u8; 4] = b"CCOB";
const MIB: u64 = 1 << 20;
const MAX_ENTRY_SIZE: u64 = 512 * MIB;
/// A bundle may unpack to this many times its packed size, or to `ALWAYS_ALLOWED_SIZE` if that is more.
const MAX_RATIO: u64 = 1024;
const ALWAYS_ALLOWED_SIZE: u64 = 64 * MIB;

#[derive(Clone, Copy)]
enum Method {
    Zlib,
    Zstd,
}

impl Method {
    fn decoder<'a>(self, packed: &'a [u8]) -> io::Result<Box<dyn Read + Send + 'a>> {
        Ok(match self {
            Self::Zlib => Box::new(ZlibDecoder::new(packed)),
            Self::Zstd => Box::new(zstd::Decoder::with_buffer(packed)?.single_frame()),
        })
    }

    /// The length of the stream that starts `bytes` and should unpack to `size`.
    fn stream_length(self, bytes: &[u8], size: u64) -> io::Result<usize> {
        match self {
            Self::Zstd => zstd_safe::find_frame_compressed_size(bytes)
                .or_else(|_| refuse("its zstd stream is truncated or damaged".into())),
            Self::Zlib => {
                let mut decoder = ZlibDecoder::new(bytes);
                if io::copy(&mut (&mut decoder).take(size.saturating_add(1)), &mut io::sink())? != size {
                    return false_size(size);
                }
                Ok(bytes.len() - decoder.get_ref().len())
            }
        }
    }
}

fn false_size<T>(size: u64) -> io::Result<T> {
    refuse(format!("it does not unpack to the {size} bytes that its header claims"))
}

/// A reader of the bundle inside the wrapper.
pub struct Compressed<'a> {
    method: Method,
    packed: &'a [u8],
    size: u64,
    decoder: Box<dyn Read + Send + 'a>,
    position: u64,
}

impl<'a> Compressed<'a> {
    /// Returns the wrapper at the start of `bytes`, and its length there.
    pub fn open(bytes: &'a [u8]) -> io::Result<(Self, usize)> {
        let mut rest = &bytes[MAGIC.len()..];
        let version = u16::from_le_bytes(read_array(&mut rest)?);
        let method = u16::from_le_bytes(read_array(&mut rest)?);
        let read_u32 = |rest: &mut &[u8]| read_array(rest).map(|word| u64::from(u32::from_le_bytes(word)));
        let (total, size) = match version {
            1 => (None, read_u32(&mut rest)?),
            2 => (Some(read_u32(&mut rest)?), read_u32(&mut rest)?),
            3 => (Some(read_u64(&mut rest)?), read_u64(&mut rest)?),
            _ => return refuse(format!("compressed format version {version} is unknown; 1 to 3 are supported")),
        };
        let method = match method {
            0 => Method::Zlib,
            1 => Method::Zstd,
            _ => return refuse(format!("compression method {method} is neither zlib (0) nor zstd (1)")),
        };
        let _hash = read_u64(&mut rest)?;
        let header = bytes.len() - rest.len();
        let length = match total {
            None => header + method.stream_length(rest, size)?,
            Some(total) if total > bytes.len() as u64 => {
                return refuse(format!("it claims {total} bytes, but is truncated at {}", bytes.len()));
            }
            Some(total) if total < header as u64 => {
                return refuse(format!("it claims {total} bytes, less than its header"));
            }
            Some(total) => total as usize,
        };
        let packed = &bytes[header..length];
        let limit = (packed.len() as u64).saturating_mul(MAX_RATIO).max(ALWAYS_ALLOWED_SIZE);
        if size > limit {
            return refuse(format!("it claims to unpack from {length} to {size} bytes; the limit is {limit}"));
        }
        if let (Method::Zstd, Ok(Some(framed))) = (method, zstd_safe::get_frame_content_size(packed))
            && framed != size
        {
            return false_size(size);
        }
        Ok((Self { method, packed, size, decoder: method.decoder(packed)?, position: 0 }, length))
    }

    /// The size of the bundle inside, as the header gives it.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Unpacks one entry, dropping whatever comes before it.
    pub fn extract(&mut self, entry: &Entry) -> io::Result<Vec<u8>> {
        let Entry { id, offset, size } = entry;
        if *size > MAX_ENTRY_SIZE {
            return refuse(format!("`{id}` unpacks to {size} bytes; the limit is {} MiB", MAX_ENTRY_SIZE / MIB));
        }
        if *offset < self.position {
            (self.decoder, self.position) = (self.method.decoder(self.packed)?, 0);
        }
        let gap = offset - self.position;
        io::copy(&mut self.take(gap), &mut io::sink())?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(*size as usize)?;
        self.take(*size).read_to_end(&mut bytes)?;
        // Reading past the last entry also makes the decoder check its stream's checksum.
        if self.position != offset + size || (self.position == self.size && self.read(&mut [0])? != 0) {
            return false_size(self.size);
        }
        Ok(bytes)
    }
}

impl Read for Compressed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.decoder.read(buffer).or_else(|error| match error.kind() {
            ErrorKind::UnexpectedEof => Err(error),
            _ => refuse(format!("it cannot be unpacked: {error}")),
        })?;
        self.position += count as u64;
        Ok(count)
    }
}
