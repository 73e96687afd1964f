//! The names and figures of a claim such as `180s: Ann 3, Bob x1`.

use super::vocabulary::{Item, ItemLine, Term};
use crate::formats::card::ast::{Key, Value};
use crate::paper::{Cue, Gap, Name, Roster, name_length};
use crate::text::Span;
use crate::toolkit::token::Figure;

/// `Ann 3, Bob x1`, `Ann (141)`, `116 (Tez)` or `none`. A name alone has one 180.
pub(super) fn tallies<'a>(
    line: &ItemLine<'a>,
    key: Key,
    items: &[Item<'a>],
    sides: &Roster<'_>,
) -> Option<Value> {
    if matches!(items, [only] if only.is_dash() || only.is_one_of("none nil")) {
        return Some(Value::Tallies(vec![(String::new(), Figure { value: 0, span: items[0].span() })]));
    }
    let count = |item: &Item<'_>| match item.term {
        Some(Term::FinishIn(count)) => {
            Some(Figure { value: count.into(), span: Span::new(item.span().end - 1, item.span().end) })
        }
        _ => item.figure(),
    };
    let (mut tallies, mut rest): (Vec<(String, Figure)>, _) = (Vec::new(), items);
    while let Some(first) = rest.first() {
        let is_in_name = |&(at, item): &(usize, &Item<'_>)| {
            item.is_word()
                && !item.is_one_of("and x")
                && count(item).is_none()
                && (at == 0 || (item.gap < Gap::Cell && item.is_bracketed == first.is_bracketed))
        };
        let words = rest.iter().enumerate().take_while(is_in_name).count();
        let mut length = if rest[..words].iter().all(|item| item.cue.is_none()) {
            words
        } else {
            name_length(&rest[..words])
        };
        length += usize::from(length == 0 && first.has_cue(Cue::Player)) * name_length(rest);
        // In `Amy (2), 1` the first figure is part of the name.
        length += usize::from(
            length > 0
                && matches!(&rest[length..], [own, next, ..] if own.is_bracketed && own.number().is_some() && next.number().is_some()),
        );
        let (name, length) = match sides.starting(rest) {
            Some((side, taken)) if taken > length => (sides.names[side].written(), taken),
            _ if length > 0 => (Name::new(line, &rest[..length]).written(), length),
            _ => (String::new(), 0),
        };
        let skipped = rest[length..]
            .iter()
            .take_while(|item| {
                item.is_dash() || item.is("x") || (item.is_bracketed && length > 0 && !item.is_score())
            })
            .count();
        let lacks_name = tallies.last_mut().filter(|(name, _)| name.is_empty());
        rest = match (rest.get(length + skipped).and_then(count), lacks_name) {
            (None, Some((unnamed, _))) if length > 0 => {
                *unnamed = name;
                &rest[length..]
            }
            (Some(figure), _) => {
                tallies.push((name, figure));
                &rest[length + skipped + 1..]
            }
            _ => {
                let is_one = length > 0 && key == Key::Maximums && !first.is_bracketed;
                tallies.extend(
                    is_one.then(|| (name, Figure { value: 1, span: line.text_of(&rest[..length]).span() })),
                );
                &rest[length.max(1)..]
            }
        };
    }
    (!tallies.is_empty()).then_some(Value::Tallies(tallies))
}
