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
    let items = plain_items(line, with_bracketed_figures);
    let has_linked_score = (0..items.len()).any(|at| is_linked_at(&items, at));
    let mut reader =
        PhraseReader { line, items: &items, has_linked_score, with_bracketed_figures, phrases: Vec::new() };
    let mut at = 0;
    while at < items.len() {
        at += reader.take(at);
    }
    reader.phrases
}

/// The line's items without its notes, and without meanings that a word does not have in a result.
fn plain_items<'a, T: Term>(line: &ItemLine<'a, T>, with_bracketed_figures: bool) -> Vec<Item<'a, T>> {
    let is_verdict = |item: &Item<'_, T>| item.cue.is_some_and(is_verb) || item.is_one_of("W L");
    let is_kept = |group: &&[Item<'a, T>]| {
        let is_figures = group.iter().all(|item| item.number().is_some() || item.is_dash());
        // `Amy (2)` may be a second Amy.
        !group[0].is_bracketed
            || group.iter().any(is_verdict)
            || (is_figures && (with_bracketed_figures || group.len() > 1 || group[0].number() < Some(10)))
    };
    let groups = line.items.chunk_by(|last, item| last.is_bracketed == item.is_bracketed);
    // A game's terms mean nothing here, as in `Black Bull`.
    let mut items = Vec::from_iter(groups.filter(is_kept).flatten().map(|item| Item { term: None, ..*item }));
    let has_capitals = line.body.as_str().contains(char::is_uppercase);
    for at in 1..items.len() {
        let (item, next) = (items[at], items.get(at + 1));
        let starts_name = item.runs_on()
            && item.is_capitalised()
            && next.is_some_and(|next| next.runs_on() && next.is_plain_word());
        items[at].cue = match item.cue {
            // `3-3 Total Recall`
            Some(Cue::Total | Cue::Score) if starts_name && at > 1 && is_linked_at(&items, at - 2) => None,
            // `Ann d. Bob`
            _ if item.text.as_str() == "d" && has_capitals => Some(Cue::Beat),
            cue => cue,
        };
    }
    items
}

/// Whether a score such as `2-1` starts at `at`.
fn is_linked_at<T: Term>(items: &[Item<'_, T>], at: usize) -> bool {
    items.get(at..).and_then(score).is_some_and(|(_, _, is_linked)| is_linked)
}

struct PhraseReader<'r, 'a, T> {
    line: &'r ItemLine<'a, T>,
    items: &'r [Item<'a, T>],
    /// Whether the line has a score such as `2-1`, so that its other figures are none.
    has_linked_score: bool,
    with_bracketed_figures: bool,
    phrases: Vec<Phrase<'a>>,
}

impl<'a, T: Term> PhraseReader<'_, 'a, T> {
    /// Takes the phrase that starts at `at`, if there is one, and returns how many items to move on by.
    fn take(&mut self, at: usize) -> usize {
        let (before, rest) = self.items.split_at(at);
        let item = &rest[0];
        let starts_sentence = item.mark == Some('.') && item.is_capitalised();
        // In `sorry Len, we won 4-3` the name is not the winner's.
        let is_subject =
            item.is_one_of("we they") && rest.get(1).and_then(|verb| verb.cue).is_some_and(Cue::is_outcome);
        if (starts_sentence || is_subject) && !matches!(self.phrases.last(), Some(Phrase::Cue(..))) {
            self.phrases.push(Phrase::Stop(item.span()));
        }
        // `week 4, best of 5`
        let is_label = item.runs_on()
            && (before.last().is_some_and(|word| word.has_cue(Cue::Numbered)) || leads_length(before));
        let follows_name = matches!(self.phrases.last(), Some(Phrase::Name(_)));
        let (phrase, taken) = match (score(rest), value(item), self.name_length(at)) {
            _ if !self.has_linked_score && follows_name && is_lookalike(rest) => {
                (Some(Phrase::Lookalike(item.span())), 1)
            }
            (None, Some(_), _) if self.starts_name(at) => {
                let length = 1 + self.name_length(at + 1);
                (Some(Phrase::Name(Name::new(self.line, &rest[..length]))), length)
            }
            (Some((ending, taken, is_linked)), ..) if is_linked || !self.has_linked_score => {
                (Some(Phrase::Score { ending, at: item.span().to(rest[taken - 1].span()), is_linked }), taken)
            }
            (_, Some(_), _) if is_label || (item.is_bracketed && !self.with_bracketed_figures) => (None, 1),
            (_, Some(figure), _) => (Some(Phrase::Figure(figure, item.is_starred)), 1),
            (.., 1) if item.is_one_of("W L") => {
                (Some(Phrase::Cue(if item.is("W") { Cue::Won } else { Cue::Lost }, item.span())), 1)
            }
            (.., length @ 1..) => (Some(Phrase::Name(Name::new(self.line, &rest[..length]))), length),
            _ if self.is_score_as_date(at) => {
                (Some(Phrase::Score { ending: Ending::Unreadable, at: item.span(), is_linked: true }), 1)
            }
            _ => (item.cue.filter(|&cue| is_verb(cue)).map(|cue| Phrase::Cue(cue, item.span())), 1),
        };
        self.phrases.extend(phrase);
        taken
    }

    /// How many items the name at `at` takes.
    fn name_length(&self, at: usize) -> usize {
        let rest = &self.items[at..];
        let length = name_length(&rest[..end_of_name(self.items, at) - at]);
        let length = if self.is_two_names(at, length) { length / 2 } else { length };
        if self.has_number(at, length) {
            length.max(1) + 1
        } else {
            length - usize::from(length > 1 && !self.has_linked_score && is_lookalike(&rest[length - 1..]))
        }
    }

    /// Whether the figure at `at` starts the second side's name: `Oak 4-3 3 Tuns`.
    fn starts_name(&self, at: usize) -> bool {
        let is_name = |word: &Item<'_, T>| word.runs_on() && word.is_plain_word() && word.is_capitalised();
        matches!(self.phrases[..], [.., Phrase::Name(_), Phrase::Score { is_linked: true, .. }])
            && self.items[at].runs_on()
            && self.items.get(at + 1).is_some_and(is_name)
    }

    /// Whether some words are two names with nothing to part them.
    fn is_two_names(&self, at: usize, length: usize) -> bool {
        let (first, second) = self.items[at..at + length].split_at(length / 2);
        // `w/o Dan Fox Dan Fox`
        let is_repeated = at > 0
            && self.items[at - 1].has_cue(Cue::Walkover)
            && first.iter().zip(second).all(|(word, again)| word.key == again.key);
        // `Ann 2-1 Bob Cy 0-2 Di`
        let is_between_scores = matches!(self.phrases[..], [.., Phrase::Name(_), Phrase::Score { .. }])
            && is_linked_at(self.items, at + length)
            && self.items[at + length].runs_on();
        first.len() == second.len() && (is_repeated || is_between_scores)
    }

    /// Whether the figure after a name is part of it: `Crown 2 3-3 Bell 2`, or `Post 218 5`.
    fn has_number(&self, at: usize, length: usize) -> bool {
        let (is_player, end) = (self.items[at].has_cue(Cue::Player), at + length.max(1));
        let Some(next) =
            self.items.get(end).filter(|next| next.gap == Gap::Space && (length > 0 || is_player))
        else {
            return false;
        };
        let (Some(number), after) = (next.number(), self.items.get(end + 1)) else { return false };
        let (leads_score, leads_verb) =
            (is_linked_at(self.items, end + 1), after.is_some_and(|after| after.cue.is_some_and(is_verb)));
        let is_beside_score = self.has_linked_score
            && !is_linked_at(self.items, end)
            && (leads_score
                || leads_verb
                || matches!(self.phrases.last(), Some(Phrase::Score { .. } | Phrase::Cue(..))));
        // A large figure after the last name is a claim, such as a 180.
        let ends_name = (number < 100 || leads_score || is_player)
            && matches!(next.mark, None | Some('('))
            && (leads_verb || after.is_none_or(|after| !after.runs_on() || !after.is_word()));
        let leads_legs = after.is_some_and(|legs| {
            legs.gap == Gap::Space && legs.number().is_some_and(|legs| legs <= USUAL_LEGS)
        });
        (is_beside_score && ends_name)
            || (T::PLAYS_LEGS && length > 0 && next.runs_on() && number > MOST_LEGS && leads_legs)
    }

    /// Whether the item at `at` is a score such as `2-1` that a spreadsheet has turned into a date.
    fn is_score_as_date(&self, at: usize) -> bool {
        let item = &self.items[at];
        let follows_cell = at > 0 && item.gap == Gap::Cell && item.cell == self.items[at - 1].cell + 1;
        item.kind == Kind::Date
            && follows_cell
            && !item.text.as_str().contains(' ')
            && !self.line.body.as_str().contains(", ")
            && self.items.iter().all(|item| item.number().is_none())
    }
}

/// Whether `items` start with a letter that stands for a digit. Before a figure it is an initial.
pub(super) fn is_lookalike<T: Term>(items: &[Item<'_, T>]) -> bool {
    let ends_result = |next: &Item<'_, T>| {
        next.gap > Gap::Glued
            && next.number().is_none()
            && !next.is_dash()
            && next.cue.is_none_or(|cue| cue == Cue::Chat)
    };
    match items[0].text.as_str() {
        "O" | "o" | "l" => items.get(1).is_none_or(ends_result),
        "I" => items.len() == 1,
        _ => false,
    }
}

fn is_verb(cue: Cue) -> bool {
    cue.is_outcome() || matches!(cue, Cue::Versus | Cue::Walkover | Cue::Forfeit | Cue::Unplayed)
}

/// How far a name that starts at `start` could run: to a `W-L` or an `O-2`, or to an `and` between two results.
fn end_of_name<T: Term>(items: &[Item<'_, T>], start: usize) -> usize {
    let has_score = |part: &[Item<'_, T>]| (0..part.len()).any(|at| is_linked_at(part, at));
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
        // In `won 2-1 against Bob and Cy beat Di`, the verb shows that Cy starts the next.
        let is_object = start > 0 && (items[start - 1].has_cue(Cue::Versus) || items[start - 1].is("to"));
        is_slash
            || items[at].is("and")
                && ((is_object && has_score(before) && has_verb(after))
                    || (has_score(before) && has_score(after) && !has_verb(after))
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
