//! `check --fix`, `--unsafe-fixes` and `--diff`.

use std::time::Duration;

use scoresheet::render::{diff, escape};
use scoresheet::{Fixes, OpenSheet, Options, fix};
use similar::TextDiff;

use super::console::Console;
use super::files::replace;
use super::inputs::Input;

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
                print_diff(&original, &fixed, &input.name, console);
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
        input.read(OpenSheet::new(&remaining[..], options.format).ok()?, options, (), console);
        Some(())
    }
}

fn print_diff(original: &[u8], fixed: &[u8], name: &str, console: &mut Console) {
    let prepare = if console.out.is_terminal { diff::for_reading } else { diff::for_patching };
    let [old, new] = prepare([original, fixed]);
    // Past the time limit the diff is still right, though longer than it need be.
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old[..], &new[..]);
    let name = escape(name);
    let _ = diff.unified_diff().header(&name, &name).to_writer(&mut console.out);
}
