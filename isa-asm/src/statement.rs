//! Reads statements, from files and from expansions, and hands each to what carries it out.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use crate::arguments::split_word;
use crate::diagnostic::Among;
use crate::section::Pattern;
use crate::source::{Source, Span};
use crate::{Arguments, Block, Context, Error, Severity, Target, foreign, limits};

/// Text that is being read.
pub(crate) struct Frame {
    pub source: Rc<Source>,
    pub at: usize,
    /// How many more times it is read after this time.
    pub repeats: u64,
    /// How many conditions were open when it began.
    pub conditions: usize,
    /// The text that had been added, and how many conditions had been met, when this turn began.
    turn_start: (u64, u64),
    /// The text that the last turn added.
    last_turn: Option<u64>,
}

impl Frame {
    /// Starts the next turn, and tells how much text the remaining ones will add: after two equal turns with no
    /// condition in them, all are taken to be alike.
    fn repeat(&mut self, expanded: u64, conditions_met: u64) -> u64 {
        let (before, met_before) = std::mem::replace(&mut self.turn_start, (expanded, conditions_met));
        let turn = (conditions_met == met_before).then_some(expanded - before);
        let is_steady = std::mem::replace(&mut self.last_turn, turn) == turn;
        let to_come = turn.filter(|_| is_steady).map_or(0, |turn| turn.saturating_mul(self.repeats));
        (self.at, self.repeats) = (0, self.repeats - 1);
        to_come
    }
}

pub(crate) fn lower_case(name: &str) -> Cow<'_, str> {
    if name.bytes().any(|byte| byte.is_ascii_uppercase()) { name.to_ascii_lowercase().into() } else { name.into() }
}

impl Context {
    /// Reads `source` next, `1 + repeats` times.
    pub(crate) fn push_source(&mut self, source: Rc<Source>, repeats: u64) -> Result<(), Error> {
        if self.frames.len() > limits::NESTING {
            let message = format!("macros, repetitions and includes nest more than {} deep", limits::NESTING);
            return Err(Error::fatal(message).help("does a macro call itself, or a file include itself, without end?"));
        }
        let (conditions, turn_start) = (self.conditions.len(), (self.expanded, self.conditions_met));
        self.frames.push(Frame { source, at: 0, repeats, conditions, turn_start, last_turn: None });
        Ok(())
    }

    /// Accounts for `times` copies of `size` bytes of added text.
    pub(crate) fn charge_expansion(&mut self, size: usize, times: u64) -> Result<(), Error> {
        self.expanded = self.expanded.saturating_add((size as u64).saturating_mul(times));
        self.foresee_expansion(0)
    }

    /// Checks that there is room for `size` more bytes of added text.
    pub(crate) fn foresee_expansion(&self, size: u64) -> Result<(), Error> {
        if self.expanded.saturating_add(size) <= limits::EXPANSION {
            return Ok(());
        }
        Err(Error::fatal(format!("the expanded source would exceed the limit of {} MiB", limits::EXPANSION >> 20)))
    }

    pub(crate) fn read_all(&mut self, target: &mut dyn Target) {
        while let Some(frame) = self.frames.last_mut().filter(|_| !self.is_stopped) {
            if frame.at == frame.source.text.len() {
                self.end_turn();
                continue;
            }
            let range;
            (range, frame.at) = self.splitter.statement(&frame.source.text, frame.at);
            if range.is_empty() {
                continue;
            }
            let source = frame.source.clone();
            if !Rc::ptr_eq(&source, &self.statement.source) {
                self.statement.source = source.clone();
            }
            self.statement.range = range.clone();
            if let Err(error) = self.carry_out(&source.text[range], target).and_then(|()| self.check_records()) {
                self.report(error);
            }
        }
        for condition in std::mem::take(&mut self.conditions) {
            self.diagnose(Severity::Error, Error::new("this condition has no `.endif`"), &condition.span);
        }
        self.check_foreign_names();
        self.statement.range = 0..0;
    }

    fn end_turn(&mut self) {
        let Some(frame) = self.frames.last_mut().filter(|frame| frame.repeats > 0) else {
            return drop(self.frames.pop());
        };
        let to_come = frame.repeat(self.expanded, self.conditions_met);
        if let Err(error) = self.foresee_expansion(to_come) {
            let repetition = self.frames.last().and_then(|frame| frame.source.caller.as_ref());
            let span = repetition.map_or(&self.statement, |(_, span)| span).clone();
            self.diagnose(Severity::Error, error, &span);
        }
    }

    #[inline]
    fn carry_out(&mut self, mut text: &str, target: &mut dyn Target) -> Result<(), Error> {
        let is_ascii = text.is_ascii();
        loop {
            let (mut word, mut rest) = split_word(text);
            if !is_ascii && !self.is_skipping() {
                match self.check_characters(text) {
                    // A faulty condition still opens, so that its `.endif` is no second error.
                    Err(error) if word.starts_with(".if") => self.report(error),
                    checked => checked?,
                }
            }
            if word.starts_with('.') && self.condition(&lower_case(word), rest)? || self.is_skipping() {
                return Ok(());
            }
            if text.starts_with('"') {
                let mut args = Arguments::new(text);
                (word, rest) = (args.quoted()?, args.rest());
            }
            let rest = rest.trim_ascii_start();
            match rest.as_bytes() {
                [b':', ..] if !word.is_empty() => {
                    if let Err(error) = self.label(word) {
                        self.report(error);
                    }
                    text = rest[1..].trim_ascii_start();
                    self.statement.range.start = self.statement.range.end - text.len();
                    if text.is_empty() || text.starts_with('#') {
                        return Ok(());
                    }
                    self.check_records()?;
                    continue;
                }
                [b'=', ..] if !word.is_empty() => {
                    let mut args = Arguments::new(&rest[1..]);
                    self.list(text);
                    return self.assignment(word, &mut args, target).and_then(|()| args.end());
                }
                _ => {}
            }
            return if let Some(definition) = self.macros.find(word) {
                self.call_macro(&definition, rest)
            } else if word.starts_with('.') {
                self.directive(word, text, Arguments::new(rest), target)
            } else {
                self.instruction(word, text, target)
            };
        }
    }

    fn label(&mut self, name: &str) -> Result<(), Error> {
        self.labels += 1;
        if self.listing.is_some() {
            self.list(&format!("{name}:"));
        }
        if !name.starts_with(|first: char| first.is_ascii_digit()) {
            return self.define_label(name).map(drop);
        }
        let number = name.parse().map_err(|_| Error::new("a label's name cannot start with a digit").at(name))?;
        self.symbols.define_numeric(number, self.position());
        Ok(())
    }

    pub(crate) fn assignment(
        &mut self,
        name: &str,
        args: &mut Arguments<'_>,
        target: &dyn Target,
    ) -> Result<(), Error> {
        let value = self.expression(args)?;
        if name == "." { self.advance_to(value, Pattern::ZERO, target) } else { self.assign(name, value).map(drop) }
    }

    #[inline]
    fn instruction(&mut self, mnemonic: &str, text: &str, target: &mut dyn Target) -> Result<(), Error> {
        self.operands.clear();
        let start = self.listing.is_some().then(|| (self.position(), self.section().size));
        if let Err(error) = target.instruction(text, self) {
            return Err(match foreign::note(text) {
                Some(note) => error.help(note),
                None => error.suggest_among(mnemonic, Among::Macros),
            });
        }
        if let Some((position, size)) = start {
            let size = self.sections.all[position.section()].size - size;
            self.listing.get_or_insert_default().push((text.into(), position, size as usize));
            self.other_records += 1;
        }
        Ok(())
    }

    pub(crate) fn list(&mut self, text: &str) {
        if self.listing.is_some() {
            let position = self.position();
            self.listing.get_or_insert_default().push((text.into(), position, 0));
            self.other_records += 1;
        }
    }

    /// Skips the statements of the current text until one of `ends`, counting those of `starts` as nested.
    ///
    /// Each statement on the way goes to `visit` with its indentation. The result is all that was skipped.
    pub(crate) fn skip_to_end(
        &mut self,
        starts: &[&str],
        ends: &[&str],
        mut visit: impl FnMut(Range<usize>),
    ) -> Result<Span, Error> {
        let unclosed = || Error::new(format!("this has no `{}`", ends[0]));
        let frame = self.frames.last_mut().ok_or_else(unclosed)?;
        let (start, mut depth) = (frame.at, 0usize);
        while frame.at < frame.source.text.len() {
            let (range, next) = self.splitter.statement(&frame.source.text, frame.at);
            let line = std::mem::replace(&mut frame.at, next);
            let text = &frame.source.text[range.clone()];
            let word = if text.starts_with('.') { split_word(text).0 } else { "" };
            let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
            if is_among(ends) {
                let Some(outer) = depth.checked_sub(1) else {
                    Arguments::new(&text[word.len()..]).end()?;
                    return Ok(Span { source: frame.source.clone(), range: start..line });
                };
                depth = outer;
            }
            depth += usize::from(is_among(starts));
            if !range.is_empty() {
                visit(line..range.end);
            }
        }
        Err(unclosed())
    }

    /// Takes the statements from here to the directive `end`, for the target to read as it likes.
    pub fn block(&mut self, end: &str) -> Result<Block, Error> {
        let mut statements = Vec::new();
        let source = self.skip_to_end(&[], &[end], |range| statements.push(range))?.source;
        let block = Block { source, statements };
        block.lines().chain([end]).for_each(|line| self.list(line));
        Ok(block)
    }

    /// As [`block`](Self::block), for one of [`Syntax::verbatim_blocks`](crate::Syntax::verbatim_blocks).
    pub fn verbatim_block(&mut self, end: &str) -> Result<Block, Error> {
        let Span { source, range } = self.skip_to_end(&[], &[end], drop)?;
        let mut start = range.start;
        let lines = source.text[range].split_inclusive('\n').map(|line| {
            let range = start..start + line.trim_end_matches(['\r', '\n']).len();
            start += line.len();
            range
        });
        let block = Block { statements: lines.collect(), source };
        if let Some(listing) = &self.listing {
            self.listed_verbatim.extend(listing.len()..listing.len() + block.statements.len());
        }
        block.lines().chain([end]).for_each(|line| self.list(line));
        Ok(block)
    }
}
