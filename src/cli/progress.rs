//! A progress bar, for a terminal that has been quiet for a second.

use std::cell::RefCell;
use std::io::{self, Read};
use std::rc::Rc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

const FILES: &str = "[{bar:16}] {pos}/{len} files";
const BYTES: &str = "[{bar:16}] {decimal_bytes}/{decimal_total_bytes}";
const STREAM: &str = "{decimal_bytes} read";
const SEARCHING: &str = "[{bar:16}] searching: run {pos} of at most {len}";
const SHRINKING: &str = "[{bar:16}] shrinking: run {pos} of at most {len}";

/// A handle to the run's one bar. Away from a terminal it does nothing.
#[derive(Clone)]
pub(super) struct Progress(Option<Rc<RefCell<State>>>);

struct State {
    due: Instant,
    /// The bar that is on show, and its template.
    shown: Option<(ProgressBar, &'static str)>,
    /// Sheets done and in all. With one sheet, the bar counts its bytes instead.
    sheets: (u64, u64),
}

impl Progress {
    pub(super) fn new(is_terminal: bool) -> Self {
        let state = || State { due: Instant::now() + PATIENCE, shown: None, sheets: (0, 0) };
        Self(is_terminal.then(|| Rc::new(RefCell::new(state()))))
    }

    pub(super) fn at_sheet(&self, done: usize, all: usize) {
        if let Some(state) = &self.0 {
            state.borrow_mut().sheets = (done as u64, all as u64);
        }
        self.at_byte(0, None);
    }

    fn at_byte(&self, done: u64, size: Option<u64>) {
        match (self.0.as_ref().map(|state| state.borrow().sheets), size) {
            (Some((sheets, all @ 2..)), _) => self.show(FILES, sheets, all),
            (_, Some(size)) => self.show(BYTES, done, size),
            (_, None) => self.show(STREAM, done, done),
        }
    }

    pub(super) fn at_run(&self, run: usize, most: usize, is_shrinking: bool) {
        self.show(if is_shrinking { SHRINKING } else { SEARCHING }, run as u64, most as u64);
    }

    /// `input`, with its bytes counted as they are read.
    pub(super) fn watch(&self, input: impl Read + 'static, size: Option<u64>) -> Box<dyn Read> {
        Box::new(Watched { input, done: 0, size, progress: self.clone() })
    }

    /// Makes way for other output.
    pub(super) fn hide(&self) {
        let Some(state) = &self.0 else { return };
        let mut state = state.borrow_mut();
        if let Some((bar, _)) = state.shown.take() {
            bar.finish_and_clear();
        }
        state.due = Instant::now() + PATIENCE;
    }

    fn show(&self, template: &'static str, done: u64, all: u64) {
        let Some(state) = &self.0 else { return };
        let mut state = state.borrow_mut();
        if Instant::now() < state.due {
            return;
        }
        let (bar, current) = state.shown.get_or_insert_with(|| (ProgressBar::new(all), ""));
        if std::mem::replace(current, template) != template {
            bar.set_style(style(template));
        }
        bar.update(|bar| {
            bar.set_len(all);
            bar.set_pos(done);
        });
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid").progress_chars("#-")
}

struct Watched<R> {
    input: R,
    done: u64,
    size: Option<u64>,
    progress: Progress,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.done += count as u64;
        self.progress.at_byte(self.done, self.size);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(progress: &Progress) -> Option<(&'static str, u64, Option<u64>)> {
        let state = progress.0.as_ref().unwrap().borrow();
        state.shown.as_ref().map(|(bar, template)| (*template, bar.position(), bar.length()))
    }

    #[test]
    fn counts_bytes_files_or_runs_once_it_is_due() {
        let progress = Progress::new(true);
        let read = |size| io::copy(&mut progress.watch(&b"12345"[..], size), &mut io::sink()).unwrap();
        let due = |due| progress.0.as_ref().unwrap().borrow_mut().due = due;
        due(Instant::now() + 1000 * PATIENCE);
        read(None);
        assert_eq!(shown(&progress), None);

        due(Instant::now());
        read(None);
        assert_eq!(shown(&progress), Some((STREAM, 5, Some(5))));
        read(Some(9));
        assert_eq!(shown(&progress), Some((BYTES, 5, Some(9))));
        progress.at_sheet(2, 7);
        read(Some(9));
        assert_eq!(shown(&progress), Some((FILES, 2, Some(7))));
        for (is_shrinking, template) in [(false, SEARCHING), (true, SHRINKING)] {
            progress.at_run(3, 500, is_shrinking);
            assert_eq!(shown(&progress), Some((template, 3, Some(500))));
        }
        progress.hide();
        assert_eq!(shown(&progress), None);
    }
}
