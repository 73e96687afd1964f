//! A line as the phrases that results are made of: names, scores and verbs.

use super::{Ending, MOST_LEGS, USUAL_LEGS};
use crate::paper::ast::Kind;
use crate::paper::item::{Gap, Item, leads_length};
use crate::paper::line::ItemLine;
use crate::paper::names::{Name, name_length};
use crate::paper::vocabulary::{Cue, Term};
use crate::text::Span;
use crate::toolkit::digits_meant;
use crate::toolkit::token::Figure;

#[derive(Clone, Debug)]
pub(super) enum Phrase<'a> {
    Name(Name<'a>),
    /// Both sides' figures, or `W-L`. If they are `linked`, a dash or the like joins them.
    Score {
        ending: Ending,
        at: Span,
        is_linked: bool,
    },
    Figure(Figure, bool),
    /// An `O` or an `l` in a figure's place.
    Lookalike(Span),
    Cue(Cue, Span),
    /// The end of a sentence, which no result runs past.
    Stop(Span),
}

impl Phrase<'_> {
    pub(super) fn span(&self) -> Span {
        match self {
            Self::Name(name) => name.text.span(),
            Self::Score { at, .. } | Self::Cue(_, at) | Self::Stop(at) | Self::Lookalike(at) => *at,
            Self::Figure(figure, _) => figure.span,
        }
    }
}

/// The line's phrases. What is in brackets is a note, but for a verdict or, if asked for, a figure.
pub(super) fn phrases<'a, T: Term>(line: &ItemLine<'a, T>, with_bracketed_figures: bool) -> Vec<Phrase<'a>> {
    let is_verdict = |item: &Item<'_, T>| item.cue.is_some_and(is_verb) || item.is_one_of("W L");
    let groups = line.items.chunk_by(|last, item| last.is_bracketed == item.is_bracketed);
    let is_kept = |group: &&[Item<'a, T>]| {
        let is_figures = group.iter().all(|item| item.number().is_some() || item.is_dash());
        // `Amy (2)` may be a second Amy.
        !group[0].is_bracketed
            || group.iter().any(is_verdict)
            || (is_figures && (with_bracketed_figures || group.len() > 1 || group[0].number() < Some(10)))
    };
    // A game's terms mean nothing here, as in `Black Bull`.
    let mut items: Vec<Item<'a, T>> =
        groups.filter(is_kept).flatten().map(|item| Item { term: None, ..*item }).collect();
    // Nor does a word that starts the second name, as in `3-3 Total Recall`.
    for at in 2..items.len().saturating_sub(1) {
        let starts_name = items[at].runs_on()
            && items[at].is_capitalised()
            && items[at + 1].runs_on()
            && items[at + 1].is_plain_word();
        if starts_name
            && matches!(items[at].cue, Some(Cue::Total | Cue::Score))
            && score(&items[at - 2..]).is_some_and(|(_, _, is_linked)| is_linked)
        {
            items[at].cue = None;
        }
    }
    // `Ann d. Bob`
    for item in items
        .iter_mut()
        .skip(1)
        .filter(|item| item.text.as_str() == "d" && line.words().as_str().contains(char::is_uppercase))
    {
        item.cue = Some(Cue::Beat);
    }
    let has_linked_score =
        (0..items.len()).any(|at| score(&items[at..]).is_some_and(|(_, _, is_linked)| is_linked));
    let is_linked_at = |at: usize| items.get(at..).and_then(score).is_some_and(|(_, _, is_linked)| is_linked);

    let (mut phrases, mut at) = (Vec::new(), 0);
    while let Some(item) = items.get(at) {
        let rest = &items[at..];
        if item.mark == Some('.') && item.is_capitalised() && !matches!(phrases.last(), Some(Phrase::Cue(..)))
        {
            phrases.push(Phrase::Stop(item.span()));
        }
        let mut length = name_length(&rest[..end_of_name(&items, at) - at]);
        // `w/o Dan Fox Dan Fox` names him twice.
        if length.is_multiple_of(2)
            && length > 0
            && rest[..length / 2].iter().zip(&rest[length / 2..]).all(|(first, again)| first.key == again.key)
            && at > 0
            && items[at - 1].has_cue(Cue::Walkover)
        {
            length /= 2;
        }
        // In `Ann 2-1 Bob Cy 0-2 Di` nothing parts the results.
        if length.is_multiple_of(2)
            && is_linked_at(at + length)
            && rest.get(length).is_some_and(Item::runs_on)
            && matches!(phrases[..], [.., Phrase::Name(_), Phrase::Score { .. }])
        {
            length /= 2;
        }
        // `Crown 2 3-3 Bell 2`. A large figure after the last name is a claim, such as a 180.
        let is_numbered = |length: usize| {
            let is_small =
                |figure: i64| figure < 100 || is_linked_at(at + length + 1) || item.has_cue(Cue::Player);
            rest.get(length).is_some_and(|next| {
                next.gap == Gap::Space
                    && next.number().is_some_and(is_small)
                    && matches!(next.mark, None | Some('('))
                    && rest.get(length + 1).is_none_or(|after| {
                        !after.runs_on() || !after.is_word() || after.cue.is_some_and(is_verb)
                    })
            })
        };
        let is_beside_score = has_linked_score
            && (matches!(phrases.last(), Some(Phrase::Score { .. } | Phrase::Cue(..)))
                || is_linked_at(at + length.max(1) + 1)
                || rest.get(length.max(1) + 1).is_some_and(|next| next.cue.is_some_and(is_verb)));
        // `week 4, best of 5`
        let is_label =
            at > 0 && item.runs_on() && (items[at - 1].has_cue(Cue::Numbered) || leads_length(&items[..at]));
        if (length > 0 || item.has_cue(Cue::Player))
            && is_beside_score
            && !is_linked_at(at + length.max(1))
            && is_numbered(length.max(1))
        {
            length = length.max(1) + 1;
        }
        // `Post 218 5`
        if length > 0
            && T::PLAYS_LEGS
            && matches!(&rest[length..], [own, legs, ..] if own.runs_on() && own.number() > Some(MOST_LEGS) && legs.gap == Gap::Space && legs.number().is_some_and(|legs| legs <= USUAL_LEGS))
        {
            length += 1;
        }
        length -= usize::from(length > 1 && !has_linked_score && is_lookalike(&rest[length - 1..]));
        let taken = match (score(rest), value(item)) {
            _ if !has_linked_score
                && is_lookalike(rest)
                && matches!(phrases.last(), Some(Phrase::Name(_))) =>
            {
                phrases.push(Phrase::Lookalike(item.span()));
                1
            }
            (Some((ending, taken, is_linked)), _) if is_linked || !has_linked_score => {
                phrases.push(Phrase::Score { ending, at: item.span().to(rest[taken - 1].span()), is_linked });
                taken
            }
            (_, Some(_)) if is_label || (item.is_bracketed && !with_bracketed_figures) => 1,
            (_, Some(figure)) => {
                phrases.push(Phrase::Figure(figure, item.is_starred));
                1
            }
            _ if length == 1 && item.is_one_of("W L") => {
                phrases.push(Phrase::Cue(if item.is("W") { Cue::Won } else { Cue::Lost }, item.span()));
                1
            }
            _ if length > 0 => {
                phrases.push(Phrase::Name(Name::new(line, &rest[..length])));
                length
            }
            // A spreadsheet turns `2-1` into a date.
            _ if item.kind == Kind::Date
                && at > 0
                && item.gap == Gap::Cell
                && item.cell == items[at - 1].cell + 1
                && !item.text.as_str().contains(' ')
                && !line.body.as_str().contains(", ")
                && items.iter().all(|item| item.number().is_none()) =>
            {
                phrases.push(Phrase::Score { ending: Ending::Unreadable, at: item.span(), is_linked: true });
                1
            }
            _ => {
                phrases.extend(item.cue.filter(|&cue| is_verb(cue)).map(|cue| Phrase::Cue(cue, item.span())));
                1
            }
        };
        at += taken;
    }
    phrases
}

/// Whether `items` start with a letter that stands for a digit. Before a figure it is an initial.
fn is_lookalike<T: Term>(items: &[Item<'_, T>]) -> bool {
    ["O", "l"].contains(&items[0].text.as_str())
        && items.get(1).is_none_or(|next| {
            next.gap > Gap::Glued && next.number().is_none() && !next.is_dash() && next.cue.is_none()
        })
}

fn is_verb(cue: Cue) -> bool {
    cue.is_outcome() || matches!(cue, Cue::Versus | Cue::Walkover | Cue::Forfeit | Cue::Unplayed)
}

/// How far a name that starts at `start` could run: to a `W-L` or an `O-2`, or to an `and` between two results.
fn end_of_name<T: Term>(items: &[Item<'_, T>], start: usize) -> usize {
    let has_score = |part: &[Item<'_, T>]| {
        (0..part.len()).any(|at| score(&part[at..]).is_some_and(|(_, _, is_linked)| is_linked))
    };
    let has_verb =
        |part: &[Item<'_, T>]| part.iter().any(|item| matches!(item.cue, Some(Cue::Beat | Cue::LostTo)));
    let parts_results = |at: usize| {
        let from = (1..=start).rev().find(|&at| matches!(items[at].mark, Some(',' | ';' | '.'))).unwrap_or(0);
        let to = (at + 1..items.len())
            .find(|&at| matches!(items[at].mark, Some(',' | ';')))
            .unwrap_or(items.len());
        let (before, after) = (&items[from..start], &items[at..to]);
        // `Ann 2-1 Bob / Cat 0-2 Dan`, unless the first side is a pair too.
        let is_slash = items[at].mark == Some('/')
            && has_score(before)
            && has_score(after)
            && items[..start]
                .iter()
                .take_while(|item| item.number().is_none())
                .all(|item| item.mark != Some('/'));
        is_slash
            || items[at].is("and")
                && ((has_score(before) && has_score(after) && !has_verb(after))
                    || (has_verb(before) && has_verb(after) && !has_score(before)))
    };
    let ends =
        |&at: &usize| parts_results(at) || (items[at].is_one_of("W L O I") && score(&items[at..]).is_some());
    (start + 1..items.len().min(start + 12)).find(ends).unwrap_or(items.len())
}

/// A figure, or a small number in words.
fn value<T: Term>(item: &Item<'_, T>) -> Option<Figure> {
    match item.cue {
        Some(Cue::Number(value)) if !item.is_capitalised() && value != 1 => {
            Some(Figure { value: value.into(), span: item.span() })
        }
        _ => item.figure().map(|figure| Figure {
            span: Span::new(figure.span.start + usize::from(item.sign.is_some()), figure.span.end),
            ..figure
        }),
    }
}

/// The score that starts `items`, how many of them it takes, and whether its figures are linked.
pub(crate) fn score<T: Term>(items: &[Item<'_, T>]) -> Option<(Ending, usize, bool)> {
    let (first, next) = (items.first()?, items.get(1)?);
    let is_link = |item: &Item<'_, T>| item.is_dash() || item.has_cue(Cue::Versus) || item.is("to");
    let between = match items.get(2) {
        Some(link) if next.has_cue(Cue::Legs) && link.is("to") => 2,
        _ => usize::from(is_link(next)),
    };
    let second = items.get(between + 1)?;
    let is_linked = between > 0 || second.sign == Some('-') || matches!(second.mark, Some('-' | ':' | '/'));
    let is_garbled = |item: &Item<'_, T>| {
        item.is_word() && item.text.bytes().len() <= 2 && digits_meant(item.text.as_str()).is_some()
    };
    let ending = match (value(first), value(second)) {
        (Some(one), Some(other))
            if is_linked
                || (first.is_bracketed == second.is_bracketed
                    && (T::PLAYS_WORDS || one.value.max(other.value) <= MOST_LEGS)) =>
        {
            Ending::Figures([one, other], [first.is_starred, second.is_starred])
        }
        (Some(_), None) | (None, Some(_))
            if is_linked && second.gap == Gap::Glued && (is_garbled(first) || is_garbled(second)) =>
        {
            Ending::Unreadable
        }
        _ if is_linked && first.is_one_of("W L") && second.is_one_of("W L") && first.key != second.key => {
            Ending::Winner(usize::from(second.is("W")))
        }
        _ => return None,
    };
    Some((ending, between + 2, is_linked))
}
