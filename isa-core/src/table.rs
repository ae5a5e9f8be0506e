//! The constant tables that the macros emit and the engine walks.
//!
//! The long ones are byte strings of fixed-size records, which cost the compiler nothing. `isa-macros` writes
//! them in `emit/`; the accessors here are the only readers.
#![allow(missing_docs)]

use crate::decode::Decoding;
use crate::encode::Encoding;
use crate::operand::{Kind, Register};
use crate::{Cause, Error, Flow, Name, Subtarget, Untyped};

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
    pub rows: &'static [u8],
    pub plans: &'static [Plan],
    pub slots: &'static [Slot],
    pub facts: &'static [Facts],
    pub mnemonics: &'static [&'static str],
    /// For each processor, where its column of `reals` starts.
    pub columns: &'static [u32],
    /// By column, then by operation and form: a row's index, or `0xffff`.
    pub reals: &'static [u8],
}

impl Family {
    #[inline]
    pub(crate) fn row(&self, index: usize) -> Option<Row> {
        self.rows.as_chunks().0.get(index).map(Row)
    }

    #[inline]
    pub(crate) fn real(&self, op: &Op, form: u8, target: &Subtarget) -> Option<Row> {
        let at = *self.columns.get(usize::from(target.index))? as usize + usize::from(op.key) + usize::from(form);
        self.row(usize::from(u16::from_le_bytes(*self.reals.as_chunks().0.get(at)?)))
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
    pub key: u16,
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
    pub(crate) fn bits(self) -> Words {
        core::array::from_fn(|word| u32::from_le_bytes(field(self.0, 8 + 4 * word)))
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
}

impl Facts {
    pub(crate) const NONE: Facts = Facts { flags: 0, target_flags: 0, uses: 0, defs: 0, class: None };
}

/// How operands of particular types sit in one layout. Many reals share a plan.
pub struct Plan {
    /// Indices into the family's slots, one for each field of the typed value.
    pub slots: &'static [u16],
    pub syntax: Syntax,
    pub frame: &'static Frame,
}

/// What a plan owes to its layout and form, whatever the operands' types.
pub struct Frame {
    pub format: &'static str,
    pub form: &'static str,
    /// `name start length` for each run of bits, separated by commas.
    pub diagram: &'static str,
    pub mask: Words,
    /// Zero for a pseudo that has no encoding.
    pub size: u8,
    /// How many words may follow, and how many always do.
    pub trailing: (u8, u8),
    /// The suffix that selects this form, and the one that it prints.
    pub suffix: (&'static str, &'static str),
    /// Whether some bit is set from two places, which must then agree.
    pub shared: bool,
    /// Whether the layout holds an operand twice, which is the only sharing that decoding must check.
    pub repeats: bool,
    pub checks: &'static [Check],
    pub guards: &'static [Guard],
    pub flow: Option<fn(&Untyped, Flow) -> Flow>,
}

impl Plan {
    pub(crate) const NONE: Plan = Plan {
        slots: &[],
        syntax: Syntax { steps: &[], tail: "" },
        frame: &Frame {
            format: "",
            form: "",
            diagram: "",
            mask: [0; 4],
            size: 0,
            trailing: (0, 0),
            suffix: ("", ""),
            shared: false,
            repeats: false,
            checks: &[],
            guards: &[],
            flow: None,
        },
    };
}

#[derive(Clone, Copy)]
pub struct Syntax {
    /// The text before an operand, and the operand.
    pub steps: &'static [(&'static str, u8)],
    pub tail: &'static str,
}

/// A run of an instruction's bits that makes up part of an operand's code.
#[derive(Clone, Copy)]
pub struct Piece {
    pub(crate) mask: u32,
    pub(crate) word: u8,
    pub(crate) rotate: u8,
}

impl Piece {
    #[inline]
    pub(crate) fn get(self, words: &Words) -> u32 {
        words[usize::from(self.word & 3)].rotate_right(self.rotate.into()) & self.mask
    }

    #[inline]
    pub(crate) fn put(self, words: &mut Words, code: u32) {
        words[usize::from(self.word & 3)] |= (code & self.mask).rotate_left(self.rotate.into());
    }
}

/// What the macro knows of a piece: the part's name (empty for the operand's main code), the first bit within
/// that part, the length, and where the bits come from.
pub struct Run(pub &'static str, pub u8, pub u8, pub Source);

pub enum Source {
    At(u8),
    InvertedAt(u8),
    Given(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    /// In the layout's bits, or given by it.
    Bits,
    /// In the words that follow the layout.
    Trailing,
    /// Not in this encoding, so it must keep its default.
    Absent,
    /// Only in the text.
    Text,
    /// An operand of a pseudo, which has no bits to fit.
    Unencoded,
}

pub type DecodeHook = fn(u32, &mut Decoding<'_>) -> Option<u64>;
pub type EncodeHook = fn(u64, &mut Encoding<'_>) -> Option<u32>;

/// One operand of a plan.
pub struct Slot {
    pub(crate) decode: Option<DecodeHook>,
    pub(crate) encode: Option<EncodeHook>,
    /// Inverted and given bits of the code.
    pub(crate) base: u32,
    /// The bits of the code that the instruction holds.
    pub(crate) covered: u32,
    pub(crate) first: Piece,
    pub(crate) extra: u8,
    pub(crate) role: crate::Role,
    pub(crate) binding: Binding,
    pub(crate) omittable: bool,
    pub(crate) key: Name,
    pub(crate) tag: u32,
    pub(crate) kind: &'static Kind,
    pub(crate) more: [Piece; 11],
    pub(crate) name: &'static str,
}

impl Slot {
    pub const fn new(
        kind: &'static Kind,
        name: &'static str,
        role: crate::Role,
        binding: Binding,
        runs: &[Run],
    ) -> Self {
        const EMPTY: Piece = Piece { mask: 0, word: 0, rotate: 0 };
        let mut slot = Slot {
            decode: None,
            encode: None,
            base: if matches!(binding, Binding::Absent | Binding::Text) { kind.info.default } else { 0 },
            covered: 0,
            first: EMPTY,
            extra: 0,
            role,
            binding,
            omittable: false,
            key: Name::new(name),
            tag: kind.info.tag,
            kind,
            more: [EMPTY; 11],
            name,
        };
        let mut rest = runs;
        while let [Run(part, from, length, source), others @ ..] = rest {
            rest = others;
            let Some(start) = kind.info.part(part) else { continue };
            let to = start + *from;
            let mask = (u32::MAX >> (32 - *length)) << to;
            match *source {
                Source::Given(value) => slot.base |= value << to,
                Source::At(at) | Source::InvertedAt(at) => {
                    let piece = Piece { mask, word: at / 32, rotate: (at % 32 + 32 - to) % 32 };
                    if slot.covered == 0 {
                        slot.first = piece;
                    } else if slot.first.word == piece.word && slot.first.rotate == piece.rotate {
                        // Bits that move by the same distance move together.
                        slot.first.mask |= mask;
                    } else {
                        slot.more[slot.extra as usize] = piece;
                        slot.extra += 1;
                    }
                    slot.covered |= mask;
                    if matches!(source, Source::InvertedAt(_)) {
                        slot.base |= mask;
                    }
                }
            }
        }
        // In a field wider than its own codes, even a plain type must refuse the rest.
        let is_plain = kind.info.plain && (kind.info.bits() == 0 || (slot.covered as u64) >> kind.info.bits() == 0);
        if !is_plain && matches!(binding, Binding::Bits | Binding::Trailing) {
            (slot.decode, slot.encode) = (Some(kind.decode), Some(kind.encode));
        }
        slot
    }

    pub const fn omittable(self) -> Self {
        Slot { omittable: self.covered == 0 && matches!(self.binding, Binding::Bits), ..self }
    }

    #[inline]
    fn extra_pieces(&self) -> &[Piece] {
        self.more.get(..self.extra.into()).unwrap_or(&[])
    }

    #[inline]
    pub(crate) fn get(&self, words: &Words) -> u32 {
        self.extra_pieces().iter().fold(self.first.get(words), |code, piece| code | piece.get(words)) ^ self.base
    }

    #[inline]
    pub(crate) fn put(&self, words: &mut Words, code: u32) {
        let code = code ^ self.base;
        self.first.put(words, code);
        for piece in self.extra_pieces() {
            piece.put(words, code);
        }
    }

    /// Whether a field that the layout repeats has the same bits each time.
    pub(crate) fn copies_agree(&self, words: &Words) -> bool {
        let code = self.get(words) ^ self.base;
        self.extra_pieces().iter().chain([&self.first]).all(|piece| piece.get(words) == code & piece.mask)
    }

    /// Bits in the operand's main code.
    #[inline]
    pub(crate) fn width(&self) -> u32 {
        32 - self.covered.leading_zeros()
    }

    /// Whether the layout fixes the operand, so that it takes no bits.
    pub(crate) fn is_given(&self) -> bool {
        self.binding == Binding::Bits && self.covered == 0
    }

    #[cold]
    pub(crate) fn misfit(&self, code: u64) -> Cause {
        match self.binding {
            Binding::Absent => Cause::Invalid("this encoding has no place for it"),
            _ if self.kind.info.plain
                && self.kind.info.parts.is_empty()
                && self.base == 0
                && code > self.covered.into() =>
            {
                Cause::OutOfRange { min: 0, max: self.covered.into() }
            }
            _ if self.is_given() => Cause::Invalid("this encoding fixes it to another value"),
            _ => Cause::Invalid("this encoding cannot hold that kind of value"),
        }
    }
}

/// The lookup tables over all families of an instruction set.
pub struct Set {
    /// For each processor, the root of its decision tree.
    pub roots: &'static [u32],
    pub nodes: &'static [u8],
    pub candidates: &'static [u8],
    /// An open-addressed hash table of indices into `entries`.
    pub buckets: &'static [u8],
    pub entries: &'static [u8],
    pub names: &'static str,
    /// Longest first.
    pub suffixes: &'static [&'static str],
}

/// A real that some bits may turn out to be.
#[derive(Clone, Copy)]
pub(crate) struct Candidate(&'static [u8; 32]);

impl Candidate {
    /// Compares the first two words only.
    #[inline]
    pub(crate) fn matches(self, words: &Words) -> bool {
        let low = u64::from(words[0]) | u64::from(words[1]) << 32;
        low & u64::from_le_bytes(field(self.0, 0)) == u64::from_le_bytes(field(self.0, 8))
    }

    #[inline]
    pub(crate) fn processors(self) -> u64 {
        u64::from_le_bytes(field(self.0, 16))
    }

    #[inline]
    pub(crate) fn row(self) -> usize {
        short(self.0, 24).into()
    }

    #[inline]
    pub(crate) fn plan(self) -> usize {
        short(self.0, 26).into()
    }

    #[inline]
    pub(crate) fn op(self) -> u16 {
        short(self.0, 28)
    }

    #[inline]
    pub(crate) fn form(self) -> u8 {
        self.0[30]
    }

    #[inline]
    pub(crate) fn family(self) -> u8 {
        self.0[31]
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
    /// The reals that `words` can be in the processor's generation, most specific first.
    #[inline]
    pub(crate) fn candidates(&self, processor: u8, words: &Words) -> impl Iterator<Item = Candidate> + use<> {
        let mut node = self.roots.get(usize::from(processor)).copied().unwrap_or(0);
        // A branch holds its word, shift, width and first child; a leaf its count and first candidate.
        while node >> 31 != 0 {
            let bits = words[(node >> 29 & 3) as usize] >> (node >> 24 & 31) & ((1 << (node >> 20 & 15)) - 1);
            let child = self.nodes.as_chunks().0.get(((node & 0xf_ffff) + bits) as usize);
            node = child.map_or(0, |child| u32::from_le_bytes(*child));
        }
        let (first, count) = ((node & 0xf_ffff) as usize, (node >> 20) as usize);
        self.candidates.as_chunks().0.get(first..first + count).unwrap_or(&[]).iter().map(Candidate)
    }

    pub(crate) fn all_entries(&self) -> impl Iterator<Item = Entry> + Clone + use<> {
        self.entries.as_chunks().0.iter().map(Entry)
    }

    pub(crate) fn name(&self, entry: Entry) -> &'static str {
        self.names.get(entry.name_start()..entry.name_start() + usize::from(entry.0[14])).unwrap_or("")
    }

    /// Everything that goes by a mnemonic, in any letter case.
    pub(crate) fn entries(&self, mnemonic: &str) -> impl ExactSizeIterator<Item = Entry> + Clone + use<> {
        let (buckets, entries) = (self.buckets.as_chunks::<4>().0, self.entries.as_chunks().0);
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
