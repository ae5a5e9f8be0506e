//! Selectors, such as `"8..=10 & !Big, 12"`.

use super::subtargets::Processor;
use super::{Cpus, Isa};
use crate::args::{self, Arg};
use crate::errors::{self, Errors};

type Generation = (u8, Option<u8>);

pub fn generation(text: &str) -> Option<Generation> {
    let number = |digits: &str| digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()));
    match text.split_once('.') {
        Some((major, minor)) => Some((number(major)?, Some(number(minor)?))),
        None => Some((number(text)?, None)),
    }
}

impl Isa {
    pub fn all(&self) -> Cpus {
        self.matching(|_| true)
    }

    pub fn matching(&self, holds: impl Fn(&Processor) -> bool) -> Cpus {
        self.processors.iter().enumerate().filter(|(_, it)| holds(it)).fold(0, |cpus, (at, _)| cpus | 1 << at)
    }

    /// The name of the first processor in a set.
    pub fn first(&self, cpus: Cpus) -> &str {
        self.processors.get(cpus.trailing_zeros() as usize).map_or("", |processor| &processor.names[0])
    }

    /// Takes the selector out of an attribute's arguments. One that is wrong selects nothing.
    pub fn selected(&self, mut all: Vec<Arg>, errors: &mut Errors) -> (Option<Cpus>, Vec<Arg>) {
        let mut cpus = None;
        for arg in all.extract_if(.., |arg| matches!(arg, Arg::Pair(key, _) if *key == self.key)) {
            let Arg::Pair(key, value) = arg else { continue };
            if cpus.is_some() {
                errors.at(key.span(), format!("`{key}` is given twice"));
            }
            let read =
                |text: syn::LitStr| self.select(&text.value()).map_err(|message| errors.at(text.span(), message)).ok();
            cpus = Some(args::text(&value, &mut Errors::default()).map(read).unwrap_or_else(|| {
                errors.at(key.span(), format!("a selector is a string, as in `{key} = \"1,3..\"`"));
                None
            }));
        }
        (cpus.map(|cpus| cpus.unwrap_or(0)), all)
    }

    pub fn select(&self, text: &str) -> Result<Cpus, String> {
        let term = |term: &str| match term.trim().strip_prefix('!') {
            Some(term) => Ok(self.all() & !self.term(term.trim())?),
            None => self.term(term.trim()),
        };
        let item =
            |item: &str| match item.split('&').try_fold(self.all(), |cpus, it| Ok::<_, String>(cpus & term(it)?))? {
                0 => Err(format!("no processor is `{}`", item.trim())),
                cpus => Ok::<_, String>(cpus),
            };
        text.split(',').try_fold(0, |cpus, it| Ok(cpus | item(it)?))
    }

    fn term(&self, term: &str) -> Result<Cpus, String> {
        if term.starts_with(char::is_alphabetic) {
            if let Some(bit) = self.features.iter().position(|feature| feature == term) {
                return Ok(self.matching(|it| it.features >> bit & 1 != 0));
            }
            let names = self.processors.iter().flat_map(|it| &it.names);
            return Some(self.matching(|it| it.names.iter().any(|name| name == term)))
                .filter(|&cpus| cpus != 0)
                .ok_or_else(|| errors::unknown("feature or processor", term, self.features.iter().chain(names)));
        }
        let (low, high) = match term.split_once("..") {
            None if !term.is_empty() => (term, term),
            Some((low, "")) if !low.is_empty() => (low, ""),
            Some((low, high)) if high.starts_with('=') && high.len() > 1 => (low, &high[1..]),
            Some((low, high)) if !high.is_empty() => {
                return Err(format!("a range includes its end: write `{low}..={high}`"));
            }
            _ => return Err(self.malformed(term)),
        };
        let bound = |text: &str, open: u8| match text.trim() {
            "" => Ok((open, open)),
            text => self.known_generation(text).map(|(major, minor)| (major, minor.unwrap_or(open))),
        };
        let range = bound(low, 0)?..=bound(high, u8::MAX)?;
        Ok(self.matching(|it| range.contains(&(it.generation.0, it.generation.1.unwrap_or(0)))))
    }

    fn malformed(&self, term: &str) -> String {
        let found = if term.is_empty() { "an empty item".to_owned() } else { format!("`{term}`") };
        format!(
            "malformed `{}`: expected generations such as `1,3` or `2..`, or a feature, and found {found}",
            self.key
        )
    }

    fn known_generation(&self, text: &str) -> Result<Generation, String> {
        let wanted = generation(text).ok_or_else(|| self.malformed(text))?;
        if self.processors.iter().any(|it| it.generation == wanted || (it.generation.0, None) == wanted) {
            return Ok(wanted);
        }
        let mut known: Vec<Generation> = self.processors.iter().map(|it| it.generation).collect();
        known.sort_unstable();
        known.dedup();
        let label = |&(major, minor): &Generation| minor.map_or(major.to_string(), |minor| format!("{major}.{minor}"));
        Err(errors::unknown("generation", text, known.iter().map(label)))
    }
}
