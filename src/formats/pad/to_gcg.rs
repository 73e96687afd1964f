//! Writing a recounted game as a GCG record.

use std::fmt::Write;

use super::recount::Recount;
use super::write::one_line;
use crate::diagnostic::list;
use crate::scrabble::{Audit, Laid, Move, Tile, TileSet, Turn, hand};
use crate::text::Fragment;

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
            writeln!(record, "#player{number} {} {}", nicknames[seat], one_line(&audit.players[seat].name))
                .ok()?;
        }
        record += &self.pragmas();
        let mut totals = vec![0; audit.players.len()];
        for (index, turn) in audit.turns.iter().enumerate() {
            let Some((event, score)) = self.gcg_event(index, turn) else { continue };
            totals[turn.player] += score;
            let sign = if score < 0 || matches!(turn.what, Move::Deduction(_)) { '-' } else { '+' };
            writeln!(
                record,
                ">{}: {} {sign}{} {}",
                nicknames[turn.player],
                event.trim(),
                score.abs(),
                totals[turn.player]
            )
            .ok()?;
            self.notes(index, turn).iter().try_for_each(|note| writeln!(record, "#note {note}")).ok()?;
        }
        Some(record)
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

    /// The rack and the action, and the score. A word that came off has no known place, so it is a pass.
    fn gcg_event(&self, index: usize, turn: &Turn) -> Option<(String, i64)> {
        let (audit, rack) = (&self.audit, turn.rack.to_uppercase());
        let or_rack = |tiles: &str| if rack.is_empty() { tiles.to_uppercase() } else { rack.clone() };
        let event = match &turn.what {
            Move::Play { laid, word, .. } => {
                let (played, dotted) = played(audit, *laid, word);
                format!("{} {} {dotted}", or_rack(&played), laid.position)
            }
            Move::Exchange(count) if count.starts_with(char::is_numeric) => format!("{rack} -{count}"),
            Move::Exchange(tiles) => format!("{} -{}", or_rack(tiles), tiles.to_uppercase()),
            Move::Pass | Move::ChallengedOff(_) | Move::Unlocated(_) | Move::Unplaced { .. } => {
                return Some((format!("{rack} -"), 0));
            }
            Move::Withdrawal => return None,
            Move::Challenge => format!("{rack} (challenge)"),
            Move::Overtime => format!("{rack} (time)"),
            Move::GoingOut(_) | Move::Deduction(_) => match (self.tiles_left(index), &turn.what) {
                (Some(tiles), Move::GoingOut(_)) => format!("({tiles})"),
                (Some(tiles), _) => format!("{tiles} ({tiles})"),
                // The only event that takes any figure on trust.
                (None, _) => "(challenge)".to_owned(),
            },
        };
        Some((event, turn.score))
    }

    /// The tiles of an ending. If they are not written, they are those not on the board, so long as
    /// that gives every figure of the ending.
    fn tiles_left(&self, index: usize) -> Option<String> {
        let (grid, turns) = (&self.audit.grid, &self.audit.turns);
        if let Move::GoingOut(tiles) | Move::Deduction(tiles) = &turns[index].what
            && hand::read(Fragment::new(tiles), grid).is_ok_and(|hand| !hand.is_empty())
        {
            return Some(tiles.clone());
        }
        let unseen = hand::unseen(grid);
        let is_ending = |turn: &&Turn| matches!(turn.what, Move::GoingOut(_) | Move::Deduction(_));
        let mut figures: Vec<i64> = turns.iter().filter(is_ending).map(|turn| turn.score).collect();
        figures.sort_unstable();
        let value = hand::value(&unseen, grid);
        (!unseen.is_empty() && (figures == [2 * value] || figures == [-value, value]))
            .then(|| hand::spell(&unseen, grid))
    }

    fn notes(&self, index: usize, turn: &Turn) -> Vec<String> {
        let others = self.placement(index).map_or(&[][..], |placement| &placement.positions[1..]);
        let blanks = self.possible_blanks(index);
        let own = match &turn.what {
            Move::ChallengedOff(word) | Move::Unlocated(word) => Some(format!("{word} was challenged off.")),
            Move::Exchange(tiles) if tiles.is_empty() => Some("This was an exchange.".to_owned()),
            Move::GoingOut(_) | Move::Deduction(_) if self.tiles_left(index).is_none() => {
                Some("This is for the tiles left.".to_owned())
            }
            _ => None,
        };
        let wrong = turn.recorded_score.filter(|&score| score != turn.score);
        let notes = [
            (!others.is_empty())
                .then(|| format!("The place is a guess: it may have been {}.", list(others, "or"))),
            (!blanks.is_empty()).then(|| format!("The blank is a guess, among {}.", list(&blanks, "and"))),
            wrong.map(|score| format!("The sheet gives {score}.")),
            own,
        ];
        notes.into_iter().flatten().collect()
    }
}

/// The tiles that a play put down, as a rack has them, and its word with a dot for each of the others.
fn played(audit: &Audit, laid: Laid, word: &[Tile]) -> (String, String) {
    let (mut rack, mut dotted) = (Vec::new(), String::new());
    for (&tile, is_new) in word.iter().zip(laid.new_tiles()) {
        rack.extend(is_new.then(|| audit.grid.pile(tile)));
        dotted += &if is_new { audit.spell(&[tile]) } else { ".".to_owned() };
    }
    rack.sort_unstable();
    (hand::spell(&rack, &audit.grid), dotted)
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
