//! An operand type's page: how it is written, and the codes of its values.

use syn::DeriveInput;

use super::markup::{code, codes, table};
use super::processors::label;
use super::{add_search_names, append_page, variants_mut};
use crate::model::{Code, Isa, OperandType, Options, Values};

pub fn operand(isa: &Isa, operand: &OperandType, item: &mut DeriveInput) {
    let options = &operand.options;
    let mut text = format!("# Codes and text\n\n{}", modifier(options));
    match &operand.values {
        Values::Switch => {
            text += &format!("One bit, which the modifier {} sets.", codes(&options.switch));
            text.extend(options.off.iter().map(|off| format!(" {} clears it.", code(off))));
        }
        Values::Number(_) => text += &number(options),
        Values::Numbered(_, all) => text += &code_table(isa, all, |it| range(it.value, it.count, "{}")),
        Values::Named(cases, all) => {
            let case = |it: &Code| cases.iter().rposition(|(_, raw, _)| *raw <= it.value).unwrap_or(0);
            text += &code_table(isa, all, |it| format!("[`{0}`](#variant.{0})", cases[case(it)].0));
            for (at, variant) in variants_mut(item).enumerate() {
                add_search_names(
                    variant,
                    all.iter().filter(|it| it.count == 1 && case(it) == at).flat_map(|it| &it.names),
                );
            }
        }
    }
    append_page(item, &text);
}

fn modifier(options: &Options) -> String {
    let written = match options.keyword.as_deref() {
        Some("{}") => "the name of its field, a colon and the value".to_owned(),
        Some(keyword) => code(&format!("{keyword}:value")),
        None if options.modifier => "its bare name".to_owned(),
        None => return String::new(),
    };
    let (default, always) = (options.default, if options.always { ", and is printed even then" } else { "" });
    let absent =
        if options.required { "It cannot be left out".to_owned() } else { format!("It defaults to {default}{always}") };
    format!("A modifier, written as {written}. {absent}.\n\n")
}

fn number(options: &Options) -> String {
    let (scale, bias) = (i64::from(options.scale), i64::from(options.bias));
    let mut text = if options.signed { "A signed number" } else { "An unsigned number" }.to_owned();
    text += &match (options.extended_values(), options.range()) {
        (Some(values), _) => format!(", sign-extended from {} bits: {values}.", options.bits),
        (_, Some((least, most))) => format!(" of {} bits, from {least} to {most}.", options.bits),
        _ => ", as wide as its field.".to_owned(),
    };
    if (scale, bias) != (1, 0) {
        let (times, plus) = ((scale != 1).then(|| format!(" * {scale}")), (bias != 0).then(|| format!(" + {bias}")));
        text += &format!(" Its value is `field{}{}`.", times.unwrap_or_default(), plus.unwrap_or_default());
    }
    text.extend(options.relative.then_some(" It counts bytes from the instruction's own address, and takes a label."));
    text.extend(options.wraps.then_some(" Text may give the same bits with the other signedness."));
    text.extend(options.hex.then_some(" It is printed in hexadecimal."));
    text.extend(options.hex_from.map(|from| format!(" From {from} up it is printed in hexadecimal.")));
    text
}

fn range(first: u64, count: u64, pattern: &str) -> String {
    let one = |number: u64| code(&pattern.replace("{}", &number.to_string()));
    if count == 1 { one(first) } else { format!("{}&nbsp;to&nbsp;{}", one(first), one(first + count - 1)) }
}

fn code_table(isa: &Isa, all: &[Code], value: impl Fn(&Code) -> String) -> String {
    let (mut sorted, differ) = (Vec::from_iter(all), all.iter().any(|it| it.cpus != isa.all()));
    sorted.sort_by_key(|it| it.code);
    let row = |it: &Code| {
        let names: Vec<String> = it.names.iter().map(|name| range(it.first, it.count, name)).collect();
        let cpus = if differ { label(isa, it.cpus) } else { String::new() };
        vec![range(it.code, it.count, "{}"), names.join(", "), value(it), cpus]
    };
    table(&["Code", "Text", "Value", "Processors"], &sorted.into_iter().map(row).collect::<Vec<_>>())
}
