//! What the cells of a heading say about the columns under them.

use super::ast::{Columns, Heading, Role};
use crate::text::{Fragment, is_space};
use crate::toolkit::Headings;

static ROLES: Headings<Role> = Headings(&[
    (Role::Turn, &["turn", "#", "no", "no.", "round", "turn number"]),
    (Role::Player, &["player", "name", "who", "player name"]),
    (Role::Rack, &["rack"]),
    (Role::Position, &["position", "pos", "square", "coordinates", "location"]),
    (Role::Word, &["word", "words", "play", "move", "word played", "main word"]),
    (Role::Score, &["score", "points", "pts", "scored", "word score", "turn score", "points scored"]),
    (
        Role::Total,
        &["total", "running total", "total score", "cumulative", "cume", "cum", "tot", "running score"],
    ),
]);

/// A cell of a heading: `Score`, `Ann score`, or just `Ann`.
#[derive(Clone, Copy)]
struct Label<'a> {
    owner: Option<Fragment<'a>>,
    role: Option<Role>,
}

/// The heading that `cells` make, if they make one.
pub(super) fn of<'a>(cells: &[Fragment<'a>], delimiter: Option<char>) -> Option<Heading<'a>> {
    let is_figure = |cell: &Fragment<'_>| match cell.as_str().matches(char::is_numeric).count() {
        0 => false,
        1 => cell.as_str().matches(char::is_alphabetic).nth(2).is_none(),
        _ => {
            cell.as_str().split(is_space).next_back().is_some_and(|last| last.len() < 4)
                || !cell.as_str().contains(char::is_alphabetic)
        }
    };
    // Nearly every line is asked, so those with too few letters are spared the search.
    let may_name_column =
        |cell: &&Fragment<'_>| cell.as_str().contains(|c: char| c.is_ascii_alphabetic() || c == '#');
    if cells.iter().filter(may_name_column).count() < 2 || cells.iter().any(is_figure) {
        return None;
    }
    let labels: Vec<Label<'a>> = cells.iter().map(|&cell| label(cell)).collect();
    let roles = || labels.iter().filter_map(|label| label.role);
    // Between bars, `word score | word score` is a heading of words.
    let has_two_in_a_cell =
        labels.iter().filter_map(|label| label.owner).any(|owner| label(owner).role.is_some());
    if roles().count() < 2
        || !roles().any(|role| role >= Role::Word)
        || (has_two_in_a_cell && delimiter != Some(','))
    {
        return None;
    }
    let heading = arrange(&labels, delimiter);
    let is_prose = delimiter.is_none() && heading.columns.has(Role::Ignored);
    (!is_prose).then_some(heading)
}

fn label(cell: Fragment<'_>) -> Label<'_> {
    // A program tells columns of one name apart as `Score 2` or `Score.1`.
    let bare = cell.trim_matches(|c| c.is_ascii_digit() || is_space(c));
    let role = |text| ROLES.field(text);
    let unpunctuated = Some(bare.trim_matches(|c| matches!(c, '.' | ':' | '_'))).filter(|&text| text != bare);
    if let Some(role) = role(bare).or_else(|| role(unpunctuated?)) {
        return Label { owner: None, role: Some(role) };
    }
    let owned = cell.as_str().rfind([' ', '_']).and_then(|space| {
        let (owner, name) = cell.split_at(space);
        let role = role(name.split_at(1).1).filter(|role| *role >= Role::Rack)?;
        let owner = owner.as_str().strip_suffix("'s").map_or(owner, |bare| owner.split_at(bare.len()).0);
        Some(Label { owner: Some(owner.trim()), role: Some(role) })
    });
    owned.unwrap_or(Label { owner: (!cell.is_empty()).then_some(cell), role: None })
}

/// Gives the columns to sides. A new side starts where a role comes round again.
fn arrange<'a>(labels: &[Label<'a>], delimiter: Option<char>) -> Heading<'a> {
    let has_player =
        labels.iter().filter(|label| label.owner.is_none() && label.role == Some(Role::Player)).count() == 1
            && labels.iter().filter(|label| label.owner.is_none() && label.role == Some(Role::Score)).count()
                <= 1;
    let (mut roles, mut names) = (Vec::<(usize, Role)>::new(), vec![None]);
    for (index, label) in labels.iter().enumerate() {
        let is_taken = |role| {
            roles
                .iter()
                .rev()
                .take_while(|(side, _)| side + 1 == names.len())
                .any(|&(_, taken)| taken == role)
        };
        let next = labels.get(index + 1).filter(|next| next.owner.is_none()).and_then(|next| next.role);
        let role = match (label.role, label.owner) {
            (_, Some(_)) if has_player => Role::Ignored,
            (Some(Role::Player), _) if !has_player => Role::Ignored,
            (Some(role), _) => role,
            // A name stands over the words, or over the scores if only a total follows.
            (None, Some(_))
                if next.is_some_and(|next| {
                    next >= Role::Score && (is_taken(next) || !is_taken(Role::Word) && !is_taken(Role::Score))
                }) =>
            {
                Role::Word
            }
            (None, _) => Role::Ignored,
        };
        if (Role::Rack..=Role::Total).contains(&role) {
            if is_taken(role) || (role == Role::Word && label.role.is_none() && is_taken(Role::Score)) {
                names.push(None);
            }
            let name = names.last_mut().expect("there is a side");
            *name = name.or(label.owner);
        }
        roles.push((names.len() - 1, role));
    }
    Heading { columns: Columns { delimiter, roles }, names }
}

impl Columns {
    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.iter().any(|&(_, other)| other == role)
    }

    /// Whether each side's columns come as the parts of an entry do.
    pub(super) fn is_in_order(&self) -> bool {
        let rank =
            |&(side, role): &(usize, Role)| (side, if role == Role::Position { Role::Word } else { role });
        self.roles.iter().map(rank).is_sorted()
    }
}
