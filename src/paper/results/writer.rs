//! Naming the writer, who says `I won` or `lost to Bob` in place of a name.

use super::{Found, Shape};
use crate::paper::line::ItemLine;
use crate::paper::names::{Name, name_length};
use crate::paper::vocabulary::{Term, key};

/// Puts the name on a message's `From:` line in the place of `I` and `me`.
pub(super) fn name_the_sender<'a, T: Term>(lines: &[ItemLine<'a, T>], found: &mut [Vec<Found<'a>>]) {
    let mut sender = None;
    for (line, found) in lines.iter().zip(found) {
        if let [label, name @ ..] = &line.items[..]
            && label.is("from")
            && line.mark_after(0) == Some(':')
        {
            // A bare address starts with a small letter, and is nobody's name in the club.
            let name = Name::new(line, &name[..name_length(name)]);
            sender = Some(name).filter(Name::is_capitalised);
        }
        let Some(sender) = &sender else { continue };
        let is_writer = |name: &&mut Name<'a>| name.keys == [key("i")] || name.keys == [key("me")];
        found.iter_mut().flat_map(|found| &mut found.names).filter(is_writer).for_each(|name| {
            *name = sender.clone();
        });
    }
}

/// Makes a match of each result such as `won 5-2 at home to Oak`. The writer is the one side that plays in each of
/// several other matches. Where there are only such results, they are the log of someone who has no name.
pub(super) fn name_the_logger<'a, T: Term>(lines: &[ItemLine<'a, T>], found: &mut [Vec<Found<'a>>]) {
    let is_own = |found: &Found<'_>| found.shape == Shape::Against && found.names.len() == 1;
    let matches = Vec::from_iter(found.iter().flatten().filter(|it| it.is_match()).map(|it| &it.names));
    let always_plays = |side: &&Name<'_>| matches.iter().all(|names| names.iter().any(|name| name.is(side)));
    let named = match matches[..] {
        [] if found.iter().flatten().filter(|found| is_own(found)).count() > 1 => None,
        [first, _, ..] => match Vec::from_iter(first.iter().filter(always_plays))[..] {
            [writer] => Some(writer.clone()),
            _ => return,
        },
        _ => return,
    };
    for (line, found) in lines.iter().zip(found) {
        let writer = named.clone().unwrap_or_else(|| Name::of_writer(line));
        for found in found.iter_mut().filter(|found| is_own(found) && !found.names[0].is_like(&writer)) {
            found.names.insert(0, writer.clone());
            found.ending = found.ending.reversed();
        }
    }
}
