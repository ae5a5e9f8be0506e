//! Which patterns have the shape of a node.

use super::lanes::Shuffle;
use super::{Job, Outcome, Reason};
use crate::codegen::pattern::{self, Leaf, Part, Step, value_type};
use crate::codegen::{Constant, Ir, Node, Pattern, Storage, Type};

/// The macro holds patterns to this.
pub(super) const MAX_LEAVES: usize = isa_schema::limits::PATTERN_LEAVES;

/// The part of a tree that a pattern's leaf stands for.
#[derive(Clone, Copy)]
pub(super) struct Bound<V> {
    pub leaf: Leaf,
    pub value: V,
    pub ty: Type,
    /// An address or an index takes the type of whatever computes it.
    pub is_typed: bool,
    /// What the function of a gathered leaf gave.
    pub number: Option<i64>,
}

#[derive(Clone, Copy)]
pub(super) struct Match<V> {
    pub pattern: Pattern,
    /// In the order in which they are computed.
    pub leaves: [Option<Bound<V>>; MAX_LEAVES],
    /// The first type that the pattern has and the tree leaves open.
    pub guess: Option<Type>,
    /// One bit for each node that commutes: whether its operands are swapped.
    swaps: u32,
}

impl<V: Copy> Match<V> {
    pub fn leaves(&self) -> impl Iterator<Item = (usize, Bound<V>)> + Clone {
        self.leaves.iter().map_while(|leaf| *leaf).enumerate()
    }

    fn push(&mut self, bound: Bound<V>) -> Option<()> {
        self.leaves.iter_mut().find(|it| it.is_none()).map(|free| *free = Some(bound))
    }
}

impl<T: Ir> Job<'_, T> {
    /// A node, with an exclusive or of all ones as the `not` that LLVM's IR lacks. Gives the index of its first
    /// operand too.
    fn view(&self, value: T::Value) -> (Node<'_, T::Register>, usize) {
        let is_ones = |value| match self.ir.node(value) {
            Node::Operation { name: "splat", operands: 1, .. } => self.ir.node(self.ir.operand(value, 0)),
            other => other,
        } == Node::Integer(-1);
        match self.ir.node(value) {
            node @ Node::Operation { name: "xor", ty, from, operands: 2 } => {
                let other = (0..2).find(|at| is_ones(self.ir.operand(value, 1 - at)));
                other.map_or((node, 0), |at| (Node::Operation { name: "not", ty, from, operands: 1 }, at))
            }
            node => (node, 0),
        }
    }

    /// The target's patterns with the same root as a node, largest first within each family.
    fn patterns(&self, value: T::Value) -> impl Iterator<Item = Pattern> {
        let name = if let (Node::Operation { name, .. }, _) = self.view(value) { name } else { "" };
        self.selector.families.iter().flat_map(move |&family| {
            let rows = &family.patterns.rows[family.patterns.rows.partition_point(|row| row.root < name)..];
            let rows = rows.iter().take_while(move |row| row.root == name);
            rows.filter(|row| self.target().is_in(row.processors)).map(move |row| Pattern::new(family, row))
        })
    }

    /// The type of an operation's value, if it says.
    pub(super) fn type_of(&self, value: T::Value) -> Option<Type> {
        let Node::Operation { ty: Some(own), .. } = self.ir.node(value) else { return None };
        let has_it = |it: &Pattern| {
            it.steps()
                .first()
                .is_some_and(|root| matches!(it.part(root), Part::Operation { ty, .. } if ty == Some(own)))
        };
        self.patterns(value).find(has_it).and_then(|it| it.result()).or(Some(own))
    }

    /// Every way in which a pattern fits a node whose user expects a value of type `expected`.
    pub(super) fn matches(&self, value: T::Value, expected: Option<Type>) -> impl Iterator<Item = Match<T::Value>> {
        let patterns = self.patterns(value).filter(move |it| expected.is_none() || it.result() == expected);
        patterns.flat_map(move |pattern| {
            (0..1 << pattern.row.commuting).filter_map(move |swaps| {
                let mut found = Match { pattern, leaves: [None; _], guess: None, swaps };
                self.fit(pattern.steps(), value, expected.is_some(), &mut found)?;
                self.gather(&mut found)?;
                let is_condition = |leaf: &Option<Bound<_>>| leaf.is_some_and(|it| it.ty == Type::I1);
                let count = found.leaves().count();
                if let Some(at) = found.leaves.iter().position(is_condition) {
                    found.leaves[at..count].rotate_left(1);
                }
                Some(found)
            })
        })
    }

    fn fit(
        &self,
        steps: &'static [Step],
        value: T::Value,
        is_expected: bool,
        found: &mut Match<T::Value>,
    ) -> Option<()> {
        let step = steps.first()?;
        let (node, first) = self.view(value);
        let (part, result) = (found.pattern.part(step), value_type(step));
        match (part, node) {
            (Part::Leaf(leaf), _) => self.bind(leaf, value, result, found),
            (Part::Number(number), _) => {
                let ty = result.unwrap_or(Type::I64);
                let is_negative_zero = matches!(node, Node::Float(it) if it == 0.0 && it.is_sign_negative());
                (self.constant(value, ty).ok()? == ty.integer(number.into())? && !is_negative_zero).then_some(())
            }
            (
                Part::Operation { name, ty, from, operands, commutes },
                Node::Operation { name: its_name, ty: its_ty, from: its_from, operands: its_operands },
            ) if (name, operands) == (its_name, its_operands) => {
                let is_open = ty.is_none() && its_ty.is_none_or(|it| it == T::Register::address_type(self.target()));
                (is_open || its_ty.is_none() || its_ty == ty || its_ty == result).then_some(())?;
                (its_from.is_none() || its_from == from.or(ty)).then_some(())?;
                if its_ty != ty && !(ty == result && is_expected) {
                    found.guess = found.guess.or(ty);
                }
                if from.is_some() && its_from.is_none() {
                    let source = self.type_of(self.ir.operand(value, first));
                    source.is_none_or(|it| Some(it) == from).then_some(())?;
                    found.guess = found.guess.or(from.filter(|_| source.is_none()));
                }
                if name == "shufflevector" && self.is_constant_vector(self.ir.operand(value, 2)) {
                    return self.fit_shuffle(steps, value, found);
                }
                let swap = usize::from(commutes && found.swaps & 1 != 0);
                found.swaps >>= u32::from(commutes);
                (0..operands).try_for_each(|at| {
                    let own = pattern::operands(steps).nth(if at < 2 { at ^ swap } else { at })?;
                    self.fit(own, self.ir.operand(value, first + at), true, found)
                })
            }
            _ => None,
        }
    }

    fn fit_shuffle(&self, steps: &'static [Step], value: T::Value, found: &mut Match<T::Value>) -> Option<()> {
        let mask_steps = pattern::operands(steps).nth(2)?;
        let mask = self.ir.operand(value, 2);
        let (step, pattern) = (mask_steps.first()?, found.pattern);
        let ty = value_type(step)?;
        let Shuffle { mut sources, indices } = self.shuffle(value, ty)?;
        if let Part::Leaf(leaf @ Leaf::Gathered { function, .. }) = pattern.part(step) {
            let number = pattern.call(function, &indices[..ty.lanes() as usize], ty, self.target())?;
            found.push(Bound { leaf, value: mask, ty, is_typed: true, number: Some(number) })?;
        } else {
            // The mask is loaded as it was written, so the sources keep their order.
            sources = if sources[0] == sources[1] { sources } else { [0, 1].map(|at| self.ir.operand(value, at)) };
            self.fit(mask_steps, mask, true, found)?;
        }
        pattern::operands(steps).zip(sources).try_for_each(|(own, source)| self.fit(own, source, true, found))
    }

    /// Shows the gathered constants to each of their functions.
    fn gather(&self, found: &mut Match<T::Value>) -> Option<()> {
        let pattern = found.pattern;
        let mut constants = [0; MAX_LEAVES];
        let mut count = 0;
        for step in pattern.steps() {
            let Part::Leaf(leaf @ Leaf::Gathered { .. }) = pattern.part(step) else { continue };
            let Some((_, bound)) = found.leaves().find(|(_, it)| it.leaf == leaf && it.number.is_none()) else {
                continue;
            };
            let Constant::Integer(number) = self.constant(bound.value, bound.ty).ok()? else { return None };
            *constants.get_mut(count)? = number;
            count += 1;
        }
        for bound in found.leaves.iter_mut().flatten().filter(|it| it.number.is_none()) {
            if let Leaf::Gathered { function, .. } = bound.leaf {
                let ty = pattern.result().unwrap_or(bound.ty);
                bound.number = Some(pattern.call(function, &constants[..count], ty, self.target())?);
            }
        }
        Some(())
    }

    pub(super) fn is_same(&self, one: T::Value, other: T::Value) -> bool {
        let node = self.ir.node(one);
        one == other || !matches!(node, Node::Operation { .. }) && node == self.ir.node(other)
    }

    fn bind(&self, leaf: Leaf, value: T::Value, ty: Option<Type>, found: &mut Match<T::Value>) -> Option<()> {
        let node = self.ir.node(value);
        let is_constant = matches!(node, Node::Integer(_) | Node::Float(_));
        match leaf {
            Leaf::Immediate(..) | Leaf::Gathered { .. } if !is_constant => return None,
            Leaf::Index(_) if is_constant => return None,
            _ => {}
        }
        if let Some((_, earlier)) = found.leaves().find(|(_, it)| it.leaf == leaf) {
            return self.is_same(value, earlier.value).then_some(());
        }
        let is_integer = |ty: &Type| [Type::I32, Type::I64].contains(ty);
        let own = || self.type_of(value).filter(is_integer).unwrap_or(T::Register::address_type(self.target()));
        found.push(Bound { leaf, value, ty: ty.unwrap_or_else(own), is_typed: ty.is_some(), number: None })
    }

    pub(super) fn constant(&self, value: T::Value, ty: Type) -> Outcome<T, Constant> {
        let constant = match self.ir.node(value) {
            Node::Integer(number) => ty.integer(number),
            Node::Float(number) => ty.float(number),
            _ => None,
        };
        constant.ok_or(Reason::Expected(ty).at(value))
    }

    /// Whether a value has a divergent leaf, or an operation that only divergent patterns compute.
    pub(super) fn is_divergent(&self, value: T::Value, ty: Type) -> bool {
        match self.ir.node(value) {
            Node::Register(register) => register.is_divergent(ty),
            Node::Integer(_) | Node::Float(_) => false,
            Node::Operation { name: "bitcast", operands: 1, .. } => {
                let source = self.ir.operand(value, 0);
                self.is_divergent(source, self.type_of(source).unwrap_or(ty))
            }
            Node::Operation { .. } => {
                let uniform = self.matches(value, Some(ty)).filter(|it| it.pattern.is_divergent() != Some(true));
                match uniform.max_by_key(|it| it.pattern.row.size) {
                    Some(found) => found.leaves().any(|(_, it)| self.is_divergent(it.value, it.ty)),
                    None => self.matches(value, Some(ty)).next().is_some(),
                }
            }
        }
    }
}
