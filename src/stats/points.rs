//! How a league gives its points.

use std::str::FromStr;

/// What a team's points are for. The default is 2 for a night won and 1 for a draw.
///
/// ```
/// use scoresheet::stats::Points;
///
/// assert_eq!("3,1,0".parse(), Ok(Points::Nights { win: 3, draw: 1, loss: 0 }));
/// assert_eq!("legs".parse(), Ok(Points::Legs));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Points {
    /// So many for each night.
    Nights {
        /// For winning more matches than the other team.
        win: u16,
        /// For winning as many.
        draw: u16,
        /// For winning fewer.
        loss: u16,
    },
    /// One for each match won.
    Matches,
    /// One for each leg won.
    Legs,
}

impl Default for Points {
    fn default() -> Self {
        Self::Nights { win: 2, draw: 1, loss: 0 }
    }
}

/// Text that is no [`Points`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("points are `legs`, `matches`, or whole numbers for a win, a draw and a loss, such as `3,1,0`")]
#[non_exhaustive]
pub struct UnknownPoints;

impl FromStr for Points {
    type Err = UnknownPoints;

    fn from_str(text: &str) -> Result<Self, UnknownPoints> {
        let figures: Option<Vec<u16>> = text.split(',').map(|figure| figure.trim().parse().ok()).collect();
        match (text.to_ascii_lowercase().as_str(), figures.as_deref()) {
            ("legs", _) => Ok(Self::Legs),
            ("matches", _) => Ok(Self::Matches),
            (_, Some(&[win, draw, loss])) => Ok(Self::Nights { win, draw, loss }),
            _ => Err(UnknownPoints),
        }
    }
}
