//! The tree loses nothing, and a result shows all that the command prints.

use scoresheet::gcg::ast::{Action, Content, Line};
use scoresheet::gcg::{self, Move};
use scoresheet::scrabble::Equipment;
use scoresheet::{Span, toolkit::Recovered};

use super::{GAME, record};
use crate::support::{cases, mutate, rng};

/// The spans of a line's nodes that were read.
fn nodes(line: &Line<'_>) -> Vec<Span> {
    fn span<T>(part: Option<Recovered<'_, T>>, of: fn(T) -> Span) -> Option<Span> {
        part?.ok().map(of)
    }
    match &line.content {
        Content::Player(player) => vec![player.tag.span(), player.nickname.span(), player.name.span()],
        Content::Pragma | Content::Note(_) => vec![line.text.span()],
        Content::Event(event) => [
            event.head.is_sound().then(|| event.head.text.span()),
            span(event.rack, |rack| rack.span()),
            Some(event.action_span),
            span(event.score, |score| score.span),
            span(event.total, |total| total.span),
            span(event.cross_words, |words| words.span()),
        ]
        .into_iter()
        .flatten()
        .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_character_is_in_a_node_or_on_a_line_with_a_finding() {
    let (clean, mut rng) = (record(&format!("#note one\ntwo\n\n \n{GAME}")), rng());
    for _ in 0..cases(500) {
        let text = (0..3).fold(clean.clone(), |text, _| mutate(&text, &mut rng));
        let ((tree, found), mut at) = (gcg::parse(&text), 0);
        for line in tree.lines() {
            assert_eq!(line.extent().start, at, "{text}");
            at = line.extent().end;
            let (nodes, span) = (nodes(line), line.text.span());
            let is_read = line.text.as_str().char_indices().all(|(offset, c)| {
                c.is_whitespace()
                    || nodes.iter().any(|node| (node.start..node.end).contains(&(span.start + offset)))
            });
            let has_finding =
                found.iter().any(|found| found.span.start <= span.end && span.start <= found.span.end);
            assert!(is_read || has_finding, "{:?} is passed over in\n{text}", line.text);
        }
        assert_eq!(at, text.len());
    }
}

#[test]
fn a_program_can_walk_the_tree_and_the_result() {
    let sheet = record(GAME);
    let (tree, _) = gcg::parse(&sheet);
    assert_eq!(tree.events().filter(|event| matches!(event.action, Action::Play(_))).count(), 5);

    let audit = gcg::evaluate(&tree, &Equipment::default()).0.unwrap();
    let turn = &audit.turns()[1];
    let Move::Play { laid, word, is_withdrawn: false, .. } = &turn.what else { panic!("{turn:?}") };
    assert_eq!(format!("{} {} {}", laid.position(), audit.spell(word), turn.score), "F2 BAnQUET 25");
    assert_eq!(laid.new_tiles().filter(|&is_new| is_new).count(), 6);
    assert_eq!(audit.grid().rows().nth(3).unwrap()[5].as_deref(), Some("n"));
    assert!(!audit.is_finished());
}
