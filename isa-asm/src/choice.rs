//! An instruction whose operand waits for a value: the ways to encode it, and the choice among them.
//!
//! All of that comes from the definitions. A line may have several readings, such as a short and a long address. A
//! reading may be a pseudo, and may have other forms through `#[relax]`. `#[relocation]` says what a linker can fill.

use std::cmp::Reverse;

use isa_core::__private::{Expander, OperatorKind, RelocationRule};
use isa_core::{Parsed, Untyped};

use crate::section::{Position, Sections};
use crate::{Error, Reference, Syntax};

/// Stands in for the address of a section in an object. It is well aligned, and no branch from it reaches below zero.
const UNKNOWN_ADDRESS: u64 = 1 << 48;

/// Where a value is needed, and what its expression came to.
pub(crate) struct Site<'a> {
    syntax: &'a Syntax,
    pub reference: Reference,
    address: u64,
    is_address_known: bool,
    /// For a `paired` operator: the distance that the operand at its label found.
    pub paired_distance: Option<i64>,
}

impl<'a> Site<'a> {
    pub fn new(sections: &Sections, syntax: &'a Syntax, position: Position, reference: Reference) -> Self {
        let start = sections.load_address(position.section());
        let address = start.unwrap_or(UNKNOWN_ADDRESS).wrapping_add(reference.offset);
        Self { syntax, reference, address, is_address_known: start.is_some(), paired_distance: None }
    }

    /// The name of the operator around the expression, which is empty if there is none. `None` if it is not declared.
    pub fn operator_name(&self) -> Option<&'static str> {
        match self.reference.specifier {
            0 => Some(""),
            code => self.syntax.operator(code).map(|operator| operator.name),
        }
    }

    /// How far the address is from here, unless it takes a linker to tell.
    pub fn distance(&self) -> Option<i64> {
        let to_number = self.reference.value.filter(|_| self.is_address_known);
        let distance = self.reference.distance.or(to_number.map(|to| to.wrapping_sub_unsigned(self.address)));
        distance.filter(|_| !self.reference.relative)
    }

    /// The value after its operator, unless it takes a linker to tell.
    pub fn value(&self) -> Option<i64> {
        if self.reference.specifier == 0 {
            return self.reference.value;
        }
        let operator = self.syntax.operator(self.reference.specifier)?;
        let argument = match operator.kind {
            OperatorKind::Absolute => self.reference.value,
            OperatorKind::Relative => self.distance(),
            OperatorKind::Paired => self.paired_distance,
        };
        Some(operator.value?(argument?))
    }

    pub fn no_relocation(&self) -> Error {
        match self.operator_name() {
            Some("") if self.reference.symbol.is_none() => {
                Error::new("the instruction's own address is not known here")
                    .help("go by a label, or write a flat binary")
            }
            Some("") if self.syntax.elf().is_none() => {
                Error::new("this value needs a relocation, and the target has none for it")
            }
            Some("") => Error::new("no relocation puts an address here"),
            Some(name) => Error::new(format!("no relocation puts `{name}` of an address here")),
            None => Error::new("no relocation holds these operators"),
        }
    }
}

/// One reading of the line.
struct Reading {
    instruction: Untyped,
    /// The index of the operand that waits.
    operand: usize,
    is_relative: bool,
}

/// A reading as it stands, or one of its other forms.
type Form<'a> = (&'a Reading, Option<&'static Expander>);

/// A relocation that an encoding needs.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub rule: &'static RelocationRule,
    /// Where its instruction starts in the encoding.
    pub offset: u8,
    /// The bits of the operand that it fills.
    width: u32,
}

impl Request {
    pub fn for_data(rule: &'static RelocationRule) -> Self {
        Self { rule, offset: 0, width: 8 * u32::from(rule.bytes) }
    }
}

pub(crate) struct Encoding {
    pub bytes: Vec<u8>,
    /// None if the value is known.
    pub requests: Vec<Request>,
    /// Its place among the forms.
    form: usize,
}

pub(crate) struct Choice {
    readings: Vec<Reading>,
    is_exact: bool,
    /// The room that it has. It never shrinks, so that layout ends.
    pub size: usize,
    /// The target's handle for the first reading, to which a value goes that the definitions cannot place.
    pub handle: Option<u32>,
}

fn reals(instruction: &Untyped, form: Option<&Expander>) -> Result<Vec<Untyped>, isa_core::Error> {
    let mut reals = Vec::new();
    instruction.__expand_as(form, &mut |real| reals.push(real.clone())).map(|()| reals)
}

fn encode(instruction: &Untyped, form: Option<&Expander>) -> Result<Vec<u8>, isa_core::Error> {
    reals(instruction, form)?.iter().try_fold(Vec::new(), |mut bytes, real| {
        bytes.extend_from_slice(&real.encode()?);
        Ok(bytes)
    })
}

fn has_distance(instruction: &Untyped) -> bool {
    instruction.operands().any(|site| site.description().__is_relative())
}

/// The bytes of an instruction or a pseudo whose operands are known. Unless `is_exact`, each real takes its shortest form.
pub(crate) fn shortest(instruction: &Untyped, is_exact: bool) -> Result<Vec<u8>, isa_core::Error> {
    let reals = reals(instruction, None)?;
    // A distance within a sequence counts on the sizes of its steps.
    let keeps_sizes = is_exact || reals.len() > 1 && reals.iter().chain([instruction]).any(has_distance);
    let mut bytes = Vec::new();
    for real in &reals {
        let own = real.encode()?.to_vec();
        let forms = if keeps_sizes { &[] } else { real.description().__other_forms() };
        let others = forms.iter().filter_map(|form| encode(real, Some(form)).ok());
        bytes.extend(others.fold(own, |best, other| if other.len() < best.len() { other } else { best }));
    }
    Ok(bytes)
}

impl Reading {
    fn with_value(&self, value: i64, address: u64) -> Result<Untyped, isa_core::Error> {
        let mut instruction = self.instruction.clone();
        instruction.resolve(self.operand, value, address).map(|()| instruction)
    }

    /// The value for its operand, unless it takes a linker to tell.
    fn value(&self, site: &Site<'_>) -> Result<Option<i64>, Error> {
        if !self.is_relative || site.reference.specifier != 0 && site.value().is_some() {
            return Ok(site.value());
        }
        let mut operands = self.instruction.description().operands();
        let takes_address = operands.any(|operand| operand.index() == self.operand && operand.__is_address());
        if site.reference.symbol.is_none() && !takes_address {
            return Err(Error::new("a branch takes a label, or a number that is known where it stands"));
        }
        let distance = site.distance().filter(|_| site.reference.specifier == 0);
        Ok(distance.map(|distance| distance.wrapping_add_unsigned(site.address)))
    }

    fn refusal(&self, error: isa_core::Error, site: &Site<'_>) -> Error {
        match site.distance().filter(|_| self.is_relative) {
            Some(distance) => {
                Error::new(format!("cannot reach a target {distance} bytes away")).help(error.to_string())
            }
            None => error.into(),
        }
    }

    /// The encoding of a form for a linker to complete, with zeros where the value goes.
    fn for_linker(&self, form: Option<&Expander>, site: &Site<'_>) -> Option<(Vec<u8>, Vec<Request>)> {
        let operator = site.operator_name().filter(|_| !site.reference.relative)?;
        let rules_for = |instruction: &Untyped, operand: usize, offset: usize| -> Vec<Request> {
            let Some(site) = instruction.operands().find(|it| it.description().index() == operand) else {
                return vec![];
            };
            // The operand of a pseudo has no field to bound it.
            let width = site.covered().checked_ilog2().map_or(u64::BITS, |top| top + 1);
            let rules = instruction.description().__relocations().iter();
            let rules =
                rules.filter(|rule| rule.operand.is_some_and(|name| site.is(name)) && rule.operator == operator);
            rules.filter_map(|rule| Some(Request { rule, offset: offset.try_into().ok()?, width })).collect()
        };
        if form.is_none() {
            let requests = Some(rules_for(&self.instruction, self.operand, 0)).filter(|all| !all.is_empty())?;
            return Some((encode(&self.instruction, None).ok()?, requests));
        }
        // In another form, the linker fills the step that goes to the target. Here that is the form's own start.
        let mut bytes = Vec::new();
        let mut requests = Vec::new();
        for mut real in reals(&self.with_value(0, 0).ok()?, form).ok()? {
            let address = bytes.len() as u64;
            let operand = real.operands().find(|site| site.branch_target(address) == Some(0));
            if let Some(operand) = operand.map(|site| site.description().index()) {
                requests.extend(rules_for(&real, operand, bytes.len()));
                real.resolve(operand, 0, 0).ok()?;
            }
            bytes.extend_from_slice(&real.encode().ok()?);
        }
        (!requests.is_empty()).then_some((bytes, requests))
    }
}

impl Choice {
    /// Each of `parsed` has an operand that waits.
    pub fn new(parsed: Vec<Parsed>, is_exact: bool) -> Result<Self, Error> {
        let reading = |Parsed { instruction, fixup, .. }| {
            fixup.map(|fixup| Reading { instruction, operand: fixup.operand, is_relative: fixup.relative })
        };
        let first_size = parsed.iter().filter_map(|parsed| parsed.bytes.as_ref().map(|bytes| bytes.len())).min();
        let mut choice =
            Self { readings: parsed.into_iter().filter_map(reading).collect(), is_exact, size: 0, handle: None };
        // A form may refuse a distance of zero, and so is asked with a small one too.
        let size_of = |(reading, form): Form<'_>| {
            let nearby = reading.is_relative.then(|| reading.with_value(16, 0).ok()).flatten();
            let mut trials = [&reading.instruction].into_iter().chain(&nearby);
            trials.find_map(|instruction| encode(instruction, form).ok()).map(|bytes| bytes.len())
        };
        let sizes = choice.forms().filter(|(_, form)| !is_exact || form.is_none()).filter_map(size_of);
        choice.size = match sizes.chain(first_size).min() {
            Some(size) => size,
            None => choice.readings.first().map_or(Ok(Vec::new()), |first| encode(&first.instruction, None))?.len(),
        };
        Ok(choice)
    }

    /// Only a distance is worth the wait for another form, as with llvm-mc.
    fn forms(&self) -> impl Iterator<Item = Form<'_>> {
        self.readings.iter().flat_map(|reading| {
            let others = if reading.is_relative { reading.instruction.description().__other_forms() } else { &[] };
            [None].into_iter().chain(others.iter().map(Some)).map(move |form| (reading, form))
        })
    }

    /// Whether its size may depend on the value.
    pub fn can_grow(&self) -> bool {
        self.forms().count() > 1
            || self.readings.iter().any(|reading| reading.instruction.description().format().is_none())
    }

    /// Makes room for the encoding that the value needs.
    pub fn grow(&mut self, site: &Site<'_>) {
        if let Ok(encoding) = self.encode(site) {
            self.size = self.size.max(encoding.bytes.len());
        }
    }

    /// The shortest encoding of a known value that fills the room, or else the longest one. A linker gets the widest
    /// operand. Where a line reads both ways, a label is a distance and a number is not.
    pub fn encode(&self, site: &Site<'_>) -> Result<Encoding, Error> {
        let is_label = site.reference.symbol.is_some();
        let mut best = None;
        let mut refusal = None;
        for (index, (reading, form)) in self.forms().enumerate() {
            let outcome = reading.value(site).and_then(|value| {
                let Some(value) = value else {
                    return reading.for_linker(form, site).ok_or_else(|| site.no_relocation());
                };
                let bytes = reading.with_value(value, site.address).and_then(|instruction| encode(&instruction, form));
                bytes.map(|bytes| (bytes, Vec::new())).map_err(|error| reading.refusal(error, site))
            });
            let (bytes, requests) = match outcome {
                Ok(encoded) => encoded,
                // The last reading is the longest, so its limits are the ones that count.
                Err(error) if form.is_none() => {
                    refusal = Some(error);
                    continue;
                }
                Err(_) => continue,
            };
            let is_for_linker = !requests.is_empty();
            if is_for_linker && self.is_exact && form.is_some() {
                continue;
            }
            let width = requests.first().map(|request| Reverse(request.width));
            let shortfall = self.size.saturating_sub(bytes.len());
            let rank = (width, shortfall, bytes.len(), reading.is_relative != is_label);
            if best.as_ref().is_none_or(|(best_rank, _)| rank < *best_rank) {
                best = Some((rank, Encoding { bytes, requests, form: index }));
            }
        }
        best.map(|(_, encoding)| encoding).ok_or_else(|| refusal.unwrap_or_else(|| site.no_relocation()))
    }

    /// The bytes of an encoding with a relocation's addend in its operand, for an object that keeps addends in place.
    pub fn with_addend(&self, encoding: &Encoding, addend: i64, site: &Site<'_>) -> Result<Vec<u8>, Error> {
        let no_room = || Error::new(format!("this instruction has no room for the offset {addend}"));
        let (reading, form) = self.forms().nth(encoding.form).ok_or_else(no_room)?;
        let operator = site.syntax.operator(site.reference.specifier).and_then(|operator| operator.value);
        let value = operator.map_or(addend, |apply| apply(addend));
        let bytes = reading.with_value(value, 0).and_then(|instruction| encode(&instruction, form));
        bytes.ok().filter(|bytes| bytes.len() == encoding.bytes.len()).ok_or_else(no_room)
    }
}
