//! Rewrites a source for another processor. The assembler reads it as usual, so that symbols and macros have their
//! meaning, and each instruction that it meets decides what becomes of the statement that it came from.

mod addresses;
mod branches;
mod data;
mod edits;
mod instruction;
mod rewrite;
mod rewriter;

use isa_core::InstructionSet;

use self::edits::Edits;
use self::instruction::Route;
pub use self::rewrite::Rewrite;
use self::rewriter::Rewriter;
use crate::assembler::read;
use crate::source::{Splitter, text_of};
use crate::{Assembler, Context, Diagnostics, Target};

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
    /// Chooses whether [`retarget`](Self::retarget) only warns where its result relies on something that the source does
    /// not show, such as the layout of data. Otherwise that is an error.
    #[must_use]
    pub fn accept_caveats(mut self, accepts: bool) -> Self {
        self.options.accepts_caveats = accepts;
        self
    }

    /// Rewrites `source`, which this assembler's target reads as code for `from`, so that it means the same on `to`.
    /// Text that needs no change stays as it is.
    ///
    /// It adds nothing against the new processor's hazards; the command does.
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
        // Each statement must keep the bytes of its own instruction.
        cx.modes.is_exact = true;
        // The assembler reports a comment that is never closed.
        let (mark, body) = source.split_at(if source.starts_with('\u{feff}') { 3 } else { 0 });
        let splitter = Splitter::new(&syntax);
        let text = text_of(body.into());
        let code = splitter.without_block_comments(&text, false).unwrap_or_default();
        let route = Route::<I> { from: from.into(), to: to.into() };
        let edits = Edits::new(path, text, &code, &splitter);
        let mut rewriter = Rewriter::new(self.target, route, edits);
        if let Err(error) = read(&mut cx, &mut rewriter, &self.options, path, source.into()) {
            cx.report(error);
        }
        // The source's own warnings are for whoever assembles it.
        cx.log.forget_warnings();
        let edits = rewriter.review(self.options.accepts_caveats, &mut cx);
        let warnings = cx.log.outcome()?;
        Ok(Retargeted { text: mark.to_owned() + &edits.finish(body), warnings })
    }
}
