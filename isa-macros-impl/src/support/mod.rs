//! What every stage uses.

pub mod errors;
mod interner;
pub mod syntax;
pub mod tokens;

pub use errors::Errors;
pub use interner::Interner;

/// `SAddU32` gives `s_add_u32`.
pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() && !snake.ends_with('_') {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// `size` gives `Size`.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Sorts by a partial order, and otherwise keeps the items as they are: each goes before the first that it `precedes`.
pub fn sort_partially<T>(items: impl IntoIterator<Item = T>, precedes: impl Fn(&T, &T) -> bool) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        let at = sorted.iter().position(|other| precedes(&item, other)).unwrap_or(sorted.len());
        sorted.insert(at, item);
    }
    sorted
}

/// The same for the same value in every run of one compiler.
pub fn hash_of(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(), value)
}
