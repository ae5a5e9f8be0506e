//! Writes `isa_ids.h` for AMDGPU and MIPS.

use std::io::{self, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(io::stdout().write_all(isa_c::ids_header(&isa_c::shipped(), &["AMDGPU", "MIPS"])?.as_bytes())?)
}
