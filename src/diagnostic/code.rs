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
    /// `warning` or `error`.
    pub fn name(self) -> &'static str {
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
    summary: &'static str,
    explanation: &'static str,
    examples: Examples,
}

/// Two short files that show what a [`Code`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examples {
    /// A file that raises the code and no other.
    pub bad: &'static str,
    /// The same file mended.
    pub good: &'static str,
    /// The command's arguments for both, in which `FILE` stands for the example.
    pub arguments: &'static str,
    /// The sheet on standard input, or nothing if the examples need none.
    pub input: &'static str,
}

impl Code {
    /// A code for errors, with a line that says what they have in common.
    pub const fn error(name: &'static str, summary: &'static str) -> Self {
        let examples = Examples { bad: "", good: "", arguments: "check FILE", input: "" };
        Self { name, severity: Severity::Error, summary, explanation: "", examples }
    }

    /// A code for warnings, with a line that says what they have in common.
    pub const fn warning(name: &'static str, summary: &'static str) -> Self {
        Self { severity: Severity::Warning, ..Self::error(name, summary) }
    }

    pub(crate) const fn explained(self, explanation: &'static str) -> Self {
        Self { explanation, ..self }
    }

    pub(crate) const fn examples(self, bad: &'static str, good: &'static str) -> Self {
        Self { examples: Examples { bad, good, ..self.examples }, ..self }
    }

    pub(crate) const fn run_with(self, arguments: &'static str, input: &'static str) -> Self {
        Self { examples: Examples { arguments, input, ..self.examples }, ..self }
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

    /// Why it is raised and what to do, in a paragraph. Only the built-in codes have one.
    pub fn explanation(&self) -> Option<&'static str> {
        Some(self.explanation).filter(|text| !text.is_empty())
    }

    /// A file that raises it and one that does not. Only the built-in codes have them.
    pub fn bad_and_good(&self) -> Option<Examples> {
        Some(self.examples).filter(|examples| !examples.bad.is_empty())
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
