//! What stands round a game's rows: titles, names, unknown keys and a last row of sums.

use super::ast::{Action, Cell, Claim, Columns, Content, Entry, Game, Key, Line, Role, Row, Setting};
use super::grammar;
use crate::text::{Fragment, Span, is_space};
use crate::toolkit::token::whole;
use crate::toolkit::{Unreadable, cells, content};

/// Two to four may play.
pub(super) const SIDES: std::ops::RangeInclusive<usize> = 2..=4;

/// A player has a second turn within so many rows of the top.
const NEARBY: usize = 40;

/// Says what the lines above the rows are, and names the sides as far as they do.
pub(super) fn arrange(game: &mut Game<'_>, columns: Option<&Columns>) {
    let players = game
        .lines
        .iter()
        .find_map(|line| if let Content::Players(names) = &line.content { Some(names) } else { None });
    game.sides = players.into_iter().flatten().take(*SIDES.end()).map(|&name| Some(name)).collect();
    let has_player_column = columns.is_some_and(|columns| columns.has(Role::Player));

    let top = game.lines.iter().position(|line| is_first_row(line, game)).unwrap_or(game.lines.len());
    let named = (0..top).rev().find_map(|index| Some((index, names(&game.lines[index], game)?)));
    if let Some((index, names)) = named.filter(|_| !has_player_column) {
        if game.sides.is_empty() {
            game.sides = names.iter().map(|&name| Some(name)).collect();
        }
        game.lines[index].content = Content::Names(names);
    }
    game.lines[..top].iter_mut().for_each(read_as_header);
    let headed = game.headings().next().map(|heading| heading.names.clone());
    if let Some(names) = headed.filter(|names| game.sides.is_empty() && names.len() > 1) {
        game.sides = names;
    }
    // A second page may repeat the names.
    for index in top..game.lines.len() {
        if let Some(names) =
            names(&game.lines[index], game).filter(|_| game.sides.iter().any(Option::is_some))
        {
            game.lines[index].content = Content::Names(names);
        }
    }
}

/// Whether the line has nothing that could be an entry, nor a word and a figure that could be meant as one.
pub(super) fn is_prose(line: &Line<'_>) -> bool {
    let Content::Row(row) = &line.content else { return matches!(line.content, Content::Unreadable(_)) };
    let is_near_miss = |cell: &Cell<'_>| {
        let words: Vec<&str> = cells(cell.text()).take(9).map(|word| word.text.as_str()).collect();
        let is_small_figure = |word: &str| word.len() <= 3 && word.contains(|c: char| c.is_ascii_digit());
        let is_scored = |pair: &[&str]| {
            is_small_figure(pair[1]) && !pair[0].contains(char::is_lowercase) && pair[0].len() > 1
        };
        (words.last().is_some_and(|last| is_small_figure(last)) && words.len() <= 4
            || words.windows(2).any(is_scored))
            && !is_caption(&words)
    };
    let is_entry = |cell: &Cell<'_>| match cell.entry {
        Ok(entry) => !is_caption(&cells(entry.text).map(|word| word.text.as_str()).collect::<Vec<_>>()),
        Err(_) => is_near_miss(cell),
    };
    !row.cells.iter().any(is_entry)
}

/// `Game 2` or `Club night, round 3`: not a play, since nothing with those letters scores so little.
fn is_caption(words: &[&str]) -> bool {
    let [.., noun, number] = words else { return false };
    ["game", "round", "table", "board", "page", "week", "player"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(noun))
        && matches!(number.as_bytes(), [b'1'..=b'6'])
}

/// `round: 3` reads as a player's turn with no word.
pub(super) fn may_be_setting(row: &Row<'_>) -> bool {
    let is_lone_figure = |cell: &Cell<'_>| {
        cell.entry.is_ok_and(|entry| entry.action == Action::Unworded && entry.total.is_none())
    };
    row.name.is_some() && row.cells.iter().all(is_lone_figure)
}

fn is_first_row(line: &Line<'_>, game: &Game<'_>) -> bool {
    let Content::Row(row) = &line.content else { return false };
    let Some(name) = row.name else { return !is_prose(line) };
    let plays_again = || {
        game.rows()
            .take(NEARBY)
            .filter(|other| other.name.is_some_and(|other| other.as_str() == name.as_str()))
            .nth(1)
            .is_some()
    };
    let has_word = row
        .cells
        .iter()
        .any(|cell| cell.entry.is_ok_and(|entry| entry.total.is_some() || entry.play().is_some()));
    game.side_named(name).is_some() || (has_word && !is_prose(line)) || plays_again()
}

fn read_as_header(line: &mut Line<'_>) {
    line.content = match &line.content {
        Content::Row(Row { name: Some(name), .. }) => {
            let value = line.text.starting_at(name.span().end).trim_matches(|c| c == ':' || is_space(c));
            Content::Setting(Setting { key: Key::Unknown, name: *name, value: content(value) })
        }
        Content::Row(_) | Content::Unreadable(Unreadable(_)) => Content::Title,
        _ => return,
    };
}

/// The names on a line that is nothing else. Once the sides have names, it must be theirs.
fn names<'a>(line: &Line<'a>, game: &Game<'a>) -> Option<Vec<Fragment<'a>>> {
    if !is_prose(line) || line.text.bytes().len() > 200 {
        return None;
    }
    let text = line.text.trim_matches(|c| c != '"' && (c == '|' || crate::toolkit::is_padding(c)));
    let mut names = whole(grammar::names, text)?;
    if let [only] = names[..] {
        names = spaced(only, game);
    }
    names.retain(|name| !["turn", "round", "#"].iter().any(|word| word.eq_ignore_ascii_case(name.as_str())));
    let is_name = |name: &Fragment<'_>| match game.sides.is_empty() {
        true => {
            name.as_str().starts_with(char::is_alphabetic)
                && cells(*name).count() <= 3
                && !name.as_str().ends_with(char::is_numeric)
                || is_caption(&name.as_str().split(' ').collect::<Vec<_>>())
                    && name.as_str().starts_with(['p', 'P'])
        }
        false => game.side_named(*name).is_some(),
    };
    (SIDES.contains(&names.len()) && names.iter().all(is_name)).then_some(names)
}

/// Names that are parted by two spaces or more, or else words in one case, as many as the columns.
fn spaced<'a>(text: Fragment<'a>, game: &Game<'_>) -> Vec<Fragment<'a>> {
    let mut names: Vec<Span> = Vec::new();
    for word in cells(text) {
        match names.last_mut() {
            Some(name) if word.gap.as_str().chars().count() == 1 => *name = name.to(word.text.span()),
            _ => names.push(word.text.span()),
        }
    }
    let words: Vec<Fragment<'_>> = cells(text).map(|word| word.text).collect();
    let is_capital = |word: &Fragment<'_>| word.as_str().starts_with(char::is_uppercase);
    let is_title = |word: &Fragment<'_>| {
        ["scrabble", "club", "game", "night", "sheet"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word.as_str()))
    };
    let figures = |entry: Entry<'_>| usize::from(entry.score.is_some()) + usize::from(entry.total.is_some());
    let mut widths = game
        .rows()
        .take(NEARBY)
        .map(|row| row.cells.iter().filter_map(|cell| cell.entry.ok()).map(figures).sum::<usize>());
    let has_columns =
        words.len() == 2 || widths.any(|width| width == words.len() || width == 2 * words.len());
    let is_one_case = words.iter().all(is_capital) || !words.iter().any(is_capital);
    if names.len() == 1 && has_columns && is_one_case && !words.iter().any(is_title) {
        return words;
    }
    names.into_iter().map(|span| text.slice(span)).collect()
}

/// Takes a last row of one figure a side for their sums, if it is ruled off or if one of them is right.
pub(super) fn find_sums(game: &mut Game<'_>) {
    let Some(last) = game.lines.iter().rposition(|line| matches!(line.content, Content::Row(_))) else {
        return;
    };
    let Content::Row(row) = &game.lines[last].content else { return };
    let lone_figure = |(side, cell): (usize, &Cell<'_>)| {
        let entry =
            cell.entry.ok().filter(|entry| entry.action == Action::Unworded && entry.total.is_none())?;
        entry.score.filter(|_| cell.side == Some(side))
    };
    let figures: Option<Vec<_>> = row.cells.iter().enumerate().map(lone_figure).collect();
    let Some(figures) = figures.filter(|figures| figures.len() == game.sides.len()) else { return };
    let above = || game.rows().rev().skip(1).flat_map(|row| &row.cells);
    let scores = |side| {
        above().filter(move |cell| cell.side == Some(side)).filter_map(|cell| Some(cell.entry.ok()?.points()))
    };
    let is_sum = |side: usize| {
        scores(side).filter(|&score| score != 0).count() > 2
            && scores(side).sum::<i64>() == figures[side].value
    };
    let rules = game.lines.iter().enumerate().filter(|(_, line)| line.content == Content::Rule);
    let first_row = game.lines.iter().position(|line| matches!(line.content, Content::Row(_)));
    let is_ruled_off =
        rules.map(|(index, _)| index).find(|&index| Some(index) > first_row) == last.checked_sub(1);
    if (is_ruled_off && first_row != Some(last)) || (0..figures.len()).any(is_sum) {
        game.lines[last].content =
            Content::Totals(figures.into_iter().map(|total| Claim { name: None, total }).collect());
    }
}
