//! What a sheet says of the game, and the starting scores that are worth trying.

use super::groups::{Group, Value};
use super::style::{Role, Style};
use super::titles::is_usual_start;
use super::vocabulary::Record;
use super::{settings, titles};
use crate::darts::Rule;
use crate::formats::card::ast::{self, Key};
use crate::paper::LineKind;

/// What a record's settings and titles say of the game.
pub(super) struct Stated {
    pub(super) keyed_starts: Option<Vec<u16>>,
    /// The starts that its titles give, or else that of the record before.
    pub(super) titled_starts: Vec<u16>,
    opens_with_start: bool,
    pub(super) opening: Option<Rule>,
    pub(super) finish: Rule,
}

impl Stated {
    pub(super) fn of(record: &Record<'_>, last_start: Option<u16>) -> Self {
        let mut stated = Self {
            keyed_starts: None,
            titled_starts: Vec::new(),
            opens_with_start: record.opens_with_start(),
            opening: None,
            finish: Rule::Double,
        };
        for line in record.lines.iter().filter(|line| line.scores() < 4) {
            let fields = if line.kind == LineKind::Setting {
                Vec::from_iter(settings::field(line))
            } else {
                titles::in_title(line)
            };
            for field in fields {
                match (field.key, field.value) {
                    (Key::Start, ast::Value::Numbers(starts)) => {
                        stated.keyed_starts = starts
                            .iter()
                            .map(|start| {
                                u16::try_from(start.value).ok().filter(|start| (2..=9999).contains(start))
                            })
                            .collect()
                    }
                    (Key::In, ast::Value::Rule(rule)) => stated.opening = Some(rule),
                    (Key::Out, ast::Value::Rule(rule)) => stated.finish = rule,
                    _ => {}
                }
            }
            let is_title = line.items.iter().any(|item| item.is_word()) || line.items.len() == 1;
            let starts = line
                .items
                .iter()
                .filter_map(|item| item.number())
                .filter(|&figure| is_title && is_usual_start(figure));
            stated.titled_starts.extend(
                starts.take(2_usize.saturating_sub(stated.titled_starts.len())).map(|start| start as u16),
            );
        }
        if stated.titled_starts.is_empty() {
            stated.titled_starts.extend(last_start);
        }
        stated
    }

    /// The starting scores worth trying, each with what speaks for it.
    pub(super) fn starts(
        &self,
        groups: &[Group],
        sides: usize,
        style: &Style,
        is_declared: bool,
    ) -> Vec<(Vec<u16>, i32)> {
        // What each side's first figures could start from.
        let implied = |side: usize| {
            let first = groups.iter().find(|group| group.side == side && group.width() > 0);
            let figures =
                Vec::from_iter(first.into_iter().flat_map(|group| &group.slots).filter_map(|slot| {
                    slot.number().or(if let Value::Dart(dart) = slot.value {
                        Some(dart.points().into())
                    } else {
                        None
                    })
                }));
            let last_two = figures.iter().rev().take(2).sum::<i32>();
            let sums = [
                figures.first().copied().unwrap_or(0),
                last_two,
                figures.iter().fold(0, |sum: i32, &it| sum.saturating_add(it)),
            ];
            sums.map(|sum| u16::try_from(sum).ok().filter(|sum| (2..=9999).contains(sum)))
        };
        let implied: Vec<[Option<u16>; 3]> = (0..sides).map(implied).collect();
        let usual = |sums: &[Option<u16>; 3]| {
            sums.iter().flatten().copied().find(|&start| is_usual_start(start.into()))
        };
        let has_left = style.has(Role::Left) && style.roles.len() > 1 && !style.counts_up();
        let agreed = implied[0][1].filter(|&start| {
            has_left
                && (start > 60 || is_declared)
                && implied.iter().all(|sums| sums[1].is_none_or(|other| other == start))
        });
        // A visit of 100 that was left out must not turn a game of 501 into one of 401.
        let defaults: &[u16] = match (self.opens_with_start, has_left) {
            (true, _) => &[],
            (false, true) => &[501],
            (false, false) => &[501, 301, 701, 401, 601, 1001, 201, 101],
        };

        let mut starts: Vec<(Vec<u16>, i32)> = Vec::new();
        let mut offer = |each: Vec<u16>, worth: i32| {
            let each: Vec<u16> = each.into_iter().cycle().take(sides).collect();
            starts.extend(
                (!each.is_empty() && starts.iter().all(|(known, _)| *known != each)).then_some((each, worth)),
            );
        };
        self.keyed_starts.iter().for_each(|keyed| offer(keyed.clone(), 8));
        let of_title = if self.opens_with_start { 12 } else { 6 };
        self.titled_starts.iter().for_each(|&start| offer(vec![start], of_title));
        offer(implied.iter().map(usual).collect::<Option<_>>().unwrap_or_default(), 0);
        implied.iter().filter_map(usual).for_each(|start| offer(vec![start], 0));
        agreed.into_iter().for_each(|start| offer(vec![start], -6));
        for &start in defaults.iter().filter(|_| self.keyed_starts.is_none()) {
            offer(
                vec![start],
                match start {
                    301 | 501 => 0,
                    701 => -4,
                    _ => -8,
                },
            );
        }
        starts
    }
}
