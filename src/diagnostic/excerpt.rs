//! The few lines of a sheet that a diagnostic points at, cropped and safe to show.

use super::Diagnostic;
use crate::text::{Location, Source, Span, escape};

/// A line up to this many bytes is shown whole.
const WHOLE: usize = 110;
/// Of a longer line, this much is shown on either side of a mark.
const CONTEXT: usize = 30;
/// The longest stretch that is underlined.
const LONGEST_MARK: usize = 90;

/// One line of an excerpt.
#[derive(Debug)]
pub(crate) struct MarkedLine {
    pub(crate) number: usize,
    pub(crate) text: String,
    pub(crate) marks: Vec<Mark>,
}

/// A stretch of a [`MarkedLine`]'s text that is pointed at.
#[derive(Debug)]
pub(crate) struct Mark {
    pub(crate) within: Span,
    /// The column in the sheet, which cropping and escaping do not change.
    pub(crate) column: usize,
    pub(crate) label: Option<String>,
    pub(crate) primary: bool,
}

/// A span of several lines is marked on its first.
pub(crate) fn excerpt(diagnostic: &Diagnostic, source: &Source) -> Vec<MarkedLine> {
    let primary = (diagnostic.span, diagnostic.label.as_deref(), true);
    let related = diagnostic.related.iter().map(|label| (label.span, Some(&*label.text), false));
    let mut marks: Vec<(Location, Mark)> = std::iter::once(primary)
        .chain(related)
        .filter(|(span, ..)| source.get(*span).is_some() && source.end() > 0)
        .map(|(span, label, primary)| {
            let end = span.end.min(source.line_near(span.start, LONGEST_MARK).end);
            let at = source.locate(span.start);
            let label = label.map(|label| escape(label).into_owned());
            (at, Mark { within: Span::new(span.start, end), column: at.column, label, primary })
        })
        .collect();
    marks.sort_by_key(|(_, mark)| mark.within.start);

    let mut lines: Vec<MarkedLine> = Vec::new();
    for (at, mark) in marks {
        match lines.last_mut() {
            Some(line) if line.number == at.line => line.marks.push(mark),
            _ => lines.push(MarkedLine { number: at.line, text: String::new(), marks: vec![mark] }),
        }
    }
    for line in &mut lines {
        fill(line, source);
    }
    lines
}

/// Writes the line's text, and turns its marks from spans of the sheet into spans of that text.
fn fill(line: &mut MarkedLine, source: &Source) {
    let mut pieces: Vec<Span> = Vec::new();
    for Mark { within, .. } in &line.marks {
        let mut piece = source.line_near(within.start, WHOLE + 1);
        if piece.len() > WHOLE {
            piece = source.line_near(within.start, CONTEXT).to(source.line_near(within.end, CONTEXT));
        }
        match pieces.last_mut() {
            Some(last) if piece.start <= last.end => *last = last.to(piece),
            _ => pieces.push(piece),
        }
    }

    let shown = |span: Span| escape(source.text().slice(span).as_str());
    let mut marks = line.marks.iter_mut().peekable();
    for &piece in &pieces {
        if source.line_near(piece.start, 1).start < piece.start {
            line.text.push('…');
        }
        while let Some(mark) = marks.next_if(|mark| mark.within.end <= piece.end) {
            let start = line.text.len() + shown(Span::new(piece.start, mark.within.start)).len();
            mark.within = Span::new(start, start + shown(mark.within).len());
        }
        line.text.push_str(&shown(piece));
    }
    if pieces.last().is_some_and(|last| source.line_near(last.end, 1).end > last.end) {
        line.text.push('…');
    }
}
