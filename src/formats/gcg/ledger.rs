//! A player's running total, kept so that one slip gives one finding.

use super::example;
use super::tree::Event;
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::text::Span;
use crate::toolkit::bytes::Figure;

pub(super) static CODES: &[&Code] = &[&WRONG_TOTAL, &WRONG_WITHDRAWAL];

pub(super) static WRONG_TOTAL: Code =
    Code::error("gcg::wrong-total", "a running total that is not the last one plus the score")
        .explained(
            "A slip in the addition is reported once, whether the later totals carry it on or not. \
         `--unsafe-fixes` corrects it and the totals after it.",
        )
        .examples(example!(">ann: EHILO 8D HELIO +24 42"), example!(">ann: EHILO 8D HELIO +24 24"));

pub(super) static WRONG_WITHDRAWAL: Code = Code::error("gcg::wrong-withdrawal", "a withdrawal that does not undo the play before it")
    .explained("`--` takes back the play that the same player has just made, and subtracts its score, as written or as it should be.")
    .examples(
        example!(">ann: EHILO 8D HELIO +24 24", ">ann: EHILO -- -20 4"),
        example!(">ann: EHILO 8D HELIO +24 24", ">ann: EHILO -- -24 0"),
    );

/// An event's score.
pub(super) struct Entry {
    /// What the written totals may have added.
    pub(super) written: i64,
    pub(super) computed: i64,
    /// The finding, if the written score is a slip of its own. Without a fix, it is given one.
    pub(super) mistake: Option<Diagnostic>,
}

impl Entry {
    /// A score that there is no way to check.
    pub(super) fn as_written(event: &Event<'_>) -> Self {
        let written = event.score.map_or(0, |score| score.value);
        Self { written, computed: written, mistake: None }
    }

    /// `explain` is called if the event's score is not `computed`.
    pub(super) fn checked(
        event: &Event<'_>,
        computed: i64,
        explain: impl FnOnce(Figure) -> Diagnostic,
    ) -> Self {
        let wrong = event.score.filter(|score| score.value != computed);
        let mistake = wrong.map(|score| {
            explain(score).with_label(format!("should be {computed}")).with_figures(score.value, computed)
        });
        Self { written: wrong.map_or(computed, |score| score.value), computed, mistake }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Account {
    pub(super) computed: i64,
    pub(super) recorded: i64,
    /// The total that the next line should build on.
    expected: i64,
    /// Another that it may build on without a new slip: the other side of the last one.
    alternative: i64,
    last_total: Option<Span>,
    /// Whether a line may be missing, so that the next total has to be believed.
    is_adrift: bool,
    /// The finding whose fix corrects the totals from here on.
    correction: Option<usize>,
}

impl Account {
    pub(super) fn lose_track(&mut self) {
        (self.is_adrift, self.correction) = (true, None);
    }

    /// Whether the event's total follows from this account. `None` if there is no telling.
    pub(super) fn adds_up(&self, event: &Event<'_>) -> Option<bool> {
        let before = event.total_before()?;
        (!self.is_adrift).then(|| [self.expected, self.alternative].contains(&before))
    }

    pub(super) fn post(&mut self, event: &Event<'_>, entry: Entry, found: &mut Vec<Diagnostic>) {
        let Entry { written, computed, mistake } = entry;
        if let Some(mistake) = mistake {
            self.correction = mistake.fix.is_none().then_some(found.len());
            found.push(mistake);
        }
        if let Some(score) = event.score.filter(|_| written != computed) {
            self.correct(score.span, format!("{computed:+}"), found);
        }
        let (before, other_before) = (self.expected, self.alternative);
        (self.computed, self.recorded) = (self.computed + computed, self.recorded + written);
        (self.expected, self.alternative) = (before + written, other_before + computed);
        let Some(total) = event.total else { return };

        let follows = [before, other_before]
            .into_iter()
            .find(|base| [written, computed].contains(&(total.value - base)));
        if std::mem::take(&mut self.is_adrift) {
            (self.computed, self.expected, self.alternative) = (total.value, total.value, total.value);
        } else if let Some(base) = follows {
            (self.expected, self.alternative) = (total.value, 2 * base + written + computed - total.value);
        } else if total.value == self.computed {
            (self.expected, self.alternative) = (total.value, total.value);
        } else {
            (self.expected, self.alternative, self.correction) =
                (before + computed, total.value, Some(found.len()));
            found.push(self.wrong_total(total, before, computed));
        }
        if total.value != self.computed {
            self.correct(total.span, self.computed.to_string(), found);
        }
        (self.recorded, self.last_total) = (total.value, Some(total.span));
    }

    fn correct(&self, span: Span, text: String, found: &mut [Diagnostic]) {
        match self.correction.map(|finding| &mut found[finding].fix) {
            Some(Some(fix)) => fix.push(span, text),
            Some(none) => *none = Some(Fix::likely(span, text)),
            None => {}
        }
    }

    fn wrong_total(&self, total: Figure, before: i64, score: i64) -> Diagnostic {
        let (sum, sign) = (before + score, if score < 0 { '-' } else { '+' });
        let finding = Diagnostic::new(
            &WRONG_TOTAL,
            total.span,
            format!("the total should be {sum}, not {}", total.value),
        )
        .with_label(format!("should be {sum}"))
        .with_help(format!("{before} {sign} {} = {sum}", score.abs()))
        .with_figures(total.value, sum);
        match self.last_total {
            Some(last) => finding.with_related(last, "the player's last total"),
            None => finding,
        }
    }
}
