//! `scoresheet generate`

use super::args::Generate;
use super::console::{Console, Status, Style};
use super::settings;
use crate::diagnostic::count;
use crate::sheet::{Recipe, generate};

pub(super) fn run(args: &Generate, console: &mut Console) -> Option<()> {
    let options = settings::game(&args.game, console)?;
    let recipe = Recipe { format: args.format, seed: args.seed, count: args.count, slips: args.slips };
    let slips = match generate(recipe, &options, &mut console.out) {
        Ok(slips) => slips,
        Err(_) if console.is_closed() => return None,
        Err(refusal) => return console.fail(Status::Trouble, &refusal.to_string()),
    };
    for slip in &slips {
        let line = serde_json::json!({"line": slip.location.line, "column": slip.location.column, "code": slip.code.name()});
        console.err.buffer.extend(format!("{line}\n").bytes());
    }
    if slips.len() < args.slips {
        console.style = Style::Json;
        return console
            .fail(Status::Trouble, &format!("the sheet had room for only {}", count(slips.len(), "slip")));
    }
    Some(())
}
