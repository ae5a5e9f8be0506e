//! The walk over a tree, which emits each node's operands and then its instruction.

use super::placing::{Request, RequestOf};
use super::{Busy, Job, Outcome, Reason};
use crate::codegen::{Expansion, Ir, Node, Pattern, Storage, Type};
use crate::{Error, Untyped};

struct Emitter<'a, T: Ir> {
    job: &'a Job<'a, T>,
    emit: &'a mut dyn FnMut(&Untyped),
    /// What has been written in passing, such as condition codes. A leaf can no longer be read from there.
    lost: [Option<T::Register>; 32],
}

impl<T: Ir> Job<'_, T> {
    pub(super) fn run(&self, value: T::Value, emit: &mut dyn FnMut(&Untyped)) -> Outcome<T, Option<Pattern>> {
        let request = Request { value, expected: None, home: self.into, busy: &Busy { registers: &[], outer: None } };
        Emitter { job: self, emit, lost: [None; _] }.compute(request)
    }

    /// For a leaf that is a whole tree: the widest integer, float or vector that a register holds.
    fn natural_type(&self, register: T::Register, wanted: impl Fn(Type) -> bool) -> Option<Type> {
        let all = ["v16i8", "v12i8", "i64", "f64", "i32", "f32", "i16", "i8", "i1"].into_iter().filter_map(Type::parse);
        all.filter(|&ty| self.holds(register, ty)).find(|&ty| wanted(ty))
    }
}

impl<T: Ir> Emitter<'_, T> {
    fn compute(&mut self, request: RequestOf<'_, T>) -> Outcome<T, Option<Pattern>> {
        let (job, Request { value, expected, .. }) = (self.job, request);
        match (job.ir.node(value), request.home) {
            (Node::Operation { name: "bitcast", ty, from, operands: 1 }, Some(home)) => {
                let ty = ty.or(expected).ok_or(Reason::Ambiguous.at(value))?;
                self.bitcast(request, home, ty, from)?;
            }
            // A comparison of vectors fills its lanes already.
            (Node::Operation { name: "sext", ty: Some(ty), from: None, operands: 1 }, Some(home))
                if ty.is_vector() && job.type_of(job.ir.operand(value, 0)) == Some(ty) =>
            {
                self.bitcast(request, home, ty, None)?;
            }
            (Node::Operation { ty, .. }, Some(home)) if job.is_constant_vector(value) => {
                let ty = expected.or(ty).ok_or(Reason::Ambiguous.at(value))?;
                let lanes = job.lanes(value, ty)?;
                job.holds(home, ty).then_some(()).ok_or(Reason::Destination(ty).at(value))?;
                self.expand(request, Some(home), &[], |out| home.load_lanes(&lanes[..ty.lanes() as usize], ty, out))?;
            }
            (Node::Operation { .. }, _) => return self.operation(request).map(Some),
            (_, None) => {}
            (Node::Register(source), Some(home)) => {
                let ty = expected.or_else(|| job.natural_type(home, |ty| job.holds(source, ty)));
                let own = || job.natural_type(source, |_| true).map_or(Reason::NoPattern, Reason::Destination);
                self.check_intact(value)?;
                self.copy(request, source, ty.ok_or_else(|| own().at(value))?)?;
            }
            (node, Some(home)) => {
                let is_float = matches!(node, Node::Float(_));
                let ty = expected.or_else(|| job.natural_type(home, |ty| ty.is_float() == is_float && !ty.is_vector()));
                let ty = ty.ok_or(Reason::NoPattern.at(value))?;
                let constant = job.constant(value, ty)?;
                self.expand(request, Some(home), &[], |out| home.load(constant, ty, out))?;
            }
        }
        Ok(None)
    }

    fn operation(&mut self, request: RequestOf<'_, T>) -> Outcome<T, Pattern> {
        let plan = self.job.choose(request)?;
        for (at, bound) in plan.found.leaves().filter(|(at, _)| plan.temporaries[*at].is_some()) {
            let busy = &request.busy.and(&plan.temporaries[..at]);
            self.compute(Request { value: bound.value, expected: Some(bound.ty), home: plan.temporaries[at], busy })?;
        }
        let operands = request.busy.and(&plan.temporaries);
        self.expand(Request { busy: &operands, ..request }, None, &[], |out| {
            T::Register::prepare(&plan.instruction, out)
        })?;
        for (_, bound) in plan.found.leaves().filter(|(at, _)| plan.temporaries[*at].is_none()) {
            self.check_intact(bound.value)?;
        }
        self.expand(request, plan.result, &plan.temporaries, |out| out.push_untyped(&plan.instruction))?;
        if let Some((result, ty)) = plan.result.zip(plan.found.pattern.result()) {
            self.copy(request, result, ty)?;
        }
        Ok(plan.found.pattern)
    }

    /// No instruction of its own, and a copy only between kinds of registers.
    fn bitcast(
        &mut self,
        request: RequestOf<'_, T>,
        home: T::Register,
        ty: Type,
        from: Option<Type>,
    ) -> Outcome<T, ()> {
        let (job, value) = (self.job, self.job.ir.operand(request.value, 0));
        let register = if let Node::Register(register) = job.ir.node(value) { Some(register) } else { None };
        let guess = || match job.ir.node(value) {
            Node::Register(source) if !job.holds(source, ty) => ty.twin(),
            Node::Integer(_) if ty.is_float() => ty.twin(),
            Node::Float(_) if !ty.is_float() => ty.twin(),
            _ => ty,
        };
        let from = from.or_else(|| job.type_of(value)).unwrap_or_else(guess);
        if from.bits() != ty.bits() || register.is_some_and(|it| !job.holds(it, from)) {
            return Err(Reason::Expected(ty).at(value));
        } else if !job.holds(home, ty) {
            return Err(Reason::Destination(ty).at(request.value));
        } else if from.lanes() != ty.lanes() && job.target().is_big_endian() {
            // The bytes of each lane would have to be reordered.
            return Err(Reason::NoPattern.at(request.value));
        }
        if let Some(source) = register {
            return self.check_intact(value).and_then(|()| self.copy(request, source, ty));
        }
        let place = Some(home).filter(|&it| job.holds(it, from)).or_else(|| job.free(from, request.busy).next());
        let place = place.ok_or(Reason::NeedsScratch(from).at(value))?;
        self.compute(Request { value, expected: Some(from), home: Some(place), ..request })?;
        self.copy(request, place, ty)
    }

    fn copy(&mut self, request: RequestOf<'_, T>, source: T::Register, ty: Type) -> Outcome<T, ()> {
        match request.home.filter(|&home| home != source) {
            Some(home) if source.is_divergent(ty) && !home.is_divergent(ty) => Err(Reason::Divergent.at(request.value)),
            Some(home) => self.expand(request, Some(home), &[Some(source)], |out| home.copy_from(source, ty, out)),
            None => Ok(()),
        }
    }

    fn check_intact(&self, value: T::Value) -> Outcome<T, ()> {
        match self.job.ir.node(value) {
            Node::Register(register) if self.lost.iter().flatten().any(|it| it.overlaps(register)) => {
                Err(Reason::Overwritten.at(value))
            }
            _ => Ok(()),
        }
    }

    /// Emits what `body` pushes, which is meant to write `result` and to read `sources`.
    fn expand(
        &mut self,
        request: RequestOf<'_, T>,
        result: Option<T::Register>,
        sources: &[Option<T::Register>],
        body: impl FnOnce(&mut Expansion<'_>) -> Result<(), Error>,
    ) -> Outcome<T, ()> {
        let (Emitter { job, emit, lost }, results) = (self, [result]);
        let operands = request.busy.and(sources);
        let mut is_sound = true;
        let pool = job.scratch().filter(|&it| !operands.and(&results).has(it));
        let mut note = |written: T::Register| {
            is_sound &= !request.busy.has(written);
            let is_meant = [result, job.into].iter().all(|it| it.is_some_and(|it| it.overlaps(written)));
            if !is_meant && !job.scratch().any(|it| it.overlaps(written)) {
                let place = lost.iter_mut().find(|it| it.is_none_or(|it| it == written));
                is_sound &= place.map(|place| *place = Some(written)).is_some();
            }
        };
        let mut each = |real: &Untyped, _| {
            real.registers(|register, role, _| {
                let written = role.writes().then(|| T::Register::parse(register.name(), job.target()));
                written.flatten().into_iter().for_each(&mut note);
            });
            emit(real);
        };
        Expansion::run(*job.target(), pool, &mut each, body).map_err(|it| Reason::Refused(it).at(request.value))?;
        is_sound.then_some(()).ok_or(Reason::Overwritten.at(request.value))
    }
}
