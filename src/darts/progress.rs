//! The rules of a match: how long it is, and how it stands in legs and in sets.

use std::fmt;

/// How many legs a match or a set has, or how many sets a match has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    BestOf(usize),
    FirstTo(usize),
    /// All of them are played.
    All(usize),
    /// The best of so many sets.
    Sets(usize),
}

impl Length {
    /// Whether it is over when each side has `won` so many.
    pub(crate) fn is_decided(self, won: &[usize]) -> bool {
        let (most, played) = (won.iter().copied().max().unwrap_or(0), won.iter().sum::<usize>());
        match self {
            Self::BestOf(length) | Self::Sets(length) => most * 2 > length || played >= length,
            Self::FirstTo(length) => most >= length,
            Self::All(length) => played >= length,
        }
    }

    /// Whether two sides can stand at `won`: the match was still open before its last leg.
    pub(crate) fn allows(self, won: [usize; 2]) -> bool {
        let before = |side: usize| [0, 1].map(|it| won[it] - usize::from(it == side));
        won == [0; 2] || (0..2).any(|side| won[side] > 0 && !self.is_decided(&before(side)))
    }
}

/// As a card gives it: `best of: 3`.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BestOf(length) => write!(f, "best of: {length}"),
            Self::FirstTo(length) => write!(f, "first to: {length}"),
            Self::All(length) => write!(f, "legs: {length}"),
            Self::Sets(length) => write!(f, "sets: {length}"),
        }
    }
}

/// The one side that has won more than any other.
pub(crate) fn leader(won: &[usize]) -> Option<usize> {
    let most = won.iter().max()?;
    let mut leaders = (0..won.len()).filter(|&side| won[side] == *most);
    leaders.next().filter(|_| leaders.next().is_none())
}

pub(crate) struct Progress {
    /// The length of the match, or of each of its sets.
    length: Option<Length>,
    sets_length: Option<Length>,
    /// The legs that each side has won in this set, while that is known.
    legs: Option<Vec<usize>>,
    /// The sets that each side won before this one. `None` if the match is not in sets.
    sets: Option<Vec<usize>>,
}

impl Progress {
    pub(crate) fn of_legs(sides: usize, length: Option<Length>) -> Self {
        Self { length, sets_length: None, legs: Some(vec![0; sides]), sets: None }
    }

    pub(crate) fn of_sets(sides: usize, length: Option<Length>, sets_length: Option<Length>) -> Self {
        Self { sets_length, sets: Some(vec![0; sides]), ..Self::of_legs(sides, length) }
    }

    pub(crate) fn is_in_sets(&self) -> bool {
        self.sets.is_some()
    }

    pub(crate) fn start_set(&mut self) {
        self.sets = self.sets().or(self.sets.take());
        self.legs.iter_mut().for_each(|won| won.fill(0));
    }

    /// Counts a leg, whose winner may not be known.
    pub(crate) fn count(&mut self, winner: Option<usize>) {
        match self.legs.as_mut().zip(winner) {
            Some((won, winner)) => won[winner] += 1,
            None => self.legs = None,
        }
    }

    /// Whether this set is won, or a match without sets.
    pub(crate) fn is_decided(&self) -> bool {
        self.legs.as_ref().zip(self.length).is_some_and(|(won, length)| length.is_decided(won))
    }

    /// The sets that each side has won. With no length, a set goes to whoever has more of its legs.
    pub(crate) fn sets(&self) -> Option<Vec<usize>> {
        let mut sets = self.sets.clone()?;
        let winner = leader(self.legs.as_ref()?).filter(|_| self.is_decided() || self.length.is_none());
        winner.inspect(|&winner| sets[winner] += 1);
        Some(sets)
    }

    /// Whether no more legs can count.
    pub(crate) fn is_over(&self) -> bool {
        match self.sets {
            Some(_) => self.sets_length.zip(self.sets()).is_some_and(|(length, won)| length.is_decided(&won)),
            None => self.is_decided(),
        }
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        (self.length.is_some() && !self.is_decided()) || (self.sets_length.is_some() && !self.is_over())
    }

    /// The length that the legs of this set, or of a match without sets, fall short of, and those legs.
    pub(crate) fn shortfall_of_legs(&self) -> Option<(Length, Vec<usize>)> {
        self.length.filter(|_| !self.is_decided()).zip(self.legs.clone())
    }

    pub(crate) fn shortfall(&self) -> Option<(Length, Vec<usize>)> {
        self.shortfall_of_legs().or_else(|| self.sets_length.filter(|_| !self.is_over()).zip(self.sets()))
    }
}
