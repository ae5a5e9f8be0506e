//! The lines of `values/`: `instructions | state before | what changes`, in hexadecimal, under a `[target]`.
//!
//! The code stands at 0x40, and `mem` is the bytes from 0x100. A last branch has `addiu $12, $12, 1` in its delay
//! slot. `pc` is given unless it follows the code, and `! words` is a fault.

use isa_core::semantics::{Cpu, Fault, Memory};
use isa_core::{Flags, Target, Untyped};
use isa_msa::run::Core;
use isa_msa::{Instruction, InstructionSet, Mips, Processor, Typed};

const CODE: usize = 0x40;
const DATA: usize = 0x100;

pub struct Case {
    pub line: &'static str,
    pub target: Target<Mips>,
    pub code: Vec<Untyped>,
    inputs: &'static str,
    pub expected: &'static str,
}

#[derive(Clone)]
pub struct State {
    pub core: Core,
    bytes: Vec<u8>,
    pub has_loaded: bool,
    pub has_stored: bool,
    pub has_jumped: bool,
    pub fault: Option<Fault>,
}

pub fn all() -> Vec<Case> {
    let files = [include_str!("values/base.txt"), include_str!("values/msa.txt"), include_str!("values/special.txt")];
    let mut target = Target::from(Mips::Mips64r6);
    let mut cases = Vec::new();
    for line in files.iter().flat_map(|file| file.lines()).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            let heading = line.trim_matches(['[', ']']);
            let (name, modes) = heading.split_once(',').unwrap_or((heading, ""));
            target = Target::from(Mips::from_name(name).unwrap()).with_attributes(modes).unwrap();
            continue;
        }
        let [code, inputs, expected] = line.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap();
        let parse = |text| Instruction::parse(target, text).and_then(|it| it.untyped(target)).expect(line);
        cases.push(Case { line, target, code: code.split("; ").map(parse).collect(), inputs, expected });
    }
    cases
}

impl Case {
    pub fn state(&self) -> State {
        let mut bytes = vec![0; CODE];
        self.code.iter().for_each(|instruction| bytes.extend(&*instruction.encode().unwrap()));
        bytes.extend(&*Instruction::assemble(self.target, "addiu $12, $12, 1").unwrap());
        bytes.resize(DATA + 32, 0);
        let mut core = Core::new(self.target);
        core.pc = CODE as u64;
        let mut state = State { core, bytes, has_loaded: false, has_stored: false, has_jumped: false, fault: None };
        for (name, digits) in self.inputs.split_whitespace().map(|input| input.split_once('=').unwrap()) {
            if name == "mem" {
                let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
                let bytes: Vec<u8> = (0..digits.len()).step_by(2).map(byte).collect();
                state.bytes.write(DATA as u64, &bytes).unwrap();
            } else {
                state.set(name, u128::from_str_radix(digits, 16).unwrap());
            }
        }
        state
    }

    pub fn run(&self, mut state: State) -> State {
        let end = (CODE + 4 * self.code.len()) as u64;
        let mut core = state.core.clone();
        let mut outcome = self.code.iter().try_for_each(|_| core.step(&mut state));
        if core.pc == end && self.code.last().unwrap().description().flags().contains(Flags::DelaySlot) {
            outcome = core.step(&mut state);
        }
        State { has_jumped: outcome.is_ok() && core.pc != end, fault: outcome.err(), core, ..state }
    }
}

impl State {
    pub fn set(&mut self, name: &str, value: u128) {
        let is_wide = self.core.target().has(isa_msa::Feature::Gp64);
        let word = if is_wide { value as i64 } else { (value as i32).into() };
        let index = self.registers().iter().position(|(own, _)| own == name).unwrap();
        match name {
            "$hi" => self.core.hi = word,
            "$lo" => self.core.lo = word,
            "$fcsr" => self.core.fcsr = value as u32,
            "$msacsr" => self.core.msacsr = value as u32,
            _ if index < 32 => self.core.general[index] = word,
            _ => self.core.vectors[index - 32] = value.to_le_bytes(),
        }
    }

    pub fn registers(&self) -> Vec<(String, u128)> {
        let mut all = Vec::new();
        self.core.registers(&mut |name, value| all.push((name.to_string(), value)));
        all
    }

    pub fn changes(&self, before: &State) -> Vec<(String, u128)> {
        self.registers().into_iter().zip(before.registers()).filter(|(new, old)| new != old).map(|it| it.0).collect()
    }

    /// What has changed, as a line states it. `mem` goes without its last zeros.
    pub fn summary(&self, before: &State) -> String {
        let mut parts: Vec<_> = self.changes(before).iter().map(|(name, value)| format!("{name}={value:x}")).collect();
        if self.bytes != before.bytes {
            let end = self.bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0).max(DATA);
            parts.push(self.bytes[DATA..=end].iter().fold("mem=".into(), |text, byte| format!("{text}{byte:02x}")));
        }
        parts.extend(self.has_jumped.then(|| format!("pc={:x}", self.core.pc)));
        parts.extend(self.fault.map(|fault| format!("! {fault}")));
        parts.join(" ")
    }
}

impl Memory for State {
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Result<(), Fault> {
        self.has_loaded |= address >= DATA as u64;
        self.bytes.read(address, bytes)
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        self.has_stored = true;
        self.bytes.write(address, bytes)
    }
}
