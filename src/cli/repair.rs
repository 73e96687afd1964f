//! `check --fix`, `--unsafe-fixes` and `--diff`.

use std::borrow::Cow;
use std::time::Duration;

use similar::TextDiff;

use super::console::Console;
use super::files::replace;
use super::inputs::Input;
use crate::sheet::{Fixes, Opened, Options, fix};
use crate::text::{Fragment, decode, escape};

pub(super) struct Repair {
    pub(super) fixes: Fixes,
    pub(super) is_diff: bool,
    /// How many sheets have been changed, or would be.
    pub(super) changed: usize,
}

impl Repair {
    /// Fixes one sheet, and reports on the text that is left where it came from.
    pub(super) fn sheet(&mut self, input: &Input, options: &Options, console: &mut Console) -> Option<()> {
        let original = input.load(options, console)?;
        let fixed = fix(&original, options, self.fixes);
        let mut remaining = &fixed;
        match &input.path {
            _ if self.is_diff => {
                diff(&original, &fixed, &input.name, console);
                remaining = &original;
            }
            None => console.out.buffer.extend_from_slice(&fixed),
            Some(_) if fixed == original => {}
            Some(path) if !path.is_file() => {
                console.cannot::<()>("write", &input.name, &std::io::Error::other("it is not a plain file"));
                remaining = &original;
            }
            Some(path) => {
                if let Err(error) = replace(path, &fixed) {
                    console.cannot::<()>("write", &input.name, &error);
                    remaining = &original;
                }
            }
        }
        self.changed += usize::from(fixed != original && (self.is_diff || *remaining == fixed));
        input.read(Opened::new(&remaining[..], options.format).ok()?, options, (), console);
        Some(())
    }
}

/// The diff is of the bytes, so that `patch` can apply it, unless a person is reading or the
/// file is one whose lines `patch` cannot find: UTF-16, or with CR alone for a line end.
fn diff(original: &[u8], fixed: &[u8], name: &str, console: &mut Console) {
    let is_utf16 = original.starts_with(b"\xFF\xFE") || original.starts_with(b"\xFE\xFF");
    let has_lone_cr = original.split(|&byte| byte == b'\r').skip(1).any(|rest| !rest.starts_with(b"\n"));
    let [old, new] = [original, fixed].map(|bytes| {
        let lines = |show: fn(&str) -> Cow<'_, str>| {
            Fragment::new(&decode(bytes))
                .lines()
                .flat_map(|line| (show(line.as_str()) + "\n").into_owned().into_bytes())
                .collect()
        };
        match (console.out.is_terminal, is_utf16 || has_lone_cr) {
            (true, _) => lines(escape),
            (false, true) => lines(|line| line.into()),
            (false, false) => bytes.to_vec(),
        }
    });
    // Past the time limit the diff is still right, though longer than it need be.
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old[..], &new[..]);
    let name = escape(name);
    let _ = diff.unified_diff().header(&name, &name).to_writer(&mut console.out);
}
