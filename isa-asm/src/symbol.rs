//! The symbol table.

use std::rc::Rc;

use foldhash::HashMap;

use crate::diagnostic::Among;
use crate::evaluate::Value;
use crate::expression::Code;
use crate::names::Names;
use crate::section::{Position, Sections};
use crate::source::Span;
use crate::{Error, Expr, abi};

/// One symbol of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub(crate) u32);

/// What ELF records of a symbol besides its value and size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymbolAttributes {
    /// The binding, if one was stated. Otherwise a defined symbol is local and an undefined one global.
    pub binding: Option<abi::SymbolBind>,
    /// The type.
    pub kind: abi::SymbolType,
    /// The visibility.
    pub visibility: abi::SymbolVisibility,
}

/// A predefined symbol whose value the target keeps up to date.
pub trait Counter {
    /// The value now.
    fn get(&self) -> i64;
    /// Takes the value that the source assigns.
    fn set(&self, value: i64);
}

#[derive(Clone, Default)]
pub(crate) enum Definition {
    #[default]
    Undefined,
    Constant(i64),
    Label(Position),
    /// An expression that was no constant when it was assigned.
    Variable(Box<Variable>),
    /// An index into [`SymbolTable::counters`].
    Counter(usize),
    /// Space that the linker allocates.
    Common {
        alignment: u64,
        section: abi::SymbolSection,
    },
}

#[derive(Clone)]
pub(crate) struct Variable {
    pub code: Code,
    pub span: Span,
    /// The label or undefined symbol that last kept it from being a constant.
    pub blocker: Option<Symbol>,
    /// The innermost variable whose evaluation had begun by then.
    pub frontier: Option<Symbol>,
    /// Its value, and the layout pass for which that holds.
    pub memo: Option<(u32, Value)>,
    pub is_being_evaluated: bool,
    /// The symbol that layout found it to be an alias of, and where that leads.
    pub base: Option<Symbol>,
    pub place: Option<(Position, i64)>,
}

impl Variable {
    pub fn new(code: Code, span: Span) -> Self {
        Self {
            code,
            span,
            blocker: None,
            frontier: None,
            memo: None,
            is_being_evaluated: false,
            base: None,
            place: None,
        }
    }
}

/// A source may have millions, so what few symbols have is kept beside the entries.
#[derive(Clone, Default)]
pub(crate) struct Entry {
    pub definition: Definition,
    pub attributes: SymbolAttributes,
    /// Stays out of the symbol table unless a relocation names it.
    pub is_private: bool,
    pub is_assignable: bool,
    /// A stored expression refers to it, and must keep this value if the name gets another.
    pub is_captured: bool,
    pub is_in_relocation: bool,
}

impl Entry {
    pub fn is_defined(&self) -> bool {
        !matches!(self.definition, Definition::Undefined)
    }

    pub fn is_local(&self) -> bool {
        match self.attributes.binding {
            Some(binding) => binding == abi::STB_LOCAL && self.is_defined(),
            None => !matches!(self.definition, Definition::Undefined | Definition::Common { .. }),
        }
    }
}

#[derive(Default)]
pub(crate) struct SymbolTable {
    pub entries: Vec<Entry>,
    pub names: Names,
    sizes: HashMap<Symbol, u64>,
    pub counters: Vec<Rc<dyn Counter>>,
    /// For each number, the latest label and the next.
    numeric: HashMap<u64, [Option<Symbol>; 2]>,
    private_prefix: &'static str,
    /// How many labels the source has defined so far.
    pub labels: u64,
    /// What `.size` has said, which waits for layout.
    pub pending_sizes: Vec<(Symbol, Expr, Span)>,
    /// What `.file` has said.
    pub file_names: Vec<String>,
}

impl SymbolTable {
    pub fn new(private_prefix: &'static str) -> Self {
        Self { private_prefix, ..Self::default() }
    }

    pub fn records(&self) -> usize {
        self.entries.len() + self.pending_sizes.len() + self.file_names.len()
    }

    pub fn describe(&self, symbol: Symbol) -> String {
        self.names.of(symbol).map_or("a numeric label".into(), |name| format!("`{name}`"))
    }

    pub fn size_of(&self, symbol: Symbol) -> u64 {
        self.sizes.get(&symbol).copied().unwrap_or(0)
    }

    pub fn set_size(&mut self, symbol: Symbol, size: u64) {
        self.sizes.insert(symbol, size);
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = Symbol> + use<> {
        (0..self.entries.len() as u32).map(Symbol)
    }

    pub fn undefined(&self, symbol: Symbol) -> Error {
        match self.names.of(symbol) {
            Some(name) => Error::new(format!("`{name}` is not defined")).suggest_among(name, Among::Symbols),
            None => Error::new("no later label has this number"),
        }
    }

    /// Where a label lies, or a variable that layout has found to be an address. The number is added to the place.
    pub fn place_of(&self, symbol: Symbol) -> Option<(Position, i64)> {
        match &self[symbol].definition {
            Definition::Label(position) => Some((*position, 0)),
            Definition::Variable(variable) => variable.place,
            _ => None,
        }
    }

    /// The section and the offset in it that the current layout gives to `symbol`.
    pub fn address_of(&self, symbol: Symbol, sections: &Sections) -> Option<(usize, i64)> {
        let (position, extra) = self.place_of(symbol)?;
        Some((position.section(), extra.wrapping_add_unsigned(sections.offset_of(position))))
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.names.find(name)
    }

    pub fn named(&mut self, name: &str) -> Symbol {
        self.find(name).unwrap_or_else(|| {
            let is_private = name.starts_with(self.private_prefix);
            let symbol = self.add(Entry { is_private, ..Entry::default() });
            self.names.give(symbol, name);
            symbol
        })
    }

    pub fn anonymous(&mut self, definition: Definition) -> Symbol {
        self.add(Entry { definition, is_private: true, ..Entry::default() })
    }

    fn add(&mut self, entry: Entry) -> Symbol {
        self.entries.push(entry);
        Symbol(self.entries.len() as u32 - 1)
    }

    pub fn defined_names(&self) -> impl Iterator<Item = &str> {
        const SEARCHED: usize = 2000;
        self.all().rev().take(SEARCHED).filter(|&it| self[it].is_defined()).filter_map(|it| self.names.of(it))
    }

    pub fn latest_numeric(&self, number: u64) -> Option<Symbol> {
        self.numeric.get(&number)?[0]
    }

    pub fn next_numeric(&mut self, number: u64) -> Symbol {
        self.numeric.get(&number).and_then(|labels| labels[1]).unwrap_or_else(|| {
            let symbol = self.anonymous(Definition::Undefined);
            self.numeric.entry(number).or_default()[1] = Some(symbol);
            symbol
        })
    }

    pub fn define_numeric(&mut self, number: u64, position: Position) {
        let symbol = self.next_numeric(number);
        self[symbol].definition = Definition::Label(position);
        self.numeric.insert(number, [Some(symbol), None]);
    }

    /// Gives `name` its one definition.
    pub fn define(&mut self, name: &str, definition: Definition) -> Result<Symbol, Error> {
        let symbol = self.named(name);
        if self[symbol].is_defined() {
            return Err(already_defined(name));
        }
        self[symbol].definition = definition;
        Ok(symbol)
    }

    /// Gives `name` a value that a later assignment may replace.
    pub fn assign(&mut self, name: &str, definition: Definition) -> Result<Symbol, Error> {
        let mut symbol = self.named(name);
        let entry = &mut self.entries[symbol.0 as usize];
        match (&entry.definition, &definition) {
            (Definition::Counter(counter), Definition::Constant(value)) => {
                self.counters[*counter].set(*value);
                entry.is_private = false;
                return Ok(symbol);
            }
            (Definition::Counter(_), _) => return Err(Error::new(format!("`{name}` takes only a constant")).at(name)),
            (Definition::Undefined, _) => {}
            _ if !entry.is_assignable => return Err(already_defined(name)),
            _ if entry.is_captured => {
                let successor = Entry { is_captured: false, ..entry.clone() };
                entry.is_private = true;
                entry.attributes.binding = None;
                let size = self.sizes.get(&symbol).copied();
                symbol = self.add(successor);
                self.names.give(symbol, name);
                self.sizes.extend(size.map(|size| (symbol, size)));
            }
            _ => {}
        }
        self[symbol].definition = definition;
        self[symbol].is_assignable = true;
        Ok(symbol)
    }
}

fn already_defined(name: &str) -> Error {
    Error::new(format!("`{name}` is already defined")).at(name)
}

impl std::ops::Index<Symbol> for SymbolTable {
    type Output = Entry;

    fn index(&self, symbol: Symbol) -> &Entry {
        &self.entries[symbol.0 as usize]
    }
}

impl std::ops::IndexMut<Symbol> for SymbolTable {
    fn index_mut(&mut self, symbol: Symbol) -> &mut Entry {
        &mut self.entries[symbol.0 as usize]
    }
}
