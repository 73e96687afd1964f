//! Columns belong to the names above them.

use std::collections::BTreeMap;

use super::rows::{commonest_length, first_row, is_row, mentions};
use super::split::{Splitter, scores};
use super::{Deal, Layout, MOST_SIDES, Part, contests, counters};
use crate::paper::item::Item;
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::{Name, name_length};
use crate::paper::naming::{Naming, NamingStyle};
use crate::paper::record::Record;
use crate::paper::roster::Roster;
use crate::paper::vocabulary::{Column, Term};

/// How many lines above the first row the names are looked for.
const LINES_ABOVE: usize = 24;
/// With fewer rows than this, the longest may be one side's alone.
const FEW_ROWS: usize = 4;

pub(super) fn deals<'a, T: Term>(record: &Record<'a, T>, declared: Option<&Naming<'a>>) -> Vec<Deal<'a, T>> {
    let Some(top) = first_row(&record.rows) else { return Vec::new() };
    let mut deals = Vec::new();
    for naming in namings(record, top, declared) {
        let names = naming.as_ref().map_or(&[][..], |naming| &naming.names);
        let known = Roster::new(names.iter().cloned());
        let is_row = |&(_, line): &(usize, &ItemLine<'a, T>)| is_row(line) && !mentions(&known, line);
        let mut rows: Vec<(usize, ItemLine<'a, T>)> = record
            .rows
            .iter()
            .enumerate()
            .skip(top)
            .filter(is_row)
            .map(|(index, line)| (index, line.clone()))
            .collect();
        if declared.is_none_or(|naming| naming.style != NamingStyle::Keyed)
            || rows.iter().any(|(_, row)| {
                row.delimiter != Some('|')
                    || row.cells().next().is_some_and(|cell| scores(cell) > 2 || row.delimiters > 1)
            })
        {
            counters::strip(&mut rows);
        }
        rows.retain(|(_, row)| !row.items.is_empty());
        let full = commonest_length(rows.iter().map(|(_, row)| row));
        let headed = rows
            .iter()
            .flat_map(|(_, row)| &row.items)
            .filter_map(|item| item.side)
            .max()
            .map(|last| last + 1);
        let barred = rows
            .first()
            .filter(|(_, row)| row.delimiter == Some('|') && row.cells().all(|cell| scores(cell) > 1))
            .map(|(_, row)| row.cells().count());
        let sides =
            if names.is_empty() { headed.or(barred).unwrap_or(2).clamp(2, MOST_SIDES) } else { names.len() };
        let table = Table { record, naming: naming.as_ref(), declared, rows: &rows, sides };

        let is_marked_off = headed == Some(sides) || rows.iter().any(|(_, row)| row.delimiter == Some('|'));
        let widths = [
            (full % sides == 0 || is_marked_off || rows.len() < FEW_ROWS).then(|| full.div_ceil(sides)),
            (rows.len() < FEW_ROWS && full > 1).then_some(full),
        ];
        // With no names, three or four figures to a row may be as many players.
        if names.is_empty() && !is_marked_off && T::PLAYS_WORDS && (3..=4).contains(&full) {
            deals.push(Table { sides: full, ..table }.side_by_side(1));
        }
        deals.extend(
            widths.into_iter().flatten().filter(|&width| width > 0).map(|width| table.side_by_side(width)),
        );
        // A name among the rows claims those below it.
        let is_name = |line: &ItemLine<'a, T>| {
            line.is_text() && !line.items.is_empty() && name_length(&line.items) == line.items.len()
        };
        let has_blocks =
            rows.windows(2).any(|pair| pair[0].0 + 1 < pair[1].0 && is_name(&record.rows[pair[1].0 - 1]));
        // So does one in a column of players, and then the rows are not dealt in turn.
        let has_players =
            record.headings.iter().any(|heading| heading.columns(0).any(|it| it == Column::Player));
        let may_alternate = !is_marked_off && !has_blocks && !has_players && rows.len() > 1;
        deals.extend(may_alternate.then(|| table.alternating()));
    }
    deals
}

/// Who the columns may belong to: the plainest naming above `top` for each number of sides, or nobody.
fn namings<'a, T: Term>(
    record: &Record<'a, T>,
    top: usize,
    declared: Option<&Naming<'a>>,
) -> Vec<Option<Naming<'a>>> {
    let mut best: BTreeMap<usize, Naming<'a>> = BTreeMap::new();
    let above = (top.saturating_sub(LINES_ABOVE)..top).flat_map(|index| names_over_columns(record, index));
    // The names of a whole line are likelier the sides' the nearer they are to the rows.
    let is_near = |naming: &Naming<'a>| {
        naming.style > NamingStyle::Words
            || record.rows[..top]
                .iter()
                .rev()
                .filter(|line| line.items.iter().any(Item::is_word) && !line.is_heading && line.is_text())
                .take(1)
                .any(|line| line.extent.start <= naming.names[0].text.span().start)
    };
    for naming in above
        .filter(is_near)
        .chain(declared.cloned())
        .filter(|naming| (2..=MOST_SIDES).contains(&naming.names.len()))
    {
        let is_plainer = |known: &Naming<'a>| {
            naming.style >= known.style
                || (naming.style == NamingStyle::Versus
                    && known.names[0].is(&Name {
                        keys: vec![crate::paper::vocabulary::key("home")],
                        ..known.names[0].clone()
                    }))
        };
        if best.get(&naming.names.len()).is_none_or(is_plainer) {
            best.insert(naming.names.len(), naming);
        }
    }
    let plainest = best.values().map(|naming| naming.style).max();
    let kept = best
        .into_values()
        .filter(|naming| plainest != Some(NamingStyle::Keyed) || naming.style == NamingStyle::Keyed);
    kept.map(Some).take(3).chain((plainest < Some(NamingStyle::Versus)).then_some(None)).collect()
}

/// The ways in which the line at `index` may name the columns below it.
fn names_over_columns<'a, T: Term>(record: &Record<'a, T>, index: usize) -> Vec<Naming<'a>> {
    let line = &record.rows[index];
    match record.headings.binary_search_by_key(&index, |heading| heading.line) {
        Ok(at) => Vec::from_iter(
            Some(Naming { names: record.headings[at].names.clone(), style: NamingStyle::Row })
                .filter(|it| it.names.len() > 1),
        ),
        Err(_) if line.kind == LineKind::Text => {
            // A letter over a column that counts 1, 2, 3 is nobody's name.
            let rows = record.rows[index + 1..].iter().take(FEW_ROWS + 1).filter(|row| row.scores() > 0);
            let has_counter = rows.map(|row| row.items[0].number()).take(3).eq([1, 2, 3].map(Some));
            let mut namings = line.bare_namings();
            for Naming { names, .. } in
                namings.iter_mut().filter(|naming| has_counter && naming.names.len() > 2)
            {
                names.drain(..usize::from(line.delimiter.is_some() && line.items[0].cell == 0));
            }
            namings
        }
        Err(_) => Vec::new(),
    }
}

#[derive(Clone, Copy)]
struct Table<'t, 'a, T> {
    record: &'t Record<'a, T>,
    naming: Option<&'t Naming<'a>>,
    declared: Option<&'t Naming<'a>>,
    /// Each row, with its index among the record's.
    rows: &'t [(usize, ItemLine<'a, T>)],
    sides: usize,
}

impl<'a, T: Term> Table<'_, 'a, T> {
    fn roster(&self) -> Roster<'a> {
        let mut roster = Roster::new(self.naming.iter().flat_map(|naming| naming.names.iter().cloned()));
        for name in self.declared.iter().flat_map(|naming| &naming.names) {
            roster
                .names
                .iter()
                .position(|known| known.is_like(name))
                .inspect(|&side| roster.add_alias(name, side));
        }
        roster
    }

    /// Each row has a part for each side, of about `width` figures.
    fn side_by_side(&self, width: usize) -> Deal<'a, T> {
        let first_full =
            self.rows.iter().map(|(_, row)| row).find(|row| scores(&row.items) == width * self.sides);
        let mut splitter = Splitter::new(self.sides, width, first_full);
        if let Some(Naming { names, style: NamingStyle::Row }) =
            self.naming.filter(|_| first_full.is_none() && width == 1)
        {
            let rows = &self.record.rows;
            let line = &rows[rows.partition_point(|line| line.extent.end <= names[0].text.span().start)];
            if line.delimiter.is_some() {
                splitter.place_under(
                    line,
                    names.iter().filter_map(|name| Some(line.items_in(name.text).first()?.cell)),
                );
            }
        }
        let (mut roster, mut parts, mut breaks) = (self.roster(), Vec::new(), Vec::new());
        let (mut owners, mut next_line): (Vec<usize>, usize) = ((0..self.sides).collect(), 0);
        for (index, row) in self.rows {
            // The names may come again above a later leg, in another order, or be other players'.
            for line in next_line.max(index.saturating_sub(LINES_ABOVE))..*index {
                let is_first = parts.is_empty();
                let fits = |naming: &Naming<'a>| {
                    let are_known =
                        naming.names.iter().all(|name| roster.names.iter().any(|known| known.is_like(name)));
                    naming.names.len() == self.sides
                        && (are_known
                            || (!is_first && naming.style == NamingStyle::Row && !roster.names.is_empty()))
                };
                let Some(naming) = names_over_columns(self.record, line).into_iter().find(fits) else {
                    continue;
                };
                let owner = |name: Name<'a>| {
                    roster
                        .index_of(&name.keys)
                        .or_else(|| {
                            let is_like =
                                |&side: &usize| roster.names.get(side).is_some_and(|it| it.is_like(&name));
                            owners.iter().copied().find(is_like)
                        })
                        .unwrap_or_else(|| roster.add(name))
                };
                owners = naming.names.into_iter().map(owner).collect();
                // A new page of one game repeats the names, and goes on from the same totals.
                breaks.extend((!is_first && (T::PLAYS_LEGS || !splitter.goes_on(row))).then_some(line));
            }
            if self.record.rows[next_line..=*index].iter().any(|line| line.period.is_some()) {
                splitter.start_afresh();
            }
            next_line = index + 1;
            let (columns, is_unplaced) = split(row, &mut splitter, self.sides);
            let filled = columns.into_iter().zip(&owners).filter(|(items, _)| !items.is_empty());
            parts.extend(filled.map(|(items, &side)| Part { side, line: *index, items, is_unplaced }));
        }
        self.deal(Layout::Columns, &roster, parts, &breaks)
    }

    /// Each row is one turn, and the sides have them in rotation.
    fn alternating(&self) -> Deal<'a, T> {
        let part = |(turn, (line, row)): (usize, &(usize, ItemLine<'a, T>))| Part {
            side: turn % self.sides,
            line: *line,
            items: row.items.clone(),
            is_unplaced: false,
        };
        self.deal(Layout::Alternating, &self.roster(), self.rows.iter().enumerate().map(part).collect(), &[])
    }

    fn deal(
        &self,
        layout: Layout,
        roster: &Roster<'a>,
        parts: Vec<Part<'a, T>>,
        breaks: &[usize],
    ) -> Deal<'a, T> {
        // Two sides with one name cannot be told apart by it.
        let (is_ambiguous, nobody) = (roster.names.len() < self.sides, Roster::default());
        let contests = contests(
            &self.record.rows,
            if is_ambiguous { &nobody } else { roster },
            parts,
            breaks,
            Vec::new(),
        );
        Deal { layout, contests, naming: self.naming.map(|naming| naming.style) }
    }
}

/// Each column's items. What labels the whole row, such as `Total`, is given to each.
fn split<'a, T: Term>(
    row: &ItemLine<'a, T>,
    splitter: &mut Splitter,
    sides: usize,
) -> (Vec<Vec<Item<'a, T>>>, bool) {
    let is_headed = row.items.iter().any(|item| item.side.is_some())
        && row
            .items
            .iter()
            .all(|item| item.side.map_or(!item.is_score() || item.column.is_some(), |side| side < sides));
    let (shared, mut columns, is_unplaced): (Vec<Item<'a, T>>, Vec<Vec<_>>, _) = if is_headed {
        let of_side = |side| row.items.iter().filter(|item| item.side == side).copied().collect();
        (of_side(None), (0..sides).map(|side| of_side(Some(side))).collect(), false)
    } else {
        let words = row.items.iter().take_while(|item| item.is_word() && !item.is_score()).count();
        let is_no_play = |item: &Item<'a, T>| {
            item.key != row.items[0].key
                && if T::PLAYS_WORDS { !item.is_word() || item.is_bracketed } else { !item.is_plain_word() }
        };
        let is_label = words > 0
            && scores(&row.items) >= sides
            && row.items[words..].iter().all(is_no_play)
            && row.items[..words]
                .iter()
                .any(|item| item.cue.is_some() || item.term.is_some() || !T::PLAYS_WORDS)
            && !(T::PLAYS_WORDS
                && row.delimiter == Some('|')
                && row.delimiters < sides
                && row.cells().next().is_some_and(|cell| scores(cell) > 1));
        let mut rest = std::borrow::Cow::Borrowed(row);
        if is_label {
            rest.to_mut().drop_label(words);
        }
        let (parts, is_unplaced) = splitter.split(&rest);
        (
            row.items[..if is_label { words } else { 0 }].to_vec(),
            parts.into_iter().map(|part| rest.items[part].to_vec()).collect(),
            is_unplaced,
        )
    };
    for column in columns.iter_mut().filter(|column| !column.is_empty()) {
        let (counts, labels): (Vec<Item<'a, T>>, _) =
            shared.iter().partition(|item| item.column == Some(Column::Count) && item.is_score());
        column.splice(..0, labels);
        column.extend(counts);
    }
    (columns, is_unplaced)
}
