//! The reader's main loop, and what it asks of a game.

use std::collections::HashSet;

use super::choose::{Fit, Reading, Refusal, Sides, choose};
use super::line::CommonKey;
use super::record::{Record, records};
use super::remainder::{Remainder, loose_figures};
use super::vocabulary::Term;
use crate::text::{Fragment, Span};

/// What it is worth that a sheet has its game's name on it, or a word that only that game uses.
const NAMED_GAME: i32 = 12;
/// A title may hold this many figures, so they do not count against a reading that leaves them out.
const FIGURES_IN_A_TITLE: usize = 3;

/// A game's side of the reader. Its value is what the game remembers from one record to the next.
pub(crate) trait Game: Default {
    type Term: Term;
    /// What a reading has made of a record.
    type Draft<'a>;
    /// A match or a game, as the evaluator takes it.
    type Tree<'a>;

    /// Its name after `game:`.
    const NAME: &'static str;

    /// Each reading of a record as turns. `figures` is what a `figures` line asks for.
    fn as_turns<'a>(
        &self,
        record: &Record<'a, Self::Term>,
        figures: Option<&str>,
    ) -> Vec<Reading<Self::Draft<'a>>>;

    fn as_results<'a>(record: &Record<'a, Self::Term>) -> Option<Reading<Self::Draft<'a>>>;

    /// Whether a record has the game's name on it, or a word that only this game uses.
    fn is_named(record: &Record<'_, Self::Term>) -> bool;

    /// Drops the readings that are too weak for a record that speaks of another game.
    fn rule_out(record: &Record<'_, Self::Term>, readings: &mut Vec<Reading<Self::Draft<'_>>>);

    fn trees<'a>(
        &mut self,
        record: &Record<'a, Self::Term>,
        reading: Reading<Self::Draft<'a>>,
    ) -> Vec<Self::Tree<'a>>;

    /// The tree of some text that has no reading.
    fn unread(text: Fragment<'_>) -> Self::Tree<'_>;

    fn remainder<'t>(tree: &'t mut Self::Tree<'_>) -> &'t mut Remainder;
}

/// Reads a file of one game, a record at a time.
#[derive(Debug, Default)]
pub(crate) struct Reader<G> {
    game: G,
    /// The value of the last `figures` line, which holds for later records too.
    figures: Option<String>,
    has_records: bool,
}

impl<G: Game> Reader<G> {
    /// Hands each whole tree at the start of `text` to `each`, and returns the offset of the unread text.
    pub(crate) fn read<'a>(
        &mut self,
        text: Fragment<'a>,
        is_last: bool,
        mut each: impl FnMut(G::Tree<'a>),
    ) -> usize {
        records(text, is_last, |record| {
            let mut trees = self.trees(&record).unwrap_or_else(|refusal| {
                let mut tree = G::unread(record.text);
                *G::remainder(&mut tree) = Remainder::of_refused(&record, refusal, self.has_records);
                vec![tree]
            });
            if let Some(last) = trees.last_mut() {
                G::remainder(last).excess = record.excess;
            }
            self.figures = asked_figures(&record).or(self.figures.take());
            self.has_records = true;
            trees.into_iter().for_each(&mut each);
        })
    }

    /// The readings of the first record in `sample` that has any, to set against another game's.
    pub(crate) fn first_readings(sample: Fragment<'_>) -> Vec<Reading<()>> {
        let mut first: Option<Vec<Reading<()>>> = None;
        records(sample, true, |record| {
            if first.is_some() {
                return;
            }
            let keyed = record.setting(CommonKey::Game);
            if keyed.is_some_and(|game| !game.as_str().eq_ignore_ascii_case(G::NAME)) {
                first = Some(Vec::new());
                return;
            }
            // Where the sheet names its game, a reading needs no players' names to be believed.
            let is_titled = record.lines.iter().flat_map(|line| &line.items).any(|item| item.is(G::NAME));
            let believed = |reading: Reading<G::Draft<'_>>| {
                let sides = match keyed {
                    Some(_) => Sides::Named,
                    None if is_titled && reading.fit.faults == 0 && record.headings.is_empty() => {
                        reading.sides.max(Sides::Shown)
                    }
                    None => reading.sides,
                };
                Reading { sides, ..reading.map(drop) }
            };
            let readings = Vec::from_iter(Self::default().readings(&record).into_iter().map(believed));
            first = Some(readings).filter(|readings| keyed.is_some() || !readings.is_empty());
        });
        first.unwrap_or_default()
    }

    fn trees<'a>(&mut self, record: &Record<'a, G::Term>) -> Result<Vec<G::Tree<'a>>, Refusal> {
        let reading = choose(self.readings(record))?;
        let (choice, is_declared) = (reading.as_choice(), reading.is_declared);
        let may_have_table = reading.is_of_results();
        let mut trees = self.game.trees(record, reading);
        let unused = trees.iter_mut().flat_map(|tree| G::remainder(tree).figures.clone()).collect();
        match skipped_figures(record, &unused, may_have_table).filter(|_| !is_declared) {
            Some(skipped) => Err(Refusal::Skipped(choice, skipped)),
            None => Ok(trees),
        }
    }

    fn readings<'a>(&self, record: &Record<'a, G::Term>) -> Vec<Reading<G::Draft<'a>>> {
        let asked = asked_figures(record);
        let as_turns = || self.game.as_turns(record, asked.as_deref().or(self.figures.as_deref()));
        let mut readings = match asked.as_deref() {
            None => as_turns().into_iter().chain(G::as_results(record)).collect(),
            // Final scores may stand in columns under the names, as turns do.
            Some("results") => {
                let listed = G::as_results(record).map(|reading| Reading { is_declared: true, ..reading });
                as_turns().into_iter().filter(|reading| reading.is_of_results()).chain(listed).collect()
            }
            Some(_) => as_turns(),
        };
        G::rule_out(record, &mut readings);
        if G::is_named(record) {
            readings.iter_mut().for_each(|reading| reading.fit += Fit::of(NAMED_GAME));
        }
        readings
    }
}

fn asked_figures<T: Term>(record: &Record<'_, T>) -> Option<String> {
    record.setting(CommonKey::Figures).map(|value| value.as_str().to_lowercase())
}

/// The figures that a reading skips, if they are over a third of them. Then it has missed some of the scores.
/// A list of results `may_have_table` below it, such as the league's, and that does not count.
fn skipped_figures<T: Term>(
    record: &Record<'_, T>,
    unused: &HashSet<Span>,
    may_have_table: bool,
) -> Option<Vec<Span>> {
    if unused.len() <= FIGURES_IN_A_TITLE {
        return None;
    }
    let figures = Vec::from_iter(record.lines.iter().flat_map(loose_figures).map(|figure| figure.span));
    let last_used = figures.iter().rposition(|figure| !unused.contains(figure))?;
    let passed = if may_have_table { &figures[..last_used] } else { &figures };
    let skipped = Vec::from_iter(passed.iter().copied().filter(|figure| unused.contains(figure)));
    (skipped.len() > FIGURES_IN_A_TITLE && skipped.len() * 3 > passed.len()).then_some(skipped)
}
