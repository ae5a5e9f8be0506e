//! How an access uses the caches.

use core::fmt::{self, Debug};
use core::hash::Hash;
use core::marker::PhantomData;
use core::ops::BitOr;

use isa_core::{Cause, Info, Operand, Parser, Site, Style, Subtarget, Text};

use crate::Feature;

const GLC: u16 = 1 << 0;
const SLC: u16 = 1 << 1;
const DLC: u16 = 1 << 2;
const SCC: u16 = 1 << 3;
const SCOPE: u8 = 4;
const HINT: u8 = 6;
const NV: u16 = 1 << 9;
const SCALE: u16 = 1 << 10;

const SCOPES: [&str; 4] = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];
const SYSTEM: u16 = 3;
/// With the system's scope, this hint of a load or store goes by another name.
const BYPASS: u16 = 3;

/// What an access does to memory, which decides the names of gfx12's temporal hints.
pub trait Access: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    #[doc(hidden)]
    const HINTS: Hints;
}

/// The names of the temporal hints.
#[derive(Clone, Copy)]
pub struct Hints {
    prefix: &'static str,
    names: &'static [&'static str; 8],
    direction: Direction,
    /// Whether the opcode sets the lowest bit, which the value then leaves out and the text spells.
    returns: bool,
}

impl Hints {
    fn is_atomic(&self) -> bool {
        self.direction == Direction::Atomic
    }
}

/// What an access does to memory. It is a fact of its policy's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Load,
    Store,
    Atomic,
}

macro_rules! accesses {
    ($($(#[$doc:meta])* $name:ident = $hints:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {}

        impl Access for $name {
            const HINTS: Hints = $hints;
        }
    )*};
}

accesses! {
    /// A load.
    Reading = Hints {
        prefix: "TH_LOAD_",
        names: &["RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", "RESERVED"],
        direction: Direction::Load,
        returns: false,
    };
    /// A store.
    Writing = Hints {
        prefix: "TH_STORE_",
        names: &["RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"],
        direction: Direction::Store,
        ..Reading::HINTS
    };
    /// An atomic operation.
    Updating = Hints {
        prefix: "TH_ATOMIC_",
        names: &[
            "RT", "RETURN", "NT", "NT_RETURN",
            "CASCADE_RT", "CASCADE_RT_RETURN", "CASCADE_NT", "CASCADE_NT_RETURN",
        ],
        direction: Direction::Atomic,
        returns: false,
    };
    /// An atomic operation whose opcode says that it returns the old value. The value has no bit for that.
    Returning = Hints { returns: true, ..Updating::HINTS };
}

/// A cache policy: up to gfx11 a set of bits, and on gfx12 a temporal hint and a scope. gfx12.5 adds two bits to those.
///
/// A policy of one kind is refused on processors that have the other, and the bits mean different things from one
/// processor to the next. [`Untyped::on`](isa_core::Untyped::on) translates them.
///
/// It is written as in `glc slc`, `sc0 nt sc1` or `th:TH_LOAD_NT scope:SCOPE_DEV`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cache<A>(u16, PhantomData<A>);

impl<A> Debug for Cache<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cache({:#x})", self.0)
    }
}

impl<A> Cache<A> {
    /// Uses all caches in the usual way.
    pub const DEFAULT: Self = Self::of(0);
    /// Coherent across the device: `glc`, or `sc0` from CDNA 3 on.
    pub const GLC: Self = Self::of(GLC);
    /// Streams through the second level: `slc`, or `nt` from CDNA 3 on.
    pub const SLC: Self = Self::of(SLC);
    /// Passes RDNA's cache for each shader array: `dlc`.
    pub const DLC: Self = Self::of(DLC);
    /// Coherent across the system: `scc` on CDNA 2, and then `sc1`.
    pub const SCC: Self = Self::of(SCC);
    /// The data does not change while the kernel runs: `nv`, on gfx12.5.
    pub const NV: Self = Self::of(NV);
    /// The offset in a register counts in units of the access's size: `scale_offset`, on gfx12.5.
    pub const SCALE_OFFSET: Self = Self::of(SCALE);

    const fn of(bits: u16) -> Self {
        Cache(bits, PhantomData)
    }

    /// The same bits, for another kind of access.
    pub(crate) const fn cast<B>(self) -> Cache<B> {
        Cache::of(self.0)
    }

    /// A policy for gfx12, if the hint is below 8 and the scope below 4.
    pub const fn hinted(hint: u8, scope: u8) -> Option<Self> {
        if hint < 8 && scope < 4 { Some(Self::of((hint as u16) << HINT | (scope as u16) << SCOPE)) } else { None }
    }

    /// Whether it has all the bits of another.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The temporal hint, as the `th` field holds it.
    pub const fn hint(self) -> u8 {
        (self.0 >> HINT & 7) as u8
    }

    /// How far it is coherent: 0 for the compute unit, then the shader engine, the device and the system.
    pub const fn scope(self) -> u8 {
        (self.0 >> SCOPE & 3) as u8
    }
}

#[cfg(feature = "run")]
pub(crate) fn scales_offset(instruction: &isa_core::Untyped) -> bool {
    instruction.downcast::<Cache<Reading>>(crate::names::CACHE).is_some_and(|it| it.contains(Cache::SCALE_OFFSET))
}

impl<A> Default for Cache<A> {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl<A> BitOr for Cache<A> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::of(self.0 | other.0)
    }
}

/// The words for the four bits. CDNA 3 renamed them only in the formats that have the fourth.
fn words(target: &Subtarget, covered: u32) -> [&'static str; 4] {
    let is_renamed = target.has(Feature::Cdna3) && covered & u32::from(SCC) != 0;
    if is_renamed { ["sc0", "nt", "dlc", "sc1"] } else { ["glc", "slc", "dlc", "scc"] }
}

fn print_bits(bits: u16, out: &mut Text, site: Site<'_>) {
    let mut gap = "";
    for (word, bit) in words(site.target(), site.covered()).into_iter().zip([GLC, SLC, DLC, SCC]) {
        if bits & bit != 0 {
            out.push(gap).push(word);
            gap = " ";
        }
    }
}

fn print_hint_and_scope(hints: &Hints, bits: u16, out: &mut Text) {
    let hint = bits >> HINT & 7 | u16::from(hints.returns);
    let scope = bits >> SCOPE & 3;
    let mut gap = "";
    let mut word = |out: &mut Text, text| _ = out.push(core::mem::replace(&mut gap, " ")).push(text);
    if bits & SCALE != 0 {
        word(out, "scale_offset");
    }
    if hint != 0 {
        let is_bypass = hint == BYPASS && scope == SYSTEM && !hints.is_atomic();
        word(out, "th:");
        out.push(hints.prefix).push(if is_bypass { "BYPASS" } else { hints.names[usize::from(hint & 7)] });
    }
    if scope != 0 {
        word(out, "scope:");
        out.push(SCOPES[usize::from(scope)]);
    }
    if bits & NV != 0 {
        word(out, "nv");
    }
}

fn parse_bits(hints: &Hints, input: &mut Parser<'_>) -> Result<u16, Cause> {
    let names = words(input.target(), input.covered());
    let implied = u16::from(hints.returns);
    let mut bits = 0;
    let mut named = 0;
    loop {
        let word = input.peek_word();
        let name = word.strip_prefix("no").unwrap_or(word);
        let Some(bit) = names.iter().position(|&it| it == name).map(|at| 1 << at) else { break };
        let is_set = name.len() == word.len();
        input.advance(word.len());
        if named & bit != 0 {
            return Err(Cause::Invalid("it is given twice"));
        } else if (input.covered() as u16 | implied) & bit == 0 && (is_set || bit > SLC) {
            let is_return = hints.is_atomic() && bit == GLC;
            return Err(if is_return {
                NO_DESTINATION
            } else {
                Cause::Invalid("this instruction lacks that bit here")
            });
        }
        (bits, named) = (if is_set { bits | bit } else { bits }, named | bit);
    }
    match named {
        0 => Err(Cause::Expected("a cache policy")),
        _ if bits & implied != implied => Err(Cause::Invalid("an atomic that returns a value needs `glc` or `sc0`")),
        _ => Ok(bits ^ implied),
    }
}

const NO_DESTINATION: Cause = Cause::Invalid("this asks for the old value, and there is no register to take it");

/// A hint, and whether it was called `BYPASS`.
fn parse_hint(hints: &Hints, input: &mut Parser<'_>) -> Result<(u16, bool), Cause> {
    let word = input.peek_word();
    input.advance(word.len());
    let found = match (word, word.strip_prefix(hints.prefix)) {
        ("TH_DEFAULT" | "TH_LOAD_RT" | "TH_STORE_RT" | "TH_ATOMIC_RT", _) => Some(0),
        ("TH_LOAD_BYPASS" | "TH_STORE_BYPASS", Some(_)) => return Ok((BYPASS, true)),
        ("TH_ATOMIC_RT_RETURN", Some(_)) => Some(1),
        (_, name) => hints.names.iter().position(|&it| Some(it) == name),
    };
    found
        .map(|hint| (hint as u16, false))
        .ok_or(Cause::Invalid("no temporal hint of this kind of access has that name"))
}

fn parse_scope(input: &mut Parser<'_>) -> Result<u16, Cause> {
    match SCOPES.iter().position(|name| input.eat_word(name)) {
        Some(scope) => Ok(scope as u16),
        None => input
            .integer_in(0..=3)
            .map(|scope| scope as u16)
            .map_err(|_| Cause::Expected("SCOPE_CU, SCOPE_SE, SCOPE_DEV or SCOPE_SYS")),
    }
}

/// Reads the word that sets or clears one of these bits, if it is next.
fn parse_switch(allowed: u16, input: &mut Parser<'_>) -> Option<(u16, bool)> {
    const WORDS: [(&str, u16, bool); 4] =
        [("nv", NV, true), ("nonv", NV, false), ("scale_offset", SCALE, true), ("noscale_offset", SCALE, false)];
    let (_, bit, is_set) = WORDS.into_iter().find(|&(word, bit, _)| allowed & bit != 0 && input.eat_word(word))?;
    Some((bit, is_set))
}

fn parse_hint_and_scope(hints: &Hints, input: &mut Parser<'_>) -> Result<u16, Cause> {
    let mut hint = None;
    let mut scope = None;
    let mut switches = 0;
    let mut named = 0;
    loop {
        if hint.is_none() && input.eat_pair("th", b':') {
            hint = Some(parse_hint(hints, input)?);
        } else if scope.is_none() && input.eat_pair("scope", b':') {
            scope = Some(parse_scope(input)?);
        } else if let Some((bit, is_set)) = parse_switch(input.covered() as u16 & !named, input) {
            switches |= if is_set { bit } else { 0 };
            named |= bit;
        } else if hint.is_none() && scope.is_none() && named == 0 {
            return Err(Cause::Expected("a cache policy"));
        } else {
            break;
        }
    }
    let ((hint, says_bypass), scope, implied) =
        (hint.unwrap_or_default(), scope.unwrap_or(0), u16::from(hints.returns));
    let bits = (hint ^ implied) << HINT | scope << SCOPE | switches;
    if hint == BYPASS && !hints.is_atomic() && says_bypass != (scope == SYSTEM) {
        Err(Cause::Invalid("this hint is called BYPASS with SCOPE_SYS, and only then"))
    } else if hint & implied != implied {
        Err(Cause::Invalid("an atomic that returns a value needs `th:TH_ATOMIC_RETURN`"))
    } else if u32::from(bits) & !input.covered() == 0 {
        Ok(bits)
    } else {
        Err(if hints.is_atomic() {
            NO_DESTINATION
        } else {
            Cause::Invalid("a scalar access takes only the first four hints")
        })
    }
}

impl<A: Access> Operand for Cache<A> {
    const INFO: Info = Info::new("CachePolicy", 0)
        .style(if A::HINTS.returns { Style::Required } else { Style::Optional })
        .parts(&[
            ("glc", 0),
            ("slc", 1),
            ("dlc", 2),
            ("scc", 3),
            ("scope", SCOPE),
            ("th", HINT),
            ("th0", HINT),
            ("nv", 9),
            ("scale", 10),
        ])
        .facts(&[&A::HINTS.direction])
        .reads_as::<Cache<Reading>>()
        .plain();

    #[inline]
    fn from_raw(raw: u64) -> Self {
        Self::of(raw as u16)
    }

    #[inline]
    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        if site.target().generation() >= 12 {
            print_hint_and_scope(&A::HINTS, self.0, out);
        } else {
            print_bits(self.0 | u16::from(A::HINTS.returns), out, site);
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let parse = if input.target().generation() >= 12 { parse_hint_and_scope } else { parse_bits };
        parse(&A::HINTS, input).map(Self::of)
    }
}
