//! `item` by table, for a throw or a `#` as a program would write it, in either case.

use std::sync::LazyLock;

use super::ast::{Cell, PER_LINE, Spelling, Throw};
use crate::darts::Dart;
use crate::text::Span;
use crate::toolkit::lookup::Lookup;
use crate::toolkit::token::eol;
use crate::toolkit::{Fragment, Parsed};

static DARTS: LazyLock<Darts> = LazyLock::new(|| Darts(Lookup::new(&Dart::ALL)));

/// `*item`: nom's `many0`, with the table asked first.
#[inline(always)]
pub(super) fn many<'a>(
    item: fn(Fragment<'a>) -> Parsed<'a, Cell<'a>>,
    mut input: Fragment<'a>,
) -> (Fragment<'a>, Vec<Cell<'a>>) {
    let (table, mut cells) = (&*DARTS, Vec::with_capacity(PER_LINE));
    loop {
        let (start, bytes, mut at) = (input.span().start, input.bytes(), 0);
        while let Some((cell, length)) = table.item(&bytes[at..], start + at) {
            cells.push(cell);
            at += length;
        }
        input = input.split_at(at).1;
        let Some(Ok((rest, cell))) = eol(input).is_err().then(|| item(input)) else { return (input, cells) };
        cells.push(cell);
        input = rest;
    }
}

struct Darts(Lookup<Dart, 0x7D5C_8DFD, 256>);

impl Darts {
    /// The item that starts `bytes`, which start at this offset, and its length.
    #[inline(always)]
    fn item(&self, bytes: &[u8], start: usize) -> Option<(Cell<'static>, usize)> {
        let Some((dart, length)) = self.0.get(bytes) else {
            return bytes.starts_with(b"#,").then_some((Cell::End(Span::new(start, start + 1)), 2));
        };
        let throw =
            Cell::Throw(Throw { dart, span: Span::new(start, start + length), spelling: Spelling::Usual });
        match bytes[length..] {
            [b',', ..] | [b' ', b'A'..=b'z' | b'#', ..] => Some((throw, length + 1)),
            [b'\n' | b'\r', ..] => Some((throw, length)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::grammar;
    use super::*;
    use crate::toolkit::lookup::texts;

    #[test]
    fn answers_every_dart_and_only_as_the_combinator_does() {
        for dart in Dart::ALL {
            assert!(DARTS.item(format!("{dart},M,M").as_bytes(), 0).is_some(), "{dart}");
        }
        for start in texts("SsTMOb0125#, \n-\u{12}é") {
            for text in ["S", ",", " ", "5"].map(|next| start.clone() + next) {
                let Some((cell, length)) = DARTS.item(text.as_bytes(), 0) else { continue };
                let answer = (Fragment::new(&text).split_at(length).1, cell);
                assert_eq!(grammar::item(Fragment::new(&text)), Ok(answer), "{text:?}");
            }
        }
    }
}
