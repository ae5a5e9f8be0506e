//! `impl Operand`, for switches, numbers and lists of registers. `codes` has the types with `#[code]`s.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::{Path, Type};

use super::{Context, codes, option, sealed, variant};
use crate::model::{Distance, Number, OperandType, Table, Values};

/// What differs between the kinds of operand type.
#[derive(Default)]
pub struct Implementation {
    /// Items beside the `impl`.
    pub items: TokenStream,
    /// Calls that refine its `Info`.
    pub info: TokenStream,
    /// The bodies of `from_raw` and `to_raw`.
    pub from_raw: TokenStream,
    pub to_raw: TokenStream,
    pub methods: TokenStream,
}

pub fn operand(cx: &Context<'_>, operand: &OperandType) -> TokenStream {
    let name = &cx.item.ident;
    let class = name.to_string();
    let OperandType { bits, default, .. } = operand;
    let style = variant(operand.writing);
    let [least, most] = bounds(operand).map(Literal::i128_unsuffixed);
    let Implementation { items, info, from_raw, to_raw, methods } = match &operand.values {
        Values::Switch { on, off } => switch(on, off.as_deref()),
        Values::Number(ty, it) => newtype(ty, number(operand, ty, it)),
        Values::List(ty, member) => newtype(ty, list(operand.bits, ty, member)),
        Values::Numbered(ty, all) => newtype(ty, codes::implementation(cx, operand, all)),
        Values::Named(cases, all) => codes::with_conversions(cases, codes::implementation(cx, operand, all)),
    };
    let items = quote! {
        #items
        impl #name {
            /// The value as a number that is the same on every processor.
            #[inline]
            #[must_use]
            pub const fn raw(self) -> u64 { #to_raw }
        }
        impl ::core::default::Default for #name {
            fn default() -> Self { <Self as __isa::Operand>::from_raw(#default as u64) }
        }
        impl __isa::Operand for #name {
            const INFO: __isa::Info =
                __isa::Info::new(#class, #bits).style(__isa::Style::#style).default(#default).__bounds(#least, #most) #info;
            #[inline]
            fn from_raw(raw: u64) -> Self { #from_raw }
            #[inline]
            fn to_raw(self) -> u64 { self.raw() }
            #methods
        }
    };
    sealed(cx.core, &items)
}

/// The numbers that can stand for its values: those of the other signedness too, if it wraps.
fn bounds(operand: &OperandType) -> [i128; 2] {
    let widest = (i64::MIN.into(), u64::MAX.into());
    let (least, most) = operand.range().or(operand.payload_range()).unwrap_or(widest);
    match &operand.values {
        Values::Number(_, number) if number.wraps && number.is_signed => [least, 2 * most + 1],
        Values::Number(_, number) if number.wraps => [-(most + 1) / 2, most],
        _ => [least, most],
    }
}

fn newtype(ty: &Type, rest: Implementation) -> Implementation {
    Implementation { from_raw: quote!(Self(raw as #ty)), to_raw: quote!(self.0 as u64), ..rest }
}

/// The code that writes `keyword:` to `out`, and the code that reads it from `input`.
pub fn keyword(operand: &OperandType) -> (TokenStream, TokenStream) {
    match operand.keyword.as_deref() {
        None => (quote!(), quote!()),
        Some("{}") => (quote!(.push(site.description().name()).push(":")), quote!(input.keyword(input.field())?;)),
        Some(word) => (quote!(.push(#word).push(":")), quote!(input.keyword(#word)?;)),
    }
}

fn switch(on: &str, off: Option<&str>) -> Implementation {
    let when_off = off.unwrap_or("");
    let off = option(off);
    let methods = quote! {
        fn decode(code: u32, _: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> { (code < 2).then_some(Self(code != 0)) }
        fn print(self, out: &mut __isa::Text, _: __isa::Site<'_>) { out.push(if self.0 { #on } else { #when_off }); }
        fn parse(input: &mut __isa::Parser<'_>) -> ::core::result::Result<Self, __isa::Cause> {
            __t::Switch { on: #on, off: #off }.parse(input).map(Self)
        }
        fn as_value(self, _: __isa::Site<'_>) -> __isa::Value { __isa::Value::Switch(self.0) }
    };
    Implementation {
        info: quote!(.plain()),
        from_raw: quote!(Self(raw != 0)),
        to_raw: quote!(self.0 as u64),
        methods,
        items: quote!(),
    }
}

fn list(bits: u8, ty: &Type, member: &Path) -> Implementation {
    let methods = quote! {
        fn decode_wide(code: u64, _: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> {
            (code.unbounded_shr(#bits as u32) == 0).then_some(Self(code as #ty))
        }
        fn encode_wide(self, _: &mut __isa::Encoding<'_>) -> ::core::result::Result<u64, __isa::Cause> {
            let refusal = __isa::Cause::Invalid("the list cannot hold this register");
            (self.raw().unbounded_shr(#bits as u32) == 0).then_some(self.raw()).ok_or(refusal)
        }
        fn print(self, out: &mut __isa::Text, site: __isa::Site<'_>) { __t::print_list(#member::CODES, self.raw(), out, site) }
        fn parse(input: &mut __isa::Parser<'_>) -> ::core::result::Result<Self, __isa::Cause> {
            __t::parse_list(#member::CODES, #bits, input).map(<Self as __isa::Operand>::from_raw)
        }
        fn registers(self, site: __isa::Site<'_>, each: &mut dyn ::core::ops::FnMut(__isa::Register, __isa::Role)) {
            __t::list_registers(#member::CODES, self.raw(), site, each)
        }
    };
    Implementation { methods, ..Implementation::default() }
}

fn number(operand: &OperandType, ty: &Type, number: &Number) -> Implementation {
    let (write_keyword, read_keyword) = keyword(operand);
    let methods = quote! {
        #[inline]
        fn decode_wide(code: u64, cx: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> {
            __NUMBER.decode(code, cx).map(Self)
        }
        #[inline]
        fn encode_wide(self, cx: &mut __isa::Encoding<'_>) -> ::core::result::Result<u64, __isa::Cause> {
            __NUMBER.encode(self.0 as i128, cx)
        }
        fn decode(code: u32, cx: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> {
            <Self as __isa::Operand>::decode_wide(code as u64, cx)
        }
        fn encode(self, cx: &mut __isa::Encoding<'_>) -> ::core::result::Result<u32, __isa::Cause> {
            __t::narrow_code(<Self as __isa::Operand>::encode_wide(self, cx)?)
        }
        fn __from_number(number: i128, _: &__isa::Subtarget) -> ::core::option::Option<Self> { __NUMBER.of_number::<#ty>(number).map(Self) }
        fn print(self, out: &mut __isa::Text, site: __isa::Site<'_>) { __NUMBER.print(self.0 as i128, out #write_keyword, site) }
        fn parse(input: &mut __isa::Parser<'_>) -> ::core::result::Result<Self, __isa::Cause> {
            #read_keyword
            __NUMBER.parse(input).map(Self)
        }
        fn constant(self, _: __isa::Site<'_>) -> ::core::option::Option<i64> { __Some(self.0 as i64) }
        fn branch_target(self, address: u64) -> ::core::option::Option<u64> {
            __Some(__NUMBER.distance?.target(self.0 as i128, address))
        }
        fn resolve(self, value: i64, address: u64, site: __isa::Site<'_>) -> ::core::result::Result<Self, __isa::Cause> {
            __NUMBER.resolve(value, address, site).map(Self)
        }
    };
    let relative = number.distance.is_some_and(|distance| distance.is_relative).then(|| quote!(.relative()));
    let address = (relative.is_some() && number.is_address).then(|| quote!(.__address()));
    let shortcut = shortcut(operand, number);
    Implementation {
        items: number_constant(operand.bits, number),
        info: quote!(#shortcut #relative #address),
        methods,
        ..Implementation::default()
    }
}

/// Defines `__NUMBER`.
fn number_constant(bits: u8, number: &Number) -> TokenStream {
    let Number { is_signed, wraps, scale, bias, is_address, .. } = number;
    let hex_from = option(number.hex_from);
    let extended_bits = option(number.extended_bits);
    let rule = option(number.values_in_words(bits).map(|values| format!("the value must be {values}")));
    let table = option(number.table.as_ref().map(|table| match table {
        Table::List(values) => quote!(__t::Table::List(&[#(#values),*])),
        Table::Function(function) => quote!(__t::Table::Function(#function)),
    }));
    let distance = option(number.distance.map(|Distance { is_relative, from, align, step }| {
        quote!(__t::Distance { is_relative: #is_relative, from: #from, align: #align, step: #step })
    }));
    quote!(const __NUMBER: __t::Number = __t::Number {
        bits: #bits, is_signed: #is_signed, wraps: #wraps, scale: #scale, bias: #bias, hex_from: #hex_from,
        extended_bits: #extended_bits, table: #table, rule: #rule, distance: #distance, is_address: #is_address,
    };)
}

/// Tells the engine of a number that it can convert without a call.
fn shortcut(operand: &OperandType, number: &Number) -> Option<TokenStream> {
    let Number { is_signed, scale, bias, .. } = *number;
    let (least, most) = operand.payload_range().filter(|_| number.table.is_none() && number.extended_bits.is_none())?;
    let is_signed_type = least < 0;
    let has_small_bias = bias == 0 || is_signed && bias.abs() <= scale.into();
    if !has_small_bias || !scale.is_power_of_two() || is_signed && !is_signed_type {
        return None;
    }
    // A sign takes a bit of the type, and a small bias one more at most.
    let room = (most + 1).ilog2() + u32::from(is_signed) - u32::from(bias != 0);
    let shift = scale.trailing_zeros();
    let is_plain = !is_signed_type && scale == 1 && (1..=room).contains(&operand.bits.into());
    let plain = is_plain.then(|| quote!(.plain()));
    Some(quote!(#plain .__linear(#is_signed, #shift, #bias, #room)))
}
