//! The result of replaying a GCG record.

use crate::scrabble::Position;
use crate::scrabble::grid::{Grid, Laid};
use crate::scrabble::tiles::Tile;
use crate::text::Span;

/// A whole game, rescored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    pub(crate) span: Span,
    pub(crate) players: Vec<Player>,
    pub(crate) turns: Vec<Turn>,
    /// The board at the end.
    pub(crate) grid: Grid,
    /// Whether the record goes as far as the tiles left at the end.
    pub(crate) is_finished: bool,
    /// Whether this is a result. If not, it is only good for showing how far the game made sense.
    pub(crate) is_certain: bool,
}

/// A player's final totals.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name on the events.
    pub nickname: String,
    /// The full name, or the nickname if the record gives none.
    pub name: String,
    /// The total as the record has it.
    pub recorded: i64,
    /// The true total.
    pub computed: i64,
    pub(crate) name_span: Span,
}

/// One event, with its true figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) line: Span,
    /// The action's text.
    pub(crate) span: Span,
    /// An index into the players.
    pub(crate) player: usize,
    pub(crate) rack: String,
    pub(crate) what: Move,
    pub(crate) score: i64,
    pub(crate) total: i64,
    pub(crate) recorded_score: Option<i64>,
    pub(crate) recorded_total: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// `word` has every tile of the main word, new or not.
    Play {
        laid: Laid,
        word: Vec<Tile>,
        is_withdrawn: bool,
    },
    /// A play whose place is in doubt. A record with one has no result.
    Unplaced {
        position: Position,
        word: String,
    },
    Pass,
    /// The tiles, or how many.
    Exchange(String),
    Withdrawal,
    Challenge,
    GoingOut(String),
    Deduction(String),
    Overtime,
}

impl Audit {
    /// The players, in `#player` order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player with the highest true total. `None` for a tie.
    pub fn winner(&self) -> Option<&Player> {
        self.leader(|player| player.computed)
    }

    /// The player with the highest total as recorded. `None` for a tie.
    pub fn recorded_winner(&self) -> Option<&Player> {
        self.leader(|player| player.recorded)
    }

    fn leader(&self, total: impl Fn(&Player) -> i64) -> Option<&Player> {
        let best = self.players.iter().map(&total).max()?;
        let mut leaders = self.players.iter().filter(|player| total(player) == best);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}
