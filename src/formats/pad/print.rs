//! A tree's lines in canonical form.

use std::fmt;

use super::ast::{Action, Claim, Content, Entry, Game, Key, Line, Row, Sheet};
use super::write::{exchange, quoted};
use crate::text::Fragment;

/// Each line in canonical form, or as it was written if it has none.
impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.games.iter().flat_map(|game| game.lines.iter().map(move |line| (line, game)));
        lines.try_for_each(|(line, game)| {
            writeln!(f, "{}", respelt(line, game).as_deref().unwrap_or(line.text.as_str()))
        })
    }
}

/// The line in canonical form. `None` if it has none, or if that would lose something.
pub(super) fn respelt(line: &Line<'_>, game: &Game<'_>) -> Option<String> {
    // A row that was rewritten would no longer suit its heading.
    if game.is_table {
        return None;
    }
    let text = line.text.as_str();
    let comment = text.find(" # ").map_or("", |start| &text[start..]);
    let bare = match &line.content {
        Content::Blank => String::new(),
        Content::Names(_) if !game.is_named_by(line) => return None,
        Content::Players(names) | Content::Names(names) => {
            let names: Vec<String> =
                names.iter().map(|name| quoted(&name.as_str().replace("\"\"", "\""))).collect();
            format!("players: {}", names.join(", "))
        }
        Content::Setting(setting)
            if setting.key != Key::Unknown && !setting.value.as_str().contains(['#', '\r', '\n']) =>
        {
            format!("{}: {}", setting.name.as_str().to_lowercase(), setting.value.as_str())
        }
        Content::Totals(claims) => {
            format!("total: {}", claims.iter().map(claim).collect::<Vec<_>>().join(", "))
        }
        Content::Row(row) => return self::row(row, game),
        _ => return None,
    };
    Some(bare + comment).filter(|canonical| !canonical.contains(['\r', '\n']))
}

fn claim(claim: &Claim<'_>) -> String {
    claim.name.map_or(String::new(), |name| format!("{} ", name.as_str())) + &claim.total.value.to_string()
}

fn row(row: &Row<'_>, game: &Game<'_>) -> Option<String> {
    let mut sides = vec![Vec::new(); game.sides.len()];
    for cell in &row.cells {
        sides[cell.side?].push(entry(cell.entry.as_ref().ok()?));
    }
    let sides: Vec<String> = sides.iter().map(|entries| entries.join(" ")).collect();
    let filled = sides.iter().rposition(|side| !side.is_empty())?;
    let text = match game.has_row_a_turn {
        true if row.cells.iter().any(|cell| cell.side != Some(filled)) => return None,
        true => format!("{}: {}", quoted(&game.side_name(filled)), sides[filled]),
        false => sides[..=filled.max(1)].join(" | "),
    };
    let comment = row.remarks.last().filter(|remark| remark.as_str().starts_with("# "));
    Some(format!("{text} {}", comment.map_or("", |comment| comment.as_str())).trim().to_owned())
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
        Action::Nothing => return String::new(),
    };
    let total = entry.total.map_or(String::new(), |total| total.value.to_string());
    let parts = [entry.rack.unwrap_or_default().as_str(), &what, &score, &total];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
