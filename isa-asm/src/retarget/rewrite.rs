//! What a target says that one of its directives must become.

/// The changes that [`Target::retarget_directive`](crate::Target::retarget_directive) asks for.
#[derive(Debug, Default)]
pub struct Rewrite<'a> {
    pub(super) replacements: Vec<(&'a str, String)>,
    pub(super) prologues: Vec<(&'a str, Vec<String>)>,
}

impl<'a> Rewrite<'a> {
    /// Puts other text in the place of `part`, which is a slice of the directive's text.
    pub fn replace(&mut self, part: &'a str, text: impl Into<String>) {
        self.replacements.push((part, text.into()));
    }

    /// Puts instructions for the new processor right after a label.
    pub fn insert_at(&mut self, label: &'a str, instructions: Vec<String>) {
        self.prologues.push((label, instructions));
    }
}
