//! What a compiler would make of the lines around an array's values.

use super::Fault;

/// The open conditions of the C preprocessor.
#[derive(Default)]
pub struct Conditions<'a> {
    /// An include guard, which always holds, is `None`.
    open: Vec<Option<&'a str>>,
}

impl<'a> Conditions<'a> {
    /// Takes note of a line if it is a directive. `bracket` is that of the array that it stands in.
    pub fn read(&mut self, line: &'a str, bracket: Option<&str>) -> Result<(), Fault<'a>> {
        let line = line.trim();
        let is_in_c = bracket == Some("{");
        if is_in_c && line.ends_with('\\') && line.contains("//") {
            return Err(Fault::new(line, "ends with `\\`, so its comment takes in the next line"));
        }
        let Some(rest) = line.strip_prefix('#') else { return Ok(()) };
        // Elsewhere, `# if` starts a comment.
        let rest = if is_in_c || rest.trim() == "endif" || rest.trim() == "if 0" { rest.trim_start() } else { rest };
        let name = rest.split(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or_default();
        match &*name.to_ascii_lowercase() {
            "ifndef" if bracket.is_none() && self.open.is_empty() => self.open.push(None),
            "if" | "ifdef" | "ifndef" => self.open.push(Some(line)),
            "else" | "elif" | "elifdef" | "elifndef" => {
                self.open.pop();
                self.open.push(Some(line));
            }
            "endif" => drop(self.open.pop()),
            "include" | "embed" if bracket.is_some() => return Err(Fault::new(line, "adds values that are not here")),
            _ if bracket.is_some() && rest.starts_with("[cfg") => return Err(undecided(line)),
            _ => {}
        }
        Ok(())
    }

    /// Checks that a value here is sure to be compiled.
    pub fn check(&self) -> Result<(), Fault<'a>> {
        self.open.last().copied().flatten().map_or(Ok(()), |line| Err(undecided(line)))
    }
}

fn undecided(line: &str) -> Fault<'_> {
    Fault::new(line, "decides whether the values after it count; keep only those that do")
}

/// The number of elements in `name[4]` or `[u32; 4]`, as it is written and as a number.
pub fn declared_length(declaration: &str) -> Option<(&str, usize)> {
    let (_, inside) = declaration.rsplit_once(']')?.0.split_once('[')?;
    let digits = inside.rsplit(';').next()?.trim();
    Some((digits, digits.parse().ok()?))
}
