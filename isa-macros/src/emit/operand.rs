//! `impl Operand`, for switches, numbers and tables of codes.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Context, int, option, sealed};
use crate::model::{Case, Code, OperandType, Options, Values};
use crate::resolve::Interner;

const NONE: u16 = u16::MAX;

pub fn operand(cx: &Context<'_>, operand: &OperandType) -> TokenStream {
    let (name, options) = (&cx.item.ident, &operand.options);
    let (class, default) = (name.to_string(), options.default);
    let is_switch = matches!(operand.values, Values::Switch);
    let bits = if is_switch { 1 } else { options.bits };
    let style = if options.required {
        quote!(Required)
    } else if options.always {
        quote!(Always)
    } else if is_switch || options.keyword.is_some() || options.modifier {
        quote!(Optional)
    } else {
        quote!(Positional)
    };
    let Parts { items, info, from_raw, to_raw, methods } = match &operand.values {
        Values::Switch => switch(options),
        Values::Number(ty) => number(options, ty),
        Values::Numbered(ty, all) => {
            Parts { from_raw: quote!(Self(raw as #ty)), to_raw: quote!(self.0 as u64), ..codes(cx, options, all) }
        }
        Values::Named(cases, all) => {
            let (from_raw, to_raw) = conversions(cases);
            Parts { from_raw, to_raw, ..codes(cx, options, all) }
        }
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
            const INFO: __isa::Info = __isa::Info::new(#class, #bits).style(__isa::Style::#style).default(#default) #info;
            #[inline]
            fn from_raw(raw: u64) -> Self { #from_raw }
            #[inline]
            fn to_raw(self) -> u64 { self.raw() }
            #methods
        }
    };
    sealed(cx.core, &items)
}

#[derive(Default)]
struct Parts {
    items: TokenStream,
    info: TokenStream,
    from_raw: TokenStream,
    to_raw: TokenStream,
    methods: TokenStream,
}

fn result(ok: &TokenStream) -> TokenStream {
    quote!(::core::result::Result<#ok, __isa::Cause>)
}

/// The code that writes `keyword:`, and the code that reads it.
fn keyword(options: &Options) -> (TokenStream, TokenStream) {
    match options.keyword.as_deref() {
        None => (quote!(), quote!()),
        Some("{}") => (quote!(.push(site.description().name()).push(":")), quote!(input.keyword(input.field())?;)),
        Some(word) => (quote!(.push(#word).push(":")), quote!(input.keyword(#word)?;)),
    }
}

fn switch(options: &Options) -> Parts {
    let (on, off, parsed) =
        (options.switch.as_deref().unwrap_or(""), option(options.off.as_ref()), result(&quote!(Self)));
    let when_off = options.off.as_deref().unwrap_or("");
    let methods = quote! {
        fn decode(code: u32, _: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> { (code < 2).then_some(Self(code != 0)) }
        fn print(self, out: &mut __isa::Text, _: __isa::Site<'_>) { out.push(if self.0 { #on } else { #when_off }); }
        fn parse(input: &mut __isa::Parser<'_>) -> #parsed { __t::Switch { on: #on, off: #off }.parse(input).map(Self) }
    };
    Parts {
        info: quote!(.plain()),
        from_raw: quote!(Self(raw != 0)),
        to_raw: quote!(self.0 as u64),
        methods,
        ..Parts::default()
    }
}

fn number(options: &Options, ty: &syn::Type) -> Parts {
    let (bits, signed, wraps) = (options.bits, options.signed || options.sign_extends.is_some(), options.wraps);
    let extension = option(options.sign_extends.zip(options.extended_values()).map(|(width, values)| {
        let rule = format!("the value must be {values}");
        quote!((#width, #rule))
    }));
    let (scale, bias) = (u32::from(options.scale), i64::from(options.bias));
    let hex_from = option(options.hex_from.or(options.hex.then_some(i64::MIN)));
    let ((write_keyword, read_keyword), relative) = (keyword(options), options.relative);
    let type_bits = crate::gather::key(ty).strip_prefix('u').and_then(|bits| bits.parse::<u8>().ok()).unwrap_or(0);
    let plain = (!signed && scale == 1 && bias == 0 && (1..=type_bits).contains(&bits)).then(|| quote!(.plain()));
    let linear = linear(ty, signed, scale, bias).filter(|_| options.sign_extends.is_none());
    let (parsed, encoded) = (result(&quote!(Self)), result(&quote!(u32)));
    let (marker, distance) = if relative {
        (quote!(.relative()), quote!(value.wrapping_sub(address as i64)))
    } else {
        (quote!(), quote!(value))
    };
    let methods = quote! {
        #[inline]
        fn decode(code: u32, cx: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> {
            <#ty as ::core::convert::TryFrom<i64>>::try_from(__NUMBER.decode(code, cx)?).ok().map(Self)
        }
        #[inline]
        fn encode(self, cx: &mut __isa::Encoding<'_>) -> #encoded { __NUMBER.encode(self.0 as i64, cx) }
        fn print(self, out: &mut __isa::Text, site: __isa::Site<'_>) { __NUMBER.print(self.0 as i64, out #write_keyword) }
        fn parse(input: &mut __isa::Parser<'_>) -> #parsed { #read_keyword __NUMBER.parse(input).map(Self) }
        fn constant(self, _: __isa::Site<'_>) -> ::core::option::Option<i64> { __Some(self.0 as i64) }
        fn branch_target(self, address: u64) -> ::core::option::Option<u64> { #relative.then(|| address.wrapping_add(self.0 as u64)) }
        fn resolve(self, value: i64, address: u64, site: __isa::Site<'_>) -> #parsed { __NUMBER.narrow(#distance, site.covered()).map(Self) }
    };
    let items = quote! {
        const __NUMBER: __t::Number = __t::Number {
            bits: #bits, signed: #signed, wraps: #wraps, scale: #scale, bias: #bias, hex_from: #hex_from, extension: #extension,
        };
    };
    Parts {
        items,
        info: quote!(#plain #linear #marker),
        from_raw: quote!(Self(raw as #ty)),
        to_raw: quote!(self.0 as u64),
        methods,
    }
}

/// Tells the engine of a number that it can convert without a call.
fn linear(ty: &syn::Type, signed: bool, scale: u32, bias: i64) -> Option<TokenStream> {
    let name = crate::gather::key(ty);
    let (kind, bits) = name.split_at_checked(1)?;
    let room = bits.parse::<u32>().ok()?.checked_sub(u32::from(kind == "i" && !signed))?.min(32);
    // A small bias takes one more bit at most.
    let (shift, room) = (scale.trailing_zeros(), room.checked_sub(u32::from(bias != 0))?);
    let is_linear = (bias == 0 || signed && bias.abs() <= scale.into()) && scale.is_power_of_two();
    (is_linear && (kind == "i" || !signed)).then(|| quote!(.linear(#signed, #shift, #bias, #room)))
}

/// A payload outside its range must stay invalid on the way through its raw value, not become another value.
fn conversions(cases: &[Case]) -> (TokenStream, TokenStream) {
    let (mut from, mut to, mut invalid) = (Vec::new(), Vec::new(), None);
    for (variant, raw, payload) in cases {
        let Some((first, count)) = payload else {
            from.push(quote!(#raw => Self::#variant));
            to.push(quote!(Self::#variant => #raw));
            continue;
        };
        let last = raw + count - 1;
        from.push(quote!(#raw..=#last => Self::#variant((raw - #raw + #first) as _)));
        to.push(quote!(Self::#variant(n) => if (n as u64).wrapping_sub(#first) < #count { n as u64 - #first + #raw } else { #NONE as u64 }));
        if invalid.is_none() || first + count < 256 {
            invalid = Some(if *first > 0 { quote!(Self::#variant(0)) } else { quote!(Self::#variant(!0)) });
        }
    }
    let fallback = invalid.or(cases.first().map(|(variant, ..)| quote!(Self::#variant)));
    (quote!(match raw { #(#from,)* _ => #fallback }), quote!(match self { #(#to),* }))
}

/// For one processor: each code's value, each value's code, and each value's name.
fn class(all: &[Code], cpu: usize) -> (Vec<u16>, Vec<u16>, Vec<String>) {
    let size = |end: fn(&Code) -> u64| all.iter().map(end).max().unwrap_or(0) as usize;
    let (mut values, mut codes) =
        (vec![NONE; size(|it| it.code + it.count)], vec![NONE; size(|it| it.value + it.count)]);
    let mut names = vec!["?".to_owned(); codes.len()];
    // A value that the processor lacks still needs a name, for the error. Later passes and earlier codes win.
    let (own, foreign): (Vec<&Code>, Vec<&Code>) = all.iter().rev().partition(|code| code.cpus >> cpu & 1 != 0);
    for (code, step) in foreign.iter().chain(&own).flat_map(|code| (0..code.count).map(move |step| (code, step))) {
        let value = (code.value + step) as usize;
        names[value] =
            code.names.first().map(|name| name.replace("{}", &(code.first + step).to_string())).unwrap_or_default();
        if code.cpus >> cpu & 1 != 0 {
            (values[(code.code + step) as usize], codes[value]) = (value as u16, (code.code + step) as u16);
        }
    }
    (values, codes, names)
}

fn codes(cx: &Context<'_>, options: &Options, all: &[Code]) -> Parts {
    let (mut classes, mut name_lists) = (Interner::default(), Interner::default());
    let mut class_of = [0; 64];
    for (cpu, index) in class_of.iter_mut().enumerate().take(cx.isa.processors.len()) {
        let (values, codes, names) = class(all, cpu);
        *index = classes.add((values, codes, name_lists.add(names))) as u8;
    }
    let is_identity =
        |table: &[u16]| table.len() as u64 == 1 << options.bits && table.iter().zip(0..).all(|(&it, at)| it == at);
    let plain = classes.all.iter().all(|(values, ..)| is_identity(values)).then(|| quote!(.plain()));
    let mut direct = [0u64; 8];
    for code in 0..512 {
        let is_own = |table: &[u16]| table.get(code) == Some(&(code as u16));
        direct[code / 64] |= u64::from(classes.all.iter().all(|it| is_own(&it.0) && is_own(&it.1))) << (code % 64);
    }
    let direct = quote!(.direct(&const { __isa::Direct::new([#(#direct),*]) }, 0));
    let classes = classes.all.iter().map(|(values, codes, names)| {
        quote!(__t::CodeClass { values: &[#(#values),*], codes: &[#(#codes),*], names: __NAMES[#names] })
    });
    let name_lists = name_lists.all.iter().map(|names| quote!(&[#(__t::Snippet::new(#names)),*]));

    let mut spellings: Vec<(&Code, &String)> =
        all.iter().flat_map(|code| code.names.iter().map(move |name| (code, name))).collect();
    spellings.sort_by_key(|(code, _)| code.count == 1);
    let spellings = spellings.into_iter().map(|(code, name)| {
        let (prefix, suffix, count) = name.split_once("{}").map_or((&**name, "", 0), |(prefix, suffix)| (prefix, suffix, code.count));
        let (value, first, count, cpus) = (int(code.value), int(code.first), int(count), code.cpus);
        quote!(__t::Spelling { prefix: #prefix, suffix: #suffix, value: #value, first: #first, count: #count, processors: #cpus })
    });
    let (name, subtargets) = (&cx.item.ident, cx.subtargets);
    let text = name.to_string();
    let what = options.what.clone().unwrap_or_else(|| {
        let names: Vec<String> = all
            .iter()
            .filter_map(|code| Some(format!("`{}`", code.names.first()?.replace("{}", &code.first.to_string()))))
            .collect();
        format!("a name such as {}", names.first().map_or("", |name| name))
    });
    let items = quote! {
        const __NAMES: &[&[__t::Snippet<8>]] = &[#(#name_lists),*];
        static __CODES: __isa::Codes = __isa::Codes {
            class_of: [#(#class_of),*],
            classes: &[#(#classes),*],
            spellings: &[#(#spellings),*],
            name: #text,
            what: #what,
            isa: <#subtargets as __isa::Processor>::ISA,
        };
        impl #name {
            /// The codes and names of its values on each processor.
            pub const CODES: &'static __isa::Codes = &__CODES;
        }
    };
    let (parsed, encoded) = (result(&quote!(Self)), result(&quote!(u32)));
    let (write_keyword, read_keyword) = keyword(options);
    let parse = if options.keyword.is_some() { quote!(parse_name_or_code) } else { quote!(parse) };
    let registers = options.register.map(|_| {
        quote!(
            fn registers(self, site: __isa::Site<'_>, each: &mut dyn ::core::ops::FnMut(__isa::Register, __isa::Role)) {
                each(__CODES.register(self.raw(), site.target()), site.role());
            }
        )
    });
    let methods = quote! {
        #[inline]
        fn decode(code: u32, cx: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> {
            __CODES.value(code, cx.target()).map(<Self as __isa::Operand>::from_raw)
        }
        #[inline]
        fn encode(self, cx: &mut __isa::Encoding<'_>) -> #encoded { __CODES.code(self.raw(), cx.target()) }
        fn print(self, out: &mut __isa::Text, site: __isa::Site<'_>) { __CODES.print(self.raw(), site.target(), out #write_keyword); }
        fn parse(input: &mut __isa::Parser<'_>) -> #parsed {
            #read_keyword
            __CODES.#parse(input).map(<Self as __isa::Operand>::from_raw)
        }
        #registers
    };
    let width = options.register.unwrap_or(0);
    Parts { items, info: quote!(.width(#width) #plain #direct), methods, ..Parts::default() }
}
