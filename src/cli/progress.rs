//! A progress bar, for a terminal that has been quiet for a second.

use std::cell::RefCell;
use std::io::{self, Read};
use std::rc::Rc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

/// A handle to the run's one bar. Away from a terminal it does nothing.
#[derive(Clone)]
pub(super) struct Progress(Option<Rc<RefCell<State>>>);

struct State {
    quiet_since: Instant,
    bar: Option<ProgressBar>,
    /// Sheets done and in all. With one sheet, the bar counts its bytes instead.
    sheets: (u64, u64),
    bytes: (u64, Option<u64>),
}

impl Progress {
    pub(super) fn new(is_terminal: bool) -> Self {
        let state = || State { quiet_since: Instant::now(), bar: None, sheets: (0, 0), bytes: (0, None) };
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
        state.bar.take().inspect(|bar| bar.finish_and_clear());
        state.quiet_since = Instant::now();
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let Some(state) = &self.0 else { return };
        let state = &mut *state.borrow_mut();
        change(state);
        if state.bar.is_none() && state.quiet_since.elapsed() < PATIENCE {
            return;
        }
        let (done, all, template) = match (state.sheets, state.bytes) {
            ((done, all @ 2..), _) => (done, all, "{wide_bar} {pos}/{len} files"),
            (_, (done, Some(all))) => (done, all, "{wide_bar} {bytes}/{total_bytes}"),
            (_, (done, None)) => (done, 0, "{spinner} {bytes} read"),
        };
        let style =
            || ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        state.bar.get_or_insert_with(|| ProgressBar::new(all).with_style(style())).set_position(done);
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
