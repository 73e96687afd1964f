//! The names file, which says what other spellings a player or a team has.

use std::collections::HashMap;
use std::fmt;

use crate::diagnostic::{Code, Diagnostic, quote};
use crate::text::{Span, fold, single_spaced, team_key};

pub(super) static BAD_NAMES_FILE: Code =
    Code::error("stats::bad-names-file", "a line of the names file that cannot be used")
        .explained(
            "Each line of the file for `--names` is a name and then its other spellings, with commas between \
             them. A spelling can stand for only one name. A name that holds a comma goes in double quotes. \
             Blank lines, and lines that start with `#`, are skipped.",
        )
        .examples("Al Reed, Al\nAl Shaw, Al\n", "Al Reed, Al\nAl Shaw, Big Al\n")
        .run_with("stats --names FILE", "Al 2-1 Bob\n");

/// The name under which each spelling of a player or a team is counted.
///
/// ```
/// use scoresheet::stats::Names;
///
/// let names = Names::parse("Al Reed, Al, A. Reed\nWhite Swan, Mucky Duck\n").unwrap();
/// assert_eq!((names.player("a reed"), names.player("Bob")), ("Al Reed", "Bob"));
/// assert_eq!(names.team("The Mucky Duck"), "White Swan");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// The first name of each line.
    names: Vec<String>,
    /// Indexes into `names`, by [`player_key`] and by [`team_key`].
    players: HashMap<String, usize>,
    teams: HashMap<String, usize>,
}

/// Two names that may be one player's or one team's. It prints as the line of a names file that joins them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Spellings {
    /// The fuller or commoner one, which the tables would show.
    pub name: String,
    /// The one that would be counted under it.
    pub other: String,
}

impl Spellings {
    /// The longer of two is taken for the fuller, or else the first.
    pub(super) fn of([first, second]: [&str; 2]) -> Self {
        let (name, other) = if second.len() > first.len() { (second, first) } else { (first, second) };
        Self { name: name.to_owned(), other: other.to_owned() }
    }
}

impl fmt::Display for Spellings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |name: &str| match name.contains(['"', ','])
            || name.contains(OTHER_SEPARATORS)
            || name.starts_with('#')
        {
            true => format!("\"{}\"", name.replace('"', "\"\"")),
            false => name.to_owned(),
        };
        write!(f, "{}, {}", cell(&self.name), cell(&self.other))
    }
}

/// What people put between spellings in place of a comma.
const OTHER_SEPARATORS: [char; 5] = [';', '=', ':', '|', '\t'];

struct Cell {
    name: String,
    key: String,
    span: Span,
}

impl Names {
    /// Reads a names file: on each line a name and then its other spellings, separated by commas.
    /// A name may start several lines, and may itself be a spelling on another line.
    ///
    /// # Errors
    ///
    /// Every line that is malformed, or that gives a spelling to a second name.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let (mut lines, mut mistakes, mut start) = (Vec::new(), Vec::new(), 0);
        for line in text.split_inclusive(['\n', '\r']) {
            match cells(line.trim_end(), start) {
                Ok(cells) => lines.extend(Some(cells).filter(|cells| !cells.is_empty())),
                Err(mistake) => mistakes.push(*mistake),
            }
            start += line.len();
        }
        let names = Self::of(&lines, &mut mistakes);
        crate::diagnostic::sort(&mut mistakes);
        if mistakes.is_empty() { Ok(names) } else { Err(mistakes) }
    }

    fn of(lines: &[Vec<Cell>], mistakes: &mut Vec<Diagnostic>) -> Self {
        let spellings = || {
            let all = lines.iter().enumerate().flat_map(|(at, line)| line.iter().map(move |cell| (at, cell)));
            all.filter(|&(at, cell)| cell.key != lines[at][0].key)
        };
        // The first line to give each key as a spelling, or else the first that it starts.
        let mut line_of: HashMap<&str, usize> = HashMap::new();
        for (at, cell) in spellings().chain(lines.iter().map(|line| &line[0]).enumerate()) {
            line_of.entry(&cell.key).or_insert(at);
        }
        let roots = roots(&lines.iter().map(|line| line_of[&*line[0].key]).collect::<Vec<_>>());

        let mut names =
            Self { names: lines.iter().map(|line| line[0].name.clone()).collect(), ..Self::default() };
        for (at, line) in lines.iter().enumerate() {
            let Some(root) = roots[at] else {
                let message = format!(
                    "{} and another name are each given as a spelling of the other",
                    quote(&line[0].name)
                );
                mistakes.push(mistake(
                    line[0].span,
                    message,
                    "put them on one line, with the name to show first",
                ));
                continue;
            };
            for cell in line {
                if let Some(first) = roots[line_of[&*cell.key]].filter(|&first| first != root) {
                    let message = format!(
                        "{} is already a spelling of {}",
                        quote(&cell.name),
                        quote(&names.names[first])
                    );
                    let help = "a spelling can stand for only one name; if two people share it, tell them apart on the sheets";
                    mistakes.push(mistake(cell.span, message, help));
                }
                names.players.insert(cell.key.clone(), root);
                names.teams.entry(team_key(&cell.name)).or_insert(root);
            }
        }
        names
    }

    /// The name under which a player is counted. Case, spacing and full stops are ignored.
    pub fn player<'n>(&'n self, written: &'n str) -> &'n str {
        self.find(&self.players, written, player_key)
    }

    /// The name under which a team is counted. `The`, `and`, `&` and apostrophes are ignored too.
    pub fn team<'n>(&'n self, written: &'n str) -> &'n str {
        self.find(&self.teams, written, team_key)
    }

    /// The names under which the players of one game are counted. Nobody plays twice in a game, so if
    /// the file would make two of them one, they keep the names that are written.
    pub(super) fn players<'n>(&'n self, written: impl Iterator<Item = &'n str>) -> Vec<&'n str> {
        let written: Vec<&str> = written.collect();
        if self.names.is_empty() {
            return written;
        }
        let mut uses: HashMap<&str, usize> = HashMap::new();
        written.iter().for_each(|name| *uses.entry(self.player(name)).or_default() += 1);
        written
            .iter()
            .map(|&name| Some(self.player(name)).filter(|it| uses[it] == 1).unwrap_or(name))
            .collect()
    }

    fn find<'n>(
        &'n self,
        index: &HashMap<String, usize>,
        written: &'n str,
        key: fn(&str) -> String,
    ) -> &'n str {
        let found = (!index.is_empty()).then(|| index.get(&key(written))).flatten();
        found.map_or(written, |&name| &self.names[name])
    }
}

fn player_key(name: &str) -> String {
    fold(name).replace('.', "")
}

/// Follows each line's `parents` to a line that is its own parent. `None` where they go round in a circle.
fn roots(parents: &[usize]) -> Vec<Option<usize>> {
    let (mut roots, mut is_seen) = (vec![None; parents.len()], vec![false; parents.len()]);
    for mut at in 0..parents.len() {
        let mut path = Vec::new();
        while !std::mem::replace(&mut is_seen[at], true) {
            path.push(at);
            at = parents[at];
        }
        let root = if parents[at] == at { Some(at) } else { roots[at] };
        path.into_iter().for_each(|line| roots[line] = root);
    }
    roots
}

/// The names on a line that begins at the offset `start`. Spreadsheets pad a row with empty cells.
fn cells(line: &str, start: usize) -> Result<Vec<Cell>, Box<Diagnostic>> {
    let whole = Span::new(start, start + line.len());
    let fail = |message: &str| {
        Err(Box::new(mistake(
            whole,
            message.to_owned(),
            "write a name and then its other spellings, as in `Al Reed, Al, A. Reed`",
        )))
    };
    if line.trim_start().starts_with('#') {
        return Ok(Vec::new());
    }
    let (mut cells, mut at, mut is_quoted) = (Vec::new(), start, false);
    let is_separator = |c: char| {
        is_quoted ^= c == '"';
        c == ',' && !is_quoted
    };
    for padded in line.split(is_separator) {
        let (text, from) = (padded.trim(), at + padded.len() - padded.trim_start().len());
        let name = match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(quoted) => single_spaced(&quoted.replace("\"\"", "\"")),
            None if text.contains(OTHER_SEPARATORS) => {
                return fail("these spellings are not separated by commas");
            }
            None => single_spaced(text),
        };
        cells.push(Cell { key: player_key(&name), name, span: Span::new(from, from + text.len()) });
        at += padded.len() + 1;
    }
    let has_name = !cells[0].key.is_empty();
    cells.retain(|cell| !cell.key.is_empty());
    match (is_quoted, has_name || cells.is_empty()) {
        (true, _) => fail("a quotation mark on this line is not closed"),
        (_, false) => fail("this line has no name before its first comma"),
        _ => Ok(cells),
    }
}

fn mistake(span: Span, message: String, help: &'static str) -> Diagnostic {
    Diagnostic::new(&BAD_NAMES_FILE, span, message).with_help(help)
}
