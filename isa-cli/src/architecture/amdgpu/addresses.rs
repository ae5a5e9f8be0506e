//! Turns the addresses that code forms with `s_getpc_b64` back into symbols.
//!
//! The instruction gives the address that follows it. Two additions, each with a literal, then add a distance to its
//! halves, or from gfx1250 on one adds it to the whole. The source counts that distance from a label on the `s_getpc_b64`,
//! so that code can be put between them.

use std::ops::Range;

use isa_core::{Flow, Register, Untyped};

use crate::code::{Code, Item};
use crate::input::elf::contents::{Place, Relocation};
use crate::machine::Machine;
use crate::source::plan::{Plan, Term};

/// The sizes of `s_getpc_b64`, and of an addition up to its literal.
const WORD: u64 = 4;
/// How many sequences may be under way at once.
const MOST_OPEN: usize = 64;

/// The relocation type and the specifier of each addition: for a symbol itself, and for its entry in the offset table.
type Forms = [&'static [(u32, &'static str)]; 2];
const HALVES: Forms = [&[(10, "@rel32@lo"), (11, "@rel32@hi")], &[(8, "@gotpcrel32@lo"), (9, "@gotpcrel32@hi")]];
const WHOLE: Forms = [&[(5, "@rel64")], &[(7, "@gotpcrel")]];

struct Sequence {
    offset: u64,
    text: String,
    /// The low and the high half of the address.
    registers: Vec<Register>,
    additions: Vec<Addition>,
}

struct Addition {
    offset: u64,
    size: u64,
    /// All before the literal.
    text: String,
    literal: u64,
}

pub(super) fn recover(plan: &mut Plan<'_>, code: &Code<'_>) {
    let mut open: Vec<Sequence> = Vec::new();
    let mut ended = Vec::new();
    for (range, machine) in plan.object.parts(code) {
        code.walk(machine, range, |item| {
            let Some(instruction) = item.instruction else { return ended.append(&mut open) };
            ended.extend(open.extract_if(.., |sequence| !sequence.follow(instruction, &item, machine)));
            let name = instruction.description().operation().name();
            if name == "S_ADD_PC_I64" {
                let offset = item.offset as u64;
                ended.push(Sequence { offset, text: String::new(), registers: Vec::new(), additions: Vec::new() });
            } else if name == "S_GETPC_B64" {
                let text = instruction.to_string();
                let registers = registers(instruction, true);
                let is_plain = machine.parse(&text).is_ok_and(|it| it.bytes.as_deref() == Some(item.bytes));
                let sequence = Sequence { offset: item.offset as u64, text, registers, additions: Vec::new() };
                if is_plain && open.len() < MOST_OPEN { open.push(sequence) } else { ended.push(sequence) }
            }
        });
    }
    for sequence in ended.into_iter().chain(open) {
        if sequence.write(plan, code).is_none() {
            let place = Place { section: code.index, offset: sequence.offset };
            plan.warn(
                place,
                "what is added to this program counter stays a number, and will not follow code that moves",
            );
        }
    }
}

/// The registers that an instruction's operands write, or else read.
fn registers(instruction: &Untyped, written: bool) -> Vec<Register> {
    let mut all = Vec::new();
    instruction.registers(|register, role, is_implicit| {
        all.extend((!is_implicit && if written { role.writes() } else { role.reads() }).then_some(register));
    });
    all
}

impl Sequence {
    /// Takes the next instruction, and tells whether the sequence goes on after it.
    fn follow(&mut self, instruction: &Untyped, item: &Item<'_>, machine: &dyn Machine) -> bool {
        let half = self.additions.len();
        let Some(awaited @ [next, ..]) = self.registers.get(half..) else { return false };
        let name = instruction.description().operation().name();
        let read = registers(instruction, false);
        if name == "S_ADD_U64" && half == 0 && read == self.registers {
            self.additions.extend(Addition::of(instruction, item, machine, 64));
            return false;
        }
        if ["S_ADD_U32", "S_ADDC_U32"].get(half) == Some(&name) && read == [*next] {
            self.additions.extend(Addition::of(instruction, item, machine, 32));
            return self.additions.len() == 1 && half == 0;
        }
        // From gfx12 on, the high half first needs its sign extended.
        let written = registers(instruction, true);
        let extends_sign = name == "S_SEXT_I32_I16" && read == written && read.last() == self.registers.last();
        instruction.flow(0) == Flow::Next && (extends_sign || !written.iter().any(|it| awaited.contains(it)))
    }

    fn write(&self, plan: &mut Plan<'_>, code: &Code<'_>) -> Option<()> {
        let (distance, forms) = match &self.additions[..] {
            [whole] if whole.is_wide() => (whole.literal, &WHOLE),
            [low, high] => (high.literal << 32 | low.literal, &HALVES),
            _ => return None,
        };
        let contents = plan.contents;
        let at = |offset| Place { section: code.index, offset };
        let anchor = plan.label_name(at(self.offset)) + "p";
        let with = |term: Term, form: &[(u32, &str)]| -> Vec<_> {
            form.iter().map(|(_, specifier)| format!("{}+(.-{anchor})", term.with(specifier))).collect()
        };
        let relocations = self.additions.iter().flat_map(|it| contents.sections[code.index].relocations_in(it.span()));
        let relocations: Vec<_> = relocations.collect();
        let offset = (self.offset + WORD).wrapping_add(distance);
        let operands = if !relocations.is_empty() {
            let form = forms.iter().find(|form| form.iter().map(|it| it.0).eq(relocations.iter().map(|it| it.kind)))?;
            let mut targets =
                self.additions.iter().zip(relocations).map(|(it, relocation)| self.target(it, relocation));
            let (symbol, addend) =
                targets.next()?.filter(|&first| distance == 0 && targets.all(|it| it == Some(first)))?;
            with(plan.term(symbol, addend)?, form)
        } else if plan.object.is_relocatable {
            let place = Some(at(offset)).filter(|&place| plan.is_in_source(place))?;
            let distance = format!("{}-{anchor}-{WORD}", plan.label(place).name);
            match self.additions.len() {
                1 => vec![format!("lit64({distance})")],
                _ => vec![format!("lit(({distance})&0xffffffff)"), format!("lit((({distance})>>32)&0xffffffff)")],
            }
        } else {
            let place = contents.place_of(code.address.wrapping_add(offset)).filter(|&it| plan.is_in_source(it))?;
            with(plan.name_or_label(place), forms[0])
        };
        if self.additions.iter().any(|it| plan.sections[code.index].has_passage_in(it.span())) {
            return None;
        }
        plan.add_passage(at(self.offset), WORD, format!("{anchor}:\t{}", self.text));
        for (addition, operand) in self.additions.iter().zip(operands) {
            plan.add_passage(at(addition.offset), addition.size, format!("\t{}, {operand}", addition.text));
        }
        Some(())
    }

    /// The symbol and the offset from it that a relocation leads to. Its addend also makes up for where its literal is.
    fn target(&self, addition: &Addition, relocation: &Relocation) -> Option<(usize, i64)> {
        let addend = relocation.addend.filter(|_| relocation.offset == addition.offset + WORD)?;
        Some((relocation.symbol?, addend.wrapping_sub_unsigned(addition.offset - self.offset)))
    }
}

impl Addition {
    /// `None` unless its last operand is a literal of so many `bits`.
    fn of(instruction: &Untyped, item: &Item<'_>, machine: &dyn Machine, bits: usize) -> Option<Self> {
        let bytes = item.bytes.get(WORD as usize..).filter(|bytes| 8 * bytes.len() == bits)?;
        let literal = bytes.iter().rfold(0, |literal, &byte| literal << 8 | u64::from(byte));
        let text = instruction.to_string().rsplit_once(", ")?.0.to_owned();
        let function = if bits == 64 { "lit64" } else { "lit" };
        let again = machine.parse(&format!("{text}, {function}({literal:#x})")).ok()?.bytes?;
        (*again == *item.bytes).then_some(Self { offset: item.offset as u64, size: again.len() as u64, text, literal })
    }

    fn is_wide(&self) -> bool {
        self.size > 2 * WORD
    }

    fn span(&self) -> Range<u64> {
        self.offset..self.offset + self.size
    }
}
