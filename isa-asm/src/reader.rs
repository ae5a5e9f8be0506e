//! Where the source is being read: the stack of files and expansions, and the open conditions.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use crate::arguments::split_word;
use crate::conditions::Conditions;
use crate::non_ascii::NonAsciiNames;
use crate::source::{Origin, Source, Span, Splitter};
use crate::{Arguments, Error, Syntax, limits};

pub(crate) struct Reader {
    pub splitter: Splitter,
    pub include_dirs: Vec<PathBuf>,
    /// The files that `.include` and `.incbin` have read.
    pub included: BTreeSet<PathBuf>,
    /// The statement that is being carried out.
    pub statement: Span,
    pub conditions: Conditions,
    pub non_ascii_names: NonAsciiNames,
    frames: Vec<Frame>,
    /// The bytes of text that macros, repetitions and includes have added.
    expanded: u64,
}

/// Text that is being read.
struct Frame {
    source: Rc<Source>,
    at: usize,
    /// How many more times it is read after this time.
    repeats: u64,
    /// How many conditions were open when it began.
    open_conditions: usize,
    turn_start: Progress,
    /// The text that the last turn added, unless it had a condition.
    last_turn: Option<u64>,
}

#[derive(Clone, Copy)]
struct Progress {
    expanded: u64,
    conditions_met: u64,
}

impl Frame {
    /// Starts the next turn, and tells how much text the remaining ones will add: after two equal turns with no
    /// condition in them, all are taken to be alike.
    fn repeat(&mut self, now: Progress) -> u64 {
        let before = std::mem::replace(&mut self.turn_start, now);
        let turn = (now.conditions_met == before.conditions_met).then_some(now.expanded - before.expanded);
        let is_steady = std::mem::replace(&mut self.last_turn, turn) == turn;
        let to_come = turn.filter(|_| is_steady).map_or(0, |turn| turn.saturating_mul(self.repeats));
        self.at = 0;
        self.repeats -= 1;
        to_come
    }
}

impl Reader {
    pub fn new(syntax: &Syntax, include_dirs: Vec<PathBuf>) -> Self {
        Self {
            splitter: Splitter::new(syntax),
            include_dirs,
            included: BTreeSet::new(),
            statement: Span::nowhere(),
            conditions: Conditions::default(),
            non_ascii_names: NonAsciiNames::default(),
            frames: Vec::new(),
            expanded: 0,
        }
    }

    fn progress(&self) -> Progress {
        Progress { expanded: self.expanded, conditions_met: self.conditions.met }
    }

    /// Reads `source` next, `1 + repeats` times.
    pub fn push(&mut self, source: Rc<Source>, repeats: u64) -> Result<(), Error> {
        if self.frames.len() > limits::NESTING {
            let message = format!("macros, repetitions and includes nest more than {} deep", limits::NESTING);
            return Err(Error::fatal(message).help("does a macro call itself, or a file include itself, without end?"));
        }
        let open_conditions = self.conditions.open.len();
        self.frames.push(Frame {
            source,
            at: 0,
            repeats,
            open_conditions,
            turn_start: self.progress(),
            last_turn: None,
        });
        Ok(())
    }

    /// Accounts for `times` copies of `size` bytes of added text.
    pub fn charge_expansion(&mut self, size: usize, times: u64) -> Result<(), Error> {
        self.expanded = self.expanded.saturating_add((size as u64).saturating_mul(times));
        self.foresee_expansion(0)
    }

    /// Checks that there is room for `size` more bytes of added text.
    pub fn foresee_expansion(&self, size: u64) -> Result<(), Error> {
        if self.expanded.saturating_add(size) <= limits::EXPANSION {
            return Ok(());
        }
        Err(Error::fatal(format!("the expanded source would exceed the limit of {} MiB", limits::EXPANSION >> 20)))
    }

    /// Moves on to the next statement, and gives it. After an error, the current statement is the one at fault.
    #[inline]
    pub fn next_statement(&mut self) -> Result<Option<Span>, Error> {
        while let Some(frame) = self.frames.last_mut() {
            if frame.at == frame.source.text.len() {
                self.end_turn()?;
                continue;
            }
            let (range, next) = self.splitter.statement(&frame.source.text, frame.at);
            frame.at = next;
            if range.is_empty() {
                continue;
            }
            if !Rc::ptr_eq(&frame.source, &self.statement.source) {
                self.statement.source = frame.source.clone();
            }
            self.statement.range = range;
            return Ok(Some(self.statement.clone()));
        }
        Ok(None)
    }

    fn end_turn(&mut self) -> Result<(), Error> {
        let now = self.progress();
        let Some(frame) = self.frames.last_mut().filter(|frame| frame.repeats > 0) else {
            self.frames.pop();
            return Ok(());
        };
        let to_come = frame.repeat(now);
        let source = frame.source.clone();
        self.foresee_expansion(to_come).inspect_err(|_| {
            if let Some((_, repetition)) = &source.caller {
                self.statement = repetition.clone();
            }
        })
    }

    /// The offset of the next statement in the current text.
    pub fn offset(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.at)
    }

    /// Leaves the innermost macro or repetition.
    pub fn exit_expansion(&mut self) -> Result<(), Error> {
        let is_expansion = |source: &Source| matches!(source.caller, Some((Origin::Macro(_) | Origin::Repetition, _)));
        let index = self.frames.iter().rposition(|frame| is_expansion(&frame.source));
        let index = index.ok_or_else(|| Error::new("`.exitm` is outside a macro"))?;
        self.conditions.open.truncate(self.frames[index].open_conditions);
        self.frames.truncate(index);
        Ok(())
    }

    /// Reads no further.
    pub fn stop(&mut self) {
        self.frames.clear();
        self.conditions.open.clear();
    }

    /// The span of `part` of the current source, or else of the current statement.
    pub fn span_of(&self, part: &str) -> Span {
        let Span { source, range } = &self.statement;
        let address = part.as_ptr().addr();
        Span { source: source.clone(), range: source.locate(&(address..address + part.len())).unwrap_or(range.clone()) }
    }

    /// Skips the statements of the current text until one of `ends`, counting those of `starts` as nested.
    ///
    /// Each statement on the way goes to `visit` with its indentation. The result is all that was skipped.
    pub fn skip_to_end(
        &mut self,
        starts: &[&str],
        ends: &[&str],
        mut visit: impl FnMut(Range<usize>),
    ) -> Result<Span, Error> {
        let unclosed = || Error::new(format!("this has no `{}`", ends[0]));
        let frame = self.frames.last_mut().ok_or_else(unclosed)?;
        let start = frame.at;
        let mut depth = 0usize;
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
}
