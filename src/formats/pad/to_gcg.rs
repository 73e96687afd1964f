//! Writing a recounted game as a GCG record.
//!
//! Only the forms that Quackle, Macondo and MAGPIE all read are written, so every event but going
//! out has a rack. What has no such form goes in a `#note`.

use super::recount::Recount;
use crate::diagnostic::list;
use crate::scrabble::grid::RACK;
use crate::scrabble::hand::{self, Hand, missing};
use crate::scrabble::replay::is_known_rack;
use crate::scrabble::{Audit, Laid, Move, Tile, TileSet, Turn};
use crate::text::Fragment;
use crate::text::one_line;

/// A turn as GCG has it.
#[derive(Default)]
struct Exported {
    /// The rack and the action. `None` if GCG has no event for the turn.
    event: Option<String>,
    /// What the sheet left open, and had to be chosen.
    guess: Option<String>,
    /// What GCG cannot say.
    omission: Option<String>,
}

impl Recount {
    /// The game as a canonical GCG record, with its true figures. `None` unless it
    /// [has a whole board](Self::has_whole_board).
    ///
    /// It takes one of the possible boards, and a `#note` marks each turn where it chose.
    pub fn to_gcg(&self) -> Option<String> {
        let audit = self.has_whole_board().then_some(&self.audit)?;
        let (mut record, nicknames) = (String::from("#character-encoding UTF-8\n"), nicknames(audit));
        // Other programs take the first player to be the one who begins.
        let opener = audit.turns.first().map_or(0, |turn| turn.player);
        for (number, seat) in (1..).zip((opener..audit.players.len()).chain(0..opener)) {
            record +=
                &format!("#player{number} {} {}\n", nicknames[seat], one_line(&audit.players[seat].name));
        }
        record += &self.pragmas();
        let mut totals = vec![0; audit.players.len()];
        for (index, (turn, Exported { event, guess, omission })) in
            audit.turns.iter().zip(self.exported()).enumerate()
        {
            if let Some(event) = event {
                // An unplaced word was withdrawn, and so is its score.
                let score = if matches!(turn.what, Move::Unlocated(_)) { 0 } else { turn.score };
                let sign = if matches!(turn.what, Move::Deduction(_) | Move::Overtime) { '-' } else { '+' };
                totals[turn.player] += score;
                let (nickname, total) = (&nicknames[turn.player], totals[turn.player]);
                record += &format!(">{nickname}: {event} {sign}{} {total}\n", score.abs());
            }
            for note in self.notes(index, turn).chain(guess).chain(omission) {
                record += &format!("#note {note}\n");
            }
        }
        Some(record)
    }

    /// What [`to_gcg`](Self::to_gcg) can put only in a `#note`, a sentence for each turn.
    pub fn gcg_omissions(&self) -> Vec<String> {
        self.exported().into_iter().filter_map(|turn| turn.omission).collect()
    }

    fn pragmas(&self) -> String {
        let (tiles, board) = (&self.audit.grid.tiles, &self.audit.grid.board);
        let occasion: Vec<&str> = [self.event(), self.venue(), self.date()].into_iter().flatten().collect();
        let pragmas = [
            ("title", (!occasion.is_empty()).then(|| one_line(&occasion.join(", ")))),
            ("board-layout", (board.name() == Some("super")).then(|| "SuperCrosswordGame".to_owned())),
            (
                "tile-distribution",
                TileSet::named(tiles.name())
                    .filter(|set| *set != TileSet::default())
                    .map(|set| set.name().to_owned()),
            ),
        ];
        pragmas.into_iter().filter_map(|(name, value)| Some(format!("#{name} {}\n", value?))).collect()
    }

    fn exported(&self) -> Vec<Exported> {
        let exporter = Exporter { audit: &self.audit, ending: final_tiles(&self.audit) };
        (0..self.audit.turns.len()).map(|index| exporter.turn(index)).collect()
    }

    fn notes(&self, index: usize, turn: &Turn) -> impl Iterator<Item = String> {
        let others = self.placement(index).map_or(&[][..], |placement| &placement.positions[1..]);
        let blanks = self.possible_blanks(index);
        let wrong = turn.recorded_score.filter(|&score| score != turn.score);
        let notes = [
            (!others.is_empty())
                .then(|| format!("The place is a guess: it may have been {}.", list(others, "or"))),
            (!blanks.is_empty()).then(|| format!("The blank is a guess, among {}.", list(&blanks, "and"))),
            self.score_without_blanks(index)
                .map(|score| format!("The sheet marks no blank here. With none, the play scores {score}.")),
            wrong.map(|score| format!("The sheet gives {score}.")),
        ];
        notes.into_iter().flatten()
    }
}

struct Exporter<'a> {
    audit: &'a Audit,
    /// Each turn of the ending, with its tiles. It is empty unless they are known for all.
    ending: Vec<(&'a Turn, Hand)>,
}

impl Exporter<'_> {
    fn turn(&self, index: usize) -> Exported {
        let (audit, turn) = (self.audit, &self.audit.turns[index]);
        let name = one_line(&audit.players[turn.player].name);
        let omitted = |what: &str| Exported {
            omission: Some(format!("The totals leave out {name}'s {:+} for {what}.", turn.score)),
            ..Exported::default()
        };
        match &turn.what {
            Move::Play { laid, word, .. } => {
                self.with_rack(index, &format!("{} {}", laid.position, dotted(audit, *laid, word)))
            }
            Move::Exchange(tiles) => match (named(audit, tiles), tiles.parse::<usize>()) {
                (Some(tiles), _) => self.with_rack(index, &format!("-{}", self.spell(tiles))),
                (None, Ok(count @ 1..=RACK)) => self.with_rack(index, &format!("-{count}")),
                (None, _) => Exported {
                    guess: Some("The sheet does not say which tiles were exchanged, or how many.".to_owned()),
                    ..self.with_rack(index, "-1")
                },
            },
            Move::Pass => self.with_rack(index, "-"),
            Move::ChallengedOff(word) | Move::Unlocated(word) | Move::Unplaced { word, .. } => {
                let word = if word.is_empty() { "word" } else { word };
                let omission = format!(
                    "{name}'s {word} was challenged off. Its place is not known, so only the lost turn is written."
                );
                Exported { omission: Some(omission), ..self.with_rack(index, "-") }
            }
            Move::Withdrawal => Exported::default(),
            Move::Challenge if turn.score < 0 => omitted("a challenge, as GCG has no such penalty"),
            Move::Challenge => self.with_rack(index, "(challenge)"),
            Move::Overtime => self.with_rack(index, "(time)"),
            Move::GoingOut(_) | Move::Deduction(_) => {
                let event = match self.ending.iter().find(|(other, _)| std::ptr::eq(*other, turn)) {
                    None if turn.score == 0 => return Exported::default(),
                    None => return omitted("the tiles left, which are not known"),
                    Some((_, tiles)) if is_gain(turn) => format!("({})", hand::spell(tiles, &audit.grid)),
                    Some((_, tiles)) => format!("{0} ({0})", hand::spell(tiles, &audit.grid)),
                };
                Exported { event: Some(event), ..Exported::default() }
            }
        }
    }

    /// The event with the written rack, or a true part of it, or failing that with tiles that could be on it.
    fn with_rack(&self, index: usize, action: &str) -> Exported {
        let (audit, turn) = (self.audit, &self.audit.turns[index]);
        let event = |rack: Hand| Exported {
            event: Some(format!("{} {action}", self.spell(rack))),
            ..Exported::default()
        };
        if let Some(rack) = self.held_at(index).next().flatten().or_else(|| self.just_played(index)) {
            return event(rack);
        }
        let count = if let Move::Exchange(count) = &turn.what { count.parse().unwrap_or(1) } else { 1 };
        let later = self.held_at(index).flatten().next();
        let is_held_later = later.is_some();
        let mut rack = later.unwrap_or_default();
        // An exchange needs as many tiles as it counts, and any that are not yet on the board will do.
        let to_come = audit.turns[index..].iter().filter_map(|turn| played(audit, turn)).flatten();
        let spare = missing(&hand::unseen(&audit.grid).into_iter().chain(to_come).collect::<Hand>(), &rack);
        let lacking = count.clamp(1, RACK).saturating_sub(rack.len());
        rack.extend(spare.into_iter().chain(std::iter::repeat(audit.grid.blank_pile())).take(lacking));
        let name = one_line(&audit.players[turn.player].name);
        match is_held_later {
            true => Exported {
                guess: Some("The rack is a guess, from tiles held later.".to_owned()),
                ..event(rack)
            },
            false => Exported {
                omission: Some(format!(
                    "Nothing shows {name}'s rack at turn {}, so the one given stands in for it.",
                    index + 1
                )),
                ..event(rack)
            },
        }
    }

    /// The tiles that the player is seen to hold, from the turn at `index` to the end of the game.
    /// `None` is an exchange of unknown tiles, after which they are no longer surely the same.
    fn held_at(&self, index: usize) -> impl Iterator<Item = Option<Hand>> {
        let (audit, player) = (self.audit, self.audit.turns[index].player);
        let seen = |turn: &Turn| match (named(audit, &turn.rack), &turn.what) {
            (Some(rack), _) => Some(Some(rack)),
            (None, Move::Exchange(tiles)) => Some(named(audit, tiles)),
            (None, _) => played(audit, turn).map(Some),
        };
        let is_own = move |turn: &Turn| match is_gain(turn) {
            true => turn.player != player && audit.players.len() == 2,
            false => turn.player == player,
        };
        let left =
            self.ending.iter().filter(move |(turn, _)| is_own(turn)).map(|(_, tiles)| Some(tiles.clone()));
        audit.turns[index..].iter().filter(move |turn| turn.player == player).filter_map(seen).chain(left)
    }

    /// The tiles of the last play, which may be the rack of a bonus or a penalty that follows it.
    fn just_played(&self, index: usize) -> Option<Hand> {
        let (audit, turn) = (self.audit, &self.audit.turns[index]);
        let mut own = audit.turns[..index].iter().rev().filter(|earlier| earlier.player == turn.player);
        matches!(turn.what, Move::Challenge | Move::Overtime)
            .then(|| own.find_map(|turn| played(audit, turn)))?
    }

    fn spell(&self, mut tiles: Hand) -> String {
        tiles.sort_unstable();
        hand::spell(&tiles, &self.audit.grid)
    }
}

fn is_gain(turn: &Turn) -> bool {
    matches!(turn.what, Move::GoingOut(_))
}

/// The tiles that `text` names, if it names any.
fn named(audit: &Audit, text: &str) -> Option<Hand> {
    let tiles = hand::read(Fragment::new(text), &audit.grid).ok()?;
    (!tiles.is_empty() && is_known_rack(text) && !text.starts_with("???")).then_some(tiles)
}

fn played(audit: &Audit, turn: &Turn) -> Option<Hand> {
    if let Move::Play { laid, .. } = turn.what { Some(audit.grid.piles_under(laid)) } else { None }
}

/// The tiles of each gain and deduction. Those not written come from the other side of the ending or
/// from the board, so long as they give the figure. Half an ending would mislead, so it is all or none.
fn final_tiles(audit: &Audit) -> Vec<(&Turn, Hand)> {
    let grid = &audit.grid;
    let written = audit.turns.iter().filter_map(|turn| match &turn.what {
        Move::GoingOut(tiles) | Move::Deduction(tiles) => Some((turn, named(audit, tiles))),
        _ => None,
    });
    let written: Vec<_> = written.filter(|(turn, tiles)| turn.score != 0 || tiles.is_some()).collect();
    let side = |gains: bool| {
        written.iter().filter(move |(turn, _)| is_gain(turn) == gains).map(|(_, tiles)| tiles.clone())
    };
    let whole_side = |gains| side(gains).collect::<Option<Vec<Hand>>>().filter(|hands| !hands.is_empty());
    let all = whole_side(true)
        .or_else(|| whole_side(false))
        .map_or_else(|| hand::unseen(grid), |hands| hands.concat());
    let has_deduction = side(false).next().is_some();
    let inferred = |turn: &Turn| {
        let rest = missing(&all, &side(is_gain(turn)).flatten().flatten().collect::<Hand>());
        let (times, racks) = match is_gain(turn) {
            true => (if has_deduction { 1 } else { 2 }, audit.players.len().max(2) - 1),
            false => (-1, 1),
        };
        let is_only_unnamed = side(is_gain(turn)).filter(Option::is_none).count() == 1;
        (is_only_unnamed && rest.len() <= RACK * racks && times * hand::value(&rest, grid) == turn.score)
            .then_some(rest)
    };
    let ending = written.iter().map(|(turn, tiles)| Some((*turn, tiles.clone().or_else(|| inferred(turn))?)));
    ending.collect::<Option<_>>().unwrap_or_default()
}

/// A play's word, with a dot for each tile that was on the board already.
fn dotted(audit: &Audit, laid: Laid, word: &[Tile]) -> String {
    let spell = |(&tile, is_new)| if is_new { audit.spell(&[tile]) } else { ".".to_owned() };
    word.iter().zip(laid.new_tiles()).map(spell).collect()
}

/// A nickname has no spaces or colons, and is nobody else's.
fn nicknames(audit: &Audit) -> Vec<String> {
    let mut nicknames: Vec<String> = Vec::new();
    for player in &audit.players {
        let nickname: String =
            player.name.chars().map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
        let is_taken = nickname.is_empty()
            || nicknames.iter().any(|other| other.to_lowercase() == nickname.to_lowercase());
        nicknames.push(if is_taken { format!("{nickname}_{}", nicknames.len() + 1) } else { nickname });
    }
    nicknames
}
