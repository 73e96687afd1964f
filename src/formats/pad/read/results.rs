//! A list of games that gives only their final scores: `Mary 539 Tom 358`.

use super::DraftGame;
use super::ledger::Followed;
use super::vocabulary::{Item, ItemLine, Record, Term};
use super::{settings, style};
use crate::formats::pad::ast::{Claim, Claimed};
use crate::paper::results::{self, Ending, Found, Members, Shape};
use crate::paper::{self, Cue, Fit, MOST_SIDES, Name, Reading, Sides, loose_figures, name_length};
use crate::text::Fragment;
use crate::toolkit::token::Figure;

/// A game's sides, each with its name if it has one, and its score.
type Scores<'a> = Vec<(Option<Fragment<'a>>, Figure)>;

pub(super) fn reading<'a>(record: &Record<'a>) -> Option<Reading<Vec<DraftGame<'a>>>> {
    let (mut fit, mut games): (Fit, Vec<DraftGame<'a>>) = (Fit::of(2), Vec::new());
    let (mut last_line, mut spread_cell, mut members) = (0, None, None);
    for (index, found) in results::in_lines(&record.lines).into_iter().enumerate() {
        let line = &record.lines[index];
        members = Members::headed_by(line, &record.lines[index + 1..]).or(members);
        if record.rows[index].is_heading {
            let heads_spread = |cell: &&[Item<'a>]| matches!(cell, [only] if only.term == Some(Term::Spread));
            spread_cell = line.cells().find(heads_spread).map(|cell| cell[0].cell);
            continue;
        }
        let under_names = members.as_ref().and_then(|members| members.game(line));
        let of_several = under_names
            .filter(|scores| scores.len() <= MOST_SIDES && !line.has_cue(Cue::Total))
            .map(|scores| scores.into_iter().map(|(name, figure)| (Some(name.text), figure)).collect())
            .or_else(|| game_of_several(line));
        let mut listed = Vec::from_iter(of_several.map(|scores| (scores, None)));
        if listed.is_empty() && found.is_empty() && loose_figures(line).next().is_some() {
            fit += if games.is_empty() { Fit::of(-2) } else { Fit::UNEXPLAINED };
        } else if listed.is_empty() {
            for found in &found {
                match game_of_two(found) {
                    Some(scores) => listed.push((scores, found.date)),
                    None if matches!(found.ending, Ending::Figures(..) | Ending::Unreadable) => {
                        fit += Fit::UNEXPLAINED
                    }
                    None => {}
                }
            }
        }
        // A long run of figures before a result is the turns that led to it.
        let start = found.first().map_or(0, |first| first.text.span().start);
        if loose_figures(line).filter(|figure| figure.span.end <= start).count() > MOST_SIDES {
            listed.clear();
            fit += Fit::UNEXPLAINED;
        }
        let spread = if let [(scores, _)] = &listed[..] { spread(line, scores, spread_cell) } else { None };
        for (scores, date) in listed {
            let total = |(side, (_, figure)): (usize, &(_, Figure))| Claim {
                span: figure.span,
                claimed: Claimed::Total { side, total: figure.value, sum: None, later: 0 },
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
                sides: scores.iter().map(|&(name, _)| name).collect(),
                strangers: Vec::new(),
                followed: Followed {
                    claims: scores
                        .iter()
                        .enumerate()
                        .map(total)
                        .chain(spread)
                        .map(|claim| (index, claim))
                        .collect(),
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

fn game_of_two<'a>(found: &Found<'a>) -> Option<Scores<'a>> {
    let Ending::Figures([first, second], _) = found.ending else { return None };
    match (&found.names[..], found.shape) {
        ([one, other], _) => {
            Some(vec![(Some(one.text).filter(|name| !name.is_empty()), first), (Some(other.text), second)])
        }
        ([opponent], Shape::Against) => Some(vec![(None, second), (Some(opponent.text), first)]),
        _ => None,
    }
}

/// The margin that a game's line claims: the figure in the `cell` headed `Spread`, or else the next after the
/// scores, if it has that word or a sign. A signed one in brackets is a player's spread so far.
fn spread(line: &ItemLine<'_>, scores: &Scores<'_>, cell: Option<usize>) -> Option<Claim> {
    let [(_, first), (_, second)] = scores[..] else { return None };
    let mut figures = line.items.windows(2).filter(|pair| pair[1].number().is_some());
    let is_margin = |[word, figure]: &&[Item<'_>; 2]| {
        word.term == Some(Term::Spread)
            || word.is("by")
            || word.is("won by")
            || (figure.sign.is_some() && !figure.is_bracketed && line.delimiter != Some(','))
    };
    let [_, margin] = match cell.filter(|_| line.delimiter.is_some()) {
        Some(cell) => figures.find(|pair| pair[1].cell == cell)?.first_chunk()?,
        None => figures
            .find(|pair| pair[1].span().start >= first.span.end.max(second.span.end))?
            .first_chunk()
            .filter(is_margin)?,
    };
    Some(Claim { span: margin.span(), claimed: Claimed::Margin(margin.number()?) })
}

/// The scores of a game of three or more: `Wei 259, Mary 212, Hugh 259`. Games of two that share a line
/// have another mark between them than within them.
fn game_of_several<'a>(line: &ItemLine<'a>) -> Option<Scores<'a>> {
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
            scores.push((Some(Name::new(line, &line.items[at..at + length]).text), figure));
        }
        at += length.max(1);
    }
    let is_one_game =
        (3..=MOST_SIDES).contains(&scores.len()) && (scores.len() % 2 == 1 || marks[1] == marks[2]);
    (is_one_game && line.is_text()).then_some(scores)
}
