//! After layout: fills in the values that had to wait, and turns the rest into relocations.

use crate::evaluate::{Stage, Value};
use crate::section::{Position, check_fit, store};
use crate::source::Span;
use crate::symbol::Definition;
use crate::{Context, Error, Expr, Field, Reference, Relocation, RelocationEntry, Severity, Symbol, Target, abi};

pub(crate) struct Fixup {
    pub position: Position,
    pub size: usize,
    pub value: Expr,
    pub purpose: Purpose,
    pub span: Span,
}

pub(crate) enum Purpose {
    Field(Field),
    /// `.reloc`, with its offset.
    Stated(Box<(Expr, Relocation)>),
}

type Writer = dyn FnOnce(&[i64], &mut [u8]) -> Result<(), (usize, Error)>;

/// Bytes that a target computes from numbers.
pub(crate) struct Computed {
    pub position: Position,
    pub size: usize,
    pub inputs: Vec<(Expr, Span)>,
    pub span: Span,
    pub write: Box<Writer>,
}

impl Context {
    pub(crate) fn add_fixup(&mut self, size: usize, value: Expr, purpose: Purpose) -> Result<(), Error> {
        if !self.section().has_contents() {
            return Err(Error::new(format!("`{}` can hold only zeros", self.section().spec.name)));
        }
        self.fixups.push(Fixup { position: self.position(), size, value, purpose, span: self.statement.clone() });
        self.check_records()
    }

    /// What `expr` comes to at `position`: as the target sees it, and as a symbol with an addend.
    pub(crate) fn reference(&mut self, position: Position, expr: Expr) -> Result<(Reference, Value), Error> {
        let mut value = self.value(expr, Stage::Layout)?;
        let (section, offset) = (position.section(), self.offset_of(position) as i64);
        let mut reference = Reference {
            value: None,
            distance: None,
            specifier: value.specifier,
            relative: false,
            symbol: value.plus,
            addend: value.constant,
            offset: offset as u64,
            defined: true,
            local: true,
        };
        if let Some(base) = value.minus.take() {
            let (_, base) = self.address_of(base).filter(|base| base.0 == section && value.plus.is_some()).ok_or_else(
                || match self.symbols[base].is_defined() {
                    true => Error::new("only a label of this section, or of the other label's, can be subtracted"),
                    false => self.undefined(base),
                },
            )?;
            (value.constant, reference.relative) = (value.constant.wrapping_add(offset.wrapping_sub(base)), true);
        }
        let Some(symbol) = value.plus else {
            return Ok((Reference { value: Some(value.constant), ..reference }, value));
        };
        let entry = &self.symbols[symbol];
        (reference.defined, reference.local) = (entry.is_defined(), entry.is_local());
        if let Some((home, address)) = self.address_of(symbol) {
            let address = address.wrapping_add(value.constant);
            let start = |section: usize| self.sections.all[section].start.filter(|_| self.is_flat);
            if let Some((to, from)) = start(home).zip(start(section)) {
                let address = address.wrapping_add(to as i64);
                let distance = address.wrapping_sub(from as i64 + offset);
                reference.distance = Some(distance);
                reference.value = Some(if reference.relative { distance } else { address });
            } else if home == section && entry.is_local() && entry.attributes.kind != abi::STT_GNU_IFUNC {
                reference.distance = Some(address.wrapping_sub(offset));
            }
        }
        Ok((reference, value))
    }

    pub(crate) fn resolve_all(&mut self, target: &dyn Target) {
        self.pass += 1;
        self.settle_symbols();
        for computed in std::mem::take(&mut self.computed) {
            if let Err((error, span)) = self.compute(computed) {
                self.diagnose(Severity::Error, error, &span);
            }
        }
        let explicit_addends = target.elf_header().explicit_addends;
        for fixup in std::mem::take(&mut self.fixups) {
            if !self.is_stopped
                && self.sections.all[fixup.position.section()].start.is_some()
                && let Err(error) = self.resolve(&fixup, target, explicit_addends)
            {
                self.diagnose(Severity::Error, error, &fixup.span);
            }
        }
        for section in &mut self.sections.all {
            target.order_relocations(&mut section.relocations);
        }
    }

    /// Gives every symbol its size, and every variable its last value.
    fn settle_symbols(&mut self) {
        for (symbol, size, span) in std::mem::take(&mut self.sizes) {
            match self.absolute(size, Stage::Layout) {
                Ok(size) => self.symbols[symbol].size = size as u64,
                Err(error) => self.diagnose(Severity::Error, error, &span),
            }
        }
        for symbol in (0..self.symbols.entries.len() as u32).map(Symbol) {
            if self.is_stopped || !matches!(self.symbols[symbol].definition, Definition::Variable(_)) {
                continue;
            }
            let result = self.symbol_value(symbol);
            let Definition::Variable(variable) = &self.symbols[symbol].definition else { continue };
            match (result, variable.base) {
                (Err(error), _) => self.diagnose(Severity::Error, error, &variable.span.clone()),
                (Ok(_), Some(base)) => {
                    let (kind, size) = (self.symbols[base].attributes.kind, self.symbols[base].size);
                    let alias = &mut self.symbols[symbol];
                    if alias.attributes.kind == abi::STT_NOTYPE {
                        alias.attributes.kind = kind;
                    }
                    if alias.size == 0 {
                        alias.size = size;
                    }
                }
                (Ok(_), None) => {}
            }
        }
    }

    fn compute(&mut self, computed: Computed) -> Result<(), (Error, Span)> {
        let Computed { position, size, inputs, span, write } = computed;
        let values = inputs
            .iter()
            .map(|(value, span)| self.absolute(*value, Stage::Layout).map_err(|error| (error, span.clone())));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let offset = self.offset_of(position) as usize;
        write(&values, &mut self.sections.all[position.section()].data[offset..offset + size])
            .map_err(|(input, error)| (error, inputs.get(input).map_or(span, |input| input.1.clone())))
    }

    fn resolve(&mut self, fixup: &Fixup, target: &dyn Target, explicit_addends: bool) -> Result<(), Error> {
        let (reference, value) = self.reference(fixup.position, fixup.value)?;
        if let Some(symbol) = value.plus
            && !self.symbols[symbol].is_defined()
            && (self.is_flat || self.symbols[symbol].is_private)
        {
            return Err(self.undefined(symbol));
        }
        let (mut section, mut offset) = (fixup.position.section(), self.offset_of(fixup.position) as usize);
        let bytes = &mut self.sections.all[section].data[offset..offset + fixup.size];
        let relocation = match (&fixup.purpose, reference.value) {
            (Purpose::Field(Field::Data), Some(number)) if reference.specifier == 0 => {
                return check_fit(number, fixup.size).map(|()| store(number, bytes, self.syntax.big_endian));
            }
            (Purpose::Field(field), _) => match target.resolve(*field, &reference, bytes) {
                Ok(Some(relocation)) => relocation,
                Ok(None) => return Ok(()),
                Err(error) => {
                    // A specifier shows that the symbol is meant for the linker.
                    let missing = value.plus.filter(|_| !reference.defined && reference.specifier == 0);
                    return Err(missing.map_or(error, |it| self.undefined(it)));
                }
            },
            (Purpose::Stated(stated), _) => {
                let label = self.value(stated.0, Stage::Layout)?.plus;
                section = label.and_then(|label| self.address_of(label)).map_or(section, |label| label.0);
                offset = usize::try_from(self.offset_here(stated.0, section, Stage::Layout)?)
                    .ok()
                    .filter(|&offset| offset <= self.sections.all[section].data.len())
                    .ok_or_else(|| Error::new("this offset is outside its section"))?;
                stated.1
            }
        };
        if self.is_flat {
            let error = Error::new("this needs a relocation, which a flat binary cannot hold");
            return Err(error.help("write an object file, or keep what it refers to in a code section"));
        }
        offset += usize::from(relocation.offset);
        let bias = i64::from(relocation.bias) + if reference.relative { relocation.offset.into() } else { 0 };
        let constant = if relocation.omits_addend { 0 } else { value.constant };
        let value = Value { constant: constant.wrapping_add(bias), ..value };
        let (symbol, addend) = match fixup.purpose {
            _ if explicit_addends => self.relocation_base(value, relocation),
            Purpose::Stated(_) => self.store_stated_addend(value, relocation, (section, offset), target)?,
            Purpose::Field(_) => {
                let (symbol, addend) = self.relocation_base(value, relocation);
                let field = self.sections.all[section].data.get_mut(offset..).unwrap_or_default();
                target.store_addend(relocation.kind, addend, field)?;
                (symbol, addend)
            }
        };
        if let Some(symbol) = symbol {
            self.symbols[symbol].is_in_relocation = true;
            if relocation.is_thread_local {
                self.symbols[symbol].attributes.kind = abi::STT_TLS;
            }
        }
        let (offset, kind, local) = (offset as u64, relocation.kind, reference.local);
        self.sections.all[section].relocations.push(RelocationEntry { offset, kind, symbol, local, addend });
        Ok(())
    }

    /// Puts the addend of a `.reloc` in its place, which may hold one of its own. Gives the symbol and that addend.
    fn store_stated_addend(
        &mut self,
        value: Value,
        relocation: Relocation,
        (section, offset): (usize, usize),
        target: &dyn Target,
    ) -> Result<(Option<Symbol>, i64), Error> {
        const WIDEST_FIELD: usize = 16;
        let (symbol, addend) = self.relocation_base(value, relocation);
        let data = &mut self.sections.all[section].data;
        let end = data.len().min(offset + WIDEST_FIELD);
        let field = &mut data[offset..end];
        let mut cleared = field.to_vec();
        let is_free = target.store_addend(relocation.kind, 0, &mut cleared).is_ok() && cleared == field;
        match (addend, value.constant) {
            (0, _) => Ok((symbol, 0)),
            _ if is_free && target.store_addend(relocation.kind, addend, field).is_ok() => Ok((symbol, addend)),
            // The label itself needs no addend, where its section would.
            (_, 0) => Ok((value.plus, 0)),
            _ => Err(Error::new("the addend must be stored in place, but that place has no room for it")),
        }
    }

    /// The symbol that a relocation names, and its addend. A local label gives way to its section where it can.
    fn relocation_base(&self, value: Value, relocation: Relocation) -> (Option<Symbol>, i64) {
        if let Some(symbol) = value.plus
            && let Some((section, offset)) = self.address_of(symbol)
        {
            let (entry, section) = (&self.symbols[symbol], &self.sections.all[section]);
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
