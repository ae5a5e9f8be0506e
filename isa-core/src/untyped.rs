//! An instruction whose operands are reached by index or name, whichever instruction it is.

use core::fmt;
use core::iter::repeat;

use crate::describe::{Description, Flow};
use crate::operand::{Kind, Operand, Register, Site};
use crate::table::{Family, MAX_OPERANDS, Plan, Real, Row, Slot, Values};
use crate::typed::{Raw, Typed};
use crate::{Cause, Error, Flags, Processors, Role, Subtarget, Text};

/// An operand's name, in a form that is quick to compare. Make it in a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(u32);

impl Name {
    /// The name of a field, as the definition spells it.
    pub const fn new(name: &str) -> Self {
        let (mut hash, mut rest) = (0x811c_9dc5u32, name.as_bytes());
        while let [byte, others @ ..] = rest {
            (hash, rest) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), others);
        }
        Name(hash)
    }
}

/// An instruction on one target, with its encoding chosen.
///
/// This is what the engine works on, and the view for tools that treat all instructions alike.
#[derive(Clone)]
pub struct Untyped {
    pub(crate) raw: Raw,
    pub(crate) row: Row,
    pub(crate) plan: &'static Plan,
    pub(crate) target: Subtarget,
}

impl Untyped {
    /// A value for the decoder or the parser to fill in.
    #[inline]
    pub(crate) fn blank(family: &'static Family, target: Subtarget) -> Self {
        Untyped { raw: Raw::new(family), row: Row::NONE, plan: &Plan::NONE, target }
    }

    #[inline]
    pub(crate) fn select(&mut self, row: Row) {
        self.row = row;
        self.plan = self.raw.family.plans.get(row.plan()).unwrap_or(&Plan::NONE);
        (self.raw.op, self.raw.form) = (row.op(), row.form());
    }

    /// Takes a typed value, and chooses the real that the target has for it. Its processor comes apart, since reading
    /// that back from a fresh copy of the target is slow.
    #[inline(always)]
    pub(crate) fn take(&mut self, value: &impl Typed, processor: u8) -> Result<(), Error> {
        let real = value.store(&mut self.raw, processor);
        self.bind(real)
    }

    #[inline(always)]
    fn bind(&mut self, real: Real) -> Result<(), Error> {
        (self.row, self.plan) = real.ok_or_else(|| self.unavailable())?;
        Ok(())
    }

    #[cold]
    fn unavailable(&self) -> Error {
        let mask = self.raw.rows().fold(0, |mask, row| mask | row.processors());
        let mnemonic = self.raw.rows().next().and_then(|row| self.raw.family.mnemonics.get(row.mnemonic()));
        let others = Processors { isa: self.target.isa, mask };
        Error::from(Cause::Unavailable(others)).about(mnemonic.map_or("", |it| it.text)).on(&self.target)
    }

    #[inline]
    pub(crate) fn slot(&self, index: usize) -> Option<&'static Slot> {
        self.plan.slots.get(index).copied()
    }

    #[inline]
    pub(crate) fn slots(&self) -> impl Iterator<Item = &'static Slot> + use<> {
        self.plan.slots.iter().copied()
    }

    #[inline]
    pub(crate) fn values(&self) -> &Values {
        &self.raw.values
    }

    /// The processor and modes that it is meant for.
    #[inline]
    pub fn target(&self) -> &Subtarget {
        &self.target
    }

    /// What the tables say of its encoding.
    pub fn description(&self) -> Description {
        Description::new(self.raw.family, self.row)
    }

    /// The typed value, if the instruction belongs to `T`.
    pub fn typed<T: Typed>(&self) -> Option<T> {
        let family = T::FAMILIES.iter().position(|&family| core::ptr::eq(family, self.raw.family))?;
        let first: usize = T::FAMILIES[..family].iter().map(|earlier| usize::from(earlier.groups)).sum();
        let op = self.raw.family.ops.get(usize::from(self.raw.op))?;
        T::load(first + usize::from(op.group), &self.raw, op.rank.into())
    }

    /// The same raw values, with the encoding that a target has for a form of its operation.
    pub(crate) fn rebound(&self, target: Subtarget, form: u8) -> Result<Untyped, Error> {
        let mut moved = Untyped { target, ..self.clone() };
        moved.raw.form = form;
        moved.bind(self.raw.family.real(self.raw.op, form, target.index)).map(|()| moved)
    }

    /// The operands that its encoding has, in the order of their declaration.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = Site<'_>> {
        let sites = self.slots().enumerate().map(|(index, slot)| Site { instruction: self, slot, index });
        sites.filter(|site| site.slot.is_encoded())
    }

    /// The operands that it only reads, apart from modifiers.
    #[inline]
    pub fn sources(&self) -> impl Iterator<Item = Site<'_>> {
        let mut rest = u32::from(self.plan.sources);
        core::iter::from_fn(move || {
            let index = rest.trailing_zeros() as usize;
            rest &= rest.wrapping_sub(1);
            Some(Site { instruction: self, slot: self.slot(index)?, index })
        })
    }

    /// The operand of that name, if its encoding has one.
    #[inline]
    pub fn operand(&self, name: Name) -> Option<Site<'_>> {
        let (index, slot) = self.slots().enumerate().find(|(_, slot)| slot.key == name)?;
        Some(Site { instruction: self, slot, index }).filter(|_| slot.is_encoded())
    }

    /// The operand of that name as a `T`, which must read raw values as the operand's own type does.
    #[inline]
    pub fn get<T: Operand>(&self, name: Name) -> Option<T> {
        self.operand(name).map(|site| site.get())
    }

    /// Replaces an operand by its index. Whether the value fits shows on encoding.
    #[inline]
    pub fn set<T: Operand>(&mut self, index: usize, value: T) {
        self.set_raw(index, value.to_raw());
    }

    #[inline]
    pub(crate) fn set_raw(&mut self, index: usize, raw: u64) {
        if let Some(value) = self.raw.values.get_mut(index) {
            *value = raw;
        }
    }

    /// Gives an operand that stood for a symbol its value. `address` is the instruction's own.
    ///
    /// # Errors
    /// If the operand takes no such value.
    pub fn resolve(&mut self, index: usize, value: i64, address: u64) -> Result<(), Error> {
        let slot = self.slot(index).ok_or(Cause::Invalid("the instruction has no such operand"))?;
        let site = Site { instruction: self, slot, index };
        let raw = (slot.kind.resolve)(site, value, address).map_err(|cause| site.error(cause))?;
        self.set_raw(index, raw);
        Ok(())
    }

    /// Calls `each` for every register that it touches, with tuples taken apart, and tells whether the register
    /// goes unnamed in the instruction's bits. A register comes once for each time that it is used.
    pub fn registers(&self, mut each: impl FnMut(Register, Role, bool)) {
        for site in self.operands() {
            (site.slot.kind.registers)(site, &mut |mut register, role| {
                let implicit = register.implicit.take().unwrap_or(site.slot.is_given());
                each(register, role, implicit);
            });
        }
        let description = self.description();
        let (uses, defs) = (description.uses().zip(repeat(Role::Read)), description.defs().zip(repeat(Role::Write)));
        for (name, role) in uses.chain(defs) {
            match self.target.isa.implicit {
                Some(expand) => expand(name, &self.target, &mut |register| each(register, role, true)),
                None => each(Register::new(name, name, 0), role, true),
            }
        }
    }

    /// Where control goes after it, if it stands at `address`.
    pub fn flow(&self, address: u64) -> Flow {
        let flags = self.description().flags();
        let target = self.operands().find_map(|site| site.branch_target(address));
        let flow = if flags.contains(Flags::Call) {
            Flow::Call(target)
        } else if flags.contains(Flags::Return) {
            Flow::Return
        } else if !flags.contains(Flags::Branch) && target.is_none() {
            if flags.contains(Flags::Barrier) { Flow::Stop } else { Flow::Next }
        } else if flags.contains(Flags::Barrier) || target.is_none() {
            Flow::Jump(target)
        } else {
            Flow::Branch(target)
        };
        self.plan.frame.flow.map_or(flow, |refine| refine(self, flow))
    }
}

impl Raw {
    /// The reals of its operation and form.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> + use<> {
        let (family, form) = (self.family, self.form);
        let op = family.ops.get(usize::from(self.op));
        op.into_iter().flat_map(move |op| family.rows_of(op)).filter(move |row| row.form() == form)
    }

    /// The name, type and value of each field.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&'static str, &'static Kind, u64)> + use<> {
        let family = self.family;
        let plan = self.rows().next().and_then(|row| family.plans.get(row.plan())).unwrap_or(&Plan::NONE);
        let slots = plan.slots.iter().copied();
        let values: [u64; MAX_OPERANDS] = self.values;
        slots
            .zip(values)
            .filter(|(slot, _)| !slot.kind.info.text_only)
            .map(|(slot, value)| (slot.name, slot.kind, value))
    }
}

impl fmt::Display for Untyped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Text::new();
        self.print(&mut text);
        f.pad(text.as_str())
    }
}

impl fmt::Debug for Untyped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(f)
    }
}
