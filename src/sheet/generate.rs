//! Making sheets to test other programs with.

use std::io::{self, Write};

use super::layouts::{self, Layout};
use super::{Format, Options};
use crate::formats::{card, pad};
use crate::toolkit::generator::{Page, Rng, Slip};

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
    /// How a card or a pad is laid out. Only the canonical form, which is the default, can have slips or nights.
    pub layout: Layout,
}

impl Recipe {
    /// The default recipe for a format.
    pub fn new(format: Format) -> Self {
        Self { format, seed: 0, count: 10, slips: 0, league: false, layout: Layout::Canonical }
    }
}

/// Writes a sheet that is legal but for its slips, and returns those.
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
/// cannot be won, a card is to have no legs, or the layout does not suit the rest of the recipe.
pub fn generate(recipe: Recipe, options: &Options, mut out: impl Write) -> io::Result<Vec<Slip>> {
    let Recipe { format, seed, count, slips, league, layout } = recipe;
    if layout != Layout::Canonical {
        return lay_out(recipe, options, &mut out).map(|()| Vec::new());
    }
    let mut page = Page::new(&mut out);
    let rng = &mut Rng::new(seed);
    if league && format == Format::Card && count > 0 && options.card.is_winnable() {
        card::generate_nights(options.card, count, slips, rng, &mut page)?;
    } else {
        format.generate(options, count, slips, rng, &mut page)?;
    }
    Ok(page.slips)
}

/// Writes the same games as the canonical sheet has, in the recipe's layout.
fn lay_out(recipe: Recipe, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    if recipe.slips > 0 || recipe.league || ![Format::Card, Format::Pad].contains(&recipe.format) {
        return Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            "a layout is for a card or a pad, with no slips and no league",
        ));
    }
    let (mut canonical, rng) = (Vec::new(), &mut Rng::new(recipe.seed));
    recipe.format.generate(options, recipe.count, 0, rng, &mut Page::new(&mut canonical))?;
    let canonical = String::from_utf8_lossy(&canonical);
    let periods = match recipe.format {
        Format::Card => {
            layouts::legs(&card::evaluate(&card::parse(&canonical).0, options.card).0, recipe.layout, rng)
        }
        _ => layouts::games(&pad::parse(&canonical).0, recipe.layout, rng),
    };
    let is_unusual = |line: &&str| {
        ["start", "in", "out", "tiles", "board"].iter().any(|key| line.split(':').next() == Some(key))
            && !["start: 501", "in: straight", "out: double"].contains(line)
    };
    let settings =
        canonical.lines().take_while(|line| !line.contains('|')).filter(is_unusual).map(str::to_owned);
    settings
        .chain(periods.iter().flat_map(|period| period.lines(recipe.layout)))
        .try_for_each(|line| writeln!(out, "{line}"))
}
