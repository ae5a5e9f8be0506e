//! The state of a run, and what a target may do with it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use isa_core::expr::Binary;

use crate::conditions::Condition;
use crate::diagnostic::Among;
use crate::evaluate::{Machine, Stage};
use crate::expression::{Function, Op, Repr, Specifier};
use crate::fixup::{Computed, Fixup, Purpose};
use crate::macros::Macros;
use crate::section::{Position, Sections, Stretch, check_fit, store};
use crate::source::{Source, Span, Splitter};
use crate::statement::Frame;
use crate::symbol::{Definition, SymbolTable, Variable};
use crate::{
    Counter, Diagnostic, Error, Expr, Field, Severity, Symbol, SymbolAttributes, Syntax, abi, foreign, limits,
};

/// A run of the assembler, as a [`Target`](crate::Target) works on it.
///
/// It implements [`Symbols`](isa_core::expr::Symbols), for the expressions in an instruction's operands.
pub struct Context {
    pub(crate) syntax: Syntax,
    pub(crate) splitter: Splitter,
    pub(crate) include_dirs: Vec<PathBuf>,
    pub(crate) included: BTreeSet<PathBuf>,

    pub(crate) frames: Vec<Frame>,
    pub(crate) statement: Span,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) macros: Macros,

    pub(crate) symbols: SymbolTable,
    /// The unquoted names with letters outside ASCII, each with its first use unless `.extern` declares it.
    pub(crate) foreign_names: BTreeMap<String, Option<Span>>,
    pub(crate) functions: Vec<Function>,
    pub(crate) specifiers: Vec<Specifier>,
    pub(crate) code: Vec<Op>,
    /// The deferred operands of the current statement.
    pub(crate) operands: Vec<Expr>,
    pub(crate) machine: Machine,
    /// The layout pass; 0 while the source is read.
    pub(crate) pass: u32,

    pub(crate) sections: Sections,
    pub(crate) fixups: Vec<Fixup>,
    pub(crate) computed: Vec<Computed>,
    pub(crate) sizes: Vec<(Symbol, Expr, Span)>,
    pub(crate) file_names: Vec<String>,
    pub(crate) has_debug_directives: bool,
    pub(crate) is_flat: bool,

    /// Each statement's text, and for an instruction its place and size.
    pub(crate) listing: Option<Vec<(String, Position, usize)>>,
    /// The entries of the listing that are lines of a verbatim block.
    pub(crate) listed_verbatim: BTreeSet<usize>,
    pub(crate) printed: String,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) errors: usize,
    pub(crate) is_stopped: bool,

    pub(crate) expanded: u64,
    pub(crate) conditions_met: u64,
    /// How many labels the source has defined so far.
    pub(crate) labels: u64,
    /// The latest padding or fill, whether or not its size was known at once.
    pub(crate) last_stretch: Option<crate::section::Stretch>,
    pub(crate) steps: u64,
    pub(crate) other_records: usize,
}

/// The statements between a directive and its end, from [`Context::block`].
pub struct Block {
    pub(crate) source: Rc<Source>,
    pub(crate) statements: Vec<Range<usize>>,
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
        let mut symbols = SymbolTable::default();
        symbols.private_prefix = syntax.private_prefix;
        Self {
            syntax,
            splitter: Splitter::new(&syntax),
            include_dirs,
            included: BTreeSet::new(),
            frames: Vec::new(),
            statement: Span { source: Source::new(String::new(), "".into(), 1, None), range: 0..0 },
            conditions: Vec::new(),
            macros: Macros::default(),
            symbols,
            foreign_names: BTreeMap::new(),
            functions: Vec::new(),
            specifiers: Vec::new(),
            code: Vec::new(),
            operands: Vec::new(),
            machine: Machine::default(),
            pass: 0,
            sections: Sections::default(),
            fixups: Vec::new(),
            computed: Vec::new(),
            sizes: Vec::new(),
            file_names: Vec::new(),
            has_debug_directives: false,
            is_flat: false,
            listing: None,
            listed_verbatim: BTreeSet::new(),
            printed: String::new(),
            diagnostics: Vec::new(),
            errors: 0,
            is_stopped: false,
            expanded: 0,
            conditions_met: 0,
            labels: 0,
            last_stretch: None,
            steps: 0,
            other_records: 0,
        }
    }

    /// Reports an error in the current statement, and goes on.
    pub fn report(&mut self, error: Error) {
        self.diagnose(Severity::Error, error, &self.statement.clone());
    }

    /// Reports a warning about the current statement.
    pub fn warn(&mut self, warning: Error) {
        self.diagnose(Severity::Warning, warning, &self.statement.clone());
    }

    pub(crate) fn diagnose(&mut self, severity: Severity, error: Error, span: &Span) {
        if self.is_stopped || severity == Severity::Warning && self.diagnostics.len() >= limits::ERRORS {
            return;
        }
        self.is_stopped = error.0.fatal;
        let range = error.0.text.as_ref().and_then(|text| span.source.locate(text));
        let note = range.clone().and_then(|range| foreign::note(&span.source.text[range]));
        let error = match note.filter(|_| error.0.help.is_none()) {
            Some(note) => error.help(note),
            None => self.with_suggestion(error),
        };
        let span = range
            .or(Some(span.range.clone()).filter(|range| !range.is_empty()))
            .map(|range| Span { range, ..span.clone() });
        self.diagnostics.push(Diagnostic::new(severity, error, span.as_ref()));
        self.errors += usize::from(severity == Severity::Error);
        if self.errors == limits::ERRORS {
            let error = Error::new(format!("stopped after {} errors", self.errors));
            self.diagnostics.push(Diagnostic::new(Severity::Error, error, None));
            self.is_stopped = true;
        }
    }

    fn with_suggestion(&self, mut error: Error) -> Error {
        let is_wanted = error.0.help.is_none() && self.errors < limits::SUGGESTIONS;
        match error.0.unknown.take().filter(|_| is_wanted) {
            Some((name, Among::Macros)) => error.suggest(&name, self.macros.names()),
            Some((name, Among::Symbols)) => error.suggest(&name, self.symbols.defined_names()),
            None => error,
        }
    }

    /// The span of `part` of the current source, or else of the current statement.
    pub(crate) fn span_of(&self, part: &str) -> Span {
        let range = self.statement.source.locate(&(part.as_ptr().addr()..part.as_ptr().addr() + part.len()));
        Span { source: self.statement.source.clone(), range: range.unwrap_or(self.statement.range.clone()) }
    }

    /// Appends `bytes`, which [`Target::resolve`](crate::Target::resolve) completes under `handle` after layout.
    pub fn emit_fixup(&mut self, bytes: &[u8], value: Expr, handle: u32) -> Result<(), Error> {
        self.add_fixup(bytes.len(), value, Purpose::Field(Field::Target(handle)))?;
        self.emit(bytes)
    }

    /// Lets [`Target::relax`](crate::Target::relax) add bytes after the fixup that was just emitted.
    pub fn relaxable(&mut self) {
        if let Some(fixup) = self.fixups.len().checked_sub(1) {
            self.add_gap(Stretch::Relaxation { fixup, bytes: &[] });
        }
    }

    /// Appends `value` as data of `size` bytes, at most 8, in the target's byte order.
    pub fn emit_value(&mut self, value: impl Into<Expr>, size: usize) -> Result<(), Error> {
        let (value, mut bytes) = (value.into(), [0; 8]);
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
        let inputs: Vec<_> = inputs.iter().map(|&(value, text)| (value, self.span_of(text))).collect();
        let (position, span) = (self.position(), self.statement.clone());
        self.emit_with(size as u64, false, |_| {})?;
        self.other_records += inputs.len();
        self.computed.push(Computed { position, size, inputs, span, write: Box::new(write) });
        Ok(())
    }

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
        self.sizes.push((symbol, size.into(), self.statement.clone()));
        self.other_records += 1;
    }

    /// Defines a label at the current position.
    pub fn define_label(&mut self, name: &str) -> Result<Symbol, Error> {
        let symbol = self.symbols.define(name, Definition::Label(self.position()))?;
        if self.section().spec.has(abi::SHF_TLS) {
            self.attributes(symbol).kind = abi::STT_TLS;
        }
        Ok(symbol)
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
        if !matches!(entry.definition, Definition::Common { alignment: a, .. } if (a, entry.size) == (alignment, size))
        {
            self.symbols.define(name, Definition::Common { alignment, section })?;
        }
        let entry = &mut self.symbols[symbol];
        (entry.size, entry.attributes.kind) = (size, abi::STT_OBJECT);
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
        let symbol = self.symbols.define(name, Definition::Counter(counter))?;
        self.symbols[symbol].is_private = true;
        Ok(())
    }

    /// Gives `name` a value, as `.set` does.
    pub(crate) fn assign(&mut self, name: &str, value: Expr) -> Result<Symbol, Error> {
        let definition = match value.0 {
            Repr::Constant(number) => Definition::Constant(number),
            Repr::Code(code) => Definition::Variable(Box::new(Variable {
                code,
                span: self.statement.clone(),
                blocker: None,
                frontier: None,
                memo: None,
                is_being_evaluated: false,
                base: None,
                place: None,
            })),
        };
        self.symbols.assign(name, definition)
    }

    /// The value of `expr`, if what has been read so far settles it.
    pub(crate) fn value_so_far(&mut self, expr: Expr) -> Option<i64> {
        self.value(expr, Stage::Reading).ok()?.as_number()
    }

    /// Whether `expr` is an address in this file that has been defined, and has not been declared global or weak.
    pub fn is_local_so_far(&mut self, expr: Expr) -> bool {
        let symbol = self.value(expr, Stage::Reading).ok().and_then(|value| value.plus);
        let private = |op: &Op| matches!(op, Op::Symbol(symbol) if self.symbols[*symbol].is_private);
        match (symbol, expr.0) {
            (Some(symbol), _) => self.symbols[symbol].is_local(),
            (None, Repr::Code(code)) => self.code[code.range()].iter().any(private),
            (None, Repr::Constant(_)) => false,
        }
    }

    /// Whether `expr` names a symbol that has been declared global or weak.
    pub fn is_declared_global(&self, expr: Expr) -> bool {
        let Repr::Code(code) = expr.0 else { return false };
        let is_global = |symbol: Symbol| self.symbols[symbol].attributes.binding.is_some_and(|it| it != abi::STB_LOCAL);
        self.code[code.range()].iter().any(|op| matches!(*op, Op::Symbol(symbol) if is_global(symbol)))
    }

    /// What `expr` adds to a symbol, if it is plainly one symbol with or without a number.
    pub fn addend_so_far(&self, expr: Expr) -> Option<i64> {
        let Repr::Code(code) = expr.0 else { return None };
        let (symbol, addend) = match self.code[code.range()] {
            [Op::Symbol(symbol)] => (symbol, 0),
            [Op::Symbol(symbol), Op::Number(number), Op::Binary(Binary::Add)]
            | [Op::Number(number), Op::Symbol(symbol), Op::Binary(Binary::Add)] => (symbol, number),
            [Op::Symbol(symbol), Op::Number(number), Op::Binary(Binary::Subtract)] => (symbol, number.wrapping_neg()),
            _ => return None,
        };
        (!matches!(self.symbols[symbol].definition, Definition::Variable(_))).then_some(addend)
    }

    #[inline]
    pub(crate) fn check_records(&self) -> Result<(), Error> {
        if self.symbols.entries.len() + self.code.len() + self.fixups.len() + self.other_records <= limits::RECORDS {
            return Ok(());
        }
        Err(Error::fatal(format!("there are more than {} symbols, fixups and pending terms", limits::RECORDS)))
    }
}
