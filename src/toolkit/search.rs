//! The search for the cause of a mistake.
//!
//! A format lists the slips that its writers make near a mistake, each as a [`Story`] that can be
//! undone. The search undoes each in turn, has the format evaluate on, and ranks the stories by what
//! is left wrong and then by how rare the slip is.

/// Work is counted in rough nanoseconds. A sheet may spend this much at once…
const ALLOWANCE: usize = 400_000_000;
/// …and this much more for each byte before the mistake, which keeps the time linear.
const PER_BYTE: usize = 100;
/// No more equal stories than this are kept.
pub(crate) const MOST_TIES: usize = 128;

/// A slip that would explain a mistake, with what undoes it. Equal stories make the same repair.
pub(crate) trait Story: PartialEq {
    /// How unlikely the slip is, from 1 for the commonest.
    fn cost(&self) -> u32;

    /// Whether undoing it changes or removes something that was recorded, such as a figure or a line.
    fn alters_record(&self) -> bool;
}

/// The stories that explain a mistake best.
#[derive(Clone, Debug)]
pub(crate) struct Verdict<S> {
    /// At least one. They leave equally little wrong, and are equally likely.
    pub(crate) best: Vec<S>,
    /// How much is still wrong once one of them is undone.
    pub(crate) left_wrong: usize,
    /// Whether any other story, however unlikely, leaves as little wrong.
    pub(crate) has_rival: bool,
}

impl<S: Story> Verdict<S> {
    /// The story to mend the sheet by. Among equals there is none.
    pub(crate) fn sole(&self) -> Option<&S> {
        if let [only] = &self.best[..] { Some(only) } else { None }
    }

    /// Whether its repair alters nothing recorded, is borne out by the rest, and has no rival.
    pub(crate) fn is_safe(&self) -> bool {
        self.left_wrong == 0 && !self.has_rival && self.sole().is_some_and(|story| !story.alters_record())
    }
}

/// The searches of one pass over a sheet, which share a budget.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    spent: usize,
}

impl Search {
    /// Whether a search for a mistake at this offset could still try anything.
    pub(crate) fn can_afford(&self, at: usize, work: usize) -> bool {
        self.spent.saturating_add(work) <= ALLOWANCE.saturating_add(at.saturating_mul(PER_BYTE))
    }

    /// Tries `stories` for the mistake at offset `at`, for about `work` each. `left_wrong` says how
    /// much is wrong with a story undone, or `None` to rule it out.
    ///
    /// There is no verdict if all are ruled out, or if the budget runs out: one not tried may be the best.
    pub(crate) fn best<S: Story>(
        &mut self,
        at: usize,
        work: usize,
        stories: impl IntoIterator<Item = S>,
        mut left_wrong: impl FnMut(&S) -> Option<usize>,
    ) -> Option<Verdict<S>> {
        let mut verdict: Option<Verdict<S>> = None;
        for story in stories {
            if !self.can_afford(at, work) {
                return None;
            }
            self.spent += work;
            let Some(left_wrong) = left_wrong(&story) else { continue };
            match &mut verdict {
                Some(so_far) if left_wrong > so_far.left_wrong => {}
                Some(so_far) if left_wrong == so_far.left_wrong => so_far.admit(story),
                _ => verdict = Some(Verdict { best: vec![story], left_wrong, has_rival: false }),
            }
        }
        verdict
    }
}

impl<S: Story> Verdict<S> {
    /// Takes in a story that leaves just as little wrong.
    fn admit(&mut self, story: S) {
        self.has_rival |= !self.best.contains(&story);
        if story.cost() < self.best[0].cost() {
            self.best = vec![story];
        } else if story.cost() == self.best[0].cost()
            && !self.best.contains(&story)
            && self.best.len() < MOST_TIES
        {
            self.best.push(story);
        }
    }
}

/// A slip of the finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typo {
    Doubled,
    Swapped,
    Dropped,
    Mistyped,
}

impl Typo {
    /// There are few ways to double or swap a character, so a fit by chance is rarer.
    pub(crate) fn cost(self) -> u32 {
        match self {
            Self::Doubled | Self::Swapped => 2,
            Self::Dropped => 3,
            Self::Mistyped => 4,
        }
    }

    /// Each text from which one slip gives `typed`. `keys` are the characters that it may have held.
    pub(crate) fn undo(typed: &str, keys: &str) -> Vec<(Self, String)> {
        let chars: Vec<char> = typed.chars().collect();
        let mut meant = Vec::new();
        let mut put = |typo, at: usize, length: usize, instead: &[char]| {
            meant.push((typo, [&chars[..at], instead, &chars[at + length..]].concat().into_iter().collect()));
        };
        for at in 0..=chars.len() {
            match chars[at..] {
                [first, second, ..] if first == second => put(Self::Doubled, at, 1, &[]),
                [first, second, ..] => put(Self::Swapped, at, 2, &[second, first]),
                _ => {}
            }
            for key in keys.chars().filter(|key| chars.get(at) != Some(key)) {
                put(Self::Dropped, at, 0, &[key]);
                if at < chars.len() {
                    put(Self::Mistyped, at, 1, &[key]);
                }
            }
        }
        meant
    }
}
