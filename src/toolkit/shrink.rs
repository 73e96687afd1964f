//! Shrinking a sheet on which a scorer fails: first to fewer cases, and then to simpler ones.
//!
//! Runs of the scorer are scarce, and a case has thousands of variants. So, where the failure allows
//! it, many variants share one sheet, and only a sheet that fails is looked into.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::cases::{Case, Cases, in_order, room_for};

/// A list of candidates is tried as this many sheets.
const PARTS: usize = 4;
/// Where each failure means waiting for the time limit, more parts give fewer failing runs.
const PARTS_IF_SLOW: usize = 32;
/// Cases are simplified one by one only on a sheet of so few. More would use up the runs.
const MOST_SIMPLIFIED: usize = 8;

/// A sheet on which the scorer fails.
pub(crate) struct Failing<T, D> {
    pub(crate) cases: Vec<Case<T>>,
    /// The case at whose result the output first goes wrong. After a crash, that may be too early.
    pub(crate) blamed: usize,
    /// Whether the failure is a time-out.
    pub(crate) is_slow: bool,
    pub(crate) details: D,
}

/// Makes `best` as simple as it can. `test` runs the scorer, and its first error ends the shrinking.
pub(crate) fn shrink<C: Cases, D, E>(
    format: &C,
    plainest: &Case<C::Content>,
    best: &mut Failing<C::Content, D>,
    test: impl FnMut(Vec<Case<C::Content>>) -> Result<Option<Failing<C::Content, D>>, E>,
) -> Result<(), E> {
    let mut shrinker = Shrinker { format, plainest, best, test, passed: HashSet::new() };
    shrinker.isolate()?;
    shrinker.thin_out()?;
    if shrinker.fails_among_others()? {
        while shrinker.simplify_in_batches()? {}
    } else {
        while shrinker.simplify_singly()? {
            shrinker.thin_out()?;
        }
    }
    Ok(())
}

struct Shrinker<'s, C: Cases, D, F> {
    format: &'s C,
    plainest: &'s Case<C::Content>,
    best: &'s mut Failing<C::Content, D>,
    test: F,
    /// A hash of each sheet that is known to pass.
    passed: HashSet<u64>,
}

impl<T, C, D, E, F> Shrinker<'_, C, D, F>
where
    T: Clone,
    C: Cases<Content = T>,
    F: FnMut(Vec<Case<T>>) -> Result<Option<Failing<T, D>>, E>,
{
    /// Makes this sheet the best one, if the scorer fails on it.
    fn adopt(&mut self, cases: Vec<Case<T>>) -> Result<bool, E> {
        let key = hash(&cases);
        if cases.is_empty() || key == hash(&self.best.cases) || self.passed.contains(&key) {
            return Ok(false);
        }
        let Some(failing) = (self.test)(cases)? else {
            self.passed.insert(key);
            return Ok(false);
        };
        *self.best = failing;
        Ok(true)
    }

    /// Looks for one case, or a short stretch of them, that fails without the rest.
    fn isolate(&mut self) -> Result<(), E> {
        let (cases, blamed) = (self.best.cases.clone(), self.best.blamed);
        if cases.len() == 1 || self.adopt(vec![cases[blamed].clone()])? {
            return Ok(());
        }
        // What one game leaves behind most often spoils the very next.
        self.adopt(cases[blamed.saturating_sub(1)..=blamed].to_vec())?;
        'narrowing: while self.best.cases.len() > 1 {
            let cases = self.best.cases.clone();
            for part in cases.chunks(cases.len().div_ceil(self.parts())) {
                if self.adopt(part.to_vec())? {
                    continue 'narrowing;
                }
            }
            break;
        }
        Ok(())
    }

    /// Removes stretches of cases, or else makes them the plainest, from the whole sheet down to one case.
    fn thin_out(&mut self) -> Result<(), E> {
        let mut length = self.best.cases.len().next_power_of_two();
        while length > 0 && self.best.cases.len() > 1 {
            let mut start = 0;
            while start < self.best.cases.len() {
                let stretch = start..self.best.cases.len().min(start + length);
                let (mut without, mut plainer) = (self.best.cases.clone(), self.best.cases.clone());
                without.drain(stretch.clone());
                plainer[stretch].fill(self.plainest.clone());
                if !self.adopt(without)? {
                    self.adopt(plainer)?;
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(())
    }

    /// Whether the sheet is one case that also fails in the middle of a sheet, so that its variants
    /// can be tried together.
    fn fails_among_others(&mut self) -> Result<bool, E> {
        match &self.best.cases[..] {
            [case] if case.size > self.plainest.size => {
                let surrounded = [self.plainest, case, self.plainest].map(Case::clone);
                Ok((self.test)(surrounded.into())?.is_some())
            }
            _ => Ok(false),
        }
    }

    /// Replaces the sheet's one case by the simplest of all its variants that fails.
    fn simplify_in_batches(&mut self) -> Result<bool, E> {
        let mut variants = in_order(self.simpler(0).concat());
        variants.retain(|variant| !self.passed.contains(&hash(std::slice::from_ref(variant))));
        self.adopt_first(&variants)
    }

    /// Adopts the first of `variants` that fails on a sheet of its own.
    fn adopt_first(&mut self, variants: &[Case<T>]) -> Result<bool, E> {
        let Some(largest) = variants.last() else { return Ok(false) };
        for batch in variants.chunks(variants.len().div_ceil(self.parts()).min(room_for(largest.size))) {
            let is_found = match batch {
                [_] => self.adopt(batch.to_vec())?,
                _ => match (self.test)(batch.to_vec())? {
                    Some(failing) => {
                        self.adopt(vec![batch[failing.blamed].clone()])? || self.adopt_first(batch)?
                    }
                    None => {
                        self.passed.extend(batch.chunks(1).map(hash));
                        false
                    }
                },
            };
            if is_found {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Replaces one case by a variant, with a run for each. The bold cuts of every case come first.
    fn simplify_singly(&mut self) -> Result<bool, E> {
        let cases = self.best.cases.clone();
        if cases.len() > MOST_SIMPLIFIED {
            return Ok(false);
        }
        let families: Vec<_> = (0..cases.len()).map(|index| self.simpler(index)).collect();
        for family in 0..families[0].len() {
            for (index, of_case) in families.iter().enumerate() {
                for variant in &of_case[family] {
                    let mut changed = cases.clone();
                    changed[index] = variant.clone();
                    if self.adopt(changed)? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    /// The families of variants that are simpler than one case of the sheet, each from its simplest.
    fn simpler(&self, index: usize) -> Vec<Vec<Case<T>>> {
        let case = &self.best.cases[index];
        let simpler = |mut family: Vec<Case<T>>| {
            family.retain(|variant| (self.plainest.size..case.size).contains(&variant.size));
            in_order(family)
        };
        self.format.variants(&case.content).into_iter().map(simpler).collect()
    }

    fn parts(&self) -> usize {
        if self.best.is_slow { PARTS_IF_SLOW } else { PARTS }
    }
}

fn hash<T>(cases: &[Case<T>]) -> u64 {
    let mut hasher = DefaultHasher::new();
    cases.iter().for_each(|case| case.text.hash(&mut hasher));
    hasher.finish()
}
