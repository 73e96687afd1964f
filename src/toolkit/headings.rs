//! Telling which field a column's heading, or a line's key, names.

use nom::Parser;
use nom::bytes::complete::{tag_no_case, take_while1};

use super::token::{Parsed, Production, whole};
use crate::diagnostic::nearest;
use crate::text::{Fragment, is_space};

/// The names that people give to each field of a format, in any case. The first is the usual one.
///
/// ```
/// use scoresheet::toolkit::{Fragment, Headings};
///
/// static HEADINGS: Headings<u8> = Headings(&[(0, &["scored", "score"]), (1, &["left", "to go"])]);
///
/// assert_eq!(HEADINGS.field(Fragment::new("To  Go")), Some(1));
/// assert_eq!(HEADINGS.field(Fragment::new("scorer")), None);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Headings<F: 'static>(pub &'static [(F, &'static [&'static str])]);

impl<F: Copy> Headings<F> {
    /// The production that reads the longest of the names. Any spacing will do between its words.
    pub fn name<'a>(self) -> impl Production<'a, F> {
        move |input| {
            let initial = Fragment::bytes(input).first().map_or(0, u8::to_ascii_lowercase);
            let has_initial =
                |name: &str| name.bytes().next().is_some_and(|first| first.to_ascii_lowercase() == initial);
            let names = self.names().filter(|(_, name)| has_initial(name) && starts_alike(name, input));
            let matches = names.filter_map(|(field, name)| Some((phrase(name, input).ok()?.0, field)));
            matches.min_by_key(|(rest, _)| rest.bytes().len()).ok_or(nom::Err::Error(()))
        }
    }

    /// The field that the whole of `heading` names.
    pub fn field(self, heading: Fragment<'_>) -> Option<F> {
        whole(self.name(), heading)
    }

    /// The field with the name that is fewest slips of the finger from `heading`, and how many.
    pub fn nearest(self, heading: &str) -> Option<(F, usize)> {
        let (index, slips) = nearest(heading, self.names().map(|(_, name)| name))?;
        self.names().nth(index).map(|(field, _)| (field, slips))
    }

    fn names(self) -> impl Iterator<Item = (F, &'static str)> {
        self.0.iter().flat_map(|&(field, names)| names.iter().map(move |&name| (field, name)))
    }
}

/// A quick test of the first word, which spares nearly every name the full one.
fn starts_alike(name: &str, input: Fragment<'_>) -> bool {
    let first_word = name.bytes().take_while(|&byte| byte != b' ');
    first_word.zip(input.bytes()).all(|(byte, other)| byte.eq_ignore_ascii_case(other))
}

fn phrase<'a>(name: &str, input: Fragment<'a>) -> Parsed<'a, ()> {
    let mut words = name.split(' ');
    let (rest, _) = tag_no_case(words.next().unwrap_or_default()).parse(input)?;
    words.try_fold((rest, ()), |(rest, ()), word| {
        (take_while1(is_space), tag_no_case(word)).map(drop).parse(rest)
    })
}
