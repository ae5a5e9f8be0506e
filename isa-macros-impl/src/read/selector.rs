//! Selectors, such as `"8..=10 & !Big, 12"`.

use syn::{Attribute, LitStr};

use super::arguments::{self, Argument};
use crate::model::{Cpus, Generation, Isa};
use crate::support::{Errors, errors};

pub fn generation(text: &str) -> Option<Generation> {
    let number = |digits: &str| digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()));
    match text.split_once('.') {
        Some((major, minor)) => Some(Generation { major: number(major)?, minor: Some(number(minor)?) }),
        None => Some(Generation { major: number(text)?, minor: None }),
    }
}

/// The processors that an attribute selects, if it has a selector, and its other arguments. A wrong one selects nothing.
pub fn take(isa: &Isa, attribute: &Attribute, errors: &mut Errors) -> (Option<Cpus>, Vec<Argument>) {
    let mut all = arguments::of(attribute);
    let mut cpus = None;
    for argument in all.extract_if(.., |argument| matches!(argument, Argument::Pair(key, _) if *key == isa.key)) {
        let Argument::Pair(key, value) = argument else { continue };
        if cpus.is_some() {
            errors.at(key.span(), format!("`{key}` is given twice"));
        }
        let selected = match syn::parse2::<LitStr>(value) {
            Ok(text) => Selector(isa).select(&text.value()).map_err(|message| syn::Error::new(text.span(), message)),
            Err(_) => Err(syn::Error::new(key.span(), format!("a selector is a string, as in `{key} = \"1,3..\"`"))),
        };
        cpus = Some(errors.take(selected).unwrap_or(0));
    }
    (cpus, all)
}

struct Selector<'a>(&'a Isa);

impl Selector<'_> {
    fn select(&self, text: &str) -> Result<Cpus, String> {
        let term = |term: &str| match term.trim().strip_prefix('!') {
            Some(term) => Ok(self.0.all() & !self.term(term.trim())?),
            None => self.term(term.trim()),
        };
        let mut selected = 0;
        for item in text.split(',') {
            let mut cpus = self.0.all();
            for part in item.split('&') {
                let matching: Result<Cpus, String> = term(part);
                cpus &= matching?;
            }
            if cpus == 0 {
                return Err(format!("no processor is `{}`", item.trim()));
            }
            selected |= cpus;
        }
        Ok(selected)
    }

    fn term(&self, term: &str) -> Result<Cpus, String> {
        if term.starts_with(char::is_alphabetic) {
            if let Some(bit) = self.0.features.iter().position(|feature| feature == term) {
                return Ok(self.0.matching(|it| it.features >> bit & 1 != 0));
            }
            let names = self.0.processors.iter().flat_map(|it| &it.names);
            return Some(self.0.matching(|it| it.names.iter().any(|name| name == term)))
                .filter(|&cpus| cpus != 0)
                .ok_or_else(|| errors::unknown("feature or processor", term, self.0.features.iter().chain(names)));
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
            text => self.known_generation(text).map(|it| (it.major, it.minor.unwrap_or(open))),
        };
        let range = bound(low, 0)?..=bound(high, u8::MAX)?;
        Ok(self.0.matching(|it| range.contains(&(it.generation.major, it.generation.minor.unwrap_or(0)))))
    }

    fn malformed(&self, term: &str) -> String {
        let found = if term.is_empty() { "an empty item".to_owned() } else { format!("`{term}`") };
        format!(
            "malformed `{}`: expected generations such as `1,3` or `2..`, or a feature, and found {found}",
            self.0.key
        )
    }

    fn known_generation(&self, text: &str) -> Result<Generation, String> {
        let wanted = generation(text).ok_or_else(|| self.malformed(text))?;
        if self
            .0
            .processors
            .iter()
            .any(|it| it.generation == wanted || Generation { minor: None, ..it.generation } == wanted)
        {
            return Ok(wanted);
        }
        let mut known: Vec<Generation> = self.0.processors.iter().map(|it| it.generation).collect();
        known.sort_unstable();
        known.dedup();
        Err(errors::unknown("generation", text, known.iter().map(Generation::to_string)))
    }
}
