//! The checks that depend on an operand's type. A macro cannot see one, so the compiler makes them.

use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};

use super::{Context, sealed};
use crate::check::PossibleOverlap;
use crate::resolve::{TypeCheck, TypeTest};

pub fn type_check(check: &TypeCheck) -> TokenStream {
    let TypeCheck { ty, span, message, .. } = check;
    let info = quote!(<#ty as __isa::Operand>::INFO);
    let holds = match check.test {
        TypeTest::FitsIn(width) => quote!(#info.bits() <= #width),
        TypeTest::Admits(number) => {
            let number = Literal::i128_unsuffixed(number);
            quote!(#info.__admits(#number))
        }
        TypeTest::HasDefault => quote!(#info.__has_default()),
        TypeTest::IsWrittenByHand => quote!(#info.__is_written_by_hand()),
        TypeTest::SuitsPattern(bits) => quote!(__t::suits_pattern(&#info, #bits)),
    };
    quote_spanned!(*span=> const _: () = ::core::assert!(#holds, "{}", #message);)
}

pub fn overlap_checks(cx: &Context<'_>, overlaps: &[PossibleOverlap]) -> TokenStream {
    let name = &cx.item.ident;
    let one = |PossibleOverlap { rows, span, message }: &PossibleOverlap| {
        let row = |(family, row): (usize, usize)| quote!((<#name as __isa::Typed>::FAMILIES[#family], #row));
        let tests = rows.iter().map(|pair| pair.map(row)).map(|[one, other]| quote!(__t::are_disjoint(#one, #other)));
        let holds = quote!(#(#tests)&&*);
        quote_spanned!(*span=> const _: () = ::core::assert!(#holds, "{}", #message);)
    };
    if overlaps.is_empty() { TokenStream::new() } else { sealed(cx.core, &overlaps.iter().map(one).collect()) }
}
