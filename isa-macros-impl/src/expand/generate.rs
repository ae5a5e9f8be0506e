//! The second step of every attribute, once the declarations that it names have been gathered.

use isa_schema::limits;
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{DeriveInput, LitStr, Variant};

use super::plain::{plain, without_docs};
use crate::check::{self, Between};
use crate::gather::{self, Kind, Packet, Reference};
use crate::model::{Isa, Scope};
use crate::resolve::digest::{Digest, Member};
use crate::resolve::tree::Trees;
use crate::support::Errors;
use crate::support::syntax::variants;
use crate::support::tokens::text_of;
use crate::{emit, pages, read, resolve};

/// Expands the end of a call that `gather` has made.
pub fn generate(input: TokenStream) -> TokenStream {
    let generated = Arrival::read(input).and_then(Arrival::generate);
    generated.unwrap_or_else(|| quote!(::core::compile_error!("expected the name of a `#[subtargets]` enum");))
}

/// What a call has gathered.
struct Arrival {
    /// The path of `isa_core`.
    core: TokenTree,
    /// The names that were asked for. `None` where `#[cfg]` has chosen an item, which is to start again.
    names: Option<Vec<String>>,
    /// The declaration itself, or a page that holds it.
    first: Packet,
    /// One for each name, and then a fingerprint, the subtargets and their features.
    others: Vec<Packet>,
}

impl Arrival {
    fn read(input: TokenStream) -> Option<Arrival> {
        let mut tokens = input.into_iter();
        let core = tokens.next()?;
        let name = |token: TokenTree| syn::parse2::<LitStr>(token.into()).ok().map(|name| name.value());
        let names = match tokens.next()? {
            TokenTree::Group(names) => Some(names.stream().into_iter().map(name).collect::<Option<_>>()?),
            _ => None,
        };
        let first = Packet::read(&tokens.next()?)?;
        Some(Arrival { core, names, first, others: tokens.map(|token| Packet::read(&token)).collect::<Option<_>>()? })
    }

    fn generate(self) -> Option<TokenStream> {
        let Arrival { core, names, first, others: mut gathered } = self;
        let is_page = first.kind == Kind::Page;
        let own = if is_page { Packet::read(&first.body.clone().into_iter().next()?)? } else { first.clone() };
        let Some(names) = names else { return Some(super::attribute(own.kind, own.args, own.body)) };
        let roots = gathered.split_off(names.len().min(gathered.len()));
        gathered.iter_mut().zip(names).for_each(|(packet, name)| packet.name = name);
        let mut errors = Errors::default();
        if own.kind == Kind::Subtargets {
            return subtargets(&core, &own, gathered.first(), is_page);
        }
        let subtargets = own.subtargets();
        let missing = still_missing(&gathered);
        if !missing.is_empty() {
            return Some(gather::call(&first, &gathered, &missing, &subtargets));
        }
        let item = own.item()?;
        let [fingerprint, processors, features @ ..] = &roots[..] else { return None };
        let isa = read::named_subtargets(&fingerprint.body.to_string(), processors, features.first())?;
        if is_page {
            return Some(page(&isa, &own, item, &gathered));
        }
        let cx = emit::Context { core: &core, subtargets: &subtargets, item: &item, isa: &isa };
        let mut out = declaration(&cx, &own, &gathered, &mut errors);
        if !isa.is_broken {
            out.extend(errors.into_tokens());
        }
        Some(out)
    }
}

fn subtargets(core: &TokenTree, own: &Packet, features: Option<&Packet>, is_page: bool) -> Option<TokenStream> {
    let mut item = own.item()?;
    let mut errors = Errors::default();
    let (isa, code) = read::subtargets(own, features, &mut errors)?;
    if is_page {
        if !isa.is_broken {
            pages::processors(&isa, &code.types, &mut item);
        }
        return Some(plain(own.kind, item).into_token_stream());
    }
    let processors = Packet::new(own.kind, own.args.clone(), without_docs(item.clone()));
    let packets = Vec::from_iter([processors].into_iter().chain(features.cloned()));
    let export = gather::export_last(&item.ident, &item.vis, core, &packets);
    Some([emit::subtargets(core, &item, &isa, &code), export, errors.into_tokens()].into_iter().collect())
}

/// What the gathered declarations name in their turn.
fn still_missing(gathered: &[Packet]) -> Vec<Reference> {
    let nested = gathered.iter().filter(|packet| matches!(packet.kind, Kind::Shape | Kind::Forms));
    let wanted = nested.filter_map(|packet| Some(read::references(packet.kind, &packet.item()?))).flatten();
    read::distinct(wanted.filter(|reference| gathered.iter().all(|packet| packet.name != text_of(&reference.path))))
}

fn scope(isa: &Isa, gathered: &[Packet]) -> Scope {
    let mut scope = read::scope(isa, gathered);
    check::forget_faulty_forms(&mut scope);
    scope
}

/// The item with its page of the manual. The declaration itself reports any mistake.
fn page(isa: &Isa, own: &Packet, mut item: DeriveInput, gathered: &[Packet]) -> TokenStream {
    let errors = &mut Errors::default();
    match own.kind {
        _ if isa.is_broken => {}
        Kind::Operand => pages::operand(isa, &read::operand(isa, own.options(), &item, errors), &mut item),
        Kind::Format => pages::format(isa, &read::format(isa, &item, errors), &mut item),
        Kind::Family => {
            let scope = scope(isa, gathered);
            let family = read::family(isa, &scope, &item, errors);
            pages::family(isa, &scope, &family, &resolve::family(isa, &scope, &family, errors), &mut item);
        }
        Kind::Set => pages::set(isa, &members(&item, gathered, errors), &mut item),
        _ => {}
    }
    plain(own.kind, item).into_token_stream()
}

fn declaration(cx: &emit::Context<'_>, own: &Packet, gathered: &[Packet], errors: &mut Errors) -> TokenStream {
    let emit::Context { isa, item, .. } = *cx;
    let scope = scope(isa, gathered);
    match own.kind {
        Kind::Operand => emit::operand(cx, &read::operand(isa, own.options(), item, errors)),
        Kind::Format => {
            read::format(isa, item, errors);
            TokenStream::new()
        }
        Kind::Shape => {
            let shape = read::shape(isa, item, errors);
            let has_its_forms =
                shape.fields.forms.iter().all(|(_, name)| matches!(scope.forms.get(name), Some(Some(_))));
            if has_its_forms && !shape.fields.is_broken { emit::shape(cx, &shape) } else { TokenStream::new() }
        }
        Kind::Forms => {
            let forms = read::forms(isa, item, errors);
            check::forms(&forms, &scope, errors);
            if errors.count() == 0 { emit::forms(cx, &forms) } else { TokenStream::new() }
        }
        Kind::Patterns => emit::pattern_functions(cx, &read::pattern_set(isa, item, errors)),
        Kind::Family => family(cx, &scope, errors),
        Kind::Set => set(cx, own, gathered, errors),
        Kind::Features | Kind::Subtargets | Kind::Digests | Kind::Fingerprint | Kind::Page => TokenStream::new(),
    }
}

fn family(cx: &emit::Context<'_>, scope: &Scope, errors: &mut Errors) -> TokenStream {
    let emit::Context { isa, item, .. } = *cx;
    let family = read::family(isa, scope, item, errors);
    check::names(scope, &family, errors);
    let resolved = resolve::family(isa, scope, &family, errors);
    let digests = [Digest::of(&item.ident, &family, &resolved)];
    let trees = Trees::build(&digests, isa.processors.len());
    let overlaps = check::clashes(isa, &digests, &trees, Between::Operations, errors);
    let export = gather::export(&item.ident, &item.vis, &Digest::pack(&digests));
    [emit::family(cx, &family, &resolved), emit::overlap_checks(cx, &overlaps), export].into_iter().collect()
}

fn set(cx: &emit::Context<'_>, own: &Packet, gathered: &[Packet], errors: &mut Errors) -> TokenStream {
    let emit::Context { isa, item, .. } = *cx;
    let options = read::set_options(own.options(), errors);
    let members = members(item, gathered, errors);
    let digests: Vec<Digest> = members.iter().flat_map(|member| member.digests.iter().cloned()).collect();
    let groups: usize = digests.iter().map(|digest| digest.contents.groups).sum();
    if digests.len() > limits::FAMILIES || groups > usize::from(u16::MAX) {
        let message =
            format!("a set has at most {} families, with {} different lists of fields", limits::FAMILIES, u16::MAX);
        errors.at(item.ident.span(), message);
    }
    let trees = Trees::build(&digests, isa.processors.len());
    let overlaps = check::clashes(isa, &digests, &trees, Between::Families, errors);
    let export = gather::export(&item.ident, &item.vis, &Digest::pack(&digests));
    let names = options.operands.map(|module| emit::operand_names(cx, &module, &digests));
    [emit::set(cx, &members, &digests, &trees), emit::overlap_checks(cx, &overlaps), export]
        .into_iter()
        .chain(names)
        .collect()
}

fn members(item: &DeriveInput, gathered: &[Packet], errors: &mut Errors) -> Vec<Member> {
    let member = |variant: &Variant| {
        let name = text_of(&read::only_field(&variant.fields)?.path);
        let packet = gathered.iter().find(|packet| packet.name == name && packet.kind == Kind::Digests)?;
        let ty = variant.fields.iter().next()?.ty.clone();
        Some(Member { variant: variant.ident.clone(), ty, digests: Digest::unpack(packet)? })
    };
    let checked = |variant: &Variant| {
        let message = "expected a variant that holds one `#[isa]` or `#[isa_set]` enum";
        errors.take(member(variant).ok_or_else(|| syn::Error::new(variant.ident.span(), message)))
    };
    variants(item).filter_map(checked).collect()
}
