//! `#[expand]`: the steps that a pseudo stands for.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::Operation;
use crate::support::capitalised;
use crate::support::tokens::substitute;

#[derive(Clone)]
pub struct Expansion {
    pub steps: Vec<Step>,
    /// Where the names of the fields are to be visible.
    pub span: Span,
}

#[derive(Clone)]
pub enum Step {
    /// An expression that gives an instruction.
    Instruction(TokenStream),
    /// A function, and its arguments after the first.
    Call(Ident, TokenStream),
    /// What must hold for the steps after it.
    Condition(TokenStream),
}

impl Expansion {
    /// With the cases of `#[each]` in place of their variables within names, as in the variant's own.
    pub fn for_case(&self, operation: &Operation<'_>) -> Expansion {
        let rename = |token: &TokenTree, _: Option<&TokenTree>| {
            let TokenTree::Ident(old) = token else { return None };
            let new = operation.cases.iter().fold(old.to_string(), |name, (variable, case)| {
                name.replacen(&capitalised(variable), &case.split('_').map(capitalised).collect::<String>(), 1)
            });
            let mut new: Ident = (*old != new).then(|| syn::parse_str(&new).ok())??;
            new.set_span(old.span());
            Some(new.into_token_stream())
        };
        let step = |step: &Step| match step {
            Step::Instruction(tokens) => Step::Instruction(substitute(tokens.clone(), &rename)),
            Step::Condition(tokens) => Step::Condition(tokens.clone()),
            Step::Call(function, tokens) => Step::Call(function.clone(), substitute(tokens.clone(), &rename)),
        };
        Expansion { steps: self.steps.iter().map(step).collect(), span: self.span }
    }

    /// One line for each step.
    pub fn text(&self) -> String {
        let line = |step: &Step| {
            let tokens = match step {
                Step::Instruction(tokens) => tokens.clone(),
                Step::Condition(tokens) => quote!(if #tokens),
                Step::Call(function, arguments) => quote!(#function(#arguments)),
            };
            let text = tokens.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
            let text = match text.splitn(3, '|').collect::<Vec<_>>()[..] {
                [before, parameters, body] => format!("{before}|{}|{body}", parameters.trim()),
                _ => text,
            };
            let after = ["::", ".", "(*", "[*", ", *"]
                .into_iter()
                .fold(text, |text, mark| text.replace(&format!("{mark} "), mark));
            let all =
                [":", "(", ",", "."].into_iter().fold(after, |text, mark| text.replace(&format!(" {mark}"), mark));
            all.replace(":(", ": (")
        };
        self.steps.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
