//! Making sheets to test other programs with.

use std::io::{self, Write};

use super::{Format, Options};
use crate::formats::card;
use crate::toolkit::dice::{Dice, Page, Slip};

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The format.
    pub format: Format,
    /// The same seed gives the same sheet. By default 0.
    pub seed: u64,
    /// How many games, plays or legs. By default 10. A GCG record is always one game.
    pub count: usize,
    /// How many mistakes to put in, as far as there is room. By default none.
    pub slips: usize,
    /// Whether cards come as `count` team nights, with results, sets and legs decided on the bull. By default not.
    pub league: bool,
}

impl Recipe {
    /// The default recipe for a format.
    pub fn new(format: Format) -> Self {
        Self { format, seed: 0, count: 10, slips: 0, league: false }
    }
}

/// Writes a sheet that is canonical and legal but for its slips, and returns those.
///
/// ```
/// use scoresheet::{Format, Options, Recipe};
///
/// let (mut recipe, mut sheet) = (Recipe::new(Format::Card), Vec::new());
/// recipe.slips = 2;
/// let slips = scoresheet::generate(recipe, &Options::default(), &mut sheet)?;
///
/// assert_eq!(scoresheet::check(&sheet, &Options::default()).len(), slips.len());
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// If `out` cannot be written; or, as [`InvalidInput`](io::ErrorKind::InvalidInput), if the game
/// cannot be won or a card is to have no legs.
pub fn generate(recipe: Recipe, options: &Options, mut out: impl Write) -> io::Result<Vec<Slip>> {
    let Recipe { format, seed, count, slips, league } = recipe;
    let mut page = Page::new(&mut out);
    let dice = &mut Dice::new(seed);
    if league && format == Format::Card && count > 0 && options.card.is_winnable() {
        card::generate_nights(options.card, count, slips, dice, &mut page)?;
    } else {
        format.generate(options, count, slips, dice, &mut page)?;
    }
    Ok(page.slips)
}
