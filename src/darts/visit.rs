//! A turn as a scorer sees it, whichever format it came from.

use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(crate) span: Span,
    /// 0 or 1.
    pub(crate) side: usize,
    /// Which of the side's players threw it.
    pub(crate) thrower: usize,
    /// 0 for a bust.
    pub(crate) points: u16,
    pub(crate) left: u16,
    /// 3, unless it is a finish.
    pub(crate) darts: u8,
    pub(crate) is_bust: bool,
}
