//! The lines under a game, which tell in any words how it ended: `Ann went out, so 7 off Bob`.

use super::segments::{Cut, Segment, segments};
use super::vocabulary::{Item, ItemLine, Term};
use crate::paper::{Contest, Cue, Part, loose_figures};

/// Deals a line's figures to the sides that it names. If it names too few, they go from the left.
pub(super) fn closing<'a>(
    line: &ItemLine<'a>,
    index: usize,
    contest: &Contest<'a, Term>,
) -> Vec<Segment<'a>> {
    let loose = Vec::from_iter(loose_figures(line).map(|figure| figure.span));
    let is_kept = |item: &&Item<'a>| item.number().is_none() || loose.contains(&item.span());
    let items: Vec<Item<'a>> =
        line.items.iter().filter(is_kept).map(|item| Item { column: None, ..*item }).collect();
    // `419-312, spread 107`
    let margin = items
        .iter()
        .rposition(|item| item.term == Some(Term::Spread))
        .filter(|&at| items[..at].iter().any(|item| item.number().is_some()));
    let (items, margin) = items.split_at(margin.unwrap_or(items.len()));
    let mentions = contest.roster.mentions(items);
    let figures = Vec::from_iter(items.iter().filter(|item| item.number().is_some()).copied());
    let label = Vec::from_iter(
        items[..mentions.first().map_or(items.len(), |(_, at)| at.start)]
            .iter()
            .take_while(|item| item.number().is_none())
            .copied(),
    );
    let part = |side: usize, items: &[Item<'a>]| Part {
        side,
        line: index,
        items: [&label[..], items].concat(),
        is_unplaced: false,
    };

    let is_one_score = figures.len() == contest.sides
        && items
            .iter()
            .skip_while(|item| item.number().is_none())
            .take_while(|item| item.span().start < figures[figures.len() - 1].span().start)
            .all(|item| item.number().is_some() || item.is_dash() || item.is_one_of("to v vs points"));
    let has_signs = figures.iter().any(|figure| figure.sign == Some('+'));
    let mut parts = Vec::new();
    if is_one_score
        && (mentions.is_empty() || (!has_signs && figures.iter().all(|figure| figure.number() > Some(60))))
    {
        let mut figures = figures;
        let first = mentions.first().map_or(0, |&(side, _)| side);
        let outcome = items.iter().filter_map(|item| item.cue).find(|cue| cue.is_outcome());
        if !mentions.is_empty() && outcome.is_some() {
            figures.sort_by_key(|figure| {
                figure.number().map(|number| {
                    if matches!(outcome, Some(Cue::Lost | Cue::LostTo)) { number } else { -number }
                })
            });
        }
        let bare = |figure: &Item<'a>| Item {
            mark: None,
            is_bracketed: false,
            sign: figure.sign.filter(|_| figure.number() <= Some(60)),
            ..*figure
        };
        parts.extend(
            figures
                .iter()
                .enumerate()
                .map(|(at, figure)| part((first + at) % contest.sides, &[bare(figure)])),
        );
    } else if mentions.is_empty() {
        // Only a margin is nobody's.
        parts.extend(
            items
                .iter()
                .any(|item| item.term == Some(Term::Spread) || item.has_cue(Cue::Won))
                .then(|| part(0, &items[label.len()..])),
        );
    } else {
        let mut from = label.len();
        for next in 0..=mentions.len() {
            let clause = &items[from..mentions.get(next).map_or(items.len(), |(_, at)| at.start)];
            // `-1, +1 to Hugo` has a figure for each of two sides.
            let last_figure = clause.iter().rposition(|item| item.number().is_some()).filter(|&at| {
                next > 0
                    && clause[at].mark == Some(',')
                    && clause[..at].iter().any(|item| item.number().is_some())
            });
            let (own, clause) = clause.split_at(
                last_figure
                    .filter(|_| clause.last().is_some_and(|last| last.is_one_of("to off onto for")))
                    .unwrap_or(0),
            );
            parts.extend((!own.is_empty()).then(|| part(mentions[next - 1].0, own)));
            let points_ahead =
                next == 0 || clause.last().is_some_and(|last| last.is_one_of("to off onto for"));
            let owner = mentions.get(next).filter(|_| points_ahead).or(mentions.get(next.wrapping_sub(1)));
            // In `Ann out, Bob had EQ: +22` the figure is Ann's.
            let finisher = parts.last().filter(|last: &&Part<'a, Term>| {
                last.items.iter().any(|item| item.term == Some(Term::Out))
                    && last.items.iter().all(|item| item.number().is_none())
                    && clause
                        .iter()
                        .find(|item| item.number().is_some())
                        .is_some_and(|first| first.sign == Some('+'))
            });
            // In `Bob had QI left, so I get 22` the writer is the other side.
            let is_writers = contest.sides == 2
                && clause.windows(2).any(|pair| pair[0].is("I") && pair[1].term == Some(Term::Plus));
            let side = finisher
                .map(|part| part.side)
                .or(owner.map(|&(side, _)| if is_writers { 1 - side } else { side }));
            // `10 taken off Ann and added to Bob`
            if points_ahead
                && next > 0
                && clause.last().is_some_and(|last| last.is("to"))
                && clause.iter().any(|item| item.is("off"))
                && clause.iter().filter(|item| item.number().is_some()).count() == 1
            {
                parts.push(part(mentions[next - 1].0, clause));
            }
            let clause = Vec::from_iter(
                clause
                    .iter()
                    .filter(|item| {
                        !(points_ahead && item.is("off") && clause.last().is_some_and(|last| last.is("to")))
                    })
                    .copied(),
            );
            let gives = |item: &Item<'a>| {
                if item.is_one_of("to onto") && points_ahead {
                    Item { term: Some(Term::Plus), ..*item }
                } else {
                    *item
                }
            };
            parts.extend(
                side.filter(|_| !clause.is_empty() || next == mentions.len())
                    .map(|side| part(side, &Vec::from_iter(clause.iter().map(gives)))),
            );
            from = mentions.get(next).map_or(from, |(_, at)| at.end);
        }
    }
    parts.extend((!margin.is_empty()).then(|| Part { items: margin.to_vec(), ..part(0, &[]) }));
    parts
        .iter()
        .flat_map(|part| segments(part, line, Cut::Sentence))
        .map(|segment| Segment { is_prose: true, ..segment })
        .collect()
}
