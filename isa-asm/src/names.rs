//! The names of symbols, in one string, and the way from a name to its symbol.

use std::hash::BuildHasher;
use std::num::NonZero;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::Symbol;

/// A part of the string. The limits on a source keep all names together under 4 GiB.
#[derive(Clone, Copy)]
struct Name {
    start: u32,
    /// One more than its end, so that an `Option` takes no more room.
    after: NonZero<u32>,
}

#[derive(Default)]
struct Spellings {
    text: String,
    /// For each symbol.
    names: Vec<Option<Name>>,
}

impl Spellings {
    #[inline]
    fn of(&self, symbol: Symbol) -> Option<&str> {
        let Name { start, after } = self.names.get(symbol.0 as usize).copied()??;
        self.text.get(start as usize..after.get() as usize - 1)
    }
}

#[derive(Default)]
pub(crate) struct Names {
    spellings: Spellings,
    /// The latest symbol of each name.
    symbols: HashTable<Symbol>,
    hasher: RandomState,
}

impl Names {
    /// Numeric labels and `.` have none.
    #[inline]
    pub fn of(&self, symbol: Symbol) -> Option<&str> {
        self.spellings.of(symbol)
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.symbols.find(self.hasher.hash_one(name), |&symbol| self.of(symbol) == Some(name)).copied()
    }

    /// Names the latest symbol. It takes the place of any other of that name.
    pub fn give(&mut self, symbol: Symbol, name: &str) {
        let Names { spellings, symbols, hasher } = self;
        let start = spellings.text.len() as u32;
        spellings.text.push_str(name);
        spellings.names.resize(symbol.0 as usize, None);
        spellings.names.push(NonZero::new(spellings.text.len() as u32 + 1).map(|after| Name { start, after }));
        let has_it = |&other: &Symbol| spellings.of(other) == Some(name);
        let hash = |&other: &Symbol| hasher.hash_one(spellings.of(other).unwrap_or_default());
        symbols.entry(hasher.hash_one(name), has_it, hash).insert(symbol);
    }
}
