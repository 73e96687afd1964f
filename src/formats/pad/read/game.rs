//! From the chosen reading of a game to its tree.

use std::collections::{BTreeMap, HashSet};

use super::vocabulary::Record;
use super::{DraftGame, settings};
use crate::formats::pad::ast::{Claimed, Content, Game, Key, PadLine, Row, Setting};
use crate::paper::{self, CommonKey, LineKind, Remainder, SpareLine, loose_figures};
use crate::text::Span;

pub(super) fn game<'a>(record: &Record<'a>, draft: DraftGame<'a>, read_as: &str) -> Game<'a> {
    let DraftGame { lines: range, sides, strangers, followed, has_row_a_turn, is_declared, date } = draft;
    let mut rows: BTreeMap<usize, Row<'a>> = BTreeMap::new();
    followed.cells.into_iter().for_each(|(line, cell)| rows.entry(line).or_default().cells.push(cell));
    let last_turn = rows.keys().next_back().copied().unwrap_or(0);
    followed.claims.into_iter().for_each(|(line, claim)| rows.entry(line).or_default().claims.push(claim));
    for (line, name) in strangers.into_iter().filter(|&(line, _)| line < last_turn || is_declared) {
        rows.entry(line).or_insert_with(|| Row { stranger: Some(name), ..Row::default() });
    }
    let top = rows.keys().next().copied().unwrap_or(range.end);

    // A remark such as `best word 92` says again what the turns say.
    let entries = rows.values().flat_map(|row| &row.cells).filter_map(|cell| cell.read());
    let claimed = rows.values().flat_map(|row| &row.claims).filter_map(|claim| {
        if let Claimed::Total { total, .. } = claim.claimed { Some(total) } else { None }
    });
    let known: HashSet<i64> = entries
        .flat_map(|entry| [entry.score, entry.total])
        .flatten()
        .map(|figure| figure.value.abs())
        .chain(claimed)
        .collect();
    let unused: HashSet<Span> = followed.unused.into_iter().collect();

    let (mut lines, mut remainder, mut title_date) = (Vec::new(), Remainder::default(), None);
    for index in range.start.min(top)..range.end {
        let line = &record.rows[index];
        let players = line.common_setting().filter(|setting| setting.key == CommonKey::Players);
        let content = match (rows.remove(&index), players) {
            (Some(row), _) => Some(Content::Row(row)),
            (_, Some(players)) => {
                Some(Content::Players(line.listed(players.value).iter().map(|name| name.text).collect()))
            }
            // Under the turns, `tiles: none` is a remark.
            _ if line.kind == LineKind::Setting => settings::any(line)
                .filter(|it| index < top || !matches!(it.key, Key::Tiles | Key::Board))
                .map(Content::Setting),
            _ => settings::misspelt(line).filter(|_| index < top).map(Content::Setting),
        };
        let is_strangers = matches!(&content, Some(Content::Row(Row { stranger: Some(_), .. })));
        let is_among_turns = (top..last_turn).contains(&index);
        let is_lost = |figure: &crate::toolkit::token::Figure| {
            let is_rating =
                index < top && line.items.iter().any(|item| item.span() == figure.span && item.is_bracketed);
            ((unused.contains(&figure.span) && !is_strangers) || content.is_none())
                && !is_rating
                && (is_among_turns || !known.contains(&figure.value))
        };
        remainder.figures.extend(loose_figures(line).filter(is_lost).map(|figure| figure.span));
        match content {
            Some(content) => lines.push(PadLine {
                text: paper::lints::unindented(record.text.slice(line.extent)),
                extent: line.extent,
                has_extras: line.has_extras,
                content,
            }),
            None => {
                title_date = title_date.or(settings::date_in(line).filter(|_| index < top));
                remainder.lines.extend(SpareLine::of(line));
            }
        }
    }
    let date = date.map(|value| Setting { key: Key::Date, name: value.split_at(0).0, value }).or(title_date);
    Game {
        text: record.text_of(range.start.min(top)..range.end),
        lines,
        sides,
        has_row_a_turn,
        read_as: read_as.to_owned(),
        is_declared,
        implied_date: date,
        remainder,
    }
}
