//! Moves an instruction to another processor, where the same operands may mean something else.

use crate::typed::Typed;
use crate::{Cause, Error, Info, Processor, Style, Subtarget, Target, Untyped};

/// One instruction on its way to another target. The `translate` function of `#[subtargets]` gets it, and pushes the
/// instructions that do the same there.
pub struct Translation<'a> {
    original: &'a Untyped,
    target: Subtarget,
    emit: &'a mut dyn FnMut(&Untyped),
    caveat: Option<&'static str>,
}

impl<'a> Translation<'a> {
    /// The instruction, on its old target.
    pub fn original(&self) -> &'a Untyped {
        self.original
    }

    /// The new target.
    pub fn target(&self) -> &Subtarget {
        &self.target
    }

    /// An instruction's operation and operand values on the new target, whatever they mean there. It keeps its
    /// form, unless only another can hold them.
    ///
    /// # Errors
    /// If the new target lacks the operation, or its form and any other that would do.
    pub fn verbatim(&self, instruction: &Untyped) -> Result<Untyped, Error> {
        let same_form = instruction.rebound(self.target, instruction.raw.form);
        if same_form.as_ref().is_ok_and(|moved| moved.encode().is_ok()) {
            return same_form;
        }
        let encodings = instruction.description().operation().encodings_on(&self.target);
        let mut others = encodings.filter_map(|encoding| self.in_form(instruction, encoding.form_index()));
        others.find(|moved| moved.encode().is_ok()).map_or(same_form, Ok)
    }

    /// The operation in another form, if that neither drops an operand's value nor needs one more.
    fn in_form(&self, instruction: &Untyped, form: u8) -> Option<Untyped> {
        let old_fields = || instruction.fields().enumerate().filter(|(_, old)| !old.ty.info.text_only);
        let old_value = |index| instruction.values().raw(index);
        let mut moved = instruction.rebound(self.target, form).ok()?;
        for (index, field) in moved.fields().enumerate() {
            let value = match old_fields().find(|(_, old)| old.key == field.key) {
                Some((old_index, _)) => old_value(old_index),
                None if field.ty.info.style == Style::Required => return None,
                None => field.ty.info.default.into(),
            };
            moved.raw.values.set_raw(index, value);
        }
        let mut dropped = old_fields().filter(|(_, old)| moved.fields().all(|field| field.key != old.key));
        let says_nothing = |info: &Info, value| info.style != Style::Required && value == u64::from(info.default);
        dropped.all(|(index, old)| says_nothing(&old.ty.info, old_value(index))).then(|| moved.clone())
    }

    /// Appends an instruction of the new target to the result.
    pub fn push_untyped(&mut self, instruction: &Untyped) {
        (self.emit)(instruction);
    }

    /// Appends an instruction to the result.
    ///
    /// # Errors
    /// If the new target lacks it.
    pub fn push<T: Typed>(&mut self, instruction: T) -> Result<(), Error> {
        let mut untyped = Untyped::blank(T::FAMILIES[0], self.target);
        untyped.take(&instruction, self.target.index).map(|()| self.push_untyped(&untyped))
    }

    /// States what the result relies on that no instruction shows, such as the layout of data in registers.
    /// [`Untyped::on`] then refuses it, and so does a tool unless its user accepts caveats.
    pub fn caveat(&mut self, text: &'static str) {
        self.caveat = Some(text);
    }
}

impl Untyped {
    /// Calls `emit` with the instructions that do the same on another target of the same instruction set, and returns
    /// what they rely on that a person must check, if anything.
    ///
    /// # Errors
    /// If nothing on that target means the same. Whether it can hold the operands shows on encoding.
    pub fn translate<P: Processor>(
        &self,
        target: impl Into<Target<P>>,
        mut emit: impl FnMut(&Untyped),
    ) -> Result<Option<&'static str>, Error> {
        let target = *target.into();
        if !core::ptr::eq(target.isa, self.target.isa) {
            return Err(Cause::Invalid("the target belongs to another instruction set").into());
        }
        let mut translation = Translation { original: self, target, emit: &mut emit, caveat: None };
        match target.isa.translate {
            Some(translate) => translate(&mut translation)?,
            None => translation.push_untyped(&translation.verbatim(self)?),
        }
        Ok(translation.caveat)
    }

    /// The one instruction that does the same on another target of the same instruction set.
    ///
    /// # Errors
    /// If nothing on that target means the same, or only several instructions do, or only with a
    /// [caveat](Translation::caveat). [`translate`](Self::translate) gives those. Whether the target can hold the operands shows on encoding.
    pub fn on<P: Processor>(&self, target: impl Into<Target<P>>) -> Result<Untyped, Error> {
        let mut last = None;
        let mut count = 0;
        let caveat = self.translate(target, |instruction| {
            last = Some(instruction.clone());
            count += 1;
        })?;
        if let Some(caveat) = caveat {
            return Err(Cause::Invalid(caveat).into());
        }
        last.filter(|_| count == 1).ok_or_else(|| Cause::Invalid("no single instruction does the same there").into())
    }
}
