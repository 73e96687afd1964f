//! What fixing needs to know of a sheet: its fixes, and enough to tell whether they did harm.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::{Format, OpenSheet, Options, Outcome};
use crate::diagnostic::{Diagnostic, Fix, MORE_FINDINGS};
use crate::scrabble::Audit;
use crate::text::Source;
use crate::toolkit::Sink;
use crate::toolkit::lints::NOT_CANONICAL;

pub(super) struct Survey {
    pub(super) format: Option<Format>,
    pub(super) fixes: Vec<Fix>,
    /// Whether it has no error, other than of form.
    pub(super) has_no_error: bool,
    /// Whether a record has more findings than are listed.
    pub(super) has_unlisted: bool,
    /// A hash of each result, without its place in the text.
    results: Vec<u64>,
}

impl Survey {
    pub(super) fn of(sheet: &[u8], options: &Options) -> Self {
        let mut survey = Self {
            format: None,
            fixes: Vec::new(),
            has_no_error: true,
            has_unlisted: false,
            results: Vec::new(),
        };
        let read = OpenSheet::new(sheet, options.format).and_then(|sheet| {
            survey.format = sheet.format();
            let is_fixing = true;
            sheet.run(options, is_fixing, &mut survey)
        });
        read.expect("reading a slice cannot fail");
        survey
    }

    /// Whether it has every result that there was. It may have more only where errors kept them back.
    pub(super) fn keeps_results_of(&self, earlier: &Self) -> bool {
        let mut results = self.results.iter();
        earlier.results.iter().all(|kept| results.any(|result| result == kept))
            && (!earlier.has_no_error || self.results.len() == earlier.results.len())
    }

    fn note(&mut self, result: impl Hash) {
        self.results.push(BuildHasherDefault::<DefaultHasher>::default().hash_one(result));
    }

    fn note_totals(&mut self, game: &Audit) {
        game.players().iter().for_each(|player| self.note((&player.nickname, player.computed)));
    }
}

impl Sink<Outcome<'_>> for Survey {
    fn result(&mut self, outcome: &Outcome<'_>, _: &Source) {
        match *outcome {
            Outcome::Throws(leg) => self.note(Vec::from_iter(leg.rounds())),
            Outcome::Plays(play) => self.note((play.position().to_string(), play.word(), play.score())),
            Outcome::Gcg(audit) => self.note_totals(audit),
            Outcome::Pad(recount) => self.note_totals(recount.audit()),
            Outcome::Card(played) if played.is_result_only() => {
                self.note((played.sides(), played.result(), played.winning_side()))
            }
            Outcome::Card(played) => {
                for leg in played.legs() {
                    let winner = leg.winning_side().map(|side| played.line_up()[side].name());
                    winner.inspect(|winner| self.note((winner, leg.darts(), leg.finish())));
                }
            }
        }
    }

    fn diagnostic(&mut self, finding: Diagnostic, _: &Source) {
        self.has_no_error &= !finding.is_error() || finding.code == &NOT_CANONICAL;
        self.has_unlisted |= finding.code == &MORE_FINDINGS;
        self.fixes.extend(finding.fix);
    }
}
