//! The target that the assembler reads the source with.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use isa_core::{InstructionSet, Name, Untyped};

use super::Rewrite;
use super::addresses::Addresses;
use super::branches::Branches;
use super::data::Reach;
use super::edits::Edits;
use super::instruction::{Change, Edit, Route, Translation};
use crate::evaluate::Stage;
use crate::fragment::{FillPattern, Fragment};
use crate::section::store;
use crate::source::Span;
use crate::symbol::Definition;
use crate::{Arguments, Context, Error, Expr, SectionSpec, Severity, Syntax, Target, abi};

/// A target that assembles as `inner` does, and notes what each statement must become.
pub(super) struct Rewriter<'a, T, I: InstructionSet> {
    inner: T,
    route: Route<I>,
    edits: Edits<'a>,
    branches: Branches,
    addresses: Addresses,
    ends: HashMap<usize, End>,
    /// The assembler carries most directives out after the target has seen them, so their data shows only later.
    last_directive: Option<Mark>,
    /// The labels after which instructions were put.
    entries: Vec<(String, Span)>,
    /// What the result relies on, and the first statement that does.
    caveats: Vec<(Error, Span)>,
    known_caveats: HashSet<&'static str>,
    /// The instructions that were translated with a placeholder.
    waiting: Vec<(Untyped, (Name, Expr), Span)>,
    /// The constants through which the target tells of its processor.
    predefined: Vec<String>,
}

/// How a section ends so far.
#[derive(Default)]
struct End {
    reach: Reach,
    /// How many labels the source had when `reach` was found.
    labels: u64,
    /// Data that is only the start of an instruction, and its statement.
    unfinished: Option<(Vec<u8>, Span)>,
}

/// The state of the current section before a statement.
struct Mark {
    span: Span,
    section: usize,
    offset: usize,
    fixups: usize,
    reach: Reach,
    labels: u64,
}

impl<'a, T: Target, I: InstructionSet> Rewriter<'a, T, I> {
    pub fn new(inner: T, route: Route<I>, edits: Edits<'a>) -> Self {
        Self {
            inner,
            route,
            edits,
            branches: Branches::default(),
            addresses: Addresses::default(),
            ends: HashMap::default(),
            last_directive: None,
            entries: Vec::new(),
            caveats: Vec::new(),
            known_caveats: HashSet::default(),
            waiting: Vec::new(),
            predefined: Vec::new(),
        }
    }

    /// Reports what shows only once the whole source has been read.
    pub fn review(mut self, accepts_caveats: bool, cx: &mut Context) -> Edits<'a> {
        self.settle_data(cx);
        (0..cx.sections.all.len()).for_each(|section| self.refuse_unfinished(section, cx));
        self.branches.review(cx);
        self.addresses.review(cx);
        if self.route.from.name() != self.route.to.name() {
            self.review_later_values(cx);
            self.review_predefined();
        }
        for (label, span) in self.entries.iter().filter(|(label, _)| self.branches.goes_to(label)) {
            let error = Error::new(format!("instructions must be put at `{label}`, but a branch goes there too"));
            cx.diagnose(Severity::Error, error.help("give the branch a label of its own"), span);
        }
        let severity = if accepts_caveats { Severity::Warning } else { Severity::Error };
        self.caveats.into_iter().for_each(|(caveat, span)| cx.diagnose(severity, caveat, &span));
        if cx.log.errors() == 0 {
            self.edits.review(self.route.from.name(), |word| I::lookup(word).next().is_some(), cx);
        }
        self.edits
    }

    fn review_later_values(&self, cx: &mut Context) {
        for (instruction, (operand, expression), span) in &self.waiting {
            let Ok(value) = cx.evaluator().absolute(*expression, Stage::Reading) else { continue };
            if !self.route.holds_for(instruction, *operand, value) {
                let error =
                    Error::new(format!("on {} this must be written otherwise for {value}", self.route.to.name()));
                cx.diagnose(Severity::Error, error.help("assign the value before the instruction"), span);
            }
        }
    }

    fn review_predefined(&mut self) {
        if let Some(span) = self.predefined.iter().find_map(|name| self.edits.first_with(name)) {
            let caveat = "this depends on the processor's version, and will have another value";
            self.note_caveat(caveat, "if that is meant, accept it with `--accept-caveats`", span);
        }
    }

    fn mark(&mut self, cx: &mut Context) -> Mark {
        let end = self.ends.entry(cx.sections.cursor.current).or_default();
        cx.sections.last_fragment = None;
        Mark {
            span: cx.reader.statement.clone(),
            section: cx.sections.cursor.current,
            offset: cx.sections.current().data.len(),
            fixups: cx.fixups.all.len(),
            reach: if end.reach == Reach::Never && end.labels != cx.symbols.labels {
                Reach::Possible
            } else {
                end.reach
            },
            labels: cx.symbols.labels,
        }
    }

    fn set_reach(&mut self, mark: &Mark, reach: Reach) {
        let end = self.ends.entry(mark.section).or_default();
        (end.reach, end.labels) = (reach, mark.labels);
    }

    fn note_caveat(&mut self, caveat: &'static str, help: &str, span: Span) {
        if self.known_caveats.insert(caveat) {
            self.caveats.push((Error::new(caveat).help(help), span));
        }
    }

    fn note_copied_object(&mut self, span: Span) {
        let caveat = "this source copies an object, whose flags and ABI sections are not translated";
        self.note_caveat(caveat, "remove any `.elf_flags` and those sections, so that they are written anew", span);
    }

    /// Notes what follows from the translation of an instruction of `size` bytes, and moves the mark past it.
    fn accept(&mut self, translation: Translation, size: usize, mark: &mut Mark) -> Change {
        let offset = mark.offset as i64;
        if translation.size != size {
            self.branches.resized(mark.section, offset);
        }
        self.addresses.add(mark.section, &translation, translation.size != size, &mark.span);
        if let Some(waiting) = translation.waiting.filter(|_| translation.destination.is_none()) {
            self.waiting.push((translation.original.clone(), waiting, mark.span.clone()));
        }
        if let Some(destination) = translation.destination {
            self.branches.add(mark.section, offset, destination, &mark.span);
        }
        if let Some(caveat) = translation.caveat {
            self.note_caveat(caveat, "if that does no harm here, accept it with `--accept-caveats`", mark.span.clone());
        }
        mark.offset += size;
        mark.reach = mark.reach.after(&translation.original);
        self.set_reach(mark, mark.reach);
        translation.change
    }

    /// Looks at the data that the last directive put into a section of code.
    fn settle_data(&mut self, cx: &mut Context) {
        let Some(mark) = self.last_directive.take() else { return };
        let section = &cx.sections.all[mark.section];
        if self.route.from == self.route.to {
            return;
        } else if describes_processor(&section.spec) && section.data.len() > mark.offset {
            return self.note_copied_object(mark.span);
        } else if !section.spec.has(abi::SHF_EXECINSTR) {
            return;
        }
        let data = section.data[mark.offset..].to_vec();
        let span = mark.span.clone();
        let is_padding = matches!(cx.sections.last_fragment, Some(Fragment::Align { .. } | Fragment::Origin { .. }));
        if is_padding {
            self.branches.padded(mark.section, mark.offset as i64);
        }
        let outcome = if mark.reach == Reach::Never {
            self.branches.unreached(mark.section, mark.offset as i64..(mark.offset + data.len()) as i64);
            Ok(())
        } else if is_padding || data.is_empty() {
            let fill = cx.sections.last_fragment.and_then(|fragment| fill_of(fragment, cx.syntax.big_endian));
            self.route.check_data(&fill.unwrap_or_default()).map(drop)
        } else {
            self.take_data(data, mark, cx)
        };
        if let Err(error) = outcome {
            cx.diagnose(Severity::Error, error, &span);
        }
    }

    /// Data that is certain to run is translated as the instructions that it is. Any other must not need that.
    fn take_data(&mut self, data: Vec<u8>, mut mark: Mark, cx: &mut Context) -> Result<(), Error> {
        let start = self.ends.entry(mark.section).or_default().unfinished.take().map(|(start, _)| start);
        let is_code = mark.reach.is_certain() && start.is_none() && cx.fixups.all.len() == mark.fixups;
        let data = [start.unwrap_or_default(), data].concat();
        let unchanged = self.route.check_data(&data);
        let Some(instructions) = self.route.decode(&data).filter(|_| is_code) else {
            self.set_reach(&mark, Reach::Possible);
            let rest = &data[data.len() - unchanged?..];
            self.ends.entry(mark.section).or_default().unfinished =
                (!rest.is_empty()).then(|| (rest.into(), mark.span));
            return Ok(());
        };
        let mut lines = Vec::new();
        for (instruction, size) in instructions {
            if unchanged.is_ok() {
                mark.reach = mark.reach.after(&instruction);
                self.set_reach(&mark, mark.reach);
                continue;
            } else if !mark.reach.is_certain() {
                return unchanged.map(drop);
            }
            let translation = self.route.translate(instruction, None, None, cx)?;
            if let Change { edit: Edit::Replace(line), followers } = self.accept(translation, size, &mut mark) {
                lines.extend([line].into_iter().chain(followers));
            }
        }
        let mut lines = lines.into_iter();
        let Some(first) = lines.next() else { return Ok(()) };
        let change = Change { edit: Edit::Replace(first), followers: lines.collect() };
        self.edits.record(&mark.span.source.text[mark.span.range.clone()], change, &mark.span)
    }

    fn refuse_unfinished(&mut self, section: usize, cx: &mut Context) {
        let Some((bytes, span)) = self.ends.get_mut(&section).and_then(|end| end.unfinished.take()) else { return };
        // Less than the shortest instruction is none on any processor.
        if bytes.len() >= self.route.from.unit() {
            cx.diagnose(Severity::Error, self.route.unsure_data(&bytes), &span);
        }
    }

    /// Has the target translate a directive of its own, which takes up `range` of the current source.
    fn rewrite(&mut self, name: &str, range: Range<usize>, cx: &mut Context) -> Result<(), Error> {
        let span = cx.reader.statement.clone();
        let (text, old_name) = (&span.source.text[range], self.route.from.name());
        let mut rewrite = Rewrite::default();
        if self.inner.retarget_directive(name, text, &self.route.to, &mut rewrite)? {
            self.entries.extend(rewrite.prologues.iter().map(|(label, _)| (label.to_string(), span.clone())));
            if !rewrite.prologues.is_empty() {
                self.addresses.note_moved_code();
            }
            return self.edits.rewrite(rewrite, &span);
        }
        let mut words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        if old_name != self.route.to.name() && words.any(|word| word == old_name) {
            self.caveats.push((Error::new(format!("this directive still names {old_name}")), span));
        }
        Ok(())
    }
}

/// Whether a loader reads the section by rules of the processor's ABI.
fn describes_processor(section: &SectionSpec) -> bool {
    section.has(abi::SHF_ALLOC) && (0x7000_0000..=0x7fff_ffff).contains(&section.kind.0)
}

/// Enough of what fills a fragment to hold any instruction, unless the target chooses that.
fn fill_of(fragment: Fragment, big_endian: bool) -> Option<Vec<u8>> {
    let FillPattern { value, size } = match fragment {
        Fragment::Align { pattern, .. } => pattern?,
        Fragment::Fill { pattern, .. } => pattern,
        Fragment::Origin { pattern, .. } => pattern.unwrap_or(FillPattern::ZERO),
        _ => return None,
    };
    let mut bytes = vec![0; size];
    store(value, &mut bytes, big_endian);
    Some(bytes.repeat(32))
}

impl<T: Target, I: InstructionSet> Target for Rewriter<'_, T, I> {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        self.settle_data(cx);
        self.refuse_unfinished(cx.sections.cursor.current, cx);
        let mut mark = self.mark(cx);
        self.inner.instruction(text, cx)?;
        // The target may have added instructions of its own, such as one for a delay slot.
        let code = cx.sections.current().data.get(mark.offset..).unwrap_or_default().to_vec();
        let before = mark.reach;
        let change = match self.route.translate_text(text, cx).transpose()? {
            Some(translation) => {
                let size = translation.original.encode()?.len();
                let change = self.accept(translation, size, &mut mark);
                if size == code.len() {
                    return self.edits.record(text, change, &cx.reader.statement);
                }
                change
            }
            None => self.route.check_expansion(text, &code).map(|()| Change::NONE)?,
        };
        let all = self.route.decode(&code).map(|all| all.iter().fold(before, |reach, (it, _)| reach.after(it)));
        self.set_reach(&mark, all.unwrap_or_default());
        self.edits.record(text, change, &cx.reader.statement)
    }

    fn is_instruction(&self, text: &str, cx: &mut Context) -> bool {
        self.inner.is_instruction(text, cx)
    }

    fn syntax(&self) -> Syntax {
        self.inner.syntax()
    }

    fn start(&mut self, cx: &mut Context) -> Result<(), Error> {
        self.inner.start(cx)?;
        let constants = cx.symbols.all().filter(|&it| matches!(cx.symbols[it].definition, Definition::Constant(_)));
        let names = constants.filter_map(|symbol| cx.symbols.names.of(symbol));
        self.predefined = names.filter(|name| name.starts_with('.')).map(String::from).collect();
        Ok(())
    }

    fn directive(&mut self, name: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<bool, Error> {
        self.settle_data(cx);
        let mark = self.mark(cx);
        let next_statement = cx.reader.offset();
        let is_taken = self.inner.directive(name, args, cx)?;
        // What a block describes, such as a kernel, is no code even where it stands among code.
        let block_end = Some(cx.reader.offset()).filter(|&end| is_taken && end != next_statement);
        let range = mark.span.range.start..block_end.unwrap_or(mark.span.range.end);
        self.last_directive = block_end.is_none().then_some(mark);
        if is_taken {
            self.rewrite(name, range, cx)?;
        } else if name == ".elf_flags" && self.route.from != self.route.to {
            self.note_copied_object(cx.reader.statement.clone());
        }
        Ok(is_taken)
    }
}
