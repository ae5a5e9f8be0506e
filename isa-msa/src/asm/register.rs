//! Register names, for the directives and macros that take them apart from any instruction.

#[rustfmt::skip]
const O32_NAMES: [&str; 32] = [
    "zero", "at", "v0", "v1", "a0", "a1", "a2", "a3", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "t7",
    "s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "t8", "t9", "k0", "k1", "gp", "sp", "fp", "ra",
];
/// n64 has four more argument registers, so it names 8 to 15 anew.
const N64_NAMES: [&str; 8] = ["a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3"];

/// The number of the general register `text`.
pub(super) fn number(text: &str, is_n64: bool) -> Option<u8> {
    let name = text.strip_prefix('$')?;
    let find =
        |names: &[&str]| names.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|index| index as u8);
    let named = || find(&N64_NAMES).filter(|_| is_n64).map(|index| index + 8).or_else(|| find(&O32_NAMES));
    let radix = if name.starts_with('0') { 8 } else { 10 };
    let numbered = u8::from_str_radix(name, radix).ok().filter(|&number| number < 32 && !name.starts_with('+'));
    numbered.or_else(named).or((name == "s8").then_some(30))
}

/// Whether `text` is spelled as a register of any kind. Other names with a `$` are o32's private labels.
pub(super) fn is_register(text: &str) -> bool {
    let Some(name) = text.strip_prefix('$') else { return false };
    let file = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
    matches!(file, "" | "f" | "w" | "fcc" | "ac")
        || file.starts_with("msa") && file == name
        || number(text, true).is_some()
}

/// The same under n64, whose labels have no `$`. There a name such as `$t10` is a slip.
pub(super) fn is_register_of_n64(text: &str) -> bool {
    let file = text.trim_end_matches(|digit: char| digit.is_ascii_digit());
    is_register(text) || file != text && matches!(file, "$a" | "$k" | "$s" | "$t" | "$v")
}
