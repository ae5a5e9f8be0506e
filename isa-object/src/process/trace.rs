//! Shows what each instruction changed.

use std::fmt::Write as _;
use std::io::{self, Write};

use isa_core::semantics::{Cpu, Fault, Memory};

pub struct Tracer {
    /// The registers after the last instruction.
    values: Vec<u128>,
    /// The lines that are yet to be shown.
    changes: String,
}

impl Tracer {
    pub fn new(cpu: &impl Cpu) -> Self {
        let mut values = Vec::new();
        cpu.registers(&mut |_, value| values.push(value));
        Tracer { values, changes: String::new() }
    }

    /// The same memory, with its stores noted.
    pub fn watching<'a>(&'a mut self, memory: &'a mut dyn Memory) -> impl Memory + 'a {
        Watched { memory, changes: &mut self.changes }
    }

    pub fn show_changes(&mut self, cpu: &impl Cpu, out: &mut dyn Write) -> io::Result<()> {
        let mut known = self.values.iter_mut();
        cpu.registers(&mut |name, value| {
            if known.next().is_some_and(|old| std::mem::replace(old, value) != value) {
                _ = writeln!(self.changes, "    {name} = {value:#x}");
            }
        });
        out.write_all(std::mem::take(&mut self.changes).as_bytes())
    }
}

struct Watched<'a> {
    memory: &'a mut dyn Memory,
    changes: &'a mut String,
}

impl Memory for Watched<'_> {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        self.memory.read(address, bytes)
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        self.memory.write(address, bytes)?;
        let bytes: String = bytes.iter().map(|byte| format!(" {byte:02x}")).collect();
        _ = writeln!(self.changes, "    [{address:#x}] ={bytes}");
        Ok(())
    }
}
