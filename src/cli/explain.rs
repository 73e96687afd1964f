//! `scoresheet explain`

use scoresheet::render::explain;

use super::console::{Console, Status};

pub(super) fn run(name: Option<&str>, console: &mut Console) -> Option<()> {
    let text = match name.map(explain::find) {
        None => explain::list(),
        Some(Ok(code)) => explain::code(code),
        Some(Err(message)) => return console.fail(Status::Trouble, &message),
    };
    console.out.buffer.extend(text.bytes());
    Some(())
}
