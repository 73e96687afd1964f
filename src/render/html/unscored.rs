//! Games whose mistakes leave them with no result. Theirs are the boards that most need to be seen.

use crate::formats::{gcg, pad};
use crate::scrabble::Equipment;
use crate::sheet::{Format, Outcome, Part};

/// Each such game of a sheet that has one, as far as it can be followed.
pub(super) fn for_each(
    sheet: Part<'_>,
    format: Format,
    equipment: &Equipment,
    mut each: impl FnMut(Outcome<'_>),
) {
    match format {
        Format::Gcg => {
            if let Some(audit) = gcg::replay(&gcg::parse(&sheet.text()).0, equipment, &mut Vec::new()) {
                each(Outcome::Gcg(&audit));
            }
        }
        Format::Pad => pad::unscored(&sheet.text(), equipment, |game| each(Outcome::Pad(game))),
        _ => {}
    }
}
