//! Fixing a sheet until nothing more can be fixed.

use super::Options;
use super::read::for_each_mistake;
use crate::diagnostic::MORE_FINDINGS;
use crate::text::Binary;
use crate::toolkit::apply_fixes;
use crate::workbook::Workbook;

/// One fix can bring another to light, but never this many deep.
const MOST_ROUNDS: usize = 32;
/// A record that has more findings than are listed needs a round for each batch. Those rounds stop
/// once they have read so many bytes between them.
const MOST_REREAD: usize = 8 << 20;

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
    let mut reread = 0;
    for _ in 0..MOST_ROUNDS {
        let (mut wanted, mut has_unlisted) = (Vec::new(), false);
        options.format = for_each_mistake(&sheet, &options, true, |mistake, _| {
            has_unlisted |= mistake.code == &MORE_FINDINGS;
            wanted.extend(mistake.fix.filter(|fix| fix.safe || fixes == Fixes::All));
        });
        if wanted.is_empty() {
            break;
        }
        let fixed = apply_fixes(&sheet, &wanted);
        // Shortening a sheet with many stray control characters can make it look like a binary file.
        if fixed == sheet || Binary::of_file(&fixed).is_some() {
            break;
        }
        sheet = fixed;
        reread += if has_unlisted { sheet.len() } else { 0 };
        if reread > MOST_REREAD {
            break;
        }
    }
    sheet
}
