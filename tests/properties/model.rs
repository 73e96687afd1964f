//! Plain models of the games, which share no code or data with the evaluators.

use std::collections::HashMap;

use arbitrary::{Result, Unstructured};
use scoresheet::darts::{Rule, Rules};
use scoresheet::{Format, Options};

use super::Reading;

/// Builds a game from `data`, and compares the evaluator with the model.
pub fn compare(data: &[u8]) {
    let input = &mut Unstructured::new(data);
    let _ = if input.arbitrary().unwrap_or_default() { darts(input) } else { scrabble(input) };
}

fn darts(input: &mut Unstructured<'_>) -> Result<()> {
    let rules = [(Rule::Straight, &[1, 2, 3][..]), (Rule::Double, &[2]), (Rule::Master, &[2, 3])];
    let (start, &(opening, opens), &(finish, finishes)) =
        (input.int_in_range(2..=200)?, input.choose(&rules)?, input.choose(&rules)?);
    let (mut text, mut left, mut opened) = (String::new(), [start; 2], [false; 2]);
    let (mut rounds, mut winner) = (vec![left], None);
    for player in [0, 1].into_iter().cycle() {
        let before = (left[player], opened[player]);
        for _ in 0..3 {
            let (name, times, sector) = match input.int_in_range(0..=62)? {
                60 => ("B".to_owned(), 2, 25),
                61 => ("OB".to_owned(), 1, 25),
                62 => ("M".to_owned(), 0, 0),
                bed => (
                    format!("{}{}", ["S", "D", "T"][bed as usize / 20], bed % 20 + 1),
                    bed / 20 + 1,
                    bed % 20 + 1,
                ),
            };
            text += &format!("{name},\n");
            opened[player] |= opens.contains(&times);
            left[player] -= if opened[player] { times * sector } else { 0 };
            if left[player] == 0 && finishes.contains(&times) {
                winner = Some(player + 1);
                break;
            } else if left[player] <= 0 || (left[player] == 1 && finish != Rule::Straight) {
                (left[player], opened[player]) = before;
                break;
            }
        }
        if player == 1 || winner.is_some() {
            rounds.push(left);
        }
        if winner.is_some() || input.is_empty() {
            break;
        }
    }

    let mut options = Options::default();
    (options.format, options.throws) =
        (Some(Format::Throws), Rules::new(start as u16, opening, finish).unwrap());
    let reading = Reading::of(text.as_bytes(), &options);
    assert_eq!(
        reading.results,
        Vec::from_iter(winner.map(|winner| format!("{winner} {rounds:?}"))),
        "{text}"
    );
    assert_eq!(reading.diagnostics.len(), usize::from(winner.is_none()), "{text}");
    Ok(())
}

/// The letter and word multipliers, from a square's distances to the centre.
pub fn premium((row, column): (i32, i32)) -> (i32, i32) {
    let (down, across) = ((row - 7).abs(), (column - 7).abs());
    match (down.min(across), down.max(across)) {
        (0 | 7, 7) => (1, 3),
        (0, 0) | (3, 3) | (4, 4) | (5, 5) | (6, 6) => (1, 2),
        (2, 2 | 6) => (3, 1),
        (1, 1 | 5) | (0, 4) | (4, 7) => (2, 1),
        _ => (1, 1),
    }
}

/// A blank, in lower case, is in no group.
pub fn value(letter: char) -> i32 {
    let groups = [("AEILNORSTU", 1), ("DG", 2), ("BCMP", 3), ("FHVWY", 4), ("K", 5), ("JX", 8), ("QZ", 10)];
    groups.into_iter().find(|(letters, _)| letters.contains(letter)).map_or(0, |(_, value)| value)
}

fn scrabble(input: &mut Unstructured<'_>) -> Result<()> {
    let (mut board, mut totals, mut turn) = (HashMap::new(), [0; 2], 0);
    let mut text = "#player1 a A\n#player2 b B\n".to_owned();
    while !input.is_empty() {
        let (down, across) = *input.choose(&[(0, 1), (1, 0)])?;
        let (mut square, mut next) =
            ((input.int_in_range(0..=14)?, input.int_in_range(0..=14)?), board.clone());
        if board.is_empty() {
            square = (7 - down * (square.0 % 3), 7 - across * (square.1 % 3));
        }
        let (mut new, wanted) = (Vec::new(), input.int_in_range(1..=7)?);
        while new.len() < wanted && square.0 < 15 && square.1 < 15 {
            if !board.contains_key(&square) {
                let letter = char::from(input.int_in_range(b'A'..=b'Z')?);
                next.insert(square, if input.ratio(1, 10)? { letter.to_ascii_lowercase() } else { letter });
                new.push(square);
            }
            square = (square.0 + down, square.1 + across);
        }
        let word_through = |(row, column): (i32, i32), (down, across): (i32, i32)| -> Vec<(i32, i32)> {
            let at = |step: i32| (row + step * down, column + step * across);
            let first = (0..).find(|&back| !next.contains_key(&at(-back - 1))).unwrap();
            (-first..).map(at).take_while(|square| next.contains_key(square)).collect()
        };
        let Some(main) = new.first().map(|&first| word_through(first, (down, across))) else { continue };
        let mut words: Vec<_> =
            new.iter().map(|&square| word_through(square, (across, down))).chain([main.clone()]).collect();
        words.retain(|word| word.len() > 1);
        if !words
            .iter()
            .flatten()
            .any(|square| board.contains_key(square) || (board.is_empty() && *square == (7, 7)))
        {
            continue;
        }

        let word_score = |word: &Vec<(i32, i32)>| {
            let premium = |square: &(i32, i32)| if new.contains(square) { premium(*square) } else { (1, 1) };
            word.iter().map(|square| value(next[square]) * premium(square).0).sum::<i32>()
                * word.iter().map(|square| premium(square).1).product::<i32>()
        };
        let score = words.iter().map(word_score).sum::<i32>() + if new.len() == 7 { 50 } else { 0 };
        let (row, column) = (main[0].0 + 1, char::from(b'A' + main[0].1 as u8));
        let position = if across == 1 { format!("{row}{column}") } else { format!("{column}{row}") };
        let has_dots = input.arbitrary()?;
        let word: String = main
            .iter()
            .map(|square| if has_dots && board.contains_key(square) { '.' } else { next[square] })
            .collect();
        totals[turn % 2] += score;
        text += &format!(">{}: {position} {word} +{score} {}\n", ["a", "b"][turn % 2], totals[turn % 2]);
        (board, turn) = (next, turn + 1);
    }

    let reading = Reading::of(text.as_bytes(), &Options::default());
    assert_eq!(reading.errors(), 0, "{text}{reading:#?}");
    assert_eq!(reading.results, [format!("a {}", totals[0]), format!("b {}", totals[1])], "{text}");
    Ok(())
}
