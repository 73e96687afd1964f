//! What a format supplies so that another scorer can be tested on it.

use super::generator::Rng;

/// One legal game or play. A test sheet is a list of them.
#[derive(Clone, Debug)]
pub(crate) struct Case<T> {
    pub(crate) content: T,
    /// Its lines, in canonical form.
    pub(crate) text: String,
    pub(crate) size: Size,
}

/// Orders cases from the simplest: by length, and then by how unusual their parts are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    /// How many throws or tiles it has.
    pub(crate) length: usize,
    pub(crate) oddity: usize,
}

/// A format's source of test cases.
pub(crate) trait Cases {
    type Content: Clone;

    /// What the summary of coverage counts, such as `letters`.
    const TOPICS: &'static [&'static str];

    /// Short cases that between them show all that [`cover`](Self::cover) can report. There is at least one.
    fn corners(&self) -> Vec<Case<Self::Content>>;

    fn random(&self, rng: &mut Rng) -> Case<Self::Content>;

    /// Cases that each keep some part of this one, in families from the boldest cuts to the finest.
    /// Every case has the same number of families. The shrinker drops those that are no simpler.
    fn variants(&self, case: &Self::Content) -> Vec<Vec<Case<Self::Content>>>;

    /// Calls `each` with a topic and a number for each thing of that topic that the case shows.
    fn cover(&self, case: &Self::Content, each: impl FnMut(&'static str, usize));

    /// How the case's result comes to have its line number `line`, which counts from 0.
    fn working(&self, case: &Self::Content, line: usize) -> Vec<String>;
}

/// The cases from the simplest, each once.
pub(crate) fn in_order<T>(mut cases: Vec<Case<T>>) -> Vec<Case<T>> {
    cases.sort_by(|one, other| (one.size, &one.text).cmp(&(other.size, &other.text)));
    cases.dedup_by(|one, other| one.text == other.text);
    cases
}

/// The sheet of these cases.
pub(crate) fn sheet<T>(cases: &[Case<T>]) -> String {
    cases.iter().map(|case| case.text.as_str()).chain(["#\n"]).collect()
}

/// Enough to overflow an array of a thousand games.
pub(crate) const MOST_CASES: usize = 1024;
/// The most throws or tiles on a sheet, so that even a slow interpreter is well within the time limit.
const MOST_LENGTH: usize = 40_000;

/// How many cases of about this size a sheet may hold.
pub(crate) fn room_for(size: Size) -> usize {
    (MOST_LENGTH / size.length).clamp(1, MOST_CASES)
}
