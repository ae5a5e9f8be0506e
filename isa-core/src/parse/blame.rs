//! Why one encoding did not fit a line, and where.

use core::ops::Range;

use super::Matcher;
use crate::table::Field;
use crate::{Cause, Error, Site};

/// Why one encoding did not fit, and how far it got. The one that got furthest explains the failure.
pub(super) struct Failure {
    progress: Progress,
    pub error: Error,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    /// Another encoding is likely what was meant.
    None,
    /// The text is wrong at this offset. At the same offset, an operand that objects says more than punctuation.
    Text { offset: usize, is_operand: bool },
    /// All of the text was read, and the encoding cannot hold a kind of value.
    Misfit,
    /// All of the text was read, and the values break a rule.
    Values,
}

impl Failure {
    /// The earlier one wins a tie.
    pub fn furthest(earlier: Option<Failure>, later: Failure) -> Failure {
        earlier.filter(|earlier| earlier.progress >= later.progress).unwrap_or(later)
    }

    /// Whether it got through the first word, which ends at `end`.
    pub fn is_past(&self, end: usize) -> bool {
        self.progress >= Progress::Text { offset: end.max(1), is_operand: false }
    }

    pub fn into_last_resort(self) -> Failure {
        Failure { progress: Progress::None, ..self }
    }
}

impl Matcher<'_> {
    /// The span from `start` to where the parser stopped or, if it read nothing, to the end of the next token.
    fn span_from(&self, start: usize) -> Range<usize> {
        let read = self.line.get(start..self.input.at).unwrap_or("").trim_end();
        let rest = self.line.get(start..).unwrap_or("");
        let token_end = rest.char_indices().skip(1).find(|&(_, it)| it == ',' || it.is_whitespace());
        let token = token_end.map_or(rest.len(), |(at, _)| at);
        start..start + if read.is_empty() { token } else { read.len() }
    }

    /// The text at the parser's position is not what the syntax has there.
    #[cold]
    pub(super) fn bad_text(&self, cause: Cause) -> Failure {
        let rest = self.line.get(self.input.at..).unwrap_or("");
        let after_comma = rest.strip_prefix(',').map_or(rest, str::trim_start);
        let start = self.line.len() - after_comma.len();
        let progress = Progress::Text { offset: self.input.at, is_operand: false };
        Failure { progress, error: Error::from(cause).at(self.span_from(start)) }
    }

    #[cold]
    pub(super) fn bad_operand(&self, index: usize, field: &'static Field, start: usize, cause: Cause) -> Failure {
        let error = Site { instruction: &self.input.parsed.instruction, field, index }.error(cause);
        let progress = Progress::Text { offset: self.input.at, is_operand: true };
        Failure { progress, error: error.at(self.span_from(start)) }
    }

    /// The text was read to its end, and the values are at fault.
    #[cold]
    pub(super) fn bad_values(&self, error: Error) -> Failure {
        let written = error.operand().filter(|index| self.input.written >> index & 1 != 0);
        let (start, end) =
            written.and_then(|index| self.spans.get(index).copied()).unwrap_or((0, self.input.at as u32));
        let text = self.line.get(start as usize..end as usize).unwrap_or("");
        let start = start as usize + (text.len() - text.trim_start().len());
        let field = error.operand().and_then(|index| self.input.parsed.instruction.field(index));
        let is_misfit = field.is_some_and(|field| field.misfit(0) == error.cause());
        let progress = if is_misfit { Progress::Misfit } else { Progress::Values };
        Failure { progress, error: error.at(start..start + text.trim().len()) }
    }
}
