//! Scoring plays, each alone on an empty board.

use super::findings::mixed_case;
use super::tree::{Play, Sheet};
use crate::diagnostic::{self, Diagnostic, Fix};
use crate::scrabble::board::Premium;
use crate::scrabble::notation::position_readings;
use crate::scrabble::sum::{self, Sum};
use crate::scrabble::tiles::Tile;
use crate::scrabble::{Board, Direction, Equipment, Lexicon, Position, TileSet, findings};
use crate::text::{Fragment, Span};
use crate::toolkit::token::Figure;

/// A play and its true score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    position: Position,
    word: String,
    score: i64,
    span: Span,
}

impl Scored {
    /// Where the word lies.
    #[inline]
    pub fn position(&self) -> Position {
        self.position
    }

    /// The word in canonical form.
    #[inline]
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The true score, whatever was written.
    #[inline]
    pub fn score(&self) -> i64 {
        self.score
    }

    /// The play's text.
    pub fn span(&self) -> Span {
        self.span
    }
}

/// Scores each play that can be read and fits the board.
///
/// ```
/// use scoresheet::{plays, scrabble::Equipment};
///
/// let (sheet, _) = plays::parse("O1 BANQUETS 260");
/// let (scored, mistakes) = plays::evaluate(&sheet, &Equipment::default());
///
/// assert_eq!(scored[0].score(), 261);
/// assert_eq!(mistakes[0].message, "`O1 BANQUETS` scores 261, not 260");
/// ```
pub fn evaluate(sheet: &Sheet<'_>, equipment: &Equipment) -> (Vec<Scored>, Vec<Diagnostic>) {
    let (mut evaluator, mut found) = (Evaluator::new(equipment), Vec::new());
    let placed = sheet.plays().iter().filter(|play| play.position.is_some());
    let scored = placed.filter_map(|play| evaluator.play(play, &mut found).cloned()).collect();
    diagnostic::sort(&mut found);
    (scored, found)
}

pub(super) struct Evaluator {
    board: Board,
    tiles: TileSet,
    lexicon: Option<Lexicon>,
    /// The play in hand. Its storage is used again for the next.
    scored: Scored,
}

impl Evaluator {
    pub(super) fn new(equipment: &Equipment) -> Self {
        let Equipment { tiles, board, lexicon } = equipment.clone();
        let position = Position { row: 1, column: b'A', direction: Direction::Across };
        let scored = Scored { position, word: String::new(), score: 0, span: Span::default() };
        Self { board: board.unwrap_or_default(), tiles: tiles.unwrap_or_default(), lexicon, scored }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, play: &Play<'_>, found: &mut Vec<Diagnostic>) -> Option<&Scored> {
        if let (Some(position), Some(word), None) = (play.position, play.word, &self.lexicon)
            && let Some(score) = self.score_letter_by_letter(position, word)
            && play.score.is_none_or(|written| written.value == score)
        {
            self.scored.word.clear();
            self.scored.word.push_str(word.as_str());
            (self.scored.position, self.scored.score) = (position, score);
        } else {
            self.examine(*play, found)?;
        }
        self.scored.span = play.span();
        Some(&self.scored)
    }

    /// The score of a word that fits, when each byte is a tile, so that there is nothing to split.
    #[inline(always)]
    fn score_letter_by_letter(&self, position: Position, word: Fragment<'_>) -> Option<i64> {
        let squares =
            self.board.run(position)?.get(..word.bytes().len()).filter(|squares| squares.len() > 1)?;
        let add = |sum: Sum, (&letter, &premium)| Some(sum.add(self.tiles.simple_value(letter)?, premium));
        word.bytes().iter().zip(squares).try_fold(Sum::EMPTY, add).map(Sum::total)
    }

    /// Scores any play into `self.scored`, and reports all that is wrong with it.
    #[inline(never)]
    fn examine(&mut self, play: Play<'_>, found: &mut Vec<Diagnostic>) -> Option<()> {
        let tiles = play.word.and_then(|word| self.split(word, found));
        let Some(position) = play.position else {
            found.push(self.misread_position(play, tiles.as_deref()));
            return None;
        };
        let Some(room) = self.board.run(position).map(<[Premium]>::len) else {
            found.push(findings::no_such_square(play.at, position, &self.board));
            return None;
        };
        let (word, tiles) = (play.word?, tiles?);
        let Some(laid) = self.lay(position, &tiles) else {
            let fallen = self.tiles.split(word).nth(room)?.1.span().to(Span::at(word.span().end));
            let finding = findings::off_board(word, position, fallen, tiles.len() - room, &self.board);
            let turned = position.turned();
            found.push(match self.lay(turned, &tiles) {
                Some(_) => finding
                    .with_help(format!("it fits the other way: `{turned}` runs {}", turned.direction))
                    .with_fix(Fix::likely(play.at.span(), turned.to_string())),
                None => finding,
            });
            return None;
        };

        self.scored.word = self.tiles.spell_all(&tiles);
        (self.scored.position, self.scored.score) = (position, sum::score(&self.tiles, laid.iter().copied()));
        found.extend(mixed_case(word));
        if let Some(lexicon) = &self.lexicon {
            let plain = sum::plain(&self.tiles, tiles.iter().copied());
            found.extend((!lexicon.contains(&plain)).then(|| findings::unknown_words(word.span(), &[plain])));
        }
        if let Some(written) = play.score.filter(|written| written.value != self.scored.score) {
            found.push(self.wrong_score(written, &tiles, &laid));
        }
        Some(())
    }

    fn split(&self, word: Fragment<'_>, found: &mut Vec<Diagnostic>) -> Option<Vec<Tile>> {
        let in_full =
            |(tile, text): (Option<Tile>, _)| tile.map(|tile| Tile { is_blank: false, ..tile }).ok_or(text);
        match self.tiles.split(word).map(in_full).collect::<Result<Vec<_>, _>>() {
            Ok(tiles) if tiles.len() > 1 => return Some(tiles),
            Ok(_) => found.push(findings::short_word(word)),
            Err(text) => found.push(findings::no_such_tile(text, &self.tiles)),
        }
        None
    }

    /// Each tile with the premium under it, if the word fits.
    fn lay(&self, position: Position, tiles: &[Tile]) -> Option<Vec<(Tile, Premium)>> {
        let squares = self.board.run(position)?.get(..tiles.len())?;
        Some(tiles.iter().copied().zip(squares.iter().copied()).collect())
    }

    fn score_at(&self, position: Position, tiles: &[Tile]) -> Option<i64> {
        self.lay(position, tiles).map(|laid| sum::score(&self.tiles, laid))
    }

    fn misread_position(&self, play: Play<'_>, tiles: Option<&[Tile]>) -> Diagnostic {
        let mut readings = position_readings(play.at.as_str());
        readings.retain(|&reading| self.lay(reading, tiles.unwrap_or_default()).is_some());
        readings.sort_by_key(|&reading| {
            self.score_at(reading, tiles.unwrap_or_default()) != play.written_score()
        });
        findings::bad_position(play.at, &readings, readings.len() == 1 && tiles.is_some())
    }

    fn wrong_score(&self, written: Figure, tiles: &[Tile], laid: &[(Tile, Premium)]) -> Diagnostic {
        let Scored { position, ref word, score, .. } = self.scored;
        let gives_written = |premium_at: &dyn Fn(usize, Premium) -> Premium| {
            let altered =
                laid.iter().enumerate().map(|(index, &(tile, premium))| (tile, premium_at(index, premium)));
            sum::score(&self.tiles, altered) == written.value
        };
        let missed = (0..laid.len()).find(|&missed| {
            gives_written(&|index, premium| if index == missed { Premium::NONE } else { premium })
        });
        let cause = if self.score_at(position.turned(), tiles) == Some(written.value) {
            format!(
                "\n{} is its score the other way, {} from `{}`",
                written.value,
                position.direction.other(),
                position.turned()
            )
        } else if let Some(index) = missed {
            let square = position.square().step(position.direction, index as isize);
            format!("\n{} is its score without the {} premium on {square}", written.value, laid[index].1)
        } else if gives_written(&|_, _| Premium::NONE) {
            format!("\n{} is its score without any premium", written.value)
        } else if written.value == score + 50 {
            "\na play list gives no bonus for using seven tiles".to_owned()
        } else {
            String::new()
        };
        findings::wrong_score(position, word, written, score)
            .with_help(sum::spell_out(&self.tiles, laid) + &cause)
            .with_fix(Fix::likely(written.span, score.to_string()))
    }
}
