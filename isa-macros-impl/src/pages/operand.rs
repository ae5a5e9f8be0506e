//! An operand type's page: how it is written, and the codes of its values.

use syn::DeriveInput;

use super::markup::{code, link, table};
use super::processors::label;
use super::{add_search_names, append_page, variants_mut};
use crate::model::{Code, Isa, Number, OperandType, Values, Writing};
use crate::support::tokens::text_of;

pub fn operand(isa: &Isa, operand: &OperandType, item: &mut DeriveInput) {
    let mut text = format!("# Codes and text\n\n{}", modifier(operand));
    match &operand.values {
        Values::Switch { on, off } => {
            text += &format!("One bit, which the modifier {} sets.", code(on));
            text.extend(off.iter().map(|off| format!(" {} clears it.", code(off))));
        }
        Values::Number(_, it) => text += &number(operand.bits, it),
        Values::List(_, member) => {
            text += &format!(
                "A list of {}, with one bit for each from the lowest. `a-b` is a range.",
                link(&text_of(member))
            );
        }
        Values::Numbered(_, all) => text += &code_table(isa, all, |it| range(it.value, it.count, "{}")),
        Values::Named(cases, all) => {
            let case = |it: &Code| cases.iter().rposition(|case| case.raw <= it.value).unwrap_or(0);
            text += &code_table(isa, all, |it| format!("[`{0}`](#variant.{0})", cases[case(it)].variant));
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

fn modifier(operand: &OperandType) -> String {
    let written = match operand.keyword.as_deref() {
        Some("{}") => "the name of its field, a colon and the value".to_owned(),
        Some(keyword) => code(&format!("{keyword}:value")),
        None => "its bare name".to_owned(),
    };
    let absent = match operand.writing {
        Writing::Hidden => return "It is not written: the text of another operand gives it its value.\n\n".to_owned(),
        Writing::Positional => return String::new(),
        _ if matches!(operand.values, Values::Switch { .. }) => return String::new(),
        Writing::Optional => format!("It defaults to {}", operand.default),
        Writing::Always => format!("It defaults to {}, and is printed even then", operand.default),
        Writing::Required => "It cannot be left out".to_owned(),
    };
    format!("A modifier, written as {written}. {absent}.\n\n")
}

fn number(bits: u8, number: &Number) -> String {
    let Number { scale, bias, .. } = *number;
    let kind = if number.is_signed { "A signed number" } else { "An unsigned number" };
    let mut text = match (number.values_in_words(bits), number.range(bits)) {
        (Some(values), _) => format!("A number, held in {bits} bits: {values}."),
        (_, Some((least, most))) => format!("{kind} of {bits} bits, from {least} to {most}."),
        _ => format!("{kind}, as wide as its field."),
    };
    if (scale, bias) != (1, 0) {
        let times = if scale == 1 { String::new() } else { format!(" * {scale}") };
        let plus = if bias == 0 { String::new() } else { format!(" + {bias}") };
        text += &format!(" Its value is `field{times}{plus}`.");
    }
    if let Some(distance) = number.distance {
        let unit = if distance.step == 1 { "bytes".to_owned() } else { format!("steps of {} bytes", distance.step) };
        let origin = match (distance.is_relative, distance.from) {
            (false, _) => "address zero".to_owned(),
            (true, 0) => "the instruction's own address".to_owned(),
            (true, from) => format!("{from} bytes past the instruction's own address"),
        };
        text += &format!(" It counts {unit} from {origin}, and takes a label.");
    }
    text.extend(number.is_address.then_some(" Its text is the address that it points to."));
    text.extend(number.wraps.then_some(" Text may give the same bits with the other signedness."));
    text += &match number.hex_from {
        Some(i64::MIN) => " It is printed in hexadecimal.".to_owned(),
        Some(from) => format!(" From {from} up it is printed in hexadecimal."),
        None => String::new(),
    };
    text
}

fn range(first: u64, count: u64, pattern: &str) -> String {
    let one = |number: u64| code(&pattern.replace("{}", &number.to_string()));
    if count == 1 { one(first) } else { format!("{}&nbsp;to&nbsp;{}", one(first), one(first + count - 1)) }
}

fn code_table(isa: &Isa, all: &[Code], value: impl Fn(&Code) -> String) -> String {
    let mut sorted = Vec::from_iter(all);
    let differ = all.iter().any(|it| it.cpus != isa.all());
    sorted.sort_by_key(|it| it.code);
    let row = |it: &Code| {
        let names: Vec<String> = it.names.iter().map(|name| range(it.first, it.count, name)).collect();
        let cpus = if differ { label(isa, it.cpus) } else { String::new() };
        vec![range(it.code, it.count, "{}"), names.join(", "), value(it), cpus]
    };
    table(&["Code", "Text", "Value", "Processors"], &sorted.into_iter().map(row).collect::<Vec<_>>())
}
