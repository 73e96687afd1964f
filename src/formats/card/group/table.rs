//! Sorting a row's cells by the names of their columns.

use crate::formats::card::ast::{Cell, Column, Mark, Role, Row};
use crate::formats::card::grammar::row_between;
use crate::text::Fragment;
use crate::toolkit::rows::Delimiter;
use crate::toolkit::token::Figure;

/// The names of the columns that rows stand under.
#[derive(Default)]
pub(super) struct Table {
    /// Empty unless some column, with or without a name, comes among those of the visits.
    columns: Box<[Column]>,
    /// The heading's, which a remark in a row may not have to itself.
    delimiter: Option<Delimiter>,
    has_rows: bool,
    /// How many rounds the leg has had.
    rounds: i64,
    /// The last figure in each side's column of darts.
    darts_so_far: [i64; 2],
}

impl Table {
    pub(super) fn under(columns: &[Column], heading: Fragment<'_>) -> Self {
        let has_others = (0..).zip(columns).any(|(slot, it)| !it.role.is_of_visit() || it.slot != slot);
        let columns = if has_others { columns.into() } else { Box::default() };
        Self { columns, delimiter: Delimiter::of(heading), ..Self::default() }
    }

    pub(super) fn start_leg(&mut self) {
        (self.rounds, self.darts_so_far) = Default::default();
    }

    /// Moves the cells of other columns to the end of `row`, and counts slots as if those were not there.
    pub(super) fn arrange(&mut self, row: &mut Row, line: Fragment<'_>) {
        if self.columns.is_empty() {
            return;
        }
        if !row.is_readable() && self.delimiter.is_some_and(|it| line.as_str().contains(it.as_char())) {
            *row = row_between(line, self.delimiter);
        }
        let is_typed = row.all.iter().all(|cell| cell.slot == 0) || row.bar.is_some();
        let roles = if is_typed {
            roles_of_words(row, &self.columns)
        } else {
            roles_of_cells(&row.all, &self.columns)
        };
        // If the names would cut a first row of four figures to three, they are only a caption, such as
        // `Ann,score,left,Bob,score,left`.
        let read = roles.iter().filter(|role| role.is_of_visit()).count();
        if !self.has_rows && row.is_readable() && (roles.len(), read) == (4, 3) {
            self.columns = Box::default();
            return;
        }
        self.has_rows |= roles.len() >= 4;
        self.count_darts(&mut row.all, &roles);
        self.rounds += i64::from(read > 0);

        let bar = row.bar().map(|bar| roles[..bar].iter().filter(|role| role.is_of_visit()).count() as u16);
        let mut cells: Vec<_> = roles.into_iter().zip(std::mem::take(&mut row.all)).collect();
        cells.sort_by_key(|(role, _)| !role.is_of_visit());
        for (_, cell) in cells[..read].iter_mut().filter(|_| !is_typed) {
            cell.slot -=
                self.columns.iter().filter(|it| it.slot < cell.slot && !it.role.is_of_visit()).count() as u32;
        }
        *row = Row {
            ignored: (cells.len() - read) as u32,
            all: cells.into_iter().map(|(_, cell)| cell).collect(),
            bar,
        };
    }

    /// Gives each figure in a column of darts to its visit. One column for both sides is the finisher's.
    fn count_darts(&mut self, cells: &mut [Cell], roles: &[Role]) {
        let is_shared = self.columns.iter().filter(|column| column.role == Role::Darts).count() == 1;
        let first_role = self.columns.iter().map(|column| column.role).find(|&role| role != Role::Other);
        let is_read = |index: &usize| roles.get(*index).is_some_and(|role| role.is_of_visit());
        for (side, at) in (0..roles.len()).filter(|&at| roles[at] == Role::Darts).take(2).enumerate() {
            let Some(written) = cells[at].number() else { continue };
            let owner = match first_role {
                _ if is_shared => {
                    let mut read = (0..roles.len()).filter(is_read);
                    let is_finish = |&it: &usize| {
                        cells[it].is_out() && (roles[it] == Role::Left || cells[it].mark == Mark::Finish)
                    };
                    read.clone().find(is_finish).or(read.next_back())
                }
                Some(Role::Darts) => Some(at + 1).filter(is_read),
                _ => at.checked_sub(1).filter(is_read),
            };
            // A running count goes on from the last one, or from three darts a round.
            let counts = [0, self.darts_so_far[side], 3 * self.rounds].map(|before| written - before);
            let value = counts.into_iter().find(|count| (1..=3).contains(count)).unwrap_or(written);
            self.darts_so_far[side] = written;
            let darts = Figure { value, span: cells[at].span };
            // Three darts go without saying, and may be printed on the card beforehand.
            if let Some(owner) = owner.filter(|_| value != 3) {
                cells[owner].darts_used.get_or_insert(darts.into());
            }
        }
    }
}

/// The role of each cell of a spreadsheet's row. One under no name is ignored if the row adds up to
/// whole visits only without it: the names may simply not be lined up with the figures.
fn roles_of_cells(cells: &[Cell], columns: &[Column]) -> Vec<Role> {
    let role = |cell: &Cell| {
        columns.binary_search_by_key(&cell.slot, |column| column.slot).ok().map(|index| columns[index].role)
    };
    let is_unnamed =
        |cell: &Cell| role(cell).is_none() && columns.last().is_some_and(|last| cell.slot < last.slot);
    let named = cells.iter().filter(|cell| role(cell).is_some_and(Role::is_of_visit)).count();
    let with_unnamed = named + cells.iter().filter(|cell| is_unnamed(cell)).count();
    let drops_unnamed = [2, 4].contains(&named) && (with_unnamed % 2 == 1 || with_unnamed > 4);
    let guess = |cell: &Cell| if drops_unnamed && is_unnamed(cell) { Role::Other } else { Role::Scored };
    cells.iter().map(|cell| checked(role(cell).unwrap_or(guess(cell)), cell)).collect()
}

/// A word in a column of darts is kept among the figures, where it is reported.
fn checked(role: Role, cell: &Cell) -> Role {
    if role == Role::Darts && cell.mark == Mark::Unreadable { Role::Scored } else { role }
}

/// The role of each word of a typed row. A last column of remarks takes all from the first word on.
fn roles_of_words(row: &Row, columns: &[Column]) -> Vec<Role> {
    let mut named: Vec<Role> = columns.iter().map(|column| column.role).collect();
    let figures = match named.pop_if(|last| *last == Role::Other) {
        Some(_) => row
            .all
            .iter()
            .rposition(|cell| cell.mark != Mark::Unreadable)
            .map_or(0, |last| last + 1)
            .min(named.len()),
        None => row.all.len(),
    };
    let mut roles = match row.bar().filter(|&bar| bar <= figures && figures < named.len()) {
        Some(bar) => {
            let (first, second) = named.split_at(second_side(&named));
            [fitted(first, bar), fitted(second, figures - bar)].concat()
        }
        None => fitted(&named, figures),
    };
    roles.resize(row.all.len(), Role::Other);
    roles.into_iter().zip(&row.all).map(|(role, cell)| checked(role, cell)).collect()
}

/// Where the second side's columns start.
fn second_side(named: &[Role]) -> usize {
    let of_visits: Vec<usize> = (0..named.len()).filter(|&index| named[index].is_of_visit()).collect();
    let start = of_visits[of_visits.len() / 2];
    let darts_lead =
        named[..of_visits[0]].contains(&Role::Darts) && named[start.saturating_sub(1)] == Role::Darts;
    start - usize::from(darts_lead && start > 0)
}

/// The roles of so many words. If there are too few, it is the darts that are left out.
fn fitted(named: &[Role], words: usize) -> Vec<Role> {
    let without_darts = || named.iter().copied().filter(|&role| role != Role::Darts);
    let mut roles: Vec<Role> =
        if words == without_darts().count() { without_darts().collect() } else { named.into() };
    roles.resize(words, Role::Scored);
    roles
}
