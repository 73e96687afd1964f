//! `scoresheet convert`

use scoresheet::card::{self, Match};
use scoresheet::pad::{self, Positions};
use scoresheet::{Outcome, Source};

use super::args::{Convert, Target};
use super::console::{Console, Status};
use super::inputs::{Input, TakeResults};
use super::settings;

pub(super) fn run(args: &Convert, console: &mut Console) -> Option<()> {
    let (options, input) = (settings::reading(&args.reading, console)?, Input::new(args.path.clone(), false));
    let mut converter =
        Converter { args, games: 0, converted: Vec::new(), matches: Vec::new(), omissions: Vec::new() };
    input.read(input.open(&options, console)?, &options, &mut converter, console);

    let Converter { games, converted, matches, omissions, .. } = converter;
    let name = &input.name;
    if args.game_number.is_some_and(|number| number as usize > games) {
        return console.fail(Status::Trouble, &format!("{name} has no such game: it has {games}"));
    } else if args.to == Target::Gcg && converted.len() > 1 {
        return console.fail(
            Status::Trouble,
            &format!("{name} has {games} games, and a GCG file holds one: pick it with `--game`"),
        );
    }
    match converted.into_iter().collect::<Result<Vec<String>, Refusal>>() {
        Ok(_) if args.to == Target::Card => console.out.buffer.extend(card::write(&matches).bytes()),
        Ok(sheets) => console.out.buffer.extend(sheets.join("\n").bytes()),
        Err((status, why)) => return console.fail(status, &format!("cannot convert {name}: {why}")),
    }
    omissions.iter().for_each(|omission| console.remark("warning", &format!("{name}: {omission}")));
    console.judge(0, omissions.len());
    Some(())
}

type Refusal = (Status, &'static str);

const NO_RESULT: Refusal = (Status::Mistakes, "its mistakes leave a game with no result");

struct Converter<'c> {
    args: &'c Convert,
    games: usize,
    converted: Vec<Result<String, Refusal>>,
    /// Matches are written together, since a night's share their header.
    matches: Vec<Match>,
    /// What GCG can hold only as a note.
    omissions: Vec<String>,
}

impl Converter<'_> {
    fn next(&mut self, convert: impl FnOnce() -> Result<String, Refusal>) {
        self.games += 1;
        let is_wanted = self.args.game_number.is_none_or(|number| number as usize == self.games);
        if is_wanted && self.converted.last().is_none_or(Result::is_ok) {
            self.converted.push(convert());
        }
    }
}

impl TakeResults for &mut Converter<'_> {
    fn take(&mut self, outcome: Outcome<'_>, _: &Source, _: &mut Console) {
        let (to, positions) =
            (self.args.to, if self.args.no_positions { Positions::LeftOut } else { Positions::Written });
        let (mut omissions, mut matches) = (Vec::new(), Vec::new());
        self.next(|| match (outcome, to) {
            (Outcome::Gcg(audit), Target::Pad) => Ok(pad::write(audit, positions)),
            (Outcome::Pad(recount), _) if !recount.has_totals() => Err(NO_RESULT),
            (Outcome::Pad(recount), Target::Pad) => Ok(recount.to_pad(positions)),
            (Outcome::Pad(recount), Target::Gcg) => {
                omissions = recount.gcg_omissions();
                recount.to_gcg().ok_or((Status::Mistakes, "its board is not known, and GCG needs every play"))
            }
            (Outcome::Gcg(_), Target::Gcg) => {
                Err((Status::Trouble, "it is GCG already; `check --strict --fix` tidies it"))
            }
            (Outcome::Card(played), Target::Card) if played.legs_won().is_none() => Err(NO_RESULT),
            (Outcome::Card(played), Target::Card) => {
                matches.push(played.clone());
                Ok(String::new())
            }
            (_, Target::Card) => Err((Status::Trouble, "it is not a darts card or a list of results")),
            _ => Err((Status::Trouble, "it is neither a pad nor a GCG record")),
        });
        self.omissions.extend(omissions);
        self.matches.extend(matches);
    }

    fn unscored(&mut self) {
        self.next(|| Err(NO_RESULT));
    }
}
