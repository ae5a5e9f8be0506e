//! All that the checks need to know of one instruction.

use bitflags::bitflags;
use isa_core::{Name, Operation, Role, Site, Untyped};

use super::kinds::Kinds;
use super::registers::{ANY, EXEC, Registers, SGPR_OR_VCC, VGPR};
use super::waits::Waits;
use crate::define::*;
use crate::scalar::Sopp;
use crate::timing::Counter;
use crate::vector::VgprMsb;
use crate::{Class, Flag, names};

bitflags! {
    /// What registers are to an instruction.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Part: u16 {
        const READ = 1 << 0;
        /// An operand that is written.
        const RESULT = 1 << 1;
        const SIDE_RESULT = 1 << 2;
        const WRITTEN = Self::RESULT.bits() | Self::SIDE_RESULT.bits();
        /// EXEC, where no operand names it.
        const ACTIVE = 1 << 3;
        /// What another function may read.
        const PASSED = 1 << 4;
        /// Of a product: A, B or the index of a sparse one.
        const FACTOR = 1 << 5;
        /// Of a product: C.
        const ADDEND = 1 << 6;
        /// A bit for each lane, as a carry or a condition.
        const MASK = 1 << 7;
        /// The number of a lane.
        const LANE = 1 << 8;
        const DATA = 1 << 9;
        const BASE = 1 << 10;
        const OFFSET = 1 << 11;
        const CARRY = 1 << 12;
    }
}

const NAMED_PARTS: [(Name, Part); 12] = [
    (names::SRC0, Part::FACTOR),
    (names::SRC1, Part::FACTOR),
    (names::INDEX, Part::FACTOR),
    (names::SRC2, Part::ADDEND),
    (names::VDST, Part::ADDEND),
    (names::MASK, Part::MASK),
    (names::CARRY_IN, Part::MASK.union(Part::CARRY)),
    (names::LANE, Part::LANE),
    (names::VDATA, Part::DATA),
    (names::DATA0, Part::DATA),
    (names::SBASE, Part::BASE),
    (names::SOFFSET, Part::OFFSET),
];

#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub registers: Registers,
    pub part: Part,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub operation: Operation,
    pub size: usize,
    pub kinds: Kinds,
    pub accesses: Vec<Access>,
    /// At least the registers of all accesses.
    pub reach: Registers,
    pub wait_states: u8,
    /// Zero unless it is a matrix product.
    pub passes: u8,
    pub request: Option<Request>,
    pub counter: Option<Counter>,
    pub waits: Waits,
    /// If it waits for results of the vector unit: how many may still be outstanding.
    pub outstanding_results: Option<u8>,
}

impl Step {
    pub fn new(instruction: &Untyped, size: usize, msb: VgprMsb) -> Self {
        let request = Request::of(instruction);
        let accesses = accesses(instruction, msb);
        let mut step = Step {
            operation: instruction.description().operation(),
            size,
            kinds: Kinds::empty(),
            reach: accesses.iter().fold(Registers::default(), |all, it| all.around(it.registers)),
            accesses,
            wait_states: wait_states(instruction),
            passes: 0,
            request,
            counter: request.and_then(|request| request.counter(instruction)),
            waits: Waits::of(instruction),
            outstanding_results: outstanding_results(instruction),
        };
        step.passes = passes(instruction, &step);
        step.kinds = Kinds::of(instruction, &step);
        step
    }

    /// Makes it a call, a return, or a jump to another function.
    pub fn leave(&mut self) {
        self.kinds |= Kinds::LEAVING;
        self.accesses.push(Access { registers: SGPR_OR_VCC, part: Part::PASSED });
        self.reach = ANY;
    }

    pub fn leaves(&self) -> bool {
        self.kinds.contains(Kinds::LEAVING)
    }

    /// Those of its registers among `registers` that have any of these parts, an operand at a time.
    pub fn matching(&self, part: Part, registers: Registers) -> impl Iterator<Item = Registers> {
        let matches = move |it: &&Access| it.part.intersects(part) && it.registers.overlaps(registers);
        self.accesses.iter().filter(matches).map(|it| it.registers)
    }

    pub fn has(&self, part: Part, registers: Registers) -> bool {
        self.reach.overlaps(registers) && self.matching(part, registers).next().is_some()
    }

    /// The size of its largest operand with any of these parts.
    pub fn words(&self, part: Part) -> u32 {
        self.matching(part, ANY).map(Registers::count).max().unwrap_or(0)
    }
}

/// How many bits of its operand `s_nop` looks at.
pub fn nop_bits(target: &isa_core::Subtarget) -> u32 {
    match target.generation() {
        ..=7 => 3,
        8..=11 => 4,
        _ => 7,
    }
}

fn wait_states(instruction: &Untyped) -> u8 {
    let Some(Sopp::SNop { imm: Count(count) }) = instruction.typed() else { return 1 };
    (count % (1 << nop_bits(instruction.target()))) as u8 + 1
}

fn outstanding_results(instruction: &Untyped) -> Option<u8> {
    match instruction.typed() {
        Some(Sopp::SWaitcntDepctr { counters }) => counters.count(Dependency::VaVdst),
        _ if !instruction.description().has(Flag::LDSDIR) => None,
        _ => instruction.downcast(names::WAIT_VDST).map(|WaitVdst(count)| count),
    }
}

fn passes(instruction: &Untyped, step: &Step) -> u8 {
    let description = instruction.description();
    match description.class() {
        Some(Class::Passes2 | Class::Passes4 | Class::Passes8 | Class::Passes16) => {
            description.latency(instruction.target()).unwrap_or(0) as u8
        }
        // Factors of eight bits take twice as long as narrower ones.
        Some(Class::PassesByFormat) if description.has(Flag::WMMA) => 8 << u8::from(step.words(Part::FACTOR) > 12),
        Some(Class::PassesByFormat) => {
            4 << u8::from(step.words(Part::RESULT) > 4) << u8::from(step.words(Part::FACTOR) > 6)
        }
        _ => 0,
    }
}

fn accesses(instruction: &Untyped, msb: VgprMsb) -> Vec<Access> {
    let mut extended = Vec::new();
    if msb != VgprMsb::default() {
        msb.registers(instruction, |register, _, _| {
            extended.extend(Some(Registers::of(register)).filter(|it| it.overlaps(VGPR)))
        });
    }
    let mut extended = extended.into_iter();
    let mut all: Vec<Access> = Vec::with_capacity(4);
    let mut named = 0;
    for site in instruction.operands() {
        let first = all.len();
        site.registers(|register, role| {
            named += 1;
            let own = Registers::of(register);
            let registers = if own.overlaps(VGPR) { extended.next().unwrap_or(own) } else { own };
            let registers = half(site).filter(|_| own.overlaps(VGPR)).map_or(registers, |it| registers.half(it));
            match all[first..].last_mut() {
                Some(last)
                    if last.part.contains(Part::RESULT) == role.writes() && last.registers.leads_to(registers) =>
                {
                    last.registers = last.registers.around(registers);
                }
                _ => all.push(Access { registers, part: part(site, role) }),
            }
        });
    }
    add_implicit(instruction, named, &mut all);
    all
}

/// Whether it is the upper half of its register, if the vector unit takes it as a register of its own.
fn half(site: Site<'_>) -> Option<bool> {
    let is_half = Spec::at(site)?.has_halves(site.target()) && site.instruction().description().has(Flag::VALU);
    is_half.then(|| Source::at(site).is_some_and(Source::is_high))
}

fn part(site: Site<'_>, role: Role) -> Part {
    let written = if role.writes() { Part::RESULT } else { Part::empty() };
    let description = site.instruction().description();
    // To leave the other half of a register alone is no read.
    let is_load = role.writes() && description.fact::<Request>().is_some() && !description.has(Flag::Atomic);
    let keeps = is_load || site.role() == Role::Write && half(site).is_some();
    if !role.reads() || keeps {
        return written;
    }
    NAMED_PARTS.iter().find(|(name, _)| site.is(*name)).map_or(Part::empty(), |it| it.1) | Part::READ | written
}

/// `named` is the count of the operands' registers, which come first.
fn add_implicit(instruction: &Untyped, mut named: usize, all: &mut Vec<Access>) {
    let special = instruction.description().fact::<Special>();
    let first = all.len();
    instruction.registers(|register, role, _| {
        if named > 0 {
            return named -= 1;
        }
        let registers = Registers::of(register);
        let read = match special {
            _ if !role.reads() => Part::empty(),
            _ if registers.overlaps(EXEC) => Part::ACTIVE,
            Some(Special::DivFmas) => Part::READ | Part::MASK,
            _ => Part::READ,
        };
        let part = if role.writes() { read | Part::SIDE_RESULT } else { read };
        match all[first..].last_mut() {
            _ if registers.is_empty() => {}
            Some(last) if last.part == part && last.registers.leads_to(registers) => {
                last.registers = last.registers.around(registers);
            }
            _ => all.push(Access { registers, part }),
        }
    });
    let part = match special {
        Some(Special::GetReg) => Part::READ,
        Some(Special::SetReg) => Part::SIDE_RESULT,
        _ => return,
    };
    let id = match instruction.downcast(names::HWREG) {
        Some(HwReg { id: HwRegId::Number(number), .. }) => number | 0x80,
        Some(HwReg { id: HwRegId::Named(register), .. }) => register.raw() as u8,
        None => HwRegister::Mode.raw() as u8,
    };
    all.push(Access { registers: Registers::hardware(id), part });
}
