//! What an instruction set declares on its processors: its conventions, operators and directives.

use isa_core::__private::{Conventions, DeclaredOperator, Elf, OperatorKind};
use isa_core::expr::Notation;

use crate::arguments::split_word;
use crate::expression::Specifier;
use crate::{Arguments, Context, Error, Syntax, limits};

/// The specifier code of the first declared operator. Those below are left to targets.
const FIRST_OPERATOR: u32 = 128;

impl Syntax {
    pub(crate) fn conventions(&self) -> &'static Conventions {
        self.processor.map_or(&Conventions::GNU, |processor| processor.__conventions())
    }

    pub(crate) fn notation(&self) -> Notation {
        self.processor.map_or(Notation::GNU, |processor| processor.notation())
    }

    pub(crate) fn elf(&self) -> Option<&'static Elf> {
        self.processor?.__elf()
    }

    /// The bytes after the first, if what starts a comment has several.
    pub(crate) fn comment_rest(&self) -> &'static [u8] {
        let mark = self.processor.map_or("", |processor| processor.comment());
        mark.as_bytes().strip_prefix(&[self.comment]).unwrap_or_default()
    }

    /// The declared operator that a specifier stands for.
    pub(crate) fn operator(&self, specifier: u32) -> Option<&'static DeclaredOperator> {
        self.notation().__operators().get(specifier.checked_sub(FIRST_OPERATOR)? as usize)
    }
}

pub(crate) fn define_operators(cx: &mut Context) {
    for (operator, code) in cx.syntax.notation().__operators().iter().zip(FIRST_OPERATOR as u8..=u8::MAX) {
        let fold = operator.value.filter(|_| operator.kind == OperatorKind::Absolute);
        cx.expressions.specifiers.push(Specifier { name: operator.name, code, fold, folds_addresses: true });
    }
}

/// The common directive that a declared one stands for, with its arguments. Any other stands for itself.
pub(crate) fn translate_directive<'n, 'a>(
    conventions: &Conventions,
    name: &'n str,
    args: Arguments<'a>,
) -> (&'n str, Arguments<'a>) {
    let (word, after_word) = split_word(args.rest());
    for directive in conventions.directives.iter().filter(|directive| directive.name == name) {
        let rest = match directive.argument {
            "" => args,
            argument if argument.eq_ignore_ascii_case(word) => Arguments::new(after_word),
            _ => continue,
        };
        // `.extern` is among the directives that do nothing.
        return (directive.means.unwrap_or(".extern"), rest);
    }
    (name, args)
}

/// What the source can switch.
#[derive(Default)]
pub(crate) struct Modes {
    /// Whether an instruction keeps its own encoding, though `#[relax]` offers a shorter one.
    pub is_exact: bool,
    saved: Vec<bool>,
}

impl Modes {
    pub fn switch(&mut self, directive: &str) -> Result<(), Error> {
        match directive {
            ".pushexact" if self.saved.len() == limits::RECORDS => {
                return Err(Error::fatal("too many modes are saved"));
            }
            ".pushexact" => self.saved.push(self.is_exact),
            ".popexact" => self.is_exact = self.saved.pop().ok_or_else(|| Error::new("nothing has been pushed"))?,
            _ => self.is_exact = directive == ".exact",
        }
        Ok(())
    }
}
