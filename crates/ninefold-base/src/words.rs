//! Lists as a sentence has them.

use std::fmt::Display;

/// "a, b and c"
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "and")
}

/// "a, b or c"
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "or")
}

fn joined<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
