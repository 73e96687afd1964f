//! How unlikely each thing that a board may need is. Costs add up, as logarithms of odds do: 10 more
//! is very roughly ten times rarer.

pub(crate) type Cost = u32;

/// Boards that differ by no more than this are equally good. It is less than any unlisted word.
pub(super) const TIE: Cost = 10;
/// How much dearer a board may be and still win, if it has fewer wrong scores.
pub(super) const BENEFIT_OF_DOUBT: Cost = 4;

/// The likeliest kind of wrong score.
pub(super) const MISCOUNT: Cost = 36;
/// A board that gives every score, and costs no more than this, beats any that does not.
pub(super) const BEYOND_DOUBT: Cost = MISCOUNT + BENEFIT_OF_DOUBT;
/// A tile more than the set has.
pub(super) const SURPLUS_TILE: Cost = 24;
/// A tile that is neither on the board nor among those left at the end.
pub(super) const MISSING_TILE: Cost = 10;
/// A tile that is not on the written rack.
pub(super) const OFF_RACK: Cost = 24;
/// A player who lays more tiles than the bag let them draw, or goes out with some still in hand.
pub(super) const MISDRAWN: Cost = 16;
/// A play that needs more than this, and has no written position, fits nowhere.
pub(super) const HOPELESS: Cost = 110;

/// A place that needs more than this, and does not give the written score either, is no place.
pub(super) const LOOSE_FIT: Cost = 40;

/// What a true board seldom costs more than, given how many of its scores are wrong.
pub(super) fn plausible(miscounts: usize) -> Cost {
    60 + (MISCOUNT + 10) * miscounts as Cost
}

/// An unmarked blank. Most go into plays of seven tiles, and a wrong score is no sign of one.
pub(super) fn blank(is_bingo: bool, is_miscounted: bool) -> Cost {
    match (is_bingo, is_miscounted) {
        (true, _) => 2,
        (false, false) => 8,
        (false, true) => TIE + 2,
    }
}

/// A play that scores `computed`, and was written down as `written`.
pub(super) fn miscount(written: i64, computed: i64) -> Cost {
    let is_multiple = |times: i64| written * times == computed || computed * times == written;
    match written.abs_diff(computed) {
        0 => 0,
        // A tile or a letter premium, a carry, or the bonus for seven tiles.
        1..=4 | 10 | 50 => MISCOUNT,
        5..=12 => MISCOUNT + 8,
        _ if is_multiple(2) || is_multiple(3) => MISCOUNT + 8,
        _ => MISCOUNT + 16,
    }
}

/// A cross-word that the list lacks. Lists agree on the short words, and what real games add to the
/// long ones is mostly an ending.
pub(super) fn unlisted(word: &str, is_ending_new: bool) -> Cost {
    match word.as_bytes() {
        [_, _] => 40,
        [_, _, _] => 36,
        [_, _, _, _] | [.., b'S', b'S'] => 30,
        _ if !is_ending_new => 30,
        [.., b'S'] => 12,
        [.., b'E', b'D' | b'R'] => 16,
        [.., b'E' | b'L' | b'R' | b'Y'] => 24,
        _ => 30,
    }
}
