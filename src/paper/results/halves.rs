//! Results that give each side a line of its own, as a scoreboard or a web page does.

use super::asides::without_asides;
use super::phrases::is_lookalike;
use super::{Ending, Found, Shape};
use crate::paper::line::ItemLine;
use crate::paper::names::{Name, name_length};
use crate::paper::record::Record;
use crate::paper::vocabulary::Term;
use crate::text::Span;
use crate::toolkit::token::Figure;

/// A side's name and its figure.
struct Half<'a> {
    /// The indices of the name's line and of the figure's, which may be the next.
    lines: [usize; 2],
    /// The number of the match, in a table with a row a player.
    number: Option<i64>,
    name: Name<'a>,
    /// The figure, or the place of a letter that looks like one.
    figure: Result<Figure, Span>,
}

/// Each result with the index of its first line. There are none unless every side has just one opponent,
/// since a longer run of names and figures is a list of something else.
pub(crate) fn in_halves<'a, T: Term>(record: &Record<'a, T>) -> Vec<(usize, Found<'a>)> {
    let lines = without_asides(&record.lines);
    let halves = Vec::from_iter((0..lines.len()).filter_map(|index| half(&lines, index)));
    let matches =
        halves.chunk_by(|above, below| above.lines[1] + 1 == below.lines[0] && above.number == below.number);
    let result = |sides: &[Half<'a>]| {
        let [first, second] = sides else { return None };
        let end = record.lines[second.lines[1]].words().span();
        let text = record.text.slice(first.name.text.span().to(end));
        let names = vec![first.name.clone(), second.name.clone()];
        let (ending, at) = match (first.figure, second.figure) {
            (Ok(first), Ok(second)) => {
                (Ending::Figures([first, second], [false; 2]), first.span.to(second.span))
            }
            (Err(at), _) | (_, Err(at)) => (Ending::Unreadable, at),
        };
        Some((first.lines[0], Found::new(text, names, ending, at, Shape::Beside)))
    };
    matches.map(result).collect::<Option<_>>().unwrap_or_default()
}

fn half<'a, T: Term>(lines: &[ItemLine<'a, T>], index: usize) -> Option<Half<'a>> {
    let line = Some(&lines[index]).filter(|line| line.is_text())?;
    let number = line.items.first()?.number();
    let items = &line.items[usize::from(number.is_some())..];
    let (name, after) = items.split_at(name_length(items));
    let (last_line, after) = match lines.get(index + 1) {
        Some(below) if after.is_empty() && below.items.len() == 1 => (index + 1, &below.items[..]),
        _ => (index, after),
    };
    let mut after = after.iter().filter(|item| !item.is_dash() && !item.is_bracketed);
    let item =
        after.next().filter(|item| item.number().is_some() || is_lookalike(std::slice::from_ref(item)))?;
    let figure = item.figure().ok_or(item.span());
    let is_alone = number.is_some() || after.all(|item| !item.is_score());
    (!name.is_empty() && is_alone).then(|| Half {
        lines: [index, last_line],
        number,
        name: Name::new(line, name),
        figure,
    })
}
