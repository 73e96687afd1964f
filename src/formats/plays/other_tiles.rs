//! Telling that a list was scored with another language's tiles, so that its scores are not to be fixed.

use super::ast::{Play, Sheet};
use super::scorer::Scorer;
use crate::diagnostic::Diagnostic;
use crate::formats::scrabble_lints::WRONG_SCORE;
use crate::scrabble::{Equipment, TileSet};

/// Why the tiles that were assumed for a list may not be its own.
pub(crate) struct OtherTiles(String);

impl OtherTiles {
    /// `None` if the tiles were named, or nothing in `sheet` tells against English ones.
    pub(crate) fn in_sheet(sheet: &Sheet<'_>, equipment: &Equipment) -> Option<Self> {
        if equipment.tiles.is_some() {
            return None;
        }
        let plays = || sheet.lines.iter().filter_map(|line| line.content.play());
        let verdicts = |scorer: Scorer| {
            let written =
                |play: &Play<'_>| Some((play.written_score()?, scorer.score(play.position?, play.word()?)));
            plays()
                .filter_map(|play| written(play).map(|(written, score)| score.map(|score| score == written)))
                .collect::<Vec<_>>()
        };
        let (english, assumed) = (Scorer::new(equipment), verdicts(Scorer::new(equipment)));
        let misscored = assumed.iter().filter(|&&is_right| is_right == Some(false)).count();
        let fitting = TileSet::that_fits(misscored, |tiles| {
            let other = verdicts(Scorer::new(&Equipment { tiles: Some(tiles), ..equipment.clone() }));
            other.iter().zip(&assumed).all(|(&other, assumed)| other.unwrap_or(assumed.is_none()))
        });
        let is_foreign = |play: &Play<'_>| {
            play.word_text().is_some_and(|word| english.tiles(word).any(|tile| tile.is_err()))
        };
        match fitting {
            Some(name) => Some(Self(format!("the scores are right with `--tiles {name}`"))),
            None => plays()
                .any(is_foreign)
                .then(|| Self("a word has a letter that English lacks; name the set with `--tiles`".into())),
        }
    }

    /// Takes the fix off a wrong score, and says why.
    pub(crate) fn qualify(&self, finding: &mut Diagnostic) {
        if finding.code == &WRONG_SCORE {
            let sum = finding.help.take().unwrap_or_default();
            (finding.help, finding.fix) =
                (Some(format!("the tiles are in doubt: {}\n{sum}", self.0).into()), None);
        }
    }
}
