//! What a chat or an e-mail adds to the sheet in it: who sent it, and when.

use super::ast::Kind;
use super::line::{ItemLine, LineKind};
use super::vocabulary::{Cue, Term};
use std::collections::HashMap;

/// The most items from a message's time to its text: a date or a dash, and a name of three words.
const LONGEST_SENDER: usize = 5;
/// A word that opens this many messages is a name, since no word is played so often.
const FEWEST_MESSAGES: usize = 3;

/// Takes out who sent each message of a chat, if the messages themselves say whose the scores are.
pub(super) fn strip_senders<T: Term>(lines: &mut [ItemLine<'_, T>]) {
    let sender_length = |line: &ItemLine<'_, T>| {
        let stamp = line.body.ending_at(line.items.first()?.span().start).as_str();
        let length =
            line.items.iter().take(LONGEST_SENDER).skip(1).position(|item| item.mark == Some(':'))? + 1;
        (line.has_extras && stamp.contains(':') && line.items[..length].iter().all(|item| !item.is_score()))
            .then_some(length)
    };
    let mut openings: HashMap<u64, usize> = HashMap::new();
    for line in lines.iter().filter(|line| line.scores() > 0) {
        let opening =
            sender_length(line).map(|length| line.items[length]).filter(|first| first.is_plain_word());
        opening.into_iter().for_each(|first| *openings.entry(first.key).or_default() += 1);
    }
    if openings.values().any(|&count| count >= FEWEST_MESSAGES) {
        for line in lines {
            sender_length(line).into_iter().for_each(|length| line.drop_label(length));
        }
    }
}

/// A saved e-mail's header runs to the first blank line. Only who sent it, when, and its subject are for a reader.
pub(super) fn hide_mail_header<T: Term>(lines: &mut [ItemLine<'_, T>]) {
    let starts_with = |line: &ItemLine<'_, T>, field: &str| {
        line.body.as_str().get(..field.len()).is_some_and(|start| start.eq_ignore_ascii_case(field))
    };
    let is_same_block = |_: &ItemLine<'_, T>, line: &ItemLine<'_, T>| !line.body.is_empty();
    for block in lines.chunk_by_mut(is_same_block) {
        if !block.iter().any(|line| starts_with(line, "MIME-Version:")) {
            continue;
        }
        let is_machines = |line: &&mut ItemLine<'_, T>| {
            let text = line.body.as_str();
            let is_field = text.split_once(':').is_some_and(|(name, _)| !name.contains(' '));
            (is_field || text.starts_with([' ', '\t']))
                && !["From:", "Date:", "Subject:"].iter().any(|field| starts_with(line, field))
        };
        for line in block.iter_mut().filter(is_machines) {
            (line.kind, line.items) = (LineKind::Comment, Vec::new());
        }
    }
}

/// An e-mail's `Date:` is when it was sent, so it gives way to any date in the message.
pub(super) fn hide_date_of_mail<T: Term>(lines: &mut [ItemLine<'_, T>]) {
    let has = |line: &ItemLine<'_, T>, kind| line.items.iter().any(|item| item.kind == kind);
    if lines.iter().any(|line| line.is_text() && has(line, Kind::Date)) {
        let is_mail_date = |line: &&mut ItemLine<'_, T>| {
            line.kind == LineKind::Setting
                && line.has_cue(Cue::Date)
                && has(line, Kind::Time)
                && line.items.iter().any(|zone| zone.sign.is_some())
        };
        for line in lines.iter_mut().filter(is_mail_date) {
            (line.kind, line.items) = (LineKind::Comment, Vec::new());
        }
    }
}
