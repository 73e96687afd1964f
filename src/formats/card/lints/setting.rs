//! Settings that cannot be read or used.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::card::ast::{Key, UnknownKey};
use crate::formats::card::fault::{Ignored, SettingFault};
use crate::text::{Fragment, Span};
use crate::toolkit::prose::is_month;

pub(super) static CODES: &[&Code] =
    &[&BAD_VALUE, &UNKNOWN_KEY, &IGNORED_LINE, &REPEATED_KEY, &JOINED_LINES, &WRONG_START];

pub(super) static BAD_VALUE: Code = Code::error("card::bad-value", "a header line or a claim whose value cannot be used")
    .explained(
        "`players` takes two names, `start` one or two numbers from 2 to 9999, `in` and `out` a rule, and `result` \
         two numbers. Spreadsheets turn 2-1 into a date: put the two numbers in two cells.",
    )
    .examples(example!("out: treble"; "180 121 | 60 241", "121 0 |"), example!("out: master"; "180 121 | 60 241", "121 0 |"));

static UNKNOWN_KEY: Code = Code::warning("card::unknown-key", "a `key: value` line whose key is misspelt")
    .explained(
        "The keys are players, start, in, out, best of, first to, legs, date, event, venue, result, 180s, \
         high finish, teams, home, away, total, sets, opener and bull. A word that is one slip from one of them leaves its setting at the default.",
    )
    .examples(
        example!("vneue: The Crown"; "180 121 | 60 241", "121 0 |"),
        example!("venue: The Crown"; "180 121 | 60 241", "121 0 |"),
    );

static IGNORED_LINE: Code = Code::warning(
    "card::ignored-line",
    "a line with a known key that is of no use as it stands",
)
.explained(
    "`teams`, `home`, `away`, `total`, `sets`, `opener` and `bull` may start a writer's own note, so a line \
         that cannot be used is passed over. So is a claim with no visits that names no player.",
)
.examples("home: Crown\nAnn 2-1 Bob\n", "home: Crown\naway: Plough\nAnn 2-1 Bob\n");

static REPEATED_KEY: Code = Code::error("card::repeated-key", "a setting that is given twice, with different values")
    .explained("A card has one of each setting, and one of `best of`, `first to` and `legs`. A new card starts with a `players` line after a leg.")
    .examples(example!("best of: 1", "first to: 2"; "180 121 | 60 241", "121 0 |"), example!("best of: 1"; "180 121 | 60 241", "121 0 |"));

static JOINED_LINES: Code =
    Code::warning("card::joined-lines", "a name or a note that ends in another setting")
        .explained(
            "Each setting has a line to itself. One that follows other words on their line is not read.",
        )
        .examples(
            example!("event: Cup best of: 1"; "180 121 | 60 241", "121 0 |"),
            example!("event: Cup", "best of: 1"; "180 121 | 60 241", "121 0 |"),
        );

static WRONG_START: Code = Code::error(
    "card::wrong-start",
    "figures that count down from another starting score",
)
.explained(
    "When both sides count down from another score than the card gives as its start, that is said once.",
)
.examples(
    "players: Ann, Bob\nstart: 501\nleg 1\n180 121 | 60 241\n121 0 |\n",
    example!(; "180 121 | 60 241", "121 0 |"),
);

pub(super) fn word(at: Span, fault: &SettingFault, card: Fragment<'_>) -> Diagnostic {
    let quoted = |span| quote(card.slice(span).as_str());
    match *fault {
        SettingFault::Repeated { line, first_line, first_value } => {
            Diagnostic::new(&REPEATED_KEY, at, format!("{} contradicts {}", quoted(line), quoted(first_line)))
                .with_related(first_value, "given here already")
                .with_help("keep one of them; a new card starts with a `players` line")
        }
        SettingFault::AmongRows(key) => {
            let message = format!("`{}` comes between rows, but holds for the whole card", key.name());
            Diagnostic::new(&BAD_VALUE, at, message)
                .with_help("move it above the first leg, or start a new card with a `players` line")
        }
        SettingFault::NoSuchGame(error) => Diagnostic::new(&BAD_VALUE, at, error.to_string()),
        SettingFault::NoLegs => Diagnostic::new(&BAD_VALUE, at, "a match has at least one leg"),
        SettingFault::JoinedLine => {
            let is_in_quotes = card.starting_at(at.end).as_str().starts_with('"');
            Diagnostic::new(
                &JOINED_LINES,
                at,
                format!("{} is not on a line of its own, so it was not read", quoted(at)),
            )
            .with_help("start a new line here")
            .with_fix((!is_in_quotes).then(|| Fix::likely(Span::at(at.start), "\n")))
        }
        SettingFault::OtherStart { implied, given } => {
            let message = format!("both sides count down from {implied}, but the game starts on {given}");
            Diagnostic::new(&WRONG_START, at, message).with_help(format!(
                "put `start: {implied}` in the header; the legs were followed from {implied}"
            ))
        }
    }
}

pub(super) fn ignored(at: Span, why: Ignored) -> Diagnostic {
    let (message, help) = match why {
        Ignored::LoneTeam => ("only one team is named, so it was ignored", "give both `home` and `away`"),
        Ignored::TotalAboveLegs => {
            ("this total comes before the legs, so it was not checked", "put it below the night's last match")
        }
        Ignored::Bull => (
            "no leg is left undecided here, so this line was ignored",
            "`bull` goes below a leg with no finish; a heading says who opened: `leg 1: Bob first`",
        ),
        Ignored::NobodysClaim => (
            "this figure names no player, so it counts for nobody",
            "write each name with its figure: `Ann 2, Bob 1`",
        ),
    };
    Diagnostic::new(&IGNORED_LINE, at, message).with_help(help)
}

pub(super) fn bad_value(key: Key, text: Fragment<'_>) -> Diagnostic {
    let (code, outcome) =
        if key.may_be_note() { (&IGNORED_LINE, ", so it was ignored") } else { (&BAD_VALUE, "") };
    if matches!(key, Key::Result | Key::Total) && is_date(text.as_str()) {
        return turned_into_date(code, key, text);
    }
    let message = format!("{} is not a value for `{}`{outcome}", quote(text.as_str()), key.name());
    Diagnostic::new(code, text.span(), message).with_help(match key {
        Key::Start => "write the starting score, or one for each side: `start: 501` or `start: 501, 401`",
        Key::In | Key::Out => "write `straight`, `double` or `master`",
        Key::Result => "write the legs won by each side, in the order of `players`: `result: 2-1`",
        Key::Maximums | Key::HighFinish => "write each name with its figure: `Ann 141, Bob 96`",
        Key::Teams => "part the two teams with a comma: `teams: Red Lion, Kings Head`",
        Key::Home | Key::Away | Key::Bull => "write one name",
        Key::Total => "write the matches or the legs won by each team: `total: 3-1`",
        Key::Sets => "write a number of sets",
        Key::Opener => "write `bull` or `loser`; a leg's heading names its own opener: `leg 1: Bob first`",
        _ => "write a number of legs",
    })
}

pub(super) fn bad_result(figures: Fragment<'_>) -> Diagnostic {
    if is_date(figures.as_str()) {
        return turned_into_date(&BAD_VALUE, Key::Result, figures);
    }
    let message = format!("{} is not the result of two named sides", quote(figures.as_str()));
    Diagnostic::new(&BAD_VALUE, figures.span(), message).with_help(
        "a row has both names, and each side's legs or `w/o`; a match yet to be played has no figures",
    )
}

fn turned_into_date(code: &'static Code, key: Key, text: Fragment<'_>) -> Diagnostic {
    let message = format!("the {} has been turned into a date, {}", key.name(), quote(text.as_str()));
    Diagnostic::new(code, text.span(), message)
        .with_help("spreadsheets do that to `2-1`; put the two numbers in two cells, and save again")
}

/// `02-Jan`, `2/1/2026`, or the count of days that a spreadsheet keeps.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).take(8).collect();
    let numbers = parts.iter().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit())).count();
    (numbers > 0 && parts.iter().any(|part| is_month(part)))
        || numbers >= 3
        || (numbers == 2 && text.contains('/'))
        || text.parse().is_ok_and(|days: u32| (20_000..80_000).contains(&days))
}

pub(super) fn unknown_key(key: &UnknownKey, line: Fragment<'_>) -> Diagnostic {
    let name = key.nearest.name();
    let message =
        format!("{} is not a key of a card, so its line was ignored", quote(line.slice(key.span).as_str()));
    Diagnostic::new(&UNKNOWN_KEY, key.span, message)
        .with_help(format!("did you mean `{name}`?"))
        .with_fix(Fix::likely(key.span, name))
}
