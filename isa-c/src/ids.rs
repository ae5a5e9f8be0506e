//! The numbers of registers, and the header that names them and the operations.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use isa_cli::Program;
use isa_core::Register;

/// A register's id: its number in the low 16 bits, and above them a hash of its file's name. It needs no table, and is
/// the same on every processor.
#[inline]
pub fn register_id(register: Register) -> u32 {
    const FNV_OFFSET: u32 = 0x811c_9dc5;
    const FNV_PRIME: u32 = 0x0100_0193;
    // An enumerator must fit an `int`, and zero stands for no register.
    const FILES: u32 = 0x7fff;
    let hash = register.file().bytes().fold(FNV_OFFSET, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME));
    ((hash % FILES + 1) << 16) | u32::from(register.number())
}

/// The text of `isa_ids.h`. `prefixes` has a name in capitals for each instruction set of the program, in their order.
///
/// # Errors
/// If the prefixes are too few or too many, or two register files of a set would have the same ids.
pub fn ids_header(program: &Program, prefixes: &[&str]) -> Result<String, Box<dyn Error>> {
    let sets = program.processors();
    if sets.len() != prefixes.len() {
        return Err(format!("there are {} instruction sets, and {} prefixes", sets.len(), prefixes.len()).into());
    }
    let mut header = format!(
        "// The operations and the registers of version {}. Operations have other numbers in other versions.\n\
         #ifndef ISA_IDS_H\n#define ISA_IDS_H\n",
        program.version()
    );
    let flags = isa_core::Flags::all()
        .iter_names()
        .map(|(name, flag)| format!("#define ISA_FLAG_{} {:#x}ull\n", identifier(&words_apart(name)), flag.bits()));
    header += "\n// The bits of `IsaInstruction.flags`.\n";
    header.extend(flags);
    for (processors, prefix) in sets.iter().zip(prefixes) {
        let mut operations = Vec::new();
        let mut registers = BTreeSet::new();
        for processor in processors {
            let target = program.target(processor.name(), "", None)?;
            registers.extend(target.registers());
            operations = target.operations();
        }
        let mut names: Vec<_> = operations.iter().map(|it| (it.name(), it.path().0)).collect();
        names.push(("COUNT", ""));
        let ids = (0..).map(|id: u32| id.to_string());
        header += &enumeration(&format!("ISA_{prefix}_OP"), names.into_iter().zip(ids));

        let mut files = BTreeMap::new();
        for register in &registers {
            let other = *files.entry(register_id(*register) >> 16).or_insert(register.file());
            if other != register.file() {
                return Err(format!("the register files {other} and {} have the same ids", register.file()).into());
            }
        }
        let named = registers.iter().map(|it| ((it.name(), it.file()), format!("{:#010x}", register_id(*it))));
        header += &enumeration(&format!("ISA_{prefix}_REG"), named);
    }
    Ok(header + "\n#endif\n")
}

/// Each item has a name, a group and a value. Where names are alike and values are not, the group tells them apart.
fn enumeration<'a>(prefix: &str, items: impl Iterator<Item = ((&'a str, &'a str), String)>) -> String {
    let items: Vec<_> = items.map(|((name, group), value)| (identifier(name), group, value)).collect();
    let mut values = BTreeMap::<_, BTreeSet<_>>::new();
    for (name, _, value) in &items {
        values.entry(name).or_default().insert(value);
    }
    let mut text = format!("\nenum {} {{\n", prefix.to_lowercase());
    let mut seen = BTreeSet::new();
    for (name, group, value) in &items {
        let is_ambiguous = values[name].len() > 1 && !group.is_empty();
        let name = if is_ambiguous { format!("{}_{name}", identifier(group)) } else { name.clone() };
        if seen.insert(name.clone()) {
            text += &format!("    {prefix}_{name} = {value},\n");
        }
    }
    text + "};\n"
}

/// In capitals, and with an underscore for each run of other marks between words.
fn identifier(name: &str) -> String {
    let words: Vec<_> = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("_").to_ascii_uppercase()
}

/// Puts a blank before each capital that follows a small letter.
fn words_apart(name: &str) -> String {
    let mut text = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && text.ends_with(|last: char| last.is_ascii_lowercase()) {
            text.push(' ');
        }
        text.push(letter);
    }
    text
}
