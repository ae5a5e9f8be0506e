//! What one instruction changed.

use core::fmt::Write;

use isa_core::Untyped;
use isa_core::semantics::{Fault, Memory};

use super::Observer;
use crate::operand::scalar_register;
use crate::run::{Step, Wave, Workgroup};

/// An instruction that has run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Traced<'a> {
    /// The workgroup.
    pub workgroup: [u32; 3],
    /// The wave's number in that.
    pub wave: usize,
    /// The instruction's address.
    pub address: u64,
    /// The instruction.
    pub instruction: &'a Untyped,
    /// Each register or run of memory that has changed, as in `s4`, `v1`, `lds[0x40]` or `[0x2000000010]`, with its new
    /// contents as text. A vector register has a number for each lane, or `-` where that is as it was.
    pub changes: Vec<(String, String)>,
}

/// Notes what is stored, and joins what is adjacent.
struct Recorder<'a> {
    memory: &'a mut dyn Memory,
    runs: Vec<(u64, Vec<u8>)>,
}

impl Memory for Recorder<'_> {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        self.memory.read(address, bytes)
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        self.memory.write(address, bytes)?;
        append(&mut self.runs, address, bytes);
        Ok(())
    }
}

fn append(runs: &mut Vec<(u64, Vec<u8>)>, address: u64, bytes: &[u8]) {
    match runs.last_mut() {
        Some((start, run)) if *start + run.len() as u64 == address => run.extend(bytes),
        _ => runs.push((address, bytes.to_vec())),
    }
}

pub fn traced(
    step: &Step,
    wave: &mut Wave,
    group: &mut Workgroup,
    memory: &mut dyn Memory,
    (workgroup, index): ([u32; 3], usize),
    observer: &dyn Observer,
) -> Result<(), Fault> {
    let before = wave.clone();
    let old_lds = group.lds.clone();
    let mut recorder = Recorder { memory, runs: Vec::new() };
    step.run(wave, group, &mut recorder)?;
    let mut lds = Vec::new();
    if old_lds != group.lds {
        let words = old_lds.chunks(4).zip(group.lds.chunks(4)).zip((0..).step_by(4));
        words.filter(|((old, new), _)| old != new).for_each(|((_, new), address)| append(&mut lds, address, new));
    }
    let mut changes = changed_registers(&before, wave);
    changes.extend(lds.iter().map(|(address, bytes)| (format!("lds[{address:#x}]"), words(bytes))));
    changes.extend(recorder.runs.iter().map(|(address, bytes)| (format!("[{address:#x}]"), words(bytes))));
    observer.trace(&Traced { workgroup, wave: index, address: before.pc, instruction: step.instruction(), changes });
    Ok(())
}

fn changed_registers(before: &Wave, after: &Wave) -> Vec<(String, String)> {
    let mut changes = Vec::new();
    for (raw, (_, new)) in before.scalars.iter().zip(after.scalars).enumerate().filter(|(_, (old, new))| *old != new) {
        changes.push((scalar_register(raw as u64, &after.target).name().to_owned(), format!("{new:#x}")));
    }
    changes.extend((before.mode != after.mode).then(|| ("mode".to_owned(), format!("{:#x}", after.mode))));
    for (letter, (old, new)) in ["v", "a"].into_iter().zip(before.files.iter().zip(&after.files)) {
        for (number, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
            let lane = |(old, new): (&u32, &u32)| if old == new { "-".to_owned() } else { format!("{new:x}") };
            let lanes: Vec<String> = old.0.iter().zip(&new.0).take(after.lanes).map(lane).collect();
            changes.push((format!("{letter}{number}"), lanes.join(" ")));
        }
    }
    changes
}

/// Little-endian, with a blank after each four bytes.
fn words(bytes: &[u8]) -> String {
    let mut text = String::new();
    for word in bytes.chunks(4) {
        word.iter().rev().for_each(|byte| _ = write!(text, "{byte:02x}"));
        text.push(' ');
    }
    text.trim_end().to_owned()
}
