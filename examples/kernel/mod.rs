//! What the examples share: one function of an AMDGPU object, decoded.
#![allow(dead_code)]

use std::ops::Range;

use anyhow::{Context, Result, bail};
use isa_amdgpu::{Gfx, Instruction, Processor};
use isa_asm::flow::Graph;
use object::{Object, ObjectSection, ObjectSymbol};

pub struct Kernel {
    pub gfx: Gfx,
    /// The whole file, and the function's place in it.
    pub file: Vec<u8>,
    pub range: Range<usize>,
}

impl Kernel {
    /// Takes `CPU FILE SYMBOL`, or no arguments for the sample kernel.
    pub fn open(arguments: &[String]) -> Result<Kernel> {
        let (cpu, path, name) = match arguments {
            [] => ("gfx1100", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/saxpy.o"), "saxpy"),
            [cpu, path, name] => (&**cpu, &**path, &**name),
            _ => bail!("expected CPU FILE SYMBOL, or nothing for the sample kernel"),
        };
        let gfx = Gfx::from_name(cpu).with_context(|| format!("unknown processor `{cpu}`"))?;
        let file = std::fs::read(path).with_context(|| format!("cannot read {path}"))?;
        let elf = object::File::parse(&*file).with_context(|| format!("{path} is no ELF file"))?;
        let symbol = elf.symbol_by_name(name).with_context(|| format!("{path} has no symbol `{name}`"))?;
        let section = elf.section_by_index(symbol.section_index().context("the symbol is undefined")?)?;
        let code = section.data_range(symbol.address(), symbol.size())?.context("the symbol is outside its section")?;
        let (section_start, _) = section.file_range().context("the section has no bytes")?;
        let start = usize::try_from(section_start + (symbol.address() - section.address()))?;
        let range = start..start + code.len();
        Ok(Kernel { gfx, file, range })
    }

    pub fn code(&self) -> &[u8] {
        &self.file[self.range.clone()]
    }

    /// Addresses count from the start of the function.
    pub fn graph(&self) -> Result<Graph> {
        Ok(Graph::decode::<Instruction>(self.gfx, self.code(), 0)?)
    }
}
