//! A team's season.

use super::points::Points;
use super::roster::Member;
use crate::text::fold;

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
    /// Legs won.
    pub legs_for: i64,
    /// Legs lost.
    pub legs_against: i64,
    /// Its points, as the season's [`Points`] give them.
    pub points: i64,
}

impl TeamRecord {
    /// `matches` and `legs` are those that it won, and those that the other team did.
    pub(super) fn add_night(&mut self, matches: [i64; 2], legs: [i64; 2], points: Points) {
        let margin = matches[0] - matches[1];
        self.played += 1;
        self.won += i64::from(margin > 0);
        self.drawn += i64::from(margin == 0);
        self.lost += i64::from(margin < 0);
        self.legs_for += legs[0];
        self.legs_against += legs[1];
        self.points += match points {
            Points::Nights { win, .. } if margin > 0 => win.into(),
            Points::Nights { draw, .. } if margin == 0 => draw.into(),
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

    /// `The King's Head` is `Kings Head`, and `Rose & Crown` is `Rose and Crown`.
    fn key(name: &str) -> String {
        let name = name.to_lowercase();
        let words = name.strip_prefix("the ").unwrap_or(&name).split_whitespace();
        let bare = words.filter(|&word| word != "and").collect::<String>().replace(['\'', '’', '.', '&'], "");
        fold(if bare.is_empty() { &name } else { &bare })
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
