//! Small pieces of English that messages share.

use std::fmt::Display;

/// A sheet's text in backticks, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => ["`", &text[..cut], "…`"].concat(),
        None => ["`", text, "`"].concat(),
    }
}

/// `1 dart`, `2 darts`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The index of the name that is fewest slips from `typed`, whatever the case, and how many.
pub(crate) fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<(usize, usize)> {
    // The distance is quadratic in the length, and a sheet's words can be of any length.
    let fold = |text: &str| text.chars().take(40).flat_map(char::to_lowercase).collect::<String>();
    let typed = fold(typed);
    let slips = names.into_iter().map(|name| strsim::osa_distance(&typed, &fold(name)));
    slips.enumerate().min_by_key(|&(_, slips)| slips)
}
