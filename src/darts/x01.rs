//! The rules of 301, 501 and the like: the one engine behind throws and cards.

use std::fmt;
use std::hint::select_unpredictable;
use std::str::FromStr;

use super::dart::Dart;

/// Which darts may open a player's scoring, or finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Any dart that scores.
    Straight,
    /// A double or the bull.
    Double,
    /// A double, a treble or the bull.
    Master,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 3] = [Self::Straight, Self::Double, Self::Master];

    #[inline]
    pub(crate) fn admits(self, dart: Dart) -> bool {
        // A row for each rule, and a column for each `Ring`.
        const ADMITS: [[bool; 4]; 3] =
            [[false, true, true, true], [false, false, true, false], [false, false, true, true]];
        ADMITS[self as usize][dart.ring() as usize]
    }

    /// `straight`, `double` or `master`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Straight => "straight",
            Self::Double => "double",
            Self::Master => "master",
        }
    }

    /// What it asks for, to follow "needs".
    pub(crate) fn demand(self) -> &'static str {
        match self {
            Self::Straight => "a scoring dart",
            Self::Double => "a double",
            Self::Master => "a double or a treble",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name)).ok_or(RulesError::Rule)
    }
}

/// Why there is no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The starting score is out of range.
    #[error("a game starts on 2 to 9999")]
    Start,
    /// The name is no [`Rule`].
    #[error("a rule is `straight`, `double` or `master`")]
    Rule,
}

/// A game of x01.
///
/// ```
/// use scoresheet::darts::{Rule, Rules};
///
/// assert_eq!(Rules::new(501, Rule::Straight, Rule::Double), Ok(Rules::LEAGUE));
/// assert!(Rules::new(1, Rule::Straight, Rule::Double).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) start: u16,
    pub(crate) opening: Rule,
    pub(crate) finish: Rule,
}

impl Rules {
    /// 301, double in, double out: the default for throw streams.
    pub const CONTEST: Self = Self { start: 301, opening: Rule::Double, finish: Rule::Double };
    /// 501, straight in, double out: the default for cards.
    pub const LEAGUE: Self = Self { start: 501, opening: Rule::Straight, finish: Rule::Double };

    /// A game with this starting score, in rule and out rule.
    ///
    /// # Errors
    ///
    /// Unless `start` is 2 to 9999.
    pub fn new(start: u16, opening: Rule, finish: Rule) -> Result<Self, RulesError> {
        (2..=9999).contains(&start).then_some(Self { start, opening, finish }).ok_or(RulesError::Start)
    }

    /// The starting score.
    pub fn start(self) -> u16 {
        self.start
    }

    /// The darts that open a player's scoring.
    pub fn opening(self) -> Rule {
        self.opening
    }

    /// The darts that finish.
    pub fn finish(self) -> Rule {
        self.finish
    }

    /// A player who has not thrown yet.
    pub(crate) fn player(self) -> Player {
        Player { left: self.start, opened: false }
    }

    /// The lowest score that a player can be left on.
    #[inline]
    pub(crate) fn lowest(self) -> i32 {
        if self.finish == Rule::Straight { 1 } else { 2 }
    }

    /// Throws up to three of `darts`. A bust leaves the player as they were, opening and all.
    #[inline(always)]
    pub(crate) fn turn(self, player: &mut Player, darts: &mut impl Iterator<Item = Dart>) -> Turn {
        let (mut left, mut opened) = (i32::from(player.left), player.opened);
        let (mut thrown, mut end) = (0, End::Scored);
        while thrown < 3 {
            let Some(dart) = darts.next() else {
                end = End::Cut;
                break;
            };
            thrown += 1;
            opened |= self.opening.admits(dart);
            left -= select_unpredictable(opened, dart.points().into(), 0);
            if left < self.lowest() {
                if left != 0 || !self.finish.admits(dart) {
                    return Turn { left: player.left, darts: thrown, end: End::Bust(Bust::leaving(left)) };
                }
                end = End::Won;
                break;
            }
        }
        *player = Player { left: left as u16, opened };
        Turn { left: player.left, darts: thrown, end }
    }

    /// Plays two players' alternate turns into `turns`. If someone wins, says with how many darts.
    #[inline]
    pub(crate) fn play(
        self,
        mut darts: impl ExactSizeIterator<Item = Dart>,
        turns: &mut Vec<Turn>,
    ) -> Option<usize> {
        let all = darts.len();
        let (mut thrower, mut other) = (self.player(), self.player());
        turns.clear();
        loop {
            let turn = self.turn(&mut thrower, &mut darts);
            turns.push(turn);
            match turn.end {
                End::Won => return Some(all - darts.len()),
                End::Cut => return None,
                End::Scored | End::Bust(_) => std::mem::swap(&mut thrower, &mut other),
            }
        }
    }

    /// Whether the last of `darts` wins the game.
    pub(crate) fn ends_properly(self, darts: &[Dart]) -> bool {
        self.play(darts.iter().copied(), &mut Vec::new()) == Some(darts.len())
    }
}

/// Where a player stands between turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) left: u16,
    pub(crate) opened: bool,
}

/// What came of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) left: u16,
    pub(crate) darts: u8,
    pub(crate) end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Scored,
    Bust(Bust),
    Won,
    /// The darts ran out.
    Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bust {
    BelowZero,
    LeftOne,
    WrongRing,
}

impl Bust {
    pub(crate) fn leaving(left: i32) -> Self {
        match left {
            0 => Self::WrongRing,
            1 => Self::LeftOne,
            _ => Self::BelowZero,
        }
    }

    /// Why it is a bust, to follow "this".
    pub(crate) fn reason(self, rules: Rules) -> String {
        match self {
            Self::BelowZero => "goes below 0".to_owned(),
            Self::LeftOne => "leaves 1, which cannot be finished".to_owned(),
            Self::WrongRing => format!("reaches 0 without {}", rules.finish.demand()),
        }
    }
}
