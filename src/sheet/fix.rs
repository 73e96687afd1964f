//! Fixing a sheet until nothing more can be fixed.

use super::Options;
use super::survey::Survey;
use crate::diagnostic::Fix;
use crate::text::Binary;
use crate::toolkit::apply_fixes;
use crate::workbook::Workbook;

/// One fix can bring another to light, but never this many deep.
const MOST_ROUNDS: usize = 32;
/// Rounds that mend a record a batch of findings at a time stop once they have read so many bytes.
const MOST_REREAD: usize = 8 << 20;
/// A round's search for the fixes that do no harm has that limit too, and this one on its trials.
const MOST_TRIALS: usize = 64;

/// Which fixes to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fixes {
    /// Those where the text has exactly one valid reading.
    Safe,
    /// Also those that pick a reading, change a recorded figure or remove something written.
    All,
}

/// The sheet with its fixes applied. It keeps its encoding, its line ends and every byte outside
/// the edits. With [`Options::strict`], this is the formatter. A workbook is given back as it is.
///
/// The sheet is read again after each round, and a fix is left out if it has put an error into a
/// sheet that had none, or if it was meant to be safe and has changed a result.
///
/// ```
/// use scoresheet::{Fixes, Options, fix};
///
/// assert_eq!(fix("01 B0X 99\r\n", &Options::default(), Fixes::Safe), b"O1 BOX 99\r\n");
/// assert_eq!(fix("01 B0X 99\r\n", &Options::default(), Fixes::All), b"O1 BOX 36\r\n");
/// ```
pub fn fix(sheet: impl AsRef<[u8]>, options: &Options, fixes: Fixes) -> Vec<u8> {
    let (mut sheet, mut options) = (sheet.as_ref().to_vec(), options.clone());
    if Workbook::may_start_with(&sheet) {
        return sheet;
    }
    let (mut survey, mut reread) = (Survey::of(&sheet, &options), 0);
    options.format = survey.format;
    for _ in 0..MOST_ROUNDS {
        survey.fixes.retain(|fix| fix.safe || fixes == Fixes::All);
        let trials_left = MOST_TRIALS.min(1 + MOST_REREAD / sheet.len().max(1));
        let mut round = Round { sheet: &sheet, before: &survey, options: &options, trials_left };
        let Some(fixed) = round.try_out(&survey.fixes) else { break };
        reread += if survey.has_unlisted { sheet.len() } else { 0 };
        (sheet, survey) = fixed;
        if reread > MOST_REREAD {
            break;
        }
    }
    sheet
}

struct Round<'r> {
    sheet: &'r [u8],
    before: &'r Survey,
    options: &'r Options,
    trials_left: usize,
}

impl Round<'_> {
    /// The sheet with these fixes or, if they do harm, with a part of them that does none.
    fn try_out(&mut self, fixes: &[Fix]) -> Option<(Vec<u8>, Survey)> {
        self.trials_left = self.trials_left.checked_sub(1).filter(|_| !fixes.is_empty())?;
        let fixed = apply_fixes(self.sheet, fixes);
        // Shortening a sheet with many stray control characters can make it look like a binary file.
        if fixed == self.sheet || Binary::of_file(&fixed).is_some() {
            return None;
        }
        let after = Survey::of(&fixed, self.options);
        let may_change_results = fixes.iter().any(|fix| !fix.safe);
        if (after.has_no_error || !self.before.has_no_error)
            && (may_change_results || after.keeps_results_of(self.before))
        {
            return Some((fixed, after));
        }
        let (first, second) = fixes.split_at(fixes.len() / 2);
        (fixes.len() > 1).then(|| self.try_out(first).or_else(|| self.try_out(second)))?
    }
}
