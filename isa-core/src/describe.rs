//! What the tables say of operations, encodings and operands.

use core::fmt;
use core::hash::{Hash, Hasher};

use isa_schema::{OperationView, RowView, Timing, TimingView};

#[cfg(feature = "select")]
use crate::Untyped;
use crate::fact::find_fact;
use crate::member::is_in;
use crate::table::{Action, Expand, Expander, Family, Field, Layout, Properties, Sign, entry};
use crate::target::names_in;
use crate::{
    Fact, Flags, ImplicitRegister, OperandType, Processors, SchedulingClass, Style, Subtarget, TargetFlag, Typed,
};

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
    /// Its kind as one word: `next`, `jump`, `branch`, `call`, `return` or `stop`.
    pub fn name(self) -> &'static str {
        match self {
            Flow::Next => "next",
            Flow::Jump(_) => "jump",
            Flow::Branch(_) => "branch",
            Flow::Call(_) => "call",
            Flow::Return => "return",
            Flow::Stop => "stop",
        }
    }

    /// The address that it may go to, where the instruction holds it.
    pub fn target(self) -> Option<u64> {
        match self {
            Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target) => target,
            Flow::Next | Flow::Return | Flow::Stop => None,
        }
    }

    /// The same kind of flow, to another address or to an unknown one.
    #[must_use]
    pub fn aimed_at(self, target: Option<u64>) -> Flow {
        match self {
            Flow::Jump(_) => Flow::Jump(target),
            Flow::Branch(_) => Flow::Branch(target),
            Flow::Call(_) => Flow::Call(target),
            other => other,
        }
    }
}

/// An operation, whatever the processor: one variant of an `#[isa]` enum. LLVM calls it a pseudo.
#[derive(Clone, Copy)]
pub struct Operation {
    pub(crate) family: &'static Family,
    op: OperationView,
}

/// An operation's place among those of one `#[isa]` or `#[isa_set]` enum, counted from zero with no gaps. It serves as an
/// index into tables of [`Typed::OPERATION_COUNT`] entries. It changes when operations are added, so store names instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OperationId(pub(crate) u32);

impl OperationId {
    /// The place, as an index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Operation {
    pub(crate) fn new(family: &'static Family, index: u16) -> Self {
        Operation { family, op: OperationView(&family.operations[usize::from(index)]) }
    }

    /// Its number among the operations of `T`, if it is one of them.
    pub fn id<T: Typed>(&self) -> Option<OperationId> {
        let position = T::FAMILIES.iter().position(|&family| core::ptr::eq(family, self.family))?;
        let first: usize = T::FAMILIES[..position].iter().map(|earlier| earlier.operations.len()).sum();
        Some(OperationId(first as u32 + u32::from(self.op.index())))
    }

    /// Its name in capitals, such as `ADD_U32`.
    pub fn name(&self) -> &'static str {
        self.family.text(self.op.name_start(), self.op.summary_start())
    }

    /// The names of its enum and its variant.
    pub fn path(&self) -> (&'static str, &'static str) {
        (self.family.name, self.family.text(self.op.variant_start(), self.op.name_start()))
    }

    /// The first paragraph of its documentation.
    pub fn summary(&self) -> &'static str {
        self.family.text(self.op.summary_start(), self.op.summary_end())
    }

    /// The operation that `#[twin]` pairs it with.
    pub fn twin(&self) -> Option<Operation> {
        (self.op.twin() != self.op.index()).then(|| Operation::new(self.family, self.op.twin()))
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
        (0..op.forms())
            .filter_map(move |form| Some(family.real(op.index(), form, target.index)?.0))
            .map(move |row| Description::new(family, row))
    }
}

impl PartialEq for Operation {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.family, other.family) && self.op.index() == other.op.index()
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
    row: RowView,
}

impl Description {
    #[inline]
    pub(crate) fn new(family: &'static Family, row: RowView) -> Self {
        Description { family, row }
    }

    fn layout(&self) -> &'static Layout {
        self.family.layout_of(self.row)
    }

    #[inline]
    fn properties(&self) -> &'static Properties {
        entry(self.family.properties, self.row.properties()).unwrap_or(&Properties::EMPTY)
    }

    /// The operation that it encodes.
    pub fn operation(&self) -> Operation {
        Operation::new(self.family, self.row.operation())
    }

    /// The processors that encode the operation in just this way.
    pub fn processors(&self) -> Processors {
        Processors { isa: self.family.isa, mask: self.row.processors() }
    }

    /// Its mnemonic, without the form's suffix.
    pub fn mnemonic(&self) -> &'static str {
        self.family.mnemonic(self.row)
    }

    /// What is printed after the mnemonic to tell the form.
    pub fn suffix(&self) -> &'static str {
        self.layout().format.printed_suffix.text
    }

    /// The name of its format, or `None` for a pseudo that has no encoding.
    pub fn format(&self) -> Option<&'static str> {
        Some(self.layout().format.name).filter(|name| !name.is_empty())
    }

    /// The name of its form, if the operation has forms.
    pub fn form(&self) -> Option<&'static str> {
        Some(self.layout().format.form).filter(|name| !name.is_empty())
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
        let format = self.layout().format;
        usize::from(format.size) + if format.has_trailing_operand { 4 } else { 0 }
    }

    /// The bits that identify it, as a mask and their values. The first word in memory is the lowest.
    pub fn pattern(&self) -> (u128, u128) {
        let mask = self.layout().format.mask;
        (mask, self.row.bits() & mask)
    }

    /// The fields of its layout, word by word from the most significant bit.
    pub fn bit_fields(&self) -> impl Iterator<Item = BitField> + Clone + use<> {
        self.layout().format.diagram.split(',').filter_map(|field| {
            let mut parts = field.split(' ');
            Some(BitField {
                name: parts.next()?,
                start: parts.next()?.parse().ok()?,
                width: parts.next()?.parse().ok()?,
            })
        })
    }

    /// The properties that mean the same in every instruction set.
    #[inline]
    pub fn flags(&self) -> Flags {
        Flags::from_bits_retain(self.properties().flags)
    }

    /// The names of the properties that its instruction set defines.
    pub fn target_flags(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        names_in(self.family.isa.target_flags, self.properties().target_flags.into())
    }

    /// Whether it has one of the properties that its instruction set defines.
    #[inline]
    pub fn has(&self, flag: impl TargetFlag) -> bool {
        is_in(flag, self.family.isa, self.properties().target_flags)
    }

    /// Its fact of type `F`, if a `#[fact]` gave it one.
    pub fn fact<F: Fact>(&self) -> Option<&'static F> {
        find_fact(self.properties().facts)
    }

    /// All of its facts.
    pub fn facts(&self) -> &'static [&'static dyn Fact] {
        self.properties().facts
    }

    pub(crate) fn semantic_facts(&self) -> &'static [&'static dyn Fact] {
        self.properties().semantics
    }

    /// Whether it reads a register without an operand for it.
    #[inline]
    pub fn reads(&self, register: impl ImplicitRegister) -> bool {
        is_in(register, self.family.isa, self.properties().uses.into())
    }

    /// Whether it writes a register without an operand for it.
    #[inline]
    pub fn writes(&self, register: impl ImplicitRegister) -> bool {
        is_in(register, self.family.isa, self.properties().defs.into())
    }

    /// The indices of the implicit registers that it reads, and then of those that it writes.
    #[inline]
    pub(crate) fn implicit_indices(&self) -> impl Iterator<Item = (u8, Role)> + use<> {
        let Properties { uses, defs, .. } = *self.properties();
        let mut rest = u64::from(defs) << 32 | u64::from(uses);
        core::iter::from_fn(move || {
            let bit = core::num::NonZero::new(rest)?.trailing_zeros() as u8;
            rest &= rest - 1;
            Some((bit % 32, if bit < 32 { Role::Read } else { Role::Write }))
        })
    }

    fn implicit(&self, mask: u32) -> impl Iterator<Item = &'static str> + Clone + use<> {
        names_in(self.family.isa.registers, mask.into())
    }

    /// The names of the registers that it reads without an operand for them.
    pub fn uses(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.implicit(self.properties().uses)
    }

    /// The names of the registers that it writes without an operand for them.
    pub fn defs(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.implicit(self.properties().defs)
    }

    /// The name of its scheduling class.
    pub fn scheduling_class(&self) -> Option<&'static str> {
        self.family.isa.classes.get(usize::from(self.properties().class?)).copied()
    }

    /// Its scheduling class, if it has one and `C` is its instruction set's enum of them.
    pub fn class<C: SchedulingClass>(&self) -> Option<C> {
        C::ALL.get(usize::from(self.properties().class?)).copied().filter(|_| core::ptr::eq(C::ISA, self.family.isa))
    }

    fn timing(&self, target: &Subtarget) -> Option<TimingView> {
        if !core::ptr::eq(target.isa, self.family.isa) || !self.processors().contains(target) {
            return None;
        }
        let model = entry(self.family.isa.models, target.index)?;
        entry(model, self.properties().class?).map(TimingView)
    }

    /// The cycles until its result is ready, if the target has it and its model says.
    pub fn latency(&self, target: &Subtarget) -> Option<u16> {
        Some(self.timing(target)?.latency()).filter(|&cycles| cycles != Timing::UNKNOWN.latency)
    }

    /// The unit that carries it out, if the target has it and its model says.
    pub fn unit(&self, target: &Subtarget) -> Option<&'static str> {
        self.family.isa.units.get(usize::from(self.timing(target)?.unit())).copied()
    }

    /// What `#[relax]` says that an assembler may put in its place.
    #[doc(hidden)]
    pub fn __other_forms(&self) -> &'static [Expander] {
        let forms = &self.properties().other_forms;
        self.family.expanders.get(forms.start.into()..forms.end.into()).unwrap_or_default()
    }

    #[doc(hidden)]
    pub fn __relocations(&self) -> &'static [crate::table::RelocationRule] {
        self.properties().relocations
    }

    fn expansion_row(&self) -> Option<&'static Expander> {
        self.family.expanders.get(usize::from(self.properties().expansion?))
    }

    /// For a pseudo that expands: the steps that its definition lists, one to a line.
    pub fn expansion(&self) -> Option<&'static str> {
        self.expansion_row().map(|it| it.text)
    }

    pub(crate) fn expander(&self) -> Option<Expand> {
        self.expansion_row().map(|it| it.run)
    }

    /// An instruction of this encoding, with every operand at its default.
    #[cfg(feature = "select")]
    pub(crate) fn with_defaults(&self, target: Subtarget) -> Untyped {
        let mut instruction = Untyped::blank(self.family, target);
        instruction.select(self.row);
        for (index, field) in instruction.fields().enumerate() {
            instruction.raw.values.set_raw(index, field.ty.info.default.into());
        }
        instruction
    }

    /// Its operands, in the order of their declaration.
    pub fn operands(&self) -> impl Iterator<Item = OperandDescription> + Clone + use<> {
        let all = self.layout().fields.iter().copied().enumerate();
        all.filter(|(_, field)| field.is_present()).map(|(index, field)| OperandDescription { field, index })
    }

    /// How many of its operands it writes.
    pub fn num_defs(&self) -> usize {
        self.operands().filter(|operand| operand.role().writes()).count()
    }

    /// The outline of its text, with operands by name: `add rd, rs, rt [carry]`.
    pub fn syntax(&self) -> impl fmt::Display + use<> {
        let this = *self;
        fmt::from_fn(move |f| this.write_syntax(f))
    }

    fn write_syntax(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = self.layout();
        if !layout.syntax.is_whole_line {
            write!(f, "{}{}", self.mnemonic(), self.suffix())?;
        }
        // One bit for each optional group that is open, as far up as it has steps left.
        let mut group_ends = 0_u128;
        for step in layout.syntax.steps {
            let before = step.before.text;
            let field = step.action.operand().and_then(|index| layout.fields.get(index));
            match (step.action, field.map(|field| (field.ty.info.style, field.name))) {
                (Action::Operand(_), Some((Style::Hidden, _))) => {}
                (Action::Operand(_), Some((Style::Required, name))) => write!(f, " {name}")?,
                (Action::Operand(_), Some((Style::Optional | Style::Always, name))) => write!(f, " [{name}]")?,
                (Action::Placed(placement), Some((_, name))) if placement.sign != Sign::OnlyMinus => {
                    write!(f, "{before}±{name}")?
                }
                (_, Some((_, name))) => write!(f, "{before}{name}")?,
                (Action::Mnemonic, _) => write!(f, "{before}{}{}", self.mnemonic(), self.suffix())?,
                (Action::Optional(steps), _) => {
                    group_ends |= 1_u128.unbounded_shl(steps.into());
                    write!(f, "{before}{{")?;
                }
                _ => f.write_str(before)?,
            }
            if group_ends & 1 != 0 {
                f.write_str("}")?;
            }
            group_ends >>= 1;
        }
        Ok(())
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
    /// Its name as the layout writes it: the bits themselves if they are fixed, and `_` if they are reserved.
    pub name: &'static str,
    /// Its lowest bit. The second word starts at 32.
    pub start: u8,
    /// How many bits it has.
    pub width: u8,
}

/// An operand of an encoding.
#[derive(Clone, Copy)]
pub struct OperandDescription {
    pub(crate) field: &'static Field,
    pub(crate) index: usize,
}

impl OperandDescription {
    /// Its place among the operation's fields. Gaps are fields that this encoding lacks.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The name of its field.
    pub fn name(&self) -> &'static str {
        self.field.name
    }

    /// Whether it has this name.
    #[inline]
    pub fn is(&self, name: crate::Name) -> bool {
        self.field.key == name
    }

    /// Whether it is read, written, or tied: both, through the same bits.
    pub fn role(&self) -> Role {
        self.field.role
    }

    /// The name of the class of values that it takes.
    pub fn class(&self) -> &'static str {
        self.field.ty.class()
    }

    /// Bits in the data that it stands for, or `None` if that is no register or depends on its value.
    pub fn width(&self) -> Option<u16> {
        self.field.ty.width()
    }

    /// Its type.
    pub fn ty(&self) -> &'static OperandType {
        self.field.ty
    }

    /// How it is written.
    pub fn style(&self) -> Style {
        self.field.ty.info.style
    }

    /// Whether the encoding fixes its value, so that it takes no bits.
    pub fn is_fixed(&self) -> bool {
        self.field.is_implied()
    }
}

impl fmt::Debug for OperandDescription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({:?})", self.name(), self.class(), self.role())
    }
}
