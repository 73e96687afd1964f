//! What the other lines of a list of results hold: claims in words, and results that cannot be read.

use super::statements::Statements;
use super::vocabulary::{self, ItemLine, Term};
use crate::formats::card::ast::{Field, Item, Key, Value};
use crate::paper::results::USUAL_LEGS;
use crate::paper::{Cue, Roster, loose_figures};
use crate::text::Span;
use crate::toolkit::token::Figure;

/// Gives each keyed claim its player's full name, and adds those that a remark makes: `Ida had a 180`.
pub(super) fn add_claims<'a>(statements: &mut Statements<'_, 'a>, players: &Roster<'a>, results: &[Span]) {
    for (_, field) in statements.fields() {
        let Value::Tallies(tallies) = &mut field.value else { continue };
        for (name, _) in tallies {
            players.spelt(name).inspect(|full| *name = full.written());
        }
    }
    let lines = statements.lines;
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.is_text()) {
        let is_in_result = |item: &vocabulary::Item<'_>| {
            let next = results.get(results.partition_point(|result| result.end <= item.span().start));
            next.is_some_and(|result| result.start <= item.span().start)
        };
        let mut mentions = players.mentions(&line.items);
        mentions.retain(|(_, name)| !is_in_result(&line.items[name.start]));
        for (at, item) in line.items.iter().enumerate().filter(|(_, item)| !is_in_result(item)) {
            let near = &line.items[at.saturating_sub(3)..line.items.len().min(at + 2)];
            let times = |item: &vocabulary::Item<'_>| match (item.cue, item.term) {
                (Some(Cue::Number(count)), _) => Some(count.into()),
                (_, Some(Term::FinishIn(count))) => Some(count.into()),
                _ => item.number().filter(|&count| count < 9),
            };
            let (key, value) = match item.number() {
                _ if item.number() == Some(180) || item.is_one_of("180s 180's") => {
                    (Key::Maximums, near.iter().filter(|it| !is_in_result(it)).find_map(times).unwrap_or(1))
                }
                Some(finish @ 40..=170)
                    if near.iter().any(|it| it.term == Some(Term::Finish) && !it.has_cue(Cue::Won)) =>
                {
                    (Key::HighFinish, finish)
                }
                _ => continue,
            };
            let follows_finish = at > 0 && line.items[at - 1].term == Some(Term::Finish);
            // The name is the one before it in the same clause, or else the next.
            let is_in_clause = |from: usize, to: usize| {
                line.items[from + 1..=to]
                    .iter()
                    .all(|it| !matches!(it.mark, Some(',' | '.' | ';')) && !it.is("and"))
            };
            let before = mentions.iter().rfind(|(_, name)| {
                name.end <= at && is_in_clause(name.end - 1, at - usize::from(follows_finish))
            });
            let Some((player, _)) =
                before.or(mentions.iter().find(|(_, name)| name.start > at && is_in_clause(at, name.start)))
            else {
                continue;
            };
            near.iter()
                .filter(|it| key == Key::Maximums && times(it).is_some())
                .for_each(|it| statements.use_up(it.span()));
            let claim = vec![(players.names[*player].written(), Figure { value, span: item.span() })];
            statements.imply_field(index, index, Field::new(key, Value::Tallies(claim), item.span()));
        }
    }
}

/// A line next to a result that has names and a score is one too, though it cannot be read.
pub(super) fn add_unread(statements: &mut Statements<'_, '_>, has_result: &[usize]) {
    let lines = statements.lines;
    let is_free = |index: usize| has_result.binary_search(&index).is_err();
    for (index, line) in lines.iter().enumerate().filter(|&(index, line)| line.is_text() && is_free(index)) {
        let neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter(|&other| !is_free(other));
        let Some(cells) = neighbours.map(|other| lines[other].cells().count()).max() else { continue };
        // A row of a table is like its neighbours, whatever is in its cells.
        let is_row = cells == line.cells().count() && cells > 3;
        if let Some(figures) = unread_score(line, is_row) {
            statements.add(index, line.words(), Item::BadResult(figures));
        }
    }
    statements.add_misspelt_keys(is_free);
}

/// Where a line has its score, if it looks like a result and not like a remark or a heading.
fn unread_score(line: &ItemLine<'_>, is_row: bool) -> Option<Span> {
    let is_remark = |item: &vocabulary::Item<'_>| {
        item.cue.is_some_and(|cue| cue.is_outcome() || matches!(cue, Cue::Chat | Cue::Total))
            || item.number() == Some(180)
            || item.is_one_of("best first")
    };
    let headings =
        line.items.iter().filter(|item| matches!(item.cue, Some(Cue::Player | Cue::Legs | Cue::Score)));
    if line.items.iter().any(is_remark) || headings.count() > 1 {
        return None;
    }
    let legs = loose_figures(line).filter(|figure| figure.value <= USUAL_LEGS).map(|figure| figure.span);
    let garbled = line.items.iter().filter(|item| matches!(item.term, Some(Term::Garbled(Some(..=99)))));
    let mut figures = Vec::from_iter(legs.chain(garbled.clone().map(vocabulary::Item::span)));
    figures.sort_unstable();
    let runs = line.items.chunk_by(|first, next| first.is_plain_word() == next.is_plain_word());
    let is_result = match runs.filter(|run| run[0].is_plain_word()).count() {
        0 => is_row,
        // With one name, a mistyped figure may have run into the other.
        1 => is_row || (figures.len() > 1 && garbled.count() > 0),
        _ => true,
    };
    Some(figures.first()?.to(*figures.last()?)).filter(|_| is_result)
}
