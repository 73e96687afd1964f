//! A team's season.

use super::night::Night;
use super::points::Points;
use super::roster::Member;
use super::score::Flip;
use crate::text::team_key;

/// A team's row in the league table.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TeamRecord {
    /// Nights played.
    pub played: i64,
    /// Nights on which it won more matches than the other team.
    pub won: i64,
    /// Nights on which it won as many.
    pub drawn: i64,
    /// Nights on which it won fewer.
    pub lost: i64,
    /// Legs won. A night that has only a score gives its written figure.
    pub legs_for: i64,
    /// Legs lost.
    pub legs_against: i64,
    /// Its points, as the season's [`Points`] give them.
    pub points: i64,
}

impl TeamRecord {
    /// What the league table goes by: points, and then leg difference.
    pub(crate) fn rank(&self) -> (i64, i64) {
        (self.points, self.legs_for - self.legs_against)
    }

    /// `flip` puts this team first.
    pub(super) fn add_night(&mut self, night: &Night, flip: Flip, points: Points) {
        let score = night.score.flipped(flip);
        let (matches, winner) = (score.figures(), score.winner);
        let legs = night.legs.map_or(matches, |legs| flip.of(legs));
        self.played += 1;
        self.won += i64::from(winner == Some(0));
        self.drawn += i64::from(winner.is_none());
        self.lost += i64::from(winner == Some(1));
        self.legs_for += legs[0];
        self.legs_against += legs[1];
        self.points += match points {
            Points::Nights { win, .. } if winner == Some(0) => win.into(),
            Points::Nights { draw, .. } if winner.is_none() => draw.into(),
            Points::Nights { loss, .. } => loss.into(),
            Points::Matches => matches[0],
            Points::Legs => legs[0],
        };
    }
}

/// A team in a roster. Its figures are added up from its nights when they are asked for.
#[derive(Default)]
pub(super) struct Team;

impl Member for Team {
    const NOUN: &'static str = "team";

    fn key(name: &str) -> String {
        team_key(name)
    }

    /// `Swan A` and `Swan B` are a pub's two teams.
    fn may_be_one(names: [&str; 2]) -> bool {
        let [one, other] = names.map(|name| {
            let last = name.split_whitespace().next_back().unwrap_or_default();
            let mark = last.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
            (mark.chars().count() == 1 || mark.parse::<u32>().is_ok()).then_some(mark)
        });
        one.zip(other).is_none_or(|(one, other)| one == other)
    }
}
