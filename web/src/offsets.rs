//! From the library's offsets, which count bytes, to the editor's, which count UTF-16 units.

use scoresheet::{Fix, Span};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Range {
    from: usize,
    to: usize,
}

#[derive(Serialize)]
pub struct Change {
    safe: bool,
    edits: Vec<Edit>,
}

#[derive(Serialize)]
struct Edit {
    #[serde(flatten)]
    range: Range,
    insert: String,
}

pub struct Offsets {
    /// The library does not count a byte order mark, and the editor does.
    mark: usize,
    /// After each character that is not ASCII: its end, and how many more bytes than units came so far.
    excess: Vec<(usize, usize)>,
}

impl Offsets {
    pub fn of(text: &str) -> Self {
        let unmarked = text.strip_prefix('\u{FEFF}');
        let wide = unmarked.unwrap_or(text).char_indices().filter(|(_, c)| !c.is_ascii());
        let excess = wide.scan(0, |excess, (start, c)| {
            *excess += c.len_utf8() - c.len_utf16();
            Some((start + c.len_utf8(), *excess))
        });
        Self { mark: unmarked.map_or(0, |_| 1), excess: excess.collect() }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { from: self.units(span.start), to: self.units(span.end) }
    }

    pub fn change(&self, fix: Fix) -> Change {
        let edits =
            fix.edits.into_iter().map(|edit| Edit { range: self.range(edit.span), insert: edit.text });
        Change { safe: fix.safe, edits: edits.collect() }
    }

    fn units(&self, offset: usize) -> usize {
        let before = &self.excess[..self.excess.partition_point(|&(end, _)| end <= offset)];
        self.mark + offset - before.last().map_or(0, |&(_, excess)| excess)
    }
}
