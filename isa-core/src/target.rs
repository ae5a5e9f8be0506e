//! Processors, their features, and the modes that they run in.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Deref;

use crate::fact::find_fact;
use crate::fast::exception;
use crate::table::{ByteOrder, Isa, ProcessorRow};
use crate::{Cause, Condition, Error, Fact};

/// An enum of processors. `#[subtargets]` implements it.
pub trait Processor: Copy + Eq + fmt::Debug + Send + Sync + 'static {
    /// Every processor, in the order of declaration.
    const ALL: &'static [Self];
    #[doc(hidden)]
    const ISA: &'static Isa;

    #[doc(hidden)]
    fn index(self) -> u8;

    /// The name that `--mcpu` takes.
    fn name(self) -> &'static str {
        Target::from(self).name()
    }

    /// Looks a processor up by any of its names, in any letter case.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|&it| Target::from(it).names().iter().any(|its| its.eq_ignore_ascii_case(name)))
    }
}

/// An enum of features. `#[features]` implements it.
pub trait Feature: Copy {
    #[doc(hidden)]
    const ISA: &'static Isa;

    #[doc(hidden)]
    fn index(self) -> u8;
}

/// A processor in particular modes, for code that works on any instruction set.
#[derive(Clone, Copy)]
pub struct Subtarget {
    features: u128,
    pub(crate) isa: &'static Isa,
    pub(crate) index: u8,
    generation: u8,
    revision: u8,
    big_endian: bool,
    /// The exception flags that keep a code off the fast path here.
    pub(crate) exceptions: u8,
}

impl Subtarget {
    #[inline]
    pub(crate) fn new(isa: &'static Isa, index: u8) -> Self {
        let row = isa.processors.get(usize::from(index));
        let features = row.map_or(0, |row| row.features);
        Subtarget {
            features,
            isa,
            index,
            generation: row.map_or(0, |row| row.generation),
            revision: row.map_or(0, |row| row.revision),
            big_endian: is_big_endian(isa, features),
            exceptions: exception::ALWAYS | exception::for_conditions(row.map_or(0, |row| row.conditions)),
        }
    }

    fn with_features(self, features: u128) -> Self {
        let conditions =
            self.isa.conditions.iter().rev().fold(0, |all, feature| all << 1 | (features >> feature & 1) as u8);
        let exceptions = exception::ALWAYS | exception::for_conditions(conditions);
        Subtarget { features, big_endian: is_big_endian(self.isa, features), exceptions, ..self }
    }

    pub(crate) fn meets(&self, condition: Condition) -> bool {
        self.exceptions & exception::for_conditions(1 << condition.0) != 0
    }

    fn row(&self) -> Option<&'static ProcessorRow> {
        self.isa.processors.get(usize::from(self.index))
    }

    #[inline]
    pub(crate) fn is_in(&self, processors: u64) -> bool {
        processors >> (self.index & 63) & 1 != 0
    }

    /// The processor's name.
    pub fn name(&self) -> &'static str {
        self.names().first().unwrap_or(&"")
    }

    /// The processor's name, then its other names.
    pub fn names(&self) -> &'static [&'static str] {
        self.row().map_or(&[], |row| row.names)
    }

    /// The number before the dot in the processor's generation.
    #[inline]
    pub fn generation(&self) -> u8 {
        self.generation
    }

    /// The number after the dot in the processor's generation, or zero.
    #[inline]
    pub fn revision(&self) -> u8 {
        self.revision
    }

    /// Whether the processor has a feature, or is in a mode. It has no feature of another instruction set.
    #[inline]
    pub fn has<F: Feature>(&self, feature: F) -> bool {
        self.features >> (feature.index() & 127) & 1 != 0 && core::ptr::eq(F::ISA, self.isa)
    }

    /// The widest register that `register` is a part of, or else itself. Two registers share bits only if they have the
    /// same one, so a write to one of them may change the other.
    pub fn enclosing_register(&self, register: crate::Register) -> crate::Register {
        self.isa.enclosing.map_or(register, |enclosing| enclosing(register, self))
    }

    /// The processor's fact of type `F`, if its `#[target]` or one that it extends has one.
    pub fn fact<F: Fact>(&self) -> Option<&'static F> {
        find_fact(self.row()?.facts)
    }

    /// The names of the features that it has and the modes that it is in.
    pub fn features(&self) -> impl Iterator<Item = &'static str> + use<> {
        names_in(self.isa.features, self.features)
    }

    /// Whether a word's most significant byte comes first in memory.
    #[inline]
    pub fn is_big_endian(&self) -> bool {
        self.big_endian
    }

    /// Bytes in the shortest instruction. All others are a multiple of it.
    #[inline]
    pub fn unit(&self) -> usize {
        self.isa.unit.into()
    }

    /// What starts a comment in assembly text.
    pub fn comment(&self) -> &'static str {
        self.isa.dialect.comment
    }

    /// How numbers are written in assembly text, besides as in C.
    pub fn notation(&self) -> crate::expr::Notation {
        self.isa.dialect.notation
    }

    fn switch(&mut self, feature: u8, on: bool) -> Result<(), Cause> {
        let bit = 1 << (feature & 127);
        if (self.features & bit != 0) != on {
            let modes = self.isa.modes.iter().filter(|mode| mode.feature == feature);
            match modes.fold(0, |all, mode| all | mode.processors) {
                0 => return Err(Cause::Invalid("this feature comes with the processor and cannot be switched")),
                mask if !self.is_in(mask) => return Err(Cause::Unavailable(Processors { isa: self.isa, mask })),
                _ => *self = self.with_features(self.features ^ bit),
            }
        }
        Ok(())
    }
}

#[inline]
fn is_big_endian(isa: &Isa, features: u128) -> bool {
    match isa.byte_order {
        ByteOrder::Little => false,
        ByteOrder::Big => true,
        ByteOrder::BigWith(feature) | ByteOrder::BigUnitsWith(feature) => features >> feature & 1 != 0,
    }
}

pub(crate) fn names_in(names: &'static [&'static str], mask: u128) -> impl Iterator<Item = &'static str> + Clone {
    names.iter().zip(0..128).filter(move |&(_, bit)| mask >> bit & 1 != 0).map(|(name, _)| *name)
}

impl PartialEq for Subtarget {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.isa, other.isa) && (self.index, self.features) == (other.index, other.features)
    }
}

impl Eq for Subtarget {}

impl fmt::Debug for Subtarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let switched = self.features ^ self.row().map_or(0, |row| row.features);
        let mut modes = self.isa.modes.iter().filter(|mode| switched >> mode.feature & 1 != 0);
        modes.try_for_each(|mode| {
            write!(f, ",{}{}", if self.features >> mode.feature & 1 != 0 { '+' } else { '-' }, mode.on)
        })
    }
}

/// A processor of one instruction set, in particular modes. A bare processor converts to its default modes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Target<P>(Subtarget, PhantomData<P>);

impl<P: Processor> From<P> for Target<P> {
    #[inline]
    fn from(processor: P) -> Self {
        Target(Subtarget::new(P::ISA, processor.index()), PhantomData)
    }
}

impl<P: Processor> Target<P> {
    /// `subtarget` must be of `P`'s instruction set.
    pub(crate) fn of(subtarget: Subtarget) -> Self {
        Target(subtarget, PhantomData)
    }

    /// The processor, without its modes.
    pub fn processor(&self) -> P {
        P::ALL[usize::from(self.0.index)]
    }

    /// Switches a mode on or off.
    ///
    /// # Errors
    /// If the processor cannot run that way.
    pub fn with<F: Feature>(mut self, mode: F, on: bool) -> Result<Self, Error> {
        if !core::ptr::eq(F::ISA, self.0.isa) {
            return Err(Cause::Invalid("the feature belongs to another instruction set").into());
        }
        let name = self.0.isa.features.get(usize::from(mode.index())).unwrap_or(&"");
        self.0.switch(mode.index(), on).map_err(|cause| Error::from(cause).about(name).on(&self.0))?;
        Ok(self)
    }

    /// Switches modes by name, from a list as `--mattr` takes it: `+first,-second`.
    ///
    /// # Errors
    /// If a name is unknown, or the processor cannot run that way. The error's span is the item at fault.
    pub fn with_attributes(mut self, list: &str) -> Result<Self, Error> {
        let mut at = 0;
        for item in list.split(',') {
            let span = at..at + item.len();
            at = span.end + 1;
            let item = item.trim();
            let (name, on) = item.strip_prefix('-').map_or((item.trim_start_matches('+'), true), |name| (name, false));
            let is = |spelling: &str| spelling.eq_ignore_ascii_case(name);
            match self.0.isa.modes.iter().find(|mode| is(mode.on) || mode.off.is_some_and(is)) {
                Some(mode) => self.0.switch(mode.feature, on == is(mode.on)).map_err(|cause| {
                    let spelled = mode.off.filter(|off| is(off)).unwrap_or(mode.on);
                    Error::from(cause).about(spelled).on(&self.0).at(span)
                })?,
                None if item.is_empty() => {}
                None => return Err(Error::from(Cause::Invalid("no mode has this name")).at(span)),
            }
        }
        Ok(self)
    }

    /// The names that [`with_attributes`](Self::with_attributes) knows.
    pub fn attribute_names() -> impl Iterator<Item = &'static str> {
        P::ISA.modes.iter().flat_map(|mode| [Some(mode.on), mode.off]).flatten()
    }
}

impl<P> Deref for Target<P> {
    type Target = Subtarget;

    #[inline]
    fn deref(&self) -> &Subtarget {
        &self.0
    }
}

impl<P> fmt::Debug for Target<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of processors. It prints as a list, with whole generations by one name.
#[derive(Clone, Copy)]
pub struct Processors {
    pub(crate) isa: &'static Isa,
    pub(crate) mask: u64,
}

impl Processors {
    /// The processors for which something holds in their default modes.
    pub(crate) fn matching(isa: &'static Isa, holds: impl Fn(&Subtarget) -> bool) -> Self {
        let all = (0..isa.processors.len() as u8).map(|index| Subtarget::new(isa, index));
        Processors { isa, mask: all.filter(holds).fold(0, |mask, target| mask | 1 << target.index) }
    }

    /// Whether the set has the target's processor.
    pub fn contains(&self, target: &Subtarget) -> bool {
        target.is_in(self.mask)
    }

    /// Whether the set has no processor.
    pub fn is_empty(&self) -> bool {
        self.mask == 0
    }

    /// The processors that are in either set.
    #[must_use]
    pub fn union(self, other: Processors) -> Processors {
        Processors { mask: self.mask | other.mask, ..self }
    }

    /// Each processor, in its default modes.
    pub fn iter(&self) -> impl Iterator<Item = Subtarget> + Clone + use<> {
        let Processors { isa, mask } = *self;
        (0..64).filter(move |index| mask >> index & 1 != 0).map(move |index| Subtarget::new(isa, index))
    }

    fn labels(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let Processors { isa, mask } = *self;
        self.iter().filter_map(move |target| {
            let group = target.row()?.generation_name;
            let mut members =
                isa.processors.iter().zip(0u8..).filter(|(row, _)| row.generation_name == group).map(|(_, at)| at);
            if members.clone().count() > 1 && members.clone().all(|index| mask >> index & 1 != 0) {
                (members.next() == Some(target.index)).then_some(group)
            } else {
                Some(target.name())
            }
        })
    }
}

impl PartialEq for Processors {
    fn eq(&self, other: &Self) -> bool {
        self.mask == other.mask
    }
}

impl Eq for Processors {}

impl fmt::Display for Processors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.labels().count();
        self.labels().enumerate().try_for_each(|(at, label)| match at {
            0 => f.write_str(label),
            _ if at + 1 == count => write!(f, " and {label}"),
            _ => write!(f, ", {label}"),
        })
    }
}

impl fmt::Debug for Processors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.labels()).finish()
    }
}
