//! The codes, listed and explained.

use super::table::{Table, row};
use crate::diagnostic::{self, Code, Examples, nearest, quote};
use crate::{sheet, stats};

/// Every code of the formats and of the statistics.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    sheet::codes().chain(stats::codes())
}

/// A code by its name, or by the part after `::` where only one has it.
///
/// # Errors
///
/// A message that names the codes that may have been meant.
pub fn find(name: &str) -> Result<&'static Code, String> {
    let is_named = |code: &&Code| code.name() == name || code.name().rsplit("::").next() == Some(name);
    match codes().filter(is_named).collect::<Vec<_>>()[..] {
        [code] => Ok(code),
        [] => {
            let guess = nearest(name, codes().map(Code::name)).filter(|&(_, slips)| slips <= 8);
            let advice = match guess.and_then(|(index, _)| codes().nth(index)) {
                Some(code) => format!("did you mean `{code}`?"),
                None => "`scoresheet explain` lists them".to_owned(),
            };
            Err(format!("there is no code {}; {advice}", quote(name)))
        }
        ref several => {
            let names = diagnostic::list(several.iter().map(|code| format!("`{code}`")), "or");
            Err(format!("{} may be {names}; give it in full", quote(name)))
        }
    }
}

/// A table of every code, with its severity and meaning.
pub fn list() -> String {
    let rows = || codes().map(|code| row![code.name(), code.severity().name(), code.summary()]);
    Table::new(&["code", "severity", "meaning"], rows).to_string()
}

/// Why a code is raised, with a bad and a good example.
pub fn code(code: &Code) -> String {
    let mut text = format!("{}[{code}]: {}\n", code.severity(), code.summary());
    text.extend(code.explanation().map(|explanation| format!("\n{}\n", wrap(explanation))));
    text.extend(code.bad_and_good().map(examples));
    text
}

fn examples(Examples { bad, good, arguments, input }: Examples) -> String {
    let block = |heading: &str, text: &str| {
        format!("\n{heading}\n\n{}", text.lines().map(|line| format!("    {line}\n")).collect::<String>())
    };
    let mut text = block(&format!("With this as FILE, `scoresheet {arguments}` reports it:"), bad);
    text += &block("With this, it does not:", good);
    if !input.is_empty() {
        text += &block("Both have this on standard input:", input);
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
