//! From a list of results to its card: the teams, the totals, the dates and the claims.

use super::nights::{Night, Part, Row, Tally, nights};
use super::remarks::{add_claims, add_unread};
use super::statements::Statements;
use super::titles;
use super::vocabulary::{self, ItemLine, Record};
use crate::darts::progress::Length;
use crate::formats::card::ast::{Card, Field, Item, Key, ResultRow, Score, Value};
use crate::paper::results::{Ending, Shape};
use crate::paper::{Cue, LineKind, Name, Roster};
use crate::text::Fragment;
use crate::toolkit::token::Figure;

pub(super) fn card<'a>(record: &Record<'a>, rows: Vec<Row<'a>>, read_as: &str) -> Card<'a> {
    let lines = &record.lines;
    let mut statements = Statements::new(lines, 0..lines.len(), &Roster::default());
    let is_declared = rows.iter().all(|row| {
        row.part == Part::Aside
            || (row.found.shape == Shape::Between && row.found.text.span() == lines[row.line].words().span())
    });
    let keyed = keyed_teams(&mut statements);
    let last_line = |row: &Row<'a>| lines.partition_point(|line| line.extent.end < row.found.text.span().end);
    let results = rows.iter().filter(|row| row.part != Part::Aside);
    let has_result = Vec::from_iter(results.clone().flat_map(|row| row.line..=last_line(row)));
    let results = Vec::from_iter(results.map(|row| row.found.text.span()));
    let nights = nights(lines, rows, keyed);
    let matches: Vec<&Row<'a>> =
        nights.iter().flat_map(|night| &night.rows).filter(|row| row.part == Part::Match).collect();

    add_titles(&mut statements, &matches);
    name_bare_results(&mut statements, &nights);
    nights.iter().for_each(|night| add_night(&mut statements, night));
    let players = matches.iter().flat_map(|row| &row.found.names).flat_map(|name| {
        name.members(&lines[lines.partition_point(|line| line.extent.end <= name.text.span().start)])
    });
    add_claims(&mut statements, &Roster::new(players).with_short_forms(), &results);
    add_unread(&mut statements, &has_result);
    let (statements, remainder) = statements.finish(|_| false);
    Card {
        text: record.text,
        statements,
        sides: 2,
        read_as: read_as.to_owned(),
        is_declared,
        implied_starts: None,
        fixtures: nights.iter().flat_map(|night| &night.rows).filter_map(fixture).collect(),
        remainder,
    }
}

fn fixture(row: &Row<'_>) -> Option<[String; 2]> {
    let is_fixture = row.part == Part::Aside && row.found.ending == Ending::Unplayed;
    Vec::from_iter(row.found.names.iter().map(Name::written)).try_into().ok().filter(|_| is_fixture)
}

/// The teams on each `teams` line, or on `home` and `away` lines.
fn keyed_teams<'a>(statements: &mut Statements<'_, 'a>) -> Vec<(usize, [Name<'a>; 2])> {
    let (lines, mut home, mut teams) = (statements.lines, None, Vec::new());
    for (index, field) in statements.fields().filter(|(_, field)| field.key.names_teams()) {
        let (line, value) = (&lines[index], lines[index].body.slice(field.value_span));
        let items = line.items_in(value);
        let name = |items: &[vocabulary::Item<'a>]| Name::new(line, items);
        let named = match (field.key, &field.value) {
            (Key::Teams, Value::Teams(_)) => line.listed(value).try_into().ok(),
            (_, Value::Teams(_)) => items
                .iter()
                .position(|item| item.has_cue(Cue::Away))
                .zip(items.iter().rposition(|item| item.mark == Some(':')))
                .map(|(end, start)| [name(&items[..end]), name(&items[start..])]),
            (Key::Home, Value::Text(_)) => home.replace(name(items)).and(None),
            (_, Value::Text(_)) => home.take().map(|home| [home, name(items)]),
            _ => None,
        };
        teams.extend(named.map(|named| (index, named)));
    }
    teams
}

/// Adds the dates that stand in titles, and a length if the matches keep to it.
fn add_titles(statements: &mut Statements<'_, '_>, matches: &[&Row<'_>]) {
    let (lines, has_length) = (
        statements.lines,
        statements.has_key(|key| matches!(key, Key::BestOf | Key::FirstTo | Key::Legs | Key::Sets)),
    );
    let gap_of = |line: usize| matches.partition_point(|row| row.line < line);
    let mut dated: Vec<usize> = statements
        .fields()
        .filter(|(_, field)| field.key == Key::Date)
        .map(|(line, _)| gap_of(line))
        .collect();
    let has_keyed_date = !dated.is_empty();
    let date_field =
        |date: Fragment<'_>| Field::new(Key::Date, Value::Text(date.as_str().to_owned()), date.span());
    // One night's messages may run past midnight, so the days of sending count only where most results have their own.
    let mut days = Vec::from_iter(matches.iter().filter_map(|row| Some(lines[row.line].sent?.as_str())));
    days.dedup();
    let is_season_of_messages = days.len() > 2 && days.len() * 2 > matches.len();
    let mut lengths: Vec<(usize, Field)> = Vec::new();
    for (index, line) in
        lines.iter().enumerate().filter(|(_, line)| matches!(line.kind, LineKind::Text | LineKind::Comment))
    {
        let row = matches.get(gap_of(index)).filter(|row| row.line == index);
        let in_column = row.and_then(|row| row.found.date).map(date_field);
        let is_in_column = in_column.is_some();
        let sent = line.sent.filter(|_| row.is_some() && is_season_of_messages).map(date_field);
        for field in in_column.into_iter().chain(titles::in_title(line)).chain(sent) {
            statements.use_up(field.value_span);
            // A date in a remark below the results is seldom theirs.
            let is_of_results = gap_of(index) < matches.len() || line.items.len() <= 2;
            match field.key {
                Key::Date
                    if (is_in_column || !has_keyed_date)
                        && is_of_results
                        && dated.last() != Some(&gap_of(index)) =>
                {
                    dated.push(gap_of(index));
                    statements.imply_field(index, index, field);
                }
                Key::BestOf | Key::FirstTo | Key::Legs
                    if !has_length && line.is_text() && gap_of(index) < matches.len() =>
                {
                    lengths.push((index, field))
                }
                _ => {}
            }
        }
    }
    // A table may give the length on each row.
    lengths.dedup_by_key(|(_, field)| {
        (field.key, if let Value::Numbers(legs) = &field.value { legs[0].value } else { 0 })
    });
    // A length that is given for one part of the night would be wrong for the rest.
    if let [(index, Field { key, value: Value::Numbers(legs), .. })] = &lengths[..] {
        let length = match key {
            Key::BestOf => Length::BestOf,
            Key::FirstTo => Length::FirstTo,
            _ => Length::All,
        }(legs[0].value as usize);
        let below = &matches[gap_of(*index)..];
        let misfits = Vec::from_iter(below.iter().filter(|row| {
            row.found
                .figures()
                .map(|won| won.map(|won| won as usize))
                .is_some_and(|won| !length.is_decided(&won) || !length.allows(won))
        }));
        let is_other_kind = |row: &Row<'_>| {
            row.found.is_between_teams
                || row.found.names.iter().any(Name::is_pair)
                || lines[row.line].has_cue(Cue::Caption)
        };
        let is_slip = |row: &Row<'_>| {
            below.len() > 2
                && (!is_other_kind(row)
                    || below.iter().all(|other| other.found.names.iter().any(Name::is_pair)))
        };
        if misfits.is_empty() || matches!(misfits[..], [only] if is_slip(only)) {
            statements.imply_field(*index, *index, lengths[0].1.clone());
        }
    }
}

/// Makes a match of a `result` below `Ann v Bob`, and of a `total` below teams that have no matches.
fn name_bare_results<'a>(statements: &mut Statements<'_, 'a>, nights: &[Night<'a>]) {
    let (lines, has_players) = (statements.lines, statements.has_key(|key| key == Key::Players));
    let rows: Vec<&Row<'a>> = nights.iter().flat_map(|night| &night.rows).collect();
    let mut named = Vec::new();
    for (index, field) in statements.fields().filter(|(_, field)| field.key == Key::Result && !has_players) {
        match rows[..rows.partition_point(|row| row.line < index)].last() {
            Some(row) if row.part == Part::Aside && row.found.names.len() == 2 => named.push((
                row.line,
                Field::new(
                    Key::Players,
                    Value::Names(row.found.names.iter().map(Name::written).collect()),
                    row.found.text.span(),
                ),
            )),
            Some(_) => field.key = Key::Total,
            None => {}
        }
    }
    named.into_iter().for_each(|(line, field)| {
        statements.add(line, lines[line].body.slice(field.value_span), Item::Field(field.into()))
    });
    if rows.iter().all(|row| row.part != Part::Match) && !statements.has_key(|key| key == Key::Result) {
        let teams = keyed_teams(statements);
        statements.replace_fields(|index, field| {
            let (_, names) =
                teams.iter().rfind(|(line, _)| *line < index).filter(|_| field.key == Key::Total)?;
            let row = ResultRow {
                names: names.each_ref().map(Name::written),
                score: field.score()?.clone(),
                score_span: field.value_span,
                is_between_teams: true,
            };
            Some(Item::Result(row.into()))
        });
    }
}

fn add_night<'a>(statements: &mut Statements<'_, 'a>, night: &Night<'a>) {
    let matches = || night.rows.iter().filter(|row| row.part == Part::Match);
    let (Some(first), Some(last)) = (matches().next(), matches().next_back()) else { return };
    let tally = Tally::of(&night.rows);
    let total = total(statements.lines, night, tally);
    // Where the winner is always named first, nothing says which team a player is in.
    let is_winner_first = tally.count > 2
        && tally.matches[1] == 0
        && total.as_ref().map_or(matches().all(|row| row.found.shape == Shape::Verb), |(_, figures)| {
            figures[1].value > 1 || figures[1].value == 1 && first.found.shape == Shape::Verb
        });
    if let Some(teams) = night.teams.as_ref().filter(|_| !night.is_keyed && !is_winner_first) {
        let from = statements.lines.partition_point(|line| line.extent.end <= teams[0].text.span().start);
        let field = Field::new(
            Key::Teams,
            Value::Teams(teams.each_ref().map(Name::written)),
            teams[0].text.span().to(teams[1].text.span()),
        );
        match night.rows[0].part {
            Part::Teams => statements.add(from, night.rows[0].found.text, Item::Field(field.into())),
            _ => statements.imply_field(from.min(first.line), from, field),
        }
    }
    for Row { line, found, .. } in matches() {
        let score = match found.ending {
            Ending::Figures(figures, stars) => Some(Score::Won { figures, stars }),
            Ending::Winner(side) => Some(Score::WonBy(side)),
            Ending::Walkover(side) => Some(Score::Walkover(side)),
            Ending::Unplayed | Ending::Unreadable => None,
        };
        let names = <[String; 2]>::try_from(Vec::from_iter(found.names.iter().map(Name::written))).ok();
        let row = score.zip(names).map(|(score, names)| ResultRow {
            names,
            score,
            score_span: found.at,
            is_between_teams: found.is_between_teams,
        });
        // The match's number may come first.
        statements.lines[*line]
            .items
            .first()
            .filter(|first| first.span().end < found.text.span().start)
            .inspect(|first| statements.use_up(first.span()));
        statements.add(
            *line,
            found.text,
            row.map_or(Item::BadResult(found.at), |row| Item::Result(row.into())),
        );
    }
    if let Some((row, figures)) = total.filter(|_| !is_winner_first || night.is_keyed) {
        statements.use_up(row.found.text.span());
        statements.imply_field(
            row.line.max(last.line),
            row.line,
            Field::new(Key::Total, Value::Score(Score::Won { figures, stars: [false; 2] }), row.found.at),
        );
    }
    // A score in a remark that the matches bear out is no loss.
    let is_borne_out = |row: &&Row<'a>| {
        row.found
            .figures()
            .is_some_and(|[first, second]| tally.is([first, second]) || tally.is([second, first]))
    };
    night.rows.iter().filter(is_borne_out).for_each(|row| statements.use_up(row.found.at));
}

/// The night's total, with the first team's figure first. With no team to go by, either order will do.
fn total<'n, 'a>(
    lines: &[ItemLine<'a>],
    night: &'n Night<'a>,
    tally: Tally,
) -> Option<(&'n Row<'a>, [Figure; 2])> {
    let is_told = |row: &&Row<'a>| {
        let says_so = lines[row.line]
            .items
            .iter()
            .any(|item| item.cue.is_some_and(Cue::is_outcome) || item.is_one_of("to final finished ended"));
        row.part == Part::Aside
            && row.found.figures().is_some_and(|[first, second]| {
                first + second == tally.count
                    && tally.count > 1
                    && (says_so || lines[row.line].items.len() == 2)
            })
    };
    let totals = || night.rows.iter().filter(|row| row.part == Part::Total);
    let is_wrong = |row: &&Row<'a>| {
        row.found.figures().is_some_and(|[first, second]| {
            first + second == tally.count && !tally.is([first, second]) && !tally.is([second, first])
        })
    };
    let row = totals().find(is_wrong).or(totals().next_back()).or(night.rows.iter().rfind(is_told))?;
    let Ending::Figures([first, second], _) = row.found.ending else { return None };
    let team = night.teams.as_ref().zip(row.found.names.first()).and_then(|(teams, name)| {
        teams.iter().position(|team| team.is(name)).or(teams.iter().position(|team| team.is_like(name)))
    });
    let is_reversed = team
        .map_or(!tally.is([first.value, second.value]) && tally.is([second.value, first.value]), |team| {
            team == 1
        });
    Some((row, if is_reversed { [second, first] } else { [first, second] }))
}
