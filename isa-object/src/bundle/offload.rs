//! LLVM's offload binary: one image, with strings that tell its target.

use std::io;

use super::{Contents, Entry, MAX_ENTRIES, MAX_ID_LENGTH, Opened, read_array, read_u64, refuse};
use crate::Name;

pub(super) const MAGIC: &[u8; 4] = b"\x10\xff\x10\xad";
const HEADER_SIZE: u64 = 32;

fn from(bytes: &[u8], offset: u64) -> io::Result<&[u8]> {
    usize::try_from(offset).ok().and_then(|offset| bytes.get(offset..)).ok_or(io::ErrorKind::UnexpectedEof.into())
}

fn string(bytes: &[u8], offset: u64) -> io::Result<&[u8]> {
    let rest = from(bytes, offset)?;
    Ok(rest[..rest.len().min(MAX_ID_LENGTH as usize)].split(|&byte| byte == 0).next().unwrap_or_default())
}

pub(super) fn open(bytes: &[u8]) -> io::Result<Opened<'_>> {
    let mut header = &bytes[MAGIC.len()..];
    let version = u32::from_le_bytes(read_array(&mut header)?);
    let length = read_u64(&mut header)?;
    if version != 1 || length < HEADER_SIZE {
        return refuse(format!(
            "it is an offload package of version {version} and {length} bytes, which cannot be read"
        ));
    }
    let bytes = &bytes[..bytes.len() - from(bytes, length)?.len()];
    let mut entry = from(bytes, read_u64(&mut header)?)?;
    let _kinds_and_flags = read_u64(&mut entry)?;
    let mut strings = from(bytes, read_u64(&mut entry)?)?;
    let count = read_u64(&mut entry)?;
    let offset = read_u64(&mut entry)?;
    let size = read_u64(&mut entry)?;
    from(from(bytes, offset)?, size)?;
    if count > MAX_ENTRIES {
        return refuse(format!("it claims {count} strings; the limit is {MAX_ENTRIES}"));
    }
    let [mut triple, mut target] = [&[][..]; 2];
    for _ in 0..count {
        let key = string(bytes, read_u64(&mut strings)?)?;
        let value = read_u64(&mut strings)?;
        match key {
            b"triple" => triple = string(bytes, value)?,
            b"arch" => target = string(bytes, value)?,
            _ => {}
        }
    }
    let id = format!("offload-{}--{}", Name(triple), Name(target));
    Ok((vec![Entry { id, offset, size, is_member: false }], Contents::Plain(bytes), bytes.len()))
}
