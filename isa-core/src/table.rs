//! The constant tables that the macros emit and the engine walks.
//!
//! The long ones are byte strings of fixed-size records, which cost the compiler nothing. `isa-macros` writes
//! them in `emit/`; the accessors here are the only readers.
#![allow(missing_docs)]

use core::ops::Range;

pub use crate::codegen::table::*;
pub use crate::lookup::{Set, plans_of};
use crate::operand::{Register, mark};
use crate::print::Snippet;
use crate::shortcut::{Lane, Shortcut};
pub use crate::slot::*;
use crate::{Error, Flow, Role, Style, Subtarget, Untyped};

pub const MAX_OPERANDS: usize = 16;
/// The part of an instruction that a layout describes, as 32-bit words in memory order.
pub type Words = [u32; 4];
pub type Values = [u64; MAX_OPERANDS];

/// The real that a processor has for an operation and form, and its plan.
pub type Real = Option<(Row, &'static Plan)>;

pub type Check = fn(&Untyped) -> Result<(), Error>;
pub type Guard = fn(&mut Untyped) -> bool;
pub type Implicit = fn(&'static str, &Subtarget, &mut dyn FnMut(Register));
pub type Translate = fn(&mut crate::Translation<'_>) -> Result<(), Error>;

pub struct Isa {
    pub processors: &'static [ProcessorRow],
    pub modes: &'static [Mode],
    pub features: &'static [&'static str],
    pub registers: &'static [&'static str],
    pub target_flags: &'static [&'static str],
    pub classes: &'static [&'static str],
    pub units: &'static [&'static str],
    /// By processor, then by scheduling class: two bytes of latency and one of unit, each all ones if unknown.
    pub models: &'static [&'static [u8]],
    pub implicit: Option<Implicit>,
    pub translate: Option<Translate>,
    /// The feature that makes a target big-endian, as a mask.
    pub big_endian: u128,
    /// Bytes in the shortest instruction.
    pub unit: u8,
    pub comment: &'static str,
    pub optional_commas: bool,
}

pub struct ProcessorRow {
    /// The processor's name, then its other names.
    pub names: &'static [&'static str],
    pub generation: (u8, u8),
    /// What a whole generation is called in a message.
    pub group: &'static str,
    pub features: u128,
}

pub struct Mode {
    pub feature: u8,
    pub on: &'static str,
    pub off: Option<&'static str>,
    pub processors: u64,
}

pub struct Family {
    pub name: &'static str,
    pub isa: &'static Isa,
    pub ops: &'static [Op],
    pub rows: &'static [[u8; 40]],
    pub plans: &'static [Plan],
    pub facts: &'static [Facts],
    pub mnemonics: &'static [Snippet<32>],
    /// For each processor, where its column of `reals` starts.
    pub columns: &'static [u32],
    /// By column, then by operation and form: the index of a row and of its plan, or all ones.
    pub reals: &'static [[u8; 4]],
    /// The most forms that an operation has.
    pub forms: u8,
    /// How many groups of operations with the same fields there are.
    pub groups: u16,
    /// By the name of their root, and then largest first.
    pub patterns: &'static [PatternRow],
    pub pattern_names: &'static [&'static str],
    pub pattern_functions: &'static [PatternFunction],
    pub expanders: &'static [Expander],
}

impl Family {
    #[inline]
    pub(crate) fn row(&self, index: usize) -> Option<Row> {
        self.rows.get(index).map(Row)
    }

    /// In a family's own code, the places and lengths of its tables are constants.
    #[inline(always)]
    pub fn real(&self, op: u16, form: u8, processor: u8) -> Real {
        let column = *self.columns.get(usize::from(processor))? as usize;
        let real = self.reals.get(column + usize::from(op) * usize::from(self.forms) + usize::from(form))?;
        Some((self.row(short(real, 0).into())?, self.plans.get(usize::from(short(real, 2)))?))
    }

    pub(crate) fn rows_of(&'static self, op: &Op) -> impl Iterator<Item = Row> + use<> {
        (op.rows.0..op.rows.1).filter_map(|index| self.row(index.into()))
    }
}

pub struct Op {
    /// The variant's name.
    pub variant: &'static str,
    /// The pseudo's name.
    pub name: &'static str,
    pub summary: &'static str,
    /// Its place in the family.
    pub index: u16,
    pub forms: u8,
    pub rows: (u16, u16),
    pub twin: Option<u16>,
    pub aliases: &'static [Alias],
    pub group: u16,
    /// Its place in its group.
    pub rank: u16,
}

/// Another way to write an operation, when some operands have particular values.
pub struct Alias {
    pub mnemonic: &'static str,
    pub processors: u64,
    pub syntax: Syntax,
    pub pinned: &'static [(u8, Pin)],
    pub printed: bool,
}

pub enum Pin {
    Value(u64),
    SameAs(u8),
    /// A function of the value that was written.
    Mapped(fn(u64) -> Option<u64>),
}

impl Pin {
    pub(crate) fn value(&self, own: u8, values: &Values) -> Option<u64> {
        match *self {
            Pin::Value(value) => Some(value),
            Pin::SameAs(slot) => Some(values[usize::from(slot) % MAX_OPERANDS]),
            Pin::Mapped(map) => map(values[usize::from(own) % MAX_OPERANDS]),
        }
    }
}

/// All the words as one number, the first lowest.
#[inline]
pub(crate) fn join(words: &Words) -> u128 {
    words.iter().rev().fold(0, |bits, &word| bits << 32 | u128::from(word))
}

#[inline]
pub(crate) fn field<const N: usize>(record: &[u8], at: usize) -> [u8; N] {
    record.get(at..).and_then(<[u8]>::first_chunk).copied().unwrap_or([0; N])
}

#[inline]
pub(crate) fn short(record: &[u8], at: usize) -> u16 {
    u16::from_le_bytes(field(record, at))
}

/// One real encoding.
#[derive(Clone, Copy)]
pub struct Row(&'static [u8; 40]);

impl Row {
    pub(crate) const NONE: Row = Row(&[0; 40]);

    #[inline]
    pub(crate) fn processors(self) -> u64 {
        u64::from_le_bytes(field(self.0, 0))
    }

    /// The bits that don't come from operands.
    #[inline]
    pub(crate) fn bits(self) -> u128 {
        u128::from_le_bytes(field(self.0, 8))
    }

    #[inline]
    pub(crate) fn plan(self) -> usize {
        short(self.0, 24).into()
    }

    #[inline]
    pub(crate) fn op(self) -> u16 {
        short(self.0, 26)
    }

    #[inline]
    pub(crate) fn mnemonic(self) -> usize {
        short(self.0, 28).into()
    }

    pub(crate) fn facts(self) -> usize {
        short(self.0, 30).into()
    }

    pub(crate) fn opcode(self) -> u32 {
        u32::from_le_bytes(field(self.0, 32))
    }

    #[inline]
    pub(crate) fn form(self) -> u8 {
        self.0[36]
    }

    #[inline]
    pub(crate) fn has_printed_alias(self) -> bool {
        self.0[37] != 0
    }
}

pub struct Facts {
    pub flags: u64,
    pub target_flags: u64,
    pub uses: u32,
    pub defs: u32,
    pub class: Option<u8>,
    pub expansion: Option<u16>,
}

impl Facts {
    pub(crate) const NONE: Facts = Facts { flags: 0, target_flags: 0, uses: 0, defs: 0, class: None, expansion: None };
}

/// How operands of particular types sit in one layout. Many reals share a plan.
#[repr(C, align(32))]
pub struct Plan {
    first: [Lane; UNROLLED],
    /// What its shortcuts flip in the first two words.
    pub(crate) flip: u64,
    /// The bits of the first two words that some shortcut does not move.
    pub(crate) others: u64,
    /// Its frame's, a step nearer.
    pub(crate) check: Option<Check>,
    /// How many operands come before those that are idle.
    busy: u8,
    /// Whether it has at most [`PLAIN`] operands, with no other bits and no codes to look up.
    pub(crate) is_plain: bool,
    /// What the plan itself adds to its operands' marks.
    pub(crate) marks: u8,
    /// The size of its layout, or zero if encoding takes more than two words, the shortcuts and the checks.
    pub(crate) simple_size: u8,
    /// One bit for each operand that is only read, and is no modifier.
    pub(crate) sources: u16,
    /// One for each field of the typed value.
    pub(crate) slots: &'static [&'static Slot],
    pub(crate) frame: &'static Frame,
    pub(crate) syntax: Syntax,
}

/// What a plan owes to its layout and form, whatever the operands' types.
pub struct Frame {
    pub format: &'static str,
    pub form: &'static str,
    /// `name start length` for each run of bits, separated by commas.
    pub diagram: &'static str,
    pub mask: u128,
    /// Zero for a pseudo that has no encoding.
    pub size: u8,
    /// How many words may follow, and how many always do.
    pub trailing: (u8, u8),
    /// The suffix that selects this form, and the one that it prints.
    pub suffix: (&'static str, Snippet<8>),
    /// Whether some bit is set from two places, which must then agree.
    pub shared: bool,
    /// Whether the layout holds an operand twice, which is the only sharing that decoding must check.
    pub repeats: bool,
    /// All of its checks in one call.
    pub check: Option<Check>,
    pub guards: &'static [Guard],
    pub flow: Option<fn(&Untyped, Flow) -> Flow>,
}

/// So many operands are handled whether or not a plan has them, which is quicker than a loop of unknown length.
pub(crate) const UNROLLED: usize = 4;
/// The same for plans that are plain.
pub(crate) const PLAIN: usize = 3;
/// The operands that are idle in a plan that is not [irregular](mark::IRREGULAR).
pub(crate) const IDLE: Range<usize> = UNROLLED..8;

/// Whether most plans are plain, so that it pays to test for that first.
pub(crate) const fn mostly_plain(mut families: &[&Family]) -> bool {
    let mut lead = 0;
    while let [family, others @ ..] = families {
        let mut plans = family.plans;
        while let [plan, others @ ..] = plans {
            (lead, plans) = (lead + if plan.is_plain { 1 } else { -1 }, others);
        }
        families = others;
    }
    lead > 0
}

impl Plan {
    pub const fn new(slots: &'static [&'static Slot], syntax: Syntax, frame: &'static Frame) -> Self {
        let is_simple = frame.size <= 8 && !frame.shared && frame.guards.is_empty();
        let simple_size = if is_simple { frame.size } else { 0 };
        let first = [Shortcut::IDLE.lane; UNROLLED];
        let is_plain = slots.len() <= PLAIN;
        let mut plan = Plan {
            first,
            flip: 0,
            others: 0,
            busy: 0,
            is_plain,
            marks: 0,
            simple_size,
            check: frame.check,
            sources: 0,
            slots,
            frame,
            syntax,
        };
        let mut at = 0;
        while at < slots.len() {
            let slot = slots[at];
            if at < UNROLLED {
                plan.first[at] = slot.shortcut.lane;
            }
            if let (Role::Read, Style::Positional, Binding::Bits | Binding::Trailing | Binding::Unencoded) =
                (slot.role, slot.kind.info.style, slot.binding)
            {
                plan.sources |= 1 << at;
            }
            (plan.flip, plan.others) = (plan.flip | slot.shortcut.flip, plan.others | slot.shortcut.others);
            plan.is_plain &= slot.shortcut.is_plain && plan.others == 0;
            if slot.shortcut.is_none() {
                plan.simple_size = 0;
            }
            at += 1;
            if !slot.shortcut.is_idle {
                plan.busy = at as u8;
            }
        }
        // Operands that share a bit may not agree on flipping it.
        if plan.busy as usize > IDLE.start || slots.len() > IDLE.end || frame.shared && plan.flip != 0 {
            (plan.marks, plan.is_plain) = (mark::IRREGULAR, false);
        }
        plan
    }

    #[inline(always)]
    pub(crate) fn first_lanes<const COUNT: usize>(&self, mut each: impl FnMut(usize, &Lane)) {
        for index in 0..COUNT {
            each(index, &self.first[index]);
        }
    }

    /// Goes on after the first lanes, up to the idle ones at the end, and gives the indices of those.
    #[inline(always)]
    pub(crate) fn later_lanes(&self, mut each: impl FnMut(usize, &Lane)) -> Range<usize> {
        let mut index = UNROLLED;
        while index < self.busy.into()
            && let Some(slot) = self.slots.get(index)
        {
            each(index % MAX_OPERANDS, &slot.shortcut.lane);
            index += 1;
        }
        index..self.slots.len()
    }

    pub(crate) const NONE: Plan = Plan::new(
        &[],
        Syntax { steps: &[], tail: "" },
        &Frame {
            format: "",
            form: "",
            diagram: "",
            mask: 0,
            size: 0,
            trailing: (0, 0),
            suffix: ("", Snippet::new("")),
            shared: false,
            repeats: false,
            check: None,
            guards: &[],
            flow: None,
        },
    );
}

#[derive(Clone, Copy)]
pub struct Syntax {
    /// The text before an operand, and the operand.
    pub steps: &'static [(Snippet<8>, u8)],
    pub tail: &'static str,
}
