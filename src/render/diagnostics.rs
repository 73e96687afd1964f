//! Diagnostics for people: miette's pictures, and the one-line form that editors follow.

use std::io::Write;

use miette::{GraphicalReportHandler, GraphicalTheme};

use super::cells;
use crate::diagnostic::{Diagnostic, Fix, Report, count, quote};
use crate::text::{Source, escape};

/// Adds `file:line:column: severity[code]: message` to `out`, or for a workbook `file:tab:cell: …`.
pub fn short(diagnostic: &Diagnostic, source: &Source, file: &str, out: &mut Vec<u8>) {
    let (at, code) = (source.locate(diagnostic.span.start), diagnostic.code);
    let _ = match source.tab() {
        Some(tab) => write!(out, "{}:{}:{}", escape(file), escape(tab), at.cell()),
        None => write!(out, "{}:{}:{}", escape(file), at.line, at.column),
    };
    let _ = writeln!(out, ": {}[{code}]: {}", code.severity(), escape(&diagnostic.message));
}

/// Adds a picture of the mistake in its line to `out`, with its help and what its fix would do.
pub fn pretty(mut diagnostic: Diagnostic, source: &Source, file: &str, has_colour: bool, out: &mut Vec<u8>) {
    if let Some(offer) = offer(&diagnostic, source) {
        diagnostic.help =
            Some(diagnostic.help.map_or(offer.clone(), |help| format!("{help}\n{offer}")).into());
    }
    let theme = if has_colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let handler =
        GraphicalReportHandler::new_themed(theme).with_width(100).with_links(false).with_break_words(false);
    let mut text = String::new();
    match handler.render_report(&mut text, &Report::new(&diagnostic, source, file)) {
        Ok(()) => cells::in_headings(text, &diagnostic, source, file)
            .lines()
            .filter(|line| !line.is_empty())
            .for_each(|line| out.extend([line.trim_end().as_bytes(), b"\n"].concat())),
        Err(_) => short(&diagnostic, source, file, out),
    }
    out.push(b'\n');
}

/// What the fix does, and how to get it.
fn offer(diagnostic: &Diagnostic, source: &Source) -> Option<String> {
    let fix = diagnostic.fix.as_ref()?;
    if source.tab().is_some() {
        return cells::advice(fix, source);
    }
    let first = fix.edits.first()?;
    let (old, new) = (source.get(first.span)?, first.text.as_str());
    if let [_, second] = &fix.edits[..]
        && (second.text == old && source.get(second.span) == Some(new))
    {
        return Some(format!("`check {}` swaps them", flag(fix)));
    }
    let show = |text: &str| quote(text.trim_matches(['\r', '\n']));
    let change = match (old.trim(), new.trim()) {
        (old, _) if old.contains(['\r', '\n']) => "rewrites these lines".to_owned(),
        ("", "") if new.contains('\n') => "starts a new line here".to_owned(),
        ("", "") => "mends the spacing".to_owned(),
        ("", _) => format!("adds {}", show(new)),
        (_, "") => format!("removes {}", show(old)),
        _ => format!("changes {} to {}", show(old), show(new)),
    };
    let more = if fix.edits.len() > 1 {
        format!(", with {} after it", count(fix.edits.len() - 1, "more edit"))
    } else {
        String::new()
    };
    Some(format!("`check {}` {change}{more}", flag(fix)))
}

fn flag(fix: &Fix) -> &'static str {
    if fix.safe { "--fix" } else { "--unsafe-fixes" }
}
