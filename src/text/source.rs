//! The part of a sheet that is in memory, and lines and columns in it.

use std::sync::{Arc, OnceLock};

use memchr::{memchr, memchr_iter, memchr2, memrchr2};

use super::{Fragment, Span, TabMap};

/// A line and a column, both counted from 1. Columns count Unicode scalar values. In a
/// workbook, they are a cell's row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Location {
    /// What a spreadsheet calls the cell in this row and column, such as `C7`.
    pub fn cell(self) -> String {
        let shorter = |&column: &usize| Some(column / 26).and_then(|rest| rest.checked_sub(1));
        let places: Vec<usize> = std::iter::successors(self.column.checked_sub(1), shorter).collect();
        let letters: String =
            places.iter().rev().map(|place| char::from(b'A' + (place % 26) as u8)).collect();
        format!("{letters}{}", self.line)
    }
}

/// The text that diagnostics point into: a whole sheet, or the lines of a stream now in memory.
///
/// ```
/// use scoresheet::{Location, Source};
///
/// assert_eq!(Source::new("é\r\nab").locate(5), Location { line: 2, column: 2 });
/// ```
#[derive(Clone, Debug, Default)]
pub struct Source {
    text: String,
    start: usize,
    lines_before: usize,
    /// The location of every `STRIDE`th byte. Sound sheets never need it; with it, a look-up
    /// costs the same at the end of a 16 MiB line as at its start.
    milestones: OnceLock<Vec<Location>>,
    /// Where the text came from, if it is a workbook's tab.
    tab: Option<Arc<TabMap>>,
}

const STRIDE: usize = 64;

impl Source {
    /// A whole sheet.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The name of the workbook's tab that this is the text of, if it is one.
    #[inline]
    pub fn tab(&self) -> Option<&str> {
        self.tab.as_ref().map(|tab| tab.name.as_str())
    }

    pub(crate) fn tab_map(&self) -> Option<Arc<TabMap>> {
        self.tab.clone()
    }

    pub(crate) fn in_tab(self, tab: Option<Arc<TabMap>>) -> Self {
        Self { tab, ..self }
    }

    /// A place in words: `line 7`, or in a workbook `Match 1, C7`.
    pub(crate) fn place(&self, offset: usize) -> String {
        match (self.tab(), self.locate(offset)) {
            (Some(tab), at) => format!("{tab}, {}", at.cell()),
            (None, at) => format!("line {}", at.line),
        }
    }

    /// The part of the sheet that is in memory.
    pub fn span(&self) -> Span {
        self.text().span()
    }

    /// The text under `span`, if it is in memory and lies on character boundaries.
    pub fn get(&self, span: Span) -> Option<&str> {
        self.text.get(span.start.checked_sub(self.start)?..span.end.checked_sub(self.start)?)
    }

    /// The line and column of a byte offset, or in a [`tab`](Self::tab) its cell. An offset outside
    /// the text counts as its nearer end.
    pub fn locate(&self, offset: usize) -> Location {
        if let Some(tab) = &self.tab {
            let (line, column) = tab.cell_at(offset.clamp(self.start, self.end()));
            return Location { line, column };
        }
        let offset = offset.saturating_sub(self.start).min(self.text.len());
        let milestones = self.milestones.get_or_init(|| {
            let mut at = Location { line: self.lines_before + 1, column: 1 };
            let starts = (0..=self.text.len()).step_by(STRIDE);
            let mut step = |from: usize| {
                let next = self.advance(at, from, self.text.len().min(from + STRIDE));
                std::mem::replace(&mut at, next)
            };
            starts.map(&mut step).collect()
        });
        self.advance(milestones[offset / STRIDE], offset - offset % STRIDE, offset)
    }

    fn advance(&self, mut at: Location, from: usize, to: usize) -> Location {
        let bytes = self.text.as_bytes();
        for index in from..to {
            match bytes[index] {
                b'\r' if bytes.get(index + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => at = Location { line: at.line + 1, column: 1 },
                0x80..=0xBF => {}
                _ => at.column += 1,
            }
        }
        at
    }

    pub(crate) fn text(&self) -> Fragment<'_> {
        Fragment::placed(&self.text, self.start)
    }

    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// As much of the line round `offset` as lies within about `reach` bytes of it.
    pub(crate) fn line_near(&self, offset: usize, reach: usize) -> Span {
        let bytes = self.text.as_bytes();
        let at = offset - self.start;
        let from = at.saturating_sub(reach);
        let to = at.saturating_add(reach).min(bytes.len());
        let mut start = memrchr2(b'\n', b'\r', &bytes[from..at]).map_or(from, |i| from + i + 1);
        let mut end = memchr2(b'\n', b'\r', &bytes[at..to]).map_or(to, |i| at + i);
        while !self.text.is_char_boundary(start) {
            start -= 1;
        }
        while !self.text.is_char_boundary(end) {
            end += 1;
        }
        Span::new(self.start + start, self.start + end)
    }

    /// A source that holds only the line round `offset`, for pointing at it later.
    #[cfg(feature = "render")]
    pub(crate) fn keep_line(&self, offset: usize) -> Self {
        let line = self.line_near(offset, usize::MAX);
        let text = self.text().slice(line).as_str().to_owned();
        let lines_before = self.locate(offset).line - 1;
        Self { text, start: line.start, lines_before, tab: self.tab_map(), ..Self::default() }
    }

    /// The text, for a decoder to add whole lines to.
    pub(crate) fn buffer(&mut self) -> &mut String {
        self.milestones.take();
        &mut self.text
    }

    /// Forgets the lines before the one that holds `offset`.
    pub(crate) fn discard_before(&mut self, offset: usize) {
        let before = &self.text.as_bytes()[..offset - self.start];
        let gone = &before[..memrchr2(b'\n', b'\r', before).map_or(0, |i| i + 1)];
        self.lines_before += memchr_iter(b'\n', gone).count();
        if memchr(b'\r', gone).is_some() {
            let is_alone = |&i: &usize| gone.get(i + 1) != Some(&b'\n');
            self.lines_before += memchr_iter(b'\r', gone).filter(is_alone).count();
        }
        let length = gone.len();
        self.start += length;
        self.buffer().drain(..length);
    }
}
