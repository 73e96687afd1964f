//! A name, and where one starts and ends.

use super::ast::Kind;
use super::item::{Gap, Item};
use super::line::ItemLine;
use super::vocabulary::{Cue, Term, key};
use crate::text::{Fragment, Span, single_spaced};
use crate::toolkit::token::is_padding;

/// The most items in a name that nothing but its own words mark off.
const LONGEST_NAME: usize = 9;
/// These end a team's name even without a capital: `Kings head`.
const PUB_WORDS: &str = "arms club head hotel inn tavern";

#[derive(Clone, Debug)]
pub(crate) struct Name<'a> {
    pub(crate) text: Fragment<'a>,
    /// The key of each of its items.
    pub(super) keys: Vec<u64>,
}

impl<'a> Name<'a> {
    pub(crate) fn new<T: Term>(line: &ItemLine<'a, T>, items: &[Item<'a, T>]) -> Self {
        let text = line.text_of(items);
        // A bracket or a quote that opens in the name closes in it: `Oak 'A'`.
        let closing = [("(", ')'), (" '", '\'')].into_iter().any(|(open, close)| {
            text.as_str().rsplit_once(open).is_some_and(|(_, inside)| !inside.contains(close))
                && line.body.starting_at(text.span().end).as_str().starts_with(close)
        });
        let text = line.body.slice(Span::new(text.span().start, text.span().end + usize::from(closing)));
        Self { text, keys: items.iter().map(|item| item.key).collect() }
    }

    /// The writer of a log, whom this `line` of it does not name.
    pub(super) fn of_writer<T: Term>(line: &ItemLine<'a, T>) -> Self {
        Self { text: line.words().split_at(0).0, keys: vec![key("me")] }
    }

    /// The same with the marks that touch it in a `list`, where they can be nothing else.
    pub(super) fn with_marks(self, list: Fragment<'a>) -> Self {
        let (span, is_own) =
            (self.text.span(), |c: char| !c.is_alphanumeric() && !is_padding(c) && !"|/&*".contains(c));
        let span = Span::new(span.start.max(list.span().start), span.end.min(list.span().end));
        let (before, after) = (list.ending_at(span.start).as_str(), list.starting_at(span.end).as_str());
        let (start, end) = (
            list.span().start + before.trim_end_matches(is_own).len(),
            list.span().end - after.trim_start_matches(is_own).len(),
        );
        Self { text: list.slice(Span::new(start, end)), ..self }
    }

    /// The name on one line, without a spreadsheet's doubled quotes.
    pub(crate) fn written(&self) -> String {
        if self.text.is_empty() {
            return "player 1".to_owned();
        }
        single_spaced(&self.text.as_str().replace("\"\"", "\""))
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self.keys == other.keys
    }

    /// Whether all the words of one are in the other, as with `Ann` and `Ann Page`.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let is_within = |part: &Self, all: &Self| part.keys.iter().all(|word| all.keys.contains(word));
        is_within(self, other) || is_within(other, self)
    }

    /// The players of a pair, or else itself. It is on this `line`.
    pub(crate) fn members<T: Term>(&self, line: &ItemLine<'a, T>) -> Vec<Self> {
        let pieces = line.items_in(self.text).chunk_by(|_, item| !matches!(item.mark, Some('/' | '+')));
        let members = pieces
            .flat_map(|piece| piece.split(|item| item.has_cue(Cue::And)))
            .filter(|member| !member.is_empty());
        members.map(|member| Self::new(line, member)).collect()
    }

    pub(crate) fn is_capitalised(&self) -> bool {
        self.text.as_str().starts_with(char::is_uppercase)
    }

    /// Whether it joins the names of several players.
    pub(crate) fn is_pair(&self) -> bool {
        self.text.as_str().contains(['&', '/', '+']) || self.keys.contains(&key("and"))
    }
}

/// Whether an item can be a name by itself. A letter can, though it is also a dart or a small word.
fn is_name_word<T: Term>(item: &Item<'_, T>) -> bool {
    let text = item.text.as_str();
    match item.kind {
        Kind::Word if text.len() == 1 && item.is_capitalised() => !item.has_cue(Cue::Versus),
        Kind::Word if item.is_one_of("us them") => item.is_capitalised(),
        Kind::Word if item.has_cue(Cue::Particle) => item.is_capitalised() && !item.is_one_of("the of for"),
        Kind::Word => item.term.is_none() && item.cue.is_none_or(Cue::may_be_name),
        Kind::Code => {
            item.term.is_none()
                && (text.chars().filter(|c| c.is_alphabetic()).count() > 1 || text.starts_with(['P', 'p']))
        }
        _ => false,
    }
}

/// Whether an item goes on with the name that `last` is in, by the space and the marks between them.
fn is_joined<T: Term>(last: &Item<'_, T>, item: &Item<'_, T>) -> bool {
    let is_title = last.text.bytes().len() <= 1 || last.is_one_of("mr mrs ms dr st");
    item.gap < Gap::Wide
        && item.is_bracketed == last.is_bracketed
        && item.sign.is_none()
        && match item.mark {
            None | Some('/' | '+') => true,
            Some('.') => is_title,
            Some('-') => item.gap == Gap::Glued,
            _ => false,
        }
}

/// How many of `items` are the name that starts them. With a capital, any word but a verb goes on with it.
pub(crate) fn name_length<T: Term>(items: &[Item<'_, T>]) -> usize {
    let Some(first) = items.first() else { return 0 };
    let next = items.get(1);
    // `Player 1`
    if first.is_one_of("player team side")
        && next.is_some_and(|next| {
            next.runs_on() && (matches!(next.kind, Kind::Figure(1..=8)) || next.text.bytes().len() == 1)
        })
    {
        return 2;
    }
    let is_shouted =
        |item: &Item<'_, T>| item.text.bytes().len() > 1 && !item.text.as_str().contains(char::is_lowercase);
    let is_proper = |item: &Item<'_, T>| {
        let is_verb = item.cue.is_some_and(|cue| {
            cue.is_outcome()
                || matches!(
                    cue,
                    Cue::Versus
                        | Cue::Walkover
                        | Cue::Forfeit
                        | Cue::Unplayed
                        | Cue::Score
                        | Cue::Total
                        | Cue::Missing
                )
        });
        item.is_word() && item.is_capitalised() && !is_verb && !is_shouted(item) && item.kind != Kind::Code
    };
    let is_small = |item: &Item<'_, T>| matches!(item.cue, Some(Cue::And | Cue::Particle));
    let is_lead = |item: &Item<'_, T>| {
        item.is_one_of("the van von de")
            || (item.has_cue(Cue::Caption) && next.is_some_and(|next| next.is_one_of("for of")))
            || (is_proper(item)
                && !matches!(
                    item.cue,
                    Some(Cue::Chat | Cue::And | Cue::Caption | Cue::Aside | Cue::Particle)
                ))
    };
    let mut length = 0;
    for (index, item) in items.iter().enumerate().take(LONGEST_NAME) {
        if index > 0 && !is_joined(&items[index - 1], item) {
            break;
        }
        // In `Ann had a 180` the name is over, but `big jim` is all one.
        let first_word = items[..index].iter().find(|word| !is_small(word)).unwrap_or(first);
        let changes_case =
            index > 0 && first_word.is_capitalised() != item.is_capitalised() && !is_small(&items[index - 1]);
        // The first team of `fox a v oak b`
        let is_team_letter = index > 0
            && !changes_case
            && item.is_one_of("a b")
            && items.get(index + 1).is_none_or(|next| next.kind == Kind::Date || next.has_cue(Cue::Versus));
        let keeps_case =
            !changes_case || item.kind == Kind::Code || item.gap == Gap::Glued || item.is_one_of(PUB_WORDS);
        let goes_on = index > 0 && is_proper(item) && !changes_case && !item.has_cue(Cue::And);
        if (is_name_word(item) && keeps_case) || goes_on || is_team_letter {
            length = index + 1;
        } else if !(if index == 0 { is_lead(item) } else { is_small(item) }) {
            break;
        }
    }
    length
}

/// The name that ends `items`, as a count of them.
pub(super) fn name_length_from_end<T: Term>(items: &[Item<'_, T>]) -> usize {
    (1..=items.len().min(LONGEST_NAME))
        .rev()
        .find(|&length| name_length(&items[items.len() - length..]) == length)
        .unwrap_or(0)
}
