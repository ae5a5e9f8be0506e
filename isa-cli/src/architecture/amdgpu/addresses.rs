//! Turns the addresses that code forms with `s_getpc_b64` back into symbols.
//!
//! The instruction gives the address that follows it. Two additions, each with a literal, then add a distance to its
//! halves. The source counts that distance from a label on the `s_getpc_b64`, so that code can be put between them.

use isa_core::{Flow, Register, Untyped};

use crate::code::{Code, Item};
use crate::input::elf::contents::{Place, Relocation};
use crate::machine::Machine;
use crate::source::plan::{Plan, Term};

/// The sizes of `s_getpc_b64`, and of an addition up to its literal.
const WORD: u64 = 4;
/// How many sequences may be under way at once.
const MOST_OPEN: usize = 64;

/// The relocation types of the two halves, and the specifier of both.
const PAIRS: [([u32; 2], &str); 2] = [([10, 11], "@rel32"), ([8, 9], "@gotpcrel32")];

struct Sequence {
    offset: u64,
    text: String,
    /// The low and the high half of the address.
    registers: Vec<Register>,
    additions: Vec<Addition>,
}

struct Addition {
    offset: u64,
    /// All before the literal.
    text: String,
    literal: u32,
}

pub(super) fn recover(plan: &mut Plan<'_>, code: &Code<'_>) {
    let mut open: Vec<Sequence> = Vec::new();
    let mut ended = Vec::new();
    for (range, machine) in plan.object.parts(code) {
        code.walk(machine, range, |item| {
            let Some(instruction) = item.instruction else { return ended.append(&mut open) };
            ended.extend(open.extract_if(.., |sequence| !sequence.follow(instruction, &item, machine)));
            if instruction.description().operation().name() == "S_GETPC_B64" {
                let (text, registers) = (instruction.to_string(), registers(instruction, true));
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
        if ["S_ADD_U32", "S_ADDC_U32"].get(half) == Some(&name) && read == [*next] {
            self.additions.extend(Addition::of(instruction, item, machine));
            return self.additions.len() == 1 && half == 0;
        }
        // From gfx12 on, the high half first needs its sign extended.
        let written = registers(instruction, true);
        let extends_sign = name == "S_SEXT_I32_I16" && read == written && read.last() == self.registers.last();
        instruction.flow(0) == Flow::Next && (extends_sign || !written.iter().any(|it| awaited.contains(it)))
    }

    fn write(&self, plan: &mut Plan<'_>, code: &Code<'_>) -> Option<()> {
        let [low, high] = &self.additions[..] else { return None };
        let contents = plan.contents;
        let at = |offset| Place { section: code.index, offset };
        let anchor = plan.label_name(at(self.offset)) + "p";
        let relocations = |it: &Addition| contents.sections[code.index].relocations_in(it.offset..it.offset + 2 * WORD);
        let with = |term: Term, specifier: &str| {
            ["lo", "hi"].map(|half| format!("{}+(.-{anchor})", term.with(&format!("{specifier}@{half}"))))
        };
        let distance = u64::from(high.literal) << 32 | u64::from(low.literal);
        let offset = (self.offset + WORD).wrapping_add(distance);
        let operands = match (relocations(low), relocations(high)) {
            ([], []) if plan.object.is_relocatable => {
                let label =
                    Some(at(offset)).filter(|&place| plan.is_in_source(place)).map(|place| plan.label(place))?.name;
                ["", ">>32"].map(|shift| format!("lit(({label}-{anchor}-{WORD}){shift}&0xffffffff)"))
            }
            ([], []) => {
                let place = contents.place_of(code.address.wrapping_add(offset)).filter(|&it| plan.is_in_source(it))?;
                with(plan.name_or_label(place), "@rel32")
            }
            ([first], [second]) if distance == 0 => {
                let (_, specifier) = PAIRS.iter().find(|pair| pair.0 == [first.kind, second.kind])?;
                let (symbol, addend) = self.target(low, first).filter(|&it| Some(it) == self.target(high, second))?;
                with(plan.term(symbol, addend)?, specifier)
            }
            _ => return None,
        };
        let is_free = |it: &Addition| !plan.sections[code.index].has_passage_in(it.offset..it.offset + 2 * WORD);
        if !is_free(low) || !is_free(high) {
            return None;
        }
        plan.add_passage(at(self.offset), WORD, format!("{anchor}:\t{}", self.text));
        for (addition, operand) in [low, high].into_iter().zip(operands) {
            plan.add_passage(at(addition.offset), 2 * WORD, format!("\t{}, {operand}", addition.text));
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
    /// `None` unless its last operand is a literal.
    fn of(instruction: &Untyped, item: &Item<'_>, machine: &dyn Machine) -> Option<Self> {
        let literal = u32::from_le_bytes(item.bytes.get(WORD as usize..)?.try_into().ok()?);
        let text = instruction.to_string().rsplit_once(", ")?.0.to_owned();
        let again = machine.parse(&format!("{text}, lit({literal:#x})")).ok()?.bytes?;
        (*again == *item.bytes).then_some(Self { offset: item.offset as u64, text, literal })
    }
}
