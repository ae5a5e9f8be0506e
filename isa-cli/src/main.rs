//! The `isa` command, for AMDGPU and MIPS.

use std::fs::File;
use std::io;
use std::process::ExitCode;

#[expect(unsafe_code)]
fn map(file: &File) -> io::Result<Box<dyn AsRef<[u8]>>> {
    // SAFETY: the map is only read. As for any tool that maps its input, no other process may change the file meanwhile.
    Ok(Box::new(unsafe { memmap2::Mmap::map(file) }?))
}

fn main() -> ExitCode {
    isa_cli::Program::new("isa", env!("CARGO_PKG_VERSION")).mapping_with(map).with_shipped_sets().run()
}
