//! Splitting one row among the sides, where no heading says whose each cell is.

use std::ops::Range;

use crate::paper::ast::Kind;
use crate::paper::item::{Gap, Item};
use crate::paper::line::ItemLine;
use crate::paper::vocabulary::{DARTS_A_VISIT, Term};

/// A longer row is split by counting alone, which keeps the search small.
const MOST_ITEMS: usize = 40;
/// A spreadsheet's cell outweighs the arithmetic in saying whose a figure is.
const SPREADSHEET_TRUST: i32 = 12;
/// No dart scores more than a treble 20.
const BEST_DART: i64 = 60;

/// What the rows so far have shown.
pub(super) struct Splitter {
    /// How many figures a side has on a full row.
    width: usize,
    /// Whether those are three darts and no total, so that no row follows from the last.
    has_only_darts: bool,
    /// Where each side's items lay on the last full row.
    places: Vec<Range<usize>>,
    /// The delimiter of that row.
    delimiter: Option<char>,
    /// How far those places can be trusted.
    trust: i32,
    /// Each side's last figures.
    last: Vec<Vec<i64>>,
}

impl Splitter {
    pub(super) fn new<T: Term>(sides: usize, width: usize, first_full_row: Option<&ItemLine<'_, T>>) -> Self {
        let may_be_darts =
            |row: &ItemLine<'_, T>| row.items.iter().all(|item| item.number() <= Some(BEST_DART));
        let has_only_darts =
            !T::PLAYS_WORDS && width == DARTS_A_VISIT && first_full_row.is_some_and(may_be_darts);
        let mut splitter = Self {
            width,
            has_only_darts,
            places: Vec::new(),
            delimiter: None,
            trust: 0,
            last: vec![Vec::new(); sides],
        };
        if let Some(row) = first_full_row {
            splitter.split(row);
            splitter.start_afresh();
        }
        splitter
    }

    /// Takes each side's place from the cell of its name, where no row is full.
    pub(super) fn place_under<T: Term>(
        &mut self,
        line: &ItemLine<'_, T>,
        cells: impl Iterator<Item = usize>,
    ) {
        self.places = cells.map(|cell| cell..cell + 1).collect();
        (self.delimiter, self.trust) = (line.delimiter, SPREADSHEET_TRUST);
    }

    /// Forgets the sides' last figures, at the start of a leg or a game.
    pub(super) fn start_afresh(&mut self) {
        self.last.iter_mut().for_each(Vec::clear);
    }

    /// Each side's items, and whether they are one part that would fit another side as well.
    pub(super) fn split<T: Term>(&mut self, line: &ItemLine<'_, T>) -> (Vec<Range<usize>>, bool) {
        let (items, sides) = (&line.items, self.last.len());
        let (parts, is_unplaced) = match self.at_bars(line) {
            Some(parts) => (parts, false),
            None => self.best(line),
        };
        // `+1` by itself leaves the total as it was, near enough to be known again.
        let is_adjustment = |part: &[Item<'_, T>]| part.iter().all(|item| item.sign.is_some());
        for (last, part) in
            self.last.iter_mut().zip(&parts).filter(|(_, part)| !is_adjustment(&items[(*part).clone()]))
        {
            // The darts of a sum are no totals.
            let part = &items[part.clone()];
            let totals = &part[part.iter().rposition(is_added_dart).map_or(0, |at| at + 1)..];
            *last = totals.iter().filter(|item| item.is_score()).filter_map(Item::number).collect();
        }
        if parts.iter().all(|part| scores(&items[part.clone()]) == self.width) {
            self.places = parts
                .iter()
                .map(|part| place(line, &items[part.start]).start..place(line, &items[part.end - 1]).end)
                .collect();
            self.delimiter = line.delimiter;
            let is_spread = (1..sides).all(|side| items[parts[side].start].gap >= Gap::Wide);
            self.trust = match line.delimiter {
                Some(',' | ';' | '|') if !line.body.as_str().contains(", ") => SPREADSHEET_TRUST,
                _ if is_spread => 4,
                _ => 0,
            };
        }
        (parts, is_unplaced)
    }

    /// Whether a row's totals follow from the first side's last ones.
    pub(super) fn goes_on<T: Term>(&self, line: &ItemLine<'_, T>) -> bool {
        follows_on(&self.last[0], &Vec::from_iter(line.items.iter().filter_map(Item::number)))
    }

    /// The parts of a row that has a bar between each two sides, and no other.
    fn at_bars<T: Term>(&self, line: &ItemLine<'_, T>) -> Option<Vec<Range<usize>>> {
        // A turn's number may share the first side's cell.
        let first_cell = line.first_cell.min((line.delimiters + 1).saturating_sub(self.last.len()));
        let has_cell_a_side = line.items.last()?.cell < first_cell + self.last.len()
            && (self.width == 1
                || line.cells().any(|cell| scores(cell) > 1)
                || self.places.iter().all(|place| place.len() == 1));
        let start = |side: usize| line.items.partition_point(|item| item.cell < first_cell + side);
        (line.delimiter == Some('|') && has_cell_a_side).then(|| {
            (0..self.last.len())
                .map(|side| if side == 0 { 0 } else { start(side) }..start(side + 1))
                .collect()
        })
    }

    /// The cuts that give the best parts, by dynamic programming.
    fn best<T: Term>(&self, line: &ItemLine<'_, T>) -> (Vec<Range<usize>>, bool) {
        let (length, sides) = (line.items.len(), self.last.len());
        let cuts: Vec<usize> = (0..=length)
            .filter(|&at| {
                at == 0 || at == length || (length <= MOST_ITEMS || scores(&line.items[at - 1..at]) == 1)
            })
            .take(MOST_ITEMS)
            .chain((length >= MOST_ITEMS).then_some(length))
            .collect();
        // For each cut, the best worth of the sides so far if they end there, and their parts.
        let mut best: Vec<Option<(i32, Vec<Range<usize>>)>> =
            cuts.iter().map(|&cut| (cut == 0).then_some((0, Vec::new()))).collect();
        for side in 0..sides {
            let ending_at = |(index, &end): (usize, &usize)| {
                let options = (0..=index).filter(|_| side + 1 < sides || end == length).filter_map(|from| {
                    best[from]
                        .as_ref()
                        .map(|(worth, _)| (worth + self.worth(line, side, cuts[from]..end), from))
                });
                let (worth, from) = options.max()?;
                Some((
                    worth,
                    [&best[from].as_ref()?.1[..], std::slice::from_ref(&(cuts[from]..end))].concat(),
                ))
            };
            best = cuts.iter().enumerate().map(ending_at).collect();
        }
        let (worth, parts) = best.pop().flatten().unwrap_or_default();
        let fitting = (0..sides).filter(|&side| self.worth(line, side, 0..length) == worth).count();
        (parts, fitting > 1)
    }

    /// How well some items would do as a side's part.
    fn worth<T: Term>(&self, line: &ItemLine<'_, T>, side: usize, part: Range<usize>) -> i32 {
        let (before, items) = (line.items[..part.start].last(), &line.items[part]);
        let Some(first) = items.first() else { return 0 };
        let figures: Vec<i64> =
            items.iter().filter(|item| item.is_score()).filter_map(Item::number).collect();
        let marks = items
            .iter()
            .filter(|item| item.is_dash() || (item.number().is_none() && item.term.is_some()))
            .count();
        let of_shape = match scores(items) {
            count if count == self.width => 8,
            0 if marks == 0 => -12,
            count if count < self.width && marks > 0 => 5,
            _ if figures.len() == self.width => 7,
            count => -4 * count.abs_diff(self.width).min(9) as i32,
        };
        let is_start = |figure: i64| !T::PLAYS_WORDS && figure > 200 && figure % 100 == 1;
        let follows = match figures[..] {
            // A lone figure may be a starting score, or a final one.
            [only]
                if self.width > 1
                    && scores(&line.items) == self.last.len()
                    && is_start(only)
                    && line.items.iter().filter_map(Item::number).all(is_start) =>
            {
                true
            }
            _ if self.has_only_darts => false,
            _ if (!T::PLAYS_WORDS && self.width > DARTS_A_VISIT) || items.iter().any(is_added_dart) => {
                takes_off(&self.last[side], items)
            }
            // `+10   -10` is an entry for each side, since no total has a plus.
            [_] if T::PLAYS_WORDS
                && scores(&line.items) == self.last.len()
                && line.items.iter().filter(|item| item.is_score()).all(|item| item.sign.is_some()) =>
            {
                true
            }
            // The first scores are their own totals, and may be written once.
            [_] if T::PLAYS_WORDS
                && self.width > 1
                && self.last.iter().all(Vec::is_empty)
                && scores(&line.items) == self.last.len()
                && line.items.windows(2).all(|pair| pair[0].key != pair[1].key) =>
            {
                true
            }
            [only] => {
                self.width > 1
                    && !(T::PLAYS_WORDS
                        && (scores(&line.items) > self.last.len()
                            || line.items.iter().any(|item| item.is_word() && item.is_score())))
                    && self.last[side].iter().any(|&last| {
                        last == only
                            || (T::PLAYS_WORDS
                                && last > 150
                                && scores(&line.items) == self.last.len()
                                && last.abs_diff(only) <= 20)
                    })
            }
            _ => follows_on(&self.last[side], &figures),
        };
        let is_misplaced = |item: &&Item<'_, T>| {
            let own = place(line, item);
            let distance = |place: &Range<usize>| {
                place.start.saturating_sub(own.end - 1).max(own.start.saturating_sub(place.end - 1))
            };
            self.delimiter == line.delimiter
                && self.places.iter().map(distance).min() < self.places.get(side).map(distance)
        };
        let trust = if first.gap >= Gap::Wide && before.is_none() { self.trust.max(4) } else { self.trust };
        let of_cut = match before {
            None => 0,
            Some(_)
                if first.gap == Gap::Glued
                    || matches!(first.mark, Some('(' | '='))
                    || (first.is_bracketed && first.mark.is_none()) =>
            {
                -12
            }
            Some(before)
                if before.is_word()
                    && (before.term.is_none()
                        || (before.is_capitalised() && !before.is_bracketed && !before.is_score()))
                    && first.number().is_some()
                    && T::PLAYS_WORDS =>
            {
                if first.gap < Gap::Cell {
                    -12
                } else {
                    -3
                }
            }
            Some(before)
                if T::PLAYS_WORDS
                    && before.is_word()
                    && before.is_score()
                    && first
                        .number()
                        .is_some_and(|number| number == 0 || (number <= 7 && first.runs_on())) =>
            {
                -12
            }
            Some(_) if first.gap >= Gap::Wide || first.mark.is_some() => 2,
            // `T18 D12` is one side's finish, and not a dart for each side.
            Some(_) if !T::PLAYS_WORDS && self.width >= DARTS_A_VISIT => -6,
            Some(_)
                if first.is_word() && !first.is_score() && (first.term.is_some() || first.cue.is_some()) =>
            {
                -1
            }
            Some(_) => 0,
        };
        let holds_two_turns = T::PLAYS_WORDS
            && items
                .windows(3)
                .any(|it| it[0].number().is_some() && it[1].is_plain_word() && it[2].number().is_some());
        of_shape + of_cut + if follows { 10 + 2 * i32::from(figures.len() == 1) } else { 0 }
            - trust * items.iter().filter(is_misplaced).count().min(3) as i32
            - if holds_two_turns { 10 } else { 0 }
    }
}

/// Whether one of the `last` figures, more or less one of these, is the one beside it.
fn follows_on(last: &[i64], figures: &[i64]) -> bool {
    figures
        .windows(2)
        .any(|pair| last.contains(&(pair[0] + pair[1])) || last.contains(&(pair[0] - pair[1]).abs()))
}

/// Whether some darts end with the figure that they leave of a side's `last`, or add to it. A dart's own figure
/// is too common to show whose a part is.
fn takes_off<T: Term>(last: &[i64], items: &[Item<'_, T>]) -> bool {
    let points =
        Vec::from_iter(items.iter().filter_map(|item| item.number().or_else(|| item.term?.points())));
    let (Some(before), [thrown @ .., after]) = (last.last(), &points[..]) else { return false };
    let change = before.abs_diff(*after) as i64;
    // The visit's score, if it is written too, counts the darts a second time.
    [change, 2 * change].contains(&thrown.iter().sum())
        || (thrown.len() > DARTS_A_VISIT && thrown.last() == Some(&change))
}

pub(super) fn scores<T: Term>(items: &[Item<'_, T>]) -> usize {
    // In `exch 3 0 13` the word and its count add nothing to the two figures.
    let is_figure = |at: usize| items.get(at).is_some_and(|item| item.number().is_some());
    let leads = |at: usize| {
        T::PLAYS_WORDS
            && items[at].kind == Kind::Word
            && items[at].is_score()
            && is_figure(at + 1)
            && items[at + 1].number() <= Some(7)
    };
    let is_count = |at: usize| {
        at > 0
            && leads(at - 1)
            && items[at].number() != Some(0)
            && items.get(at + 1).is_some_and(|next| next.number() == Some(0))
    };
    let is_added = |at: usize| at > 0 && is_added_dart(&items[at]);
    (0..items.len())
        .filter(|&at| items[at].is_score() && !leads(at) && !is_count(at) && !is_added(at))
        .count()
}

/// Whether a `+` joins a dart to the one before. `T20+S5+S1` takes the place of one figure.
fn is_added_dart<T: Term>(item: &Item<'_, T>) -> bool {
    !T::PLAYS_WORDS && item.mark == Some('+')
}

/// Where an item lies: its cell in a table, and else its columns of text.
fn place<T: Term>(line: &ItemLine<'_, T>, item: &Item<'_, T>) -> Range<usize> {
    let is_table = line.delimiter.is_some() && !line.is_prose();
    if is_table { item.cell..item.cell + 1 } else { item.x..item.end_x() }
}
