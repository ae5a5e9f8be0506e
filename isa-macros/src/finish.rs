//! The second step of every attribute, once the declarations that it refers to have been gathered.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{DeriveInput, LitStr};

use crate::digest::Digest;
use crate::errors::Errors;
use crate::gather::{self, Kind, Packet};
use crate::model::{self, Family, Format, Forms, Isa, Scope, Shape};
use crate::{clash, emit, pages, resolve, start};

pub fn expand(input: TokenStream) -> TokenStream {
    try_expand(input).unwrap_or_else(|| quote!(::core::compile_error!("expected the name of a `#[subtargets]` enum");))
}

fn try_expand(input: TokenStream) -> Option<TokenStream> {
    let tokens: Vec<TokenTree> = input.into_iter().collect();
    let [core, header, packets @ ..] = &tokens[..] else { return None };
    let mut packets: Vec<Packet> = packets.iter().map(Packet::read).collect::<Option<_>>()?;
    let first = (!packets.is_empty()).then(|| packets.remove(0))?;
    let is_page = first.kind == Kind::Page;
    let own = if is_page { Packet::read(&first.body.clone().into_iter().next()?)? } else { first.clone() };
    let TokenTree::Group(names) = header else { return Some(start::expand(own.kind, own.args, own.body)) };
    let names = names.stream().into_iter().map(|name| syn::parse2::<LitStr>(name.into()).ok().map(|name| name.value()));
    let names: Vec<String> = names.collect::<Option<_>>()?;
    let roots = packets.split_off(names.len().min(packets.len()));
    packets.iter_mut().zip(names).for_each(|(packet, name)| packet.name = name);

    let (item, mut errors) = (own.item()?, Errors::default());
    if own.kind == Kind::Subtargets {
        let isa = Isa::read(&own, packets.first(), &mut errors)?;
        if is_page {
            return Some(page(&isa, &own, item, &packets));
        }
        let mut out = emit::subtargets(core, &item, &isa);
        packets.insert(0, own);
        out.extend([gather::export_last(&item.ident, &item.vis, core, &packets), errors.into_tokens()]);
        return Some(out);
    }
    let subtargets = own.split_args().0;
    let missing = still_missing(&packets);
    if !missing.is_empty() {
        return Some(gather::call(&first, &packets, &missing, &subtargets));
    }
    // Each declaration reports its own mistakes, so here those of others are dropped.
    let isa = Isa::read(roots.first()?, roots.get(1), &mut Errors::default())?;
    if is_page {
        return Some(page(&isa, &own, item, &packets));
    }
    let cx = emit::Context { core, subtargets: &subtargets, item: &item, isa: &isa };
    let mut out = declare(&cx, &own, &item, &packets, &mut errors);
    if !isa.is_broken {
        out.extend(errors.into_tokens());
    }
    Some(out)
}

/// What the gathered declarations refer to in their turn.
fn still_missing(packets: &[Packet]) -> Vec<TokenStream> {
    let nested = packets.iter().filter(|packet| matches!(packet.kind, Kind::Shape | Kind::Forms));
    let wanted = nested.filter_map(|packet| Some(model::references(packet.kind, &packet.item()?))).flatten();
    model::distinct(wanted.filter(|path| packets.iter().all(|packet| packet.name != gather::key(path))))
}

/// The item with its page of the manual. The declaration itself reports any mistake.
fn page(isa: &Isa, own: &Packet, mut item: DeriveInput, packets: &[Packet]) -> TokenStream {
    let (scope, errors) = (Scope::read(isa, packets), &mut Errors::default());
    match own.kind {
        _ if isa.is_broken => {}
        Kind::Subtargets => pages::processors(isa, &mut item),
        Kind::Operand => {
            pages::operand(isa, &model::OperandType::read(isa, own.split_args().1, &item, errors), &mut item);
        }
        Kind::Format => pages::format(isa, &Format::read(isa, &item, errors), &mut item),
        Kind::Family => {
            let family = Family::read(isa, &scope, &item, errors);
            pages::family(isa, &scope, &family, &resolve::family(isa, &scope, &family, errors), &mut item);
        }
        Kind::Set => pages::set(isa, &model::members(&item, packets, errors), &mut item),
        _ => {}
    }
    start::plain(own.kind, item).into_token_stream()
}

fn declare(
    cx: &emit::Context<'_>,
    own: &Packet,
    item: &DeriveInput,
    packets: &[Packet],
    errors: &mut Errors,
) -> TokenStream {
    let scope = Scope::read(cx.isa, packets);
    match own.kind {
        Kind::Operand => emit::operand(cx, &model::OperandType::read(cx.isa, own.split_args().1, item, errors)),
        Kind::Format => {
            Format::read(cx.isa, item, errors);
            TokenStream::new()
        }
        Kind::Shape => {
            let shape = Shape::read(cx.isa, item, errors);
            let has_its_forms =
                shape.fields.forms.iter().all(|(_, name)| matches!(scope.forms.get(name), Some(Some(_))));
            if has_its_forms && !shape.fields.is_broken { emit::shape(cx, &shape) } else { TokenStream::new() }
        }
        Kind::Forms => {
            let forms = Forms::read(cx.isa, item, errors);
            forms.check(&scope, errors);
            if errors.count() == 0 { emit::forms(cx, &forms) } else { TokenStream::new() }
        }
        Kind::Family => {
            let mut family = Family::read(cx.isa, &scope, item, errors);
            // Conversions for an operation that has been reported would only add the compiler's complaints.
            for operation in family.operations.iter_mut().filter(|it| it.is_broken || it.fields.is_broken) {
                (operation.operands, operation.is_broken) = (model::Operands::Wrong, true);
            }
            let resolved = resolve::family(cx.isa, &scope, &family, errors);
            let digest = Digest::of(&item.ident, &family, &resolved);
            clash::check(cx.isa, std::slice::from_ref(&digest), clash::Between::Operations, errors);
            let export = gather::export(&item.ident, &item.vis, &Digest::pack(&[digest]));
            [emit::family(cx, &family, &resolved), export].into_iter().collect()
        }
        Kind::Set => {
            let members = model::members(item, packets, errors);
            let digests: Vec<Digest> = members.iter().flat_map(|member| member.digests.iter().cloned()).collect();
            let index = clash::check(cx.isa, &digests, clash::Between::Families, errors);
            let export = gather::export(&item.ident, &item.vis, &Digest::pack(&digests));
            [emit::set(cx, &members, &digests, &index), export].into_iter().collect()
        }
        Kind::Features | Kind::Subtargets | Kind::Digests | Kind::Page => TokenStream::new(),
    }
}
