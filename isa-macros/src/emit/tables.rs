//! A family's tables.

use std::collections::BTreeMap;

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use super::{Context, int, option, put};
use crate::model::{Family, Source, snake_case};
use crate::resolve::{Alias, Frame, Interner, Pin, Resolved, Slot, Syntax};

/// Defines `__FAMILY`.
pub fn tables(cx: &Context<'_>, family: &Family<'_>, resolved: &Resolved) -> TokenStream {
    let (name, subtargets) = (cx.item.ident.to_string(), cx.subtargets);
    let forms = family.operations.iter().map(|operation| operation.forms.len()).fold(1, usize::max);
    let mut syntaxes = Interner::default();
    let places = family.places().into_iter().enumerate();
    let ops: Vec<_> = places.map(|(op, place)| operation(family, resolved, op, place, &mut syntaxes)).collect();
    let plan = |plan: &crate::resolve::Plan| {
        let (slots, frame) = (plan.slots.iter().map(|&slot| int(slot)), format_ident!("__FRAME{}", plan.frame));
        let syntax = format_ident!("__SYNTAX{}", syntaxes.add(plan.syntax.clone()));
        quote!(__t::Plan::new(&[#(&__SLOTS[#slots]),*], #syntax, &#frame))
    };
    let plans: Vec<_> = resolved.plans.all.iter().map(plan).collect();
    let syntaxes = syntaxes.all.iter().enumerate().map(|(at, it)| syntax(at, it));
    let mut rules = Interner::default();
    let frames = resolved.frames.all.iter().enumerate();
    let frames: Vec<_> = frames.map(|(at, it)| frame(at, it, resolved, &mut rules)).collect();
    let rules = rules.all.iter().enumerate().map(|(at, it)| check(at, it, resolved));
    let slots = resolved.slots.all.iter().map(|it| slot(it, resolved));
    let (slot_count, plan_count) = (resolved.slots.all.len(), plans.len());
    let facts = resolved.facts.all.iter().map(|facts| {
        let (flags, target_flags, uses, defs) =
            (facts.flags as u64, (facts.flags >> 64) as u64, facts.uses as u32, facts.defs as u32);
        let (class, expansion) = (option(facts.class.map(int)), option(facts.expansion.map(int)));
        quote!(__t::Facts {
            flags: #flags, target_flags: #target_flags, uses: #uses, defs: #defs, class: #class, expansion: #expansion,
        })
    });
    let (mnemonics, rows) = (&resolved.mnemonics.all, Literal::byte_string(&rows(resolved)));
    let (columns, reals) = reals(cx, resolved, family.operations.len(), forms);
    let (forms, groups) = (int(forms), int(family.groups().len()));
    let checks: BTreeMap<_, _> = resolved.width_checks.iter().collect();
    let checks = checks.into_values().map(|check| {
        let (ty, width, message) = (&check.ty, check.width, &check.message);
        let fits = quote!(<#ty as __isa::Operand>::INFO.bits() <= #width);
        quote_spanned!(check.span=> const _: () = ::core::assert!(#fits, "{}", #message);)
    });
    let (codegen, pattern_checks) = super::codegen::codegen(family, resolved);
    quote! {
        #(#checks)* #pattern_checks #(#syntaxes)* #(#rules)* #(#frames)*
        static __SLOTS: [__t::Slot; #slot_count] = [#(#slots),*];
        static __PLANS: [__t::Plan; #plan_count] = [#(#plans),*];
        static __FAMILY: __t::Family = __t::Family {
            name: #name,
            isa: <#subtargets as __isa::Processor>::ISA,
            ops: &[#(#ops),*],
            rows: #rows.as_chunks().0,
            plans: &__PLANS,
            facts: &[#(#facts),*],
            mnemonics: &[#(__t::Snippet::new(#mnemonics)),*],
            columns: &[#(#columns),*],
            reals: #reals.as_chunks().0,
            forms: #forms,
            groups: #groups,
            #codegen
        };
    }
}

fn operation(
    family: &Family<'_>,
    resolved: &Resolved,
    op: usize,
    (group, rank): (usize, usize),
    syntaxes: &mut Interner<Syntax>,
) -> TokenStream {
    let operation = &family.operations[op];
    let (variant, summary) = (operation.ident.to_string(), &operation.summary);
    let (name, index, forms) = (snake_case(&variant).to_uppercase(), int(op), int(operation.forms.len().max(1)));
    let (first, end) =
        (int(resolved.rows.partition_point(|row| row.op < op)), int(resolved.rows.partition_point(|row| row.op <= op)));
    let (twin, group, rank) = (option(resolved.twins[op].map(int)), int(group), int(rank));
    let aliases = resolved.aliases[op].iter().map(|Alias { mnemonic, cpus, syntax, pins, printed }| {
        let syntax = format_ident!("__SYNTAX{}", syntaxes.add(syntax.clone()));
        let pins = pins.iter().map(|(slot, pin)| match (int(*slot), pin) {
            (slot, Pin::Value(value)) => quote!((#slot, __t::Pin::Value(#value))),
            (slot, Pin::SameAs(other)) => quote!((#slot, __t::Pin::SameAs(#other as u8))),
            (slot, Pin::Mapped(function, ty)) => quote!((#slot, __t::Pin::Mapped(|raw| {
                #function(<#ty as __isa::Operand>::from_raw(raw)).map(<#ty as __isa::Operand>::to_raw)
            }))),
        });
        quote!(__t::Alias { mnemonic: #mnemonic, processors: #cpus, syntax: #syntax, pinned: &[#(#pins),*], printed: #printed })
    });
    quote!(__t::Op {
        variant: #variant, name: #name, summary: #summary, index: #index, forms: #forms, rows: (#first, #end), twin: #twin,
        aliases: &[#(#aliases),*], group: #group, rank: #rank,
    })
}

fn syntax(index: usize, syntax: &Syntax) -> TokenStream {
    let (name, tail) = (format_ident!("__SYNTAX{index}"), &syntax.tail);
    let (texts, slots): (Vec<_>, Vec<_>) = syntax.steps.iter().map(|(before, slot)| (before, int(*slot))).unzip();
    quote!(const #name: __t::Syntax = __t::Syntax { steps: &[#((__t::Snippet::new(#texts), #slots)),*], tail: #tail };)
}

fn frame(index: usize, frame: &Frame, resolved: &Resolved, checks: &mut Interner<Vec<String>>) -> TokenStream {
    let Frame {
        format, form, size, trailing: (allowed, always), suffix: (selecting, printed), shared, repeats, ..
    } = frame;
    let name = format_ident!("__FRAME{index}");
    let diagram: Vec<String> =
        frame.diagram.iter().map(|(label, start, width)| format!("{label} {start} {width}")).collect();
    let (diagram, mask) = (diagram.join(","), frame.mask);
    let guards = frame.guards.iter().map(|it| &resolved.tokens[it]);
    let check =
        option((!frame.checks.is_empty()).then(|| format_ident!("__CHECK{}", checks.add(frame.checks.clone()))));
    let flow = option(frame.flow.as_ref().map(|it| &resolved.tokens[it]));
    quote!(static #name: __t::Frame = __t::Frame {
        format: #format, form: #form, diagram: #diagram, mask: #mask, size: #size, trailing: (#allowed, #always),
        suffix: (#selecting, __t::Snippet::new(#printed)), shared: #shared, repeats: #repeats,
        check: #check, guards: &[#(#guards),*],
        flow: #flow,
    };)
}

/// One function that runs several checks in turn.
fn check(index: usize, names: &[String], resolved: &Resolved) -> TokenStream {
    let (name, paths) = (format_ident!("__CHECK{index}"), names.iter().map(|it| &resolved.tokens[it]));
    let function = match names {
        [only] => resolved.tokens[only].clone(),
        _ => quote!(|it| { #(let check: __t::Check = #paths; check(it)?;)* ::core::result::Result::Ok(()) }),
    };
    quote!(const #name: __t::Check = #function;)
}

fn slot(slot: &Slot, resolved: &Resolved) -> TokenStream {
    let (ty, name) = (&resolved.tokens[&slot.type_name], &slot.name);
    let (role, binding) =
        (format_ident!("{}", format!("{:?}", slot.role)), format_ident!("{}", format!("{:?}", slot.binding)));
    let runs = slot.runs.iter().map(|run| {
        let (part, from, length) = (&run.part, run.from, run.length);
        let source = match run.source {
            Source::At { bit, inverted: false } => quote!(At(#bit)),
            Source::At { bit, inverted: true } => quote!(InvertedAt(#bit)),
            Source::Given(value) => quote!(Given(#value)),
        };
        quote!(__t::Run(#part, #from, #length, __t::Source::#source))
    });
    let omittable = slot.omittable.then(|| quote!(.omittable()));
    quote!(__t::Slot::new(<#ty as __isa::Operand>::__KIND, #name, __isa::Role::#role, __t::Binding::#binding, &[#(#runs),*]) #omittable)
}

fn rows(resolved: &Resolved) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in &resolved.rows {
        put(&mut bytes, 8, row.cpus);
        put(&mut bytes, 16, row.bits);
        [row.plan, row.op, row.mnemonic, row.facts].into_iter().for_each(|index| put(&mut bytes, 2, index));
        put(&mut bytes, 4, row.opcode);
        put(&mut bytes, 1, row.form);
        put(&mut bytes, 3, resolved.aliases[row.op].iter().any(|alias| alias.printed && alias.cpus & row.cpus != 0));
    }
    bytes
}

/// The map from an operation and form to its real: one column for each set of processors that agree.
fn reals(cx: &Context<'_>, resolved: &Resolved, operations: usize, forms: usize) -> (Vec<Literal>, Literal) {
    let height = operations * forms;
    let mut columns = Interner::default();
    let start = |cpu: usize| {
        let mut column = vec![u32::MAX; height];
        for (index, row) in resolved.rows.iter().enumerate().filter(|(_, row)| row.cpus >> cpu & 1 != 0) {
            column[row.op * forms + row.form] = (index | row.plan << 16) as u32;
        }
        int(columns.add(column) * height)
    };
    let starts = (0..cx.isa.processors.len()).map(start).collect();
    (
        starts,
        Literal::byte_string(&columns.all.iter().flatten().flat_map(|index| index.to_le_bytes()).collect::<Vec<_>>()),
    )
}
