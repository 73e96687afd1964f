//! Reading one row of a table of matches.

use super::column::cell;
use super::phrases::score;
use super::table::Columns;
use super::{Ending, Found, Shape};
use crate::paper::item::{Gap, Item};
use crate::paper::line::ItemLine;
use crate::paper::names::Name;
use crate::paper::vocabulary::{Cue, Term};

impl<'a> Columns<'a> {
    /// The match on a line, if it is a row of this table.
    pub(super) fn read<T: Term>(&self, line: &ItemLine<'a, T>) -> Option<Found<'a>> {
        let last = line.items.last()?.cell;
        if !line.is_text()
            || line.delimiter != self.delimiter
            || (self.delimiter.is_none() && last + 1 != self.length)
            || (line.is_prose() && last + 2 < self.length)
        {
            return None;
        }
        let is_total = |item: &Item<'_, T>| {
            // `Matches won`
            let counts_wins = item.has_cue(Cue::Legs) && cell(line, item.cell).iter().any(|it| it.is("won"));
            (item.has_cue(Cue::Total) || counts_wins)
                && !item.is_one_of("final finals")
                && item.gap != Gap::Space
        };
        let name = |index| {
            let cell = cell(line, index);
            let note = cell
                .iter()
                .position(|item| item.is_bracketed && item.number().is_none_or(|number| number > 9))
                .unwrap_or(cell.len());
            Some(&cell[..note])
                .filter(|name| {
                    name.first().is_some_and(|first| {
                        (!is_total(first) || name.len() > 2) && !first.has_cue(Cue::Unplayed)
                    }) && name.iter().any(Item::is_word)
                })
                .map(|name| Name::new(line, name))
        };
        let mut names: Vec<Name<'a>> = self.sides.into_iter().filter_map(name).collect();
        if let Some(headed) = self.headed.as_ref().filter(|_| !line.items.iter().any(is_total)) {
            names = headed.to_vec();
        } else if self.sides[0] == self.sides[1] && !names.is_empty() {
            names[0] = Name::of_writer(line);
        }
        let is_called_total = line.items.iter().take_while(|item| item.number().is_none()).any(|item| {
            is_total(item) && (names.len() < 2 || self.sides.iter().all(|&side| side != item.cell))
        });
        let mut cells = Vec::from_iter(self.figures.into_iter().flatten().map(|index| cell(line, index)));
        let written = cells.iter().copied().flatten().map(Item::span).reduce(|all, next| all.to(next));
        cells.dedup_by_key(|cell| cell.first().map(Item::span));
        let ending = self.agreed(self.ending(&cells), self.winner(line, &names));
        if names.len() < 2 && !is_called_total && !(names.is_empty() && matches!(ending, Ending::Figures(..)))
        {
            return (written.is_some()
                && ending != Ending::Unplayed
                && !line.has_cue(Cue::Unplayed)
                && self.delimiter.is_some()
                && last + 1 >= self.length)
                .then(|| {
                    Found::new(
                        line.words(),
                        names,
                        Ending::Unreadable,
                        written.unwrap_or_default(),
                        Shape::Table,
                    )
                });
        }
        let names = if names.len() == 2 { names } else { Vec::new() };
        Some(Found {
            is_called_total,
            date: self.date.map(|index| line.text_of(cell(line, index))).filter(|date| !date.is_empty()),
            teams: self.teams.and_then(|[home, away]| Some([name(home)?, name(away)?])),
            is_between_teams: self.is_between_teams,
            ..Found::new(line.words(), names, ending, written.unwrap_or(line.words().span()), Shape::Table)
        })
    }

    /// What the cells of the figures say.
    fn ending<T: Term>(&self, cells: &[&[Item<'_, T>]]) -> Ending {
        let has = |cell: &[Item<'_, T>], cue| cell.iter().any(|item| item.has_cue(cue));
        let is_empty = |cell: &&[Item<'_, T>]| {
            cell.iter().all(|item| {
                item.is_dash() || matches!(item.cue, Some(Cue::Missing | Cue::Versus)) || item.is("p")
            }) || has(cell, Cue::Unplayed)
        };
        let side_with = |cue| cells.iter().position(|cell| has(cell, cue));
        match (cells, side_with(Cue::Walkover), side_with(Cue::Forfeit)) {
            (_, Some(side), _) => Ending::Walkover(side),
            (_, _, Some(side)) => Ending::Walkover(1 - side),
            _ if cells.iter().all(is_empty) => Ending::Unplayed,
            ([both], ..) => match (0..2).find_map(|skipped| score(both.get(skipped..)?)) {
                // The figures in one cell run as the columns do.
                Some((ending, ..)) if self.sides[0] > self.sides[1] => ending.reversed(),
                score => score.map_or(Ending::Unreadable, |(ending, ..)| ending),
            },
            ([[first], [second]], ..) => {
                first.figure().zip(second.figure()).map_or(Ending::Unreadable, |figures| {
                    Ending::Figures(figures.into(), [first.is_starred, second.is_starred])
                })
            }
            _ => Ending::Unreadable,
        }
    }

    /// The side that the row calls the winner.
    fn winner<T: Term>(&self, line: &ItemLine<'_, T>, names: &[Name<'_>]) -> Option<usize> {
        let Some(index) = self.winner else { return self.is_winner_first.then_some(0) };
        let cell = Some(cell(line, index)).filter(|cell| !cell.is_empty())?;
        let named = Name::new(line, cell);
        let by_name = names
            .iter()
            .position(|name| name.is(&named))
            .or(names.iter().position(|name| name.is_like(&named)));
        by_name.or(match cell[0].cue {
            Some(Cue::Won | Cue::Home) => Some(0),
            Some(Cue::Lost | Cue::Away) => Some(1),
            _ => ["w h", "l a"].iter().position(|letters| cell[0].is_one_of(letters)),
        })
    }

    /// The ending, given the winner. In one cell the winner's figure may come first, whichever side that is.
    fn agreed(&self, ending: Ending, winner: Option<usize>) -> Ending {
        match (ending, winner) {
            (Ending::Unplayed, Some(side)) => Ending::Winner(side),
            (Ending::Figures(figures, _), Some(side)) if figures[side].value < figures[1 - side].value => {
                let is_one_cell = self.figures.is_some_and(|[first, second]| first == second);
                let is_high_first =
                    (figures[0].value > figures[1].value) == (figures[0].span.start < figures[1].span.start);
                if is_one_cell && is_high_first { ending.reversed() } else { Ending::Unreadable }
            }
            _ => ending,
        }
    }
}
