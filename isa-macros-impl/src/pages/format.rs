//! A format's page: a diagram and a table of fields for each layout.

use syn::DeriveInput;

use super::markup::{code, codes, escape, table};
use super::processors::label;
use super::{append_page, group};
use crate::model::{Format, Isa, Item, ItemKind, Layout, Origin, Run, Trailing};

pub fn format(isa: &Isa, format: &Format, item: &mut DeriveInput) {
    let mut text = String::from(
        "# Encoding\n\nWords are in the order of memory. Shaded bits are fixed, and hatched ones are reserved.\n\n",
    );
    for layout in &format.layouts {
        if format.layouts.len() > 1 || layout.cpus != isa.all() {
            text += &format!(
                "## On {}\n\n",
                if layout.cpus == isa.all() { "all processors".to_owned() } else { label(isa, layout.cpus) }
            );
        }
        let mut low = 0;
        for items in &layout.words {
            text += &word(items, low);
            low += items.iter().map(|item| item.width).sum::<u8>();
        }
        text += &fields(layout);
        if let Some(Trailing { name, count }) = &layout.trailing {
            let words =
                if *count == 1 { "A 32-bit word".to_owned() } else { format!("Up to {count} words of 32 bits") };
            text += &format!("{words} may follow: {}.\n\n", code(name));
        }
        if let Some(escape) = &layout.escape {
            text += &format!(
                "It follows an instruction whose {} field holds {}.\n\n",
                code(&escape.field),
                code(&escape.text)
            );
        }
    }
    append_page(item, &text);
}

/// `low` is the number of its lowest bit.
fn word(items: &[Item], low: u8) -> String {
    let size: u8 = items.iter().map(|item| item.width).sum();
    let mut html = format!("<div class=\"isa-word\" style=\"grid-template-columns:repeat({size},minmax(0,1fr))\">");
    let mut column = 1;
    for Item { label: name, width, kind } in items {
        let high = low + size - column;
        let start = high + 1 - width;
        html += &format!("<small style=\"grid-column:{column}\">{high}</small>");
        if *width > 1 {
            html += &format!("<small style=\"grid-column:{}\">{start}</small>", column + width - 1);
        }
        let (class, content) = match kind {
            ItemKind::Reserved => ("reserved", String::new()),
            ItemKind::Fixed(_) => ("fixed", name.chars().map(|bit| format!("<span>{bit}</span>")).collect()),
            _ if *width <= 3 && name.len() > usize::from(*width) => ("upright", escape(name)),
            _ => ("field", escape(name).replace('/', "/<wbr>")),
        };
        html += &format!("<span class=\"{class}\" style=\"grid-column:{column}/span {width}\">{content}</span>");
        column += width;
    }
    html + "</div>\n\n"
}

fn span(from: u8, length: u8) -> String {
    if length == 1 { from.to_string() } else { format!("{}:{from}", from + length - 1) }
}

fn fields(layout: &Layout) -> String {
    let name = |run: &Run| if run.part.is_empty() { run.field.clone() } else { format!("{}.{}", run.field, run.part) };
    let places = group(layout.runs.iter().map(|run| (name(run), run))).into_iter().map(|(name, mut runs)| {
        runs.sort_by_key(|run| u8::MAX - run.from);
        let is_whole = runs.iter().all(|run| run.from == 0);
        let place = |run: &&Run| {
            let place = match run.origin {
                Origin::At { bit, is_inverted } => span(bit, run.length) + if is_inverted { ", inverted" } else { "" },
                Origin::Implied(code) => format!("always {code}"),
            };
            if is_whole { place } else { format!("{} → {place}", code(&format!("[{}]", span(run.from, run.length)))) }
        };
        (runs.iter().map(place).collect::<Vec<_>>().join("; "), name)
    });
    let rows: Vec<_> = group(places).into_iter().map(|(bits, names)| vec![codes(names), bits]).collect();
    table(&["Field", "Bits"], &rows)
}
