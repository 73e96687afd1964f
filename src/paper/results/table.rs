//! A table with a row a match. Its heading and its cells together say which columns matter.

use super::Found;
use super::column::{Column, Content, cell, content, date_cell, sharing_names};
use crate::paper::ast::Kind;
use crate::paper::item::Item;
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::{Name, name_length};
use crate::paper::vocabulary::{Cue, Term};

/// How many rows are looked at to tell what a column holds.
const ROWS_SAMPLED: usize = 30;
/// The columns past this many are not looked at, which bounds the work.
const MOST_COLUMNS: usize = 64;

/// Which cells a row is read from.
pub(super) struct Columns<'a> {
    pub(super) delimiter: Option<char>,
    /// How many cells the heading has.
    pub(super) length: usize,
    /// In someone's own log, both are the cell of the opponent.
    pub(super) sides: [usize; 2],
    /// The sides of every row, if their names head their figures.
    pub(super) headed: Option<[Name<'a>; 2]>,
    /// Each side's figure. One cell may hold both.
    pub(super) figures: Option<[usize; 2]>,
    /// The winner's name, or whether the first side won.
    pub(super) winner: Option<usize>,
    /// Whether the first side is the winner, by the heading.
    pub(super) is_winner_first: bool,
    pub(super) teams: Option<[usize; 2]>,
    pub(super) date: Option<usize>,
    pub(super) is_between_teams: bool,
    /// Whether someone is on both sides, so that the sides' headings are no teams.
    is_ladder: bool,
}

impl<'a> Columns<'a> {
    /// The columns of the table that `line` heads, if the lines `below` it are matches.
    pub(super) fn headed_by<T: Term>(line: &ItemLine<'a, T>, below: &[ItemLine<'a, T>]) -> Option<Self> {
        let is_known = |item: &Item<'_, T>| {
            item.cue.is_some_and(|cue| {
                cue.column().is_some() || matches!(cue, Cue::Home | Cue::Away | Cue::Opponent)
            })
        };
        let is_sides_figure = |pair: &&[Item<'_, T>]| {
            pair[0].is_plain_word()
                && pair[0].text.bytes().len() > 1
                && pair[1].number().is_some()
                && pair[1].runs_on()
        };
        // `Len 2   Stan 2` is a result, but `Spieler 1   Spieler 2` a heading.
        let named = Vec::from_iter(line.items.windows(2).filter(is_sides_figure).map(|pair| pair[0].key));
        let names_two_sides = named.len() > 1 && !named[1..].contains(&named[0]);
        // `W/L` is a heading too.
        let has_figure = line.cells().any(|cell| {
            matches!(content(cell), Content::Figure | Content::Score | Content::Date)
                && !cell.iter().all(Item::is_word)
        });
        if !matches!(line.kind, LineKind::Text | LineKind::Comment)
            || line.cells().count() < 3
            || has_figure
            || names_two_sides
            || !line.items.iter().any(is_known)
            || ((line.is_prose() || line.delimiter.is_none())
                && line.items.iter().filter(|item| item.has_cue(Cue::Chat) && !item.is("a")).count() > 2)
        {
            return None;
        }
        let length = line.items.last()?.cell + 1;
        let is_row = |row: &&ItemLine<'a, T>| {
            row.is_text()
                && row.delimiter == line.delimiter
                && (row.delimiter.is_some() || row.items.last().is_some_and(|last| last.cell + 1 == length))
        };
        let rows: Vec<&ItemLine<'a, T>> = below.iter().take(ROWS_SAMPLED).filter(is_row).collect();
        let column = |index: usize| {
            let cells: Vec<&[Item<'a, T>]> = rows
                .iter()
                .map(|row| cell(row, index))
                .filter(|cell| {
                    cell.first().is_some_and(|first| {
                        !matches!(
                            first.cue,
                            Some(Cue::Walkover | Cue::Forfeit | Cue::Unplayed | Cue::Missing)
                        )
                    })
                })
                .collect();
            let count = |wanted| cells.iter().filter(|cell| content(cell) == wanted).count();
            let kinds = [
                Content::Other,
                Content::Date,
                Content::Verdict,
                Content::Name,
                Content::Figure,
                Content::Score,
            ];
            let content = kinds
                .into_iter()
                .max_by_key(|&kind| count(kind))
                .filter(|_| !cells.is_empty())
                .unwrap_or(Content::Other);
            Column { cell: index, heading: cell(line, index), content, cells }
        };
        let columns = Vec::from_iter((0..length.min(MOST_COLUMNS)).map(column));
        Self::under_names(&columns, line).or_else(|| Self::among(&columns, line.delimiter))
    }

    /// The columns of a table whose two sides head their own figures, and are named again as the winners.
    fn under_names<T: Term>(columns: &[Column<'_, 'a, T>], heading: &ItemLine<'a, T>) -> Option<Self> {
        let winners =
            columns.iter().find(|column| column.has(Cue::Won) && column.content == Content::Name)?;
        let is_side = |column: &&Column<'_, 'a, T>| {
            column.content == Content::Figure
                && !column.heading.is_empty()
                && column.heading.iter().all(Item::is_plain_word)
        };
        let has_won =
            |side: &Column<'_, 'a, T>| winners.cells.iter().any(|cell| cell[0].key == side.heading[0].key);
        let candidates = Vec::from_iter(columns.iter().filter(is_side));
        let wins = |pair: &&[&Column<'_, 'a, T>]| pair.iter().filter(|side| has_won(side)).count();
        let pair = candidates.windows(2).rev().max_by_key(wins).filter(|pair| wins(pair) > 0)?;
        let sides = [pair[0], pair[1]];
        Some(Self {
            delimiter: heading.delimiter,
            length: columns.len(),
            sides: sides.map(|side| side.cell),
            headed: Some(sides.map(|side| Name::new(heading, side.heading))),
            figures: Some(sides.map(|side| side.cell)),
            winner: Some(winners.cell),
            is_winner_first: false,
            teams: None,
            date: date_cell(columns),
            is_between_teams: false,
            is_ladder: true,
        })
    }

    fn among<T: Term>(columns: &[Column<'_, '_, T>], delimiter: Option<char>) -> Option<Self> {
        let holding =
            |content| columns.iter().filter(move |column| column.content == content && !column.is_aside());
        let is_winner = |column: &&Column<'_, '_, T>| {
            (column.has(Cue::Won) || column.has(Cue::Total)) && !column.has(Cue::Team)
        };
        let is_winner_first = holding(Content::Name).any(|column| column.has(Cue::Lost));
        let named: Vec<_> =
            holding(Content::Name).filter(|column| is_winner_first || !is_winner(column)).collect();
        let (teams, players): (Vec<_>, Vec<_>) =
            named.iter().copied().partition(|column| column.has(Cue::Team));
        let is_side = |column: &&Column<'_, '_, T>| column.side().is_some() || column.has(Cue::Player);
        let called: Vec<_> = players.iter().copied().filter(is_side).collect();
        let is_between_teams =
            called.len() < 2 && !teams.is_empty() && (teams.len() > 1 || called.len() == 1);
        let with = |cue| named.iter().copied().find(|column| column.has(cue));
        let sides = match (&called[..], &teams[..], &players[..]) {
            _ if is_winner_first && with(Cue::Won).is_some() => [with(Cue::Won)?, with(Cue::Lost)?],
            ([first, second], ..)
            | ([], [first, second], _)
            | ([second], [first], _)
            | (_, [], [first, second]) => [*first, *second],
            ([opponent], [], [_]) if opponent.has(Cue::Opponent) => [*opponent; 2],
            // `Home, Away, Home player, Away player`
            _ => <[_; 2]>::try_from(Vec::from_iter(
                called.iter().copied().filter(|column| column.has(Cue::Player)),
            ))
            .ok()
            .or_else(|| sharing_names(&players))?,
        };
        let in_order = |pair: [&Column<'_, '_, T>; 2]| {
            let is_reversed =
                pair[0].side() == Some(1) || (pair[0].side().is_none() && pair[1].side() == Some(0));
            if is_reversed { [pair[1].cell, pair[0].cell] } else { [pair[0].cell, pair[1].cell] }
        };
        let is_reversed = in_order(sides)[0] > in_order(sides)[1];

        // Legs say more than a result of 1-0, and a column that says what it holds more than one that does not.
        let rank = |column: &&Column<'_, '_, T>| match () {
            () if column.has_word("legs") => 3,
            () if column.heading.iter().any(|item| matches!(item.cue, Some(Cue::Score | Cue::Legs))) => 2,
            () => usize::from(
                column.heading.is_empty()
                    || column.side().is_some()
                    || column.has(Cue::Total)
                    || sides.iter().any(|side| {
                        side.heading.first().map(|it| it.key) == column.heading.first().map(|it| it.key)
                    }),
            ),
        };
        let mut figures: Vec<_> = holding(Content::Figure)
            .filter(|column| rank(column) > 0 || (column.cell > 0 && holding(Content::Figure).count() <= 3))
            .collect();
        figures.sort_by_key(|column| (std::cmp::Reverse(rank(column)), column.cell));
        let apart = figures
            .get(..2)
            .map(|pair| if pair[0].cell < pair[1].cell { [pair[0], pair[1]] } else { [pair[1], pair[0]] });
        let together = holding(Content::Score)
            .rev()
            .max_by_key(rank)
            .filter(|column| apart.is_none_or(|pair| rank(column) >= rank(&pair[0]).max(rank(&pair[1]))));
        let figures = match (together, apart) {
            (Some(column), _) => Some([column.cell; 2]),
            (_, Some(pair)) if is_reversed && pair.iter().all(|column| column.side().is_none()) => {
                Some([pair[1].cell, pair[0].cell])
            }
            (_, pair) => pair.map(in_order),
        };
        let winner = holding(Content::Name)
            .filter(|_| !is_winner_first)
            .find(is_winner)
            .or(holding(Content::Verdict).next());
        // In a log of turns the names come again at once, or one of them is a word that was played.
        let is_log = sides.iter().any(|side| {
            side.heading.iter().any(|item| item.term.is_some_and(|term| term.column().is_some()))
        }) || sides[0].cells.is_empty();
        // A column of remarks in small letters is nobody's opponent.
        let has_capitals = |side: &Column<'_, '_, T>| side.cells.iter().any(|cell| cell[0].is_capitalised());
        let is_log = is_log || (has_capitals(sides[0]) != has_capitals(sides[1]) && called.len() < 2);
        let team_columns = named.iter().copied().filter(|column| {
            sides.iter().all(|side| side.cell != column.cell)
                && (column.has(Cue::Team) || column.side().is_some())
        });
        ((figures.is_some() || winner.is_some() || is_winner_first) && !is_log).then(|| Self {
            delimiter,
            length: columns.len(),
            sides: in_order(sides),
            headed: None,
            figures,
            winner: winner.map(|column| column.cell),
            is_winner_first,
            teams: <[_; 2]>::try_from(Vec::from_iter(team_columns)).ok().map(in_order),
            date: date_cell(columns),
            is_between_teams,
            is_ladder: sharing_names(&sides).is_some(),
        })
    }

    /// The teams, as a fixture, if their names head the sides' columns.
    pub(super) fn teams_in_heading<T: Term>(&self, line: &ItemLine<'a, T>) -> Option<Found<'a>> {
        let team = |index| {
            Some(cell(line, index)).filter(|cell| {
                !cell.is_empty()
                    && name_length(cell) == cell.len()
                    && cell.iter().all(|item| {
                        !matches!(
                            item.cue,
                            Some(Cue::Home | Cue::Away | Cue::Player | Cue::Team | Cue::Opponent | Cue::Me)
                        ) && item.kind != Kind::Code
                    })
            })
        };
        let names = vec![Name::new(line, team(self.sides[0])?), Name::new(line, team(self.sides[1])?)];
        Some(Found::fixture(line, names)).filter(|_| !self.is_ladder)
    }
}
