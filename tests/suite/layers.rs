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
            assert!(!code.contains(&format!("crate::{below}")), "{} imports {below}", folder.display());
        }
    }
}
