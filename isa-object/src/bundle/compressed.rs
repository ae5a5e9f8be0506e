//! The `CCOB` wrapper: a header, then a whole bundle as one zlib or zstd stream.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read};

use flate2::bufread::ZlibDecoder;
use ruzstd::decoding::{FrameDecoder, StreamingDecoder};

use super::{COMPRESSED_MAGIC, Entry, read_array, read_u64, refuse};

const MIB: u64 = 1 << 20;
const MAX_ENTRY_SIZE: u64 = 512 * MIB;
/// A bundle may unpack to this many times its packed size, and beyond that draws on its file's allowance.
const MAX_RATIO: u64 = 1024;

#[derive(Clone, Copy)]
enum Method {
    Zlib,
    Zstd,
}

enum Decoder<'a> {
    Zlib(ZlibDecoder<&'a [u8]>),
    Zstd(Box<StreamingDecoder<&'a [u8], FrameDecoder>>),
}

impl Method {
    /// A decoder of the stream that starts `packed` and should unpack to `size`.
    fn decoder(self, packed: &[u8], size: u64) -> io::Result<Decoder<'_>> {
        match self {
            Self::Zlib => Ok(Decoder::Zlib(ZlibDecoder::new(packed))),
            Self::Zstd => {
                let stream = StreamingDecoder::new(packed).or_else(cannot_unpack)?;
                // A frame need not state its size.
                let is_plausible = [0, size].contains(&stream.decoder.content_size());
                if is_plausible { Ok(Decoder::Zstd(Box::new(stream))) } else { false_size(size) }
            }
        }
    }

    /// The length of that stream.
    fn stream_length(self, bytes: &[u8], size: u64) -> io::Result<usize> {
        let mut decoder = self.decoder(bytes, size)?;
        if io::copy(&mut (&mut decoder).take(size.saturating_add(1)), &mut io::sink())? != size {
            return false_size(size);
        }
        let rest = match &decoder {
            Decoder::Zlib(stream) => stream.get_ref(),
            Decoder::Zstd(stream) => stream.get_ref(),
        };
        Ok(bytes.len() - rest.len())
    }
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Zlib(stream) => stream.read(buffer).or_else(|error| match error.kind() {
                ErrorKind::UnexpectedEof => Err(error),
                _ => cannot_unpack(error),
            }),
            Self::Zstd(stream) => {
                let count = stream.read(buffer).or_else(cannot_unpack)?;
                let stated = stream.decoder.get_checksum_from_data().filter(|_| count == 0 && !buffer.is_empty());
                if stated.is_some() && stated != stream.decoder.get_calculated_checksum() {
                    return cannot_unpack("its checksum is wrong");
                }
                Ok(count)
            }
        }
    }
}

/// Returns what is left of the allowance.
fn check_ratio(packed: usize, size: u64, allowance: u64) -> io::Result<u64> {
    let limit = (packed as u64).saturating_mul(MAX_RATIO).saturating_add(allowance);
    if size > limit {
        return refuse(format!("it claims to unpack from {packed} to {size} bytes; the limit is {limit}"));
    }
    Ok(allowance.min(limit - size))
}

fn cannot_unpack<T>(error: impl Display) -> io::Result<T> {
    refuse(format!("it cannot be unpacked: {error}"))
}

fn false_size<T>(size: u64) -> io::Result<T> {
    refuse(format!("it does not unpack to the {size} bytes that its header claims"))
}

/// A reader of the bundle inside the wrapper.
pub struct Compressed<'a> {
    method: Method,
    packed: &'a [u8],
    size: u64,
    decoder: Decoder<'a>,
    position: u64,
}

impl<'a> Compressed<'a> {
    /// Returns the wrapper at the start of `bytes`, and its length there.
    pub fn open(bytes: &'a [u8], allowance: &mut u64) -> io::Result<(Self, usize)> {
        let mut rest = &bytes[COMPRESSED_MAGIC.len()..];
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
            None => {
                check_ratio(rest.len(), size, *allowance)?;
                header + method.stream_length(rest, size)?
            }
            Some(total) if total > bytes.len() as u64 => {
                return refuse(format!("it claims {total} bytes, but is truncated at {}", bytes.len()));
            }
            Some(total) if total < header as u64 => {
                return refuse(format!("it claims {total} bytes, less than its header"));
            }
            Some(total) => total as usize,
        };
        let packed = &bytes[header..length];
        *allowance = check_ratio(packed.len(), size, *allowance)?;
        Ok((Self { method, packed, size, decoder: method.decoder(packed, size)?, position: 0 }, length))
    }

    /// The size of the bundle inside, as the header gives it.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Unpacks one entry, dropping whatever comes before it.
    pub fn extract(&mut self, entry: &Entry) -> io::Result<Vec<u8>> {
        let Entry { id, offset, size, .. } = entry;
        if *size > MAX_ENTRY_SIZE {
            return refuse(format!("`{id}` unpacks to {size} bytes; the limit is {} MiB", MAX_ENTRY_SIZE / MIB));
        }
        if *offset < self.position {
            (self.decoder, self.position) = (self.method.decoder(self.packed, self.size)?, 0);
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
        let count = self.decoder.read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}
