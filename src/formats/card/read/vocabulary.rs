//! The words of darts.

use std::sync::LazyLock;

use super::settings;
use crate::darts::{Dart, Ring};
use crate::paper::ast::{Kind, Token};
use crate::paper::{self, Column, Phrases, touch};
use crate::toolkit::digits_meant;

pub(super) type Item<'a> = paper::Item<'a, Term>;
pub(super) type ItemLine<'a> = paper::ItemLine<'a, Term>;
pub(super) type Record<'a> = paper::Record<'a, Term>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Dart(Dart),
    /// No score, or among darts a miss.
    Nothing,
    Bust,
    Finish,
    /// `x2`: a finish in so many darts.
    FinishIn(u8),
    /// A figure in look-alikes, with the one that it looks like; or a dart that no board has.
    Garbled(Option<i32>),
    Left,
    /// `Dart 1`
    OneDart,
    /// `14 darts`, which names the game too.
    Darts,
    Stands,
    /// `double`, `straight` and the like, where no sector follows.
    Rule,
    /// The heading of a count of darts that is not the visit's.
    Attempts,
}

static PHRASES: LazyLock<Phrases<Term>> = LazyLock::new(|| {
    Phrases::new([
        (
            Term::Dart(Dart::BULL),
            "b|db|bull|bullseye|bulls eye|bull's eye|inner bull|double bull|d bull|d25|d50",
        ),
        (Term::Dart(Dart::OUTER_BULL), "ob|sb|outer|outer bull|single bull|s bull|s25"),
        (Term::Dart(Dart::in_sector(Ring::Double, 20).unwrap_or(Dart::MISS)), "tops|double top|double tops"),
        (Term::Dart(Dart::MISS), "m|miss|missed|bounce|bounce out|bounceout|wire|wall"),
        (Term::Nothing, "ns|x|no score|nothing|zero|nowt|not in"),
        (Term::Bust, "bust|busted|busts|bst|went bust|too many"),
        (
            Term::Finish,
            "gs|out|game|game shot|gameshot|checkout|checkouts|check out|checks out|checked out|co|c o|finish|finished|\
                        finishes|fin|done|wins|won|winner|win|took out|takes out|goes out|went out|shot",
        ),
        (
            Term::Left,
            "left|leaves|leaving|leave|to go|remaining|remain|remains|remainder|rem|still|stays|stays on|still on|\
                      back to|needs|need|needing|requires|required|req|bal|balance|rest|score left|points left|left on",
        ),
        (Term::OneDart, "dart"),
        (Term::Darts, "darts|darts used|darts thrown|arrows|thrown"),
        (Term::Stands, "stands"),
        (Term::Rule, "double|straight|master"),
        (Term::Attempts, "darts at double|darts at doubles|darts at a double|double attempts"),
    ])
});

impl paper::Term for Term {
    const PLAYS_WORDS: bool = false;
    const PLAYS_LEGS: bool = true;

    fn phrases() -> &'static Phrases<Self> {
        &PHRASES
    }

    fn spelt(tokens: &[Token<'_>]) -> Option<(usize, Option<Self>)> {
        let text = tokens[0].text.as_str();
        let (taken, term) = match (tokens[0].kind, tokens.get(1).map(|next| next.kind)) {
            (Kind::Code, _) => (1, code(text)?),
            // With a capital it is a name, and no finish.
            (Kind::Word, _) if text == "Fin" => return Some((1, None)),
            (Kind::Word, _)
                if text == "O"
                    && tokens
                        .get(1)
                        .is_none_or(|next| next.kind != Kind::Word && !touch(&tokens[0], next)) =>
            {
                (1, Self::Garbled(Some(0)))
            }
            (Kind::Figure(_), Some(Kind::Mark('(')))
                if tokens.get(2).is_some_and(|close| close.kind == Kind::Mark(')')) =>
            {
                (3, Self::Garbled(None))
            }
            // `D 20` is left alone, since D may be Dad.
            (Kind::Word, Some(Kind::Figure(sector @ ..=25)))
                if text.len() > 2 && tokens[1].text.span().start == tokens[0].text.span().end + 1 =>
            {
                (2, dart(ring(text)?, sector))
            }
            (Kind::Mark('×'), Some(Kind::Figure(darts @ 1..=3))) => (2, Self::FinishIn(darts as u8)),
            (Kind::Mark('#'), Some(Kind::Word))
                if ["REF", "VALUE", "NAME", "DIV", "NUM"].contains(&tokens[1].text.as_str()) =>
            {
                (2, Self::Garbled(None))
            }
            (Kind::Mark('#'), _)
                if tokens.len() > 3
                    && tokens[1..4].iter().map(|token| token.text.as_str()).eq(["N", "/", "A"]) =>
            {
                (4, Self::Garbled(None))
            }
            _ => return None,
        };
        Some((taken, Some(term)))
    }

    fn is_score(self) -> bool {
        matches!(self, Self::Dart(_) | Self::Nothing | Self::Bust | Self::FinishIn(_) | Self::Garbled(_))
    }

    fn points(self) -> Option<i64> {
        if let Self::Dart(dart) = self { Some(dart.points().into()) } else { None }
    }

    fn column(self) -> Option<Column> {
        match self {
            Self::Left => Some(Column::Left),
            Self::OneDart => Some(Column::Play),
            Self::Darts => Some(Column::Count),
            Self::Attempts => Some(Column::Ignored),
            _ => None,
        }
    }

    fn is_setting(line: &ItemLine<'_>) -> bool {
        settings::field(line).is_some()
    }
}

/// `T20`, `3x20`, `x2` or `1OO`.
fn code(text: &str) -> Option<Term> {
    let (letters, digits) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    match (ring(letters), digits.parse()) {
        (Some(ring), Ok(sector)) => Some(dart(ring, sector)),
        (_, Ok(darts @ 1..=3)) if letters.eq_ignore_ascii_case("x") => Some(Term::FinishIn(darts as u8)),
        // A figure has run into the word, on either side.
        _ if text.trim_matches(char::is_numeric).eq_ignore_ascii_case("bust") => Some(Term::Garbled(None)),
        // `180s` and `100s` head claims.
        _ if text.len() > 4 || text.ends_with('s') => None,
        _ if text.starts_with(['T', 't', 'D', 'd', 'S', 's']) => {
            digits_meant(&text[1..]).map(|_| Term::Garbled(None))
        }
        _ => Some(Term::Garbled(digits_meant(text)?.parse().ok())),
    }
}

fn ring(word: &str) -> Option<Ring> {
    let spellings = [
        (Ring::Single, &["s", "1x", "single"][..]),
        (Ring::Double, &["d", "2x", "double", "dbl"]),
        (Ring::Treble, &["t", "3x", "treble", "triple", "trip", "tr"]),
    ];
    spellings
        .into_iter()
        .find(|(_, words)| words.iter().any(|it| it.eq_ignore_ascii_case(word)))
        .map(|(ring, _)| ring)
}

fn dart(ring: Ring, sector: u32) -> Term {
    match (ring, sector) {
        (Ring::Single, 0) => Term::Dart(Dart::MISS),
        (Ring::Single, 25) => Term::Dart(Dart::OUTER_BULL),
        (Ring::Double, 25) | (Ring::Single, 50) => Term::Dart(Dart::BULL),
        _ => Dart::in_sector(ring, sector).map_or(Term::Garbled(None), Term::Dart),
    }
}
