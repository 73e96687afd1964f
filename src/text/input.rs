//! A [`Fragment`] as nom's input.
//!
//! A plain `&str` will not do: it has no place in the sheet, and on it nom 8 gets offsets wrong at
//! the end of input and can panic when it ignores case.

use std::str::{CharIndices, Chars};

use nom::{Compare, CompareResult, Input, Needed, Offset};

use super::Fragment;

impl<'a> Input for Fragment<'a> {
    type Item = char;
    type Iter = Chars<'a>;
    type IterIndices = CharIndices<'a>;

    #[inline(always)]
    fn input_len(&self) -> usize {
        self.as_str().len()
    }

    #[inline(always)]
    fn take(&self, length: usize) -> Self {
        self.split_at(length).0
    }

    #[inline(always)]
    fn take_from(&self, index: usize) -> Self {
        self.split_at(index).1
    }

    #[inline(always)]
    fn take_split(&self, index: usize) -> (Self, Self) {
        let (taken, rest) = self.split_at(index);
        (rest, taken)
    }

    #[inline(always)]
    fn position<P: Fn(char) -> bool>(&self, is_wanted: P) -> Option<usize> {
        // Sheets are nearly all ASCII, which needs no decoding.
        let bytes = self.bytes();
        let at = bytes.iter().position(|&byte| !byte.is_ascii() || is_wanted(byte.into()))?;
        if bytes[at].is_ascii() { Some(at) } else { find(self.as_str(), at, is_wanted) }
    }

    #[inline(always)]
    fn iter_elements(&self) -> Chars<'a> {
        self.as_str().chars()
    }

    #[inline(always)]
    fn iter_indices(&self) -> CharIndices<'a> {
        self.as_str().char_indices()
    }

    #[inline]
    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        self.as_str().slice_index(count)
    }
}

#[cold]
#[inline(never)]
fn find(text: &str, from: usize, is_wanted: impl Fn(char) -> bool) -> Option<usize> {
    Some(from + text[from..].find(is_wanted)?)
}

impl Offset for Fragment<'_> {
    #[inline(always)]
    fn offset(&self, later: &Self) -> usize {
        later.span().start - self.span().start
    }
}

/// Only ASCII letters have another case, so a match always ends on a character boundary.
impl Compare<&str> for Fragment<'_> {
    #[inline(always)]
    fn compare(&self, tag: &str) -> CompareResult {
        verdict(self.as_str().starts_with(tag))
    }

    #[inline(always)]
    fn compare_no_case(&self, tag: &str) -> CompareResult {
        verdict(self.bytes().get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes())))
    }
}

#[inline(always)]
fn verdict(is_match: bool) -> CompareResult {
    if is_match { CompareResult::Ok } else { CompareResult::Error }
}
