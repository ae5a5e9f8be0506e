//! From pseudos to reals.

use super::storage::{Storage, tails};
use crate::{Cause, Error, Operand, OperandType, Processor, Subtarget, Target, Typed, Untyped};

/// How deep pseudos may expand to pseudos.
const MAX_NESTING: u8 = 8;
/// How many scratch registers one expansion may take.
const MAX_TAKEN: usize = 8;

type Emit<'a> = &'a mut dyn FnMut(&Untyped, usize);

/// Takes the instructions of an expansion, and lends it scratch registers.
pub struct Expansion<'a> {
    target: Subtarget,
    lend: &'a mut dyn FnMut(&OperandType) -> Option<u64>,
    /// Takes each real, with its size.
    emit: Emit<'a>,
    nesting: u8,
}

impl Expansion<'_> {
    /// Runs `body` with the registers of `pool` to lend.
    pub(super) fn run<R: Storage>(
        target: Subtarget,
        pool: impl Iterator<Item = R> + Clone,
        emit: Emit<'_>,
        body: impl FnOnce(&mut Expansion<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut taken = [None::<R>; MAX_TAKEN];
        let mut lend = |ty: &OperandType| {
            let mut free = pool.clone().filter(|it| !taken.iter().flatten().any(|other| it.overlaps(*other)));
            let (register, raw) = free.find_map(|it| Some((it, it.as_operand(ty)?)))?;
            *taken.iter_mut().find(|it| it.is_none())? = Some(register);
            Some(raw)
        };
        body(&mut Expansion { target, lend: &mut lend, emit, nesting: 0 })
    }

    /// Runs `body` with no registers to lend.
    pub(crate) fn without_scratch(
        target: Subtarget,
        emit: Emit<'_>,
        body: impl FnOnce(&mut Expansion<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        body(&mut Expansion { target, lend: &mut |_| None, emit, nesting: 0 })
    }

    /// The processor and its modes.
    pub fn target(&self) -> &Subtarget {
        &self.target
    }

    /// One of the caller's scratch registers. It is none of the pseudo's operands, and each call gives another.
    ///
    /// # Errors
    /// If none of that type is left.
    pub fn scratch<T: Operand>(&mut self) -> Result<T, Error> {
        let raw = (self.lend)(T::__ERASED);
        raw.map(T::from_raw).ok_or(Cause::NeedsScratch(T::INFO.class).into())
    }

    /// Appends an instruction. A pseudo is expanded in its turn.
    ///
    /// # Errors
    /// If the target lacks the instruction, or cannot encode its operands.
    #[inline(never)]
    pub fn push<T: Typed>(&mut self, instruction: T) -> Result<(), Error> {
        if !core::ptr::eq(T::Processor::ISA, self.target.isa) {
            return Err(Cause::Invalid("the instruction belongs to another instruction set").into());
        }
        self.push_untyped(&instruction.untyped(Target::of(self.target))?)
    }

    pub(crate) fn push_untyped(&mut self, instruction: &Untyped) -> Result<(), Error> {
        let description = instruction.description();
        if description.format().is_some() {
            return instruction.encode().map(|bytes| (self.emit)(instruction, bytes.len()));
        }
        let refusal = |rule| Error::from(Cause::Invalid(rule)).about(description.operation().name());
        let expand = description.expander().ok_or_else(|| refusal("this pseudo has no expansion"))?;
        if self.nesting == MAX_NESTING {
            return Err(refusal("expansions nest at most 8 deep"));
        }
        self.nesting += 1;
        let result = expand(instruction, self);
        self.nesting -= 1;
        result.map_err(|it| if it.subject().is_none() { it.about(description.operation().name()) } else { it })
    }
}

impl Untyped {
    /// Calls `emit` with the reals that a pseudo stands for. A real stands for itself.
    ///
    /// They may overwrite any of `scratch` that is no operand of the pseudo. Each of them can be encoded.
    ///
    /// # Errors
    /// If an operand does not fit, or a scratch register is lacking. Then nothing has been emitted.
    pub fn expand<R: Storage>(&self, scratch: &[R], mut emit: impl FnMut(&Untyped)) -> Result<(), Error> {
        let is_free = |candidate: &R| {
            let mut is_free = candidate.can_be_lent();
            self.registers(|register, _, _| {
                is_free &= !R::parse(register.name(), self.target()).is_some_and(|it| it.overlaps(*candidate));
            });
            is_free
        };
        let pool = scratch.iter().copied().flat_map(tails).filter(is_free);
        Expansion::run(*self.target(), pool.clone(), &mut |_, _| {}, |out| out.push_untyped(self))?;
        Expansion::run(*self.target(), pool, &mut |real, _| emit(real), |out| out.push_untyped(self))
    }

    /// As [`expand`](Self::expand), with no registers to lend. An assembler can do that much.
    ///
    /// # Errors
    /// If an operand does not fit, or a scratch register is needed. Then nothing has been emitted.
    pub fn expand_without_scratch(&self, mut emit: impl FnMut(&Untyped)) -> Result<(), Error> {
        let run = |emit: Emit<'_>| Expansion::without_scratch(*self.target(), emit, |out| out.push_untyped(self));
        run(&mut |_, _| {})?;
        run(&mut |real, _| emit(real))
    }
}

/// A pseudo's field, for the code that `#[expand]` becomes.
#[inline(never)]
pub fn field<T: Operand>(instruction: &Untyped, index: usize) -> T {
    instruction.operand_at(index).map_or(T::from_raw(T::INFO.default.into()), |site| site.load())
}
