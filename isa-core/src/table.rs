//! The constant tables that the macros emit and the engine walks.
//!
//! The long ones are byte strings of fixed-size records, which cost the compiler nothing. `isa-macros` writes
//! them in `emit/`; the accessors here are the only readers.
#![allow(missing_docs)]

use core::ops::Range;

pub use crate::codegen::table::*;
use crate::operand::Register;
use crate::print::Snippet;
use crate::shortcut::Shortcut;
pub use crate::slot::*;
use crate::{Error, Flow, Role, Style, Subtarget, Untyped};

pub const MAX_OPERANDS: usize = 16;
/// The part of an instruction that a layout describes, as 32-bit words in memory order.
pub type Words = [u32; 4];
pub type Values = [u64; MAX_OPERANDS];

pub type Check = fn(&Untyped) -> Result<(), Error>;
pub type Guard = fn(&mut Untyped) -> bool;
pub type Implicit = fn(&'static str, &Subtarget, &mut dyn FnMut(Register));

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
    /// By column, then by operation and form: a row's index, or `0xffff`.
    pub reals: &'static [[u8; 2]],
    /// The most forms that an operation has.
    pub forms: u8,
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

    #[inline]
    pub(crate) fn real(&self, op: u16, form: u8, target: &Subtarget) -> Option<Row> {
        let column = *self.columns.get(usize::from(target.index))? as usize;
        let at = column + usize::from(op) * usize::from(self.forms) + usize::from(form);
        self.row(usize::from(u16::from_le_bytes(*self.reals.get(at)?)))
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
fn field<const N: usize>(record: &[u8], at: usize) -> [u8; N] {
    record.get(at..).and_then(<[u8]>::first_chunk).copied().unwrap_or([0; N])
}

#[inline]
fn short(record: &[u8], at: usize) -> u16 {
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
#[repr(C)]
pub struct Plan {
    first: [&'static Shortcut; UNROLLED],
    /// The bits of the first two words that some shortcut does not move.
    pub(crate) others: u64,
    /// How many operands come before those that are idle.
    busy: u8,
    /// Whether `first` is all there is to it: no more operands, no other bits and no codes to look up.
    pub(crate) is_plain: bool,
    /// The size of its layout, or zero if encoding takes more than two words, the operands and the checks.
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
pub(crate) const UNROLLED: usize = 3;

impl Plan {
    pub const fn new(slots: &'static [&'static Slot], syntax: Syntax, frame: &'static Frame) -> Self {
        let is_simple = frame.size <= 8 && !frame.shared && frame.guards.is_empty();
        let simple_size = if is_simple { frame.size } else { 0 };
        let first = [&Shortcut::IDLE; UNROLLED];
        let is_plain = slots.len() <= UNROLLED;
        let mut plan = Plan { first, others: 0, busy: 0, is_plain, simple_size, sources: 0, slots, frame, syntax };
        let mut at = 0;
        while at < slots.len() {
            let slot = slots[at];
            if at < UNROLLED {
                plan.first[at] = &slot.shortcut;
            }
            if let (Role::Read, Style::Positional, Binding::Bits | Binding::Trailing | Binding::Unencoded) =
                (slot.role, slot.kind.info.style, slot.binding)
            {
                plan.sources |= 1 << at;
            }
            plan.others |= slot.shortcut.others;
            plan.is_plain &= slot.shortcut.is_plain && plan.others == 0;
            at += 1;
            if !slot.shortcut.is_idle {
                plan.busy = at as u8;
            }
        }
        plan
    }

    #[inline(always)]
    pub(crate) fn first_shortcuts(&self, mut each: impl FnMut(usize, &Shortcut)) {
        let [a, b, c] = self.first;
        each(0, a);
        each(1, b);
        each(2, c);
    }

    /// Whether there are operands after the first ones.
    #[inline(always)]
    pub(crate) fn is_long(&self) -> bool {
        self.slots.len() > UNROLLED
    }

    /// Goes on after the first shortcuts, up to the idle ones at the end, and gives the indices of those.
    #[inline(always)]
    pub(crate) fn later_shortcuts(&self, mut each: impl FnMut(usize, &Shortcut)) -> Range<usize> {
        let mut index = UNROLLED;
        while index < self.busy.into()
            && let Some(slot) = self.slots.get(index)
        {
            each(index % MAX_OPERANDS, &slot.shortcut);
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

/// The lookup tables over all families of an instruction set.
pub struct Set {
    /// For each processor, the root of its decision tree.
    pub roots: &'static [u32],
    pub nodes: &'static [[u8; 4]],
    pub candidates: &'static [[u8; 32]],
    /// An open-addressed hash table of indices into `entries`.
    pub buckets: &'static [[u8; 4]],
    pub entries: &'static [[u8; 20]],
    pub names: &'static str,
    /// Longest first.
    pub suffixes: &'static [&'static str],
}

/// A real that some bits may turn out to be.
#[derive(Clone, Copy)]
pub(crate) struct Candidate(&'static [u8; 32]);

impl Candidate {
    /// `low` is the first two words.
    #[inline]
    pub(crate) fn matches(self, low: u64) -> bool {
        low & u64::from_le_bytes(field(self.0, 0)) == u64::from_le_bytes(field(self.0, 8))
    }

    #[inline]
    pub(crate) fn row(self) -> usize {
        short(self.0, 16).into()
    }

    #[inline]
    pub(crate) fn plan(self) -> usize {
        short(self.0, 18).into()
    }

    #[inline]
    pub(crate) fn op(self) -> u16 {
        short(self.0, 20)
    }

    #[inline]
    pub(crate) fn form(self) -> u8 {
        self.0[22]
    }

    #[inline]
    pub(crate) fn family(self) -> u8 {
        self.0[23]
    }

    /// The size of its layout, or zero if more than its first two words and its operands decide whether it fits.
    #[inline]
    pub(crate) fn simple_size(self) -> usize {
        self.0[24].into()
    }
}

/// A mnemonic that some processors accept for an operation.
#[derive(Clone, Copy)]
pub(crate) struct Entry(&'static [u8; 20]);

impl Entry {
    pub(crate) fn processors(self) -> u64 {
        u64::from_le_bytes(field(self.0, 0))
    }

    fn name_start(self) -> usize {
        u32::from_le_bytes(field(self.0, 8)) as usize
    }

    pub(crate) fn op(self) -> usize {
        short(self.0, 12).into()
    }

    pub(crate) fn family(self) -> u8 {
        self.0[15]
    }

    pub(crate) fn alias(self) -> Option<usize> {
        usize::from(self.0[16]).checked_sub(1)
    }
}

impl Set {
    #[inline]
    pub(crate) fn root(&self, processor: u8) -> u32 {
        self.roots.get(usize::from(processor)).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn leaf(&self, mut node: u32, low: u64) -> u32 {
        // A branch holds its first child, and how far to shift left and then right to leave the bits that pick one.
        // A leaf holds its first candidate and their count. An empty one is zero, and candidate zero matches nothing.
        while node & 63 != 0 {
            let child = self.nodes.get((node >> 12) as usize + (low << (node >> 6 & 63) >> (node & 63)) as usize);
            node = child.map_or(0, |child| u32::from_le_bytes(*child));
        }
        node
    }

    /// The first real that two words are on the processor that has this root.
    #[inline(always)]
    pub(crate) fn first_match(&self, root: u32, low: u64) -> Option<Candidate> {
        let leaf = self.leaf(root, low);
        let first = self.candidates.get((leaf >> 14) as usize).map(Candidate)?;
        if first.matches(low) { Some(first) } else { self.in_leaf(leaf).find(|it| it.matches(low)) }
    }

    /// The reals that two words can be on the processor, most specific first.
    pub(crate) fn candidates(&self, processor: u8, low: u64) -> impl Iterator<Item = Candidate> + use<> {
        self.in_leaf(self.leaf(self.root(processor), low))
    }

    #[inline]
    fn in_leaf(&self, node: u32) -> impl Iterator<Item = Candidate> + use<> {
        let (first, count) = ((node >> 14) as usize, (node >> 6 & 0xff) as usize);
        self.candidates.get(first..first + count).unwrap_or(&[]).iter().map(Candidate)
    }

    pub(crate) fn all_entries(&self) -> impl Iterator<Item = Entry> + Clone + use<> {
        self.entries.iter().map(Entry)
    }

    pub(crate) fn name(&self, entry: Entry) -> &'static str {
        self.names.get(entry.name_start()..entry.name_start() + usize::from(entry.0[14])).unwrap_or("")
    }

    /// Everything that goes by a mnemonic, in any letter case.
    pub(crate) fn entries(&self, mnemonic: &str) -> impl ExactSizeIterator<Item = Entry> + Clone + use<> {
        let (buckets, entries) = (self.buckets, self.entries);
        let hash = mnemonic.bytes().fold(0u32, |hash, byte| hash.rotate_left(5).wrapping_add(u32::from(byte | 0x20)));
        let mut at = (hash.wrapping_mul(0x9e37_79b1) >> 12) as usize;
        loop {
            at &= buckets.len().wrapping_sub(1);
            let bucket = buckets.get(at).unwrap_or(&[0; 4]);
            let (first, count) = (usize::from(short(bucket, 0)), usize::from(short(bucket, 2)));
            let found = entries.get(first..first + count).unwrap_or(&[]);
            let is_it = |name: &str| name == mnemonic || name.eq_ignore_ascii_case(mnemonic);
            if found.first().is_none_or(|entry| is_it(self.name(Entry(entry)))) {
                return found.iter().map(Entry);
            }
            at += 1;
        }
    }
}
