//! `check --fix`, `--unsafe-fixes` and `--diff`.

use std::io;
use std::path::Path;
use std::time::Duration;

use scoresheet::render::{diff, escape};
use scoresheet::{Fixes, OpenSheet, Options, check, fix};
use similar::TextDiff;

use super::console::{Console, Counts};
use super::files::replace;
use super::inputs::Input;
use super::load::Loaded;

pub(super) struct Repair {
    pub(super) fixes: Fixes,
    pub(super) is_diff: bool,
    /// How many sheets have been changed, or would be.
    pub(super) changed: usize,
}

impl Repair {
    /// Fixes one sheet, and reports on the text that is left where it came from.
    pub(super) fn sheet(&mut self, input: &Input, options: &Options, console: &mut Console) -> Option<()> {
        let Loaded { bytes: original, unread } = input.load(options, console)?;
        let fixed = if unread.is_none() { fix(&original, options, self.fixes) } else { original.clone() };
        let is_changed = match &input.path {
            _ if self.is_diff => {
                print_diff([&original, &fixed], input, console);
                fixed != original
            }
            None => {
                pass_on(&fixed, unread, input, console);
                fixed != original
            }
            Some(path) => fixed != original && save(path, &fixed, input, console).is_some(),
        };
        self.changed += usize::from(is_changed);

        let before = console.counts;
        let remaining = if is_changed && !self.is_diff { &fixed } else { &original };
        input.read(OpenSheet::new(&remaining[..], options.format).ok()?, options, (), console);
        if console.counts.fixes_by_hand > before.fixes_by_hand {
            console.remark(
                "note",
                &format!("{} is a workbook, so its cells are left for you to change", input.name),
            );
        }
        let undone = (self.is_diff && is_changed).then(|| Counts::of(&check(&fixed, options)));
        self.discount(before, undone, &mut console.counts);
        Some(())
    }

    /// The summary must not promise a fix that has just been tried and left undone. Those are all that
    /// have been counted since `before`, unless the count is of a text with some still to be applied.
    fn discount(&self, before: Counts, undone: Option<Counts>, counts: &mut Counts) {
        let discounted = |count: fn(&Counts) -> usize| {
            undone.map_or(0, |undone| count(counts).saturating_sub(count(&undone))).max(count(&before))
        };
        let (safe, others) =
            (discounted(|counts| counts.safe_fixes), discounted(|counts| counts.unsafe_fixes));
        counts.safe_fixes = safe;
        if self.fixes == Fixes::All {
            counts.unsafe_fixes = others;
        }
    }
}

fn save(path: &Path, fixed: &[u8], input: &Input, console: &mut Console) -> Option<()> {
    let saved =
        if path.is_file() { replace(path, fixed) } else { Err(io::Error::other("it is not a plain file")) };
    saved.map_or_else(|error| console.cannot("write", &input.name, &error), Some)
}

/// Standard input is fixed to standard output, with all that was not read.
fn pass_on(fixed: &[u8], unread: Option<Box<dyn io::Read>>, input: &Input, console: &mut Console) {
    console.out.buffer.extend_from_slice(fixed);
    if let Some(Err(error)) = unread.map(|mut rest| io::copy(&mut rest, &mut console.out))
        && !console.is_closed()
    {
        console.cannot::<()>("read", &input.name, &error);
    }
}

fn print_diff(versions: [&[u8]; 2], input: &Input, console: &mut Console) {
    let [old, new] =
        if console.out.is_terminal { diff::for_reading(versions) } else { diff::for_patching(versions) };
    // Past the time limit the diff is still right, though longer than it need be.
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old[..], &new[..]);
    let name = input.path.as_deref().map_or_else(|| input.name.clone(), name_for_patch);
    let _ = diff.unified_diff().header(&name, &name).to_writer(&mut console.out);
}

/// `patch` ends a name at a space unless a tab follows it, and needs anything odder quoted as in C.
fn name_for_patch(path: &Path) -> String {
    match path.to_str().filter(|name| name.trim() == *name && escape(name) == *name && !name.starts_with('"'))
    {
        Some(name) if name.contains(' ') => format!("{name}\t"),
        Some(name) => name.to_owned(),
        None => {
            let quoted = path.as_os_str().as_encoded_bytes().iter().map(|&byte| match byte {
                b'"' | b'\\' | ..b' ' | 0x7F.. => format!("\\{byte:03o}"),
                _ => char::from(byte).to_string(),
            });
            format!("\"{}\"", quoted.collect::<String>())
        }
    }
}
