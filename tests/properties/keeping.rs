//! Fixes never destroy.

use scoresheet::toolkit::{Fragment, is_comment};
use scoresheet::{Edit, Fix, Format, Options};

/// Outside strict mode no fix, safe or not, deletes or comments out a line that may hold scores,
/// unless it is an exact copy of its neighbour. A file that is mostly unreadable has no fix at all.
pub fn no_fix_drops_scores(format: Format, data: &[u8]) {
    let (Ok(text), mut options) = (scoresheet::decode(data), Options::default()) else { return };
    options.format = Some(format);
    let found = scoresheet::check(data, &options);
    if found.iter().any(|found| found.code.name() == "sheet::mostly-unreadable") {
        assert!(found.len() == 1 && found[0].fix.is_none(), "{found:#?}");
    }

    let lines: Vec<Fragment<'_>> =
        Fragment::new(&text).lines().filter(|line| !written(*line).is_empty()).collect();
    for (index, &line) in lines.iter().enumerate().filter(|(_, line)| may_hold_scores(**line)) {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|index| lines.get(index));
        let is_copy = neighbours.into_iter().flatten().any(|&other| written(other) == written(line));
        let dropper = found.iter().find(|found| found.fix.as_ref().is_some_and(|fix| drops(fix, line)));
        assert!(is_copy || dropper.is_none(), "{:?} is lost to {dropper:#?}", line.as_str());
    }
}

fn written(line: Fragment<'_>) -> &str {
    line.as_str().trim()
}

/// A figure is a short word with a digit in it: `60`, `T20`, `8H`. Prose such as `Club night, 12 March`
/// may have one.
fn may_hold_scores(line: Fragment<'_>) -> bool {
    let words: Vec<&str> =
        line.as_str().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let figures =
        words.iter().filter(|word| word.len() <= 3 && word.contains(|c: char| c.is_ascii_digit())).count();
    !is_comment(line) && (figures >= 2 || (figures == 1 && words.len() <= 2))
}

fn drops(fix: &Fix, line: Fragment<'_>) -> bool {
    let start = line.span().end - line.as_str().trim_start().len();
    let end = start + written(line).len();
    let deletes =
        |Edit { span, text, .. }: &Edit| span.start <= start && span.end >= end && text.trim().is_empty();
    let comments_out = |Edit { span, text, .. }: &Edit| {
        (line.span().start..=start).contains(&span.start)
            && ["# ", "#note "].iter().any(|mark| text.starts_with(mark))
            && !text.ends_with('\n')
    };
    let moves = |edit: &Edit| edit.text.contains(written(line));
    fix.edits.iter().any(comments_out) || (fix.edits.iter().any(deletes) && !fix.edits.iter().any(moves))
}
