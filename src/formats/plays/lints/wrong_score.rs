//! A written score that is not the word's, with the true sum and the likely slip.

use crate::diagnostic::{Diagnostic, Fix};
use crate::formats::plays::Scored;
use crate::formats::plays::causes::Miscount;
use crate::formats::plays::scorer::Scorer;
use crate::formats::scrabble_lints::wrong_score;
use crate::scrabble::sum;
use crate::toolkit::token::Figure;

pub(super) fn explain(
    scored: &Scored,
    written: Figure,
    cause: Option<Miscount>,
    scorer: &Scorer,
) -> Diagnostic {
    let (position, figure) = (scored.position, written.value);
    let (laid, turned) = (scorer.lay(position, scored.word()), position.turned());
    let cause = cause.map(|cause| match cause {
        Miscount::Turned => {
            format!("\n{figure} is its score the other way, {} from `{turned}`", turned.direction())
        }
        Miscount::PremiumMissed(index) => {
            let square = position.square().step(position.direction(), index as isize);
            format!("\n{figure} is its score without the {} premium on {square}", laid[index].1)
        }
        Miscount::AllPremiumsMissed => format!("\n{figure} is its score without any premium"),
        Miscount::BingoAdded => "\na play list gives no bonus for using seven tiles".to_owned(),
    });
    wrong_score(position, scored.word(), written, scored.score)
        .with_help(sum::spell_out(&scorer.tiles, &laid) + &cause.unwrap_or_default())
        .with_fix(Fix::likely(written.span, scored.score.to_string()))
}
