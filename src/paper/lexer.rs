//! From a line's tokens to its items.

use super::ast::{Kind, Token};
use super::item::{DASH, Gap, Item, touch};
use super::vocabulary::{CUES, Cue, Term, key};
use crate::text::{Fragment, Span};
use crate::toolkit::prose::is_month;

/// Where several marks stand between two items, the first of these counts.
const MARKS: &str = "#:=|;,/+>.)-(";
const TAB_WIDTH: usize = 8;

/// The items of a `line`, and the mark after the last. Its `delimiter` parts its cells.
pub(super) fn items<'a, T: Term>(
    line: Fragment<'a>,
    tokens: &[Token<'a>],
    delimiter: Option<char>,
) -> (Vec<Item<'a, T>>, Option<char>) {
    let mut lexer = Lexer {
        line,
        delimiter,
        items: Vec::new(),
        before: Between::default(),
        cell: 0,
        depth: 0,
        at: line.span().start,
        x: 0,
    };
    let mut rest = tokens;
    while !rest.is_empty() {
        rest = &rest[lexer.take(rest)..];
    }
    unmark_initials(&mut lexer.items);
    (lexer.items, lexer.before.mark)
}

/// Takes the meaning off a letter that is something else here.
fn unmark_initials<T: Term>(items: &mut [Item<'_, T>]) {
    for at in 1..items.len().saturating_sub(1) {
        let [before, item, after] = &mut items[at - 1..=at + 1] else { continue };
        // `A. Quinn 0 V. Dean 2`
        let is_initial = item.text.as_str() == "V"
            && after.mark == Some('.')
            && (before.number().is_some() || before.cue.is_some());
        // `less V -4` has a tile, and `AGAINST 72` a play.
        let is_tiles = T::PLAYS_WORDS
            && !after.is_plain_word()
            && after.cue.is_none()
            && (before.number().is_none() || item.text.bytes().len() > 2);
        if item.has_cue(Cue::Versus) && (is_initial || is_tiles) {
            item.cue = None;
        }
    }
    // The `M` of `M. Oduya` is no miss.
    if let [initial, name, ..] = items
        && initial.text.bytes().len() == 1
        && name.is_plain_word()
        && name.is_capitalised()
        && name.gap <= Gap::Space
    {
        initial.term = None;
    }
}

/// Whether `tokens` start with two years running: `2024/25`, `2024-25`.
fn is_season(tokens: &[Token<'_>]) -> bool {
    let [first, mark, second, ..] = tokens else { return false };
    let are_years = matches!(
        [first.kind, mark.kind, second.kind],
        [Kind::Figure(year @ 1900..2100), Kind::Mark('/' | '-' | '–'), Kind::Figure(next)] if next == (year + 1) % 100
    );
    are_years && touch(first, mark) && touch(mark, second)
}

/// What has been seen since the last item.
#[derive(Clone, Copy, Default)]
struct Between {
    gap: Option<Gap>,
    mark: Option<char>,
    /// A sign, and where it starts.
    sign: Option<(char, usize)>,
    is_starred: bool,
}

struct Lexer<'a, T> {
    line: Fragment<'a>,
    delimiter: Option<char>,
    items: Vec<Item<'a, T>>,
    before: Between,
    cell: usize,
    /// How many brackets are open.
    depth: usize,
    /// The offset and the column up to which the line has been taken.
    at: usize,
    x: usize,
}

impl<'a, T: Term> Lexer<'a, T> {
    /// Takes what starts `tokens`, and returns how many that is.
    fn take(&mut self, tokens: &[Token<'a>]) -> usize {
        let first = tokens[0];
        match self.advance(first.text.span().start) {
            0 => {}
            1 => self.widen(Gap::Space),
            _ => self.widen(Gap::Wide),
        }
        let taken = match (T::spelt(tokens), first.kind) {
            (Some((taken, term)), _) => {
                let kind = if taken == 1 {
                    first.kind
                } else if term.is_some() {
                    Kind::Code
                } else {
                    Kind::Word
                };
                self.push(self.text_of(&tokens[..taken]), kind, None, term);
                taken
            }
            (None, Kind::Delimiter(c)) => self.delimit(c),
            (None, Kind::Mark(c)) => self.punctuate(c, tokens),
            (None, Kind::Word | Kind::Code) => self.phrase(tokens),
            (None, Kind::Time) if self.split_time(first.text) => 1,
            (None, Kind::Figure(_))
                if tokens.get(1).is_some_and(|unit| ["min", "mins"].contains(&unit.text.as_str())) =>
            {
                self.push(self.text_of(&tokens[..2]), Kind::Time, None, None);
                2
            }
            // A season's years are no more a score than a sum of money is.
            (None, _) if is_season(tokens) => {
                self.push(self.text_of(&tokens[..3]), Kind::Decimal, None, None);
                3
            }
            (None, kind) => {
                let taken = if self.is_day_and_month(tokens) { 2 } else { 1 };
                self.push(
                    self.text_of(&tokens[..taken]),
                    if taken == 2 { Kind::Date } else { kind },
                    None,
                    None,
                );
                taken
            }
        };
        self.advance(tokens[taken - 1].text.span().end);
        taken
    }

    /// Moves on to an offset, and returns by how many columns.
    fn advance(&mut self, to: usize) -> usize {
        let (from, passed) = (self.x, self.line.slice(Span::new(self.at, to)));
        let step = |x: usize, c| if c == '\t' { (x + 1).next_multiple_of(TAB_WIDTH) } else { x + 1 };
        (self.at, self.x) = (to, passed.as_str().chars().fold(from, step));
        self.x - from
    }

    fn text_of(&self, tokens: &[Token<'a>]) -> Fragment<'a> {
        self.line.slice(tokens[0].text.span().to(tokens[tokens.len() - 1].text.span()))
    }

    fn widen(&mut self, gap: Gap) {
        self.before.gap = self.before.gap.max(Some(gap));
    }

    fn note(&mut self, mark: char) {
        self.before.mark = self.before.mark.into_iter().chain([mark]).min_by_key(|&mark| MARKS.find(mark));
    }

    fn delimit(&mut self, c: char) -> usize {
        // A comma in brackets is prose, and a bracket left open ends at a bar or a tab.
        if self.delimiter == Some(c) && (self.depth == 0 || c != ',') {
            (self.cell, self.depth) = (self.cell + 1, 0);
            self.widen(Gap::Cell);
        }
        if c == '\t' {
            self.widen(Gap::Wide)
        } else {
            self.note(c)
        }
        1
    }

    fn punctuate(&mut self, c: char, tokens: &[Token<'a>]) -> usize {
        let is_same = |pair: &[Token<'_>]| pair[1].kind == pair[0].kind && touch(&pair[0], &pair[1]);
        let run = 1 + tokens.windows(2).take_while(|pair| is_same(pair)).count();
        let next = tokens.get(run).filter(|next| touch(&tokens[run - 1], next));
        let touches_next = next.is_some_and(|next| !matches!(next.kind, Kind::Mark(_) | Kind::Delimiter(_)));
        let touches_last = !self.items.is_empty()
            && self.before.gap.is_none()
            && matches!(self.before.mark, None | Some(')'));
        match c {
            _ if next.is_some_and(|next| next.kind == Kind::Mark('>')) && "-=".contains(c) => {}
            '.' | '_' | '=' | '…' if run > 2 || c == '…' => self.widen(Gap::Wide),
            '-' | '–' | '—' | '−' if touches_last => self.note('-'),
            '-' | '–' | '—' | '−' if touches_next && run == 1 => {
                self.before.sign = Some(('-', self.at))
            }
            '-' | '–' | '—' | '−' => self.push(self.text_of(&tokens[..run]), DASH, None, None),
            '+' if touches_next && !touches_last => self.before.sign = Some(('+', self.at)),
            '&' => self.push(self.text_of(&tokens[..run]), Kind::Word, Some(Cue::And), None),
            '*' if run == 1 && touches_last => {
                if let Some(last) = self.items.last_mut() {
                    last.is_starred = true;
                }
            }
            '*' if run == 1 && touches_next => self.before.is_starred = true,
            '(' | '[' => {
                // One that is never closed is a slip of the finger.
                self.depth += run
                    * usize::from(
                        tokens.iter().take(60).any(|token| matches!(token.kind, Kind::Mark(')' | ']'))),
                    );
                self.note('(');
            }
            ')' | ']' => {
                self.depth = self.depth.saturating_sub(run);
                self.note(')');
            }
            '>' | '→' | '⇒' | '➡' => self.note('>'),
            '!' | '?' => self.note('.'),
            // A sum of money is no score.
            '£' | '$' | '€' if next.is_some_and(|next| matches!(next.kind, Kind::Figure(_))) => {
                self.push(self.text_of(&tokens[..=run]), Kind::Decimal, None, None);
                return run + 1;
            }
            '@' | '"' | '*' | '_' | '`' => {}
            _ if MARKS.contains(c) => self.note(c),
            _ => self.widen(Gap::Space),
        }
        run
    }

    /// The longest phrase that a vocabulary has, or else one word.
    fn phrase(&mut self, tokens: &[Token<'a>]) -> usize {
        let (text, key) = (tokens[0].text, key(tokens[0].text.as_str()));
        let (cue, term) = (CUES.longest(key, tokens), T::phrases().longest(key, tokens));
        // Nan, Win and Drew may be playing, and `(V)` is a tile.
        let cue = match text.as_str() {
            "NaN" => Some((1, Cue::Missing)),
            "V" if T::PLAYS_WORDS && self.depth > 0 => None,
            "Win" if T::PLAYS_WORDS => None,
            "Drew" => cue.filter(|&(taken, _)| taken > 1),
            _ => cue,
        };
        let taken = cue.map_or(1, |it| it.0).max(term.map_or(1, |it| it.0));
        if cue.is_none() && term.is_none() {
            if tokens[0].kind == Kind::Code && self.split_code(text) {
                return 1;
            }
            // `flight_77` is somebody's name online.
            if let [
                word,
                bar @ Token { kind: Kind::Mark('_'), .. },
                digits @ Token { kind: Kind::Figure(_), .. },
                ..,
            ] = tokens
                && touch(word, bar)
                && touch(bar, digits)
            {
                self.push(self.text_of(&tokens[..3]), Kind::Word, None, None);
                return 3;
            }
        }
        let (cue, term) =
            (cue.filter(|it| it.0 == taken).map(|it| it.1), term.filter(|it| it.0 == taken).map(|it| it.1));
        self.push(
            self.text_of(&tokens[..taken]),
            if cue.is_some() { Kind::Word } else { tokens[0].kind },
            cue,
            term,
        );
        taken
    }

    /// Takes a figure that has run into a cue, as in `leg2` and `48pts`. Returns whether it is one.
    fn split_code(&mut self, code: Fragment<'a>) -> bool {
        let starts_with_digit = code.bytes()[0].is_ascii_digit();
        let Some(at) = code.as_str().find(|c: char| c.is_ascii_digit() != starts_with_digit) else {
            return false;
        };
        let halves: [Fragment<'a>; 2] = code.split_at(at).into();
        let (digits, word) =
            (halves[usize::from(!starts_with_digit)], halves[usize::from(starts_with_digit)]);
        let cue = CUES.longest(key(word.as_str()), &[Token { text: word, kind: Kind::Word }]).map(|it| it.1);
        let is_label = |cue: &Cue| match starts_with_digit {
            true => *cue == Cue::Score,
            false => cue.is_numbered() || matches!(cue, Cue::Player | Cue::Team | Cue::Score),
        };
        let (Ok(number), Some(cue)) = (digits.as_str().parse(), cue.filter(is_label)) else { return false };
        for half in halves {
            if half == word {
                self.push(half, Kind::Word, Some(cue), None)
            } else {
                self.push(half, Kind::Figure(number), None, None)
            }
            self.widen(Gap::Space);
        }
        self.before = Between::default();
        true
    }

    /// Takes apart what only looks like a time: `Total 16:14`, or `20 am` where the word may have been played.
    /// Returns whether it is such.
    fn split_time(&mut self, time: Fragment<'a>) -> bool {
        let (hours, rest) = time.split_at(time.as_str().find([' ', ':']).unwrap_or(0));
        let Ok(first) = hours.as_str().parse() else { return false };
        let (mark, second) = rest.split_at(1);
        let follows_total = self.items.last().is_some_and(|last| {
            matches!(last.cue, Some(Cue::Total | Cue::Legs | Cue::Score))
                && !last.is_one_of("final finals results scores")
        });
        let kind = match second.as_str().parse() {
            Ok(figure) if follows_total && self.before.gap < Some(Gap::Cell) => Kind::Figure(figure),
            Err(_) if T::PLAYS_WORDS && second.as_str().eq_ignore_ascii_case("am") => Kind::Word,
            _ => return false,
        };
        self.push(hours, Kind::Figure(first), None, None);
        if mark.as_str() == ":" {
            self.note(':')
        } else {
            self.widen(Gap::Space)
        }
        self.push(second, kind, None, None);
        true
    }

    /// Whether `tokens` start with a date such as `9 Jan`. Among other figures, Jan is a player.
    fn is_day_and_month(&self, tokens: &[Token<'a>]) -> bool {
        let [Token { kind: Kind::Figure(1..=31), .. }, month, later @ ..] = tokens else { return false };
        let is_in_cell =
            |token: &&Token<'_>| !matches!(token.kind, Kind::Delimiter(_) | Kind::Mark('.' | ')'));
        let follows_figure = self.before.gap != Some(Gap::Cell)
            && self.items.last().is_some_and(|last| {
                last.number().is_some()
                    || last.has_cue(Cue::Versus)
                    || (last.is_dash()
                        && self.items.len() > 1
                        && self.items[self.items.len() - 2].number().is_some())
            });
        let word = month.text.as_str();
        is_month(word)
            && month.text.span().start == tokens[0].text.span().end + 1
            && ((word.len() > 6 || ["feb", "oct", "nov"].iter().any(|it| it.eq_ignore_ascii_case(word)))
                || !(follows_figure
                    || later
                        .iter()
                        .take(4)
                        .take_while(is_in_cell)
                        .any(|it| matches!(it.kind, Kind::Figure(..100) | Kind::Mark('&')))))
    }

    fn push(&mut self, text: Fragment<'a>, kind: Kind, cue: Option<Cue>, term: Option<T>) {
        let Between { gap, mark, sign, is_starred } = std::mem::take(&mut self.before);
        let gap = gap.unwrap_or(Gap::Glued);
        self.cell += usize::from(self.delimiter.is_none() && gap == Gap::Wide && !self.items.is_empty());
        let start =
            sign.filter(|_| matches!(kind, Kind::Figure(_))).map_or(text.span().start, |(_, start)| start);
        self.items.push(Item {
            text: self.line.slice(Span::new(start, text.span().end)),
            kind,
            key: key(text.as_str()),
            cue,
            term,
            sign: sign.map(|(sign, _)| sign),
            gap,
            mark,
            is_bracketed: self.depth > 0,
            is_starred,
            cell: self.cell,
            x: self.x,
            column: None,
            side: None,
        });
    }
}
