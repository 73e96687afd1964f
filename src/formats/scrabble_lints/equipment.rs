//! Scores that suggest another board or other tiles.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic};
use crate::scrabble::Grid;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&OTHER_EQUIPMENT];

static OTHER_EQUIPMENT: Code = Code::error("gcg::other-equipment", "so many wrong scores that the board or tiles must differ")
    .explained(
        "When most plays disagree with their written scores, or several do and another set gives them all, the game was probably played on another board \
         or with other tiles. That is said once, and the game gets no result until `--board` or `--tiles` names them.",
    )
    .examples(
        example!(">ann: 8G WOK +42 42", ">bob: 8G ...S +22 22", ">ann: G8 .AY +21 63", ">bob: I8 .IT +13 35"),
        example!("#lexicon ODS8", ">ann: 8G WOK +42 42", ">bob: 8G ...S +22 22", ">ann: G8 .AY +22 64", ">bob: I8 .IT +13 35"),
    );

pub(super) fn other(
    first: Span,
    misscored: usize,
    plays: usize,
    tiles: Option<&str>,
    grid: &Grid,
) -> Diagnostic {
    let message = format!(
        "{misscored} of the {plays} plays have a wrong score, so the board or the tiles are probably not these"
    );
    let advice = tiles
        .map_or("name another set with `--tiles`, or another board with `--board`".to_owned(), |tiles| {
            format!("every score is right with `--tiles {tiles}`")
        });
    Diagnostic::new(&OTHER_EQUIPMENT, first, message)
        .with_label("the first of them")
        .with_help(format!("the game was scored with the {} tiles; {advice}", grid.tiles.name()))
}
