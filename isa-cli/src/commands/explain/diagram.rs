//! Draws an encoding's bit fields, a word to a box.

use isa_core::{Description, Subtarget};

use super::Instruction;
use crate::commands::facts;

/// A field's bit numbers, name, bits and value.
type Cell = [String; 4];

/// Without an instruction, only the bits that identify the encoding are filled in.
pub fn draw(encoding: &Description, instruction: Option<&Instruction>) -> String {
    let bits = instruction.map(Instruction::bits);
    let mut fields: Vec<_> = encoding.bit_fields().collect();
    // On a big-endian processor the first unit in memory is the most significant, and so stands on the left.
    let target = instruction.map(|it| *it.value.target()).or_else(|| encoding.processors().iter().next());
    if let Some(target) = target.filter(Subtarget::is_big_endian) {
        fields.sort_by_key(|field| usize::from(field.start) / (8 * target.unit()));
    }
    let mut words: Vec<Vec<Cell>> = Vec::new();
    for word in fields.chunk_by(|a, b| a.start / 32 == b.start / 32) {
        let cells = word.iter().map(|field| {
            let value = bits.map(|bits| facts::bits_of(field, bits) as u64).or(facts::fixed_value(encoding, field));
            cell(&facts::field_name(encoding, field).unwrap_or_default(), field.start.into(), field.width.into(), value)
        });
        words.push(cells.collect());
    }
    let layout_bits = fields.iter().map(|field| usize::from(field.start) + usize::from(field.width)).max().unwrap_or(0);
    let bytes = instruction.map(Instruction::ordered_bytes).unwrap_or_default();
    for (index, word) in bytes.get(layout_bits / 8..).unwrap_or_default().chunks(4).enumerate() {
        let value = word.iter().rfold(0, |value, &byte| (value << 8) | u64::from(byte));
        words.push(vec![cell("trailing word", layout_bits + 32 * index, 8 * word.len(), Some(value))]);
    }
    words.iter().map(|cells| word(cells)).collect()
}

fn cell(name: &str, start: usize, width: usize, value: Option<u64>) -> Cell {
    let numbers = if width == 1 { start.to_string() } else { format!("{}:{start}", start + width - 1) };
    let bits = value.map_or("·".repeat(width), |value| format!("{value:0width$b}"));
    let number = value.filter(|_| width > 1 && !name.is_empty()).map(|value| format!("{value:#x}"));
    [numbers, name.into(), bits, number.unwrap_or_default()]
}

fn word(cells: &[Cell]) -> String {
    let width = |cell: &Cell| 2 + cell.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    let line = |[left, between, right]: [&str; 3], part: &dyn Fn(&Cell) -> String| {
        let line = format!("  {left}{}{right}", cells.iter().map(part).collect::<Vec<_>>().join(between));
        line.trim_end().to_owned() + "\n"
    };
    let rule = |marks| line(marks, &|cell| "─".repeat(width(cell)));
    let row = |index: usize, mark| line([mark; 3], &|cell| format!("{:^1$}", cell[index], width(cell)));
    [row(0, " "), rule(["┌", "┬", "┐"]), row(1, "│"), row(2, "│"), row(3, "│"), rule(["└", "┴", "┘"])].concat()
}
