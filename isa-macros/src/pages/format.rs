//! A format's page: a diagram and a table of fields for each layout.

use syn::DeriveInput;

use super::markup::{code, codes, escape, table};
use super::processors::label;
use super::{append_page, group};
use crate::model::{Format, Isa, Layout, Run, Source};

pub fn format(isa: &Isa, format: &Format, item: &mut DeriveInput) {
    let mut text = String::from(
        "# Encoding\n\nWords are in the order of memory. Shaded bits are fixed, and hatched ones are spare.\n\n",
    );
    for layout in &format.layouts {
        if format.layouts.len() > 1 || layout.cpus != isa.all() {
            text += &format!(
                "## On {}\n\n",
                if layout.cpus == isa.all() { "all processors".to_owned() } else { label(isa, layout.cpus) }
            );
        }
        text.extend((0..layout.size).step_by(32).map(|low| word(layout, low)));
        text += &fields(layout);
        if let Some((name, count)) = &layout.trailing {
            let words =
                if *count == 1 { "A 32-bit word".to_owned() } else { format!("Up to {count} words of 32 bits") };
            text += &format!("{words} may follow: {}.\n\n", code(name));
        }
        if let Some((field, bits)) = &layout.escape {
            text += &format!("It follows an instruction whose {} field holds {}.\n\n", code(field), code(bits.trim()));
        }
    }
    append_page(item, &text);
}

fn word(layout: &Layout, low: u8) -> String {
    let size = (layout.size - low).min(32);
    let mut html = format!("<div class=\"isa-word\" style=\"grid-template-columns:repeat({size},minmax(0,1fr))\">");
    for (name, start, width) in layout.diagram.iter().filter(|(_, start, _)| start / 32 == low / 32) {
        let (high, column) = (start + width - 1, size - (start - low) - width + 1);
        html += &format!("<small style=\"grid-column:{column}\">{high}</small>");
        if *width > 1 {
            html += &format!("<small style=\"grid-column:{}\">{start}</small>", column + width - 1);
        }
        let (class, content) = match name.as_bytes() {
            b"_" => ("spare", String::new()),
            [b'0' | b'1', ..] => ("fixed", name.chars().map(|bit| format!("<span>{bit}</span>")).collect()),
            _ if *width <= 3 && name.len() > usize::from(*width) => ("upright", escape(name)),
            _ => ("field", escape(name).replace('/', "/<wbr>")),
        };
        html += &format!("<span class=\"{class}\" style=\"grid-column:{column}/span {width}\">{content}</span>");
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
            let place = match run.source {
                Source::At { bit, inverted } => span(bit, run.length) + if inverted { ", inverted" } else { "" },
                Source::Given(code) => format!("always {code}"),
            };
            if is_whole { place } else { format!("{} → {place}", code(&format!("[{}]", span(run.from, run.length)))) }
        };
        (runs.iter().map(place).collect::<Vec<_>>().join("; "), name)
    });
    let rows: Vec<_> = group(places).into_iter().map(|(bits, names)| vec![codes(names), bits]).collect();
    table(&["Field", "Bits"], &rows)
}
