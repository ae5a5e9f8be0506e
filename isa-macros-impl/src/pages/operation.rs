//! One operation's entry in its family's page.

use isa_schema::{Action, Anchor, Binding, Flags, Sign, limits};

use super::family::Page;
use super::group;
use super::markup::{code, codes, escape, link, table};
use super::processors::label;
use crate::model::{Cpus, Effect, Field, Operation};
use crate::resolve::{Alias, BoundField, Pattern, Role, Row, Syntax};
use crate::support::snake_case;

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
        let mut rows: Vec<&Row> = page.resolved.rows.iter().filter(|row| row.operation == op).collect();
        rows.sort_by_key(|row| (row.form, row.cpus.trailing_zeros()));
        Entry { page, op, operation: &page.family.operations[op], rows }
    }

    /// Every mnemonic that it goes by, and its name in capitals.
    pub fn names(&self) -> Vec<String> {
        let resolved = self.page.resolved;
        let mut names = vec![snake_case(&self.operation.ident.to_string()).to_uppercase()];
        for row in &self.rows {
            names.extend([&row.mnemonic].into_iter().chain(&row.also_read).map(|&at| resolved.mnemonics[at].clone()));
            names.push(self.page.mnemonic(row).to_owned() + &self.page.format_row(row).printed_suffix);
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
        let cpus = union(rows);
        let has_form = |form: usize| rows.iter().any(|row| row.form == form);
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

    fn fields(&self, row: &Row) -> impl Iterator<Item = &'a BoundField> + use<'a> {
        self.page.resolved.fields_of(row)
    }

    /// A macro cannot see how a type is written, so it goes by `#[modifiers]`. A form's own fields always are.
    fn is_modifier(&self, index: usize) -> bool {
        let field = self.operation.fields.operands.get(index);
        field.is_none_or(|it| it.is_text_only || has_type_among(it, &self.page.modifiers))
    }

    fn is_hidden(&self, index: usize) -> bool {
        self.operation.fields.operands.get(index).is_some_and(|it| has_type_among(it, &self.page.isa.hidden_types))
    }

    /// `own_operands` are those of an alias.
    fn outline(&self, mnemonic: &str, syntax: &Syntax, row: &Row, own_operands: &[usize]) -> String {
        let mnemonic = format!("<b>{}</b>", escape(mnemonic));
        let own = |index: usize| {
            own_operands.get(limits::OPERANDS - 1 - index).map(|&field| &self.page.resolved.fields[field])
        };
        let name = |index: u8| self.fields(row).nth(index.into()).or(own(index.into())).map_or("", |field| &field.name);
        let mut text = if syntax.anchor == Anchor::FirstWord { mnemonic.clone() } else { String::new() };
        // The steps after which an optional group ends.
        let mut group_ends = Vec::new();
        for (at, (before, action)) in syntax.steps.iter().enumerate() {
            let before = escape(before);
            text += &match *action {
                Action::Operand(index) if self.is_hidden(index.into()) => String::new(),
                Action::Operand(index) if own(index.into()).is_none() && self.is_modifier(index.into()) => {
                    format!(" <i>{}</i>", name(index))
                }
                Action::Operand(index) => before + name(index),
                Action::Placed(it) => before + if it.sign == Sign::OnlyMinus { "" } else { "±" } + name(it.operand),
                Action::Mnemonic => before + &mnemonic,
                Action::Optional(count) => {
                    group_ends.push(at + usize::from(count));
                    before + "<small>{</small>"
                }
                Action::Text | Action::WordStart | Action::WordEnd => before,
            };
            text += &"<small>}</small>".repeat(group_ends.iter().filter(|&&end| end == at).count());
        }
        text
    }

    fn syntaxes(&self) -> String {
        let line = |&row: &&'a Row| {
            let mnemonic = self.page.mnemonic(row).to_owned() + &self.page.format_row(row).printed_suffix;
            (self.outline(&mnemonic, &self.page.resolved.layouts[row.layout].syntax, row, &[]), row)
        };
        let remark = |text: String, remark: String| {
            if remark.is_empty() { text } else { format!("{text}  <small>{remark}</small>") }
        };
        let own = group(self.rows.iter().map(line))
            .into_iter()
            .map(|(text, rows)| remark(text, self.only_on(union(&rows)).unwrap_or_default()));
        let aliases = self.page.resolved.aliases[self.op].iter().filter_map(|alias| {
            let row = self.rows.iter().find(|row| row.cpus & alias.cpus != 0)?;
            Some(remark(self.outline(&alias.mnemonic, &alias.syntax, row, &alias.own_operands), self.alias(alias)))
        });
        format!("<pre class=\"isa-syntax\">{}</pre>\n\n", own.chain(aliases).collect::<Vec<_>>().join("\n"))
    }

    fn alias(&self, alias: &Alias) -> String {
        let remarks = alias.remarks.iter().map(|remark| format!(", {}", escape(remark)));
        let place = self.only_on(alias.cpus).map(|cpus| format!(" on {cpus}"));
        ["alias".to_owned()].into_iter().chain(place).chain(remarks).collect()
    }

    fn encodings(&self) -> String {
        let page = self.page;
        let key = |row: &Row| (page.mnemonic(row), &page.format_row(row).name, page.opcode(row));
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
                let bound = self.fields(row).nth(index).filter(|bound| bound.binding != Binding::Absent)?;
                let role = match bound.role {
                    _ if self.is_modifier(index) => "modifier",
                    Role::Read => "read",
                    Role::Write => "written",
                    Role::ReadWrite => "read and written",
                };
                Some(role.to_owned())
            };
            let role = Some(self.list(&self.rows, role)).filter(|role| !role.is_empty());
            vec![code(&field.name), link(&field.ty.text), role.unwrap_or_else(|| "unused".to_owned())]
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

    fn constraints(&self) -> impl Iterator<Item = &'a String> {
        let properties = self.page.family.properties_of(self.operation);
        properties.filter_map(|it| {
            if let Effect::Constraint(constraint) = &it.effect { Some(&constraint.text) } else { None }
        })
    }

    fn latencies(&self) -> String {
        let isa = self.page.isa;
        let latency = |cpu: usize| {
            let row = self.rows.iter().find(|row| row.cpus >> cpu & 1 != 0)?;
            Some((isa.schedule.cost(self.page.resolved.properties[row.properties].class?, cpu)?.latency?, cpu))
        };
        let one = |(cycles, cpus): (u16, Vec<usize>)| match self.only_on(cpus.iter().fold(0, |all, cpu| all | 1 << cpu))
        {
            Some(cpus) => format!("{cycles} <small>({cpus})</small>"),
            None => cycles.to_string(),
        };
        group((0..isa.processors.len()).filter_map(latency)).into_iter().map(one).collect::<Vec<_>>().join("; ")
    }

    fn patterns(&self) -> String {
        let own = self.page.resolved.patterns.all.iter().filter(|pattern| pattern.outline.operation == self.op);
        let one = |pattern: &Pattern| match self.only_on(pattern.outline.cpus) {
            Some(cpus) => format!("{} <small>({cpus})</small>", code(&pattern.text)),
            None => code(&pattern.text),
        };
        own.map(one).collect::<Vec<_>>().join("; ")
    }

    fn facts(&self) -> String {
        let (isa, resolved) = (self.page.isa, self.page.resolved);
        fn names<S: AsRef<str>>(all: &[S], mask: u64) -> impl Iterator<Item = String> {
            all.iter().enumerate().filter(move |(bit, _)| mask >> bit & 1 != 0).map(|(_, name)| code(name.as_ref()))
        }
        let facts = |row: &Row| &resolved.properties[row.properties];
        let common_flags = |row| Flags::from_bits_retain(facts(row).flags).iter_names().map(|(name, _)| code(name));
        let flags = |row| common_flags(row).chain(names(&isa.target_flags, facts(row).target_flags));
        let own_facts = |row| facts(row).facts.iter().map(|fact| code(&fact.value.text.replace(',', ", ")));
        let also_read = |row: &'a Row| row.also_read.iter().map(|&at| code(&resolved.mnemonics[at]));
        // Outside a table, a closure's bars need no escape.
        let step = |line: &str| code(line).replace("\\|", "|");
        let steps = |at: usize| resolved.expansions[at].1.text().lines().map(step).collect::<Vec<_>>().join(", then ");
        let twin =
            resolved.twins[self.op].map(|at| format!("[`{0}`](#variant.{0})", self.page.family.operations[at].ident));
        let lines = [
            ("Implicitly reads", self.list(&self.rows, |row| names(&isa.registers, facts(row).uses))),
            ("Implicitly writes", self.list(&self.rows, |row| names(&isa.registers, facts(row).defs))),
            ("Flags", self.list(&self.rows, flags)),
            ("Relocations", self.list(&self.rows, |row| facts(row).relocations.iter().map(|it| code(&it.name)))),
            ("Facts", self.list(&self.rows, own_facts)),
            (
                "Scheduling class",
                self.list(&self.rows, |row| facts(row).class.map(|at| code(&isa.schedule.classes[at]))),
            ),
            ("Latency in cycles", self.latencies()),
            ("Does", self.list(&self.rows, |row| facts(row).semantics.map(|at| step(&resolved.semantics[at].text())))),
            ("Selected for", self.patterns()),
            ("Expands to", self.list(&self.rows, |row| facts(row).expansion.map(steps))),
            ("Requires", codes(self.constraints())),
            ("Also read as", self.list(&self.rows, also_read)),
            ("Twin", twin.unwrap_or_default()),
            ("Name", codes([snake_case(&self.operation.ident.to_string()).to_uppercase()])),
        ];
        let lines = lines.into_iter().filter(|(_, text)| !text.is_empty());
        lines.map(|(title, text)| format!("**{title}:** {text}")).collect::<Vec<_>>().join("\\\n")
    }
}

fn has_type_among(field: &Field, names: &[String]) -> bool {
    let path = field.ty.text.split('<').next().unwrap_or_default();
    names.iter().any(|name| path.rsplit(':').next() == Some(name))
}
