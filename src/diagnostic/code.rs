//! Kinds of mistake.

use std::fmt;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// Something is suspicious, but the sheet can be scored as it stands.
    Warning,
    /// The sheet is wrong.
    Error,
}

impl Severity {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A kind of mistake, such as `scrabble::wrong-score`. A released code keeps its meaning.
#[derive(PartialEq, Eq)]
pub struct Code {
    name: &'static str,
    severity: Severity,
    pub(crate) summary: &'static str,
    pub(crate) explanation: &'static str,
    /// A sheet that raises this code and no other, and the same sheet mended.
    pub(crate) bad: &'static str,
    pub(crate) good: &'static str,
    /// The arguments with which to run both examples, for which `FILE` stands.
    pub(crate) arguments: &'static str,
    /// The sheet on standard input, when the examples are of some other file.
    pub(crate) input: &'static str,
}

impl Code {
    /// A code for errors, with a line that says what they have in common.
    pub const fn error(name: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            severity: Severity::Error,
            summary,
            explanation: "",
            bad: "",
            good: "",
            arguments: "check FILE",
            input: "",
        }
    }

    /// A code for warnings, with a line that says what they have in common.
    pub const fn warning(name: &'static str, summary: &'static str) -> Self {
        Self { severity: Severity::Warning, ..Self::error(name, summary) }
    }

    pub(crate) const fn explained(self, explanation: &'static str) -> Self {
        Self { explanation, ..self }
    }

    pub(crate) const fn examples(self, bad: &'static str, good: &'static str) -> Self {
        Self { bad, good, ..self }
    }

    pub(crate) const fn run_with(self, arguments: &'static str, input: &'static str) -> Self {
        Self { arguments, input, ..self }
    }

    /// The name that users and scripts see.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The severity of every diagnostic with this code.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// One line that says what the code is for.
    pub fn summary(&self) -> &'static str {
        self.summary
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
