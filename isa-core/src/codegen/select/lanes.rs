//! Vectors of constants, and the masks of shuffles.

use super::{Job, Outcome, Reason};
use crate::codegen::{Constant, Ir, Node, Type};

/// As many as a [`Type`] has.
const MAX_LANES: usize = 255;

pub(super) type Lanes<T> = [T; MAX_LANES];

/// A shuffle with a constant mask, in the form that patterns state: lane 0 comes from the first source, and a shuffle
/// of one vector has that vector as both sources and no index beyond it.
pub(super) struct Shuffle<V> {
    pub sources: [V; 2],
    pub indices: Lanes<i64>,
}

impl<T: Ir> Job<'_, T> {
    /// Whether it is a `build_vector` of numbers.
    pub(super) fn is_constant_vector(&self, value: T::Value) -> bool {
        let is_number = |at| matches!(self.ir.node(self.ir.operand(value, at)), Node::Integer(_) | Node::Float(_));
        matches!(self.ir.node(value), Node::Operation { name: "build_vector", operands, .. } if (0..operands).all(is_number))
    }

    /// The constants of such a vector.
    pub(super) fn lanes(&self, value: T::Value, ty: Type) -> Outcome<T, Lanes<Constant>> {
        let mut lanes = [Constant::Integer(0); _];
        let count = ty.lanes() as usize;
        match self.ir.node(value) {
            Node::Operation { ty: own, operands, .. }
                if ty.is_vector() && operands == count && own.unwrap_or(ty) == ty => {}
            _ => return Err(Reason::Expected(ty).at(value)),
        }
        for (at, lane) in lanes.iter_mut().enumerate().take(count) {
            *lane = self.constant(self.ir.operand(value, at), ty.element())?;
        }
        Ok(lanes)
    }

    /// `None` if the mask is no constant of type `ty`, or names a lane that neither source has.
    pub(super) fn shuffle(&self, value: T::Value, ty: Type) -> Option<Shuffle<T::Value>> {
        let [first, second, mask] = [0, 1, 2].map(|at| self.ir.operand(value, at));
        let count = i64::from(ty.lanes());
        let lanes = self.is_constant_vector(mask).then(|| self.lanes(mask, ty))?.ok()?;
        let mut indices =
            lanes.map(|it| if let Constant::Integer(it) = it { it & ty.mask().cast_signed() } else { -1 });
        let own = &mut indices[..count as usize];
        own.iter().all(|index| (0..2 * count).contains(index)).then_some(())?;
        let mut sources = [first, second];
        if own[0] >= count {
            sources.reverse();
            own.iter_mut().for_each(|index| *index = (*index + count) % (2 * count));
        }
        if self.is_same(first, second) || own.iter().all(|&index| index < count) {
            sources[1] = sources[0];
            own.iter_mut().for_each(|index| *index %= count);
        }
        Some(Shuffle { sources, indices })
    }
}
