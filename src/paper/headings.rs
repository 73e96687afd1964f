//! Rows that head a table's columns, and what they say of the cells below them.

use super::ast::Kind;
use super::item::{Gap, Item};
use super::line::{ItemLine, LineKind, Period};
use super::names::{Name, NamingStyle, name_length};
use super::vocabulary::{Column, Cue, Term};

/// A phrase with more words than this, between commas and spaces, is part of a sentence.
const LONGEST_HEADING: usize = 3;

/// How many lines below a heading are looked at to tell what its columns hold.
const ROWS_SAMPLED: usize = 6;

/// The heading of one column.
#[derive(Clone, Debug)]
struct Head<'a> {
    cell: usize,
    column: Option<Column>,
    /// Its words that are in no vocabulary.
    name: Option<Name<'a>>,
    side: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Heading<'a> {
    /// The index of its line.
    pub(super) line: usize,
    heads: Vec<Head<'a>>,
    delimiter: Option<char>,
    /// The sides that it names, from the left.
    pub(super) names: Vec<Name<'a>>,
}

impl Heading<'_> {
    /// What a side's columns hold.
    pub(crate) fn columns(&self, wanted: usize) -> impl Iterator<Item = Column> {
        self.heads
            .iter()
            .filter(move |head| head.side.is_none_or(|side| side == wanted))
            .filter_map(|head| head.column)
    }
}

/// Finds the headings, marks each item below them with its column, and takes out the cells of no interest.
pub(super) fn apply<'a, T: Term>(lines: &mut [ItemLine<'a, T>]) -> Vec<Heading<'a>> {
    let mut headings: Vec<Heading<'a>> = Vec::new();
    let mut table = Table::default();
    for index in 0..lines.len() {
        if let Some(heading) = heading(lines, index) {
            lines[index].is_heading = true;
            headings.push(heading);
            table = Table::default();
        } else if let Some(heading) = headings.last().filter(|_| lines[index].is_text()) {
            table.mark(&mut lines[index], heading);
        }
    }
    headings
}

/// The heading that is at `index`, if that line names some columns and has figures below it.
fn heading<'a, T: Term>(lines: &[ItemLine<'a, T>], index: usize) -> Option<Heading<'a>> {
    let line = lines.get(index).filter(|line| matches!(line.kind, LineKind::Text | LineKind::Comment))?;
    let mut below = lines[index + 1..].iter().take(ROWS_SAMPLED).filter(|line| {
        line.is_text() && !line.items.is_empty() && (line.period.is_none() || line.scores() > 0)
    });
    let first_row = below.next().filter(|row| row.scores() > 0)?;
    let mut heads = heads(line, first_row)?;
    // Among turns, `NO 4   GO 6` and `scores 15, leaves 5` are more of them.
    let is_among_turns = index > 0
        && lines[index - 1].scores() > 0
        && lines[index - 1].items.len() > 1
        && line.items.iter().any(|item| item.number().is_some() || item.kind == Kind::Code)
        && lines[index - 1].delimiter == line.delimiter
        && line.scores() > 0;
    let has_turns = line
        .cells()
        .any(|cell| cell.iter().filter(|item| item.number().is_some()).count() > 1 && cell.len() < 6)
        || (line.scores() > 0 && line.is_prose() && (T::PLAYS_WORDS || line.cells().count() < 3));
    if is_among_turns
        || has_turns
        || line.items.iter().any(|item| item.sign.is_some() && item.number().is_some())
    {
        return None;
    }
    let is_known = |head: &&Head<'_>| head.column.is_some();
    if heads.len() < 2 || heads.iter().filter(is_known).count() <= usize::from(line.kind == LineKind::Comment)
    {
        return None;
    }
    // `#` heads the counter, and is no item.
    if line.delimiter.is_none() && line.kind == LineKind::Comment {
        heads.iter_mut().for_each(|head| head.cell += 1);
        heads.insert(0, Head { cell: 0, column: Some(Column::Counter), name: None, side: None });
    }
    // With a column for each turn, the first holds the players, whatever it is called.
    let turns = heads.iter().filter(|head| head.column == Some(Column::Play)).count();
    if turns > 3
        && heads.iter().all(|head| head.column != Some(Column::Score))
        && matches!(heads[0].column, None | Some(Column::Play))
        && heads[0].cell == 0
        && first_row.items[0].is_plain_word()
    {
        heads[0].column = Some(Column::Player);
    }
    // Beside a column of players, one of teams is of no interest.
    let has =
        |head: &Head<'_>, cue| line.items.iter().any(|item| item.cell == head.cell && item.has_cue(cue));
    if heads.iter().any(|head| has(head, Cue::Player)) {
        heads
            .iter_mut()
            .filter(|head| has(head, Cue::Team) && !has(head, Cue::Player))
            .for_each(|head| head.column = Some(Column::Ignored));
    }
    // A column that runs 1, 2, 3 counts the darts of a log, whatever it is called.
    for head in heads.iter_mut().filter(|head| head.column == Some(Column::Play) && line.delimiter.is_some())
    {
        let cells = std::iter::once(first_row)
            .chain(below.clone())
            .flat_map(|row| row.items.iter().filter(|item| item.cell == head.cell));
        if cells.map(Item::number).take(4).eq([1, 2, 3, 1].map(Some)) {
            head.column = Some(Column::Ignored);
        }
    }
    // Beside a column of legs, `Game` says which game it is. A figure under `Letters` only counts them.
    let has_legs = heads.iter().any(|head| has(head, Cue::Leg));
    for head in &mut heads {
        let counts_tiles = head.column == Some(Column::Rack)
            && line.delimiter.is_some()
            && first_row
                .items
                .iter()
                .any(|item| item.cell == head.cell && item.sign.is_none() && item.number().is_some())
            && turns < 2;
        let is_worded = line.delimiter.is_some()
            && first_row.items.iter().any(|item| item.cell == head.cell && item.is_one_of("darts scrabble"));
        if ((has_legs || is_worded) && has(head, Cue::Game) && head.column == Some(Column::Period))
            || counts_tiles
        {
            head.column = Some(Column::Ignored);
        }
    }
    // A `go` for each side holds its score, unless the figures below count from 1.
    let is_counter = |head: &Head<'_>| head.column == Some(Column::Counter);
    if heads.iter().filter(|head| is_counter(head)).count() > 1
        && !first_row.items.iter().any(|item| item.number() == Some(1))
    {
        heads.iter_mut().filter(|head| is_counter(head)).for_each(|head| head.column = Some(Column::Score));
    }
    // The turns may have been left unnumbered.
    let lacks_counter = line.delimiter.is_some()
        && first_row.delimiter == line.delimiter
        && first_row.delimiters + 1 == line.delimiters
        && first_row.items[0].cell == 0
        && first_row.items[0].number() > Some(3);
    if heads[0].column == Some(Column::Counter) && heads[0].cell == 0 && lacks_counter {
        heads.remove(0);
        heads.iter_mut().for_each(|head| head.cell -= 1);
    }
    let above = lines[..index].iter().rev().take(2).find(|line| line.kind != LineKind::Rule);
    let over_columns = above.filter(|above| above.is_text()).and_then(|above| {
        let naming = above.bare_namings().into_iter().find(|naming| naming.style == NamingStyle::Row)?;
        Some(Vec::from_iter(naming.names.into_iter().map(|name| (above.items_in(name.text)[0].cell, name))))
    });
    let has_figures = |head: &Head<'_>| {
        let rows = std::iter::once(first_row).chain(below.clone());
        line.delimiter.is_none()
            || rows
                .flat_map(|row| &row.items)
                .any(|item| item.cell == head.cell && (item.is_score() || (T::PLAYS_WORDS && item.is_word())))
    };
    heads
        .iter_mut()
        .filter(|head| head.column.is_none() && !has_figures(head))
        .for_each(|head| head.column = Some(Column::Ignored));
    let names = assign_sides(&mut heads, over_columns.filter(|_| line.delimiter.is_some()));
    Some(Heading { line: index, heads, delimiter: line.delimiter, names })
}

/// The line's cells as headings. `None` if it reads as a turn or a sentence.
fn heads<'a, T: Term>(line: &ItemLine<'a, T>, first_row: &ItemLine<'a, T>) -> Option<Vec<Head<'a>>> {
    let column_of = |item: &Item<'_, T>| item.term.and_then(T::column).or(item.cue.and_then(Cue::column));
    // A figure in a heading numbers it: `Dart 1`, or `3, 6, 9` along the top.
    let cells = || line.cells().skip(usize::from(line.items.first().is_some_and(Item::is_starting_score)));
    let bare: Vec<i64> =
        cells().filter_map(|cell| if let [only] = cell { only.number() } else { None }).collect();
    let is_count = bare.len() > 2 && bare.windows(2).all(|pair| pair[1] - pair[0] == bare[0]);
    let is_numbered = |cell: &[Item<'_, T>]| {
        cell.iter().all(|item| item.number().is_none_or(|number| number <= 30 || number == 180))
    };
    let is_sentence = line.items.iter().filter(|item| item.has_cue(Cue::Chat)).count() > 2
        || (line.is_prose() && line.cells().any(|cell| cell.len() > LONGEST_HEADING))
        || line.items.iter().any(|item| item.has_cue(Cue::Versus) || item.kind == Kind::Date);
    let scores = line.items.iter().filter(|item| item.is_score()).count();
    let is_turn = scores > 0
        && line.items.iter().filter(|item| column_of(item).is_some()).count()
            < 1 + usize::from(line.delimiter.is_none());
    if (!bare.is_empty() && !is_count)
        || !cells().all(is_numbered)
        || is_sentence
        || is_turn
        || line.items.iter().any(|item| item.mark == Some(':') && (line.delimiter.is_none() || scores > 0))
    {
        return None;
    }
    // With only single spaces, each word heads a column.
    let has_word_a_cell = line.delimiter.is_none()
        && line.cells().count() < line.items.len()
        && first_row.cells().count() == line.items.len()
        && line.items.iter().all(|item| column_of(item).is_some());
    let is_spaced = has_word_a_cell
        || line.cells().count() == 1
        || (line.delimiter == Some('|') && line.cells().count() == 2);
    let cells: Vec<&[Item<'a, T>]> =
        if is_spaced { line.items.chunks(1).collect() } else { line.cells().collect() };
    if is_spaced
        && (scores > 0
            || line.items.iter().filter(|item| column_of(item).is_some()).count() * 3 < line.items.len() * 2)
    {
        return None;
    }
    let head = |(index, cell): (usize, &&[Item<'a, T>])| {
        let start = cell
            .iter()
            .position(|item| column_of(item).is_none() && name_length(std::slice::from_ref(item)) == 1);
        let name = start.map(|start| &cell[start..]).map(|rest| {
            &rest[..rest
                .iter()
                .position(|item| column_of(item).is_some() || item.number().is_some() || item.is_bracketed)
                .unwrap_or(rest.len())
                .max(1)]
        });
        let mut columns = cell.iter().filter_map(column_of);
        let is_numbered = cell.iter().any(|item| {
            item.number().is_some()
                || matches!(cell, [only] if matches!(only.cue, Some(Cue::Ordinal(_))))
                || (item.kind == Kind::Code
                    && (item.is_score() || name_length(std::slice::from_ref(item)) == 0))
        });
        let column = match columns.clone().find(|&column| column == Column::Ignored).or(columns.next_back()) {
            // `Player 1` is a side, and `Round 1` holds a score.
            Some(Column::Player) if is_numbered => {
                return Head {
                    cell: cell[0].cell,
                    column: None,
                    name: Some(Name::new(line, cell)),
                    side: None,
                };
            }
            Some(Column::Counter | Column::Period) | None if is_numbered => Some(Column::Play),
            column => column,
        };
        Head {
            cell: if is_spaced { index } else { cell[0].cell },
            column,
            name: name.map(|name| Name::new(line, name)),
            side: None,
        }
    };
    Some(cells.iter().enumerate().map(head).collect())
}

/// Gives each column to a side where the sides stand side by side, and returns their names.
fn assign_sides<'a>(heads: &mut [Head<'a>], above: Option<Vec<(usize, Name<'a>)>>) -> Vec<Name<'a>> {
    let is_of_turn = |head: &Head<'_>| {
        !matches!(head.column, Some(Column::Counter | Column::Period | Column::Player | Column::Ignored))
    };
    let repeats = |column| heads.iter().filter(|head| head.column == Some(column)).count();
    let sides = [Column::Score, Column::Total, Column::Left].map(repeats).into_iter().max().unwrap_or(0);
    let distinct = |is_wanted: &dyn Fn(&Head<'a>) -> bool| {
        let mut names: Vec<(usize, Name<'a>)> = Vec::new();
        for (head, name) in heads
            .iter()
            .filter(|head| is_of_turn(head) && is_wanted(head))
            .filter_map(|head| Some((head, head.name.clone()?)))
        {
            names.extend(names.iter().all(|(_, known)| !known.is_like(&name)).then_some((head.cell, name)));
        }
        names
    };
    let (with_role, any) = (distinct(&|head| head.column.is_some()), distinct(&|_| true));
    let named = match above {
        _ if repeats(Column::Player) == 1 => Vec::new(),
        _ if with_role.len() > 1 => with_role,
        Some(above) => above,
        None if any.len() > 1 && (sides == 0 || any.len() == sides) => any,
        None => Vec::new(),
    };
    let mut seen: Vec<Column> = Vec::new();
    let mut last_side = 0;
    let has_roles = heads.iter().any(|head| head.column.is_some() && is_of_turn(head));
    let is_count_shared = repeats(Column::Count) == 1;
    let is_play_shared = repeats(Column::Play) == 1;
    for head in heads.iter_mut().filter(|head| is_of_turn(head)) {
        let own = head.name.as_ref().and_then(|name| named.iter().position(|(_, known)| known.is_like(name)));
        let earlier = seen.iter().filter(|&&column| head.column == Some(column)).count();
        let under = named.iter().rposition(|&(cell, _)| cell <= head.cell);
        seen.extend(head.column);
        head.side = match head.column {
            _ if own.is_some() => own,
            None if has_roles
                && (head.name.is_some() || named.is_empty())
                && (sides > 0 || named.is_empty()) =>
            {
                head.column = Some(Column::Ignored);
                None
            }
            _ if named.is_empty() && sides < 2 => None,
            Some(Column::Score | Column::Total | Column::Left)
                if earlier < sides
                    && (named.is_empty()
                        || under.is_none_or(|under| under < earlier || sides == named.len())) =>
            {
                Some(earlier)
            }
            // One count of darts serves all the sides, and so does one column of words before them.
            Some(Column::Play) if is_play_shared && under.is_none() && !named.is_empty() => None,
            Some(Column::Count) if is_count_shared => None,
            _ => under.or(Some(last_side.max(earlier.min(sides.saturating_sub(1))))),
        };
        last_side = head.side.unwrap_or(last_side);
    }
    named.into_iter().map(|(_, name)| name).collect()
}

/// What is remembered from one row of a table to the next.
#[derive(Default)]
struct Table {
    /// Where each cell of the last full row lay, if only spaces part them.
    places: Vec<(usize, usize)>,
    period: Option<i64>,
}

impl Table {
    fn mark<'a, T: Term>(&mut self, line: &mut ItemLine<'a, T>, heading: &Heading<'a>) {
        let Some(heads) = self.heads_of(line, heading) else {
            // The cells cannot be told apart, but one figure more than the sides need is the turn's number.
            let width = heading
                .columns(0)
                .filter(|column| matches!(column, Column::Score | Column::Total | Column::Left))
                .count();
            if heading.heads[0].column == Some(Column::Counter)
                && width > 1
                && line.scores() % width == 1
                && line.scores() > 1
                && !T::PLAYS_WORDS
                && !line.has_extras
                && line.items[0].number() < Some(60)
            {
                line.drop_label(1);
            }
            return;
        };
        let mut kept = Vec::with_capacity(line.items.len());
        for (item, head) in line.items.iter().zip(heads) {
            let column = head.map_or(Some(Column::Ignored), |head| head.column);
            match (column, item.figure()) {
                (Some(Column::Period), Some(number))
                    if self.period.replace(number.value) != Some(number.value) =>
                {
                    line.period = Some(Period { number, is_set: false });
                }
                // A word in the counter's place says what the row is: `Total`.
                (Some(Column::Ignored), _) | (Some(Column::Counter | Column::Period), Some(_)) => {}
                _ if item.has_cue(Cue::Missing) && item.mark != Some('#') => {}
                _ => kept.push(Item { column, side: head.and_then(|head| head.side), ..*item }),
            }
        }
        // A remark or a claim may stand anywhere under a table.
        if kept.iter().any(Item::is_score) || line.items.iter().all(|item| !item.is_word()) {
            line.has_extras |= kept.len() < line.items.len();
            line.items = kept;
        }
    }

    /// The heading of each item's column, if the line is a row of this table.
    fn heads_of<'h, 'a, T: Term>(
        &mut self,
        line: &ItemLine<'a, T>,
        heading: &'h Heading<'a>,
    ) -> Option<Vec<Option<&'h Head<'a>>>> {
        let heads = &heading.heads;
        let is_spaced = heads.iter().enumerate().all(|(index, head)| head.cell == index);
        if line.delimiter.is_some()
            && line.delimiter == heading.delimiter
            && (line.delimiter != Some('|') || line.delimiters > 1 || heads.len() == 2)
        {
            // Tabs may only pad, and a line with twice the cells is of something else.
            let (last, last_head) = (line.items.last()?.cell, heads[heads.len() - 1].cell);
            let is_aligned = last <= if line.delimiter == Some('\t') { last_head } else { 2 * last_head + 1 };
            // A column with no heading may hold the turn's number, or a name.
            let head = |item: &Item<'a, T>| {
                heads
                    .iter()
                    .find(|head| head.cell == item.cell)
                    .or(Some(&COUNTER).filter(|_| item.cell < heads[0].cell && item.number().is_some()))
                    .or(Some(&UNHEADED)
                        .filter(|_| item.cell < heads[heads.len() - 1].cell || item.is_score()))
            };
            return is_aligned.then(|| line.items.iter().map(head).collect());
        }
        let cells: Vec<&[Item<'a, T>]> = line.items.chunk_by(|_, item| item.gap < Gap::Wide).collect();
        let skipped = usize::from(line.has_extras && heads[0].column == Some(Column::Counter));
        let heads = &heads[skipped..];
        if cells.len() == heads.len() {
            self.places = cells.iter().map(|cell| (cell[0].x, cell[cell.len() - 1].end_x())).collect();
            return Some(
                cells
                    .iter()
                    .zip(heads)
                    .flat_map(|(cell, head)| cell.iter().map(move |_| Some(head)))
                    .collect(),
            );
        } else if is_spaced
            && line.delimiter.is_none()
            && line.items.len() == heads.len()
            && line.items.iter().all(|item| item.gap > Gap::Glued || item.x == line.items[0].x)
            && line.items.iter().filter(|item| item.is_score()).count() * 2 >= heads.len()
        {
            return Some(heads.iter().map(Some).collect());
        }
        // A shorter row is placed by the last full one, if each of its cells lies under one of those. A
        // sentence with a figure in it runs under several.
        let under = |cell: &[Item<'a, T>]| {
            let overlaps = |at: &usize| {
                cell[0].x <= self.places[*at].1 && self.places[*at].0 <= cell[cell.len() - 1].end_x()
            };
            let mut overlapped = (0..self.places.len()).filter(overlaps);
            overlapped.next().filter(|_| {
                overlapped.next().is_none()
                    || cell.iter().all(|item| item.number().is_none())
                    || cell.len() < 3
            })
        };
        let places: Vec<usize> = cells
            .iter()
            .map(|cell| under(cell))
            .collect::<Option<_>>()
            .filter(|places: &Vec<usize>| cells.len() > 1 && places.is_sorted_by(|a, b| a < b))?;
        Some(
            cells
                .iter()
                .zip(places)
                .flat_map(|(cell, place)| cell.iter().map(move |_| heads.get(place)))
                .collect(),
        )
    }
}

static COUNTER: Head<'static> = Head { cell: 0, column: Some(Column::Counter), name: None, side: None };
static UNHEADED: Head<'static> = Head { cell: 0, column: None, name: None, side: None };
