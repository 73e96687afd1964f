//! `scoresheet generate`

use scoresheet::render::{count, json};
use scoresheet::{Recipe, generate};

use super::args::Generate;
use super::console::{Console, DiagnosticFormat, Status};
use super::settings;

pub(super) fn run(args: &Generate, console: &mut Console) -> Option<()> {
    let options = settings::game(&args.game, console)?;
    let mut recipe = Recipe::new(args.format);
    (recipe.seed, recipe.count, recipe.slips) = (args.seed, args.count, args.slips);
    (recipe.league, recipe.layout) = (args.league, args.layout);
    let slips = match generate(recipe, &options, &mut console.out) {
        Ok(slips) => slips,
        Err(_) if console.is_closed() => return None,
        Err(refusal) => return console.fail(Status::Trouble, &refusal.to_string()),
    };
    slips.iter().for_each(|&slip| json::slip(slip, &mut console.err.buffer));
    if slips.len() < args.slips {
        console.format = DiagnosticFormat::Json;
        return console
            .fail(Status::Trouble, &format!("the sheet had room for only {}", count(slips.len(), "slip")));
    }
    Some(())
}
