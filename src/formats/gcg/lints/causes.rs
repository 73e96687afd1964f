//! The one finding for a fault whose cause was found, with the fix that undoes the slip.

use super::players::rename;
use super::unreadable::bad_line;
use crate::diagnostic::{Code, Diagnostic, Fix, list, quote};
use crate::formats::gcg::ast::Record;
use crate::formats::gcg::causes::{Cause, Slip, Story};
use crate::formats::scrabble_lints::{OUT_OF_TURN, WRONG_ENDING, WRONG_SCORE, describe, example};
use crate::scrabble::Audit;
use crate::scrabble::grid::Letter;
use crate::scrabble::replay::{Action, FaultKind, RecordedMove};
use crate::toolkit::lints::delete_copy;

pub(super) static CODES: &[&Code] = &[&LOWER_CASE];

/// More equal stories than this are only counted.
const MOST_NAMED: usize = 4;

static LOWER_CASE: Code = Code::error("gcg::lower-case", "a word in lower case that is scored as capitals")
    .explained("In GCG a lower-case letter is a blank, which is worth 0. When a word gets its written score only in capitals, it is the case that is wrong.")
    .examples(example!(">ann: EHILO 8D helio +24 24"), example!(">ann: EHILO 8D HELIO +24 24"));

pub(super) fn explain(cause: &Cause<'_>, record: &Record<'_>, audit: &Audit) -> Diagnostic {
    let symptom = describe(&cause.symptom, audit);
    let [story] = &cause.stories[..] else {
        return with_advice(symptom, &rivals(cause, audit)).with_fix(None);
    };
    let entry = &story.meant[0];
    let finding = restated(cause, story, audit).unwrap_or_else(|| match entry.line == cause.entry.line {
        true => symptom,
        false => symptom.with_related(entry.what, "the slip seems to be here"),
    });
    with_advice(finding, &advice(story, audit)).with_fix(fix(cause, story, record, audit))
}

fn with_advice(finding: Diagnostic, advice: &str) -> Diagnostic {
    let help = [advice, finding.help.as_deref().unwrap_or_default()].join("\n");
    finding.with_help(help.trim_end().to_owned())
}

/// The finding of a slip that its symptom would only obscure.
fn restated(cause: &Cause<'_>, story: &Story<'_>, audit: &Audit) -> Option<Diagnostic> {
    let (entry, symptom) = (&story.meant[0], || describe(&cause.symptom, audit));
    Some(match (&story.slip, &entry.action) {
        (Slip::LowerCase, Action::Play(play)) if cause.symptom.is_error() => {
            let message =
                format!("{} is in lower case, which makes its tiles blanks", quote(play.word.as_str()));
            Diagnostic::new(&LOWER_CASE, play.word.span(), message)
        }
        (Slip::Doubled, _) => {
            Diagnostic::new(symptom().code, cause.symptom.span, "this line is a copy of the event before it")
                .with_related(entry.what, "the first time")
        }
        (Slip::Renamed, _)
            if matches!(cause.symptom.kind, FaultKind::OutOfTurn { .. })
                && cause.symptom.span == entry.who =>
        {
            Diagnostic { help: None, ..symptom() }
        }
        (Slip::Renamed, _) => Diagnostic::new(
            &OUT_OF_TURN,
            entry.who,
            format!("this event does not fit as that of {}", quote(entry.text(entry.who).as_str())),
        ),
        (Slip::Swapped, _) if matches!(cause.symptom.kind, FaultKind::OutOfTurn { .. }) => {
            Diagnostic { help: None, ..symptom() }
        }
        (Slip::OtherAction(meant), _) => {
            bad_line(entry.text(entry.what), &format!("looks like a slip for `{meant}`"))
        }
        (Slip::Sign, action) => {
            let (score, is_ending) =
                (entry.score?, matches!(action, Action::GoingOut(_) | Action::Deduction(_)));
            Diagnostic::new(
                if is_ending { &WRONG_ENDING } else { &WRONG_SCORE },
                score.span,
                format!("{:+} has the wrong sign", -score.value),
            )
            .with_label(format!("should be {:+}", score.value))
            .with_figures(-score.value, score.value)
        }
        // The written figure is right, and the fix changes something else, so the finding points there.
        (Slip::Moved | Slip::Respelt | Slip::UnmarkedBlanks(_) | Slip::FinalTiles(_), _)
            if cause.symptom.wrong_figure().is_some() =>
        {
            let symptom = symptom();
            let meant = if let Slip::FinalTiles(tiles) = &story.slip {
                format!("({tiles})")
            } else {
                play_text(story, audit)
            };
            let typed = quote(entry.text(entry.what).as_str());
            let message = format!("{}, so {typed} looks like a slip for `{meant}`", symptom.message);
            Diagnostic { message, figures: None, ..symptom }
                .with_label("right once that is changed")
                .with_related(entry.what, format!("should be `{meant}`"))
        }
        _ => return None,
    })
}

/// Names stories that are as good as one another.
fn rivals(cause: &Cause<'_>, audit: &Audit) -> String {
    let stories: Vec<&Story<'_>> = cause.stories.iter().filter(|story| story.slip != Slip::Plain).collect();
    let blanks: Option<Vec<&str>> = (stories.iter())
        .map(
            |story| {
                if let Slip::UnmarkedBlanks(letters) = &story.slip { Some(letters.as_str()) } else { None }
            },
        )
        .collect();
    let mut lines: Vec<String> = match blanks {
        Some(blanks) => vec![unmarked_blanks(&blanks, &stories[0].meant[0])],
        None => stories.iter().take(MOST_NAMED).map(|story| advice(story, audit)).collect(),
    };
    if lines.len() == MOST_NAMED && stories.len() > MOST_NAMED {
        lines.push("other slips fit as well".to_owned());
    }
    let lead =
        if stories.len() < cause.stories.len() { "the figure may be miscounted, or else " } else { "" };
    format!("{lead}{}", lines.join("\nor "))
}

fn unmarked_blanks(choices: &[&str], entry: &RecordedMove<'_>) -> String {
    let mut distinct: Vec<&str> = Vec::new();
    for choice in choices {
        distinct.extend((!distinct.contains(choice)).then_some(choice));
    }
    let score = entry.score.map_or(0, |score| score.value);
    format!("a blank {} gives {score}; a blank is written in lower case", list(distinct, "or"))
}

fn advice(story: &Story<'_>, audit: &Audit) -> String {
    let entry = &story.meant[0];
    let (what, who) = (quote(entry.text(entry.what).as_str()), quote(&audit.players[entry.seat].nickname));
    match &story.slip {
        Slip::Moved | Slip::Respelt | Slip::LowerCase => {
            let score = entry.score.map(|score| format!(", which gives the written {}", score.value));
            format!("{what} fits as `{}`{}", play_text(story, audit), score.unwrap_or_default())
        }
        Slip::UnmarkedBlanks(letters) => unmarked_blanks(&[letters], entry),
        Slip::Phony => {
            format!("if {what} was challenged off, give it its score, and follow it with a withdrawal, `--`")
        }
        Slip::Doubled => "the game fits without the doubled line".to_owned(),
        Slip::Swapped => format!("two lines are swapped: the game fits with {what} first"),
        Slip::Renamed => format!("the nickname looks wrong: the line fits as that of {who}"),
        Slip::OtherAction(meant) => format!("the game fits with `{meant}` for {what}"),
        Slip::MissingLine => "a line may be missing before this one".to_owned(),
        Slip::MissingWithdrawal => format!("a withdrawal, `--`, may be missing after {what}"),
        Slip::MissingBonus => format!("a challenge bonus may be missing after {what}"),
        Slip::MissingDeduction => "the line with the opponent's deduction may be missing".to_owned(),
        Slip::Sign | Slip::Figures => format!("the figures add up as `{}`", figures_text(entry)),
        Slip::Folded(extra) => format!(
            "it is just {extra} too high: Quackle folds a challenge bonus or a time adjustment into the play, and that belongs on a line of its own"
        ),
        Slip::FinalTiles(tiles) => format!("the tiles {} give the written score", quote(tiles)),
        Slip::Plain | Slip::Unmarked => String::new(),
    }
}

fn fix(cause: &Cause<'_>, story: &Story<'_>, record: &Record<'_>, audit: &Audit) -> Option<Fix> {
    let entry = &story.meant[0];
    let figures = || Some(entry.score?.span.to(entry.total?.span));
    Some(match (&story.slip, &entry.action) {
        (Slip::Moved, Action::Play(play)) => Fix::likely(play.at.span(), play.position.to_string()),
        (Slip::Respelt | Slip::LowerCase | Slip::UnmarkedBlanks(_), _) => {
            Fix::likely(entry.what, play_text(story, audit))
        }
        (Slip::Doubled, _) => delete_copy(cause.entry.line.span().start, record.text)?,
        (Slip::Swapped, _) => {
            let (earlier, later) = (story.meant[1].line, entry.line);
            let edits =
                [(earlier.span(), later.as_str().to_owned()), (later.span(), earlier.as_str().to_owned())];
            Fix::of(false, edits).filter(|_| earlier.span() < later.span())?
        }
        (Slip::Renamed, _) => rename(&[entry.who], &audit.players[entry.seat].nickname)?,
        (Slip::OtherAction(meant), _) => Fix::likely(entry.what, *meant),
        (Slip::Sign | Slip::Figures, _) => Fix::likely(figures()?, figures_text(entry)),
        (Slip::Folded(_), _) => {
            let bonus = format!(
                "\n>{}: (challenge) {}",
                entry.text(entry.who).as_str(),
                figures_text(&story.meant[1])
            );
            let rest = entry.line.starting_at(figures()?.end);
            Fix::likely(figures()?.to(rest.span()), [&figures_text(entry), rest.as_str(), &bonus].concat())
        }
        (Slip::FinalTiles(tiles), _) => Fix::likely(entry.what, format!("({tiles})")),
        _ => return None,
    })
}

/// The position and the word as they were meant.
fn play_text(story: &Story<'_>, audit: &Audit) -> String {
    let Action::Play(play) = &story.meant[0].action else { return String::new() };
    let spell = |letter: &Letter| match *letter {
        Letter::Tile(tile) => audit.grid.tiles.spell(tile),
        Letter::Through(_) => ".".to_owned(),
    };
    match play.meant.as_ref().filter(|_| story.slip != Slip::Moved) {
        Some(letters) => format!("{} {}", play.position, letters.iter().map(spell).collect::<String>()),
        None => format!("{} {}", play.position, play.word.as_str()),
    }
}

fn figures_text(entry: &RecordedMove<'_>) -> String {
    let [score, total] = [entry.score, entry.total].map(|figure| figure.map_or(0, |figure| figure.value));
    format!("{score:+} {total}")
}
