//! What the releases promised. Beside each sheet in `tests/released` are the JSON results that one
//! printed, and then the codes and places of its findings.

use std::fmt::{Debug, Display};
use std::fs;
use std::path::Path;

use scoresheet::darts::{Dart, Rule, Rules};
use scoresheet::scrabble::{Board, Equipment, Lexicon, Position, TileSet};
use scoresheet::{Code, Diagnostic, Fix, Format, Options, Outcome, Recipe, Report, Slip, Source, Span};
use scoresheet::{card, gcg, plays, throws};
use serde_json::Value;

use crate::support::{json, run_in};

/// Whether `today` is `released` with nothing but fields added.
fn extends(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            released.iter().all(|(key, old)| today.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(today), Value::Array(released)) => {
            today.len() == released.len() && today.iter().zip(released).all(|(new, old)| extends(new, old))
        }
        _ => today == released,
    }
}

#[test]
fn results_and_findings_have_only_gained_fields() {
    let folder = Path::new("tests/released");
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let sheets: Vec<String> = names.filter(|name| !name.ends_with(".jsonl")).collect();
    assert_eq!(sheets.len(), 12);
    for sheet in sheets {
        let released = fs::read_to_string(folder.join(format!("{sheet}.jsonl"))).unwrap();
        let scored = run_in(folder, &format!("score --output-format json {sheet}"));
        let today = scored.out + &scored.err;
        assert!(
            extends(&json(&today).into(), &json(&released).into()),
            "{sheet} gives\n{today}\nand gave\n{released}"
        );
    }
}

/// This holds if it compiles. A private field can take these traits away unnoticed.
#[test]
fn types_keep_their_traits() {
    fn shared<T: Send + Sync + Unpin + Debug>() {}
    fn cloned<T: Send + Sync + Unpin + Debug + Clone>() {}
    fn value<T: Send + Sync + Unpin + Debug + Clone + Eq>() {}
    fn copied<T: Send + Sync + Unpin + Debug + Copy + Eq>() {}
    fn tree<T: Send + Sync + Unpin + Debug + Clone + Display>(_: (T, Vec<Diagnostic>)) {}

    let _ = [shared::<Code>, shared::<Report>];
    let _ = [cloned::<Options>, cloned::<Equipment>, cloned::<Lexicon>, cloned::<Source>];
    let _ = [value::<Diagnostic>, value::<Fix>, value::<Board>, value::<TileSet>];
    let _ = [value::<throws::Leg>, value::<plays::Scored>, value::<gcg::Audit>, value::<gcg::Player>];
    let _ = [value::<card::Match>, value::<card::Leg>];
    let _ = [copied::<Dart>, copied::<Rule>, copied::<Rules>, copied::<Position>, copied::<Span>];
    let _ = [copied::<Format>, copied::<Outcome<'_>>, copied::<Recipe>, copied::<Slip>];
    tree(throws::parse(""));
    tree(plays::parse(""));
    tree(gcg::parse(""));
    tree(card::parse(""));
}
