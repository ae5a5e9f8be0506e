//! Where the operands and the result of one instruction go.

use core::cmp::Reverse;

use super::matching::{Bound, MAX_LEAVES, Match};
use super::{Busy, Job, Outcome, Reason, SelectError};
use crate::codegen::pattern::{Leaf, Part, Pin};
use crate::codegen::{Constant, Expansion, Ir, Node, Storage, Type};
use crate::table::Output;
use crate::{Cause, Description, OperandDescription, Style, Untyped};

/// An instruction, and what must happen around it.
pub(super) struct Plan<T: Ir> {
    pub found: Match<T::Value>,
    pub instruction: Untyped,
    /// For each leaf that is not used as it stands, the register to compute it into.
    pub temporaries: [Option<T::Register>; MAX_LEAVES],
    /// Where the instruction leaves its value.
    pub result: Option<T::Register>,
    /// Copies and constants that it needs, and then its own bytes.
    cost: (usize, usize),
}

/// What is asked of a node.
#[derive(Clone, Copy)]
pub(super) struct Request<'a, V, R> {
    pub value: V,
    pub expected: Option<Type>,
    /// Where its value is to go. Nothing outside the node reads what is there.
    pub home: Option<R>,
    pub busy: &'a Busy<'a, R>,
}

pub(super) type RequestOf<'a, T> = Request<'a, <T as Ir>::Value, <T as Ir>::Register>;

/// One attempt to place a match.
struct Placer<'a, T: Ir> {
    job: &'a Job<'a, T>,
    request: RequestOf<'a, T>,
    found: &'a Match<T::Value>,
    /// One bit for each leaf that goes through a register though it might not need to.
    forced: u32,
    temporaries: [Option<T::Register>; MAX_LEAVES],
    result: Option<T::Register>,
    moves: usize,
}

fn nearer<V>(one: SelectError<V>, other: SelectError<V>) -> SelectError<V> {
    if other.reason.nearness() > one.reason.nearness() { other } else { one }
}

impl<T: Ir> Job<'_, T> {
    /// The largest pattern that can be placed; of those the cheapest, and then the one that ranks highest.
    pub(super) fn choose(&self, request: RequestOf<'_, T>) -> Outcome<T, Plan<T>> {
        let merit = |plan: &Plan<T>| {
            let row = plan.found.pattern.row;
            (row.size, plan.result.is_none(), Reverse(plan.cost), row.rank)
        };
        let mut best = None::<Plan<T>>;
        let mut failure = Reason::NoPattern.at(request.value);
        let mut is_ambiguous = false;
        for found in self.matches(request.value, request.expected) {
            let size = best.as_ref().map_or(0, |best| best.found.pattern.row.size);
            if found.pattern.row.size < size {
                continue;
            }
            match self.place(request, &found) {
                Ok(plan) => {
                    let rival = best.as_ref().and_then(|best| best.found.guess);
                    is_ambiguous |= rival.zip(found.guess).is_some_and(|(one, other)| one != other);
                    is_ambiguous &= found.pattern.row.size == size;
                    best = best.filter(|best| merit(best) >= merit(&plan)).or(Some(plan));
                }
                Err(error) => failure = nearer(failure, error),
            }
        }
        if is_ambiguous { Err(Reason::Ambiguous.at(request.value)) } else { best.ok_or(failure) }
    }

    fn place(&self, request: RequestOf<'_, T>, found: &Match<T::Value>) -> Outcome<T, Plan<T>> {
        let pattern = found.pattern;
        let refuse = |reason: Reason| Err(reason.at(request.value));
        match (request.home, pattern.result().filter(|_| pattern.row.output != Output::None)) {
            (Some(_), None) if pattern.result().is_none() => return refuse(Reason::NoValue),
            (Some(_), None) => return refuse(Reason::NoPattern),
            (Some(home), Some(ty)) if !self.holds(home, ty) => return refuse(Reason::Destination(ty)),
            (Some(home), Some(ty)) if pattern.is_divergent() == Some(true) && !home.is_divergent(ty) => {
                return refuse(if self.is_divergent(request.value, ty) {
                    Reason::Divergent
                } else {
                    Reason::NoPattern
                });
            }
            _ => {}
        }
        for (_, Bound { value, ty, is_typed, .. }) in found.leaves() {
            let is_sound = match self.ir.node(value) {
                Node::Register(register) => self.holds(register, ty),
                Node::Operation { .. } => self.type_of(value).is_none_or(|own| own == ty),
                _ => !is_typed || self.constant(value, ty).is_ok(),
            };
            if !is_sound {
                return Err(Reason::Expected(ty).at(value));
            } else if pattern.is_divergent() == Some(false) && self.is_divergent(value, ty) {
                return refuse(Reason::NoPattern);
            }
        }
        let immediates = found.leaves().filter(|(_, it)| !matches!(it.leaf, Leaf::Field(_) | Leaf::Index(_)));
        let fixed = immediates.fold(0, |mask, (at, _)| mask | 1 << at);
        let count = found.leaves().count() as u32;
        let mut failure = Reason::NoPattern.at(request.value);
        for moved in 0..=count {
            for forced in (0..1u32 << count).filter(|it| it.count_ones() == moved && it & fixed == 0) {
                let placer =
                    Placer { job: self, request, found, forced, temporaries: [None; _], result: None, moves: 0 };
                match placer.attempt() {
                    Ok(plan) => return Ok(plan),
                    // Moving other operands about does not make a number fit.
                    Err(error @ SelectError { reason: Reason::Refused(refusal), .. })
                        if matches!(refusal.cause(), Cause::OutOfRange { .. } | Cause::Misaligned(_)) && fixed != 0 =>
                    {
                        return Err(error);
                    }
                    Err(error) => failure = nearer(failure, error),
                }
            }
        }
        Err(failure)
    }

    pub(super) fn holds(&self, register: T::Register, ty: Type) -> bool {
        register.holding(ty, self.target()) == Some(register)
    }

    /// The registers that are free for a value.
    pub(super) fn free(&self, ty: Type, busy: &Busy<'_, T::Register>) -> impl Iterator<Item = T::Register> + Clone {
        let names = if ty == Type::I1 { self.target().isa.registers } else { &[] };
        let implicit = names.iter().filter_map(|name| T::Register::implicit(name, self.target()));
        let grown = |first: T::Register| self.scratch().fold(first, |it, next| it.joined(next).unwrap_or(it));
        let place =
            move |it: T::Register| it.holding(ty, self.target()).or_else(|| grown(it).holding(ty, self.target()));
        let all = implicit.filter_map(move |it| it.holding(ty, self.target())).chain(self.scratch().filter_map(place));
        all.filter(|&it| !busy.has(it))
    }
}

fn operand_of<R: Storage>(register: R, field: OperandDescription) -> Option<u64> {
    register.as_operand(field.ty())
}

impl<T: Ir> Placer<'_, T> {
    fn attempt(mut self) -> Outcome<T, Plan<T>> {
        let (job, pattern) = (self.job, self.found.pattern);
        let mut forms = pattern.operation().encodings_on(job.target()).filter(has_no_special_meaning).peekable();
        let mut failure = self.no_pattern();
        let first = *forms.peek().ok_or(failure)?;
        self.place_result(first)?;
        self.found.leaves().try_for_each(|(at, bound)| self.place_leaf(first, at, bound))?;
        let Placer { temporaries, result, moves, .. } = self;
        let results = [result];
        let operands = self.request.busy.and(&temporaries);
        let pool = job.scratch().filter(|&it| !operands.and(&results).has(it));
        for form in forms {
            let instruction = self.build(form)?;
            let mut size = 0;
            let emit = &mut |_: &Untyped, bytes| size += bytes;
            match Expansion::run(*job.target(), pool.clone(), emit, |out| out.push_untyped(&instruction)) {
                Ok(()) => {
                    return Ok(Plan { found: *self.found, instruction, temporaries, result, cost: (moves, size) });
                }
                Err(error) => failure = nearer(failure, Reason::Refused(error).at(self.request.value)),
            }
        }
        Err(failure)
    }

    fn no_pattern(&self) -> SelectError<T::Value> {
        Reason::NoPattern.at(self.request.value)
    }

    fn field(&self, form: Description, index: usize) -> Outcome<T, OperandDescription> {
        form.operands().find(|it| it.index() == index).ok_or(self.no_pattern())
    }

    fn is_forced(&self, at: usize) -> bool {
        self.forced >> at & 1 != 0
    }

    /// Whether a leaf can be computed into the node's own destination, since no other leaf needs what is there.
    fn may_use_home(&self, at: usize, home: T::Register) -> bool {
        let is_needed = |(other, bound): (usize, Bound<T::Value>)| {
            let is_direct = matches!(self.job.ir.node(bound.value), Node::Register(_)) && !self.is_forced(other);
            other != at && (other > at || is_direct) && self.job.reads(bound.value, home)
        };
        home.can_be_lent()
            && !self.found.leaves().any(is_needed)
            && !self.temporaries.iter().flatten().any(|it| it.overlaps(home))
    }

    /// A free register that an operand takes.
    fn temporary(
        &self,
        ty: Type,
        field: OperandDescription,
        divergent: Option<bool>,
        at: Option<usize>,
    ) -> Option<T::Register> {
        let (taken, home) = ([self.result, self.request.home], self.request.home);
        let operands = self.request.busy.and(&self.temporaries);
        let busy = operands.and(&taken);
        let home = home.zip(at).filter(|&(home, at)| self.may_use_home(at, home));
        let home = home.and_then(|(home, _)| home.holding(ty, self.job.target()));
        let mut all = home.into_iter().chain(self.job.free(ty, &busy));
        all.find(|&it| operand_of(it, field).is_some() && divergent.is_none_or(|wanted| it.is_divergent(ty) == wanted))
    }

    fn place_result(&mut self, form: Description) -> Outcome<T, ()> {
        let job = self.job;
        let pattern = self.found.pattern;
        let home = self.request.home;
        let (index, ty) = match (pattern.row.output, pattern.result()) {
            (Output::Field(index), Some(ty)) => (usize::from(index), ty),
            (Output::Implicit(index), _) => {
                let name = job.target().isa.registers.get(usize::from(index));
                self.result = name.and_then(|name| T::Register::implicit(name, job.target()));
                self.moves += usize::from(home.is_some() && home != self.result);
                return self.result.map(drop).ok_or(self.no_pattern());
            }
            _ => return Ok(()),
        };
        let field = self.field(form, index)?;
        let tied = self.found.leaves().find(|(_, it)| it.leaf == Leaf::Field(index));
        let is_there = |bound: Bound<_>, register| job.ir.node(bound.value) == Node::Register(register);
        let suits = |&home: &T::Register| {
            operand_of(home, field).is_some()
                && tied.is_none_or(|(at, it)| is_there(it, home) && !self.is_forced(at) || self.may_use_home(at, home))
        };
        let result = home.filter(suits).or_else(|| self.temporary(ty, field, pattern.is_divergent(), None));
        let result = result.ok_or(Reason::NeedsScratch(ty).at(self.request.value))?;
        self.moves += usize::from(home.is_some_and(|home| home != result));
        self.result = Some(result);
        if let Some((at, bound)) = tied.filter(|(_, it)| !is_there(*it, result)) {
            self.temporaries[at] = self.result;
            self.moves += usize::from(!matches!(job.ir.node(bound.value), Node::Operation { .. }));
        }
        Ok(())
    }

    fn place_leaf(&mut self, form: Description, at: usize, bound: Bound<T::Value>) -> Outcome<T, ()> {
        let (job, Bound { value, ty, .. }) = (self.job, bound);
        let node = job.ir.node(value);
        let is_operation = matches!(node, Node::Operation { .. });
        let field = match bound.leaf {
            Leaf::Field(index) if self.found.pattern.row.output == Output::Field(index as u8) => {
                return if self.is_forced(at) { Err(self.no_pattern()) } else { Ok(()) };
            }
            Leaf::Field(index) | Leaf::Index(index) if is_operation || self.is_forced(at) => self.field(form, index)?,
            Leaf::Implicit(name) => {
                let register = T::Register::implicit(name, job.target()).ok_or(self.no_pattern())?;
                self.temporaries[at] = Some(register).filter(|&it| node != Node::Register(it));
                return Ok(());
            }
            _ => return Ok(()),
        };
        let is_divergent = job.is_divergent(value, ty);
        let temporary = if is_operation {
            self.temporary(ty, field, Some(is_divergent || self.is_forced(at)), Some(at))
        } else {
            self.moves += 1;
            let preferred = self.temporary(ty, field, self.found.pattern.is_divergent(), Some(at));
            preferred.or_else(|| self.temporary(ty, field, is_divergent.then_some(true), Some(at)))
        };
        self.temporaries[at] = temporary;
        temporary.map(drop).ok_or(Reason::NeedsScratch(ty).at(value))
    }

    fn build(&self, form: Description) -> Outcome<T, Untyped> {
        let (job, pattern) = (self.job, self.found.pattern);
        let mut instruction = form.with_defaults(*job.target());
        if let (Output::Field(index), Some(result)) = (pattern.row.output, self.result) {
            self.put_register(&mut instruction, index.into(), result)?;
        }
        for (at, bound) in self.found.leaves() {
            match (bound.leaf, self.register(at, bound)) {
                (Leaf::Implicit(_) | Leaf::Gathered { field: None, .. }, _) => {}
                (Leaf::Gathered { field: Some(index), .. }, _) => {
                    let number = bound.number.ok_or(self.no_pattern())?;
                    let ty = if Type::I32.integer(number.into()).is_some() { Type::I32 } else { Type::I64 };
                    self.put_number(&mut instruction, index, Constant::Integer(number), ty)?;
                }
                (Leaf::Field(index) | Leaf::Index(index), Some(it)) => {
                    self.put_register(&mut instruction, index, it)?
                }
                (Leaf::Field(index) | Leaf::Index(index), None) => {
                    let constant = job.constant(bound.value, bound.ty)?;
                    let raw =
                        T::Register::constant_operand(constant, bound.ty, self.field(form, index)?.ty(), job.target());
                    instruction.set_raw(index, raw.ok_or(self.no_pattern())?);
                }
                (Leaf::Immediate(index, function), _) => {
                    let mut constant = job.constant(bound.value, bound.ty)?;
                    if let Some(function) = function {
                        let Constant::Integer(number) = constant else { return Err(self.no_pattern()) };
                        let number = pattern.call(function, &[number], bound.ty, job.target());
                        constant = Constant::Integer(number.ok_or(self.no_pattern())?);
                    }
                    self.put_number(&mut instruction, index, constant, bound.ty)?;
                }
            }
        }
        for step in pattern.steps() {
            let Part::Pin(index, pin) = pattern.part(step) else { continue };
            let register = match pin {
                Pin::Number(number) => {
                    self.put_number(&mut instruction, index, Constant::Integer(number.into()), Type::I32)?;
                    continue;
                }
                Pin::Implicit(name) => T::Register::implicit(name, job.target()),
                Pin::SameAs(other) => {
                    let leaf = self.found.leaves().find(|(_, it)| it.leaf == Leaf::Field(other));
                    leaf.and_then(|(at, bound)| self.register(at, bound))
                }
            };
            self.put_register(&mut instruction, index, register.ok_or(self.no_pattern())?)?;
        }
        Ok(instruction)
    }

    /// Where a leaf is when the instruction runs.
    fn register(&self, at: usize, bound: Bound<T::Value>) -> Option<T::Register> {
        let own = if let Node::Register(register) = self.job.ir.node(bound.value) { Some(register) } else { None };
        self.temporaries[at].or(own)
    }

    fn put_register(&self, instruction: &mut Untyped, index: usize, register: T::Register) -> Outcome<T, ()> {
        let raw = operand_of(register, self.field(instruction.description(), index)?);
        raw.map(|raw| instruction.set_raw(index, raw)).ok_or(self.no_pattern())
    }

    /// A signed operand takes the constant as signed, and an unsigned one as unsigned.
    fn put_number(&self, instruction: &mut Untyped, index: usize, constant: Constant, ty: Type) -> Outcome<T, ()> {
        let field = self.field(instruction.description(), index)?;
        let result = match (T::Register::constant_operand(constant, ty, field.ty(), self.job.target()), constant) {
            (Some(raw), _) => {
                instruction.set_raw(index, raw);
                Ok(())
            }
            (None, Constant::Integer(number)) => instruction
                .resolve(index, number, 0)
                .or_else(|_| instruction.resolve(index, number & ty.mask().cast_signed(), 0)),
            (None, Constant::Float(_)) => Err(crate::Error::from(Cause::Expected("an integer")).about(field.name())),
        };
        result.map_err(|error| Reason::Refused(error).at(self.request.value))
    }
}

/// A form with a modifier that is always written does more than the plain operation.
fn has_no_special_meaning(form: &Description) -> bool {
    form.form().is_none() || form.operands().all(|it| matches!(it.style(), Style::Positional | Style::Optional))
}
