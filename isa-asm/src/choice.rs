//! An instruction whose operands wait for values: the ways to encode it, and the choice among them.
//!
//! All of that comes from the definitions. A line may have several readings, such as a short and a long address. A
//! reading may be a pseudo, and may have other forms through `#[relax]`. `#[relocation]` says what a linker can fill.

use std::cmp::Reverse;

use isa_core::__private::{Expander, RelocationRule};
use isa_core::{Fixup, Parsed, Untyped};

use crate::site::Site;
use crate::{Error, Expr};

/// A reading as it stands, or one of its other forms.
type Form<'a> = (&'a Parsed, Option<&'static Expander>);

/// A relocation that an encoding needs.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub rule: &'static RelocationRule,
    /// Which of the line's waiting values it is for.
    pub site: usize,
    /// Where its instruction starts in the encoding.
    pub offset: u8,
    /// The index of the reading's operand.
    operand: usize,
    /// The bits that it fills.
    width: u32,
}

pub(crate) struct Encoding {
    pub bytes: Vec<u8>,
    /// None if all values are known.
    pub requests: Vec<Request>,
    /// The reading, with the values that are known.
    instruction: Untyped,
    form: Option<&'static Expander>,
}

pub(crate) struct Choice {
    /// All wait for as many values.
    readings: Vec<Parsed>,
    /// The value of the second operand that waits, if there is one.
    pub second: Option<Expr>,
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

/// The value for an operand, unless it takes a linker to tell.
fn value_for(instruction: &Untyped, fixup: Fixup, site: &Site) -> Result<Option<i64>, Error> {
    if !fixup.relative || site.reference.specifier != 0 && site.value().is_some() {
        return Ok(site.value());
    }
    let mut operands = instruction.description().operands();
    let takes_address = operands.any(|operand| operand.index() == fixup.operand && operand.__is_address());
    if site.reference.symbol.is_none() && !takes_address {
        return Err(Error::new("a branch takes a label, or a number that is known where it stands"));
    }
    let distance = site.distance().filter(|_| site.reference.specifier == 0);
    Ok(distance.map(|distance| distance.wrapping_add_unsigned(site.address)))
}

/// Says how far away a target is, where that is the fault.
fn refusal(error: isa_core::Error, reading: &Parsed, sites: &[Site]) -> Error {
    let is_at_fault = |fixup: &Fixup| fixup.relative && (sites.len() == 1 || error.operand() == Some(fixup.operand));
    match reading.fixups().zip(sites).find(|(fixup, _)| is_at_fault(fixup)).and_then(|(_, site)| site.distance()) {
        Some(distance) => Error::new(format!("cannot reach a target {distance} bytes away")).help(error.to_string()),
        None => error.into(),
    }
}

/// The relocations that an operand declares for a value, each with the bits that it fills.
fn rules(instruction: &Untyped, operand: usize, site: &Site) -> Vec<(&'static RelocationRule, u32)> {
    let Some(operand) = instruction.operand_at(operand) else {
        return Vec::new();
    };
    let operator = site.operator_name().filter(|_| !site.reference.relative);
    let fits =
        |rule: &&RelocationRule| rule.operand.is_some_and(|name| operand.is(name)) && Some(rule.operator) == operator;
    // The operand of a pseudo has no field to bound it.
    let width = operand.covered().checked_ilog2().map_or(u64::BITS, |top| top + 1);
    instruction.description().__relocations().iter().filter(fits).map(|rule| (rule, width)).collect()
}

impl Encoding {
    /// One form for these values. It has zeros where a linker's values go.
    fn new((reading, form): Form<'_>, sites: &[Site]) -> Result<Self, Error> {
        let refused = |error| refusal(error, reading, sites);
        let mut encoding =
            Self { bytes: Vec::new(), requests: Vec::new(), instruction: reading.instruction.clone(), form };
        for (index, (fixup, site)) in reading.fixups().zip(sites).enumerate() {
            let operand = fixup.operand;
            if let Some(value) = value_for(&reading.instruction, fixup, site)? {
                encoding.instruction.resolve(operand, value, site.address).map_err(refused)?;
                continue;
            } else if form.is_some() {
                return encoding
                    .with_linked_step(operand, site)
                    .filter(|_| sites.len() == 1)
                    .ok_or_else(|| site.no_relocation());
            }
            let rules = rules(&reading.instruction, operand, site);
            if rules.is_empty() {
                return Err(site.no_relocation());
            }
            let request = |(rule, width)| Request { rule, site: index, offset: 0, operand, width };
            encoding.requests.extend(rules.into_iter().map(request));
        }
        encoding.bytes = encode(&encoding.instruction, form).map_err(refused)?;
        Ok(encoding)
    }

    /// In another form, the linker fills the step that goes to the target. To find it, the form is aimed at its own start.
    fn with_linked_step(mut self, operand: usize, site: &Site) -> Option<Self> {
        self.instruction.resolve(operand, 0, 0).ok()?;
        for mut real in reals(&self.instruction, self.form).ok()? {
            let offset = u8::try_from(self.bytes.len()).ok()?;
            let aimed = real.operands().find(|it| it.branch_target(offset.into()) == Some(0));
            if let Some(aimed) = aimed.map(|it| it.description().index()) {
                let request = |(rule, width)| Request { rule, site: 0, offset, operand, width };
                self.requests.extend(rules(&real, aimed, site).into_iter().map(request));
                real.resolve(aimed, 0, 0).ok()?;
            }
            self.bytes.extend_from_slice(&real.encode().ok()?);
        }
        (!self.requests.is_empty()).then_some(self)
    }

    /// Puts a relocation's addend into its operand, for an object that keeps addends in place.
    pub fn store_addend(&mut self, request: Request, addend: i64, site: &Site) -> Result<(), Error> {
        let value = site.operator().and_then(|operator| operator.value).map_or(addend, |apply| apply(addend));
        // A step's distance counts from that step.
        let value = value.wrapping_add(request.offset.into());
        let bytes =
            self.instruction.resolve(request.operand, value, 0).and_then(|()| encode(&self.instruction, self.form));
        let bytes = bytes.ok().filter(|bytes| bytes.len() == self.bytes.len());
        self.bytes =
            bytes.ok_or_else(|| Error::new(format!("this instruction has no room for the offset {addend}")))?;
        Ok(())
    }
}

/// The size of a form before its values are known. It may refuse a distance of zero, so it is asked with a small one too.
fn first_size((reading, form): Form<'_>) -> Option<usize> {
    if let Some(bytes) = reading.bytes.filter(|_| form.is_none()) {
        return Some(bytes.len());
    }
    let nearby = || {
        let mut instruction = reading.instruction.clone();
        instruction.resolve(reading.fixups().find(|fixup| fixup.relative)?.operand, 16, 0).ok()?;
        encode(&instruction, form).ok()
    };
    encode(&reading.instruction, form).ok().or_else(nearby).map(|bytes| bytes.len())
}

impl Choice {
    pub fn new(readings: Vec<Parsed>, second: Option<Expr>, is_exact: bool) -> Result<Self, Error> {
        let mut choice = Self { readings, second, is_exact, size: 0, handle: None };
        let sizes = choice.forms().filter(|(_, form)| !is_exact || form.is_none()).filter_map(first_size);
        choice.size = match sizes.min() {
            Some(size) => size,
            None => choice.readings.first().map_or(Ok(Vec::new()), |first| encode(&first.instruction, None))?.len(),
        };
        Ok(choice)
    }

    /// Only a distance is worth the wait for another form, as with llvm-mc.
    fn forms(&self) -> impl Iterator<Item = Form<'_>> {
        self.readings.iter().flat_map(|reading| {
            let is_relative = reading.fixups().any(|fixup| fixup.relative);
            let others = if is_relative { reading.instruction.description().__other_forms() } else { &[] };
            [None].into_iter().chain(others.iter().map(Some)).map(move |form| (reading, form))
        })
    }

    /// Whether its size may depend on the values.
    pub fn can_grow(&self) -> bool {
        self.forms().count() > 1 || self.readings.iter().any(|reading| reading.bytes.is_none())
    }

    /// Makes room for the encoding that the values need.
    pub fn grow(&mut self, sites: &[Site]) {
        if let Ok(encoding) = self.encode(sites) {
            self.size = self.size.max(encoding.bytes.len());
        }
    }

    /// The shortest encoding that fills the room, or else the longest one. A linker gets the widest operands. Where a
    /// line reads both ways, a label is a distance and a number is not.
    pub fn encode(&self, sites: &[Site]) -> Result<Encoding, Error> {
        let mut best = None;
        let mut last_refusal = Error::new("unknown instruction");
        for (reading, form) in self.forms() {
            let encoding = match Encoding::new((reading, form), sites) {
                Ok(encoding) if self.is_exact && form.is_some() && !encoding.requests.is_empty() => continue,
                Ok(encoding) => encoding,
                // The last reading is the longest, so its limits are the ones that count.
                Err(error) if form.is_none() => {
                    last_refusal = error;
                    continue;
                }
                Err(_) => continue,
            };
            let width = encoding.requests.iter().map(|request| request.width).min().map(Reverse);
            let shortfall = self.size.saturating_sub(encoding.bytes.len());
            let is_unlikely =
                reading.fixups().zip(sites).any(|(fixup, site)| fixup.relative != site.reference.symbol.is_some());
            let rank = (width, shortfall, encoding.bytes.len(), is_unlikely);
            if best.as_ref().is_none_or(|(best_rank, _)| rank < *best_rank) {
                best = Some((rank, encoding));
            }
        }
        best.map(|(_, encoding)| encoding).ok_or(last_refusal)
    }
}
