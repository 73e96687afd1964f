//! Trying stories against the rest of the record, one fault at a time.

use std::collections::HashSet;

use super::story::{Scene, Slip, Story};
use super::{figures, lines, plays};
use crate::formats::gcg::ast::Head;
use crate::scrabble::Audit;
use crate::scrabble::replay::{Fault, FaultKind, RecordedMove, Replayed, Table, replay};
use crate::text::Span;
use crate::toolkit::search::{Search, Verdict};

/// The rough nanoseconds that a replay takes for each entry, and for each byte of their text.
const WORK_PER_ENTRY: usize = 600;
const WORK_PER_BYTE: usize = 20;

/// A fault, and the slips that explain it best.
pub(crate) struct Cause<'a> {
    pub(crate) symptom: Fault<'a>,
    /// The symptom's entry.
    pub(crate) entry: RecordedMove<'a>,
    /// At least one is not the plain one.
    pub(crate) stories: Vec<Story<'a>>,
}

/// A line of a note that fits the game as an event.
pub(crate) struct NoteEvent<'a> {
    /// `None` if more is wrong with it than its marks.
    pub(crate) head: Option<Head<'a>>,
    pub(crate) seat: usize,
    pub(crate) line: Span,
    /// Whether the rest of the record needs it, so that it was replayed.
    pub(crate) is_needed: bool,
    pub(crate) is_safe: bool,
}

pub(crate) struct Diagnosis<'i, 'a, I> {
    table: &'i Table<'i>,
    search: Option<&'i mut Search>,
    written: I,
    /// The entries with the slips so far undone. Most records never need them gathered.
    entries: Vec<RecordedMove<'a>>,
    replayed: Replayed<'a>,
    /// What one replay costs.
    work: usize,
    causes: Vec<Cause<'a>>,
    /// Whether all that was undone is slips in figures, which leave the result certain.
    is_certain: bool,
}

impl<'i, 'a, I: Iterator<Item = RecordedMove<'a>>> Diagnosis<'i, 'a, I> {
    /// Without a `search`, every fault is taken as it stands.
    pub(crate) fn new(
        table: &'i Table<'i>,
        written: I,
        replayed: Replayed<'a>,
        search: Option<&'i mut Search>,
    ) -> Self {
        let turns = &replayed.audit.turns;
        let work = turns.len() * WORK_PER_ENTRY + table.span.len() * WORK_PER_BYTE;
        Self {
            table,
            search,
            written,
            entries: Vec::new(),
            replayed,
            work,
            causes: Vec::new(),
            is_certain: true,
        }
    }

    /// Notes quote moves, so `entry` is replayed only if the game is the better for it.
    pub(crate) fn try_note(
        &mut self,
        head: Option<Head<'a>>,
        entry: RecordedMove<'a>,
    ) -> Option<NoteEvent<'a>> {
        let line = entry.line.trim().span();
        let mut found = NoteEvent { head, seat: entry.seat, line, is_needed: false, is_safe: false };
        if !self.prepare(line) {
            return head.map(|_| found);
        }
        let at = self.entries.partition_point(|other| other.line.span().start < line.start);
        let Self { table, entries, replayed, .. } = self;
        let story = Story::new(Slip::Unmarked, 1, at..at, [entry]);
        let verdict = self.search.as_mut()?.best(line.start, self.work, [story], |story| {
            let mut with_it = replay(table, story.undo(entries));
            // It may have slips of its own, so long as it has a place in the game.
            with_it
                .faults
                .retain(|fault| fault.entry != at || (fault.is_error() && fault.misscored_play().is_none()));
            let has_place = with_it.faults.iter().all(|fault| fault.entry != at);
            Some(with_it.left_wrong()).filter(|&left| has_place && left <= replayed.left_wrong())
        })?;
        if verdict.left_wrong < self.replayed.left_wrong() {
            self.undo(&verdict.best[0]);
            found.is_needed = true;
            found.is_safe = verdict.is_safe();
        }
        Some(found)
    }

    /// The game with the faults that are just what they seem, and the others with their causes.
    pub(crate) fn conclude(mut self) -> (Replayed<'a>, Vec<Cause<'a>>) {
        self.examine(Fault::is_error);
        self.replayed.audit.is_certain &= self.is_certain;
        let as_written = self.examine_warnings();

        let Replayed { audit, mut faults, board_lost_at } = self.replayed;
        let explained: HashSet<Span> = self.causes.iter().map(|cause| cause.symptom.span).collect();
        faults.retain(|fault| !explained.contains(&fault.span));
        (Replayed { audit: as_written.unwrap_or(audit), faults, board_lost_at }, self.causes)
    }

    /// A mistyped word may also upset the count of tiles, and then those warnings are made one.
    /// The result is still of the game as it is written, which this returns if it looked further.
    fn examine_warnings(&mut self) -> Option<Audit> {
        use FaultKind::{FinalTiles, NotFormed, NotOnRack, TooManyTiles, UnknownWords};
        let is_of_word = |fault: &Fault<'_>| matches!(fault.kind, NotOnRack { .. } | TooManyTiles { .. });
        let may_follow = |fault: &Fault<'_>| {
            matches!(fault.kind, TooManyTiles { .. } | FinalTiles { .. } | UnknownWords(_) | NotFormed { .. })
        };
        let mut faults = self.replayed.faults.iter();
        if !(faults.any(is_of_word) && faults.any(may_follow) && self.prepare(self.table.span)) {
            return None;
        }
        let as_written = self.replayed.audit.clone();
        self.examine(is_of_word);
        Some(as_written)
    }

    fn examine(&mut self, is_wanted: impl Fn(&Fault<'a>) -> bool) {
        let mut examined = HashSet::new();
        while let Some(symptom) = (self.replayed.faults.iter())
            .find(|fault| is_wanted(fault) && !examined.contains(&fault.span))
            .cloned()
            && self.prepare(symptom.span)
        {
            examined.insert(symptom.span);
            let Some(Verdict { best: stories, .. }) = self.verdict(&symptom) else { return };
            if stories.iter().all(|story| story.slip == Slip::Plain) {
                continue;
            }
            let entry = self.entries[symptom.entry].clone();
            // What was folded into a score cannot be told from a miscount, so the score is still the true one.
            if !stories.iter().any(|story| matches!(story.slip, Slip::Plain | Slip::Folded(_))) {
                self.undo(&stories[0]);
                self.is_certain &= stories.len() == 1;
            }
            self.causes.push(Cause { symptom, entry, stories });
        }
    }

    fn verdict(&mut self, symptom: &Fault<'a>) -> Option<Verdict<Story<'a>>> {
        let Self { table, entries, replayed, .. } = self;
        let scene = Scene { entries, replayed, symptom, lexicon: table.lexicon };
        let mut stories = vec![Story::plain(symptom)];
        stories.extend(plays::stories(&scene));
        if symptom.is_error() {
            stories.extend(lines::stories(&scene).into_iter().chain(figures::stories(&scene)));
        }
        self.search.as_mut()?.best(symptom.span.start, self.work, stories, |story| match story.slip {
            Slip::Plain => Some(replayed.left_wrong() - 1),
            _ => Some(replay(table, story.undo(entries)))
                .filter(|undone| explains(story, undone, &scene))
                .map(|undone| undone.left_wrong()),
        })
    }

    /// Gathers the entries, and says whether there is time to replay them.
    fn prepare(&mut self, at: Span) -> bool {
        let can_afford = self.search.as_ref().is_some_and(|search| search.can_afford(at.start, self.work));
        if can_afford {
            self.entries.extend(&mut self.written);
        }
        can_afford
    }

    fn undo(&mut self, story: &Story<'a>) {
        self.entries.splice(story.at.clone(), story.meant.iter().cloned());
        self.replayed = replay(self.table, self.entries.iter());
        self.is_certain &= matches!(story.slip, Slip::Sign | Slip::Figures);
    }
}

/// Whether a game with a slip undone is rid of the symptom, and has not merely hidden the trouble or put it off.
fn explains(
    story: &Story<'_>,
    undone: &Replayed<'_>,
    Scene { replayed, symptom, .. }: &Scene<'_, '_>,
) -> bool {
    let errors = |game: &Replayed<'_>| game.faults.iter().filter(|fault| fault.is_error()).count();
    // Faults that a board in doubt was hiding are no objection, unless they are the same trouble in another form.
    let is_nearby = |fault: &Fault<'_>| fault.is_error() && fault.entry.abs_diff(symptom.entry) <= 1;
    let regains_board = replayed.board_lost_at.is_some()
        && undone.board_lost_at.is_none()
        && !undone.faults.iter().any(is_nearby);
    let known_until = |game: &Replayed<'_>| game.board_lost_at.unwrap_or(usize::MAX);
    let hides_board = story.slip != Slip::MissingLine && known_until(undone) < known_until(replayed);
    undone.faults.iter().all(|fault| fault.span != symptom.span)
        && !hides_board
        && (regains_board || undone.faults.len() < replayed.faults.len())
        && (symptom.is_error() || errors(undone) == errors(replayed))
}
