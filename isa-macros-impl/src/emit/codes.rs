//! `impl Operand` for a type with `#[code]`s.

use std::collections::HashSet;

use isa_schema::{NO_CODE, NameSlot, Token, limits};
use proc_macro2::TokenStream;
use quote::quote;

use super::operand::{Implementation, keyword};
use super::{Context, hash_table, insert_by_hash, int, narrow, records};
use crate::model::{Case, Code, OperandType};
use crate::support::{Interner, sort_partially};

/// A payload outside its range must stay invalid on the way through its raw value, not become another value.
pub fn with_conversions(cases: &[Case], rest: Implementation) -> Implementation {
    let mut from = Vec::new();
    let mut to = Vec::new();
    let mut invalid = None;
    for Case { variant, raw, payload } in cases {
        let Some((first, count)) = payload else {
            from.push(quote!(#raw => Self::#variant));
            to.push(quote!(Self::#variant => #raw));
            continue;
        };
        let last = raw + count - 1;
        from.push(quote!(#raw..=#last => Self::#variant((raw - #raw + #first) as _)));
        to.push(quote!(Self::#variant(n) => if (n as u64).wrapping_sub(#first) < #count { n as u64 - #first + #raw } else { #NO_CODE as u64 }));
        if invalid.is_none() || first + count < 256 {
            invalid = Some(if *first > 0 { quote!(Self::#variant(0)) } else { quote!(Self::#variant(!0)) });
        }
    }
    let fallback = invalid.or(cases.first().map(|Case { variant, .. }| quote!(Self::#variant)));
    Implementation {
        from_raw: quote!(match raw { #(#from,)* _ => #fallback }),
        to_raw: quote!(match self { #(#to),* }),
        ..rest
    }
}

/// The tables of processors that agree.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Class {
    /// By code.
    values: Vec<u16>,
    /// By value.
    codes: Vec<u16>,
    /// The index of the list of names, by value.
    names: usize,
}

fn class(all: &[Code], cpu: usize, name_lists: &mut Interner<Vec<String>>) -> Class {
    let size = |end: fn(&Code) -> u64| all.iter().map(end).max().unwrap_or(0) as usize;
    let mut values = vec![NO_CODE; size(|it| it.code + it.count)];
    let mut codes = vec![NO_CODE; size(|it| it.value + it.count)];
    let mut names = vec!["?".to_owned(); codes.len()];
    // A value that the processor lacks still needs a name, for the error. Its own codes win, and then the earlier ones.
    let (own, foreign): (Vec<&Code>, Vec<&Code>) = all.iter().rev().partition(|code| code.cpus >> cpu & 1 != 0);
    for (code, step) in foreign.iter().chain(&own).flat_map(|code| (0..code.count).map(move |step| (code, step))) {
        let value = (code.value + step) as usize;
        names[value] =
            code.names.first().map(|name| name.replace("{}", &(code.first + step).to_string())).unwrap_or_default();
        if code.cpus >> cpu & 1 != 0 {
            let bits = (code.code + step) as usize;
            values[bits] = narrow(value);
            codes[value] = narrow(bits);
        }
    }
    Class { values, codes, names: name_lists.add(names) }
}

/// Says which codes are their own raw value on every processor.
fn own_codes(classes: &[Class], bits: u8) -> TokenStream {
    let is_own = |code: &u16| classes.iter().all(|class| class.values.get(usize::from(*code)) == Some(code));
    let end = classes.first().map_or(0, |class| narrow(class.values.len()));
    let own: Vec<u16> = (0..end).filter(is_own).collect();
    if own.len() as u128 == 1 << bits && bits != 0 {
        return quote!(.plain());
    }
    let ranges = own.chunk_by(|low, high| low + 1 == *high).map(|run| {
        let [first, last] = [run[0], run[run.len() - 1]].map(u32::from);
        quote!(__isa::CodeRange::new(#first..=#last))
    });
    quote!(.ranges(&const { [#(#ranges),*] }))
}

/// A name with each number in it as `#`.
fn outline(name: &str) -> String {
    let mut outline = String::new();
    for letter in name.replace("{}", "0").to_lowercase().chars() {
        match letter {
            '0'..='9' if outline.ends_with('#') => {}
            '0'..='9' => outline.push('#'),
            _ => outline.push(letter),
        }
    }
    outline
}

/// In the order in which to try them: a name comes before any that it starts with.
fn names(all: &[Code]) -> Vec<(&Code, &String)> {
    let mut names: Vec<(&Code, &String, String)> =
        all.iter().flat_map(|code| code.names.iter().map(move |name| (code, name, outline(name)))).collect();
    // A number is read by its value, so that `1+1` is not taken for `1`.
    names.retain(|(code, name, _)| code.constant.is_none() || code.names.first() != Some(name));
    // Most text is of a series.
    names.sort_by_key(|(code, ..)| code.count == 1);
    let names = sort_partially(names, |(_, name, own), (_, other_name, other)| {
        let starts_with_it = own.starts_with(other) && own.len() > other.len();
        starts_with_it || name.len() > other_name.len() && name.starts_with(*other_name)
    });
    names.into_iter().map(|(code, name, _)| (code, name)).collect()
}

fn name_entry(&(code, name): &(&Code, &String)) -> TokenStream {
    let (prefix, suffix, count) =
        name.split_once("{}").map_or((&**name, "", 0), |(prefix, suffix)| (prefix, suffix, code.count));
    let [value, first, count] = [code.value, code.first, count].map(|number| int(number as usize));
    let cpus = code.cpus;
    quote!(__t::CodeName {
        prefix: #prefix, suffix: #suffix, value: #value, first: #first, count: #count, processors: #cpus,
    })
}

/// The hash table of the names that are one token, and that no longer name starts with in any letter case.
fn name_slots(names: &[(&Code, &String)]) -> Vec<NameSlot> {
    let mut whole = Vec::new();
    let mut going_on = HashSet::new();
    for &(code, name) in names {
        for step in 0..if name.contains("{}") { code.count } else { 1 } {
            let name = name.replace("{}", &(code.first + step).to_string());
            let Some(token) = Token::at_start_of(name.as_bytes()) else { continue };
            let small_letters = name.as_bytes()[..token.length].to_ascii_lowercase();
            if token.length == name.len() {
                let slot =
                    NameSlot { token: token.bytes, processors: code.cpus, value: narrow((code.value + step) as usize) };
                whole.push((token, small_letters, slot));
            } else {
                going_on.insert(small_letters);
            }
        }
    }
    whole.retain(|(_, small_letters, _)| !going_on.contains(small_letters));
    let mut slots = hash_table(whole.len());
    for (token, _, slot) in whole {
        insert_by_hash(&mut slots, token.hash(), slot);
    }
    slots
}

fn example(all: &[Code]) -> String {
    let first = all.iter().find_map(|code| Some((code, code.names.first().filter(|name| !name.is_empty())?)));
    first.map_or(String::new(), |(code, name)| {
        let kind = if code.constant.is_some() { "one of a few constants," } else { "a name" };
        format!("{kind} such as `{}`", name.replace("{}", &code.first.to_string()))
    })
}

/// Defines `__CODES`, and gives the classes too.
fn table(cx: &Context<'_>, operand: &OperandType, all: &[Code]) -> (TokenStream, Interner<Class>) {
    let mut classes = Interner::default();
    let mut name_lists = Interner::default();
    let mut class_of = [0_u8; limits::PROCESSORS];
    for (cpu, index) in class_of.iter_mut().enumerate().take(cx.isa.processors.len()) {
        *index = narrow(classes.add(class(all, cpu, &mut name_lists)));
    }
    let class_rows = classes.iter().map(|Class { values, codes, names }| {
        quote!(__t::CodeClass { values: &[#(#values),*], codes: &[#(#codes),*], names: __NAMES[#names] })
    });
    let name_lists = name_lists.iter().map(|names| quote!(&[#(__t::Snippet::new(#names)),*]));
    let names = names(all);
    let slots = records(name_slots(&names).into_iter().map(NameSlot::to_bytes));
    let names = names.iter().map(name_entry);
    let constants = all.iter().filter_map(|code| {
        let value = int(code.value as usize);
        code.constant.map(|number| quote!((#value, #number)))
    });
    let name = &cx.item.ident;
    let text = name.to_string();
    let what = operand.what.clone().unwrap_or_else(|| example(all));
    let subtargets = cx.subtargets;
    let items = quote! {
        const __NAMES: &[&[__t::Snippet<8>]] = &[#(#name_lists),*];
        static __CODES: __isa::Codes = __isa::Codes {
            class_of: [#(#class_of),*],
            classes: &[#(#class_rows),*],
            names: &[#(#names),*],
            slots: #slots,
            constants: &[#(#constants),*],
            name: #text,
            what: #what,
            isa: <#subtargets as __isa::Processor>::ISA,
        };
        impl #name {
            /// The codes and names of its values on each processor.
            pub const CODES: &'static __isa::Codes = &__CODES;
        }
    };
    (items, classes)
}

pub fn implementation(cx: &Context<'_>, operand: &OperandType, all: &[Code]) -> Implementation {
    let (items, classes) = table(cx, operand, all);
    let (write_keyword, read_keyword) = keyword(operand);
    let parse = if operand.keyword.is_some() { quote!(parse_name_or_code) } else { quote!(parse) };
    let touches = operand.touches.iter();
    let meaning = match operand.register {
        Some(_) => quote! {
            fn registers(self, site: __isa::Site<'_>, each: &mut dyn ::core::ops::FnMut(__isa::Register, __isa::Role)) {
                each(__CODES.register(self.raw(), site.target()), site.role());
                #(#touches(self, site, each);)*
            }
        },
        None => quote! {
            fn as_value(self, site: __isa::Site<'_>) -> __isa::Value { __CODES.describe(self.raw(), site.target()) }
            fn constant(self, _: __isa::Site<'_>) -> ::core::option::Option<i64> { __CODES.integer(self.raw()) }
        },
    };
    let methods = quote! {
        #[inline]
        fn decode(code: u32, cx: &mut __isa::Decoding<'_>) -> ::core::option::Option<Self> {
            __CODES.value(code, cx.target()).map(<Self as __isa::Operand>::from_raw)
        }
        #[inline]
        fn encode(self, cx: &mut __isa::Encoding<'_>) -> ::core::result::Result<u32, __isa::Cause> {
            __CODES.code(self.raw(), cx.target())
        }
        fn __from_number(number: i128, target: &__isa::Subtarget) -> ::core::option::Option<Self> {
            __CODES.value_for_number(number, target).map(<Self as __isa::Operand>::from_raw)
        }
        fn print(self, out: &mut __isa::Text, site: __isa::Site<'_>) { __CODES.print(self.raw(), site.target(), out #write_keyword); }
        fn parse(input: &mut __isa::Parser<'_>) -> ::core::result::Result<Self, __isa::Cause> {
            #read_keyword
            __CODES.#parse(input).map(<Self as __isa::Operand>::from_raw)
        }
        #meaning
    };
    let width = operand.register.unwrap_or(0);
    let own_codes = own_codes(&classes, operand.bits);
    Implementation {
        items,
        info: quote!(.width(#width).__codes(&__CODES) #own_codes),
        methods,
        ..Implementation::default()
    }
}
