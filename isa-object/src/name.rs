//! Names taken from files, which may hold any bytes.

use std::fmt::{self, Write};

/// The name of a symbol, section or target, as the file has it.
///
/// It displays on one line: unprintable characters, invalid UTF-8, `\` and `"` become backslash escapes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name<'a>(pub &'a [u8]);

impl<'a> Name<'a> {
    /// The name for a format that has escapes of its own. One that is not UTF-8 is given as it displays.
    pub fn to_text(self) -> String {
        str::from_utf8(self.0).map_or_else(|_| self.to_string(), String::from)
    }

    /// The name, if it can stand unquoted as a label in assembly source.
    pub fn as_identifier(self) -> Option<&'a str> {
        let starts_well = matches!(self.0, [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] | [b'.', b'A'..=b'z', ..]);
        let plain = self.0.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte));
        str::from_utf8(self.0).ok().filter(|_| starts_well && plain)
    }
}

impl PartialEq<&str> for Name<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.0 == other.as_bytes()
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Listings print a name at every branch, and nearly all need no escapes.
        if let Some(identifier) = self.as_identifier() {
            return f.write_str(identifier);
        }
        for chunk in self.0.utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    '\'' => f.write_char(character)?,
                    _ => write!(f, "{}", character.escape_debug())?,
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unprintable_characters_are_escaped() {
        assert_eq!(Name(b"a\n\x1b[2J\xff\"\\").to_string(), r#"a\n\u{1b}[2J\xff\"\\"#);
        assert_eq!(Name("größe\u{9b}\u{202e}".as_bytes()).to_string(), r"größe\u{9b}\u{202e}");
    }

    #[test]
    fn only_plain_names_are_identifiers() {
        assert_eq!(Name(b"_Z3addPf.kd").as_identifier(), Some("_Z3addPf.kd"));
        assert_eq!(Name(b".Lloop$1").as_identifier(), Some(".Lloop$1"));
        for name in ["", ".", ".5", "1f", "$2", "a;nop", "a b", "a:", "a\n"] {
            assert_eq!(Name(name.as_bytes()).as_identifier(), None, "{name:?}");
        }
    }
}
