//! Slips in an event's figures, other than a plain miscount.

use super::story::{Scene, Slip, Story};
use crate::scrabble::hand;
use crate::scrabble::replay::{Action, Reckoning, RecordedMove};
use crate::text::Span;
use crate::toolkit::token::Figure;

pub(super) fn stories<'a>(scene: &Scene<'_, 'a>) -> Vec<Story<'a>> {
    let at = scene.symptom.entry;
    let mut stories: Vec<Story<'a>> =
        scene.around(2, 2).filter_map(|(index, entry)| other_sign(index, entry)).collect();
    // An unchecked score that has swallowed its total shows only in the player's next one.
    for (index, entry) in scene.previous(at).into_iter().chain([(at, scene.entry())]) {
        stories.extend(
            parted_elsewhere(entry).into_iter().map(|meant| Story::of(Slip::Figures, 2, index, meant)),
        );
    }
    stories.extend(usual_adjustment(scene));
    stories.extend(folded(scene));
    stories.extend(other_final_tiles(scene));
    stories
}

fn scored<'a>(entry: &RecordedMove<'a>, value: i64) -> RecordedMove<'a> {
    RecordedMove { score: entry.score.map(|score| Figure { value, ..score }), ..entry.clone() }
}

/// Outside a turn, the sign says what kind of event it is.
fn other_sign<'a>(index: usize, entry: &RecordedMove<'a>) -> Option<Story<'a>> {
    let score = entry.total.and(entry.score)?.value;
    let action = match entry.action {
        Action::GoingOut(Some(tiles)) if tiles.as_str() == "time" && score % 10 == 0 => Action::Overtime,
        Action::GoingOut(tiles) => Action::Deduction(tiles),
        Action::Deduction(tiles) => Action::GoingOut(tiles),
        Action::Challenge => Action::Challenge,
        _ => return None,
    };
    (score != 0).then(|| Story::of(Slip::Sign, 2, index, RecordedMove { action, ..scored(entry, -score) }))
}

/// The same digits, with the space between score and total somewhere else: `+6 666`, `+6666`.
fn parted_elsewhere<'a>(entry: &RecordedMove<'a>) -> Vec<RecordedMove<'a>> {
    let Some(score) = entry.score else { return Vec::new() };
    let span = entry.total.map_or(score.span, |total| score.span.to(total.span));
    let text: String = entry.text(span).as_str().chars().filter(char::is_ascii_graphic).collect();
    let part = |at: usize| {
        let (value, total) = (text[..at].parse::<i32>().ok()?.into(), text[at..].parse::<i32>().ok()?.into());
        let total = Figure { value: total, span: entry.total.map_or(Span::at(span.end), |total| total.span) };
        (value != score.value).then(|| RecordedMove { total: Some(total), ..scored(entry, value) })
    };
    (1..text.len()).filter_map(part).collect()
}

/// A bonus or a penalty of an odd size, whose total calls for a usual one.
fn usual_adjustment<'a>(scene: &Scene<'_, 'a>) -> Option<Story<'a>> {
    let (figure, entry) = (scene.symptom.wrong_figure()?, scene.entry());
    let is_usual = |score: i64| match entry.action {
        Action::Challenge => [5, 10].contains(&score),
        Action::Overtime => score < 0 && score % 10 == 0,
        _ => false,
    };
    let written = entry.score?.value;
    let implied = written + figure.written - figure.computed;
    (is_usual(implied) && !is_usual(written))
        .then(|| Story::of(Slip::Figures, 2, scene.symptom.entry, scored(entry, implied)))
}

/// Quackle adds a second challenge bonus, or an adjustment for time, to the play's own score.
fn folded<'a>(scene: &Scene<'_, 'a>) -> Option<Story<'a>> {
    let (figure, entry) = (scene.symptom.misscored_play().and(scene.symptom.wrong_figure())?, scene.entry());
    let (extra, total) = (figure.written - figure.computed, entry.total?);
    let play = RecordedMove {
        total: Some(Figure { value: total.value - extra, ..total }),
        ..scored(entry, figure.computed)
    };
    let bonus = RecordedMove { action: Action::Challenge, rack: None, ..scored(entry, extra) };
    let at = scene.symptom.entry;
    (extra == 10).then(|| Story::new(Slip::Folded(extra), 1, at..at + 1, [play, bonus]))
}

/// A typo in the final tiles, where those unseen or on the rack give the written score.
fn other_final_tiles<'a>(scene: &Scene<'_, 'a>) -> Option<Story<'a>> {
    let (figure, entry, grid) = (scene.symptom.wrong_figure()?, scene.entry(), &scene.replayed.audit.grid);
    let Reckoning::Ending { times, .. } = figure.reckoning else { return None };
    let (action, tiles) = match entry.known_rack() {
        _ if times > 0 => (Action::GoingOut(None), hand::unseen(grid)),
        Some(rack) => (Action::Deduction(None), hand::read(rack, grid).ok()?),
        None => (Action::Deduction(None), hand::unseen(grid)),
    };
    (!tiles.is_empty() && times * hand::value(&tiles, grid) == figure.written).then(|| {
        Story::of(
            Slip::FinalTiles(hand::spell(&tiles, grid)),
            2,
            scene.symptom.entry,
            RecordedMove { action, ..entry.clone() },
        )
    })
}
