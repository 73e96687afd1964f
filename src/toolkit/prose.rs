//! Lines that are meant for people.

use super::token::{is_blank, is_padding};
use crate::text::Fragment;

/// Whether a line starts with `#` and goes on in prose, so that the `#` ends nothing. A list of
/// figures, each with a letter at most, is not prose.
///
/// ```
/// use scoresheet::toolkit::{Fragment, is_comment};
///
/// assert!(is_comment(Fragment::new("# second board")));
/// assert!(!is_comment(Fragment::new("# T20,S5")));
/// ```
pub fn is_comment(line: Fragment<'_>) -> bool {
    let is_lead = |c: char| c == '"' || is_blank(c);
    let Some(rest) = line.as_str().trim_start_matches(is_lead).strip_prefix('#') else { return false };
    let is_figure = |word: &str| {
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        (1..=2).contains(&digits)
            && word.len() <= digits + 1
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let is_prose = rest.split(is_padding).any(|word| !["", "#"].contains(&word) && !is_figure(word));
    rest.starts_with('#') || (is_prose && !rest.trim_start_matches(is_lead).starts_with([',', ';']))
}

/// Whether a line that is taken for prose could be scores after all, so that no fix may set it aside.
pub(crate) fn may_hold_scores(line: Fragment<'_>) -> bool {
    line.as_str().contains(char::is_numeric)
}

/// Whether a word is a month's name, or the usual short form of one.
pub(crate) fn is_month(word: &str) -> bool {
    const MONTHS: [&str; 13] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "sept",
        "october",
        "november",
        "december",
    ];
    MONTHS.iter().any(|month| month.eq_ignore_ascii_case(word) || month[..3].eq_ignore_ascii_case(word))
}
