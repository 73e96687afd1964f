//! The examples that `explain` shows.

/// A short pad, after its `players` line.
macro_rules! example {
    ($($line:literal),*) => {
        concat!("players: Ann, Bob\n", $($line, "\n"),*)
    };
}
pub(super) use example;
