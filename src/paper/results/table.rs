//! A table with a row a match. Its heading and its cells together say which columns matter.

use super::phrases::score;
use super::{Ending, Found, Shape};
use crate::paper::ast::Kind;
use crate::paper::item::{Gap, Item};
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::{Name, name_length};
use crate::paper::vocabulary::{Cue, Term};

/// How many rows are looked at to tell what a column holds.
const ROWS_SAMPLED: usize = 30;
/// The columns past this many are not looked at, which bounds the work.
const MOST_COLUMNS: usize = 64;

/// Which cells a row is read from.
pub(super) struct Columns<'a> {
    delimiter: Option<char>,
    /// How many cells the heading has.
    length: usize,
    /// In someone's own log, both are the cell of the opponent.
    sides: [usize; 2],
    /// The sides of every row, if their names head their figures.
    headed: Option<[Name<'a>; 2]>,
    /// Each side's figure. One cell may hold both.
    figures: Option<[usize; 2]>,
    /// The winner's name, or whether the first side won.
    winner: Option<usize>,
    /// Whether the first side is the winner, by the heading.
    is_winner_first: bool,
    teams: Option<[usize; 2]>,
    date: Option<usize>,
    is_between_teams: bool,
    /// Whether someone is on both sides, so that the sides' headings are no teams.
    is_ladder: bool,
}

/// What most of a column's cells hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Name,
    Figure,
    Score,
    /// `W`, `lost`, `Home`
    Verdict,
    Date,
    Other,
}

struct Column<'l, 'a, T> {
    cell: usize,
    heading: &'l [Item<'a, T>],
    content: Content,
    cells: Vec<&'l [Item<'a, T>]>,
}

impl<T: Term> Column<'_, '_, T> {
    fn has(&self, cue: Cue) -> bool {
        self.heading.iter().any(|item| item.has_cue(cue))
    }

    fn has_word(&self, words: &str) -> bool {
        self.heading.iter().any(|item| item.is_one_of(words))
    }

    /// The side that its heading names.
    fn side(&self) -> Option<usize> {
        let number =
            |wanted| self.heading.len() > 1 && self.heading.iter().any(|item| item.number() == Some(wanted));
        let is_first = self.has(Cue::Home)
            || self.has(Cue::Me)
            || self.has_word("winner won for f h a p1 our") && !self.has(Cue::Away)
            || number(1);
        let is_second = self.has(Cue::Away)
            || self.has(Cue::Opponent)
            || self.has(Cue::Lost)
            || self.has(Cue::Versus)
            || self.has_word("b p2 their")
            || number(2);
        if is_second { Some(1) } else { is_first.then_some(0) }
    }

    /// Whether its heading says that it holds nothing that is wanted.
    fn is_aside(&self) -> bool {
        let is_aside = |item: &Item<'_, T>| {
            matches!(item.cue, Some(Cue::Aside | Cue::Date | Cue::Turn | Cue::Numbered | Cue::Caption))
                || item.term.is_some() && !item.is_one_of("b")
                || item.is_one_of("180s 100s 140s tons high highest hi best type stage day when")
        };
        let says_score = self
            .heading
            .iter()
            .any(|item| matches!(item.cue, Some(Cue::Score | Cue::Legs | Cue::Total | Cue::Won)));
        (self.heading.iter().any(is_aside)
            && !(says_score
                && self.heading.iter().all(|item| !item.is_one_of("high highest hi best avg average"))))
            || (self.heading.len() == 1 && self.has(Cue::Game))
    }
}

fn content<T: Term>(cell: &[Item<'_, T>]) -> Content {
    match cell {
        [only] if only.kind == Kind::Date => Content::Date,
        [only] if only.number().is_some() => Content::Figure,
        [only]
            if only.cue.is_some_and(|cue| cue.is_outcome() || matches!(cue, Cue::Home | Cue::Away))
                || only.is_one_of("w l") =>
        {
            Content::Verdict
        }
        _ if score(cell).is_some()
            || (cell[0].cue.is_some_and(Cue::is_outcome) || cell[0].is_one_of("w l d"))
                && score(&cell[1..]).is_some() =>
        {
            Content::Score
        }
        [first, ..]
            if first.is_word()
                && !matches!(
                    first.cue,
                    Some(
                        Cue::Missing
                            | Cue::Caption
                            | Cue::Versus
                            | Cue::Walkover
                            | Cue::Forfeit
                            | Cue::Unplayed
                    )
                )
                && first.mark != Some('#') =>
        {
            Content::Name
        }
        _ => Content::Other,
    }
}

/// The two columns that have some of the same names, if no others do. Players turn up on both sides.
fn sharing_names<'c, 'l, 'a, T: Term>(
    columns: &[&'c Column<'l, 'a, T>],
) -> Option<[&'c Column<'l, 'a, T>; 2]> {
    let shares = |column: &&Column<'_, '_, T>| {
        let others =
            || columns.iter().filter(|other| other.cell != column.cell).flat_map(|other| &other.cells);
        column
            .cells
            .iter()
            .any(|cell| others().any(|other| other.iter().map(|it| it.key).eq(cell.iter().map(|it| it.key))))
    };
    Vec::from_iter(columns.iter().copied().filter(shares)).try_into().ok()
}

fn date_cell<T: Term>(columns: &[Column<'_, '_, T>]) -> Option<usize> {
    let is_date = |column: &&Column<'_, '_, T>| {
        column.has(Cue::Date) || (column.content == Content::Date && column.cell == 0)
    };
    columns.iter().find(is_date).map(|column| column.cell)
}

fn cell<'l, 'a, T>(line: &'l ItemLine<'a, T>, index: usize) -> &'l [Item<'a, T>] {
    let from = &line.items[line.items.partition_point(|item| item.cell < index)..];
    &from[..from.partition_point(|item| item.cell == index)]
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
        let has_figure = line
            .cells()
            .any(|cell| matches!(content(cell), Content::Figure | Content::Score | Content::Date));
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
        let sides = match (&called[..], &teams[..], &players[..]) {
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
            item.has_cue(Cue::Total) && !item.is_one_of("final finals") && item.gap != Gap::Space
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
