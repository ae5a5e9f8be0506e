//! The attributes that may stand on a format, a form, an enum, a shape or a variant.

use isa_schema::Flags;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{Attribute, Expr, LitStr};

use super::arguments::{self, Argument};
use super::{assembler, compat, formula, pattern, selector, statement, vocabulary};
use crate::model::{
    Alias, Assigned, Change, Constraint, Cpus, Effect, Expansion, Fact, FixedField, Isa, Property, Step, Template, Ty,
};
use crate::support::Errors;
use crate::support::syntax::{name_of, span_of};
use crate::support::tokens::{Fragment, flatten, is_punct};

pub fn properties(isa: &Isa, attributes: &[Attribute], errors: &mut Errors) -> Vec<Property> {
    let mut all = Vec::new();
    for attribute in attributes.iter().filter(|attribute| vocabulary::is_property(attribute)) {
        let (selected, mut arguments) = selector::take(isa, attribute, errors);
        if !compat::take_condition(&mut arguments, errors) {
            continue;
        }
        let name = name_of(attribute);
        let span = span_of(attribute);
        let mut reader = PropertyReader { isa, attribute, arguments, selected, span, errors };
        let effects = if compat::PROPERTIES.contains(&&*name) {
            compat::effects(&name, &mut reader)
        } else {
            Vec::from_iter(reader.effect(&name))
        };
        reader.arguments.iter().for_each(|argument| argument.refuse(&[&isa.key], reader.errors));
        // The selector of `#[only]` is what it says, and not where it holds.
        let cpus = selected.filter(|_| name != "only").unwrap_or(isa.all());
        all.extend(effects.into_iter().map(|effect| Property { cpus, span, effect }));
    }
    all
}

/// Takes what it reads out of `arguments`. What is left over is refused.
pub struct PropertyReader<'a> {
    pub isa: &'a Isa,
    attribute: &'a Attribute,
    pub arguments: Vec<Argument>,
    selected: Option<Cpus>,
    span: Span,
    pub errors: &'a mut Errors,
}

impl PropertyReader<'_> {
    fn effect(&mut self, name: &str) -> Option<Effect> {
        let isa = self.isa;
        Some(match name {
            "flags" => self.flags(),
            "uses" => Effect::Uses(self.registers()),
            "defs" => Effect::Defs(self.registers()),
            "fact" => self.facts(),
            "outputs" => Effect::Outputs(self.names()),
            "omittable" => Effect::Omittable(self.names()),
            "tied" => Effect::Tied(self.switches()),
            "only" => Effect::Only(self.selector()?),
            "mnemonic" | "rename" => Effect::Mnemonic { text: self.text()?, keeps_old: name == "rename" },
            "alias" => self.alias()?,
            "syntax" => Effect::Syntax(self.template(" ")?),
            "line" => Effect::Line(self.template("")?),
            "prefix" => Effect::Prefix(self.template("")?),
            "without" | "with" => Effect::Presence { names: self.names(), is_present: name == "with" },
            "fixed" => Effect::Fixed { is_ignored: self.flag("ignored"), fields: self.fixed_fields() },
            "suffix" => self.suffix()?,
            "check" => self.check()?,
            "infer" => Effect::Infer(self.function()?),
            "flow" => Effect::Flow(self.function()?),
            "overlaps" => self.overlaps(),
            "twin" => Effect::Twin(self.name("the name of a variant")?),
            "select" => Effect::Select(pattern::selection(std::mem::take(&mut self.arguments), self.errors)?),
            "data" => Effect::Data(self.types()),
            "expand" => Effect::Expand(self.expansion()?),
            "relax" => Effect::Relax(self.other_form()?),
            "relocation" => Effect::Relocation(assembler::relocation(
                isa,
                std::mem::take(&mut self.arguments),
                self.span,
                self.errors,
            )?),
            "sched" => {
                let class = self.name("the name of a scheduling class")?;
                Effect::Sched(self.errors.find("scheduling class", &class, &isa.schedule.classes)?)
            }
            "pseudo" => Effect::Pseudo,
            "does" => Effect::Does(statement::code(self.attribute, &std::mem::take(&mut self.arguments), &isa.key)),
            "place" => match statement::place(self.attribute, &std::mem::take(&mut self.arguments), &isa.key) {
                Some(place) => Effect::Place(place),
                None => {
                    return self.give_up(self.span, "expected a name in capitals, as in `#[place(M = Cell(base))]`");
                }
            },
            _ => return self.give_up(self.span, "`#[group]` stands on a variant of an `#[isa]` or `#[patterns]` enum"),
        })
    }

    /// Reports a mistake, and no further ones in this attribute.
    fn give_up<T>(&mut self, span: Span, message: &str) -> Option<T> {
        self.errors.at(span, message);
        self.arguments.clear();
        None
    }

    fn flag(&mut self, word: &str) -> bool {
        arguments::take_flag(&mut self.arguments, word)
    }

    fn selector(&mut self) -> Option<Cpus> {
        let message = format!("expected a selector, as in `#[only({} = \"2..\")]`", self.isa.key);
        self.selected.or_else(|| self.give_up(self.span, &message))
    }

    /// Names, each with whether it lacks a `!`.
    pub fn switches(&mut self) -> Vec<(Ident, bool)> {
        arguments::take(&mut self.arguments, |argument| match argument {
            Argument::Word(name) => Some((name.clone(), true)),
            Argument::Negated(name) => Some((name.clone(), false)),
            _ => None,
        })
    }

    fn names(&mut self) -> Vec<Ident> {
        arguments::take(&mut self.arguments, |argument| {
            if let Argument::Word(name) = argument { Some(name.clone()) } else { None }
        })
    }

    /// The first argument that `pick` makes something of.
    fn one<T>(&mut self, what: &str, pick: impl Fn(&Argument) -> Option<T>) -> Option<T> {
        match self.arguments.iter().position(|argument| pick(argument).is_some()) {
            Some(at) => pick(&self.arguments.remove(at)),
            None => self.give_up(self.arguments.first().map_or(self.span, Argument::span), &format!("expected {what}")),
        }
    }

    fn name(&mut self, what: &str) -> Option<Ident> {
        self.one(what, |argument| if let Argument::Word(name) = argument { Some(name.clone()) } else { None })
    }

    fn text(&mut self) -> Option<LitStr> {
        self.one("a string", |argument| if let Argument::Text(text) = argument { Some(text.clone()) } else { None })
    }

    fn template(&mut self, opening: &str) -> Option<Template> {
        let text = self.text()?;
        self.errors.take(Template::parse(&format!("{opening}{}", text.value()), text.span()))
    }

    pub fn function(&mut self) -> Option<Fragment> {
        self.one("the path of a function", as_function)
    }

    pub fn fixed_fields(&mut self) -> Vec<FixedField> {
        let pairs = arguments::take_pairs(&mut self.arguments);
        pairs.iter().filter_map(|(name, value)| fixed_field(name, value, self.errors)).collect()
    }

    /// One change for each list of names.
    fn changes<const N: usize>(&mut self, what: &str, known: [Vec<&str>; N]) -> [Change; N] {
        let mut changes = [Change::default(); N];
        for (name, is_set) in self.switches() {
            let position = |(list, names): (usize, &Vec<&str>)| Some((list, names.iter().position(|it| name == it)?));
            let Some((list, bit)) = known.iter().enumerate().find_map(position) else {
                self.errors.unknown(name.span(), what, &name.to_string(), known.concat());
                continue;
            };
            let change = &mut changes[list];
            *if is_set { &mut change.set } else { &mut change.cleared } |= 1 << bit;
            if (change.set & change.cleared) >> bit & 1 != 0 {
                self.errors.at(name.span(), format!("`{name}` is both added and removed"));
            }
        }
        changes
    }

    fn flags(&mut self) -> Effect {
        let common = Flags::all().iter_names().map(|(name, _)| name).collect();
        let [common, target] =
            self.changes("flag", [common, self.isa.target_flags.iter().map(String::as_str).collect()]);
        Effect::Flags { common, target }
    }

    fn registers(&mut self) -> Change {
        let [change] = self.changes("implicit register", [self.isa.registers.iter().map(String::as_str).collect()]);
        change
    }

    fn facts(&mut self) -> Effect {
        let mut added = Vec::new();
        let mut removed = Vec::new();
        for argument in std::mem::take(&mut self.arguments) {
            match argument {
                Argument::Negated(name) => removed.push(name.to_string()),
                _ => added.extend(self.errors.take(syn::parse2(argument.tokens()).and_then(|expr| fact(&expr)))),
            }
        }
        Effect::Facts { added, removed }
    }

    fn suffix(&mut self) -> Option<Effect> {
        if matches!(self.arguments[..], [Argument::Text(_)]) {
            return Some(Effect::ReadSuffix(self.text()?.value()));
        }
        let text = |(form, value)| Some((form, self.errors.take(syn::parse2::<LitStr>(value))?.value()));
        Some(Effect::Suffix(arguments::take_pairs(&mut self.arguments).into_iter().filter_map(text).collect()))
    }

    fn check(&mut self) -> Option<Effect> {
        let comparison = |argument: &Argument| syn::parse2(argument.tokens()).ok().filter(formula::is_truth);
        if self.arguments.first().and_then(comparison).is_none() {
            let function = self.one("a comparison such as `rd != 0`, or the path of a function", as_function)?;
            return Some(Effect::Check { function, on_decoding: self.flag("decode") });
        }
        let tokens = self.arguments.remove(0).tokens();
        let text = tokens.to_string();
        let has_message = matches!(self.arguments[..], [Argument::Text(_), ..]);
        let message = if has_message { self.text()?.value() } else { format!("the operands must meet `{text}`") };
        let formula = self.errors.take(syn::parse2(tokens).and_then(|expr| formula::condition(&expr)))?;
        Some(Effect::Constraint(Constraint { formula, text, message }))
    }

    fn types(&mut self) -> Vec<Ty> {
        let names = self.names();
        let read = |name: Ident| {
            let message = format!("`{name}` is no type; write one such as `i32`, `f64` or `v8i16`");
            self.errors.take(Ty::parse(&name.to_string()).ok_or(syn::Error::new(name.span(), message)))
        };
        names.into_iter().filter_map(read).collect()
    }

    fn expansion(&mut self) -> Option<Expansion> {
        let steps = arguments::take(&mut self.arguments, |argument| match argument {
            Argument::List(function, arguments) => Some(Step::Call(function.clone(), arguments.stream())),
            Argument::Other(tokens) => Some(Step::Instruction(tokens.clone())),
            _ => None,
        });
        match self.arguments.first().map(Argument::span) {
            Some(span) => {
                self.give_up(span, "expected an instruction such as `Family::Variant { .. }`, or `function(..)`")
            }
            None => Some(Expansion { steps, span: self.span }),
        }
    }

    /// An expansion with `if condition` among its steps.
    fn other_form(&mut self) -> Option<Expansion> {
        let conditions = arguments::take(&mut self.arguments, |argument| match &flatten(argument.tokens())[..] {
            [TokenTree::Ident(word), rest @ ..] if word == "if" => {
                Some(Step::Condition(rest.iter().cloned().collect()))
            }
            _ => None,
        });
        let mut expansion = self.expansion()?;
        if expansion.steps.is_empty() {
            return self.give_up(self.span, "expected the instructions that may take its place");
        }
        expansion.steps.splice(..0, conditions);
        Some(expansion)
    }

    fn overlaps(&mut self) -> Effect {
        Effect::Overlaps(arguments::take(&mut self.arguments, |argument| {
            let path = syn::parse2::<syn::Path>(argument.tokens()).ok()?;
            match &path.segments.iter().map(|segment| segment.ident.clone()).collect::<Vec<_>>()[..] {
                [variant] => Some((None, variant.clone())),
                [family, variant] => Some((Some(family.clone()), variant.clone())),
                _ => None,
            }
        }))
    }

    fn alias(&mut self) -> Option<Effect> {
        let text = self.text()?;
        let value = text.value();
        let (first_word, rest) = value.split_at(first_word_length(&value));
        if rest.is_empty() && self.arguments.is_empty() {
            return Some(Effect::AlsoRead(text));
        }
        let Some(rest) = self.errors.take(Template::parse(rest, text.span())) else {
            self.arguments.clear();
            return None;
        };
        let mut alias = Alias {
            first_word: first_word.to_owned(),
            rest,
            own_operands: Vec::new(),
            assignments: Vec::new(),
            inverse: Vec::new(),
            condition: None,
            is_printed: false,
            remarks: Vec::new(),
        };
        let before = self.errors.count();
        for argument in std::mem::take(&mut self.arguments) {
            match alias_argument(&argument, &mut alias) {
                Ok(true) => {}
                Ok(false) => argument.refuse(&["print", "check", &self.isa.key], self.errors),
                Err(error) => self.errors.push(error),
            }
        }
        (self.errors.count() == before).then(|| Effect::Alias(Box::new(alias)))
    }
}

fn as_function(argument: &Argument) -> Option<Fragment> {
    let path = argument.tokens();
    syn::parse2::<syn::ExprPath>(path.clone()).is_ok().then(|| Fragment::new(&path))
}

pub fn fixed_field(name: &Ident, value: &TokenStream, errors: &mut Errors) -> Option<FixedField> {
    let number = formula::number(value, errors)?;
    Some(FixedField { name: name.to_string(), name_span: name.span(), value: number, value_span: value.span() })
}

/// The type is the first name that starts with a capital: `Counter::Load`, `Passes(4)`, `facts::Accumulates`.
pub fn fact(expr: &Expr) -> syn::Result<Fact> {
    let value = Fragment::new(expr);
    let names = flatten(value.tokens.clone()).into_iter().filter(|token| matches!(token, TokenTree::Ident(_)));
    let type_name = names.map(|name| name.to_string()).find(|name| name.starts_with(char::is_uppercase));
    let message = "expected a constant that names its type, such as `Passes(4)` or `Counter::Load`";
    Ok(Fact { type_name: type_name.ok_or_else(|| syn::Error::new(expr.span(), message))?, value })
}

/// Bytes up to the first blank outside braces.
fn first_word_length(text: &str) -> usize {
    let mut depth = 0_usize;
    let is_end = |letter: char| {
        match letter {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == ' ' && depth == 0
    };
    text.find(is_end).unwrap_or(text.len())
}

/// Notes one argument in `alias`, and tells whether it is of a known kind.
fn alias_argument(argument: &Argument, alias: &mut Alias) -> syn::Result<bool> {
    match argument {
        Argument::Word(word) if word == "print" => alias.is_printed = true,
        Argument::List(word, inverse) if word == "print" => {
            alias.is_printed = true;
            for argument in arguments::split(inverse.stream()) {
                let Argument::Pair(name, value) = argument else {
                    return Err(syn::Error::new(argument.span(), "expected `operand = what to write for it`"));
                };
                alias.inverse.push((name, formula::formula(&syn::parse2(value)?)?));
            }
        }
        Argument::List(word, condition) if word == "check" => {
            alias.condition = Some(formula::condition(&syn::parse2(condition.stream())?)?);
            alias.remarks.push(format!("if {}", condition.stream()));
        }
        Argument::Pair(name, value) => {
            alias.assignments.push((name.clone(), assigned(name, value)?));
            alias.remarks.push(argument.tokens().to_string());
        }
        Argument::Other(tokens) => match &flatten(tokens.clone())[..] {
            [TokenTree::Ident(name), colon, ty @ ..] if is_punct(colon, ':') => {
                let ty: syn::Type = syn::parse2(ty.iter().cloned().collect())?;
                alias.own_operands.push((name.clone(), Fragment::new(&ty)));
            }
            _ => return Ok(false),
        },
        _ => return Ok(false),
    }
    Ok(true)
}

fn assigned(name: &Ident, value: &TokenStream) -> syn::Result<Assigned> {
    match &arguments::split(value.clone())[..] {
        [Argument::List(function, argument)] if *name == argument.stream().to_string() => {
            Ok(Assigned::Function(function.clone()))
        }
        [Argument::List(function, _)] => {
            Err(syn::Error::new(function.span(), format!("expected `{name} = {function}({name})`")))
        }
        _ => Ok(Assigned::Formula(formula::formula(&syn::parse2(value.clone())?)?, value.span())),
    }
}
