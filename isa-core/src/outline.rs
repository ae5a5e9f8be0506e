//! What a family or a set gets even if its definition names something that does not exist.
//!
//! The macros then generate nothing, and every use of the enum would be an error of its own. So the usual traits are
//! implemented here, and ours have stand-ins. No program runs those, since the missing name is an error.
#![allow(missing_docs)]

use core::fmt::Debug;
use core::hash::Hash;

use crate::decoder::BuildItem;
use crate::table::{Family, Real, Set};
use crate::typed::Raw;
use crate::{InstructionSet, Processor, Typed};

pub struct IsAnyMissing<const HOLDS: bool>;

pub trait Outline: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    type Processor: Processor;
    /// An [`IsAnyMissing`].
    type Status;
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<T: Outline<Status = IsAnyMissing<true>>> Typed for T {
    type Processor = <T as Outline>::Processor;
    const OPERATION_COUNT: usize = 0;
    const FAMILIES: &'static [&'static Family] = &[];

    fn __position(&self) -> u32 {
        0
    }

    fn load(_: usize, _: &Raw, _: usize) -> Option<Self> {
        None
    }

    fn store(&self, _: &mut Raw, _: u8) -> Real {
        None
    }
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<T: Outline<Status = IsAnyMissing<true>>> InstructionSet for T {
    const SET: &'static Set = unreachable!();
    const ONLY_SIZE: usize = 0;
    const ITEM_BUILDERS: &'static [BuildItem<Self>] = &[];
    const DEPTH: usize = 0;
}

#[doc(hidden)]
#[macro_export]
macro_rules! __outline {
    ($name:ident on $processors:ty, names $([$($wanted:tt)*])*, $($kind:tt)*) => {
        #[doc(hidden)]
        impl $crate::__private::Outline for $name {
            type Processor = $processors;
            // A macro that the compiler cannot find stands for the type `()`, and one of ours for `u8`.
            type Status = $crate::__private::IsAnyMissing<{ false $(|| ::core::mem::size_of::<$($wanted)*!(found)>() == 0)* }>;
        }
        $crate::__outline!(@usual_traits $name $($kind)*);
    };
    // The usual derives cost a large enum many seconds, so these go through its raw form.
    (@usual_traits $name:ident family) => {
        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&$crate::__private::Raw::of(self), f)
            }
        }
        impl ::core::cmp::PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                $crate::__private::Raw::of(self) == $crate::__private::Raw::of(other)
            }
        }
        impl ::core::cmp::Eq for $name {}
        impl ::core::hash::Hash for $name {
            fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
                ::core::hash::Hash::hash(&$crate::__private::Raw::of(self), state);
            }
        }
    };
    (@usual_traits $name:ident set $($variant:ident($member:ty))*) => {
        $(impl ::core::convert::From<$member> for $name {
            #[inline]
            fn from(member: $member) -> Self { Self::$variant(member) }
        })*
    };
}
