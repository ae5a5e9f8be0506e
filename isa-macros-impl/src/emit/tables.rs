//! A family's tables.

use isa_schema::{FieldIndex, LayoutParts, RowIndex};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::semantics::semantics;
use super::syntax::{self, Syntaxes};
use super::{Context, assertions, facts, int, narrow, option, patterns, records, variant};
use crate::model::{Family, Origin, Run, Segment};
use crate::resolve::{BoundField, Check, FormatRow, OperandLayout, Resolved, Row, RowProperties};
use crate::support::{Interner, snake_case};

/// Defines `__FAMILY`.
pub fn tables(cx: &Context<'_>, family: &Family<'_>, resolved: &Resolved) -> TokenStream {
    let name = cx.item.ident.to_string();
    let subtargets = cx.subtargets;
    let mut syntaxes = Syntaxes::default();
    let mut hooks = Hooks::default();
    let mut text = Text::default();
    let mnemonics: Vec<_> = resolved.mnemonics.iter().map(|mnemonic| text.add(mnemonic)).collect();
    let operations = operations(family, resolved, &mut text);
    let text = text.0;
    let layouts = layouts(resolved, &mut syntaxes);
    let aliases: Vec<_> = resolved.aliases.iter().flatten().map(|it| syntax::alias(it, &mut syntaxes)).collect();
    let formats: Vec<_> = resolved.formats.iter().map(|it| format(it, &mut hooks)).collect();
    let format_count = formats.len();
    let syntaxes = syntaxes.table();
    let hooks = hooks.constants();
    let type_checks = resolved.type_checks.iter().map(assertions::type_check);
    let fields = resolved.fields.iter().map(field);
    let field_count = resolved.fields.len();
    let properties = resolved.properties.iter().map(properties);
    let rows = records(resolved.rows.iter().map(|it| row(it, mnemonics[it.mnemonic], resolved).to_bytes()));
    let forms = family.operations.iter().map(|operation| operation.forms.len()).fold(1, usize::max);
    let (columns, row_indices) = row_indices(cx.isa.processors.len(), family.operations.len(), forms, resolved);
    let [forms, groups] = [forms, family.groups().len()].map(int);
    let patterns = patterns::patterns(resolved);
    let semantics = family.unit.as_ref().map(|unit| semantics(unit, &resolved.semantics));
    let expanders = resolved.expansions.iter().map(|(index, it)| patterns::expander(&family.operations[*index], it));
    quote! {
        #semantics #(#type_checks)* #syntaxes #hooks #layouts
        static __FORMATS: [__t::Format; #format_count] = [#(#formats),*];
        static __FIELDS: [__t::Field; #field_count] = [#(#fields),*];
        static __FAMILY: __t::Family = __t::Family {
            name: #name,
            isa: <#subtargets as __isa::Processor>::ISA,
            text: #text,
            operations: #operations,
            aliases: &[#(#aliases),*],
            rows: #rows,
            layouts: &__LAYOUTS,
            properties: &[#(#properties),*],
            columns: &[#(#columns),*],
            row_indices: #row_indices,
            forms: #forms,
            groups: #groups,
            patterns: #patterns,
            expanders: &[#(#expanders),*],
        };
    }
}

/// A family's strings, one after another.
#[derive(Default)]
struct Text(String);

impl Text {
    fn end(&self) -> u32 {
        narrow(self.0.len())
    }

    /// Tells where it starts.
    fn add(&mut self, string: &str) -> u32 {
        let start = self.end();
        self.0.push_str(string);
        start
    }
}

fn operations(family: &Family<'_>, resolved: &Resolved, text: &mut Text) -> TokenStream {
    let mut aliases = 0..0;
    let one = |(index, (group, rank)): (usize, (usize, usize))| {
        let operation = &family.operations[index];
        let variant = operation.ident.to_string();
        let rows = resolved.row_range(index);
        aliases = aliases.end..aliases.end + resolved.aliases[index].len();
        let record = isa_schema::Operation {
            variant_start: text.add(&variant),
            name_start: text.add(&snake_case(&variant).to_uppercase()),
            summary_start: text.add(&operation.summary),
            summary_end: text.end(),
            first_alias: narrow(aliases.start),
            end_alias: narrow(aliases.end),
            index: narrow(index),
            first_row: narrow(rows.start),
            end_row: narrow(rows.end),
            twin: narrow(resolved.twins[index].unwrap_or(index)),
            group: narrow(group),
            rank: narrow(rank),
            forms: narrow(operation.forms.len().max(1)),
        };
        record.to_bytes()
    };
    records(family.group_places().into_iter().enumerate().map(one))
}

/// Defines `__LAYOUTS`.
fn layouts(resolved: &Resolved, syntaxes: &mut Syntaxes) -> TokenStream {
    let parts = |layout: &OperandLayout| LayoutParts {
        field_count: narrow(layout.fields.len()),
        syntax: narrow(syntaxes.index(&layout.syntax)),
        format: narrow(layout.format),
    };
    let parts = records(resolved.layouts.iter().map(parts).map(LayoutParts::to_bytes));
    let fields = resolved.layouts.iter().flat_map(|layout| &layout.fields);
    let field_count = fields.clone().count();
    let fields = records(fields.map(|&field| FieldIndex { field: narrow(field) }.to_bytes()));
    let listed = if field_count == 0 { quote!([]) } else { quote!(__t::Layout::list_fields(#fields, &__FIELDS)) };
    let count = resolved.layouts.len();
    quote! {
        static __LISTED: [&__t::Field; #field_count] = #listed;
        static __LAYOUTS: [__t::Layout; #count] = __t::Layout::all(#parts, &__LISTED, __SYNTAXES, &__FORMATS);
    }
}

fn properties(properties: &RowProperties) -> TokenStream {
    let RowProperties { flags, target_flags, uses, defs, .. } = properties;
    let class = option(properties.class.map(int));
    let expansion = option(properties.expansion.map(int));
    let facts = facts(&properties.facts);
    let [first_form, end_form] = [properties.other_forms.start, properties.other_forms.end].map(int);
    let relocations = super::assembler::relocations(&properties.relocations);
    let semantics = properties.semantics.map(int).map_or(quote!(&[]), |index| quote!(__SEMANTICS[#index]));
    quote!(__t::Properties {
        flags: #flags, target_flags: #target_flags, uses: #uses as u32, defs: #defs as u32, class: #class,
        expansion: #expansion, facts: #facts, other_forms: #first_form..#end_form, relocations: #relocations,
        semantics: #semantics,
    })
}

/// Functions that run several of a definition's own in turn. Many formats need the same.
#[derive(Default)]
struct Hooks {
    checks: Interner<Vec<Check>>,
    /// Functions that infer, and then checks.
    guards: Interner<(Vec<crate::support::tokens::Fragment>, Vec<Check>)>,
}

impl Hooks {
    fn check(&mut self, checks: &[Check]) -> Option<Ident> {
        (!checks.is_empty()).then(|| format_ident!("__CHECK{}", self.checks.add(checks.to_vec())))
    }

    fn guard(&mut self, format: &FormatRow, checks: Vec<Check>) -> Option<Ident> {
        let is_needed = !format.infers.is_empty() || !checks.is_empty();
        is_needed.then(|| format_ident!("__GUARD{}", self.guards.add((format.infers.clone(), checks))))
    }

    fn constants(&self) -> TokenStream {
        let checks = self.checks.iter().enumerate().map(|(index, checks)| {
            let name = format_ident!("__CHECK{index}");
            let function = all_checks(checks);
            quote!(const #name: __t::Check = #function;)
        });
        let guards = self.guards.iter().enumerate().map(|(index, (infers, checks))| {
            let name = format_ident!("__GUARD{index}");
            let check = all_checks(checks);
            quote!(const #name: __t::Guard = |it| {
                #(let infer: __t::Guard = #infers; if !infer(it) { return false; })*
                let check: __t::Check = #check;
                check(it).is_ok()
            };)
        });
        checks.chain(guards).collect()
    }
}

fn all_checks(checks: &[Check]) -> TokenStream {
    let function = |check: &Check| match check {
        Check::Function { path, .. } => path.to_token_stream(),
        Check::Constraint { formula, message } => {
            let formula = syntax::formula(formula);
            quote!(|it| const { &#formula }.check(it, #message))
        }
    };
    match checks {
        [only] => function(only),
        _ => {
            let functions = checks.iter().map(function);
            quote!(|it| { #(let check: __t::Check = #functions; check(it)?;)* ::core::result::Result::Ok(()) })
        }
    }
}

fn format(format: &FormatRow, hooks: &mut Hooks) -> TokenStream {
    let FormatRow { name, form, mask, size, trailing_words, has_trailing_operand, .. } = format;
    let FormatRow { suffix, printed_suffix, has_shared_bits, has_copies, .. } = format;
    let segments = format.diagram.iter().map(|Segment { label, start, width }| format!("{label} {start} {width}"));
    let diagram = segments.collect::<Vec<_>>().join(",");
    let check = option(hooks.check(&format.checks));
    let accept =
        option(hooks.guard(format, format.checks.iter().filter(|check| check.holds_on_decoding()).cloned().collect()));
    let infer = option(hooks.guard(format, Vec::new()));
    let flow = option(format.flow.as_ref());
    quote!(__t::Format {
        name: #name, form: #form, diagram: #diagram, mask: #mask, size: #size, trailing_words: #trailing_words,
        has_trailing_operand: #has_trailing_operand, suffix: __t::Suffix::new(#suffix),
        printed_suffix: __t::Snippet::new(#printed_suffix),
        has_shared_bits: #has_shared_bits, has_copies: #has_copies, check: #check, accept: #accept, infer: #infer, flow: #flow,
    })
}

fn field(field: &BoundField) -> TokenStream {
    let BoundField { name, ty, .. } = field;
    let role = variant(field.role);
    let binding = variant(field.binding);
    let runs = field.runs.iter().map(run);
    let omittable = field.is_omittable.then(|| quote!(.omittable()));
    quote!(__t::Field::new(<#ty as __isa::Operand>::__ERASED, #name, __isa::Role::#role, __t::Binding::#binding, &[#(#runs),*]) #omittable)
}

fn run(Run { part, from, length, origin, .. }: &Run) -> TokenStream {
    let origin = match *origin {
        Origin::At { bit, is_inverted: false } => quote!(At(#bit)),
        Origin::At { bit, is_inverted: true } => quote!(InvertedAt(#bit)),
        Origin::Implied(value) => quote!(Implied(#value)),
    };
    quote!(__t::Run { part: #part, from: #from, length: #length, origin: __t::Origin::#origin })
}

fn row(row: &Row, mnemonic_start: u32, resolved: &Resolved) -> isa_schema::Row {
    let has_printed_alias =
        resolved.aliases[row.operation].iter().any(|alias| alias.is_printed && alias.cpus & row.cpus != 0);
    isa_schema::Row {
        processors: row.cpus,
        bits: row.bits,
        layout: narrow(row.layout),
        operation: narrow(row.operation),
        mnemonic_start,
        mnemonic_length: narrow(resolved.mnemonics[row.mnemonic].len()),
        properties: narrow(row.properties),
        opcode: row.opcode,
        form: narrow(row.form),
        has_printed_alias: has_printed_alias.into(),
    }
}

/// The map from an operation and a form to its row: where each processor's column starts, and the columns.
fn row_indices(
    processors: usize,
    operations: usize,
    forms: usize,
    resolved: &Resolved,
) -> (Vec<TokenStream>, TokenStream) {
    let height = operations * forms;
    let mut columns = Interner::default();
    let start = |cpu: usize| {
        let mut column = vec![RowIndex::NONE; height];
        for (index, row) in resolved.rows.iter().enumerate().filter(|(_, row)| row.cpus >> cpu & 1 != 0) {
            column[row.operation * forms + row.form] = RowIndex { row: narrow(index), layout: narrow(row.layout) };
        }
        int(columns.add(column) * height).into_token_stream()
    };
    let starts = (0..processors).map(start).collect();
    (starts, records(columns.iter().flatten().copied().map(RowIndex::to_bytes)))
}
