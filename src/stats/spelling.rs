//! Comparing two spellings of a name.

use crate::text::fold;

/// Names of more bytes than this are never alike, which keeps a comparison quick.
pub(super) const LONGEST: usize = 60;

/// A name's words in lower case, without marks and without `the` or `and`.
pub(super) fn words(name: &str) -> Vec<String> {
    if name.len() > LONGEST {
        return Vec::new();
    }
    let words = name.split(|c: char| c.is_whitespace() || ".,&()".contains(c));
    let bare = words.map(|word| fold(word).replace(['\'', '’', '"'], ""));
    bare.filter(|word| !["", "the", "and"].contains(&word.as_str())).collect()
}

/// Whether the [`words`] of one name are a short form of another's. `Al`, `Reed`, `A. Reed`, `Al R` and
/// `Reed, A` are all short for `Al Reed`, as that is for `Alan Reed`.
pub(super) fn is_short_for(short: &[String], full: &[String]) -> bool {
    let starts = |short: &String, full: &String| {
        full.starts_with(short) && !short.ends_with(|c: char| c.is_numeric()) || short == full
    };
    let has_whole_word = short.iter().any(|word| word.chars().nth(1).is_some() && full.contains(word));
    let mut rest = full.iter();
    let is_in_order = short.iter().all(|word| rest.any(|other| starts(word, other)));
    let is_reversed = matches!((short, full), ([a, b], [c, d]) if a == d && starts(b, c));
    has_whole_word && short != full && (is_in_order || is_reversed)
}

/// Whether a letter is changed, added or dropped, or two neighbours are swapped.
pub(super) fn is_one_slip(one: &str, other: &str) -> bool {
    one.len().max(other.len()) <= LONGEST && strsim::osa_distance(one, other) == 1
}

/// Whether two names that stand in the same place on two sheets look like one person's.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let ([a, b], [short, full]) = ([one, other].map(fold), [one, other].map(words));
    a.starts_with(&b)
        || b.starts_with(&a)
        || is_one_slip(&a, &b)
        || is_short_for(&short, &full)
        || is_short_for(&full, &short)
}
