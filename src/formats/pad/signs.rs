//! Telling a pad from other sheets, by its first lines.

use super::ast::{Action, Content, Entry, Game, Heading, Key, Role, Row};
use super::games::{self, Context};
use super::setup::is_scrabble;
use crate::formats::plays;
use crate::text::Fragment;
use crate::toolkit::token::whole;

/// How many lines with something on them are looked at, and how long they may be.
const LINES: usize = 24;
const LONGEST: usize = 400;

/// Words that darts sheets put before a number.
const DARTS_WORDS: [&str; 12] =
    ["leg", "set", "ns", "bust", "miss", "ob", "sb", "db", "start", "legs", "of", "to"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign<'a> {
    Pad,
    /// A table of this many plays with positions: a game, unless they score as lone plays do.
    PlayTable(Fragment<'a>, usize),
    Other,
}

pub(crate) fn sign(sample: Fragment<'_>) -> Sign<'_> {
    let lines = sample.lines().filter(|line| !line.trim().is_empty() && !line.as_str().starts_with("# "));
    let last = lines.take(LINES).take_while(|line| line.bytes().len() <= LONGEST).last();
    let (mut sign, start) =
        (Sign::Other, sample.ending_at(last.map_or(sample.span().start, |line| line.span().end)));
    games::parse(&mut Context::default(), start, true, |game| {
        if sign == Sign::Other {
            sign = of_game(&game, start.slice(game.span()));
        }
    });
    sign
}

fn of_game<'a>(game: &Game<'_>, text: Fragment<'a>) -> Sign<'a> {
    let rows = game.rows().count();
    let has_names =
        game.lines.iter().any(|line| matches!(line.content, Content::Players(_) | Content::Names(_)));
    let worded = game.rows().filter(|row| entries(row).any(has_word)).count();
    let scoring = game
        .rows()
        .filter(|row| row.cells.iter().any(|cell| !cell.entry.is_ok_and(|entry| entry.points() == 0)))
        .count();
    let has_word_column = |heading: &&Heading<'_>| heading.columns.has(Role::Word) && worded * 3 >= scoring;
    if game.settings().any(|setting| setting.key == Key::Game && is_scrabble(setting.value)) {
        return Sign::Pad;
    } else if game.lines.iter().any(|line| is_leg_heading(line.text)) {
        return Sign::Other;
    } else if let Some(Heading { columns, names }) = game.headings().find(has_word_column) {
        let is_game = columns.has(Role::Player) || columns.has(Role::Total) || has_names;
        return match (names.len(), columns.has(Role::Position)) {
            (2.., _) => Sign::Pad,
            (_, false) if is_game => Sign::Pad,
            (_, true) if is_game => Sign::PlayTable(text, rows),
            _ => Sign::Other,
        };
    }
    // A lone play has a position and a score, and no more.
    let is_placed = |entry: &Entry<'_>| entry.play().is_some_and(|play| play.position.is_some());
    // In `84 CAT 10`, the bare figure is likelier a mistyped position than a turn with no word.
    let starts_with_a_word =
        |row: &Row<'_>| entries(row).next().is_some_and(|entry| entry.action != Action::Unworded);
    let is_of_game = |row: &&Row<'_>| {
        row.name.is_some()
            || (row.cells.len() > 1 && starts_with_a_word(row))
            || entries(row).any(|entry| entry.total.is_some())
            || (has_names && !entries(row).all(is_placed))
    };
    let has_players = game.has_players_line();
    let shown = game
        .rows()
        .filter(|row| entries(row).any(has_word))
        .filter(|row| has_players || is_of_game(row))
        .count();
    let is_lone = |line| whole(plays::grammar::play, line).is_some();
    let lone = game.lines.iter().filter(|line| !has_players && is_lone(line.text)).count();
    let is_mostly_shown = shown * 2 > scoring || (shown * 3 >= scoring && shown > 1);
    if (is_mostly_shown && shown > lone) || counts_up(game, has_names) { Sign::Pad } else { Sign::Other }
}

fn entries<'r, 'a>(row: &'r Row<'a>) -> impl Iterator<Item = &'r Entry<'a>> {
    row.cells.iter().filter_map(|cell| cell.entry.as_ref().ok())
}

fn has_word(entry: &Entry<'_>) -> bool {
    let is_of_darts =
        |word: &str| word.len() < 2 || DARTS_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    entry.play().is_some_and(|play| !is_of_darts(play.word.as_str()))
}

/// Whether the totals go up from nothing. Those of darts come down, and no dart scores more than 60.
fn counts_up(game: &Game<'_>, has_names: bool) -> bool {
    let (mut totals, mut sums, mut cells) = (vec![0; game.sides.len()], 0, 0);
    for cell in game.rows().flat_map(|row| &row.cells) {
        cells += 1;
        let (Some(side), Ok(entry @ Entry { total: Some(total), .. })) = (cell.side, cell.entry) else {
            continue;
        };
        sums += usize::from(total.value == totals[side] + entry.points());
        totals[side] = total.value;
    }
    sums > 1 && sums * 3 >= cells * 2 && (has_names || totals.iter().any(|&total| total > 60))
}

/// `leg 1`, which no play of LEG scores.
fn is_leg_heading(line: Fragment<'_>) -> bool {
    let mut words = line.as_str().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    first.eq_ignore_ascii_case("leg1")
        || (first.eq_ignore_ascii_case("leg") && matches!(words.next(), Some("1" | "2" | "3")))
}
