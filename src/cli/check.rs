//! `scoresheet check`

use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use rayon::prelude::*;
use scoresheet::render::count;
use scoresheet::{Diagnostic, Fixes, Found, Options, Outcome, Sink, Source};

use super::args::Check;
use super::console::{Console, Counts, Status};
use super::inputs::{self, Input};
use super::repair::Repair;
use super::workbooks::TabNotes;
use super::{settings, walk};

/// Files up to this size are checked ahead on every core, this many at a time. Their findings wait
/// in memory to be printed in order, so larger files are streamed in their turn instead.
const SMALL: usize = 32 << 10;
const BATCH: usize = 256;
/// A small workbook may unpack to any size, so it too waits its turn if its findings take more than this.
const MOST_DEFERRED: usize = 1 << 20;

pub(super) fn run(args: &Check, console: &mut Console) -> Option<()> {
    let is_fixing = args.fix || args.unsafe_fixes || args.diff;
    let reads_standard_input = args.paths.is_empty() || args.paths.iter().any(|path| path.as_os_str() == "-");
    console.format = args.output_format;
    console.reports_to_out = !(args.diff || (is_fixing && reads_standard_input));
    console.is_fixing = is_fixing;
    console.must_finish = is_fixing && console.reports_to_out;
    let options = settings::reading(&args.reading, console)?;
    let inputs = walk::files(&args.paths, console);

    let mut repair = Repair {
        fixes: if args.unsafe_fixes { Fixes::All } else { Fixes::Safe },
        is_diff: args.diff,
        changed: 0,
    };
    let mut ahead = Vec::new().into_iter();
    let sheets = inputs::for_each(&inputs, console, |index, input, console| {
        if is_fixing {
            return repair.sheet(input, &options, console);
        }
        if index % BATCH == 0 && inputs.len() > 4 {
            let batch = &inputs[index..inputs.len().min(index + BATCH)];
            ahead = batch
                .par_iter()
                .map_init(Vec::new, |bytes, input| check_ahead(input, bytes, &options))
                .collect::<Vec<_>>()
                .into_iter();
        }
        match ahead.next().flatten() {
            Some((tabs, Deferred { found, .. })) => {
                tabs.give(&input.name, console);
                found
                    .into_iter()
                    .for_each(|(diagnostic, source)| console.diagnostic(diagnostic, &source, &input.name));
            }
            None => input.read(input.open(&options, console)?, &options, (), console),
        }
        Some(())
    });
    if sheets > 0 {
        console.sum_up(&summary(sheets, console.counts, &repair));
    } else {
        console.raise(Status::Mistakes);
    }
    Some(())
}

/// A sheet's findings, each with the text that it points into.
#[derive(Default)]
struct Deferred {
    found: Vec<(Diagnostic, Arc<Source>)>,
    bytes: usize,
}

impl Sink<Outcome<'_>> for Deferred {
    fn result(&mut self, _: &Outcome<'_>, _: &Source) {}

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        if self.is_closed() {
            return;
        }
        let shared = self
            .found
            .last()
            .map(|(_, last)| last)
            .filter(|last| (last.span(), last.tab()) == (source.span(), source.tab()));
        self.bytes += size_of::<Diagnostic>() + shared.map_or(source.span().end - source.span().start, |_| 0);
        let source = shared.cloned().unwrap_or_else(|| Arc::new(source.clone()));
        self.found.push((diagnostic, source));
    }

    fn is_closed(&self) -> bool {
        self.bytes > MOST_DEFERRED
    }
}

/// `None` leaves the input to be dealt with in its turn: it is large, no sheet, or unreadable.
fn check_ahead(input: &Input, bytes: &mut Vec<u8>, options: &Options) -> Option<(TabNotes, Deferred)> {
    // A pipe cannot be read twice.
    let path = input.path.as_ref().filter(|path| input.is_found || path.is_file())?;
    bytes.clear();
    bytes.reserve(SMALL + 1);
    File::open(path)
        .and_then(|file| file.take(SMALL as u64 + 1).read_to_end(bytes))
        .ok()
        .filter(|&size| size <= SMALL)?;
    let Ok(Found::Sheet(sheet)) = input.identify(&bytes[..], options.format) else { return None };
    let (tabs, mut deferred) = (TabNotes::of(&sheet), Deferred::default());
    sheet.read(options, &mut deferred).ok().filter(|()| !deferred.is_closed()).map(|()| (tabs, deferred))
}

fn summary(sheets: usize, counts: Counts, repair: &Repair) -> String {
    let mut parts = vec![match (counts.errors, counts.warnings) {
        (0, 0) => format!("checked {}: no mistakes", count(sheets, "sheet")),
        (errors, warnings) => format!(
            "checked {}: {}, {}",
            count(sheets, "sheet"),
            count(errors, "error"),
            count(warnings, "warning")
        ),
    }];
    if repair.changed > 0 {
        parts.push(format!(
            "{} {}",
            if repair.is_diff { "would change" } else { "changed" },
            count(repair.changed, "sheet")
        ));
    }
    parts.extend((counts.safe_fixes > 0).then(|| format!("`--fix` mends {}", counts.safe_fixes)));
    parts.extend((counts.unsafe_fixes > 0).then(|| {
        format!(
            "`--unsafe-fixes` mends {}{}",
            counts.unsafe_fixes,
            if counts.safe_fixes > 0 { " more" } else { "" }
        )
    }));
    parts.join("; ")
}
