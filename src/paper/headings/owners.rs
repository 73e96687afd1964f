//! Whose each of a table's columns is.

use super::Head;
use crate::paper::names::Name;
use crate::paper::vocabulary::Column;

/// Gives each column to a side where the sides stand side by side, and returns their names.
pub(super) fn assign_sides<'a>(
    heads: &mut [Head<'a>],
    above: Option<Vec<(usize, Name<'a>)>>,
) -> Vec<Name<'a>> {
    let is_of_turn = |head: &Head<'_>| {
        !matches!(head.column, Some(Column::Counter | Column::Period | Column::Player | Column::Ignored))
    };
    let repeats = |column| heads.iter().filter(|head| head.column == Some(column)).count();
    let sides = [Column::Score, Column::Total, Column::Left].map(repeats).into_iter().max().unwrap_or(0);
    let distinct = |is_wanted: &dyn Fn(&Head<'a>) -> bool| {
        let mut names: Vec<(usize, Name<'a>)> = Vec::new();
        for (head, name) in heads
            .iter()
            .filter(|head| is_of_turn(head) && is_wanted(head))
            .filter_map(|head| Some((head, head.name.clone()?)))
        {
            names.extend(names.iter().all(|(_, known)| !known.is_like(&name)).then_some((head.cell, name)));
        }
        names
    };
    let (with_role, any) = (distinct(&|head| head.column.is_some()), distinct(&|_| true));
    let named = match above {
        _ if repeats(Column::Player) == 1 => Vec::new(),
        _ if with_role.len() > 1 => with_role,
        Some(above) => above,
        None if any.len() > 1 && (sides == 0 || any.len() == sides) => any,
        None => Vec::new(),
    };
    let mut seen: Vec<Column> = Vec::new();
    let mut last_side = 0;
    let has_roles = heads.iter().any(|head| head.column.is_some() && is_of_turn(head));
    let is_count_shared = repeats(Column::Count) == 1;
    let is_play_shared = repeats(Column::Play) == 1;
    for head in heads.iter_mut().filter(|head| is_of_turn(head)) {
        let own = head.name.as_ref().and_then(|name| named.iter().position(|(_, known)| known.is_like(name)));
        let earlier = seen.iter().filter(|&&column| head.column == Some(column)).count();
        let under = named.iter().rposition(|&(cell, _)| cell <= head.cell);
        seen.extend(head.column);
        head.side = match head.column {
            _ if own.is_some() => own,
            None if has_roles
                && (head.name.is_some() || named.is_empty())
                && (sides > 0 || named.is_empty()) =>
            {
                head.column = Some(Column::Ignored);
                None
            }
            _ if named.is_empty() && sides < 2 => None,
            Some(Column::Score | Column::Total | Column::Left)
                if earlier < sides
                    && (named.is_empty()
                        || under.is_none_or(|under| under < earlier || sides == named.len())) =>
            {
                Some(earlier)
            }
            // One count of darts serves all the sides, and so does one column of words before them.
            Some(Column::Play) if is_play_shared && under.is_none() && !named.is_empty() => None,
            Some(Column::Count) if is_count_shared => None,
            _ => under.or(Some(last_side.max(earlier.min(sides.saturating_sub(1))))),
        };
        last_side = head.side.unwrap_or(last_side);
    }
    named.into_iter().map(|(_, name)| name).collect()
}
