//! The sequences of the table of hazards that have begun.

use super::kinds::Kinds;
use super::registers::{ANY, EXEC, Registers, SCALAR, VGPR};
use super::rule::{Gap, Measure, Relation, Rule, Who};
use super::step::{Part, Step};

/// A rule whose first instructions have been seen, and whose next gap is not yet filled.
#[derive(Clone, Copy, Debug)]
pub struct Open {
    pub rule: &'static Rule,
    /// An index in [`Rule::then`].
    stage: usize,
    /// Empty if the rule has named none.
    pub registers: Registers,
    /// Those that the next instruction must use as well.
    beside: Registers,
    /// Those that a later product has written, so that its gaps count for them instead.
    superseded: Registers,
    /// What other instructions have written meanwhile, [folded](Registers::folded). With `beside`, no source may be.
    newer: u128,
    /// The latest instruction that named registers, or else the first. `None` for one of another function.
    pub line: Option<usize>,
    /// What is missing of the gap.
    pub left: u8,
    has_seen_one: bool,
    is_product: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Sequences(Vec<Open>);

impl Open {
    fn new(rule: &'static Rule, registers: Registers, line: Option<usize>, passes: u8) -> Self {
        let left = rule.then[0].0.length(passes);
        let (beside, superseded, newer) = Default::default();
        Open {
            rule,
            stage: 0,
            registers,
            beside,
            superseded,
            newer,
            line,
            left,
            has_seen_one: false,
            is_product: passes > 0,
        }
    }

    fn gap(&self) -> &'static Gap {
        &self.rule.then[self.stage].0
    }

    fn next(&self) -> &'static Who {
        &self.rule.then[self.stage].1
    }

    fn is_last(&self) -> bool {
        self.stage + 1 == self.rule.then.len()
    }

    /// Whether it only marks registers, so that one entry can stand for all of its rule.
    fn is_mark(&self) -> bool {
        !self.is_last() && self.gap().measure == Measure::Endless
    }

    fn is_like(&self, other: &Open) -> bool {
        std::ptr::eq(self.rule, other.rule)
            && self.stage == other.stage
            && (self.is_mark() || self.registers == other.registers && self.beside == other.beside)
    }

    /// If `step` is the rule's next instruction: the registers by which it is.
    fn meets(&self, step: &Step, steps: &[Step]) -> Option<Registers> {
        let who = self.next();
        if !who.matches(step.kinds) {
            return None;
        } else if who.part.is_empty() {
            return Some(Registers::default());
        }
        let is_free = who.relation == Relation::Beside || self.registers.is_empty();
        let wanted = if is_free { who.file } else { self.registers };
        let has_both = || {
            step.matching(who.part, self.beside).any(|other| !other.overlaps(wanted))
                && step.matching(who.part, VGPR).all(|source| source.folded() & self.newer == 0)
        };
        if !step.reach.overlaps(wanted) || !self.beside.is_empty() && !has_both() {
            return None;
        }
        let is_same_operation = || self.line.is_some_and(|line| steps[line].operation == step.operation);
        let relates = |own: &Registers| match who.relation {
            Relation::Exactly => *own == self.registers,
            Relation::Partly => *own != self.registers,
            Relation::SameOperation => is_same_operation(),
            Relation::OtherOperation => !is_same_operation(),
            Relation::Beside => !own.overlaps(self.registers),
            Relation::Overlap | Relation::InPairs => true,
        };
        let mut current = step.matching(who.part, wanted).filter(|own| !own.overlaps(self.superseded));
        current.find(relates).map(|own| own.within(wanted))
    }

    /// The same sequence, once its next instruction has come.
    fn continued(&self, registers: Registers, line: usize, passes: u8) -> Open {
        let mut next = Open { stage: self.stage + 1, has_seen_one: false, ..*self };
        if next.gap().measure != Measure::Rest {
            next.left = next.gap().length(passes);
        }
        // EXEC is a condition of the sequence, and no value that goes on.
        if !registers.is_empty() && !registers.overlaps(EXEC) {
            let beside = if self.next().relation == Relation::Beside { self.registers } else { self.beside };
            next = Open { registers, beside, line: Some(line), ..next };
        }
        next
    }

    /// The greatest count of its remedy's counter that tells that the first instruction is done.
    pub fn allowed_results(&self) -> u8 {
        if self.gap().measure == Measure::VectorResults { self.gap().length(0) - self.left } else { 0 }
    }

    fn is_ended_by(&self, step: &Step) -> bool {
        let is_counted = self.gap().measure == Measure::VectorResults;
        step.kinds.intersects(self.gap().ended_by)
            || is_counted && step.outstanding_results.is_some_and(|count| count <= self.allowed_results())
    }

    /// Lets `step` fill the gap, and tells whether any is left.
    fn outlasts(&mut self, step: &Step) -> bool {
        let gap = self.gap();
        let measure = if gap.measure == Measure::Rest { self.rule.then[0].0.measure } else { gap.measure };
        self.left = self.left.saturating_sub(match measure {
            Measure::WaitStates => step.wait_states,
            Measure::VectorInstructions | Measure::VectorResults => step.kinds.contains(Kinds::VALU).into(),
            Measure::ScalarResults => {
                (step.kinds.intersects(Kinds::SALU | Kinds::VALU) && step.has(Part::WRITTEN, SCALAR)).into()
            }
            Measure::Rest | Measure::Endless => 0,
        });
        if gap.ends_on_overwrite && measure == Measure::VectorInstructions {
            step.matching(Part::RESULT, VGPR).for_each(|result| self.newer |= result.folded());
        }
        if gap.ends_on_overwrite && step.reach.overlaps(self.registers.around(self.beside)) {
            self.registers = step.matching(Part::WRITTEN, ANY).fold(self.registers, Registers::without);
            if self.registers.is_empty() || step.has(Part::WRITTEN, self.beside) {
                return false;
            }
        }
        if gap.ends_on_use && step.kinds.contains(Kinds::VALU) && step.has(Part::READ | Part::WRITTEN, self.registers) {
            return false;
        }
        if step.kinds.contains(Kinds::MFMA) && self.rule.first.part == Part::WRITTEN && self.is_product {
            self.superseded = step.matching(Part::RESULT, self.registers).fold(self.superseded, Registers::around);
        }
        let is_second = step.kinds.intersects(gap.ended_by_two) && std::mem::replace(&mut self.has_seen_one, true);
        let breaks_run = !gap.lasts_through.is_empty() && !step.kinds.intersects(gap.lasts_through);
        self.left > 0 && !self.is_ended_by(step) && !is_second && !breaks_run
    }
}

impl Sequences {
    /// What other functions may have begun.
    pub fn of_a_caller(rules: &[&'static Rule]) -> Self {
        let lasting = rules.iter().filter(|rule| rule.then[0].0.outlives_calls);
        Sequences(lasting.map(|rule| Open::new(rule, rule.first.file, None, 0)).collect())
    }

    /// Those that `step` would complete, each with the registers by which it does.
    pub fn completed_by(&self, step: &Step, steps: &[Step]) -> impl Iterator<Item = (&Open, Registers)> {
        self.0.iter().filter(|open| open.is_last()).filter_map(|open| Some((open, open.meets(step, steps)?)))
    }

    /// Lets the waits in an instruction's own fields act, which they do before it runs.
    pub fn wait(&mut self, step: &Step) {
        self.0.retain(|open| !open.is_ended_by(step));
    }

    /// Lets an instruction that starts no sequence go by.
    pub fn age(&mut self, step: &Step) {
        self.0.retain_mut(|open| open.outlasts(step));
    }

    pub fn pass(&mut self, line: usize, steps: &[Step], rules: &[&'static Rule]) {
        let step = &steps[line];
        let unfinished = self.0.iter().filter(|open| !open.is_last());
        let continued: Vec<_> =
            unfinished.filter_map(|open| Some(open.continued(open.meets(step, steps)?, line, step.passes))).collect();
        self.age(step);
        continued.into_iter().for_each(|open| self.add(open));
        for rule in rules.iter().filter(|rule| rule.first.matches(step.kinds)) {
            let Who { part, file, relation, .. } = rule.first;
            let carries =
                |own: Registers| if relation == Relation::InPairs { own.in_pairs() } else { own.within(file) };
            if part.is_empty() {
                self.add(Open::new(rule, Registers::default(), Some(line), step.passes));
            } else if step.reach.overlaps(file) {
                step.matching(part, file)
                    .for_each(|own| self.add(Open::new(rule, carries(own), Some(line), step.passes)));
            }
        }
    }

    fn add(&mut self, new: Open) {
        match self.0.iter_mut().find(|old| old.is_like(&new)) {
            Some(old) => *old = Open { registers: old.registers.around(new.registers), ..new },
            None if new.left > 0 => self.0.push(new),
            None => {}
        }
    }

    /// Adds what may have begun on another path, and tells whether that is news.
    pub fn join(&mut self, other: &Sequences) -> bool {
        let mut has_grown = false;
        // Both mostly have the same order, so each search starts where the last one ended.
        let mut next = 0;
        for open in &other.0 {
            let Some(index) = (next..self.0.len()).chain(0..next).find(|&index| self.0[index].is_like(open)) else {
                self.0.push(*open);
                has_grown = true;
                continue;
            };
            next = index + 1;
            let own = &mut self.0[index];
            let state = |it: &Open| (it.registers, it.superseded, it.newer, it.left, it.has_seen_one);
            let joined = Open {
                registers: own.registers.around(open.registers),
                superseded: own.superseded.within(open.superseded),
                newer: own.newer & open.newer,
                has_seen_one: own.has_seen_one && open.has_seen_one,
                ..if open.left > own.left { *open } else { *own }
            };
            has_grown |= state(&std::mem::replace(own, joined)) != state(&joined);
        }
        has_grown
    }
}
