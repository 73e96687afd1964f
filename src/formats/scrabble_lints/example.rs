//! Examples for the explanations of codes.

/// A short GCG record for `explain`, after its two `#player` lines.
macro_rules! example {
    ($($line:literal),*) => {
        concat!("#player1 ann Ann\n#player2 bob Bob\n", $($line, "\n"),*)
    };
}
pub(crate) use example;
