//! What `explain` prints.

use super::table::{Table, row};
use crate::diagnostic::Code;

pub(crate) fn list(codes: impl Iterator<Item = &'static Code>) -> String {
    let rows = codes.map(|code| row![code.name(), code.severity().name(), code.summary()]);
    Table { columns: &["code", "severity", "meaning"], rows: rows.collect() }.to_string()
}

pub(crate) fn code(code: &Code) -> String {
    let block = |heading: &str, text: &str| {
        format!("\n{heading}\n\n{}", text.lines().map(|line| format!("    {line}\n")).collect::<String>())
    };
    let mut text = format!("{}[{code}]: {}\n\n{}\n", code.severity(), code.summary(), wrap(code.explanation));
    text += &block(&format!("With this as FILE, `scoresheet {}` reports it:", code.arguments), code.bad);
    text += &block("With this, it does not:", code.good);
    if !code.input.is_empty() {
        text += &block("Both have this on standard input:", code.input);
    }
    text
}

fn wrap(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if line.len() + word.len() < 80 => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
