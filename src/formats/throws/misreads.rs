//! The cells of a game that could not be read, and which of their readings the game bears out.

use super::ast::{Cell, Game, Line};
use super::causes::{LONGEST, WORK_PER_DART};
use super::readings::{Misreading, diagnose};
use crate::darts::{Dart, Rules};
use crate::text::Fragment;
use crate::toolkit::search::{MOST_TIES, Search, Story};

/// Text that stands where a throw should, with what it may have meant.
#[derive(Clone, Debug)]
pub(super) struct Misread<'a> {
    pub(super) text: Fragment<'a>,
    pub(super) kind: Misreading,
    /// The likeliest first.
    pub(super) readings: Vec<Vec<Dart>>,
    /// The reading with which the game ends properly, if just one does.
    pub(super) proven: Option<usize>,
    /// What parts the throws on its line.
    pub(super) joiner: &'static str,
}

impl<'a> Misread<'a> {
    /// `None` if the cell is not in a throw's place, or could be read.
    pub(super) fn of(cell: &Cell<'a>, joiner: &'static str) -> Option<Self> {
        let (text, (kind, readings)) = match *cell {
            Cell::Unreadable(text) => (text, diagnose(text.as_str())),
            Cell::Empty(gap) => {
                let misses = vec![Dart::MISS; gap.as_str().matches([',', ';']).count()];
                (
                    gap.trim_matches(|c| !matches!(c, ',' | ';')),
                    (Misreading::EmptyCell, vec![misses, Vec::new(), vec![Dart::BULL]]),
                )
            }
            _ => return None,
        };
        Some(Self { text, kind, readings, proven: None, joiner })
    }
}

/// What parts the throws on a line.
pub(super) fn joiner(line: &Line<'_>) -> &'static str {
    if line.text.as_str().contains([',', ';']) { "," } else { " " }
}

/// A reading for each misread cell.
#[derive(PartialEq)]
struct Choices(Vec<usize>);

impl Story for Choices {
    fn cost(&self) -> u32 {
        1
    }

    fn alters_record(&self) -> bool {
        false
    }
}

/// For each misread cell, the reading on which all the ways of ending the game properly agree.
pub(super) fn prove(game: &Game<'_>, rules: Rules, search: &mut Search) -> Option<Vec<Option<usize>>> {
    game.cells().nth(LONGEST).is_none().then_some(())?;
    let misreads: Vec<Misread<'_>> = game.cells().filter_map(|cell| Misread::of(cell, "")).collect();
    let mut combinations = vec![Vec::new()];
    for bad in &misreads {
        let extended = |choices: &Vec<usize>| {
            (0..bad.readings.len()).map(|choice| [&choices[..], &[choice]].concat()).collect::<Vec<_>>()
        };
        combinations = combinations.iter().flat_map(extended).collect();
        (combinations.len() <= MOST_TIES).then_some(())?;
    }
    let left_wrong = |Choices(choices): &Choices| {
        let mut darts = game.darts();
        for (bad, &choice) in misreads.iter().zip(choices).rev() {
            let place = game.throws.partition_point(|throw| throw.span < bad.text.span());
            darts.splice(place..place, bad.readings[choice].iter().copied());
        }
        rules.ends_properly(&darts).then_some(0)
    };
    let (at, work) = (misreads.first()?.text.span().start, WORK_PER_DART * game.throws.len());
    let best = search.best(at, work, combinations.into_iter().map(Choices), left_wrong)?.best;
    let agreed = |(index, &choice)| {
        best.iter().all(|Choices(other)| other.get(index) == Some(&choice)).then_some(choice)
    };
    Some(best[0].0.iter().enumerate().map(agreed).collect())
}
