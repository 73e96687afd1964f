//! A progress bar, for a terminal that has been quiet for a second.
//!
//! It is drawn here because indicatif links the maths library, and loading that adds a tenth to
//! the time of a small sheet.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);
/// Short enough that the line fits a narrow terminal, where a wrapped one could not be wiped.
const CELLS: u64 = 16;

/// A handle to the run's one bar. Away from a terminal it does nothing.
#[derive(Clone)]
pub(super) struct Progress(Option<Rc<RefCell<State>>>);

struct State {
    due: Instant,
    /// The width of what is on show.
    shown: usize,
    /// Sheets done and in all. With one sheet, the bar counts its bytes instead.
    sheets: (u64, u64),
    bytes: (u64, Option<u64>),
}

impl Progress {
    pub(super) fn new(is_terminal: bool) -> Self {
        let state = || State { due: Instant::now() + PATIENCE, shown: 0, sheets: (0, 0), bytes: (0, None) };
        Self(is_terminal.then(|| Rc::new(RefCell::new(state()))))
    }

    pub(super) fn at_sheet(&self, done: usize, all: usize) {
        self.update(|state| state.sheets = (done as u64, all as u64));
    }

    /// `input`, with its bytes counted as they are read.
    pub(super) fn watch(&self, input: impl Read + 'static, size: Option<u64>) -> Box<dyn Read> {
        self.update(|state| state.bytes = (0, size));
        Box::new(Watched(input, self.clone()))
    }

    /// Makes way for other output.
    pub(super) fn hide(&self) {
        let Some(state) = &self.0 else { return };
        let mut state = state.borrow_mut();
        if state.shown > 0 {
            state.show("");
        }
        state.due = Instant::now() + PATIENCE;
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let Some(state) = &self.0 else { return };
        let state = &mut *state.borrow_mut();
        change(state);
        if Instant::now() >= state.due {
            state.show(&line(state.sheets, state.bytes));
            state.due = Instant::now() + FRAME;
        }
    }
}

impl State {
    /// Writes over the last line with spaces rather than escapes, which suits any terminal.
    fn show(&mut self, line: &str) {
        let width = std::mem::replace(&mut self.shown, line.len());
        // A bar that cannot be drawn is no reason to stop.
        let _ = io::stderr().write_all(format!("\r{line:width$}\r").as_bytes());
    }
}

fn line(sheets: (u64, u64), bytes: (u64, Option<u64>)) -> String {
    const MEGABYTE: u64 = 1_000_000;
    let bar = |done: u64, all: u64| {
        let full = (done.min(all) * CELLS).checked_div(all).unwrap_or(CELLS);
        (0..CELLS).map(|cell| if cell < full { '#' } else { '-' }).collect::<String>()
    };
    match (sheets, bytes) {
        ((done, all @ 2..), _) => format!("[{}] {done}/{all} files", bar(done, all)),
        (_, (done, Some(all))) => {
            format!("[{}] {}/{} MB", bar(done, all), done.div_ceil(MEGABYTE), all.div_ceil(MEGABYTE))
        }
        (_, (done, None)) => format!("{} MB read", done / MEGABYTE),
    }
}

struct Watched<R>(R, Progress);

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.update(|state| state.bytes.0 += count as u64);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::line;

    #[test]
    fn counts_files_or_else_bytes() {
        assert_eq!(line((1250, 5000), (7, Some(9))), "[####------------] 1250/5000 files");
        assert_eq!(line((0, 1), (25_000_000, Some(50_000_000))), "[########--------] 25/50 MB");
        assert_eq!(line((0, 1), (25_000_000, None)), "25 MB read");
    }

    #[test]
    fn a_file_that_has_grown_fills_the_bar_and_no_more() {
        assert_eq!(line((0, 1), (3_000_000, Some(0))), "[################] 3/0 MB");
    }
}
