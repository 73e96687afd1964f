//! What comes of a replay: the turns, the totals and the board.

use crate::scrabble::grid::{Grid, Laid};
use crate::scrabble::position::Position;
use crate::scrabble::tiles::Tile;
use crate::text::{Fragment, Span};

/// A whole game, rescored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    pub(crate) span: Span,
    pub(crate) players: Vec<Player>,
    pub(crate) turns: Vec<Turn>,
    pub(crate) grid: Grid,
    pub(crate) is_finished: bool,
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
    /// Where the name is written.
    pub name_span: Span,
}

/// One event, with its true figures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// All of its text.
    pub line: Span,
    /// The text that says what was done.
    pub span: Span,
    /// An index into the players.
    pub player: usize,
    /// The rack as written, which may be empty.
    pub rack: String,
    /// What was done.
    pub what: Move,
    /// The true score.
    pub score: i64,
    /// The player's true total after it.
    pub total: i64,
    /// The written score.
    pub recorded_score: Option<i64>,
    /// The written total.
    pub recorded_total: Option<i64>,
}

/// What a player did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Tiles put on the board.
    #[non_exhaustive]
    Play {
        /// Where they lie.
        laid: Laid,
        /// Every tile of the main word, new or not. [`Audit::spell`] gives its text.
        word: Vec<Tile>,
        /// Whether a later event took it back.
        is_withdrawn: bool,
    },
    /// A play that could not be put where it is written. A record with one has no result.
    #[non_exhaustive]
    Unplaced {
        /// The written position.
        position: Position,
        /// The written word.
        word: String,
    },
    /// A word with no known place, scored as written.
    Unlocated(String),
    /// A word that took the turn and left no tiles.
    ChallengedOff(String),
    /// A pass.
    Pass,
    /// An exchange: the tiles, or how many.
    Exchange(String),
    /// The play before it was taken back.
    Withdrawal,
    /// A bonus or a penalty for a challenge.
    Challenge,
    /// The gain for these tiles, which the others were left with.
    GoingOut(String),
    /// The loss for these tiles, which the player was left with.
    Deduction(String),
    /// A time penalty.
    Overtime,
}

impl Player {
    /// A player who has not scored yet.
    pub(crate) fn new(nickname: &str, name: Fragment<'_>) -> Self {
        let (nickname, name_span) = (nickname.to_owned(), name.span());
        Self { nickname, name: name.as_str().to_owned(), recorded: 0, computed: 0, name_span }
    }
}

impl Audit {
    /// The players, in `#player` order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The events, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The board at the end.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A play's word as a record spells it, with blanks in lower case.
    ///
    /// # Panics
    ///
    /// It may, if the tiles are from a game with another set.
    pub fn spell(&self, word: &[Tile]) -> String {
        self.grid.tiles.spell_all(word)
    }

    /// The word of the turn at this index, if it has one.
    pub fn word(&self, turn: usize) -> Option<String> {
        match &self.turns.get(turn)?.what {
            Move::Play { word, .. } => Some(self.spell(word)),
            Move::Unplaced { word, .. } | Move::Unlocated(word) | Move::ChallengedOff(word) => {
                Some(word.clone())
            }
            _ => None,
        }
    }

    /// Whether the record goes as far as the tiles left at the end.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Whether this is a result. If not, it is only good for showing how far the game made sense.
    pub fn is_certain(&self) -> bool {
        self.is_certain
    }

    /// Where the game is written.
    pub fn span(&self) -> Span {
        self.span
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
