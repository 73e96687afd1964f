//! The words that mean something on a sheet: the cues that any game has, and each game's own terms.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::ast::{Kind, Token};
use super::line::ItemLine;

pub(super) const DARTS_A_VISIT: usize = 3;

/// A game's own terms, such as a dart or an exchange. This is all that the reader knows of a game.
pub(crate) trait Term: Copy + PartialEq + 'static {
    /// Whether a turn may hold any word at all, as in Scrabble.
    const PLAYS_WORDS: bool;
    /// Whether the numbered parts of a sheet are the legs of one match, and not games of their own.
    const PLAYS_LEGS: bool;

    fn phrases() -> &'static Phrases<Self>;

    /// What starts `tokens`, if its shape tells: how many tokens it takes, and the term. With no term,
    /// those tokens are one word.
    fn spelt(tokens: &[Token<'_>]) -> Option<(usize, Option<Self>)>;

    /// Whether it takes the place of a figure in a turn, as `bust` and `pass` do.
    fn is_score(self) -> bool;

    /// The points that it stands for, as `T20` stands for 60.
    fn points(self) -> Option<i64> {
        None
    }

    /// What a column holds that it heads.
    fn column(self) -> Option<Column>;

    /// Whether a line is one of the game's own settings.
    fn is_setting(line: &ItemLine<'_, Self>) -> bool;
}

/// What a table's column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Score,
    Total,
    /// What a side has left.
    Left,
    /// What was thrown or played.
    Play,
    /// How many darts were thrown.
    Count,
    /// The other parts of a Scrabble play.
    Rack,
    Position,
    /// What is taken off for the tiles left.
    Deduction,
    /// The number of the turn.
    Counter,
    /// The number of the leg or the game.
    Period,
    Player,
    /// Nothing that is scored.
    Ignored,
}

/// What a word says in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Versus,
    Beat,
    LostTo,
    Drew,
    Won,
    Lost,
    Walkover,
    Forfeit,
    Unplayed,
    /// These four are followed by a number.
    Turn,
    Leg,
    Game,
    Set,
    /// Anything else that is numbered, such as a table or a week.
    Numbered,
    /// The kind or the stage of a match.
    Caption,
    Score,
    Total,
    /// A column of legs or of sets.
    Legs,
    Player,
    Team,
    Opponent,
    Home,
    Away,
    /// The writer.
    Me,
    /// A heading of a column that is of no interest.
    Aside,
    Date,
    /// What a spreadsheet shows in a cell that has no value.
    Missing,
    /// The name of a game that is not scored here.
    OtherGame,
    And,
    /// A small word that may stand inside a name: `Tons of Fun`.
    Particle,
    /// A word of a sentence that is nobody's name.
    Chat,
    Number(u32),
    Ordinal(u32),
}

impl Cue {
    /// Whether a word with this cue may be a name, or part of one, all the same.
    pub(crate) fn may_be_name(self) -> bool {
        matches!(
            self,
            Self::Home | Self::Away | Self::Me | Self::Opponent | Self::OtherGame | Self::Number(_)
        )
    }

    pub(crate) fn is_outcome(self) -> bool {
        matches!(self, Self::Beat | Self::LostTo | Self::Drew | Self::Won | Self::Lost)
    }

    /// Whether a figure after it numbers something, and is no score.
    pub(crate) fn is_numbered(self) -> bool {
        matches!(self, Self::Turn | Self::Leg | Self::Game | Self::Set | Self::Numbered | Self::Caption)
    }

    pub(super) fn column(self) -> Option<Column> {
        Some(match self {
            Self::Score => Column::Score,
            Self::Total => Column::Total,
            Self::Turn => Column::Counter,
            Self::Leg | Self::Game => Column::Period,
            Self::Player | Self::Team => Column::Player,
            Self::Aside | Self::Date | Self::Numbered | Self::Set | Self::Legs | Self::Won => Column::Ignored,
            _ => return None,
        })
    }
}

pub(super) static CUES: LazyLock<Phrases<Cue>> = LazyLock::new(|| {
    let numbers = "one two three four five six seven eight nine ten eleven twelve thirteen".split(' ');
    let ordinals =
        "first|1st second|2nd third|3rd fourth|4th fifth|5th sixth|6th seventh|7th eighth|8th ninth|9th";
    let numbers = (1..).map(Cue::Number).zip(numbers).chain([(Cue::Number(0), "nil")]);
    Phrases::new(numbers.chain((1..).map(Cue::Ordinal).zip(ordinals.split(' '))).chain([
        (Cue::Versus, "v|vs|versus|against|at home to|away to|away at"),
        (Cue::Beat, "beat|beats|bt|bts|def|defeated|defeats|won against|wins against|won v|won vs|thrashed|edged|edged out|\
                     hammered|whitewashed|pipped|overcame|saw off|knocked out"),
        (Cue::LostTo, "lost to|loses to|lose to|lost against|lost v|lost vs|beaten by|went down to|lost out to|fell to"),
        (Cue::Drew, "drew|drew with|draw|drawn|draws|tied|tied with"),
        (Cue::Won, "won|wins|win|winner|winners|won by|wins by|takes it|took it|champion|champ"),
        (Cue::Lost, "lost|loses|lose|loss|loser|went down"),
        (Cue::Walkover, "w o|wo|walkover|walk over"),
        (Cue::Forfeit, "forfeit|forfeits|forfeited|conceded|concedes|no show|scratched"),
        (Cue::Unplayed, "postponed|bye|cancelled|canceled|abandoned|tba|tbc|not played|p p|void|rearranged|called off|ppd"),
        (Cue::Turn, "round|rounds|rnd|rd|turn|go|visit|move|throw|no|nr|num"),
        (Cue::Leg, "leg|leg no|leg number"),
        (Cue::Game, "game|game no|game number"),
        (Cue::Set, "set"),
        (Cue::Numbered, "table|board|week|weeks|wk|div|division|match|season|group|pool|oche|rubber|tie|age|aged|fixture"),
        (Cue::Caption, "singles|pairs|doubles|triples|trebles|fours|team game|beer leg|gallon leg|captains|captain's|mixed|\
                        mixed pairs|mixed doubles|semi|semis|sf|qf|semi final|semi finals|semifinal|semifinals|\
                        quarter final|quarter finals|quarters|quarterfinal|prelim|decider|play off|playoff"),
        (Cue::Score, "score|scored|scores|points|pts|pt|turn score|word score|visit score|round score|visit total|turn total"),
        (Cue::Total, "total|totals|tot|final|finals|final score|final scores|final result|final total|grand total|overall|\
                      result|results|match result|match score|team score|altogether|in all|sum|sub|subtotal|sub total|running|running total|\
                      running score|run|cum|cume|cumul|cumulative|cumulative score|so far|aggregate|total score|ft|full time"),
        (Cue::Legs, "legs|sets|games|matches|rubbers"),
        (Cue::Player, "player|players|name|names|who|thrower"),
        (Cue::Team, "team|teams|side"),
        (Cue::Opponent, "opponent|opponents|opp|oppo|opponent's|opp's|opposition"),
        (Cue::Home, "home"),
        (Cue::Away, "away|visitors"),
        (Cue::Me, "me|my|myself"),
        (Cue::Aside, "note|notes|remark|remarks|comment|comments|avg|ave|average|averages|3da|ppr|venue|location|event|\
                      tournament|league|id|minutes|mins|duration|rating|marker|chalker|scorer|timestamp|status|format|\
                      first 9|first nine|in bag|in the bag|signed|subject|phone|email"),
        (Cue::Date, "date"),
        (Cue::Missing, "n a|null"),
        (Cue::OtherGame, "cricket|golf|yahtzee|rummy|tenpin|ten pin|snooker|whist|canasta|cribbage|uno|boggle|killer|\
                          shanghai|round the clock|around the clock|halve it|practice|practise|football|quiz night"),
        (Cue::And, "and"),
        (Cue::Particle, "the|of|for|de|van|von|der|la|le|du|da|n|o"),
        (Cue::Chat, "a|an|i|we|us|our|he|she|his|her|they|them|their|it|its|it's|you|your|is|was|were|are|be|been|has|have|had|\
                     got|get|did|didn't|didnt|not|to|in|on|at|by|with|from|as|so|but|then|also|again|after|before|when|while|\
                     that|this|there|here|all|both|each|just|only|very|well|up|off|over|last|next|night|tonight|today|\
                     yesterday|hi|hello|dear|thanks|cheers|regards|sorry|please|went|goes|finished|ended|played|plays|took|\
                     hit|threw|throws|starts|started|how|what|which|if|or|now|still|too|finally|nice|good|great|lol|\
                     monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tues|tue|wed|weds|thurs|thu|fri|sat|\
                     morning|afternoon|evening|re|fwd"),
    ]))
});

/// A word without its case, as a number that is quick to compare. This is the FNV-1a hash.
pub(crate) fn key(word: &str) -> u64 {
    let mix = |hash: u64, c: char| {
        (hash ^ u64::from(if c == '’' { '\'' } else { c })).wrapping_mul(0x100_0000_01B3)
    };
    word.chars().flat_map(char::to_lowercase).fold(0xCBF2_9CE4_8422_2325, mix)
}

/// Phrases of one or more words, each with its meaning.
pub(crate) struct Phrases<M>(HashMap<u64, Vec<(Vec<u64>, M)>>);

impl<M: Copy> Phrases<M> {
    /// Each meaning comes with its phrases, parted by `|`.
    pub(crate) fn new<'p>(meanings: impl IntoIterator<Item = (M, &'p str)>) -> Self {
        let mut phrases: HashMap<u64, Vec<(Vec<u64>, M)>> = HashMap::new();
        for (meaning, spellings) in meanings {
            for keys in spellings.split('|').map(|phrase| Vec::from_iter(phrase.split_whitespace().map(key)))
            {
                phrases.entry(keys[0]).or_default().push((keys[1..].to_vec(), meaning));
            }
        }
        Self(phrases)
    }

    /// The longest phrase that starts `tokens`, whose first has this `key`, and how many tokens it takes.
    pub(super) fn longest(&self, key: u64, tokens: &[Token<'_>]) -> Option<(usize, M)> {
        let fitting = self.0.get(&key)?.iter().filter_map(|(later, meaning)| {
            Some((later.iter().try_fold(1, |taken, &word| after_word(tokens, taken, word))?, *meaning))
        });
        fitting.max_by_key(|&(taken, _)| taken)
    }
}

/// How many tokens are taken with `word` after the first `taken`. One space or mark may part them.
fn after_word(tokens: &[Token<'_>], taken: usize, word: u64) -> Option<usize> {
    let at = taken + usize::from(matches!(tokens.get(taken)?.kind, Kind::Mark('-' | '/' | '_' | '.')));
    let next = tokens.get(at)?.text;
    (next.span().start == tokens[taken - 1].text.span().end + 1 && key(next.as_str()) == word)
        .then_some(at + 1)
}
