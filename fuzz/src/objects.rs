//! The targets that take a whole object.

use std::hint::black_box;

use isa_asm::{Error, Format};
use isa_cli::rewrite::{Rewritable, Rewriter};
use isa_cli::{Amdgpu, Mips};
use isa_object::elf::Elf;
use isa_object::kernel::{self, Kernel};

use crate::targets::assert_printable;

/// Descriptors and both kinds of metadata.
pub fn kernels(input: &[u8]) {
    fn inspect(kernel: &Kernel<'_>) {
        let descriptor = &kernel.descriptor;
        black_box((kernel.user_sgprs(), descriptor.system_sgprs(), descriptor.system_vgprs()));
        assert!(kernel.occupancy() > 0);
    }
    match Elf::parse(input).map_err(kernel::Error::from).and_then(|file| kernel::all(&file)) {
        Ok(kernels) => kernels.iter().for_each(inspect),
        Err(error) => assert_printable(&error.to_string()),
    }
}

/// All of an object goes through its source and back, with an instruction before each block of its first function.
pub fn rewrite(input: &[u8]) {
    fn run<A: Rewritable>(file: &Elf<'_>, added: &str) -> Result<(), Error> {
        let mut object = Rewriter::<A>::new(file)?;
        if let Some(function) = file.symbols.first().and_then(|symbol| object.function(symbol.name.0).ok()) {
            let starts: Vec<_> = function.graph().blocks().iter().map(|block| block.lines.start).collect();
            for line in starts {
                black_box(function.free(line).count());
                function.before(line)?.assemble(added)?;
            }
        }
        let rewritten = object.finish(if file.is_relocatable { Format::Object } else { Format::SharedObject })?;
        rewritten.warnings.iter().for_each(|warning| assert_printable(warning));
        Elf::parse(&rewritten.bytes).expect("the new object is sound");
        Ok(())
    }
    let Ok(file) = Elf::parse(input) else { return };
    for outcome in [run::<Amdgpu>(&file, "v_mov_b32 v20, s40"), run::<Mips>(&file, "addiu $8, $8, 1")] {
        outcome.unwrap_or_else(|error| assert_printable(&error.to_string()));
    }
}
