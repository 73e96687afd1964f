//! `scoresheet explain`, and finding a code by name.

use super::console::{Console, Status};
use crate::diagnostic::{Code, list, nearest, quote};
use crate::render::explain;
use crate::sheet::codes;

fn all_codes() -> impl Iterator<Item = &'static Code> {
    codes().chain([&crate::stats::SIMILAR_NAMES])
}

/// A code by its name, or by the part after `::` where only one has it.
pub(super) fn find_code(name: &str) -> Result<&'static Code, String> {
    let matches: Vec<&Code> = all_codes()
        .filter(|code| [code.name(), code.name().rsplit("::").next().unwrap_or_default()].contains(&name))
        .collect();
    match matches[..] {
        [] => {}
        [code] => return Ok(code),
        _ => {
            let names = list(matches.iter().map(|code| format!("`{code}`")), "or");
            return Err(format!("{} may be {names}; give it in full", quote(name)));
        }
    }
    let guess = nearest(name, all_codes().map(Code::name))
        .filter(|&(_, slips)| slips <= 8)
        .and_then(|(index, _)| all_codes().nth(index));
    let advice =
        guess.map_or("`scoresheet explain` lists them".to_owned(), |code| format!("did you mean `{code}`?"));
    Err(format!("there is no code {}; {advice}", quote(name)))
}

pub(super) fn run(name: Option<&str>, console: &mut Console) -> Option<()> {
    let text = match name.map(find_code) {
        None => explain::list(all_codes()),
        Some(Ok(code)) => explain::code(code),
        Some(Err(message)) => return console.fail(Status::Trouble, &message),
    };
    console.out.buffer.extend(text.bytes());
    Some(())
}
