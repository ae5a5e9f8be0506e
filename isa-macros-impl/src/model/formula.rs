//! An expression of numbers and names.

use isa_schema::Operator;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Formula<Name> {
    Number(i128),
    Name(Name),
    Binary(Operator, Box<Formula<Name>>, Box<Formula<Name>>),
}

impl<Name> Formula<Name> {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Formula::Binary(operator, Box::new(left), Box::new(right))
    }

    pub fn evaluate(&self, value_of: &impl Fn(&Name) -> Option<i128>) -> Option<i128> {
        match self {
            Formula::Number(number) => Some(*number),
            Formula::Name(name) => value_of(name),
            Formula::Binary(operator, left, right) => {
                operator.apply(left.evaluate(value_of)?, right.evaluate(value_of)?)
            }
        }
    }

    pub fn names(&self) -> Vec<&Name> {
        match self {
            Formula::Number(_) => Vec::new(),
            Formula::Name(name) => vec![name],
            Formula::Binary(_, left, right) => [left.names(), right.names()].concat(),
        }
    }

    /// With another formula in place of each name, unless one has none.
    pub fn substitute<New>(&self, replace: &mut impl FnMut(&Name) -> Option<Formula<New>>) -> Option<Formula<New>> {
        match self {
            Formula::Number(number) => Some(Formula::Number(*number)),
            Formula::Name(name) => replace(name),
            Formula::Binary(operator, left, right) => {
                Some(Formula::binary(*operator, left.substitute(replace)?, right.substitute(replace)?))
            }
        }
    }
}
