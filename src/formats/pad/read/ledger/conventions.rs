//! How a game's writer writes, which tells what a doubtful entry means.

use crate::formats::pad::read::segments::Segment;
use crate::formats::pad::read::style::Style;
use crate::text::Fragment;

/// What holds for a whole game.
#[derive(Clone, Copy)]
pub(crate) struct Conventions {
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
    /// The index of the last segment that is plainly a play.
    pub(super) last_play: Option<usize>,
    /// The index of the first segment that has a figure with a sign.
    pub(super) first_signed: Option<usize>,
}

impl Conventions {
    pub(in crate::formats::pad::read) fn of(
        segments: &[Segment<'_>],
        style: Style,
        sides: usize,
        is_declared: bool,
    ) -> Self {
        let turns = || segments.iter().filter(|segment| !segment.is_prose && !segment.amounts.is_empty());
        let most = |has: &dyn Fn(&Segment<'_>) -> bool| {
            turns().filter(|segment| has(segment)).count() * 5 > turns().count() * 2
        };
        let is_capitals =
            |segment: &Segment<'_>| segment.words.play.is_some_and(|play| is_in_capitals(play.word));
        let plays = turns().filter(|segment| segment.words.is_play()).count();
        Self {
            style,
            sides,
            is_declared,
            skips_sentences: false,
            has_words: plays * 4 > turns().count(),
            has_totals: most(&|segment| segment.amounts.len() > 1),
            signs_scores: most(&|segment| segment.amounts[0].sign == Some('+'))
                && turns().count() > sides + 1,
            writes_capitals: most(&is_capitals),
            last_play: segments.iter().rposition(|segment| {
                segment.words.is_play() && !segment.is_prose && !segment.amounts.is_empty()
            }),
            first_signed: segments
                .iter()
                .position(|segment| segment.amounts.iter().any(|it| it.sign.is_some())),
        }
    }
}

pub(super) fn is_in_capitals(word: Fragment<'_>) -> bool {
    word.as_str().chars().skip(1).any(char::is_uppercase)
}
