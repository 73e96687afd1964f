//! Files that their names show to be copies of others: `a.txt~`, `a (1).txt`.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hash, RandomState};

use super::occurrence::{Finding, Origin};
use crate::diagnostic::Code;
use crate::sheet::Outcome;
use crate::text::fold;

pub(super) static COPIED_FILE: Code =
    Code::warning("stats::copied-file", "a backup or a copy of another file, whose games count once")
        .explained(
            "Beside `a.txt`, a backup such as `a.txt~`, `a.txt.bak` or `a.txt.orig` is not counted at all. A \
             file such as `a (1).txt` or `a - Copy.txt` may have grown into another night's sheet, so \
             only the games that it repeats word for word are passed over. In the examples, `FILE~` \
             holds the same as `FILE`; a play list has no games to count.",
        )
        .examples("players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\n", "8H QUIZ\n")
        .run_with("stats FILE FILE~", "");

enum Kin {
    /// An editor's earlier version of this file.
    BackupOf(String),
    /// One of several files that have this name but for a mark such as `(1)`.
    Named(String),
}

#[derive(Default)]
pub(super) struct CopiedFiles {
    kin: HashMap<String, Kin>,
    /// The file that each game of the [`Kin::Named`] files was first in, by a hash of name and text.
    games: HashMap<u64, String>,
    hasher: RandomState,
    warned: HashSet<String>,
    pub(super) warnings: Vec<Finding>,
}

impl CopiedFiles {
    pub(super) fn among(files: &HashSet<&str>) -> Self {
        let mut kin = HashMap::new();
        for &file in files {
            if let Some(original) = backed_up(file).into_iter().find(|name| files.contains(name.as_str())) {
                kin.insert(file.to_owned(), Kin::BackupOf(original));
            } else if let Some(original) = copied(file) {
                kin.insert(file.to_owned(), Kin::Named(original.clone()));
                kin.entry(original.clone()).or_insert(Kin::Named(original));
            }
        }
        Self { kin, ..Self::default() }
    }

    pub(super) fn is_backup(&self, file: &str) -> bool {
        matches!(self.kin.get(file), Some(Kin::BackupOf(_)))
    }

    /// Whether a game is counted in another file. A file's first such game gets a warning.
    pub(super) fn is_repeat(&mut self, outcome: Outcome<'_>, origin: &mut Origin<'_>) -> bool {
        let span = outcome.span();
        let message = match self.kin.get(origin.file) {
            None => return false,
            Some(Kin::BackupOf(original)) => {
                format!("this file is a backup of {original}, and is not counted")
            }
            Some(Kin::Named(name)) => {
                let game = self.hasher.hash_one((
                    name,
                    occasion(outcome),
                    origin.source.get(span).map(|text| fold(&text.replace(['\r', '\n'], ""))),
                ));
                let first = self.games.entry(game).or_insert_with(|| origin.file.to_owned());
                if first == origin.file {
                    return false;
                }
                format!("this file repeats games of {first}, and those are counted once")
            }
        };
        if self.warned.insert(origin.file.to_owned()) {
            let help = "remove the copy, or rename it if its games are others";
            self.warnings.push(origin.keep(span).warn(&COPIED_FILE, message, help));
        }
        true
    }
}

/// What a match may have from lines above its own. `Ann 2-1 Bob` may be the result of many nights.
fn occasion(outcome: Outcome<'_>) -> Option<impl Hash> {
    match outcome {
        Outcome::Card(played) => Some((played.date(), played.teams())),
        Outcome::Pad(recount) => Some((recount.date(), None)),
        _ => None,
    }
}

/// The folder with its last slash, the file's stem, and its extension with the dot.
fn parts(path: &str) -> (&str, &str, &str) {
    let (folder, name) = path.split_at(path.rfind(['/', '\\']).map_or(0, |slash| slash + 1));
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    (folder, stem, extension)
}

/// The names that a file would be a backup of: `a.txt` for `a.txt~`, `a.txt.~2~`, `#a.txt#` and
/// `a.txt.bak`, and for `a.bak` the usual sheets of that stem.
fn backed_up(path: &str) -> Vec<String> {
    let (folder, stem, extension) = parts(path);
    let is_backup_extension = [".bak", ".backup", ".orig", ".old", ".save"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(extension));
    if is_backup_extension || extension.starts_with(".~") {
        return ["", ".txt", ".csv", ".gcg"].map(|usual| format!("{folder}{stem}{usual}")).into();
    }
    let name = &path[folder.len()..];
    let original = name.strip_suffix('~').or_else(|| name.strip_prefix('#')?.strip_suffix('#'));
    original.map(|name| format!("{folder}{name}")).into_iter().collect()
}

/// `a.txt` for `a (1).txt`, `a - Copy.txt`, `a copy 2.txt` and `Copy of a.txt`.
fn copied(path: &str) -> Option<String> {
    let (folder, stem, extension) = parts(path);
    let unnumbered = stem.trim_end_matches(|c: char| c.is_ascii_digit() || " ()".contains(c));
    let before_copy = ["Copy", "copy"].iter().find_map(|word| unnumbered.strip_suffix(word));
    let original = match (before_copy, stem.strip_prefix("Copy of ")) {
        (Some(before), _) => before.trim_end_matches([' ', '-', '_', '(']),
        (None, Some(after)) => after,
        (None, None) => {
            let (before, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
            number.parse::<u8>().ok().map(|_| before.trim_end())?
        }
    };
    Some(format!("{folder}{original}{extension}"))
}
