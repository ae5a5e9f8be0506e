//! Finds missing waits and nops, and registers beyond a kernel's own. [`hazards`] has the table that it goes by.
//!
//! A generator need not count waits at all:
//!
//! ```
//! use isa_amdgpu::check::Checker;
//! use isa_amdgpu::{Decoder, Gfx::Gfx942, Instruction, InstructionSet, Typed};
//!
//! let mut code = isa_asm::Builder::<Instruction>::new(Gfx942);
//! for line in ["ds_read_b32 v1, v0", "ds_read_b32 v2, v0 offset:4", "v_exp_f32 v1, v1", "v_add_f32 v3, v1, v1"] {
//!     code.push(Instruction::parse(Gfx942, line)?)?;
//! }
//! code.repair(|graph| Checker::new(Gfx942).check(graph))?;
//! let bytes = code.finish(0)?;
//! let text: Vec<_> = Decoder::new(Gfx942, &bytes).flatten().map(|it| it.instruction.display(Gfx942).to_string()).collect();
//! assert_eq!([&text[2], &text[4]], ["s_waitcnt lgkmcnt(1)", "s_nop 0"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod claims;
mod faults;
mod jumps;
mod kinds;
mod limits;
mod registers;
mod requests;
mod rule;
mod sequences;
mod step;
mod table;
mod waits;
mod walk;

use isa_asm::check::{Finding, Kind};
use isa_asm::flow::{Graph, Line};
use isa_core::{Flow, Untyped};

pub use self::jumps::{follow_jumps, formed_address};
use self::registers::Registers;
use self::step::Step;
pub use self::table::hazards;
use crate::asm::Descriptor;
use crate::timing::Indexes;
use crate::vector::VgprMsb;
use crate::{Feature, Flag, Target};

/// Whether a launch adds to the LDS that a kernel's descriptor asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lds {
    /// It does not, so an access beyond is a fault.
    Fixed,
    /// It may, so an access beyond is unchecked.
    MayGrow,
    /// It does.
    Grows,
}

/// Checks functions for one processor.
#[derive(Clone, Debug)]
pub struct Checker {
    target: Target,
    kernel: Option<(Descriptor, Lds)>,
    is_called: bool,
    replays: bool,
    advises: bool,
}

impl Checker {
    /// For code at whose start nothing is under way.
    pub fn new(target: impl Into<Target>) -> Self {
        let target = target.into();
        Checker { target, kernel: None, is_called: false, replays: target.has(Feature::Xnack), advises: false }
    }

    /// Also holds the code to what a descriptor asks for.
    #[must_use]
    pub fn kernel(self, descriptor: Descriptor, lds: Lds) -> Self {
        Checker { kernel: Some((descriptor, lds)), ..self }
    }

    /// Chooses whether the code is a function of the ABI, whose caller may have left accesses under way.
    #[must_use]
    pub fn called(self, is_called: bool) -> Self {
        Checker { is_called, ..self }
    }

    /// Chooses whether accesses may be replayed. By default that is the target's mode `Xnack`.
    #[must_use]
    pub fn replays(self, replays: bool) -> Self {
        Checker { replays: replays && self.target.has(Feature::XnackSupport), ..self }
    }

    /// Chooses whether to report waits that are stricter than the registers need.
    #[must_use]
    pub fn advises(self, advises: bool) -> Self {
        Checker { advises, ..self }
    }

    /// What it finds along all paths, in the order of the lines. [`follow_jumps`] makes the graph more complete.
    pub fn check(&self, graph: &Graph) -> Vec<Finding> {
        let steps = steps(graph);
        let mut all = walk::Walk::new(self, graph, &steps).findings();
        if let Some((descriptor, lds)) = &self.kernel {
            all.extend(limits::registers(graph, &steps, descriptor));
            all.extend(limits::lds(graph, &steps, descriptor, *lds));
            all.extend(limits::shifts(graph, descriptor));
        }
        let is_lost = |line: &Line| match line.flow {
            Flow::Jump(None) | Flow::Branch(None) => true,
            Flow::Jump(Some(to)) | Flow::Branch(Some(to)) => is_short_branch(line) && graph.line_at(to).is_none(),
            _ => false,
        };
        let lost = graph.lines().iter().enumerate().filter(|(_, line)| line.escapes && is_lost(line));
        let rule = "what is under way here is not held against the code that it leads to";
        all.extend(lost.map(|(index, _)| Finding::new(Kind::Unchecked, index, "this jump cannot be followed", rule)));
        let is_inner =
            |line: &Line| matches!(line.flow, Flow::Call(Some(to)) if graph.line_at(to).is_some_and(|it| it > 0));
        let inner = graph.lines().iter().enumerate().filter(|(_, line)| is_inner(line));
        all.extend(
            inner.map(|(index, _)| Finding::new(Kind::Unchecked, index, "this calls a part of its own function", rule)),
        );
        let indexed = graph.lines().iter().position(|line| line.instruction.description().fact::<Indexes>().is_some());
        let rule = "here and in the rest of the function, only the register that is named is checked";
        all.extend(indexed.map(|index| Finding::new(Kind::Unchecked, index, "M0 chooses among registers", rule)));
        all.sort_by_key(|finding| finding.line);
        all
    }
}

fn is_short_branch(line: &Line) -> bool {
    line.instruction.description().has(Flag::SOPP)
}

/// Whether it is a return of the ABI, once [`follow_jumps`] has seen it.
pub fn returns(line: &Line) -> bool {
    line.flow == Flow::Return && !is_short_branch(line)
}

/// A block takes the upper bits of its vector registers from the first path that reaches it.
fn steps(graph: &Graph) -> Vec<Step> {
    let lines = graph.lines();
    let has_msb = lines.first().is_some_and(|line| line.instruction.target().has(Feature::VgprMsb));
    let mut starts = vec![None; graph.blocks().len()];
    let mut all = Vec::with_capacity(lines.len());
    for (index, block) in graph.blocks().iter().enumerate() {
        let mut msb: VgprMsb = starts[index].unwrap_or_default();
        for line in &lines[block.lines.clone()] {
            let mut step = Step::new(&line.instruction, line.size, msb);
            let is_tail_call = line.escapes && matches!(line.flow, Flow::Jump(_)) && !is_short_branch(line);
            if matches!(line.flow, Flow::Call(_)) || returns(line) || is_tail_call {
                step.leave();
            }
            all.push(step);
            msb = if has_msb { msb.after(&line.instruction) } else { msb };
        }
        block.successors.iter().for_each(|&next| _ = starts[next].get_or_insert(msb));
    }
    all
}

/// The name of the last of an instruction's registers that is among some, in whichever bank it is.
fn name_among(instruction: &Untyped, wanted: Registers) -> Option<&'static str> {
    let mut name = None;
    for bank in [0x00, 0x55, 0xaa, 0xff] {
        VgprMsb(bank).registers(instruction, |register, _, _| {
            name = Some(register.name()).filter(|_| Registers::of(register).overlaps(wanted)).or(name);
        });
        if name.is_some() || !instruction.target().has(Feature::VgprMsb) {
            break;
        }
    }
    name
}
