//! How a game's writer writes, which tells what a doubtful entry means.

use crate::formats::pad::read::jots::Jot;
use crate::formats::pad::read::style::Style;
use crate::text::Fragment;

/// What holds for a whole game.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    pub(super) style: Style,
    pub(super) sides: usize,
    /// Whether the sheet has a `players` line and is laid out as the manual does.
    pub(super) is_declared: bool,
    /// Whether the tiles left are taken from the final scores, and not from the sentences that tell of them.
    pub(super) skips_sentences: bool,
    pub(super) has_words: bool,
    pub(super) has_totals: bool,
    /// Whether scores have a `+`, which then says nothing.
    pub(super) signs_scores: bool,
    pub(super) writes_capitals: bool,
    /// The index of the last jot that is plainly a play.
    pub(super) last_play: Option<usize>,
}

impl Habits {
    pub(in crate::formats::pad::read) fn of(
        jots: &[Jot<'_>],
        style: Style,
        sides: usize,
        is_declared: bool,
    ) -> Self {
        let turns = || jots.iter().filter(|jot| !jot.is_prose && !jot.amounts.is_empty());
        let most =
            |has: &dyn Fn(&Jot<'_>) -> bool| turns().filter(|jot| has(jot)).count() * 5 > turns().count() * 2;
        let is_capitals = |jot: &Jot<'_>| jot.words.play.is_some_and(|play| is_in_capitals(play.word));
        let plays = turns().filter(|jot| jot.words.is_play()).count();
        Self {
            style,
            sides,
            is_declared,
            skips_sentences: false,
            has_words: plays * 4 > turns().count(),
            has_totals: most(&|jot| jot.amounts.len() > 1),
            signs_scores: most(&|jot| jot.amounts[0].sign == Some('+')) && turns().count() > sides + 1,
            writes_capitals: most(&is_capitals),
            last_play: jots
                .iter()
                .rposition(|jot| jot.words.is_play() && !jot.is_prose && !jot.amounts.is_empty()),
        }
    }
}

pub(super) fn is_in_capitals(word: Fragment<'_>) -> bool {
    word.as_str().chars().skip(1).any(char::is_uppercase)
}
