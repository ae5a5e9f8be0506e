//! Rewrites a source for another processor. The assembler reads it as usual, so that symbols and macros have their
//! meaning, and each instruction that it meets decides what becomes of the statement that it came from.

mod draft;
mod instruction;

use isa_core::InstructionSet;

use self::draft::Draft;
use self::instruction::{Edit, Route};
use crate::source::{Splitter, text_of};
use crate::{Arguments, Assembler, Context, Diagnostics, Error, Syntax, Target};

/// What [`Assembler::retarget`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Retargeted {
    /// The source for the new processor.
    pub text: String,
    /// What was left as it is, and needs a person's attention.
    pub warnings: Diagnostics,
}

impl<T: Target> Assembler<T> {
    /// Rewrites the instructions of `source`, which this assembler's target reads as code for `from`, so that `to`
    /// runs the same operations on the same operands. All other text stays as it is.
    ///
    /// This translates encodings, not hazards or ABIs.
    ///
    /// # Errors
    /// One for each statement that is faulty or has no counterpart.
    pub fn retarget<I: InstructionSet>(
        mut self,
        from: impl Into<isa_core::Target<I::Processor>>,
        to: impl Into<isa_core::Target<I::Processor>>,
        path: &str,
        source: &str,
    ) -> Result<Retargeted, Diagnostics> {
        let syntax = self.target.syntax();
        let mut cx = Context::new(syntax, std::mem::take(&mut self.options.include_dirs));
        // The assembler reports a comment that is never closed.
        let (mark, body) = source.split_at(if source.starts_with('\u{feff}') { 3 } else { 0 });
        let splitter = Splitter::new(&syntax);
        let text = text_of(body.into());
        let code = splitter.without_block_comments(&text, false).unwrap_or_default();
        let route = Route::<I> { from: from.into(), to: to.into() };
        let draft = Draft::new(path, text, &code, &splitter);
        let mut rewriter = Rewriter { inner: self.target, route, draft };
        if let Err(error) = cx.read(&mut rewriter, &self.options, path, source.into()) {
            cx.report(error);
        }
        // The source's own warnings are for whoever assembles it.
        cx.diagnostics.retain(|diagnostic| diagnostic.severity == crate::Severity::Error);
        rewriter.draft.review(rewriter.route.from.name(), |word| I::lookup(word).next().is_some(), &mut cx);
        let diagnostics = Diagnostics(cx.diagnostics);
        if cx.errors > 0 {
            return Err(diagnostics);
        }
        Ok(Retargeted { text: mark.to_owned() + &rewriter.draft.finish(body), warnings: diagnostics })
    }
}

/// A target that assembles as `inner` does, and notes what each instruction must become.
struct Rewriter<'a, T, I: InstructionSet> {
    inner: T,
    route: Route<I>,
    draft: Draft<'a>,
}

impl<T: Target, I: InstructionSet> Target for Rewriter<'_, T, I> {
    fn instruction(&mut self, text: &str, cx: &mut Context) -> Result<(), Error> {
        let start = cx.section().data.len();
        self.inner.instruction(text, cx)?;
        let outcome = match self.route.translate(text, cx) {
            Some(translation) => translation.map(|translation| {
                self.draft.lay(translation.extent, cx);
                translation.edit
            }),
            None => self.route.check_expansion(&cx.section().data[start..]).map(|()| Edit::Keep),
        };
        self.draft.record(text, outcome?, cx)
    }

    fn syntax(&self) -> Syntax {
        self.inner.syntax()
    }

    fn start(&mut self, cx: &mut Context) -> Result<(), Error> {
        self.inner.start(cx)
    }

    fn directive(&mut self, name: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<bool, Error> {
        self.inner.directive(name, args, cx)
    }
}
