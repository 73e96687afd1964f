//! What a visit's figures can be.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// What was left before the visit.
    Before,
    Darts,
    Scored,
    /// What is left after it, or if the card counts up, the total so far.
    Left,
}

/// The figures that a card gives for each visit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The value of the `figures` line that asks for it.
    pub(super) name: &'static str,
    pub(super) description: &'static str,
    pub(super) roles: &'static [Role],
    /// How much rarer it is than the commonest.
    pub(super) rarity: i32,
}

pub(super) const STYLES: [Style; 20] = {
    use Role::{Before, Darts, Left, Scored};
    const fn style(
        name: &'static str,
        description: &'static str,
        roles: &'static [Role],
        rarity: i32,
    ) -> Style {
        Style { name, description, roles, rarity }
    }
    [
        style("scored left", "each visit's score and what is left", &[Scored, Left], 0),
        style("left scored", "what is left and each visit's score", &[Left, Scored], 4),
        style("scored left left scored", "scores outside and what is left inside", &[Scored, Left], 4),
        style("left scored scored left", "scores inside and what is left outside", &[Left, Scored], 4),
        style("scored", "each visit's score", &[Scored], 0),
        style("left", "only what is left", &[Left], 4),
        style("before scored left", "each visit as a subtraction", &[Before, Scored, Left], 0),
        style("before scored", "what was needed and each visit's score", &[Before, Scored], 4),
        style("scored total", "each visit's score and a total that counts up", &[Scored, Left], 6),
        style("total", "totals that count up", &[Left], 12),
        style("darts", "dart by dart", &[Darts], 0),
        style("darts scored", "dart by dart, with each visit's score", &[Darts, Scored], 0),
        style("darts left", "dart by dart, with what is left", &[Darts, Left], 0),
        style(
            "darts scored left",
            "dart by dart, with the score and what is left",
            &[Darts, Scored, Left],
            0,
        ),
        style("scored darts", "each visit's score and its darts", &[Scored, Darts], 2),
        style(
            "scored darts left",
            "each visit's score, its darts and what is left",
            &[Scored, Darts, Left],
            2,
        ),
        style(
            "before darts left",
            "dart by dart, with the score before and after",
            &[Before, Darts, Left],
            2,
        ),
        style(
            "before darts scored left",
            "dart by dart, with every figure",
            &[Before, Darts, Scored, Left],
            2,
        ),
        style("darts total", "dart by dart, with a total that counts up", &[Darts, Left], 6),
        style(
            "darts scored total",
            "dart by dart, with the score and a total that counts up",
            &[Darts, Scored, Left],
            6,
        ),
    ]
};

impl Style {
    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// How many figures a full visit has.
    pub(super) fn width(&self) -> usize {
        self.roles.len() + if self.has(Role::Darts) { 2 } else { 0 }
    }

    pub(super) fn counts_up(&self) -> bool {
        self.name.ends_with("total")
    }

    /// Whether the second side's columns run the other way.
    pub(super) fn is_mirrored(&self) -> bool {
        self.name.split(' ').count() > self.roles.len()
    }

    pub(super) fn roles_of(&self, side: usize) -> &'static [Role] {
        match (self.is_mirrored() && side == 1, self.roles[0]) {
            (true, Role::Scored) => &[Role::Left, Role::Scored],
            (true, _) => &[Role::Scored, Role::Left],
            (false, _) => self.roles,
        }
    }
}
