//! The source as it was written, and the edits to its statements.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;

use super::instruction::{Edit, Extent};
use crate::arguments::split_word;
use crate::source::{Source, Span, Splitter};
use crate::{Arguments, Context, Error, Severity};

const EXPAND_FIRST: &str = "`isa asm` writes the source with its macros and includes expanded; retarget that";

pub(super) struct Draft<'a> {
    source: Rc<Source>,
    /// The source with blanks for its block comments.
    code: &'a str,
    /// Each statement without its labels, and its place in `edits`. Equal statements of one line share a place.
    statements: Vec<(Range<usize>, usize)>,
    /// `None` until the assembler has reached the statement.
    edits: Vec<Option<Edit>>,
    by_text: HashMap<(usize, &'a str), usize>,
    /// Finds a statement of a macro's body, whose operands change on expansion.
    by_mnemonic: HashMap<(usize, &'a str), usize>,
    /// Bytes of instructions so far, as if no data lay between them.
    offset: i64,
    resized: Vec<i64>,
    /// The bytes that each branch by a number passes over.
    numeric_branches: Vec<(Range<i64>, Span)>,
}

impl<'a> Draft<'a> {
    pub fn new(path: &str, text: String, code: &'a str, splitter: &Splitter) -> Self {
        let mut draft = Self {
            source: Source::new(text, path.into(), 1, None),
            code,
            statements: Vec::new(),
            edits: Vec::new(),
            by_text: HashMap::default(),
            by_mnemonic: HashMap::default(),
            offset: 0,
            resized: Vec::new(),
            numeric_branches: Vec::new(),
        };
        let mut at = 0;
        while at < code.len() {
            let range;
            (range, at) = splitter.statement(code, at);
            let (line, text) = (draft.source.line_of(range.start), without_labels(&code[range.clone()]));
            if !text.is_empty() {
                let place = *draft.by_text.entry((line, text)).or_insert(draft.edits.len());
                draft.edits.resize(draft.edits.len().max(place + 1), None);
                draft.by_mnemonic.entry((line, split_word(text).0)).or_insert(place);
                draft.statements.push((range.end - text.len()..range.end, place));
            }
        }
        draft
    }

    /// Notes what must become of the statement that the assembler is at, which has expanded to `text`.
    pub fn record(&mut self, text: &str, edit: Edit, cx: &Context) -> Result<(), Error> {
        let Span { source, range } = &cx.statement;
        let line = Some(source.line_of(range.start)).filter(|_| source.path == self.source.path);
        let verbatim = line.and_then(|line| self.by_text.get(&(line, text)));
        let place = verbatim.or_else(|| self.by_mnemonic.get(&(line?, split_word(text).0)));
        let needed = match &edit {
            Edit::Keep => text,
            Edit::Rename(new) | Edit::Replace(new) => new,
        };
        let refuse = |why| Err(Error::new(format!("this must become `{needed}`, but {why}")).help(EXPAND_FIRST));
        match (place.map(|&place| &mut self.edits[place]), &edit) {
            (None, Edit::Keep) => Ok(()),
            (None, _) if line.is_none() => refuse("it is in another file"),
            (None, _) => refuse("a macro's argument gives its mnemonic"),
            (Some(_), Edit::Replace(_)) if verbatim.is_none() => refuse("a macro's arguments give its operands"),
            (Some(Some(earlier)), _) if *earlier != edit => refuse("an earlier expansion needs other text"),
            (Some(slot), _) => {
                *slot = Some(edit);
                Ok(())
            }
        }
    }

    /// Notes the room that the current instruction takes.
    pub fn lay(&mut self, extent: Extent, cx: &Context) {
        if extent.is_resized {
            self.resized.push(self.offset);
        }
        if let Some(target) = extent.distance.map(|distance| self.offset.saturating_add(distance)) {
            self.numeric_branches.push((target.min(self.offset)..target.max(self.offset), cx.statement.clone()));
        }
        self.offset += extent.size as i64;
    }

    /// Reports what shows only once the whole source has been read.
    pub fn review(&self, old_processor: &str, is_mnemonic: impl Fn(&str) -> bool, cx: &mut Context) {
        for (passed, span) in &self.numeric_branches {
            let first = self.resized.get(self.resized.partition_point(|&offset| offset < passed.start));
            if first.is_some_and(|offset| passed.contains(offset)) {
                let error = Error::new("this branch passes over an instruction whose size changes");
                cx.diagnose(Severity::Error, error.help("give it a label in place of the number"), span);
            }
        }
        if cx.errors > 0 {
            return;
        }
        for (range, _) in self.statements.iter().filter(|(_, place)| self.edits[*place].is_none()) {
            let text = &self.code[range.clone()];
            let word = split_word(text).0;
            // A mnemonic may end in the suffix of a form.
            let mut stems = word.match_indices('_').map(|(at, _)| &word[..at]).chain([word]);
            let warning = if word.starts_with('.') && text.contains(old_processor) {
                format!("this directive still names {old_processor}")
            } else if cx.macros.find(word).is_none() && !text.contains('=') && stems.any(&is_mnemonic) {
                format!("this is not assembled for {old_processor}, so it is left as it is")
            } else {
                continue;
            };
            let span = Span { source: self.source.clone(), range: range.clone() };
            cx.diagnose(Severity::Warning, Error::new(warning), &span);
        }
    }

    /// `text`, the source with its own line ends, with all edits made.
    pub fn finish(&self, text: &str) -> String {
        let (mut out, mut copied) = (String::new(), 0);
        for (range, place) in &self.statements {
            let (new, end) = match &self.edits[*place] {
                None | Some(Edit::Keep) => continue,
                Some(Edit::Rename(new)) => (new, range.start + split_word(&self.code[range.clone()]).0.len()),
                Some(Edit::Replace(new)) => (new, range.end),
            };
            out.extend([&text[copied..range.start], new]);
            for part in text[range.start..end].split_inclusive("*/") {
                out.extend(part.find("/*").into_iter().flat_map(|at| [" ", &part[at..]]));
            }
            copied = end;
        }
        out + &text[copied..]
    }
}

fn without_labels(mut text: &str) -> &str {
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
        text = args.rest();
    }
}
