//! The memory that instructions run on.

use super::Fault;

/// Bytes at addresses. A `Vec<u8>` or an array is one, from address zero.
pub trait Memory {
    /// Fills `bytes` from an address.
    ///
    /// # Errors
    /// [`Fault::Load`], if any of them is not there.
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault>;

    /// Stores `bytes` at an address.
    ///
    /// # Errors
    /// [`Fault::Store`], if any of them cannot be written.
    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault>;

    /// Reads a little-endian word for each address. A memory may do that faster than one by one.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    fn gather(&mut self, addresses: &[u64], words: &mut [u32]) -> Result<(), Fault> {
        for (&address, word) in addresses.iter().zip(words) {
            let mut bytes = [0; 4];
            self.read(address, &mut bytes)?;
            *word = u32::from_le_bytes(bytes);
        }
        Ok(())
    }
}

impl<T: AsMut<[u8]>> Memory for T {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        bytes.copy_from_slice(span(self.as_mut(), address, bytes.len()).ok_or(Fault::Load { address })?);
        Ok(())
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        span(self.as_mut(), address, bytes.len()).ok_or(Fault::Store { address })?.copy_from_slice(bytes);
        Ok(())
    }
}

fn span(all: &mut [u8], address: u64, length: usize) -> Option<&mut [u8]> {
    all.get_mut(usize::try_from(address).ok()?..)?.get_mut(..length)
}
