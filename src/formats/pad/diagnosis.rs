//! Finding the reading of a game that leaves least wrong. The quick and sure ones are tried first.

use super::ast::Action;
use super::attempt::{Attempt, Effort, Rebuilder};
use super::causes::{self, PLAYS_AFFECTED};
use super::clues::Clues;
use super::fault::{Fault, Missing, MissingTurn};
use super::order::{Item, Slot, Written, span_from, turns_lacking};
use crate::scrabble::rebuild::Stop;
use crate::toolkit::search::Search;

/// How many words that score 0 are tried as plays. Each costs a rebuilding, and few games have even one.
const MOST_SCORELESS_PLAYS: usize = 3;

pub(super) struct Diagnosis<'i, 'g, 'a> {
    pub(super) written: &'i Written<'g, 'a>,
    pub(super) rebuilder: &'i mut Rebuilder<'g>,
    pub(super) search: &'i mut Search,
    pub(super) faults: &'i mut Vec<Fault<'a>>,
}

impl<'g, 'a> Diagnosis<'_, 'g, 'a> {
    /// `openers` are those who may have gone first, the likeliest first.
    pub(super) fn best_reading(mut self, openers: &[usize]) -> Attempt<'g, 'a> {
        self.find_scoreless_play(openers);
        // Two slips of adding in one row, both upwards and both large, are far rarer than a row left out.
        let is_large = |jumps: &[(usize, i64)]| jumps.len() > 1 && jumps.iter().all(|&(_, by)| by > 10);
        if let Some(mended) = self.play_left_out(openers[0], |jumps, _| is_large(jumps)) {
            return self.report_unexplained(mended);
        }
        let (order, clues) = self.reading(openers[0]);
        // Another opener must not win just by coming sooner to a turn with no word.
        let is_rival = |(other, others): &(Vec<Slot<'_, '_>>, Clues)| {
            turns_lacking(other) == 0
                && (turns_lacking(&order) > 0 || others.plays.len() >= clues.plays.len())
        };
        let likeliest = (turns_lacking(&order) == 0)
            .then(|| self.rebuilder.attempt(order.clone(), clues.clone(), Effort::AsWritten));
        if let Some(sound) =
            likeliest.flatten().filter(|attempt| attempt.rebuilt.is_beyond_doubt() && attempt.faults() == 0)
        {
            return sound;
        }
        let counts_turns = self.written.counts_turns();
        let rivals: Vec<_> = openers[1..].iter().map(|&first| self.reading(first)).filter(is_rival).collect();
        let rival = self.first_whole(&rivals, Effort::AsWritten).filter(|rival| rival.faults() == 0);
        if turns_lacking(&order) > 0
            && let Some(mended) =
                rival.clone().or_else(|| self.play_left_out(openers[0], |_, _| counts_turns))
        {
            return self.report_unexplained(mended);
        }

        let base = self.rebuilder.rebuild(order, clues);
        let is_better = |rival: &Attempt<'_, '_>| {
            base.rebuilt.stop.is_some() || (base.faults() > 0 && rival.rebuilt.cost <= base.rebuilt.cost)
        };
        let mended = rival.filter(is_better).or_else(|| self.mend(&base, &rivals));
        self.report_unexplained(mended.unwrap_or(base))
    }

    /// A word that scores 0 was challenged off, unless it could be all blanks and either ends the
    /// game or makes a better board by staying.
    fn find_scoreless_play(&mut self, openers: &[usize]) {
        let (slots, speller) = (&self.written.slots, self.rebuilder.speller);
        let candidates = slots.iter().enumerate().filter_map(|(index, slot)| {
            slot.entry().filter(|entry| speller.may_score_nothing(entry)).map(|entry| (index, entry))
        });
        for (index, entry) in candidates.take(MOST_SCORELESS_PLAYS) {
            self.rebuilder.speller.scoreless_play = Some(entry.text.span());
            if goes_out(slots, index) {
                return;
            }
            let readings: Vec<_> = openers.iter().map(|&first| self.reading(first)).collect();
            if let Some(with_it) = self.first_whole(&readings, Effort::AsWritten) {
                let clues = speller.clues(&with_it.order);
                let without = self.rebuilder.attempt(with_it.order, clues, Effort::AsWritten);
                if without.is_none_or(|without| without.rebuilt.cost > with_it.rebuilt.cost) {
                    return;
                }
            }
        }
        self.rebuilder.speller = speller;
    }

    fn reading(&self, first: usize) -> (Vec<Slot<'g, 'a>>, Clues) {
        let order = self.written.in_order(first);
        let clues = self.rebuilder.speller.clues(&order);
        (order, clues)
    }

    fn first_whole(
        &mut self,
        readings: &[(Vec<Slot<'g, 'a>>, Clues)],
        effort: Effort,
    ) -> Option<Attempt<'g, 'a>> {
        readings
            .iter()
            .find_map(|(order, clues)| self.rebuilder.attempt(order.clone(), clues.clone(), effort))
    }

    /// A slip that explains everything comes first, and one that leaves wrong scores last.
    fn mend(
        &mut self,
        base: &Attempt<'g, 'a>,
        rivals: &[(Vec<Slot<'g, 'a>>, Clues)],
    ) -> Option<Attempt<'g, 'a>> {
        if base.faults() == 0 || !self.written.counts_turns() || base.rebuilt.stop == Some(Stop::OutOfBudget)
        {
            return None;
        }
        // A letter that is no tile puts the set in doubt, and then the scores are evidence of nothing.
        let mut plays = self.written.slots.iter().filter_map(|slot| slot.entry()?.play());
        if plays.any(|play| self.rebuilder.speller.spell(play.word).is_none()) {
            return None;
        }
        let goes_wrong_from = |play: usize| {
            base.suspects().filter(|&suspect| suspect >= play).count() > 1 || base.breakdown() >= Some(play)
        };
        let mended = self.explain(base, Effort::AsWritten);
        let mended = mended.or_else(|| {
            self.play_left_out(base.first(), |jumps, play| {
                jumps.len() > 1 || base.rebuilt.lacks_tiles || goes_wrong_from(play)
            })
        });
        if mended.is_some() || base.faults() < 2 {
            return mended;
        }
        let rival =
            self.first_whole(rivals, Effort::WithMiscounts).filter(|rival| rival.faults() < base.faults());
        let rival = rival.filter(|rival| {
            base.rebuilt.stop.is_some()
                || turns_lacking(&base.order) > 0
                || rival.rebuilt.cost < base.rebuilt.cost
        });
        // Wrong scores that leave a likely board need no other cause.
        rival.or_else(|| {
            (base.faults() > base.rebuilt.miscounts).then(|| self.explain(base, Effort::WithMiscounts))?
        })
    }

    /// The stories may use up half of what is left, so that there is some for what follows.
    fn explain(&mut self, base: &Attempt<'g, 'a>, effort: Effort) -> Option<Attempt<'g, 'a>> {
        let reserve = self.rebuilder.budget / 2;
        self.rebuilder.budget -= reserve;
        let explained = causes::explain(base, self.written, effort, self.rebuilder, self.search);
        self.rebuilder.budget += reserve;
        let (fault, attempt) = explained?;
        self.faults.push(fault);
        Some(attempt)
    }

    /// A total that jumps is a play left out, if the turns then come out even and it `is_borne_out`,
    /// given the jumps and how many plays come before it. So are the totals of a row that all jump.
    fn play_left_out(
        &mut self,
        first: usize,
        is_borne_out: impl Fn(&[(usize, i64)], usize) -> bool,
    ) -> Option<Attempt<'g, 'a>> {
        let (jumps, written) = (self.written.jumps(), self.written);
        let is_a_row = |row: &&[(usize, i64)]| row[row.len() - 1].0 - row[0].0 <= row.len();
        let rows = jumps.windows(written.sides).filter(is_a_row).take(4);
        rows.chain(jumps.chunks(1).take(8)).find_map(|left_out| {
            let side = |&(slot, _): &(usize, i64)| written.slots[slot].side;
            let put_in = |so_far: Written<'g, 'a>, jump: &(usize, i64)| {
                so_far.with(written.gap_before(jump.0), side(jump), Item::SupposedPlay)
            };
            let order = left_out.iter().rev().fold(written.clone(), put_in).in_order(first);
            let clues = self.rebuilder.speller.clues(&order);
            if turns_lacking(&order) > 0 || !is_borne_out(left_out, clues.plays.len()) {
                return None;
            }
            let (slot, by) = left_out[0];
            let near = written.slots[slot].entry()?.total?.span;
            self.faults.push(Fault::MissingTurn(MissingTurn {
                sides: left_out.iter().map(side).collect(),
                near,
                kind: Missing::Play(by),
            }));
            Some(self.rebuilder.rebuild(order, clues))
        })
    }

    /// Reports what nothing explains, and keeps the board only as far as it can be trusted.
    fn report_unexplained(&mut self, attempt: Attempt<'g, 'a>) -> Attempt<'g, 'a> {
        let gap = attempt
            .order
            .iter()
            .position(|slot| slot.item == Item::Gap)
            .filter(|_| self.written.counts_turns());
        let is_out_of_step = turns_lacking(&attempt.order) > 0 && attempt.rebuilt.miscounts > 1;
        let is_near_breakdown = |play: &usize| {
            gap.is_some()
                || is_out_of_step
                || attempt.breakdown().is_some_and(|last| play + PLAYS_AFFECTED >= last)
        };
        let first_bad = attempt.suspects().find(is_near_breakdown);
        if let Some(gap) = gap {
            let (sides, near) = (vec![attempt.order[gap].side], span_from(&attempt.order, gap));
            self.faults.push(Fault::MissingTurn(MissingTurn { sides, near, kind: Missing::Somewhere }));
        } else if let Some(play) = first_bad {
            let has_place = attempt.rebuilt.stop != Some(Stop::FitsNowhere(play));
            self.faults.push(Fault::FitsNowhere { entry: *attempt.entry(play), has_place });
        }
        match first_bad.filter(|&play| play < attempt.rebuilt.plays.len()) {
            Some(play) => self.rebuilder.rebuild(attempt.order, attempt.clues.before(play)),
            None => attempt,
        }
    }
}

/// Whether the slot at `index` is its side's last turn, and the ending shows that side to have gone out.
fn goes_out(slots: &[Slot<'_, '_>], index: usize) -> bool {
    let side = slots[index].side;
    let endings = || {
        slots.iter().filter_map(|slot| match slot.entry()?.action {
            Action::GoingOut(_) => Some(slot.side == side),
            Action::Deduction(_) => Some(slot.side != side),
            _ => None,
        })
    };
    let is_last = !slots[index + 1..].iter().any(|slot| slot.side == side && slot.is_turn());
    is_last && endings().next().is_some() && endings().all(|agrees| agrees)
}
