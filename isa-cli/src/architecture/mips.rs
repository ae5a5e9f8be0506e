//! MIPS's objects.

use isa_asm::{Error, Target};
use isa_msa::Mips::{Mips32r5, Mips32r6, Mips64r5, Mips64r6};
use isa_msa::asm::MipsAssembly;
use isa_msa::define::Gpr;

use super::Architecture;
use crate::input::elf::Elf;
use crate::rewrite::{Islands, Pool, Pools, Rewritable};
use crate::{Backend, Checks};

/// MIPS with MSA, in releases 2 to 6.
#[derive(Clone, Copy, Debug)]
pub struct Mips;

impl Architecture for Mips {
    type Instruction = isa_msa::Instruction;

    const ELF_MACHINE: Option<u16> = Some(object::elf::EM_MIPS.0);
    const VERBATIM: &'static [&'static str] = &[".set noreorder", ".set noat"];
    const BACKEND: Option<Backend<isa_msa::Mips>> = Some(Backend::of::<Self::Instruction, isa_msa::AnyRegister>());
    #[cfg(feature = "run-msa")]
    const RUNNER: Option<crate::Runner<isa_msa::Mips>> = Some(crate::Runner::of::<isa_msa::run::Core>());

    fn assembler(processor: isa_msa::Mips, triple: Option<&str>, attributes: &str) -> Result<impl Target, Error> {
        let target = triple.into_iter().try_fold(MipsAssembly::new(processor), MipsAssembly::with_triple)?;
        target.with_attributes(attributes)
    }

    fn checks<'a>(target: isa_core::Target<isa_msa::Mips>, _: Option<&Elf<'a>>) -> Result<Box<dyn Checks + 'a>, Error> {
        Ok(Box::new(move |graph: &isa_asm::flow::Graph| isa_msa::asm::check_slots(target, graph)))
    }

    fn foreign_encoding(file: &Elf<'_>) -> Option<&'static str> {
        const COMPRESSED: [(u32, &str); 2] = [(1 << 25, "microMIPS"), (1 << 26, "MIPS16")];
        COMPRESSED.into_iter().find(|(flag, _)| file.flags & flag != 0).map(|(_, name)| name)
    }

    /// Release 5 has the instructions of all before it.
    fn processor_of(file: &Elf<'_>) -> Option<isa_msa::Mips> {
        match file.flags >> 28 {
            0 | 1 | 5 | 7 => Some(Mips32r5),
            2..=4 | 6 | 8 => Some(Mips64r5),
            9 => Some(Mips32r6),
            10 => Some(Mips64r6),
            _ => None,
        }
    }
}

impl Rewritable for Mips {
    const ISLANDS: Option<Islands> = Some(Islands::new(|label| format!("\tb {label}\n\tnop"), 8, 4 << 15));

    /// The general registers, without `$zero` and those from `$k0` on, which have duties of their own.
    fn pools<'a>(_: &Elf<'a>) -> Pools<'a> {
        Box::new(|_, target| Pool {
            shared: (1..26).map(|it| Gpr::CODES.register(it, target)).collect(),
            unused: vec![],
        })
    }
}
