//! Which of a list's results are matches, and which name two teams or give their night's total.

use super::vocabulary::ItemLine;
use crate::paper::results::{Ending, Found, Shape};
use crate::paper::{Cue, LineKind, Name, Roster};

/// With fewer matches than this, a score that is one off their number is as likely to be another match.
const SHORTEST_NIGHT: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Match,
    /// It names the teams of the matches below.
    Teams,
    Total,
    /// A fixture, or a score in a remark.
    Aside,
}

#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    pub(super) line: usize,
    pub(super) found: Found<'a>,
    pub(super) part: Part,
}

/// The rows of one meeting of two teams, or of no known teams.
#[derive(Clone, Debug, Default)]
pub(super) struct Night<'a> {
    pub(super) teams: Option<[Name<'a>; 2]>,
    /// Whether a `teams` line names them, so that they need no statement.
    pub(super) is_keyed: bool,
    pub(super) rows: Vec<Row<'a>>,
}

/// The matches and the legs that each side won.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) count: i64,
    pub(super) matches: [i64; 2],
    pub(super) legs: [i64; 2],
}

impl Tally {
    pub(super) fn of<'r, 'a: 'r>(rows: impl IntoIterator<Item = &'r Row<'a>>) -> Self {
        rows.into_iter().filter(|row| row.part == Part::Match).fold(Self::default(), Self::with)
    }

    fn with(self, row: &Row<'_>) -> Self {
        let legs = row.found.figures().unwrap_or_default();
        let wins = |side: usize| {
            legs[side] > legs[1 - side]
                || matches!(row.found.ending, Ending::Winner(winner) | Ending::Walkover(winner) if winner == side)
        };
        Self {
            count: self.count + 1,
            matches: [0, 1].map(|side| self.matches[side] + i64::from(wins(side))),
            legs: [0, 1].map(|side| self.legs[side] + legs[side]),
        }
    }

    pub(super) fn is(self, total: [i64; 2]) -> bool {
        self.matches == total || self.legs == total
    }

    /// Whether a total is of this many matches, though it may share them out wrongly or be one out.
    fn may_be(self, total: [i64; 2]) -> bool {
        let excess = total[0] + total[1] - self.count;
        self.count > 1
            && (excess == 0 || self.legs == total || (excess.abs() == 1 && self.count >= SHORTEST_NIGHT))
    }
}

/// Parts the rows into nights. `keyed` are the lines that name teams, with their names.
pub(super) fn nights<'a>(
    lines: &[ItemLine<'a>],
    rows: Vec<Row<'a>>,
    keyed: Vec<(usize, [Name<'a>; 2])>,
) -> Vec<Night<'a>> {
    let (mut nights, mut keyed) = (vec![Night::default()], keyed.into_iter().peekable());
    for (index, row) in rows.iter().enumerate() {
        while let Some((_, teams)) = keyed.next_if(|(line, _)| *line < row.line) {
            nights.push(Night { teams: Some(teams), is_keyed: true, rows: Vec::new() });
        }
        let night = nights.last().expect("there is a first");
        let in_table = row.found.teams.as_ref().filter(|teams| {
            night.teams.as_ref().is_none_or(|known| !are(known, &teams[..]))
                || night.rows.last().is_some_and(|last| {
                    last.found.date.map(|it| it.as_str()) != row.found.date.map(|it| it.as_str())
                })
        });
        let names_teams = names_teams(lines, night, row, &rows[index + 1..]);
        if let Some(teams) =
            in_table.cloned().or(row.found.names.clone().try_into().ok().filter(|_| names_teams))
        {
            nights.push(Night { teams: Some(teams), is_keyed: false, rows: Vec::new() });
        }
        let part = if names_teams { Part::Teams } else { row.part };
        nights.last_mut().expect("there is a first").rows.push(Row { part, ..row.clone() });
    }
    let nights = Vec::from_iter(nights.into_iter().flat_map(|night| with_totals(lines, night)));
    let mut teams = Roster::new(nights.iter().flat_map(|night| night.teams.clone()).flatten());
    nights.into_iter().flat_map(|night| at_other_teams(lines, night, &mut teams)).collect()
}

/// Parts a night at each score between other `teams`, which is another night's, with or without its matches.
fn at_other_teams<'a>(
    lines: &[ItemLine<'a>],
    mut night: Night<'a>,
    teams: &mut Roster<'a>,
) -> Vec<Night<'a>> {
    let is_in_table = night.rows.iter().any(|row| row.found.teams.is_some());
    if teams.names.is_empty() || is_in_table || night.is_keyed {
        return vec![night];
    }
    let rows = std::mem::take(&mut night.rows);
    let mut nights = vec![night];
    for row in rows {
        let (names, known) = (&row.found.names, &nights[nights.len() - 1].teams);
        let is_of_others = row.found.is_match()
            && names.iter().any(|name| teams.has(name))
            && known.as_ref().is_none_or(|known| !are(known, names));
        if is_of_others && row.found.figures().is_some() {
            names.iter().for_each(|name| _ = teams.add(name.clone()));
            nights.push(Night { teams: names.clone().try_into().ok(), ..Night::default() });
        }
        nights.last_mut().expect("there is a first").rows.push(row);
    }
    match nights.len() {
        1 => nights,
        _ => nights.into_iter().flat_map(|night| with_totals(lines, night)).collect(),
    }
}

/// Whether two names are the teams, in either order.
pub(super) fn are(teams: &[Name<'_>; 2], names: &[Name<'_>]) -> bool {
    matches!(names, [first, second] if (0..2).any(|side| teams[side].is_like(first) && teams[1 - side].is_like(second)))
}

fn is_set_off(lines: &[ItemLine<'_>], above: usize, below: usize) -> bool {
    below > above + 1 && lines[above + 1..below].iter().any(|line| line.kind != LineKind::Comment)
}

/// Whether `A v B` heads the matches below it, and is not one that has yet to be played.
fn names_teams(lines: &[ItemLine<'_>], night: &Night<'_>, row: &Row<'_>, later: &[Row<'_>]) -> bool {
    let is_versus = row.found.ending == Ending::Unplayed
        && row.found.shape == Shape::After
        && !lines[row.line].has_cue(Cue::Unplayed);
    let Some(next) = later.iter().take(3).find(|next| next.part == Part::Match).filter(|_| is_versus) else {
        return false;
    };
    let last = night.rows.iter().rev().take(3).find(|last| last.part != Part::Aside);
    let words = |names: &[Name<'_>]| {
        Vec::from_iter(names.iter().map(|name| name.text.as_str().split_whitespace().count()))
    };
    let is_like_players = |teams: &[Name<'_>; 2]| {
        words(&row.found.names) == words(&next.found.names)
            && words(teams) != words(&next.found.names)
            && !teams.iter().any(|team| row.found.names.iter().any(|name| name.is_like(team)))
    };
    match (&night.teams, last) {
        (Some(teams), _)
            if are(teams, &row.found.names) && last.is_none_or(|last| last.part == Part::Teams) =>
        {
            false
        }
        (None, None) => true,
        (_, Some(last)) if last.part == Part::Total => true,
        (teams, Some(last)) => {
            last.part == Part::Match
                && is_set_off(lines, last.line, row.line)
                && !teams.as_ref().is_some_and(is_like_players)
        }
        (Some(_), None) => false,
    }
}

/// Finds the totals among a night's rows. Where nothing names the teams, a total does, and parts nights.
fn with_totals<'a>(lines: &[ItemLine<'a>], mut night: Night<'a>) -> Vec<Night<'a>> {
    let Some(teams) = &night.teams else { return by_totals(lines, night.rows) };
    let is_of_teams = |row: &Row<'a>| are(teams, &row.found.names);
    let played = night
        .rows
        .iter()
        .filter(|row| row.part == Part::Match && !is_of_teams(row) && !row.found.is_between_teams)
        .count() as i64;
    for row in
        night.rows.iter_mut().filter(|row| matches!(row.part, Part::Match | Part::Total) && is_of_teams(row))
    {
        let has_caption = (row.line.saturating_sub(1)..=row.line).any(|line| {
            lines[line].has_cue(Cue::Caption) && (line == row.line || lines[line].items.len() == 1)
        });
        let is_total = played > 0
            && !has_caption
            && (row.part == Part::Total
                || row
                    .found
                    .figures()
                    .is_some_and(|[first, second]| first + second >= played - 1 && first + second > 1));
        (row.part, row.found.is_between_teams) = (if is_total { Part::Total } else { Part::Match }, true);
    }
    vec![night]
}

fn by_totals<'a>(lines: &[ItemLine<'a>], mut rows: Vec<Row<'a>>) -> Vec<Night<'a>> {
    let mut bounds = Vec::new();
    let mut start = 0;
    while let Some((total, end)) =
        total_on_top(lines, &rows, start).or_else(|| total_below(lines, &rows, start))
    {
        bounds.push((start, total));
        (rows[total].part, start) = (Part::Total, end);
    }
    // With no matches to add up, `Result: Ann 3 Bob 1` is a match.
    let mut rest = rows.split_off(start);
    rest.iter_mut()
        .filter(|row| row.part == Part::Total && row.found.is_match())
        .for_each(|row| row.part = Part::Match);
    let mut nights = vec![Night { rows: rest, ..Night::default() }];
    for (start, total) in bounds.into_iter().rev() {
        nights.push(Night {
            teams: rows[total].found.names.clone().try_into().ok(),
            is_keyed: false,
            rows: rows.split_off(start),
        });
    }
    nights.reverse();
    nights
}

/// The first row from `start` and the end of its night, if it is the total of the matches below it.
fn total_on_top(lines: &[ItemLine<'_>], rows: &[Row<'_>], start: usize) -> Option<(usize, usize)> {
    let top = start + rows[start..].iter().position(|row| row.found.is_match())?;
    let (total, mut tally) = (rows[top].found.figures()?, Tally::default());
    for end in top + 2..=rows.len().min(top + 2 + (total[0] + total[1]) as usize * 2) {
        tally = if rows[end - 1].part == Part::Match { tally.with(&rows[end - 1]) } else { tally };
        let next = rows[end..].iter().take(3).find(|row| row.part == Part::Match);
        let is_last = next.is_none_or(|next| {
            is_set_off(lines, rows[end - 1].line, next.line)
                || next.found.shape == rows[top].found.shape && next.found.shape != rows[end - 1].found.shape
        });
        let is_called = rows[top].part == Part::Total && tally.count > 1 && next.is_none();
        if is_last
            && (tally.may_be(total) || is_called)
            && stands_out(
                &rows[top],
                &rows[top + 1..end],
                tally,
                is_set_off(lines, rows[top].line, rows[top + 1].line),
            )
        {
            return Some((top, if next.is_none() { rows.len() } else { end }));
        }
    }
    None
}

/// The first row from `start` that is the total of the matches above it, and the end of its night.
fn total_below(lines: &[ItemLine<'_>], rows: &[Row<'_>], start: usize) -> Option<(usize, usize)> {
    let mut tally = Tally::default();
    for (index, row) in rows.iter().enumerate().skip(start).filter(|(_, row)| row.found.is_match()) {
        let may_be_total = row
            .found
            .figures()
            .is_some_and(|total| tally.may_be(total) || (row.part == Part::Total && tally.count > 1));
        let next = rows[index + 1..].iter().take(3).find(|next| next.part == Part::Match);
        let stands_alone = || {
            is_set_off(lines, rows[index - 1].line, row.line)
                && next.is_none_or(|next| is_set_off(lines, row.line, next.line))
        };
        if may_be_total && stands_out(row, &rows[start..index], tally, stands_alone()) {
            return Some((index, index + 1));
        }
        tally = if row.part == Part::Match { tally.with(row) } else { tally };
    }
    None
}

/// Whether a row differs enough from some matches to be their total. One that they bear out needs less.
fn stands_out(row: &Row<'_>, others: &[Row<'_>], tally: Tally, is_set_off: bool) -> bool {
    let matches = || others.iter().filter(|other| other.part == Part::Match);
    let highest = |row: &Row<'_>| row.found.figures().map_or(1, |[first, second]| first.max(second));
    let are_players = matches()
        .any(|other| other.found.names.iter().any(|name| row.found.names.iter().any(|own| own.is(name))));
    let signs = [
        is_set_off,
        matches().all(|other| other.found.shape != row.found.shape),
        matches().all(|other| highest(other) < highest(row)) && matches().all(|other| highest(other) <= 4),
        row.found.figures().is_some_and(|total| tally.is(total)),
    ];
    !are_players
        && !matches().any(|other| other.found.is_between_teams)
        && (row.part == Part::Total || signs.into_iter().filter(|&sign| sign).count() > 1)
}
