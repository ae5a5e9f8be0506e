//! The console and the exit of a platform without an operating system.

use std::io;

use isa_core::semantics::{Fault, Memory};

use super::Options;
use super::memory::AddressSpace;

pub struct Ports<'a, 'b> {
    pub memory: &'a mut AddressSpace,
    pub options: &'a mut Options<'b>,
    pub console: u64,
    pub exit: u64,
    /// What went wrong with a stream.
    pub failure: Option<io::Error>,
}

impl Memory for Ports<'_, '_> {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        if address != self.console {
            return self.memory.read(address, bytes);
        }
        bytes.fill(0);
        let first = bytes.get_mut(..1).unwrap_or_default();
        self.failure = self.options.output.flush().and_then(|()| self.options.input.read(first)).err();
        Ok(())
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        match bytes {
            [status, ..] if address == self.exit => return Err(Fault::Exit(*status)),
            [byte, ..] if address == self.console => self.failure = self.options.output.write_all(&[*byte]).err(),
            _ => self.memory.write(address, bytes)?,
        }
        Ok(())
    }
}
