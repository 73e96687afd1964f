//! The folders of `src` import one way, in the order that `docs/architecture.md` lists them.

use std::fs;
use std::path::Path;

/// The code of a file or folder, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    fs::read_to_string(path).unwrap().lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The first name of each path that starts at `crate`, with those in braces: `crate::{a, b::{c, d}}`
/// gives `a` and `b`.
fn imports(code: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for path in code.split("crate::").skip(1) {
        paths.push(path);
        let (mut depth, Some(group)) = (0, path.strip_prefix('{')) else { continue };
        paths.push(group);
        for (index, c) in group.char_indices() {
            match c {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => paths.push(&group[index + 1..]),
                _ => {}
            }
        }
    }
    let names = paths
        .iter()
        .filter_map(|path| path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next());
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn an_import_is_found_however_it_is_grouped() {
    let code = "use crate::a::{x, y}; use crate::{b, c::{x, y::{z}}, d as e,}; fn f() { crate::g::h(i, j) }";
    assert_eq!(imports(code), ["a", "b", "c", "d", "g"]);
}

#[test]
fn no_folder_imports_from_one_below_it() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows =
        page.lines().skip_while(|line| !line.starts_with("| Folder")).take_while(|line| !line.is_empty());
    let listed: Vec<&str> =
        rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();

    for folder in fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let place = listed.iter().position(|name| folder.ends_with(name)).expect("every folder is listed");
        let code = code(&folder);
        for below in &listed[place + 1..] {
            assert!(!imports(&code).contains(below), "{} imports {below}", folder.display());
        }
    }
}
