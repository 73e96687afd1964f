//! Changes that mend a mistake.

use crate::text::Span;

/// Edits that belong together: all are applied, or none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// Whether the text has just this one valid reading. A fix that picks among readings,
    /// changes a recorded figure or removes something that was written is not safe.
    pub safe: bool,
    /// The edits, in file order. They do not overlap.
    pub edits: Vec<Edit>,
}

/// New text for a span.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// What to replace. An empty span is a place to insert.
    pub span: Span,
    /// What to put there. `\n` stands for the file's own line end.
    pub text: String,
}

impl Fix {
    /// Replaces `span` with its one valid reading.
    pub fn safe(span: Span, text: impl Into<String>) -> Self {
        Self::new(true, span, text)
    }

    /// Replaces `span` with a likely reading, which a person should check.
    pub fn likely(span: Span, text: impl Into<String>) -> Self {
        Self::new(false, span, text)
    }

    pub(crate) fn new(safe: bool, span: Span, text: impl Into<String>) -> Self {
        Self { safe, edits: vec![Edit { span, text: text.into() }] }
    }

    /// `None` if there are no edits.
    pub(crate) fn of(safe: bool, edits: impl IntoIterator<Item = (Span, String)>) -> Option<Self> {
        let mut edits: Vec<Edit> = edits.into_iter().map(|(span, text)| Edit { span, text }).collect();
        edits.sort_by_key(|edit| edit.span);
        (!edits.is_empty()).then_some(Self { safe, edits })
    }
}
