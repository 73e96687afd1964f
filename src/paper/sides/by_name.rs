//! A name claims what follows it, up to the next name. Alone on its line, it claims the lines below.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{Deal, Layout, MOST_SIDES, Part, contests};
use crate::paper::ast::Kind;
use crate::paper::item::{Gap, Item};
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::{Name, Naming, NamingStyle, Roster, name_length};
use crate::paper::record::Record;
use crate::paper::vocabulary::{Column, Cue, Term};

/// A name is a side's if it leads at least this share of the lines that the commonest name leads.
const RAREST_NAME: usize = 4;
/// A line with this many figures may be all of a side's turns, so its name need not come again.
const SHORTEST_LIST: usize = 3;
/// A figure in brackets from this up is a player's rating, and no word's score.
const LOWEST_RATING: i64 = 150;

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
        let breaks = Vec::from_iter(changes_of_players(rows, &parts));
        Some(Deal { layout, contests: contests(rows, &roster, parts, &breaks, strangers), naming })
    };
    candidates.into_iter().filter_map(deal).collect()
}

/// The rows, with each name moved to the front if most turns end with one: `8 GNU (Dermot)`.
fn with_names_first<'r, 'a, T: Term>(rows: &'r [ItemLine<'a, T>]) -> Cow<'r, [ItemLine<'a, T>]> {
    let last_word = |line: &ItemLine<'a, T>| {
        line.items
            .last()
            .filter(|last| {
                line.scores() > 0
                    && line.items.len() > 1
                    && name_length(std::slice::from_ref(*last)) == 1
                    && !last.is_score()
                    && last.column.is_none()
            })
            .map(|last| last.key)
    };
    let mut counts: HashMap<u64, usize> = HashMap::new();
    rows.iter().filter_map(last_word).for_each(|word| *counts.entry(word).or_default() += 1);
    counts.retain(|_, count| *count >= SHORTEST_LIST);
    if counts.len() < 2
        || counts.values().sum::<usize>() * 3 < rows.iter().filter(|line| line.scores() > 0).count() * 2
    {
        return Cow::Borrowed(rows);
    }
    let mut rows = rows.to_vec();
    for line in rows.iter_mut().filter(|line| last_word(line).is_some_and(|word| counts.contains_key(&word)))
    {
        line.items.rotate_right(1);
        (line.items[0].is_bracketed, line.items[1].mark) = (false, Some(':'));
    }
    Cow::Owned(rows)
}

/// The names in a title, if the turns are marked with their `initials`.
fn spelt_out<'a, T: Term>(rows: &[ItemLine<'a, T>], initials: &[Name<'a>]) -> Option<Naming<'a>> {
    let in_title = |line: &ItemLine<'a, T>| {
        let name = |initial: &Name<'a>| {
            let is_name = |item: &&Item<'a, T>| {
                initial.text.bytes().len() == 1
                    && item.is_plain_word()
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

/// The index of the first item that could be a name: after a turn's number, or a cell that labels the row.
fn lead_start<T: Term>(line: &ItemLine<'_, T>) -> usize {
    let is_before = |item: &&Item<'_, T>| {
        matches!(item.kind, Kind::Figure(..100) | Kind::Date | Kind::Time)
            || item.is_dash()
            || item.is_one_of("then next and now scrabble")
            || (matches!(item.column, Some(Column::Counter | Column::Period)) && !item.is_plain_word())
    };
    let in_column = line.items.iter().position(|item| item.column == Some(Column::Player));
    let words = line.items.iter().position(Item::is_score).unwrap_or(0);
    let after_sentence = (3..words).rev().find(|&at| {
        line.items[at].mark == Some('.')
            && line.items[at - 1].text.bytes().len() > 2
            && line.scores() >= SHORTEST_LIST
    });
    in_column.or(after_sentence).unwrap_or_else(|| line.items.iter().take(3).take_while(is_before).count())
}

/// Whether a line has something to score, and does not just tell of the match.
fn may_be_turn<T: Term>(line: &ItemLine<'_, T>) -> bool {
    let first_score = line.items.iter().position(Item::is_score).unwrap_or(line.items.len());
    let tells = |item: &Item<'_, T>| {
        item.cue.is_some_and(|cue| cue == Cue::Versus || (cue.is_outcome() && !T::PLAYS_WORDS))
    };
    line.is_text() && !line.is_heading && !line.items[..first_score].iter().any(tells)
}

/// The names that keep coming before figures, in the order in which they first do.
fn leading_names<'a, T: Term>(rows: &[ItemLine<'a, T>], declared: Option<&Naming<'a>>) -> Vec<Name<'a>> {
    // Each is a line, the words that lead a turn on it, and whether something marks their end.
    let mut leads = Vec::new();
    for line in rows.iter().filter(|line| may_be_turn(line) && line.scores() > 0) {
        let mut at = lead_start(line);
        while at < line.items.len() {
            let rest = &line.items[at..];
            let length = match rest[0].column {
                Some(Column::Player) => {
                    rest.iter().take_while(|item| item.column == Some(Column::Player)).count()
                }
                _ if rest[0].is_score() && (at > lead_start(line) || rest[0].kind != Kind::Word) => 0,
                _ if at > lead_start(line)
                    && rest[0].mark == Some('(')
                    && rest.get(1).is_none_or(|next| next.number().is_some()) =>
                {
                    0
                }
                _ => lead_length(rest),
            };
            let after = &rest[length..];
            if length > 0 && (after.iter().any(Item::is_score) || rest[0].column == Some(Column::Player)) {
                let is_closed =
                    after.first().is_none_or(|next| !next.runs_on() || !next.is_word() || next.cue.is_some());
                leads.push((line, &rest[..length], is_closed));
            }
            // The next name comes after this one's figures.
            let to_score = after.iter().position(Item::is_score).unwrap_or(after.len());
            at += (length
                + to_score
                + after[to_score..]
                    .iter()
                    .take_while(|item| {
                        !item.is_plain_word() && !matches!(item.cue, Some(Cue::Me | Cue::Team | Cue::Player))
                    })
                    .count())
            .max(1);
        }
    }
    let mut counts: HashMap<Vec<u64>, usize> = HashMap::new();
    let keys = |items: &[Item<'a, T>]| Vec::from_iter(items.iter().map(|item| item.key));
    for (_, items, _) in &leads {
        (1..=items.len()).for_each(|length| *counts.entry(keys(&items[..length])).or_default() += 1);
    }
    // In `Tom OUTVIE 20` the name is as much as comes again.
    let named = leads.iter().map(|&(line, items, is_closed)| {
        let comes_again = |length: &usize| {
            counts[&keys(&items[..*length])] > 1
                && counts[&keys(&items[..*length])] * 3 > counts[&keys(&items[..1])]
        };
        let is_marked =
            line.items.iter().any(|item| item.span().start > items[0].span().start && item.mark == Some(':'))
                || items[0].column.is_some();
        let length = if !T::PLAYS_WORDS || (is_closed && is_marked) {
            items.len()
        } else {
            (1..=items.len())
                .rev()
                .find(comes_again)
                .unwrap_or(if is_marked || line.scores() >= SHORTEST_LIST { items.len() } else { 1 })
        };
        (line, Name::new(line, &items[..length]))
    });
    let named: Vec<(&ItemLine<'a, T>, Name<'a>)> = named.collect();
    let mut counts: HashMap<&[u64], usize> = HashMap::new();
    named.iter().for_each(|(_, name)| *counts.entry(&name.keys).or_default() += 1);
    let most = counts.values().copied().max().unwrap_or(0).min(3 * RAREST_NAME);
    let is_side = |line: &ItemLine<'a, T>, name: &Name<'a>| {
        let count = counts[&name.keys[..]];
        let is_first = line
            .items
            .get(lead_start(line))
            .is_some_and(|first| first.span().start == name.text.span().start);
        let is_marked = line
            .items
            .iter()
            .find(|item| item.span().start >= name.text.span().end)
            .is_some_and(|next| next.mark == Some(':') || next.column.is_some());
        // In a list, a word may be played in several games.
        let is_title_case = name.is_capitalised() && name.text.as_str().ends_with(char::is_lowercase);
        let is_sentence = line
            .items
            .iter()
            .take_while(|item| !item.is_score())
            .filter(|item| item.has_cue(Cue::Chat) && item.span().start > name.text.span().start)
            .count()
            > 2;
        let is_played = T::PLAYS_WORDS
            && !is_title_case
            && line.items.iter().filter(|item| item.is_plain_word()).count() > 2 * MOST_SIDES - 4;
        declared.is_some_and(|naming| naming.names.iter().any(|known| known.is(name)))
            || (count > 1
                && count * RAREST_NAME > most
                && (is_first || line.scores() <= MOST_SIDES || (count > 2 && !is_played)))
            || (is_first
                && most < RAREST_NAME
                && !is_sentence
                && (line.scores() >= SHORTEST_LIST || is_marked))
    };
    Roster::new(named.iter().filter(|(line, name)| is_side(line, name)).map(|(_, name)| name.clone())).names
}

/// The length of the name that starts a turn. Unlike a name in a title, it stops at any term of the game.
fn lead_length<T: Term>(items: &[Item<'_, T>]) -> usize {
    let to_colon = items.iter().skip(1).take(3).position(|item| item.mark == Some(':')).map(|at| at + 1);
    match name_length(items) {
        length if to_colon == Some(length) => length,
        // `Bull:` and `Sat:` are somebody.
        0 if to_colon == Some(1)
            && items[0].is_capitalised()
            && items[0].kind == Kind::Word
            && items[0].cue.is_none()
            && items[0].term.is_some_and(T::is_score) =>
        {
            1
        }
        length => items[..length]
            .iter()
            .skip(1)
            .position(|item| item.term.is_some() && item.text.bytes().len() > 1)
            .map_or(length, |at| at + 1),
    }
}

/// How many items the name takes that is all of a line.
fn lone_name<T: Term>(line: &ItemLine<'_, T>) -> Option<usize> {
    let length = Some(name_length(&line.items))
        .filter(|&length| length > 0 && matches!(line.kind, LineKind::Text | LineKind::Comment))?;
    let is_aside = |item: &Item<'_, T>| {
        item.is_bracketed
            || item.is_dash()
            || matches!(item.cue, Some(Cue::Score | Cue::Turn | Cue::Ordinal(1) | Cue::Chat))
            || item.term.and_then(T::column).is_some()
    };
    // A rating or a starting score may follow a name, but `MENU (12)` is a play.
    let is_note = |item: &Item<'_, T>| {
        item.is_bracketed && (!T::PLAYS_WORDS || item.number().is_none_or(|number| number >= LOWEST_RATING))
    };
    (line.scores() == 0 || line.items[length..].iter().all(is_note))
        .then_some(length)
        .filter(|_| line.items[length..].iter().all(is_aside))
}

/// The names that stand alone above lines of figures.
fn lone_names<'a, T: Term>(rows: &[ItemLine<'a, T>]) -> Vec<Name<'a>> {
    let has_figures_below = |index: usize| {
        let mut below = rows[index + 1..]
            .iter()
            .take(5)
            .filter(|line| line.is_text() && !line.is_heading && !line.items.is_empty());
        below.next().is_some_and(|line| line.scores() > 0 && lone_name(line).is_none())
    };
    let name = |(index, line): (usize, &ItemLine<'a, T>)| {
        lone_name(line)
            .filter(|_| has_figures_below(index))
            .map(|length| Name::new(line, &line.items[..length]))
    };
    Roster::new(rows.iter().enumerate().filter_map(name)).names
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
            layout == Layout::Names
                || rest[0].text.as_str().starts_with(
                    &self.roster.names[side].text.as_str()
                        [..rest[0].text.bytes().len().min(self.roster.names[side].text.bytes().len())],
                )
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

/// The lines after a gap at which someone has a first turn, once others have been taking turns.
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
        (has_gap
            && take_turns(before)
            && take_turns(after)
            && after.iter().any(|part| !is_among(before, part.side)))
        .then_some(parts[at].line)
    })
}
