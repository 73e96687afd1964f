//! Cutting what a side has on a line into segments: some words and the figures that go with them. Each is
//! one entry or one claim, and the `ledger` says which.

use super::vocabulary::{Item, ItemLine, Term};
use super::words::Words;
use crate::paper::ast::Kind;
use crate::paper::{Column, Cue, Gap, Part};
use crate::text::{Fragment, Span};
use crate::toolkit::digits_meant;
use crate::toolkit::token::Figure;

/// What all seven tiles earn, which some write beside the word's own score: `21+50`.
const BINGO: i64 = 50;
/// A side that has played a whole game has more than this.
const LOWEST_FINAL_SCORE: i64 = 100;

#[derive(Clone, Debug)]
pub(super) struct Segment<'a> {
    pub(super) side: usize,
    /// An index into the record's rows.
    pub(super) line: usize,
    pub(super) text: Fragment<'a>,
    pub(super) words: Words<'a>,
    pub(super) amounts: Vec<Amount<'a>>,
    /// A position after the figures that may be a mistyped one of them: `I2`.
    pub(super) stray: Option<Amount<'a>>,
    /// Whether it is a dash or an `x`, and no more.
    pub(super) is_dash: bool,
    /// Whether it comes from a sentence, and not from the turns' own layout.
    pub(super) is_prose: bool,
}

impl Segment<'_> {
    /// Adds a `cross_word`'s score to its own, if they are parts of one turn: `BOXY (24), HEARTY (12) = 36`.
    pub(super) fn absorb(&mut self, cross_word: &Self) -> bool {
        let is_same_turn = (self.side, self.line) == (cross_word.side, cross_word.line)
            && self.words.is_play()
            && cross_word.words.is_play();
        let (true, [own], [other, rest @ ..]) =
            (is_same_turn, &mut self.amounts[..], &cross_word.amounts[..])
        else {
            return false;
        };
        own.figure =
            Figure { value: own.value() + other.value(), span: own.figure.span.to(other.figure.span) };
        let sum = own.figure.value;
        own.is_sum = true;
        self.amounts.extend(rest.iter().filter(|amount| amount.value() != sum));
        true
    }
}

/// A figure, and what is marked on it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Amount<'a> {
    pub(super) figure: Figure,
    pub(super) sign: Option<char>,
    /// Whether a heading, a word or an `=` calls it a total.
    pub(super) is_total: bool,
    /// Whether it is several figures added up.
    pub(super) is_sum: bool,
    /// Its text, if that only looks like a figure, and whether it is clear which.
    pub(super) garbled: Option<(Fragment<'a>, bool)>,
}

impl<'a> Amount<'a> {
    fn of(item: &Item<'a>) -> Option<Self> {
        let (size, garbled) = match item.term {
            Some(Term::Garbled(meant)) => (meant.unwrap_or(0).into(), Some((item.text, meant.is_some()))),
            _ => (item.number()?, None),
        };
        let sign = item.sign.or((item.column == Some(Column::Deduction)).then_some('-'));
        let figure = Figure { value: if sign == Some('-') { -size } else { size }, span: item.span() };
        Some(Self { figure, sign, is_total: item.column == Some(Column::Total), is_sum: false, garbled })
    }

    pub(super) fn value(&self) -> i64 {
        self.figure.value
    }
}

/// What a side's part of a line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    Turn,
    /// A turn as a sum: `114 + 32 = 146`.
    Sum,
    /// Several turns. Each figure starts a new one, unless it is marked as a total.
    List,
    /// A remark under the game.
    Sentence,
}

pub(super) fn segments<'a>(part: &Part<'a, Term>, line: &ItemLine<'a>, cut: Cut) -> Vec<Segment<'a>> {
    let is_list = cut == Cut::List;
    // Among figures with no words, `l8` is no position.
    let has_words = part.items.iter().any(|item| item.kind == Kind::Word) || part.items.len() < 3;
    let garbled = |item: &Item<'a>| {
        digits_meant(item.text.as_str())
            .filter(|_| item.kind == Kind::Code && !has_words)
            .map(|digits| Term::Garbled(digits.parse().ok()))
    };
    // In `(EQ) x2 +22` the tiles are doubled, and none is exchanged.
    let has_gain = part.items.iter().any(|item| item.sign == Some('+') && item.number() > Some(0));
    let kept = part.items.iter().filter(|item| !(has_gain && item.is("x2")));
    let items =
        &Vec::from_iter(kept.map(|item| Item { term: item.term.or_else(|| garbled(item)), ..*item }))[..];
    // On the larger board, `1O` before a word is a position after all.
    let is_figure = |at: &usize| {
        let is_position = items[*at].kind == Kind::Code
            && items.get(at + 1).is_some_and(|next| {
                next.is_plain_word()
                    || (items[*at].text.as_str().starts_with('l')
                        && *at > 0
                        && next.runs_on()
                        && next.is_word())
            })
            && items[..*at].iter().all(|item| item.number().is_none())
            && items[*at..].iter().any(|item| item.number().is_some());
        Amount::of(&items[*at]).is_some() && !is_position
    };
    let figures: Vec<usize> = (0..items.len()).filter(is_figure).collect();
    let has_one_plus = items.iter().filter(|item| item.mark == Some('+')).count() == 1;
    let is_one_row = !is_list && items.iter().any(|item| item.column == Some(Column::Score));

    let mut drafts = vec![Draft::default()];
    let mut from = 0;
    for (index, &at) in figures.iter().enumerate() {
        let (item, between) = (&items[at], &items[from..at]);
        let Some(mut amount) = Amount::of(item) else { continue };
        let after = &items[at + 1..figures.get(index + 1).copied().unwrap_or(items.len())];
        let next = figures.get(index + 1).map(|&next| &items[next]);
        let draft = drafts.last_mut().expect("there is one from the start");
        let (tail, lead) =
            between.split_at(if draft.amounts.is_empty() { 0 } else { tail_length(between, item) });
        draft.tail.extend(tail);
        from = at + 1;

        // `266 - 3 = 263`, `24 - 1 (tiles)`
        let is_summed = next.is_some_and(|next| next.mark == Some('='))
            || after.iter().any(|word| matches!(word.term, Some(Term::Tiles | Term::Rack)));
        let has_minus =
            between.last().is_some_and(Item::is_dash) || (between.is_empty() && item.mark == Some('-'));
        if is_summed && has_minus && !draft.amounts.is_empty() && amount.sign.is_none() {
            let start = between.last().map_or(items[at - 1].span().end, |dash| dash.span().start);
            amount = Amount {
                figure: Figure { value: -amount.value(), span: Span::new(start, item.span().end) },
                sign: Some('-'),
                ..amount
            };
        }
        let is_linked = lead.iter().all(|word| {
            // In a list of plays, `TO` and `RUN` are two more.
            let may_be_played = is_list
                && word.mark == Some(',')
                && !word.is("total")
                && items[..from].iter().any(Item::is_plain_word);
            let links = matches!(word.cue, Some(Cue::Total | Cue::Score))
                || word.is_one_of("now making makes giving to on");
            word.is_dash() || (links && !may_be_played)
        });
        let is_called_total =
            is_linked && (matches!(item.mark, Some('=' | '>')) || lead.iter().any(|word| !word.is_dash()));
        amount.is_total |= is_called_total && (!draft.amounts.is_empty() || between.is_empty());
        let is_added =
            item.mark == Some('+') && between.is_empty() && has_one_plus && draft.amounts.len() == 1;
        if is_added
            && amount.value() == BINGO
            && cut != Cut::Sum
            && (item.gap == Gap::Glued || !draft.lead.is_empty())
        {
            let word = &mut draft.amounts[0].figure;
            *word = Figure { value: word.value + BINGO, span: word.span.to(item.span()) };
            continue;
        }
        // `20+4` is a score and a bonus, `244 + 3 = 247` a total and the tiles left, and `8 + 12 = 20` a sum of words.
        let is_adjustment = match next.is_some_and(|next| next.mark == Some('=')) {
            _ if cut == Cut::Sum => false,
            false => item.gap == Gap::Glued,
            true if cut == Cut::Sentence => true,
            true => {
                draft.amounts.first().is_some_and(|first| first.value() > LOWEST_FINAL_SCORE)
                    && (item.gap == Gap::Glued || (!is_list && draft.lead.is_empty()))
            }
        };
        if is_added && is_adjustment {
            amount.sign = Some('+');
        }
        let is_attached =
            amount.is_total || item.mark == Some('/') || (item.is_bracketed && item.mark == Some('('));
        // `18 BLOW 44` has its word between its score and its total.
        let follows_word = !is_list
            && draft.lead.is_empty()
            && next.is_none()
            && amount.sign.is_none()
            && matches!((&draft.amounts[..], between), ([score], [word]) if score.value() <= amount.value() && word.kind == Kind::Word && (word.term.is_none() || item.is_bracketed));
        let goes_on = draft.amounts.is_empty()
            || follows_word
            || (is_one_row && item.column.is_some() && draft.amounts.len() < 2)
            || (is_linked
                && (amount.sign.is_none() || amount.is_total || item.mark == Some('/'))
                && (is_attached || !is_list));
        if !goes_on {
            drafts.push(Draft::default());
        }
        let draft = drafts.last_mut().expect("there is one from the start");
        match draft.amounts.is_empty() {
            true => draft.lead.extend(lead),
            false => draft.tail.extend(lead.iter().filter(|_| !is_linked)),
        }
        draft.amounts.push(amount);
    }
    let last = drafts.last_mut().expect("there is one from the start");
    if last.amounts.is_empty() {
        last.lead.extend(&items[from..])
    } else {
        last.tail.extend(&items[from..])
    }
    let drafts = drafts.into_iter().flat_map(|draft| draft.with_scoreless_turns(is_list));
    drafts.filter_map(|draft| draft.into_segment(part, line)).collect()
}

/// How many of the items `between` two figures belong to the first. The rest lead the `next`.
fn tail_length(between: &[Item<'_>], next: &Item<'_>) -> usize {
    let leads_next = |at: usize| {
        let is_signed = next.sign.is_some() && (next.runs_on() || between[at].is_bracketed);
        at + 1 == between.len() && (is_signed || (between[at].has_cue(Cue::Total) && next.is_bracketed))
    };
    let is_remark = |at: &usize| {
        let item = &between[*at];
        (item.is_bracketed && !leads_next(*at))
            || (item.has_cue(Cue::Score) && item.runs_on() && item.is_one_of("pts pt points"))
            || (item.term == Some(Term::Remark) && !item.is_capitalised())
    };
    let remarks = (0..between.len()).take_while(is_remark).count();
    let ends_clause = |item: &Item<'_>| {
        matches!(item.mark, Some(',' | '.' | ';')) || item.gap >= Gap::Wide || item.is_one_of("so and")
    };
    let starts_clause = between.get(remarks).is_some_and(|item| {
        item.runs_on() && !item.is_capitalised() && (item.cue.is_some() || item.term.is_some())
    });
    let clause = between[remarks..].iter().position(ends_clause).or((ends_clause(next)
        || next.mark == Some('>')
        || (next.mark == Some('=') && next.gap > Gap::Glued))
        .then_some(between.len() - remarks));
    remarks + clause.filter(|_| starts_clause).unwrap_or(0)
}

#[derive(Default)]
struct Draft<'a> {
    lead: Vec<Item<'a>>,
    amounts: Vec<Amount<'a>>,
    tail: Vec<Item<'a>>,
}

impl<'a> Draft<'a> {
    /// A pass in a list has no figure to end it, so it is cut from the words beside it.
    fn with_scoreless_turns(mut self, is_list: bool) -> Vec<Self> {
        let is_scoreless =
            |item: &Item<'_>| matches!(item.term, Some(Term::Pass | Term::Exchange)) && !item.is_bracketed;
        let alone = |lead: Vec<Item<'a>>| Self { lead, ..Self::default() };
        let mut drafts = Vec::new();
        while is_list && self.lead.first().is_some_and(is_scoreless) && !self.amounts.is_empty() {
            let Some(end) = self
                .lead
                .iter()
                .skip(1)
                .position(|item| item.mark == Some(','))
                .map(|at| at + 1)
                .or((self.lead.len() == 1 && self.amounts[0].value() > 7).then_some(1))
            else {
                break;
            };
            drafts.push(alone(self.lead.drain(..end).collect()));
        }
        let last = self
            .tail
            .iter()
            .position(is_scoreless)
            .filter(|_| is_list)
            .map(|at| alone(self.tail.split_off(at)));
        drafts.into_iter().chain([self]).chain(last).collect()
    }

    fn into_segment(mut self, part: &Part<'a, Term>, line: &ItemLine<'a>) -> Option<Segment<'a>> {
        let spans = || {
            self.lead
                .iter()
                .chain(&self.tail)
                .map(Item::span)
                .chain(self.amounts.iter().map(|amount| amount.figure.span))
        };
        let span = Span::new(spans().map(|span| span.start).min()?, spans().map(|span| span.end).max()?);
        // In a table the word may stand in any column.
        if self.tail.iter().any(|item| matches!(item.column, Some(Column::Play | Column::Rack)))
            && self.lead.iter().all(|item| item.column != Some(Column::Play))
        {
            self.lead.append(&mut self.tail);
        }
        self.amounts
            .sort_by_key(|amount| amount.is_total && line.items.iter().any(|item| item.column.is_some()));
        let looks_like_figure = |item: &Item<'a>| {
            let value = digits_meant(item.text.as_str()).filter(|_| item.kind == Kind::Code)?.parse().ok()?;
            Some(Amount {
                figure: Figure { value, span: item.span() },
                sign: None,
                is_total: false,
                is_sum: false,
                garbled: Some((item.text, true)),
            })
        };
        let stray = self
            .tail
            .last()
            .or(self.lead.last().filter(|_| self.amounts.is_empty() || self.lead.len() == 1))
            .and_then(looks_like_figure);
        let is_dash = !self.lead.is_empty()
            && self.lead.iter().all(|item| item.is_dash() || item.is("x"))
            && self.amounts.first().is_none_or(|first| first.value() == 0);
        let at = self.amounts.first().map_or(span, |first| first.figure.span);
        let words = Words::new(line, if is_dash { &[] } else { &self.lead }, &self.tail, at);
        let text = line.body.slice(if words.what.is_empty() {
            span
        } else {
            Span::new(span.start.min(words.what.span().start), span.end.max(words.what.span().end))
        });
        Some(Segment {
            side: part.side,
            line: part.line,
            text,
            words,
            amounts: self.amounts,
            stray,
            is_dash,
            is_prose: false,
        })
    }
}
