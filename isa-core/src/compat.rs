//! Earlier forms of the interface, which keep programs that use them working.
#![allow(deprecated)]

use crate::{Info, Name, Operand, Site, Untyped};

/// A hint that the engine no longer needs.
#[doc(hidden)]
#[deprecated = "state the codes with `Info::ranges`"]
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Direct(());

impl Direct {
    pub const fn new(_codes: [u64; 8]) -> Self {
        Direct(())
    }

    pub const fn unless(self, _feature: u8, _codes: [u64; 8]) -> Self {
        self
    }

    pub const fn with_literal(self, _code: u16) -> Self {
        self
    }

    pub const fn with_modifiers(self, _modifiers: u32) -> Self {
        self
    }
}

#[doc(hidden)]
impl Info {
    #[deprecated = "state the codes with `Info::ranges`"]
    pub const fn direct(self, _codes: &'static Direct, _implied: u32) -> Self {
        self
    }

    #[deprecated = "declare the number with `#[operand]`"]
    pub const fn linear(self, is_signed: bool, shift: u32, bias: i64, room: u32) -> Self {
        self.__linear(is_signed, shift, bias, room)
    }

    #[deprecated = "use `Info::facts`"]
    pub const fn tag(mut self, tag: u32) -> Self {
        self.tag = tag;
        self
    }
}

#[doc(hidden)]
impl Site<'_> {
    #[deprecated = "use `Site::fact`"]
    pub fn tag(&self) -> u32 {
        self.field.ty.info.tag
    }

    #[deprecated = "use `Site::downcast`, which checks the type"]
    #[inline]
    pub fn get<T: Operand>(&self) -> T {
        self.load()
    }
}

#[doc(hidden)]
impl Untyped {
    #[deprecated = "use `Untyped::downcast`, which checks the type"]
    #[inline]
    pub fn get<T: Operand>(&self, name: Name) -> Option<T> {
        self.operand(name).map(|site| site.load())
    }

    #[deprecated = "use `Untyped::replace`, which checks the type"]
    pub fn set<T: Operand>(&mut self, index: usize, value: T) {
        if T::INFO.has_literals {
            self.set_parts(index, value.to_parts());
        } else {
            self.set_raw(index, value.to_raw());
        }
    }
}
