//! The source as it was written, and the edits to its statements.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;

use super::Rewrite;
use super::instruction::{Change, Edit};
use crate::arguments::split_word;
use crate::source::{Source, Span, Splitter};
use crate::{Arguments, Context, Error, Severity};

const EXPAND_FIRST: &str = "`isa asm` writes the source with its macros and includes expanded; retarget that";

pub(super) struct Edits<'a> {
    source: Rc<Source>,
    /// The source with blanks for its block comments.
    code: &'a str,
    /// Each statement without its labels, and its place in `edits`. Equal statements of one line share a place.
    statements: Vec<(Range<usize>, usize)>,
    /// `None` until the assembler has reached the statement.
    edits: Vec<Option<Change>>,
    by_text: HashMap<(usize, &'a str), usize>,
    /// Finds a statement of a macro's body, whose operands change on expansion.
    by_mnemonic: HashMap<(usize, &'a str), usize>,
    /// Where each label's definition ends. `None` if the source has several.
    labels: HashMap<&'a str, Option<usize>>,
    /// The changes that the target asked for.
    patches: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(path: &str, text: String, code: &'a str, splitter: &Splitter) -> Self {
        let mut edits = Self {
            source: Source::new(text, path.into(), 1, None),
            code,
            statements: Vec::new(),
            edits: Vec::new(),
            by_text: HashMap::default(),
            by_mnemonic: HashMap::default(),
            labels: HashMap::default(),
            patches: Vec::new(),
        };
        let mut at = 0;
        while at < code.len() {
            let range;
            (range, at) = splitter.statement(code, at);
            let line = edits.source.line_of(range.start);
            let text = without_labels(&code[range.clone()], |label, rest| {
                edits.labels.entry(label).and_modify(|end| *end = None).or_insert(Some(range.end - rest));
            });
            if !text.is_empty() {
                let place = *edits.by_text.entry((line, text)).or_insert(edits.edits.len());
                edits.edits.resize(edits.edits.len().max(place + 1), None);
                edits.by_mnemonic.entry((line, split_word(text).0)).or_insert(place);
                edits.statements.push((range.end - text.len()..range.end, place));
            }
        }
        edits
    }

    /// Notes what must become of a statement, which has expanded to `text`.
    pub fn record(&mut self, text: &str, change: Change, statement: &Span) -> Result<(), Error> {
        let Span { source, range } = statement;
        let line = Some(source.line_of(range.start)).filter(|_| source.path == self.source.path);
        let verbatim = line.and_then(|line| self.by_text.get(&(line, text)));
        let place = verbatim.or_else(|| self.by_mnemonic.get(&(line?, split_word(text).0)));
        let refuse = |why| {
            let first = match &change.edit {
                Edit::Keep => text,
                Edit::Rename(new) | Edit::Replace(new) => new,
            };
            let needed: Vec<_> = [first].into_iter().chain(change.followers.iter().map(String::as_str)).collect();
            Err(Error::new(format!("this must become `{}`, but {why}", needed.join("` and `"))).help(EXPAND_FIRST))
        };
        let has_operands = matches!(change.edit, Edit::Replace(_)) || !change.followers.is_empty();
        match place.map(|&place| &mut self.edits[place]) {
            None if change == Change::NONE => Ok(()),
            None if line.is_none() => refuse("it is in another file"),
            None => refuse("a macro's argument gives its mnemonic"),
            Some(_) if has_operands && verbatim.is_none() => refuse("a macro's arguments give its operands"),
            Some(Some(earlier)) if *earlier != change => refuse("an earlier expansion needs other text"),
            Some(slot) => {
                *slot = Some(change);
                Ok(())
            }
        }
    }

    /// Notes the changes to a directive of the target's own.
    pub fn rewrite(&mut self, rewrite: Rewrite<'_>, directive: &Span) -> Result<(), Error> {
        let refuse = |what: &str| Error::new(format!("{what} must change, but is not plain text in this file"));
        for (part, text) in rewrite.replacements {
            let addresses = part.as_ptr().addr()..part.as_ptr().addr() + part.len();
            let range = directive.source.locate(&addresses).filter(|_| directive.source.caller.is_none());
            let range = range.filter(|range| self.code.get(range.clone()) == Some(part));
            self.patches.push((range.ok_or_else(|| refuse("this directive").help(EXPAND_FIRST))?, text));
        }
        for (label, instructions) in rewrite.prologues {
            let end = self.labels.get(label).copied().flatten();
            let end = end.ok_or_else(|| refuse(&format!("the code at `{label}`")).help(EXPAND_FIRST))?;
            let lines: String = instructions.iter().map(|instruction| format!("\n\t{instruction}")).collect();
            // An instruction may stand on the label's own line.
            let next_line = if self.starts_statement(end) { "\n\t" } else { "" };
            self.patches.push((end..end, lines + next_line));
        }
        Ok(())
    }

    /// Whether a statement is still to start on the line that `offset` is in.
    fn starts_statement(&self, offset: usize) -> bool {
        let next = self.statements.get(self.statements.partition_point(|(range, _)| range.start < offset));
        next.is_some_and(|(range, _)| !self.code[offset..range.start].contains('\n'))
    }

    /// The first statement that has a name in it.
    pub fn first_with(&self, name: &str) -> Option<Span> {
        let (range, _) = self.statements.iter().find(|(range, _)| self.code[range.clone()].contains(name))?;
        Some(Span { source: self.source.clone(), range: range.clone() })
    }

    /// Warns of the instructions that the assembler never reached.
    pub fn review(&self, old_processor: &str, is_mnemonic: impl Fn(&str) -> bool, cx: &mut Context) {
        for (range, _) in self.statements.iter().filter(|(_, place)| self.edits[*place].is_none()) {
            let text = &self.code[range.clone()];
            let word = split_word(text).0;
            // A mnemonic may end in the suffix of a form.
            let mut stems = word.match_indices('_').map(|(at, _)| &word[..at]).chain([word]);
            if cx.macros.find(word).is_none() && !text.contains('=') && stems.any(&is_mnemonic) {
                let warning = Error::new(format!("this is not assembled for {old_processor}, so it is left as it is"));
                cx.diagnose(Severity::Warning, warning, &Span { source: self.source.clone(), range: range.clone() });
            }
        }
    }

    /// `text`, the source with its own line ends, with all edits made.
    pub fn finish(mut self, text: &str) -> String {
        let mut patches = std::mem::take(&mut self.patches);
        for (range, place) in &self.statements {
            let Some(Change { edit, followers }) = &self.edits[*place] else { continue };
            let mnemonic_end = range.start + split_word(&self.code[range.clone()]).0.len();
            match edit {
                Edit::Keep => {}
                Edit::Rename(new) => patches.push((range.start..mnemonic_end, new.clone())),
                Edit::Replace(new) => patches.push((range.clone(), new.clone())),
            }
            if !followers.is_empty() {
                let line = self.code[..range.start].rsplit('\n').next().unwrap_or_default();
                let indent = &line[..line.len() - line.trim_ascii_start().len()];
                patches.push((range.end..range.end, followers.iter().map(|it| format!("\n{indent}{it}")).collect()));
            }
        }
        patches.sort_by_key(|(range, _)| (range.start, range.end));
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut out = String::new();
        let mut copied = 0;
        for (range, new) in patches {
            out.extend([text.get(copied..range.start).unwrap_or_default(), &new.replace('\n', line_end)]);
            for part in text[range.clone()].split_inclusive("*/") {
                out.extend(part.find("/*").into_iter().flat_map(|at| [" ", &part[at..]]));
            }
            copied = range.end;
        }
        out + &text[copied..]
    }
}

/// Gives each label to `visit`, with the length of the text after its colon.
fn without_labels<'a>(mut text: &'a str, mut visit: impl FnMut(&'a str, usize)) -> &'a str {
    loop {
        let mut args = Arguments::new(text);
        // In a macro's body, a label's name may hold parameters.
        let name = text.find(|it: char| it == ':' || it.is_ascii_whitespace()).unwrap_or(text.len());
        if !text.starts_with('"') || args.quoted().is_err() {
            args = Arguments::new(&text[name..]);
        }
        if name == 0 || !args.eat(':') {
            return if text.starts_with('#') { "" } else { text };
        }
        let through_colon = text[..text.len() - args.rest().len()].trim_ascii_end();
        visit(&text[..name], text.len() - through_colon.len());
        text = args.rest();
    }
}
