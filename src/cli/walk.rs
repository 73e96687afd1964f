//! Finding the files that the paths name.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::console::Console;
use super::files::FileId;
use super::inputs::Input;
use super::workbooks::is_lock_file;

/// The paths as they are given, but for the lock files that `*.xlsx` brings in.
pub(super) fn named(paths: &[PathBuf]) -> Vec<Input> {
    let standard_input = paths.is_empty().then(|| PathBuf::from("-"));
    paths
        .iter()
        .filter(|path| !is_lock_file(path))
        .cloned()
        .chain(standard_input)
        .map(|path| Input::new(path, false))
        .collect()
}

/// The paths, with each folder replaced by the files under it in order of name. A file that several
/// paths or symbolic links lead to is there once.
pub(super) fn files(paths: &[PathBuf], console: &mut Console) -> Vec<Input> {
    let mut inputs = Vec::new();
    for input in named(paths) {
        let real = input.path.as_ref().and_then(|path| path.canonicalize().ok());
        match (&input.path, real) {
            (Some(folder), Some(real)) if real.is_dir() => walk(folder, &real, &mut inputs, console),
            (_, real) => inputs.push((real, input)),
        }
    }
    once_each(inputs)
}

/// The [`files`], with hard links there once too. Fixing cannot use this, as it parts them.
pub(super) fn distinct_files(paths: &[PathBuf], console: &mut Console) -> Vec<Input> {
    let identified = |input: Input| (input.path.as_deref().and_then(FileId::of), input);
    once_each(files(paths, console).into_iter().map(identified))
}

/// The first input with each key. One that is also named outright is no longer merely found.
fn once_each<K: Eq + Hash>(keyed: impl IntoIterator<Item = (Option<K>, Input)>) -> Vec<Input> {
    let (mut inputs, mut places): (Vec<Input>, HashMap<K, usize>) = Default::default();
    for (key, input) in keyed {
        match key.map(|key| places.entry(key)) {
            Some(Entry::Occupied(first)) => inputs[*first.get()].is_found &= input.is_found,
            Some(Entry::Vacant(place)) => {
                place.insert(inputs.len());
                inputs.push(input);
            }
            None => inputs.push(input),
        }
    }
    inputs
}

/// Adds each file under `folder` with its real path. `real` is the folder's own.
fn walk(folder: &Path, real: &Path, inputs: &mut Vec<(Option<PathBuf>, Input)>, console: &mut Console) {
    let by_name = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let is_visible = |entry: &DirEntry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".") && !is_lock_file(entry.path())
    };
    for entry in WalkDir::new(folder).min_depth(1).sort_by(by_name).into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.file_type().is_file() => {
                let real = entry.path().strip_prefix(folder).ok().map(|inner| real.join(inner));
                inputs.push((real, Input::new(entry.into_path(), true)));
            }
            Ok(link) if link.path().is_file() => {
                inputs.push((link.path().canonicalize().ok(), Input::new(link.into_path(), true)));
            }
            Ok(other) => console.skip(&other.path().to_string_lossy(), obstacle(other.path())),
            Err(error) => {
                let name = error.path().unwrap_or(folder).to_string_lossy().into_owned();
                console.cannot::<()>("read", &name, &error.into());
            }
        }
    }
}

fn obstacle(path: &Path) -> &'static str {
    match path.metadata() {
        Err(_) => "is a link that leads nowhere",
        // It may lead in a circle.
        Ok(about) if about.is_dir() => "is a link to a folder; name it to have it read",
        Ok(_) => "is not a plain file",
    }
}
