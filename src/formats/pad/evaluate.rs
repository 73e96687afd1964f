//! From a game's tree to its recount: put the entries in order, rebuild the board, and replay on it.

use super::ast::Game;
use super::attempt::{Attempt, Rebuilder};
use super::claims;
use super::clues::Speller;
use super::diagnosis::Diagnosis;
use super::fault::Fault;
use super::moves;
use super::order::Written;
use super::recount::{Placement, Recount};
use super::setup::{self, Standing};
use crate::scrabble::rebuild::{Stop, Vocabulary};
use crate::scrabble::replay::{self, Audit, FaultKind, Player, Replayed, Table, replay};
use crate::scrabble::{Equipment, Grid};
use crate::text::{Fragment, Span};
use crate::toolkit::search::Search;

/// The most work, in rough nanoseconds, that one game may take, and that a sheet may have in hand.
const GAME_BUDGET: usize = 150_000_000;
const SHEET_BUDGET: usize = 400_000_000;
/// What each play that is rebuilt earns back. So a sound sheet never runs out, and nonsense soon does.
const EARNED: usize = 400_000;

/// What a game comes to.
#[derive(Debug, Default)]
pub struct Evaluation<'a> {
    pub(super) faults: Vec<Fault<'a>>,
    /// `None` if there was nothing to replay.
    pub(super) replayed: Option<Replay<'a>>,
    /// Whether there is a game, and it could not be replayed.
    pub(super) is_unscored: bool,
}

#[derive(Debug)]
pub(super) struct Replay<'a> {
    pub(super) recount: Recount,
    pub(super) faults: Vec<replay::Fault<'a>>,
    /// Whether the recount is a result.
    pub(super) stands: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    equipment: Equipment,
    standing: Standing,
    search: Search,
    budget: usize,
}

impl Evaluator {
    pub(super) fn new(equipment: Equipment) -> Self {
        Self { equipment, standing: Standing::default(), search: Search::default(), budget: SHEET_BUDGET }
    }

    pub(super) fn game<'a>(&mut self, game: &Game<'a>) -> Evaluation<'a> {
        let mut faults = Vec::new();
        if game.is_too_long() || game.remainder.refusal.is_some() {
            return Evaluation { is_unscored: true, ..Evaluation::default() };
        }
        let first = self.standing.read(game, &self.equipment, &mut faults);
        setup::check_names(game, &mut faults);
        let written = Written::new(game, &mut faults);
        let grid = self.standing.grid(&self.equipment).filter(|_| game.rows().next().is_some());
        let replayed = grid.map(|grid| self.recount(game, &grid, &written, first, &mut faults));
        Evaluation { faults, is_unscored: replayed.is_none() && game.rows().next().is_some(), replayed }
    }

    fn recount<'a>(
        &mut self,
        game: &Game<'a>,
        grid: &Grid,
        written: &Written<'_, 'a>,
        first: Option<usize>,
        faults: &mut Vec<Fault<'a>>,
    ) -> Replay<'a> {
        let (speller, vocabulary) =
            (Speller::new(grid, game), Vocabulary::new(self.equipment.lexicon.as_ref(), &grid.tiles));
        let allowed = self.budget.min(GAME_BUDGET);
        let mut rebuilder =
            Rebuilder { grid, vocabulary: &vocabulary, speller, players: written.sides, budget: allowed };
        let diagnosis = Diagnosis { written, rebuilder: &mut rebuilder, search: &mut self.search, faults };
        let attempt = diagnosis.best_reading(&written.openers(first));
        self.budget = SHEET_BUDGET
            .min(self.budget - (allowed - rebuilder.budget) + EARNED * attempt.rebuilt.plays.len());

        let table = Table {
            span: game.span(),
            grid: grid.clone(),
            lexicon: self.equipment.lexicon.as_ref(),
            players: players(game),
        };
        let mut replayed = replay(&table, moves::of(&attempt, speller).iter());
        let is_followed = game.is_readable() && !faults.iter().any(Fault::is_fatal);
        faults.extend(shortcoming(&attempt, &vocabulary).filter(|_| is_followed));
        replayed.blame_equipment(&[]);
        let stands = is_followed && replayed.audit.is_certain;
        if !is_followed {
            // Who played when, and which tiles are left, was partly guessed.
            use FaultKind::{DidNotGoOut, FinalTiles, SmallBag, StrayBonus, TooManyTiles, Unbalanced};
            replayed.faults.retain(|fault| {
                !matches!(
                    fault.kind,
                    DidNotGoOut
                        | StrayBonus { .. }
                        | FinalTiles { .. }
                        | TooManyTiles { .. }
                        | SmallBag(_)
                        | Unbalanced(_)
                )
            });
            replayed.distrust_scores();
        }
        open_scores(&attempt, &mut replayed, faults);

        let Replayed { mut audit, faults: replay_faults, .. } = replayed;
        let placements = placements(&attempt, &mut audit);
        claims::check(game, &mut audit, faults);
        let recount = Recount {
            audit,
            placements,
            occasion: self.standing.occasion.clone(),
            read_as: game.read_as.clone(),
            is_layout_worked_out: !game.is_declared,
        };
        Replay { recount, faults: replay_faults, stands }
    }
}

fn players(game: &Game<'_>) -> Vec<Player> {
    let player = |(side, name): (usize, &Option<Fragment<'_>>)| {
        let name_span = name.map_or(Span::at(game.span().start), |name| name.span());
        let name = game.side_name(side);
        Player { nickname: name.clone(), name, recorded: 0, computed: 0, name_span }
    };
    game.sides.iter().enumerate().map(player).collect()
}

/// Why less of the board is known than might be.
fn shortcoming<'a>(attempt: &Attempt<'_, 'a>, vocabulary: &Vocabulary) -> Option<Fault<'a>> {
    let first_word = attempt.clues.plays.first().map(|_| attempt.entry(0).what.span())?;
    let unsettled = attempt.rebuilt.plays.iter().filter(|play| play.positions.len() > 1).count();
    match (attempt.rebuilt.stop, vocabulary.is_known()) {
        (Some(Stop::OutOfBudget), has_word_list) => Some(Fault::NotRebuilt { first_word, has_word_list }),
        (_, false) if unsettled > 0 => Some(Fault::NoWordList { first_word, unsettled }),
        _ => None,
    }
}

/// Takes back what the replay says of a score that another board, just as good, gives otherwise.
fn open_scores<'a>(attempt: &Attempt<'_, 'a>, replayed: &mut Replayed<'a>, faults: &mut Vec<Fault<'a>>) {
    let mut blamed = Vec::new();
    for (index, play) in attempt.rebuilt.plays.iter().enumerate().filter(|(_, play)| play.scores.len() > 1) {
        replayed
            .faults
            .retain(|fault| fault.entry != attempt.clues.slots[index] || fault.misscored_play().is_none());
        replayed.distrust_scores();
        let entry = *attempt.entry(index);
        let mut scores: Vec<i64> =
            play.scores.iter().copied().filter(|&score| score != entry.points()).collect();
        scores.sort_unstable();
        match entry.score {
            Some(_) if scores.len() < play.scores.len() => blamed.push((entry, scores)),
            Some(_) => faults.push(Fault::OpenScore { entry, scores }),
            None => {}
        }
    }
    faults.extend((!blamed.is_empty()).then_some(Fault::OpenBlame(blamed)));
}

/// The placement of each turn, once those that were only supposed are out of the audit.
fn placements(attempt: &Attempt<'_, '_>, audit: &mut Audit) -> Vec<Option<Placement>> {
    let mut placements = vec![None; attempt.order.len()];
    for (index, placed) in attempt.rebuilt.plays.iter().cloned().enumerate() {
        placements[attempt.clues.slots[index]] = attempt.entry(index).play().map(|play| Placement {
            positions: placed.positions,
            scores: placed.scores,
            blanks: placed.blanks,
            at: play.at.span(),
            needs_space: play.at.span().end == play.word.span().start,
        });
    }
    let turns = std::mem::take(&mut audit.turns).into_iter().zip(placements).zip(&attempt.order);
    let (turns, placements) = turns.filter(|(_, slot)| slot.entry().is_some()).map(|(turn, _)| turn).unzip();
    audit.turns = turns;
    placements
}
