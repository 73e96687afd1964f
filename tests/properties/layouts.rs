//! A generated game, printed in any layout, is read back as that game or gets an error. It is never
//! read as another.

use arbitrary::Unstructured;
use scoresheet::{Format, Layout, Options, Recipe};

use super::Reading;

pub fn sheet(format: Format, layout: Layout, seed: u64, count: usize) -> String {
    let (mut recipe, mut sheet) = (Recipe::new(format), Vec::new());
    (recipe.layout, recipe.seed, recipe.count) = (layout, seed, count);
    scoresheet::generate(recipe, &Options::default(), &mut sheet).unwrap();
    String::from_utf8(sheet).unwrap()
}

/// Returns whether the sheet was read, and got no error.
pub fn is_read_back(format: Format, layout: Layout, seed: u64, count: usize) -> bool {
    let [canonical, text] = [Layout::Canonical, layout].map(|layout| sheet(format, layout, seed, count));
    let [expected, reading] =
        [&canonical, &text].map(|text| Reading::of(text.as_bytes(), &Options::default()));
    let (results, expected) = (without_darts(&reading.results), without_darts(&expected.results));
    if reading.errors() > 0 {
        assert!(results.iter().all(|result| expected.contains(result)), "{text}{reading:#?}");
        return false;
    }
    assert_eq!((reading.format, results), (Some(format), expected), "{text}");
    true
}

/// Results without the count of darts, which the layouts do not give.
fn without_darts(results: &[String]) -> Vec<String> {
    let shorten = |result: &String| Vec::from_iter(result.split(", ").step_by(2)).join(" ");
    results.iter().map(shorten).collect()
}

pub fn from_bytes(data: &[u8]) {
    let input = &mut Unstructured::new(data);
    let format = *input.choose(&[Format::Card, Format::Pad]).unwrap();
    let (layout, count) = (*input.choose(Layout::ALL).unwrap(), input.int_in_range(1..=3).unwrap());
    is_read_back(format, layout, input.arbitrary().unwrap(), count);
}
