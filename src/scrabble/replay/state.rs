//! A game in progress, and what each kind of entry does to it.

use super::account::{Account, Score};
use super::audit::{Move, Turn};
use super::ending::Ending;
use super::fault::{Fault, FaultKind, Log, Reckoning};
use super::order::Order;
use super::play;
use super::racks::{Rack, TileCounter, bag};
use super::recorded::{Action, Play, RecordedMove};
use crate::scrabble::grid::{Grid, Laid, Obstacle};
use crate::scrabble::lexicon::Lexicon;
use crate::text::Fragment;
use crate::toolkit::ledger::Change;

/// How many faults come with a copy of the board.
const MOST_PICTURES: usize = 1000;

pub(super) struct State<'a, 't> {
    pub(super) grid: Grid,
    lexicon: Option<&'t Lexicon>,
    pub(super) accounts: Vec<Account>,
    pub(super) turns: Vec<Turn>,
    pub(super) log: Log<'a>,
    pub(super) ending: Ending,
    counter: TileCounter,
    /// The turns whose tiles are on the board.
    standing: Vec<usize>,
    order: Order,
    /// The last play's unknown words, which are no fault if it is withdrawn.
    phonies: Option<Fault<'a>>,
    /// The entry since which there may be tiles on the board that are not known.
    pub(super) board_lost_at: Option<usize>,
}

impl<'a, 't> State<'a, 't> {
    pub(super) fn new(grid: Grid, lexicon: Option<&'t Lexicon>, players: usize) -> Self {
        Self {
            grid,
            lexicon,
            accounts: vec![Account::default(); players],
            turns: Vec::with_capacity(32),
            log: Log::default(),
            ending: Ending::default(),
            counter: TileCounter::default(),
            standing: Vec::with_capacity(32),
            order: Order::default(),
            phonies: None,
            board_lost_at: None,
        }
    }

    pub(super) fn enter(&mut self, index: usize, entry: &RecordedMove<'a>) {
        (self.log.entry, self.log.seat) = (index, entry.seat);
        self.log.faults.extend(self.phonies.take().filter(|_| !matches!(entry.action, Action::Withdrawal)));
        if entry.is_turn() {
            self.take_turn(entry);
        }
        let text = |text: &Fragment<'_>| text.as_str().to_owned();
        let capitals = |tiles: &Option<Fragment<'_>>| tiles.unwrap_or_default().as_str().to_uppercase();
        let (what, score) = match &entry.action {
            Action::Play(play) => self.play(entry, play),
            Action::Unlocated(word) => (Move::Unlocated(text(word)), self.unlocated(entry)),
            Action::ChallengedOff(word) => (Move::ChallengedOff(text(word)), self.scoreless(entry)),
            Action::Pass => (Move::Pass, self.scoreless(entry)),
            Action::Exchange(tiles) => (Move::Exchange(text(tiles)), self.exchange(entry, *tiles)),
            Action::Withdrawal => (Move::Withdrawal, self.withdraw(entry)),
            Action::Challenge => (Move::Challenge, self.challenge(entry)),
            Action::GoingOut(tiles) => (Move::GoingOut(capitals(tiles)), self.tiles_left(entry, *tiles)),
            Action::Deduction(tiles) => (Move::Deduction(capitals(tiles)), self.tiles_left(entry, *tiles)),
            Action::Overtime => (Move::Overtime, self.adjustment(entry)),
            Action::Lost => {
                self.order = Order::default();
                return self.lose_track();
            }
        };
        let account = &mut self.accounts[entry.seat];
        let score = account.post(entry, score, &mut self.log);
        self.turns.push(Turn {
            line: entry.line.span(),
            span: entry.what,
            player: entry.seat,
            rack: text(&entry.rack.unwrap_or_default()),
            what,
            score,
            total: account.ledger.computed(),
            recorded_score: entry.score.map(|score| score.value),
            recorded_total: entry.total.map(|total| total.value),
        });
    }

    /// Something happened that cannot be replayed.
    fn lose_track(&mut self) {
        self.accounts.iter_mut().for_each(Account::lose_track);
        self.order.last_play = None;
        self.lose_board();
    }

    fn lose_board(&mut self) {
        self.board_lost_at.get_or_insert(self.log.entry);
    }

    fn knows_board(&self) -> bool {
        self.board_lost_at.is_none()
    }

    fn take_turn(&mut self, entry: &RecordedMove<'a>) {
        let due = self.order.due(self.accounts.len());
        if self.ending.start.is_some() {
            self.ending.late_turn().into_iter().for_each(|late| self.log.push(entry.what, late));
            self.lose_track();
        } else if let Some((due, turn_before)) = due.filter(|&(due, _)| due != entry.seat) {
            self.log.push(entry.who, FaultKind::OutOfTurn { due, turn_before });
            self.lose_track();
        }
        self.order.take_turn(entry, self.turns.len(), self.board_lost_at);
    }

    fn rack(&mut self, entry: &RecordedMove<'a>) -> Option<Rack<'a>> {
        self.counter.rack(entry, &self.grid, &mut self.log)
    }

    fn check_rack(&mut self, entry: &RecordedMove<'a>, laid: &[usize]) {
        if let Some(rack) = self.rack(entry) {
            self.counter.check_rack(&rack, laid, &self.grid, &mut self.log);
        }
    }

    fn play(&mut self, entry: &RecordedMove<'a>, play: &Play<'a>) -> (Move, Score) {
        let rack = self.rack(entry);
        let Some(laid) = self.lay(play) else {
            self.lose_board();
            let word = play.word.as_str().to_owned();
            return (Move::Unplaced { position: play.position, word }, Score::AsWritten);
        };
        self.standing.push(self.turns.len());

        let (grid, log, span) = (&self.grid, &mut self.log, play.word.span());
        let used = grid.piles_under(laid);
        match rack {
            Some(rack) => self.counter.check_move(&rack, (&used, span), &used, grid, log),
            None => self.counter.check_board(&used, span, grid, log),
        }
        let unknown = self.lexicon.and_then(|lexicon| play::unknown_words(laid, grid, lexicon));
        self.phonies = unknown.map(|unknown| log.fault(span, unknown));
        if let Some(listed) = play.cross_words
            && let Some(fault) = play::not_formed(listed, laid, grid)
        {
            log.push(listed.span(), fault);
        }
        let score = Score::checked(entry, grid.score(laid), || Reckoning::Play(play::sum(laid, grid)));
        (Move::Play { laid, word: play::main_word(laid, grid), is_withdrawn: false }, score)
    }

    fn lay(&mut self, play: &Play<'a>) -> Option<Laid> {
        let letters = play.letters(&self.grid.tiles);
        let letters = letters.map_err(|letter| self.counter.no_such_tile(letter, &mut self.log)).ok()?;
        let obstacle = match self.knows_board() {
            true => match self.grid.lay(play.position, &letters) {
                Ok(laid) => return Some(laid),
                Err(obstacle) => obstacle,
            },
            // The edges are all that is still certain.
            false => self.grid.room_for(play.position, letters.len()).err()?,
        };
        self.misplay(play, obstacle);
        None
    }

    fn misplay(&mut self, play: &Play<'a>, obstacle: Obstacle) {
        let standing = self.standing.iter().map(|&turn| &self.turns[turn]);
        let mut misplay = play::misplay(play, obstacle, &self.grid, standing);
        misplay.grid = (self.log.faults.len() < MOST_PICTURES).then(|| Box::new(self.grid.clone()));
        self.log.push(play.at.span().to(play.word.span()), FaultKind::Misplay(Box::new(misplay)));
    }

    fn unlocated(&mut self, entry: &RecordedMove<'a>) -> Score {
        self.check_rack(entry, &[]);
        self.lose_board();
        Score::AsWritten
    }

    fn scoreless(&mut self, entry: &RecordedMove<'a>) -> Score {
        self.check_rack(entry, &[]);
        Score::checked(entry, 0, || Reckoning::Scoreless)
    }

    fn exchange(&mut self, entry: &RecordedMove<'a>, tiles: Fragment<'a>) -> Score {
        let text = tiles.as_str();
        let are_named = !(text == "UNKNOWN" || text.starts_with("???") || text.starts_with(char::is_numeric));
        let rack = self.rack(entry);
        let used = are_named.then(|| self.counter.hand(tiles, &self.grid, &mut self.log)).flatten();
        if let Some(rack) = rack {
            let used = (&used.unwrap_or_default()[..], tiles.span());
            self.counter.check_move(&rack, used, &[], &self.grid, &mut self.log);
        }
        let bag = bag(self.accounts.len(), &self.grid);
        if bag < self.grid.tiles.bag_for_exchange() {
            self.log.push(entry.what, FaultKind::SmallBag(bag));
        }
        Score::checked(entry, 0, || Reckoning::Scoreless)
    }

    fn withdraw(&mut self, entry: &RecordedMove<'a>) -> Score {
        let Some(last) = self.order.withdraw(entry.seat) else {
            if self.order.is_known() || self.knows_board() {
                self.log.push(entry.what, FaultKind::NothingToWithdraw);
            }
            self.lose_track();
            return Score::AsWritten;
        };
        if let Move::Play { laid, is_withdrawn, .. } = &mut self.turns[last.turn].what {
            self.grid.lift(*laid);
            self.standing.pop();
            *is_withdrawn = true;
        }
        self.board_lost_at = last.board_lost_at;
        if entry.rack.is_some_and(|rack| rack.as_str() != self.turns[last.turn].rack) {
            self.check_rack(entry, &[]);
        }

        let play = &self.turns[last.turn];
        let undone = Change { written: -play.recorded_score.unwrap_or(play.score), computed: -play.score };
        match entry.score.map(|score| score.value) {
            // Some programs write `+0`, and take the score off the total all the same.
            Some(0) if entry.total.is_some() => Score::Sound(undone),
            Some(written) if written != undone.written => {
                Score::checked(entry, undone.computed, || Reckoning::Withdrawal { play: play.span })
            }
            _ => Score::Sound(undone),
        }
    }

    /// The size of a bonus goes unchecked, since clubs' rules differ.
    fn challenge(&mut self, entry: &RecordedMove<'a>) -> Score {
        let follows_own_play = self.order.last_play.is_some_and(|last| last.seat == entry.seat);
        let score = entry.score.map_or(0, |score| score.value);
        let adds_up = |total: i64| self.accounts[entry.seat].ledger.leads_to(total - score) != Some(false);
        // Where the total is wrong too, that is the one fault.
        if score != 0
            && (score > 0) != follows_own_play
            && self.knows_board()
            && entry.total.is_none_or(|total| adds_up(total.value))
        {
            self.log.push(entry.what, FaultKind::StrayBonus { is_gain: score > 0 });
        }
        self.adjustment(entry)
    }

    /// Its rack may be the one before the player's last play, or the one after.
    fn adjustment(&mut self, entry: &RecordedMove<'a>) -> Score {
        let last =
            self.standing.iter().rev().map(|&turn| &self.turns[turn]).find(|turn| turn.player == entry.seat);
        let laid = match last {
            Some(&Turn { what: Move::Play { laid, .. }, .. }) => self.grid.piles_under(laid),
            _ => Vec::new(),
        };
        self.check_rack(entry, &laid);
        Score::AsWritten
    }

    fn may_go_out(&self, seat: usize) -> bool {
        !self.knows_board() || self.order.may_go_out(seat, bag(self.accounts.len(), &self.grid) == 0)
    }

    fn tiles_left(&mut self, entry: &RecordedMove<'a>, text: Option<Fragment<'a>>) -> Score {
        if let Some(fault) = self.ending.admit(entry, self.accounts.len(), self.may_go_out(entry.seat)) {
            self.log.push(entry.what, fault);
            self.accounts[entry.seat].lose_track();
            return Score::AsWritten;
        }
        let named =
            text.and_then(|text| Some((self.counter.hand(text, &self.grid, &mut self.log)?, text.span())));
        self.ending.record(self.log.entry, entry, named.clone());
        let Some((tiles, span)) = named else { return Score::AsWritten };
        let rack = self.rack(entry).filter(|_| matches!(entry.action, Action::Deduction(_)));
        let miscounted = self.knows_board().then(|| self.ending.count_tiles(&tiles, &self.grid)).flatten();
        if let Some(fault) = miscounted.or_else(|| rack?.left_out_of(&tiles)) {
            self.log.push(span, fault);
        }
        self.ending.score(entry, tiles, &self.grid)
    }

    /// Checks the ending as a whole. Its balance means nothing unless every entry `was_followed`.
    pub(super) fn finish(&mut self, was_followed: bool) {
        self.log.faults.extend(self.phonies.take());
        if self.knows_board() {
            self.log.faults.extend(self.ending.tiles_left_out(&self.grid));
        }
        let players = self.accounts.len();
        // Even where the order of play is a guess, nobody went out in a round of passes.
        let went_out =
            |seat| self.order.is_known() && self.order.scoreless_turns < players && self.may_go_out(seat);
        let Some(fault) = self.ending.balance(players, &self.grid, went_out).filter(|_| was_followed) else {
            return;
        };
        if let (FaultKind::Unbalanced(_), Some(start)) = (&fault.kind, self.ending.first_entry()) {
            // Until the ending balances, there is no telling which of its tiles and figures are right.
            self.log.faults.retain(|other| other.entry < start);
        }
        self.log.faults.push(fault);
    }
}
