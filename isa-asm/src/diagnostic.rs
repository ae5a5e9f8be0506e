//! Errors and warnings, and how they are shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::source::Span;

/// What is wrong with one statement. The assembler adds the file, the line and the backtrace.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Box<Cause>);

#[derive(Clone, Debug)]
pub(crate) struct Cause {
    pub message: String,
    pub help: Option<String>,
    /// The addresses of the offending text, from which its place in the source follows.
    pub text: Option<Range<usize>>,
    pub fatal: bool,
    /// A name that may be a slip. The search for the right one waits until the error is reported.
    pub unknown: Option<(String, Among)>,
}

/// The names of the source among which a suggestion is sought.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Among {
    Macros,
    Symbols,
}

impl Error {
    /// An error about the whole statement.
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Cause { message: message.into(), help: None, text: None, fatal: false, unknown: None }))
    }

    /// An error that ends the run.
    pub(crate) fn fatal(message: impl Into<String>) -> Self {
        let mut error = Self::new(message);
        error.0.fatal = true;
        error
    }

    /// Points the error at `part`, which is a slice of the statement's text.
    #[must_use]
    pub fn at(mut self, part: &str) -> Self {
        self.0.text = Some(part.as_ptr().addr()..part.as_ptr().addr() + part.len());
        self
    }

    /// Adds what would be right.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Suggests the candidate that is nearest to `name`, if one is near.
    #[must_use]
    pub fn suggest<S: AsRef<str>>(self, name: &str, candidates: impl IntoIterator<Item = S>) -> Self {
        let reach = (name.len() / 3).clamp(1, 3);
        let near = candidates
            .into_iter()
            .filter(|other| name.len() <= 64 && name.is_ascii() && other.as_ref().len().abs_diff(name.len()) <= reach);
        let scored = near.map(|other| (strsim::osa_distance(name, other.as_ref()), other));
        let within = scored.filter(|(distance, _)| (1..=reach).contains(distance));
        match within.min_by(|a, b| (a.0, a.1.as_ref()).cmp(&(b.0, b.1.as_ref()))) {
            Some((_, other)) => self.help(format!("did you mean `{}`?", other.as_ref())),
            None => self,
        }
    }

    /// Suggests one of the source's own names, unless there is other help.
    pub(crate) fn suggest_among(mut self, name: &str, among: Among) -> Self {
        self.0.unknown = Some((name.into(), among));
        self
    }

    /// Places an expression's error in the `text` that was parsed.
    pub(crate) fn in_expression(error: isa_core::expr::Error, text: &str) -> Self {
        let rest = text.get(error.at..).unwrap_or(text);
        Self::new(error.message).at(crate::arguments::first_token(rest))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// Whether a diagnostic fails the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// There is no output.
    Error,
    /// The output stands.
    Warning,
}

/// A stretch of one source line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file's name.
    pub path: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The line's text, with macro arguments filled in. Only part of a very long line is kept.
    pub text: String,
    /// The bytes of `text` that are meant.
    pub range: Range<usize>,
}

/// An error or a warning, with its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it fails the run.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// What would be right.
    pub help: Option<String>,
    /// Where, unless it concerns the whole run.
    pub place: Option<Place>,
    /// The macro calls and includes that led there, innermost first. The middle of a long chain is left out.
    pub backtrace: Vec<(String, Place)>,
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, error: Error, span: Option<&Span>) -> Self {
        let backtrace = span.map(Span::backtrace).unwrap_or_default();
        let Cause { mut message, help, .. } = *error.0;
        message.truncate(message.floor_char_boundary(1000));
        Self { severity, message, help, place: span.map(Span::place), backtrace }
    }

    fn render(&self, renderer: &Renderer) -> String {
        fn snippet(place: &Place) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
            let mark = AnnotationKind::Primary.span(place.range.clone());
            Snippet::source(&place.text).path(&place.path).line_start(place.line).annotation(mark)
        }
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let help = self.help.as_ref().map(|help| help.replace(char::is_control, " "));
        let head = Group::with_title(level.primary_title(&self.message))
            .elements(self.place.as_ref().map(snippet))
            .elements(help.map(|help| Level::HELP.message(help)));
        let callers = self.backtrace.iter().map(|(note, place)| {
            Level::NOTE.secondary_title(note.replace(char::is_control, " ")).element(snippet(place))
        });
        let text = renderer.render(&std::iter::once(head).chain(callers).collect::<Vec<_>>());
        // The renderer replaces only the control characters of ASCII.
        text.replace(|it: char| it.is_control() && !it.is_ascii(), "\u{fffd}")
    }
}

/// All the diagnostics of a run. It displays as rustc's messages do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics(pub(crate) Vec<Diagnostic>);

impl Diagnostics {
    /// The text to show, with or without a terminal's colours.
    pub fn render(&self, color: bool) -> String {
        let renderer = if color { Renderer::styled() } else { Renderer::plain() };
        self.0.iter().map(|diagnostic| diagnostic.render(&renderer) + "\n").collect::<Vec<_>>().join("\n")
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(all: I) -> Self {
        Self(all.into_iter().collect())
    }
}

impl std::ops::Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Diagnostics {}
