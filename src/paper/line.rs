//! A line as the reader sees it: its cells, its items, and whether it is a setting.

use nom::Parser;

use super::ast::{self, Kind, Token};
use super::item::{Gap, Item, leads_length};
use super::lexer::items;
use super::vocabulary::{Cue, Term};
use crate::text::{Fragment, Span, single_spaced};
use crate::toolkit::rows::sep_line;
use crate::toolkit::token::{Figure, is_padding, whole};
use crate::toolkit::{Headings, content, ended};

/// A longer line is no part of a game that anyone wrote. Its items are dropped, to bound the memory.
const MOST_TOKENS: usize = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    /// Nothing, or only empty cells.
    Blank,
    /// `-----`
    Rule,
    /// It starts with one `#`. It holds no scores, but may be a Markdown title or a table's heading.
    Comment,
    Setting,
    Text,
    /// It has more than [`MOST_TOKENS`] tokens.
    Overlong,
}

/// The keys that both games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommonKey {
    Players,
    Teams,
    Date,
    Event,
    Venue,
    /// Which game it is, if the value names one.
    Game,
    /// What a turn's figures are.
    Figures,
}

const COMMON_KEYS: Headings<CommonKey> = Headings(&[
    (CommonKey::Players, &["players"]),
    (CommonKey::Teams, &["teams"]),
    (CommonKey::Date, &["date"]),
    (CommonKey::Event, &["event"]),
    (CommonKey::Venue, &["venue"]),
    (CommonKey::Game, &["game"]),
    (CommonKey::Figures, &["figures"]),
]);

/// `key: value`, or a key and its value in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting<'a, K> {
    pub(crate) key: K,
    pub(crate) name: Fragment<'a>,
    pub(crate) value: Fragment<'a>,
    /// Whether more than a space follows the key.
    pub(crate) is_marked: bool,
}

impl<K> Setting<'_, K> {
    /// The value on one line, without a spreadsheet's doubled quotes.
    pub(crate) fn text(&self) -> String {
        single_spaced(&self.value.as_str().replace("\"\"", "\""))
    }
}

/// The heading of a leg, a game or a set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Period {
    pub(crate) number: Figure,
    pub(crate) is_set: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ItemLine<'a, T> {
    /// The text, without its comment.
    pub(crate) body: Fragment<'a>,
    pub(crate) has_comment: bool,
    /// The whole line, with its end.
    pub(crate) extent: Span,
    pub(crate) kind: LineKind,
    pub(crate) items: Vec<Item<'a, T>>,
    /// The mark after the last item.
    pub(crate) last_mark: Option<char>,
    pub(crate) delimiter: Option<char>,
    /// The first cell after any that hold a label.
    pub(crate) first_cell: usize,
    /// How many delimiters it has, without a frame.
    pub(crate) delimiters: usize,
    /// The leg or the game that starts here.
    pub(crate) period: Option<Period>,
    /// The day on which it was sent, if it is a message in a chat.
    pub(crate) sent: Option<Fragment<'a>>,
    /// Whether a label, a counter or a cell of no interest has been taken out of the items.
    pub(crate) has_extras: bool,
    /// Whether it heads the columns below it.
    pub(crate) is_heading: bool,
}

impl<'a, T: Term> ItemLine<'a, T> {
    pub(super) fn new(line: &ast::TokenLine<'a>) -> Self {
        let ast::Tokens { tokens, comment } = &line.content;
        let body = comment.map_or(line.text, |comment| line.text.ending_at(comment.span().start));
        let tokens = without_frame(tokens);
        let (kind, delimiter) = (kind_of(body, tokens), delimiter_of(tokens));
        let (items, last_mark) = match kind {
            LineKind::Text | LineKind::Comment if tokens.len() <= MOST_TOKENS => {
                items(body, tokens, delimiter)
            }
            _ => (Vec::new(), None),
        };
        let kind = if kind == LineKind::Text && items.is_empty() { LineKind::Blank } else { kind };
        let delimiters =
            tokens.iter().filter(|token| delimiter.is_some_and(|c| token.kind == Kind::Delimiter(c))).count();
        let (has_comment, extent) = (comment.is_some(), line.extent());
        let mut line = Self {
            body,
            has_comment,
            extent,
            kind,
            items,
            last_mark,
            delimiter,
            first_cell: 0,
            delimiters,
            period: None,
            sent: None,
            has_extras: false,
            is_heading: false,
        };
        if kind == LineKind::Text && (line.common_setting().is_some() || T::is_setting(&line)) {
            line.kind = LineKind::Setting;
        }
        line
    }

    /// The text from its first word to its last.
    pub(crate) fn words(&self) -> Fragment<'a> {
        content(self.body)
    }

    /// The text of some of its items.
    pub(crate) fn text_of(&self, items: &[Item<'a, T>]) -> Fragment<'a> {
        let ends = items.first().zip(items.last());
        ends.map_or(self.body.split_at(0).0, |(first, last)| self.body.slice(first.span().to(last.span())))
    }

    /// The items that lie in some of its text.
    pub(crate) fn items_in(&self, text: Fragment<'a>) -> &[Item<'a, T>] {
        let from = &self.items[self.items.partition_point(|item| item.span().start < text.span().start)..];
        &from[..from.partition_point(|item| item.span().start < text.span().end)]
    }

    /// The mark after the item at this index.
    pub(crate) fn mark_after(&self, index: usize) -> Option<char> {
        self.items.get(index + 1).map_or(self.last_mark, |next| next.mark)
    }

    pub(crate) fn has_cue(&self, cue: Cue) -> bool {
        self.items.iter().any(|item| item.has_cue(cue))
    }

    /// Whether its commas have spaces after them, as in a sentence and not a spreadsheet.
    pub(crate) fn is_prose(&self) -> bool {
        self.delimiter == Some(',') && self.body.as_str().contains(", ")
    }

    pub(crate) fn is_text(&self) -> bool {
        self.kind == LineKind::Text
    }

    /// How many of its items are figures or stand for them, but for those that number something.
    pub(crate) fn scores(&self) -> usize {
        let is_label = |index: usize| {
            let is_numbered =
                index == 1 && self.items[0].cue.is_some_and(Cue::is_numbered) && !T::PLAYS_WORDS;
            self.items[index].runs_on() && (is_numbered || leads_length(&self.items[..index]))
        };
        let scores =
            self.items.iter().enumerate().filter(|&(index, item)| item.is_score() && !is_label(index));
        if self.is_text() { scores.count() } else { 0 }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &[Item<'a, T>]> {
        self.items.chunk_by(|first, second| first.cell == second.cell)
    }

    /// The setting with one of these `keys` that starts the line.
    pub(crate) fn setting<K: Copy>(&self, keys: Headings<K>) -> Option<Setting<'a, K>> {
        let text = self.body.starting_at(self.items.first()?.span().start);
        let (rest, key) = ended(keys.name(), |c| !c.is_alphanumeric()).parse(text).ok()?;
        let after_key = rest.as_str().trim_start_matches(|c| ":=-*|".contains(c) || is_padding(c));
        // A sign that touches the value, and not the key, is part of the value.
        let between = &rest.as_str()[..rest.bytes().len() - after_key.len()];
        let before_sign = between.trim_end_matches(['=', '-']);
        let (mark, value) = rest.split_at(if before_sign.ends_with(is_padding) && !after_key.is_empty() {
            before_sign.len()
        } else {
            between.len()
        });
        let value = value.trim_matches(|c| c == '|' || is_padding(c));
        // `DATE  12  40` is a play.
        let is_played = T::PLAYS_WORDS
            && !mark.as_str().contains(':')
            && self
                .items_in(value)
                .iter()
                .take(2)
                .any(|item| item.number().is_some_and(|number| number < 1000))
            && self.items_in(value)[0].kind != Kind::Word;
        (!is_played).then(|| Setting {
            key,
            name: text.ending_at(rest.span().start),
            value,
            is_marked: mark.as_str() != " ",
        })
    }

    pub(crate) fn common_setting(&self) -> Option<Setting<'a, CommonKey>> {
        let setting = self.setting(COMMON_KEYS).filter(|_| self.kind != LineKind::Comment)?;
        let items = self.items_in(setting.value);
        let cells = || items.chunk_by(|first, second| first.cell == second.cell);
        // A table's heading may start with a key: `date,home,away,score`.
        let is_heading = || {
            let heads = |cell: &[Item<'_, T>]| {
                cell.iter().any(|it| {
                    it.cue.is_some_and(|cue| cue.column().is_some() || matches!(cue, Cue::Home | Cue::Away))
                })
            };
            items.first().is_some_and(|first| first.mark != Some(':'))
                && (cells().count() > 2 || cells().skip(1).any(heads))
        };
        let is_setting = match setting.key {
            CommonKey::Players | CommonKey::Teams => setting.is_marked || cells().count() > 1,
            CommonKey::Game => {
                setting.is_marked && matches!(items, [only] if only.is_one_of("darts scrabble"))
            }
            CommonKey::Date if items.first().is_some_and(|first| first.kind == Kind::Date) => true,
            _ => setting.is_marked && !is_heading(),
        };
        is_setting.then_some(setting)
    }

    /// Takes out the first few items, which label the line.
    pub(super) fn drop_label(&mut self, length: usize) {
        let last_cell = self.items[length - 1].cell;
        self.items.drain(..length);
        self.first_cell =
            last_cell + usize::from(self.items.first().is_none_or(|first| first.gap == Gap::Cell));
        self.has_extras = true;
    }
}

/// The tokens without the bars at both ends of a Markdown table's row.
fn without_frame<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_bar = |token: &Token<'_>| token.kind == Kind::Delimiter('|');
    match tokens {
        [first, inside @ .., last] if is_bar(first) && is_bar(last) && inside.iter().any(is_bar) => inside,
        _ => tokens,
    }
}

fn kind_of(body: Fragment<'_>, tokens: &[Token<'_>]) -> LineKind {
    let is_mark = |token: &&Token<'_>| matches!(token.kind, Kind::Mark(_) | Kind::Delimiter(_));
    let rules =
        tokens.iter().filter(|token| matches!(token.kind, Kind::Mark('-' | '=' | '_' | '─' | '—' | '~')));
    let words = content(body).as_str();
    match words.strip_prefix('#') {
        // Markdown's lesser headings are read, and `#REF!` is a spreadsheet's.
        Some(rest) if !rest.starts_with('#') && !rest.starts_with("REF!") && !rest.starts_with("N/A") => {
            LineKind::Comment
        }
        _ if tokens.len() > MOST_TOKENS => LineKind::Overlong,
        _ if tokens.iter().all(|token| is_mark(&token)) && rules.count() > 2 => LineKind::Rule,
        _ if whole(sep_line, body).is_some() => LineKind::Blank,
        _ => LineKind::Text,
    }
}

/// A bar if there is one, and else the commonest delimiter.
fn delimiter_of(tokens: &[Token<'_>]) -> Option<char> {
    let count = |c: char| tokens.iter().filter(|token| token.kind == Kind::Delimiter(c)).count();
    let weight = |c: char| if c == '|' { count(c).saturating_mul(usize::MAX) } else { count(c) };
    [',', ';', '\t', '|'].into_iter().max_by_key(|&c| weight(c)).filter(|&c| count(c) > 0)
}
