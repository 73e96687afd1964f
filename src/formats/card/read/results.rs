//! The reading of a record as a list of results.

use super::Draft;
use super::nights::{Part, Row};
use super::vocabulary::{ItemLine, Record, Term};
use super::{settings, titles};
use crate::formats::card::ast::{Key, Value};
use crate::paper::results::{self, Ending, Found, MOST_LEGS, Shape, USUAL_LEGS};
use crate::paper::{Cue, Fit, LineKind, Name, Reading, Roster, Sides, loose_figures};

pub(super) fn reading<'a>(record: &Record<'a>) -> Option<Reading<Draft<'a>>> {
    let lines = &record.lines;
    let rows = rows(record);
    let fields = Vec::from_iter(
        lines.iter().filter(|line| line.kind == LineKind::Setting).filter_map(settings::field),
    );
    let count =
        |key| fields.iter().filter(|field| field.key == key && !matches!(field.value, Value::Empty)).count();
    let has_teams = count(Key::Teams) + count(Key::Home) > 0;
    let matches: Vec<&Row<'a>> = rows.iter().filter(|row| row.found.is_match()).collect();

    let mut fit = Fit::of(if has_teams { 8 } else { 0 });
    let keyed = count(Key::Result).min(count(Key::Players) + rows.len())
        + usize::from(has_teams && matches.is_empty()) * count(Key::Total);
    (0..keyed).for_each(|_| fit += Fit::turn(6));
    for (index, row) in matches.iter().enumerate() {
        let is_rematch = index > 0
            && row
                .found
                .names
                .iter()
                .all(|name| matches[index - 1].found.names.iter().any(|other| other.is(name)));
        let is_high =
            row.found.figures().is_some_and(|figures| figures.iter().any(|&figure| figure > USUAL_LEGS));
        let of_shape = if matches!(row.found.shape, Shape::Beside | Shape::Cells) {
            6 - 4 * i32::from(is_high) - 2 * i32::from(is_rematch)
        } else {
            10 - 4 * i32::from(is_high && (is_rematch || row.found.shape == Shape::Table))
        };
        let is_regular = index > 0 && matches[index - 1].found.shape == row.found.shape && !is_rematch;
        fit += Fit::turn(
            of_shape + 2 * i32::from(is_regular) - 6 * i32::from(count(Key::Players) > count(Key::Result)),
        );
    }
    let players =
        Roster::new(matches.iter().flat_map(|row| row.found.names.iter().cloned())).with_short_forms();
    // Rows of figures are turns, and are not explained by a result below them.
    for (index, line) in
        lines.iter().enumerate().filter(|(_, line)| line.scores() > 0 && line.period.is_none())
    {
        let is_turn = line.items.iter().all(|item| !item.has_cue(Cue::Chat))
            && loose_figures(line).any(|figure| !titles::is_usual_start(figure.value))
            && !(line.scores() == 1
                && line.delimiter.is_some()
                && line.items[0].cell == 0
                && line.items[0].is_score());
        let has_result = rows[rows.partition_point(|row| row.found.text.span().end <= line.extent.start)..]
            .first()
            .is_some_and(|row| row.line <= index && (row.found.is_match() || row.part == Part::Total));
        // A table of standings may follow, and says nothing against the results.
        let is_standing = matches.len() > 1
            && index > matches[matches.len() - 1].line
            && players.mentions(&line.items).len() == 1;
        let is_claim =
            line.items.iter().any(|item| item.number() == Some(180) || item.term == Some(Term::Finish))
                && line.items.iter().any(|item| item.is_plain_word());
        if is_turn
            && !has_result
            && !is_claim
            && !is_standing
            && matches.first().is_none_or(|first| index > first.line || line.scores() > 1 || index > 4)
        {
            fit += Fit::UNEXPLAINED;
        }
    }
    let layout = match matches.first().map(|row| row.found.shape) {
        Some(Shape::Table) => "a table with a row a match",
        _ => "a list of results",
    };
    let is_declared =
        (has_teams && fit.faults < fit.turns && !matches.is_empty()) || (keyed > 0 && fit.faults == 0);
    let results = matches.iter().flat_map(|row| row.found.figures()).flatten().collect();
    (fit.turns > 0).then(|| Reading {
        fit,
        read_as: format!("Darts; {layout}"),
        settings: vec!["game: darts".to_owned(), "figures: results".to_owned()],
        results,
        sides: Sides::Named,
        is_declared,
        draft: Draft::Results(rows),
    })
}

/// What the lines hold. A score that stands below `Ann v Bob` is joined to it.
fn rows<'a>(record: &Record<'a>) -> Vec<Row<'a>> {
    let (lines, mut rows) = (&record.lines, Vec::<Row<'a>>::new());
    let is_of_darts = |found: &Found<'_>| {
        found.figures().is_none_or(|figures| figures.iter().all(|&figure| figure <= MOST_LEGS))
    };
    for (line, all) in results::in_lines(lines).into_iter().enumerate() {
        for found in all.into_iter().filter(is_of_darts) {
            let part = match found.ending {
                Ending::Figures(..) if found.is_called_total => Part::Total,
                Ending::Unreadable if found.shape == Shape::Table => Part::Match,
                _ if found.is_match() => Part::Match,
                _ => Part::Aside,
            };
            rows.push(Row { line, found, part });
        }
        let title =
            lines[line].declared().filter(|_| lines[line].kind == LineKind::Comment && rows.is_empty());
        rows.extend(title.filter(|it| it.names.len() == 2).map(|title| Row {
            line,
            found: Found::fixture(&lines[line], title.names),
            part: Part::Aside,
        }));
    }
    let halves = results::in_halves(record);
    let are_legs = |(_, found): &(usize, Found<'_>)| {
        found.figures().is_none_or(|[first, second]| first.max(second) <= USUAL_LEGS)
    };
    if halves.len() > 1 + rows.iter().filter(|row| row.part == Part::Match).count()
        && halves.iter().all(are_legs)
    {
        let all = halves[0].1.text.span().to(halves[halves.len() - 1].1.text.span());
        rows.retain(|row| {
            !record.rows[row.line].is_heading && !(all.start..all.end).contains(&row.found.at.start)
        });
        rows.extend(halves.into_iter().map(|(line, found)| Row { line, found, part: Part::Match }));
        rows.sort_by_key(|row| row.line);
    }
    drop_addressees(lines, &mut rows);
    for at in 1..rows.len() {
        let is_bare = rows[at].found.names.len() < 2 && rows[at].found.figures().is_some();
        let stands_alone = rows.get(at + 1).is_none_or(|next| next.part != Part::Match);
        if let ([.., fixture, score], true) = (&mut rows[..=at], is_bare && stands_alone)
            && fixture.found.ending == Ending::Unplayed
            && score.line <= fixture.line + 3
        {
            let is_reversed = match (score.found.names.first(), score.found.ending) {
                (Some(name), _) if name.is_like(&fixture.found.names[1]) => true,
                (Some(name), _) if name.is_like(&fixture.found.names[0]) => false,
                // Any other word is a remark, and the figures stand as they are written.
                (_, Ending::Figures([first, second], _)) => first.span.start > second.span.start,
                _ => false,
            };
            score.found.ending = if is_reversed { score.found.ending.reversed() } else { score.found.ending };
            // In `we lost 5-2`, it matters who wrote it and which figure they put first.
            let contradicts = |[first, second]: [i64; 2]| {
                lines[score.line].has_cue(if first > second { Cue::Lost } else { Cue::Won })
            };
            if score.found.names.is_empty() && score.found.figures().is_some_and(contradicts) {
                score.found.ending = Ending::Unreadable;
            }
            (score.found.names, score.part) = (std::mem::take(&mut fixture.found.names), Part::Match);
        }
    }
    rows
}

/// In `Hi Marion Oak 5 Legion 2` the first word is whom the message is for, if the rest is a side elsewhere.
fn drop_addressees<'a>(lines: &[ItemLine<'a>], rows: &mut [Row<'a>]) {
    let sides = Roster::new(rows.iter().flat_map(|row| row.found.names.iter().cloned()));
    for row in rows {
        let line = &lines[row.line];
        if let ([greeting, addressee, rest @ ..], Some(name)) = (&line.items[..], row.found.names.first_mut())
            && greeting.is_one_of("hi hiya hello hey dear morning evening")
            && name.text.span().start <= addressee.span().start
            && let Some((_, length)) = sides.starting(rest)
            && rest[length - 1].span().end == name.text.span().end
        {
            *name = Name::new(line, &rest[..length]);
        }
    }
}
