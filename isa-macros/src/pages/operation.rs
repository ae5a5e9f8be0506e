//! One operation's entry in its family's page.

use super::family::Page;
use super::group;
use super::markup::{code, codes, escape, link, table};
use super::processors::label;
use crate::model::{Cpus, Effect, FLAGS, Field, Operation, snake_case};
use crate::resolve::{Alias, Binding, Facts, Pattern, Pin, Role, Row, Slot, Syntax};

pub struct Entry<'a> {
    page: &'a Page<'a>,
    op: usize,
    operation: &'a Operation<'a>,
    /// By form, and then by age.
    rows: Vec<&'a Row>,
}

fn union(rows: &[&Row]) -> Cpus {
    rows.iter().fold(0, |cpus, row| cpus | row.cpus)
}

impl<'a> Entry<'a> {
    pub fn new(page: &'a Page<'a>, op: usize) -> Self {
        let mut rows: Vec<&Row> = page.resolved.rows.iter().filter(|row| row.op == op).collect();
        rows.sort_by_key(|row| (row.form, row.cpus.trailing_zeros()));
        Entry { page, op, operation: &page.family.operations[op], rows }
    }

    /// Every mnemonic that it goes by, and its name in capitals.
    pub fn names(&self) -> Vec<String> {
        let resolved = self.page.resolved;
        let mut names = vec![snake_case(&self.operation.ident.to_string()).to_uppercase()];
        for row in &self.rows {
            names.extend(
                [&row.mnemonic].into_iter().chain(&row.also_read).map(|&at| resolved.mnemonics.all[at].clone()),
            );
            names.push(self.page.mnemonic(row).to_owned() + &self.page.frame(row).suffix.1);
        }
        names.extend(resolved.aliases[self.op].iter().map(|alias| alias.mnemonic.clone()));
        // The search ignores case, and would list the operation twice.
        group(names.into_iter().rev().map(|name| (name.to_lowercase(), name)))
            .into_iter()
            .map(|(_, mut all)| all.swap_remove(0))
            .collect()
    }

    pub fn text(&self) -> String {
        [self.syntaxes(), self.encodings(), self.operands(), self.facts()].concat()
    }

    /// Where something holds that only these rows have: in which forms, and on which processors.
    fn condition(&self, rows: &[&Row]) -> String {
        let (cpus, has_form) = (union(rows), |form: usize| rows.iter().any(|row| row.form == form));
        let lacks_a_form = self.rows.iter().any(|row| row.cpus & cpus != 0 && !has_form(row.form));
        let peers: Vec<&Row> = self.rows.iter().copied().filter(|row| !lacks_a_form || has_form(row.form)).collect();
        let processors = (union(&peers) != cpus).then(|| label(self.page.isa, cpus));
        lacks_a_form.then(|| self.forms(rows)).into_iter().chain(processors).collect::<Vec<_>>().join(" on ")
    }

    /// The processors among these, unless they are all that have the operation.
    fn only_on(&self, cpus: Cpus) -> Option<String> {
        let all = union(&self.rows);
        (all & !cpus != 0).then(|| label(self.page.isa, all & cpus))
    }

    fn forms(&self, rows: &[&Row]) -> String {
        let present = self.operation.forms.iter().enumerate().filter(|(at, _)| rows.iter().any(|row| row.form == *at));
        present.map(|(_, form)| &*form.name).collect::<Vec<_>>().join(", ")
    }

    /// What `items` gives for any row. Those that hold in the same places share a remark on where that is.
    fn list<I: IntoIterator<Item = String>>(&self, rows: &[&'a Row], items: impl Fn(&'a Row) -> I) -> String {
        let found = group(rows.iter().flat_map(|&row| items(row).into_iter().map(move |item| (item, row))));
        let place = |some: &[&Row]| if some.len() == rows.len() { String::new() } else { self.condition(some) };
        let mut places = group(found.into_iter().map(|(item, rows)| (place(&rows), item)));
        places.sort_by_key(|(place, _)| !place.is_empty());
        let one = |(place, items): (String, Vec<String>)| match &*place {
            "" => items.join(", "),
            _ => format!("{} <small>({place})</small>", items.join(", ")),
        };
        places.into_iter().map(one).collect::<Vec<_>>().join("; ")
    }

    fn slots(&self, row: &Row) -> impl Iterator<Item = &'a Slot> + use<'a> {
        let resolved = self.page.resolved;
        resolved.plans.all[row.plan].slots.iter().map(|&at| &resolved.slots.all[at])
    }

    /// A macro cannot see how a type is written, so it goes by `#[modifiers]`. A form's own fields always are.
    fn is_modifier(&self, index: usize) -> bool {
        let name = |field: &Field| field.type_name.split('<').next()?.rsplit(':').next().map(str::to_owned);
        let field = self.operation.fields.operands.get(index);
        field.is_none_or(|it| it.text_only || name(it).is_some_and(|name| self.page.modifiers.contains(&name)))
    }

    fn outline(&self, mnemonic: &str, syntax: &Syntax, row: &Row) -> String {
        let (slots, mut text): (Vec<_>, _) = (self.slots(row).collect(), format!("<b>{}</b>", escape(mnemonic)));
        for (before, index) in &syntax.steps {
            let name = slots.get(*index).map_or("", |slot| &slot.name);
            text += &if self.is_modifier(*index) { format!(" <i>{name}</i>") } else { escape(before) + name };
        }
        text + &escape(&syntax.tail)
    }

    fn syntaxes(&self) -> String {
        let line = |&row: &&'a Row| {
            let mnemonic = self.page.mnemonic(row).to_owned() + &self.page.frame(row).suffix.1;
            (self.outline(&mnemonic, &self.page.resolved.plans.all[row.plan].syntax, row), row)
        };
        let remark = |text: String, remark: String| {
            if remark.is_empty() { text } else { format!("{text}  <small>{remark}</small>") }
        };
        let own = group(self.rows.iter().map(line))
            .into_iter()
            .map(|(text, rows)| remark(text, self.only_on(union(&rows)).unwrap_or_default()));
        let aliases = self.page.resolved.aliases[self.op].iter().filter_map(|alias| {
            let row = self.rows.iter().find(|row| row.cpus & alias.cpus != 0)?;
            Some(remark(self.outline(&alias.mnemonic, &alias.syntax, row), self.alias(alias)))
        });
        format!("<pre class=\"isa-syntax\">{}</pre>\n\n", own.chain(aliases).collect::<Vec<_>>().join("\n"))
    }

    fn alias(&self, alias: &Alias) -> String {
        let name = |at: &usize| &self.operation.fields.operands[*at].name;
        let pins = alias.pins.iter().map(|(at, pin)| match pin {
            Pin::Value(value) => format!(", {} = {}", name(at), value.cast_signed()),
            Pin::SameAs(other) => format!(", {} = {}", name(at), name(other)),
            Pin::Mapped(function, _) => format!(", {0} = {function}({0})", name(at)),
        });
        let place = self.only_on(alias.cpus).map(|cpus| format!(" on {cpus}"));
        ["alias".to_owned()].into_iter().chain(place).chain(pins).collect()
    }

    fn encodings(&self) -> String {
        let page = self.page;
        let key = |row: &Row| (page.mnemonic(row), &page.frame(row).format, page.opcode(row));
        let mut groups = group(self.rows.iter().map(|&row| (key(row), row)));
        groups.sort_by_key(|(_, rows)| union(rows).trailing_zeros());
        let line = |((mnemonic, format, opcode), rows): &((&str, &String, String), Vec<&Row>)| {
            let forms = group(rows.iter().filter(|_| !self.operation.forms.is_empty()).map(|&row| (row.form, row)));
            let forms = forms.into_iter().map(|(_, some)| match union(&some) {
                cpus if cpus == union(rows) => self.forms(&some),
                cpus => format!("{} <small>({})</small>", self.forms(&some), label(page.isa, cpus)),
            });
            let forms = forms.collect::<Vec<_>>().join(", ");
            vec![label(page.isa, union(rows)), code(mnemonic), page.format_link(format), opcode.clone(), forms]
        };
        table(&["Processors", "Mnemonic", "Format", "Opcode", "Forms"], &groups.iter().map(line).collect::<Vec<_>>())
    }

    fn operands(&self) -> String {
        let line = |(index, field): (usize, &Field)| {
            let role = |row: &Row| {
                let slot = self.slots(row).nth(index).filter(|slot| slot.binding != Binding::Absent)?;
                let role = match slot.role {
                    _ if self.is_modifier(index) => "modifier",
                    Role::Read => "read",
                    Role::Write => "written",
                    Role::ReadWrite => "read and written",
                };
                Some(role.to_owned())
            };
            let role = Some(self.list(&self.rows, role)).filter(|role| !role.is_empty());
            vec![code(&field.name), link(&field.type_name), role.unwrap_or_else(|| "unused".to_owned())]
        };
        let mut rows: Vec<_> = self.operation.fields.typed().map(line).collect();
        rows.extend(
            self.operation
                .fields
                .forms
                .iter()
                .map(|(field, ty)| vec![code(&field.to_string()), link(ty), "the form, and its modifiers".to_owned()]),
        );
        table(&["Operand", "Type", "Use"], &rows)
    }

    fn reserved(&self) -> impl Iterator<Item = String> {
        let all =
            self.page.family.properties.iter().chain(self.operation.shape_properties).chain(&self.operation.properties);
        let values =
            all.filter_map(|it| if let Effect::Reserved { values, .. } = &it.effect { Some(values) } else { None });
        values.flatten().map(|(name, value)| format!("{name} = {}", value.cast_signed()))
    }

    fn latencies(&self) -> String {
        let isa = self.page.isa;
        let latency = |cpu: usize| {
            let row = self.rows.iter().find(|row| row.cpus >> cpu & 1 != 0)?;
            Some((isa.schedule.cost(self.page.resolved.facts.all[row.facts].class?, cpu)?.1?, cpu))
        };
        let one = |(cycles, cpus): (u16, Vec<usize>)| match self.only_on(cpus.iter().fold(0, |all, cpu| all | 1 << cpu))
        {
            Some(cpus) => format!("{cycles} <small>({cpus})</small>"),
            None => cycles.to_string(),
        };
        group((0..isa.processors.len()).filter_map(latency)).into_iter().map(one).collect::<Vec<_>>().join("; ")
    }

    fn patterns(&self) -> String {
        let own = self.page.resolved.patterns.all.iter().filter(|pattern| pattern.outline.op == self.op);
        let one = |pattern: &Pattern| match self.only_on(pattern.outline.cpus) {
            Some(cpus) => format!("{} <small>({cpus})</small>", code(&pattern.text)),
            None => code(&pattern.text),
        };
        own.map(one).collect::<Vec<_>>().join("; ")
    }

    fn facts(&self) -> String {
        let (isa, resolved) = (self.page.isa, self.page.resolved);
        fn names<S: AsRef<str>>(all: &[S], mask: u128) -> impl Iterator<Item = String> {
            all.iter().enumerate().filter(move |(bit, _)| mask >> bit & 1 != 0).map(|(_, name)| code(name.as_ref()))
        }
        let facts = |row: &Row| -> Facts { resolved.facts.all[row.facts] };
        let flags = |row| names(&FLAGS, facts(row).flags).chain(names(&isa.target_flags, facts(row).flags >> 64));
        let also_read = |row: &'a Row| row.also_read.iter().map(|&at| code(&resolved.mnemonics.all[at]));
        // Outside a table, a closure's bars need no escape.
        let step = |line: &str| code(line).replace("\\|", "|");
        let steps = |at: usize| resolved.expansions[at].1.text().lines().map(step).collect::<Vec<_>>().join(", then ");
        let twin =
            resolved.twins[self.op].map(|at| format!("[`{0}`](#variant.{0})", self.page.family.operations[at].ident));
        let lines = [
            ("Implicitly reads", self.list(&self.rows, |row| names(&isa.registers, facts(row).uses))),
            ("Implicitly writes", self.list(&self.rows, |row| names(&isa.registers, facts(row).defs))),
            ("Flags", self.list(&self.rows, flags)),
            (
                "Scheduling class",
                self.list(&self.rows, |row| facts(row).class.map(|at| code(&isa.schedule.classes[at]))),
            ),
            ("Latency in cycles", self.latencies()),
            ("Computes", self.patterns()),
            ("Expands to", self.list(&self.rows, |row| facts(row).expansion.map(steps))),
            ("Reserved", codes(self.reserved())),
            ("Also read as", self.list(&self.rows, also_read)),
            ("Twin", twin.unwrap_or_default()),
            ("Name", codes([snake_case(&self.operation.ident.to_string()).to_uppercase()])),
        ];
        let lines = lines.into_iter().filter(|(_, text)| !text.is_empty());
        lines.map(|(title, text)| format!("**{title}:** {text}")).collect::<Vec<_>>().join("\\\n")
    }
}
