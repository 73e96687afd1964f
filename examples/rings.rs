//! Walks the tree of a throw stream, and counts its darts by ring, its comments and its bad throws.
//!
//! ```sh
//! cargo run --example rings -- samples/throws.txt
//! ```

use scoresheet::throws::ast::{Cell, Content};
use scoresheet::toolkit::Aside;

#[derive(Debug, Default, PartialEq)]
struct Census {
    /// Misses, singles, doubles and trebles.
    by_ring: [usize; 4],
    comments: usize,
    unreadable: Vec<String>,
}

fn census(text: &str) -> Census {
    let (sheet, _mistakes) = scoresheet::throws::parse(text);
    let mut census = Census::default();
    for line in sheet.lines() {
        census.comments += usize::from(line.content == Content::Aside(Aside::Comment));
        for cell in line.content.cells() {
            match cell {
                Cell::Throw(throw) => census.by_ring[throw.dart.ring() as usize] += 1,
                Cell::Unreadable(word) => census.unreadable.push(word.as_str().to_owned()),
                _ => {}
            }
        }
    }
    census
}

fn main() -> std::io::Result<()> {
    let file = std::env::args().nth(1).ok_or(std::io::Error::other("name a file"))?;
    println!("{:#?}", census(&std::fs::read_to_string(file)?));
    Ok(())
}

#[test]
fn counts_every_kind_of_node() {
    let expected = Census { by_ring: [1, 0, 2, 1], comments: 1, unreadable: vec!["T2O".to_owned()] };
    assert_eq!(census("# board two\nD20,T2O,t19,M,B,#,\n"), expected);
}
