//! After layout: fills in the values that had to wait, and turns the rest into relocations.

use foldhash::HashMap;
use isa_core::__private::{OperatorKind, RelocationRule};

use crate::choice::Choice;
use crate::evaluate::{Stage, Value};
use crate::fixup::{Computed, Fixup, Fixups, Purpose, Stated};
use crate::section::{check_fit, store};
use crate::site::Site;
use crate::source::Span;
use crate::symbol::Definition;
use crate::{Context, Error, Expr, Field, Reference, Relocation, RelocationEntry, Severity, Symbol, Target, abi};

/// A section's index, and an offset in it.
type Place = (usize, usize);

pub(crate) fn resolve_all(cx: &mut Context, target: &dyn Target) {
    cx.expressions.pass += 1;
    settle_symbols(cx);
    for computed in std::mem::take(&mut cx.fixups.computed) {
        if let Err((error, span)) = compute(cx, computed) {
            cx.diagnose(Severity::Error, error, &span);
        }
    }
    let fixups = std::mem::take(&mut cx.fixups);
    let anchors = anchors(cx, &fixups.all);
    let mut resolver = Resolver { cx, target, explicit_addends: target.elf_header().explicit_addends, anchors };
    for (index, fixup) in fixups.all.iter().enumerate() {
        if !resolver.cx.log.is_stopped()
            && is_in_output(resolver.cx, fixup)
            && let Err(error) = resolver.resolve(fixup, &fixups)
        {
            resolver.cx.diagnose(Severity::Error, error, &fixups.span(index));
        }
    }
    for section in &mut cx.sections.all {
        target.order_relocations(&mut section.relocations);
        section.relocations.append(&mut section.verbatim_relocations);
    }
}

fn is_in_output(cx: &Context, fixup: &Fixup) -> bool {
    cx.sections.all[fixup.position.section()].start.is_some()
}

/// Gives every symbol its size, and every variable its last value.
fn settle_symbols(cx: &mut Context) {
    for (symbol, size, span) in std::mem::take(&mut cx.symbols.pending_sizes) {
        match cx.evaluator().absolute(size, Stage::Layout) {
            Ok(size) => cx.symbols.set_size(symbol, size as u64),
            Err(error) => cx.diagnose(Severity::Error, error, &span),
        }
    }
    for symbol in cx.symbols.all() {
        if cx.log.is_stopped() || !matches!(cx.symbols[symbol].definition, Definition::Variable(_)) {
            continue;
        }
        let result = cx.evaluator().symbol_value(symbol);
        let Definition::Variable(variable) = &cx.symbols[symbol].definition else { continue };
        match (result, variable.base) {
            (Err(error), _) => cx.diagnose(Severity::Error, error, &variable.span.clone()),
            (Ok(_), Some(base)) => {
                let kind = cx.symbols[base].attributes.kind;
                let size = cx.symbols.size_of(base);
                let alias = &mut cx.symbols[symbol];
                if alias.attributes.kind == abi::STT_NOTYPE {
                    alias.attributes.kind = kind;
                }
                if size != 0 && cx.symbols.size_of(symbol) == 0 {
                    cx.symbols.set_size(symbol, size);
                }
            }
            (Ok(_), None) => {}
        }
    }
}

fn compute(cx: &mut Context, computed: Computed) -> Result<(), (Error, Span)> {
    let Computed { position, size, inputs, span, write } = computed;
    let mut values = Vec::new();
    for (value, span) in &inputs {
        values.push(cx.evaluator().absolute(*value, Stage::Layout).map_err(|error| (error, span.clone()))?);
    }
    let offset = cx.sections.offset_of(position) as usize;
    write(&values, &mut cx.sections.all[position.section()].data[offset..offset + size])
        .map_err(|(input, error)| (error, inputs.get(input).map_or(span, |input| input.1.clone())))
}

/// The instructions that a `paired` operator can name, each with its distance unless that takes a linker.
fn anchors(cx: &mut Context, fixups: &[Fixup]) -> HashMap<Place, Option<i64>> {
    let mut anchors = HashMap::default();
    if cx.syntax.notation().__operators().iter().all(|operator| operator.kind != OperatorKind::Paired) {
        return anchors;
    }
    for fixup in fixups {
        if is_in_output(cx, fixup)
            && let Ok(site) = Site::new(cx, fixup.position, fixup.value)
            && site.operator().is_some_and(|operator| operator.kind == OperatorKind::Relative)
        {
            anchors
                .insert((fixup.position.section(), site.reference.offset as usize), site.value().and(site.distance()));
        }
    }
    anchors
}

struct Resolver<'a> {
    cx: &'a mut Context,
    target: &'a dyn Target,
    explicit_addends: bool,
    anchors: HashMap<Place, Option<i64>>,
}

impl Resolver<'_> {
    /// One of a fixup's values, which must be defined unless a linker can find it.
    fn site(&mut self, fixup: &Fixup, value: Expr) -> Result<Site, Error> {
        let mut site = Site::new(self.cx, fixup.position, value)?;
        let Value { plus: symbol, constant, .. } = site.symbolic;
        if let Some(symbol) = symbol.filter(|_| !site.reference.defined)
            && (!self.cx.sections.takes_relocations() || self.cx.symbols[symbol].is_private)
        {
            return Err(self.cx.symbols.undefined(symbol));
        }
        if let Some(operator) = site.operator().filter(|operator| operator.kind == OperatorKind::Paired) {
            let label = symbol.and_then(|label| self.cx.evaluator().address_of(label)).filter(|_| constant == 0);
            let anchor = label.and_then(|(section, offset)| self.anchors.get(&(section, offset as usize)));
            let message = || format!("`{}` takes the label of an instruction with a relative operator", operator.name);
            site.paired_distance = *anchor.ok_or_else(|| Error::new(message()))?;
        }
        Ok(site)
    }

    fn resolve(&mut self, fixup: &Fixup, fixups: &Fixups) -> Result<(), Error> {
        let site = self.site(fixup, fixup.value)?;
        match fixup.purpose {
            Purpose::Field(Field::Data) => self.data(fixup, &site),
            Purpose::Field(field) => self.ask_target(field, fixup, &site),
            Purpose::Instruction(index) => {
                let choice = &fixups.choices[index as usize];
                let second = choice.second.map(|value| self.site(fixup, value)).transpose()?;
                self.instruction(choice, fixup, &Vec::from_iter([site].into_iter().chain(second)))
            }
            Purpose::Stated(index) => {
                let Stated { offset, mut relocation, is_verbatim } = fixups.stated[index as usize];
                let mut evaluator = self.cx.evaluator();
                let label = evaluator.value(offset, Stage::Layout)?.plus.and_then(|label| evaluator.address_of(label));
                let section = label.map_or(fixup.position.section(), |(section, _)| section);
                let offset = usize::try_from(evaluator.offset_in(section, offset, Stage::Layout)?).ok();
                let offset = offset.filter(|&offset| offset <= self.cx.sections.all[section].data.len());
                let place = (section, offset.ok_or_else(|| Error::new("this offset is outside its section"))?);
                let symbol = site.symbolic.plus.map(|symbol| &self.cx.symbols[symbol]);
                relocation.keeps_symbol |=
                    is_verbatim && symbol.is_some_and(|it| !it.is_private || it.attributes.binding.is_some());
                self.stated(place, relocation, &site.reference, site.symbolic)?;
                if is_verbatim {
                    let section = &mut self.cx.sections.all[section];
                    section.verbatim_relocations.extend(section.relocations.pop());
                }
                Ok(())
            }
        }
    }

    fn place(&self, fixup: &Fixup) -> Place {
        (fixup.position.section(), self.cx.sections.offset_of(fixup.position) as usize)
    }

    fn bytes(&mut self, (section, offset): Place, size: usize) -> &mut [u8] {
        &mut self.cx.sections.all[section].data[offset..offset + size]
    }

    /// A name that nothing defines is likelier a slip than meant for the linker, unless it has an operator.
    fn blame_undefined(&self, error: Error, reference: &Reference) -> Error {
        let missing = reference.symbol.filter(|_| !reference.defined && reference.specifier == 0);
        missing.map_or(error, |symbol| self.cx.symbols.undefined(symbol))
    }

    fn store_data(&mut self, fixup: &Fixup, number: i64) -> Result<(), Error> {
        let big_endian = self.cx.syntax.big_endian;
        check_fit(number, fixup.size()).map(|()| store(number, self.bytes(self.place(fixup), fixup.size()), big_endian))
    }

    fn data(&mut self, fixup: &Fixup, site: &Site) -> Result<(), Error> {
        if let Some(number) = site.value() {
            return self.store_data(fixup, number);
        }
        let fits = |rule: &&RelocationRule| {
            usize::from(rule.bytes) == fixup.size()
                && rule.is_relative == site.reference.relative
                && Some(rule.operator) == site.operator_name()
        };
        let Some(rule) = self.cx.syntax.elf().and_then(|elf| elf.data_relocations.iter().find(fits)) else {
            return self.ask_target(Field::Data, fixup, site);
        };
        let addend = self.declared(rule, 0, fixup, site)?;
        if self.explicit_addends { Ok(()) } else { self.store_data(fixup, addend) }
    }

    fn instruction(&mut self, choice: &Choice, fixup: &Fixup, sites: &[Site]) -> Result<(), Error> {
        let is_for_linker =
            |site: &&Site| site.value().is_none() && (site.distance().is_none() || site.reference.specifier != 0);
        let mut encoding = match (choice.encode(sites), sites.iter().find(is_for_linker), choice.handle) {
            (Ok(encoding), ..) => encoding,
            (Err(error), None, _) => return Err(error),
            (Err(_), Some(site), Some(handle)) => return self.ask_target(Field::Target(handle), fixup, site),
            (Err(error), Some(site), None) => return Err(self.blame_undefined(error, &site.reference)),
        };
        for request in std::mem::take(&mut encoding.requests) {
            let site = &sites[request.site];
            let addend = self.declared(request.rule, request.offset, fixup, site)?;
            if !self.explicit_addends && !request.rule.is_paired {
                encoding.store_addend(request, addend, site)?;
            }
        }
        let bytes = encoding.bytes;
        // A pseudo may have come to need less room than it was given.
        let can_pad = !self.cx.syntax.conventions().padding.is_empty();
        if bytes.len() > choice.size || bytes.len() < choice.size && !can_pad {
            return Err(Error::new("this value would change the size of the instruction"));
        }
        let target = self.target;
        let (code, padding) = self.bytes(self.place(fixup), choice.size).split_at_mut(bytes.len());
        code.copy_from_slice(&bytes);
        padding.fill(0);
        target.pad(padding);
        Ok(())
    }

    /// Adds a declared relocation for the instruction that starts `step` bytes into a fixup, and gives its addend.
    fn declared(&mut self, rule: &RelocationRule, step: u8, fixup: &Fixup, site: &Site) -> Result<i64, Error> {
        let operator = site.operator();
        let mut value = site.symbolic;
        let mut relocation = Relocation::new(abi::RelocationType(rule.kind));
        relocation.is_thread_local = operator.is_some_and(|operator| operator.is_thread_local);
        // A linker looks for the entry of a table, or for the other of a pair, by the symbol.
        relocation.keeps_symbol =
            rule.is_paired || operator.is_some_and(|it| it.value.is_none() || it.kind == OperatorKind::Paired);
        if rule.is_paired {
            value =
                Value { plus: Some(self.cx.symbols.anonymous(Definition::Label(fixup.position))), ..Value::default() };
        }
        value.constant = value.constant.wrapping_add(rule.addend.into());
        let (section, offset) = self.place(fixup);
        let place = (section, offset + usize::from(step) + usize::from(rule.offset));
        let (symbol, addend) = self.base(value, relocation);
        self.record(place, relocation, symbol, addend, &site.reference).map(|()| addend)
    }

    fn ask_target(&mut self, field: Field, fixup: &Fixup, site: &Site) -> Result<(), Error> {
        let reference = &site.reference;
        let (section, offset) = self.place(fixup);
        let target = self.target;
        let outcome = target.resolve(field, reference, self.bytes((section, offset), fixup.size()));
        let Some(relocation) = outcome.map_err(|error| self.blame_undefined(error, reference))? else { return Ok(()) };
        let offset = offset + usize::from(relocation.offset);
        let (symbol, addend) = self.base(biased(site.symbolic, relocation, reference), relocation);
        self.record((section, offset), relocation, symbol, addend, reference)?;
        let field = self.cx.sections.all[section].data.get_mut(offset..).unwrap_or_default();
        if self.explicit_addends { Ok(()) } else { target.store_addend(relocation.kind, addend, field) }
    }

    /// `.reloc`. Where addends are kept in place, that place may hold one of its own.
    fn stated(
        &mut self,
        place: Place,
        relocation: Relocation,
        reference: &Reference,
        value: Value,
    ) -> Result<(), Error> {
        const WIDEST_FIELD: usize = 16;
        let (section, offset) = (place.0, place.1 + usize::from(relocation.offset));
        let value = biased(value, relocation, reference);
        let (mut symbol, mut addend) = self.base(value, relocation);
        if !self.explicit_addends && addend != 0 {
            let field = self.cx.sections.all[section].data.get_mut(offset..).unwrap_or_default();
            let mut cleared = field[..field.len().min(WIDEST_FIELD)].to_vec();
            let is_free =
                self.target.store_addend(relocation.kind, 0, &mut cleared).is_ok() && field.starts_with(&cleared);
            if !is_free || self.target.store_addend(relocation.kind, addend, field).is_err() {
                if value.constant != 0 {
                    return Err(Error::new("the addend must be stored in place, but that place has no room for it"));
                }
                // The label itself needs no addend, where its section would.
                symbol = value.plus;
                addend = 0;
            }
        }
        self.record((section, offset), relocation, symbol, addend, reference)
    }

    fn record(
        &mut self,
        (section, offset): Place,
        relocation: Relocation,
        symbol: Option<Symbol>,
        addend: i64,
        reference: &Reference,
    ) -> Result<(), Error> {
        if !self.cx.sections.takes_relocations() {
            let error = Error::new("this needs a relocation, which a flat binary cannot hold");
            return Err(error.help("write an object file, or keep what it refers to in a code section"));
        }
        if let Some(symbol) = symbol {
            self.cx.symbols[symbol].is_in_relocation = true;
            if relocation.is_thread_local {
                self.cx.symbols[symbol].attributes.kind = abi::STT_TLS;
            }
        }
        let entry =
            RelocationEntry { offset: offset as u64, kind: relocation.kind, symbol, local: reference.local, addend };
        self.cx.sections.all[section].relocations.push(entry);
        Ok(())
    }

    /// The symbol that a relocation names, and its addend. A local label gives way to its section where it can.
    fn base(&self, value: Value, relocation: Relocation) -> (Option<Symbol>, i64) {
        if let Some(symbol) = value.plus
            && let Some((section, offset)) = self.cx.symbols.address_of(symbol, &self.cx.sections)
        {
            let entry = &self.cx.symbols[symbol];
            let section = &self.cx.sections.all[section];
            // The linker moves the pieces of a merged section apart, and finds the piece by the symbol.
            let is_into_piece =
                section.spec.has(abi::SHF_MERGE) && (value.constant != 0 || relocation.keeps_merged_symbol);
            let is_special = section.spec.has(abi::SHF_TLS) || entry.attributes.kind == abi::STT_GNU_IFUNC;
            if entry.is_local() && !relocation.keeps_symbol && !is_into_piece && !is_special {
                return (Some(section.symbol), offset.wrapping_add(value.constant));
            }
        }
        (value.plus, value.constant)
    }
}

/// The value with the addend that a target's relocation asks for.
fn biased(value: Value, relocation: Relocation, reference: &Reference) -> Value {
    let bias = i64::from(relocation.bias) + if reference.relative { relocation.offset.into() } else { 0 };
    let constant = if relocation.omits_addend { 0 } else { value.constant };
    Value { constant: constant.wrapping_add(bias), ..value }
}
