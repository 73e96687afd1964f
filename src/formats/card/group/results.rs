//! What a line is among results that have no visits.

use std::collections::HashSet;

use crate::formats::card::ast::{Entry, Item, Key, Line, ResultColumns, ResultRow, Value};
use crate::formats::card::grammar::{KINDS, is_fixture, parts, parts_between, score_in_cells};
use crate::text::fold;
use crate::toolkit::token::is_padding;

/// The line as a row of the table with these columns, unless it stays what it is.
pub(super) fn under<'a>(columns: ResultColumns, line: &Line<'_>) -> Option<Item<'a>> {
    if line.item().is_empty() || matches!(line.item(), Item::ResultColumns(_)) || line.has_key(Key::Total) {
        return None;
    }
    let (parts, is_typed) =
        (parts_between(line.body(), columns.delimiter), !line.body().as_str().contains([',', ';', '\t']));
    let at = |slot| parts.iter().find(|part| part.slot == slot);
    let names = columns.sides.map(|slot| at(slot).map(|part| part.value.clone()));
    let mut figures = columns.figures.map(|slot| at(slot).map(|part| part.text));
    // One heading may stand over two cells.
    let next = columns.figures[0] + 1;
    if figures[0] == figures[1] && !columns.sides.contains(&next) && score_in_cells(figures).is_none() {
        figures[1] = at(next).map(|part| part.text).filter(|_| figures[0].is_some());
    }
    let spans = figures.iter().flatten().map(|text| text.span());
    let score_span = spans.reduce(|first, second| first.min(second).to(first.max(second)));
    let is_named = names.iter().flatten().any(|name| name.contains(char::is_alphabetic));
    match (names, score_in_cells(figures), score_span, line.item()) {
        ([Some(first), Some(second)], Some(score), Some(score_span), _) if is_named => {
            Some(Item::Result(ResultRow { names: [first, second], score, score_span }.into()))
        }
        (.., Item::Entry(_) | Item::Heading(_)) => None,
        (.., Item::Result(_)) if is_typed && columns.sides[0] < columns.sides[1] => None,
        (_, _, Some(span), _) if is_named && !is_fixture(line.body()) => Some(Item::BadResult(span)),
        // Figures that have strayed from their columns must not pass for a fixture.
        (.., None, Item::Result(row)) => Some(Item::BadResult(row.score_span)),
        (.., Item::Versus(versus)) if !versus.is_over_columns => None,
        ([None, None], _, None, _) if parts.len() == 1 && !is_typed => Some(Item::Fixture),
        (_, _, None, _) if is_named && !is_typed => Some(Item::Fixture),
        _ => None,
    }
}

/// Says whether each pair of names with no figures is a match's players, two teams or a fixture.
pub(super) fn tell_names(lines: &mut [Line<'_>]) {
    let mut night = Night::default();
    for index in 0..lines.len() {
        let (line, later) = (&lines[index], &lines[index + 1..]);
        let at = line.words().span();
        let item = match line.item() {
            Item::Versus(_) if may_be_result(line) => None,
            Item::Versus(it) if next_of_match(later).is_some_and(|next| next.has_key(Key::Result)) => {
                Some(Entry::implied(Key::Players, Value::Names(it.names.to_vec()), at))
            }
            Item::Versus(it)
                if (!it.is_over_columns || !night.has_begun) && night.is_started_by(&it.names, later) =>
            {
                Some(Entry::implied(Key::Teams, Value::Teams(it.names.clone()), at))
            }
            Item::Stray | Item::UnknownKey(_) if is_caption(line) => {
                Some(Item::Title { starts_with_key: false })
            }
            Item::Versus(_) | Item::Stray if night.has_begun && is_fixture(line.body()) => {
                Some(Item::Fixture)
            }
            // `Bull - Crown` starts with a key by chance.
            Item::UnknownKey(_) if parts(line.body()).len() == 1 && is_fixture(line.body()) => {
                Some(Item::Fixture)
            }
            _ => None,
        };
        if let Some(item) = item {
            lines[index].content.item = item;
        }
        night.take(&lines[index]);
    }
}

/// Whether a line only says what kind of matches follow.
pub(super) fn is_caption(line: &Line<'_>) -> bool {
    KINDS.field(line.words().trim_matches(|c| c == ':')).is_some()
}

/// Whether prose has the shape of a result with a slip in it, and so is no title.
pub(super) fn may_be_result(line: &Line<'_>) -> bool {
    let is_figure = |text: &str| text.len() <= 2 && text.contains(char::is_numeric);
    let is_score =
        |word: &str| word.len() <= 5 && word.contains(['-', '–']) && word.split(['-', '–']).any(is_figure);
    matches!(line.item(), Item::Stray | Item::Versus(_)) && {
        let parts = parts(line.body());
        line.body().as_str().split(is_padding).any(is_score)
            || (parts.len() > 2 && parts.iter().any(|it| is_figure(&it.value)))
    }
}

/// The next line that names sides or gives a result, if it is near.
fn next_of_match<'c, 'a>(later: &'c [Line<'a>]) -> Option<&'c Line<'a>> {
    later.iter().take(16).find(|line| match line.item() {
        Item::Entry(entry) => matches!(entry.key, Key::Players | Key::Result) || entry.key.names_teams(),
        item => matches!(item, Item::Versus(_) | Item::Result(_) | Item::BadResult(_)),
    })
}

/// What the lines so far show of a night.
#[derive(Default)]
struct Night {
    /// Whether there has been anything but titles.
    has_begun: bool,
    has_matches: bool,
    /// Whether the teams are named, and if so whether by a line with no key.
    teams: Option<bool>,
    is_totalled: bool,
    is_after_gap: bool,
    sides: HashSet<String>,
}

impl Night {
    /// Whether two names are teams. Among results they are a fixture, unless set apart as the last teams were.
    fn is_started_by(&self, names: &[String; 2], later: &[Line<'_>]) -> bool {
        let next = next_of_match(later);
        let are_players = names.iter().any(|name| self.sides.contains(&fold(name)));
        let is_over_results = next.is_some_and(|next| !matches!(next.item(), Item::Versus(_)));
        match (self.has_matches, self.teams) {
            _ if next.and_then(Line::entry).is_some_and(|entry| entry.key.names_teams()) => false,
            (false, teams) => teams.is_none(),
            (true, Some(true)) if self.is_after_gap && is_over_results => !are_players,
            (true, _) => self.is_totalled && !are_players,
        }
    }

    fn take(&mut self, line: &Line<'_>) {
        match line.item() {
            Item::Entry(entry) if entry.key.names_teams() => {
                *self = Self { teams: Some(line.is_implied()), ..Self::default() };
            }
            Item::Entry(entry) => self.is_totalled |= entry.key == Key::Total,
            Item::Result(row) if self.teams == Some(true) => {
                self.sides.extend(row.names.iter().map(|it| fold(it)))
            }
            _ => {}
        }
        let is_match = line.score().is_some() || matches!(line.item(), Item::Fixture | Item::BadResult(_));
        self.has_matches |= is_match;
        self.is_totalled &= !is_match;
        self.has_begun |= is_match || matches!(line.item(), Item::Entry(_) | Item::ResultColumns(_));
        self.is_after_gap = !is_match;
    }
}
