//! The results on a line that has no heading above it.

use super::phrases::{Phrase, phrases};
use super::{Ending, Found, Shape};
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::Name;
use crate::paper::vocabulary::{Cue, Term};
use crate::text::Span;

/// As in `Ann got a 2-1 on Bob`.
const MOST_SMALL_WORDS: usize = 3;

/// A line's results, fixtures and bare scores, from the left.
pub(crate) fn on_line<'a, T: Term>(line: &ItemLine<'a, T>) -> Vec<Found<'a>> {
    if line.kind != LineKind::Text
        || line.items.len() < 2
        || (line.items.len() > 3 && line.items.iter().all(|item| !item.is_word()))
    {
        return Vec::new();
    }
    let found = read(line, &phrases(line, false));
    let may_have_missed = !found.iter().any(Found::is_match)
        && line.items.iter().any(|item| item.is_bracketed && item.number().is_some());
    let with_brackets = may_have_missed.then(|| read(line, &phrases(line, true)));
    with_brackets.filter(|found| found.iter().any(Found::is_match)).unwrap_or(found)
}

fn read<'a, T: Term>(line: &ItemLine<'a, T>, phrases: &[Phrase<'a>]) -> Vec<Found<'a>> {
    let (mut found, mut rest, mut last_end) = (Vec::new(), phrases, 0);
    while !rest.is_empty() {
        let Some(Matched { taken, names, ending, at, shape }) = result(rest) else {
            rest = &rest[1..];
            continue;
        };
        let text = line.body.slice(rest[0].span().to(rest[taken - 1].span()));
        // Two names and two figures may be far apart in a sentence, and have nothing to do with each other.
        let has_verb = rest[..taken].iter().any(|phrase| matches!(phrase, Phrase::Cue(..)));
        let small_words = line
            .items_in(text)
            .iter()
            .filter(|item| item.has_cue(Cue::Chat) && !item.is_bracketed && !item.is_capitalised());
        if !has_verb && names.len() == 2 && small_words.count() > MOST_SMALL_WORDS {
            rest = &rest[1..];
            continue;
        }
        let mut lead = line
            .items
            .iter()
            .skip_while(|item| item.span().start < last_end)
            .take_while(|item| item.span().start < text.span().start);
        // `Final` alone may be a round of a cup.
        let is_called_total = lead.any(|item| {
            (matches!(item.cue, Some(Cue::Total | Cue::Score))
                || (item.has_cue(Cue::Legs)
                    && names.is_empty()
                    && item.is_one_of("legs games matches rubbers")))
                && !item.is_one_of("final finals results scores")
        });
        let is_called_total = is_called_total
            || (names.len() < 2 && line.items.iter().any(|item| item.is_one_of("overall aggregate")));
        found.push(Found {
            is_called_total,
            ..Found::new(text, names.into_iter().cloned().collect(), ending, at, shape)
        });
        (rest, last_end) = (&rest[taken..], text.span().end);
    }
    found
}

struct Matched<'p, 'a> {
    /// How many phrases it takes.
    taken: usize,
    names: Vec<&'p Name<'a>>,
    ending: Ending,
    at: Span,
    shape: Shape,
}

/// The result that starts `phrases`.
fn result<'p, 'a>(phrases: &'p [Phrase<'a>]) -> Option<Matched<'p, 'a>> {
    use Cue::{Beat, Drew, Forfeit, Lost, LostTo, Unplayed, Versus, Walkover, Won};
    use Phrase::{Cue as Verb, Figure, Lookalike, Name, Score};

    // A name that has a score of its own after it starts the next result.
    let is_free = |at: usize| {
        !matches!(phrases.get(at), Some(Score { .. } | Figure(..) | Verb(Versus | Beat | LostTo, _)))
    };
    let (taken, names, ending, at, shape) = match phrases {
        [Name(a), Verb(Versus, _), Name(b), rest @ ..] => {
            let (taken, ending, at) = verdict([a, b], rest).unwrap_or((0, Ending::Unplayed, a.text.span()));
            (3 + taken, vec![a, b], ending, at, Shape::After)
        }
        [Name(a), Verb(Won, _), Name(b), Verb(Lost, at), ..] => {
            (4, vec![a, b], Ending::Winner(0), *at, Shape::Verb)
        }
        [Name(a), Verb(Lost, _), Name(b), Verb(Won, at), ..] => {
            (4, vec![a, b], Ending::Winner(1), *at, Shape::Verb)
        }
        [Name(a), Verb(Won, at), Verb(Lost, _), Name(b), ..]
        | [Name(a), Verb(Won, at), Verb(Versus, _), Name(b), ..] => {
            (4, vec![a, b], Ending::Winner(0), *at, Shape::Verb)
        }
        [Name(a), Verb(Lost, at), Verb(Won, _), Name(b), ..] => {
            (4, vec![a, b], Ending::Winner(1), *at, Shape::Verb)
        }
        [
            Name(a),
            Verb(verb @ (Beat | LostTo | Drew | Won | Lost), _),
            Score { ending, at, .. },
            Verb(Versus, _),
            Name(b),
            ..,
        ] => (5, vec![a, b], in_order(*ending, *verb), *at, Shape::Verb),
        [
            Name(a),
            Verb(verb @ (Beat | LostTo | Drew | Won | Lost), _),
            Score { ending, at, .. },
            Name(b),
            ..,
        ] if is_free(4) && !matches!(phrases.get(4), Some(Verb(..))) && *verb != Won => {
            (4, vec![a, b], in_order(*ending, *verb), *at, Shape::Verb)
        }
        [Name(a), Verb(verb @ (Beat | LostTo | Drew), _), Name(b), Score { ending, at, .. }, ..] => {
            (4, vec![a, b], in_order(*ending, *verb), *at, Shape::Verb)
        }
        [Name(a), Verb(verb @ (Beat | LostTo), at), Name(b), Verb(Walkover, _), ..] => {
            (4, vec![a, b], Ending::Walkover(usize::from(*verb == LostTo)), *at, Shape::Verb)
        }
        [Name(a), Verb(verb @ (Beat | LostTo), at), Name(b), ..] => {
            (3, vec![a, b], Ending::Winner(usize::from(*verb == LostTo)), *at, Shape::Verb)
        }
        [Name(a), Verb(verb @ (Won | Lost), _), Score { ending, at, .. }, ..] => {
            (3, vec![a], in_order(*ending, *verb), *at, Shape::Verb)
        }
        [Name(a), Figure(one, _), Verb(Versus | Beat | LostTo | Drew, _), Name(b), Figure(other, _), ..] => (
            5,
            vec![a, b],
            Ending::Figures([*one, *other], [false; 2]),
            one.span.to(other.span),
            Shape::Beside,
        ),
        [Name(a), Figure(one, star), Name(b), Figure(other, other_star), ..] => (
            4,
            vec![a, b],
            Ending::Figures([*one, *other], [*star, *other_star]),
            one.span.to(other.span),
            Shape::Beside,
        ),
        [Name(a), Lookalike(at), Name(b), Figure(..), ..]
        | [Name(a), Figure(..), Name(b), Lookalike(at), ..] => {
            (4, vec![a, b], Ending::Unreadable, *at, Shape::Beside)
        }
        [Name(a), Score { ending, at, is_linked: true }, Verb(Versus, _), Name(b), ..] => {
            (4, vec![a, b], *ending, *at, Shape::Verb)
        }
        [Name(a), Score { ending, at, is_linked }, Name(b), ..] => {
            (3, vec![a, b], *ending, *at, if *is_linked { Shape::Between } else { Shape::Cells })
        }
        [Name(a), Name(b), Score { ending, at, is_linked }, rest @ ..]
            if !a.is(b)
                && (matches!(rest, [Name(remark), ..] if a.is_capitalised() && !remark.is_capitalised())
                    || !matches!(
                        rest,
                        [Name(_)]
                            | [Name(_), Figure(..) | Phrase::Stop(_), ..]
                            | [Name(_), Name(_), ..]
                            | [Name(_), Verb(..), ..]
                    )) =>
        {
            (3, vec![a, b], *ending, *at, if *is_linked { Shape::After } else { Shape::Cells })
        }
        // `Cat w/o Dan` is Cat's, unless Dan is named again as the one who has it.
        [Name(a), Verb(Walkover, at), Name(b), Name(again), ..] if again.is(b) && is_free(4) => {
            (4, vec![a, b], Ending::Walkover(1), *at, Shape::Verb)
        }
        [Name(a), Verb(verb @ (Walkover | Forfeit), at), Verb(Versus, _), Name(b), ..] => {
            (4, vec![a, b], Ending::Walkover(usize::from(*verb == Forfeit)), *at, Shape::Verb)
        }
        [Name(a), Verb(verb @ (Walkover | Forfeit), at), Name(b), ..] => {
            (3, vec![a, b], Ending::Walkover(usize::from(*verb == Forfeit)), *at, Shape::Verb)
        }
        [Name(a), Verb(Unplayed, at), Name(b), ..] => (3, vec![a, b], Ending::Unplayed, *at, Shape::Between),
        [Verb(Versus, _), Name(b), Verb(verb @ (Won | Lost | Drew), _), Score { ending, at, .. }, ..]
        | [Verb(verb @ (Won | Lost | Drew), _), Verb(Versus, _), Name(b), Score { ending, at, .. }, ..]
        | [Verb(verb @ (Won | Lost | Drew), _), Score { ending, at, .. }, Verb(Versus, _), Name(b), ..] => {
            (4, vec![b], in_order(*ending, *verb).reversed(), *at, Shape::Against)
        }
        [Verb(verb @ (Beat | LostTo), _), Name(b), Score { ending, at, is_linked: true }, ..] => {
            (3, vec![b], in_order(*ending, *verb).reversed(), *at, Shape::Against)
        }
        [Verb(Versus, _), Name(b), Score { ending, at, is_linked: true }, ..] => {
            (3, vec![b], ending.reversed(), *at, Shape::Against)
        }
        [Score { ending, at, is_linked: true }, Name(a), Verb(Versus, _), Name(b)] => {
            (4, vec![a, b], *ending, *at, Shape::After)
        }
        [Score { ending, at, is_linked: true }, Name(a), ..] if is_free(2) => {
            (2, vec![a], in_order(*ending, Won), *at, Shape::After)
        }
        [Name(a), Score { ending, at, is_linked: true }, ..] => (2, vec![a], *ending, *at, Shape::After),
        [Score { ending, at, is_linked }, ..] => {
            (1, Vec::new(), *ending, *at, if *is_linked { Shape::After } else { Shape::Cells })
        }
        _ => return None,
    };
    Some(Matched { taken, names, ending, at, shape })
}

/// How a match of `A v B` ended, by the phrases after those names, and how many of them say so.
fn verdict(sides: [&Name<'_>; 2], phrases: &[Phrase<'_>]) -> Option<(usize, Ending, Span)> {
    use Cue::{Drew, Forfeit, Lost, Unplayed, Walkover, Won};
    use Phrase::{Cue as Verb, Name, Score};

    let side = |name| match sides.map(|side| side.is_like(name)) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => sides.iter().position(|side| side.is(name)),
    };
    let won_by = |name, ending| side(name).map(|side| in_order(ending, if side == 0 { Won } else { Lost }));
    Some(match phrases {
        [Name(name), Verb(Won, _), Score { ending, at, .. }, ..]
        | [Verb(Won, _), Name(name), Score { ending, at, .. }, ..] => {
            (3, won_by(name, *ending).unwrap_or(Ending::Unreadable), *at)
        }
        [Name(name), Score { ending, at, .. }, ..] | [Score { ending, at, .. }, Name(name), ..]
            if side(name).is_some() && !matches!(phrases.get(2), Some(Verb(Cue::Versus, _))) =>
        {
            (2, won_by(name, *ending)?, *at)
        }
        [Name(name), Verb(Won, at), ..] | [Verb(Won, at), Name(name), ..] => {
            (2, side(name).map_or(Ending::Unreadable, Ending::Winner), *at)
        }
        [Name(name), Verb(verb @ (Walkover | Forfeit), at), ..]
        | [Verb(verb @ (Walkover | Forfeit), at), Name(name), ..] => (
            2,
            side(name)
                .map_or(Ending::Unreadable, |side| Ending::Walkover(side ^ usize::from(*verb == Forfeit))),
            *at,
        ),
        [Verb(verb @ (Won | Lost | Drew), _), Score { ending, at, .. }, ..] => {
            (2, in_order(*ending, *verb), *at)
        }
        [Score { ending, at, .. }, ..] => (1, *ending, *at),
        [Verb(verb @ (Won | Lost), at), ..] => (1, Ending::Winner(usize::from(*verb == Lost)), *at),
        [Verb(Walkover, at), ..] => (1, Ending::Walkover(0), *at),
        [Verb(Forfeit, at), ..] => (1, Ending::Unreadable, *at),
        [Verb(Unplayed, at), ..] => (1, Ending::Unplayed, *at),
        _ => return None,
    })
}

/// The figures with the first side's first. `Ann lost to Bob 2-1` and `Ann lost to Bob 1-2` say the same.
fn in_order(ending: Ending, verb: Cue) -> Ending {
    let Ending::Figures([first, second], _) = ending else { return ending };
    match (verb, first.value.cmp(&second.value)) {
        (Cue::Drew, order) if order.is_ne() => Ending::Unreadable,
        (Cue::Drew, _) => ending,
        (_, order) if order.is_eq() => Ending::Unreadable,
        (_, order) if order.is_gt() == matches!(verb, Cue::Beat | Cue::Won) => ending,
        _ => ending.reversed(),
    }
}
