//! The state of a run, in parts that each own theirs, and all that a target may do with it.

use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;
use std::rc::Rc;

use isa_core::expr::{self, Binary, Extent, Symbols, Term};

use crate::debug::DebugInfo;
use crate::diagnostic::Among;
use crate::dialect::Modes;
use crate::evaluate::{Evaluator, Stage};
use crate::expression::{self, Expressions, Function, Op, Place, Repr, Specifier};
use crate::fixup::{Computed, Fixups, Purpose};
use crate::fragment::Fragment;
use crate::listing::Listing;
use crate::log::Log;
use crate::macros::Macros;
use crate::reader::Reader;
use crate::section::{Sections, check_fit, store};
use crate::source::{Source, Span};
use crate::symbol::{Definition, SymbolTable, Variable};
use crate::{
    Arguments, Counter, Error, Expr, Field, Location, SectionSpec, Severity, Symbol, SymbolAttributes, Syntax, abi,
    limits, non_ascii,
};

/// A run of the assembler, as a [`Target`](crate::Target) works on it.
///
/// It implements [`Symbols`], for the expressions in an instruction's operands.
pub struct Context {
    pub(crate) syntax: Syntax,
    pub(crate) modes: Modes,
    pub(crate) reader: Reader,
    pub(crate) macros: Macros,
    pub(crate) symbols: SymbolTable,
    pub(crate) expressions: Expressions,
    pub(crate) sections: Sections,
    pub(crate) fixups: Fixups,
    pub(crate) debug: DebugInfo,
    pub(crate) listing: Listing,
    pub(crate) log: Log,
}

/// The statements between a directive and its end, from [`Context::block`].
pub struct Block {
    source: Rc<Source>,
    statements: Vec<Range<usize>>,
}

impl Block {
    /// Each statement that is not empty, with its indentation and without its comment. Those of a
    /// [verbatim block](Context::verbatim_block) are its lines, just as they are.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.statements.iter().map(|range| &self.source.text[range.clone()])
    }
}

impl Context {
    pub(crate) fn new(syntax: Syntax, include_dirs: Vec<PathBuf>) -> Self {
        Self {
            syntax,
            modes: Modes::default(),
            reader: Reader::new(&syntax, include_dirs),
            macros: Macros::default(),
            symbols: SymbolTable::new(syntax.private_prefix),
            expressions: Expressions::new(syntax.notation()),
            sections: Sections::default(),
            fixups: Fixups::default(),
            debug: DebugInfo::default(),
            listing: Listing::default(),
            log: Log::default(),
        }
    }

    #[inline]
    pub(crate) fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator { symbols: &mut self.symbols, expressions: &mut self.expressions, sections: &self.sections }
    }

    #[inline]
    pub(crate) fn check_records(&self) -> Result<(), Error> {
        let records = self.symbols.records()
            + self.expressions.code.len()
            + self.fixups.records()
            + self.sections.records()
            + self.debug.records()
            + self.macros.records()
            + self.listing.records();
        if records <= limits::RECORDS {
            return Ok(());
        }
        Err(Error::fatal(format!("there are more than {} symbols, fixups and pending terms", limits::RECORDS)))
    }
}

/// Errors and warnings.
impl Context {
    /// Reports an error in the current statement, and goes on.
    pub fn report(&mut self, error: Error) {
        self.diagnose(Severity::Error, error, &self.reader.statement.clone());
    }

    /// Reports a warning about the current statement.
    pub fn warn(&mut self, warning: Error) {
        self.diagnose(Severity::Warning, warning, &self.reader.statement.clone());
    }

    pub(crate) fn diagnose(&mut self, severity: Severity, error: Error, span: &Span) {
        if !self.log.takes(severity) {
            return;
        }
        let marked = error.0.text.as_ref().and_then(|text| span.source.locate(text));
        let note = marked.clone().and_then(|range| non_ascii::note(&span.source.text[range]));
        let error = match note.filter(|_| error.0.help.is_none()) {
            Some(note) => error.help(note),
            None => self.with_suggestion(error),
        };
        let whole = Some(span.range.clone()).filter(|range| !range.is_empty());
        let span = marked.or(whole).map(|range| Span { range, ..span.clone() });
        self.log.add(severity, error, span.as_ref());
    }

    fn with_suggestion(&self, mut error: Error) -> Error {
        let is_wanted = error.0.help.is_none() && self.log.errors() < limits::SUGGESTIONS;
        match error.0.unknown.take().filter(|_| is_wanted) {
            Some((name, Among::Macros)) => error.suggest(&name, self.macros.names()),
            Some((name, Among::Symbols)) => error.suggest(&name, self.symbols.defined_names()),
            None => error,
        }
    }
}

/// Sections and their contents.
impl Context {
    /// Makes a section the current one. If it exists, it keeps its attributes but for a greater alignment.
    pub fn switch_section(&mut self, spec: &SectionSpec) -> Result<(), Error> {
        self.sections.switch(spec, &mut self.symbols)
    }

    /// Runs `write` in another section, and comes back.
    pub fn in_section(
        &mut self,
        spec: &SectionSpec,
        write: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let saved = self.sections.cursor;
        let result = self.switch_section(spec).and_then(|()| write(self));
        self.sections.cursor = saved;
        result
    }

    /// Where the next byte goes.
    pub fn location(&self) -> Location {
        self.sections.location()
    }

    /// The offset of the next byte in its section, unless it waits for layout.
    pub fn offset_so_far(&self) -> Option<u64> {
        let section = self.sections.current();
        section.gaps.is_empty().then_some(section.fixed_size)
    }

    /// Makes the current section start at a multiple of `alignment`, a power of two.
    pub fn align_section(&mut self, alignment: u64) {
        let least = &mut self.sections.current_mut().spec.alignment;
        *least = alignment.max(*least);
    }

    /// Appends bytes to the current section.
    #[inline]
    pub fn emit(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.sections.append(bytes)
    }

    /// Appends `bytes`, which [`Target::resolve`](crate::Target::resolve) completes under `handle` after layout.
    pub fn emit_fixup(&mut self, bytes: &[u8], value: Expr, handle: u32) -> Result<(), Error> {
        self.add_fixup(bytes.len(), value, Purpose::Field(Field::Target(handle)))?;
        self.emit(bytes)
    }

    /// Lets [`Target::relax`](crate::Target::relax) add bytes after the fixup that was just emitted.
    pub fn relaxable(&mut self) {
        if let Some(fixup) = self.fixups.all.len().checked_sub(1) {
            self.add_gap(Fragment::Insertion { fixup, bytes: &[] });
        }
    }

    /// Appends `value` as data of `size` bytes, at most 8, in the target's byte order.
    pub fn emit_value(&mut self, value: impl Into<Expr>, size: usize) -> Result<(), Error> {
        let value = value.into();
        let mut bytes = [0; 8];
        let bytes = bytes.get_mut(..size).ok_or_else(|| Error::new("a value has at most eight bytes"))?;
        match value.known() {
            Some(number) => check_fit(number, size).map(|()| store(number, bytes, self.syntax.big_endian))?,
            None => self.add_fixup(size, value, Purpose::Field(Field::Data))?,
        }
        self.emit(bytes)
    }

    /// Appends `size` bytes that `write` fills after layout, when it is given the number that each input came to.
    ///
    /// An input comes with its text. If `write` fails, it tells which input is at fault.
    pub fn emit_computed(
        &mut self,
        size: usize,
        inputs: &[(Expr, &str)],
        write: impl FnOnce(&[i64], &mut [u8]) -> Result<(), (usize, Error)> + 'static,
    ) -> Result<(), Error> {
        let inputs = inputs.iter().map(|&(value, text)| (value, self.reader.span_of(text))).collect();
        let position = self.sections.position();
        self.sections.append_with(size as u64, false, |_| {})?;
        let span = self.reader.statement.clone();
        self.fixups.add_computed(Computed { position, size, inputs, span, write: Box::new(write) });
        Ok(())
    }

    /// Appends an ELF note to `.note`.
    pub fn emit_note(&mut self, owner: &str, kind: u32, contents: &[u8], is_loaded: bool) -> Result<(), Error> {
        let flags = if is_loaded { abi::SHF_ALLOC } else { abi::SectionFlags(0) };
        self.in_section(&SectionSpec { flags, alignment: 4, ..SectionSpec::new(".note") }, |cx| {
            for word in [owner.len() as i64 + 1, contents.len() as i64, kind.into()] {
                cx.emit_value(word, 4)?;
            }
            cx.emit(owner.as_bytes())?;
            cx.emit(&[0; 4][owner.len() % 4..])?;
            cx.emit(contents)?;
            cx.emit(&[0; 3][..contents.len().wrapping_neg() % 4])
        })
    }

    pub(crate) fn add_fixup(&mut self, size: usize, value: Expr, purpose: Purpose) -> Result<(), Error> {
        let section = self.sections.current();
        if !section.has_contents() {
            return Err(section.holds_only_zeros());
        }
        self.fixups.add(self.sections.position(), size, value, purpose, &self.reader.statement);
        self.check_records()
    }

    pub(crate) fn add_gap(&mut self, fragment: Fragment) {
        self.sections.add_gap(fragment, self.reader.statement.clone());
    }
}

/// Symbols.
impl Context {
    /// The symbol of that name, which need not be defined.
    pub fn symbol(&mut self, name: &str) -> Symbol {
        self.symbols.named(name)
    }

    /// A symbol's binding, type and visibility.
    pub fn attributes(&mut self, symbol: Symbol) -> &mut SymbolAttributes {
        &mut self.symbols[symbol].attributes
    }

    /// Sets a symbol's size.
    pub fn set_size(&mut self, symbol: Symbol, size: impl Into<Expr>) {
        self.symbols.pending_sizes.push((symbol, size.into(), self.reader.statement.clone()));
    }

    /// Defines a label at the current position.
    pub fn define_label(&mut self, name: &str) -> Result<Symbol, Error> {
        let symbol = self.symbols.define(name, Definition::Label(self.sections.position()))?;
        if self.sections.current().spec.has(abi::SHF_TLS) {
            self.attributes(symbol).kind = abi::STT_TLS;
        }
        Ok(symbol)
    }

    /// A nameless label at the current position.
    pub fn here(&mut self) -> Symbol {
        self.symbols.anonymous(Definition::Label(self.sections.position()))
    }

    /// Defines a symbol for which the linker allocates space, under a special section index such as `SHN_COMMON`.
    pub fn define_common(
        &mut self,
        name: &str,
        size: u64,
        alignment: u64,
        section: abi::SymbolSection,
    ) -> Result<(), Error> {
        let symbol = self.symbols.named(name);
        let entry = &self.symbols[symbol];
        let is_repeated = self.symbols.size_of(symbol) == size
            && matches!(entry.definition, Definition::Common { alignment: earlier, .. } if earlier == alignment);
        if !is_repeated {
            self.symbols.define(name, Definition::Common { alignment, section })?;
        }
        self.symbols.set_size(symbol, size);
        let entry = &mut self.symbols[symbol];
        entry.attributes.kind = abi::STT_OBJECT;
        // Space of a target's own kind is not allocated unless something refers to it or exports it.
        entry.is_private |= section != abi::SHN_COMMON;
        Ok(())
    }

    /// Predefines a number, which stays out of the symbol table.
    pub fn predefine(&mut self, name: &str, value: i64) -> Result<(), Error> {
        let symbol = self.symbols.assign(name, Definition::Constant(value))?;
        self.symbols[symbol].is_private = true;
        Ok(())
    }

    /// Predefines a number that the target keeps up to date.
    pub fn predefine_counter(&mut self, name: &str, counter: Rc<dyn Counter>) -> Result<(), Error> {
        let symbol = self.symbols.define(name, Definition::Counter(self.symbols.counters.len()))?;
        self.symbols.counters.push(counter);
        self.symbols[symbol].is_private = true;
        Ok(())
    }

    /// Gives `name` a value, as `.set` does.
    pub(crate) fn assign(&mut self, name: &str, value: Expr) -> Result<Symbol, Error> {
        let code = match value.0 {
            Repr::Constant(number) => return self.symbols.assign(name, Definition::Constant(number.0)),
            Repr::Symbol(_) => self.expressions.append(value),
            Repr::Code(code) => code,
        };
        self.symbols.assign(name, Definition::Variable(Box::new(Variable::new(code, self.reader.statement.clone()))))
    }
}

/// Expressions.
impl Context {
    /// Reads an expression.
    pub fn expression(&mut self, args: &mut Arguments<'_>) -> Result<Expr, Error> {
        let text = args.rest();
        let compiled = expression::compile(self, text, Extent::Whole, Place::Directive);
        let (value, length) = compiled.map_err(|error| Error::in_expression(error, text))?;
        args.take(length);
        Ok(value)
    }

    /// Reads an expression whose value is needed now. It may subtract labels that have been placed.
    pub fn constant(&mut self, args: &mut Arguments<'_>) -> Result<i64, Error> {
        let start = *args;
        let code_length = self.expressions.code.len();
        let value = self.expression(args)?;
        let value = self.evaluator().absolute(value, Stage::Reading);
        self.expressions.code.truncate(code_length);
        value.map_err(|error| error.at(args.taken_since(start)))
    }

    /// Reads a constant that must lie in `range`.
    pub fn constant_in(&mut self, args: &mut Arguments<'_>, range: RangeInclusive<i64>) -> Result<i64, Error> {
        let start = *args;
        match self.constant(args)? {
            value if range.contains(&value) => Ok(value),
            value => Err(Error::new(format!("{value} is out of range ({range:?})")).at(args.taken_since(start))),
        }
    }

    /// The expression behind a [`Term::Deferred`] of the current statement.
    pub fn deferred(&self, token: u32) -> Result<Expr, Error> {
        let operand = self.expressions.operands.get(token as usize);
        operand.copied().ok_or_else(|| Error::new("this operand is of another statement"))
    }

    /// The expression `symbol - base`, or `symbol` alone.
    pub fn address(&mut self, symbol: Symbol, base: Option<Symbol>) -> Expr {
        let start = self.expressions.code.len();
        for symbol in std::iter::once(symbol).chain(base) {
            self.symbols[symbol].is_captured = true;
            self.expressions.code.push(Op::Symbol(symbol));
        }
        self.expressions.code.extend(base.map(|_| Op::Binary(Binary::Subtract)));
        self.expressions.since(start)
    }

    /// Lets expressions call `name` with a number of arguments in `arity`.
    pub fn define_function(
        &mut self,
        name: &'static str,
        arity: RangeInclusive<usize>,
        evaluate: impl Fn(&[i64]) -> Result<i64, &'static str> + 'static,
    ) {
        self.expressions.functions.push(Function { name, arity, evaluate: Box::new(evaluate) });
    }

    /// Lets expressions use a specifier such as `%hi` or `@got`. It reaches the target as `code`, which is not 0, in
    /// [`Reference::specifier`](crate::Reference::specifier). `fold` gives its meaning for a plain number.
    pub fn define_specifier(&mut self, name: &'static str, code: u8, fold: Option<fn(i64) -> i64>) {
        self.expressions.specifiers.push(Specifier { name, code, fold, folds_addresses: false });
    }

    /// Whether `expr` is an address in this file that has been defined, and has not been declared global or weak.
    pub fn is_local_so_far(&mut self, expr: Expr) -> bool {
        match self.evaluator().value(expr, Stage::Reading).ok().and_then(|value| value.plus) {
            Some(symbol) => self.symbols[symbol].is_local(),
            None => self.expressions.symbols_in(expr).any(|symbol| self.symbols[symbol].is_private),
        }
    }

    /// Whether `expr` names a symbol that has been declared global or weak.
    pub fn is_declared_global(&self, expr: Expr) -> bool {
        let is_global = |symbol: Symbol| self.symbols[symbol].attributes.binding.is_some_and(|it| it != abi::STB_LOCAL);
        self.expressions.symbols_in(expr).any(is_global)
    }

    /// What `expr` adds to a symbol, if it is plainly one symbol with or without a number.
    pub fn addend_so_far(&self, expr: Expr) -> Option<i64> {
        let (symbol, addend) = match *self.expressions.code_of(expr) {
            [Op::Symbol(symbol)] => (symbol, 0),
            [Op::Symbol(symbol), Op::Number(number), Op::Binary(Binary::Add)]
            | [Op::Number(number), Op::Symbol(symbol), Op::Binary(Binary::Add)] => (symbol, number),
            [Op::Symbol(symbol), Op::Number(number), Op::Binary(Binary::Subtract)] => (symbol, number.wrapping_neg()),
            _ => return None,
        };
        (!matches!(self.symbols[symbol].definition, Definition::Variable(_))).then_some(addend)
    }
}

impl Symbols for Context {
    fn evaluate(&mut self, text: &str, extent: Extent) -> Result<(Term, usize), expr::Error> {
        let (value, length) = expression::compile(self, text, extent, Place::Operand)?;
        let term = value.known().map_or_else(|| Term::Deferred(self.expressions.defer(value)), Term::Known);
        Ok((term, length))
    }

    fn defer(&mut self, address: i64) -> Option<u32> {
        Some(self.expressions.defer(address.into()))
    }
}

/// Blocks that a target reads by itself.
impl Context {
    /// Takes the statements from here to the directive `end`, for the target to read as it likes.
    pub fn block(&mut self, end: &str) -> Result<Block, Error> {
        let mut statements = Vec::new();
        let source = self.reader.skip_to_end(&[], &[end], |range| statements.push(range))?.source;
        let block = Block { source, statements };
        block.lines().chain([end]).for_each(|line| self.listing.add(line, self.sections.position()));
        Ok(block)
    }

    /// As [`block`](Self::block), for one of [`Syntax::verbatim_blocks`].
    pub fn verbatim_block(&mut self, end: &str) -> Result<Block, Error> {
        let Span { source, range } = self.reader.skip_to_end(&[], &[end], drop)?;
        let mut start = range.start;
        let lines = source.text[range].split_inclusive('\n').map(|line| {
            let range = start..start + line.trim_end_matches(['\r', '\n']).len();
            start += line.len();
            range
        });
        let block = Block { statements: lines.collect(), source };
        block.lines().for_each(|line| self.listing.add_verbatim(line, self.sections.position()));
        self.listing.add(end, self.sections.position());
        Ok(block)
    }
}
