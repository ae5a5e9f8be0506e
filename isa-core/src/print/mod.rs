//! Instructions to text.

mod text;

use core::hint::cold_path;
use core::ops::Range;

pub use text::{Snippet, Text};

use crate::table::{Action, Alias, Field, Placement, Sign, Step, Syntax, shown_value};
use crate::{Site, Style, Untyped};

impl Untyped {
    /// Appends its text.
    pub fn print(&self, out: &mut Text) {
        self.write(out, None);
    }

    /// Appends its text, and tells where in `out` one operand stands, so that a label can take its place.
    pub fn print_marking(&self, out: &mut Text, operand: usize) -> Option<Range<usize>> {
        self.write(out, Some(operand))
    }

    #[inline(always)]
    fn write(&self, out: &mut Text, wanted: Option<usize>) -> Option<Range<usize>> {
        let mut printer = Printer { instruction: self, alias: None, wanted, marked: None };
        if self.row.has_printed_alias() != 0
            && self.may_have_alias()
            && let Some(marked) = self.write_alias(out, wanted)
        {
            return marked;
        }
        printer.write(self.layout.syntax, out);
        printer.marked
    }

    #[inline(always)]
    fn aliases(&self) -> &'static [Alias] {
        let family = self.raw.family;
        family.operation(self.raw.operation).map_or(&[], |operation| family.aliases_of(operation))
    }

    /// Rules most aliases out without a call, by the operands that they set to a number.
    #[inline(always)]
    fn may_have_alias(&self) -> bool {
        self.aliases().iter().any(|alias| alias.is_printed_on(&self.target) && alias.has_its_numbers(self))
    }

    /// Writes the first alias that applies, if any.
    #[inline(never)]
    fn write_alias(&self, out: &mut Text, wanted: Option<usize>) -> Option<Option<Range<usize>>> {
        self.aliases().iter().filter(|alias| alias.is_printed_on(&self.target)).find_map(|alias| {
            let computed;
            let written = if alias.inverse.is_empty() {
                self
            } else {
                let mut copy = self.clone();
                copy.raw.values = alias.values_to_write(self)?;
                computed = copy;
                &computed
            };
            alias.spells(self, written.values()).then(|| {
                let mut printer = Printer { instruction: written, alias: Some(alias), wanted, marked: None };
                printer.write(alias.syntax, out);
                printer.marked
            })
        })
    }
}

#[derive(Clone)]
struct Printer<'a> {
    instruction: &'a Untyped,
    alias: Option<&'static Alias>,
    /// The index of the operand to mark.
    wanted: Option<usize>,
    marked: Option<Range<usize>>,
}

impl Printer<'_> {
    #[inline(always)]
    fn write(&mut self, syntax: Syntax, out: &mut Text) {
        if !syntax.is_whole_line {
            self.mnemonic(out);
        }
        let mut steps = syntax.steps;
        while let [step, rest @ ..] = steps {
            steps = match step.action {
                Action::Operand(index) => {
                    self.operand(step, index.into(), out);
                    rest
                }
                Action::Text => {
                    out.paste(&step.before);
                    rest
                }
                _ => {
                    // Lending only a copy lets the printer itself stay in registers.
                    cold_path();
                    let mut copy = self.clone();
                    let left = copy.unusual_step(step, rest, out);
                    self.marked = copy.marked;
                    left
                }
            };
        }
    }

    #[inline(always)]
    fn mnemonic(&self, out: &mut Text) {
        let instruction = self.instruction;
        if let Some(alias) = self.alias {
            out.push(alias.mnemonic);
        } else {
            let from_start = instruction.raw.family.text.as_bytes().get(instruction.row.mnemonic_start() as usize..);
            out.push_start_of(from_start.unwrap_or(&[]), instruction.row.mnemonic_length().into());
        }
        out.paste(&instruction.layout.format.printed_suffix);
    }

    #[inline(always)]
    fn site(&self, index: usize) -> Option<Site<'_>> {
        let field: &'static Field = Alias::field(self.alias, self.instruction, index)?;
        Some(Site { instruction: self.instruction, field, index })
    }

    #[inline(always)]
    fn operand(&mut self, step: &Step, index: usize, out: &mut Text) {
        let Some(site) = self.site(index) else { return };
        let info = &site.field.ty.info;
        let is_modifier = !site.field.is_positional;
        if is_modifier {
            let says_nothing = info.style == Style::Optional && !info.text_only && is_default(site);
            if says_nothing || info.style == Style::Hidden {
                return;
            }
            out.push(" ");
        } else {
            out.paste(&step.before);
        }
        let start = out.len;
        (site.field.print)(site, out);
        if is_modifier && out.len == start {
            // The modifier had nothing to say, so its blank goes too.
            out.len -= 1;
        } else if Some(index) == self.wanted {
            self.marked = Some(start..out.len);
        }
    }

    /// Gives the steps that are left.
    #[inline(never)]
    fn unusual_step(&mut self, step: &Step, rest: &'static [Step], out: &mut Text) -> &'static [Step] {
        out.paste(&step.before);
        match step.action {
            Action::Placed(placement) => self.placed(placement, out),
            Action::Mnemonic => self.mnemonic(out),
            Action::Optional(count) => {
                let (group, after) = rest.split_at(usize::from(count).min(rest.len()));
                if group.iter().filter_map(|step| self.site(step.action.operand()?)).all(is_default) {
                    return after;
                }
            }
            Action::Operand(_) | Action::Text | Action::WordStart | Action::WordEnd => {}
        }
        rest
    }

    fn placed(&mut self, placement: Placement, out: &mut Text) {
        let index = usize::from(placement.operand);
        let Some(site) = self.site(index) else { return };
        let mut shown = self.instruction.clone();
        shown.raw.values.set_raw(index, shown_value(placement, site.raw(), site.field));
        let mut text = Text::new();
        (site.field.print)(Site { instruction: &shown, ..site }, &mut text);
        let (sign, magnitude) = text.as_str().strip_prefix('-').map_or(("+", text.as_str()), |rest| ("-", rest));
        let start = out.len;
        match placement.sign {
            Sign::OnlyMinus => out.push(text.as_str()),
            Sign::Printed | Sign::Required => out.push(sign).push(magnitude),
            Sign::Spaced => out.push(" ").push(sign).push(" ").push(magnitude),
        };
        // Where the sign joins it to what comes before, a label cannot take its place.
        if Some(index) == self.wanted && matches!(placement.sign, Sign::OnlyMinus | Sign::Printed) {
            self.marked = Some(start..out.len);
        }
    }
}

#[inline(always)]
fn is_default(site: Site<'_>) -> bool {
    site.raw() == site.field.ty.info.default.into()
}
