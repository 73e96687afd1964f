//! What goes into a replay: moves as someone wrote them.

use std::borrow::Cow;

use crate::scrabble::grid::Letter;
use crate::scrabble::position::Position;
use crate::scrabble::tiles::TileSet;
use crate::text::{Fragment, Span};
use crate::toolkit::token::Figure;

/// One move of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecordedMove<'a> {
    /// All of its text, in which its other places lie.
    pub(crate) line: Fragment<'a>,
    /// An index into the players.
    pub(crate) seat: usize,
    /// What shows whose it is.
    pub(crate) who: Span,
    pub(crate) rack: Option<Fragment<'a>>,
    pub(crate) action: Action<'a>,
    /// The action's text.
    pub(crate) what: Span,
    pub(crate) score: Option<Figure>,
    pub(crate) total: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action<'a> {
    Play(Play<'a>),
    /// A word, perhaps empty, with no known place. Its score is believed, and the board is no longer known.
    Unlocated(Fragment<'a>),
    /// A word that takes the turn, leaves no tiles and scores 0.
    ChallengedOff(Fragment<'a>),
    Pass,
    /// The tiles, or how many.
    Exchange(Fragment<'a>),
    /// Takes back the play before it.
    Withdrawal,
    /// A bonus or a penalty for a challenge, which is believed.
    Challenge,
    /// The gain for the others' tiles. It is believed if they are not given.
    GoingOut(Option<Fragment<'a>>),
    /// The loss for one's own tiles, likewise.
    Deduction(Option<Fragment<'a>>),
    Overtime,
    /// Anything may have happened here, to anyone: the board, the totals and the turn are in doubt.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play<'a> {
    /// The position's text.
    pub(crate) at: Fragment<'a>,
    pub(crate) position: Position,
    pub(crate) word: Fragment<'a>,
    /// The letters to lay, where they are not just those that `word` spells.
    pub(crate) meant: Option<Vec<Letter>>,
    /// Words that the play is said to form.
    pub(crate) cross_words: Option<Fragment<'a>>,
}

/// Whether `rack` is tiles, and not one of the ways to write that nobody knows them.
pub(crate) fn is_known_rack(rack: &str) -> bool {
    !["UNKNOWN", "???????"].contains(&rack)
}

impl<'a> RecordedMove<'a> {
    /// An entry with no rack and no figures, all of whose places are `line`.
    pub(crate) fn new(line: Fragment<'a>, seat: usize, action: Action<'a>) -> Self {
        Self { line, seat, who: line.span(), rack: None, action, what: line.span(), score: None, total: None }
    }

    pub(crate) fn text(&self, span: Span) -> Fragment<'a> {
        self.line.slice(span)
    }

    pub(crate) fn known_rack(&self) -> Option<Fragment<'a>> {
        self.rack.filter(|rack| is_known_rack(rack.as_str()))
    }

    /// Whether it uses up the player's turn.
    pub(crate) fn is_turn(&self) -> bool {
        use Action::{ChallengedOff, Exchange, Pass, Play, Unlocated};
        matches!(self.action, Play(_) | Unlocated(_) | ChallengedOff(_) | Pass | Exchange(_))
    }
}

impl<'a> Play<'a> {
    pub(crate) fn new(at: Fragment<'a>, position: Position, word: Fragment<'a>) -> Self {
        Self { at, position, word, meant: None, cross_words: None }
    }

    /// The letters to lay, or else the first text that is no tile.
    pub(crate) fn letters(&self, tiles: &TileSet) -> Result<Cow<'_, [Letter]>, Fragment<'a>> {
        if let Some(meant) = &self.meant {
            return Ok(meant.into());
        }
        let mut letters = Vec::with_capacity(self.word.bytes().len());
        for (letter, text) in self.spelling(tiles) {
            letters.push(letter.ok_or(text)?);
        }
        Ok(letters.into())
    }

    /// Each letter of `word` with its text. A dot, or a letter in parentheses, is on the board already.
    pub(crate) fn spelling(&self, tiles: &TileSet) -> impl Iterator<Item = (Option<Letter>, Fragment<'a>)> {
        let mut in_parentheses = false;
        tiles.split(self.word).filter_map(move |(tile, text)| match (tile, text.as_str()) {
            (Some(tile), _) if in_parentheses => Some((Some(Letter::Through(Some(tile))), text)),
            (Some(tile), _) => Some((Some(Letter::Tile(tile)), text)),
            (None, ".") => Some((Some(Letter::Through(None)), text)),
            (None, parenthesis @ ("(" | ")")) => {
                in_parentheses = parenthesis == "(";
                None
            }
            (None, _) => Some((None, text)),
        })
    }
}
