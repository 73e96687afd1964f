//! The words of Scrabble. Nearly all of them can be played too, which `words` and `ledger` sort out.

use std::sync::LazyLock;

use super::settings;
use crate::paper::ast::{Kind, Token};
use crate::paper::{self, Column, Phrases, touch};
use crate::scrabble::{Direction, Position};
use crate::toolkit::digits_meant;

pub(super) type Item<'a> = paper::Item<'a, Term>;
pub(super) type ItemLine<'a> = paper::ItemLine<'a, Term>;
pub(super) type Record<'a> = paper::Record<'a, Term>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Pass,
    Exchange,
    /// `x3`, `xFGV`
    ExchangeOf,
    Challenge,
    ChallengedOff,
    /// The tiles that are left at the end.
    Tiles,
    Rack,
    Out,
    Minus,
    Plus,
    Time,
    Spread,
    /// A remark on a play, such as `bingo`.
    Remark,
    Direction(Direction),
    /// The heading of a column.
    Heading(Column),
    Scrabble,
    /// A figure in look-alikes, with the one that it looks like.
    Garbled(Option<i32>),
}

static PHRASES: LazyLock<Phrases<Term>> = LazyLock::new(|| {
    Phrases::new([
        (
            Term::Pass,
            "pass|passed|passes|skip|skipped|skips|no score|missed turn|missed a turn|missed go|lost turn|no play|\
                      no word|couldn't go|can't go|could not go",
        ),
        (
            Term::Exchange,
            "exch|exchange|exchanged|exchanges|exc|ch|chg|xch|xchg|change|changed|changes|swap|swapped|swaps|swop|\
                          swopped|new letters|new tiles|trade|traded|dump|dumped",
        ),
        (Term::Challenge, "challenge|chal|chall|challenged|bonus"),
        (
            Term::ChallengedOff,
            "challenged off|chal off|phony|phoney|invalid|withdrawn|disallowed|not allowed|not a word",
        ),
        (
            Term::Tiles,
            "tiles|tile|left|leftover|leftovers|left over|unplayed|unused|remaining|letters|adjustment|\
                       adjustments|adjust|adj|end|endgame|end game|stuck",
        ),
        (Term::Rack, "rack|racks"),
        (Term::Out, "out|went out|goes out|going out|gone out|2x"),
        (
            Term::Minus,
            "less|minus|deduct|deducted|deduction|deductions|deducts|subtract|subtracts|take off|takes off|take away|docked",
        ),
        (Term::Plus, "plus|get|gets|gains|gained|add|adds|added"),
        (Term::Time, "time|overtime|over time|ot|time penalty|penalty"),
        (Term::Spread, "spread|margin|diff|difference|lead|ahead|ahead by|leads by|leading by"),
        (
            Term::Remark,
            "bingo|blank|blanks|dw|tw|dl|tl|dws|tws|double word|triple word|double letter|triple letter|all 7|\
             all 7 letters|all 7 tiles|all seven|all seven letters",
        ),
        (Term::Direction(Direction::Across), "across|horizontal|horizontally"),
        (Term::Direction(Direction::Down), "down|vertical|vertically"),
        (Term::Heading(Column::Play), "word|words|play|word played|words played|main word"),
        (
            Term::Heading(Column::Position),
            "position|pos|square|coord|coords|coordinate|coordinates|direction|dir",
        ),
        (Term::Scrabble, "scrabble|words with friends|wordfeud"),
    ])
});

impl paper::Term for Term {
    const PLAYS_WORDS: bool = true;
    const PLAYS_LEGS: bool = false;

    fn phrases() -> &'static Phrases<Self> {
        &PHRASES
    }

    fn spelt(tokens: &[Token<'_>]) -> Option<(usize, Option<Self>)> {
        let text = tokens[0].text.as_str();
        let exchanged = text.strip_prefix(['x', 'X']).unwrap_or_default();
        let is_rack =
            text.starts_with('x') && !exchanged.is_empty() && exchanged.chars().all(char::is_uppercase);
        match (tokens[0].kind, tokens.get(1)) {
            (Kind::Code, _) if matches!(exchanged.as_bytes(), [b'1'..=b'7']) => {
                Some((1, Some(Self::ExchangeOf)))
            }
            (Kind::Code, _) => garbled(
                text.strip_suffix("pts").filter(|figure| figure.parse::<u32>().is_err()).unwrap_or(text),
            )
            .map(|meant| (1, Some(Self::Garbled(meant)))),
            (Kind::Figure(2), Some(times)) if ["x", "×"].contains(&times.text.as_str()) => {
                Some((2, Some(Self::Out)))
            }
            (Kind::Mark('#'), Some(error))
                if ["REF", "VALUE", "NAME", "DIV"].contains(&error.text.as_str()) =>
            {
                Some((2, Some(Self::Garbled(None))))
            }
            (Kind::Word, _) if is_rack => Some((marked_word(tokens).unwrap_or(1), Some(Self::ExchangeOf))),
            _ => marked_word(tokens).map(|taken| (taken, None)),
        }
    }

    fn is_score(self) -> bool {
        matches!(self, Self::Pass | Self::Exchange | Self::ExchangeOf | Self::Garbled(_))
    }

    fn column(self) -> Option<Column> {
        match self {
            Self::Heading(column) => Some(column),
            Self::Tiles | Self::Rack => Some(Column::Rack),
            Self::Minus => Some(Column::Deduction),
            Self::Spread | Self::Remark | Self::Time | Self::Challenge => Some(Column::Ignored),
            _ => None,
        }
    }

    fn is_setting(line: &ItemLine<'_>) -> bool {
        settings::own(line).is_some()
    }
}

/// The figure that a code such as `l08` looks like. `I2` is a position, but no word starts across at `1O`.
fn garbled(code: &str) -> Option<Option<i32>> {
    let is_position = code.parse::<Position>().is_ok_and(|it| {
        it.column() <= 'O'
            && (1..=15).contains(&it.row())
            && it.to_string().eq_ignore_ascii_case(code)
            && !code.ends_with(['O', 'o'])
            && !code.starts_with('l')
    });
    if code.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(None);
    }
    digits_meant(code).filter(|_| !is_position && code.len() <= 4).map(|digits| digits.parse().ok())
}

/// How many tokens make a word that has marks in it: `(C)ROAKED`, `FAV.URS`, `[CH]E` or `AEINT?`.
fn marked_word(tokens: &[Token<'_>]) -> Option<usize> {
    if !matches!(tokens[0].kind, Kind::Word | Kind::Mark('?' | '.' | '(' | '[')) {
        return None;
    }
    let touching =
        &tokens[..1 + tokens.windows(2).take(32).take_while(|pair| touch(&pair[0], &pair[1])).count()];
    let is_tiles = |token: &Token<'_>| {
        token.text.as_str().chars().filter(|c| c.is_uppercase()).count() * 2
            > token.text.as_str().chars().count()
    };
    let has_dots = touching.iter().filter(|token| token.kind == Kind::Word).all(is_tiles)
        && touching.iter().filter(|token| token.kind == Kind::Mark('.')).count() < 15;
    let (mut at, mut taken, mut pieces) = (0, 0, 0);
    loop {
        let step = match Vec::from_iter(touching[at..].iter().take(3).map(|token| token.kind))[..] {
            [Kind::Word | Kind::Mark('?'), ..] => 1,
            [Kind::Mark('.'), ..] if has_dots => 1,
            [Kind::Mark('*'), Kind::Word, ..] if has_dots && at > 0 => 1,
            [Kind::Mark('('), Kind::Word, Kind::Mark(')')]
            | [Kind::Mark('['), Kind::Word, Kind::Mark(']')] => 3,
            _ => break,
        };
        (at, pieces) = (at + step, pieces + 1);
        // Dots after a word may only lead the eye to its score.
        taken = if touching[at - 1].kind == Kind::Mark('.') { taken } else { at };
    }
    let is_one_piece = taken == 0
        || (taken == 1 && tokens[0].kind == Kind::Word)
        || (taken == 3
            && tokens[0].kind != Kind::Word
            && pieces == 1 + at - taken
            && tokens[2].kind != Kind::Word
            && tokens[0].kind != Kind::Mark('?'));
    (!is_one_piece).then_some(taken)
}
