//! Standard output and standard error, and the exit status that a run has earned.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{ColorChoice, ValueEnum};
use scoresheet::render::{cells, count, diagnostics, escape, json};
use scoresheet::{Diagnostic, Source};

use super::channel::Channel;
use super::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Clean = 0,
    Mistakes = 1,
    /// Wrong usage, or a file that could not be read or written.
    Trouble = 2,
}

/// How diagnostics are printed.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum DiagnosticFormat {
    Pretty,
    Short,
    Json,
}

/// How many diagnostics there have been.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub(super) errors: usize,
    pub(super) warnings: usize,
    pub(super) safe_fixes: usize,
    pub(super) unsafe_fixes: usize,
    /// Fixes to workbooks, which are never rewritten.
    pub(super) fixes_by_hand: usize,
}

impl Counts {
    pub(super) fn of(diagnostics: &[Diagnostic]) -> Self {
        let mut counts = Self::default();
        diagnostics.iter().for_each(|diagnostic| counts.add(diagnostic, false));
        counts
    }

    fn add(&mut self, diagnostic: &Diagnostic, is_in_workbook: bool) {
        *(if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings }) += 1;
        match &diagnostic.fix {
            Some(_) if is_in_workbook => self.fixes_by_hand += 1,
            Some(fix) if fix.safe => self.safe_fixes += 1,
            Some(_) => self.unsafe_fixes += 1,
            None => {}
        }
    }
}

pub(super) struct Console {
    pub(super) out: Channel,
    pub(super) err: Channel,
    pub(super) progress: Progress,
    pub(super) format: DiagnosticFormat,
    /// Whether diagnostics are the command's output, rather than remarks on it.
    pub(super) reports_to_out: bool,
    pub(super) denies_warnings: bool,
    /// Whether files are being changed, which goes on even if nobody reads the output.
    pub(super) must_finish: bool,
    /// How many pretty diagnostics to show.
    pub(super) limit: usize,
    pub(super) counts: Counts,
    /// How many sheets workbooks have held, past the first of each.
    pub(super) further_sheets: usize,
    /// Whether fixes were asked for. Those to a workbook are left to a person, who must be told them.
    pub(super) is_fixing: bool,
    /// How many diagnostics past the limit have not been mentioned yet.
    hidden: usize,
    colour: ColorChoice,
    status: Status,
}

impl Console {
    pub(super) fn new(colour: ColorChoice) -> Self {
        let progress = Progress::new(io::stderr().is_terminal());
        Self {
            out: Channel::new(io::stdout(), &progress),
            err: Channel::new(io::stderr(), &progress),
            progress,
            format: DiagnosticFormat::Pretty,
            reports_to_out: false,
            denies_warnings: false,
            must_finish: false,
            limit: usize::MAX,
            counts: Counts::default(),
            further_sheets: 0,
            is_fixing: false,
            hidden: 0,
            colour,
            status: Status::Clean,
        }
    }

    /// Whether the output can take no more, so that there is no point in going on.
    pub(super) fn is_closed(&self) -> bool {
        self.out.failure.is_some() && !self.must_finish
    }

    /// Sets the status that so many errors and warnings earn.
    pub(super) fn judge(&mut self, errors: usize, warnings: usize) {
        if errors > 0 || (warnings > 0 && self.denies_warnings) {
            self.raise(Status::Mistakes);
        }
    }

    pub(super) fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source, file: &str) {
        let is_in_workbook = source.tab().is_some();
        self.counts.add(&diagnostic, is_in_workbook);
        self.judge(self.counts.errors, self.counts.warnings);
        let (channel, other) =
            if self.reports_to_out { (&mut self.out, &mut self.err) } else { (&mut self.err, &mut self.out) };
        match self.format {
            DiagnosticFormat::Short if is_in_workbook && self.is_fixing => {
                diagnostics::short(&cells::with_advice(diagnostic, source), source, file, &mut channel.buffer)
            }
            DiagnosticFormat::Short => diagnostics::short(&diagnostic, source, file, &mut channel.buffer),
            DiagnosticFormat::Json => json::diagnostic(&diagnostic, source, file, &mut channel.buffer),
            DiagnosticFormat::Pretty if self.counts.errors + self.counts.warnings > self.limit => {
                self.hidden += 1
            }
            DiagnosticFormat::Pretty => {
                let is_set = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
                let has_colour = match self.colour {
                    ColorChoice::Auto => {
                        channel.is_terminal
                            && is_set("NO_COLOR").is_none()
                            && is_set("TERM").is_none_or(|term| term != "dumb")
                    }
                    choice => choice == ColorChoice::Always,
                };
                diagnostics::pretty(diagnostic, source, file, has_colour, &mut channel.buffer);
                // Someone is reading both streams, so they must come in order.
                other.drain();
                channel.drain();
            }
        }
        channel.drain_if_full();
    }

    /// Prints a line on standard error that is about no place in a sheet.
    pub(super) fn remark(&mut self, severity: &str, message: &str) {
        self.out.drain();
        match self.format {
            _ if self.is_closed() => return,
            DiagnosticFormat::Json if !self.reports_to_out => {
                json::remark(severity, message, &mut self.err.buffer)
            }
            _ => self.err.buffer.extend(format!("{severity}: {}\n", escape(message)).bytes()),
        }
        self.err.drain();
    }

    /// Names a file that was not read, and says what it is or does that kept it out.
    pub(super) fn skip(&mut self, name: &str, which: &str) {
        self.remark("note", &format!("skipped {name}, which {which}"));
    }

    /// Reports an error, and returns `None` for a command that stops on it to pass on.
    pub(super) fn fail<T>(&mut self, status: Status, message: &str) -> Option<T> {
        self.raise(status);
        self.remark("error", message);
        None
    }

    pub(super) fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Reports that `name` could not be read or written, as `verb` says.
    pub(super) fn cannot<T>(&mut self, verb: &str, name: &str, error: &io::Error) -> Option<T> {
        self.fail(Status::Trouble, &format!("cannot {verb} {name}: {}", plain(error)))
    }

    /// Ends the diagnostics, and prints the line that sums them up.
    pub(super) fn sum_up(&mut self, summary: &str) {
        self.count_hidden();
        self.out.drain();
        if !self.is_closed() {
            self.err.buffer.extend(format!("{}\n", escape(summary)).bytes());
        }
    }

    fn count_hidden(&mut self) {
        let hidden = std::mem::take(&mut self.hidden);
        if hidden > 0 && !self.is_closed() {
            let channel = if self.reports_to_out { &mut self.out } else { &mut self.err };
            channel.buffer.extend(
                format!("… and {}; `--max-diagnostics 0` shows all\n", count(hidden, "more diagnostic"))
                    .bytes(),
            );
        }
    }

    pub(super) fn finish(&mut self) -> ExitCode {
        self.out.drain();
        self.count_hidden();
        self.progress.hide();
        // Whoever closed a pipe has seen all that they wanted.
        let is_real = |failure: &io::Error| failure.kind() != io::ErrorKind::BrokenPipe;
        if let Some(failure) = self.out.failure.take().filter(is_real) {
            self.cannot::<()>("write", "the output", &failure);
        }
        self.out.drain();
        self.err.drain();
        if self.err.failure.as_ref().is_some_and(is_real) {
            self.raise(Status::Trouble);
        }
        ExitCode::from(self.status as u8)
    }
}

/// The system's words without its error number.
fn plain(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}
