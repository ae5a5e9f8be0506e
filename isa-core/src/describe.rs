//! What the tables say of operations, encodings and operands.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::codegen::Pattern;
use crate::print::Snippet;
use crate::table::{Binding, Expand, Expander, Facts, Family, Op, Plan, Row, Slot};
use crate::target::names_in;
use crate::{Flags, Processors, Subtarget, Untyped};

/// What an instruction does with an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Uses its value.
    Read,
    /// Gives it a value.
    Write,
    /// Uses its value, then gives it another.
    ReadWrite,
}

impl Role {
    /// Whether the old value matters.
    pub fn reads(self) -> bool {
        self != Role::Write
    }

    /// Whether the value changes.
    pub fn writes(self) -> bool {
        self != Role::Read
    }
}

/// Where control goes after an instruction, and after its delay slot if it has one. An address is `None` where
/// a register holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// To the next instruction.
    Next,
    /// Always elsewhere.
    Jump(Option<u64>),
    /// Elsewhere, or to the next instruction.
    Branch(Option<u64>),
    /// Into a function, which returns to the next instruction.
    Call(Option<u64>),
    /// Out of the function or program.
    Return,
    /// Nowhere that the instruction tells.
    Stop,
}

impl Flow {
    /// The address that it may go to, where the instruction holds it.
    pub fn target(self) -> Option<u64> {
        match self {
            Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target) => target,
            Flow::Next | Flow::Return | Flow::Stop => None,
        }
    }
}

/// An operation, whatever the processor: one variant of an `#[isa]` enum. LLVM calls it a pseudo.
#[derive(Clone, Copy)]
pub struct Operation {
    family: &'static Family,
    op: &'static Op,
}

impl Operation {
    pub(crate) fn new(family: &'static Family, index: u16) -> Self {
        Operation { family, op: &family.ops[usize::from(index)] }
    }

    /// Its name in capitals, such as `ADD_U32`.
    pub fn name(&self) -> &'static str {
        self.op.name
    }

    /// The names of its enum and its variant.
    pub fn path(&self) -> (&'static str, &'static str) {
        (self.family.name, self.op.variant)
    }

    /// The first paragraph of its documentation.
    pub fn summary(&self) -> &'static str {
        self.op.summary
    }

    /// The operation that `#[twin]` pairs it with.
    pub fn twin(&self) -> Option<Operation> {
        self.op.twin.map(|twin| Operation::new(self.family, twin))
    }

    /// The trees that it computes, on any processor.
    pub fn patterns(&self) -> impl Iterator<Item = Pattern> + use<> {
        let this = *self;
        this.family
            .patterns
            .iter()
            .map(move |row| Pattern::new(this.family, row))
            .filter(move |it| it.operation() == this)
    }

    /// The processors that have it.
    pub fn processors(&self) -> Processors {
        Processors { isa: self.family.isa, mask: self.encodings().fold(0, |mask, it| mask | it.row.processors()) }
    }

    /// Its encodings on all processors.
    pub fn encodings(&self) -> impl Iterator<Item = Description> + use<> {
        let family = self.family;
        family.rows_of(self.op).map(move |row| Description::new(family, row))
    }

    /// Its encodings on one target: one for each form, in the order that the parser tries them.
    pub fn encodings_on(&self, target: &Subtarget) -> impl Iterator<Item = Description> + use<> {
        let (Operation { family, op }, target) = (*self, *target);
        (0..op.forms)
            .filter_map(move |form| Some(family.real(op.index, form, target.index)?.0))
            .map(move |row| Description::new(family, row))
    }
}

impl PartialEq for Operation {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.op, other.op)
    }
}

impl Eq for Operation {}

impl Hash for Operation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.path().hash(state);
    }
}

impl fmt::Debug for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One encoding of an operation, and all that is known of it without operand values. LLVM calls it a real.
#[derive(Clone, Copy)]
pub struct Description {
    family: &'static Family,
    row: Row,
}

impl Description {
    pub(crate) fn new(family: &'static Family, row: Row) -> Self {
        Description { family, row }
    }

    fn plan(&self) -> &'static Plan {
        self.family.plans.get(self.row.plan()).unwrap_or(&Plan::NONE)
    }

    fn facts(&self) -> &'static Facts {
        self.family.facts.get(self.row.facts()).unwrap_or(&Facts::NONE)
    }

    /// The operation that it encodes.
    pub fn operation(&self) -> Operation {
        Operation::new(self.family, self.row.op())
    }

    /// The processors that encode the operation in just this way.
    pub fn processors(&self) -> Processors {
        Processors { isa: self.family.isa, mask: self.row.processors() }
    }

    /// Its mnemonic, without the form's suffix.
    pub fn mnemonic(&self) -> &'static str {
        self.family.mnemonics.get(self.row.mnemonic()).map_or("", |it| it.text)
    }

    /// What is printed after the mnemonic to tell the form.
    pub fn suffix(&self) -> &'static str {
        self.plan().frame.suffix.1.text
    }

    /// The name of its format, or `None` for a pseudo that has no encoding.
    pub fn format(&self) -> Option<&'static str> {
        Some(self.plan().frame.format).filter(|name| !name.is_empty())
    }

    /// The name of its form, if the operation has forms.
    pub fn form(&self) -> Option<&'static str> {
        Some(self.plan().frame.form).filter(|name| !name.is_empty())
    }

    pub(crate) fn form_index(&self) -> u8 {
        self.row.form()
    }

    /// The value of the format's `op` field.
    #[inline]
    pub fn opcode(&self) -> u32 {
        self.row.opcode()
    }

    /// Its least size in bytes. An operand's value may add words.
    pub fn size(&self) -> usize {
        let frame = self.plan().frame;
        usize::from(frame.size + 4 * frame.trailing.1)
    }

    /// The bits that identify it, as a mask and their values. The first word in memory is the lowest.
    pub fn pattern(&self) -> (u128, u128) {
        let mask = self.plan().frame.mask;
        (mask, self.row.bits() & mask)
    }

    /// The fields of its layout, word by word from the most significant bit.
    pub fn bit_fields(&self) -> impl Iterator<Item = BitField> + Clone + use<> {
        self.plan().frame.diagram.split(',').filter_map(|field| {
            let mut parts = field.split(' ');
            Some(BitField {
                name: parts.next()?,
                start: parts.next()?.parse().ok()?,
                width: parts.next()?.parse().ok()?,
            })
        })
    }

    /// The properties that mean the same in every instruction set.
    pub fn flags(&self) -> Flags {
        Flags::from_bits_retain(self.facts().flags)
    }

    /// The names of the properties that its instruction set defines.
    pub fn target_flags(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        names_in(self.family.isa.target_flags, self.facts().target_flags.into())
    }

    fn implicit(&self, mask: u32) -> impl Iterator<Item = &'static str> + Clone + use<> {
        names_in(self.family.isa.registers, mask.into())
    }

    /// The registers that it reads without an operand for them.
    pub fn uses(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.implicit(self.facts().uses)
    }

    /// The registers that it writes without an operand for them.
    pub fn defs(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.implicit(self.facts().defs)
    }

    /// The name of its scheduling class.
    pub fn scheduling_class(&self) -> Option<&'static str> {
        self.family.isa.classes.get(usize::from(self.facts().class?)).copied()
    }

    fn timing(&self, target: &Subtarget) -> Option<[u8; 3]> {
        let model = self.family.isa.models.get(usize::from(target.index))?;
        let has_it = core::ptr::eq(target.isa, self.family.isa) && self.processors().contains(target);
        model.as_chunks().0.get(usize::from(self.facts().class?)).copied().filter(|_| has_it)
    }

    /// The cycles until its result is ready, if the target has it and its model says.
    pub fn latency(&self, target: &Subtarget) -> Option<u16> {
        self.timing(target).map(|[low, high, _]| u16::from_le_bytes([low, high])).filter(|&cycles| cycles != u16::MAX)
    }

    /// The unit that carries it out, if the target has it and its model says.
    pub fn unit(&self, target: &Subtarget) -> Option<&'static str> {
        self.timing(target).and_then(|[.., unit]| self.family.isa.units.get(usize::from(unit)).copied())
    }

    fn expansion_row(&self) -> Option<&'static Expander> {
        self.family.expanders.get(usize::from(self.facts().expansion?))
    }

    /// For a pseudo that expands: the steps that its definition lists, one to a line.
    pub fn expansion(&self) -> Option<&'static str> {
        self.expansion_row().map(|it| it.text)
    }

    pub(crate) fn expander(&self) -> Option<Expand> {
        self.expansion_row().map(|it| it.run)
    }

    /// An instruction of this encoding, with every operand at its default.
    pub(crate) fn with_defaults(&self, target: Subtarget) -> Untyped {
        let mut instruction = Untyped::blank(self.family, target);
        instruction.select(self.row);
        for (index, slot) in instruction.slots().enumerate() {
            instruction.set_raw(index, slot.kind.info.default.into());
        }
        instruction
    }

    /// Its operands, in the order of their declaration.
    pub fn operands(&self) -> impl Iterator<Item = OperandDescription> + Clone + use<> {
        let all = self.plan().slots.iter().copied().enumerate();
        all.filter(|(_, slot)| !matches!(slot.binding, Binding::Absent | Binding::Text))
            .map(|(index, slot)| OperandDescription { slot, index })
    }

    /// How many of its operands it writes.
    pub fn num_defs(&self) -> usize {
        self.operands().filter(|operand| operand.role().writes()).count()
    }

    /// The outline of its text, with operands by name: `add rd, rs, rt [carry]`.
    pub fn syntax(&self) -> impl fmt::Display + use<> {
        let this = *self;
        fmt::from_fn(move |f| {
            write!(f, "{}{}", this.mnemonic(), this.suffix())?;
            let plan = this.plan();
            for &(Snippet { text: before, .. }, index) in plan.syntax.steps {
                let slot = plan.slots.get(usize::from(index));
                match slot.map(|slot| (slot.kind.info.style, slot.name)) {
                    Some((crate::Style::Positional, name)) => write!(f, "{before}{name}")?,
                    Some((crate::Style::Required, name)) => write!(f, " {name}")?,
                    Some((_, name)) => write!(f, " [{name}]")?,
                    None => {}
                }
            }
            f.write_str(plan.syntax.tail)
        })
    }
}

impl PartialEq for Description {
    fn eq(&self, other: &Self) -> bool {
        self.operation() == other.operation()
            && (self.row.form(), self.row.processors()) == (other.row.form(), other.row.processors())
    }
}

impl Eq for Description {}

impl Hash for Description {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.operation(), self.row.form(), self.row.processors()).hash(state);
    }
}

impl fmt::Debug for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} on {}", self.mnemonic(), self.suffix(), self.processors())
    }
}

/// A run of bits in a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BitField {
    /// Its name as the layout writes it: the bits themselves if they are fixed, and `_` if they are spare.
    pub name: &'static str,
    /// Its lowest bit. The second word starts at 32.
    pub start: u8,
    /// How many bits it has.
    pub width: u8,
}

/// An operand of an encoding.
#[derive(Clone, Copy)]
pub struct OperandDescription {
    pub(crate) slot: &'static Slot,
    pub(crate) index: usize,
}

impl OperandDescription {
    /// Its place among the operation's fields. Gaps are fields that this encoding lacks.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The name of its field.
    pub fn name(&self) -> &'static str {
        self.slot.name
    }

    /// Whether it is read, written, or tied: both, through the same bits.
    pub fn role(&self) -> Role {
        self.slot.role
    }

    /// The name of the class of values that it takes.
    pub fn class(&self) -> &'static str {
        self.slot.kind.info.class
    }

    /// Bits in the data that it stands for, or `None` if that is no register or depends on its value.
    pub fn width(&self) -> Option<u16> {
        Some(self.slot.kind.info.width).filter(|&width| width != 0)
    }

    /// How it is written.
    pub fn style(&self) -> crate::Style {
        self.slot.kind.info.style
    }

    /// Whether the encoding fixes its value, so that it takes no bits.
    pub fn is_fixed(&self) -> bool {
        self.slot.is_given()
    }
}

impl fmt::Debug for OperandDescription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({:?})", self.name(), self.class(), self.role())
    }
}
