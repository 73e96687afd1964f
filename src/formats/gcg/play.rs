//! Replaying one play: laying it, scoring it, and explaining a wrong score.

use super::audit::Move;
use super::evaluate::Replay;
use super::ledger::Entry;
use super::placement;
use super::racks::not_on_rack;
use super::relocate::{Placing, misscored_ahead, relocate, trial};
use super::respell::{likeliest_spelling, spellings_from_rack};
use super::tree::{Action, Event, Line, Play, events};
use crate::diagnostic::{Diagnostic, Fix};
use crate::formats::scrabble_lints as findings;
use crate::scrabble::grid::{BINGO, Laid, Letter, Obstacle};
use crate::scrabble::{Position, Tile, TileSet, sum};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::Figure;

/// A word's letters and the text of each, or else the first text that is no tile.
pub(super) fn letters<'a>(
    word: Fragment<'a>,
    tiles: &TileSet,
) -> Result<(Vec<Letter>, Vec<Span>), Fragment<'a>> {
    let room = word.bytes().len();
    let (mut letters, mut spans, mut is_through) =
        (Vec::with_capacity(room), Vec::with_capacity(room), false);
    for (tile, text) in tiles.split(word) {
        letters.push(match (tile, text.as_str()) {
            (Some(tile), _) if is_through => Letter::Through(Some(tile)),
            (Some(tile), _) => Letter::Tile(tile),
            (None, ".") => Letter::Through(None),
            (None, parenthesis @ ("(" | ")")) => {
                is_through = parenthesis == "(";
                continue;
            }
            (None, _) => return Err(text),
        });
        spans.push(text.span());
    }
    Ok((letters, spans))
}

impl<'a> Replay<'a, '_> {
    pub(super) fn play(&mut self, event: &Event<'a>, play: Play<'a>, later: &[Line<'a>]) -> (Move, Entry) {
        let rack = self.rack(event);
        let Some((laid, is_as_written)) = self.lay(event, play, rack.as_deref(), later) else {
            self.is_board_in_doubt = true;
            return (
                Move::Unplaced { position: play.position, word: play.word.as_str().to_owned() },
                Entry::as_written(event),
            );
        };
        self.plays += 1;
        let used = self.grid.piles_under(laid);
        let warning = rack.and_then(|rack| not_on_rack(event, &rack, &used, play.word.span(), &self.grid));
        // Tiles that the rack did not show may be the ones too many.
        if warning.is_none() {
            self.counter.check_board(&used, play.word.span(), &self.grid, self.found);
        }
        self.found.extend(warning.filter(|_| is_as_written));
        self.look_up_words(laid, play.word.span(), later);

        let entry = Entry::checked(event, self.grid.score(laid), |written| {
            self.offer_turned(self.wrong_score(play, laid, written), play, laid, written, later)
        });
        let word = laid.squares().filter_map(|(square, _)| self.grid.get(square)).collect();
        (Move::Play { laid, word, is_withdrawn: false }, entry)
    }

    /// Puts the play on the board: where it is written, or else where it must have been.
    fn lay(
        &mut self,
        event: &Event<'a>,
        play: Play<'a>,
        rack: Option<&[usize]>,
        later: &[Line<'a>],
    ) -> Option<(Laid, bool)> {
        let letters = letters(play.word, &self.grid.tiles)
            .inspect_err(|&text| self.counter.no_such_tile(text, &self.grid, self.found));
        let (word, spans) = letters.ok()?;
        let written = event.score.filter(|_| !self.is_board_in_doubt);
        if let Some(laid) = written.and_then(|written| self.lay_in_capitals(play, &word, written)) {
            return Some((laid, false));
        }
        let attempt = match self.is_board_in_doubt {
            // The edges are all that is still certain.
            true => match self.grid.board.run(play.position) {
                None => Err(Obstacle::NoSuchSquare),
                Some(room) if room.len() < word.len() => Err(Obstacle::OffBoard(room.len())),
                Some(_) => return None,
            },
            false => self.grid.lay(play.position, &word),
        };
        let (finding, placing) = match attempt {
            Ok(laid) => {
                let score = self.grid.score(laid);
                let Some(written) =
                    written.filter(|written| written.value != score && self.may_investigate())
                else {
                    return Some((laid, true));
                };
                let mut before = self.grid.clone();
                before.lift(laid);
                // A wrong score is a slip in the play itself if the rack or the later plays say so too.
                let misscored = misscored_ahead(self.grid.clone(), later);
                let spellings = rack.map(|rack| spellings_from_rack(&self.grid, laid, &word, rack));
                let elsewhere = |most| relocate(&before, play.position, &word, written.value, later, most);
                let respelt =
                    likeliest_spelling(&before, spellings.unwrap_or_default(), event, later, misscored);
                let placing = respelt.or_else(|| match misscored {
                    // As written, it leaves a later play without a place.
                    None => elsewhere(usize::MAX),
                    Some(0) => None,
                    Some(_) => elsewhere(0),
                });
                let Some(placing) = placing else { return Some((laid, true)) };
                let finding = self.wrong_score(play, laid, written);
                self.grid = before;
                (finding, Some(placing))
            }
            Err(obstacle) => {
                let written = written.filter(|_| self.may_investigate());
                let placing = written.and_then(|written| {
                    relocate(&self.grid, play.position, &word, written.value, later, usize::MAX)
                });
                (
                    placement::explain(obstacle, play, (&word, &spans), &self.grid, |square| {
                        self.played_by(square)
                    }),
                    placing,
                )
            }
        };
        self.is_certain = false;
        let laid = placing.and_then(|(position, word)| self.grid.lay(position, &word).ok());
        self.found.push(match laid {
            Some(laid) => offer(
                finding,
                play,
                laid.position,
                (laid.length != word.len() || laid.position == play.position).then(|| self.grid.dotted(laid)),
            ),
            None => finding,
        });
        laid.map(|laid| (laid, false))
    }

    /// Lays a word that was typed in lower case, if capitals are what give the written score.
    fn lay_in_capitals(&mut self, play: Play<'_>, word: &[Letter], written: Figure) -> Option<Laid> {
        let is_blank = |letter: &&Letter| matches!(letter, Letter::Tile(tile) if tile.is_blank);
        if word.iter().filter(is_blank).count() < 2
            || play.word.as_str().chars().skip(1).any(char::is_uppercase)
        {
            return None;
        }
        let capital = |&letter: &Letter| {
            if let Letter::Tile(tile) = letter {
                Letter::Tile(Tile { is_blank: false, ..tile })
            } else {
                letter
            }
        };
        let capitals = (play.position, word.iter().map(capital).collect::<Vec<_>>());
        trial(&self.grid, &capitals, written.value)
            .filter(|_| trial(&self.grid, &(play.position, word.to_vec()), written.value).is_none())?;
        let laid = self.grid.lay(play.position, &capitals.1).ok()?;
        self.found.push(offer(
            placement::lower_case(play),
            play,
            play.position,
            Some(self.grid.dotted(laid)),
        ));
        Some(laid)
    }

    /// Each search replays much of the game, so a record gets only so many.
    fn may_investigate(&self) -> bool {
        self.investigations.replace(self.investigations.get() + 1) < 32
    }

    fn wrong_score(&self, play: Play<'_>, laid: Laid, written: Figure) -> Diagnostic {
        let (tiles, score) = (&self.grid.tiles, self.grid.score(laid));
        let mut sums: Vec<String> =
            self.grid.words(laid).map(|word| sum::spell_out(tiles, &word.collect::<Vec<_>>())).collect();
        sums.extend(laid.is_bingo().then(|| format!("all seven tiles: {BINGO}")));
        sums.extend((sums.len() > 1).then(|| format!("in all: {score}")));
        sums.extend(match written.value - score {
            10 => Some("it is just 10 too high: Quackle adds a double challenge bonus or a time adjustment to the play".to_owned()),
            -50 if laid.is_bingo() => Some("the bonus for all seven tiles was left out".to_owned()),
            _ => None,
        });
        let name: String = laid
            .squares()
            .filter_map(|(square, _)| self.grid.get(square))
            .map(|tile| tiles.spell(tile))
            .collect();
        findings::wrong_score(play.position, &name, written, score).with_help(sums.join("\n"))
    }

    /// Offers the other direction, if that gives the written score and suits the later plays as well.
    fn offer_turned(
        &self,
        finding: Diagnostic,
        play: Play<'_>,
        laid: Laid,
        written: Figure,
        later: &[Line<'_>],
    ) -> Diagnostic {
        let mut before = self.grid.clone();
        before.lift(laid);
        let turned: Option<Placing> =
            letters(play.word, &self.grid.tiles).ok().map(|(word, _)| (play.position.turned(), word));
        let fits_turned = turned
            .and_then(|turned| trial(&before, &turned, written.value))
            .filter(|_| self.may_investigate());
        match fits_turned.and_then(|grid| misscored_ahead(grid, later)) {
            Some(0) => offer(finding, play, play.position.turned(), None),
            _ => finding,
        }
    }

    fn look_up_words(&mut self, laid: Laid, span: Span, later: &[Line<'_>]) {
        let Some(lexicon) = self.lexicon else { return };
        // A word that was challenged off has been dealt with.
        if events(later).next().is_some_and(|next| next.action == Action::Withdrawal) {
            return;
        }
        let words =
            self.grid.words(laid).map(|word| sum::plain(&self.grid.tiles, word.map(|(tile, _)| tile)));
        let unknown: Vec<String> = words.filter(|word| !lexicon.contains(word)).collect();
        self.found.extend((!unknown.is_empty()).then(|| findings::unknown_words(span, &unknown)));
    }
}

/// Adds the place, and perhaps the new spelling, that gives the written score.
fn offer(finding: Diagnostic, play: Play<'_>, position: Position, respelling: Option<String>) -> Diagnostic {
    let (span, text) = match respelling {
        Some(word) => (play.at.span().to(play.word.span()), format!("{position} {word}")),
        None => (play.at.span(), position.to_string()),
    };
    let how = if position == play.position.turned() {
        format!("the other way, {} from", position.direction)
    } else {
        "as".to_owned()
    };
    let advice = format!("it fits {how} `{text}`, and gives the written score");
    let help = finding.help.as_ref().map_or(advice.clone(), |help| format!("{advice}\n{help}"));
    finding.with_help(help).with_fix(Fix::likely(span, text))
}
