//! Small pieces of Markdown and HTML. Text from a definition stays text in both.

/// A code span that is safe inside a table.
pub fn code(text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest + 1);
    let gap = if longest == 0 { "" } else { " " };
    let text = text.replace('|', "\\|").replace(['\n', '\r'], " ");
    if text.is_empty() { text } else { format!("{fence}{gap}{text}{gap}{fence}") }
}

pub fn codes<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> String {
    texts.into_iter().map(|text| code(text.as_ref())).collect::<Vec<_>>().join(", ")
}

/// Text for HTML, or for Markdown outside a code span.
pub fn escape(text: &str) -> String {
    let one = |it: char| if "<>&|*[]`\\~\n".contains(it) { format!("&#{};", u32::from(it)) } else { it.to_string() };
    text.chars().map(one).collect()
}

/// A link to a type, given as it is written where the item stands.
pub fn link(ty: &str) -> String {
    let path = ty.split('<').next().unwrap_or(ty);
    let is_path = !path.is_empty() && path.chars().all(|it| it.is_alphanumeric() || it == '_' || it == ':');
    if is_path { format!("[{}](type@{path})", code(&ty.replace(',', ", "))) } else { code(ty) }
}

/// A table without the columns that are empty throughout.
pub fn table<S: AsRef<str>>(header: &[S], rows: &[Vec<String>]) -> String {
    let used: Vec<usize> = (0..header.len()).filter(|&at| rows.iter().any(|row| !row[at].is_empty())).collect();
    if used.is_empty() {
        return String::new();
    }
    let line = |cells: Vec<&str>| format!("| {} |\n", cells.join(" | "));
    let mut text = line(used.iter().map(|&at| header[at].as_ref()).collect()) + &line(vec!["-"; used.len()]);
    text.extend(rows.iter().map(|row| line(used.iter().map(|&at| &*row[at]).collect())));
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_in_a_name_stay_text() {
        assert_eq!(code("a|`b`"), "`` a\\|`b` ``");
        assert_eq!(escape("<b>[x]"), "&#60;b&#62;&#91;x&#93;");
    }

    #[test]
    fn an_empty_column_is_left_out() {
        let rows = [vec!["1".to_owned(), String::new()]];
        assert_eq!(table(&["a", "b"], &rows), "| a |\n| - |\n| 1 |\n\n");
    }
}
