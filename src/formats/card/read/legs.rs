//! Every reading of a record as legs of darts: each deal, under each style and start that its figures suggest.

use std::collections::BTreeMap;

use super::Draft;
use super::groups::{Group, Grouping, Value, groups};
use super::ledger::{DraftMatch, Terms, follow};
use super::starts::Stated;
use super::style::{Role, STYLES, Style};
use super::vocabulary::{Record, Term};
use crate::darts::{Rule, Rules};
use crate::paper::{self, Column, Contest, Deal, Fit, Layout, LineKind, NamingStyle, Reading, Sides};

/// A side's line with more figures than one visit can have is a list.
const WIDEST_VISIT: usize = 7;

/// A record's matches under one reading.
#[derive(Clone, Debug)]
pub(crate) struct Legs<'a> {
    pub(super) layout: Layout,
    pub(super) is_in_runs: bool,
    /// Whether the card is held to its keys and columns.
    pub(super) is_declared: bool,
    pub(super) matches: Vec<(Contest<'a, Term>, Game, DraftMatch)>,
}

/// The game that a match's figures fit best.
#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) rules: Vec<Rules>,
    /// Whether the start is on the card, in a title or at the top, or the figures count up to it.
    pub(super) is_start_shown: bool,
}

pub(super) fn readings<'a>(
    record: &Record<'a>,
    figures: Option<&str>,
    last_start: Option<u16>,
) -> Vec<Reading<Draft<'a>>> {
    let stated = Stated::of(record, last_start);
    let asked = STYLES.iter().find(|style| figures == Some(style.name));
    let mut readings = Vec::new();
    for deal in paper::deals(record) {
        for grouping in groupings(record, &deal) {
            let grouped: Vec<Vec<Group>> =
                deal.contests.iter().map(|contest| groups(&contest.parts, grouping)).collect();
            let parts: usize = deal.contests.iter().map(|contest| contest.parts.len()).sum();
            if grouping.is_of_lists() && grouped.iter().map(Vec::len).sum::<usize>() <= parts {
                continue;
            }
            let trial = Trial {
                record,
                deal: &deal,
                grouped: &grouped,
                grouping,
                stated: &stated,
                is_asked: asked.is_some(),
            };
            let styles = STYLES
                .iter()
                .filter(|style| asked.map_or_else(|| trial.suits(style), |asked| asked.name == style.name));
            readings.extend(styles.map(|style| trial.reading(style)));
        }
    }
    readings
}

/// A side's line is a list if it is long, or if it is the only one that the side has in a leg.
fn groupings(record: &Record<'_>, deal: &Deal<'_, Term>) -> Vec<Grouping> {
    let figures = |part: &paper::Part<'_, Term>| part.items.iter().filter(|item| item.is_score()).count();
    let parts = || deal.contests.iter().flat_map(|contest| &contest.parts).filter(|part| figures(part) > 0);
    let longest = parts().map(figures).max().unwrap_or(0);
    let runs = parts()
        .zip(parts().skip(1))
        .filter(|(part, next)| next.line > part.line + 1 || record.rows[next.line].period.is_some())
        .count()
        + 1;
    let has_few_lines = parts().count() <= runs * deal.contests[0].sides && longest > 1;
    let may_be_lists =
        matches!(deal.layout, Layout::Names | Layout::Blocks) && (longest > WIDEST_VISIT || has_few_lines);
    let are_visits = parts().filter(|part| figures(part) > WIDEST_VISIT).count() * 2 <= parts().count();
    let by_dart = has_runs(deal).then_some(Grouping::ByDart);
    are_visits
        .then_some(Grouping::Whole)
        .into_iter()
        .chain(by_dart)
        .chain(Grouping::OF_LISTS.into_iter().filter(|_| may_be_lists))
        .collect()
}

/// Whether most named lines are of the same side as the line above.
fn has_runs(deal: &Deal<'_, Term>) -> bool {
    let parts = || deal.contests.iter().flat_map(|contest| &contest.parts);
    let same_side = parts()
        .zip(parts().skip(1))
        .filter(|(part, next)| part.side == next.side && part.line + 1 == next.line);
    deal.layout == Layout::Names && same_side.count() * 2 > parts().count()
}

struct Trial<'t, 'a> {
    record: &'t Record<'a>,
    deal: &'t Deal<'a, Term>,
    /// The groups of each contest.
    grouped: &'t [Vec<Group>],
    grouping: Grouping,
    stated: &'t Stated,
    is_asked: bool,
}

impl<'a> Trial<'_, 'a> {
    /// Whether a style has as many figures as most visits do, or on a short card as any does.
    fn suits(&self, style: &Style) -> bool {
        let mut widths: BTreeMap<usize, usize> = BTreeMap::new();
        self.grouped
            .iter()
            .flatten()
            .take(200)
            .for_each(|group| *widths.entry(group.width()).or_default() += 1);
        let most = widths.values().copied().max().unwrap_or(0);
        let is_common = |width: usize| widths.get(&width).is_some_and(|&count| count * 2 >= most);
        let is_in_columns = self.deal.layout == Layout::Columns && self.deal.contests[0].sides == 2;
        (is_common(style.width()) || ((most < 3 || self.is_declared(style)) && style.name == STYLES[0].name))
            && (!style.is_mirrored() || is_in_columns)
            // Along a line, what was needed is only what the visit before left.
            && (!self.grouping.is_of_lists() || !style.has(Role::Before) || style.has(Role::Left))
    }

    /// Whether keys or headings, and bars or columns, lay the card out as the manual does.
    fn is_declared(&self, style: &Style) -> bool {
        let contest = &self.deal.contests[0];
        let has_bars = contest.parts.first().is_some_and(|part| {
            self.record.rows[part.line].delimiter == Some('|') && !self.record.rows[part.line].has_extras
        });
        let has_leg = || {
            self.record
                .lines
                .iter()
                .any(|line| line.period.is_some() && line.words().as_str().starts_with("leg "))
        };
        let is_keyed = self.deal.naming == Some(NamingStyle::Keyed)
            && self.record.lines.iter().any(|line| {
                line.kind == LineKind::Setting && (line.words().as_str().starts_with("players") || has_bars)
            });
        let is_headed_otherwise = STYLES.iter().any(|other| self.is_headed(other));
        let is_filled = self.grouped[0]
            .iter()
            .take(200)
            .any(|group| group.slots.len() >= style.width() || group.is_finish && has_bars);
        self.deal.layout == Layout::Columns
            && is_filled
            && (is_keyed || (has_bars && has_leg() && self.deal.naming.is_none()))
            && ((style.name == STYLES[0].name && !is_headed_otherwise) || self.is_headed(style))
            && (has_leg() || self.stated.keyed_starts.is_some())
    }

    /// Whether the names of the columns are those of the style.
    fn is_headed(&self, style: &Style) -> bool {
        self.record.headings.first().is_some_and(|heading| {
            let has = |column| heading.columns(0).any(|it| it == column);
            let is_in_order = |side: usize| {
                let named = Vec::from_iter(
                    heading.columns(side).filter(|column| matches!(column, Column::Score | Column::Left)),
                );
                named.len() != 2
                    || style.roles.len() != 2
                    || (named[0] == Column::Score) == (style.roles_of(side)[0] == Role::Scored)
            };
            (has(Column::Score) || has(Column::Left))
                && (0..2).all(is_in_order)
                && has(Column::Score) == style.has(Role::Scored)
                && (has(Column::Left) || has(Column::Total)) == style.has(Role::Left)
                && !style.has(Role::Darts)
                && !(style.counts_up() && has(Column::Left))
        })
    }

    fn reading(&self, style: &'static Style) -> Reading<Draft<'a>> {
        let (deal, is_declared) = (self.deal, self.is_declared(style));
        let is_in_runs = self.grouping.is_of_lists()
            || deal.layout == Layout::Blocks
            || (self.grouping == Grouping::Whole
                && style.width() > 1
                && style.has(Role::Left)
                && has_runs(deal));
        let mut fit = Fit::of(
            deal.evidence() - style.rarity
                + if self.is_headed(style) { 6 } else { 0 }
                + if is_declared { 6 } else { 0 },
        );
        let (mut matches, mut results) = (Vec::new(), Vec::new());
        for (contest, groups) in deal.contests.iter().zip(self.grouped) {
            let (game, draft) = self.best_game(contest, groups, style, is_in_runs, is_declared);
            fit += draft.fit;
            contest.strangers.iter().for_each(|_| fit += Fit::UNEXPLAINED);
            for leg in &draft.legs {
                let finish = leg
                    .visits
                    .iter()
                    .rev()
                    .find(|(_, visit)| Some(visit.side) == leg.winner)
                    .map(|(_, visit)| visit.span.end as i64);
                results.extend([leg.winner.map_or(-1, |side| side as i64), finish.unwrap_or(0)]);
            }
            matches.push((contest.clone(), game, draft));
        }
        // A few figures with a sign among many without are Scrabble's tiles left.
        let figures = || {
            deal.contests
                .iter()
                .flat_map(|contest| &contest.parts)
                .flat_map(|part| &part.items)
                .filter(|item| item.number().is_some())
        };
        let signed = figures().filter(|item| item.sign.is_some()).count();
        fit +=
            Fit::of(if signed > 0 && signed * 3 < figures().count() && style.width() == 1 { -10 } else { 0 });
        // Some names with a figure each could be a list of anything.
        let is_bare_list =
            fit.checks == 0 && fit.turns <= deal.contests[0].sides && deal.layout != Layout::Columns;
        let (contest, game, _) = &matches[0];
        // Two words may be anything, unless a start stands above them or the leg below them comes out.
        let is_below_title =
            |name: &paper::Name<'_>| name.text.span().start >= self.record.lines[0].extent.end;
        let are_names = deal.naming > Some(NamingStyle::Words)
            || (self.record.opens_with_start() && contest.roster.names.first().is_some_and(is_below_title));
        let comes_out = deal.naming.is_some() && fit.checks > 0 && fit.faults == 0;
        let layout = contest.describe(deal.layout, self.grouping.is_of_lists());
        let names = Vec::from_iter(contest.roster.names.iter().map(paper::Name::written)).join(", ");
        Reading {
            fit,
            read_as: format!("Darts from {}; {layout}; {}", game.rules[0].start, style.description),
            settings: vec![
                "game: darts".to_owned(),
                format!("figures: {}", style.name),
                format!("start: {}", game.rules[0].start),
                format!("players: {}", if names.is_empty() { "Home, Away" } else { &names }),
            ],
            results,
            sides: Sides::new(
                (are_names && !is_bare_list) || is_declared,
                fit.checks > 1 || comes_out || matches[0].2.shows_start,
            ),
            is_declared: is_declared || self.is_asked,
            draft: Draft::Legs(Legs { layout: deal.layout, is_in_runs, is_declared, matches }),
        }
    }

    fn best_game(
        &self,
        contest: &Contest<'a, Term>,
        groups: &[Group],
        style: &Style,
        is_in_runs: bool,
        is_declared: bool,
    ) -> (Game, DraftMatch) {
        let names_rings = groups
            .iter()
            .flat_map(|group| &group.slots)
            .any(|slot| matches!(slot.value, Value::Dart(dart) if dart.sector().is_some()));
        let may_be_double_in = self.stated.opening.is_none() && style.has(Role::Darts) && names_rings;
        let openings = [
            Some((self.stated.opening.unwrap_or(Rule::Straight), 0)),
            may_be_double_in.then_some((Rule::Double, -6)),
        ];
        let mut best: Option<(Game, DraftMatch)> = None;
        for (opening, of_opening) in openings.into_iter().flatten() {
            for (starts, of_start) in self.stated.starts(groups, contest.sides, style, is_declared) {
                let rules: Vec<Rules> = starts
                    .iter()
                    .map(|&start| Rules { start, opening, finish: self.stated.finish })
                    .collect();
                let terms = Terms {
                    rows: &self.record.rows,
                    contest,
                    layout: self.deal.layout,
                    style,
                    rules: &rules,
                    names_rings,
                    is_in_runs,
                    is_declared,
                };
                let mut draft = follow(&terms, groups);
                draft.fit += Fit::of(of_start + of_opening);
                let is_sound = draft.fit.faults == 0
                    && draft.legs.iter().all(|leg| leg.winner.is_some())
                    && draft.fit.checks > 0;
                if best.as_ref().is_none_or(|(_, best)| draft.fit.worth > best.fit.worth) {
                    let is_start_shown = draft.shows_start
                        || style.counts_up()
                        || self.stated.titled_starts.contains(&starts[0]);
                    best = Some((Game { rules, is_start_shown }, draft));
                    if is_sound {
                        return best.expect("it was just set");
                    }
                }
            }
        }
        best.expect("there is a stated or a default start")
    }
}
