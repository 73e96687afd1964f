//! A tree's lines in canonical form.

use std::fmt;

use super::ast::{Action, Claim, Claimed, Content, Entry, Game, Key, PadLine, Row, Sheet};
use super::write::{exchange, quoted};
use crate::text::Fragment;

/// The lines that say something, in canonical form where they have one.
impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.games.iter().flat_map(|game| game.lines.iter().map(move |line| (line, game)));
        lines.try_for_each(|(line, game)| {
            writeln!(f, "{}", respelt(line, game).as_deref().unwrap_or(line.text.as_str()))
        })
    }
}

/// The line in canonical form. `None` if it has none.
pub(super) fn respelt(line: &PadLine<'_>, game: &Game<'_>) -> Option<String> {
    let canonical = match &line.content {
        Content::Players(names) => {
            let names = Vec::from_iter(names.iter().map(|name| quoted(&name.as_str().replace("\"\"", "\""))));
            format!("players: {}", names.join(", "))
        }
        Content::Setting(setting)
            if setting.key != Key::Unknown && !setting.value.as_str().contains(['#', '"']) =>
        {
            let key = if setting.key == Key::First { "first" } else { setting.name.as_str() };
            format!("{}: {}", key.to_lowercase(), setting.value.as_str()).trim_end().to_owned()
        }
        Content::Setting(_) => return None,
        Content::Row(row) if row.cells.is_empty() => totals(row, game, line)?,
        Content::Row(row) => self::row(row, game)?,
    };
    Some(canonical).filter(|canonical| !canonical.contains(['\r', '\n']))
}

/// `total: 420, 380`, with the names if the line has any.
fn totals(row: &Row<'_>, game: &Game<'_>, line: &PadLine<'_>) -> Option<String> {
    let is_named = game.sides.iter().flatten().any(|name| line.text.as_str().contains(name.as_str()));
    let total = |(index, claim): (usize, &Claim)| match claim.claimed {
        Claimed::Total { side, total, later: 0, .. } if is_named => {
            Some(format!("{} {total}", game.side_name(side)))
        }
        Claimed::Total { side, total, later: 0, .. }
            if side == index && row.claims.len() == game.sides.len() =>
        {
            Some(total.to_string())
        }
        _ => None,
    };
    let totals: Vec<String> = row.claims.iter().enumerate().map(total).collect::<Option<_>>()?;
    (!totals.is_empty()).then(|| format!("total: {}", totals.join(", ")))
}

fn row(row: &Row<'_>, game: &Game<'_>) -> Option<String> {
    let mut sides = vec![Vec::new(); game.sides.len()];
    for cell in &row.cells {
        sides[cell.side]
            .push(entry(cell.entry.as_ref().ok().filter(|_| !cell.is_implied && row.claims.is_empty())?));
    }
    let sides: Vec<String> = sides.iter().map(|entries| entries.join(" ")).collect();
    let filled = sides.iter().rposition(|side| !side.is_empty())?;
    let text = match game.has_row_a_turn {
        true if row.cells.iter().any(|cell| cell.side != filled) => return None,
        true => format!("{}: {}", quoted(&game.side_name(filled)), sides[filled]),
        false if row.cells.iter().filter(|cell| cell.is_turn()).count() > game.sides.len() => return None,
        false => sides[..=filled.max(1)].join(" | "),
    };
    Some(text.trim().to_owned())
}

fn entry(entry: &Entry<'_>) -> String {
    let (plain, signed) = (entry.points().to_string(), format!("{:+}", entry.points()));
    let left = |tiles: Option<Fragment<'_>>| {
        tiles.map_or("tiles".to_owned(), |tiles| format!("({})", tiles.as_str()))
    };
    let (what, score) = match entry.action {
        Action::Play(play) => {
            let position = play.position.map_or(String::new(), |position| format!("{position} "));
            (format!("{position}{}{}", play.word.as_str(), if play.is_starred { "*" } else { "" }), plain)
        }
        Action::Unworded => (String::new(), plain),
        Action::Pass => ("pass".to_owned(), plain),
        Action::Exchange(tiles) => (exchange(tiles.unwrap_or_default().as_str()), plain),
        Action::Challenge if [5, 10].contains(&entry.points()) => (String::new(), signed),
        Action::Challenge => ("challenge".to_owned(), signed),
        Action::Withdrawal => (String::new(), signed),
        Action::GoingOut(tiles) => (left(tiles), signed),
        Action::Deduction(tiles) => (left(tiles), format!("-{}", entry.points().abs())),
        Action::Overtime => ("time".to_owned(), format!("-{}", entry.points().abs())),
    };
    let total = entry.total.map_or(String::new(), |total| total.value.to_string());
    let parts = [entry.rack.unwrap_or_default().as_str(), &what, &score, &total];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
