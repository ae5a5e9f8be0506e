//! An instruction whose operands are reached by index or name, whichever instruction it is.

use core::fmt;

use isa_schema::{Row, RowView, hash_operand_name};

use crate::describe::{Description, Flow};
use crate::operand::{Operand, Register, Site};
use crate::table::{Family, Field, Layout, Real, entry};
use crate::typed::{Raw, Typed};
use crate::values::{Parts, Values};
use crate::{Cause, ComputedTarget, Error, Flags, OperationId, Processors, Role, Subtarget, Text};

/// An operand's name, in a form that is quick to compare.
///
/// `#[isa_set(Cpu, operands = names)]` makes a constant for each name that the set has, such as `names::RD`, so that a
/// misspelt one does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(u32);

impl Name {
    /// The name of a field, as the definition spells it.
    pub const fn new(name: &str) -> Self {
        Name(hash_operand_name(name))
    }
}

/// An instruction on one target, with its encoding chosen.
///
/// This is what the engine works on, and the view for tools that treat all instructions alike.
#[derive(Clone)]
pub struct Untyped {
    pub(crate) raw: Raw,
    pub(crate) row: RowView,
    pub(crate) layout: &'static Layout,
    pub(crate) target: Subtarget,
}

impl Untyped {
    /// A value for the decoder or the parser to fill in.
    #[inline]
    pub(crate) fn blank(family: &'static Family, target: Subtarget) -> Self {
        Untyped { raw: Raw::new(family), row: RowView(&[0; Row::SIZE]), layout: &Layout::EMPTY, target }
    }

    #[inline]
    pub(crate) fn select(&mut self, row: RowView) {
        self.select_with(row, self.raw.family.layout_of(row));
    }

    #[inline]
    pub(crate) fn select_with(&mut self, row: RowView, layout: &'static Layout) {
        self.row = row;
        self.layout = layout;
        self.raw.operation = row.operation();
        self.raw.form = row.form();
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
        (self.row, self.layout) = real.ok_or_else(|| self.unavailable())?;
        Ok(())
    }

    #[cold]
    fn unavailable(&self) -> Error {
        let mask = self.raw.rows().fold(0, |mask, row| mask | row.processors());
        let mnemonic = self.raw.rows().next().map_or("", |row| self.raw.family.mnemonic(row));
        let others = Processors { isa: self.target.isa, mask };
        Error::from(Cause::Unavailable(others)).about(mnemonic).on(&self.target)
    }

    #[inline]
    pub(crate) fn field(&self, index: usize) -> Option<&'static Field> {
        self.layout.fields.get(index).copied()
    }

    #[inline]
    pub(crate) fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.layout.fields.iter().copied()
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
    #[inline]
    pub fn description(&self) -> Description {
        Description::new(self.raw.family, self.row)
    }

    /// The typed value, if the instruction belongs to `T`.
    #[inline]
    pub fn typed<T: Typed>(&self) -> Option<T> {
        let family = T::FAMILIES.iter().position(|&family| core::ptr::eq(family, self.raw.family))?;
        let first: usize = T::FAMILIES[..family].iter().map(|earlier| usize::from(earlier.groups)).sum();
        let operation = self.raw.family.operation(self.raw.operation)?;
        T::load(first + usize::from(operation.group()), &self.raw, operation.rank().into())
    }

    /// The number of its operation among those of `T`, if it belongs to `T`.
    pub fn operation_id<T: Typed>(&self) -> Option<OperationId> {
        self.description().operation().id::<T>()
    }

    /// The same raw values, with the encoding that a target has for a form of its operation.
    pub(crate) fn rebound(&self, target: Subtarget, form: u8) -> Result<Untyped, Error> {
        let mut moved = Untyped { target, ..self.clone() };
        moved.raw.form = form;
        moved.bind(self.raw.family.real(self.raw.operation, form, target.index)).map(|()| moved)
    }

    /// The operands that its encoding has, in the order of their declaration.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = Site<'_>> {
        let sites = self.fields().enumerate().map(|(index, field)| Site { instruction: self, field, index });
        sites.filter(|site| site.field.is_present())
    }

    /// The operands that it only reads, apart from modifiers.
    #[inline]
    pub fn sources(&self) -> impl Iterator<Item = Site<'_>> {
        let mut rest = u32::from(self.layout.sources);
        core::iter::from_fn(move || {
            let index = rest.trailing_zeros() as usize;
            rest &= rest.wrapping_sub(1);
            Some(Site { instruction: self, field: self.field(index)?, index })
        })
    }

    /// How many of its [sources](Self::sources) pass a test of their raw value's low 32 bits, whatever their type. It
    /// takes no branch for each, and so serves a rule as a quick test before the exact one.
    #[inline(always)]
    pub fn count_sources(&self, test: impl Fn(u32) -> bool) -> usize {
        const USUAL: usize = 5;
        let sources = usize::from(self.layout.sources);
        let counts = |index| (sources >> index) & usize::from(test(self.values().raw(index) as u32));
        let rest = if sources >> USUAL == 0 { 0 } else { (USUAL..self.layout.fields.len()).map(counts).sum() };
        rest + (0..USUAL).map(counts).sum::<usize>()
    }

    /// The operand of that name, if its encoding has one.
    #[inline]
    pub fn operand(&self, name: Name) -> Option<Site<'_>> {
        let (index, field) = self.fields().enumerate().find(|(_, field)| field.key == name)?;
        field.is_present().then_some(Site { instruction: self, field, index })
    }

    /// The operand of an [index](crate::OperandDescription::index), if its encoding has one.
    #[inline]
    pub fn operand_at(&self, index: usize) -> Option<Site<'_>> {
        let field = self.field(index).filter(|field| field.is_present())?;
        Some(Site { instruction: self, field, index })
    }

    /// The operand of that name, if its encoding has one and it is a `T` or [reads as](crate::Info::reads_as) one.
    #[inline]
    pub fn downcast<T: Operand>(&self, name: Name) -> Option<T> {
        self.operand(name)?.downcast()
    }

    /// Gives the operand of that name another value. Whether the value fits shows on encoding.
    ///
    /// # Errors
    /// If its encoding has no such operand, or the operand is no `T` and does not read as one.
    pub fn replace<T: Operand>(&mut self, name: Name, value: T) -> Result<(), Error> {
        self.replace_at(self.operand(name).ok_or(NO_SUCH_OPERAND)?.index, value)
    }

    /// As [`replace`](Self::replace), for the operand of an [index](crate::OperandDescription::index).
    ///
    /// # Errors
    /// As [`replace`](Self::replace).
    pub fn replace_at<T: Operand>(&mut self, index: usize, value: T) -> Result<(), Error> {
        let field = self.field(index).ok_or(NO_SUCH_OPERAND)?;
        if !field.ty.is::<T>() {
            return Err(Site { instruction: self, field, index }.error(Cause::Invalid("it has another type")));
        }
        self.set_parts(index, value.to_parts());
        Ok(())
    }

    /// Sets an operand to a raw value that [`Operand::to_raw`] gave.
    pub(crate) fn set_raw(&mut self, index: usize, raw: u64) {
        match self.field(index) {
            Some(field) if field.ty.info.has_literals => self.set_parts(index, (field.ty.meaning.split)(raw)),
            _ => self.set_parts(index, (raw, None)),
        }
    }

    #[inline]
    pub(crate) fn set_parts(&mut self, index: usize, parts: Parts) {
        match parts {
            _ if index >= self.layout.fields.len() => {}
            (raw, None) => self.raw.values.set_raw(index, raw),
            (_, Some(_)) => self.set_literal(index, parts),
        }
    }

    /// Stores all literals anew, so that the one that is replaced leaves no trace.
    fn set_literal(&mut self, index: usize, parts: Parts) {
        let old = self.raw.values.clone();
        self.raw.values.clear_literals();
        for (other, field) in self.fields().enumerate() {
            if other == index {
                self.raw.values.store_parts(index, parts);
            } else if let parts @ (_, Some(_)) = old.parts(other, field.ty.info.has_literals) {
                self.raw.values.store_parts(other, parts);
            }
        }
    }

    /// Gives an operand that stood for a symbol its value. `address` is the instruction's own.
    ///
    /// # Errors
    /// If the operand takes no such value.
    pub fn resolve(&mut self, index: usize, value: i64, address: u64) -> Result<(), Error> {
        let field = self.field(index).ok_or(NO_SUCH_OPERAND)?;
        let site = Site { instruction: self, field, index };
        let parts = (field.ty.meaning.resolve)(site, value, address).map_err(|cause| site.error(cause))?;
        self.set_parts(index, parts);
        Ok(())
    }

    /// Calls `each` for every register that it touches, with tuples taken apart, and tells whether the register
    /// goes unnamed in the instruction's bits. A register comes once for each time that it is used.
    #[inline]
    pub fn registers(&self, mut each: impl FnMut(Register, Role, bool)) {
        for site in self.operands() {
            (site.field.ty.meaning.registers)(site, &mut |mut register, role| {
                let implicit = register.implicit.take().unwrap_or(site.field.is_implied());
                each(register, role, implicit);
            });
        }
        let isa = self.target.isa;
        for (index, role) in self.description().implicit_indices() {
            match (isa.implicit, entry(isa.registers, index)) {
                (Some(expand), _) => expand(index, &self.target, &mut |register| each(register, role, true)),
                (None, Some(name)) => each(Register::new(name, name, 0), role, true),
                (None, None) => {}
            }
        }
    }

    /// Where control goes after it, if it stands at `address`.
    pub fn flow(&self, address: u64) -> Flow {
        let flags = self.description().flags();
        let target = match self.description().fact() {
            Some(ComputedTarget(compute)) => compute(self, address),
            None => self.operands().find_map(|site| site.branch_target(address)),
        };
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
        self.layout.format.flow.map_or(flow, |refine| refine(self, flow))
    }
}

pub(crate) const NO_SUCH_OPERAND: Cause = Cause::Invalid("the instruction has no such operand");

impl Raw {
    /// The rows of its operation and form.
    pub(crate) fn rows(&self) -> impl Iterator<Item = RowView> + use<> {
        let Raw { family, operation, form, .. } = *self;
        let rows = family.operation(operation).into_iter().flat_map(move |operation| family.rows_of(operation));
        rows.filter(move |row| row.form() == form)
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
