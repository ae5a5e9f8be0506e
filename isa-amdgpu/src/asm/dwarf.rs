//! DWARF's numbers for registers.

pub(super) const PC: u16 = 16;

/// The registers with a bit or a word for each lane have other numbers in each wave size.
pub(super) fn register(name: &str, wave32: bool) -> Option<u16> {
    let file = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
    match (file, name[file.len()..].parse::<u16>().ok()) {
        ("pc", None) => Some(PC),
        ("exec_lo", None) if wave32 => Some(1),
        ("exec", None) if !wave32 => Some(17),
        ("s", Some(number @ ..64)) => Some(32 + number),
        ("s", Some(number @ 64..106)) => Some(1024 + number),
        ("v", Some(number @ ..256)) => Some(if wave32 { 1536 } else { 2560 } + number),
        ("a", Some(number @ ..256)) => Some(if wave32 { 2048 } else { 3072 } + number),
        _ => None,
    }
}
