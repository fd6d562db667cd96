//! What the built-in opponents work out once about each fighter, which a battle keeps for them.

use std::sync::OnceLock;

use joute_engine::Teams;

use super::card::Card;
use super::moves::Action;
use crate::{Kind, SKILLS};

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(crate) habits: Teams<Habits>,
    /// These are only worked out once `hard` plays, since a lab builds matchups by the million.
    pub(crate) profiles: OnceLock<Teams<Profile>>,
}

impl Knowledge {
    pub(super) fn new(cards: &Teams<Card>) -> Self {
        Self { habits: cards.map(|_, card| Habits::of(card)), profiles: OnceLock::new() }
    }
}

/// Each set of usable skills, with a bit for each, gives the first that rescues, and the hardest hit.
#[derive(Clone, Debug)]
pub(crate) struct Habits(pub(crate) [(Option<Action>, Action); 1 << SKILLS]);

impl Habits {
    fn of(card: &Card) -> Self {
        let mut habits = [(None, Action::Strike); 1 << SKILLS];
        for usable in 1..habits.len() {
            // The set is an earlier one and its last skill, which wins a tie of power.
            let last = usable.ilog2();
            let (action, (rescue, hit)) = (Action::Skill(last as u8), habits[usable - (1 << last)]);
            let technique = card.technique(action);
            habits[usable] = match technique.kind {
                Kind::Heal | Kind::Shield => (rescue.or(Some(action)), hit),
                Kind::Hit if technique.power >= card.technique(hit).power => (rescue, action),
                Kind::Hit | Kind::Boost => (rescue, hit),
            };
        }
        Self(habits)
    }
}

/// `hard`'s rough measure of a fighter. Amounts are in hundredths of a PV.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    /// The damage of its usual turn.
    pub(crate) threat: f32,
    /// What one ultimate point adds to its damage.
    pub(crate) point_worth: f32,
    /// The share of its usual enemy's attack that gets through its defence and its dodge.
    pub(crate) softness: f32,
    /// For each aura and each skill, what the reaction would add to the damage.
    pub(crate) payoffs: Vec<[f32; Action::ALL.len()]>,
}
