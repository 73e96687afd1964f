//! A name claims what follows it, up to the next name. Alone on its line, it claims the lines below.

use super::leads::{
    SHORTEST_LIST, lead_length, lead_start, leading_names, lone_name, lone_names, may_be_turn,
    with_names_first,
};
use super::{Deal, Layout, Part, contests};
use crate::paper::ast::Kind;
use crate::paper::item::{Gap, Item};
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::Name;
use crate::paper::naming::{Naming, NamingStyle};
use crate::paper::record::Record;
use crate::paper::roster::Roster;
use crate::paper::vocabulary::{Column, Cue, Term};

pub(super) fn deals<'a, T: Term>(record: &Record<'a, T>, declared: Option<&Naming<'a>>) -> Vec<Deal<'a, T>> {
    let rows = &with_names_first(&record.rows)[..];
    // A game may stop before its second player has had a turn.
    let has_player_column = T::PLAYS_WORDS
        && rows.iter().flat_map(|row| &row.items).any(|item| item.column == Some(Column::Player));
    let candidates = [(Layout::Names, leading_names(rows, declared)), (Layout::Blocks, lone_names(rows))];
    let deal = |(layout, names): (Layout, Vec<Name<'a>>)| {
        let spelt_out = spelt_out(rows, &names);
        let roster = Some(roster(names, declared.or(spelt_out.as_ref())))
            .filter(|roster| roster.names.len() > usize::from(!has_player_column))?;
        let mut dealer =
            Dealer { rows, roster: &roster, parts: Vec::new(), strangers: Vec::new(), owner: None };
        (0..rows.len()).for_each(|index| dealer.take(index, layout));
        let Dealer { parts, mut strangers, .. } = dealer;
        let last = parts.last()?.line;
        strangers.retain(|&(line, _)| {
            (parts[0].line..last).contains(&line)
                || (line == last + 1 && rows[line].items.len() == rows[last].items.len())
        });
        let naming = declared
            .map(|it| it.style)
            .filter(|&style| style == NamingStyle::Keyed)
            .or(Some(NamingStyle::Row));
        let breaks = Vec::from_iter(changes_of_players(&record.lines, &parts));
        Some(Deal { layout, contests: contests(rows, &roster, parts, &breaks, strangers), naming })
    };
    candidates.into_iter().filter_map(deal).collect()
}

/// The names in a title, if the turns are marked with their `initials`.
fn spelt_out<'a, T: Term>(rows: &[ItemLine<'a, T>], initials: &[Name<'a>]) -> Option<Naming<'a>> {
    let in_title = |line: &ItemLine<'a, T>| {
        let name = |initial: &Name<'a>| {
            let is_name = |item: &&Item<'a, T>| {
                initial.text.bytes().len() == 1
                    && item.is_plain_word()
                    && item.key != initial.keys[0]
                    && item.text.as_str().starts_with(initial.text.as_str())
            };
            Some(Name::new(line, std::slice::from_ref(line.items.iter().find(is_name)?)))
        };
        Some(Naming { names: initials.iter().map(name).collect::<Option<_>>()?, style: NamingStyle::List })
    };
    rows.iter().take_while(|line| line.scores() == 0).find_map(in_title)
}

/// The sides, given the names that `lead` turns. The players of a declared pair are one side.
fn roster<'a>(leads: Vec<Name<'a>>, declared: Option<&Naming<'a>>) -> Roster<'a> {
    let (mut roster, known) = (Roster::default(), declared.map_or(&[][..], |naming| &naming.names));
    let is_keyed = declared.is_some_and(|naming| naming.style == NamingStyle::Keyed);
    let declared_as = |lead: &Name<'a>| {
        let is_initial = |name: &&Name<'a>| {
            lead.text.bytes().len() == 1 && name.text.as_str().starts_with(lead.text.as_str())
        };
        let mut alike = known.iter().filter(|name| name.is_like(lead) || is_initial(name));
        known.iter().find(|name| name.is(lead)).or(alike.next().filter(|_| alike.next().is_none()))
    };
    if leads.iter().any(|lead| declared_as(lead).is_some()) {
        for name in known {
            let lead = leads.iter().find(|lead| declared_as(lead).is_some_and(|it| it.is(name)));
            let shown = lead.filter(|_| !is_keyed && !name.is_pair());
            if lead.is_some() || is_keyed || leads.len() < 2 {
                let index = roster.add(shown.unwrap_or(name).clone());
                roster.add_alias(name, index);
                leads
                    .iter()
                    .filter(|lead| declared_as(lead).is_some_and(|it| it.is(name)))
                    .for_each(|lead| roster.add_alias(lead, index));
            }
        }
        if is_keyed {
            return roster;
        }
    } else if is_keyed {
        return roster;
    }
    leads.into_iter().for_each(|lead| _ = roster.add(lead));
    roster
}

struct Dealer<'d, 'a, T> {
    rows: &'d [ItemLine<'a, T>],
    roster: &'d Roster<'a>,
    parts: Vec<Part<'a, T>>,
    strangers: Vec<(usize, Name<'a>)>,
    /// Whose name stood alone above.
    owner: Option<usize>,
}

impl<'a, T: Term> Dealer<'_, 'a, T> {
    fn take(&mut self, index: usize, layout: Layout) {
        let line = &self.rows[index];
        if let Some((side, _)) = lone_name(line)
            .and_then(|_| self.roster.starting(&line.items))
            .filter(|_| layout == Layout::Blocks)
        {
            self.owner = Some(side);
            return;
        } else if !may_be_turn(line) {
            return;
        }
        let (start, has_scores) = (lead_start(line), line.scores() > 0);
        // A whole game may be told in one paragraph, which starts with any words.
        let start = match &self.roster.mentions(&line.items)[..] {
            all @ [(_, first), ..]
                if all.len() > 2 * SHORTEST_LIST
                    && line.items[..first.start].iter().all(|item| !item.is_score()) =>
            {
                first.start
            }
            _ => start,
        };
        let rest = &line.items[start..];
        // A word that is played may be somebody's name too.
        let named = self.roster.starting(rest).filter(|&(side, _)| {
            let name = self.roster.names[side].text.bytes();
            layout == Layout::Names || rest[0].text.bytes().iter().zip(name).all(|(one, other)| one == other)
        });
        let above = self.parts.last().filter(|part| part.line + 1 == index);
        let wraps = above.filter(|part| {
            part.items.len() > 2 * SHORTEST_LIST
                && line.items.first().is_some_and(Item::is_score)
                && (line.scores() >= SHORTEST_LIST || self.rows[part.line].last_mark == Some(','))
        });
        // `Total 112` under a side's list
        let sums = above.filter(|part| {
            part.items.iter().filter(|item| item.is_score()).count() >= SHORTEST_LIST
                && matches!(line.items[..], [word, figure] if word.has_cue(Cue::Total) && figure.is_score())
        });
        match (named, self.owner.or(wraps.or(sums).map(|part| part.side))) {
            (Some(_), _) if layout == Layout::Blocks => {}
            (Some(_), _) => self.deal_line(index, start),
            (None, Some(side)) if has_scores => self.push(side, index, &line.items),
            (None, None)
                if has_scores
                    && lead_length(rest) > 0
                    && line.items.iter().all(|item| !item.has_cue(Cue::Chat) || T::PLAYS_WORDS)
                    && self.roster.mentions(rest).is_empty() =>
            {
                let length = if T::PLAYS_WORDS && rest.iter().all(|item| item.mark != Some(':')) {
                    1
                } else {
                    lead_length(rest)
                };
                self.strangers.push((index, Name::new(line, &rest[..length])));
            }
            _ => {}
        }
    }

    /// Gives each name on a line what follows it.
    fn deal_line(&mut self, index: usize, start: usize) {
        let (line, mut open) = (&self.rows[index], None::<(usize, usize)>);
        // In a table, the turn's columns may come before the player's.
        let mut before: Vec<Item<'a, T>> = line.items[..start]
            .iter()
            .filter(|item| {
                item.column.is_some() || (item.is_word() && start <= 3 && start == lead_start(line))
            })
            .copied()
            .collect();
        let mut close = |dealer: &mut Self, (side, from): (usize, usize), to: usize| {
            before.extend(&line.items[from..to]);
            dealer.push(side, index, &std::mem::take(&mut before));
        };
        for (side, at) in self.roster.mentions(&line.items[start..]) {
            let at = start + at.start..start + at.end;
            let has_turn =
                |&(_, from): &(usize, usize)| line.items[from..at.start].iter().any(Item::is_score);
            let starts_turn = line.items[at.end..].iter().any(Item::is_score)
                && line.items[at.start].column.is_none()
                && !(line.items[at.start].is_score() && line.items[at.start].gap == Gap::Space);
            if open.is_none_or(|open| has_turn(&open) && starts_turn) {
                open.replace((side, at.end)).inspect(|&open| close(self, open, at.start));
            }
        }
        open.inspect(|&open| close(self, open, line.items.len()));
    }

    fn push(&mut self, side: usize, line: usize, items: &[Item<'a, T>]) {
        if !items.is_empty() {
            self.parts.push(Part { side, line, items: items.to_vec(), is_unplaced: false });
        }
    }
}

/// The lines after a gap or a change of date at which someone has a first turn, once others have been taking turns.
fn changes_of_players<'r, T: Term>(
    rows: &'r [ItemLine<'_, T>],
    parts: &'r [Part<'_, T>],
) -> impl Iterator<Item = usize> {
    const TURNS_COMPARED: usize = 8;
    (TURNS_COMPARED..parts.len()).filter_map(move |at| {
        let (before, after) =
            (&parts[at - TURNS_COMPARED..at], &parts[at..parts.len().min(at + TURNS_COMPARED)]);
        let is_among = |parts: &[Part<'_, T>], side| parts.iter().any(|part| part.side == side);
        let has_gap = rows[parts[at - 1].line + 1..parts[at].line.max(parts[at - 1].line + 1)]
            .iter()
            .any(|line| line.kind == LineKind::Blank);
        let take_turns = |parts: &[Part<'_, T>]| {
            parts.windows(2).filter(|pair| pair[0].side != pair[1].side).count() > TURNS_COMPARED / 2
        };
        let date = |part: &Part<'_, T>| {
            rows[part.line].items.iter().find(|item| item.kind == Kind::Date).map(|date| date.key)
        };
        ((has_gap || date(&parts[at - 1]) != date(&parts[at]))
            && take_turns(before)
            && take_turns(after)
            && after.iter().any(|part| !is_among(before, part.side)))
        .then_some(parts[at].line)
    })
}
