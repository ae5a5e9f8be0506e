//! The attributes that may stand on a format, a form, an enum, a shape or a variant.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Attribute, LitStr};

use super::{Cpus, Expansion, Isa, Selection, Step, Ty};
use crate::args::{self, Arg};
use crate::errors::Errors;

#[rustfmt::skip]
pub const PROPERTIES: [&str; 27] = [
    "flags", "uses", "defs", "outputs", "tied", "requires", "mnemonic", "rename", "alias", "syntax", "without", "with",
    "preset", "fixed", "reserved", "suffix", "check", "guard", "flow", "overlaps", "twin", "pseudo", "omittable", "sched", "select",
    "data", "expand",
];

/// In the order of the bits of `isa_core::Flags`.
pub const FLAGS: [&str; 32] = [
    "Pseudo",
    "Meta",
    "Return",
    "Call",
    "Barrier",
    "Terminator",
    "Branch",
    "IndirectBranch",
    "Compare",
    "MoveImm",
    "MoveReg",
    "Bitcast",
    "Select",
    "DelaySlot",
    "FoldableAsLoad",
    "MayLoad",
    "MayStore",
    "MayRaiseFPException",
    "Predicable",
    "NotDuplicable",
    "UnmodeledSideEffects",
    "Commutable",
    "ConvertibleTo3Addr",
    "Rematerializable",
    "CheapAsAMove",
    "Convergent",
    "Add",
    "Trap",
    "Variadic",
    "UsesCustomInserter",
    "HasPostISelHook",
    "ExtraSrcRegAllocReq",
];

/// Bits to set, and bits to clear.
#[derive(Clone, Copy, Default)]
pub struct Change(u128, u128);

impl Change {
    pub fn apply(self, mask: &mut u128) {
        *mask = *mask & !self.1 | self.0;
    }
}

/// Text with `{field}` placeholders.
#[derive(Clone)]
pub struct Template {
    pub steps: Vec<(String, String)>,
    pub tail: String,
    pub span: Span,
}

impl Template {
    fn parse(text: &str, span: Span, errors: &mut Errors) -> Option<Template> {
        let (mut steps, mut rest) = (Vec::new(), text);
        while let Some((before, after)) = rest.split_once('{') {
            let Some((field, after)) = after.split_once('}') else {
                errors.at(span, "a `{` has no `}`");
                return None;
            };
            steps.push((before.to_owned(), field.to_owned()));
            rest = after;
        }
        Some(Template { steps, tail: rest.to_owned(), span })
    }
}

#[derive(Clone)]
pub enum Effect {
    /// The common flags in the low half, and the target flags in the high half.
    Flags(Change),
    Uses(Change),
    Defs(Change),
    Outputs(Vec<(String, Span)>),
    Omittable(Vec<(String, Span)>),
    Tied(Vec<(String, Span, bool)>),
    /// The processors that may have the operation.
    Requires(Cpus),
    /// The text, and whether the name so far is still read.
    Mnemonic(LitStr, bool),
    AlsoRead(LitStr),
    Alias {
        mnemonic: String,
        template: Template,
        pins: Vec<(Ident, TokenStream)>,
        printed: bool,
    },
    Syntax(Template),
    /// Names, and whether they are given back rather than taken away.
    Presence(Vec<(String, Span)>, bool),
    /// Values for unused fields, and whether decoding insists on them. The spans are a key's and its value's.
    Preset(Vec<(String, u64, [Span; 2])>, bool),
    /// Raw values that operands cannot have, with the check and the guard that see to it.
    Reserved {
        values: Vec<(Ident, u64)>,
        check: TokenStream,
        guard: TokenStream,
    },
    Suffix(Vec<(Ident, String)>),
    /// What may follow the mnemonic of an operation that has no forms.
    ReadSuffix(String),
    Check(TokenStream),
    Guard(TokenStream),
    Flow(TokenStream),
    /// `Variant` of the same enum, or `Family::Variant`.
    Overlaps(Vec<(Option<Ident>, Ident)>),
    Twin(Ident),
    Pseudo,
    /// The index of a scheduling class.
    Sched(usize),
    Select(Selection),
    /// The types for which its patterns hold.
    Data(Vec<Ty>),
    Expand(Expansion),
}

#[derive(Clone)]
pub struct Property {
    pub cpus: Cpus,
    pub span: Span,
    pub effect: Effect,
}

impl Property {
    pub fn read_all(isa: &Isa, attributes: &[Attribute], errors: &mut Errors) -> Vec<Property> {
        let read = |attribute: &Attribute| {
            let name = attribute.path().get_ident()?.to_string();
            PROPERTIES.contains(&&*name).then_some(())?;
            let (cpus, mut rest) = isa.selected(args::of(attribute), errors);
            holds(&mut rest, errors).then_some(())?;
            let span = args::span_of(attribute);
            let effect = Reader { isa, args: rest, span, errors }.effect(&name)?;
            Some(Property { cpus: cpus.unwrap_or(isa.all()), span, effect })
        };
        attributes.iter().filter_map(read).collect()
    }
}

/// Takes `when = ..` out of the arguments, and tells whether it is absent or other than zero.
fn holds(all: &mut Vec<Arg>, errors: &mut Errors) -> bool {
    let mut conditions: Vec<_> = all.extract_if(.., |arg| matches!(arg, Arg::Pair(key, _) if key == "when")).collect();
    pairs(&mut conditions).iter().all(|(_, value)| args::number(value, errors).is_some_and(|value| value != 0))
}

struct Reader<'a> {
    isa: &'a Isa,
    args: Vec<Arg>,
    span: Span,
    errors: &'a mut Errors,
}

impl Reader<'_> {
    fn effect(mut self, name: &str) -> Option<Effect> {
        let isa = self.isa;
        let effect = match name {
            "flags" => {
                let common = FLAGS.iter().copied().zip(0..);
                Some(Effect::Flags(
                    self.change("flag", common.chain(isa.target_flags.iter().map(|it| &**it).zip(64..)).collect()),
                ))
            }
            "uses" | "defs" => {
                let change = self.change("implicit register", isa.registers.iter().map(|it| &**it).zip(0..).collect());
                Some(if name == "uses" { Effect::Uses(change) } else { Effect::Defs(change) })
            }
            "outputs" => Some(Effect::Outputs(self.names())),
            "omittable" => Some(Effect::Omittable(self.names())),
            "tied" => {
                Some(Effect::Tied(self.words().into_iter().map(|(it, on)| (it.to_string(), it.span(), on)).collect()))
            }
            "requires" => Some(Effect::Requires(self.words().into_iter().fold(isa.all(), |cpus, (name, wanted)| {
                let bit = isa.feature(&name, self.errors);
                cpus & bit.map_or(0, |bit| isa.matching(|it| (it.features >> bit & 1 != 0) == wanted))
            }))),
            "mnemonic" | "rename" => self.text().map(|text| Effect::Mnemonic(text, name == "rename")),
            "alias" => self.text().and_then(|text| self.alias(text)),
            "syntax" => self
                .text()
                .and_then(|text| Template::parse(&format!(" {}", text.value()), text.span(), self.errors))
                .map(Effect::Syntax),
            "without" | "with" => Some(Effect::Presence(self.names(), name == "with")),
            "preset" | "fixed" => {
                let value = |(key, value): (Ident, _)| {
                    Some((
                        key.to_string(),
                        args::number(&value, self.errors)?,
                        [key.span(), syn::spanned::Spanned::span(&value)],
                    ))
                };
                Some(Effect::Preset(pairs(&mut self.args).into_iter().filter_map(value).collect(), name == "fixed"))
            }
            "suffix" if matches!(self.args[..], [Arg::Text(_)]) => self.text().map(|it| Effect::ReadSuffix(it.value())),
            "suffix" => {
                let value = |(key, value)| Some((key, args::text(&value, self.errors)?.value()));
                Some(Effect::Suffix(pairs(&mut self.args).into_iter().filter_map(value).collect()))
            }
            "check" => self.function().map(Effect::Check),
            "guard" => self.function().map(Effect::Guard),
            "flow" => self.function().map(Effect::Flow),
            "overlaps" => Some(self.overlaps()),
            "reserved" => Some(self.reserved()),
            "twin" => self.name("the name of a variant").map(Effect::Twin),
            "select" => Selection::read(std::mem::take(&mut self.args), self.errors).map(Effect::Select),
            "data" => Some(Effect::Data(self.types())),
            "expand" => self.expansion().map(Effect::Expand),
            "sched" => self.class().map(Effect::Sched),
            _ => Some(Effect::Pseudo),
        };
        self.args.iter().for_each(|arg| arg.refuse(&[&isa.key], self.errors));
        effect
    }

    fn words(&mut self) -> Vec<(Ident, bool)> {
        let words = self.args.extract_if(.., |arg| matches!(arg, Arg::Word(..)));
        words.filter_map(|arg| if let Arg::Word(name, on) = arg { Some((name, on)) } else { None }).collect()
    }

    fn names(&mut self) -> Vec<(String, Span)> {
        let names = self.args.extract_if(.., |arg| matches!(arg, Arg::Word(_, true)));
        names
            .filter_map(|arg| if let Arg::Word(name, _) = arg { Some((name.to_string(), name.span())) } else { None })
            .collect()
    }

    fn one<T>(&mut self, what: &str, pick: impl Fn(&Arg) -> Option<T>) -> Option<T> {
        let Some(at) = self.args.iter().position(|arg| pick(arg).is_some()) else {
            self.errors.at(self.args.first().map_or(self.span, Arg::span), format!("expected {what}"));
            self.args.clear();
            return None;
        };
        pick(&self.args.remove(at))
    }

    fn name(&mut self, what: &str) -> Option<Ident> {
        self.one(what, |arg| if let Arg::Word(name, true) = arg { Some(name.clone()) } else { None })
    }

    fn class(&mut self) -> Option<usize> {
        let (name, classes) = (self.name("the name of a scheduling class")?, &self.isa.schedule.classes);
        classes.iter().position(|class| name == class).or_else(|| {
            self.errors.unknown(name.span(), "scheduling class", &name.to_string(), classes);
            None
        })
    }

    fn types(&mut self) -> Vec<Ty> {
        let names = self.names();
        let read = |(name, span): (String, Span)| {
            Ty::parse(&name).or_else(|| {
                self.errors.at(span, format!("`{name}` is no type; write one such as `i32`, `f64` or `v8i16`"));
                None
            })
        };
        names.into_iter().filter_map(read).collect()
    }

    fn expansion(&mut self) -> Option<Expansion> {
        let steps: Option<Vec<Step>> = self.args.iter().map(Step::read).collect();
        if steps.is_none() {
            let at_fault = self.args.iter().find(|arg| Step::read(arg).is_none()).map_or(self.span, Arg::span);
            self.errors.at(at_fault, "expected an instruction such as `Family::Variant { .. }`, or `function(..)`");
        }
        self.args.clear();
        Some(Expansion { steps: steps?, span: self.span })
    }

    fn text(&mut self) -> Option<LitStr> {
        self.one("a string", |arg| if let Arg::Text(text) = arg { Some(text.clone()) } else { None })
    }

    fn function(&mut self) -> Option<TokenStream> {
        self.one("the path of a function", |arg| match arg {
            Arg::Word(name, true) => Some(name.to_token_stream()),
            Arg::Other(path) => syn::parse2::<syn::ExprPath>(path.clone()).is_ok().then(|| path.clone()),
            _ => None,
        })
    }

    fn change(&mut self, what: &str, known: Vec<(&str, u32)>) -> Change {
        let mut change = Change::default();
        for (name, on) in self.words() {
            let text = name.to_string();
            let Some((_, bit)) = known.iter().find(|(it, _)| text == *it) else {
                self.errors.unknown(name.span(), what, &text, known.iter().map(|(it, _)| it));
                continue;
            };
            *if on { &mut change.0 } else { &mut change.1 } |= 1 << bit;
            if (change.0 & change.1) >> bit & 1 != 0 {
                self.errors.at(name.span(), format!("`{name}` is both added and removed"));
            }
        }
        change
    }

    fn overlaps(&mut self) -> Effect {
        let variant = |arg: &Arg| match arg {
            Arg::Word(name, true) => Some((None, name.clone())),
            Arg::Other(tokens) => {
                let path = syn::parse2::<syn::Path>(tokens.clone()).ok().filter(|path| path.segments.len() == 2)?;
                Some((Some(path.segments[0].ident.clone()), path.segments[1].ident.clone()))
            }
            _ => None,
        };
        Effect::Overlaps(self.args.extract_if(.., |arg| variant(arg).is_some()).filter_map(|it| variant(&it)).collect())
    }

    fn reserved(&mut self) -> Effect {
        let value = |(key, value)| Some((key, args::raw_value(&value, self.errors)?));
        let values: Vec<(Ident, u64)> = pairs(&mut self.args).into_iter().filter_map(value).collect();
        let (names, numbers): (Vec<_>, Vec<_>) = values.iter().map(|(key, value)| (key.to_string(), *value)).unzip();
        let call = quote!(__t::refuse_reserved(it, &const { [#((__isa::Name::new(#names), #numbers)),*] }));
        Effect::Reserved { check: quote!(|it| #call), guard: quote!(|it| #call.is_ok()), values }
    }

    fn alias(&mut self, text: LitStr) -> Option<Effect> {
        let printed =
            self.args.extract_if(.., |arg| matches!(arg, Arg::Word(word, true) if word == "print")).count() > 0;
        let (value, pins) = (text.value(), pairs(&mut self.args));
        let (mnemonic, operands) = value.split_at(value.find(' ').unwrap_or(value.len()));
        if operands.is_empty() && pins.is_empty() && !printed {
            return Some(Effect::AlsoRead(text));
        }
        let template = Template::parse(operands, text.span(), self.errors)?;
        Some(Effect::Alias { mnemonic: mnemonic.to_owned(), template, pins, printed })
    }
}

fn pairs(all: &mut Vec<Arg>) -> Vec<(Ident, TokenStream)> {
    let pairs = all.extract_if(.., |arg| matches!(arg, Arg::Pair(..)));
    pairs.filter_map(|arg| if let Arg::Pair(key, value) = arg { Some((key, value)) } else { None }).collect()
}
