//! The enums that `#[subtargets]` generates for an instruction set's flags, implicit registers and scheduling classes.

use core::fmt;

use crate::table::Isa;

/// What those enums have in common.
pub trait Member: Copy + Eq + fmt::Debug + 'static {
    /// Every variant, in the order of declaration.
    const ALL: &'static [Self];
    #[doc(hidden)]
    const ISA: &'static Isa;

    #[doc(hidden)]
    fn index(self) -> u8;

    /// The name that attributes and descriptions know it by.
    fn name(self) -> &'static str;

    /// The variant of that name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|member| member.name() == name)
    }
}

/// The enum of an instruction set's `#[target_flags]`.
pub trait TargetFlag: Member {}

/// The enum of an instruction set's implicit `#[registers]`.
pub trait ImplicitRegister: Member {}

/// The enum of the scheduling classes in an instruction set's `#[model]`s.
pub trait SchedulingClass: Member {}

/// Whether a mask over the members of `isa` has this one. It has none of another instruction set.
#[inline]
pub(crate) fn is_in<M: Member>(member: M, isa: &'static Isa, mask: u64) -> bool {
    core::ptr::eq(M::ISA, isa) && mask >> member.index() & 1 != 0
}
