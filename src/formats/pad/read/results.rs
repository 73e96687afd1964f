//! A list of games that gives only their final scores: `Mary 539 Tom 358`.

use super::DraftGame;
use super::ledger::Followed;
use super::style;
use super::vocabulary::Record;
use crate::formats::pad::ast::{Claim, Claimed};
use crate::paper::results::{self, Ending};
use crate::paper::{self, Fit, Reading, Sides, loose_figures};

pub(super) fn reading<'a>(record: &Record<'a>) -> Option<Reading<Vec<DraftGame<'a>>>> {
    let (mut fit, mut games): (Fit, Vec<DraftGame<'a>>) = (Fit::of(2), Vec::new());
    let mut last_line = 0;
    for (index, found) in results::in_lines(&record.lines).into_iter().enumerate() {
        if found.is_empty() && loose_figures(&record.lines[index]).next().is_some() {
            fit += if games.is_empty() { Fit::of(-2) } else { Fit::UNEXPLAINED };
        }
        for found in found {
            let (Ending::Figures(figures, _), true) = (found.ending, found.is_match()) else {
                fit += if found.figures().is_some() || found.ending == Ending::Unreadable { Fit::UNEXPLAINED } else { Fit::default() };
                continue;
            };
            let claim = |side: usize| (index, Claim { span: figures[side].span, claimed: Claimed::Total { side, total: figures[side].value, sum: None, later: 0 } });
            figures.iter().for_each(|figure| fit += style::final_score(figure.value));
            let start = games.last_mut().map_or(0, |above| {
                above.lines.end = paper::top_of(&record.lines, index).max(last_line + 1);
                above.lines.end
            });
            last_line = index;
            games.push(DraftGame {
                lines: start..record.lines.len(),
                sides: found.names.iter().map(|name| Some(name.text)).collect(),
                strangers: Vec::new(),
                followed: Followed { claims: vec![claim(0), claim(1)], totals: figures.map(|figure| figure.value).into(), ..Followed::default() },
                has_row_a_turn: false,
                is_declared: false,
                date: found.date,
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
