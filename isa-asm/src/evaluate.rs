//! Runs the code of expressions. It keeps its own stack, so a chain of assignments may be of any length.

use std::ops::Range;

use isa_core::expr::{Binary, Unary};

use crate::expression::{Expressions, Op, Repr};
use crate::section::Sections;
use crate::symbol::{Definition, SymbolTable, Variable};
use crate::{Error, Expr, Symbol, limits};

/// How much is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Only numbers count. Operands use this, so that an instruction's size never depends on a label.
    Numbers,
    /// The source is being read: labels may be subtracted where nothing of unsettled size lies between them.
    Reading,
    /// Every label has the address that the current layout pass gives it.
    Layout,
}

/// `specifier(plus - minus + constant)`
#[derive(Clone, Copy, Default)]
pub(crate) struct Value {
    pub plus: Option<Symbol>,
    pub minus: Option<Symbol>,
    pub constant: i64,
    pub specifier: u32,
}

impl Value {
    pub fn number(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    fn symbol(symbol: Symbol) -> Self {
        Self { plus: Some(symbol), ..Self::default() }
    }

    pub fn as_number(self) -> Option<i64> {
        (self.plus.is_none() && self.minus.is_none() && self.specifier == 0).then_some(self.constant)
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, constant: self.constant.wrapping_neg(), ..self }
    }
}

enum Failure {
    /// This symbol has no value at this stage.
    Blocked(Symbol),
    Circular(Symbol),
    Invalid(&'static str),
    Exhausted,
}

/// The stacks of an evaluation, kept for their capacity.
#[derive(Default)]
pub(crate) struct Stacks {
    values: Vec<Value>,
    /// The variables being evaluated, each with the code to resume after it.
    calls: Vec<(Symbol, Range<usize>)>,
}

/// The parts of a run that give expressions their values.
pub(crate) struct Evaluator<'a> {
    pub symbols: &'a mut SymbolTable,
    pub expressions: &'a mut Expressions,
    pub sections: &'a Sections,
}

impl Evaluator<'_> {
    fn variable(&mut self, symbol: Symbol) -> Option<&mut Variable> {
        match &mut self.symbols[symbol].definition {
            Definition::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// The number that `symbol` stands for now, if any.
    #[inline]
    pub fn constant_value(&mut self, symbol: Symbol) -> Option<i64> {
        match &self.symbols[symbol].definition {
            Definition::Constant(value) => Some(*value),
            Definition::Counter(counter) => Some(self.symbols.counters[*counter].get()),
            Definition::Variable(variable) => self.variable_value(symbol, variable.frontier),
            _ => None,
        }
    }

    /// Tries first where the last evaluation stopped, so that a chain that is still blocked is not walked again.
    fn variable_value(&mut self, symbol: Symbol, frontier: Option<Symbol>) -> Option<i64> {
        if let Some(frontier) = frontier.filter(|&frontier| frontier != symbol)
            && let Err(Failure::Blocked(blocker)) = self.run(Some(frontier), 0..0, Stage::Numbers)
        {
            let further = self.variable(frontier)?.frontier;
            let variable = self.variable(symbol)?;
            variable.blocker = Some(blocker);
            variable.frontier = further;
            return None;
        }
        self.run(Some(symbol), 0..0, Stage::Numbers).ok()?.as_number()
    }

    pub fn value(&mut self, expr: Expr, stage: Stage) -> Result<Value, Error> {
        match expr.0 {
            Repr::Constant(value) => Ok(Value::number(value.0)),
            Repr::Symbol(symbol) => self.run(Some(symbol), 0..0, stage).map_err(|failure| self.explain(failure)),
            Repr::Code(code) => self.run(None, code.range(), stage).map_err(|failure| self.explain(failure)),
        }
    }

    pub fn symbol_value(&mut self, symbol: Symbol) -> Result<Value, Error> {
        self.run(Some(symbol), 0..0, Stage::Layout).map_err(|failure| self.explain(failure))
    }

    pub fn absolute(&mut self, expr: Expr, stage: Stage) -> Result<i64, Error> {
        let value = self.value(expr, stage)?;
        self.number(value, stage).ok_or_else(|| {
            match [value.plus, value.minus].into_iter().flatten().find(|&symbol| !self.symbols[symbol].is_defined()) {
                Some(symbol) => self.symbols.undefined(symbol),
                None => Error::new("expected a number, but this depends on an address that is not known here"),
            }
        })
    }

    fn explain(&self, failure: Failure) -> Error {
        match failure {
            Failure::Blocked(symbol) => self.symbols.undefined(symbol),
            Failure::Circular(symbol) => Error::new(format!("{} depends on itself", self.symbols.describe(symbol))),
            Failure::Invalid(message) => Error::new(message),
            Failure::Exhausted => {
                Error::fatal(format!("symbols and layout have not settled after {} steps", limits::EVALUATION))
            }
        }
    }

    pub fn address_of(&self, symbol: Symbol) -> Option<(usize, i64)> {
        self.symbols.address_of(symbol, self.sections)
    }

    /// The number that a value stands for. In a flat binary, a label is its address.
    pub fn number(&self, value: Value, stage: Stage) -> Option<i64> {
        let address = |symbol: Option<Symbol>| {
            let Some(symbol) = symbol else { return Some(0) };
            let (section, offset) = self.address_of(symbol).filter(|_| stage == Stage::Layout)?;
            Some(offset.wrapping_add_unsigned(self.sections.load_address(section)?))
        };
        let number = value.constant.wrapping_add(address(value.plus)?).wrapping_sub(address(value.minus)?);
        (value.specifier == 0).then_some(number)
    }

    /// The offset in `section` that `expr` names, by a number or by a label.
    pub fn offset_in(&mut self, section: usize, expr: Expr, stage: Stage) -> Result<i64, Error> {
        let value = self.value(expr, stage)?;
        let label = value.plus.and_then(|label| self.address_of(label));
        match label.filter(|(home, _)| *home == section && value.minus.is_none() && value.specifier == 0) {
            Some((_, offset)) => Ok(offset.wrapping_add(value.constant)),
            None => self.absolute(expr, stage),
        }
    }

    fn run(&mut self, first: Option<Symbol>, code: Range<usize>, stage: Stage) -> Result<Value, Failure> {
        let mut stacks = std::mem::take(&mut self.expressions.stacks);
        let result = self.execute(&mut stacks, first.map(Op::Symbol), code, stage);
        let innermost = stacks.calls.last().map(|call| call.0);
        for (symbol, _) in stacks.calls.drain(..) {
            if let Some(variable) = self.variable(symbol) {
                variable.is_being_evaluated = false;
                if let Err(Failure::Blocked(blocker)) = result {
                    variable.blocker = Some(blocker);
                    variable.frontier = innermost;
                }
            }
        }
        stacks.values.clear();
        self.expressions.stacks = stacks;
        result
    }

    fn execute(
        &mut self,
        stacks: &mut Stacks,
        mut first: Option<Op>,
        mut code: Range<usize>,
        stage: Stage,
    ) -> Result<Value, Failure> {
        let Stacks { values, calls } = stacks;
        loop {
            self.expressions.steps += 1;
            if self.expressions.steps > limits::EVALUATION {
                return Err(Failure::Exhausted);
            }
            let mut pop = || values.pop().unwrap_or_default();
            let value = match first.take().or_else(|| code.next().map(|at| self.expressions.code[at])) {
                Some(Op::Number(value)) => Value::number(value),
                Some(Op::Symbol(symbol)) => match self.look_up(symbol, stage)? {
                    Ok(value) => value,
                    Err(body) => {
                        calls.push((symbol, std::mem::replace(&mut code, body)));
                        continue;
                    }
                },
                Some(Op::Unary(Unary::Negate)) => self.combine(Binary::Subtract, Value::default(), pop(), stage)?,
                Some(Op::Unary(op)) => Value::number(op.apply(self.operand(pop(), stage)?)),
                Some(Op::Binary(op)) => {
                    let right = pop();
                    self.combine(op, pop(), right, stage)?
                }
                Some(Op::Specifier(index)) => {
                    let specifier = &self.expressions.specifiers[index as usize];
                    let value = pop();
                    let number = if specifier.folds_addresses { self.number(value, stage) } else { value.as_number() };
                    match number.zip(specifier.fold) {
                        Some((number, fold)) => Value::number(fold(number)),
                        None if value.specifier >> 24 != 0 => return Err(Failure::Invalid("too many specifiers")),
                        None => Value { specifier: value.specifier << 8 | u32::from(specifier.code), ..value },
                    }
                }
                Some(Op::Call { function, arguments }) => {
                    let arguments =
                        values.drain(values.len() - arguments as usize..).map(|value| self.operand(value, stage));
                    let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
                    Value::number(
                        (self.expressions.functions[function as usize].evaluate)(&arguments)
                            .map_err(Failure::Invalid)?,
                    )
                }
                None => {
                    let value = pop();
                    let Some((symbol, resume)) = calls.pop() else { return Ok(value) };
                    code = resume;
                    self.remember(symbol, value, stage)
                }
            };
            values.push(value);
        }
    }

    /// A symbol's value, or else the code that computes it.
    fn look_up(&mut self, symbol: Symbol, stage: Stage) -> Result<Result<Value, Range<usize>>, Failure> {
        let blocks = |definition: &Definition| match definition {
            Definition::Undefined => stage != Stage::Layout,
            Definition::Label(_) | Definition::Common { .. } => stage == Stage::Numbers,
            _ => false,
        };
        let body = match &self.symbols[symbol].definition {
            Definition::Constant(value) => return Ok(Ok(Value::number(*value))),
            Definition::Counter(counter) => return Ok(Ok(Value::number(self.symbols.counters[*counter].get()))),
            Definition::Variable(variable) => match (variable.blocker, variable.memo) {
                (Some(blocker), _) if blocks(&self.symbols[blocker].definition) => {
                    return Err(Failure::Blocked(blocker));
                }
                (_, Some((pass, value))) if pass == self.expressions.pass && stage != Stage::Numbers => {
                    return Ok(Ok(value));
                }
                _ if variable.is_being_evaluated => return Err(Failure::Circular(symbol)),
                _ => variable.code.range(),
            },
            definition if blocks(definition) => return Err(Failure::Blocked(symbol)),
            _ => return Ok(Ok(Value::symbol(symbol))),
        };
        // What blocks the variable directly spares a walk through the others that it names.
        if stage == Stage::Numbers {
            self.expressions.steps += body.len() as u64;
            let mut named = self.expressions.code[body.clone()]
                .iter()
                .filter_map(|op| if let Op::Symbol(it) = op { Some(*it) } else { None });
            if let Some(blocker) = named.rfind(|&it| blocks(&self.symbols[it].definition)) {
                self.variable(symbol).into_iter().for_each(|variable| variable.blocker = Some(blocker));
                return Err(Failure::Blocked(blocker));
            }
        }
        if let Some(variable) = self.variable(symbol) {
            variable.is_being_evaluated = true;
        }
        Ok(Err(body))
    }

    /// Records a variable's value, and returns what a use of the variable stands for.
    fn remember(&mut self, symbol: Symbol, mut value: Value, stage: Stage) -> Value {
        let base = value.plus.filter(|_| stage == Stage::Layout && value.minus.is_none() && value.specifier == 0);
        let place = base
            .and_then(|base| self.symbols.place_of(base))
            .map(|(at, extra)| (at, extra.wrapping_add(value.constant)));
        // An alias has a binding of its own, so a relocation names it rather than what it stands for.
        let entry = &self.symbols[symbol];
        let is_only_a_name =
            entry.is_private && entry.is_local() && base.is_some_and(|base| self.symbols[base].is_local());
        if place.is_some() && !is_only_a_name {
            value = Value::symbol(symbol);
        }
        let pass = self.expressions.pass;
        if let Some(variable) = self.variable(symbol) {
            variable.is_being_evaluated = false;
            variable.place = place;
            variable.base = base;
            variable.memo = Some((pass, value));
        }
        if let (Stage::Numbers, Some(number)) = (stage, value.as_number()) {
            self.symbols[symbol].definition = Definition::Constant(number);
        }
        value
    }

    fn operand(&self, value: Value, stage: Stage) -> Result<i64, Failure> {
        self.number(value, stage).ok_or_else(|| {
            let undefined = [value.plus, value.minus].into_iter().flatten().find(|&s| !self.symbols[s].is_defined());
            undefined.map_or(Failure::Invalid("an address can only be added to or subtracted"), Failure::Blocked)
        })
    }

    fn combine(&self, op: Binary, left: Value, right: Value, stage: Stage) -> Result<Value, Failure> {
        let right = match op {
            Binary::Add => right,
            Binary::Subtract if right.specifier == 0 => right.negated(),
            _ => {
                let result = op.apply(self.operand(left, stage)?, self.operand(right, stage)?);
                return result.map(Value::number).map_err(Failure::Invalid);
            }
        };
        let mut plus = [left.plus, right.plus];
        let mut minus = [left.minus, right.minus];
        let mut constant = left.constant.wrapping_add(right.constant);
        let specifier = left.specifier | right.specifier;
        // An added and a subtracted label cancel out where their distance is known.
        for (i, j) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let pair = plus[i].zip(minus[j]).filter(|_| specifier == 0);
            if let Some(distance) = pair.and_then(|(to, from)| self.difference(to, from, stage)) {
                plus[i] = None;
                minus[j] = None;
                constant = constant.wrapping_add(distance);
            }
        }
        let both = |pair: [Option<Symbol>; 2]| pair[0].is_some() && pair[1].is_some();
        if both(plus) || both(minus) || left.specifier != 0 && right.specifier != 0 {
            return Ok(Value::number(self.operand(left, stage)?.wrapping_add(self.operand(right, stage)?)));
        }
        Ok(Value { plus: plus[0].or(plus[1]), minus: minus[0].or(minus[1]), constant, specifier })
    }

    fn difference(&self, to: Symbol, from: Symbol, stage: Stage) -> Option<i64> {
        if to == from {
            return Some(0);
        }
        if stage != Stage::Layout && !self.symbols.place_of(to)?.0.is_fixed_against(self.symbols.place_of(from)?.0) {
            return None;
        }
        let (to, from) = (self.address_of(to)?, self.address_of(from)?);
        (to.0 == from.0).then(|| to.1.wrapping_sub(from.1))
    }
}
