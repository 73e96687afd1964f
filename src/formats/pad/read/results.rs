//! A list of games that gives only their final scores: `Mary 539 Tom 358`.

use super::DraftGame;
use super::ledger::Followed;
use super::vocabulary::{Line, Record};
use super::{settings, style};
use crate::formats::pad::ast::{Claim, Claimed};
use crate::paper::results::{self, Ending};
use crate::paper::{self, Fit, MOST_SIDES, Name, Reading, Sides, loose_figures, name_length};
use crate::toolkit::token::Figure;

type Scores<'a> = Vec<(Name<'a>, Figure)>;

pub(super) fn reading<'a>(record: &Record<'a>) -> Option<Reading<Vec<DraftGame<'a>>>> {
    let (mut fit, mut games): (Fit, Vec<DraftGame<'a>>) = (Fit::of(2), Vec::new());
    let mut last_line = 0;
    for (index, found) in results::in_lines(&record.lines).into_iter().enumerate() {
        let line = &record.lines[index];
        let table = Some(table_of_several(line)).filter(|table| !table.is_empty());
        if found.is_empty() && table.is_none() && loose_figures(&record.lines[index]).next().is_some() {
            fit += if games.is_empty() { Fit::of(-2) } else { Fit::UNEXPLAINED };
        }
        let mut scores: Vec<(Scores<'a>, _)> = Vec::new();
        for found in found.into_iter().filter(|_| table.is_none()) {
            match found.ending {
                Ending::Figures(figures, _) if found.is_match() => {
                    scores.push((found.names.into_iter().zip(figures).collect(), found.date))
                }
                Ending::Figures(..) | Ending::Unreadable => fit += Fit::UNEXPLAINED,
                _ => {}
            }
        }
        for (scores, date) in table.map(|table| (table, None)).into_iter().chain(scores) {
            let claim = |(side, (_, figure)): (usize, &(Name<'a>, Figure))| {
                (
                    index,
                    Claim {
                        span: figure.span,
                        claimed: Claimed::Total { side, total: figure.value, sum: None, later: 0 },
                    },
                )
            };
            // The more who play, the less each scores.
            scores
                .iter()
                .for_each(|(_, figure)| fit += style::final_score(figure.value * scores.len() as i64 / 2));
            let start = games.last_mut().map_or(0, |above| {
                above.lines.end = paper::top_of(&record.lines, index).max(last_line + 1);
                above.lines.end
            });
            last_line = index;
            games.push(DraftGame {
                lines: start..record.lines.len(),
                sides: scores.iter().map(|(name, _)| Some(name.text)).collect(),
                strangers: Vec::new(),
                followed: Followed {
                    claims: scores.iter().enumerate().map(claim).collect(),
                    totals: scores.iter().map(|(_, figure)| figure.value).collect(),
                    ..Followed::default()
                },
                has_row_a_turn: false,
                is_declared: false,
                date: date.or(settings::date_in(line).map(|date| date.value)),
            });
        }
    }
    (!games.is_empty()).then(|| Reading {
        fit,
        read_as: "Scrabble; a list of games; final scores".to_owned(),
        settings: vec!["game: scrabble".to_owned(), "figures: results".to_owned()],
        results: games.iter().flat_map(|game| game.followed.totals.iter().copied()).collect(),
        sides: Sides::Named,
        is_declared: false,
        draft: games,
    })
}

/// The scores of a game of three or more: `Wei 259, Mary 212, Hugh 259`. Games of two that share a line
/// have another mark between them than within them.
fn table_of_several<'a>(line: &Line<'a>) -> Scores<'a> {
    let (mut scores, mut marks, mut at) = (Vec::new(), Vec::new(), 0);
    while at < line.items.len() {
        let length = name_length(&line.items[at..]);
        if let Some(figure) =
            line.items.get(at + length).filter(|_| length > 0).and_then(|item| item.figure())
        {
            marks.push(
                line.items[at]
                    .mark
                    .or(line.items[..at].last().filter(|before| before.number().is_none()).map(|_| '-')),
            );
            scores.push((Name::new(line, &line.items[at..at + length]), figure));
        }
        at += length.max(1);
    }
    let is_one_game =
        (3..=MOST_SIDES).contains(&scores.len()) && (scores.len() % 2 == 1 || marks[1] == marks[2]);
    if is_one_game && line.is_text() { scores } else { Vec::new() }
}
