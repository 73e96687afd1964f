//! Every reading of a record as games with turns: each deal, under each style that its figures suggest.

use std::collections::BTreeMap;
use std::ops::Range;

use super::DraftGame;
use super::games::{Segmented, games};
use super::ledger::{Conventions, Followed, follow};
use super::segments::Segment;
use super::style::{self, Style};
use super::vocabulary::{Record, Term};
use crate::formats::pad::ast::{Claim, Claimed};
use crate::paper::{self, CommonKey, Cue, Deal, Fit, Layout, LineKind, NamingStyle, Part, Reading, Sides};

/// A side's line with more figures than one turn can have is a list.
const WIDEST_TURN: usize = 4;
/// One side may have a turn more than another, and a pass may have been left out.
const USUAL_GAP: usize = 2;

pub(super) fn readings<'a>(record: &Record<'a>, figures: Option<&str>) -> Vec<Reading<Vec<DraftGame<'a>>>> {
    let asked = Style::ALL.into_iter().find(|style| figures == Some(style.name()));
    let mut readings = Vec::new();
    for deal in paper::deals(record) {
        for is_list in groupings(&deal) {
            let games = Vec::from_iter(
                deal.contests.iter().flat_map(|contest| games(&record.rows, contest, deal.layout, is_list)),
            );
            let trial = Trial { record, deal: &deal, games: &games, is_list };
            let (width, sides) = (trial.width(), deal.contests[0].sides);
            let suits = |style: &Style| {
                asked.map_or(style.suits(width, sides) && !(is_list && *style == Style::Results), |asked| {
                    asked == *style
                })
            };
            readings.extend(
                Style::ALL
                    .into_iter()
                    .filter(suits)
                    .filter_map(|style| trial.reading(style, asked.is_some())),
            );
        }
    }
    readings
}

/// Whether a side's line is one turn, a list of them, or may be either.
fn groupings(deal: &Deal<'_, Term>) -> Vec<bool> {
    let parts = || deal.contests.iter().flat_map(|contest| &contest.parts);
    let figures = |part: &Part<'_, Term>| part.items.iter().filter(|item| item.is_score()).count();
    let (longest, count) = (parts().map(figures).max().unwrap_or(0), parts().count());
    let has_few_lines = longest > 1 && count <= deal.contests.iter().map(|contest| 2 * contest.sides).sum();
    let may_be_lists =
        matches!(deal.layout, Layout::Names | Layout::Blocks) && (longest > WIDEST_TURN || has_few_lines);
    let are_turns = parts().filter(|part| figures(part) > WIDEST_TURN + 2).count() * 3 <= count;
    are_turns.then_some(false).into_iter().chain(may_be_lists.then_some(true)).collect()
}

struct Trial<'t, 'a> {
    record: &'t Record<'a>,
    deal: &'t Deal<'a, Term>,
    games: &'t [Segmented<'t, 'a>],
    is_list: bool,
}

impl<'a> Trial<'_, 'a> {
    /// How many figures most turns have.
    fn width(&self) -> usize {
        let mut widths: BTreeMap<usize, usize> = BTreeMap::new();
        let segments =
            self.games.iter().flat_map(|game| &game.segments).filter(|segment| !segment.amounts.is_empty());
        segments.take(200).for_each(|segment| *widths.entry(segment.amounts.len()).or_default() += 1);
        widths.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
    }

    /// Whether a `players` line, and bars or names, lay the pad out as the manual does.
    fn is_declared(&self) -> bool {
        let Some(first) = self.games[0].segments.first() else { return false };
        let row = &self.record.rows[first.line];
        let is_marked_off = match self.deal.layout {
            Layout::Columns => row.delimiter == Some('|') || !self.record.headings.is_empty(),
            Layout::Names => !self.is_list,
            Layout::Blocks | Layout::Alternating => false,
        };
        let is_scrabble = self.games[0]
            .segments
            .iter()
            .take(8)
            .any(|segment| segment.words.play.is_some() || segment.words.is_scoreless())
            || self.record.setting(CommonKey::Game).is_some();
        let has_key = self
            .record
            .lines
            .iter()
            .any(|line| line.kind == LineKind::Setting && line.words().as_str().starts_with("players"));
        is_marked_off
            && is_scrabble
            && has_key
            && (self.deal.naming == Some(NamingStyle::Keyed) || self.deal.naming.is_none())
    }

    fn reading(&self, style: Style, is_asked: bool) -> Option<Reading<Vec<DraftGame<'a>>>> {
        let (deal, is_declared) = (self.deal, self.is_declared() && style == Style::Scores);
        let mut drafts = Vec::new();
        for Segmented { contest, lines, segments } in self.games {
            let draft = |lines: Range<usize>, followed| DraftGame {
                sides: (0..contest.sides)
                    .map(|side| contest.roster.names.get(side).map(|name| name.text))
                    .collect(),
                strangers: contest
                    .strangers
                    .iter()
                    .filter(|(line, _)| lines.contains(line))
                    .map(|(line, name)| (*line, name.text))
                    .collect(),
                lines,
                followed,
                has_row_a_turn: matches!(deal.layout, Layout::Names | Layout::Alternating)
                    && !self.is_list
                    && take_turns(segments),
                is_declared,
                date: None,
            };
            match style {
                Style::Results => drafts.extend(
                    final_scores(segments, contest.sides, lines.clone())?
                        .into_iter()
                        .map(|(lines, followed)| draft(lines, followed)),
                ),
                _ => drafts.push(draft(
                    lines.clone(),
                    follow(
                        &self.record.rows,
                        segments,
                        Conventions::of(segments, style, contest.sides, is_declared),
                    ),
                )),
            }
        }
        // Some names with a figure each could be a list of anything.
        let is_bare_list = style == Style::Results && deal.layout != Layout::Columns && drafts.len() == 1;
        let mut fit = Fit::of(
            deal.evidence()
                - style.rarity()
                - if is_bare_list { 6 * drafts[0].sides.len() as i32 + 4 } else { 0 },
        );
        for draft in &drafts {
            fit += draft.followed.fit;
            let turns = || draft.followed.cells.iter().filter(|(_, cell)| cell.is_turn());
            let last = turns().map(|(line, _)| *line).max().unwrap_or(0);
            draft.strangers.iter().filter(|(line, _)| *line < last).for_each(|_| fit += Fit::UNEXPLAINED);
            let doubled = turns()
                .zip(turns().skip(1))
                .filter(|((line, cell), (next_line, next))| line == next_line && cell.side == next.side);
            doubled.filter(|_| !self.is_list).for_each(|_| fit += Fit::UNEXPLAINED);
            // A name and a small figure each is likelier to be a result at darts.
            let is_one_round = (1..=draft.sides.len()).contains(&turns().count())
                && turns().all(|(_, cell)| cell.read().is_some_and(|entry| entry.play().is_none()));
            if is_one_round && deal.layout != Layout::Columns && !is_declared {
                fit += Fit::of(Fit::UNEXPLAINED.worth * draft.sides.len() as i32);
            }
            // The sides have about as many turns as each other.
            let counts =
                || (0..draft.sides.len()).map(|side| turns().filter(|(_, cell)| cell.side == side).count());
            (USUAL_GAP..counts().max()? - counts().min()?).for_each(|_| fit += Fit::UNEXPLAINED);
            // They take turns, or else each side's are written together.
            let repeats = turns()
                .zip(turns().skip(1))
                .filter(|((line, cell), (next_line, next))| line < next_line && cell.side == next.side)
                .count();
            let runs = turns().count() - repeats;
            if deal.layout == Layout::Names && !self.is_list && runs > 2 * draft.sides.len() && repeats > runs
            {
                (0..repeats).for_each(|_| fit += Fit::UNEXPLAINED);
            }
        }
        let entries =
            || drafts.iter().flat_map(|draft| &draft.followed.cells).filter_map(|(_, cell)| cell.read());
        let has_words = entries().filter(|entry| entry.play().is_some()).count() > 1;
        let figures =
            style.describe(entries().filter(|entry| entry.total.is_some()).count() * 2 > entries().count());
        let contest = &deal.contests[0];
        // A name that heads one line could be any word.
        let are_named = deal.naming > Some(NamingStyle::Words)
            && (deal.layout != Layout::Names
                || fit.turns > contest.sides
                || deal.naming == Some(NamingStyle::Keyed)
                || (fit.checks > 0 && fit.faults == 0)
                || contest.sides == 2);
        let names = Vec::from_iter(contest.roster.names.iter().map(paper::Name::written)).join(", ");
        Some(Reading {
            fit,
            read_as: format!(
                "Scrabble; {}; {}{figures}",
                contest.describe(deal.layout, self.is_list),
                if has_words { "words, with " } else { "" }
            ),
            settings: vec![
                "game: scrabble".to_owned(),
                format!("figures: {}", style.name()),
                format!("players: {}", if names.is_empty() { "Home, Away" } else { &names }),
            ],
            results: drafts.iter().flat_map(|draft| draft.followed.totals.iter().copied()).collect(),
            sides: Sides::new(
                are_named,
                fit.checks > 1
                    || (has_words && (fit.turns > 2 || !self.record.headings.is_empty()))
                    || (deal.naming.is_some() && fit.turns > 3),
            ),
            is_declared: is_declared || is_asked,
            draft: drafts,
        })
    }
}

/// Whether the sides' lines are in the order of play, and not all of one side's first.
fn take_turns(segments: &[Segment<'_>]) -> bool {
    segments.len() < 6
        || segments.windows(2).filter(|pair| pair[0].side != pair[1].side).count() * 2 >= segments.len()
}

/// A game for each figure of each side, with the lines that it takes.
fn final_scores<'a>(
    segments: &[Segment<'a>],
    sides: usize,
    lines: Range<usize>,
) -> Option<Vec<(Range<usize>, Followed<'a>)>> {
    let scores = Vec::from_iter(segments.iter().filter(|segment| {
        let is_sum_of_games = segment.words.has_cue(Cue::Total) && segments.len() > sides;
        !segment.is_prose && !segment.amounts.is_empty() && !is_sum_of_games
    }));
    let mut games: Vec<(Range<usize>, Followed<'a>)> = Vec::new();
    for game in scores.chunks(sides) {
        let mut followed = Followed { totals: vec![0; sides], ..Followed::default() };
        for (index, segment) in game.iter().enumerate() {
            let [score] = segment.amounts[..] else { return None };
            if game.len() < sides
                || (sides > 2 && game.iter().filter(|other| other.line == segment.line).count() == 2)
                || game[..index].iter().any(|other| other.side == segment.side)
                || segment.words.is_play()
            {
                return None;
            }
            followed.fit += style::final_score(score.value());
            followed.totals[segment.side] = score.value();
            followed.claims.push((
                segment.line,
                Claim {
                    span: score.figure.span,
                    claimed: Claimed::Total { side: segment.side, total: score.value(), sum: None, later: 0 },
                },
            ));
        }
        let start = games.last_mut().map_or(lines.start, |(above, _)| {
            above.end = game[0].line;
            above.end
        });
        games.push((start..lines.end, followed));
    }
    Some(games).filter(|games| !games.is_empty())
}
